// Additions with a carry changed names twice. gfx6 also takes the latest.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s

v_add_i32 v12, vcc, v34, v56
// GFX600: v_add_i32_e32 v12, vcc, v34, v56        ; encoding: [0x22,0x71,0x18,0x4a]
// GFX803-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_add_u32 v12, vcc, v34, v56
// GFX803: v_add_u32_e32 v12, vcc, v34, v56        ; encoding: [0x22,0x71,0x18,0x32]
// GFX600-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_add_co_u32 v12, vcc, v34, v56
// GFX600: v_add_i32_e64 v12, vcc, v34, v56        ; encoding: [0x0c,0x6a,0x4a,0xd2,0x22,0x71,0x02,0x00]
// GFX900: v_add_co_u32_e32 v12, vcc, v34, v56     ; encoding: [0x22,0x71,0x18,0x32]
// GFX803-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_add_co_u32_e32 v12, vcc, v34, v56
// GFX900: v_add_co_u32_e32 v12, vcc, v34, v56     ; encoding: [0x22,0x71,0x18,0x32]
// GFX600-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX803-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_add_co_u32_e32 v12, vcc, v34, v56, vcc
// GFX600: v_add_i32_e32 v12, vcc, v34, v56        ; encoding: [0x22,0x71,0x18,0x4a]
// GFX803-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
