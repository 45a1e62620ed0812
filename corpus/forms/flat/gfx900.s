// Each FLAT form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

flat_atomic_add v[29:30], v70
// GFX900: flat_atomic_add v[29:30], v70           ; encoding: [0x00,0x00,0x08,0xdd,0x1d,0x46,0x00,0x00]

flat_atomic_add v24, v[97:98], v236 offset:3303 glc slc
// GFX900: flat_atomic_add v24, v[97:98], v236 offset:3303 glc slc ; encoding: [0xe7,0x0c,0x0b,0xdd,0x61,0xec,0x00,0x18]

flat_atomic_add_x2 v[70:71], v[6:7]
// GFX900: flat_atomic_add_x2 v[70:71], v[6:7]     ; encoding: [0x00,0x00,0x88,0xdd,0x46,0x06,0x00,0x00]

flat_atomic_add_x2 v[32:33], v[38:39], v[28:29] glc slc
// GFX900: flat_atomic_add_x2 v[32:33], v[38:39], v[28:29] glc slc ; encoding: [0x00,0x00,0x8b,0xdd,0x26,0x1c,0x00,0x20]

flat_atomic_and v[66:67], v90
// GFX900: flat_atomic_and v[66:67], v90           ; encoding: [0x00,0x00,0x20,0xdd,0x42,0x5a,0x00,0x00]

flat_atomic_and v1, v[10:11], v87 glc slc
// GFX900: flat_atomic_and v1, v[10:11], v87 glc slc ; encoding: [0x00,0x00,0x23,0xdd,0x0a,0x57,0x00,0x01]

flat_atomic_and_x2 v[244:245], v[166:167]
// GFX900: flat_atomic_and_x2 v[244:245], v[166:167] ; encoding: [0x00,0x00,0xa0,0xdd,0xf4,0xa6,0x00,0x00]

flat_atomic_and_x2 v[103:104], v[188:189], v[114:115] glc
// GFX900: flat_atomic_and_x2 v[103:104], v[188:189], v[114:115] glc ; encoding: [0x00,0x00,0xa1,0xdd,0xbc,0x72,0x00,0x67]

flat_atomic_cmpswap v[248:249], v[1:2]
// GFX900: flat_atomic_cmpswap v[248:249], v[1:2]  ; encoding: [0x00,0x00,0x04,0xdd,0xf8,0x01,0x00,0x00]

flat_atomic_cmpswap v82, v[70:71], v[14:15] glc slc
// GFX900: flat_atomic_cmpswap v82, v[70:71], v[14:15] glc slc ; encoding: [0x00,0x00,0x07,0xdd,0x46,0x0e,0x00,0x52]

flat_atomic_cmpswap_x2 v[32:33], v[18:21] offset:544
// GFX900: flat_atomic_cmpswap_x2 v[32:33], v[18:21] offset:544 ; encoding: [0x20,0x02,0x84,0xdd,0x20,0x12,0x00,0x00]

flat_atomic_cmpswap_x2 v[68:69], v[22:23], v[16:19] glc slc
// GFX900: flat_atomic_cmpswap_x2 v[68:69], v[22:23], v[16:19] glc slc ; encoding: [0x00,0x00,0x87,0xdd,0x16,0x10,0x00,0x44]

flat_atomic_dec v[82:83], v70
// GFX900: flat_atomic_dec v[82:83], v70           ; encoding: [0x00,0x00,0x30,0xdd,0x52,0x46,0x00,0x00]

flat_atomic_dec v94, v[42:43], v83 offset:2406 glc
// GFX900: flat_atomic_dec v94, v[42:43], v83 offset:2406 glc ; encoding: [0x66,0x09,0x31,0xdd,0x2a,0x53,0x00,0x5e]

flat_atomic_dec_x2 v[76:77], v[66:67] slc
// GFX900: flat_atomic_dec_x2 v[76:77], v[66:67] slc ; encoding: [0x00,0x00,0xb2,0xdd,0x4c,0x42,0x00,0x00]

flat_atomic_dec_x2 v[44:45], v[52:53], v[66:67] glc slc
// GFX900: flat_atomic_dec_x2 v[44:45], v[52:53], v[66:67] glc slc ; encoding: [0x00,0x00,0xb3,0xdd,0x34,0x42,0x00,0x2c]

flat_atomic_inc v[122:123], v59
// GFX900: flat_atomic_inc v[122:123], v59         ; encoding: [0x00,0x00,0x2c,0xdd,0x7a,0x3b,0x00,0x00]

flat_atomic_inc v0, v[145:146], v8 glc slc
// GFX900: flat_atomic_inc v0, v[145:146], v8 glc slc ; encoding: [0x00,0x00,0x2f,0xdd,0x91,0x08,0x00,0x00]

flat_atomic_inc_x2 v[58:59], v[6:7]
// GFX900: flat_atomic_inc_x2 v[58:59], v[6:7]     ; encoding: [0x00,0x00,0xac,0xdd,0x3a,0x06,0x00,0x00]

flat_atomic_inc_x2 v[115:116], v[0:1], v[246:247] offset:1608 glc
// GFX900: flat_atomic_inc_x2 v[115:116], v[0:1], v[246:247] offset:1608 glc ; encoding: [0x48,0x06,0xad,0xdd,0x00,0xf6,0x00,0x73]

flat_atomic_or v[243:244], v42
// GFX900: flat_atomic_or v[243:244], v42          ; encoding: [0x00,0x00,0x24,0xdd,0xf3,0x2a,0x00,0x00]

flat_atomic_or v68, v[66:67], v0 offset:1024 glc
// GFX900: flat_atomic_or v68, v[66:67], v0 offset:1024 glc ; encoding: [0x00,0x04,0x25,0xdd,0x42,0x00,0x00,0x44]

flat_atomic_or_x2 v[74:75], v[16:17]
// GFX900: flat_atomic_or_x2 v[74:75], v[16:17]    ; encoding: [0x00,0x00,0xa4,0xdd,0x4a,0x10,0x00,0x00]

flat_atomic_or_x2 v[30:31], v[28:29], v[88:89] offset:2112 glc slc
// GFX900: flat_atomic_or_x2 v[30:31], v[28:29], v[88:89] offset:2112 glc slc ; encoding: [0x40,0x08,0xa7,0xdd,0x1c,0x58,0x00,0x1e]

flat_atomic_smax v[53:54], v125
// GFX900: flat_atomic_smax v[53:54], v125         ; encoding: [0x00,0x00,0x18,0xdd,0x35,0x7d,0x00,0x00]

flat_atomic_smax v69, v[105:106], v255 offset:2012 glc slc
// GFX900: flat_atomic_smax v69, v[105:106], v255 offset:2012 glc slc ; encoding: [0xdc,0x07,0x1b,0xdd,0x69,0xff,0x00,0x45]

flat_atomic_smax_x2 v[56:57], v[60:61] offset:1020
// GFX900: flat_atomic_smax_x2 v[56:57], v[60:61] offset:1020 ; encoding: [0xfc,0x03,0x98,0xdd,0x38,0x3c,0x00,0x00]

flat_atomic_smax_x2 v[179:180], v[11:12], v[70:71] offset:1926 glc
// GFX900: flat_atomic_smax_x2 v[179:180], v[11:12], v[70:71] offset:1926 glc ; encoding: [0x86,0x07,0x99,0xdd,0x0b,0x46,0x00,0xb3]

flat_atomic_smin v[78:79], v64
// GFX900: flat_atomic_smin v[78:79], v64          ; encoding: [0x00,0x00,0x10,0xdd,0x4e,0x40,0x00,0x00]

flat_atomic_smin v255, v[4:5], v65 offset:2840 glc
// GFX900: flat_atomic_smin v255, v[4:5], v65 offset:2840 glc ; encoding: [0x18,0x0b,0x11,0xdd,0x04,0x41,0x00,0xff]

flat_atomic_smin_x2 v[107:108], v[20:21] offset:16
// GFX900: flat_atomic_smin_x2 v[107:108], v[20:21] offset:16 ; encoding: [0x10,0x00,0x90,0xdd,0x6b,0x14,0x00,0x00]

flat_atomic_smin_x2 v[32:33], v[14:15], v[0:1] glc slc
// GFX900: flat_atomic_smin_x2 v[32:33], v[14:15], v[0:1] glc slc ; encoding: [0x00,0x00,0x93,0xdd,0x0e,0x00,0x00,0x20]

flat_atomic_sub v[59:60], v193
// GFX900: flat_atomic_sub v[59:60], v193          ; encoding: [0x00,0x00,0x0c,0xdd,0x3b,0xc1,0x00,0x00]

flat_atomic_sub v68, v[23:24], v119 offset:1024 glc slc
// GFX900: flat_atomic_sub v68, v[23:24], v119 offset:1024 glc slc ; encoding: [0x00,0x04,0x0f,0xdd,0x17,0x77,0x00,0x44]

flat_atomic_sub_x2 v[54:55], v[4:5]
// GFX900: flat_atomic_sub_x2 v[54:55], v[4:5]     ; encoding: [0x00,0x00,0x8c,0xdd,0x36,0x04,0x00,0x00]

flat_atomic_sub_x2 v[32:33], v[24:25], v[40:41] glc
// GFX900: flat_atomic_sub_x2 v[32:33], v[24:25], v[40:41] glc ; encoding: [0x00,0x00,0x8d,0xdd,0x18,0x28,0x00,0x20]

flat_atomic_swap v[54:55], v118
// GFX900: flat_atomic_swap v[54:55], v118         ; encoding: [0x00,0x00,0x00,0xdd,0x36,0x76,0x00,0x00]

flat_atomic_swap v113, v[22:23], v124 offset:219 glc slc
// GFX900: flat_atomic_swap v113, v[22:23], v124 offset:219 glc slc ; encoding: [0xdb,0x00,0x03,0xdd,0x16,0x7c,0x00,0x71]

flat_atomic_swap_x2 v[14:15], v[66:67]
// GFX900: flat_atomic_swap_x2 v[14:15], v[66:67]  ; encoding: [0x00,0x00,0x80,0xdd,0x0e,0x42,0x00,0x00]

flat_atomic_swap_x2 v[30:31], v[55:56], v[189:190] offset:2059 glc slc
// GFX900: flat_atomic_swap_x2 v[30:31], v[55:56], v[189:190] offset:2059 glc slc ; encoding: [0x0b,0x08,0x83,0xdd,0x37,0xbd,0x00,0x1e]

flat_atomic_umax v[54:55], v77
// GFX900: flat_atomic_umax v[54:55], v77          ; encoding: [0x00,0x00,0x1c,0xdd,0x36,0x4d,0x00,0x00]

flat_atomic_umax v106, v[32:33], v111 glc slc
// GFX900: flat_atomic_umax v106, v[32:33], v111 glc slc ; encoding: [0x00,0x00,0x1f,0xdd,0x20,0x6f,0x00,0x6a]

flat_atomic_umax_x2 v[8:9], v[48:49]
// GFX900: flat_atomic_umax_x2 v[8:9], v[48:49]    ; encoding: [0x00,0x00,0x9c,0xdd,0x08,0x30,0x00,0x00]

flat_atomic_umax_x2 v[42:43], v[32:33], v[34:35] offset:993 glc
// GFX900: flat_atomic_umax_x2 v[42:43], v[32:33], v[34:35] offset:993 glc ; encoding: [0xe1,0x03,0x9d,0xdd,0x20,0x22,0x00,0x2a]

flat_atomic_umin v[42:43], v156
// GFX900: flat_atomic_umin v[42:43], v156         ; encoding: [0x00,0x00,0x14,0xdd,0x2a,0x9c,0x00,0x00]

flat_atomic_umin v11, v[66:67], v240 glc
// GFX900: flat_atomic_umin v11, v[66:67], v240 glc ; encoding: [0x00,0x00,0x15,0xdd,0x42,0xf0,0x00,0x0b]

flat_atomic_umin_x2 v[62:63], v[12:13]
// GFX900: flat_atomic_umin_x2 v[62:63], v[12:13]  ; encoding: [0x00,0x00,0x94,0xdd,0x3e,0x0c,0x00,0x00]

flat_atomic_umin_x2 v[58:59], v[50:51], v[47:48] offset:129 glc slc
// GFX900: flat_atomic_umin_x2 v[58:59], v[50:51], v[47:48] offset:129 glc slc ; encoding: [0x81,0x00,0x97,0xdd,0x32,0x2f,0x00,0x3a]

flat_atomic_xor v[54:55], v74
// GFX900: flat_atomic_xor v[54:55], v74           ; encoding: [0x00,0x00,0x28,0xdd,0x36,0x4a,0x00,0x00]

flat_atomic_xor v3, v[33:34], v65 glc
// GFX900: flat_atomic_xor v3, v[33:34], v65 glc   ; encoding: [0x00,0x00,0x29,0xdd,0x21,0x41,0x00,0x03]

flat_atomic_xor_x2 v[54:55], v[0:1]
// GFX900: flat_atomic_xor_x2 v[54:55], v[0:1]     ; encoding: [0x00,0x00,0xa8,0xdd,0x36,0x00,0x00,0x00]

flat_atomic_xor_x2 v[64:65], v[122:123], v[52:53] glc
// GFX900: flat_atomic_xor_x2 v[64:65], v[122:123], v[52:53] glc ; encoding: [0x00,0x00,0xa9,0xdd,0x7a,0x34,0x00,0x40]

flat_load_dword v53, v[50:51]
// GFX900: flat_load_dword v53, v[50:51]           ; encoding: [0x00,0x00,0x50,0xdc,0x32,0x00,0x00,0x35]

flat_load_dwordx2 v[60:61], v[72:73]
// GFX900: flat_load_dwordx2 v[60:61], v[72:73]    ; encoding: [0x00,0x00,0x54,0xdc,0x48,0x00,0x00,0x3c]

flat_load_dwordx3 v[20:22], v[246:247] offset:1478
// GFX900: flat_load_dwordx3 v[20:22], v[246:247] offset:1478 ; encoding: [0xc6,0x05,0x58,0xdc,0xf6,0x00,0x00,0x14]

flat_load_dwordx4 v[80:83], v[239:240] offset:158
// GFX900: flat_load_dwordx4 v[80:83], v[239:240] offset:158 ; encoding: [0x9e,0x00,0x5c,0xdc,0xef,0x00,0x00,0x50]

flat_load_sbyte v70, v[32:33] offset:23
// GFX900: flat_load_sbyte v70, v[32:33] offset:23 ; encoding: [0x17,0x00,0x44,0xdc,0x20,0x00,0x00,0x46]

flat_load_sbyte_d16 v70, v[4:5] slc
// GFX900: flat_load_sbyte_d16 v70, v[4:5] slc     ; encoding: [0x00,0x00,0x8a,0xdc,0x04,0x00,0x00,0x46]

flat_load_sbyte_d16_hi v35, v[150:151]
// GFX900: flat_load_sbyte_d16_hi v35, v[150:151]  ; encoding: [0x00,0x00,0x8c,0xdc,0x96,0x00,0x00,0x23]

flat_load_short_d16 v30, v[250:251]
// GFX900: flat_load_short_d16 v30, v[250:251]     ; encoding: [0x00,0x00,0x90,0xdc,0xfa,0x00,0x00,0x1e]

flat_load_short_d16_hi v119, v[60:61]
// GFX900: flat_load_short_d16_hi v119, v[60:61]   ; encoding: [0x00,0x00,0x94,0xdc,0x3c,0x00,0x00,0x77]

flat_load_sshort v52, v[78:79] offset:34
// GFX900: flat_load_sshort v52, v[78:79] offset:34 ; encoding: [0x22,0x00,0x4c,0xdc,0x4e,0x00,0x00,0x34]

flat_load_ubyte v79, v[68:69] slc
// GFX900: flat_load_ubyte v79, v[68:69] slc       ; encoding: [0x00,0x00,0x42,0xdc,0x44,0x00,0x00,0x4f]

flat_load_ubyte_d16 v56, v[2:3] offset:13
// GFX900: flat_load_ubyte_d16 v56, v[2:3] offset:13 ; encoding: [0x0d,0x00,0x80,0xdc,0x02,0x00,0x00,0x38]

flat_load_ubyte_d16_hi v110, v[118:119]
// GFX900: flat_load_ubyte_d16_hi v110, v[118:119] ; encoding: [0x00,0x00,0x84,0xdc,0x76,0x00,0x00,0x6e]

flat_load_ushort v20, v[60:61]
// GFX900: flat_load_ushort v20, v[60:61]          ; encoding: [0x00,0x00,0x48,0xdc,0x3c,0x00,0x00,0x14]

flat_store_byte v[70:71], v7
// GFX900: flat_store_byte v[70:71], v7            ; encoding: [0x00,0x00,0x60,0xdc,0x46,0x07,0x00,0x00]

flat_store_byte_d16_hi v[36:37], v123
// GFX900: flat_store_byte_d16_hi v[36:37], v123   ; encoding: [0x00,0x00,0x64,0xdc,0x24,0x7b,0x00,0x00]

flat_store_dword v[70:71], v91
// GFX900: flat_store_dword v[70:71], v91          ; encoding: [0x00,0x00,0x70,0xdc,0x46,0x5b,0x00,0x00]

flat_store_dwordx2 v[30:31], v[14:15]
// GFX900: flat_store_dwordx2 v[30:31], v[14:15]   ; encoding: [0x00,0x00,0x74,0xdc,0x1e,0x0e,0x00,0x00]

flat_store_dwordx3 v[48:49], v[253:255]
// GFX900: flat_store_dwordx3 v[48:49], v[253:255] ; encoding: [0x00,0x00,0x78,0xdc,0x30,0xfd,0x00,0x00]

flat_store_dwordx4 v[72:73], v[64:67]
// GFX900: flat_store_dwordx4 v[72:73], v[64:67]   ; encoding: [0x00,0x00,0x7c,0xdc,0x48,0x40,0x00,0x00]

flat_store_short v[202:203], v84
// GFX900: flat_store_short v[202:203], v84        ; encoding: [0x00,0x00,0x68,0xdc,0xca,0x54,0x00,0x00]

flat_store_short_d16_hi v[66:67], v70
// GFX900: flat_store_short_d16_hi v[66:67], v70   ; encoding: [0x00,0x00,0x6c,0xdc,0x42,0x46,0x00,0x00]

global_atomic_add v[182:183], v123, off
// GFX900: global_atomic_add v[182:183], v123, off ; encoding: [0x00,0x80,0x08,0xdd,0xb6,0x7b,0x7f,0x00]

global_atomic_add v11, v242, s[68:69]
// GFX900: global_atomic_add v11, v242, s[68:69]   ; encoding: [0x00,0x80,0x08,0xdd,0x0b,0xf2,0x44,0x00]

global_atomic_add v9, v[38:39], v7, off offset:-439 glc slc
// GFX900: global_atomic_add v9, v[38:39], v7, off offset:-439 glc slc ; encoding: [0x49,0x9e,0x0b,0xdd,0x26,0x07,0x7f,0x09]

global_atomic_add v44, v86, v40, s[40:41] offset:1805 glc slc
// GFX900: global_atomic_add v44, v86, v40, s[40:41] offset:1805 glc slc ; encoding: [0x0d,0x87,0x0b,0xdd,0x56,0x28,0x28,0x2c]

global_atomic_add_x2 v[0:1], v[26:27], off
// GFX900: global_atomic_add_x2 v[0:1], v[26:27], off ; encoding: [0x00,0x80,0x88,0xdd,0x00,0x1a,0x7f,0x00]

global_atomic_add_x2 v36, v[60:61], s[72:73] offset:3247 slc
// GFX900: global_atomic_add_x2 v36, v[60:61], s[72:73] offset:3247 slc ; encoding: [0xaf,0x8c,0x8a,0xdd,0x24,0x3c,0x48,0x00]

global_atomic_add_x2 v[58:59], v[15:16], v[4:5], off glc
// GFX900: global_atomic_add_x2 v[58:59], v[15:16], v[4:5], off glc ; encoding: [0x00,0x80,0x89,0xdd,0x0f,0x04,0x7f,0x3a]

global_atomic_add_x2 v[70:71], v31, v[58:59], s[8:9] glc slc
// GFX900: global_atomic_add_x2 v[70:71], v31, v[58:59], s[8:9] glc slc ; encoding: [0x00,0x80,0x8b,0xdd,0x1f,0x3a,0x08,0x46]

global_atomic_and v[70:71], v125, off offset:144
// GFX900: global_atomic_and v[70:71], v125, off offset:144 ; encoding: [0x90,0x80,0x20,0xdd,0x46,0x7d,0x7f,0x00]

global_atomic_and v39, v5, s[0:1] offset:214
// GFX900: global_atomic_and v39, v5, s[0:1] offset:214 ; encoding: [0xd6,0x80,0x20,0xdd,0x27,0x05,0x00,0x00]

global_atomic_and v255, v[22:23], v84, off offset:3901 glc
// GFX900: global_atomic_and v255, v[22:23], v84, off offset:3901 glc ; encoding: [0x3d,0x8f,0x21,0xdd,0x16,0x54,0x7f,0xff]

global_atomic_and v92, v243, v219, ttmp[14:15] offset:2084 glc slc
// GFX900: global_atomic_and v92, v243, v219, ttmp[14:15] offset:2084 glc slc ; encoding: [0x24,0x88,0x23,0xdd,0xf3,0xdb,0x7a,0x5c]

global_atomic_and_x2 v[52:53], v[14:15], off
// GFX900: global_atomic_and_x2 v[52:53], v[14:15], off ; encoding: [0x00,0x80,0xa0,0xdd,0x34,0x0e,0x7f,0x00]

global_atomic_and_x2 v52, v[80:81], s[56:57]
// GFX900: global_atomic_and_x2 v52, v[80:81], s[56:57] ; encoding: [0x00,0x80,0xa0,0xdd,0x34,0x50,0x38,0x00]

global_atomic_and_x2 v[8:9], v[213:214], v[74:75], off offset:-2147 glc slc
// GFX900: global_atomic_and_x2 v[8:9], v[213:214], v[74:75], off offset:-2147 glc slc ; encoding: [0x9d,0x97,0xa3,0xdd,0xd5,0x4a,0x7f,0x08]

global_atomic_and_x2 v[52:53], v95, v[166:167], ttmp[6:7] glc
// GFX900: global_atomic_and_x2 v[52:53], v95, v[166:167], ttmp[6:7] glc ; encoding: [0x00,0x80,0xa1,0xdd,0x5f,0xa6,0x72,0x34]

global_atomic_cmpswap v[84:85], v[64:65], off
// GFX900: global_atomic_cmpswap v[84:85], v[64:65], off ; encoding: [0x00,0x80,0x04,0xdd,0x54,0x40,0x7f,0x00]

global_atomic_cmpswap v111, v[22:23], s[48:49]
// GFX900: global_atomic_cmpswap v111, v[22:23], s[48:49] ; encoding: [0x00,0x80,0x04,0xdd,0x6f,0x16,0x30,0x00]

global_atomic_cmpswap v91, v[6:7], v[30:31], off offset:1805 glc
// GFX900: global_atomic_cmpswap v91, v[6:7], v[30:31], off offset:1805 glc ; encoding: [0x0d,0x87,0x05,0xdd,0x06,0x1e,0x7f,0x5b]

global_atomic_cmpswap v23, v47, v[22:23], s[64:65] offset:4023 glc slc
// GFX900: global_atomic_cmpswap v23, v47, v[22:23], s[64:65] offset:4023 glc slc ; encoding: [0xb7,0x8f,0x07,0xdd,0x2f,0x16,0x40,0x17]

global_atomic_cmpswap_x2 v[78:79], v[213:216], off offset:1536
// GFX900: global_atomic_cmpswap_x2 v[78:79], v[213:216], off offset:1536 ; encoding: [0x00,0x86,0x84,0xdd,0x4e,0xd5,0x7f,0x00]

global_atomic_cmpswap_x2 v33, v[46:49], s[2:3]
// GFX900: global_atomic_cmpswap_x2 v33, v[46:49], s[2:3] ; encoding: [0x00,0x80,0x84,0xdd,0x21,0x2e,0x02,0x00]

global_atomic_cmpswap_x2 v[54:55], v[119:120], v[18:21], off offset:793 glc slc
// GFX900: global_atomic_cmpswap_x2 v[54:55], v[119:120], v[18:21], off offset:793 glc slc ; encoding: [0x19,0x83,0x87,0xdd,0x77,0x12,0x7f,0x36]

global_atomic_cmpswap_x2 v[14:15], v76, v[80:83], s[0:1] offset:1033 glc
// GFX900: global_atomic_cmpswap_x2 v[14:15], v76, v[80:83], s[0:1] offset:1033 glc ; encoding: [0x09,0x84,0x85,0xdd,0x4c,0x50,0x00,0x0e]

global_atomic_dec v[44:45], v81, off
// GFX900: global_atomic_dec v[44:45], v81, off    ; encoding: [0x00,0x80,0x30,0xdd,0x2c,0x51,0x7f,0x00]

global_atomic_dec v34, v60, s[8:9]
// GFX900: global_atomic_dec v34, v60, s[8:9]      ; encoding: [0x00,0x80,0x30,0xdd,0x22,0x3c,0x08,0x00]

global_atomic_dec v50, v[124:125], v255, off glc slc
// GFX900: global_atomic_dec v50, v[124:125], v255, off glc slc ; encoding: [0x00,0x80,0x33,0xdd,0x7c,0xff,0x7f,0x32]

global_atomic_dec v148, v19, v37, s[0:1] offset:755 glc slc
// GFX900: global_atomic_dec v148, v19, v37, s[0:1] offset:755 glc slc ; encoding: [0xf3,0x82,0x33,0xdd,0x13,0x25,0x00,0x94]

global_atomic_dec_x2 v[0:1], v[36:37], off
// GFX900: global_atomic_dec_x2 v[0:1], v[36:37], off ; encoding: [0x00,0x80,0xb0,0xdd,0x00,0x24,0x7f,0x00]

global_atomic_dec_x2 v52, v[12:13], s[48:49]
// GFX900: global_atomic_dec_x2 v52, v[12:13], s[48:49] ; encoding: [0x00,0x80,0xb0,0xdd,0x34,0x0c,0x30,0x00]

global_atomic_dec_x2 v[56:57], v[56:57], v[203:204], off offset:405 glc
// GFX900: global_atomic_dec_x2 v[56:57], v[56:57], v[203:204], off offset:405 glc ; encoding: [0x95,0x81,0xb1,0xdd,0x38,0xcb,0x7f,0x38]

global_atomic_dec_x2 v[90:91], v89, v[90:91], s[40:41] offset:-2560 glc
// GFX900: global_atomic_dec_x2 v[90:91], v89, v[90:91], s[40:41] offset:-2560 glc ; encoding: [0x00,0x96,0xb1,0xdd,0x59,0x5a,0x28,0x5a]

global_atomic_inc v[106:107], v82, off offset:517
// GFX900: global_atomic_inc v[106:107], v82, off offset:517 ; encoding: [0x05,0x82,0x2c,0xdd,0x6a,0x52,0x7f,0x00]

global_atomic_inc v93, v8, s[52:53] slc
// GFX900: global_atomic_inc v93, v8, s[52:53] slc ; encoding: [0x00,0x80,0x2e,0xdd,0x5d,0x08,0x34,0x00]

global_atomic_inc v106, v[84:85], v30, off glc slc
// GFX900: global_atomic_inc v106, v[84:85], v30, off glc slc ; encoding: [0x00,0x80,0x2f,0xdd,0x54,0x1e,0x7f,0x6a]

global_atomic_inc v86, v1, v86, s[12:13] offset:-3056 glc slc
// GFX900: global_atomic_inc v86, v1, v86, s[12:13] offset:-3056 glc slc ; encoding: [0x10,0x94,0x2f,0xdd,0x01,0x56,0x0c,0x56]

global_atomic_inc_x2 v[152:153], v[66:67], off
// GFX900: global_atomic_inc_x2 v[152:153], v[66:67], off ; encoding: [0x00,0x80,0xac,0xdd,0x98,0x42,0x7f,0x00]

global_atomic_inc_x2 v58, v[24:25], ttmp[4:5] offset:-3331
// GFX900: global_atomic_inc_x2 v58, v[24:25], ttmp[4:5] offset:-3331 ; encoding: [0xfd,0x92,0xac,0xdd,0x3a,0x18,0x70,0x00]

global_atomic_inc_x2 v[178:179], v[104:105], v[90:91], off offset:-1005 glc
// GFX900: global_atomic_inc_x2 v[178:179], v[104:105], v[90:91], off offset:-1005 glc ; encoding: [0x13,0x9c,0xad,0xdd,0x68,0x5a,0x7f,0xb2]

global_atomic_inc_x2 v[72:73], v88, v[107:108], s[68:69] offset:3074 glc slc
// GFX900: global_atomic_inc_x2 v[72:73], v88, v[107:108], s[68:69] offset:3074 glc slc ; encoding: [0x02,0x8c,0xaf,0xdd,0x58,0x6b,0x44,0x48]

global_atomic_or v[16:17], v45, off
// GFX900: global_atomic_or v[16:17], v45, off     ; encoding: [0x00,0x80,0x24,0xdd,0x10,0x2d,0x7f,0x00]

global_atomic_or v184, v17, s[0:1]
// GFX900: global_atomic_or v184, v17, s[0:1]      ; encoding: [0x00,0x80,0x24,0xdd,0xb8,0x11,0x00,0x00]

global_atomic_or v90, v[74:75], v15, off offset:3660 glc slc
// GFX900: global_atomic_or v90, v[74:75], v15, off offset:3660 glc slc ; encoding: [0x4c,0x8e,0x27,0xdd,0x4a,0x0f,0x7f,0x5a]

global_atomic_or v120, v16, v255, s[44:45] offset:1718 glc slc
// GFX900: global_atomic_or v120, v16, v255, s[44:45] offset:1718 glc slc ; encoding: [0xb6,0x86,0x27,0xdd,0x10,0xff,0x2c,0x78]

global_atomic_or_x2 v[32:33], v[80:81], off offset:128
// GFX900: global_atomic_or_x2 v[32:33], v[80:81], off offset:128 ; encoding: [0x80,0x80,0xa4,0xdd,0x20,0x50,0x7f,0x00]

global_atomic_or_x2 v17, v[30:31], s[8:9] offset:-2040
// GFX900: global_atomic_or_x2 v17, v[30:31], s[8:9] offset:-2040 ; encoding: [0x08,0x98,0xa4,0xdd,0x11,0x1e,0x08,0x00]

global_atomic_or_x2 v[169:170], v[15:16], v[118:119], off glc slc
// GFX900: global_atomic_or_x2 v[169:170], v[15:16], v[118:119], off glc slc ; encoding: [0x00,0x80,0xa7,0xdd,0x0f,0x76,0x7f,0xa9]

global_atomic_or_x2 v[83:84], v85, v[60:61], s[8:9] glc
// GFX900: global_atomic_or_x2 v[83:84], v85, v[60:61], s[8:9] glc ; encoding: [0x00,0x80,0xa5,0xdd,0x55,0x3c,0x08,0x53]

global_atomic_smax v[22:23], v31, off
// GFX900: global_atomic_smax v[22:23], v31, off   ; encoding: [0x00,0x80,0x18,0xdd,0x16,0x1f,0x7f,0x00]

global_atomic_smax v201, v24, s[4:5]
// GFX900: global_atomic_smax v201, v24, s[4:5]    ; encoding: [0x00,0x80,0x18,0xdd,0xc9,0x18,0x04,0x00]

global_atomic_smax v76, v[52:53], v82, off offset:1197 glc slc
// GFX900: global_atomic_smax v76, v[52:53], v82, off offset:1197 glc slc ; encoding: [0xad,0x84,0x1b,0xdd,0x34,0x52,0x7f,0x4c]

global_atomic_smax v14, v55, v255, s[64:65] offset:64 glc
// GFX900: global_atomic_smax v14, v55, v255, s[64:65] offset:64 glc ; encoding: [0x40,0x80,0x19,0xdd,0x37,0xff,0x40,0x0e]

global_atomic_smax_x2 v[74:75], v[0:1], off
// GFX900: global_atomic_smax_x2 v[74:75], v[0:1], off ; encoding: [0x00,0x80,0x98,0xdd,0x4a,0x00,0x7f,0x00]

global_atomic_smax_x2 v12, v[14:15], s[68:69]
// GFX900: global_atomic_smax_x2 v12, v[14:15], s[68:69] ; encoding: [0x00,0x80,0x98,0xdd,0x0c,0x0e,0x44,0x00]

global_atomic_smax_x2 v[135:136], v[168:169], v[104:105], off glc
// GFX900: global_atomic_smax_x2 v[135:136], v[168:169], v[104:105], off glc ; encoding: [0x00,0x80,0x99,0xdd,0xa8,0x68,0x7f,0x87]

global_atomic_smax_x2 v[10:11], v29, v[64:65], s[36:37] offset:-1202 glc
// GFX900: global_atomic_smax_x2 v[10:11], v29, v[64:65], s[36:37] offset:-1202 glc ; encoding: [0x4e,0x9b,0x99,0xdd,0x1d,0x40,0x24,0x0a]

global_atomic_smin v[92:93], v85, off
// GFX900: global_atomic_smin v[92:93], v85, off   ; encoding: [0x00,0x80,0x10,0xdd,0x5c,0x55,0x7f,0x00]

global_atomic_smin v50, v78, s[0:1] offset:-2595
// GFX900: global_atomic_smin v50, v78, s[0:1] offset:-2595 ; encoding: [0xdd,0x95,0x10,0xdd,0x32,0x4e,0x00,0x00]

global_atomic_smin v1, v[61:62], v48, off offset:-3765 glc
// GFX900: global_atomic_smin v1, v[61:62], v48, off offset:-3765 glc ; encoding: [0x4b,0x91,0x11,0xdd,0x3d,0x30,0x7f,0x01]

global_atomic_smin v5, v95, v32, s[60:61] offset:-3784 glc slc
// GFX900: global_atomic_smin v5, v95, v32, s[60:61] offset:-3784 glc slc ; encoding: [0x38,0x91,0x13,0xdd,0x5f,0x20,0x3c,0x05]

global_atomic_smin_x2 v[14:15], v[44:45], off offset:-3271
// GFX900: global_atomic_smin_x2 v[14:15], v[44:45], off offset:-3271 ; encoding: [0x39,0x93,0x90,0xdd,0x0e,0x2c,0x7f,0x00]

global_atomic_smin_x2 v83, v[78:79], s[12:13] offset:257
// GFX900: global_atomic_smin_x2 v83, v[78:79], s[12:13] offset:257 ; encoding: [0x01,0x81,0x90,0xdd,0x53,0x4e,0x0c,0x00]

global_atomic_smin_x2 v[22:23], v[54:55], v[241:242], off offset:3688 glc
// GFX900: global_atomic_smin_x2 v[22:23], v[54:55], v[241:242], off offset:3688 glc ; encoding: [0x68,0x8e,0x91,0xdd,0x36,0xf1,0x7f,0x16]

global_atomic_smin_x2 v[9:10], v57, v[124:125], s[24:25] offset:2596 glc slc
// GFX900: global_atomic_smin_x2 v[9:10], v57, v[124:125], s[24:25] offset:2596 glc slc ; encoding: [0x24,0x8a,0x93,0xdd,0x39,0x7c,0x18,0x09]

global_atomic_sub v[18:19], v119, off
// GFX900: global_atomic_sub v[18:19], v119, off   ; encoding: [0x00,0x80,0x0c,0xdd,0x12,0x77,0x7f,0x00]

global_atomic_sub v58, v77, s[64:65] offset:367
// GFX900: global_atomic_sub v58, v77, s[64:65] offset:367 ; encoding: [0x6f,0x81,0x0c,0xdd,0x3a,0x4d,0x40,0x00]

global_atomic_sub v79, v[135:136], v25, off glc
// GFX900: global_atomic_sub v79, v[135:136], v25, off glc ; encoding: [0x00,0x80,0x0d,0xdd,0x87,0x19,0x7f,0x4f]

global_atomic_sub v45, v13, v69, s[60:61] glc
// GFX900: global_atomic_sub v45, v13, v69, s[60:61] glc ; encoding: [0x00,0x80,0x0d,0xdd,0x0d,0x45,0x3c,0x2d]

global_atomic_sub_x2 v[6:7], v[50:51], off offset:1734
// GFX900: global_atomic_sub_x2 v[6:7], v[50:51], off offset:1734 ; encoding: [0xc6,0x86,0x8c,0xdd,0x06,0x32,0x7f,0x00]

global_atomic_sub_x2 v122, v[4:5], s[76:77]
// GFX900: global_atomic_sub_x2 v122, v[4:5], s[76:77] ; encoding: [0x00,0x80,0x8c,0xdd,0x7a,0x04,0x4c,0x00]

global_atomic_sub_x2 v[244:245], v[30:31], v[64:65], off glc
// GFX900: global_atomic_sub_x2 v[244:245], v[30:31], v[64:65], off glc ; encoding: [0x00,0x80,0x8d,0xdd,0x1e,0x40,0x7f,0xf4]

global_atomic_sub_x2 v[14:15], v57, v[245:246], s[36:37] offset:2602 glc
// GFX900: global_atomic_sub_x2 v[14:15], v57, v[245:246], s[36:37] offset:2602 glc ; encoding: [0x2a,0x8a,0x8d,0xdd,0x39,0xf5,0x24,0x0e]

global_atomic_swap v[104:105], v76, off offset:1024
// GFX900: global_atomic_swap v[104:105], v76, off offset:1024 ; encoding: [0x00,0x84,0x00,0xdd,0x68,0x4c,0x7f,0x00]

global_atomic_swap v54, v33, s[14:15] offset:-401
// GFX900: global_atomic_swap v54, v33, s[14:15] offset:-401 ; encoding: [0x6f,0x9e,0x00,0xdd,0x36,0x21,0x0e,0x00]

global_atomic_swap v15, v[36:37], v214, off offset:1415 glc
// GFX900: global_atomic_swap v15, v[36:37], v214, off offset:1415 glc ; encoding: [0x87,0x85,0x01,0xdd,0x24,0xd6,0x7f,0x0f]

global_atomic_swap v111, v6, v172, s[8:9] offset:1025 glc slc
// GFX900: global_atomic_swap v111, v6, v172, s[8:9] offset:1025 glc slc ; encoding: [0x01,0x84,0x03,0xdd,0x06,0xac,0x08,0x6f]

global_atomic_swap_x2 v[24:25], v[88:89], off
// GFX900: global_atomic_swap_x2 v[24:25], v[88:89], off ; encoding: [0x00,0x80,0x80,0xdd,0x18,0x58,0x7f,0x00]

global_atomic_swap_x2 v46, v[92:93], s[16:17]
// GFX900: global_atomic_swap_x2 v46, v[92:93], s[16:17] ; encoding: [0x00,0x80,0x80,0xdd,0x2e,0x5c,0x10,0x00]

global_atomic_swap_x2 v[92:93], v[59:60], v[36:37], off offset:1562 glc slc
// GFX900: global_atomic_swap_x2 v[92:93], v[59:60], v[36:37], off offset:1562 glc slc ; encoding: [0x1a,0x86,0x83,0xdd,0x3b,0x24,0x7f,0x5c]

global_atomic_swap_x2 v[84:85], v102, v[61:62], ttmp[8:9] offset:442 glc slc
// GFX900: global_atomic_swap_x2 v[84:85], v102, v[61:62], ttmp[8:9] offset:442 glc slc ; encoding: [0xba,0x81,0x83,0xdd,0x66,0x3d,0x74,0x54]

global_atomic_umax v[50:51], v14, off
// GFX900: global_atomic_umax v[50:51], v14, off   ; encoding: [0x00,0x80,0x1c,0xdd,0x32,0x0e,0x7f,0x00]

global_atomic_umax v34, v3, s[44:45]
// GFX900: global_atomic_umax v34, v3, s[44:45]    ; encoding: [0x00,0x80,0x1c,0xdd,0x22,0x03,0x2c,0x00]

global_atomic_umax v242, v[24:25], v38, off glc
// GFX900: global_atomic_umax v242, v[24:25], v38, off glc ; encoding: [0x00,0x80,0x1d,0xdd,0x18,0x26,0x7f,0xf2]

global_atomic_umax v41, v33, v49, s[4:5] offset:-4096 glc
// GFX900: global_atomic_umax v41, v33, v49, s[4:5] offset:-4096 glc ; encoding: [0x00,0x90,0x1d,0xdd,0x21,0x31,0x04,0x29]

global_atomic_umax_x2 v[50:51], v[68:69], off
// GFX900: global_atomic_umax_x2 v[50:51], v[68:69], off ; encoding: [0x00,0x80,0x9c,0xdd,0x32,0x44,0x7f,0x00]

global_atomic_umax_x2 v74, v[78:79], s[4:5]
// GFX900: global_atomic_umax_x2 v74, v[78:79], s[4:5] ; encoding: [0x00,0x80,0x9c,0xdd,0x4a,0x4e,0x04,0x00]

global_atomic_umax_x2 v[110:111], v[14:15], v[239:240], off glc
// GFX900: global_atomic_umax_x2 v[110:111], v[14:15], v[239:240], off glc ; encoding: [0x00,0x80,0x9d,0xdd,0x0e,0xef,0x7f,0x6e]

global_atomic_umax_x2 v[16:17], v12, v[115:116], s[78:79] glc
// GFX900: global_atomic_umax_x2 v[16:17], v12, v[115:116], s[78:79] glc ; encoding: [0x00,0x80,0x9d,0xdd,0x0c,0x73,0x4e,0x10]

global_atomic_umin v[74:75], v52, off slc
// GFX900: global_atomic_umin v[74:75], v52, off slc ; encoding: [0x00,0x80,0x16,0xdd,0x4a,0x34,0x7f,0x00]

global_atomic_umin v43, v169, s[0:1]
// GFX900: global_atomic_umin v43, v169, s[0:1]    ; encoding: [0x00,0x80,0x14,0xdd,0x2b,0xa9,0x00,0x00]

global_atomic_umin v11, v[130:131], v73, off offset:-2368 glc slc
// GFX900: global_atomic_umin v11, v[130:131], v73, off offset:-2368 glc slc ; encoding: [0xc0,0x96,0x17,0xdd,0x82,0x49,0x7f,0x0b]

global_atomic_umin v64, v1, v75, s[28:29] glc
// GFX900: global_atomic_umin v64, v1, v75, s[28:29] glc ; encoding: [0x00,0x80,0x15,0xdd,0x01,0x4b,0x1c,0x40]

global_atomic_umin_x2 v[10:11], v[50:51], off
// GFX900: global_atomic_umin_x2 v[10:11], v[50:51], off ; encoding: [0x00,0x80,0x94,0xdd,0x0a,0x32,0x7f,0x00]

global_atomic_umin_x2 v91, v[20:21], s[52:53]
// GFX900: global_atomic_umin_x2 v91, v[20:21], s[52:53] ; encoding: [0x00,0x80,0x94,0xdd,0x5b,0x14,0x34,0x00]

global_atomic_umin_x2 v[94:95], v[67:68], v[4:5], off glc slc
// GFX900: global_atomic_umin_x2 v[94:95], v[67:68], v[4:5], off glc slc ; encoding: [0x00,0x80,0x97,0xdd,0x43,0x04,0x7f,0x5e]

global_atomic_umin_x2 v[60:61], v19, v[0:1], s[20:21] offset:888 glc slc
// GFX900: global_atomic_umin_x2 v[60:61], v19, v[0:1], s[20:21] offset:888 glc slc ; encoding: [0x78,0x83,0x97,0xdd,0x13,0x00,0x14,0x3c]

global_atomic_xor v[72:73], v11, off
// GFX900: global_atomic_xor v[72:73], v11, off    ; encoding: [0x00,0x80,0x28,0xdd,0x48,0x0b,0x7f,0x00]

global_atomic_xor v169, v51, s[40:41]
// GFX900: global_atomic_xor v169, v51, s[40:41]   ; encoding: [0x00,0x80,0x28,0xdd,0xa9,0x33,0x28,0x00]

global_atomic_xor v55, v[66:67], v11, off offset:3938 glc slc
// GFX900: global_atomic_xor v55, v[66:67], v11, off offset:3938 glc slc ; encoding: [0x62,0x8f,0x2b,0xdd,0x42,0x0b,0x7f,0x37]

global_atomic_xor v30, v21, v99, s[20:21] offset:1041 glc
// GFX900: global_atomic_xor v30, v21, v99, s[20:21] offset:1041 glc ; encoding: [0x11,0x84,0x29,0xdd,0x15,0x63,0x14,0x1e]

global_atomic_xor_x2 v[146:147], v[62:63], off
// GFX900: global_atomic_xor_x2 v[146:147], v[62:63], off ; encoding: [0x00,0x80,0xa8,0xdd,0x92,0x3e,0x7f,0x00]

global_atomic_xor_x2 v90, v[92:93], s[0:1]
// GFX900: global_atomic_xor_x2 v90, v[92:93], s[0:1] ; encoding: [0x00,0x80,0xa8,0xdd,0x5a,0x5c,0x00,0x00]

global_atomic_xor_x2 v[1:2], v[89:90], v[68:69], off glc
// GFX900: global_atomic_xor_x2 v[1:2], v[89:90], v[68:69], off glc ; encoding: [0x00,0x80,0xa9,0xdd,0x59,0x44,0x7f,0x01]

global_atomic_xor_x2 v[68:69], v82, v[48:49], s[88:89] glc
// GFX900: global_atomic_xor_x2 v[68:69], v82, v[48:49], s[88:89] glc ; encoding: [0x00,0x80,0xa9,0xdd,0x52,0x30,0x58,0x44]

global_load_dword v[40:41], off slc lds
// GFX900: global_load_dword v[40:41], off slc lds ; encoding: [0x00,0xa0,0x52,0xdc,0x28,0x00,0x7f,0x00]

global_load_dword v195, s[64:65] glc slc lds
// GFX900: global_load_dword v195, s[64:65] glc slc lds ; encoding: [0x00,0xa0,0x53,0xdc,0xc3,0x00,0x40,0x00]

global_load_dword v28, v[208:209], off
// GFX900: global_load_dword v28, v[208:209], off  ; encoding: [0x00,0x80,0x50,0xdc,0xd0,0x00,0x7f,0x1c]

global_load_dword v255, v12, ttmp[10:11]
// GFX900: global_load_dword v255, v12, ttmp[10:11] ; encoding: [0x00,0x80,0x50,0xdc,0x0c,0x00,0x76,0xff]

global_load_dwordx2 v[48:49], v[109:110], off offset:48
// GFX900: global_load_dwordx2 v[48:49], v[109:110], off offset:48 ; encoding: [0x30,0x80,0x54,0xdc,0x6d,0x00,0x7f,0x30]

global_load_dwordx2 v[10:11], v56, s[36:37]
// GFX900: global_load_dwordx2 v[10:11], v56, s[36:37] ; encoding: [0x00,0x80,0x54,0xdc,0x38,0x00,0x24,0x0a]

global_load_dwordx3 v[84:86], v[85:86], off
// GFX900: global_load_dwordx3 v[84:86], v[85:86], off ; encoding: [0x00,0x80,0x58,0xdc,0x55,0x00,0x7f,0x54]

global_load_dwordx3 v[8:10], v28, s[60:61]
// GFX900: global_load_dwordx3 v[8:10], v28, s[60:61] ; encoding: [0x00,0x80,0x58,0xdc,0x1c,0x00,0x3c,0x08]

global_load_dwordx4 v[50:53], v[150:151], off
// GFX900: global_load_dwordx4 v[50:53], v[150:151], off ; encoding: [0x00,0x80,0x5c,0xdc,0x96,0x00,0x7f,0x32]

global_load_dwordx4 v[22:25], v35, s[4:5]
// GFX900: global_load_dwordx4 v[22:25], v35, s[4:5] ; encoding: [0x00,0x80,0x5c,0xdc,0x23,0x00,0x04,0x16]

global_load_sbyte v[36:37], off lds
// GFX900: global_load_sbyte v[36:37], off lds     ; encoding: [0x00,0xa0,0x44,0xdc,0x24,0x00,0x7f,0x00]

global_load_sbyte v150, s[4:5] lds
// GFX900: global_load_sbyte v150, s[4:5] lds      ; encoding: [0x00,0xa0,0x44,0xdc,0x96,0x00,0x04,0x00]

global_load_sbyte v75, v[18:19], off offset:2018
// GFX900: global_load_sbyte v75, v[18:19], off offset:2018 ; encoding: [0xe2,0x87,0x44,0xdc,0x12,0x00,0x7f,0x4b]

global_load_sbyte v75, v30, s[36:37] offset:1448
// GFX900: global_load_sbyte v75, v30, s[36:37] offset:1448 ; encoding: [0xa8,0x85,0x44,0xdc,0x1e,0x00,0x24,0x4b]

global_load_sbyte_d16 v1, v[24:25], off
// GFX900: global_load_sbyte_d16 v1, v[24:25], off ; encoding: [0x00,0x80,0x88,0xdc,0x18,0x00,0x7f,0x01]

global_load_sbyte_d16 v78, v123, s[56:57]
// GFX900: global_load_sbyte_d16 v78, v123, s[56:57] ; encoding: [0x00,0x80,0x88,0xdc,0x7b,0x00,0x38,0x4e]

global_load_sbyte_d16_hi v57, v[14:15], off
// GFX900: global_load_sbyte_d16_hi v57, v[14:15], off ; encoding: [0x00,0x80,0x8c,0xdc,0x0e,0x00,0x7f,0x39]

global_load_sbyte_d16_hi v64, v19, s[64:65] glc
// GFX900: global_load_sbyte_d16_hi v64, v19, s[64:65] glc ; encoding: [0x00,0x80,0x8d,0xdc,0x13,0x00,0x40,0x40]

global_load_short_d16 v23, v[30:31], off glc
// GFX900: global_load_short_d16 v23, v[30:31], off glc ; encoding: [0x00,0x80,0x91,0xdc,0x1e,0x00,0x7f,0x17]

global_load_short_d16 v247, v78, s[58:59]
// GFX900: global_load_short_d16 v247, v78, s[58:59] ; encoding: [0x00,0x80,0x90,0xdc,0x4e,0x00,0x3a,0xf7]

global_load_short_d16_hi v47, v[242:243], off
// GFX900: global_load_short_d16_hi v47, v[242:243], off ; encoding: [0x00,0x80,0x94,0xdc,0xf2,0x00,0x7f,0x2f]

global_load_short_d16_hi v112, v153, s[76:77] offset:-2073 glc
// GFX900: global_load_short_d16_hi v112, v153, s[76:77] offset:-2073 glc ; encoding: [0xe7,0x97,0x95,0xdc,0x99,0x00,0x4c,0x70]

global_load_sshort v[70:71], off lds
// GFX900: global_load_sshort v[70:71], off lds    ; encoding: [0x00,0xa0,0x4c,0xdc,0x46,0x00,0x7f,0x00]

global_load_sshort v89, s[68:69] lds
// GFX900: global_load_sshort v89, s[68:69] lds    ; encoding: [0x00,0xa0,0x4c,0xdc,0x59,0x00,0x44,0x00]

global_load_sshort v112, v[70:71], off
// GFX900: global_load_sshort v112, v[70:71], off  ; encoding: [0x00,0x80,0x4c,0xdc,0x46,0x00,0x7f,0x70]

global_load_sshort v64, v32, s[20:21] offset:208
// GFX900: global_load_sshort v64, v32, s[20:21] offset:208 ; encoding: [0xd0,0x80,0x4c,0xdc,0x20,0x00,0x14,0x40]

global_load_ubyte v[88:89], off glc slc lds
// GFX900: global_load_ubyte v[88:89], off glc slc lds ; encoding: [0x00,0xa0,0x43,0xdc,0x58,0x00,0x7f,0x00]

global_load_ubyte v65, s[64:65] lds
// GFX900: global_load_ubyte v65, s[64:65] lds     ; encoding: [0x00,0xa0,0x40,0xdc,0x41,0x00,0x40,0x00]

global_load_ubyte v65, v[88:89], off
// GFX900: global_load_ubyte v65, v[88:89], off    ; encoding: [0x00,0x80,0x40,0xdc,0x58,0x00,0x7f,0x41]

global_load_ubyte v255, v44, s[56:57] offset:-2855
// GFX900: global_load_ubyte v255, v44, s[56:57] offset:-2855 ; encoding: [0xd9,0x94,0x40,0xdc,0x2c,0x00,0x38,0xff]

global_load_ubyte_d16 v25, v[84:85], off glc
// GFX900: global_load_ubyte_d16 v25, v[84:85], off glc ; encoding: [0x00,0x80,0x81,0xdc,0x54,0x00,0x7f,0x19]

global_load_ubyte_d16 v142, v19, s[16:17]
// GFX900: global_load_ubyte_d16 v142, v19, s[16:17] ; encoding: [0x00,0x80,0x80,0xdc,0x13,0x00,0x10,0x8e]

global_load_ubyte_d16_hi v55, v[80:81], off
// GFX900: global_load_ubyte_d16_hi v55, v[80:81], off ; encoding: [0x00,0x80,0x84,0xdc,0x50,0x00,0x7f,0x37]

global_load_ubyte_d16_hi v104, v103, s[4:5] offset:1536
// GFX900: global_load_ubyte_d16_hi v104, v103, s[4:5] offset:1536 ; encoding: [0x00,0x86,0x84,0xdc,0x67,0x00,0x04,0x68]

global_load_ushort v[14:15], off offset:81 lds
// GFX900: global_load_ushort v[14:15], off offset:81 lds ; encoding: [0x51,0xa0,0x48,0xdc,0x0e,0x00,0x7f,0x00]

global_load_ushort v4, s[24:25] lds
// GFX900: global_load_ushort v4, s[24:25] lds     ; encoding: [0x00,0xa0,0x48,0xdc,0x04,0x00,0x18,0x00]

global_load_ushort v10, v[60:61], off
// GFX900: global_load_ushort v10, v[60:61], off   ; encoding: [0x00,0x80,0x48,0xdc,0x3c,0x00,0x7f,0x0a]

global_load_ushort v102, v15, s[64:65]
// GFX900: global_load_ushort v102, v15, s[64:65]  ; encoding: [0x00,0x80,0x48,0xdc,0x0f,0x00,0x40,0x66]

global_store_byte v[144:145], v40, off offset:552
// GFX900: global_store_byte v[144:145], v40, off offset:552 ; encoding: [0x28,0x82,0x60,0xdc,0x90,0x28,0x7f,0x00]

global_store_byte v62, v29, s[60:61]
// GFX900: global_store_byte v62, v29, s[60:61]    ; encoding: [0x00,0x80,0x60,0xdc,0x3e,0x1d,0x3c,0x00]

global_store_byte_d16_hi v[234:235], v2, off offset:-3273
// GFX900: global_store_byte_d16_hi v[234:235], v2, off offset:-3273 ; encoding: [0x37,0x93,0x64,0xdc,0xea,0x02,0x7f,0x00]

global_store_byte_d16_hi v15, v51, ttmp[14:15] offset:28
// GFX900: global_store_byte_d16_hi v15, v51, ttmp[14:15] offset:28 ; encoding: [0x1c,0x80,0x64,0xdc,0x0f,0x33,0x7a,0x00]

global_store_dword v[38:39], v5, off offset:1793 glc
// GFX900: global_store_dword v[38:39], v5, off offset:1793 glc ; encoding: [0x01,0x87,0x71,0xdc,0x26,0x05,0x7f,0x00]

global_store_dword v242, v2, s[76:77] offset:-2045
// GFX900: global_store_dword v242, v2, s[76:77] offset:-2045 ; encoding: [0x03,0x98,0x70,0xdc,0xf2,0x02,0x4c,0x00]

global_store_dwordx2 v[12:13], v[66:67], off
// GFX900: global_store_dwordx2 v[12:13], v[66:67], off ; encoding: [0x00,0x80,0x74,0xdc,0x0c,0x42,0x7f,0x00]

global_store_dwordx2 v47, v[12:13], s[44:45]
// GFX900: global_store_dwordx2 v47, v[12:13], s[44:45] ; encoding: [0x00,0x80,0x74,0xdc,0x2f,0x0c,0x2c,0x00]

global_store_dwordx3 v[91:92], v[54:56], off
// GFX900: global_store_dwordx3 v[91:92], v[54:56], off ; encoding: [0x00,0x80,0x78,0xdc,0x5b,0x36,0x7f,0x00]

global_store_dwordx3 v85, v[90:92], s[82:83] glc
// GFX900: global_store_dwordx3 v85, v[90:92], s[82:83] glc ; encoding: [0x00,0x80,0x79,0xdc,0x55,0x5a,0x52,0x00]

global_store_dwordx4 v[247:248], v[0:3], off offset:3873
// GFX900: global_store_dwordx4 v[247:248], v[0:3], off offset:3873 ; encoding: [0x21,0x8f,0x7c,0xdc,0xf7,0x00,0x7f,0x00]

global_store_dwordx4 v38, v[32:35], s[40:41]
// GFX900: global_store_dwordx4 v38, v[32:35], s[40:41] ; encoding: [0x00,0x80,0x7c,0xdc,0x26,0x20,0x28,0x00]

global_store_short v[9:10], v34, off
// GFX900: global_store_short v[9:10], v34, off    ; encoding: [0x00,0x80,0x68,0xdc,0x09,0x22,0x7f,0x00]

global_store_short v83, v36, s[40:41]
// GFX900: global_store_short v83, v36, s[40:41]   ; encoding: [0x00,0x80,0x68,0xdc,0x53,0x24,0x28,0x00]

global_store_short_d16_hi v[0:1], v106, off
// GFX900: global_store_short_d16_hi v[0:1], v106, off ; encoding: [0x00,0x80,0x6c,0xdc,0x00,0x6a,0x7f,0x00]

global_store_short_d16_hi v42, v53, s[64:65]
// GFX900: global_store_short_d16_hi v42, v53, s[64:65] ; encoding: [0x00,0x80,0x6c,0xdc,0x2a,0x35,0x40,0x00]

scratch_load_dword off, s56 offset:-1809 lds
// GFX900: scratch_load_dword off, s56 offset:-1809 lds ; encoding: [0xef,0x78,0x50,0xdc,0x00,0x00,0x38,0x00]

scratch_load_dword v2, off lds
// GFX900: scratch_load_dword v2, off lds          ; encoding: [0x00,0x60,0x50,0xdc,0x02,0x00,0x7f,0x00]

scratch_load_dword v29, off, ttmp11 slc
// GFX900: scratch_load_dword v29, off, ttmp11 slc ; encoding: [0x00,0x40,0x52,0xdc,0x00,0x00,0x77,0x1d]

scratch_load_dword v217, v60, off
// GFX900: scratch_load_dword v217, v60, off       ; encoding: [0x00,0x40,0x50,0xdc,0x3c,0x00,0x7f,0xd9]

scratch_load_dwordx2 v[94:95], off, s20
// GFX900: scratch_load_dwordx2 v[94:95], off, s20 ; encoding: [0x00,0x40,0x54,0xdc,0x00,0x00,0x14,0x5e]

scratch_load_dwordx2 v[98:99], v255, off offset:1303
// GFX900: scratch_load_dwordx2 v[98:99], v255, off offset:1303 ; encoding: [0x17,0x45,0x54,0xdc,0xff,0x00,0x7f,0x62]

scratch_load_dwordx3 v[244:246], off, flat_scratch_lo
// GFX900: scratch_load_dwordx3 v[244:246], off, flat_scratch_lo ; encoding: [0x00,0x40,0x58,0xdc,0x00,0x00,0x66,0xf4]

scratch_load_dwordx3 v[94:96], v66, off
// GFX900: scratch_load_dwordx3 v[94:96], v66, off ; encoding: [0x00,0x40,0x58,0xdc,0x42,0x00,0x7f,0x5e]

scratch_load_dwordx4 v[10:13], off, s52 offset:-3741
// GFX900: scratch_load_dwordx4 v[10:13], off, s52 offset:-3741 ; encoding: [0x63,0x51,0x5c,0xdc,0x00,0x00,0x34,0x0a]

scratch_load_dwordx4 v[92:95], v1, off
// GFX900: scratch_load_dwordx4 v[92:95], v1, off  ; encoding: [0x00,0x40,0x5c,0xdc,0x01,0x00,0x7f,0x5c]

scratch_load_sbyte off, s52 lds
// GFX900: scratch_load_sbyte off, s52 lds         ; encoding: [0x00,0x60,0x44,0xdc,0x00,0x00,0x34,0x00]

scratch_load_sbyte v140, off lds
// GFX900: scratch_load_sbyte v140, off lds        ; encoding: [0x00,0x60,0x44,0xdc,0x8c,0x00,0x7f,0x00]

scratch_load_sbyte v12, off, s15
// GFX900: scratch_load_sbyte v12, off, s15        ; encoding: [0x00,0x40,0x44,0xdc,0x00,0x00,0x0f,0x0c]

scratch_load_sbyte v27, v25, off glc
// GFX900: scratch_load_sbyte v27, v25, off glc    ; encoding: [0x00,0x40,0x45,0xdc,0x19,0x00,0x7f,0x1b]

scratch_load_sbyte_d16 v67, off, s12
// GFX900: scratch_load_sbyte_d16 v67, off, s12    ; encoding: [0x00,0x40,0x88,0xdc,0x00,0x00,0x0c,0x43]

scratch_load_sbyte_d16 v192, v53, off glc
// GFX900: scratch_load_sbyte_d16 v192, v53, off glc ; encoding: [0x00,0x40,0x89,0xdc,0x35,0x00,0x7f,0xc0]

scratch_load_sbyte_d16_hi v133, off, s0
// GFX900: scratch_load_sbyte_d16_hi v133, off, s0 ; encoding: [0x00,0x40,0x8c,0xdc,0x00,0x00,0x00,0x85]

scratch_load_sbyte_d16_hi v66, v72, off
// GFX900: scratch_load_sbyte_d16_hi v66, v72, off ; encoding: [0x00,0x40,0x8c,0xdc,0x48,0x00,0x7f,0x42]

scratch_load_short_d16 v115, off, s48
// GFX900: scratch_load_short_d16 v115, off, s48   ; encoding: [0x00,0x40,0x90,0xdc,0x00,0x00,0x30,0x73]

scratch_load_short_d16 v103, v95, off
// GFX900: scratch_load_short_d16 v103, v95, off   ; encoding: [0x00,0x40,0x90,0xdc,0x5f,0x00,0x7f,0x67]

scratch_load_short_d16_hi v18, off, s61
// GFX900: scratch_load_short_d16_hi v18, off, s61 ; encoding: [0x00,0x40,0x94,0xdc,0x00,0x00,0x3d,0x12]

scratch_load_short_d16_hi v12, v3, off
// GFX900: scratch_load_short_d16_hi v12, v3, off  ; encoding: [0x00,0x40,0x94,0xdc,0x03,0x00,0x7f,0x0c]

scratch_load_sshort off, s52 lds
// GFX900: scratch_load_sshort off, s52 lds        ; encoding: [0x00,0x60,0x4c,0xdc,0x00,0x00,0x34,0x00]

scratch_load_sshort v6, off lds
// GFX900: scratch_load_sshort v6, off lds         ; encoding: [0x00,0x60,0x4c,0xdc,0x06,0x00,0x7f,0x00]

scratch_load_sshort v81, off, s16
// GFX900: scratch_load_sshort v81, off, s16       ; encoding: [0x00,0x40,0x4c,0xdc,0x00,0x00,0x10,0x51]

scratch_load_sshort v71, v95, off
// GFX900: scratch_load_sshort v71, v95, off       ; encoding: [0x00,0x40,0x4c,0xdc,0x5f,0x00,0x7f,0x47]

scratch_load_ubyte off, s36 lds
// GFX900: scratch_load_ubyte off, s36 lds         ; encoding: [0x00,0x60,0x40,0xdc,0x00,0x00,0x24,0x00]

scratch_load_ubyte v90, off lds
// GFX900: scratch_load_ubyte v90, off lds         ; encoding: [0x00,0x60,0x40,0xdc,0x5a,0x00,0x7f,0x00]

scratch_load_ubyte v51, off, s32
// GFX900: scratch_load_ubyte v51, off, s32        ; encoding: [0x00,0x40,0x40,0xdc,0x00,0x00,0x20,0x33]

scratch_load_ubyte v49, v14, off
// GFX900: scratch_load_ubyte v49, v14, off        ; encoding: [0x00,0x40,0x40,0xdc,0x0e,0x00,0x7f,0x31]

scratch_load_ubyte_d16 v62, off, s48
// GFX900: scratch_load_ubyte_d16 v62, off, s48    ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x30,0x3e]

scratch_load_ubyte_d16 v189, v20, off
// GFX900: scratch_load_ubyte_d16 v189, v20, off   ; encoding: [0x00,0x40,0x80,0xdc,0x14,0x00,0x7f,0xbd]

scratch_load_ubyte_d16_hi v13, off, s65
// GFX900: scratch_load_ubyte_d16_hi v13, off, s65 ; encoding: [0x00,0x40,0x84,0xdc,0x00,0x00,0x41,0x0d]

scratch_load_ubyte_d16_hi v11, v36, off
// GFX900: scratch_load_ubyte_d16_hi v11, v36, off ; encoding: [0x00,0x40,0x84,0xdc,0x24,0x00,0x7f,0x0b]

scratch_load_ushort off, s8 offset:-2006 lds
// GFX900: scratch_load_ushort off, s8 offset:-2006 lds ; encoding: [0x2a,0x78,0x48,0xdc,0x00,0x00,0x08,0x00]

scratch_load_ushort v42, off lds
// GFX900: scratch_load_ushort v42, off lds        ; encoding: [0x00,0x60,0x48,0xdc,0x2a,0x00,0x7f,0x00]

scratch_load_ushort v22, off, s28
// GFX900: scratch_load_ushort v22, off, s28       ; encoding: [0x00,0x40,0x48,0xdc,0x00,0x00,0x1c,0x16]

scratch_load_ushort v89, v76, off glc slc
// GFX900: scratch_load_ushort v89, v76, off glc slc ; encoding: [0x00,0x40,0x4b,0xdc,0x4c,0x00,0x7f,0x59]

scratch_store_byte off, v241, s64 offset:-1401
// GFX900: scratch_store_byte off, v241, s64 offset:-1401 ; encoding: [0x87,0x5a,0x60,0xdc,0x00,0xf1,0x40,0x00]

scratch_store_byte v246, v60, off
// GFX900: scratch_store_byte v246, v60, off       ; encoding: [0x00,0x40,0x60,0xdc,0xf6,0x3c,0x7f,0x00]

scratch_store_byte_d16_hi off, v17, s20
// GFX900: scratch_store_byte_d16_hi off, v17, s20 ; encoding: [0x00,0x40,0x64,0xdc,0x00,0x11,0x14,0x00]

scratch_store_byte_d16_hi v75, v86, off slc
// GFX900: scratch_store_byte_d16_hi v75, v86, off slc ; encoding: [0x00,0x40,0x66,0xdc,0x4b,0x56,0x7f,0x00]

scratch_store_dword off, v35, s0
// GFX900: scratch_store_dword off, v35, s0        ; encoding: [0x00,0x40,0x70,0xdc,0x00,0x23,0x00,0x00]

scratch_store_dword v255, v33, off
// GFX900: scratch_store_dword v255, v33, off      ; encoding: [0x00,0x40,0x70,0xdc,0xff,0x21,0x7f,0x00]

scratch_store_dwordx2 off, v[186:187], s72 offset:-544
// GFX900: scratch_store_dwordx2 off, v[186:187], s72 offset:-544 ; encoding: [0xe0,0x5d,0x74,0xdc,0x00,0xba,0x48,0x00]

scratch_store_dwordx2 v135, v[26:27], off offset:36
// GFX900: scratch_store_dwordx2 v135, v[26:27], off offset:36 ; encoding: [0x24,0x40,0x74,0xdc,0x87,0x1a,0x7f,0x00]

scratch_store_dwordx3 off, v[54:56], s60
// GFX900: scratch_store_dwordx3 off, v[54:56], s60 ; encoding: [0x00,0x40,0x78,0xdc,0x00,0x36,0x3c,0x00]

scratch_store_dwordx3 v255, v[10:12], off
// GFX900: scratch_store_dwordx3 v255, v[10:12], off ; encoding: [0x00,0x40,0x78,0xdc,0xff,0x0a,0x7f,0x00]

scratch_store_dwordx4 off, v[80:83], s40
// GFX900: scratch_store_dwordx4 off, v[80:83], s40 ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0x50,0x28,0x00]

scratch_store_dwordx4 v189, v[19:22], off
// GFX900: scratch_store_dwordx4 v189, v[19:22], off ; encoding: [0x00,0x40,0x7c,0xdc,0xbd,0x13,0x7f,0x00]

scratch_store_short off, v41, s68
// GFX900: scratch_store_short off, v41, s68       ; encoding: [0x00,0x40,0x68,0xdc,0x00,0x29,0x44,0x00]

scratch_store_short v7, v57, off offset:-2913
// GFX900: scratch_store_short v7, v57, off offset:-2913 ; encoding: [0x9f,0x54,0x68,0xdc,0x07,0x39,0x7f,0x00]

scratch_store_short_d16_hi off, v11, s28
// GFX900: scratch_store_short_d16_hi off, v11, s28 ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x0b,0x1c,0x00]

scratch_store_short_d16_hi v1, v68, off
// GFX900: scratch_store_short_d16_hi v1, v68, off ; encoding: [0x00,0x40,0x6c,0xdc,0x01,0x44,0x7f,0x00]
