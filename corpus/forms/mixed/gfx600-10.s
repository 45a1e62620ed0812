// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx600 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx601 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx602 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s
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

buffer_load_format_x v[68:69], off, s[4:7], s68 offset:3700 tfe
// CHECK: buffer_load_format_x v[68:69], off, s[4:7], s68 offset:3700 tfe ; encoding: [0x74,0x0e,0x00,0xe0,0x00,0x44,0x81,0x44]

buffer_load_format_x v[78:79], v[24:25], s[60:63], s68 idxen offen tfe
// CHECK: buffer_load_format_x v[78:79], v[24:25], s[60:63], s68 idxen offen tfe ; encoding: [0x00,0x30,0x00,0xe0,0x18,0x4e,0x8f,0x44]

buffer_load_format_x v[112:113], v7, s[12:15], -14 idxen tfe
// CHECK: buffer_load_format_x v[112:113], v7, s[12:15], -14 idxen tfe ; encoding: [0x00,0x20,0x00,0xe0,0x07,0x70,0x83,0xce]

buffer_load_format_x v[56:57], v61, s[12:15], s4 offen tfe
// CHECK: buffer_load_format_x v[56:57], v61, s[12:15], s4 offen tfe ; encoding: [0x00,0x10,0x00,0xe0,0x3d,0x38,0x83,0x04]

buffer_load_format_xy v[66:68], off, s[48:51], s16 offset:136 tfe
// CHECK: buffer_load_format_xy v[66:68], off, s[48:51], s16 offset:136 tfe ; encoding: [0x88,0x00,0x04,0xe0,0x00,0x42,0x8c,0x10]

buffer_load_format_xy v[4:6], v[0:1], s[40:43], vcc_hi idxen offen offset:2051 tfe
// CHECK: buffer_load_format_xy v[4:6], v[0:1], s[40:43], vcc_hi idxen offen offset:2051 tfe ; encoding: [0x03,0x38,0x04,0xe0,0x00,0x04,0x8a,0x6b]

buffer_load_format_xy v[86:88], v78, s[56:59], s25 offen tfe
// CHECK: buffer_load_format_xy v[86:88], v78, s[56:59], s25 offen tfe ; encoding: [0x00,0x10,0x04,0xe0,0x4e,0x56,0x8e,0x19]

buffer_load_format_xyz v[74:77], off, s[0:3], s60 tfe
// CHECK: buffer_load_format_xyz v[74:77], off, s[0:3], s60 tfe ; encoding: [0x00,0x00,0x08,0xe0,0x00,0x4a,0x80,0x3c]

buffer_load_format_xyz v[86:89], v[44:45], s[56:59], 4.0 idxen offen tfe
// CHECK: buffer_load_format_xyz v[86:89], v[44:45], s[56:59], 4.0 idxen offen tfe ; encoding: [0x00,0x30,0x08,0xe0,0x2c,0x56,0x8e,0xf6]

buffer_load_format_xyz v[42:45], v49, s[72:75], s68 idxen tfe
// CHECK: buffer_load_format_xyz v[42:45], v49, s[72:75], s68 idxen tfe ; encoding: [0x00,0x20,0x08,0xe0,0x31,0x2a,0x92,0x44]

buffer_load_format_xyz v[109:111], v243, s[4:7], s60 offen offset:2386
// CHECK: buffer_load_format_xyz v[109:111], v243, s[4:7], s60 offen offset:2386 ; encoding: [0x52,0x19,0x08,0xe0,0xf3,0x6d,0x01,0x3c]

buffer_load_format_xyz v[31:34], v82, s[16:19], s76 offen tfe
// CHECK: buffer_load_format_xyz v[31:34], v82, s[16:19], s76 offen tfe ; encoding: [0x00,0x10,0x08,0xe0,0x52,0x1f,0x84,0x4c]

buffer_load_format_xyzw v[240:244], off, s[16:19], s8 offset:1 tfe
// CHECK: buffer_load_format_xyzw v[240:244], off, s[16:19], s8 offset:1 tfe ; encoding: [0x01,0x00,0x0c,0xe0,0x00,0xf0,0x84,0x08]

buffer_load_format_xyzw v[91:94], v[26:27], s[36:39], s99 idxen offen
// CHECK: buffer_load_format_xyzw v[91:94], v[26:27], s[36:39], s99 idxen offen ; encoding: [0x00,0x30,0x0c,0xe0,0x1a,0x5b,0x09,0x63]

buffer_load_format_xyzw v[72:76], v85, s[60:63], s28 idxen tfe
// CHECK: buffer_load_format_xyzw v[72:76], v85, s[60:63], s28 idxen tfe ; encoding: [0x00,0x20,0x0c,0xe0,0x55,0x48,0x8f,0x1c]

buffer_store_short v118, v[9:10], s[52:55], s68 idxen offen
// CHECK: buffer_store_short v118, v[9:10], s[52:55], s68 idxen offen ; encoding: [0x00,0x30,0x68,0xe0,0x09,0x76,0x0d,0x44]
