// Each VOP3P form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

v_mad_mix_f32 v8, 22, v38, v81
// GFX900: v_mad_mix_f32 v8, 22, v38, v81          ; encoding: [0x08,0x00,0xa0,0xd3,0x96,0x4c,0x46,0x05]

v_mad_mixhi_f16 v65, v8, v20, v6
// GFX900: v_mad_mixhi_f16 v65, v8, v20, v6        ; encoding: [0x41,0x00,0xa2,0xd3,0x08,0x29,0x1a,0x04]

v_mad_mixlo_f16 v50, v108, -v82, -ttmp15
// GFX900: v_mad_mixlo_f16 v50, v108, -v82, -ttmp15 ; encoding: [0x32,0x00,0xa1,0xd3,0x6c,0xa5,0xee,0xc1]

v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0]
// GFX900: v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0] ; encoding: [0x1f,0x40,0x8f,0xd3,0xf0,0x66,0x00,0x00]

v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0]
// GFX900: v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0] ; encoding: [0x21,0x40,0x82,0xd3,0x57,0x13,0x02,0x00]

v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0]
// GFX900: v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0] ; encoding: [0x2c,0x40,0x8a,0xd3,0x12,0x43,0x02,0x00]

v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0]
// GFX900: v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0] ; encoding: [0xaa,0x40,0x86,0xd3,0x75,0x58,0x02,0x00]

v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
// GFX900: v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0] ; encoding: [0x44,0x33,0x8e,0xd3,0x2b,0x89,0xf6,0x04]

v_pk_lshlrev_b16 v199, v28, v219
// GFX900: v_pk_lshlrev_b16 v199, v28, v219        ; encoding: [0xc7,0x40,0x84,0xd3,0x1c,0xb7,0x03,0x18]

v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0]
// GFX900: v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0] ; encoding: [0x12,0x40,0x85,0xd3,0x58,0x07,0x02,0x00]

v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0]
// GFX900: v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0] ; encoding: [0x46,0x00,0x80,0xd3,0x54,0x85,0xb2,0x04]

v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0]
// GFX900: v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0] ; encoding: [0x49,0x00,0x89,0xd3,0x2f,0xab,0x02,0x04]

v_pk_max_f16 v220, s71, v33 op_sel_hi:[0,0]
// GFX900: v_pk_max_f16 v220, s71, v33 op_sel_hi:[0,0] ; encoding: [0xdc,0x40,0x92,0xd3,0x47,0x42,0x02,0x00]

v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0]
// GFX900: v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0] ; encoding: [0x37,0x40,0x87,0xd3,0x13,0x79,0x02,0x00]

v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1]
// GFX900: v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1] ; encoding: [0x39,0x42,0x8c,0xd3,0x20,0x35,0x02,0x00]

v_pk_min_f16 v30, v54, v27 op_sel_hi:[0,0] neg_lo:[0,1]
// GFX900: v_pk_min_f16 v30, v54, v27 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x1e,0x40,0x91,0xd3,0x36,0x37,0x02,0x40]

v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0]
// GFX900: v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0] ; encoding: [0xc4,0x40,0x88,0xd3,0x59,0x57,0x01,0x00]

v_pk_min_u16 v65, v52, v67
// GFX900: v_pk_min_u16 v65, v52, v67              ; encoding: [0x41,0x40,0x8d,0xd3,0x34,0x87,0x02,0x18]

v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0]
// GFX900: v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0] ; encoding: [0x25,0x40,0x90,0xd3,0x49,0x41,0x02,0x00]

v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0]
// GFX900: v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0] ; encoding: [0x13,0x40,0x81,0xd3,0x1c,0x21,0x02,0x00]

v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1]
// GFX900: v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1] ; encoding: [0x48,0x40,0x83,0xd3,0x1c,0x53,0x02,0x10]

v_pk_sub_u16 v23, v50, v20
// GFX900: v_pk_sub_u16 v23, v50, v20              ; encoding: [0x17,0x40,0x8b,0xd3,0x32,0x29,0x02,0x18]
