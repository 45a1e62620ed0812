// VOPD3 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_dual_add_f64 v[36:37], v[32:33], v[62:63] :: v_dual_add_f32 v88, v7, -v181
// CHECK: v_dual_add_f64 v[36:37], v[32:33], v[62:63] :: v_dual_add_f32 v88, v7, -v181 ; encoding: [0x20,0x41,0x84,0xcf,0x07,0x21,0x3e,0x00,0x24,0xb5,0x00,0x58]

v_dual_add_f64 v[20:21], s[76:77], v[86:87] :: v_dual_add_nc_u32 v80, v27, v92
// CHECK: v_dual_add_f64 v[20:21], s[76:77], v[86:87] :: v_dual_add_nc_u32 v80, v27, v92 ; encoding: [0x4c,0x00,0x85,0xcf,0x1b,0x01,0x56,0x00,0x14,0x5c,0x00,0x50]

v_dual_add_f64 v[26:27], v[60:61], v[58:59] :: v_dual_ashrrev_i32 v72, s94, v24
// CHECK: v_dual_add_f64 v[26:27], v[60:61], v[58:59] :: v_dual_ashrrev_i32 v72, s94, v24 ; encoding: [0x3c,0x61,0x85,0xcf,0x5e,0x00,0x3a,0x00,0x1a,0x18,0x00,0x48]

v_dual_add_f64 v[30:31], v[2:3], v[4:5] :: v_dual_bitop2_b32 v73, v92, v91
// CHECK: v_dual_add_f64 v[30:31], v[2:3], v[4:5] :: v_dual_bitop2_b32 v73, v92, v91 ; encoding: [0x02,0x21,0x85,0xcf,0x5c,0x01,0x04,0x00,0x1e,0x5b,0x00,0x49]

v_dual_add_f64 v[62:63], v[90:91], v[4:5] :: v_dual_cndmask_b32 v77, s90, v31, s12
// CHECK: v_dual_add_f64 v[62:63], v[90:91], v[4:5] :: v_dual_cndmask_b32 v77, s90, v31, s12 ; encoding: [0x5a,0x91,0x84,0xcf,0x5a,0x00,0x04,0x00,0x3e,0x1f,0x0c,0x4d]

v_dual_add_f64 v[4:5], v[74:75], v[4:5] :: v_dual_dot2acc_f32_bf16 v3, v94, v255
// CHECK: v_dual_add_f64 v[4:5], v[74:75], v[4:5] :: v_dual_dot2acc_f32_bf16 v3, v94, v255 ; encoding: [0x4a,0xd1,0x84,0xcf,0x5e,0x01,0x04,0x00,0x04,0xff,0x00,0x03]

v_dual_add_f64 v[44:45], v[0:1], v[58:59] :: v_dual_dot2acc_f32_f16 v66, v11, v8
// CHECK: v_dual_add_f64 v[44:45], v[0:1], v[58:59] :: v_dual_dot2acc_f32_f16 v66, v11, v8 ; encoding: [0x00,0xc1,0x84,0xcf,0x0b,0x01,0x3a,0x00,0x2c,0x08,0x00,0x42]

v_dual_add_f64 v[34:35], v[34:35], v[4:5] :: v_dual_fma_f32 v58, v77, v255, v123
// CHECK: v_dual_add_f64 v[34:35], v[34:35], v[4:5] :: v_dual_fma_f32 v58, v77, v255, v123 ; encoding: [0x22,0x31,0x85,0xcf,0x4d,0x01,0x04,0x00,0x22,0xff,0x7b,0x3a]

v_dual_add_f64 v[34:35], s[76:77], v[74:75] :: v_dual_fmac_f32 v197, v47, v8
// CHECK: v_dual_add_f64 v[34:35], s[76:77], v[74:75] :: v_dual_fmac_f32 v197, v47, v8 ; encoding: [0x4c,0x00,0x84,0xcf,0x2f,0x01,0x4a,0x00,0x22,0x08,0x00,0xc5]

v_dual_add_f64 v[32:33], v[36:37], v[50:51] :: v_dual_lshlrev_b32 v255, v51, v8
// CHECK: v_dual_add_f64 v[32:33], v[36:37], v[50:51] :: v_dual_lshlrev_b32 v255, v51, v8 ; encoding: [0x24,0x11,0x85,0xcf,0x33,0x01,0x32,0x00,0x20,0x08,0x00,0xff]

v_dual_add_f64 v[14:15], v[44:45], v[66:67] :: v_dual_lshrrev_b32 v73, v47, v8
// CHECK: v_dual_add_f64 v[14:15], v[44:45], v[66:67] :: v_dual_lshrrev_b32 v73, v47, v8 ; encoding: [0x2c,0x51,0x85,0xcf,0x2f,0x01,0x42,0x00,0x0e,0x08,0x00,0x49]

v_dual_add_f64 v[56:57], s[76:77], v[2:3] :: v_dual_max_i32 v87, v46, v8
// CHECK: v_dual_add_f64 v[56:57], s[76:77], v[2:3] :: v_dual_max_i32 v87, v46, v8 ; encoding: [0x4c,0x70,0x85,0xcf,0x2e,0x01,0x02,0x00,0x38,0x08,0x00,0x57]

v_dual_add_f64 v[36:37], v[88:89], v[94:95] :: v_dual_max_num_f32 v20, s20, v85
// CHECK: v_dual_add_f64 v[36:37], v[88:89], v[94:95] :: v_dual_max_num_f32 v20, s20, v85 ; encoding: [0x58,0xa1,0x84,0xcf,0x14,0x00,0x5e,0x00,0x24,0x55,0x00,0x14]

v_dual_add_f64 v[88:89], v[88:89], v[82:83] :: v_dual_min_i32 v57, v27, v33
// CHECK: v_dual_add_f64 v[88:89], v[88:89], v[82:83] :: v_dual_min_i32 v57, v27, v33 ; encoding: [0x58,0x81,0x85,0xcf,0x1b,0x01,0x52,0x00,0x58,0x21,0x00,0x39]

v_dual_add_f64 v[20:21], s[76:77], v[94:95] :: v_dual_min_num_f32 v191, v66, v48
// CHECK: v_dual_add_f64 v[20:21], s[76:77], v[94:95] :: v_dual_min_num_f32 v191, v66, v48 ; encoding: [0x4c,0xb0,0x84,0xcf,0x42,0x01,0x5e,0x00,0x14,0x30,0x00,0xbf]

v_dual_add_f64 v[10:11], v[68:69], v[82:83] :: v_dual_mov_b32 v81, exec_hi
// CHECK: v_dual_add_f64 v[10:11], v[68:69], v[82:83] :: v_dual_mov_b32 v81, exec_hi ; encoding: [0x44,0x81,0x84,0xcf,0x7f,0x00,0x52,0x00,0x0a,0x00,0x00,0x51]

v_dual_add_f64 v[104:105], v[60:61], v[94:95] :: v_dual_mul_dx9_zero_f32 v93, v10, v8
// CHECK: v_dual_add_f64 v[104:105], v[60:61], v[94:95] :: v_dual_mul_dx9_zero_f32 v93, v10, v8 ; encoding: [0x3c,0x71,0x84,0xcf,0x0a,0x01,0x5e,0x00,0x68,0x08,0x00,0x5d]

v_dual_add_f64 v[40:41], v[52:53], v[74:75] :: v_dual_mul_f32 v89, v58, v64
// CHECK: v_dual_add_f64 v[40:41], v[52:53], v[74:75] :: v_dual_mul_f32 v89, v58, v64 ; encoding: [0x34,0x31,0x84,0xcf,0x3a,0x01,0x4a,0x00,0x28,0x40,0x00,0x59]

v_dual_add_f64 v[90:91], s[76:77], v[34:35] :: v_dual_sub_f32 v24, v82, v8
// CHECK: v_dual_add_f64 v[90:91], s[76:77], v[34:35] :: v_dual_sub_f32 v24, v82, v8 ; encoding: [0x4c,0x50,0x84,0xcf,0x52,0x01,0x22,0x00,0x5a,0x08,0x00,0x18]

v_dual_add_f64 v[22:23], v[36:37], v[94:95] :: v_dual_sub_nc_u32 v80, v43, v92
// CHECK: v_dual_add_f64 v[22:23], v[36:37], v[94:95] :: v_dual_sub_nc_u32 v80, v43, v92 ; encoding: [0x24,0x41,0x85,0xcf,0x2b,0x01,0x5e,0x00,0x16,0x5c,0x00,0x50]

v_dual_add_f64 v[86:87], -s[88:89], v[90:91] :: v_dual_subrev_f32 v77, v22, v8
// CHECK: v_dual_add_f64 v[86:87], -s[88:89], v[90:91] :: v_dual_subrev_f32 v77, v22, v8 ; encoding: [0x58,0x60,0x84,0xcf,0x16,0x03,0x5a,0x00,0x56,0x08,0x00,0x4d]

v_dual_fma_f64 v[6:7], v[94:95], v[4:5], v[20:21] :: v_dual_add_f32 v9, neg(3), v235
// CHECK: v_dual_fma_f64 v[6:7], v[94:95], v[4:5], v[20:21] :: v_dual_add_f32 v9, neg(3), v235 ; encoding: [0x5e,0x41,0x80,0xcf,0x83,0x10,0x04,0x14,0x06,0xeb,0x00,0x09]

v_dual_fma_f64 v[12:13], v[58:59], v[4:5], v[88:89] :: v_dual_add_nc_u32 v51, v9, v71
// CHECK: v_dual_fma_f64 v[12:13], v[58:59], v[4:5], v[88:89] :: v_dual_add_nc_u32 v51, v9, v71 ; encoding: [0x3a,0x01,0x81,0xcf,0x09,0x01,0x04,0x58,0x0c,0x47,0x00,0x33]

v_dual_fma_f64 v[46:47], v[94:95], -v[128:129], v[144:145] :: v_dual_ashrrev_i32 v39, v1, v10
// CHECK: v_dual_fma_f64 v[46:47], v[94:95], -v[128:129], v[144:145] :: v_dual_ashrrev_i32 v39, v1, v10 ; encoding: [0x5e,0x61,0x81,0xcf,0x01,0x05,0x80,0x90,0x2e,0x0a,0x00,0x27]

v_dual_fma_f64 v[90:91], 53, v[0:1], v[188:189] :: v_dual_bitop2_b32 v7, v78, v10
// CHECK: v_dual_fma_f64 v[90:91], 53, v[0:1], v[188:189] :: v_dual_bitop2_b32 v7, v78, v10 ; encoding: [0xb5,0x20,0x81,0xcf,0x4e,0x01,0x00,0xbc,0x5a,0x0a,0x00,0x07]

v_dual_fma_f64 v[40:41], v[2:3], v[4:5], v[96:97] :: v_dual_cndmask_b32 v66, -s0, v10, vcc_hi
// CHECK: v_dual_fma_f64 v[40:41], v[2:3], v[4:5], v[96:97] :: v_dual_cndmask_b32 v66, -s0, v10, vcc_hi ; encoding: [0x02,0x91,0x80,0xcf,0x00,0x10,0x04,0x60,0x28,0x0a,0x6b,0x42]

v_dual_fma_f64 v[62:63], s[44:45], v[22:23], v[58:59] :: v_dual_dot2acc_f32_bf16 v52, v9, v14
// CHECK: v_dual_fma_f64 v[62:63], s[44:45], v[22:23], v[58:59] :: v_dual_dot2acc_f32_bf16 v52, v9, v14 ; encoding: [0x2c,0xd0,0x80,0xcf,0x09,0x01,0x16,0x3a,0x3e,0x0e,0x00,0x34]

v_dual_fma_f64 v[4:5], v[30:31], v[4:5], v[6:7] :: v_dual_dot2acc_f32_f16 v64, v57, -v211
// CHECK: v_dual_fma_f64 v[4:5], v[30:31], v[4:5], v[6:7] :: v_dual_dot2acc_f32_f16 v64, v57, -v211 ; encoding: [0x1e,0xc1,0x80,0xcf,0x39,0x21,0x04,0x06,0x04,0xd3,0x00,0x40]

v_dual_fma_f64 v[22:23], v[2:3], v[4:5], v[38:39] :: v_dual_fma_f32 v8, v56, v10, -v245
// CHECK: v_dual_fma_f64 v[22:23], v[2:3], v[4:5], v[38:39] :: v_dual_fma_f32 v8, v56, v10, -v245 ; encoding: [0x02,0x31,0x81,0xcf,0x38,0x41,0x04,0x26,0x16,0x0a,0xf5,0x08]

v_dual_fma_f64 v[0:1], v[74:75], v[4:5], v[6:7] :: v_dual_fmac_f32 v12, v9, v10
// CHECK: v_dual_fma_f64 v[0:1], v[74:75], v[4:5], v[6:7] :: v_dual_fmac_f32 v12, v9, v10 ; encoding: [0x4a,0x01,0x80,0xcf,0x09,0x01,0x04,0x06,0x00,0x0a,0x00,0x0c]

v_dual_fma_f64 v[110:111], v[42:43], v[8:9], v[46:47] :: v_dual_lshlrev_b32 v28, v0, v166
// CHECK: v_dual_fma_f64 v[110:111], v[42:43], v[8:9], v[46:47] :: v_dual_lshlrev_b32 v28, v0, v166 ; encoding: [0x2a,0x11,0x81,0xcf,0x00,0x01,0x08,0x2e,0x6e,0xa6,0x00,0x1c]

v_dual_fma_f64 v[78:79], v[22:23], v[4:5], v[42:43] :: v_dual_lshrrev_b32 v155, v9, v63
// CHECK: v_dual_fma_f64 v[78:79], v[22:23], v[4:5], v[42:43] :: v_dual_lshrrev_b32 v155, v9, v63 ; encoding: [0x16,0x51,0x81,0xcf,0x09,0x01,0x04,0x2a,0x4e,0x3f,0x00,0x9b]

v_dual_fma_f64 v[6:7], v[30:31], v[4:5], v[86:87] :: v_dual_max_i32 v43, v88, v10
// CHECK: v_dual_fma_f64 v[6:7], v[30:31], v[4:5], v[86:87] :: v_dual_max_i32 v43, v88, v10 ; encoding: [0x1e,0x71,0x81,0xcf,0x58,0x01,0x04,0x56,0x06,0x0a,0x00,0x2b]

v_dual_fma_f64 v[16:17], v[166:167], v[20:21], v[52:53] :: v_dual_max_num_f32 v45, -v185, v39
// CHECK: v_dual_fma_f64 v[16:17], v[166:167], v[20:21], v[52:53] :: v_dual_max_num_f32 v45, -v185, v39 ; encoding: [0xa6,0xa1,0x80,0xcf,0xb9,0x11,0x14,0x34,0x10,0x27,0x00,0x2d]

v_dual_fma_f64 v[36:37], v[2:3], v[4:5], v[32:33] :: v_dual_min_i32 v38, v9, v15
// CHECK: v_dual_fma_f64 v[36:37], v[2:3], v[4:5], v[32:33] :: v_dual_min_i32 v38, v9, v15 ; encoding: [0x02,0x81,0x81,0xcf,0x09,0x01,0x04,0x20,0x24,0x0f,0x00,0x26]

v_dual_fma_f64 v[46:47], v[2:3], v[44:45], -v[16:17] :: v_dual_min_num_f32 v255, v9, v50
// CHECK: v_dual_fma_f64 v[46:47], v[2:3], v[44:45], -v[16:17] :: v_dual_min_num_f32 v255, v9, v50 ; encoding: [0x02,0xb1,0x80,0xcf,0x09,0x09,0x2c,0x10,0x2e,0x32,0x00,0xff]

v_dual_fma_f64 v[78:79], s[104:105], v[24:25], v[82:83] :: v_dual_mov_b32 v41, v27
// CHECK: v_dual_fma_f64 v[78:79], s[104:105], v[24:25], v[82:83] :: v_dual_mov_b32 v41, v27 ; encoding: [0x68,0x80,0x80,0xcf,0x1b,0x01,0x18,0x52,0x4e,0x00,0x00,0x29]

v_dual_fma_f64 v[150:151], 4.0, v[4:5], v[40:41] :: v_dual_mul_dx9_zero_f32 v58, v40, v87
// CHECK: v_dual_fma_f64 v[150:151], 4.0, v[4:5], v[40:41] :: v_dual_mul_dx9_zero_f32 v58, v40, v87 ; encoding: [0xf6,0x70,0x80,0xcf,0x28,0x01,0x04,0x28,0x96,0x57,0x00,0x3a]

v_dual_fma_f64 v[34:35], -s[42:43], v[4:5], v[32:33] :: v_dual_mul_f32 v74, -v130, v10
// CHECK: v_dual_fma_f64 v[34:35], -s[42:43], v[4:5], v[32:33] :: v_dual_mul_f32 v74, -v130, v10 ; encoding: [0x2a,0x30,0x80,0xcf,0x82,0x13,0x04,0x20,0x22,0x0a,0x00,0x4a]

v_dual_fma_f64 v[2:3], v[2:3], v[4:5], v[26:27] :: v_dual_sub_f32 v43, ttmp7, v34
// CHECK: v_dual_fma_f64 v[2:3], v[2:3], v[4:5], v[26:27] :: v_dual_sub_f32 v43, ttmp7, v34 ; encoding: [0x02,0x51,0x80,0xcf,0x73,0x00,0x04,0x1a,0x02,0x22,0x00,0x2b]

v_dual_fma_f64 v[50:51], s[52:53], v[72:73], v[192:193] :: v_dual_sub_nc_u32 v2, v7, v123
// CHECK: v_dual_fma_f64 v[50:51], s[52:53], v[72:73], v[192:193] :: v_dual_sub_nc_u32 v2, v7, v123 ; encoding: [0x34,0x40,0x81,0xcf,0x07,0x01,0x48,0xc0,0x32,0x7b,0x00,0x02]

v_dual_fma_f64 v[52:53], v[2:3], v[0:1], v[80:81] :: v_dual_subrev_f32 v84, v40, v10
// CHECK: v_dual_fma_f64 v[52:53], v[2:3], v[0:1], v[80:81] :: v_dual_subrev_f32 v84, v40, v10 ; encoding: [0x02,0x61,0x80,0xcf,0x28,0x01,0x00,0x50,0x34,0x0a,0x00,0x54]

v_dual_max_num_f64 v[56:57], v[40:41], v[94:95] :: v_dual_add_f32 v26, neg(-2.0), v57
// CHECK: v_dual_max_num_f64 v[56:57], v[40:41], v[94:95] :: v_dual_add_f32 v26, neg(-2.0), v57 ; encoding: [0x28,0x41,0x8c,0xcf,0xf5,0x10,0x5e,0x00,0x38,0x39,0x00,0x1a]

v_dual_max_num_f64 v[0:1], s[22:23], v[90:91] :: v_dual_add_nc_u32 v8, v108, v208
// CHECK: v_dual_max_num_f64 v[0:1], s[22:23], v[90:91] :: v_dual_add_nc_u32 v8, v108, v208 ; encoding: [0x16,0x00,0x8d,0xcf,0x6c,0x01,0x5a,0x00,0x00,0xd0,0x00,0x08]

v_dual_max_num_f64 v[68:69], s[76:77], v[18:19] :: v_dual_ashrrev_i32 v176, v43, v8
// CHECK: v_dual_max_num_f64 v[68:69], s[76:77], v[18:19] :: v_dual_ashrrev_i32 v176, v43, v8 ; encoding: [0x4c,0x60,0x8d,0xcf,0x2b,0x01,0x12,0x00,0x44,0x08,0x00,0xb0]

v_dual_max_num_f64 v[28:29], v[26:27], v[56:57] :: v_dual_bitop2_b32 v42, v25, v70
// CHECK: v_dual_max_num_f64 v[28:29], v[26:27], v[56:57] :: v_dual_bitop2_b32 v42, v25, v70 ; encoding: [0x1a,0x21,0x8d,0xcf,0x19,0x01,0x38,0x00,0x1c,0x46,0x00,0x2a]

v_dual_max_num_f64 v[52:53], v[38:39], v[4:5] :: v_dual_cndmask_b32 v71, v77, v255, s26
// CHECK: v_dual_max_num_f64 v[52:53], v[38:39], v[4:5] :: v_dual_cndmask_b32 v71, v77, v255, s26 ; encoding: [0x26,0x91,0x8c,0xcf,0x4d,0x01,0x04,0x00,0x34,0xff,0x1a,0x47]

v_dual_max_num_f64 v[70:71], v[70:71], v[72:73] :: v_dual_dot2acc_f32_bf16 v59, v7, v15
// CHECK: v_dual_max_num_f64 v[70:71], v[70:71], v[72:73] :: v_dual_dot2acc_f32_bf16 v59, v7, v15 ; encoding: [0x46,0xd1,0x8c,0xcf,0x07,0x01,0x48,0x00,0x46,0x0f,0x00,0x3b]

v_dual_max_num_f64 v[76:77], s[76:77], v[90:91] :: v_dual_dot2acc_f32_f16 v0, v12, v48
// CHECK: v_dual_max_num_f64 v[76:77], s[76:77], v[90:91] :: v_dual_dot2acc_f32_f16 v0, v12, v48 ; encoding: [0x4c,0xc0,0x8c,0xcf,0x0c,0x01,0x5a,0x00,0x4c,0x30,0x00,0x00]

v_dual_max_num_f64 v[78:79], v[2:3], v[4:5] :: v_dual_fma_f32 v46, -v136, v255, v54
// CHECK: v_dual_max_num_f64 v[78:79], v[2:3], v[4:5] :: v_dual_fma_f32 v46, -v136, v255, v54 ; encoding: [0x02,0x31,0x8d,0xcf,0x88,0x11,0x04,0x00,0x4e,0xff,0x36,0x2e]

v_dual_max_num_f64 v[24:25], 8, v[94:95] :: v_dual_fmac_f32 v52, v90, v8
// CHECK: v_dual_max_num_f64 v[24:25], 8, v[94:95] :: v_dual_fmac_f32 v52, v90, v8 ; encoding: [0x88,0x00,0x8c,0xcf,0x5a,0x01,0x5e,0x00,0x18,0x08,0x00,0x34]

v_dual_max_num_f64 v[62:63], v[12:13], v[38:39] :: v_dual_lshlrev_b32 v255, 0.5, v49
// CHECK: v_dual_max_num_f64 v[62:63], v[12:13], v[38:39] :: v_dual_lshlrev_b32 v255, 0.5, v49 ; encoding: [0x0c,0x11,0x8d,0xcf,0xf0,0x00,0x26,0x00,0x3e,0x31,0x00,0xff]

v_dual_max_num_f64 v[10:11], s[76:77], v[42:43] :: v_dual_lshrrev_b32 v255, v1, v12
// CHECK: v_dual_max_num_f64 v[10:11], s[76:77], v[42:43] :: v_dual_lshrrev_b32 v255, v1, v12 ; encoding: [0x4c,0x50,0x8d,0xcf,0x01,0x01,0x2a,0x00,0x0a,0x0c,0x00,0xff]

v_dual_max_num_f64 v[54:55], -null, v[62:63] :: v_dual_max_i32 v57, v1, v28
// CHECK: v_dual_max_num_f64 v[54:55], -null, v[62:63] :: v_dual_max_i32 v57, v1, v28 ; encoding: [0x7c,0x70,0x8d,0xcf,0x01,0x03,0x3e,0x00,0x36,0x1c,0x00,0x39]

v_dual_max_num_f64 v[194:195], s[76:77], -v[110:111] :: v_dual_max_num_f32 v14, v39, -v49
// CHECK: v_dual_max_num_f64 v[194:195], s[76:77], -v[110:111] :: v_dual_max_num_f32 v14, v39, -v49 ; encoding: [0x4c,0xa0,0x8c,0xcf,0x27,0x25,0x6e,0x00,0xc2,0x31,0x00,0x0e]

v_dual_max_num_f64 v[46:47], v[72:73], -v[66:67] :: v_dual_min_i32 v69, v82, v8
// CHECK: v_dual_max_num_f64 v[46:47], v[72:73], -v[66:67] :: v_dual_min_i32 v69, v82, v8 ; encoding: [0x48,0x81,0x8d,0xcf,0x52,0x05,0x42,0x00,0x2e,0x08,0x00,0x45]

v_dual_max_num_f64 v[38:39], v[84:85], v[94:95] :: v_dual_min_num_f32 v82, v31, v109
// CHECK: v_dual_max_num_f64 v[38:39], v[84:85], v[94:95] :: v_dual_min_num_f32 v82, v31, v109 ; encoding: [0x54,0xb1,0x8c,0xcf,0x1f,0x01,0x5e,0x00,0x26,0x6d,0x00,0x52]

v_dual_max_num_f64 v[38:39], v[56:57], v[48:49] :: v_dual_mov_b32 v75, v10
// CHECK: v_dual_max_num_f64 v[38:39], v[56:57], v[48:49] :: v_dual_mov_b32 v75, v10 ; encoding: [0x38,0x81,0x8c,0xcf,0x0a,0x01,0x30,0x00,0x26,0x00,0x00,0x4b]

v_dual_max_num_f64 v[26:27], s[98:99], v[94:95] :: v_dual_mul_dx9_zero_f32 v87, -4.0, -v177
// CHECK: v_dual_max_num_f64 v[26:27], s[98:99], v[94:95] :: v_dual_mul_dx9_zero_f32 v87, -4.0, -v177 ; encoding: [0x62,0x70,0x8c,0xcf,0xf7,0x20,0x5e,0x00,0x1a,0xb1,0x00,0x57]

v_dual_max_num_f64 v[42:43], v[88:89], v[94:95] :: v_dual_mul_f32 v4, v90, v8
// CHECK: v_dual_max_num_f64 v[42:43], v[88:89], v[94:95] :: v_dual_mul_f32 v4, v90, v8 ; encoding: [0x58,0x31,0x8c,0xcf,0x5a,0x01,0x5e,0x00,0x2a,0x08,0x00,0x04]

v_dual_max_num_f64 v[26:27], v[16:17], v[94:95] :: v_dual_sub_f32 v15, v14, v25
// CHECK: v_dual_max_num_f64 v[26:27], v[16:17], v[94:95] :: v_dual_sub_f32 v15, v14, v25 ; encoding: [0x10,0x51,0x8c,0xcf,0x0e,0x01,0x5e,0x00,0x1a,0x19,0x00,0x0f]

v_dual_max_num_f64 v[16:17], s[76:77], v[94:95] :: v_dual_sub_nc_u32 v44, v43, v8
// CHECK: v_dual_max_num_f64 v[16:17], s[76:77], v[94:95] :: v_dual_sub_nc_u32 v44, v43, v8 ; encoding: [0x4c,0x40,0x8d,0xcf,0x2b,0x01,0x5e,0x00,0x10,0x08,0x00,0x2c]

v_dual_max_num_f64 v[94:95], v[68:69], v[94:95] :: v_dual_subrev_f32 v255, v27, v8
// CHECK: v_dual_max_num_f64 v[94:95], v[68:69], v[94:95] :: v_dual_subrev_f32 v255, v27, v8 ; encoding: [0x44,0x61,0x8c,0xcf,0x1b,0x01,0x5e,0x00,0x5e,0x08,0x00,0xff]

v_dual_min_num_f64 v[50:51], v[52:53], v[94:95] :: v_dual_add_f32 v108, v7, v45
// CHECK: v_dual_min_num_f64 v[50:51], v[52:53], v[94:95] :: v_dual_add_f32 v108, v7, v45 ; encoding: [0x34,0x41,0x90,0xcf,0x07,0x01,0x5e,0x00,0x32,0x2d,0x00,0x6c]

v_dual_min_num_f64 v[70:71], v[60:61], v[94:95] :: v_dual_add_nc_u32 v79, v15, v9
// CHECK: v_dual_min_num_f64 v[70:71], v[60:61], v[94:95] :: v_dual_add_nc_u32 v79, v15, v9 ; encoding: [0x3c,0x01,0x91,0xcf,0x0f,0x01,0x5e,0x00,0x46,0x09,0x00,0x4f]

v_dual_min_num_f64 v[62:63], v[32:33], v[94:95] :: v_dual_ashrrev_i32 v92, v7, v13
// CHECK: v_dual_min_num_f64 v[62:63], v[32:33], v[94:95] :: v_dual_ashrrev_i32 v92, v7, v13 ; encoding: [0x20,0x61,0x91,0xcf,0x07,0x01,0x5e,0x00,0x3e,0x0d,0x00,0x5c]

v_dual_min_num_f64 v[66:67], neg(-6), v[4:5] :: v_dual_bitop2_b32 v71, v79, v255
// CHECK: v_dual_min_num_f64 v[66:67], neg(-6), v[4:5] :: v_dual_bitop2_b32 v71, v79, v255 ; encoding: [0xc6,0x20,0x91,0xcf,0x4f,0x03,0x04,0x00,0x42,0xff,0x00,0x47]

v_dual_min_num_f64 v[0:1], v[26:27], v[88:89] :: v_dual_cndmask_b32 v23, -ttmp14, v70, s16
// CHECK: v_dual_min_num_f64 v[0:1], v[26:27], v[88:89] :: v_dual_cndmask_b32 v23, -ttmp14, v70, s16 ; encoding: [0x1a,0x91,0x90,0xcf,0x7a,0x10,0x58,0x00,0x00,0x46,0x10,0x17]

v_dual_min_num_f64 v[24:25], v[28:29], v[88:89] :: v_dual_dot2acc_f32_bf16 v243, v51, v11
// CHECK: v_dual_min_num_f64 v[24:25], v[28:29], v[88:89] :: v_dual_dot2acc_f32_bf16 v243, v51, v11 ; encoding: [0x1c,0xd1,0x90,0xcf,0x33,0x01,0x58,0x00,0x18,0x0b,0x00,0xf3]

v_dual_min_num_f64 v[92:93], v[32:33], v[94:95] :: v_dual_dot2acc_f32_f16 v63, -s37, v8
// CHECK: v_dual_min_num_f64 v[92:93], v[32:33], v[94:95] :: v_dual_dot2acc_f32_f16 v63, -s37, v8 ; encoding: [0x20,0xc1,0x90,0xcf,0x25,0x10,0x5e,0x00,0x5c,0x08,0x00,0x3f]

v_dual_min_num_f64 v[246:247], ttmp[4:5], v[76:77] :: v_dual_fma_f32 v94, -s16, v255, v73
// CHECK: v_dual_min_num_f64 v[246:247], ttmp[4:5], v[76:77] :: v_dual_fma_f32 v94, -s16, v255, v73 ; encoding: [0x70,0x30,0x91,0xcf,0x10,0x10,0x4c,0x00,0xf6,0xff,0x49,0x5e]

v_dual_min_num_f64 v[64:65], ttmp[8:9], v[46:47] :: v_dual_fmac_f32 v71, ttmp8, v249
// CHECK: v_dual_min_num_f64 v[64:65], ttmp[8:9], v[46:47] :: v_dual_fmac_f32 v71, ttmp8, v249 ; encoding: [0x74,0x00,0x90,0xcf,0x74,0x00,0x2e,0x00,0x40,0xf9,0x00,0x47]

v_dual_min_num_f64 v[86:87], ttmp[8:9], v[94:95] :: v_dual_lshlrev_b32 v18, s59, v77
// CHECK: v_dual_min_num_f64 v[86:87], ttmp[8:9], v[94:95] :: v_dual_lshlrev_b32 v18, s59, v77 ; encoding: [0x74,0x10,0x91,0xcf,0x3b,0x00,0x5e,0x00,0x56,0x4d,0x00,0x12]

v_dual_min_num_f64 v[8:9], v[12:13], v[22:23] :: v_dual_lshrrev_b32 v3, v6, v0
// CHECK: v_dual_min_num_f64 v[8:9], v[12:13], v[22:23] :: v_dual_lshrrev_b32 v3, v6, v0 ; encoding: [0x0c,0x51,0x91,0xcf,0x06,0x01,0x16,0x00,0x08,0x00,0x00,0x03]

v_dual_min_num_f64 v[72:73], v[44:45], v[82:83] :: v_dual_max_i32 v32, v87, v8
// CHECK: v_dual_min_num_f64 v[72:73], v[44:45], v[82:83] :: v_dual_max_i32 v32, v87, v8 ; encoding: [0x2c,0x71,0x91,0xcf,0x57,0x01,0x52,0x00,0x48,0x08,0x00,0x20]

v_dual_min_num_f64 v[52:53], s[76:77], v[54:55] :: v_dual_max_num_f32 v23, v11, v8
// CHECK: v_dual_min_num_f64 v[52:53], s[76:77], v[54:55] :: v_dual_max_num_f32 v23, v11, v8 ; encoding: [0x4c,0xa0,0x90,0xcf,0x0b,0x01,0x36,0x00,0x34,0x08,0x00,0x17]

v_dual_min_num_f64 v[54:55], v[60:61], v[94:95] :: v_dual_min_i32 v61, v99, v152
// CHECK: v_dual_min_num_f64 v[54:55], v[60:61], v[94:95] :: v_dual_min_i32 v61, v99, v152 ; encoding: [0x3c,0x81,0x91,0xcf,0x63,0x01,0x5e,0x00,0x36,0x98,0x00,0x3d]

v_dual_min_num_f64 v[178:179], -11, v[14:15] :: v_dual_min_num_f32 v58, v32, v8
// CHECK: v_dual_min_num_f64 v[178:179], -11, v[14:15] :: v_dual_min_num_f32 v58, v32, v8 ; encoding: [0xcb,0xb0,0x90,0xcf,0x20,0x01,0x0e,0x00,0xb2,0x08,0x00,0x3a]

v_dual_min_num_f64 v[70:71], v[24:25], v[74:75] :: v_dual_mov_b32 v41, v7
// CHECK: v_dual_min_num_f64 v[70:71], v[24:25], v[74:75] :: v_dual_mov_b32 v41, v7 ; encoding: [0x18,0x81,0x90,0xcf,0x07,0x01,0x4a,0x00,0x46,0x00,0x00,0x29]

v_dual_min_num_f64 v[82:83], v[92:93], v[94:95] :: v_dual_mul_dx9_zero_f32 v41, v7, -v24
// CHECK: v_dual_min_num_f64 v[82:83], v[92:93], v[94:95] :: v_dual_mul_dx9_zero_f32 v41, v7, -v24 ; encoding: [0x5c,0x71,0x90,0xcf,0x07,0x21,0x5e,0x00,0x52,0x18,0x00,0x29]

v_dual_min_num_f64 v[82:83], -s[18:19], v[182:183] :: v_dual_mul_f32 v67, v73, v8
// CHECK: v_dual_min_num_f64 v[82:83], -s[18:19], v[182:183] :: v_dual_mul_f32 v67, v73, v8 ; encoding: [0x12,0x30,0x90,0xcf,0x49,0x03,0xb6,0x00,0x52,0x08,0x00,0x43]

v_dual_min_num_f64 v[54:55], v[92:93], v[42:43] :: v_dual_sub_f32 v87, v95, v8
// CHECK: v_dual_min_num_f64 v[54:55], v[92:93], v[42:43] :: v_dual_sub_f32 v87, v95, v8 ; encoding: [0x5c,0x51,0x90,0xcf,0x5f,0x01,0x2a,0x00,0x36,0x08,0x00,0x57]

v_dual_min_num_f64 v[54:55], ttmp[8:9], v[26:27] :: v_dual_sub_nc_u32 v94, v101, v21
// CHECK: v_dual_min_num_f64 v[54:55], ttmp[8:9], v[26:27] :: v_dual_sub_nc_u32 v94, v101, v21 ; encoding: [0x74,0x40,0x91,0xcf,0x65,0x01,0x1a,0x00,0x36,0x15,0x00,0x5e]

v_dual_min_num_f64 v[86:87], s[76:77], v[34:35] :: v_dual_subrev_f32 v74, v86, v8
// CHECK: v_dual_min_num_f64 v[86:87], s[76:77], v[34:35] :: v_dual_subrev_f32 v74, v86, v8 ; encoding: [0x4c,0x60,0x90,0xcf,0x56,0x01,0x22,0x00,0x56,0x08,0x00,0x4a]

v_dual_mul_f64 v[168:169], s[76:77], v[94:95] :: v_dual_add_f32 v127, v47, v60
// CHECK: v_dual_mul_f64 v[168:169], s[76:77], v[94:95] :: v_dual_add_f32 v127, v47, v60 ; encoding: [0x4c,0x40,0x88,0xcf,0x2f,0x01,0x5e,0x00,0xa8,0x3c,0x00,0x7f]

v_dual_mul_f64 v[80:81], v[24:25], -v[58:59] :: v_dual_add_nc_u32 v33, v42, v8
// CHECK: v_dual_mul_f64 v[80:81], v[24:25], -v[58:59] :: v_dual_add_nc_u32 v33, v42, v8 ; encoding: [0x18,0x01,0x89,0xcf,0x2a,0x05,0x3a,0x00,0x50,0x08,0x00,0x21]

v_dual_mul_f64 v[8:9], s[76:77], v[6:7] :: v_dual_ashrrev_i32 v5, v18, v60
// CHECK: v_dual_mul_f64 v[8:9], s[76:77], v[6:7] :: v_dual_ashrrev_i32 v5, v18, v60 ; encoding: [0x4c,0x60,0x89,0xcf,0x12,0x01,0x06,0x00,0x08,0x3c,0x00,0x05]

v_dual_mul_f64 v[156:157], v[2:3], v[4:5] :: v_dual_bitop2_b32 v116, v25, v91 bitop3:0x12
// CHECK: v_dual_mul_f64 v[156:157], v[2:3], v[4:5] :: v_dual_bitop2_b32 v116, v25, v91 bitop3:0x12 ; encoding: [0x02,0x21,0x89,0xcf,0x19,0x01,0x04,0x00,0x9c,0x5b,0x12,0x74]

v_dual_mul_f64 v[40:41], v[2:3], -v[72:73] :: v_dual_cndmask_b32 v63, v77, v194, s64
// CHECK: v_dual_mul_f64 v[40:41], v[2:3], -v[72:73] :: v_dual_cndmask_b32 v63, v77, v194, s64 ; encoding: [0x02,0x91,0x88,0xcf,0x4d,0x05,0x48,0x00,0x28,0xc2,0x40,0x3f]

v_dual_mul_f64 v[244:245], ttmp[2:3], v[4:5] :: v_dual_dot2acc_f32_bf16 v255, v7, v45
// CHECK: v_dual_mul_f64 v[244:245], ttmp[2:3], v[4:5] :: v_dual_dot2acc_f32_bf16 v255, v7, v45 ; encoding: [0x6e,0xd0,0x88,0xcf,0x07,0x01,0x04,0x00,0xf4,0x2d,0x00,0xff]

v_dual_mul_f64 v[42:43], s[76:77], v[78:79] :: v_dual_dot2acc_f32_f16 v49, -v212, v68
// CHECK: v_dual_mul_f64 v[42:43], s[76:77], v[78:79] :: v_dual_dot2acc_f32_f16 v49, -v212, v68 ; encoding: [0x4c,0xc0,0x88,0xcf,0xd4,0x11,0x4e,0x00,0x2a,0x44,0x00,0x31]

v_dual_mul_f64 v[86:87], v[14:15], v[4:5] :: v_dual_fma_f32 v14, s103, v255, v41
// CHECK: v_dual_mul_f64 v[86:87], v[14:15], v[4:5] :: v_dual_fma_f32 v14, s103, v255, v41 ; encoding: [0x0e,0x31,0x89,0xcf,0x67,0x00,0x04,0x00,0x56,0xff,0x29,0x0e]

v_dual_mul_f64 v[42:43], v[48:49], v[94:95] :: v_dual_fmac_f32 v255, v7, v8
// CHECK: v_dual_mul_f64 v[42:43], v[48:49], v[94:95] :: v_dual_fmac_f32 v255, v7, v8 ; encoding: [0x30,0x01,0x88,0xcf,0x07,0x01,0x5e,0x00,0x2a,0x08,0x00,0xff]

v_dual_mul_f64 v[72:73], v[8:9], v[94:95] :: v_dual_lshlrev_b32 v47, v70, v8
// CHECK: v_dual_mul_f64 v[72:73], v[8:9], v[94:95] :: v_dual_lshlrev_b32 v47, v70, v8 ; encoding: [0x08,0x11,0x89,0xcf,0x46,0x01,0x5e,0x00,0x48,0x08,0x00,0x2f]

v_dual_mul_f64 v[42:43], v[16:17], v[94:95] :: v_dual_lshrrev_b32 v1, v39, v85
// CHECK: v_dual_mul_f64 v[42:43], v[16:17], v[94:95] :: v_dual_lshrrev_b32 v1, v39, v85 ; encoding: [0x10,0x51,0x89,0xcf,0x27,0x01,0x5e,0x00,0x2a,0x55,0x00,0x01]

v_dual_mul_f64 v[2:3], s[46:47], v[78:79] :: v_dual_max_i32 v54, 2, v8
// CHECK: v_dual_mul_f64 v[2:3], s[46:47], v[78:79] :: v_dual_max_i32 v54, 2, v8 ; encoding: [0x2e,0x70,0x89,0xcf,0x82,0x00,0x4e,0x00,0x02,0x08,0x00,0x36]

v_dual_mul_f64 v[60:61], v[72:73], v[66:67] :: v_dual_max_num_f32 v8, ttmp12, v201
// CHECK: v_dual_mul_f64 v[60:61], v[72:73], v[66:67] :: v_dual_max_num_f32 v8, ttmp12, v201 ; encoding: [0x48,0xa1,0x88,0xcf,0x78,0x00,0x42,0x00,0x3c,0xc9,0x00,0x08]

v_dual_mul_f64 v[56:57], v[8:9], v[18:19] :: v_dual_min_i32 v6, -1.0, v8
// CHECK: v_dual_mul_f64 v[56:57], v[8:9], v[18:19] :: v_dual_min_i32 v6, -1.0, v8 ; encoding: [0x08,0x81,0x89,0xcf,0xf3,0x00,0x12,0x00,0x38,0x08,0x00,0x06]

v_dual_mul_f64 v[14:15], s[76:77], v[94:95] :: v_dual_min_num_f32 v255, v1, v8
// CHECK: v_dual_mul_f64 v[14:15], s[76:77], v[94:95] :: v_dual_min_num_f32 v255, v1, v8 ; encoding: [0x4c,0xb0,0x88,0xcf,0x01,0x01,0x5e,0x00,0x0e,0x08,0x00,0xff]

v_dual_mul_f64 v[80:81], v[40:41], v[124:125] :: v_dual_mov_b32 v24, -4.0
// CHECK: v_dual_mul_f64 v[80:81], v[40:41], v[124:125] :: v_dual_mov_b32 v24, -4.0 ; encoding: [0x28,0x81,0x88,0xcf,0xf7,0x00,0x7c,0x00,0x50,0x00,0x00,0x18]

v_dual_mul_f64 v[42:43], neg(57), v[94:95] :: v_dual_mul_dx9_zero_f32 v5, v13, v8
// CHECK: v_dual_mul_f64 v[42:43], neg(57), v[94:95] :: v_dual_mul_dx9_zero_f32 v5, v13, v8 ; encoding: [0xb9,0x70,0x88,0xcf,0x0d,0x03,0x5e,0x00,0x2a,0x08,0x00,0x05]

v_dual_mul_f64 v[46:47], v[52:53], v[94:95] :: v_dual_mul_f32 v15, v7, -v0
// CHECK: v_dual_mul_f64 v[46:47], v[52:53], v[94:95] :: v_dual_mul_f32 v15, v7, -v0 ; encoding: [0x34,0x31,0x88,0xcf,0x07,0x21,0x5e,0x00,0x2e,0x00,0x00,0x0f]

v_dual_mul_f64 v[142:143], s[76:77], -v[14:15] :: v_dual_sub_f32 v66, v29, v9
// CHECK: v_dual_mul_f64 v[142:143], s[76:77], -v[14:15] :: v_dual_sub_f32 v66, v29, v9 ; encoding: [0x4c,0x50,0x88,0xcf,0x1d,0x05,0x0e,0x00,0x8e,0x09,0x00,0x42]

v_dual_mul_f64 v[22:23], s[76:77], -v[86:87] :: v_dual_sub_nc_u32 v243, v129, v41
// CHECK: v_dual_mul_f64 v[22:23], s[76:77], -v[86:87] :: v_dual_sub_nc_u32 v243, v129, v41 ; encoding: [0x4c,0x40,0x89,0xcf,0x81,0x05,0x56,0x00,0x16,0x29,0x00,0xf3]

v_dual_mul_f64 v[66:67], s[76:77], v[70:71] :: v_dual_subrev_f32 v26, v212, v41
// CHECK: v_dual_mul_f64 v[66:67], s[76:77], v[70:71] :: v_dual_subrev_f32 v26, v212, v41 ; encoding: [0x4c,0x60,0x88,0xcf,0xd4,0x01,0x46,0x00,0x42,0x29,0x00,0x1a]
