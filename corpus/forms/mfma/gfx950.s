// Each MFMA form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_mfma_f32_16x16x128_f8f6f4 a[14:17], v[64:71], v[72:79], a[4:7] blgp:6
// GFX950: v_mfma_f32_16x16x128_f8f6f4 a[14:17], v[64:71], v[72:79], a[4:7] blgp:6 ; encoding: [0x0e,0x80,0xad,0xd3,0x40,0x91,0x12,0xc4]

v_mfma_f32_16x16x32_bf16 v[58:61], a[226:229], v[14:17], v[62:65]
// GFX950: v_mfma_f32_16x16x32_bf16 v[58:61], a[226:229], v[14:17], v[62:65] ; encoding: [0x3a,0x00,0xb5,0xd3,0xe2,0x1d,0xfa,0x0c]

v_mfma_f32_16x16x32_f16 v[92:95], v[56:59], v[42:45], v[88:91] abid:1
// GFX950: v_mfma_f32_16x16x32_f16 v[92:95], v[56:59], v[42:45], v[88:91] abid:1 ; encoding: [0x5c,0x08,0xd4,0xd3,0x38,0x55,0x62,0x05]

v_mfma_f32_32x32x16_bf16 v[12:27], v[20:23], v[46:49], v[64:79]
// GFX950: v_mfma_f32_32x32x16_bf16 v[12:27], v[20:23], v[46:49], v[64:79] ; encoding: [0x0c,0x00,0xb7,0xd3,0x14,0x5d,0x02,0x05]

v_mfma_f32_32x32x16_f16 a[44:59], v[78:81], v[76:79], a[22:37]
// GFX950: v_mfma_f32_32x32x16_f16 a[44:59], v[78:81], v[76:79], a[22:37] ; encoding: [0x2c,0x80,0xd5,0xd3,0x4e,0x99,0x5a,0x04]

v_mfma_f32_32x32x64_f8f6f4 a[122:137], v[78:85], v[58:63], a[12:27] blgp:2
// GFX950: v_mfma_f32_32x32x64_f8f6f4 a[122:137], v[78:85], v[58:63], a[12:27] blgp:2 ; encoding: [0x7a,0x80,0xae,0xd3,0x4e,0x75,0x32,0x44]

v_mfma_i32_16x16x64_i8 v[70:73], v[12:15], v[14:17], v[32:35] blgp:3
// GFX950: v_mfma_i32_16x16x64_i8 v[70:73], v[12:15], v[14:17], v[32:35] blgp:3 ; encoding: [0x46,0x00,0xb6,0xd3,0x0c,0x1d,0x82,0x64]

v_mfma_i32_32x32x32_i8 a[50:65], v[88:91], v[94:97], a[12:27]
// GFX950: v_mfma_i32_32x32x32_i8 a[50:65], v[88:91], v[94:97], a[12:27] ; encoding: [0x32,0x80,0xb8,0xd3,0x58,0xbd,0x32,0x04]

v_mfma_scale_f32_16x16x128_f8f6f4 a[70:73], v[6:13], v[90:97], a[68:71], v127, v93 op_sel_hi:[0,0,0]
// GFX950: v_mfma_scale_f32_16x16x128_f8f6f4 a[70:73], v[6:13], v[90:97], a[68:71], v127, v93 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x7f,0xbb,0x02,0x00,0x46,0x88,0xad,0xd3,0x06,0xb5,0x12,0x05]

v_mfma_scale_f32_32x32x64_f8f6f4 v[10:25], v[18:25], v[34:41], v[44:59], v6, v8 op_sel:[1,0,0] op_sel_hi:[0,0,0]
// GFX950: v_mfma_scale_f32_32x32x64_f8f6f4 v[10:25], v[18:25], v[34:41], v[44:59], v6, v8 op_sel:[1,0,0] op_sel_hi:[0,0,0] ; encoding: [0x00,0x08,0xac,0xd3,0x06,0x11,0x02,0x00,0x0a,0x08,0xae,0xd3,0x12,0x45,0xb2,0x04]

v_smfmac_f32_16x16x128_bf8_bf8 v[56:59], v[84:87], v[88:95], v199
// GFX950: v_smfmac_f32_16x16x128_bf8_bf8 v[56:59], v[84:87], v[88:95], v199 ; encoding: [0x38,0x00,0xbb,0xd3,0x54,0xb1,0x1e,0x07]

v_smfmac_f32_16x16x128_bf8_fp8 v[94:97], v[144:147], v[4:11], v168
// GFX950: v_smfmac_f32_16x16x128_bf8_fp8 v[94:97], v[144:147], v[4:11], v168 ; encoding: [0x5e,0x00,0xbc,0xd3,0x90,0x09,0xa2,0x06]

v_smfmac_f32_16x16x128_fp8_bf8 v[38:41], v[84:87], v[14:21], v33
// GFX950: v_smfmac_f32_16x16x128_fp8_bf8 v[38:41], v[84:87], v[14:21], v33 ; encoding: [0x26,0x00,0xbd,0xd3,0x54,0x1d,0x86,0x04]

v_smfmac_f32_16x16x128_fp8_fp8 v[16:19], v[68:71], v[62:69], v46
// GFX950: v_smfmac_f32_16x16x128_fp8_fp8 v[16:19], v[68:71], v[62:69], v46 ; encoding: [0x10,0x00,0xc3,0xd3,0x44,0x7d,0xba,0x04]

v_smfmac_f32_16x16x64_bf16 v[8:11], v[156:159], v[50:57], v24
// GFX950: v_smfmac_f32_16x16x64_bf16 v[8:11], v[156:159], v[50:57], v24 ; encoding: [0x08,0x00,0xb9,0xd3,0x9c,0x65,0x62,0x04]

v_smfmac_f32_16x16x64_f16 v[0:3], a[224:227], v[80:87], v34 abid:2
// GFX950: v_smfmac_f32_16x16x64_f16 v[0:3], a[224:227], v[80:87], v34 abid:2 ; encoding: [0x00,0x10,0xda,0xd3,0xe0,0xa1,0x8a,0x0c]

v_smfmac_f32_32x32x32_bf16 v[6:21], v[80:83], v[82:89], v40
// GFX950: v_smfmac_f32_32x32x32_bf16 v[6:21], v[80:83], v[82:89], v40 ; encoding: [0x06,0x00,0xc6,0xd3,0x50,0xa5,0xa2,0x04]

v_smfmac_f32_32x32x32_f16 v[74:89], v[76:79], v[88:95], v24 cbsz:4 abid:9
// GFX950: v_smfmac_f32_32x32x32_f16 v[74:89], v[76:79], v[88:95], v24 cbsz:4 abid:9 ; encoding: [0x4a,0x4c,0xdb,0xd3,0x4c,0xb1,0x62,0x04]

v_smfmac_f32_32x32x64_bf8_bf8 v[90:105], v[46:49], v[76:83], v12
// GFX950: v_smfmac_f32_32x32x64_bf8_bf8 v[90:105], v[46:49], v[76:83], v12 ; encoding: [0x5a,0x00,0xcb,0xd3,0x2e,0x99,0x32,0x04]

v_smfmac_f32_32x32x64_bf8_fp8 v[134:149], v[80:83], v[22:29], v230
// GFX950: v_smfmac_f32_32x32x64_bf8_fp8 v[134:149], v[80:83], v[22:29], v230 ; encoding: [0x86,0x00,0xce,0xd3,0x50,0x2d,0x9a,0x07]

v_smfmac_f32_32x32x64_fp8_bf8 v[12:27], v[6:9], v[84:91], v87
// GFX950: v_smfmac_f32_32x32x64_fp8_bf8 v[12:27], v[6:9], v[84:91], v87 ; encoding: [0x0c,0x00,0xcf,0xd3,0x06,0xa9,0x5e,0x05]

v_smfmac_f32_32x32x64_fp8_fp8 v[76:91], v[74:77], v[50:57], v46
// GFX950: v_smfmac_f32_32x32x64_fp8_fp8 v[76:91], v[74:77], v[50:57], v46 ; encoding: [0x4c,0x00,0xd3,0xd3,0x4a,0x65,0xba,0x04]

v_smfmac_i32_16x16x128_i8 v[88:91], v[86:89], v[24:31], v44
// GFX950: v_smfmac_i32_16x16x128_i8 v[88:91], v[86:89], v[24:31], v44 ; encoding: [0x58,0x00,0xba,0xd3,0x56,0x31,0xb2,0x04]

v_smfmac_i32_32x32x64_i8 v[50:65], v[14:17], v[56:63], v11
// GFX950: v_smfmac_i32_32x32x64_i8 v[50:65], v[14:17], v[56:63], v11 ; encoding: [0x32,0x00,0xc7,0xd3,0x0e,0x71,0x2e,0x04]
