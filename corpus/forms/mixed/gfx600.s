// Forms that these GPUs share. Written by scripts/draw_forms.py.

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

image_atomic_add v95, v20, s[28:35] dmask:0x1 da
// CHECK: image_atomic_add v95, v20, s[28:35] dmask:0x1 da ; encoding: [0x00,0x41,0x44,0xf0,0x14,0x5f,0x07,0x00]

image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm r128 tfe lwe
// CHECK: image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm r128 tfe lwe ; encoding: [0x00,0x91,0x43,0xf0,0x12,0x1a,0x04,0x00]

image_atomic_fcmpswap v[32:33], v10, s[44:51] dmask:0x1 unorm tfe da
// CHECK: image_atomic_fcmpswap v[32:33], v10, s[44:51] dmask:0x1 unorm tfe da ; encoding: [0x00,0x51,0x75,0xf0,0x0a,0x20,0x0b,0x00]

image_atomic_fmax v204, v157, s[36:43] dmask:0x1 da
// CHECK: image_atomic_fmax v204, v157, s[36:43] dmask:0x1 da ; encoding: [0x00,0x41,0x7c,0xf0,0x9d,0xcc,0x09,0x00]

image_atomic_fmin v62, v24, s[32:39] dmask:0x1 r128 lwe
// CHECK: image_atomic_fmin v62, v24, s[32:39] dmask:0x1 r128 lwe ; encoding: [0x00,0x81,0x7a,0xf0,0x18,0x3e,0x08,0x00]

image_atomic_rsub v34, v65, s[52:59] dmask:0x1 glc
// CHECK: image_atomic_rsub v34, v65, s[52:59] dmask:0x1 glc ; encoding: [0x00,0x21,0x4c,0xf0,0x41,0x22,0x0d,0x00]

image_atomic_sub v62, v7, s[56:63] dmask:0x1
// CHECK: image_atomic_sub v62, v7, s[56:63] dmask:0x1 ; encoding: [0x00,0x01,0x48,0xf0,0x07,0x3e,0x0e,0x00]

image_atomic_swap v90, v47, s[28:35] dmask:0x1
// CHECK: image_atomic_swap v90, v47, s[28:35] dmask:0x1 ; encoding: [0x00,0x01,0x3c,0xf0,0x2f,0x5a,0x07,0x00]

tbuffer_load_format_x v19, v[25:26], s[28:31], s8 format:[BUF_DATA_FORMAT_INVALID] addr64
// CHECK: tbuffer_load_format_x v19, v[25:26], s[28:31], s8 format:[BUF_DATA_FORMAT_INVALID] addr64 ; encoding: [0x00,0x80,0x00,0xe8,0x19,0x13,0x07,0x08]

tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM]
// CHECK: tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x00,0xd1,0xe8,0x00,0x5d,0x0a,0x34]

tbuffer_load_format_xy v[64:65], v[187:188], s[28:31], s64 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED] addr64
// CHECK: tbuffer_load_format_xy v[64:65], v[187:188], s[28:31], s64 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED] addr64 ; encoding: [0x00,0x80,0x19,0xe9,0xbb,0x40,0x07,0x40]

tbuffer_load_format_xy v[20:21], v82, ttmp[4:7], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[4:7], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen ; encoding: [0x00,0x20,0x31,0xe8,0x52,0x14,0x1d,0x0c]

tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SINT] idxen offen
// CHECK: tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SINT] idxen offen ; encoding: [0x00,0x30,0xd9,0xea,0x54,0x42,0x03,0x30]

tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM] offen offset:2652
// CHECK: tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM] offen offset:2652 ; encoding: [0x5c,0x1a,0xa1,0xe8,0xff,0x22,0x10,0x40]

tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT]
// CHECK: tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] ; encoding: [0x00,0x00,0xba,0xea,0x00,0xac,0x05,0x20]

tbuffer_load_format_xyz v[22:24], v[51:52], s[60:63], s64 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] addr64
// CHECK: tbuffer_load_format_xyz v[22:24], v[51:52], s[60:63], s64 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] addr64 ; encoding: [0x00,0x80,0x9a,0xeb,0x33,0x16,0x0f,0x40]

tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_NUM_FORMAT_SNORM] idxen
// CHECK: tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_NUM_FORMAT_SNORM] idxen ; encoding: [0x00,0x20,0x8a,0xe8,0x27,0x94,0x0f,0x1c]

tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x8a,0xe8,0x32,0x1a,0x0d,0x24]

tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_DATA_FORMAT_INVALID] offen
// CHECK: tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_DATA_FORMAT_INVALID] offen ; encoding: [0x00,0x10,0x02,0xe8,0x0a,0x34,0x0c,0x4c]

tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_DATA_FORMAT_2_10_10_10]
// CHECK: tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_DATA_FORMAT_2_10_10_10] ; encoding: [0x00,0x00,0x4b,0xe8,0x00,0x30,0x0f,0x10]

tbuffer_load_format_xyzw v[12:15], v[117:118], s[12:15], s36 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] addr64
// CHECK: tbuffer_load_format_xyzw v[12:15], v[117:118], s[12:15], s36 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] addr64 ; encoding: [0x00,0x80,0x93,0xe8,0x75,0x0c,0x03,0x24]

tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s12 format:[BUF_DATA_FORMAT_16_16] idxen
// CHECK: tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s12 format:[BUF_DATA_FORMAT_16_16] idxen ; encoding: [0x00,0x20,0x2b,0xe8,0x28,0x5c,0x13,0x0c]

tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM_OGL] idxen offen
// CHECK: tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM_OGL] idxen offen ; encoding: [0x00,0x30,0x4b,0xeb,0x4a,0x00,0x13,0x18]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp5 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp5 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x2b,0xe9,0xf7,0x3a,0x11,0x75]

tbuffer_store_format_x v81, off, s[0:3], ttmp5 format:[BUF_DATA_FORMAT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp5 format:[BUF_DATA_FORMAT_INVALID] ; encoding: [0x00,0x00,0x04,0xe8,0x00,0x51,0x00,0x75]

tbuffer_store_format_x v45, v[8:9], s[44:47], 62 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] addr64
// CHECK: tbuffer_store_format_x v45, v[8:9], s[44:47], 62 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] addr64 ; encoding: [0x00,0x80,0x1c,0xea,0x08,0x2d,0x0b,0xbe]

tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_DATA_FORMAT_32_32] idxen offset:1536
// CHECK: tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_DATA_FORMAT_32_32] idxen offset:1536 ; encoding: [0x00,0x26,0x5c,0xe8,0xff,0xff,0x05,0x10]

tbuffer_store_format_x v50, v[44:45], ttmp[8:11], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[8:11], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x44,0xea,0x2c,0x32,0x1e,0xae]

tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x24,0xe9,0xbc,0x04,0x0f,0xf2]

tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_DATA_FORMAT_16_16]
// CHECK: tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_DATA_FORMAT_16_16] ; encoding: [0x00,0x00,0x2d,0xe8,0x00,0x2c,0x0f,0x28]

tbuffer_store_format_xy v[8:9], v[52:53], s[64:67], s37 format:[BUF_DATA_FORMAT_8_8] addr64
// CHECK: tbuffer_store_format_xy v[8:9], v[52:53], s[64:67], s37 format:[BUF_DATA_FORMAT_8_8] addr64 ; encoding: [0x00,0x80,0x1d,0xe8,0x34,0x08,0x10,0x25]

tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc
// CHECK: tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc ; encoding: [0x00,0x20,0x05,0xe8,0x42,0x7d,0x44,0xba]

tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070
// CHECK: tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070 ; encoding: [0x2e,0x34,0x4d,0xe9,0xd7,0x4a,0x07,0x20]

tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen
// CHECK: tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x10,0xcd,0xeb,0x33,0x71,0x09,0x18]

tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_DATA_FORMAT_INVALID]
// CHECK: tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_DATA_FORMAT_INVALID] ; encoding: [0x00,0x00,0x06,0xe8,0x00,0x42,0x0b,0x48]

tbuffer_store_format_xyz v[20:22], v[119:120], s[32:35], s56 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] addr64
// CHECK: tbuffer_store_format_xyz v[20:22], v[119:120], s[32:35], s56 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] addr64 ; encoding: [0x00,0x80,0x06,0xea,0x77,0x14,0x08,0x38]

tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen
// CHECK: tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x06,0xe9,0x18,0x5e,0x01,0x24]

tbuffer_store_format_xyz v[113:115], v55, s[52:55], tma_hi format:[BUF_DATA_FORMAT_32_32] offen offset:66
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[52:55], tma_hi format:[BUF_DATA_FORMAT_32_32] offen offset:66 ; encoding: [0x42,0x10,0x5e,0xe8,0x37,0x71,0x0d,0x6f]

tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offset:3504
// CHECK: tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offset:3504 ; encoding: [0xb0,0x0d,0x87,0xe8,0x00,0x1e,0x04,0x04]

tbuffer_store_format_xyzw v[86:89], v[48:49], s[20:23], s68 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] addr64 offset:2892
// CHECK: tbuffer_store_format_xyzw v[86:89], v[48:49], s[20:23], s68 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_UINT] addr64 offset:2892 ; encoding: [0x4c,0x8b,0x07,0xea,0x30,0x56,0x05,0x44]

tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM_OGL] idxen
// CHECK: tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM_OGL] idxen ; encoding: [0x00,0x20,0x27,0xeb,0x1b,0x06,0x13,0x14]

tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x87,0xe8,0x12,0x02,0x03,0x2c]

tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x17,0xe9,0x23,0x26,0x0a,0xc3]

s_buffer_load_dword s95, s[20:23], 0x0
// CHECK: s_buffer_load_dword s95, s[20:23], 0x0 ; encoding: [0x00,0x95,0x2f,0xc2]

s_buffer_load_dword s12, s[68:71], s44
// CHECK: s_buffer_load_dword s12, s[68:71], s44 ; encoding: [0x2c,0x44,0x06,0xc2]

s_buffer_load_dwordx16 s[28:43], s[68:71], 0x0
// CHECK: s_buffer_load_dwordx16 s[28:43], s[68:71], 0x0 ; encoding: [0x00,0x45,0x0e,0xc3]

s_buffer_load_dwordx16 s[20:35], s[16:19], s48
// CHECK: s_buffer_load_dwordx16 s[20:35], s[16:19], s48 ; encoding: [0x30,0x10,0x0a,0xc3]

s_buffer_load_dwordx2 s[18:19], s[68:71], 0x0
// CHECK: s_buffer_load_dwordx2 s[18:19], s[68:71], 0x0 ; encoding: [0x00,0x45,0x49,0xc2]

s_buffer_load_dwordx2 s[32:33], s[40:43], s20
// CHECK: s_buffer_load_dwordx2 s[32:33], s[40:43], s20 ; encoding: [0x14,0x28,0x50,0xc2]

s_buffer_load_dwordx4 s[4:7], ttmp[4:7], 0x0
// CHECK: s_buffer_load_dwordx4 s[4:7], ttmp[4:7], 0x0 ; encoding: [0x00,0x75,0x82,0xc2]

s_buffer_load_dwordx4 s[44:47], s[72:75], s52
// CHECK: s_buffer_load_dwordx4 s[44:47], s[72:75], s52 ; encoding: [0x34,0x48,0x96,0xc2]

s_buffer_load_dwordx8 s[68:75], s[32:35], 0x79
// CHECK: s_buffer_load_dwordx8 s[68:75], s[32:35], 0x79 ; encoding: [0x79,0x21,0xe2,0xc2]

s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp10
// CHECK: s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp10 ; encoding: [0x7a,0x04,0xc8,0xc2]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0xc0,0xc7]

s_load_dword s48, s[90:91], 0x0
// CHECK: s_load_dword s48, s[90:91], 0x0 ; encoding: [0x00,0x5b,0x18,0xc0]

s_load_dword s9, s[12:13], s0
// CHECK: s_load_dword s9, s[12:13], s0 ; encoding: [0x00,0x8c,0x04,0xc0]

s_load_dwordx16 s[60:75], s[24:25], 0xc6
// CHECK: s_load_dwordx16 s[60:75], s[24:25], 0xc6 ; encoding: [0xc6,0x19,0x1e,0xc1]

s_load_dwordx16 s[32:47], s[8:9], s40
// CHECK: s_load_dwordx16 s[32:47], s[8:9], s40 ; encoding: [0x28,0x08,0x10,0xc1]

s_load_dwordx2 ttmp[6:7], s[28:29], 0x0
// CHECK: s_load_dwordx2 ttmp[6:7], s[28:29], 0x0 ; encoding: [0x00,0x1d,0x7b,0xc0]

s_load_dwordx2 s[60:61], s[12:13], s8
// CHECK: s_load_dwordx2 s[60:61], s[12:13], s8 ; encoding: [0x08,0x0c,0x5e,0xc0]

s_load_dwordx4 s[0:3], s[68:69], 0x0
// CHECK: s_load_dwordx4 s[0:3], s[68:69], 0x0 ; encoding: [0x00,0x45,0x80,0xc0]

s_load_dwordx4 s[40:43], s[60:61], s40
// CHECK: s_load_dwordx4 s[40:43], s[60:61], s40 ; encoding: [0x28,0x3c,0x94,0xc0]

s_load_dwordx8 s[60:67], s[68:69], 0x0
// CHECK: s_load_dwordx8 s[60:67], s[68:69], 0x0 ; encoding: [0x00,0x45,0xde,0xc0]

s_load_dwordx8 s[0:7], exec, s76
// CHECK: s_load_dwordx8 s[0:7], exec, s76 ; encoding: [0x4c,0x7e,0xc0,0xc0]

s_memtime s[64:65]
// CHECK: s_memtime s[64:65] ; encoding: [0x00,0x00,0xa0,0xc7]

s_bcnt0_i32_b32 ttmp7, tba_hi
// CHECK: s_bcnt0_i32_b32 ttmp7, tba_hi ; encoding: [0x6d,0x0d,0xf7,0xbe]

s_brev_b64 s[44:45], tma
// CHECK: s_brev_b64 s[44:45], tma ; encoding: [0x6e,0x0c,0xac,0xbe]

s_cbranch_join s40
// CHECK: s_cbranch_join s40 ; encoding: [0x28,0x32,0x80,0xbe]

s_ff0_i32_b32 ttmp7, s52
// CHECK: s_ff0_i32_b32 ttmp7, s52 ; encoding: [0x34,0x11,0xf7,0xbe]

s_flbit_i32 ttmp6, s40
// CHECK: s_flbit_i32 ttmp6, s40 ; encoding: [0x28,0x17,0xf6,0xbe]

s_flbit_i32_i64 s76, tma
// CHECK: s_flbit_i32_i64 s76, tma ; encoding: [0x6e,0x18,0xcc,0xbe]

s_movrels_b64 ttmp[6:7], s[16:17]
// CHECK: s_movrels_b64 ttmp[6:7], s[16:17] ; encoding: [0x10,0x2f,0xf6,0xbe]

s_quadmask_b32 ttmp3, s20
// CHECK: s_quadmask_b32 ttmp3, s20 ; encoding: [0x14,0x2c,0xf3,0xbe]

s_sext_i32_i16 ttmp8, s60
// CHECK: s_sext_i32_i16 ttmp8, s60 ; encoding: [0x3c,0x1a,0xf8,0xbe]

s_xor_saveexec_b64 ttmp[10:11], s[4:5]
// CHECK: s_xor_saveexec_b64 ttmp[10:11], s[4:5] ; encoding: [0x04,0x26,0xfa,0xbe]

s_cbranch_g_fork s[56:57], s[0:1]
// CHECK: s_cbranch_g_fork s[56:57], s[0:1] ; encoding: [0x38,0x00,0x80,0x95]

s_lshl_b32 ttmp3, s16, s56
// CHECK: s_lshl_b32 ttmp3, s16, s56 ; encoding: [0x10,0x38,0x73,0x8f]

s_max_u32 s46, 0x3e22f983, ttmp3
// CHECK: s_max_u32 s46, 0x3e22f983, ttmp3 ; encoding: [0xff,0x73,0xae,0x84,0x83,0xf9,0x22,0x3e]

s_nand_b32 ttmp2, s40, s72
// CHECK: s_nand_b32 ttmp2, s40, s72 ; encoding: [0x28,0x48,0x72,0x8c]

s_nor_b32 s36, ttmp2, s36
// CHECK: s_nor_b32 s36, ttmp2, s36 ; encoding: [0x72,0x24,0x24,0x8d]

s_addk_i32 tba_lo, 0x10
// CHECK: s_addk_i32 tba_lo, 0x10 ; encoding: [0x10,0x00,0xec,0xb7]

s_cbranch_i_fork s[28:29], 101
// CHECK: s_cbranch_i_fork s[28:29], 101 ; encoding: [0x65,0x00,0x9c,0xb8]

s_cmpk_le_i32 ttmp1, 0x701
// CHECK: s_cmpk_le_i32 ttmp1, 0x701 ; encoding: [0x01,0x07,0x71,0xb4]

s_cmpk_lg_i32 ttmp1, 0x842
// CHECK: s_cmpk_lg_i32 ttmp1, 0x842 ; encoding: [0x42,0x08,0x71,0xb2]

s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xba,0x5a,0x71,0xc5,0x3c]

v_interp_mov_f32 v45, p10, attr0.x
// CHECK: v_interp_mov_f32 v45, p10, attr0.x ; encoding: [0x00,0x00,0xb6,0xc8]

v_interp_p1_f32 v35, v2, attr0.x
// CHECK: v_interp_p1_f32 v35, v2, attr0.x ; encoding: [0x02,0x00,0x8c,0xc8]

v_interp_p2_f32 v53, v73, attr0.x
// CHECK: v_interp_p2_f32 v53, v73, attr0.x ; encoding: [0x49,0x00,0xd5,0xc8]

v_bfrev_b32_e32 v110, tba_hi
// CHECK: v_bfrev_b32_e32 v110, tba_hi ; encoding: [0x6d,0x70,0xdc,0x7e]

v_log_clamp_f32_e32 v121, v4
// CHECK: v_log_clamp_f32_e32 v121, v4 ; encoding: [0x04,0x4d,0xf2,0x7e]

v_log_f32_e32 v58, ttmp1
// CHECK: v_log_f32_e32 v58, ttmp1 ; encoding: [0x71,0x4e,0x74,0x7e]

v_rcp_clamp_f32_e32 v255, v93
// CHECK: v_rcp_clamp_f32_e32 v255, v93 ; encoding: [0x5d,0x51,0xfe,0x7f]

v_rcp_clamp_f64_e32 v[16:17], 0x5617
// CHECK: v_rcp_clamp_f64_e32 v[16:17], 0x5617 ; encoding: [0xff,0x60,0x20,0x7e,0x17,0x56,0x00,0x00]

v_rcp_legacy_f32_e32 v21, v59
// CHECK: v_rcp_legacy_f32_e32 v21, v59 ; encoding: [0x3b,0x53,0x2a,0x7e]

v_rndne_f32_e32 v225, ttmp3
// CHECK: v_rndne_f32_e32 v225, ttmp3 ; encoding: [0x73,0x46,0xc2,0x7f]

v_rsq_clamp_f32_e32 v115, v24
// CHECK: v_rsq_clamp_f32_e32 v115, v24 ; encoding: [0x18,0x59,0xe6,0x7e]

v_rsq_clamp_f64_e32 v[4:5], ttmp[8:9]
// CHECK: v_rsq_clamp_f64_e32 v[4:5], ttmp[8:9] ; encoding: [0x78,0x64,0x08,0x7e]

v_rsq_legacy_f32_e32 v129, v58
// CHECK: v_rsq_legacy_f32_e32 v129, v58 ; encoding: [0x3a,0x5b,0x02,0x7f]

v_add_i32_e32 v31, vcc, v61, v255
// CHECK: v_add_i32_e32 v31, vcc, v61, v255 ; encoding: [0x3d,0xff,0x3f,0x4a]

v_addc_u32_e32 v61, vcc, v33, v85, vcc
// CHECK: v_addc_u32_e32 v61, vcc, v33, v85, vcc ; encoding: [0x21,0xab,0x7a,0x50]

v_ashr_i32_e32 v255, v236, v218
// CHECK: v_ashr_i32_e32 v255, v236, v218 ; encoding: [0xec,0xb5,0xff,0x2f]

v_bcnt_u32_b32_e32 v24, s47, v255
// CHECK: v_bcnt_u32_b32_e32 v24, s47, v255 ; encoding: [0x2f,0xfe,0x31,0x44]

v_bfm_b32_e32 v122, v93, v85
// CHECK: v_bfm_b32_e32 v122, v93, v85 ; encoding: [0x5d,0xab,0xf4,0x3c]

v_cvt_pk_i16_i32_e32 v4, m0, v22
// CHECK: v_cvt_pk_i16_i32_e32 v4, m0, v22 ; encoding: [0x7c,0x2c,0x08,0x62]

v_cvt_pk_u16_u32_e32 v39, v36, v44
// CHECK: v_cvt_pk_u16_u32_e32 v39, v36, v44 ; encoding: [0x24,0x59,0x4e,0x60]

v_cvt_pkaccum_u8_f32_e32 v53, v77, v42
// CHECK: v_cvt_pkaccum_u8_f32_e32 v53, v77, v42 ; encoding: [0x4d,0x55,0x6a,0x58]

v_cvt_pknorm_i16_f32_e32 v255, 0x16e0, v19
// CHECK: v_cvt_pknorm_i16_f32_e32 v255, 0x16e0, v19 ; encoding: [0xff,0x26,0xfe,0x5b,0xe0,0x16,0x00,0x00]

v_cvt_pknorm_u16_f32_e32 v89, v1, v27
// CHECK: v_cvt_pknorm_u16_f32_e32 v89, v1, v27 ; encoding: [0x01,0x37,0xb2,0x5c]

v_ldexp_f32_e32 v50, v41, v23
// CHECK: v_ldexp_f32_e32 v50, v41, v23 ; encoding: [0x29,0x2f,0x64,0x56]

v_lshl_b32_e32 v8, v5, v64
// CHECK: v_lshl_b32_e32 v8, v5, v64 ; encoding: [0x05,0x81,0x10,0x32]

v_lshr_b32_e32 v104, v50, v84
// CHECK: v_lshr_b32_e32 v104, v50, v84 ; encoding: [0x32,0xa9,0xd0,0x2a]

v_max_legacy_f32_e32 v255, v44, v26
// CHECK: v_max_legacy_f32_e32 v255, v44, v26 ; encoding: [0x2c,0x35,0xfe,0x1d]

v_mbcnt_hi_u32_b32_e32 v19, v29, v20
// CHECK: v_mbcnt_hi_u32_b32_e32 v19, v29, v20 ; encoding: [0x1d,0x29,0x26,0x48]

v_mbcnt_lo_u32_b32_e32 v185, 17, v72
// CHECK: v_mbcnt_lo_u32_b32_e32 v185, 17, v72 ; encoding: [0x91,0x90,0x72,0x47]

v_min_legacy_f32_e32 v37, v33, v62
// CHECK: v_min_legacy_f32_e32 v37, v33, v62 ; encoding: [0x21,0x7d,0x4a,0x1a]

v_readlane_b32 s72, v0, s52
// CHECK: v_readlane_b32 s72, v0, s52 ; encoding: [0x00,0x69,0x90,0x02]

v_sub_i32_e32 v182, vcc, v94, v102
// CHECK: v_sub_i32_e32 v182, vcc, v94, v102 ; encoding: [0x5e,0xcd,0x6c,0x4d]

v_subb_u32_e32 v93, vcc, v155, v94, vcc
// CHECK: v_subb_u32_e32 v93, vcc, v155, v94, vcc ; encoding: [0x9b,0xbd,0xba,0x52]

v_subbrev_u32_e32 v58, vcc, v57, v79, vcc
// CHECK: v_subbrev_u32_e32 v58, vcc, v57, v79, vcc ; encoding: [0x39,0x9f,0x74,0x54]

v_subrev_f32_e32 v51, ttmp2, v144
// CHECK: v_subrev_f32_e32 v51, ttmp2, v144 ; encoding: [0x72,0x20,0x67,0x0a]

v_subrev_i32_e32 v7, vcc, s59, v15
// CHECK: v_subrev_i32_e32 v7, vcc, s59, v15 ; encoding: [0x3b,0x1e,0x0e,0x4e]

v_writelane_b32 v93, s0, s0
// CHECK: v_writelane_b32 v93, s0, s0 ; encoding: [0x00,0x00,0xba,0x04]
