// Each VOPC form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

v_cmp_class_f16_e32 vcc, s39, v42
// GFX900: v_cmp_class_f16_e32 vcc, s39, v42       ; encoding: [0x27,0x54,0x28,0x7c]

v_cmp_class_f32_e32 vcc, 58, v74
// GFX900: v_cmp_class_f32_e32 vcc, 58, v74        ; encoding: [0xba,0x94,0x20,0x7c]

v_cmp_class_f64_e32 vcc, v[12:13], v39
// GFX900: v_cmp_class_f64_e32 vcc, v[12:13], v39  ; encoding: [0x0c,0x4f,0x24,0x7c]

v_cmp_eq_f16_e32 vcc, v74, v3
// GFX900: v_cmp_eq_f16_e32 vcc, v74, v3           ; encoding: [0x4a,0x07,0x44,0x7c]

v_cmp_eq_f32_e32 vcc, v47, v53
// GFX900: v_cmp_eq_f32_e32 vcc, v47, v53          ; encoding: [0x2f,0x6b,0x84,0x7c]

v_cmp_eq_f64_e32 vcc, 57, v[94:95]
// GFX900: v_cmp_eq_f64_e32 vcc, 57, v[94:95]      ; encoding: [0xb9,0xbc,0xc4,0x7c]

v_cmp_eq_i16_e32 vcc, v4, v2
// GFX900: v_cmp_eq_i16_e32 vcc, v4, v2            ; encoding: [0x04,0x05,0x44,0x7d]

v_cmp_eq_i32_e32 vcc, v27, v230
// GFX900: v_cmp_eq_i32_e32 vcc, v27, v230         ; encoding: [0x1b,0xcd,0x85,0x7d]

v_cmp_eq_i64_e32 vcc, ttmp[4:5], v[125:126]
// GFX900: v_cmp_eq_i64_e32 vcc, ttmp[4:5], v[125:126] ; encoding: [0x70,0xfa,0xc4,0x7d]

v_cmp_eq_u16_e32 vcc, 0xc400, v12
// GFX900: v_cmp_eq_u16_e32 vcc, 0xc400, v12       ; encoding: [0xff,0x18,0x54,0x7d,0x00,0xc4,0x00,0x00]

v_cmp_eq_u32_e32 vcc, v19, v23
// GFX900: v_cmp_eq_u32_e32 vcc, v19, v23          ; encoding: [0x13,0x2f,0x94,0x7d]

v_cmp_eq_u64_e32 vcc, v[2:3], v[200:201]
// GFX900: v_cmp_eq_u64_e32 vcc, v[2:3], v[200:201] ; encoding: [0x02,0x91,0xd5,0x7d]

v_cmp_f_f16_e32 vcc, v60, v248
// GFX900: v_cmp_f_f16_e32 vcc, v60, v248          ; encoding: [0x3c,0xf1,0x41,0x7c]

v_cmp_f_f32_e32 vcc, ttmp4, v32
// GFX900: v_cmp_f_f32_e32 vcc, ttmp4, v32         ; encoding: [0x70,0x40,0x80,0x7c]

v_cmp_f_f64_e32 vcc, v[74:75], v[74:75]
// GFX900: v_cmp_f_f64_e32 vcc, v[74:75], v[74:75] ; encoding: [0x4a,0x95,0xc0,0x7c]

v_cmp_f_i16_e32 vcc, v46, v60
// GFX900: v_cmp_f_i16_e32 vcc, v46, v60           ; encoding: [0x2e,0x79,0x40,0x7d]

v_cmp_f_i32_e32 vcc, v47, v70
// GFX900: v_cmp_f_i32_e32 vcc, v47, v70           ; encoding: [0x2f,0x8d,0x80,0x7d]

v_cmp_f_i64_e32 vcc, s[60:61], v[136:137]
// GFX900: v_cmp_f_i64_e32 vcc, s[60:61], v[136:137] ; encoding: [0x3c,0x10,0xc1,0x7d]

v_cmp_f_u16_e32 vcc, v117, v36
// GFX900: v_cmp_f_u16_e32 vcc, v117, v36          ; encoding: [0x75,0x49,0x50,0x7d]

v_cmp_f_u32_e32 vcc, v64, v113
// GFX900: v_cmp_f_u32_e32 vcc, v64, v113          ; encoding: [0x40,0xe3,0x90,0x7d]

v_cmp_f_u64_e32 vcc, v[2:3], v[50:51]
// GFX900: v_cmp_f_u64_e32 vcc, v[2:3], v[50:51]   ; encoding: [0x02,0x65,0xd0,0x7d]

v_cmp_ge_f16_e32 vcc, v146, v84
// GFX900: v_cmp_ge_f16_e32 vcc, v146, v84         ; encoding: [0x92,0xa9,0x4c,0x7c]

v_cmp_ge_f32_e32 vcc, v176, v209
// GFX900: v_cmp_ge_f32_e32 vcc, v176, v209        ; encoding: [0xb0,0xa3,0x8d,0x7c]

v_cmp_ge_f64_e32 vcc, v[34:35], v[84:85]
// GFX900: v_cmp_ge_f64_e32 vcc, v[34:35], v[84:85] ; encoding: [0x22,0xa9,0xcc,0x7c]

v_cmp_ge_i16_e32 vcc, v19, v16
// GFX900: v_cmp_ge_i16_e32 vcc, v19, v16          ; encoding: [0x13,0x21,0x4c,0x7d]

v_cmp_ge_i32_e32 vcc, s21, v27
// GFX900: v_cmp_ge_i32_e32 vcc, s21, v27          ; encoding: [0x15,0x36,0x8c,0x7d]

v_cmp_ge_i64_e32 vcc, v[70:71], v[92:93]
// GFX900: v_cmp_ge_i64_e32 vcc, v[70:71], v[92:93] ; encoding: [0x46,0xb9,0xcc,0x7d]

v_cmp_ge_u16_e32 vcc, v117, v72
// GFX900: v_cmp_ge_u16_e32 vcc, v117, v72         ; encoding: [0x75,0x91,0x5c,0x7d]

v_cmp_ge_u32_e32 vcc, 12, v74
// GFX900: v_cmp_ge_u32_e32 vcc, 12, v74           ; encoding: [0x8c,0x94,0x9c,0x7d]

v_cmp_ge_u64_e32 vcc, 0.5, v[80:81]
// GFX900: v_cmp_ge_u64_e32 vcc, 0.5, v[80:81]     ; encoding: [0xf0,0xa0,0xdc,0x7d]

v_cmp_gt_f16_e32 vcc, v13, v52
// GFX900: v_cmp_gt_f16_e32 vcc, v13, v52          ; encoding: [0x0d,0x69,0x48,0x7c]

v_cmp_gt_f32_e32 vcc, v45, v48
// GFX900: v_cmp_gt_f32_e32 vcc, v45, v48          ; encoding: [0x2d,0x61,0x88,0x7c]

v_cmp_gt_f64_e32 vcc, v[0:1], v[115:116]
// GFX900: v_cmp_gt_f64_e32 vcc, v[0:1], v[115:116] ; encoding: [0x00,0xe7,0xc8,0x7c]

v_cmp_gt_i16_e32 vcc, v41, v58
// GFX900: v_cmp_gt_i16_e32 vcc, v41, v58          ; encoding: [0x29,0x75,0x48,0x7d]

v_cmp_gt_i32_e32 vcc, v1, v43
// GFX900: v_cmp_gt_i32_e32 vcc, v1, v43           ; encoding: [0x01,0x57,0x88,0x7d]

v_cmp_gt_i64_e32 vcc, s[66:67], v[68:69]
// GFX900: v_cmp_gt_i64_e32 vcc, s[66:67], v[68:69] ; encoding: [0x42,0x88,0xc8,0x7d]

v_cmp_gt_u16_e32 vcc, flat_scratch_lo, v26
// GFX900: v_cmp_gt_u16_e32 vcc, flat_scratch_lo, v26 ; encoding: [0x66,0x34,0x58,0x7d]

v_cmp_gt_u32_e32 vcc, v14, v9
// GFX900: v_cmp_gt_u32_e32 vcc, v14, v9           ; encoding: [0x0e,0x13,0x98,0x7d]

v_cmp_gt_u64_e32 vcc, v[10:11], v[123:124]
// GFX900: v_cmp_gt_u64_e32 vcc, v[10:11], v[123:124] ; encoding: [0x0a,0xf7,0xd8,0x7d]

v_cmp_le_f16_e32 vcc, v254, v79
// GFX900: v_cmp_le_f16_e32 vcc, v254, v79         ; encoding: [0xfe,0x9f,0x46,0x7c]

v_cmp_le_f32_e32 vcc, v7, v82
// GFX900: v_cmp_le_f32_e32 vcc, v7, v82           ; encoding: [0x07,0xa5,0x86,0x7c]

v_cmp_le_f64_e32 vcc, v[26:27], v[78:79]
// GFX900: v_cmp_le_f64_e32 vcc, v[26:27], v[78:79] ; encoding: [0x1a,0x9d,0xc6,0x7c]

v_cmp_le_i16_e32 vcc, s59, v164
// GFX900: v_cmp_le_i16_e32 vcc, s59, v164         ; encoding: [0x3b,0x48,0x47,0x7d]

v_cmp_le_i32_e32 vcc, v74, v147
// GFX900: v_cmp_le_i32_e32 vcc, v74, v147         ; encoding: [0x4a,0x27,0x87,0x7d]

v_cmp_le_i64_e32 vcc, v[20:21], v[102:103]
// GFX900: v_cmp_le_i64_e32 vcc, v[20:21], v[102:103] ; encoding: [0x14,0xcd,0xc6,0x7d]

v_cmp_le_u16_e32 vcc, v203, v82
// GFX900: v_cmp_le_u16_e32 vcc, v203, v82         ; encoding: [0xcb,0xa5,0x56,0x7d]

v_cmp_le_u32_e32 vcc, 0x1784, v63
// GFX900: v_cmp_le_u32_e32 vcc, 0x1784, v63       ; encoding: [0xff,0x7e,0x96,0x7d,0x84,0x17,0x00,0x00]

v_cmp_le_u64_e32 vcc, v[76:77], v[60:61]
// GFX900: v_cmp_le_u64_e32 vcc, v[76:77], v[60:61] ; encoding: [0x4c,0x79,0xd6,0x7d]

v_cmp_lg_f16_e32 vcc, v158, v54
// GFX900: v_cmp_lg_f16_e32 vcc, v158, v54         ; encoding: [0x9e,0x6d,0x4a,0x7c]

v_cmp_lg_f32_e32 vcc, v49, v71
// GFX900: v_cmp_lg_f32_e32 vcc, v49, v71          ; encoding: [0x31,0x8f,0x8a,0x7c]

v_cmp_lg_f64_e32 vcc, v[74:75], v[4:5]
// GFX900: v_cmp_lg_f64_e32 vcc, v[74:75], v[4:5]  ; encoding: [0x4a,0x09,0xca,0x7c]

v_cmp_lt_f16_e32 vcc, v1, v255
// GFX900: v_cmp_lt_f16_e32 vcc, v1, v255          ; encoding: [0x01,0xff,0x43,0x7c]

v_cmp_lt_f32_e32 vcc, s70, v52
// GFX900: v_cmp_lt_f32_e32 vcc, s70, v52          ; encoding: [0x46,0x68,0x82,0x7c]

v_cmp_lt_f64_e32 vcc, v[38:39], v[48:49]
// GFX900: v_cmp_lt_f64_e32 vcc, v[38:39], v[48:49] ; encoding: [0x26,0x61,0xc2,0x7c]

v_cmp_lt_i16_e32 vcc, 0x2a40, v19
// GFX900: v_cmp_lt_i16_e32 vcc, 0x2a40, v19       ; encoding: [0xff,0x26,0x42,0x7d,0x40,0x2a,0x00,0x00]

v_cmp_lt_i32_e32 vcc, 0x1cbc, v148
// GFX900: v_cmp_lt_i32_e32 vcc, 0x1cbc, v148      ; encoding: [0xff,0x28,0x83,0x7d,0xbc,0x1c,0x00,0x00]

v_cmp_lt_i64_e32 vcc, v[52:53], v[36:37]
// GFX900: v_cmp_lt_i64_e32 vcc, v[52:53], v[36:37] ; encoding: [0x34,0x49,0xc2,0x7d]

v_cmp_lt_u16_e32 vcc, v6, v125
// GFX900: v_cmp_lt_u16_e32 vcc, v6, v125          ; encoding: [0x06,0xfb,0x52,0x7d]

v_cmp_lt_u32_e32 vcc, 0x5123, v22
// GFX900: v_cmp_lt_u32_e32 vcc, 0x5123, v22       ; encoding: [0xff,0x2c,0x92,0x7d,0x23,0x51,0x00,0x00]

v_cmp_lt_u64_e32 vcc, 39, v[80:81]
// GFX900: v_cmp_lt_u64_e32 vcc, 39, v[80:81]      ; encoding: [0xa7,0xa0,0xd2,0x7d]

v_cmp_ne_i16_e32 vcc, s18, v51
// GFX900: v_cmp_ne_i16_e32 vcc, s18, v51          ; encoding: [0x12,0x66,0x4a,0x7d]

v_cmp_ne_i32_e32 vcc, v86, v70
// GFX900: v_cmp_ne_i32_e32 vcc, v86, v70          ; encoding: [0x56,0x8d,0x8a,0x7d]

v_cmp_ne_i64_e32 vcc, v[66:67], v[118:119]
// GFX900: v_cmp_ne_i64_e32 vcc, v[66:67], v[118:119] ; encoding: [0x42,0xed,0xca,0x7d]

v_cmp_ne_u16_e32 vcc, v50, v17
// GFX900: v_cmp_ne_u16_e32 vcc, v50, v17          ; encoding: [0x32,0x23,0x5a,0x7d]

v_cmp_ne_u32_e32 vcc, v77, v24
// GFX900: v_cmp_ne_u32_e32 vcc, v77, v24          ; encoding: [0x4d,0x31,0x9a,0x7d]

v_cmp_ne_u64_e32 vcc, 0x4e06, v[46:47]
// GFX900: v_cmp_ne_u64_e32 vcc, 0x4e06, v[46:47]  ; encoding: [0xff,0x5c,0xda,0x7d,0x06,0x4e,0x00,0x00]

v_cmp_neq_f16_e32 vcc, v252, v56
// GFX900: v_cmp_neq_f16_e32 vcc, v252, v56        ; encoding: [0xfc,0x71,0x5a,0x7c]

v_cmp_neq_f32_e32 vcc, v0, v76
// GFX900: v_cmp_neq_f32_e32 vcc, v0, v76          ; encoding: [0x00,0x99,0x9a,0x7c]

v_cmp_neq_f64_e32 vcc, v[64:65], v[66:67]
// GFX900: v_cmp_neq_f64_e32 vcc, v[64:65], v[66:67] ; encoding: [0x40,0x85,0xda,0x7c]

v_cmp_nge_f16_e32 vcc, v34, v203
// GFX900: v_cmp_nge_f16_e32 vcc, v34, v203        ; encoding: [0x22,0x97,0x53,0x7c]

v_cmp_nge_f32_e32 vcc, v9, v91
// GFX900: v_cmp_nge_f32_e32 vcc, v9, v91          ; encoding: [0x09,0xb7,0x92,0x7c]

v_cmp_nge_f64_e32 vcc, v[42:43], v[78:79]
// GFX900: v_cmp_nge_f64_e32 vcc, v[42:43], v[78:79] ; encoding: [0x2a,0x9d,0xd2,0x7c]

v_cmp_ngt_f16_e32 vcc, v72, v83
// GFX900: v_cmp_ngt_f16_e32 vcc, v72, v83         ; encoding: [0x48,0xa7,0x56,0x7c]

v_cmp_ngt_f32_e32 vcc, s78, v76
// GFX900: v_cmp_ngt_f32_e32 vcc, s78, v76         ; encoding: [0x4e,0x98,0x96,0x7c]

v_cmp_ngt_f64_e32 vcc, v[62:63], v[24:25]
// GFX900: v_cmp_ngt_f64_e32 vcc, v[62:63], v[24:25] ; encoding: [0x3e,0x31,0xd6,0x7c]

v_cmp_nle_f16_e32 vcc, v25, v185
// GFX900: v_cmp_nle_f16_e32 vcc, v25, v185        ; encoding: [0x19,0x73,0x59,0x7c]

v_cmp_nle_f32_e32 vcc, v24, v51
// GFX900: v_cmp_nle_f32_e32 vcc, v24, v51         ; encoding: [0x18,0x67,0x98,0x7c]

v_cmp_nle_f64_e32 vcc, s[24:25], v[18:19]
// GFX900: v_cmp_nle_f64_e32 vcc, s[24:25], v[18:19] ; encoding: [0x18,0x24,0xd8,0x7c]

v_cmp_nlg_f16_e32 vcc, v4, v34
// GFX900: v_cmp_nlg_f16_e32 vcc, v4, v34          ; encoding: [0x04,0x45,0x54,0x7c]

v_cmp_nlg_f32_e32 vcc, 0x6eda, v91
// GFX900: v_cmp_nlg_f32_e32 vcc, 0x6eda, v91      ; encoding: [0xff,0xb6,0x94,0x7c,0xda,0x6e,0x00,0x00]

v_cmp_nlg_f64_e32 vcc, v[56:57], v[15:16]
// GFX900: v_cmp_nlg_f64_e32 vcc, v[56:57], v[15:16] ; encoding: [0x38,0x1f,0xd4,0x7c]

v_cmp_nlt_f16_e32 vcc, v54, v21
// GFX900: v_cmp_nlt_f16_e32 vcc, v54, v21         ; encoding: [0x36,0x2b,0x5c,0x7c]

v_cmp_nlt_f32_e32 vcc, v73, v9
// GFX900: v_cmp_nlt_f32_e32 vcc, v73, v9          ; encoding: [0x49,0x13,0x9c,0x7c]

v_cmp_nlt_f64_e32 vcc, v[86:87], v[30:31]
// GFX900: v_cmp_nlt_f64_e32 vcc, v[86:87], v[30:31] ; encoding: [0x56,0x3d,0xdc,0x7c]

v_cmp_o_f16_e32 vcc, v18, v109
// GFX900: v_cmp_o_f16_e32 vcc, v18, v109          ; encoding: [0x12,0xdb,0x4e,0x7c]

v_cmp_o_f32_e32 vcc, v8, v67
// GFX900: v_cmp_o_f32_e32 vcc, v8, v67            ; encoding: [0x08,0x87,0x8e,0x7c]

v_cmp_o_f64_e32 vcc, v[66:67], v[70:71]
// GFX900: v_cmp_o_f64_e32 vcc, v[66:67], v[70:71] ; encoding: [0x42,0x8d,0xce,0x7c]

v_cmp_t_i16_e32 vcc, v89, v52
// GFX900: v_cmp_t_i16_e32 vcc, v89, v52           ; encoding: [0x59,0x69,0x4e,0x7d]

v_cmp_t_i32_e32 vcc, v63, v240
// GFX900: v_cmp_t_i32_e32 vcc, v63, v240          ; encoding: [0x3f,0xe1,0x8f,0x7d]

v_cmp_t_i64_e32 vcc, v[4:5], v[38:39]
// GFX900: v_cmp_t_i64_e32 vcc, v[4:5], v[38:39]   ; encoding: [0x04,0x4d,0xce,0x7d]

v_cmp_t_u16_e32 vcc, -3, v19
// GFX900: v_cmp_t_u16_e32 vcc, -3, v19            ; encoding: [0xc3,0x26,0x5e,0x7d]

v_cmp_t_u32_e32 vcc, v170, v10
// GFX900: v_cmp_t_u32_e32 vcc, v170, v10          ; encoding: [0xaa,0x15,0x9e,0x7d]

v_cmp_t_u64_e32 vcc, v[130:131], v[58:59]
// GFX900: v_cmp_t_u64_e32 vcc, v[130:131], v[58:59] ; encoding: [0x82,0x75,0xde,0x7d]

v_cmp_tru_f16_e32 vcc, v79, v30
// GFX900: v_cmp_tru_f16_e32 vcc, v79, v30         ; encoding: [0x4f,0x3d,0x5e,0x7c]

v_cmp_tru_f32_e32 vcc, v208, v39
// GFX900: v_cmp_tru_f32_e32 vcc, v208, v39        ; encoding: [0xd0,0x4f,0x9e,0x7c]

v_cmp_tru_f64_e32 vcc, v[83:84], v[43:44]
// GFX900: v_cmp_tru_f64_e32 vcc, v[83:84], v[43:44] ; encoding: [0x53,0x57,0xde,0x7c]

v_cmp_u_f16_e32 vcc, s39, v42
// GFX900: v_cmp_u_f16_e32 vcc, s39, v42           ; encoding: [0x27,0x54,0x50,0x7c]

v_cmp_u_f32_e32 vcc, m0, v36
// GFX900: v_cmp_u_f32_e32 vcc, m0, v36            ; encoding: [0x7c,0x48,0x90,0x7c]

v_cmp_u_f64_e32 vcc, v[151:152], v[50:51]
// GFX900: v_cmp_u_f64_e32 vcc, v[151:152], v[50:51] ; encoding: [0x97,0x65,0xd0,0x7c]

v_cmpx_class_f16_e32 vcc, v19, v255
// GFX900: v_cmpx_class_f16_e32 vcc, v19, v255     ; encoding: [0x13,0xff,0x2b,0x7c]

v_cmpx_class_f32_e32 vcc, s15, v52
// GFX900: v_cmpx_class_f32_e32 vcc, s15, v52      ; encoding: [0x0f,0x68,0x22,0x7c]

v_cmpx_class_f64_e32 vcc, v[14:15], v2
// GFX900: v_cmpx_class_f64_e32 vcc, v[14:15], v2  ; encoding: [0x0e,0x05,0x26,0x7c]

v_cmpx_eq_f16_e32 vcc, v65, v66
// GFX900: v_cmpx_eq_f16_e32 vcc, v65, v66         ; encoding: [0x41,0x85,0x64,0x7c]

v_cmpx_eq_f32_e32 vcc, v25, v13
// GFX900: v_cmpx_eq_f32_e32 vcc, v25, v13         ; encoding: [0x19,0x1b,0xa4,0x7c]

v_cmpx_eq_f64_e32 vcc, s[70:71], v[2:3]
// GFX900: v_cmpx_eq_f64_e32 vcc, s[70:71], v[2:3] ; encoding: [0x46,0x04,0xe4,0x7c]

v_cmpx_eq_i16_e32 vcc, ttmp6, v41
// GFX900: v_cmpx_eq_i16_e32 vcc, ttmp6, v41       ; encoding: [0x72,0x52,0x64,0x7d]

v_cmpx_eq_i32_e32 vcc, 18, v60
// GFX900: v_cmpx_eq_i32_e32 vcc, 18, v60          ; encoding: [0x92,0x78,0xa4,0x7d]

v_cmpx_eq_i64_e32 vcc, v[0:1], v[14:15]
// GFX900: v_cmpx_eq_i64_e32 vcc, v[0:1], v[14:15] ; encoding: [0x00,0x1d,0xe4,0x7d]

v_cmpx_eq_u16_e32 vcc, v25, v61
// GFX900: v_cmpx_eq_u16_e32 vcc, v25, v61         ; encoding: [0x19,0x7b,0x74,0x7d]

v_cmpx_eq_u32_e32 vcc, v39, v158
// GFX900: v_cmpx_eq_u32_e32 vcc, v39, v158        ; encoding: [0x27,0x3d,0xb5,0x7d]

v_cmpx_eq_u64_e32 vcc, v[94:95], v[16:17]
// GFX900: v_cmpx_eq_u64_e32 vcc, v[94:95], v[16:17] ; encoding: [0x5e,0x21,0xf4,0x7d]

v_cmpx_f_f16_e32 vcc, v93, v90
// GFX900: v_cmpx_f_f16_e32 vcc, v93, v90          ; encoding: [0x5d,0xb5,0x60,0x7c]

v_cmpx_f_f32_e32 vcc, v83, v29
// GFX900: v_cmpx_f_f32_e32 vcc, v83, v29          ; encoding: [0x53,0x3b,0xa0,0x7c]

v_cmpx_f_f64_e32 vcc, v[4:5], v[82:83]
// GFX900: v_cmpx_f_f64_e32 vcc, v[4:5], v[82:83]  ; encoding: [0x04,0xa5,0xe0,0x7c]

v_cmpx_f_i16_e32 vcc, s92, v24
// GFX900: v_cmpx_f_i16_e32 vcc, s92, v24          ; encoding: [0x5c,0x30,0x60,0x7d]

v_cmpx_f_i32_e32 vcc, 0x51b, v59
// GFX900: v_cmpx_f_i32_e32 vcc, 0x51b, v59        ; encoding: [0xff,0x76,0xa0,0x7d,0x1b,0x05,0x00,0x00]

v_cmpx_f_i64_e32 vcc, v[64:65], v[60:61]
// GFX900: v_cmpx_f_i64_e32 vcc, v[64:65], v[60:61] ; encoding: [0x40,0x79,0xe0,0x7d]

v_cmpx_f_u16_e32 vcc, s93, v67
// GFX900: v_cmpx_f_u16_e32 vcc, s93, v67          ; encoding: [0x5d,0x86,0x70,0x7d]

v_cmpx_f_u32_e32 vcc, v79, v204
// GFX900: v_cmpx_f_u32_e32 vcc, v79, v204         ; encoding: [0x4f,0x99,0xb1,0x7d]

v_cmpx_f_u64_e32 vcc, 0x3465, v[0:1]
// GFX900: v_cmpx_f_u64_e32 vcc, 0x3465, v[0:1]    ; encoding: [0xff,0x00,0xf0,0x7d,0x65,0x34,0x00,0x00]

v_cmpx_ge_f16_e32 vcc, v37, v242
// GFX900: v_cmpx_ge_f16_e32 vcc, v37, v242        ; encoding: [0x25,0xe5,0x6d,0x7c]

v_cmpx_ge_f32_e32 vcc, v89, v164
// GFX900: v_cmpx_ge_f32_e32 vcc, v89, v164        ; encoding: [0x59,0x49,0xad,0x7c]

v_cmpx_ge_f64_e32 vcc, v[8:9], v[197:198]
// GFX900: v_cmpx_ge_f64_e32 vcc, v[8:9], v[197:198] ; encoding: [0x08,0x8b,0xed,0x7c]

v_cmpx_ge_i16_e32 vcc, v59, v17
// GFX900: v_cmpx_ge_i16_e32 vcc, v59, v17         ; encoding: [0x3b,0x23,0x6c,0x7d]

v_cmpx_ge_i32_e32 vcc, v91, v121
// GFX900: v_cmpx_ge_i32_e32 vcc, v91, v121        ; encoding: [0x5b,0xf3,0xac,0x7d]

v_cmpx_ge_i64_e32 vcc, v[14:15], v[62:63]
// GFX900: v_cmpx_ge_i64_e32 vcc, v[14:15], v[62:63] ; encoding: [0x0e,0x7d,0xec,0x7d]

v_cmpx_ge_u16_e32 vcc, m0, v163
// GFX900: v_cmpx_ge_u16_e32 vcc, m0, v163         ; encoding: [0x7c,0x46,0x7d,0x7d]

v_cmpx_ge_u32_e32 vcc, v55, v58
// GFX900: v_cmpx_ge_u32_e32 vcc, v55, v58         ; encoding: [0x37,0x75,0xbc,0x7d]

v_cmpx_ge_u64_e32 vcc, v[12:13], v[103:104]
// GFX900: v_cmpx_ge_u64_e32 vcc, v[12:13], v[103:104] ; encoding: [0x0c,0xcf,0xfc,0x7d]

v_cmpx_gt_f16_e32 vcc, v53, v4
// GFX900: v_cmpx_gt_f16_e32 vcc, v53, v4          ; encoding: [0x35,0x09,0x68,0x7c]

v_cmpx_gt_f32_e32 vcc, v15, v81
// GFX900: v_cmpx_gt_f32_e32 vcc, v15, v81         ; encoding: [0x0f,0xa3,0xa8,0x7c]

v_cmpx_gt_f64_e32 vcc, s[30:31], v[145:146]
// GFX900: v_cmpx_gt_f64_e32 vcc, s[30:31], v[145:146] ; encoding: [0x1e,0x22,0xe9,0x7c]

v_cmpx_gt_i16_e32 vcc, v40, v19
// GFX900: v_cmpx_gt_i16_e32 vcc, v40, v19         ; encoding: [0x28,0x27,0x68,0x7d]

v_cmpx_gt_i32_e32 vcc, v244, v57
// GFX900: v_cmpx_gt_i32_e32 vcc, v244, v57        ; encoding: [0xf4,0x73,0xa8,0x7d]

v_cmpx_gt_i64_e32 vcc, v[56:57], v[0:1]
// GFX900: v_cmpx_gt_i64_e32 vcc, v[56:57], v[0:1] ; encoding: [0x38,0x01,0xe8,0x7d]

v_cmpx_gt_u16_e32 vcc, v231, v22
// GFX900: v_cmpx_gt_u16_e32 vcc, v231, v22        ; encoding: [0xe7,0x2d,0x78,0x7d]

v_cmpx_gt_u32_e32 vcc, v15, v48
// GFX900: v_cmpx_gt_u32_e32 vcc, v15, v48         ; encoding: [0x0f,0x61,0xb8,0x7d]

v_cmpx_gt_u64_e32 vcc, v[56:57], v[74:75]
// GFX900: v_cmpx_gt_u64_e32 vcc, v[56:57], v[74:75] ; encoding: [0x38,0x95,0xf8,0x7d]

v_cmpx_le_f16_e32 vcc, v81, v74
// GFX900: v_cmpx_le_f16_e32 vcc, v81, v74         ; encoding: [0x51,0x95,0x66,0x7c]

v_cmpx_le_f32_e32 vcc, v226, v3
// GFX900: v_cmpx_le_f32_e32 vcc, v226, v3         ; encoding: [0xe2,0x07,0xa6,0x7c]

v_cmpx_le_f64_e32 vcc, v[8:9], v[59:60]
// GFX900: v_cmpx_le_f64_e32 vcc, v[8:9], v[59:60] ; encoding: [0x08,0x77,0xe6,0x7c]

v_cmpx_le_i16_e32 vcc, vcc_lo, v121
// GFX900: v_cmpx_le_i16_e32 vcc, vcc_lo, v121     ; encoding: [0x6a,0xf2,0x66,0x7d]

v_cmpx_le_i32_e32 vcc, v58, v74
// GFX900: v_cmpx_le_i32_e32 vcc, v58, v74         ; encoding: [0x3a,0x95,0xa6,0x7d]

v_cmpx_le_i64_e32 vcc, v[48:49], v[240:241]
// GFX900: v_cmpx_le_i64_e32 vcc, v[48:49], v[240:241] ; encoding: [0x30,0xe1,0xe7,0x7d]

v_cmpx_le_u16_e32 vcc, v89, v2
// GFX900: v_cmpx_le_u16_e32 vcc, v89, v2          ; encoding: [0x59,0x05,0x76,0x7d]

v_cmpx_le_u32_e32 vcc, 0xc2f, v32
// GFX900: v_cmpx_le_u32_e32 vcc, 0xc2f, v32       ; encoding: [0xff,0x40,0xb6,0x7d,0x2f,0x0c,0x00,0x00]

v_cmpx_le_u64_e32 vcc, v[18:19], v[185:186]
// GFX900: v_cmpx_le_u64_e32 vcc, v[18:19], v[185:186] ; encoding: [0x12,0x73,0xf7,0x7d]

v_cmpx_lg_f16_e32 vcc, 0x1290, v94
// GFX900: v_cmpx_lg_f16_e32 vcc, 0x1290, v94      ; encoding: [0xff,0xbc,0x6a,0x7c,0x90,0x12,0x00,0x00]

v_cmpx_lg_f32_e32 vcc, flat_scratch_lo, v85
// GFX900: v_cmpx_lg_f32_e32 vcc, flat_scratch_lo, v85 ; encoding: [0x66,0xaa,0xaa,0x7c]

v_cmpx_lg_f64_e32 vcc, 0.5, v[4:5]
// GFX900: v_cmpx_lg_f64_e32 vcc, 0.5, v[4:5]      ; encoding: [0xf0,0x08,0xea,0x7c]

v_cmpx_lt_f16_e32 vcc, s80, v20
// GFX900: v_cmpx_lt_f16_e32 vcc, s80, v20         ; encoding: [0x50,0x28,0x62,0x7c]

v_cmpx_lt_f32_e32 vcc, v115, v96
// GFX900: v_cmpx_lt_f32_e32 vcc, v115, v96        ; encoding: [0x73,0xc1,0xa2,0x7c]

v_cmpx_lt_f64_e32 vcc, v[24:25], v[119:120]
// GFX900: v_cmpx_lt_f64_e32 vcc, v[24:25], v[119:120] ; encoding: [0x18,0xef,0xe2,0x7c]

v_cmpx_lt_i16_e32 vcc, 0x1218, v3
// GFX900: v_cmpx_lt_i16_e32 vcc, 0x1218, v3       ; encoding: [0xff,0x06,0x62,0x7d,0x18,0x12,0x00,0x00]

v_cmpx_lt_i32_e32 vcc, v19, v7
// GFX900: v_cmpx_lt_i32_e32 vcc, v19, v7          ; encoding: [0x13,0x0f,0xa2,0x7d]

v_cmpx_lt_i64_e32 vcc, v[94:95], v[92:93]
// GFX900: v_cmpx_lt_i64_e32 vcc, v[94:95], v[92:93] ; encoding: [0x5e,0xb9,0xe2,0x7d]

v_cmpx_lt_u16_e32 vcc, v63, v63
// GFX900: v_cmpx_lt_u16_e32 vcc, v63, v63         ; encoding: [0x3f,0x7f,0x72,0x7d]

v_cmpx_lt_u32_e32 vcc, v8, v68
// GFX900: v_cmpx_lt_u32_e32 vcc, v8, v68          ; encoding: [0x08,0x89,0xb2,0x7d]

v_cmpx_lt_u64_e32 vcc, 0x574b, v[2:3]
// GFX900: v_cmpx_lt_u64_e32 vcc, 0x574b, v[2:3]   ; encoding: [0xff,0x04,0xf2,0x7d,0x4b,0x57,0x00,0x00]

v_cmpx_ne_i16_e32 vcc, 55, v242
// GFX900: v_cmpx_ne_i16_e32 vcc, 55, v242         ; encoding: [0xb7,0xe4,0x6b,0x7d]

v_cmpx_ne_i32_e32 vcc, v86, v47
// GFX900: v_cmpx_ne_i32_e32 vcc, v86, v47         ; encoding: [0x56,0x5f,0xaa,0x7d]

v_cmpx_ne_i64_e32 vcc, s[68:69], v[16:17]
// GFX900: v_cmpx_ne_i64_e32 vcc, s[68:69], v[16:17] ; encoding: [0x44,0x20,0xea,0x7d]

v_cmpx_ne_u16_e32 vcc, v5, v15
// GFX900: v_cmpx_ne_u16_e32 vcc, v5, v15          ; encoding: [0x05,0x1f,0x7a,0x7d]

v_cmpx_ne_u32_e32 vcc, v50, v61
// GFX900: v_cmpx_ne_u32_e32 vcc, v50, v61         ; encoding: [0x32,0x7b,0xba,0x7d]

v_cmpx_ne_u64_e32 vcc, 47, v[8:9]
// GFX900: v_cmpx_ne_u64_e32 vcc, 47, v[8:9]       ; encoding: [0xaf,0x10,0xfa,0x7d]

v_cmpx_neq_f16_e32 vcc, 0x2e94, v115
// GFX900: v_cmpx_neq_f16_e32 vcc, 0x2e94, v115    ; encoding: [0xff,0xe6,0x7a,0x7c,0x94,0x2e,0x00,0x00]

v_cmpx_neq_f32_e32 vcc, v39, v11
// GFX900: v_cmpx_neq_f32_e32 vcc, v39, v11        ; encoding: [0x27,0x17,0xba,0x7c]

v_cmpx_neq_f64_e32 vcc, -4.0, v[7:8]
// GFX900: v_cmpx_neq_f64_e32 vcc, -4.0, v[7:8]    ; encoding: [0xf7,0x0e,0xfa,0x7c]

v_cmpx_nge_f16_e32 vcc, 0xe0e, v67
// GFX900: v_cmpx_nge_f16_e32 vcc, 0xe0e, v67      ; encoding: [0xff,0x86,0x72,0x7c,0x0e,0x0e,0x00,0x00]

v_cmpx_nge_f32_e32 vcc, v35, v41
// GFX900: v_cmpx_nge_f32_e32 vcc, v35, v41        ; encoding: [0x23,0x53,0xb2,0x7c]

v_cmpx_nge_f64_e32 vcc, v[88:89], v[0:1]
// GFX900: v_cmpx_nge_f64_e32 vcc, v[88:89], v[0:1] ; encoding: [0x58,0x01,0xf2,0x7c]

v_cmpx_ngt_f16_e32 vcc, 0.5, v61
// GFX900: v_cmpx_ngt_f16_e32 vcc, 0.5, v61        ; encoding: [0xf0,0x7a,0x76,0x7c]

v_cmpx_ngt_f32_e32 vcc, v41, v5
// GFX900: v_cmpx_ngt_f32_e32 vcc, v41, v5         ; encoding: [0x29,0x0b,0xb6,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[66:67], v[245:246]
// GFX900: v_cmpx_ngt_f64_e32 vcc, v[66:67], v[245:246] ; encoding: [0x42,0xeb,0xf7,0x7c]

v_cmpx_nle_f16_e32 vcc, v17, v3
// GFX900: v_cmpx_nle_f16_e32 vcc, v17, v3         ; encoding: [0x11,0x07,0x78,0x7c]

v_cmpx_nle_f32_e32 vcc, v94, v5
// GFX900: v_cmpx_nle_f32_e32 vcc, v94, v5         ; encoding: [0x5e,0x0b,0xb8,0x7c]

v_cmpx_nle_f64_e32 vcc, xnack_mask, v[135:136]
// GFX900: v_cmpx_nle_f64_e32 vcc, xnack_mask, v[135:136] ; encoding: [0x68,0x0e,0xf9,0x7c]

v_cmpx_nlg_f16_e32 vcc, v30, v172
// GFX900: v_cmpx_nlg_f16_e32 vcc, v30, v172       ; encoding: [0x1e,0x59,0x75,0x7c]

v_cmpx_nlg_f32_e32 vcc, v255, v31
// GFX900: v_cmpx_nlg_f32_e32 vcc, v255, v31       ; encoding: [0xff,0x3f,0xb4,0x7c]

v_cmpx_nlg_f64_e32 vcc, v[166:167], v[12:13]
// GFX900: v_cmpx_nlg_f64_e32 vcc, v[166:167], v[12:13] ; encoding: [0xa6,0x19,0xf4,0x7c]

v_cmpx_nlt_f16_e32 vcc, v17, v11
// GFX900: v_cmpx_nlt_f16_e32 vcc, v17, v11        ; encoding: [0x11,0x17,0x7c,0x7c]

v_cmpx_nlt_f32_e32 vcc, 0x1a3b, v43
// GFX900: v_cmpx_nlt_f32_e32 vcc, 0x1a3b, v43     ; encoding: [0xff,0x56,0xbc,0x7c,0x3b,0x1a,0x00,0x00]

v_cmpx_nlt_f64_e32 vcc, 1.0, v[32:33]
// GFX900: v_cmpx_nlt_f64_e32 vcc, 1.0, v[32:33]   ; encoding: [0xf2,0x40,0xfc,0x7c]

v_cmpx_o_f16_e32 vcc, v20, v43
// GFX900: v_cmpx_o_f16_e32 vcc, v20, v43          ; encoding: [0x14,0x57,0x6e,0x7c]

v_cmpx_o_f32_e32 vcc, v87, v77
// GFX900: v_cmpx_o_f32_e32 vcc, v87, v77          ; encoding: [0x57,0x9b,0xae,0x7c]

v_cmpx_o_f64_e32 vcc, v[68:69], v[18:19]
// GFX900: v_cmpx_o_f64_e32 vcc, v[68:69], v[18:19] ; encoding: [0x44,0x25,0xee,0x7c]

v_cmpx_t_i16_e32 vcc, flat_scratch_lo, v1
// GFX900: v_cmpx_t_i16_e32 vcc, flat_scratch_lo, v1 ; encoding: [0x66,0x02,0x6e,0x7d]

v_cmpx_t_i32_e32 vcc, v59, v18
// GFX900: v_cmpx_t_i32_e32 vcc, v59, v18          ; encoding: [0x3b,0x25,0xae,0x7d]

v_cmpx_t_i64_e32 vcc, v[4:5], v[60:61]
// GFX900: v_cmpx_t_i64_e32 vcc, v[4:5], v[60:61]  ; encoding: [0x04,0x79,0xee,0x7d]

v_cmpx_t_u16_e32 vcc, 0xb800, v66
// GFX900: v_cmpx_t_u16_e32 vcc, 0xb800, v66       ; encoding: [0xff,0x84,0x7e,0x7d,0x00,0xb8,0x00,0x00]

v_cmpx_t_u32_e32 vcc, v26, v12
// GFX900: v_cmpx_t_u32_e32 vcc, v26, v12          ; encoding: [0x1a,0x19,0xbe,0x7d]

v_cmpx_t_u64_e32 vcc, v[84:85], v[28:29]
// GFX900: v_cmpx_t_u64_e32 vcc, v[84:85], v[28:29] ; encoding: [0x54,0x39,0xfe,0x7d]

v_cmpx_tru_f16_e32 vcc, 0xeb0, v207
// GFX900: v_cmpx_tru_f16_e32 vcc, 0xeb0, v207     ; encoding: [0xff,0x9e,0x7f,0x7c,0xb0,0x0e,0x00,0x00]

v_cmpx_tru_f32_e32 vcc, m0, v85
// GFX900: v_cmpx_tru_f32_e32 vcc, m0, v85         ; encoding: [0x7c,0xaa,0xbe,0x7c]

v_cmpx_tru_f64_e32 vcc, v[16:17], v[52:53]
// GFX900: v_cmpx_tru_f64_e32 vcc, v[16:17], v[52:53] ; encoding: [0x10,0x69,0xfe,0x7c]

v_cmpx_u_f16_e32 vcc, v68, v137
// GFX900: v_cmpx_u_f16_e32 vcc, v68, v137         ; encoding: [0x44,0x13,0x71,0x7c]

v_cmpx_u_f32_e32 vcc, v75, v224
// GFX900: v_cmpx_u_f32_e32 vcc, v75, v224         ; encoding: [0x4b,0xc1,0xb1,0x7c]

v_cmpx_u_f64_e32 vcc, flat_scratch, v[85:86]
// GFX900: v_cmpx_u_f64_e32 vcc, flat_scratch, v[85:86] ; encoding: [0x66,0xaa,0xf0,0x7c]
