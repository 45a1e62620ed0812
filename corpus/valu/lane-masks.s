// A lane mask is one register in wave32, and two in wave64.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030-W32 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefix=GFX1030-W64 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-W32-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize64 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-W64-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

v_cmp_gt_i32 vcc, v34, v56
// GFX900: v_cmp_gt_i32_e32 vcc, v34, v56          ; encoding: [0x22,0x71,0x88,0x7d]
// GFX1030-W64: v_cmp_gt_i32_e32 vcc, v34, v56          ; encoding: [0x22,0x71,0x08,0x7d]
// GFX1030-W32-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX1200-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

v_cmp_gt_i32 vcc_lo, v34, v56
// GFX1030-W32: v_cmp_gt_i32_e32 vcc_lo, v34, v56       ; encoding: [0x22,0x71,0x08,0x7d]
// GFX1200: v_cmp_gt_i32_e32 vcc_lo, v34, v56       ; encoding: [0x22,0x71,0x88,0x7c]
// GFX900-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX1030-W64-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

v_cmp_gt_i32 s[12:13], v34, v56
// GFX900: v_cmp_gt_i32_e64 s[12:13], v34, v56     ; encoding: [0x0c,0x00,0xc4,0xd0,0x22,0x71,0x02,0x00]
// GFX1030-W64: v_cmp_gt_i32_e64 s[12:13], v34, v56     ; encoding: [0x0c,0x00,0x84,0xd4,0x22,0x71,0x02,0x00]
// GFX1030-W32-ERR: :[[@LINE-3]]:14: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:14: error: invalid operand for instruction

v_cmp_gt_i32 s12, v34, v56
// GFX1030-W32: v_cmp_gt_i32_e64 s12, v34, v56          ; encoding: [0x0c,0x00,0x84,0xd4,0x22,0x71,0x02,0x00]
// GFX1200: v_cmp_gt_i32_e64 s12, v34, v56          ; encoding: [0x0c,0x00,0x44,0xd4,0x22,0x71,0x02,0x00]
// GFX900-ERR: :[[@LINE-3]]:14: error: invalid operand for instruction
// GFX1030-W64-ERR: :[[@LINE-4]]:14: error: invalid operand for instruction

v_cmpx_class_f32 v34, v56
// GFX900: v_cmpx_class_f32_e32 vcc, v34, v56      ; encoding: [0x22,0x71,0x22,0x7c]
// GFX1030-W32: v_cmpx_class_f32_e32 v34, v56           ; encoding: [0x22,0x71,0x30,0x7d]
// GFX1030-W64: v_cmpx_class_f32_e32 v34, v56           ; encoding: [0x22,0x71,0x30,0x7d]
// GFX1200: v_cmpx_class_f32_e32 v34, v56           ; encoding: [0x22,0x71,0xfc,0x7d]

v_cndmask_b32 v12, v34, v56, vcc
// GFX900: v_cndmask_b32_e32 v12, v34, v56, vcc    ; encoding: [0x22,0x71,0x18,0x00]
// GFX1030-W64: v_cndmask_b32_e32 v12, v34, v56, vcc    ; encoding: [0x22,0x71,0x18,0x02]
// GFX1030-W32-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX1200-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

v_cndmask_b32 v12, -v34, v56, s78
// GFX1030-W32: v_cndmask_b32_e64 v12, -v34, v56, s78   ; encoding: [0x0c,0x00,0x01,0xd5,0x22,0x71,0x3a,0x21]
// GFX1200: v_cndmask_b32_e64 v12, -v34, v56, s78   ; encoding: [0x0c,0x00,0x01,0xd5,0x22,0x71,0x3a,0x21]
// GFX900-ERR: :[[@LINE-3]]:31: error: invalid operand for instruction
// GFX1030-W64-ERR: :[[@LINE-4]]:31: error: invalid operand for instruction

v_add_co_u32 v12, s[20:21], v34, v56
// GFX900: v_add_co_u32_e64 v12, s[20:21], v34, v56 ; encoding: [0x0c,0x14,0x19,0xd1,0x22,0x71,0x02,0x00]
// GFX1030-W64: v_add_co_u32 v12, s[20:21], v34, v56    ; encoding: [0x0c,0x14,0x0f,0xd7,0x22,0x71,0x02,0x00]
// GFX1030-W32-ERR: :[[@LINE-3]]:19: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:19: error: invalid operand for instruction

v_add_co_ci_u32 v12, vcc_lo, v34, v56, vcc_lo
// GFX1030-W32: v_add_co_ci_u32_e32 v12, vcc_lo, v34, v56, vcc_lo ; encoding: [0x22,0x71,0x18,0x50]
// GFX1200: v_add_co_ci_u32_e32 v12, vcc_lo, v34, v56, vcc_lo ; encoding: [0x22,0x71,0x18,0x40]
// GFX900-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1030-W64-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

v_div_scale_f32 v12, vcc, v34, v56, v78
// GFX900: v_div_scale_f32 v12, vcc, v34, v56, v78 ; encoding: [0x0c,0x6a,0xe0,0xd1,0x22,0x71,0x3a,0x05]
// GFX1030-W64: v_div_scale_f32 v12, vcc, v34, v56, v78 ; encoding: [0x0c,0x6a,0x6d,0xd5,0x22,0x71,0x3a,0x05]
// GFX1030-W32-ERR: :[[@LINE-3]]:22: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:22: error: invalid operand for instruction

v_div_scale_f32 v12, vcc, v34, v56, |v78|
// GFX900-ERR: :[[@LINE-1]]:1: error: ABS not allowed in VOP3B instructions
// GFX1030-W64-ERR: :[[@LINE-2]]:1: error: ABS not allowed in VOP3B instructions
// GFX1030-W32-ERR: :[[@LINE-3]]:22: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:22: error: invalid operand for instruction
