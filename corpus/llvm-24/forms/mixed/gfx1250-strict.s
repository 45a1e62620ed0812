// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

s_addk_co_i32 s20, 0x1081
// CHECK: s_addk_co_i32 s20, 0x1081 ; encoding: [0x81,0x10,0x94,0xb7]

s_call_i64 s[32:33], 5813
// CHECK: s_call_i64 s[32:33], 5813 ; encoding: [0xb5,0x16,0x20,0xba]

s_cmovk_i32 s85, 0x9f34
// CHECK: s_cmovk_i32 s85, 0x9f34 ; encoding: [0x34,0x9f,0x55,0xb1]

s_getreg_b32 s0, hwreg(47, 14, 22)
// CHECK: s_getreg_b32 s0, hwreg(47, 14, 22) ; encoding: [0xaf,0xab,0x80,0xb8]

s_movk_i32 s20, 0xc4
// CHECK: s_movk_i32 s20, 0xc4 ; encoding: [0xc4,0x00,0x14,0xb0]

s_mulk_i32 s56, 0x604
// CHECK: s_mulk_i32 s56, 0x604 ; encoding: [0x04,0x06,0x38,0xb8]

s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0
// CHECK: s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0 ; encoding: [0x82,0xa8,0x00,0xb9]

s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xb9,0x5a,0x71,0xc5,0x3c]

s_version 0x181
// CHECK: s_version 0x181 ; encoding: [0x81,0x01,0x80,0xb0]

tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv
// CHECK: tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv ; encoding: [0x81,0x00,0x71,0xd0,0x00,0x00,0x68,0x7c,0x3c,0x34,0x7c,0x7c]

tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75]
// CHECK: tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75] ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x48,0x20,0x74,0x48]

tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv
// CHECK: tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv ; encoding: [0x81,0x40,0x71,0xd0,0x00,0x00,0x7c,0x7c,0x38,0x44,0x7c,0x7c]

tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63]
// CHECK: tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63] ; encoding: [0x01,0x40,0x71,0xd0,0x00,0x00,0x00,0x7c,0x30,0x34,0x3c,0x3c]

v_swmmac_bf16_16x16x64_bf16 v[26:29], v[80:87], v[10:25], v17 matrix_a_reuse
// CHECK: v_swmmac_bf16_16x16x64_bf16 v[26:29], v[80:87], v[10:25], v17 matrix_a_reuse ; encoding: [0x1a,0x20,0x68,0xcc,0x50,0x15,0x46,0x1c]

v_swmmac_bf16f32_16x16x64_bf16 v[14:21], v[90:97], v[82:97], v125 matrix_a_reuse
// CHECK: v_swmmac_bf16f32_16x16x64_bf16 v[14:21], v[90:97], v[82:97], v125 matrix_a_reuse ; encoding: [0x0e,0x20,0x69,0xcc,0x5a,0xa5,0xf6,0x1d]

v_swmmac_f16_16x16x128_bf8_bf8 v[90:93], v[80:87], v[32:47], v[34:35]
// CHECK: v_swmmac_f16_16x16x128_bf8_bf8 v[90:93], v[80:87], v[32:47], v[34:35] ; encoding: [0x5a,0x00,0x7a,0xcc,0x50,0x41,0x8a,0x1c]

v_swmmac_f16_16x16x128_bf8_fp8 v[226:229], v[2:9], v[28:43], v[6:7] matrix_a_reuse
// CHECK: v_swmmac_f16_16x16x128_bf8_fp8 v[226:229], v[2:9], v[28:43], v[6:7] matrix_a_reuse ; encoding: [0xe2,0x20,0x79,0xcc,0x02,0x39,0x1a,0x1c]

v_swmmac_f16_16x16x128_fp8_bf8 v[0:3], v[4:11], v[8:23], v[60:61]
// CHECK: v_swmmac_f16_16x16x128_fp8_bf8 v[0:3], v[4:11], v[8:23], v[60:61] ; encoding: [0x00,0x00,0x78,0xcc,0x04,0x11,0xf2,0x1c]

v_swmmac_f16_16x16x128_fp8_fp8 v[84:87], v[14:21], v[6:21], v[58:59]
// CHECK: v_swmmac_f16_16x16x128_fp8_fp8 v[84:87], v[14:21], v[6:21], v[58:59] ; encoding: [0x54,0x00,0x77,0xcc,0x0e,0x0d,0xea,0x1c]

v_swmmac_f16_16x16x64_f16 v[90:93], v[48:55], v[68:83], v56 neg_hi:[1,0,0]
// CHECK: v_swmmac_f16_16x16x64_f16 v[90:93], v[48:55], v[68:83], v56 neg_hi:[1,0,0] ; encoding: [0x5a,0x01,0x67,0xcc,0x30,0x89,0xe2,0x1c]

v_swmmac_f32_16x16x128_bf8_bf8 v[52:59], v[86:93], v[70:85], v[78:79]
// CHECK: v_swmmac_f32_16x16x128_bf8_bf8 v[52:59], v[86:93], v[70:85], v[78:79] ; encoding: [0x34,0x00,0x76,0xcc,0x56,0x8d,0x3a,0x1d]

v_swmmac_f32_16x16x128_bf8_fp8 v[32:39], v[48:55], v[70:85], v[24:25]
// CHECK: v_swmmac_f32_16x16x128_bf8_fp8 v[32:39], v[48:55], v[70:85], v[24:25] ; encoding: [0x20,0x00,0x75,0xcc,0x30,0x8d,0x62,0x1c]

v_swmmac_f32_16x16x128_fp8_bf8 v[10:17], v[38:45], v[86:101], v[44:45] matrix_b_reuse
// CHECK: v_swmmac_f32_16x16x128_fp8_bf8 v[10:17], v[38:45], v[86:101], v[44:45] matrix_b_reuse ; encoding: [0x0a,0x40,0x74,0xcc,0x26,0xad,0xb2,0x1c]

v_swmmac_f32_16x16x128_fp8_fp8 v[52:59], v[22:29], v[26:41], v[16:17]
// CHECK: v_swmmac_f32_16x16x128_fp8_fp8 v[52:59], v[22:29], v[26:41], v[16:17] ; encoding: [0x34,0x00,0x73,0xcc,0x16,0x35,0x42,0x1c]

v_swmmac_f32_16x16x64_bf16 v[24:31], v[30:37], v[0:15], v27
// CHECK: v_swmmac_f32_16x16x64_bf16 v[24:31], v[30:37], v[0:15], v27 ; encoding: [0x18,0x00,0x66,0xcc,0x1e,0x01,0x6e,0x1c]

v_swmmac_f32_16x16x64_f16 v[48:55], v[56:63], v[90:105], v87 neg_hi:[1,0,0]
// CHECK: v_swmmac_f32_16x16x64_f16 v[48:55], v[56:63], v[90:105], v87 neg_hi:[1,0,0] ; encoding: [0x30,0x01,0x65,0xcc,0x38,0xb5,0x5e,0x1d]

v_swmmac_i32_16x16x128_iu8 v[22:29], v[48:55], v[36:51], v[56:57]
// CHECK: v_swmmac_i32_16x16x128_iu8 v[22:29], v[48:55], v[36:51], v[56:57] ; encoding: [0x16,0x00,0x7b,0xcc,0x30,0x49,0xe2,0x1c]

v_wmma_bf16_16x16x32_bf16 v[4:7], v[0:7], v[36:43], v[54:57]
// CHECK: v_wmma_bf16_16x16x32_bf16 v[4:7], v[0:7], v[36:43], v[54:57] ; encoding: [0x04,0x00,0x63,0xcc,0x00,0x49,0xda,0x1c]

v_wmma_bf16f32_16x16x32_bf16 v[22:25], v[82:89], v[8:15], v[76:83]
// CHECK: v_wmma_bf16f32_16x16x32_bf16 v[22:25], v[82:89], v[8:15], v[76:83] ; encoding: [0x16,0x00,0x64,0xcc,0x52,0x11,0x32,0x1d]

v_wmma_f16_16x16x32_f16 v[4:7], v[68:75], v[8:15], v[64:67]
// CHECK: v_wmma_f16_16x16x32_f16 v[4:7], v[68:75], v[8:15], v[64:67] ; encoding: [0x04,0x00,0x61,0xcc,0x44,0x11,0x02,0x1d]

v_wmma_f16_16x16x64_bf8_bf8 v[24:27], v[20:27], v[16:23], v[32:35]
// CHECK: v_wmma_f16_16x16x64_bf8_bf8 v[24:27], v[20:27], v[16:23], v[32:35] ; encoding: [0x18,0x00,0x71,0xcc,0x14,0x21,0x82,0x1c]

v_wmma_f16_16x16x64_bf8_fp8 v[88:91], v[56:63], v[82:89], v[42:45]
// CHECK: v_wmma_f16_16x16x64_bf8_fp8 v[88:91], v[56:63], v[82:89], v[42:45] ; encoding: [0x58,0x00,0x70,0xcc,0x38,0xa5,0xaa,0x1c]

v_wmma_f16_16x16x64_fp8_bf8 v[82:85], v[20:27], v[12:19], v[8:11] matrix_b_reuse
// CHECK: v_wmma_f16_16x16x64_fp8_bf8 v[82:85], v[20:27], v[12:19], v[8:11] matrix_b_reuse ; encoding: [0x52,0x40,0x6f,0xcc,0x14,0x19,0x22,0x1c]

v_wmma_f16_16x16x64_fp8_fp8 v[108:111], v[14:21], v[62:69], v[82:85]
// CHECK: v_wmma_f16_16x16x64_fp8_fp8 v[108:111], v[14:21], v[62:69], v[82:85] ; encoding: [0x6c,0x00,0x6e,0xcc,0x0e,0x7d,0x4a,0x1d]

v_wmma_f32_16x16x128_f8f6f4 v[20:27], v[0:15], v[74:89], v[40:47]
// CHECK: v_wmma_f32_16x16x128_f8f6f4 v[20:27], v[0:15], v[74:89], v[40:47] ; encoding: [0x14,0x00,0x33,0xcc,0x00,0x95,0xa2,0x04]

v_wmma_f32_16x16x32_bf16 v[76:83], v[0:7], v[86:93], v[70:77]
// CHECK: v_wmma_f32_16x16x32_bf16 v[76:83], v[0:7], v[86:93], v[70:77] ; encoding: [0x4c,0x00,0x62,0xcc,0x00,0xad,0x1a,0x1d]

v_wmma_f32_16x16x32_f16 v[82:89], v[2:9], v[48:55], v[26:33]
// CHECK: v_wmma_f32_16x16x32_f16 v[82:89], v[2:9], v[48:55], v[26:33] ; encoding: [0x52,0x00,0x60,0xcc,0x02,0x61,0x6a,0x1c]

v_wmma_f32_16x16x4_f32 v[44:51], v[66:67], v[210:211], v[40:47] matrix_a_reuse
// CHECK: v_wmma_f32_16x16x4_f32 v[44:51], v[66:67], v[210:211], v[40:47] matrix_a_reuse ; encoding: [0x2c,0x20,0x5d,0xcc,0x42,0xa5,0xa3,0x1c]

v_wmma_f32_16x16x64_bf8_bf8 v[14:21], v[72:79], v[84:91], v[50:57]
// CHECK: v_wmma_f32_16x16x64_bf8_bf8 v[14:21], v[72:79], v[84:91], v[50:57] ; encoding: [0x0e,0x00,0x6d,0xcc,0x48,0xa9,0xca,0x1c]

v_wmma_f32_16x16x64_bf8_fp8 v[32:39], v[20:27], v[28:35], v[42:49]
// CHECK: v_wmma_f32_16x16x64_bf8_fp8 v[32:39], v[20:27], v[28:35], v[42:49] ; encoding: [0x20,0x00,0x6c,0xcc,0x14,0x39,0xaa,0x1c]

v_wmma_f32_16x16x64_fp8_bf8 v[84:91], v[124:131], v[82:89], v[94:101]
// CHECK: v_wmma_f32_16x16x64_fp8_bf8 v[84:91], v[124:131], v[82:89], v[94:101] ; encoding: [0x54,0x00,0x6b,0xcc,0x7c,0xa5,0x7a,0x1d]

v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[10:17], v[92:99], v[6:13]
// CHECK: v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[10:17], v[92:99], v[6:13] ; encoding: [0x3e,0x00,0x6a,0xcc,0x0a,0xb9,0x1a,0x1c]

v_wmma_i32_16x16x64_iu8 v[18:25], v[2:9], v[42:49], v[58:65]
// CHECK: v_wmma_i32_16x16x64_iu8 v[18:25], v[2:9], v[42:49], v[58:65] ; encoding: [0x12,0x00,0x72,0xcc,0x02,0x55,0xea,0x1c]

v_wmma_ld_scale16_paired_b64 v[52:53], v[32:33]
// CHECK: v_wmma_ld_scale16_paired_b64 v[52:53], v[32:33] ; encoding: [0x00,0x00,0x3a,0xcc,0x34,0x41,0x02,0x02]

v_wmma_ld_scale_paired_b32 v69, v72 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_b_reuse
// CHECK: v_wmma_ld_scale_paired_b32 v69, v72 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_b_reuse ; encoding: [0x00,0x40,0x35,0xcc,0x45,0x91,0x02,0x42]

v_wmma_scale16_f32_16x16x128_f8f6f4 v[76:83], v[66:77], v[68:83], v[22:29], v[78:79], v[62:63] matrix_a_fmt:MATRIX_FMT_BF6
// CHECK: v_wmma_scale16_f32_16x16x128_f8f6f4 v[76:83], v[66:77], v[68:83], v[22:29], v[78:79], v[62:63] matrix_a_fmt:MATRIX_FMT_BF6 ; encoding: [0x00,0x00,0x3a,0xcc,0x4e,0x7d,0x02,0x02,0x4c,0x18,0x33,0xcc,0x42,0x89,0x5a,0x04]

v_wmma_scale_f32_16x16x128_f8f6f4 v[110:117], v[90:105], v[94:109], v[12:19], v50, v67
// CHECK: v_wmma_scale_f32_16x16x128_f8f6f4 v[110:117], v[90:105], v[94:109], v[12:19], v50, v67 ; encoding: [0x00,0x00,0x35,0xcc,0x32,0x87,0x02,0x02,0x6e,0x00,0x33,0xcc,0x5a,0xbd,0x32,0x04]
