// Two instructions issue together if their registers lie in different banks.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1250-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1250-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1250-ERR --implicit-check-not=error: %s

v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v13, v33, v57
// ALL: v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v13, v33, v57 ; encoding: [0x20,0x71,0xc8,0xc8,0x21,0x73,0x0c,0x0c]

v_dual_mov_b32 v12, s34 :: v_dual_and_b32 v13, 0xff00, v57
// GFX1100: v_dual_mov_b32 v12, s34 :: v_dual_and_b32 v13, 0xff00, v57 ; encoding: [0x22,0x00,0x24,0xca,0xff,0x72,0x0c,0x0c,0x00,0xff,0x00,0x00]
// GFX1200: v_dual_mov_b32 v12, s34 :: v_dual_and_b32 v13, 0xff00, v57 ; encoding: [0x22,0x00,0x24,0xca,0xff,0x72,0x0c,0x0c,0x00,0xff,0x00,0x00]
// GFX1250-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_dual_fmaak_f32 v12, v32, v56, 9.5 :: v_dual_fmamk_f32 v13, v33, 9.5, v58
// ALL: v_dual_fmaak_f32 v12, v32, v56, 0x41180000 :: v_dual_fmamk_f32 v13, v33, 0x41180000, v58 ; encoding: [0x20,0x71,0x44,0xc8,0x21,0x75,0x0c,0x0c,0x00,0x00,0x18,0x41]

v_dual_cndmask_b32 v12, v32, v56 :: v_dual_lshlrev_b32 v13, 2, v57
// ALL: v_dual_cndmask_b32 v12, v32, v56 :: v_dual_lshlrev_b32 v13, 2, v57 ; encoding: [0x20,0x71,0x62,0xca,0x82,0x72,0x0c,0x0c]

v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v14, v33, v57
// GFX1250: v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v14, v33, v57 ; encoding: [0x20,0x41,0x0c,0xcf,0x21,0x01,0x38,0x00,0x0c,0x39,0x00,0x0e]
// PRE-GFX1250-ERR: :[[@LINE-2]]:48: error: one dst register must be even and the other odd

v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v12, v33, v57
// PRE-GFX1250-ERR: :[[@LINE-1]]:48: error: one dst register must be even and the other odd
// GFX1250-ERR: :[[@LINE-2]]:48: error: dst registers must be distinct

v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v13, v36, v57
// ERR: :[[@LINE-1]]:53: error: src0 operands must use different VGPR banks

v_dual_mul_f32 v12, v32, v56 :: v_dual_add_f32 v13, v33, v60
// ERR: :[[@LINE-1]]:58: error: src1 operands must use different VGPR banks

v_dual_fmamk_f32 v12, v32, 9.5, v57 :: v_dual_fmamk_f32 v13, v33, 9.5, v61
// ERR: :[[@LINE-1]]:72: error: src2 operands must use different VGPR banks

v_dual_mul_f32 v12, 8.5, v56 :: v_dual_add_f32 v13, 9.5, v57
// ERR: :[[@LINE-1]]:53: error: only one unique literal operand is allowed

v_dual_cndmask_b32 v12, s32, v56 :: v_dual_add_f32 v13, s33, v57
// ERR: :[[@LINE-1]]:57: error: invalid operand (violates constant bus restrictions)

v_dual_mul_f32 v12, v32, v56 :: v_add_f32 v13, v33, v57
// ERR: :[[@LINE-1]]:33: error: invalid VOPDY instruction

v_dual_mul_f32 v12, v32, v56 :: 7
// ERR: :[[@LINE-1]]:33: error: expected a VOPDY instruction after ::

v_dual_mul_f32 v12, v32, v56
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

// gfx1250 has a longer encoding, with three sources and `neg`.

v_dual_fma_f32 v12, -v32, v56, v80 :: v_dual_sub_f32 v14, v33, -v57
// GFX1250: v_dual_fma_f32 v12, -v32, v56, v80 :: v_dual_sub_f32 v14, v33, -v57 ; encoding: [0x20,0x51,0x4c,0xcf,0x21,0x23,0x38,0x50,0x0c,0x39,0x00,0x0e]
// PRE-GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_dual_fma_f32 v12, |v32|, v56, v80 :: v_dual_sub_f32 v14, v33, v57
// PRE-GFX1250-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:22: error: ABS not allowed in VOPD3 instructions

v_dual_fma_f32 v12, v32, v56, v80 :: v_dual_fma_f32 v14, v33, v57, v84
// PRE-GFX1250-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:68: error: src2 operands must use different VGPR banks

v_dual_add_f64 v[12:13], v[32:33], v[56:57] :: v_dual_bitop2_b32 v14, v34, v58 bitop3:0x14
// GFX1250: v_dual_add_f64 v[12:13], v[32:33], v[56:57] :: v_dual_bitop2_b32 v14, v34, v58 bitop3:0x14 ; encoding: [0x20,0x21,0x85,0xcf,0x22,0x01,0x38,0x00,0x0c,0x3a,0x14,0x0e]
// PRE-GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
