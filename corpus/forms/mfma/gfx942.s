// Each MFMA form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_mfma_f32_16x16x16_bf16 a[18:21], v[44:45], v[92:93], a[52:55] abid:15
// GFX942: v_mfma_f32_16x16x16_bf16 a[18:21], v[44:45], v[92:93], a[52:55] abid:15 ; encoding: [0x12,0xf8,0xe1,0xd3,0x2c,0xb9,0xd2,0x04]

v_mfma_f32_16x16x16_f16 v[26:29], v[4:5], v[44:45], v[16:19]
// GFX942: v_mfma_f32_16x16x16_f16 v[26:29], v[4:5], v[44:45], v[16:19] ; encoding: [0x1a,0x00,0xcd,0xd3,0x04,0x59,0x42,0x04]

v_mfma_f32_16x16x1_4b_f32 a[22:37], v45, v60, a[62:77]
// GFX942: v_mfma_f32_16x16x1_4b_f32 a[22:37], v45, v60, a[62:77] ; encoding: [0x16,0x80,0xc1,0xd3,0x2d,0x79,0xfa,0x04]

v_mfma_f32_16x16x32_bf8_bf8 v[32:35], v[90:91], v[42:43], v[26:29]
// GFX942: v_mfma_f32_16x16x32_bf8_bf8 v[32:35], v[90:91], v[42:43], v[26:29] ; encoding: [0x20,0x00,0xf0,0xd3,0x5a,0x55,0x6a,0x04]

v_mfma_f32_16x16x32_bf8_fp8 a[88:91], v[64:65], v[46:47], a[4:7]
// GFX942: v_mfma_f32_16x16x32_bf8_fp8 a[88:91], v[64:65], v[46:47], a[4:7] ; encoding: [0x58,0x80,0xf1,0xd3,0x40,0x5d,0x12,0x04]

v_mfma_f32_16x16x32_fp8_bf8 v[0:3], v[72:73], v[8:9], v[38:41]
// GFX942: v_mfma_f32_16x16x32_fp8_bf8 v[0:3], v[72:73], v[8:9], v[38:41] ; encoding: [0x00,0x00,0xf2,0xd3,0x48,0x11,0x9a,0x04]

v_mfma_f32_16x16x32_fp8_fp8 a[62:65], v[76:77], v[82:83], a[42:45] blgp:3
// GFX942: v_mfma_f32_16x16x32_fp8_fp8 a[62:65], v[76:77], v[82:83], a[42:45] blgp:3 ; encoding: [0x3e,0x80,0xf3,0xd3,0x4c,0xa5,0xaa,0x64]

v_mfma_f32_16x16x4_4b_bf16 v[74:89], v[14:15], v[40:41], v[14:29] blgp:2
// GFX942: v_mfma_f32_16x16x4_4b_bf16 v[74:89], v[14:15], v[40:41], v[14:29] blgp:2 ; encoding: [0x4a,0x00,0xde,0xd3,0x0e,0x51,0x3a,0x44]

v_mfma_f32_16x16x4_4b_f16 v[8:23], v[56:57], v[56:57], v[26:41] cbsz:3 blgp:4
// GFX942: v_mfma_f32_16x16x4_4b_f16 v[8:23], v[56:57], v[56:57], v[26:41] cbsz:3 blgp:4 ; encoding: [0x08,0x03,0xc9,0xd3,0x38,0x71,0x6a,0x84]

v_mfma_f32_16x16x4_f32 a[4:7], v12, v37, a[2:5] cbsz:1 blgp:4
// GFX942: v_mfma_f32_16x16x4_f32 a[4:7], v12, v37, a[2:5] cbsz:1 blgp:4 ; encoding: [0x04,0x81,0xc5,0xd3,0x0c,0x4b,0x0a,0x84]

v_mfma_f32_16x16x8_xf32 v[74:77], v[60:61], v[30:31], v[2:5]
// GFX942: v_mfma_f32_16x16x8_xf32 v[74:77], v[60:61], v[30:31], v[2:5] ; encoding: [0x4a,0x00,0xbe,0xd3,0x3c,0x3d,0x0a,0x04]

v_mfma_f32_32x32x16_bf8_bf8 a[62:77], v[16:17], v[78:79], a[14:29]
// GFX942: v_mfma_f32_32x32x16_bf8_bf8 a[62:77], v[16:17], v[78:79], a[14:29] ; encoding: [0x3e,0x80,0xf4,0xd3,0x10,0x9d,0x3a,0x04]

v_mfma_f32_32x32x16_bf8_fp8 a[66:81], v[28:29], v[8:9], -12 cbsz:1 abid:15
// GFX942: v_mfma_f32_32x32x16_bf8_fp8 a[66:81], v[28:29], v[8:9], -12 cbsz:1 abid:15 ; encoding: [0x42,0xf9,0xf5,0xd3,0x1c,0x11,0x32,0x03]

v_mfma_f32_32x32x16_fp8_bf8 v[88:103], v[30:31], v[92:93], v[52:67]
// GFX942: v_mfma_f32_32x32x16_fp8_bf8 v[88:103], v[30:31], v[92:93], v[52:67] ; encoding: [0x58,0x00,0xf6,0xd3,0x1e,0xb9,0xd2,0x04]

v_mfma_f32_32x32x16_fp8_fp8 v[102:117], v[30:31], v[90:91], v[50:65] blgp:2
// GFX942: v_mfma_f32_32x32x16_fp8_fp8 v[102:117], v[30:31], v[90:91], v[50:65] blgp:2 ; encoding: [0x66,0x00,0xf7,0xd3,0x1e,0xb5,0xca,0x44]

v_mfma_f32_32x32x1_2b_f32 a[0:31], v94, v93, a[52:83] abid:1 blgp:3
// GFX942: v_mfma_f32_32x32x1_2b_f32 a[0:31], v94, v93, a[52:83] abid:1 blgp:3 ; encoding: [0x00,0x88,0xc0,0xd3,0x5e,0xbb,0xd2,0x64]

v_mfma_f32_32x32x2_f32 a[2:17], v87, v60, a[62:77] abid:7
// GFX942: v_mfma_f32_32x32x2_f32 a[2:17], v87, v60, a[62:77] abid:7 ; encoding: [0x02,0xb8,0xc4,0xd3,0x57,0x79,0xfa,0x04]

v_mfma_f32_32x32x4_2b_bf16 a[62:93], v[64:65], v[2:3], a[0:31] blgp:6
// GFX942: v_mfma_f32_32x32x4_2b_bf16 a[62:93], v[64:65], v[2:3], a[0:31] blgp:6 ; encoding: [0x3e,0x80,0xdd,0xd3,0x40,0x05,0x02,0xc4]

v_mfma_f32_32x32x4_2b_f16 v[18:49], v[86:87], v[60:61], v[68:99] abid:7 blgp:2
// GFX942: v_mfma_f32_32x32x4_2b_f16 v[18:49], v[86:87], v[60:61], v[68:99] abid:7 blgp:2 ; encoding: [0x12,0x38,0xc8,0xd3,0x56,0x79,0x12,0x45]

v_mfma_f32_32x32x4_xf32 a[36:51], v[26:27], v[6:7], a[6:21] blgp:6
// GFX942: v_mfma_f32_32x32x4_xf32 a[36:51], v[26:27], v[6:7], a[6:21] blgp:6 ; encoding: [0x24,0x80,0xbf,0xd3,0x1a,0x0d,0x1a,0xc4]

v_mfma_f32_32x32x8_bf16 v[90:105], v[12:13], v[68:69], v[124:139]
// GFX942: v_mfma_f32_32x32x8_bf16 v[90:105], v[12:13], v[68:69], v[124:139] ; encoding: [0x5a,0x00,0xe0,0xd3,0x0c,0x89,0xf2,0x05]

v_mfma_f32_32x32x8_f16 a[92:107], v[76:77], v[44:45], a[76:91] blgp:2
// GFX942: v_mfma_f32_32x32x8_f16 a[92:107], v[76:77], v[44:45], a[76:91] blgp:2 ; encoding: [0x5c,0x80,0xcc,0xd3,0x4c,0x59,0x32,0x45]

v_mfma_f32_4x4x1_16b_f32 a[98:101], v0, v10, a[48:51]
// GFX942: v_mfma_f32_4x4x1_16b_f32 a[98:101], v0, v10, a[48:51] ; encoding: [0x62,0x80,0xc2,0xd3,0x00,0x15,0xc2,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[6:9], v[34:35], v[72:73], a[90:93] abid:13
// GFX942: v_mfma_f32_4x4x4_16b_bf16 a[6:9], v[34:35], v[72:73], a[90:93] abid:13 ; encoding: [0x06,0xe8,0xdf,0xd3,0x22,0x91,0x6a,0x05]

v_mfma_f32_4x4x4_16b_f16 v[22:25], v[88:89], v[52:53], v[28:31] abid:8
// GFX942: v_mfma_f32_4x4x4_16b_f16 v[22:25], v[88:89], v[52:53], v[28:31] abid:8 ; encoding: [0x16,0x40,0xca,0xd3,0x58,0x69,0x72,0x04]

v_mfma_f64_16x16x4_f64 a[36:43], v[20:21], v[44:45], a[4:11]
// GFX942: v_mfma_f64_16x16x4_f64 a[36:43], v[20:21], v[44:45], a[4:11] ; encoding: [0x24,0x80,0xee,0xd3,0x14,0x59,0x12,0x04]

v_mfma_f64_4x4x4_4b_f64 a[4:5], v[60:61], v[94:95], a[38:39] abid:8
// GFX942: v_mfma_f64_4x4x4_4b_f64 a[4:5], v[60:61], v[94:95], a[38:39] abid:8 ; encoding: [0x04,0xc0,0xef,0xd3,0x3c,0xbd,0x9a,0x04]

v_mfma_i32_16x16x32_i8 a[116:119], v[6:7], v[30:31], a[50:53]
// GFX942: v_mfma_i32_16x16x32_i8 a[116:119], v[6:7], v[30:31], a[50:53] ; encoding: [0x74,0x80,0xd7,0xd3,0x06,0x3d,0xca,0x04]

v_mfma_i32_16x16x4_4b_i8 a[32:47], v245, v49, a[80:95] cbsz:6 blgp:2
// GFX942: v_mfma_i32_16x16x4_4b_i8 a[32:47], v245, v49, a[80:95] cbsz:6 blgp:2 ; encoding: [0x20,0x86,0xd1,0xd3,0xf5,0x63,0x42,0x45]

v_mfma_i32_32x32x16_i8 v[90:105], v[82:83], v[36:37], v[46:61] blgp:4
// GFX942: v_mfma_i32_32x32x16_i8 v[90:105], v[82:83], v[36:37], v[46:61] blgp:4 ; encoding: [0x5a,0x00,0xd6,0xd3,0x52,0x49,0xba,0x84]

v_mfma_i32_32x32x4_2b_i8 a[14:45], v9, v46, a[48:79] abid:13
// GFX942: v_mfma_i32_32x32x4_2b_i8 a[14:45], v9, v46, a[48:79] abid:13 ; encoding: [0x0e,0xe8,0xd0,0xd3,0x09,0x5d,0xc2,0x04]

v_mfma_i32_4x4x4_16b_i8 v[62:65], v8, v1, v[44:47]
// GFX942: v_mfma_i32_4x4x4_16b_i8 v[62:65], v8, v1, v[44:47] ; encoding: [0x3e,0x00,0xd2,0xd3,0x08,0x03,0xb2,0x04]

v_smfmac_f32_16x16x32_bf16 v[70:73], v[34:35], v[88:91], v72
// GFX942: v_smfmac_f32_16x16x32_bf16 v[70:73], v[34:35], v[88:91], v72 ; encoding: [0x46,0x00,0xe6,0xd3,0x22,0xb1,0x22,0x05]

v_smfmac_f32_16x16x32_f16 v[110:113], v[44:45], v[78:81], v71
// GFX942: v_smfmac_f32_16x16x32_f16 v[110:113], v[44:45], v[78:81], v71 ; encoding: [0x6e,0x00,0xe2,0xd3,0x2c,0x9d,0x1e,0x05]

v_smfmac_f32_16x16x64_bf8_bf8 a[28:31], v[4:5], a[158:161], v25
// GFX942: v_smfmac_f32_16x16x64_bf8_bf8 a[28:31], v[4:5], a[158:161], v25 ; encoding: [0x1c,0x80,0xf8,0xd3,0x04,0x3d,0x67,0x14]

v_smfmac_f32_16x16x64_bf8_fp8 v[46:49], v[6:7], v[46:49], v71
// GFX942: v_smfmac_f32_16x16x64_bf8_fp8 v[46:49], v[6:7], v[46:49], v71 ; encoding: [0x2e,0x00,0xf9,0xd3,0x06,0x5d,0x1e,0x05]

v_smfmac_f32_16x16x64_fp8_bf8 v[16:19], v[54:55], v[28:31], v51 abid:3
// GFX942: v_smfmac_f32_16x16x64_fp8_bf8 v[16:19], v[54:55], v[28:31], v51 abid:3 ; encoding: [0x10,0x18,0xfa,0xd3,0x36,0x39,0xce,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 v[70:73], v[2:3], v[16:19], v50
// GFX942: v_smfmac_f32_16x16x64_fp8_fp8 v[70:73], v[2:3], v[16:19], v50 ; encoding: [0x46,0x00,0xfb,0xd3,0x02,0x21,0xca,0x04]

v_smfmac_f32_32x32x16_bf16 v[38:53], v[64:65], v[4:7], v166
// GFX942: v_smfmac_f32_32x32x16_bf16 v[38:53], v[64:65], v[4:7], v166 ; encoding: [0x26,0x00,0xe8,0xd3,0x40,0x09,0x9a,0x06]

v_smfmac_f32_32x32x16_f16 v[68:83], v[40:41], v[52:55], v44 cbsz:4
// GFX942: v_smfmac_f32_32x32x16_f16 v[68:83], v[40:41], v[52:55], v44 cbsz:4 ; encoding: [0x44,0x04,0xe4,0xd3,0x28,0x69,0xb2,0x04]

v_smfmac_f32_32x32x32_bf8_bf8 v[4:19], v[18:19], v[26:29], v28
// GFX942: v_smfmac_f32_32x32x32_bf8_bf8 v[4:19], v[18:19], v[26:29], v28 ; encoding: [0x04,0x00,0xfc,0xd3,0x12,0x35,0x72,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 v[228:243], v[26:27], a[114:117], v3
// GFX942: v_smfmac_f32_32x32x32_bf8_fp8 v[228:243], v[26:27], a[114:117], v3 ; encoding: [0xe4,0x00,0xfd,0xd3,0x1a,0xe5,0x0e,0x14]

v_smfmac_f32_32x32x32_fp8_bf8 v[48:63], v[32:33], v[62:65], v22
// GFX942: v_smfmac_f32_32x32x32_fp8_bf8 v[48:63], v[32:33], v[62:65], v22 ; encoding: [0x30,0x00,0xfe,0xd3,0x20,0x7d,0x5a,0x04]

v_smfmac_f32_32x32x32_fp8_fp8 v[26:41], v[92:93], v[58:61], v46
// GFX942: v_smfmac_f32_32x32x32_fp8_fp8 v[26:41], v[92:93], v[58:61], v46 ; encoding: [0x1a,0x00,0xff,0xd3,0x5c,0x75,0xba,0x04]

v_smfmac_i32_16x16x64_i8 v[70:73], v[64:65], v[8:11], v76
// GFX942: v_smfmac_i32_16x16x64_i8 v[70:73], v[64:65], v[8:11], v76 ; encoding: [0x46,0x00,0xea,0xd3,0x40,0x11,0x32,0x05]

v_smfmac_i32_32x32x32_i8 v[74:89], v[44:45], v[30:33], v15 cbsz:1
// GFX942: v_smfmac_i32_32x32x32_i8 v[74:89], v[44:45], v[30:33], v15 cbsz:1 ; encoding: [0x4a,0x01,0xec,0xd3,0x2c,0x3d,0x3e,0x04]
