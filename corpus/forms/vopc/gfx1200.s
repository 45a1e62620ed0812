// Each VOPC form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

v_cmp_class_f16_e32 vcc_lo, s39, v42.l
// GFX1200: v_cmp_class_f16_e32 vcc_lo, s39, v42.l  ; encoding: [0x27,0x54,0xfa,0x7c]

v_cmp_class_f32_e32 vcc_lo, 58, v74
// GFX1200: v_cmp_class_f32_e32 vcc_lo, 58, v74     ; encoding: [0xba,0x94,0xfc,0x7c]

v_cmp_class_f64_e32 vcc_lo, v[12:13], v39
// GFX1200: v_cmp_class_f64_e32 vcc_lo, v[12:13], v39 ; encoding: [0x0c,0x4f,0xfe,0x7c]

v_cmp_eq_f16_e32 vcc_lo, v74.l, v3.l
// GFX1200: v_cmp_eq_f16_e32 vcc_lo, v74.l, v3.l    ; encoding: [0x4a,0x07,0x04,0x7c]

v_cmp_eq_f32_e32 vcc_lo, v47, v53
// GFX1200: v_cmp_eq_f32_e32 vcc_lo, v47, v53       ; encoding: [0x2f,0x6b,0x24,0x7c]

v_cmp_eq_f64_e32 vcc_lo, 57, v[94:95]
// GFX1200: v_cmp_eq_f64_e32 vcc_lo, 57, v[94:95]   ; encoding: [0xb9,0xbc,0x44,0x7c]

v_cmp_eq_i16_e32 vcc_lo, v4.l, v2.l
// GFX1200: v_cmp_eq_i16_e32 vcc_lo, v4.l, v2.l     ; encoding: [0x04,0x05,0x64,0x7c]

v_cmp_eq_i32_e32 vcc_lo, v27, v230
// GFX1200: v_cmp_eq_i32_e32 vcc_lo, v27, v230      ; encoding: [0x1b,0xcd,0x85,0x7c]

v_cmp_eq_i64_e32 vcc_lo, ttmp[4:5], v[125:126]
// GFX1200: v_cmp_eq_i64_e32 vcc_lo, ttmp[4:5], v[125:126] ; encoding: [0x70,0xfa,0xa4,0x7c]

v_cmp_eq_u16_e32 vcc_lo, 0xc400, v12.l
// GFX1200: v_cmp_eq_u16_e32 vcc_lo, 0xc400, v12.l  ; encoding: [0xff,0x18,0x74,0x7c,0x00,0xc4,0x00,0x00]

v_cmp_eq_u32_e32 vcc_lo, v19, v23
// GFX1200: v_cmp_eq_u32_e32 vcc_lo, v19, v23       ; encoding: [0x13,0x2f,0x94,0x7c]

v_cmp_eq_u64_e32 vcc_lo, v[2:3], v[200:201]
// GFX1200: v_cmp_eq_u64_e32 vcc_lo, v[2:3], v[200:201] ; encoding: [0x02,0x91,0xb5,0x7c]

v_cmp_ge_f16_e32 vcc_lo, v18.h, v84.l
// GFX1200: v_cmp_ge_f16_e32 vcc_lo, v18.h, v84.l   ; encoding: [0x92,0xa9,0x0c,0x7c]

v_cmp_ge_f32_e32 vcc_lo, v176, v209
// GFX1200: v_cmp_ge_f32_e32 vcc_lo, v176, v209     ; encoding: [0xb0,0xa3,0x2d,0x7c]

v_cmp_ge_f64_e32 vcc_lo, v[34:35], v[84:85]
// GFX1200: v_cmp_ge_f64_e32 vcc_lo, v[34:35], v[84:85] ; encoding: [0x22,0xa9,0x4c,0x7c]

v_cmp_ge_i16_e32 vcc_lo, v19.l, v16.l
// GFX1200: v_cmp_ge_i16_e32 vcc_lo, v19.l, v16.l   ; encoding: [0x13,0x21,0x6c,0x7c]

v_cmp_ge_i32_e32 vcc_lo, s21, v27
// GFX1200: v_cmp_ge_i32_e32 vcc_lo, s21, v27       ; encoding: [0x15,0x36,0x8c,0x7c]

v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[92:93]
// GFX1200: v_cmp_ge_i64_e32 vcc_lo, v[70:71], v[92:93] ; encoding: [0x46,0xb9,0xac,0x7c]

v_cmp_ge_u16_e32 vcc_lo, v117.l, v72.l
// GFX1200: v_cmp_ge_u16_e32 vcc_lo, v117.l, v72.l  ; encoding: [0x75,0x91,0x7c,0x7c]

v_cmp_ge_u32_e32 vcc_lo, 12, v74
// GFX1200: v_cmp_ge_u32_e32 vcc_lo, 12, v74        ; encoding: [0x8c,0x94,0x9c,0x7c]

v_cmp_ge_u64_e32 vcc_lo, 0.5, v[80:81]
// GFX1200: v_cmp_ge_u64_e32 vcc_lo, 0.5, v[80:81]  ; encoding: [0xf0,0xa0,0xbc,0x7c]

v_cmp_gt_f16_e32 vcc_lo, v13.l, v52.l
// GFX1200: v_cmp_gt_f16_e32 vcc_lo, v13.l, v52.l   ; encoding: [0x0d,0x69,0x08,0x7c]

v_cmp_gt_f32_e32 vcc_lo, v45, v48
// GFX1200: v_cmp_gt_f32_e32 vcc_lo, v45, v48       ; encoding: [0x2d,0x61,0x28,0x7c]

v_cmp_gt_f64_e32 vcc_lo, v[0:1], v[115:116]
// GFX1200: v_cmp_gt_f64_e32 vcc_lo, v[0:1], v[115:116] ; encoding: [0x00,0xe7,0x48,0x7c]

v_cmp_gt_i16_e32 vcc_lo, v41.l, v58.l
// GFX1200: v_cmp_gt_i16_e32 vcc_lo, v41.l, v58.l   ; encoding: [0x29,0x75,0x68,0x7c]

v_cmp_gt_i32_e32 vcc_lo, v1, v43
// GFX1200: v_cmp_gt_i32_e32 vcc_lo, v1, v43        ; encoding: [0x01,0x57,0x88,0x7c]

v_cmp_gt_i64_e32 vcc_lo, s[66:67], v[68:69]
// GFX1200: v_cmp_gt_i64_e32 vcc_lo, s[66:67], v[68:69] ; encoding: [0x42,0x88,0xa8,0x7c]

v_cmp_gt_u16_e32 vcc_lo, s102, v26.l
// GFX1200: v_cmp_gt_u16_e32 vcc_lo, s102, v26.l    ; encoding: [0x66,0x34,0x78,0x7c]

v_cmp_gt_u32_e32 vcc_lo, v14, v9
// GFX1200: v_cmp_gt_u32_e32 vcc_lo, v14, v9        ; encoding: [0x0e,0x13,0x98,0x7c]

v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[123:124]
// GFX1200: v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[123:124] ; encoding: [0x0a,0xf7,0xb8,0x7c]

v_cmp_le_f16_e32 vcc_lo, v126.h, v79.l
// GFX1200: v_cmp_le_f16_e32 vcc_lo, v126.h, v79.l  ; encoding: [0xfe,0x9f,0x06,0x7c]

v_cmp_le_f32_e32 vcc_lo, v7, v82
// GFX1200: v_cmp_le_f32_e32 vcc_lo, v7, v82        ; encoding: [0x07,0xa5,0x26,0x7c]

v_cmp_le_f64_e32 vcc_lo, v[26:27], v[78:79]
// GFX1200: v_cmp_le_f64_e32 vcc_lo, v[26:27], v[78:79] ; encoding: [0x1a,0x9d,0x46,0x7c]

v_cmp_le_i16_e32 vcc_lo, s59, v36.h
// GFX1200: v_cmp_le_i16_e32 vcc_lo, s59, v36.h     ; encoding: [0x3b,0x48,0x67,0x7c]

v_cmp_le_i32_e32 vcc_lo, v74, v147
// GFX1200: v_cmp_le_i32_e32 vcc_lo, v74, v147      ; encoding: [0x4a,0x27,0x87,0x7c]

v_cmp_le_i64_e32 vcc_lo, v[20:21], v[102:103]
// GFX1200: v_cmp_le_i64_e32 vcc_lo, v[20:21], v[102:103] ; encoding: [0x14,0xcd,0xa6,0x7c]

v_cmp_le_u16_e32 vcc_lo, v75.h, v82.l
// GFX1200: v_cmp_le_u16_e32 vcc_lo, v75.h, v82.l   ; encoding: [0xcb,0xa5,0x76,0x7c]

v_cmp_le_u32_e32 vcc_lo, 0x1784, v63
// GFX1200: v_cmp_le_u32_e32 vcc_lo, 0x1784, v63    ; encoding: [0xff,0x7e,0x96,0x7c,0x84,0x17,0x00,0x00]

v_cmp_le_u64_e32 vcc_lo, v[76:77], v[60:61]
// GFX1200: v_cmp_le_u64_e32 vcc_lo, v[76:77], v[60:61] ; encoding: [0x4c,0x79,0xb6,0x7c]

v_cmp_lg_f16_e32 vcc_lo, v30.h, v54.l
// GFX1200: v_cmp_lg_f16_e32 vcc_lo, v30.h, v54.l   ; encoding: [0x9e,0x6d,0x0a,0x7c]

v_cmp_lg_f32_e32 vcc_lo, v49, v71
// GFX1200: v_cmp_lg_f32_e32 vcc_lo, v49, v71       ; encoding: [0x31,0x8f,0x2a,0x7c]

v_cmp_lg_f64_e32 vcc_lo, v[74:75], v[4:5]
// GFX1200: v_cmp_lg_f64_e32 vcc_lo, v[74:75], v[4:5] ; encoding: [0x4a,0x09,0x4a,0x7c]

v_cmp_lt_f16_e32 vcc_lo, v1.l, v127.h
// GFX1200: v_cmp_lt_f16_e32 vcc_lo, v1.l, v127.h   ; encoding: [0x01,0xff,0x03,0x7c]

v_cmp_lt_f32_e32 vcc_lo, s70, v52
// GFX1200: v_cmp_lt_f32_e32 vcc_lo, s70, v52       ; encoding: [0x46,0x68,0x22,0x7c]

v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[48:49]
// GFX1200: v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[48:49] ; encoding: [0x26,0x61,0x42,0x7c]

v_cmp_lt_i16_e32 vcc_lo, 0x2a40, v19.l
// GFX1200: v_cmp_lt_i16_e32 vcc_lo, 0x2a40, v19.l  ; encoding: [0xff,0x26,0x62,0x7c,0x40,0x2a,0x00,0x00]

v_cmp_lt_i32_e32 vcc_lo, 0x1cbc, v148
// GFX1200: v_cmp_lt_i32_e32 vcc_lo, 0x1cbc, v148   ; encoding: [0xff,0x28,0x83,0x7c,0xbc,0x1c,0x00,0x00]

v_cmp_lt_i64_e32 vcc_lo, v[52:53], v[36:37]
// GFX1200: v_cmp_lt_i64_e32 vcc_lo, v[52:53], v[36:37] ; encoding: [0x34,0x49,0xa2,0x7c]

v_cmp_lt_u16_e32 vcc_lo, v6.l, v125.l
// GFX1200: v_cmp_lt_u16_e32 vcc_lo, v6.l, v125.l   ; encoding: [0x06,0xfb,0x72,0x7c]

v_cmp_lt_u32_e32 vcc_lo, 0x5123, v22
// GFX1200: v_cmp_lt_u32_e32 vcc_lo, 0x5123, v22    ; encoding: [0xff,0x2c,0x92,0x7c,0x23,0x51,0x00,0x00]

v_cmp_lt_u64_e32 vcc_lo, 39, v[80:81]
// GFX1200: v_cmp_lt_u64_e32 vcc_lo, 39, v[80:81]   ; encoding: [0xa7,0xa0,0xb2,0x7c]

v_cmp_ne_i16_e32 vcc_lo, s18, v51.l
// GFX1200: v_cmp_ne_i16_e32 vcc_lo, s18, v51.l     ; encoding: [0x12,0x66,0x6a,0x7c]

v_cmp_ne_i32_e32 vcc_lo, v86, v70
// GFX1200: v_cmp_ne_i32_e32 vcc_lo, v86, v70       ; encoding: [0x56,0x8d,0x8a,0x7c]

v_cmp_ne_i64_e32 vcc_lo, v[66:67], v[118:119]
// GFX1200: v_cmp_ne_i64_e32 vcc_lo, v[66:67], v[118:119] ; encoding: [0x42,0xed,0xaa,0x7c]

v_cmp_ne_u16_e32 vcc_lo, v50.l, v17.l
// GFX1200: v_cmp_ne_u16_e32 vcc_lo, v50.l, v17.l   ; encoding: [0x32,0x23,0x7a,0x7c]

v_cmp_ne_u32_e32 vcc_lo, v77, v24
// GFX1200: v_cmp_ne_u32_e32 vcc_lo, v77, v24       ; encoding: [0x4d,0x31,0x9a,0x7c]

v_cmp_ne_u64_e32 vcc_lo, 0x4e06, v[46:47]
// GFX1200: v_cmp_ne_u64_e32 vcc_lo, 0x4e06, v[46:47] ; encoding: [0xff,0x5c,0xba,0x7c,0x06,0x4e,0x00,0x00]

v_cmp_neq_f16_e32 vcc_lo, v124.h, v56.l
// GFX1200: v_cmp_neq_f16_e32 vcc_lo, v124.h, v56.l ; encoding: [0xfc,0x71,0x1a,0x7c]

v_cmp_neq_f32_e32 vcc_lo, v0, v76
// GFX1200: v_cmp_neq_f32_e32 vcc_lo, v0, v76       ; encoding: [0x00,0x99,0x3a,0x7c]

v_cmp_neq_f64_e32 vcc_lo, v[64:65], v[66:67]
// GFX1200: v_cmp_neq_f64_e32 vcc_lo, v[64:65], v[66:67] ; encoding: [0x40,0x85,0x5a,0x7c]

v_cmp_nge_f16_e32 vcc_lo, v34.l, v75.h
// GFX1200: v_cmp_nge_f16_e32 vcc_lo, v34.l, v75.h  ; encoding: [0x22,0x97,0x13,0x7c]

v_cmp_nge_f32_e32 vcc_lo, v9, v91
// GFX1200: v_cmp_nge_f32_e32 vcc_lo, v9, v91       ; encoding: [0x09,0xb7,0x32,0x7c]

v_cmp_nge_f64_e32 vcc_lo, v[42:43], v[78:79]
// GFX1200: v_cmp_nge_f64_e32 vcc_lo, v[42:43], v[78:79] ; encoding: [0x2a,0x9d,0x52,0x7c]

v_cmp_ngt_f16_e32 vcc_lo, v72.l, v83.l
// GFX1200: v_cmp_ngt_f16_e32 vcc_lo, v72.l, v83.l  ; encoding: [0x48,0xa7,0x16,0x7c]

v_cmp_ngt_f32_e32 vcc_lo, s78, v76
// GFX1200: v_cmp_ngt_f32_e32 vcc_lo, s78, v76      ; encoding: [0x4e,0x98,0x36,0x7c]

v_cmp_ngt_f64_e32 vcc_lo, v[62:63], v[24:25]
// GFX1200: v_cmp_ngt_f64_e32 vcc_lo, v[62:63], v[24:25] ; encoding: [0x3e,0x31,0x56,0x7c]

v_cmp_nle_f16_e32 vcc_lo, v25.l, v57.h
// GFX1200: v_cmp_nle_f16_e32 vcc_lo, v25.l, v57.h  ; encoding: [0x19,0x73,0x19,0x7c]

v_cmp_nle_f32_e32 vcc_lo, v24, v51
// GFX1200: v_cmp_nle_f32_e32 vcc_lo, v24, v51      ; encoding: [0x18,0x67,0x38,0x7c]

v_cmp_nle_f64_e32 vcc_lo, s[24:25], v[18:19]
// GFX1200: v_cmp_nle_f64_e32 vcc_lo, s[24:25], v[18:19] ; encoding: [0x18,0x24,0x58,0x7c]

v_cmp_nlg_f16_e32 vcc_lo, v4.l, v34.l
// GFX1200: v_cmp_nlg_f16_e32 vcc_lo, v4.l, v34.l   ; encoding: [0x04,0x45,0x14,0x7c]

v_cmp_nlg_f32_e32 vcc_lo, 0x6eda, v91
// GFX1200: v_cmp_nlg_f32_e32 vcc_lo, 0x6eda, v91   ; encoding: [0xff,0xb6,0x34,0x7c,0xda,0x6e,0x00,0x00]

v_cmp_nlg_f64_e32 vcc_lo, v[56:57], v[15:16]
// GFX1200: v_cmp_nlg_f64_e32 vcc_lo, v[56:57], v[15:16] ; encoding: [0x38,0x1f,0x54,0x7c]

v_cmp_nlt_f16_e32 vcc_lo, v54.l, v21.l
// GFX1200: v_cmp_nlt_f16_e32 vcc_lo, v54.l, v21.l  ; encoding: [0x36,0x2b,0x1c,0x7c]

v_cmp_nlt_f32_e32 vcc_lo, v73, v9
// GFX1200: v_cmp_nlt_f32_e32 vcc_lo, v73, v9       ; encoding: [0x49,0x13,0x3c,0x7c]

v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[30:31]
// GFX1200: v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[30:31] ; encoding: [0x56,0x3d,0x5c,0x7c]

v_cmp_o_f16_e32 vcc_lo, v18.l, v109.l
// GFX1200: v_cmp_o_f16_e32 vcc_lo, v18.l, v109.l   ; encoding: [0x12,0xdb,0x0e,0x7c]

v_cmp_o_f32_e32 vcc_lo, v8, v67
// GFX1200: v_cmp_o_f32_e32 vcc_lo, v8, v67         ; encoding: [0x08,0x87,0x2e,0x7c]

v_cmp_o_f64_e32 vcc_lo, v[66:67], v[70:71]
// GFX1200: v_cmp_o_f64_e32 vcc_lo, v[66:67], v[70:71] ; encoding: [0x42,0x8d,0x4e,0x7c]

v_cmp_u_f16_e32 vcc_lo, s39, v42.l
// GFX1200: v_cmp_u_f16_e32 vcc_lo, s39, v42.l      ; encoding: [0x27,0x54,0x10,0x7c]

v_cmp_u_f32_e32 vcc_lo, null, v36
// GFX1200: v_cmp_u_f32_e32 vcc_lo, null, v36       ; encoding: [0x7c,0x48,0x30,0x7c]

v_cmp_u_f64_e32 vcc_lo, v[151:152], v[50:51]
// GFX1200: v_cmp_u_f64_e32 vcc_lo, v[151:152], v[50:51] ; encoding: [0x97,0x65,0x50,0x7c]

v_cmpx_class_f16_e32 v79.l, v37.l
// GFX1200: v_cmpx_class_f16_e32 v79.l, v37.l       ; encoding: [0x4f,0x4b,0xfa,0x7d]

v_cmpx_class_f32_e32 0x371b, v109
// GFX1200: v_cmpx_class_f32_e32 0x371b, v109       ; encoding: [0xff,0xda,0xfc,0x7d,0x1b,0x37,0x00,0x00]

v_cmpx_class_f64_e32 0x6ed4, v241
// GFX1200: v_cmpx_class_f64_e32 0x6ed4, v241       ; encoding: [0xff,0xe2,0xff,0x7d,0xd4,0x6e,0x00,0x00]

v_cmpx_eq_f16_e32 v18.l, v19.l
// GFX1200: v_cmpx_eq_f16_e32 v18.l, v19.l          ; encoding: [0x12,0x27,0x04,0x7d]

v_cmpx_eq_f32_e32 v82, v43
// GFX1200: v_cmpx_eq_f32_e32 v82, v43              ; encoding: [0x52,0x57,0x24,0x7d]

v_cmpx_eq_f64_e32 v[44:45], v[40:41]
// GFX1200: v_cmpx_eq_f64_e32 v[44:45], v[40:41]    ; encoding: [0x2c,0x51,0x44,0x7d]

v_cmpx_eq_i16_e32 v2.l, v44.l
// GFX1200: v_cmpx_eq_i16_e32 v2.l, v44.l           ; encoding: [0x02,0x59,0x64,0x7d]

v_cmpx_eq_i32_e32 v1, v44
// GFX1200: v_cmpx_eq_i32_e32 v1, v44               ; encoding: [0x01,0x59,0x84,0x7d]

v_cmpx_eq_i64_e32 v[18:19], v[20:21]
// GFX1200: v_cmpx_eq_i64_e32 v[18:19], v[20:21]    ; encoding: [0x12,0x29,0xa4,0x7d]

v_cmpx_eq_u16_e32 s15, v88.l
// GFX1200: v_cmpx_eq_u16_e32 s15, v88.l            ; encoding: [0x0f,0xb0,0x74,0x7d]

v_cmpx_eq_u32_e32 v31, v71
// GFX1200: v_cmpx_eq_u32_e32 v31, v71              ; encoding: [0x1f,0x8f,0x94,0x7d]

v_cmpx_eq_u64_e32 0x1dfe, v[52:53]
// GFX1200: v_cmpx_eq_u64_e32 0x1dfe, v[52:53]      ; encoding: [0xff,0x68,0xb4,0x7d,0xfe,0x1d,0x00,0x00]

v_cmpx_ge_f16_e32 0x5602, v119.h
// GFX1200: v_cmpx_ge_f16_e32 0x5602, v119.h        ; encoding: [0xff,0xee,0x0d,0x7d,0x02,0x56,0x00,0x00]

v_cmpx_ge_f32_e32 -4.0, v255
// GFX1200: v_cmpx_ge_f32_e32 -4.0, v255            ; encoding: [0xf7,0xfe,0x2d,0x7d]

v_cmpx_ge_f64_e32 v[118:119], v[88:89]
// GFX1200: v_cmpx_ge_f64_e32 v[118:119], v[88:89]  ; encoding: [0x76,0xb1,0x4c,0x7d]

v_cmpx_ge_i16_e32 0x5e47, v127.h
// GFX1200: v_cmpx_ge_i16_e32 0x5e47, v127.h        ; encoding: [0xff,0xfe,0x6d,0x7d,0x47,0x5e,0x00,0x00]

v_cmpx_ge_i32_e32 v95, v50
// GFX1200: v_cmpx_ge_i32_e32 v95, v50              ; encoding: [0x5f,0x65,0x8c,0x7d]

v_cmpx_ge_i64_e32 v[92:93], v[17:18]
// GFX1200: v_cmpx_ge_i64_e32 v[92:93], v[17:18]    ; encoding: [0x5c,0x23,0xac,0x7d]

v_cmpx_ge_u16_e32 v73.l, v4.l
// GFX1200: v_cmpx_ge_u16_e32 v73.l, v4.l           ; encoding: [0x49,0x09,0x7c,0x7d]

v_cmpx_ge_u32_e32 v51, v12
// GFX1200: v_cmpx_ge_u32_e32 v51, v12              ; encoding: [0x33,0x19,0x9c,0x7d]

v_cmpx_ge_u64_e32 -2.0, v[156:157]
// GFX1200: v_cmpx_ge_u64_e32 -2.0, v[156:157]      ; encoding: [0xf5,0x38,0xbd,0x7d]

v_cmpx_gt_f16_e32 ttmp3, v2.l
// GFX1200: v_cmpx_gt_f16_e32 ttmp3, v2.l           ; encoding: [0x6f,0x04,0x08,0x7d]

v_cmpx_gt_f32_e32 v82, v154
// GFX1200: v_cmpx_gt_f32_e32 v82, v154             ; encoding: [0x52,0x35,0x29,0x7d]

v_cmpx_gt_f64_e32 ttmp[0:1], v[90:91]
// GFX1200: v_cmpx_gt_f64_e32 ttmp[0:1], v[90:91]   ; encoding: [0x6c,0xb4,0x48,0x7d]

v_cmpx_gt_i16_e32 v65.l, v60.l
// GFX1200: v_cmpx_gt_i16_e32 v65.l, v60.l          ; encoding: [0x41,0x79,0x68,0x7d]

v_cmpx_gt_i32_e32 v92, v114
// GFX1200: v_cmpx_gt_i32_e32 v92, v114             ; encoding: [0x5c,0xe5,0x88,0x7d]

v_cmpx_gt_i64_e32 v[8:9], v[58:59]
// GFX1200: v_cmpx_gt_i64_e32 v[8:9], v[58:59]      ; encoding: [0x08,0x75,0xa8,0x7d]

v_cmpx_gt_u16_e32 0x4400, v127.h
// GFX1200: v_cmpx_gt_u16_e32 0x4400, v127.h        ; encoding: [0xff,0xfe,0x79,0x7d,0x00,0x44,0x00,0x00]

v_cmpx_gt_u32_e32 v91, v7
// GFX1200: v_cmpx_gt_u32_e32 v91, v7               ; encoding: [0x5b,0x0f,0x98,0x7d]

v_cmpx_gt_u64_e32 v[24:25], v[95:96]
// GFX1200: v_cmpx_gt_u64_e32 v[24:25], v[95:96]    ; encoding: [0x18,0xbf,0xb8,0x7d]

v_cmpx_le_f16_e32 s81, v4.l
// GFX1200: v_cmpx_le_f16_e32 s81, v4.l             ; encoding: [0x51,0x08,0x06,0x7d]

v_cmpx_le_f32_e32 v223, v255
// GFX1200: v_cmpx_le_f32_e32 v223, v255            ; encoding: [0xdf,0xff,0x27,0x7d]

v_cmpx_le_f64_e32 v[14:15], v[62:63]
// GFX1200: v_cmpx_le_f64_e32 v[14:15], v[62:63]    ; encoding: [0x0e,0x7d,0x46,0x7d]

v_cmpx_le_i16_e32 v22.l, v64.l
// GFX1200: v_cmpx_le_i16_e32 v22.l, v64.l          ; encoding: [0x16,0x81,0x66,0x7d]

v_cmpx_le_i32_e32 0x9a7, v89
// GFX1200: v_cmpx_le_i32_e32 0x9a7, v89            ; encoding: [0xff,0xb2,0x86,0x7d,0xa7,0x09,0x00,0x00]

v_cmpx_le_i64_e32 v[82:83], v[215:216]
// GFX1200: v_cmpx_le_i64_e32 v[82:83], v[215:216]  ; encoding: [0x52,0xaf,0xa7,0x7d]

v_cmpx_le_u16_e32 s67, v94.l
// GFX1200: v_cmpx_le_u16_e32 s67, v94.l            ; encoding: [0x43,0xbc,0x76,0x7d]

v_cmpx_le_u32_e32 v69, v82
// GFX1200: v_cmpx_le_u32_e32 v69, v82              ; encoding: [0x45,0xa5,0x96,0x7d]

v_cmpx_le_u64_e32 v[90:91], v[69:70]
// GFX1200: v_cmpx_le_u64_e32 v[90:91], v[69:70]    ; encoding: [0x5a,0x8b,0xb6,0x7d]

v_cmpx_lg_f16_e32 v52.l, v15.h
// GFX1200: v_cmpx_lg_f16_e32 v52.l, v15.h          ; encoding: [0x34,0x1f,0x0b,0x7d]

v_cmpx_lg_f32_e32 -2.0, v83
// GFX1200: v_cmpx_lg_f32_e32 -2.0, v83             ; encoding: [0xf5,0xa6,0x2a,0x7d]

v_cmpx_lg_f64_e32 v[90:91], v[80:81]
// GFX1200: v_cmpx_lg_f64_e32 v[90:91], v[80:81]    ; encoding: [0x5a,0xa1,0x4a,0x7d]

v_cmpx_lt_f16_e32 v84.l, v71.l
// GFX1200: v_cmpx_lt_f16_e32 v84.l, v71.l          ; encoding: [0x54,0x8f,0x02,0x7d]

v_cmpx_lt_f32_e32 0x13ca, v99
// GFX1200: v_cmpx_lt_f32_e32 0x13ca, v99           ; encoding: [0xff,0xc6,0x22,0x7d,0xca,0x13,0x00,0x00]

v_cmpx_lt_f64_e32 0x1de6, v[84:85]
// GFX1200: v_cmpx_lt_f64_e32 0x1de6, v[84:85]      ; encoding: [0xff,0xa8,0x42,0x7d,0xe6,0x1d,0x00,0x00]

v_cmpx_lt_i16_e32 v64.l, v7.h
// GFX1200: v_cmpx_lt_i16_e32 v64.l, v7.h           ; encoding: [0x40,0x0f,0x63,0x7d]

v_cmpx_lt_i32_e32 s98, v93
// GFX1200: v_cmpx_lt_i32_e32 s98, v93              ; encoding: [0x62,0xba,0x82,0x7d]

v_cmpx_lt_i64_e32 v[70:71], v[20:21]
// GFX1200: v_cmpx_lt_i64_e32 v[70:71], v[20:21]    ; encoding: [0x46,0x29,0xa2,0x7d]

v_cmpx_lt_u16_e32 v26.l, v65.l
// GFX1200: v_cmpx_lt_u16_e32 v26.l, v65.l          ; encoding: [0x1a,0x83,0x72,0x7d]

v_cmpx_lt_u32_e32 v37, v43
// GFX1200: v_cmpx_lt_u32_e32 v37, v43              ; encoding: [0x25,0x57,0x92,0x7d]

v_cmpx_lt_u64_e32 v[110:111], v[90:91]
// GFX1200: v_cmpx_lt_u64_e32 v[110:111], v[90:91]  ; encoding: [0x6e,0xb5,0xb2,0x7d]

v_cmpx_ne_i16_e32 v26.l, v26.l
// GFX1200: v_cmpx_ne_i16_e32 v26.l, v26.l          ; encoding: [0x1a,0x35,0x6a,0x7d]

v_cmpx_ne_i32_e32 s39, v196
// GFX1200: v_cmpx_ne_i32_e32 s39, v196             ; encoding: [0x27,0x88,0x8b,0x7d]

v_cmpx_ne_i64_e32 v[16:17], v[242:243]
// GFX1200: v_cmpx_ne_i64_e32 v[16:17], v[242:243]  ; encoding: [0x10,0xe5,0xab,0x7d]

v_cmpx_ne_u16_e32 v17.h, v17.l
// GFX1200: v_cmpx_ne_u16_e32 v17.h, v17.l          ; encoding: [0x91,0x23,0x7a,0x7d]

v_cmpx_ne_u32_e32 s51, v29
// GFX1200: v_cmpx_ne_u32_e32 s51, v29              ; encoding: [0x33,0x3a,0x9a,0x7d]

v_cmpx_ne_u64_e32 v[74:75], v[66:67]
// GFX1200: v_cmpx_ne_u64_e32 v[74:75], v[66:67]    ; encoding: [0x4a,0x85,0xba,0x7d]

v_cmpx_neq_f16_e32 s3, v55.l
// GFX1200: v_cmpx_neq_f16_e32 s3, v55.l            ; encoding: [0x03,0x6e,0x1a,0x7d]

v_cmpx_neq_f32_e32 v62, v51
// GFX1200: v_cmpx_neq_f32_e32 v62, v51             ; encoding: [0x3e,0x67,0x3a,0x7d]

v_cmpx_neq_f64_e32 v[186:187], v[62:63]
// GFX1200: v_cmpx_neq_f64_e32 v[186:187], v[62:63] ; encoding: [0xba,0x7d,0x5a,0x7d]

v_cmpx_nge_f16_e32 exec_lo, v6.l
// GFX1200: v_cmpx_nge_f16_e32 exec_lo, v6.l        ; encoding: [0x7e,0x0c,0x12,0x7d]

v_cmpx_nge_f32_e32 v0, v83
// GFX1200: v_cmpx_nge_f32_e32 v0, v83              ; encoding: [0x00,0xa7,0x32,0x7d]

v_cmpx_nge_f64_e32 v[4:5], v[10:11]
// GFX1200: v_cmpx_nge_f64_e32 v[4:5], v[10:11]     ; encoding: [0x04,0x15,0x52,0x7d]

v_cmpx_ngt_f16_e32 v13.h, v34.l
// GFX1200: v_cmpx_ngt_f16_e32 v13.h, v34.l         ; encoding: [0x8d,0x45,0x16,0x7d]

v_cmpx_ngt_f32_e32 s92, v27
// GFX1200: v_cmpx_ngt_f32_e32 s92, v27             ; encoding: [0x5c,0x36,0x36,0x7d]

v_cmpx_ngt_f64_e32 s[90:91], v[109:110]
// GFX1200: v_cmpx_ngt_f64_e32 s[90:91], v[109:110] ; encoding: [0x5a,0xda,0x56,0x7d]

v_cmpx_nle_f16_e32 v90.l, v74.l
// GFX1200: v_cmpx_nle_f16_e32 v90.l, v74.l         ; encoding: [0x5a,0x95,0x18,0x7d]

v_cmpx_nle_f32_e32 v82, v52
// GFX1200: v_cmpx_nle_f32_e32 v82, v52             ; encoding: [0x52,0x69,0x38,0x7d]

v_cmpx_nle_f64_e32 v[38:39], v[248:249]
// GFX1200: v_cmpx_nle_f64_e32 v[38:39], v[248:249] ; encoding: [0x26,0xf1,0x59,0x7d]

v_cmpx_nlg_f16_e32 exec_hi, v31.l
// GFX1200: v_cmpx_nlg_f16_e32 exec_hi, v31.l       ; encoding: [0x7f,0x3e,0x14,0x7d]

v_cmpx_nlg_f32_e32 v58, v106
// GFX1200: v_cmpx_nlg_f32_e32 v58, v106            ; encoding: [0x3a,0xd5,0x34,0x7d]

v_cmpx_nlg_f64_e32 s[78:79], v[40:41]
// GFX1200: v_cmpx_nlg_f64_e32 s[78:79], v[40:41]   ; encoding: [0x4e,0x50,0x54,0x7d]

v_cmpx_nlt_f16_e32 ttmp14, v41.h
// GFX1200: v_cmpx_nlt_f16_e32 ttmp14, v41.h        ; encoding: [0x7a,0x52,0x1d,0x7d]

v_cmpx_nlt_f32_e32 v56, v83
// GFX1200: v_cmpx_nlt_f32_e32 v56, v83             ; encoding: [0x38,0xa7,0x3c,0x7d]

v_cmpx_nlt_f64_e32 33, v[37:38]
// GFX1200: v_cmpx_nlt_f64_e32 33, v[37:38]         ; encoding: [0xa1,0x4a,0x5c,0x7d]

v_cmpx_o_f16_e32 v83.l, v44.l
// GFX1200: v_cmpx_o_f16_e32 v83.l, v44.l           ; encoding: [0x53,0x59,0x0e,0x7d]

v_cmpx_o_f32_e32 v242, v73
// GFX1200: v_cmpx_o_f32_e32 v242, v73              ; encoding: [0xf2,0x93,0x2e,0x7d]

v_cmpx_o_f64_e32 s[104:105], v[58:59]
// GFX1200: v_cmpx_o_f64_e32 s[104:105], v[58:59]   ; encoding: [0x68,0x74,0x4e,0x7d]

v_cmpx_u_f16_e32 63, v68.l
// GFX1200: v_cmpx_u_f16_e32 63, v68.l              ; encoding: [0xbf,0x88,0x10,0x7d]

v_cmpx_u_f32_e32 v84, v180
// GFX1200: v_cmpx_u_f32_e32 v84, v180              ; encoding: [0x54,0x69,0x31,0x7d]

v_cmpx_u_f64_e32 v[94:95], v[26:27]
// GFX1200: v_cmpx_u_f64_e32 v[94:95], v[26:27]     ; encoding: [0x5e,0x35,0x50,0x7d]
