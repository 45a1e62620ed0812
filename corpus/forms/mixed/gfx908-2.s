// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s

v_mfma_f32_16x16x16f16 a[40:43], v[48:49], v[66:67], a[44:47]
// CHECK: v_mfma_f32_16x16x16f16 a[40:43], v[48:49], v[66:67], a[44:47] ; encoding: [0x28,0x00,0xcd,0xd3,0x30,0x85,0xb2,0x04]

v_mfma_f32_16x16x1f32 a[46:61], v31, v87, a[94:109]
// CHECK: v_mfma_f32_16x16x1f32 a[46:61], v31, v87, a[94:109] ; encoding: [0x2e,0x00,0xc1,0xd3,0x1f,0xaf,0x7a,0x05]

v_mfma_f32_16x16x2bf16 a[94:109], v249, v17, a[52:67]
// CHECK: v_mfma_f32_16x16x2bf16 a[94:109], v249, v17, a[52:67] ; encoding: [0x5e,0x00,0xe9,0xd3,0xf9,0x23,0xd2,0x04]

v_mfma_f32_16x16x4f16 a[125:140], v[34:35], v[20:21], a[80:95] abid:9
// CHECK: v_mfma_f32_16x16x4f16 a[125:140], v[34:35], v[20:21], a[80:95] abid:9 ; encoding: [0x7d,0x48,0xc9,0xd3,0x22,0x29,0x42,0x05]

v_mfma_f32_16x16x4f32 a[56:59], v82, v29, a[40:43]
// CHECK: v_mfma_f32_16x16x4f32 a[56:59], v82, v29, a[40:43] ; encoding: [0x38,0x00,0xc5,0xd3,0x52,0x3b,0xa2,0x04]

v_mfma_f32_16x16x8bf16 a[50:53], v30, v69, a[52:55]
// CHECK: v_mfma_f32_16x16x8bf16 a[50:53], v30, v69, a[52:55] ; encoding: [0x32,0x00,0xed,0xd3,0x1e,0x8b,0xd2,0x04]

v_mfma_f32_32x32x1f32 a[0:31], v74, v89, a[106:137]
// CHECK: v_mfma_f32_32x32x1f32 a[0:31], v74, v89, a[106:137] ; encoding: [0x00,0x00,0xc0,0xd3,0x4a,0xb3,0xaa,0x05]

v_mfma_f32_32x32x2bf16 a[0:31], v38, v11, a[90:121]
// CHECK: v_mfma_f32_32x32x2bf16 a[0:31], v38, v11, a[90:121] ; encoding: [0x00,0x00,0xe8,0xd3,0x26,0x17,0x6a,0x05]

v_mfma_f32_32x32x2f32 a[40:55], v86, v37, a[176:191]
// CHECK: v_mfma_f32_32x32x2f32 a[40:55], v86, v37, a[176:191] ; encoding: [0x28,0x00,0xc4,0xd3,0x56,0x4b,0xc2,0x06]

v_mfma_f32_32x32x4bf16 a[90:105], v26, v87, a[67:82] abid:6
// CHECK: v_mfma_f32_32x32x4bf16 a[90:105], v26, v87, a[67:82] abid:6 ; encoding: [0x5a,0x30,0xec,0xd3,0x1a,0xaf,0x0e,0x05]

v_mfma_f32_32x32x4f16 a[127:158], v[58:59], v[94:95], a[39:70]
// CHECK: v_mfma_f32_32x32x4f16 a[127:158], v[58:59], v[94:95], a[39:70] ; encoding: [0x7f,0x00,0xc8,0xd3,0x3a,0xbd,0x9e,0x04]

v_mfma_f32_32x32x8f16 a[0:15], v[78:79], v[64:65], a[20:35]
// CHECK: v_mfma_f32_32x32x8f16 a[0:15], v[78:79], v[64:65], a[20:35] ; encoding: [0x00,0x00,0xcc,0xd3,0x4e,0x81,0x52,0x04]

v_mfma_f32_4x4x1f32 a[64:67], v7, v71, a[24:27] cbsz:5
// CHECK: v_mfma_f32_4x4x1f32 a[64:67], v7, v71, a[24:27] cbsz:5 ; encoding: [0x40,0x05,0xc2,0xd3,0x07,0x8f,0x62,0x04]

v_mfma_f32_4x4x2bf16 a[18:21], v12, v76, a[74:77]
// CHECK: v_mfma_f32_4x4x2bf16 a[18:21], v12, v76, a[74:77] ; encoding: [0x12,0x00,0xeb,0xd3,0x0c,0x99,0x2a,0x05]

v_mfma_f32_4x4x4f16 a[54:57], v[54:55], v[94:95], a[26:29]
// CHECK: v_mfma_f32_4x4x4f16 a[54:57], v[54:55], v[94:95], a[26:29] ; encoding: [0x36,0x00,0xca,0xd3,0x36,0xbd,0x6a,0x04]

v_mfma_i32_16x16x16i8 a[248:251], v61, v68, a[10:13]
// CHECK: v_mfma_i32_16x16x16i8 a[248:251], v61, v68, a[10:13] ; encoding: [0xf8,0x00,0xd5,0xd3,0x3d,0x89,0x2a,0x04]

v_mfma_i32_16x16x4i8 a[0:15], v131, v45, a[74:89]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v131, v45, a[74:89] ; encoding: [0x00,0x00,0xd1,0xd3,0x83,0x5b,0x2a,0x05]

v_mfma_i32_32x32x4i8 a[70:101], v1, v53, a[34:65]
// CHECK: v_mfma_i32_32x32x4i8 a[70:101], v1, v53, a[34:65] ; encoding: [0x46,0x00,0xd0,0xd3,0x01,0x6b,0x8a,0x04]

v_mfma_i32_32x32x8i8 a[90:105], v74, v73, a[6:21] blgp:6
// CHECK: v_mfma_i32_32x32x8i8 a[90:105], v74, v73, a[6:21] blgp:6 ; encoding: [0x5a,0x00,0xd4,0xd3,0x4a,0x93,0x1a,0xc4]

v_mfma_i32_4x4x4i8 a[22:25], v90, v67, a[8:11] cbsz:1 abid:1
// CHECK: v_mfma_i32_4x4x4i8 a[22:25], v90, v67, a[8:11] cbsz:1 abid:1 ; encoding: [0x16,0x09,0xd2,0xd3,0x5a,0x87,0x22,0x04]
