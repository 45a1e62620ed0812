// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

global_load_sbyte_d16 v22, v86, ttmp[14:15]
// CHECK: global_load_sbyte_d16 v22, v86, ttmp[14:15] ; encoding: [0x00,0x80,0x88,0xdc,0x56,0x00,0x7a,0x16]

global_load_sbyte_d16_hi v57, v86, s[18:19]
// CHECK: global_load_sbyte_d16_hi v57, v86, s[18:19] ; encoding: [0x00,0x80,0x8c,0xdc,0x56,0x00,0x12,0x39]

global_load_short_d16 v255, v4, s[44:45] offset:20
// CHECK: global_load_short_d16 v255, v4, s[44:45] offset:20 ; encoding: [0x14,0x80,0x90,0xdc,0x04,0x00,0x2c,0xff]

global_load_short_d16_hi v46, v22, s[24:25]
// CHECK: global_load_short_d16_hi v46, v22, s[24:25] ; encoding: [0x00,0x80,0x94,0xdc,0x16,0x00,0x18,0x2e]

global_load_ubyte_d16_hi v240, v160, s[28:29] offset:1536
// CHECK: global_load_ubyte_d16_hi v240, v160, s[28:29] offset:1536 ; encoding: [0x00,0x86,0x84,0xdc,0xa0,0x00,0x1c,0xf0]

global_store_byte_d16_hi v18, v2, s[52:53]
// CHECK: global_store_byte_d16_hi v18, v2, s[52:53] ; encoding: [0x00,0x80,0x64,0xdc,0x12,0x02,0x34,0x00]

global_store_dword v44, v2, s[24:25]
// CHECK: global_store_dword v44, v2, s[24:25] ; encoding: [0x00,0x80,0x70,0xdc,0x2c,0x02,0x18,0x00]

global_store_short v8, v78, s[28:29]
// CHECK: global_store_short v8, v78, s[28:29] ; encoding: [0x00,0x80,0x68,0xdc,0x08,0x4e,0x1c,0x00]

global_store_short_d16_hi v150, v93, s[78:79] offset:784
// CHECK: global_store_short_d16_hi v150, v93, s[78:79] offset:784 ; encoding: [0x10,0x83,0x6c,0xdc,0x96,0x5d,0x4e,0x00]

scratch_load_sbyte_d16 v53, off, s68
// CHECK: scratch_load_sbyte_d16 v53, off, s68 ; encoding: [0x00,0x40,0x88,0xdc,0x00,0x00,0x44,0x35]

scratch_load_sbyte_d16_hi v105, off, s55
// CHECK: scratch_load_sbyte_d16_hi v105, off, s55 ; encoding: [0x00,0x40,0x8c,0xdc,0x00,0x00,0x37,0x69]

scratch_load_short_d16 v0, off, s39 offset:254
// CHECK: scratch_load_short_d16 v0, off, s39 offset:254 ; encoding: [0xfe,0x40,0x90,0xdc,0x00,0x00,0x27,0x00]

scratch_load_ubyte_d16 v76, off, s68
// CHECK: scratch_load_ubyte_d16 v76, off, s68 ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x44,0x4c]

scratch_load_ubyte_d16_hi v86, off, s44 offset:1044
// CHECK: scratch_load_ubyte_d16_hi v86, off, s44 offset:1044 ; encoding: [0x14,0x44,0x84,0xdc,0x00,0x00,0x2c,0x56]

scratch_store_byte_d16_hi off, v165, s20 offset:728
// CHECK: scratch_store_byte_d16_hi off, v165, s20 offset:728 ; encoding: [0xd8,0x42,0x64,0xdc,0x00,0xa5,0x14,0x00]

scratch_store_dword off, v87, s28
// CHECK: scratch_store_dword off, v87, s28 ; encoding: [0x00,0x40,0x70,0xdc,0x00,0x57,0x1c,0x00]

scratch_store_short off, v10, s4
// CHECK: scratch_store_short off, v10, s4 ; encoding: [0x00,0x40,0x68,0xdc,0x00,0x0a,0x04,0x00]

scratch_store_short_d16_hi off, v112, s48
// CHECK: scratch_store_short_d16_hi off, v112, s48 ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x70,0x30,0x00]

buffer_load_format_d16_hi_x v4, off, s[4:7], 1 offset:1097
// CHECK: buffer_load_format_d16_hi_x v4, off, s[4:7], 1 offset:1097 ; encoding: [0x49,0x04,0x98,0xe0,0x00,0x04,0x01,0x81]

buffer_load_format_d16_hi_x v68, v173, s[52:55], s28 idxen
// CHECK: buffer_load_format_d16_hi_x v68, v173, s[52:55], s28 idxen ; encoding: [0x00,0x20,0x98,0xe0,0xad,0x44,0x0d,0x1c]

buffer_load_format_d16_hi_x v121, v[92:93], s[16:19], s12 idxen offen offset:2295
// CHECK: buffer_load_format_d16_hi_x v121, v[92:93], s[16:19], s12 idxen offen offset:2295 ; encoding: [0xf7,0x38,0x98,0xe0,0x5c,0x79,0x04,0x0c]

buffer_load_sbyte_d16 v198, v54, s[36:39], s76 idxen offset:2184
// CHECK: buffer_load_sbyte_d16 v198, v54, s[36:39], s76 idxen offset:2184 ; encoding: [0x88,0x28,0x88,0xe0,0x36,0xc6,0x09,0x4c]

buffer_load_sbyte_d16 v244, v[84:85], s[16:19], -2.0 idxen offen
// CHECK: buffer_load_sbyte_d16 v244, v[84:85], s[16:19], -2.0 idxen offen ; encoding: [0x00,0x30,0x88,0xe0,0x54,0xf4,0x04,0xf5]

buffer_load_sbyte_d16 v32, v44, s[76:79], s60 offen
// CHECK: buffer_load_sbyte_d16 v32, v44, s[76:79], s60 offen ; encoding: [0x00,0x10,0x88,0xe0,0x2c,0x20,0x13,0x3c]

buffer_load_sbyte_d16_hi v39, off, s[72:75], s64
// CHECK: buffer_load_sbyte_d16_hi v39, off, s[72:75], s64 ; encoding: [0x00,0x00,0x8c,0xe0,0x00,0x27,0x12,0x40]

buffer_load_sbyte_d16_hi v48, v[30:31], s[60:63], s12 idxen offen
// CHECK: buffer_load_sbyte_d16_hi v48, v[30:31], s[60:63], s12 idxen offen ; encoding: [0x00,0x30,0x8c,0xe0,0x1e,0x30,0x0f,0x0c]

buffer_load_short_d16 v252, off, s[24:27], s12
// CHECK: buffer_load_short_d16 v252, off, s[24:27], s12 ; encoding: [0x00,0x00,0x90,0xe0,0x00,0xfc,0x06,0x0c]

buffer_load_short_d16 v62, v78, s[24:27], s52 idxen
// CHECK: buffer_load_short_d16 v62, v78, s[24:27], s52 idxen ; encoding: [0x00,0x20,0x90,0xe0,0x4e,0x3e,0x06,0x34]

buffer_load_short_d16 v161, v[86:87], s[56:59], s24 idxen offen
// CHECK: buffer_load_short_d16 v161, v[86:87], s[56:59], s24 idxen offen ; encoding: [0x00,0x30,0x90,0xe0,0x56,0xa1,0x0e,0x18]

buffer_load_short_d16_hi v67, off, s[4:7], ttmp12
// CHECK: buffer_load_short_d16_hi v67, off, s[4:7], ttmp12 ; encoding: [0x00,0x00,0x94,0xe0,0x00,0x43,0x01,0x78]

buffer_load_short_d16_hi v90, v113, s[8:11], s16 idxen
// CHECK: buffer_load_short_d16_hi v90, v113, s[8:11], s16 idxen ; encoding: [0x00,0x20,0x94,0xe0,0x71,0x5a,0x02,0x10]

buffer_load_short_d16_hi v115, v[8:9], s[16:19], s4 idxen offen
// CHECK: buffer_load_short_d16_hi v115, v[8:9], s[16:19], s4 idxen offen ; encoding: [0x00,0x30,0x94,0xe0,0x08,0x73,0x04,0x04]

buffer_load_short_d16_hi v136, v76, s[4:7], s0 offen
// CHECK: buffer_load_short_d16_hi v136, v76, s[4:7], s0 offen ; encoding: [0x00,0x10,0x94,0xe0,0x4c,0x88,0x01,0x00]

buffer_load_ubyte_d16 v61, off, s[28:31], s36
// CHECK: buffer_load_ubyte_d16 v61, off, s[28:31], s36 ; encoding: [0x00,0x00,0x80,0xe0,0x00,0x3d,0x07,0x24]

buffer_load_ubyte_d16 v9, v255, s[28:31], s40 idxen
// CHECK: buffer_load_ubyte_d16 v9, v255, s[28:31], s40 idxen ; encoding: [0x00,0x20,0x80,0xe0,0xff,0x09,0x07,0x28]

buffer_load_ubyte_d16 v31, v28, s[72:75], s8 offen
// CHECK: buffer_load_ubyte_d16 v31, v28, s[72:75], s8 offen ; encoding: [0x00,0x10,0x80,0xe0,0x1c,0x1f,0x12,0x08]

buffer_load_ubyte_d16_hi v125, off, s[44:47], s32 offset:773
// CHECK: buffer_load_ubyte_d16_hi v125, off, s[44:47], s32 offset:773 ; encoding: [0x05,0x03,0x84,0xe0,0x00,0x7d,0x0b,0x20]

buffer_load_ubyte_d16_hi v127, v[18:19], s[40:43], s64 idxen offen
// CHECK: buffer_load_ubyte_d16_hi v127, v[18:19], s[40:43], s64 idxen offen ; encoding: [0x00,0x30,0x84,0xe0,0x12,0x7f,0x0a,0x40]

buffer_load_ubyte_d16_hi v113, v82, s[52:55], s8 offen
// CHECK: buffer_load_ubyte_d16_hi v113, v82, s[52:55], s8 offen ; encoding: [0x00,0x10,0x84,0xe0,0x52,0x71,0x0d,0x08]

buffer_store_byte_d16_hi v192, v4, s[44:47], s4 idxen offset:3177
// CHECK: buffer_store_byte_d16_hi v192, v4, s[44:47], s4 idxen offset:3177 ; encoding: [0x69,0x2c,0x64,0xe0,0x04,0xc0,0x0b,0x04]

buffer_store_byte_d16_hi v15, v[84:85], s[8:11], s4 idxen offen
// CHECK: buffer_store_byte_d16_hi v15, v[84:85], s[8:11], s4 idxen offen ; encoding: [0x00,0x30,0x64,0xe0,0x54,0x0f,0x02,0x04]

buffer_store_byte_d16_hi v2, v63, s[12:15], s12 offen
// CHECK: buffer_store_byte_d16_hi v2, v63, s[12:15], s12 offen ; encoding: [0x00,0x10,0x64,0xe0,0x3f,0x02,0x03,0x0c]

buffer_store_dword v243, v107, ttmp[4:7], s24 offen
// CHECK: buffer_store_dword v243, v107, ttmp[4:7], s24 offen ; encoding: [0x00,0x10,0x70,0xe0,0x6b,0xf3,0x1c,0x18]

buffer_store_format_d16_hi_x v85, v124, s[72:75], s8 idxen
// CHECK: buffer_store_format_d16_hi_x v85, v124, s[72:75], s8 idxen ; encoding: [0x00,0x20,0x9c,0xe0,0x7c,0x55,0x12,0x08]

buffer_store_format_d16_hi_x v242, v[94:95], s[20:23], s54 idxen offen
// CHECK: buffer_store_format_d16_hi_x v242, v[94:95], s[20:23], s54 idxen offen ; encoding: [0x00,0x30,0x9c,0xe0,0x5e,0xf2,0x05,0x36]

buffer_store_format_d16_hi_x v66, v54, s[76:79], s32 offen offset:2056
// CHECK: buffer_store_format_d16_hi_x v66, v54, s[76:79], s32 offen offset:2056 ; encoding: [0x08,0x18,0x9c,0xe0,0x36,0x42,0x13,0x20]

buffer_store_short_d16_hi v207, off, s[4:7], 0
// CHECK: buffer_store_short_d16_hi v207, off, s[4:7], 0 ; encoding: [0x00,0x00,0x6c,0xe0,0x00,0xcf,0x01,0x80]

buffer_store_short_d16_hi v65, v61, s[36:39], s4 idxen
// CHECK: buffer_store_short_d16_hi v65, v61, s[36:39], s4 idxen ; encoding: [0x00,0x20,0x6c,0xe0,0x3d,0x41,0x09,0x04]

buffer_store_short_d16_hi v91, v32, s[72:75], s72 offen
// CHECK: buffer_store_short_d16_hi v91, v32, s[72:75], s72 offen ; encoding: [0x00,0x10,0x6c,0xe0,0x20,0x5b,0x12,0x48]

s_lshl1_add_u32 s4, vcc_lo, s76
// CHECK: s_lshl1_add_u32 s4, vcc_lo, s76 ; encoding: [0x6a,0x4c,0x04,0x97]

s_lshl2_add_u32 s4, s26, s94
// CHECK: s_lshl2_add_u32 s4, s26, s94 ; encoding: [0x1a,0x5e,0x84,0x97]

s_lshl3_add_u32 s54, exec_lo, s72
// CHECK: s_lshl3_add_u32 s54, exec_lo, s72 ; encoding: [0x7e,0x48,0x36,0x98]

s_lshl4_add_u32 s36, s64, s76
// CHECK: s_lshl4_add_u32 s36, s64, s76 ; encoding: [0x40,0x4c,0xa4,0x98]

s_max_u32 s46, 0.15915494, ttmp7
// CHECK: s_max_u32 s46, 0.15915494, ttmp7 ; encoding: [0xf8,0x73,0xae,0x84]

s_endpgm_ordered_ps_done
// CHECK: s_endpgm_ordered_ps_done ; encoding: [0x00,0x00,0x9e,0xbf]
