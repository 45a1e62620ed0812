// Each MTBUF form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

tbuffer_load_format_d16_x v164, off, s[60:63], s48 format:[BUF_DATA_FORMAT_32] offset:3062
// GFX900: tbuffer_load_format_d16_x v164, off, s[60:63], s48 format:[BUF_DATA_FORMAT_32] offset:3062 ; encoding: [0xf6,0x0b,0x24,0xe8,0x00,0xa4,0x0f,0x30]

tbuffer_load_format_d16_x v123, v255, s[32:35], s36 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen
// GFX900: tbuffer_load_format_d16_x v123, v255, s[32:35], s36 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen ; encoding: [0x00,0x20,0xbc,0xe8,0xff,0x7b,0x08,0x24]

tbuffer_load_format_d16_x v72, v[160:161], s[28:31], s72 format:[BUF_DATA_FORMAT_32] idxen offen
// GFX900: tbuffer_load_format_d16_x v72, v[160:161], s[28:31], s72 format:[BUF_DATA_FORMAT_32] idxen offen ; encoding: [0x00,0x30,0x24,0xe8,0xa0,0x48,0x07,0x48]

tbuffer_load_format_d16_x v45, v32, s[52:55], 41 format:[BUF_DATA_FORMAT_INVALID] offen
// GFX900: tbuffer_load_format_d16_x v45, v32, s[52:55], 41 format:[BUF_DATA_FORMAT_INVALID] offen ; encoding: [0x00,0x10,0x04,0xe8,0x20,0x2d,0x0d,0xa9]

tbuffer_load_format_d16_xy v255, off, s[44:47], s18 format:[BUF_DATA_FORMAT_16_16]
// GFX900: tbuffer_load_format_d16_xy v255, off, s[44:47], s18 format:[BUF_DATA_FORMAT_16_16] ; encoding: [0x00,0x80,0x2c,0xe8,0x00,0xff,0x0b,0x12]

tbuffer_load_format_d16_xy v44, v5, s[28:31], s52 format:[BUF_DATA_FORMAT_11_11_10] idxen
// GFX900: tbuffer_load_format_d16_xy v44, v5, s[28:31], s52 format:[BUF_DATA_FORMAT_11_11_10] idxen ; encoding: [0x00,0xa0,0x3c,0xe8,0x05,0x2c,0x07,0x34]

tbuffer_load_format_d16_xy v160, v[38:39], ttmp[12:15], s64 idxen offen offset:1192
// GFX900: tbuffer_load_format_d16_xy v160, v[38:39], ttmp[12:15], s64 idxen offen offset:1192 ; encoding: [0xa8,0xb4,0x0c,0xe8,0x26,0xa0,0x1e,0x40]

tbuffer_load_format_d16_xy v81, v114, s[76:79], s44 format:[BUF_DATA_FORMAT_32_32_32] offen offset:818
// GFX900: tbuffer_load_format_d16_xy v81, v114, s[76:79], s44 format:[BUF_DATA_FORMAT_32_32_32] offen offset:818 ; encoding: [0x32,0x93,0x6c,0xe8,0x72,0x51,0x13,0x2c]

tbuffer_load_format_d16_xyz v[126:127], off, s[76:79], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_UINT]
// GFX900: tbuffer_load_format_d16_xyz v[126:127], off, s[76:79], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_UINT] ; encoding: [0x00,0x00,0x15,0xea,0x00,0x7e,0x13,0x38]

tbuffer_load_format_d16_xyz v[34:35], v139, s[60:63], s32 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen
// GFX900: tbuffer_load_format_d16_xyz v[34:35], v139, s[60:63], s32 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0x85,0xea,0x8b,0x22,0x0f,0x20]

tbuffer_load_format_d16_xyz v[80:81], v[54:55], s[28:31], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen
// GFX900: tbuffer_load_format_d16_xyz v[80:81], v[54:55], s[28:31], s56 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x95,0xe8,0x36,0x50,0x07,0x38]

tbuffer_load_format_d16_xyz v[76:77], v106, s[52:55], s52 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offen glc slc
// GFX900: tbuffer_load_format_d16_xyz v[76:77], v106, s[52:55], s52 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offen glc slc ; encoding: [0x00,0x50,0x85,0xe8,0x6a,0x4c,0x4d,0x34]

tbuffer_load_format_d16_xyzw v[24:25], off, s[16:19], s20 format:[BUF_DATA_FORMAT_11_11_10]
// GFX900: tbuffer_load_format_d16_xyzw v[24:25], off, s[16:19], s20 format:[BUF_DATA_FORMAT_11_11_10] ; encoding: [0x00,0x80,0x3d,0xe8,0x00,0x18,0x04,0x14]

tbuffer_load_format_d16_xyzw v[146:147], v95, s[12:15], s40 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offset:2938
// GFX900: tbuffer_load_format_d16_xyzw v[146:147], v95, s[12:15], s40 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offset:2938 ; encoding: [0x7a,0xab,0x6d,0xe9,0x5f,0x92,0x03,0x28]

tbuffer_load_format_d16_xyzw v[193:194], v[88:89], s[12:15], s24 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] idxen offen
// GFX900: tbuffer_load_format_d16_xyzw v[193:194], v[88:89], s[12:15], s24 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] idxen offen ; encoding: [0x00,0xb0,0x9d,0xeb,0x58,0xc1,0x03,0x18]

tbuffer_load_format_d16_xyzw v[56:57], v12, s[8:11], s76 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_UINT] offen
// GFX900: tbuffer_load_format_d16_xyzw v[56:57], v12, s[8:11], s76 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_UINT] offen ; encoding: [0x00,0x90,0x4d,0xea,0x0c,0x38,0x02,0x4c]

tbuffer_load_format_x v0, off, s[48:51], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT]
// GFX900: tbuffer_load_format_x v0, off, s[48:51], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xa8,0xeb,0x00,0x00,0x0c,0x30]

tbuffer_load_format_x v38, v32, s[32:35], s0 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offset:2593
// GFX900: tbuffer_load_format_x v38, v32, s[32:35], s0 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offset:2593 ; encoding: [0x21,0x2a,0x00,0xea,0x20,0x26,0x08,0x00]

tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offen
// GFX900: tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x00,0xea,0x18,0x0c,0x01,0x08]

tbuffer_load_format_x v65, v80, ttmp[4:7], -2.0 format:[BUF_DATA_FORMAT_16] offen
// GFX900: tbuffer_load_format_x v65, v80, ttmp[4:7], -2.0 format:[BUF_DATA_FORMAT_16] offen ; encoding: [0x00,0x10,0x10,0xe8,0x50,0x41,0x1c,0xf5]

tbuffer_load_format_xy v[32:33], off, s[12:15], s60
// GFX900: tbuffer_load_format_xy v[32:33], off, s[12:15], s60 ; encoding: [0x00,0x80,0x08,0xe8,0x00,0x20,0x03,0x3c]

tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_NUM_FORMAT_SSCALED] idxen offset:3694
// GFX900: tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_NUM_FORMAT_SSCALED] idxen offset:3694 ; encoding: [0x6e,0xae,0x88,0xe9,0xff,0x77,0x08,0x04]

tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_DATA_FORMAT_10_10_10_2] idxen offen
// GFX900: tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_DATA_FORMAT_10_10_10_2] idxen offen ; encoding: [0x00,0xb0,0x40,0xe8,0x54,0x4e,0x0f,0x0c]

tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] offen
// GFX900: tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x00,0xe9,0x3b,0x3c,0x08,0x1c]

tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_DATA_FORMAT_10_11_11]
// GFX900: tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_DATA_FORMAT_10_11_11] ; encoding: [0x00,0x00,0x31,0xe8,0x00,0xb0,0x12,0x44]

tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen
// GFX900: tbuffer_load_format_xyz v[38:40], v49, s[32:35], ttmp2 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x01,0xe9,0x31,0x26,0x08,0x6e]

tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:[BUF_NUM_FORMAT_SINT] idxen offen
// GFX900: tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp9 format:[BUF_NUM_FORMAT_SINT] idxen offen ; encoding: [0x00,0x30,0x89,0xea,0x2c,0xae,0x05,0x75]

tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen offset:765
// GFX900: tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen offset:765 ; encoding: [0xfd,0x12,0xa9,0xe8,0x0a,0x50,0x0b,0x30]

tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:[BUF_NUM_FORMAT_UINT]
// GFX900: tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:[BUF_NUM_FORMAT_UINT] ; encoding: [0x00,0x80,0x09,0xea,0x00,0x42,0x09,0x18]

tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] idxen
// GFX900: tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0xa0,0xb9,0xea,0x5e,0x2a,0x13,0x23]

tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_DATA_FORMAT_16] idxen offen
// GFX900: tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_DATA_FORMAT_16] idxen offen ; encoding: [0x00,0xb0,0x11,0xe8,0x66,0x5a,0x10,0x18]

tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen
// GFX900: tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x29,0xe9,0x45,0x34,0x09,0x18]

tbuffer_store_format_d16_x v255, off, s[40:43], s71 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_RESERVED_6]
// GFX900: tbuffer_store_format_d16_x v255, off, s[40:43], s71 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_RESERVED_6] ; encoding: [0x00,0x00,0x06,0xeb,0x00,0xff,0x0a,0x47]

tbuffer_store_format_d16_x v80, v12, s[76:79], s72 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen
// GFX900: tbuffer_store_format_d16_x v80, v12, s[76:79], s72 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x06,0xe9,0x0c,0x50,0x13,0x48]

tbuffer_store_format_d16_x v30, v[48:49], s[28:31], 4.0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SSCALED] idxen offen
// GFX900: tbuffer_store_format_d16_x v30, v[48:49], s[28:31], 4.0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SSCALED] idxen offen ; encoding: [0x00,0x30,0xae,0xe9,0x30,0x1e,0x07,0xf6]

tbuffer_store_format_d16_x v23, v73, s[56:59], s72 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen
// GFX900: tbuffer_store_format_d16_x v23, v73, s[56:59], s72 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x26,0xe9,0x49,0x17,0x0e,0x48]

tbuffer_store_format_d16_xy v14, off, s[0:3], s76 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM]
// GFX900: tbuffer_store_format_d16_xy v14, off, s[0:3], s76 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x80,0xce,0xe8,0x00,0x0e,0x00,0x4c]

tbuffer_store_format_d16_xy v55, v119, s[28:31], s8 format:[BUF_DATA_FORMAT_32_32] idxen slc
// GFX900: tbuffer_store_format_d16_xy v55, v119, s[28:31], s8 format:[BUF_DATA_FORMAT_32_32] idxen slc ; encoding: [0x00,0xa0,0x5e,0xe8,0x77,0x37,0x47,0x08]

tbuffer_store_format_d16_xy v18, v[10:11], s[44:47], s79 format:[BUF_DATA_FORMAT_2_10_10_10] idxen offen
// GFX900: tbuffer_store_format_d16_xy v18, v[10:11], s[44:47], s79 format:[BUF_DATA_FORMAT_2_10_10_10] idxen offen ; encoding: [0x00,0xb0,0x4e,0xe8,0x0a,0x12,0x0b,0x4f]

tbuffer_store_format_d16_xy v52, v246, s[56:59], s64 format:[BUF_DATA_FORMAT_16_16_16_16] offen
// GFX900: tbuffer_store_format_d16_xy v52, v246, s[56:59], s64 format:[BUF_DATA_FORMAT_16_16_16_16] offen ; encoding: [0x00,0x90,0x66,0xe8,0xf6,0x34,0x0e,0x40]

tbuffer_store_format_d16_xyz v[8:9], off, ttmp[0:3], s28 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_FLOAT] slc
// GFX900: tbuffer_store_format_d16_xyz v[8:9], off, ttmp[0:3], s28 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_FLOAT] slc ; encoding: [0x00,0x00,0xdf,0xeb,0x00,0x08,0x5b,0x1c]

tbuffer_store_format_d16_xyz v[44:45], v86, s[44:47], s40 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen glc
// GFX900: tbuffer_store_format_d16_xyz v[44:45], v86, s[44:47], s40 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen glc ; encoding: [0x00,0x60,0x07,0xe9,0x56,0x2c,0x0b,0x28]

tbuffer_store_format_d16_xyz v[76:77], v[6:7], s[60:63], s60 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_UINT] idxen offen
// GFX900: tbuffer_store_format_d16_xyz v[76:77], v[6:7], s[60:63], s60 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x7f,0xea,0x06,0x4c,0x0f,0x3c]

tbuffer_store_format_d16_xyz v[16:17], v3, s[24:27], s8 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_USCALED] offen
// GFX900: tbuffer_store_format_d16_xyz v[16:17], v3, s[24:27], s8 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x6f,0xe9,0x03,0x10,0x06,0x08]

tbuffer_store_format_d16_xyzw v[115:116], off, s[4:7], s52 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SSCALED]
// GFX900: tbuffer_store_format_d16_xyzw v[115:116], off, s[4:7], s52 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x80,0xef,0xe9,0x00,0x73,0x01,0x34]

tbuffer_store_format_d16_xyzw v[44:45], v58, s[8:11], s16 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen offset:254
// GFX900: tbuffer_store_format_d16_xyzw v[44:45], v58, s[8:11], s16 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen offset:254 ; encoding: [0xfe,0xa0,0xd7,0xeb,0x3a,0x2c,0x02,0x10]

tbuffer_store_format_d16_xyzw v[52:53], v[23:24], s[8:11], s48 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen
// GFX900: tbuffer_store_format_d16_xyzw v[52:53], v[23:24], s[8:11], s48 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offen ; encoding: [0x00,0xb0,0x77,0xe9,0x17,0x34,0x02,0x30]

tbuffer_store_format_d16_xyzw v[28:29], v22, s[0:3], s36 format:[BUF_DATA_FORMAT_8_8] offen glc slc
// GFX900: tbuffer_store_format_d16_xyzw v[28:29], v22, s[0:3], s36 format:[BUF_DATA_FORMAT_8_8] offen glc slc ; encoding: [0x00,0xd0,0x1f,0xe8,0x16,0x1c,0x40,0x24]

tbuffer_store_format_x v240, off, s[36:39], s40 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_RESERVED_6] offset:517
// GFX900: tbuffer_store_format_x v240, off, s[36:39], s40 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_RESERVED_6] offset:517 ; encoding: [0x05,0x02,0x5a,0xeb,0x00,0xf0,0x09,0x28]

tbuffer_store_format_x v23, v255, ttmp[4:7], s44 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] idxen
// GFX900: tbuffer_store_format_x v23, v255, ttmp[4:7], s44 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x5a,0xe9,0xff,0x17,0x1c,0x2c]

tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_FLOAT] idxen offen
// GFX900: tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_FLOAT] idxen offen ; encoding: [0x00,0x30,0xba,0xeb,0x2c,0x7a,0x02,0x20]

tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_DATA_FORMAT_16] offen offset:168
// GFX900: tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_DATA_FORMAT_16] offen offset:168 ; encoding: [0xa8,0x10,0x12,0xe8,0x4a,0xff,0x00,0x10]

tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_DATA_FORMAT_16_16]
// GFX900: tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_DATA_FORMAT_16_16] ; encoding: [0x00,0x80,0x2a,0xe8,0x00,0x34,0x09,0x4c]

tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] idxen slc
// GFX900: tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] idxen slc ; encoding: [0x00,0xa0,0xca,0xe8,0x02,0x06,0x51,0xb7]

tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen offset:1838 slc
// GFX900: tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen offset:1838 slc ; encoding: [0x2e,0xb7,0x82,0xe8,0x00,0x30,0x41,0xa1]

tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen
// GFX900: tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x90,0xca,0xeb,0x37,0x0c,0x08,0x00]

tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] slc
// GFX900: tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] slc ; encoding: [0x00,0x00,0x03,0xea,0x00,0x10,0x50,0x14]

tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen
// GFX900: tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x43,0xe9,0x70,0x38,0x10,0x04]

tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_DATA_FORMAT_INVALID] idxen offen
// GFX900: tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_DATA_FORMAT_INVALID] idxen offen ; encoding: [0x00,0x30,0x03,0xe8,0x76,0x8b,0x0b,0x1c]

tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] offen glc slc
// GFX900: tbuffer_store_format_xyz v[137:139], v110, ttmp[0:3], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] offen glc slc ; encoding: [0x00,0x50,0xd3,0xea,0x6e,0x89,0x5b,0x34]

tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED]
// GFX900: tbuffer_store_format_xyzw v[222:225], off, ttmp[0:3], s40 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x80,0xf3,0xe9,0x00,0xde,0x1b,0x28]

tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_DATA_FORMAT_16] idxen offset:1700
// GFX900: tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_DATA_FORMAT_16] idxen offset:1700 ; encoding: [0xa4,0xa6,0x13,0xe8,0x35,0xaf,0x00,0x24]

tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_NUM_FORMAT_SSCALED] idxen offen
// GFX900: tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_NUM_FORMAT_SSCALED] idxen offen ; encoding: [0x00,0xb0,0x8b,0xe9,0x12,0x56,0x0f,0x30]

tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen
// GFX900: tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen ; encoding: [0x00,0x90,0xab,0xe8,0x2f,0x8c,0x09,0x20]
