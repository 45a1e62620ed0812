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

buffer_atomic_add v39, off, s[52:55], s16 offset:388
// CHECK: buffer_atomic_add v39, off, s[52:55], s16 offset:388 ; encoding: [0x84,0x01,0x08,0xe1,0x00,0x27,0x0d,0x10]

buffer_atomic_add v12, v40, s[20:23], s52 idxen offset:192
// CHECK: buffer_atomic_add v12, v40, s[20:23], s52 idxen offset:192 ; encoding: [0xc0,0x20,0x08,0xe1,0x28,0x0c,0x05,0x34]

buffer_atomic_add v51, v[30:31], s[76:79], s40 idxen offen
// CHECK: buffer_atomic_add v51, v[30:31], s[76:79], s40 idxen offen ; encoding: [0x00,0x30,0x08,0xe1,0x1e,0x33,0x13,0x28]

buffer_atomic_add v47, v74, s[16:19], s0 offen offset:496
// CHECK: buffer_atomic_add v47, v74, s[16:19], s0 offen offset:496 ; encoding: [0xf0,0x11,0x08,0xe1,0x4a,0x2f,0x04,0x00]

buffer_atomic_add_x2 v[180:181], v84, s[56:59], s60 idxen
// CHECK: buffer_atomic_add_x2 v[180:181], v84, s[56:59], s60 idxen ; encoding: [0x00,0x20,0x88,0xe1,0x54,0xb4,0x0e,0x3c]

buffer_atomic_add_x2 v[244:245], v[18:19], s[72:75], s28 idxen offen
// CHECK: buffer_atomic_add_x2 v[244:245], v[18:19], s[72:75], s28 idxen offen ; encoding: [0x00,0x30,0x88,0xe1,0x12,0xf4,0x12,0x1c]

buffer_atomic_add_x2 v[20:21], v14, s[56:59], s48 offen offset:650
// CHECK: buffer_atomic_add_x2 v[20:21], v14, s[56:59], s48 offen offset:650 ; encoding: [0x8a,0x12,0x88,0xe1,0x0e,0x14,0x0e,0x30]

buffer_atomic_and v86, off, s[28:31], s56 offset:4
// CHECK: buffer_atomic_and v86, off, s[28:31], s56 offset:4 ; encoding: [0x04,0x00,0x20,0xe1,0x00,0x56,0x07,0x38]

buffer_atomic_and v108, v[76:77], s[52:55], s19 idxen offen offset:1598
// CHECK: buffer_atomic_and v108, v[76:77], s[52:55], s19 idxen offen offset:1598 ; encoding: [0x3e,0x36,0x20,0xe1,0x4c,0x6c,0x0d,0x13]

buffer_atomic_and v35, v95, s[8:11], s77 offen offset:1432
// CHECK: buffer_atomic_and v35, v95, s[8:11], s77 offen offset:1432 ; encoding: [0x98,0x15,0x20,0xe1,0x5f,0x23,0x02,0x4d]

buffer_atomic_and_x2 v[54:55], off, s[20:23], s60
// CHECK: buffer_atomic_and_x2 v[54:55], off, s[20:23], s60 ; encoding: [0x00,0x00,0xa0,0xe1,0x00,0x36,0x05,0x3c]

buffer_atomic_and_x2 v[14:15], v[36:37], s[56:59], s88 idxen offen offset:3236
// CHECK: buffer_atomic_and_x2 v[14:15], v[36:37], s[56:59], s88 idxen offen offset:3236 ; encoding: [0xa4,0x3c,0xa0,0xe1,0x24,0x0e,0x0e,0x58]

buffer_atomic_and_x2 v[14:15], v39, s[68:71], s68 offen
// CHECK: buffer_atomic_and_x2 v[14:15], v39, s[68:71], s68 offen ; encoding: [0x00,0x10,0xa0,0xe1,0x27,0x0e,0x11,0x44]

buffer_atomic_cmpswap v[50:51], v95, s[32:35], -0.5 offen offset:50
// CHECK: buffer_atomic_cmpswap v[50:51], v95, s[32:35], -0.5 offen offset:50 ; encoding: [0x32,0x10,0x04,0xe1,0x5f,0x32,0x08,0xf1]

buffer_atomic_cmpswap_x2 v[34:37], off, s[0:3], s36
// CHECK: buffer_atomic_cmpswap_x2 v[34:37], off, s[0:3], s36 ; encoding: [0x00,0x00,0x84,0xe1,0x00,0x22,0x00,0x24]

buffer_atomic_dec v92, off, s[24:27], s60 offset:776
// CHECK: buffer_atomic_dec v92, off, s[24:27], s60 offset:776 ; encoding: [0x08,0x03,0x30,0xe1,0x00,0x5c,0x06,0x3c]

buffer_atomic_dec v71, v[172:173], s[56:59], s28 idxen offen
// CHECK: buffer_atomic_dec v71, v[172:173], s[56:59], s28 idxen offen ; encoding: [0x00,0x30,0x30,0xe1,0xac,0x47,0x0e,0x1c]

buffer_atomic_dec v34, v40, s[12:15], s54 offen offset:2064
// CHECK: buffer_atomic_dec v34, v40, s[12:15], s54 offen offset:2064 ; encoding: [0x10,0x18,0x30,0xe1,0x28,0x22,0x03,0x36]

buffer_atomic_dec_x2 v[82:83], off, s[36:39], s4
// CHECK: buffer_atomic_dec_x2 v[82:83], off, s[36:39], s4 ; encoding: [0x00,0x00,0xb0,0xe1,0x00,0x52,0x09,0x04]

buffer_atomic_dec_x2 v[94:95], v32, s[12:15], s20 idxen
// CHECK: buffer_atomic_dec_x2 v[94:95], v32, s[12:15], s20 idxen ; encoding: [0x00,0x20,0xb0,0xe1,0x20,0x5e,0x03,0x14]

buffer_atomic_dec_x2 v[16:17], v60, s[4:7], s81 offen offset:2450
// CHECK: buffer_atomic_dec_x2 v[16:17], v60, s[4:7], s81 offen offset:2450 ; encoding: [0x92,0x19,0xb0,0xe1,0x3c,0x10,0x01,0x51]

buffer_atomic_inc v61, off, s[72:75], s4 offset:718
// CHECK: buffer_atomic_inc v61, off, s[72:75], s4 offset:718 ; encoding: [0xce,0x02,0x2c,0xe1,0x00,0x3d,0x12,0x04]

buffer_atomic_inc v255, v68, s[68:71], s12 idxen offset:2
// CHECK: buffer_atomic_inc v255, v68, s[68:71], s12 idxen offset:2 ; encoding: [0x02,0x20,0x2c,0xe1,0x44,0xff,0x11,0x0c]

buffer_atomic_inc v51, v[48:49], s[16:19], s68 idxen offen offset:2055
// CHECK: buffer_atomic_inc v51, v[48:49], s[16:19], s68 idxen offen offset:2055 ; encoding: [0x07,0x38,0x2c,0xe1,0x30,0x33,0x04,0x44]

buffer_atomic_inc v31, v254, s[44:47], s20 offen
// CHECK: buffer_atomic_inc v31, v254, s[44:47], s20 offen ; encoding: [0x00,0x10,0x2c,0xe1,0xfe,0x1f,0x0b,0x14]

buffer_atomic_inc_x2 v[46:47], off, s[44:47], s64
// CHECK: buffer_atomic_inc_x2 v[46:47], off, s[44:47], s64 ; encoding: [0x00,0x00,0xac,0xe1,0x00,0x2e,0x0b,0x40]

buffer_atomic_inc_x2 v[84:85], v33, s[12:15], -14 offen
// CHECK: buffer_atomic_inc_x2 v[84:85], v33, s[12:15], -14 offen ; encoding: [0x00,0x10,0xac,0xe1,0x21,0x54,0x03,0xce]

buffer_atomic_or v98, v37, s[72:75], s56 idxen
// CHECK: buffer_atomic_or v98, v37, s[72:75], s56 idxen ; encoding: [0x00,0x20,0x24,0xe1,0x25,0x62,0x12,0x38]

buffer_atomic_or v27, v[4:5], s[20:23], exec_lo idxen offen offset:3088
// CHECK: buffer_atomic_or v27, v[4:5], s[20:23], exec_lo idxen offen offset:3088 ; encoding: [0x10,0x3c,0x24,0xe1,0x04,0x1b,0x05,0x7e]

buffer_atomic_or v60, v52, s[4:7], -15 offen
// CHECK: buffer_atomic_or v60, v52, s[4:7], -15 offen ; encoding: [0x00,0x10,0x24,0xe1,0x34,0x3c,0x01,0xcf]

buffer_atomic_or_x2 v[130:131], v32, s[48:51], -2 idxen
// CHECK: buffer_atomic_or_x2 v[130:131], v32, s[48:51], -2 idxen ; encoding: [0x00,0x20,0xa4,0xe1,0x20,0x82,0x0c,0xc2]

buffer_atomic_or_x2 v[78:79], v[34:35], s[24:27], s56 idxen offen offset:3600
// CHECK: buffer_atomic_or_x2 v[78:79], v[34:35], s[24:27], s56 idxen offen offset:3600 ; encoding: [0x10,0x3e,0xa4,0xe1,0x22,0x4e,0x06,0x38]

buffer_atomic_or_x2 v[4:5], v77, s[40:43], s16 offen
// CHECK: buffer_atomic_or_x2 v[4:5], v77, s[40:43], s16 offen ; encoding: [0x00,0x10,0xa4,0xe1,0x4d,0x04,0x0a,0x10]

buffer_atomic_smax v0, v23, s[8:11], s95 idxen
// CHECK: buffer_atomic_smax v0, v23, s[8:11], s95 idxen ; encoding: [0x00,0x20,0x18,0xe1,0x17,0x00,0x02,0x5f]

buffer_atomic_smax v35, v[0:1], s[4:7], s68 idxen offen offset:2878
// CHECK: buffer_atomic_smax v35, v[0:1], s[4:7], s68 idxen offen offset:2878 ; encoding: [0x3e,0x3b,0x18,0xe1,0x00,0x23,0x01,0x44]

buffer_atomic_smax_x2 v[0:1], off, s[4:7], s48
// CHECK: buffer_atomic_smax_x2 v[0:1], off, s[4:7], s48 ; encoding: [0x00,0x00,0x98,0xe1,0x00,0x00,0x01,0x30]

buffer_atomic_smax_x2 v[32:33], v127, s[4:7], s81 idxen offset:1823
// CHECK: buffer_atomic_smax_x2 v[32:33], v127, s[4:7], s81 idxen offset:1823 ; encoding: [0x1f,0x27,0x98,0xe1,0x7f,0x20,0x01,0x51]

buffer_atomic_smin v0, off, s[4:7], s4 offset:390
// CHECK: buffer_atomic_smin v0, off, s[4:7], s4 offset:390 ; encoding: [0x86,0x01,0x10,0xe1,0x00,0x00,0x01,0x04]

buffer_atomic_smin v54, v43, s[0:3], s64 idxen
// CHECK: buffer_atomic_smin v54, v43, s[0:3], s64 idxen ; encoding: [0x00,0x20,0x10,0xe1,0x2b,0x36,0x00,0x40]

buffer_atomic_smin v72, v123, s[64:67], s48 offen
// CHECK: buffer_atomic_smin v72, v123, s[64:67], s48 offen ; encoding: [0x00,0x10,0x10,0xe1,0x7b,0x48,0x10,0x30]

buffer_atomic_smin_x2 v[4:5], off, s[28:31], s16
// CHECK: buffer_atomic_smin_x2 v[4:5], off, s[28:31], s16 ; encoding: [0x00,0x00,0x90,0xe1,0x00,0x04,0x07,0x10]

buffer_atomic_smin_x2 v[62:63], v51, s[36:39], s64 offen
// CHECK: buffer_atomic_smin_x2 v[62:63], v51, s[36:39], s64 offen ; encoding: [0x00,0x10,0x90,0xe1,0x33,0x3e,0x09,0x40]

buffer_atomic_sub v76, off, s[12:15], s4 offset:2658
// CHECK: buffer_atomic_sub v76, off, s[12:15], s4 offset:2658 ; encoding: [0x62,0x0a,0x0c,0xe1,0x00,0x4c,0x03,0x04]

buffer_atomic_sub v77, v149, s[36:39], 15 idxen
// CHECK: buffer_atomic_sub v77, v149, s[36:39], 15 idxen ; encoding: [0x00,0x20,0x0c,0xe1,0x95,0x4d,0x09,0x8f]

buffer_atomic_sub v75, v[38:39], s[64:67], s72 idxen offen offset:2595
// CHECK: buffer_atomic_sub v75, v[38:39], s[64:67], s72 idxen offen offset:2595 ; encoding: [0x23,0x3a,0x0c,0xe1,0x26,0x4b,0x10,0x48]

buffer_atomic_sub_x2 v[38:39], off, s[16:19], s97 offset:2904
// CHECK: buffer_atomic_sub_x2 v[38:39], off, s[16:19], s97 offset:2904 ; encoding: [0x58,0x0b,0x8c,0xe1,0x00,0x26,0x04,0x61]

buffer_atomic_sub_x2 v[102:103], v[120:121], s[12:15], s48 idxen offen offset:2542
// CHECK: buffer_atomic_sub_x2 v[102:103], v[120:121], s[12:15], s48 idxen offen offset:2542 ; encoding: [0xee,0x39,0x8c,0xe1,0x78,0x66,0x03,0x30]

buffer_atomic_sub_x2 v[66:67], v53, s[68:71], s32 offen
// CHECK: buffer_atomic_sub_x2 v[66:67], v53, s[68:71], s32 offen ; encoding: [0x00,0x10,0x8c,0xe1,0x35,0x42,0x11,0x20]

buffer_atomic_swap v46, off, s[48:51], s4 offset:909
// CHECK: buffer_atomic_swap v46, off, s[48:51], s4 offset:909 ; encoding: [0x8d,0x03,0x00,0xe1,0x00,0x2e,0x0c,0x04]

buffer_atomic_swap v17, v22, s[36:39], s60 idxen offset:2041
// CHECK: buffer_atomic_swap v17, v22, s[36:39], s60 idxen offset:2041 ; encoding: [0xf9,0x27,0x00,0xe1,0x16,0x11,0x09,0x3c]

buffer_atomic_swap v156, v[18:19], s[88:91], s32 idxen offen
// CHECK: buffer_atomic_swap v156, v[18:19], s[88:91], s32 idxen offen ; encoding: [0x00,0x30,0x00,0xe1,0x12,0x9c,0x16,0x20]

buffer_atomic_umax v186, off, s[28:31], s40
// CHECK: buffer_atomic_umax v186, off, s[28:31], s40 ; encoding: [0x00,0x00,0x1c,0xe1,0x00,0xba,0x07,0x28]

buffer_atomic_umax v1, v7, s[52:55], s36 idxen
// CHECK: buffer_atomic_umax v1, v7, s[52:55], s36 idxen ; encoding: [0x00,0x20,0x1c,0xe1,0x07,0x01,0x0d,0x24]

buffer_atomic_umax v94, v[68:69], s[12:15], s4 idxen offen
// CHECK: buffer_atomic_umax v94, v[68:69], s[12:15], s4 idxen offen ; encoding: [0x00,0x30,0x1c,0xe1,0x44,0x5e,0x03,0x04]

buffer_atomic_umax_x2 v[52:53], v78, s[72:75], s68 idxen
// CHECK: buffer_atomic_umax_x2 v[52:53], v78, s[72:75], s68 idxen ; encoding: [0x00,0x20,0x9c,0xe1,0x4e,0x34,0x12,0x44]

buffer_atomic_umin v46, off, s[20:23], s36
// CHECK: buffer_atomic_umin v46, off, s[20:23], s36 ; encoding: [0x00,0x00,0x14,0xe1,0x00,0x2e,0x05,0x24]

buffer_atomic_umin v111, v[156:157], s[16:19], s32 idxen offen offset:256
// CHECK: buffer_atomic_umin v111, v[156:157], s[16:19], s32 idxen offen offset:256 ; encoding: [0x00,0x31,0x14,0xe1,0x9c,0x6f,0x04,0x20]

buffer_atomic_umin v40, v58, s[12:15], s8 offen
// CHECK: buffer_atomic_umin v40, v58, s[12:15], s8 offen ; encoding: [0x00,0x10,0x14,0xe1,0x3a,0x28,0x03,0x08]

buffer_atomic_umin_x2 v[246:247], off, s[28:31], s72 offset:72
// CHECK: buffer_atomic_umin_x2 v[246:247], off, s[28:31], s72 offset:72 ; encoding: [0x48,0x00,0x94,0xe1,0x00,0xf6,0x07,0x48]

buffer_atomic_umin_x2 v[8:9], v8, s[76:79], s28 idxen offset:2030
// CHECK: buffer_atomic_umin_x2 v[8:9], v8, s[76:79], s28 idxen offset:2030 ; encoding: [0xee,0x27,0x94,0xe1,0x08,0x08,0x13,0x1c]

buffer_atomic_umin_x2 v[40:41], v[78:79], s[12:15], s4 idxen offen
// CHECK: buffer_atomic_umin_x2 v[40:41], v[78:79], s[12:15], s4 idxen offen ; encoding: [0x00,0x30,0x94,0xe1,0x4e,0x28,0x03,0x04]

buffer_atomic_xor v11, off, s[44:47], s48
// CHECK: buffer_atomic_xor v11, off, s[44:47], s48 ; encoding: [0x00,0x00,0x28,0xe1,0x00,0x0b,0x0b,0x30]

buffer_atomic_xor v7, v[18:19], s[0:3], s68 idxen offen
// CHECK: buffer_atomic_xor v7, v[18:19], s[0:3], s68 idxen offen ; encoding: [0x00,0x30,0x28,0xe1,0x12,0x07,0x00,0x44]

buffer_atomic_xor v68, v13, s[32:35], s36 offen offset:1044
// CHECK: buffer_atomic_xor v68, v13, s[32:35], s36 offen offset:1044 ; encoding: [0x14,0x14,0x28,0xe1,0x0d,0x44,0x08,0x24]

buffer_atomic_xor_x2 v[40:41], off, s[24:27], -4
// CHECK: buffer_atomic_xor_x2 v[40:41], off, s[24:27], -4 ; encoding: [0x00,0x00,0xa8,0xe1,0x00,0x28,0x06,0xc4]

buffer_atomic_xor_x2 v[92:93], v[4:5], s[20:23], s12 idxen offen offset:1327
// CHECK: buffer_atomic_xor_x2 v[92:93], v[4:5], s[20:23], s12 idxen offen offset:1327 ; encoding: [0x2f,0x35,0xa8,0xe1,0x04,0x5c,0x05,0x0c]

buffer_atomic_xor_x2 v[40:41], v62, s[12:15], s79 offen
// CHECK: buffer_atomic_xor_x2 v[40:41], v62, s[12:15], s79 offen ; encoding: [0x00,0x10,0xa8,0xe1,0x3e,0x28,0x03,0x4f]

buffer_load_dword off, s[36:39], s64 lds
// CHECK: buffer_load_dword off, s[36:39], s64 lds ; encoding: [0x00,0x00,0x51,0xe0,0x00,0x00,0x09,0x40]

buffer_load_dword v94, s[8:11], s28 offen offset:80 lds
// CHECK: buffer_load_dword v94, s[8:11], s28 offen offset:80 lds ; encoding: [0x50,0x10,0x51,0xe0,0x5e,0x00,0x02,0x1c]

buffer_load_dword v114, off, s[56:59], -15 offset:3138
// CHECK: buffer_load_dword v114, off, s[56:59], -15 offset:3138 ; encoding: [0x42,0x0c,0x50,0xe0,0x00,0x72,0x0e,0xcf]

buffer_load_dword v117, v34, s[20:23], s4 idxen
// CHECK: buffer_load_dword v117, v34, s[20:23], s4 idxen ; encoding: [0x00,0x20,0x50,0xe0,0x22,0x75,0x05,0x04]

buffer_load_dword v22, v[90:91], s[28:31], s64 idxen offen offset:65
// CHECK: buffer_load_dword v22, v[90:91], s[28:31], s64 idxen offen offset:65 ; encoding: [0x41,0x30,0x50,0xe0,0x5a,0x16,0x07,0x40]

buffer_load_dword v81, v13, s[68:71], 26 offen offset:3575
// CHECK: buffer_load_dword v81, v13, s[68:71], 26 offen offset:3575 ; encoding: [0xf7,0x1d,0x50,0xe0,0x0d,0x51,0x11,0x9a]

buffer_load_dwordx2 v[52:53], off, s[64:67], s40
// CHECK: buffer_load_dwordx2 v[52:53], off, s[64:67], s40 ; encoding: [0x00,0x00,0x54,0xe0,0x00,0x34,0x10,0x28]

buffer_load_dwordx2 v[44:45], v9, s[4:7], s4 idxen
// CHECK: buffer_load_dwordx2 v[44:45], v9, s[4:7], s4 idxen ; encoding: [0x00,0x20,0x54,0xe0,0x09,0x2c,0x01,0x04]

buffer_load_dwordx2 v[94:95], v113, s[4:7], s60 offen
// CHECK: buffer_load_dwordx2 v[94:95], v113, s[4:7], s60 offen ; encoding: [0x00,0x10,0x54,0xe0,0x71,0x5e,0x01,0x3c]

buffer_load_dwordx3 v[56:58], off, s[48:51], s64
// CHECK: buffer_load_dwordx3 v[56:58], off, s[48:51], s64 ; encoding: [0x00,0x00,0x58,0xe0,0x00,0x38,0x0c,0x40]

buffer_load_dwordx3 v[90:92], v13, s[0:3], s13 offen offset:1384
// CHECK: buffer_load_dwordx3 v[90:92], v13, s[0:3], s13 offen offset:1384 ; encoding: [0x68,0x15,0x58,0xe0,0x0d,0x5a,0x00,0x0d]

buffer_load_dwordx4 v[62:65], off, s[68:71], s73 offset:763
// CHECK: buffer_load_dwordx4 v[62:65], off, s[68:71], s73 offset:763 ; encoding: [0xfb,0x02,0x5c,0xe0,0x00,0x3e,0x11,0x49]

buffer_load_dwordx4 v[22:25], v[70:71], s[52:55], s0 idxen offen
// CHECK: buffer_load_dwordx4 v[22:25], v[70:71], s[52:55], s0 idxen offen ; encoding: [0x00,0x30,0x5c,0xe0,0x46,0x16,0x0d,0x00]

buffer_load_dwordx4 v[60:63], v93, s[60:63], s4 offen
// CHECK: buffer_load_dwordx4 v[60:63], v93, s[60:63], s4 offen ; encoding: [0x00,0x10,0x5c,0xe0,0x5d,0x3c,0x0f,0x04]

buffer_load_format_d16_x v32, off, s[72:75], s44
// CHECK: buffer_load_format_d16_x v32, off, s[72:75], s44 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x20,0x12,0x2c]

buffer_load_format_d16_x v19, v153, s[12:15], s32 idxen
// CHECK: buffer_load_format_d16_x v19, v153, s[12:15], s32 idxen ; encoding: [0x00,0x20,0x20,0xe0,0x99,0x13,0x03,0x20]

buffer_load_format_d16_x v241, v[40:41], s[88:91], s64 idxen offen
// CHECK: buffer_load_format_d16_x v241, v[40:41], s[88:91], s64 idxen offen ; encoding: [0x00,0x30,0x20,0xe0,0x28,0xf1,0x16,0x40]

buffer_load_format_d16_x v16, v92, s[44:47], exec_lo offen offset:1167
// CHECK: buffer_load_format_d16_x v16, v92, s[44:47], exec_lo offen offset:1167 ; encoding: [0x8f,0x14,0x20,0xe0,0x5c,0x10,0x0b,0x7e]

buffer_load_format_x v98, off, s[44:47], s56 offset:782
// CHECK: buffer_load_format_x v98, off, s[44:47], s56 offset:782 ; encoding: [0x0e,0x03,0x00,0xe0,0x00,0x62,0x0b,0x38]

buffer_load_sbyte off, s[56:59], s58 lds
// CHECK: buffer_load_sbyte off, s[56:59], s58 lds ; encoding: [0x00,0x00,0x45,0xe0,0x00,0x00,0x0e,0x3a]

buffer_load_sbyte v10, s[24:27], s56 idxen offset:1093 lds
// CHECK: buffer_load_sbyte v10, s[24:27], s56 idxen offset:1093 lds ; encoding: [0x45,0x24,0x45,0xe0,0x0a,0x00,0x06,0x38]

buffer_load_sbyte v31, s[68:71], s0 offen lds
// CHECK: buffer_load_sbyte v31, s[68:71], s0 offen lds ; encoding: [0x00,0x10,0x45,0xe0,0x1f,0x00,0x11,0x00]

buffer_load_sbyte v44, off, s[40:43], s60
// CHECK: buffer_load_sbyte v44, off, s[40:43], s60 ; encoding: [0x00,0x00,0x44,0xe0,0x00,0x2c,0x0a,0x3c]

buffer_load_sbyte v89, v16, s[64:67], s40 offen
// CHECK: buffer_load_sbyte v89, v16, s[64:67], s40 offen ; encoding: [0x00,0x10,0x44,0xe0,0x10,0x59,0x10,0x28]

buffer_load_sshort off, s[32:35], s4 lds
// CHECK: buffer_load_sshort off, s[32:35], s4 lds ; encoding: [0x00,0x00,0x4d,0xe0,0x00,0x00,0x08,0x04]

buffer_load_sshort v33, s[0:3], s60 idxen lds
// CHECK: buffer_load_sshort v33, s[0:3], s60 idxen lds ; encoding: [0x00,0x20,0x4d,0xe0,0x21,0x00,0x00,0x3c]

buffer_load_sshort v[222:223], s[48:51], -5 idxen offen lds
// CHECK: buffer_load_sshort v[222:223], s[48:51], -5 idxen offen lds ; encoding: [0x00,0x30,0x4d,0xe0,0xde,0x00,0x0c,0xc5]

buffer_load_sshort v59, s[24:27], s20 offen offset:3247 lds
// CHECK: buffer_load_sshort v59, s[24:27], s20 offen offset:3247 lds ; encoding: [0xaf,0x1c,0x4d,0xe0,0x3b,0x00,0x06,0x14]

buffer_load_sshort v47, off, s[28:31], s32
// CHECK: buffer_load_sshort v47, off, s[28:31], s32 ; encoding: [0x00,0x00,0x4c,0xe0,0x00,0x2f,0x07,0x20]

buffer_load_sshort v71, v29, s[24:27], s20 idxen offset:1841
// CHECK: buffer_load_sshort v71, v29, s[24:27], s20 idxen offset:1841 ; encoding: [0x31,0x27,0x4c,0xe0,0x1d,0x47,0x06,0x14]

buffer_load_sshort v113, v255, s[20:23], s60 offen
// CHECK: buffer_load_sshort v113, v255, s[20:23], s60 offen ; encoding: [0x00,0x10,0x4c,0xe0,0xff,0x71,0x05,0x3c]

buffer_load_ubyte v36, s[72:75], s12 idxen lds
// CHECK: buffer_load_ubyte v36, s[72:75], s12 idxen lds ; encoding: [0x00,0x20,0x41,0xe0,0x24,0x00,0x12,0x0c]

buffer_load_ubyte v[108:109], s[44:47], s72 idxen offen lds
// CHECK: buffer_load_ubyte v[108:109], s[44:47], s72 idxen offen lds ; encoding: [0x00,0x30,0x41,0xe0,0x6c,0x00,0x0b,0x48]

buffer_load_ubyte v4, s[16:19], exec_lo offen offset:128 lds
// CHECK: buffer_load_ubyte v4, s[16:19], exec_lo offen offset:128 lds ; encoding: [0x80,0x10,0x41,0xe0,0x04,0x00,0x04,0x7e]

buffer_load_ubyte v44, off, s[60:63], s77
// CHECK: buffer_load_ubyte v44, off, s[60:63], s77 ; encoding: [0x00,0x00,0x40,0xe0,0x00,0x2c,0x0f,0x4d]

buffer_load_ubyte v58, v47, s[84:87], s20 idxen offset:1584
// CHECK: buffer_load_ubyte v58, v47, s[84:87], s20 idxen offset:1584 ; encoding: [0x30,0x26,0x40,0xe0,0x2f,0x3a,0x15,0x14]

buffer_load_ubyte v191, v18, s[8:11], 31 offen
// CHECK: buffer_load_ubyte v191, v18, s[8:11], 31 offen ; encoding: [0x00,0x10,0x40,0xe0,0x12,0xbf,0x02,0x9f]

buffer_load_ushort off, s[60:63], s28 lds
// CHECK: buffer_load_ushort off, s[60:63], s28 lds ; encoding: [0x00,0x00,0x49,0xe0,0x00,0x00,0x0f,0x1c]

buffer_load_ushort v[34:35], s[32:35], s20 idxen offen lds
// CHECK: buffer_load_ushort v[34:35], s[32:35], s20 idxen offen lds ; encoding: [0x00,0x30,0x49,0xe0,0x22,0x00,0x08,0x14]

buffer_load_ushort v25, s[60:63], s28 offen lds
// CHECK: buffer_load_ushort v25, s[60:63], s28 offen lds ; encoding: [0x00,0x10,0x49,0xe0,0x19,0x00,0x0f,0x1c]

buffer_load_ushort v69, v75, s[12:15], s48 idxen
// CHECK: buffer_load_ushort v69, v75, s[12:15], s48 idxen ; encoding: [0x00,0x20,0x48,0xe0,0x4b,0x45,0x03,0x30]

buffer_load_ushort v13, v93, s[12:15], s59 offen
// CHECK: buffer_load_ushort v13, v93, s[12:15], s59 offen ; encoding: [0x00,0x10,0x48,0xe0,0x5d,0x0d,0x03,0x3b]

buffer_store_byte v24, v139, s[32:35], s12 idxen
// CHECK: buffer_store_byte v24, v139, s[32:35], s12 idxen ; encoding: [0x00,0x20,0x60,0xe0,0x8b,0x18,0x08,0x0c]

buffer_store_dwordx3 v[126:128], off, s[72:75], s68
// CHECK: buffer_store_dwordx3 v[126:128], off, s[72:75], s68 ; encoding: [0x00,0x00,0x78,0xe0,0x00,0x7e,0x12,0x44]

buffer_store_dwordx3 v[18:20], v18, s[72:75], s8 offen offset:48
// CHECK: buffer_store_dwordx3 v[18:20], v18, s[72:75], s8 offen offset:48 ; encoding: [0x30,0x10,0x78,0xe0,0x12,0x12,0x12,0x08]

buffer_store_dwordx4 v[42:45], off, s[84:87], s8
// CHECK: buffer_store_dwordx4 v[42:45], off, s[84:87], s8 ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0x2a,0x15,0x08]

buffer_store_dwordx4 v[16:19], v82, s[28:31], s72 idxen
// CHECK: buffer_store_dwordx4 v[16:19], v82, s[28:31], s72 idxen ; encoding: [0x00,0x20,0x7c,0xe0,0x52,0x10,0x07,0x48]

buffer_store_dwordx4 v[62:65], v[58:59], s[4:7], 23 idxen offen
// CHECK: buffer_store_dwordx4 v[62:65], v[58:59], s[4:7], 23 idxen offen ; encoding: [0x00,0x30,0x7c,0xe0,0x3a,0x3e,0x01,0x97]

buffer_store_dwordx4 v[6:9], v233, s[4:7], s76 offen
// CHECK: buffer_store_dwordx4 v[6:9], v233, s[4:7], s76 offen ; encoding: [0x00,0x10,0x7c,0xe0,0xe9,0x06,0x01,0x4c]

buffer_store_format_d16_x v15, off, s[44:47], s20 offset:1280
// CHECK: buffer_store_format_d16_x v15, off, s[44:47], s20 offset:1280 ; encoding: [0x00,0x05,0x30,0xe0,0x00,0x0f,0x0b,0x14]

buffer_store_format_d16_x v104, v[8:9], s[40:43], s0 idxen offen
// CHECK: buffer_store_format_d16_x v104, v[8:9], s[40:43], s0 idxen offen ; encoding: [0x00,0x30,0x30,0xe0,0x08,0x68,0x0a,0x00]

buffer_store_format_d16_x v65, v10, s[24:27], 53 offen
// CHECK: buffer_store_format_d16_x v65, v10, s[24:27], 53 offen ; encoding: [0x00,0x10,0x30,0xe0,0x0a,0x41,0x06,0xb5]
