// Each MTBUF form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

tbuffer_load_format_x v0, off, s[48:51], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT]
// GFX600: tbuffer_load_format_x v0, off, s[48:51], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xa8,0xeb,0x00,0x00,0x0c,0x30]

tbuffer_load_format_x v24, v[73:74], s[16:19], s20 format:[BUF_DATA_FORMAT_INVALID] addr64
// GFX600: tbuffer_load_format_x v24, v[73:74], s[16:19], s20 format:[BUF_DATA_FORMAT_INVALID] addr64 ; encoding: [0x00,0x80,0x00,0xe8,0x49,0x18,0x04,0x14]

tbuffer_load_format_x v38, v32, s[32:35], s0 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offset:2593
// GFX600: tbuffer_load_format_x v38, v32, s[32:35], s0 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offset:2593 ; encoding: [0x21,0x2a,0x00,0xea,0x20,0x26,0x08,0x00]

tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offen
// GFX600: tbuffer_load_format_x v12, v[24:25], s[4:7], s8 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x00,0xea,0x18,0x0c,0x01,0x08]

tbuffer_load_format_x v65, v80, ttmp[0:3], -2.0 format:[BUF_DATA_FORMAT_16] offen
// GFX600: tbuffer_load_format_x v65, v80, ttmp[0:3], -2.0 format:[BUF_DATA_FORMAT_16] offen ; encoding: [0x00,0x10,0x10,0xe8,0x50,0x41,0x1c,0xf5]

tbuffer_load_format_xy v[32:33], off, s[12:15], s60
// GFX600: tbuffer_load_format_xy v[32:33], off, s[12:15], s60 ; encoding: [0x00,0x00,0x09,0xe8,0x00,0x20,0x03,0x3c]

tbuffer_load_format_xy v[57:58], v[58:59], s[8:11], s76 format:[BUF_NUM_FORMAT_UINT] addr64
// GFX600: tbuffer_load_format_xy v[57:58], v[58:59], s[8:11], s76 format:[BUF_NUM_FORMAT_UINT] addr64 ; encoding: [0x00,0x80,0x09,0xea,0x3a,0x39,0x02,0x4c]

tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_NUM_FORMAT_SSCALED] idxen offset:3694
// GFX600: tbuffer_load_format_xy v[119:120], v255, s[32:35], s4 format:[BUF_NUM_FORMAT_SSCALED] idxen offset:3694 ; encoding: [0x6e,0x2e,0x89,0xe9,0xff,0x77,0x08,0x04]

tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_DATA_FORMAT_10_10_10_2] idxen offen
// GFX600: tbuffer_load_format_xy v[78:79], v[84:85], s[60:63], s12 format:[BUF_DATA_FORMAT_10_10_10_2] idxen offen ; encoding: [0x00,0x30,0x41,0xe8,0x54,0x4e,0x0f,0x0c]

tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] offen
// GFX600: tbuffer_load_format_xy v[60:61], v59, s[32:35], s28 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x01,0xe9,0x3b,0x3c,0x08,0x1c]

tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_DATA_FORMAT_10_11_11]
// GFX600: tbuffer_load_format_xyz v[176:178], off, s[72:75], s68 format:[BUF_DATA_FORMAT_10_11_11] ; encoding: [0x00,0x00,0x32,0xe8,0x00,0xb0,0x12,0x44]

tbuffer_load_format_xyz v[153:155], v[70:71], s[40:43], s40 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] addr64
// GFX600: tbuffer_load_format_xyz v[153:155], v[70:71], s[40:43], s40 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] addr64 ; encoding: [0x00,0x80,0x9a,0xeb,0x46,0x99,0x0a,0x28]

tbuffer_load_format_xyz v[38:40], v49, s[32:35], tma_lo format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen
// GFX600: tbuffer_load_format_xyz v[38:40], v49, s[32:35], tma_lo format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x02,0xe9,0x31,0x26,0x08,0x6e]

tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp5 format:[BUF_NUM_FORMAT_SINT] idxen offen
// GFX600: tbuffer_load_format_xyz v[174:176], v[44:45], s[20:23], ttmp5 format:[BUF_NUM_FORMAT_SINT] idxen offen ; encoding: [0x00,0x30,0x8a,0xea,0x2c,0xae,0x05,0x75]

tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen offset:765
// GFX600: tbuffer_load_format_xyz v[80:82], v10, s[44:47], s48 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen offset:765 ; encoding: [0xfd,0x12,0xaa,0xe8,0x0a,0x50,0x0b,0x30]

tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:[BUF_NUM_FORMAT_UINT]
// GFX600: tbuffer_load_format_xyzw v[66:69], off, s[36:39], s24 format:[BUF_NUM_FORMAT_UINT] ; encoding: [0x00,0x00,0x0b,0xea,0x00,0x42,0x09,0x18]

tbuffer_load_format_xyzw v[92:95], v[40:41], s[8:11], s6 format:[BUF_NUM_FORMAT_USCALED] addr64 offset:2513
// GFX600: tbuffer_load_format_xyzw v[92:95], v[40:41], s[8:11], s6 format:[BUF_NUM_FORMAT_USCALED] addr64 offset:2513 ; encoding: [0xd1,0x89,0x0b,0xe9,0x28,0x5c,0x02,0x06]

tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] idxen
// GFX600: tbuffer_load_format_xyzw v[42:45], v94, s[76:79], s35 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0xbb,0xea,0x5e,0x2a,0x13,0x23]

tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_DATA_FORMAT_16] idxen offen
// GFX600: tbuffer_load_format_xyzw v[90:93], v[102:103], s[64:67], s24 format:[BUF_DATA_FORMAT_16] idxen offen ; encoding: [0x00,0x30,0x13,0xe8,0x66,0x5a,0x10,0x18]

tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen
// GFX600: tbuffer_load_format_xyzw v[52:55], v69, s[36:39], s24 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x2b,0xe9,0x45,0x34,0x09,0x18]

tbuffer_store_format_x v240, off, s[36:39], s40 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM_OGL] offset:517
// GFX600: tbuffer_store_format_x v240, off, s[36:39], s40 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM_OGL] offset:517 ; encoding: [0x05,0x02,0x5c,0xeb,0x00,0xf0,0x09,0x28]

tbuffer_store_format_x v6, v[52:53], s[60:63], s68 format:[BUF_DATA_FORMAT_INVALID] addr64 offset:2924
// GFX600: tbuffer_store_format_x v6, v[52:53], s[60:63], s68 format:[BUF_DATA_FORMAT_INVALID] addr64 offset:2924 ; encoding: [0x6c,0x8b,0x04,0xe8,0x34,0x06,0x0f,0x44]

tbuffer_store_format_x v23, v255, ttmp[0:3], s44 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] idxen
// GFX600: tbuffer_store_format_x v23, v255, ttmp[0:3], s44 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x5c,0xe9,0xff,0x17,0x1c,0x2c]

tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_FLOAT] idxen offen
// GFX600: tbuffer_store_format_x v122, v[44:45], s[8:11], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_FLOAT] idxen offen ; encoding: [0x00,0x30,0xbc,0xeb,0x2c,0x7a,0x02,0x20]

tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_DATA_FORMAT_16] offen offset:168
// GFX600: tbuffer_store_format_x v255, v74, s[0:3], s16 format:[BUF_DATA_FORMAT_16] offen offset:168 ; encoding: [0xa8,0x10,0x14,0xe8,0x4a,0xff,0x00,0x10]

tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_DATA_FORMAT_16_16]
// GFX600: tbuffer_store_format_xy v[52:53], off, s[36:39], s76 format:[BUF_DATA_FORMAT_16_16] ; encoding: [0x00,0x00,0x2d,0xe8,0x00,0x34,0x09,0x4c]

tbuffer_store_format_xy v[60:61], v[52:53], s[36:39], s64 format:[BUF_DATA_FORMAT_32] addr64
// GFX600: tbuffer_store_format_xy v[60:61], v[52:53], s[36:39], s64 format:[BUF_DATA_FORMAT_32] addr64 ; encoding: [0x00,0x80,0x25,0xe8,0x34,0x3c,0x09,0x40]

tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] idxen slc
// GFX600: tbuffer_store_format_xy v[6:7], v2, s[68:71], 55 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] idxen slc ; encoding: [0x00,0x20,0xcd,0xe8,0x02,0x06,0x51,0xb7]

tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen offset:1838 slc
// GFX600: tbuffer_store_format_xy v[48:49], v[0:1], s[4:7], 33 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen offset:1838 slc ; encoding: [0x2e,0x37,0x85,0xe8,0x00,0x30,0x41,0xa1]

tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen
// GFX600: tbuffer_store_format_xy v[12:13], v55, s[32:35], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x10,0xcd,0xeb,0x37,0x0c,0x08,0x00]

tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] slc
// GFX600: tbuffer_store_format_xyz v[16:18], off, s[64:67], s20 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] slc ; encoding: [0x00,0x00,0x06,0xea,0x00,0x10,0x50,0x14]

tbuffer_store_format_xyz v[94:96], v[86:87], s[4:7], s56 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_FLOAT] addr64
// GFX600: tbuffer_store_format_xyz v[94:96], v[86:87], s[4:7], s56 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_FLOAT] addr64 ; encoding: [0x00,0x80,0xee,0xeb,0x56,0x5e,0x01,0x38]

tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen
// GFX600: tbuffer_store_format_xyz v[56:58], v112, s[64:67], s4 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x46,0xe9,0x70,0x38,0x10,0x04]

tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_DATA_FORMAT_INVALID] idxen offen
// GFX600: tbuffer_store_format_xyz v[139:141], v[118:119], s[44:47], s28 format:[BUF_DATA_FORMAT_INVALID] idxen offen ; encoding: [0x00,0x30,0x06,0xe8,0x76,0x8b,0x0b,0x1c]

tbuffer_store_format_xyz v[137:139], v110, s[36:39], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] offen glc slc
// GFX600: tbuffer_store_format_xyz v[137:139], v110, s[36:39], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] offen glc slc ; encoding: [0x00,0x50,0xd6,0xea,0x6e,0x89,0x49,0x34]

tbuffer_store_format_xyzw v[222:225], off, s[60:63], s40 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED]
// GFX600: tbuffer_store_format_xyzw v[222:225], off, s[60:63], s40 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED] ; encoding: [0x00,0x00,0xf7,0xe9,0x00,0xde,0x0f,0x28]

tbuffer_store_format_xyzw v[0:3], v[38:39], s[64:67], s60 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_FLOAT] addr64
// GFX600: tbuffer_store_format_xyzw v[0:3], v[38:39], s[64:67], s60 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_FLOAT] addr64 ; encoding: [0x00,0x80,0x87,0xeb,0x26,0x00,0x10,0x3c]

tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_DATA_FORMAT_16] idxen offset:1700
// GFX600: tbuffer_store_format_xyzw v[175:178], v53, s[0:3], s36 format:[BUF_DATA_FORMAT_16] idxen offset:1700 ; encoding: [0xa4,0x26,0x17,0xe8,0x35,0xaf,0x00,0x24]

tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_NUM_FORMAT_SSCALED] idxen offen
// GFX600: tbuffer_store_format_xyzw v[86:89], v[18:19], s[60:63], s48 format:[BUF_NUM_FORMAT_SSCALED] idxen offen ; encoding: [0x00,0x30,0x8f,0xe9,0x12,0x56,0x0f,0x30]

tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen
// GFX600: tbuffer_store_format_xyzw v[140:143], v47, s[36:39], s32 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] offen ; encoding: [0x00,0x10,0xaf,0xe8,0x2f,0x8c,0x09,0x20]
