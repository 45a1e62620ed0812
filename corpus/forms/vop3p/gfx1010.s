// Each VOP3P form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

v_fma_mix_f32 v15, v34, -v181, v65
// GFX1010: v_fma_mix_f32 v15, v34, -v181, v65      ; encoding: [0x0f,0x00,0x20,0xcc,0x22,0x6b,0x07,0x45]

v_fma_mixhi_f16 v6, neg(0xe79), v76, v88
// GFX1010: v_fma_mixhi_f16 v6, neg(0xe79), v76, v88 ; encoding: [0x06,0x00,0x22,0xcc,0xff,0x98,0x62,0x25,0x79,0x0e,0x00,0x00]

v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1]
// GFX1010: v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1] ; encoding: [0x20,0x20,0x21,0xcc,0x2c,0x63,0x04,0x04]

v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0]
// GFX1010: v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0] ; encoding: [0x1f,0x40,0x0f,0xcc,0xf0,0x66,0x00,0x00]

v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0]
// GFX1010: v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0] ; encoding: [0x21,0x40,0x02,0xcc,0x57,0x13,0x02,0x00]

v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0]
// GFX1010: v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0] ; encoding: [0x2c,0x40,0x0a,0xcc,0x12,0x43,0x02,0x00]

v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0]
// GFX1010: v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0] ; encoding: [0xaa,0x40,0x06,0xcc,0x75,0x58,0x02,0x00]

v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
// GFX1010: v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0] ; encoding: [0x44,0x33,0x0e,0xcc,0x2b,0x89,0xf6,0x04]

v_pk_lshlrev_b16 v199, v28, v219
// GFX1010: v_pk_lshlrev_b16 v199, v28, v219        ; encoding: [0xc7,0x40,0x04,0xcc,0x1c,0xb7,0x03,0x18]

v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0]
// GFX1010: v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0] ; encoding: [0x12,0x40,0x05,0xcc,0x58,0x07,0x02,0x00]

v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0]
// GFX1010: v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0] ; encoding: [0x46,0x00,0x00,0xcc,0x54,0x85,0xb2,0x04]

v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0]
// GFX1010: v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0] ; encoding: [0x49,0x00,0x09,0xcc,0x2f,0xab,0x02,0x04]

v_pk_max_f16 v220, s71, v33 op_sel_hi:[0,0]
// GFX1010: v_pk_max_f16 v220, s71, v33 op_sel_hi:[0,0] ; encoding: [0xdc,0x40,0x12,0xcc,0x47,0x42,0x02,0x00]

v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0]
// GFX1010: v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0] ; encoding: [0x37,0x40,0x07,0xcc,0x13,0x79,0x02,0x00]

v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1]
// GFX1010: v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1] ; encoding: [0x39,0x42,0x0c,0xcc,0x20,0x35,0x02,0x00]

v_pk_min_f16 v30, v54, v27 op_sel_hi:[0,0] neg_lo:[0,1]
// GFX1010: v_pk_min_f16 v30, v54, v27 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x1e,0x40,0x11,0xcc,0x36,0x37,0x02,0x40]

v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0]
// GFX1010: v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0] ; encoding: [0xc4,0x40,0x08,0xcc,0x59,0x57,0x01,0x00]

v_pk_min_u16 v65, v52, v67
// GFX1010: v_pk_min_u16 v65, v52, v67              ; encoding: [0x41,0x40,0x0d,0xcc,0x34,0x87,0x02,0x18]

v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0]
// GFX1010: v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0] ; encoding: [0x25,0x40,0x10,0xcc,0x49,0x41,0x02,0x00]

v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0]
// GFX1010: v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0] ; encoding: [0x13,0x40,0x01,0xcc,0x1c,0x21,0x02,0x00]

v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1]
// GFX1010: v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1] ; encoding: [0x48,0x40,0x03,0xcc,0x1c,0x53,0x02,0x10]

v_pk_sub_u16 v23, v50, v20
// GFX1010: v_pk_sub_u16 v23, v50, v20              ; encoding: [0x17,0x40,0x0b,0xcc,0x32,0x29,0x02,0x18]
