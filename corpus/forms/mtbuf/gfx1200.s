// Each MTBUF form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

tbuffer_load_d16_format_x v3, off, s[28:31], s72 format:[BUF_FMT_16_SNORM]
// GFX1200: tbuffer_load_d16_format_x v3, off, s[28:31], s72 format:[BUF_FMT_16_SNORM] ; encoding: [0x48,0x00,0x22,0xc4,0x03,0x38,0x00,0x04,0x00,0x00,0x00,0x00]

tbuffer_load_d16_format_x v83, v90, s[12:15], s60 format:64 idxen
// GFX1200: tbuffer_load_d16_format_x v83, v90, s[12:15], s60 format:64 idxen ; encoding: [0x3c,0x00,0x22,0xc4,0x53,0x18,0x00,0xa0,0x5a,0x00,0x00,0x00]

tbuffer_load_d16_format_x v241, v[22:23], s[0:3], ttmp3 format:71 idxen offen
// GFX1200: tbuffer_load_d16_format_x v241, v[22:23], s[0:3], ttmp3 format:71 idxen offen ; encoding: [0x6f,0x00,0x22,0xc4,0xf1,0x00,0x80,0xe3,0x16,0x00,0x00,0x00]

tbuffer_load_d16_format_x v79, v114, ttmp[12:15], s72 format:[BUF_FMT_8_8_SNORM] offen th:TH_LOAD_NT_RT
// GFX1200: tbuffer_load_d16_format_x v79, v114, ttmp[12:15], s72 format:[BUF_FMT_8_8_SNORM] offen th:TH_LOAD_NT_RT ; encoding: [0x48,0x00,0x22,0xc4,0x4f,0xf0,0xc0,0x47,0x72,0x00,0x00,0x00]

tbuffer_load_d16_format_xy v68, off, s[4:7], s12 format:[BUF_FMT_16_16_16_16_USCALED] offset:681248
// GFX1200: tbuffer_load_d16_format_xy v68, off, s[4:7], s12 format:[BUF_FMT_16_16_16_16_USCALED] offset:681248 ; encoding: [0x0c,0x40,0x22,0xc4,0x44,0x08,0x80,0x1a,0x00,0x20,0x65,0x0a]

tbuffer_load_d16_format_xy v20, v51, s[8:11], s44 format:79 idxen
// GFX1200: tbuffer_load_d16_format_xy v20, v51, s[8:11], s44 format:79 idxen ; encoding: [0x2c,0x40,0x22,0xc4,0x14,0x10,0x80,0xa7,0x33,0x00,0x00,0x00]

tbuffer_load_d16_format_xy v47, v[58:59], ttmp[4:7], s22 format:[BUF_FMT_32_32_32_FLOAT] idxen offen
// GFX1200: tbuffer_load_d16_format_xy v47, v[58:59], ttmp[4:7], s22 format:[BUF_FMT_32_32_32_FLOAT] idxen offen ; encoding: [0x16,0x40,0x22,0xc4,0x2f,0xe0,0x00,0xde,0x3a,0x00,0x00,0x00]

tbuffer_load_d16_format_xy v84, v125, s[8:11], s16 format:125 offen
// GFX1200: tbuffer_load_d16_format_xy v84, v125, s[8:11], s16 format:125 offen ; encoding: [0x10,0x40,0x22,0xc4,0x54,0x10,0x80,0x7e,0x7d,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[76:77], off, s[0:3], s72 format:[BUF_FMT_16_16_SNORM]
// GFX1200: tbuffer_load_d16_format_xyz v[76:77], off, s[0:3], s72 format:[BUF_FMT_16_16_SNORM] ; encoding: [0x48,0x80,0x22,0xc4,0x4c,0x00,0x00,0x0c,0x00,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[94:95], v131, s[32:35], s36 format:[BUF_FMT_8_8_8_8_USCALED] idxen
// GFX1200: tbuffer_load_d16_format_xyz v[94:95], v131, s[32:35], s36 format:[BUF_FMT_8_8_8_8_USCALED] idxen ; encoding: [0x24,0x80,0x22,0xc4,0x5e,0x40,0x00,0x96,0x83,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[184:185], v[64:65], s[68:71], s0 format:[BUF_FMT_2_10_10_10_SNORM] idxen offen th:TH_LOAD_LU scope:SCOPE_DEV
// GFX1200: tbuffer_load_d16_format_xyz v[184:185], v[64:65], s[68:71], s0 format:[BUF_FMT_2_10_10_10_SNORM] idxen offen th:TH_LOAD_LU scope:SCOPE_DEV ; encoding: [0x00,0x80,0x22,0xc4,0xb8,0x88,0xb8,0xd2,0x40,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[110:111], v3, ttmp[8:11], ttmp7 format:121 offen
// GFX1200: tbuffer_load_d16_format_xyz v[110:111], v3, ttmp[8:11], ttmp7 format:121 offen ; encoding: [0x73,0x80,0x22,0xc4,0x6e,0xe8,0x80,0x7c,0x03,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[150:151], off, s[36:39], ttmp8 format:[BUF_FMT_32_32_32_UINT]
// GFX1200: tbuffer_load_d16_format_xyzw v[150:151], off, s[36:39], ttmp8 format:[BUF_FMT_32_32_32_UINT] ; encoding: [0x74,0xc0,0x22,0xc4,0x96,0x48,0x00,0x1d,0x00,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[94:95], v37, ttmp[8:11], s12 format:112 idxen scope:SCOPE_SE
// GFX1200: tbuffer_load_d16_format_xyzw v[94:95], v37, ttmp[8:11], s12 format:112 idxen scope:SCOPE_SE ; encoding: [0x0c,0xc0,0x22,0xc4,0x5e,0xe8,0x04,0xb8,0x25,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[42:43], v[205:206], s[0:3], s16 format:121 idxen offen
// GFX1200: tbuffer_load_d16_format_xyzw v[42:43], v[205:206], s[0:3], s16 format:121 idxen offen ; encoding: [0x10,0xc0,0x22,0xc4,0x2a,0x00,0x80,0xfc,0xcd,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[4:5], v19, s[68:71], ttmp10 format:66 offen
// GFX1200: tbuffer_load_d16_format_xyzw v[4:5], v19, s[68:71], ttmp10 format:66 offen ; encoding: [0x76,0xc0,0x22,0xc4,0x04,0x88,0x00,0x61,0x13,0x00,0x00,0x00]

tbuffer_load_format_x v0, off, s[48:51], s48 format:117
// GFX1200: tbuffer_load_format_x v0, off, s[48:51], s48 format:117 ; encoding: [0x30,0x00,0x20,0xc4,0x00,0x60,0x80,0x3a,0x00,0x00,0x00,0x00]

tbuffer_load_format_x v38, v32, s[32:35], s0 format:64 idxen offset:6318625
// GFX1200: tbuffer_load_format_x v38, v32, s[32:35], s0 format:64 idxen offset:6318625 ; encoding: [0x00,0x00,0x20,0xc4,0x26,0x40,0x00,0xa0,0x20,0x21,0x6a,0x60]

tbuffer_load_format_x v12, v[24:25], s[4:7], exec_hi format:64 idxen offen
// GFX1200: tbuffer_load_format_x v12, v[24:25], s[4:7], exec_hi format:64 idxen offen ; encoding: [0x7f,0x00,0x20,0xc4,0x0c,0x08,0x00,0xe0,0x18,0x00,0x00,0x00]

tbuffer_load_format_x v65, v80, ttmp[4:7], ttmp9 format:[BUF_FMT_8_SNORM] offen
// GFX1200: tbuffer_load_format_x v65, v80, ttmp[4:7], ttmp9 format:[BUF_FMT_8_SNORM] offen ; encoding: [0x75,0x00,0x20,0xc4,0x41,0xe0,0x00,0x41,0x50,0x00,0x00,0x00]

tbuffer_load_format_xy v[32:33], off, s[12:15], s60
// GFX1200: tbuffer_load_format_xy v[32:33], off, s[12:15], s60 ; encoding: [0x3c,0x40,0x20,0xc4,0x20,0x18,0x80,0x00,0x00,0x00,0x00,0x00]

tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_FMT_32_32_SINT] idxen offset:7274094 th:TH_LOAD_NT_RT scope:SCOPE_DEV
// GFX1200: tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_FMT_32_32_SINT] idxen offset:7274094 th:TH_LOAD_NT_RT scope:SCOPE_DEV ; encoding: [0x04,0x40,0x20,0xc4,0x77,0x40,0xc8,0x98,0xff,0x6e,0xfe,0x6e]

tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_FMT_16_SNORM] idxen offen
// GFX1200: tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_FMT_16_SNORM] idxen offen ; encoding: [0x0c,0x40,0x20,0xc4,0x4e,0x78,0x00,0xc4,0x54,0x00,0x00,0x00]

tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_FMT_10_10_10_2_UNORM] offen
// GFX1200: tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_FMT_10_10_10_2_UNORM] offen ; encoding: [0x1c,0x40,0x20,0xc4,0x3c,0x40,0x00,0x50,0x3b,0x00,0x00,0x00]

tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_FMT_8_SINT]
// GFX1200: tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_FMT_8_SINT] ; encoding: [0x44,0x80,0x20,0xc4,0xb0,0x90,0x00,0x03,0x00,0x00,0x00,0x00]

tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_FMT_10_10_10_2_UNORM] idxen th:TH_LOAD_NT_RT scope:SCOPE_SE
// GFX1200: tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_FMT_10_10_10_2_UNORM] idxen th:TH_LOAD_NT_RT scope:SCOPE_SE ; encoding: [0x6e,0x80,0x20,0xc4,0x26,0x40,0x44,0x90,0x31,0x00,0x00,0x00]

tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:81 idxen offen
// GFX1200: tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:81 idxen offen ; encoding: [0x75,0x80,0x20,0xc4,0xae,0x28,0x80,0xe8,0x2c,0x00,0x00,0x00]

tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_FMT_32_SINT] offen offset:1721085
// GFX1200: tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_FMT_32_SINT] offen offset:1721085 ; encoding: [0x30,0x80,0x20,0xc4,0x50,0x58,0x80,0x4a,0x0a,0xfd,0x42,0x1a]

tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:65
// GFX1200: tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:65 ; encoding: [0x18,0xc0,0x20,0xc4,0x42,0x48,0x80,0x20,0x00,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:87 idxen
// GFX1200: tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:87 idxen ; encoding: [0x23,0xc0,0x20,0xc4,0x2a,0x98,0x80,0xab,0x5e,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_FMT_8_SNORM] idxen offen
// GFX1200: tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_FMT_8_SNORM] idxen offen ; encoding: [0x18,0xc0,0x20,0xc4,0x5a,0x80,0x00,0xc1,0x66,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_FMT_2_10_10_10_SNORM] offen
// GFX1200: tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_FMT_2_10_10_10_SNORM] offen ; encoding: [0x18,0xc0,0x20,0xc4,0x34,0x48,0x80,0x52,0x45,0x00,0x00,0x00]

tbuffer_store_d16_format_x v113, off, s[0:3], s72 format:102
// GFX1200: tbuffer_store_d16_format_x v113, off, s[0:3], s72 format:102 ; encoding: [0x48,0x00,0x23,0xc4,0x71,0x00,0x00,0x33,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_x v15, v112, s[12:15], s0 format:[BUF_FMT_8_8_UNORM] idxen
// GFX1200: tbuffer_store_d16_format_x v15, v112, s[12:15], s0 format:[BUF_FMT_8_8_UNORM] idxen ; encoding: [0x00,0x00,0x23,0xc4,0x0f,0x18,0x00,0x87,0x70,0x00,0x00,0x00]

tbuffer_store_d16_format_x v65, v[42:43], s[72:75], ttmp4 format:[BUF_FMT_8_8_SINT] idxen offen offset:1471357
// GFX1200: tbuffer_store_d16_format_x v65, v[42:43], s[72:75], ttmp4 format:[BUF_FMT_8_8_SINT] idxen offen offset:1471357 ; encoding: [0x70,0x00,0x23,0xc4,0x41,0x90,0x80,0xc9,0x2a,0x7d,0x73,0x16]

tbuffer_store_d16_format_x v132, v19, s[8:11], s48 format:81 offen
// GFX1200: tbuffer_store_d16_format_x v132, v19, s[8:11], s48 format:81 offen ; encoding: [0x30,0x00,0x23,0xc4,0x84,0x10,0x80,0x68,0x13,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v84, off, s[60:63], s60 format:[BUF_FMT_8_8_8_8_USCALED] offset:5046964
// GFX1200: tbuffer_store_d16_format_xy v84, off, s[60:63], s60 format:[BUF_FMT_8_8_8_8_USCALED] offset:5046964 ; encoding: [0x3c,0x40,0x23,0xc4,0x54,0x78,0x00,0x16,0x00,0xb4,0x02,0x4d]

tbuffer_store_d16_format_xy v16, v87, s[32:35], s68 format:[BUF_FMT_16_USCALED] idxen offset:8119156
// GFX1200: tbuffer_store_d16_format_xy v16, v87, s[32:35], s68 format:[BUF_FMT_16_USCALED] idxen offset:8119156 ; encoding: [0x44,0x40,0x23,0xc4,0x10,0x40,0x80,0x84,0x57,0x74,0xe3,0x7b]

tbuffer_store_d16_format_xy v73, v[68:69], s[60:63], s12 format:[BUF_FMT_2_10_10_10_UINT] idxen offen
// GFX1200: tbuffer_store_d16_format_xy v73, v[68:69], s[60:63], s12 format:[BUF_FMT_2_10_10_10_UINT] idxen offen ; encoding: [0x0c,0x40,0x23,0xc4,0x49,0x78,0x00,0xd4,0x44,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v38, v88, s[36:39], s104 format:[BUF_FMT_10_10_10_2_SNORM] offen offset:5244928
// GFX1200: tbuffer_store_d16_format_xy v38, v88, s[36:39], s104 format:[BUF_FMT_10_10_10_2_SNORM] offen offset:5244928 ; encoding: [0x68,0x40,0x23,0xc4,0x26,0x48,0x80,0x50,0x58,0x00,0x08,0x50]

tbuffer_store_d16_format_xyz v[68:69], off, s[12:15], s36 format:74 offset:6270072
// GFX1200: tbuffer_store_d16_format_xyz v[68:69], off, s[12:15], s36 format:74 offset:6270072 ; encoding: [0x24,0x80,0x23,0xc4,0x44,0x18,0x00,0x25,0x00,0x78,0xac,0x5f]

tbuffer_store_d16_format_xyz v[65:66], v117, s[20:23], s60 format:[BUF_FMT_16_SNORM] idxen offset:6854656
// GFX1200: tbuffer_store_d16_format_xyz v[65:66], v117, s[20:23], s60 format:[BUF_FMT_16_SNORM] idxen offset:6854656 ; encoding: [0x3c,0x80,0x23,0xc4,0x41,0x28,0x00,0x84,0x75,0x00,0x98,0x68]

tbuffer_store_d16_format_xyz v[228:229], v[56:57], ttmp[12:15], s60 format:[BUF_FMT_8_USCALED] idxen offen
// GFX1200: tbuffer_store_d16_format_xyz v[228:229], v[56:57], ttmp[12:15], s60 format:[BUF_FMT_8_USCALED] idxen offen ; encoding: [0x3c,0x80,0x23,0xc4,0xe4,0xf0,0x80,0xc1,0x38,0x00,0x00,0x00]

tbuffer_store_d16_format_xyz v[68:69], v20, s[40:43], s26 format:[BUF_FMT_8_SNORM] offen
// GFX1200: tbuffer_store_d16_format_xyz v[68:69], v20, s[40:43], s26 format:[BUF_FMT_8_SNORM] offen ; encoding: [0x1a,0x80,0x23,0xc4,0x44,0x50,0x00,0x41,0x14,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[16:17], off, s[24:27], s0 format:[BUF_FMT_2_10_10_10_SSCALED]
// GFX1200: tbuffer_store_d16_format_xyzw v[16:17], off, s[24:27], s0 format:[BUF_FMT_2_10_10_10_SSCALED] ; encoding: [0x00,0xc0,0x23,0xc4,0x10,0x30,0x80,0x13,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[43:44], v13, s[16:19], s40 format:68 idxen
// GFX1200: tbuffer_store_d16_format_xyzw v[43:44], v13, s[16:19], s40 format:68 idxen ; encoding: [0x28,0xc0,0x23,0xc4,0x2b,0x20,0x00,0xa2,0x0d,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[247:248], v[127:128], s[72:75], s90 format:110 idxen offen
// GFX1200: tbuffer_store_d16_format_xyzw v[247:248], v[127:128], s[72:75], s90 format:110 idxen offen ; encoding: [0x5a,0xc0,0x23,0xc4,0xf7,0x90,0x00,0xf7,0x7f,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[152:153], v255, ttmp[8:11], s42 format:66 offen offset:3675925 th:TH_STORE_WB scope:SCOPE_SE
// GFX1200: tbuffer_store_d16_format_xyzw v[152:153], v255, ttmp[8:11], s42 format:66 offen offset:3675925 th:TH_STORE_WB scope:SCOPE_SE ; encoding: [0x2a,0xc0,0x23,0xc4,0x98,0xe8,0x34,0x61,0xff,0x15,0x17,0x38]

tbuffer_store_format_x v240, off, s[36:39], s40 format:107 offset:6373893
// GFX1200: tbuffer_store_format_x v240, off, s[36:39], s40 format:107 offset:6373893 ; encoding: [0x28,0x00,0x21,0xc4,0xf0,0x48,0x80,0x35,0x00,0x05,0x42,0x61]

tbuffer_store_format_x v23, v255, ttmp[4:7], s93 format:[BUF_FMT_8_8_8_8_SNORM] idxen
// GFX1200: tbuffer_store_format_x v23, v255, ttmp[4:7], s93 format:[BUF_FMT_8_8_8_8_SNORM] idxen ; encoding: [0x5d,0x00,0x21,0xc4,0x17,0xe0,0x80,0x95,0xff,0x00,0x00,0x00]

tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:119 idxen offen
// GFX1200: tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:119 idxen offen ; encoding: [0x20,0x00,0x21,0xc4,0x7a,0x10,0x80,0xfb,0x2c,0x00,0x00,0x00]

tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_FMT_8_SNORM] offen offset:82088
// GFX1200: tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_FMT_8_SNORM] offen offset:82088 ; encoding: [0x10,0x00,0x21,0xc4,0xff,0x00,0x00,0x41,0x4a,0xa8,0x40,0x01]

tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_FMT_8_UINT]
// GFX1200: tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_FMT_8_UINT] ; encoding: [0x4c,0x40,0x21,0xc4,0x34,0x48,0x80,0x02,0x00,0x00,0x00,0x00]

tbuffer_store_format_xy v[6:7], v2, s[68:71], s55 format:[BUF_FMT_16_16_USCALED] idxen th:TH_STORE_HT scope:SCOPE_SE
// GFX1200: tbuffer_store_format_xy v[6:7], v2, s[68:71], s55 format:[BUF_FMT_16_16_USCALED] idxen th:TH_STORE_HT scope:SCOPE_SE ; encoding: [0x37,0x40,0x21,0xc4,0x06,0x88,0xa4,0x8c,0x02,0x00,0x00,0x00]

tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], s33 format:[BUF_FMT_8_8_USCALED] idxen offen offset:2557742 th:TH_STORE_NT_HT scope:SCOPE_SE
// GFX1200: tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], s33 format:[BUF_FMT_8_8_USCALED] idxen offen offset:2557742 th:TH_STORE_NT_HT scope:SCOPE_SE ; encoding: [0x21,0x40,0x21,0xc4,0x30,0x08,0x64,0xc8,0x00,0x2e,0x07,0x27]

tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:121 offen
// GFX1200: tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:121 offen ; encoding: [0x00,0x40,0x21,0xc4,0x0c,0x40,0x80,0x7c,0x37,0x00,0x00,0x00]

tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:64
// GFX1200: tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:64 ; encoding: [0x14,0x80,0x21,0xc4,0x10,0x80,0x00,0x20,0x00,0x00,0x00,0x00]

tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_FMT_2_10_10_10_UINT] idxen
// GFX1200: tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_FMT_2_10_10_10_UINT] idxen ; encoding: [0x04,0x80,0x21,0xc4,0x38,0x80,0x00,0x94,0x70,0x00,0x00,0x00]

tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_FMT_INVALID] idxen offen
// GFX1200: tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_FMT_INVALID] idxen offen ; encoding: [0x1c,0x80,0x21,0xc4,0x8b,0x58,0x00,0xc0,0x76,0x00,0x00,0x00]

tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:90 offen th:TH_STORE_WB
// GFX1200: tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:90 offen th:TH_STORE_WB ; encoding: [0x34,0x80,0x21,0xc4,0x89,0xd8,0x30,0x6d,0x6e,0x00,0x00,0x00]

tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_FMT_32_32_32_32_SINT]
// GFX1200: tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_FMT_32_32_32_32_SINT] ; encoding: [0x28,0xc0,0x21,0xc4,0xde,0xd8,0x00,0x1f,0x00,0x00,0x00,0x00]

tbuffer_store_format_xyzw v[175:178], v53, s[0:3], ttmp14 format:[BUF_FMT_8_SNORM] idxen offset:571044
// GFX1200: tbuffer_store_format_xyzw v[175:178], v53, s[0:3], ttmp14 format:[BUF_FMT_8_SNORM] idxen offset:571044 ; encoding: [0x7a,0xc0,0x21,0xc4,0xaf,0x00,0x00,0x81,0x35,0xa4,0xb6,0x08]

tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_FMT_32_32_SINT] idxen offen
// GFX1200: tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_FMT_32_32_SINT] idxen offen ; encoding: [0x30,0xc0,0x21,0xc4,0x56,0x78,0x80,0xd8,0x12,0x00,0x00,0x00]

tbuffer_store_format_xyzw v[140:143], v47, s[36:39], exec_hi format:[BUF_FMT_32_SINT] offen
// GFX1200: tbuffer_store_format_xyzw v[140:143], v47, s[36:39], exec_hi format:[BUF_FMT_32_SINT] offen ; encoding: [0x7f,0xc0,0x21,0xc4,0x8c,0x48,0x80,0x4a,0x2f,0x00,0x00,0x00]
