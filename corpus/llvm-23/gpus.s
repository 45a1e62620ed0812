// A few instructions on each GPU that is new in this release. forms/ has them all.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1154 -show-encoding %s | FileCheck --check-prefix=GFX1154 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1170 -show-encoding %s | FileCheck --check-prefix=GFX1170 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1171 -show-encoding %s | FileCheck --check-prefix=GFX1171 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1172 -show-encoding %s | FileCheck --check-prefix=GFX1172 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx11-7-generic -show-encoding %s | FileCheck --check-prefix=GFX11-7-GENERIC %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx12-5-generic -show-encoding %s | FileCheck --check-prefix=GFX12-5-GENERIC %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1310 -show-encoding %s | FileCheck --check-prefix=GFX1310 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx13-generic -show-encoding %s | FileCheck --check-prefix=GFX13-GENERIC %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1154 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1154-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx12-5-generic -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX12-5-GENERIC-ERR --implicit-check-not=error: %s

s_add_f32 s7, s12, 0.5
// GFX1154: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX1170: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX1171: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX1172: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX11-7-GENERIC: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX12-5-GENERIC: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX1310: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]
// GFX13-GENERIC: s_add_f32 s7, s12, 0.5                  ; encoding: [0x0c,0xf0,0x07,0xa0]

s_endpgm
// GFX1154: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX1170: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX1171: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX1172: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX11-7-GENERIC: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX12-5-GENERIC: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]
// GFX1310: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]
// GFX13-GENERIC: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]

v_max_f32 v7, v12, v21
// GFX1154: v_max_f32_e32 v7, v12, v21              ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX1170: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX1171: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX1172: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX11-7-GENERIC: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX1310: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX13-GENERIC: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x20]
// GFX12-5-GENERIC: v_max_num_f32_e32 v7, v12, v21          ; encoding: [0x0c,0x2b,0x0e,0x2c]

v_minimum_f32 v7, v12, v21
// GFX1170: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x65,0xd7,0x0c,0x2b,0x02,0x02]
// GFX1171: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x65,0xd7,0x0c,0x2b,0x02,0x02]
// GFX1172: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x65,0xd7,0x0c,0x2b,0x02,0x02]
// GFX11-7-GENERIC: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x65,0xd7,0x0c,0x2b,0x02,0x02]
// GFX12-5-GENERIC: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x65,0xd7,0x0c,0x2b,0x02,0x02]
// GFX1310: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x3c,0xd7,0x0c,0x2b,0x02,0x02]
// GFX13-GENERIC: v_minimum_f32 v7, v12, v21              ; encoding: [0x07,0x00,0x3c,0xd7,0x0c,0x2b,0x02,0x02]
// GFX1154-ERR: :[[@LINE-8]]:1: error: instruction not supported on this GPU (gfx1154): v_minimum_f32

v_cvt_f32_fp8 v7, v12
// GFX1170: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX1171: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX1172: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX11-7-GENERIC: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX12-5-GENERIC: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX1310: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX13-GENERIC: v_cvt_f32_fp8_e32 v7, v12               ; encoding: [0x0c,0xd9,0x0e,0x7e]
// GFX1154-ERR: :[[@LINE-8]]:1: error: instruction not supported on this GPU (gfx1154): v_cvt_f32_fp8

v_sad_u8 v7, v12, v21, v30
// GFX1154: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX1170: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX1171: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX1172: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX11-7-GENERIC: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX1310: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX13-GENERIC: v_sad_u8 v7, v12, v21, v30              ; encoding: [0x07,0x00,0x22,0xd6,0x0c,0x2b,0x7a,0x04]
// GFX12-5-GENERIC-ERR: :[[@LINE-8]]:1: error: instruction not supported on this GPU (gfx12-5-generic): v_sad_u8

global_load_b32 v7, v[12:13], off offset:0x400
// GFX1154: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x00,0x04,0x52,0xdc,0x0c,0x00,0x7c,0x07]
// GFX1170: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x00,0x04,0x52,0xdc,0x0c,0x00,0x7c,0x07]
// GFX1171: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x00,0x04,0x52,0xdc,0x0c,0x00,0x7c,0x07]
// GFX1172: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x00,0x04,0x52,0xdc,0x0c,0x00,0x7c,0x07]
// GFX11-7-GENERIC: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x00,0x04,0x52,0xdc,0x0c,0x00,0x7c,0x07]
// GFX12-5-GENERIC: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x7c,0x00,0x05,0xee,0x07,0x00,0x00,0x00,0x0c,0x00,0x04,0x00]
// GFX1310: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x7c,0x00,0x03,0xee,0x07,0x00,0x00,0x00,0x0c,0x00,0x04,0x00]
// GFX13-GENERIC: global_load_b32 v7, v[12:13], off offset:1024 ; encoding: [0x7c,0x00,0x03,0xee,0x07,0x00,0x00,0x00,0x0c,0x00,0x04,0x00]
