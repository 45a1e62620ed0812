// MTBUF forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s

tbuffer_load_d16_format_x v34, off, s[8:11], s8 format:[BUF_FMT_16_SINT]
// CHECK: tbuffer_load_d16_format_x v34, off, s[8:11], s8 format:[BUF_FMT_16_SINT] ; encoding: [0x08,0x00,0x22,0xc4,0x22,0x10,0x00,0x06,0x00,0x00,0x00,0x00]

tbuffer_load_d16_format_x v26, v108, s[8:11], m0 format:120 idxen offset:2121728
// CHECK: tbuffer_load_d16_format_x v26, v108, s[8:11], m0 format:120 idxen offset:2121728 ; encoding: [0x7d,0x00,0x22,0xc4,0x1a,0x10,0x00,0xbc,0x6c,0x00,0x60,0x20]

tbuffer_load_d16_format_x v102, v[113:114], s[20:23], exec_hi format:119 idxen offen
// CHECK: tbuffer_load_d16_format_x v102, v[113:114], s[20:23], exec_hi format:119 idxen offen ; encoding: [0x7f,0x00,0x22,0xc4,0x66,0x28,0x80,0xfb,0x71,0x00,0x00,0x00]

tbuffer_load_d16_format_x v85, v119, ttmp[12:15], s16 format:[BUF_FMT_INVALID] offen offset:652484 th:TH_LOAD_NT scope:SCOPE_SYS
// CHECK: tbuffer_load_d16_format_x v85, v119, ttmp[12:15], s16 format:[BUF_FMT_INVALID] offen offset:652484 th:TH_LOAD_NT scope:SCOPE_SYS ; encoding: [0x10,0x00,0x22,0xc4,0x55,0xf0,0x1c,0x40,0x77,0xc4,0xf4,0x09]

tbuffer_load_d16_format_xy v20, off, s[20:23], s44 format:[BUF_FMT_8_SSCALED] offset:681248
// CHECK: tbuffer_load_d16_format_xy v20, off, s[20:23], s44 format:[BUF_FMT_8_SSCALED] offset:681248 ; encoding: [0x2c,0x40,0x22,0xc4,0x14,0x28,0x00,0x02,0x00,0x20,0x65,0x0a]

tbuffer_load_d16_format_xy v34, v93, s[28:31], s40 format:[BUF_FMT_32_32_32_32_SINT] idxen
// CHECK: tbuffer_load_d16_format_xy v34, v93, s[28:31], s40 format:[BUF_FMT_32_32_32_32_SINT] idxen ; encoding: [0x28,0x40,0x22,0xc4,0x22,0x38,0x00,0x9f,0x5d,0x00,0x00,0x00]

tbuffer_load_d16_format_xy v140, v[36:37], ttmp[4:7], s20 format:112 idxen offen
// CHECK: tbuffer_load_d16_format_xy v140, v[36:37], ttmp[4:7], s20 format:112 idxen offen ; encoding: [0x14,0x40,0x22,0xc4,0x8c,0xe0,0x00,0xf8,0x24,0x00,0x00,0x00]

tbuffer_load_d16_format_xy v30, v242, s[32:35], s4 format:77 offen
// CHECK: tbuffer_load_d16_format_xy v30, v242, s[32:35], s4 format:77 offen ; encoding: [0x04,0x40,0x22,0xc4,0x1e,0x40,0x80,0x66,0xf2,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[8:9], off, s[4:7], s60 format:[BUF_FMT_8_USCALED] offset:3326461
// CHECK: tbuffer_load_d16_format_xyz v[8:9], off, s[4:7], s60 format:[BUF_FMT_8_USCALED] offset:3326461 ; encoding: [0x3c,0x80,0x22,0xc4,0x08,0x08,0x80,0x01,0x00,0xfd,0xc1,0x32]

tbuffer_load_d16_format_xyz v[10:11], v83, s[36:39], s103 format:[BUF_FMT_16_FLOAT] idxen
// CHECK: tbuffer_load_d16_format_xyz v[10:11], v83, s[36:39], s103 format:[BUF_FMT_16_FLOAT] idxen ; encoding: [0x67,0x80,0x22,0xc4,0x0a,0x48,0x80,0x86,0x53,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[88:89], v[64:65], s[24:27], s48 format:[BUF_FMT_8_8_USCALED] idxen offen
// CHECK: tbuffer_load_d16_format_xyz v[88:89], v[64:65], s[24:27], s48 format:[BUF_FMT_8_8_USCALED] idxen offen ; encoding: [0x30,0x80,0x22,0xc4,0x58,0x30,0x00,0xc8,0x40,0x00,0x00,0x00]

tbuffer_load_d16_format_xyz v[4:5], v3, ttmp[0:3], ttmp10 format:[BUF_FMT_10_10_10_2_SNORM] offen
// CHECK: tbuffer_load_d16_format_xyz v[4:5], v3, ttmp[0:3], ttmp10 format:[BUF_FMT_10_10_10_2_SNORM] offen ; encoding: [0x76,0x80,0x22,0xc4,0x04,0xd8,0x80,0x50,0x03,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[70:71], off, ttmp[4:7], s8 format:[BUF_FMT_16_16_SSCALED] offset:4262282
// CHECK: tbuffer_load_d16_format_xyzw v[70:71], off, ttmp[4:7], s8 format:[BUF_FMT_16_16_SSCALED] offset:4262282 ; encoding: [0x08,0xc0,0x22,0xc4,0x46,0xe0,0x00,0x0d,0x00,0x8a,0x09,0x41]

tbuffer_load_d16_format_xyzw v[42:43], v37, s[12:15], ttmp11 format:[BUF_FMT_32_32_32_FLOAT] idxen scope:SCOPE_SE
// CHECK: tbuffer_load_d16_format_xyzw v[42:43], v37, s[12:15], ttmp11 format:[BUF_FMT_32_32_32_FLOAT] idxen scope:SCOPE_SE ; encoding: [0x77,0xc0,0x22,0xc4,0x2a,0x18,0x04,0x9e,0x25,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[8:9], v[205:206], s[44:47], s44 format:[BUF_FMT_32_32_UINT] idxen offen
// CHECK: tbuffer_load_d16_format_xyzw v[8:9], v[205:206], s[44:47], s44 format:[BUF_FMT_32_32_UINT] idxen offen ; encoding: [0x2c,0xc0,0x22,0xc4,0x08,0x58,0x00,0xd8,0xcd,0x00,0x00,0x00]

tbuffer_load_d16_format_xyzw v[125:126], v93, s[0:3], s44 format:88 offen
// CHECK: tbuffer_load_d16_format_xyzw v[125:126], v93, s[0:3], s44 format:88 offen ; encoding: [0x2c,0xc0,0x22,0xc4,0x7d,0x00,0x00,0x6c,0x5d,0x00,0x00,0x00]

tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED]
// CHECK: tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED] ; encoding: [0x53,0x00,0x20,0xc4,0x2a,0x00,0x00,0x08,0x00,0x00,0x00,0x00]

tbuffer_load_format_x v240, v64, s[72:75], s52 format:[BUF_FMT_16_SNORM] idxen
// CHECK: tbuffer_load_format_x v240, v64, s[72:75], s52 format:[BUF_FMT_16_SNORM] idxen ; encoding: [0x34,0x00,0x20,0xc4,0xf0,0x90,0x00,0x84,0x40,0x00,0x00,0x00]

tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:67 idxen offen
// CHECK: tbuffer_load_format_x v139, v[8:9], s[12:15], s32 format:67 idxen offen ; encoding: [0x20,0x00,0x20,0xc4,0x8b,0x18,0x80,0xe1,0x08,0x00,0x00,0x00]

tbuffer_load_format_x v77, v80, s[64:67], ttmp4 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_x v77, v80, s[64:67], ttmp4 format:[BUF_FMT_INVALID] offen ; encoding: [0x70,0x00,0x20,0xc4,0x4d,0x80,0x00,0x40,0x50,0x00,0x00,0x00]

tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED]
// CHECK: tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_FMT_16_16_SSCALED] ; encoding: [0x34,0x40,0x20,0xc4,0x5d,0x50,0x00,0x0d,0x00,0x00,0x00,0x00]

tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], exec_hi format:[BUF_FMT_8_SINT] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], exec_hi format:[BUF_FMT_8_SINT] idxen ; encoding: [0x7f,0x40,0x20,0xc4,0x14,0xe8,0x00,0x83,0x52,0x00,0x00,0x00]

tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen
// CHECK: tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:91 idxen offen ; encoding: [0x30,0x40,0x20,0xc4,0x42,0x18,0x80,0xed,0x54,0x00,0x00,0x00]

tbuffer_load_format_xy v[34:35], v255, s[64:67], s98 format:[BUF_FMT_32_UINT] offen offset:2304604
// CHECK: tbuffer_load_format_xy v[34:35], v255, s[64:67], s98 format:[BUF_FMT_32_UINT] offen offset:2304604 ; encoding: [0x62,0x40,0x20,0xc4,0x22,0x80,0x00,0x4a,0xff,0x5c,0x2a,0x23]

tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87
// CHECK: tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:87 ; encoding: [0x20,0x80,0x20,0xc4,0xac,0x28,0x80,0x2b,0x00,0x00,0x00,0x00]

tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen
// CHECK: tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_FMT_8_8_SSCALED] idxen ; encoding: [0x1c,0x80,0x20,0xc4,0x94,0x78,0x80,0x88,0x27,0x00,0x00,0x00]

tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen
// CHECK: tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_FMT_8_8_SSCALED] idxen offen ; encoding: [0x24,0x80,0x20,0xc4,0x1a,0x68,0x80,0xc8,0x32,0x00,0x00,0x00]

tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_FMT_INVALID] offen ; encoding: [0x4c,0x80,0x20,0xc4,0x34,0x60,0x00,0x40,0x0a,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED]
// CHECK: tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_FMT_16_USCALED] ; encoding: [0x10,0xc0,0x20,0xc4,0x30,0x78,0x80,0x04,0x00,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen
// CHECK: tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s105 format:[BUF_FMT_8_UINT] idxen ; encoding: [0x69,0xc0,0x20,0xc4,0x5c,0x98,0x80,0x82,0x28,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen
// CHECK: tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:105 idxen offen ; encoding: [0x18,0xc0,0x20,0xc4,0x00,0x98,0x80,0xf4,0x4a,0x00,0x00,0x00]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_2_10_10_10_SNORM] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_FMT_2_10_10_10_SNORM] offen ; encoding: [0x75,0xc0,0x20,0xc4,0x3a,0x88,0x80,0x52,0xf7,0x00,0x00,0x00]

tbuffer_store_d16_format_x v67, off, s[64:67], s81 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_d16_format_x v67, off, s[64:67], s81 format:[BUF_FMT_INVALID] ; encoding: [0x51,0x00,0x23,0xc4,0x43,0x80,0x00,0x00,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_x v16, v24, s[32:35], exec_hi format:[BUF_FMT_2_10_10_10_UNORM] idxen
// CHECK: tbuffer_store_d16_format_x v16, v24, s[32:35], exec_hi format:[BUF_FMT_2_10_10_10_UNORM] idxen ; encoding: [0x7f,0x00,0x23,0xc4,0x10,0x40,0x00,0x92,0x18,0x00,0x00,0x00]

tbuffer_store_d16_format_x v255, v[2:3], s[20:23], s53 format:[BUF_FMT_8_8_UINT] idxen offen
// CHECK: tbuffer_store_d16_format_x v255, v[2:3], s[20:23], s53 format:[BUF_FMT_8_8_UINT] idxen offen ; encoding: [0x35,0x00,0x23,0xc4,0xff,0x28,0x00,0xc9,0x02,0x00,0x00,0x00]

tbuffer_store_d16_format_x v82, v29, s[12:15], ttmp11 format:[BUF_FMT_INVALID] offen
// CHECK: tbuffer_store_d16_format_x v82, v29, s[12:15], ttmp11 format:[BUF_FMT_INVALID] offen ; encoding: [0x77,0x00,0x23,0xc4,0x52,0x18,0x00,0x40,0x1d,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v12, off, s[12:15], s96 format:[BUF_FMT_8_8_USCALED]
// CHECK: tbuffer_store_d16_format_xy v12, off, s[12:15], s96 format:[BUF_FMT_8_8_USCALED] ; encoding: [0x60,0x40,0x23,0xc4,0x0c,0x18,0x00,0x08,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v13, v40, s[44:47], s52 idxen
// CHECK: tbuffer_store_d16_format_xy v13, v40, s[44:47], s52 idxen ; encoding: [0x34,0x40,0x23,0xc4,0x0d,0x58,0x80,0x80,0x28,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v192, v[72:73], s[56:59], s101 format:[BUF_FMT_16_16_16_16_FLOAT] idxen offen
// CHECK: tbuffer_store_d16_format_xy v192, v[72:73], s[56:59], s101 format:[BUF_FMT_16_16_16_16_FLOAT] idxen offen ; encoding: [0x65,0x40,0x23,0xc4,0xc0,0x70,0x80,0xdc,0x48,0x00,0x00,0x00]

tbuffer_store_d16_format_xy v47, v65, s[28:31], s96 format:[BUF_FMT_16_SSCALED] offen
// CHECK: tbuffer_store_d16_format_xy v47, v65, s[28:31], s96 format:[BUF_FMT_16_SSCALED] offen ; encoding: [0x60,0x40,0x23,0xc4,0x2f,0x38,0x00,0x45,0x41,0x00,0x00,0x00]

tbuffer_store_d16_format_xyz v[24:25], off, s[56:59], s24 format:120
// CHECK: tbuffer_store_d16_format_xyz v[24:25], off, s[56:59], s24 format:120 ; encoding: [0x18,0x80,0x23,0xc4,0x18,0x70,0x00,0x3c,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_xyz v[38:39], v41, s[24:27], s72 idxen
// CHECK: tbuffer_store_d16_format_xyz v[38:39], v41, s[24:27], s72 idxen ; encoding: [0x48,0x80,0x23,0xc4,0x26,0x30,0x80,0x80,0x29,0x00,0x00,0x00]

tbuffer_store_d16_format_xyz v[22:23], v[56:57], s[60:63], ttmp14 format:[BUF_FMT_10_10_10_2_UINT] idxen offen
// CHECK: tbuffer_store_d16_format_xyz v[22:23], v[56:57], s[60:63], ttmp14 format:[BUF_FMT_10_10_10_2_UINT] idxen offen ; encoding: [0x7a,0x80,0x23,0xc4,0x16,0x78,0x00,0xd1,0x38,0x00,0x00,0x00]

tbuffer_store_d16_format_xyz v[62:63], v80, s[48:51], s24 format:64 offen offset:4797185 th:TH_STORE_NT_WB scope:SCOPE_DEV
// CHECK: tbuffer_store_d16_format_xyz v[62:63], v80, s[48:51], s24 format:64 offen offset:4797185 th:TH_STORE_NT_WB scope:SCOPE_DEV ; encoding: [0x18,0x80,0x23,0xc4,0x3e,0x60,0x78,0x60,0x50,0x01,0x33,0x49]

tbuffer_store_d16_format_xyzw v[92:93], off, s[12:15], s44 format:92
// CHECK: tbuffer_store_d16_format_xyzw v[92:93], off, s[12:15], s44 format:92 ; encoding: [0x2c,0xc0,0x23,0xc4,0x5c,0x18,0x00,0x2e,0x00,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[248:249], v41, s[12:15], s40 format:68 idxen
// CHECK: tbuffer_store_d16_format_xyzw v[248:249], v41, s[12:15], s40 format:68 idxen ; encoding: [0x28,0xc0,0x23,0xc4,0xf8,0x18,0x00,0xa2,0x29,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[236:237], v[14:15], s[52:55], s28 format:[BUF_FMT_16_UINT] idxen offen
// CHECK: tbuffer_store_d16_format_xyzw v[236:237], v[14:15], s[52:55], s28 format:[BUF_FMT_16_UINT] idxen offen ; encoding: [0x1c,0xc0,0x23,0xc4,0xec,0x68,0x80,0xc5,0x0e,0x00,0x00,0x00]

tbuffer_store_d16_format_xyzw v[2:3], v51, s[0:3], s49 format:[BUF_FMT_16_16_SSCALED] offen
// CHECK: tbuffer_store_d16_format_xyzw v[2:3], v51, s[0:3], s49 format:[BUF_FMT_16_16_SSCALED] offen ; encoding: [0x31,0xc0,0x23,0xc4,0x02,0x00,0x00,0x4d,0x33,0x00,0x00,0x00]

tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_FMT_INVALID] ; encoding: [0x75,0x00,0x21,0xc4,0x51,0x00,0x00,0x00,0x00,0x00,0x00,0x00]

tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:787968
// CHECK: tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_FMT_16_UINT] idxen offset:787968 ; encoding: [0x10,0x00,0x21,0xc4,0xff,0x28,0x80,0x85,0xff,0x00,0x06,0x0c]

tbuffer_store_format_x v50, v[44:45], ttmp[12:15], s46 format:72 idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[12:15], s46 format:72 idxen offen ; encoding: [0x2e,0x00,0x21,0xc4,0x32,0xf0,0x00,0xe4,0x2c,0x00,0x00,0x00]

tbuffer_store_format_x v4, v188, s[60:63], ttmp6 format:[BUF_FMT_2_10_10_10_UNORM] offen
// CHECK: tbuffer_store_format_x v4, v188, s[60:63], ttmp6 format:[BUF_FMT_2_10_10_10_UNORM] offen ; encoding: [0x72,0x00,0x21,0xc4,0x04,0x78,0x00,0x52,0xbc,0x00,0x00,0x00]

tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT]
// CHECK: tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_FMT_8_UINT] ; encoding: [0x28,0x40,0x21,0xc4,0x2c,0x78,0x80,0x02,0x00,0x00,0x00,0x00]

tbuffer_store_format_xy v[125:126], v66, s[16:19], s58 format:[BUF_FMT_INVALID] idxen th:TH_STORE_HT scope:SCOPE_SE
// CHECK: tbuffer_store_format_xy v[125:126], v66, s[16:19], s58 format:[BUF_FMT_INVALID] idxen th:TH_STORE_HT scope:SCOPE_SE ; encoding: [0x3a,0x40,0x21,0xc4,0x7d,0x20,0x24,0x80,0x42,0x00,0x00,0x00]

tbuffer_store_format_xy v[74:75], v[215:216], s[72:75], s32 format:[BUF_FMT_2_10_10_10_SINT] idxen offen offset:2425902
// CHECK: tbuffer_store_format_xy v[74:75], v[215:216], s[72:75], s32 format:[BUF_FMT_2_10_10_10_SINT] idxen offen offset:2425902 ; encoding: [0x20,0x40,0x21,0xc4,0x4a,0x90,0x80,0xd4,0xd7,0x2e,0x04,0x25]

tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen
// CHECK: tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:121 offen ; encoding: [0x18,0x40,0x21,0xc4,0x71,0x48,0x80,0x7c,0x33,0x00,0x00,0x00]

tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID]
// CHECK: tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_FMT_INVALID] ; encoding: [0x48,0x80,0x21,0xc4,0x42,0x58,0x00,0x00,0x00,0x00,0x00,0x00]

tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_10_10_2_UNORM] idxen
// CHECK: tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_FMT_10_10_10_2_UNORM] idxen ; encoding: [0x24,0x80,0x21,0xc4,0x5e,0x08,0x00,0x90,0x18,0x00,0x00,0x00]

tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen
// CHECK: tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen ; encoding: [0x3c,0x80,0x21,0xc4,0x02,0x50,0x80,0xc0,0x36,0x00,0x00,0x00]

tbuffer_store_format_xyz v[113:115], v55, s[60:63], ttmp3 format:[BUF_FMT_16_UINT] offen offset:4358210
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[60:63], ttmp3 format:[BUF_FMT_16_UINT] offen offset:4358210 ; encoding: [0x6f,0x80,0x21,0xc4,0x71,0x78,0x80,0x45,0x37,0x42,0x80,0x42]

tbuffer_store_format_xyzw v[30:33], off, s[16:19], exec_hi format:[BUF_FMT_8_8_USCALED] offset:2735536
// CHECK: tbuffer_store_format_xyzw v[30:33], off, s[16:19], exec_hi format:[BUF_FMT_8_8_USCALED] offset:2735536 ; encoding: [0x7f,0xc0,0x21,0xc4,0x1e,0x20,0x00,0x08,0x00,0xb0,0xbd,0x29]

tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:100 idxen
// CHECK: tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:100 idxen ; encoding: [0x14,0xc0,0x21,0xc4,0x06,0x98,0x00,0xb2,0x1b,0x00,0x00,0x00]

tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen
// CHECK: tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_FMT_8_8_USCALED] idxen offen ; encoding: [0x2c,0xc0,0x21,0xc4,0x02,0x18,0x00,0xc8,0x12,0x00,0x00,0x00]

tbuffer_store_format_xyzw v[38:41], v35, s[40:43], s67 format:[BUF_FMT_10_10_10_2_UINT] offen
// CHECK: tbuffer_store_format_xyzw v[38:41], v35, s[40:43], s67 format:[BUF_FMT_10_10_10_2_UINT] offen ; encoding: [0x43,0xc0,0x21,0xc4,0x26,0x50,0x00,0x51,0x23,0x00,0x00,0x00]
