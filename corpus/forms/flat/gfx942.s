// FLAT forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

flat_atomic_add v24, v[18:19], v47 sc0
// CHECK: flat_atomic_add v24, v[18:19], v47 sc0 ; encoding: [0x00,0x00,0x09,0xdd,0x12,0x2f,0x00,0x18]

flat_atomic_add_f32 v[2:3], v196 offset:2823
// CHECK: flat_atomic_add_f32 v[2:3], v196 offset:2823 ; encoding: [0x07,0x0b,0x34,0xdd,0x02,0xc4,0x00,0x00]

flat_atomic_add_f32 a57, v[32:33], a47 sc0
// CHECK: flat_atomic_add_f32 a57, v[32:33], a47 sc0 ; encoding: [0x00,0x00,0x35,0xdd,0x20,0x2f,0x80,0x39]

flat_atomic_add_f64 v[86:87], v[46:47], v[94:95] sc0
// CHECK: flat_atomic_add_f64 v[86:87], v[46:47], v[94:95] sc0 ; encoding: [0x00,0x00,0x3d,0xdd,0x2e,0x5e,0x00,0x56]

flat_atomic_add_x2 v[26:27], v[8:9], v[32:33] sc0
// CHECK: flat_atomic_add_x2 v[26:27], v[8:9], v[32:33] sc0 ; encoding: [0x00,0x00,0x89,0xdd,0x08,0x20,0x00,0x1a]

flat_atomic_and v82, v[12:13], v42 sc0
// CHECK: flat_atomic_and v82, v[12:13], v42 sc0 ; encoding: [0x00,0x00,0x21,0xdd,0x0c,0x2a,0x00,0x52]

flat_atomic_and_x2 v[102:103], v[64:65], v[88:89] sc0
// CHECK: flat_atomic_and_x2 v[102:103], v[64:65], v[88:89] sc0 ; encoding: [0x00,0x00,0xa1,0xdd,0x40,0x58,0x00,0x66]

flat_atomic_cmpswap v120, v[54:55], v[28:29] sc0
// CHECK: flat_atomic_cmpswap v120, v[54:55], v[28:29] sc0 ; encoding: [0x00,0x00,0x05,0xdd,0x36,0x1c,0x00,0x78]

flat_atomic_cmpswap_x2 v[72:73], v[26:27], v[10:13] sc0
// CHECK: flat_atomic_cmpswap_x2 v[72:73], v[26:27], v[10:13] sc0 ; encoding: [0x00,0x00,0x85,0xdd,0x1a,0x0a,0x00,0x48]

flat_atomic_dec v91, v[8:9], v29 sc0
// CHECK: flat_atomic_dec v91, v[8:9], v29 sc0 ; encoding: [0x00,0x00,0x31,0xdd,0x08,0x1d,0x00,0x5b]

flat_atomic_dec_x2 v[88:89], v[6:7], v[12:13] sc0
// CHECK: flat_atomic_dec_x2 v[88:89], v[6:7], v[12:13] sc0 ; encoding: [0x00,0x00,0xb1,0xdd,0x06,0x0c,0x00,0x58]

flat_atomic_inc v87, v[2:3], v53 sc0
// CHECK: flat_atomic_inc v87, v[2:3], v53 sc0 ; encoding: [0x00,0x00,0x2d,0xdd,0x02,0x35,0x00,0x57]

flat_atomic_inc_x2 v[44:45], v[186:187], v[78:79] offset:2145 sc0
// CHECK: flat_atomic_inc_x2 v[44:45], v[186:187], v[78:79] offset:2145 sc0 ; encoding: [0x61,0x08,0xad,0xdd,0xba,0x4e,0x00,0x2c]

flat_atomic_max_f64 v[40:41], v[2:3], v[46:47] sc0
// CHECK: flat_atomic_max_f64 v[40:41], v[2:3], v[46:47] sc0 ; encoding: [0x00,0x00,0x45,0xdd,0x02,0x2e,0x00,0x28]

flat_atomic_min_f64 v[50:51], v[48:49], v[28:29] offset:2152 sc0
// CHECK: flat_atomic_min_f64 v[50:51], v[48:49], v[28:29] offset:2152 sc0 ; encoding: [0x68,0x08,0x41,0xdd,0x30,0x1c,0x00,0x32]

flat_atomic_or v38, v[118:119], v45 sc0
// CHECK: flat_atomic_or v38, v[118:119], v45 sc0 ; encoding: [0x00,0x00,0x25,0xdd,0x76,0x2d,0x00,0x26]

flat_atomic_or_x2 v[74:75], v[52:53], v[22:23] sc0
// CHECK: flat_atomic_or_x2 v[74:75], v[52:53], v[22:23] sc0 ; encoding: [0x00,0x00,0xa5,0xdd,0x34,0x16,0x00,0x4a]

flat_atomic_pk_add_bf16 v[6:7], v41
// CHECK: flat_atomic_pk_add_bf16 v[6:7], v41 ; encoding: [0x00,0x00,0x48,0xdd,0x06,0x29,0x00,0x00]

flat_atomic_pk_add_bf16 v59, v[44:45], v73 sc0
// CHECK: flat_atomic_pk_add_bf16 v59, v[44:45], v73 sc0 ; encoding: [0x00,0x00,0x49,0xdd,0x2c,0x49,0x00,0x3b]

flat_atomic_pk_add_f16 v[84:85], v57
// CHECK: flat_atomic_pk_add_f16 v[84:85], v57 ; encoding: [0x00,0x00,0x38,0xdd,0x54,0x39,0x00,0x00]

flat_atomic_pk_add_f16 v166, v[46:47], v142 offset:924 sc0
// CHECK: flat_atomic_pk_add_f16 v166, v[46:47], v142 offset:924 sc0 ; encoding: [0x9c,0x03,0x39,0xdd,0x2e,0x8e,0x00,0xa6]

flat_atomic_smax v124, v[88:89], v27 sc0
// CHECK: flat_atomic_smax v124, v[88:89], v27 sc0 ; encoding: [0x00,0x00,0x19,0xdd,0x58,0x1b,0x00,0x7c]

flat_atomic_smax_x2 v[46:47], v[36:37], v[4:5] sc0
// CHECK: flat_atomic_smax_x2 v[46:47], v[36:37], v[4:5] sc0 ; encoding: [0x00,0x00,0x99,0xdd,0x24,0x04,0x00,0x2e]

flat_atomic_smin v54, v[34:35], v203 sc0
// CHECK: flat_atomic_smin v54, v[34:35], v203 sc0 ; encoding: [0x00,0x00,0x11,0xdd,0x22,0xcb,0x00,0x36]

flat_atomic_smin_x2 v[24:25], v[14:15], v[44:45] sc0
// CHECK: flat_atomic_smin_x2 v[24:25], v[14:15], v[44:45] sc0 ; encoding: [0x00,0x00,0x91,0xdd,0x0e,0x2c,0x00,0x18]

flat_atomic_sub v255, v[88:89], v30 sc0
// CHECK: flat_atomic_sub v255, v[88:89], v30 sc0 ; encoding: [0x00,0x00,0x0d,0xdd,0x58,0x1e,0x00,0xff]

flat_atomic_sub_x2 v[6:7], v[94:95], v[246:247] sc0
// CHECK: flat_atomic_sub_x2 v[6:7], v[94:95], v[246:247] sc0 ; encoding: [0x00,0x00,0x8d,0xdd,0x5e,0xf6,0x00,0x06]

flat_atomic_swap v245, v[94:95], v5 sc0
// CHECK: flat_atomic_swap v245, v[94:95], v5 sc0 ; encoding: [0x00,0x00,0x01,0xdd,0x5e,0x05,0x00,0xf5]

flat_atomic_swap_x2 v[44:45], v[36:37], v[40:41] sc0
// CHECK: flat_atomic_swap_x2 v[44:45], v[36:37], v[40:41] sc0 ; encoding: [0x00,0x00,0x81,0xdd,0x24,0x28,0x00,0x2c]

flat_atomic_umax v255, v[20:21], v70 sc0
// CHECK: flat_atomic_umax v255, v[20:21], v70 sc0 ; encoding: [0x00,0x00,0x1d,0xdd,0x14,0x46,0x00,0xff]

flat_atomic_umax_x2 v[20:21], v[40:41], v[42:43] sc0
// CHECK: flat_atomic_umax_x2 v[20:21], v[40:41], v[42:43] sc0 ; encoding: [0x00,0x00,0x9d,0xdd,0x28,0x2a,0x00,0x14]

flat_atomic_umin v46, v[80:81], v21 sc0
// CHECK: flat_atomic_umin v46, v[80:81], v21 sc0 ; encoding: [0x00,0x00,0x15,0xdd,0x50,0x15,0x00,0x2e]

flat_atomic_umin_x2 v[10:11], v[8:9], v[200:201] sc0
// CHECK: flat_atomic_umin_x2 v[10:11], v[8:9], v[200:201] sc0 ; encoding: [0x00,0x00,0x95,0xdd,0x08,0xc8,0x00,0x0a]

flat_atomic_xor v93, v[60:61], v14 offset:305 sc0
// CHECK: flat_atomic_xor v93, v[60:61], v14 offset:305 sc0 ; encoding: [0x31,0x01,0x29,0xdd,0x3c,0x0e,0x00,0x5d]

flat_atomic_xor_x2 v[4:5], v[44:45], v[74:75] sc0 sc1
// CHECK: flat_atomic_xor_x2 v[4:5], v[44:45], v[74:75] sc0 sc1 ; encoding: [0x00,0x00,0xa9,0xdf,0x2c,0x4a,0x00,0x04]

flat_load_dwordx3 v[32:34], v[72:73] nt
// CHECK: flat_load_dwordx3 v[32:34], v[72:73] nt ; encoding: [0x00,0x00,0x5a,0xdc,0x48,0x00,0x00,0x20]

flat_load_ubyte_d16 v3, v[56:57] sc0 sc1
// CHECK: flat_load_ubyte_d16 v3, v[56:57] sc0 sc1 ; encoding: [0x00,0x00,0x81,0xde,0x38,0x00,0x00,0x03]

global_atomic_add v61, v[192:193], v29, off offset:-1953 sc0 nt
// CHECK: global_atomic_add v61, v[192:193], v29, off offset:-1953 sc0 nt ; encoding: [0x5f,0x98,0x0b,0xdd,0xc0,0x1d,0x7f,0x3d]

global_atomic_add v26, v30, v58, s[76:77] sc0 sc1
// CHECK: global_atomic_add v26, v30, v58, s[76:77] sc0 sc1 ; encoding: [0x00,0x80,0x09,0xdf,0x1e,0x3a,0x4c,0x1a]

global_atomic_add_f32 v52, v[64:65], v255, off sc0 nt
// CHECK: global_atomic_add_f32 v52, v[64:65], v255, off sc0 nt ; encoding: [0x00,0x80,0x37,0xdd,0x40,0xff,0x7f,0x34]

global_atomic_add_f32 v106, v51, v255, ttmp[10:11] sc0
// CHECK: global_atomic_add_f32 v106, v51, v255, ttmp[10:11] sc0 ; encoding: [0x00,0x80,0x35,0xdd,0x33,0xff,0x76,0x6a]

global_atomic_add_f64 v[14:15], v[46:47], v[2:3], off sc0 nt
// CHECK: global_atomic_add_f64 v[14:15], v[46:47], v[2:3], off sc0 nt ; encoding: [0x00,0x80,0x3f,0xdd,0x2e,0x02,0x7f,0x0e]

global_atomic_add_f64 v[12:13], v245, v[24:25], s[84:85] sc0
// CHECK: global_atomic_add_f64 v[12:13], v245, v[24:25], s[84:85] sc0 ; encoding: [0x00,0x80,0x3d,0xdd,0xf5,0x18,0x54,0x0c]

global_atomic_add_x2 v[86:87], v[28:29], v[238:239], off sc0
// CHECK: global_atomic_add_x2 v[86:87], v[28:29], v[238:239], off sc0 ; encoding: [0x00,0x80,0x89,0xdd,0x1c,0xee,0x7f,0x56]

global_atomic_add_x2 v[30:31], v211, v[70:71], s[44:45] sc0
// CHECK: global_atomic_add_x2 v[30:31], v211, v[70:71], s[44:45] sc0 ; encoding: [0x00,0x80,0x89,0xdd,0xd3,0x46,0x2c,0x1e]

global_atomic_and v6, v[84:85], v58, off sc0 nt sc1
// CHECK: global_atomic_and v6, v[84:85], v58, off sc0 nt sc1 ; encoding: [0x00,0x80,0x23,0xdf,0x54,0x3a,0x7f,0x06]

global_atomic_and v250, v50, v91, s[28:29] sc0
// CHECK: global_atomic_and v250, v50, v91, s[28:29] sc0 ; encoding: [0x00,0x80,0x21,0xdd,0x32,0x5b,0x1c,0xfa]

global_atomic_and_x2 v[78:79], v[50:51], v[104:105], off sc0 nt
// CHECK: global_atomic_and_x2 v[78:79], v[50:51], v[104:105], off sc0 nt ; encoding: [0x00,0x80,0xa3,0xdd,0x32,0x68,0x7f,0x4e]

global_atomic_and_x2 v[56:57], v35, v[18:19], s[76:77] sc0
// CHECK: global_atomic_and_x2 v[56:57], v35, v[18:19], s[76:77] sc0 ; encoding: [0x00,0x80,0xa1,0xdd,0x23,0x12,0x4c,0x38]

global_atomic_cmpswap v83, v[42:43], v[64:65], off sc0 nt
// CHECK: global_atomic_cmpswap v83, v[42:43], v[64:65], off sc0 nt ; encoding: [0x00,0x80,0x07,0xdd,0x2a,0x40,0x7f,0x53]

global_atomic_cmpswap v37, v58, v[74:75], s[0:1] sc0
// CHECK: global_atomic_cmpswap v37, v58, v[74:75], s[0:1] sc0 ; encoding: [0x00,0x80,0x05,0xdd,0x3a,0x4a,0x00,0x25]

global_atomic_cmpswap_x2 v[24:25], v[56:57], v[64:67], off sc0 nt
// CHECK: global_atomic_cmpswap_x2 v[24:25], v[56:57], v[64:67], off sc0 nt ; encoding: [0x00,0x80,0x87,0xdd,0x38,0x40,0x7f,0x18]

global_atomic_cmpswap_x2 a[2:3], v0, a[24:27], s[28:29] sc0
// CHECK: global_atomic_cmpswap_x2 a[2:3], v0, a[24:27], s[28:29] sc0 ; encoding: [0x00,0x80,0x85,0xdd,0x00,0x18,0x9c,0x02]

global_atomic_dec v27, v[16:17], v154, off sc0 nt
// CHECK: global_atomic_dec v27, v[16:17], v154, off sc0 nt ; encoding: [0x00,0x80,0x33,0xdd,0x10,0x9a,0x7f,0x1b]

global_atomic_dec v4, v7, v67, s[6:7] offset:3 sc0
// CHECK: global_atomic_dec v4, v7, v67, s[6:7] offset:3 sc0 ; encoding: [0x03,0x80,0x31,0xdd,0x07,0x43,0x06,0x04]

global_atomic_dec_x2 v[6:7], v[56:57], v[80:81], off sc0
// CHECK: global_atomic_dec_x2 v[6:7], v[56:57], v[80:81], off sc0 ; encoding: [0x00,0x80,0xb1,0xdd,0x38,0x50,0x7f,0x06]

global_atomic_dec_x2 v[76:77], v84, v[36:37], s[44:45] sc0
// CHECK: global_atomic_dec_x2 v[76:77], v84, v[36:37], s[44:45] sc0 ; encoding: [0x00,0x80,0xb1,0xdd,0x54,0x24,0x2c,0x4c]

global_atomic_inc v14, v[32:33], v30, off offset:2691 sc0 nt
// CHECK: global_atomic_inc v14, v[32:33], v30, off offset:2691 sc0 nt ; encoding: [0x83,0x8a,0x2f,0xdd,0x20,0x1e,0x7f,0x0e]

global_atomic_inc v70, v246, v68, s[40:41] sc0
// CHECK: global_atomic_inc v70, v246, v68, s[40:41] sc0 ; encoding: [0x00,0x80,0x2d,0xdd,0xf6,0x44,0x28,0x46]

global_atomic_inc_x2 v[2:3], v[42:43], v[86:87], off offset:-4076 sc0 nt
// CHECK: global_atomic_inc_x2 v[2:3], v[42:43], v[86:87], off offset:-4076 sc0 nt ; encoding: [0x14,0x90,0xaf,0xdd,0x2a,0x56,0x7f,0x02]

global_atomic_inc_x2 v[22:23], v81, v[148:149], s[36:37] sc0
// CHECK: global_atomic_inc_x2 v[22:23], v81, v[148:149], s[36:37] sc0 ; encoding: [0x00,0x80,0xad,0xdd,0x51,0x94,0x24,0x16]

global_atomic_max_f64 v[46:47], v[40:41], v[60:61], off sc0 nt sc1
// CHECK: global_atomic_max_f64 v[46:47], v[40:41], v[60:61], off sc0 nt sc1 ; encoding: [0x00,0x80,0x47,0xdf,0x28,0x3c,0x7f,0x2e]

global_atomic_max_f64 v[82:83], v79, v[94:95], s[24:25] sc0
// CHECK: global_atomic_max_f64 v[82:83], v79, v[94:95], s[24:25] sc0 ; encoding: [0x00,0x80,0x45,0xdd,0x4f,0x5e,0x18,0x52]

global_atomic_min_f64 v[14:15], v[50:51], v[212:213], off offset:580 sc0 nt
// CHECK: global_atomic_min_f64 v[14:15], v[50:51], v[212:213], off offset:580 sc0 nt ; encoding: [0x44,0x82,0x43,0xdd,0x32,0xd4,0x7f,0x0e]

global_atomic_min_f64 v[20:21], v64, v[76:77], s[8:9] sc0
// CHECK: global_atomic_min_f64 v[20:21], v64, v[76:77], s[8:9] sc0 ; encoding: [0x00,0x80,0x41,0xdd,0x40,0x4c,0x08,0x14]

global_atomic_or v105, v[36:37], v14, off sc0 nt
// CHECK: global_atomic_or v105, v[36:37], v14, off sc0 nt ; encoding: [0x00,0x80,0x27,0xdd,0x24,0x0e,0x7f,0x69]

global_atomic_or v109, v78, v25, ttmp[10:11] sc0
// CHECK: global_atomic_or v109, v78, v25, ttmp[10:11] sc0 ; encoding: [0x00,0x80,0x25,0xdd,0x4e,0x19,0x76,0x6d]

global_atomic_or_x2 v[18:19], v[240:241], v[62:63], off sc0 nt
// CHECK: global_atomic_or_x2 v[18:19], v[240:241], v[62:63], off sc0 nt ; encoding: [0x00,0x80,0xa7,0xdd,0xf0,0x3e,0x7f,0x12]

global_atomic_or_x2 v[150:151], v31, v[0:1], s[22:23] sc0
// CHECK: global_atomic_or_x2 v[150:151], v31, v[0:1], s[22:23] sc0 ; encoding: [0x00,0x80,0xa5,0xdd,0x1f,0x00,0x16,0x96]

global_atomic_pk_add_bf16 v[36:37], v255, off
// CHECK: global_atomic_pk_add_bf16 v[36:37], v255, off ; encoding: [0x00,0x80,0x48,0xdd,0x24,0xff,0x7f,0x00]

global_atomic_pk_add_bf16 v112, v244, s[72:73] offset:-1783
// CHECK: global_atomic_pk_add_bf16 v112, v244, s[72:73] offset:-1783 ; encoding: [0x09,0x99,0x48,0xdd,0x70,0xf4,0x48,0x00]

global_atomic_pk_add_bf16 v15, v[76:77], v127, off sc0 nt
// CHECK: global_atomic_pk_add_bf16 v15, v[76:77], v127, off sc0 nt ; encoding: [0x00,0x80,0x4b,0xdd,0x4c,0x7f,0x7f,0x0f]

global_atomic_pk_add_bf16 v39, v55, v107, s[78:79] sc0
// CHECK: global_atomic_pk_add_bf16 v39, v55, v107, s[78:79] sc0 ; encoding: [0x00,0x80,0x49,0xdd,0x37,0x6b,0x4e,0x27]

global_atomic_pk_add_f16 v85, v[90:91], v71, off sc0 nt
// CHECK: global_atomic_pk_add_f16 v85, v[90:91], v71, off sc0 nt ; encoding: [0x00,0x80,0x3b,0xdd,0x5a,0x47,0x7f,0x55]

global_atomic_pk_add_f16 v248, v186, v220, s[28:29] sc0
// CHECK: global_atomic_pk_add_f16 v248, v186, v220, s[28:29] sc0 ; encoding: [0x00,0x80,0x39,0xdd,0xba,0xdc,0x1c,0xf8]

global_atomic_smax v49, v[48:49], v79, off sc0 nt
// CHECK: global_atomic_smax v49, v[48:49], v79, off sc0 nt ; encoding: [0x00,0x80,0x1b,0xdd,0x30,0x4f,0x7f,0x31]

global_atomic_smax v72, v19, v85, s[16:17] sc0
// CHECK: global_atomic_smax v72, v19, v85, s[16:17] sc0 ; encoding: [0x00,0x80,0x19,0xdd,0x13,0x55,0x10,0x48]

global_atomic_smax_x2 v[60:61], v[64:65], v[108:109], off offset:3452 sc0 nt sc1
// CHECK: global_atomic_smax_x2 v[60:61], v[64:65], v[108:109], off offset:3452 sc0 nt sc1 ; encoding: [0x7c,0x8d,0x9b,0xdf,0x40,0x6c,0x7f,0x3c]

global_atomic_smax_x2 v[94:95], v255, v[64:65], s[28:29] sc0
// CHECK: global_atomic_smax_x2 v[94:95], v255, v[64:65], s[28:29] sc0 ; encoding: [0x00,0x80,0x99,0xdd,0xff,0x40,0x1c,0x5e]

global_atomic_smin v243, v[62:63], v54, off sc0 nt
// CHECK: global_atomic_smin v243, v[62:63], v54, off sc0 nt ; encoding: [0x00,0x80,0x13,0xdd,0x3e,0x36,0x7f,0xf3]

global_atomic_smin v248, v51, v255, s[76:77] sc0
// CHECK: global_atomic_smin v248, v51, v255, s[76:77] sc0 ; encoding: [0x00,0x80,0x11,0xdd,0x33,0xff,0x4c,0xf8]

global_atomic_smin_x2 v[12:13], v[4:5], v[74:75], off sc0
// CHECK: global_atomic_smin_x2 v[12:13], v[4:5], v[74:75], off sc0 ; encoding: [0x00,0x80,0x91,0xdd,0x04,0x4a,0x7f,0x0c]

global_atomic_smin_x2 v[4:5], v244, v[52:53], s[76:77] sc0
// CHECK: global_atomic_smin_x2 v[4:5], v244, v[52:53], s[76:77] sc0 ; encoding: [0x00,0x80,0x91,0xdd,0xf4,0x34,0x4c,0x04]

global_atomic_sub v41, v[58:59], v42, off offset:36 sc0 nt
// CHECK: global_atomic_sub v41, v[58:59], v42, off offset:36 sc0 nt ; encoding: [0x24,0x80,0x0f,0xdd,0x3a,0x2a,0x7f,0x29]

global_atomic_sub v162, v71, v43, s[40:41] sc0
// CHECK: global_atomic_sub v162, v71, v43, s[40:41] sc0 ; encoding: [0x00,0x80,0x0d,0xdd,0x47,0x2b,0x28,0xa2]

global_atomic_sub_x2 v[26:27], v[16:17], v[74:75], off sc0 nt sc1
// CHECK: global_atomic_sub_x2 v[26:27], v[16:17], v[74:75], off sc0 nt sc1 ; encoding: [0x00,0x80,0x8f,0xdf,0x10,0x4a,0x7f,0x1a]

global_atomic_sub_x2 v[12:13], v35, v[124:125], s[68:69] sc0
// CHECK: global_atomic_sub_x2 v[12:13], v35, v[124:125], s[68:69] sc0 ; encoding: [0x00,0x80,0x8d,0xdd,0x23,0x7c,0x44,0x0c]

global_atomic_swap v51, v137, s[16:17] offset:-2504 nt
// CHECK: global_atomic_swap v51, v137, s[16:17] offset:-2504 nt ; encoding: [0x38,0x96,0x02,0xdd,0x33,0x89,0x10,0x00]

global_atomic_swap v20, v[14:15], v10, off sc0 nt
// CHECK: global_atomic_swap v20, v[14:15], v10, off sc0 nt ; encoding: [0x00,0x80,0x03,0xdd,0x0e,0x0a,0x7f,0x14]

global_atomic_swap v244, v24, v49, s[0:1] sc0
// CHECK: global_atomic_swap v244, v24, v49, s[0:1] sc0 ; encoding: [0x00,0x80,0x01,0xdd,0x18,0x31,0x00,0xf4]

global_atomic_swap_x2 v[18:19], v[88:89], v[70:71], off offset:1052 sc0 nt
// CHECK: global_atomic_swap_x2 v[18:19], v[88:89], v[70:71], off offset:1052 sc0 nt ; encoding: [0x1c,0x84,0x83,0xdd,0x58,0x46,0x7f,0x12]

global_atomic_swap_x2 v[72:73], v125, v[80:81], s[48:49] sc0
// CHECK: global_atomic_swap_x2 v[72:73], v125, v[80:81], s[48:49] sc0 ; encoding: [0x00,0x80,0x81,0xdd,0x7d,0x50,0x30,0x48]

global_atomic_umax a50, v[38:39], a242, off sc0 nt
// CHECK: global_atomic_umax a50, v[38:39], a242, off sc0 nt ; encoding: [0x00,0x80,0x1f,0xdd,0x26,0xf2,0xff,0x32]

global_atomic_umax v31, v64, v120, s[16:17] offset:1999 sc0
// CHECK: global_atomic_umax v31, v64, v120, s[16:17] offset:1999 sc0 ; encoding: [0xcf,0x87,0x1d,0xdd,0x40,0x78,0x10,0x1f]

global_atomic_umax_x2 v[80:81], v[10:11], v[60:61], off offset:1358 sc0 nt
// CHECK: global_atomic_umax_x2 v[80:81], v[10:11], v[60:61], off offset:1358 sc0 nt ; encoding: [0x4e,0x85,0x9f,0xdd,0x0a,0x3c,0x7f,0x50]

global_atomic_umax_x2 v[18:19], v179, v[8:9], s[12:13] offset:-3564 sc0
// CHECK: global_atomic_umax_x2 v[18:19], v179, v[8:9], s[12:13] offset:-3564 sc0 ; encoding: [0x14,0x92,0x9d,0xdd,0xb3,0x08,0x0c,0x12]

global_atomic_umin v[134:135], v74, off nt sc1
// CHECK: global_atomic_umin v[134:135], v74, off nt sc1 ; encoding: [0x00,0x80,0x16,0xdf,0x86,0x4a,0x7f,0x00]

global_atomic_umin a90, v[148:149], a208, off offset:104 sc0 nt
// CHECK: global_atomic_umin a90, v[148:149], a208, off offset:104 sc0 nt ; encoding: [0x68,0x80,0x17,0xdd,0x94,0xd0,0xff,0x5a]

global_atomic_umin a167, v180, a58, s[76:77] sc0
// CHECK: global_atomic_umin a167, v180, a58, s[76:77] sc0 ; encoding: [0x00,0x80,0x15,0xdd,0xb4,0x3a,0xcc,0xa7]

global_atomic_umin_x2 v[32:33], v[40:41], v[32:33], off sc0 nt
// CHECK: global_atomic_umin_x2 v[32:33], v[40:41], v[32:33], off sc0 nt ; encoding: [0x00,0x80,0x97,0xdd,0x28,0x20,0x7f,0x20]

global_atomic_umin_x2 v[42:43], v111, v[44:45], ttmp[10:11] sc0
// CHECK: global_atomic_umin_x2 v[42:43], v111, v[44:45], ttmp[10:11] sc0 ; encoding: [0x00,0x80,0x95,0xdd,0x6f,0x2c,0x76,0x2a]

global_atomic_xor v10, v[66:67], v9, off sc0 nt
// CHECK: global_atomic_xor v10, v[66:67], v9, off sc0 nt ; encoding: [0x00,0x80,0x2b,0xdd,0x42,0x09,0x7f,0x0a]

global_atomic_xor v61, v255, v81, s[44:45] sc0 nt sc1
// CHECK: global_atomic_xor v61, v255, v81, s[44:45] sc0 nt sc1 ; encoding: [0x00,0x80,0x2b,0xdf,0xff,0x51,0x2c,0x3d]

global_atomic_xor_x2 v[18:19], v[42:43], v[50:51], off offset:1177 sc0 nt
// CHECK: global_atomic_xor_x2 v[18:19], v[42:43], v[50:51], off offset:1177 sc0 nt ; encoding: [0x99,0x84,0xab,0xdd,0x2a,0x32,0x7f,0x12]

global_atomic_xor_x2 v[38:39], v82, v[70:71], s[48:49] sc0
// CHECK: global_atomic_xor_x2 v[38:39], v82, v[70:71], s[48:49] sc0 ; encoding: [0x00,0x80,0xa9,0xdd,0x52,0x46,0x30,0x26]

global_load_dwordx2 v[70:71], v60, ttmp[2:3] sc0 nt
// CHECK: global_load_dwordx2 v[70:71], v60, ttmp[2:3] sc0 nt ; encoding: [0x00,0x80,0x57,0xdc,0x3c,0x00,0x6e,0x46]

global_load_dwordx4 v[68:71], v[0:1], off offset:710 sc0 sc1
// CHECK: global_load_dwordx4 v[68:71], v[0:1], off offset:710 sc0 sc1 ; encoding: [0xc6,0x82,0x5d,0xde,0x00,0x00,0x7f,0x44]

global_load_lds_dword v[86:87], off offset:2940 sc1
// CHECK: global_load_lds_dword v[86:87], off offset:2940 sc1 ; encoding: [0x7c,0x8b,0xa8,0xde,0x56,0x00,0x7f,0x00]

global_load_lds_dword v39, s[24:25] offset:964
// CHECK: global_load_lds_dword v39, s[24:25] offset:964 ; encoding: [0xc4,0x83,0xa8,0xdc,0x27,0x00,0x18,0x00]

global_load_lds_sbyte v[36:37], off sc0 nt
// CHECK: global_load_lds_sbyte v[36:37], off sc0 nt ; encoding: [0x00,0x80,0x9f,0xdc,0x24,0x00,0x7f,0x00]

global_load_lds_sbyte v69, s[20:21]
// CHECK: global_load_lds_sbyte v69, s[20:21] ; encoding: [0x00,0x80,0x9c,0xdc,0x45,0x00,0x14,0x00]

global_load_lds_sshort v[84:85], off
// CHECK: global_load_lds_sshort v[84:85], off ; encoding: [0x00,0x80,0xa4,0xdc,0x54,0x00,0x7f,0x00]

global_load_lds_sshort v149, s[72:73]
// CHECK: global_load_lds_sshort v149, s[72:73] ; encoding: [0x00,0x80,0xa4,0xdc,0x95,0x00,0x48,0x00]

global_load_lds_ubyte v[70:71], off
// CHECK: global_load_lds_ubyte v[70:71], off ; encoding: [0x00,0x80,0x98,0xdc,0x46,0x00,0x7f,0x00]

global_load_lds_ubyte v58, s[68:69] sc0
// CHECK: global_load_lds_ubyte v58, s[68:69] sc0 ; encoding: [0x00,0x80,0x99,0xdc,0x3a,0x00,0x44,0x00]

global_load_lds_ushort v[22:23], off
// CHECK: global_load_lds_ushort v[22:23], off ; encoding: [0x00,0x80,0xa0,0xdc,0x16,0x00,0x7f,0x00]

global_load_lds_ushort v80, ttmp[2:3] offset:166
// CHECK: global_load_lds_ushort v80, ttmp[2:3] offset:166 ; encoding: [0xa6,0x80,0xa0,0xdc,0x50,0x00,0x6e,0x00]

global_load_sshort v19, v203, s[20:21] sc0 sc1
// CHECK: global_load_sshort v19, v203, s[20:21] sc0 sc1 ; encoding: [0x00,0x80,0x4d,0xde,0xcb,0x00,0x14,0x13]

global_load_ubyte v66, v44, s[8:9] sc0 nt sc1
// CHECK: global_load_ubyte v66, v44, s[8:9] sc0 nt sc1 ; encoding: [0x00,0x80,0x43,0xde,0x2c,0x00,0x08,0x42]

global_load_ubyte_d16 v126, v246, ttmp[6:7] offset:53 nt
// CHECK: global_load_ubyte_d16 v126, v246, ttmp[6:7] offset:53 nt ; encoding: [0x35,0x80,0x82,0xdc,0xf6,0x00,0x72,0x7e]

global_load_ubyte_d16_hi v2, v[248:249], off sc0
// CHECK: global_load_ubyte_d16_hi v2, v[248:249], off sc0 ; encoding: [0x00,0x80,0x85,0xdc,0xf8,0x00,0x7f,0x02]

global_store_dword v[4:5], v62, off sc0 nt
// CHECK: global_store_dword v[4:5], v62, off sc0 nt ; encoding: [0x00,0x80,0x73,0xdc,0x04,0x3e,0x7f,0x00]

global_store_dwordx3 v89, a[18:20], s[82:83] sc0 sc1
// CHECK: global_store_dwordx3 v89, a[18:20], s[82:83] sc0 sc1 ; encoding: [0x00,0x80,0x79,0xde,0x59,0x12,0xd2,0x00]

global_store_dwordx4 v177, v[72:75], s[12:13] sc0 nt
// CHECK: global_store_dwordx4 v177, v[72:75], s[12:13] sc0 nt ; encoding: [0x00,0x80,0x7f,0xdc,0xb1,0x48,0x0c,0x00]

global_store_short_d16_hi v[0:1], v119, off offset:2744 nt sc1
// CHECK: global_store_short_d16_hi v[0:1], v119, off offset:2744 nt sc1 ; encoding: [0xb8,0x8a,0x6e,0xde,0x00,0x77,0x7f,0x00]

scratch_load_dword v61, off, off
// CHECK: scratch_load_dword v61, off, off ; encoding: [0x00,0x40,0x50,0xdc,0x00,0x00,0x7f,0x3d]

scratch_load_dword v12, v1, off
// CHECK: scratch_load_dword v12, v1, off ; encoding: [0x00,0x60,0x50,0xdc,0x01,0x00,0x7f,0x0c]

scratch_load_dword v58, v14, s48
// CHECK: scratch_load_dword v58, v14, s48 ; encoding: [0x00,0x60,0x50,0xdc,0x0e,0x00,0x30,0x3a]

scratch_load_dwordx2 v[70:71], off, off sc0 sc1
// CHECK: scratch_load_dwordx2 v[70:71], off, off sc0 sc1 ; encoding: [0x00,0x40,0x55,0xde,0x00,0x00,0x7f,0x46]

scratch_load_dwordx2 v[0:1], v0, off sc0 nt
// CHECK: scratch_load_dwordx2 v[0:1], v0, off sc0 nt ; encoding: [0x00,0x60,0x57,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_dwordx2 v[90:91], v20, s20 offset:1068
// CHECK: scratch_load_dwordx2 v[90:91], v20, s20 offset:1068 ; encoding: [0x2c,0x64,0x54,0xdc,0x14,0x00,0x14,0x5a]

scratch_load_dwordx3 v[86:88], off, off nt
// CHECK: scratch_load_dwordx3 v[86:88], off, off nt ; encoding: [0x00,0x40,0x5a,0xdc,0x00,0x00,0x7f,0x56]

scratch_load_dwordx3 v[78:80], v66, off offset:-454
// CHECK: scratch_load_dwordx3 v[78:80], v66, off offset:-454 ; encoding: [0x3a,0x7e,0x58,0xdc,0x42,0x00,0x7f,0x4e]

scratch_load_dwordx3 v[26:28], v250, s4 offset:512
// CHECK: scratch_load_dwordx3 v[26:28], v250, s4 offset:512 ; encoding: [0x00,0x62,0x58,0xdc,0xfa,0x00,0x04,0x1a]

scratch_load_dwordx4 v[82:85], off, off sc0
// CHECK: scratch_load_dwordx4 v[82:85], off, off sc0 ; encoding: [0x00,0x40,0x5d,0xdc,0x00,0x00,0x7f,0x52]

scratch_load_dwordx4 v[54:57], v255, off offset:544
// CHECK: scratch_load_dwordx4 v[54:57], v255, off offset:544 ; encoding: [0x20,0x62,0x5c,0xdc,0xff,0x00,0x7f,0x36]

scratch_load_dwordx4 v[62:65], v255, s40
// CHECK: scratch_load_dwordx4 v[62:65], v255, s40 ; encoding: [0x00,0x60,0x5c,0xdc,0xff,0x00,0x28,0x3e]

scratch_load_lds_dword off, off
// CHECK: scratch_load_lds_dword off, off ; encoding: [0x00,0x40,0xa8,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_dword off, s64
// CHECK: scratch_load_lds_dword off, s64 ; encoding: [0x00,0x40,0xa8,0xdc,0x00,0x00,0x40,0x00]

scratch_load_lds_dword v204, off sc1
// CHECK: scratch_load_lds_dword v204, off sc1 ; encoding: [0x00,0x60,0xa8,0xde,0xcc,0x00,0x7f,0x00]

scratch_load_lds_dword v75, s76 offset:1288
// CHECK: scratch_load_lds_dword v75, s76 offset:1288 ; encoding: [0x08,0x65,0xa8,0xdc,0x4b,0x00,0x4c,0x00]

scratch_load_lds_sbyte off, off
// CHECK: scratch_load_lds_sbyte off, off ; encoding: [0x00,0x40,0x9c,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_sbyte off, s48
// CHECK: scratch_load_lds_sbyte off, s48 ; encoding: [0x00,0x40,0x9c,0xdc,0x00,0x00,0x30,0x00]

scratch_load_lds_sbyte v207, off
// CHECK: scratch_load_lds_sbyte v207, off ; encoding: [0x00,0x60,0x9c,0xdc,0xcf,0x00,0x7f,0x00]

scratch_load_lds_sbyte v61, s56
// CHECK: scratch_load_lds_sbyte v61, s56 ; encoding: [0x00,0x60,0x9c,0xdc,0x3d,0x00,0x38,0x00]

scratch_load_lds_sshort off, off sc0
// CHECK: scratch_load_lds_sshort off, off sc0 ; encoding: [0x00,0x40,0xa5,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_sshort off, s36 offset:592
// CHECK: scratch_load_lds_sshort off, s36 offset:592 ; encoding: [0x50,0x42,0xa4,0xdc,0x00,0x00,0x24,0x00]

scratch_load_lds_sshort v52, off offset:616
// CHECK: scratch_load_lds_sshort v52, off offset:616 ; encoding: [0x68,0x62,0xa4,0xdc,0x34,0x00,0x7f,0x00]

scratch_load_lds_sshort v31, s36 offset:-2040
// CHECK: scratch_load_lds_sshort v31, s36 offset:-2040 ; encoding: [0x08,0x78,0xa4,0xdc,0x1f,0x00,0x24,0x00]

scratch_load_lds_ubyte off, off
// CHECK: scratch_load_lds_ubyte off, off ; encoding: [0x00,0x40,0x98,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_ubyte off, s56
// CHECK: scratch_load_lds_ubyte off, s56 ; encoding: [0x00,0x40,0x98,0xdc,0x00,0x00,0x38,0x00]

scratch_load_lds_ubyte v27, off nt
// CHECK: scratch_load_lds_ubyte v27, off nt ; encoding: [0x00,0x60,0x9a,0xdc,0x1b,0x00,0x7f,0x00]

scratch_load_lds_ubyte v65, ttmp10
// CHECK: scratch_load_lds_ubyte v65, ttmp10 ; encoding: [0x00,0x60,0x98,0xdc,0x41,0x00,0x76,0x00]

scratch_load_lds_ushort off, off
// CHECK: scratch_load_lds_ushort off, off ; encoding: [0x00,0x40,0xa0,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_ushort off, s16
// CHECK: scratch_load_lds_ushort off, s16 ; encoding: [0x00,0x40,0xa0,0xdc,0x00,0x00,0x10,0x00]

scratch_load_lds_ushort v80, off offset:1321
// CHECK: scratch_load_lds_ushort v80, off offset:1321 ; encoding: [0x29,0x65,0xa0,0xdc,0x50,0x00,0x7f,0x00]

scratch_load_lds_ushort v202, s72
// CHECK: scratch_load_lds_ushort v202, s72 ; encoding: [0x00,0x60,0xa0,0xdc,0xca,0x00,0x48,0x00]

scratch_load_sbyte v195, off, off offset:-2484
// CHECK: scratch_load_sbyte v195, off, off offset:-2484 ; encoding: [0x4c,0x56,0x44,0xdc,0x00,0x00,0x7f,0xc3]

scratch_load_sbyte v242, v127, off
// CHECK: scratch_load_sbyte v242, v127, off ; encoding: [0x00,0x60,0x44,0xdc,0x7f,0x00,0x7f,0xf2]

scratch_load_sbyte v52, v9, s74
// CHECK: scratch_load_sbyte v52, v9, s74 ; encoding: [0x00,0x60,0x44,0xdc,0x09,0x00,0x4a,0x34]

scratch_load_sbyte_d16 v0, off, off sc1
// CHECK: scratch_load_sbyte_d16 v0, off, off sc1 ; encoding: [0x00,0x40,0x88,0xde,0x00,0x00,0x7f,0x00]

scratch_load_sbyte_d16 v45, v255, off
// CHECK: scratch_load_sbyte_d16 v45, v255, off ; encoding: [0x00,0x60,0x88,0xdc,0xff,0x00,0x7f,0x2d]

scratch_load_sbyte_d16 v68, v91, s4 nt sc1
// CHECK: scratch_load_sbyte_d16 v68, v91, s4 nt sc1 ; encoding: [0x00,0x60,0x8a,0xde,0x5b,0x00,0x04,0x44]

scratch_load_sbyte_d16_hi v53, v243, off
// CHECK: scratch_load_sbyte_d16_hi v53, v243, off ; encoding: [0x00,0x60,0x8c,0xdc,0xf3,0x00,0x7f,0x35]

scratch_load_sbyte_d16_hi v43, v255, s4
// CHECK: scratch_load_sbyte_d16_hi v43, v255, s4 ; encoding: [0x00,0x60,0x8c,0xdc,0xff,0x00,0x04,0x2b]

scratch_load_short_d16 v8, off, off sc0 nt
// CHECK: scratch_load_short_d16 v8, off, off sc0 nt ; encoding: [0x00,0x40,0x93,0xdc,0x00,0x00,0x7f,0x08]

scratch_load_short_d16 v23, v51, off
// CHECK: scratch_load_short_d16 v23, v51, off ; encoding: [0x00,0x60,0x90,0xdc,0x33,0x00,0x7f,0x17]

scratch_load_short_d16 v77, v47, s44 offset:1566
// CHECK: scratch_load_short_d16 v77, v47, s44 offset:1566 ; encoding: [0x1e,0x66,0x90,0xdc,0x2f,0x00,0x2c,0x4d]

scratch_load_short_d16_hi v255, off, off sc0 nt sc1
// CHECK: scratch_load_short_d16_hi v255, off, off sc0 nt sc1 ; encoding: [0x00,0x40,0x97,0xde,0x00,0x00,0x7f,0xff]

scratch_load_short_d16_hi a200, off, s0 sc0 nt sc1
// CHECK: scratch_load_short_d16_hi a200, off, s0 sc0 nt sc1 ; encoding: [0x00,0x40,0x97,0xde,0x00,0x00,0x80,0xc8]

scratch_load_short_d16_hi v25, v55, off
// CHECK: scratch_load_short_d16_hi v25, v55, off ; encoding: [0x00,0x60,0x94,0xdc,0x37,0x00,0x7f,0x19]

scratch_load_short_d16_hi v34, v122, s72
// CHECK: scratch_load_short_d16_hi v34, v122, s72 ; encoding: [0x00,0x60,0x94,0xdc,0x7a,0x00,0x48,0x22]

scratch_load_sshort a124, off, off
// CHECK: scratch_load_sshort a124, off, off ; encoding: [0x00,0x40,0x4c,0xdc,0x00,0x00,0xff,0x7c]

scratch_load_sshort v40, v95, off
// CHECK: scratch_load_sshort v40, v95, off ; encoding: [0x00,0x60,0x4c,0xdc,0x5f,0x00,0x7f,0x28]

scratch_load_sshort a156, v60, s100
// CHECK: scratch_load_sshort a156, v60, s100 ; encoding: [0x00,0x60,0x4c,0xdc,0x3c,0x00,0xe4,0x9c]

scratch_load_ubyte v41, off, off nt
// CHECK: scratch_load_ubyte v41, off, off nt ; encoding: [0x00,0x40,0x42,0xdc,0x00,0x00,0x7f,0x29]

scratch_load_ubyte v91, off, s17 offset:1800 nt sc1
// CHECK: scratch_load_ubyte v91, off, s17 offset:1800 nt sc1 ; encoding: [0x08,0x47,0x42,0xde,0x00,0x00,0x11,0x5b]

scratch_load_ubyte v22, v27, off offset:3802
// CHECK: scratch_load_ubyte v22, v27, off offset:3802 ; encoding: [0xda,0x6e,0x40,0xdc,0x1b,0x00,0x7f,0x16]

scratch_load_ubyte v5, v56, s12
// CHECK: scratch_load_ubyte v5, v56, s12 ; encoding: [0x00,0x60,0x40,0xdc,0x38,0x00,0x0c,0x05]

scratch_load_ubyte_d16 v110, v33, off
// CHECK: scratch_load_ubyte_d16 v110, v33, off ; encoding: [0x00,0x60,0x80,0xdc,0x21,0x00,0x7f,0x6e]

scratch_load_ubyte_d16 v32, v105, ttmp2
// CHECK: scratch_load_ubyte_d16 v32, v105, ttmp2 ; encoding: [0x00,0x60,0x80,0xdc,0x69,0x00,0x6e,0x20]

scratch_load_ubyte_d16_hi v255, v79, off offset:-2960
// CHECK: scratch_load_ubyte_d16_hi v255, v79, off offset:-2960 ; encoding: [0x70,0x74,0x84,0xdc,0x4f,0x00,0x7f,0xff]

scratch_load_ubyte_d16_hi v52, v106, s76 offset:-1413
// CHECK: scratch_load_ubyte_d16_hi v52, v106, s76 offset:-1413 ; encoding: [0x7b,0x7a,0x84,0xdc,0x6a,0x00,0x4c,0x34]

scratch_load_ushort v246, off, off
// CHECK: scratch_load_ushort v246, off, off ; encoding: [0x00,0x40,0x48,0xdc,0x00,0x00,0x7f,0xf6]

scratch_load_ushort v0, v8, off
// CHECK: scratch_load_ushort v0, v8, off ; encoding: [0x00,0x60,0x48,0xdc,0x08,0x00,0x7f,0x00]

scratch_load_ushort v38, v66, ttmp6 nt
// CHECK: scratch_load_ushort v38, v66, ttmp6 nt ; encoding: [0x00,0x60,0x4a,0xdc,0x42,0x00,0x72,0x26]

scratch_store_byte off, v80, s8 offset:2389 sc0 nt
// CHECK: scratch_store_byte off, v80, s8 offset:2389 sc0 nt ; encoding: [0x55,0x49,0x63,0xdc,0x00,0x50,0x08,0x00]

scratch_store_byte v75, v6, off
// CHECK: scratch_store_byte v75, v6, off ; encoding: [0x00,0x60,0x60,0xdc,0x4b,0x06,0x7f,0x00]

scratch_store_byte v255, v78, s32
// CHECK: scratch_store_byte v255, v78, s32 ; encoding: [0x00,0x60,0x60,0xdc,0xff,0x4e,0x20,0x00]

scratch_store_byte_d16_hi v79, v34, off
// CHECK: scratch_store_byte_d16_hi v79, v34, off ; encoding: [0x00,0x60,0x64,0xdc,0x4f,0x22,0x7f,0x00]

scratch_store_byte_d16_hi v63, v51, ttmp11
// CHECK: scratch_store_byte_d16_hi v63, v51, ttmp11 ; encoding: [0x00,0x60,0x64,0xdc,0x3f,0x33,0x77,0x00]

scratch_store_dword off, v78, off offset:2130
// CHECK: scratch_store_dword off, v78, off offset:2130 ; encoding: [0x52,0x48,0x70,0xdc,0x00,0x4e,0x7f,0x00]

scratch_store_dword v246, v38, off
// CHECK: scratch_store_dword v246, v38, off ; encoding: [0x00,0x60,0x70,0xdc,0xf6,0x26,0x7f,0x00]

scratch_store_dword v167, v8, s64 offset:-2936
// CHECK: scratch_store_dword v167, v8, s64 offset:-2936 ; encoding: [0x88,0x74,0x70,0xdc,0xa7,0x08,0x40,0x00]

scratch_store_dwordx2 off, v[10:11], s58 sc0
// CHECK: scratch_store_dwordx2 off, v[10:11], s58 sc0 ; encoding: [0x00,0x40,0x75,0xdc,0x00,0x0a,0x3a,0x00]

scratch_store_dwordx2 v178, v[50:51], off
// CHECK: scratch_store_dwordx2 v178, v[50:51], off ; encoding: [0x00,0x60,0x74,0xdc,0xb2,0x32,0x7f,0x00]

scratch_store_dwordx2 v94, v[64:65], s20
// CHECK: scratch_store_dwordx2 v94, v[64:65], s20 ; encoding: [0x00,0x60,0x74,0xdc,0x5e,0x40,0x14,0x00]

scratch_store_dwordx3 off, v[36:38], off
// CHECK: scratch_store_dwordx3 off, v[36:38], off ; encoding: [0x00,0x40,0x78,0xdc,0x00,0x24,0x7f,0x00]

scratch_store_dwordx3 v28, v[10:12], off sc1
// CHECK: scratch_store_dwordx3 v28, v[10:12], off sc1 ; encoding: [0x00,0x60,0x78,0xde,0x1c,0x0a,0x7f,0x00]

scratch_store_dwordx3 v29, v[50:52], s0
// CHECK: scratch_store_dwordx3 v29, v[50:52], s0 ; encoding: [0x00,0x60,0x78,0xdc,0x1d,0x32,0x00,0x00]

scratch_store_dwordx4 off, v[164:167], off
// CHECK: scratch_store_dwordx4 off, v[164:167], off ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0xa4,0x7f,0x00]

scratch_store_dwordx4 v123, v[24:27], off
// CHECK: scratch_store_dwordx4 v123, v[24:27], off ; encoding: [0x00,0x60,0x7c,0xdc,0x7b,0x18,0x7f,0x00]

scratch_store_dwordx4 v85, v[76:79], s8 sc0 sc1
// CHECK: scratch_store_dwordx4 v85, v[76:79], s8 sc0 sc1 ; encoding: [0x00,0x60,0x7d,0xde,0x55,0x4c,0x08,0x00]

scratch_store_short v237, v24, off
// CHECK: scratch_store_short v237, v24, off ; encoding: [0x00,0x60,0x68,0xdc,0xed,0x18,0x7f,0x00]

scratch_store_short v87, a76, s17
// CHECK: scratch_store_short v87, a76, s17 ; encoding: [0x00,0x60,0x68,0xdc,0x57,0x4c,0x91,0x00]

scratch_store_short_d16_hi v97, v40, off
// CHECK: scratch_store_short_d16_hi v97, v40, off ; encoding: [0x00,0x60,0x6c,0xdc,0x61,0x28,0x7f,0x00]

scratch_store_short_d16_hi v64, v241, s32
// CHECK: scratch_store_short_d16_hi v64, v241, s32 ; encoding: [0x00,0x60,0x6c,0xdc,0x40,0xf1,0x20,0x00]
