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
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

tbuffer_load_format_d16_xyz v[199:200], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen
// CHECK: tbuffer_load_format_d16_xyz v[199:200], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0x85,0xea,0x1b,0xc7,0x02,0x0c]

tbuffer_store_format_d16_xyzw v[38:39], v[75:76], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen
// CHECK: tbuffer_store_format_d16_xyzw v[38:39], v[75:76], s[20:23], s60 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen ; encoding: [0x00,0xb0,0x77,0xe9,0x4b,0x26,0x05,0x3c]

buffer_load_format_d16_xy v[64:65], off, s[72:75], s24 tfe
// CHECK: buffer_load_format_d16_xy v[64:65], off, s[72:75], s24 tfe ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x40,0x92,0x18]

buffer_load_format_d16_xy v[52:53], v60, s[0:3], 42 idxen tfe
// CHECK: buffer_load_format_d16_xy v[52:53], v60, s[0:3], 42 idxen tfe ; encoding: [0x00,0x20,0x24,0xe0,0x3c,0x34,0x80,0xaa]

buffer_load_format_d16_xy v[16:17], v74, s[80:83], s20 offen offset:3162 tfe
// CHECK: buffer_load_format_d16_xy v[16:17], v74, s[80:83], s20 offen offset:3162 tfe ; encoding: [0x5a,0x1c,0x24,0xe0,0x4a,0x10,0x94,0x14]

buffer_load_format_d16_xyz v[147:149], off, s[20:23], s42 tfe
// CHECK: buffer_load_format_d16_xyz v[147:149], off, s[20:23], s42 tfe ; encoding: [0x00,0x00,0x28,0xe0,0x00,0x93,0x85,0x2a]

buffer_load_format_d16_xyz v[76:78], v[28:29], s[52:55], s56 idxen offen tfe
// CHECK: buffer_load_format_d16_xyz v[76:78], v[28:29], s[52:55], s56 idxen offen tfe ; encoding: [0x00,0x30,0x28,0xe0,0x1c,0x4c,0x8d,0x38]

buffer_load_format_d16_xyz v[8:10], v41, s[0:3], s19 idxen tfe
// CHECK: buffer_load_format_d16_xyz v[8:10], v41, s[0:3], s19 idxen tfe ; encoding: [0x00,0x20,0x28,0xe0,0x29,0x08,0x80,0x13]

buffer_load_format_d16_xyz v[42:44], v80, s[48:51], s44 offen offset:288 tfe
// CHECK: buffer_load_format_d16_xyz v[42:44], v80, s[48:51], s44 offen offset:288 tfe ; encoding: [0x20,0x11,0x28,0xe0,0x50,0x2a,0x8c,0x2c]

buffer_load_format_d16_xyzw v[25:27], off, s[56:59], s40 tfe
// CHECK: buffer_load_format_d16_xyzw v[25:27], off, s[56:59], s40 tfe ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x19,0x8e,0x28]

buffer_load_format_d16_xyzw v[143:144], v[79:80], s[52:55], s28 idxen offen
// CHECK: buffer_load_format_d16_xyzw v[143:144], v[79:80], s[52:55], s28 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0x4f,0x8f,0x0d,0x1c]

buffer_load_format_d16_xyzw v[235:237], v0, s[64:67], s0 idxen tfe
// CHECK: buffer_load_format_d16_xyzw v[235:237], v0, s[64:67], s0 idxen tfe ; encoding: [0x00,0x20,0x2c,0xe0,0x00,0xeb,0x90,0x00]

buffer_load_format_d16_xyzw v[68:70], v118, s[36:39], s28 offen tfe
// CHECK: buffer_load_format_d16_xyzw v[68:70], v118, s[36:39], s28 offen tfe ; encoding: [0x00,0x10,0x2c,0xe0,0x76,0x44,0x89,0x1c]

buffer_store_format_d16_xyzw v[40:41], v[77:78], s[76:79], xnack_mask_hi idxen offen
// CHECK: buffer_store_format_d16_xyzw v[40:41], v[77:78], s[76:79], xnack_mask_hi idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x4d,0x28,0x13,0x69]
