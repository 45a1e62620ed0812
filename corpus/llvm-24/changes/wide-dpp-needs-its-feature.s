// There is no DPP on 64-bit operands before gfx90a.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s

v_cvt_f64_u32_dpp v[6:7], v12 row_newbcast:1
// GFX90A: v_cvt_f64_u32_dpp v[6:7], v12 row_newbcast:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x2c,0x0c,0x7e,0x0c,0x51,0x01,0xff]
// GFX900-ERR: :[[@LINE-2]]:1: error: dpp variant of this instruction is not supported

v_cvt_f64_u32_dpp v[6:7], v12 row_shl:1
// GFX900-ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported
// GFX90A-ERR: :[[@LINE-2]]:31: error: DP ALU dpp only supports row_newbcast
