// gfx1251 has DPP on doubles, with one lane pattern.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1251 -show-encoding %s | FileCheck --check-prefix=GFX1251 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1251 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1251-ERR --implicit-check-not=error: %s

v_mul_f64 v[12:13], v[34:35], v[56:57] row_share:3
// GFX1251: v_mul_f64_dpp v[12:13], v[34:35], v[56:57] row_share:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x70,0x18,0x0c,0x22,0x53,0x01,0xff]
// GFX1250-ERR: :[[@LINE-2]]:40: error: not a valid operand.

v_mul_f64_e64_dpp v[12:13], v[34:35], -s[56:57] row_share:3
// GFX1251: v_mul_f64_e64_dpp v[12:13], v[34:35], -s[56:57] row_share:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x06,0xd5,0xfa,0x70,0x00,0x40,0x22,0x53,0x01,0xff]
// GFX1250-ERR: :[[@LINE-2]]:1: error: e64_dpp variant of this instruction is not supported

v_fma_f64_e64_dpp v[12:13], v[34:35], 2.0, s[78:79] row_share:3
// GFX1251: v_fma_f64_e64_dpp v[12:13], v[34:35], 2.0, s[78:79] row_share:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x14,0xd6,0xfa,0xe8,0x39,0x01,0x22,0x53,0x01,0xff]
// GFX1250-ERR: :[[@LINE-2]]:1: error: e64_dpp variant of this instruction is not supported

v_mul_f64_dpp v[12:13], v[34:35], v[56:57] row_shl:3
// GFX1250-ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported
// GFX1251-ERR: :[[@LINE-2]]:44: error: DP ALU dpp only supports row_share
