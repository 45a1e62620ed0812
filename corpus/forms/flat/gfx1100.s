// Each FLAT form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

flat_atomic_add_f32 v[196:197], v116
// GFX1100: flat_atomic_add_f32 v[196:197], v116    ; encoding: [0x00,0x00,0x58,0xdd,0xc4,0x74,0x7c,0x00]

flat_atomic_add_f32 v181, v[24:25], v242 glc
// GFX1100: flat_atomic_add_f32 v181, v[24:25], v242 glc ; encoding: [0x00,0x40,0x58,0xdd,0x18,0xf2,0x7c,0xb5]

flat_atomic_add_u32 v[40:41], v55
// GFX1100: flat_atomic_add_u32 v[40:41], v55       ; encoding: [0x00,0x00,0xd4,0xdc,0x28,0x37,0x7c,0x00]

flat_atomic_add_u32 v25, v[80:81], v15 glc slc dlc
// GFX1100: flat_atomic_add_u32 v25, v[80:81], v15 glc slc dlc ; encoding: [0x00,0xe0,0xd4,0xdc,0x50,0x0f,0x7c,0x19]

flat_atomic_add_u64 v[86:87], v[240:241]
// GFX1100: flat_atomic_add_u64 v[86:87], v[240:241] ; encoding: [0x00,0x00,0x0c,0xdd,0x56,0xf0,0x7c,0x00]

flat_atomic_add_u64 v[215:216], v[60:61], v[44:45] offset:1500 glc dlc
// GFX1100: flat_atomic_add_u64 v[215:216], v[60:61], v[44:45] offset:1500 glc dlc ; encoding: [0xdc,0x65,0x0c,0xdd,0x3c,0x2c,0x7c,0xd7]

flat_atomic_and_b32 v[70:71], v155
// GFX1100: flat_atomic_and_b32 v[70:71], v155      ; encoding: [0x00,0x00,0xf0,0xdc,0x46,0x9b,0x7c,0x00]

flat_atomic_and_b32 v64, v[183:184], v34 offset:3144 glc dlc
// GFX1100: flat_atomic_and_b32 v64, v[183:184], v34 offset:3144 glc dlc ; encoding: [0x48,0x6c,0xf0,0xdc,0xb7,0x22,0x7c,0x40]

flat_atomic_and_b64 v[24:25], v[14:15] offset:12
// GFX1100: flat_atomic_and_b64 v[24:25], v[14:15] offset:12 ; encoding: [0x0c,0x00,0x24,0xdd,0x18,0x0e,0x7c,0x00]

flat_atomic_and_b64 v[86:87], v[245:246], v[181:182] offset:2332 glc
// GFX1100: flat_atomic_and_b64 v[86:87], v[245:246], v[181:182] offset:2332 glc ; encoding: [0x1c,0x49,0x24,0xdd,0xf5,0xb5,0x7c,0x56]

flat_atomic_cmpswap_b32 v[23:24], v[78:79]
// GFX1100: flat_atomic_cmpswap_b32 v[23:24], v[78:79] ; encoding: [0x00,0x00,0xd0,0xdc,0x17,0x4e,0x7c,0x00]

flat_atomic_cmpswap_b32 v87, v[2:3], v[44:45] offset:1002 glc
// GFX1100: flat_atomic_cmpswap_b32 v87, v[2:3], v[44:45] offset:1002 glc ; encoding: [0xea,0x43,0xd0,0xdc,0x02,0x2c,0x7c,0x57]

flat_atomic_cmpswap_b64 v[30:31], v[68:71]
// GFX1100: flat_atomic_cmpswap_b64 v[30:31], v[68:71] ; encoding: [0x00,0x00,0x08,0xdd,0x1e,0x44,0x7c,0x00]

flat_atomic_cmpswap_b64 v[62:63], v[105:106], v[176:179] glc dlc
// GFX1100: flat_atomic_cmpswap_b64 v[62:63], v[105:106], v[176:179] glc dlc ; encoding: [0x00,0x60,0x08,0xdd,0x69,0xb0,0x7c,0x3e]

flat_atomic_cmpswap_f32 v[20:21], v[20:21]
// GFX1100: flat_atomic_cmpswap_f32 v[20:21], v[20:21] ; encoding: [0x00,0x00,0x40,0xdd,0x14,0x14,0x7c,0x00]

flat_atomic_cmpswap_f32 v255, v[20:21], v[10:11] offset:104 glc dlc
// GFX1100: flat_atomic_cmpswap_f32 v255, v[20:21], v[10:11] offset:104 glc dlc ; encoding: [0x68,0x60,0x40,0xdd,0x14,0x0a,0x7c,0xff]

flat_atomic_dec_u32 v[59:60], v23
// GFX1100: flat_atomic_dec_u32 v[59:60], v23       ; encoding: [0x00,0x00,0x00,0xdd,0x3b,0x17,0x7c,0x00]

flat_atomic_dec_u32 v205, v[115:116], v102 glc slc dlc
// GFX1100: flat_atomic_dec_u32 v205, v[115:116], v102 glc slc dlc ; encoding: [0x00,0xe0,0x00,0xdd,0x73,0x66,0x7c,0xcd]

flat_atomic_dec_u64 v[82:83], v[8:9]
// GFX1100: flat_atomic_dec_u64 v[82:83], v[8:9]    ; encoding: [0x00,0x00,0x34,0xdd,0x52,0x08,0x7c,0x00]

flat_atomic_dec_u64 v[123:124], v[28:29], v[64:65] glc dlc
// GFX1100: flat_atomic_dec_u64 v[123:124], v[28:29], v[64:65] glc dlc ; encoding: [0x00,0x60,0x34,0xdd,0x1c,0x40,0x7c,0x7b]

flat_atomic_inc_u32 v[86:87], v59
// GFX1100: flat_atomic_inc_u32 v[86:87], v59       ; encoding: [0x00,0x00,0xfc,0xdc,0x56,0x3b,0x7c,0x00]

flat_atomic_inc_u32 v4, v[10:11], v10 offset:1028 glc dlc
// GFX1100: flat_atomic_inc_u32 v4, v[10:11], v10 offset:1028 glc dlc ; encoding: [0x04,0x64,0xfc,0xdc,0x0a,0x0a,0x7c,0x04]

flat_atomic_inc_u64 v[133:134], v[170:171]
// GFX1100: flat_atomic_inc_u64 v[133:134], v[170:171] ; encoding: [0x00,0x00,0x30,0xdd,0x85,0xaa,0x7c,0x00]

flat_atomic_inc_u64 v[52:53], v[38:39], v[242:243] glc dlc
// GFX1100: flat_atomic_inc_u64 v[52:53], v[38:39], v[242:243] glc dlc ; encoding: [0x00,0x60,0x30,0xdd,0x26,0xf2,0x7c,0x34]

flat_atomic_max_f32 v[58:59], v66
// GFX1100: flat_atomic_max_f32 v[58:59], v66       ; encoding: [0x00,0x00,0x48,0xdd,0x3a,0x42,0x7c,0x00]

flat_atomic_max_f32 v20, v[4:5], v2 offset:922 glc slc
// GFX1100: flat_atomic_max_f32 v20, v[4:5], v2 offset:922 glc slc ; encoding: [0x9a,0xc3,0x48,0xdd,0x04,0x02,0x7c,0x14]

flat_atomic_max_i32 v[90:91], v2
// GFX1100: flat_atomic_max_i32 v[90:91], v2        ; encoding: [0x00,0x00,0xe8,0xdc,0x5a,0x02,0x7c,0x00]

flat_atomic_max_i32 v15, v[44:45], v45 glc dlc
// GFX1100: flat_atomic_max_i32 v15, v[44:45], v45 glc dlc ; encoding: [0x00,0x60,0xe8,0xdc,0x2c,0x2d,0x7c,0x0f]

flat_atomic_max_i64 v[47:48], v[2:3]
// GFX1100: flat_atomic_max_i64 v[47:48], v[2:3]    ; encoding: [0x00,0x00,0x1c,0xdd,0x2f,0x02,0x7c,0x00]

flat_atomic_max_i64 v[5:6], v[18:19], v[82:83] glc dlc
// GFX1100: flat_atomic_max_i64 v[5:6], v[18:19], v[82:83] glc dlc ; encoding: [0x00,0x60,0x1c,0xdd,0x12,0x52,0x7c,0x05]

flat_atomic_max_u32 v[10:11], v20 slc dlc
// GFX1100: flat_atomic_max_u32 v[10:11], v20 slc dlc ; encoding: [0x00,0xa0,0xec,0xdc,0x0a,0x14,0x7c,0x00]

flat_atomic_max_u32 v255, v[50:51], v255 glc
// GFX1100: flat_atomic_max_u32 v255, v[50:51], v255 glc ; encoding: [0x00,0x40,0xec,0xdc,0x32,0xff,0x7c,0xff]

flat_atomic_max_u64 v[64:65], v[8:9]
// GFX1100: flat_atomic_max_u64 v[64:65], v[8:9]    ; encoding: [0x00,0x00,0x20,0xdd,0x40,0x08,0x7c,0x00]

flat_atomic_max_u64 v[66:67], v[44:45], v[54:55] glc
// GFX1100: flat_atomic_max_u64 v[66:67], v[44:45], v[54:55] glc ; encoding: [0x00,0x40,0x20,0xdd,0x2c,0x36,0x7c,0x42]

flat_atomic_min_f32 v[240:241], v89
// GFX1100: flat_atomic_min_f32 v[240:241], v89     ; encoding: [0x00,0x00,0x44,0xdd,0xf0,0x59,0x7c,0x00]

flat_atomic_min_f32 v51, v[136:137], v58 glc
// GFX1100: flat_atomic_min_f32 v51, v[136:137], v58 glc ; encoding: [0x00,0x40,0x44,0xdd,0x88,0x3a,0x7c,0x33]

flat_atomic_min_i32 v[72:73], v253
// GFX1100: flat_atomic_min_i32 v[72:73], v253      ; encoding: [0x00,0x00,0xe0,0xdc,0x48,0xfd,0x7c,0x00]

flat_atomic_min_i32 v61, v[18:19], v54 offset:2441 glc slc dlc
// GFX1100: flat_atomic_min_i32 v61, v[18:19], v54 offset:2441 glc slc dlc ; encoding: [0x89,0xe9,0xe0,0xdc,0x12,0x36,0x7c,0x3d]

flat_atomic_min_i64 v[24:25], v[78:79] slc
// GFX1100: flat_atomic_min_i64 v[24:25], v[78:79] slc ; encoding: [0x00,0x80,0x14,0xdd,0x18,0x4e,0x7c,0x00]

flat_atomic_min_i64 v[44:45], v[66:67], v[20:21] glc
// GFX1100: flat_atomic_min_i64 v[44:45], v[66:67], v[20:21] glc ; encoding: [0x00,0x40,0x14,0xdd,0x42,0x14,0x7c,0x2c]

flat_atomic_min_u32 v[22:23], v82
// GFX1100: flat_atomic_min_u32 v[22:23], v82       ; encoding: [0x00,0x00,0xe4,0xdc,0x16,0x52,0x7c,0x00]

flat_atomic_min_u32 v63, v[74:75], v56 offset:2830 glc
// GFX1100: flat_atomic_min_u32 v63, v[74:75], v56 offset:2830 glc ; encoding: [0x0e,0x4b,0xe4,0xdc,0x4a,0x38,0x7c,0x3f]

flat_atomic_min_u64 v[76:77], v[20:21] offset:1856
// GFX1100: flat_atomic_min_u64 v[76:77], v[20:21] offset:1856 ; encoding: [0x40,0x07,0x18,0xdd,0x4c,0x14,0x7c,0x00]

flat_atomic_min_u64 v[241:242], v[70:71], v[76:77] glc slc dlc
// GFX1100: flat_atomic_min_u64 v[241:242], v[70:71], v[76:77] glc slc dlc ; encoding: [0x00,0xe0,0x18,0xdd,0x46,0x4c,0x7c,0xf1]

flat_atomic_or_b32 v[248:249], v63
// GFX1100: flat_atomic_or_b32 v[248:249], v63      ; encoding: [0x00,0x00,0xf4,0xdc,0xf8,0x3f,0x7c,0x00]

flat_atomic_or_b32 v71, v[10:11], v9 offset:538 glc slc dlc
// GFX1100: flat_atomic_or_b32 v71, v[10:11], v9 offset:538 glc slc dlc ; encoding: [0x1a,0xe2,0xf4,0xdc,0x0a,0x09,0x7c,0x47]

flat_atomic_or_b64 v[28:29], v[34:35]
// GFX1100: flat_atomic_or_b64 v[28:29], v[34:35]   ; encoding: [0x00,0x00,0x28,0xdd,0x1c,0x22,0x7c,0x00]

flat_atomic_or_b64 v[76:77], v[44:45], v[205:206] offset:2273 glc
// GFX1100: flat_atomic_or_b64 v[76:77], v[44:45], v[205:206] offset:2273 glc ; encoding: [0xe1,0x48,0x28,0xdd,0x2c,0xcd,0x7c,0x4c]

flat_atomic_sub_u32 v[92:93], v68
// GFX1100: flat_atomic_sub_u32 v[92:93], v68       ; encoding: [0x00,0x00,0xd8,0xdc,0x5c,0x44,0x7c,0x00]

flat_atomic_sub_u32 v38, v[54:55], v26 offset:256 glc
// GFX1100: flat_atomic_sub_u32 v38, v[54:55], v26 offset:256 glc ; encoding: [0x00,0x41,0xd8,0xdc,0x36,0x1a,0x7c,0x26]

flat_atomic_sub_u64 v[242:243], v[66:67] offset:1936
// GFX1100: flat_atomic_sub_u64 v[242:243], v[66:67] offset:1936 ; encoding: [0x90,0x07,0x10,0xdd,0xf2,0x42,0x7c,0x00]

flat_atomic_sub_u64 v[74:75], v[40:41], v[38:39] glc
// GFX1100: flat_atomic_sub_u64 v[74:75], v[40:41], v[38:39] glc ; encoding: [0x00,0x40,0x10,0xdd,0x28,0x26,0x7c,0x4a]

flat_atomic_swap_b32 v[68:69], v114 offset:2060
// GFX1100: flat_atomic_swap_b32 v[68:69], v114 offset:2060 ; encoding: [0x0c,0x08,0xcc,0xdc,0x44,0x72,0x7c,0x00]

flat_atomic_swap_b32 v131, v[54:55], v255 offset:2212 glc
// GFX1100: flat_atomic_swap_b32 v131, v[54:55], v255 offset:2212 glc ; encoding: [0xa4,0x48,0xcc,0xdc,0x36,0xff,0x7c,0x83]

flat_atomic_swap_b64 v[47:48], v[5:6]
// GFX1100: flat_atomic_swap_b64 v[47:48], v[5:6]   ; encoding: [0x00,0x00,0x04,0xdd,0x2f,0x05,0x7c,0x00]

flat_atomic_swap_b64 v[44:45], v[117:118], v[48:49] offset:139 glc slc
// GFX1100: flat_atomic_swap_b64 v[44:45], v[117:118], v[48:49] offset:139 glc slc ; encoding: [0x8b,0xc0,0x04,0xdd,0x75,0x30,0x7c,0x2c]

flat_atomic_xor_b32 v[116:117], v4
// GFX1100: flat_atomic_xor_b32 v[116:117], v4      ; encoding: [0x00,0x00,0xf8,0xdc,0x74,0x04,0x7c,0x00]

flat_atomic_xor_b32 v95, v[63:64], v45 offset:3088 glc slc dlc
// GFX1100: flat_atomic_xor_b32 v95, v[63:64], v45 offset:3088 glc slc dlc ; encoding: [0x10,0xec,0xf8,0xdc,0x3f,0x2d,0x7c,0x5f]

flat_atomic_xor_b64 v[67:68], v[66:67]
// GFX1100: flat_atomic_xor_b64 v[67:68], v[66:67]  ; encoding: [0x00,0x00,0x2c,0xdd,0x43,0x42,0x7c,0x00]

flat_atomic_xor_b64 v[58:59], v[88:89], v[42:43] offset:3944 glc
// GFX1100: flat_atomic_xor_b64 v[58:59], v[88:89], v[42:43] offset:3944 glc ; encoding: [0x68,0x4f,0x2c,0xdd,0x58,0x2a,0x7c,0x3a]

flat_load_b128 v[120:123], v[0:1]
// GFX1100: flat_load_b128 v[120:123], v[0:1]       ; encoding: [0x00,0x00,0x5c,0xdc,0x00,0x00,0x7c,0x78]

flat_load_b32 v36, v[48:49]
// GFX1100: flat_load_b32 v36, v[48:49]             ; encoding: [0x00,0x00,0x50,0xdc,0x30,0x00,0x7c,0x24]

flat_load_b64 v[66:67], v[52:53] offset:448
// GFX1100: flat_load_b64 v[66:67], v[52:53] offset:448 ; encoding: [0xc0,0x01,0x54,0xdc,0x34,0x00,0x7c,0x42]

flat_load_b96 v[74:76], v[68:69]
// GFX1100: flat_load_b96 v[74:76], v[68:69]        ; encoding: [0x00,0x00,0x58,0xdc,0x44,0x00,0x7c,0x4a]

flat_load_d16_b16 v77, v[69:70]
// GFX1100: flat_load_d16_b16 v77, v[69:70]         ; encoding: [0x00,0x00,0x80,0xdc,0x45,0x00,0x7c,0x4d]

flat_load_d16_hi_b16 v45, v[242:243] offset:2176
// GFX1100: flat_load_d16_hi_b16 v45, v[242:243] offset:2176 ; encoding: [0x80,0x08,0x8c,0xdc,0xf2,0x00,0x7c,0x2d]

flat_load_d16_hi_i8 v91, v[68:69]
// GFX1100: flat_load_d16_hi_i8 v91, v[68:69]       ; encoding: [0x00,0x00,0x88,0xdc,0x44,0x00,0x7c,0x5b]

flat_load_d16_hi_u8 v78, v[128:129] slc
// GFX1100: flat_load_d16_hi_u8 v78, v[128:129] slc ; encoding: [0x00,0x80,0x84,0xdc,0x80,0x00,0x7c,0x4e]

flat_load_d16_i8 v35, v[64:65]
// GFX1100: flat_load_d16_i8 v35, v[64:65]          ; encoding: [0x00,0x00,0x7c,0xdc,0x40,0x00,0x7c,0x23]

flat_load_d16_u8 v93, v[250:251]
// GFX1100: flat_load_d16_u8 v93, v[250:251]        ; encoding: [0x00,0x00,0x78,0xdc,0xfa,0x00,0x7c,0x5d]

flat_load_i16 v87, v[0:1]
// GFX1100: flat_load_i16 v87, v[0:1]               ; encoding: [0x00,0x00,0x4c,0xdc,0x00,0x00,0x7c,0x57]

flat_load_i8 v47, v[237:238]
// GFX1100: flat_load_i8 v47, v[237:238]            ; encoding: [0x00,0x00,0x44,0xdc,0xed,0x00,0x7c,0x2f]

flat_load_u16 v13, v[2:3]
// GFX1100: flat_load_u16 v13, v[2:3]               ; encoding: [0x00,0x00,0x48,0xdc,0x02,0x00,0x7c,0x0d]

flat_load_u8 v36, v[246:247]
// GFX1100: flat_load_u8 v36, v[246:247]            ; encoding: [0x00,0x00,0x40,0xdc,0xf6,0x00,0x7c,0x24]

flat_store_b128 v[69:70], v[90:93]
// GFX1100: flat_store_b128 v[69:70], v[90:93]      ; encoding: [0x00,0x00,0x74,0xdc,0x45,0x5a,0x7c,0x00]

flat_store_b16 v[241:242], v67
// GFX1100: flat_store_b16 v[241:242], v67          ; encoding: [0x00,0x00,0x64,0xdc,0xf1,0x43,0x7c,0x00]

flat_store_b32 v[119:120], v83
// GFX1100: flat_store_b32 v[119:120], v83          ; encoding: [0x00,0x00,0x68,0xdc,0x77,0x53,0x7c,0x00]

flat_store_b64 v[241:242], v[6:7] slc dlc
// GFX1100: flat_store_b64 v[241:242], v[6:7] slc dlc ; encoding: [0x00,0xa0,0x6c,0xdc,0xf1,0x06,0x7c,0x00]

flat_store_b8 v[23:24], v39 slc dlc
// GFX1100: flat_store_b8 v[23:24], v39 slc dlc     ; encoding: [0x00,0xa0,0x60,0xdc,0x17,0x27,0x7c,0x00]

flat_store_b96 v[4:5], v[70:72] offset:2902
// GFX1100: flat_store_b96 v[4:5], v[70:72] offset:2902 ; encoding: [0x56,0x0b,0x70,0xdc,0x04,0x46,0x7c,0x00]

flat_store_d16_hi_b16 v[219:220], v56
// GFX1100: flat_store_d16_hi_b16 v[219:220], v56   ; encoding: [0x00,0x00,0x94,0xdc,0xdb,0x38,0x7c,0x00]

flat_store_d16_hi_b8 v[10:11], v173
// GFX1100: flat_store_d16_hi_b8 v[10:11], v173     ; encoding: [0x00,0x00,0x90,0xdc,0x0a,0xad,0x7c,0x00]

global_atomic_add_f32 v[56:57], v76, off
// GFX1100: global_atomic_add_f32 v[56:57], v76, off ; encoding: [0x00,0x00,0x5a,0xdd,0x38,0x4c,0x7c,0x00]

global_atomic_add_f32 v252, v78, s[12:13] offset:-2547
// GFX1100: global_atomic_add_f32 v252, v78, s[12:13] offset:-2547 ; encoding: [0x0d,0x16,0x5a,0xdd,0xfc,0x4e,0x0c,0x00]

global_atomic_add_f32 v119, v[193:194], v34, off offset:104 glc
// GFX1100: global_atomic_add_f32 v119, v[193:194], v34, off offset:104 glc ; encoding: [0x68,0x40,0x5a,0xdd,0xc1,0x22,0x7c,0x77]

global_atomic_add_f32 v176, v9, v64, ttmp[8:9] offset:1716 glc
// GFX1100: global_atomic_add_f32 v176, v9, v64, ttmp[8:9] offset:1716 glc ; encoding: [0xb4,0x46,0x5a,0xdd,0x09,0x40,0x74,0xb0]

global_atomic_add_u32 v[74:75], v14, off
// GFX1100: global_atomic_add_u32 v[74:75], v14, off ; encoding: [0x00,0x00,0xd6,0xdc,0x4a,0x0e,0x7c,0x00]

global_atomic_add_u32 v31, v16, s[12:13]
// GFX1100: global_atomic_add_u32 v31, v16, s[12:13] ; encoding: [0x00,0x00,0xd6,0xdc,0x1f,0x10,0x0c,0x00]

global_atomic_add_u32 v87, v[30:31], v255, off glc slc dlc
// GFX1100: global_atomic_add_u32 v87, v[30:31], v255, off glc slc dlc ; encoding: [0x00,0xe0,0xd6,0xdc,0x1e,0xff,0x7c,0x57]

global_atomic_add_u32 v25, v73, v84, s[48:49] offset:-4032 glc slc
// GFX1100: global_atomic_add_u32 v25, v73, v84, s[48:49] offset:-4032 glc slc ; encoding: [0x40,0xd0,0xd6,0xdc,0x49,0x54,0x30,0x19]

global_atomic_add_u64 v[0:1], v[84:85], off
// GFX1100: global_atomic_add_u64 v[0:1], v[84:85], off ; encoding: [0x00,0x00,0x0e,0xdd,0x00,0x54,0x7c,0x00]

global_atomic_add_u64 v4, v[118:119], s[8:9]
// GFX1100: global_atomic_add_u64 v4, v[118:119], s[8:9] ; encoding: [0x00,0x00,0x0e,0xdd,0x04,0x76,0x08,0x00]

global_atomic_add_u64 v[74:75], v[28:29], v[4:5], off glc
// GFX1100: global_atomic_add_u64 v[74:75], v[28:29], v[4:5], off glc ; encoding: [0x00,0x40,0x0e,0xdd,0x1c,0x04,0x7c,0x4a]

global_atomic_add_u64 v[9:10], v255, v[50:51], s[40:41] offset:877 glc
// GFX1100: global_atomic_add_u64 v[9:10], v255, v[50:51], s[40:41] offset:877 glc ; encoding: [0x6d,0x43,0x0e,0xdd,0xff,0x32,0x28,0x09]

global_atomic_and_b32 v[86:87], v255, off
// GFX1100: global_atomic_and_b32 v[86:87], v255, off ; encoding: [0x00,0x00,0xf2,0xdc,0x56,0xff,0x7c,0x00]

global_atomic_and_b32 v82, v185, s[102:103] slc
// GFX1100: global_atomic_and_b32 v82, v185, s[102:103] slc ; encoding: [0x00,0x80,0xf2,0xdc,0x52,0xb9,0x66,0x00]

global_atomic_and_b32 v79, v[86:87], v46, off offset:1892 glc slc dlc
// GFX1100: global_atomic_and_b32 v79, v[86:87], v46, off offset:1892 glc slc dlc ; encoding: [0x64,0xe7,0xf2,0xdc,0x56,0x2e,0x7c,0x4f]

global_atomic_and_b32 v3, v24, v245, s[104:105] glc slc dlc
// GFX1100: global_atomic_and_b32 v3, v24, v245, s[104:105] glc slc dlc ; encoding: [0x00,0xe0,0xf2,0xdc,0x18,0xf5,0x68,0x03]

global_atomic_and_b64 v[172:173], v[81:82], off offset:2678
// GFX1100: global_atomic_and_b64 v[172:173], v[81:82], off offset:2678 ; encoding: [0x76,0x0a,0x26,0xdd,0xac,0x51,0x7c,0x00]

global_atomic_and_b64 v104, v[8:9], s[42:43]
// GFX1100: global_atomic_and_b64 v104, v[8:9], s[42:43] ; encoding: [0x00,0x00,0x26,0xdd,0x68,0x08,0x2a,0x00]

global_atomic_and_b64 v[90:91], v[45:46], v[10:11], off offset:650 glc
// GFX1100: global_atomic_and_b64 v[90:91], v[45:46], v[10:11], off offset:650 glc ; encoding: [0x8a,0x42,0x26,0xdd,0x2d,0x0a,0x7c,0x5a]

global_atomic_and_b64 v[84:85], v106, v[56:57], s[40:41] offset:-3379 glc
// GFX1100: global_atomic_and_b64 v[84:85], v106, v[56:57], s[40:41] offset:-3379 glc ; encoding: [0xcd,0x52,0x26,0xdd,0x6a,0x38,0x28,0x54]

global_atomic_cmpswap_b32 v[40:41], v[74:75], off offset:1679
// GFX1100: global_atomic_cmpswap_b32 v[40:41], v[74:75], off offset:1679 ; encoding: [0x8f,0x06,0xd2,0xdc,0x28,0x4a,0x7c,0x00]

global_atomic_cmpswap_b32 v66, v[86:87], s[72:73]
// GFX1100: global_atomic_cmpswap_b32 v66, v[86:87], s[72:73] ; encoding: [0x00,0x00,0xd2,0xdc,0x42,0x56,0x48,0x00]

global_atomic_cmpswap_b32 v5, v[8:9], v[124:125], off glc
// GFX1100: global_atomic_cmpswap_b32 v5, v[8:9], v[124:125], off glc ; encoding: [0x00,0x40,0xd2,0xdc,0x08,0x7c,0x7c,0x05]

global_atomic_cmpswap_b32 v31, v68, v[16:17], s[76:77] offset:1837 glc slc dlc
// GFX1100: global_atomic_cmpswap_b32 v31, v68, v[16:17], s[76:77] offset:1837 glc slc dlc ; encoding: [0x2d,0xe7,0xd2,0xdc,0x44,0x10,0x4c,0x1f]

global_atomic_cmpswap_b64 v[86:87], v[14:17], off offset:2485
// GFX1100: global_atomic_cmpswap_b64 v[86:87], v[14:17], off offset:2485 ; encoding: [0xb5,0x09,0x0a,0xdd,0x56,0x0e,0x7c,0x00]

global_atomic_cmpswap_b64 v104, v[34:37], s[62:63] offset:-2252
// GFX1100: global_atomic_cmpswap_b64 v104, v[34:37], s[62:63] offset:-2252 ; encoding: [0x34,0x17,0x0a,0xdd,0x68,0x22,0x3e,0x00]

global_atomic_cmpswap_b64 v[2:3], v[42:43], v[36:39], off offset:2816 glc
// GFX1100: global_atomic_cmpswap_b64 v[2:3], v[42:43], v[36:39], off offset:2816 glc ; encoding: [0x00,0x4b,0x0a,0xdd,0x2a,0x24,0x7c,0x02]

global_atomic_cmpswap_b64 v[20:21], v63, v[241:244], s[68:69] offset:-2509 glc slc
// GFX1100: global_atomic_cmpswap_b64 v[20:21], v63, v[241:244], s[68:69] offset:-2509 glc slc ; encoding: [0x33,0xd6,0x0a,0xdd,0x3f,0xf1,0x44,0x14]

global_atomic_cmpswap_f32 v[253:254], v[4:5], off offset:188
// GFX1100: global_atomic_cmpswap_f32 v[253:254], v[4:5], off offset:188 ; encoding: [0xbc,0x00,0x42,0xdd,0xfd,0x04,0x7c,0x00]

global_atomic_cmpswap_f32 v33, v[70:71], s[64:65]
// GFX1100: global_atomic_cmpswap_f32 v33, v[70:71], s[64:65] ; encoding: [0x00,0x00,0x42,0xdd,0x21,0x46,0x40,0x00]

global_atomic_cmpswap_f32 v28, v[46:47], v[10:11], off glc
// GFX1100: global_atomic_cmpswap_f32 v28, v[46:47], v[10:11], off glc ; encoding: [0x00,0x40,0x42,0xdd,0x2e,0x0a,0x7c,0x1c]

global_atomic_cmpswap_f32 v36, v255, v[6:7], s[44:45] glc
// GFX1100: global_atomic_cmpswap_f32 v36, v255, v[6:7], s[44:45] glc ; encoding: [0x00,0x40,0x42,0xdd,0xff,0x06,0x2c,0x24]

global_atomic_csub_u32 v[40:41], v42, off
// GFX1100: global_atomic_csub_u32 v[40:41], v42, off ; encoding: [0x00,0x00,0xde,0xdc,0x28,0x2a,0x7c,0x00]

global_atomic_csub_u32 v92, v36, s[72:73] slc dlc
// GFX1100: global_atomic_csub_u32 v92, v36, s[72:73] slc dlc ; encoding: [0x00,0xa0,0xde,0xdc,0x5c,0x24,0x48,0x00]

global_atomic_csub_u32 v54, v[38:39], v40, off offset:-2768 glc dlc
// GFX1100: global_atomic_csub_u32 v54, v[38:39], v40, off offset:-2768 glc dlc ; encoding: [0x30,0x75,0xde,0xdc,0x26,0x28,0x7c,0x36]

global_atomic_csub_u32 v58, v147, v128, s[76:77] offset:275 glc slc dlc
// GFX1100: global_atomic_csub_u32 v58, v147, v128, s[76:77] offset:275 glc slc dlc ; encoding: [0x13,0xe1,0xde,0xdc,0x93,0x80,0x4c,0x3a]

global_atomic_dec_u32 v[38:39], v255, off
// GFX1100: global_atomic_dec_u32 v[38:39], v255, off ; encoding: [0x00,0x00,0x02,0xdd,0x26,0xff,0x7c,0x00]

global_atomic_dec_u32 v64, v4, s[60:61]
// GFX1100: global_atomic_dec_u32 v64, v4, s[60:61] ; encoding: [0x00,0x00,0x02,0xdd,0x40,0x04,0x3c,0x00]

global_atomic_dec_u32 v78, v[10:11], v126, off offset:1056 glc
// GFX1100: global_atomic_dec_u32 v78, v[10:11], v126, off offset:1056 glc ; encoding: [0x20,0x44,0x02,0xdd,0x0a,0x7e,0x7c,0x4e]

global_atomic_dec_u32 v7, v25, v47, s[40:41] offset:-2522 glc dlc
// GFX1100: global_atomic_dec_u32 v7, v25, v47, s[40:41] offset:-2522 glc dlc ; encoding: [0x26,0x76,0x02,0xdd,0x19,0x2f,0x28,0x07]

global_atomic_dec_u64 v[241:242], v[38:39], off
// GFX1100: global_atomic_dec_u64 v[241:242], v[38:39], off ; encoding: [0x00,0x00,0x36,0xdd,0xf1,0x26,0x7c,0x00]

global_atomic_dec_u64 v88, v[71:72], s[56:57]
// GFX1100: global_atomic_dec_u64 v88, v[71:72], s[56:57] ; encoding: [0x00,0x00,0x36,0xdd,0x58,0x47,0x38,0x00]

global_atomic_dec_u64 v[12:13], v[50:51], v[53:54], off offset:-4096 glc dlc
// GFX1100: global_atomic_dec_u64 v[12:13], v[50:51], v[53:54], off offset:-4096 glc dlc ; encoding: [0x00,0x70,0x36,0xdd,0x32,0x35,0x7c,0x0c]

global_atomic_dec_u64 v[38:39], v24, v[88:89], s[28:29] offset:1805 glc dlc
// GFX1100: global_atomic_dec_u64 v[38:39], v24, v[88:89], s[28:29] offset:1805 glc dlc ; encoding: [0x0d,0x67,0x36,0xdd,0x18,0x58,0x1c,0x26]

global_atomic_inc_u32 v[86:87], v70, off
// GFX1100: global_atomic_inc_u32 v[86:87], v70, off ; encoding: [0x00,0x00,0xfe,0xdc,0x56,0x46,0x7c,0x00]

global_atomic_inc_u32 v12, v7, s[24:25]
// GFX1100: global_atomic_inc_u32 v12, v7, s[24:25] ; encoding: [0x00,0x00,0xfe,0xdc,0x0c,0x07,0x18,0x00]

global_atomic_inc_u32 v85, v[32:33], v255, off offset:3417 glc dlc
// GFX1100: global_atomic_inc_u32 v85, v[32:33], v255, off offset:3417 glc dlc ; encoding: [0x59,0x6d,0xfe,0xdc,0x20,0xff,0x7c,0x55]

global_atomic_inc_u32 v4, v36, v5, ttmp[12:13] offset:1800 glc slc dlc
// GFX1100: global_atomic_inc_u32 v4, v36, v5, ttmp[12:13] offset:1800 glc slc dlc ; encoding: [0x08,0xe7,0xfe,0xdc,0x24,0x05,0x78,0x04]

global_atomic_inc_u64 v[64:65], v[14:15], off
// GFX1100: global_atomic_inc_u64 v[64:65], v[14:15], off ; encoding: [0x00,0x00,0x32,0xdd,0x40,0x0e,0x7c,0x00]

global_atomic_inc_u64 v9, v[32:33], s[8:9]
// GFX1100: global_atomic_inc_u64 v9, v[32:33], s[8:9] ; encoding: [0x00,0x00,0x32,0xdd,0x09,0x20,0x08,0x00]

global_atomic_inc_u64 v[66:67], v[14:15], v[72:73], off glc dlc
// GFX1100: global_atomic_inc_u64 v[66:67], v[14:15], v[72:73], off glc dlc ; encoding: [0x00,0x60,0x32,0xdd,0x0e,0x48,0x7c,0x42]

global_atomic_inc_u64 v[63:64], v20, v[84:85], s[20:21] offset:-1350 glc
// GFX1100: global_atomic_inc_u64 v[63:64], v20, v[84:85], s[20:21] offset:-1350 glc ; encoding: [0xba,0x5a,0x32,0xdd,0x14,0x54,0x14,0x3f]

global_atomic_max_f32 v[34:35], v148, off slc
// GFX1100: global_atomic_max_f32 v[34:35], v148, off slc ; encoding: [0x00,0x80,0x4a,0xdd,0x22,0x94,0x7c,0x00]

global_atomic_max_f32 v105, v0, s[52:53] offset:3890
// GFX1100: global_atomic_max_f32 v105, v0, s[52:53] offset:3890 ; encoding: [0x32,0x0f,0x4a,0xdd,0x69,0x00,0x34,0x00]

global_atomic_max_f32 v77, v[168:169], v36, off offset:-4074 glc slc dlc
// GFX1100: global_atomic_max_f32 v77, v[168:169], v36, off offset:-4074 glc slc dlc ; encoding: [0x16,0xf0,0x4a,0xdd,0xa8,0x24,0x7c,0x4d]

global_atomic_max_f32 v60, v69, v24, s[64:65] offset:-234 glc slc
// GFX1100: global_atomic_max_f32 v60, v69, v24, s[64:65] offset:-234 glc slc ; encoding: [0x16,0xdf,0x4a,0xdd,0x45,0x18,0x40,0x3c]

global_atomic_max_i32 v[54:55], v82, off
// GFX1100: global_atomic_max_i32 v[54:55], v82, off ; encoding: [0x00,0x00,0xea,0xdc,0x36,0x52,0x7c,0x00]

global_atomic_max_i32 v84, v88, s[18:19]
// GFX1100: global_atomic_max_i32 v84, v88, s[18:19] ; encoding: [0x00,0x00,0xea,0xdc,0x54,0x58,0x12,0x00]

global_atomic_max_i32 v106, v[58:59], v29, off offset:-3243 glc slc dlc
// GFX1100: global_atomic_max_i32 v106, v[58:59], v29, off offset:-3243 glc slc dlc ; encoding: [0x55,0xf3,0xea,0xdc,0x3a,0x1d,0x7c,0x6a]

global_atomic_max_i32 v0, v255, v243, s[64:65] offset:-3121 glc slc
// GFX1100: global_atomic_max_i32 v0, v255, v243, s[64:65] offset:-3121 glc slc ; encoding: [0xcf,0xd3,0xea,0xdc,0xff,0xf3,0x40,0x00]

global_atomic_max_i64 v[22:23], v[32:33], off offset:2560
// GFX1100: global_atomic_max_i64 v[22:23], v[32:33], off offset:2560 ; encoding: [0x00,0x0a,0x1e,0xdd,0x16,0x20,0x7c,0x00]

global_atomic_max_i64 v20, v[153:154], ttmp[14:15]
// GFX1100: global_atomic_max_i64 v20, v[153:154], ttmp[14:15] ; encoding: [0x00,0x00,0x1e,0xdd,0x14,0x99,0x7a,0x00]

global_atomic_max_i64 v[54:55], v[84:85], v[66:67], off offset:2948 glc
// GFX1100: global_atomic_max_i64 v[54:55], v[84:85], v[66:67], off offset:2948 glc ; encoding: [0x84,0x4b,0x1e,0xdd,0x54,0x42,0x7c,0x36]

global_atomic_max_i64 v[10:11], v95, v[112:113], s[60:61] offset:-1339 glc dlc
// GFX1100: global_atomic_max_i64 v[10:11], v95, v[112:113], s[60:61] offset:-1339 glc dlc ; encoding: [0xc5,0x7a,0x1e,0xdd,0x5f,0x70,0x3c,0x0a]

global_atomic_max_u32 v[76:77], v144, off
// GFX1100: global_atomic_max_u32 v[76:77], v144, off ; encoding: [0x00,0x00,0xee,0xdc,0x4c,0x90,0x7c,0x00]

global_atomic_max_u32 v13, v55, s[4:5]
// GFX1100: global_atomic_max_u32 v13, v55, s[4:5]  ; encoding: [0x00,0x00,0xee,0xdc,0x0d,0x37,0x04,0x00]

global_atomic_max_u32 v126, v[24:25], v76, off glc slc dlc
// GFX1100: global_atomic_max_u32 v126, v[24:25], v76, off glc slc dlc ; encoding: [0x00,0xe0,0xee,0xdc,0x18,0x4c,0x7c,0x7e]

global_atomic_max_u32 v3, v26, v37, s[52:53] offset:-853 glc
// GFX1100: global_atomic_max_u32 v3, v26, v37, s[52:53] offset:-853 glc ; encoding: [0xab,0x5c,0xee,0xdc,0x1a,0x25,0x34,0x03]

global_atomic_max_u64 v[78:79], v[125:126], off offset:-3942
// GFX1100: global_atomic_max_u64 v[78:79], v[125:126], off offset:-3942 ; encoding: [0x9a,0x10,0x22,0xdd,0x4e,0x7d,0x7c,0x00]

global_atomic_max_u64 v22, v[70:71], s[32:33]
// GFX1100: global_atomic_max_u64 v22, v[70:71], s[32:33] ; encoding: [0x00,0x00,0x22,0xdd,0x16,0x46,0x20,0x00]

global_atomic_max_u64 v[9:10], v[175:176], v[80:81], off offset:-1915 glc dlc
// GFX1100: global_atomic_max_u64 v[9:10], v[175:176], v[80:81], off offset:-1915 glc dlc ; encoding: [0x85,0x78,0x22,0xdd,0xaf,0x50,0x7c,0x09]

global_atomic_max_u64 v[121:122], v58, v[40:41], ttmp[8:9] glc slc dlc
// GFX1100: global_atomic_max_u64 v[121:122], v58, v[40:41], ttmp[8:9] glc slc dlc ; encoding: [0x00,0xe0,0x22,0xdd,0x3a,0x28,0x74,0x79]

global_atomic_min_f32 v[64:65], v33, off slc dlc
// GFX1100: global_atomic_min_f32 v[64:65], v33, off slc dlc ; encoding: [0x00,0xa0,0x46,0xdd,0x40,0x21,0x7c,0x00]

global_atomic_min_f32 v49, v5, s[48:49] dlc
// GFX1100: global_atomic_min_f32 v49, v5, s[48:49] dlc ; encoding: [0x00,0x20,0x46,0xdd,0x31,0x05,0x30,0x00]

global_atomic_min_f32 v20, v[250:251], v30, off offset:356 glc
// GFX1100: global_atomic_min_f32 v20, v[250:251], v30, off offset:356 glc ; encoding: [0x64,0x41,0x46,0xdd,0xfa,0x1e,0x7c,0x14]

global_atomic_min_f32 v2, v6, v65, s[44:45] offset:2180 glc dlc
// GFX1100: global_atomic_min_f32 v2, v6, v65, s[44:45] offset:2180 glc dlc ; encoding: [0x84,0x68,0x46,0xdd,0x06,0x41,0x2c,0x02]

global_atomic_min_i32 v[41:42], v6, off
// GFX1100: global_atomic_min_i32 v[41:42], v6, off ; encoding: [0x00,0x00,0xe2,0xdc,0x29,0x06,0x7c,0x00]

global_atomic_min_i32 v34, v5, s[12:13]
// GFX1100: global_atomic_min_i32 v34, v5, s[12:13] ; encoding: [0x00,0x00,0xe2,0xdc,0x22,0x05,0x0c,0x00]

global_atomic_min_i32 v40, v[54:55], v14, off offset:-1440 glc
// GFX1100: global_atomic_min_i32 v40, v[54:55], v14, off offset:-1440 glc ; encoding: [0x60,0x5a,0xe2,0xdc,0x36,0x0e,0x7c,0x28]

global_atomic_min_i32 v47, v106, v10, s[34:35] glc slc dlc
// GFX1100: global_atomic_min_i32 v47, v106, v10, s[34:35] glc slc dlc ; encoding: [0x00,0xe0,0xe2,0xdc,0x6a,0x0a,0x22,0x2f]

global_atomic_min_i64 v[38:39], v[121:122], off
// GFX1100: global_atomic_min_i64 v[38:39], v[121:122], off ; encoding: [0x00,0x00,0x16,0xdd,0x26,0x79,0x7c,0x00]

global_atomic_min_i64 v52, v[74:75], s[52:53]
// GFX1100: global_atomic_min_i64 v52, v[74:75], s[52:53] ; encoding: [0x00,0x00,0x16,0xdd,0x34,0x4a,0x34,0x00]

global_atomic_min_i64 v[10:11], v[52:53], v[20:21], off glc
// GFX1100: global_atomic_min_i64 v[10:11], v[52:53], v[20:21], off glc ; encoding: [0x00,0x40,0x16,0xdd,0x34,0x14,0x7c,0x0a]

global_atomic_min_i64 v[68:69], v39, v[72:73], s[44:45] offset:-2939 glc
// GFX1100: global_atomic_min_i64 v[68:69], v39, v[72:73], s[44:45] offset:-2939 glc ; encoding: [0x85,0x54,0x16,0xdd,0x27,0x48,0x2c,0x44]

global_atomic_min_u32 v[38:39], v34, off
// GFX1100: global_atomic_min_u32 v[38:39], v34, off ; encoding: [0x00,0x00,0xe6,0xdc,0x26,0x22,0x7c,0x00]

global_atomic_min_u32 v156, v55, s[44:45]
// GFX1100: global_atomic_min_u32 v156, v55, s[44:45] ; encoding: [0x00,0x00,0xe6,0xdc,0x9c,0x37,0x2c,0x00]

global_atomic_min_u32 v58, v[183:184], v255, off offset:2560 glc
// GFX1100: global_atomic_min_u32 v58, v[183:184], v255, off offset:2560 glc ; encoding: [0x00,0x4a,0xe6,0xdc,0xb7,0xff,0x7c,0x3a]

global_atomic_min_u32 v21, v19, v30, s[56:57] offset:-3782 glc slc
// GFX1100: global_atomic_min_u32 v21, v19, v30, s[56:57] offset:-3782 glc slc ; encoding: [0x3a,0xd1,0xe6,0xdc,0x13,0x1e,0x38,0x15]

global_atomic_min_u64 v[30:31], v[55:56], off
// GFX1100: global_atomic_min_u64 v[30:31], v[55:56], off ; encoding: [0x00,0x00,0x1a,0xdd,0x1e,0x37,0x7c,0x00]

global_atomic_min_u64 v58, v[18:19], s[40:41] offset:1992
// GFX1100: global_atomic_min_u64 v58, v[18:19], s[40:41] offset:1992 ; encoding: [0xc8,0x07,0x1a,0xdd,0x3a,0x12,0x28,0x00]

global_atomic_min_u64 v[11:12], v[134:135], v[55:56], off glc
// GFX1100: global_atomic_min_u64 v[11:12], v[134:135], v[55:56], off glc ; encoding: [0x00,0x40,0x1a,0xdd,0x86,0x37,0x7c,0x0b]

global_atomic_min_u64 v[54:55], v56, v[19:20], s[40:41] glc slc dlc
// GFX1100: global_atomic_min_u64 v[54:55], v56, v[19:20], s[40:41] glc slc dlc ; encoding: [0x00,0xe0,0x1a,0xdd,0x38,0x13,0x28,0x36]

global_atomic_or_b32 v[194:195], v254, off offset:3980
// GFX1100: global_atomic_or_b32 v[194:195], v254, off offset:3980 ; encoding: [0x8c,0x0f,0xf6,0xdc,0xc2,0xfe,0x7c,0x00]

global_atomic_or_b32 v150, v232, ttmp[10:11]
// GFX1100: global_atomic_or_b32 v150, v232, ttmp[10:11] ; encoding: [0x00,0x00,0xf6,0xdc,0x96,0xe8,0x76,0x00]

global_atomic_or_b32 v47, v[118:119], v55, off offset:1184 glc slc
// GFX1100: global_atomic_or_b32 v47, v[118:119], v55, off offset:1184 glc slc ; encoding: [0xa0,0xc4,0xf6,0xdc,0x76,0x37,0x7c,0x2f]

global_atomic_or_b32 v255, v77, v53, s[56:57] glc slc
// GFX1100: global_atomic_or_b32 v255, v77, v53, s[56:57] glc slc ; encoding: [0x00,0xc0,0xf6,0xdc,0x4d,0x35,0x38,0xff]

global_atomic_or_b64 v[224:225], v[82:83], off offset:-2978
// GFX1100: global_atomic_or_b64 v[224:225], v[82:83], off offset:-2978 ; encoding: [0x5e,0x14,0x2a,0xdd,0xe0,0x52,0x7c,0x00]

global_atomic_or_b64 v26, v[20:21], s[72:73]
// GFX1100: global_atomic_or_b64 v26, v[20:21], s[72:73] ; encoding: [0x00,0x00,0x2a,0xdd,0x1a,0x14,0x48,0x00]

global_atomic_or_b64 v[117:118], v[14:15], v[48:49], off offset:2786 glc dlc
// GFX1100: global_atomic_or_b64 v[117:118], v[14:15], v[48:49], off offset:2786 glc dlc ; encoding: [0xe2,0x6a,0x2a,0xdd,0x0e,0x30,0x7c,0x75]

global_atomic_or_b64 v[49:50], v80, v[90:91], s[28:29] glc slc dlc
// GFX1100: global_atomic_or_b64 v[49:50], v80, v[90:91], s[28:29] glc slc dlc ; encoding: [0x00,0xe0,0x2a,0xdd,0x50,0x5a,0x1c,0x31]

global_atomic_sub_u32 v[76:77], v92, off offset:2353
// GFX1100: global_atomic_sub_u32 v[76:77], v92, off offset:2353 ; encoding: [0x31,0x09,0xda,0xdc,0x4c,0x5c,0x7c,0x00]

global_atomic_sub_u32 v34, v82, s[52:53]
// GFX1100: global_atomic_sub_u32 v34, v82, s[52:53] ; encoding: [0x00,0x00,0xda,0xdc,0x22,0x52,0x34,0x00]

global_atomic_sub_u32 v95, v[57:58], v11, off glc dlc
// GFX1100: global_atomic_sub_u32 v95, v[57:58], v11, off glc dlc ; encoding: [0x00,0x60,0xda,0xdc,0x39,0x0b,0x7c,0x5f]

global_atomic_sub_u32 v255, v95, v90, s[28:29] offset:64 glc
// GFX1100: global_atomic_sub_u32 v255, v95, v90, s[28:29] offset:64 glc ; encoding: [0x40,0x40,0xda,0xdc,0x5f,0x5a,0x1c,0xff]

global_atomic_sub_u64 v[26:27], v[40:41], off dlc
// GFX1100: global_atomic_sub_u64 v[26:27], v[40:41], off dlc ; encoding: [0x00,0x20,0x12,0xdd,0x1a,0x28,0x7c,0x00]

global_atomic_sub_u64 v50, v[123:124], s[36:37] offset:-910 dlc
// GFX1100: global_atomic_sub_u64 v50, v[123:124], s[36:37] offset:-910 dlc ; encoding: [0x72,0x3c,0x12,0xdd,0x32,0x7b,0x24,0x00]

global_atomic_sub_u64 v[24:25], v[10:11], v[42:43], off glc
// GFX1100: global_atomic_sub_u64 v[24:25], v[10:11], v[42:43], off glc ; encoding: [0x00,0x40,0x12,0xdd,0x0a,0x2a,0x7c,0x18]

global_atomic_sub_u64 v[40:41], v84, v[48:49], s[56:57] offset:-2727 glc slc
// GFX1100: global_atomic_sub_u64 v[40:41], v84, v[48:49], s[56:57] offset:-2727 glc slc ; encoding: [0x59,0xd5,0x12,0xdd,0x54,0x30,0x38,0x28]

global_atomic_swap_b32 v[138:139], v60, off
// GFX1100: global_atomic_swap_b32 v[138:139], v60, off ; encoding: [0x00,0x00,0xce,0xdc,0x8a,0x3c,0x7c,0x00]

global_atomic_swap_b32 v18, v191, s[76:77]
// GFX1100: global_atomic_swap_b32 v18, v191, s[76:77] ; encoding: [0x00,0x00,0xce,0xdc,0x12,0xbf,0x4c,0x00]

global_atomic_swap_b32 v78, v[112:113], v115, off glc
// GFX1100: global_atomic_swap_b32 v78, v[112:113], v115, off glc ; encoding: [0x00,0x40,0xce,0xdc,0x70,0x73,0x7c,0x4e]

global_atomic_swap_b32 v89, v41, v43, s[68:69] offset:-106 glc dlc
// GFX1100: global_atomic_swap_b32 v89, v41, v43, s[68:69] offset:-106 glc dlc ; encoding: [0x96,0x7f,0xce,0xdc,0x29,0x2b,0x44,0x59]

global_atomic_swap_b64 v[26:27], v[46:47], off dlc
// GFX1100: global_atomic_swap_b64 v[26:27], v[46:47], off dlc ; encoding: [0x00,0x20,0x06,0xdd,0x1a,0x2e,0x7c,0x00]

global_atomic_swap_b64 v7, v[62:63], s[90:91]
// GFX1100: global_atomic_swap_b64 v7, v[62:63], s[90:91] ; encoding: [0x00,0x00,0x06,0xdd,0x07,0x3e,0x5a,0x00]

global_atomic_swap_b64 v[88:89], v[180:181], v[32:33], off glc slc
// GFX1100: global_atomic_swap_b64 v[88:89], v[180:181], v[32:33], off glc slc ; encoding: [0x00,0xc0,0x06,0xdd,0xb4,0x20,0x7c,0x58]

global_atomic_swap_b64 v[247:248], v255, v[72:73], s[16:17] offset:-3260 glc
// GFX1100: global_atomic_swap_b64 v[247:248], v255, v[72:73], s[16:17] offset:-3260 glc ; encoding: [0x44,0x53,0x06,0xdd,0xff,0x48,0x10,0xf7]

global_atomic_xor_b32 v[240:241], v38, off
// GFX1100: global_atomic_xor_b32 v[240:241], v38, off ; encoding: [0x00,0x00,0xfa,0xdc,0xf0,0x26,0x7c,0x00]

global_atomic_xor_b32 v90, v52, s[40:41]
// GFX1100: global_atomic_xor_b32 v90, v52, s[40:41] ; encoding: [0x00,0x00,0xfa,0xdc,0x5a,0x34,0x28,0x00]

global_atomic_xor_b32 v7, v[38:39], v109, off glc
// GFX1100: global_atomic_xor_b32 v7, v[38:39], v109, off glc ; encoding: [0x00,0x40,0xfa,0xdc,0x26,0x6d,0x7c,0x07]

global_atomic_xor_b32 v5, v217, v32, s[64:65] offset:98 glc
// GFX1100: global_atomic_xor_b32 v5, v217, v32, s[64:65] offset:98 glc ; encoding: [0x62,0x40,0xfa,0xdc,0xd9,0x20,0x40,0x05]

global_atomic_xor_b64 v[62:63], v[60:61], off
// GFX1100: global_atomic_xor_b64 v[62:63], v[60:61], off ; encoding: [0x00,0x00,0x2e,0xdd,0x3e,0x3c,0x7c,0x00]

global_atomic_xor_b64 v59, v[48:49], s[8:9]
// GFX1100: global_atomic_xor_b64 v59, v[48:49], s[8:9] ; encoding: [0x00,0x00,0x2e,0xdd,0x3b,0x30,0x08,0x00]

global_atomic_xor_b64 v[50:51], v[56:57], v[12:13], off glc
// GFX1100: global_atomic_xor_b64 v[50:51], v[56:57], v[12:13], off glc ; encoding: [0x00,0x40,0x2e,0xdd,0x38,0x0c,0x7c,0x32]

global_atomic_xor_b64 v[80:81], v189, v[41:42], s[72:73] offset:2196 glc dlc
// GFX1100: global_atomic_xor_b64 v[80:81], v189, v[41:42], s[72:73] offset:2196 glc dlc ; encoding: [0x94,0x68,0x2e,0xdd,0xbd,0x29,0x48,0x50]

global_load_addtid_b32 v151, off
// GFX1100: global_load_addtid_b32 v151, off        ; encoding: [0x00,0x00,0xa2,0xdc,0x00,0x00,0x7c,0x97]

global_load_addtid_b32 v50, s[76:77]
// GFX1100: global_load_addtid_b32 v50, s[76:77]    ; encoding: [0x00,0x00,0xa2,0xdc,0x00,0x00,0x4c,0x32]

global_load_b128 v[22:25], v[0:1], off
// GFX1100: global_load_b128 v[22:25], v[0:1], off  ; encoding: [0x00,0x00,0x5e,0xdc,0x00,0x00,0x7c,0x16]

global_load_b128 v[38:41], v41, s[68:69] offset:3206
// GFX1100: global_load_b128 v[38:41], v41, s[68:69] offset:3206 ; encoding: [0x86,0x0c,0x5e,0xdc,0x29,0x00,0x44,0x26]

global_load_b32 v37, v[56:57], off
// GFX1100: global_load_b32 v37, v[56:57], off      ; encoding: [0x00,0x00,0x52,0xdc,0x38,0x00,0x7c,0x25]

global_load_b32 v51, v67, s[36:37] offset:1594 glc
// GFX1100: global_load_b32 v51, v67, s[36:37] offset:1594 glc ; encoding: [0x3a,0x46,0x52,0xdc,0x43,0x00,0x24,0x33]

global_load_b64 v[217:218], v[6:7], off
// GFX1100: global_load_b64 v[217:218], v[6:7], off ; encoding: [0x00,0x00,0x56,0xdc,0x06,0x00,0x7c,0xd9]

global_load_b64 v[26:27], v200, s[56:57]
// GFX1100: global_load_b64 v[26:27], v200, s[56:57] ; encoding: [0x00,0x00,0x56,0xdc,0xc8,0x00,0x38,0x1a]

global_load_b96 v[80:82], v[84:85], off offset:1090
// GFX1100: global_load_b96 v[80:82], v[84:85], off offset:1090 ; encoding: [0x42,0x04,0x5a,0xdc,0x54,0x00,0x7c,0x50]

global_load_b96 v[73:75], v31, ttmp[8:9]
// GFX1100: global_load_b96 v[73:75], v31, ttmp[8:9] ; encoding: [0x00,0x00,0x5a,0xdc,0x1f,0x00,0x74,0x49]

global_load_d16_b16 v14, v[12:13], off
// GFX1100: global_load_d16_b16 v14, v[12:13], off  ; encoding: [0x00,0x00,0x82,0xdc,0x0c,0x00,0x7c,0x0e]

global_load_d16_b16 v255, v64, s[56:57]
// GFX1100: global_load_d16_b16 v255, v64, s[56:57] ; encoding: [0x00,0x00,0x82,0xdc,0x40,0x00,0x38,0xff]

global_load_d16_hi_b16 v75, v[84:85], off
// GFX1100: global_load_d16_hi_b16 v75, v[84:85], off ; encoding: [0x00,0x00,0x8e,0xdc,0x54,0x00,0x7c,0x4b]

global_load_d16_hi_b16 v248, v59, s[44:45] offset:513
// GFX1100: global_load_d16_hi_b16 v248, v59, s[44:45] offset:513 ; encoding: [0x01,0x02,0x8e,0xdc,0x3b,0x00,0x2c,0xf8]

global_load_d16_hi_i8 v46, v[28:29], off glc
// GFX1100: global_load_d16_hi_i8 v46, v[28:29], off glc ; encoding: [0x00,0x40,0x8a,0xdc,0x1c,0x00,0x7c,0x2e]

global_load_d16_hi_i8 v18, v35, s[32:33] glc slc dlc
// GFX1100: global_load_d16_hi_i8 v18, v35, s[32:33] glc slc dlc ; encoding: [0x00,0xe0,0x8a,0xdc,0x23,0x00,0x20,0x12]

global_load_d16_hi_u8 v61, v[86:87], off offset:-129
// GFX1100: global_load_d16_hi_u8 v61, v[86:87], off offset:-129 ; encoding: [0x7f,0x1f,0x86,0xdc,0x56,0x00,0x7c,0x3d]

global_load_d16_hi_u8 v102, v19, s[40:41] offset:1861
// GFX1100: global_load_d16_hi_u8 v102, v19, s[40:41] offset:1861 ; encoding: [0x45,0x07,0x86,0xdc,0x13,0x00,0x28,0x66]

global_load_d16_i8 v30, v[64:65], off
// GFX1100: global_load_d16_i8 v30, v[64:65], off   ; encoding: [0x00,0x00,0x7e,0xdc,0x40,0x00,0x7c,0x1e]

global_load_d16_i8 v25, v76, s[0:1]
// GFX1100: global_load_d16_i8 v25, v76, s[0:1]     ; encoding: [0x00,0x00,0x7e,0xdc,0x4c,0x00,0x00,0x19]

global_load_d16_u8 v62, v[0:1], off offset:-2833
// GFX1100: global_load_d16_u8 v62, v[0:1], off offset:-2833 ; encoding: [0xef,0x14,0x7a,0xdc,0x00,0x00,0x7c,0x3e]

global_load_d16_u8 v75, v56, s[76:77] offset:2368
// GFX1100: global_load_d16_u8 v75, v56, s[76:77] offset:2368 ; encoding: [0x40,0x09,0x7a,0xdc,0x38,0x00,0x4c,0x4b]

global_load_i16 v23, v[10:11], off offset:3584 dlc
// GFX1100: global_load_i16 v23, v[10:11], off offset:3584 dlc ; encoding: [0x00,0x2e,0x4e,0xdc,0x0a,0x00,0x7c,0x17]

global_load_i16 v57, v114, s[76:77] offset:-3864
// GFX1100: global_load_i16 v57, v114, s[76:77] offset:-3864 ; encoding: [0xe8,0x10,0x4e,0xdc,0x72,0x00,0x4c,0x39]

global_load_i8 v19, v[72:73], off offset:2694 slc dlc
// GFX1100: global_load_i8 v19, v[72:73], off offset:2694 slc dlc ; encoding: [0x86,0xaa,0x46,0xdc,0x48,0x00,0x7c,0x13]

global_load_i8 v30, v8, s[68:69]
// GFX1100: global_load_i8 v30, v8, s[68:69]        ; encoding: [0x00,0x00,0x46,0xdc,0x08,0x00,0x44,0x1e]

global_load_u16 v78, v[64:65], off offset:2945
// GFX1100: global_load_u16 v78, v[64:65], off offset:2945 ; encoding: [0x81,0x0b,0x4a,0xdc,0x40,0x00,0x7c,0x4e]

global_load_u16 v90, v255, s[60:61] offset:-2037
// GFX1100: global_load_u16 v90, v255, s[60:61] offset:-2037 ; encoding: [0x0b,0x18,0x4a,0xdc,0xff,0x00,0x3c,0x5a]

global_load_u8 v32, v[82:83], off slc dlc
// GFX1100: global_load_u8 v32, v[82:83], off slc dlc ; encoding: [0x00,0xa0,0x42,0xdc,0x52,0x00,0x7c,0x20]

global_load_u8 v10, v86, s[46:47]
// GFX1100: global_load_u8 v10, v86, s[46:47]       ; encoding: [0x00,0x00,0x42,0xdc,0x56,0x00,0x2e,0x0a]

global_store_addtid_b32 v69, off
// GFX1100: global_store_addtid_b32 v69, off        ; encoding: [0x00,0x00,0xa6,0xdc,0x00,0x45,0x7c,0x00]

global_store_addtid_b32 v55, s[16:17]
// GFX1100: global_store_addtid_b32 v55, s[16:17]   ; encoding: [0x00,0x00,0xa6,0xdc,0x00,0x37,0x10,0x00]

global_store_b128 v[68:69], v[58:61], off offset:-3032 glc
// GFX1100: global_store_b128 v[68:69], v[58:61], off offset:-3032 glc ; encoding: [0x28,0x54,0x76,0xdc,0x44,0x3a,0x7c,0x00]

global_store_b128 v255, v[64:67], s[68:69] offset:2336
// GFX1100: global_store_b128 v255, v[64:67], s[68:69] offset:2336 ; encoding: [0x20,0x09,0x76,0xdc,0xff,0x40,0x44,0x00]

global_store_b16 v[54:55], v23, off
// GFX1100: global_store_b16 v[54:55], v23, off     ; encoding: [0x00,0x00,0x66,0xdc,0x36,0x17,0x7c,0x00]

global_store_b16 v82, v72, s[24:25]
// GFX1100: global_store_b16 v82, v72, s[24:25]     ; encoding: [0x00,0x00,0x66,0xdc,0x52,0x48,0x18,0x00]

global_store_b32 v[148:149], v74, off
// GFX1100: global_store_b32 v[148:149], v74, off   ; encoding: [0x00,0x00,0x6a,0xdc,0x94,0x4a,0x7c,0x00]

global_store_b32 v61, v126, s[104:105] offset:-1351
// GFX1100: global_store_b32 v61, v126, s[104:105] offset:-1351 ; encoding: [0xb9,0x1a,0x6a,0xdc,0x3d,0x7e,0x68,0x00]

global_store_b64 v[30:31], v[112:113], off offset:-1448
// GFX1100: global_store_b64 v[30:31], v[112:113], off offset:-1448 ; encoding: [0x58,0x1a,0x6e,0xdc,0x1e,0x70,0x7c,0x00]

global_store_b64 v66, v[34:35], s[4:5]
// GFX1100: global_store_b64 v66, v[34:35], s[4:5]  ; encoding: [0x00,0x00,0x6e,0xdc,0x42,0x22,0x04,0x00]

global_store_b8 v[56:57], v187, off glc
// GFX1100: global_store_b8 v[56:57], v187, off glc ; encoding: [0x00,0x40,0x62,0xdc,0x38,0xbb,0x7c,0x00]

global_store_b8 v26, v51, s[82:83] offset:65
// GFX1100: global_store_b8 v26, v51, s[82:83] offset:65 ; encoding: [0x41,0x00,0x62,0xdc,0x1a,0x33,0x52,0x00]

global_store_b96 v[93:94], v[244:246], off glc slc
// GFX1100: global_store_b96 v[93:94], v[244:246], off glc slc ; encoding: [0x00,0xc0,0x72,0xdc,0x5d,0xf4,0x7c,0x00]

global_store_b96 v42, v[177:179], s[52:53] glc dlc
// GFX1100: global_store_b96 v42, v[177:179], s[52:53] glc dlc ; encoding: [0x00,0x60,0x72,0xdc,0x2a,0xb1,0x34,0x00]

global_store_d16_hi_b16 v[115:116], v79, off
// GFX1100: global_store_d16_hi_b16 v[115:116], v79, off ; encoding: [0x00,0x00,0x96,0xdc,0x73,0x4f,0x7c,0x00]

global_store_d16_hi_b16 v183, v238, s[82:83] offset:398
// GFX1100: global_store_d16_hi_b16 v183, v238, s[82:83] offset:398 ; encoding: [0x8e,0x01,0x96,0xdc,0xb7,0xee,0x52,0x00]

global_store_d16_hi_b8 v[66:67], v53, off
// GFX1100: global_store_d16_hi_b8 v[66:67], v53, off ; encoding: [0x00,0x00,0x92,0xdc,0x42,0x35,0x7c,0x00]

global_store_d16_hi_b8 v243, v119, s[72:73]
// GFX1100: global_store_d16_hi_b8 v243, v119, s[72:73] ; encoding: [0x00,0x00,0x92,0xdc,0xf3,0x77,0x48,0x00]

scratch_load_b128 v[16:19], off, off offset:3446
// GFX1100: scratch_load_b128 v[16:19], off, off offset:3446 ; encoding: [0x76,0x0d,0x5d,0xdc,0x00,0x00,0x7c,0x10]

scratch_load_b128 v[48:51], off, s16 offset:2113
// GFX1100: scratch_load_b128 v[48:51], off, s16 offset:2113 ; encoding: [0x41,0x08,0x5d,0xdc,0x00,0x00,0x10,0x30]

scratch_load_b128 v[208:211], v198, off glc slc dlc
// GFX1100: scratch_load_b128 v[208:211], v198, off glc slc dlc ; encoding: [0x00,0xe0,0x5d,0xdc,0xc6,0x00,0xfc,0xd0]

scratch_load_b128 v[36:39], v196, s48
// GFX1100: scratch_load_b128 v[36:39], v196, s48   ; encoding: [0x00,0x00,0x5d,0xdc,0xc4,0x00,0xb0,0x24]

scratch_load_b32 v36, off, off slc
// GFX1100: scratch_load_b32 v36, off, off slc      ; encoding: [0x00,0x80,0x51,0xdc,0x00,0x00,0x7c,0x24]

scratch_load_b32 v125, off, ttmp2
// GFX1100: scratch_load_b32 v125, off, ttmp2       ; encoding: [0x00,0x00,0x51,0xdc,0x00,0x00,0x6e,0x7d]

scratch_load_b32 v78, v15, off offset:3001
// GFX1100: scratch_load_b32 v78, v15, off offset:3001 ; encoding: [0xb9,0x0b,0x51,0xdc,0x0f,0x00,0xfc,0x4e]

scratch_load_b32 v62, v255, s72 offset:256
// GFX1100: scratch_load_b32 v62, v255, s72 offset:256 ; encoding: [0x00,0x01,0x51,0xdc,0xff,0x00,0xc8,0x3e]

scratch_load_b64 v[34:35], off, off offset:-161 glc
// GFX1100: scratch_load_b64 v[34:35], off, off offset:-161 glc ; encoding: [0x5f,0x5f,0x55,0xdc,0x00,0x00,0x7c,0x22]

scratch_load_b64 v[6:7], off, s32
// GFX1100: scratch_load_b64 v[6:7], off, s32       ; encoding: [0x00,0x00,0x55,0xdc,0x00,0x00,0x20,0x06]

scratch_load_b64 v[46:47], v43, off
// GFX1100: scratch_load_b64 v[46:47], v43, off     ; encoding: [0x00,0x00,0x55,0xdc,0x2b,0x00,0xfc,0x2e]

scratch_load_b64 v[26:27], v41, s24 slc
// GFX1100: scratch_load_b64 v[26:27], v41, s24 slc ; encoding: [0x00,0x80,0x55,0xdc,0x29,0x00,0x98,0x1a]

scratch_load_b96 v[54:56], off, off
// GFX1100: scratch_load_b96 v[54:56], off, off     ; encoding: [0x00,0x00,0x59,0xdc,0x00,0x00,0x7c,0x36]

scratch_load_b96 v[52:54], off, s36 offset:9
// GFX1100: scratch_load_b96 v[52:54], off, s36 offset:9 ; encoding: [0x09,0x00,0x59,0xdc,0x00,0x00,0x24,0x34]

scratch_load_b96 v[52:54], v57, off
// GFX1100: scratch_load_b96 v[52:54], v57, off     ; encoding: [0x00,0x00,0x59,0xdc,0x39,0x00,0xfc,0x34]

scratch_load_b96 v[14:16], v20, s76 offset:-3861
// GFX1100: scratch_load_b96 v[14:16], v20, s76 offset:-3861 ; encoding: [0xeb,0x10,0x59,0xdc,0x14,0x00,0xcc,0x0e]

scratch_load_d16_b16 v37, off, off
// GFX1100: scratch_load_d16_b16 v37, off, off      ; encoding: [0x00,0x00,0x81,0xdc,0x00,0x00,0x7c,0x25]

scratch_load_d16_b16 v61, off, s60 offset:-1981
// GFX1100: scratch_load_d16_b16 v61, off, s60 offset:-1981 ; encoding: [0x43,0x18,0x81,0xdc,0x00,0x00,0x3c,0x3d]

scratch_load_d16_b16 v101, v83, off offset:681
// GFX1100: scratch_load_d16_b16 v101, v83, off offset:681 ; encoding: [0xa9,0x02,0x81,0xdc,0x53,0x00,0xfc,0x65]

scratch_load_d16_b16 v85, v255, s20 offset:776 dlc
// GFX1100: scratch_load_d16_b16 v85, v255, s20 offset:776 dlc ; encoding: [0x08,0x23,0x81,0xdc,0xff,0x00,0x94,0x55]

scratch_load_d16_hi_b16 v65, off, off
// GFX1100: scratch_load_d16_hi_b16 v65, off, off   ; encoding: [0x00,0x00,0x8d,0xdc,0x00,0x00,0x7c,0x41]

scratch_load_d16_hi_b16 v32, off, s24 offset:2884 slc dlc
// GFX1100: scratch_load_d16_hi_b16 v32, off, s24 offset:2884 slc dlc ; encoding: [0x44,0xab,0x8d,0xdc,0x00,0x00,0x18,0x20]

scratch_load_d16_hi_b16 v85, v160, off
// GFX1100: scratch_load_d16_hi_b16 v85, v160, off  ; encoding: [0x00,0x00,0x8d,0xdc,0xa0,0x00,0xfc,0x55]

scratch_load_d16_hi_b16 v255, v49, s74 offset:-3010
// GFX1100: scratch_load_d16_hi_b16 v255, v49, s74 offset:-3010 ; encoding: [0x3e,0x14,0x8d,0xdc,0x31,0x00,0xca,0xff]

scratch_load_d16_hi_i8 v175, off, off
// GFX1100: scratch_load_d16_hi_i8 v175, off, off   ; encoding: [0x00,0x00,0x89,0xdc,0x00,0x00,0x7c,0xaf]

scratch_load_d16_hi_i8 v16, off, m0
// GFX1100: scratch_load_d16_hi_i8 v16, off, m0     ; encoding: [0x00,0x00,0x89,0xdc,0x00,0x00,0x7d,0x10]

scratch_load_d16_hi_i8 v33, v92, off offset:1631
// GFX1100: scratch_load_d16_hi_i8 v33, v92, off offset:1631 ; encoding: [0x5f,0x06,0x89,0xdc,0x5c,0x00,0xfc,0x21]

scratch_load_d16_hi_i8 v40, v226, ttmp4
// GFX1100: scratch_load_d16_hi_i8 v40, v226, ttmp4 ; encoding: [0x00,0x00,0x89,0xdc,0xe2,0x00,0xf0,0x28]

scratch_load_d16_hi_u8 v47, off, off
// GFX1100: scratch_load_d16_hi_u8 v47, off, off    ; encoding: [0x00,0x00,0x85,0xdc,0x00,0x00,0x7c,0x2f]

scratch_load_d16_hi_u8 v41, off, s48
// GFX1100: scratch_load_d16_hi_u8 v41, off, s48    ; encoding: [0x00,0x00,0x85,0xdc,0x00,0x00,0x30,0x29]

scratch_load_d16_hi_u8 v48, v15, off
// GFX1100: scratch_load_d16_hi_u8 v48, v15, off    ; encoding: [0x00,0x00,0x85,0xdc,0x0f,0x00,0xfc,0x30]

scratch_load_d16_hi_u8 v129, v92, s12 offset:708
// GFX1100: scratch_load_d16_hi_u8 v129, v92, s12 offset:708 ; encoding: [0xc4,0x02,0x85,0xdc,0x5c,0x00,0x8c,0x81]

scratch_load_d16_i8 v61, off, off
// GFX1100: scratch_load_d16_i8 v61, off, off       ; encoding: [0x00,0x00,0x7d,0xdc,0x00,0x00,0x7c,0x3d]

scratch_load_d16_i8 v4, off, s24 dlc
// GFX1100: scratch_load_d16_i8 v4, off, s24 dlc    ; encoding: [0x00,0x20,0x7d,0xdc,0x00,0x00,0x18,0x04]

scratch_load_d16_i8 v255, v76, off
// GFX1100: scratch_load_d16_i8 v255, v76, off      ; encoding: [0x00,0x00,0x7d,0xdc,0x4c,0x00,0xfc,0xff]

scratch_load_d16_i8 v63, v36, ttmp3 glc slc
// GFX1100: scratch_load_d16_i8 v63, v36, ttmp3 glc slc ; encoding: [0x00,0xc0,0x7d,0xdc,0x24,0x00,0xef,0x3f]

scratch_load_d16_u8 v50, off, off
// GFX1100: scratch_load_d16_u8 v50, off, off       ; encoding: [0x00,0x00,0x79,0xdc,0x00,0x00,0x7c,0x32]

scratch_load_d16_u8 v69, off, s48 offset:-3584
// GFX1100: scratch_load_d16_u8 v69, off, s48 offset:-3584 ; encoding: [0x00,0x12,0x79,0xdc,0x00,0x00,0x30,0x45]

scratch_load_d16_u8 v70, v90, off
// GFX1100: scratch_load_d16_u8 v70, v90, off       ; encoding: [0x00,0x00,0x79,0xdc,0x5a,0x00,0xfc,0x46]

scratch_load_d16_u8 v66, v125, s10 offset:1936
// GFX1100: scratch_load_d16_u8 v66, v125, s10 offset:1936 ; encoding: [0x90,0x07,0x79,0xdc,0x7d,0x00,0x8a,0x42]

scratch_load_i16 v26, off, off slc
// GFX1100: scratch_load_i16 v26, off, off slc      ; encoding: [0x00,0x80,0x4d,0xdc,0x00,0x00,0x7c,0x1a]

scratch_load_i16 v81, off, s56 offset:1364
// GFX1100: scratch_load_i16 v81, off, s56 offset:1364 ; encoding: [0x54,0x05,0x4d,0xdc,0x00,0x00,0x38,0x51]

scratch_load_i16 v51, v82, off offset:1104
// GFX1100: scratch_load_i16 v51, v82, off offset:1104 ; encoding: [0x50,0x04,0x4d,0xdc,0x52,0x00,0xfc,0x33]

scratch_load_i16 v90, v128, s16 offset:129
// GFX1100: scratch_load_i16 v90, v128, s16 offset:129 ; encoding: [0x81,0x00,0x4d,0xdc,0x80,0x00,0x90,0x5a]

scratch_load_i8 v86, off, off
// GFX1100: scratch_load_i8 v86, off, off           ; encoding: [0x00,0x00,0x45,0xdc,0x00,0x00,0x7c,0x56]

scratch_load_i8 v81, off, s55 dlc
// GFX1100: scratch_load_i8 v81, off, s55 dlc       ; encoding: [0x00,0x20,0x45,0xdc,0x00,0x00,0x37,0x51]

scratch_load_i8 v46, v46, off
// GFX1100: scratch_load_i8 v46, v46, off           ; encoding: [0x00,0x00,0x45,0xdc,0x2e,0x00,0xfc,0x2e]

scratch_load_i8 v86, v114, s29 offset:18 slc dlc
// GFX1100: scratch_load_i8 v86, v114, s29 offset:18 slc dlc ; encoding: [0x12,0xa0,0x45,0xdc,0x72,0x00,0x9d,0x56]

scratch_load_u16 v75, off, off
// GFX1100: scratch_load_u16 v75, off, off          ; encoding: [0x00,0x00,0x49,0xdc,0x00,0x00,0x7c,0x4b]

scratch_load_u16 v74, off, s63
// GFX1100: scratch_load_u16 v74, off, s63          ; encoding: [0x00,0x00,0x49,0xdc,0x00,0x00,0x3f,0x4a]

scratch_load_u16 v48, v27, off
// GFX1100: scratch_load_u16 v48, v27, off          ; encoding: [0x00,0x00,0x49,0xdc,0x1b,0x00,0xfc,0x30]

scratch_load_u16 v255, v142, s41 glc slc dlc
// GFX1100: scratch_load_u16 v255, v142, s41 glc slc dlc ; encoding: [0x00,0xe0,0x49,0xdc,0x8e,0x00,0xa9,0xff]

scratch_load_u8 v66, off, off offset:4040
// GFX1100: scratch_load_u8 v66, off, off offset:4040 ; encoding: [0xc8,0x0f,0x41,0xdc,0x00,0x00,0x7c,0x42]

scratch_load_u8 v114, off, s19
// GFX1100: scratch_load_u8 v114, off, s19          ; encoding: [0x00,0x00,0x41,0xdc,0x00,0x00,0x13,0x72]

scratch_load_u8 v126, v66, off offset:11
// GFX1100: scratch_load_u8 v126, v66, off offset:11 ; encoding: [0x0b,0x00,0x41,0xdc,0x42,0x00,0xfc,0x7e]

scratch_load_u8 v78, v22, s64 offset:554
// GFX1100: scratch_load_u8 v78, v22, s64 offset:554 ; encoding: [0x2a,0x02,0x41,0xdc,0x16,0x00,0xc0,0x4e]

scratch_store_b128 off, v[58:61], off
// GFX1100: scratch_store_b128 off, v[58:61], off   ; encoding: [0x00,0x00,0x75,0xdc,0x00,0x3a,0x7c,0x00]

scratch_store_b128 off, v[42:45], s16 offset:326
// GFX1100: scratch_store_b128 off, v[42:45], s16 offset:326 ; encoding: [0x46,0x01,0x75,0xdc,0x00,0x2a,0x10,0x00]

scratch_store_b128 v95, v[60:63], off offset:867
// GFX1100: scratch_store_b128 v95, v[60:63], off offset:867 ; encoding: [0x63,0x03,0x75,0xdc,0x5f,0x3c,0xfc,0x00]

scratch_store_b128 v122, v[94:97], s40
// GFX1100: scratch_store_b128 v122, v[94:97], s40  ; encoding: [0x00,0x00,0x75,0xdc,0x7a,0x5e,0xa8,0x00]

scratch_store_b16 off, v32, off offset:-2707
// GFX1100: scratch_store_b16 off, v32, off offset:-2707 ; encoding: [0x6d,0x15,0x65,0xdc,0x00,0x20,0x7c,0x00]

scratch_store_b16 off, v5, s25
// GFX1100: scratch_store_b16 off, v5, s25          ; encoding: [0x00,0x00,0x65,0xdc,0x00,0x05,0x19,0x00]

scratch_store_b16 v15, v47, off offset:-2135
// GFX1100: scratch_store_b16 v15, v47, off offset:-2135 ; encoding: [0xa9,0x17,0x65,0xdc,0x0f,0x2f,0xfc,0x00]

scratch_store_b16 v69, v161, ttmp11
// GFX1100: scratch_store_b16 v69, v161, ttmp11     ; encoding: [0x00,0x00,0x65,0xdc,0x45,0xa1,0xf7,0x00]

scratch_store_b32 off, v15, off
// GFX1100: scratch_store_b32 off, v15, off         ; encoding: [0x00,0x00,0x69,0xdc,0x00,0x0f,0x7c,0x00]

scratch_store_b32 off, v196, s36
// GFX1100: scratch_store_b32 off, v196, s36        ; encoding: [0x00,0x00,0x69,0xdc,0x00,0xc4,0x24,0x00]

scratch_store_b32 v53, v132, off glc slc dlc
// GFX1100: scratch_store_b32 v53, v132, off glc slc dlc ; encoding: [0x00,0xe0,0x69,0xdc,0x35,0x84,0xfc,0x00]

scratch_store_b32 v19, v41, s72
// GFX1100: scratch_store_b32 v19, v41, s72         ; encoding: [0x00,0x00,0x69,0xdc,0x13,0x29,0xc8,0x00]

scratch_store_b64 off, v[137:138], off offset:1314
// GFX1100: scratch_store_b64 off, v[137:138], off offset:1314 ; encoding: [0x22,0x05,0x6d,0xdc,0x00,0x89,0x7c,0x00]

scratch_store_b64 off, v[209:210], s78
// GFX1100: scratch_store_b64 off, v[209:210], s78  ; encoding: [0x00,0x00,0x6d,0xdc,0x00,0xd1,0x4e,0x00]

scratch_store_b64 v5, v[32:33], off
// GFX1100: scratch_store_b64 v5, v[32:33], off     ; encoding: [0x00,0x00,0x6d,0xdc,0x05,0x20,0xfc,0x00]

scratch_store_b64 v151, v[24:25], s23 offset:-1049
// GFX1100: scratch_store_b64 v151, v[24:25], s23 offset:-1049 ; encoding: [0xe7,0x1b,0x6d,0xdc,0x97,0x18,0x97,0x00]

scratch_store_b8 off, v84, off
// GFX1100: scratch_store_b8 off, v84, off          ; encoding: [0x00,0x00,0x61,0xdc,0x00,0x54,0x7c,0x00]

scratch_store_b8 off, v47, s48 glc dlc
// GFX1100: scratch_store_b8 off, v47, s48 glc dlc  ; encoding: [0x00,0x60,0x61,0xdc,0x00,0x2f,0x30,0x00]

scratch_store_b8 v45, v21, off
// GFX1100: scratch_store_b8 v45, v21, off          ; encoding: [0x00,0x00,0x61,0xdc,0x2d,0x15,0xfc,0x00]

scratch_store_b8 v11, v25, s20 offset:2602
// GFX1100: scratch_store_b8 v11, v25, s20 offset:2602 ; encoding: [0x2a,0x0a,0x61,0xdc,0x0b,0x19,0x94,0x00]

scratch_store_b96 off, v[16:18], off slc dlc
// GFX1100: scratch_store_b96 off, v[16:18], off slc dlc ; encoding: [0x00,0xa0,0x71,0xdc,0x00,0x10,0x7c,0x00]

scratch_store_b96 off, v[107:109], s16 offset:256
// GFX1100: scratch_store_b96 off, v[107:109], s16 offset:256 ; encoding: [0x00,0x01,0x71,0xdc,0x00,0x6b,0x10,0x00]

scratch_store_b96 v87, v[18:20], off offset:1
// GFX1100: scratch_store_b96 v87, v[18:20], off offset:1 ; encoding: [0x01,0x00,0x71,0xdc,0x57,0x12,0xfc,0x00]

scratch_store_b96 v123, v[106:108], vcc_hi offset:136 glc dlc
// GFX1100: scratch_store_b96 v123, v[106:108], vcc_hi offset:136 glc dlc ; encoding: [0x88,0x60,0x71,0xdc,0x7b,0x6a,0xeb,0x00]

scratch_store_d16_hi_b16 off, v89, off
// GFX1100: scratch_store_d16_hi_b16 off, v89, off  ; encoding: [0x00,0x00,0x95,0xdc,0x00,0x59,0x7c,0x00]

scratch_store_d16_hi_b16 off, v66, s20
// GFX1100: scratch_store_d16_hi_b16 off, v66, s20  ; encoding: [0x00,0x00,0x95,0xdc,0x00,0x42,0x14,0x00]

scratch_store_d16_hi_b16 v93, v71, off
// GFX1100: scratch_store_d16_hi_b16 v93, v71, off  ; encoding: [0x00,0x00,0x95,0xdc,0x5d,0x47,0xfc,0x00]

scratch_store_d16_hi_b16 v81, v49, s12
// GFX1100: scratch_store_d16_hi_b16 v81, v49, s12  ; encoding: [0x00,0x00,0x95,0xdc,0x51,0x31,0x8c,0x00]

scratch_store_d16_hi_b8 off, v14, off offset:3031
// GFX1100: scratch_store_d16_hi_b8 off, v14, off offset:3031 ; encoding: [0xd7,0x0b,0x91,0xdc,0x00,0x0e,0x7c,0x00]

scratch_store_d16_hi_b8 off, v1, ttmp6 dlc
// GFX1100: scratch_store_d16_hi_b8 off, v1, ttmp6 dlc ; encoding: [0x00,0x20,0x91,0xdc,0x00,0x01,0x72,0x00]

scratch_store_d16_hi_b8 v85, v10, off offset:3360
// GFX1100: scratch_store_d16_hi_b8 v85, v10, off offset:3360 ; encoding: [0x20,0x0d,0x91,0xdc,0x55,0x0a,0xfc,0x00]

scratch_store_d16_hi_b8 v21, v86, ttmp0
// GFX1100: scratch_store_d16_hi_b8 v21, v86, ttmp0 ; encoding: [0x00,0x00,0x91,0xdc,0x15,0x56,0xec,0x00]
