// Byte selects, truth tables and scales.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=FROM-GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1200,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX1200-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1200-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1250-ERR --implicit-check-not=error: %s

v_cvt_f32_fp8 v12, v34
// GFX942: v_cvt_f32_fp8_e32 v12, v34              ; encoding: [0x22,0xa9,0x18,0x7e]
// GFX950: v_cvt_f32_fp8_e32 v12, v34              ; encoding: [0x22,0xa9,0x18,0x7e]
// FROM-GFX1200: v_cvt_f32_fp8_e32 v12, v34              ; encoding: [0x22,0xd9,0x18,0x7e]

v_cvt_f32_fp8 v12, v34 byte_sel:2
// FROM-GFX1200: v_cvt_f32_fp8_e64 v12, v34 byte_sel:2   ; encoding: [0x0c,0x08,0xec,0xd5,0x22,0x01,0x00,0x00]
// PRE-GFX1200-ERR: :[[@LINE-2]]:24: error: not a valid operand.

v_cvt_f32_fp8 v12, v34 byte_sel:4
// PRE-GFX1200-ERR: :[[@LINE-1]]:24: error: not a valid operand.
// FROM-GFX1200-ERR: :[[@LINE-2]]:24: error: invalid byte_sel value.

v_cvt_sr_bf8_f32 v12, v34, v56 op_sel:[0,0,1,1]
// GFX942: v_cvt_sr_bf8_f32 v12, v34, v56 op_sel:[0,0,1,1] ; encoding: [0x0c,0x60,0xa5,0xd2,0x22,0x71,0x02,0x00]
// GFX950: v_cvt_sr_bf8_f32 v12, v34, v56 op_sel:[0,0,1,1] ; encoding: [0x0c,0x60,0xa5,0xd2,0x22,0x71,0x02,0x00]
// FROM-GFX1200-ERR: :[[@LINE-3]]:32: error: not a valid operand.

v_bitop3_b32 v12, v34, v56, v78 bitop3:0xe8
// GFX950: v_bitop3_b32 v12, v34, v56, v78 bitop3:0xe8 ; encoding: [0x0c,0x05,0x34,0xd2,0x22,0x71,0x3a,0x1d]
// GFX1250: v_bitop3_b32 v12, v34, v56, v78 bitop3:0xe8 ; encoding: [0x0c,0x05,0x34,0xd6,0x22,0x71,0x3a,0x1d]
// GFX942-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU

v_cvt_scale_pk8_f16_fp8 v[12:15], v[34:35], v56 scale_sel:5
// GFX1250: v_cvt_scale_pk8_f16_fp8 v[12:15], v[34:35], v56 scale_sel:5 ; encoding: [0x0c,0x28,0xa8,0xd6,0x22,0x71,0x02,0x00]
// PRE-GFX1200-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_cvt_scale_pk8_f16_fp8 v[12:15], v[34:35], v56 scale_sel:16
// PRE-GFX1200-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-3]]:49: error: invalid scale_sel value.

v_permlane16_b32 v12, v34, s56, s78 op_sel:[1,0]
// FROM-GFX1200: v_permlane16_b32 v12, v34, s56, s78 op_sel:[1,0] ; encoding: [0x0c,0x08,0x5b,0xd6,0x22,0x71,0x38,0x01]
// PRE-GFX1200-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_permlane16_b32 v12, v34, s56, s78 op_sel:[0,0,1]
// PRE-GFX1200-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// FROM-GFX1200-ERR: :[[@LINE-2]]:37: error: invalid op_sel operand

v_permlane16_swap_b32 v12, v34 bound_ctrl:1 fi:1
// GFX950: v_permlane16_swap_b32_e64 v12, v34 bound_ctrl:1 fi:1 ; encoding: [0x0c,0x18,0x99,0xd1,0x22,0x01,0x00,0x00]
// GFX1250: v_permlane16_swap_b32_e64 v12, v34 bound_ctrl:1 fi:1 ; encoding: [0x0c,0x18,0xc9,0xd5,0x22,0x01,0x00,0x00]
// GFX942-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
