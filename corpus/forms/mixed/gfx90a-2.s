// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s

flat_atomic_add_f64 v[86:87], v[46:47], v[94:95] glc
// CHECK: flat_atomic_add_f64 v[86:87], v[46:47], v[94:95] glc ; encoding: [0x00,0x00,0x3d,0xdd,0x2e,0x5e,0x00,0x56]

flat_atomic_dec_x2 v[88:89], v[6:7], v[12:13] glc
// CHECK: flat_atomic_dec_x2 v[88:89], v[6:7], v[12:13] glc ; encoding: [0x00,0x00,0xb1,0xdd,0x06,0x0c,0x00,0x58]

flat_atomic_max_f64 v[40:41], v[2:3], v[46:47] glc
// CHECK: flat_atomic_max_f64 v[40:41], v[2:3], v[46:47] glc ; encoding: [0x00,0x00,0x45,0xdd,0x02,0x2e,0x00,0x28]

flat_atomic_min_f64 v[50:51], v[48:49], v[28:29] offset:2152 glc
// CHECK: flat_atomic_min_f64 v[50:51], v[48:49], v[28:29] offset:2152 glc ; encoding: [0x68,0x08,0x41,0xdd,0x30,0x1c,0x00,0x32]

flat_atomic_smin v54, v[34:35], v203 glc
// CHECK: flat_atomic_smin v54, v[34:35], v203 glc ; encoding: [0x00,0x00,0x11,0xdd,0x22,0xcb,0x00,0x36]

flat_atomic_sub v255, v[88:89], v30 glc
// CHECK: flat_atomic_sub v255, v[88:89], v30 glc ; encoding: [0x00,0x00,0x0d,0xdd,0x58,0x1e,0x00,0xff]

flat_atomic_swap_x2 v[44:45], v[36:37], v[40:41] glc
// CHECK: flat_atomic_swap_x2 v[44:45], v[36:37], v[40:41] glc ; encoding: [0x00,0x00,0x81,0xdd,0x24,0x28,0x00,0x2c]

flat_atomic_umin v46, v[80:81], v21 glc
// CHECK: flat_atomic_umin v46, v[80:81], v21 glc ; encoding: [0x00,0x00,0x15,0xdd,0x50,0x15,0x00,0x2e]

global_atomic_add_f32 v122, v[40:41], v103, off offset:3510 glc slc
// CHECK: global_atomic_add_f32 v122, v[40:41], v103, off offset:3510 glc slc ; encoding: [0xb6,0x8d,0x37,0xdd,0x28,0x67,0x7f,0x7a]

global_atomic_add_f32 v31, v72, v3, s[12:13] glc
// CHECK: global_atomic_add_f32 v31, v72, v3, s[12:13] glc ; encoding: [0x00,0x80,0x35,0xdd,0x48,0x03,0x0c,0x1f]

global_atomic_add_f64 v[14:15], v[46:47], v[2:3], off glc slc
// CHECK: global_atomic_add_f64 v[14:15], v[46:47], v[2:3], off glc slc ; encoding: [0x00,0x80,0x3f,0xdd,0x2e,0x02,0x7f,0x0e]

global_atomic_add_f64 v[12:13], v245, v[24:25], s[84:85] glc
// CHECK: global_atomic_add_f64 v[12:13], v245, v[24:25], s[84:85] glc ; encoding: [0x00,0x80,0x3d,0xdd,0xf5,0x18,0x54,0x0c]

global_atomic_add_x2 v[86:87], v[28:29], v[238:239], off glc
// CHECK: global_atomic_add_x2 v[86:87], v[28:29], v[238:239], off glc ; encoding: [0x00,0x80,0x89,0xdd,0x1c,0xee,0x7f,0x56]

global_atomic_cmpswap_x2 a[2:3], v0, a[24:27], s[28:29] glc
// CHECK: global_atomic_cmpswap_x2 a[2:3], v0, a[24:27], s[28:29] glc ; encoding: [0x00,0x80,0x85,0xdd,0x00,0x18,0x9c,0x02]

global_atomic_inc_x2 v[2:3], v[42:43], v[86:87], off offset:-4076 glc slc
// CHECK: global_atomic_inc_x2 v[2:3], v[42:43], v[86:87], off offset:-4076 glc slc ; encoding: [0x14,0x90,0xaf,0xdd,0x2a,0x56,0x7f,0x02]

global_atomic_max_f64 v[46:47], v[40:41], v[60:61], off glc slc
// CHECK: global_atomic_max_f64 v[46:47], v[40:41], v[60:61], off glc slc ; encoding: [0x00,0x80,0x47,0xdd,0x28,0x3c,0x7f,0x2e]

global_atomic_max_f64 v[82:83], v79, v[94:95], s[24:25] glc
// CHECK: global_atomic_max_f64 v[82:83], v79, v[94:95], s[24:25] glc ; encoding: [0x00,0x80,0x45,0xdd,0x4f,0x5e,0x18,0x52]

global_atomic_min_f64 v[14:15], v[50:51], v[212:213], off offset:580 glc slc
// CHECK: global_atomic_min_f64 v[14:15], v[50:51], v[212:213], off offset:580 glc slc ; encoding: [0x44,0x82,0x43,0xdd,0x32,0xd4,0x7f,0x0e]

global_atomic_min_f64 v[20:21], v64, v[76:77], s[8:9] glc
// CHECK: global_atomic_min_f64 v[20:21], v64, v[76:77], s[8:9] glc ; encoding: [0x00,0x80,0x41,0xdd,0x40,0x4c,0x08,0x14]

global_atomic_or_x2 v[150:151], v31, v[0:1], s[22:23] glc
// CHECK: global_atomic_or_x2 v[150:151], v31, v[0:1], s[22:23] glc ; encoding: [0x00,0x80,0xa5,0xdd,0x1f,0x00,0x16,0x96]

global_atomic_pk_add_f16 v15, v[0:1], v58, off glc slc
// CHECK: global_atomic_pk_add_f16 v15, v[0:1], v58, off glc slc ; encoding: [0x00,0x80,0x3b,0xdd,0x00,0x3a,0x7f,0x0f]

global_atomic_pk_add_f16 a99, v186, a220, s[28:29] glc
// CHECK: global_atomic_pk_add_f16 a99, v186, a220, s[28:29] glc ; encoding: [0x00,0x80,0x39,0xdd,0xba,0xdc,0x9c,0x63]

global_atomic_smax_x2 v[94:95], v255, v[64:65], s[28:29] glc
// CHECK: global_atomic_smax_x2 v[94:95], v255, v[64:65], s[28:29] glc ; encoding: [0x00,0x80,0x99,0xdd,0xff,0x40,0x1c,0x5e]

global_atomic_smin_x2 v[12:13], v[4:5], v[74:75], off glc
// CHECK: global_atomic_smin_x2 v[12:13], v[4:5], v[74:75], off glc ; encoding: [0x00,0x80,0x91,0xdd,0x04,0x4a,0x7f,0x0c]

global_atomic_sub_x2 v[26:27], v[16:17], v[74:75], off glc slc scc
// CHECK: global_atomic_sub_x2 v[26:27], v[16:17], v[74:75], off glc slc scc ; encoding: [0x00,0x80,0x8f,0xdf,0x10,0x4a,0x7f,0x1a]

global_atomic_swap v20, v[14:15], v10, off glc slc
// CHECK: global_atomic_swap v20, v[14:15], v10, off glc slc ; encoding: [0x00,0x80,0x03,0xdd,0x0e,0x0a,0x7f,0x14]

global_atomic_swap_x2 v[18:19], v[88:89], v[70:71], off offset:1052 glc slc
// CHECK: global_atomic_swap_x2 v[18:19], v[88:89], v[70:71], off offset:1052 glc slc ; encoding: [0x1c,0x84,0x83,0xdd,0x58,0x46,0x7f,0x12]

global_atomic_umax_x2 v[18:19], v179, v[8:9], s[12:13] offset:-3564 glc
// CHECK: global_atomic_umax_x2 v[18:19], v179, v[8:9], s[12:13] offset:-3564 glc ; encoding: [0x14,0x92,0x9d,0xdd,0xb3,0x08,0x0c,0x12]

global_atomic_umin a90, v[148:149], a208, off offset:104 glc slc
// CHECK: global_atomic_umin a90, v[148:149], a208, off offset:104 glc slc ; encoding: [0x68,0x80,0x17,0xdd,0x94,0xd0,0xff,0x5a]

global_atomic_umin_x2 v[32:33], v[40:41], v[32:33], off glc slc
// CHECK: global_atomic_umin_x2 v[32:33], v[40:41], v[32:33], off glc slc ; encoding: [0x00,0x80,0x97,0xdd,0x28,0x20,0x7f,0x20]

global_atomic_xor_x2 v[18:19], v[42:43], v[50:51], off offset:1177 glc slc
// CHECK: global_atomic_xor_x2 v[18:19], v[42:43], v[50:51], off offset:1177 glc slc ; encoding: [0x99,0x84,0xab,0xdd,0x2a,0x32,0x7f,0x12]

global_atomic_xor_x2 v[38:39], v82, v[70:71], s[48:49] glc
// CHECK: global_atomic_xor_x2 v[38:39], v82, v[70:71], s[48:49] glc ; encoding: [0x00,0x80,0xa9,0xdd,0x52,0x46,0x30,0x26]

global_load_dwordx4 v[68:71], v[0:1], off offset:710 glc scc
// CHECK: global_load_dwordx4 v[68:71], v[0:1], off offset:710 glc scc ; encoding: [0xc6,0x82,0x5d,0xde,0x00,0x00,0x7f,0x44]

global_load_ushort v[80:81], off offset:81 lds
// CHECK: global_load_ushort v[80:81], off offset:81 lds ; encoding: [0x51,0xa0,0x48,0xdc,0x50,0x00,0x7f,0x00]

global_store_dword v[4:5], v62, off glc slc
// CHECK: global_store_dword v[4:5], v62, off glc slc ; encoding: [0x00,0x80,0x73,0xdc,0x04,0x3e,0x7f,0x00]

v_mfma_f32_16x16x16bf16_1k v[16:19], v[36:37], v[12:13], v[70:73] blgp:3
// CHECK: v_mfma_f32_16x16x16bf16_1k v[16:19], v[36:37], v[12:13], v[70:73] blgp:3 ; encoding: [0x10,0x00,0xe7,0xd3,0x24,0x19,0x1a,0x65]

v_mfma_f32_16x16x16f16 a[94:97], v[64:65], v[18:19], a[66:69]
// CHECK: v_mfma_f32_16x16x16f16 a[94:97], v[64:65], v[18:19], a[66:69] ; encoding: [0x5e,0x80,0xcd,0xd3,0x40,0x25,0x0a,0x05]

v_mfma_f32_16x16x1f32 a[104:119], v95, v60, a[86:101] abid:8
// CHECK: v_mfma_f32_16x16x1f32 a[104:119], v95, v60, a[86:101] abid:8 ; encoding: [0x68,0xc0,0xc1,0xd3,0x5f,0x79,0x5a,0x05]

v_mfma_f32_16x16x2bf16 v[104:119], v19, v93, v[84:99] cbsz:4 abid:14
// CHECK: v_mfma_f32_16x16x2bf16 v[104:119], v19, v93, v[84:99] cbsz:4 abid:14 ; encoding: [0x68,0x74,0xe9,0xd3,0x13,0xbb,0x52,0x05]

v_mfma_f32_16x16x4bf16_1k v[38:53], v[22:23], v[68:69], v[60:75] blgp:7
// CHECK: v_mfma_f32_16x16x4bf16_1k v[38:53], v[22:23], v[68:69], v[60:75] blgp:7 ; encoding: [0x26,0x00,0xe4,0xd3,0x16,0x89,0xf2,0xe4]

v_mfma_f32_16x16x4f16 a[50:65], v[80:81], v[14:15], a[20:35]
// CHECK: v_mfma_f32_16x16x4f16 a[50:65], v[80:81], v[14:15], a[20:35] ; encoding: [0x32,0x80,0xc9,0xd3,0x50,0x1d,0x52,0x04]

v_mfma_f32_16x16x4f32 a[62:65], v18, v29, a[88:91]
// CHECK: v_mfma_f32_16x16x4f32 a[62:65], v18, v29, a[88:91] ; encoding: [0x3e,0x80,0xc5,0xd3,0x12,0x3b,0x62,0x05]

v_mfma_f32_16x16x8bf16 a[44:47], v69, v19, a[52:55] blgp:4
// CHECK: v_mfma_f32_16x16x8bf16 a[44:47], v69, v19, a[52:55] blgp:4 ; encoding: [0x2c,0x80,0xed,0xd3,0x45,0x27,0xd2,0x84]

v_mfma_f32_32x32x1f32 v[0:31], v64, v80, v[90:121]
// CHECK: v_mfma_f32_32x32x1f32 v[0:31], v64, v80, v[90:121] ; encoding: [0x00,0x00,0xc0,0xd3,0x40,0xa1,0x6a,0x05]

v_mfma_f32_32x32x2bf16 a[66:97], v77, v91, a[34:65]
// CHECK: v_mfma_f32_32x32x2bf16 a[66:97], v77, v91, a[34:65] ; encoding: [0x42,0x80,0xe8,0xd3,0x4d,0xb7,0x8a,0x04]

v_mfma_f32_32x32x2f32 a[58:73], a137, v31, a[92:107]
// CHECK: v_mfma_f32_32x32x2f32 a[58:73], a137, v31, a[92:107] ; encoding: [0x3a,0x80,0xc4,0xd3,0x89,0x3f,0x72,0x0d]

v_mfma_f32_32x32x4bf16 a[34:49], v163, v70, a[78:93] abid:5
// CHECK: v_mfma_f32_32x32x4bf16 a[34:49], v163, v70, a[78:93] abid:5 ; encoding: [0x22,0xa8,0xec,0xd3,0xa3,0x8d,0x3a,0x05]

v_mfma_f32_32x32x4bf16_1k v[68:99], v[16:17], v[14:15], v[14:45]
// CHECK: v_mfma_f32_32x32x4bf16_1k v[68:99], v[16:17], v[14:15], v[14:45] ; encoding: [0x44,0x00,0xe3,0xd3,0x10,0x1d,0x3a,0x04]

v_mfma_f32_32x32x4f16 v[78:109], v[12:13], v[132:133], v[30:61] abid:7 blgp:4
// CHECK: v_mfma_f32_32x32x4f16 v[78:109], v[12:13], v[132:133], v[30:61] abid:7 blgp:4 ; encoding: [0x4e,0x38,0xc8,0xd3,0x0c,0x09,0x7b,0x84]

v_mfma_f32_32x32x8bf16_1k v[82:97], v[58:59], v[52:53], v[184:199]
// CHECK: v_mfma_f32_32x32x8bf16_1k v[82:97], v[58:59], v[52:53], v[184:199] ; encoding: [0x52,0x00,0xe6,0xd3,0x3a,0x69,0xe2,0x06]

v_mfma_f32_32x32x8f16 v[46:61], v[2:3], v[18:19], v[64:79]
// CHECK: v_mfma_f32_32x32x8f16 v[46:61], v[2:3], v[18:19], v[64:79] ; encoding: [0x2e,0x00,0xcc,0xd3,0x02,0x25,0x02,0x05]

v_mfma_f32_4x4x1f32 a[70:73], v5, v11, a[20:23] cbsz:5
// CHECK: v_mfma_f32_4x4x1f32 a[70:73], v5, v11, a[20:23] cbsz:5 ; encoding: [0x46,0x85,0xc2,0xd3,0x05,0x17,0x52,0x04]

v_mfma_f32_4x4x2bf16 a[86:89], a2, v25, a[34:37] cbsz:2
// CHECK: v_mfma_f32_4x4x2bf16 a[86:89], a2, v25, a[34:37] cbsz:2 ; encoding: [0x56,0x82,0xeb,0xd3,0x02,0x33,0x8a,0x0c]

v_mfma_f32_4x4x4bf16_1k a[244:247], v[22:23], v[2:3], a[32:35]
// CHECK: v_mfma_f32_4x4x4bf16_1k a[244:247], v[22:23], v[2:3], a[32:35] ; encoding: [0xf4,0x80,0xe5,0xd3,0x16,0x05,0x82,0x04]

v_mfma_f32_4x4x4f16 a[54:57], v[44:45], v[62:63], a[44:47]
// CHECK: v_mfma_f32_4x4x4f16 a[54:57], v[44:45], v[62:63], a[44:47] ; encoding: [0x36,0x80,0xca,0xd3,0x2c,0x7d,0xb2,0x04]

v_mfma_f64_16x16x4f64 v[0:7], v[4:5], v[72:73], v[14:21]
// CHECK: v_mfma_f64_16x16x4f64 v[0:7], v[4:5], v[72:73], v[14:21] ; encoding: [0x00,0x00,0xee,0xd3,0x04,0x91,0x3a,0x04]

v_mfma_f64_4x4x4f64 v[242:243], v[22:23], v[28:29], v[56:57] blgp:1
// CHECK: v_mfma_f64_4x4x4f64 v[242:243], v[22:23], v[28:29], v[56:57] blgp:1 ; encoding: [0xf2,0x00,0xef,0xd3,0x16,0x39,0xe2,0x24]

v_mfma_i32_16x16x16i8 a[86:89], v61, v68, a[10:13]
// CHECK: v_mfma_i32_16x16x16i8 a[86:89], v61, v68, a[10:13] ; encoding: [0x56,0x80,0xd5,0xd3,0x3d,0x89,0x2a,0x04]

v_mfma_i32_16x16x4i8 v[0:15], v37, v49, v[16:31]
// CHECK: v_mfma_i32_16x16x4i8 v[0:15], v37, v49, v[16:31] ; encoding: [0x00,0x00,0xd1,0xd3,0x25,0x63,0x42,0x04]

v_mfma_i32_32x32x4i8 a[0:31], v26, v29, 4.0 blgp:4
// CHECK: v_mfma_i32_32x32x4i8 a[0:31], v26, v29, 4.0 blgp:4 ; encoding: [0x00,0x80,0xd0,0xd3,0x1a,0x3b,0xda,0x83]

v_mfma_i32_32x32x8i8 v[46:61], v34, v10, v[12:27] blgp:2
// CHECK: v_mfma_i32_32x32x8i8 v[46:61], v34, v10, v[12:27] blgp:2 ; encoding: [0x2e,0x00,0xd4,0xd3,0x22,0x15,0x32,0x44]

v_mfma_i32_4x4x4i8 a[88:91], v64, v73, a[60:63] cbsz:1 abid:1
// CHECK: v_mfma_i32_4x4x4i8 a[88:91], v64, v73, a[60:63] cbsz:1 abid:1 ; encoding: [0x58,0x89,0xd2,0xd3,0x40,0x93,0xf2,0x04]

image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x3 unorm a16 da
// CHECK: image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x3 unorm a16 da ; encoding: [0x00,0xd3,0x44,0xf0,0x12,0x1a,0x04,0x00]

image_load v164, v11, s[36:43] dmask:0x8 scc lwe d16
// CHECK: image_load v164, v11, s[36:43] dmask:0x8 scc lwe d16 ; encoding: [0x80,0x08,0x02,0xf0,0x0b,0xa4,0x09,0x80]

image_load_mip v54, v255, ttmp[0:7] slc lwe
// CHECK: image_load_mip v54, v255, ttmp[0:7] slc lwe ; encoding: [0x00,0x00,0x06,0xf2,0xff,0x36,0x1b,0x00]

image_load_pck_sgn v65, v79, s[68:75] lwe
// CHECK: image_load_pck_sgn v65, v79, s[68:75] lwe ; encoding: [0x00,0x00,0x0e,0xf0,0x4f,0x41,0x11,0x00]

image_sample v58, v8, s[72:79], s[48:51] lwe
// CHECK: image_sample v58, v8, s[72:79], s[48:51] lwe ; encoding: [0x00,0x00,0x82,0xf0,0x08,0x3a,0x92,0x01]

image_store_mip_pck v37, v72, s[16:23] unorm a16 lwe
// CHECK: image_store_mip_pck v37, v72, s[16:23] unorm a16 lwe ; encoding: [0x00,0x90,0x2e,0xf0,0x48,0x25,0x04,0x00]

tbuffer_store_format_d16_xyzw v[38:39], v[66:67], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen scc
// CHECK: tbuffer_store_format_d16_xyzw v[38:39], v[66:67], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen scc ; encoding: [0x00,0xb0,0x77,0xe9,0x42,0x26,0x25,0x3c]

tbuffer_store_format_xy v[26:27], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc scc
// CHECK: tbuffer_store_format_xy v[26:27], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc scc ; encoding: [0x00,0xa0,0x02,0xe8,0x42,0x1a,0x64,0xba]

buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 glc slc
// CHECK: buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 glc slc ; encoding: [0x00,0x40,0x3e,0xe1,0x00,0x08,0x12,0x34]

buffer_atomic_min_f64 v[68:69], v163, s[24:27], s24 offen glc slc
// CHECK: buffer_atomic_min_f64 v[68:69], v163, s[24:27], s24 offen glc slc ; encoding: [0x00,0x50,0x42,0xe1,0xa3,0x44,0x06,0x18]

buffer_invl2
// CHECK: buffer_invl2 ; encoding: [0x00,0x00,0xa4,0xe0,0x00,0x00,0x00,0x00]

buffer_load_format_xyz v[54:56], v45, s[16:19], 56 idxen offset:1722 glc slc
// CHECK: buffer_load_format_xyz v[54:56], v45, s[16:19], 56 idxen offset:1722 glc slc ; encoding: [0xba,0x66,0x0a,0xe0,0x2d,0x36,0x04,0xb8]

buffer_load_format_xyz v[86:88], v243, s[4:7], s60 offen offset:2386 scc
// CHECK: buffer_load_format_xyz v[86:88], v243, s[4:7], s60 offen offset:2386 scc ; encoding: [0x52,0x99,0x08,0xe0,0xf3,0x56,0x01,0x3c]

buffer_load_ubyte_d16 v78, v[92:93], s[72:75], s36 idxen offen glc slc
// CHECK: buffer_load_ubyte_d16 v78, v[92:93], s[72:75], s36 idxen offen glc slc ; encoding: [0x00,0x70,0x82,0xe0,0x5c,0x4e,0x12,0x24]
