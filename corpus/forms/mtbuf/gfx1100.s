// Each MTBUF form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

tbuffer_load_d16_format_x v3, off, s[28:31], s72 format:[BUF_FMT_16_SNORM]
// GFX1100: tbuffer_load_d16_format_x v3, off, s[28:31], s72 format:[BUF_FMT_16_SNORM] ; encoding: [0x00,0x00,0x44,0xe8,0x00,0x03,0x07,0x48]

tbuffer_load_d16_format_x v83, v90, s[12:15], s60 format:64 idxen
// GFX1100: tbuffer_load_d16_format_x v83, v90, s[12:15], s60 format:64 idxen ; encoding: [0x00,0x00,0x04,0xea,0x5a,0x53,0x83,0x3c]

tbuffer_load_d16_format_x v241, v[22:23], s[0:3], ttmp3 format:71 idxen offen
// GFX1100: tbuffer_load_d16_format_x v241, v[22:23], s[0:3], ttmp3 format:71 idxen offen ; encoding: [0x00,0x00,0x3c,0xea,0x16,0xf1,0xc0,0x6f]

tbuffer_load_d16_format_x v79, v114, ttmp[12:15], s72 format:[BUF_FMT_8_8_SNORM] offen dlc
// GFX1100: tbuffer_load_d16_format_x v79, v114, ttmp[12:15], s72 format:[BUF_FMT_8_8_SNORM] offen dlc ; encoding: [0x00,0x20,0x7c,0xe8,0x72,0x4f,0x5e,0x48]

tbuffer_load_d16_format_xy v68, off, s[4:7], s12 format:[BUF_FMT_16_16_16_16_USCALED] offset:1312
// GFX1100: tbuffer_load_d16_format_xy v68, off, s[4:7], s12 format:[BUF_FMT_16_16_16_16_USCALED] offset:1312 ; encoding: [0x20,0x85,0xac,0xe9,0x00,0x44,0x01,0x0c]

tbuffer_load_d16_format_xy v20, v51, s[8:11], s44 format:79 idxen
// GFX1100: tbuffer_load_d16_format_xy v20, v51, s[8:11], s44 format:79 idxen ; encoding: [0x00,0x80,0x7c,0xea,0x33,0x14,0x82,0x2c]

tbuffer_load_d16_format_xy v47, v[58:59], ttmp[4:7], s22 format:[BUF_FMT_32_32_32_FLOAT] idxen offen
// GFX1100: tbuffer_load_d16_format_xy v47, v[58:59], ttmp[4:7], s22 format:[BUF_FMT_32_32_32_FLOAT] idxen offen ; encoding: [0x00,0x80,0xe4,0xe9,0x3a,0x2f,0xdc,0x16]

tbuffer_load_d16_format_xy v84, v125, s[8:11], s16 format:125 offen
// GFX1100: tbuffer_load_d16_format_xy v84, v125, s[8:11], s16 format:125 offen ; encoding: [0x00,0x80,0xec,0xeb,0x7d,0x54,0x42,0x10]

tbuffer_load_d16_format_xyz v[76:77], off, s[0:3], s72 format:[BUF_FMT_16_16_SNORM]
// GFX1100: tbuffer_load_d16_format_xyz v[76:77], off, s[0:3], s72 format:[BUF_FMT_16_16_SNORM] ; encoding: [0x00,0x00,0xc5,0xe8,0x00,0x4c,0x00,0x48]

tbuffer_load_d16_format_xyz v[94:95], v131, s[32:35], s36 format:[BUF_FMT_8_8_8_8_USCALED] idxen
// GFX1100: tbuffer_load_d16_format_xyz v[94:95], v131, s[32:35], s36 format:[BUF_FMT_8_8_8_8_USCALED] idxen ; encoding: [0x00,0x00,0x65,0xe9,0x83,0x5e,0x88,0x24]

tbuffer_load_d16_format_xyz v[184:185], v[64:65], s[68:71], 0 format:[BUF_FMT_2_10_10_10_SNORM] idxen offen glc slc
// GFX1100: tbuffer_load_d16_format_xyz v[184:185], v[64:65], s[68:71], 0 format:[BUF_FMT_2_10_10_10_SNORM] idxen offen glc slc ; encoding: [0x00,0x50,0x2d,0xe9,0x40,0xb8,0xd1,0x80]

tbuffer_load_d16_format_xyz v[110:111], v3, ttmp[8:11], -1.0 format:121 offen
// GFX1100: tbuffer_load_d16_format_xyz v[110:111], v3, ttmp[8:11], -1.0 format:121 offen ; encoding: [0x00,0x00,0xcd,0xeb,0x03,0x6e,0x5d,0xf3]

tbuffer_load_d16_format_xyzw v[150:151], off, s[36:39], 2.0 format:[BUF_FMT_32_32_32_UINT]
// GFX1100: tbuffer_load_d16_format_xyzw v[150:151], off, s[36:39], 2.0 format:[BUF_FMT_32_32_32_UINT] ; encoding: [0x00,0x80,0xd5,0xe9,0x00,0x96,0x09,0xf4]

tbuffer_load_d16_format_xyzw v[94:95], v37, ttmp[8:11], s12 format:112 idxen
// GFX1100: tbuffer_load_d16_format_xyzw v[94:95], v37, ttmp[8:11], s12 format:112 idxen ; encoding: [0x00,0x80,0x85,0xeb,0x25,0x5e,0x9d,0x0c]

tbuffer_load_d16_format_xyzw v[42:43], v[205:206], s[0:3], s16 format:121 idxen offen
// GFX1100: tbuffer_load_d16_format_xyzw v[42:43], v[205:206], s[0:3], s16 format:121 idxen offen ; encoding: [0x00,0x80,0xcd,0xeb,0xcd,0x2a,0xc0,0x10]

tbuffer_load_d16_format_xyzw v[4:5], v19, s[68:71], 4.0 format:66 offen
// GFX1100: tbuffer_load_d16_format_xyzw v[4:5], v19, s[68:71], 4.0 format:66 offen ; encoding: [0x00,0x80,0x15,0xea,0x13,0x04,0x51,0xf6]

tbuffer_load_format_x v0, off, s[48:51], s48 format:117
// GFX1100: tbuffer_load_format_x v0, off, s[48:51], s48 format:117 ; encoding: [0x00,0x00,0xa8,0xeb,0x00,0x00,0x0c,0x30]

tbuffer_load_format_x v38, v32, s[32:35], s0 format:64 idxen offset:2593
// GFX1100: tbuffer_load_format_x v38, v32, s[32:35], s0 format:64 idxen offset:2593 ; encoding: [0x21,0x0a,0x00,0xea,0x20,0x26,0x88,0x00]

tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:64 idxen offen
// GFX1100: tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:64 idxen offen ; encoding: [0x00,0x00,0x00,0xea,0x18,0x0c,0xc1,0x08]

tbuffer_load_format_x v65, v80, ttmp[4:7], -2.0 format:[BUF_FMT_8_SNORM] offen
// GFX1100: tbuffer_load_format_x v65, v80, ttmp[4:7], -2.0 format:[BUF_FMT_8_SNORM] offen ; encoding: [0x00,0x00,0x10,0xe8,0x50,0x41,0x5c,0xf5]

tbuffer_load_format_xy v[32:33], off, s[12:15], s60
// GFX1100: tbuffer_load_format_xy v[32:33], off, s[12:15], s60 ; encoding: [0x00,0x80,0x08,0xe8,0x00,0x20,0x03,0x3c]

tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_FMT_32_32_SINT] idxen offset:3694 dlc
// GFX1100: tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_FMT_32_32_SINT] idxen offset:3694 dlc ; encoding: [0x6e,0xae,0x88,0xe9,0xff,0x77,0x88,0x04]

tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_FMT_16_SNORM] idxen offen
// GFX1100: tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_FMT_16_SNORM] idxen offen ; encoding: [0x00,0x80,0x40,0xe8,0x54,0x4e,0xcf,0x0c]

tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_FMT_10_10_10_2_UNORM] offen
// GFX1100: tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_FMT_10_10_10_2_UNORM] offen ; encoding: [0x00,0x80,0x00,0xe9,0x3b,0x3c,0x48,0x1c]

tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_FMT_8_SINT]
// GFX1100: tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_FMT_8_SINT] ; encoding: [0x00,0x00,0x31,0xe8,0x00,0xb0,0x12,0x44]

tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_FMT_10_10_10_2_UNORM] idxen dlc
// GFX1100: tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_FMT_10_10_10_2_UNORM] idxen dlc ; encoding: [0x00,0x20,0x01,0xe9,0x31,0x26,0x88,0x6e]

tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:81 idxen offen
// GFX1100: tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:81 idxen offen ; encoding: [0x00,0x00,0x89,0xea,0x2c,0xae,0xc5,0x75]

tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_FMT_32_SINT] offen offset:765
// GFX1100: tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_FMT_32_SINT] offen offset:765 ; encoding: [0xfd,0x02,0xa9,0xe8,0x0a,0x50,0x4b,0x30]

tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:65
// GFX1100: tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:65 ; encoding: [0x00,0x80,0x09,0xea,0x00,0x42,0x09,0x18]

tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:87 idxen
// GFX1100: tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:87 idxen ; encoding: [0x00,0x80,0xb9,0xea,0x5e,0x2a,0x93,0x23]

tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_FMT_8_SNORM] idxen offen
// GFX1100: tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_FMT_8_SNORM] idxen offen ; encoding: [0x00,0x80,0x11,0xe8,0x66,0x5a,0xd0,0x18]

tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_FMT_2_10_10_10_SNORM] offen
// GFX1100: tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_FMT_2_10_10_10_SNORM] offen ; encoding: [0x00,0x80,0x29,0xe9,0x45,0x34,0x49,0x18]

tbuffer_store_d16_format_x v113, off, s[0:3], s72 format:102
// GFX1100: tbuffer_store_d16_format_x v113, off, s[0:3], s72 format:102 ; encoding: [0x00,0x00,0x36,0xeb,0x00,0x71,0x00,0x48]

tbuffer_store_d16_format_x v15, v112, s[12:15], s0 format:[BUF_FMT_8_8_UNORM] idxen
// GFX1100: tbuffer_store_d16_format_x v15, v112, s[12:15], s0 format:[BUF_FMT_8_8_UNORM] idxen ; encoding: [0x00,0x00,0x76,0xe8,0x70,0x0f,0x83,0x00]

tbuffer_store_d16_format_x v65, v[42:43], s[72:75], 0.5 format:[BUF_FMT_8_8_SINT] idxen offen offset:893 glc
// GFX1100: tbuffer_store_d16_format_x v65, v[42:43], s[72:75], 0.5 format:[BUF_FMT_8_8_SINT] idxen offen offset:893 glc ; encoding: [0x7d,0x43,0x9e,0xe8,0x2a,0x41,0xd2,0xf0]

tbuffer_store_d16_format_x v132, v19, s[8:11], s48 format:81 offen
// GFX1100: tbuffer_store_d16_format_x v132, v19, s[8:11], s48 format:81 offen ; encoding: [0x00,0x00,0x8e,0xea,0x13,0x84,0x42,0x30]

tbuffer_store_d16_format_xy v84, off, s[60:63], s60 format:[BUF_FMT_8_8_8_8_USCALED] offset:692
// GFX1100: tbuffer_store_d16_format_xy v84, off, s[60:63], s60 format:[BUF_FMT_8_8_8_8_USCALED] offset:692 ; encoding: [0xb4,0x82,0x66,0xe9,0x00,0x54,0x0f,0x3c]

tbuffer_store_d16_format_xy v16, v87, s[32:35], s68 format:[BUF_FMT_16_USCALED] idxen offset:884
// GFX1100: tbuffer_store_d16_format_xy v16, v87, s[32:35], s68 format:[BUF_FMT_16_USCALED] idxen offset:884 ; encoding: [0x74,0x83,0x4e,0xe8,0x57,0x10,0x88,0x44]

tbuffer_store_d16_format_xy v73, v[68:69], s[60:63], s12 format:[BUF_FMT_2_10_10_10_UINT] idxen offen
// GFX1100: tbuffer_store_d16_format_xy v73, v[68:69], s[60:63], s12 format:[BUF_FMT_2_10_10_10_UINT] idxen offen ; encoding: [0x00,0x80,0x46,0xe9,0x44,0x49,0xcf,0x0c]

tbuffer_store_d16_format_xy v38, v88, s[36:39], s104 format:[BUF_FMT_10_10_10_2_SNORM] offen offset:2048
// GFX1100: tbuffer_store_d16_format_xy v38, v88, s[36:39], s104 format:[BUF_FMT_10_10_10_2_SNORM] offen offset:2048 ; encoding: [0x00,0x88,0x0e,0xe9,0x58,0x26,0x49,0x68]

tbuffer_store_d16_format_xyz v[68:69], off, s[12:15], s36 format:74 offset:3192
// GFX1100: tbuffer_store_d16_format_xyz v[68:69], off, s[12:15], s36 format:74 offset:3192 ; encoding: [0x78,0x0c,0x57,0xea,0x00,0x44,0x03,0x24]

tbuffer_store_d16_format_xyz v[65:66], v117, s[20:23], s60 format:[BUF_FMT_16_SNORM] idxen offset:2048
// GFX1100: tbuffer_store_d16_format_xyz v[65:66], v117, s[20:23], s60 format:[BUF_FMT_16_SNORM] idxen offset:2048 ; encoding: [0x00,0x08,0x47,0xe8,0x75,0x41,0x85,0x3c]

tbuffer_store_d16_format_xyz v[228:229], v[56:57], ttmp[12:15], s60 format:[BUF_FMT_8_USCALED] idxen offen
// GFX1100: tbuffer_store_d16_format_xyz v[228:229], v[56:57], ttmp[12:15], s60 format:[BUF_FMT_8_USCALED] idxen offen ; encoding: [0x00,0x00,0x1f,0xe8,0x38,0xe4,0xde,0x3c]

tbuffer_store_d16_format_xyz v[68:69], v20, s[40:43], s26 format:[BUF_FMT_8_SNORM] offen
// GFX1100: tbuffer_store_d16_format_xyz v[68:69], v20, s[40:43], s26 format:[BUF_FMT_8_SNORM] offen ; encoding: [0x00,0x00,0x17,0xe8,0x14,0x44,0x4a,0x1a]

tbuffer_store_d16_format_xyzw v[16:17], off, s[24:27], s0 format:[BUF_FMT_2_10_10_10_SSCALED]
// GFX1100: tbuffer_store_d16_format_xyzw v[16:17], off, s[24:27], s0 format:[BUF_FMT_2_10_10_10_SSCALED] ; encoding: [0x00,0x80,0x3f,0xe9,0x00,0x10,0x06,0x00]

tbuffer_store_d16_format_xyzw v[43:44], v13, s[16:19], s40 format:68 idxen
// GFX1100: tbuffer_store_d16_format_xyzw v[43:44], v13, s[16:19], s40 format:68 idxen ; encoding: [0x00,0x80,0x27,0xea,0x0d,0x2b,0x84,0x28]

tbuffer_store_d16_format_xyzw v[247:248], v[127:128], s[72:75], s90 format:110 idxen offen
// GFX1100: tbuffer_store_d16_format_xyzw v[247:248], v[127:128], s[72:75], s90 format:110 idxen offen ; encoding: [0x00,0x80,0x77,0xeb,0x7f,0xf7,0xd2,0x5a]

tbuffer_store_d16_format_xyzw v[152:153], v255, ttmp[8:11], 42 format:66 offen offset:1813 glc slc
// GFX1100: tbuffer_store_d16_format_xyzw v[152:153], v255, ttmp[8:11], 42 format:66 offen offset:1813 glc slc ; encoding: [0x15,0xd7,0x17,0xea,0xff,0x98,0x5d,0xaa]

tbuffer_store_format_x v240, off, s[36:39], s40 format:107 offset:517
// GFX1100: tbuffer_store_format_x v240, off, s[36:39], s40 format:107 offset:517 ; encoding: [0x05,0x02,0x5a,0xeb,0x00,0xf0,0x09,0x28]

tbuffer_store_format_x v23, v255, ttmp[4:7], s44 format:[BUF_FMT_8_8_8_8_SNORM] idxen
// GFX1100: tbuffer_store_format_x v23, v255, ttmp[4:7], s44 format:[BUF_FMT_8_8_8_8_SNORM] idxen ; encoding: [0x00,0x00,0x5a,0xe9,0xff,0x17,0x9c,0x2c]

tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:119 idxen offen
// GFX1100: tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:119 idxen offen ; encoding: [0x00,0x00,0xba,0xeb,0x2c,0x7a,0xc2,0x20]

tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_FMT_8_SNORM] offen offset:168
// GFX1100: tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_FMT_8_SNORM] offen offset:168 ; encoding: [0xa8,0x00,0x12,0xe8,0x4a,0xff,0x40,0x10]

tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_FMT_8_UINT]
// GFX1100: tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_FMT_8_UINT] ; encoding: [0x00,0x80,0x2a,0xe8,0x00,0x34,0x09,0x4c]

tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_FMT_16_16_USCALED] idxen slc
// GFX1100: tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_FMT_16_16_USCALED] idxen slc ; encoding: [0x00,0x90,0xca,0xe8,0x02,0x06,0x91,0xb7]

tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_FMT_8_8_USCALED] idxen offen offset:1838 slc dlc
// GFX1100: tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_FMT_8_8_USCALED] idxen offen offset:1838 slc dlc ; encoding: [0x2e,0xb7,0x82,0xe8,0x00,0x30,0xc1,0xa1]

tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:121 offen
// GFX1100: tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:121 offen ; encoding: [0x00,0x80,0xca,0xeb,0x37,0x0c,0x48,0x00]

tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:64 slc
// GFX1100: tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:64 slc ; encoding: [0x00,0x10,0x03,0xea,0x00,0x10,0x10,0x14]

tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_FMT_2_10_10_10_UINT] idxen
// GFX1100: tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_FMT_2_10_10_10_UINT] idxen ; encoding: [0x00,0x00,0x43,0xe9,0x70,0x38,0x90,0x04]

tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_FMT_INVALID] idxen offen
// GFX1100: tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_FMT_INVALID] idxen offen ; encoding: [0x00,0x00,0x03,0xe8,0x76,0x8b,0xcb,0x1c]

tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:90 offen glc slc
// GFX1100: tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:90 offen glc slc ; encoding: [0x00,0x50,0xd3,0xea,0x6e,0x89,0x5b,0x34]

tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_FMT_32_32_32_32_SINT]
// GFX1100: tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_FMT_32_32_32_32_SINT] ; encoding: [0x00,0x80,0xf3,0xe9,0x00,0xde,0x1b,0x28]

tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_FMT_8_SNORM] idxen offset:1700
// GFX1100: tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_FMT_8_SNORM] idxen offset:1700 ; encoding: [0xa4,0x86,0x13,0xe8,0x35,0xaf,0x80,0x24]

tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_FMT_32_32_SINT] idxen offen
// GFX1100: tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_FMT_32_32_SINT] idxen offen ; encoding: [0x00,0x80,0x8b,0xe9,0x12,0x56,0xcf,0x30]

tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_FMT_32_SINT] offen
// GFX1100: tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_FMT_32_SINT] offen ; encoding: [0x00,0x80,0xab,0xe8,0x2f,0x8c,0x49,0x20]
