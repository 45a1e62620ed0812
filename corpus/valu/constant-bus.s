// One scalar value can reach a vector instruction, and two from gfx10 on.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1030-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1030-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=FROM-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=FROM-GFX1030-ERR --implicit-check-not=error: %s

v_med3_f32 v12, s34, s34, s34
// GFX700: v_med3_f32 v12, s34, s34, s34           ; encoding: [0x0c,0x00,0xae,0xd2,0x22,0x44,0x88,0x00]
// GFX900: v_med3_f32 v12, s34, s34, s34           ; encoding: [0x0c,0x00,0xd6,0xd1,0x22,0x44,0x88,0x00]
// GFX1030: v_med3_f32 v12, s34, s34, s34           ; encoding: [0x0c,0x00,0x57,0xd5,0x22,0x44,0x88,0x00]
// GFX1200: v_med3_num_f32 v12, s34, s34, s34       ; encoding: [0x0c,0x00,0x31,0xd6,0x22,0x44,0x88,0x00]

v_med3_f32 v12, s34, s56, v78
// GFX1030: v_med3_f32 v12, s34, s56, v78           ; encoding: [0x0c,0x00,0x57,0xd5,0x22,0x70,0x38,0x05]
// GFX1200: v_med3_num_f32 v12, s34, s56, v78       ; encoding: [0x0c,0x00,0x31,0xd6,0x22,0x70,0x38,0x05]
// PRE-GFX1030-ERR: :[[@LINE-3]]:22: error: invalid operand (violates constant bus restrictions)

v_med3_f32 v12, s34, s56, s78
// PRE-GFX1030-ERR: :[[@LINE-1]]:22: error: invalid operand (violates constant bus restrictions)
// FROM-GFX1030-ERR: :[[@LINE-2]]:27: error: invalid operand (violates constant bus restrictions)

v_med3_f32 v12, s34, 2.0, -7
// GFX700: v_med3_f32 v12, s34, 2.0, -7            ; encoding: [0x0c,0x00,0xae,0xd2,0x22,0xe8,0x1d,0x03]
// GFX900: v_med3_f32 v12, s34, 2.0, -7            ; encoding: [0x0c,0x00,0xd6,0xd1,0x22,0xe8,0x1d,0x03]
// GFX1030: v_med3_f32 v12, s34, 2.0, -7            ; encoding: [0x0c,0x00,0x57,0xd5,0x22,0xe8,0x1d,0x03]
// GFX1200: v_med3_num_f32 v12, s34, 2.0, -7        ; encoding: [0x0c,0x00,0x31,0xd6,0x22,0xe8,0x1d,0x03]

v_med3_f32 v12, 9.5, v56, 9.5
// GFX1030: v_med3_f32 v12, 0x41180000, v56, 0x41180000 ; encoding: [0x0c,0x00,0x57,0xd5,0xff,0x70,0xfe,0x03,0x00,0x00,0x18,0x41]
// GFX1200: v_med3_num_f32 v12, 0x41180000, v56, 0x41180000 ; encoding: [0x0c,0x00,0x31,0xd6,0xff,0x70,0xfe,0x03,0x00,0x00,0x18,0x41]
// PRE-GFX1030-ERR: :[[@LINE-3]]:17: error: literal operands are not supported

v_med3_f32 v12, 9.5, v56, 8.5
// PRE-GFX1030-ERR: :[[@LINE-1]]:17: error: literal operands are not supported
// FROM-GFX1030-ERR: :[[@LINE-2]]:27: error: only one unique literal operand is allowed

v_med3_f32 v12, s34, s56, 9.5
// PRE-GFX1030-ERR: :[[@LINE-1]]:27: error: literal operands are not supported
// FROM-GFX1030-ERR: :[[@LINE-2]]:27: error: invalid operand (violates constant bus restrictions)

v_div_fmas_f32 v12, s34, v56, v78
// GFX1030: v_div_fmas_f32 v12, s34, v56, v78       ; encoding: [0x0c,0x00,0x6f,0xd5,0x22,0x70,0x3a,0x05]
// GFX1200: v_div_fmas_f32 v12, s34, v56, v78       ; encoding: [0x0c,0x00,0x37,0xd6,0x22,0x70,0x3a,0x05]
// PRE-GFX1030-ERR: :[[@LINE-3]]:21: error: invalid operand (violates constant bus restrictions)

v_fmaak_f32 v12, s34, v56, 9.5
// GFX1030: v_fmaak_f32 v12, s34, v56, 0x41180000   ; encoding: [0x22,0x70,0x18,0x5a,0x00,0x00,0x18,0x41]
// GFX1200: v_fmaak_f32 v12, s34, v56, 0x41180000   ; encoding: [0x22,0x70,0x18,0x5a,0x00,0x00,0x18,0x41]
// PRE-GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_madak_f32 v12, s34, v56, 9.5
// PRE-GFX1030-ERR: :[[@LINE-1]]:18: error: invalid operand (violates constant bus restrictions)
// FROM-GFX1030-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

// 64-bit shifts still take only one.

v_lshlrev_b64 v[12:13], s34, s[56:57]
// GFX700-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-2]]:30: error: invalid operand (violates constant bus restrictions)
// FROM-GFX1030-ERR: :[[@LINE-3]]:30: error: invalid operand (violates constant bus restrictions)
