// Attribute interpolation, before gfx11.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

v_interp_p1_f32 v12, v34, attr7.z
// GFX600: v_interp_p1_f32 v12, v34, attr7.z       ; encoding: [0x22,0x1e,0x30,0xc8]
// GFX900: v_interp_p1_f32_e32 v12, v34, attr7.z   ; encoding: [0x22,0x1e,0x30,0xd4]
// GFX1030: v_interp_p1_f32_e32 v12, v34, attr7.z   ; encoding: [0x22,0x1e,0x30,0xc8]

v_interp_p2_f32_e64 v12, -v34, attr32.w clamp
// GFX900: v_interp_p2_f32_e64 v12, -v34, attr32.w clamp ; encoding: [0x0c,0x80,0x71,0xd2,0xe0,0x44,0x02,0x40]
// GFX1030: v_interp_p2_f32_e64 v12, -v34, attr32.w clamp ; encoding: [0x0c,0x80,0x01,0xd6,0xe0,0x44,0x02,0x40]
// GFX600-ERR: :[[@LINE-3]]:1: error: e64 variant of this instruction is not supported

v_interp_mov_f32 v12, p20, attr0.y
// GFX600: v_interp_mov_f32 v12, p20, attr0.y      ; encoding: [0x01,0x01,0x32,0xc8]
// GFX900: v_interp_mov_f32_e32 v12, p20, attr0.y  ; encoding: [0x01,0x01,0x32,0xd4]
// GFX1030: v_interp_mov_f32_e32 v12, p20, attr0.y  ; encoding: [0x01,0x01,0x32,0xc8]

v_interp_p1ll_f16 v12, |v34|, attr3.x high
// GFX900: v_interp_p1ll_f16 v12, |v34|, attr3.x high ; encoding: [0x0c,0x02,0x74,0xd2,0x03,0x45,0x02,0x00]
// GFX1030: v_interp_p1ll_f16 v12, |v34|, attr3.x high ; encoding: [0x0c,0x02,0x42,0xd7,0x03,0x45,0x02,0x00]
// GFX600-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_interp_mov_f32 v12, p30, attr0.y
// ERR: :[[@LINE-1]]:23: error: invalid interpolation slot

v_interp_p1_f32 v12, v34, attribute
// ERR: :[[@LINE-1]]:27: error: invalid or missing interpolation attribute channel

v_interp_p1_f32 v12, v34, param7.z
// ERR: :[[@LINE-1]]:27: error: invalid interpolation attribute

v_interp_p1_f32 v12, v34, attr.z
// ERR: :[[@LINE-1]]:27: error: invalid or missing interpolation attribute number

v_interp_p1_f32 v12, v34, attr7.q
// ERR: :[[@LINE-1]]:27: error: invalid or missing interpolation attribute channel

v_interp_p1_f32 v12, v34, attr64.z
// ERR: :[[@LINE-1]]:27: error: out of bounds interpolation attribute number
