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
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | %extract-encodings | %{mc} -mcpu=gfx1030 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | %extract-encodings | %{mc} -mcpu=gfx1031 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | %extract-encodings | %{mc} -mcpu=gfx1032 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | %extract-encodings | %{mc} -mcpu=gfx1033 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | %extract-encodings | %{mc} -mcpu=gfx1034 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | %extract-encodings | %{mc} -mcpu=gfx1035 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | %extract-encodings | %{mc} -mcpu=gfx1036 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

buffer_atomic_add v39, off, s[52:55], s16 offset:388
// CHECK: buffer_atomic_add v39, off, s[52:55], s16 offset:388 ; encoding: [0x84,0x01,0xc8,0xe0,0x00,0x27,0x0d,0x10]

buffer_atomic_add v12, v40, s[20:23], s52 idxen offset:192
// CHECK: buffer_atomic_add v12, v40, s[20:23], s52 idxen offset:192 ; encoding: [0xc0,0x20,0xc8,0xe0,0x28,0x0c,0x05,0x34]

buffer_atomic_add v51, v[30:31], s[76:79], s40 idxen offen
// CHECK: buffer_atomic_add v51, v[30:31], s[76:79], s40 idxen offen ; encoding: [0x00,0x30,0xc8,0xe0,0x1e,0x33,0x13,0x28]

buffer_atomic_add v47, v74, s[16:19], s0 offen offset:496
// CHECK: buffer_atomic_add v47, v74, s[16:19], s0 offen offset:496 ; encoding: [0xf0,0x11,0xc8,0xe0,0x4a,0x2f,0x04,0x00]

buffer_atomic_add_x2 v[180:181], v84, s[56:59], s60 idxen
// CHECK: buffer_atomic_add_x2 v[180:181], v84, s[56:59], s60 idxen ; encoding: [0x00,0x20,0x48,0xe1,0x54,0xb4,0x0e,0x3c]

buffer_atomic_add_x2 v[244:245], v[18:19], s[72:75], s28 idxen offen
// CHECK: buffer_atomic_add_x2 v[244:245], v[18:19], s[72:75], s28 idxen offen ; encoding: [0x00,0x30,0x48,0xe1,0x12,0xf4,0x12,0x1c]

buffer_atomic_add_x2 v[20:21], v14, s[56:59], s48 offen offset:650
// CHECK: buffer_atomic_add_x2 v[20:21], v14, s[56:59], s48 offen offset:650 ; encoding: [0x8a,0x12,0x48,0xe1,0x0e,0x14,0x0e,0x30]

buffer_atomic_and v86, off, s[28:31], s56 offset:4
// CHECK: buffer_atomic_and v86, off, s[28:31], s56 offset:4 ; encoding: [0x04,0x00,0xe4,0xe0,0x00,0x56,0x07,0x38]

buffer_atomic_and v108, v[76:77], s[52:55], s19 idxen offen offset:1598
// CHECK: buffer_atomic_and v108, v[76:77], s[52:55], s19 idxen offen offset:1598 ; encoding: [0x3e,0x36,0xe4,0xe0,0x4c,0x6c,0x0d,0x13]

buffer_atomic_and v35, v95, s[8:11], s77 offen offset:1432
// CHECK: buffer_atomic_and v35, v95, s[8:11], s77 offen offset:1432 ; encoding: [0x98,0x15,0xe4,0xe0,0x5f,0x23,0x02,0x4d]

buffer_atomic_and_x2 v[54:55], off, s[20:23], s60
// CHECK: buffer_atomic_and_x2 v[54:55], off, s[20:23], s60 ; encoding: [0x00,0x00,0x64,0xe1,0x00,0x36,0x05,0x3c]

buffer_atomic_and_x2 v[14:15], v[36:37], s[56:59], s88 idxen offen offset:3236
// CHECK: buffer_atomic_and_x2 v[14:15], v[36:37], s[56:59], s88 idxen offen offset:3236 ; encoding: [0xa4,0x3c,0x64,0xe1,0x24,0x0e,0x0e,0x58]

buffer_atomic_and_x2 v[14:15], v39, s[68:71], s68 offen
// CHECK: buffer_atomic_and_x2 v[14:15], v39, s[68:71], s68 offen ; encoding: [0x00,0x10,0x64,0xe1,0x27,0x0e,0x11,0x44]

buffer_atomic_cmpswap v[243:244], v217, s[48:51], s24 idxen
// CHECK: buffer_atomic_cmpswap v[243:244], v217, s[48:51], s24 idxen ; encoding: [0x00,0x20,0xc4,0xe0,0xd9,0xf3,0x0c,0x18]

buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen glc slc
// CHECK: buffer_atomic_cmpswap v[40:41], v[46:47], s[48:51], s32 idxen offen glc slc ; encoding: [0x00,0x70,0xc4,0xe0,0x2e,0x28,0x4c,0x20]

buffer_atomic_cmpswap v[50:51], v95, s[32:35], -0.5 offen offset:50
// CHECK: buffer_atomic_cmpswap v[50:51], v95, s[32:35], -0.5 offen offset:50 ; encoding: [0x32,0x10,0xc4,0xe0,0x5f,0x32,0x08,0xf1]

buffer_atomic_cmpswap_x2 v[34:37], off, s[0:3], s36
// CHECK: buffer_atomic_cmpswap_x2 v[34:37], off, s[0:3], s36 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x22,0x00,0x24]

buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 glc
// CHECK: buffer_atomic_cmpswap_x2 v[122:125], v83, s[40:43], s81 idxen offset:640 glc ; encoding: [0x80,0x62,0x44,0xe1,0x53,0x7a,0x0a,0x51]

buffer_atomic_dec v92, off, s[24:27], s60 offset:776
// CHECK: buffer_atomic_dec v92, off, s[24:27], s60 offset:776 ; encoding: [0x08,0x03,0xf4,0xe0,0x00,0x5c,0x06,0x3c]

buffer_atomic_dec v71, v[172:173], s[56:59], s28 idxen offen
// CHECK: buffer_atomic_dec v71, v[172:173], s[56:59], s28 idxen offen ; encoding: [0x00,0x30,0xf4,0xe0,0xac,0x47,0x0e,0x1c]

buffer_atomic_dec v34, v40, s[12:15], s54 offen offset:2064
// CHECK: buffer_atomic_dec v34, v40, s[12:15], s54 offen offset:2064 ; encoding: [0x10,0x18,0xf4,0xe0,0x28,0x22,0x03,0x36]

buffer_atomic_dec_x2 v[82:83], off, s[36:39], s4
// CHECK: buffer_atomic_dec_x2 v[82:83], off, s[36:39], s4 ; encoding: [0x00,0x00,0x74,0xe1,0x00,0x52,0x09,0x04]

buffer_atomic_dec_x2 v[94:95], v32, s[12:15], s20 idxen
// CHECK: buffer_atomic_dec_x2 v[94:95], v32, s[12:15], s20 idxen ; encoding: [0x00,0x20,0x74,0xe1,0x20,0x5e,0x03,0x14]

buffer_atomic_dec_x2 v[16:17], v60, s[4:7], s81 offen offset:2450
// CHECK: buffer_atomic_dec_x2 v[16:17], v60, s[4:7], s81 offen offset:2450 ; encoding: [0x92,0x19,0x74,0xe1,0x3c,0x10,0x01,0x51]

buffer_atomic_fcmpswap v[238:239], off, s[44:47], s4
// CHECK: buffer_atomic_fcmpswap v[238:239], off, s[44:47], s4 ; encoding: [0x00,0x00,0xf8,0xe0,0x00,0xee,0x0b,0x04]

buffer_atomic_fcmpswap v[12:13], v255, s[96:99], s4 idxen glc slc
// CHECK: buffer_atomic_fcmpswap v[12:13], v255, s[96:99], s4 idxen glc slc ; encoding: [0x00,0x60,0xf8,0xe0,0xff,0x0c,0x58,0x04]

buffer_atomic_fcmpswap v[38:39], v[38:39], s[8:11], s40 idxen offen offset:3566
// CHECK: buffer_atomic_fcmpswap v[38:39], v[38:39], s[8:11], s40 idxen offen offset:3566 ; encoding: [0xee,0x3d,0xf8,0xe0,0x26,0x26,0x02,0x28]

buffer_atomic_fcmpswap v[32:33], v60, s[64:67], s9 offen
// CHECK: buffer_atomic_fcmpswap v[32:33], v60, s[64:67], s9 offen ; encoding: [0x00,0x10,0xf8,0xe0,0x3c,0x20,0x10,0x09]

buffer_atomic_fcmpswap_x2 v[63:66], off, s[40:43], -13
// CHECK: buffer_atomic_fcmpswap_x2 v[63:66], off, s[40:43], -13 ; encoding: [0x00,0x00,0x78,0xe1,0x00,0x3f,0x0a,0xcd]

buffer_atomic_fcmpswap_x2 v[40:43], v206, s[60:63], s36 idxen offset:4051
// CHECK: buffer_atomic_fcmpswap_x2 v[40:43], v206, s[60:63], s36 idxen offset:4051 ; encoding: [0xd3,0x2f,0x78,0xe1,0xce,0x28,0x0f,0x24]

buffer_atomic_fcmpswap_x2 v[30:33], v43, s[28:31], s16 offen
// CHECK: buffer_atomic_fcmpswap_x2 v[30:33], v43, s[28:31], s16 offen ; encoding: [0x00,0x10,0x78,0xe1,0x2b,0x1e,0x07,0x10]

buffer_atomic_fmax v112, off, s[72:75], s40
// CHECK: buffer_atomic_fmax v112, off, s[72:75], s40 ; encoding: [0x00,0x00,0x00,0xe1,0x00,0x70,0x12,0x28]

buffer_atomic_fmax v81, v[2:3], s[40:43], s40 idxen offen
// CHECK: buffer_atomic_fmax v81, v[2:3], s[40:43], s40 idxen offen ; encoding: [0x00,0x30,0x00,0xe1,0x02,0x51,0x0a,0x28]

buffer_atomic_fmax v244, v17, s[72:75], 62 offen offset:706 slc
// CHECK: buffer_atomic_fmax v244, v17, s[72:75], 62 offen offset:706 slc ; encoding: [0xc2,0x12,0x00,0xe1,0x11,0xf4,0x52,0xbe]

buffer_atomic_fmax_x2 v[18:19], off, s[64:67], vcc_lo
// CHECK: buffer_atomic_fmax_x2 v[18:19], off, s[64:67], vcc_lo ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x12,0x10,0x6a]

buffer_atomic_fmax_x2 v[188:189], v40, s[32:35], s56 idxen offset:999
// CHECK: buffer_atomic_fmax_x2 v[188:189], v40, s[32:35], s56 idxen offset:999 ; encoding: [0xe7,0x23,0x80,0xe1,0x28,0xbc,0x08,0x38]

buffer_atomic_fmax_x2 v[84:85], v[18:19], s[8:11], s44 idxen offen
// CHECK: buffer_atomic_fmax_x2 v[84:85], v[18:19], s[8:11], s44 idxen offen ; encoding: [0x00,0x30,0x80,0xe1,0x12,0x54,0x02,0x2c]

buffer_atomic_fmax_x2 v[60:61], v32, s[76:79], s99 offen offset:2052
// CHECK: buffer_atomic_fmax_x2 v[60:61], v32, s[76:79], s99 offen offset:2052 ; encoding: [0x04,0x18,0x80,0xe1,0x20,0x3c,0x13,0x63]

buffer_atomic_fmin v196, off, s[72:75], s40 offset:2891
// CHECK: buffer_atomic_fmin v196, off, s[72:75], s40 offset:2891 ; encoding: [0x4b,0x0b,0xfc,0xe0,0x00,0xc4,0x12,0x28]

buffer_atomic_fmin v4, v63, s[44:47], s16 idxen
// CHECK: buffer_atomic_fmin v4, v63, s[44:47], s16 idxen ; encoding: [0x00,0x20,0xfc,0xe0,0x3f,0x04,0x0b,0x10]

buffer_atomic_fmin v94, v[64:65], s[20:23], s65 idxen offen
// CHECK: buffer_atomic_fmin v94, v[64:65], s[20:23], s65 idxen offen ; encoding: [0x00,0x30,0xfc,0xe0,0x40,0x5e,0x05,0x41]

buffer_atomic_fmin v193, v45, s[12:15], s20 offen
// CHECK: buffer_atomic_fmin v193, v45, s[12:15], s20 offen ; encoding: [0x00,0x10,0xfc,0xe0,0x2d,0xc1,0x03,0x14]

buffer_atomic_fmin_x2 v[40:41], off, s[8:11], s48 glc
// CHECK: buffer_atomic_fmin_x2 v[40:41], off, s[8:11], s48 glc ; encoding: [0x00,0x40,0x7c,0xe1,0x00,0x28,0x02,0x30]

buffer_atomic_fmin_x2 v[66:67], v[88:89], s[56:59], s4 idxen offen
// CHECK: buffer_atomic_fmin_x2 v[66:67], v[88:89], s[56:59], s4 idxen offen ; encoding: [0x00,0x30,0x7c,0xe1,0x58,0x42,0x0e,0x04]

buffer_atomic_fmin_x2 v[103:104], v60, s[68:71], s48 offen glc
// CHECK: buffer_atomic_fmin_x2 v[103:104], v60, s[68:71], s48 offen glc ; encoding: [0x00,0x50,0x7c,0xe1,0x3c,0x67,0x11,0x30]

buffer_atomic_inc v61, off, s[72:75], s4 offset:718
// CHECK: buffer_atomic_inc v61, off, s[72:75], s4 offset:718 ; encoding: [0xce,0x02,0xf0,0xe0,0x00,0x3d,0x12,0x04]

buffer_atomic_inc v255, v68, s[68:71], s12 idxen offset:2
// CHECK: buffer_atomic_inc v255, v68, s[68:71], s12 idxen offset:2 ; encoding: [0x02,0x20,0xf0,0xe0,0x44,0xff,0x11,0x0c]

buffer_atomic_inc v51, v[48:49], s[100:103], s68 idxen offen offset:2055
// CHECK: buffer_atomic_inc v51, v[48:49], s[100:103], s68 idxen offen offset:2055 ; encoding: [0x07,0x38,0xf0,0xe0,0x30,0x33,0x19,0x44]

buffer_atomic_inc v31, v254, s[44:47], s20 offen
// CHECK: buffer_atomic_inc v31, v254, s[44:47], s20 offen ; encoding: [0x00,0x10,0xf0,0xe0,0xfe,0x1f,0x0b,0x14]

buffer_atomic_inc_x2 v[46:47], off, s[44:47], s64
// CHECK: buffer_atomic_inc_x2 v[46:47], off, s[44:47], s64 ; encoding: [0x00,0x00,0x70,0xe1,0x00,0x2e,0x0b,0x40]

buffer_atomic_inc_x2 v[244:245], v[7:8], s[92:95], s72 idxen offen
// CHECK: buffer_atomic_inc_x2 v[244:245], v[7:8], s[92:95], s72 idxen offen ; encoding: [0x00,0x30,0x70,0xe1,0x07,0xf4,0x17,0x48]

buffer_atomic_inc_x2 v[84:85], v33, s[12:15], -14 offen
// CHECK: buffer_atomic_inc_x2 v[84:85], v33, s[12:15], -14 offen ; encoding: [0x00,0x10,0x70,0xe1,0x21,0x54,0x03,0xce]

buffer_atomic_or v98, v37, s[72:75], s56 idxen
// CHECK: buffer_atomic_or v98, v37, s[72:75], s56 idxen ; encoding: [0x00,0x20,0xe8,0xe0,0x25,0x62,0x12,0x38]

buffer_atomic_or v27, v[4:5], s[20:23], exec_lo idxen offen offset:3088
// CHECK: buffer_atomic_or v27, v[4:5], s[20:23], exec_lo idxen offen offset:3088 ; encoding: [0x10,0x3c,0xe8,0xe0,0x04,0x1b,0x05,0x7e]

buffer_atomic_or v60, v52, s[4:7], -15 offen
// CHECK: buffer_atomic_or v60, v52, s[4:7], -15 offen ; encoding: [0x00,0x10,0xe8,0xe0,0x34,0x3c,0x01,0xcf]

buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 slc
// CHECK: buffer_atomic_or_x2 v[26:27], off, s[76:79], s72 slc ; encoding: [0x00,0x00,0x68,0xe1,0x00,0x1a,0x53,0x48]

buffer_atomic_or_x2 v[130:131], v32, s[48:51], -2 idxen
// CHECK: buffer_atomic_or_x2 v[130:131], v32, s[48:51], -2 idxen ; encoding: [0x00,0x20,0x68,0xe1,0x20,0x82,0x0c,0xc2]

buffer_atomic_or_x2 v[78:79], v[34:35], s[24:27], s56 idxen offen offset:3600
// CHECK: buffer_atomic_or_x2 v[78:79], v[34:35], s[24:27], s56 idxen offen offset:3600 ; encoding: [0x10,0x3e,0x68,0xe1,0x22,0x4e,0x06,0x38]

buffer_atomic_or_x2 v[4:5], v77, s[40:43], s16 offen
// CHECK: buffer_atomic_or_x2 v[4:5], v77, s[40:43], s16 offen ; encoding: [0x00,0x10,0x68,0xe1,0x4d,0x04,0x0a,0x10]

buffer_atomic_smax v57, off, s[60:63], s64 slc
// CHECK: buffer_atomic_smax v57, off, s[60:63], s64 slc ; encoding: [0x00,0x00,0xdc,0xe0,0x00,0x39,0x4f,0x40]

buffer_atomic_smax v0, v23, s[8:11], s95 idxen
// CHECK: buffer_atomic_smax v0, v23, s[8:11], s95 idxen ; encoding: [0x00,0x20,0xdc,0xe0,0x17,0x00,0x02,0x5f]

buffer_atomic_smax v35, v[0:1], s[4:7], s68 idxen offen offset:2878
// CHECK: buffer_atomic_smax v35, v[0:1], s[4:7], s68 idxen offen offset:2878 ; encoding: [0x3e,0x3b,0xdc,0xe0,0x00,0x23,0x01,0x44]

buffer_atomic_smax v210, v90, s[32:35], s8 offen glc
// CHECK: buffer_atomic_smax v210, v90, s[32:35], s8 offen glc ; encoding: [0x00,0x50,0xdc,0xe0,0x5a,0xd2,0x08,0x08]

buffer_atomic_smax_x2 v[0:1], off, s[4:7], s48
// CHECK: buffer_atomic_smax_x2 v[0:1], off, s[4:7], s48 ; encoding: [0x00,0x00,0x5c,0xe1,0x00,0x00,0x01,0x30]

buffer_atomic_smax_x2 v[32:33], v127, s[4:7], s81 idxen offset:1823
// CHECK: buffer_atomic_smax_x2 v[32:33], v127, s[4:7], s81 idxen offset:1823 ; encoding: [0x1f,0x27,0x5c,0xe1,0x7f,0x20,0x01,0x51]

buffer_atomic_smax_x2 v[58:59], v[97:98], s[36:39], 50 idxen offen offset:1672
// CHECK: buffer_atomic_smax_x2 v[58:59], v[97:98], s[36:39], 50 idxen offen offset:1672 ; encoding: [0x88,0x36,0x5c,0xe1,0x61,0x3a,0x09,0xb2]

buffer_atomic_smax_x2 v[91:92], v81, s[56:59], s56 offen
// CHECK: buffer_atomic_smax_x2 v[91:92], v81, s[56:59], s56 offen ; encoding: [0x00,0x10,0x5c,0xe1,0x51,0x5b,0x0e,0x38]

buffer_atomic_smin v0, off, s[4:7], s4 offset:390
// CHECK: buffer_atomic_smin v0, off, s[4:7], s4 offset:390 ; encoding: [0x86,0x01,0xd4,0xe0,0x00,0x00,0x01,0x04]

buffer_atomic_smin v54, v43, s[0:3], s64 idxen
// CHECK: buffer_atomic_smin v54, v43, s[0:3], s64 idxen ; encoding: [0x00,0x20,0xd4,0xe0,0x2b,0x36,0x00,0x40]

buffer_atomic_smin v72, v123, s[64:67], s48 offen
// CHECK: buffer_atomic_smin v72, v123, s[64:67], s48 offen ; encoding: [0x00,0x10,0xd4,0xe0,0x7b,0x48,0x10,0x30]

buffer_atomic_smin_x2 v[4:5], off, s[28:31], s16
// CHECK: buffer_atomic_smin_x2 v[4:5], off, s[28:31], s16 ; encoding: [0x00,0x00,0x54,0xe1,0x00,0x04,0x07,0x10]

buffer_atomic_smin_x2 v[227:228], v82, s[0:3], s36 idxen offset:3256
// CHECK: buffer_atomic_smin_x2 v[227:228], v82, s[0:3], s36 idxen offset:3256 ; encoding: [0xb8,0x2c,0x54,0xe1,0x52,0xe3,0x00,0x24]

buffer_atomic_smin_x2 v[247:248], v[24:25], s[60:63], s52 idxen offen
// CHECK: buffer_atomic_smin_x2 v[247:248], v[24:25], s[60:63], s52 idxen offen ; encoding: [0x00,0x30,0x54,0xe1,0x18,0xf7,0x0f,0x34]

buffer_atomic_smin_x2 v[62:63], v51, s[36:39], s64 offen
// CHECK: buffer_atomic_smin_x2 v[62:63], v51, s[36:39], s64 offen ; encoding: [0x00,0x10,0x54,0xe1,0x33,0x3e,0x09,0x40]

buffer_atomic_sub v76, off, s[12:15], s4 offset:2658
// CHECK: buffer_atomic_sub v76, off, s[12:15], s4 offset:2658 ; encoding: [0x62,0x0a,0xcc,0xe0,0x00,0x4c,0x03,0x04]

buffer_atomic_sub v77, v149, s[36:39], 15 idxen
// CHECK: buffer_atomic_sub v77, v149, s[36:39], 15 idxen ; encoding: [0x00,0x20,0xcc,0xe0,0x95,0x4d,0x09,0x8f]

buffer_atomic_sub v75, v[38:39], s[64:67], s72 idxen offen offset:2595
// CHECK: buffer_atomic_sub v75, v[38:39], s[64:67], s72 idxen offen offset:2595 ; encoding: [0x23,0x3a,0xcc,0xe0,0x26,0x4b,0x10,0x48]

buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 glc slc
// CHECK: buffer_atomic_sub v255, v24, s[36:39], s40 offen offset:569 glc slc ; encoding: [0x39,0x52,0xcc,0xe0,0x18,0xff,0x49,0x28]

buffer_atomic_sub_x2 v[38:39], off, s[16:19], s97 offset:2904
// CHECK: buffer_atomic_sub_x2 v[38:39], off, s[16:19], s97 offset:2904 ; encoding: [0x58,0x0b,0x4c,0xe1,0x00,0x26,0x04,0x61]

buffer_atomic_sub_x2 v[121:122], v246, s[48:51], s72 idxen offset:979
// CHECK: buffer_atomic_sub_x2 v[121:122], v246, s[48:51], s72 idxen offset:979 ; encoding: [0xd3,0x23,0x4c,0xe1,0xf6,0x79,0x0c,0x48]

buffer_atomic_sub_x2 v[102:103], v[120:121], s[12:15], s48 idxen offen offset:2542
// CHECK: buffer_atomic_sub_x2 v[102:103], v[120:121], s[12:15], s48 idxen offen offset:2542 ; encoding: [0xee,0x39,0x4c,0xe1,0x78,0x66,0x03,0x30]

buffer_atomic_sub_x2 v[66:67], v53, s[68:71], s32 offen
// CHECK: buffer_atomic_sub_x2 v[66:67], v53, s[68:71], s32 offen ; encoding: [0x00,0x10,0x4c,0xe1,0x35,0x42,0x11,0x20]

buffer_atomic_swap v46, off, s[48:51], s4 offset:909
// CHECK: buffer_atomic_swap v46, off, s[48:51], s4 offset:909 ; encoding: [0x8d,0x03,0xc0,0xe0,0x00,0x2e,0x0c,0x04]

buffer_atomic_swap v17, v22, s[36:39], s60 idxen offset:2041
// CHECK: buffer_atomic_swap v17, v22, s[36:39], s60 idxen offset:2041 ; encoding: [0xf9,0x27,0xc0,0xe0,0x16,0x11,0x09,0x3c]

buffer_atomic_swap v156, v[18:19], s[88:91], s32 idxen offen
// CHECK: buffer_atomic_swap v156, v[18:19], s[88:91], s32 idxen offen ; encoding: [0x00,0x30,0xc0,0xe0,0x12,0x9c,0x16,0x20]

buffer_atomic_swap v36, v38, s[12:15], s36 offen glc slc
// CHECK: buffer_atomic_swap v36, v38, s[12:15], s36 offen glc slc ; encoding: [0x00,0x50,0xc0,0xe0,0x26,0x24,0x43,0x24]

buffer_atomic_swap_x2 v[57:58], v[70:71], s[8:11], s36 idxen offen
// CHECK: buffer_atomic_swap_x2 v[57:58], v[70:71], s[8:11], s36 idxen offen ; encoding: [0x00,0x30,0x40,0xe1,0x46,0x39,0x02,0x24]

buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen slc
// CHECK: buffer_atomic_swap_x2 v[34:35], v140, s[16:19], s60 offen slc ; encoding: [0x00,0x10,0x40,0xe1,0x8c,0x22,0x44,0x3c]

buffer_atomic_umax v186, off, s[28:31], s40
// CHECK: buffer_atomic_umax v186, off, s[28:31], s40 ; encoding: [0x00,0x00,0xe0,0xe0,0x00,0xba,0x07,0x28]

buffer_atomic_umax v1, v7, s[52:55], s36 idxen
// CHECK: buffer_atomic_umax v1, v7, s[52:55], s36 idxen ; encoding: [0x00,0x20,0xe0,0xe0,0x07,0x01,0x0d,0x24]

buffer_atomic_umax v94, v[68:69], s[12:15], s4 idxen offen
// CHECK: buffer_atomic_umax v94, v[68:69], s[12:15], s4 idxen offen ; encoding: [0x00,0x30,0xe0,0xe0,0x44,0x5e,0x03,0x04]

buffer_atomic_umax_x2 v[52:53], v78, s[72:75], s68 idxen
// CHECK: buffer_atomic_umax_x2 v[52:53], v78, s[72:75], s68 idxen ; encoding: [0x00,0x20,0x60,0xe1,0x4e,0x34,0x12,0x44]

buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen glc slc
// CHECK: buffer_atomic_umax_x2 v[68:69], v18, s[40:43], s76 offen glc slc ; encoding: [0x00,0x50,0x60,0xe1,0x12,0x44,0x4a,0x4c]

buffer_atomic_umin v46, off, s[20:23], s36
// CHECK: buffer_atomic_umin v46, off, s[20:23], s36 ; encoding: [0x00,0x00,0xd8,0xe0,0x00,0x2e,0x05,0x24]

buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 glc
// CHECK: buffer_atomic_umin v45, v48, s[32:35], s16 idxen offset:590 glc ; encoding: [0x4e,0x62,0xd8,0xe0,0x30,0x2d,0x08,0x10]

buffer_atomic_umin v111, v[156:157], s[16:19], s32 idxen offen offset:256
// CHECK: buffer_atomic_umin v111, v[156:157], s[16:19], s32 idxen offen offset:256 ; encoding: [0x00,0x31,0xd8,0xe0,0x9c,0x6f,0x04,0x20]

buffer_atomic_umin v40, v58, s[12:15], s8 offen
// CHECK: buffer_atomic_umin v40, v58, s[12:15], s8 offen ; encoding: [0x00,0x10,0xd8,0xe0,0x3a,0x28,0x03,0x08]

buffer_atomic_umin_x2 v[246:247], off, s[28:31], s72 offset:72
// CHECK: buffer_atomic_umin_x2 v[246:247], off, s[28:31], s72 offset:72 ; encoding: [0x48,0x00,0x58,0xe1,0x00,0xf6,0x07,0x48]

buffer_atomic_umin_x2 v[8:9], v8, s[76:79], s28 idxen offset:2030
// CHECK: buffer_atomic_umin_x2 v[8:9], v8, s[76:79], s28 idxen offset:2030 ; encoding: [0xee,0x27,0x58,0xe1,0x08,0x08,0x13,0x1c]

buffer_atomic_umin_x2 v[40:41], v[78:79], s[12:15], s4 idxen offen
// CHECK: buffer_atomic_umin_x2 v[40:41], v[78:79], s[12:15], s4 idxen offen ; encoding: [0x00,0x30,0x58,0xe1,0x4e,0x28,0x03,0x04]

buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen glc slc
// CHECK: buffer_atomic_umin_x2 v[212:213], v65, s[4:7], 10 offen glc slc ; encoding: [0x00,0x50,0x58,0xe1,0x41,0xd4,0x41,0x8a]

buffer_atomic_xor v11, off, s[44:47], s48
// CHECK: buffer_atomic_xor v11, off, s[44:47], s48 ; encoding: [0x00,0x00,0xec,0xe0,0x00,0x0b,0x0b,0x30]

buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen slc
// CHECK: buffer_atomic_xor v37, v33, s[36:39], 1.0 idxen slc ; encoding: [0x00,0x20,0xec,0xe0,0x21,0x25,0x49,0xf2]

buffer_atomic_xor v7, v[18:19], s[0:3], s68 idxen offen
// CHECK: buffer_atomic_xor v7, v[18:19], s[0:3], s68 idxen offen ; encoding: [0x00,0x30,0xec,0xe0,0x12,0x07,0x00,0x44]

buffer_atomic_xor v68, v13, s[32:35], s36 offen offset:1044
// CHECK: buffer_atomic_xor v68, v13, s[32:35], s36 offen offset:1044 ; encoding: [0x14,0x14,0xec,0xe0,0x0d,0x44,0x08,0x24]

buffer_atomic_xor_x2 v[40:41], off, s[24:27], -4
// CHECK: buffer_atomic_xor_x2 v[40:41], off, s[24:27], -4 ; encoding: [0x00,0x00,0x6c,0xe1,0x00,0x28,0x06,0xc4]

buffer_atomic_xor_x2 v[87:88], v255, s[32:35], s16 idxen
// CHECK: buffer_atomic_xor_x2 v[87:88], v255, s[32:35], s16 idxen ; encoding: [0x00,0x20,0x6c,0xe1,0xff,0x57,0x08,0x10]

buffer_atomic_xor_x2 v[92:93], v[4:5], s[20:23], s12 idxen offen offset:1327
// CHECK: buffer_atomic_xor_x2 v[92:93], v[4:5], s[20:23], s12 idxen offen offset:1327 ; encoding: [0x2f,0x35,0x6c,0xe1,0x04,0x5c,0x05,0x0c]

buffer_atomic_xor_x2 v[40:41], v62, s[12:15], s79 offen
// CHECK: buffer_atomic_xor_x2 v[40:41], v62, s[12:15], s79 offen ; encoding: [0x00,0x10,0x6c,0xe1,0x3e,0x28,0x03,0x4f]

buffer_load_dword off, s[36:39], s64 lds
// CHECK: buffer_load_dword off, s[36:39], s64 lds ; encoding: [0x00,0x00,0x31,0xe0,0x00,0x00,0x09,0x40]

buffer_load_dword v94, s[8:11], s28 offen offset:80 lds
// CHECK: buffer_load_dword v94, s[8:11], s28 offen offset:80 lds ; encoding: [0x50,0x10,0x31,0xe0,0x5e,0x00,0x02,0x1c]

buffer_load_dword v114, off, s[56:59], -15 offset:3138
// CHECK: buffer_load_dword v114, off, s[56:59], -15 offset:3138 ; encoding: [0x42,0x0c,0x30,0xe0,0x00,0x72,0x0e,0xcf]

buffer_load_dword v117, v34, s[20:23], s4 idxen
// CHECK: buffer_load_dword v117, v34, s[20:23], s4 idxen ; encoding: [0x00,0x20,0x30,0xe0,0x22,0x75,0x05,0x04]

buffer_load_dword v22, v[90:91], s[28:31], s64 idxen offen offset:65
// CHECK: buffer_load_dword v22, v[90:91], s[28:31], s64 idxen offen offset:65 ; encoding: [0x41,0x30,0x30,0xe0,0x5a,0x16,0x07,0x40]

buffer_load_dword v[22:23], v[30:31], s[16:19], s20 idxen offen glc tfe
// CHECK: buffer_load_dword v[22:23], v[30:31], s[16:19], s20 idxen offen glc tfe ; encoding: [0x00,0x70,0x30,0xe0,0x1e,0x16,0x84,0x14]

buffer_load_dword v[10:11], v85, s[52:55], s8 idxen offset:424 tfe
// CHECK: buffer_load_dword v[10:11], v85, s[52:55], s8 idxen offset:424 tfe ; encoding: [0xa8,0x21,0x30,0xe0,0x55,0x0a,0x8d,0x08]

buffer_load_dword v81, v13, s[68:71], 26 offen offset:3575
// CHECK: buffer_load_dword v81, v13, s[68:71], 26 offen offset:3575 ; encoding: [0xf7,0x1d,0x30,0xe0,0x0d,0x51,0x11,0x9a]

buffer_load_dword v[50:51], v49, s[68:71], s64 offen offset:1972 tfe
// CHECK: buffer_load_dword v[50:51], v49, s[68:71], s64 offen offset:1972 tfe ; encoding: [0xb4,0x17,0x30,0xe0,0x31,0x32,0x91,0x40]

buffer_load_dwordx2 v[52:53], off, s[64:67], s40
// CHECK: buffer_load_dwordx2 v[52:53], off, s[64:67], s40 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x34,0x10,0x28]

buffer_load_dwordx2 v[74:76], off, s[40:43], s12 tfe
// CHECK: buffer_load_dwordx2 v[74:76], off, s[40:43], s12 tfe ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x4a,0x8a,0x0c]

buffer_load_dwordx2 v[44:45], v9, s[4:7], s4 idxen
// CHECK: buffer_load_dwordx2 v[44:45], v9, s[4:7], s4 idxen ; encoding: [0x00,0x20,0x34,0xe0,0x09,0x2c,0x01,0x04]

buffer_load_dwordx2 v[91:92], v[18:19], s[8:11], s52 idxen offen
// CHECK: buffer_load_dwordx2 v[91:92], v[18:19], s[8:11], s52 idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x12,0x5b,0x02,0x34]

buffer_load_dwordx2 v[26:28], v[78:79], s[12:15], s64 idxen offen tfe
// CHECK: buffer_load_dwordx2 v[26:28], v[78:79], s[12:15], s64 idxen offen tfe ; encoding: [0x00,0x30,0x34,0xe0,0x4e,0x1a,0x83,0x40]

buffer_load_dwordx2 v[6:8], v58, s[4:7], s32 idxen offset:541 slc tfe
// CHECK: buffer_load_dwordx2 v[6:8], v58, s[4:7], s32 idxen offset:541 slc tfe ; encoding: [0x1d,0x22,0x34,0xe0,0x3a,0x06,0xc1,0x20]

buffer_load_dwordx2 v[94:95], v113, s[4:7], s60 offen
// CHECK: buffer_load_dwordx2 v[94:95], v113, s[4:7], s60 offen ; encoding: [0x00,0x10,0x34,0xe0,0x71,0x5e,0x01,0x3c]

buffer_load_dwordx2 v[80:82], v45, s[4:7], s32 offen tfe
// CHECK: buffer_load_dwordx2 v[80:82], v45, s[4:7], s32 offen tfe ; encoding: [0x00,0x10,0x34,0xe0,0x2d,0x50,0x81,0x20]

buffer_load_dwordx3 v[56:58], off, s[48:51], s64
// CHECK: buffer_load_dwordx3 v[56:58], off, s[48:51], s64 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x38,0x0c,0x40]

buffer_load_dwordx3 v[12:15], off, s[36:39], s72 tfe
// CHECK: buffer_load_dwordx3 v[12:15], off, s[36:39], s72 tfe ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x0c,0x89,0x48]

buffer_load_dwordx3 v[92:94], v127, s[56:59], s102 idxen offset:2054 glc
// CHECK: buffer_load_dwordx3 v[92:94], v127, s[56:59], s102 idxen offset:2054 glc ; encoding: [0x06,0x68,0x3c,0xe0,0x7f,0x5c,0x0e,0x66]

buffer_load_dwordx3 v[18:20], v[57:58], s[36:39], 0.5 idxen offen offset:1554
// CHECK: buffer_load_dwordx3 v[18:20], v[57:58], s[36:39], 0.5 idxen offen offset:1554 ; encoding: [0x12,0x36,0x3c,0xe0,0x39,0x12,0x09,0xf0]

buffer_load_dwordx3 v[56:59], v[38:39], s[56:59], s16 idxen offen tfe
// CHECK: buffer_load_dwordx3 v[56:59], v[38:39], s[56:59], s16 idxen offen tfe ; encoding: [0x00,0x30,0x3c,0xe0,0x26,0x38,0x8e,0x10]

buffer_load_dwordx3 v[26:29], v109, s[0:3], s76 idxen tfe
// CHECK: buffer_load_dwordx3 v[26:29], v109, s[0:3], s76 idxen tfe ; encoding: [0x00,0x20,0x3c,0xe0,0x6d,0x1a,0x80,0x4c]

buffer_load_dwordx3 v[90:92], v13, s[0:3], s13 offen offset:1384
// CHECK: buffer_load_dwordx3 v[90:92], v13, s[0:3], s13 offen offset:1384 ; encoding: [0x68,0x15,0x3c,0xe0,0x0d,0x5a,0x00,0x0d]

buffer_load_dwordx3 v[78:81], v73, s[68:71], s20 offen tfe
// CHECK: buffer_load_dwordx3 v[78:81], v73, s[68:71], s20 offen tfe ; encoding: [0x00,0x10,0x3c,0xe0,0x49,0x4e,0x91,0x14]

buffer_load_dwordx4 v[62:65], off, s[68:71], s73 offset:763
// CHECK: buffer_load_dwordx4 v[62:65], off, s[68:71], s73 offset:763 ; encoding: [0xfb,0x02,0x38,0xe0,0x00,0x3e,0x11,0x49]

buffer_load_dwordx4 v[3:7], off, s[36:39], s40 slc tfe
// CHECK: buffer_load_dwordx4 v[3:7], off, s[36:39], s40 slc tfe ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x03,0xc9,0x28]

buffer_load_dwordx4 v[91:94], v39, s[64:67], s52 idxen
// CHECK: buffer_load_dwordx4 v[91:94], v39, s[64:67], s52 idxen ; encoding: [0x00,0x20,0x38,0xe0,0x27,0x5b,0x10,0x34]

buffer_load_dwordx4 v[22:25], v[70:71], s[52:55], s0 idxen offen
// CHECK: buffer_load_dwordx4 v[22:25], v[70:71], s[52:55], s0 idxen offen ; encoding: [0x00,0x30,0x38,0xe0,0x46,0x16,0x0d,0x00]

buffer_load_dwordx4 v[70:74], v[56:57], s[48:51], s15 idxen offen tfe
// CHECK: buffer_load_dwordx4 v[70:74], v[56:57], s[48:51], s15 idxen offen tfe ; encoding: [0x00,0x30,0x38,0xe0,0x38,0x46,0x8c,0x0f]

buffer_load_dwordx4 v[34:38], v86, s[40:43], s4 idxen tfe
// CHECK: buffer_load_dwordx4 v[34:38], v86, s[40:43], s4 idxen tfe ; encoding: [0x00,0x20,0x38,0xe0,0x56,0x22,0x8a,0x04]

buffer_load_dwordx4 v[60:63], v93, s[60:63], s4 offen
// CHECK: buffer_load_dwordx4 v[60:63], v93, s[60:63], s4 offen ; encoding: [0x00,0x10,0x38,0xe0,0x5d,0x3c,0x0f,0x04]

buffer_load_dwordx4 v[6:10], v69, s[8:11], s72 offen tfe
// CHECK: buffer_load_dwordx4 v[6:10], v69, s[8:11], s72 offen tfe ; encoding: [0x00,0x10,0x38,0xe0,0x45,0x06,0x82,0x48]

buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc
// CHECK: buffer_load_format_xy v[12:13], v[92:93], s[76:79], s24 idxen offen offset:2561 slc ; encoding: [0x01,0x3a,0x04,0xe0,0x5c,0x0c,0x53,0x18]

buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc
// CHECK: buffer_load_format_xyz v[100:102], off, s[4:7], s56 slc ; encoding: [0x00,0x00,0x08,0xe0,0x00,0x64,0x41,0x38]

buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc
// CHECK: buffer_load_format_xyz v[135:137], v45, s[16:19], 56 idxen offset:1722 glc slc ; encoding: [0xba,0x66,0x08,0xe0,0x2d,0x87,0x44,0xb8]

buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc tfe
// CHECK: buffer_load_format_xyzw v[22:26], v1, s[68:71], s76 offen slc tfe ; encoding: [0x00,0x10,0x0c,0xe0,0x01,0x16,0xd1,0x4c]

buffer_load_sbyte off, s[56:59], s58 lds
// CHECK: buffer_load_sbyte off, s[56:59], s58 lds ; encoding: [0x00,0x00,0x25,0xe0,0x00,0x00,0x0e,0x3a]

buffer_load_sbyte v10, s[24:27], s56 idxen offset:1093 lds
// CHECK: buffer_load_sbyte v10, s[24:27], s56 idxen offset:1093 lds ; encoding: [0x45,0x24,0x25,0xe0,0x0a,0x00,0x06,0x38]

buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen slc lds
// CHECK: buffer_load_sbyte v[24:25], s[8:11], s76 idxen offen slc lds ; encoding: [0x00,0x30,0x25,0xe0,0x18,0x00,0x42,0x4c]

buffer_load_sbyte v31, s[68:71], s0 offen lds
// CHECK: buffer_load_sbyte v31, s[68:71], s0 offen lds ; encoding: [0x00,0x10,0x25,0xe0,0x1f,0x00,0x11,0x00]

buffer_load_sbyte v44, off, s[40:43], s60
// CHECK: buffer_load_sbyte v44, off, s[40:43], s60 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x2c,0x0a,0x3c]

buffer_load_sbyte v[28:29], off, s[20:23], s36 offset:450 tfe
// CHECK: buffer_load_sbyte v[28:29], off, s[20:23], s36 offset:450 tfe ; encoding: [0xc2,0x01,0x24,0xe0,0x00,0x1c,0x85,0x24]

buffer_load_sbyte v30, v24, s[68:71], s28 idxen glc
// CHECK: buffer_load_sbyte v30, v24, s[68:71], s28 idxen glc ; encoding: [0x00,0x60,0x24,0xe0,0x18,0x1e,0x11,0x1c]

buffer_load_sbyte v[194:195], v[209:210], s[8:11], s32 idxen offen tfe
// CHECK: buffer_load_sbyte v[194:195], v[209:210], s[8:11], s32 idxen offen tfe ; encoding: [0x00,0x30,0x24,0xe0,0xd1,0xc2,0x82,0x20]

buffer_load_sbyte v[119:120], v90, s[72:75], s20 idxen tfe
// CHECK: buffer_load_sbyte v[119:120], v90, s[72:75], s20 idxen tfe ; encoding: [0x00,0x20,0x24,0xe0,0x5a,0x77,0x92,0x14]

buffer_load_sbyte v89, v16, s[64:67], s40 offen
// CHECK: buffer_load_sbyte v89, v16, s[64:67], s40 offen ; encoding: [0x00,0x10,0x24,0xe0,0x10,0x59,0x10,0x28]

buffer_load_sbyte v[62:63], v82, s[56:59], s76 offen tfe
// CHECK: buffer_load_sbyte v[62:63], v82, s[56:59], s76 offen tfe ; encoding: [0x00,0x10,0x24,0xe0,0x52,0x3e,0x8e,0x4c]

buffer_load_sshort off, s[32:35], s4 lds
// CHECK: buffer_load_sshort off, s[32:35], s4 lds ; encoding: [0x00,0x00,0x2d,0xe0,0x00,0x00,0x08,0x04]

buffer_load_sshort v33, s[0:3], s60 idxen lds
// CHECK: buffer_load_sshort v33, s[0:3], s60 idxen lds ; encoding: [0x00,0x20,0x2d,0xe0,0x21,0x00,0x00,0x3c]

buffer_load_sshort v[222:223], s[48:51], -5 idxen offen lds
// CHECK: buffer_load_sshort v[222:223], s[48:51], -5 idxen offen lds ; encoding: [0x00,0x30,0x2d,0xe0,0xde,0x00,0x0c,0xc5]

buffer_load_sshort v59, s[24:27], s20 offen offset:3247 lds
// CHECK: buffer_load_sshort v59, s[24:27], s20 offen offset:3247 lds ; encoding: [0xaf,0x1c,0x2d,0xe0,0x3b,0x00,0x06,0x14]

buffer_load_sshort v47, off, s[28:31], s32
// CHECK: buffer_load_sshort v47, off, s[28:31], s32 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x2f,0x07,0x20]

buffer_load_sshort v[92:93], off, s[16:19], s60 offset:34 tfe
// CHECK: buffer_load_sshort v[92:93], off, s[16:19], s60 offset:34 tfe ; encoding: [0x22,0x00,0x2c,0xe0,0x00,0x5c,0x84,0x3c]

buffer_load_sshort v71, v29, s[24:27], s20 idxen offset:1841
// CHECK: buffer_load_sshort v71, v29, s[24:27], s20 idxen offset:1841 ; encoding: [0x31,0x27,0x2c,0xe0,0x1d,0x47,0x06,0x14]

buffer_load_sshort v[137:138], v[34:35], s[76:79], s24 idxen offen tfe
// CHECK: buffer_load_sshort v[137:138], v[34:35], s[76:79], s24 idxen offen tfe ; encoding: [0x00,0x30,0x2c,0xe0,0x22,0x89,0x93,0x18]

buffer_load_sshort v[22:23], v42, s[56:59], s44 idxen tfe
// CHECK: buffer_load_sshort v[22:23], v42, s[56:59], s44 idxen tfe ; encoding: [0x00,0x20,0x2c,0xe0,0x2a,0x16,0x8e,0x2c]

buffer_load_sshort v113, v255, s[20:23], s60 offen
// CHECK: buffer_load_sshort v113, v255, s[20:23], s60 offen ; encoding: [0x00,0x10,0x2c,0xe0,0xff,0x71,0x05,0x3c]

buffer_load_sshort v[179:180], v240, s[60:63], s32 offen offset:4013 glc slc tfe
// CHECK: buffer_load_sshort v[179:180], v240, s[60:63], s32 offen offset:4013 glc slc tfe ; encoding: [0xad,0x5f,0x2c,0xe0,0xf0,0xb3,0xcf,0x20]

buffer_load_ubyte v36, s[72:75], s12 idxen lds
// CHECK: buffer_load_ubyte v36, s[72:75], s12 idxen lds ; encoding: [0x00,0x20,0x21,0xe0,0x24,0x00,0x12,0x0c]

buffer_load_ubyte v[108:109], s[44:47], s72 idxen offen lds
// CHECK: buffer_load_ubyte v[108:109], s[44:47], s72 idxen offen lds ; encoding: [0x00,0x30,0x21,0xe0,0x6c,0x00,0x0b,0x48]

buffer_load_ubyte v4, s[16:19], exec_lo offen offset:128 lds
// CHECK: buffer_load_ubyte v4, s[16:19], exec_lo offen offset:128 lds ; encoding: [0x80,0x10,0x21,0xe0,0x04,0x00,0x04,0x7e]

buffer_load_ubyte v44, off, s[60:63], s77
// CHECK: buffer_load_ubyte v44, off, s[60:63], s77 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x2c,0x0f,0x4d]

buffer_load_ubyte v[115:116], off, s[40:43], s60 tfe
// CHECK: buffer_load_ubyte v[115:116], off, s[40:43], s60 tfe ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x73,0x8a,0x3c]

buffer_load_ubyte v58, v47, s[84:87], s20 idxen offset:1584
// CHECK: buffer_load_ubyte v58, v47, s[84:87], s20 idxen offset:1584 ; encoding: [0x30,0x26,0x20,0xe0,0x2f,0x3a,0x15,0x14]

buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen glc slc
// CHECK: buffer_load_ubyte v146, v[188:189], s[20:23], s56 idxen offen glc slc ; encoding: [0x00,0x70,0x20,0xe0,0xbc,0x92,0x45,0x38]

buffer_load_ubyte v[56:57], v[0:1], s[52:55], s0 idxen offen glc tfe
// CHECK: buffer_load_ubyte v[56:57], v[0:1], s[52:55], s0 idxen offen glc tfe ; encoding: [0x00,0x70,0x20,0xe0,0x00,0x38,0x8d,0x00]

buffer_load_ubyte v[44:45], v105, s[8:11], s68 idxen offset:2744 glc slc tfe
// CHECK: buffer_load_ubyte v[44:45], v105, s[8:11], s68 idxen offset:2744 glc slc tfe ; encoding: [0xb8,0x6a,0x20,0xe0,0x69,0x2c,0xc2,0x44]

buffer_load_ubyte v191, v18, s[8:11], 31 offen
// CHECK: buffer_load_ubyte v191, v18, s[8:11], 31 offen ; encoding: [0x00,0x10,0x20,0xe0,0x12,0xbf,0x02,0x9f]

buffer_load_ubyte v[175:176], v81, s[88:91], s16 offen tfe
// CHECK: buffer_load_ubyte v[175:176], v81, s[88:91], s16 offen tfe ; encoding: [0x00,0x10,0x20,0xe0,0x51,0xaf,0x96,0x10]

buffer_load_ushort off, s[60:63], s28 lds
// CHECK: buffer_load_ushort off, s[60:63], s28 lds ; encoding: [0x00,0x00,0x29,0xe0,0x00,0x00,0x0f,0x1c]

buffer_load_ushort v[34:35], s[32:35], s20 idxen offen lds
// CHECK: buffer_load_ushort v[34:35], s[32:35], s20 idxen offen lds ; encoding: [0x00,0x30,0x29,0xe0,0x22,0x00,0x08,0x14]

buffer_load_ushort v25, s[60:63], s28 offen lds
// CHECK: buffer_load_ushort v25, s[60:63], s28 offen lds ; encoding: [0x00,0x10,0x29,0xe0,0x19,0x00,0x0f,0x1c]

buffer_load_ushort v94, off, s[0:3], s16 glc slc
// CHECK: buffer_load_ushort v94, off, s[0:3], s16 glc slc ; encoding: [0x00,0x40,0x28,0xe0,0x00,0x5e,0x40,0x10]

buffer_load_ushort v[143:144], off, s[32:35], s12 tfe
// CHECK: buffer_load_ushort v[143:144], off, s[32:35], s12 tfe ; encoding: [0x00,0x00,0x28,0xe0,0x00,0x8f,0x88,0x0c]

buffer_load_ushort v69, v75, s[12:15], s48 idxen
// CHECK: buffer_load_ushort v69, v75, s[12:15], s48 idxen ; encoding: [0x00,0x20,0x28,0xe0,0x4b,0x45,0x03,0x30]

buffer_load_ushort v[46:47], v[38:39], s[48:51], s36 idxen offen tfe
// CHECK: buffer_load_ushort v[46:47], v[38:39], s[48:51], s36 idxen offen tfe ; encoding: [0x00,0x30,0x28,0xe0,0x26,0x2e,0x8c,0x24]

buffer_load_ushort v[22:23], v253, s[8:11], s4 idxen tfe
// CHECK: buffer_load_ushort v[22:23], v253, s[8:11], s4 idxen tfe ; encoding: [0x00,0x20,0x28,0xe0,0xfd,0x16,0x82,0x04]

buffer_load_ushort v13, v93, s[12:15], s59 offen
// CHECK: buffer_load_ushort v13, v93, s[12:15], s59 offen ; encoding: [0x00,0x10,0x28,0xe0,0x5d,0x0d,0x03,0x3b]

buffer_load_ushort v[28:29], v255, s[8:11], s64 offen tfe
// CHECK: buffer_load_ushort v[28:29], v255, s[8:11], s64 offen tfe ; encoding: [0x00,0x10,0x28,0xe0,0xff,0x1c,0x82,0x40]

buffer_store_byte v215, off, s[40:43], s52 offset:1 slc
// CHECK: buffer_store_byte v215, off, s[40:43], s52 offset:1 slc ; encoding: [0x01,0x00,0x60,0xe0,0x00,0xd7,0x4a,0x34]

buffer_store_byte v24, v139, s[100:103], s12 idxen
// CHECK: buffer_store_byte v24, v139, s[100:103], s12 idxen ; encoding: [0x00,0x20,0x60,0xe0,0x8b,0x18,0x19,0x0c]

buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen glc slc
// CHECK: buffer_store_byte v14, v[32:33], s[44:47], s0 idxen offen glc slc ; encoding: [0x00,0x70,0x60,0xe0,0x20,0x0e,0x4b,0x00]

buffer_store_dword v28, off, s[72:75], s28 glc slc
// CHECK: buffer_store_dword v28, off, s[72:75], s28 glc slc ; encoding: [0x00,0x40,0x70,0xe0,0x00,0x1c,0x52,0x1c]

buffer_store_dwordx3 v[126:128], off, s[72:75], s68
// CHECK: buffer_store_dwordx3 v[126:128], off, s[72:75], s68 ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0x7e,0x12,0x44]

buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen glc slc
// CHECK: buffer_store_dwordx3 v[30:32], v107, s[28:31], s56 idxen glc slc ; encoding: [0x00,0x60,0x7c,0xe0,0x6b,0x1e,0x47,0x38]

buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 slc
// CHECK: buffer_store_dwordx3 v[0:2], v[74:75], s[64:67], s64 idxen offen offset:140 slc ; encoding: [0x8c,0x30,0x7c,0xe0,0x4a,0x00,0x50,0x40]

buffer_store_dwordx3 v[18:20], v18, s[72:75], s8 offen offset:48
// CHECK: buffer_store_dwordx3 v[18:20], v18, s[72:75], s8 offen offset:48 ; encoding: [0x30,0x10,0x7c,0xe0,0x12,0x12,0x12,0x08]

buffer_store_dwordx4 v[42:45], off, s[84:87], s8
// CHECK: buffer_store_dwordx4 v[42:45], off, s[84:87], s8 ; encoding: [0x00,0x00,0x78,0xe0,0x00,0x2a,0x15,0x08]

buffer_store_dwordx4 v[16:19], v82, s[28:31], s72 idxen
// CHECK: buffer_store_dwordx4 v[16:19], v82, s[28:31], s72 idxen ; encoding: [0x00,0x20,0x78,0xe0,0x52,0x10,0x07,0x48]

buffer_store_dwordx4 v[62:65], v[58:59], s[4:7], 23 idxen offen
// CHECK: buffer_store_dwordx4 v[62:65], v[58:59], s[4:7], 23 idxen offen ; encoding: [0x00,0x30,0x78,0xe0,0x3a,0x3e,0x01,0x97]

buffer_store_dwordx4 v[6:9], v233, s[4:7], s76 offen
// CHECK: buffer_store_dwordx4 v[6:9], v233, s[4:7], s76 offen ; encoding: [0x00,0x10,0x78,0xe0,0xe9,0x06,0x01,0x4c]
