// VOP3 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

v_add3_u32 v83, v19, m0, v196
// CHECK: v_add3_u32 v83, v19, m0, v196 ; encoding: [0x53,0x00,0xff,0xd1,0x13,0xf9,0x10,0x07]

v_add_co_u32_e64 v117, s[40:41], v59, v45
// CHECK: v_add_co_u32_e64 v117, s[40:41], v59, v45 ; encoding: [0x75,0x28,0x19,0xd1,0x3b,0x5b,0x02,0x00]

v_add_i16 v20, s9, v0
// CHECK: v_add_i16 v20, s9, v0 ; encoding: [0x14,0x00,0x9e,0xd2,0x09,0x00,0x02,0x00]

v_add_i32 v159, v39, 44
// CHECK: v_add_i32 v159, v39, 44 ; encoding: [0x9f,0x00,0x9c,0xd2,0x27,0x59,0x01,0x00]

v_add_lshl_u32 v46, v45, v37, v19
// CHECK: v_add_lshl_u32 v46, v45, v37, v19 ; encoding: [0x2e,0x00,0xfe,0xd1,0x2d,0x4b,0x4e,0x04]

v_add_u32_e64 v29, v1, s63
// CHECK: v_add_u32_e64 v29, v1, s63 ; encoding: [0x1d,0x00,0x34,0xd1,0x01,0x7f,0x00,0x00]

v_addc_co_u32_e64 v12, s[60:61], v79, v233, s[44:45]
// CHECK: v_addc_co_u32_e64 v12, s[60:61], v79, v233, s[44:45] ; encoding: [0x0c,0x3c,0x1c,0xd1,0x4f,0xd3,0xb3,0x00]

v_alignbyte_b32 v180, ttmp5, v247, v4 op_sel:[1,0,0,0]
// CHECK: v_alignbyte_b32 v180, ttmp5, v247, v4 op_sel:[1,0,0,0] ; encoding: [0xb4,0x08,0xcf,0xd1,0x71,0xee,0x13,0x04]

v_and_b32_e64 v43, v51, ttmp5
// CHECK: v_and_b32_e64 v43, v51, ttmp5 ; encoding: [0x2b,0x00,0x13,0xd1,0x33,0xe3,0x00,0x00]

v_and_or_b32 v63, v183, v68, -12
// CHECK: v_and_or_b32 v63, v183, v68, -12 ; encoding: [0x3f,0x00,0x01,0xd2,0xb7,0x89,0x32,0x03]

v_cmp_eq_i32_e64 s[82:83], v92, ttmp0
// CHECK: v_cmp_eq_i32_e64 s[82:83], v92, ttmp0 ; encoding: [0x52,0x00,0xc2,0xd0,0x5c,0xd9,0x00,0x00]

v_cmp_eq_i64_e64 ttmp[10:11], v[94:95], -2.0
// CHECK: v_cmp_eq_i64_e64 ttmp[10:11], v[94:95], -2.0 ; encoding: [0x76,0x00,0xe2,0xd0,0x5e,0xeb,0x01,0x00]

v_cmp_eq_u32_e64 ttmp[8:9], v23, v244
// CHECK: v_cmp_eq_u32_e64 ttmp[8:9], v23, v244 ; encoding: [0x74,0x00,0xca,0xd0,0x17,0xe9,0x03,0x00]

v_cmp_f_f16_e64 s[68:69], ttmp9, v34
// CHECK: v_cmp_f_f16_e64 s[68:69], ttmp9, v34 ; encoding: [0x44,0x00,0x20,0xd0,0x75,0x44,0x02,0x00]

v_cmp_f_f32_e64 s[20:21], v41, ttmp11
// CHECK: v_cmp_f_f32_e64 s[20:21], v41, ttmp11 ; encoding: [0x14,0x00,0x40,0xd0,0x29,0xef,0x00,0x00]

v_cmp_gt_i64_e64 s[8:9], ttmp[8:9], v[58:59]
// CHECK: v_cmp_gt_i64_e64 s[8:9], ttmp[8:9], v[58:59] ; encoding: [0x08,0x00,0xe4,0xd0,0x74,0x74,0x02,0x00]

v_cmp_le_f64_e64 s[32:33], ttmp[6:7], v[80:81]
// CHECK: v_cmp_le_f64_e64 s[32:33], ttmp[6:7], v[80:81] ; encoding: [0x20,0x00,0x63,0xd0,0x72,0xa0,0x02,0x00]

v_cmp_le_i64_e64 ttmp[2:3], ttmp[10:11], v[66:67]
// CHECK: v_cmp_le_i64_e64 ttmp[2:3], ttmp[10:11], v[66:67] ; encoding: [0x6e,0x00,0xe3,0xd0,0x76,0x84,0x02,0x00]

v_cmp_ne_i32_e64 s[20:21], ttmp11, v32
// CHECK: v_cmp_ne_i32_e64 s[20:21], ttmp11, v32 ; encoding: [0x14,0x00,0xc5,0xd0,0x77,0x40,0x02,0x00]

v_cmp_nle_f16_e64 ttmp[6:7], v15, v67
// CHECK: v_cmp_nle_f16_e64 ttmp[6:7], v15, v67 ; encoding: [0x72,0x00,0x2c,0xd0,0x0f,0x87,0x02,0x00]

v_cmp_nle_f64_e64 ttmp[4:5], v[52:53], v[28:29] clamp
// CHECK: v_cmp_nle_f64_e64 ttmp[4:5], v[52:53], v[28:29] clamp ; encoding: [0x70,0x80,0x6c,0xd0,0x34,0x39,0x02,0x00]

v_cmp_nlt_f16_e64 s[12:13], v32, -ttmp3
// CHECK: v_cmp_nlt_f16_e64 s[12:13], v32, -ttmp3 ; encoding: [0x0c,0x00,0x2e,0xd0,0x20,0xdf,0x00,0x40]

v_cmp_o_f64_e64 ttmp[12:13], v[44:45], v[38:39]
// CHECK: v_cmp_o_f64_e64 ttmp[12:13], v[44:45], v[38:39] ; encoding: [0x78,0x00,0x67,0xd0,0x2c,0x4d,0x02,0x00]

v_cmp_t_i64_e64 ttmp[6:7], v[76:77], v[12:13]
// CHECK: v_cmp_t_i64_e64 ttmp[6:7], v[76:77], v[12:13] ; encoding: [0x72,0x00,0xe7,0xd0,0x4c,0x19,0x02,0x00]

v_cmp_t_u16_e64 ttmp[12:13], v47, ttmp2
// CHECK: v_cmp_t_u16_e64 ttmp[12:13], v47, ttmp2 ; encoding: [0x78,0x00,0xaf,0xd0,0x2f,0xdd,0x00,0x00]

v_cmpx_f_i16_e64 ttmp[8:9], v74, s77
// CHECK: v_cmpx_f_i16_e64 ttmp[8:9], v74, s77 ; encoding: [0x74,0x00,0xb0,0xd0,0x4a,0x9b,0x00,0x00]

v_cmpx_f_u16_e64 ttmp[14:15], v33, v27
// CHECK: v_cmpx_f_u16_e64 ttmp[14:15], v33, v27 ; encoding: [0x7a,0x00,0xb8,0xd0,0x21,0x37,0x02,0x00]

v_cmpx_ge_f32_e64 s[44:45], ttmp13, v6
// CHECK: v_cmpx_ge_f32_e64 s[44:45], ttmp13, v6 ; encoding: [0x2c,0x00,0x56,0xd0,0x79,0x0c,0x02,0x00]

v_cmpx_ge_u16_e64 ttmp[8:9], v49, s77
// CHECK: v_cmpx_ge_u16_e64 ttmp[8:9], v49, s77 ; encoding: [0x74,0x00,0xbe,0xd0,0x31,0x9b,0x00,0x00]

v_cmpx_ge_u32_e64 s[12:13], ttmp1, v61
// CHECK: v_cmpx_ge_u32_e64 s[12:13], ttmp1, v61 ; encoding: [0x0c,0x00,0xde,0xd0,0x6d,0x7a,0x02,0x00]

v_cmpx_gt_i16_e64 s[4:5], v56, ttmp5
// CHECK: v_cmpx_gt_i16_e64 s[4:5], v56, ttmp5 ; encoding: [0x04,0x00,0xb4,0xd0,0x38,0xe3,0x00,0x00]

v_cmpx_gt_u16_e64 ttmp[4:5], v94, v59
// CHECK: v_cmpx_gt_u16_e64 ttmp[4:5], v94, v59 ; encoding: [0x70,0x00,0xbc,0xd0,0x5e,0x77,0x02,0x00]

v_cmpx_lt_i32_e64 ttmp[4:5], ttmp2, v73
// CHECK: v_cmpx_lt_i32_e64 ttmp[4:5], ttmp2, v73 ; encoding: [0x70,0x00,0xd1,0xd0,0x6e,0x92,0x02,0x00]

v_cmpx_lt_i64_e64 ttmp[6:7], v[26:27], v[60:61]
// CHECK: v_cmpx_lt_i64_e64 ttmp[6:7], v[26:27], v[60:61] ; encoding: [0x72,0x00,0xf1,0xd0,0x1a,0x79,0x02,0x00]

v_cmpx_ne_u16_e64 ttmp[8:9], ttmp14, v62
// CHECK: v_cmpx_ne_u16_e64 ttmp[8:9], ttmp14, v62 ; encoding: [0x74,0x00,0xbd,0xd0,0x7a,0x7c,0x02,0x00]

v_cmpx_neq_f32_e64 s[44:45], |ttmp9|, v62
// CHECK: v_cmpx_neq_f32_e64 s[44:45], |ttmp9|, v62 ; encoding: [0x2c,0x01,0x5d,0xd0,0x75,0x7c,0x02,0x00]

v_cmpx_ngt_f64_e64 s[32:33], -v[12:13], ttmp[14:15] clamp
// CHECK: v_cmpx_ngt_f64_e64 s[32:33], -v[12:13], ttmp[14:15] clamp ; encoding: [0x20,0x80,0x7b,0xd0,0x0c,0xf5,0x00,0x20]

v_cmpx_t_i16_e64 s[72:73], ttmp2, v79
// CHECK: v_cmpx_t_i16_e64 s[72:73], ttmp2, v79 ; encoding: [0x48,0x00,0xb7,0xd0,0x6e,0x9e,0x02,0x00]

v_cmpx_u_f16_e64 s[36:37], -ttmp8, v1
// CHECK: v_cmpx_u_f16_e64 s[36:37], -ttmp8, v1 ; encoding: [0x24,0x00,0x38,0xd0,0x74,0x02,0x02,0x20]

v_cmpx_u_f32_e64 s[4:5], |23|, -|ttmp15|
// CHECK: v_cmpx_u_f32_e64 s[4:5], |23|, -|ttmp15| ; encoding: [0x04,0x03,0x58,0xd0,0x97,0xf6,0x00,0x40]

v_cvt_norm_i16_f16_e64 v27, |v55| mul:2
// CHECK: v_cvt_norm_i16_f16_e64 v27, |v55| mul:2 ; encoding: [0x1b,0x01,0x8d,0xd1,0x37,0x01,0x00,0x08]

v_cvt_norm_u16_f16_e64 v80, v233
// CHECK: v_cvt_norm_u16_f16_e64 v80, v233 ; encoding: [0x50,0x00,0x8e,0xd1,0xe9,0x01,0x00,0x00]

v_cvt_pknorm_i16_f16 v10, v70, -|v86| op_sel:[1,1,0]
// CHECK: v_cvt_pknorm_i16_f16 v10, v70, -|v86| op_sel:[1,1,0] ; encoding: [0x0a,0x1a,0x99,0xd2,0x46,0xad,0x02,0x40]

v_cvt_pknorm_u16_f16 v206, v52, v4
// CHECK: v_cvt_pknorm_u16_f16 v206, v52, v4 ; encoding: [0xce,0x00,0x9a,0xd2,0x34,0x09,0x02,0x00]

v_div_fixup_f16 v152, |v77|, v39, v66
// CHECK: v_div_fixup_f16 v152, |v77|, v39, v66 ; encoding: [0x98,0x01,0x07,0xd2,0x4d,0x4f,0x0a,0x05]

v_div_fixup_legacy_f16 v255, v42, |ttmp14|, v2
// CHECK: v_div_fixup_legacy_f16 v255, v42, |ttmp14|, v2 ; encoding: [0xff,0x02,0xef,0xd1,0x2a,0xf5,0x08,0x04]

v_fma_f16 v36, -2.0, v50, v60 op_sel:[0,0,1,1] div:2
// CHECK: v_fma_f16 v36, -2.0, v50, v60 op_sel:[0,0,1,1] div:2 ; encoding: [0x24,0x60,0x06,0xd2,0xf5,0x64,0xf2,0x1c]

v_fma_legacy_f16 v31, v65, v92, v15
// CHECK: v_fma_legacy_f16 v31, v65, v92, v15 ; encoding: [0x1f,0x00,0xee,0xd1,0x41,0xb9,0x3e,0x04]

v_ldexp_f16_e64 v74, v59, ttmp9
// CHECK: v_ldexp_f16_e64 v74, v59, ttmp9 ; encoding: [0x4a,0x00,0x33,0xd1,0x3b,0xeb,0x00,0x00]

v_lshl_add_u32 v67, v21, v45, s23
// CHECK: v_lshl_add_u32 v67, v21, v45, s23 ; encoding: [0x43,0x00,0xfd,0xd1,0x15,0x5b,0x5e,0x00]

v_lshl_or_b32 v36, v18, ttmp2, v18
// CHECK: v_lshl_or_b32 v36, v18, ttmp2, v18 ; encoding: [0x24,0x00,0x00,0xd2,0x12,0xdd,0x48,0x04]

v_mad_f16 v11, v7, v48, v37
// CHECK: v_mad_f16 v11, v7, v48, v37 ; encoding: [0x0b,0x00,0x03,0xd2,0x07,0x61,0x96,0x04]

v_mad_i16 v64, v93, v73, v8 op_sel:[1,1,0,0]
// CHECK: v_mad_i16 v64, v93, v73, v8 op_sel:[1,1,0,0] ; encoding: [0x40,0x18,0x05,0xd2,0x5d,0x93,0x22,0x04]

v_mad_i32_i16 v39, -14, v2, v52
// CHECK: v_mad_i32_i16 v39, -14, v2, v52 ; encoding: [0x27,0x00,0xf2,0xd1,0xce,0x04,0xd2,0x04]

v_mad_legacy_f16 v69, s55, v26, |v58| clamp mul:2
// CHECK: v_mad_legacy_f16 v69, s55, v26, |v58| clamp mul:2 ; encoding: [0x45,0x84,0xea,0xd1,0x37,0x34,0xea,0x0c]

v_mad_legacy_i16 v118, v59, v12, v71
// CHECK: v_mad_legacy_i16 v118, v59, v12, v71 ; encoding: [0x76,0x00,0xec,0xd1,0x3b,0x19,0x1e,0x05]

v_mad_legacy_u16 v23, v2, v90, v29
// CHECK: v_mad_legacy_u16 v23, v2, v90, v29 ; encoding: [0x17,0x00,0xeb,0xd1,0x02,0xb5,0x76,0x04]

v_mad_u16 v48, v53, v38, v182
// CHECK: v_mad_u16 v48, v53, v38, v182 ; encoding: [0x30,0x00,0x04,0xd2,0x35,0x4d,0xda,0x06]

v_mad_u32_u16 v43, v197, s1, v60
// CHECK: v_mad_u32_u16 v43, v197, s1, v60 ; encoding: [0x2b,0x00,0xf1,0xd1,0xc5,0x03,0xf0,0x04]

v_mad_u64_u32 v[242:243], ttmp[8:9], s47, v33, v[34:35]
// CHECK: v_mad_u64_u32 v[242:243], ttmp[8:9], s47, v33, v[34:35] ; encoding: [0xf2,0x74,0xe8,0xd1,0x2f,0x42,0x8a,0x04]

v_max3_f16 v27, -v29, -s44, v94 op_sel:[1,0,0,0] div:2
// CHECK: v_max3_f16 v27, -v29, -s44, v94 op_sel:[1,0,0,0] div:2 ; encoding: [0x1b,0x08,0xf7,0xd1,0x1d,0x59,0x78,0x7d]

v_max3_i16 v78, v35, v61, v24
// CHECK: v_max3_i16 v78, v35, v61, v24 ; encoding: [0x4e,0x00,0xf8,0xd1,0x23,0x7b,0x62,0x04]

v_max3_u16 v143, s70, v41, v13
// CHECK: v_max3_u16 v143, s70, v41, v13 ; encoding: [0x8f,0x00,0xf9,0xd1,0x46,0x52,0x36,0x04]

v_max_i32_e64 v62, v51, ttmp5
// CHECK: v_max_i32_e64 v62, v51, ttmp5 ; encoding: [0x3e,0x00,0x0d,0xd1,0x33,0xe3,0x00,0x00]

v_med3_f16 v90, v92, -s53, v88
// CHECK: v_med3_f16 v90, v92, -s53, v88 ; encoding: [0x5a,0x00,0xfa,0xd1,0x5c,0x6b,0x60,0x45]

v_med3_i16 v52, v79, v78, v35 op_sel:[1,1,1,1]
// CHECK: v_med3_i16 v52, v79, v78, v35 op_sel:[1,1,1,1] ; encoding: [0x34,0x78,0xfb,0xd1,0x4f,0x9d,0x8e,0x04]

v_med3_u16 v173, v33, v23, v89
// CHECK: v_med3_u16 v173, v33, v23, v89 ; encoding: [0xad,0x00,0xfc,0xd1,0x21,0x2f,0x66,0x05]

v_min3_f16 v83, v38, v47, exec_hi
// CHECK: v_min3_f16 v83, v38, v47, exec_hi ; encoding: [0x53,0x00,0xf4,0xd1,0x26,0x5f,0xfe,0x01]

v_min3_i16 v33, v93, v41, ttmp15 clamp
// CHECK: v_min3_i16 v33, v93, v41, ttmp15 clamp ; encoding: [0x21,0x80,0xf5,0xd1,0x5d,0x53,0xee,0x01]

v_min3_u16 v23, v29, v95, v50 clamp
// CHECK: v_min3_u16 v23, v29, v95, v50 clamp ; encoding: [0x17,0x80,0xf6,0xd1,0x1d,0xbf,0xca,0x04]

v_mul_hi_i32_i24_e64 v58, v69, ttmp0
// CHECK: v_mul_hi_i32_i24_e64 v58, v69, ttmp0 ; encoding: [0x3a,0x00,0x07,0xd1,0x45,0xd9,0x00,0x00]

v_mul_u32_u24_e64 v255, ttmp0, v14
// CHECK: v_mul_u32_u24_e64 v255, ttmp0, v14 ; encoding: [0xff,0x00,0x08,0xd1,0x6c,0x1c,0x02,0x00]

v_or3_b32 v95, v40, v3, v45
// CHECK: v_or3_b32 v95, v40, v3, v45 ; encoding: [0x5f,0x00,0x02,0xd2,0x28,0x07,0xb6,0x04]

v_pack_b32_f16 v138, v31, v29
// CHECK: v_pack_b32_f16 v138, v31, v29 ; encoding: [0x8a,0x00,0xa0,0xd2,0x1f,0x3b,0x02,0x00]

v_sat_pk_u8_i16_e64 v73, v5
// CHECK: v_sat_pk_u8_i16_e64 v73, v5 ; encoding: [0x49,0x00,0x8f,0xd1,0x05,0x01,0x00,0x00]

v_screen_partition_4se_b32_e64 v14, v29
// CHECK: v_screen_partition_4se_b32_e64 v14, v29 ; encoding: [0x0e,0x00,0x77,0xd1,0x1d,0x01,0x00,0x00]

v_sub_co_u32_e64 v5, s[64:65], -7, v2
// CHECK: v_sub_co_u32_e64 v5, s[64:65], -7, v2 ; encoding: [0x05,0x40,0x1a,0xd1,0xc7,0x04,0x02,0x00]

v_sub_i16 v56, v54, v61
// CHECK: v_sub_i16 v56, v54, v61 ; encoding: [0x38,0x00,0x9f,0xd2,0x36,0x7b,0x02,0x00]

v_sub_i32 v65, v162, 45
// CHECK: v_sub_i32 v65, v162, 45 ; encoding: [0x41,0x00,0x9d,0xd2,0xa2,0x5b,0x01,0x00]

v_sub_u32_e64 v67, v28, v4
// CHECK: v_sub_u32_e64 v67, v28, v4 ; encoding: [0x43,0x00,0x35,0xd1,0x1c,0x09,0x02,0x00]

v_subb_co_u32_e64 v83, s[12:13], v87, v78, s[24:25]
// CHECK: v_subb_co_u32_e64 v83, s[12:13], v87, v78, s[24:25] ; encoding: [0x53,0x0c,0x1d,0xd1,0x57,0x9d,0x62,0x00]

v_subbrev_co_u32_e64 v198, s[36:37], v59, v195, s[68:69]
// CHECK: v_subbrev_co_u32_e64 v198, s[36:37], v59, v195, s[68:69] ; encoding: [0xc6,0x24,0x1e,0xd1,0x3b,0x87,0x13,0x01]

v_subrev_co_u32_e64 v85, s[8:9], v29, v56
// CHECK: v_subrev_co_u32_e64 v85, s[8:9], v29, v56 ; encoding: [0x55,0x08,0x1b,0xd1,0x1d,0x71,0x02,0x00]

v_subrev_u32_e64 v53, v67, v12
// CHECK: v_subrev_u32_e64 v53, v67, v12 ; encoding: [0x35,0x00,0x36,0xd1,0x43,0x19,0x02,0x00]

v_xad_u32 v25, v34, v47, vcc_hi
// CHECK: v_xad_u32 v25, v34, v47, vcc_hi ; encoding: [0x19,0x00,0xf3,0xd1,0x22,0x5f,0xae,0x01]
