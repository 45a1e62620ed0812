// VOPC forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx600 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx601 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx602 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s

v_cmp_class_f32_e32 vcc, v87, v50
// CHECK: v_cmp_class_f32_e32 vcc, v87, v50 ; encoding: [0x57,0x65,0x10,0x7d]

v_cmp_class_f64_e32 vcc, 0x3db9, v89
// CHECK: v_cmp_class_f64_e32 vcc, 0x3db9, v89 ; encoding: [0xff,0xb2,0x50,0x7d,0xb9,0x3d,0x00,0x00]

v_cmp_eq_f32_e32 vcc, -4.0, v25
// CHECK: v_cmp_eq_f32_e32 vcc, -4.0, v25 ; encoding: [0xf7,0x32,0x04,0x7c]

v_cmp_eq_f64_e32 vcc, v[36:37], v[185:186]
// CHECK: v_cmp_eq_f64_e32 vcc, v[36:37], v[185:186] ; encoding: [0x24,0x73,0x45,0x7c]

v_cmp_eq_i32_e32 vcc, v58, v194
// CHECK: v_cmp_eq_i32_e32 vcc, v58, v194 ; encoding: [0x3a,0x85,0x05,0x7d]

v_cmp_eq_i64_e32 vcc, s[96:97], v[164:165]
// CHECK: v_cmp_eq_i64_e32 vcc, s[96:97], v[164:165] ; encoding: [0x60,0x48,0x45,0x7d]

v_cmp_eq_u32_e32 vcc, s59, v144
// CHECK: v_cmp_eq_u32_e32 vcc, s59, v144 ; encoding: [0x3b,0x20,0x85,0x7d]

v_cmp_eq_u64_e32 vcc, v[46:47], v[74:75]
// CHECK: v_cmp_eq_u64_e32 vcc, v[46:47], v[74:75] ; encoding: [0x2e,0x95,0xc4,0x7d]

v_cmp_f_f32_e32 vcc, v34, v107
// CHECK: v_cmp_f_f32_e32 vcc, v34, v107 ; encoding: [0x22,0xd7,0x00,0x7c]

v_cmp_f_f64_e32 vcc, v[92:93], v[78:79]
// CHECK: v_cmp_f_f64_e32 vcc, v[92:93], v[78:79] ; encoding: [0x5c,0x9d,0x40,0x7c]

v_cmp_f_i32_e32 vcc, -13, v61
// CHECK: v_cmp_f_i32_e32 vcc, -13, v61 ; encoding: [0xcd,0x7a,0x00,0x7d]

v_cmp_f_i64_e32 vcc, v[58:59], v[136:137]
// CHECK: v_cmp_f_i64_e32 vcc, v[58:59], v[136:137] ; encoding: [0x3a,0x11,0x41,0x7d]

v_cmp_f_u32_e32 vcc, 0.5, v64
// CHECK: v_cmp_f_u32_e32 vcc, 0.5, v64 ; encoding: [0xf0,0x80,0x80,0x7d]

v_cmp_f_u64_e32 vcc, v[2:3], v[6:7]
// CHECK: v_cmp_f_u64_e32 vcc, v[2:3], v[6:7] ; encoding: [0x02,0x0d,0xc0,0x7d]

v_cmp_ge_f32_e32 vcc, v63, v255
// CHECK: v_cmp_ge_f32_e32 vcc, v63, v255 ; encoding: [0x3f,0xff,0x0d,0x7c]

v_cmp_ge_f64_e32 vcc, v[38:39], v[56:57]
// CHECK: v_cmp_ge_f64_e32 vcc, v[38:39], v[56:57] ; encoding: [0x26,0x71,0x4c,0x7c]

v_cmp_ge_i32_e32 vcc, 3, v21
// CHECK: v_cmp_ge_i32_e32 vcc, 3, v21 ; encoding: [0x83,0x2a,0x0c,0x7d]

v_cmp_ge_i64_e32 vcc, v[70:71], v[26:27]
// CHECK: v_cmp_ge_i64_e32 vcc, v[70:71], v[26:27] ; encoding: [0x46,0x35,0x4c,0x7d]

v_cmp_ge_u32_e32 vcc, 12, v62
// CHECK: v_cmp_ge_u32_e32 vcc, 12, v62 ; encoding: [0x8c,0x7c,0x8c,0x7d]

v_cmp_ge_u64_e32 vcc, v[60:61], v[60:61]
// CHECK: v_cmp_ge_u64_e32 vcc, v[60:61], v[60:61] ; encoding: [0x3c,0x79,0xcc,0x7d]

v_cmp_gt_f32_e32 vcc, v64, v45
// CHECK: v_cmp_gt_f32_e32 vcc, v64, v45 ; encoding: [0x40,0x5b,0x08,0x7c]

v_cmp_gt_f64_e32 vcc, v[72:73], v[2:3]
// CHECK: v_cmp_gt_f64_e32 vcc, v[72:73], v[2:3] ; encoding: [0x48,0x05,0x48,0x7c]

v_cmp_gt_i32_e32 vcc, v61, v51
// CHECK: v_cmp_gt_i32_e32 vcc, v61, v51 ; encoding: [0x3d,0x67,0x08,0x7d]

v_cmp_gt_i64_e32 vcc, v[80:81], v[67:68]
// CHECK: v_cmp_gt_i64_e32 vcc, v[80:81], v[67:68] ; encoding: [0x50,0x87,0x48,0x7d]

v_cmp_gt_u32_e32 vcc, v15, v63
// CHECK: v_cmp_gt_u32_e32 vcc, v15, v63 ; encoding: [0x0f,0x7f,0x88,0x7d]

v_cmp_gt_u64_e32 vcc, v[10:11], v[70:71]
// CHECK: v_cmp_gt_u64_e32 vcc, v[10:11], v[70:71] ; encoding: [0x0a,0x8d,0xc8,0x7d]

v_cmp_le_f32_e32 vcc, v7, v41
// CHECK: v_cmp_le_f32_e32 vcc, v7, v41 ; encoding: [0x07,0x53,0x06,0x7c]

v_cmp_le_f64_e32 vcc, v[60:61], v[26:27]
// CHECK: v_cmp_le_f64_e32 vcc, v[60:61], v[26:27] ; encoding: [0x3c,0x35,0x46,0x7c]

v_cmp_le_i32_e32 vcc, v66, v93
// CHECK: v_cmp_le_i32_e32 vcc, v66, v93 ; encoding: [0x42,0xbb,0x06,0x7d]

v_cmp_le_i64_e32 vcc, v[20:21], v[64:65]
// CHECK: v_cmp_le_i64_e32 vcc, v[20:21], v[64:65] ; encoding: [0x14,0x81,0x46,0x7d]

v_cmp_le_u32_e32 vcc, v62, v19
// CHECK: v_cmp_le_u32_e32 vcc, v62, v19 ; encoding: [0x3e,0x27,0x86,0x7d]

v_cmp_le_u64_e32 vcc, v[42:43], v[60:61]
// CHECK: v_cmp_le_u64_e32 vcc, v[42:43], v[60:61] ; encoding: [0x2a,0x79,0xc6,0x7d]

v_cmp_lg_f32_e32 vcc, v92, v31
// CHECK: v_cmp_lg_f32_e32 vcc, v92, v31 ; encoding: [0x5c,0x3f,0x0a,0x7c]

v_cmp_lg_f64_e32 vcc, 0x58fa, v[100:101]
// CHECK: v_cmp_lg_f64_e32 vcc, 0x58fa, v[100:101] ; encoding: [0xff,0xc8,0x4a,0x7c,0xfa,0x58,0x00,0x00]

v_cmp_lt_f32_e32 vcc, v16, v70
// CHECK: v_cmp_lt_f32_e32 vcc, v16, v70 ; encoding: [0x10,0x8d,0x02,0x7c]

v_cmp_lt_f64_e32 vcc, v[38:39], v[4:5]
// CHECK: v_cmp_lt_f64_e32 vcc, v[38:39], v[4:5] ; encoding: [0x26,0x09,0x42,0x7c]

v_cmp_lt_i32_e32 vcc, v42, v148
// CHECK: v_cmp_lt_i32_e32 vcc, v42, v148 ; encoding: [0x2a,0x29,0x03,0x7d]

v_cmp_lt_i64_e32 vcc, 0x6d95, v[62:63]
// CHECK: v_cmp_lt_i64_e32 vcc, 0x6d95, v[62:63] ; encoding: [0xff,0x7c,0x42,0x7d,0x95,0x6d,0x00,0x00]

v_cmp_lt_u32_e32 vcc, v40, v91
// CHECK: v_cmp_lt_u32_e32 vcc, v40, v91 ; encoding: [0x28,0xb7,0x82,0x7d]

v_cmp_lt_u64_e32 vcc, v[90:91], v[18:19]
// CHECK: v_cmp_lt_u64_e32 vcc, v[90:91], v[18:19] ; encoding: [0x5a,0x25,0xc2,0x7d]

v_cmp_ne_i32_e32 vcc, v86, v43
// CHECK: v_cmp_ne_i32_e32 vcc, v86, v43 ; encoding: [0x56,0x57,0x0a,0x7d]

v_cmp_ne_i64_e32 vcc, v[90:91], v[66:67]
// CHECK: v_cmp_ne_i64_e32 vcc, v[90:91], v[66:67] ; encoding: [0x5a,0x85,0x4a,0x7d]

v_cmp_ne_u32_e32 vcc, v56, v63
// CHECK: v_cmp_ne_u32_e32 vcc, v56, v63 ; encoding: [0x38,0x7f,0x8a,0x7d]

v_cmp_ne_u64_e32 vcc, v[14:15], v[8:9]
// CHECK: v_cmp_ne_u64_e32 vcc, v[14:15], v[8:9] ; encoding: [0x0e,0x11,0xca,0x7d]

v_cmp_neq_f32_e32 vcc, ttmp10, v11
// CHECK: v_cmp_neq_f32_e32 vcc, ttmp10, v11 ; encoding: [0x7a,0x16,0x1a,0x7c]

v_cmp_neq_f64_e32 vcc, s[68:69], v[4:5]
// CHECK: v_cmp_neq_f64_e32 vcc, s[68:69], v[4:5] ; encoding: [0x44,0x08,0x5a,0x7c]

v_cmp_nge_f32_e32 vcc, v89, v66
// CHECK: v_cmp_nge_f32_e32 vcc, v89, v66 ; encoding: [0x59,0x85,0x12,0x7c]

v_cmp_nge_f64_e32 vcc, v[94:95], v[26:27]
// CHECK: v_cmp_nge_f64_e32 vcc, v[94:95], v[26:27] ; encoding: [0x5e,0x35,0x52,0x7c]

v_cmp_ngt_f32_e32 vcc, s51, v52
// CHECK: v_cmp_ngt_f32_e32 vcc, s51, v52 ; encoding: [0x33,0x68,0x16,0x7c]

v_cmp_ngt_f64_e32 vcc, 0x56c1, v[28:29]
// CHECK: v_cmp_ngt_f64_e32 vcc, 0x56c1, v[28:29] ; encoding: [0xff,0x38,0x56,0x7c,0xc1,0x56,0x00,0x00]

v_cmp_nle_f32_e32 vcc, v24, v65
// CHECK: v_cmp_nle_f32_e32 vcc, v24, v65 ; encoding: [0x18,0x83,0x18,0x7c]

v_cmp_nle_f64_e32 vcc, 0x1a61, v[188:189]
// CHECK: v_cmp_nle_f64_e32 vcc, 0x1a61, v[188:189] ; encoding: [0xff,0x78,0x59,0x7c,0x61,0x1a,0x00,0x00]

v_cmp_nlg_f32_e32 vcc, v52, v105
// CHECK: v_cmp_nlg_f32_e32 vcc, v52, v105 ; encoding: [0x34,0xd3,0x14,0x7c]

v_cmp_nlg_f64_e32 vcc, v[10:11], v[80:81]
// CHECK: v_cmp_nlg_f64_e32 vcc, v[10:11], v[80:81] ; encoding: [0x0a,0xa1,0x54,0x7c]

v_cmp_nlt_f32_e32 vcc, s103, v15
// CHECK: v_cmp_nlt_f32_e32 vcc, s103, v15 ; encoding: [0x67,0x1e,0x1c,0x7c]

v_cmp_nlt_f64_e32 vcc, v[86:87], v[22:23]
// CHECK: v_cmp_nlt_f64_e32 vcc, v[86:87], v[22:23] ; encoding: [0x56,0x2d,0x5c,0x7c]

v_cmp_o_f32_e32 vcc, 0x38d2, v34
// CHECK: v_cmp_o_f32_e32 vcc, 0x38d2, v34 ; encoding: [0xff,0x44,0x0e,0x7c,0xd2,0x38,0x00,0x00]

v_cmp_o_f64_e32 vcc, v[52:53], v[48:49]
// CHECK: v_cmp_o_f64_e32 vcc, v[52:53], v[48:49] ; encoding: [0x34,0x61,0x4e,0x7c]

v_cmp_t_i32_e32 vcc, v63, v84
// CHECK: v_cmp_t_i32_e32 vcc, v63, v84 ; encoding: [0x3f,0xa9,0x0e,0x7d]

v_cmp_t_i64_e32 vcc, v[4:5], v[60:61]
// CHECK: v_cmp_t_i64_e32 vcc, v[4:5], v[60:61] ; encoding: [0x04,0x79,0x4e,0x7d]

v_cmp_t_u32_e32 vcc, v247, v74
// CHECK: v_cmp_t_u32_e32 vcc, v247, v74 ; encoding: [0xf7,0x95,0x8e,0x7d]

v_cmp_t_u64_e32 vcc, v[32:33], v[130:131]
// CHECK: v_cmp_t_u64_e32 vcc, v[32:33], v[130:131] ; encoding: [0x20,0x05,0xcf,0x7d]

v_cmp_tru_f32_e32 vcc, s61, v69
// CHECK: v_cmp_tru_f32_e32 vcc, s61, v69 ; encoding: [0x3d,0x8a,0x1e,0x7c]

v_cmp_tru_f64_e32 vcc, v[80:81], v[83:84]
// CHECK: v_cmp_tru_f64_e32 vcc, v[80:81], v[83:84] ; encoding: [0x50,0xa7,0x5e,0x7c]

v_cmp_u_f32_e32 vcc, v84, v7
// CHECK: v_cmp_u_f32_e32 vcc, v84, v7 ; encoding: [0x54,0x0f,0x10,0x7c]

v_cmp_u_f64_e32 vcc, v[16:17], v[151:152]
// CHECK: v_cmp_u_f64_e32 vcc, v[16:17], v[151:152] ; encoding: [0x10,0x2f,0x51,0x7c]

v_cmps_eq_f32_e32 vcc, v17, v65
// CHECK: v_cmps_eq_f32_e32 vcc, v17, v65 ; encoding: [0x11,0x83,0x84,0x7c]

v_cmps_eq_f64_e32 vcc, v[240:241], v[84:85]
// CHECK: v_cmps_eq_f64_e32 vcc, v[240:241], v[84:85] ; encoding: [0xf0,0xa9,0xc4,0x7c]

v_cmps_f_f32_e32 vcc, v58, v157
// CHECK: v_cmps_f_f32_e32 vcc, v58, v157 ; encoding: [0x3a,0x3b,0x81,0x7c]

v_cmps_f_f64_e32 vcc, v[48:49], v[243:244]
// CHECK: v_cmps_f_f64_e32 vcc, v[48:49], v[243:244] ; encoding: [0x30,0xe7,0xc1,0x7c]

v_cmps_ge_f32_e32 vcc, 0x1863, v82
// CHECK: v_cmps_ge_f32_e32 vcc, 0x1863, v82 ; encoding: [0xff,0xa4,0x8c,0x7c,0x63,0x18,0x00,0x00]

v_cmps_ge_f64_e32 vcc, v[34:35], v[34:35]
// CHECK: v_cmps_ge_f64_e32 vcc, v[34:35], v[34:35] ; encoding: [0x22,0x45,0xcc,0x7c]

v_cmps_gt_f32_e32 vcc, v20, v241
// CHECK: v_cmps_gt_f32_e32 vcc, v20, v241 ; encoding: [0x14,0xe3,0x89,0x7c]

v_cmps_gt_f64_e32 vcc, v[34:35], v[22:23]
// CHECK: v_cmps_gt_f64_e32 vcc, v[34:35], v[22:23] ; encoding: [0x22,0x2d,0xc8,0x7c]

v_cmps_le_f32_e32 vcc, v19, v255
// CHECK: v_cmps_le_f32_e32 vcc, v19, v255 ; encoding: [0x13,0xff,0x87,0x7c]

v_cmps_le_f64_e32 vcc, 2.0, v[247:248]
// CHECK: v_cmps_le_f64_e32 vcc, 2.0, v[247:248] ; encoding: [0xf4,0xee,0xc7,0x7c]

v_cmps_lg_f32_e32 vcc, v55, v69
// CHECK: v_cmps_lg_f32_e32 vcc, v55, v69 ; encoding: [0x37,0x8b,0x8a,0x7c]

v_cmps_lg_f64_e32 vcc, v[64:65], v[6:7]
// CHECK: v_cmps_lg_f64_e32 vcc, v[64:65], v[6:7] ; encoding: [0x40,0x0d,0xca,0x7c]

v_cmps_lt_f32_e32 vcc, v31, v89
// CHECK: v_cmps_lt_f32_e32 vcc, v31, v89 ; encoding: [0x1f,0xb3,0x82,0x7c]

v_cmps_lt_f64_e32 vcc, v[114:115], v[6:7]
// CHECK: v_cmps_lt_f64_e32 vcc, v[114:115], v[6:7] ; encoding: [0x72,0x0d,0xc2,0x7c]

v_cmps_neq_f32_e32 vcc, v61, v30
// CHECK: v_cmps_neq_f32_e32 vcc, v61, v30 ; encoding: [0x3d,0x3d,0x9a,0x7c]

v_cmps_neq_f64_e32 vcc, v[62:63], v[80:81]
// CHECK: v_cmps_neq_f64_e32 vcc, v[62:63], v[80:81] ; encoding: [0x3e,0xa1,0xda,0x7c]

v_cmps_nge_f32_e32 vcc, v40, v62
// CHECK: v_cmps_nge_f32_e32 vcc, v40, v62 ; encoding: [0x28,0x7d,0x92,0x7c]

v_cmps_nge_f64_e32 vcc, v[62:63], v[150:151]
// CHECK: v_cmps_nge_f64_e32 vcc, v[62:63], v[150:151] ; encoding: [0x3e,0x2d,0xd3,0x7c]

v_cmps_ngt_f32_e32 vcc, v50, v26
// CHECK: v_cmps_ngt_f32_e32 vcc, v50, v26 ; encoding: [0x32,0x35,0x96,0x7c]

v_cmps_ngt_f64_e32 vcc, v[20:21], v[18:19]
// CHECK: v_cmps_ngt_f64_e32 vcc, v[20:21], v[18:19] ; encoding: [0x14,0x25,0xd6,0x7c]

v_cmps_nle_f32_e32 vcc, 0x8a8, v49
// CHECK: v_cmps_nle_f32_e32 vcc, 0x8a8, v49 ; encoding: [0xff,0x62,0x98,0x7c,0xa8,0x08,0x00,0x00]

v_cmps_nle_f64_e32 vcc, 39, v[82:83]
// CHECK: v_cmps_nle_f64_e32 vcc, 39, v[82:83] ; encoding: [0xa7,0xa4,0xd8,0x7c]

v_cmps_nlg_f32_e32 vcc, tba_hi, v143
// CHECK: v_cmps_nlg_f32_e32 vcc, tba_hi, v143 ; encoding: [0x6d,0x1e,0x95,0x7c]

v_cmps_nlg_f64_e32 vcc, v[82:83], v[58:59]
// CHECK: v_cmps_nlg_f64_e32 vcc, v[82:83], v[58:59] ; encoding: [0x52,0x75,0xd4,0x7c]

v_cmps_nlt_f32_e32 vcc, v54, v54
// CHECK: v_cmps_nlt_f32_e32 vcc, v54, v54 ; encoding: [0x36,0x6d,0x9c,0x7c]

v_cmps_nlt_f64_e32 vcc, v[29:30], v[134:135]
// CHECK: v_cmps_nlt_f64_e32 vcc, v[29:30], v[134:135] ; encoding: [0x1d,0x0d,0xdd,0x7c]

v_cmps_o_f32_e32 vcc, v51, v50
// CHECK: v_cmps_o_f32_e32 vcc, v51, v50 ; encoding: [0x33,0x65,0x8e,0x7c]

v_cmps_o_f64_e32 vcc, s[44:45], v[70:71]
// CHECK: v_cmps_o_f64_e32 vcc, s[44:45], v[70:71] ; encoding: [0x2c,0x8c,0xce,0x7c]

v_cmps_tru_f32_e32 vcc, v76, v24
// CHECK: v_cmps_tru_f32_e32 vcc, v76, v24 ; encoding: [0x4c,0x31,0x9e,0x7c]

v_cmps_tru_f64_e32 vcc, v[68:69], v[94:95]
// CHECK: v_cmps_tru_f64_e32 vcc, v[68:69], v[94:95] ; encoding: [0x44,0xbd,0xde,0x7c]

v_cmps_u_f32_e32 vcc, v147, v242
// CHECK: v_cmps_u_f32_e32 vcc, v147, v242 ; encoding: [0x93,0xe5,0x91,0x7c]

v_cmps_u_f64_e32 vcc, v[72:73], v[8:9]
// CHECK: v_cmps_u_f64_e32 vcc, v[72:73], v[8:9] ; encoding: [0x48,0x11,0xd0,0x7c]

v_cmpsx_eq_f32_e32 vcc, s64, v152
// CHECK: v_cmpsx_eq_f32_e32 vcc, s64, v152 ; encoding: [0x40,0x30,0xa5,0x7c]

v_cmpsx_eq_f64_e32 vcc, v[56:57], v[72:73]
// CHECK: v_cmpsx_eq_f64_e32 vcc, v[56:57], v[72:73] ; encoding: [0x38,0x91,0xe4,0x7c]

v_cmpsx_f_f32_e32 vcc, v99, v255
// CHECK: v_cmpsx_f_f32_e32 vcc, v99, v255 ; encoding: [0x63,0xff,0xa1,0x7c]

v_cmpsx_f_f64_e32 vcc, 0x2e9b, v[54:55]
// CHECK: v_cmpsx_f_f64_e32 vcc, 0x2e9b, v[54:55] ; encoding: [0xff,0x6c,0xe0,0x7c,0x9b,0x2e,0x00,0x00]

v_cmpsx_ge_f32_e32 vcc, v12, v92
// CHECK: v_cmpsx_ge_f32_e32 vcc, v12, v92 ; encoding: [0x0c,0xb9,0xac,0x7c]

v_cmpsx_ge_f64_e32 vcc, v[38:39], v[161:162]
// CHECK: v_cmpsx_ge_f64_e32 vcc, v[38:39], v[161:162] ; encoding: [0x26,0x43,0xed,0x7c]

v_cmpsx_gt_f32_e32 vcc, v58, v38
// CHECK: v_cmpsx_gt_f32_e32 vcc, v58, v38 ; encoding: [0x3a,0x4d,0xa8,0x7c]

v_cmpsx_gt_f64_e32 vcc, v[44:45], v[24:25]
// CHECK: v_cmpsx_gt_f64_e32 vcc, v[44:45], v[24:25] ; encoding: [0x2c,0x31,0xe8,0x7c]

v_cmpsx_le_f32_e32 vcc, -4.0, v10
// CHECK: v_cmpsx_le_f32_e32 vcc, -4.0, v10 ; encoding: [0xf7,0x14,0xa6,0x7c]

v_cmpsx_le_f64_e32 vcc, v[34:35], v[14:15]
// CHECK: v_cmpsx_le_f64_e32 vcc, v[34:35], v[14:15] ; encoding: [0x22,0x1d,0xe6,0x7c]

v_cmpsx_lg_f32_e32 vcc, v70, v15
// CHECK: v_cmpsx_lg_f32_e32 vcc, v70, v15 ; encoding: [0x46,0x1f,0xaa,0x7c]

v_cmpsx_lg_f64_e32 vcc, v[45:46], v[88:89]
// CHECK: v_cmpsx_lg_f64_e32 vcc, v[45:46], v[88:89] ; encoding: [0x2d,0xb1,0xea,0x7c]

v_cmpsx_lt_f32_e32 vcc, v47, v42
// CHECK: v_cmpsx_lt_f32_e32 vcc, v47, v42 ; encoding: [0x2f,0x55,0xa2,0x7c]

v_cmpsx_lt_f64_e32 vcc, v[72:73], v[36:37]
// CHECK: v_cmpsx_lt_f64_e32 vcc, v[72:73], v[36:37] ; encoding: [0x48,0x49,0xe2,0x7c]

v_cmpsx_neq_f32_e32 vcc, v95, v0
// CHECK: v_cmpsx_neq_f32_e32 vcc, v95, v0 ; encoding: [0x5f,0x01,0xba,0x7c]

v_cmpsx_neq_f64_e32 vcc, v[44:45], v[160:161]
// CHECK: v_cmpsx_neq_f64_e32 vcc, v[44:45], v[160:161] ; encoding: [0x2c,0x41,0xfb,0x7c]

v_cmpsx_nge_f32_e32 vcc, -0.5, v55
// CHECK: v_cmpsx_nge_f32_e32 vcc, -0.5, v55 ; encoding: [0xf1,0x6e,0xb2,0x7c]

v_cmpsx_nge_f64_e32 vcc, v[40:41], v[35:36]
// CHECK: v_cmpsx_nge_f64_e32 vcc, v[40:41], v[35:36] ; encoding: [0x28,0x47,0xf2,0x7c]

v_cmpsx_ngt_f32_e32 vcc, v27, v48
// CHECK: v_cmpsx_ngt_f32_e32 vcc, v27, v48 ; encoding: [0x1b,0x61,0xb6,0x7c]

v_cmpsx_ngt_f64_e32 vcc, v[56:57], v[14:15]
// CHECK: v_cmpsx_ngt_f64_e32 vcc, v[56:57], v[14:15] ; encoding: [0x38,0x1d,0xf6,0x7c]

v_cmpsx_nle_f32_e32 vcc, s95, v255
// CHECK: v_cmpsx_nle_f32_e32 vcc, s95, v255 ; encoding: [0x5f,0xfe,0xb9,0x7c]

v_cmpsx_nle_f64_e32 vcc, v[66:67], v[87:88]
// CHECK: v_cmpsx_nle_f64_e32 vcc, v[66:67], v[87:88] ; encoding: [0x42,0xaf,0xf8,0x7c]

v_cmpsx_nlg_f32_e32 vcc, v86, v166
// CHECK: v_cmpsx_nlg_f32_e32 vcc, v86, v166 ; encoding: [0x56,0x4d,0xb5,0x7c]

v_cmpsx_nlg_f64_e32 vcc, v[70:71], v[93:94]
// CHECK: v_cmpsx_nlg_f64_e32 vcc, v[70:71], v[93:94] ; encoding: [0x46,0xbb,0xf4,0x7c]

v_cmpsx_nlt_f32_e32 vcc, v6, v81
// CHECK: v_cmpsx_nlt_f32_e32 vcc, v6, v81 ; encoding: [0x06,0xa3,0xbc,0x7c]

v_cmpsx_nlt_f64_e32 vcc, v[32:33], v[18:19]
// CHECK: v_cmpsx_nlt_f64_e32 vcc, v[32:33], v[18:19] ; encoding: [0x20,0x25,0xfc,0x7c]

v_cmpsx_o_f32_e32 vcc, v22, v63
// CHECK: v_cmpsx_o_f32_e32 vcc, v22, v63 ; encoding: [0x16,0x7f,0xae,0x7c]

v_cmpsx_o_f64_e32 vcc, s[92:93], v[41:42]
// CHECK: v_cmpsx_o_f64_e32 vcc, s[92:93], v[41:42] ; encoding: [0x5c,0x52,0xee,0x7c]

v_cmpsx_tru_f32_e32 vcc, v20, v46
// CHECK: v_cmpsx_tru_f32_e32 vcc, v20, v46 ; encoding: [0x14,0x5d,0xbe,0x7c]

v_cmpsx_tru_f64_e32 vcc, 0x4f50, v[12:13]
// CHECK: v_cmpsx_tru_f64_e32 vcc, 0x4f50, v[12:13] ; encoding: [0xff,0x18,0xfe,0x7c,0x50,0x4f,0x00,0x00]

v_cmpsx_u_f32_e32 vcc, v67, v22
// CHECK: v_cmpsx_u_f32_e32 vcc, v67, v22 ; encoding: [0x43,0x2d,0xb0,0x7c]

v_cmpsx_u_f64_e32 vcc, 0x15e0, v[193:194]
// CHECK: v_cmpsx_u_f64_e32 vcc, 0x15e0, v[193:194] ; encoding: [0xff,0x82,0xf1,0x7c,0xe0,0x15,0x00,0x00]

v_cmpx_class_f32_e32 vcc, v15, v52
// CHECK: v_cmpx_class_f32_e32 vcc, v15, v52 ; encoding: [0x0f,0x69,0x30,0x7d]

v_cmpx_class_f64_e32 vcc, v[52:53], v174
// CHECK: v_cmpx_class_f64_e32 vcc, v[52:53], v174 ; encoding: [0x34,0x5d,0x71,0x7d]

v_cmpx_eq_f32_e32 vcc, v25, v102
// CHECK: v_cmpx_eq_f32_e32 vcc, v25, v102 ; encoding: [0x19,0xcd,0x24,0x7c]

v_cmpx_eq_f64_e32 vcc, v[166:167], v[66:67]
// CHECK: v_cmpx_eq_f64_e32 vcc, v[166:167], v[66:67] ; encoding: [0xa6,0x85,0x64,0x7c]

v_cmpx_eq_i32_e32 vcc, v15, v9
// CHECK: v_cmpx_eq_i32_e32 vcc, v15, v9 ; encoding: [0x0f,0x13,0x24,0x7d]

v_cmpx_eq_i64_e32 vcc, ttmp[8:9], v[54:55]
// CHECK: v_cmpx_eq_i64_e32 vcc, ttmp[8:9], v[54:55] ; encoding: [0x78,0x6c,0x64,0x7d]

v_cmpx_eq_u32_e32 vcc, v158, v83
// CHECK: v_cmpx_eq_u32_e32 vcc, v158, v83 ; encoding: [0x9e,0xa7,0xa4,0x7d]

v_cmpx_eq_u64_e32 vcc, v[90:91], v[92:93]
// CHECK: v_cmpx_eq_u64_e32 vcc, v[90:91], v[92:93] ; encoding: [0x5a,0xb9,0xe4,0x7d]

v_cmpx_f_f32_e32 vcc, v46, v83
// CHECK: v_cmpx_f_f32_e32 vcc, v46, v83 ; encoding: [0x2e,0xa7,0x20,0x7c]

v_cmpx_f_f64_e32 vcc, v[202:203], v[123:124]
// CHECK: v_cmpx_f_f64_e32 vcc, v[202:203], v[123:124] ; encoding: [0xca,0xf7,0x60,0x7c]

v_cmpx_f_i32_e32 vcc, v10, v41
// CHECK: v_cmpx_f_i32_e32 vcc, v10, v41 ; encoding: [0x0a,0x53,0x20,0x7d]

v_cmpx_f_i64_e32 vcc, v[28:29], v[18:19]
// CHECK: v_cmpx_f_i64_e32 vcc, v[28:29], v[18:19] ; encoding: [0x1c,0x25,0x60,0x7d]

v_cmpx_f_u32_e32 vcc, v87, v42
// CHECK: v_cmpx_f_u32_e32 vcc, v87, v42 ; encoding: [0x57,0x55,0xa0,0x7d]

v_cmpx_f_u64_e32 vcc, v[34:35], v[90:91]
// CHECK: v_cmpx_f_u64_e32 vcc, v[34:35], v[90:91] ; encoding: [0x22,0xb5,0xe0,0x7d]

v_cmpx_ge_f32_e32 vcc, v89, v61
// CHECK: v_cmpx_ge_f32_e32 vcc, v89, v61 ; encoding: [0x59,0x7b,0x2c,0x7c]

v_cmpx_ge_f64_e32 vcc, v[8:9], v[54:55]
// CHECK: v_cmpx_ge_f64_e32 vcc, v[8:9], v[54:55] ; encoding: [0x08,0x6d,0x6c,0x7c]

v_cmpx_ge_i32_e32 vcc, v254, v54
// CHECK: v_cmpx_ge_i32_e32 vcc, v254, v54 ; encoding: [0xfe,0x6d,0x2c,0x7d]

v_cmpx_ge_i64_e32 vcc, v[52:53], v[14:15]
// CHECK: v_cmpx_ge_i64_e32 vcc, v[52:53], v[14:15] ; encoding: [0x34,0x1d,0x6c,0x7d]

v_cmpx_ge_u32_e32 vcc, v76, v14
// CHECK: v_cmpx_ge_u32_e32 vcc, v76, v14 ; encoding: [0x4c,0x1d,0xac,0x7d]

v_cmpx_ge_u64_e32 vcc, 0x2649, v[54:55]
// CHECK: v_cmpx_ge_u64_e32 vcc, 0x2649, v[54:55] ; encoding: [0xff,0x6c,0xec,0x7d,0x49,0x26,0x00,0x00]

v_cmpx_gt_f32_e32 vcc, v15, v27
// CHECK: v_cmpx_gt_f32_e32 vcc, v15, v27 ; encoding: [0x0f,0x37,0x28,0x7c]

v_cmpx_gt_f64_e32 vcc, s[16:17], v[126:127]
// CHECK: v_cmpx_gt_f64_e32 vcc, s[16:17], v[126:127] ; encoding: [0x10,0xfc,0x68,0x7c]

v_cmpx_gt_i32_e32 vcc, v5, v42
// CHECK: v_cmpx_gt_i32_e32 vcc, v5, v42 ; encoding: [0x05,0x55,0x28,0x7d]

v_cmpx_gt_i64_e32 vcc, 63, v[34:35]
// CHECK: v_cmpx_gt_i64_e32 vcc, 63, v[34:35] ; encoding: [0xbf,0x44,0x68,0x7d]

v_cmpx_gt_u32_e32 vcc, v167, v74
// CHECK: v_cmpx_gt_u32_e32 vcc, v167, v74 ; encoding: [0xa7,0x95,0xa8,0x7d]

v_cmpx_gt_u64_e32 vcc, v[74:75], v[82:83]
// CHECK: v_cmpx_gt_u64_e32 vcc, v[74:75], v[82:83] ; encoding: [0x4a,0xa5,0xe8,0x7d]

v_cmpx_le_f32_e32 vcc, v26, v3
// CHECK: v_cmpx_le_f32_e32 vcc, v26, v3 ; encoding: [0x1a,0x07,0x26,0x7c]

v_cmpx_le_f64_e32 vcc, 0x1a5f, v[52:53]
// CHECK: v_cmpx_le_f64_e32 vcc, 0x1a5f, v[52:53] ; encoding: [0xff,0x68,0x66,0x7c,0x5f,0x1a,0x00,0x00]

v_cmpx_le_i32_e32 vcc, v27, v58
// CHECK: v_cmpx_le_i32_e32 vcc, v27, v58 ; encoding: [0x1b,0x75,0x26,0x7d]

v_cmpx_le_i64_e32 vcc, v[48:49], v[70:71]
// CHECK: v_cmpx_le_i64_e32 vcc, v[48:49], v[70:71] ; encoding: [0x30,0x8d,0x66,0x7d]

v_cmpx_le_u32_e32 vcc, s102, v32
// CHECK: v_cmpx_le_u32_e32 vcc, s102, v32 ; encoding: [0x66,0x40,0xa6,0x7d]

v_cmpx_le_u64_e32 vcc, v[18:19], v[217:218]
// CHECK: v_cmpx_le_u64_e32 vcc, v[18:19], v[217:218] ; encoding: [0x12,0xb3,0xe7,0x7d]

v_cmpx_lg_f32_e32 vcc, v1, v55
// CHECK: v_cmpx_lg_f32_e32 vcc, v1, v55 ; encoding: [0x01,0x6f,0x2a,0x7c]

v_cmpx_lg_f64_e32 vcc, v[90:91], v[240:241]
// CHECK: v_cmpx_lg_f64_e32 vcc, v[90:91], v[240:241] ; encoding: [0x5a,0xe1,0x6b,0x7c]

v_cmpx_lt_f32_e32 vcc, v28, v75
// CHECK: v_cmpx_lt_f32_e32 vcc, v28, v75 ; encoding: [0x1c,0x97,0x22,0x7c]

v_cmpx_lt_f64_e32 vcc, v[34:35], v[24:25]
// CHECK: v_cmpx_lt_f64_e32 vcc, v[34:35], v[24:25] ; encoding: [0x22,0x31,0x62,0x7c]

v_cmpx_lt_i32_e32 vcc, v95, v35
// CHECK: v_cmpx_lt_i32_e32 vcc, v95, v35 ; encoding: [0x5f,0x47,0x22,0x7d]

v_cmpx_lt_i64_e32 vcc, v[94:95], v[56:57]
// CHECK: v_cmpx_lt_i64_e32 vcc, v[94:95], v[56:57] ; encoding: [0x5e,0x71,0x62,0x7d]

v_cmpx_lt_u32_e32 vcc, v17, v36
// CHECK: v_cmpx_lt_u32_e32 vcc, v17, v36 ; encoding: [0x11,0x49,0xa2,0x7d]

v_cmpx_lt_u64_e32 vcc, v[48:49], v[88:89]
// CHECK: v_cmpx_lt_u64_e32 vcc, v[48:49], v[88:89] ; encoding: [0x30,0xb1,0xe2,0x7d]

v_cmpx_ne_i32_e32 vcc, v8, v255
// CHECK: v_cmpx_ne_i32_e32 vcc, v8, v255 ; encoding: [0x08,0xff,0x2b,0x7d]

v_cmpx_ne_i64_e32 vcc, v[42:43], v[16:17]
// CHECK: v_cmpx_ne_i64_e32 vcc, v[42:43], v[16:17] ; encoding: [0x2a,0x21,0x6a,0x7d]

v_cmpx_ne_u32_e32 vcc, v65, v16
// CHECK: v_cmpx_ne_u32_e32 vcc, v65, v16 ; encoding: [0x41,0x21,0xaa,0x7d]

v_cmpx_ne_u64_e32 vcc, v[44:45], v[218:219]
// CHECK: v_cmpx_ne_u64_e32 vcc, v[44:45], v[218:219] ; encoding: [0x2c,0xb5,0xeb,0x7d]

v_cmpx_neq_f32_e32 vcc, v36, v66
// CHECK: v_cmpx_neq_f32_e32 vcc, v36, v66 ; encoding: [0x24,0x85,0x3a,0x7c]

v_cmpx_neq_f64_e32 vcc, v[64:65], v[247:248]
// CHECK: v_cmpx_neq_f64_e32 vcc, v[64:65], v[247:248] ; encoding: [0x40,0xef,0x7b,0x7c]

v_cmpx_nge_f32_e32 vcc, v59, v39
// CHECK: v_cmpx_nge_f32_e32 vcc, v59, v39 ; encoding: [0x3b,0x4f,0x32,0x7c]

v_cmpx_nge_f64_e32 vcc, v[66:67], v[12:13]
// CHECK: v_cmpx_nge_f64_e32 vcc, v[66:67], v[12:13] ; encoding: [0x42,0x19,0x72,0x7c]

v_cmpx_ngt_f32_e32 vcc, v69, v194
// CHECK: v_cmpx_ngt_f32_e32 vcc, v69, v194 ; encoding: [0x45,0x85,0x37,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[26:27], v[60:61]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[26:27], v[60:61] ; encoding: [0x1a,0x79,0x76,0x7c]

v_cmpx_nle_f32_e32 vcc, v234, v109
// CHECK: v_cmpx_nle_f32_e32 vcc, v234, v109 ; encoding: [0xea,0xdb,0x38,0x7c]

v_cmpx_nle_f64_e32 vcc, v[74:75], v[28:29]
// CHECK: v_cmpx_nle_f64_e32 vcc, v[74:75], v[28:29] ; encoding: [0x4a,0x39,0x78,0x7c]

v_cmpx_nlg_f32_e32 vcc, ttmp0, v31
// CHECK: v_cmpx_nlg_f32_e32 vcc, ttmp0, v31 ; encoding: [0x70,0x3e,0x34,0x7c]

v_cmpx_nlg_f64_e32 vcc, v[70:71], v[40:41]
// CHECK: v_cmpx_nlg_f64_e32 vcc, v[70:71], v[40:41] ; encoding: [0x46,0x51,0x74,0x7c]

v_cmpx_nlt_f32_e32 vcc, s16, v255
// CHECK: v_cmpx_nlt_f32_e32 vcc, s16, v255 ; encoding: [0x10,0xfe,0x3d,0x7c]

v_cmpx_nlt_f64_e32 vcc, v[68:69], v[14:15]
// CHECK: v_cmpx_nlt_f64_e32 vcc, v[68:69], v[14:15] ; encoding: [0x44,0x1d,0x7c,0x7c]

v_cmpx_o_f32_e32 vcc, v87, v42
// CHECK: v_cmpx_o_f32_e32 vcc, v87, v42 ; encoding: [0x57,0x55,0x2e,0x7c]

v_cmpx_o_f64_e32 vcc, v[68:69], v[50:51]
// CHECK: v_cmpx_o_f64_e32 vcc, v[68:69], v[50:51] ; encoding: [0x44,0x65,0x6e,0x7c]

v_cmpx_t_i32_e32 vcc, v61, v26
// CHECK: v_cmpx_t_i32_e32 vcc, v61, v26 ; encoding: [0x3d,0x35,0x2e,0x7d]

v_cmpx_t_i64_e32 vcc, v[74:75], v[14:15]
// CHECK: v_cmpx_t_i64_e32 vcc, v[74:75], v[14:15] ; encoding: [0x4a,0x1d,0x6e,0x7d]

v_cmpx_t_u32_e32 vcc, s68, v81
// CHECK: v_cmpx_t_u32_e32 vcc, s68, v81 ; encoding: [0x44,0xa2,0xae,0x7d]

v_cmpx_t_u64_e32 vcc, vcc, v[62:63]
// CHECK: v_cmpx_t_u64_e32 vcc, vcc, v[62:63] ; encoding: [0x6a,0x7c,0xee,0x7d]

v_cmpx_tru_f32_e32 vcc, v62, v25
// CHECK: v_cmpx_tru_f32_e32 vcc, v62, v25 ; encoding: [0x3e,0x33,0x3e,0x7c]

v_cmpx_tru_f64_e32 vcc, v[16:17], v[84:85]
// CHECK: v_cmpx_tru_f64_e32 vcc, v[16:17], v[84:85] ; encoding: [0x10,0xa9,0x7e,0x7c]

v_cmpx_u_f32_e32 vcc, v162, v76
// CHECK: v_cmpx_u_f32_e32 vcc, v162, v76 ; encoding: [0xa2,0x99,0x30,0x7c]

v_cmpx_u_f64_e32 vcc, v[70:71], v[50:51]
// CHECK: v_cmpx_u_f64_e32 vcc, v[70:71], v[50:51] ; encoding: [0x46,0x65,0x70,0x7c]
