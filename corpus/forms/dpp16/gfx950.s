// Each DPP16 form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_cvt_f32_bf16_dpp v238, v109 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// GFX950: v_cvt_f32_bf16_dpp v238, v109 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb6,0xdc,0x7f,0x6d,0x00,0x00,0xff]

v_dot2c_f32_bf16_dpp v30, |v127|, |v59| quad_perm:[3,2,3,3] row_mask:0xf bank_mask:0xf bound_ctrl:1
// GFX950: v_dot2c_f32_bf16_dpp v30, |v127|, |v59| quad_perm:[3,2,3,3] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x76,0x3c,0x2c,0x7f,0xfb,0xa8,0xff]

v_prng_b32_dpp v126, v255 quad_perm:[1,3,2,2] row_mask:0x2 bank_mask:0xf bound_ctrl:1
// GFX950: v_prng_b32_dpp v126, v255 quad_perm:[1,3,2,2] row_mask:0x2 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0xb0,0xfc,0x7e,0xff,0xad,0x08,0x2f]
