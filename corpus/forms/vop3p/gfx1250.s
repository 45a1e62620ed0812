// Each VOP3P form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

v_dot4_i32_iu8 v64, v25, s102, v33
// GFX1250: v_dot4_i32_iu8 v64, v25, s102, v33      ; encoding: [0x40,0x40,0x16,0xcc,0x19,0xcd,0x84,0x1c]

v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0]
// GFX1250: v_dot4_u32_u8 v7, v208, v44, v4 neg_hi:[0,1,0] ; encoding: [0x07,0x42,0x17,0xcc,0xd0,0x59,0x12,0x1c]

v_dot8_i32_iu4 v43, v75, v36, v21 neg_lo:[0,1,0] clamp
// GFX1250: v_dot8_i32_iu4 v43, v75, v36, v21 neg_lo:[0,1,0] clamp ; encoding: [0x2b,0xc0,0x18,0xcc,0x4b,0x49,0x56,0x5c]

v_dot8_u32_u4 v59, v181, ttmp4, v55
// GFX1250: v_dot8_u32_u4 v59, v181, ttmp4, v55     ; encoding: [0x3b,0x40,0x19,0xcc,0xb5,0xe1,0xdc,0x1c]

v_fma_mix_f32 v15, v34, -v181, v65
// GFX1250: v_fma_mix_f32 v15, v34, -v181, v65      ; encoding: [0x0f,0x00,0x20,0xcc,0x22,0x6b,0x07,0x45]

v_fma_mix_f32_bf16 v27, neg(0.5), v16, v124
// GFX1250: v_fma_mix_f32_bf16 v27, neg(0.5), v16, v124 ; encoding: [0x1b,0x00,0x3d,0xcc,0xf0,0x20,0xf2,0x25]

v_fma_mixhi_bf16 v55, v85, v49, v89
// GFX1250: v_fma_mixhi_bf16 v55, v85, v49, v89     ; encoding: [0x37,0x00,0x3f,0xcc,0x55,0x63,0x66,0x05]

v_fma_mixhi_f16 v6, neg(0xe79), v76, v88
// GFX1250: v_fma_mixhi_f16 v6, neg(0xe79), v76, v88 ; encoding: [0x06,0x00,0x22,0xcc,0xff,0x98,0x62,0x25,0x79,0x0e,0x00,0x00]

v_fma_mixlo_bf16 v91, s13, v61, v109 op_sel:[1,1,1]
// GFX1250: v_fma_mixlo_bf16 v91, s13, v61, v109 op_sel:[1,1,1] ; encoding: [0x5b,0x38,0x3e,0xcc,0x0d,0x7a,0xb6,0x05]

v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1]
// GFX1250: v_fma_mixlo_f16 v32, v44, s49, v1 op_sel:[0,0,1] ; encoding: [0x20,0x20,0x21,0xcc,0x2c,0x63,0x04,0x04]

v_pk_add_bf16 v63, v34, v88 op_sel_hi:[0,0]
// GFX1250: v_pk_add_bf16 v63, v34, v88 op_sel_hi:[0,0] ; encoding: [0x3f,0x40,0x23,0xcc,0x22,0xb1,0x02,0x00]

v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0]
// GFX1250: v_pk_add_f16 v31, 0.5, s51 op_sel_hi:[0,0] ; encoding: [0x1f,0x40,0x0f,0xcc,0xf0,0x66,0x00,0x00]

v_pk_add_f32 v[46:47], v[30:31], v[76:77] op_sel_hi:[0,0]
// GFX1250: v_pk_add_f32 v[46:47], v[30:31], v[76:77] op_sel_hi:[0,0] ; encoding: [0x2e,0x40,0x29,0xcc,0x1e,0x99,0x02,0x00]

v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0]
// GFX1250: v_pk_add_i16 v33, v87, v9 op_sel_hi:[0,0] ; encoding: [0x21,0x40,0x02,0xcc,0x57,0x13,0x02,0x00]

v_pk_add_max_i16 v144, v43, v34, v163 op_sel_hi:[0,0,0]
// GFX1250: v_pk_add_max_i16 v144, v43, v34, v163 op_sel_hi:[0,0,0] ; encoding: [0x90,0x00,0x14,0xcc,0x2b,0x45,0x8e,0x06]

v_pk_add_max_u16 v49, v80, 0.5, v71 op_sel_hi:[0,0,0]
// GFX1250: v_pk_add_max_u16 v49, v80, 0.5, v71 op_sel_hi:[0,0,0] ; encoding: [0x31,0x00,0x15,0xcc,0x50,0xe1,0x1d,0x05]

v_pk_add_min_i16 v88, v53, v23, v74 op_sel_hi:[1,1,0]
// GFX1250: v_pk_add_min_i16 v88, v53, v23, v74 op_sel_hi:[1,1,0] ; encoding: [0x58,0x00,0x2d,0xcc,0x35,0x2f,0x2a,0x1d]

v_pk_add_min_u16 v255, v18, s77, v53 op_sel:[0,0,1] op_sel_hi:[0,0,0]
// GFX1250: v_pk_add_min_u16 v255, v18, s77, v53 op_sel:[0,0,1] op_sel_hi:[0,0,0] ; encoding: [0xff,0x20,0x2e,0xcc,0x12,0x9b,0xd4,0x04]

v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0]
// GFX1250: v_pk_add_u16 v44, v18, v33 op_sel_hi:[0,0] ; encoding: [0x2c,0x40,0x0a,0xcc,0x12,0x43,0x02,0x00]

v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0]
// GFX1250: v_pk_ashrrev_i16 v170, ttmp9, v44 op_sel_hi:[0,0] ; encoding: [0xaa,0x40,0x06,0xcc,0x75,0x58,0x02,0x00]

v_pk_fma_bf16 v51, v86, -2.0, v89 op_sel_hi:[0,0,0] neg_lo:[1,0,1] clamp
// GFX1250: v_pk_fma_bf16 v51, v86, -2.0, v89 op_sel_hi:[0,0,0] neg_lo:[1,0,1] clamp ; encoding: [0x33,0x80,0x11,0xcc,0x56,0xeb,0x65,0xa5]

v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
// GFX1250: v_pk_fma_f16 v68, v43, v68, v61 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0] ; encoding: [0x44,0x33,0x0e,0xcc,0x2b,0x89,0xf6,0x04]

v_pk_fma_f32 v[72:73], v[44:45], -4, s[32:33] op_sel_hi:[0,0,0]
// GFX1250: v_pk_fma_f32 v[72:73], v[44:45], -4, s[32:33] op_sel_hi:[0,0,0] ; encoding: [0x48,0x00,0x1f,0xcc,0x2c,0x89,0x81,0x00]

v_pk_lshlrev_b16 v199, v28, v219
// GFX1250: v_pk_lshlrev_b16 v199, v28, v219        ; encoding: [0xc7,0x40,0x04,0xcc,0x1c,0xb7,0x03,0x18]

v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0]
// GFX1250: v_pk_lshrrev_b16 v18, v88, v3 op_sel_hi:[0,0] ; encoding: [0x12,0x40,0x05,0xcc,0x58,0x07,0x02,0x00]

v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0]
// GFX1250: v_pk_mad_i16 v70, v84, v66, v44 op_sel_hi:[0,0,0] ; encoding: [0x46,0x00,0x00,0xcc,0x54,0x85,0xb2,0x04]

v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0]
// GFX1250: v_pk_mad_u16 v73, v47, v85, v0 op_sel_hi:[0,0,0] ; encoding: [0x49,0x00,0x09,0xcc,0x2f,0xab,0x02,0x04]

v_pk_max3_i16 v38, v70, v30, 0x13d5 op_sel_hi:[0,0,0]
// GFX1250: v_pk_max3_i16 v38, v70, v30, 0x13d5 op_sel_hi:[0,0,0] ; encoding: [0x26,0x00,0x2f,0xcc,0x46,0x3d,0xfe,0x03,0xd5,0x13,0x00,0x00]

v_pk_max3_num_f16 v63, v12, v41, s50 op_sel_hi:[0,0,1]
// GFX1250: v_pk_max3_num_f16 v63, v12, v41, s50 op_sel_hi:[0,0,1] ; encoding: [0x3f,0x40,0x39,0xcc,0x0c,0x53,0xca,0x00]

v_pk_max3_u16 v104, v58, v86, v72 op_sel_hi:[0,0,0]
// GFX1250: v_pk_max3_u16 v104, v58, v86, v72 op_sel_hi:[0,0,0] ; encoding: [0x68,0x00,0x30,0xcc,0x3a,0xad,0x22,0x05]

v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0]
// GFX1250: v_pk_max_i16 v55, v19, v60 op_sel_hi:[0,0] ; encoding: [0x37,0x40,0x07,0xcc,0x13,0x79,0x02,0x00]

v_pk_max_num_bf16 v166, v23, v25 op_sel_hi:[0,0] neg_lo:[1,0]
// GFX1250: v_pk_max_num_bf16 v166, v23, v25 op_sel_hi:[0,0] neg_lo:[1,0] ; encoding: [0xa6,0x40,0x2c,0xcc,0x17,0x33,0x02,0x20]

v_pk_max_num_f16 v80, 55, 0x6295 op_sel_hi:[0,0]
// GFX1250: v_pk_max_num_f16 v80, 55, 0x6295 op_sel_hi:[0,0] ; encoding: [0x50,0x40,0x1c,0xcc,0xb7,0xfe,0x01,0x00,0x95,0x62,0x00,0x00]

v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1]
// GFX1250: v_pk_max_u16 v57, v32, v26 op_sel_hi:[0,0] neg_hi:[0,1] ; encoding: [0x39,0x42,0x0c,0xcc,0x20,0x35,0x02,0x00]

v_pk_maximum3_f16 v40, v19, v15, v111 op_sel_hi:[0,0,0]
// GFX1250: v_pk_maximum3_f16 v40, v19, v15, v111 op_sel_hi:[0,0,0] ; encoding: [0x28,0x00,0x37,0xcc,0x13,0x1f,0xbe,0x05]

v_pk_maximum_f16 v197, 0x107d, v81 op_sel_hi:[0,0] clamp
// GFX1250: v_pk_maximum_f16 v197, 0x107d, v81 op_sel_hi:[0,0] clamp ; encoding: [0xc5,0xc0,0x1e,0xcc,0xff,0xa2,0x02,0x00,0x7d,0x10,0x00,0x00]

v_pk_min3_i16 v112, v34, v32, s9 op_sel_hi:[0,0,0]
// GFX1250: v_pk_min3_i16 v112, v34, v32, s9 op_sel_hi:[0,0,0] ; encoding: [0x70,0x00,0x31,0xcc,0x22,0x41,0x26,0x00]

v_pk_min3_num_f16 v43, ttmp0, v91, v72 op_sel_hi:[0,0,0]
// GFX1250: v_pk_min3_num_f16 v43, ttmp0, v91, v72 op_sel_hi:[0,0,0] ; encoding: [0x2b,0x00,0x38,0xcc,0x6c,0xb6,0x22,0x05]

v_pk_min3_u16 v61, exec_hi, v0, v160 op_sel:[0,0,1]
// GFX1250: v_pk_min3_u16 v61, exec_hi, v0, v160 op_sel:[0,0,1] ; encoding: [0x3d,0x60,0x32,0xcc,0x7f,0x00,0x82,0x1e]

v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0]
// GFX1250: v_pk_min_i16 v196, v89, 43 op_sel_hi:[0,0] ; encoding: [0xc4,0x40,0x08,0xcc,0x59,0x57,0x01,0x00]

v_pk_min_num_bf16 v115, v242, v185 op_sel_hi:[0,0]
// GFX1250: v_pk_min_num_bf16 v115, v242, v185 op_sel_hi:[0,0] ; encoding: [0x73,0x40,0x2b,0xcc,0xf2,0x73,0x03,0x00]

v_pk_min_num_f16 v30, v92, v48 op_sel_hi:[0,0]
// GFX1250: v_pk_min_num_f16 v30, v92, v48 op_sel_hi:[0,0] ; encoding: [0x1e,0x40,0x1b,0xcc,0x5c,0x61,0x02,0x00]

v_pk_min_u16 v65, v52, v67
// GFX1250: v_pk_min_u16 v65, v52, v67              ; encoding: [0x41,0x40,0x0d,0xcc,0x34,0x87,0x02,0x18]

v_pk_minimum3_f16 v50, v187, v55, -1.0 op_sel_hi:[0,1,0]
// GFX1250: v_pk_minimum3_f16 v50, v187, v55, -1.0 op_sel_hi:[0,1,0] ; encoding: [0x32,0x00,0x36,0xcc,0xbb,0x6f,0xce,0x13]

v_pk_minimum_f16 v6, v7, v94 op_sel_hi:[0,0]
// GFX1250: v_pk_minimum_f16 v6, v7, v94 op_sel_hi:[0,0] ; encoding: [0x06,0x40,0x1d,0xcc,0x07,0xbd,0x02,0x00]

v_pk_mul_bf16 v32, v87, v85 op_sel_hi:[0,0]
// GFX1250: v_pk_mul_bf16 v32, v87, v85 op_sel_hi:[0,0] ; encoding: [0x20,0x40,0x2a,0xcc,0x57,0xab,0x02,0x00]

v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0]
// GFX1250: v_pk_mul_f16 v37, v73, v32 op_sel_hi:[0,0] ; encoding: [0x25,0x40,0x10,0xcc,0x49,0x41,0x02,0x00]

v_pk_mul_f32 v[0:1], v[94:95], v[48:49] op_sel_hi:[0,0]
// GFX1250: v_pk_mul_f32 v[0:1], v[94:95], v[48:49] op_sel_hi:[0,0] ; encoding: [0x00,0x40,0x28,0xcc,0x5e,0x61,0x02,0x00]

v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0]
// GFX1250: v_pk_mul_lo_u16 v19, v28, v16 op_sel_hi:[0,0] ; encoding: [0x13,0x40,0x01,0xcc,0x1c,0x21,0x02,0x00]

v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1]
// GFX1250: v_pk_sub_i16 v72, v28, v41 op_sel_hi:[0,1] ; encoding: [0x48,0x40,0x03,0xcc,0x1c,0x53,0x02,0x10]

v_pk_sub_u16 v23, v50, v20
// GFX1250: v_pk_sub_u16 v23, v50, v20              ; encoding: [0x17,0x40,0x0b,0xcc,0x32,0x29,0x02,0x18]
