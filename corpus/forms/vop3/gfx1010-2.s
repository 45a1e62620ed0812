// VOP3 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | %extract-encodings | %{mc} -mcpu=gfx1030 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | %extract-encodings | %{mc} -mcpu=gfx1031 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | %extract-encodings | %{mc} -mcpu=gfx1032 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | %extract-encodings | %{mc} -mcpu=gfx1033 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | %extract-encodings | %{mc} -mcpu=gfx1034 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | %extract-encodings | %{mc} -mcpu=gfx1035 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | %extract-encodings | %{mc} -mcpu=gfx1036 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1100 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1100 %s | %extract-encodings | %{mc} -mcpu=gfx1100 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | %extract-encodings | %{mc} -mcpu=gfx1101 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | %extract-encodings | %{mc} -mcpu=gfx1102 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | %extract-encodings | %{mc} -mcpu=gfx1103 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

v_add_f32_e64 v86, |v169|, -|4.0| clamp
// CHECK: v_add_f32_e64 v86, |v169|, -|4.0| clamp ; encoding: [0x56,0x83,0x03,0xd5,0xa9,0xed,0x01,0x40]

v_add_nc_u32_e64 v4, v78, 0x1953
// CHECK: v_add_nc_u32_e64 v4, v78, 0x1953 ; encoding: [0x04,0x00,0x25,0xd5,0x4e,0xff,0x01,0x00,0x53,0x19,0x00,0x00]

v_and_b32_e64 v43, v51, ttmp5
// CHECK: v_and_b32_e64 v43, v51, ttmp5 ; encoding: [0x2b,0x00,0x1b,0xd5,0x33,0xe3,0x00,0x00]

v_bfrev_b32_e64 v17, v13
// CHECK: v_bfrev_b32_e64 v17, v13 ; encoding: [0x11,0x00,0xb8,0xd5,0x0d,0x01,0x00,0x00]

v_ceil_f32_e64 v22, |s84|
// CHECK: v_ceil_f32_e64 v22, |s84| ; encoding: [0x16,0x01,0xa2,0xd5,0x54,0x00,0x00,0x00]

v_ceil_f64_e64 v[40:41], v[48:49]
// CHECK: v_ceil_f64_e64 v[40:41], v[48:49] ; encoding: [0x28,0x00,0x98,0xd5,0x30,0x01,0x00,0x00]

v_cmp_eq_f64_e64 s1, v[90:91], v[64:65]
// CHECK: v_cmp_eq_f64_e64 s1, v[90:91], v[64:65] ; encoding: [0x01,0x00,0x22,0xd4,0x5a,0x81,0x02,0x00]

v_cmp_ge_f64_e64 s76, v[6:7], v[94:95] clamp
// CHECK: v_cmp_ge_f64_e64 s76, v[6:7], v[94:95] clamp ; encoding: [0x4c,0x80,0x26,0xd4,0x06,0xbd,0x02,0x00]

v_cmp_le_f64_e64 s32, ttmp[6:7], v[80:81]
// CHECK: v_cmp_le_f64_e64 s32, ttmp[6:7], v[80:81] ; encoding: [0x20,0x00,0x23,0xd4,0x72,0xa0,0x02,0x00]

v_cmp_lg_f64_e64 s28, v[60:61], |v[2:3]|
// CHECK: v_cmp_lg_f64_e64 s28, v[60:61], |v[2:3]| ; encoding: [0x1c,0x02,0x25,0xd4,0x3c,0x05,0x02,0x00]

v_cmp_neq_f64_e64 ttmp3, v[10:11], v[76:77]
// CHECK: v_cmp_neq_f64_e64 ttmp3, v[10:11], v[76:77] ; encoding: [0x6f,0x00,0x2d,0xd4,0x0a,0x99,0x02,0x00]

v_cmp_nge_f64_e64 s48, v[6:7], v[72:73] clamp
// CHECK: v_cmp_nge_f64_e64 s48, v[6:7], v[72:73] clamp ; encoding: [0x30,0x80,0x29,0xd4,0x06,0x91,0x02,0x00]

v_cmp_ngt_f64_e64 s12, v[56:57], v[84:85]
// CHECK: v_cmp_ngt_f64_e64 s12, v[56:57], v[84:85] ; encoding: [0x0c,0x00,0x2b,0xd4,0x38,0xa9,0x02,0x00]

v_cmp_nle_f64_e64 ttmp5, 0x216e, v[28:29] clamp
// CHECK: v_cmp_nle_f64_e64 ttmp5, 0x216e, v[28:29] clamp ; encoding: [0x71,0x80,0x2c,0xd4,0xff,0x38,0x02,0x00,0x6e,0x21,0x00,0x00]

v_cmp_nlt_f64_e64 s12, v[50:51], v[80:81]
// CHECK: v_cmp_nlt_f64_e64 s12, v[50:51], v[80:81] ; encoding: [0x0c,0x00,0x2e,0xd4,0x32,0xa1,0x02,0x00]

v_cmp_o_f64_e64 ttmp12, v[44:45], v[38:39]
// CHECK: v_cmp_o_f64_e64 ttmp12, v[44:45], v[38:39] ; encoding: [0x78,0x00,0x27,0xd4,0x2c,0x4d,0x02,0x00]

v_cmp_u_f64_e64 s20, s[102:103], v[94:95]
// CHECK: v_cmp_u_f64_e64 s20, s[102:103], v[94:95] ; encoding: [0x14,0x00,0x28,0xd4,0x66,0xbc,0x02,0x00]

v_cndmask_b32_e64 v46, v15, v86, s4
// CHECK: v_cndmask_b32_e64 v46, v15, v86, s4 ; encoding: [0x2e,0x00,0x01,0xd5,0x0f,0xad,0x12,0x00]

v_cos_f32_e64 v44, v23
// CHECK: v_cos_f32_e64 v44, v23 ; encoding: [0x2c,0x00,0xb6,0xd5,0x17,0x01,0x00,0x00]

v_cvt_f32_f64_e64 v173, v[56:57]
// CHECK: v_cvt_f32_f64_e64 v173, v[56:57] ; encoding: [0xad,0x00,0x8f,0xd5,0x38,0x01,0x00,0x00]

v_cvt_f32_i32_e64 v84, v94
// CHECK: v_cvt_f32_i32_e64 v84, v94 ; encoding: [0x54,0x00,0x85,0xd5,0x5e,0x01,0x00,0x00]

v_cvt_f32_u32_e64 v9, v33
// CHECK: v_cvt_f32_u32_e64 v9, v33 ; encoding: [0x09,0x00,0x86,0xd5,0x21,0x01,0x00,0x00]

v_cvt_f32_ubyte0_e64 v156, v51
// CHECK: v_cvt_f32_ubyte0_e64 v156, v51 ; encoding: [0x9c,0x00,0x91,0xd5,0x33,0x01,0x00,0x00]

v_cvt_f32_ubyte1_e64 v59, v12
// CHECK: v_cvt_f32_ubyte1_e64 v59, v12 ; encoding: [0x3b,0x00,0x92,0xd5,0x0c,0x01,0x00,0x00]

v_cvt_f32_ubyte2_e64 v25, v26
// CHECK: v_cvt_f32_ubyte2_e64 v25, v26 ; encoding: [0x19,0x00,0x93,0xd5,0x1a,0x01,0x00,0x00]

v_cvt_f32_ubyte3_e64 v57, v44 mul:4
// CHECK: v_cvt_f32_ubyte3_e64 v57, v44 mul:4 ; encoding: [0x39,0x00,0x94,0xd5,0x2c,0x01,0x00,0x10]

v_cvt_f64_f32_e64 v[72:73], |v30|
// CHECK: v_cvt_f64_f32_e64 v[72:73], |v30| ; encoding: [0x48,0x01,0x90,0xd5,0x1e,0x01,0x00,0x00]

v_cvt_f64_i32_e64 v[52:53], v27 div:2
// CHECK: v_cvt_f64_i32_e64 v[52:53], v27 div:2 ; encoding: [0x34,0x00,0x84,0xd5,0x1b,0x01,0x00,0x18]

v_cvt_f64_u32_e64 v[14:15], v88
// CHECK: v_cvt_f64_u32_e64 v[14:15], v88 ; encoding: [0x0e,0x00,0x96,0xd5,0x58,0x01,0x00,0x00]

v_cvt_i32_f32_e64 v8, v70
// CHECK: v_cvt_i32_f32_e64 v8, v70 ; encoding: [0x08,0x00,0x88,0xd5,0x46,0x01,0x00,0x00]

v_cvt_i32_f64_e64 v214, 0x57b4
// CHECK: v_cvt_i32_f64_e64 v214, 0x57b4 ; encoding: [0xd6,0x00,0x83,0xd5,0xff,0x00,0x00,0x00,0xb4,0x57,0x00,0x00]

v_cvt_off_f32_i4_e64 v30, v126
// CHECK: v_cvt_off_f32_i4_e64 v30, v126 ; encoding: [0x1e,0x00,0x8e,0xd5,0x7e,0x01,0x00,0x00]

v_cvt_u32_f32_e64 v24, 0x17a1
// CHECK: v_cvt_u32_f32_e64 v24, 0x17a1 ; encoding: [0x18,0x00,0x87,0xd5,0xff,0x00,0x00,0x00,0xa1,0x17,0x00,0x00]

v_cvt_u32_f64_e64 v7, 0x55a2
// CHECK: v_cvt_u32_f64_e64 v7, 0x55a2 ; encoding: [0x07,0x00,0x95,0xd5,0xff,0x00,0x00,0x00,0xa2,0x55,0x00,0x00]

v_exp_f32_e64 v210, v94
// CHECK: v_exp_f32_e64 v210, v94 ; encoding: [0xd2,0x00,0xa5,0xd5,0x5e,0x01,0x00,0x00]

v_floor_f32_e64 v38, v36
// CHECK: v_floor_f32_e64 v38, v36 ; encoding: [0x26,0x00,0xa4,0xd5,0x24,0x01,0x00,0x00]

v_fmac_f32_e64 v88, |v56|, v67
// CHECK: v_fmac_f32_e64 v88, |v56|, v67 ; encoding: [0x58,0x01,0x2b,0xd5,0x38,0x87,0x02,0x00]

v_fract_f32_e64 v6, -9 mul:2
// CHECK: v_fract_f32_e64 v6, -9 mul:2 ; encoding: [0x06,0x00,0xa0,0xd5,0xc9,0x00,0x00,0x08]

v_frexp_exp_i32_f32_e64 v26, -v204
// CHECK: v_frexp_exp_i32_f32_e64 v26, -v204 ; encoding: [0x1a,0x00,0xbf,0xd5,0xcc,0x01,0x00,0x20]

v_frexp_exp_i32_f64_e64 v214, v[44:45]
// CHECK: v_frexp_exp_i32_f64_e64 v214, v[44:45] ; encoding: [0xd6,0x00,0xbc,0xd5,0x2c,0x01,0x00,0x00]

v_frexp_mant_f32_e64 v32, v12 clamp
// CHECK: v_frexp_mant_f32_e64 v32, v12 clamp ; encoding: [0x20,0x80,0xc0,0xd5,0x0c,0x01,0x00,0x00]

v_log_f32_e64 v44, v73
// CHECK: v_log_f32_e64 v44, v73 ; encoding: [0x2c,0x00,0xa7,0xd5,0x49,0x01,0x00,0x00]

v_max_i32_e64 v62, v51, ttmp5
// CHECK: v_max_i32_e64 v62, v51, ttmp5 ; encoding: [0x3e,0x00,0x12,0xd5,0x33,0xe3,0x00,0x00]

v_max_u32_e64 v255, v88, v247
// CHECK: v_max_u32_e64 v255, v88, v247 ; encoding: [0xff,0x00,0x14,0xd5,0x58,0xef,0x03,0x00]

v_min_i32_e64 v85, v31, v81
// CHECK: v_min_i32_e64 v85, v31, v81 ; encoding: [0x55,0x00,0x11,0xd5,0x1f,0xa3,0x02,0x00]

v_min_u32_e64 v169, s20, v226
// CHECK: v_min_u32_e64 v169, s20, v226 ; encoding: [0xa9,0x00,0x13,0xd5,0x14,0xc4,0x03,0x00]

v_mov_b32_e64 v62, v52
// CHECK: v_mov_b32_e64 v62, v52 ; encoding: [0x3e,0x00,0x81,0xd5,0x34,0x01,0x00,0x00]

v_movreld_b32_e64 v96, v74
// CHECK: v_movreld_b32_e64 v96, v74 ; encoding: [0x60,0x00,0xc2,0xd5,0x4a,0x01,0x00,0x00]

v_movrels_b32_e64 v192, v93
// CHECK: v_movrels_b32_e64 v192, v93 ; encoding: [0xc0,0x00,0xc3,0xd5,0x5d,0x01,0x00,0x00]

v_movrelsd_2_b32_e64 v44, v6
// CHECK: v_movrelsd_2_b32_e64 v44, v6 ; encoding: [0x2c,0x00,0xc8,0xd5,0x06,0x01,0x00,0x00]

v_movrelsd_b32_e64 v36, v8
// CHECK: v_movrelsd_b32_e64 v36, v8 ; encoding: [0x24,0x00,0xc4,0xd5,0x08,0x01,0x00,0x00]

v_mul_f32_e64 v255, v25, v28
// CHECK: v_mul_f32_e64 v255, v25, v28 ; encoding: [0xff,0x00,0x08,0xd5,0x19,0x39,0x02,0x00]

v_mul_hi_i32_i24_e64 v58, v69, ttmp0
// CHECK: v_mul_hi_i32_i24_e64 v58, v69, ttmp0 ; encoding: [0x3a,0x00,0x0a,0xd5,0x45,0xd9,0x00,0x00]

v_mul_hi_u32_u24_e64 v89, v52, v47
// CHECK: v_mul_hi_u32_u24_e64 v89, v52, v47 ; encoding: [0x59,0x00,0x0c,0xd5,0x34,0x5f,0x02,0x00]

v_mul_i32_i24_e64 v70, s8, v93
// CHECK: v_mul_i32_i24_e64 v70, s8, v93 ; encoding: [0x46,0x00,0x09,0xd5,0x08,0xba,0x02,0x00]

v_mul_u32_u24_e64 v255, ttmp0, s59
// CHECK: v_mul_u32_u24_e64 v255, ttmp0, s59 ; encoding: [0xff,0x00,0x0b,0xd5,0x6c,0x76,0x00,0x00]

v_nop_e64
// CHECK: v_nop ; encoding: [0x00,0x00,0x80,0xd5,0x00,0x00,0x00,0x00]

v_not_b32_e64 v87, 7
// CHECK: v_not_b32_e64 v87, 7 ; encoding: [0x57,0x00,0xb7,0xd5,0x87,0x00,0x00,0x00]

v_or_b32_e64 v255, v70, 0x279b
// CHECK: v_or_b32_e64 v255, v70, 0x279b ; encoding: [0xff,0x00,0x1c,0xd5,0x46,0xff,0x01,0x00,0x9b,0x27,0x00,0x00]

v_pipeflush_e64
// CHECK: v_pipeflush ; encoding: [0x00,0x00,0x9b,0xd5,0x00,0x00,0x00,0x00]

v_rcp_f32_e64 v18, v75 clamp
// CHECK: v_rcp_f32_e64 v18, v75 clamp ; encoding: [0x12,0x80,0xaa,0xd5,0x4b,0x01,0x00,0x00]

v_rcp_iflag_f32_e64 v4, v83
// CHECK: v_rcp_iflag_f32_e64 v4, v83 ; encoding: [0x04,0x00,0xab,0xd5,0x53,0x01,0x00,0x00]

v_readlane_b32 s72, v0, s52
// CHECK: v_readlane_b32 s72, v0, s52 ; encoding: [0x48,0x00,0x60,0xd7,0x00,0x69,0x00,0x00]

v_rndne_f32_e64 v12, v82
// CHECK: v_rndne_f32_e64 v12, v82 ; encoding: [0x0c,0x00,0xa3,0xd5,0x52,0x01,0x00,0x00]

v_rndne_f64_e64 v[90:91], v[24:25]
// CHECK: v_rndne_f64_e64 v[90:91], v[24:25] ; encoding: [0x5a,0x00,0x99,0xd5,0x18,0x01,0x00,0x00]

v_rsq_f32_e64 v255, -s60
// CHECK: v_rsq_f32_e64 v255, -s60 ; encoding: [0xff,0x00,0xae,0xd5,0x3c,0x00,0x00,0x20]

v_rsq_f64_e64 v[32:33], v[86:87]
// CHECK: v_rsq_f64_e64 v[32:33], v[86:87] ; encoding: [0x20,0x00,0xb1,0xd5,0x56,0x01,0x00,0x00]

v_sin_f32_e64 v154, v88 mul:2
// CHECK: v_sin_f32_e64 v154, v88 mul:2 ; encoding: [0x9a,0x00,0xb5,0xd5,0x58,0x01,0x00,0x08]

v_sqrt_f32_e64 v163, v2
// CHECK: v_sqrt_f32_e64 v163, v2 ; encoding: [0xa3,0x00,0xb3,0xd5,0x02,0x01,0x00,0x00]

v_sqrt_f64_e64 v[30:31], -|v[60:61]|
// CHECK: v_sqrt_f64_e64 v[30:31], -|v[60:61]| ; encoding: [0x1e,0x01,0xb4,0xd5,0x3c,0x01,0x00,0x20]

v_sub_f32_e64 v141, v7, v61
// CHECK: v_sub_f32_e64 v141, v7, v61 ; encoding: [0x8d,0x00,0x04,0xd5,0x07,0x7b,0x02,0x00]

v_sub_nc_u32_e64 v35, v4, v182
// CHECK: v_sub_nc_u32_e64 v35, v4, v182 ; encoding: [0x23,0x00,0x26,0xd5,0x04,0x6d,0x03,0x00]

v_subrev_f32_e64 v16, v57, v5
// CHECK: v_subrev_f32_e64 v16, v57, v5 ; encoding: [0x10,0x00,0x05,0xd5,0x39,0x0b,0x02,0x00]

v_subrev_nc_u32_e64 v22, v31, 2.0
// CHECK: v_subrev_nc_u32_e64 v22, v31, 2.0 ; encoding: [0x16,0x00,0x27,0xd5,0x1f,0xe9,0x01,0x00]

v_trunc_f32_e64 v11, v6 mul:2
// CHECK: v_trunc_f32_e64 v11, v6 mul:2 ; encoding: [0x0b,0x00,0xa1,0xd5,0x06,0x01,0x00,0x08]

v_trunc_f64_e64 v[22:23], v[32:33]
// CHECK: v_trunc_f64_e64 v[22:23], v[32:33] ; encoding: [0x16,0x00,0x97,0xd5,0x20,0x01,0x00,0x00]

v_writelane_b32 v93, s28, s56
// CHECK: v_writelane_b32 v93, s28, s56 ; encoding: [0x5d,0x00,0x61,0xd7,0x1c,0x70,0x00,0x00]

v_xnor_b32_e64 v28, 51, s3
// CHECK: v_xnor_b32_e64 v28, 51, s3 ; encoding: [0x1c,0x00,0x1e,0xd5,0xb3,0x06,0x00,0x00]

v_xor_b32_e64 v70, v93, v187
// CHECK: v_xor_b32_e64 v70, v93, v187 ; encoding: [0x46,0x00,0x1d,0xd5,0x5d,0x77,0x03,0x00]
