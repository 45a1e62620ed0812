// VOP3P forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_dot4_i32_iu8 v34, v212, v122, v7
// CHECK: v_dot4_i32_iu8 v34, v212, v122, v7 ; encoding: [0x22,0x40,0x16,0xcc,0xd4,0xf5,0x1e,0x1c]

v_dot4_u32_u8 v44, v3, v78, v88
// CHECK: v_dot4_u32_u8 v44, v3, v78, v88 ; encoding: [0x2c,0x40,0x17,0xcc,0x03,0x9d,0x62,0x1d]

v_dot8_i32_iu4 v36, v54, v90, v1
// CHECK: v_dot8_i32_iu4 v36, v54, v90, v1 ; encoding: [0x24,0x40,0x18,0xcc,0x36,0xb5,0x06,0x1c]

v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0]
// CHECK: v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0] ; encoding: [0x54,0x43,0x19,0xcc,0x30,0x77,0x3c,0x1c]

v_fma_mix_f32 v68, v34, |s15|, -v181
// CHECK: v_fma_mix_f32 v68, v34, |s15|, -v181 ; encoding: [0x44,0x02,0x20,0xcc,0x22,0x1f,0xd4,0x86]

v_fma_mix_f32_bf16 v17, -s104, v124, 51 op_sel:[1,0,1] op_sel_hi:[1,0,0]
// CHECK: v_fma_mix_f32_bf16 v17, -s104, v124, 51 op_sel:[1,0,1] op_sel_hi:[1,0,0] ; encoding: [0x11,0x28,0x3d,0xcc,0x68,0xf8,0xce,0x2a]

v_fma_mixhi_bf16 v65, v21, v89, v4
// CHECK: v_fma_mixhi_bf16 v65, v21, v89, v4 ; encoding: [0x41,0x00,0x3f,0xcc,0x15,0xb3,0x12,0x04]

v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp
// CHECK: v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp ; encoding: [0x4c,0xb0,0x22,0xcc,0xd0,0xb6,0xd2,0x3c]

v_fma_mixlo_bf16 v84, v59, v91, |vcc_hi| op_sel:[0,0,1]
// CHECK: v_fma_mixlo_bf16 v84, v59, v91, |vcc_hi| op_sel:[0,0,1] ; encoding: [0x54,0x24,0x3e,0xcc,0x3b,0xb7,0xae,0x01]

v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1]
// CHECK: v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1] ; encoding: [0x5a,0x40,0x21,0xcc,0x10,0xe8,0xfd,0x03,0x70,0x3b,0x00,0x00]

v_pk_add_bf16 v67, v34, v65 op_sel_hi:[0,1]
// CHECK: v_pk_add_bf16 v67, v34, v65 op_sel_hi:[0,1] ; encoding: [0x43,0x40,0x23,0xcc,0x22,0x83,0x02,0x12]

v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1]
// CHECK: v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1] ; encoding: [0xf2,0x40,0x0f,0xcc,0x40,0xeb,0x01,0x12]

v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0]
// CHECK: v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0] ; encoding: [0xca,0x40,0x29,0xcc,0x36,0x55,0x02,0x02]

v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0]
// CHECK: v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0] ; encoding: [0x09,0x40,0x02,0xcc,0x1f,0xb5,0x02,0x0a]

v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x14,0xcc,0x10,0x35,0x72,0x04]

v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0] ; encoding: [0x35,0x00,0x15,0xcc,0x50,0x8f,0xc2,0x03]

v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp ; encoding: [0x2c,0x80,0x2d,0xcc,0x29,0xa3,0x7a,0x05]

v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0] ; encoding: [0x3e,0x00,0x2e,0xcc,0x0d,0x9b,0x58,0x04]

v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0]
// CHECK: v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0] ; encoding: [0x6e,0x40,0x0a,0xcc,0xa6,0x03,0x00,0x02]

v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0]
// CHECK: v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0] ; encoding: [0x8a,0x40,0x06,0xcc,0x8b,0x58,0x02,0x02]

v_pk_fma_bf16 v32, v68, v237, v68 op_sel_hi:[0,0,0] neg_lo:[0,1,1]
// CHECK: v_pk_fma_bf16 v32, v68, v237, v68 op_sel_hi:[0,0,0] neg_lo:[0,1,1] ; encoding: [0x20,0x00,0x11,0xcc,0x44,0xdb,0x13,0xc5]

v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0]
// CHECK: v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0] ; encoding: [0x3d,0x00,0x0e,0xcc,0xb4,0xed,0x05,0x04]

v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1]
// CHECK: v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1] ; encoding: [0x0a,0x60,0x1f,0xcc,0x2c,0x49,0x12,0x1b]

v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0]
// CHECK: v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0] ; encoding: [0x43,0x40,0x04,0xcc,0x1c,0x21,0x02,0x02]

v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0]
// CHECK: v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0] ; encoding: [0x03,0x40,0x05,0xcc,0x22,0x8f,0x02,0x02]

v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
// CHECK: v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1] ; encoding: [0x30,0x04,0x00,0xcc,0x54,0x17,0xfa,0x04]

v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0]
// CHECK: v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x09,0xcc,0x2d,0xeb,0xfd,0x03,0x6e,0x60,0x00,0x00]

v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp ; encoding: [0x1e,0x80,0x2f,0xcc,0x0a,0x8d,0x52,0x04]

v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1]
// CHECK: v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1] ; encoding: [0x1d,0x40,0x39,0xcc,0x87,0x11,0x1e,0x04]

v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0]
// CHECK: v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0] ; encoding: [0x20,0x00,0x30,0xcc,0x08,0xd1,0x8c,0x04]

v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0]
// CHECK: v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0] ; encoding: [0x44,0x40,0x07,0xcc,0x37,0xf1,0x02,0x02]

v_pk_max_num_bf16 v108, v61, v0 op_sel_hi:[0,0]
// CHECK: v_pk_max_num_bf16 v108, v61, v0 op_sel_hi:[0,0] ; encoding: [0x6c,0x40,0x2c,0xcc,0x3d,0x01,0x02,0x02]

v_pk_max_num_f16 v52, v62, v51 op_sel_hi:[0,0]
// CHECK: v_pk_max_num_f16 v52, v62, v51 op_sel_hi:[0,0] ; encoding: [0x34,0x40,0x1c,0xcc,0x3e,0x67,0x02,0x02]

v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0]
// CHECK: v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0] ; encoding: [0x82,0x40,0x0c,0xcc,0x3c,0x48,0x02,0x0a]

v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0]
// CHECK: v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0] ; encoding: [0x6a,0x10,0x37,0xcc,0x54,0x5b,0xa6,0x04]

v_pk_maximum_f16 v72, 4, 0x324 op_sel_hi:[0,0] neg_hi:[0,1]
// CHECK: v_pk_maximum_f16 v72, 4, 0x324 op_sel_hi:[0,0] neg_hi:[0,1] ; encoding: [0x48,0x42,0x1e,0xcc,0x84,0xfe,0x01,0x02,0x24,0x03,0x00,0x00]

v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0x31,0xcc,0x2c,0xb9,0xd6,0x01]

v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x38,0xcc,0x7f,0x54,0x6e,0x01]

v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0] ; encoding: [0x24,0x20,0x32,0xcc,0x54,0x27,0x00,0x04]

v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0]
// CHECK: v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0] ; encoding: [0x40,0x40,0x08,0xcc,0x49,0x87,0x02,0x02]

v_pk_min_num_bf16 v64, v57, v139 op_sel_hi:[1,0] neg_lo:[1,1]
// CHECK: v_pk_min_num_bf16 v64, v57, v139 op_sel_hi:[1,0] neg_lo:[1,1] ; encoding: [0x40,0x40,0x2b,0xcc,0x39,0x17,0x03,0x6a]

v_pk_min_num_f16 v48, 60, 0x1c26 op_sel_hi:[0,0]
// CHECK: v_pk_min_num_f16 v48, 60, 0x1c26 op_sel_hi:[0,0] ; encoding: [0x30,0x40,0x1b,0xcc,0xbc,0xfe,0x01,0x02,0x26,0x1c,0x00,0x00]

v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x0e,0x40,0x0d,0xcc,0x34,0x93,0x02,0x62]

v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0]
// CHECK: v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x36,0xcc,0x24,0x8d,0x42,0x04]

v_pk_minimum_f16 v97, v182, v32 op_sel_hi:[0,0]
// CHECK: v_pk_minimum_f16 v97, v182, v32 op_sel_hi:[0,0] ; encoding: [0x61,0x40,0x1d,0xcc,0xb6,0x41,0x02,0x02]

v_pk_mul_bf16 v85, v191, -4.0 op_sel_hi:[0,0]
// CHECK: v_pk_mul_bf16 v85, v191, -4.0 op_sel_hi:[0,0] ; encoding: [0x55,0x40,0x2a,0xcc,0xbf,0xef,0x01,0x02]

v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp
// CHECK: v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp ; encoding: [0x20,0xc0,0x10,0xcc,0x5d,0x9b,0x02,0x02]

v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0]
// CHECK: v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0] ; encoding: [0x30,0x40,0x28,0xcc,0x78,0xfe,0x01,0x02,0x1f,0x03,0x00,0x00]

v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0]
// CHECK: v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0] ; encoding: [0xc5,0x40,0x01,0xcc,0x2e,0x69,0x02,0x02]

v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x0a,0x40,0x03,0xcc,0x32,0x54,0x02,0x42]

v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x4c,0x40,0x0b,0xcc,0x5b,0x38,0x02,0x62]
