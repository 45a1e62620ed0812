// Each VOP3P form of gfx906 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | FileCheck --check-prefix=GFX906 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding -disassemble | FileCheck --check-prefix=GFX906 %s

v_dot2_f32_f16 v96, ttmp8, v53, v83 op_sel_hi:[0,0,0] neg_hi:[1,0,0]
// GFX906: v_dot2_f32_f16 v96, ttmp8, v53, v83 op_sel_hi:[0,0,0] neg_hi:[1,0,0] ; encoding: [0x60,0x01,0xa3,0xd3,0x74,0x6a,0x4e,0x05]

v_dot2_i32_i16 v56, v45, v91, v85 op_sel_hi:[0,0,0] neg_hi:[1,1,1]
// GFX906: v_dot2_i32_i16 v56, v45, v91, v85 op_sel_hi:[0,0,0] neg_hi:[1,1,1] ; encoding: [0x38,0x07,0xa6,0xd3,0x2d,0xb7,0x56,0x05]

v_dot2_u32_u16 v1, v48, 1.0, v67 op_sel_hi:[1,0,0]
// GFX906: v_dot2_u32_u16 v1, v48, 1.0, v67 op_sel_hi:[1,0,0] ; encoding: [0x01,0x00,0xa7,0xd3,0x30,0xe5,0x0d,0x0d]

v_dot4_i32_i8 v139, v90, v32, v69
// GFX906: v_dot4_i32_i8 v139, v90, v32, v69       ; encoding: [0x8b,0x40,0xa8,0xd3,0x5a,0x41,0x16,0x1d]

v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0]
// GFX906: v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0] ; encoding: [0x07,0x42,0xa9,0xd3,0xd0,0x59,0x12,0x1c]

v_dot8_i32_i4 v22, v222, v46, v1 neg_hi:[0,0,1] clamp
// GFX906: v_dot8_i32_i4 v22, v222, v46, v1 neg_hi:[0,0,1] clamp ; encoding: [0x16,0xc4,0xaa,0xd3,0xde,0x5d,0x06,0x1c]

v_dot8_u32_u4 v59, v181, ttmp4, v55
// GFX906: v_dot8_u32_u4 v59, v181, ttmp4, v55     ; encoding: [0x3b,0x40,0xab,0xd3,0xb5,0xe1,0xdc,0x1c]

v_fma_mix_f32 v15, v34, -v181, v65
// GFX906: v_fma_mix_f32 v15, v34, -v181, v65      ; encoding: [0x0f,0x00,0xa0,0xd3,0x22,0x6b,0x07,0x45]

v_fma_mixhi_f16 v6, v73, v76, v88
// GFX906: v_fma_mixhi_f16 v6, v73, v76, v88       ; encoding: [0x06,0x00,0xa2,0xd3,0x49,0x99,0x62,0x05]

v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1]
// GFX906: v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1] ; encoding: [0x20,0x20,0xa1,0xd3,0x2c,0x63,0x04,0x04]
