// gfx1250 takes VOPD where it can, and VOPD3 for modifiers and for registers that VOPD cannot pair.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_dual_sub_f32 v20, 2.0, v41 :: v_dual_mov_b32 v23, s7
// GFX1250: v_dual_sub_f32 v20, 2.0, v41 :: v_dual_mov_b32 v23, s7 ; encoding: [0xf4,0x52,0x50,0xc9,0x07,0x00,0x16,0x14]

v_dual_sub_f32 v20, neg(2.0), v41 :: v_dual_mov_b32 v23, s7
// GFX1250: v_dual_sub_f32 v20, neg(2.0), v41 :: v_dual_mov_b32 v23, s7 ; encoding: [0xf4,0x80,0x14,0xcf,0x07,0x02,0x29,0x00,0x14,0x00,0x00,0x17]

v_dual_mov_b32 v23, s7 :: v_dual_sub_f32 v20, neg(2.0), v41
// GFX1250: v_dual_mov_b32 v23, s7 :: v_dual_sub_f32 v20, -2.0, v41 ; encoding: [0x07,0x00,0x0a,0xca,0xf5,0x52,0x14,0x17]

v_dual_sub_f32 v20, neg(9.5), v41 :: v_dual_mov_b32 v23, s7
// GFX1250: v_dual_sub_f32 v20, 0xc1180000, v41 :: v_dual_mov_b32 v23, s7 ; encoding: [0xff,0x52,0x50,0xc9,0x07,0x00,0x16,0x14,0x00,0x00,0x18,0xc1]

v_dual_sub_f32 v20, 2.0, v41 :: v_dual_mov_b32 v22, s7
// GFX1250: v_dual_sub_f32 v20, 2.0, v41 :: v_dual_mov_b32 v22, s7 ; encoding: [0xf4,0x80,0x14,0xcf,0x07,0x00,0x29,0x00,0x14,0x00,0x00,0x16]

v_dual_sub_f32 v20, 9.5, v41 :: v_dual_mov_b32 v22, s7
// GFX1250-ERR: :[[@LINE-1]]:48: error: one dst register must be even and the other odd

v_dual_sub_f32 v20, v40, v41 :: v_dual_mul_f32 v23, v40, v41
// GFX1250: v_dual_sub_f32 v20, v40, v41 :: v_dual_mul_f32 v23, v40, v41 ; encoding: [0x28,0x53,0x46,0xc9,0x28,0x53,0x16,0x14]

v_dual_mov_b32 v20, v40 :: v_dual_mov_b32 v23, v44
// GFX1250: v_dual_mov_b32 v20, v40 :: v_dual_mov_b32 v23, v44 ; encoding: [0x28,0x01,0x10,0xca,0x2c,0x01,0x16,0x14]

v_dual_lshlrev_b32 v20, 3, v41 :: v_dual_mov_b32 v23, s7
// GFX1250: v_dual_lshlrev_b32 v20, 3, v41 :: v_dual_mov_b32 v23, s7 ; encoding: [0x83,0x80,0x44,0xcf,0x07,0x00,0x29,0x00,0x14,0x00,0x00,0x17]

v_dual_dot2acc_f32_bf16 v20, s6, v41 :: v_dual_mov_b32 v23, s7
// GFX1250: v_dual_dot2acc_f32_bf16 v20, s6, v41 :: v_dual_mov_b32 v23, s7 ; encoding: [0x06,0x80,0x34,0xcf,0x07,0x00,0x29,0x00,0x14,0x00,0x00,0x17]

v_dual_cndmask_b32 v20, v40, v41, vcc_lo :: v_dual_mov_b32 v22, s7
// GFX1250: v_dual_cndmask_b32 v20, v40, v41, vcc_lo :: v_dual_mov_b32 v22, s7 ; encoding: [0x28,0x81,0x24,0xcf,0x07,0x00,0x29,0x6a,0x14,0x00,0x00,0x16]

v_dual_mul_f32 v22, s7, v42 :: v_dual_cndmask_b32 v20, v40, v41
// GFX1250-ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_dual_mul_f64 v[20:21], v[41:42], v[50:51] :: v_dual_mov_b32 v22, s7
// GFX1250-ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_dual_fmamk_f32 v20, 8.5, 9.5, v41 :: v_dual_fmaak_f32 v23, 9.5, v42, 9.5
// GFX1250-ERR: :[[@LINE-1]]:62: error: only one unique literal operand is allowed

v_dual_max_i32 v20, v40, v41 :: v_dual_mov_b32 v23, s7
// GFX1250-ERR: :[[@LINE-1]]:1: error: invalid instruction
