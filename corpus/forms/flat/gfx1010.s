// Each FLAT form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

flat_atomic_add v[29:30], v70
// GFX1010: flat_atomic_add v[29:30], v70           ; encoding: [0x00,0x00,0xc8,0xdc,0x1d,0x46,0x7d,0x00]

flat_atomic_add v24, v[97:98], v236 offset:586 glc slc dlc
// GFX1010: flat_atomic_add v24, v[97:98], v236 offset:586 glc slc dlc ; encoding: [0x4a,0x12,0xcb,0xdc,0x61,0xec,0x7d,0x18]

flat_atomic_add_x2 v[70:71], v[6:7]
// GFX1010: flat_atomic_add_x2 v[70:71], v[6:7]     ; encoding: [0x00,0x00,0x48,0xdd,0x46,0x06,0x7d,0x00]

flat_atomic_add_x2 v[32:33], v[38:39], v[28:29] glc slc
// GFX1010: flat_atomic_add_x2 v[32:33], v[38:39], v[28:29] glc slc ; encoding: [0x00,0x00,0x4b,0xdd,0x26,0x1c,0x7d,0x20]

flat_atomic_and v[66:67], v90
// GFX1010: flat_atomic_and v[66:67], v90           ; encoding: [0x00,0x00,0xe4,0xdc,0x42,0x5a,0x7d,0x00]

flat_atomic_and v1, v[10:11], v87 glc slc
// GFX1010: flat_atomic_and v1, v[10:11], v87 glc slc ; encoding: [0x00,0x00,0xe7,0xdc,0x0a,0x57,0x7d,0x01]

flat_atomic_and_x2 v[244:245], v[166:167]
// GFX1010: flat_atomic_and_x2 v[244:245], v[166:167] ; encoding: [0x00,0x00,0x64,0xdd,0xf4,0xa6,0x7d,0x00]

flat_atomic_and_x2 v[193:194], v[80:81], v[76:77] offset:1808 glc slc
// GFX1010: flat_atomic_and_x2 v[193:194], v[80:81], v[76:77] offset:1808 glc slc ; encoding: [0x10,0x07,0x67,0xdd,0x50,0x4c,0x7d,0xc1]

flat_atomic_cmpswap v[248:249], v[1:2]
// GFX1010: flat_atomic_cmpswap v[248:249], v[1:2]  ; encoding: [0x00,0x00,0xc4,0xdc,0xf8,0x01,0x7d,0x00]

flat_atomic_cmpswap v82, v[70:71], v[14:15] glc slc
// GFX1010: flat_atomic_cmpswap v82, v[70:71], v[14:15] glc slc ; encoding: [0x00,0x00,0xc7,0xdc,0x46,0x0e,0x7d,0x52]

flat_atomic_cmpswap_x2 v[32:33], v[18:21] offset:544
// GFX1010: flat_atomic_cmpswap_x2 v[32:33], v[18:21] offset:544 ; encoding: [0x20,0x02,0x44,0xdd,0x20,0x12,0x7d,0x00]

flat_atomic_cmpswap_x2 v[68:69], v[22:23], v[16:19] glc slc
// GFX1010: flat_atomic_cmpswap_x2 v[68:69], v[22:23], v[16:19] glc slc ; encoding: [0x00,0x00,0x47,0xdd,0x16,0x10,0x7d,0x44]

flat_atomic_dec v[82:83], v70
// GFX1010: flat_atomic_dec v[82:83], v70           ; encoding: [0x00,0x00,0xf4,0xdc,0x52,0x46,0x7d,0x00]

flat_atomic_dec v230, v[154:155], v74 offset:75 glc
// GFX1010: flat_atomic_dec v230, v[154:155], v74 offset:75 glc ; encoding: [0x4b,0x00,0xf5,0xdc,0x9a,0x4a,0x7d,0xe6]

flat_atomic_dec_x2 v[76:77], v[66:67] slc dlc
// GFX1010: flat_atomic_dec_x2 v[76:77], v[66:67] slc dlc ; encoding: [0x00,0x10,0x76,0xdd,0x4c,0x42,0x7d,0x00]

flat_atomic_dec_x2 v[44:45], v[52:53], v[66:67] glc slc
// GFX1010: flat_atomic_dec_x2 v[44:45], v[52:53], v[66:67] glc slc ; encoding: [0x00,0x00,0x77,0xdd,0x34,0x42,0x7d,0x2c]

flat_atomic_fcmpswap v[28:29], v[34:35]
// GFX1010: flat_atomic_fcmpswap v[28:29], v[34:35] ; encoding: [0x00,0x00,0xf8,0xdc,0x1c,0x22,0x7d,0x00]

flat_atomic_fcmpswap v10, v[64:65], v[18:19] glc slc
// GFX1010: flat_atomic_fcmpswap v10, v[64:65], v[18:19] glc slc ; encoding: [0x00,0x00,0xfb,0xdc,0x40,0x12,0x7d,0x0a]

flat_atomic_fcmpswap_x2 v[80:81], v[10:13] offset:330
// GFX1010: flat_atomic_fcmpswap_x2 v[80:81], v[10:13] offset:330 ; encoding: [0x4a,0x01,0x78,0xdd,0x50,0x0a,0x7d,0x00]

flat_atomic_fcmpswap_x2 v[94:95], v[82:83], v[245:248] offset:1833 glc slc
// GFX1010: flat_atomic_fcmpswap_x2 v[94:95], v[82:83], v[245:248] offset:1833 glc slc ; encoding: [0x29,0x07,0x7b,0xdd,0x52,0xf5,0x7d,0x5e]

flat_atomic_fmax v[108:109], v246
// GFX1010: flat_atomic_fmax v[108:109], v246       ; encoding: [0x00,0x00,0x00,0xdd,0x6c,0xf6,0x7d,0x00]

flat_atomic_fmax v32, v[175:176], v189 offset:328 glc dlc
// GFX1010: flat_atomic_fmax v32, v[175:176], v189 offset:328 glc dlc ; encoding: [0x48,0x11,0x01,0xdd,0xaf,0xbd,0x7d,0x20]

flat_atomic_fmax_x2 v[4:5], v[50:51]
// GFX1010: flat_atomic_fmax_x2 v[4:5], v[50:51]    ; encoding: [0x00,0x00,0x80,0xdd,0x04,0x32,0x7d,0x00]

flat_atomic_fmax_x2 v[135:136], v[62:63], v[115:116] glc
// GFX1010: flat_atomic_fmax_x2 v[135:136], v[62:63], v[115:116] glc ; encoding: [0x00,0x00,0x81,0xdd,0x3e,0x73,0x7d,0x87]

flat_atomic_fmin v[22:23], v120 offset:323
// GFX1010: flat_atomic_fmin v[22:23], v120 offset:323 ; encoding: [0x43,0x01,0xfc,0xdc,0x16,0x78,0x7d,0x00]

flat_atomic_fmin v65, v[16:17], v68 offset:1684 glc dlc
// GFX1010: flat_atomic_fmin v65, v[16:17], v68 offset:1684 glc dlc ; encoding: [0x94,0x16,0xfd,0xdc,0x10,0x44,0x7d,0x41]

flat_atomic_fmin_x2 v[22:23], v[92:93]
// GFX1010: flat_atomic_fmin_x2 v[22:23], v[92:93]  ; encoding: [0x00,0x00,0x7c,0xdd,0x16,0x5c,0x7d,0x00]

flat_atomic_fmin_x2 v[66:67], v[56:57], v[94:95] glc
// GFX1010: flat_atomic_fmin_x2 v[66:67], v[56:57], v[94:95] glc ; encoding: [0x00,0x00,0x7d,0xdd,0x38,0x5e,0x7d,0x42]

flat_atomic_inc v[122:123], v59
// GFX1010: flat_atomic_inc v[122:123], v59         ; encoding: [0x00,0x00,0xf0,0xdc,0x7a,0x3b,0x7d,0x00]

flat_atomic_inc v0, v[145:146], v8 glc slc
// GFX1010: flat_atomic_inc v0, v[145:146], v8 glc slc ; encoding: [0x00,0x00,0xf3,0xdc,0x91,0x08,0x7d,0x00]

flat_atomic_inc_x2 v[58:59], v[6:7]
// GFX1010: flat_atomic_inc_x2 v[58:59], v[6:7]     ; encoding: [0x00,0x00,0x70,0xdd,0x3a,0x06,0x7d,0x00]

flat_atomic_inc_x2 v[115:116], v[0:1], v[246:247] offset:1608 glc
// GFX1010: flat_atomic_inc_x2 v[115:116], v[0:1], v[246:247] offset:1608 glc ; encoding: [0x48,0x06,0x71,0xdd,0x00,0xf6,0x7d,0x73]

flat_atomic_or v[243:244], v42
// GFX1010: flat_atomic_or v[243:244], v42          ; encoding: [0x00,0x00,0xe8,0xdc,0xf3,0x2a,0x7d,0x00]

flat_atomic_or v68, v[66:67], v0 offset:1024 glc dlc
// GFX1010: flat_atomic_or v68, v[66:67], v0 offset:1024 glc dlc ; encoding: [0x00,0x14,0xe9,0xdc,0x42,0x00,0x7d,0x44]

flat_atomic_or_x2 v[74:75], v[16:17]
// GFX1010: flat_atomic_or_x2 v[74:75], v[16:17]    ; encoding: [0x00,0x00,0x68,0xdd,0x4a,0x10,0x7d,0x00]

flat_atomic_or_x2 v[125:126], v[30:31], v[92:93] offset:1168 glc slc dlc
// GFX1010: flat_atomic_or_x2 v[125:126], v[30:31], v[92:93] offset:1168 glc slc dlc ; encoding: [0x90,0x14,0x6b,0xdd,0x1e,0x5c,0x7d,0x7d]

flat_atomic_smax v[53:54], v125
// GFX1010: flat_atomic_smax v[53:54], v125         ; encoding: [0x00,0x00,0xdc,0xdc,0x35,0x7d,0x7d,0x00]

flat_atomic_smax v103, v[105:106], v255 offset:2012 glc slc dlc
// GFX1010: flat_atomic_smax v103, v[105:106], v255 offset:2012 glc slc dlc ; encoding: [0xdc,0x17,0xdf,0xdc,0x69,0xff,0x7d,0x67]

flat_atomic_smax_x2 v[56:57], v[60:61] offset:1020
// GFX1010: flat_atomic_smax_x2 v[56:57], v[60:61] offset:1020 ; encoding: [0xfc,0x03,0x5c,0xdd,0x38,0x3c,0x7d,0x00]

flat_atomic_smax_x2 v[179:180], v[11:12], v[70:71] offset:1926 glc
// GFX1010: flat_atomic_smax_x2 v[179:180], v[11:12], v[70:71] offset:1926 glc ; encoding: [0x86,0x07,0x5d,0xdd,0x0b,0x46,0x7d,0xb3]

flat_atomic_smin v[78:79], v64
// GFX1010: flat_atomic_smin v[78:79], v64          ; encoding: [0x00,0x00,0xd4,0xdc,0x4e,0x40,0x7d,0x00]

flat_atomic_smin v79, v[14:15], v255 offset:1280 glc
// GFX1010: flat_atomic_smin v79, v[14:15], v255 offset:1280 glc ; encoding: [0x00,0x05,0xd5,0xdc,0x0e,0xff,0x7d,0x4f]

flat_atomic_smin_x2 v[107:108], v[20:21] offset:16
// GFX1010: flat_atomic_smin_x2 v[107:108], v[20:21] offset:16 ; encoding: [0x10,0x00,0x54,0xdd,0x6b,0x14,0x7d,0x00]

flat_atomic_smin_x2 v[32:33], v[14:15], v[0:1] glc slc dlc
// GFX1010: flat_atomic_smin_x2 v[32:33], v[14:15], v[0:1] glc slc dlc ; encoding: [0x00,0x10,0x57,0xdd,0x0e,0x00,0x7d,0x20]

flat_atomic_sub v[59:60], v193 offset:4
// GFX1010: flat_atomic_sub v[59:60], v193 offset:4 ; encoding: [0x04,0x00,0xcc,0xdc,0x3b,0xc1,0x7d,0x00]

flat_atomic_sub v68, v[23:24], v119 offset:1024 glc slc dlc
// GFX1010: flat_atomic_sub v68, v[23:24], v119 offset:1024 glc slc dlc ; encoding: [0x00,0x14,0xcf,0xdc,0x17,0x77,0x7d,0x44]

flat_atomic_sub_x2 v[54:55], v[4:5]
// GFX1010: flat_atomic_sub_x2 v[54:55], v[4:5]     ; encoding: [0x00,0x00,0x4c,0xdd,0x36,0x04,0x7d,0x00]

flat_atomic_sub_x2 v[32:33], v[24:25], v[40:41] glc dlc
// GFX1010: flat_atomic_sub_x2 v[32:33], v[24:25], v[40:41] glc dlc ; encoding: [0x00,0x10,0x4d,0xdd,0x18,0x28,0x7d,0x20]

flat_atomic_swap v[54:55], v118
// GFX1010: flat_atomic_swap v[54:55], v118         ; encoding: [0x00,0x00,0xc0,0xdc,0x36,0x76,0x7d,0x00]

flat_atomic_swap v121, v[112:113], v93 glc dlc
// GFX1010: flat_atomic_swap v121, v[112:113], v93 glc dlc ; encoding: [0x00,0x10,0xc1,0xdc,0x70,0x5d,0x7d,0x79]

flat_atomic_swap_x2 v[14:15], v[66:67]
// GFX1010: flat_atomic_swap_x2 v[14:15], v[66:67]  ; encoding: [0x00,0x00,0x40,0xdd,0x0e,0x42,0x7d,0x00]

flat_atomic_swap_x2 v[30:31], v[55:56], v[189:190] offset:1928 glc slc
// GFX1010: flat_atomic_swap_x2 v[30:31], v[55:56], v[189:190] offset:1928 glc slc ; encoding: [0x88,0x07,0x43,0xdd,0x37,0xbd,0x7d,0x1e]

flat_atomic_umax v[54:55], v77
// GFX1010: flat_atomic_umax v[54:55], v77          ; encoding: [0x00,0x00,0xe0,0xdc,0x36,0x4d,0x7d,0x00]

flat_atomic_umax v83, v[54:55], v37 offset:38 glc slc
// GFX1010: flat_atomic_umax v83, v[54:55], v37 offset:38 glc slc ; encoding: [0x26,0x00,0xe3,0xdc,0x36,0x25,0x7d,0x53]

flat_atomic_umax_x2 v[8:9], v[234:235] offset:64
// GFX1010: flat_atomic_umax_x2 v[8:9], v[234:235] offset:64 ; encoding: [0x40,0x00,0x60,0xdd,0x08,0xea,0x7d,0x00]

flat_atomic_umax_x2 v[247:248], v[118:119], v[72:73] offset:1224 glc
// GFX1010: flat_atomic_umax_x2 v[247:248], v[118:119], v[72:73] offset:1224 glc ; encoding: [0xc8,0x04,0x61,0xdd,0x76,0x48,0x7d,0xf7]

flat_atomic_umin v[42:43], v156
// GFX1010: flat_atomic_umin v[42:43], v156         ; encoding: [0x00,0x00,0xd8,0xdc,0x2a,0x9c,0x7d,0x00]

flat_atomic_umin v11, v[66:67], v240 glc
// GFX1010: flat_atomic_umin v11, v[66:67], v240 glc ; encoding: [0x00,0x00,0xd9,0xdc,0x42,0xf0,0x7d,0x0b]

flat_atomic_umin_x2 v[62:63], v[12:13]
// GFX1010: flat_atomic_umin_x2 v[62:63], v[12:13]  ; encoding: [0x00,0x00,0x58,0xdd,0x3e,0x0c,0x7d,0x00]

flat_atomic_umin_x2 v[58:59], v[50:51], v[47:48] offset:129 glc slc dlc
// GFX1010: flat_atomic_umin_x2 v[58:59], v[50:51], v[47:48] offset:129 glc slc dlc ; encoding: [0x81,0x10,0x5b,0xdd,0x32,0x2f,0x7d,0x3a]

flat_atomic_xor v[54:55], v74
// GFX1010: flat_atomic_xor v[54:55], v74           ; encoding: [0x00,0x00,0xec,0xdc,0x36,0x4a,0x7d,0x00]

flat_atomic_xor v3, v[33:34], v65 glc
// GFX1010: flat_atomic_xor v3, v[33:34], v65 glc   ; encoding: [0x00,0x00,0xed,0xdc,0x21,0x41,0x7d,0x03]

flat_atomic_xor_x2 v[54:55], v[0:1]
// GFX1010: flat_atomic_xor_x2 v[54:55], v[0:1]     ; encoding: [0x00,0x00,0x6c,0xdd,0x36,0x00,0x7d,0x00]

flat_atomic_xor_x2 v[5:6], v[72:73], v[4:5] offset:1461 glc slc dlc
// GFX1010: flat_atomic_xor_x2 v[5:6], v[72:73], v[4:5] offset:1461 glc slc dlc ; encoding: [0xb5,0x15,0x6f,0xdd,0x48,0x04,0x7d,0x05]

flat_load_dword v53, v[50:51]
// GFX1010: flat_load_dword v53, v[50:51]           ; encoding: [0x00,0x00,0x30,0xdc,0x32,0x00,0x7d,0x35]

flat_load_dwordx2 v[60:61], v[72:73]
// GFX1010: flat_load_dwordx2 v[60:61], v[72:73]    ; encoding: [0x00,0x00,0x34,0xdc,0x48,0x00,0x7d,0x3c]

flat_load_dwordx3 v[20:22], v[246:247] offset:1478
// GFX1010: flat_load_dwordx3 v[20:22], v[246:247] offset:1478 ; encoding: [0xc6,0x05,0x3c,0xdc,0xf6,0x00,0x7d,0x14]

flat_load_dwordx4 v[102:105], v[239:240] offset:158
// GFX1010: flat_load_dwordx4 v[102:105], v[239:240] offset:158 ; encoding: [0x9e,0x00,0x38,0xdc,0xef,0x00,0x7d,0x66]

flat_load_sbyte v70, v[32:33] offset:23
// GFX1010: flat_load_sbyte v70, v[32:33] offset:23 ; encoding: [0x17,0x00,0x24,0xdc,0x20,0x00,0x7d,0x46]

flat_load_sbyte_d16 v70, v[4:5] slc
// GFX1010: flat_load_sbyte_d16 v70, v[4:5] slc     ; encoding: [0x00,0x00,0x8a,0xdc,0x04,0x00,0x7d,0x46]

flat_load_sbyte_d16_hi v35, v[150:151]
// GFX1010: flat_load_sbyte_d16_hi v35, v[150:151]  ; encoding: [0x00,0x00,0x8c,0xdc,0x96,0x00,0x7d,0x23]

flat_load_short_d16 v30, v[250:251]
// GFX1010: flat_load_short_d16 v30, v[250:251]     ; encoding: [0x00,0x00,0x90,0xdc,0xfa,0x00,0x7d,0x1e]

flat_load_short_d16_hi v119, v[60:61]
// GFX1010: flat_load_short_d16_hi v119, v[60:61]   ; encoding: [0x00,0x00,0x94,0xdc,0x3c,0x00,0x7d,0x77]

flat_load_sshort v189, v[78:79] offset:34
// GFX1010: flat_load_sshort v189, v[78:79] offset:34 ; encoding: [0x22,0x00,0x2c,0xdc,0x4e,0x00,0x7d,0xbd]

flat_load_ubyte v79, v[68:69] slc
// GFX1010: flat_load_ubyte v79, v[68:69] slc       ; encoding: [0x00,0x00,0x22,0xdc,0x44,0x00,0x7d,0x4f]

flat_load_ubyte_d16 v56, v[2:3] offset:13
// GFX1010: flat_load_ubyte_d16 v56, v[2:3] offset:13 ; encoding: [0x0d,0x00,0x80,0xdc,0x02,0x00,0x7d,0x38]

flat_load_ubyte_d16_hi v110, v[118:119]
// GFX1010: flat_load_ubyte_d16_hi v110, v[118:119] ; encoding: [0x00,0x00,0x84,0xdc,0x76,0x00,0x7d,0x6e]

flat_load_ushort v20, v[60:61]
// GFX1010: flat_load_ushort v20, v[60:61]          ; encoding: [0x00,0x00,0x28,0xdc,0x3c,0x00,0x7d,0x14]

flat_store_byte v[70:71], v7 dlc
// GFX1010: flat_store_byte v[70:71], v7 dlc        ; encoding: [0x00,0x10,0x60,0xdc,0x46,0x07,0x7d,0x00]

flat_store_byte_d16_hi v[36:37], v123
// GFX1010: flat_store_byte_d16_hi v[36:37], v123   ; encoding: [0x00,0x00,0x64,0xdc,0x24,0x7b,0x7d,0x00]

flat_store_dword v[70:71], v91
// GFX1010: flat_store_dword v[70:71], v91          ; encoding: [0x00,0x00,0x70,0xdc,0x46,0x5b,0x7d,0x00]

flat_store_dwordx2 v[30:31], v[14:15]
// GFX1010: flat_store_dwordx2 v[30:31], v[14:15]   ; encoding: [0x00,0x00,0x74,0xdc,0x1e,0x0e,0x7d,0x00]

flat_store_dwordx3 v[48:49], v[253:255]
// GFX1010: flat_store_dwordx3 v[48:49], v[253:255] ; encoding: [0x00,0x00,0x7c,0xdc,0x30,0xfd,0x7d,0x00]

flat_store_dwordx4 v[72:73], v[64:67] offset:1158
// GFX1010: flat_store_dwordx4 v[72:73], v[64:67] offset:1158 ; encoding: [0x86,0x04,0x78,0xdc,0x48,0x40,0x7d,0x00]

flat_store_short v[202:203], v84 offset:317
// GFX1010: flat_store_short v[202:203], v84 offset:317 ; encoding: [0x3d,0x01,0x68,0xdc,0xca,0x54,0x7d,0x00]

flat_store_short_d16_hi v[66:67], v96
// GFX1010: flat_store_short_d16_hi v[66:67], v96   ; encoding: [0x00,0x00,0x6c,0xdc,0x42,0x60,0x7d,0x00]

global_atomic_add v[182:183], v123, off
// GFX1010: global_atomic_add v[182:183], v123, off ; encoding: [0x00,0x80,0xc8,0xdc,0xb6,0x7b,0x7d,0x00]

global_atomic_add v11, v242, s[68:69]
// GFX1010: global_atomic_add v11, v242, s[68:69]   ; encoding: [0x00,0x80,0xc8,0xdc,0x0b,0xf2,0x44,0x00]

global_atomic_add v9, v[38:39], v7, off offset:-439 glc slc
// GFX1010: global_atomic_add v9, v[38:39], v7, off offset:-439 glc slc ; encoding: [0x49,0x8e,0xcb,0xdc,0x26,0x07,0x7d,0x09]

global_atomic_add v44, v86, v40, s[40:41] offset:1805 glc slc dlc
// GFX1010: global_atomic_add v44, v86, v40, s[40:41] offset:1805 glc slc dlc ; encoding: [0x0d,0x97,0xcb,0xdc,0x56,0x28,0x28,0x2c]

global_atomic_add_x2 v[0:1], v[26:27], off
// GFX1010: global_atomic_add_x2 v[0:1], v[26:27], off ; encoding: [0x00,0x80,0x48,0xdd,0x00,0x1a,0x7d,0x00]

global_atomic_add_x2 v36, v[60:61], s[72:73] offset:-849 slc dlc
// GFX1010: global_atomic_add_x2 v36, v[60:61], s[72:73] offset:-849 slc dlc ; encoding: [0xaf,0x9c,0x4a,0xdd,0x24,0x3c,0x48,0x00]

global_atomic_add_x2 v[58:59], v[15:16], v[4:5], off glc
// GFX1010: global_atomic_add_x2 v[58:59], v[15:16], v[4:5], off glc ; encoding: [0x00,0x80,0x49,0xdd,0x0f,0x04,0x7d,0x3a]

global_atomic_add_x2 v[70:71], v31, v[58:59], s[8:9] glc slc
// GFX1010: global_atomic_add_x2 v[70:71], v31, v[58:59], s[8:9] glc slc ; encoding: [0x00,0x80,0x4b,0xdd,0x1f,0x3a,0x08,0x46]

global_atomic_and v[70:71], v125, off offset:144
// GFX1010: global_atomic_and v[70:71], v125, off offset:144 ; encoding: [0x90,0x80,0xe4,0xdc,0x46,0x7d,0x7d,0x00]

global_atomic_and v39, v5, s[0:1] offset:214
// GFX1010: global_atomic_and v39, v5, s[0:1] offset:214 ; encoding: [0xd6,0x80,0xe4,0xdc,0x27,0x05,0x00,0x00]

global_atomic_and v255, v[22:23], v84, off offset:-195 glc
// GFX1010: global_atomic_and v255, v[22:23], v84, off offset:-195 glc ; encoding: [0x3d,0x8f,0xe5,0xdc,0x16,0x54,0x7d,0xff]

global_atomic_and v92, v243, v219, ttmp[14:15] offset:-2012 glc slc
// GFX1010: global_atomic_and v92, v243, v219, ttmp[14:15] offset:-2012 glc slc ; encoding: [0x24,0x88,0xe7,0xdc,0xf3,0xdb,0x7a,0x5c]

global_atomic_and_x2 v[52:53], v[14:15], off
// GFX1010: global_atomic_and_x2 v[52:53], v[14:15], off ; encoding: [0x00,0x80,0x64,0xdd,0x34,0x0e,0x7d,0x00]

global_atomic_and_x2 v52, v[80:81], s[56:57] dlc
// GFX1010: global_atomic_and_x2 v52, v[80:81], s[56:57] dlc ; encoding: [0x00,0x90,0x64,0xdd,0x34,0x50,0x38,0x00]

global_atomic_and_x2 v[8:9], v[213:214], v[74:75], off offset:1949 glc slc
// GFX1010: global_atomic_and_x2 v[8:9], v[213:214], v[74:75], off offset:1949 glc slc ; encoding: [0x9d,0x87,0x67,0xdd,0xd5,0x4a,0x7d,0x08]

global_atomic_and_x2 v[52:53], v95, v[166:167], ttmp[6:7] glc
// GFX1010: global_atomic_and_x2 v[52:53], v95, v[166:167], ttmp[6:7] glc ; encoding: [0x00,0x80,0x65,0xdd,0x5f,0xa6,0x72,0x34]

global_atomic_cmpswap v[84:85], v[64:65], off
// GFX1010: global_atomic_cmpswap v[84:85], v[64:65], off ; encoding: [0x00,0x80,0xc4,0xdc,0x54,0x40,0x7d,0x00]

global_atomic_cmpswap v111, v[22:23], s[48:49]
// GFX1010: global_atomic_cmpswap v111, v[22:23], s[48:49] ; encoding: [0x00,0x80,0xc4,0xdc,0x6f,0x16,0x30,0x00]

global_atomic_cmpswap v91, v[6:7], v[30:31], off offset:1805 glc dlc
// GFX1010: global_atomic_cmpswap v91, v[6:7], v[30:31], off offset:1805 glc dlc ; encoding: [0x0d,0x97,0xc5,0xdc,0x06,0x1e,0x7d,0x5b]

global_atomic_cmpswap v23, v47, v[22:23], s[64:65] offset:-73 glc slc
// GFX1010: global_atomic_cmpswap v23, v47, v[22:23], s[64:65] offset:-73 glc slc ; encoding: [0xb7,0x8f,0xc7,0xdc,0x2f,0x16,0x40,0x17]

global_atomic_cmpswap_x2 v[78:79], v[213:216], off offset:1536
// GFX1010: global_atomic_cmpswap_x2 v[78:79], v[213:216], off offset:1536 ; encoding: [0x00,0x86,0x44,0xdd,0x4e,0xd5,0x7d,0x00]

global_atomic_cmpswap_x2 v33, v[46:49], s[2:3] dlc
// GFX1010: global_atomic_cmpswap_x2 v33, v[46:49], s[2:3] dlc ; encoding: [0x00,0x90,0x44,0xdd,0x21,0x2e,0x02,0x00]

global_atomic_cmpswap_x2 v[54:55], v[119:120], v[18:21], off offset:793 glc slc dlc
// GFX1010: global_atomic_cmpswap_x2 v[54:55], v[119:120], v[18:21], off offset:793 glc slc dlc ; encoding: [0x19,0x93,0x47,0xdd,0x77,0x12,0x7d,0x36]

global_atomic_cmpswap_x2 v[14:15], v76, v[80:83], s[0:1] offset:1033 glc dlc
// GFX1010: global_atomic_cmpswap_x2 v[14:15], v76, v[80:83], s[0:1] offset:1033 glc dlc ; encoding: [0x09,0x94,0x45,0xdd,0x4c,0x50,0x00,0x0e]

global_atomic_dec v[44:45], v81, off
// GFX1010: global_atomic_dec v[44:45], v81, off    ; encoding: [0x00,0x80,0xf4,0xdc,0x2c,0x51,0x7d,0x00]

global_atomic_dec v34, v60, s[8:9]
// GFX1010: global_atomic_dec v34, v60, s[8:9]      ; encoding: [0x00,0x80,0xf4,0xdc,0x22,0x3c,0x08,0x00]

global_atomic_dec v50, v[124:125], v255, off glc slc
// GFX1010: global_atomic_dec v50, v[124:125], v255, off glc slc ; encoding: [0x00,0x80,0xf7,0xdc,0x7c,0xff,0x7d,0x32]

global_atomic_dec v148, v19, v37, s[0:1] offset:755 glc slc
// GFX1010: global_atomic_dec v148, v19, v37, s[0:1] offset:755 glc slc ; encoding: [0xf3,0x82,0xf7,0xdc,0x13,0x25,0x00,0x94]

global_atomic_dec_x2 v[0:1], v[36:37], off
// GFX1010: global_atomic_dec_x2 v[0:1], v[36:37], off ; encoding: [0x00,0x80,0x74,0xdd,0x00,0x24,0x7d,0x00]

global_atomic_dec_x2 v52, v[12:13], s[48:49]
// GFX1010: global_atomic_dec_x2 v52, v[12:13], s[48:49] ; encoding: [0x00,0x80,0x74,0xdd,0x34,0x0c,0x30,0x00]

global_atomic_dec_x2 v[56:57], v[56:57], v[203:204], off offset:405 glc
// GFX1010: global_atomic_dec_x2 v[56:57], v[56:57], v[203:204], off offset:405 glc ; encoding: [0x95,0x81,0x75,0xdd,0x38,0xcb,0x7d,0x38]

global_atomic_dec_x2 v[90:91], v89, v[90:91], s[40:41] offset:1536 glc
// GFX1010: global_atomic_dec_x2 v[90:91], v89, v[90:91], s[40:41] offset:1536 glc ; encoding: [0x00,0x86,0x75,0xdd,0x59,0x5a,0x28,0x5a]

global_atomic_fcmpswap v[216:217], v[22:23], off offset:40 slc
// GFX1010: global_atomic_fcmpswap v[216:217], v[22:23], off offset:40 slc ; encoding: [0x28,0x80,0xfa,0xdc,0xd8,0x16,0x7d,0x00]

global_atomic_fcmpswap v92, v[123:124], ttmp[10:11]
// GFX1010: global_atomic_fcmpswap v92, v[123:124], ttmp[10:11] ; encoding: [0x00,0x80,0xf8,0xdc,0x5c,0x7b,0x76,0x00]

global_atomic_fcmpswap v91, v[60:61], v[242:243], off glc dlc
// GFX1010: global_atomic_fcmpswap v91, v[60:61], v[242:243], off glc dlc ; encoding: [0x00,0x90,0xf9,0xdc,0x3c,0xf2,0x7d,0x5b]

global_atomic_fcmpswap v121, v255, v[68:69], s[64:65] offset:424 glc dlc
// GFX1010: global_atomic_fcmpswap v121, v255, v[68:69], s[64:65] offset:424 glc dlc ; encoding: [0xa8,0x91,0xf9,0xdc,0xff,0x44,0x40,0x79]

global_atomic_fcmpswap_x2 v[241:242], v[76:79], off offset:257
// GFX1010: global_atomic_fcmpswap_x2 v[241:242], v[76:79], off offset:257 ; encoding: [0x01,0x81,0x78,0xdd,0xf1,0x4c,0x7d,0x00]

global_atomic_fcmpswap_x2 v206, v[246:249], s[30:31]
// GFX1010: global_atomic_fcmpswap_x2 v206, v[246:249], s[30:31] ; encoding: [0x00,0x80,0x78,0xdd,0xce,0xf6,0x1e,0x00]

global_atomic_fcmpswap_x2 v[90:91], v[4:5], v[120:123], off offset:1607 glc slc dlc
// GFX1010: global_atomic_fcmpswap_x2 v[90:91], v[4:5], v[120:123], off offset:1607 glc slc dlc ; encoding: [0x47,0x96,0x7b,0xdd,0x04,0x78,0x7d,0x5a]

global_atomic_fcmpswap_x2 v[147:148], v107, v[242:245], s[38:39] glc
// GFX1010: global_atomic_fcmpswap_x2 v[147:148], v107, v[242:245], s[38:39] glc ; encoding: [0x00,0x80,0x79,0xdd,0x6b,0xf2,0x26,0x93]

global_atomic_fmax v[70:71], v94, off
// GFX1010: global_atomic_fmax v[70:71], v94, off   ; encoding: [0x00,0x80,0x00,0xdd,0x46,0x5e,0x7d,0x00]

global_atomic_fmax v15, v77, s[4:5] offset:-704
// GFX1010: global_atomic_fmax v15, v77, s[4:5] offset:-704 ; encoding: [0x40,0x8d,0x00,0xdd,0x0f,0x4d,0x04,0x00]

global_atomic_fmax v0, v[241:242], v49, off offset:393 glc dlc
// GFX1010: global_atomic_fmax v0, v[241:242], v49, off offset:393 glc dlc ; encoding: [0x89,0x91,0x01,0xdd,0xf1,0x31,0x7d,0x00]

global_atomic_fmax v170, v35, v163, ttmp[8:9] glc
// GFX1010: global_atomic_fmax v170, v35, v163, ttmp[8:9] glc ; encoding: [0x00,0x80,0x01,0xdd,0x23,0xa3,0x74,0xaa]

global_atomic_fmax_x2 v[213:214], v[109:110], off offset:1077
// GFX1010: global_atomic_fmax_x2 v[213:214], v[109:110], off offset:1077 ; encoding: [0x35,0x84,0x80,0xdd,0xd5,0x6d,0x7d,0x00]

global_atomic_fmax_x2 v255, v[78:79], s[36:37]
// GFX1010: global_atomic_fmax_x2 v255, v[78:79], s[36:37] ; encoding: [0x00,0x80,0x80,0xdd,0xff,0x4e,0x24,0x00]

global_atomic_fmax_x2 v[84:85], v[240:241], v[66:67], off offset:-1560 glc
// GFX1010: global_atomic_fmax_x2 v[84:85], v[240:241], v[66:67], off offset:-1560 glc ; encoding: [0xe8,0x89,0x81,0xdd,0xf0,0x42,0x7d,0x54]

global_atomic_fmax_x2 v[26:27], v65, v[20:21], s[24:25] offset:413 glc dlc
// GFX1010: global_atomic_fmax_x2 v[26:27], v65, v[20:21], s[24:25] offset:413 glc dlc ; encoding: [0x9d,0x91,0x81,0xdd,0x41,0x14,0x18,0x1a]

global_atomic_fmin v[30:31], v243, off
// GFX1010: global_atomic_fmin v[30:31], v243, off  ; encoding: [0x00,0x80,0xfc,0xdc,0x1e,0xf3,0x7d,0x00]

global_atomic_fmin v39, v81, s[76:77]
// GFX1010: global_atomic_fmin v39, v81, s[76:77]   ; encoding: [0x00,0x80,0xfc,0xdc,0x27,0x51,0x4c,0x00]

global_atomic_fmin v95, v[65:66], v82, off offset:1362 glc slc
// GFX1010: global_atomic_fmin v95, v[65:66], v82, off offset:1362 glc slc ; encoding: [0x52,0x85,0xff,0xdc,0x41,0x52,0x7d,0x5f]

global_atomic_fmin v9, v83, v14, s[76:77] offset:200 glc
// GFX1010: global_atomic_fmin v9, v83, v14, s[76:77] offset:200 glc ; encoding: [0xc8,0x80,0xfd,0xdc,0x53,0x0e,0x4c,0x09]

global_atomic_fmin_x2 v[78:79], v[56:57], off
// GFX1010: global_atomic_fmin_x2 v[78:79], v[56:57], off ; encoding: [0x00,0x80,0x7c,0xdd,0x4e,0x38,0x7d,0x00]

global_atomic_fmin_x2 v12, v[105:106], s[44:45]
// GFX1010: global_atomic_fmin_x2 v12, v[105:106], s[44:45] ; encoding: [0x00,0x80,0x7c,0xdd,0x0c,0x69,0x2c,0x00]

global_atomic_fmin_x2 v[84:85], v[90:91], v[102:103], off offset:-772 glc slc dlc
// GFX1010: global_atomic_fmin_x2 v[84:85], v[90:91], v[102:103], off offset:-772 glc slc dlc ; encoding: [0xfc,0x9c,0x7f,0xdd,0x5a,0x66,0x7d,0x54]

global_atomic_fmin_x2 v[12:13], v255, v[44:45], s[0:1] offset:966 glc slc
// GFX1010: global_atomic_fmin_x2 v[12:13], v255, v[44:45], s[0:1] offset:966 glc slc ; encoding: [0xc6,0x83,0x7f,0xdd,0xff,0x2c,0x00,0x0c]

global_atomic_inc v[106:107], v82, off offset:517
// GFX1010: global_atomic_inc v[106:107], v82, off offset:517 ; encoding: [0x05,0x82,0xf0,0xdc,0x6a,0x52,0x7d,0x00]

global_atomic_inc v93, v8, s[52:53] slc
// GFX1010: global_atomic_inc v93, v8, s[52:53] slc ; encoding: [0x00,0x80,0xf2,0xdc,0x5d,0x08,0x34,0x00]

global_atomic_inc v106, v[84:85], v30, off glc slc dlc
// GFX1010: global_atomic_inc v106, v[84:85], v30, off glc slc dlc ; encoding: [0x00,0x90,0xf3,0xdc,0x54,0x1e,0x7d,0x6a]

global_atomic_inc v86, v1, v86, s[12:13] offset:1040 glc slc dlc
// GFX1010: global_atomic_inc v86, v1, v86, s[12:13] offset:1040 glc slc dlc ; encoding: [0x10,0x94,0xf3,0xdc,0x01,0x56,0x0c,0x56]

global_atomic_inc_x2 v[152:153], v[138:139], off
// GFX1010: global_atomic_inc_x2 v[152:153], v[138:139], off ; encoding: [0x00,0x80,0x70,0xdd,0x98,0x8a,0x7d,0x00]

global_atomic_inc_x2 v58, v[24:25], ttmp[4:5] offset:765
// GFX1010: global_atomic_inc_x2 v58, v[24:25], ttmp[4:5] offset:765 ; encoding: [0xfd,0x82,0x70,0xdd,0x3a,0x18,0x70,0x00]

global_atomic_inc_x2 v[178:179], v[104:105], v[90:91], off offset:-1005 glc
// GFX1010: global_atomic_inc_x2 v[178:179], v[104:105], v[90:91], off offset:-1005 glc ; encoding: [0x13,0x8c,0x71,0xdd,0x68,0x5a,0x7d,0xb2]

global_atomic_inc_x2 v[72:73], v88, v[107:108], s[68:69] offset:-1022 glc slc
// GFX1010: global_atomic_inc_x2 v[72:73], v88, v[107:108], s[68:69] offset:-1022 glc slc ; encoding: [0x02,0x8c,0x73,0xdd,0x58,0x6b,0x44,0x48]

global_atomic_or v[16:17], v48, off
// GFX1010: global_atomic_or v[16:17], v48, off     ; encoding: [0x00,0x80,0xe8,0xdc,0x10,0x30,0x7d,0x00]

global_atomic_or v184, v17, s[0:1]
// GFX1010: global_atomic_or v184, v17, s[0:1]      ; encoding: [0x00,0x80,0xe8,0xdc,0xb8,0x11,0x00,0x00]

global_atomic_or v90, v[74:75], v15, off offset:-436 glc slc dlc
// GFX1010: global_atomic_or v90, v[74:75], v15, off offset:-436 glc slc dlc ; encoding: [0x4c,0x9e,0xeb,0xdc,0x4a,0x0f,0x7d,0x5a]

global_atomic_or v120, v16, v255, s[44:45] offset:1718 glc slc
// GFX1010: global_atomic_or v120, v16, v255, s[44:45] offset:1718 glc slc ; encoding: [0xb6,0x86,0xeb,0xdc,0x10,0xff,0x2c,0x78]

global_atomic_or_x2 v[32:33], v[80:81], off offset:128
// GFX1010: global_atomic_or_x2 v[32:33], v[80:81], off offset:128 ; encoding: [0x80,0x80,0x68,0xdd,0x20,0x50,0x7d,0x00]

global_atomic_or_x2 v17, v[30:31], s[8:9] offset:-2040
// GFX1010: global_atomic_or_x2 v17, v[30:31], s[8:9] offset:-2040 ; encoding: [0x08,0x88,0x68,0xdd,0x11,0x1e,0x08,0x00]

global_atomic_or_x2 v[169:170], v[15:16], v[118:119], off glc slc
// GFX1010: global_atomic_or_x2 v[169:170], v[15:16], v[118:119], off glc slc ; encoding: [0x00,0x80,0x6b,0xdd,0x0f,0x76,0x7d,0xa9]

global_atomic_or_x2 v[83:84], v85, v[60:61], s[8:9] glc
// GFX1010: global_atomic_or_x2 v[83:84], v85, v[60:61], s[8:9] glc ; encoding: [0x00,0x80,0x69,0xdd,0x55,0x3c,0x08,0x53]

global_atomic_smax v[22:23], v31, off
// GFX1010: global_atomic_smax v[22:23], v31, off   ; encoding: [0x00,0x80,0xdc,0xdc,0x16,0x1f,0x7d,0x00]

global_atomic_smax v201, v24, s[4:5] dlc
// GFX1010: global_atomic_smax v201, v24, s[4:5] dlc ; encoding: [0x00,0x90,0xdc,0xdc,0xc9,0x18,0x04,0x00]

global_atomic_smax v76, v[52:53], v82, off offset:1197 glc slc
// GFX1010: global_atomic_smax v76, v[52:53], v82, off offset:1197 glc slc ; encoding: [0xad,0x84,0xdf,0xdc,0x34,0x52,0x7d,0x4c]

global_atomic_smax v14, v55, v255, s[64:65] offset:64 glc
// GFX1010: global_atomic_smax v14, v55, v255, s[64:65] offset:64 glc ; encoding: [0x40,0x80,0xdd,0xdc,0x37,0xff,0x40,0x0e]

global_atomic_smax_x2 v[74:75], v[0:1], off
// GFX1010: global_atomic_smax_x2 v[74:75], v[0:1], off ; encoding: [0x00,0x80,0x5c,0xdd,0x4a,0x00,0x7d,0x00]

global_atomic_smax_x2 v12, v[14:15], s[68:69]
// GFX1010: global_atomic_smax_x2 v12, v[14:15], s[68:69] ; encoding: [0x00,0x80,0x5c,0xdd,0x0c,0x0e,0x44,0x00]

global_atomic_smax_x2 v[135:136], v[168:169], v[104:105], off glc dlc
// GFX1010: global_atomic_smax_x2 v[135:136], v[168:169], v[104:105], off glc dlc ; encoding: [0x00,0x90,0x5d,0xdd,0xa8,0x68,0x7d,0x87]

global_atomic_smax_x2 v[10:11], v29, v[64:65], s[36:37] offset:-1202 glc
// GFX1010: global_atomic_smax_x2 v[10:11], v29, v[64:65], s[36:37] offset:-1202 glc ; encoding: [0x4e,0x8b,0x5d,0xdd,0x1d,0x40,0x24,0x0a]

global_atomic_smin v[92:93], v85, off
// GFX1010: global_atomic_smin v[92:93], v85, off   ; encoding: [0x00,0x80,0xd4,0xdc,0x5c,0x55,0x7d,0x00]

global_atomic_smin v50, v78, s[0:1] offset:1501
// GFX1010: global_atomic_smin v50, v78, s[0:1] offset:1501 ; encoding: [0xdd,0x85,0xd4,0xdc,0x32,0x4e,0x00,0x00]

global_atomic_smin v1, v[61:62], v48, off offset:331 glc dlc
// GFX1010: global_atomic_smin v1, v[61:62], v48, off offset:331 glc dlc ; encoding: [0x4b,0x91,0xd5,0xdc,0x3d,0x30,0x7d,0x01]

global_atomic_smin v5, v95, v32, s[60:61] offset:312 glc slc
// GFX1010: global_atomic_smin v5, v95, v32, s[60:61] offset:312 glc slc ; encoding: [0x38,0x81,0xd7,0xdc,0x5f,0x20,0x3c,0x05]

global_atomic_smin_x2 v[14:15], v[44:45], off offset:825
// GFX1010: global_atomic_smin_x2 v[14:15], v[44:45], off offset:825 ; encoding: [0x39,0x83,0x54,0xdd,0x0e,0x2c,0x7d,0x00]

global_atomic_smin_x2 v83, v[78:79], s[12:13] offset:257
// GFX1010: global_atomic_smin_x2 v83, v[78:79], s[12:13] offset:257 ; encoding: [0x01,0x81,0x54,0xdd,0x53,0x4e,0x0c,0x00]

global_atomic_smin_x2 v[22:23], v[54:55], v[241:242], off offset:-408 glc
// GFX1010: global_atomic_smin_x2 v[22:23], v[54:55], v[241:242], off offset:-408 glc ; encoding: [0x68,0x8e,0x55,0xdd,0x36,0xf1,0x7d,0x16]

global_atomic_smin_x2 v[9:10], v57, v[124:125], s[24:25] offset:-1500 glc slc dlc
// GFX1010: global_atomic_smin_x2 v[9:10], v57, v[124:125], s[24:25] offset:-1500 glc slc dlc ; encoding: [0x24,0x9a,0x57,0xdd,0x39,0x7c,0x18,0x09]

global_atomic_sub v[18:19], v119, off
// GFX1010: global_atomic_sub v[18:19], v119, off   ; encoding: [0x00,0x80,0xcc,0xdc,0x12,0x77,0x7d,0x00]

global_atomic_sub v58, v77, s[64:65] offset:367
// GFX1010: global_atomic_sub v58, v77, s[64:65] offset:367 ; encoding: [0x6f,0x81,0xcc,0xdc,0x3a,0x4d,0x40,0x00]

global_atomic_sub v79, v[135:136], v25, off glc
// GFX1010: global_atomic_sub v79, v[135:136], v25, off glc ; encoding: [0x00,0x80,0xcd,0xdc,0x87,0x19,0x7d,0x4f]

global_atomic_sub v45, v13, v69, s[60:61] glc dlc
// GFX1010: global_atomic_sub v45, v13, v69, s[60:61] glc dlc ; encoding: [0x00,0x90,0xcd,0xdc,0x0d,0x45,0x3c,0x2d]

global_atomic_sub_x2 v[6:7], v[50:51], off offset:1734
// GFX1010: global_atomic_sub_x2 v[6:7], v[50:51], off offset:1734 ; encoding: [0xc6,0x86,0x4c,0xdd,0x06,0x32,0x7d,0x00]

global_atomic_sub_x2 v122, v[4:5], s[76:77]
// GFX1010: global_atomic_sub_x2 v122, v[4:5], s[76:77] ; encoding: [0x00,0x80,0x4c,0xdd,0x7a,0x04,0x4c,0x00]

global_atomic_sub_x2 v[244:245], v[30:31], v[64:65], off glc dlc
// GFX1010: global_atomic_sub_x2 v[244:245], v[30:31], v[64:65], off glc dlc ; encoding: [0x00,0x90,0x4d,0xdd,0x1e,0x40,0x7d,0xf4]

global_atomic_sub_x2 v[14:15], v57, v[245:246], s[36:37] offset:-1494 glc dlc
// GFX1010: global_atomic_sub_x2 v[14:15], v57, v[245:246], s[36:37] offset:-1494 glc dlc ; encoding: [0x2a,0x9a,0x4d,0xdd,0x39,0xf5,0x24,0x0e]

global_atomic_swap v[104:105], v76, off offset:1024
// GFX1010: global_atomic_swap v[104:105], v76, off offset:1024 ; encoding: [0x00,0x84,0xc0,0xdc,0x68,0x4c,0x7d,0x00]

global_atomic_swap v54, v33, s[14:15] offset:-401
// GFX1010: global_atomic_swap v54, v33, s[14:15] offset:-401 ; encoding: [0x6f,0x8e,0xc0,0xdc,0x36,0x21,0x0e,0x00]

global_atomic_swap v15, v[36:37], v214, off offset:1415 glc dlc
// GFX1010: global_atomic_swap v15, v[36:37], v214, off offset:1415 glc dlc ; encoding: [0x87,0x95,0xc1,0xdc,0x24,0xd6,0x7d,0x0f]

global_atomic_swap v111, v6, v172, s[8:9] offset:1025 glc slc dlc
// GFX1010: global_atomic_swap v111, v6, v172, s[8:9] offset:1025 glc slc dlc ; encoding: [0x01,0x94,0xc3,0xdc,0x06,0xac,0x08,0x6f]

global_atomic_swap_x2 v[24:25], v[88:89], off
// GFX1010: global_atomic_swap_x2 v[24:25], v[88:89], off ; encoding: [0x00,0x80,0x40,0xdd,0x18,0x58,0x7d,0x00]

global_atomic_swap_x2 v46, v[92:93], s[16:17]
// GFX1010: global_atomic_swap_x2 v46, v[92:93], s[16:17] ; encoding: [0x00,0x80,0x40,0xdd,0x2e,0x5c,0x10,0x00]

global_atomic_swap_x2 v[92:93], v[59:60], v[36:37], off offset:1562 glc slc dlc
// GFX1010: global_atomic_swap_x2 v[92:93], v[59:60], v[36:37], off offset:1562 glc slc dlc ; encoding: [0x1a,0x96,0x43,0xdd,0x3b,0x24,0x7d,0x5c]

global_atomic_swap_x2 v[84:85], v102, v[61:62], ttmp[8:9] offset:442 glc slc
// GFX1010: global_atomic_swap_x2 v[84:85], v102, v[61:62], ttmp[8:9] offset:442 glc slc ; encoding: [0xba,0x81,0x43,0xdd,0x66,0x3d,0x74,0x54]

global_atomic_umax v[50:51], v53, off
// GFX1010: global_atomic_umax v[50:51], v53, off   ; encoding: [0x00,0x80,0xe0,0xdc,0x32,0x35,0x7d,0x00]

global_atomic_umax v34, v3, s[44:45]
// GFX1010: global_atomic_umax v34, v3, s[44:45]    ; encoding: [0x00,0x80,0xe0,0xdc,0x22,0x03,0x2c,0x00]

global_atomic_umax v242, v[24:25], v38, off glc
// GFX1010: global_atomic_umax v242, v[24:25], v38, off glc ; encoding: [0x00,0x80,0xe1,0xdc,0x18,0x26,0x7d,0xf2]

global_atomic_umax v41, v33, v49, s[4:5] glc
// GFX1010: global_atomic_umax v41, v33, v49, s[4:5] glc ; encoding: [0x00,0x80,0xe1,0xdc,0x21,0x31,0x04,0x29]

global_atomic_umax_x2 v[50:51], v[68:69], off
// GFX1010: global_atomic_umax_x2 v[50:51], v[68:69], off ; encoding: [0x00,0x80,0x60,0xdd,0x32,0x44,0x7d,0x00]

global_atomic_umax_x2 v74, v[78:79], s[4:5]
// GFX1010: global_atomic_umax_x2 v74, v[78:79], s[4:5] ; encoding: [0x00,0x80,0x60,0xdd,0x4a,0x4e,0x04,0x00]

global_atomic_umax_x2 v[110:111], v[14:15], v[239:240], off glc
// GFX1010: global_atomic_umax_x2 v[110:111], v[14:15], v[239:240], off glc ; encoding: [0x00,0x80,0x61,0xdd,0x0e,0xef,0x7d,0x6e]

global_atomic_umax_x2 v[16:17], v12, v[115:116], s[78:79] glc
// GFX1010: global_atomic_umax_x2 v[16:17], v12, v[115:116], s[78:79] glc ; encoding: [0x00,0x80,0x61,0xdd,0x0c,0x73,0x4e,0x10]

global_atomic_umin v[74:75], v52, off slc dlc
// GFX1010: global_atomic_umin v[74:75], v52, off slc dlc ; encoding: [0x00,0x90,0xda,0xdc,0x4a,0x34,0x7d,0x00]

global_atomic_umin v43, v169, s[0:1]
// GFX1010: global_atomic_umin v43, v169, s[0:1]    ; encoding: [0x00,0x80,0xd8,0xdc,0x2b,0xa9,0x00,0x00]

global_atomic_umin v11, v[130:131], v73, off offset:1728 glc slc
// GFX1010: global_atomic_umin v11, v[130:131], v73, off offset:1728 glc slc ; encoding: [0xc0,0x86,0xdb,0xdc,0x82,0x49,0x7d,0x0b]

global_atomic_umin v64, v1, v75, s[28:29] glc
// GFX1010: global_atomic_umin v64, v1, v75, s[28:29] glc ; encoding: [0x00,0x80,0xd9,0xdc,0x01,0x4b,0x1c,0x40]

global_atomic_umin_x2 v[10:11], v[50:51], off
// GFX1010: global_atomic_umin_x2 v[10:11], v[50:51], off ; encoding: [0x00,0x80,0x58,0xdd,0x0a,0x32,0x7d,0x00]

global_atomic_umin_x2 v91, v[20:21], s[52:53]
// GFX1010: global_atomic_umin_x2 v91, v[20:21], s[52:53] ; encoding: [0x00,0x80,0x58,0xdd,0x5b,0x14,0x34,0x00]

global_atomic_umin_x2 v[94:95], v[67:68], v[4:5], off glc slc
// GFX1010: global_atomic_umin_x2 v[94:95], v[67:68], v[4:5], off glc slc ; encoding: [0x00,0x80,0x5b,0xdd,0x43,0x04,0x7d,0x5e]

global_atomic_umin_x2 v[60:61], v19, v[0:1], s[20:21] offset:888 glc slc dlc
// GFX1010: global_atomic_umin_x2 v[60:61], v19, v[0:1], s[20:21] offset:888 glc slc dlc ; encoding: [0x78,0x93,0x5b,0xdd,0x13,0x00,0x14,0x3c]

global_atomic_xor v[72:73], v11, off
// GFX1010: global_atomic_xor v[72:73], v11, off    ; encoding: [0x00,0x80,0xec,0xdc,0x48,0x0b,0x7d,0x00]

global_atomic_xor v169, v51, s[40:41]
// GFX1010: global_atomic_xor v169, v51, s[40:41]   ; encoding: [0x00,0x80,0xec,0xdc,0xa9,0x33,0x28,0x00]

global_atomic_xor v55, v[66:67], v11, off offset:-158 glc slc dlc
// GFX1010: global_atomic_xor v55, v[66:67], v11, off offset:-158 glc slc dlc ; encoding: [0x62,0x9f,0xef,0xdc,0x42,0x0b,0x7d,0x37]

global_atomic_xor v30, v21, v99, s[20:21] offset:1041 glc dlc
// GFX1010: global_atomic_xor v30, v21, v99, s[20:21] offset:1041 glc dlc ; encoding: [0x11,0x94,0xed,0xdc,0x15,0x63,0x14,0x1e]

global_atomic_xor_x2 v[146:147], v[62:63], off
// GFX1010: global_atomic_xor_x2 v[146:147], v[62:63], off ; encoding: [0x00,0x80,0x6c,0xdd,0x92,0x3e,0x7d,0x00]

global_atomic_xor_x2 v90, v[92:93], s[102:103]
// GFX1010: global_atomic_xor_x2 v90, v[92:93], s[102:103] ; encoding: [0x00,0x80,0x6c,0xdd,0x5a,0x5c,0x66,0x00]

global_atomic_xor_x2 v[1:2], v[89:90], v[68:69], off glc
// GFX1010: global_atomic_xor_x2 v[1:2], v[89:90], v[68:69], off glc ; encoding: [0x00,0x80,0x6d,0xdd,0x59,0x44,0x7d,0x01]

global_atomic_xor_x2 v[68:69], v82, v[48:49], s[88:89] glc
// GFX1010: global_atomic_xor_x2 v[68:69], v82, v[48:49], s[88:89] glc ; encoding: [0x00,0x80,0x6d,0xdd,0x52,0x30,0x58,0x44]

global_load_dword v[40:41], off slc lds
// GFX1010: global_load_dword v[40:41], off slc lds ; encoding: [0x00,0xa0,0x32,0xdc,0x28,0x00,0x7d,0x00]

global_load_dword v195, s[64:65] glc slc lds
// GFX1010: global_load_dword v195, s[64:65] glc slc lds ; encoding: [0x00,0xa0,0x33,0xdc,0xc3,0x00,0x40,0x00]

global_load_dword v30, v[208:209], off
// GFX1010: global_load_dword v30, v[208:209], off  ; encoding: [0x00,0x80,0x30,0xdc,0xd0,0x00,0x7d,0x1e]

global_load_dword v255, v12, ttmp[10:11]
// GFX1010: global_load_dword v255, v12, ttmp[10:11] ; encoding: [0x00,0x80,0x30,0xdc,0x0c,0x00,0x76,0xff]

global_load_dwordx2 v[48:49], v[109:110], off offset:48
// GFX1010: global_load_dwordx2 v[48:49], v[109:110], off offset:48 ; encoding: [0x30,0x80,0x34,0xdc,0x6d,0x00,0x7d,0x30]

global_load_dwordx2 v[10:11], v56, s[36:37]
// GFX1010: global_load_dwordx2 v[10:11], v56, s[36:37] ; encoding: [0x00,0x80,0x34,0xdc,0x38,0x00,0x24,0x0a]

global_load_dwordx3 v[224:226], v[85:86], off
// GFX1010: global_load_dwordx3 v[224:226], v[85:86], off ; encoding: [0x00,0x80,0x3c,0xdc,0x55,0x00,0x7d,0xe0]

global_load_dwordx3 v[8:10], v28, s[60:61]
// GFX1010: global_load_dwordx3 v[8:10], v28, s[60:61] ; encoding: [0x00,0x80,0x3c,0xdc,0x1c,0x00,0x3c,0x08]

global_load_dwordx4 v[50:53], v[150:151], off
// GFX1010: global_load_dwordx4 v[50:53], v[150:151], off ; encoding: [0x00,0x80,0x38,0xdc,0x96,0x00,0x7d,0x32]

global_load_dwordx4 v[22:25], v35, s[4:5]
// GFX1010: global_load_dwordx4 v[22:25], v35, s[4:5] ; encoding: [0x00,0x80,0x38,0xdc,0x23,0x00,0x04,0x16]

global_load_sbyte v[36:37], off lds
// GFX1010: global_load_sbyte v[36:37], off lds     ; encoding: [0x00,0xa0,0x24,0xdc,0x24,0x00,0x7d,0x00]

global_load_sbyte v150, s[4:5] lds
// GFX1010: global_load_sbyte v150, s[4:5] lds      ; encoding: [0x00,0xa0,0x24,0xdc,0x96,0x00,0x04,0x00]

global_load_sbyte v75, v[18:19], off offset:2018
// GFX1010: global_load_sbyte v75, v[18:19], off offset:2018 ; encoding: [0xe2,0x87,0x24,0xdc,0x12,0x00,0x7d,0x4b]

global_load_sbyte v75, v30, s[36:37] offset:1448
// GFX1010: global_load_sbyte v75, v30, s[36:37] offset:1448 ; encoding: [0xa8,0x85,0x24,0xdc,0x1e,0x00,0x24,0x4b]

global_load_sbyte_d16 v1, v[24:25], off
// GFX1010: global_load_sbyte_d16 v1, v[24:25], off ; encoding: [0x00,0x80,0x88,0xdc,0x18,0x00,0x7d,0x01]

global_load_sbyte_d16 v78, v123, s[56:57]
// GFX1010: global_load_sbyte_d16 v78, v123, s[56:57] ; encoding: [0x00,0x80,0x88,0xdc,0x7b,0x00,0x38,0x4e]

global_load_sbyte_d16_hi v57, v[14:15], off
// GFX1010: global_load_sbyte_d16_hi v57, v[14:15], off ; encoding: [0x00,0x80,0x8c,0xdc,0x0e,0x00,0x7d,0x39]

global_load_sbyte_d16_hi v64, v19, s[64:65] glc dlc
// GFX1010: global_load_sbyte_d16_hi v64, v19, s[64:65] glc dlc ; encoding: [0x00,0x90,0x8d,0xdc,0x13,0x00,0x40,0x40]

global_load_short_d16 v23, v[30:31], off glc
// GFX1010: global_load_short_d16 v23, v[30:31], off glc ; encoding: [0x00,0x80,0x91,0xdc,0x1e,0x00,0x7d,0x17]

global_load_short_d16 v247, v78, s[58:59]
// GFX1010: global_load_short_d16 v247, v78, s[58:59] ; encoding: [0x00,0x80,0x90,0xdc,0x4e,0x00,0x3a,0xf7]

global_load_short_d16_hi v47, v[242:243], off
// GFX1010: global_load_short_d16_hi v47, v[242:243], off ; encoding: [0x00,0x80,0x94,0xdc,0xf2,0x00,0x7d,0x2f]

global_load_short_d16_hi v112, v153, s[76:77] offset:2023 glc
// GFX1010: global_load_short_d16_hi v112, v153, s[76:77] offset:2023 glc ; encoding: [0xe7,0x87,0x95,0xdc,0x99,0x00,0x4c,0x70]

global_load_sshort v[70:71], off lds
// GFX1010: global_load_sshort v[70:71], off lds    ; encoding: [0x00,0xa0,0x2c,0xdc,0x46,0x00,0x7d,0x00]

global_load_sshort v89, s[68:69] lds
// GFX1010: global_load_sshort v89, s[68:69] lds    ; encoding: [0x00,0xa0,0x2c,0xdc,0x59,0x00,0x44,0x00]

global_load_sshort v112, v[70:71], off
// GFX1010: global_load_sshort v112, v[70:71], off  ; encoding: [0x00,0x80,0x2c,0xdc,0x46,0x00,0x7d,0x70]

global_load_sshort v64, v32, s[20:21] offset:208
// GFX1010: global_load_sshort v64, v32, s[20:21] offset:208 ; encoding: [0xd0,0x80,0x2c,0xdc,0x20,0x00,0x14,0x40]

global_load_ubyte v[88:89], off glc slc dlc lds
// GFX1010: global_load_ubyte v[88:89], off glc slc dlc lds ; encoding: [0x00,0xb0,0x23,0xdc,0x58,0x00,0x7d,0x00]

global_load_ubyte v65, s[64:65] lds
// GFX1010: global_load_ubyte v65, s[64:65] lds     ; encoding: [0x00,0xa0,0x20,0xdc,0x41,0x00,0x40,0x00]

global_load_ubyte v65, v[88:89], off
// GFX1010: global_load_ubyte v65, v[88:89], off    ; encoding: [0x00,0x80,0x20,0xdc,0x58,0x00,0x7d,0x41]

global_load_ubyte v255, v44, s[56:57] offset:1241
// GFX1010: global_load_ubyte v255, v44, s[56:57] offset:1241 ; encoding: [0xd9,0x84,0x20,0xdc,0x2c,0x00,0x38,0xff]

global_load_ubyte_d16 v25, v[84:85], off glc dlc
// GFX1010: global_load_ubyte_d16 v25, v[84:85], off glc dlc ; encoding: [0x00,0x90,0x81,0xdc,0x54,0x00,0x7d,0x19]

global_load_ubyte_d16 v142, v19, s[16:17]
// GFX1010: global_load_ubyte_d16 v142, v19, s[16:17] ; encoding: [0x00,0x80,0x80,0xdc,0x13,0x00,0x10,0x8e]

global_load_ubyte_d16_hi v55, v[80:81], off
// GFX1010: global_load_ubyte_d16_hi v55, v[80:81], off ; encoding: [0x00,0x80,0x84,0xdc,0x50,0x00,0x7d,0x37]

global_load_ubyte_d16_hi v104, v103, s[4:5] offset:1536
// GFX1010: global_load_ubyte_d16_hi v104, v103, s[4:5] offset:1536 ; encoding: [0x00,0x86,0x84,0xdc,0x67,0x00,0x04,0x68]

global_load_ushort v[14:15], off offset:81 lds
// GFX1010: global_load_ushort v[14:15], off offset:81 lds ; encoding: [0x51,0xa0,0x28,0xdc,0x0e,0x00,0x7d,0x00]

global_load_ushort v4, s[24:25] lds
// GFX1010: global_load_ushort v4, s[24:25] lds     ; encoding: [0x00,0xa0,0x28,0xdc,0x04,0x00,0x18,0x00]

global_load_ushort v10, v[60:61], off
// GFX1010: global_load_ushort v10, v[60:61], off   ; encoding: [0x00,0x80,0x28,0xdc,0x3c,0x00,0x7d,0x0a]

global_load_ushort v102, v15, s[64:65] dlc
// GFX1010: global_load_ushort v102, v15, s[64:65] dlc ; encoding: [0x00,0x90,0x28,0xdc,0x0f,0x00,0x40,0x66]

global_store_byte v[144:145], v40, off offset:552
// GFX1010: global_store_byte v[144:145], v40, off offset:552 ; encoding: [0x28,0x82,0x60,0xdc,0x90,0x28,0x7d,0x00]

global_store_byte v62, v29, s[60:61]
// GFX1010: global_store_byte v62, v29, s[60:61]    ; encoding: [0x00,0x80,0x60,0xdc,0x3e,0x1d,0x3c,0x00]

global_store_byte_d16_hi v[234:235], v2, off offset:823
// GFX1010: global_store_byte_d16_hi v[234:235], v2, off offset:823 ; encoding: [0x37,0x83,0x64,0xdc,0xea,0x02,0x7d,0x00]

global_store_byte_d16_hi v15, v51, ttmp[14:15] offset:28
// GFX1010: global_store_byte_d16_hi v15, v51, ttmp[14:15] offset:28 ; encoding: [0x1c,0x80,0x64,0xdc,0x0f,0x33,0x7a,0x00]

global_store_dword v[38:39], v5, off offset:1793 glc
// GFX1010: global_store_dword v[38:39], v5, off offset:1793 glc ; encoding: [0x01,0x87,0x71,0xdc,0x26,0x05,0x7d,0x00]

global_store_dword v242, v2, s[76:77] offset:-2045
// GFX1010: global_store_dword v242, v2, s[76:77] offset:-2045 ; encoding: [0x03,0x88,0x70,0xdc,0xf2,0x02,0x4c,0x00]

global_store_dwordx2 v[12:13], v[66:67], off
// GFX1010: global_store_dwordx2 v[12:13], v[66:67], off ; encoding: [0x00,0x80,0x74,0xdc,0x0c,0x42,0x7d,0x00]

global_store_dwordx2 v47, v[12:13], s[44:45]
// GFX1010: global_store_dwordx2 v47, v[12:13], s[44:45] ; encoding: [0x00,0x80,0x74,0xdc,0x2f,0x0c,0x2c,0x00]

global_store_dwordx3 v[91:92], v[54:56], off
// GFX1010: global_store_dwordx3 v[91:92], v[54:56], off ; encoding: [0x00,0x80,0x7c,0xdc,0x5b,0x36,0x7d,0x00]

global_store_dwordx3 v85, v[90:92], s[82:83] glc
// GFX1010: global_store_dwordx3 v85, v[90:92], s[82:83] glc ; encoding: [0x00,0x80,0x7d,0xdc,0x55,0x5a,0x52,0x00]

global_store_dwordx4 v[247:248], v[0:3], off offset:-223
// GFX1010: global_store_dwordx4 v[247:248], v[0:3], off offset:-223 ; encoding: [0x21,0x8f,0x78,0xdc,0xf7,0x00,0x7d,0x00]

global_store_dwordx4 v38, v[32:35], s[40:41]
// GFX1010: global_store_dwordx4 v38, v[32:35], s[40:41] ; encoding: [0x00,0x80,0x78,0xdc,0x26,0x20,0x28,0x00]

global_store_short v[9:10], v147, off
// GFX1010: global_store_short v[9:10], v147, off   ; encoding: [0x00,0x80,0x68,0xdc,0x09,0x93,0x7d,0x00]

global_store_short v83, v36, s[40:41]
// GFX1010: global_store_short v83, v36, s[40:41]   ; encoding: [0x00,0x80,0x68,0xdc,0x53,0x24,0x28,0x00]

global_store_short_d16_hi v[0:1], v106, off
// GFX1010: global_store_short_d16_hi v[0:1], v106, off ; encoding: [0x00,0x80,0x6c,0xdc,0x00,0x6a,0x7d,0x00]

global_store_short_d16_hi v42, v53, s[64:65]
// GFX1010: global_store_short_d16_hi v42, v53, s[64:65] ; encoding: [0x00,0x80,0x6c,0xdc,0x2a,0x35,0x40,0x00]

scratch_load_dword off, off lds
// GFX1010: scratch_load_dword off, off lds         ; encoding: [0x00,0x60,0x30,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_dword off, s56 offset:-1809 lds
// GFX1010: scratch_load_dword off, s56 offset:-1809 lds ; encoding: [0xef,0x68,0x30,0xdc,0x00,0x00,0x38,0x00]

scratch_load_dword v2, off lds
// GFX1010: scratch_load_dword v2, off lds          ; encoding: [0x00,0x60,0x30,0xdc,0x02,0x00,0x7d,0x00]

scratch_load_dword v29, off, ttmp11 slc dlc
// GFX1010: scratch_load_dword v29, off, ttmp11 slc dlc ; encoding: [0x00,0x50,0x32,0xdc,0x00,0x00,0x77,0x1d]

scratch_load_dword v217, v60, off
// GFX1010: scratch_load_dword v217, v60, off       ; encoding: [0x00,0x40,0x30,0xdc,0x3c,0x00,0x7d,0xd9]

scratch_load_dwordx2 v[94:95], off, s20
// GFX1010: scratch_load_dwordx2 v[94:95], off, s20 ; encoding: [0x00,0x40,0x34,0xdc,0x00,0x00,0x14,0x5e]

scratch_load_dwordx2 v[98:99], v255, off offset:1303
// GFX1010: scratch_load_dwordx2 v[98:99], v255, off offset:1303 ; encoding: [0x17,0x45,0x34,0xdc,0xff,0x00,0x7d,0x62]

scratch_load_dwordx3 v[244:246], off, s102
// GFX1010: scratch_load_dwordx3 v[244:246], off, s102 ; encoding: [0x00,0x40,0x3c,0xdc,0x00,0x00,0x66,0xf4]

scratch_load_dwordx3 v[94:96], v66, off
// GFX1010: scratch_load_dwordx3 v[94:96], v66, off ; encoding: [0x00,0x40,0x3c,0xdc,0x42,0x00,0x7d,0x5e]

scratch_load_dwordx4 v[10:13], off, s52 offset:355
// GFX1010: scratch_load_dwordx4 v[10:13], off, s52 offset:355 ; encoding: [0x63,0x41,0x38,0xdc,0x00,0x00,0x34,0x0a]

scratch_load_dwordx4 v[92:95], v1, off
// GFX1010: scratch_load_dwordx4 v[92:95], v1, off  ; encoding: [0x00,0x40,0x38,0xdc,0x01,0x00,0x7d,0x5c]

scratch_load_sbyte off, off slc dlc lds
// GFX1010: scratch_load_sbyte off, off slc dlc lds ; encoding: [0x00,0x70,0x26,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_sbyte off, s52 lds
// GFX1010: scratch_load_sbyte off, s52 lds         ; encoding: [0x00,0x60,0x24,0xdc,0x00,0x00,0x34,0x00]

scratch_load_sbyte v140, off lds
// GFX1010: scratch_load_sbyte v140, off lds        ; encoding: [0x00,0x60,0x24,0xdc,0x8c,0x00,0x7d,0x00]

scratch_load_sbyte v12, off, s15
// GFX1010: scratch_load_sbyte v12, off, s15        ; encoding: [0x00,0x40,0x24,0xdc,0x00,0x00,0x0f,0x0c]

scratch_load_sbyte v27, v25, off glc
// GFX1010: scratch_load_sbyte v27, v25, off glc    ; encoding: [0x00,0x40,0x25,0xdc,0x19,0x00,0x7d,0x1b]

scratch_load_sbyte_d16 v67, off, s12
// GFX1010: scratch_load_sbyte_d16 v67, off, s12    ; encoding: [0x00,0x40,0x88,0xdc,0x00,0x00,0x0c,0x43]

scratch_load_sbyte_d16 v192, v53, off glc
// GFX1010: scratch_load_sbyte_d16 v192, v53, off glc ; encoding: [0x00,0x40,0x89,0xdc,0x35,0x00,0x7d,0xc0]

scratch_load_sbyte_d16_hi v133, off, s0
// GFX1010: scratch_load_sbyte_d16_hi v133, off, s0 ; encoding: [0x00,0x40,0x8c,0xdc,0x00,0x00,0x00,0x85]

scratch_load_sbyte_d16_hi v66, v72, off
// GFX1010: scratch_load_sbyte_d16_hi v66, v72, off ; encoding: [0x00,0x40,0x8c,0xdc,0x48,0x00,0x7d,0x42]

scratch_load_short_d16 v115, off, s48
// GFX1010: scratch_load_short_d16 v115, off, s48   ; encoding: [0x00,0x40,0x90,0xdc,0x00,0x00,0x30,0x73]

scratch_load_short_d16 v103, v95, off
// GFX1010: scratch_load_short_d16 v103, v95, off   ; encoding: [0x00,0x40,0x90,0xdc,0x5f,0x00,0x7d,0x67]

scratch_load_short_d16_hi v18, off, s61
// GFX1010: scratch_load_short_d16_hi v18, off, s61 ; encoding: [0x00,0x40,0x94,0xdc,0x00,0x00,0x3d,0x12]

scratch_load_short_d16_hi v12, v3, off
// GFX1010: scratch_load_short_d16_hi v12, v3, off  ; encoding: [0x00,0x40,0x94,0xdc,0x03,0x00,0x7d,0x0c]

scratch_load_sshort off, off lds
// GFX1010: scratch_load_sshort off, off lds        ; encoding: [0x00,0x60,0x2c,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_sshort off, s52 lds
// GFX1010: scratch_load_sshort off, s52 lds        ; encoding: [0x00,0x60,0x2c,0xdc,0x00,0x00,0x34,0x00]

scratch_load_sshort v6, off lds
// GFX1010: scratch_load_sshort v6, off lds         ; encoding: [0x00,0x60,0x2c,0xdc,0x06,0x00,0x7d,0x00]

scratch_load_sshort v81, off, s16
// GFX1010: scratch_load_sshort v81, off, s16       ; encoding: [0x00,0x40,0x2c,0xdc,0x00,0x00,0x10,0x51]

scratch_load_sshort v71, v95, off
// GFX1010: scratch_load_sshort v71, v95, off       ; encoding: [0x00,0x40,0x2c,0xdc,0x5f,0x00,0x7d,0x47]

scratch_load_ubyte off, off lds
// GFX1010: scratch_load_ubyte off, off lds         ; encoding: [0x00,0x60,0x20,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_ubyte off, s36 lds
// GFX1010: scratch_load_ubyte off, s36 lds         ; encoding: [0x00,0x60,0x20,0xdc,0x00,0x00,0x24,0x00]

scratch_load_ubyte v90, off lds
// GFX1010: scratch_load_ubyte v90, off lds         ; encoding: [0x00,0x60,0x20,0xdc,0x5a,0x00,0x7d,0x00]

scratch_load_ubyte v51, off, s32
// GFX1010: scratch_load_ubyte v51, off, s32        ; encoding: [0x00,0x40,0x20,0xdc,0x00,0x00,0x20,0x33]

scratch_load_ubyte v49, v14, off
// GFX1010: scratch_load_ubyte v49, v14, off        ; encoding: [0x00,0x40,0x20,0xdc,0x0e,0x00,0x7d,0x31]

scratch_load_ubyte_d16 v62, off, s48
// GFX1010: scratch_load_ubyte_d16 v62, off, s48    ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x30,0x3e]

scratch_load_ubyte_d16 v189, v20, off
// GFX1010: scratch_load_ubyte_d16 v189, v20, off   ; encoding: [0x00,0x40,0x80,0xdc,0x14,0x00,0x7d,0xbd]

scratch_load_ubyte_d16_hi v13, off, s65
// GFX1010: scratch_load_ubyte_d16_hi v13, off, s65 ; encoding: [0x00,0x40,0x84,0xdc,0x00,0x00,0x41,0x0d]

scratch_load_ubyte_d16_hi v11, v36, off
// GFX1010: scratch_load_ubyte_d16_hi v11, v36, off ; encoding: [0x00,0x40,0x84,0xdc,0x24,0x00,0x7d,0x0b]

scratch_load_ushort off, off slc dlc lds
// GFX1010: scratch_load_ushort off, off slc dlc lds ; encoding: [0x00,0x70,0x2a,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_ushort off, s8 offset:-2006 lds
// GFX1010: scratch_load_ushort off, s8 offset:-2006 lds ; encoding: [0x2a,0x68,0x28,0xdc,0x00,0x00,0x08,0x00]

scratch_load_ushort v42, off lds
// GFX1010: scratch_load_ushort v42, off lds        ; encoding: [0x00,0x60,0x28,0xdc,0x2a,0x00,0x7d,0x00]

scratch_load_ushort v22, off, s28
// GFX1010: scratch_load_ushort v22, off, s28       ; encoding: [0x00,0x40,0x28,0xdc,0x00,0x00,0x1c,0x16]

scratch_load_ushort v89, v76, off glc slc
// GFX1010: scratch_load_ushort v89, v76, off glc slc ; encoding: [0x00,0x40,0x2b,0xdc,0x4c,0x00,0x7d,0x59]

scratch_store_byte off, v241, s64 offset:-1401
// GFX1010: scratch_store_byte off, v241, s64 offset:-1401 ; encoding: [0x87,0x4a,0x60,0xdc,0x00,0xf1,0x40,0x00]

scratch_store_byte v246, v60, off
// GFX1010: scratch_store_byte v246, v60, off       ; encoding: [0x00,0x40,0x60,0xdc,0xf6,0x3c,0x7d,0x00]

scratch_store_byte_d16_hi off, v17, s20
// GFX1010: scratch_store_byte_d16_hi off, v17, s20 ; encoding: [0x00,0x40,0x64,0xdc,0x00,0x11,0x14,0x00]

scratch_store_byte_d16_hi v75, v86, off slc
// GFX1010: scratch_store_byte_d16_hi v75, v86, off slc ; encoding: [0x00,0x40,0x66,0xdc,0x4b,0x56,0x7d,0x00]

scratch_store_dword off, v35, s0
// GFX1010: scratch_store_dword off, v35, s0        ; encoding: [0x00,0x40,0x70,0xdc,0x00,0x23,0x00,0x00]

scratch_store_dword v255, v33, off
// GFX1010: scratch_store_dword v255, v33, off      ; encoding: [0x00,0x40,0x70,0xdc,0xff,0x21,0x7d,0x00]

scratch_store_dwordx2 off, v[186:187], s72 offset:-544
// GFX1010: scratch_store_dwordx2 off, v[186:187], s72 offset:-544 ; encoding: [0xe0,0x4d,0x74,0xdc,0x00,0xba,0x48,0x00]

scratch_store_dwordx2 v135, v[26:27], off offset:36
// GFX1010: scratch_store_dwordx2 v135, v[26:27], off offset:36 ; encoding: [0x24,0x40,0x74,0xdc,0x87,0x1a,0x7d,0x00]

scratch_store_dwordx3 off, v[54:56], s60
// GFX1010: scratch_store_dwordx3 off, v[54:56], s60 ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0x36,0x3c,0x00]

scratch_store_dwordx3 v255, v[14:16], off
// GFX1010: scratch_store_dwordx3 v255, v[14:16], off ; encoding: [0x00,0x40,0x7c,0xdc,0xff,0x0e,0x7d,0x00]

scratch_store_dwordx4 off, v[80:83], s40 dlc
// GFX1010: scratch_store_dwordx4 off, v[80:83], s40 dlc ; encoding: [0x00,0x50,0x78,0xdc,0x00,0x50,0x28,0x00]

scratch_store_dwordx4 v189, v[19:22], off
// GFX1010: scratch_store_dwordx4 v189, v[19:22], off ; encoding: [0x00,0x40,0x78,0xdc,0xbd,0x13,0x7d,0x00]

scratch_store_short off, v41, s68
// GFX1010: scratch_store_short off, v41, s68       ; encoding: [0x00,0x40,0x68,0xdc,0x00,0x29,0x44,0x00]

scratch_store_short v7, v57, off offset:1183
// GFX1010: scratch_store_short v7, v57, off offset:1183 ; encoding: [0x9f,0x44,0x68,0xdc,0x07,0x39,0x7d,0x00]

scratch_store_short_d16_hi off, v11, s28
// GFX1010: scratch_store_short_d16_hi off, v11, s28 ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x0b,0x1c,0x00]

scratch_store_short_d16_hi v1, v68, off
// GFX1010: scratch_store_short_d16_hi v1, v68, off ; encoding: [0x00,0x40,0x6c,0xdc,0x01,0x44,0x7d,0x00]
