// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s

tbuffer_load_format_d16_xy v[26:27], off, s[12:15], s56 glc
// CHECK: tbuffer_load_format_d16_xy v[26:27], off, s[12:15], s56 glc ; encoding: [0x00,0xc0,0x0c,0xe8,0x00,0x1a,0x03,0x38]

tbuffer_load_format_d16_xy v[37:38], v70, s[64:67], s4 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen
// CHECK: tbuffer_load_format_d16_xy v[37:38], v70, s[64:67], s4 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen ; encoding: [0x00,0xa0,0x24,0xea,0x46,0x25,0x10,0x04]

tbuffer_load_format_d16_xy v[70:71], v[38:39], s[32:35], 0.15915494 format:[BUF_NUM_FORMAT_RESERVED_6] idxen offen
// CHECK: tbuffer_load_format_d16_xy v[70:71], v[38:39], s[32:35], 0.15915494 format:[BUF_NUM_FORMAT_RESERVED_6] idxen offen ; encoding: [0x00,0xb0,0x0c,0xeb,0x26,0x46,0x08,0xf8]

tbuffer_load_format_d16_xy v[24:25], v92, s[44:47], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen
// CHECK: tbuffer_load_format_d16_xy v[24:25], v92, s[44:47], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen ; encoding: [0x00,0x90,0xd4,0xe9,0x5c,0x18,0x0b,0x00]

tbuffer_load_format_d16_xyz v[94:96], off, s[56:59], s44 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT]
// CHECK: tbuffer_load_format_d16_xyz v[94:96], off, s[56:59], s44 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xad,0xeb,0x00,0x5e,0x0e,0x2c]

tbuffer_load_format_d16_xyz v[199:201], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen
// CHECK: tbuffer_load_format_d16_xyz v[199:201], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0x85,0xea,0x1b,0xc7,0x02,0x0c]

tbuffer_load_format_d16_xyz v[76:78], v[62:63], s[0:3], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_load_format_d16_xyz v[76:78], v[62:63], s[0:3], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x95,0xe8,0x3e,0x4c,0x00,0x38]

tbuffer_load_format_d16_xyzw v[242:245], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 glc slc
// CHECK: tbuffer_load_format_d16_xyzw v[242:245], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 glc slc ; encoding: [0x16,0xc0,0x7d,0xeb,0x00,0xf2,0x47,0x04]

tbuffer_load_format_d16_xyzw v[36:39], v14, s[72:75], s36 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6] idxen offset:281
// CHECK: tbuffer_load_format_d16_xyzw v[36:39], v14, s[72:75], s36 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6] idxen offset:281 ; encoding: [0x19,0xa1,0x35,0xeb,0x0e,0x24,0x12,0x24]

tbuffer_load_format_d16_xyzw v[64:67], v[188:189], s[56:59], s56 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen offen
// CHECK: tbuffer_load_format_d16_xyzw v[64:67], v[188:189], s[56:59], s56 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen offen ; encoding: [0x00,0xb0,0x45,0xe9,0xbc,0x40,0x0e,0x38]

tbuffer_load_format_d16_xyzw v[6:9], v86, s[68:71], s48 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_load_format_d16_xyzw v[6:9], v86, s[68:71], s48 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x45,0xe9,0x56,0x06,0x11,0x30]

tbuffer_store_format_d16_xy v[172:173], off, s[48:51], s36 format:[BUF_DATA_FORMAT_32_32]
// CHECK: tbuffer_store_format_d16_xy v[172:173], off, s[48:51], s36 format:[BUF_DATA_FORMAT_32_32] ; encoding: [0x00,0x80,0x5e,0xe8,0x00,0xac,0x0c,0x24]

tbuffer_store_format_d16_xy v[58:59], v122, s[52:55], s83 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen
// CHECK: tbuffer_store_format_d16_xy v[58:59], v122, s[52:55], s83 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0xa0,0x46,0xe9,0x7a,0x3a,0x0d,0x53]

tbuffer_store_format_d16_xy v[28:29], v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 glc slc
// CHECK: tbuffer_store_format_d16_xy v[28:29], v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 glc slc ; encoding: [0xd0,0xf8,0xbe,0xe8,0xfc,0x1c,0x4b,0x14]

tbuffer_store_format_d16_xy v[0:1], v40, s[64:67], -1 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SSCALED] offen offset:2689
// CHECK: tbuffer_store_format_d16_xy v[0:1], v40, s[64:67], -1 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SSCALED] offen offset:2689 ; encoding: [0x81,0x9a,0xce,0xe9,0x28,0x00,0x10,0xc1]

tbuffer_store_format_d16_xyz v[218:220], off, s[68:71], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED]
// CHECK: tbuffer_store_format_d16_xyz v[218:220], off, s[68:71], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x00,0xd7,0xe9,0x00,0xda,0x11,0x34]

tbuffer_store_format_d16_xyz v[52:54], v105, s[12:15], s8 idxen
// CHECK: tbuffer_store_format_d16_xyz v[52:54], v105, s[12:15], s8 idxen ; encoding: [0x00,0x20,0x0f,0xe8,0x69,0x34,0x03,0x08]

tbuffer_store_format_d16_xyz v[70:72], v[6:7], s[60:63], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen offen offset:1280
// CHECK: tbuffer_store_format_d16_xyz v[70:72], v[6:7], s[60:63], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen offen offset:1280 ; encoding: [0x00,0x35,0x07,0xe9,0x06,0x46,0x0f,0x14]

tbuffer_store_format_d16_xyz v[32:34], v255, s[88:91], s93 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_d16_xyz v[32:34], v255, s[88:91], s93 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x4f,0xe9,0xff,0x20,0x16,0x5d]

tbuffer_store_format_d16_xyzw v[200:203], off, s[32:35], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED]
// CHECK: tbuffer_store_format_d16_xyzw v[200:203], off, s[32:35], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x80,0xf7,0xe9,0x00,0xc8,0x08,0x3c]

tbuffer_store_format_d16_xyzw v[4:7], v105, s[60:63], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen
// CHECK: tbuffer_store_format_d16_xyzw v[4:7], v105, s[60:63], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen ; encoding: [0x00,0xa0,0xd7,0xeb,0x69,0x04,0x0f,0x00]

tbuffer_store_format_d16_xyzw v[38:41], v[75:76], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen
// CHECK: tbuffer_store_format_d16_xyzw v[38:41], v[75:76], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen ; encoding: [0x00,0xb0,0x77,0xe9,0x4b,0x26,0x05,0x3c]

tbuffer_store_format_d16_xyzw v[102:105], v248, s[4:7], s76 format:[BUF_DATA_FORMAT_2_10_10_10] offen offset:2651
// CHECK: tbuffer_store_format_d16_xyzw v[102:105], v248, s[4:7], s76 format:[BUF_DATA_FORMAT_2_10_10_10] offen offset:2651 ; encoding: [0x5b,0x9a,0x4f,0xe8,0xf8,0x66,0x01,0x4c]

buffer_load_format_d16_xy v[14:15], off, s[12:15], s4
// CHECK: buffer_load_format_d16_xy v[14:15], off, s[12:15], s4 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x0e,0x03,0x04]

buffer_load_format_d16_xy v[64:66], off, s[72:75], s24 tfe
// CHECK: buffer_load_format_d16_xy v[64:66], off, s[72:75], s24 tfe ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x40,0x92,0x18]

buffer_load_format_d16_xy v[90:91], v241, s[28:31], flat_scratch_lo idxen offset:195
// CHECK: buffer_load_format_d16_xy v[90:91], v241, s[28:31], flat_scratch_lo idxen offset:195 ; encoding: [0xc3,0x20,0x24,0xe0,0xf1,0x5a,0x07,0x66]

buffer_load_format_d16_xy v[94:95], v[30:31], s[8:11], ttmp1 idxen offen
// CHECK: buffer_load_format_d16_xy v[94:95], v[30:31], s[8:11], ttmp1 idxen offen ; encoding: [0x00,0x30,0x24,0xe0,0x1e,0x5e,0x02,0x71]

buffer_load_format_d16_xy v[65:67], v[32:33], ttmp[8:11], s72 idxen offen tfe
// CHECK: buffer_load_format_d16_xy v[65:67], v[32:33], ttmp[8:11], s72 idxen offen tfe ; encoding: [0x00,0x30,0x24,0xe0,0x20,0x41,0x9e,0x48]

buffer_load_format_d16_xy v[52:54], v60, s[0:3], 42 idxen tfe
// CHECK: buffer_load_format_d16_xy v[52:54], v60, s[0:3], 42 idxen tfe ; encoding: [0x00,0x20,0x24,0xe0,0x3c,0x34,0x80,0xaa]

buffer_load_format_d16_xy v[6:7], v43, s[24:27], s40 offen offset:1759
// CHECK: buffer_load_format_d16_xy v[6:7], v43, s[24:27], s40 offen offset:1759 ; encoding: [0xdf,0x16,0x24,0xe0,0x2b,0x06,0x06,0x28]

buffer_load_format_d16_xy v[16:18], v74, s[80:83], s20 offen offset:3162 tfe
// CHECK: buffer_load_format_d16_xy v[16:18], v74, s[80:83], s20 offen offset:3162 tfe ; encoding: [0x5a,0x1c,0x24,0xe0,0x4a,0x10,0x94,0x14]

buffer_load_format_d16_xyz v[70:72], off, s[28:31], s12 offset:2324
// CHECK: buffer_load_format_d16_xyz v[70:72], off, s[28:31], s12 offset:2324 ; encoding: [0x14,0x09,0x28,0xe0,0x00,0x46,0x07,0x0c]

buffer_load_format_d16_xyz v[147:150], off, s[20:23], s42 tfe
// CHECK: buffer_load_format_d16_xyz v[147:150], off, s[20:23], s42 tfe ; encoding: [0x00,0x00,0x28,0xe0,0x00,0x93,0x85,0x2a]

buffer_load_format_d16_xyz v[50:52], v87, s[76:79], 12 idxen
// CHECK: buffer_load_format_d16_xyz v[50:52], v87, s[76:79], 12 idxen ; encoding: [0x00,0x20,0x28,0xe0,0x57,0x32,0x13,0x8c]

buffer_load_format_d16_xyz v[72:74], v[160:161], s[12:15], ttmp5 idxen offen
// CHECK: buffer_load_format_d16_xyz v[72:74], v[160:161], s[12:15], ttmp5 idxen offen ; encoding: [0x00,0x30,0x28,0xe0,0xa0,0x48,0x03,0x75]

buffer_load_format_d16_xyz v[76:79], v[28:29], s[52:55], s56 idxen offen tfe
// CHECK: buffer_load_format_d16_xyz v[76:79], v[28:29], s[52:55], s56 idxen offen tfe ; encoding: [0x00,0x30,0x28,0xe0,0x1c,0x4c,0x8d,0x38]

buffer_load_format_d16_xyz v[8:11], v41, s[0:3], s19 idxen tfe
// CHECK: buffer_load_format_d16_xyz v[8:11], v41, s[0:3], s19 idxen tfe ; encoding: [0x00,0x20,0x28,0xe0,0x29,0x08,0x80,0x13]

buffer_load_format_d16_xyz v[40:42], v63, s[32:35], s36 offen
// CHECK: buffer_load_format_d16_xyz v[40:42], v63, s[32:35], s36 offen ; encoding: [0x00,0x10,0x28,0xe0,0x3f,0x28,0x08,0x24]

buffer_load_format_d16_xyz v[42:45], v80, s[48:51], s44 offen offset:288 tfe
// CHECK: buffer_load_format_d16_xyz v[42:45], v80, s[48:51], s44 offen offset:288 tfe ; encoding: [0x20,0x11,0x28,0xe0,0x50,0x2a,0x8c,0x2c]

buffer_load_format_d16_xyzw v[36:39], off, s[60:63], s24
// CHECK: buffer_load_format_d16_xyzw v[36:39], off, s[60:63], s24 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x24,0x0f,0x18]

buffer_load_format_d16_xyzw v[25:29], off, s[56:59], s40 tfe
// CHECK: buffer_load_format_d16_xyzw v[25:29], off, s[56:59], s40 tfe ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x19,0x8e,0x28]

buffer_load_format_d16_xyzw v[38:41], v98, s[48:51], 27 idxen
// CHECK: buffer_load_format_d16_xyzw v[38:41], v98, s[48:51], 27 idxen ; encoding: [0x00,0x20,0x2c,0xe0,0x62,0x26,0x0c,0x9b]

buffer_load_format_d16_xyzw v[143:146], v[79:80], s[52:55], s28 idxen offen
// CHECK: buffer_load_format_d16_xyzw v[143:146], v[79:80], s[52:55], s28 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0x4f,0x8f,0x0d,0x1c]

buffer_load_format_d16_xyzw v[88:92], v[18:19], ttmp[4:7], s44 idxen offen tfe
// CHECK: buffer_load_format_d16_xyzw v[88:92], v[18:19], ttmp[4:7], s44 idxen offen tfe ; encoding: [0x00,0x30,0x2c,0xe0,0x12,0x58,0x9d,0x2c]

buffer_load_format_d16_xyzw v[235:239], v0, s[64:67], s0 idxen tfe
// CHECK: buffer_load_format_d16_xyzw v[235:239], v0, s[64:67], s0 idxen tfe ; encoding: [0x00,0x20,0x2c,0xe0,0x00,0xeb,0x90,0x00]

buffer_load_format_d16_xyzw v[92:95], v73, s[16:19], 6 offen
// CHECK: buffer_load_format_d16_xyzw v[92:95], v73, s[16:19], 6 offen ; encoding: [0x00,0x10,0x2c,0xe0,0x49,0x5c,0x04,0x86]

buffer_load_format_d16_xyzw v[68:72], v118, s[36:39], s28 offen tfe
// CHECK: buffer_load_format_d16_xyzw v[68:72], v118, s[36:39], s28 offen tfe ; encoding: [0x00,0x10,0x2c,0xe0,0x76,0x44,0x89,0x1c]

buffer_store_format_d16_xy v[24:25], off, s[56:59], s20
// CHECK: buffer_store_format_d16_xy v[24:25], off, s[56:59], s20 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x18,0x0e,0x14]

buffer_store_format_d16_xy v[248:249], v41, s[56:59], 54 idxen slc
// CHECK: buffer_store_format_d16_xy v[248:249], v41, s[56:59], 54 idxen slc ; encoding: [0x00,0x20,0x36,0xe0,0x29,0xf8,0x0e,0xb6]

buffer_store_format_d16_xy v[52:53], v72, s[40:43], s56 offen offset:72
// CHECK: buffer_store_format_d16_xy v[52:53], v72, s[40:43], s56 offen offset:72 ; encoding: [0x48,0x10,0x34,0xe0,0x48,0x34,0x0a,0x38]

buffer_store_format_d16_xyz v[92:94], off, s[76:79], s76 offset:280
// CHECK: buffer_store_format_d16_xyz v[92:94], off, s[76:79], s76 offset:280 ; encoding: [0x18,0x01,0x38,0xe0,0x00,0x5c,0x13,0x4c]

buffer_store_format_d16_xyz v[58:60], v90, s[48:51], s76 idxen offset:3357
// CHECK: buffer_store_format_d16_xyz v[58:60], v90, s[48:51], s76 idxen offset:3357 ; encoding: [0x1d,0x2d,0x38,0xe0,0x5a,0x3a,0x0c,0x4c]

buffer_store_format_d16_xyz v[32:34], v[80:81], s[8:11], s44 idxen offen
// CHECK: buffer_store_format_d16_xyz v[32:34], v[80:81], s[8:11], s44 idxen offen ; encoding: [0x00,0x30,0x38,0xe0,0x50,0x20,0x02,0x2c]

buffer_store_format_d16_xyz v[70:72], v11, s[12:15], s16 offen
// CHECK: buffer_store_format_d16_xyz v[70:72], v11, s[12:15], s16 offen ; encoding: [0x00,0x10,0x38,0xe0,0x0b,0x46,0x03,0x10]

buffer_store_format_d16_xyzw v[90:93], off, s[72:75], s28
// CHECK: buffer_store_format_d16_xyzw v[90:93], off, s[72:75], s28 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x5a,0x12,0x1c]

buffer_store_format_d16_xyzw v[38:41], v68, s[16:19], flat_scratch_hi idxen
// CHECK: buffer_store_format_d16_xyzw v[38:41], v68, s[16:19], flat_scratch_hi idxen ; encoding: [0x00,0x20,0x3c,0xe0,0x44,0x26,0x04,0x67]

buffer_store_format_d16_xyzw v[0:3], v93, s[88:91], 4.0 offen
// CHECK: buffer_store_format_d16_xyzw v[0:3], v93, s[88:91], 4.0 offen ; encoding: [0x00,0x10,0x3c,0xe0,0x5d,0x00,0x16,0xf6]
