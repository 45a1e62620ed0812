// MUBUF forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 sc0 nt
// CHECK: buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 sc0 nt ; encoding: [0x00,0x40,0x3e,0xe1,0x00,0x08,0x12,0x34]

buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen sc0 nt sc1
// CHECK: buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen sc0 nt sc1 ; encoding: [0x00,0xf0,0x06,0xe1,0x2e,0x28,0x0c,0x20]

buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 sc0 sc1
// CHECK: buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 sc0 sc1 ; encoding: [0x80,0xe2,0x84,0xe1,0x53,0x7a,0x0a,0x51]

buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp6 offen sc0
// CHECK: buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp6 offen sc0 ; encoding: [0x00,0x50,0x84,0xe1,0xed,0x0c,0x03,0x72]

buffer_atomic_min_f64 v[68:69], v163, s[24:27], s24 offen sc0 nt
// CHECK: buffer_atomic_min_f64 v[68:69], v163, s[24:27], s24 offen sc0 nt ; encoding: [0x00,0x50,0x42,0xe1,0xa3,0x44,0x06,0x18]

buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 nt
// CHECK: buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 nt ; encoding: [0x00,0x00,0xa6,0xe1,0x00,0x1a,0x13,0x48]

buffer_atomic_smax v57, off, s[60:63], s64 nt
// CHECK: buffer_atomic_smax v57, off, s[60:63], s64 nt ; encoding: [0x00,0x00,0x1a,0xe1,0x00,0x39,0x0f,0x40]

buffer_atomic_smax a210, v90, s[32:35], s8 offen sc0 sc1
// CHECK: buffer_atomic_smax a210, v90, s[32:35], s8 offen sc0 sc1 ; encoding: [0x00,0xd0,0x18,0xe1,0x5a,0xd2,0x88,0x08]

buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 sc0 nt
// CHECK: buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 sc0 nt ; encoding: [0x39,0x52,0x0e,0xe1,0x18,0xff,0x09,0x28]

buffer_atomic_swap v36, v38, s[12:15], s36 offen sc0 nt sc1
// CHECK: buffer_atomic_swap v36, v38, s[12:15], s36 offen sc0 nt sc1 ; encoding: [0x00,0xd0,0x02,0xe1,0x26,0x24,0x03,0x24]

buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen nt
// CHECK: buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen nt ; encoding: [0x00,0x10,0x82,0xe1,0x8c,0x22,0x04,0x3c]

buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen sc0 nt sc1
// CHECK: buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen sc0 nt sc1 ; encoding: [0x00,0xd0,0x9e,0xe1,0x12,0x44,0x0a,0x4c]

buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 sc0 sc1
// CHECK: buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 sc0 sc1 ; encoding: [0x4e,0xe2,0x14,0xe1,0x30,0x2d,0x08,0x10]

buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen sc0 nt
// CHECK: buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen sc0 nt ; encoding: [0x00,0x50,0x96,0xe1,0x41,0xd4,0x01,0x8a]

buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen nt
// CHECK: buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen nt ; encoding: [0x00,0x20,0x2a,0xe1,0x21,0x25,0x09,0xf2]

buffer_inv
// CHECK: buffer_inv ; encoding: [0x00,0x00,0xa4,0xe0,0x00,0x00,0x00,0x00]

buffer_load_dword v49, ttmp[4:7], s4 idxen nt lds
// CHECK: buffer_load_dword v49, ttmp[4:7], s4 idxen nt lds ; encoding: [0x00,0x20,0x53,0xe0,0x31,0x00,0x1c,0x04]

buffer_load_dwordx3 v[92:94], v127, s[56:59], flat_scratch_lo idxen offset:2054 sc0 sc1
// CHECK: buffer_load_dwordx3 v[92:94], v127, s[56:59], flat_scratch_lo idxen offset:2054 sc0 sc1 ; encoding: [0x06,0xe8,0x58,0xe0,0x7f,0x5c,0x0e,0x66]

buffer_load_format_d16_hi_x v86, v23, s[60:63], s52 offen sc0
// CHECK: buffer_load_format_d16_hi_x v86, v23, s[60:63], s52 offen sc0 ; encoding: [0x00,0x50,0x98,0xe0,0x17,0x56,0x0f,0x34]

buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 nt
// CHECK: buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 nt ; encoding: [0x01,0x3a,0x06,0xe0,0x5c,0x0c,0x13,0x18]

buffer_load_format_xyz a[100:102], off, s[4:7], s56 nt
// CHECK: buffer_load_format_xyz a[100:102], off, s[4:7], s56 nt ; encoding: [0x00,0x00,0x0a,0xe0,0x00,0x64,0x81,0x38]

buffer_load_format_xyz v[54:56], v45, s[16:19], 56 idxen offset:1722 sc0 nt
// CHECK: buffer_load_format_xyz v[54:56], v45, s[16:19], 56 idxen offset:1722 sc0 nt ; encoding: [0xba,0x66,0x0a,0xe0,0x2d,0x36,0x04,0xb8]

buffer_load_format_xyz v[110:112], v[68:69], s[44:47], s20 idxen offen offset:3089 sc0
// CHECK: buffer_load_format_xyz v[110:112], v[68:69], s[44:47], s20 idxen offen offset:3089 sc0 ; encoding: [0x11,0x7c,0x08,0xe0,0x44,0x6e,0x0b,0x14]

buffer_load_format_xyz v[86:88], v243, s[4:7], s60 offen offset:2386 sc1
// CHECK: buffer_load_format_xyz v[86:88], v243, s[4:7], s60 offen offset:2386 sc1 ; encoding: [0x52,0x99,0x08,0xe0,0xf3,0x56,0x01,0x3c]

buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen nt sc1 lds
// CHECK: buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen nt sc1 lds ; encoding: [0x00,0xb0,0x47,0xe0,0x18,0x00,0x02,0x4c]

buffer_load_sbyte v30, v24, s[68:71], s28 idxen sc0 sc1
// CHECK: buffer_load_sbyte v30, v24, s[68:71], s28 idxen sc0 sc1 ; encoding: [0x00,0xe0,0x44,0xe0,0x18,0x1e,0x11,0x1c]

buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 nt sc1
// CHECK: buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 nt sc1 ; encoding: [0x00,0x80,0x8a,0xe0,0x00,0x0d,0x1c,0x05]

buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 sc0 nt sc1
// CHECK: buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 sc0 nt sc1 ; encoding: [0x02,0xe5,0x8e,0xe0,0x58,0x0c,0x03,0x34]

buffer_load_sbyte_d16_hi v255, v70, ttmp[12:15], -14 offen sc0 sc1
// CHECK: buffer_load_sbyte_d16_hi v255, v70, ttmp[12:15], -14 offen sc0 sc1 ; encoding: [0x00,0xd0,0x8c,0xe0,0x46,0xff,0x1e,0xce]

buffer_load_short_d16 v16, v7, s[92:95], s32 offen offset:72 sc0 sc1
// CHECK: buffer_load_short_d16 v16, v7, s[92:95], s32 offen offset:72 sc0 sc1 ; encoding: [0x48,0xd0,0x90,0xe0,0x07,0x10,0x17,0x20]

buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen sc0 nt
// CHECK: buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen sc0 nt ; encoding: [0x00,0x70,0x42,0xe0,0xbc,0x92,0x05,0x38]

buffer_load_ubyte_d16 v78, v[92:93], s[72:75], s36 idxen offen sc0 nt
// CHECK: buffer_load_ubyte_d16 v78, v[92:93], s[72:75], s36 idxen offen sc0 nt ; encoding: [0x00,0x70,0x82,0xe0,0x5c,0x4e,0x12,0x24]

buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen nt sc1
// CHECK: buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen nt sc1 ; encoding: [0x00,0xa0,0x86,0xe0,0x53,0x08,0x18,0x30]

buffer_load_ushort v94, off, s[0:3], s16 sc0 nt
// CHECK: buffer_load_ushort v94, off, s[0:3], s16 sc0 nt ; encoding: [0x00,0x40,0x4a,0xe0,0x00,0x5e,0x00,0x10]

buffer_store_byte v215, off, s[40:43], s52 offset:1 nt sc1
// CHECK: buffer_store_byte v215, off, s[40:43], s52 offset:1 nt sc1 ; encoding: [0x01,0x80,0x62,0xe0,0x00,0xd7,0x0a,0x34]

buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen sc0 nt
// CHECK: buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen sc0 nt ; encoding: [0x00,0x70,0x62,0xe0,0x20,0x0e,0x0b,0x00]

buffer_store_byte_d16_hi v45, off, s[0:3], s76 sc0
// CHECK: buffer_store_byte_d16_hi v45, off, s[0:3], s76 sc0 ; encoding: [0x00,0x40,0x64,0xe0,0x00,0x2d,0x00,0x4c]

buffer_store_dword v28, off, s[72:75], s28 sc0 nt sc1
// CHECK: buffer_store_dword v28, off, s[72:75], s28 sc0 nt sc1 ; encoding: [0x00,0xc0,0x72,0xe0,0x00,0x1c,0x12,0x1c]

buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen sc0 nt sc1
// CHECK: buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen sc0 nt sc1 ; encoding: [0x00,0xe0,0x7a,0xe0,0x6b,0x1e,0x07,0x38]

buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 nt sc1
// CHECK: buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 nt sc1 ; encoding: [0x8c,0xb0,0x7a,0xe0,0x4a,0x00,0x10,0x40]

buffer_store_format_d16_hi_x v88, off, s[52:55], s12 sc0 nt
// CHECK: buffer_store_format_d16_hi_x v88, off, s[52:55], s12 sc0 nt ; encoding: [0x00,0x40,0x9e,0xe0,0x00,0x58,0x0d,0x0c]

buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen nt sc1
// CHECK: buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen nt sc1 ; encoding: [0x00,0xa0,0x32,0xe0,0x1f,0x5c,0x01,0x3c]

buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen nt
// CHECK: buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen nt ; encoding: [0x00,0x20,0x36,0xe0,0x29,0xf8,0x0e,0xb6]

buffer_store_format_x v255, v[42:43], s[40:43], s28 idxen offen sc0 sc1
// CHECK: buffer_store_format_x v255, v[42:43], s[40:43], s28 idxen offen sc0 sc1 ; encoding: [0x00,0xf0,0x10,0xe0,0x2a,0xff,0x0a,0x1c]

buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 nt sc1
// CHECK: buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 nt sc1 ; encoding: [0x3e,0x94,0x12,0xe0,0x47,0x5c,0x07,0x00]

buffer_store_format_xyz a[216:218], v[8:9], s[68:71], ttmp13 idxen offen sc0 nt sc1
// CHECK: buffer_store_format_xyz a[216:218], v[8:9], s[68:71], ttmp13 idxen offen sc0 nt sc1 ; encoding: [0x00,0xf0,0x1a,0xe0,0x08,0xd8,0x91,0x79]

buffer_store_short v71, v97, s[48:51], s60 offen offset:476 sc0 sc1
// CHECK: buffer_store_short v71, v97, s[48:51], s60 offen offset:476 sc0 sc1 ; encoding: [0xdc,0xd1,0x68,0xe0,0x61,0x47,0x0c,0x3c]

buffer_store_short_d16_hi a185, v[68:69], s[56:59], s32 idxen offen nt
// CHECK: buffer_store_short_d16_hi a185, v[68:69], s[56:59], s32 idxen offen nt ; encoding: [0x00,0x30,0x6e,0xe0,0x44,0xb9,0x8e,0x20]
