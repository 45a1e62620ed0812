// Each DPP16 form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_cvt_f32_bf8_dpp v104, v79 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// GFX942: v_cvt_f32_bf8_dpp v104, v79 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xaa,0xd0,0x7e,0x4f,0x00,0x00,0xff]

v_cvt_f32_fp8_dpp v19, v199 quad_perm:[1,0,0,1] row_mask:0x1 bank_mask:0xf
// GFX942: v_cvt_f32_fp8_dpp v19, v199 quad_perm:[1,0,0,1] row_mask:0x1 bank_mask:0xf ; encoding: [0xfa,0xa8,0x26,0x7e,0xc7,0x41,0x00,0x1f]

v_cvt_pk_f32_bf8_dpp v[10:11], v53 row_newbcast:3 row_mask:0x0 bank_mask:0xf
// GFX942: v_cvt_pk_f32_bf8_dpp v[10:11], v53 row_newbcast:3 row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0xae,0x14,0x7e,0x35,0x53,0x01,0x0f]

v_cvt_pk_f32_fp8_dpp v[12:13], v32 row_newbcast:6 row_mask:0x0 bank_mask:0xf
// GFX942: v_cvt_pk_f32_fp8_dpp v[12:13], v32 row_newbcast:6 row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0xac,0x18,0x7e,0x20,0x56,0x01,0x0f]

v_mov_b64_dpp v[44:45], v[84:85] row_newbcast:8 row_mask:0x0 bank_mask:0xf bound_ctrl:1
// GFX942: v_mov_b64_dpp v[44:45], v[84:85] row_newbcast:8 row_mask:0x0 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x70,0x58,0x7e,0x54,0x58,0x09,0x0f]
