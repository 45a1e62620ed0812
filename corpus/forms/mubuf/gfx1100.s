// Each MUBUF form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

buffer_atomic_add_f32 v182, off, s[64:67], 64 offset:128
// GFX1100: buffer_atomic_add_f32 v182, off, s[64:67], 64 offset:128 ; encoding: [0x80,0x00,0x58,0xe1,0x00,0xb6,0x10,0xc0]

buffer_atomic_add_f32 v1, v64, s[4:7], s28 idxen glc slc dlc
// GFX1100: buffer_atomic_add_f32 v1, v64, s[4:7], s28 idxen glc slc dlc ; encoding: [0x00,0x70,0x58,0xe1,0x40,0x01,0x81,0x1c]

buffer_atomic_add_f32 v92, v[74:75], s[36:39], s4 idxen offen
// GFX1100: buffer_atomic_add_f32 v92, v[74:75], s[36:39], s4 idxen offen ; encoding: [0x00,0x00,0x58,0xe1,0x4a,0x5c,0xc9,0x04]

buffer_atomic_add_f32 v1, v109, s[52:55], s60 offen offset:1792
// GFX1100: buffer_atomic_add_f32 v1, v109, s[52:55], s60 offen offset:1792 ; encoding: [0x00,0x07,0x58,0xe1,0x6d,0x01,0x4d,0x3c]

buffer_atomic_add_u32 v74, off, s[68:71], s12 glc slc
// GFX1100: buffer_atomic_add_u32 v74, off, s[68:71], s12 glc slc ; encoding: [0x00,0x50,0xd4,0xe0,0x00,0x4a,0x11,0x0c]

buffer_atomic_add_u32 v13, v59, s[8:11], s44 idxen
// GFX1100: buffer_atomic_add_u32 v13, v59, s[8:11], s44 idxen ; encoding: [0x00,0x00,0xd4,0xe0,0x3b,0x0d,0x82,0x2c]

buffer_atomic_add_u32 v54, v[68:69], s[44:47], 7 idxen offen
// GFX1100: buffer_atomic_add_u32 v54, v[68:69], s[44:47], 7 idxen offen ; encoding: [0x00,0x00,0xd4,0xe0,0x44,0x36,0xcb,0x87]

buffer_atomic_add_u32 v66, v3, s[44:47], s12 offen offset:273
// GFX1100: buffer_atomic_add_u32 v66, v3, s[44:47], s12 offen offset:273 ; encoding: [0x11,0x01,0xd4,0xe0,0x03,0x42,0x4b,0x0c]

buffer_atomic_add_u64 v[14:15], off, s[48:51], 16 glc slc
// GFX1100: buffer_atomic_add_u64 v[14:15], off, s[48:51], 16 glc slc ; encoding: [0x00,0x50,0x0c,0xe1,0x00,0x0e,0x0c,0x90]

buffer_atomic_add_u64 v[0:1], v63, s[76:79], s48 idxen
// GFX1100: buffer_atomic_add_u64 v[0:1], v63, s[76:79], s48 idxen ; encoding: [0x00,0x00,0x0c,0xe1,0x3f,0x00,0x93,0x30]

buffer_atomic_add_u64 v[46:47], v[66:67], s[44:47], 15 idxen offen dlc
// GFX1100: buffer_atomic_add_u64 v[46:47], v[66:67], s[44:47], 15 idxen offen dlc ; encoding: [0x00,0x20,0x0c,0xe1,0x42,0x2e,0xcb,0x8f]

buffer_atomic_add_u64 v[60:61], v19, s[72:75], 3 offen offset:97
// GFX1100: buffer_atomic_add_u64 v[60:61], v19, s[72:75], 3 offen offset:97 ; encoding: [0x61,0x00,0x0c,0xe1,0x13,0x3c,0x52,0x83]

buffer_atomic_and_b32 v48, off, s[56:59], s60 glc dlc
// GFX1100: buffer_atomic_and_b32 v48, off, s[56:59], s60 glc dlc ; encoding: [0x00,0x60,0xf0,0xe0,0x00,0x30,0x0e,0x3c]

buffer_atomic_and_b32 v20, v68, s[28:31], s24 idxen slc dlc
// GFX1100: buffer_atomic_and_b32 v20, v68, s[28:31], s24 idxen slc dlc ; encoding: [0x00,0x30,0xf0,0xe0,0x44,0x14,0x87,0x18]

buffer_atomic_and_b32 v30, v[92:93], s[52:55], s4 idxen offen
// GFX1100: buffer_atomic_and_b32 v30, v[92:93], s[52:55], s4 idxen offen ; encoding: [0x00,0x00,0xf0,0xe0,0x5c,0x1e,0xcd,0x04]

buffer_atomic_and_b32 v80, v35, s[40:43], s40 offen
// GFX1100: buffer_atomic_and_b32 v80, v35, s[40:43], s40 offen ; encoding: [0x00,0x00,0xf0,0xe0,0x23,0x50,0x4a,0x28]

buffer_atomic_and_b64 v[120:121], off, ttmp[12:15], s36
// GFX1100: buffer_atomic_and_b64 v[120:121], off, ttmp[12:15], s36 ; encoding: [0x00,0x00,0x24,0xe1,0x00,0x78,0x1e,0x24]

buffer_atomic_and_b64 v[64:65], v90, s[24:27], s4 idxen
// GFX1100: buffer_atomic_and_b64 v[64:65], v90, s[24:27], s4 idxen ; encoding: [0x00,0x00,0x24,0xe1,0x5a,0x40,0x86,0x04]

buffer_atomic_and_b64 v[120:121], v[4:5], s[8:11], s52 idxen offen
// GFX1100: buffer_atomic_and_b64 v[120:121], v[4:5], s[8:11], s52 idxen offen ; encoding: [0x00,0x00,0x24,0xe1,0x04,0x78,0xc2,0x34]

buffer_atomic_and_b64 v[34:35], v28, s[16:19], s32 offen dlc
// GFX1100: buffer_atomic_and_b64 v[34:35], v28, s[16:19], s32 offen dlc ; encoding: [0x00,0x20,0x24,0xe1,0x1c,0x22,0x44,0x20]

buffer_atomic_cmpswap_b32 v[62:63], off, s[60:63], s22
// GFX1100: buffer_atomic_cmpswap_b32 v[62:63], off, s[60:63], s22 ; encoding: [0x00,0x00,0xd0,0xe0,0x00,0x3e,0x0f,0x16]

buffer_atomic_cmpswap_b32 v[6:7], v67, s[16:19], s16 idxen offset:128
// GFX1100: buffer_atomic_cmpswap_b32 v[6:7], v67, s[16:19], s16 idxen offset:128 ; encoding: [0x80,0x00,0xd0,0xe0,0x43,0x06,0x84,0x10]

buffer_atomic_cmpswap_b32 v[107:108], v[127:128], s[8:11], ttmp11 idxen offen offset:2966
// GFX1100: buffer_atomic_cmpswap_b32 v[107:108], v[127:128], s[8:11], ttmp11 idxen offen offset:2966 ; encoding: [0x96,0x0b,0xd0,0xe0,0x7f,0x6b,0xc2,0x77]

buffer_atomic_cmpswap_b32 v[90:91], v113, s[12:15], s76 offen slc dlc
// GFX1100: buffer_atomic_cmpswap_b32 v[90:91], v113, s[12:15], s76 offen slc dlc ; encoding: [0x00,0x30,0xd0,0xe0,0x71,0x5a,0x43,0x4c]

buffer_atomic_cmpswap_b64 v[4:7], off, s[64:67], s60 glc dlc
// GFX1100: buffer_atomic_cmpswap_b64 v[4:7], off, s[64:67], s60 glc dlc ; encoding: [0x00,0x60,0x08,0xe1,0x00,0x04,0x10,0x3c]

buffer_atomic_cmpswap_b64 v[20:23], v43, s[0:3], s28 idxen
// GFX1100: buffer_atomic_cmpswap_b64 v[20:23], v43, s[0:3], s28 idxen ; encoding: [0x00,0x00,0x08,0xe1,0x2b,0x14,0x80,0x1c]

buffer_atomic_cmpswap_b64 v[46:49], v[76:77], s[40:43], s72 idxen offen offset:16 glc
// GFX1100: buffer_atomic_cmpswap_b64 v[46:49], v[76:77], s[40:43], s72 idxen offen offset:16 glc ; encoding: [0x10,0x40,0x08,0xe1,0x4c,0x2e,0xca,0x48]

buffer_atomic_cmpswap_b64 v[70:73], v28, s[4:7], s16 offen
// GFX1100: buffer_atomic_cmpswap_b64 v[70:73], v28, s[4:7], s16 offen ; encoding: [0x00,0x00,0x08,0xe1,0x1c,0x46,0x41,0x10]

buffer_atomic_cmpswap_f32 v[10:11], off, s[52:55], s20
// GFX1100: buffer_atomic_cmpswap_f32 v[10:11], off, s[52:55], s20 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x0a,0x0d,0x14]

buffer_atomic_cmpswap_f32 v[16:17], v243, ttmp[8:11], s52 idxen
// GFX1100: buffer_atomic_cmpswap_f32 v[16:17], v243, ttmp[8:11], s52 idxen ; encoding: [0x00,0x00,0x40,0xe1,0xf3,0x10,0x9d,0x34]

buffer_atomic_cmpswap_f32 v[245:246], v[244:245], s[20:23], -2 idxen offen
// GFX1100: buffer_atomic_cmpswap_f32 v[245:246], v[244:245], s[20:23], -2 idxen offen ; encoding: [0x00,0x00,0x40,0xe1,0xf4,0xf5,0xc5,0xc2]

buffer_atomic_cmpswap_f32 v[60:61], v53, s[40:43], s28 offen
// GFX1100: buffer_atomic_cmpswap_f32 v[60:61], v53, s[40:43], s28 offen ; encoding: [0x00,0x00,0x40,0xe1,0x35,0x3c,0x4a,0x1c]

buffer_atomic_csub_u32 v10, off, s[4:7], s36
// GFX1100: buffer_atomic_csub_u32 v10, off, s[4:7], s36 ; encoding: [0x00,0x00,0xdc,0xe0,0x00,0x0a,0x01,0x24]

buffer_atomic_csub_u32 v19, v234, s[40:43], s10 idxen
// GFX1100: buffer_atomic_csub_u32 v19, v234, s[40:43], s10 idxen ; encoding: [0x00,0x00,0xdc,0xe0,0xea,0x13,0x8a,0x0a]

buffer_atomic_csub_u32 v30, v[126:127], s[28:31], s0 idxen offen glc slc
// GFX1100: buffer_atomic_csub_u32 v30, v[126:127], s[28:31], s0 idxen offen glc slc ; encoding: [0x00,0x50,0xdc,0xe0,0x7e,0x1e,0xc7,0x00]

buffer_atomic_csub_u32 v30, v255, s[40:43], s12 offen
// GFX1100: buffer_atomic_csub_u32 v30, v255, s[40:43], s12 offen ; encoding: [0x00,0x00,0xdc,0xe0,0xff,0x1e,0x4a,0x0c]

buffer_atomic_dec_u32 v19, off, s[44:47], s68
// GFX1100: buffer_atomic_dec_u32 v19, off, s[44:47], s68 ; encoding: [0x00,0x00,0x00,0xe1,0x00,0x13,0x0b,0x44]

buffer_atomic_dec_u32 v247, v42, s[60:63], 17 idxen
// GFX1100: buffer_atomic_dec_u32 v247, v42, s[60:63], 17 idxen ; encoding: [0x00,0x00,0x00,0xe1,0x2a,0xf7,0x8f,0x91]

buffer_atomic_dec_u32 v56, v[70:71], s[12:15], s56 idxen offen offset:3 dlc
// GFX1100: buffer_atomic_dec_u32 v56, v[70:71], s[12:15], s56 idxen offen offset:3 dlc ; encoding: [0x03,0x20,0x00,0xe1,0x46,0x38,0xc3,0x38]

buffer_atomic_dec_u32 v164, v122, s[52:55], s56 offen offset:3024
// GFX1100: buffer_atomic_dec_u32 v164, v122, s[52:55], s56 offen offset:3024 ; encoding: [0xd0,0x0b,0x00,0xe1,0x7a,0xa4,0x4d,0x38]

buffer_atomic_dec_u64 v[0:1], off, s[36:39], -2.0
// GFX1100: buffer_atomic_dec_u64 v[0:1], off, s[36:39], -2.0 ; encoding: [0x00,0x00,0x34,0xe1,0x00,0x00,0x09,0xf5]

buffer_atomic_dec_u64 v[84:85], v58, s[52:55], 2.0 idxen
// GFX1100: buffer_atomic_dec_u64 v[84:85], v58, s[52:55], 2.0 idxen ; encoding: [0x00,0x00,0x34,0xe1,0x3a,0x54,0x8d,0xf4]

buffer_atomic_dec_u64 v[66:67], v[10:11], s[24:27], s40 idxen offen
// GFX1100: buffer_atomic_dec_u64 v[66:67], v[10:11], s[24:27], s40 idxen offen ; encoding: [0x00,0x00,0x34,0xe1,0x0a,0x42,0xc6,0x28]

buffer_atomic_dec_u64 v[3:4], v86, s[64:67], s48 offen
// GFX1100: buffer_atomic_dec_u64 v[3:4], v86, s[64:67], s48 offen ; encoding: [0x00,0x00,0x34,0xe1,0x56,0x03,0x50,0x30]

buffer_atomic_inc_u32 v45, off, s[0:3], s20
// GFX1100: buffer_atomic_inc_u32 v45, off, s[0:3], s20 ; encoding: [0x00,0x00,0xfc,0xe0,0x00,0x2d,0x00,0x14]

buffer_atomic_inc_u32 v23, v57, s[0:3], s12 idxen
// GFX1100: buffer_atomic_inc_u32 v23, v57, s[0:3], s12 idxen ; encoding: [0x00,0x00,0xfc,0xe0,0x39,0x17,0x80,0x0c]

buffer_atomic_inc_u32 v65, v[60:61], s[12:15], 0.5 idxen offen
// GFX1100: buffer_atomic_inc_u32 v65, v[60:61], s[12:15], 0.5 idxen offen ; encoding: [0x00,0x00,0xfc,0xe0,0x3c,0x41,0xc3,0xf0]

buffer_atomic_inc_u32 v9, v68, s[44:47], s31 offen
// GFX1100: buffer_atomic_inc_u32 v9, v68, s[44:47], s31 offen ; encoding: [0x00,0x00,0xfc,0xe0,0x44,0x09,0x4b,0x1f]

buffer_atomic_inc_u64 v[44:45], off, s[0:3], s16 offset:1450
// GFX1100: buffer_atomic_inc_u64 v[44:45], off, s[0:3], s16 offset:1450 ; encoding: [0xaa,0x05,0x30,0xe1,0x00,0x2c,0x00,0x10]

buffer_atomic_inc_u64 v[8:9], v4, ttmp[8:11], s56 idxen offset:3810
// GFX1100: buffer_atomic_inc_u64 v[8:9], v4, ttmp[8:11], s56 idxen offset:3810 ; encoding: [0xe2,0x0e,0x30,0xe1,0x04,0x08,0x9d,0x38]

buffer_atomic_inc_u64 v[80:81], v[247:248], s[56:59], s68 idxen offen
// GFX1100: buffer_atomic_inc_u64 v[80:81], v[247:248], s[56:59], s68 idxen offen ; encoding: [0x00,0x00,0x30,0xe1,0xf7,0x50,0xce,0x44]

buffer_atomic_inc_u64 v[70:71], v1, s[48:51], s24 offen
// GFX1100: buffer_atomic_inc_u64 v[70:71], v1, s[48:51], s24 offen ; encoding: [0x00,0x00,0x30,0xe1,0x01,0x46,0x4c,0x18]

buffer_atomic_max_f32 v108, off, s[52:55], -2.0
// GFX1100: buffer_atomic_max_f32 v108, off, s[52:55], -2.0 ; encoding: [0x00,0x00,0x48,0xe1,0x00,0x6c,0x0d,0xf5]

buffer_atomic_max_f32 v121, v89, s[60:63], s24 idxen
// GFX1100: buffer_atomic_max_f32 v121, v89, s[60:63], s24 idxen ; encoding: [0x00,0x00,0x48,0xe1,0x59,0x79,0x8f,0x18]

buffer_atomic_max_f32 v78, v[245:246], s[56:59], s56 idxen offen slc
// GFX1100: buffer_atomic_max_f32 v78, v[245:246], s[56:59], s56 idxen offen slc ; encoding: [0x00,0x10,0x48,0xe1,0xf5,0x4e,0xce,0x38]

buffer_atomic_max_f32 v255, v255, s[60:63], s60 offen
// GFX1100: buffer_atomic_max_f32 v255, v255, s[60:63], s60 offen ; encoding: [0x00,0x00,0x48,0xe1,0xff,0xff,0x4f,0x3c]

buffer_atomic_max_i32 v125, off, s[0:3], s56
// GFX1100: buffer_atomic_max_i32 v125, off, s[0:3], s56 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x7d,0x00,0x38]

buffer_atomic_max_i32 v104, v44, ttmp[0:3], s48 idxen
// GFX1100: buffer_atomic_max_i32 v104, v44, ttmp[0:3], s48 idxen ; encoding: [0x00,0x00,0xe8,0xe0,0x2c,0x68,0x9b,0x30]

buffer_atomic_max_i32 v17, v[16:17], s[4:7], s12 idxen offen glc slc
// GFX1100: buffer_atomic_max_i32 v17, v[16:17], s[4:7], s12 idxen offen glc slc ; encoding: [0x00,0x50,0xe8,0xe0,0x10,0x11,0xc1,0x0c]

buffer_atomic_max_i32 v26, v6, s[12:15], s40 offen
// GFX1100: buffer_atomic_max_i32 v26, v6, s[12:15], s40 offen ; encoding: [0x00,0x00,0xe8,0xe0,0x06,0x1a,0x43,0x28]

buffer_atomic_max_i64 v[42:43], off, s[12:15], s4 slc
// GFX1100: buffer_atomic_max_i64 v[42:43], off, s[12:15], s4 slc ; encoding: [0x00,0x10,0x1c,0xe1,0x00,0x2a,0x03,0x04]

buffer_atomic_max_i64 v[90:91], v134, s[72:75], s24 idxen offset:264
// GFX1100: buffer_atomic_max_i64 v[90:91], v134, s[72:75], s24 idxen offset:264 ; encoding: [0x08,0x01,0x1c,0xe1,0x86,0x5a,0x92,0x18]

buffer_atomic_max_i64 v[2:3], v[58:59], s[64:67], s0 idxen offen
// GFX1100: buffer_atomic_max_i64 v[2:3], v[58:59], s[64:67], s0 idxen offen ; encoding: [0x00,0x00,0x1c,0xe1,0x3a,0x02,0xd0,0x00]

buffer_atomic_max_i64 v[177:178], v128, s[44:47], s28 offen dlc
// GFX1100: buffer_atomic_max_i64 v[177:178], v128, s[44:47], s28 offen dlc ; encoding: [0x00,0x20,0x1c,0xe1,0x80,0xb1,0x4b,0x1c]

buffer_atomic_max_u32 v66, off, s[56:59], s55
// GFX1100: buffer_atomic_max_u32 v66, off, s[56:59], s55 ; encoding: [0x00,0x00,0xec,0xe0,0x00,0x42,0x0e,0x37]

buffer_atomic_max_u32 v85, v29, s[64:67], s44 idxen offset:320
// GFX1100: buffer_atomic_max_u32 v85, v29, s[64:67], s44 idxen offset:320 ; encoding: [0x40,0x01,0xec,0xe0,0x1d,0x55,0x90,0x2c]

buffer_atomic_max_u32 v225, v[18:19], ttmp[4:7], s40 idxen offen glc
// GFX1100: buffer_atomic_max_u32 v225, v[18:19], ttmp[4:7], s40 idxen offen glc ; encoding: [0x00,0x40,0xec,0xe0,0x12,0xe1,0xdc,0x28]

buffer_atomic_max_u32 v18, v42, ttmp[8:11], s24 offen
// GFX1100: buffer_atomic_max_u32 v18, v42, ttmp[8:11], s24 offen ; encoding: [0x00,0x00,0xec,0xe0,0x2a,0x12,0x5d,0x18]

buffer_atomic_max_u64 v[58:59], off, ttmp[8:11], ttmp12
// GFX1100: buffer_atomic_max_u64 v[58:59], off, ttmp[8:11], ttmp12 ; encoding: [0x00,0x00,0x20,0xe1,0x00,0x3a,0x1d,0x78]

buffer_atomic_max_u64 v[26:27], v56, s[32:35], s72 idxen offset:3994
// GFX1100: buffer_atomic_max_u64 v[26:27], v56, s[32:35], s72 idxen offset:3994 ; encoding: [0x9a,0x0f,0x20,0xe1,0x38,0x1a,0x88,0x48]

buffer_atomic_max_u64 v[61:62], v[20:21], s[0:3], s4 idxen offen
// GFX1100: buffer_atomic_max_u64 v[61:62], v[20:21], s[0:3], s4 idxen offen ; encoding: [0x00,0x00,0x20,0xe1,0x14,0x3d,0xc0,0x04]

buffer_atomic_max_u64 v[176:177], v83, s[32:35], s64 offen offset:2337
// GFX1100: buffer_atomic_max_u64 v[176:177], v83, s[32:35], s64 offen offset:2337 ; encoding: [0x21,0x09,0x20,0xe1,0x53,0xb0,0x48,0x40]

buffer_atomic_min_f32 v34, off, s[68:71], s40
// GFX1100: buffer_atomic_min_f32 v34, off, s[68:71], s40 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x22,0x11,0x28]

buffer_atomic_min_f32 v112, v91, s[0:3], ttmp12 idxen offset:51
// GFX1100: buffer_atomic_min_f32 v112, v91, s[0:3], ttmp12 idxen offset:51 ; encoding: [0x33,0x00,0x44,0xe1,0x5b,0x70,0x80,0x78]

buffer_atomic_min_f32 v40, v[118:119], s[68:71], s16 idxen offen offset:3099
// GFX1100: buffer_atomic_min_f32 v40, v[118:119], s[68:71], s16 idxen offen offset:3099 ; encoding: [0x1b,0x0c,0x44,0xe1,0x76,0x28,0xd1,0x10]

buffer_atomic_min_f32 v9, v116, s[60:63], s26 offen slc
// GFX1100: buffer_atomic_min_f32 v9, v116, s[60:63], s26 offen slc ; encoding: [0x00,0x10,0x44,0xe1,0x74,0x09,0x4f,0x1a]

buffer_atomic_min_i32 v127, off, s[96:99], s64
// GFX1100: buffer_atomic_min_i32 v127, off, s[96:99], s64 ; encoding: [0x00,0x00,0xe0,0xe0,0x00,0x7f,0x18,0x40]

buffer_atomic_min_i32 v8, v94, ttmp[8:11], 39 idxen
// GFX1100: buffer_atomic_min_i32 v8, v94, ttmp[8:11], 39 idxen ; encoding: [0x00,0x00,0xe0,0xe0,0x5e,0x08,0x9d,0xa7]

buffer_atomic_min_i32 v62, v[20:21], s[44:47], s20 idxen offen
// GFX1100: buffer_atomic_min_i32 v62, v[20:21], s[44:47], s20 idxen offen ; encoding: [0x00,0x00,0xe0,0xe0,0x14,0x3e,0xcb,0x14]

buffer_atomic_min_i32 v126, v31, ttmp[0:3], 45 offen
// GFX1100: buffer_atomic_min_i32 v126, v31, ttmp[0:3], 45 offen ; encoding: [0x00,0x00,0xe0,0xe0,0x1f,0x7e,0x5b,0xad]

buffer_atomic_min_i64 v[10:11], off, s[36:39], s76
// GFX1100: buffer_atomic_min_i64 v[10:11], off, s[36:39], s76 ; encoding: [0x00,0x00,0x14,0xe1,0x00,0x0a,0x09,0x4c]

buffer_atomic_min_i64 v[80:81], v5, s[68:71], -2.0 idxen offset:3600
// GFX1100: buffer_atomic_min_i64 v[80:81], v5, s[68:71], -2.0 idxen offset:3600 ; encoding: [0x10,0x0e,0x14,0xe1,0x05,0x50,0x91,0xf5]

buffer_atomic_min_i64 v[28:29], v[120:121], s[0:3], s32 idxen offen
// GFX1100: buffer_atomic_min_i64 v[28:29], v[120:121], s[0:3], s32 idxen offen ; encoding: [0x00,0x00,0x14,0xe1,0x78,0x1c,0xc0,0x20]

buffer_atomic_min_i64 v[10:11], v163, s[56:59], s40 offen
// GFX1100: buffer_atomic_min_i64 v[10:11], v163, s[56:59], s40 offen ; encoding: [0x00,0x00,0x14,0xe1,0xa3,0x0a,0x4e,0x28]

buffer_atomic_min_u32 v73, off, s[0:3], s8 glc
// GFX1100: buffer_atomic_min_u32 v73, off, s[0:3], s8 glc ; encoding: [0x00,0x40,0xe4,0xe0,0x00,0x49,0x00,0x08]

buffer_atomic_min_u32 v61, v105, s[60:63], s44 idxen
// GFX1100: buffer_atomic_min_u32 v61, v105, s[60:63], s44 idxen ; encoding: [0x00,0x00,0xe4,0xe0,0x69,0x3d,0x8f,0x2c]

buffer_atomic_min_u32 v47, v[94:95], ttmp[12:15], s60 idxen offen
// GFX1100: buffer_atomic_min_u32 v47, v[94:95], ttmp[12:15], s60 idxen offen ; encoding: [0x00,0x00,0xe4,0xe0,0x5e,0x2f,0xde,0x3c]

buffer_atomic_min_u32 v87, v83, s[28:31], s8 offen
// GFX1100: buffer_atomic_min_u32 v87, v83, s[28:31], s8 offen ; encoding: [0x00,0x00,0xe4,0xe0,0x53,0x57,0x47,0x08]

buffer_atomic_min_u64 v[90:91], off, s[0:3], s20 offset:917 slc
// GFX1100: buffer_atomic_min_u64 v[90:91], off, s[0:3], s20 offset:917 slc ; encoding: [0x95,0x13,0x18,0xe1,0x00,0x5a,0x00,0x14]

buffer_atomic_min_u64 v[2:3], v92, s[32:35], s36 idxen
// GFX1100: buffer_atomic_min_u64 v[2:3], v92, s[32:35], s36 idxen ; encoding: [0x00,0x00,0x18,0xe1,0x5c,0x02,0x88,0x24]

buffer_atomic_min_u64 v[96:97], v[62:63], s[76:79], s28 idxen offen offset:3850
// GFX1100: buffer_atomic_min_u64 v[96:97], v[62:63], s[76:79], s28 idxen offen offset:3850 ; encoding: [0x0a,0x0f,0x18,0xe1,0x3e,0x60,0xd3,0x1c]

buffer_atomic_min_u64 v[245:246], v42, s[60:63], s102 offen
// GFX1100: buffer_atomic_min_u64 v[245:246], v42, s[60:63], s102 offen ; encoding: [0x00,0x00,0x18,0xe1,0x2a,0xf5,0x4f,0x66]

buffer_atomic_or_b32 v7, off, s[24:27], s52
// GFX1100: buffer_atomic_or_b32 v7, off, s[24:27], s52 ; encoding: [0x00,0x00,0xf4,0xe0,0x00,0x07,0x06,0x34]

buffer_atomic_or_b32 v32, v20, ttmp[4:7], 0.15915494 idxen
// GFX1100: buffer_atomic_or_b32 v32, v20, ttmp[4:7], 0.15915494 idxen ; encoding: [0x00,0x00,0xf4,0xe0,0x14,0x20,0x9c,0xf8]

buffer_atomic_or_b32 v228, v[70:71], s[52:55], s40 idxen offen
// GFX1100: buffer_atomic_or_b32 v228, v[70:71], s[52:55], s40 idxen offen ; encoding: [0x00,0x00,0xf4,0xe0,0x46,0xe4,0xcd,0x28]

buffer_atomic_or_b32 v14, v43, s[8:11], ttmp11 offen
// GFX1100: buffer_atomic_or_b32 v14, v43, s[8:11], ttmp11 offen ; encoding: [0x00,0x00,0xf4,0xe0,0x2b,0x0e,0x42,0x77]

buffer_atomic_or_b64 v[66:67], off, s[12:15], s20 glc slc
// GFX1100: buffer_atomic_or_b64 v[66:67], off, s[12:15], s20 glc slc ; encoding: [0x00,0x50,0x28,0xe1,0x00,0x42,0x03,0x14]

buffer_atomic_or_b64 v[42:43], v73, s[64:67], s60 idxen glc
// GFX1100: buffer_atomic_or_b64 v[42:43], v73, s[64:67], s60 idxen glc ; encoding: [0x00,0x40,0x28,0xe1,0x49,0x2a,0x90,0x3c]

buffer_atomic_or_b64 v[78:79], v[70:71], s[64:67], s48 idxen offen
// GFX1100: buffer_atomic_or_b64 v[78:79], v[70:71], s[64:67], s48 idxen offen ; encoding: [0x00,0x00,0x28,0xe1,0x46,0x4e,0xd0,0x30]

buffer_atomic_or_b64 v[82:83], v28, s[68:71], s64 offen
// GFX1100: buffer_atomic_or_b64 v[82:83], v28, s[68:71], s64 offen ; encoding: [0x00,0x00,0x28,0xe1,0x1c,0x52,0x51,0x40]

buffer_atomic_sub_u32 v38, off, s[24:27], s52 offset:3588
// GFX1100: buffer_atomic_sub_u32 v38, off, s[24:27], s52 offset:3588 ; encoding: [0x04,0x0e,0xd8,0xe0,0x00,0x26,0x06,0x34]

buffer_atomic_sub_u32 v127, v90, s[8:11], s24 idxen
// GFX1100: buffer_atomic_sub_u32 v127, v90, s[8:11], s24 idxen ; encoding: [0x00,0x00,0xd8,0xe0,0x5a,0x7f,0x82,0x18]

buffer_atomic_sub_u32 v48, v[32:33], s[56:59], s98 idxen offen offset:1951
// GFX1100: buffer_atomic_sub_u32 v48, v[32:33], s[56:59], s98 idxen offen offset:1951 ; encoding: [0x9f,0x07,0xd8,0xe0,0x20,0x30,0xce,0x62]

buffer_atomic_sub_u32 v242, v91, s[40:43], s76 offen
// GFX1100: buffer_atomic_sub_u32 v242, v91, s[40:43], s76 offen ; encoding: [0x00,0x00,0xd8,0xe0,0x5b,0xf2,0x4a,0x4c]

buffer_atomic_sub_u64 v[28:29], off, s[72:75], s0
// GFX1100: buffer_atomic_sub_u64 v[28:29], off, s[72:75], s0 ; encoding: [0x00,0x00,0x10,0xe1,0x00,0x1c,0x12,0x00]

buffer_atomic_sub_u64 v[16:17], v151, s[44:47], src_private_base idxen
// GFX1100: buffer_atomic_sub_u64 v[16:17], v151, s[44:47], src_private_base idxen ; encoding: [0x00,0x00,0x10,0xe1,0x97,0x10,0x8b,0xed]

buffer_atomic_sub_u64 v[46:47], v[110:111], s[16:19], ttmp7 idxen offen
// GFX1100: buffer_atomic_sub_u64 v[46:47], v[110:111], s[16:19], ttmp7 idxen offen ; encoding: [0x00,0x00,0x10,0xe1,0x6e,0x2e,0xc4,0x73]

buffer_atomic_sub_u64 v[90:91], v28, s[48:51], s76 offen
// GFX1100: buffer_atomic_sub_u64 v[90:91], v28, s[48:51], s76 offen ; encoding: [0x00,0x00,0x10,0xe1,0x1c,0x5a,0x4c,0x4c]

buffer_atomic_swap_b32 v14, off, s[28:31], s68 offset:1348
// GFX1100: buffer_atomic_swap_b32 v14, off, s[28:31], s68 offset:1348 ; encoding: [0x44,0x05,0xcc,0xe0,0x00,0x0e,0x07,0x44]

buffer_atomic_swap_b32 v0, v89, s[68:71], s80 idxen offset:3712
// GFX1100: buffer_atomic_swap_b32 v0, v89, s[68:71], s80 idxen offset:3712 ; encoding: [0x80,0x0e,0xcc,0xe0,0x59,0x00,0x91,0x50]

buffer_atomic_swap_b32 v35, v[86:87], s[8:11], 48 idxen offen
// GFX1100: buffer_atomic_swap_b32 v35, v[86:87], s[8:11], 48 idxen offen ; encoding: [0x00,0x00,0xcc,0xe0,0x56,0x23,0xc2,0xb0]

buffer_atomic_swap_b32 v4, v118, s[68:71], s36 offen offset:3789
// GFX1100: buffer_atomic_swap_b32 v4, v118, s[68:71], s36 offen offset:3789 ; encoding: [0xcd,0x0e,0xcc,0xe0,0x76,0x04,0x51,0x24]

buffer_atomic_swap_b64 v[72:73], off, ttmp[0:3], s64
// GFX1100: buffer_atomic_swap_b64 v[72:73], off, ttmp[0:3], s64 ; encoding: [0x00,0x00,0x04,0xe1,0x00,0x48,0x1b,0x40]

buffer_atomic_swap_b64 v[2:3], v44, s[20:23], 0.15915494 idxen
// GFX1100: buffer_atomic_swap_b64 v[2:3], v44, s[20:23], 0.15915494 idxen ; encoding: [0x00,0x00,0x04,0xe1,0x2c,0x02,0x85,0xf8]

buffer_atomic_swap_b64 v[50:51], v[78:79], s[60:63], s48 idxen offen offset:640
// GFX1100: buffer_atomic_swap_b64 v[50:51], v[78:79], s[60:63], s48 idxen offen offset:640 ; encoding: [0x80,0x02,0x04,0xe1,0x4e,0x32,0xcf,0x30]

buffer_atomic_swap_b64 v[241:242], v30, s[72:75], s44 offen offset:17
// GFX1100: buffer_atomic_swap_b64 v[241:242], v30, s[72:75], s44 offen offset:17 ; encoding: [0x11,0x00,0x04,0xe1,0x1e,0xf1,0x52,0x2c]

buffer_atomic_xor_b32 v57, off, s[28:31], -11
// GFX1100: buffer_atomic_xor_b32 v57, off, s[28:31], -11 ; encoding: [0x00,0x00,0xf8,0xe0,0x00,0x39,0x07,0xcb]

buffer_atomic_xor_b32 v58, v95, s[0:3], s52 idxen
// GFX1100: buffer_atomic_xor_b32 v58, v95, s[0:3], s52 idxen ; encoding: [0x00,0x00,0xf8,0xe0,0x5f,0x3a,0x80,0x34]

buffer_atomic_xor_b32 v12, v[92:93], s[0:3], s56 idxen offen
// GFX1100: buffer_atomic_xor_b32 v12, v[92:93], s[0:3], s56 idxen offen ; encoding: [0x00,0x00,0xf8,0xe0,0x5c,0x0c,0xc0,0x38]

buffer_atomic_xor_b32 v92, v34, s[64:67], s68 offen offset:3719
// GFX1100: buffer_atomic_xor_b32 v92, v34, s[64:67], s68 offen offset:3719 ; encoding: [0x87,0x0e,0xf8,0xe0,0x22,0x5c,0x50,0x44]

buffer_atomic_xor_b64 v[88:89], off, s[32:35], s36
// GFX1100: buffer_atomic_xor_b64 v[88:89], off, s[32:35], s36 ; encoding: [0x00,0x00,0x2c,0xe1,0x00,0x58,0x08,0x24]

buffer_atomic_xor_b64 v[60:61], v19, s[20:23], s44 idxen
// GFX1100: buffer_atomic_xor_b64 v[60:61], v19, s[20:23], s44 idxen ; encoding: [0x00,0x00,0x2c,0xe1,0x13,0x3c,0x85,0x2c]

buffer_atomic_xor_b64 v[88:89], v[0:1], s[64:67], s40 idxen offen
// GFX1100: buffer_atomic_xor_b64 v[88:89], v[0:1], s[64:67], s40 idxen offen ; encoding: [0x00,0x00,0x2c,0xe1,0x00,0x58,0xd0,0x28]

buffer_atomic_xor_b64 v[55:56], v25, s[76:79], s72 offen
// GFX1100: buffer_atomic_xor_b64 v[55:56], v25, s[76:79], s72 offen ; encoding: [0x00,0x00,0x2c,0xe1,0x19,0x37,0x53,0x48]

buffer_gl0_inv
// GFX1100: buffer_gl0_inv                          ; encoding: [0x00,0x00,0xac,0xe0,0x00,0x00,0x00,0x00]

buffer_gl1_inv
// GFX1100: buffer_gl1_inv                          ; encoding: [0x00,0x00,0xb0,0xe0,0x00,0x00,0x00,0x00]

buffer_load_b128 v[28:31], off, s[40:43], s72 offset:3937
// GFX1100: buffer_load_b128 v[28:31], off, s[40:43], s72 offset:3937 ; encoding: [0x61,0x0f,0x5c,0xe0,0x00,0x1c,0x0a,0x48]

buffer_load_b128 v[4:8], off, s[20:23], s8 tfe
// GFX1100: buffer_load_b128 v[4:8], off, s[20:23], s8 tfe ; encoding: [0x00,0x00,0x5c,0xe0,0x00,0x04,0x25,0x08]

buffer_load_b128 v[2:5], v39, s[40:43], s68 idxen offset:1491
// GFX1100: buffer_load_b128 v[2:5], v39, s[40:43], s68 idxen offset:1491 ; encoding: [0xd3,0x05,0x5c,0xe0,0x27,0x02,0x8a,0x44]

buffer_load_b128 v[2:5], v[62:63], ttmp[4:7], s68 idxen offen glc dlc
// GFX1100: buffer_load_b128 v[2:5], v[62:63], ttmp[4:7], s68 idxen offen glc dlc ; encoding: [0x00,0x60,0x5c,0xe0,0x3e,0x02,0xdc,0x44]

buffer_load_b128 v[241:245], v[88:89], s[4:7], m0 idxen offen tfe
// GFX1100: buffer_load_b128 v[241:245], v[88:89], s[4:7], m0 idxen offen tfe ; encoding: [0x00,0x00,0x5c,0xe0,0x58,0xf1,0xe1,0x7d]

buffer_load_b128 v[62:66], v78, ttmp[4:7], s68 idxen tfe
// GFX1100: buffer_load_b128 v[62:66], v78, ttmp[4:7], s68 idxen tfe ; encoding: [0x00,0x00,0x5c,0xe0,0x4e,0x3e,0xbc,0x44]

buffer_load_b128 v[193:196], v35, s[20:23], s12 offen
// GFX1100: buffer_load_b128 v[193:196], v35, s[20:23], s12 offen ; encoding: [0x00,0x00,0x5c,0xe0,0x23,0xc1,0x45,0x0c]

buffer_load_b128 v[38:42], v243, s[4:7], s36 offen offset:283 tfe
// GFX1100: buffer_load_b128 v[38:42], v243, s[4:7], s36 offen offset:283 tfe ; encoding: [0x1b,0x01,0x5c,0xe0,0xf3,0x26,0x61,0x24]

buffer_load_b32 v172, off, s[44:47], s56 offset:1419
// GFX1100: buffer_load_b32 v172, off, s[44:47], s56 offset:1419 ; encoding: [0x8b,0x05,0x50,0xe0,0x00,0xac,0x0b,0x38]

buffer_load_b32 v[6:7], off, s[68:71], s0 tfe
// GFX1100: buffer_load_b32 v[6:7], off, s[68:71], s0 tfe ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x06,0x31,0x00]

buffer_load_b32 v5, v84, s[36:39], s64 idxen offset:1271
// GFX1100: buffer_load_b32 v5, v84, s[36:39], s64 idxen offset:1271 ; encoding: [0xf7,0x04,0x50,0xe0,0x54,0x05,0x89,0x40]

buffer_load_b32 v85, v[8:9], s[72:75], s20 idxen offen
// GFX1100: buffer_load_b32 v85, v[8:9], s[72:75], s20 idxen offen ; encoding: [0x00,0x00,0x50,0xe0,0x08,0x55,0xd2,0x14]

buffer_load_b32 v[92:93], v[103:104], s[64:67], s68 idxen offen slc dlc tfe
// GFX1100: buffer_load_b32 v[92:93], v[103:104], s[64:67], s68 idxen offen slc dlc tfe ; encoding: [0x00,0x30,0x50,0xe0,0x67,0x5c,0xf0,0x44]

buffer_load_b32 v[6:7], v3, ttmp[8:11], s0 idxen dlc tfe
// GFX1100: buffer_load_b32 v[6:7], v3, ttmp[8:11], s0 idxen dlc tfe ; encoding: [0x00,0x20,0x50,0xe0,0x03,0x06,0xbd,0x00]

buffer_load_b32 v16, v45, s[8:11], s36 offen
// GFX1100: buffer_load_b32 v16, v45, s[8:11], s36 offen ; encoding: [0x00,0x00,0x50,0xe0,0x2d,0x10,0x42,0x24]

buffer_load_b32 v[248:249], v223, s[32:35], s24 offen tfe
// GFX1100: buffer_load_b32 v[248:249], v223, s[32:35], s24 offen tfe ; encoding: [0x00,0x00,0x50,0xe0,0xdf,0xf8,0x68,0x18]

buffer_load_b64 v[10:11], off, s[8:11], s76 offset:2582
// GFX1100: buffer_load_b64 v[10:11], off, s[8:11], s76 offset:2582 ; encoding: [0x16,0x0a,0x54,0xe0,0x00,0x0a,0x02,0x4c]

buffer_load_b64 v[60:62], off, ttmp[8:11], s56 dlc tfe
// GFX1100: buffer_load_b64 v[60:62], off, ttmp[8:11], s56 dlc tfe ; encoding: [0x00,0x20,0x54,0xe0,0x00,0x3c,0x3d,0x38]

buffer_load_b64 v[10:11], v201, s[24:27], s35 idxen
// GFX1100: buffer_load_b64 v[10:11], v201, s[24:27], s35 idxen ; encoding: [0x00,0x00,0x54,0xe0,0xc9,0x0a,0x86,0x23]

buffer_load_b64 v[106:107], v[6:7], s[8:11], s68 idxen offen
// GFX1100: buffer_load_b64 v[106:107], v[6:7], s[8:11], s68 idxen offen ; encoding: [0x00,0x00,0x54,0xe0,0x06,0x6a,0xc2,0x44]

buffer_load_b64 v[20:22], v[38:39], s[20:23], s40 idxen offen offset:3608 glc slc tfe
// GFX1100: buffer_load_b64 v[20:22], v[38:39], s[20:23], s40 idxen offen offset:3608 glc slc tfe ; encoding: [0x18,0x5e,0x54,0xe0,0x26,0x14,0xe5,0x28]

buffer_load_b64 v[13:15], v46, s[76:79], s29 idxen glc slc tfe
// GFX1100: buffer_load_b64 v[13:15], v46, s[76:79], s29 idxen glc slc tfe ; encoding: [0x00,0x50,0x54,0xe0,0x2e,0x0d,0xb3,0x1d]

buffer_load_b64 v[44:45], v88, s[16:19], s48 offen
// GFX1100: buffer_load_b64 v[44:45], v88, s[16:19], s48 offen ; encoding: [0x00,0x00,0x54,0xe0,0x58,0x2c,0x44,0x30]

buffer_load_b64 v[12:14], v220, s[28:31], s16 offen glc tfe
// GFX1100: buffer_load_b64 v[12:14], v220, s[28:31], s16 offen glc tfe ; encoding: [0x00,0x40,0x54,0xe0,0xdc,0x0c,0x67,0x10]

buffer_load_b96 v[10:12], off, s[60:63], s76 dlc
// GFX1100: buffer_load_b96 v[10:12], off, s[60:63], s76 dlc ; encoding: [0x00,0x20,0x58,0xe0,0x00,0x0a,0x0f,0x4c]

buffer_load_b96 v[245:248], off, s[44:47], s20 dlc tfe
// GFX1100: buffer_load_b96 v[245:248], off, s[44:47], s20 dlc tfe ; encoding: [0x00,0x20,0x58,0xe0,0x00,0xf5,0x2b,0x14]

buffer_load_b96 v[143:145], v126, s[24:27], s48 idxen
// GFX1100: buffer_load_b96 v[143:145], v126, s[24:27], s48 idxen ; encoding: [0x00,0x00,0x58,0xe0,0x7e,0x8f,0x86,0x30]

buffer_load_b96 v[34:36], v[84:85], s[8:11], ttmp2 idxen offen glc
// GFX1100: buffer_load_b96 v[34:36], v[84:85], s[8:11], ttmp2 idxen offen glc ; encoding: [0x00,0x40,0x58,0xe0,0x54,0x22,0xc2,0x6e]

buffer_load_b96 v[141:144], v[62:63], s[4:7], s68 idxen offen tfe
// GFX1100: buffer_load_b96 v[141:144], v[62:63], s[4:7], s68 idxen offen tfe ; encoding: [0x00,0x00,0x58,0xe0,0x3e,0x8d,0xe1,0x44]

buffer_load_b96 v[56:59], v88, s[52:55], s24 idxen tfe
// GFX1100: buffer_load_b96 v[56:59], v88, s[52:55], s24 idxen tfe ; encoding: [0x00,0x00,0x58,0xe0,0x58,0x38,0xad,0x18]

buffer_load_b96 v[74:76], v255, s[52:55], s44 offen
// GFX1100: buffer_load_b96 v[74:76], v255, s[52:55], s44 offen ; encoding: [0x00,0x00,0x58,0xe0,0xff,0x4a,0x4d,0x2c]

buffer_load_b96 v[22:25], v72, s[8:11], 4.0 offen glc slc tfe
// GFX1100: buffer_load_b96 v[22:25], v72, s[8:11], 4.0 offen glc slc tfe ; encoding: [0x00,0x50,0x58,0xe0,0x48,0x16,0x62,0xf6]

buffer_load_d16_b16 v55, off, s[20:23], s8 offset:166 slc
// GFX1100: buffer_load_d16_b16 v55, off, s[20:23], s8 offset:166 slc ; encoding: [0xa6,0x10,0x80,0xe0,0x00,0x37,0x05,0x08]

buffer_load_d16_b16 v[50:51], off, s[88:91], s48 offset:1032 tfe
// GFX1100: buffer_load_d16_b16 v[50:51], off, s[88:91], s48 offset:1032 tfe ; encoding: [0x08,0x04,0x80,0xe0,0x00,0x32,0x36,0x30]

buffer_load_d16_b16 v86, v72, s[8:11], s28 idxen glc slc dlc
// GFX1100: buffer_load_d16_b16 v86, v72, s[8:11], s28 idxen glc slc dlc ; encoding: [0x00,0x70,0x80,0xe0,0x48,0x56,0x82,0x1c]

buffer_load_d16_b16 v29, v[46:47], s[20:23], s44 idxen offen
// GFX1100: buffer_load_d16_b16 v29, v[46:47], s[20:23], s44 idxen offen ; encoding: [0x00,0x00,0x80,0xe0,0x2e,0x1d,0xc5,0x2c]

buffer_load_d16_b16 v[104:105], v[79:80], s[56:59], s71 idxen offen tfe
// GFX1100: buffer_load_d16_b16 v[104:105], v[79:80], s[56:59], s71 idxen offen tfe ; encoding: [0x00,0x00,0x80,0xe0,0x4f,0x68,0xee,0x47]

buffer_load_d16_b16 v[50:51], v36, ttmp[4:7], s76 idxen tfe
// GFX1100: buffer_load_d16_b16 v[50:51], v36, ttmp[4:7], s76 idxen tfe ; encoding: [0x00,0x00,0x80,0xe0,0x24,0x32,0xbc,0x4c]

buffer_load_d16_b16 v248, v45, s[0:3], s28 offen
// GFX1100: buffer_load_d16_b16 v248, v45, s[0:3], s28 offen ; encoding: [0x00,0x00,0x80,0xe0,0x2d,0xf8,0x40,0x1c]

buffer_load_d16_b16 v[10:11], v208, s[32:35], s22 offen tfe
// GFX1100: buffer_load_d16_b16 v[10:11], v208, s[32:35], s22 offen tfe ; encoding: [0x00,0x00,0x80,0xe0,0xd0,0x0a,0x68,0x16]

buffer_load_d16_format_x v39, off, s[52:55], s64
// GFX1100: buffer_load_d16_format_x v39, off, s[52:55], s64 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x27,0x0d,0x40]

buffer_load_d16_format_x v[28:29], off, s[28:31], s16 glc slc dlc tfe
// GFX1100: buffer_load_d16_format_x v[28:29], off, s[28:31], s16 glc slc dlc tfe ; encoding: [0x00,0x70,0x20,0xe0,0x00,0x1c,0x27,0x10]

buffer_load_d16_format_x v78, v196, s[0:3], s36 idxen slc dlc
// GFX1100: buffer_load_d16_format_x v78, v196, s[0:3], s36 idxen slc dlc ; encoding: [0x00,0x30,0x20,0xe0,0xc4,0x4e,0x80,0x24]

buffer_load_d16_format_x v242, v[24:25], s[72:75], 43 idxen offen
// GFX1100: buffer_load_d16_format_x v242, v[24:25], s[72:75], 43 idxen offen ; encoding: [0x00,0x00,0x20,0xe0,0x18,0xf2,0xd2,0xab]

buffer_load_d16_format_x v[28:29], v[15:16], s[8:11], s32 idxen offen tfe
// GFX1100: buffer_load_d16_format_x v[28:29], v[15:16], s[8:11], s32 idxen offen tfe ; encoding: [0x00,0x00,0x20,0xe0,0x0f,0x1c,0xe2,0x20]

buffer_load_d16_format_x v[76:77], v241, s[60:63], 0.5 idxen offset:2445 tfe
// GFX1100: buffer_load_d16_format_x v[76:77], v241, s[60:63], 0.5 idxen offset:2445 tfe ; encoding: [0x8d,0x09,0x20,0xe0,0xf1,0x4c,0xaf,0xf0]

buffer_load_d16_format_x v69, v14, s[92:95], s32 offen glc
// GFX1100: buffer_load_d16_format_x v69, v14, s[92:95], s32 offen glc ; encoding: [0x00,0x40,0x20,0xe0,0x0e,0x45,0x57,0x20]

buffer_load_d16_format_x v[221:222], v255, s[80:83], s12 offen offset:80 tfe
// GFX1100: buffer_load_d16_format_x v[221:222], v255, s[80:83], s12 offen offset:80 tfe ; encoding: [0x50,0x00,0x20,0xe0,0xff,0xdd,0x74,0x0c]

buffer_load_d16_format_xy v37, off, s[60:63], 1
// GFX1100: buffer_load_d16_format_xy v37, off, s[60:63], 1 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x25,0x0f,0x81]

buffer_load_d16_format_xy v[90:91], off, ttmp[8:11], ttmp6 offset:24 tfe
// GFX1100: buffer_load_d16_format_xy v[90:91], off, ttmp[8:11], ttmp6 offset:24 tfe ; encoding: [0x18,0x00,0x24,0xe0,0x00,0x5a,0x3d,0x72]

buffer_load_d16_format_xy v105, v61, s[32:35], s52 idxen
// GFX1100: buffer_load_d16_format_xy v105, v61, s[32:35], s52 idxen ; encoding: [0x00,0x00,0x24,0xe0,0x3d,0x69,0x88,0x34]

buffer_load_d16_format_xy v94, v[113:114], s[28:31], s64 idxen offen
// GFX1100: buffer_load_d16_format_xy v94, v[113:114], s[28:31], s64 idxen offen ; encoding: [0x00,0x00,0x24,0xe0,0x71,0x5e,0xc7,0x40]

buffer_load_d16_format_xy v[10:11], v[38:39], s[16:19], s48 idxen offen tfe
// GFX1100: buffer_load_d16_format_xy v[10:11], v[38:39], s[16:19], s48 idxen offen tfe ; encoding: [0x00,0x00,0x24,0xe0,0x26,0x0a,0xe4,0x30]

buffer_load_d16_format_xy v[242:243], v255, s[64:67], s36 idxen tfe
// GFX1100: buffer_load_d16_format_xy v[242:243], v255, s[64:67], s36 idxen tfe ; encoding: [0x00,0x00,0x24,0xe0,0xff,0xf2,0xb0,0x24]

buffer_load_d16_format_xy v67, v53, ttmp[12:15], 50 offen dlc
// GFX1100: buffer_load_d16_format_xy v67, v53, ttmp[12:15], 50 offen dlc ; encoding: [0x00,0x20,0x24,0xe0,0x35,0x43,0x5e,0xb2]

buffer_load_d16_format_xy v[58:59], v177, s[0:3], s8 offen tfe
// GFX1100: buffer_load_d16_format_xy v[58:59], v177, s[0:3], s8 offen tfe ; encoding: [0x00,0x00,0x24,0xe0,0xb1,0x3a,0x60,0x08]

buffer_load_d16_format_xyz v[109:110], off, s[64:67], s16 offset:3171
// GFX1100: buffer_load_d16_format_xyz v[109:110], off, s[64:67], s16 offset:3171 ; encoding: [0x63,0x0c,0x28,0xe0,0x00,0x6d,0x10,0x10]

buffer_load_d16_format_xyz v[74:76], off, ttmp[4:7], s36 tfe
// GFX1100: buffer_load_d16_format_xyz v[74:76], off, ttmp[4:7], s36 tfe ; encoding: [0x00,0x00,0x28,0xe0,0x00,0x4a,0x3c,0x24]

buffer_load_d16_format_xyz v[24:25], v18, s[28:31], s60 idxen offset:621
// GFX1100: buffer_load_d16_format_xyz v[24:25], v18, s[28:31], s60 idxen offset:621 ; encoding: [0x6d,0x02,0x28,0xe0,0x12,0x18,0x87,0x3c]

buffer_load_d16_format_xyz v[93:94], v[2:3], s[0:3], s60 idxen offen offset:128
// GFX1100: buffer_load_d16_format_xyz v[93:94], v[2:3], s[0:3], s60 idxen offen offset:128 ; encoding: [0x80,0x00,0x28,0xe0,0x02,0x5d,0xc0,0x3c]

buffer_load_d16_format_xyz v[8:10], v[44:45], s[20:23], s32 idxen offen glc slc tfe
// GFX1100: buffer_load_d16_format_xyz v[8:10], v[44:45], s[20:23], s32 idxen offen glc slc tfe ; encoding: [0x00,0x50,0x28,0xe0,0x2c,0x08,0xe5,0x20]

buffer_load_d16_format_xyz v[112:114], v82, s[72:75], s12 idxen tfe
// GFX1100: buffer_load_d16_format_xyz v[112:114], v82, s[72:75], s12 idxen tfe ; encoding: [0x00,0x00,0x28,0xe0,0x52,0x70,0xb2,0x0c]

buffer_load_d16_format_xyz v[28:29], v93, s[96:99], s105 offen offset:1
// GFX1100: buffer_load_d16_format_xyz v[28:29], v93, s[96:99], s105 offen offset:1 ; encoding: [0x01,0x00,0x28,0xe0,0x5d,0x1c,0x58,0x69]

buffer_load_d16_format_xyz v[94:96], v61, s[0:3], s64 offen tfe
// GFX1100: buffer_load_d16_format_xyz v[94:96], v61, s[0:3], s64 offen tfe ; encoding: [0x00,0x00,0x28,0xe0,0x3d,0x5e,0x60,0x40]

buffer_load_d16_format_xyzw v[6:7], off, s[32:35], s27
// GFX1100: buffer_load_d16_format_xyzw v[6:7], off, s[32:35], s27 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x06,0x08,0x1b]

buffer_load_d16_format_xyzw v[32:34], off, s[48:51], s48 tfe
// GFX1100: buffer_load_d16_format_xyzw v[32:34], off, s[48:51], s48 tfe ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x20,0x2c,0x30]

buffer_load_d16_format_xyzw v[88:89], v10, s[40:43], s48 idxen slc dlc
// GFX1100: buffer_load_d16_format_xyzw v[88:89], v10, s[40:43], s48 idxen slc dlc ; encoding: [0x00,0x30,0x2c,0xe0,0x0a,0x58,0x8a,0x30]

buffer_load_d16_format_xyzw v[92:93], v[88:89], s[32:35], s16 idxen offen
// GFX1100: buffer_load_d16_format_xyzw v[92:93], v[88:89], s[32:35], s16 idxen offen ; encoding: [0x00,0x00,0x2c,0xe0,0x58,0x5c,0xc8,0x10]

buffer_load_d16_format_xyzw v[22:24], v[181:182], s[60:63], ttmp6 idxen offen tfe
// GFX1100: buffer_load_d16_format_xyzw v[22:24], v[181:182], s[60:63], ttmp6 idxen offen tfe ; encoding: [0x00,0x00,0x2c,0xe0,0xb5,0x16,0xef,0x72]

buffer_load_d16_format_xyzw v[34:36], v51, s[72:75], s48 idxen offset:3 tfe
// GFX1100: buffer_load_d16_format_xyzw v[34:36], v51, s[72:75], s48 idxen offset:3 tfe ; encoding: [0x03,0x00,0x2c,0xe0,0x33,0x22,0xb2,0x30]

buffer_load_d16_format_xyzw v[44:45], v6, s[0:3], 29 offen offset:264
// GFX1100: buffer_load_d16_format_xyzw v[44:45], v6, s[0:3], 29 offen offset:264 ; encoding: [0x08,0x01,0x2c,0xe0,0x06,0x2c,0x40,0x9d]

buffer_load_d16_format_xyzw v[38:40], v255, s[52:55], s76 offen tfe
// GFX1100: buffer_load_d16_format_xyzw v[38:40], v255, s[52:55], s76 offen tfe ; encoding: [0x00,0x00,0x2c,0xe0,0xff,0x26,0x6d,0x4c]

buffer_load_d16_hi_b16 v15, off, ttmp[12:15], s105 glc slc
// GFX1100: buffer_load_d16_hi_b16 v15, off, ttmp[12:15], s105 glc slc ; encoding: [0x00,0x50,0x8c,0xe0,0x00,0x0f,0x1e,0x69]

buffer_load_d16_hi_b16 v[12:13], off, s[48:51], s72 tfe
// GFX1100: buffer_load_d16_hi_b16 v[12:13], off, s[48:51], s72 tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x00,0x0c,0x2c,0x48]

buffer_load_d16_hi_b16 v47, v47, ttmp[0:3], s24 idxen offset:3077
// GFX1100: buffer_load_d16_hi_b16 v47, v47, ttmp[0:3], s24 idxen offset:3077 ; encoding: [0x05,0x0c,0x8c,0xe0,0x2f,0x2f,0x9b,0x18]

buffer_load_d16_hi_b16 v3, v[42:43], s[72:75], ttmp9 idxen offen
// GFX1100: buffer_load_d16_hi_b16 v3, v[42:43], s[72:75], ttmp9 idxen offen ; encoding: [0x00,0x00,0x8c,0xe0,0x2a,0x03,0xd2,0x75]

buffer_load_d16_hi_b16 v[24:25], v[83:84], s[48:51], s32 idxen offen tfe
// GFX1100: buffer_load_d16_hi_b16 v[24:25], v[83:84], s[48:51], s32 idxen offen tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x53,0x18,0xec,0x20]

buffer_load_d16_hi_b16 v[68:69], v20, s[0:3], s44 idxen glc slc tfe
// GFX1100: buffer_load_d16_hi_b16 v[68:69], v20, s[0:3], s44 idxen glc slc tfe ; encoding: [0x00,0x50,0x8c,0xe0,0x14,0x44,0xa0,0x2c]

buffer_load_d16_hi_b16 v14, v5, s[4:7], s44 offen
// GFX1100: buffer_load_d16_hi_b16 v14, v5, s[4:7], s44 offen ; encoding: [0x00,0x00,0x8c,0xe0,0x05,0x0e,0x41,0x2c]

buffer_load_d16_hi_b16 v[80:81], v107, s[24:27], s72 offen tfe
// GFX1100: buffer_load_d16_hi_b16 v[80:81], v107, s[24:27], s72 offen tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x6b,0x50,0x66,0x48]

buffer_load_d16_hi_format_x v99, off, s[8:11], s24 glc slc dlc
// GFX1100: buffer_load_d16_hi_format_x v99, off, s[8:11], s24 glc slc dlc ; encoding: [0x00,0x70,0x98,0xe0,0x00,0x63,0x02,0x18]

buffer_load_d16_hi_format_x v[244:245], off, ttmp[0:3], s68 tfe
// GFX1100: buffer_load_d16_hi_format_x v[244:245], off, ttmp[0:3], s68 tfe ; encoding: [0x00,0x00,0x98,0xe0,0x00,0xf4,0x3b,0x44]

buffer_load_d16_hi_format_x v103, v49, s[40:43], s44 idxen
// GFX1100: buffer_load_d16_hi_format_x v103, v49, s[40:43], s44 idxen ; encoding: [0x00,0x00,0x98,0xe0,0x31,0x67,0x8a,0x2c]

buffer_load_d16_hi_format_x v172, v[22:23], s[48:51], s16 idxen offen offset:2190
// GFX1100: buffer_load_d16_hi_format_x v172, v[22:23], s[48:51], s16 idxen offen offset:2190 ; encoding: [0x8e,0x08,0x98,0xe0,0x16,0xac,0xcc,0x10]

buffer_load_d16_hi_format_x v[66:67], v[88:89], s[0:3], s20 idxen offen offset:1088 tfe
// GFX1100: buffer_load_d16_hi_format_x v[66:67], v[88:89], s[0:3], s20 idxen offen offset:1088 tfe ; encoding: [0x40,0x04,0x98,0xe0,0x58,0x42,0xe0,0x14]

buffer_load_d16_hi_format_x v[50:51], v5, s[8:11], s64 idxen glc slc tfe
// GFX1100: buffer_load_d16_hi_format_x v[50:51], v5, s[8:11], s64 idxen glc slc tfe ; encoding: [0x00,0x50,0x98,0xe0,0x05,0x32,0xa2,0x40]

buffer_load_d16_hi_format_x v255, v47, s[40:43], s72 offen offset:3545
// GFX1100: buffer_load_d16_hi_format_x v255, v47, s[40:43], s72 offen offset:3545 ; encoding: [0xd9,0x0d,0x98,0xe0,0x2f,0xff,0x4a,0x48]

buffer_load_d16_hi_format_x v[82:83], v1, s[32:35], 23 offen offset:3920 tfe
// GFX1100: buffer_load_d16_hi_format_x v[82:83], v1, s[32:35], 23 offen offset:3920 tfe ; encoding: [0x50,0x0f,0x98,0xe0,0x01,0x52,0x68,0x97]

buffer_load_d16_hi_i8 v255, off, s[40:43], s32 offset:517
// GFX1100: buffer_load_d16_hi_i8 v255, off, s[40:43], s32 offset:517 ; encoding: [0x05,0x02,0x88,0xe0,0x00,0xff,0x0a,0x20]

buffer_load_d16_hi_i8 v[34:35], off, s[64:67], vcc_hi offset:144 slc tfe
// GFX1100: buffer_load_d16_hi_i8 v[34:35], off, s[64:67], vcc_hi offset:144 slc tfe ; encoding: [0x90,0x10,0x88,0xe0,0x00,0x22,0x30,0x6b]

buffer_load_d16_hi_i8 v42, v102, ttmp[8:11], s64 idxen offset:1043
// GFX1100: buffer_load_d16_hi_i8 v42, v102, ttmp[8:11], s64 idxen offset:1043 ; encoding: [0x13,0x04,0x88,0xe0,0x66,0x2a,0x9d,0x40]

buffer_load_d16_hi_i8 v88, v[42:43], s[8:11], s28 idxen offen
// GFX1100: buffer_load_d16_hi_i8 v88, v[42:43], s[8:11], s28 idxen offen ; encoding: [0x00,0x00,0x88,0xe0,0x2a,0x58,0xc2,0x1c]

buffer_load_d16_hi_i8 v[124:125], v[68:69], s[56:59], s44 idxen offen glc slc tfe
// GFX1100: buffer_load_d16_hi_i8 v[124:125], v[68:69], s[56:59], s44 idxen offen glc slc tfe ; encoding: [0x00,0x50,0x88,0xe0,0x44,0x7c,0xee,0x2c]

buffer_load_d16_hi_i8 v[16:17], v247, s[56:59], ttmp2 idxen tfe
// GFX1100: buffer_load_d16_hi_i8 v[16:17], v247, s[56:59], ttmp2 idxen tfe ; encoding: [0x00,0x00,0x88,0xe0,0xf7,0x10,0xae,0x6e]

buffer_load_d16_hi_i8 v80, v127, s[4:7], s0 offen glc
// GFX1100: buffer_load_d16_hi_i8 v80, v127, s[4:7], s0 offen glc ; encoding: [0x00,0x40,0x88,0xe0,0x7f,0x50,0x41,0x00]

buffer_load_d16_hi_i8 v[48:49], v21, s[60:63], s56 offen offset:2712 tfe
// GFX1100: buffer_load_d16_hi_i8 v[48:49], v21, s[60:63], s56 offen offset:2712 tfe ; encoding: [0x98,0x0a,0x88,0xe0,0x15,0x30,0x6f,0x38]

buffer_load_d16_hi_u8 v85, off, s[60:63], s103 offset:62
// GFX1100: buffer_load_d16_hi_u8 v85, off, s[60:63], s103 offset:62 ; encoding: [0x3e,0x00,0x84,0xe0,0x00,0x55,0x0f,0x67]

buffer_load_d16_hi_u8 v[6:7], off, s[12:15], s0 tfe
// GFX1100: buffer_load_d16_hi_u8 v[6:7], off, s[12:15], s0 tfe ; encoding: [0x00,0x00,0x84,0xe0,0x00,0x06,0x23,0x00]

buffer_load_d16_hi_u8 v59, v77, s[52:55], ttmp9 idxen
// GFX1100: buffer_load_d16_hi_u8 v59, v77, s[52:55], ttmp9 idxen ; encoding: [0x00,0x00,0x84,0xe0,0x4d,0x3b,0x8d,0x75]

buffer_load_d16_hi_u8 v47, v[64:65], s[24:27], s68 idxen offen
// GFX1100: buffer_load_d16_hi_u8 v47, v[64:65], s[24:27], s68 idxen offen ; encoding: [0x00,0x00,0x84,0xe0,0x40,0x2f,0xc6,0x44]

buffer_load_d16_hi_u8 v[44:45], v[174:175], s[52:55], s52 idxen offen tfe
// GFX1100: buffer_load_d16_hi_u8 v[44:45], v[174:175], s[52:55], s52 idxen offen tfe ; encoding: [0x00,0x00,0x84,0xe0,0xae,0x2c,0xed,0x34]

buffer_load_d16_hi_u8 v[14:15], v255, s[72:75], s12 idxen tfe
// GFX1100: buffer_load_d16_hi_u8 v[14:15], v255, s[72:75], s12 idxen tfe ; encoding: [0x00,0x00,0x84,0xe0,0xff,0x0e,0xb2,0x0c]

buffer_load_d16_hi_u8 v43, v255, s[48:51], s32 offen offset:2610
// GFX1100: buffer_load_d16_hi_u8 v43, v255, s[48:51], s32 offen offset:2610 ; encoding: [0x32,0x0a,0x84,0xe0,0xff,0x2b,0x4c,0x20]

buffer_load_d16_hi_u8 v[248:249], v27, s[48:51], 0.15915494 offen glc slc tfe
// GFX1100: buffer_load_d16_hi_u8 v[248:249], v27, s[48:51], 0.15915494 offen glc slc tfe ; encoding: [0x00,0x50,0x84,0xe0,0x1b,0xf8,0x6c,0xf8]

buffer_load_d16_i8 v117, off, s[20:23], s22 offset:3496
// GFX1100: buffer_load_d16_i8 v117, off, s[20:23], s22 offset:3496 ; encoding: [0xa8,0x0d,0x7c,0xe0,0x00,0x75,0x05,0x16]

buffer_load_d16_i8 v[62:63], off, s[16:19], s68 tfe
// GFX1100: buffer_load_d16_i8 v[62:63], off, s[16:19], s68 tfe ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0x3e,0x24,0x44]

buffer_load_d16_i8 v0, v127, s[24:27], s52 idxen
// GFX1100: buffer_load_d16_i8 v0, v127, s[24:27], s52 idxen ; encoding: [0x00,0x00,0x7c,0xe0,0x7f,0x00,0x86,0x34]

buffer_load_d16_i8 v59, v[50:51], ttmp[4:7], s62 idxen offen
// GFX1100: buffer_load_d16_i8 v59, v[50:51], ttmp[4:7], s62 idxen offen ; encoding: [0x00,0x00,0x7c,0xe0,0x32,0x3b,0xdc,0x3e]

buffer_load_d16_i8 v[76:77], v[248:249], ttmp[12:15], s64 idxen offen tfe
// GFX1100: buffer_load_d16_i8 v[76:77], v[248:249], ttmp[12:15], s64 idxen offen tfe ; encoding: [0x00,0x00,0x7c,0xe0,0xf8,0x4c,0xfe,0x40]

buffer_load_d16_i8 v[188:189], v255, s[56:59], s68 idxen offset:213 tfe
// GFX1100: buffer_load_d16_i8 v[188:189], v255, s[56:59], s68 idxen offset:213 tfe ; encoding: [0xd5,0x00,0x7c,0xe0,0xff,0xbc,0xae,0x44]

buffer_load_d16_i8 v12, v87, s[4:7], s13 offen offset:716
// GFX1100: buffer_load_d16_i8 v12, v87, s[4:7], s13 offen offset:716 ; encoding: [0xcc,0x02,0x7c,0xe0,0x57,0x0c,0x41,0x0d]

buffer_load_d16_i8 v[60:61], v66, ttmp[4:7], s64 offen offset:49 tfe
// GFX1100: buffer_load_d16_i8 v[60:61], v66, ttmp[4:7], s64 offen offset:49 tfe ; encoding: [0x31,0x00,0x7c,0xe0,0x42,0x3c,0x7c,0x40]

buffer_load_d16_u8 v255, off, s[40:43], s24 offset:2048
// GFX1100: buffer_load_d16_u8 v255, off, s[40:43], s24 offset:2048 ; encoding: [0x00,0x08,0x78,0xe0,0x00,0xff,0x0a,0x18]

buffer_load_d16_u8 v[15:16], off, s[76:79], s52 tfe
// GFX1100: buffer_load_d16_u8 v[15:16], off, s[76:79], s52 tfe ; encoding: [0x00,0x00,0x78,0xe0,0x00,0x0f,0x33,0x34]

buffer_load_d16_u8 v4, v93, s[72:75], s48 idxen glc dlc
// GFX1100: buffer_load_d16_u8 v4, v93, s[72:75], s48 idxen glc dlc ; encoding: [0x00,0x60,0x78,0xe0,0x5d,0x04,0x92,0x30]

buffer_load_d16_u8 v43, v[88:89], ttmp[8:11], s12 idxen offen
// GFX1100: buffer_load_d16_u8 v43, v[88:89], ttmp[8:11], s12 idxen offen ; encoding: [0x00,0x00,0x78,0xe0,0x58,0x2b,0xdd,0x0c]

buffer_load_d16_u8 v[34:35], v[12:13], s[44:47], s28 idxen offen tfe
// GFX1100: buffer_load_d16_u8 v[34:35], v[12:13], s[44:47], s28 idxen offen tfe ; encoding: [0x00,0x00,0x78,0xe0,0x0c,0x22,0xeb,0x1c]

buffer_load_d16_u8 v[34:35], v91, s[32:35], s56 idxen tfe
// GFX1100: buffer_load_d16_u8 v[34:35], v91, s[32:35], s56 idxen tfe ; encoding: [0x00,0x00,0x78,0xe0,0x5b,0x22,0xa8,0x38]

buffer_load_d16_u8 v5, v56, s[28:31], s56 offen
// GFX1100: buffer_load_d16_u8 v5, v56, s[28:31], s56 offen ; encoding: [0x00,0x00,0x78,0xe0,0x38,0x05,0x47,0x38]

buffer_load_d16_u8 v[58:59], v77, ttmp[0:3], s76 offen slc tfe
// GFX1100: buffer_load_d16_u8 v[58:59], v77, ttmp[0:3], s76 offen slc tfe ; encoding: [0x00,0x10,0x78,0xe0,0x4d,0x3a,0x7b,0x4c]

buffer_load_format_x v72, off, s[60:63], 12 offset:1030
// GFX1100: buffer_load_format_x v72, off, s[60:63], 12 offset:1030 ; encoding: [0x06,0x04,0x00,0xe0,0x00,0x48,0x0f,0x8c]

buffer_load_format_x v[78:79], off, s[60:63], s53 tfe
// GFX1100: buffer_load_format_x v[78:79], off, s[60:63], s53 tfe ; encoding: [0x00,0x00,0x00,0xe0,0x00,0x4e,0x2f,0x35]

buffer_load_format_x v69, v12, s[28:31], s16 idxen
// GFX1100: buffer_load_format_x v69, v12, s[28:31], s16 idxen ; encoding: [0x00,0x00,0x00,0xe0,0x0c,0x45,0x87,0x10]

buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen
// GFX1100: buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen ; encoding: [0x00,0x00,0x00,0xe0,0x20,0x1f,0xce,0x48]

buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe
// GFX1100: buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe ; encoding: [0x00,0x00,0x00,0xe0,0xaa,0x2e,0xf0,0x04]

buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe
// GFX1100: buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe ; encoding: [0x00,0x00,0x00,0xe0,0x30,0x68,0xa6,0x14]

buffer_load_format_x v49, v54, s[0:3], s32 offen
// GFX1100: buffer_load_format_x v49, v54, s[0:3], s32 offen ; encoding: [0x00,0x00,0x00,0xe0,0x36,0x31,0x40,0x20]

buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe
// GFX1100: buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe ; encoding: [0x00,0x10,0x00,0xe0,0x54,0xa5,0x73,0x48]

buffer_load_format_xy v[94:95], off, s[8:11], s73
// GFX1100: buffer_load_format_xy v[94:95], off, s[8:11], s73 ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x5e,0x02,0x49]

buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe
// GFX1100: buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x1a,0x30,0xf5]

buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352
// GFX1100: buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352 ; encoding: [0x60,0x01,0x04,0xe0,0x09,0x8c,0x80,0x38]

buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965
// GFX1100: buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965 ; encoding: [0x7d,0x0f,0x04,0xe0,0xa5,0x42,0xc2,0x28]

buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe
// GFX1100: buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe ; encoding: [0x00,0x10,0x04,0xe0,0x7f,0x84,0xe3,0x1c]

buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe
// GFX1100: buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe ; encoding: [0x00,0x40,0x04,0xe0,0x19,0xd6,0xa9,0x20]

buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen dlc
// GFX1100: buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen dlc ; encoding: [0x00,0x20,0x04,0xe0,0x25,0x38,0x50,0x2c]

buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe
// GFX1100: buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe ; encoding: [0x00,0x00,0x04,0xe0,0x48,0x0c,0x72,0x00]

buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322
// GFX1100: buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322 ; encoding: [0x12,0x09,0x08,0xe0,0x00,0x42,0x0f,0x1c]

buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe
// GFX1100: buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe ; encoding: [0x00,0x00,0x08,0xe0,0x00,0xec,0x32,0x00]

buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130
// GFX1100: buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130 ; encoding: [0x52,0x08,0x08,0xe0,0xcc,0x18,0x8a,0x48]

buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc
// GFX1100: buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc ; encoding: [0x00,0x40,0x08,0xe0,0x10,0x82,0xc6,0x04]

buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe
// GFX1100: buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe ; encoding: [0x00,0x00,0x08,0xe0,0x6d,0x58,0xf3,0x38]

buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe
// GFX1100: buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe ; encoding: [0x76,0x08,0x08,0xe0,0x31,0x4c,0xb3,0x48]

buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc
// GFX1100: buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc ; encoding: [0x00,0x10,0x08,0xe0,0x2f,0x15,0x41,0x04]

buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe
// GFX1100: buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe ; encoding: [0x00,0x00,0x08,0xe0,0xd0,0x46,0x66,0x03]

buffer_load_format_xyzw v[82:85], off, s[28:31], s76 dlc
// GFX1100: buffer_load_format_xyzw v[82:85], off, s[28:31], s76 dlc ; encoding: [0x00,0x20,0x0c,0xe0,0x00,0x52,0x07,0x4c]

buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe
// GFX1100: buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x09,0x22,0x18]

buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen
// GFX1100: buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen ; encoding: [0x00,0x00,0x0c,0xe0,0x5c,0x3e,0x97,0x1c]

buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen
// GFX1100: buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen ; encoding: [0x00,0x00,0x0c,0xe0,0x34,0x1b,0xc7,0x63]

buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe
// GFX1100: buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x0e,0xf2,0xf1,0x08]

buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe
// GFX1100: buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x59,0x50,0xaf,0x63]

buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen
// GFX1100: buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen ; encoding: [0x00,0x00,0x0c,0xe0,0x25,0x32,0x49,0x48]

buffer_load_format_xyzw v[110:114], v62, s[24:27], ttmp0 offen tfe
// GFX1100: buffer_load_format_xyzw v[110:114], v62, s[24:27], ttmp0 offen tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x3e,0x6e,0x66,0x6c]

buffer_load_i16 v204, off, s[44:47], s96
// GFX1100: buffer_load_i16 v204, off, s[44:47], s96 ; encoding: [0x00,0x00,0x4c,0xe0,0x00,0xcc,0x0b,0x60]

buffer_load_i16 v[76:77], off, s[4:7], s44 tfe
// GFX1100: buffer_load_i16 v[76:77], off, s[4:7], s44 tfe ; encoding: [0x00,0x00,0x4c,0xe0,0x00,0x4c,0x21,0x2c]

buffer_load_i16 v47, v134, s[44:47], s28 idxen offset:632
// GFX1100: buffer_load_i16 v47, v134, s[44:47], s28 idxen offset:632 ; encoding: [0x78,0x02,0x4c,0xe0,0x86,0x2f,0x8b,0x1c]

buffer_load_i16 v46, v[44:45], s[72:75], s59 idxen offen glc
// GFX1100: buffer_load_i16 v46, v[44:45], s[72:75], s59 idxen offen glc ; encoding: [0x00,0x40,0x4c,0xe0,0x2c,0x2e,0xd2,0x3b]

buffer_load_i16 v[24:25], v[42:43], s[36:39], s59 idxen offen tfe
// GFX1100: buffer_load_i16 v[24:25], v[42:43], s[36:39], s59 idxen offen tfe ; encoding: [0x00,0x00,0x4c,0xe0,0x2a,0x18,0xe9,0x3b]

buffer_load_i16 v[17:18], v197, s[100:103], s20 idxen tfe
// GFX1100: buffer_load_i16 v[17:18], v197, s[100:103], s20 idxen tfe ; encoding: [0x00,0x00,0x4c,0xe0,0xc5,0x11,0xb9,0x14]

buffer_load_i16 v9, v60, s[68:71], s4 offen
// GFX1100: buffer_load_i16 v9, v60, s[68:71], s4 offen ; encoding: [0x00,0x00,0x4c,0xe0,0x3c,0x09,0x51,0x04]

buffer_load_i16 v[56:57], v17, s[8:11], s85 offen tfe
// GFX1100: buffer_load_i16 v[56:57], v17, s[8:11], s85 offen tfe ; encoding: [0x00,0x00,0x4c,0xe0,0x11,0x38,0x62,0x55]

buffer_load_i8 v246, off, s[48:51], ttmp12
// GFX1100: buffer_load_i8 v246, off, s[48:51], ttmp12 ; encoding: [0x00,0x00,0x44,0xe0,0x00,0xf6,0x0c,0x78]

buffer_load_i8 v[50:51], off, s[12:15], s63 glc tfe
// GFX1100: buffer_load_i8 v[50:51], off, s[12:15], s63 glc tfe ; encoding: [0x00,0x40,0x44,0xe0,0x00,0x32,0x23,0x3f]

buffer_load_i8 v81, v10, s[44:47], s20 idxen dlc
// GFX1100: buffer_load_i8 v81, v10, s[44:47], s20 idxen dlc ; encoding: [0x00,0x20,0x44,0xe0,0x0a,0x51,0x8b,0x14]

buffer_load_i8 v56, v[223:224], s[64:67], s28 idxen offen
// GFX1100: buffer_load_i8 v56, v[223:224], s[64:67], s28 idxen offen ; encoding: [0x00,0x00,0x44,0xe0,0xdf,0x38,0xd0,0x1c]

buffer_load_i8 v[20:21], v[48:49], s[16:19], s4 idxen offen offset:541 tfe
// GFX1100: buffer_load_i8 v[20:21], v[48:49], s[16:19], s4 idxen offen offset:541 tfe ; encoding: [0x1d,0x02,0x44,0xe0,0x30,0x14,0xe4,0x04]

buffer_load_i8 v[94:95], v14, s[12:15], s12 idxen tfe
// GFX1100: buffer_load_i8 v[94:95], v14, s[12:15], s12 idxen tfe ; encoding: [0x00,0x00,0x44,0xe0,0x0e,0x5e,0xa3,0x0c]

buffer_load_i8 v111, v65, s[56:59], 64 offen
// GFX1100: buffer_load_i8 v111, v65, s[56:59], 64 offen ; encoding: [0x00,0x00,0x44,0xe0,0x41,0x6f,0x4e,0xc0]

buffer_load_i8 v[86:87], v70, s[4:7], s52 offen offset:1865 tfe
// GFX1100: buffer_load_i8 v[86:87], v70, s[4:7], s52 offen offset:1865 tfe ; encoding: [0x49,0x07,0x44,0xe0,0x46,0x56,0x61,0x34]

buffer_load_u16 v255, off, s[36:39], 2.0
// GFX1100: buffer_load_u16 v255, off, s[36:39], 2.0 ; encoding: [0x00,0x00,0x48,0xe0,0x00,0xff,0x09,0xf4]

buffer_load_u16 v[60:61], off, ttmp[8:11], s67 tfe
// GFX1100: buffer_load_u16 v[60:61], off, ttmp[8:11], s67 tfe ; encoding: [0x00,0x00,0x48,0xe0,0x00,0x3c,0x3d,0x43]

buffer_load_u16 v34, v111, s[48:51], s48 idxen
// GFX1100: buffer_load_u16 v34, v111, s[48:51], s48 idxen ; encoding: [0x00,0x00,0x48,0xe0,0x6f,0x22,0x8c,0x30]

buffer_load_u16 v215, v[241:242], s[68:71], s76 idxen offen offset:144
// GFX1100: buffer_load_u16 v215, v[241:242], s[68:71], s76 idxen offen offset:144 ; encoding: [0x90,0x00,0x48,0xe0,0xf1,0xd7,0xd1,0x4c]

buffer_load_u16 v[38:39], v[26:27], s[4:7], s36 idxen offen tfe
// GFX1100: buffer_load_u16 v[38:39], v[26:27], s[4:7], s36 idxen offen tfe ; encoding: [0x00,0x00,0x48,0xe0,0x1a,0x26,0xe1,0x24]

buffer_load_u16 v[30:31], v255, s[40:43], 22 idxen offset:3912 tfe
// GFX1100: buffer_load_u16 v[30:31], v255, s[40:43], 22 idxen offset:3912 tfe ; encoding: [0x48,0x0f,0x48,0xe0,0xff,0x1e,0xaa,0x96]

buffer_load_u16 v206, v71, s[20:23], s40 offen offset:409 glc
// GFX1100: buffer_load_u16 v206, v71, s[20:23], s40 offen offset:409 glc ; encoding: [0x99,0x41,0x48,0xe0,0x47,0xce,0x45,0x28]

buffer_load_u16 v[18:19], v30, s[64:67], s60 offen tfe
// GFX1100: buffer_load_u16 v[18:19], v30, s[64:67], s60 offen tfe ; encoding: [0x00,0x00,0x48,0xe0,0x1e,0x12,0x70,0x3c]

buffer_load_u8 v78, off, s[20:23], s48
// GFX1100: buffer_load_u8 v78, off, s[20:23], s48  ; encoding: [0x00,0x00,0x40,0xe0,0x00,0x4e,0x05,0x30]

buffer_load_u8 v[42:43], off, s[48:51], s0 offset:2308 tfe
// GFX1100: buffer_load_u8 v[42:43], off, s[48:51], s0 offset:2308 tfe ; encoding: [0x04,0x09,0x40,0xe0,0x00,0x2a,0x2c,0x00]

buffer_load_u8 v105, v34, ttmp[4:7], s8 idxen offset:2558
// GFX1100: buffer_load_u8 v105, v34, ttmp[4:7], s8 idxen offset:2558 ; encoding: [0xfe,0x09,0x40,0xe0,0x22,0x69,0x9c,0x08]

buffer_load_u8 v255, v[106:107], s[56:59], s0 idxen offen glc slc
// GFX1100: buffer_load_u8 v255, v[106:107], s[56:59], s0 idxen offen glc slc ; encoding: [0x00,0x50,0x40,0xe0,0x6a,0xff,0xce,0x00]

buffer_load_u8 v[88:89], v[88:89], s[12:15], ttmp3 idxen offen tfe
// GFX1100: buffer_load_u8 v[88:89], v[88:89], s[12:15], ttmp3 idxen offen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x58,0x58,0xe3,0x6f]

buffer_load_u8 v[4:5], v93, s[56:59], s72 idxen tfe
// GFX1100: buffer_load_u8 v[4:5], v93, s[56:59], s72 idxen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x5d,0x04,0xae,0x48]

buffer_load_u8 v255, v109, s[8:11], -8 offen
// GFX1100: buffer_load_u8 v255, v109, s[8:11], -8 offen ; encoding: [0x00,0x00,0x40,0xe0,0x6d,0xff,0x42,0xc8]

buffer_load_u8 v[78:79], v51, s[20:23], s46 offen tfe
// GFX1100: buffer_load_u8 v[78:79], v51, s[20:23], s46 offen tfe ; encoding: [0x00,0x00,0x40,0xe0,0x33,0x4e,0x65,0x2e]

buffer_store_b128 v[248:251], off, s[68:71], s20
// GFX1100: buffer_store_b128 v[248:251], off, s[68:71], s20 ; encoding: [0x00,0x00,0x74,0xe0,0x00,0xf8,0x11,0x14]

buffer_store_b128 v[18:21], v71, s[60:63], -4.0 idxen offset:640
// GFX1100: buffer_store_b128 v[18:21], v71, s[60:63], -4.0 idxen offset:640 ; encoding: [0x80,0x02,0x74,0xe0,0x47,0x12,0x8f,0xf7]

buffer_store_b128 v[70:73], v[50:51], s[60:63], 0 idxen offen
// GFX1100: buffer_store_b128 v[70:73], v[50:51], s[60:63], 0 idxen offen ; encoding: [0x00,0x00,0x74,0xe0,0x32,0x46,0xcf,0x80]

buffer_store_b128 v[76:79], v54, s[28:31], s36 offen offset:3720
// GFX1100: buffer_store_b128 v[76:79], v54, s[28:31], s36 offen offset:3720 ; encoding: [0x88,0x0e,0x74,0xe0,0x36,0x4c,0x47,0x24]

buffer_store_b16 v52, off, s[68:71], s72
// GFX1100: buffer_store_b16 v52, off, s[68:71], s72 ; encoding: [0x00,0x00,0x64,0xe0,0x00,0x34,0x11,0x48]

buffer_store_b16 v255, v241, s[40:43], s36 idxen offset:3000 glc
// GFX1100: buffer_store_b16 v255, v241, s[40:43], s36 idxen offset:3000 glc ; encoding: [0xb8,0x4b,0x64,0xe0,0xf1,0xff,0x8a,0x24]

buffer_store_b16 v255, v[8:9], s[56:59], 63 idxen offen
// GFX1100: buffer_store_b16 v255, v[8:9], s[56:59], 63 idxen offen ; encoding: [0x00,0x00,0x64,0xe0,0x08,0xff,0xce,0xbf]

buffer_store_b16 v43, v117, s[92:95], s16 offen offset:648
// GFX1100: buffer_store_b16 v43, v117, s[92:95], s16 offen offset:648 ; encoding: [0x88,0x02,0x64,0xe0,0x75,0x2b,0x57,0x10]

buffer_store_b32 v169, off, s[68:71], s12
// GFX1100: buffer_store_b32 v169, off, s[68:71], s12 ; encoding: [0x00,0x00,0x68,0xe0,0x00,0xa9,0x11,0x0c]

buffer_store_b32 v57, v7, s[56:59], s32 idxen offset:3587
// GFX1100: buffer_store_b32 v57, v7, s[56:59], s32 idxen offset:3587 ; encoding: [0x03,0x0e,0x68,0xe0,0x07,0x39,0x8e,0x20]

buffer_store_b32 v1, v[70:71], s[72:75], s88 idxen offen
// GFX1100: buffer_store_b32 v1, v[70:71], s[72:75], s88 idxen offen ; encoding: [0x00,0x00,0x68,0xe0,0x46,0x01,0xd2,0x58]

buffer_store_b32 v136, v24, s[12:15], s52 offen offset:305 glc
// GFX1100: buffer_store_b32 v136, v24, s[12:15], s52 offen offset:305 glc ; encoding: [0x31,0x41,0x68,0xe0,0x18,0x88,0x43,0x34]

buffer_store_b64 v[20:21], off, s[16:19], s12 slc
// GFX1100: buffer_store_b64 v[20:21], off, s[16:19], s12 slc ; encoding: [0x00,0x10,0x6c,0xe0,0x00,0x14,0x04,0x0c]

buffer_store_b64 v[10:11], v246, s[36:39], s52 idxen slc dlc
// GFX1100: buffer_store_b64 v[10:11], v246, s[36:39], s52 idxen slc dlc ; encoding: [0x00,0x30,0x6c,0xe0,0xf6,0x0a,0x89,0x34]

buffer_store_b64 v[62:63], v[25:26], s[76:79], ttmp12 idxen offen
// GFX1100: buffer_store_b64 v[62:63], v[25:26], s[76:79], ttmp12 idxen offen ; encoding: [0x00,0x00,0x6c,0xe0,0x19,0x3e,0xd3,0x78]

buffer_store_b64 v[92:93], v27, s[68:71], s0 offen offset:1123 slc
// GFX1100: buffer_store_b64 v[92:93], v27, s[68:71], s0 offen offset:1123 slc ; encoding: [0x63,0x14,0x6c,0xe0,0x1b,0x5c,0x51,0x00]

buffer_store_b8 v116, off, s[44:47], s8 offset:3710
// GFX1100: buffer_store_b8 v116, off, s[44:47], s8 offset:3710 ; encoding: [0x7e,0x0e,0x60,0xe0,0x00,0x74,0x0b,0x08]

buffer_store_b8 v52, v104, s[76:79], s50 idxen
// GFX1100: buffer_store_b8 v52, v104, s[76:79], s50 idxen ; encoding: [0x00,0x00,0x60,0xe0,0x68,0x34,0x93,0x32]

buffer_store_b8 v71, v[20:21], s[48:51], s44 idxen offen glc dlc
// GFX1100: buffer_store_b8 v71, v[20:21], s[48:51], s44 idxen offen glc dlc ; encoding: [0x00,0x60,0x60,0xe0,0x14,0x47,0xcc,0x2c]

buffer_store_b8 v24, v29, s[84:87], s64 offen
// GFX1100: buffer_store_b8 v24, v29, s[84:87], s64 offen ; encoding: [0x00,0x00,0x60,0xe0,0x1d,0x18,0x55,0x40]

buffer_store_b96 v[64:66], off, s[48:51], s4 offset:1637
// GFX1100: buffer_store_b96 v[64:66], off, s[48:51], s4 offset:1637 ; encoding: [0x65,0x06,0x70,0xe0,0x00,0x40,0x0c,0x04]

buffer_store_b96 v[88:90], v49, s[8:11], s68 idxen
// GFX1100: buffer_store_b96 v[88:90], v49, s[8:11], s68 idxen ; encoding: [0x00,0x00,0x70,0xe0,0x31,0x58,0x82,0x44]

buffer_store_b96 v[58:60], v[248:249], s[24:27], s64 idxen offen offset:2226
// GFX1100: buffer_store_b96 v[58:60], v[248:249], s[24:27], s64 idxen offen offset:2226 ; encoding: [0xb2,0x08,0x70,0xe0,0xf8,0x3a,0xc6,0x40]

buffer_store_b96 v[90:92], v23, s[76:79], 9 offen
// GFX1100: buffer_store_b96 v[90:92], v23, s[76:79], 9 offen ; encoding: [0x00,0x00,0x70,0xe0,0x17,0x5a,0x53,0x89]

buffer_store_d16_format_x v23, off, s[84:87], s4
// GFX1100: buffer_store_d16_format_x v23, off, s[84:87], s4 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x17,0x15,0x04]

buffer_store_d16_format_x v178, v86, s[16:19], s40 idxen
// GFX1100: buffer_store_d16_format_x v178, v86, s[16:19], s40 idxen ; encoding: [0x00,0x00,0x30,0xe0,0x56,0xb2,0x84,0x28]

buffer_store_d16_format_x v16, v[80:81], s[4:7], s49 idxen offen offset:2178
// GFX1100: buffer_store_d16_format_x v16, v[80:81], s[4:7], s49 idxen offen offset:2178 ; encoding: [0x82,0x08,0x30,0xe0,0x50,0x10,0xc1,0x31]

buffer_store_d16_format_x v202, v255, s[72:75], s28 offen
// GFX1100: buffer_store_d16_format_x v202, v255, s[72:75], s28 offen ; encoding: [0x00,0x00,0x30,0xe0,0xff,0xca,0x52,0x1c]

buffer_store_d16_format_xy v9, off, s[100:103], s40
// GFX1100: buffer_store_d16_format_xy v9, off, s[100:103], s40 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x09,0x19,0x28]

buffer_store_d16_format_xy v22, v196, s[36:39], s55 idxen
// GFX1100: buffer_store_d16_format_xy v22, v196, s[36:39], s55 idxen ; encoding: [0x00,0x00,0x34,0xe0,0xc4,0x16,0x89,0x37]

buffer_store_d16_format_xy v82, v[109:110], s[60:63], s32 idxen offen
// GFX1100: buffer_store_d16_format_xy v82, v[109:110], s[60:63], s32 idxen offen ; encoding: [0x00,0x00,0x34,0xe0,0x6d,0x52,0xcf,0x20]

buffer_store_d16_format_xy v21, v55, s[20:23], s12 offen
// GFX1100: buffer_store_d16_format_xy v21, v55, s[20:23], s12 offen ; encoding: [0x00,0x00,0x34,0xe0,0x37,0x15,0x45,0x0c]

buffer_store_d16_format_xyz v[44:45], off, s[44:47], s16
// GFX1100: buffer_store_d16_format_xyz v[44:45], off, s[44:47], s16 ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x2c,0x0b,0x10]

buffer_store_d16_format_xyz v[76:77], v108, s[36:39], s60 idxen offset:261
// GFX1100: buffer_store_d16_format_xyz v[76:77], v108, s[36:39], s60 idxen offset:261 ; encoding: [0x05,0x01,0x38,0xe0,0x6c,0x4c,0x89,0x3c]

buffer_store_d16_format_xyz v[54:55], v[0:1], ttmp[8:11], s48 idxen offen
// GFX1100: buffer_store_d16_format_xyz v[54:55], v[0:1], ttmp[8:11], s48 idxen offen ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x36,0xdd,0x30]

buffer_store_d16_format_xyz v[73:74], v246, s[44:47], s72 offen offset:32 slc
// GFX1100: buffer_store_d16_format_xyz v[73:74], v246, s[44:47], s72 offen offset:32 slc ; encoding: [0x20,0x10,0x38,0xe0,0xf6,0x49,0x4b,0x48]

buffer_store_d16_format_xyzw v[94:95], off, s[8:11], s16
// GFX1100: buffer_store_d16_format_xyzw v[94:95], off, s[8:11], s16 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x5e,0x02,0x10]

buffer_store_d16_format_xyzw v[9:10], v113, s[36:39], s44 idxen
// GFX1100: buffer_store_d16_format_xyzw v[9:10], v113, s[36:39], s44 idxen ; encoding: [0x00,0x00,0x3c,0xe0,0x71,0x09,0x89,0x2c]

buffer_store_d16_format_xyzw v[14:15], v[34:35], s[40:43], -3 idxen offen dlc
// GFX1100: buffer_store_d16_format_xyzw v[14:15], v[34:35], s[40:43], -3 idxen offen dlc ; encoding: [0x00,0x20,0x3c,0xe0,0x22,0x0e,0xca,0xc3]

buffer_store_d16_format_xyzw v[4:5], v60, s[28:31], s40 offen
// GFX1100: buffer_store_d16_format_xyzw v[4:5], v60, s[28:31], s40 offen ; encoding: [0x00,0x00,0x3c,0xe0,0x3c,0x04,0x47,0x28]

buffer_store_d16_hi_b16 v11, off, ttmp[8:11], s103 offset:3834
// GFX1100: buffer_store_d16_hi_b16 v11, off, ttmp[8:11], s103 offset:3834 ; encoding: [0xfa,0x0e,0x94,0xe0,0x00,0x0b,0x1d,0x67]

buffer_store_d16_hi_b16 v93, v44, s[16:19], s20 idxen offset:3587
// GFX1100: buffer_store_d16_hi_b16 v93, v44, s[16:19], s20 idxen offset:3587 ; encoding: [0x03,0x0e,0x94,0xe0,0x2c,0x5d,0x84,0x14]

buffer_store_d16_hi_b16 v29, v[18:19], s[32:35], s20 idxen offen
// GFX1100: buffer_store_d16_hi_b16 v29, v[18:19], s[32:35], s20 idxen offen ; encoding: [0x00,0x00,0x94,0xe0,0x12,0x1d,0xc8,0x14]

buffer_store_d16_hi_b16 v52, v73, s[16:19], s4 offen
// GFX1100: buffer_store_d16_hi_b16 v52, v73, s[16:19], s4 offen ; encoding: [0x00,0x00,0x94,0xe0,0x49,0x34,0x44,0x04]

buffer_store_d16_hi_b8 v35, off, s[12:15], s16
// GFX1100: buffer_store_d16_hi_b8 v35, off, s[12:15], s16 ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x23,0x03,0x10]

buffer_store_d16_hi_b8 v2, v18, s[0:3], s44 idxen
// GFX1100: buffer_store_d16_hi_b8 v2, v18, s[0:3], s44 idxen ; encoding: [0x00,0x00,0x90,0xe0,0x12,0x02,0x80,0x2c]

buffer_store_d16_hi_b8 v81, v[82:83], ttmp[12:15], s28 idxen offen
// GFX1100: buffer_store_d16_hi_b8 v81, v[82:83], ttmp[12:15], s28 idxen offen ; encoding: [0x00,0x00,0x90,0xe0,0x52,0x51,0xde,0x1c]

buffer_store_d16_hi_b8 v124, v11, s[4:7], s32 offen
// GFX1100: buffer_store_d16_hi_b8 v124, v11, s[4:7], s32 offen ; encoding: [0x00,0x00,0x90,0xe0,0x0b,0x7c,0x41,0x20]

buffer_store_d16_hi_format_x v243, off, s[72:75], s24 offset:13
// GFX1100: buffer_store_d16_hi_format_x v243, off, s[72:75], s24 offset:13 ; encoding: [0x0d,0x00,0x9c,0xe0,0x00,0xf3,0x12,0x18]

buffer_store_d16_hi_format_x v127, v68, s[60:63], s24 idxen
// GFX1100: buffer_store_d16_hi_format_x v127, v68, s[60:63], s24 idxen ; encoding: [0x00,0x00,0x9c,0xe0,0x44,0x7f,0x8f,0x18]

buffer_store_d16_hi_format_x v40, v[103:104], s[76:79], s56 idxen offen
// GFX1100: buffer_store_d16_hi_format_x v40, v[103:104], s[76:79], s56 idxen offen ; encoding: [0x00,0x00,0x9c,0xe0,0x67,0x28,0xd3,0x38]

buffer_store_d16_hi_format_x v32, v69, s[12:15], 1.0 offen
// GFX1100: buffer_store_d16_hi_format_x v32, v69, s[12:15], 1.0 offen ; encoding: [0x00,0x00,0x9c,0xe0,0x45,0x20,0x43,0xf2]

buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617
// GFX1100: buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617 ; encoding: [0x69,0x02,0x10,0xe0,0x00,0x08,0x0e,0x6a]

buffer_store_format_x v80, v153, s[12:15], s46 idxen
// GFX1100: buffer_store_format_x v80, v153, s[12:15], s46 idxen ; encoding: [0x00,0x00,0x10,0xe0,0x99,0x50,0x83,0x2e]

buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen
// GFX1100: buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen ; encoding: [0x00,0x00,0x10,0xe0,0x2e,0x30,0xc9,0x14]

buffer_store_format_x v203, v8, s[72:75], s72 offen
// GFX1100: buffer_store_format_x v203, v8, s[72:75], s72 offen ; encoding: [0x00,0x00,0x10,0xe0,0x08,0xcb,0x52,0x48]

buffer_store_format_xy v[22:23], off, s[8:11], 16
// GFX1100: buffer_store_format_xy v[22:23], off, s[8:11], 16 ; encoding: [0x00,0x00,0x14,0xe0,0x00,0x16,0x02,0x90]

buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen
// GFX1100: buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen ; encoding: [0x00,0x00,0x14,0xe0,0xfe,0xdc,0x99,0x30]

buffer_store_format_xy v[36:37], v[72:73], ttmp[8:11], s64 idxen offen
// GFX1100: buffer_store_format_xy v[36:37], v[72:73], ttmp[8:11], s64 idxen offen ; encoding: [0x00,0x00,0x14,0xe0,0x48,0x24,0xdd,0x40]

buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen
// GFX1100: buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen ; encoding: [0x00,0x00,0x14,0xe0,0x4c,0x34,0x42,0x10]

buffer_store_format_xyz v[245:247], off, s[68:71], s68
// GFX1100: buffer_store_format_xyz v[245:247], off, s[68:71], s68 ; encoding: [0x00,0x00,0x18,0xe0,0x00,0xf5,0x11,0x44]

buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen
// GFX1100: buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen ; encoding: [0x00,0x00,0x18,0xe0,0x04,0x40,0x80,0x52]

buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp13 idxen offen glc slc
// GFX1100: buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp13 idxen offen glc slc ; encoding: [0x00,0x50,0x18,0xe0,0x34,0x28,0xd1,0x79]

buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen
// GFX1100: buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen ; encoding: [0x00,0x00,0x18,0xe0,0x71,0x14,0x53,0xa0]

buffer_store_format_xyzw v[189:192], off, s[56:59], 54
// GFX1100: buffer_store_format_xyzw v[189:192], off, s[56:59], 54 ; encoding: [0x00,0x00,0x1c,0xe0,0x00,0xbd,0x0e,0xb6]

buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen
// GFX1100: buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen ; encoding: [0x00,0x00,0x1c,0xe0,0x67,0x56,0x85,0xcc]

buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp9 idxen offen
// GFX1100: buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp9 idxen offen ; encoding: [0x00,0x00,0x1c,0xe0,0x5a,0x5a,0xca,0x75]

buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen
// GFX1100: buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen ; encoding: [0x00,0x00,0x1c,0xe0,0x59,0x40,0x52,0x48]
