// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

v_mov_b64_dpp v[84:85], v[58:59] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_mov_b64_dpp v[84:85], v[58:59] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x70,0xa8,0x7e,0x3a,0x50,0x01,0xff]

ds_pk_add_bf16 v255, v123
// CHECK: ds_pk_add_bf16 v255, v123 ; encoding: [0x00,0x00,0x30,0xd8,0xff,0x7b,0x00,0x00]

ds_pk_add_f16 v60, v14
// CHECK: ds_pk_add_f16 v60, v14 ; encoding: [0x00,0x00,0x2e,0xd8,0x3c,0x0e,0x00,0x00]

ds_pk_add_rtn_bf16 v51, v64, v255 offset:16776
// CHECK: ds_pk_add_rtn_bf16 v51, v64, v255 offset:16776 ; encoding: [0x88,0x41,0x70,0xd9,0x40,0xff,0x00,0x33]

ds_pk_add_rtn_f16 v255, v93, v35
// CHECK: ds_pk_add_rtn_f16 v255, v93, v35 ; encoding: [0x00,0x00,0x6e,0xd9,0x5d,0x23,0x00,0xff]

v_mfma_f32_16x16x16_bf16 v[52:55], v[58:59], v[86:87], v[38:41]
// CHECK: v_mfma_f32_16x16x16_bf16 v[52:55], v[58:59], v[86:87], v[38:41] ; encoding: [0x34,0x00,0xe1,0xd3,0x3a,0xad,0x9a,0x04]

v_mfma_f32_16x16x16_f16 a[26:29], v[60:61], v[62:63], a[246:249] cbsz:1 blgp:5
// CHECK: v_mfma_f32_16x16x16_f16 a[26:29], v[60:61], v[62:63], a[246:249] cbsz:1 blgp:5 ; encoding: [0x1a,0x81,0xcd,0xd3,0x3c,0x7d,0xda,0xa7]

v_mfma_f32_16x16x1_4b_f32 a[38:53], v53, v6, a[12:27]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[38:53], v53, v6, a[12:27] ; encoding: [0x26,0x80,0xc1,0xd3,0x35,0x0d,0x32,0x04]

v_mfma_f32_16x16x4_4b_bf16 a[74:89], v[54:55], v[18:19], a[40:55]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[74:89], v[54:55], v[18:19], a[40:55] ; encoding: [0x4a,0x80,0xde,0xd3,0x36,0x25,0xa2,0x04]

v_mfma_f32_16x16x4_4b_f16 a[56:71], v[46:47], v[60:61], a[40:55] abid:3
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[56:71], v[46:47], v[60:61], a[40:55] abid:3 ; encoding: [0x38,0x98,0xc9,0xd3,0x2e,0x79,0xa2,0x04]

v_mfma_f32_16x16x4_f32 a[76:79], a23, v23, a[10:13] abid:12 blgp:1
// CHECK: v_mfma_f32_16x16x4_f32 a[76:79], a23, v23, a[10:13] abid:12 blgp:1 ; encoding: [0x4c,0xe0,0xc5,0xd3,0x17,0x2f,0x2a,0x2c]

v_mfma_f32_32x32x1_2b_f32 a[130:161], v24, v44, a[50:81] cbsz:7
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[130:161], v24, v44, a[50:81] cbsz:7 ; encoding: [0x82,0x87,0xc0,0xd3,0x18,0x59,0xca,0x04]

v_mfma_f32_32x32x2_f32 a[0:15], v87, v63, a[64:79]
// CHECK: v_mfma_f32_32x32x2_f32 a[0:15], v87, v63, a[64:79] ; encoding: [0x00,0x80,0xc4,0xd3,0x57,0x7f,0x02,0x05]

v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[52:53], v[78:79], a[36:67] blgp:6
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[52:53], v[78:79], a[36:67] blgp:6 ; encoding: [0x00,0x80,0xdd,0xd3,0x34,0x9d,0x92,0xc4]

v_mfma_f32_32x32x4_2b_f16 v[0:31], v[72:73], v[60:61], v[46:77]
// CHECK: v_mfma_f32_32x32x4_2b_f16 v[0:31], v[72:73], v[60:61], v[46:77] ; encoding: [0x00,0x00,0xc8,0xd3,0x48,0x79,0xba,0x04]

v_mfma_f32_32x32x8_bf16 v[74:89], v[56:57], v[46:47], v[74:89]
// CHECK: v_mfma_f32_32x32x8_bf16 v[74:89], v[56:57], v[46:47], v[74:89] ; encoding: [0x4a,0x00,0xe0,0xd3,0x38,0x5d,0x2a,0x05]

v_mfma_f32_32x32x8_f16 a[92:107], v[34:35], v[64:65], a[2:17]
// CHECK: v_mfma_f32_32x32x8_f16 a[92:107], v[34:35], v[64:65], a[2:17] ; encoding: [0x5c,0x80,0xcc,0xd3,0x22,0x81,0x0a,0x04]

v_mfma_f32_4x4x1_16b_f32 v[50:53], v36, v71, v[2:5] cbsz:6
// CHECK: v_mfma_f32_4x4x1_16b_f32 v[50:53], v36, v71, v[2:5] cbsz:6 ; encoding: [0x32,0x06,0xc2,0xd3,0x24,0x8f,0x0a,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[90:93], v[6:7], v[40:41], a[76:79] abid:13
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[90:93], v[6:7], v[40:41], a[76:79] abid:13 ; encoding: [0x5a,0xe8,0xdf,0xd3,0x06,0x51,0x32,0x05]

v_mfma_f32_4x4x4_16b_f16 v[22:25], v[52:53], v[244:245], v[68:71]
// CHECK: v_mfma_f32_4x4x4_16b_f16 v[22:25], v[52:53], v[244:245], v[68:71] ; encoding: [0x16,0x00,0xca,0xd3,0x34,0xe9,0x13,0x05]

v_mfma_f64_16x16x4_f64 a[82:89], v[20:21], v[36:37], a[36:43]
// CHECK: v_mfma_f64_16x16x4_f64 a[82:89], v[20:21], v[36:37], a[36:43] ; encoding: [0x52,0x80,0xee,0xd3,0x14,0x49,0x92,0x04]

v_mfma_f64_4x4x4_4b_f64 v[4:5], v[94:95], v[86:87], v[78:79] abid:8
// CHECK: v_mfma_f64_4x4x4_4b_f64 v[4:5], v[94:95], v[86:87], v[78:79] abid:8 ; encoding: [0x04,0x40,0xef,0xd3,0x5e,0xad,0x3a,0x05]

v_mfma_i32_16x16x32_i8 v[84:87], v[32:33], v[70:71], v[6:9] abid:2
// CHECK: v_mfma_i32_16x16x32_i8 v[84:87], v[32:33], v[70:71], v[6:9] abid:2 ; encoding: [0x54,0x10,0xd7,0xd3,0x20,0x8d,0x1a,0x04]

v_mfma_i32_16x16x4_4b_i8 a[78:93], v35, v49, a[48:63]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[78:93], v35, v49, a[48:63] ; encoding: [0x4e,0x80,0xd1,0xd3,0x23,0x63,0xc2,0x04]

v_mfma_i32_32x32x16_i8 v[88:103], v[82:83], v[54:55], v[18:33]
// CHECK: v_mfma_i32_32x32x16_i8 v[88:103], v[82:83], v[54:55], v[18:33] ; encoding: [0x58,0x00,0xd6,0xd3,0x52,0x6d,0x4a,0x04]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v82, v90, a[34:65] cbsz:4
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v82, v90, a[34:65] cbsz:4 ; encoding: [0x00,0x84,0xd0,0xd3,0x52,0xb5,0x8a,0x04]

v_mfma_i32_4x4x4_16b_i8 a[46:49], v63, v92, -15
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[46:49], v63, v92, -15 ; encoding: [0x2e,0x80,0xd2,0xd3,0x3f,0xb9,0x3e,0x03]

v_smfmac_f32_16x16x32_bf16 v[46:49], v[34:35], v[72:75], v89
// CHECK: v_smfmac_f32_16x16x32_bf16 v[46:49], v[34:35], v[72:75], v89 ; encoding: [0x2e,0x00,0xe6,0xd3,0x22,0x91,0x66,0x05]

v_smfmac_f32_16x16x32_f16 v[94:97], v[18:19], v[18:21], v4
// CHECK: v_smfmac_f32_16x16x32_f16 v[94:97], v[18:19], v[18:21], v4 ; encoding: [0x5e,0x00,0xe2,0xd3,0x12,0x25,0x12,0x04]

v_smfmac_f32_32x32x16_bf16 v[10:25], v[36:37], v[88:91], v166
// CHECK: v_smfmac_f32_32x32x16_bf16 v[10:25], v[36:37], v[88:91], v166 ; encoding: [0x0a,0x00,0xe8,0xd3,0x24,0xb1,0x9a,0x06]

v_smfmac_f32_32x32x16_f16 v[20:35], v[40:41], v[44:47], v71 abid:12
// CHECK: v_smfmac_f32_32x32x16_f16 v[20:35], v[40:41], v[44:47], v71 abid:12 ; encoding: [0x14,0x60,0xe4,0xd3,0x28,0x59,0x1e,0x05]

v_smfmac_i32_16x16x64_i8 v[56:59], v[8:9], v[52:55], v27
// CHECK: v_smfmac_i32_16x16x64_i8 v[56:59], v[8:9], v[52:55], v27 ; encoding: [0x38,0x00,0xea,0xd3,0x08,0x69,0x6e,0x04]

v_smfmac_i32_32x32x32_i8 v[28:43], v[62:63], v[8:11], v20 cbsz:3 abid:13
// CHECK: v_smfmac_i32_32x32x32_i8 v[28:43], v[62:63], v[8:11], v20 cbsz:3 abid:13 ; encoding: [0x1c,0x6b,0xec,0xd3,0x3e,0x11,0x52,0x04]

tbuffer_load_format_d16_xy v27, off, s[12:15], s56 sc0
// CHECK: tbuffer_load_format_d16_xy v27, off, s[12:15], s56 sc0 ; encoding: [0x00,0xc0,0x0c,0xe8,0x00,0x1b,0x03,0x38]

tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 sc0 nt
// CHECK: tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 sc0 nt ; encoding: [0x16,0xc0,0x7d,0xeb,0x00,0xf2,0x47,0x04]

tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_DATA_FORMAT_10_10_10_2] idxen sc0 nt
// CHECK: tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_DATA_FORMAT_10_10_10_2] idxen sc0 nt ; encoding: [0x00,0x60,0x40,0xe8,0x40,0xf0,0x45,0x34]

tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 sc0 nt sc1
// CHECK: tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 sc0 nt sc1 ; encoding: [0xd0,0xf8,0xbe,0xe8,0xfc,0x1c,0x6b,0x14]

tbuffer_store_format_d16_xyzw v[38:39], v[66:67], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen sc1
// CHECK: tbuffer_store_format_d16_xyzw v[38:39], v[66:67], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen sc1 ; encoding: [0x00,0xb0,0x77,0xe9,0x42,0x26,0x25,0x3c]

tbuffer_store_format_xy v[26:27], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen nt sc1
// CHECK: tbuffer_store_format_xy v[26:27], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen nt sc1 ; encoding: [0x00,0xa0,0x02,0xe8,0x42,0x1a,0x64,0xba]

v_mov_b64_e32 v[76:77], s[22:23]
// CHECK: v_mov_b64_e32 v[76:77], s[22:23] ; encoding: [0x16,0x70,0x98,0x7e]

v_fmaak_f32 v254, v16, v64, 0x29b
// CHECK: v_fmaak_f32 v254, v16, v64, 0x29b ; encoding: [0x10,0x81,0xfc,0x31,0x9b,0x02,0x00,0x00]

v_fmamk_f32 v47, 8, 0x10ae, v19
// CHECK: v_fmamk_f32 v47, 8, 0x10ae, v19 ; encoding: [0x88,0x26,0x5e,0x2e,0xae,0x10,0x00,0x00]

v_lshl_add_u64 v[48:49], -1, v92, v[50:51]
// CHECK: v_lshl_add_u64 v[48:49], -1, v92, v[50:51] ; encoding: [0x30,0x00,0x08,0xd2,0xc1,0xb8,0xca,0x04]

v_mov_b64_e64 v[24:25], v[52:53]
// CHECK: v_mov_b64_e64 v[24:25], v[52:53] ; encoding: [0x18,0x00,0x78,0xd1,0x34,0x01,0x00,0x00]

v_dot2_f32_f16 v79, v94, v96, v14 neg_hi:[1,0,0]
// CHECK: v_dot2_f32_f16 v79, v94, v96, v14 neg_hi:[1,0,0] ; encoding: [0x4f,0x41,0xa3,0xd3,0x5e,0xc1,0x3a,0x1c]

v_dot2_i32_i16 v255, v14, v56, v0
// CHECK: v_dot2_i32_i16 v255, v14, v56, v0 ; encoding: [0xff,0x40,0xa6,0xd3,0x0e,0x71,0x02,0x1c]

v_dot2_u32_u16 v32, v23, v94, v76
// CHECK: v_dot2_u32_u16 v32, v23, v94, v76 ; encoding: [0x20,0x40,0xa7,0xd3,0x17,0xbd,0x32,0x1d]
