// MTBUF forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | %extract-encodings | %{mc} -mcpu=gfx1030 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | %extract-encodings | %{mc} -mcpu=gfx1031 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | %extract-encodings | %{mc} -mcpu=gfx1032 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | %extract-encodings | %{mc} -mcpu=gfx1033 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | %extract-encodings | %{mc} -mcpu=gfx1034 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | %extract-encodings | %{mc} -mcpu=gfx1035 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | %extract-encodings | %{mc} -mcpu=gfx1036 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

tbuffer_load_format_d16_x v39, off, s[92:95], s12 format:[BUF_FMT_2_10_10_10_USCALED] offset:2688
// CHECK: tbuffer_load_format_d16_x v39, off, s[92:95], s12 format:[BUF_FMT_2_10_10_10_USCALED] offset:2688 ; encoding: [0x80,0x0a,0xa0,0xe9,0x00,0x27,0x37,0x0c]

tbuffer_load_format_d16_x v36, v115, s[76:79], s36 format:[BUF_FMT_16_16_UNORM] idxen
// CHECK: tbuffer_load_format_d16_x v36, v115, s[76:79], s36 format:[BUF_FMT_16_16_UNORM] idxen ; encoding: [0x00,0x20,0xb8,0xe8,0x73,0x24,0x33,0x24]

tbuffer_load_format_d16_x v88, v[88:89], s[68:71], s76 format:113 idxen offen
// CHECK: tbuffer_load_format_d16_x v88, v[88:89], s[68:71], s76 format:113 idxen offen ; encoding: [0x00,0x30,0x88,0xeb,0x58,0x58,0x31,0x4c]

tbuffer_load_format_d16_x v59, v12, s[72:75], s16 format:[BUF_FMT_2_10_10_10_USCALED] offen
// CHECK: tbuffer_load_format_d16_x v59, v12, s[72:75], s16 format:[BUF_FMT_2_10_10_10_USCALED] offen ; encoding: [0x00,0x10,0xa0,0xe9,0x0c,0x3b,0x32,0x10]

tbuffer_load_format_d16_xy v27, off, s[12:15], s56 glc dlc
// CHECK: tbuffer_load_format_d16_xy v27, off, s[12:15], s56 glc dlc ; encoding: [0x00,0xc0,0x09,0xe8,0x00,0x1b,0x23,0x38]

tbuffer_load_format_d16_xy v37, v70, s[64:67], s4 format:[BUF_FMT_16_16_16_16_SSCALED] idxen
// CHECK: tbuffer_load_format_d16_xy v37, v70, s[64:67], s4 format:[BUF_FMT_16_16_16_16_SSCALED] idxen ; encoding: [0x00,0x20,0x21,0xea,0x46,0x25,0x30,0x04]

tbuffer_load_format_d16_xy v71, v[38:39], s[32:35], 0.15915494 format:97 idxen offen
// CHECK: tbuffer_load_format_d16_xy v71, v[38:39], s[32:35], 0.15915494 format:97 idxen offen ; encoding: [0x00,0x30,0x09,0xeb,0x26,0x47,0x28,0xf8]

tbuffer_load_format_d16_xy v25, v92, s[44:47], s0 format:[BUF_FMT_8_8_8_8_USCALED] offen
// CHECK: tbuffer_load_format_d16_xy v25, v92, s[44:47], s0 format:[BUF_FMT_8_8_8_8_USCALED] offen ; encoding: [0x00,0x10,0xd1,0xe9,0x5c,0x19,0x2b,0x00]

tbuffer_load_format_d16_xyz v[94:95], off, s[56:59], s44 format:117
// CHECK: tbuffer_load_format_d16_xyz v[94:95], off, s[56:59], s44 format:117 ; encoding: [0x00,0x00,0xaa,0xeb,0x00,0x5e,0x2e,0x2c]

tbuffer_load_format_d16_xyz v[199:200], v27, s[100:103], s12 format:80 idxen
// CHECK: tbuffer_load_format_d16_xyz v[199:200], v27, s[100:103], s12 format:80 idxen ; encoding: [0x00,0x20,0x82,0xea,0x1b,0xc7,0x39,0x0c]

tbuffer_load_format_d16_xyz v[76:77], v[62:63], s[0:3], s56 format:[BUF_FMT_8_8_UINT] idxen offen
// CHECK: tbuffer_load_format_d16_xyz v[76:77], v[62:63], s[0:3], s56 format:[BUF_FMT_8_8_UINT] idxen offen ; encoding: [0x00,0x30,0x92,0xe8,0x3e,0x4c,0x20,0x38]

tbuffer_load_format_d16_xyz v[10:11], v62, s[52:55], s104 format:[BUF_FMT_10_11_11_FLOAT] offen offset:272
// CHECK: tbuffer_load_format_d16_xyz v[10:11], v62, s[52:55], s104 format:[BUF_FMT_10_11_11_FLOAT] offen offset:272 ; encoding: [0x10,0x11,0x22,0xe9,0x3e,0x0a,0x2d,0x68]

tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:111 offset:22 glc slc dlc
// CHECK: tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:111 offset:22 glc slc dlc ; encoding: [0x16,0xc0,0x7b,0xeb,0x00,0xf2,0x67,0x04]

tbuffer_load_format_d16_xyzw v[36:37], v14, s[72:75], s36 format:102 idxen offset:281
// CHECK: tbuffer_load_format_d16_xyzw v[36:37], v14, s[72:75], s36 format:102 idxen offset:281 ; encoding: [0x19,0x21,0x33,0xeb,0x0e,0x24,0x32,0x24]

tbuffer_load_format_d16_xyzw v[64:65], v[188:189], s[56:59], s56 format:[BUF_FMT_11_11_10_SSCALED] idxen offen
// CHECK: tbuffer_load_format_d16_xyzw v[64:65], v[188:189], s[56:59], s56 format:[BUF_FMT_11_11_10_SSCALED] idxen offen ; encoding: [0x00,0x30,0x43,0xe9,0xbc,0x40,0x2e,0x38]

tbuffer_load_format_d16_xyzw v[6:7], v86, s[68:71], s48 format:[BUF_FMT_11_11_10_SSCALED] offen
// CHECK: tbuffer_load_format_d16_xyzw v[6:7], v86, s[68:71], s48 format:[BUF_FMT_11_11_10_SSCALED] offen ; encoding: [0x00,0x10,0x43,0xe9,0x56,0x06,0x31,0x30]

tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_FMT_16_SNORM] idxen glc slc dlc
// CHECK: tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_FMT_16_SNORM] idxen glc slc dlc ; encoding: [0x00,0xe0,0x40,0xe8,0x40,0xf0,0x45,0x34]

tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:[BUF_FMT_16_16_16_16_USCALED] idxen offen
// CHECK: tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:[BUF_FMT_16_16_16_16_USCALED] idxen offen ; encoding: [0x00,0x30,0x18,0xea,0x08,0x8b,0x03,0x20]

tbuffer_load_format_x v77, v80, s[64:67], 0.5 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_x v77, v80, s[64:67], 0.5 format:[BUF_FMT_INVALID] offen ; encoding: [0x00,0x10,0x00,0xe8,0x50,0x4d,0x10,0xf0]

tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED]
// CHECK: tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED] ; encoding: [0x00,0x00,0xd1,0xe8,0x00,0x5d,0x0a,0x34]

tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_FMT_8_SINT] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_FMT_8_SINT] idxen ; encoding: [0x00,0x20,0x31,0xe8,0x52,0x14,0x1d,0x0c]

tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen
// CHECK: tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen ; encoding: [0x00,0x30,0xd9,0xea,0x54,0x42,0x03,0x30]

tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_FMT_32_UINT] offen offset:2652
// CHECK: tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_FMT_32_UINT] offen offset:2652 ; encoding: [0x5c,0x1a,0xa1,0xe8,0xff,0x22,0x10,0x40]

tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87
// CHECK: tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87 ; encoding: [0x00,0x00,0xba,0xea,0x00,0xac,0x05,0x20]

tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen
// CHECK: tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen ; encoding: [0x00,0x20,0x8a,0xe8,0x27,0x94,0x0f,0x1c]

tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen
// CHECK: tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen ; encoding: [0x00,0x30,0x8a,0xe8,0x32,0x1a,0x0d,0x24]

tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen ; encoding: [0x00,0x10,0x02,0xe8,0x0a,0x34,0x0c,0x4c]

tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED]
// CHECK: tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED] ; encoding: [0x00,0x00,0x4b,0xe8,0x00,0x30,0x0f,0x10]

tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen
// CHECK: tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen ; encoding: [0x00,0x20,0x2b,0xe8,0x28,0x5c,0x13,0x69]

tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen
// CHECK: tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen ; encoding: [0x00,0x30,0x4b,0xeb,0x4a,0x00,0x13,0x18]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_11_11_10_UNORM] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_11_11_10_UNORM] offen ; encoding: [0x00,0x10,0x2b,0xe9,0xf7,0x3a,0x11,0x75]

tbuffer_store_format_d16_x v117, off, s[44:47], s71 format:96
// CHECK: tbuffer_store_format_d16_x v117, off, s[44:47], s71 format:96 ; encoding: [0x00,0x00,0x04,0xeb,0x00,0x75,0x2b,0x47]

tbuffer_store_format_d16_x v94, v78, s[24:27], s44 format:81 idxen offset:3618
// CHECK: tbuffer_store_format_d16_x v94, v78, s[24:27], s44 format:81 idxen offset:3618 ; encoding: [0x22,0x2e,0x8c,0xea,0x4e,0x5e,0x26,0x2c]

tbuffer_store_format_d16_x v184, v[97:98], s[44:47], s101 format:[BUF_FMT_16_16_16_16_SSCALED] idxen offen
// CHECK: tbuffer_store_format_d16_x v184, v[97:98], s[44:47], s101 format:[BUF_FMT_16_16_16_16_SSCALED] idxen offen ; encoding: [0x00,0x30,0x24,0xea,0x61,0xb8,0x2b,0x65]

tbuffer_store_format_d16_x v38, v106, s[12:15], s0 format:118 offen
// CHECK: tbuffer_store_format_d16_x v38, v106, s[12:15], s0 format:118 offen ; encoding: [0x00,0x10,0xb4,0xeb,0x6a,0x26,0x23,0x00]

tbuffer_store_format_d16_xy v172, off, s[48:51], s36 format:[BUF_FMT_16_UINT]
// CHECK: tbuffer_store_format_d16_xy v172, off, s[48:51], s36 format:[BUF_FMT_16_UINT] ; encoding: [0x00,0x00,0x5d,0xe8,0x00,0xac,0x2c,0x24]

tbuffer_store_format_d16_xy v58, v122, ttmp[0:3], s83 format:[BUF_FMT_11_11_10_SSCALED] idxen
// CHECK: tbuffer_store_format_d16_xy v58, v122, ttmp[0:3], s83 format:[BUF_FMT_11_11_10_SSCALED] idxen ; encoding: [0x00,0x20,0x45,0xe9,0x7a,0x3a,0x3b,0x53]

tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_FMT_16_16_UNORM] idxen offen offset:2256 glc slc dlc
// CHECK: tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_FMT_16_16_UNORM] idxen offen offset:2256 glc slc dlc ; encoding: [0xd0,0xf8,0xbd,0xe8,0xfc,0x1c,0x6b,0x14]

tbuffer_store_format_d16_xy v0, v40, s[64:67], -1 format:[BUF_FMT_8_8_8_8_SNORM] offen offset:2689
// CHECK: tbuffer_store_format_d16_xy v0, v40, s[64:67], -1 format:[BUF_FMT_8_8_8_8_SNORM] offen offset:2689 ; encoding: [0x81,0x1a,0xcd,0xe9,0x28,0x00,0x30,0xc1]

tbuffer_store_format_d16_xyz v[218:219], off, ttmp[0:3], s52 format:[BUF_FMT_8_8_8_8_USCALED]
// CHECK: tbuffer_store_format_d16_xyz v[218:219], off, ttmp[0:3], s52 format:[BUF_FMT_8_8_8_8_USCALED] ; encoding: [0x00,0x00,0xd6,0xe9,0x00,0xda,0x3b,0x34]

tbuffer_store_format_d16_xyz v[52:53], v105, s[12:15], s8 idxen
// CHECK: tbuffer_store_format_d16_xyz v[52:53], v105, s[12:15], s8 idxen ; encoding: [0x00,0x20,0x0e,0xe8,0x69,0x34,0x23,0x08]

tbuffer_store_format_d16_xyz v[70:71], v[6:7], s[60:63], s20 format:[BUF_FMT_10_11_11_USCALED] idxen offen offset:1280
// CHECK: tbuffer_store_format_d16_xyz v[70:71], v[6:7], s[60:63], s20 format:[BUF_FMT_10_11_11_USCALED] idxen offen offset:1280 ; encoding: [0x00,0x35,0x06,0xe9,0x06,0x46,0x2f,0x14]

tbuffer_store_format_d16_xyz v[32:33], v255, s[88:91], s93 format:[BUF_FMT_11_11_10_UINT] offen
// CHECK: tbuffer_store_format_d16_xyz v[32:33], v255, s[88:91], s93 format:[BUF_FMT_11_11_10_UINT] offen ; encoding: [0x00,0x10,0x4e,0xe9,0xff,0x20,0x36,0x5d]

tbuffer_store_format_d16_xyzw v[200:201], off, s[32:35], s60 format:[BUF_FMT_32_32_UINT]
// CHECK: tbuffer_store_format_d16_xyzw v[200:201], off, s[32:35], s60 format:[BUF_FMT_32_32_UINT] ; encoding: [0x00,0x00,0xf7,0xe9,0x00,0xc8,0x28,0x3c]

tbuffer_store_format_d16_xyzw v[4:5], v105, s[60:63], src_private_base format:122 idxen
// CHECK: tbuffer_store_format_d16_xyzw v[4:5], v105, s[60:63], src_private_base format:122 idxen ; encoding: [0x00,0x20,0xd7,0xeb,0x69,0x04,0x2f,0xed]

tbuffer_store_format_d16_xyzw v[38:39], v[75:76], s[20:23], s60 format:[BUF_FMT_10_10_10_2_USCALED] idxen offen dlc
// CHECK: tbuffer_store_format_d16_xyzw v[38:39], v[75:76], s[20:23], s60 format:[BUF_FMT_10_10_10_2_USCALED] idxen offen dlc ; encoding: [0x00,0xb0,0x77,0xe9,0x4b,0x26,0x25,0x3c]

tbuffer_store_format_d16_xyzw v[102:103], v248, s[4:7], s76 format:[BUF_FMT_16_USCALED] offen offset:2651
// CHECK: tbuffer_store_format_d16_xyzw v[102:103], v248, s[4:7], s76 format:[BUF_FMT_16_USCALED] offen offset:2651 ; encoding: [0x5b,0x1a,0x4f,0xe8,0xf8,0x66,0x21,0x4c]

tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID] ; encoding: [0x00,0x00,0x04,0xe8,0x00,0x51,0x00,0x75]

tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:1536
// CHECK: tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:1536 ; encoding: [0x00,0x26,0x5c,0xe8,0xff,0xff,0x05,0x10]

tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:[BUF_FMT_32_32_32_UINT] idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:[BUF_FMT_32_32_32_UINT] idxen offen ; encoding: [0x00,0x30,0x44,0xea,0x2c,0x32,0x1e,0xae]

tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_FMT_10_11_11_FLOAT] offen
// CHECK: tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_FMT_10_11_11_FLOAT] offen ; encoding: [0x00,0x10,0x24,0xe9,0xbc,0x04,0x0f,0xf2]

tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT]
// CHECK: tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT] ; encoding: [0x00,0x00,0x2d,0xe8,0x00,0x2c,0x0f,0x28]

tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_FMT_INVALID] idxen slc
// CHECK: tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_FMT_INVALID] idxen slc ; encoding: [0x00,0x20,0x05,0xe8,0x42,0x7d,0x44,0xba]

tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_FMT_11_11_10_UINT] idxen offen offset:1070
// CHECK: tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_FMT_11_11_10_UINT] idxen offen offset:1070 ; encoding: [0x2e,0x34,0x4d,0xe9,0xd7,0x4a,0x07,0x20]

tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen
// CHECK: tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen ; encoding: [0x00,0x10,0xcd,0xeb,0x33,0x71,0x09,0x18]

tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID] ; encoding: [0x00,0x00,0x06,0xe8,0x00,0x42,0x0b,0x48]

tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_11_11_USCALED] idxen
// CHECK: tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_11_11_USCALED] idxen ; encoding: [0x00,0x20,0x06,0xe9,0x18,0x5e,0x01,0x24]

tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_FMT_16_UINT] offen offset:66
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_FMT_16_UINT] offen offset:66 ; encoding: [0x42,0x10,0x5e,0xe8,0x37,0x71,0x0d,0x6f]

tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_FMT_8_8_USCALED] offset:3504
// CHECK: tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_FMT_8_8_USCALED] offset:3504 ; encoding: [0xb0,0x0d,0x87,0xe8,0x00,0x1e,0x04,0x04]

tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:100 idxen dlc
// CHECK: tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:100 idxen dlc ; encoding: [0x00,0xa0,0x27,0xeb,0x1b,0x06,0x13,0x14]

tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen
// CHECK: tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen ; encoding: [0x00,0x30,0x87,0xe8,0x12,0x02,0x03,0x2c]

tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_FMT_10_11_11_UINT] offen
// CHECK: tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_FMT_10_11_11_UINT] offen ; encoding: [0x00,0x10,0x17,0xe9,0x23,0x26,0x0a,0xc3]
