// VOPC forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_cmp_class_f16_e32 vcc_lo, v26, v255
// CHECK: v_cmp_class_f16_e32 vcc_lo, v26, v255 ; encoding: [0x1a,0xff,0x1f,0x7d]

v_cmp_class_f32_e32 vcc_lo, v87, v50
// CHECK: v_cmp_class_f32_e32 vcc_lo, v87, v50 ; encoding: [0x57,0x65,0x10,0x7d]

v_cmp_class_f64_e32 vcc_lo, 0x3db9, v89
// CHECK: v_cmp_class_f64_e32 vcc_lo, 0x3db9, v89 ; encoding: [0xff,0xb2,0x50,0x7d,0xb9,0x3d,0x00,0x00]

v_cmp_eq_f16_e32 vcc_lo, v78, v73
// CHECK: v_cmp_eq_f16_e32 vcc_lo, v78, v73 ; encoding: [0x4e,0x93,0x94,0x7d]

v_cmp_eq_f32_e32 vcc_lo, -4.0, v25
// CHECK: v_cmp_eq_f32_e32 vcc_lo, -4.0, v25 ; encoding: [0xf7,0x32,0x04,0x7c]

v_cmp_eq_i16_e32 vcc_lo, v54, v67
// CHECK: v_cmp_eq_i16_e32 vcc_lo, v54, v67 ; encoding: [0x36,0x87,0x14,0x7d]

v_cmp_eq_i32_e32 vcc_lo, v58, v194
// CHECK: v_cmp_eq_i32_e32 vcc_lo, v58, v194 ; encoding: [0x3a,0x85,0x05,0x7d]

v_cmp_eq_i64_e32 vcc_lo, s[96:97], v[164:165]
// CHECK: v_cmp_eq_i64_e32 vcc_lo, s[96:97], v[164:165] ; encoding: [0x60,0x48,0x45,0x7d]

v_cmp_eq_u16_e32 vcc_lo, v95, v65
// CHECK: v_cmp_eq_u16_e32 vcc_lo, v95, v65 ; encoding: [0x5f,0x83,0x54,0x7d]

v_cmp_eq_u32_e32 vcc_lo, s59, v144
// CHECK: v_cmp_eq_u32_e32 vcc_lo, s59, v144 ; encoding: [0x3b,0x20,0x85,0x7d]

v_cmp_eq_u64_e32 vcc_lo, v[46:47], v[74:75]
// CHECK: v_cmp_eq_u64_e32 vcc_lo, v[46:47], v[74:75] ; encoding: [0x2e,0x95,0xc4,0x7d]

v_cmp_f_f16_e32 vcc_lo, 6, v38
// CHECK: v_cmp_f_f16_e32 vcc_lo, 6, v38 ; encoding: [0x86,0x4c,0x90,0x7d]

v_cmp_f_f32_e32 vcc_lo, v34, v107
// CHECK: v_cmp_f_f32_e32 vcc_lo, v34, v107 ; encoding: [0x22,0xd7,0x00,0x7c]

v_cmp_f_i32_e32 vcc_lo, -13, v61
// CHECK: v_cmp_f_i32_e32 vcc_lo, -13, v61 ; encoding: [0xcd,0x7a,0x00,0x7d]

v_cmp_f_i64_e32 vcc_lo, v[58:59], v[136:137]
// CHECK: v_cmp_f_i64_e32 vcc_lo, v[58:59], v[136:137] ; encoding: [0x3a,0x11,0x41,0x7d]

v_cmp_f_u32_e32 vcc_lo, 0.5, v64
// CHECK: v_cmp_f_u32_e32 vcc_lo, 0.5, v64 ; encoding: [0xf0,0x80,0x80,0x7d]

v_cmp_f_u64_e32 vcc_lo, v[2:3], v[6:7]
// CHECK: v_cmp_f_u64_e32 vcc_lo, v[2:3], v[6:7] ; encoding: [0x02,0x0d,0xc0,0x7d]

v_cmp_ge_f16_e32 vcc_lo, 0x60f8, v184
// CHECK: v_cmp_ge_f16_e32 vcc_lo, 0x60f8, v184 ; encoding: [0xff,0x70,0x9d,0x7d,0xf8,0x60,0x00,0x00]

v_cmp_ge_f32_e32 vcc_lo, v63, v255
// CHECK: v_cmp_ge_f32_e32 vcc_lo, v63, v255 ; encoding: [0x3f,0xff,0x0d,0x7c]

v_cmp_ge_i16_e32 vcc_lo, v19, v16
// CHECK: v_cmp_ge_i16_e32 vcc_lo, v19, v16 ; encoding: [0x13,0x21,0x1c,0x7d]

v_cmp_ge_i32_e32 vcc_lo, 3, v21
// CHECK: v_cmp_ge_i32_e32 vcc_lo, 3, v21 ; encoding: [0x83,0x2a,0x0c,0x7d]

v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[26:27]
// CHECK: v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[26:27] ; encoding: [0x46,0x35,0x4c,0x7d]

v_cmp_ge_u16_e32 vcc_lo, v70, v66
// CHECK: v_cmp_ge_u16_e32 vcc_lo, v70, v66 ; encoding: [0x46,0x85,0x5c,0x7d]

v_cmp_ge_u32_e32 vcc_lo, 12, v62
// CHECK: v_cmp_ge_u32_e32 vcc_lo, 12, v62 ; encoding: [0x8c,0x7c,0x8c,0x7d]

v_cmp_ge_u64_e32 vcc_lo, v[60:61], v[60:61]
// CHECK: v_cmp_ge_u64_e32 vcc_lo, v[60:61], v[60:61] ; encoding: [0x3c,0x79,0xcc,0x7d]

v_cmp_gt_f16_e32 vcc_lo, v13, v30
// CHECK: v_cmp_gt_f16_e32 vcc_lo, v13, v30 ; encoding: [0x0d,0x3d,0x98,0x7d]

v_cmp_gt_f32_e32 vcc_lo, v64, v45
// CHECK: v_cmp_gt_f32_e32 vcc_lo, v64, v45 ; encoding: [0x40,0x5b,0x08,0x7c]

v_cmp_gt_i16_e32 vcc_lo, v93, v48
// CHECK: v_cmp_gt_i16_e32 vcc_lo, v93, v48 ; encoding: [0x5d,0x61,0x18,0x7d]

v_cmp_gt_i32_e32 vcc_lo, v61, v51
// CHECK: v_cmp_gt_i32_e32 vcc_lo, v61, v51 ; encoding: [0x3d,0x67,0x08,0x7d]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68] ; encoding: [0x50,0x87,0x48,0x7d]

v_cmp_gt_u16_e32 vcc_lo, exec_lo, v58
// CHECK: v_cmp_gt_u16_e32 vcc_lo, exec_lo, v58 ; encoding: [0x7e,0x74,0x58,0x7d]

v_cmp_gt_u32_e32 vcc_lo, v15, v63
// CHECK: v_cmp_gt_u32_e32 vcc_lo, v15, v63 ; encoding: [0x0f,0x7f,0x88,0x7d]

v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[70:71]
// CHECK: v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[70:71] ; encoding: [0x0a,0x8d,0xc8,0x7d]

v_cmp_le_f16_e32 vcc_lo, 2.0, v118
// CHECK: v_cmp_le_f16_e32 vcc_lo, 2.0, v118 ; encoding: [0xf4,0xec,0x96,0x7d]

v_cmp_le_f32_e32 vcc_lo, v7, v41
// CHECK: v_cmp_le_f32_e32 vcc_lo, v7, v41 ; encoding: [0x07,0x53,0x06,0x7c]

v_cmp_le_i16_e32 vcc_lo, 0x56fe, v68
// CHECK: v_cmp_le_i16_e32 vcc_lo, 0x56fe, v68 ; encoding: [0xff,0x88,0x16,0x7d,0xfe,0x56,0x00,0x00]

v_cmp_le_i32_e32 vcc_lo, v66, v93
// CHECK: v_cmp_le_i32_e32 vcc_lo, v66, v93 ; encoding: [0x42,0xbb,0x06,0x7d]

v_cmp_le_i64_e32 vcc_lo, v[20:21], v[64:65]
// CHECK: v_cmp_le_i64_e32 vcc_lo, v[20:21], v[64:65] ; encoding: [0x14,0x81,0x46,0x7d]

v_cmp_le_u16_e32 vcc_lo, v44, v203
// CHECK: v_cmp_le_u16_e32 vcc_lo, v44, v203 ; encoding: [0x2c,0x97,0x57,0x7d]

v_cmp_le_u32_e32 vcc_lo, v62, v19
// CHECK: v_cmp_le_u32_e32 vcc_lo, v62, v19 ; encoding: [0x3e,0x27,0x86,0x7d]

v_cmp_le_u64_e32 vcc_lo, v[42:43], v[60:61]
// CHECK: v_cmp_le_u64_e32 vcc_lo, v[42:43], v[60:61] ; encoding: [0x2a,0x79,0xc6,0x7d]

v_cmp_lg_f16_e32 vcc_lo, v43, v158
// CHECK: v_cmp_lg_f16_e32 vcc_lo, v43, v158 ; encoding: [0x2b,0x3d,0x9b,0x7d]

v_cmp_lg_f32_e32 vcc_lo, v92, v31
// CHECK: v_cmp_lg_f32_e32 vcc_lo, v92, v31 ; encoding: [0x5c,0x3f,0x0a,0x7c]

v_cmp_lt_f16_e32 vcc_lo, 5, v16
// CHECK: v_cmp_lt_f16_e32 vcc_lo, 5, v16 ; encoding: [0x85,0x20,0x92,0x7d]

v_cmp_lt_f32_e32 vcc_lo, v16, v70
// CHECK: v_cmp_lt_f32_e32 vcc_lo, v16, v70 ; encoding: [0x10,0x8d,0x02,0x7c]

v_cmp_lt_i16_e32 vcc_lo, s74, v4
// CHECK: v_cmp_lt_i16_e32 vcc_lo, s74, v4 ; encoding: [0x4a,0x08,0x12,0x7d]

v_cmp_lt_i32_e32 vcc_lo, v42, v148
// CHECK: v_cmp_lt_i32_e32 vcc_lo, v42, v148 ; encoding: [0x2a,0x29,0x03,0x7d]

v_cmp_lt_i64_e32 vcc_lo, 0x6d95, v[62:63]
// CHECK: v_cmp_lt_i64_e32 vcc_lo, 0x6d95, v[62:63] ; encoding: [0xff,0x7c,0x42,0x7d,0x95,0x6d,0x00,0x00]

v_cmp_lt_u16_e32 vcc_lo, v5, v23
// CHECK: v_cmp_lt_u16_e32 vcc_lo, v5, v23 ; encoding: [0x05,0x2f,0x52,0x7d]

v_cmp_lt_u32_e32 vcc_lo, v40, v91
// CHECK: v_cmp_lt_u32_e32 vcc_lo, v40, v91 ; encoding: [0x28,0xb7,0x82,0x7d]

v_cmp_lt_u64_e32 vcc_lo, v[90:91], v[18:19]
// CHECK: v_cmp_lt_u64_e32 vcc_lo, v[90:91], v[18:19] ; encoding: [0x5a,0x25,0xc2,0x7d]

v_cmp_ne_i16_e32 vcc_lo, v59, v18
// CHECK: v_cmp_ne_i16_e32 vcc_lo, v59, v18 ; encoding: [0x3b,0x25,0x1a,0x7d]

v_cmp_ne_i32_e32 vcc_lo, v86, v43
// CHECK: v_cmp_ne_i32_e32 vcc_lo, v86, v43 ; encoding: [0x56,0x57,0x0a,0x7d]

v_cmp_ne_i64_e32 vcc_lo, v[90:91], v[66:67]
// CHECK: v_cmp_ne_i64_e32 vcc_lo, v[90:91], v[66:67] ; encoding: [0x5a,0x85,0x4a,0x7d]

v_cmp_ne_u16_e32 vcc_lo, v61, v57
// CHECK: v_cmp_ne_u16_e32 vcc_lo, v61, v57 ; encoding: [0x3d,0x73,0x5a,0x7d]

v_cmp_ne_u32_e32 vcc_lo, v56, v63
// CHECK: v_cmp_ne_u32_e32 vcc_lo, v56, v63 ; encoding: [0x38,0x7f,0x8a,0x7d]

v_cmp_ne_u64_e32 vcc_lo, v[14:15], v[8:9]
// CHECK: v_cmp_ne_u64_e32 vcc_lo, v[14:15], v[8:9] ; encoding: [0x0e,0x11,0xca,0x7d]

v_cmp_neq_f16_e32 vcc_lo, v94, v86
// CHECK: v_cmp_neq_f16_e32 vcc_lo, v94, v86 ; encoding: [0x5e,0xad,0xda,0x7d]

v_cmp_neq_f32_e32 vcc_lo, ttmp14, v11
// CHECK: v_cmp_neq_f32_e32 vcc_lo, ttmp14, v11 ; encoding: [0x7a,0x16,0x1a,0x7c]

v_cmp_nge_f16_e32 vcc_lo, v49, v57
// CHECK: v_cmp_nge_f16_e32 vcc_lo, v49, v57 ; encoding: [0x31,0x73,0xd2,0x7d]

v_cmp_nge_f32_e32 vcc_lo, null, v66
// CHECK: v_cmp_nge_f32_e32 vcc_lo, null, v66 ; encoding: [0x7d,0x84,0x12,0x7c]

v_cmp_ngt_f16_e32 vcc_lo, v79, v55
// CHECK: v_cmp_ngt_f16_e32 vcc_lo, v79, v55 ; encoding: [0x4f,0x6f,0xd6,0x7d]

v_cmp_ngt_f32_e32 vcc_lo, s51, v52
// CHECK: v_cmp_ngt_f32_e32 vcc_lo, s51, v52 ; encoding: [0x33,0x68,0x16,0x7c]

v_cmp_nle_f16_e32 vcc_lo, v84, v69
// CHECK: v_cmp_nle_f16_e32 vcc_lo, v84, v69 ; encoding: [0x54,0x8b,0xd8,0x7d]

v_cmp_nle_f32_e32 vcc_lo, v24, v65
// CHECK: v_cmp_nle_f32_e32 vcc_lo, v24, v65 ; encoding: [0x18,0x83,0x18,0x7c]

v_cmp_nlg_f16_e32 vcc_lo, v4, v59
// CHECK: v_cmp_nlg_f16_e32 vcc_lo, v4, v59 ; encoding: [0x04,0x77,0xd4,0x7d]

v_cmp_nlg_f32_e32 vcc_lo, v52, v105
// CHECK: v_cmp_nlg_f32_e32 vcc_lo, v52, v105 ; encoding: [0x34,0xd3,0x14,0x7c]

v_cmp_nlt_f16_e32 vcc_lo, v6, v35
// CHECK: v_cmp_nlt_f16_e32 vcc_lo, v6, v35 ; encoding: [0x06,0x47,0xdc,0x7d]

v_cmp_nlt_f32_e32 vcc_lo, s103, v15
// CHECK: v_cmp_nlt_f32_e32 vcc_lo, s103, v15 ; encoding: [0x67,0x1e,0x1c,0x7c]

v_cmp_o_f16_e32 vcc_lo, v16, v109
// CHECK: v_cmp_o_f16_e32 vcc_lo, v16, v109 ; encoding: [0x10,0xdb,0x9e,0x7d]

v_cmp_o_f32_e32 vcc_lo, 0x38d2, v34
// CHECK: v_cmp_o_f32_e32 vcc_lo, 0x38d2, v34 ; encoding: [0xff,0x44,0x0e,0x7c,0xd2,0x38,0x00,0x00]

v_cmp_t_i32_e32 vcc_lo, v63, v84
// CHECK: v_cmp_t_i32_e32 vcc_lo, v63, v84 ; encoding: [0x3f,0xa9,0x0e,0x7d]

v_cmp_t_i64_e32 vcc_lo, v[4:5], v[60:61]
// CHECK: v_cmp_t_i64_e32 vcc_lo, v[4:5], v[60:61] ; encoding: [0x04,0x79,0x4e,0x7d]

v_cmp_t_u32_e32 vcc_lo, v247, v74
// CHECK: v_cmp_t_u32_e32 vcc_lo, v247, v74 ; encoding: [0xf7,0x95,0x8e,0x7d]

v_cmp_t_u64_e32 vcc_lo, v[32:33], v[130:131]
// CHECK: v_cmp_t_u64_e32 vcc_lo, v[32:33], v[130:131] ; encoding: [0x20,0x05,0xcf,0x7d]

v_cmp_tru_f16_e32 vcc_lo, v79, v125
// CHECK: v_cmp_tru_f16_e32 vcc_lo, v79, v125 ; encoding: [0x4f,0xfb,0xde,0x7d]

v_cmp_tru_f32_e32 vcc_lo, s61, v69
// CHECK: v_cmp_tru_f32_e32 vcc_lo, s61, v69 ; encoding: [0x3d,0x8a,0x1e,0x7c]

v_cmp_tru_f64_e32 vcc_lo, v[80:81], v[83:84]
// CHECK: v_cmp_tru_f64_e32 vcc_lo, v[80:81], v[83:84] ; encoding: [0x50,0xa7,0x5e,0x7c]

v_cmp_u_f16_e32 vcc_lo, 0x3401, v38
// CHECK: v_cmp_u_f16_e32 vcc_lo, 0x3401, v38 ; encoding: [0xff,0x4c,0xd0,0x7d,0x01,0x34,0x00,0x00]

v_cmp_u_f32_e32 vcc_lo, v84, v7
// CHECK: v_cmp_u_f32_e32 vcc_lo, v84, v7 ; encoding: [0x54,0x0f,0x10,0x7c]

v_cmpx_class_f16_e32 v4, v37
// CHECK: v_cmpx_class_f16_e32 v4, v37 ; encoding: [0x04,0x4b,0x3e,0x7d]

v_cmpx_class_f32_e32 v84, v255
// CHECK: v_cmpx_class_f32_e32 v84, v255 ; encoding: [0x54,0xff,0x31,0x7d]

v_cmpx_class_f64_e32 v[14:15], v241
// CHECK: v_cmpx_class_f64_e32 v[14:15], v241 ; encoding: [0x0e,0xe3,0x71,0x7d]

v_cmpx_eq_f16_e32 m0, v82
// CHECK: v_cmpx_eq_f16_e32 m0, v82 ; encoding: [0x7c,0xa4,0xb4,0x7d]

v_cmpx_eq_f32_e32 v51, v43
// CHECK: v_cmpx_eq_f32_e32 v51, v43 ; encoding: [0x33,0x57,0x24,0x7c]

v_cmpx_eq_f64_e32 v[169:170], v[62:63]
// CHECK: v_cmpx_eq_f64_e32 v[169:170], v[62:63] ; encoding: [0xa9,0x7d,0x64,0x7c]

v_cmpx_eq_i16_e32 0x46e, v4
// CHECK: v_cmpx_eq_i16_e32 0x46e, v4 ; encoding: [0xff,0x08,0x34,0x7d,0x6e,0x04,0x00,0x00]

v_cmpx_eq_i32_e32 v83, v255
// CHECK: v_cmpx_eq_i32_e32 v83, v255 ; encoding: [0x53,0xff,0x25,0x7d]

v_cmpx_eq_i64_e32 v[80:81], v[20:21]
// CHECK: v_cmpx_eq_i64_e32 v[80:81], v[20:21] ; encoding: [0x50,0x29,0x64,0x7d]

v_cmpx_eq_u16_e32 s4, v202
// CHECK: v_cmpx_eq_u16_e32 s4, v202 ; encoding: [0x04,0x94,0x75,0x7d]

v_cmpx_eq_u32_e32 v210, v69
// CHECK: v_cmpx_eq_u32_e32 v210, v69 ; encoding: [0xd2,0x8b,0xa4,0x7d]

v_cmpx_eq_u64_e32 0x151d, v[48:49]
// CHECK: v_cmpx_eq_u64_e32 0x151d, v[48:49] ; encoding: [0xff,0x60,0xe4,0x7d,0x1d,0x15,0x00,0x00]

v_cmpx_f_f16_e32 v41, v53
// CHECK: v_cmpx_f_f16_e32 v41, v53 ; encoding: [0x29,0x6b,0xb0,0x7d]

v_cmpx_f_f32_e32 v18, v46
// CHECK: v_cmpx_f_f32_e32 v18, v46 ; encoding: [0x12,0x5d,0x20,0x7c]

v_cmpx_f_f64_e32 6, v[10:11]
// CHECK: v_cmpx_f_f64_e32 6, v[10:11] ; encoding: [0x86,0x14,0x60,0x7c]

v_cmpx_f_i32_e32 v4, v255
// CHECK: v_cmpx_f_i32_e32 v4, v255 ; encoding: [0x04,0xff,0x21,0x7d]

v_cmpx_f_i64_e32 v[86:87], v[6:7]
// CHECK: v_cmpx_f_i64_e32 v[86:87], v[6:7] ; encoding: [0x56,0x0d,0x60,0x7d]

v_cmpx_f_u32_e32 -13, v212
// CHECK: v_cmpx_f_u32_e32 -13, v212 ; encoding: [0xcd,0xa8,0xa1,0x7d]

v_cmpx_f_u64_e32 v[48:49], v[111:112]
// CHECK: v_cmpx_f_u64_e32 v[48:49], v[111:112] ; encoding: [0x30,0xdf,0xe0,0x7d]

v_cmpx_ge_f16_e32 v55, v255
// CHECK: v_cmpx_ge_f16_e32 v55, v255 ; encoding: [0x37,0xff,0xbd,0x7d]

v_cmpx_ge_f32_e32 s20, v255
// CHECK: v_cmpx_ge_f32_e32 s20, v255 ; encoding: [0x14,0xfe,0x2d,0x7c]

v_cmpx_ge_f64_e32 v[46:47], v[118:119]
// CHECK: v_cmpx_ge_f64_e32 v[46:47], v[118:119] ; encoding: [0x2e,0xed,0x6c,0x7c]

v_cmpx_ge_i16_e32 s22, v255
// CHECK: v_cmpx_ge_i16_e32 s22, v255 ; encoding: [0x16,0xfe,0x3d,0x7d]

v_cmpx_ge_i32_e32 v9, v50
// CHECK: v_cmpx_ge_i32_e32 v9, v50 ; encoding: [0x09,0x65,0x2c,0x7d]

v_cmpx_ge_i64_e32 v[88:89], v[125:126]
// CHECK: v_cmpx_ge_i64_e32 v[88:89], v[125:126] ; encoding: [0x58,0xfb,0x6c,0x7d]

v_cmpx_ge_u16_e32 v79, v4
// CHECK: v_cmpx_ge_u16_e32 v79, v4 ; encoding: [0x4f,0x09,0x7c,0x7d]

v_cmpx_ge_u32_e32 v85, v12
// CHECK: v_cmpx_ge_u32_e32 v85, v12 ; encoding: [0x55,0x19,0xac,0x7d]

v_cmpx_ge_u64_e32 v[88:89], v[245:246]
// CHECK: v_cmpx_ge_u64_e32 v[88:89], v[245:246] ; encoding: [0x58,0xeb,0xed,0x7d]

v_cmpx_gt_f16_e32 v44, v111
// CHECK: v_cmpx_gt_f16_e32 v44, v111 ; encoding: [0x2c,0xdf,0xb8,0x7d]

v_cmpx_gt_f32_e32 v50, v66
// CHECK: v_cmpx_gt_f32_e32 v50, v66 ; encoding: [0x32,0x85,0x28,0x7c]

v_cmpx_gt_f64_e32 v[30:31], v[109:110]
// CHECK: v_cmpx_gt_f64_e32 v[30:31], v[109:110] ; encoding: [0x1e,0xdb,0x68,0x7c]

v_cmpx_gt_i16_e32 v125, v78
// CHECK: v_cmpx_gt_i16_e32 v125, v78 ; encoding: [0x7d,0x9d,0x38,0x7d]

v_cmpx_gt_i32_e32 v76, v13
// CHECK: v_cmpx_gt_i32_e32 v76, v13 ; encoding: [0x4c,0x1b,0x28,0x7d]

v_cmpx_gt_i64_e32 v[214:215], v[48:49]
// CHECK: v_cmpx_gt_i64_e32 v[214:215], v[48:49] ; encoding: [0xd6,0x61,0x68,0x7d]

v_cmpx_gt_u16_e32 v38, v19
// CHECK: v_cmpx_gt_u16_e32 v38, v19 ; encoding: [0x26,0x27,0x78,0x7d]

v_cmpx_gt_u32_e32 48, v255
// CHECK: v_cmpx_gt_u32_e32 48, v255 ; encoding: [0xb0,0xfe,0xa9,0x7d]

v_cmpx_gt_u64_e32 v[64:65], v[34:35]
// CHECK: v_cmpx_gt_u64_e32 v[64:65], v[34:35] ; encoding: [0x40,0x45,0xe8,0x7d]

v_cmpx_le_f16_e32 s32, v107
// CHECK: v_cmpx_le_f16_e32 s32, v107 ; encoding: [0x20,0xd6,0xb6,0x7d]

v_cmpx_le_f32_e32 4.0, v247
// CHECK: v_cmpx_le_f32_e32 4.0, v247 ; encoding: [0xf6,0xee,0x27,0x7c]

v_cmpx_le_f64_e32 v[175:176], v[19:20]
// CHECK: v_cmpx_le_f64_e32 v[175:176], v[19:20] ; encoding: [0xaf,0x27,0x66,0x7c]

v_cmpx_le_i16_e32 v20, v22
// CHECK: v_cmpx_le_i16_e32 v20, v22 ; encoding: [0x14,0x2d,0x36,0x7d]

v_cmpx_le_i32_e32 v2, v255
// CHECK: v_cmpx_le_i32_e32 v2, v255 ; encoding: [0x02,0xff,0x27,0x7d]

v_cmpx_le_i64_e32 v[32:33], v[6:7]
// CHECK: v_cmpx_le_i64_e32 v[32:33], v[6:7] ; encoding: [0x20,0x0d,0x66,0x7d]

v_cmpx_le_u16_e32 0x238d, v9
// CHECK: v_cmpx_le_u16_e32 0x238d, v9 ; encoding: [0xff,0x12,0x76,0x7d,0x8d,0x23,0x00,0x00]

v_cmpx_le_u32_e32 v14, v69
// CHECK: v_cmpx_le_u32_e32 v14, v69 ; encoding: [0x0e,0x8b,0xa6,0x7d]

v_cmpx_le_u64_e32 v[64:65], v[48:49]
// CHECK: v_cmpx_le_u64_e32 v[64:65], v[48:49] ; encoding: [0x40,0x61,0xe6,0x7d]

v_cmpx_lg_f16_e32 v87, v10
// CHECK: v_cmpx_lg_f16_e32 v87, v10 ; encoding: [0x57,0x15,0xba,0x7d]

v_cmpx_lg_f32_e32 v6, v245
// CHECK: v_cmpx_lg_f32_e32 v6, v245 ; encoding: [0x06,0xeb,0x2b,0x7c]

v_cmpx_lg_f64_e32 v[94:95], v[80:81]
// CHECK: v_cmpx_lg_f64_e32 v[94:95], v[80:81] ; encoding: [0x5e,0xa1,0x6a,0x7c]

v_cmpx_lt_f16_e32 v56, v71
// CHECK: v_cmpx_lt_f16_e32 v56, v71 ; encoding: [0x38,0x8f,0xb2,0x7d]

v_cmpx_lt_f32_e32 v79, v255
// CHECK: v_cmpx_lt_f32_e32 v79, v255 ; encoding: [0x4f,0xff,0x23,0x7c]

v_cmpx_lt_f64_e32 v[13:14], v[28:29]
// CHECK: v_cmpx_lt_f64_e32 v[13:14], v[28:29] ; encoding: [0x0d,0x39,0x62,0x7c]

v_cmpx_lt_i16_e32 v10, v50
// CHECK: v_cmpx_lt_i16_e32 v10, v50 ; encoding: [0x0a,0x65,0x32,0x7d]

v_cmpx_lt_i32_e32 v31, v29
// CHECK: v_cmpx_lt_i32_e32 v31, v29 ; encoding: [0x1f,0x3b,0x22,0x7d]

v_cmpx_lt_i64_e32 v[36:37], v[72:73]
// CHECK: v_cmpx_lt_i64_e32 v[36:37], v[72:73] ; encoding: [0x24,0x91,0x62,0x7d]

v_cmpx_lt_u16_e32 v161, v68
// CHECK: v_cmpx_lt_u16_e32 v161, v68 ; encoding: [0xa1,0x89,0x72,0x7d]

v_cmpx_lt_u32_e32 0x2261, v31
// CHECK: v_cmpx_lt_u32_e32 0x2261, v31 ; encoding: [0xff,0x3e,0xa2,0x7d,0x61,0x22,0x00,0x00]

v_cmpx_lt_u64_e32 v[66:67], v[110:111]
// CHECK: v_cmpx_lt_u64_e32 v[66:67], v[110:111] ; encoding: [0x42,0xdd,0xe2,0x7d]

v_cmpx_ne_i16_e32 0xc400, v84
// CHECK: v_cmpx_ne_i16_e32 0xc400, v84 ; encoding: [0xff,0xa8,0x3a,0x7d,0x00,0xc4,0x00,0x00]

v_cmpx_ne_i32_e32 0x5180, v105
// CHECK: v_cmpx_ne_i32_e32 0x5180, v105 ; encoding: [0xff,0xd2,0x2a,0x7d,0x80,0x51,0x00,0x00]

v_cmpx_ne_i64_e32 0x3f9b, v[28:29]
// CHECK: v_cmpx_ne_i64_e32 0x3f9b, v[28:29] ; encoding: [0xff,0x38,0x6a,0x7d,0x9b,0x3f,0x00,0x00]

v_cmpx_ne_u16_e32 v7, v145
// CHECK: v_cmpx_ne_u16_e32 v7, v145 ; encoding: [0x07,0x23,0x7b,0x7d]

v_cmpx_ne_u32_e32 v76, v51
// CHECK: v_cmpx_ne_u32_e32 v76, v51 ; encoding: [0x4c,0x67,0xaa,0x7d]

v_cmpx_ne_u64_e32 v[78:79], v[66:67]
// CHECK: v_cmpx_ne_u64_e32 v[78:79], v[66:67] ; encoding: [0x4e,0x85,0xea,0x7d]

v_cmpx_neq_f16_e32 v68, v48
// CHECK: v_cmpx_neq_f16_e32 v68, v48 ; encoding: [0x44,0x61,0xfa,0x7d]

v_cmpx_neq_f32_e32 v35, v92
// CHECK: v_cmpx_neq_f32_e32 v35, v92 ; encoding: [0x23,0xb9,0x3a,0x7c]

v_cmpx_neq_f64_e32 v[120:121], v[80:81]
// CHECK: v_cmpx_neq_f64_e32 v[120:121], v[80:81] ; encoding: [0x78,0xa1,0x7a,0x7c]

v_cmpx_nge_f16_e32 v24, v126
// CHECK: v_cmpx_nge_f16_e32 v24, v126 ; encoding: [0x18,0xfd,0xf2,0x7d]

v_cmpx_nge_f32_e32 v81, v114
// CHECK: v_cmpx_nge_f32_e32 v81, v114 ; encoding: [0x51,0xe5,0x32,0x7c]

v_cmpx_nge_f64_e32 v[30:31], v[4:5]
// CHECK: v_cmpx_nge_f64_e32 v[30:31], v[4:5] ; encoding: [0x1e,0x09,0x72,0x7c]

v_cmpx_ngt_f16_e32 0x5956, v53
// CHECK: v_cmpx_ngt_f16_e32 0x5956, v53 ; encoding: [0xff,0x6a,0xf6,0x7d,0x56,0x59,0x00,0x00]

v_cmpx_ngt_f32_e32 v9, v92
// CHECK: v_cmpx_ngt_f32_e32 v9, v92 ; encoding: [0x09,0xb9,0x36,0x7c]

v_cmpx_ngt_f64_e32 v[40:41], v[92:93]
// CHECK: v_cmpx_ngt_f64_e32 v[40:41], v[92:93] ; encoding: [0x28,0xb9,0x76,0x7c]

v_cmpx_nle_f16_e32 v20, v90
// CHECK: v_cmpx_nle_f16_e32 v20, v90 ; encoding: [0x14,0xb5,0xf8,0x7d]

v_cmpx_nle_f32_e32 v71, v52
// CHECK: v_cmpx_nle_f32_e32 v71, v52 ; encoding: [0x47,0x69,0x38,0x7c]

v_cmpx_nle_f64_e32 v[50:51], v[74:75]
// CHECK: v_cmpx_nle_f64_e32 v[50:51], v[74:75] ; encoding: [0x32,0x95,0x78,0x7c]

v_cmpx_nlg_f16_e32 13, v27
// CHECK: v_cmpx_nlg_f16_e32 13, v27 ; encoding: [0x8d,0x36,0xf4,0x7d]

v_cmpx_nlg_f32_e32 v29, v68
// CHECK: v_cmpx_nlg_f32_e32 v29, v68 ; encoding: [0x1d,0x89,0x34,0x7c]

v_cmpx_nlg_f64_e32 0x5077, v[86:87]
// CHECK: v_cmpx_nlg_f64_e32 0x5077, v[86:87] ; encoding: [0xff,0xac,0x74,0x7c,0x77,0x50,0x00,0x00]

v_cmpx_nlt_f16_e32 v41, v122
// CHECK: v_cmpx_nlt_f16_e32 v41, v122 ; encoding: [0x29,0xf5,0xfc,0x7d]

v_cmpx_nlt_f32_e32 v73, v56
// CHECK: v_cmpx_nlt_f32_e32 v73, v56 ; encoding: [0x49,0x71,0x3c,0x7c]

v_cmpx_nlt_f64_e32 s[104:105], v[40:41]
// CHECK: v_cmpx_nlt_f64_e32 s[104:105], v[40:41] ; encoding: [0x68,0x50,0x7c,0x7c]

v_cmpx_o_f16_e32 v55, v44
// CHECK: v_cmpx_o_f16_e32 v55, v44 ; encoding: [0x37,0x59,0xbe,0x7d]

v_cmpx_o_f32_e32 v15, v242
// CHECK: v_cmpx_o_f32_e32 v15, v242 ; encoding: [0x0f,0xe5,0x2f,0x7c]

v_cmpx_o_f64_e32 v[74:75], v[104:105]
// CHECK: v_cmpx_o_f64_e32 v[74:75], v[104:105] ; encoding: [0x4a,0xd1,0x6e,0x7c]

v_cmpx_t_i32_e32 v77, v19
// CHECK: v_cmpx_t_i32_e32 v77, v19 ; encoding: [0x4d,0x27,0x2e,0x7d]

v_cmpx_t_i64_e32 v[72:73], v[90:91]
// CHECK: v_cmpx_t_i64_e32 v[72:73], v[90:91] ; encoding: [0x48,0xb5,0x6e,0x7d]

v_cmpx_t_u32_e32 v40, v92
// CHECK: v_cmpx_t_u32_e32 v40, v92 ; encoding: [0x28,0xb9,0xae,0x7d]

v_cmpx_t_u64_e32 v[55:56], v[32:33]
// CHECK: v_cmpx_t_u64_e32 v[55:56], v[32:33] ; encoding: [0x37,0x41,0xee,0x7d]

v_cmpx_tru_f16_e32 v213, v164
// CHECK: v_cmpx_tru_f16_e32 v213, v164 ; encoding: [0xd5,0x49,0xff,0x7d]

v_cmpx_tru_f32_e32 v69, v90
// CHECK: v_cmpx_tru_f32_e32 v69, v90 ; encoding: [0x45,0xb5,0x3e,0x7c]

v_cmpx_tru_f64_e32 v[13:14], v[0:1]
// CHECK: v_cmpx_tru_f64_e32 v[13:14], v[0:1] ; encoding: [0x0d,0x01,0x7e,0x7c]

v_cmpx_u_f16_e32 v24, v9
// CHECK: v_cmpx_u_f16_e32 v24, v9 ; encoding: [0x18,0x13,0xf0,0x7d]

v_cmpx_u_f32_e32 0x30fd, v245
// CHECK: v_cmpx_u_f32_e32 0x30fd, v245 ; encoding: [0xff,0xea,0x31,0x7c,0xfd,0x30,0x00,0x00]

v_cmpx_u_f64_e32 v[22:23], v[26:27]
// CHECK: v_cmpx_u_f64_e32 v[22:23], v[26:27] ; encoding: [0x16,0x35,0x70,0x7c]
