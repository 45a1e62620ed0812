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

ds_read_addtid_b32 v33 gds
// CHECK: ds_read_addtid_b32 v33 gds ; encoding: [0x00,0x00,0x6d,0xd9,0x00,0x00,0x00,0x21]

flat_load_short_d16_hi v37, v[119:120]
// CHECK: flat_load_short_d16_hi v37, v[119:120] ; encoding: [0x00,0x00,0x94,0xdc,0x77,0x00,0x00,0x25]

flat_store_byte_d16_hi v[141:142], v75
// CHECK: flat_store_byte_d16_hi v[141:142], v75 ; encoding: [0x00,0x00,0x64,0xdc,0x8d,0x4b,0x00,0x00]

global_atomic_add_x2 v[88:89], v[171:172], v[4:5], off offset:-1792 glc slc
// CHECK: global_atomic_add_x2 v[88:89], v[171:172], v[4:5], off offset:-1792 glc slc ; encoding: [0x00,0x99,0x8b,0xdd,0xab,0x04,0x7f,0x58]

global_atomic_cmpswap v32, v[105:106], s[44:45]
// CHECK: global_atomic_cmpswap v32, v[105:106], s[44:45] ; encoding: [0x00,0x80,0x04,0xdd,0x20,0x69,0x2c,0x00]

global_atomic_cmpswap_x2 v[54:55], v[165:168], off offset:-271
// CHECK: global_atomic_cmpswap_x2 v[54:55], v[165:168], off offset:-271 ; encoding: [0xf1,0x9e,0x84,0xdd,0x36,0xa5,0x7f,0x00]

global_atomic_cmpswap_x2 v[116:117], v88, v[29:32], s[62:63] glc
// CHECK: global_atomic_cmpswap_x2 v[116:117], v88, v[29:32], s[62:63] glc ; encoding: [0x00,0x80,0x85,0xdd,0x58,0x1d,0x3e,0x74]

global_atomic_inc_x2 v[42:43], v[27:28], v[52:53], off glc slc
// CHECK: global_atomic_inc_x2 v[42:43], v[27:28], v[52:53], off glc slc ; encoding: [0x00,0x80,0xaf,0xdd,0x1b,0x34,0x7f,0x2a]

global_atomic_or_x2 v[80:81], v[187:188], off
// CHECK: global_atomic_or_x2 v[80:81], v[187:188], off ; encoding: [0x00,0x80,0xa4,0xdd,0x50,0xbb,0x7f,0x00]

global_atomic_or_x2 v[245:246], v0, v[72:73], s[44:45] offset:512 glc
// CHECK: global_atomic_or_x2 v[245:246], v0, v[72:73], s[44:45] offset:512 glc ; encoding: [0x00,0x82,0xa5,0xdd,0x00,0x48,0x2c,0xf5]

global_atomic_smax_x2 v[50:51], v[107:108], off
// CHECK: global_atomic_smax_x2 v[50:51], v[107:108], off ; encoding: [0x00,0x80,0x98,0xdd,0x32,0x6b,0x7f,0x00]

global_atomic_smax_x2 v[12:13], v45, v[117:118], s[28:29] glc
// CHECK: global_atomic_smax_x2 v[12:13], v45, v[117:118], s[28:29] glc ; encoding: [0x00,0x80,0x99,0xdd,0x2d,0x75,0x1c,0x0c]

global_atomic_smin_x2 v[63:64], v[76:77], v[84:85], off offset:3121 glc slc
// CHECK: global_atomic_smin_x2 v[63:64], v[76:77], v[84:85], off offset:3121 glc slc ; encoding: [0x31,0x8c,0x93,0xdd,0x4c,0x54,0x7f,0x3f]

global_atomic_sub_x2 v[151:152], v[6:7], off offset:1734
// CHECK: global_atomic_sub_x2 v[151:152], v[6:7], off offset:1734 ; encoding: [0xc6,0x86,0x8c,0xdd,0x97,0x06,0x7f,0x00]

global_atomic_sub_x2 v[151:152], v[16:17], v[74:75], off glc slc
// CHECK: global_atomic_sub_x2 v[151:152], v[16:17], v[74:75], off glc slc ; encoding: [0x00,0x80,0x8f,0xdd,0x10,0x4a,0x7f,0x97]

global_atomic_swap v145, v[247:248], v10, off glc slc
// CHECK: global_atomic_swap v145, v[247:248], v10, off glc slc ; encoding: [0x00,0x80,0x03,0xdd,0xf7,0x0a,0x7f,0x91]

global_atomic_swap_x2 v[69:70], v[42:43], v[178:179], off offset:-184 glc slc
// CHECK: global_atomic_swap_x2 v[69:70], v[42:43], v[178:179], off offset:-184 glc slc ; encoding: [0x48,0x9f,0x83,0xdd,0x2a,0xb2,0x7f,0x45]

global_atomic_umax_x2 v[90:91], v106, v[191:192], ttmp[4:5] offset:-3564 glc
// CHECK: global_atomic_umax_x2 v[90:91], v106, v[191:192], ttmp[4:5] offset:-3564 glc ; encoding: [0x14,0x92,0x9d,0xdd,0x6a,0xbf,0x70,0x5a]

global_atomic_umin v49, v[119:120], v32, off glc slc
// CHECK: global_atomic_umin v49, v[119:120], v32, off glc slc ; encoding: [0x00,0x80,0x17,0xdd,0x77,0x20,0x7f,0x31]

global_atomic_umin_x2 v[169:170], v[10:11], off
// CHECK: global_atomic_umin_x2 v[169:170], v[10:11], off ; encoding: [0x00,0x80,0x94,0xdd,0xa9,0x0a,0x7f,0x00]

global_atomic_umin_x2 v[17:18], v[180:181], v[152:153], off glc slc
// CHECK: global_atomic_umin_x2 v[17:18], v[180:181], v[152:153], off glc slc ; encoding: [0x00,0x80,0x97,0xdd,0xb4,0x98,0x7f,0x11]

global_atomic_xor_x2 v[42:43], v[176:177], v[239:240], off glc slc
// CHECK: global_atomic_xor_x2 v[42:43], v[176:177], v[239:240], off glc slc ; encoding: [0x00,0x80,0xab,0xdd,0xb0,0xef,0x7f,0x2a]

global_atomic_xor_x2 v[229:230], v93, v[60:61], s[56:57] offset:677 glc
// CHECK: global_atomic_xor_x2 v[229:230], v93, v[60:61], s[56:57] offset:677 glc ; encoding: [0xa5,0x82,0xa9,0xdd,0x5d,0x3c,0x38,0xe5]

global_load_dword v110, v[89:90], off
// CHECK: global_load_dword v110, v[89:90], off ; encoding: [0x00,0x80,0x50,0xdc,0x59,0x00,0x7f,0x6e]

global_load_dwordx4 v[68:71], v[97:98], off offset:710 glc
// CHECK: global_load_dwordx4 v[68:71], v[97:98], off offset:710 glc ; encoding: [0xc6,0x82,0x5d,0xdc,0x61,0x00,0x7f,0x44]

global_load_ushort v[115:116], off offset:81 lds
// CHECK: global_load_ushort v[115:116], off offset:81 lds ; encoding: [0x51,0xa0,0x48,0xdc,0x73,0x00,0x7f,0x00]

global_store_dword v[45:46], v62, off glc slc
// CHECK: global_store_dword v[45:46], v62, off glc slc ; encoding: [0x00,0x80,0x73,0xdc,0x2d,0x3e,0x7f,0x00]

global_store_dwordx2 v[47:48], v[94:95], off
// CHECK: global_store_dwordx2 v[47:48], v[94:95], off ; encoding: [0x00,0x80,0x74,0xdc,0x2f,0x5e,0x7f,0x00]

global_store_dwordx3 v[71:72], v[6:8], off
// CHECK: global_store_dwordx3 v[71:72], v[6:8], off ; encoding: [0x00,0x80,0x78,0xdc,0x47,0x06,0x7f,0x00]

global_store_dwordx4 v[23:24], v[68:71], off
// CHECK: global_store_dwordx4 v[23:24], v[68:71], off ; encoding: [0x00,0x80,0x7c,0xdc,0x17,0x44,0x7f,0x00]

global_store_short v[173:174], v108, off
// CHECK: global_store_short v[173:174], v108, off ; encoding: [0x00,0x80,0x68,0xdc,0xad,0x6c,0x7f,0x00]

image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm a16 tfe lwe
// CHECK: image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm a16 tfe lwe ; encoding: [0x00,0x91,0x47,0xf0,0x12,0x1a,0x04,0x00]

image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 slc a16
// CHECK: image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 slc a16 ; encoding: [0x00,0x88,0x00,0xf3,0x11,0x3a,0xc0,0x03]

image_gather4_c_b v[22:23], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 d16
// CHECK: image_gather4_c_b v[22:23], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 d16 ; encoding: [0x00,0x04,0x34,0xf1,0x14,0x16,0x9d,0x81]

image_gather4_cl_o v[40:43], v[50:51], s[68:75], ttmp[12:15] dmask:0x4
// CHECK: image_gather4_cl_o v[40:43], v[50:51], s[68:75], ttmp[12:15] dmask:0x4 ; encoding: [0x00,0x04,0x44,0xf1,0x32,0x28,0xd1,0x03]

image_gather4_l v[80:83], v93, ttmp[8:15], s[68:71] dmask:0x4
// CHECK: image_gather4_l v[80:83], v93, ttmp[8:15], s[68:71] dmask:0x4 ; encoding: [0x00,0x04,0x10,0xf1,0x5d,0x50,0x3d,0x02]

image_gather4_l_o v[197:198], v[32:33], s[16:23], ttmp[12:15] dmask:0x4 unorm slc d16
// CHECK: image_gather4_l_o v[197:198], v[32:33], s[16:23], ttmp[12:15] dmask:0x4 unorm slc d16 ; encoding: [0x00,0x14,0x50,0xf3,0x20,0xc5,0xc4,0x83]

image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 a16
// CHECK: image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 a16 ; encoding: [0x00,0x84,0x08,0xf1,0x55,0x16,0xd1,0x00]

image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] a16 lwe
// CHECK: image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] a16 lwe ; encoding: [0x00,0x80,0x9a,0xf0,0x08,0x51,0xdb,0x00]

image_sample_b_o v180, v[144:146], s[28:35], s[36:39] a16
// CHECK: image_sample_b_o v180, v[144:146], s[28:35], s[36:39] a16 ; encoding: [0x00,0x80,0xd4,0xf0,0x90,0xb4,0x27,0x01]

image_sample_c_l v55, v[83:84], ttmp[4:11], s[8:11] dmask:0x8
// CHECK: image_sample_c_l v55, v[83:84], ttmp[4:11], s[8:11] dmask:0x8 ; encoding: [0x00,0x08,0xb0,0xf0,0x53,0x37,0x5c,0x00]

image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] a16
// CHECK: image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] a16 ; encoding: [0x00,0x80,0xfc,0xf0,0x39,0x2b,0x85,0x00]

image_store_mip_pck v[37:38], v72, s[16:23] unorm a16 tfe
// CHECK: image_store_mip_pck v[37:38], v72, s[16:23] unorm a16 tfe ; encoding: [0x00,0x90,0x2d,0xf0,0x48,0x25,0x04,0x00]

tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_DATA_FORMAT_32_32] offen offset:66
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[52:55], ttmp3 format:[BUF_DATA_FORMAT_32_32] offen offset:66 ; encoding: [0x42,0x10,0x5b,0xe8,0x37,0x71,0x0d,0x6f]

buffer_atomic_swap_x2 v[121:122], off, ttmp[4:7], s36
// CHECK: buffer_atomic_swap_x2 v[121:122], off, ttmp[4:7], s36 ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x79,0x1c,0x24]

buffer_atomic_swap_x2 v[153:154], v74, ttmp[12:15], s28 idxen
// CHECK: buffer_atomic_swap_x2 v[153:154], v74, ttmp[12:15], s28 idxen ; encoding: [0x00,0x20,0x80,0xe1,0x4a,0x99,0x1e,0x1c]

buffer_atomic_umax_x2 v[75:76], off, ttmp[12:15], s0
// CHECK: buffer_atomic_umax_x2 v[75:76], off, ttmp[12:15], s0 ; encoding: [0x00,0x00,0x9c,0xe1,0x00,0x4b,0x1e,0x00]

buffer_load_dword v[56:57], off, s[44:47], ttmp15 offset:1153 tfe
// CHECK: buffer_load_dword v[56:57], off, s[44:47], ttmp15 offset:1153 tfe ; encoding: [0x81,0x04,0x50,0xe0,0x00,0x38,0x8b,0x7b]

buffer_load_format_d16_x v[66:67], off, ttmp[8:11], s12 tfe
// CHECK: buffer_load_format_d16_x v[66:67], off, ttmp[8:11], s12 tfe ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x42,0x9d,0x0c]

buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp10 idxen offen tfe
// CHECK: buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp10 idxen offen tfe ; encoding: [0x00,0x30,0x20,0xe0,0x4a,0x18,0x8d,0x76]

buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[12:15], s72 idxen offen tfe
// CHECK: buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[12:15], s72 idxen offen tfe ; encoding: [0x00,0x30,0x24,0xe0,0x20,0x41,0x9e,0x48]

buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[8:11], s44 idxen offen tfe
// CHECK: buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[8:11], s44 idxen offen tfe ; encoding: [0x00,0x30,0x2c,0xe0,0x12,0x58,0x9d,0x2c]

buffer_load_sshort v255, v[173:174], ttmp[8:11], s69 idxen offen
// CHECK: buffer_load_sshort v255, v[173:174], ttmp[8:11], s69 idxen offen ; encoding: [0x00,0x30,0x4c,0xe0,0xad,0xff,0x1d,0x45]

buffer_load_ubyte_d16 v78, v[183:184], s[72:75], s36 idxen offen glc slc
// CHECK: buffer_load_ubyte_d16 v78, v[183:184], s[72:75], s36 idxen offen glc slc ; encoding: [0x00,0x70,0x82,0xe0,0xb7,0x4e,0x12,0x24]

v_cmpx_lg_f64_e64 ttmp[6:7], |v[97:98]|, |4.0|
// CHECK: v_cmpx_lg_f64_e64 ttmp[6:7], |v[97:98]|, |4.0| ; encoding: [0x72,0x03,0x75,0xd0,0x61,0xed,0x01,0x00]

v_interp_p2_f16 v34, v51, attr24.x, v10
// CHECK: v_interp_p2_f16 v34, v51, attr24.x, v10 ; encoding: [0x22,0x00,0x77,0xd2,0x18,0x66,0x2a,0x04]

v_interp_p2_legacy_f16 v93, v30, attr8.x, v82
// CHECK: v_interp_p2_legacy_f16 v93, v30, attr8.x, v82 ; encoding: [0x5d,0x00,0x76,0xd2,0x08,0x3c,0x4a,0x05]
