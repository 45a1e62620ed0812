// FLAT forms that these GPUs share. Written by scripts/draw_forms.py.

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

flat_load_sbyte_d16 v87, v[70:71]
// CHECK: flat_load_sbyte_d16 v87, v[70:71] ; encoding: [0x00,0x00,0x88,0xdc,0x46,0x00,0x00,0x57]

flat_load_sbyte_d16_hi v56, v[18:19]
// CHECK: flat_load_sbyte_d16_hi v56, v[18:19] ; encoding: [0x00,0x00,0x8c,0xdc,0x12,0x00,0x00,0x38]

flat_load_short_d16 v255, v[68:69]
// CHECK: flat_load_short_d16 v255, v[68:69] ; encoding: [0x00,0x00,0x90,0xdc,0x44,0x00,0x00,0xff]

flat_load_ubyte_d16_hi v25, v[118:119]
// CHECK: flat_load_ubyte_d16_hi v25, v[118:119] ; encoding: [0x00,0x00,0x84,0xdc,0x76,0x00,0x00,0x19]

flat_store_short_d16_hi v[58:59], v70 offset:440
// CHECK: flat_store_short_d16_hi v[58:59], v70 offset:440 ; encoding: [0xb8,0x01,0x6c,0xdc,0x3a,0x46,0x00,0x00]

global_atomic_add v[14:15], v255, off
// CHECK: global_atomic_add v[14:15], v255, off ; encoding: [0x00,0x80,0x08,0xdd,0x0e,0xff,0x7f,0x00]

global_atomic_add v22, v82, s[54:55]
// CHECK: global_atomic_add v22, v82, s[54:55] ; encoding: [0x00,0x80,0x08,0xdd,0x16,0x52,0x36,0x00]

global_atomic_add_x2 v[50:51], v[26:27], off offset:955
// CHECK: global_atomic_add_x2 v[50:51], v[26:27], off offset:955 ; encoding: [0xbb,0x83,0x88,0xdd,0x32,0x1a,0x7f,0x00]

global_atomic_add_x2 v81, v[54:55], s[72:73]
// CHECK: global_atomic_add_x2 v81, v[54:55], s[72:73] ; encoding: [0x00,0x80,0x88,0xdd,0x51,0x36,0x48,0x00]

global_atomic_and v[42:43], v47, off offset:3333
// CHECK: global_atomic_and v[42:43], v47, off offset:3333 ; encoding: [0x05,0x8d,0x20,0xdd,0x2a,0x2f,0x7f,0x00]

global_atomic_and v50, v1, s[90:91] offset:3973
// CHECK: global_atomic_and v50, v1, s[90:91] offset:3973 ; encoding: [0x85,0x8f,0x20,0xdd,0x32,0x01,0x5a,0x00]

global_atomic_and_x2 v[6:7], v[14:15], off
// CHECK: global_atomic_and_x2 v[6:7], v[14:15], off ; encoding: [0x00,0x80,0xa0,0xdd,0x06,0x0e,0x7f,0x00]

global_atomic_and_x2 v38, v[80:81], s[28:29] offset:465
// CHECK: global_atomic_and_x2 v38, v[80:81], s[28:29] offset:465 ; encoding: [0xd1,0x81,0xa0,0xdd,0x26,0x50,0x1c,0x00]

global_atomic_cmpswap v[76:77], v[46:47], off
// CHECK: global_atomic_cmpswap v[76:77], v[46:47], off ; encoding: [0x00,0x80,0x04,0xdd,0x4c,0x2e,0x7f,0x00]

global_atomic_cmpswap_x2 v247, v[16:19], s[40:41]
// CHECK: global_atomic_cmpswap_x2 v247, v[16:19], s[40:41] ; encoding: [0x00,0x80,0x84,0xdd,0xf7,0x10,0x28,0x00]

global_atomic_dec v[48:49], v81, off
// CHECK: global_atomic_dec v[48:49], v81, off ; encoding: [0x00,0x80,0x30,0xdd,0x30,0x51,0x7f,0x00]

global_atomic_dec v255, v19, s[48:49]
// CHECK: global_atomic_dec v255, v19, s[48:49] ; encoding: [0x00,0x80,0x30,0xdd,0xff,0x13,0x30,0x00]

global_atomic_dec_x2 v[6:7], v[42:43], off
// CHECK: global_atomic_dec_x2 v[6:7], v[42:43], off ; encoding: [0x00,0x80,0xb0,0xdd,0x06,0x2a,0x7f,0x00]

global_atomic_dec_x2 v66, v[12:13], s[72:73]
// CHECK: global_atomic_dec_x2 v66, v[12:13], s[72:73] ; encoding: [0x00,0x80,0xb0,0xdd,0x42,0x0c,0x48,0x00]

global_atomic_inc v[16:17], v13, off
// CHECK: global_atomic_inc v[16:17], v13, off ; encoding: [0x00,0x80,0x2c,0xdd,0x10,0x0d,0x7f,0x00]

global_atomic_inc v72, v8, s[56:57]
// CHECK: global_atomic_inc v72, v8, s[56:57] ; encoding: [0x00,0x80,0x2c,0xdd,0x48,0x08,0x38,0x00]

global_atomic_inc_x2 v[168:169], v[56:57], off
// CHECK: global_atomic_inc_x2 v[168:169], v[56:57], off ; encoding: [0x00,0x80,0xac,0xdd,0xa8,0x38,0x7f,0x00]

global_atomic_inc_x2 v241, v[34:35], ttmp[4:5] offset:-3331
// CHECK: global_atomic_inc_x2 v241, v[34:35], ttmp[4:5] offset:-3331 ; encoding: [0xfd,0x92,0xac,0xdd,0xf1,0x22,0x70,0x00]

global_atomic_or v[38:39], v77, off
// CHECK: global_atomic_or v[38:39], v77, off ; encoding: [0x00,0x80,0x24,0xdd,0x26,0x4d,0x7f,0x00]

global_atomic_or v102, v73, s[32:33]
// CHECK: global_atomic_or v102, v73, s[32:33] ; encoding: [0x00,0x80,0x24,0xdd,0x66,0x49,0x20,0x00]

global_atomic_or_x2 v177, v[16:17], s[52:53] offset:-508
// CHECK: global_atomic_or_x2 v177, v[16:17], s[52:53] offset:-508 ; encoding: [0x04,0x9e,0xa4,0xdd,0xb1,0x10,0x34,0x00]

global_atomic_smax v[66:67], v2, off
// CHECK: global_atomic_smax v[66:67], v2, off ; encoding: [0x00,0x80,0x18,0xdd,0x42,0x02,0x7f,0x00]

global_atomic_smax v146, v117, s[50:51]
// CHECK: global_atomic_smax v146, v117, s[50:51] ; encoding: [0x00,0x80,0x18,0xdd,0x92,0x75,0x32,0x00]

global_atomic_smax_x2 v124, v[106:107], s[44:45]
// CHECK: global_atomic_smax_x2 v124, v[106:107], s[44:45] ; encoding: [0x00,0x80,0x98,0xdd,0x7c,0x6a,0x2c,0x00]

global_atomic_smin v[36:37], v85, off
// CHECK: global_atomic_smin v[36:37], v85, off ; encoding: [0x00,0x80,0x10,0xdd,0x24,0x55,0x7f,0x00]

global_atomic_smin v2, v50, s[32:33]
// CHECK: global_atomic_smin v2, v50, s[32:33] ; encoding: [0x00,0x80,0x10,0xdd,0x02,0x32,0x20,0x00]

global_atomic_smin_x2 v[44:45], v[4:5], off
// CHECK: global_atomic_smin_x2 v[44:45], v[4:5], off ; encoding: [0x00,0x80,0x90,0xdd,0x2c,0x04,0x7f,0x00]

global_atomic_smin_x2 v4, v[78:79], s[52:53]
// CHECK: global_atomic_smin_x2 v4, v[78:79], s[52:53] ; encoding: [0x00,0x80,0x90,0xdd,0x04,0x4e,0x34,0x00]

global_atomic_sub v[94:95], v119, off
// CHECK: global_atomic_sub v[94:95], v119, off ; encoding: [0x00,0x80,0x0c,0xdd,0x5e,0x77,0x7f,0x00]

global_atomic_sub v39, v77, s[44:45]
// CHECK: global_atomic_sub v39, v77, s[44:45] ; encoding: [0x00,0x80,0x0c,0xdd,0x27,0x4d,0x2c,0x00]

global_atomic_sub_x2 v99, v[76:77], s[12:13]
// CHECK: global_atomic_sub_x2 v99, v[76:77], s[12:13] ; encoding: [0x00,0x80,0x8c,0xdd,0x63,0x4c,0x0c,0x00]

global_atomic_swap v[86:87], v3, off
// CHECK: global_atomic_swap v[86:87], v3, off ; encoding: [0x00,0x80,0x00,0xdd,0x56,0x03,0x7f,0x00]

global_atomic_swap_x2 v[62:63], v[32:33], off
// CHECK: global_atomic_swap_x2 v[62:63], v[32:33], off ; encoding: [0x00,0x80,0x80,0xdd,0x3e,0x20,0x7f,0x00]

global_atomic_swap_x2 v78, v[0:1], s[72:73]
// CHECK: global_atomic_swap_x2 v78, v[0:1], s[72:73] ; encoding: [0x00,0x80,0x80,0xdd,0x4e,0x00,0x48,0x00]

global_atomic_umax v[14:15], v14, off
// CHECK: global_atomic_umax v[14:15], v14, off ; encoding: [0x00,0x80,0x1c,0xdd,0x0e,0x0e,0x7f,0x00]

global_atomic_umax v57, v34, s[60:61]
// CHECK: global_atomic_umax v57, v34, s[60:61] ; encoding: [0x00,0x80,0x1c,0xdd,0x39,0x22,0x3c,0x00]

global_atomic_umax_x2 v[12:13], v[82:83], off
// CHECK: global_atomic_umax_x2 v[12:13], v[82:83], off ; encoding: [0x00,0x80,0x9c,0xdd,0x0c,0x52,0x7f,0x00]

global_atomic_umax_x2 v35, v[190:191], s[40:41]
// CHECK: global_atomic_umax_x2 v35, v[190:191], s[40:41] ; encoding: [0x00,0x80,0x9c,0xdd,0x23,0xbe,0x28,0x00]

global_atomic_umin v6, v63, ttmp[10:11]
// CHECK: global_atomic_umin v6, v63, ttmp[10:11] ; encoding: [0x00,0x80,0x14,0xdd,0x06,0x3f,0x76,0x00]

global_atomic_umin_x2 v72, v[20:21], s[56:57]
// CHECK: global_atomic_umin_x2 v72, v[20:21], s[56:57] ; encoding: [0x00,0x80,0x94,0xdd,0x48,0x14,0x38,0x00]

global_atomic_xor v[30:31], v208, off
// CHECK: global_atomic_xor v[30:31], v208, off ; encoding: [0x00,0x80,0x28,0xdd,0x1e,0xd0,0x7f,0x00]

global_atomic_xor v136, v16, s[68:69]
// CHECK: global_atomic_xor v136, v16, s[68:69] ; encoding: [0x00,0x80,0x28,0xdd,0x88,0x10,0x44,0x00]

global_atomic_xor_x2 v[68:69], v[6:7], off
// CHECK: global_atomic_xor_x2 v[68:69], v[6:7], off ; encoding: [0x00,0x80,0xa8,0xdd,0x44,0x06,0x7f,0x00]

global_atomic_xor_x2 v90, v[90:91], s[0:1]
// CHECK: global_atomic_xor_x2 v90, v[90:91], s[0:1] ; encoding: [0x00,0x80,0xa8,0xdd,0x5a,0x5a,0x00,0x00]

global_load_dword v6, v103, ttmp[10:11]
// CHECK: global_load_dword v6, v103, ttmp[10:11] ; encoding: [0x00,0x80,0x50,0xdc,0x67,0x00,0x76,0x06]

global_load_dwordx2 v[74:75], v[48:49], off offset:91
// CHECK: global_load_dwordx2 v[74:75], v[48:49], off offset:91 ; encoding: [0x5b,0x80,0x54,0xdc,0x30,0x00,0x7f,0x4a]

global_load_dwordx3 v[20:22], v[14:15], off offset:1
// CHECK: global_load_dwordx3 v[20:22], v[14:15], off offset:1 ; encoding: [0x01,0x80,0x58,0xdc,0x0e,0x00,0x7f,0x14]

global_load_dwordx3 v[90:92], v242, s[4:5]
// CHECK: global_load_dwordx3 v[90:92], v242, s[4:5] ; encoding: [0x00,0x80,0x58,0xdc,0xf2,0x00,0x04,0x5a]

global_load_dwordx4 v[246:249], v48, s[40:41] offset:2169
// CHECK: global_load_dwordx4 v[246:249], v48, s[40:41] offset:2169 ; encoding: [0x79,0x88,0x5c,0xdc,0x30,0x00,0x28,0xf6]

global_load_sbyte v35, v[18:19], off
// CHECK: global_load_sbyte v35, v[18:19], off ; encoding: [0x00,0x80,0x44,0xdc,0x12,0x00,0x7f,0x23]

global_load_sbyte v242, v116, s[54:55]
// CHECK: global_load_sbyte v242, v116, s[54:55] ; encoding: [0x00,0x80,0x44,0xdc,0x74,0x00,0x36,0xf2]

global_load_sbyte_d16 v240, v[42:43], off
// CHECK: global_load_sbyte_d16 v240, v[42:43], off ; encoding: [0x00,0x80,0x88,0xdc,0x2a,0x00,0x7f,0xf0]

global_load_sbyte_d16_hi v119, v[0:1], off offset:549
// CHECK: global_load_sbyte_d16_hi v119, v[0:1], off offset:549 ; encoding: [0x25,0x82,0x8c,0xdc,0x00,0x00,0x7f,0x77]

global_load_short_d16 v241, v[66:67], off offset:-3827
// CHECK: global_load_short_d16 v241, v[66:67], off offset:-3827 ; encoding: [0x0d,0x91,0x90,0xdc,0x42,0x00,0x7f,0xf1]

global_load_short_d16_hi v97, v[34:35], off
// CHECK: global_load_short_d16_hi v97, v[34:35], off ; encoding: [0x00,0x80,0x94,0xdc,0x22,0x00,0x7f,0x61]

global_load_sshort v30, v[36:37], off
// CHECK: global_load_sshort v30, v[36:37], off ; encoding: [0x00,0x80,0x4c,0xdc,0x24,0x00,0x7f,0x1e]

global_load_ubyte v56, v[88:89], off
// CHECK: global_load_ubyte v56, v[88:89], off ; encoding: [0x00,0x80,0x40,0xdc,0x58,0x00,0x7f,0x38]

global_load_ubyte_d16 v29, v[86:87], off
// CHECK: global_load_ubyte_d16 v29, v[86:87], off ; encoding: [0x00,0x80,0x80,0xdc,0x56,0x00,0x7f,0x1d]

global_load_ushort v59, v[60:61], off offset:2088
// CHECK: global_load_ushort v59, v[60:61], off offset:2088 ; encoding: [0x28,0x88,0x48,0xdc,0x3c,0x00,0x7f,0x3b]

global_load_ushort v30, v69, s[0:1]
// CHECK: global_load_ushort v30, v69, s[0:1] ; encoding: [0x00,0x80,0x48,0xdc,0x45,0x00,0x00,0x1e]

global_store_byte v[2:3], v15, off offset:2388
// CHECK: global_store_byte v[2:3], v15, off offset:2388 ; encoding: [0x54,0x89,0x60,0xdc,0x02,0x0f,0x7f,0x00]

global_store_byte v21, v29, s[68:69] offset:-3966
// CHECK: global_store_byte v21, v29, s[68:69] offset:-3966 ; encoding: [0x82,0x90,0x60,0xdc,0x15,0x1d,0x44,0x00]

global_store_byte_d16_hi v[44:45], v2, off
// CHECK: global_store_byte_d16_hi v[44:45], v2, off ; encoding: [0x00,0x80,0x64,0xdc,0x2c,0x02,0x7f,0x00]

scratch_load_dword v29, off, s12
// CHECK: scratch_load_dword v29, off, s12 ; encoding: [0x00,0x40,0x50,0xdc,0x00,0x00,0x0c,0x1d]

scratch_load_dwordx2 v[74:75], off, s16
// CHECK: scratch_load_dwordx2 v[74:75], off, s16 ; encoding: [0x00,0x40,0x54,0xdc,0x00,0x00,0x10,0x4a]

scratch_load_dwordx3 v[2:4], off, s0 offset:644
// CHECK: scratch_load_dwordx3 v[2:4], off, s0 offset:644 ; encoding: [0x84,0x42,0x58,0xdc,0x00,0x00,0x00,0x02]

scratch_load_dwordx4 v[112:115], off, s72 offset:-3741
// CHECK: scratch_load_dwordx4 v[112:115], off, s72 offset:-3741 ; encoding: [0x63,0x51,0x5c,0xdc,0x00,0x00,0x48,0x70]

scratch_load_sbyte v8, off, s24
// CHECK: scratch_load_sbyte v8, off, s24 ; encoding: [0x00,0x40,0x44,0xdc,0x00,0x00,0x18,0x08]

scratch_load_sshort v92, off, s8
// CHECK: scratch_load_sshort v92, off, s8 ; encoding: [0x00,0x40,0x4c,0xdc,0x00,0x00,0x08,0x5c]

scratch_load_ushort v29, off, s20
// CHECK: scratch_load_ushort v29, off, s20 ; encoding: [0x00,0x40,0x48,0xdc,0x00,0x00,0x14,0x1d]

scratch_store_dwordx3 off, v[66:68], s89 offset:979
// CHECK: scratch_store_dwordx3 off, v[66:68], s89 offset:979 ; encoding: [0xd3,0x43,0x78,0xdc,0x00,0x42,0x59,0x00]

scratch_store_dwordx4 off, v[86:89], xnack_mask_lo
// CHECK: scratch_store_dwordx4 off, v[86:89], xnack_mask_lo ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0x56,0x68,0x00]
