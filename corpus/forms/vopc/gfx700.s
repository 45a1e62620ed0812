// Each VOPC form of gfx700. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s

v_cmp_class_f32_e32 vcc, 58, v74
// GFX700: v_cmp_class_f32_e32 vcc, 58, v74        ; encoding: [0xba,0x94,0x10,0x7d]

v_cmp_class_f64_e32 vcc, v[12:13], v39
// GFX700: v_cmp_class_f64_e32 vcc, v[12:13], v39  ; encoding: [0x0c,0x4f,0x50,0x7d]

v_cmp_eq_f32_e32 vcc, v47, v53
// GFX700: v_cmp_eq_f32_e32 vcc, v47, v53          ; encoding: [0x2f,0x6b,0x04,0x7c]

v_cmp_eq_f64_e32 vcc, 57, v[94:95]
// GFX700: v_cmp_eq_f64_e32 vcc, 57, v[94:95]      ; encoding: [0xb9,0xbc,0x44,0x7c]

v_cmp_eq_i32_e32 vcc, v27, v230
// GFX700: v_cmp_eq_i32_e32 vcc, v27, v230         ; encoding: [0x1b,0xcd,0x05,0x7d]

v_cmp_eq_i64_e32 vcc, ttmp[0:1], v[125:126]
// GFX700: v_cmp_eq_i64_e32 vcc, ttmp[0:1], v[125:126] ; encoding: [0x70,0xfa,0x44,0x7d]

v_cmp_eq_u32_e32 vcc, v19, v23
// GFX700: v_cmp_eq_u32_e32 vcc, v19, v23          ; encoding: [0x13,0x2f,0x84,0x7d]

v_cmp_eq_u64_e32 vcc, v[2:3], v[200:201]
// GFX700: v_cmp_eq_u64_e32 vcc, v[2:3], v[200:201] ; encoding: [0x02,0x91,0xc5,0x7d]

v_cmp_f_f32_e32 vcc, ttmp0, v32
// GFX700: v_cmp_f_f32_e32 vcc, ttmp0, v32         ; encoding: [0x70,0x40,0x00,0x7c]

v_cmp_f_f64_e32 vcc, v[74:75], v[74:75]
// GFX700: v_cmp_f_f64_e32 vcc, v[74:75], v[74:75] ; encoding: [0x4a,0x95,0x40,0x7c]

v_cmp_f_i32_e32 vcc, v47, v70
// GFX700: v_cmp_f_i32_e32 vcc, v47, v70           ; encoding: [0x2f,0x8d,0x00,0x7d]

v_cmp_f_i64_e32 vcc, s[60:61], v[136:137]
// GFX700: v_cmp_f_i64_e32 vcc, s[60:61], v[136:137] ; encoding: [0x3c,0x10,0x41,0x7d]

v_cmp_f_u32_e32 vcc, v64, v113
// GFX700: v_cmp_f_u32_e32 vcc, v64, v113          ; encoding: [0x40,0xe3,0x80,0x7d]

v_cmp_f_u64_e32 vcc, v[2:3], v[50:51]
// GFX700: v_cmp_f_u64_e32 vcc, v[2:3], v[50:51]   ; encoding: [0x02,0x65,0xc0,0x7d]

v_cmp_ge_f32_e32 vcc, v176, v209
// GFX700: v_cmp_ge_f32_e32 vcc, v176, v209        ; encoding: [0xb0,0xa3,0x0d,0x7c]

v_cmp_ge_f64_e32 vcc, v[34:35], v[84:85]
// GFX700: v_cmp_ge_f64_e32 vcc, v[34:35], v[84:85] ; encoding: [0x22,0xa9,0x4c,0x7c]

v_cmp_ge_i32_e32 vcc, s21, v27
// GFX700: v_cmp_ge_i32_e32 vcc, s21, v27          ; encoding: [0x15,0x36,0x0c,0x7d]

v_cmp_ge_i64_e32 vcc, v[70:71], v[92:93]
// GFX700: v_cmp_ge_i64_e32 vcc, v[70:71], v[92:93] ; encoding: [0x46,0xb9,0x4c,0x7d]

v_cmp_ge_u32_e32 vcc, 12, v74
// GFX700: v_cmp_ge_u32_e32 vcc, 12, v74           ; encoding: [0x8c,0x94,0x8c,0x7d]

v_cmp_ge_u64_e32 vcc, 0.5, v[80:81]
// GFX700: v_cmp_ge_u64_e32 vcc, 0.5, v[80:81]     ; encoding: [0xf0,0xa0,0xcc,0x7d]

v_cmp_gt_f32_e32 vcc, v45, v48
// GFX700: v_cmp_gt_f32_e32 vcc, v45, v48          ; encoding: [0x2d,0x61,0x08,0x7c]

v_cmp_gt_f64_e32 vcc, v[0:1], v[115:116]
// GFX700: v_cmp_gt_f64_e32 vcc, v[0:1], v[115:116] ; encoding: [0x00,0xe7,0x48,0x7c]

v_cmp_gt_i32_e32 vcc, v1, v43
// GFX700: v_cmp_gt_i32_e32 vcc, v1, v43           ; encoding: [0x01,0x57,0x08,0x7d]

v_cmp_gt_i64_e32 vcc, s[66:67], v[68:69]
// GFX700: v_cmp_gt_i64_e32 vcc, s[66:67], v[68:69] ; encoding: [0x42,0x88,0x48,0x7d]

v_cmp_gt_u32_e32 vcc, v14, v9
// GFX700: v_cmp_gt_u32_e32 vcc, v14, v9           ; encoding: [0x0e,0x13,0x88,0x7d]

v_cmp_gt_u64_e32 vcc, v[10:11], v[123:124]
// GFX700: v_cmp_gt_u64_e32 vcc, v[10:11], v[123:124] ; encoding: [0x0a,0xf7,0xc8,0x7d]

v_cmp_le_f32_e32 vcc, v7, v82
// GFX700: v_cmp_le_f32_e32 vcc, v7, v82           ; encoding: [0x07,0xa5,0x06,0x7c]

v_cmp_le_f64_e32 vcc, v[26:27], v[78:79]
// GFX700: v_cmp_le_f64_e32 vcc, v[26:27], v[78:79] ; encoding: [0x1a,0x9d,0x46,0x7c]

v_cmp_le_i32_e32 vcc, v74, v147
// GFX700: v_cmp_le_i32_e32 vcc, v74, v147         ; encoding: [0x4a,0x27,0x07,0x7d]

v_cmp_le_i64_e32 vcc, v[20:21], v[102:103]
// GFX700: v_cmp_le_i64_e32 vcc, v[20:21], v[102:103] ; encoding: [0x14,0xcd,0x46,0x7d]

v_cmp_le_u32_e32 vcc, 0x1784, v63
// GFX700: v_cmp_le_u32_e32 vcc, 0x1784, v63       ; encoding: [0xff,0x7e,0x86,0x7d,0x84,0x17,0x00,0x00]

v_cmp_le_u64_e32 vcc, v[76:77], v[60:61]
// GFX700: v_cmp_le_u64_e32 vcc, v[76:77], v[60:61] ; encoding: [0x4c,0x79,0xc6,0x7d]

v_cmp_lg_f32_e32 vcc, v49, v71
// GFX700: v_cmp_lg_f32_e32 vcc, v49, v71          ; encoding: [0x31,0x8f,0x0a,0x7c]

v_cmp_lg_f64_e32 vcc, v[74:75], v[4:5]
// GFX700: v_cmp_lg_f64_e32 vcc, v[74:75], v[4:5]  ; encoding: [0x4a,0x09,0x4a,0x7c]

v_cmp_lt_f32_e32 vcc, s70, v52
// GFX700: v_cmp_lt_f32_e32 vcc, s70, v52          ; encoding: [0x46,0x68,0x02,0x7c]

v_cmp_lt_f64_e32 vcc, v[38:39], v[48:49]
// GFX700: v_cmp_lt_f64_e32 vcc, v[38:39], v[48:49] ; encoding: [0x26,0x61,0x42,0x7c]

v_cmp_lt_i32_e32 vcc, 0x1cbc, v148
// GFX700: v_cmp_lt_i32_e32 vcc, 0x1cbc, v148      ; encoding: [0xff,0x28,0x03,0x7d,0xbc,0x1c,0x00,0x00]

v_cmp_lt_i64_e32 vcc, v[52:53], v[36:37]
// GFX700: v_cmp_lt_i64_e32 vcc, v[52:53], v[36:37] ; encoding: [0x34,0x49,0x42,0x7d]

v_cmp_lt_u32_e32 vcc, 0x5123, v22
// GFX700: v_cmp_lt_u32_e32 vcc, 0x5123, v22       ; encoding: [0xff,0x2c,0x82,0x7d,0x23,0x51,0x00,0x00]

v_cmp_lt_u64_e32 vcc, 39, v[80:81]
// GFX700: v_cmp_lt_u64_e32 vcc, 39, v[80:81]      ; encoding: [0xa7,0xa0,0xc2,0x7d]

v_cmp_ne_i32_e32 vcc, v86, v70
// GFX700: v_cmp_ne_i32_e32 vcc, v86, v70          ; encoding: [0x56,0x8d,0x0a,0x7d]

v_cmp_ne_i64_e32 vcc, v[66:67], v[118:119]
// GFX700: v_cmp_ne_i64_e32 vcc, v[66:67], v[118:119] ; encoding: [0x42,0xed,0x4a,0x7d]

v_cmp_ne_u32_e32 vcc, v77, v24
// GFX700: v_cmp_ne_u32_e32 vcc, v77, v24          ; encoding: [0x4d,0x31,0x8a,0x7d]

v_cmp_ne_u64_e32 vcc, 0x4e06, v[46:47]
// GFX700: v_cmp_ne_u64_e32 vcc, 0x4e06, v[46:47]  ; encoding: [0xff,0x5c,0xca,0x7d,0x06,0x4e,0x00,0x00]

v_cmp_neq_f32_e32 vcc, v0, v76
// GFX700: v_cmp_neq_f32_e32 vcc, v0, v76          ; encoding: [0x00,0x99,0x1a,0x7c]

v_cmp_neq_f64_e32 vcc, v[64:65], v[66:67]
// GFX700: v_cmp_neq_f64_e32 vcc, v[64:65], v[66:67] ; encoding: [0x40,0x85,0x5a,0x7c]

v_cmp_nge_f32_e32 vcc, v9, v91
// GFX700: v_cmp_nge_f32_e32 vcc, v9, v91          ; encoding: [0x09,0xb7,0x12,0x7c]

v_cmp_nge_f64_e32 vcc, v[42:43], v[78:79]
// GFX700: v_cmp_nge_f64_e32 vcc, v[42:43], v[78:79] ; encoding: [0x2a,0x9d,0x52,0x7c]

v_cmp_ngt_f32_e32 vcc, s78, v76
// GFX700: v_cmp_ngt_f32_e32 vcc, s78, v76         ; encoding: [0x4e,0x98,0x16,0x7c]

v_cmp_ngt_f64_e32 vcc, v[62:63], v[24:25]
// GFX700: v_cmp_ngt_f64_e32 vcc, v[62:63], v[24:25] ; encoding: [0x3e,0x31,0x56,0x7c]

v_cmp_nle_f32_e32 vcc, v24, v51
// GFX700: v_cmp_nle_f32_e32 vcc, v24, v51         ; encoding: [0x18,0x67,0x18,0x7c]

v_cmp_nle_f64_e32 vcc, s[24:25], v[18:19]
// GFX700: v_cmp_nle_f64_e32 vcc, s[24:25], v[18:19] ; encoding: [0x18,0x24,0x58,0x7c]

v_cmp_nlg_f32_e32 vcc, 0x6eda, v91
// GFX700: v_cmp_nlg_f32_e32 vcc, 0x6eda, v91      ; encoding: [0xff,0xb6,0x14,0x7c,0xda,0x6e,0x00,0x00]

v_cmp_nlg_f64_e32 vcc, v[56:57], v[15:16]
// GFX700: v_cmp_nlg_f64_e32 vcc, v[56:57], v[15:16] ; encoding: [0x38,0x1f,0x54,0x7c]

v_cmp_nlt_f32_e32 vcc, v73, v9
// GFX700: v_cmp_nlt_f32_e32 vcc, v73, v9          ; encoding: [0x49,0x13,0x1c,0x7c]

v_cmp_nlt_f64_e32 vcc, v[86:87], v[30:31]
// GFX700: v_cmp_nlt_f64_e32 vcc, v[86:87], v[30:31] ; encoding: [0x56,0x3d,0x5c,0x7c]

v_cmp_o_f32_e32 vcc, v8, v67
// GFX700: v_cmp_o_f32_e32 vcc, v8, v67            ; encoding: [0x08,0x87,0x0e,0x7c]

v_cmp_o_f64_e32 vcc, v[66:67], v[70:71]
// GFX700: v_cmp_o_f64_e32 vcc, v[66:67], v[70:71] ; encoding: [0x42,0x8d,0x4e,0x7c]

v_cmp_t_i32_e32 vcc, v63, v240
// GFX700: v_cmp_t_i32_e32 vcc, v63, v240          ; encoding: [0x3f,0xe1,0x0f,0x7d]

v_cmp_t_i64_e32 vcc, v[4:5], v[38:39]
// GFX700: v_cmp_t_i64_e32 vcc, v[4:5], v[38:39]   ; encoding: [0x04,0x4d,0x4e,0x7d]

v_cmp_t_u32_e32 vcc, v170, v10
// GFX700: v_cmp_t_u32_e32 vcc, v170, v10          ; encoding: [0xaa,0x15,0x8e,0x7d]

v_cmp_t_u64_e32 vcc, v[130:131], v[58:59]
// GFX700: v_cmp_t_u64_e32 vcc, v[130:131], v[58:59] ; encoding: [0x82,0x75,0xce,0x7d]

v_cmp_tru_f32_e32 vcc, v208, v39
// GFX700: v_cmp_tru_f32_e32 vcc, v208, v39        ; encoding: [0xd0,0x4f,0x1e,0x7c]

v_cmp_tru_f64_e32 vcc, v[83:84], v[43:44]
// GFX700: v_cmp_tru_f64_e32 vcc, v[83:84], v[43:44] ; encoding: [0x53,0x57,0x5e,0x7c]

v_cmp_u_f32_e32 vcc, m0, v36
// GFX700: v_cmp_u_f32_e32 vcc, m0, v36            ; encoding: [0x7c,0x48,0x10,0x7c]

v_cmp_u_f64_e32 vcc, v[151:152], v[50:51]
// GFX700: v_cmp_u_f64_e32 vcc, v[151:152], v[50:51] ; encoding: [0x97,0x65,0x50,0x7c]

v_cmps_eq_f32_e32 vcc, v227, v34
// GFX700: v_cmps_eq_f32_e32 vcc, v227, v34        ; encoding: [0xe3,0x45,0x84,0x7c]

v_cmps_eq_f64_e32 vcc, v[94:95], v[249:250]
// GFX700: v_cmps_eq_f64_e32 vcc, v[94:95], v[249:250] ; encoding: [0x5e,0xf3,0xc5,0x7c]

v_cmps_f_f32_e32 vcc, 29, v74
// GFX700: v_cmps_f_f32_e32 vcc, 29, v74           ; encoding: [0x9d,0x94,0x80,0x7c]

v_cmps_f_f64_e32 vcc, -1.0, v[92:93]
// GFX700: v_cmps_f_f64_e32 vcc, -1.0, v[92:93]    ; encoding: [0xf3,0xb8,0xc0,0x7c]

v_cmps_ge_f32_e32 vcc, v28, v25
// GFX700: v_cmps_ge_f32_e32 vcc, v28, v25         ; encoding: [0x1c,0x33,0x8c,0x7c]

v_cmps_ge_f64_e32 vcc, v[192:193], v[111:112]
// GFX700: v_cmps_ge_f64_e32 vcc, v[192:193], v[111:112] ; encoding: [0xc0,0xdf,0xcc,0x7c]

v_cmps_gt_f32_e32 vcc, s91, v55
// GFX700: v_cmps_gt_f32_e32 vcc, s91, v55         ; encoding: [0x5b,0x6e,0x88,0x7c]

v_cmps_gt_f64_e32 vcc, v[82:83], v[16:17]
// GFX700: v_cmps_gt_f64_e32 vcc, v[82:83], v[16:17] ; encoding: [0x52,0x21,0xc8,0x7c]

v_cmps_le_f32_e32 vcc, v19, v77
// GFX700: v_cmps_le_f32_e32 vcc, v19, v77         ; encoding: [0x13,0x9b,0x86,0x7c]

v_cmps_le_f64_e32 vcc, ttmp[0:1], v[50:51]
// GFX700: v_cmps_le_f64_e32 vcc, ttmp[0:1], v[50:51] ; encoding: [0x70,0x64,0xc6,0x7c]

v_cmps_lg_f32_e32 vcc, v55, v67
// GFX700: v_cmps_lg_f32_e32 vcc, v55, v67         ; encoding: [0x37,0x87,0x8a,0x7c]

v_cmps_lg_f64_e32 vcc, v[64:65], v[84:85]
// GFX700: v_cmps_lg_f64_e32 vcc, v[64:65], v[84:85] ; encoding: [0x40,0xa9,0xca,0x7c]

v_cmps_lt_f32_e32 vcc, v31, v41
// GFX700: v_cmps_lt_f32_e32 vcc, v31, v41         ; encoding: [0x1f,0x53,0x82,0x7c]

v_cmps_lt_f64_e32 vcc, v[24:25], v[66:67]
// GFX700: v_cmps_lt_f64_e32 vcc, v[24:25], v[66:67] ; encoding: [0x18,0x85,0xc2,0x7c]

v_cmps_neq_f32_e32 vcc, v61, v93
// GFX700: v_cmps_neq_f32_e32 vcc, v61, v93        ; encoding: [0x3d,0xbb,0x9a,0x7c]

v_cmps_neq_f64_e32 vcc, v[60:61], v[44:45]
// GFX700: v_cmps_neq_f64_e32 vcc, v[60:61], v[44:45] ; encoding: [0x3c,0x59,0xda,0x7c]

v_cmps_nge_f32_e32 vcc, v40, v55
// GFX700: v_cmps_nge_f32_e32 vcc, v40, v55        ; encoding: [0x28,0x6f,0x92,0x7c]

v_cmps_nge_f64_e32 vcc, v[70:71], v[32:33]
// GFX700: v_cmps_nge_f64_e32 vcc, v[70:71], v[32:33] ; encoding: [0x46,0x41,0xd2,0x7c]

v_cmps_ngt_f32_e32 vcc, v56, v88
// GFX700: v_cmps_ngt_f32_e32 vcc, v56, v88        ; encoding: [0x38,0xb1,0x96,0x7c]

v_cmps_ngt_f64_e32 vcc, v[20:21], v[60:61]
// GFX700: v_cmps_ngt_f64_e32 vcc, v[20:21], v[60:61] ; encoding: [0x14,0x79,0xd6,0x7c]

v_cmps_nle_f32_e32 vcc, v6, v155
// GFX700: v_cmps_nle_f32_e32 vcc, v6, v155        ; encoding: [0x06,0x37,0x99,0x7c]

v_cmps_nle_f64_e32 vcc, 0x60df, v[6:7]
// GFX700: v_cmps_nle_f64_e32 vcc, 0x60df, v[6:7]  ; encoding: [0xff,0x0c,0xd8,0x7c,0xdf,0x60,0x00,0x00]

v_cmps_nlg_f32_e32 vcc, v63, v39
// GFX700: v_cmps_nlg_f32_e32 vcc, v63, v39        ; encoding: [0x3f,0x4f,0x94,0x7c]

v_cmps_nlg_f64_e32 vcc, v[12:13], v[94:95]
// GFX700: v_cmps_nlg_f64_e32 vcc, v[12:13], v[94:95] ; encoding: [0x0c,0xbd,0xd4,0x7c]

v_cmps_nlt_f32_e32 vcc, v1, v95
// GFX700: v_cmps_nlt_f32_e32 vcc, v1, v95         ; encoding: [0x01,0xbf,0x9c,0x7c]

v_cmps_nlt_f64_e32 vcc, v[201:202], v[174:175]
// GFX700: v_cmps_nlt_f64_e32 vcc, v[201:202], v[174:175] ; encoding: [0xc9,0x5d,0xdd,0x7c]

v_cmps_o_f32_e32 vcc, v40, v43
// GFX700: v_cmps_o_f32_e32 vcc, v40, v43          ; encoding: [0x28,0x57,0x8e,0x7c]

v_cmps_o_f64_e32 vcc, v[10:11], v[10:11]
// GFX700: v_cmps_o_f64_e32 vcc, v[10:11], v[10:11] ; encoding: [0x0a,0x15,0xce,0x7c]

v_cmps_tru_f32_e32 vcc, s91, v31
// GFX700: v_cmps_tru_f32_e32 vcc, s91, v31        ; encoding: [0x5b,0x3e,0x9e,0x7c]

v_cmps_tru_f64_e32 vcc, v[68:69], v[78:79]
// GFX700: v_cmps_tru_f64_e32 vcc, v[68:69], v[78:79] ; encoding: [0x44,0x9d,0xde,0x7c]

v_cmps_u_f32_e32 vcc, v33, v255
// GFX700: v_cmps_u_f32_e32 vcc, v33, v255         ; encoding: [0x21,0xff,0x91,0x7c]

v_cmps_u_f64_e32 vcc, v[72:73], v[88:89]
// GFX700: v_cmps_u_f64_e32 vcc, v[72:73], v[88:89] ; encoding: [0x48,0xb1,0xd0,0x7c]

v_cmpsx_eq_f32_e32 vcc, v65, v82
// GFX700: v_cmpsx_eq_f32_e32 vcc, v65, v82        ; encoding: [0x41,0xa5,0xa4,0x7c]

v_cmpsx_eq_f64_e32 vcc, 0x665b, v[37:38]
// GFX700: v_cmpsx_eq_f64_e32 vcc, 0x665b, v[37:38] ; encoding: [0xff,0x4a,0xe4,0x7c,0x5b,0x66,0x00,0x00]

v_cmpsx_f_f32_e32 vcc, v91, v233
// GFX700: v_cmpsx_f_f32_e32 vcc, v91, v233        ; encoding: [0x5b,0xd3,0xa1,0x7c]

v_cmpsx_f_f64_e32 vcc, v[33:34], v[90:91]
// GFX700: v_cmpsx_f_f64_e32 vcc, v[33:34], v[90:91] ; encoding: [0x21,0xb5,0xe0,0x7c]

v_cmpsx_ge_f32_e32 vcc, s92, v21
// GFX700: v_cmpsx_ge_f32_e32 vcc, s92, v21        ; encoding: [0x5c,0x2a,0xac,0x7c]

v_cmpsx_ge_f64_e32 vcc, v[126:127], v[52:53]
// GFX700: v_cmpsx_ge_f64_e32 vcc, v[126:127], v[52:53] ; encoding: [0x7e,0x69,0xec,0x7c]

v_cmpsx_gt_f32_e32 vcc, v10, v73
// GFX700: v_cmpsx_gt_f32_e32 vcc, v10, v73        ; encoding: [0x0a,0x93,0xa8,0x7c]

v_cmpsx_gt_f64_e32 vcc, ttmp[6:7], v[48:49]
// GFX700: v_cmpsx_gt_f64_e32 vcc, ttmp[6:7], v[48:49] ; encoding: [0x76,0x60,0xe8,0x7c]

v_cmpsx_le_f32_e32 vcc, v10, v29
// GFX700: v_cmpsx_le_f32_e32 vcc, v10, v29        ; encoding: [0x0a,0x3b,0xa6,0x7c]

v_cmpsx_le_f64_e32 vcc, v[66:67], v[71:72]
// GFX700: v_cmpsx_le_f64_e32 vcc, v[66:67], v[71:72] ; encoding: [0x42,0x8f,0xe6,0x7c]

v_cmpsx_lg_f32_e32 vcc, v70, v12
// GFX700: v_cmpsx_lg_f32_e32 vcc, v70, v12        ; encoding: [0x46,0x19,0xaa,0x7c]

v_cmpsx_lg_f64_e32 vcc, 0x2d0c, v[60:61]
// GFX700: v_cmpsx_lg_f64_e32 vcc, 0x2d0c, v[60:61] ; encoding: [0xff,0x78,0xea,0x7c,0x0c,0x2d,0x00,0x00]

v_cmpsx_lt_f32_e32 vcc, v23, v122
// GFX700: v_cmpsx_lt_f32_e32 vcc, v23, v122       ; encoding: [0x17,0xf5,0xa2,0x7c]

v_cmpsx_lt_f64_e32 vcc, v[72:73], v[54:55]
// GFX700: v_cmpsx_lt_f64_e32 vcc, v[72:73], v[54:55] ; encoding: [0x48,0x6d,0xe2,0x7c]

v_cmpsx_neq_f32_e32 vcc, v2, v125
// GFX700: v_cmpsx_neq_f32_e32 vcc, v2, v125       ; encoding: [0x02,0xfb,0xba,0x7c]

v_cmpsx_neq_f64_e32 vcc, v[94:95], v[58:59]
// GFX700: v_cmpsx_neq_f64_e32 vcc, v[94:95], v[58:59] ; encoding: [0x5e,0x75,0xfa,0x7c]

v_cmpsx_nge_f32_e32 vcc, tma_hi, v70
// GFX700: v_cmpsx_nge_f32_e32 vcc, tma_hi, v70    ; encoding: [0x6f,0x8c,0xb2,0x7c]

v_cmpsx_nge_f64_e32 vcc, v[40:41], v[44:45]
// GFX700: v_cmpsx_nge_f64_e32 vcc, v[40:41], v[44:45] ; encoding: [0x28,0x59,0xf2,0x7c]

v_cmpsx_ngt_f32_e32 vcc, v27, v137
// GFX700: v_cmpsx_ngt_f32_e32 vcc, v27, v137      ; encoding: [0x1b,0x13,0xb7,0x7c]

v_cmpsx_ngt_f64_e32 vcc, v[4:5], v[90:91]
// GFX700: v_cmpsx_ngt_f64_e32 vcc, v[4:5], v[90:91] ; encoding: [0x04,0xb5,0xf6,0x7c]

v_cmpsx_nle_f32_e32 vcc, v190, v255
// GFX700: v_cmpsx_nle_f32_e32 vcc, v190, v255     ; encoding: [0xbe,0xff,0xb9,0x7c]

v_cmpsx_nle_f64_e32 vcc, v[12:13], v[10:11]
// GFX700: v_cmpsx_nle_f64_e32 vcc, v[12:13], v[10:11] ; encoding: [0x0c,0x15,0xf8,0x7c]

v_cmpsx_nlg_f32_e32 vcc, v33, v47
// GFX700: v_cmpsx_nlg_f32_e32 vcc, v33, v47       ; encoding: [0x21,0x5f,0xb4,0x7c]

v_cmpsx_nlg_f64_e32 vcc, v[70:71], v[196:197]
// GFX700: v_cmpsx_nlg_f64_e32 vcc, v[70:71], v[196:197] ; encoding: [0x46,0x89,0xf5,0x7c]

v_cmpsx_nlt_f32_e32 vcc, 54, v113
// GFX700: v_cmpsx_nlt_f32_e32 vcc, 54, v113       ; encoding: [0xb6,0xe2,0xbc,0x7c]

v_cmpsx_nlt_f64_e32 vcc, v[22:23], v[214:215]
// GFX700: v_cmpsx_nlt_f64_e32 vcc, v[22:23], v[214:215] ; encoding: [0x16,0xad,0xfd,0x7c]

v_cmpsx_o_f32_e32 vcc, v22, v68
// GFX700: v_cmpsx_o_f32_e32 vcc, v22, v68         ; encoding: [0x16,0x89,0xae,0x7c]

v_cmpsx_o_f64_e32 vcc, v[34:35], v[58:59]
// GFX700: v_cmpsx_o_f64_e32 vcc, v[34:35], v[58:59] ; encoding: [0x22,0x75,0xee,0x7c]

v_cmpsx_tru_f32_e32 vcc, v28, v72
// GFX700: v_cmpsx_tru_f32_e32 vcc, v28, v72       ; encoding: [0x1c,0x91,0xbe,0x7c]

v_cmpsx_tru_f64_e32 vcc, v[0:1], v[117:118]
// GFX700: v_cmpsx_tru_f64_e32 vcc, v[0:1], v[117:118] ; encoding: [0x00,0xeb,0xfe,0x7c]

v_cmpsx_u_f32_e32 vcc, v32, v58
// GFX700: v_cmpsx_u_f32_e32 vcc, v32, v58         ; encoding: [0x20,0x75,0xb0,0x7c]

v_cmpsx_u_f64_e32 vcc, 2.0, v[149:150]
// GFX700: v_cmpsx_u_f64_e32 vcc, 2.0, v[149:150]  ; encoding: [0xf4,0x2a,0xf1,0x7c]

v_cmpx_class_f32_e32 vcc, s15, v52
// GFX700: v_cmpx_class_f32_e32 vcc, s15, v52      ; encoding: [0x0f,0x68,0x30,0x7d]

v_cmpx_class_f64_e32 vcc, v[14:15], v2
// GFX700: v_cmpx_class_f64_e32 vcc, v[14:15], v2  ; encoding: [0x0e,0x05,0x70,0x7d]

v_cmpx_eq_f32_e32 vcc, v25, v13
// GFX700: v_cmpx_eq_f32_e32 vcc, v25, v13         ; encoding: [0x19,0x1b,0x24,0x7c]

v_cmpx_eq_f64_e32 vcc, s[70:71], v[2:3]
// GFX700: v_cmpx_eq_f64_e32 vcc, s[70:71], v[2:3] ; encoding: [0x46,0x04,0x64,0x7c]

v_cmpx_eq_i32_e32 vcc, 18, v60
// GFX700: v_cmpx_eq_i32_e32 vcc, 18, v60          ; encoding: [0x92,0x78,0x24,0x7d]

v_cmpx_eq_i64_e32 vcc, v[0:1], v[14:15]
// GFX700: v_cmpx_eq_i64_e32 vcc, v[0:1], v[14:15] ; encoding: [0x00,0x1d,0x64,0x7d]

v_cmpx_eq_u32_e32 vcc, v39, v158
// GFX700: v_cmpx_eq_u32_e32 vcc, v39, v158        ; encoding: [0x27,0x3d,0xa5,0x7d]

v_cmpx_eq_u64_e32 vcc, v[94:95], v[16:17]
// GFX700: v_cmpx_eq_u64_e32 vcc, v[94:95], v[16:17] ; encoding: [0x5e,0x21,0xe4,0x7d]

v_cmpx_f_f32_e32 vcc, v83, v29
// GFX700: v_cmpx_f_f32_e32 vcc, v83, v29          ; encoding: [0x53,0x3b,0x20,0x7c]

v_cmpx_f_f64_e32 vcc, v[4:5], v[82:83]
// GFX700: v_cmpx_f_f64_e32 vcc, v[4:5], v[82:83]  ; encoding: [0x04,0xa5,0x60,0x7c]

v_cmpx_f_i32_e32 vcc, 0x51b, v59
// GFX700: v_cmpx_f_i32_e32 vcc, 0x51b, v59        ; encoding: [0xff,0x76,0x20,0x7d,0x1b,0x05,0x00,0x00]

v_cmpx_f_i64_e32 vcc, v[64:65], v[60:61]
// GFX700: v_cmpx_f_i64_e32 vcc, v[64:65], v[60:61] ; encoding: [0x40,0x79,0x60,0x7d]

v_cmpx_f_u32_e32 vcc, v79, v204
// GFX700: v_cmpx_f_u32_e32 vcc, v79, v204         ; encoding: [0x4f,0x99,0xa1,0x7d]

v_cmpx_f_u64_e32 vcc, 0x3465, v[0:1]
// GFX700: v_cmpx_f_u64_e32 vcc, 0x3465, v[0:1]    ; encoding: [0xff,0x00,0xe0,0x7d,0x65,0x34,0x00,0x00]

v_cmpx_ge_f32_e32 vcc, v89, v164
// GFX700: v_cmpx_ge_f32_e32 vcc, v89, v164        ; encoding: [0x59,0x49,0x2d,0x7c]

v_cmpx_ge_f64_e32 vcc, v[8:9], v[197:198]
// GFX700: v_cmpx_ge_f64_e32 vcc, v[8:9], v[197:198] ; encoding: [0x08,0x8b,0x6d,0x7c]

v_cmpx_ge_i32_e32 vcc, v91, v121
// GFX700: v_cmpx_ge_i32_e32 vcc, v91, v121        ; encoding: [0x5b,0xf3,0x2c,0x7d]

v_cmpx_ge_i64_e32 vcc, v[14:15], v[62:63]
// GFX700: v_cmpx_ge_i64_e32 vcc, v[14:15], v[62:63] ; encoding: [0x0e,0x7d,0x6c,0x7d]

v_cmpx_ge_u32_e32 vcc, v55, v58
// GFX700: v_cmpx_ge_u32_e32 vcc, v55, v58         ; encoding: [0x37,0x75,0xac,0x7d]

v_cmpx_ge_u64_e32 vcc, v[12:13], v[103:104]
// GFX700: v_cmpx_ge_u64_e32 vcc, v[12:13], v[103:104] ; encoding: [0x0c,0xcf,0xec,0x7d]

v_cmpx_gt_f32_e32 vcc, v15, v81
// GFX700: v_cmpx_gt_f32_e32 vcc, v15, v81         ; encoding: [0x0f,0xa3,0x28,0x7c]

v_cmpx_gt_f64_e32 vcc, s[30:31], v[145:146]
// GFX700: v_cmpx_gt_f64_e32 vcc, s[30:31], v[145:146] ; encoding: [0x1e,0x22,0x69,0x7c]

v_cmpx_gt_i32_e32 vcc, v244, v57
// GFX700: v_cmpx_gt_i32_e32 vcc, v244, v57        ; encoding: [0xf4,0x73,0x28,0x7d]

v_cmpx_gt_i64_e32 vcc, v[56:57], v[0:1]
// GFX700: v_cmpx_gt_i64_e32 vcc, v[56:57], v[0:1] ; encoding: [0x38,0x01,0x68,0x7d]

v_cmpx_gt_u32_e32 vcc, v15, v48
// GFX700: v_cmpx_gt_u32_e32 vcc, v15, v48         ; encoding: [0x0f,0x61,0xa8,0x7d]

v_cmpx_gt_u64_e32 vcc, v[56:57], v[74:75]
// GFX700: v_cmpx_gt_u64_e32 vcc, v[56:57], v[74:75] ; encoding: [0x38,0x95,0xe8,0x7d]

v_cmpx_le_f32_e32 vcc, v226, v3
// GFX700: v_cmpx_le_f32_e32 vcc, v226, v3         ; encoding: [0xe2,0x07,0x26,0x7c]

v_cmpx_le_f64_e32 vcc, v[8:9], v[59:60]
// GFX700: v_cmpx_le_f64_e32 vcc, v[8:9], v[59:60] ; encoding: [0x08,0x77,0x66,0x7c]

v_cmpx_le_i32_e32 vcc, v58, v74
// GFX700: v_cmpx_le_i32_e32 vcc, v58, v74         ; encoding: [0x3a,0x95,0x26,0x7d]

v_cmpx_le_i64_e32 vcc, v[48:49], v[240:241]
// GFX700: v_cmpx_le_i64_e32 vcc, v[48:49], v[240:241] ; encoding: [0x30,0xe1,0x67,0x7d]

v_cmpx_le_u32_e32 vcc, 0xc2f, v32
// GFX700: v_cmpx_le_u32_e32 vcc, 0xc2f, v32       ; encoding: [0xff,0x40,0xa6,0x7d,0x2f,0x0c,0x00,0x00]

v_cmpx_le_u64_e32 vcc, v[18:19], v[185:186]
// GFX700: v_cmpx_le_u64_e32 vcc, v[18:19], v[185:186] ; encoding: [0x12,0x73,0xe7,0x7d]

v_cmpx_lg_f32_e32 vcc, s102, v85
// GFX700: v_cmpx_lg_f32_e32 vcc, s102, v85        ; encoding: [0x66,0xaa,0x2a,0x7c]

v_cmpx_lg_f64_e32 vcc, 0.5, v[4:5]
// GFX700: v_cmpx_lg_f64_e32 vcc, 0.5, v[4:5]      ; encoding: [0xf0,0x08,0x6a,0x7c]

v_cmpx_lt_f32_e32 vcc, v115, v96
// GFX700: v_cmpx_lt_f32_e32 vcc, v115, v96        ; encoding: [0x73,0xc1,0x22,0x7c]

v_cmpx_lt_f64_e32 vcc, v[24:25], v[119:120]
// GFX700: v_cmpx_lt_f64_e32 vcc, v[24:25], v[119:120] ; encoding: [0x18,0xef,0x62,0x7c]

v_cmpx_lt_i32_e32 vcc, v19, v7
// GFX700: v_cmpx_lt_i32_e32 vcc, v19, v7          ; encoding: [0x13,0x0f,0x22,0x7d]

v_cmpx_lt_i64_e32 vcc, v[94:95], v[92:93]
// GFX700: v_cmpx_lt_i64_e32 vcc, v[94:95], v[92:93] ; encoding: [0x5e,0xb9,0x62,0x7d]

v_cmpx_lt_u32_e32 vcc, v8, v68
// GFX700: v_cmpx_lt_u32_e32 vcc, v8, v68          ; encoding: [0x08,0x89,0xa2,0x7d]

v_cmpx_lt_u64_e32 vcc, 0x574b, v[2:3]
// GFX700: v_cmpx_lt_u64_e32 vcc, 0x574b, v[2:3]   ; encoding: [0xff,0x04,0xe2,0x7d,0x4b,0x57,0x00,0x00]

v_cmpx_ne_i32_e32 vcc, v86, v47
// GFX700: v_cmpx_ne_i32_e32 vcc, v86, v47         ; encoding: [0x56,0x5f,0x2a,0x7d]

v_cmpx_ne_i64_e32 vcc, s[68:69], v[16:17]
// GFX700: v_cmpx_ne_i64_e32 vcc, s[68:69], v[16:17] ; encoding: [0x44,0x20,0x6a,0x7d]

v_cmpx_ne_u32_e32 vcc, v50, v61
// GFX700: v_cmpx_ne_u32_e32 vcc, v50, v61         ; encoding: [0x32,0x7b,0xaa,0x7d]

v_cmpx_ne_u64_e32 vcc, 47, v[8:9]
// GFX700: v_cmpx_ne_u64_e32 vcc, 47, v[8:9]       ; encoding: [0xaf,0x10,0xea,0x7d]

v_cmpx_neq_f32_e32 vcc, v39, v11
// GFX700: v_cmpx_neq_f32_e32 vcc, v39, v11        ; encoding: [0x27,0x17,0x3a,0x7c]

v_cmpx_neq_f64_e32 vcc, -4.0, v[7:8]
// GFX700: v_cmpx_neq_f64_e32 vcc, -4.0, v[7:8]    ; encoding: [0xf7,0x0e,0x7a,0x7c]

v_cmpx_nge_f32_e32 vcc, v35, v41
// GFX700: v_cmpx_nge_f32_e32 vcc, v35, v41        ; encoding: [0x23,0x53,0x32,0x7c]

v_cmpx_nge_f64_e32 vcc, v[88:89], v[0:1]
// GFX700: v_cmpx_nge_f64_e32 vcc, v[88:89], v[0:1] ; encoding: [0x58,0x01,0x72,0x7c]

v_cmpx_ngt_f32_e32 vcc, v41, v5
// GFX700: v_cmpx_ngt_f32_e32 vcc, v41, v5         ; encoding: [0x29,0x0b,0x36,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[66:67], v[245:246]
// GFX700: v_cmpx_ngt_f64_e32 vcc, v[66:67], v[245:246] ; encoding: [0x42,0xeb,0x77,0x7c]

v_cmpx_nle_f32_e32 vcc, v94, v5
// GFX700: v_cmpx_nle_f32_e32 vcc, v94, v5         ; encoding: [0x5e,0x0b,0x38,0x7c]

v_cmpx_nle_f64_e32 vcc, flat_scratch, v[135:136]
// GFX700: v_cmpx_nle_f64_e32 vcc, flat_scratch, v[135:136] ; encoding: [0x68,0x0e,0x79,0x7c]

v_cmpx_nlg_f32_e32 vcc, v255, v31
// GFX700: v_cmpx_nlg_f32_e32 vcc, v255, v31       ; encoding: [0xff,0x3f,0x34,0x7c]

v_cmpx_nlg_f64_e32 vcc, v[166:167], v[12:13]
// GFX700: v_cmpx_nlg_f64_e32 vcc, v[166:167], v[12:13] ; encoding: [0xa6,0x19,0x74,0x7c]

v_cmpx_nlt_f32_e32 vcc, 0x1a3b, v43
// GFX700: v_cmpx_nlt_f32_e32 vcc, 0x1a3b, v43     ; encoding: [0xff,0x56,0x3c,0x7c,0x3b,0x1a,0x00,0x00]

v_cmpx_nlt_f64_e32 vcc, 1.0, v[32:33]
// GFX700: v_cmpx_nlt_f64_e32 vcc, 1.0, v[32:33]   ; encoding: [0xf2,0x40,0x7c,0x7c]

v_cmpx_o_f32_e32 vcc, v87, v77
// GFX700: v_cmpx_o_f32_e32 vcc, v87, v77          ; encoding: [0x57,0x9b,0x2e,0x7c]

v_cmpx_o_f64_e32 vcc, v[68:69], v[18:19]
// GFX700: v_cmpx_o_f64_e32 vcc, v[68:69], v[18:19] ; encoding: [0x44,0x25,0x6e,0x7c]

v_cmpx_t_i32_e32 vcc, v59, v18
// GFX700: v_cmpx_t_i32_e32 vcc, v59, v18          ; encoding: [0x3b,0x25,0x2e,0x7d]

v_cmpx_t_i64_e32 vcc, v[4:5], v[60:61]
// GFX700: v_cmpx_t_i64_e32 vcc, v[4:5], v[60:61]  ; encoding: [0x04,0x79,0x6e,0x7d]

v_cmpx_t_u32_e32 vcc, v26, v12
// GFX700: v_cmpx_t_u32_e32 vcc, v26, v12          ; encoding: [0x1a,0x19,0xae,0x7d]

v_cmpx_t_u64_e32 vcc, v[84:85], v[28:29]
// GFX700: v_cmpx_t_u64_e32 vcc, v[84:85], v[28:29] ; encoding: [0x54,0x39,0xee,0x7d]

v_cmpx_tru_f32_e32 vcc, m0, v85
// GFX700: v_cmpx_tru_f32_e32 vcc, m0, v85         ; encoding: [0x7c,0xaa,0x3e,0x7c]

v_cmpx_tru_f64_e32 vcc, v[16:17], v[52:53]
// GFX700: v_cmpx_tru_f64_e32 vcc, v[16:17], v[52:53] ; encoding: [0x10,0x69,0x7e,0x7c]

v_cmpx_u_f32_e32 vcc, v75, v224
// GFX700: v_cmpx_u_f32_e32 vcc, v75, v224         ; encoding: [0x4b,0xc1,0x31,0x7c]

v_cmpx_u_f64_e32 vcc, s[102:103], v[85:86]
// GFX700: v_cmpx_u_f64_e32 vcc, s[102:103], v[85:86] ; encoding: [0x66,0xaa,0x70,0x7c]
