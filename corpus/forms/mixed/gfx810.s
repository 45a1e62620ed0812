// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx810 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | %extract-encodings | %{mc} -mcpu=gfx810 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

tbuffer_load_format_d16_xy v37, v70, s[64:67], s4 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen
// CHECK: tbuffer_load_format_d16_xy v37, v70, s[64:67], s4 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen ; encoding: [0x00,0xa0,0x24,0xea,0x46,0x25,0x10,0x04]

tbuffer_load_format_d16_xy v71, v[38:39], s[32:35], 0.15915494 format:[BUF_NUM_FORMAT_RESERVED_6] idxen offen
// CHECK: tbuffer_load_format_d16_xy v71, v[38:39], s[32:35], 0.15915494 format:[BUF_NUM_FORMAT_RESERVED_6] idxen offen ; encoding: [0x00,0xb0,0x0c,0xeb,0x26,0x47,0x08,0xf8]

tbuffer_load_format_d16_xy v25, v92, s[44:47], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen
// CHECK: tbuffer_load_format_d16_xy v25, v92, s[44:47], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen ; encoding: [0x00,0x90,0xd4,0xe9,0x5c,0x19,0x0b,0x00]

tbuffer_load_format_d16_xyz v[94:95], off, s[56:59], s44 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT]
// CHECK: tbuffer_load_format_d16_xyz v[94:95], off, s[56:59], s44 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xad,0xeb,0x00,0x5e,0x0e,0x2c]

tbuffer_load_format_d16_xyz v[76:77], v[62:63], s[0:3], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_load_format_d16_xyz v[76:77], v[62:63], s[0:3], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x95,0xe8,0x3e,0x4c,0x00,0x38]

tbuffer_load_format_d16_xyz v[10:11], v62, s[52:55], xnack_mask_lo format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272
// CHECK: tbuffer_load_format_d16_xyz v[10:11], v62, s[52:55], xnack_mask_lo format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272 ; encoding: [0x10,0x11,0x25,0xe9,0x3e,0x0a,0x0d,0x68]

tbuffer_load_format_d16_xyzw v[36:37], v14, s[72:75], s36 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6] idxen offset:281
// CHECK: tbuffer_load_format_d16_xyzw v[36:37], v14, s[72:75], s36 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6] idxen offset:281 ; encoding: [0x19,0xa1,0x35,0xeb,0x0e,0x24,0x12,0x24]

tbuffer_load_format_d16_xyzw v[64:65], v[188:189], s[56:59], s56 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen offen
// CHECK: tbuffer_load_format_d16_xyzw v[64:65], v[188:189], s[56:59], s56 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen offen ; encoding: [0x00,0xb0,0x45,0xe9,0xbc,0x40,0x0e,0x38]

tbuffer_load_format_d16_xyzw v[6:7], v86, s[68:71], s48 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_load_format_d16_xyzw v[6:7], v86, s[68:71], s48 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x45,0xe9,0x56,0x06,0x11,0x30]

tbuffer_store_format_d16_xy v172, off, s[48:51], s36 format:[BUF_DATA_FORMAT_32_32]
// CHECK: tbuffer_store_format_d16_xy v172, off, s[48:51], s36 format:[BUF_DATA_FORMAT_32_32] ; encoding: [0x00,0x80,0x5e,0xe8,0x00,0xac,0x0c,0x24]

tbuffer_store_format_d16_xy v58, v122, s[52:55], s83 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen
// CHECK: tbuffer_store_format_d16_xy v58, v122, s[52:55], s83 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0xa0,0x46,0xe9,0x7a,0x3a,0x0d,0x53]

tbuffer_store_format_d16_xy v0, v40, s[64:67], -1 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SSCALED] offen offset:2689
// CHECK: tbuffer_store_format_d16_xy v0, v40, s[64:67], -1 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SSCALED] offen offset:2689 ; encoding: [0x81,0x9a,0xce,0xe9,0x28,0x00,0x10,0xc1]

tbuffer_store_format_d16_xyz v[218:219], off, s[68:71], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED]
// CHECK: tbuffer_store_format_d16_xyz v[218:219], off, s[68:71], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x00,0xd7,0xe9,0x00,0xda,0x11,0x34]

tbuffer_store_format_d16_xyz v[52:53], v105, s[12:15], s8 idxen
// CHECK: tbuffer_store_format_d16_xyz v[52:53], v105, s[12:15], s8 idxen ; encoding: [0x00,0x20,0x0f,0xe8,0x69,0x34,0x03,0x08]

tbuffer_store_format_d16_xyz v[70:71], v[6:7], s[60:63], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen offen offset:1280
// CHECK: tbuffer_store_format_d16_xyz v[70:71], v[6:7], s[60:63], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen offen offset:1280 ; encoding: [0x00,0x35,0x07,0xe9,0x06,0x46,0x0f,0x14]

tbuffer_store_format_d16_xyz v[32:33], v255, s[88:91], s93 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_d16_xyz v[32:33], v255, s[88:91], s93 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x4f,0xe9,0xff,0x20,0x16,0x5d]

tbuffer_store_format_d16_xyzw v[200:201], off, s[32:35], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED]
// CHECK: tbuffer_store_format_d16_xyzw v[200:201], off, s[32:35], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x80,0xf7,0xe9,0x00,0xc8,0x08,0x3c]

tbuffer_store_format_d16_xyzw v[4:5], v105, s[60:63], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen
// CHECK: tbuffer_store_format_d16_xyzw v[4:5], v105, s[60:63], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen ; encoding: [0x00,0xa0,0xd7,0xeb,0x69,0x04,0x0f,0x00]

tbuffer_store_format_d16_xyzw v[102:103], v248, s[4:7], s76 format:[BUF_DATA_FORMAT_2_10_10_10] offen offset:2651
// CHECK: tbuffer_store_format_d16_xyzw v[102:103], v248, s[4:7], s76 format:[BUF_DATA_FORMAT_2_10_10_10] offen offset:2651 ; encoding: [0x5b,0x9a,0x4f,0xe8,0xf8,0x66,0x01,0x4c]

buffer_load_format_d16_xy v14, off, s[12:15], s4
// CHECK: buffer_load_format_d16_xy v14, off, s[12:15], s4 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x0e,0x03,0x04]

buffer_load_format_d16_xy v91, v241, s[28:31], flat_scratch_lo idxen offset:195
// CHECK: buffer_load_format_d16_xy v91, v241, s[28:31], flat_scratch_lo idxen offset:195 ; encoding: [0xc3,0x20,0x24,0xe0,0xf1,0x5b,0x07,0x66]

buffer_load_format_d16_xy v255, v43, s[24:27], s40 offen offset:1759
// CHECK: buffer_load_format_d16_xy v255, v43, s[24:27], s40 offen offset:1759 ; encoding: [0xdf,0x16,0x24,0xe0,0x2b,0xff,0x06,0x28]

buffer_load_format_d16_xyz v[70:71], off, s[28:31], s12 offset:2324
// CHECK: buffer_load_format_d16_xyz v[70:71], off, s[28:31], s12 offset:2324 ; encoding: [0x14,0x09,0x28,0xe0,0x00,0x46,0x07,0x0c]

buffer_load_format_d16_xyz v[50:51], v87, s[76:79], 12 idxen
// CHECK: buffer_load_format_d16_xyz v[50:51], v87, s[76:79], 12 idxen ; encoding: [0x00,0x20,0x28,0xe0,0x57,0x32,0x13,0x8c]

buffer_load_format_d16_xyz v[40:41], v63, s[32:35], s36 offen
// CHECK: buffer_load_format_d16_xyz v[40:41], v63, s[32:35], s36 offen ; encoding: [0x00,0x10,0x28,0xe0,0x3f,0x28,0x08,0x24]

buffer_load_format_d16_xyzw v[36:37], off, s[60:63], s24
// CHECK: buffer_load_format_d16_xyzw v[36:37], off, s[60:63], s24 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x24,0x0f,0x18]

buffer_load_format_d16_xyzw v[38:39], v98, s[48:51], 27 idxen
// CHECK: buffer_load_format_d16_xyzw v[38:39], v98, s[48:51], 27 idxen ; encoding: [0x00,0x20,0x2c,0xe0,0x62,0x26,0x0c,0x9b]

buffer_load_format_d16_xyzw v[92:93], v73, s[16:19], 6 offen
// CHECK: buffer_load_format_d16_xyzw v[92:93], v73, s[16:19], 6 offen ; encoding: [0x00,0x10,0x2c,0xe0,0x49,0x5c,0x04,0x86]

buffer_store_format_d16_xy v24, off, s[56:59], s20
// CHECK: buffer_store_format_d16_xy v24, off, s[56:59], s20 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x18,0x0e,0x14]

buffer_store_format_d16_xy v73, v[52:53], s[60:63], xnack_mask_lo idxen offen
// CHECK: buffer_store_format_d16_xy v73, v[52:53], s[60:63], xnack_mask_lo idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x34,0x49,0x0f,0x68]

buffer_store_format_d16_xy v53, v72, s[40:43], s56 offen offset:72
// CHECK: buffer_store_format_d16_xy v53, v72, s[40:43], s56 offen offset:72 ; encoding: [0x48,0x10,0x34,0xe0,0x48,0x35,0x0a,0x38]

buffer_store_format_d16_xyz v[92:93], off, s[76:79], s76 offset:280
// CHECK: buffer_store_format_d16_xyz v[92:93], off, s[76:79], s76 offset:280 ; encoding: [0x18,0x01,0x38,0xe0,0x00,0x5c,0x13,0x4c]

buffer_store_format_d16_xyz v[58:59], v90, s[48:51], s76 idxen offset:3357
// CHECK: buffer_store_format_d16_xyz v[58:59], v90, s[48:51], s76 idxen offset:3357 ; encoding: [0x1d,0x2d,0x38,0xe0,0x5a,0x3a,0x0c,0x4c]

buffer_store_format_d16_xyz v[32:33], v[80:81], s[8:11], s44 idxen offen
// CHECK: buffer_store_format_d16_xyz v[32:33], v[80:81], s[8:11], s44 idxen offen ; encoding: [0x00,0x30,0x38,0xe0,0x50,0x20,0x02,0x2c]

buffer_store_format_d16_xyz v[70:71], v11, s[12:15], s16 offen
// CHECK: buffer_store_format_d16_xyz v[70:71], v11, s[12:15], s16 offen ; encoding: [0x00,0x10,0x38,0xe0,0x0b,0x46,0x03,0x10]

buffer_store_format_d16_xyzw v[90:91], off, s[72:75], s28
// CHECK: buffer_store_format_d16_xyzw v[90:91], off, s[72:75], s28 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x5a,0x12,0x1c]

buffer_store_format_d16_xyzw v[38:39], v68, s[16:19], flat_scratch_hi idxen
// CHECK: buffer_store_format_d16_xyzw v[38:39], v68, s[16:19], flat_scratch_hi idxen ; encoding: [0x00,0x20,0x3c,0xe0,0x44,0x26,0x04,0x67]

buffer_store_format_d16_xyzw v[0:1], v93, s[88:91], 4.0 offen
// CHECK: buffer_store_format_d16_xyzw v[0:1], v93, s[88:91], 4.0 offen ; encoding: [0x00,0x10,0x3c,0xe0,0x5d,0x00,0x16,0xf6]
