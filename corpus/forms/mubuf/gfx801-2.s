// MUBUF forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

buffer_atomic_cmpswap v[243:244], v217, s[48:51], s24 idxen
// CHECK: buffer_atomic_cmpswap v[243:244], v217, s[48:51], s24 idxen ; encoding: [0x00,0x20,0x04,0xe1,0xd9,0xf3,0x0c,0x18]

buffer_atomic_inc_x2 v[244:245], v[7:8], s[92:95], s72 idxen offen
// CHECK: buffer_atomic_inc_x2 v[244:245], v[7:8], s[92:95], s72 idxen offen ; encoding: [0x00,0x30,0xac,0xe1,0x07,0xf4,0x17,0x48]

buffer_atomic_smax_x2 v[58:59], v[97:98], s[36:39], 50 idxen offen offset:1672
// CHECK: buffer_atomic_smax_x2 v[58:59], v[97:98], s[36:39], 50 idxen offen offset:1672 ; encoding: [0x88,0x36,0x98,0xe1,0x61,0x3a,0x09,0xb2]

buffer_atomic_smax_x2 v[91:92], v81, s[56:59], s56 offen
// CHECK: buffer_atomic_smax_x2 v[91:92], v81, s[56:59], s56 offen ; encoding: [0x00,0x10,0x98,0xe1,0x51,0x5b,0x0e,0x38]

buffer_atomic_smin_x2 v[227:228], v82, s[0:3], s36 idxen offset:3256
// CHECK: buffer_atomic_smin_x2 v[227:228], v82, s[0:3], s36 idxen offset:3256 ; encoding: [0xb8,0x2c,0x90,0xe1,0x52,0xe3,0x00,0x24]

buffer_atomic_smin_x2 v[247:248], v[24:25], s[60:63], s52 idxen offen
// CHECK: buffer_atomic_smin_x2 v[247:248], v[24:25], s[60:63], s52 idxen offen ; encoding: [0x00,0x30,0x90,0xe1,0x18,0xf7,0x0f,0x34]

buffer_atomic_sub_x2 v[121:122], v246, s[48:51], s72 idxen offset:979
// CHECK: buffer_atomic_sub_x2 v[121:122], v246, s[48:51], s72 idxen offset:979 ; encoding: [0xd3,0x23,0x8c,0xe1,0xf6,0x79,0x0c,0x48]

buffer_atomic_swap_x2 v[57:58], v[70:71], s[8:11], s36 idxen offen
// CHECK: buffer_atomic_swap_x2 v[57:58], v[70:71], s[8:11], s36 idxen offen ; encoding: [0x00,0x30,0x80,0xe1,0x46,0x39,0x02,0x24]

buffer_atomic_xor_x2 v[87:88], v255, s[32:35], s16 idxen
// CHECK: buffer_atomic_xor_x2 v[87:88], v255, s[32:35], s16 idxen ; encoding: [0x00,0x20,0xa8,0xe1,0xff,0x57,0x08,0x10]

buffer_load_dword v[22:23], v[30:31], s[16:19], s20 idxen offen glc tfe
// CHECK: buffer_load_dword v[22:23], v[30:31], s[16:19], s20 idxen offen glc tfe ; encoding: [0x00,0x70,0x50,0xe0,0x1e,0x16,0x84,0x14]

buffer_load_dword v[10:11], v85, s[52:55], s8 idxen offset:424 tfe
// CHECK: buffer_load_dword v[10:11], v85, s[52:55], s8 idxen offset:424 tfe ; encoding: [0xa8,0x21,0x50,0xe0,0x55,0x0a,0x8d,0x08]

buffer_load_dword v[50:51], v49, s[68:71], s64 offen offset:1972 tfe
// CHECK: buffer_load_dword v[50:51], v49, s[68:71], s64 offen offset:1972 tfe ; encoding: [0xb4,0x17,0x50,0xe0,0x31,0x32,0x91,0x40]

buffer_load_dwordx2 v[74:76], off, s[40:43], s12 tfe
// CHECK: buffer_load_dwordx2 v[74:76], off, s[40:43], s12 tfe ; encoding: [0x00,0x00,0x54,0xe0,0x00,0x4a,0x8a,0x0c]

buffer_load_dwordx2 v[91:92], v[18:19], s[8:11], s52 idxen offen
// CHECK: buffer_load_dwordx2 v[91:92], v[18:19], s[8:11], s52 idxen offen ; encoding: [0x00,0x30,0x54,0xe0,0x12,0x5b,0x02,0x34]

buffer_load_dwordx2 v[26:28], v[78:79], s[12:15], s64 idxen offen tfe
// CHECK: buffer_load_dwordx2 v[26:28], v[78:79], s[12:15], s64 idxen offen tfe ; encoding: [0x00,0x30,0x54,0xe0,0x4e,0x1a,0x83,0x40]

buffer_load_dwordx2 v[6:8], v58, s[4:7], s32 idxen offset:541 slc tfe
// CHECK: buffer_load_dwordx2 v[6:8], v58, s[4:7], s32 idxen offset:541 slc tfe ; encoding: [0x1d,0x22,0x56,0xe0,0x3a,0x06,0x81,0x20]

buffer_load_dwordx2 v[80:82], v45, s[4:7], s32 offen tfe
// CHECK: buffer_load_dwordx2 v[80:82], v45, s[4:7], s32 offen tfe ; encoding: [0x00,0x10,0x54,0xe0,0x2d,0x50,0x81,0x20]

buffer_load_dwordx3 v[12:15], off, s[36:39], s72 tfe
// CHECK: buffer_load_dwordx3 v[12:15], off, s[36:39], s72 tfe ; encoding: [0x00,0x00,0x58,0xe0,0x00,0x0c,0x89,0x48]

buffer_load_dwordx3 v[18:20], v[57:58], s[36:39], 0.5 idxen offen offset:1554
// CHECK: buffer_load_dwordx3 v[18:20], v[57:58], s[36:39], 0.5 idxen offen offset:1554 ; encoding: [0x12,0x36,0x58,0xe0,0x39,0x12,0x09,0xf0]

buffer_load_dwordx3 v[56:59], v[38:39], s[56:59], s16 idxen offen tfe
// CHECK: buffer_load_dwordx3 v[56:59], v[38:39], s[56:59], s16 idxen offen tfe ; encoding: [0x00,0x30,0x58,0xe0,0x26,0x38,0x8e,0x10]

buffer_load_dwordx3 v[26:29], v109, s[0:3], s76 idxen tfe
// CHECK: buffer_load_dwordx3 v[26:29], v109, s[0:3], s76 idxen tfe ; encoding: [0x00,0x20,0x58,0xe0,0x6d,0x1a,0x80,0x4c]

buffer_load_dwordx3 v[78:81], v73, s[68:71], s20 offen tfe
// CHECK: buffer_load_dwordx3 v[78:81], v73, s[68:71], s20 offen tfe ; encoding: [0x00,0x10,0x58,0xe0,0x49,0x4e,0x91,0x14]

buffer_load_dwordx4 v[3:7], off, s[36:39], s40 slc tfe
// CHECK: buffer_load_dwordx4 v[3:7], off, s[36:39], s40 slc tfe ; encoding: [0x00,0x00,0x5e,0xe0,0x00,0x03,0x89,0x28]

buffer_load_dwordx4 v[91:94], v39, s[64:67], s52 idxen
// CHECK: buffer_load_dwordx4 v[91:94], v39, s[64:67], s52 idxen ; encoding: [0x00,0x20,0x5c,0xe0,0x27,0x5b,0x10,0x34]

buffer_load_dwordx4 v[70:74], v[56:57], s[48:51], s15 idxen offen tfe
// CHECK: buffer_load_dwordx4 v[70:74], v[56:57], s[48:51], s15 idxen offen tfe ; encoding: [0x00,0x30,0x5c,0xe0,0x38,0x46,0x8c,0x0f]

buffer_load_dwordx4 v[34:38], v86, s[40:43], s4 idxen tfe
// CHECK: buffer_load_dwordx4 v[34:38], v86, s[40:43], s4 idxen tfe ; encoding: [0x00,0x20,0x5c,0xe0,0x56,0x22,0x8a,0x04]

buffer_load_dwordx4 v[6:10], v69, s[8:11], s72 offen tfe
// CHECK: buffer_load_dwordx4 v[6:10], v69, s[8:11], s72 offen tfe ; encoding: [0x00,0x10,0x5c,0xe0,0x45,0x06,0x82,0x48]

buffer_load_format_d16_x v[30:31], v50, s[60:63], 36 idxen tfe
// CHECK: buffer_load_format_d16_x v[30:31], v50, s[60:63], 36 idxen tfe ; encoding: [0x00,0x20,0x20,0xe0,0x32,0x1e,0x8f,0xa4]

buffer_load_format_d16_x v[88:89], v92, s[0:3], s53 offen tfe
// CHECK: buffer_load_format_d16_x v[88:89], v92, s[0:3], s53 offen tfe ; encoding: [0x00,0x10,0x20,0xe0,0x5c,0x58,0x80,0x35]

buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc
// CHECK: buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc ; encoding: [0xba,0x66,0x0a,0xe0,0x2d,0x87,0x04,0xb8]

buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc tfe
// CHECK: buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc tfe ; encoding: [0x00,0x10,0x0e,0xe0,0x01,0x16,0x91,0x4c]

buffer_load_sbyte v[28:29], off, s[20:23], s36 offset:450 tfe
// CHECK: buffer_load_sbyte v[28:29], off, s[20:23], s36 offset:450 tfe ; encoding: [0xc2,0x01,0x44,0xe0,0x00,0x1c,0x85,0x24]

buffer_load_sbyte v[194:195], v[209:210], s[8:11], s32 idxen offen tfe
// CHECK: buffer_load_sbyte v[194:195], v[209:210], s[8:11], s32 idxen offen tfe ; encoding: [0x00,0x30,0x44,0xe0,0xd1,0xc2,0x82,0x20]

buffer_load_sbyte v[119:120], v90, s[72:75], s20 idxen tfe
// CHECK: buffer_load_sbyte v[119:120], v90, s[72:75], s20 idxen tfe ; encoding: [0x00,0x20,0x44,0xe0,0x5a,0x77,0x92,0x14]

buffer_load_sbyte v[62:63], v82, s[56:59], s76 offen tfe
// CHECK: buffer_load_sbyte v[62:63], v82, s[56:59], s76 offen tfe ; encoding: [0x00,0x10,0x44,0xe0,0x52,0x3e,0x8e,0x4c]

buffer_load_sshort v[92:93], off, s[16:19], s60 offset:34 tfe
// CHECK: buffer_load_sshort v[92:93], off, s[16:19], s60 offset:34 tfe ; encoding: [0x22,0x00,0x4c,0xe0,0x00,0x5c,0x84,0x3c]

buffer_load_sshort v[137:138], v[34:35], s[76:79], s24 idxen offen tfe
// CHECK: buffer_load_sshort v[137:138], v[34:35], s[76:79], s24 idxen offen tfe ; encoding: [0x00,0x30,0x4c,0xe0,0x22,0x89,0x93,0x18]

buffer_load_sshort v[22:23], v42, s[56:59], s44 idxen tfe
// CHECK: buffer_load_sshort v[22:23], v42, s[56:59], s44 idxen tfe ; encoding: [0x00,0x20,0x4c,0xe0,0x2a,0x16,0x8e,0x2c]

buffer_load_sshort v[179:180], v240, s[60:63], s32 offen offset:4013 glc slc tfe
// CHECK: buffer_load_sshort v[179:180], v240, s[60:63], s32 offen offset:4013 glc slc tfe ; encoding: [0xad,0x5f,0x4e,0xe0,0xf0,0xb3,0x8f,0x20]

buffer_load_ubyte v[115:116], off, s[40:43], s60 tfe
// CHECK: buffer_load_ubyte v[115:116], off, s[40:43], s60 tfe ; encoding: [0x00,0x00,0x40,0xe0,0x00,0x73,0x8a,0x3c]

buffer_load_ubyte v[56:57], v[0:1], s[52:55], s0 idxen offen glc tfe
// CHECK: buffer_load_ubyte v[56:57], v[0:1], s[52:55], s0 idxen offen glc tfe ; encoding: [0x00,0x70,0x40,0xe0,0x00,0x38,0x8d,0x00]

buffer_load_ubyte v[44:45], v105, s[8:11], s68 idxen offset:2744 glc slc tfe
// CHECK: buffer_load_ubyte v[44:45], v105, s[8:11], s68 idxen offset:2744 glc slc tfe ; encoding: [0xb8,0x6a,0x42,0xe0,0x69,0x2c,0x82,0x44]

buffer_load_ubyte v[175:176], v81, s[88:91], s16 offen tfe
// CHECK: buffer_load_ubyte v[175:176], v81, s[88:91], s16 offen tfe ; encoding: [0x00,0x10,0x40,0xe0,0x51,0xaf,0x96,0x10]

buffer_load_ushort v[143:144], off, s[32:35], s12 tfe
// CHECK: buffer_load_ushort v[143:144], off, s[32:35], s12 tfe ; encoding: [0x00,0x00,0x48,0xe0,0x00,0x8f,0x88,0x0c]

buffer_load_ushort v[46:47], v[38:39], s[48:51], s36 idxen offen tfe
// CHECK: buffer_load_ushort v[46:47], v[38:39], s[48:51], s36 idxen offen tfe ; encoding: [0x00,0x30,0x48,0xe0,0x26,0x2e,0x8c,0x24]

buffer_load_ushort v[22:23], v253, s[8:11], s4 idxen tfe
// CHECK: buffer_load_ushort v[22:23], v253, s[8:11], s4 idxen tfe ; encoding: [0x00,0x20,0x48,0xe0,0xfd,0x16,0x82,0x04]

buffer_load_ushort v[28:29], v255, s[8:11], s64 offen tfe
// CHECK: buffer_load_ushort v[28:29], v255, s[8:11], s64 offen tfe ; encoding: [0x00,0x10,0x48,0xe0,0xff,0x1c,0x82,0x40]
