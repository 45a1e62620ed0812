// Each VOP3P form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_dot2_f32_bf16 v13, v1, v8, s36 neg_lo:[0,1,0] clamp
// GFX950: v_dot2_f32_bf16 v13, v1, v8, s36 neg_lo:[0,1,0] clamp ; encoding: [0x0d,0xc0,0x9a,0xd3,0x01,0x11,0x92,0x58]

v_mfma_ld_scale_b32 v73, v153 op_sel_hi:[0,0]
// GFX950: v_mfma_ld_scale_b32 v73, v153 op_sel_hi:[0,0] ; encoding: [0x00,0x40,0xac,0xd3,0x49,0x33,0x03,0x00]

v_pk_maximum3_f16 v40, v19, v15, v111 op_sel_hi:[0,0,0]
// GFX950: v_pk_maximum3_f16 v40, v19, v15, v111 op_sel_hi:[0,0,0] ; encoding: [0x28,0x00,0x9c,0xd3,0x13,0x1f,0xbe,0x05]

v_pk_minimum3_f16 v50, v187, v55, -1.0 op_sel_hi:[0,1,0]
// GFX950: v_pk_minimum3_f16 v50, v187, v55, -1.0 op_sel_hi:[0,1,0] ; encoding: [0x32,0x00,0x9b,0xd3,0xbb,0x6f,0xce,0x13]
