// MIMG forms that these GPUs share. Written by scripts/draw_forms.py.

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
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

image_gather4_b v[18:21], v[0:1], s[8:15], s[60:63] dmask:0x1 lwe
// CHECK: image_gather4_b v[18:21], v[0:1], s[8:15], s[60:63] dmask:0x1 lwe ; encoding: [0x00,0x01,0x16,0xf1,0x00,0x12,0xe2,0x01]

image_gather4_b_cl v[26:29], v[84:85], s[32:39], s[32:35] dmask:0x2 da
// CHECK: image_gather4_b_cl v[26:29], v[84:85], s[32:39], s[32:35] dmask:0x2 da ; encoding: [0x00,0x42,0x18,0xf1,0x54,0x1a,0x08,0x01]

image_gather4_b_cl_o v[82:85], v[78:80], s[40:47], s[64:67] dmask:0x1
// CHECK: image_gather4_b_cl_o v[82:85], v[78:80], s[40:47], s[64:67] dmask:0x1 ; encoding: [0x00,0x01,0x58,0xf1,0x4e,0x52,0x0a,0x02]

image_gather4_b_o v[86:89], v[78:80], s[20:27], s[28:31] dmask:0x1 unorm
// CHECK: image_gather4_b_o v[86:89], v[78:80], s[20:27], s[28:31] dmask:0x1 unorm ; encoding: [0x00,0x11,0x54,0xf1,0x4e,0x56,0xe5,0x00]

image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x1
// CHECK: image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x1 ; encoding: [0x00,0x01,0x20,0xf1,0x42,0x14,0x62,0x00]

image_gather4_c_b_cl v[10:13], v[4:6], s[44:51], s[12:15] dmask:0x1 unorm
// CHECK: image_gather4_c_b_cl v[10:13], v[4:6], s[44:51], s[12:15] dmask:0x1 unorm ; encoding: [0x00,0x11,0x38,0xf1,0x04,0x0a,0x6b,0x00]

image_gather4_c_b_cl_o v[66:69], v[76:79], s[8:15], s[48:51] dmask:0x1
// CHECK: image_gather4_c_b_cl_o v[66:69], v[76:79], s[8:15], s[48:51] dmask:0x1 ; encoding: [0x00,0x01,0x78,0xf1,0x4c,0x42,0x82,0x01]

image_gather4_c_b_o v[82:85], v[111:114], s[76:83], s[68:71] dmask:0x1
// CHECK: image_gather4_c_b_o v[82:85], v[111:114], s[76:83], s[68:71] dmask:0x1 ; encoding: [0x00,0x01,0x74,0xf1,0x6f,0x52,0x33,0x02]

image_gather4_c_cl v[66:69], v[64:65], s[40:47], s[32:35] dmask:0x1
// CHECK: image_gather4_c_cl v[66:69], v[64:65], s[40:47], s[32:35] dmask:0x1 ; encoding: [0x00,0x01,0x24,0xf1,0x40,0x42,0x0a,0x01]

image_gather4_c_cl_o v[11:14], v[82:84], s[48:55], s[28:31] dmask:0x1
// CHECK: image_gather4_c_cl_o v[11:14], v[82:84], s[48:55], s[28:31] dmask:0x1 ; encoding: [0x00,0x01,0x64,0xf1,0x52,0x0b,0xec,0x00]

image_gather4_c_l v[46:49], v[54:55], s[20:27], s[32:35] dmask:0x1
// CHECK: image_gather4_c_l v[46:49], v[54:55], s[20:27], s[32:35] dmask:0x1 ; encoding: [0x00,0x01,0x30,0xf1,0x36,0x2e,0x05,0x01]

image_gather4_c_l_o v[30:33], v[90:92], s[56:63], s[76:79] dmask:0x1 glc
// CHECK: image_gather4_c_l_o v[30:33], v[90:92], s[56:63], s[76:79] dmask:0x1 glc ; encoding: [0x00,0x21,0x70,0xf1,0x5a,0x1e,0x6e,0x02]

image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x1 lwe
// CHECK: image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x1 lwe ; encoding: [0x00,0x01,0x3e,0xf1,0x3c,0x74,0x13,0x01]

image_gather4_c_lz_o v[79:82], v[6:8], s[32:39], s[36:39] dmask:0x2 lwe da
// CHECK: image_gather4_c_lz_o v[79:82], v[6:8], s[32:39], s[36:39] dmask:0x2 lwe da ; encoding: [0x00,0x42,0x7e,0xf1,0x06,0x4f,0x28,0x01]

image_gather4_c_o v[4:7], v[18:20], s[48:55], s[92:95] dmask:0x1 slc
// CHECK: image_gather4_c_o v[4:7], v[18:20], s[48:55], s[92:95] dmask:0x1 slc ; encoding: [0x00,0x01,0x60,0xf3,0x12,0x04,0xec,0x02]

image_gather4_cl v[8:11], v27, s[16:23], s[64:67] dmask:0x1
// CHECK: image_gather4_cl v[8:11], v27, s[16:23], s[64:67] dmask:0x1 ; encoding: [0x00,0x01,0x04,0xf1,0x1b,0x08,0x04,0x02]

image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x1
// CHECK: image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x1 ; encoding: [0x00,0x01,0x1c,0xf1,0x4c,0x32,0xe1,0x00]

image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x1
// CHECK: image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x1 ; encoding: [0x00,0x01,0x5c,0xf1,0x3e,0x2c,0x60,0x02]

image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x1
// CHECK: image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x1 ; encoding: [0x00,0x01,0x40,0xf1,0x18,0x1c,0xeb,0x01]

image_get_lod v82, v93, s[68:75], s[48:51]
// CHECK: image_get_lod v82, v93, s[68:75], s[48:51] ; encoding: [0x00,0x00,0x80,0xf1,0x5d,0x52,0x91,0x01]

image_load v[164:165], v11, s[36:43] dmask:0x8 tfe da
// CHECK: image_load v[164:165], v11, s[36:43] dmask:0x8 tfe da ; encoding: [0x00,0x48,0x01,0xf0,0x0b,0xa4,0x09,0x00]

image_load_mip v[54:55], v255, s[4:11] slc tfe
// CHECK: image_load_mip v[54:55], v255, s[4:11] slc tfe ; encoding: [0x00,0x00,0x05,0xf2,0xff,0x36,0x01,0x00]

image_load_pck_sgn v[65:66], v79, s[68:75] tfe da
// CHECK: image_load_pck_sgn v[65:66], v79, s[68:75] tfe da ; encoding: [0x00,0x40,0x0d,0xf0,0x4f,0x41,0x11,0x00]

image_sample v[58:59], v8, s[72:79], s[48:51] tfe
// CHECK: image_sample v[58:59], v8, s[72:79], s[48:51] tfe ; encoding: [0x00,0x00,0x81,0xf0,0x08,0x3a,0x92,0x01]

image_sample_b v[5:6], v[85:86], s[68:75], s[44:47] tfe
// CHECK: image_sample_b v[5:6], v[85:86], s[68:75], s[44:47] tfe ; encoding: [0x00,0x00,0x95,0xf0,0x55,0x05,0x71,0x01]

image_sample_b_cl_o v87, v[52:54], s[52:59], s[4:7] dmask:0x2 slc da
// CHECK: image_sample_b_cl_o v87, v[52:54], s[52:59], s[4:7] dmask:0x2 slc da ; encoding: [0x00,0x42,0xd8,0xf2,0x34,0x57,0x2d,0x00]

image_sample_c v2, v[53:54], s[24:31], s[72:75] unorm
// CHECK: image_sample_c v2, v[53:54], s[24:31], s[72:75] unorm ; encoding: [0x00,0x10,0xa0,0xf0,0x35,0x02,0x46,0x02]

image_sample_c_b v31, v[82:84], s[60:67], s[12:15] da
// CHECK: image_sample_c_b v31, v[82:84], s[60:67], s[12:15] da ; encoding: [0x00,0x40,0xb4,0xf0,0x52,0x1f,0x6f,0x00]

image_sample_c_b_cl v83, v[82:84], s[64:71], s[76:79] dmask:0x4
// CHECK: image_sample_c_b_cl v83, v[82:84], s[64:71], s[76:79] dmask:0x4 ; encoding: [0x00,0x04,0xb8,0xf0,0x52,0x53,0x70,0x02]

image_sample_c_b_cl_o v44, v[76:79], s[8:15], s[68:71]
// CHECK: image_sample_c_b_cl_o v44, v[76:79], s[8:15], s[68:71] ; encoding: [0x00,0x00,0xf8,0xf0,0x4c,0x2c,0x22,0x02]

image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59]
// CHECK: image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59] ; encoding: [0x00,0x00,0xf4,0xf0,0x20,0x1d,0xc0,0x01]

image_sample_c_cd v16, v[133:135], s[76:83], s[56:59] lwe
// CHECK: image_sample_c_cd v16, v[133:135], s[76:83], s[56:59] lwe ; encoding: [0x00,0x00,0xaa,0xf1,0x85,0x10,0xd3,0x01]

image_sample_c_cd_cl v255, v[38:40], s[52:59], s[4:7]
// CHECK: image_sample_c_cd_cl v255, v[38:40], s[52:59], s[4:7] ; encoding: [0x00,0x00,0xac,0xf1,0x26,0xff,0x2d,0x00]

image_sample_c_cd_cl_o v51, v[32:35], s[64:71], s[12:15]
// CHECK: image_sample_c_cd_cl_o v51, v[32:35], s[64:71], s[12:15] ; encoding: [0x00,0x00,0xbc,0xf1,0x20,0x33,0x70,0x00]

image_sample_c_cd_o v9, v[68:71], s[60:67], s[12:15]
// CHECK: image_sample_c_cd_o v9, v[68:71], s[60:67], s[12:15] ; encoding: [0x00,0x00,0xb8,0xf1,0x44,0x09,0x6f,0x00]

image_sample_c_cl v13, v[26:27], s[40:47], s[92:95]
// CHECK: image_sample_c_cl v13, v[26:27], s[40:47], s[92:95] ; encoding: [0x00,0x00,0xa4,0xf0,0x1a,0x0d,0xea,0x02]

image_sample_c_cl_o v39, v[9:11], s[68:75], s[76:79]
// CHECK: image_sample_c_cl_o v39, v[9:11], s[68:75], s[76:79] ; encoding: [0x00,0x00,0xe4,0xf0,0x09,0x27,0x71,0x02]

image_sample_c_d v[81:82], v[48:50], s[24:31], s[0:3] tfe
// CHECK: image_sample_c_d v[81:82], v[48:50], s[24:31], s[0:3] tfe ; encoding: [0x00,0x00,0xa9,0xf0,0x30,0x51,0x06,0x00]

image_sample_c_d_cl v85, v[62:64], s[64:71], s[8:11] glc lwe
// CHECK: image_sample_c_d_cl v85, v[62:64], s[64:71], s[8:11] glc lwe ; encoding: [0x00,0x20,0xae,0xf0,0x3e,0x55,0x50,0x00]

image_sample_c_d_cl_o v37, v[52:55], s[28:35], s[4:7]
// CHECK: image_sample_c_d_cl_o v37, v[52:55], s[28:35], s[4:7] ; encoding: [0x00,0x00,0xec,0xf0,0x34,0x25,0x27,0x00]

image_sample_c_d_o v129, v[40:43], s[60:67], s[56:59]
// CHECK: image_sample_c_d_o v129, v[40:43], s[60:67], s[56:59] ; encoding: [0x00,0x00,0xe8,0xf0,0x28,0x81,0xcf,0x01]

image_sample_c_l_o v46, v[90:92], s[60:67], s[16:19] unorm glc slc
// CHECK: image_sample_c_l_o v46, v[90:92], s[60:67], s[16:19] unorm glc slc ; encoding: [0x00,0x30,0xf0,0xf2,0x5a,0x2e,0x8f,0x00]

image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] lwe
// CHECK: image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] lwe ; encoding: [0x00,0x00,0xbe,0xf0,0x1e,0x4f,0x33,0x00]

image_sample_c_o v57, v[47:49], s[12:19], s[20:23] da
// CHECK: image_sample_c_o v57, v[47:49], s[12:19], s[20:23] da ; encoding: [0x00,0x40,0xe0,0xf0,0x2f,0x39,0xa3,0x00]

image_sample_cd v44, v[54:55], s[28:35], s[44:47]
// CHECK: image_sample_cd v44, v[54:55], s[28:35], s[44:47] ; encoding: [0x00,0x00,0xa0,0xf1,0x36,0x2c,0x67,0x01]

image_sample_cd_cl v206, v[41:42], s[72:79], s[20:23]
// CHECK: image_sample_cd_cl v206, v[41:42], s[72:79], s[20:23] ; encoding: [0x00,0x00,0xa4,0xf1,0x29,0xce,0xb2,0x00]

image_sample_cd_cl_o v[12:13], v[78:80], s[36:43], s[8:11] glc tfe
// CHECK: image_sample_cd_cl_o v[12:13], v[78:80], s[36:43], s[8:11] glc tfe ; encoding: [0x00,0x20,0xb5,0xf1,0x4e,0x0c,0x49,0x00]

image_sample_cd_o v49, v[118:120], s[52:59], s[40:43] dmask:0x1 glc
// CHECK: image_sample_cd_o v49, v[118:120], s[52:59], s[40:43] dmask:0x1 glc ; encoding: [0x00,0x21,0xb0,0xf1,0x76,0x31,0x4d,0x01]

image_sample_cl v200, v7, s[4:11], s[44:47] da
// CHECK: image_sample_cl v200, v7, s[4:11], s[44:47] da ; encoding: [0x00,0x40,0x84,0xf0,0x07,0xc8,0x61,0x01]

image_sample_cl_o v[79:80], v[45:46], s[24:31], s[28:31] dmask:0x6
// CHECK: image_sample_cl_o v[79:80], v[45:46], s[24:31], s[28:31] dmask:0x6 ; encoding: [0x00,0x06,0xc4,0xf0,0x2d,0x4f,0xe6,0x00]

image_sample_d v17, v[82:83], s[32:39], s[28:31] glc slc
// CHECK: image_sample_d v17, v[82:83], s[32:39], s[28:31] glc slc ; encoding: [0x00,0x20,0x88,0xf2,0x52,0x11,0xe8,0x00]

image_sample_d_cl v28, v[24:25], s[28:35], s[68:71]
// CHECK: image_sample_d_cl v28, v[24:25], s[28:35], s[68:71] ; encoding: [0x00,0x00,0x8c,0xf0,0x18,0x1c,0x27,0x02]

image_sample_d_cl_o v7, v[84:86], s[4:11], s[68:71] glc da
// CHECK: image_sample_d_cl_o v7, v[84:86], s[4:11], s[68:71] glc da ; encoding: [0x00,0x60,0xcc,0xf0,0x54,0x07,0x21,0x02]

image_sample_d_o v50, v[247:249], s[40:47], s[72:75]
// CHECK: image_sample_d_o v50, v[247:249], s[40:47], s[72:75] ; encoding: [0x00,0x00,0xc8,0xf0,0xf7,0x32,0x4a,0x02]

image_sample_l v20, v95, s[68:75], s[4:7]
// CHECK: image_sample_l v20, v95, s[68:75], s[4:7] ; encoding: [0x00,0x00,0x90,0xf0,0x5f,0x14,0x31,0x00]

image_sample_l_o v255, v[50:51], s[52:59], s[44:47]
// CHECK: image_sample_l_o v255, v[50:51], s[52:59], s[44:47] ; encoding: [0x00,0x00,0xd0,0xf0,0x32,0xff,0x6d,0x01]

image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2
// CHECK: image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 ; encoding: [0x00,0x02,0x9c,0xf0,0x36,0x2e,0x53,0x01]

image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf lwe
// CHECK: image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf lwe ; encoding: [0x00,0x0f,0xde,0xf0,0x2c,0x40,0x10,0x01]

image_sample_o v[47:48], v[8:9], s[60:67], s[8:11] glc slc tfe
// CHECK: image_sample_o v[47:48], v[8:9], s[60:67], s[8:11] glc slc tfe ; encoding: [0x00,0x20,0xc1,0xf2,0x08,0x2f,0x4f,0x00]
