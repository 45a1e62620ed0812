// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

v_ceil_f64_dpp v[74:75], v[246:247] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_ceil_f64_dpp v[74:75], v[246:247] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x30,0x94,0x7e,0xf6,0x50,0x01,0xff]

v_cvt_f32_f64_dpp v4, v[94:95] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_f64_dpp v4, v[94:95] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x1e,0x08,0x7e,0x5e,0x50,0x01,0xff]

v_cvt_f64_f32_dpp v[70:71], v87 row_newbcast:0 row_mask:0xf bank_mask:0x2
// CHECK: v_cvt_f64_f32_dpp v[70:71], v87 row_newbcast:0 row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0x20,0x8c,0x7e,0x57,0x50,0x01,0xf2]

v_cvt_f64_i32_dpp v[62:63], v7 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f64_i32_dpp v[62:63], v7 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x08,0x7c,0x7e,0x07,0x50,0x01,0xff]

v_cvt_f64_u32_dpp v[74:75], v73 row_newbcast:0 row_mask:0x1 bank_mask:0x1
// CHECK: v_cvt_f64_u32_dpp v[74:75], v73 row_newbcast:0 row_mask:0x1 bank_mask:0x1 ; encoding: [0xfa,0x2c,0x94,0x7e,0x49,0x50,0x01,0x11]

v_cvt_i32_f64_dpp v52, v[8:9] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_i32_f64_dpp v52, v[8:9] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x06,0x68,0x7e,0x08,0x50,0x01,0xff]

v_cvt_u32_f64_dpp v59, v[46:47] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_u32_f64_dpp v59, v[46:47] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x2a,0x76,0x7e,0x2e,0x50,0x01,0xff]

v_floor_f64_dpp v[92:93], v[28:29] row_newbcast:0 row_mask:0xf bank_mask:0x3
// CHECK: v_floor_f64_dpp v[92:93], v[28:29] row_newbcast:0 row_mask:0xf bank_mask:0x3 ; encoding: [0xfa,0x34,0xb8,0x7e,0x1c,0x50,0x01,0xf3]

v_fmac_f64_dpp v[24:25], v[8:9], v[86:87] row_newbcast:8 row_mask:0xf bank_mask:0xf
// CHECK: v_fmac_f64_dpp v[24:25], v[8:9], v[86:87] row_newbcast:8 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xac,0x30,0x08,0x08,0x58,0x01,0xff]

v_fract_f64_dpp v[30:31], v[52:53] row_newbcast:0 row_mask:0xb bank_mask:0xf
// CHECK: v_fract_f64_dpp v[30:31], v[52:53] row_newbcast:0 row_mask:0xb bank_mask:0xf ; encoding: [0xfa,0x64,0x3c,0x7e,0x34,0x50,0x01,0xbf]

v_frexp_exp_i32_f64_dpp v18, -v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0x0
// CHECK: v_frexp_exp_i32_f64_dpp v18, -v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0x60,0x24,0x7e,0x50,0x50,0x11,0xf0]

v_frexp_mant_f64_dpp v[94:95], |v[244:245]| row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f64_dpp v[94:95], |v[244:245]| row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x62,0xbc,0x7e,0xf4,0x50,0x21,0xff]

v_rcp_f64_dpp v[110:111], v[62:63] row_newbcast:0 row_mask:0xf bank_mask:0x8
// CHECK: v_rcp_f64_dpp v[110:111], v[62:63] row_newbcast:0 row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0x4a,0xdc,0x7e,0x3e,0x50,0x01,0xf8]

v_rndne_f64_dpp v[30:31], v[44:45] row_newbcast:0 row_mask:0xf bank_mask:0x8
// CHECK: v_rndne_f64_dpp v[30:31], v[44:45] row_newbcast:0 row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0x32,0x3c,0x7e,0x2c,0x50,0x01,0xf8]

v_rsq_f64_dpp v[168:169], v[4:5] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_rsq_f64_dpp v[168:169], v[4:5] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4c,0x50,0x7f,0x04,0x50,0x01,0xff]

v_sqrt_f64_dpp v[56:57], v[40:41] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_sqrt_f64_dpp v[56:57], v[40:41] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x50,0x70,0x7e,0x28,0x50,0x01,0xff]

v_trunc_f64_dpp v[48:49], v[18:19] row_newbcast:0 row_mask:0xc bank_mask:0xf
// CHECK: v_trunc_f64_dpp v[48:49], v[18:19] row_newbcast:0 row_mask:0xc bank_mask:0xf ; encoding: [0xfa,0x2e,0x60,0x7e,0x12,0x50,0x01,0xcf]

ds_add_f64 v255, v[32:33]
// CHECK: ds_add_f64 v255, v[32:33] ; encoding: [0x00,0x00,0xb8,0xd8,0xff,0x20,0x00,0x00]

ds_add_rtn_f64 v[62:63], v27, v[70:71]
// CHECK: ds_add_rtn_f64 v[62:63], v27, v[70:71] ; encoding: [0x00,0x00,0xf8,0xd8,0x1b,0x46,0x00,0x3e]

ds_and_b64 v9, v[58:59] offset:48536
// CHECK: ds_and_b64 v9, v[58:59] offset:48536 ; encoding: [0x98,0xbd,0x92,0xd8,0x09,0x3a,0x00,0x00]

ds_cmpst_rtn_f64 v[66:67], v22, v[22:23], v[88:89]
// CHECK: ds_cmpst_rtn_f64 v[66:67], v22, v[22:23], v[88:89] ; encoding: [0x00,0x00,0xe2,0xd8,0x16,0x16,0x58,0x42]

ds_dec_rtn_u64 v[34:35], v91, v[8:9]
// CHECK: ds_dec_rtn_u64 v[34:35], v91, v[8:9] ; encoding: [0x00,0x00,0xc8,0xd8,0x5b,0x08,0x00,0x22]

ds_gws_init v0 offset:32896 gds
// CHECK: ds_gws_init v0 offset:32896 gds ; encoding: [0x80,0x80,0x33,0xd9,0x00,0x00,0x00,0x00]

ds_inc_u32 v61, v36 offset:17280
// CHECK: ds_inc_u32 v61, v36 offset:17280 ; encoding: [0x80,0x43,0x06,0xd8,0x3d,0x24,0x00,0x00]

ds_inc_u64 v80, v[6:7]
// CHECK: ds_inc_u64 v80, v[6:7] ; encoding: [0x00,0x00,0x86,0xd8,0x50,0x06,0x00,0x00]

ds_max_rtn_f64 v[222:223], v73, v[16:17] offset:60995
// CHECK: ds_max_rtn_f64 v[222:223], v73, v[16:17] offset:60995 ; encoding: [0x43,0xee,0xe6,0xd8,0x49,0x10,0x00,0xde]

ds_max_rtn_u64 v[22:23], v91, v[86:87]
// CHECK: ds_max_rtn_u64 v[22:23], v91, v[86:87] ; encoding: [0x00,0x00,0xd0,0xd8,0x5b,0x56,0x00,0x16]

ds_min_rtn_u64 v[10:11], v72, v[52:53]
// CHECK: ds_min_rtn_u64 v[10:11], v72, v[52:53] ; encoding: [0x00,0x00,0xce,0xd8,0x48,0x34,0x00,0x0a]

ds_min_u64 v7, v[36:37]
// CHECK: ds_min_u64 v7, v[36:37] ; encoding: [0x00,0x00,0x8e,0xd8,0x07,0x24,0x00,0x00]

ds_mskor_b64 v8, v[42:43], v[38:39] offset:32896
// CHECK: ds_mskor_b64 v8, v[42:43], v[38:39] offset:32896 ; encoding: [0x80,0x80,0x98,0xd8,0x08,0x2a,0x26,0x00]

ds_read_addtid_b32 v33
// CHECK: ds_read_addtid_b32 v33 ; encoding: [0x00,0x00,0x6c,0xd9,0x00,0x00,0x00,0x21]

ds_rsub_rtn_u64 v[86:87], v255, v[88:89] offset:57150
// CHECK: ds_rsub_rtn_u64 v[86:87], v255, v[88:89] offset:57150 ; encoding: [0x3e,0xdf,0xc4,0xd8,0xff,0x58,0x00,0x56]

ds_write2st64_b64 v23, v[62:63], v[12:13]
// CHECK: ds_write2st64_b64 v23, v[62:63], v[12:13] ; encoding: [0x00,0x00,0x9e,0xd8,0x17,0x3e,0x0c,0x00]

ds_write_b64 v135, v[10:11]
// CHECK: ds_write_b64 v135, v[10:11] ; encoding: [0x00,0x00,0x9a,0xd8,0x87,0x0a,0x00,0x00]

ds_write_b96 v42, v[12:14]
// CHECK: ds_write_b96 v42, v[12:14] ; encoding: [0x00,0x00,0xbc,0xd9,0x2a,0x0c,0x00,0x00]

ds_wrxchg2st64_rtn_b64 a[178:181], v6, a[144:145], a[138:139]
// CHECK: ds_wrxchg2st64_rtn_b64 a[178:181], v6, a[144:145], a[138:139] ; encoding: [0x00,0x00,0xde,0xda,0x06,0x90,0x8a,0xb2]

ds_wrxchg_rtn_b64 v[10:11], v71, v[4:5]
// CHECK: ds_wrxchg_rtn_b64 v[10:11], v71, v[4:5] ; encoding: [0x00,0x00,0xda,0xd8,0x47,0x04,0x00,0x0a]

flat_atomic_add_f64 v[62:63], v[6:7]
// CHECK: flat_atomic_add_f64 v[62:63], v[6:7] ; encoding: [0x00,0x00,0x3c,0xdd,0x3e,0x06,0x00,0x00]

flat_atomic_inc v[94:95], v63
// CHECK: flat_atomic_inc v[94:95], v63 ; encoding: [0x00,0x00,0x2c,0xdd,0x5e,0x3f,0x00,0x00]

flat_atomic_max_f64 v[18:19], v[4:5] offset:563
// CHECK: flat_atomic_max_f64 v[18:19], v[4:5] offset:563 ; encoding: [0x33,0x02,0x44,0xdd,0x12,0x04,0x00,0x00]

flat_atomic_min_f64 v[12:13], a[46:47]
// CHECK: flat_atomic_min_f64 v[12:13], a[46:47] ; encoding: [0x00,0x00,0x40,0xdd,0x0c,0x2e,0x80,0x00]

flat_atomic_smin_x2 v[26:27], v[20:21]
// CHECK: flat_atomic_smin_x2 v[26:27], v[20:21] ; encoding: [0x00,0x00,0x90,0xdd,0x1a,0x14,0x00,0x00]

flat_atomic_swap_x2 v[40:41], v[72:73]
// CHECK: flat_atomic_swap_x2 v[40:41], v[72:73] ; encoding: [0x00,0x00,0x80,0xdd,0x28,0x48,0x00,0x00]

flat_atomic_umax_x2 v[32:33], a[234:235]
// CHECK: flat_atomic_umax_x2 v[32:33], a[234:235] ; encoding: [0x00,0x00,0x9c,0xdd,0x20,0xea,0x80,0x00]

flat_atomic_umin v[10:11], v156
// CHECK: flat_atomic_umin v[10:11], v156 ; encoding: [0x00,0x00,0x14,0xdd,0x0a,0x9c,0x00,0x00]

flat_load_short_d16_hi v37, v[60:61]
// CHECK: flat_load_short_d16_hi v37, v[60:61] ; encoding: [0x00,0x00,0x94,0xdc,0x3c,0x00,0x00,0x25]

flat_load_sshort v76, v[20:21] offset:1912
// CHECK: flat_load_sshort v76, v[20:21] offset:1912 ; encoding: [0x78,0x07,0x4c,0xdc,0x14,0x00,0x00,0x4c]

flat_load_ushort a129, v[34:35]
// CHECK: flat_load_ushort a129, v[34:35] ; encoding: [0x00,0x00,0x48,0xdc,0x22,0x00,0x80,0x81]

flat_store_byte_d16_hi v[30:31], a73
// CHECK: flat_store_byte_d16_hi v[30:31], a73 ; encoding: [0x00,0x00,0x64,0xdc,0x1e,0x49,0x80,0x00]

flat_store_dwordx2 v[52:53], v[40:41]
// CHECK: flat_store_dwordx2 v[52:53], v[40:41] ; encoding: [0x00,0x00,0x74,0xdc,0x34,0x28,0x00,0x00]

global_atomic_add_f64 v[22:23], a[98:99], off
// CHECK: global_atomic_add_f64 v[22:23], a[98:99], off ; encoding: [0x00,0x80,0x3c,0xdd,0x16,0x62,0xff,0x00]

global_atomic_add_f64 v2, v[4:5], ttmp[6:7]
// CHECK: global_atomic_add_f64 v2, v[4:5], ttmp[6:7] ; encoding: [0x00,0x80,0x3c,0xdd,0x02,0x04,0x72,0x00]

global_atomic_cmpswap v32, v[22:23], s[44:45]
// CHECK: global_atomic_cmpswap v32, v[22:23], s[44:45] ; encoding: [0x00,0x80,0x04,0xdd,0x20,0x16,0x2c,0x00]

global_atomic_cmpswap_x2 v[54:55], v[88:91], off offset:-271
// CHECK: global_atomic_cmpswap_x2 v[54:55], v[88:91], off offset:-271 ; encoding: [0xf1,0x9e,0x84,0xdd,0x36,0x58,0x7f,0x00]

global_atomic_max_f64 v[50:51], v[20:21], off
// CHECK: global_atomic_max_f64 v[50:51], v[20:21], off ; encoding: [0x00,0x80,0x44,0xdd,0x32,0x14,0x7f,0x00]

global_atomic_max_f64 v103, v[30:31], s[4:5] offset:66
// CHECK: global_atomic_max_f64 v103, v[30:31], s[4:5] offset:66 ; encoding: [0x42,0x80,0x44,0xdd,0x67,0x1e,0x04,0x00]

global_atomic_min_f64 v[34:35], v[64:65], off offset:-4064
// CHECK: global_atomic_min_f64 v[34:35], v[64:65], off offset:-4064 ; encoding: [0x20,0x90,0x40,0xdd,0x22,0x40,0x7f,0x00]

global_atomic_min_f64 v244, v[194:195], s[76:77]
// CHECK: global_atomic_min_f64 v244, v[194:195], s[76:77] ; encoding: [0x00,0x80,0x40,0xdd,0xf4,0xc2,0x4c,0x00]

global_atomic_or_x2 v[80:81], v[50:51], off
// CHECK: global_atomic_or_x2 v[80:81], v[50:51], off ; encoding: [0x00,0x80,0xa4,0xdd,0x50,0x32,0x7f,0x00]

global_atomic_smax_x2 v[50:51], v[0:1], off
// CHECK: global_atomic_smax_x2 v[50:51], v[0:1], off ; encoding: [0x00,0x80,0x98,0xdd,0x32,0x00,0x7f,0x00]

global_atomic_sub_x2 v[56:57], v[6:7], off offset:1734
// CHECK: global_atomic_sub_x2 v[56:57], v[6:7], off offset:1734 ; encoding: [0xc6,0x86,0x8c,0xdd,0x38,0x06,0x7f,0x00]

global_atomic_umin_x2 v[34:35], v[10:11], off
// CHECK: global_atomic_umin_x2 v[34:35], v[10:11], off ; encoding: [0x00,0x80,0x94,0xdd,0x22,0x0a,0x7f,0x00]

global_load_dword v110, v[68:69], off
// CHECK: global_load_dword v110, v[68:69], off ; encoding: [0x00,0x80,0x50,0xdc,0x44,0x00,0x7f,0x6e]

global_store_dwordx2 v[36:37], v[94:95], off
// CHECK: global_store_dwordx2 v[36:37], v[94:95], off ; encoding: [0x00,0x80,0x74,0xdc,0x24,0x5e,0x7f,0x00]

global_store_dwordx2 v116, v[40:41], s[28:29] offset:330
// CHECK: global_store_dwordx2 v116, v[40:41], s[28:29] offset:330 ; encoding: [0x4a,0x81,0x74,0xdc,0x74,0x28,0x1c,0x00]

global_store_dwordx3 v[28:29], v[6:8], off
// CHECK: global_store_dwordx3 v[28:29], v[6:8], off ; encoding: [0x00,0x80,0x78,0xdc,0x1c,0x06,0x7f,0x00]

global_store_dwordx4 v[20:21], v[68:71], off
// CHECK: global_store_dwordx4 v[20:21], v[68:71], off ; encoding: [0x00,0x80,0x7c,0xdc,0x14,0x44,0x7f,0x00]

global_store_short v[42:43], v108, off
// CHECK: global_store_short v[42:43], v108, off ; encoding: [0x00,0x80,0x68,0xdc,0x2a,0x6c,0x7f,0x00]

tbuffer_load_format_d16_xyz v[62:63], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen
// CHECK: tbuffer_load_format_d16_xyz v[62:63], v27, s[8:11], s12 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0x85,0xea,0x1b,0x3e,0x02,0x0c]

tbuffer_load_format_xy v[38:39], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM]
// CHECK: tbuffer_load_format_xy v[38:39], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x80,0xd0,0xe8,0x00,0x26,0x0a,0x34]

tbuffer_store_format_d16_x a184, v[14:15], s[44:47], s101 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen offen
// CHECK: tbuffer_store_format_d16_x a184, v[14:15], s[44:47], s101 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x26,0xea,0x0e,0xb8,0x8b,0x65]

tbuffer_store_format_xy v[74:75], v[0:1], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070
// CHECK: tbuffer_store_format_xy v[74:75], v[0:1], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070 ; encoding: [0x2e,0xb4,0x4a,0xe9,0x00,0x4a,0x07,0x20]

tbuffer_store_format_xy v[86:87], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen
// CHECK: tbuffer_store_format_xy v[86:87], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x90,0xca,0xeb,0x33,0x56,0x09,0x18]

tbuffer_store_format_xyz v[84:86], v55, s[52:55], ttmp3 format:[BUF_DATA_FORMAT_32_32] offen offset:66
// CHECK: tbuffer_store_format_xyz v[84:86], v55, s[52:55], ttmp3 format:[BUF_DATA_FORMAT_32_32] offen offset:66 ; encoding: [0x42,0x10,0x5b,0xe8,0x37,0x54,0x0d,0x6f]

buffer_atomic_add_f64 v[60:61], v55, s[56:59], s60 idxen
// CHECK: buffer_atomic_add_f64 v[60:61], v55, s[56:59], s60 idxen ; encoding: [0x00,0x20,0x3c,0xe1,0x37,0x3c,0x0e,0x3c]

buffer_atomic_add_f64 v[56:57], v[76:77], s[8:11], s76 idxen offen
// CHECK: buffer_atomic_add_f64 v[56:57], v[76:77], s[8:11], s76 idxen offen ; encoding: [0x00,0x30,0x3c,0xe1,0x4c,0x38,0x02,0x4c]

buffer_atomic_add_f64 v[66:67], v21, s[24:27], s40 offen offset:2258
// CHECK: buffer_atomic_add_f64 v[66:67], v21, s[24:27], s40 offen offset:2258 ; encoding: [0xd2,0x18,0x3c,0xe1,0x15,0x42,0x06,0x28]

buffer_atomic_cmpswap v[46:47], v217, s[48:51], s24 idxen
// CHECK: buffer_atomic_cmpswap v[46:47], v217, s[48:51], s24 idxen ; encoding: [0x00,0x20,0x04,0xe1,0xd9,0x2e,0x0c,0x18]

buffer_atomic_inc_x2 v[244:245], v[16:17], s[92:95], s72 idxen offen
// CHECK: buffer_atomic_inc_x2 v[244:245], v[16:17], s[92:95], s72 idxen offen ; encoding: [0x00,0x30,0xac,0xe1,0x10,0xf4,0x17,0x48]

buffer_atomic_max_f64 v[46:47], off, s[20:23], s76
// CHECK: buffer_atomic_max_f64 v[46:47], off, s[20:23], s76 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x2e,0x05,0x4c]

buffer_atomic_max_f64 v[46:47], v62, s[8:11], s44 idxen
// CHECK: buffer_atomic_max_f64 v[46:47], v62, s[8:11], s44 idxen ; encoding: [0x00,0x20,0x44,0xe1,0x3e,0x2e,0x02,0x2c]

buffer_atomic_max_f64 v[114:115], v[84:85], s[76:79], ttmp12 idxen offen
// CHECK: buffer_atomic_max_f64 v[114:115], v[84:85], s[76:79], ttmp12 idxen offen ; encoding: [0x00,0x30,0x44,0xe1,0x54,0x72,0x13,0x78]

buffer_atomic_max_f64 v[72:73], v116, s[0:3], s24 offen
// CHECK: buffer_atomic_max_f64 v[72:73], v116, s[0:3], s24 offen ; encoding: [0x00,0x10,0x44,0xe1,0x74,0x48,0x00,0x18]

buffer_atomic_min_f64 v[36:37], off, s[76:79], s60 offset:3260
// CHECK: buffer_atomic_min_f64 v[36:37], off, s[76:79], s60 offset:3260 ; encoding: [0xbc,0x0c,0x40,0xe1,0x00,0x24,0x13,0x3c]

buffer_atomic_min_f64 v[64:65], v161, s[24:27], vcc_hi idxen
// CHECK: buffer_atomic_min_f64 v[64:65], v161, s[24:27], vcc_hi idxen ; encoding: [0x00,0x20,0x40,0xe1,0xa1,0x40,0x06,0x6b]

buffer_atomic_min_f64 v[32:33], v[54:55], s[60:63], s20 idxen offen
// CHECK: buffer_atomic_min_f64 v[32:33], v[54:55], s[60:63], s20 idxen offen ; encoding: [0x00,0x30,0x40,0xe1,0x36,0x20,0x0f,0x14]

buffer_atomic_smax_x2 v[58:59], v[78:79], s[36:39], 50 idxen offen offset:1672
// CHECK: buffer_atomic_smax_x2 v[58:59], v[78:79], s[36:39], 50 idxen offen offset:1672 ; encoding: [0x88,0x36,0x98,0xe1,0x4e,0x3a,0x09,0xb2]

buffer_atomic_smax_x2 v[30:31], v81, s[56:59], s56 offen
// CHECK: buffer_atomic_smax_x2 v[30:31], v81, s[56:59], s56 offen ; encoding: [0x00,0x10,0x98,0xe1,0x51,0x1e,0x0e,0x38]

buffer_atomic_smin_x2 v[0:1], v82, s[0:3], s36 idxen offset:3256
// CHECK: buffer_atomic_smin_x2 v[0:1], v82, s[0:3], s36 idxen offset:3256 ; encoding: [0xb8,0x2c,0x90,0xe1,0x52,0x00,0x00,0x24]

buffer_atomic_smin_x2 v[42:43], v[24:25], s[60:63], s52 idxen offen
// CHECK: buffer_atomic_smin_x2 v[42:43], v[24:25], s[60:63], s52 idxen offen ; encoding: [0x00,0x30,0x90,0xe1,0x18,0x2a,0x0f,0x34]

buffer_atomic_sub_x2 v[32:33], v246, s[48:51], s72 idxen offset:979
// CHECK: buffer_atomic_sub_x2 v[32:33], v246, s[48:51], s72 idxen offset:979 ; encoding: [0xd3,0x23,0x8c,0xe1,0xf6,0x20,0x0c,0x48]

buffer_atomic_swap_x2 v[42:43], off, ttmp[4:7], s36
// CHECK: buffer_atomic_swap_x2 v[42:43], off, ttmp[4:7], s36 ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x2a,0x1c,0x24]

buffer_atomic_swap_x2 v[66:67], v74, ttmp[12:15], s28 idxen
// CHECK: buffer_atomic_swap_x2 v[66:67], v74, ttmp[12:15], s28 idxen ; encoding: [0x00,0x20,0x80,0xe1,0x4a,0x42,0x1e,0x1c]

buffer_atomic_swap_x2 v[34:35], v[70:71], s[8:11], s36 idxen offen
// CHECK: buffer_atomic_swap_x2 v[34:35], v[70:71], s[8:11], s36 idxen offen ; encoding: [0x00,0x30,0x80,0xe1,0x46,0x22,0x02,0x24]

buffer_atomic_umax_x2 v[10:11], off, ttmp[12:15], s0
// CHECK: buffer_atomic_umax_x2 v[10:11], off, ttmp[12:15], s0 ; encoding: [0x00,0x00,0x9c,0xe1,0x00,0x0a,0x1e,0x00]

buffer_atomic_xor_x2 v[42:43], v255, s[32:35], s16 idxen
// CHECK: buffer_atomic_xor_x2 v[42:43], v255, s[32:35], s16 idxen ; encoding: [0x00,0x20,0xa8,0xe1,0xff,0x2a,0x08,0x10]

buffer_load_dwordx2 v[92:93], v[18:19], s[8:11], s52 idxen offen
// CHECK: buffer_load_dwordx2 v[92:93], v[18:19], s[8:11], s52 idxen offen ; encoding: [0x00,0x30,0x54,0xe0,0x12,0x5c,0x02,0x34]

buffer_load_dwordx3 v[18:20], v[48:49], s[36:39], 0.5 idxen offen offset:1554
// CHECK: buffer_load_dwordx3 v[18:20], v[48:49], s[36:39], 0.5 idxen offen offset:1554 ; encoding: [0x12,0x36,0x58,0xe0,0x30,0x12,0x09,0xf0]

buffer_load_dwordx4 v[34:37], v39, s[64:67], s52 idxen
// CHECK: buffer_load_dwordx4 v[34:37], v39, s[64:67], s52 idxen ; encoding: [0x00,0x20,0x5c,0xe0,0x27,0x22,0x10,0x34]

buffer_load_format_d16_xyzw v[72:73], v[32:33], s[52:55], s28 idxen offen
// CHECK: buffer_load_format_d16_xyzw v[72:73], v[32:33], s[52:55], s28 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0x20,0x48,0x0d,0x1c]

buffer_load_format_xyzw v[58:61], off, s[88:91], s44
// CHECK: buffer_load_format_xyzw v[58:61], off, s[88:91], s44 ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x3a,0x16,0x2c]

buffer_load_format_xyzw v[2:5], v[26:27], s[36:39], s99 idxen offen
// CHECK: buffer_load_format_xyzw v[2:5], v[26:27], s[36:39], s99 idxen offen ; encoding: [0x00,0x30,0x0c,0xe0,0x1a,0x02,0x09,0x63]

buffer_load_sshort v255, v[40:41], ttmp[8:11], s69 idxen offen
// CHECK: buffer_load_sshort v255, v[40:41], ttmp[8:11], s69 idxen offen ; encoding: [0x00,0x30,0x4c,0xe0,0x28,0xff,0x1d,0x45]

buffer_store_format_d16_xyzw v[40:41], v[54:55], s[76:79], xnack_mask_hi idxen offen
// CHECK: buffer_store_format_d16_xyzw v[40:41], v[54:55], s[76:79], xnack_mask_hi idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x36,0x28,0x13,0x69]

buffer_store_format_xyzw v[42:45], off, s[40:43], 27
// CHECK: buffer_store_format_xyzw v[42:45], off, s[40:43], 27 ; encoding: [0x00,0x00,0x1c,0xe0,0x00,0x2a,0x0a,0x9b]

buffer_store_short a118, v[88:89], s[52:55], s68 idxen offen
// CHECK: buffer_store_short a118, v[88:89], s[52:55], s68 idxen offen ; encoding: [0x00,0x30,0x68,0xe0,0x58,0x76,0x8d,0x44]

buffer_wbl2
// CHECK: buffer_wbl2 ; encoding: [0x00,0x00,0xa0,0xe0,0x00,0x00,0x00,0x00]

v_accvgpr_mov_b32 a58, a43
// CHECK: v_accvgpr_mov_b32 a58, a43 ; encoding: [0x2b,0xa5,0x74,0x7e]

v_fract_f64_e32 v[70:71], v[50:51]
// CHECK: v_fract_f64_e32 v[70:71], v[50:51] ; encoding: [0x32,0x65,0x8c,0x7e]

v_sqrt_f64_e32 v[16:17], v[60:61]
// CHECK: v_sqrt_f64_e32 v[16:17], v[60:61] ; encoding: [0x3c,0x51,0x20,0x7e]

v_fmac_f64_e32 v[94:95], v[2:3], v[128:129]
// CHECK: v_fmac_f64_e32 v[94:95], v[2:3], v[128:129] ; encoding: [0x02,0x01,0xbd,0x08]

v_cmp_class_f64_e64 s[68:69], v[62:63], 4.0
// CHECK: v_cmp_class_f64_e64 s[68:69], v[62:63], 4.0 ; encoding: [0x44,0x00,0x12,0xd0,0x3e,0xed,0x01,0x00]

v_cmp_f_i64_e64 s[76:77], v[70:71], v[42:43]
// CHECK: v_cmp_f_i64_e64 s[76:77], v[70:71], v[42:43] ; encoding: [0x4c,0x00,0xe0,0xd0,0x46,0x55,0x02,0x00]

v_cmp_gt_f64_e64 s[16:17], v[36:37], v[68:69]
// CHECK: v_cmp_gt_f64_e64 s[16:17], v[36:37], v[68:69] ; encoding: [0x10,0x00,0x64,0xd0,0x24,0x89,0x02,0x00]

v_cmp_lt_f64_e64 s[56:57], v[44:45], v[92:93]
// CHECK: v_cmp_lt_f64_e64 s[56:57], v[44:45], v[92:93] ; encoding: [0x38,0x00,0x61,0xd0,0x2c,0xb9,0x02,0x00]

v_cmp_ne_i64_e64 s[40:41], v[20:21], s[40:41]
// CHECK: v_cmp_ne_i64_e64 s[40:41], v[20:21], s[40:41] ; encoding: [0x28,0x00,0xe5,0xd0,0x14,0x51,0x00,0x00]

v_cmp_nlg_f64_e64 s[32:33], v[26:27], v[22:23]
// CHECK: v_cmp_nlg_f64_e64 s[32:33], v[26:27], v[22:23] ; encoding: [0x20,0x00,0x6a,0xd0,0x1a,0x2d,0x02,0x00]

v_cmpx_f_f64_e64 s[68:69], v[52:53], -v[222:223]
// CHECK: v_cmpx_f_f64_e64 s[68:69], v[52:53], -v[222:223] ; encoding: [0x44,0x00,0x70,0xd0,0x34,0xbd,0x03,0x40]

v_cmpx_lg_f64_e64 ttmp[6:7], v[66:67], |4.0|
// CHECK: v_cmpx_lg_f64_e64 ttmp[6:7], v[66:67], |4.0| ; encoding: [0x72,0x02,0x75,0xd0,0x42,0xed,0x01,0x00]

v_cmpx_lt_u64_e64 s[36:37], v[94:95], s[4:5]
// CHECK: v_cmpx_lt_u64_e64 s[36:37], v[94:95], s[4:5] ; encoding: [0x24,0x00,0xf9,0xd0,0x5e,0x09,0x00,0x00]

v_cmpx_tru_f64_e64 s[14:15], v[8:9], v[34:35]
// CHECK: v_cmpx_tru_f64_e64 s[14:15], v[8:9], v[34:35] ; encoding: [0x0e,0x00,0x7f,0xd0,0x08,0x45,0x02,0x00]

v_floor_f64_e64 v[240:241], v[78:79]
// CHECK: v_floor_f64_e64 v[240:241], v[78:79] ; encoding: [0xf0,0x00,0x5a,0xd1,0x4e,0x01,0x00,0x00]

v_fmac_f64_e64 v[80:81], v[76:77], v[38:39] clamp
// CHECK: v_fmac_f64_e64 v[80:81], v[76:77], v[38:39] clamp ; encoding: [0x50,0x80,0x04,0xd1,0x4c,0x4d,0x02,0x00]

v_fract_f64_e64 v[70:71], v[18:19]
// CHECK: v_fract_f64_e64 v[70:71], v[18:19] ; encoding: [0x46,0x00,0x72,0xd1,0x12,0x01,0x00,0x00]

v_frexp_mant_f64_e64 v[70:71], v[28:29]
// CHECK: v_frexp_mant_f64_e64 v[70:71], v[28:29] ; encoding: [0x46,0x00,0x71,0xd1,0x1c,0x01,0x00,0x00]

v_lshlrev_b64 v[70:71], v41, v[22:23]
// CHECK: v_lshlrev_b64 v[70:71], v41, v[22:23] ; encoding: [0x46,0x00,0x8f,0xd2,0x29,0x2d,0x02,0x00]

v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[70:73] clamp
// CHECK: v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[70:73] clamp ; encoding: [0x3a,0x80,0xe7,0xd1,0x52,0x7f,0x1a,0x05]

v_mul_f64 v[64:65], v[56:57], v[56:57]
// CHECK: v_mul_f64 v[64:65], v[56:57], v[56:57] ; encoding: [0x40,0x00,0x81,0xd2,0x38,0x71,0x02,0x00]

v_mul_legacy_f32 v255, s96, v66
// CHECK: v_mul_legacy_f32 v255, s96, v66 ; encoding: [0xff,0x00,0xa1,0xd2,0x60,0x84,0x02,0x00]

v_rcp_f64_e64 v[8:9], v[58:59]
// CHECK: v_rcp_f64_e64 v[8:9], v[58:59] ; encoding: [0x08,0x00,0x65,0xd1,0x3a,0x01,0x00,0x00]

v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0]
// CHECK: v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0] ; encoding: [0xca,0x40,0xb2,0xd3,0x36,0x55,0x02,0x00]

v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1]
// CHECK: v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1] ; encoding: [0x0a,0x60,0xb0,0xd3,0x2c,0x49,0x12,0x1b]

v_pk_mov_b32 v[84:85], v[68:69], s[50:51] op_sel_hi:[0,0]
// CHECK: v_pk_mov_b32 v[84:85], v[68:69], s[50:51] op_sel_hi:[0,0] ; encoding: [0x54,0x40,0xb3,0xd3,0x44,0x65,0x00,0x00]

v_pk_mul_f32 v[48:49], ttmp[12:13], v[40:41] op_sel_hi:[0,0]
// CHECK: v_pk_mul_f32 v[48:49], ttmp[12:13], v[40:41] op_sel_hi:[0,0] ; encoding: [0x30,0x40,0xb1,0xd3,0x78,0x50,0x02,0x00]

v_cmp_eq_f64_e32 vcc, v[36:37], v[66:67]
// CHECK: v_cmp_eq_f64_e32 vcc, v[36:37], v[66:67] ; encoding: [0x24,0x85,0xc4,0x7c]

v_cmp_gt_i64_e32 vcc, v[80:81], v[66:67]
// CHECK: v_cmp_gt_i64_e32 vcc, v[80:81], v[66:67] ; encoding: [0x50,0x85,0xc8,0x7d]

v_cmp_tru_f64_e32 vcc, v[80:81], v[48:49]
// CHECK: v_cmp_tru_f64_e32 vcc, v[80:81], v[48:49] ; encoding: [0x50,0x61,0xde,0x7c]

v_cmp_u_f64_e32 vcc, v[16:17], v[60:61]
// CHECK: v_cmp_u_f64_e32 vcc, v[16:17], v[60:61] ; encoding: [0x10,0x79,0xd0,0x7c]

v_cmpx_f_f64_e32 vcc, v[202:203], v[78:79]
// CHECK: v_cmpx_f_f64_e32 vcc, v[202:203], v[78:79] ; encoding: [0xca,0x9d,0xe0,0x7c]

v_cmpx_le_u64_e32 vcc, v[18:19], v[6:7]
// CHECK: v_cmpx_le_u64_e32 vcc, v[18:19], v[6:7] ; encoding: [0x12,0x0d,0xf6,0x7d]

v_cmpx_neq_f64_e32 vcc, v[64:65], v[88:89]
// CHECK: v_cmpx_neq_f64_e32 vcc, v[64:65], v[88:89] ; encoding: [0x40,0xb1,0xfa,0x7c]
