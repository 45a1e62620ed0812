// MUBUF forms that these GPUs share. Written by scripts/draw_forms.py.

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

buffer_atomic_add_f32 v198, off, s[56:59], s36
// CHECK: buffer_atomic_add_f32 v198, off, s[56:59], s36 ; encoding: [0x00,0x00,0x58,0xe1,0x00,0xc6,0x0e,0x24]

buffer_atomic_add_f32 v139, v8, s[4:7], s28 idxen glc slc dlc
// CHECK: buffer_atomic_add_f32 v139, v8, s[4:7], s28 idxen glc slc dlc ; encoding: [0x00,0x70,0x58,0xe1,0x08,0x8b,0x81,0x1c]

buffer_atomic_add_f32 v47, v[82:83], s[60:63], -2.0 idxen offen
// CHECK: buffer_atomic_add_f32 v47, v[82:83], s[60:63], -2.0 idxen offen ; encoding: [0x00,0x00,0x58,0xe1,0x52,0x2f,0xcf,0xf5]

buffer_atomic_add_f32 v117, v188, s[56:59], s4 offen
// CHECK: buffer_atomic_add_f32 v117, v188, s[56:59], s4 offen ; encoding: [0x00,0x00,0x58,0xe1,0xbc,0x75,0x4e,0x04]

buffer_atomic_add_u32 v71, off, s[12:15], s72 offset:16
// CHECK: buffer_atomic_add_u32 v71, off, s[12:15], s72 offset:16 ; encoding: [0x10,0x00,0xd4,0xe0,0x00,0x47,0x03,0x48]

buffer_atomic_add_u32 v189, v11, s[64:67], s44 idxen offset:13
// CHECK: buffer_atomic_add_u32 v189, v11, s[64:67], s44 idxen offset:13 ; encoding: [0x0d,0x00,0xd4,0xe0,0x0b,0xbd,0x90,0x2c]

buffer_atomic_add_u32 v147, v[52:53], s[56:59], 7 idxen offen
// CHECK: buffer_atomic_add_u32 v147, v[52:53], s[56:59], 7 idxen offen ; encoding: [0x00,0x00,0xd4,0xe0,0x34,0x93,0xce,0x87]

buffer_atomic_add_u32 v58, v93, s[24:27], s32 offen offset:273
// CHECK: buffer_atomic_add_u32 v58, v93, s[24:27], s32 offen offset:273 ; encoding: [0x11,0x01,0xd4,0xe0,0x5d,0x3a,0x46,0x20]

buffer_atomic_add_u64 v[20:21], off, s[12:15], s12 offset:2271 slc
// CHECK: buffer_atomic_add_u64 v[20:21], off, s[12:15], s12 offset:2271 slc ; encoding: [0xdf,0x18,0x0c,0xe1,0x00,0x14,0x03,0x0c]

buffer_atomic_add_u64 v[18:19], v63, s[0:3], s76 idxen glc
// CHECK: buffer_atomic_add_u64 v[18:19], v63, s[0:3], s76 idxen glc ; encoding: [0x00,0x40,0x0c,0xe1,0x3f,0x12,0x80,0x4c]

buffer_atomic_add_u64 v[58:59], v[66:67], s[36:39], s48 idxen offen offset:293
// CHECK: buffer_atomic_add_u64 v[58:59], v[66:67], s[36:39], s48 idxen offen offset:293 ; encoding: [0x25,0x01,0x0c,0xe1,0x42,0x3a,0xc9,0x30]

buffer_atomic_add_u64 v[126:127], v72, s[4:7], s64 offen
// CHECK: buffer_atomic_add_u64 v[126:127], v72, s[4:7], s64 offen ; encoding: [0x00,0x00,0x0c,0xe1,0x48,0x7e,0x41,0x40]

buffer_atomic_and_b32 v78, off, s[60:63], s89 offset:14
// CHECK: buffer_atomic_and_b32 v78, off, s[60:63], s89 offset:14 ; encoding: [0x0e,0x00,0xf0,0xe0,0x00,0x4e,0x0f,0x59]

buffer_atomic_and_b32 v33, v4, s[56:59], s16 idxen
// CHECK: buffer_atomic_and_b32 v33, v4, s[56:59], s16 idxen ; encoding: [0x00,0x00,0xf0,0xe0,0x04,0x21,0x8e,0x10]

buffer_atomic_and_b32 v66, v[62:63], ttmp[8:11], -4.0 idxen offen offset:1266
// CHECK: buffer_atomic_and_b32 v66, v[62:63], ttmp[8:11], -4.0 idxen offen offset:1266 ; encoding: [0xf2,0x04,0xf0,0xe0,0x3e,0x42,0xdd,0xf7]

buffer_atomic_and_b32 v170, v100, s[12:15], s8 offen
// CHECK: buffer_atomic_and_b32 v170, v100, s[12:15], s8 offen ; encoding: [0x00,0x00,0xf0,0xe0,0x64,0xaa,0x43,0x08]

buffer_atomic_and_b64 v[22:23], off, s[44:47], s0 offset:1132
// CHECK: buffer_atomic_and_b64 v[22:23], off, s[44:47], s0 offset:1132 ; encoding: [0x6c,0x04,0x24,0xe1,0x00,0x16,0x0b,0x00]

buffer_atomic_and_b64 v[84:85], v88, s[20:23], s12 idxen
// CHECK: buffer_atomic_and_b64 v[84:85], v88, s[20:23], s12 idxen ; encoding: [0x00,0x00,0x24,0xe1,0x58,0x54,0x85,0x0c]

buffer_atomic_and_b64 v[28:29], v[108:109], s[20:23], s40 idxen offen
// CHECK: buffer_atomic_and_b64 v[28:29], v[108:109], s[20:23], s40 idxen offen ; encoding: [0x00,0x00,0x24,0xe1,0x6c,0x1c,0xc5,0x28]

buffer_atomic_and_b64 v[200:201], v0, ttmp[8:11], 36 offen offset:554
// CHECK: buffer_atomic_and_b64 v[200:201], v0, ttmp[8:11], 36 offen offset:554 ; encoding: [0x2a,0x02,0x24,0xe1,0x00,0xc8,0x5d,0xa4]

buffer_atomic_cmpswap_b32 v[94:95], off, s[16:19], s2 slc
// CHECK: buffer_atomic_cmpswap_b32 v[94:95], off, s[16:19], s2 slc ; encoding: [0x00,0x10,0xd0,0xe0,0x00,0x5e,0x04,0x02]

buffer_atomic_cmpswap_b32 v[59:60], v66, s[84:87], s76 idxen glc slc dlc
// CHECK: buffer_atomic_cmpswap_b32 v[59:60], v66, s[84:87], s76 idxen glc slc dlc ; encoding: [0x00,0x70,0xd0,0xe0,0x42,0x3b,0x95,0x4c]

buffer_atomic_cmpswap_b32 v[188:189], v[20:21], s[24:27], s99 idxen offen
// CHECK: buffer_atomic_cmpswap_b32 v[188:189], v[20:21], s[24:27], s99 idxen offen ; encoding: [0x00,0x00,0xd0,0xe0,0x14,0xbc,0xc6,0x63]

buffer_atomic_cmpswap_b32 v[18:19], v255, s[36:39], s28 offen
// CHECK: buffer_atomic_cmpswap_b32 v[18:19], v255, s[36:39], s28 offen ; encoding: [0x00,0x00,0xd0,0xe0,0xff,0x12,0x49,0x1c]

buffer_atomic_cmpswap_b64 v[65:68], off, s[76:79], s0
// CHECK: buffer_atomic_cmpswap_b64 v[65:68], off, s[76:79], s0 ; encoding: [0x00,0x00,0x08,0xe1,0x00,0x41,0x13,0x00]

buffer_atomic_cmpswap_b64 v[76:79], v56, s[36:39], s0 idxen
// CHECK: buffer_atomic_cmpswap_b64 v[76:79], v56, s[36:39], s0 idxen ; encoding: [0x00,0x00,0x08,0xe1,0x38,0x4c,0x89,0x00]

buffer_atomic_cmpswap_b64 v[48:51], v[36:37], s[24:27], s48 idxen offen
// CHECK: buffer_atomic_cmpswap_b64 v[48:51], v[36:37], s[24:27], s48 idxen offen ; encoding: [0x00,0x00,0x08,0xe1,0x24,0x30,0xc6,0x30]

buffer_atomic_cmpswap_b64 v[34:37], v119, s[40:43], s44 offen
// CHECK: buffer_atomic_cmpswap_b64 v[34:37], v119, s[40:43], s44 offen ; encoding: [0x00,0x00,0x08,0xe1,0x77,0x22,0x4a,0x2c]

buffer_atomic_cmpswap_f32 v[26:27], off, ttmp[4:7], s24
// CHECK: buffer_atomic_cmpswap_f32 v[26:27], off, ttmp[4:7], s24 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x1a,0x1c,0x18]

buffer_atomic_cmpswap_f32 v[64:65], v28, s[28:31], -4.0 idxen
// CHECK: buffer_atomic_cmpswap_f32 v[64:65], v28, s[28:31], -4.0 idxen ; encoding: [0x00,0x00,0x40,0xe1,0x1c,0x40,0x87,0xf7]

buffer_atomic_cmpswap_f32 v[90:91], v[107:108], s[44:47], 2.0 idxen offen
// CHECK: buffer_atomic_cmpswap_f32 v[90:91], v[107:108], s[44:47], 2.0 idxen offen ; encoding: [0x00,0x00,0x40,0xe1,0x6b,0x5a,0xcb,0xf4]

buffer_atomic_cmpswap_f32 v[46:47], v40, s[28:31], s36 offen dlc
// CHECK: buffer_atomic_cmpswap_f32 v[46:47], v40, s[28:31], s36 offen dlc ; encoding: [0x00,0x20,0x40,0xe1,0x28,0x2e,0x47,0x24]

buffer_atomic_csub_u32 v72, off, s[20:23], 6 offset:2368
// CHECK: buffer_atomic_csub_u32 v72, off, s[20:23], 6 offset:2368 ; encoding: [0x40,0x09,0xdc,0xe0,0x00,0x48,0x05,0x86]

buffer_atomic_csub_u32 v120, v13, s[72:75], s20 idxen slc
// CHECK: buffer_atomic_csub_u32 v120, v13, s[72:75], s20 idxen slc ; encoding: [0x00,0x10,0xdc,0xe0,0x0d,0x78,0x92,0x14]

buffer_atomic_csub_u32 v255, v[12:13], ttmp[0:3], s32 idxen offen glc slc
// CHECK: buffer_atomic_csub_u32 v255, v[12:13], ttmp[0:3], s32 idxen offen glc slc ; encoding: [0x00,0x50,0xdc,0xe0,0x0c,0xff,0xdb,0x20]

buffer_atomic_csub_u32 v140, v41, s[32:35], 35 offen
// CHECK: buffer_atomic_csub_u32 v140, v41, s[32:35], 35 offen ; encoding: [0x00,0x00,0xdc,0xe0,0x29,0x8c,0x48,0xa3]

buffer_atomic_dec_u32 v255, off, s[40:43], s48
// CHECK: buffer_atomic_dec_u32 v255, off, s[40:43], s48 ; encoding: [0x00,0x00,0x00,0xe1,0x00,0xff,0x0a,0x30]

buffer_atomic_dec_u32 v255, v81, s[56:59], s8 idxen
// CHECK: buffer_atomic_dec_u32 v255, v81, s[56:59], s8 idxen ; encoding: [0x00,0x00,0x00,0xe1,0x51,0xff,0x8e,0x08]

buffer_atomic_dec_u32 v86, v[172:173], s[28:31], s0 idxen offen
// CHECK: buffer_atomic_dec_u32 v86, v[172:173], s[28:31], s0 idxen offen ; encoding: [0x00,0x00,0x00,0xe1,0xac,0x56,0xc7,0x00]

buffer_atomic_dec_u32 v246, v255, s[16:19], s16 offen offset:2112
// CHECK: buffer_atomic_dec_u32 v246, v255, s[16:19], s16 offen offset:2112 ; encoding: [0x40,0x08,0x00,0xe1,0xff,0xf6,0x44,0x10]

buffer_atomic_dec_u64 v[76:77], off, ttmp[4:7], s40 offset:208
// CHECK: buffer_atomic_dec_u64 v[76:77], off, ttmp[4:7], s40 offset:208 ; encoding: [0xd0,0x00,0x34,0xe1,0x00,0x4c,0x1c,0x28]

buffer_atomic_dec_u64 v[24:25], v92, s[44:47], s36 idxen
// CHECK: buffer_atomic_dec_u64 v[24:25], v92, s[44:47], s36 idxen ; encoding: [0x00,0x00,0x34,0xe1,0x5c,0x18,0x8b,0x24]

buffer_atomic_dec_u64 v[16:17], v[10:11], s[40:43], s27 idxen offen
// CHECK: buffer_atomic_dec_u64 v[16:17], v[10:11], s[40:43], s27 idxen offen ; encoding: [0x00,0x00,0x34,0xe1,0x0a,0x10,0xca,0x1b]

buffer_atomic_dec_u64 v[78:79], v62, s[68:71], s0 offen
// CHECK: buffer_atomic_dec_u64 v[78:79], v62, s[68:71], s0 offen ; encoding: [0x00,0x00,0x34,0xe1,0x3e,0x4e,0x51,0x00]

buffer_atomic_inc_u32 v52, off, s[4:7], s20 offset:2405
// CHECK: buffer_atomic_inc_u32 v52, off, s[4:7], s20 offset:2405 ; encoding: [0x65,0x09,0xfc,0xe0,0x00,0x34,0x01,0x14]

buffer_atomic_inc_u32 v2, v219, s[16:19], s56 idxen offset:1088 glc slc dlc
// CHECK: buffer_atomic_inc_u32 v2, v219, s[16:19], s56 idxen offset:1088 glc slc dlc ; encoding: [0x40,0x74,0xfc,0xe0,0xdb,0x02,0x84,0x38]

buffer_atomic_inc_u32 v6, v[48:49], s[0:3], s72 idxen offen
// CHECK: buffer_atomic_inc_u32 v6, v[48:49], s[0:3], s72 idxen offen ; encoding: [0x00,0x00,0xfc,0xe0,0x30,0x06,0xc0,0x48]

buffer_atomic_inc_u32 v116, v38, s[72:75], s24 offen offset:130 dlc
// CHECK: buffer_atomic_inc_u32 v116, v38, s[72:75], s24 offen offset:130 dlc ; encoding: [0x82,0x20,0xfc,0xe0,0x26,0x74,0x52,0x18]

buffer_atomic_inc_u64 v[62:63], off, s[64:67], s28
// CHECK: buffer_atomic_inc_u64 v[62:63], off, s[64:67], s28 ; encoding: [0x00,0x00,0x30,0xe1,0x00,0x3e,0x10,0x1c]

buffer_atomic_inc_u64 v[121:122], v46, s[0:3], s3 idxen glc slc
// CHECK: buffer_atomic_inc_u64 v[121:122], v46, s[0:3], s3 idxen glc slc ; encoding: [0x00,0x50,0x30,0xe1,0x2e,0x79,0x80,0x03]

buffer_atomic_inc_u64 v[52:53], v[70:71], s[20:23], s24 idxen offen offset:209 glc slc
// CHECK: buffer_atomic_inc_u64 v[52:53], v[70:71], s[20:23], s24 idxen offen offset:209 glc slc ; encoding: [0xd1,0x50,0x30,0xe1,0x46,0x34,0xc5,0x18]

buffer_atomic_inc_u64 v[36:37], v243, s[16:19], s48 offen offset:320
// CHECK: buffer_atomic_inc_u64 v[36:37], v243, s[16:19], s48 offen offset:320 ; encoding: [0x40,0x01,0x30,0xe1,0xf3,0x24,0x44,0x30]

buffer_atomic_max_f32 v54, off, ttmp[0:3], s68 offset:3220
// CHECK: buffer_atomic_max_f32 v54, off, ttmp[0:3], s68 offset:3220 ; encoding: [0x94,0x0c,0x48,0xe1,0x00,0x36,0x1b,0x44]

buffer_atomic_max_f32 v60, v89, ttmp[12:15], s40 idxen
// CHECK: buffer_atomic_max_f32 v60, v89, ttmp[12:15], s40 idxen ; encoding: [0x00,0x00,0x48,0xe1,0x59,0x3c,0x9e,0x28]

buffer_atomic_max_f32 v75, v[58:59], s[76:79], s52 idxen offen slc
// CHECK: buffer_atomic_max_f32 v75, v[58:59], s[76:79], s52 idxen offen slc ; encoding: [0x00,0x10,0x48,0xe1,0x3a,0x4b,0xd3,0x34]

buffer_atomic_max_f32 v255, v255, ttmp[8:11], s12 offen
// CHECK: buffer_atomic_max_f32 v255, v255, ttmp[8:11], s12 offen ; encoding: [0x00,0x00,0x48,0xe1,0xff,0xff,0x5d,0x0c]

buffer_atomic_max_i32 v79, off, s[56:59], s2
// CHECK: buffer_atomic_max_i32 v79, off, s[56:59], s2 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x4f,0x0e,0x02]

buffer_atomic_max_i32 v76, v42, s[4:7], 36 idxen
// CHECK: buffer_atomic_max_i32 v76, v42, s[4:7], 36 idxen ; encoding: [0x00,0x00,0xe8,0xe0,0x2a,0x4c,0x81,0xa4]

buffer_atomic_max_i32 v103, v[36:37], s[12:15], s20 idxen offen offset:516 slc dlc
// CHECK: buffer_atomic_max_i32 v103, v[36:37], s[12:15], s20 idxen offen offset:516 slc dlc ; encoding: [0x04,0x32,0xe8,0xe0,0x24,0x67,0xc3,0x14]

buffer_atomic_max_i32 v2, v143, s[52:55], s24 offen
// CHECK: buffer_atomic_max_i32 v2, v143, s[52:55], s24 offen ; encoding: [0x00,0x00,0xe8,0xe0,0x8f,0x02,0x4d,0x18]

buffer_atomic_max_i64 v[114:115], off, s[32:35], s4
// CHECK: buffer_atomic_max_i64 v[114:115], off, s[32:35], s4 ; encoding: [0x00,0x00,0x1c,0xe1,0x00,0x72,0x08,0x04]

buffer_atomic_max_i64 v[6:7], v126, s[48:51], ttmp14 idxen glc
// CHECK: buffer_atomic_max_i64 v[6:7], v126, s[48:51], ttmp14 idxen glc ; encoding: [0x00,0x40,0x1c,0xe1,0x7e,0x06,0x8c,0x7a]

buffer_atomic_max_i64 v[217:218], v[76:77], s[76:79], s4 idxen offen
// CHECK: buffer_atomic_max_i64 v[217:218], v[76:77], s[76:79], s4 idxen offen ; encoding: [0x00,0x00,0x1c,0xe1,0x4c,0xd9,0xd3,0x04]

buffer_atomic_max_i64 v[57:58], v67, s[4:7], s0 offen
// CHECK: buffer_atomic_max_i64 v[57:58], v67, s[4:7], s0 offen ; encoding: [0x00,0x00,0x1c,0xe1,0x43,0x39,0x41,0x00]

buffer_atomic_max_u32 v49, off, s[20:23], s55
// CHECK: buffer_atomic_max_u32 v49, off, s[20:23], s55 ; encoding: [0x00,0x00,0xec,0xe0,0x00,0x31,0x05,0x37]

buffer_atomic_max_u32 v30, v29, s[68:71], s60 idxen offset:2220
// CHECK: buffer_atomic_max_u32 v30, v29, s[68:71], s60 idxen offset:2220 ; encoding: [0xac,0x08,0xec,0xe0,0x1d,0x1e,0x91,0x3c]

buffer_atomic_max_u32 v20, v[77:78], s[8:11], 1.0 idxen offen
// CHECK: buffer_atomic_max_u32 v20, v[77:78], s[8:11], 1.0 idxen offen ; encoding: [0x00,0x00,0xec,0xe0,0x4d,0x14,0xc2,0xf2]

buffer_atomic_max_u32 v243, v77, s[28:31], s68 offen dlc
// CHECK: buffer_atomic_max_u32 v243, v77, s[28:31], s68 offen dlc ; encoding: [0x00,0x20,0xec,0xe0,0x4d,0xf3,0x47,0x44]

buffer_atomic_max_u64 v[62:63], off, s[56:59], ttmp10
// CHECK: buffer_atomic_max_u64 v[62:63], off, s[56:59], ttmp10 ; encoding: [0x00,0x00,0x20,0xe1,0x00,0x3e,0x0e,0x76]

buffer_atomic_max_u64 v[92:93], v24, s[12:15], src_private_limit idxen offset:808
// CHECK: buffer_atomic_max_u64 v[92:93], v24, s[12:15], src_private_limit idxen offset:808 ; encoding: [0x28,0x03,0x20,0xe1,0x18,0x5c,0x83,0xee]

buffer_atomic_max_u64 v[102:103], v[6:7], s[64:67], s12 idxen offen
// CHECK: buffer_atomic_max_u64 v[102:103], v[6:7], s[64:67], s12 idxen offen ; encoding: [0x00,0x00,0x20,0xe1,0x06,0x66,0xd0,0x0c]

buffer_atomic_max_u64 v[54:55], v37, s[64:67], s76 offen
// CHECK: buffer_atomic_max_u64 v[54:55], v37, s[64:67], s76 offen ; encoding: [0x00,0x00,0x20,0xe1,0x25,0x36,0x50,0x4c]

buffer_atomic_min_f32 v71, off, s[72:75], s48
// CHECK: buffer_atomic_min_f32 v71, off, s[72:75], s48 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x47,0x12,0x30]

buffer_atomic_min_f32 v2, v91, ttmp[4:7], s2 idxen
// CHECK: buffer_atomic_min_f32 v2, v91, ttmp[4:7], s2 idxen ; encoding: [0x00,0x00,0x44,0xe1,0x5b,0x02,0x9c,0x02]

buffer_atomic_min_f32 v71, v[0:1], ttmp[8:11], s0 idxen offen
// CHECK: buffer_atomic_min_f32 v71, v[0:1], ttmp[8:11], s0 idxen offen ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x47,0xdd,0x00]

buffer_atomic_min_f32 v73, v7, s[0:3], s52 offen offset:554
// CHECK: buffer_atomic_min_f32 v73, v7, s[0:3], s52 offen offset:554 ; encoding: [0x2a,0x02,0x44,0xe1,0x07,0x49,0x40,0x34]

buffer_atomic_min_i32 v63, off, s[52:55], s44
// CHECK: buffer_atomic_min_i32 v63, off, s[52:55], s44 ; encoding: [0x00,0x00,0xe0,0xe0,0x00,0x3f,0x0d,0x2c]

buffer_atomic_min_i32 v42, v47, s[76:79], s105 idxen slc
// CHECK: buffer_atomic_min_i32 v42, v47, s[76:79], s105 idxen slc ; encoding: [0x00,0x10,0xe0,0xe0,0x2f,0x2a,0x93,0x69]

buffer_atomic_min_i32 v93, v[20:21], s[20:23], s44 idxen offen
// CHECK: buffer_atomic_min_i32 v93, v[20:21], s[20:23], s44 idxen offen ; encoding: [0x00,0x00,0xe0,0xe0,0x14,0x5d,0xc5,0x2c]

buffer_atomic_min_i32 v69, v31, s[44:47], ttmp0 offen
// CHECK: buffer_atomic_min_i32 v69, v31, s[44:47], ttmp0 offen ; encoding: [0x00,0x00,0xe0,0xe0,0x1f,0x45,0x4b,0x6c]

buffer_atomic_min_i64 v[56:57], off, s[28:31], s72
// CHECK: buffer_atomic_min_i64 v[56:57], off, s[28:31], s72 ; encoding: [0x00,0x00,0x14,0xe1,0x00,0x38,0x07,0x48]

buffer_atomic_min_i64 v[84:85], v5, s[40:43], s68 idxen
// CHECK: buffer_atomic_min_i64 v[84:85], v5, s[40:43], s68 idxen ; encoding: [0x00,0x00,0x14,0xe1,0x05,0x54,0x8a,0x44]

buffer_atomic_min_i64 v[5:6], v[12:13], ttmp[12:15], s24 idxen offen
// CHECK: buffer_atomic_min_i64 v[5:6], v[12:13], ttmp[12:15], s24 idxen offen ; encoding: [0x00,0x00,0x14,0xe1,0x0c,0x05,0xde,0x18]

buffer_atomic_min_i64 v[170:171], v52, s[64:67], 56 offen
// CHECK: buffer_atomic_min_i64 v[170:171], v52, s[64:67], 56 offen ; encoding: [0x00,0x00,0x14,0xe1,0x34,0xaa,0x50,0xb8]

buffer_atomic_min_u32 v90, off, s[76:79], s0
// CHECK: buffer_atomic_min_u32 v90, off, s[76:79], s0 ; encoding: [0x00,0x00,0xe4,0xe0,0x00,0x5a,0x13,0x00]

buffer_atomic_min_u32 v51, v35, [s104,s105,vcc_lo,vcc_hi], s61 idxen
// CHECK: buffer_atomic_min_u32 v51, v35, [s104,s105,vcc_lo,vcc_hi], s61 idxen ; encoding: [0x00,0x00,0xe4,0xe0,0x23,0x33,0x9a,0x3d]

buffer_atomic_min_u32 v11, v[122:123], s[0:3], s60 idxen offen
// CHECK: buffer_atomic_min_u32 v11, v[122:123], s[0:3], s60 idxen offen ; encoding: [0x00,0x00,0xe4,0xe0,0x7a,0x0b,0xc0,0x3c]

buffer_atomic_min_u32 v0, v116, s[0:3], s28 offen offset:192
// CHECK: buffer_atomic_min_u32 v0, v116, s[0:3], s28 offen offset:192 ; encoding: [0xc0,0x00,0xe4,0xe0,0x74,0x00,0x40,0x1c]

buffer_atomic_min_u64 v[4:5], off, s[20:23], s12
// CHECK: buffer_atomic_min_u64 v[4:5], off, s[20:23], s12 ; encoding: [0x00,0x00,0x18,0xe1,0x00,0x04,0x05,0x0c]

buffer_atomic_min_u64 v[43:44], v47, s[92:95], ttmp11 idxen
// CHECK: buffer_atomic_min_u64 v[43:44], v47, s[92:95], ttmp11 idxen ; encoding: [0x00,0x00,0x18,0xe1,0x2f,0x2b,0x97,0x77]

buffer_atomic_min_u64 v[84:85], v[62:63], s[96:99], s68 idxen offen
// CHECK: buffer_atomic_min_u64 v[84:85], v[62:63], s[96:99], s68 idxen offen ; encoding: [0x00,0x00,0x18,0xe1,0x3e,0x54,0xd8,0x44]

buffer_atomic_min_u64 v[28:29], v118, s[60:63], s18 offen
// CHECK: buffer_atomic_min_u64 v[28:29], v118, s[60:63], s18 offen ; encoding: [0x00,0x00,0x18,0xe1,0x76,0x1c,0x4f,0x12]

buffer_atomic_or_b32 v18, off, s[56:59], 57
// CHECK: buffer_atomic_or_b32 v18, off, s[56:59], 57 ; encoding: [0x00,0x00,0xf4,0xe0,0x00,0x12,0x0e,0xb9]

buffer_atomic_or_b32 v16, v102, s[40:43], s76 idxen
// CHECK: buffer_atomic_or_b32 v16, v102, s[40:43], s76 idxen ; encoding: [0x00,0x00,0xf4,0xe0,0x66,0x10,0x8a,0x4c]

buffer_atomic_or_b32 v64, v[70:71], s[100:103], s56 idxen offen
// CHECK: buffer_atomic_or_b32 v64, v[70:71], s[100:103], s56 idxen offen ; encoding: [0x00,0x00,0xf4,0xe0,0x46,0x40,0xd9,0x38]

buffer_atomic_or_b32 v255, v116, s[68:71], s16 offen offset:966
// CHECK: buffer_atomic_or_b32 v255, v116, s[68:71], s16 offen offset:966 ; encoding: [0xc6,0x03,0xf4,0xe0,0x74,0xff,0x51,0x10]

buffer_atomic_or_b64 v[34:35], off, s[28:31], s56 glc slc
// CHECK: buffer_atomic_or_b64 v[34:35], off, s[28:31], s56 glc slc ; encoding: [0x00,0x50,0x28,0xe1,0x00,0x22,0x07,0x38]

buffer_atomic_or_b64 v[78:79], v77, s[32:35], s36 idxen
// CHECK: buffer_atomic_or_b64 v[78:79], v77, s[32:35], s36 idxen ; encoding: [0x00,0x00,0x28,0xe1,0x4d,0x4e,0x88,0x24]

buffer_atomic_or_b64 v[20:21], v[70:71], s[64:67], s64 idxen offen
// CHECK: buffer_atomic_or_b64 v[20:21], v[70:71], s[64:67], s64 idxen offen ; encoding: [0x00,0x00,0x28,0xe1,0x46,0x14,0xd0,0x40]

buffer_atomic_or_b64 v[82:83], v77, s[8:11], s32 offen
// CHECK: buffer_atomic_or_b64 v[82:83], v77, s[8:11], s32 offen ; encoding: [0x00,0x00,0x28,0xe1,0x4d,0x52,0x42,0x20]

buffer_atomic_sub_u32 v120, off, s[36:39], 49
// CHECK: buffer_atomic_sub_u32 v120, off, s[36:39], 49 ; encoding: [0x00,0x00,0xd8,0xe0,0x00,0x78,0x09,0xb1]

buffer_atomic_sub_u32 v11, v21, s[24:27], s64 idxen
// CHECK: buffer_atomic_sub_u32 v11, v21, s[24:27], s64 idxen ; encoding: [0x00,0x00,0xd8,0xe0,0x15,0x0b,0x86,0x40]

buffer_atomic_sub_u32 v25, v[32:33], s[12:15], s76 idxen offen
// CHECK: buffer_atomic_sub_u32 v25, v[32:33], s[12:15], s76 idxen offen ; encoding: [0x00,0x00,0xd8,0xe0,0x20,0x19,0xc3,0x4c]

buffer_atomic_sub_u32 v26, v91, ttmp[4:7], s52 offen
// CHECK: buffer_atomic_sub_u32 v26, v91, ttmp[4:7], s52 offen ; encoding: [0x00,0x00,0xd8,0xe0,0x5b,0x1a,0x5c,0x34]

buffer_atomic_sub_u64 v[34:35], off, s[28:31], s68 offset:1724
// CHECK: buffer_atomic_sub_u64 v[34:35], off, s[28:31], s68 offset:1724 ; encoding: [0xbc,0x06,0x10,0xe1,0x00,0x22,0x07,0x44]

buffer_atomic_sub_u64 v[151:152], v255, s[40:43], s52 idxen
// CHECK: buffer_atomic_sub_u64 v[151:152], v255, s[40:43], s52 idxen ; encoding: [0x00,0x00,0x10,0xe1,0xff,0x97,0x8a,0x34]

buffer_atomic_sub_u64 v[107:108], v[44:45], ttmp[0:3], s20 idxen offen
// CHECK: buffer_atomic_sub_u64 v[107:108], v[44:45], ttmp[0:3], s20 idxen offen ; encoding: [0x00,0x00,0x10,0xe1,0x2c,0x6b,0xdb,0x14]

buffer_atomic_sub_u64 v[217:218], v22, s[24:27], 2.0 offen
// CHECK: buffer_atomic_sub_u64 v[217:218], v22, s[24:27], 2.0 offen ; encoding: [0x00,0x00,0x10,0xe1,0x16,0xd9,0x46,0xf4]

buffer_atomic_swap_b32 v157, off, s[48:51], s59 offset:265
// CHECK: buffer_atomic_swap_b32 v157, off, s[48:51], s59 offset:265 ; encoding: [0x09,0x01,0xcc,0xe0,0x00,0x9d,0x0c,0x3b]

buffer_atomic_swap_b32 v74, v198, s[24:27], s24 idxen
// CHECK: buffer_atomic_swap_b32 v74, v198, s[24:27], s24 idxen ; encoding: [0x00,0x00,0xcc,0xe0,0xc6,0x4a,0x86,0x18]

buffer_atomic_swap_b32 v10, v[86:87], s[36:39], 61 idxen offen
// CHECK: buffer_atomic_swap_b32 v10, v[86:87], s[36:39], 61 idxen offen ; encoding: [0x00,0x00,0xcc,0xe0,0x56,0x0a,0xc9,0xbd]

buffer_atomic_swap_b32 v83, v126, s[48:51], s16 offen offset:3789
// CHECK: buffer_atomic_swap_b32 v83, v126, s[48:51], s16 offen offset:3789 ; encoding: [0xcd,0x0e,0xcc,0xe0,0x7e,0x53,0x4c,0x10]

buffer_atomic_swap_b64 v[2:3], off, s[36:39], 0 glc slc dlc
// CHECK: buffer_atomic_swap_b64 v[2:3], off, s[36:39], 0 glc slc dlc ; encoding: [0x00,0x70,0x04,0xe1,0x00,0x02,0x09,0x80]

buffer_atomic_swap_b64 v[4:5], v94, s[36:39], -1.0 idxen
// CHECK: buffer_atomic_swap_b64 v[4:5], v94, s[36:39], -1.0 idxen ; encoding: [0x00,0x00,0x04,0xe1,0x5e,0x04,0x89,0xf3]

buffer_atomic_swap_b64 v[74:75], v[78:79], s[48:51], vcc_lo idxen offen offset:2175
// CHECK: buffer_atomic_swap_b64 v[74:75], v[78:79], s[48:51], vcc_lo idxen offen offset:2175 ; encoding: [0x7f,0x08,0x04,0xe1,0x4e,0x4a,0xcc,0x6a]

buffer_atomic_swap_b64 v[48:49], v30, ttmp[4:7], s72 offen offset:9
// CHECK: buffer_atomic_swap_b64 v[48:49], v30, ttmp[4:7], s72 offen offset:9 ; encoding: [0x09,0x00,0x04,0xe1,0x1e,0x30,0x5c,0x48]

buffer_atomic_xor_b32 v39, off, s[44:47], s16 glc slc
// CHECK: buffer_atomic_xor_b32 v39, off, s[44:47], s16 glc slc ; encoding: [0x00,0x50,0xf8,0xe0,0x00,0x27,0x0b,0x10]

buffer_atomic_xor_b32 v36, v204, ttmp[4:7], ttmp15 idxen
// CHECK: buffer_atomic_xor_b32 v36, v204, ttmp[4:7], ttmp15 idxen ; encoding: [0x00,0x00,0xf8,0xe0,0xcc,0x24,0x9c,0x7b]

buffer_atomic_xor_b32 v12, v[18:19], s[16:19], s16 idxen offen offset:2770
// CHECK: buffer_atomic_xor_b32 v12, v[18:19], s[16:19], s16 idxen offen offset:2770 ; encoding: [0xd2,0x0a,0xf8,0xe0,0x12,0x0c,0xc4,0x10]

buffer_atomic_xor_b32 v27, v34, s[68:71], s52 offen offset:3719
// CHECK: buffer_atomic_xor_b32 v27, v34, s[68:71], s52 offen offset:3719 ; encoding: [0x87,0x0e,0xf8,0xe0,0x22,0x1b,0x51,0x34]

buffer_atomic_xor_b64 v[62:63], off, s[72:75], s60 offset:883
// CHECK: buffer_atomic_xor_b64 v[62:63], off, s[72:75], s60 offset:883 ; encoding: [0x73,0x03,0x2c,0xe1,0x00,0x3e,0x12,0x3c]

buffer_atomic_xor_b64 v[16:17], v67, s[48:51], s24 idxen offset:1044
// CHECK: buffer_atomic_xor_b64 v[16:17], v67, s[48:51], s24 idxen offset:1044 ; encoding: [0x14,0x04,0x2c,0xe1,0x43,0x10,0x8c,0x18]

buffer_atomic_xor_b64 v[88:89], v[0:1], s[40:43], s64 idxen offen
// CHECK: buffer_atomic_xor_b64 v[88:89], v[0:1], s[40:43], s64 idxen offen ; encoding: [0x00,0x00,0x2c,0xe1,0x00,0x58,0xca,0x40]

buffer_atomic_xor_b64 v[204:205], v27, ttmp[8:11], s56 offen glc dlc
// CHECK: buffer_atomic_xor_b64 v[204:205], v27, ttmp[8:11], s56 offen glc dlc ; encoding: [0x00,0x60,0x2c,0xe1,0x1b,0xcc,0x5d,0x38]

buffer_gl0_inv
// CHECK: buffer_gl0_inv ; encoding: [0x00,0x00,0xac,0xe0,0x00,0x00,0x00,0x00]

buffer_gl1_inv
// CHECK: buffer_gl1_inv ; encoding: [0x00,0x00,0xb0,0xe0,0x00,0x00,0x00,0x00]

buffer_load_b128 v[140:143], off, s[16:19], s76
// CHECK: buffer_load_b128 v[140:143], off, s[16:19], s76 ; encoding: [0x00,0x00,0x5c,0xe0,0x00,0x8c,0x04,0x4c]

buffer_load_b128 v[78:82], off, s[0:3], 63 offset:2952 tfe
// CHECK: buffer_load_b128 v[78:82], off, s[0:3], 63 offset:2952 tfe ; encoding: [0x88,0x0b,0x5c,0xe0,0x00,0x4e,0x20,0xbf]

buffer_load_b128 v[46:49], v39, s[0:3], s64 idxen
// CHECK: buffer_load_b128 v[46:49], v39, s[0:3], s64 idxen ; encoding: [0x00,0x00,0x5c,0xe0,0x27,0x2e,0x80,0x40]

buffer_load_b128 v[214:217], v[79:80], ttmp[0:3], s20 idxen offen offset:64
// CHECK: buffer_load_b128 v[214:217], v[79:80], ttmp[0:3], s20 idxen offen offset:64 ; encoding: [0x40,0x00,0x5c,0xe0,0x4f,0xd6,0xdb,0x14]

buffer_load_b128 v[84:88], v[88:89], ttmp[8:11], s76 idxen offen tfe
// CHECK: buffer_load_b128 v[84:88], v[88:89], ttmp[8:11], s76 idxen offen tfe ; encoding: [0x00,0x00,0x5c,0xe0,0x58,0x54,0xfd,0x4c]

buffer_load_b128 v[44:48], v78, s[12:15], -1.0 idxen tfe
// CHECK: buffer_load_b128 v[44:48], v78, s[12:15], -1.0 idxen tfe ; encoding: [0x00,0x00,0x5c,0xe0,0x4e,0x2c,0xa3,0xf3]

buffer_load_b128 v[26:29], v255, s[76:79], s89 offen
// CHECK: buffer_load_b128 v[26:29], v255, s[76:79], s89 offen ; encoding: [0x00,0x00,0x5c,0xe0,0xff,0x1a,0x53,0x59]

buffer_load_b128 v[46:50], v255, s[32:35], -1.0 offen offset:2312 tfe
// CHECK: buffer_load_b128 v[46:50], v255, s[32:35], -1.0 offen offset:2312 tfe ; encoding: [0x08,0x09,0x5c,0xe0,0xff,0x2e,0x68,0xf3]

buffer_load_b32 v247, off, s[56:59], s16
// CHECK: buffer_load_b32 v247, off, s[56:59], s16 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0xf7,0x0e,0x10]

buffer_load_b32 v[200:201], off, s[60:63], s4 tfe
// CHECK: buffer_load_b32 v[200:201], off, s[60:63], s4 tfe ; encoding: [0x00,0x00,0x50,0xe0,0x00,0xc8,0x2f,0x04]

buffer_load_b32 v65, v84, s[4:7], s37 idxen offset:3767
// CHECK: buffer_load_b32 v65, v84, s[4:7], s37 idxen offset:3767 ; encoding: [0xb7,0x0e,0x50,0xe0,0x54,0x41,0x81,0x25]

buffer_load_b32 v50, v[48:49], s[20:23], s8 idxen offen
// CHECK: buffer_load_b32 v50, v[48:49], s[20:23], s8 idxen offen ; encoding: [0x00,0x00,0x50,0xe0,0x30,0x32,0xc5,0x08]

buffer_load_b32 v[20:21], v[88:89], s[16:19], s32 idxen offen tfe
// CHECK: buffer_load_b32 v[20:21], v[88:89], s[16:19], s32 idxen offen tfe ; encoding: [0x00,0x00,0x50,0xe0,0x58,0x14,0xe4,0x20]

buffer_load_b32 v[58:59], v244, s[8:11], 58 idxen offset:1004 tfe
// CHECK: buffer_load_b32 v[58:59], v244, s[8:11], 58 idxen offset:1004 tfe ; encoding: [0xec,0x03,0x50,0xe0,0xf4,0x3a,0xa2,0xba]

buffer_load_b32 v255, v37, s[4:7], s16 offen offset:3033
// CHECK: buffer_load_b32 v255, v37, s[4:7], s16 offen offset:3033 ; encoding: [0xd9,0x0b,0x50,0xe0,0x25,0xff,0x41,0x10]

buffer_load_b32 v[30:31], v93, s[36:39], s56 offen tfe
// CHECK: buffer_load_b32 v[30:31], v93, s[36:39], s56 offen tfe ; encoding: [0x00,0x00,0x50,0xe0,0x5d,0x1e,0x69,0x38]

buffer_load_b64 v[59:60], off, s[0:3], s36 slc dlc
// CHECK: buffer_load_b64 v[59:60], off, s[0:3], s36 slc dlc ; encoding: [0x00,0x30,0x54,0xe0,0x00,0x3b,0x00,0x24]

buffer_load_b64 v[34:36], off, s[56:59], s8 tfe
// CHECK: buffer_load_b64 v[34:36], off, s[56:59], s8 tfe ; encoding: [0x00,0x00,0x54,0xe0,0x00,0x22,0x2e,0x08]

buffer_load_b64 v[86:87], v55, s[32:35], s81 idxen
// CHECK: buffer_load_b64 v[86:87], v55, s[32:35], s81 idxen ; encoding: [0x00,0x00,0x54,0xe0,0x37,0x56,0x88,0x51]

buffer_load_b64 v[14:15], v[26:27], s[4:7], s68 idxen offen
// CHECK: buffer_load_b64 v[14:15], v[26:27], s[4:7], s68 idxen offen ; encoding: [0x00,0x00,0x54,0xe0,0x1a,0x0e,0xc1,0x44]

buffer_load_b64 v[94:96], v[74:75], s[60:63], s72 idxen offen offset:1675 tfe
// CHECK: buffer_load_b64 v[94:96], v[74:75], s[60:63], s72 idxen offen offset:1675 tfe ; encoding: [0x8b,0x06,0x54,0xe0,0x4a,0x5e,0xef,0x48]

buffer_load_b64 v[74:76], v46, s[12:15], -13 idxen offset:2562 tfe
// CHECK: buffer_load_b64 v[74:76], v46, s[12:15], -13 idxen offset:2562 tfe ; encoding: [0x02,0x0a,0x54,0xe0,0x2e,0x4a,0xa3,0xcd]

buffer_load_b64 v[80:81], v23, s[48:51], s4 offen dlc
// CHECK: buffer_load_b64 v[80:81], v23, s[48:51], s4 offen dlc ; encoding: [0x00,0x20,0x54,0xe0,0x17,0x50,0x4c,0x04]

buffer_load_b64 v[111:113], v19, s[12:15], s12 offen glc tfe
// CHECK: buffer_load_b64 v[111:113], v19, s[12:15], s12 offen glc tfe ; encoding: [0x00,0x40,0x54,0xe0,0x13,0x6f,0x63,0x0c]

buffer_load_b96 v[22:24], off, s[20:23], s76
// CHECK: buffer_load_b96 v[22:24], off, s[20:23], s76 ; encoding: [0x00,0x00,0x58,0xe0,0x00,0x16,0x05,0x4c]

buffer_load_b96 v[18:21], off, ttmp[8:11], s4 tfe
// CHECK: buffer_load_b96 v[18:21], off, ttmp[8:11], s4 tfe ; encoding: [0x00,0x00,0x58,0xe0,0x00,0x12,0x3d,0x04]

buffer_load_b96 v[213:215], v242, s[4:7], s20 idxen
// CHECK: buffer_load_b96 v[213:215], v242, s[4:7], s20 idxen ; encoding: [0x00,0x00,0x58,0xe0,0xf2,0xd5,0x81,0x14]

buffer_load_b96 v[14:16], v[84:85], ttmp[0:3], s44 idxen offen
// CHECK: buffer_load_b96 v[14:16], v[84:85], ttmp[0:3], s44 idxen offen ; encoding: [0x00,0x00,0x58,0xe0,0x54,0x0e,0xdb,0x2c]

buffer_load_b96 v[13:16], v[137:138], s[8:11], s28 idxen offen glc tfe
// CHECK: buffer_load_b96 v[13:16], v[137:138], s[8:11], s28 idxen offen glc tfe ; encoding: [0x00,0x40,0x58,0xe0,0x89,0x0d,0xe2,0x1c]

buffer_load_b96 v[66:69], v88, s[24:27], s56 idxen tfe
// CHECK: buffer_load_b96 v[66:69], v88, s[24:27], s56 idxen tfe ; encoding: [0x00,0x00,0x58,0xe0,0x58,0x42,0xa6,0x38]

buffer_load_b96 v[86:88], v115, s[28:31], s56 offen
// CHECK: buffer_load_b96 v[86:88], v115, s[28:31], s56 offen ; encoding: [0x00,0x00,0x58,0xe0,0x73,0x56,0x47,0x38]

buffer_load_b96 v[14:17], v105, ttmp[8:11], s28 offen tfe
// CHECK: buffer_load_b96 v[14:17], v105, ttmp[8:11], s28 offen tfe ; encoding: [0x00,0x00,0x58,0xe0,0x69,0x0e,0x7d,0x1c]

buffer_load_d16_b16 v50, off, s[8:11], s23 offset:2158 glc
// CHECK: buffer_load_d16_b16 v50, off, s[8:11], s23 offset:2158 glc ; encoding: [0x6e,0x48,0x80,0xe0,0x00,0x32,0x02,0x17]

buffer_load_d16_b16 v[16:17], off, s[24:27], 2.0 tfe
// CHECK: buffer_load_d16_b16 v[16:17], off, s[24:27], 2.0 tfe ; encoding: [0x00,0x00,0x80,0xe0,0x00,0x10,0x26,0xf4]

buffer_load_d16_b16 v63, v72, s[36:39], s8 idxen offset:1469
// CHECK: buffer_load_d16_b16 v63, v72, s[36:39], s8 idxen offset:1469 ; encoding: [0xbd,0x05,0x80,0xe0,0x48,0x3f,0x89,0x08]

buffer_load_d16_b16 v255, v[70:71], s[56:59], ttmp2 idxen offen
// CHECK: buffer_load_d16_b16 v255, v[70:71], s[56:59], ttmp2 idxen offen ; encoding: [0x00,0x00,0x80,0xe0,0x46,0xff,0xce,0x6e]

buffer_load_d16_b16 v[241:242], v[28:29], s[44:47], s20 idxen offen tfe
// CHECK: buffer_load_d16_b16 v[241:242], v[28:29], s[44:47], s20 idxen offen tfe ; encoding: [0x00,0x00,0x80,0xe0,0x1c,0xf1,0xeb,0x14]

buffer_load_d16_b16 v[40:41], v48, s[88:91], s28 idxen offset:2903 tfe
// CHECK: buffer_load_d16_b16 v[40:41], v48, s[88:91], s28 idxen offset:2903 tfe ; encoding: [0x57,0x0b,0x80,0xe0,0x30,0x28,0xb6,0x1c]

buffer_load_d16_b16 v255, v127, s[52:55], s72 offen glc dlc
// CHECK: buffer_load_d16_b16 v255, v127, s[52:55], s72 offen glc dlc ; encoding: [0x00,0x60,0x80,0xe0,0x7f,0xff,0x4d,0x48]

buffer_load_d16_b16 v[40:41], v77, s[64:67], s7 offen tfe
// CHECK: buffer_load_d16_b16 v[40:41], v77, s[64:67], s7 offen tfe ; encoding: [0x00,0x00,0x80,0xe0,0x4d,0x28,0x70,0x07]

buffer_load_d16_format_x v183, off, s[64:67], ttmp14
// CHECK: buffer_load_d16_format_x v183, off, s[64:67], ttmp14 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0xb7,0x10,0x7a]

buffer_load_d16_format_x v[124:125], off, s[32:35], s76 offset:2639 slc dlc tfe
// CHECK: buffer_load_d16_format_x v[124:125], off, s[32:35], s76 offset:2639 slc dlc tfe ; encoding: [0x4f,0x3a,0x20,0xe0,0x00,0x7c,0x28,0x4c]

buffer_load_d16_format_x v244, v78, s[68:71], s28 idxen
// CHECK: buffer_load_d16_format_x v244, v78, s[68:71], s28 idxen ; encoding: [0x00,0x00,0x20,0xe0,0x4e,0xf4,0x91,0x1c]

buffer_load_d16_format_x v30, v[24:25], ttmp[4:7], s72 idxen offen glc
// CHECK: buffer_load_d16_format_x v30, v[24:25], ttmp[4:7], s72 idxen offen glc ; encoding: [0x00,0x40,0x20,0xe0,0x18,0x1e,0xdc,0x48]

buffer_load_d16_format_x v[34:35], v[15:16], s[56:59], s0 idxen offen tfe
// CHECK: buffer_load_d16_format_x v[34:35], v[15:16], s[56:59], s0 idxen offen tfe ; encoding: [0x00,0x00,0x20,0xe0,0x0f,0x22,0xee,0x00]

buffer_load_d16_format_x v[86:87], v52, s[56:59], s0 idxen tfe
// CHECK: buffer_load_d16_format_x v[86:87], v52, s[56:59], s0 idxen tfe ; encoding: [0x00,0x00,0x20,0xe0,0x34,0x56,0xae,0x00]

buffer_load_d16_format_x v8, v255, s[72:75], s16 offen
// CHECK: buffer_load_d16_format_x v8, v255, s[72:75], s16 offen ; encoding: [0x00,0x00,0x20,0xe0,0xff,0x08,0x52,0x10]

buffer_load_d16_format_x v[54:55], v64, ttmp[8:11], s44 offen offset:80 tfe
// CHECK: buffer_load_d16_format_x v[54:55], v64, ttmp[8:11], s44 offen offset:80 tfe ; encoding: [0x50,0x00,0x20,0xe0,0x40,0x36,0x7d,0x2c]

buffer_load_d16_format_xy v2, off, s[12:15], s16
// CHECK: buffer_load_d16_format_xy v2, off, s[12:15], s16 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x02,0x03,0x10]

buffer_load_d16_format_xy v[32:33], off, s[12:15], s24 tfe
// CHECK: buffer_load_d16_format_xy v[32:33], off, s[12:15], s24 tfe ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x20,0x23,0x18]

buffer_load_d16_format_xy v115, v11, s[68:71], s76 idxen
// CHECK: buffer_load_d16_format_xy v115, v11, s[68:71], s76 idxen ; encoding: [0x00,0x00,0x24,0xe0,0x0b,0x73,0x91,0x4c]

buffer_load_d16_format_xy v126, v[90:91], s[32:35], s28 idxen offen
// CHECK: buffer_load_d16_format_xy v126, v[90:91], s[32:35], s28 idxen offen ; encoding: [0x00,0x00,0x24,0xe0,0x5a,0x7e,0xc8,0x1c]

buffer_load_d16_format_xy v[38:39], v[38:39], s[8:11], s16 idxen offen tfe
// CHECK: buffer_load_d16_format_xy v[38:39], v[38:39], s[8:11], s16 idxen offen tfe ; encoding: [0x00,0x00,0x24,0xe0,0x26,0x26,0xe2,0x10]

buffer_load_d16_format_xy v[122:123], v125, s[36:39], s68 idxen tfe
// CHECK: buffer_load_d16_format_xy v[122:123], v125, s[36:39], s68 idxen tfe ; encoding: [0x00,0x00,0x24,0xe0,0x7d,0x7a,0xa9,0x44]

buffer_load_d16_format_xy v52, v53, s[8:11], s68 offen
// CHECK: buffer_load_d16_format_xy v52, v53, s[8:11], s68 offen ; encoding: [0x00,0x00,0x24,0xe0,0x35,0x34,0x42,0x44]

buffer_load_d16_format_xy v[24:25], v107, s[48:51], s76 offen tfe
// CHECK: buffer_load_d16_format_xy v[24:25], v107, s[48:51], s76 offen tfe ; encoding: [0x00,0x00,0x24,0xe0,0x6b,0x18,0x6c,0x4c]

buffer_load_d16_format_xyz v[247:248], off, s[56:59], s20 glc
// CHECK: buffer_load_d16_format_xyz v[247:248], off, s[56:59], s20 glc ; encoding: [0x00,0x40,0x28,0xe0,0x00,0xf7,0x0e,0x14]

buffer_load_d16_format_xyz v[90:92], off, s[32:35], 0.5 tfe
// CHECK: buffer_load_d16_format_xyz v[90:92], off, s[32:35], 0.5 tfe ; encoding: [0x00,0x00,0x28,0xe0,0x00,0x5a,0x28,0xf0]

buffer_load_d16_format_xyz v[70:71], v6, s[76:79], s0 idxen
// CHECK: buffer_load_d16_format_xyz v[70:71], v6, s[76:79], s0 idxen ; encoding: [0x00,0x00,0x28,0xe0,0x06,0x46,0x93,0x00]

buffer_load_d16_format_xyz v[0:1], v[10:11], s[80:83], s68 idxen offen offset:128
// CHECK: buffer_load_d16_format_xyz v[0:1], v[10:11], s[80:83], s68 idxen offen offset:128 ; encoding: [0x80,0x00,0x28,0xe0,0x0a,0x00,0xd4,0x44]

buffer_load_d16_format_xyz v[12:14], v[66:67], s[44:47], s28 idxen offen offset:1269 tfe
// CHECK: buffer_load_d16_format_xyz v[12:14], v[66:67], s[44:47], s28 idxen offen offset:1269 tfe ; encoding: [0xf5,0x04,0x28,0xe0,0x42,0x0c,0xeb,0x1c]

buffer_load_d16_format_xyz v[90:92], v255, s[40:43], 59 idxen tfe
// CHECK: buffer_load_d16_format_xyz v[90:92], v255, s[40:43], 59 idxen tfe ; encoding: [0x00,0x00,0x28,0xe0,0xff,0x5a,0xaa,0xbb]

buffer_load_d16_format_xyz v[78:79], v98, ttmp[4:7], s24 offen
// CHECK: buffer_load_d16_format_xyz v[78:79], v98, ttmp[4:7], s24 offen ; encoding: [0x00,0x00,0x28,0xe0,0x62,0x4e,0x5c,0x18]

buffer_load_d16_format_xyz v[0:2], v61, s[64:67], 1 offen offset:2547 tfe
// CHECK: buffer_load_d16_format_xyz v[0:2], v61, s[64:67], 1 offen offset:2547 tfe ; encoding: [0xf3,0x09,0x28,0xe0,0x3d,0x00,0x70,0x81]

buffer_load_d16_format_xyzw v[76:77], off, s[8:11], -8
// CHECK: buffer_load_d16_format_xyzw v[76:77], off, s[8:11], -8 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x4c,0x02,0xc8]

buffer_load_d16_format_xyzw v[0:2], off, s[48:51], s48 glc dlc tfe
// CHECK: buffer_load_d16_format_xyzw v[0:2], off, s[48:51], s48 glc dlc tfe ; encoding: [0x00,0x60,0x2c,0xe0,0x00,0x00,0x2c,0x30]

buffer_load_d16_format_xyzw v[70:71], v10, s[72:75], s52 idxen
// CHECK: buffer_load_d16_format_xyzw v[70:71], v10, s[72:75], s52 idxen ; encoding: [0x00,0x00,0x2c,0xe0,0x0a,0x46,0x92,0x34]

buffer_load_d16_format_xyzw v[78:79], v[127:128], s[44:47], s76 idxen offen
// CHECK: buffer_load_d16_format_xyzw v[78:79], v[127:128], s[44:47], s76 idxen offen ; encoding: [0x00,0x00,0x2c,0xe0,0x7f,0x4e,0xcb,0x4c]

buffer_load_d16_format_xyzw v[72:74], v[20:21], s[56:59], s56 idxen offen offset:3362 tfe
// CHECK: buffer_load_d16_format_xyzw v[72:74], v[20:21], s[56:59], s56 idxen offen offset:3362 tfe ; encoding: [0x22,0x0d,0x2c,0xe0,0x14,0x48,0xee,0x38]

buffer_load_d16_format_xyzw v[93:95], v17, s[20:23], ttmp3 idxen tfe
// CHECK: buffer_load_d16_format_xyzw v[93:95], v17, s[20:23], ttmp3 idxen tfe ; encoding: [0x00,0x00,0x2c,0xe0,0x11,0x5d,0xa5,0x6f]

buffer_load_d16_format_xyzw v[12:13], v49, ttmp[8:11], ttmp3 offen
// CHECK: buffer_load_d16_format_xyzw v[12:13], v49, ttmp[8:11], ttmp3 offen ; encoding: [0x00,0x00,0x2c,0xe0,0x31,0x0c,0x5d,0x6f]

buffer_load_d16_format_xyzw v[62:64], v255, s[24:27], s32 offen offset:3378 tfe
// CHECK: buffer_load_d16_format_xyzw v[62:64], v255, s[24:27], s32 offen offset:3378 tfe ; encoding: [0x32,0x0d,0x2c,0xe0,0xff,0x3e,0x66,0x20]

buffer_load_d16_hi_b16 v68, off, s[16:19], s0 offset:1551
// CHECK: buffer_load_d16_hi_b16 v68, off, s[16:19], s0 offset:1551 ; encoding: [0x0f,0x06,0x8c,0xe0,0x00,0x44,0x04,0x00]

buffer_load_d16_hi_b16 v[245:246], off, s[24:27], s76 tfe
// CHECK: buffer_load_d16_hi_b16 v[245:246], off, s[24:27], s76 tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x00,0xf5,0x26,0x4c]

buffer_load_d16_hi_b16 v255, v94, ttmp[8:11], s101 idxen
// CHECK: buffer_load_d16_hi_b16 v255, v94, ttmp[8:11], s101 idxen ; encoding: [0x00,0x00,0x8c,0xe0,0x5e,0xff,0x9d,0x65]

buffer_load_d16_hi_b16 v255, v[4:5], s[88:91], 26 idxen offen
// CHECK: buffer_load_d16_hi_b16 v255, v[4:5], s[88:91], 26 idxen offen ; encoding: [0x00,0x00,0x8c,0xe0,0x04,0xff,0xd6,0x9a]

buffer_load_d16_hi_b16 v[155:156], v[2:3], s[16:19], s24 idxen offen tfe
// CHECK: buffer_load_d16_hi_b16 v[155:156], v[2:3], s[16:19], s24 idxen offen tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x02,0x9b,0xe4,0x18]

buffer_load_d16_hi_b16 v[38:39], v235, s[52:55], s44 idxen slc dlc tfe
// CHECK: buffer_load_d16_hi_b16 v[38:39], v235, s[52:55], s44 idxen slc dlc tfe ; encoding: [0x00,0x30,0x8c,0xe0,0xeb,0x26,0xad,0x2c]

buffer_load_d16_hi_b16 v4, v125, s[72:75], s72 offen
// CHECK: buffer_load_d16_hi_b16 v4, v125, s[72:75], s72 offen ; encoding: [0x00,0x00,0x8c,0xe0,0x7d,0x04,0x52,0x48]

buffer_load_d16_hi_b16 v[84:85], v24, s[64:67], vcc_hi offen tfe
// CHECK: buffer_load_d16_hi_b16 v[84:85], v24, s[64:67], vcc_hi offen tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x18,0x54,0x70,0x6b]

buffer_load_d16_hi_format_x v25, off, ttmp[4:7], s76 glc slc dlc
// CHECK: buffer_load_d16_hi_format_x v25, off, ttmp[4:7], s76 glc slc dlc ; encoding: [0x00,0x70,0x98,0xe0,0x00,0x19,0x1c,0x4c]

buffer_load_d16_hi_format_x v[72:73], off, ttmp[8:11], s36 offset:2 tfe
// CHECK: buffer_load_d16_hi_format_x v[72:73], off, ttmp[8:11], s36 offset:2 tfe ; encoding: [0x02,0x00,0x98,0xe0,0x00,0x48,0x3d,0x24]

buffer_load_d16_hi_format_x v138, v247, s[56:59], 62 idxen
// CHECK: buffer_load_d16_hi_format_x v138, v247, s[56:59], 62 idxen ; encoding: [0x00,0x00,0x98,0xe0,0xf7,0x8a,0x8e,0xbe]

buffer_load_d16_hi_format_x v64, v[110:111], s[28:31], s60 idxen offen offset:2355 slc
// CHECK: buffer_load_d16_hi_format_x v64, v[110:111], s[28:31], s60 idxen offen offset:2355 slc ; encoding: [0x33,0x19,0x98,0xe0,0x6e,0x40,0xc7,0x3c]

buffer_load_d16_hi_format_x v[84:85], v[86:87], s[20:23], s48 idxen offen tfe
// CHECK: buffer_load_d16_hi_format_x v[84:85], v[86:87], s[20:23], s48 idxen offen tfe ; encoding: [0x00,0x00,0x98,0xe0,0x56,0x54,0xe5,0x30]

buffer_load_d16_hi_format_x v[52:53], v78, s[68:71], s28 idxen tfe
// CHECK: buffer_load_d16_hi_format_x v[52:53], v78, s[68:71], s28 idxen tfe ; encoding: [0x00,0x00,0x98,0xe0,0x4e,0x34,0xb1,0x1c]

buffer_load_d16_hi_format_x v18, v47, s[56:59], s76 offen
// CHECK: buffer_load_d16_hi_format_x v18, v47, s[56:59], s76 offen ; encoding: [0x00,0x00,0x98,0xe0,0x2f,0x12,0x4e,0x4c]

buffer_load_d16_hi_format_x v[56:57], v64, s[60:63], 23 offen offset:3920 tfe
// CHECK: buffer_load_d16_hi_format_x v[56:57], v64, s[60:63], 23 offen offset:3920 tfe ; encoding: [0x50,0x0f,0x98,0xe0,0x40,0x38,0x6f,0x97]

buffer_load_d16_hi_i8 v62, off, s[32:35], s68 glc dlc
// CHECK: buffer_load_d16_hi_i8 v62, off, s[32:35], s68 glc dlc ; encoding: [0x00,0x60,0x88,0xe0,0x00,0x3e,0x08,0x44]

buffer_load_d16_hi_i8 v[10:11], off, s[32:35], s56 offset:388 tfe
// CHECK: buffer_load_d16_hi_i8 v[10:11], off, s[32:35], s56 offset:388 tfe ; encoding: [0x84,0x01,0x88,0xe0,0x00,0x0a,0x28,0x38]

buffer_load_d16_hi_i8 v2, v17, s[84:87], m0 idxen offset:1466
// CHECK: buffer_load_d16_hi_i8 v2, v17, s[84:87], m0 idxen offset:1466 ; encoding: [0xba,0x05,0x88,0xe0,0x11,0x02,0x95,0x7d]

buffer_load_d16_hi_i8 v8, v[178:179], s[76:79], s76 idxen offen
// CHECK: buffer_load_d16_hi_i8 v8, v[178:179], s[76:79], s76 idxen offen ; encoding: [0x00,0x00,0x88,0xe0,0xb2,0x08,0xd3,0x4c]

buffer_load_d16_hi_i8 v[4:5], v[83:84], s[4:7], s8 idxen offen offset:1536 tfe
// CHECK: buffer_load_d16_hi_i8 v[4:5], v[83:84], s[4:7], s8 idxen offen offset:1536 tfe ; encoding: [0x00,0x06,0x88,0xe0,0x53,0x04,0xe1,0x08]

buffer_load_d16_hi_i8 v[179:180], v31, s[68:71], 22 idxen tfe
// CHECK: buffer_load_d16_hi_i8 v[179:180], v31, s[68:71], 22 idxen tfe ; encoding: [0x00,0x00,0x88,0xe0,0x1f,0xb3,0xb1,0x96]

buffer_load_d16_hi_i8 v61, v63, s[76:79], s12 offen
// CHECK: buffer_load_d16_hi_i8 v61, v63, s[76:79], s12 offen ; encoding: [0x00,0x00,0x88,0xe0,0x3f,0x3d,0x53,0x0c]

buffer_load_d16_hi_i8 v[90:91], v21, s[60:63], s44 offen dlc tfe
// CHECK: buffer_load_d16_hi_i8 v[90:91], v21, s[60:63], s44 offen dlc tfe ; encoding: [0x00,0x20,0x88,0xe0,0x15,0x5a,0x6f,0x2c]

buffer_load_d16_hi_u8 v21, off, s[44:47], ttmp11
// CHECK: buffer_load_d16_hi_u8 v21, off, s[44:47], ttmp11 ; encoding: [0x00,0x00,0x84,0xe0,0x00,0x15,0x0b,0x77]

buffer_load_d16_hi_u8 v[12:13], off, s[60:63], s64 dlc tfe
// CHECK: buffer_load_d16_hi_u8 v[12:13], off, s[60:63], s64 dlc tfe ; encoding: [0x00,0x20,0x84,0xe0,0x00,0x0c,0x2f,0x40]

buffer_load_d16_hi_u8 v49, v71, s[52:55], s32 idxen
// CHECK: buffer_load_d16_hi_u8 v49, v71, s[52:55], s32 idxen ; encoding: [0x00,0x00,0x84,0xe0,0x47,0x31,0x8d,0x20]

buffer_load_d16_hi_u8 v83, v[80:81], s[64:67], s64 idxen offen offset:781
// CHECK: buffer_load_d16_hi_u8 v83, v[80:81], s[64:67], s64 idxen offen offset:781 ; encoding: [0x0d,0x03,0x84,0xe0,0x50,0x53,0xd0,0x40]

buffer_load_d16_hi_u8 v[12:13], v[24:25], s[8:11], s40 idxen offen offset:1740 tfe
// CHECK: buffer_load_d16_hi_u8 v[12:13], v[24:25], s[8:11], s40 idxen offen offset:1740 tfe ; encoding: [0xcc,0x06,0x84,0xe0,0x18,0x0c,0xe2,0x28]

buffer_load_d16_hi_u8 v[142:143], v45, s[16:19], s76 idxen tfe
// CHECK: buffer_load_d16_hi_u8 v[142:143], v45, s[16:19], s76 idxen tfe ; encoding: [0x00,0x00,0x84,0xe0,0x2d,0x8e,0xa4,0x4c]

buffer_load_d16_hi_u8 v255, v255, s[12:15], s64 offen
// CHECK: buffer_load_d16_hi_u8 v255, v255, s[12:15], s64 offen ; encoding: [0x00,0x00,0x84,0xe0,0xff,0xff,0x43,0x40]

buffer_load_d16_hi_u8 v[16:17], v27, ttmp[12:15], s56 offen tfe
// CHECK: buffer_load_d16_hi_u8 v[16:17], v27, ttmp[12:15], s56 offen tfe ; encoding: [0x00,0x00,0x84,0xe0,0x1b,0x10,0x7e,0x38]

buffer_load_d16_i8 v71, off, s[28:31], s22 offset:3496
// CHECK: buffer_load_d16_i8 v71, off, s[28:31], s22 offset:3496 ; encoding: [0xa8,0x0d,0x7c,0xe0,0x00,0x47,0x07,0x16]

buffer_load_d16_i8 v[72:73], off, s[68:71], s12 tfe
// CHECK: buffer_load_d16_i8 v[72:73], off, s[68:71], s12 tfe ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0x48,0x31,0x0c]

buffer_load_d16_i8 v38, v5, s[76:79], s48 idxen glc dlc
// CHECK: buffer_load_d16_i8 v38, v5, s[76:79], s48 idxen glc dlc ; encoding: [0x00,0x60,0x7c,0xe0,0x05,0x26,0x93,0x30]

buffer_load_d16_i8 v56, v[207:208], s[48:51], s16 idxen offen
// CHECK: buffer_load_d16_i8 v56, v[207:208], s[48:51], s16 idxen offen ; encoding: [0x00,0x00,0x7c,0xe0,0xcf,0x38,0xcc,0x10]

buffer_load_d16_i8 v[18:19], v[80:81], s[72:75], 4.0 idxen offen slc dlc tfe
// CHECK: buffer_load_d16_i8 v[18:19], v[80:81], s[72:75], 4.0 idxen offen slc dlc tfe ; encoding: [0x00,0x30,0x7c,0xe0,0x50,0x12,0xf2,0xf6]

buffer_load_d16_i8 v[68:69], v53, s[60:63], s24 idxen offset:213 tfe
// CHECK: buffer_load_d16_i8 v[68:69], v53, s[60:63], s24 idxen offset:213 tfe ; encoding: [0xd5,0x00,0x7c,0xe0,0x35,0x44,0xaf,0x18]

buffer_load_d16_i8 v1, v9, ttmp[0:3], s12 offen
// CHECK: buffer_load_d16_i8 v1, v9, ttmp[0:3], s12 offen ; encoding: [0x00,0x00,0x7c,0xe0,0x09,0x01,0x5b,0x0c]

buffer_load_d16_i8 v[90:91], v58, s[24:27], s60 offen glc dlc tfe
// CHECK: buffer_load_d16_i8 v[90:91], v58, s[24:27], s60 offen glc dlc tfe ; encoding: [0x00,0x60,0x7c,0xe0,0x3a,0x5a,0x66,0x3c]

buffer_load_d16_u8 v115, off, s[68:71], s24 offset:2048
// CHECK: buffer_load_d16_u8 v115, off, s[68:71], s24 offset:2048 ; encoding: [0x00,0x08,0x78,0xe0,0x00,0x73,0x11,0x18]

buffer_load_d16_u8 v[56:57], off, s[12:15], s64 tfe
// CHECK: buffer_load_d16_u8 v[56:57], off, s[12:15], s64 tfe ; encoding: [0x00,0x00,0x78,0xe0,0x00,0x38,0x23,0x40]

buffer_load_d16_u8 v87, v68, s[40:43], s7 idxen glc slc dlc
// CHECK: buffer_load_d16_u8 v87, v68, s[40:43], s7 idxen glc slc dlc ; encoding: [0x00,0x70,0x78,0xe0,0x44,0x57,0x8a,0x07]

buffer_load_d16_u8 v75, v[40:41], s[12:15], 1.0 idxen offen
// CHECK: buffer_load_d16_u8 v75, v[40:41], s[12:15], 1.0 idxen offen ; encoding: [0x00,0x00,0x78,0xe0,0x28,0x4b,0xc3,0xf2]

buffer_load_d16_u8 v[59:60], v[8:9], s[52:55], s56 idxen offen offset:2910 tfe
// CHECK: buffer_load_d16_u8 v[59:60], v[8:9], s[52:55], s56 idxen offen offset:2910 tfe ; encoding: [0x5e,0x0b,0x78,0xe0,0x08,0x3b,0xed,0x38]

buffer_load_d16_u8 v[38:39], v24, s[76:79], s76 idxen offset:324 tfe
// CHECK: buffer_load_d16_u8 v[38:39], v24, s[76:79], s76 idxen offset:324 tfe ; encoding: [0x44,0x01,0x78,0xe0,0x18,0x26,0xb3,0x4c]

buffer_load_d16_u8 v35, v23, s[44:47], s62 offen
// CHECK: buffer_load_d16_u8 v35, v23, s[44:47], s62 offen ; encoding: [0x00,0x00,0x78,0xe0,0x17,0x23,0x4b,0x3e]

buffer_load_d16_u8 v[70:71], v30, s[16:19], s40 offen dlc tfe
// CHECK: buffer_load_d16_u8 v[70:71], v30, s[16:19], s40 offen dlc tfe ; encoding: [0x00,0x20,0x78,0xe0,0x1e,0x46,0x64,0x28]

buffer_load_format_x v98, off, s[100:103], s56 offset:782
// CHECK: buffer_load_format_x v98, off, s[100:103], s56 offset:782 ; encoding: [0x0e,0x03,0x00,0xe0,0x00,0x62,0x19,0x38]

buffer_load_format_x v[68:69], off, s[4:7], s68 offset:3700 tfe
// CHECK: buffer_load_format_x v[68:69], off, s[4:7], s68 offset:3700 tfe ; encoding: [0x74,0x0e,0x00,0xe0,0x00,0x44,0x21,0x44]

buffer_load_format_x v22, v108, s[12:15], s72 idxen
// CHECK: buffer_load_format_x v22, v108, s[12:15], s72 idxen ; encoding: [0x00,0x00,0x00,0xe0,0x6c,0x16,0x83,0x48]

buffer_load_format_x v41, v[30:31], s[24:27], s58 idxen offen
// CHECK: buffer_load_format_x v41, v[30:31], s[24:27], s58 idxen offen ; encoding: [0x00,0x00,0x00,0xe0,0x1e,0x29,0xc6,0x3a]

buffer_load_format_x v[78:79], v[24:25], s[60:63], s68 idxen offen tfe
// CHECK: buffer_load_format_x v[78:79], v[24:25], s[60:63], s68 idxen offen tfe ; encoding: [0x00,0x00,0x00,0xe0,0x18,0x4e,0xef,0x44]

buffer_load_format_x v[112:113], v7, s[12:15], -14 idxen dlc tfe
// CHECK: buffer_load_format_x v[112:113], v7, s[12:15], -14 idxen dlc tfe ; encoding: [0x00,0x20,0x00,0xe0,0x07,0x70,0xa3,0xce]

buffer_load_format_x v10, v255, s[0:3], s24 offen
// CHECK: buffer_load_format_x v10, v255, s[0:3], s24 offen ; encoding: [0x00,0x00,0x00,0xe0,0xff,0x0a,0x40,0x18]

buffer_load_format_x v[56:57], v61, s[12:15], s4 offen tfe
// CHECK: buffer_load_format_x v[56:57], v61, s[12:15], s4 offen tfe ; encoding: [0x00,0x00,0x00,0xe0,0x3d,0x38,0x63,0x04]

buffer_load_format_xy v[84:85], off, s[76:79], s4
// CHECK: buffer_load_format_xy v[84:85], off, s[76:79], s4 ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x54,0x13,0x04]

buffer_load_format_xy v[66:68], off, s[48:51], s16 offset:136 tfe
// CHECK: buffer_load_format_xy v[66:68], off, s[48:51], s16 offset:136 tfe ; encoding: [0x88,0x00,0x04,0xe0,0x00,0x42,0x2c,0x10]

buffer_load_format_xy v[26:27], v9, s[12:15], s0 idxen
// CHECK: buffer_load_format_xy v[26:27], v9, s[12:15], s0 idxen ; encoding: [0x00,0x00,0x04,0xe0,0x09,0x1a,0x83,0x00]

buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc
// CHECK: buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc ; encoding: [0x01,0x1a,0x04,0xe0,0x5c,0x0c,0xd3,0x18]

buffer_load_format_xy v[4:6], v[0:1], s[40:43], vcc_hi idxen offen offset:2051 tfe
// CHECK: buffer_load_format_xy v[4:6], v[0:1], s[40:43], vcc_hi idxen offen offset:2051 tfe ; encoding: [0x03,0x08,0x04,0xe0,0x00,0x04,0xea,0x6b]

buffer_load_format_xy v[66:68], v31, ttmp[4:7], s68 idxen offset:48 tfe
// CHECK: buffer_load_format_xy v[66:68], v31, ttmp[4:7], s68 idxen offset:48 tfe ; encoding: [0x30,0x00,0x04,0xe0,0x1f,0x42,0xbc,0x44]

buffer_load_format_xy v[94:95], v37, s[44:47], s40 offen
// CHECK: buffer_load_format_xy v[94:95], v37, s[44:47], s40 offen ; encoding: [0x00,0x00,0x04,0xe0,0x25,0x5e,0x4b,0x28]

buffer_load_format_xy v[86:88], v78, s[56:59], s25 offen tfe
// CHECK: buffer_load_format_xy v[86:88], v78, s[56:59], s25 offen tfe ; encoding: [0x00,0x00,0x04,0xe0,0x4e,0x56,0x6e,0x19]

buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc
// CHECK: buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc ; encoding: [0x00,0x10,0x08,0xe0,0x00,0x64,0x01,0x38]

buffer_load_format_xyz v[74:77], off, ttmp[0:3], s60 tfe
// CHECK: buffer_load_format_xyz v[74:77], off, ttmp[0:3], s60 tfe ; encoding: [0x00,0x00,0x08,0xe0,0x00,0x4a,0x3b,0x3c]

buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc
// CHECK: buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc ; encoding: [0xba,0x56,0x08,0xe0,0x2d,0x87,0x84,0xb8]

buffer_load_format_xyz v[110:112], v[68:69], s[44:47], s20 idxen offen offset:3089 glc
// CHECK: buffer_load_format_xyz v[110:112], v[68:69], s[44:47], s20 idxen offen offset:3089 glc ; encoding: [0x11,0x4c,0x08,0xe0,0x44,0x6e,0xcb,0x14]

buffer_load_format_xyz v[86:89], v[44:45], s[56:59], 4.0 idxen offen tfe
// CHECK: buffer_load_format_xyz v[86:89], v[44:45], s[56:59], 4.0 idxen offen tfe ; encoding: [0x00,0x00,0x08,0xe0,0x2c,0x56,0xee,0xf6]

buffer_load_format_xyz v[42:45], v49, s[72:75], s68 idxen dlc tfe
// CHECK: buffer_load_format_xyz v[42:45], v49, s[72:75], s68 idxen dlc tfe ; encoding: [0x00,0x20,0x08,0xe0,0x31,0x2a,0xb2,0x44]

buffer_load_format_xyz v[109:111], v243, s[4:7], s60 offen offset:2386
// CHECK: buffer_load_format_xyz v[109:111], v243, s[4:7], s60 offen offset:2386 ; encoding: [0x52,0x09,0x08,0xe0,0xf3,0x6d,0x41,0x3c]

buffer_load_format_xyz v[31:34], v82, s[16:19], s76 offen tfe
// CHECK: buffer_load_format_xyz v[31:34], v82, s[16:19], s76 offen tfe ; encoding: [0x00,0x00,0x08,0xe0,0x52,0x1f,0x64,0x4c]

buffer_load_format_xyzw v[29:32], off, s[88:91], s44
// CHECK: buffer_load_format_xyzw v[29:32], off, s[88:91], s44 ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x1d,0x16,0x2c]

buffer_load_format_xyzw v[240:244], off, s[16:19], s8 offset:1 tfe
// CHECK: buffer_load_format_xyzw v[240:244], off, s[16:19], s8 offset:1 tfe ; encoding: [0x01,0x00,0x0c,0xe0,0x00,0xf0,0x24,0x08]

buffer_load_format_xyzw v[70:73], v255, s[36:39], s0 idxen
// CHECK: buffer_load_format_xyzw v[70:73], v255, s[36:39], s0 idxen ; encoding: [0x00,0x00,0x0c,0xe0,0xff,0x46,0x89,0x00]

buffer_load_format_xyzw v[91:94], v[26:27], s[36:39], s99 idxen offen
// CHECK: buffer_load_format_xyzw v[91:94], v[26:27], s[36:39], s99 idxen offen ; encoding: [0x00,0x00,0x0c,0xe0,0x1a,0x5b,0xc9,0x63]

buffer_load_format_xyzw v[62:66], v[14:15], ttmp[4:7], s68 idxen offen tfe
// CHECK: buffer_load_format_xyzw v[62:66], v[14:15], ttmp[4:7], s68 idxen offen tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x0e,0x3e,0xfc,0x44]

buffer_load_format_xyzw v[72:76], v85, s[60:63], s28 idxen tfe
// CHECK: buffer_load_format_xyzw v[72:76], v85, s[60:63], s28 idxen tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x55,0x48,0xaf,0x1c]

buffer_load_format_xyzw v[24:27], v36, s[28:31], s64 offen
// CHECK: buffer_load_format_xyzw v[24:27], v36, s[28:31], s64 offen ; encoding: [0x00,0x00,0x0c,0xe0,0x24,0x18,0x47,0x40]

buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc dlc tfe
// CHECK: buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc dlc tfe ; encoding: [0x00,0x30,0x0c,0xe0,0x01,0x16,0x71,0x4c]

buffer_load_i16 v43, off, s[0:3], s48
// CHECK: buffer_load_i16 v43, off, s[0:3], s48 ; encoding: [0x00,0x00,0x4c,0xe0,0x00,0x2b,0x00,0x30]

buffer_load_i16 v[42:43], off, s[44:47], 6 tfe
// CHECK: buffer_load_i16 v[42:43], off, s[44:47], 6 tfe ; encoding: [0x00,0x00,0x4c,0xe0,0x00,0x2a,0x2b,0x86]

buffer_load_i16 v1, v5, s[44:47], s20 idxen
// CHECK: buffer_load_i16 v1, v5, s[44:47], s20 idxen ; encoding: [0x00,0x00,0x4c,0xe0,0x05,0x01,0x8b,0x14]

buffer_load_i16 v255, v[52:53], s[0:3], s20 idxen offen
// CHECK: buffer_load_i16 v255, v[52:53], s[0:3], s20 idxen offen ; encoding: [0x00,0x00,0x4c,0xe0,0x34,0xff,0xc0,0x14]

buffer_load_i16 v[47:48], v[16:17], s[12:15], s12 idxen offen offset:299 tfe
// CHECK: buffer_load_i16 v[47:48], v[16:17], s[12:15], s12 idxen offen offset:299 tfe ; encoding: [0x2b,0x01,0x4c,0xe0,0x10,0x2f,0xe3,0x0c]

buffer_load_i16 v[46:47], v94, s[16:19], s8 idxen offset:3682 tfe
// CHECK: buffer_load_i16 v[46:47], v94, s[16:19], s8 idxen offset:3682 tfe ; encoding: [0x62,0x0e,0x4c,0xe0,0x5e,0x2e,0xa4,0x08]

buffer_load_i16 v217, v69, s[56:59], s40 offen
// CHECK: buffer_load_i16 v217, v69, s[56:59], s40 offen ; encoding: [0x00,0x00,0x4c,0xe0,0x45,0xd9,0x4e,0x28]

buffer_load_i16 v[104:105], v94, ttmp[8:11], s32 offen tfe
// CHECK: buffer_load_i16 v[104:105], v94, ttmp[8:11], s32 offen tfe ; encoding: [0x00,0x00,0x4c,0xe0,0x5e,0x68,0x7d,0x20]

buffer_load_i8 v2, off, ttmp[8:11], s48 offset:2567
// CHECK: buffer_load_i8 v2, off, ttmp[8:11], s48 offset:2567 ; encoding: [0x07,0x0a,0x44,0xe0,0x00,0x02,0x1d,0x30]

buffer_load_i8 v[42:43], off, s[32:35], s4 offset:2042 slc tfe
// CHECK: buffer_load_i8 v[42:43], off, s[32:35], s4 offset:2042 slc tfe ; encoding: [0xfa,0x17,0x44,0xe0,0x00,0x2a,0x28,0x04]

buffer_load_i8 v55, v10, s[20:23], s52 idxen
// CHECK: buffer_load_i8 v55, v10, s[20:23], s52 idxen ; encoding: [0x00,0x00,0x44,0xe0,0x0a,0x37,0x85,0x34]

buffer_load_i8 v37, v[26:27], s[28:31], s24 idxen offen
// CHECK: buffer_load_i8 v37, v[26:27], s[28:31], s24 idxen offen ; encoding: [0x00,0x00,0x44,0xe0,0x1a,0x25,0xc7,0x18]

buffer_load_i8 v[187:188], v[38:39], s[16:19], s52 idxen offen offset:1590 slc tfe
// CHECK: buffer_load_i8 v[187:188], v[38:39], s[16:19], s52 idxen offen offset:1590 slc tfe ; encoding: [0x36,0x16,0x44,0xe0,0x26,0xbb,0xe4,0x34]

buffer_load_i8 v[18:19], v14, s[12:15], s13 idxen offset:3189 tfe
// CHECK: buffer_load_i8 v[18:19], v14, s[12:15], s13 idxen offset:3189 tfe ; encoding: [0x75,0x0c,0x44,0xe0,0x0e,0x12,0xa3,0x0d]

buffer_load_i8 v186, v123, s[32:35], s16 offen
// CHECK: buffer_load_i8 v186, v123, s[32:35], s16 offen ; encoding: [0x00,0x00,0x44,0xe0,0x7b,0xba,0x48,0x10]

buffer_load_i8 v[36:37], v216, ttmp[0:3], s48 offen tfe
// CHECK: buffer_load_i8 v[36:37], v216, ttmp[0:3], s48 offen tfe ; encoding: [0x00,0x00,0x44,0xe0,0xd8,0x24,0x7b,0x30]

buffer_load_u16 v168, off, s[40:43], s4 offset:40
// CHECK: buffer_load_u16 v168, off, s[40:43], s4 offset:40 ; encoding: [0x28,0x00,0x48,0xe0,0x00,0xa8,0x0a,0x04]

buffer_load_u16 v[34:35], off, s[68:71], s32 tfe
// CHECK: buffer_load_u16 v[34:35], off, s[68:71], s32 tfe ; encoding: [0x00,0x00,0x48,0xe0,0x00,0x22,0x31,0x20]

buffer_load_u16 v255, v111, s[28:31], 11 idxen
// CHECK: buffer_load_u16 v255, v111, s[28:31], 11 idxen ; encoding: [0x00,0x00,0x48,0xe0,0x6f,0xff,0x87,0x8b]

buffer_load_u16 v88, v[54:55], s[52:55], -0.5 idxen offen glc dlc
// CHECK: buffer_load_u16 v88, v[54:55], s[52:55], -0.5 idxen offen glc dlc ; encoding: [0x00,0x60,0x48,0xe0,0x36,0x58,0xcd,0xf1]

buffer_load_u16 v[164:165], v[62:63], s[16:19], 24 idxen offen tfe
// CHECK: buffer_load_u16 v[164:165], v[62:63], s[16:19], 24 idxen offen tfe ; encoding: [0x00,0x00,0x48,0xe0,0x3e,0xa4,0xe4,0x98]

buffer_load_u16 v[50:51], v116, s[40:43], s72 idxen tfe
// CHECK: buffer_load_u16 v[50:51], v116, s[40:43], s72 idxen tfe ; encoding: [0x00,0x00,0x48,0xe0,0x74,0x32,0xaa,0x48]

buffer_load_u16 v59, v177, ttmp[8:11], s40 offen offset:985 dlc
// CHECK: buffer_load_u16 v59, v177, ttmp[8:11], s40 offen offset:985 dlc ; encoding: [0xd9,0x23,0x48,0xe0,0xb1,0x3b,0x5d,0x28]

buffer_load_u16 v[192:193], v90, s[68:71], s68 offen slc tfe
// CHECK: buffer_load_u16 v[192:193], v90, s[68:71], s68 offen slc tfe ; encoding: [0x00,0x10,0x48,0xe0,0x5a,0xc0,0x71,0x44]

buffer_load_u8 v13, off, s[20:23], s60
// CHECK: buffer_load_u8 v13, off, s[20:23], s60 ; encoding: [0x00,0x00,0x40,0xe0,0x00,0x0d,0x05,0x3c]

buffer_load_u8 v[247:248], off, s[48:51], s36 offset:2308 tfe
// CHECK: buffer_load_u8 v[247:248], off, s[48:51], s36 offset:2308 tfe ; encoding: [0x04,0x09,0x40,0xe0,0x00,0xf7,0x2c,0x24]

buffer_load_u8 v1, v34, [s104,s105,vcc_lo,vcc_hi], 1.0 idxen offset:2558
// CHECK: buffer_load_u8 v1, v34, [s104,s105,vcc_lo,vcc_hi], 1.0 idxen offset:2558 ; encoding: [0xfe,0x09,0x40,0xe0,0x22,0x01,0x9a,0xf2]

buffer_load_u8 v0, v[6:7], s[0:3], s104 idxen offen
// CHECK: buffer_load_u8 v0, v[6:7], s[0:3], s104 idxen offen ; encoding: [0x00,0x00,0x40,0xe0,0x06,0x00,0xc0,0x68]

buffer_load_u8 v[82:83], v[38:39], s[76:79], ttmp3 idxen offen tfe
// CHECK: buffer_load_u8 v[82:83], v[38:39], s[76:79], ttmp3 idxen offen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x26,0x52,0xf3,0x6f]

buffer_load_u8 v[36:37], v69, s[60:63], s40 idxen tfe
// CHECK: buffer_load_u8 v[36:37], v69, s[60:63], s40 idxen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x45,0x24,0xaf,0x28]

buffer_load_u8 v17, v7, ttmp[0:3], -8 offen
// CHECK: buffer_load_u8 v17, v7, ttmp[0:3], -8 offen ; encoding: [0x00,0x00,0x40,0xe0,0x07,0x11,0x5b,0xc8]

buffer_load_u8 v[32:33], v133, s[60:63], s8 offen tfe
// CHECK: buffer_load_u8 v[32:33], v133, s[60:63], s8 offen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x85,0x20,0x6f,0x08]

buffer_store_b128 v[112:115], off, s[76:79], -2 glc dlc
// CHECK: buffer_store_b128 v[112:115], off, s[76:79], -2 glc dlc ; encoding: [0x00,0x60,0x74,0xe0,0x00,0x70,0x13,0xc2]

buffer_store_b128 v[204:207], v247, s[16:19], s8 idxen offset:3610
// CHECK: buffer_store_b128 v[204:207], v247, s[16:19], s8 idxen offset:3610 ; encoding: [0x1a,0x0e,0x74,0xe0,0xf7,0xcc,0x84,0x08]

buffer_store_b128 v[88:91], v[50:51], s[56:59], s56 idxen offen
// CHECK: buffer_store_b128 v[88:91], v[50:51], s[56:59], s56 idxen offen ; encoding: [0x00,0x00,0x74,0xe0,0x32,0x58,0xce,0x38]

buffer_store_b128 v[98:101], v73, s[56:59], s40 offen
// CHECK: buffer_store_b128 v[98:101], v73, s[56:59], s40 offen ; encoding: [0x00,0x00,0x74,0xe0,0x49,0x62,0x4e,0x28]

buffer_store_b16 v24, off, s[72:75], s76
// CHECK: buffer_store_b16 v24, off, s[72:75], s76 ; encoding: [0x00,0x00,0x64,0xe0,0x00,0x18,0x12,0x4c]

buffer_store_b16 v26, v255, s[76:79], s99 idxen
// CHECK: buffer_store_b16 v26, v255, s[76:79], s99 idxen ; encoding: [0x00,0x00,0x64,0xe0,0xff,0x1a,0x93,0x63]

buffer_store_b16 v63, v[4:5], s[8:11], s22 idxen offen
// CHECK: buffer_store_b16 v63, v[4:5], s[8:11], s22 idxen offen ; encoding: [0x00,0x00,0x64,0xe0,0x04,0x3f,0xc2,0x16]

buffer_store_b16 v215, v13, s[0:3], s28 offen
// CHECK: buffer_store_b16 v215, v13, s[0:3], s28 offen ; encoding: [0x00,0x00,0x64,0xe0,0x0d,0xd7,0x40,0x1c]

buffer_store_b32 v178, off, s[48:51], s24
// CHECK: buffer_store_b32 v178, off, s[48:51], s24 ; encoding: [0x00,0x00,0x68,0xe0,0x00,0xb2,0x0c,0x18]

buffer_store_b32 v72, v51, s[56:59], s12 idxen
// CHECK: buffer_store_b32 v72, v51, s[56:59], s12 idxen ; encoding: [0x00,0x00,0x68,0xe0,0x33,0x48,0x8e,0x0c]

buffer_store_b32 v238, v[86:87], s[24:27], s60 idxen offen slc
// CHECK: buffer_store_b32 v238, v[86:87], s[24:27], s60 idxen offen slc ; encoding: [0x00,0x10,0x68,0xe0,0x56,0xee,0xc6,0x3c]

buffer_store_b32 v116, v122, s[20:23], 13 offen glc
// CHECK: buffer_store_b32 v116, v122, s[20:23], 13 offen glc ; encoding: [0x00,0x40,0x68,0xe0,0x7a,0x74,0x45,0x8d]

buffer_store_b64 v[142:143], off, s[16:19], s20
// CHECK: buffer_store_b64 v[142:143], off, s[16:19], s20 ; encoding: [0x00,0x00,0x6c,0xe0,0x00,0x8e,0x04,0x14]

buffer_store_b64 v[120:121], v11, ttmp[8:11], s24 idxen
// CHECK: buffer_store_b64 v[120:121], v11, ttmp[8:11], s24 idxen ; encoding: [0x00,0x00,0x6c,0xe0,0x0b,0x78,0x9d,0x18]

buffer_store_b64 v[50:51], v[36:37], s[32:35], 48 idxen offen
// CHECK: buffer_store_b64 v[50:51], v[36:37], s[32:35], 48 idxen offen ; encoding: [0x00,0x00,0x6c,0xe0,0x24,0x32,0xc8,0xb0]

buffer_store_b64 v[50:51], v27, s[0:3], s48 offen
// CHECK: buffer_store_b64 v[50:51], v27, s[0:3], s48 offen ; encoding: [0x00,0x00,0x6c,0xe0,0x1b,0x32,0x40,0x30]

buffer_store_b8 v127, off, s[60:63], s52
// CHECK: buffer_store_b8 v127, off, s[60:63], s52 ; encoding: [0x00,0x00,0x60,0xe0,0x00,0x7f,0x0f,0x34]

buffer_store_b8 v25, v95, s[76:79], s36 idxen
// CHECK: buffer_store_b8 v25, v95, s[76:79], s36 idxen ; encoding: [0x00,0x00,0x60,0xe0,0x5f,0x19,0x93,0x24]

buffer_store_b8 v51, v[20:21], s[56:59], 16 idxen offen offset:2125
// CHECK: buffer_store_b8 v51, v[20:21], s[56:59], 16 idxen offen offset:2125 ; encoding: [0x4d,0x08,0x60,0xe0,0x14,0x33,0xce,0x90]

buffer_store_b8 v194, v18, s[100:103], ttmp11 offen
// CHECK: buffer_store_b8 v194, v18, s[100:103], ttmp11 offen ; encoding: [0x00,0x00,0x60,0xe0,0x12,0xc2,0x59,0x77]

buffer_store_b96 v[34:36], off, s[4:7], s52
// CHECK: buffer_store_b96 v[34:36], off, s[4:7], s52 ; encoding: [0x00,0x00,0x70,0xe0,0x00,0x22,0x01,0x34]

buffer_store_b96 v[46:48], v90, s[36:39], s28 idxen
// CHECK: buffer_store_b96 v[46:48], v90, s[36:39], s28 idxen ; encoding: [0x00,0x00,0x70,0xe0,0x5a,0x2e,0x89,0x1c]

buffer_store_b96 v[0:2], v[14:15], s[64:67], s72 idxen offen
// CHECK: buffer_store_b96 v[0:2], v[14:15], s[64:67], s72 idxen offen ; encoding: [0x00,0x00,0x70,0xe0,0x0e,0x00,0xd0,0x48]

buffer_store_b96 v[66:68], v24, s[64:67], s12 offen
// CHECK: buffer_store_b96 v[66:68], v24, s[64:67], s12 offen ; encoding: [0x00,0x00,0x70,0xe0,0x18,0x42,0x50,0x0c]

buffer_store_d16_format_x v126, off, s[28:31], s0
// CHECK: buffer_store_d16_format_x v126, off, s[28:31], s0 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x7e,0x07,0x00]

buffer_store_d16_format_x v44, v48, s[0:3], -8 idxen offset:1420 glc
// CHECK: buffer_store_d16_format_x v44, v48, s[0:3], -8 idxen offset:1420 glc ; encoding: [0x8c,0x45,0x30,0xe0,0x30,0x2c,0x80,0xc8]

buffer_store_d16_format_x v5, v[64:65], s[16:19], 25 idxen offen
// CHECK: buffer_store_d16_format_x v5, v[64:65], s[16:19], 25 idxen offen ; encoding: [0x00,0x00,0x30,0xe0,0x40,0x05,0xc4,0x99]

buffer_store_d16_format_x v239, v18, s[76:79], s38 offen offset:3203
// CHECK: buffer_store_d16_format_x v239, v18, s[76:79], s38 offen offset:3203 ; encoding: [0x83,0x0c,0x30,0xe0,0x12,0xef,0x53,0x26]

buffer_store_d16_format_xy v92, off, s[72:75], s68
// CHECK: buffer_store_d16_format_xy v92, off, s[72:75], s68 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x5c,0x12,0x44]

buffer_store_d16_format_xy v240, v63, s[12:15], s36 idxen
// CHECK: buffer_store_d16_format_xy v240, v63, s[12:15], s36 idxen ; encoding: [0x00,0x00,0x34,0xe0,0x3f,0xf0,0x83,0x24]

buffer_store_d16_format_xy v200, v[32:33], s[20:23], s62 idxen offen
// CHECK: buffer_store_d16_format_xy v200, v[32:33], s[20:23], s62 idxen offen ; encoding: [0x00,0x00,0x34,0xe0,0x20,0xc8,0xc5,0x3e]

buffer_store_d16_format_xy v72, v55, s[16:19], s21 offen
// CHECK: buffer_store_d16_format_xy v72, v55, s[16:19], s21 offen ; encoding: [0x00,0x00,0x34,0xe0,0x37,0x48,0x44,0x15]

buffer_store_d16_format_xyz v[54:55], off, s[16:19], s44
// CHECK: buffer_store_d16_format_xyz v[54:55], off, s[16:19], s44 ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x36,0x04,0x2c]

buffer_store_d16_format_xyz v[90:91], v84, s[32:35], s72 idxen offset:67
// CHECK: buffer_store_d16_format_xyz v[90:91], v84, s[32:35], s72 idxen offset:67 ; encoding: [0x43,0x00,0x38,0xe0,0x54,0x5a,0x88,0x48]

buffer_store_d16_format_xyz v[68:69], v[0:1], s[48:51], -4.0 idxen offen
// CHECK: buffer_store_d16_format_xyz v[68:69], v[0:1], s[48:51], -4.0 idxen offen ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x44,0xcc,0xf7]

buffer_store_d16_format_xyz v[117:118], v41, s[24:27], s56 offen
// CHECK: buffer_store_d16_format_xyz v[117:118], v41, s[24:27], s56 offen ; encoding: [0x00,0x00,0x38,0xe0,0x29,0x75,0x46,0x38]

buffer_store_d16_format_xyzw v[6:7], off, ttmp[4:7], s60
// CHECK: buffer_store_d16_format_xyzw v[6:7], off, ttmp[4:7], s60 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x06,0x1c,0x3c]

buffer_store_d16_format_xyzw v[108:109], v103, s[52:55], s44 idxen offset:520
// CHECK: buffer_store_d16_format_xyzw v[108:109], v103, s[52:55], s44 idxen offset:520 ; encoding: [0x08,0x02,0x3c,0xe0,0x67,0x6c,0x8d,0x2c]

buffer_store_d16_format_xyzw v[73:74], v[39:40], s[28:31], s83 idxen offen dlc
// CHECK: buffer_store_d16_format_xyzw v[73:74], v[39:40], s[28:31], s83 idxen offen dlc ; encoding: [0x00,0x20,0x3c,0xe0,0x27,0x49,0xc7,0x53]

buffer_store_d16_format_xyzw v[111:112], v42, s[60:63], s64 offen
// CHECK: buffer_store_d16_format_xyzw v[111:112], v42, s[60:63], s64 offen ; encoding: [0x00,0x00,0x3c,0xe0,0x2a,0x6f,0x4f,0x40]

buffer_store_d16_hi_b16 v4, off, s[8:11], s52 offset:560 glc
// CHECK: buffer_store_d16_hi_b16 v4, off, s[8:11], s52 offset:560 glc ; encoding: [0x30,0x42,0x94,0xe0,0x00,0x04,0x02,0x34]

buffer_store_d16_hi_b16 v21, v255, s[32:35], s48 idxen offset:266 glc slc
// CHECK: buffer_store_d16_hi_b16 v21, v255, s[32:35], s48 idxen offset:266 glc slc ; encoding: [0x0a,0x51,0x94,0xe0,0xff,0x15,0x88,0x30]

buffer_store_d16_hi_b16 v125, v[161:162], s[36:39], s24 idxen offen offset:2719
// CHECK: buffer_store_d16_hi_b16 v125, v[161:162], s[36:39], s24 idxen offen offset:2719 ; encoding: [0x9f,0x0a,0x94,0xe0,0xa1,0x7d,0xc9,0x18]

buffer_store_d16_hi_b16 v56, v34, s[0:3], s4 offen
// CHECK: buffer_store_d16_hi_b16 v56, v34, s[0:3], s4 offen ; encoding: [0x00,0x00,0x94,0xe0,0x22,0x38,0x40,0x04]

buffer_store_d16_hi_b8 v68, off, s[40:43], s60
// CHECK: buffer_store_d16_hi_b8 v68, off, s[40:43], s60 ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x44,0x0a,0x3c]

buffer_store_d16_hi_b8 v106, v0, [s104,s105,vcc_lo,vcc_hi], s68 idxen offset:2442 slc dlc
// CHECK: buffer_store_d16_hi_b8 v106, v0, [s104,s105,vcc_lo,vcc_hi], s68 idxen offset:2442 slc dlc ; encoding: [0x8a,0x39,0x90,0xe0,0x00,0x6a,0x9a,0x44]

buffer_store_d16_hi_b8 v86, v[48:49], s[28:31], s68 idxen offen
// CHECK: buffer_store_d16_hi_b8 v86, v[48:49], s[28:31], s68 idxen offen ; encoding: [0x00,0x00,0x90,0xe0,0x30,0x56,0xc7,0x44]

buffer_store_d16_hi_b8 v9, v116, s[76:79], s28 offen offset:272
// CHECK: buffer_store_d16_hi_b8 v9, v116, s[76:79], s28 offen offset:272 ; encoding: [0x10,0x01,0x90,0xe0,0x74,0x09,0x53,0x1c]

buffer_store_d16_hi_format_x v0, off, ttmp[4:7], s4
// CHECK: buffer_store_d16_hi_format_x v0, off, ttmp[4:7], s4 ; encoding: [0x00,0x00,0x9c,0xe0,0x00,0x00,0x1c,0x04]

buffer_store_d16_hi_format_x v19, v241, s[4:7], -9 idxen
// CHECK: buffer_store_d16_hi_format_x v19, v241, s[4:7], -9 idxen ; encoding: [0x00,0x00,0x9c,0xe0,0xf1,0x13,0x81,0xc9]

buffer_store_d16_hi_format_x v255, v[103:104], s[12:15], s36 idxen offen
// CHECK: buffer_store_d16_hi_format_x v255, v[103:104], s[12:15], s36 idxen offen ; encoding: [0x00,0x00,0x9c,0xe0,0x67,0xff,0xc3,0x24]

buffer_store_d16_hi_format_x v187, v19, s[24:27], s68 offen
// CHECK: buffer_store_d16_hi_format_x v187, v19, s[24:27], s68 offen ; encoding: [0x00,0x00,0x9c,0xe0,0x13,0xbb,0x46,0x44]

buffer_store_format_x v0, off, s[8:11], s24
// CHECK: buffer_store_format_x v0, off, s[8:11], s24 ; encoding: [0x00,0x00,0x10,0xe0,0x00,0x00,0x02,0x18]

buffer_store_format_x v53, v255, s[24:27], s24 idxen
// CHECK: buffer_store_format_x v53, v255, s[24:27], s24 idxen ; encoding: [0x00,0x00,0x10,0xe0,0xff,0x35,0x86,0x18]

buffer_store_format_x v255, v[42:43], s[40:43], s28 idxen offen glc dlc
// CHECK: buffer_store_format_x v255, v[42:43], s[40:43], s28 idxen offen glc dlc ; encoding: [0x00,0x60,0x10,0xe0,0x2a,0xff,0xca,0x1c]

buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc dlc
// CHECK: buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc dlc ; encoding: [0x3e,0x34,0x10,0xe0,0x47,0x5c,0x47,0x00]

buffer_store_format_xy v[0:1], off, s[8:11], 16
// CHECK: buffer_store_format_xy v[0:1], off, s[8:11], 16 ; encoding: [0x00,0x00,0x14,0xe0,0x00,0x00,0x02,0x90]

buffer_store_format_xy v[46:47], v14, s[0:3], s8 idxen
// CHECK: buffer_store_format_xy v[46:47], v14, s[0:3], s8 idxen ; encoding: [0x00,0x00,0x14,0xe0,0x0e,0x2e,0x80,0x08]

buffer_store_format_xy v[62:63], v[116:117], s[48:51], s52 idxen offen
// CHECK: buffer_store_format_xy v[62:63], v[116:117], s[48:51], s52 idxen offen ; encoding: [0x00,0x00,0x14,0xe0,0x74,0x3e,0xcc,0x34]

buffer_store_format_xy v[22:23], v248, s[32:35], s68 offen
// CHECK: buffer_store_format_xy v[22:23], v248, s[32:35], s68 offen ; encoding: [0x00,0x00,0x14,0xe0,0xf8,0x16,0x48,0x44]

buffer_store_format_xyz v[4:6], off, s[40:43], s68
// CHECK: buffer_store_format_xyz v[4:6], off, s[40:43], s68 ; encoding: [0x00,0x00,0x18,0xe0,0x00,0x04,0x0a,0x44]

buffer_store_format_xyz v[32:34], v65, s[72:75], s44 idxen
// CHECK: buffer_store_format_xyz v[32:34], v65, s[72:75], s44 idxen ; encoding: [0x00,0x00,0x18,0xe0,0x41,0x20,0x92,0x2c]

buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc
// CHECK: buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc ; encoding: [0x00,0x50,0x18,0xe0,0x08,0xd8,0xd1,0x79]

buffer_store_format_xyz v[246:248], v75, s[44:47], s64 offen
// CHECK: buffer_store_format_xyz v[246:248], v75, s[44:47], s64 offen ; encoding: [0x00,0x00,0x18,0xe0,0x4b,0xf6,0x4b,0x40]

buffer_store_format_xyzw v[37:40], off, s[40:43], 27
// CHECK: buffer_store_format_xyzw v[37:40], off, s[40:43], 27 ; encoding: [0x00,0x00,0x1c,0xe0,0x00,0x25,0x0a,0x9b]

buffer_store_format_xyzw v[62:65], v240, s[60:63], -12 idxen
// CHECK: buffer_store_format_xyzw v[62:65], v240, s[60:63], -12 idxen ; encoding: [0x00,0x00,0x1c,0xe0,0xf0,0x3e,0x8f,0xcc]

buffer_store_format_xyzw v[28:31], v[90:91], s[0:3], s40 idxen offen
// CHECK: buffer_store_format_xyzw v[28:31], v[90:91], s[0:3], s40 idxen offen ; encoding: [0x00,0x00,0x1c,0xe0,0x5a,0x1c,0xc0,0x28]

buffer_store_format_xyzw v[36:39], v46, s[72:75], s48 offen
// CHECK: buffer_store_format_xyzw v[36:39], v46, s[72:75], s48 offen ; encoding: [0x00,0x00,0x1c,0xe0,0x2e,0x24,0x52,0x30]
