// Each DPP16 form of gfx1011 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | FileCheck --check-prefix=GFX1011 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding -disassemble | FileCheck --check-prefix=GFX1011 %s

v_dot2c_f32_f16_dpp v4, -v73, v88 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1
// GFX1011: v_dot2c_f32_f16_dpp v4, -v73, v88 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1 ; encoding: [0xfa,0xb0,0x08,0x04,0x49,0xde,0x18,0xf2]

v_dot4c_i32_i8_dpp v119, v6, v9 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf
// GFX1011: v_dot4c_i32_i8_dpp v119, v6, v9 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x12,0xee,0x1a,0x06,0x2d,0x00,0xff]
