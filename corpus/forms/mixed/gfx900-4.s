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
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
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

global_store_dwordx2 v116, v[119:120], s[28:29] offset:330
// CHECK: global_store_dwordx2 v116, v[119:120], s[28:29] offset:330 ; encoding: [0x4a,0x81,0x74,0xdc,0x74,0x77,0x1c,0x00]

buffer_load_format_d16_hi_x v[74:75], off, s[60:63], s52 tfe
// CHECK: buffer_load_format_d16_hi_x v[74:75], off, s[60:63], s52 tfe ; encoding: [0x00,0x00,0x98,0xe0,0x00,0x4a,0x8f,0x34]

buffer_load_format_d16_hi_x v[36:37], v[58:59], s[12:15], s12 idxen offen glc tfe
// CHECK: buffer_load_format_d16_hi_x v[36:37], v[58:59], s[12:15], s12 idxen offen glc tfe ; encoding: [0x00,0x70,0x98,0xe0,0x3a,0x24,0x83,0x0c]

buffer_load_format_d16_hi_x v[104:105], v28, s[40:43], s32 idxen offset:1796 tfe
// CHECK: buffer_load_format_d16_hi_x v[104:105], v28, s[40:43], s32 idxen offset:1796 tfe ; encoding: [0x04,0x27,0x98,0xe0,0x1c,0x68,0x8a,0x20]

buffer_load_format_d16_hi_x v[74:75], v69, s[20:23], s0 offen offset:322 tfe
// CHECK: buffer_load_format_d16_hi_x v[74:75], v69, s[20:23], s0 offen offset:322 tfe ; encoding: [0x42,0x11,0x98,0xe0,0x45,0x4a,0x85,0x00]

buffer_load_format_xy v[66:68], v31, ttmp[4:7], s68 idxen offset:48 tfe
// CHECK: buffer_load_format_xy v[66:68], v31, ttmp[4:7], s68 idxen offset:48 tfe ; encoding: [0x30,0x20,0x04,0xe0,0x1f,0x42,0x9c,0x44]

buffer_load_format_xyzw v[62:66], v[14:15], ttmp[4:7], s68 idxen offen tfe
// CHECK: buffer_load_format_xyzw v[62:66], v[14:15], ttmp[4:7], s68 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe0,0x0e,0x3e,0x9c,0x44]

buffer_load_sbyte_d16 v[34:35], off, s[76:79], s36 tfe
// CHECK: buffer_load_sbyte_d16 v[34:35], off, s[76:79], s36 tfe ; encoding: [0x00,0x00,0x88,0xe0,0x00,0x22,0x93,0x24]

buffer_load_sbyte_d16 v[0:1], v[24:25], s[0:3], -6 idxen offen offset:1028 tfe
// CHECK: buffer_load_sbyte_d16 v[0:1], v[24:25], s[0:3], -6 idxen offen offset:1028 tfe ; encoding: [0x04,0x34,0x88,0xe0,0x18,0x00,0x80,0xc6]

buffer_load_sbyte_d16 v[8:9], v215, s[48:51], s4 idxen tfe
// CHECK: buffer_load_sbyte_d16 v[8:9], v215, s[48:51], s4 idxen tfe ; encoding: [0x00,0x20,0x88,0xe0,0xd7,0x08,0x8c,0x04]

buffer_load_sbyte_d16 v[44:45], v3, s[20:23], s12 offen tfe
// CHECK: buffer_load_sbyte_d16 v[44:45], v3, s[20:23], s12 offen tfe ; encoding: [0x00,0x10,0x88,0xe0,0x03,0x2c,0x85,0x0c]

buffer_load_sbyte_d16_hi v[80:81], off, s[12:15], s40 tfe
// CHECK: buffer_load_sbyte_d16_hi v[80:81], off, s[12:15], s40 tfe ; encoding: [0x00,0x00,0x8c,0xe0,0x00,0x50,0x83,0x28]

buffer_load_sbyte_d16_hi v[66:67], v[92:93], s[52:55], s72 idxen offen tfe
// CHECK: buffer_load_sbyte_d16_hi v[66:67], v[92:93], s[52:55], s72 idxen offen tfe ; encoding: [0x00,0x30,0x8c,0xe0,0x5c,0x42,0x8d,0x48]

buffer_load_sbyte_d16_hi v[45:46], v45, s[44:47], s76 idxen tfe
// CHECK: buffer_load_sbyte_d16_hi v[45:46], v45, s[44:47], s76 idxen tfe ; encoding: [0x00,0x20,0x8c,0xe0,0x2d,0x2d,0x8b,0x4c]

buffer_load_sbyte_d16_hi v[125:126], v194, s[20:23], s76 offen tfe
// CHECK: buffer_load_sbyte_d16_hi v[125:126], v194, s[20:23], s76 offen tfe ; encoding: [0x00,0x10,0x8c,0xe0,0xc2,0x7d,0x85,0x4c]

buffer_load_short_d16 v[24:25], off, s[32:35], s56 tfe
// CHECK: buffer_load_short_d16 v[24:25], off, s[32:35], s56 tfe ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x18,0x88,0x38]

buffer_load_short_d16 v[36:37], v[90:91], s[72:75], s60 idxen offen tfe
// CHECK: buffer_load_short_d16 v[36:37], v[90:91], s[72:75], s60 idxen offen tfe ; encoding: [0x00,0x30,0x90,0xe0,0x5a,0x24,0x92,0x3c]

buffer_load_short_d16 v[26:27], v247, s[0:3], s40 idxen tfe
// CHECK: buffer_load_short_d16 v[26:27], v247, s[0:3], s40 idxen tfe ; encoding: [0x00,0x20,0x90,0xe0,0xf7,0x1a,0x80,0x28]

buffer_load_short_d16 v[125:126], v72, s[12:15], s68 offen tfe
// CHECK: buffer_load_short_d16 v[125:126], v72, s[12:15], s68 offen tfe ; encoding: [0x00,0x10,0x90,0xe0,0x48,0x7d,0x83,0x44]

buffer_load_short_d16_hi v[11:12], off, s[76:79], s16 tfe
// CHECK: buffer_load_short_d16_hi v[11:12], off, s[76:79], s16 tfe ; encoding: [0x00,0x00,0x94,0xe0,0x00,0x0b,0x93,0x10]

buffer_load_short_d16_hi v[52:53], v[0:1], ttmp[12:15], s52 idxen offen offset:3040 tfe
// CHECK: buffer_load_short_d16_hi v[52:53], v[0:1], ttmp[12:15], s52 idxen offen offset:3040 tfe ; encoding: [0xe0,0x3b,0x94,0xe0,0x00,0x34,0x9e,0x34]

buffer_load_short_d16_hi v[24:25], v93, s[68:71], m0 idxen tfe
// CHECK: buffer_load_short_d16_hi v[24:25], v93, s[68:71], m0 idxen tfe ; encoding: [0x00,0x20,0x94,0xe0,0x5d,0x18,0x91,0x7c]

buffer_load_short_d16_hi v[52:53], v132, s[56:59], s64 offen tfe
// CHECK: buffer_load_short_d16_hi v[52:53], v132, s[56:59], s64 offen tfe ; encoding: [0x00,0x10,0x94,0xe0,0x84,0x34,0x8e,0x40]

buffer_load_ubyte_d16 v[53:54], off, s[68:71], s36 tfe
// CHECK: buffer_load_ubyte_d16 v[53:54], off, s[68:71], s36 tfe ; encoding: [0x00,0x00,0x80,0xe0,0x00,0x35,0x91,0x24]

buffer_load_ubyte_d16 v[109:110], v[50:51], s[24:27], 1 idxen offen tfe
// CHECK: buffer_load_ubyte_d16 v[109:110], v[50:51], s[24:27], 1 idxen offen tfe ; encoding: [0x00,0x30,0x80,0xe0,0x32,0x6d,0x86,0x81]

buffer_load_ubyte_d16 v[17:18], v31, s[4:7], s40 idxen tfe
// CHECK: buffer_load_ubyte_d16 v[17:18], v31, s[4:7], s40 idxen tfe ; encoding: [0x00,0x20,0x80,0xe0,0x1f,0x11,0x81,0x28]

buffer_load_ubyte_d16 v[62:63], v34, s[52:55], vcc_hi offen tfe
// CHECK: buffer_load_ubyte_d16 v[62:63], v34, s[52:55], vcc_hi offen tfe ; encoding: [0x00,0x10,0x80,0xe0,0x22,0x3e,0x8d,0x6b]

buffer_load_ubyte_d16_hi v[68:69], off, s[0:3], s44 tfe
// CHECK: buffer_load_ubyte_d16_hi v[68:69], off, s[0:3], s44 tfe ; encoding: [0x00,0x00,0x84,0xe0,0x00,0x44,0x80,0x2c]

buffer_load_ubyte_d16_hi v[63:64], v[90:91], ttmp[8:11], s68 idxen offen offset:790 tfe
// CHECK: buffer_load_ubyte_d16_hi v[63:64], v[90:91], ttmp[8:11], s68 idxen offen offset:790 tfe ; encoding: [0x16,0x33,0x84,0xe0,0x5a,0x3f,0x9d,0x44]

buffer_load_ubyte_d16_hi v[50:51], v142, s[72:75], s24 idxen offset:2048 tfe
// CHECK: buffer_load_ubyte_d16_hi v[50:51], v142, s[72:75], s24 idxen offset:2048 tfe ; encoding: [0x00,0x28,0x84,0xe0,0x8e,0x32,0x92,0x18]

buffer_load_ubyte_d16_hi v[84:85], v39, s[80:83], 4.0 offen tfe
// CHECK: buffer_load_ubyte_d16_hi v[84:85], v39, s[80:83], 4.0 offen tfe ; encoding: [0x00,0x10,0x84,0xe0,0x27,0x54,0x94,0xf6]
