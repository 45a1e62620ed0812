// Each WMMA form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

v_swmmac_bf16_16x16x32_bf16 v[70:73], v[0:3], v[4:11], v63
// GFX1250: v_swmmac_bf16_16x16x32_bf16 v[70:73], v[0:3], v[4:11], v63 ; encoding: [0x46,0x40,0x53,0xcc,0x00,0x09,0xfe,0x1c]

v_swmmac_bf16_16x16x64_bf16 v[90:93], v[30:37], v[6:21], v24 neg_lo:[1,1,0]
// GFX1250: v_swmmac_bf16_16x16x64_bf16 v[90:93], v[30:37], v[6:21], v24 neg_lo:[1,1,0] ; encoding: [0x5a,0x00,0x68,0xcc,0x1e,0x0d,0x62,0x7c]

v_swmmac_bf16f32_16x16x64_bf16 v[24:31], v[0:7], v[6:21], v30
// GFX1250: v_swmmac_bf16f32_16x16x64_bf16 v[24:31], v[0:7], v[6:21], v30 ; encoding: [0x18,0x00,0x69,0xcc,0x00,0x0d,0x7a,0x1c]

v_swmmac_f16_16x16x128_bf8_bf8 v[10:13], v[54:61], v[124:139], v[4:5]
// GFX1250: v_swmmac_f16_16x16x128_bf8_bf8 v[10:13], v[54:61], v[124:139], v[4:5] ; encoding: [0x0a,0x00,0x7a,0xcc,0x36,0xf9,0x12,0x1c]

v_swmmac_f16_16x16x128_bf8_fp8 v[12:15], v[54:61], v[84:99], v[22:23] matrix_b_reuse
// GFX1250: v_swmmac_f16_16x16x128_bf8_fp8 v[12:15], v[54:61], v[84:99], v[22:23] matrix_b_reuse ; encoding: [0x0c,0x40,0x79,0xcc,0x36,0xa9,0x5a,0x1c]

v_swmmac_f16_16x16x128_fp8_bf8 v[44:47], v[160:167], v[46:61], v[74:75]
// GFX1250: v_swmmac_f16_16x16x128_fp8_bf8 v[44:47], v[160:167], v[46:61], v[74:75] ; encoding: [0x2c,0x00,0x78,0xcc,0xa0,0x5d,0x2a,0x1d]

v_swmmac_f16_16x16x128_fp8_fp8 v[20:23], v[6:13], v[58:73], v[28:29]
// GFX1250: v_swmmac_f16_16x16x128_fp8_fp8 v[20:23], v[6:13], v[58:73], v[28:29] ; encoding: [0x14,0x00,0x77,0xcc,0x06,0x75,0x72,0x1c]

v_swmmac_f16_16x16x32_f16 v[132:135], v[60:63], v[14:21], v3
// GFX1250: v_swmmac_f16_16x16x32_f16 v[132:135], v[60:63], v[14:21], v3 ; encoding: [0x84,0x40,0x52,0xcc,0x3c,0x1d,0x0e,0x1c]

v_swmmac_f16_16x16x64_f16 v[68:71], v[10:17], v[4:19], v49 neg_lo:[0,1,0]
// GFX1250: v_swmmac_f16_16x16x64_f16 v[68:71], v[10:17], v[4:19], v49 neg_lo:[0,1,0] ; encoding: [0x44,0x00,0x67,0xcc,0x0a,0x09,0xc6,0x5c]

v_swmmac_f32_16x16x128_bf8_bf8 v[94:101], v[8:15], v[50:65], v[74:75]
// GFX1250: v_swmmac_f32_16x16x128_bf8_bf8 v[94:101], v[8:15], v[50:65], v[74:75] ; encoding: [0x5e,0x00,0x76,0xcc,0x08,0x65,0x2a,0x1d]

v_swmmac_f32_16x16x128_bf8_fp8 v[10:17], v[2:9], v[18:33], v[56:57]
// GFX1250: v_swmmac_f32_16x16x128_bf8_fp8 v[10:17], v[2:9], v[18:33], v[56:57] ; encoding: [0x0a,0x00,0x75,0xcc,0x02,0x25,0xe2,0x1c]

v_swmmac_f32_16x16x128_fp8_bf8 v[14:21], v[0:7], v[38:53], v[20:21]
// GFX1250: v_swmmac_f32_16x16x128_fp8_bf8 v[14:21], v[0:7], v[38:53], v[20:21] ; encoding: [0x0e,0x00,0x74,0xcc,0x00,0x4d,0x52,0x1c]

v_swmmac_f32_16x16x128_fp8_fp8 v[92:99], v[22:29], v[120:135], v[50:51]
// GFX1250: v_swmmac_f32_16x16x128_fp8_fp8 v[92:99], v[22:29], v[120:135], v[50:51] ; encoding: [0x5c,0x00,0x73,0xcc,0x16,0xf1,0xca,0x1c]

v_swmmac_f32_16x16x32_bf16 v[86:93], v[8:11], v[90:97], v86
// GFX1250: v_swmmac_f32_16x16x32_bf16 v[86:93], v[8:11], v[90:97], v86 ; encoding: [0x56,0x40,0x51,0xcc,0x08,0xb5,0x5a,0x1d]

v_swmmac_f32_16x16x32_bf8_bf8 v[20:27], v[18:19], v[46:49], v72 index_key:1
// GFX1250: v_swmmac_f32_16x16x32_bf8_bf8 v[20:27], v[18:19], v[46:49], v72 index_key:1 ; encoding: [0x14,0x48,0x5a,0xcc,0x12,0x5d,0x22,0x1d]

v_swmmac_f32_16x16x32_bf8_fp8 v[56:63], v[42:43], v[36:39], v66
// GFX1250: v_swmmac_f32_16x16x32_bf8_fp8 v[56:63], v[42:43], v[36:39], v66 ; encoding: [0x38,0x40,0x59,0xcc,0x2a,0x49,0x0a,0x1d]

v_swmmac_f32_16x16x32_f16 v[236:243], v[66:69], v[38:45], v35 neg_lo:[0,1,0]
// GFX1250: v_swmmac_f32_16x16x32_f16 v[236:243], v[66:69], v[38:45], v35 neg_lo:[0,1,0] ; encoding: [0xec,0x40,0x50,0xcc,0x42,0x4d,0x8e,0x5c]

v_swmmac_f32_16x16x32_fp8_bf8 v[78:85], v[84:85], v[56:59], v87
// GFX1250: v_swmmac_f32_16x16x32_fp8_bf8 v[78:85], v[84:85], v[56:59], v87 ; encoding: [0x4e,0x40,0x58,0xcc,0x54,0x71,0x5e,0x1d]

v_swmmac_f32_16x16x32_fp8_fp8 v[52:59], v[16:17], v[78:81], v62
// GFX1250: v_swmmac_f32_16x16x32_fp8_fp8 v[52:59], v[16:17], v[78:81], v62 ; encoding: [0x34,0x40,0x57,0xcc,0x10,0x9d,0xfa,0x1c]

v_swmmac_f32_16x16x64_bf16 v[242:249], v[30:37], v[48:63], v0
// GFX1250: v_swmmac_f32_16x16x64_bf16 v[242:249], v[30:37], v[48:63], v0 ; encoding: [0xf2,0x00,0x66,0xcc,0x1e,0x61,0x02,0x1c]

v_swmmac_f32_16x16x64_f16 v[36:43], v[92:99], v[56:71], v37
// GFX1250: v_swmmac_f32_16x16x64_f16 v[36:43], v[92:99], v[56:71], v37 ; encoding: [0x24,0x00,0x65,0xcc,0x5c,0x71,0x96,0x1c]

v_swmmac_i32_16x16x128_iu8 v[142:149], v[56:63], v[36:51], v[66:67]
// GFX1250: v_swmmac_i32_16x16x128_iu8 v[142:149], v[56:63], v[36:51], v[66:67] ; encoding: [0x8e,0x00,0x7b,0xcc,0x38,0x49,0x0a,0x1d]

v_swmmac_i32_16x16x32_iu4 v[108:115], v40, v[72:73], v3
// GFX1250: v_swmmac_i32_16x16x32_iu4 v[108:115], v40, v[72:73], v3 ; encoding: [0x6c,0x40,0x55,0xcc,0x28,0x91,0x0e,0x1c]

v_swmmac_i32_16x16x32_iu8 v[130:137], v[4:5], v[78:81], v27
// GFX1250: v_swmmac_i32_16x16x32_iu8 v[130:137], v[4:5], v[78:81], v27 ; encoding: [0x82,0x40,0x54,0xcc,0x04,0x9d,0x6e,0x1c]

v_swmmac_i32_16x16x64_iu4 v[40:47], v[34:35], v[12:15], v154
// GFX1250: v_swmmac_i32_16x16x64_iu4 v[40:47], v[34:35], v[12:15], v154 ; encoding: [0x28,0x40,0x56,0xcc,0x22,0x19,0x6a,0x1e]

v_wmma_bf16_16x16x16_bf16 v[70:73], v[18:21], v[76:79], v[52:55] neg_lo:[1,1,1]
// GFX1250: v_wmma_bf16_16x16x16_bf16 v[70:73], v[18:21], v[76:79], v[52:55] neg_lo:[1,1,1] ; encoding: [0x46,0x40,0x43,0xcc,0x12,0x99,0xd2,0xfc]

v_wmma_bf16_16x16x32_bf16 v[12:15], v[74:81], v[4:11], v[90:93]
// GFX1250: v_wmma_bf16_16x16x32_bf16 v[12:15], v[74:81], v[4:11], v[90:93] ; encoding: [0x0c,0x00,0x63,0xcc,0x4a,0x09,0x6a,0x1d]

v_wmma_bf16f32_16x16x32_bf16 v[74:77], v[82:89], v[240:247], v[36:43] neg_lo:[1,0,1]
// GFX1250: v_wmma_bf16f32_16x16x32_bf16 v[74:77], v[82:89], v[240:247], v[36:43] neg_lo:[1,0,1] ; encoding: [0x4a,0x00,0x64,0xcc,0x52,0xe1,0x93,0xbc]

v_wmma_f16_16x16x128_bf8_bf8 v[94:97], v[0:15], v[66:81], -1.0
// GFX1250: v_wmma_f16_16x16x128_bf8_bf8 v[94:97], v[0:15], v[66:81], -1.0 ; encoding: [0x5e,0x00,0x87,0xcc,0x00,0x85,0xce,0x1b]

v_wmma_f16_16x16x128_bf8_fp8 v[42:45], v[34:49], v[18:33], v[26:29]
// GFX1250: v_wmma_f16_16x16x128_bf8_fp8 v[42:45], v[34:49], v[18:33], v[26:29] ; encoding: [0x2a,0x00,0x86,0xcc,0x22,0x25,0x6a,0x1c]

v_wmma_f16_16x16x128_fp8_bf8 v[68:71], v[42:57], v[10:25], v[46:49]
// GFX1250: v_wmma_f16_16x16x128_fp8_bf8 v[68:71], v[42:57], v[10:25], v[46:49] ; encoding: [0x44,0x00,0x85,0xcc,0x2a,0x15,0xba,0x1c]

v_wmma_f16_16x16x128_fp8_fp8 v[50:53], v[24:39], v[34:49], v[18:21] matrix_a_reuse
// GFX1250: v_wmma_f16_16x16x128_fp8_fp8 v[50:53], v[24:39], v[34:49], v[18:21] matrix_a_reuse ; encoding: [0x32,0x20,0x84,0xcc,0x18,0x45,0x4a,0x1c]

v_wmma_f16_16x16x16_f16 v[0:3], v[82:85], v[22:25], v[34:37]
// GFX1250: v_wmma_f16_16x16x16_f16 v[0:3], v[82:85], v[22:25], v[34:37] ; encoding: [0x00,0x40,0x42,0xcc,0x52,0x2d,0x8a,0x1c]

v_wmma_f16_16x16x32_f16 v[28:31], v[68:75], v[58:65], v[8:11] matrix_b_reuse neg_lo:[0,0,1]
// GFX1250: v_wmma_f16_16x16x32_f16 v[28:31], v[68:75], v[58:65], v[8:11] matrix_b_reuse neg_lo:[0,0,1] ; encoding: [0x1c,0x40,0x61,0xcc,0x44,0x75,0x22,0x9c]

v_wmma_f16_16x16x64_bf8_bf8 v[224:227], v[32:39], v[2:9], -1.0 neg_lo:[0,0,1]
// GFX1250: v_wmma_f16_16x16x64_bf8_bf8 v[224:227], v[32:39], v[2:9], -1.0 neg_lo:[0,0,1] ; encoding: [0xe0,0x00,0x71,0xcc,0x20,0x05,0xce,0x9b]

v_wmma_f16_16x16x64_bf8_fp8 v[116:119], v[56:63], v[10:17], v[18:21]
// GFX1250: v_wmma_f16_16x16x64_bf8_fp8 v[116:119], v[56:63], v[10:17], v[18:21] ; encoding: [0x74,0x00,0x70,0xcc,0x38,0x15,0x4a,0x1c]

v_wmma_f16_16x16x64_fp8_bf8 v[242:245], v[8:15], v[0:7], v[46:49]
// GFX1250: v_wmma_f16_16x16x64_fp8_bf8 v[242:245], v[8:15], v[0:7], v[46:49] ; encoding: [0xf2,0x00,0x6f,0xcc,0x08,0x01,0xba,0x1c]

v_wmma_f16_16x16x64_fp8_fp8 v[106:109], v[20:27], v[24:31], v[32:35]
// GFX1250: v_wmma_f16_16x16x64_fp8_fp8 v[106:109], v[20:27], v[24:31], v[32:35] ; encoding: [0x6a,0x00,0x6e,0xcc,0x14,0x31,0x82,0x1c]

v_wmma_f32_16x16x128_bf8_bf8 v[18:25], v[72:87], v[80:95], v[8:15]
// GFX1250: v_wmma_f32_16x16x128_bf8_bf8 v[18:25], v[72:87], v[80:95], v[8:15] ; encoding: [0x12,0x00,0x83,0xcc,0x48,0xa1,0x22,0x1c]

v_wmma_f32_16x16x128_bf8_fp8 v[72:79], v[64:79], v[32:47], v[62:69]
// GFX1250: v_wmma_f32_16x16x128_bf8_fp8 v[72:79], v[64:79], v[32:47], v[62:69] ; encoding: [0x48,0x00,0x82,0xcc,0x40,0x41,0xfa,0x1c]

v_wmma_f32_16x16x128_f8f6f4 v[86:93], v[0:15], v[14:29], v[8:15]
// GFX1250: v_wmma_f32_16x16x128_f8f6f4 v[86:93], v[0:15], v[14:29], v[8:15] ; encoding: [0x56,0x00,0x33,0xcc,0x00,0x1d,0x22,0x04]

v_wmma_f32_16x16x128_fp8_bf8 v[28:35], v[70:85], v[16:31], v[88:95]
// GFX1250: v_wmma_f32_16x16x128_fp8_bf8 v[28:35], v[70:85], v[16:31], v[88:95] ; encoding: [0x1c,0x00,0x81,0xcc,0x46,0x21,0x62,0x1d]

v_wmma_f32_16x16x128_fp8_fp8 v[56:63], v[70:85], v[16:31], -4.0
// GFX1250: v_wmma_f32_16x16x128_fp8_fp8 v[56:63], v[70:85], v[16:31], -4.0 ; encoding: [0x38,0x00,0x80,0xcc,0x46,0x21,0xde,0x1b]

v_wmma_f32_16x16x16_bf16 v[52:59], v[50:53], v[60:63], v[82:89] neg_hi:[0,1,0]
// GFX1250: v_wmma_f32_16x16x16_bf16 v[52:59], v[50:53], v[60:63], v[82:89] neg_hi:[0,1,0] ; encoding: [0x34,0x42,0x41,0xcc,0x32,0x79,0x4a,0x1d]

v_wmma_f32_16x16x16_bf8_bf8 v[20:27], v[94:95], v[44:45], v[74:81]
// GFX1250: v_wmma_f32_16x16x16_bf8_bf8 v[20:27], v[94:95], v[44:45], v[74:81] ; encoding: [0x14,0x40,0x49,0xcc,0x5e,0x59,0x2a,0x1d]

v_wmma_f32_16x16x16_bf8_fp8 v[80:87], v[76:77], v[56:57], v[32:39]
// GFX1250: v_wmma_f32_16x16x16_bf8_fp8 v[80:87], v[76:77], v[56:57], v[32:39] ; encoding: [0x50,0x40,0x48,0xcc,0x4c,0x71,0x82,0x1c]

v_wmma_f32_16x16x16_f16 v[42:49], v[56:59], v[64:67], v[24:31] neg_hi:[1,1,1]
// GFX1250: v_wmma_f32_16x16x16_f16 v[42:49], v[56:59], v[64:67], v[24:31] neg_hi:[1,1,1] ; encoding: [0x2a,0x47,0x40,0xcc,0x38,0x81,0x62,0x1c]

v_wmma_f32_16x16x16_fp8_bf8 v[84:91], v[94:95], v[66:67], v[14:21]
// GFX1250: v_wmma_f32_16x16x16_fp8_bf8 v[84:91], v[94:95], v[66:67], v[14:21] ; encoding: [0x54,0x40,0x47,0xcc,0x5e,0x85,0x3a,0x1c]

v_wmma_f32_16x16x16_fp8_fp8 v[20:27], v[4:5], v[84:85], v[70:77] neg_hi:[0,0,1]
// GFX1250: v_wmma_f32_16x16x16_fp8_fp8 v[20:27], v[4:5], v[84:85], v[70:77] neg_hi:[0,0,1] ; encoding: [0x14,0x44,0x46,0xcc,0x04,0xa9,0x1a,0x1d]

v_wmma_f32_16x16x32_bf16 v[80:87], v[0:7], v[64:71], v[0:7]
// GFX1250: v_wmma_f32_16x16x32_bf16 v[80:87], v[0:7], v[64:71], v[0:7] ; encoding: [0x50,0x00,0x62,0xcc,0x00,0x81,0x02,0x1c]

v_wmma_f32_16x16x32_f16 v[130:137], v[2:9], v[34:41], v[36:43] neg_lo:[1,0,0]
// GFX1250: v_wmma_f32_16x16x32_f16 v[130:137], v[2:9], v[34:41], v[36:43] neg_lo:[1,0,0] ; encoding: [0x82,0x00,0x60,0xcc,0x02,0x45,0x92,0x3c]

v_wmma_f32_16x16x4_f32 v[32:39], v[26:27], v[50:51], v[84:91]
// GFX1250: v_wmma_f32_16x16x4_f32 v[32:39], v[26:27], v[50:51], v[84:91] ; encoding: [0x20,0x00,0x5d,0xcc,0x1a,0x65,0x52,0x1d]

v_wmma_f32_16x16x64_bf8_bf8 v[70:77], v[92:99], v[14:21], v[38:45]
// GFX1250: v_wmma_f32_16x16x64_bf8_bf8 v[70:77], v[92:99], v[14:21], v[38:45] ; encoding: [0x46,0x00,0x6d,0xcc,0x5c,0x1d,0x9a,0x1c]

v_wmma_f32_16x16x64_bf8_fp8 v[16:23], v[14:21], v[80:87], v[68:75]
// GFX1250: v_wmma_f32_16x16x64_bf8_fp8 v[16:23], v[14:21], v[80:87], v[68:75] ; encoding: [0x10,0x00,0x6c,0xcc,0x0e,0xa1,0x12,0x1d]

v_wmma_f32_16x16x64_fp8_bf8 v[86:93], v[82:89], v[12:19], v[50:57]
// GFX1250: v_wmma_f32_16x16x64_fp8_bf8 v[86:93], v[82:89], v[12:19], v[50:57] ; encoding: [0x56,0x00,0x6b,0xcc,0x52,0x19,0xca,0x1c]

v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[152:159], v[6:13], v[88:95]
// GFX1250: v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[152:159], v[6:13], v[88:95] ; encoding: [0x3e,0x00,0x6a,0xcc,0x98,0x0d,0x62,0x1d]

v_wmma_f32_32x16x128_f4 v[4:19], v[88:103], v[84:91], v[32:47]
// GFX1250: v_wmma_f32_32x16x128_f4 v[4:19], v[88:103], v[84:91], v[32:47] ; encoding: [0x04,0x40,0x88,0xcc,0x58,0xa9,0x82,0x1c]

v_wmma_i32_16x16x16_iu4 v[60:67], v84, v17, v[48:55]
// GFX1250: v_wmma_i32_16x16x16_iu4 v[60:67], v84, v17, v[48:55] ; encoding: [0x3c,0x40,0x45,0xcc,0x54,0x23,0xc2,0x1c]

v_wmma_i32_16x16x16_iu8 v[78:85], v[8:9], v[94:95], v[54:61]
// GFX1250: v_wmma_i32_16x16x16_iu8 v[78:85], v[8:9], v[94:95], v[54:61] ; encoding: [0x4e,0x40,0x44,0xcc,0x08,0xbd,0xda,0x1c]

v_wmma_i32_16x16x32_iu4 v[92:99], v[48:49], v[36:37], v[70:77]
// GFX1250: v_wmma_i32_16x16x32_iu4 v[92:99], v[48:49], v[36:37], v[70:77] ; encoding: [0x5c,0x40,0x4a,0xcc,0x30,0x49,0x1a,0x1d]

v_wmma_i32_16x16x64_iu8 v[36:43], v[10:17], v[92:99], v[12:19]
// GFX1250: v_wmma_i32_16x16x64_iu8 v[36:43], v[10:17], v[92:99], v[12:19] ; encoding: [0x24,0x00,0x72,0xcc,0x0a,0xb9,0x32,0x1c]

v_wmma_ld_scale16_paired_b64 v[28:29], v[78:79]
// GFX1250: v_wmma_ld_scale16_paired_b64 v[28:29], v[78:79] ; encoding: [0x00,0x00,0x3a,0xcc,0x1c,0x9d,0x02,0x04]

v_wmma_ld_scale_paired_b32 v81, v72 matrix_a_reuse
// GFX1250: v_wmma_ld_scale_paired_b32 v81, v72 matrix_a_reuse ; encoding: [0x00,0x20,0x35,0xcc,0x51,0x91,0x02,0x04]

v_wmma_scale16_f32_16x16x128_f8f6f4 v[248:255], v[66:81], v[32:47], v[10:17], ttmp[10:11], v[124:125]
// GFX1250: v_wmma_scale16_f32_16x16x128_f8f6f4 v[248:255], v[66:81], v[32:47], v[10:17], ttmp[10:11], v[124:125] ; encoding: [0x00,0x00,0x3a,0xcc,0x76,0xf8,0x02,0x04,0xf8,0x00,0x33,0xcc,0x42,0x41,0x2a,0x04]

v_wmma_scale16_f32_32x16x128_f4 v[10:25], v[68:83], v[4:11], v[8:23], v[36:37], s[38:39]
// GFX1250: v_wmma_scale16_f32_32x16x128_f4 v[10:25], v[68:83], v[4:11], v[8:23], v[36:37], s[38:39] ; encoding: [0x00,0x00,0x3a,0xcc,0x24,0x4d,0x00,0x04,0x0a,0x40,0x88,0xcc,0x44,0x09,0x22,0x1c]

v_wmma_scale_f32_16x16x128_f8f6f4 v[42:49], v[52:67], v[40:55], v[74:81], s14, v139
// GFX1250: v_wmma_scale_f32_16x16x128_f8f6f4 v[42:49], v[52:67], v[40:55], v[74:81], s14, v139 ; encoding: [0x00,0x00,0x35,0xcc,0x0e,0x16,0x03,0x04,0x2a,0x00,0x33,0xcc,0x34,0x51,0x2a,0x05]

v_wmma_scale_f32_32x16x128_f4 v[242:257], v[38:53], v[54:61], v[18:33], v10, v74
// GFX1250: v_wmma_scale_f32_32x16x128_f4 v[242:257], v[38:53], v[54:61], v[18:33], v10, v74 ; encoding: [0x00,0x00,0x35,0xcc,0x0a,0x95,0x02,0x04,0xf2,0x40,0x88,0xcc,0x26,0x6d,0x4a,0x1c]
