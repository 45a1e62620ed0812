// FLAT forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

flat_atomic_add v[76:77], v29
// CHECK: flat_atomic_add v[76:77], v29 ; encoding: [0x00,0x00,0xc8,0xdc,0x4c,0x1d,0x7d,0x00]

flat_atomic_add v124, v[92:93], v17 offset:2047 glc dlc
// CHECK: flat_atomic_add v124, v[92:93], v17 offset:2047 glc dlc ; encoding: [0xff,0x17,0xc9,0xdc,0x5c,0x11,0x7d,0x7c]

flat_atomic_add_x2 v[44:45], v[54:55]
// CHECK: flat_atomic_add_x2 v[44:45], v[54:55] ; encoding: [0x00,0x00,0x48,0xdd,0x2c,0x36,0x7d,0x00]

flat_atomic_add_x2 v[242:243], v[8:9], v[32:33] glc dlc
// CHECK: flat_atomic_add_x2 v[242:243], v[8:9], v[32:33] glc dlc ; encoding: [0x00,0x10,0x49,0xdd,0x08,0x20,0x7d,0xf2]

flat_atomic_and v[24:25], v90
// CHECK: flat_atomic_and v[24:25], v90 ; encoding: [0x00,0x00,0xe4,0xdc,0x18,0x5a,0x7d,0x00]

flat_atomic_and v37, v[44:45], v82 offset:884 glc dlc
// CHECK: flat_atomic_and v37, v[44:45], v82 offset:884 glc dlc ; encoding: [0x74,0x13,0xe5,0xdc,0x2c,0x52,0x7d,0x25]

flat_atomic_and_x2 v[14:15], v[62:63]
// CHECK: flat_atomic_and_x2 v[14:15], v[62:63] ; encoding: [0x00,0x00,0x64,0xdd,0x0e,0x3e,0x7d,0x00]

flat_atomic_and_x2 v[10:11], v[70:71], v[64:65] glc dlc
// CHECK: flat_atomic_and_x2 v[10:11], v[70:71], v[64:65] glc dlc ; encoding: [0x00,0x10,0x65,0xdd,0x46,0x40,0x7d,0x0a]

flat_atomic_cmpswap v[52:53], v[248:249]
// CHECK: flat_atomic_cmpswap v[52:53], v[248:249] ; encoding: [0x00,0x00,0xc4,0xdc,0x34,0xf8,0x7d,0x00]

flat_atomic_cmpswap v58, v[89:90], v[65:66] glc dlc
// CHECK: flat_atomic_cmpswap v58, v[89:90], v[65:66] glc dlc ; encoding: [0x00,0x10,0xc5,0xdc,0x59,0x41,0x7d,0x3a]

flat_atomic_cmpswap_x2 v[30:31], v[76:79]
// CHECK: flat_atomic_cmpswap_x2 v[30:31], v[76:79] ; encoding: [0x00,0x00,0x44,0xdd,0x1e,0x4c,0x7d,0x00]

flat_atomic_cmpswap_x2 v[2:3], v[10:11], v[4:7] offset:217 glc dlc
// CHECK: flat_atomic_cmpswap_x2 v[2:3], v[10:11], v[4:7] offset:217 glc dlc ; encoding: [0xd9,0x10,0x45,0xdd,0x0a,0x04,0x7d,0x02]

flat_atomic_dec v[42:43], v70
// CHECK: flat_atomic_dec v[42:43], v70 ; encoding: [0x00,0x00,0xf4,0xdc,0x2a,0x46,0x7d,0x00]

flat_atomic_dec v5, v[28:29], v2 glc dlc
// CHECK: flat_atomic_dec v5, v[28:29], v2 glc dlc ; encoding: [0x00,0x10,0xf5,0xdc,0x1c,0x02,0x7d,0x05]

flat_atomic_dec_x2 v[80:81], v[66:67]
// CHECK: flat_atomic_dec_x2 v[80:81], v[66:67] ; encoding: [0x00,0x00,0x74,0xdd,0x50,0x42,0x7d,0x00]

flat_atomic_dec_x2 v[28:29], v[17:18], v[6:7] offset:130 glc dlc
// CHECK: flat_atomic_dec_x2 v[28:29], v[17:18], v[6:7] offset:130 glc dlc ; encoding: [0x82,0x10,0x75,0xdd,0x11,0x06,0x7d,0x1c]

flat_atomic_fcmpswap v[44:45], v[28:29]
// CHECK: flat_atomic_fcmpswap v[44:45], v[28:29] ; encoding: [0x00,0x00,0xf8,0xdc,0x2c,0x1c,0x7d,0x00]

flat_atomic_fcmpswap v63, v[34:35], v[14:15] glc dlc
// CHECK: flat_atomic_fcmpswap v63, v[34:35], v[14:15] glc dlc ; encoding: [0x00,0x10,0xf9,0xdc,0x22,0x0e,0x7d,0x3f]

flat_atomic_fcmpswap_x2 v[86:87], v[36:39] offset:130
// CHECK: flat_atomic_fcmpswap_x2 v[86:87], v[36:39] offset:130 ; encoding: [0x82,0x00,0x78,0xdd,0x56,0x24,0x7d,0x00]

flat_atomic_fcmpswap_x2 v[18:19], v[105:106], v[8:11] glc dlc
// CHECK: flat_atomic_fcmpswap_x2 v[18:19], v[105:106], v[8:11] glc dlc ; encoding: [0x00,0x10,0x79,0xdd,0x69,0x08,0x7d,0x12]

flat_atomic_fmax v[14:15], v106
// CHECK: flat_atomic_fmax v[14:15], v106 ; encoding: [0x00,0x00,0x00,0xdd,0x0e,0x6a,0x7d,0x00]

flat_atomic_fmax v240, v[149:150], v33 glc dlc
// CHECK: flat_atomic_fmax v240, v[149:150], v33 glc dlc ; encoding: [0x00,0x10,0x01,0xdd,0x95,0x21,0x7d,0xf0]

flat_atomic_fmax_x2 v[197:198], v[90:91] dlc
// CHECK: flat_atomic_fmax_x2 v[197:198], v[90:91] dlc ; encoding: [0x00,0x10,0x80,0xdd,0xc5,0x5a,0x7d,0x00]

flat_atomic_fmax_x2 v[243:244], v[56:57], v[6:7] offset:1292 glc dlc
// CHECK: flat_atomic_fmax_x2 v[243:244], v[56:57], v[6:7] offset:1292 glc dlc ; encoding: [0x0c,0x15,0x81,0xdd,0x38,0x06,0x7d,0xf3]

flat_atomic_fmin v[84:85], v255
// CHECK: flat_atomic_fmin v[84:85], v255 ; encoding: [0x00,0x00,0xfc,0xdc,0x54,0xff,0x7d,0x00]

flat_atomic_fmin v39, v[38:39], v78 offset:1197 glc dlc
// CHECK: flat_atomic_fmin v39, v[38:39], v78 offset:1197 glc dlc ; encoding: [0xad,0x14,0xfd,0xdc,0x26,0x4e,0x7d,0x27]

flat_atomic_fmin_x2 v[56:57], v[118:119]
// CHECK: flat_atomic_fmin_x2 v[56:57], v[118:119] ; encoding: [0x00,0x00,0x7c,0xdd,0x38,0x76,0x7d,0x00]

flat_atomic_fmin_x2 v[22:23], v[131:132], v[117:118] glc dlc
// CHECK: flat_atomic_fmin_x2 v[22:23], v[131:132], v[117:118] glc dlc ; encoding: [0x00,0x10,0x7d,0xdd,0x83,0x75,0x7d,0x16]

flat_atomic_inc v[13:14], v63
// CHECK: flat_atomic_inc v[13:14], v63 ; encoding: [0x00,0x00,0xf0,0xdc,0x0d,0x3f,0x7d,0x00]

flat_atomic_inc v26, v[76:77], v77 glc dlc
// CHECK: flat_atomic_inc v26, v[76:77], v77 glc dlc ; encoding: [0x00,0x10,0xf1,0xdc,0x4c,0x4d,0x7d,0x1a]

flat_atomic_inc_x2 v[18:19], v[58:59]
// CHECK: flat_atomic_inc_x2 v[18:19], v[58:59] ; encoding: [0x00,0x00,0x70,0xdd,0x12,0x3a,0x7d,0x00]

flat_atomic_inc_x2 v[38:39], v[62:63], v[78:79] glc dlc
// CHECK: flat_atomic_inc_x2 v[38:39], v[62:63], v[78:79] glc dlc ; encoding: [0x00,0x10,0x71,0xdd,0x3e,0x4e,0x7d,0x26]

flat_atomic_or v[44:45], v243
// CHECK: flat_atomic_or v[44:45], v243 ; encoding: [0x00,0x00,0xe8,0xdc,0x2c,0xf3,0x7d,0x00]

flat_atomic_or v93, v[60:61], v45 glc dlc
// CHECK: flat_atomic_or v93, v[60:61], v45 glc dlc ; encoding: [0x00,0x10,0xe9,0xdc,0x3c,0x2d,0x7d,0x5d]

flat_atomic_or_x2 v[14:15], v[18:19] offset:1929
// CHECK: flat_atomic_or_x2 v[14:15], v[18:19] offset:1929 ; encoding: [0x89,0x07,0x68,0xdd,0x0e,0x12,0x7d,0x00]

flat_atomic_or_x2 v[121:122], v[32:33], v[146:147] glc dlc
// CHECK: flat_atomic_or_x2 v[121:122], v[32:33], v[146:147] glc dlc ; encoding: [0x00,0x10,0x69,0xdd,0x20,0x92,0x7d,0x79]

flat_atomic_smax v[64:65], v53 offset:1018
// CHECK: flat_atomic_smax v[64:65], v53 offset:1018 ; encoding: [0xfa,0x03,0xdc,0xdc,0x40,0x35,0x7d,0x00]

flat_atomic_smax v59, v[88:89], v37 glc dlc
// CHECK: flat_atomic_smax v59, v[88:89], v37 glc dlc ; encoding: [0x00,0x10,0xdd,0xdc,0x58,0x25,0x7d,0x3b]

flat_atomic_smax_x2 v[86:87], v[56:57] dlc
// CHECK: flat_atomic_smax_x2 v[86:87], v[56:57] dlc ; encoding: [0x00,0x10,0x5c,0xdd,0x56,0x38,0x7d,0x00]

flat_atomic_smax_x2 v[36:37], v[10:11], v[241:242] glc dlc
// CHECK: flat_atomic_smax_x2 v[36:37], v[10:11], v[241:242] glc dlc ; encoding: [0x00,0x10,0x5d,0xdd,0x0a,0xf1,0x7d,0x24]

flat_atomic_smin v[78:79], v57
// CHECK: flat_atomic_smin v[78:79], v57 ; encoding: [0x00,0x00,0xd4,0xdc,0x4e,0x39,0x7d,0x00]

flat_atomic_smin v39, v[61:62], v255 glc dlc
// CHECK: flat_atomic_smin v39, v[61:62], v255 glc dlc ; encoding: [0x00,0x10,0xd5,0xdc,0x3d,0xff,0x7d,0x27]

flat_atomic_smin_x2 v[26:27], v[107:108]
// CHECK: flat_atomic_smin_x2 v[26:27], v[107:108] ; encoding: [0x00,0x00,0x54,0xdd,0x1a,0x6b,0x7d,0x00]

flat_atomic_smin_x2 v[14:15], v[14:15], v[88:89] glc dlc
// CHECK: flat_atomic_smin_x2 v[14:15], v[14:15], v[88:89] glc dlc ; encoding: [0x00,0x10,0x55,0xdd,0x0e,0x58,0x7d,0x0e]

flat_atomic_sub v[240:241], v193 offset:4
// CHECK: flat_atomic_sub v[240:241], v193 offset:4 ; encoding: [0x04,0x00,0xcc,0xdc,0xf0,0xc1,0x7d,0x00]

flat_atomic_sub v68, v[248:249], v115 glc dlc
// CHECK: flat_atomic_sub v68, v[248:249], v115 glc dlc ; encoding: [0x00,0x10,0xcd,0xdc,0xf8,0x73,0x7d,0x44]

flat_atomic_sub_x2 v[66:67], v[4:5]
// CHECK: flat_atomic_sub_x2 v[66:67], v[4:5] ; encoding: [0x00,0x00,0x4c,0xdd,0x42,0x04,0x7d,0x00]

flat_atomic_sub_x2 v[4:5], v[34:35], v[44:45] glc dlc
// CHECK: flat_atomic_sub_x2 v[4:5], v[34:35], v[44:45] glc dlc ; encoding: [0x00,0x10,0x4d,0xdd,0x22,0x2c,0x7d,0x04]

flat_atomic_swap v[8:9], v2 offset:784
// CHECK: flat_atomic_swap v[8:9], v2 offset:784 ; encoding: [0x10,0x03,0xc0,0xdc,0x08,0x02,0x7d,0x00]

flat_atomic_swap v29, v[50:51], v47 glc dlc
// CHECK: flat_atomic_swap v29, v[50:51], v47 glc dlc ; encoding: [0x00,0x10,0xc1,0xdc,0x32,0x2f,0x7d,0x1d]

flat_atomic_swap_x2 v[217:218], v[72:73]
// CHECK: flat_atomic_swap_x2 v[217:218], v[72:73] ; encoding: [0x00,0x00,0x40,0xdd,0xd9,0x48,0x7d,0x00]

flat_atomic_swap_x2 v[20:21], v[139:140], v[30:31] offset:844 glc dlc
// CHECK: flat_atomic_swap_x2 v[20:21], v[139:140], v[30:31] offset:844 glc dlc ; encoding: [0x4c,0x13,0x41,0xdd,0x8b,0x1e,0x7d,0x14]

flat_atomic_umax v[46:47], v77
// CHECK: flat_atomic_umax v[46:47], v77 ; encoding: [0x00,0x00,0xe0,0xdc,0x2e,0x4d,0x7d,0x00]

flat_atomic_umax v255, v[82:83], v37 glc dlc
// CHECK: flat_atomic_umax v255, v[82:83], v37 glc dlc ; encoding: [0x00,0x10,0xe1,0xdc,0x52,0x25,0x7d,0xff]

flat_atomic_umax_x2 v[67:68], v[234:235] offset:64
// CHECK: flat_atomic_umax_x2 v[67:68], v[234:235] offset:64 ; encoding: [0x40,0x00,0x60,0xdd,0x43,0xea,0x7d,0x00]

flat_atomic_umax_x2 v[127:128], v[112:113], v[1:2] glc dlc
// CHECK: flat_atomic_umax_x2 v[127:128], v[112:113], v[1:2] glc dlc ; encoding: [0x00,0x10,0x61,0xdd,0x70,0x01,0x7d,0x7f]

flat_atomic_umin v[89:90], v156
// CHECK: flat_atomic_umin v[89:90], v156 ; encoding: [0x00,0x00,0xd8,0xdc,0x59,0x9c,0x7d,0x00]

flat_atomic_umin v80, v[28:29], v115 glc dlc
// CHECK: flat_atomic_umin v80, v[28:29], v115 glc dlc ; encoding: [0x00,0x10,0xd9,0xdc,0x1c,0x73,0x7d,0x50]

flat_atomic_umin_x2 v[36:37], v[66:67]
// CHECK: flat_atomic_umin_x2 v[36:37], v[66:67] ; encoding: [0x00,0x00,0x58,0xdd,0x24,0x42,0x7d,0x00]

flat_atomic_umin_x2 v[8:9], v[30:31], v[51:52] offset:37 glc dlc
// CHECK: flat_atomic_umin_x2 v[8:9], v[30:31], v[51:52] offset:37 glc dlc ; encoding: [0x25,0x10,0x59,0xdd,0x1e,0x33,0x7d,0x08]

flat_atomic_xor v[94:95], v56 offset:549
// CHECK: flat_atomic_xor v[94:95], v56 offset:549 ; encoding: [0x25,0x02,0xec,0xdc,0x5e,0x38,0x7d,0x00]

flat_atomic_xor v89, v[88:89], v241 glc dlc
// CHECK: flat_atomic_xor v89, v[88:89], v241 glc dlc ; encoding: [0x00,0x10,0xed,0xdc,0x58,0xf1,0x7d,0x59]

flat_atomic_xor_x2 v[68:69], v[0:1]
// CHECK: flat_atomic_xor_x2 v[68:69], v[0:1] ; encoding: [0x00,0x00,0x6c,0xdd,0x44,0x00,0x7d,0x00]

flat_atomic_xor_x2 v[66:67], v[202:203], v[14:15] glc dlc
// CHECK: flat_atomic_xor_x2 v[66:67], v[202:203], v[14:15] glc dlc ; encoding: [0x00,0x10,0x6d,0xdd,0xca,0x0e,0x7d,0x42]

flat_load_dword v91, v[84:85] offset:64
// CHECK: flat_load_dword v91, v[84:85] offset:64 ; encoding: [0x40,0x00,0x30,0xdc,0x54,0x00,0x7d,0x5b]

flat_load_dwordx2 v[16:17], v[56:57] offset:1278
// CHECK: flat_load_dwordx2 v[16:17], v[56:57] offset:1278 ; encoding: [0xfe,0x04,0x34,0xdc,0x38,0x00,0x7d,0x10]

flat_load_dwordx3 v[235:237], v[72:73] slc dlc
// CHECK: flat_load_dwordx3 v[235:237], v[72:73] slc dlc ; encoding: [0x00,0x10,0x3e,0xdc,0x48,0x00,0x7d,0xeb]

flat_load_dwordx4 v[66:69], v[102:103]
// CHECK: flat_load_dwordx4 v[66:69], v[102:103] ; encoding: [0x00,0x00,0x38,0xdc,0x66,0x00,0x7d,0x42]

flat_load_sbyte v248, v[86:87] offset:23
// CHECK: flat_load_sbyte v248, v[86:87] offset:23 ; encoding: [0x17,0x00,0x24,0xdc,0x56,0x00,0x7d,0xf8]

flat_load_sbyte_d16 v87, v[70:71]
// CHECK: flat_load_sbyte_d16 v87, v[70:71] ; encoding: [0x00,0x00,0x88,0xdc,0x46,0x00,0x7d,0x57]

flat_load_sbyte_d16_hi v56, v[18:19]
// CHECK: flat_load_sbyte_d16_hi v56, v[18:19] ; encoding: [0x00,0x00,0x8c,0xdc,0x12,0x00,0x7d,0x38]

flat_load_short_d16 v255, v[68:69]
// CHECK: flat_load_short_d16 v255, v[68:69] ; encoding: [0x00,0x00,0x90,0xdc,0x44,0x00,0x7d,0xff]

flat_load_short_d16_hi v37, v[119:120]
// CHECK: flat_load_short_d16_hi v37, v[119:120] ; encoding: [0x00,0x00,0x94,0xdc,0x77,0x00,0x7d,0x25]

flat_load_sshort v76, v[189:190] offset:1912
// CHECK: flat_load_sshort v76, v[189:190] offset:1912 ; encoding: [0x78,0x07,0x2c,0xdc,0xbd,0x00,0x7d,0x4c]

flat_load_ubyte v31, v[68:69]
// CHECK: flat_load_ubyte v31, v[68:69] ; encoding: [0x00,0x00,0x20,0xdc,0x44,0x00,0x7d,0x1f]

flat_load_ubyte_d16 v3, v[56:57] glc dlc
// CHECK: flat_load_ubyte_d16 v3, v[56:57] glc dlc ; encoding: [0x00,0x10,0x81,0xdc,0x38,0x00,0x7d,0x03]

flat_load_ubyte_d16_hi v126, v[118:119]
// CHECK: flat_load_ubyte_d16_hi v126, v[118:119] ; encoding: [0x00,0x00,0x84,0xdc,0x76,0x00,0x7d,0x7e]

flat_load_ushort v129, v[21:22]
// CHECK: flat_load_ushort v129, v[21:22] ; encoding: [0x00,0x00,0x28,0xdc,0x15,0x00,0x7d,0x81]

flat_store_byte v[74:75], v70
// CHECK: flat_store_byte v[74:75], v70 ; encoding: [0x00,0x00,0x60,0xdc,0x4a,0x46,0x7d,0x00]

flat_store_byte_d16_hi v[141:142], v73
// CHECK: flat_store_byte_d16_hi v[141:142], v73 ; encoding: [0x00,0x00,0x64,0xdc,0x8d,0x49,0x7d,0x00]

flat_store_dword v[6:7], v91
// CHECK: flat_store_dword v[6:7], v91 ; encoding: [0x00,0x00,0x70,0xdc,0x06,0x5b,0x7d,0x00]

flat_store_dwordx2 v[121:122], v[40:41]
// CHECK: flat_store_dwordx2 v[121:122], v[40:41] ; encoding: [0x00,0x00,0x74,0xdc,0x79,0x28,0x7d,0x00]

flat_store_dwordx3 v[68:69], v[18:20]
// CHECK: flat_store_dwordx3 v[68:69], v[18:20] ; encoding: [0x00,0x00,0x7c,0xdc,0x44,0x12,0x7d,0x00]

flat_store_dwordx4 v[26:27], v[72:75]
// CHECK: flat_store_dwordx4 v[26:27], v[72:75] ; encoding: [0x00,0x00,0x78,0xdc,0x1a,0x48,0x7d,0x00]

flat_store_short v[114:115], v88
// CHECK: flat_store_short v[114:115], v88 ; encoding: [0x00,0x00,0x68,0xdc,0x72,0x58,0x7d,0x00]

flat_store_short_d16_hi v[58:59], v70 offset:440
// CHECK: flat_store_short_d16_hi v[58:59], v70 offset:440 ; encoding: [0xb8,0x01,0x6c,0xdc,0x3a,0x46,0x7d,0x00]

global_atomic_add v[14:15], v255, off
// CHECK: global_atomic_add v[14:15], v255, off ; encoding: [0x00,0x80,0xc8,0xdc,0x0e,0xff,0x7d,0x00]

global_atomic_add v22, v82, s[54:55]
// CHECK: global_atomic_add v22, v82, s[54:55] ; encoding: [0x00,0x80,0xc8,0xdc,0x16,0x52,0x36,0x00]

global_atomic_add v255, v[56:57], v32, off glc slc
// CHECK: global_atomic_add v255, v[56:57], v32, off glc slc ; encoding: [0x00,0x80,0xcb,0xdc,0x38,0x20,0x7d,0xff]

global_atomic_add v81, v205, v70, s[96:97] glc dlc
// CHECK: global_atomic_add v81, v205, v70, s[96:97] glc dlc ; encoding: [0x00,0x90,0xc9,0xdc,0xcd,0x46,0x60,0x51]

global_atomic_add_x2 v[50:51], v[26:27], off offset:955
// CHECK: global_atomic_add_x2 v[50:51], v[26:27], off offset:955 ; encoding: [0xbb,0x83,0x48,0xdd,0x32,0x1a,0x7d,0x00]

global_atomic_add_x2 v81, v[54:55], s[72:73]
// CHECK: global_atomic_add_x2 v81, v[54:55], s[72:73] ; encoding: [0x00,0x80,0x48,0xdd,0x51,0x36,0x48,0x00]

global_atomic_add_x2 v[88:89], v[171:172], v[4:5], off offset:-1792 glc slc
// CHECK: global_atomic_add_x2 v[88:89], v[171:172], v[4:5], off offset:-1792 glc slc ; encoding: [0x00,0x89,0x4b,0xdd,0xab,0x04,0x7d,0x58]

global_atomic_add_x2 v[92:93], v85, v[30:31], s[90:91] glc dlc
// CHECK: global_atomic_add_x2 v[92:93], v85, v[30:31], s[90:91] glc dlc ; encoding: [0x00,0x90,0x49,0xdd,0x55,0x1e,0x5a,0x5c]

global_atomic_and v[42:43], v47, off offset:-763
// CHECK: global_atomic_and v[42:43], v47, off offset:-763 ; encoding: [0x05,0x8d,0xe4,0xdc,0x2a,0x2f,0x7d,0x00]

global_atomic_and v50, v1, s[90:91] offset:-123
// CHECK: global_atomic_and v50, v1, s[90:91] offset:-123 ; encoding: [0x85,0x8f,0xe4,0xdc,0x32,0x01,0x5a,0x00]

global_atomic_and v84, v[116:117], v63, off offset:399 glc slc
// CHECK: global_atomic_and v84, v[116:117], v63, off offset:399 glc slc ; encoding: [0x8f,0x81,0xe7,0xdc,0x74,0x3f,0x7d,0x54]

global_atomic_and v72, v57, v50, s[76:77] offset:1697 glc dlc
// CHECK: global_atomic_and v72, v57, v50, s[76:77] offset:1697 glc dlc ; encoding: [0xa1,0x96,0xe5,0xdc,0x39,0x32,0x4c,0x48]

global_atomic_and_x2 v[6:7], v[14:15], off
// CHECK: global_atomic_and_x2 v[6:7], v[14:15], off ; encoding: [0x00,0x80,0x64,0xdd,0x06,0x0e,0x7d,0x00]

global_atomic_and_x2 v38, v[80:81], s[28:29] offset:465
// CHECK: global_atomic_and_x2 v38, v[80:81], s[28:29] offset:465 ; encoding: [0xd1,0x81,0x64,0xdd,0x26,0x50,0x1c,0x00]

global_atomic_and_x2 v[32:33], v[14:15], v[78:79], off glc slc
// CHECK: global_atomic_and_x2 v[32:33], v[14:15], v[78:79], off glc slc ; encoding: [0x00,0x80,0x67,0xdd,0x0e,0x4e,0x7d,0x20]

global_atomic_and_x2 v[56:57], v51, v[62:63], ttmp[14:15] glc slc dlc
// CHECK: global_atomic_and_x2 v[56:57], v51, v[62:63], ttmp[14:15] glc slc dlc ; encoding: [0x00,0x90,0x67,0xdd,0x33,0x3e,0x7a,0x38]

global_atomic_cmpswap v[76:77], v[46:47], off
// CHECK: global_atomic_cmpswap v[76:77], v[46:47], off ; encoding: [0x00,0x80,0xc4,0xdc,0x4c,0x2e,0x7d,0x00]

global_atomic_cmpswap v32, v[105:106], s[44:45]
// CHECK: global_atomic_cmpswap v32, v[105:106], s[44:45] ; encoding: [0x00,0x80,0xc4,0xdc,0x20,0x69,0x2c,0x00]

global_atomic_cmpswap v66, v[92:93], v[72:73], off glc slc
// CHECK: global_atomic_cmpswap v66, v[92:93], v[72:73], off glc slc ; encoding: [0x00,0x80,0xc7,0xdc,0x5c,0x48,0x7d,0x42]

global_atomic_cmpswap v154, v8, v[72:73], s[0:1] glc dlc
// CHECK: global_atomic_cmpswap v154, v8, v[72:73], s[0:1] glc dlc ; encoding: [0x00,0x90,0xc5,0xdc,0x08,0x48,0x00,0x9a]

global_atomic_cmpswap_x2 v[54:55], v[165:168], off offset:-271
// CHECK: global_atomic_cmpswap_x2 v[54:55], v[165:168], off offset:-271 ; encoding: [0xf1,0x8e,0x44,0xdd,0x36,0xa5,0x7d,0x00]

global_atomic_cmpswap_x2 v247, v[16:19], s[40:41]
// CHECK: global_atomic_cmpswap_x2 v247, v[16:19], s[40:41] ; encoding: [0x00,0x80,0x44,0xdd,0xf7,0x10,0x28,0x00]

global_atomic_cmpswap_x2 v[152:153], v[78:79], v[144:147], off glc slc
// CHECK: global_atomic_cmpswap_x2 v[152:153], v[78:79], v[144:147], off glc slc ; encoding: [0x00,0x80,0x47,0xdd,0x4e,0x90,0x7d,0x98]

global_atomic_cmpswap_x2 v[116:117], v88, v[29:32], s[62:63] glc dlc
// CHECK: global_atomic_cmpswap_x2 v[116:117], v88, v[29:32], s[62:63] glc dlc ; encoding: [0x00,0x90,0x45,0xdd,0x58,0x1d,0x3e,0x74]

global_atomic_dec v[48:49], v81, off
// CHECK: global_atomic_dec v[48:49], v81, off ; encoding: [0x00,0x80,0xf4,0xdc,0x30,0x51,0x7d,0x00]

global_atomic_dec v255, v19, s[48:49]
// CHECK: global_atomic_dec v255, v19, s[48:49] ; encoding: [0x00,0x80,0xf4,0xdc,0xff,0x13,0x30,0x00]

global_atomic_dec v16, v[46:47], v190, off glc slc
// CHECK: global_atomic_dec v16, v[46:47], v190, off glc slc ; encoding: [0x00,0x80,0xf7,0xdc,0x2e,0xbe,0x7d,0x10]

global_atomic_dec v240, v7, v67, s[6:7] offset:3 glc dlc
// CHECK: global_atomic_dec v240, v7, v67, s[6:7] offset:3 glc dlc ; encoding: [0x03,0x90,0xf5,0xdc,0x07,0x43,0x06,0xf0]

global_atomic_dec_x2 v[6:7], v[42:43], off
// CHECK: global_atomic_dec_x2 v[6:7], v[42:43], off ; encoding: [0x00,0x80,0x74,0xdd,0x06,0x2a,0x7d,0x00]

global_atomic_dec_x2 v66, v[12:13], s[72:73]
// CHECK: global_atomic_dec_x2 v66, v[12:13], s[72:73] ; encoding: [0x00,0x80,0x74,0xdd,0x42,0x0c,0x48,0x00]

global_atomic_dec_x2 v[22:23], v[58:59], v[56:57], off glc slc
// CHECK: global_atomic_dec_x2 v[22:23], v[58:59], v[56:57], off glc slc ; encoding: [0x00,0x80,0x77,0xdd,0x3a,0x38,0x7d,0x16]

global_atomic_dec_x2 v[80:81], v88, v[54:55], ttmp[4:5] glc dlc
// CHECK: global_atomic_dec_x2 v[80:81], v88, v[54:55], ttmp[4:5] glc dlc ; encoding: [0x00,0x90,0x75,0xdd,0x58,0x36,0x70,0x50]

global_atomic_fcmpswap v[120:121], v[66:67], off
// CHECK: global_atomic_fcmpswap v[120:121], v[66:67], off ; encoding: [0x00,0x80,0xf8,0xdc,0x78,0x42,0x7d,0x00]

global_atomic_fcmpswap v88, v[62:63], ttmp[14:15] offset:348
// CHECK: global_atomic_fcmpswap v88, v[62:63], ttmp[14:15] offset:348 ; encoding: [0x5c,0x81,0xf8,0xdc,0x58,0x3e,0x7a,0x00]

global_atomic_fcmpswap v244, v[56:57], v[50:51], off offset:-1854 glc slc
// CHECK: global_atomic_fcmpswap v244, v[56:57], v[50:51], off offset:-1854 glc slc ; encoding: [0xc2,0x88,0xfb,0xdc,0x38,0x32,0x7d,0xf4]

global_atomic_fcmpswap v255, v255, v[240:241], s[96:97] glc dlc
// CHECK: global_atomic_fcmpswap v255, v255, v[240:241], s[96:97] glc dlc ; encoding: [0x00,0x90,0xf9,0xdc,0xff,0xf0,0x60,0xff]

global_atomic_fcmpswap_x2 v[10:11], v[32:35], off
// CHECK: global_atomic_fcmpswap_x2 v[10:11], v[32:35], off ; encoding: [0x00,0x80,0x78,0xdd,0x0a,0x20,0x7d,0x00]

global_atomic_fcmpswap_x2 v33, v[193:196], ttmp[10:11]
// CHECK: global_atomic_fcmpswap_x2 v33, v[193:196], ttmp[10:11] ; encoding: [0x00,0x80,0x78,0xdd,0x21,0xc1,0x76,0x00]

global_atomic_fcmpswap_x2 v[78:79], v[203:204], v[78:81], off glc dlc
// CHECK: global_atomic_fcmpswap_x2 v[78:79], v[203:204], v[78:81], off glc dlc ; encoding: [0x00,0x90,0x79,0xdd,0xcb,0x4e,0x7d,0x4e]

global_atomic_fcmpswap_x2 v[123:124], v94, v[90:93], ttmp[8:9] glc dlc
// CHECK: global_atomic_fcmpswap_x2 v[123:124], v94, v[90:93], ttmp[8:9] glc dlc ; encoding: [0x00,0x90,0x79,0xdd,0x5e,0x5a,0x74,0x7b]

global_atomic_fmax v[52:53], v208, off
// CHECK: global_atomic_fmax v[52:53], v208, off ; encoding: [0x00,0x80,0x00,0xdd,0x34,0xd0,0x7d,0x00]

global_atomic_fmax v39, v141, s[76:77] offset:-704
// CHECK: global_atomic_fmax v39, v141, s[76:77] offset:-704 ; encoding: [0x40,0x8d,0x00,0xdd,0x27,0x8d,0x4c,0x00]

global_atomic_fmax v138, v[114:115], v70, off glc slc
// CHECK: global_atomic_fmax v138, v[114:115], v70, off glc slc ; encoding: [0x00,0x80,0x03,0xdd,0x72,0x46,0x7d,0x8a]

global_atomic_fmax v82, v218, v105, s[36:37] glc dlc
// CHECK: global_atomic_fmax v82, v218, v105, s[36:37] glc dlc ; encoding: [0x00,0x90,0x01,0xdd,0xda,0x69,0x24,0x52]

global_atomic_fmax_x2 v[14:15], v[36:37], off
// CHECK: global_atomic_fmax_x2 v[14:15], v[36:37], off ; encoding: [0x00,0x80,0x80,0xdd,0x0e,0x24,0x7d,0x00]

global_atomic_fmax_x2 v44, v[42:43], s[48:49]
// CHECK: global_atomic_fmax_x2 v44, v[42:43], s[48:49] ; encoding: [0x00,0x80,0x80,0xdd,0x2c,0x2a,0x30,0x00]

global_atomic_fmax_x2 v[38:39], v[38:39], v[68:69], off glc slc
// CHECK: global_atomic_fmax_x2 v[38:39], v[38:39], v[68:69], off glc slc ; encoding: [0x00,0x80,0x83,0xdd,0x26,0x44,0x7d,0x26]

global_atomic_fmax_x2 v[82:83], v165, v[13:14], s[16:17] glc dlc
// CHECK: global_atomic_fmax_x2 v[82:83], v165, v[13:14], s[16:17] glc dlc ; encoding: [0x00,0x90,0x81,0xdd,0xa5,0x0d,0x10,0x52]

global_atomic_fmin v[10:11], v6, off
// CHECK: global_atomic_fmin v[10:11], v6, off ; encoding: [0x00,0x80,0xfc,0xdc,0x0a,0x06,0x7d,0x00]

global_atomic_fmin v246, v193, s[40:41]
// CHECK: global_atomic_fmin v246, v193, s[40:41] ; encoding: [0x00,0x80,0xfc,0xdc,0xf6,0xc1,0x28,0x00]

global_atomic_fmin v48, v[40:41], v2, off glc slc dlc
// CHECK: global_atomic_fmin v48, v[40:41], v2, off glc slc dlc ; encoding: [0x00,0x90,0xff,0xdc,0x28,0x02,0x7d,0x30]

global_atomic_fmin v81, v74, v61, s[24:25] glc dlc
// CHECK: global_atomic_fmin v81, v74, v61, s[24:25] glc dlc ; encoding: [0x00,0x90,0xfd,0xdc,0x4a,0x3d,0x18,0x51]

global_atomic_fmin_x2 v[16:17], v[245:246], off offset:711
// CHECK: global_atomic_fmin_x2 v[16:17], v[245:246], off offset:711 ; encoding: [0xc7,0x82,0x7c,0xdd,0x10,0xf5,0x7d,0x00]

global_atomic_fmin_x2 v50, v[40:41], s[0:1] offset:-638
// CHECK: global_atomic_fmin_x2 v50, v[40:41], s[0:1] offset:-638 ; encoding: [0x82,0x8d,0x7c,0xdd,0x32,0x28,0x00,0x00]

global_atomic_fmin_x2 v[94:95], v[54:55], v[154:155], off glc slc
// CHECK: global_atomic_fmin_x2 v[94:95], v[54:55], v[154:155], off glc slc ; encoding: [0x00,0x80,0x7f,0xdd,0x36,0x9a,0x7d,0x5e]

global_atomic_fmin_x2 v[53:54], v65, v[34:35], s[48:49] glc dlc
// CHECK: global_atomic_fmin_x2 v[53:54], v65, v[34:35], s[48:49] glc dlc ; encoding: [0x00,0x90,0x7d,0xdd,0x41,0x22,0x30,0x35]

global_atomic_inc v[16:17], v13, off
// CHECK: global_atomic_inc v[16:17], v13, off ; encoding: [0x00,0x80,0xf0,0xdc,0x10,0x0d,0x7d,0x00]

global_atomic_inc v72, v8, s[56:57]
// CHECK: global_atomic_inc v72, v8, s[56:57] ; encoding: [0x00,0x80,0xf0,0xdc,0x48,0x08,0x38,0x00]

global_atomic_inc v33, v[38:39], v209, off glc slc
// CHECK: global_atomic_inc v33, v[38:39], v209, off glc slc ; encoding: [0x00,0x80,0xf3,0xdc,0x26,0xd1,0x7d,0x21]

global_atomic_inc v46, v110, v144, s[12:13] glc dlc
// CHECK: global_atomic_inc v46, v110, v144, s[12:13] glc dlc ; encoding: [0x00,0x90,0xf1,0xdc,0x6e,0x90,0x0c,0x2e]

global_atomic_inc_x2 v[168:169], v[56:57], off
// CHECK: global_atomic_inc_x2 v[168:169], v[56:57], off ; encoding: [0x00,0x80,0x70,0xdd,0xa8,0x38,0x7d,0x00]

global_atomic_inc_x2 v241, v[34:35], ttmp[4:5] offset:765
// CHECK: global_atomic_inc_x2 v241, v[34:35], ttmp[4:5] offset:765 ; encoding: [0xfd,0x82,0x70,0xdd,0xf1,0x22,0x70,0x00]

global_atomic_inc_x2 v[42:43], v[27:28], v[52:53], off glc slc
// CHECK: global_atomic_inc_x2 v[42:43], v[27:28], v[52:53], off glc slc ; encoding: [0x00,0x80,0x73,0xdd,0x1b,0x34,0x7d,0x2a]

global_atomic_inc_x2 v[80:81], v64, v[12:13], s[36:37] glc dlc
// CHECK: global_atomic_inc_x2 v[80:81], v64, v[12:13], s[36:37] glc dlc ; encoding: [0x00,0x90,0x71,0xdd,0x40,0x0c,0x24,0x50]

global_atomic_or v[38:39], v48, off
// CHECK: global_atomic_or v[38:39], v48, off ; encoding: [0x00,0x80,0xe8,0xdc,0x26,0x30,0x7d,0x00]

global_atomic_or v102, v73, s[32:33]
// CHECK: global_atomic_or v102, v73, s[32:33] ; encoding: [0x00,0x80,0xe8,0xdc,0x66,0x49,0x20,0x00]

global_atomic_or v17, v[38:39], v46, off glc slc
// CHECK: global_atomic_or v17, v[38:39], v46, off glc slc ; encoding: [0x00,0x80,0xeb,0xdc,0x26,0x2e,0x7d,0x11]

global_atomic_or v64, v192, v8, s[28:29] glc dlc
// CHECK: global_atomic_or v64, v192, v8, s[28:29] glc dlc ; encoding: [0x00,0x90,0xe9,0xdc,0xc0,0x08,0x1c,0x40]

global_atomic_or_x2 v[80:81], v[187:188], off
// CHECK: global_atomic_or_x2 v[80:81], v[187:188], off ; encoding: [0x00,0x80,0x68,0xdd,0x50,0xbb,0x7d,0x00]

global_atomic_or_x2 v177, v[16:17], s[52:53] offset:-508
// CHECK: global_atomic_or_x2 v177, v[16:17], s[52:53] offset:-508 ; encoding: [0x04,0x8e,0x68,0xdd,0xb1,0x10,0x34,0x00]

global_atomic_or_x2 v[116:117], v[6:7], v[22:23], off glc slc
// CHECK: global_atomic_or_x2 v[116:117], v[6:7], v[22:23], off glc slc ; encoding: [0x00,0x80,0x6b,0xdd,0x06,0x16,0x7d,0x74]

global_atomic_or_x2 v[245:246], v0, v[72:73], s[44:45] offset:512 glc dlc
// CHECK: global_atomic_or_x2 v[245:246], v0, v[72:73], s[44:45] offset:512 glc dlc ; encoding: [0x00,0x92,0x69,0xdd,0x00,0x48,0x2c,0xf5]

global_atomic_smax v[66:67], v2, off
// CHECK: global_atomic_smax v[66:67], v2, off ; encoding: [0x00,0x80,0xdc,0xdc,0x42,0x02,0x7d,0x00]

global_atomic_smax v146, v117, s[50:51]
// CHECK: global_atomic_smax v146, v117, s[50:51] ; encoding: [0x00,0x80,0xdc,0xdc,0x92,0x75,0x32,0x00]

global_atomic_smax v28, v[78:79], v91, off glc slc
// CHECK: global_atomic_smax v28, v[78:79], v91, off glc slc ; encoding: [0x00,0x80,0xdf,0xdc,0x4e,0x5b,0x7d,0x1c]

global_atomic_smax v65, v53, v110, s[60:61] glc dlc
// CHECK: global_atomic_smax v65, v53, v110, s[60:61] glc dlc ; encoding: [0x00,0x90,0xdd,0xdc,0x35,0x6e,0x3c,0x41]

global_atomic_smax_x2 v[50:51], v[107:108], off
// CHECK: global_atomic_smax_x2 v[50:51], v[107:108], off ; encoding: [0x00,0x80,0x5c,0xdd,0x32,0x6b,0x7d,0x00]

global_atomic_smax_x2 v124, v[106:107], s[44:45]
// CHECK: global_atomic_smax_x2 v124, v[106:107], s[44:45] ; encoding: [0x00,0x80,0x5c,0xdd,0x7c,0x6a,0x2c,0x00]

global_atomic_smax_x2 v[26:27], v[66:67], v[62:63], off glc slc
// CHECK: global_atomic_smax_x2 v[26:27], v[66:67], v[62:63], off glc slc ; encoding: [0x00,0x80,0x5f,0xdd,0x42,0x3e,0x7d,0x1a]

global_atomic_smax_x2 v[12:13], v45, v[117:118], s[28:29] glc dlc
// CHECK: global_atomic_smax_x2 v[12:13], v45, v[117:118], s[28:29] glc dlc ; encoding: [0x00,0x90,0x5d,0xdd,0x2d,0x75,0x1c,0x0c]

global_atomic_smin v[36:37], v85, off
// CHECK: global_atomic_smin v[36:37], v85, off ; encoding: [0x00,0x80,0xd4,0xdc,0x24,0x55,0x7d,0x00]

global_atomic_smin v2, v50, s[32:33]
// CHECK: global_atomic_smin v2, v50, s[32:33] ; encoding: [0x00,0x80,0xd4,0xdc,0x02,0x32,0x20,0x00]

global_atomic_smin v90, v[110:111], v63, off offset:627 glc slc
// CHECK: global_atomic_smin v90, v[110:111], v63, off offset:627 glc slc ; encoding: [0x73,0x82,0xd7,0xdc,0x6e,0x3f,0x7d,0x5a]

global_atomic_smin v255, v90, v22, s[48:49] glc dlc
// CHECK: global_atomic_smin v255, v90, v22, s[48:49] glc dlc ; encoding: [0x00,0x90,0xd5,0xdc,0x5a,0x16,0x30,0xff]

global_atomic_smin_x2 v[44:45], v[4:5], off
// CHECK: global_atomic_smin_x2 v[44:45], v[4:5], off ; encoding: [0x00,0x80,0x54,0xdd,0x2c,0x04,0x7d,0x00]

global_atomic_smin_x2 v4, v[78:79], s[52:53]
// CHECK: global_atomic_smin_x2 v4, v[78:79], s[52:53] ; encoding: [0x00,0x80,0x54,0xdd,0x04,0x4e,0x34,0x00]

global_atomic_smin_x2 v[63:64], v[76:77], v[84:85], off offset:-975 glc slc
// CHECK: global_atomic_smin_x2 v[63:64], v[76:77], v[84:85], off offset:-975 glc slc ; encoding: [0x31,0x8c,0x57,0xdd,0x4c,0x54,0x7d,0x3f]

global_atomic_smin_x2 v[36:37], v6, v[94:95], s[46:47] offset:1193 glc dlc
// CHECK: global_atomic_smin_x2 v[36:37], v6, v[94:95], s[46:47] offset:1193 glc dlc ; encoding: [0xa9,0x94,0x55,0xdd,0x06,0x5e,0x2e,0x24]

global_atomic_sub v[94:95], v119, off
// CHECK: global_atomic_sub v[94:95], v119, off ; encoding: [0x00,0x80,0xcc,0xdc,0x5e,0x77,0x7d,0x00]

global_atomic_sub v39, v77, s[44:45]
// CHECK: global_atomic_sub v39, v77, s[44:45] ; encoding: [0x00,0x80,0xcc,0xdc,0x27,0x4d,0x2c,0x00]

global_atomic_sub v159, v[78:79], v81, off glc slc
// CHECK: global_atomic_sub v159, v[78:79], v81, off glc slc ; encoding: [0x00,0x80,0xcf,0xdc,0x4e,0x51,0x7d,0x9f]

global_atomic_sub v255, v121, v28, s[32:33] glc dlc
// CHECK: global_atomic_sub v255, v121, v28, s[32:33] glc dlc ; encoding: [0x00,0x90,0xcd,0xdc,0x79,0x1c,0x20,0xff]

global_atomic_sub_x2 v[151:152], v[6:7], off offset:1734
// CHECK: global_atomic_sub_x2 v[151:152], v[6:7], off offset:1734 ; encoding: [0xc6,0x86,0x4c,0xdd,0x97,0x06,0x7d,0x00]

global_atomic_sub_x2 v99, v[76:77], s[12:13]
// CHECK: global_atomic_sub_x2 v99, v[76:77], s[12:13] ; encoding: [0x00,0x80,0x4c,0xdd,0x63,0x4c,0x0c,0x00]

global_atomic_sub_x2 v[151:152], v[16:17], v[74:75], off glc slc
// CHECK: global_atomic_sub_x2 v[151:152], v[16:17], v[74:75], off glc slc ; encoding: [0x00,0x80,0x4f,0xdd,0x10,0x4a,0x7d,0x97]

global_atomic_sub_x2 v[34:35], v15, v[24:25], s[64:65] glc dlc
// CHECK: global_atomic_sub_x2 v[34:35], v15, v[24:25], s[64:65] glc dlc ; encoding: [0x00,0x90,0x4d,0xdd,0x0f,0x18,0x40,0x22]

global_atomic_swap v[86:87], v3, off
// CHECK: global_atomic_swap v[86:87], v3, off ; encoding: [0x00,0x80,0xc0,0xdc,0x56,0x03,0x7d,0x00]

global_atomic_swap v51, v137, s[16:17] offset:1592 slc dlc
// CHECK: global_atomic_swap v51, v137, s[16:17] offset:1592 slc dlc ; encoding: [0x38,0x96,0xc2,0xdc,0x33,0x89,0x10,0x00]

global_atomic_swap v145, v[247:248], v10, off glc slc
// CHECK: global_atomic_swap v145, v[247:248], v10, off glc slc ; encoding: [0x00,0x80,0xc3,0xdc,0xf7,0x0a,0x7d,0x91]

global_atomic_swap v55, v255, v1, s[20:21] glc dlc
// CHECK: global_atomic_swap v55, v255, v1, s[20:21] glc dlc ; encoding: [0x00,0x90,0xc1,0xdc,0xff,0x01,0x14,0x37]

global_atomic_swap_x2 v[62:63], v[32:33], off
// CHECK: global_atomic_swap_x2 v[62:63], v[32:33], off ; encoding: [0x00,0x80,0x40,0xdd,0x3e,0x20,0x7d,0x00]

global_atomic_swap_x2 v78, v[0:1], s[72:73]
// CHECK: global_atomic_swap_x2 v78, v[0:1], s[72:73] ; encoding: [0x00,0x80,0x40,0xdd,0x4e,0x00,0x48,0x00]

global_atomic_swap_x2 v[69:70], v[42:43], v[178:179], off offset:-184 glc slc
// CHECK: global_atomic_swap_x2 v[69:70], v[42:43], v[178:179], off offset:-184 glc slc ; encoding: [0x48,0x8f,0x43,0xdd,0x2a,0xb2,0x7d,0x45]

global_atomic_swap_x2 v[30:31], v16, v[50:51], s[40:41] glc dlc
// CHECK: global_atomic_swap_x2 v[30:31], v16, v[50:51], s[40:41] glc dlc ; encoding: [0x00,0x90,0x41,0xdd,0x10,0x32,0x28,0x1e]

global_atomic_umax v[14:15], v14, off
// CHECK: global_atomic_umax v[14:15], v14, off ; encoding: [0x00,0x80,0xe0,0xdc,0x0e,0x0e,0x7d,0x00]

global_atomic_umax v57, v34, s[60:61]
// CHECK: global_atomic_umax v57, v34, s[60:61] ; encoding: [0x00,0x80,0xe0,0xdc,0x39,0x22,0x3c,0x00]

global_atomic_umax v241, v[30:31], v64, off glc slc
// CHECK: global_atomic_umax v241, v[30:31], v64, off glc slc ; encoding: [0x00,0x80,0xe3,0xdc,0x1e,0x40,0x7d,0xf1]

global_atomic_umax v171, v18, v49, s[16:17] offset:1999 glc dlc
// CHECK: global_atomic_umax v171, v18, v49, s[16:17] offset:1999 glc dlc ; encoding: [0xcf,0x97,0xe1,0xdc,0x12,0x31,0x10,0xab]

global_atomic_umax_x2 v[12:13], v[82:83], off
// CHECK: global_atomic_umax_x2 v[12:13], v[82:83], off ; encoding: [0x00,0x80,0x60,0xdd,0x0c,0x52,0x7d,0x00]

global_atomic_umax_x2 v35, v[190:191], s[40:41]
// CHECK: global_atomic_umax_x2 v35, v[190:191], s[40:41] ; encoding: [0x00,0x80,0x60,0xdd,0x23,0xbe,0x28,0x00]

global_atomic_umax_x2 v[82:83], v[0:1], v[40:41], off glc slc
// CHECK: global_atomic_umax_x2 v[82:83], v[0:1], v[40:41], off glc slc ; encoding: [0x00,0x80,0x63,0xdd,0x00,0x28,0x7d,0x52]

global_atomic_umax_x2 v[90:91], v106, v[191:192], ttmp[4:5] offset:532 glc
// CHECK: global_atomic_umax_x2 v[90:91], v106, v[191:192], ttmp[4:5] offset:532 glc ; encoding: [0x14,0x82,0x61,0xdd,0x6a,0xbf,0x70,0x5a]

global_atomic_umin v[134:135], v74, off slc dlc
// CHECK: global_atomic_umin v[134:135], v74, off slc dlc ; encoding: [0x00,0x90,0xda,0xdc,0x86,0x4a,0x7d,0x00]

global_atomic_umin v6, v132, ttmp[10:11]
// CHECK: global_atomic_umin v6, v132, ttmp[10:11] ; encoding: [0x00,0x80,0xd8,0xdc,0x06,0x84,0x76,0x00]

global_atomic_umin v49, v[119:120], v32, off glc slc
// CHECK: global_atomic_umin v49, v[119:120], v32, off glc slc ; encoding: [0x00,0x80,0xdb,0xdc,0x77,0x20,0x7d,0x31]

global_atomic_umin v120, v34, v56, s[20:21] glc dlc
// CHECK: global_atomic_umin v120, v34, v56, s[20:21] glc dlc ; encoding: [0x00,0x90,0xd9,0xdc,0x22,0x38,0x14,0x78]

global_atomic_umin_x2 v[169:170], v[10:11], off
// CHECK: global_atomic_umin_x2 v[169:170], v[10:11], off ; encoding: [0x00,0x80,0x58,0xdd,0xa9,0x0a,0x7d,0x00]

global_atomic_umin_x2 v72, v[20:21], s[56:57]
// CHECK: global_atomic_umin_x2 v72, v[20:21], s[56:57] ; encoding: [0x00,0x80,0x58,0xdd,0x48,0x14,0x38,0x00]

global_atomic_umin_x2 v[17:18], v[180:181], v[152:153], off glc slc
// CHECK: global_atomic_umin_x2 v[17:18], v[180:181], v[152:153], off glc slc ; encoding: [0x00,0x80,0x5b,0xdd,0xb4,0x98,0x7d,0x11]

global_atomic_umin_x2 v[8:9], v255, v[40:41], s[28:29] glc slc dlc
// CHECK: global_atomic_umin_x2 v[8:9], v255, v[40:41], s[28:29] glc slc dlc ; encoding: [0x00,0x90,0x5b,0xdd,0xff,0x28,0x1c,0x08]

global_atomic_xor v[30:31], v208, off
// CHECK: global_atomic_xor v[30:31], v208, off ; encoding: [0x00,0x80,0xec,0xdc,0x1e,0xd0,0x7d,0x00]

global_atomic_xor v136, v16, s[68:69]
// CHECK: global_atomic_xor v136, v16, s[68:69] ; encoding: [0x00,0x80,0xec,0xdc,0x88,0x10,0x44,0x00]

global_atomic_xor v103, v[52:53], v15, off glc dlc
// CHECK: global_atomic_xor v103, v[52:53], v15, off glc dlc ; encoding: [0x00,0x90,0xed,0xdc,0x34,0x0f,0x7d,0x67]

global_atomic_xor v8, v91, v92, s[44:45] glc slc dlc
// CHECK: global_atomic_xor v8, v91, v92, s[44:45] glc slc dlc ; encoding: [0x00,0x90,0xef,0xdc,0x5b,0x5c,0x2c,0x08]

global_atomic_xor_x2 v[68:69], v[6:7], off
// CHECK: global_atomic_xor_x2 v[68:69], v[6:7], off ; encoding: [0x00,0x80,0x6c,0xdd,0x44,0x06,0x7d,0x00]

global_atomic_xor_x2 v90, v[90:91], s[0:1]
// CHECK: global_atomic_xor_x2 v90, v[90:91], s[0:1] ; encoding: [0x00,0x80,0x6c,0xdd,0x5a,0x5a,0x00,0x00]

global_atomic_xor_x2 v[42:43], v[176:177], v[239:240], off glc slc
// CHECK: global_atomic_xor_x2 v[42:43], v[176:177], v[239:240], off glc slc ; encoding: [0x00,0x80,0x6f,0xdd,0xb0,0xef,0x7d,0x2a]

global_atomic_xor_x2 v[229:230], v93, v[60:61], s[56:57] offset:677 glc
// CHECK: global_atomic_xor_x2 v[229:230], v93, v[60:61], s[56:57] offset:677 glc ; encoding: [0xa5,0x82,0x6d,0xdd,0x5d,0x3c,0x38,0xe5]

global_load_dword v[8:9], off offset:-717 lds
// CHECK: global_load_dword v[8:9], off offset:-717 lds ; encoding: [0x33,0xad,0x30,0xdc,0x08,0x00,0x7d,0x00]

global_load_dword v29, s[66:67] offset:1489 lds
// CHECK: global_load_dword v29, s[66:67] offset:1489 lds ; encoding: [0xd1,0xa5,0x30,0xdc,0x1d,0x00,0x42,0x00]

global_load_dword v110, v[89:90], off
// CHECK: global_load_dword v110, v[89:90], off ; encoding: [0x00,0x80,0x30,0xdc,0x59,0x00,0x7d,0x6e]

global_load_dword v6, v103, ttmp[10:11]
// CHECK: global_load_dword v6, v103, ttmp[10:11] ; encoding: [0x00,0x80,0x30,0xdc,0x67,0x00,0x76,0x06]

global_load_dwordx2 v[141:142], v[48:49], off offset:91
// CHECK: global_load_dwordx2 v[141:142], v[48:49], off offset:91 ; encoding: [0x5b,0x80,0x34,0xdc,0x30,0x00,0x7d,0x8d]

global_load_dwordx2 v[217:218], v60, ttmp[2:3] glc slc dlc
// CHECK: global_load_dwordx2 v[217:218], v60, ttmp[2:3] glc slc dlc ; encoding: [0x00,0x90,0x37,0xdc,0x3c,0x00,0x6e,0xd9]

global_load_dwordx3 v[20:22], v[14:15], off offset:1
// CHECK: global_load_dwordx3 v[20:22], v[14:15], off offset:1 ; encoding: [0x01,0x80,0x3c,0xdc,0x0e,0x00,0x7d,0x14]

global_load_dwordx3 v[90:92], v242, s[4:5]
// CHECK: global_load_dwordx3 v[90:92], v242, s[4:5] ; encoding: [0x00,0x80,0x3c,0xdc,0xf2,0x00,0x04,0x5a]

global_load_dwordx4 v[68:71], v[97:98], off offset:710 glc dlc
// CHECK: global_load_dwordx4 v[68:71], v[97:98], off offset:710 glc dlc ; encoding: [0xc6,0x92,0x39,0xdc,0x61,0x00,0x7d,0x44]

global_load_dwordx4 v[246:249], v48, s[40:41] offset:-1927
// CHECK: global_load_dwordx4 v[246:249], v48, s[40:41] offset:-1927 ; encoding: [0x79,0x88,0x38,0xdc,0x30,0x00,0x28,0xf6]

global_load_sbyte v[6:7], off offset:1616 lds
// CHECK: global_load_sbyte v[6:7], off offset:1616 lds ; encoding: [0x50,0xa6,0x24,0xdc,0x06,0x00,0x7d,0x00]

global_load_sbyte v25, s[8:9] lds
// CHECK: global_load_sbyte v25, s[8:9] lds ; encoding: [0x00,0xa0,0x24,0xdc,0x19,0x00,0x08,0x00]

global_load_sbyte v35, v[18:19], off
// CHECK: global_load_sbyte v35, v[18:19], off ; encoding: [0x00,0x80,0x24,0xdc,0x12,0x00,0x7d,0x23]

global_load_sbyte v242, v116, s[54:55]
// CHECK: global_load_sbyte v242, v116, s[54:55] ; encoding: [0x00,0x80,0x24,0xdc,0x74,0x00,0x36,0xf2]

global_load_sbyte_d16 v240, v[42:43], off
// CHECK: global_load_sbyte_d16 v240, v[42:43], off ; encoding: [0x00,0x80,0x88,0xdc,0x2a,0x00,0x7d,0xf0]

global_load_sbyte_d16_hi v119, v[0:1], off offset:549
// CHECK: global_load_sbyte_d16_hi v119, v[0:1], off offset:549 ; encoding: [0x25,0x82,0x8c,0xdc,0x00,0x00,0x7d,0x77]

global_load_short_d16 v241, v[66:67], off offset:269
// CHECK: global_load_short_d16 v241, v[66:67], off offset:269 ; encoding: [0x0d,0x81,0x90,0xdc,0x42,0x00,0x7d,0xf1]

global_load_short_d16_hi v97, v[34:35], off
// CHECK: global_load_short_d16_hi v97, v[34:35], off ; encoding: [0x00,0x80,0x94,0xdc,0x22,0x00,0x7d,0x61]

global_load_sshort v[18:19], off offset:707 lds
// CHECK: global_load_sshort v[18:19], off offset:707 lds ; encoding: [0xc3,0xa2,0x2c,0xdc,0x12,0x00,0x7d,0x00]

global_load_sshort v84, s[72:73] lds
// CHECK: global_load_sshort v84, s[72:73] lds ; encoding: [0x00,0xa0,0x2c,0xdc,0x54,0x00,0x48,0x00]

global_load_sshort v218, v[36:37], off
// CHECK: global_load_sshort v218, v[36:37], off ; encoding: [0x00,0x80,0x2c,0xdc,0x24,0x00,0x7d,0xda]

global_load_sshort v19, v203, s[20:21] glc
// CHECK: global_load_sshort v19, v203, s[20:21] glc ; encoding: [0x00,0x80,0x2d,0xdc,0xcb,0x00,0x14,0x13]

global_load_ubyte v[92:93], off lds
// CHECK: global_load_ubyte v[92:93], off lds ; encoding: [0x00,0xa0,0x20,0xdc,0x5c,0x00,0x7d,0x00]

global_load_ubyte v54, s[64:65] lds
// CHECK: global_load_ubyte v54, s[64:65] lds ; encoding: [0x00,0xa0,0x20,0xdc,0x36,0x00,0x40,0x00]

global_load_ubyte v56, v[88:89], off
// CHECK: global_load_ubyte v56, v[88:89], off ; encoding: [0x00,0x80,0x20,0xdc,0x58,0x00,0x7d,0x38]

global_load_ubyte v66, v44, s[8:9] glc slc
// CHECK: global_load_ubyte v66, v44, s[8:9] glc slc ; encoding: [0x00,0x80,0x23,0xdc,0x2c,0x00,0x08,0x42]

global_load_ubyte_d16 v29, v[86:87], off
// CHECK: global_load_ubyte_d16 v29, v[86:87], off ; encoding: [0x00,0x80,0x80,0xdc,0x56,0x00,0x7d,0x1d]

global_load_ubyte_d16_hi v2, v[248:249], off glc dlc
// CHECK: global_load_ubyte_d16_hi v2, v[248:249], off glc dlc ; encoding: [0x00,0x90,0x85,0xdc,0xf8,0x00,0x7d,0x02]

global_load_ushort v[115:116], off offset:81 lds
// CHECK: global_load_ushort v[115:116], off offset:81 lds ; encoding: [0x51,0xa0,0x28,0xdc,0x73,0x00,0x7d,0x00]

global_load_ushort v208, s[48:49] lds
// CHECK: global_load_ushort v208, s[48:49] lds ; encoding: [0x00,0xa0,0x28,0xdc,0xd0,0x00,0x30,0x00]

global_load_ushort v59, v[60:61], off offset:-2008
// CHECK: global_load_ushort v59, v[60:61], off offset:-2008 ; encoding: [0x28,0x88,0x28,0xdc,0x3c,0x00,0x7d,0x3b]

global_load_ushort v30, v69, s[0:1]
// CHECK: global_load_ushort v30, v69, s[0:1] ; encoding: [0x00,0x80,0x28,0xdc,0x45,0x00,0x00,0x1e]

global_store_byte v[2:3], v15, off offset:-1708
// CHECK: global_store_byte v[2:3], v15, off offset:-1708 ; encoding: [0x54,0x89,0x60,0xdc,0x02,0x0f,0x7d,0x00]

global_store_byte v21, v192, s[68:69] offset:130
// CHECK: global_store_byte v21, v192, s[68:69] offset:130 ; encoding: [0x82,0x80,0x60,0xdc,0x15,0xc0,0x44,0x00]

global_store_byte_d16_hi v[44:45], v2, off
// CHECK: global_store_byte_d16_hi v[44:45], v2, off ; encoding: [0x00,0x80,0x64,0xdc,0x2c,0x02,0x7d,0x00]

global_store_dword v[45:46], v62, off glc slc
// CHECK: global_store_dword v[45:46], v62, off glc slc ; encoding: [0x00,0x80,0x73,0xdc,0x2d,0x3e,0x7d,0x00]

global_store_dwordx2 v[47:48], v[94:95], off
// CHECK: global_store_dwordx2 v[47:48], v[94:95], off ; encoding: [0x00,0x80,0x74,0xdc,0x2f,0x5e,0x7d,0x00]

global_store_dwordx3 v[71:72], v[6:8], off
// CHECK: global_store_dwordx3 v[71:72], v[6:8], off ; encoding: [0x00,0x80,0x7c,0xdc,0x47,0x06,0x7d,0x00]

global_store_dwordx3 v89, v[18:20], s[82:83] glc
// CHECK: global_store_dwordx3 v89, v[18:20], s[82:83] glc ; encoding: [0x00,0x80,0x7d,0xdc,0x59,0x12,0x52,0x00]

global_store_dwordx4 v[23:24], v[68:71], off
// CHECK: global_store_dwordx4 v[23:24], v[68:71], off ; encoding: [0x00,0x80,0x78,0xdc,0x17,0x44,0x7d,0x00]

global_store_dwordx4 v177, v[72:75], s[12:13] glc slc dlc
// CHECK: global_store_dwordx4 v177, v[72:75], s[12:13] glc slc dlc ; encoding: [0x00,0x90,0x7b,0xdc,0xb1,0x48,0x0c,0x00]

global_store_short v[173:174], v108, off
// CHECK: global_store_short v[173:174], v108, off ; encoding: [0x00,0x80,0x68,0xdc,0xad,0x6c,0x7d,0x00]

global_store_short_d16_hi v[0:1], v119, off offset:-1352 slc dlc
// CHECK: global_store_short_d16_hi v[0:1], v119, off offset:-1352 slc dlc ; encoding: [0xb8,0x9a,0x6e,0xdc,0x00,0x77,0x7d,0x00]

scratch_load_dword off, off lds
// CHECK: scratch_load_dword off, off lds ; encoding: [0x00,0x60,0x30,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_dword off, s32 lds
// CHECK: scratch_load_dword off, s32 lds ; encoding: [0x00,0x60,0x30,0xdc,0x00,0x00,0x20,0x00]

scratch_load_dword v255, off lds
// CHECK: scratch_load_dword v255, off lds ; encoding: [0x00,0x60,0x30,0xdc,0xff,0x00,0x7d,0x00]

scratch_load_dword v29, off, s12
// CHECK: scratch_load_dword v29, off, s12 ; encoding: [0x00,0x40,0x30,0xdc,0x00,0x00,0x0c,0x1d]

scratch_load_dword v12, v1, off
// CHECK: scratch_load_dword v12, v1, off ; encoding: [0x00,0x40,0x30,0xdc,0x01,0x00,0x7d,0x0c]

scratch_load_dwordx2 v[74:75], off, s16
// CHECK: scratch_load_dwordx2 v[74:75], off, s16 ; encoding: [0x00,0x40,0x34,0xdc,0x00,0x00,0x10,0x4a]

scratch_load_dwordx2 v[0:1], v0, off glc slc dlc
// CHECK: scratch_load_dwordx2 v[0:1], v0, off glc slc dlc ; encoding: [0x00,0x50,0x37,0xdc,0x00,0x00,0x7d,0x00]

scratch_load_dwordx3 v[2:4], off, s0 offset:644
// CHECK: scratch_load_dwordx3 v[2:4], off, s0 offset:644 ; encoding: [0x84,0x42,0x3c,0xdc,0x00,0x00,0x00,0x02]

scratch_load_dwordx3 v[78:80], v66, off offset:-454
// CHECK: scratch_load_dwordx3 v[78:80], v66, off offset:-454 ; encoding: [0x3a,0x4e,0x3c,0xdc,0x42,0x00,0x7d,0x4e]

scratch_load_dwordx4 v[112:115], off, s72 offset:355
// CHECK: scratch_load_dwordx4 v[112:115], off, s72 offset:355 ; encoding: [0x63,0x41,0x38,0xdc,0x00,0x00,0x48,0x70]

scratch_load_dwordx4 v[54:57], v255, off offset:544
// CHECK: scratch_load_dwordx4 v[54:57], v255, off offset:544 ; encoding: [0x20,0x42,0x38,0xdc,0xff,0x00,0x7d,0x36]

scratch_load_sbyte off, off lds
// CHECK: scratch_load_sbyte off, off lds ; encoding: [0x00,0x60,0x24,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_sbyte off, s16 offset:-1875 lds
// CHECK: scratch_load_sbyte off, s16 offset:-1875 lds ; encoding: [0xad,0x68,0x24,0xdc,0x00,0x00,0x10,0x00]

scratch_load_sbyte v78, off offset:-767 lds
// CHECK: scratch_load_sbyte v78, off offset:-767 lds ; encoding: [0x01,0x6d,0x24,0xdc,0x4e,0x00,0x7d,0x00]

scratch_load_sbyte v8, off, s24
// CHECK: scratch_load_sbyte v8, off, s24 ; encoding: [0x00,0x40,0x24,0xdc,0x00,0x00,0x18,0x08]

scratch_load_sbyte v242, v127, off
// CHECK: scratch_load_sbyte v242, v127, off ; encoding: [0x00,0x40,0x24,0xdc,0x7f,0x00,0x7d,0xf2]

scratch_load_sbyte_d16 v45, v255, off
// CHECK: scratch_load_sbyte_d16 v45, v255, off ; encoding: [0x00,0x40,0x88,0xdc,0xff,0x00,0x7d,0x2d]

scratch_load_sbyte_d16_hi v53, v243, off
// CHECK: scratch_load_sbyte_d16_hi v53, v243, off ; encoding: [0x00,0x40,0x8c,0xdc,0xf3,0x00,0x7d,0x35]

scratch_load_short_d16 v23, v51, off
// CHECK: scratch_load_short_d16 v23, v51, off ; encoding: [0x00,0x40,0x90,0xdc,0x33,0x00,0x7d,0x17]

scratch_load_short_d16_hi v25, v55, off
// CHECK: scratch_load_short_d16_hi v25, v55, off ; encoding: [0x00,0x40,0x94,0xdc,0x37,0x00,0x7d,0x19]

scratch_load_sshort off, off lds
// CHECK: scratch_load_sshort off, off lds ; encoding: [0x00,0x60,0x2c,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_sshort off, s65 offset:680 lds
// CHECK: scratch_load_sshort off, s65 offset:680 lds ; encoding: [0xa8,0x62,0x2c,0xdc,0x00,0x00,0x41,0x00]

scratch_load_sshort v24, off offset:167 lds
// CHECK: scratch_load_sshort v24, off offset:167 lds ; encoding: [0xa7,0x60,0x2c,0xdc,0x18,0x00,0x7d,0x00]

scratch_load_sshort v92, off, s8
// CHECK: scratch_load_sshort v92, off, s8 ; encoding: [0x00,0x40,0x2c,0xdc,0x00,0x00,0x08,0x5c]

scratch_load_sshort v40, v95, off
// CHECK: scratch_load_sshort v40, v95, off ; encoding: [0x00,0x40,0x2c,0xdc,0x5f,0x00,0x7d,0x28]

scratch_load_ubyte off, off lds
// CHECK: scratch_load_ubyte off, off lds ; encoding: [0x00,0x60,0x20,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_ubyte off, vcc_lo lds
// CHECK: scratch_load_ubyte off, vcc_lo lds ; encoding: [0x00,0x60,0x20,0xdc,0x00,0x00,0x6a,0x00]

scratch_load_ubyte v218, off offset:208 slc lds
// CHECK: scratch_load_ubyte v218, off offset:208 slc lds ; encoding: [0xd0,0x60,0x22,0xdc,0xda,0x00,0x7d,0x00]

scratch_load_ubyte v91, off, s17 offset:1800 slc
// CHECK: scratch_load_ubyte v91, off, s17 offset:1800 slc ; encoding: [0x08,0x47,0x22,0xdc,0x00,0x00,0x11,0x5b]

scratch_load_ubyte v22, v27, off offset:-294
// CHECK: scratch_load_ubyte v22, v27, off offset:-294 ; encoding: [0xda,0x4e,0x20,0xdc,0x1b,0x00,0x7d,0x16]

scratch_load_ubyte_d16 v110, v33, off
// CHECK: scratch_load_ubyte_d16 v110, v33, off ; encoding: [0x00,0x40,0x80,0xdc,0x21,0x00,0x7d,0x6e]

scratch_load_ubyte_d16_hi v255, v79, off offset:1136
// CHECK: scratch_load_ubyte_d16_hi v255, v79, off offset:1136 ; encoding: [0x70,0x44,0x84,0xdc,0x4f,0x00,0x7d,0xff]

scratch_load_ushort off, off glc dlc lds
// CHECK: scratch_load_ushort off, off glc dlc lds ; encoding: [0x00,0x70,0x29,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_ushort off, s4 lds
// CHECK: scratch_load_ushort off, s4 lds ; encoding: [0x00,0x60,0x28,0xdc,0x00,0x00,0x04,0x00]

scratch_load_ushort v105, off lds
// CHECK: scratch_load_ushort v105, off lds ; encoding: [0x00,0x60,0x28,0xdc,0x69,0x00,0x7d,0x00]

scratch_load_ushort v29, off, s20
// CHECK: scratch_load_ushort v29, off, s20 ; encoding: [0x00,0x40,0x28,0xdc,0x00,0x00,0x14,0x1d]

scratch_load_ushort v0, v8, off
// CHECK: scratch_load_ushort v0, v8, off ; encoding: [0x00,0x40,0x28,0xdc,0x08,0x00,0x7d,0x00]

scratch_store_byte off, v80, s8 offset:-1707 glc slc dlc
// CHECK: scratch_store_byte off, v80, s8 offset:-1707 glc slc dlc ; encoding: [0x55,0x59,0x63,0xdc,0x00,0x50,0x08,0x00]

scratch_store_byte v75, v6, off
// CHECK: scratch_store_byte v75, v6, off ; encoding: [0x00,0x40,0x60,0xdc,0x4b,0x06,0x7d,0x00]

scratch_store_byte_d16_hi v79, v34, off
// CHECK: scratch_store_byte_d16_hi v79, v34, off ; encoding: [0x00,0x40,0x64,0xdc,0x4f,0x22,0x7d,0x00]

scratch_store_dword v246, v38, off
// CHECK: scratch_store_dword v246, v38, off ; encoding: [0x00,0x40,0x70,0xdc,0xf6,0x26,0x7d,0x00]

scratch_store_dwordx2 v178, v[50:51], off
// CHECK: scratch_store_dwordx2 v178, v[50:51], off ; encoding: [0x00,0x40,0x74,0xdc,0xb2,0x32,0x7d,0x00]

scratch_store_dwordx3 off, v[66:68], s89 offset:979
// CHECK: scratch_store_dwordx3 off, v[66:68], s89 offset:979 ; encoding: [0xd3,0x43,0x7c,0xdc,0x00,0x42,0x59,0x00]

scratch_store_dwordx3 v28, v[10:12], off
// CHECK: scratch_store_dwordx3 v28, v[10:12], off ; encoding: [0x00,0x40,0x7c,0xdc,0x1c,0x0a,0x7d,0x00]

scratch_store_dwordx4 off, v[86:89], s104
// CHECK: scratch_store_dwordx4 off, v[86:89], s104 ; encoding: [0x00,0x40,0x78,0xdc,0x00,0x56,0x68,0x00]

scratch_store_dwordx4 v123, v[24:27], off
// CHECK: scratch_store_dwordx4 v123, v[24:27], off ; encoding: [0x00,0x40,0x78,0xdc,0x7b,0x18,0x7d,0x00]

scratch_store_short v237, v24, off
// CHECK: scratch_store_short v237, v24, off ; encoding: [0x00,0x40,0x68,0xdc,0xed,0x18,0x7d,0x00]

scratch_store_short_d16_hi v97, v40, off
// CHECK: scratch_store_short_d16_hi v97, v40, off ; encoding: [0x00,0x40,0x6c,0xdc,0x61,0x28,0x7d,0x00]
