// Each VOP3P form of gfx1011 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | FileCheck --check-prefix=GFX1011 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding -disassemble | FileCheck --check-prefix=GFX1011 %s

v_dot2_f32_f16 v96, ttmp8, v53, v83 op_sel_hi:[0,0,0] neg_hi:[1,0,0]
// GFX1011: v_dot2_f32_f16 v96, ttmp8, v53, v83 op_sel_hi:[0,0,0] neg_hi:[1,0,0] ; encoding: [0x60,0x01,0x13,0xcc,0x74,0x6a,0x4e,0x05]

v_dot2_i32_i16 v56, v45, v91, v85 op_sel_hi:[0,0,0] neg_hi:[1,1,1]
// GFX1011: v_dot2_i32_i16 v56, v45, v91, v85 op_sel_hi:[0,0,0] neg_hi:[1,1,1] ; encoding: [0x38,0x07,0x14,0xcc,0x2d,0xb7,0x56,0x05]

v_dot2_u32_u16 v1, 0x2093, 1.0, v67 op_sel_hi:[1,0,0]
// GFX1011: v_dot2_u32_u16 v1, 0x2093, 1.0, v67 op_sel_hi:[1,0,0] ; encoding: [0x01,0x00,0x15,0xcc,0xff,0xe4,0x0d,0x0d,0x93,0x20,0x00,0x00]

v_dot4_i32_i8 v139, v90, v32, v69
// GFX1011: v_dot4_i32_i8 v139, v90, v32, v69       ; encoding: [0x8b,0x40,0x16,0xcc,0x5a,0x41,0x16,0x1d]

v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0]
// GFX1011: v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0] ; encoding: [0x07,0x42,0x17,0xcc,0xd0,0x59,0x12,0x1c]

v_dot8_i32_i4 v22, v222, v46, v1 neg_hi:[0,0,1] clamp
// GFX1011: v_dot8_i32_i4 v22, v222, v46, v1 neg_hi:[0,0,1] clamp ; encoding: [0x16,0xc4,0x18,0xcc,0xde,0x5d,0x06,0x1c]

v_dot8_u32_u4 v59, v181, ttmp4, v55
// GFX1011: v_dot8_u32_u4 v59, v181, ttmp4, v55     ; encoding: [0x3b,0x40,0x19,0xcc,0xb5,0xe1,0xdc,0x1c]
