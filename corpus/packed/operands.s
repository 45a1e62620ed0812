// Packed arithmetic picks and negates each half of each source.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=PRE-GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1030,GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=FROM-GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1030,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

v_pk_mul_f16 v12, v34, v56
// PRE-GFX1030: v_pk_mul_f16 v12, v34, v56              ; encoding: [0x0c,0x40,0x90,0xd3,0x22,0x71,0x02,0x18]
// FROM-GFX1030: v_pk_mul_f16 v12, v34, v56              ; encoding: [0x0c,0x40,0x10,0xcc,0x22,0x71,0x02,0x18]

v_pk_mul_f16 v12, v34, v56 op_sel:[1,0] op_sel_hi:[0,1]
// PRE-GFX1030: v_pk_mul_f16 v12, v34, v56 op_sel:[1,0] op_sel_hi:[0,1] ; encoding: [0x0c,0x48,0x90,0xd3,0x22,0x71,0x02,0x10]
// FROM-GFX1030: v_pk_mul_f16 v12, v34, v56 op_sel:[1,0] op_sel_hi:[0,1] ; encoding: [0x0c,0x48,0x10,0xcc,0x22,0x71,0x02,0x10]

v_pk_fma_f16 v12, v34, v56, v78 neg_lo:[1,0,1] neg_hi:[0,1,1] clamp
// PRE-GFX1030: v_pk_fma_f16 v12, v34, v56, v78 neg_lo:[1,0,1] neg_hi:[0,1,1] clamp ; encoding: [0x0c,0xc6,0x8e,0xd3,0x22,0x71,0x3a,0xbd]
// FROM-GFX1030: v_pk_fma_f16 v12, v34, v56, v78 neg_lo:[1,0,1] neg_hi:[0,1,1] clamp ; encoding: [0x0c,0xc6,0x0e,0xcc,0x22,0x71,0x3a,0xbd]

v_pk_mul_f16 v12, 0.5, v56
// PRE-GFX1030: v_pk_mul_f16 v12, 0.5, v56              ; encoding: [0x0c,0x40,0x90,0xd3,0xf0,0x70,0x02,0x18]
// FROM-GFX1030: v_pk_mul_f16 v12, 0.5, v56              ; encoding: [0x0c,0x40,0x10,0xcc,0xf0,0x70,0x02,0x18]

v_pk_mul_f16 v12, 0x38003800, v56
// FROM-GFX1030: v_pk_mul_f16 v12, 0x38003800, v56       ; encoding: [0x0c,0x40,0x10,0xcc,0xff,0x70,0x02,0x18,0x00,0x38,0x00,0x38]
// GFX900-ERR: :[[@LINE-2]]:19: error: literal operands are not supported
// GFX90A-ERR: :[[@LINE-3]]:19: error: literal operands are not supported

v_pk_sub_u16 v12, -2, s56
// PRE-GFX1030: v_pk_sub_u16 v12, -2, s56               ; encoding: [0x0c,0x40,0x8b,0xd3,0xc2,0x70,0x00,0x18]
// FROM-GFX1030: v_pk_sub_u16 v12, -2, s56               ; encoding: [0x0c,0x40,0x0b,0xcc,0xc2,0x70,0x00,0x18]

v_pk_mul_f32 v[12:13], v[34:35], s[56:57] op_sel_hi:[1,0]
// GFX90A: v_pk_mul_f32 v[12:13], v[34:35], s[56:57] op_sel_hi:[1,0] ; encoding: [0x0c,0x40,0xb1,0xd3,0x22,0x71,0x00,0x08]
// GFX900-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU

v_fma_mix_f32 v12, -v34, |v56|, v78 op_sel_hi:[1,1,0]
// GFX90A: v_fma_mix_f32 v12, -v34, |v56|, v78 op_sel_hi:[1,1,0] ; encoding: [0x0c,0x02,0xa0,0xd3,0x22,0x71,0x3a,0x3d]
// FROM-GFX1030: v_fma_mix_f32 v12, -v34, |v56|, v78 op_sel_hi:[1,1,0] ; encoding: [0x0c,0x02,0x20,0xcc,0x22,0x71,0x3a,0x3d]
// GFX900-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot2_f32_f16 v12, v34, v56, v78 neg_lo:[0,0,1]
// GFX90A: v_dot2_f32_f16 v12, v34, v56, v78 neg_lo:[0,0,1] ; encoding: [0x0c,0x40,0xa3,0xd3,0x22,0x71,0x3a,0x9d]
// FROM-GFX1030: v_dot2_f32_f16 v12, v34, v56, v78 neg_lo:[0,0,1] ; encoding: [0x0c,0x40,0x13,0xcc,0x22,0x71,0x3a,0x9d]
// GFX900-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot4_i32_iu8 v12, v34, v56, v78 neg_lo:[1,1,0]
// GFX1200: v_dot4_i32_iu8 v12, v34, v56, v78 neg_lo:[1,1,0] ; encoding: [0x0c,0x40,0x16,0xcc,0x22,0x71,0x3a,0x7d]
// GFX900-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
