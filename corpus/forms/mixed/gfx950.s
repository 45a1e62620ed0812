// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s

v_cvt_f32_bf16_dpp v58, v151 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_bf16_dpp v58, v151 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb6,0x74,0x7e,0x97,0x00,0x00,0xff]

v_dot2c_f32_bf16_dpp v255, -v57, v88 quad_perm:[2,0,1,3] row_mask:0xa bank_mask:0xf
// CHECK: v_dot2c_f32_bf16_dpp v255, -v57, v88 quad_perm:[2,0,1,3] row_mask:0xa bank_mask:0xf ; encoding: [0xfa,0xb0,0xfe,0x2d,0x39,0xd2,0x10,0xaf]

v_prng_b32_dpp v32, v126 row_shr:2 row_mask:0xf bank_mask:0xf
// CHECK: v_prng_b32_dpp v32, v126 row_shr:2 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb0,0x40,0x7e,0x7e,0x12,0x01,0xff]

ds_read_b64_tr_b16 v[10:11], v67 offset:21617
// CHECK: ds_read_b64_tr_b16 v[10:11], v67 offset:21617 ; encoding: [0x71,0x54,0xc6,0xd9,0x43,0x00,0x00,0x0a]

ds_read_b64_tr_b4 v[40:41], v240 offset:58285
// CHECK: ds_read_b64_tr_b4 v[40:41], v240 offset:58285 ; encoding: [0xad,0xe3,0xc0,0xd9,0xf0,0x00,0x00,0x28]

ds_read_b64_tr_b8 v[72:73], v244
// CHECK: ds_read_b64_tr_b8 v[72:73], v244 ; encoding: [0x00,0x00,0xc4,0xd9,0xf4,0x00,0x00,0x48]

ds_read_b96_tr_b6 v[46:48], v84
// CHECK: ds_read_b96_tr_b6 v[46:48], v84 ; encoding: [0x00,0x00,0xc2,0xd9,0x54,0x00,0x00,0x2e]

global_load_lds_dwordx3 v[64:65], off
// CHECK: global_load_lds_dwordx3 v[64:65], off ; encoding: [0x00,0x80,0xf8,0xdd,0x40,0x00,0x7f,0x00]

global_load_lds_dwordx3 v110, ttmp[0:1] offset:-3784 nt
// CHECK: global_load_lds_dwordx3 v110, ttmp[0:1] offset:-3784 nt ; encoding: [0x38,0x91,0xfa,0xdd,0x6e,0x00,0x6c,0x00]

global_load_lds_dwordx4 v[50:51], off
// CHECK: global_load_lds_dwordx4 v[50:51], off ; encoding: [0x00,0x80,0xf4,0xdd,0x32,0x00,0x7f,0x00]

global_load_lds_dwordx4 v17, s[50:51] offset:1152 sc1
// CHECK: global_load_lds_dwordx4 v17, s[50:51] offset:1152 sc1 ; encoding: [0x80,0x84,0xf4,0xdf,0x11,0x00,0x32,0x00]

v_mfma_f32_16x16x128_f8f6f4 a[14:17], v[12:19], v[20:27], a[30:33]
// CHECK: v_mfma_f32_16x16x128_f8f6f4 a[14:17], v[12:19], v[20:27], a[30:33] ; encoding: [0x0e,0x80,0xad,0xd3,0x0c,0x29,0x7a,0x04]

v_mfma_f32_16x16x32_bf16 v[58:61], v[14:17], a[226:229], v[42:45]
// CHECK: v_mfma_f32_16x16x32_bf16 v[58:61], v[14:17], a[226:229], v[42:45] ; encoding: [0x3a,0x00,0xb5,0xd3,0x0e,0xc5,0xab,0x14]

v_mfma_f32_16x16x32_f16 v[92:95], v[42:45], v[66:69], v[64:67] abid:1
// CHECK: v_mfma_f32_16x16x32_f16 v[92:95], v[42:45], v[66:69], v[64:67] abid:1 ; encoding: [0x5c,0x08,0xd4,0xd3,0x2a,0x85,0x02,0x05]

v_mfma_f32_32x32x16_bf16 a[0:15], v[46:49], v[16:19], a[78:93]
// CHECK: v_mfma_f32_32x32x16_bf16 a[0:15], v[46:49], v[16:19], a[78:93] ; encoding: [0x00,0x80,0xb7,0xd3,0x2e,0x21,0x3a,0x05]

v_mfma_f32_32x32x16_f16 v[68:83], v[76:79], v[74:77], v[24:39]
// CHECK: v_mfma_f32_32x32x16_f16 v[68:83], v[76:79], v[74:77], v[24:39] ; encoding: [0x44,0x00,0xd5,0xd3,0x4c,0x95,0x62,0x04]

v_mfma_f32_32x32x64_f8f6f4 v[94:109], v[58:65], v[74:81], v[10:25]
// CHECK: v_mfma_f32_32x32x64_f8f6f4 v[94:109], v[58:65], v[74:81], v[10:25] ; encoding: [0x5e,0x00,0xae,0xd3,0x3a,0x95,0x2a,0x04]

v_mfma_i32_16x16x64_i8 a[110:113], v[48:51], v[28:31], a[18:21] abid:10
// CHECK: v_mfma_i32_16x16x64_i8 a[110:113], v[48:51], v[28:31], a[18:21] abid:10 ; encoding: [0x6e,0xd0,0xb6,0xd3,0x30,0x39,0x4a,0x04]

v_mfma_i32_32x32x32_i8 v[48:63], v[94:97], v[2:5], v[24:39] abid:11
// CHECK: v_mfma_i32_32x32x32_i8 v[48:63], v[94:97], v[2:5], v[24:39] abid:11 ; encoding: [0x30,0x58,0xb8,0xd3,0x5e,0x05,0x62,0x04]

v_mfma_scale_f32_16x16x128_f8f6f4 a[70:73], v[90:97], v[76:83], a[6:9], v78, v63 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[70:73], v[90:97], v[76:83], a[6:9], v78, v63 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x4e,0x7f,0x02,0x00,0x46,0x88,0xad,0xd3,0x5a,0x99,0x1a,0x04]

v_mfma_scale_f32_32x32x64_f8f6f4 a[240:255], v[6:13], v[18:25], a[28:43], v75, v92 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[240:255], v[6:13], v[18:25], a[28:43], v75, v92 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x4b,0xb9,0x02,0x00,0xf0,0x88,0xae,0xd3,0x06,0x25,0x72,0x04]

v_smfmac_f32_16x16x128_bf8_bf8 v[68:71], v[84:87], v[88:95], v13 cbsz:2
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 v[68:71], v[84:87], v[88:95], v13 cbsz:2 ; encoding: [0x44,0x02,0xbb,0xd3,0x54,0xb1,0x36,0x04]

v_smfmac_f32_16x16x128_bf8_fp8 v[46:49], v[28:31], v[54:61], v63 cbsz:5
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 v[46:49], v[28:31], v[54:61], v63 cbsz:5 ; encoding: [0x2e,0x05,0xbc,0xd3,0x1c,0x6d,0xfe,0x04]

v_smfmac_f32_16x16x128_fp8_bf8 v[14:17], v[36:39], v[84:91], v47
// CHECK: v_smfmac_f32_16x16x128_fp8_bf8 v[14:17], v[36:39], v[84:91], v47 ; encoding: [0x0e,0x00,0xbd,0xd3,0x24,0xa9,0xbe,0x04]

v_smfmac_f32_16x16x128_fp8_fp8 v[168:171], v[44:47], v[226:233], v2
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 v[168:171], v[44:47], v[226:233], v2 ; encoding: [0xa8,0x00,0xc3,0xd3,0x2c,0xc5,0x0b,0x04]

v_smfmac_f32_16x16x64_bf16 v[80:83], v[2:5], v[210:217], v122
// CHECK: v_smfmac_f32_16x16x64_bf16 v[80:83], v[2:5], v[210:217], v122 ; encoding: [0x50,0x00,0xb9,0xd3,0x02,0xa5,0xeb,0x05]

v_smfmac_f32_16x16x64_f16 v[80:83], v[28:31], v[84:91], v82
// CHECK: v_smfmac_f32_16x16x64_f16 v[80:83], v[28:31], v[84:91], v82 ; encoding: [0x50,0x00,0xda,0xd3,0x1c,0xa9,0x4a,0x05]

v_smfmac_f32_32x32x32_bf16 v[82:97], v[84:87], v[80:87], v24
// CHECK: v_smfmac_f32_32x32x32_bf16 v[82:97], v[84:87], v[80:87], v24 ; encoding: [0x52,0x00,0xc6,0xd3,0x54,0xa1,0x62,0x04]

v_smfmac_f32_32x32x32_f16 v[30:45], v[76:79], v[24:31], v29
// CHECK: v_smfmac_f32_32x32x32_f16 v[30:45], v[76:79], v[24:31], v29 ; encoding: [0x1e,0x00,0xdb,0xd3,0x4c,0x31,0x76,0x04]

v_smfmac_f32_32x32x64_bf8_bf8 v[94:109], v[32:35], v[12:19], v28
// CHECK: v_smfmac_f32_32x32x64_bf8_bf8 v[94:109], v[32:35], v[12:19], v28 ; encoding: [0x5e,0x00,0xcb,0xd3,0x20,0x19,0x72,0x04]

v_smfmac_f32_32x32x64_bf8_fp8 v[92:107], v[50:53], v[90:97], v1 abid:9
// CHECK: v_smfmac_f32_32x32x64_bf8_fp8 v[92:107], v[50:53], v[90:97], v1 abid:9 ; encoding: [0x5c,0x48,0xce,0xd3,0x32,0xb5,0x06,0x04]

v_smfmac_f32_32x32x64_fp8_bf8 v[16:31], v[84:87], v[26:33], v238 abid:14
// CHECK: v_smfmac_f32_32x32x64_fp8_bf8 v[16:31], v[84:87], v[26:33], v238 abid:14 ; encoding: [0x10,0x70,0xcf,0xd3,0x54,0x35,0xba,0x07]

v_smfmac_f32_32x32x64_fp8_fp8 v[0:15], v[74:77], v[46:53], v251
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 v[0:15], v[74:77], v[46:53], v251 ; encoding: [0x00,0x00,0xd3,0xd3,0x4a,0x5d,0xee,0x07]

v_smfmac_i32_16x16x128_i8 v[36:39], v[86:89], v[70:77], v69
// CHECK: v_smfmac_i32_16x16x128_i8 v[36:39], v[86:89], v[70:77], v69 ; encoding: [0x24,0x00,0xba,0xd3,0x56,0x8d,0x16,0x05]

v_smfmac_i32_32x32x64_i8 v[68:83], v[2:5], v[10:17], v12 cbsz:3
// CHECK: v_smfmac_i32_32x32x64_i8 v[68:83], v[2:5], v[10:17], v12 cbsz:3 ; encoding: [0x44,0x03,0xc7,0xd3,0x02,0x15,0x32,0x04]

buffer_atomic_pk_add_bf16 v45, off, s[0:3], s8
// CHECK: buffer_atomic_pk_add_bf16 v45, off, s[0:3], s8 ; encoding: [0x00,0x00,0x48,0xe1,0x00,0x2d,0x00,0x08]

buffer_atomic_pk_add_bf16 v10, v33, s[28:31], s4 idxen
// CHECK: buffer_atomic_pk_add_bf16 v10, v33, s[28:31], s4 idxen ; encoding: [0x00,0x20,0x48,0xe1,0x21,0x0a,0x07,0x04]

buffer_atomic_pk_add_bf16 v72, v[46:47], s[0:3], s76 idxen offen
// CHECK: buffer_atomic_pk_add_bf16 v72, v[46:47], s[0:3], s76 idxen offen ; encoding: [0x00,0x30,0x48,0xe1,0x2e,0x48,0x00,0x4c]

buffer_atomic_pk_add_bf16 v19, v58, s[20:23], s40 offen
// CHECK: buffer_atomic_pk_add_bf16 v19, v58, s[20:23], s40 offen ; encoding: [0x00,0x10,0x48,0xe1,0x3a,0x13,0x05,0x28]

buffer_load_dwordx3 off, s[12:15], s4 lds
// CHECK: buffer_load_dwordx3 off, s[12:15], s4 lds ; encoding: [0x00,0x00,0x59,0xe0,0x00,0x00,0x03,0x04]

buffer_load_dwordx3 v57, s[8:11], s36 idxen lds
// CHECK: buffer_load_dwordx3 v57, s[8:11], s36 idxen lds ; encoding: [0x00,0x20,0x59,0xe0,0x39,0x00,0x02,0x24]

buffer_load_dwordx3 v[18:19], s[60:63], ttmp12 idxen offen lds
// CHECK: buffer_load_dwordx3 v[18:19], s[60:63], ttmp12 idxen offen lds ; encoding: [0x00,0x30,0x59,0xe0,0x12,0x00,0x0f,0x78]

buffer_load_dwordx3 v12, s[72:75], s8 offen offset:692 lds
// CHECK: buffer_load_dwordx3 v12, s[72:75], s8 offen offset:692 lds ; encoding: [0xb4,0x12,0x59,0xe0,0x0c,0x00,0x12,0x08]

buffer_load_dwordx4 off, s[44:47], s64 sc0 nt sc1 lds
// CHECK: buffer_load_dwordx4 off, s[44:47], s64 sc0 nt sc1 lds ; encoding: [0x00,0xc0,0x5f,0xe0,0x00,0x00,0x0b,0x40]

buffer_load_dwordx4 v115, s[0:3], -16 idxen lds
// CHECK: buffer_load_dwordx4 v115, s[0:3], -16 idxen lds ; encoding: [0x00,0x20,0x5d,0xe0,0x73,0x00,0x00,0xd0]

buffer_load_dwordx4 v[26:27], s[8:11], s48 idxen offen lds
// CHECK: buffer_load_dwordx4 v[26:27], s[8:11], s48 idxen offen lds ; encoding: [0x00,0x30,0x5d,0xe0,0x1a,0x00,0x02,0x30]

buffer_load_dwordx4 v22, s[8:11], s0 offen offset:1757 lds
// CHECK: buffer_load_dwordx4 v22, s[8:11], s0 offen offset:1757 lds ; encoding: [0xdd,0x16,0x5d,0xe0,0x16,0x00,0x02,0x00]

v_cvt_f32_bf16_sdwa v21, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_cvt_f32_bf16_sdwa v21, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0xb6,0x2a,0x7e,0x34,0x16,0x04,0x00]

v_prng_b32_sdwa v49, v60 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_prng_b32_sdwa v49, v60 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb0,0x62,0x7e,0x3c,0x16,0x06,0x00]

v_cvt_f32_bf16_e32 v143, v21
// CHECK: v_cvt_f32_bf16_e32 v143, v21 ; encoding: [0x15,0xb7,0x1e,0x7f]

v_permlane16_swap_b32_e32 v38, v86
// CHECK: v_permlane16_swap_b32_e32 v38, v86 ; encoding: [0x56,0xb3,0x4c,0x7e]

v_permlane32_swap_b32_e32 v9, v121
// CHECK: v_permlane32_swap_b32_e32 v9, v121 ; encoding: [0x79,0xb5,0x12,0x7e]

v_prng_b32_e32 v103, v11
// CHECK: v_prng_b32_e32 v103, v11 ; encoding: [0x0b,0xb1,0xce,0x7e]

v_dot2c_f32_bf16_e32 v113, 13, v114
// CHECK: v_dot2c_f32_bf16_e32 v113, 13, v114 ; encoding: [0x8d,0xe4,0xe2,0x2c]

v_dot2_f32_bf16 v61, v26, s5, v92
// CHECK: v_dot2_f32_bf16 v61, v26, s5, v92 ; encoding: [0x3d,0x40,0x9a,0xd3,0x1a,0x0b,0x70,0x1d]

v_mfma_ld_scale_b32 v6, v64 op_sel_hi:[0,0]
// CHECK: v_mfma_ld_scale_b32 v6, v64 op_sel_hi:[0,0] ; encoding: [0x00,0x40,0xac,0xd3,0x06,0x81,0x02,0x00]

v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0]
// CHECK: v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0] ; encoding: [0x6a,0x10,0x9c,0xd3,0x54,0x5b,0xa6,0x04]

v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0]
// CHECK: v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x9b,0xd3,0x24,0x8d,0x42,0x04]
