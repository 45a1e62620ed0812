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
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

flat_load_ubyte_d16 v3, v[56:57] glc
// CHECK: flat_load_ubyte_d16 v3, v[56:57] glc ; encoding: [0x00,0x00,0x81,0xdc,0x38,0x00,0x00,0x03]

global_atomic_add v255, v[56:57], v32, off glc slc
// CHECK: global_atomic_add v255, v[56:57], v32, off glc slc ; encoding: [0x00,0x80,0x0b,0xdd,0x38,0x20,0x7f,0xff]

global_atomic_add v81, v205, v70, s[96:97] glc
// CHECK: global_atomic_add v81, v205, v70, s[96:97] glc ; encoding: [0x00,0x80,0x09,0xdd,0xcd,0x46,0x60,0x51]

global_atomic_add_x2 v[92:93], v85, v[30:31], s[90:91] glc
// CHECK: global_atomic_add_x2 v[92:93], v85, v[30:31], s[90:91] glc ; encoding: [0x00,0x80,0x89,0xdd,0x55,0x1e,0x5a,0x5c]

global_atomic_and v84, v[116:117], v63, off offset:-3697 glc slc
// CHECK: global_atomic_and v84, v[116:117], v63, off offset:-3697 glc slc ; encoding: [0x8f,0x91,0x23,0xdd,0x74,0x3f,0x7f,0x54]

global_atomic_and v72, v57, v50, s[76:77] offset:-2399 glc
// CHECK: global_atomic_and v72, v57, v50, s[76:77] offset:-2399 glc ; encoding: [0xa1,0x96,0x21,0xdd,0x39,0x32,0x4c,0x48]

global_atomic_and_x2 v[32:33], v[14:15], v[78:79], off glc slc
// CHECK: global_atomic_and_x2 v[32:33], v[14:15], v[78:79], off glc slc ; encoding: [0x00,0x80,0xa3,0xdd,0x0e,0x4e,0x7f,0x20]

global_atomic_and_x2 v[56:57], v51, v[62:63], ttmp[14:15] glc slc
// CHECK: global_atomic_and_x2 v[56:57], v51, v[62:63], ttmp[14:15] glc slc ; encoding: [0x00,0x80,0xa3,0xdd,0x33,0x3e,0x7a,0x38]

global_atomic_cmpswap v66, v[92:93], v[72:73], off glc slc
// CHECK: global_atomic_cmpswap v66, v[92:93], v[72:73], off glc slc ; encoding: [0x00,0x80,0x07,0xdd,0x5c,0x48,0x7f,0x42]

global_atomic_cmpswap v154, v8, v[72:73], s[0:1] glc
// CHECK: global_atomic_cmpswap v154, v8, v[72:73], s[0:1] glc ; encoding: [0x00,0x80,0x05,0xdd,0x08,0x48,0x00,0x9a]

global_atomic_cmpswap_x2 v[152:153], v[78:79], v[144:147], off glc slc
// CHECK: global_atomic_cmpswap_x2 v[152:153], v[78:79], v[144:147], off glc slc ; encoding: [0x00,0x80,0x87,0xdd,0x4e,0x90,0x7f,0x98]

global_atomic_dec v16, v[46:47], v190, off glc slc
// CHECK: global_atomic_dec v16, v[46:47], v190, off glc slc ; encoding: [0x00,0x80,0x33,0xdd,0x2e,0xbe,0x7f,0x10]

global_atomic_dec v240, v7, v67, s[6:7] offset:3 glc
// CHECK: global_atomic_dec v240, v7, v67, s[6:7] offset:3 glc ; encoding: [0x03,0x80,0x31,0xdd,0x07,0x43,0x06,0xf0]

global_atomic_dec_x2 v[22:23], v[58:59], v[56:57], off glc slc
// CHECK: global_atomic_dec_x2 v[22:23], v[58:59], v[56:57], off glc slc ; encoding: [0x00,0x80,0xb3,0xdd,0x3a,0x38,0x7f,0x16]

global_atomic_dec_x2 v[80:81], v88, v[54:55], ttmp[4:5] glc
// CHECK: global_atomic_dec_x2 v[80:81], v88, v[54:55], ttmp[4:5] glc ; encoding: [0x00,0x80,0xb1,0xdd,0x58,0x36,0x70,0x50]

global_atomic_inc v33, v[38:39], v209, off glc slc
// CHECK: global_atomic_inc v33, v[38:39], v209, off glc slc ; encoding: [0x00,0x80,0x2f,0xdd,0x26,0xd1,0x7f,0x21]

global_atomic_inc v46, v110, v144, s[12:13] glc
// CHECK: global_atomic_inc v46, v110, v144, s[12:13] glc ; encoding: [0x00,0x80,0x2d,0xdd,0x6e,0x90,0x0c,0x2e]

global_atomic_inc_x2 v[80:81], v64, v[12:13], s[36:37] glc
// CHECK: global_atomic_inc_x2 v[80:81], v64, v[12:13], s[36:37] glc ; encoding: [0x00,0x80,0xad,0xdd,0x40,0x0c,0x24,0x50]

global_atomic_or v17, v[38:39], v46, off glc slc
// CHECK: global_atomic_or v17, v[38:39], v46, off glc slc ; encoding: [0x00,0x80,0x27,0xdd,0x26,0x2e,0x7f,0x11]

global_atomic_or v64, v192, v8, s[28:29] glc
// CHECK: global_atomic_or v64, v192, v8, s[28:29] glc ; encoding: [0x00,0x80,0x25,0xdd,0xc0,0x08,0x1c,0x40]

global_atomic_or_x2 v[116:117], v[6:7], v[22:23], off glc slc
// CHECK: global_atomic_or_x2 v[116:117], v[6:7], v[22:23], off glc slc ; encoding: [0x00,0x80,0xa7,0xdd,0x06,0x16,0x7f,0x74]

global_atomic_smax v28, v[78:79], v91, off glc slc
// CHECK: global_atomic_smax v28, v[78:79], v91, off glc slc ; encoding: [0x00,0x80,0x1b,0xdd,0x4e,0x5b,0x7f,0x1c]

global_atomic_smax v65, v53, v110, s[60:61] glc
// CHECK: global_atomic_smax v65, v53, v110, s[60:61] glc ; encoding: [0x00,0x80,0x19,0xdd,0x35,0x6e,0x3c,0x41]

global_atomic_smax_x2 v[26:27], v[66:67], v[62:63], off glc slc
// CHECK: global_atomic_smax_x2 v[26:27], v[66:67], v[62:63], off glc slc ; encoding: [0x00,0x80,0x9b,0xdd,0x42,0x3e,0x7f,0x1a]

global_atomic_smin v90, v[110:111], v63, off offset:627 glc slc
// CHECK: global_atomic_smin v90, v[110:111], v63, off offset:627 glc slc ; encoding: [0x73,0x82,0x13,0xdd,0x6e,0x3f,0x7f,0x5a]

global_atomic_smin v255, v90, v22, s[48:49] glc
// CHECK: global_atomic_smin v255, v90, v22, s[48:49] glc ; encoding: [0x00,0x80,0x11,0xdd,0x5a,0x16,0x30,0xff]

global_atomic_smin_x2 v[36:37], v6, v[94:95], s[46:47] offset:-2903 glc
// CHECK: global_atomic_smin_x2 v[36:37], v6, v[94:95], s[46:47] offset:-2903 glc ; encoding: [0xa9,0x94,0x91,0xdd,0x06,0x5e,0x2e,0x24]

global_atomic_sub v159, v[78:79], v81, off glc slc
// CHECK: global_atomic_sub v159, v[78:79], v81, off glc slc ; encoding: [0x00,0x80,0x0f,0xdd,0x4e,0x51,0x7f,0x9f]

global_atomic_sub v255, v121, v28, s[32:33] glc
// CHECK: global_atomic_sub v255, v121, v28, s[32:33] glc ; encoding: [0x00,0x80,0x0d,0xdd,0x79,0x1c,0x20,0xff]

global_atomic_sub_x2 v[34:35], v15, v[24:25], s[64:65] glc
// CHECK: global_atomic_sub_x2 v[34:35], v15, v[24:25], s[64:65] glc ; encoding: [0x00,0x80,0x8d,0xdd,0x0f,0x18,0x40,0x22]

global_atomic_swap v51, v137, s[16:17] offset:-2504 slc
// CHECK: global_atomic_swap v51, v137, s[16:17] offset:-2504 slc ; encoding: [0x38,0x96,0x02,0xdd,0x33,0x89,0x10,0x00]

global_atomic_swap v55, v255, v1, s[20:21] glc
// CHECK: global_atomic_swap v55, v255, v1, s[20:21] glc ; encoding: [0x00,0x80,0x01,0xdd,0xff,0x01,0x14,0x37]

global_atomic_swap_x2 v[30:31], v16, v[50:51], s[40:41] glc
// CHECK: global_atomic_swap_x2 v[30:31], v16, v[50:51], s[40:41] glc ; encoding: [0x00,0x80,0x81,0xdd,0x10,0x32,0x28,0x1e]

global_atomic_umax v241, v[30:31], v64, off glc slc
// CHECK: global_atomic_umax v241, v[30:31], v64, off glc slc ; encoding: [0x00,0x80,0x1f,0xdd,0x1e,0x40,0x7f,0xf1]

global_atomic_umax v171, v18, v49, s[16:17] offset:1999 glc
// CHECK: global_atomic_umax v171, v18, v49, s[16:17] offset:1999 glc ; encoding: [0xcf,0x87,0x1d,0xdd,0x12,0x31,0x10,0xab]

global_atomic_umax_x2 v[82:83], v[0:1], v[40:41], off glc slc
// CHECK: global_atomic_umax_x2 v[82:83], v[0:1], v[40:41], off glc slc ; encoding: [0x00,0x80,0x9f,0xdd,0x00,0x28,0x7f,0x52]

global_atomic_umin v[134:135], v74, off slc
// CHECK: global_atomic_umin v[134:135], v74, off slc ; encoding: [0x00,0x80,0x16,0xdd,0x86,0x4a,0x7f,0x00]

global_atomic_umin v120, v34, v56, s[20:21] glc
// CHECK: global_atomic_umin v120, v34, v56, s[20:21] glc ; encoding: [0x00,0x80,0x15,0xdd,0x22,0x38,0x14,0x78]

global_atomic_umin_x2 v[8:9], v255, v[40:41], s[28:29] glc slc
// CHECK: global_atomic_umin_x2 v[8:9], v255, v[40:41], s[28:29] glc slc ; encoding: [0x00,0x80,0x97,0xdd,0xff,0x28,0x1c,0x08]

global_atomic_xor v103, v[52:53], v15, off glc
// CHECK: global_atomic_xor v103, v[52:53], v15, off glc ; encoding: [0x00,0x80,0x29,0xdd,0x34,0x0f,0x7f,0x67]

global_atomic_xor v8, v91, v92, s[44:45] glc slc
// CHECK: global_atomic_xor v8, v91, v92, s[44:45] glc slc ; encoding: [0x00,0x80,0x2b,0xdd,0x5b,0x5c,0x2c,0x08]

global_load_dword v[8:9], off offset:3379 lds
// CHECK: global_load_dword v[8:9], off offset:3379 lds ; encoding: [0x33,0xad,0x50,0xdc,0x08,0x00,0x7f,0x00]

global_load_dword v29, s[66:67] offset:-2607 lds
// CHECK: global_load_dword v29, s[66:67] offset:-2607 lds ; encoding: [0xd1,0xb5,0x50,0xdc,0x1d,0x00,0x42,0x00]

global_load_dwordx2 v[70:71], v60, ttmp[2:3] glc slc
// CHECK: global_load_dwordx2 v[70:71], v60, ttmp[2:3] glc slc ; encoding: [0x00,0x80,0x57,0xdc,0x3c,0x00,0x6e,0x46]

global_load_sbyte v[6:7], off offset:1616 lds
// CHECK: global_load_sbyte v[6:7], off offset:1616 lds ; encoding: [0x50,0xa6,0x44,0xdc,0x06,0x00,0x7f,0x00]

global_load_sbyte v25, s[8:9] lds
// CHECK: global_load_sbyte v25, s[8:9] lds ; encoding: [0x00,0xa0,0x44,0xdc,0x19,0x00,0x08,0x00]

global_load_sshort v[18:19], off offset:707 lds
// CHECK: global_load_sshort v[18:19], off offset:707 lds ; encoding: [0xc3,0xa2,0x4c,0xdc,0x12,0x00,0x7f,0x00]

global_load_sshort v84, s[72:73] lds
// CHECK: global_load_sshort v84, s[72:73] lds ; encoding: [0x00,0xa0,0x4c,0xdc,0x54,0x00,0x48,0x00]

global_load_sshort v19, v203, s[20:21] glc
// CHECK: global_load_sshort v19, v203, s[20:21] glc ; encoding: [0x00,0x80,0x4d,0xdc,0xcb,0x00,0x14,0x13]

global_load_ubyte v[92:93], off lds
// CHECK: global_load_ubyte v[92:93], off lds ; encoding: [0x00,0xa0,0x40,0xdc,0x5c,0x00,0x7f,0x00]

global_load_ubyte v54, s[64:65] lds
// CHECK: global_load_ubyte v54, s[64:65] lds ; encoding: [0x00,0xa0,0x40,0xdc,0x36,0x00,0x40,0x00]

global_load_ubyte v66, v44, s[8:9] glc slc
// CHECK: global_load_ubyte v66, v44, s[8:9] glc slc ; encoding: [0x00,0x80,0x43,0xdc,0x2c,0x00,0x08,0x42]

global_load_ubyte_d16_hi v2, v[248:249], off glc
// CHECK: global_load_ubyte_d16_hi v2, v[248:249], off glc ; encoding: [0x00,0x80,0x85,0xdc,0xf8,0x00,0x7f,0x02]

global_load_ushort v208, s[48:49] lds
// CHECK: global_load_ushort v208, s[48:49] lds ; encoding: [0x00,0xa0,0x48,0xdc,0xd0,0x00,0x30,0x00]

global_store_dwordx3 v89, v[12:14], s[82:83] glc
// CHECK: global_store_dwordx3 v89, v[12:14], s[82:83] glc ; encoding: [0x00,0x80,0x79,0xdc,0x59,0x0c,0x52,0x00]

global_store_dwordx4 v177, v[72:75], s[12:13] glc slc
// CHECK: global_store_dwordx4 v177, v[72:75], s[12:13] glc slc ; encoding: [0x00,0x80,0x7f,0xdc,0xb1,0x48,0x0c,0x00]

global_store_short_d16_hi v[0:1], v119, off offset:2744 slc
// CHECK: global_store_short_d16_hi v[0:1], v119, off offset:2744 slc ; encoding: [0xb8,0x8a,0x6e,0xdc,0x00,0x77,0x7f,0x00]

scratch_load_dword off, s32 lds
// CHECK: scratch_load_dword off, s32 lds ; encoding: [0x00,0x60,0x50,0xdc,0x00,0x00,0x20,0x00]

scratch_load_dword v255, off lds
// CHECK: scratch_load_dword v255, off lds ; encoding: [0x00,0x60,0x50,0xdc,0xff,0x00,0x7f,0x00]

scratch_load_dword v12, v1, off
// CHECK: scratch_load_dword v12, v1, off ; encoding: [0x00,0x40,0x50,0xdc,0x01,0x00,0x7f,0x0c]

scratch_load_dwordx2 v[0:1], v0, off glc slc
// CHECK: scratch_load_dwordx2 v[0:1], v0, off glc slc ; encoding: [0x00,0x40,0x57,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_dwordx3 v[78:80], v66, off offset:-454
// CHECK: scratch_load_dwordx3 v[78:80], v66, off offset:-454 ; encoding: [0x3a,0x5e,0x58,0xdc,0x42,0x00,0x7f,0x4e]

scratch_load_dwordx4 v[54:57], v255, off offset:544
// CHECK: scratch_load_dwordx4 v[54:57], v255, off offset:544 ; encoding: [0x20,0x42,0x5c,0xdc,0xff,0x00,0x7f,0x36]

scratch_load_sbyte off, s16 offset:-1875 lds
// CHECK: scratch_load_sbyte off, s16 offset:-1875 lds ; encoding: [0xad,0x78,0x44,0xdc,0x00,0x00,0x10,0x00]

scratch_load_sbyte v78, off offset:3329 lds
// CHECK: scratch_load_sbyte v78, off offset:3329 lds ; encoding: [0x01,0x6d,0x44,0xdc,0x4e,0x00,0x7f,0x00]

scratch_load_sbyte v242, v127, off
// CHECK: scratch_load_sbyte v242, v127, off ; encoding: [0x00,0x40,0x44,0xdc,0x7f,0x00,0x7f,0xf2]

scratch_load_sbyte_d16 v45, v255, off
// CHECK: scratch_load_sbyte_d16 v45, v255, off ; encoding: [0x00,0x40,0x88,0xdc,0xff,0x00,0x7f,0x2d]

scratch_load_sbyte_d16_hi v53, v243, off
// CHECK: scratch_load_sbyte_d16_hi v53, v243, off ; encoding: [0x00,0x40,0x8c,0xdc,0xf3,0x00,0x7f,0x35]

scratch_load_short_d16 v23, v51, off
// CHECK: scratch_load_short_d16 v23, v51, off ; encoding: [0x00,0x40,0x90,0xdc,0x33,0x00,0x7f,0x17]

scratch_load_short_d16_hi v25, v55, off
// CHECK: scratch_load_short_d16_hi v25, v55, off ; encoding: [0x00,0x40,0x94,0xdc,0x37,0x00,0x7f,0x19]

scratch_load_sshort off, s65 offset:680 lds
// CHECK: scratch_load_sshort off, s65 offset:680 lds ; encoding: [0xa8,0x62,0x4c,0xdc,0x00,0x00,0x41,0x00]

scratch_load_sshort v24, off offset:-3929 lds
// CHECK: scratch_load_sshort v24, off offset:-3929 lds ; encoding: [0xa7,0x70,0x4c,0xdc,0x18,0x00,0x7f,0x00]

scratch_load_sshort v40, v95, off
// CHECK: scratch_load_sshort v40, v95, off ; encoding: [0x00,0x40,0x4c,0xdc,0x5f,0x00,0x7f,0x28]

scratch_load_ubyte off, vcc_lo lds
// CHECK: scratch_load_ubyte off, vcc_lo lds ; encoding: [0x00,0x60,0x40,0xdc,0x00,0x00,0x6a,0x00]

scratch_load_ubyte v218, off offset:-3888 slc lds
// CHECK: scratch_load_ubyte v218, off offset:-3888 slc lds ; encoding: [0xd0,0x70,0x42,0xdc,0xda,0x00,0x7f,0x00]

scratch_load_ubyte v91, off, s17 offset:1800 slc
// CHECK: scratch_load_ubyte v91, off, s17 offset:1800 slc ; encoding: [0x08,0x47,0x42,0xdc,0x00,0x00,0x11,0x5b]

scratch_load_ubyte v22, v27, off offset:3802
// CHECK: scratch_load_ubyte v22, v27, off offset:3802 ; encoding: [0xda,0x4e,0x40,0xdc,0x1b,0x00,0x7f,0x16]

scratch_load_ubyte_d16 v110, v33, off
// CHECK: scratch_load_ubyte_d16 v110, v33, off ; encoding: [0x00,0x40,0x80,0xdc,0x21,0x00,0x7f,0x6e]

scratch_load_ubyte_d16_hi v255, v79, off offset:-2960
// CHECK: scratch_load_ubyte_d16_hi v255, v79, off offset:-2960 ; encoding: [0x70,0x54,0x84,0xdc,0x4f,0x00,0x7f,0xff]

scratch_load_ushort off, s4 lds
// CHECK: scratch_load_ushort off, s4 lds ; encoding: [0x00,0x60,0x48,0xdc,0x00,0x00,0x04,0x00]

scratch_load_ushort v105, off lds
// CHECK: scratch_load_ushort v105, off lds ; encoding: [0x00,0x60,0x48,0xdc,0x69,0x00,0x7f,0x00]

scratch_load_ushort v0, v8, off
// CHECK: scratch_load_ushort v0, v8, off ; encoding: [0x00,0x40,0x48,0xdc,0x08,0x00,0x7f,0x00]

scratch_store_byte off, v80, s8 offset:2389 glc slc
// CHECK: scratch_store_byte off, v80, s8 offset:2389 glc slc ; encoding: [0x55,0x49,0x63,0xdc,0x00,0x50,0x08,0x00]

scratch_store_byte v75, v6, off
// CHECK: scratch_store_byte v75, v6, off ; encoding: [0x00,0x40,0x60,0xdc,0x4b,0x06,0x7f,0x00]

scratch_store_byte_d16_hi v79, v34, off
// CHECK: scratch_store_byte_d16_hi v79, v34, off ; encoding: [0x00,0x40,0x64,0xdc,0x4f,0x22,0x7f,0x00]

scratch_store_dword v246, v38, off
// CHECK: scratch_store_dword v246, v38, off ; encoding: [0x00,0x40,0x70,0xdc,0xf6,0x26,0x7f,0x00]

scratch_store_dwordx2 v178, v[50:51], off
// CHECK: scratch_store_dwordx2 v178, v[50:51], off ; encoding: [0x00,0x40,0x74,0xdc,0xb2,0x32,0x7f,0x00]

scratch_store_dwordx3 v28, v[10:12], off
// CHECK: scratch_store_dwordx3 v28, v[10:12], off ; encoding: [0x00,0x40,0x78,0xdc,0x1c,0x0a,0x7f,0x00]

scratch_store_dwordx4 v123, v[24:27], off
// CHECK: scratch_store_dwordx4 v123, v[24:27], off ; encoding: [0x00,0x40,0x7c,0xdc,0x7b,0x18,0x7f,0x00]

scratch_store_short v237, v24, off
// CHECK: scratch_store_short v237, v24, off ; encoding: [0x00,0x40,0x68,0xdc,0xed,0x18,0x7f,0x00]

scratch_store_short_d16_hi v97, v40, off
// CHECK: scratch_store_short_d16_hi v97, v40, off ; encoding: [0x00,0x40,0x6c,0xdc,0x61,0x28,0x7f,0x00]
