// FLAT forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1154 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1154 %s | %extract-encodings | %{mc} -mcpu=gfx1154 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | %extract-encodings | %{mc} -mcpu=gfx1170 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | %extract-encodings | %{mc} -mcpu=gfx1171 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | %extract-encodings | %{mc} -mcpu=gfx1172 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-7-generic -disassemble | FileCheck %s

flat_atomic_add_f32 v[2:3], v196 offset:2823
// CHECK: flat_atomic_add_f32 v[2:3], v196 offset:2823 ; encoding: [0x07,0x0b,0x58,0xdd,0x02,0xc4,0x7c,0x00]

flat_atomic_add_f32 v36, v[119:120], v11 glc dlc
// CHECK: flat_atomic_add_f32 v36, v[119:120], v11 glc dlc ; encoding: [0x00,0x60,0x58,0xdd,0x77,0x0b,0x7c,0x24]

flat_atomic_add_u32 v[167:168], v10
// CHECK: flat_atomic_add_u32 v[167:168], v10 ; encoding: [0x00,0x00,0xd4,0xdc,0xa7,0x0a,0x7c,0x00]

flat_atomic_add_u32 v58, v[84:85], v26 glc dlc
// CHECK: flat_atomic_add_u32 v58, v[84:85], v26 glc dlc ; encoding: [0x00,0x60,0xd4,0xdc,0x54,0x1a,0x7c,0x3a]

flat_atomic_add_u64 v[68:69], v[70:71]
// CHECK: flat_atomic_add_u64 v[68:69], v[70:71] ; encoding: [0x00,0x00,0x0c,0xdd,0x44,0x46,0x7c,0x00]

flat_atomic_add_u64 v[86:87], v[82:83], v[40:41] glc dlc
// CHECK: flat_atomic_add_u64 v[86:87], v[82:83], v[40:41] glc dlc ; encoding: [0x00,0x60,0x0c,0xdd,0x52,0x28,0x7c,0x56]

flat_atomic_and_b32 v[54:55], v6
// CHECK: flat_atomic_and_b32 v[54:55], v6 ; encoding: [0x00,0x00,0xf0,0xdc,0x36,0x06,0x7c,0x00]

flat_atomic_and_b32 v255, v[72:73], v84 glc dlc
// CHECK: flat_atomic_and_b32 v255, v[72:73], v84 glc dlc ; encoding: [0x00,0x60,0xf0,0xdc,0x48,0x54,0x7c,0xff]

flat_atomic_and_b64 v[122:123], v[242:243]
// CHECK: flat_atomic_and_b64 v[122:123], v[242:243] ; encoding: [0x00,0x00,0x24,0xdd,0x7a,0xf2,0x7c,0x00]

flat_atomic_and_b64 v[37:38], v[42:43], v[232:233] glc dlc
// CHECK: flat_atomic_and_b64 v[37:38], v[42:43], v[232:233] glc dlc ; encoding: [0x00,0x60,0x24,0xdd,0x2a,0xe8,0x7c,0x25]

flat_atomic_cmpswap_b32 v[38:39], v[76:77]
// CHECK: flat_atomic_cmpswap_b32 v[38:39], v[76:77] ; encoding: [0x00,0x00,0xd0,0xdc,0x26,0x4c,0x7c,0x00]

flat_atomic_cmpswap_b32 v11, v[72:73], v[123:124] glc dlc
// CHECK: flat_atomic_cmpswap_b32 v11, v[72:73], v[123:124] glc dlc ; encoding: [0x00,0x60,0xd0,0xdc,0x48,0x7b,0x7c,0x0b]

flat_atomic_cmpswap_b64 v[98:99], v[68:71]
// CHECK: flat_atomic_cmpswap_b64 v[98:99], v[68:71] ; encoding: [0x00,0x00,0x08,0xdd,0x62,0x44,0x7c,0x00]

flat_atomic_cmpswap_b64 v[86:87], v[52:53], v[20:23] glc dlc
// CHECK: flat_atomic_cmpswap_b64 v[86:87], v[52:53], v[20:23] glc dlc ; encoding: [0x00,0x60,0x08,0xdd,0x34,0x14,0x7c,0x56]

flat_atomic_cmpswap_f32 v[28:29], v[146:147]
// CHECK: flat_atomic_cmpswap_f32 v[28:29], v[146:147] ; encoding: [0x00,0x00,0x40,0xdd,0x1c,0x92,0x7c,0x00]

flat_atomic_cmpswap_f32 v148, v[108:109], v[10:11] glc dlc
// CHECK: flat_atomic_cmpswap_f32 v148, v[108:109], v[10:11] glc dlc ; encoding: [0x00,0x60,0x40,0xdd,0x6c,0x0a,0x7c,0x94]

flat_atomic_dec_u32 v[80:81], v59
// CHECK: flat_atomic_dec_u32 v[80:81], v59 ; encoding: [0x00,0x00,0x00,0xdd,0x50,0x3b,0x7c,0x00]

flat_atomic_dec_u32 v34, v[46:47], v68 glc dlc
// CHECK: flat_atomic_dec_u32 v34, v[46:47], v68 glc dlc ; encoding: [0x00,0x60,0x00,0xdd,0x2e,0x44,0x7c,0x22]

flat_atomic_dec_u64 v[82:83], v[44:45]
// CHECK: flat_atomic_dec_u64 v[82:83], v[44:45] ; encoding: [0x00,0x00,0x34,0xdd,0x52,0x2c,0x7c,0x00]

flat_atomic_dec_u64 v[243:244], v[50:51], v[52:53] glc dlc
// CHECK: flat_atomic_dec_u64 v[243:244], v[50:51], v[52:53] glc dlc ; encoding: [0x00,0x60,0x34,0xdd,0x32,0x34,0x7c,0xf3]

flat_atomic_inc_u32 v[32:33], v20
// CHECK: flat_atomic_inc_u32 v[32:33], v20 ; encoding: [0x00,0x00,0xfc,0xdc,0x20,0x14,0x7c,0x00]

flat_atomic_inc_u32 v8, v[116:117], v10 glc dlc
// CHECK: flat_atomic_inc_u32 v8, v[116:117], v10 glc dlc ; encoding: [0x00,0x60,0xfc,0xdc,0x74,0x0a,0x7c,0x08]

flat_atomic_inc_u64 v[36:37], v[26:27]
// CHECK: flat_atomic_inc_u64 v[36:37], v[26:27] ; encoding: [0x00,0x00,0x30,0xdd,0x24,0x1a,0x7c,0x00]

flat_atomic_inc_u64 v[54:55], v[50:51], v[120:121] glc dlc
// CHECK: flat_atomic_inc_u64 v[54:55], v[50:51], v[120:121] glc dlc ; encoding: [0x00,0x60,0x30,0xdd,0x32,0x78,0x7c,0x36]

flat_atomic_max_f32 v[38:39], v66
// CHECK: flat_atomic_max_f32 v[38:39], v66 ; encoding: [0x00,0x00,0x48,0xdd,0x26,0x42,0x7c,0x00]

flat_atomic_max_f32 v118, v[44:45], v255 glc dlc
// CHECK: flat_atomic_max_f32 v118, v[44:45], v255 glc dlc ; encoding: [0x00,0x60,0x48,0xdd,0x2c,0xff,0x7c,0x76]

flat_atomic_max_i32 v[58:59], v2
// CHECK: flat_atomic_max_i32 v[58:59], v2 ; encoding: [0x00,0x00,0xe8,0xdc,0x3a,0x02,0x7c,0x00]

flat_atomic_max_i32 v255, v[24:25], v213 glc dlc
// CHECK: flat_atomic_max_i32 v255, v[24:25], v213 glc dlc ; encoding: [0x00,0x60,0xe8,0xdc,0x18,0xd5,0x7c,0xff]

flat_atomic_max_i64 v[14:15], v[90:91] offset:10
// CHECK: flat_atomic_max_i64 v[14:15], v[90:91] offset:10 ; encoding: [0x0a,0x00,0x1c,0xdd,0x0e,0x5a,0x7c,0x00]

flat_atomic_max_i64 v[68:69], v[94:95], v[151:152] glc dlc
// CHECK: flat_atomic_max_i64 v[68:69], v[94:95], v[151:152] glc dlc ; encoding: [0x00,0x60,0x1c,0xdd,0x5e,0x97,0x7c,0x44]

flat_atomic_max_u32 v[107:108], v38
// CHECK: flat_atomic_max_u32 v[107:108], v38 ; encoding: [0x00,0x00,0xec,0xdc,0x6b,0x26,0x7c,0x00]

flat_atomic_max_u32 v79, v[78:79], v50 glc dlc
// CHECK: flat_atomic_max_u32 v79, v[78:79], v50 glc dlc ; encoding: [0x00,0x60,0xec,0xdc,0x4e,0x32,0x7c,0x4f]

flat_atomic_max_u64 v[56:57], v[8:9]
// CHECK: flat_atomic_max_u64 v[56:57], v[8:9] ; encoding: [0x00,0x00,0x20,0xdd,0x38,0x08,0x7c,0x00]

flat_atomic_max_u64 v[32:33], v[0:1], v[16:17] glc dlc
// CHECK: flat_atomic_max_u64 v[32:33], v[0:1], v[16:17] glc dlc ; encoding: [0x00,0x60,0x20,0xdd,0x00,0x10,0x7c,0x20]

flat_atomic_min_f32 v[32:33], v1
// CHECK: flat_atomic_min_f32 v[32:33], v1 ; encoding: [0x00,0x00,0x44,0xdd,0x20,0x01,0x7c,0x00]

flat_atomic_min_f32 v71, v[2:3], v4 glc dlc
// CHECK: flat_atomic_min_f32 v71, v[2:3], v4 glc dlc ; encoding: [0x00,0x60,0x44,0xdd,0x02,0x04,0x7c,0x47]

flat_atomic_min_i32 v[14:15], v34
// CHECK: flat_atomic_min_i32 v[14:15], v34 ; encoding: [0x00,0x00,0xe0,0xdc,0x0e,0x22,0x7c,0x00]

flat_atomic_min_i32 v183, v[10:11], v39 glc dlc
// CHECK: flat_atomic_min_i32 v183, v[10:11], v39 glc dlc ; encoding: [0x00,0x60,0xe0,0xdc,0x0a,0x27,0x7c,0xb7]

flat_atomic_min_i64 v[0:1], v[84:85] slc
// CHECK: flat_atomic_min_i64 v[0:1], v[84:85] slc ; encoding: [0x00,0x80,0x14,0xdd,0x00,0x54,0x7c,0x00]

flat_atomic_min_i64 v[22:23], v[18:19], v[56:57] glc dlc
// CHECK: flat_atomic_min_i64 v[22:23], v[18:19], v[56:57] glc dlc ; encoding: [0x00,0x60,0x14,0xdd,0x12,0x38,0x7c,0x16]

flat_atomic_min_u32 v[66:67], v5
// CHECK: flat_atomic_min_u32 v[66:67], v5 ; encoding: [0x00,0x00,0xe4,0xdc,0x42,0x05,0x7c,0x00]

flat_atomic_min_u32 v6, v[90:91], v218 glc dlc
// CHECK: flat_atomic_min_u32 v6, v[90:91], v218 glc dlc ; encoding: [0x00,0x60,0xe4,0xdc,0x5a,0xda,0x7c,0x06]

flat_atomic_min_u64 v[2:3], v[20:21]
// CHECK: flat_atomic_min_u64 v[2:3], v[20:21] ; encoding: [0x00,0x00,0x18,0xdd,0x02,0x14,0x7c,0x00]

flat_atomic_min_u64 v[40:41], v[102:103], v[94:95] offset:3232 glc slc
// CHECK: flat_atomic_min_u64 v[40:41], v[102:103], v[94:95] offset:3232 glc slc ; encoding: [0xa0,0xcc,0x18,0xdd,0x66,0x5e,0x7c,0x28]

flat_atomic_or_b32 v[42:43], v248
// CHECK: flat_atomic_or_b32 v[42:43], v248 ; encoding: [0x00,0x00,0xf4,0xdc,0x2a,0xf8,0x7c,0x00]

flat_atomic_or_b32 v58, v[223:224], v24 glc dlc
// CHECK: flat_atomic_or_b32 v58, v[223:224], v24 glc dlc ; encoding: [0x00,0x60,0xf4,0xdc,0xdf,0x18,0x7c,0x3a]

flat_atomic_or_b64 v[94:95], v[28:29]
// CHECK: flat_atomic_or_b64 v[94:95], v[28:29] ; encoding: [0x00,0x00,0x28,0xdd,0x5e,0x1c,0x7c,0x00]

flat_atomic_or_b64 v[92:93], v[76:77], v[10:11] glc dlc
// CHECK: flat_atomic_or_b64 v[92:93], v[76:77], v[10:11] glc dlc ; encoding: [0x00,0x60,0x28,0xdd,0x4c,0x0a,0x7c,0x5c]

flat_atomic_sub_u32 v[80:81], v87 offset:612
// CHECK: flat_atomic_sub_u32 v[80:81], v87 offset:612 ; encoding: [0x64,0x02,0xd8,0xdc,0x50,0x57,0x7c,0x00]

flat_atomic_sub_u32 v10, v[0:1], v0 glc dlc
// CHECK: flat_atomic_sub_u32 v10, v[0:1], v0 glc dlc ; encoding: [0x00,0x60,0xd8,0xdc,0x00,0x00,0x7c,0x0a]

flat_atomic_sub_u64 v[42:43], v[22:23]
// CHECK: flat_atomic_sub_u64 v[42:43], v[22:23] ; encoding: [0x00,0x00,0x10,0xdd,0x2a,0x16,0x7c,0x00]

flat_atomic_sub_u64 v[245:246], v[42:43], v[112:113] glc dlc
// CHECK: flat_atomic_sub_u64 v[245:246], v[42:43], v[112:113] glc dlc ; encoding: [0x00,0x60,0x10,0xdd,0x2a,0x70,0x7c,0xf5]

flat_atomic_swap_b32 v[20:21], v11 offset:2193 slc dlc
// CHECK: flat_atomic_swap_b32 v[20:21], v11 offset:2193 slc dlc ; encoding: [0x91,0xa8,0xcc,0xdc,0x14,0x0b,0x7c,0x00]

flat_atomic_swap_b32 v90, v[14:15], v133 glc dlc
// CHECK: flat_atomic_swap_b32 v90, v[14:15], v133 glc dlc ; encoding: [0x00,0x60,0xcc,0xdc,0x0e,0x85,0x7c,0x5a]

flat_atomic_swap_b64 v[14:15], v[64:65] offset:3140
// CHECK: flat_atomic_swap_b64 v[14:15], v[64:65] offset:3140 ; encoding: [0x44,0x0c,0x04,0xdd,0x0e,0x40,0x7c,0x00]

flat_atomic_swap_b64 v[92:93], v[44:45], v[76:77] glc dlc
// CHECK: flat_atomic_swap_b64 v[92:93], v[44:45], v[76:77] glc dlc ; encoding: [0x00,0x60,0x04,0xdd,0x2c,0x4c,0x7c,0x5c]

flat_atomic_xor_b32 v[25:26], v48 offset:1664
// CHECK: flat_atomic_xor_b32 v[25:26], v48 offset:1664 ; encoding: [0x80,0x06,0xf8,0xdc,0x19,0x30,0x7c,0x00]

flat_atomic_xor_b32 v255, v[58:59], v190 glc dlc
// CHECK: flat_atomic_xor_b32 v255, v[58:59], v190 glc dlc ; encoding: [0x00,0x60,0xf8,0xdc,0x3a,0xbe,0x7c,0xff]

flat_atomic_xor_b64 v[92:93], v[67:68]
// CHECK: flat_atomic_xor_b64 v[92:93], v[67:68] ; encoding: [0x00,0x00,0x2c,0xdd,0x5c,0x43,0x7c,0x00]

flat_atomic_xor_b64 v[32:33], v[186:187], v[8:9] glc dlc
// CHECK: flat_atomic_xor_b64 v[32:33], v[186:187], v[8:9] glc dlc ; encoding: [0x00,0x60,0x2c,0xdd,0xba,0x08,0x7c,0x20]

flat_load_b128 v[16:19], v[28:29] offset:1352
// CHECK: flat_load_b128 v[16:19], v[28:29] offset:1352 ; encoding: [0x48,0x05,0x5c,0xdc,0x1c,0x00,0x7c,0x10]

flat_load_b32 v201, v[54:55]
// CHECK: flat_load_b32 v201, v[54:55] ; encoding: [0x00,0x00,0x50,0xdc,0x36,0x00,0x7c,0xc9]

flat_load_b64 v[8:9], v[66:67]
// CHECK: flat_load_b64 v[8:9], v[66:67] ; encoding: [0x00,0x00,0x54,0xdc,0x42,0x00,0x7c,0x08]

flat_load_b96 v[2:4], v[74:75]
// CHECK: flat_load_b96 v[2:4], v[74:75] ; encoding: [0x00,0x00,0x58,0xdc,0x4a,0x00,0x7c,0x02]

flat_load_d16_b16 v91, v[77:78]
// CHECK: flat_load_d16_b16 v91, v[77:78] ; encoding: [0x00,0x00,0x80,0xdc,0x4d,0x00,0x7c,0x5b]

flat_load_d16_hi_b16 v31, v[45:46]
// CHECK: flat_load_d16_hi_b16 v31, v[45:46] ; encoding: [0x00,0x00,0x8c,0xdc,0x2d,0x00,0x7c,0x1f]

flat_load_d16_hi_i8 v72, v[12:13]
// CHECK: flat_load_d16_hi_i8 v72, v[12:13] ; encoding: [0x00,0x00,0x88,0xdc,0x0c,0x00,0x7c,0x48]

flat_load_d16_hi_u8 v61, v[26:27]
// CHECK: flat_load_d16_hi_u8 v61, v[26:27] ; encoding: [0x00,0x00,0x84,0xdc,0x1a,0x00,0x7c,0x3d]

flat_load_d16_i8 v202, v[54:55] glc slc
// CHECK: flat_load_d16_i8 v202, v[54:55] glc slc ; encoding: [0x00,0xc0,0x7c,0xdc,0x36,0x00,0x7c,0xca]

flat_load_d16_u8 v255, v[34:35] glc
// CHECK: flat_load_d16_u8 v255, v[34:35] glc ; encoding: [0x00,0x40,0x78,0xdc,0x22,0x00,0x7c,0xff]

flat_load_i16 v15, v[0:1]
// CHECK: flat_load_i16 v15, v[0:1] ; encoding: [0x00,0x00,0x4c,0xdc,0x00,0x00,0x7c,0x0f]

flat_load_i8 v138, v[169:170]
// CHECK: flat_load_i8 v138, v[169:170] ; encoding: [0x00,0x00,0x44,0xdc,0xa9,0x00,0x7c,0x8a]

flat_load_u16 v70, v[74:75]
// CHECK: flat_load_u16 v70, v[74:75] ; encoding: [0x00,0x00,0x48,0xdc,0x4a,0x00,0x7c,0x46]

flat_load_u8 v33, v[36:37] offset:576
// CHECK: flat_load_u8 v33, v[36:37] offset:576 ; encoding: [0x40,0x02,0x40,0xdc,0x24,0x00,0x7c,0x21]

flat_store_b128 v[20:21], v[88:91]
// CHECK: flat_store_b128 v[20:21], v[88:91] ; encoding: [0x00,0x00,0x74,0xdc,0x14,0x58,0x7c,0x00]

flat_store_b16 v[38:39], v241
// CHECK: flat_store_b16 v[38:39], v241 ; encoding: [0x00,0x00,0x64,0xdc,0x26,0xf1,0x7c,0x00]

flat_store_b32 v[40:41], v79
// CHECK: flat_store_b32 v[40:41], v79 ; encoding: [0x00,0x00,0x68,0xdc,0x28,0x4f,0x7c,0x00]

flat_store_b64 v[0:1], v[241:242]
// CHECK: flat_store_b64 v[0:1], v[241:242] ; encoding: [0x00,0x00,0x6c,0xdc,0x00,0xf1,0x7c,0x00]

flat_store_b8 v[62:63], v23
// CHECK: flat_store_b8 v[62:63], v23 ; encoding: [0x00,0x00,0x60,0xdc,0x3e,0x17,0x7c,0x00]

flat_store_b96 v[151:152], v[20:22] slc dlc
// CHECK: flat_store_b96 v[151:152], v[20:22] slc dlc ; encoding: [0x00,0xa0,0x70,0xdc,0x97,0x14,0x7c,0x00]

flat_store_d16_hi_b16 v[72:73], v219 offset:1311
// CHECK: flat_store_d16_hi_b16 v[72:73], v219 offset:1311 ; encoding: [0x1f,0x05,0x94,0xdc,0x48,0xdb,0x7c,0x00]

flat_store_d16_hi_b8 v[120:121], v64
// CHECK: flat_store_d16_hi_b8 v[120:121], v64 ; encoding: [0x00,0x00,0x90,0xdc,0x78,0x40,0x7c,0x00]

global_atomic_add_f32 v[34:35], v22, off
// CHECK: global_atomic_add_f32 v[34:35], v22, off ; encoding: [0x00,0x00,0x5a,0xdd,0x22,0x16,0x7c,0x00]

global_atomic_add_f32 v79, v23, s[16:17]
// CHECK: global_atomic_add_f32 v79, v23, s[16:17] ; encoding: [0x00,0x00,0x5a,0xdd,0x4f,0x17,0x10,0x00]

global_atomic_add_f32 v52, v[64:65], v255, off glc slc
// CHECK: global_atomic_add_f32 v52, v[64:65], v255, off glc slc ; encoding: [0x00,0xc0,0x5a,0xdd,0x40,0xff,0x7c,0x34]

global_atomic_add_f32 v106, v51, v255, ttmp[10:11] glc dlc
// CHECK: global_atomic_add_f32 v106, v51, v255, ttmp[10:11] glc dlc ; encoding: [0x00,0x60,0x5a,0xdd,0x33,0xff,0x76,0x6a]

global_atomic_add_u32 v[12:13], v14, off
// CHECK: global_atomic_add_u32 v[12:13], v14, off ; encoding: [0x00,0x00,0xd6,0xdc,0x0c,0x0e,0x7c,0x00]

global_atomic_add_u32 v106, v76, s[24:25]
// CHECK: global_atomic_add_u32 v106, v76, s[24:25] ; encoding: [0x00,0x00,0xd6,0xdc,0x6a,0x4c,0x18,0x00]

global_atomic_add_u32 v76, v[35:36], v242, off glc slc
// CHECK: global_atomic_add_u32 v76, v[35:36], v242, off glc slc ; encoding: [0x00,0xc0,0xd6,0xdc,0x23,0xf2,0x7c,0x4c]

global_atomic_add_u32 v122, v12, v34, s[44:45] glc dlc
// CHECK: global_atomic_add_u32 v122, v12, v34, s[44:45] glc dlc ; encoding: [0x00,0x60,0xd6,0xdc,0x0c,0x22,0x2c,0x7a]

global_atomic_add_u64 v[78:79], v[111:112], off
// CHECK: global_atomic_add_u64 v[78:79], v[111:112], off ; encoding: [0x00,0x00,0x0e,0xdd,0x4e,0x6f,0x7c,0x00]

global_atomic_add_u64 v29, v[153:154], s[64:65]
// CHECK: global_atomic_add_u64 v29, v[153:154], s[64:65] ; encoding: [0x00,0x00,0x0e,0xdd,0x1d,0x99,0x40,0x00]

global_atomic_add_u64 v[240:241], v[106:107], v[2:3], off glc slc
// CHECK: global_atomic_add_u64 v[240:241], v[106:107], v[2:3], off glc slc ; encoding: [0x00,0xc0,0x0e,0xdd,0x6a,0x02,0x7c,0xf0]

global_atomic_add_u64 v[46:47], v28, v[253:254], s[60:61] glc dlc
// CHECK: global_atomic_add_u64 v[46:47], v28, v[253:254], s[60:61] glc dlc ; encoding: [0x00,0x60,0x0e,0xdd,0x1c,0xfd,0x3c,0x2e]

global_atomic_and_b32 v[0:1], v244, off offset:-4028
// CHECK: global_atomic_and_b32 v[0:1], v244, off offset:-4028 ; encoding: [0x44,0x10,0xf2,0xdc,0x00,0xf4,0x7c,0x00]

global_atomic_and_b32 v14, v5, s[56:57]
// CHECK: global_atomic_and_b32 v14, v5, s[56:57] ; encoding: [0x00,0x00,0xf2,0xdc,0x0e,0x05,0x38,0x00]

global_atomic_and_b32 v4, v[2:3], v91, off offset:1408 glc slc
// CHECK: global_atomic_and_b32 v4, v[2:3], v91, off offset:1408 glc slc ; encoding: [0x80,0xc5,0xf2,0xdc,0x02,0x5b,0x7c,0x04]

global_atomic_and_b32 v255, v255, v27, s[20:21] glc dlc
// CHECK: global_atomic_and_b32 v255, v255, v27, s[20:21] glc dlc ; encoding: [0x00,0x60,0xf2,0xdc,0xff,0x1b,0x14,0xff]

global_atomic_and_b64 v[50:51], v[22:23], off
// CHECK: global_atomic_and_b64 v[50:51], v[22:23], off ; encoding: [0x00,0x00,0x26,0xdd,0x32,0x16,0x7c,0x00]

global_atomic_and_b64 v255, v[241:242], s[36:37] slc dlc
// CHECK: global_atomic_and_b64 v255, v[241:242], s[36:37] slc dlc ; encoding: [0x00,0xa0,0x26,0xdd,0xff,0xf1,0x24,0x00]

global_atomic_and_b64 v[74:75], v[36:37], v[48:49], off glc
// CHECK: global_atomic_and_b64 v[74:75], v[36:37], v[48:49], off glc ; encoding: [0x00,0x40,0x26,0xdd,0x24,0x30,0x7c,0x4a]

global_atomic_and_b64 v[62:63], v17, v[16:17], s[68:69] glc slc
// CHECK: global_atomic_and_b64 v[62:63], v17, v[16:17], s[68:69] glc slc ; encoding: [0x00,0xc0,0x26,0xdd,0x11,0x10,0x44,0x3e]

global_atomic_cmpswap_b32 v[104:105], v[22:23], off offset:-3743
// CHECK: global_atomic_cmpswap_b32 v[104:105], v[22:23], off offset:-3743 ; encoding: [0x61,0x11,0xd2,0xdc,0x68,0x16,0x7c,0x00]

global_atomic_cmpswap_b32 v93, v[2:3], s[86:87]
// CHECK: global_atomic_cmpswap_b32 v93, v[2:3], s[86:87] ; encoding: [0x00,0x00,0xd2,0xdc,0x5d,0x02,0x56,0x00]

global_atomic_cmpswap_b32 v20, v[16:17], v[64:65], off offset:277 glc slc
// CHECK: global_atomic_cmpswap_b32 v20, v[16:17], v[64:65], off offset:277 glc slc ; encoding: [0x15,0xc1,0xd2,0xdc,0x10,0x40,0x7c,0x14]

global_atomic_cmpswap_b32 v40, v30, v[2:3], ttmp[8:9] glc dlc
// CHECK: global_atomic_cmpswap_b32 v40, v30, v[2:3], ttmp[8:9] glc dlc ; encoding: [0x00,0x60,0xd2,0xdc,0x1e,0x02,0x74,0x28]

global_atomic_cmpswap_b64 v[50:51], v[14:17], off
// CHECK: global_atomic_cmpswap_b64 v[50:51], v[14:17], off ; encoding: [0x00,0x00,0x0a,0xdd,0x32,0x0e,0x7c,0x00]

global_atomic_cmpswap_b64 v243, v[78:81], s[62:63] offset:-2252
// CHECK: global_atomic_cmpswap_b64 v243, v[78:81], s[62:63] offset:-2252 ; encoding: [0x34,0x17,0x0a,0xdd,0xf3,0x4e,0x3e,0x00]

global_atomic_cmpswap_b64 v[103:104], v[38:39], v[49:52], off glc slc
// CHECK: global_atomic_cmpswap_b64 v[103:104], v[38:39], v[49:52], off glc slc ; encoding: [0x00,0xc0,0x0a,0xdd,0x26,0x31,0x7c,0x67]

global_atomic_cmpswap_b64 v[108:109], v84, v[236:239], s[20:21] glc dlc
// CHECK: global_atomic_cmpswap_b64 v[108:109], v84, v[236:239], s[20:21] glc dlc ; encoding: [0x00,0x60,0x0a,0xdd,0x54,0xec,0x14,0x6c]

global_atomic_cmpswap_f32 v[14:15], v[50:51], off
// CHECK: global_atomic_cmpswap_f32 v[14:15], v[50:51], off ; encoding: [0x00,0x00,0x42,0xdd,0x0e,0x32,0x7c,0x00]

global_atomic_cmpswap_f32 v213, v[127:128], s[4:5]
// CHECK: global_atomic_cmpswap_f32 v213, v[127:128], s[4:5] ; encoding: [0x00,0x00,0x42,0xdd,0xd5,0x7f,0x04,0x00]

global_atomic_cmpswap_f32 v88, v[86:87], v[84:85], off offset:2310 glc slc
// CHECK: global_atomic_cmpswap_f32 v88, v[86:87], v[84:85], off offset:2310 glc slc ; encoding: [0x06,0xc9,0x42,0xdd,0x56,0x54,0x7c,0x58]

global_atomic_cmpswap_f32 v37, v0, v[48:49], ttmp[6:7] glc dlc
// CHECK: global_atomic_cmpswap_f32 v37, v0, v[48:49], ttmp[6:7] glc dlc ; encoding: [0x00,0x60,0x42,0xdd,0x00,0x30,0x72,0x25]

global_atomic_csub_u32 v[121:122], v29, off
// CHECK: global_atomic_csub_u32 v[121:122], v29, off ; encoding: [0x00,0x00,0xde,0xdc,0x79,0x1d,0x7c,0x00]

global_atomic_csub_u32 v10, v44, s[28:29]
// CHECK: global_atomic_csub_u32 v10, v44, s[28:29] ; encoding: [0x00,0x00,0xde,0xdc,0x0a,0x2c,0x1c,0x00]

global_atomic_csub_u32 v77, v[140:141], v255, off glc slc
// CHECK: global_atomic_csub_u32 v77, v[140:141], v255, off glc slc ; encoding: [0x00,0xc0,0xde,0xdc,0x8c,0xff,0x7c,0x4d]

global_atomic_csub_u32 v229, v193, v5, s[24:25] glc dlc
// CHECK: global_atomic_csub_u32 v229, v193, v5, s[24:25] glc dlc ; encoding: [0x00,0x60,0xde,0xdc,0xc1,0x05,0x18,0xe5]

global_atomic_dec_u32 v[34:35], v42, off
// CHECK: global_atomic_dec_u32 v[34:35], v42, off ; encoding: [0x00,0x00,0x02,0xdd,0x22,0x2a,0x7c,0x00]

global_atomic_dec_u32 v7, v4, s[68:69]
// CHECK: global_atomic_dec_u32 v7, v4, s[68:69] ; encoding: [0x00,0x00,0x02,0xdd,0x07,0x04,0x44,0x00]

global_atomic_dec_u32 v81, v[10:11], v127, off glc slc
// CHECK: global_atomic_dec_u32 v81, v[10:11], v127, off glc slc ; encoding: [0x00,0xc0,0x02,0xdd,0x0a,0x7f,0x7c,0x51]

global_atomic_dec_u32 v38, v135, v29, s[68:69] offset:-2353 glc dlc
// CHECK: global_atomic_dec_u32 v38, v135, v29, s[68:69] offset:-2353 glc dlc ; encoding: [0xcf,0x76,0x02,0xdd,0x87,0x1d,0x44,0x26]

global_atomic_dec_u64 v[22:23], v[118:119], off
// CHECK: global_atomic_dec_u64 v[22:23], v[118:119], off ; encoding: [0x00,0x00,0x36,0xdd,0x16,0x76,0x7c,0x00]

global_atomic_dec_u64 v62, v[76:77], s[70:71]
// CHECK: global_atomic_dec_u64 v62, v[76:77], s[70:71] ; encoding: [0x00,0x00,0x36,0xdd,0x3e,0x4c,0x46,0x00]

global_atomic_dec_u64 v[74:75], v[86:87], v[10:11], off glc slc
// CHECK: global_atomic_dec_u64 v[74:75], v[86:87], v[10:11], off glc slc ; encoding: [0x00,0xc0,0x36,0xdd,0x56,0x0a,0x7c,0x4a]

global_atomic_dec_u64 v[58:59], v6, v[52:53], s[36:37] glc slc dlc
// CHECK: global_atomic_dec_u64 v[58:59], v6, v[52:53], s[36:37] glc slc dlc ; encoding: [0x00,0xe0,0x36,0xdd,0x06,0x34,0x24,0x3a]

global_atomic_inc_u32 v[88:89], v70, off
// CHECK: global_atomic_inc_u32 v[88:89], v70, off ; encoding: [0x00,0x00,0xfe,0xdc,0x58,0x46,0x7c,0x00]

global_atomic_inc_u32 v33, v57, s[28:29] offset:136
// CHECK: global_atomic_inc_u32 v33, v57, s[28:29] offset:136 ; encoding: [0x88,0x00,0xfe,0xdc,0x21,0x39,0x1c,0x00]

global_atomic_inc_u32 v19, v[14:15], v10, off glc slc
// CHECK: global_atomic_inc_u32 v19, v[14:15], v10, off glc slc ; encoding: [0x00,0xc0,0xfe,0xdc,0x0e,0x0a,0x7c,0x13]

global_atomic_inc_u32 v220, v7, v54, s[36:37] glc dlc
// CHECK: global_atomic_inc_u32 v220, v7, v54, s[36:37] glc dlc ; encoding: [0x00,0x60,0xfe,0xdc,0x07,0x36,0x24,0xdc]

global_atomic_inc_u64 v[102:103], v[78:79], off
// CHECK: global_atomic_inc_u64 v[102:103], v[78:79], off ; encoding: [0x00,0x00,0x32,0xdd,0x66,0x4e,0x7c,0x00]

global_atomic_inc_u64 v66, v[0:1], s[72:73]
// CHECK: global_atomic_inc_u64 v66, v[0:1], s[72:73] ; encoding: [0x00,0x00,0x32,0xdd,0x42,0x00,0x48,0x00]

global_atomic_inc_u64 v[6:7], v[78:79], v[14:15], off glc slc
// CHECK: global_atomic_inc_u64 v[6:7], v[78:79], v[14:15], off glc slc ; encoding: [0x00,0xc0,0x32,0xdd,0x4e,0x0e,0x7c,0x06]

global_atomic_inc_u64 v[53:54], v206, v[78:79], s[32:33] glc dlc
// CHECK: global_atomic_inc_u64 v[53:54], v206, v[78:79], s[32:33] glc dlc ; encoding: [0x00,0x60,0x32,0xdd,0xce,0x4e,0x20,0x35]

global_atomic_max_f32 v[108:109], v37, off
// CHECK: global_atomic_max_f32 v[108:109], v37, off ; encoding: [0x00,0x00,0x4a,0xdd,0x6c,0x25,0x7c,0x00]

global_atomic_max_f32 v33, v0, ttmp[0:1] slc
// CHECK: global_atomic_max_f32 v33, v0, ttmp[0:1] slc ; encoding: [0x00,0x80,0x4a,0xdd,0x21,0x00,0x6c,0x00]

global_atomic_max_f32 v185, v[6:7], v48, off glc slc
// CHECK: global_atomic_max_f32 v185, v[6:7], v48, off glc slc ; encoding: [0x00,0xc0,0x4a,0xdd,0x06,0x30,0x7c,0xb9]

global_atomic_max_f32 v34, v129, v45, s[56:57] glc dlc
// CHECK: global_atomic_max_f32 v34, v129, v45, s[56:57] glc dlc ; encoding: [0x00,0x60,0x4a,0xdd,0x81,0x2d,0x38,0x22]

global_atomic_max_i32 v[54:55], v82, off
// CHECK: global_atomic_max_i32 v[54:55], v82, off ; encoding: [0x00,0x00,0xea,0xdc,0x36,0x52,0x7c,0x00]

global_atomic_max_i32 v65, v88, s[68:69]
// CHECK: global_atomic_max_i32 v65, v88, s[68:69] ; encoding: [0x00,0x00,0xea,0xdc,0x41,0x58,0x44,0x00]

global_atomic_max_i32 v255, v[82:83], v22, off glc slc
// CHECK: global_atomic_max_i32 v255, v[82:83], v22, off glc slc ; encoding: [0x00,0xc0,0xea,0xdc,0x52,0x16,0x7c,0xff]

global_atomic_max_i32 v37, v21, v244, s[96:97] glc dlc
// CHECK: global_atomic_max_i32 v37, v21, v244, s[96:97] glc dlc ; encoding: [0x00,0x60,0xea,0xdc,0x15,0xf4,0x60,0x25]

global_atomic_max_i64 v[242:243], v[28:29], off offset:2995
// CHECK: global_atomic_max_i64 v[242:243], v[28:29], off offset:2995 ; encoding: [0xb3,0x0b,0x1e,0xdd,0xf2,0x1c,0x7c,0x00]

global_atomic_max_i64 v255, v[80:81], s[16:17]
// CHECK: global_atomic_max_i64 v255, v[80:81], s[16:17] ; encoding: [0x00,0x00,0x1e,0xdd,0xff,0x50,0x10,0x00]

global_atomic_max_i64 v[28:29], v[195:196], v[24:25], off glc slc
// CHECK: global_atomic_max_i64 v[28:29], v[195:196], v[24:25], off glc slc ; encoding: [0x00,0xc0,0x1e,0xdd,0xc3,0x18,0x7c,0x1c]

global_atomic_max_i64 v[241:242], v64, v[38:39], s[48:49] glc dlc
// CHECK: global_atomic_max_i64 v[241:242], v64, v[38:39], s[48:49] glc dlc ; encoding: [0x00,0x60,0x1e,0xdd,0x40,0x26,0x30,0xf1]

global_atomic_max_u32 v[0:1], v83, off
// CHECK: global_atomic_max_u32 v[0:1], v83, off ; encoding: [0x00,0x00,0xee,0xdc,0x00,0x53,0x7c,0x00]

global_atomic_max_u32 v9, v92, s[56:57]
// CHECK: global_atomic_max_u32 v9, v92, s[56:57] ; encoding: [0x00,0x00,0xee,0xdc,0x09,0x5c,0x38,0x00]

global_atomic_max_u32 v255, v[194:195], v79, off offset:292 glc slc
// CHECK: global_atomic_max_u32 v255, v[194:195], v79, off offset:292 glc slc ; encoding: [0x24,0xc1,0xee,0xdc,0xc2,0x4f,0x7c,0xff]

global_atomic_max_u32 v108, v255, v109, s[42:43] glc dlc
// CHECK: global_atomic_max_u32 v108, v255, v109, s[42:43] glc dlc ; encoding: [0x00,0x60,0xee,0xdc,0xff,0x6d,0x2a,0x6c]

global_atomic_max_u64 v[14:15], v[34:35], off
// CHECK: global_atomic_max_u64 v[14:15], v[34:35], off ; encoding: [0x00,0x00,0x22,0xdd,0x0e,0x22,0x7c,0x00]

global_atomic_max_u64 v44, v[135:136], s[56:57]
// CHECK: global_atomic_max_u64 v44, v[135:136], s[56:57] ; encoding: [0x00,0x00,0x22,0xdd,0x2c,0x87,0x38,0x00]

global_atomic_max_u64 v[68:69], v[4:5], v[30:31], off glc slc
// CHECK: global_atomic_max_u64 v[68:69], v[4:5], v[30:31], off glc slc ; encoding: [0x00,0xc0,0x22,0xdd,0x04,0x1e,0x7c,0x44]

global_atomic_max_u64 v[76:77], v255, v[2:3], s[74:75] glc dlc
// CHECK: global_atomic_max_u64 v[76:77], v255, v[2:3], s[74:75] glc dlc ; encoding: [0x00,0x60,0x22,0xdd,0xff,0x02,0x4a,0x4c]

global_atomic_min_f32 v[10:11], v33, off
// CHECK: global_atomic_min_f32 v[10:11], v33, off ; encoding: [0x00,0x00,0x46,0xdd,0x0a,0x21,0x7c,0x00]

global_atomic_min_f32 v60, v5, s[72:73]
// CHECK: global_atomic_min_f32 v60, v5, s[72:73] ; encoding: [0x00,0x00,0x46,0xdd,0x3c,0x05,0x48,0x00]

global_atomic_min_f32 v120, v[109:110], v51, off glc slc
// CHECK: global_atomic_min_f32 v120, v[109:110], v51, off glc slc ; encoding: [0x00,0xc0,0x46,0xdd,0x6d,0x33,0x7c,0x78]

global_atomic_min_f32 v85, v178, v40, s[12:13] glc dlc
// CHECK: global_atomic_min_f32 v85, v178, v40, s[12:13] glc dlc ; encoding: [0x00,0x60,0x46,0xdd,0xb2,0x28,0x0c,0x55]

global_atomic_min_i32 v[64:65], v6, off
// CHECK: global_atomic_min_i32 v[64:65], v6, off ; encoding: [0x00,0x00,0xe2,0xdc,0x40,0x06,0x7c,0x00]

global_atomic_min_i32 v10, v124, s[24:25]
// CHECK: global_atomic_min_i32 v10, v124, s[24:25] ; encoding: [0x00,0x00,0xe2,0xdc,0x0a,0x7c,0x18,0x00]

global_atomic_min_i32 v93, v[138:139], v164, off glc slc
// CHECK: global_atomic_min_i32 v93, v[138:139], v164, off glc slc ; encoding: [0x00,0xc0,0xe2,0xdc,0x8a,0xa4,0x7c,0x5d]

global_atomic_min_i32 v64, v21, v95, s[64:65] glc dlc
// CHECK: global_atomic_min_i32 v64, v21, v95, s[64:65] glc dlc ; encoding: [0x00,0x60,0xe2,0xdc,0x15,0x5f,0x40,0x40]

global_atomic_min_i64 v[113:114], v[66:67], off
// CHECK: global_atomic_min_i64 v[113:114], v[66:67], off ; encoding: [0x00,0x00,0x16,0xdd,0x71,0x42,0x7c,0x00]

global_atomic_min_i64 v87, v[66:67], s[60:61]
// CHECK: global_atomic_min_i64 v87, v[66:67], s[60:61] ; encoding: [0x00,0x00,0x16,0xdd,0x57,0x42,0x3c,0x00]

global_atomic_min_i64 v[102:103], v[14:15], v[76:77], off glc slc
// CHECK: global_atomic_min_i64 v[102:103], v[14:15], v[76:77], off glc slc ; encoding: [0x00,0xc0,0x16,0xdd,0x0e,0x4c,0x7c,0x66]

global_atomic_min_i64 v[32:33], v123, v[22:23], s[40:41] glc dlc
// CHECK: global_atomic_min_i64 v[32:33], v123, v[22:23], s[40:41] glc dlc ; encoding: [0x00,0x60,0x16,0xdd,0x7b,0x16,0x28,0x20]

global_atomic_min_u32 v[64:65], v41, off slc dlc
// CHECK: global_atomic_min_u32 v[64:65], v41, off slc dlc ; encoding: [0x00,0xa0,0xe6,0xdc,0x40,0x29,0x7c,0x00]

global_atomic_min_u32 v45, v10, s[88:89]
// CHECK: global_atomic_min_u32 v45, v10, s[88:89] ; encoding: [0x00,0x00,0xe6,0xdc,0x2d,0x0a,0x58,0x00]

global_atomic_min_u32 v145, v[16:17], v126, off glc slc
// CHECK: global_atomic_min_u32 v145, v[16:17], v126, off glc slc ; encoding: [0x00,0xc0,0xe6,0xdc,0x10,0x7e,0x7c,0x91]

global_atomic_min_u32 v108, v43, v163, s[44:45] glc slc
// CHECK: global_atomic_min_u32 v108, v43, v163, s[44:45] glc slc ; encoding: [0x00,0xc0,0xe6,0xdc,0x2b,0xa3,0x2c,0x6c]

global_atomic_min_u64 v[127:128], v[32:33], off
// CHECK: global_atomic_min_u64 v[127:128], v[32:33], off ; encoding: [0x00,0x00,0x1a,0xdd,0x7f,0x20,0x7c,0x00]

global_atomic_min_u64 v64, v[46:47], ttmp[8:9] offset:520
// CHECK: global_atomic_min_u64 v64, v[46:47], ttmp[8:9] offset:520 ; encoding: [0x08,0x02,0x1a,0xdd,0x40,0x2e,0x74,0x00]

global_atomic_min_u64 v[16:17], v[145:146], v[104:105], off glc slc
// CHECK: global_atomic_min_u64 v[16:17], v[145:146], v[104:105], off glc slc ; encoding: [0x00,0xc0,0x1a,0xdd,0x91,0x68,0x7c,0x10]

global_atomic_min_u64 v[161:162], v38, v[46:47], s[78:79] glc dlc
// CHECK: global_atomic_min_u64 v[161:162], v38, v[46:47], s[78:79] glc dlc ; encoding: [0x00,0x60,0x1a,0xdd,0x26,0x2e,0x4e,0xa1]

global_atomic_or_b32 v[64:65], v14, off
// CHECK: global_atomic_or_b32 v[64:65], v14, off ; encoding: [0x00,0x00,0xf6,0xdc,0x40,0x0e,0x7c,0x00]

global_atomic_or_b32 v13, v56, s[70:71] offset:-1572 slc
// CHECK: global_atomic_or_b32 v13, v56, s[70:71] offset:-1572 slc ; encoding: [0xdc,0x99,0xf6,0xdc,0x0d,0x38,0x46,0x00]

global_atomic_or_b32 v255, v[56:57], v165, off glc slc
// CHECK: global_atomic_or_b32 v255, v[56:57], v165, off glc slc ; encoding: [0x00,0xc0,0xf6,0xdc,0x38,0xa5,0x7c,0xff]

global_atomic_or_b32 v71, v20, v76, s[14:15] glc dlc
// CHECK: global_atomic_or_b32 v71, v20, v76, s[14:15] glc dlc ; encoding: [0x00,0x60,0xf6,0xdc,0x14,0x4c,0x0e,0x47]

global_atomic_or_b64 v[92:93], v[99:100], off offset:-2978
// CHECK: global_atomic_or_b64 v[92:93], v[99:100], off offset:-2978 ; encoding: [0x5e,0x14,0x2a,0xdd,0x5c,0x63,0x7c,0x00]

global_atomic_or_b64 v14, v[20:21], s[4:5]
// CHECK: global_atomic_or_b64 v14, v[20:21], s[4:5] ; encoding: [0x00,0x00,0x2a,0xdd,0x0e,0x14,0x04,0x00]

global_atomic_or_b64 v[76:77], v[70:71], v[14:15], off glc slc
// CHECK: global_atomic_or_b64 v[76:77], v[70:71], v[14:15], off glc slc ; encoding: [0x00,0xc0,0x2a,0xdd,0x46,0x0e,0x7c,0x4c]

global_atomic_or_b64 v[76:77], v8, v[80:81], s[28:29] glc dlc
// CHECK: global_atomic_or_b64 v[76:77], v8, v[80:81], s[28:29] glc dlc ; encoding: [0x00,0x60,0x2a,0xdd,0x08,0x50,0x1c,0x4c]

global_atomic_sub_u32 v[48:49], v30, off offset:2353
// CHECK: global_atomic_sub_u32 v[48:49], v30, off offset:2353 ; encoding: [0x31,0x09,0xda,0xdc,0x30,0x1e,0x7c,0x00]

global_atomic_sub_u32 v63, v84, s[76:77] offset:184
// CHECK: global_atomic_sub_u32 v63, v84, s[76:77] offset:184 ; encoding: [0xb8,0x00,0xda,0xdc,0x3f,0x54,0x4c,0x00]

global_atomic_sub_u32 v63, v[74:75], v34, off glc slc
// CHECK: global_atomic_sub_u32 v63, v[74:75], v34, off glc slc ; encoding: [0x00,0xc0,0xda,0xdc,0x4a,0x22,0x7c,0x3f]

global_atomic_sub_u32 v105, v21, v71, s[24:25] offset:2544 glc dlc
// CHECK: global_atomic_sub_u32 v105, v21, v71, s[24:25] offset:2544 glc dlc ; encoding: [0xf0,0x69,0xda,0xdc,0x15,0x47,0x18,0x69]

global_atomic_sub_u64 v[18:19], v[84:85], off
// CHECK: global_atomic_sub_u64 v[18:19], v[84:85], off ; encoding: [0x00,0x00,0x12,0xdd,0x12,0x54,0x7c,0x00]

global_atomic_sub_u64 v39, v[38:39], s[16:17] offset:1556
// CHECK: global_atomic_sub_u64 v39, v[38:39], s[16:17] offset:1556 ; encoding: [0x14,0x06,0x12,0xdd,0x27,0x26,0x10,0x00]

global_atomic_sub_u64 v[115:116], v[56:57], v[54:55], off glc slc
// CHECK: global_atomic_sub_u64 v[115:116], v[56:57], v[54:55], off glc slc ; encoding: [0x00,0xc0,0x12,0xdd,0x38,0x36,0x7c,0x73]

global_atomic_sub_u64 v[48:49], v243, v[70:71], s[44:45] offset:-3069 glc dlc
// CHECK: global_atomic_sub_u64 v[48:49], v243, v[70:71], s[44:45] offset:-3069 glc dlc ; encoding: [0x03,0x74,0x12,0xdd,0xf3,0x46,0x2c,0x30]

global_atomic_swap_b32 v[4:5], v11, off
// CHECK: global_atomic_swap_b32 v[4:5], v11, off ; encoding: [0x00,0x00,0xce,0xdc,0x04,0x0b,0x7c,0x00]

global_atomic_swap_b32 v126, v66, s[4:5]
// CHECK: global_atomic_swap_b32 v126, v66, s[4:5] ; encoding: [0x00,0x00,0xce,0xdc,0x7e,0x42,0x04,0x00]

global_atomic_swap_b32 v20, v[54:55], v191, off glc slc
// CHECK: global_atomic_swap_b32 v20, v[54:55], v191, off glc slc ; encoding: [0x00,0xc0,0xce,0xdc,0x36,0xbf,0x7c,0x14]

global_atomic_swap_b32 v19, v17, v39, s[104:105] glc
// CHECK: global_atomic_swap_b32 v19, v17, v39, s[104:105] glc ; encoding: [0x00,0x40,0xce,0xdc,0x11,0x27,0x68,0x13]

global_atomic_swap_b64 v[84:85], v[42:43], off
// CHECK: global_atomic_swap_b64 v[84:85], v[42:43], off ; encoding: [0x00,0x00,0x06,0xdd,0x54,0x2a,0x7c,0x00]

global_atomic_swap_b64 v245, v[4:5], s[36:37] offset:-1918
// CHECK: global_atomic_swap_b64 v245, v[4:5], s[36:37] offset:-1918 ; encoding: [0x82,0x18,0x06,0xdd,0xf5,0x04,0x24,0x00]

global_atomic_swap_b64 v[56:57], v[52:53], v[102:103], off glc slc
// CHECK: global_atomic_swap_b64 v[56:57], v[52:53], v[102:103], off glc slc ; encoding: [0x00,0xc0,0x06,0xdd,0x34,0x66,0x7c,0x38]

global_atomic_swap_b64 v[16:17], v8, v[86:87], s[104:105] glc dlc
// CHECK: global_atomic_swap_b64 v[16:17], v8, v[86:87], s[104:105] glc dlc ; encoding: [0x00,0x60,0x06,0xdd,0x08,0x56,0x68,0x10]

global_atomic_xor_b32 v[2:3], v1, off
// CHECK: global_atomic_xor_b32 v[2:3], v1, off ; encoding: [0x00,0x00,0xfa,0xdc,0x02,0x01,0x7c,0x00]

global_atomic_xor_b32 v32, v49, s[52:53]
// CHECK: global_atomic_xor_b32 v32, v49, s[52:53] ; encoding: [0x00,0x00,0xfa,0xdc,0x20,0x31,0x34,0x00]

global_atomic_xor_b32 v125, v[14:15], v76, off glc slc
// CHECK: global_atomic_xor_b32 v125, v[14:15], v76, off glc slc ; encoding: [0x00,0xc0,0xfa,0xdc,0x0e,0x4c,0x7c,0x7d]

global_atomic_xor_b32 v105, v1, v58, s[24:25] glc dlc
// CHECK: global_atomic_xor_b32 v105, v1, v58, s[24:25] glc dlc ; encoding: [0x00,0x60,0xfa,0xdc,0x01,0x3a,0x18,0x69]

global_atomic_xor_b64 v[84:85], v[62:63], off
// CHECK: global_atomic_xor_b64 v[84:85], v[62:63], off ; encoding: [0x00,0x00,0x2e,0xdd,0x54,0x3e,0x7c,0x00]

global_atomic_xor_b64 v4, v[146:147], s[4:5]
// CHECK: global_atomic_xor_b64 v4, v[146:147], s[4:5] ; encoding: [0x00,0x00,0x2e,0xdd,0x04,0x92,0x04,0x00]

global_atomic_xor_b64 v[66:67], v[24:25], v[50:51], off glc slc
// CHECK: global_atomic_xor_b64 v[66:67], v[24:25], v[50:51], off glc slc ; encoding: [0x00,0xc0,0x2e,0xdd,0x18,0x32,0x7c,0x42]

global_atomic_xor_b64 v[0:1], v62, v[158:159], s[102:103] offset:3960 glc dlc
// CHECK: global_atomic_xor_b64 v[0:1], v62, v[158:159], s[102:103] offset:3960 glc dlc ; encoding: [0x78,0x6f,0x2e,0xdd,0x3e,0x9e,0x66,0x00]

global_load_addtid_b32 v58, off
// CHECK: global_load_addtid_b32 v58, off ; encoding: [0x00,0x00,0xa2,0xdc,0x00,0x00,0x7c,0x3a]

global_load_addtid_b32 v12, s[76:77]
// CHECK: global_load_addtid_b32 v12, s[76:77] ; encoding: [0x00,0x00,0xa2,0xdc,0x00,0x00,0x4c,0x0c]

global_load_b128 v[14:17], v[208:209], off
// CHECK: global_load_b128 v[14:17], v[208:209], off ; encoding: [0x00,0x00,0x5e,0xdc,0xd0,0x00,0x7c,0x0e]

global_load_b128 v[20:23], v53, ttmp[2:3]
// CHECK: global_load_b128 v[20:23], v53, ttmp[2:3] ; encoding: [0x00,0x00,0x5e,0xdc,0x35,0x00,0x6e,0x14]

global_load_b32 v48, v[56:57], off
// CHECK: global_load_b32 v48, v[56:57], off ; encoding: [0x00,0x00,0x52,0xdc,0x38,0x00,0x7c,0x30]

global_load_b32 v83, v67, s[64:65]
// CHECK: global_load_b32 v83, v67, s[64:65] ; encoding: [0x00,0x00,0x52,0xdc,0x43,0x00,0x40,0x53]

global_load_b64 v[73:74], v[60:61], off
// CHECK: global_load_b64 v[73:74], v[60:61], off ; encoding: [0x00,0x00,0x56,0xdc,0x3c,0x00,0x7c,0x49]

global_load_b64 v[240:241], v29, ttmp[10:11]
// CHECK: global_load_b64 v[240:241], v29, ttmp[10:11] ; encoding: [0x00,0x00,0x56,0xdc,0x1d,0x00,0x76,0xf0]

global_load_b96 v[76:78], v[84:85], off slc
// CHECK: global_load_b96 v[76:78], v[84:85], off slc ; encoding: [0x00,0x80,0x5a,0xdc,0x54,0x00,0x7c,0x4c]

global_load_b96 v[242:244], v74, ttmp[8:9]
// CHECK: global_load_b96 v[242:244], v74, ttmp[8:9] ; encoding: [0x00,0x00,0x5a,0xdc,0x4a,0x00,0x74,0xf2]

global_load_d16_b16 v118, v[107:108], off
// CHECK: global_load_d16_b16 v118, v[107:108], off ; encoding: [0x00,0x00,0x82,0xdc,0x6b,0x00,0x7c,0x76]

global_load_d16_b16 v50, v255, s[60:61] offset:2384
// CHECK: global_load_d16_b16 v50, v255, s[60:61] offset:2384 ; encoding: [0x50,0x09,0x82,0xdc,0xff,0x00,0x3c,0x32]

global_load_d16_hi_b16 v71, v[80:81], off
// CHECK: global_load_d16_hi_b16 v71, v[80:81], off ; encoding: [0x00,0x00,0x8e,0xdc,0x50,0x00,0x7c,0x47]

global_load_d16_hi_b16 v151, v91, s[16:17] glc
// CHECK: global_load_d16_hi_b16 v151, v91, s[16:17] glc ; encoding: [0x00,0x40,0x8e,0xdc,0x5b,0x00,0x10,0x97]

global_load_d16_hi_i8 v201, v[16:17], off
// CHECK: global_load_d16_hi_i8 v201, v[16:17], off ; encoding: [0x00,0x00,0x8a,0xdc,0x10,0x00,0x7c,0xc9]

global_load_d16_hi_i8 v255, v36, s[28:29]
// CHECK: global_load_d16_hi_i8 v255, v36, s[28:29] ; encoding: [0x00,0x00,0x8a,0xdc,0x24,0x00,0x1c,0xff]

global_load_d16_hi_u8 v7, v[163:164], off
// CHECK: global_load_d16_hi_u8 v7, v[163:164], off ; encoding: [0x00,0x00,0x86,0xdc,0xa3,0x00,0x7c,0x07]

global_load_d16_hi_u8 v91, v19, s[24:25] glc dlc
// CHECK: global_load_d16_hi_u8 v91, v19, s[24:25] glc dlc ; encoding: [0x00,0x60,0x86,0xdc,0x13,0x00,0x18,0x5b]

global_load_d16_i8 v115, v[20:21], off
// CHECK: global_load_d16_i8 v115, v[20:21], off ; encoding: [0x00,0x00,0x7e,0xdc,0x14,0x00,0x7c,0x73]

global_load_d16_i8 v0, v78, s[44:45]
// CHECK: global_load_d16_i8 v0, v78, s[44:45] ; encoding: [0x00,0x00,0x7e,0xdc,0x4e,0x00,0x2c,0x00]

global_load_d16_u8 v4, v[0:1], off glc dlc
// CHECK: global_load_d16_u8 v4, v[0:1], off glc dlc ; encoding: [0x00,0x60,0x7a,0xdc,0x00,0x00,0x7c,0x04]

global_load_d16_u8 v60, v56, s[64:65]
// CHECK: global_load_d16_u8 v60, v56, s[64:65] ; encoding: [0x00,0x00,0x7a,0xdc,0x38,0x00,0x40,0x3c]

global_load_i16 v2, v[6:7], off offset:-3972
// CHECK: global_load_i16 v2, v[6:7], off offset:-3972 ; encoding: [0x7c,0x10,0x4e,0xdc,0x06,0x00,0x7c,0x02]

global_load_i16 v32, v93, ttmp[6:7]
// CHECK: global_load_i16 v32, v93, ttmp[6:7] ; encoding: [0x00,0x00,0x4e,0xdc,0x5d,0x00,0x72,0x20]

global_load_i8 v65, v[66:67], off
// CHECK: global_load_i8 v65, v[66:67], off ; encoding: [0x00,0x00,0x46,0xdc,0x42,0x00,0x7c,0x41]

global_load_i8 v89, v30, s[8:9]
// CHECK: global_load_i8 v89, v30, s[8:9] ; encoding: [0x00,0x00,0x46,0xdc,0x1e,0x00,0x08,0x59]

global_load_u16 v77, v[88:89], off offset:2945
// CHECK: global_load_u16 v77, v[88:89], off offset:2945 ; encoding: [0x81,0x0b,0x4a,0xdc,0x58,0x00,0x7c,0x4d]

global_load_u16 v72, v17, s[72:73] offset:256 slc dlc
// CHECK: global_load_u16 v72, v17, s[72:73] offset:256 slc dlc ; encoding: [0x00,0xa1,0x4a,0xdc,0x11,0x00,0x48,0x48]

global_load_u8 v61, v[48:49], off
// CHECK: global_load_u8 v61, v[48:49], off ; encoding: [0x00,0x00,0x42,0xdc,0x30,0x00,0x7c,0x3d]

global_load_u8 v187, v83, s[46:47]
// CHECK: global_load_u8 v187, v83, s[46:47] ; encoding: [0x00,0x00,0x42,0xdc,0x53,0x00,0x2e,0xbb]

global_store_addtid_b32 v90, off offset:406
// CHECK: global_store_addtid_b32 v90, off offset:406 ; encoding: [0x96,0x01,0xa6,0xdc,0x00,0x5a,0x7c,0x00]

global_store_addtid_b32 v106, s[76:77] offset:26
// CHECK: global_store_addtid_b32 v106, s[76:77] offset:26 ; encoding: [0x1a,0x00,0xa6,0xdc,0x00,0x6a,0x4c,0x00]

global_store_b128 v[30:31], v[127:130], off offset:131
// CHECK: global_store_b128 v[30:31], v[127:130], off offset:131 ; encoding: [0x83,0x00,0x76,0xdc,0x1e,0x7f,0x7c,0x00]

global_store_b128 v230, v[82:85], s[56:57] glc
// CHECK: global_store_b128 v230, v[82:85], s[56:57] glc ; encoding: [0x00,0x40,0x76,0xdc,0xe6,0x52,0x38,0x00]

global_store_b16 v[10:11], v54, off
// CHECK: global_store_b16 v[10:11], v54, off ; encoding: [0x00,0x00,0x66,0xdc,0x0a,0x36,0x7c,0x00]

global_store_b16 v26, v61, s[32:33]
// CHECK: global_store_b16 v26, v61, s[32:33] ; encoding: [0x00,0x00,0x66,0xdc,0x1a,0x3d,0x20,0x00]

global_store_b32 v[4:5], v74, off
// CHECK: global_store_b32 v[4:5], v74, off ; encoding: [0x00,0x00,0x6a,0xdc,0x04,0x4a,0x7c,0x00]

global_store_b32 v16, v20, s[76:77] slc dlc
// CHECK: global_store_b32 v16, v20, s[76:77] slc dlc ; encoding: [0x00,0xa0,0x6a,0xdc,0x10,0x14,0x4c,0x00]

global_store_b64 v[74:75], v[119:120], off
// CHECK: global_store_b64 v[74:75], v[119:120], off ; encoding: [0x00,0x00,0x6e,0xdc,0x4a,0x77,0x7c,0x00]

global_store_b64 v65, v[68:69], s[102:103]
// CHECK: global_store_b64 v65, v[68:69], s[102:103] ; encoding: [0x00,0x00,0x6e,0xdc,0x41,0x44,0x66,0x00]

global_store_b8 v[64:65], v85, off
// CHECK: global_store_b8 v[64:65], v85, off ; encoding: [0x00,0x00,0x62,0xdc,0x40,0x55,0x7c,0x00]

global_store_b8 v17, v82, ttmp[10:11] offset:65
// CHECK: global_store_b8 v17, v82, ttmp[10:11] offset:65 ; encoding: [0x41,0x00,0x62,0xdc,0x11,0x52,0x76,0x00]

global_store_b96 v[135:136], v[34:36], off offset:1300
// CHECK: global_store_b96 v[135:136], v[34:36], off offset:1300 ; encoding: [0x14,0x05,0x72,0xdc,0x87,0x22,0x7c,0x00]

global_store_b96 v33, v[36:38], s[32:33]
// CHECK: global_store_b96 v33, v[36:38], s[32:33] ; encoding: [0x00,0x00,0x72,0xdc,0x21,0x24,0x20,0x00]

global_store_d16_hi_b16 v[88:89], v209, off offset:-1560
// CHECK: global_store_d16_hi_b16 v[88:89], v209, off offset:-1560 ; encoding: [0xe8,0x19,0x96,0xdc,0x58,0xd1,0x7c,0x00]

global_store_d16_hi_b16 v61, v199, ttmp[2:3] slc dlc
// CHECK: global_store_d16_hi_b16 v61, v199, ttmp[2:3] slc dlc ; encoding: [0x00,0xa0,0x96,0xdc,0x3d,0xc7,0x6e,0x00]

global_store_d16_hi_b8 v[90:91], v53, off
// CHECK: global_store_d16_hi_b8 v[90:91], v53, off ; encoding: [0x00,0x00,0x92,0xdc,0x5a,0x35,0x7c,0x00]

global_store_d16_hi_b8 v57, v42, s[32:33] offset:-1984
// CHECK: global_store_d16_hi_b8 v57, v42, s[32:33] offset:-1984 ; encoding: [0x40,0x18,0x92,0xdc,0x39,0x2a,0x20,0x00]

scratch_load_b128 v[78:81], off, off offset:3507 glc dlc
// CHECK: scratch_load_b128 v[78:81], off, off offset:3507 glc dlc ; encoding: [0xb3,0x6d,0x5d,0xdc,0x00,0x00,0x7c,0x4e]

scratch_load_b128 v[42:45], off, ttmp1
// CHECK: scratch_load_b128 v[42:45], off, ttmp1 ; encoding: [0x00,0x00,0x5d,0xdc,0x00,0x00,0x6d,0x2a]

scratch_load_b128 v[0:3], v255, off
// CHECK: scratch_load_b128 v[0:3], v255, off ; encoding: [0x00,0x00,0x5d,0xdc,0xff,0x00,0xfc,0x00]

scratch_load_b128 v[164:167], v69, s68
// CHECK: scratch_load_b128 v[164:167], v69, s68 ; encoding: [0x00,0x00,0x5d,0xdc,0x45,0x00,0xc4,0xa4]

scratch_load_b32 v71, off, off offset:3477
// CHECK: scratch_load_b32 v71, off, off offset:3477 ; encoding: [0x95,0x0d,0x51,0xdc,0x00,0x00,0x7c,0x47]

scratch_load_b32 v12, off, s24 offset:-2944 glc slc
// CHECK: scratch_load_b32 v12, off, s24 offset:-2944 glc slc ; encoding: [0x80,0xd4,0x51,0xdc,0x00,0x00,0x18,0x0c]

scratch_load_b32 v16, v50, off offset:2194
// CHECK: scratch_load_b32 v16, v50, off offset:2194 ; encoding: [0x92,0x08,0x51,0xdc,0x32,0x00,0xfc,0x10]

scratch_load_b32 v84, v47, s52
// CHECK: scratch_load_b32 v84, v47, s52 ; encoding: [0x00,0x00,0x51,0xdc,0x2f,0x00,0xb4,0x54]

scratch_load_b64 v[38:39], off, off offset:3140
// CHECK: scratch_load_b64 v[38:39], off, off offset:3140 ; encoding: [0x44,0x0c,0x55,0xdc,0x00,0x00,0x7c,0x26]

scratch_load_b64 v[72:73], off, s32
// CHECK: scratch_load_b64 v[72:73], off, s32 ; encoding: [0x00,0x00,0x55,0xdc,0x00,0x00,0x20,0x48]

scratch_load_b64 v[0:1], v255, off offset:3894 glc
// CHECK: scratch_load_b64 v[0:1], v255, off offset:3894 glc ; encoding: [0x36,0x4f,0x55,0xdc,0xff,0x00,0xfc,0x00]

scratch_load_b64 v[18:19], v35, s32 offset:-3968
// CHECK: scratch_load_b64 v[18:19], v35, s32 offset:-3968 ; encoding: [0x80,0x10,0x55,0xdc,0x23,0x00,0xa0,0x12]

scratch_load_b96 v[86:88], off, off
// CHECK: scratch_load_b96 v[86:88], off, off ; encoding: [0x00,0x00,0x59,0xdc,0x00,0x00,0x7c,0x56]

scratch_load_b96 v[34:36], off, s12 offset:9
// CHECK: scratch_load_b96 v[34:36], off, s12 offset:9 ; encoding: [0x09,0x00,0x59,0xdc,0x00,0x00,0x0c,0x22]

scratch_load_b96 v[50:52], v255, off offset:-3824
// CHECK: scratch_load_b96 v[50:52], v255, off offset:-3824 ; encoding: [0x10,0x11,0x59,0xdc,0xff,0x00,0xfc,0x32]

scratch_load_b96 v[127:129], v34, s36
// CHECK: scratch_load_b96 v[127:129], v34, s36 ; encoding: [0x00,0x00,0x59,0xdc,0x22,0x00,0xa4,0x7f]

scratch_load_d16_b16 v89, off, off
// CHECK: scratch_load_d16_b16 v89, off, off ; encoding: [0x00,0x00,0x81,0xdc,0x00,0x00,0x7c,0x59]

scratch_load_d16_b16 v77, off, s60 glc slc
// CHECK: scratch_load_d16_b16 v77, off, s60 glc slc ; encoding: [0x00,0xc0,0x81,0xdc,0x00,0x00,0x3c,0x4d]

scratch_load_d16_b16 v36, v52, off offset:2242
// CHECK: scratch_load_d16_b16 v36, v52, off offset:2242 ; encoding: [0xc2,0x08,0x81,0xdc,0x34,0x00,0xfc,0x24]

scratch_load_d16_b16 v19, v43, s72 offset:776 dlc
// CHECK: scratch_load_d16_b16 v19, v43, s72 offset:776 dlc ; encoding: [0x08,0x23,0x81,0xdc,0x2b,0x00,0xc8,0x13]

scratch_load_d16_hi_b16 v66, off, off
// CHECK: scratch_load_d16_hi_b16 v66, off, off ; encoding: [0x00,0x00,0x8d,0xdc,0x00,0x00,0x7c,0x42]

scratch_load_d16_hi_b16 v46, off, ttmp7 offset:641 glc
// CHECK: scratch_load_d16_hi_b16 v46, off, ttmp7 offset:641 glc ; encoding: [0x81,0x42,0x8d,0xdc,0x00,0x00,0x73,0x2e]

scratch_load_d16_hi_b16 v46, v13, off
// CHECK: scratch_load_d16_hi_b16 v46, v13, off ; encoding: [0x00,0x00,0x8d,0xdc,0x0d,0x00,0xfc,0x2e]

scratch_load_d16_hi_b16 v1, v43, s28 glc
// CHECK: scratch_load_d16_hi_b16 v1, v43, s28 glc ; encoding: [0x00,0x40,0x8d,0xdc,0x2b,0x00,0x9c,0x01]

scratch_load_d16_hi_i8 v45, off, off
// CHECK: scratch_load_d16_hi_i8 v45, off, off ; encoding: [0x00,0x00,0x89,0xdc,0x00,0x00,0x7c,0x2d]

scratch_load_d16_hi_i8 v255, off, s8
// CHECK: scratch_load_d16_hi_i8 v255, off, s8 ; encoding: [0x00,0x00,0x89,0xdc,0x00,0x00,0x08,0xff]

scratch_load_d16_hi_i8 v22, v75, off offset:1631
// CHECK: scratch_load_d16_hi_i8 v22, v75, off offset:1631 ; encoding: [0x5f,0x06,0x89,0xdc,0x4b,0x00,0xfc,0x16]

scratch_load_d16_hi_i8 v23, v7, s33
// CHECK: scratch_load_d16_hi_i8 v23, v7, s33 ; encoding: [0x00,0x00,0x89,0xdc,0x07,0x00,0xa1,0x17]

scratch_load_d16_hi_u8 v255, off, off offset:-2149
// CHECK: scratch_load_d16_hi_u8 v255, off, off offset:-2149 ; encoding: [0x9b,0x17,0x85,0xdc,0x00,0x00,0x7c,0xff]

scratch_load_d16_hi_u8 v28, off, s52
// CHECK: scratch_load_d16_hi_u8 v28, off, s52 ; encoding: [0x00,0x00,0x85,0xdc,0x00,0x00,0x34,0x1c]

scratch_load_d16_hi_u8 v3, v15, off slc dlc
// CHECK: scratch_load_d16_hi_u8 v3, v15, off slc dlc ; encoding: [0x00,0xa0,0x85,0xdc,0x0f,0x00,0xfc,0x03]

scratch_load_d16_hi_u8 v56, v240, s0 slc
// CHECK: scratch_load_d16_hi_u8 v56, v240, s0 slc ; encoding: [0x00,0x80,0x85,0xdc,0xf0,0x00,0x80,0x38]

scratch_load_d16_i8 v73, off, off
// CHECK: scratch_load_d16_i8 v73, off, off ; encoding: [0x00,0x00,0x7d,0xdc,0x00,0x00,0x7c,0x49]

scratch_load_d16_i8 v17, off, ttmp15 glc slc dlc
// CHECK: scratch_load_d16_i8 v17, off, ttmp15 glc slc dlc ; encoding: [0x00,0xe0,0x7d,0xdc,0x00,0x00,0x7b,0x11]

scratch_load_d16_i8 v86, v115, off
// CHECK: scratch_load_d16_i8 v86, v115, off ; encoding: [0x00,0x00,0x7d,0xdc,0x73,0x00,0xfc,0x56]

scratch_load_d16_i8 v42, v36, s76 offset:-2018
// CHECK: scratch_load_d16_i8 v42, v36, s76 offset:-2018 ; encoding: [0x1e,0x18,0x7d,0xdc,0x24,0x00,0xcc,0x2a]

scratch_load_d16_u8 v52, off, off
// CHECK: scratch_load_d16_u8 v52, off, off ; encoding: [0x00,0x00,0x79,0xdc,0x00,0x00,0x7c,0x34]

scratch_load_d16_u8 v57, off, s82
// CHECK: scratch_load_d16_u8 v57, off, s82 ; encoding: [0x00,0x00,0x79,0xdc,0x00,0x00,0x52,0x39]

scratch_load_d16_u8 v13, v136, off glc
// CHECK: scratch_load_d16_u8 v13, v136, off glc ; encoding: [0x00,0x40,0x79,0xdc,0x88,0x00,0xfc,0x0d]

scratch_load_d16_u8 v48, v28, s33
// CHECK: scratch_load_d16_u8 v48, v28, s33 ; encoding: [0x00,0x00,0x79,0xdc,0x1c,0x00,0xa1,0x30]

scratch_load_i16 v29, off, off slc
// CHECK: scratch_load_i16 v29, off, off slc ; encoding: [0x00,0x80,0x4d,0xdc,0x00,0x00,0x7c,0x1d]

scratch_load_i16 v47, off, ttmp14
// CHECK: scratch_load_i16 v47, off, ttmp14 ; encoding: [0x00,0x00,0x4d,0xdc,0x00,0x00,0x7a,0x2f]

scratch_load_i16 v36, v38, off
// CHECK: scratch_load_i16 v36, v38, off ; encoding: [0x00,0x00,0x4d,0xdc,0x26,0x00,0xfc,0x24]

scratch_load_i16 v61, v14, s92
// CHECK: scratch_load_i16 v61, v14, s92 ; encoding: [0x00,0x00,0x4d,0xdc,0x0e,0x00,0xdc,0x3d]

scratch_load_i8 v34, off, off
// CHECK: scratch_load_i8 v34, off, off ; encoding: [0x00,0x00,0x45,0xdc,0x00,0x00,0x7c,0x22]

scratch_load_i8 v19, off, s64
// CHECK: scratch_load_i8 v19, off, s64 ; encoding: [0x00,0x00,0x45,0xdc,0x00,0x00,0x40,0x13]

scratch_load_i8 v255, v58, off
// CHECK: scratch_load_i8 v255, v58, off ; encoding: [0x00,0x00,0x45,0xdc,0x3a,0x00,0xfc,0xff]

scratch_load_i8 v14, v49, ttmp6 offset:2130
// CHECK: scratch_load_i8 v14, v49, ttmp6 offset:2130 ; encoding: [0x52,0x08,0x45,0xdc,0x31,0x00,0xf2,0x0e]

scratch_load_u16 v86, off, off offset:-4060
// CHECK: scratch_load_u16 v86, off, off offset:-4060 ; encoding: [0x24,0x10,0x49,0xdc,0x00,0x00,0x7c,0x56]

scratch_load_u16 v17, off, s20
// CHECK: scratch_load_u16 v17, off, s20 ; encoding: [0x00,0x00,0x49,0xdc,0x00,0x00,0x14,0x11]

scratch_load_u16 v126, v90, off
// CHECK: scratch_load_u16 v126, v90, off ; encoding: [0x00,0x00,0x49,0xdc,0x5a,0x00,0xfc,0x7e]

scratch_load_u16 v112, v56, ttmp2
// CHECK: scratch_load_u16 v112, v56, ttmp2 ; encoding: [0x00,0x00,0x49,0xdc,0x38,0x00,0xee,0x70]

scratch_load_u8 v86, off, off
// CHECK: scratch_load_u8 v86, off, off ; encoding: [0x00,0x00,0x41,0xdc,0x00,0x00,0x7c,0x56]

scratch_load_u8 v86, off, s32 offset:-4048
// CHECK: scratch_load_u8 v86, off, s32 offset:-4048 ; encoding: [0x30,0x10,0x41,0xdc,0x00,0x00,0x20,0x56]

scratch_load_u8 v61, v2, off
// CHECK: scratch_load_u8 v61, v2, off ; encoding: [0x00,0x00,0x41,0xdc,0x02,0x00,0xfc,0x3d]

scratch_load_u8 v21, v22, s44 slc
// CHECK: scratch_load_u8 v21, v22, s44 slc ; encoding: [0x00,0x80,0x41,0xdc,0x16,0x00,0xac,0x15]

scratch_store_b128 off, v[88:91], off
// CHECK: scratch_store_b128 off, v[88:91], off ; encoding: [0x00,0x00,0x75,0xdc,0x00,0x58,0x7c,0x00]

scratch_store_b128 off, v[244:247], s64 slc dlc
// CHECK: scratch_store_b128 off, v[244:247], s64 slc dlc ; encoding: [0x00,0xa0,0x75,0xdc,0x00,0xf4,0x40,0x00]

scratch_store_b128 v43, v[14:17], off offset:867
// CHECK: scratch_store_b128 v43, v[14:17], off offset:867 ; encoding: [0x63,0x03,0x75,0xdc,0x2b,0x0e,0xfc,0x00]

scratch_store_b128 v82, v[74:77], s76 offset:1075
// CHECK: scratch_store_b128 v82, v[74:77], s76 offset:1075 ; encoding: [0x33,0x04,0x75,0xdc,0x52,0x4a,0xcc,0x00]

scratch_store_b16 off, v24, off offset:-2707
// CHECK: scratch_store_b16 off, v24, off offset:-2707 ; encoding: [0x6d,0x15,0x65,0xdc,0x00,0x18,0x7c,0x00]

scratch_store_b16 off, v5, s72 slc
// CHECK: scratch_store_b16 off, v5, s72 slc ; encoding: [0x00,0x80,0x65,0xdc,0x00,0x05,0x48,0x00]

scratch_store_b16 v90, v7, off
// CHECK: scratch_store_b16 v90, v7, off ; encoding: [0x00,0x00,0x65,0xdc,0x5a,0x07,0xfc,0x00]

scratch_store_b16 v47, v5, s32
// CHECK: scratch_store_b16 v47, v5, s32 ; encoding: [0x00,0x00,0x65,0xdc,0x2f,0x05,0xa0,0x00]

scratch_store_b32 off, v7, off
// CHECK: scratch_store_b32 off, v7, off ; encoding: [0x00,0x00,0x69,0xdc,0x00,0x07,0x7c,0x00]

scratch_store_b32 off, v61, s68
// CHECK: scratch_store_b32 off, v61, s68 ; encoding: [0x00,0x00,0x69,0xdc,0x00,0x3d,0x44,0x00]

scratch_store_b32 v83, v189, off
// CHECK: scratch_store_b32 v83, v189, off ; encoding: [0x00,0x00,0x69,0xdc,0x53,0xbd,0xfc,0x00]

scratch_store_b32 v255, v86, ttmp8 offset:1154 glc
// CHECK: scratch_store_b32 v255, v86, ttmp8 offset:1154 glc ; encoding: [0x82,0x44,0x69,0xdc,0xff,0x56,0xf4,0x00]

scratch_store_b64 off, v[18:19], off
// CHECK: scratch_store_b64 off, v[18:19], off ; encoding: [0x00,0x00,0x6d,0xdc,0x00,0x12,0x7c,0x00]

scratch_store_b64 off, v[42:43], s52 glc dlc
// CHECK: scratch_store_b64 off, v[42:43], s52 glc dlc ; encoding: [0x00,0x60,0x6d,0xdc,0x00,0x2a,0x34,0x00]

scratch_store_b64 v131, v[0:1], off
// CHECK: scratch_store_b64 v131, v[0:1], off ; encoding: [0x00,0x00,0x6d,0xdc,0x83,0x00,0xfc,0x00]

scratch_store_b64 v243, v[26:27], s60
// CHECK: scratch_store_b64 v243, v[26:27], s60 ; encoding: [0x00,0x00,0x6d,0xdc,0xf3,0x1a,0xbc,0x00]

scratch_store_b8 off, v56, off offset:-3824
// CHECK: scratch_store_b8 off, v56, off offset:-3824 ; encoding: [0x10,0x11,0x61,0xdc,0x00,0x38,0x7c,0x00]

scratch_store_b8 off, v24, s24 offset:2033
// CHECK: scratch_store_b8 off, v24, s24 offset:2033 ; encoding: [0xf1,0x07,0x61,0xdc,0x00,0x18,0x18,0x00]

scratch_store_b8 v122, v80, off
// CHECK: scratch_store_b8 v122, v80, off ; encoding: [0x00,0x00,0x61,0xdc,0x7a,0x50,0xfc,0x00]

scratch_store_b8 v208, v249, s36
// CHECK: scratch_store_b8 v208, v249, s36 ; encoding: [0x00,0x00,0x61,0xdc,0xd0,0xf9,0xa4,0x00]

scratch_store_b96 off, v[82:84], off
// CHECK: scratch_store_b96 off, v[82:84], off ; encoding: [0x00,0x00,0x71,0xdc,0x00,0x52,0x7c,0x00]

scratch_store_b96 off, v[24:26], vcc_hi
// CHECK: scratch_store_b96 off, v[24:26], vcc_hi ; encoding: [0x00,0x00,0x71,0xdc,0x00,0x18,0x6b,0x00]

scratch_store_b96 v47, v[4:6], off glc
// CHECK: scratch_store_b96 v47, v[4:6], off glc ; encoding: [0x00,0x40,0x71,0xdc,0x2f,0x04,0xfc,0x00]

scratch_store_b96 v68, v[107:109], vcc_hi offset:136 glc dlc
// CHECK: scratch_store_b96 v68, v[107:109], vcc_hi offset:136 glc dlc ; encoding: [0x88,0x60,0x71,0xdc,0x44,0x6b,0xeb,0x00]

scratch_store_d16_hi_b16 off, v5, off
// CHECK: scratch_store_d16_hi_b16 off, v5, off ; encoding: [0x00,0x00,0x95,0xdc,0x00,0x05,0x7c,0x00]

scratch_store_d16_hi_b16 off, v66, s29
// CHECK: scratch_store_d16_hi_b16 off, v66, s29 ; encoding: [0x00,0x00,0x95,0xdc,0x00,0x42,0x1d,0x00]

scratch_store_d16_hi_b16 v19, v54, off glc slc
// CHECK: scratch_store_d16_hi_b16 v19, v54, off glc slc ; encoding: [0x00,0xc0,0x95,0xdc,0x13,0x36,0xfc,0x00]

scratch_store_d16_hi_b16 v23, v121, s32
// CHECK: scratch_store_d16_hi_b16 v23, v121, s32 ; encoding: [0x00,0x00,0x95,0xdc,0x17,0x79,0xa0,0x00]

scratch_store_d16_hi_b8 off, v14, off glc slc dlc
// CHECK: scratch_store_d16_hi_b8 off, v14, off glc slc dlc ; encoding: [0x00,0xe0,0x91,0xdc,0x00,0x0e,0x7c,0x00]

scratch_store_d16_hi_b8 off, v35, s76
// CHECK: scratch_store_d16_hi_b8 off, v35, s76 ; encoding: [0x00,0x00,0x91,0xdc,0x00,0x23,0x4c,0x00]

scratch_store_d16_hi_b8 v82, v10, off offset:1025
// CHECK: scratch_store_d16_hi_b8 v82, v10, off offset:1025 ; encoding: [0x01,0x04,0x91,0xdc,0x52,0x0a,0xfc,0x00]

scratch_store_d16_hi_b8 v63, v117, s52 offset:887
// CHECK: scratch_store_d16_hi_b8 v63, v117, s52 offset:887 ; encoding: [0x77,0x03,0x91,0xdc,0x3f,0x75,0xb4,0x00]
