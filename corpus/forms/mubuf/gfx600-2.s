// MUBUF forms that these GPUs share. Written by scripts/draw_forms.py.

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

buffer_atomic_add v9, v[12:13], ttmp[8:11], s46 addr64
// CHECK: buffer_atomic_add v9, v[12:13], ttmp[8:11], s46 addr64 ; encoding: [0x00,0x80,0xc8,0xe0,0x0c,0x09,0x1e,0x2e]

buffer_atomic_add_x2 v[240:241], off, ttmp[0:3], 16 offset:2230
// CHECK: buffer_atomic_add_x2 v[240:241], off, ttmp[0:3], 16 offset:2230 ; encoding: [0xb6,0x08,0x48,0xe1,0x00,0xf0,0x1c,0x90]

buffer_atomic_add_x2 v[36:37], v[62:63], s[24:27], s72 addr64
// CHECK: buffer_atomic_add_x2 v[36:37], v[62:63], s[24:27], s72 addr64 ; encoding: [0x00,0x80,0x48,0xe1,0x3e,0x24,0x06,0x48]

buffer_atomic_and v2, v[44:45], s[4:7], s76 addr64 offset:1026
// CHECK: buffer_atomic_and v2, v[44:45], s[4:7], s76 addr64 offset:1026 ; encoding: [0x02,0x84,0xe4,0xe0,0x2c,0x02,0x01,0x4c]

buffer_atomic_and v26, v29, s[36:39], ttmp4 idxen offset:978
// CHECK: buffer_atomic_and v26, v29, s[36:39], ttmp4 idxen offset:978 ; encoding: [0xd2,0x23,0xe4,0xe0,0x1d,0x1a,0x09,0x74]

buffer_atomic_and_x2 v[14:15], v[30:31], ttmp[4:7], s44 addr64
// CHECK: buffer_atomic_and_x2 v[14:15], v[30:31], ttmp[4:7], s44 addr64 ; encoding: [0x00,0x80,0x64,0xe1,0x1e,0x0e,0x1d,0x2c]

buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp7 idxen offset:176
// CHECK: buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp7 idxen offset:176 ; encoding: [0xb0,0x20,0x64,0xe1,0x36,0x36,0x04,0x77]

buffer_atomic_cmpswap v[146:147], off, ttmp[4:7], s16
// CHECK: buffer_atomic_cmpswap v[146:147], off, ttmp[4:7], s16 ; encoding: [0x00,0x00,0xc4,0xe0,0x00,0x92,0x1d,0x10]

buffer_atomic_cmpswap v[246:247], v[2:3], ttmp[0:3], s60 addr64 slc
// CHECK: buffer_atomic_cmpswap v[246:247], v[2:3], ttmp[0:3], s60 addr64 slc ; encoding: [0x00,0x80,0xc4,0xe0,0x02,0xf6,0x5c,0x3c]

buffer_atomic_cmpswap_x2 v[8:11], v[90:91], s[64:67], s56 addr64 offset:2731
// CHECK: buffer_atomic_cmpswap_x2 v[8:11], v[90:91], s[64:67], s56 addr64 offset:2731 ; encoding: [0xab,0x8a,0x44,0xe1,0x5a,0x08,0x10,0x38]

buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp7 idxen offen
// CHECK: buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp7 idxen offen ; encoding: [0x00,0x30,0x44,0xe1,0x3c,0x72,0x13,0x77]

buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp2 offen glc
// CHECK: buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp2 offen glc ; encoding: [0x00,0x50,0x44,0xe1,0xed,0x0c,0x03,0x72]

buffer_atomic_dec v93, v[90:91], ttmp[0:3], s44 addr64
// CHECK: buffer_atomic_dec v93, v[90:91], ttmp[0:3], s44 addr64 ; encoding: [0x00,0x80,0xf4,0xe0,0x5a,0x5d,0x1c,0x2c]

buffer_atomic_dec v113, v27, s[48:51], ttmp5 idxen
// CHECK: buffer_atomic_dec v113, v27, s[48:51], ttmp5 idxen ; encoding: [0x00,0x20,0xf4,0xe0,0x1b,0x71,0x0c,0x75]

buffer_atomic_dec_x2 v[30:31], v[78:79], s[12:15], s40 addr64
// CHECK: buffer_atomic_dec_x2 v[30:31], v[78:79], s[12:15], s40 addr64 ; encoding: [0x00,0x80,0x74,0xe1,0x4e,0x1e,0x03,0x28]

buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp7 idxen offen offset:2282
// CHECK: buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp7 idxen offen offset:2282 ; encoding: [0xea,0x38,0x74,0xe1,0x4e,0x26,0x0b,0x77]

buffer_atomic_fcmpswap v[72:73], v[54:55], s[60:63], s0 addr64 offset:3331
// CHECK: buffer_atomic_fcmpswap v[72:73], v[54:55], s[60:63], s0 addr64 offset:3331 ; encoding: [0x03,0x8d,0xf8,0xe0,0x36,0x48,0x0f,0x00]

buffer_atomic_fcmpswap_x2 v[42:45], v[113:114], s[8:11], s76 addr64
// CHECK: buffer_atomic_fcmpswap_x2 v[42:45], v[113:114], s[8:11], s76 addr64 ; encoding: [0x00,0x80,0x78,0xe1,0x71,0x2a,0x02,0x4c]

buffer_atomic_fcmpswap_x2 v[115:118], v[72:73], ttmp[0:3], s98 idxen offen
// CHECK: buffer_atomic_fcmpswap_x2 v[115:118], v[72:73], ttmp[0:3], s98 idxen offen ; encoding: [0x00,0x30,0x78,0xe1,0x48,0x73,0x1c,0x62]

buffer_atomic_fmax v70, v[193:194], s[72:75], s32 addr64
// CHECK: buffer_atomic_fmax v70, v[193:194], s[72:75], s32 addr64 ; encoding: [0x00,0x80,0x00,0xe1,0xc1,0x46,0x12,0x20]

buffer_atomic_fmax v68, v67, ttmp[8:11], s12 idxen
// CHECK: buffer_atomic_fmax v68, v67, ttmp[8:11], s12 idxen ; encoding: [0x00,0x20,0x00,0xe1,0x43,0x44,0x1e,0x0c]

buffer_atomic_fmax_x2 v[14:15], v[32:33], s[52:55], 30 addr64
// CHECK: buffer_atomic_fmax_x2 v[14:15], v[32:33], s[52:55], 30 addr64 ; encoding: [0x00,0x80,0x80,0xe1,0x20,0x0e,0x0d,0x9e]

buffer_atomic_fmin v1, v[10:11], s[44:47], 8 addr64 slc
// CHECK: buffer_atomic_fmin v1, v[10:11], s[44:47], 8 addr64 slc ; encoding: [0x00,0x80,0xfc,0xe0,0x0a,0x01,0x4b,0x88]

buffer_atomic_fmin_x2 v[134:135], v[50:51], s[92:95], s4 addr64 offset:10 slc
// CHECK: buffer_atomic_fmin_x2 v[134:135], v[50:51], s[92:95], s4 addr64 offset:10 slc ; encoding: [0x0a,0x80,0x7c,0xe1,0x32,0x86,0x57,0x04]

buffer_atomic_fmin_x2 v[65:66], v0, s[8:11], ttmp6 idxen
// CHECK: buffer_atomic_fmin_x2 v[65:66], v0, s[8:11], ttmp6 idxen ; encoding: [0x00,0x20,0x7c,0xe1,0x00,0x41,0x02,0x76]

buffer_atomic_inc v82, v[56:57], s[12:15], s52 addr64
// CHECK: buffer_atomic_inc v82, v[56:57], s[12:15], s52 addr64 ; encoding: [0x00,0x80,0xf0,0xe0,0x38,0x52,0x03,0x34]

buffer_atomic_inc_x2 v[22:23], v[88:89], s[40:43], s16 addr64
// CHECK: buffer_atomic_inc_x2 v[22:23], v[88:89], s[40:43], s16 addr64 ; encoding: [0x00,0x80,0x70,0xe1,0x58,0x16,0x0a,0x10]

buffer_atomic_inc_x2 v[74:75], v86, ttmp[4:7], s76 idxen
// CHECK: buffer_atomic_inc_x2 v[74:75], v86, ttmp[4:7], s76 idxen ; encoding: [0x00,0x20,0x70,0xe1,0x56,0x4a,0x1d,0x4c]

buffer_atomic_or v86, off, ttmp[0:3], s76
// CHECK: buffer_atomic_or v86, off, ttmp[0:3], s76 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x56,0x1c,0x4c]

buffer_atomic_or v8, v[2:3], s[4:7], s32 addr64 offset:1024
// CHECK: buffer_atomic_or v8, v[2:3], s[4:7], s32 addr64 offset:1024 ; encoding: [0x00,0x84,0xe8,0xe0,0x02,0x08,0x01,0x20]

buffer_atomic_or_x2 v[82:83], v[84:85], s[12:15], s76 addr64
// CHECK: buffer_atomic_or_x2 v[82:83], v[84:85], s[12:15], s76 addr64 ; encoding: [0x00,0x80,0x68,0xe1,0x54,0x52,0x03,0x4c]

buffer_atomic_smax v13, v[62:63], s[92:95], 32 addr64
// CHECK: buffer_atomic_smax v13, v[62:63], s[92:95], 32 addr64 ; encoding: [0x00,0x80,0xdc,0xe0,0x3e,0x0d,0x17,0xa0]

buffer_atomic_smax_x2 v[124:125], v[35:36], s[68:71], 32 addr64
// CHECK: buffer_atomic_smax_x2 v[124:125], v[35:36], s[68:71], 32 addr64 ; encoding: [0x00,0x80,0x5c,0xe1,0x23,0x7c,0x11,0xa0]

buffer_atomic_smin v106, v[28:29], s[64:67], s64 addr64
// CHECK: buffer_atomic_smin v106, v[28:29], s[64:67], s64 addr64 ; encoding: [0x00,0x80,0xd4,0xe0,0x1c,0x6a,0x10,0x40]

buffer_atomic_smin v54, v[72:73], ttmp[0:3], s36 idxen offen
// CHECK: buffer_atomic_smin v54, v[72:73], ttmp[0:3], s36 idxen offen ; encoding: [0x00,0x30,0xd4,0xe0,0x48,0x36,0x1c,0x24]

buffer_atomic_smin_x2 v[213:214], v[16:17], ttmp[4:7], s56 addr64
// CHECK: buffer_atomic_smin_x2 v[213:214], v[16:17], ttmp[4:7], s56 addr64 ; encoding: [0x00,0x80,0x54,0xe1,0x10,0xd5,0x1d,0x38]

buffer_atomic_sub v9, v[125:126], s[24:27], 21 addr64
// CHECK: buffer_atomic_sub v9, v[125:126], s[24:27], 21 addr64 ; encoding: [0x00,0x80,0xcc,0xe0,0x7d,0x09,0x06,0x95]

buffer_atomic_sub_x2 v[8:9], v[76:77], s[52:55], s32 addr64
// CHECK: buffer_atomic_sub_x2 v[8:9], v[76:77], s[52:55], s32 addr64 ; encoding: [0x00,0x80,0x4c,0xe1,0x4c,0x08,0x0d,0x20]

buffer_atomic_swap v68, v[50:51], s[76:79], s60 addr64
// CHECK: buffer_atomic_swap v68, v[50:51], s[76:79], s60 addr64 ; encoding: [0x00,0x80,0xc0,0xe0,0x32,0x44,0x13,0x3c]

buffer_atomic_swap_x2 v[121:122], off, ttmp[0:3], s36
// CHECK: buffer_atomic_swap_x2 v[121:122], off, ttmp[0:3], s36 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x79,0x1c,0x24]

buffer_atomic_swap_x2 v[46:47], v[72:73], ttmp[0:3], s16 addr64
// CHECK: buffer_atomic_swap_x2 v[46:47], v[72:73], ttmp[0:3], s16 addr64 ; encoding: [0x00,0x80,0x40,0xe1,0x48,0x2e,0x1c,0x10]

buffer_atomic_swap_x2 v[153:154], v74, ttmp[8:11], s28 idxen
// CHECK: buffer_atomic_swap_x2 v[153:154], v74, ttmp[8:11], s28 idxen ; encoding: [0x00,0x20,0x40,0xe1,0x4a,0x99,0x1e,0x1c]

buffer_atomic_umax v138, v[46:47], s[32:35], s28 addr64
// CHECK: buffer_atomic_umax v138, v[46:47], s[32:35], s28 addr64 ; encoding: [0x00,0x80,0xe0,0xe0,0x2e,0x8a,0x08,0x1c]

buffer_atomic_umax v93, v86, s[96:99], ttmp8 offen
// CHECK: buffer_atomic_umax v93, v86, s[96:99], ttmp8 offen ; encoding: [0x00,0x10,0xe0,0xe0,0x56,0x5d,0x18,0x78]

buffer_atomic_umax_x2 v[75:76], off, ttmp[8:11], s0
// CHECK: buffer_atomic_umax_x2 v[75:76], off, ttmp[8:11], s0 ; encoding: [0x00,0x00,0x60,0xe1,0x00,0x4b,0x1e,0x00]

buffer_atomic_umax_x2 v[40:41], v[0:1], s[28:31], -10 addr64 glc
// CHECK: buffer_atomic_umax_x2 v[40:41], v[0:1], s[28:31], -10 addr64 glc ; encoding: [0x00,0xc0,0x60,0xe1,0x00,0x28,0x07,0xca]

buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[8:11], s40 idxen offen
// CHECK: buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[8:11], s40 idxen offen ; encoding: [0x00,0x30,0x60,0xe1,0x4a,0xf8,0x1e,0x28]

buffer_atomic_umin v131, v[58:59], s[4:7], tba_hi addr64
// CHECK: buffer_atomic_umin v131, v[58:59], s[4:7], tba_hi addr64 ; encoding: [0x00,0x80,0xd8,0xe0,0x3a,0x83,0x01,0x6d]

buffer_atomic_umin_x2 v[76:77], v[78:79], s[44:47], s48 addr64
// CHECK: buffer_atomic_umin_x2 v[76:77], v[78:79], s[44:47], s48 addr64 ; encoding: [0x00,0x80,0x58,0xe1,0x4e,0x4c,0x0b,0x30]

buffer_atomic_xor v255, v[46:47], s[100:103], s65 addr64
// CHECK: buffer_atomic_xor v255, v[46:47], s[100:103], s65 addr64 ; encoding: [0x00,0x80,0xec,0xe0,0x2e,0xff,0x19,0x41]

buffer_atomic_xor_x2 v[56:57], v[54:55], s[72:75], -1 addr64
// CHECK: buffer_atomic_xor_x2 v[56:57], v[54:55], s[72:75], -1 addr64 ; encoding: [0x00,0x80,0x6c,0xe1,0x36,0x38,0x12,0xc1]

buffer_load_dword v[2:3], ttmp[8:11], s4 addr64 offset:4 lds
// CHECK: buffer_load_dword v[2:3], ttmp[8:11], s4 addr64 offset:4 lds ; encoding: [0x04,0x80,0x31,0xe0,0x02,0x00,0x1e,0x04]

buffer_load_dword v49, ttmp[0:3], s4 idxen slc lds
// CHECK: buffer_load_dword v49, ttmp[0:3], s4 idxen slc lds ; encoding: [0x00,0x20,0x31,0xe0,0x31,0x00,0x5c,0x04]

buffer_load_dword v[28:29], s[64:67], tma_hi idxen offen lds
// CHECK: buffer_load_dword v[28:29], s[64:67], tma_hi idxen offen lds ; encoding: [0x00,0x30,0x31,0xe0,0x1c,0x00,0x10,0x6f]

buffer_load_dword v[56:57], off, s[44:47], ttmp11 offset:1153 tfe
// CHECK: buffer_load_dword v[56:57], off, s[44:47], ttmp11 offset:1153 tfe ; encoding: [0x81,0x04,0x30,0xe0,0x00,0x38,0x8b,0x7b]

buffer_load_dword v80, v[58:59], s[8:11], 55 addr64 offset:1219
// CHECK: buffer_load_dword v80, v[58:59], s[8:11], 55 addr64 offset:1219 ; encoding: [0xc3,0x84,0x30,0xe0,0x3a,0x50,0x02,0xb7]

buffer_load_dword v[124:125], v[204:205], s[56:59], s76 addr64 tfe
// CHECK: buffer_load_dword v[124:125], v[204:205], s[56:59], s76 addr64 tfe ; encoding: [0x00,0x80,0x30,0xe0,0xcc,0x7c,0x8e,0x4c]

buffer_load_dwordx2 v[34:35], v[32:33], s[84:87], s44 addr64
// CHECK: buffer_load_dwordx2 v[34:35], v[32:33], s[84:87], s44 addr64 ; encoding: [0x00,0x80,0x34,0xe0,0x20,0x22,0x15,0x2c]

buffer_load_dwordx2 v[99:101], v[22:23], s[20:23], s44 addr64 offset:6 tfe
// CHECK: buffer_load_dwordx2 v[99:101], v[22:23], s[20:23], s44 addr64 offset:6 tfe ; encoding: [0x06,0x80,0x34,0xe0,0x16,0x63,0x85,0x2c]

buffer_load_dwordx3 v[248:250], v[167:168], s[60:63], ttmp0 addr64
// CHECK: buffer_load_dwordx3 v[248:250], v[167:168], s[60:63], ttmp0 addr64 ; encoding: [0x00,0x80,0x3c,0xe0,0xa7,0xf8,0x0f,0x70]

buffer_load_dwordx3 v[86:89], v[127:128], s[60:63], s24 addr64 glc slc tfe
// CHECK: buffer_load_dwordx3 v[86:89], v[127:128], s[60:63], s24 addr64 glc slc tfe ; encoding: [0x00,0xc0,0x3c,0xe0,0x7f,0x56,0xcf,0x18]

buffer_load_dwordx4 v[91:94], v[14:15], s[76:79], s44 addr64 offset:512
// CHECK: buffer_load_dwordx4 v[91:94], v[14:15], s[76:79], s44 addr64 offset:512 ; encoding: [0x00,0x82,0x38,0xe0,0x0e,0x5b,0x13,0x2c]

buffer_load_dwordx4 v[54:58], v[32:33], s[28:31], s12 addr64 tfe
// CHECK: buffer_load_dwordx4 v[54:58], v[32:33], s[28:31], s12 addr64 tfe ; encoding: [0x00,0x80,0x38,0xe0,0x20,0x36,0x87,0x0c]

buffer_load_format_x v[92:93], s[32:35], s8 addr64 lds
// CHECK: buffer_load_format_x v[92:93], s[32:35], s8 addr64 lds ; encoding: [0x00,0x80,0x01,0xe0,0x5c,0x00,0x08,0x08]

buffer_load_format_x v36, v[10:11], s[32:35], s16 addr64 offset:3032
// CHECK: buffer_load_format_x v36, v[10:11], s[32:35], s16 addr64 offset:3032 ; encoding: [0xd8,0x8b,0x00,0xe0,0x0a,0x24,0x08,0x10]

buffer_load_format_x v[90:91], v[2:3], s[56:59], s0 addr64 tfe
// CHECK: buffer_load_format_x v[90:91], v[2:3], s[56:59], s0 addr64 tfe ; encoding: [0x00,0x80,0x00,0xe0,0x02,0x5a,0x8e,0x00]

buffer_load_format_xy v[8:9], v[106:107], s[44:47], 2.0 addr64
// CHECK: buffer_load_format_xy v[8:9], v[106:107], s[44:47], 2.0 addr64 ; encoding: [0x00,0x80,0x04,0xe0,0x6a,0x08,0x0b,0xf4]

buffer_load_format_xy v[16:18], v[80:81], s[20:23], s68 addr64 tfe
// CHECK: buffer_load_format_xy v[16:18], v[80:81], s[20:23], s68 addr64 tfe ; encoding: [0x00,0x80,0x04,0xe0,0x50,0x10,0x85,0x44]

buffer_load_format_xyz v[64:66], v[92:93], s[52:55], s48 addr64
// CHECK: buffer_load_format_xyz v[64:66], v[92:93], s[52:55], s48 addr64 ; encoding: [0x00,0x80,0x08,0xe0,0x5c,0x40,0x0d,0x30]

buffer_load_format_xyz v[44:47], v[30:31], ttmp[0:3], 31 addr64 tfe
// CHECK: buffer_load_format_xyz v[44:47], v[30:31], ttmp[0:3], 31 addr64 tfe ; encoding: [0x00,0x80,0x08,0xe0,0x1e,0x2c,0x9c,0x9f]

buffer_load_format_xyzw v[124:127], v[4:5], s[56:59], s36 addr64
// CHECK: buffer_load_format_xyzw v[124:127], v[4:5], s[56:59], s36 addr64 ; encoding: [0x00,0x80,0x0c,0xe0,0x04,0x7c,0x0e,0x24]

buffer_load_format_xyzw v[10:14], v[58:59], s[4:7], s20 addr64 tfe
// CHECK: buffer_load_format_xyzw v[10:14], v[58:59], s[4:7], s20 addr64 tfe ; encoding: [0x00,0x80,0x0c,0xe0,0x3a,0x0a,0x81,0x14]

buffer_load_sbyte v[245:246], s[20:23], 1.0 addr64 lds
// CHECK: buffer_load_sbyte v[245:246], s[20:23], 1.0 addr64 lds ; encoding: [0x00,0x80,0x25,0xe0,0xf5,0x00,0x05,0xf2]

buffer_load_sbyte v72, v[72:73], s[72:75], -1 addr64
// CHECK: buffer_load_sbyte v72, v[72:73], s[72:75], -1 addr64 ; encoding: [0x00,0x80,0x24,0xe0,0x48,0x48,0x12,0xc1]

buffer_load_sbyte v[18:19], v[60:61], s[16:19], 23 addr64 glc tfe
// CHECK: buffer_load_sbyte v[18:19], v[60:61], s[16:19], 23 addr64 glc tfe ; encoding: [0x00,0xc0,0x24,0xe0,0x3c,0x12,0x84,0x97]

buffer_load_sbyte v240, v[86:87], ttmp[4:7], s16 idxen offen
// CHECK: buffer_load_sbyte v240, v[86:87], ttmp[4:7], s16 idxen offen ; encoding: [0x00,0x30,0x24,0xe0,0x56,0xf0,0x1d,0x10]

buffer_load_sshort v[6:7], s[8:11], s56 addr64 lds
// CHECK: buffer_load_sshort v[6:7], s[8:11], s56 addr64 lds ; encoding: [0x00,0x80,0x2d,0xe0,0x06,0x00,0x02,0x38]

buffer_load_sshort v73, v[56:57], s[0:3], s32 addr64
// CHECK: buffer_load_sshort v73, v[56:57], s[0:3], s32 addr64 ; encoding: [0x00,0x80,0x2c,0xe0,0x38,0x49,0x00,0x20]

buffer_load_sshort v[54:55], v[117:118], s[4:7], s88 addr64 slc tfe
// CHECK: buffer_load_sshort v[54:55], v[117:118], s[4:7], s88 addr64 slc tfe ; encoding: [0x00,0x80,0x2c,0xe0,0x75,0x36,0xc1,0x58]

buffer_load_sshort v255, v[173:174], ttmp[4:7], s69 idxen offen
// CHECK: buffer_load_sshort v255, v[173:174], ttmp[4:7], s69 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0xad,0xff,0x1d,0x45]

buffer_load_ubyte off, ttmp[8:11], s12 lds
// CHECK: buffer_load_ubyte off, ttmp[8:11], s12 lds ; encoding: [0x00,0x00,0x21,0xe0,0x00,0x00,0x1e,0x0c]

buffer_load_ubyte v[240:241], s[36:39], s32 addr64 lds
// CHECK: buffer_load_ubyte v[240:241], s[36:39], s32 addr64 lds ; encoding: [0x00,0x80,0x21,0xe0,0xf0,0x00,0x09,0x20]

buffer_load_ubyte v41, v[86:87], s[56:59], 2.0 addr64
// CHECK: buffer_load_ubyte v41, v[86:87], s[56:59], 2.0 addr64 ; encoding: [0x00,0x80,0x20,0xe0,0x56,0x29,0x0e,0xf4]

buffer_load_ubyte v[100:101], v[60:61], s[76:79], s40 addr64 tfe
// CHECK: buffer_load_ubyte v[100:101], v[60:61], s[76:79], s40 addr64 tfe ; encoding: [0x00,0x80,0x20,0xe0,0x3c,0x64,0x93,0x28]

buffer_load_ushort v[14:15], s[44:47], s40 addr64 lds
// CHECK: buffer_load_ushort v[14:15], s[44:47], s40 addr64 lds ; encoding: [0x00,0x80,0x29,0xe0,0x0e,0x00,0x0b,0x28]

buffer_load_ushort v34, s[28:31], ttmp10 idxen lds
// CHECK: buffer_load_ushort v34, s[28:31], ttmp10 idxen lds ; encoding: [0x00,0x20,0x29,0xe0,0x22,0x00,0x07,0x7a]

buffer_load_ushort v89, v[88:89], s[4:7], s48 addr64
// CHECK: buffer_load_ushort v89, v[88:89], s[4:7], s48 addr64 ; encoding: [0x00,0x80,0x28,0xe0,0x58,0x59,0x01,0x30]

buffer_load_ushort v[14:15], v[42:43], s[12:15], s78 addr64 offset:98 tfe
// CHECK: buffer_load_ushort v[14:15], v[42:43], s[12:15], s78 addr64 offset:98 tfe ; encoding: [0x62,0x80,0x28,0xe0,0x2a,0x0e,0x83,0x4e]

buffer_load_ushort v105, v[58:59], ttmp[0:3], 4.0 idxen offen
// CHECK: buffer_load_ushort v105, v[58:59], ttmp[0:3], 4.0 idxen offen ; encoding: [0x00,0x30,0x28,0xe0,0x3a,0x69,0x1c,0xf6]

buffer_store_byte v106, v[32:33], ttmp[4:7], s60 addr64
// CHECK: buffer_store_byte v106, v[32:33], ttmp[4:7], s60 addr64 ; encoding: [0x00,0x80,0x60,0xe0,0x20,0x6a,0x1d,0x3c]

buffer_store_dword v98, v[247:248], s[32:35], s4 addr64 glc
// CHECK: buffer_store_dword v98, v[247:248], s[32:35], s4 addr64 glc ; encoding: [0x00,0xc0,0x70,0xe0,0xf7,0x62,0x08,0x04]

buffer_store_dwordx2 v[90:91], v[52:53], s[40:43], s40 addr64
// CHECK: buffer_store_dwordx2 v[90:91], v[52:53], s[40:43], s40 addr64 ; encoding: [0x00,0x80,0x74,0xe0,0x34,0x5a,0x0a,0x28]

buffer_store_dwordx3 v[74:76], v[14:15], s[4:7], s8 addr64
// CHECK: buffer_store_dwordx3 v[74:76], v[14:15], s[4:7], s8 addr64 ; encoding: [0x00,0x80,0x7c,0xe0,0x0e,0x4a,0x01,0x08]

buffer_store_dwordx4 v[66:69], v[68:69], s[4:7], s7 addr64
// CHECK: buffer_store_dwordx4 v[66:69], v[68:69], s[4:7], s7 addr64 ; encoding: [0x00,0x80,0x78,0xe0,0x44,0x42,0x01,0x07]

buffer_store_format_x v59, v[46:47], s[24:27], s56 addr64 offset:3583
// CHECK: buffer_store_format_x v59, v[46:47], s[24:27], s56 addr64 offset:3583 ; encoding: [0xff,0x8d,0x10,0xe0,0x2e,0x3b,0x06,0x38]

buffer_store_format_xy v[14:15], v[74:75], s[72:75], s73 addr64
// CHECK: buffer_store_format_xy v[14:15], v[74:75], s[72:75], s73 addr64 ; encoding: [0x00,0x80,0x14,0xe0,0x4a,0x0e,0x12,0x49]

buffer_store_format_xyz v[88:90], v[78:79], s[60:63], s12 addr64
// CHECK: buffer_store_format_xyz v[88:90], v[78:79], s[60:63], s12 addr64 ; encoding: [0x00,0x80,0x18,0xe0,0x4e,0x58,0x0f,0x0c]

buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp9 idxen offen glc slc
// CHECK: buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp9 idxen offen glc slc ; encoding: [0x00,0x70,0x18,0xe0,0x08,0xd8,0x51,0x79]

buffer_store_format_xyzw v[10:13], v[108:109], s[0:3], s0 addr64 glc slc
// CHECK: buffer_store_format_xyzw v[10:13], v[108:109], s[0:3], s0 addr64 glc slc ; encoding: [0x00,0xc0,0x1c,0xe0,0x6c,0x0a,0x40,0x00]

buffer_store_short v244, v[78:79], s[44:47], s52 addr64
// CHECK: buffer_store_short v244, v[78:79], s[44:47], s52 addr64 ; encoding: [0x00,0x80,0x68,0xe0,0x4e,0xf4,0x0b,0x34]

buffer_wbinvl1
// CHECK: buffer_wbinvl1 ; encoding: [0x00,0x00,0xc4,0xe1,0x00,0x00,0x00,0x00]
