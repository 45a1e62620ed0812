// MUBUF forms that these GPUs share. Written by scripts/draw_forms.py.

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

buffer_atomic_add_x2 v[240:241], off, ttmp[4:7], 16 offset:2230
// CHECK: buffer_atomic_add_x2 v[240:241], off, ttmp[4:7], 16 offset:2230 ; encoding: [0xb6,0x08,0x48,0xe1,0x00,0xf0,0x1c,0x90]

buffer_atomic_and v26, v29, s[36:39], ttmp8 idxen offset:978
// CHECK: buffer_atomic_and v26, v29, s[36:39], ttmp8 idxen offset:978 ; encoding: [0xd2,0x23,0xe4,0xe0,0x1d,0x1a,0x09,0x74]

buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp11 idxen offset:176
// CHECK: buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp11 idxen offset:176 ; encoding: [0xb0,0x20,0x64,0xe1,0x36,0x36,0x04,0x77]

buffer_atomic_cmpswap v[146:147], off, ttmp[8:11], s16
// CHECK: buffer_atomic_cmpswap v[146:147], off, ttmp[8:11], s16 ; encoding: [0x00,0x00,0xc4,0xe0,0x00,0x92,0x1d,0x10]

buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp11 idxen offen
// CHECK: buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp11 idxen offen ; encoding: [0x00,0x30,0x44,0xe1,0x3c,0x72,0x13,0x77]

buffer_atomic_cmpswap_x2 v[108:111], v45, s[24:27], s76 offen
// CHECK: buffer_atomic_cmpswap_x2 v[108:111], v45, s[24:27], s76 offen ; encoding: [0x00,0x10,0x44,0xe1,0x2d,0x6c,0x06,0x4c]

buffer_atomic_dec v113, v27, s[48:51], ttmp9 idxen
// CHECK: buffer_atomic_dec v113, v27, s[48:51], ttmp9 idxen ; encoding: [0x00,0x20,0xf4,0xe0,0x1b,0x71,0x0c,0x75]

buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp11 idxen offen offset:2282
// CHECK: buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp11 idxen offen offset:2282 ; encoding: [0xea,0x38,0x74,0xe1,0x4e,0x26,0x0b,0x77]

buffer_atomic_fcmpswap_x2 v[115:118], v[72:73], ttmp[4:7], s98 idxen offen
// CHECK: buffer_atomic_fcmpswap_x2 v[115:118], v[72:73], ttmp[4:7], s98 idxen offen ; encoding: [0x00,0x30,0x78,0xe1,0x48,0x73,0x1c,0x62]

buffer_atomic_fmax v68, v67, ttmp[12:15], s104 idxen
// CHECK: buffer_atomic_fmax v68, v67, ttmp[12:15], s104 idxen ; encoding: [0x00,0x20,0x00,0xe1,0x43,0x44,0x1e,0x68]

buffer_atomic_fmin_x2 v[65:66], v0, s[8:11], ttmp10 idxen
// CHECK: buffer_atomic_fmin_x2 v[65:66], v0, s[8:11], ttmp10 idxen ; encoding: [0x00,0x20,0x7c,0xe1,0x00,0x41,0x02,0x76]

buffer_atomic_inc_x2 v[74:75], v86, ttmp[8:11], s76 idxen
// CHECK: buffer_atomic_inc_x2 v[74:75], v86, ttmp[8:11], s76 idxen ; encoding: [0x00,0x20,0x70,0xe1,0x56,0x4a,0x1d,0x4c]

buffer_atomic_or v86, off, ttmp[4:7], s76
// CHECK: buffer_atomic_or v86, off, ttmp[4:7], s76 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x56,0x1c,0x4c]

buffer_atomic_smin v54, v[72:73], ttmp[4:7], s36 idxen offen
// CHECK: buffer_atomic_smin v54, v[72:73], ttmp[4:7], s36 idxen offen ; encoding: [0x00,0x30,0xd4,0xe0,0x48,0x36,0x1c,0x24]

buffer_atomic_swap_x2 v[121:122], off, ttmp[4:7], s36
// CHECK: buffer_atomic_swap_x2 v[121:122], off, ttmp[4:7], s36 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x79,0x1c,0x24]

buffer_atomic_swap_x2 v[153:154], v74, ttmp[12:15], s28 idxen
// CHECK: buffer_atomic_swap_x2 v[153:154], v74, ttmp[12:15], s28 idxen ; encoding: [0x00,0x20,0x40,0xe1,0x4a,0x99,0x1e,0x1c]

buffer_atomic_umax v93, v86, s[96:99], ttmp12 offen
// CHECK: buffer_atomic_umax v93, v86, s[96:99], ttmp12 offen ; encoding: [0x00,0x10,0xe0,0xe0,0x56,0x5d,0x18,0x78]

buffer_atomic_umax_x2 v[75:76], off, ttmp[12:15], s0
// CHECK: buffer_atomic_umax_x2 v[75:76], off, ttmp[12:15], s0 ; encoding: [0x00,0x00,0x60,0xe1,0x00,0x4b,0x1e,0x00]

buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[12:15], s40 idxen offen
// CHECK: buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[12:15], s40 idxen offen ; encoding: [0x00,0x30,0x60,0xe1,0x4a,0xf8,0x1e,0x28]

buffer_gl0_inv
// CHECK: buffer_gl0_inv ; encoding: [0x00,0x00,0xc4,0xe1,0x00,0x00,0x00,0x00]

buffer_gl1_inv
// CHECK: buffer_gl1_inv ; encoding: [0x00,0x00,0xc8,0xe1,0x00,0x00,0x00,0x00]

buffer_load_dword v49, ttmp[4:7], s4 idxen slc dlc lds
// CHECK: buffer_load_dword v49, ttmp[4:7], s4 idxen slc dlc lds ; encoding: [0x00,0xa0,0x31,0xe0,0x31,0x00,0x5c,0x04]

buffer_load_dword v[28:29], s[64:67], ttmp3 idxen offen lds
// CHECK: buffer_load_dword v[28:29], s[64:67], ttmp3 idxen offen lds ; encoding: [0x00,0x30,0x31,0xe0,0x1c,0x00,0x10,0x6f]

buffer_load_dword v[56:57], off, s[44:47], ttmp15 offset:1153 tfe
// CHECK: buffer_load_dword v[56:57], off, s[44:47], ttmp15 offset:1153 tfe ; encoding: [0x81,0x04,0x30,0xe0,0x00,0x38,0x8b,0x7b]

buffer_load_format_d16_x v32, off, s[72:75], s44
// CHECK: buffer_load_format_d16_x v32, off, s[72:75], s44 ; encoding: [0x00,0x00,0x00,0xe2,0x00,0x20,0x12,0x2c]

buffer_load_format_d16_x v[66:67], off, ttmp[8:11], s12 tfe
// CHECK: buffer_load_format_d16_x v[66:67], off, ttmp[8:11], s12 tfe ; encoding: [0x00,0x00,0x00,0xe2,0x00,0x42,0x9d,0x0c]

buffer_load_format_d16_x v19, v153, s[12:15], s32 idxen
// CHECK: buffer_load_format_d16_x v19, v153, s[12:15], s32 idxen ; encoding: [0x00,0x20,0x00,0xe2,0x99,0x13,0x03,0x20]

buffer_load_format_d16_x v241, v[40:41], s[88:91], s64 idxen offen
// CHECK: buffer_load_format_d16_x v241, v[40:41], s[88:91], s64 idxen offen ; encoding: [0x00,0x30,0x00,0xe2,0x28,0xf1,0x16,0x40]

buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp10 idxen offen tfe
// CHECK: buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp10 idxen offen tfe ; encoding: [0x00,0x30,0x00,0xe2,0x4a,0x18,0x8d,0x76]

buffer_load_format_d16_x v[30:31], v50, s[100:103], 36 idxen tfe
// CHECK: buffer_load_format_d16_x v[30:31], v50, s[100:103], 36 idxen tfe ; encoding: [0x00,0x20,0x00,0xe2,0x32,0x1e,0x99,0xa4]

buffer_load_format_d16_x v16, v92, s[44:47], exec_lo offen offset:1167
// CHECK: buffer_load_format_d16_x v16, v92, s[44:47], exec_lo offen offset:1167 ; encoding: [0x8f,0x14,0x00,0xe2,0x5c,0x10,0x0b,0x7e]

buffer_load_format_d16_x v[88:89], v92, s[0:3], s53 offen tfe
// CHECK: buffer_load_format_d16_x v[88:89], v92, s[0:3], s53 offen tfe ; encoding: [0x00,0x10,0x00,0xe2,0x5c,0x58,0x80,0x35]

buffer_load_format_d16_xy v14, off, s[12:15], s4
// CHECK: buffer_load_format_d16_xy v14, off, s[12:15], s4 ; encoding: [0x00,0x00,0x04,0xe2,0x00,0x0e,0x03,0x04]

buffer_load_format_d16_xy v[64:65], off, s[72:75], s24 tfe
// CHECK: buffer_load_format_d16_xy v[64:65], off, s[72:75], s24 tfe ; encoding: [0x00,0x00,0x04,0xe2,0x00,0x40,0x92,0x18]

buffer_load_format_d16_xy v91, v241, s[28:31], s102 idxen offset:195
// CHECK: buffer_load_format_d16_xy v91, v241, s[28:31], s102 idxen offset:195 ; encoding: [0xc3,0x20,0x04,0xe2,0xf1,0x5b,0x07,0x66]

buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp5 idxen offen
// CHECK: buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp5 idxen offen ; encoding: [0x00,0x30,0x04,0xe2,0x1e,0x5e,0x02,0x71]

buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[12:15], s72 idxen offen tfe
// CHECK: buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[12:15], s72 idxen offen tfe ; encoding: [0x00,0x30,0x04,0xe2,0x20,0x41,0x9e,0x48]

buffer_load_format_d16_xy v[52:53], v60, s[0:3], 42 idxen tfe
// CHECK: buffer_load_format_d16_xy v[52:53], v60, s[0:3], 42 idxen tfe ; encoding: [0x00,0x20,0x04,0xe2,0x3c,0x34,0x80,0xaa]

buffer_load_format_d16_xy v255, v43, s[24:27], s40 offen offset:1759
// CHECK: buffer_load_format_d16_xy v255, v43, s[24:27], s40 offen offset:1759 ; encoding: [0xdf,0x16,0x04,0xe2,0x2b,0xff,0x06,0x28]

buffer_load_format_d16_xy v[16:17], v74, s[80:83], s20 offen offset:3162 tfe
// CHECK: buffer_load_format_d16_xy v[16:17], v74, s[80:83], s20 offen offset:3162 tfe ; encoding: [0x5a,0x1c,0x04,0xe2,0x4a,0x10,0x94,0x14]

buffer_load_format_d16_xyz v[70:71], off, s[28:31], s12 offset:2324
// CHECK: buffer_load_format_d16_xyz v[70:71], off, s[28:31], s12 offset:2324 ; encoding: [0x14,0x09,0x08,0xe2,0x00,0x46,0x07,0x0c]

buffer_load_format_d16_xyz v[147:149], off, s[20:23], s42 tfe
// CHECK: buffer_load_format_d16_xyz v[147:149], off, s[20:23], s42 tfe ; encoding: [0x00,0x00,0x08,0xe2,0x00,0x93,0x85,0x2a]

buffer_load_format_d16_xyz v[50:51], v87, s[76:79], 12 idxen
// CHECK: buffer_load_format_d16_xyz v[50:51], v87, s[76:79], 12 idxen ; encoding: [0x00,0x20,0x08,0xe2,0x57,0x32,0x13,0x8c]

buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp9 idxen offen
// CHECK: buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp9 idxen offen ; encoding: [0x00,0x30,0x08,0xe2,0xa0,0x48,0x03,0x75]

buffer_load_format_d16_xyz v[76:78], v[28:29], s[52:55], s56 idxen offen tfe
// CHECK: buffer_load_format_d16_xyz v[76:78], v[28:29], s[52:55], s56 idxen offen tfe ; encoding: [0x00,0x30,0x08,0xe2,0x1c,0x4c,0x8d,0x38]

buffer_load_format_d16_xyz v[8:10], v41, s[0:3], s19 idxen tfe
// CHECK: buffer_load_format_d16_xyz v[8:10], v41, s[0:3], s19 idxen tfe ; encoding: [0x00,0x20,0x08,0xe2,0x29,0x08,0x80,0x13]

buffer_load_format_d16_xyz v[40:41], v63, s[32:35], s36 offen
// CHECK: buffer_load_format_d16_xyz v[40:41], v63, s[32:35], s36 offen ; encoding: [0x00,0x10,0x08,0xe2,0x3f,0x28,0x08,0x24]

buffer_load_format_d16_xyz v[42:44], v80, s[48:51], s44 offen offset:288 tfe
// CHECK: buffer_load_format_d16_xyz v[42:44], v80, s[48:51], s44 offen offset:288 tfe ; encoding: [0x20,0x11,0x08,0xe2,0x50,0x2a,0x8c,0x2c]

buffer_load_format_d16_xyzw v[36:37], off, s[60:63], s24
// CHECK: buffer_load_format_d16_xyzw v[36:37], off, s[60:63], s24 ; encoding: [0x00,0x00,0x0c,0xe2,0x00,0x24,0x0f,0x18]

buffer_load_format_d16_xyzw v[25:27], off, ttmp[0:3], s40 tfe
// CHECK: buffer_load_format_d16_xyzw v[25:27], off, ttmp[0:3], s40 tfe ; encoding: [0x00,0x00,0x0c,0xe2,0x00,0x19,0x9b,0x28]

buffer_load_format_d16_xyzw v[38:39], v98, s[48:51], 27 idxen
// CHECK: buffer_load_format_d16_xyzw v[38:39], v98, s[48:51], 27 idxen ; encoding: [0x00,0x20,0x0c,0xe2,0x62,0x26,0x0c,0x9b]

buffer_load_format_d16_xyzw v[143:144], v[79:80], s[52:55], s28 idxen offen
// CHECK: buffer_load_format_d16_xyzw v[143:144], v[79:80], s[52:55], s28 idxen offen ; encoding: [0x00,0x30,0x0c,0xe2,0x4f,0x8f,0x0d,0x1c]

buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[8:11], s44 idxen offen tfe
// CHECK: buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[8:11], s44 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe2,0x12,0x58,0x9d,0x2c]

buffer_load_format_d16_xyzw v[235:237], v0, s[64:67], s0 idxen tfe
// CHECK: buffer_load_format_d16_xyzw v[235:237], v0, s[64:67], s0 idxen tfe ; encoding: [0x00,0x20,0x0c,0xe2,0x00,0xeb,0x90,0x00]

buffer_load_format_d16_xyzw v[92:93], v73, s[16:19], 6 offen
// CHECK: buffer_load_format_d16_xyzw v[92:93], v73, s[16:19], 6 offen ; encoding: [0x00,0x10,0x0c,0xe2,0x49,0x5c,0x04,0x86]

buffer_load_format_d16_xyzw v[68:70], v118, s[36:39], s28 offen tfe
// CHECK: buffer_load_format_d16_xyzw v[68:70], v118, s[36:39], s28 offen tfe ; encoding: [0x00,0x10,0x0c,0xe2,0x76,0x44,0x89,0x1c]

buffer_load_sbyte v240, v[86:87], ttmp[8:11], s16 idxen offen
// CHECK: buffer_load_sbyte v240, v[86:87], ttmp[8:11], s16 idxen offen ; encoding: [0x00,0x30,0x24,0xe0,0x56,0xf0,0x1d,0x10]

buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 slc dlc
// CHECK: buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 slc dlc ; encoding: [0x00,0x80,0x88,0xe0,0x00,0x0d,0x5c,0x05]

buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 glc slc
// CHECK: buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 glc slc ; encoding: [0x02,0x65,0x8c,0xe0,0x58,0x0c,0x43,0x34]

buffer_load_sshort v255, v[173:174], ttmp[8:11], s69 idxen offen
// CHECK: buffer_load_sshort v255, v[173:174], ttmp[8:11], s69 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0xad,0xff,0x1d,0x45]

buffer_load_ubyte off, ttmp[12:15], s12 lds
// CHECK: buffer_load_ubyte off, ttmp[12:15], s12 lds ; encoding: [0x00,0x00,0x21,0xe0,0x00,0x00,0x1e,0x0c]

buffer_load_ubyte_d16 v78, v[183:184], s[72:75], s36 idxen offen glc slc dlc
// CHECK: buffer_load_ubyte_d16 v78, v[183:184], s[72:75], s36 idxen offen glc slc dlc ; encoding: [0x00,0xf0,0x80,0xe0,0xb7,0x4e,0x52,0x24]

buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen slc
// CHECK: buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen slc ; encoding: [0x00,0x20,0x84,0xe0,0x53,0x08,0x58,0x30]

buffer_load_ushort v34, s[28:31], ttmp14 idxen lds
// CHECK: buffer_load_ushort v34, s[28:31], ttmp14 idxen lds ; encoding: [0x00,0x20,0x29,0xe0,0x22,0x00,0x07,0x7a]

buffer_load_ushort v105, v[58:59], ttmp[4:7], 4.0 idxen offen
// CHECK: buffer_load_ushort v105, v[58:59], ttmp[4:7], 4.0 idxen offen ; encoding: [0x00,0x30,0x28,0xe0,0x3a,0x69,0x1c,0xf6]

buffer_store_format_d16_hi_x v88, off, s[52:55], s12 glc slc
// CHECK: buffer_store_format_d16_hi_x v88, off, s[52:55], s12 glc slc ; encoding: [0x00,0x40,0x9c,0xe0,0x00,0x58,0x4d,0x0c]

buffer_store_format_d16_x v15, off, s[44:47], s20 offset:1280
// CHECK: buffer_store_format_d16_x v15, off, s[44:47], s20 offset:1280 ; encoding: [0x00,0x05,0x10,0xe2,0x00,0x0f,0x0b,0x14]

buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen slc dlc
// CHECK: buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen slc dlc ; encoding: [0x00,0xa0,0x10,0xe2,0x1f,0x5c,0x41,0x3c]

buffer_store_format_d16_x v104, v[8:9], s[40:43], s0 idxen offen
// CHECK: buffer_store_format_d16_x v104, v[8:9], s[40:43], s0 idxen offen ; encoding: [0x00,0x30,0x10,0xe2,0x08,0x68,0x0a,0x00]

buffer_store_format_d16_x v65, v10, s[24:27], 53 offen
// CHECK: buffer_store_format_d16_x v65, v10, s[24:27], 53 offen ; encoding: [0x00,0x10,0x10,0xe2,0x0a,0x41,0x06,0xb5]

buffer_store_format_d16_xy v24, off, s[56:59], s20
// CHECK: buffer_store_format_d16_xy v24, off, s[56:59], s20 ; encoding: [0x00,0x00,0x14,0xe2,0x00,0x18,0x0e,0x14]

buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen slc dlc
// CHECK: buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen slc dlc ; encoding: [0x00,0xa0,0x14,0xe2,0x29,0xf8,0x4e,0xb6]

buffer_store_format_d16_xy v73, v[52:53], s[60:63], s104 idxen offen
// CHECK: buffer_store_format_d16_xy v73, v[52:53], s[60:63], s104 idxen offen ; encoding: [0x00,0x30,0x14,0xe2,0x34,0x49,0x0f,0x68]

buffer_store_format_d16_xy v53, v72, s[40:43], s56 offen offset:72
// CHECK: buffer_store_format_d16_xy v53, v72, s[40:43], s56 offen offset:72 ; encoding: [0x48,0x10,0x14,0xe2,0x48,0x35,0x0a,0x38]

buffer_store_format_d16_xyz v[92:93], off, s[76:79], s76 offset:280
// CHECK: buffer_store_format_d16_xyz v[92:93], off, s[76:79], s76 offset:280 ; encoding: [0x18,0x01,0x18,0xe2,0x00,0x5c,0x13,0x4c]

buffer_store_format_d16_xyz v[58:59], v90, s[48:51], s76 idxen offset:3357 dlc
// CHECK: buffer_store_format_d16_xyz v[58:59], v90, s[48:51], s76 idxen offset:3357 dlc ; encoding: [0x1d,0xad,0x18,0xe2,0x5a,0x3a,0x0c,0x4c]

buffer_store_format_d16_xyz v[32:33], v[80:81], s[8:11], s44 idxen offen
// CHECK: buffer_store_format_d16_xyz v[32:33], v[80:81], s[8:11], s44 idxen offen ; encoding: [0x00,0x30,0x18,0xe2,0x50,0x20,0x02,0x2c]

buffer_store_format_d16_xyz v[70:71], v11, s[12:15], s16 offen
// CHECK: buffer_store_format_d16_xyz v[70:71], v11, s[12:15], s16 offen ; encoding: [0x00,0x10,0x18,0xe2,0x0b,0x46,0x03,0x10]

buffer_store_format_d16_xyzw v[90:91], off, s[72:75], s28
// CHECK: buffer_store_format_d16_xyzw v[90:91], off, s[72:75], s28 ; encoding: [0x00,0x00,0x1c,0xe2,0x00,0x5a,0x12,0x1c]

buffer_store_format_d16_xyzw v[38:39], v68, s[16:19], s103 idxen
// CHECK: buffer_store_format_d16_xyzw v[38:39], v68, s[16:19], s103 idxen ; encoding: [0x00,0x20,0x1c,0xe2,0x44,0x26,0x04,0x67]

buffer_store_format_d16_xyzw v[40:41], v[77:78], s[76:79], s105 idxen offen
// CHECK: buffer_store_format_d16_xyzw v[40:41], v[77:78], s[76:79], s105 idxen offen ; encoding: [0x00,0x30,0x1c,0xe2,0x4d,0x28,0x13,0x69]

buffer_store_format_d16_xyzw v[0:1], v93, s[88:91], 4.0 offen
// CHECK: buffer_store_format_d16_xyzw v[0:1], v93, s[88:91], 4.0 offen ; encoding: [0x00,0x10,0x1c,0xe2,0x5d,0x00,0x16,0xf6]

buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc
// CHECK: buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc ; encoding: [0x00,0x70,0x18,0xe0,0x08,0xd8,0x51,0x79]

buffer_store_short_d16_hi v185, v[68:69], s[56:59], s32 idxen offen slc
// CHECK: buffer_store_short_d16_hi v185, v[68:69], s[56:59], s32 idxen offen slc ; encoding: [0x00,0x30,0x6c,0xe0,0x44,0xb9,0x4e,0x20]
