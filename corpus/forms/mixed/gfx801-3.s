// Forms that these GPUs share. Written by scripts/draw_forms.py.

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
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

v_mac_f32_dpp v2, v93, v63 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_mac_f32_dpp v2, v93, v63 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x7e,0x04,0x2c,0x5d,0x00,0x08,0xff]

flat_atomic_add v24, v[18:19], v47 glc
// CHECK: flat_atomic_add v24, v[18:19], v47 glc ; encoding: [0x00,0x00,0x09,0xdd,0x12,0x2f,0x00,0x18]

flat_atomic_add_x2 v[26:27], v[8:9], v[32:33] glc
// CHECK: flat_atomic_add_x2 v[26:27], v[8:9], v[32:33] glc ; encoding: [0x00,0x00,0x89,0xdd,0x08,0x20,0x00,0x1a]

flat_atomic_and v82, v[12:13], v42 glc
// CHECK: flat_atomic_and v82, v[12:13], v42 glc ; encoding: [0x00,0x00,0x21,0xdd,0x0c,0x2a,0x00,0x52]

flat_atomic_and_x2 v[102:103], v[64:65], v[88:89] glc
// CHECK: flat_atomic_and_x2 v[102:103], v[64:65], v[88:89] glc ; encoding: [0x00,0x00,0xa1,0xdd,0x40,0x58,0x00,0x66]

flat_atomic_cmpswap v120, v[54:55], v[28:29] glc
// CHECK: flat_atomic_cmpswap v120, v[54:55], v[28:29] glc ; encoding: [0x00,0x00,0x05,0xdd,0x36,0x1c,0x00,0x78]

flat_atomic_cmpswap_x2 v[72:73], v[26:27], v[10:13] glc
// CHECK: flat_atomic_cmpswap_x2 v[72:73], v[26:27], v[10:13] glc ; encoding: [0x00,0x00,0x85,0xdd,0x1a,0x0a,0x00,0x48]

flat_atomic_dec v91, v[8:9], v29 glc
// CHECK: flat_atomic_dec v91, v[8:9], v29 glc ; encoding: [0x00,0x00,0x31,0xdd,0x08,0x1d,0x00,0x5b]

flat_atomic_inc v87, v[2:3], v53 glc
// CHECK: flat_atomic_inc v87, v[2:3], v53 glc ; encoding: [0x00,0x00,0x2d,0xdd,0x02,0x35,0x00,0x57]

flat_atomic_inc_x2 v[44:45], v[186:187], v[78:79] glc
// CHECK: flat_atomic_inc_x2 v[44:45], v[186:187], v[78:79] glc ; encoding: [0x00,0x00,0xad,0xdd,0xba,0x4e,0x00,0x2c]

flat_atomic_or v38, v[118:119], v45 glc
// CHECK: flat_atomic_or v38, v[118:119], v45 glc ; encoding: [0x00,0x00,0x25,0xdd,0x76,0x2d,0x00,0x26]

flat_atomic_or_x2 v[74:75], v[52:53], v[22:23] glc
// CHECK: flat_atomic_or_x2 v[74:75], v[52:53], v[22:23] glc ; encoding: [0x00,0x00,0xa5,0xdd,0x34,0x16,0x00,0x4a]

flat_atomic_smax v124, v[88:89], v27 glc
// CHECK: flat_atomic_smax v124, v[88:89], v27 glc ; encoding: [0x00,0x00,0x19,0xdd,0x58,0x1b,0x00,0x7c]

flat_atomic_smax_x2 v[46:47], v[36:37], v[4:5] glc
// CHECK: flat_atomic_smax_x2 v[46:47], v[36:37], v[4:5] glc ; encoding: [0x00,0x00,0x99,0xdd,0x24,0x04,0x00,0x2e]

flat_atomic_smin_x2 v[24:25], v[14:15], v[44:45] glc
// CHECK: flat_atomic_smin_x2 v[24:25], v[14:15], v[44:45] glc ; encoding: [0x00,0x00,0x91,0xdd,0x0e,0x2c,0x00,0x18]

flat_atomic_sub_x2 v[6:7], v[94:95], v[246:247] glc
// CHECK: flat_atomic_sub_x2 v[6:7], v[94:95], v[246:247] glc ; encoding: [0x00,0x00,0x8d,0xdd,0x5e,0xf6,0x00,0x06]

flat_atomic_swap v245, v[94:95], v5 glc
// CHECK: flat_atomic_swap v245, v[94:95], v5 glc ; encoding: [0x00,0x00,0x01,0xdd,0x5e,0x05,0x00,0xf5]

flat_atomic_umax v255, v[20:21], v70 glc
// CHECK: flat_atomic_umax v255, v[20:21], v70 glc ; encoding: [0x00,0x00,0x1d,0xdd,0x14,0x46,0x00,0xff]

flat_atomic_umax_x2 v[20:21], v[40:41], v[42:43] glc
// CHECK: flat_atomic_umax_x2 v[20:21], v[40:41], v[42:43] glc ; encoding: [0x00,0x00,0x9d,0xdd,0x28,0x2a,0x00,0x14]

flat_atomic_umin_x2 v[10:11], v[8:9], v[200:201] glc
// CHECK: flat_atomic_umin_x2 v[10:11], v[8:9], v[200:201] glc ; encoding: [0x00,0x00,0x95,0xdd,0x08,0xc8,0x00,0x0a]

flat_atomic_xor v93, v[60:61], v14 glc
// CHECK: flat_atomic_xor v93, v[60:61], v14 glc ; encoding: [0x00,0x00,0x29,0xdd,0x3c,0x0e,0x00,0x5d]

flat_atomic_xor_x2 v[4:5], v[44:45], v[74:75] glc
// CHECK: flat_atomic_xor_x2 v[4:5], v[44:45], v[74:75] glc ; encoding: [0x00,0x00,0xa9,0xdd,0x2c,0x4a,0x00,0x04]

flat_load_dwordx3 v[32:34], v[72:73] slc
// CHECK: flat_load_dwordx3 v[32:34], v[72:73] slc ; encoding: [0x00,0x00,0x5a,0xdc,0x48,0x00,0x00,0x20]

image_atomic_add v95, v20, s[28:35] dmask:0x1 da
// CHECK: image_atomic_add v95, v20, s[28:35] dmask:0x1 da ; encoding: [0x00,0x41,0x48,0xf0,0x14,0x5f,0x07,0x00]

image_atomic_sub v62, v7, s[56:63] dmask:0x1
// CHECK: image_atomic_sub v62, v7, s[56:63] dmask:0x1 ; encoding: [0x00,0x01,0x4c,0xf0,0x07,0x3e,0x0e,0x00]

image_atomic_swap v90, v47, s[28:35] dmask:0x1
// CHECK: image_atomic_swap v90, v47, s[28:35] dmask:0x1 ; encoding: [0x00,0x01,0x40,0xf0,0x2f,0x5a,0x07,0x00]

buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen glc slc
// CHECK: buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen glc slc ; encoding: [0x00,0x70,0x06,0xe1,0x2e,0x28,0x0c,0x20]

buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 glc
// CHECK: buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 glc ; encoding: [0x80,0x62,0x84,0xe1,0x53,0x7a,0x0a,0x51]

buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 slc
// CHECK: buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 slc ; encoding: [0x00,0x00,0xa6,0xe1,0x00,0x1a,0x13,0x48]

buffer_atomic_smax v57, off, s[60:63], s64 slc
// CHECK: buffer_atomic_smax v57, off, s[60:63], s64 slc ; encoding: [0x00,0x00,0x1a,0xe1,0x00,0x39,0x0f,0x40]

buffer_atomic_smax v210, v90, s[32:35], s8 offen glc
// CHECK: buffer_atomic_smax v210, v90, s[32:35], s8 offen glc ; encoding: [0x00,0x50,0x18,0xe1,0x5a,0xd2,0x08,0x08]

buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 glc slc
// CHECK: buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 glc slc ; encoding: [0x39,0x52,0x0e,0xe1,0x18,0xff,0x09,0x28]

buffer_atomic_swap v36, v38, s[12:15], s36 offen glc slc
// CHECK: buffer_atomic_swap v36, v38, s[12:15], s36 offen glc slc ; encoding: [0x00,0x50,0x02,0xe1,0x26,0x24,0x03,0x24]

buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen slc
// CHECK: buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen slc ; encoding: [0x00,0x10,0x82,0xe1,0x8c,0x22,0x04,0x3c]

buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen glc slc
// CHECK: buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen glc slc ; encoding: [0x00,0x50,0x9e,0xe1,0x12,0x44,0x0a,0x4c]

buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 glc
// CHECK: buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 glc ; encoding: [0x4e,0x62,0x14,0xe1,0x30,0x2d,0x08,0x10]

buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen glc slc
// CHECK: buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen glc slc ; encoding: [0x00,0x50,0x96,0xe1,0x41,0xd4,0x01,0x8a]

buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen slc
// CHECK: buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen slc ; encoding: [0x00,0x20,0x2a,0xe1,0x21,0x25,0x09,0xf2]

buffer_load_dwordx3 v[92:94], v127, s[56:59], flat_scratch_lo idxen offset:2054 glc
// CHECK: buffer_load_dwordx3 v[92:94], v127, s[56:59], flat_scratch_lo idxen offset:2054 glc ; encoding: [0x06,0x68,0x58,0xe0,0x7f,0x5c,0x0e,0x66]

buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc
// CHECK: buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc ; encoding: [0x01,0x3a,0x06,0xe0,0x5c,0x0c,0x13,0x18]

buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc
// CHECK: buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc ; encoding: [0x00,0x00,0x0a,0xe0,0x00,0x64,0x01,0x38]

buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen slc lds
// CHECK: buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen slc lds ; encoding: [0x00,0x30,0x47,0xe0,0x18,0x00,0x02,0x4c]

buffer_load_sbyte v30, v24, s[68:71], s28 idxen glc
// CHECK: buffer_load_sbyte v30, v24, s[68:71], s28 idxen glc ; encoding: [0x00,0x60,0x44,0xe0,0x18,0x1e,0x11,0x1c]

buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen glc slc
// CHECK: buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen glc slc ; encoding: [0x00,0x70,0x42,0xe0,0xbc,0x92,0x05,0x38]

buffer_load_ushort v94, off, s[0:3], s16 glc slc
// CHECK: buffer_load_ushort v94, off, s[0:3], s16 glc slc ; encoding: [0x00,0x40,0x4a,0xe0,0x00,0x5e,0x00,0x10]

buffer_store_byte v215, off, s[40:43], s52 offset:1 slc
// CHECK: buffer_store_byte v215, off, s[40:43], s52 offset:1 slc ; encoding: [0x01,0x00,0x62,0xe0,0x00,0xd7,0x0a,0x34]

buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen glc slc
// CHECK: buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen glc slc ; encoding: [0x00,0x70,0x62,0xe0,0x20,0x0e,0x0b,0x00]

buffer_store_dword v28, off, s[72:75], s28 glc slc
// CHECK: buffer_store_dword v28, off, s[72:75], s28 glc slc ; encoding: [0x00,0x40,0x72,0xe0,0x00,0x1c,0x12,0x1c]

buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen glc slc
// CHECK: buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen glc slc ; encoding: [0x00,0x60,0x7a,0xe0,0x6b,0x1e,0x07,0x38]

buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 slc
// CHECK: buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 slc ; encoding: [0x8c,0x30,0x7a,0xe0,0x4a,0x00,0x10,0x40]

buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen slc
// CHECK: buffer_store_format_d16_x v92, v31, s[4:7], s60 idxen slc ; encoding: [0x00,0x20,0x32,0xe0,0x1f,0x5c,0x01,0x3c]

buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc
// CHECK: buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc ; encoding: [0x3e,0x14,0x12,0xe0,0x47,0x5c,0x07,0x00]

buffer_store_lds_dword s[16:19], 50 offset:800 lds
// CHECK: buffer_store_lds_dword s[16:19], 50 offset:800 lds ; encoding: [0x20,0x03,0xf5,0xe0,0x00,0x00,0x04,0xb2]

buffer_wbinvl1
// CHECK: buffer_wbinvl1 ; encoding: [0x00,0x00,0xf8,0xe0,0x00,0x00,0x00,0x00]

buffer_wbinvl1_vol
// CHECK: buffer_wbinvl1_vol ; encoding: [0x00,0x00,0xfc,0xe0,0x00,0x00,0x00,0x00]

v_mac_f32_e32 v95, v90, v80
// CHECK: v_mac_f32_e32 v95, v90, v80 ; encoding: [0x5a,0xa1,0xbe,0x2c]

v_madak_f32 v65, v25, v78, 0x1c7c
// CHECK: v_madak_f32 v65, v25, v78, 0x1c7c ; encoding: [0x19,0x9d,0x82,0x30,0x7c,0x1c,0x00,0x00]

v_madmk_f32 v58, v102, 0x2b4, v155
// CHECK: v_madmk_f32 v58, v102, 0x2b4, v155 ; encoding: [0x66,0x37,0x75,0x2e,0xb4,0x02,0x00,0x00]

v_mac_f32_e64 v28, v21, v77
// CHECK: v_mac_f32_e64 v28, v21, v77 ; encoding: [0x1c,0x00,0x16,0xd1,0x15,0x9b,0x02,0x00]

v_mad_f32 v78, v38, v18, v34 mul:4
// CHECK: v_mad_f32 v78, v38, v18, v34 mul:4 ; encoding: [0x4e,0x00,0xc1,0xd1,0x26,0x25,0x8a,0x14]

v_mad_legacy_f32 v68, -|v10|, -2.0, v92
// CHECK: v_mad_legacy_f32 v68, -|v10|, -2.0, v92 ; encoding: [0x44,0x01,0xc0,0xd1,0x0a,0xeb,0x71,0x25]
