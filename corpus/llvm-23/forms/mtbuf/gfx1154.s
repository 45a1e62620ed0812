// MTBUF forms that these GPUs share. Written by scripts/draw_forms.py.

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

tbuffer_load_d16_format_x v34, off, s[8:11], s8 format:[BUF_FMT_16_SINT]
// CHECK: tbuffer_load_d16_format_x v34, off, s[8:11], s8 format:[BUF_FMT_16_SINT] ; encoding: [0x00,0x00,0x64,0xe8,0x00,0x22,0x02,0x08]

tbuffer_load_d16_format_x v26, v108, s[8:11], m0 format:120 idxen
// CHECK: tbuffer_load_d16_format_x v26, v108, s[8:11], m0 format:120 idxen ; encoding: [0x00,0x00,0xc4,0xeb,0x6c,0x1a,0x82,0x7d]

tbuffer_load_d16_format_x v102, v[113:114], ttmp[4:7], s60 format:119 idxen offen
// CHECK: tbuffer_load_d16_format_x v102, v[113:114], ttmp[4:7], s60 format:119 idxen offen ; encoding: [0x00,0x00,0xbc,0xeb,0x71,0x66,0xdc,0x3c]

tbuffer_load_d16_format_x v85, v119, ttmp[12:15], s16 format:[BUF_FMT_INVALID] offen offset:1220 glc
// CHECK: tbuffer_load_d16_format_x v85, v119, ttmp[12:15], s16 format:[BUF_FMT_INVALID] offen offset:1220 glc ; encoding: [0xc4,0x44,0x04,0xe8,0x77,0x55,0x5e,0x10]

tbuffer_load_d16_format_xy v20, off, s[20:23], s44 format:[BUF_FMT_8_SSCALED] offset:1312
// CHECK: tbuffer_load_d16_format_xy v20, off, s[20:23], s44 format:[BUF_FMT_8_SSCALED] offset:1312 ; encoding: [0x20,0x85,0x24,0xe8,0x00,0x14,0x05,0x2c]

tbuffer_load_d16_format_xy v34, v93, s[16:19], s40 format:[BUF_FMT_32_32_32_32_SINT] idxen
// CHECK: tbuffer_load_d16_format_xy v34, v93, s[16:19], s40 format:[BUF_FMT_32_32_32_32_SINT] idxen ; encoding: [0x00,0x80,0xf4,0xe9,0x5d,0x22,0x84,0x28]

tbuffer_load_d16_format_xy v140, v[36:37], ttmp[4:7], s20 format:112 idxen offen glc
// CHECK: tbuffer_load_d16_format_xy v140, v[36:37], ttmp[4:7], s20 format:112 idxen offen glc ; encoding: [0x00,0xc0,0x84,0xeb,0x24,0x8c,0xdc,0x14]

tbuffer_load_d16_format_xy v30, v242, s[32:35], s4 format:77 offen
// CHECK: tbuffer_load_d16_format_xy v30, v242, s[32:35], s4 format:77 offen ; encoding: [0x00,0x80,0x6c,0xea,0xf2,0x1e,0x48,0x04]

tbuffer_load_d16_format_xyz v[8:9], off, s[20:23], s60 format:[BUF_FMT_8_USCALED] offset:509
// CHECK: tbuffer_load_d16_format_xyz v[8:9], off, s[20:23], s60 format:[BUF_FMT_8_USCALED] offset:509 ; encoding: [0xfd,0x01,0x1d,0xe8,0x00,0x08,0x05,0x3c]

tbuffer_load_d16_format_xyz v[10:11], v83, s[36:39], s103 format:[BUF_FMT_16_FLOAT] idxen
// CHECK: tbuffer_load_d16_format_xyz v[10:11], v83, s[36:39], s103 format:[BUF_FMT_16_FLOAT] idxen ; encoding: [0x00,0x00,0x6d,0xe8,0x53,0x0a,0x89,0x67]

tbuffer_load_d16_format_xyz v[88:89], v[64:65], s[56:59], s48 format:[BUF_FMT_8_8_USCALED] idxen offen
// CHECK: tbuffer_load_d16_format_xyz v[88:89], v[64:65], s[56:59], s48 format:[BUF_FMT_8_8_USCALED] idxen offen ; encoding: [0x00,0x00,0x85,0xe8,0x40,0x58,0xce,0x30]

tbuffer_load_d16_format_xyz v[4:5], v3, ttmp[0:3], 4.0 format:[BUF_FMT_10_10_10_2_SNORM] offen
// CHECK: tbuffer_load_d16_format_xyz v[4:5], v3, ttmp[0:3], 4.0 format:[BUF_FMT_10_10_10_2_SNORM] offen ; encoding: [0x00,0x00,0x0d,0xe9,0x03,0x04,0x5b,0xf6]

tbuffer_load_d16_format_xyzw v[70:71], off, ttmp[4:7], s8 format:[BUF_FMT_16_16_SSCALED] offset:2442
// CHECK: tbuffer_load_d16_format_xyzw v[70:71], off, ttmp[4:7], s8 format:[BUF_FMT_16_16_SSCALED] offset:2442 ; encoding: [0x8a,0x89,0xd5,0xe8,0x00,0x46,0x1c,0x08]

tbuffer_load_d16_format_xyzw v[42:43], v37, s[12:15], ttmp11 format:[BUF_FMT_32_32_32_FLOAT] idxen
// CHECK: tbuffer_load_d16_format_xyzw v[42:43], v37, s[12:15], ttmp11 format:[BUF_FMT_32_32_32_FLOAT] idxen ; encoding: [0x00,0x80,0xe5,0xe9,0x25,0x2a,0x83,0x77]

tbuffer_load_d16_format_xyzw v[8:9], v[205:206], s[44:47], s44 format:[BUF_FMT_32_32_UINT] idxen offen
// CHECK: tbuffer_load_d16_format_xyzw v[8:9], v[205:206], s[44:47], s44 format:[BUF_FMT_32_32_UINT] idxen offen ; encoding: [0x00,0x80,0x85,0xe9,0xcd,0x08,0xcb,0x2c]

tbuffer_load_d16_format_xyzw v[125:126], v93, s[52:55], s44 format:88 offen
// CHECK: tbuffer_load_d16_format_xyzw v[125:126], v93, s[52:55], s44 format:88 offen ; encoding: [0x00,0x80,0xc5,0xea,0x5d,0x7d,0x4d,0x2c]

tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED]
// CHECK: tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED] ; encoding: [0x00,0x00,0x80,0xe8,0x00,0x2a,0x00,0x53]

tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_FMT_16_SNORM] idxen glc slc dlc
// CHECK: tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_FMT_16_SNORM] idxen glc slc dlc ; encoding: [0x00,0x70,0x40,0xe8,0x40,0xf0,0x85,0x34]

tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:67 idxen offen
// CHECK: tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:67 idxen offen ; encoding: [0x00,0x00,0x18,0xea,0x08,0x8b,0xc3,0x20]

tbuffer_load_format_x v77, v80, s[64:67], 0.5 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_x v77, v80, s[64:67], 0.5 format:[BUF_FMT_INVALID] offen ; encoding: [0x00,0x00,0x00,0xe8,0x50,0x4d,0x50,0xf0]

tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED]
// CHECK: tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED] ; encoding: [0x00,0x80,0xd0,0xe8,0x00,0x5d,0x0a,0x34]

tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_FMT_8_SINT] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_FMT_8_SINT] idxen ; encoding: [0x00,0x80,0x30,0xe8,0x52,0x14,0x9d,0x0c]

tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen
// CHECK: tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen ; encoding: [0x00,0x80,0xd8,0xea,0x54,0x42,0xc3,0x30]

tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_FMT_32_UINT] offen offset:2652
// CHECK: tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_FMT_32_UINT] offen offset:2652 ; encoding: [0x5c,0x8a,0xa0,0xe8,0xff,0x22,0x50,0x40]

tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87
// CHECK: tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87 ; encoding: [0x00,0x00,0xb9,0xea,0x00,0xac,0x05,0x20]

tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen
// CHECK: tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen ; encoding: [0x00,0x00,0x89,0xe8,0x27,0x94,0x8f,0x1c]

tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen
// CHECK: tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen ; encoding: [0x00,0x00,0x89,0xe8,0x32,0x1a,0xcd,0x24]

tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen ; encoding: [0x00,0x00,0x01,0xe8,0x0a,0x34,0x4c,0x4c]

tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED]
// CHECK: tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED] ; encoding: [0x00,0x80,0x49,0xe8,0x00,0x30,0x0f,0x10]

tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen
// CHECK: tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen ; encoding: [0x00,0x80,0x29,0xe8,0x28,0x5c,0x93,0x69]

tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen
// CHECK: tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen ; encoding: [0x00,0x80,0x49,0xeb,0x4a,0x00,0xd3,0x18]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_2_10_10_10_SNORM] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_2_10_10_10_SNORM] offen ; encoding: [0x00,0x80,0x29,0xe9,0xf7,0x3a,0x51,0x75]

tbuffer_store_d16_format_x v67, off, s[64:67], s36 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_d16_format_x v67, off, s[64:67], s36 format:[BUF_FMT_INVALID] ; encoding: [0x00,0x00,0x06,0xe8,0x00,0x43,0x10,0x24]

tbuffer_store_d16_format_x v16, v24, s[32:35], s76 format:[BUF_FMT_2_10_10_10_UNORM] idxen
// CHECK: tbuffer_store_d16_format_x v16, v24, s[32:35], s76 format:[BUF_FMT_2_10_10_10_UNORM] idxen ; encoding: [0x00,0x00,0x26,0xe9,0x18,0x10,0x88,0x4c]

tbuffer_store_d16_format_x v255, v[2:3], [s104,s105,vcc_lo,vcc_hi], s53 format:[BUF_FMT_8_8_UINT] idxen offen glc
// CHECK: tbuffer_store_d16_format_x v255, v[2:3], [s104,s105,vcc_lo,vcc_hi], s53 format:[BUF_FMT_8_8_UINT] idxen offen glc ; encoding: [0x00,0x40,0x96,0xe8,0x02,0xff,0xda,0x35]

tbuffer_store_d16_format_x v82, v29, s[12:15], ttmp11 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_store_d16_format_x v82, v29, s[12:15], ttmp11 format:[BUF_FMT_INVALID] offen ; encoding: [0x00,0x00,0x06,0xe8,0x1d,0x52,0x43,0x77]

tbuffer_store_d16_format_xy v12, off, s[12:15], s8 format:[BUF_FMT_8_8_USCALED]
// CHECK: tbuffer_store_d16_format_xy v12, off, s[12:15], s8 format:[BUF_FMT_8_8_USCALED] ; encoding: [0x00,0x80,0x86,0xe8,0x00,0x0c,0x03,0x08]

tbuffer_store_d16_format_xy v13, v40, ttmp[4:7], 52 idxen
// CHECK: tbuffer_store_d16_format_xy v13, v40, ttmp[4:7], 52 idxen ; encoding: [0x00,0x80,0x0e,0xe8,0x28,0x0d,0x9c,0xb4]

tbuffer_store_d16_format_xy v192, v[72:73], s[56:59], s24 format:[BUF_FMT_16_16_16_16_FLOAT] idxen offen
// CHECK: tbuffer_store_d16_format_xy v192, v[72:73], s[56:59], s24 format:[BUF_FMT_16_16_16_16_FLOAT] idxen offen ; encoding: [0x00,0x80,0xce,0xe9,0x48,0xc0,0xce,0x18]

tbuffer_store_d16_format_xy v47, v65, s[28:31], s96 format:[BUF_FMT_16_SSCALED] offen
// CHECK: tbuffer_store_d16_format_xy v47, v65, s[28:31], s96 format:[BUF_FMT_16_SSCALED] offen ; encoding: [0x00,0x80,0x56,0xe8,0x41,0x2f,0x47,0x60]

tbuffer_store_d16_format_xyz v[24:25], off, s[88:91], s24 format:120
// CHECK: tbuffer_store_d16_format_xyz v[24:25], off, s[88:91], s24 format:120 ; encoding: [0x00,0x00,0xc7,0xeb,0x00,0x18,0x16,0x18]

tbuffer_store_d16_format_xyz v[38:39], v41, s[24:27], s72 idxen
// CHECK: tbuffer_store_d16_format_xyz v[38:39], v41, s[24:27], s72 idxen ; encoding: [0x00,0x00,0x0f,0xe8,0x29,0x26,0x86,0x48]

tbuffer_store_d16_format_xyz v[22:23], v[56:57], s[100:103], ttmp14 format:[BUF_FMT_10_10_10_2_UINT] idxen offen
// CHECK: tbuffer_store_d16_format_xyz v[22:23], v[56:57], s[100:103], ttmp14 format:[BUF_FMT_10_10_10_2_UINT] idxen offen ; encoding: [0x00,0x00,0x17,0xe9,0x38,0x16,0xd9,0x7a]

tbuffer_store_d16_format_xyz v[62:63], v80, s[48:51], s24 format:64 offen offset:769 glc slc dlc
// CHECK: tbuffer_store_d16_format_xyz v[62:63], v80, s[48:51], s24 format:64 offen offset:769 glc slc dlc ; encoding: [0x01,0x73,0x07,0xea,0x50,0x3e,0x4c,0x18]

tbuffer_store_d16_format_xyzw v[92:93], off, s[12:15], s44 format:92
// CHECK: tbuffer_store_d16_format_xyzw v[92:93], off, s[12:15], s44 format:92 ; encoding: [0x00,0x80,0xe7,0xea,0x00,0x5c,0x03,0x2c]

tbuffer_store_d16_format_xyzw v[248:249], v41, s[12:15], s40 format:68 idxen
// CHECK: tbuffer_store_d16_format_xyzw v[248:249], v41, s[12:15], s40 format:68 idxen ; encoding: [0x00,0x80,0x27,0xea,0x29,0xf8,0x83,0x28]

tbuffer_store_d16_format_xyzw v[236:237], v[14:15], s[52:55], s28 format:[BUF_FMT_16_UINT] idxen offen
// CHECK: tbuffer_store_d16_format_xyzw v[236:237], v[14:15], s[52:55], s28 format:[BUF_FMT_16_UINT] idxen offen ; encoding: [0x00,0x80,0x5f,0xe8,0x0e,0xec,0xcd,0x1c]

tbuffer_store_d16_format_xyzw v[2:3], v51, s[24:27], s49 format:[BUF_FMT_16_16_SSCALED] offen
// CHECK: tbuffer_store_d16_format_xyzw v[2:3], v51, s[24:27], s49 format:[BUF_FMT_16_16_SSCALED] offen ; encoding: [0x00,0x80,0xd7,0xe8,0x33,0x02,0x46,0x31]

tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID] ; encoding: [0x00,0x00,0x02,0xe8,0x00,0x51,0x00,0x75]

tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:1536
// CHECK: tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:1536 ; encoding: [0x00,0x06,0x5a,0xe8,0xff,0xff,0x85,0x10]

tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:72 idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:72 idxen offen ; encoding: [0x00,0x00,0x42,0xea,0x2c,0x32,0xde,0xae]

tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_FMT_2_10_10_10_UNORM] offen
// CHECK: tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_FMT_2_10_10_10_UNORM] offen ; encoding: [0x00,0x00,0x22,0xe9,0xbc,0x04,0x4f,0xf2]

tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT]
// CHECK: tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT] ; encoding: [0x00,0x80,0x2a,0xe8,0x00,0x2c,0x0f,0x28]

tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_FMT_INVALID] idxen slc
// CHECK: tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_FMT_INVALID] idxen slc ; encoding: [0x00,0x90,0x02,0xe8,0x42,0x7d,0x84,0xba]

tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_FMT_2_10_10_10_SINT] idxen offen offset:1070
// CHECK: tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_FMT_2_10_10_10_SINT] idxen offen offset:1070 ; encoding: [0x2e,0x84,0x4a,0xe9,0xd7,0x4a,0xc7,0x20]

tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen
// CHECK: tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen ; encoding: [0x00,0x80,0xca,0xeb,0x33,0x71,0x49,0x18]

tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID] ; encoding: [0x00,0x00,0x03,0xe8,0x00,0x42,0x0b,0x48]

tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_10_10_2_UNORM] idxen
// CHECK: tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_10_10_2_UNORM] idxen ; encoding: [0x00,0x00,0x03,0xe9,0x18,0x5e,0x81,0x24]

tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen
// CHECK: tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen ; encoding: [0x00,0x00,0x0b,0xe8,0x36,0x02,0xca,0x3c]

tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_FMT_16_UINT] offen offset:66
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_FMT_16_UINT] offen offset:66 ; encoding: [0x42,0x00,0x5b,0xe8,0x37,0x71,0x4d,0x6f]

tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_FMT_8_8_USCALED] offset:3504
// CHECK: tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_FMT_8_8_USCALED] offset:3504 ; encoding: [0xb0,0x8d,0x83,0xe8,0x00,0x1e,0x04,0x04]

tbuffer_store_format_xyzw v[6:9], v27, [s104,s105,vcc_lo,vcc_hi], s20 format:100 idxen dlc
// CHECK: tbuffer_store_format_xyzw v[6:9], v27, [s104,s105,vcc_lo,vcc_hi], s20 format:100 idxen dlc ; encoding: [0x00,0xa0,0x23,0xeb,0x1b,0x06,0x9a,0x14]

tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen
// CHECK: tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen ; encoding: [0x00,0x80,0x83,0xe8,0x12,0x02,0xc3,0x2c]

tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_FMT_10_10_10_2_UINT] offen
// CHECK: tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_FMT_10_10_10_2_UINT] offen ; encoding: [0x00,0x80,0x13,0xe9,0x23,0x26,0x4a,0xc3]
