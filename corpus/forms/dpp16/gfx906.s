// Each DPP16 form of gfx906 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | FileCheck --check-prefix=GFX906 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding -disassemble | FileCheck --check-prefix=GFX906 %s

v_fmac_f32_dpp v152, v6, v91 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// GFX906: v_fmac_f32_dpp v152, v6, v91 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb6,0x30,0x77,0x06,0x00,0x00,0xff]

v_xnor_b32_dpp v8, v246, v13 row_shr:8 row_mask:0xf bank_mask:0xf
// GFX906: v_xnor_b32_dpp v8, v246, v13 row_shr:8 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x1a,0x10,0x7a,0xf6,0x18,0x01,0xff]
