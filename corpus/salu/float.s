// Scalar floating point came with gfx11.5.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1150 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1150 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1150-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

s_mul_f32 s12, s34, 0.5
// ALL: s_mul_f32 s12, s34, 0.5                 ; encoding: [0x22,0xf0,0x0c,0xa2]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_mul_f16 s12, s34, 3.0
// ALL: s_mul_f16 s12, s34, 0x4200              ; encoding: [0x22,0xff,0x8c,0xa6,0x00,0x42,0x00,0x00]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_fmaak_f32 s12, s34, s56, 10.0
// ALL: s_fmaak_f32 s12, s34, s56, 0x41200000   ; encoding: [0x22,0x38,0x8c,0xa2,0x00,0x00,0x20,0x41]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_fmamk_f32 s12, s34, 10.0, s56
// ALL: s_fmamk_f32 s12, s34, 0x41200000, s56   ; encoding: [0x22,0x38,0x0c,0xa3,0x00,0x00,0x20,0x41]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_fmamk_f32 s12, 11.0, 10.0, s56
// GFX1100-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1150-ERR: :[[@LINE-2]]:24: error: only one unique literal operand is allowed
// GFX1200-ERR: :[[@LINE-3]]:24: error: only one unique literal operand is allowed

s_cvt_f32_u32 s12, 100
// ALL: s_cvt_f32_u32 s12, 0x64                 ; encoding: [0xff,0x65,0x8c,0xbe,0x64,0x00,0x00,0x00]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_cmp_nlt_f32 s34, -1.0
// ALL: s_cmp_nlt_f32 s34, -1.0                 ; encoding: [0x22,0xf3,0x4e,0xbf]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

s_min_f32 s12, s34, s56
// GFX1150: s_min_f32 s12, s34, s56                 ; encoding: [0x22,0x38,0x0c,0xa1]
// GFX1200: s_min_num_f32 s12, s34, s56             ; encoding: [0x22,0x38,0x0c,0xa1]
// GFX1100-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
