// Each MFMA form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

v_mfma_f32_16x16x16f16 a[66:69], a[68:69], v[64:65], a[64:67]
// GFX908: v_mfma_f32_16x16x16f16 a[66:69], a[68:69], v[64:65], a[64:67] ; encoding: [0x42,0x00,0xcd,0xd3,0x44,0x81,0x02,0x0d]

v_mfma_f32_16x16x1f32 a[87:102], v31, v69, a[38:53]
// GFX908: v_mfma_f32_16x16x1f32 a[87:102], v31, v69, a[38:53] ; encoding: [0x57,0x00,0xc1,0xd3,0x1f,0x8b,0x9a,0x04]

v_mfma_f32_16x16x2bf16 a[20:35], v10, a228, a[92:107] abid:2
// GFX908: v_mfma_f32_16x16x2bf16 a[20:35], v10, a228, a[92:107] abid:2 ; encoding: [0x14,0x10,0xe9,0xd3,0x0a,0xc9,0x73,0x15]

v_mfma_f32_16x16x4f16 a[145:160], v[18:19], v[88:89], a[44:59]
// GFX908: v_mfma_f32_16x16x4f16 a[145:160], v[18:19], v[88:89], a[44:59] ; encoding: [0x91,0x00,0xc9,0xd3,0x12,0xb1,0xb2,0x04]

v_mfma_f32_16x16x4f32 a[62:65], v29, v18, a[94:97]
// GFX908: v_mfma_f32_16x16x4f32 a[62:65], v29, v18, a[94:97] ; encoding: [0x3e,0x00,0xc5,0xd3,0x1d,0x25,0x7a,0x05]

v_mfma_f32_16x16x8bf16 a[68:71], v30, v93, a[44:47] blgp:4
// GFX908: v_mfma_f32_16x16x8bf16 a[68:71], v30, v93, a[44:47] blgp:4 ; encoding: [0x44,0x00,0xed,0xd3,0x1e,0xbb,0xb2,0x84]

v_mfma_f32_32x32x1f32 a[64:95], v106, v43, a[12:43] cbsz:5
// GFX908: v_mfma_f32_32x32x1f32 a[64:95], v106, v43, a[12:43] cbsz:5 ; encoding: [0x40,0x05,0xc0,0xd3,0x6a,0x57,0x32,0x04]

v_mfma_f32_32x32x2bf16 a[106:137], v38, v50, a[10:41]
// GFX908: v_mfma_f32_32x32x2bf16 a[106:137], v38, v50, a[10:41] ; encoding: [0x6a,0x00,0xe8,0xd3,0x26,0x65,0x2a,0x04]

v_mfma_f32_32x32x2f32 a[58:73], v86, v176, a[36:51] blgp:5
// GFX908: v_mfma_f32_32x32x2f32 a[58:73], v86, v176, a[36:51] blgp:5 ; encoding: [0x3a,0x00,0xc4,0xd3,0x56,0x61,0x93,0xa4]

v_mfma_f32_32x32x4bf16 a[34:49], v56, a233, a[4:19] blgp:2
// GFX908: v_mfma_f32_32x32x4bf16 a[34:49], v56, a233, a[4:19] blgp:2 ; encoding: [0x22,0x00,0xec,0xd3,0x38,0xd3,0x13,0x54]

v_mfma_f32_32x32x4f16 a[42:73], v[32:33], v[94:95], a[78:109]
// GFX908: v_mfma_f32_32x32x4f16 a[42:73], v[32:33], v[94:95], a[78:109] ; encoding: [0x2a,0x00,0xc8,0xd3,0x20,0xbd,0x3a,0x05]

v_mfma_f32_32x32x8f16 a[143:158], v[60:61], v[2:3], a[187:202]
// GFX908: v_mfma_f32_32x32x8f16 a[143:158], v[60:61], v[2:3], a[187:202] ; encoding: [0x8f,0x00,0xcc,0xd3,0x3c,0x05,0xee,0x06]

v_mfma_f32_4x4x1f32 a[5:8], v7, v19, a[70:73]
// GFX908: v_mfma_f32_4x4x1f32 a[5:8], v7, v19, a[70:73] ; encoding: [0x05,0x00,0xc2,0xd3,0x07,0x27,0x1a,0x05]

v_mfma_f32_4x4x2bf16 a[76:79], v12, v34, a[86:89]
// GFX908: v_mfma_f32_4x4x2bf16 a[76:79], v12, v34, a[86:89] ; encoding: [0x4c,0x00,0xeb,0xd3,0x0c,0x45,0x5a,0x05]

v_mfma_f32_4x4x4f16 a[82:85], v[54:55], v[44:45], a[32:35]
// GFX908: v_mfma_f32_4x4x4f16 a[82:85], v[54:55], v[44:45], a[32:35] ; encoding: [0x52,0x00,0xca,0xd3,0x36,0x59,0x82,0x04]

v_mfma_i32_16x16x16i8 a[6:9], v30, v95, a[86:89] blgp:2
// GFX908: v_mfma_i32_16x16x16i8 a[6:9], v30, v95, a[86:89] blgp:2 ; encoding: [0x06,0x00,0xd5,0xd3,0x1e,0xbf,0x5a,0x45]

v_mfma_i32_16x16x4i8 a[36:51], v5, v0, a[66:81]
// GFX908: v_mfma_i32_16x16x4i8 a[36:51], v5, v0, a[66:81] ; encoding: [0x24,0x00,0xd1,0xd3,0x05,0x01,0x0a,0x05]

v_mfma_i32_32x32x4i8 a[10:41], v62, v26, a[80:111]
// GFX908: v_mfma_i32_32x32x4i8 a[10:41], v62, v26, a[80:111] ; encoding: [0x0a,0x00,0xd0,0xd3,0x3e,0x35,0x42,0x05]

v_mfma_i32_32x32x8i8 a[8:23], v28, v10, a[92:107] blgp:2
// GFX908: v_mfma_i32_32x32x8i8 a[8:23], v28, v10, a[92:107] blgp:2 ; encoding: [0x08,0x00,0xd4,0xd3,0x1c,0x15,0x72,0x45]

v_mfma_i32_4x4x4i8 a[88:91], v90, v64, a[66:69] cbsz:1 abid:1
// GFX908: v_mfma_i32_4x4x4i8 a[88:91], v90, v64, a[66:69] cbsz:1 abid:1 ; encoding: [0x58,0x09,0xd2,0xd3,0x5a,0x81,0x0a,0x05]
