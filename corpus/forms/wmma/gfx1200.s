// Each WMMA form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

v_swmmac_bf16_16x16x32_bf16 v[70:73], v[0:3], v[4:11], v63
// GFX1200: v_swmmac_bf16_16x16x32_bf16 v[70:73], v[0:3], v[4:11], v63 ; encoding: [0x46,0x40,0x53,0xcc,0x00,0x09,0xfe,0x1c]

v_swmmac_f16_16x16x32_f16 v[132:135], v[60:63], v[14:21], v3
// GFX1200: v_swmmac_f16_16x16x32_f16 v[132:135], v[60:63], v[14:21], v3 ; encoding: [0x84,0x40,0x52,0xcc,0x3c,0x1d,0x0e,0x1c]

v_swmmac_f32_16x16x32_bf16 v[86:93], v[8:11], v[90:97], v86
// GFX1200: v_swmmac_f32_16x16x32_bf16 v[86:93], v[8:11], v[90:97], v86 ; encoding: [0x56,0x40,0x51,0xcc,0x08,0xb5,0x5a,0x1d]

v_swmmac_f32_16x16x32_bf8_bf8 v[20:27], v[18:19], v[46:49], v72 index_key:1
// GFX1200: v_swmmac_f32_16x16x32_bf8_bf8 v[20:27], v[18:19], v[46:49], v72 index_key:1 ; encoding: [0x14,0x48,0x5a,0xcc,0x12,0x5d,0x22,0x1d]

v_swmmac_f32_16x16x32_bf8_fp8 v[56:63], v[42:43], v[36:39], v66
// GFX1200: v_swmmac_f32_16x16x32_bf8_fp8 v[56:63], v[42:43], v[36:39], v66 ; encoding: [0x38,0x40,0x59,0xcc,0x2a,0x49,0x0a,0x1d]

v_swmmac_f32_16x16x32_f16 v[236:243], v[66:69], v[38:45], v35 neg_lo:[0,1,0]
// GFX1200: v_swmmac_f32_16x16x32_f16 v[236:243], v[66:69], v[38:45], v35 neg_lo:[0,1,0] ; encoding: [0xec,0x40,0x50,0xcc,0x42,0x4d,0x8e,0x5c]

v_swmmac_f32_16x16x32_fp8_bf8 v[78:85], v[177:178], v[56:59], v87
// GFX1200: v_swmmac_f32_16x16x32_fp8_bf8 v[78:85], v[177:178], v[56:59], v87 ; encoding: [0x4e,0x40,0x58,0xcc,0xb1,0x71,0x5e,0x1d]

v_swmmac_f32_16x16x32_fp8_fp8 v[52:59], v[16:17], v[78:81], v62
// GFX1200: v_swmmac_f32_16x16x32_fp8_fp8 v[52:59], v[16:17], v[78:81], v62 ; encoding: [0x34,0x40,0x57,0xcc,0x10,0x9d,0xfa,0x1c]

v_swmmac_i32_16x16x32_iu4 v[108:115], v40, v[72:73], v3
// GFX1200: v_swmmac_i32_16x16x32_iu4 v[108:115], v40, v[72:73], v3 ; encoding: [0x6c,0x40,0x55,0xcc,0x28,0x91,0x0e,0x1c]

v_swmmac_i32_16x16x32_iu8 v[130:137], v[4:5], v[78:81], v27
// GFX1200: v_swmmac_i32_16x16x32_iu8 v[130:137], v[4:5], v[78:81], v27 ; encoding: [0x82,0x40,0x54,0xcc,0x04,0x9d,0x6e,0x1c]

v_swmmac_i32_16x16x64_iu4 v[40:47], v[34:35], v[12:15], v154
// GFX1200: v_swmmac_i32_16x16x64_iu4 v[40:47], v[34:35], v[12:15], v154 ; encoding: [0x28,0x40,0x56,0xcc,0x22,0x19,0x6a,0x1e]

v_wmma_bf16_16x16x16_bf16 v[70:73], v[18:21], v[76:79], v[191:194] neg_lo:[1,1,1]
// GFX1200: v_wmma_bf16_16x16x16_bf16 v[70:73], v[18:21], v[76:79], v[191:194] neg_lo:[1,1,1] ; encoding: [0x46,0x40,0x43,0xcc,0x12,0x99,0xfe,0xfe]

v_wmma_f16_16x16x16_f16 v[0:3], v[82:85], v[22:25], v[34:37]
// GFX1200: v_wmma_f16_16x16x16_f16 v[0:3], v[82:85], v[22:25], v[34:37] ; encoding: [0x00,0x40,0x42,0xcc,0x52,0x2d,0x8a,0x1c]

v_wmma_f32_16x16x16_bf16 v[127:134], v[50:53], v[60:63], v[82:89] neg_hi:[0,1,0]
// GFX1200: v_wmma_f32_16x16x16_bf16 v[127:134], v[50:53], v[60:63], v[82:89] neg_hi:[0,1,0] ; encoding: [0x7f,0x42,0x41,0xcc,0x32,0x79,0x4a,0x1d]

v_wmma_f32_16x16x16_bf8_bf8 v[131:138], v[94:95], v[44:45], v[74:81]
// GFX1200: v_wmma_f32_16x16x16_bf8_bf8 v[131:138], v[94:95], v[44:45], v[74:81] ; encoding: [0x83,0x40,0x49,0xcc,0x5e,0x59,0x2a,0x1d]

v_wmma_f32_16x16x16_bf8_fp8 v[80:87], v[76:77], v[56:57], v[32:39]
// GFX1200: v_wmma_f32_16x16x16_bf8_fp8 v[80:87], v[76:77], v[56:57], v[32:39] ; encoding: [0x50,0x40,0x48,0xcc,0x4c,0x71,0x82,0x1c]

v_wmma_f32_16x16x16_f16 v[42:49], v[56:59], v[64:67], v[24:31] neg_hi:[1,1,1]
// GFX1200: v_wmma_f32_16x16x16_f16 v[42:49], v[56:59], v[64:67], v[24:31] neg_hi:[1,1,1] ; encoding: [0x2a,0x47,0x40,0xcc,0x38,0x81,0x62,0x1c]

v_wmma_f32_16x16x16_fp8_bf8 v[84:91], v[94:95], v[66:67], v[14:21]
// GFX1200: v_wmma_f32_16x16x16_fp8_bf8 v[84:91], v[94:95], v[66:67], v[14:21] ; encoding: [0x54,0x40,0x47,0xcc,0x5e,0x85,0x3a,0x1c]

v_wmma_f32_16x16x16_fp8_fp8 v[20:27], v[4:5], v[84:85], v[70:77] neg_hi:[0,0,1]
// GFX1200: v_wmma_f32_16x16x16_fp8_fp8 v[20:27], v[4:5], v[84:85], v[70:77] neg_hi:[0,0,1] ; encoding: [0x14,0x44,0x46,0xcc,0x04,0xa9,0x1a,0x1d]

v_wmma_i32_16x16x16_iu4 v[60:67], v84, v17, v[48:55]
// GFX1200: v_wmma_i32_16x16x16_iu4 v[60:67], v84, v17, v[48:55] ; encoding: [0x3c,0x40,0x45,0xcc,0x54,0x23,0xc2,0x1c]

v_wmma_i32_16x16x16_iu8 v[78:85], v[67:68], v[94:95], v[54:61]
// GFX1200: v_wmma_i32_16x16x16_iu8 v[78:85], v[67:68], v[94:95], v[54:61] ; encoding: [0x4e,0x40,0x44,0xcc,0x43,0xbd,0xda,0x1c]

v_wmma_i32_16x16x32_iu4 v[92:99], v[48:49], v[36:37], v[70:77]
// GFX1200: v_wmma_i32_16x16x32_iu4 v[92:99], v[48:49], v[36:37], v[70:77] ; encoding: [0x5c,0x40,0x4a,0xcc,0x30,0x49,0x1a,0x1d]
