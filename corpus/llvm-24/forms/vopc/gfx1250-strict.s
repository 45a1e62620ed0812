// VOPC forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_cmp_class_f16_e32 vcc_lo, v26.l, v127.h
// CHECK: v_cmp_class_f16_e32 vcc_lo, v26.l, v127.h ; encoding: [0x1a,0xff,0xfb,0x7c]

v_cmp_class_f32_e32 vcc_lo, v87, v50
// CHECK: v_cmp_class_f32_e32 vcc_lo, v87, v50 ; encoding: [0x57,0x65,0xfc,0x7c]

v_cmp_class_f64_e32 vcc_lo, 0x3db9, v89
// CHECK: v_cmp_class_f64_e32 vcc_lo, 0x3db9, v89 ; encoding: [0xff,0xb2,0xfe,0x7c,0xb9,0x3d,0x00,0x00]

v_cmp_eq_f16_e32 vcc_lo, v3.l, v78.l
// CHECK: v_cmp_eq_f16_e32 vcc_lo, v3.l, v78.l ; encoding: [0x03,0x9d,0x04,0x7c]

v_cmp_eq_f32_e32 vcc_lo, -4.0, v25
// CHECK: v_cmp_eq_f32_e32 vcc_lo, -4.0, v25 ; encoding: [0xf7,0x32,0x24,0x7c]

v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67]
// CHECK: v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67] ; encoding: [0x24,0x85,0x44,0x7c]

v_cmp_eq_i16_e32 vcc_lo, v50.l, v87.l
// CHECK: v_cmp_eq_i16_e32 vcc_lo, v50.l, v87.l ; encoding: [0x32,0xaf,0x64,0x7c]

v_cmp_eq_i32_e32 vcc_lo, v58, v194
// CHECK: v_cmp_eq_i32_e32 vcc_lo, v58, v194 ; encoding: [0x3a,0x85,0x85,0x7c]

v_cmp_eq_i64_e32 vcc_lo, s[96:97], v[164:165]
// CHECK: v_cmp_eq_i64_e32 vcc_lo, s[96:97], v[164:165] ; encoding: [0x60,0x48,0xa5,0x7c]

v_cmp_eq_u16_e32 vcc_lo, v4.l, v65.l
// CHECK: v_cmp_eq_u16_e32 vcc_lo, v4.l, v65.l ; encoding: [0x04,0x83,0x74,0x7c]

v_cmp_eq_u32_e32 vcc_lo, s59, v144
// CHECK: v_cmp_eq_u32_e32 vcc_lo, s59, v144 ; encoding: [0x3b,0x20,0x95,0x7c]

v_cmp_eq_u64_e32 vcc_lo, v[46:47], v[74:75]
// CHECK: v_cmp_eq_u64_e32 vcc_lo, v[46:47], v[74:75] ; encoding: [0x2e,0x95,0xb4,0x7c]

v_cmp_ge_f16_e32 vcc_lo, s105, v46.l
// CHECK: v_cmp_ge_f16_e32 vcc_lo, s105, v46.l ; encoding: [0x69,0x5c,0x0c,0x7c]

v_cmp_ge_f32_e32 vcc_lo, v63, v255
// CHECK: v_cmp_ge_f32_e32 vcc_lo, v63, v255 ; encoding: [0x3f,0xff,0x2d,0x7c]

v_cmp_ge_f64_e32 vcc_lo, v[38:39], v[56:57]
// CHECK: v_cmp_ge_f64_e32 vcc_lo, v[38:39], v[56:57] ; encoding: [0x26,0x71,0x4c,0x7c]

v_cmp_ge_i16_e32 vcc_lo, v1.l, v56.l
// CHECK: v_cmp_ge_i16_e32 vcc_lo, v1.l, v56.l ; encoding: [0x01,0x71,0x6c,0x7c]

v_cmp_ge_i32_e32 vcc_lo, 3, v21
// CHECK: v_cmp_ge_i32_e32 vcc_lo, 3, v21 ; encoding: [0x83,0x2a,0x8c,0x7c]

v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[26:27]
// CHECK: v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[26:27] ; encoding: [0x46,0x35,0xac,0x7c]

v_cmp_ge_u16_e32 vcc_lo, s4, v20.l
// CHECK: v_cmp_ge_u16_e32 vcc_lo, s4, v20.l ; encoding: [0x04,0x28,0x7c,0x7c]

v_cmp_ge_u32_e32 vcc_lo, 12, v62
// CHECK: v_cmp_ge_u32_e32 vcc_lo, 12, v62 ; encoding: [0x8c,0x7c,0x9c,0x7c]

v_cmp_ge_u64_e32 vcc_lo, v[60:61], v[60:61]
// CHECK: v_cmp_ge_u64_e32 vcc_lo, v[60:61], v[60:61] ; encoding: [0x3c,0x79,0xbc,0x7c]

v_cmp_gt_f16_e32 vcc_lo, v51.l, v52.l
// CHECK: v_cmp_gt_f16_e32 vcc_lo, v51.l, v52.l ; encoding: [0x33,0x69,0x08,0x7c]

v_cmp_gt_f32_e32 vcc_lo, v64, v45
// CHECK: v_cmp_gt_f32_e32 vcc_lo, v64, v45 ; encoding: [0x40,0x5b,0x28,0x7c]

v_cmp_gt_f64_e32 vcc_lo, v[72:73], v[2:3]
// CHECK: v_cmp_gt_f64_e32 vcc_lo, v[72:73], v[2:3] ; encoding: [0x48,0x05,0x48,0x7c]

v_cmp_gt_i16_e32 vcc_lo, s105, v20.l
// CHECK: v_cmp_gt_i16_e32 vcc_lo, s105, v20.l ; encoding: [0x69,0x28,0x68,0x7c]

v_cmp_gt_i32_e32 vcc_lo, v61, v51
// CHECK: v_cmp_gt_i32_e32 vcc_lo, v61, v51 ; encoding: [0x3d,0x67,0x88,0x7c]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67] ; encoding: [0x50,0x85,0xa8,0x7c]

v_cmp_gt_u16_e32 vcc_lo, v0.l, v102.l
// CHECK: v_cmp_gt_u16_e32 vcc_lo, v0.l, v102.l ; encoding: [0x00,0xcd,0x78,0x7c]

v_cmp_gt_u32_e32 vcc_lo, v15, v63
// CHECK: v_cmp_gt_u32_e32 vcc_lo, v15, v63 ; encoding: [0x0f,0x7f,0x98,0x7c]

v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[70:71]
// CHECK: v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[70:71] ; encoding: [0x0a,0x8d,0xb8,0x7c]

v_cmp_le_f16_e32 vcc_lo, v119.h, v36.l
// CHECK: v_cmp_le_f16_e32 vcc_lo, v119.h, v36.l ; encoding: [0xf7,0x49,0x06,0x7c]

v_cmp_le_f32_e32 vcc_lo, v7, v41
// CHECK: v_cmp_le_f32_e32 vcc_lo, v7, v41 ; encoding: [0x07,0x53,0x26,0x7c]

v_cmp_le_f64_e32 vcc_lo, v[60:61], v[26:27]
// CHECK: v_cmp_le_f64_e32 vcc_lo, v[60:61], v[26:27] ; encoding: [0x3c,0x35,0x46,0x7c]

v_cmp_le_i16_e32 vcc_lo, 0xe87, v12.l
// CHECK: v_cmp_le_i16_e32 vcc_lo, 0xe87, v12.l ; encoding: [0xff,0x18,0x66,0x7c,0x87,0x0e,0x00,0x00]

v_cmp_le_i32_e32 vcc_lo, v66, v93
// CHECK: v_cmp_le_i32_e32 vcc_lo, v66, v93 ; encoding: [0x42,0xbb,0x86,0x7c]

v_cmp_le_i64_e32 vcc_lo, v[20:21], v[64:65]
// CHECK: v_cmp_le_i64_e32 vcc_lo, v[20:21], v[64:65] ; encoding: [0x14,0x81,0xa6,0x7c]

v_cmp_le_u16_e32 vcc_lo, 0x661e, v14.l
// CHECK: v_cmp_le_u16_e32 vcc_lo, 0x661e, v14.l ; encoding: [0xff,0x1c,0x76,0x7c,0x1e,0x66,0x00,0x00]

v_cmp_le_u32_e32 vcc_lo, v62, v19
// CHECK: v_cmp_le_u32_e32 vcc_lo, v62, v19 ; encoding: [0x3e,0x27,0x96,0x7c]

v_cmp_le_u64_e32 vcc_lo, v[42:43], v[60:61]
// CHECK: v_cmp_le_u64_e32 vcc_lo, v[42:43], v[60:61] ; encoding: [0x2a,0x79,0xb6,0x7c]

v_cmp_lg_f16_e32 vcc_lo, 46, v64.l
// CHECK: v_cmp_lg_f16_e32 vcc_lo, 46, v64.l ; encoding: [0xae,0x80,0x0a,0x7c]

v_cmp_lg_f32_e32 vcc_lo, v92, v31
// CHECK: v_cmp_lg_f32_e32 vcc_lo, v92, v31 ; encoding: [0x5c,0x3f,0x2a,0x7c]

v_cmp_lg_f64_e32 vcc_lo, 0x58fa, v[100:101]
// CHECK: v_cmp_lg_f64_e32 vcc_lo, 0x58fa, v[100:101] ; encoding: [0xff,0xc8,0x4a,0x7c,0xfa,0x58,0x00,0x00]

v_cmp_lt_f16_e32 vcc_lo, ttmp8, v77.l
// CHECK: v_cmp_lt_f16_e32 vcc_lo, ttmp8, v77.l ; encoding: [0x74,0x9a,0x02,0x7c]

v_cmp_lt_f32_e32 vcc_lo, v16, v70
// CHECK: v_cmp_lt_f32_e32 vcc_lo, v16, v70 ; encoding: [0x10,0x8d,0x22,0x7c]

v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[4:5]
// CHECK: v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[4:5] ; encoding: [0x26,0x09,0x42,0x7c]

v_cmp_lt_i16_e32 vcc_lo, v86.h, v35.l
// CHECK: v_cmp_lt_i16_e32 vcc_lo, v86.h, v35.l ; encoding: [0xd6,0x47,0x62,0x7c]

v_cmp_lt_i32_e32 vcc_lo, v42, v148
// CHECK: v_cmp_lt_i32_e32 vcc_lo, v42, v148 ; encoding: [0x2a,0x29,0x83,0x7c]

v_cmp_lt_i64_e32 vcc_lo, 0x6d95, v[62:63]
// CHECK: v_cmp_lt_i64_e32 vcc_lo, 0x6d95, v[62:63] ; encoding: [0xff,0x7c,0xa2,0x7c,0x95,0x6d,0x00,0x00]

v_cmp_lt_u16_e32 vcc_lo, v5.l, v23.l
// CHECK: v_cmp_lt_u16_e32 vcc_lo, v5.l, v23.l ; encoding: [0x05,0x2f,0x72,0x7c]

v_cmp_lt_u32_e32 vcc_lo, v40, v91
// CHECK: v_cmp_lt_u32_e32 vcc_lo, v40, v91 ; encoding: [0x28,0xb7,0x92,0x7c]

v_cmp_lt_u64_e32 vcc_lo, v[90:91], v[18:19]
// CHECK: v_cmp_lt_u64_e32 vcc_lo, v[90:91], v[18:19] ; encoding: [0x5a,0x25,0xb2,0x7c]

v_cmp_ne_i16_e32 vcc_lo, v51.l, v113.l
// CHECK: v_cmp_ne_i16_e32 vcc_lo, v51.l, v113.l ; encoding: [0x33,0xe3,0x6a,0x7c]

v_cmp_ne_i32_e32 vcc_lo, v86, v43
// CHECK: v_cmp_ne_i32_e32 vcc_lo, v86, v43 ; encoding: [0x56,0x57,0x8a,0x7c]

v_cmp_ne_i64_e32 vcc_lo, v[90:91], v[66:67]
// CHECK: v_cmp_ne_i64_e32 vcc_lo, v[90:91], v[66:67] ; encoding: [0x5a,0x85,0xaa,0x7c]

v_cmp_ne_u16_e32 vcc_lo, v17.l, v49.l
// CHECK: v_cmp_ne_u16_e32 vcc_lo, v17.l, v49.l ; encoding: [0x11,0x63,0x7a,0x7c]

v_cmp_ne_u32_e32 vcc_lo, v56, v63
// CHECK: v_cmp_ne_u32_e32 vcc_lo, v56, v63 ; encoding: [0x38,0x7f,0x9a,0x7c]

v_cmp_ne_u64_e32 vcc_lo, v[14:15], v[8:9]
// CHECK: v_cmp_ne_u64_e32 vcc_lo, v[14:15], v[8:9] ; encoding: [0x0e,0x11,0xba,0x7c]

v_cmp_neq_f16_e32 vcc_lo, v56.l, v13.l
// CHECK: v_cmp_neq_f16_e32 vcc_lo, v56.l, v13.l ; encoding: [0x38,0x1b,0x1a,0x7c]

v_cmp_neq_f32_e32 vcc_lo, ttmp14, v11
// CHECK: v_cmp_neq_f32_e32 vcc_lo, ttmp14, v11 ; encoding: [0x7a,0x16,0x3a,0x7c]

v_cmp_neq_f64_e32 vcc_lo, s[68:69], v[4:5]
// CHECK: v_cmp_neq_f64_e32 vcc_lo, s[68:69], v[4:5] ; encoding: [0x44,0x08,0x5a,0x7c]

v_cmp_nge_f16_e32 vcc_lo, v49.l, v57.l
// CHECK: v_cmp_nge_f16_e32 vcc_lo, v49.l, v57.l ; encoding: [0x31,0x73,0x12,0x7c]

v_cmp_nge_f32_e32 vcc_lo, m0, v66
// CHECK: v_cmp_nge_f32_e32 vcc_lo, m0, v66 ; encoding: [0x7d,0x84,0x32,0x7c]

v_cmp_nge_f64_e32 vcc_lo, v[94:95], v[26:27]
// CHECK: v_cmp_nge_f64_e32 vcc_lo, v[94:95], v[26:27] ; encoding: [0x5e,0x35,0x52,0x7c]

v_cmp_ngt_f16_e32 vcc_lo, v17.l, v83.l
// CHECK: v_cmp_ngt_f16_e32 vcc_lo, v17.l, v83.l ; encoding: [0x11,0xa7,0x16,0x7c]

v_cmp_ngt_f32_e32 vcc_lo, s51, v52
// CHECK: v_cmp_ngt_f32_e32 vcc_lo, s51, v52 ; encoding: [0x33,0x68,0x36,0x7c]

v_cmp_ngt_f64_e32 vcc_lo, 0x56c1, v[28:29]
// CHECK: v_cmp_ngt_f64_e32 vcc_lo, 0x56c1, v[28:29] ; encoding: [0xff,0x38,0x56,0x7c,0xc1,0x56,0x00,0x00]

v_cmp_nle_f16_e32 vcc_lo, v8.l, v57.h
// CHECK: v_cmp_nle_f16_e32 vcc_lo, v8.l, v57.h ; encoding: [0x08,0x73,0x19,0x7c]

v_cmp_nle_f32_e32 vcc_lo, v24, v65
// CHECK: v_cmp_nle_f32_e32 vcc_lo, v24, v65 ; encoding: [0x18,0x83,0x38,0x7c]

v_cmp_nle_f64_e32 vcc_lo, 0x1a61, v[188:189]
// CHECK: v_cmp_nle_f64_e32 vcc_lo, 0x1a61, v[188:189] ; encoding: [0xff,0x78,0x59,0x7c,0x61,0x1a,0x00,0x00]

v_cmp_nlg_f16_e32 vcc_lo, v34.l, v64.l
// CHECK: v_cmp_nlg_f16_e32 vcc_lo, v34.l, v64.l ; encoding: [0x22,0x81,0x14,0x7c]

v_cmp_nlg_f32_e32 vcc_lo, v52, v105
// CHECK: v_cmp_nlg_f32_e32 vcc_lo, v52, v105 ; encoding: [0x34,0xd3,0x34,0x7c]

v_cmp_nlg_f64_e32 vcc_lo, v[10:11], v[80:81]
// CHECK: v_cmp_nlg_f64_e32 vcc_lo, v[10:11], v[80:81] ; encoding: [0x0a,0xa1,0x54,0x7c]

v_cmp_nlt_f16_e32 vcc_lo, v52.l, v44.h
// CHECK: v_cmp_nlt_f16_e32 vcc_lo, v52.l, v44.h ; encoding: [0x34,0x59,0x1d,0x7c]

v_cmp_nlt_f32_e32 vcc_lo, s103, v15
// CHECK: v_cmp_nlt_f32_e32 vcc_lo, s103, v15 ; encoding: [0x67,0x1e,0x3c,0x7c]

v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[22:23]
// CHECK: v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[22:23] ; encoding: [0x56,0x2d,0x5c,0x7c]

v_cmp_o_f16_e32 vcc_lo, v37.l, v6.l
// CHECK: v_cmp_o_f16_e32 vcc_lo, v37.l, v6.l ; encoding: [0x25,0x0d,0x0e,0x7c]

v_cmp_o_f32_e32 vcc_lo, 0x38d2, v34
// CHECK: v_cmp_o_f32_e32 vcc_lo, 0x38d2, v34 ; encoding: [0xff,0x44,0x2e,0x7c,0xd2,0x38,0x00,0x00]

v_cmp_o_f64_e32 vcc_lo, v[52:53], v[48:49]
// CHECK: v_cmp_o_f64_e32 vcc_lo, v[52:53], v[48:49] ; encoding: [0x34,0x61,0x4e,0x7c]

v_cmp_u_f16_e32 vcc_lo, v89.l, v92.l
// CHECK: v_cmp_u_f16_e32 vcc_lo, v89.l, v92.l ; encoding: [0x59,0xb9,0x10,0x7c]

v_cmp_u_f32_e32 vcc_lo, v84, v7
// CHECK: v_cmp_u_f32_e32 vcc_lo, v84, v7 ; encoding: [0x54,0x0f,0x30,0x7c]

v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61]
// CHECK: v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61] ; encoding: [0x10,0x79,0x50,0x7c]

v_cmpx_class_f16_e32 v99.h, v93.l
// CHECK: v_cmpx_class_f16_e32 v99.h, v93.l ; encoding: [0xe3,0xbb,0xfa,0x7d]

v_cmpx_class_f32_e32 v84, v255
// CHECK: v_cmpx_class_f32_e32 v84, v255 ; encoding: [0x54,0xff,0xfd,0x7d]

v_cmpx_class_f64_e32 v[14:15], v241
// CHECK: v_cmpx_class_f64_e32 v[14:15], v241 ; encoding: [0x0e,0xe3,0xff,0x7d]

v_cmpx_eq_f16_e32 v64.l, v87.l
// CHECK: v_cmpx_eq_f16_e32 v64.l, v87.l ; encoding: [0x40,0xaf,0x04,0x7d]

v_cmpx_eq_f32_e32 v51, v43
// CHECK: v_cmpx_eq_f32_e32 v51, v43 ; encoding: [0x33,0x57,0x24,0x7d]

v_cmpx_eq_f64_e32 v[50:51], v[62:63]
// CHECK: v_cmpx_eq_f64_e32 v[50:51], v[62:63] ; encoding: [0x32,0x7d,0x44,0x7d]

v_cmpx_eq_i16_e32 v55.h, v82.l
// CHECK: v_cmpx_eq_i16_e32 v55.h, v82.l ; encoding: [0xb7,0xa5,0x64,0x7d]

v_cmpx_eq_i32_e32 v83, v255
// CHECK: v_cmpx_eq_i32_e32 v83, v255 ; encoding: [0x53,0xff,0x85,0x7d]

v_cmpx_eq_i64_e32 v[80:81], v[20:21]
// CHECK: v_cmpx_eq_i64_e32 v[80:81], v[20:21] ; encoding: [0x50,0x29,0xa4,0x7d]

v_cmpx_eq_u16_e32 s5, v88.l
// CHECK: v_cmpx_eq_u16_e32 s5, v88.l ; encoding: [0x05,0xb0,0x74,0x7d]

v_cmpx_eq_u32_e32 v210, v69
// CHECK: v_cmpx_eq_u32_e32 v210, v69 ; encoding: [0xd2,0x8b,0x94,0x7d]

v_cmpx_eq_u64_e32 0x151d, v[48:49]
// CHECK: v_cmpx_eq_u64_e32 0x151d, v[48:49] ; encoding: [0xff,0x60,0xb4,0x7d,0x1d,0x15,0x00,0x00]

v_cmpx_ge_f16_e32 v93.l, v127.h
// CHECK: v_cmpx_ge_f16_e32 v93.l, v127.h ; encoding: [0x5d,0xff,0x0d,0x7d]

v_cmpx_ge_f32_e32 s20, v255
// CHECK: v_cmpx_ge_f32_e32 s20, v255 ; encoding: [0x14,0xfe,0x2d,0x7d]

v_cmpx_ge_f64_e32 v[46:47], v[118:119]
// CHECK: v_cmpx_ge_f64_e32 v[46:47], v[118:119] ; encoding: [0x2e,0xed,0x4c,0x7d]

v_cmpx_ge_i16_e32 ttmp4, v11.l
// CHECK: v_cmpx_ge_i16_e32 ttmp4, v11.l ; encoding: [0x70,0x16,0x6c,0x7d]

v_cmpx_ge_i32_e32 v9, v50
// CHECK: v_cmpx_ge_i32_e32 v9, v50 ; encoding: [0x09,0x65,0x8c,0x7d]

v_cmpx_ge_i64_e32 v[88:89], v[20:21]
// CHECK: v_cmpx_ge_i64_e32 v[88:89], v[20:21] ; encoding: [0x58,0x29,0xac,0x7d]

v_cmpx_ge_u16_e32 v14.h, v88.l
// CHECK: v_cmpx_ge_u16_e32 v14.h, v88.l ; encoding: [0x8e,0xb1,0x7c,0x7d]

v_cmpx_ge_u32_e32 v85, v12
// CHECK: v_cmpx_ge_u32_e32 v85, v12 ; encoding: [0x55,0x19,0x9c,0x7d]

v_cmpx_ge_u64_e32 v[88:89], v[80:81]
// CHECK: v_cmpx_ge_u64_e32 v[88:89], v[80:81] ; encoding: [0x58,0xa1,0xbc,0x7d]

v_cmpx_gt_f16_e32 s19, v87.l
// CHECK: v_cmpx_gt_f16_e32 s19, v87.l ; encoding: [0x13,0xae,0x08,0x7d]

v_cmpx_gt_f32_e32 v50, v66
// CHECK: v_cmpx_gt_f32_e32 v50, v66 ; encoding: [0x32,0x85,0x28,0x7d]

v_cmpx_gt_f64_e32 v[30:31], v[90:91]
// CHECK: v_cmpx_gt_f64_e32 v[30:31], v[90:91] ; encoding: [0x1e,0xb5,0x48,0x7d]

v_cmpx_gt_i16_e32 v13.l, v47.l
// CHECK: v_cmpx_gt_i16_e32 v13.l, v47.l ; encoding: [0x0d,0x5f,0x68,0x7d]

v_cmpx_gt_i32_e32 v76, v13
// CHECK: v_cmpx_gt_i32_e32 v76, v13 ; encoding: [0x4c,0x1b,0x88,0x7d]

v_cmpx_gt_i64_e32 v[214:215], v[48:49]
// CHECK: v_cmpx_gt_i64_e32 v[214:215], v[48:49] ; encoding: [0xd6,0x61,0xa8,0x7d]

v_cmpx_gt_u16_e32 v19.l, v45.h
// CHECK: v_cmpx_gt_u16_e32 v19.l, v45.h ; encoding: [0x13,0x5b,0x79,0x7d]

v_cmpx_gt_u32_e32 48, v255
// CHECK: v_cmpx_gt_u32_e32 48, v255 ; encoding: [0xb0,0xfe,0x99,0x7d]

v_cmpx_gt_u64_e32 v[64:65], v[34:35]
// CHECK: v_cmpx_gt_u64_e32 v[64:65], v[34:35] ; encoding: [0x40,0x45,0xb8,0x7d]

v_cmpx_le_f16_e32 -2, v41.l
// CHECK: v_cmpx_le_f16_e32 -2, v41.l ; encoding: [0xc2,0x52,0x06,0x7d]

v_cmpx_le_f32_e32 4.0, v247
// CHECK: v_cmpx_le_f32_e32 4.0, v247 ; encoding: [0xf6,0xee,0x27,0x7d]

v_cmpx_le_f64_e32 v[40:41], v[72:73]
// CHECK: v_cmpx_le_f64_e32 v[40:41], v[72:73] ; encoding: [0x28,0x91,0x46,0x7d]

v_cmpx_le_i16_e32 v73.l, v43.l
// CHECK: v_cmpx_le_i16_e32 v73.l, v43.l ; encoding: [0x49,0x57,0x66,0x7d]

v_cmpx_le_i32_e32 v2, v255
// CHECK: v_cmpx_le_i32_e32 v2, v255 ; encoding: [0x02,0xff,0x87,0x7d]

v_cmpx_le_i64_e32 v[32:33], v[6:7]
// CHECK: v_cmpx_le_i64_e32 v[32:33], v[6:7] ; encoding: [0x20,0x0d,0xa6,0x7d]

v_cmpx_le_u16_e32 55, v9.l
// CHECK: v_cmpx_le_u16_e32 55, v9.l ; encoding: [0xb7,0x12,0x76,0x7d]

v_cmpx_le_u32_e32 v14, v69
// CHECK: v_cmpx_le_u32_e32 v14, v69 ; encoding: [0x0e,0x8b,0x96,0x7d]

v_cmpx_le_u64_e32 v[64:65], v[48:49]
// CHECK: v_cmpx_le_u64_e32 v[64:65], v[48:49] ; encoding: [0x40,0x61,0xb6,0x7d]

v_cmpx_lg_f16_e32 v119.l, v54.l
// CHECK: v_cmpx_lg_f16_e32 v119.l, v54.l ; encoding: [0x77,0x6d,0x0a,0x7d]

v_cmpx_lg_f32_e32 v6, v245
// CHECK: v_cmpx_lg_f32_e32 v6, v245 ; encoding: [0x06,0xeb,0x2b,0x7d]

v_cmpx_lg_f64_e32 v[94:95], v[80:81]
// CHECK: v_cmpx_lg_f64_e32 v[94:95], v[80:81] ; encoding: [0x5e,0xa1,0x4a,0x7d]

v_cmpx_lt_f16_e32 v84.l, v75.l
// CHECK: v_cmpx_lt_f16_e32 v84.l, v75.l ; encoding: [0x54,0x97,0x02,0x7d]

v_cmpx_lt_f32_e32 v79, v255
// CHECK: v_cmpx_lt_f32_e32 v79, v255 ; encoding: [0x4f,0xff,0x23,0x7d]

v_cmpx_lt_f64_e32 v[36:37], v[28:29]
// CHECK: v_cmpx_lt_f64_e32 v[36:37], v[28:29] ; encoding: [0x24,0x39,0x42,0x7d]

v_cmpx_lt_i16_e32 v64.l, v7.h
// CHECK: v_cmpx_lt_i16_e32 v64.l, v7.h ; encoding: [0x40,0x0f,0x63,0x7d]

v_cmpx_lt_i32_e32 v31, v29
// CHECK: v_cmpx_lt_i32_e32 v31, v29 ; encoding: [0x1f,0x3b,0x82,0x7d]

v_cmpx_lt_i64_e32 v[36:37], v[72:73]
// CHECK: v_cmpx_lt_i64_e32 v[36:37], v[72:73] ; encoding: [0x24,0x91,0xa2,0x7d]

v_cmpx_lt_u16_e32 v26.l, v60.l
// CHECK: v_cmpx_lt_u16_e32 v26.l, v60.l ; encoding: [0x1a,0x79,0x72,0x7d]

v_cmpx_lt_u32_e32 0x2261, v31
// CHECK: v_cmpx_lt_u32_e32 0x2261, v31 ; encoding: [0xff,0x3e,0x92,0x7d,0x61,0x22,0x00,0x00]

v_cmpx_lt_u64_e32 v[66:67], v[110:111]
// CHECK: v_cmpx_lt_u64_e32 v[66:67], v[110:111] ; encoding: [0x42,0xdd,0xb2,0x7d]

v_cmpx_ne_i16_e32 v85.h, v60.l
// CHECK: v_cmpx_ne_i16_e32 v85.h, v60.l ; encoding: [0xd5,0x79,0x6a,0x7d]

v_cmpx_ne_i32_e32 0x5180, v105
// CHECK: v_cmpx_ne_i32_e32 0x5180, v105 ; encoding: [0xff,0xd2,0x8a,0x7d,0x80,0x51,0x00,0x00]

v_cmpx_ne_i64_e32 0x3f9b, v[28:29]
// CHECK: v_cmpx_ne_i64_e32 0x3f9b, v[28:29] ; encoding: [0xff,0x38,0xaa,0x7d,0x9b,0x3f,0x00,0x00]

v_cmpx_ne_u16_e32 s54, v7.l
// CHECK: v_cmpx_ne_u16_e32 s54, v7.l ; encoding: [0x36,0x0e,0x7a,0x7d]

v_cmpx_ne_u32_e32 v76, v51
// CHECK: v_cmpx_ne_u32_e32 v76, v51 ; encoding: [0x4c,0x67,0x9a,0x7d]

v_cmpx_ne_u64_e32 v[78:79], v[66:67]
// CHECK: v_cmpx_ne_u64_e32 v[78:79], v[66:67] ; encoding: [0x4e,0x85,0xba,0x7d]

v_cmpx_neq_f16_e32 v33.l, v87.l
// CHECK: v_cmpx_neq_f16_e32 v33.l, v87.l ; encoding: [0x21,0xaf,0x1a,0x7d]

v_cmpx_neq_f32_e32 v35, v92
// CHECK: v_cmpx_neq_f32_e32 v35, v92 ; encoding: [0x23,0xb9,0x3a,0x7d]

v_cmpx_neq_f64_e32 v[120:121], v[80:81]
// CHECK: v_cmpx_neq_f64_e32 v[120:121], v[80:81] ; encoding: [0x78,0xa1,0x5a,0x7d]

v_cmpx_nge_f16_e32 s22, v53.l
// CHECK: v_cmpx_nge_f16_e32 s22, v53.l ; encoding: [0x16,0x6a,0x12,0x7d]

v_cmpx_nge_f32_e32 v81, v114
// CHECK: v_cmpx_nge_f32_e32 v81, v114 ; encoding: [0x51,0xe5,0x32,0x7d]

v_cmpx_nge_f64_e32 v[30:31], v[4:5]
// CHECK: v_cmpx_nge_f64_e32 v[30:31], v[4:5] ; encoding: [0x1e,0x09,0x52,0x7d]

v_cmpx_ngt_f16_e32 2.0, v34.l
// CHECK: v_cmpx_ngt_f16_e32 2.0, v34.l ; encoding: [0xf4,0x44,0x16,0x7d]

v_cmpx_ngt_f32_e32 v9, v92
// CHECK: v_cmpx_ngt_f32_e32 v9, v92 ; encoding: [0x09,0xb9,0x36,0x7d]

v_cmpx_ngt_f64_e32 v[40:41], v[92:93]
// CHECK: v_cmpx_ngt_f64_e32 v[40:41], v[92:93] ; encoding: [0x28,0xb9,0x56,0x7d]

v_cmpx_nle_f16_e32 exec_lo, v74.l
// CHECK: v_cmpx_nle_f16_e32 exec_lo, v74.l ; encoding: [0x7e,0x94,0x18,0x7d]

v_cmpx_nle_f32_e32 v71, v52
// CHECK: v_cmpx_nle_f32_e32 v71, v52 ; encoding: [0x47,0x69,0x38,0x7d]

v_cmpx_nle_f64_e32 v[50:51], v[74:75]
// CHECK: v_cmpx_nle_f64_e32 v[50:51], v[74:75] ; encoding: [0x32,0x95,0x58,0x7d]

v_cmpx_nlg_f16_e32 vcc_lo, v27.l
// CHECK: v_cmpx_nlg_f16_e32 vcc_lo, v27.l ; encoding: [0x6a,0x36,0x14,0x7d]

v_cmpx_nlg_f32_e32 v29, v68
// CHECK: v_cmpx_nlg_f32_e32 v29, v68 ; encoding: [0x1d,0x89,0x34,0x7d]

v_cmpx_nlg_f64_e32 0x5077, v[86:87]
// CHECK: v_cmpx_nlg_f64_e32 0x5077, v[86:87] ; encoding: [0xff,0xac,0x54,0x7d,0x77,0x50,0x00,0x00]

v_cmpx_nlt_f16_e32 0x4930, v127.h
// CHECK: v_cmpx_nlt_f16_e32 0x4930, v127.h ; encoding: [0xff,0xfe,0x1d,0x7d,0x30,0x49,0x00,0x00]

v_cmpx_nlt_f32_e32 v73, v56
// CHECK: v_cmpx_nlt_f32_e32 v73, v56 ; encoding: [0x49,0x71,0x3c,0x7d]

v_cmpx_nlt_f64_e32 s[104:105], v[40:41]
// CHECK: v_cmpx_nlt_f64_e32 s[104:105], v[40:41] ; encoding: [0x68,0x50,0x5c,0x7d]

v_cmpx_o_f16_e32 v3.l, v20.l
// CHECK: v_cmpx_o_f16_e32 v3.l, v20.l ; encoding: [0x03,0x29,0x0e,0x7d]

v_cmpx_o_f32_e32 v15, v242
// CHECK: v_cmpx_o_f32_e32 v15, v242 ; encoding: [0x0f,0xe5,0x2f,0x7d]

v_cmpx_o_f64_e32 v[74:75], v[104:105]
// CHECK: v_cmpx_o_f64_e32 v[74:75], v[104:105] ; encoding: [0x4a,0xd1,0x4e,0x7d]

v_cmpx_u_f16_e32 v14.l, v122.l
// CHECK: v_cmpx_u_f16_e32 v14.l, v122.l ; encoding: [0x0e,0xf5,0x10,0x7d]

v_cmpx_u_f32_e32 0x30fd, v245
// CHECK: v_cmpx_u_f32_e32 0x30fd, v245 ; encoding: [0xff,0xea,0x31,0x7d,0xfd,0x30,0x00,0x00]

v_cmpx_u_f64_e32 v[22:23], v[26:27]
// CHECK: v_cmpx_u_f64_e32 v[22:23], v[26:27] ; encoding: [0x16,0x35,0x50,0x7d]
