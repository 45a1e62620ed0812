// VOPC forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | %extract-encodings | %{mc} -mcpu=gfx810 -disassemble | FileCheck %s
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

v_cmp_class_f16_e32 vcc, v26, v255
// CHECK: v_cmp_class_f16_e32 vcc, v26, v255 ; encoding: [0x1a,0xff,0x29,0x7c]

v_cmp_class_f32_e32 vcc, v87, v50
// CHECK: v_cmp_class_f32_e32 vcc, v87, v50 ; encoding: [0x57,0x65,0x20,0x7c]

v_cmp_class_f64_e32 vcc, 0x3db9, v89
// CHECK: v_cmp_class_f64_e32 vcc, 0x3db9, v89 ; encoding: [0xff,0xb2,0x24,0x7c,0xb9,0x3d,0x00,0x00]

v_cmp_eq_f16_e32 vcc, v78, v73
// CHECK: v_cmp_eq_f16_e32 vcc, v78, v73 ; encoding: [0x4e,0x93,0x44,0x7c]

v_cmp_eq_f32_e32 vcc, -4.0, v25
// CHECK: v_cmp_eq_f32_e32 vcc, -4.0, v25 ; encoding: [0xf7,0x32,0x84,0x7c]

v_cmp_eq_i16_e32 vcc, v54, v67
// CHECK: v_cmp_eq_i16_e32 vcc, v54, v67 ; encoding: [0x36,0x87,0x44,0x7d]

v_cmp_eq_i32_e32 vcc, v58, v194
// CHECK: v_cmp_eq_i32_e32 vcc, v58, v194 ; encoding: [0x3a,0x85,0x85,0x7d]

v_cmp_eq_i64_e32 vcc, s[96:97], v[164:165]
// CHECK: v_cmp_eq_i64_e32 vcc, s[96:97], v[164:165] ; encoding: [0x60,0x48,0xc5,0x7d]

v_cmp_eq_u16_e32 vcc, v95, v65
// CHECK: v_cmp_eq_u16_e32 vcc, v95, v65 ; encoding: [0x5f,0x83,0x54,0x7d]

v_cmp_eq_u32_e32 vcc, s59, v144
// CHECK: v_cmp_eq_u32_e32 vcc, s59, v144 ; encoding: [0x3b,0x20,0x95,0x7d]

v_cmp_eq_u64_e32 vcc, v[46:47], v[74:75]
// CHECK: v_cmp_eq_u64_e32 vcc, v[46:47], v[74:75] ; encoding: [0x2e,0x95,0xd4,0x7d]

v_cmp_f_f16_e32 vcc, 6, v38
// CHECK: v_cmp_f_f16_e32 vcc, 6, v38 ; encoding: [0x86,0x4c,0x40,0x7c]

v_cmp_f_f32_e32 vcc, v34, v107
// CHECK: v_cmp_f_f32_e32 vcc, v34, v107 ; encoding: [0x22,0xd7,0x80,0x7c]

v_cmp_f_f64_e32 vcc, v[92:93], v[78:79]
// CHECK: v_cmp_f_f64_e32 vcc, v[92:93], v[78:79] ; encoding: [0x5c,0x9d,0xc0,0x7c]

v_cmp_f_i16_e32 vcc, v40, v46
// CHECK: v_cmp_f_i16_e32 vcc, v40, v46 ; encoding: [0x28,0x5d,0x40,0x7d]

v_cmp_f_i32_e32 vcc, -13, v61
// CHECK: v_cmp_f_i32_e32 vcc, -13, v61 ; encoding: [0xcd,0x7a,0x80,0x7d]

v_cmp_f_i64_e32 vcc, v[58:59], v[136:137]
// CHECK: v_cmp_f_i64_e32 vcc, v[58:59], v[136:137] ; encoding: [0x3a,0x11,0xc1,0x7d]

v_cmp_f_u16_e32 vcc, vcc_lo, v255
// CHECK: v_cmp_f_u16_e32 vcc, vcc_lo, v255 ; encoding: [0x6a,0xfe,0x51,0x7d]

v_cmp_f_u32_e32 vcc, 0.5, v64
// CHECK: v_cmp_f_u32_e32 vcc, 0.5, v64 ; encoding: [0xf0,0x80,0x90,0x7d]

v_cmp_f_u64_e32 vcc, v[2:3], v[6:7]
// CHECK: v_cmp_f_u64_e32 vcc, v[2:3], v[6:7] ; encoding: [0x02,0x0d,0xd0,0x7d]

v_cmp_ge_f16_e32 vcc, 0x60f8, v184
// CHECK: v_cmp_ge_f16_e32 vcc, 0x60f8, v184 ; encoding: [0xff,0x70,0x4d,0x7c,0xf8,0x60,0x00,0x00]

v_cmp_ge_f32_e32 vcc, v63, v255
// CHECK: v_cmp_ge_f32_e32 vcc, v63, v255 ; encoding: [0x3f,0xff,0x8d,0x7c]

v_cmp_ge_f64_e32 vcc, v[38:39], v[56:57]
// CHECK: v_cmp_ge_f64_e32 vcc, v[38:39], v[56:57] ; encoding: [0x26,0x71,0xcc,0x7c]

v_cmp_ge_i16_e32 vcc, v19, v16
// CHECK: v_cmp_ge_i16_e32 vcc, v19, v16 ; encoding: [0x13,0x21,0x4c,0x7d]

v_cmp_ge_i32_e32 vcc, 3, v21
// CHECK: v_cmp_ge_i32_e32 vcc, 3, v21 ; encoding: [0x83,0x2a,0x8c,0x7d]

v_cmp_ge_i64_e32 vcc, v[70:71], v[26:27]
// CHECK: v_cmp_ge_i64_e32 vcc, v[70:71], v[26:27] ; encoding: [0x46,0x35,0xcc,0x7d]

v_cmp_ge_u16_e32 vcc, v70, v66
// CHECK: v_cmp_ge_u16_e32 vcc, v70, v66 ; encoding: [0x46,0x85,0x5c,0x7d]

v_cmp_ge_u32_e32 vcc, 12, v62
// CHECK: v_cmp_ge_u32_e32 vcc, 12, v62 ; encoding: [0x8c,0x7c,0x9c,0x7d]

v_cmp_ge_u64_e32 vcc, v[60:61], v[60:61]
// CHECK: v_cmp_ge_u64_e32 vcc, v[60:61], v[60:61] ; encoding: [0x3c,0x79,0xdc,0x7d]

v_cmp_gt_f16_e32 vcc, v13, v30
// CHECK: v_cmp_gt_f16_e32 vcc, v13, v30 ; encoding: [0x0d,0x3d,0x48,0x7c]

v_cmp_gt_f32_e32 vcc, v64, v45
// CHECK: v_cmp_gt_f32_e32 vcc, v64, v45 ; encoding: [0x40,0x5b,0x88,0x7c]

v_cmp_gt_f64_e32 vcc, v[72:73], v[2:3]
// CHECK: v_cmp_gt_f64_e32 vcc, v[72:73], v[2:3] ; encoding: [0x48,0x05,0xc8,0x7c]

v_cmp_gt_i16_e32 vcc, v93, v48
// CHECK: v_cmp_gt_i16_e32 vcc, v93, v48 ; encoding: [0x5d,0x61,0x48,0x7d]

v_cmp_gt_i32_e32 vcc, v61, v51
// CHECK: v_cmp_gt_i32_e32 vcc, v61, v51 ; encoding: [0x3d,0x67,0x88,0x7d]

v_cmp_gt_u16_e32 vcc, exec_lo, v58
// CHECK: v_cmp_gt_u16_e32 vcc, exec_lo, v58 ; encoding: [0x7e,0x74,0x58,0x7d]

v_cmp_gt_u32_e32 vcc, v15, v63
// CHECK: v_cmp_gt_u32_e32 vcc, v15, v63 ; encoding: [0x0f,0x7f,0x98,0x7d]

v_cmp_gt_u64_e32 vcc, v[10:11], v[70:71]
// CHECK: v_cmp_gt_u64_e32 vcc, v[10:11], v[70:71] ; encoding: [0x0a,0x8d,0xd8,0x7d]

v_cmp_le_f16_e32 vcc, 2.0, v118
// CHECK: v_cmp_le_f16_e32 vcc, 2.0, v118 ; encoding: [0xf4,0xec,0x46,0x7c]

v_cmp_le_f32_e32 vcc, v7, v41
// CHECK: v_cmp_le_f32_e32 vcc, v7, v41 ; encoding: [0x07,0x53,0x86,0x7c]

v_cmp_le_f64_e32 vcc, v[60:61], v[26:27]
// CHECK: v_cmp_le_f64_e32 vcc, v[60:61], v[26:27] ; encoding: [0x3c,0x35,0xc6,0x7c]

v_cmp_le_i16_e32 vcc, 0x56fe, v68
// CHECK: v_cmp_le_i16_e32 vcc, 0x56fe, v68 ; encoding: [0xff,0x88,0x46,0x7d,0xfe,0x56,0x00,0x00]

v_cmp_le_i32_e32 vcc, v66, v93
// CHECK: v_cmp_le_i32_e32 vcc, v66, v93 ; encoding: [0x42,0xbb,0x86,0x7d]

v_cmp_le_i64_e32 vcc, v[20:21], v[64:65]
// CHECK: v_cmp_le_i64_e32 vcc, v[20:21], v[64:65] ; encoding: [0x14,0x81,0xc6,0x7d]

v_cmp_le_u16_e32 vcc, v44, v203
// CHECK: v_cmp_le_u16_e32 vcc, v44, v203 ; encoding: [0x2c,0x97,0x57,0x7d]

v_cmp_le_u32_e32 vcc, v62, v19
// CHECK: v_cmp_le_u32_e32 vcc, v62, v19 ; encoding: [0x3e,0x27,0x96,0x7d]

v_cmp_le_u64_e32 vcc, v[42:43], v[60:61]
// CHECK: v_cmp_le_u64_e32 vcc, v[42:43], v[60:61] ; encoding: [0x2a,0x79,0xd6,0x7d]

v_cmp_lg_f16_e32 vcc, v43, v158
// CHECK: v_cmp_lg_f16_e32 vcc, v43, v158 ; encoding: [0x2b,0x3d,0x4b,0x7c]

v_cmp_lg_f32_e32 vcc, v92, v31
// CHECK: v_cmp_lg_f32_e32 vcc, v92, v31 ; encoding: [0x5c,0x3f,0x8a,0x7c]

v_cmp_lg_f64_e32 vcc, 0x58fa, v[100:101]
// CHECK: v_cmp_lg_f64_e32 vcc, 0x58fa, v[100:101] ; encoding: [0xff,0xc8,0xca,0x7c,0xfa,0x58,0x00,0x00]

v_cmp_lt_f16_e32 vcc, 5, v16
// CHECK: v_cmp_lt_f16_e32 vcc, 5, v16 ; encoding: [0x85,0x20,0x42,0x7c]

v_cmp_lt_f32_e32 vcc, v16, v70
// CHECK: v_cmp_lt_f32_e32 vcc, v16, v70 ; encoding: [0x10,0x8d,0x82,0x7c]

v_cmp_lt_f64_e32 vcc, v[38:39], v[4:5]
// CHECK: v_cmp_lt_f64_e32 vcc, v[38:39], v[4:5] ; encoding: [0x26,0x09,0xc2,0x7c]

v_cmp_lt_i16_e32 vcc, s74, v4
// CHECK: v_cmp_lt_i16_e32 vcc, s74, v4 ; encoding: [0x4a,0x08,0x42,0x7d]

v_cmp_lt_i32_e32 vcc, v42, v148
// CHECK: v_cmp_lt_i32_e32 vcc, v42, v148 ; encoding: [0x2a,0x29,0x83,0x7d]

v_cmp_lt_i64_e32 vcc, 0x6d95, v[62:63]
// CHECK: v_cmp_lt_i64_e32 vcc, 0x6d95, v[62:63] ; encoding: [0xff,0x7c,0xc2,0x7d,0x95,0x6d,0x00,0x00]

v_cmp_lt_u16_e32 vcc, v5, v23
// CHECK: v_cmp_lt_u16_e32 vcc, v5, v23 ; encoding: [0x05,0x2f,0x52,0x7d]

v_cmp_lt_u32_e32 vcc, v40, v91
// CHECK: v_cmp_lt_u32_e32 vcc, v40, v91 ; encoding: [0x28,0xb7,0x92,0x7d]

v_cmp_lt_u64_e32 vcc, v[90:91], v[18:19]
// CHECK: v_cmp_lt_u64_e32 vcc, v[90:91], v[18:19] ; encoding: [0x5a,0x25,0xd2,0x7d]

v_cmp_ne_i16_e32 vcc, v59, v18
// CHECK: v_cmp_ne_i16_e32 vcc, v59, v18 ; encoding: [0x3b,0x25,0x4a,0x7d]

v_cmp_ne_i32_e32 vcc, v86, v43
// CHECK: v_cmp_ne_i32_e32 vcc, v86, v43 ; encoding: [0x56,0x57,0x8a,0x7d]

v_cmp_ne_i64_e32 vcc, v[90:91], v[66:67]
// CHECK: v_cmp_ne_i64_e32 vcc, v[90:91], v[66:67] ; encoding: [0x5a,0x85,0xca,0x7d]

v_cmp_ne_u16_e32 vcc, v61, v57
// CHECK: v_cmp_ne_u16_e32 vcc, v61, v57 ; encoding: [0x3d,0x73,0x5a,0x7d]

v_cmp_ne_u32_e32 vcc, v56, v63
// CHECK: v_cmp_ne_u32_e32 vcc, v56, v63 ; encoding: [0x38,0x7f,0x9a,0x7d]

v_cmp_ne_u64_e32 vcc, v[14:15], v[8:9]
// CHECK: v_cmp_ne_u64_e32 vcc, v[14:15], v[8:9] ; encoding: [0x0e,0x11,0xda,0x7d]

v_cmp_neq_f16_e32 vcc, v94, v86
// CHECK: v_cmp_neq_f16_e32 vcc, v94, v86 ; encoding: [0x5e,0xad,0x5a,0x7c]

v_cmp_neq_f64_e32 vcc, s[68:69], v[4:5]
// CHECK: v_cmp_neq_f64_e32 vcc, s[68:69], v[4:5] ; encoding: [0x44,0x08,0xda,0x7c]

v_cmp_nge_f16_e32 vcc, v49, v57
// CHECK: v_cmp_nge_f16_e32 vcc, v49, v57 ; encoding: [0x31,0x73,0x52,0x7c]

v_cmp_nge_f32_e32 vcc, v89, v66
// CHECK: v_cmp_nge_f32_e32 vcc, v89, v66 ; encoding: [0x59,0x85,0x92,0x7c]

v_cmp_nge_f64_e32 vcc, v[94:95], v[26:27]
// CHECK: v_cmp_nge_f64_e32 vcc, v[94:95], v[26:27] ; encoding: [0x5e,0x35,0xd2,0x7c]

v_cmp_ngt_f16_e32 vcc, v79, v55
// CHECK: v_cmp_ngt_f16_e32 vcc, v79, v55 ; encoding: [0x4f,0x6f,0x56,0x7c]

v_cmp_ngt_f32_e32 vcc, s51, v52
// CHECK: v_cmp_ngt_f32_e32 vcc, s51, v52 ; encoding: [0x33,0x68,0x96,0x7c]

v_cmp_ngt_f64_e32 vcc, 0x56c1, v[28:29]
// CHECK: v_cmp_ngt_f64_e32 vcc, 0x56c1, v[28:29] ; encoding: [0xff,0x38,0xd6,0x7c,0xc1,0x56,0x00,0x00]

v_cmp_nle_f16_e32 vcc, v84, v69
// CHECK: v_cmp_nle_f16_e32 vcc, v84, v69 ; encoding: [0x54,0x8b,0x58,0x7c]

v_cmp_nle_f32_e32 vcc, v24, v65
// CHECK: v_cmp_nle_f32_e32 vcc, v24, v65 ; encoding: [0x18,0x83,0x98,0x7c]

v_cmp_nle_f64_e32 vcc, 0x1a61, v[188:189]
// CHECK: v_cmp_nle_f64_e32 vcc, 0x1a61, v[188:189] ; encoding: [0xff,0x78,0xd9,0x7c,0x61,0x1a,0x00,0x00]

v_cmp_nlg_f16_e32 vcc, v4, v59
// CHECK: v_cmp_nlg_f16_e32 vcc, v4, v59 ; encoding: [0x04,0x77,0x54,0x7c]

v_cmp_nlg_f32_e32 vcc, v52, v105
// CHECK: v_cmp_nlg_f32_e32 vcc, v52, v105 ; encoding: [0x34,0xd3,0x94,0x7c]

v_cmp_nlg_f64_e32 vcc, v[10:11], v[80:81]
// CHECK: v_cmp_nlg_f64_e32 vcc, v[10:11], v[80:81] ; encoding: [0x0a,0xa1,0xd4,0x7c]

v_cmp_nlt_f16_e32 vcc, v6, v35
// CHECK: v_cmp_nlt_f16_e32 vcc, v6, v35 ; encoding: [0x06,0x47,0x5c,0x7c]

v_cmp_nlt_f32_e32 vcc, flat_scratch_hi, v15
// CHECK: v_cmp_nlt_f32_e32 vcc, flat_scratch_hi, v15 ; encoding: [0x67,0x1e,0x9c,0x7c]

v_cmp_nlt_f64_e32 vcc, v[86:87], v[22:23]
// CHECK: v_cmp_nlt_f64_e32 vcc, v[86:87], v[22:23] ; encoding: [0x56,0x2d,0xdc,0x7c]

v_cmp_o_f16_e32 vcc, v16, v109
// CHECK: v_cmp_o_f16_e32 vcc, v16, v109 ; encoding: [0x10,0xdb,0x4e,0x7c]

v_cmp_o_f32_e32 vcc, 0x38d2, v34
// CHECK: v_cmp_o_f32_e32 vcc, 0x38d2, v34 ; encoding: [0xff,0x44,0x8e,0x7c,0xd2,0x38,0x00,0x00]

v_cmp_o_f64_e32 vcc, v[52:53], v[48:49]
// CHECK: v_cmp_o_f64_e32 vcc, v[52:53], v[48:49] ; encoding: [0x34,0x61,0xce,0x7c]

v_cmp_t_i16_e32 vcc, v35, v84
// CHECK: v_cmp_t_i16_e32 vcc, v35, v84 ; encoding: [0x23,0xa9,0x4e,0x7d]

v_cmp_t_i32_e32 vcc, v63, v84
// CHECK: v_cmp_t_i32_e32 vcc, v63, v84 ; encoding: [0x3f,0xa9,0x8e,0x7d]

v_cmp_t_i64_e32 vcc, v[4:5], v[60:61]
// CHECK: v_cmp_t_i64_e32 vcc, v[4:5], v[60:61] ; encoding: [0x04,0x79,0xce,0x7d]

v_cmp_t_u16_e32 vcc, v43, v242
// CHECK: v_cmp_t_u16_e32 vcc, v43, v242 ; encoding: [0x2b,0xe5,0x5f,0x7d]

v_cmp_t_u32_e32 vcc, v247, v74
// CHECK: v_cmp_t_u32_e32 vcc, v247, v74 ; encoding: [0xf7,0x95,0x9e,0x7d]

v_cmp_t_u64_e32 vcc, v[32:33], v[130:131]
// CHECK: v_cmp_t_u64_e32 vcc, v[32:33], v[130:131] ; encoding: [0x20,0x05,0xdf,0x7d]

v_cmp_tru_f16_e32 vcc, v79, v125
// CHECK: v_cmp_tru_f16_e32 vcc, v79, v125 ; encoding: [0x4f,0xfb,0x5e,0x7c]

v_cmp_tru_f32_e32 vcc, s61, v69
// CHECK: v_cmp_tru_f32_e32 vcc, s61, v69 ; encoding: [0x3d,0x8a,0x9e,0x7c]

v_cmp_u_f16_e32 vcc, 0x3401, v38
// CHECK: v_cmp_u_f16_e32 vcc, 0x3401, v38 ; encoding: [0xff,0x4c,0x50,0x7c,0x01,0x34,0x00,0x00]

v_cmp_u_f32_e32 vcc, v84, v7
// CHECK: v_cmp_u_f32_e32 vcc, v84, v7 ; encoding: [0x54,0x0f,0x90,0x7c]

v_cmpx_class_f16_e32 vcc, 4, v89
// CHECK: v_cmpx_class_f16_e32 vcc, 4, v89 ; encoding: [0x84,0xb2,0x2a,0x7c]

v_cmpx_class_f32_e32 vcc, v15, v52
// CHECK: v_cmpx_class_f32_e32 vcc, v15, v52 ; encoding: [0x0f,0x69,0x22,0x7c]

v_cmpx_class_f64_e32 vcc, v[52:53], v174
// CHECK: v_cmpx_class_f64_e32 vcc, v[52:53], v174 ; encoding: [0x34,0x5d,0x27,0x7c]

v_cmpx_eq_f16_e32 vcc, 0.5, v65
// CHECK: v_cmpx_eq_f16_e32 vcc, 0.5, v65 ; encoding: [0xf0,0x82,0x64,0x7c]

v_cmpx_eq_f32_e32 vcc, v25, v102
// CHECK: v_cmpx_eq_f32_e32 vcc, v25, v102 ; encoding: [0x19,0xcd,0xa4,0x7c]

v_cmpx_eq_f64_e32 vcc, v[166:167], v[66:67]
// CHECK: v_cmpx_eq_f64_e32 vcc, v[166:167], v[66:67] ; encoding: [0xa6,0x85,0xe4,0x7c]

v_cmpx_eq_i32_e32 vcc, v15, v9
// CHECK: v_cmpx_eq_i32_e32 vcc, v15, v9 ; encoding: [0x0f,0x13,0xa4,0x7d]

v_cmpx_eq_u16_e32 vcc, v84, v3
// CHECK: v_cmpx_eq_u16_e32 vcc, v84, v3 ; encoding: [0x54,0x07,0x74,0x7d]

v_cmpx_eq_u32_e32 vcc, v158, v83
// CHECK: v_cmpx_eq_u32_e32 vcc, v158, v83 ; encoding: [0x9e,0xa7,0xb4,0x7d]

v_cmpx_eq_u64_e32 vcc, v[90:91], v[92:93]
// CHECK: v_cmpx_eq_u64_e32 vcc, v[90:91], v[92:93] ; encoding: [0x5a,0xb9,0xf4,0x7d]

v_cmpx_f_f16_e32 vcc, v221, v8
// CHECK: v_cmpx_f_f16_e32 vcc, v221, v8 ; encoding: [0xdd,0x11,0x60,0x7c]

v_cmpx_f_f32_e32 vcc, v46, v83
// CHECK: v_cmpx_f_f32_e32 vcc, v46, v83 ; encoding: [0x2e,0xa7,0xa0,0x7c]

v_cmpx_f_i16_e32 vcc, v78, v45
// CHECK: v_cmpx_f_i16_e32 vcc, v78, v45 ; encoding: [0x4e,0x5b,0x60,0x7d]

v_cmpx_f_i32_e32 vcc, v10, v41
// CHECK: v_cmpx_f_i32_e32 vcc, v10, v41 ; encoding: [0x0a,0x53,0xa0,0x7d]

v_cmpx_f_i64_e32 vcc, v[28:29], v[18:19]
// CHECK: v_cmpx_f_i64_e32 vcc, v[28:29], v[18:19] ; encoding: [0x1c,0x25,0xe0,0x7d]

v_cmpx_f_u16_e32 vcc, v24, v93
// CHECK: v_cmpx_f_u16_e32 vcc, v24, v93 ; encoding: [0x18,0xbb,0x70,0x7d]

v_cmpx_f_u32_e32 vcc, v87, v42
// CHECK: v_cmpx_f_u32_e32 vcc, v87, v42 ; encoding: [0x57,0x55,0xb0,0x7d]

v_cmpx_f_u64_e32 vcc, v[34:35], v[90:91]
// CHECK: v_cmpx_f_u64_e32 vcc, v[34:35], v[90:91] ; encoding: [0x22,0xb5,0xf0,0x7d]

v_cmpx_ge_f16_e32 vcc, v27, v156
// CHECK: v_cmpx_ge_f16_e32 vcc, v27, v156 ; encoding: [0x1b,0x39,0x6d,0x7c]

v_cmpx_ge_f32_e32 vcc, v89, v61
// CHECK: v_cmpx_ge_f32_e32 vcc, v89, v61 ; encoding: [0x59,0x7b,0xac,0x7c]

v_cmpx_ge_f64_e32 vcc, v[8:9], v[54:55]
// CHECK: v_cmpx_ge_f64_e32 vcc, v[8:9], v[54:55] ; encoding: [0x08,0x6d,0xec,0x7c]

v_cmpx_ge_i16_e32 vcc, v63, v64
// CHECK: v_cmpx_ge_i16_e32 vcc, v63, v64 ; encoding: [0x3f,0x81,0x6c,0x7d]

v_cmpx_ge_i32_e32 vcc, v254, v54
// CHECK: v_cmpx_ge_i32_e32 vcc, v254, v54 ; encoding: [0xfe,0x6d,0xac,0x7d]

v_cmpx_ge_i64_e32 vcc, v[52:53], v[14:15]
// CHECK: v_cmpx_ge_i64_e32 vcc, v[52:53], v[14:15] ; encoding: [0x34,0x1d,0xec,0x7d]

v_cmpx_ge_u16_e32 vcc, v23, v241
// CHECK: v_cmpx_ge_u16_e32 vcc, v23, v241 ; encoding: [0x17,0xe3,0x7d,0x7d]

v_cmpx_ge_u32_e32 vcc, v76, v14
// CHECK: v_cmpx_ge_u32_e32 vcc, v76, v14 ; encoding: [0x4c,0x1d,0xbc,0x7d]

v_cmpx_ge_u64_e32 vcc, 0x2649, v[54:55]
// CHECK: v_cmpx_ge_u64_e32 vcc, 0x2649, v[54:55] ; encoding: [0xff,0x6c,0xfc,0x7d,0x49,0x26,0x00,0x00]

v_cmpx_gt_f16_e32 vcc, s98, v34
// CHECK: v_cmpx_gt_f16_e32 vcc, s98, v34 ; encoding: [0x62,0x44,0x68,0x7c]

v_cmpx_gt_f32_e32 vcc, v15, v27
// CHECK: v_cmpx_gt_f32_e32 vcc, v15, v27 ; encoding: [0x0f,0x37,0xa8,0x7c]

v_cmpx_gt_f64_e32 vcc, s[16:17], v[126:127]
// CHECK: v_cmpx_gt_f64_e32 vcc, s[16:17], v[126:127] ; encoding: [0x10,0xfc,0xe8,0x7c]

v_cmpx_gt_i16_e32 vcc, v50, v9
// CHECK: v_cmpx_gt_i16_e32 vcc, v50, v9 ; encoding: [0x32,0x13,0x68,0x7d]

v_cmpx_gt_i32_e32 vcc, v5, v42
// CHECK: v_cmpx_gt_i32_e32 vcc, v5, v42 ; encoding: [0x05,0x55,0xa8,0x7d]

v_cmpx_gt_i64_e32 vcc, 63, v[34:35]
// CHECK: v_cmpx_gt_i64_e32 vcc, 63, v[34:35] ; encoding: [0xbf,0x44,0xe8,0x7d]

v_cmpx_gt_u16_e32 vcc, 0x65a1, v58
// CHECK: v_cmpx_gt_u16_e32 vcc, 0x65a1, v58 ; encoding: [0xff,0x74,0x78,0x7d,0xa1,0x65,0x00,0x00]

v_cmpx_gt_u32_e32 vcc, v167, v74
// CHECK: v_cmpx_gt_u32_e32 vcc, v167, v74 ; encoding: [0xa7,0x95,0xb8,0x7d]

v_cmpx_gt_u64_e32 vcc, v[74:75], v[82:83]
// CHECK: v_cmpx_gt_u64_e32 vcc, v[74:75], v[82:83] ; encoding: [0x4a,0xa5,0xf8,0x7d]

v_cmpx_le_f16_e32 vcc, v81, v60
// CHECK: v_cmpx_le_f16_e32 vcc, v81, v60 ; encoding: [0x51,0x79,0x66,0x7c]

v_cmpx_le_f32_e32 vcc, v26, v3
// CHECK: v_cmpx_le_f32_e32 vcc, v26, v3 ; encoding: [0x1a,0x07,0xa6,0x7c]

v_cmpx_le_f64_e32 vcc, 0x1a5f, v[52:53]
// CHECK: v_cmpx_le_f64_e32 vcc, 0x1a5f, v[52:53] ; encoding: [0xff,0x68,0xe6,0x7c,0x5f,0x1a,0x00,0x00]

v_cmpx_le_i16_e32 vcc, v2, v16
// CHECK: v_cmpx_le_i16_e32 vcc, v2, v16 ; encoding: [0x02,0x21,0x66,0x7d]

v_cmpx_le_i32_e32 vcc, v27, v58
// CHECK: v_cmpx_le_i32_e32 vcc, v27, v58 ; encoding: [0x1b,0x75,0xa6,0x7d]

v_cmpx_le_i64_e32 vcc, v[48:49], v[70:71]
// CHECK: v_cmpx_le_i64_e32 vcc, v[48:49], v[70:71] ; encoding: [0x30,0x8d,0xe6,0x7d]

v_cmpx_le_u32_e32 vcc, flat_scratch_lo, v32
// CHECK: v_cmpx_le_u32_e32 vcc, flat_scratch_lo, v32 ; encoding: [0x66,0x40,0xb6,0x7d]

v_cmpx_lg_f16_e32 vcc, v84, v255
// CHECK: v_cmpx_lg_f16_e32 vcc, v84, v255 ; encoding: [0x54,0xff,0x6b,0x7c]

v_cmpx_lg_f32_e32 vcc, v1, v55
// CHECK: v_cmpx_lg_f32_e32 vcc, v1, v55 ; encoding: [0x01,0x6f,0xaa,0x7c]

v_cmpx_lg_f64_e32 vcc, v[90:91], v[240:241]
// CHECK: v_cmpx_lg_f64_e32 vcc, v[90:91], v[240:241] ; encoding: [0x5a,0xe1,0xeb,0x7c]

v_cmpx_lt_f16_e32 vcc, s0, v80
// CHECK: v_cmpx_lt_f16_e32 vcc, s0, v80 ; encoding: [0x00,0xa0,0x62,0x7c]

v_cmpx_lt_f32_e32 vcc, v28, v75
// CHECK: v_cmpx_lt_f32_e32 vcc, v28, v75 ; encoding: [0x1c,0x97,0xa2,0x7c]

v_cmpx_lt_f64_e32 vcc, v[34:35], v[24:25]
// CHECK: v_cmpx_lt_f64_e32 vcc, v[34:35], v[24:25] ; encoding: [0x22,0x31,0xe2,0x7c]

v_cmpx_lt_i16_e32 vcc, v41, v3
// CHECK: v_cmpx_lt_i16_e32 vcc, v41, v3 ; encoding: [0x29,0x07,0x62,0x7d]

v_cmpx_lt_i32_e32 vcc, v95, v35
// CHECK: v_cmpx_lt_i32_e32 vcc, v95, v35 ; encoding: [0x5f,0x47,0xa2,0x7d]

v_cmpx_lt_i64_e32 vcc, v[94:95], v[56:57]
// CHECK: v_cmpx_lt_i64_e32 vcc, v[94:95], v[56:57] ; encoding: [0x5e,0x71,0xe2,0x7d]

v_cmpx_lt_u16_e32 vcc, v63, v75
// CHECK: v_cmpx_lt_u16_e32 vcc, v63, v75 ; encoding: [0x3f,0x97,0x72,0x7d]

v_cmpx_lt_u32_e32 vcc, v17, v36
// CHECK: v_cmpx_lt_u32_e32 vcc, v17, v36 ; encoding: [0x11,0x49,0xb2,0x7d]

v_cmpx_lt_u64_e32 vcc, v[48:49], v[88:89]
// CHECK: v_cmpx_lt_u64_e32 vcc, v[48:49], v[88:89] ; encoding: [0x30,0xb1,0xf2,0x7d]

v_cmpx_ne_i32_e32 vcc, v8, v255
// CHECK: v_cmpx_ne_i32_e32 vcc, v8, v255 ; encoding: [0x08,0xff,0xab,0x7d]

v_cmpx_ne_i64_e32 vcc, v[42:43], v[16:17]
// CHECK: v_cmpx_ne_i64_e32 vcc, v[42:43], v[16:17] ; encoding: [0x2a,0x21,0xea,0x7d]

v_cmpx_ne_u16_e32 vcc, s64, v255
// CHECK: v_cmpx_ne_u16_e32 vcc, s64, v255 ; encoding: [0x40,0xfe,0x7b,0x7d]

v_cmpx_ne_u32_e32 vcc, v65, v16
// CHECK: v_cmpx_ne_u32_e32 vcc, v65, v16 ; encoding: [0x41,0x21,0xba,0x7d]

v_cmpx_ne_u64_e32 vcc, v[44:45], v[218:219]
// CHECK: v_cmpx_ne_u64_e32 vcc, v[44:45], v[218:219] ; encoding: [0x2c,0xb5,0xfb,0x7d]

v_cmpx_neq_f32_e32 vcc, v36, v66
// CHECK: v_cmpx_neq_f32_e32 vcc, v36, v66 ; encoding: [0x24,0x85,0xba,0x7c]

v_cmpx_nge_f16_e32 vcc, 0x2043, v245
// CHECK: v_cmpx_nge_f16_e32 vcc, 0x2043, v245 ; encoding: [0xff,0xea,0x73,0x7c,0x43,0x20,0x00,0x00]

v_cmpx_nge_f32_e32 vcc, v59, v39
// CHECK: v_cmpx_nge_f32_e32 vcc, v59, v39 ; encoding: [0x3b,0x4f,0xb2,0x7c]

v_cmpx_nge_f64_e32 vcc, v[66:67], v[12:13]
// CHECK: v_cmpx_nge_f64_e32 vcc, v[66:67], v[12:13] ; encoding: [0x42,0x19,0xf2,0x7c]

v_cmpx_ngt_f16_e32 vcc, v28, v246
// CHECK: v_cmpx_ngt_f16_e32 vcc, v28, v246 ; encoding: [0x1c,0xed,0x77,0x7c]

v_cmpx_ngt_f32_e32 vcc, v69, v194
// CHECK: v_cmpx_ngt_f32_e32 vcc, v69, v194 ; encoding: [0x45,0x85,0xb7,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[26:27], v[60:61]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[26:27], v[60:61] ; encoding: [0x1a,0x79,0xf6,0x7c]

v_cmpx_nle_f32_e32 vcc, v234, v109
// CHECK: v_cmpx_nle_f32_e32 vcc, v234, v109 ; encoding: [0xea,0xdb,0xb8,0x7c]

v_cmpx_nle_f64_e32 vcc, v[74:75], v[28:29]
// CHECK: v_cmpx_nle_f64_e32 vcc, v[74:75], v[28:29] ; encoding: [0x4a,0x39,0xf8,0x7c]

v_cmpx_nlg_f16_e32 vcc, exec_lo, v64
// CHECK: v_cmpx_nlg_f16_e32 vcc, exec_lo, v64 ; encoding: [0x7e,0x80,0x74,0x7c]

v_cmpx_nlg_f64_e32 vcc, v[70:71], v[40:41]
// CHECK: v_cmpx_nlg_f64_e32 vcc, v[70:71], v[40:41] ; encoding: [0x46,0x51,0xf4,0x7c]

v_cmpx_nlt_f16_e32 vcc, v157, v36
// CHECK: v_cmpx_nlt_f16_e32 vcc, v157, v36 ; encoding: [0x9d,0x49,0x7c,0x7c]

v_cmpx_nlt_f32_e32 vcc, s16, v255
// CHECK: v_cmpx_nlt_f32_e32 vcc, s16, v255 ; encoding: [0x10,0xfe,0xbd,0x7c]

v_cmpx_nlt_f64_e32 vcc, v[68:69], v[14:15]
// CHECK: v_cmpx_nlt_f64_e32 vcc, v[68:69], v[14:15] ; encoding: [0x44,0x1d,0xfc,0x7c]

v_cmpx_o_f16_e32 vcc, v217, v104
// CHECK: v_cmpx_o_f16_e32 vcc, v217, v104 ; encoding: [0xd9,0xd1,0x6e,0x7c]

v_cmpx_o_f32_e32 vcc, v87, v42
// CHECK: v_cmpx_o_f32_e32 vcc, v87, v42 ; encoding: [0x57,0x55,0xae,0x7c]

v_cmpx_o_f64_e32 vcc, v[68:69], v[50:51]
// CHECK: v_cmpx_o_f64_e32 vcc, v[68:69], v[50:51] ; encoding: [0x44,0x65,0xee,0x7c]

v_cmpx_t_i16_e32 vcc, flat_scratch_lo, v50
// CHECK: v_cmpx_t_i16_e32 vcc, flat_scratch_lo, v50 ; encoding: [0x66,0x64,0x6e,0x7d]

v_cmpx_t_i32_e32 vcc, v61, v26
// CHECK: v_cmpx_t_i32_e32 vcc, v61, v26 ; encoding: [0x3d,0x35,0xae,0x7d]

v_cmpx_t_i64_e32 vcc, v[74:75], v[14:15]
// CHECK: v_cmpx_t_i64_e32 vcc, v[74:75], v[14:15] ; encoding: [0x4a,0x1d,0xee,0x7d]

v_cmpx_t_u16_e32 vcc, v38, v241
// CHECK: v_cmpx_t_u16_e32 vcc, v38, v241 ; encoding: [0x26,0xe3,0x7f,0x7d]

v_cmpx_t_u32_e32 vcc, s68, v81
// CHECK: v_cmpx_t_u32_e32 vcc, s68, v81 ; encoding: [0x44,0xa2,0xbe,0x7d]

v_cmpx_t_u64_e32 vcc, vcc, v[62:63]
// CHECK: v_cmpx_t_u64_e32 vcc, vcc, v[62:63] ; encoding: [0x6a,0x7c,0xfe,0x7d]

v_cmpx_tru_f16_e32 vcc, 0x2152, v28
// CHECK: v_cmpx_tru_f16_e32 vcc, 0x2152, v28 ; encoding: [0xff,0x38,0x7e,0x7c,0x52,0x21,0x00,0x00]

v_cmpx_tru_f32_e32 vcc, v62, v25
// CHECK: v_cmpx_tru_f32_e32 vcc, v62, v25 ; encoding: [0x3e,0x33,0xbe,0x7c]

v_cmpx_tru_f64_e32 vcc, v[16:17], v[84:85]
// CHECK: v_cmpx_tru_f64_e32 vcc, v[16:17], v[84:85] ; encoding: [0x10,0xa9,0xfe,0x7c]

v_cmpx_u_f16_e32 vcc, v68, v21
// CHECK: v_cmpx_u_f16_e32 vcc, v68, v21 ; encoding: [0x44,0x2b,0x70,0x7c]

v_cmpx_u_f32_e32 vcc, v162, v76
// CHECK: v_cmpx_u_f32_e32 vcc, v162, v76 ; encoding: [0xa2,0x99,0xb0,0x7c]

v_cmpx_u_f64_e32 vcc, v[70:71], v[50:51]
// CHECK: v_cmpx_u_f64_e32 vcc, v[70:71], v[50:51] ; encoding: [0x46,0x65,0xf0,0x7c]
