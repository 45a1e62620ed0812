// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

flat_atomic_add v[76:77], v70
// CHECK: flat_atomic_add v[76:77], v70 ; encoding: [0x00,0x00,0x08,0xdd,0x4c,0x46,0x00,0x00]

flat_atomic_add_x2 v[44:45], v[54:55]
// CHECK: flat_atomic_add_x2 v[44:45], v[54:55] ; encoding: [0x00,0x00,0x88,0xdd,0x2c,0x36,0x00,0x00]

flat_atomic_and v[24:25], v90
// CHECK: flat_atomic_and v[24:25], v90 ; encoding: [0x00,0x00,0x20,0xdd,0x18,0x5a,0x00,0x00]

flat_atomic_and_x2 v[14:15], v[62:63]
// CHECK: flat_atomic_and_x2 v[14:15], v[62:63] ; encoding: [0x00,0x00,0xa0,0xdd,0x0e,0x3e,0x00,0x00]

flat_atomic_cmpswap v[52:53], v[84:85]
// CHECK: flat_atomic_cmpswap v[52:53], v[84:85] ; encoding: [0x00,0x00,0x04,0xdd,0x34,0x54,0x00,0x00]

flat_atomic_cmpswap_x2 v[30:31], v[76:79]
// CHECK: flat_atomic_cmpswap_x2 v[30:31], v[76:79] ; encoding: [0x00,0x00,0x84,0xdd,0x1e,0x4c,0x00,0x00]

flat_atomic_dec v[42:43], v70
// CHECK: flat_atomic_dec v[42:43], v70 ; encoding: [0x00,0x00,0x30,0xdd,0x2a,0x46,0x00,0x00]

flat_atomic_dec_x2 v[80:81], v[66:67]
// CHECK: flat_atomic_dec_x2 v[80:81], v[66:67] ; encoding: [0x00,0x00,0xb0,0xdd,0x50,0x42,0x00,0x00]

flat_atomic_inc_x2 v[18:19], v[58:59]
// CHECK: flat_atomic_inc_x2 v[18:19], v[58:59] ; encoding: [0x00,0x00,0xac,0xdd,0x12,0x3a,0x00,0x00]

flat_atomic_or v[44:45], v44
// CHECK: flat_atomic_or v[44:45], v44 ; encoding: [0x00,0x00,0x24,0xdd,0x2c,0x2c,0x00,0x00]

flat_atomic_or_x2 v[14:15], v[18:19]
// CHECK: flat_atomic_or_x2 v[14:15], v[18:19] ; encoding: [0x00,0x00,0xa4,0xdd,0x0e,0x12,0x00,0x00]

flat_atomic_smax v[64:65], v53
// CHECK: flat_atomic_smax v[64:65], v53 ; encoding: [0x00,0x00,0x18,0xdd,0x40,0x35,0x00,0x00]

flat_atomic_smax_x2 v[86:87], v[56:57]
// CHECK: flat_atomic_smax_x2 v[86:87], v[56:57] ; encoding: [0x00,0x00,0x98,0xdd,0x56,0x38,0x00,0x00]

flat_atomic_smin v[78:79], v57
// CHECK: flat_atomic_smin v[78:79], v57 ; encoding: [0x00,0x00,0x10,0xdd,0x4e,0x39,0x00,0x00]

flat_atomic_sub v[240:241], v193
// CHECK: flat_atomic_sub v[240:241], v193 ; encoding: [0x00,0x00,0x0c,0xdd,0xf0,0xc1,0x00,0x00]

flat_atomic_sub_x2 v[66:67], v[4:5]
// CHECK: flat_atomic_sub_x2 v[66:67], v[4:5] ; encoding: [0x00,0x00,0x8c,0xdd,0x42,0x04,0x00,0x00]

flat_atomic_swap v[8:9], v2
// CHECK: flat_atomic_swap v[8:9], v2 ; encoding: [0x00,0x00,0x00,0xdd,0x08,0x02,0x00,0x00]

flat_atomic_umax v[46:47], v77
// CHECK: flat_atomic_umax v[46:47], v77 ; encoding: [0x00,0x00,0x1c,0xdd,0x2e,0x4d,0x00,0x00]

flat_atomic_umin_x2 v[36:37], v[66:67]
// CHECK: flat_atomic_umin_x2 v[36:37], v[66:67] ; encoding: [0x00,0x00,0x94,0xdd,0x24,0x42,0x00,0x00]

flat_atomic_xor v[94:95], v56
// CHECK: flat_atomic_xor v[94:95], v56 ; encoding: [0x00,0x00,0x28,0xdd,0x5e,0x38,0x00,0x00]

flat_atomic_xor_x2 v[68:69], v[0:1]
// CHECK: flat_atomic_xor_x2 v[68:69], v[0:1] ; encoding: [0x00,0x00,0xa8,0xdd,0x44,0x00,0x00,0x00]

flat_load_dword v91, v[84:85]
// CHECK: flat_load_dword v91, v[84:85] ; encoding: [0x00,0x00,0x50,0xdc,0x54,0x00,0x00,0x5b]

flat_load_dwordx2 v[16:17], v[56:57]
// CHECK: flat_load_dwordx2 v[16:17], v[56:57] ; encoding: [0x00,0x00,0x54,0xdc,0x38,0x00,0x00,0x10]

flat_load_dwordx4 v[66:69], v[102:103]
// CHECK: flat_load_dwordx4 v[66:69], v[102:103] ; encoding: [0x00,0x00,0x5c,0xdc,0x66,0x00,0x00,0x42]

flat_load_sbyte v248, v[86:87]
// CHECK: flat_load_sbyte v248, v[86:87] ; encoding: [0x00,0x00,0x44,0xdc,0x56,0x00,0x00,0xf8]

flat_load_ubyte v31, v[68:69]
// CHECK: flat_load_ubyte v31, v[68:69] ; encoding: [0x00,0x00,0x40,0xdc,0x44,0x00,0x00,0x1f]

flat_store_dwordx3 v[68:69], v[18:20]
// CHECK: flat_store_dwordx3 v[68:69], v[18:20] ; encoding: [0x00,0x00,0x78,0xdc,0x44,0x12,0x00,0x00]

flat_store_dwordx4 v[26:27], v[72:75]
// CHECK: flat_store_dwordx4 v[26:27], v[72:75] ; encoding: [0x00,0x00,0x7c,0xdc,0x1a,0x48,0x00,0x00]

tbuffer_load_format_d16_x v39, off, s[92:95], s12 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED] offset:2688
// CHECK: tbuffer_load_format_d16_x v39, off, s[92:95], s12 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED] offset:2688 ; encoding: [0x80,0x0a,0xa4,0xe9,0x00,0x27,0x17,0x0c]

tbuffer_load_format_d16_x v36, v115, s[76:79], s36 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen
// CHECK: tbuffer_load_format_d16_x v36, v115, s[76:79], s36 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen ; encoding: [0x00,0x20,0xbc,0xe8,0x73,0x24,0x13,0x24]

tbuffer_load_format_d16_x v88, v[88:89], s[68:71], s76 format:[BUF_NUM_FORMAT_FLOAT] idxen offen
// CHECK: tbuffer_load_format_d16_x v88, v[88:89], s[68:71], s76 format:[BUF_NUM_FORMAT_FLOAT] idxen offen ; encoding: [0x00,0x30,0x8c,0xeb,0x58,0x58,0x11,0x4c]

tbuffer_load_format_d16_x v59, v12, s[72:75], s16 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED] offen
// CHECK: tbuffer_load_format_d16_x v59, v12, s[72:75], s16 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED] offen ; encoding: [0x00,0x10,0xa4,0xe9,0x0c,0x3b,0x12,0x10]

tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SINT] idxen offen
// CHECK: tbuffer_load_format_xy v[66:67], v[84:85], s[12:15], s48 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SINT] idxen offen ; encoding: [0x00,0xb0,0xd8,0xea,0x54,0x42,0x03,0x30]

tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM] offen offset:2652
// CHECK: tbuffer_load_format_xy v[34:35], v255, s[64:67], s64 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SNORM] offen offset:2652 ; encoding: [0x5c,0x9a,0xa0,0xe8,0xff,0x22,0x10,0x40]

tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT]
// CHECK: tbuffer_load_format_xyz v[172:174], off, s[20:23], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SINT] ; encoding: [0x00,0x00,0xb9,0xea,0x00,0xac,0x05,0x20]

tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_NUM_FORMAT_SNORM] idxen
// CHECK: tbuffer_load_format_xyz v[148:150], v39, s[60:63], s28 format:[BUF_NUM_FORMAT_SNORM] idxen ; encoding: [0x00,0x20,0x89,0xe8,0x27,0x94,0x0f,0x1c]

tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_load_format_xyz v[26:28], v[50:51], s[52:55], s36 format:[BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0x30,0x89,0xe8,0x32,0x1a,0x0d,0x24]

tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_DATA_FORMAT_INVALID] offen
// CHECK: tbuffer_load_format_xyz v[52:54], v10, s[48:51], s76 format:[BUF_DATA_FORMAT_INVALID] offen ; encoding: [0x00,0x10,0x01,0xe8,0x0a,0x34,0x0c,0x4c]

tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_DATA_FORMAT_2_10_10_10]
// CHECK: tbuffer_load_format_xyzw v[48:51], off, s[60:63], s16 format:[BUF_DATA_FORMAT_2_10_10_10] ; encoding: [0x00,0x80,0x49,0xe8,0x00,0x30,0x0f,0x10]

tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_RESERVED_6] idxen offen
// CHECK: tbuffer_load_format_xyzw v[0:3], v[74:75], s[76:79], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_RESERVED_6] idxen offen ; encoding: [0x00,0xb0,0x49,0xeb,0x4a,0x00,0x13,0x18]

tbuffer_store_format_d16_x v117, off, s[44:47], s71 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_RESERVED_6]
// CHECK: tbuffer_store_format_d16_x v117, off, s[44:47], s71 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_RESERVED_6] ; encoding: [0x00,0x00,0x06,0xeb,0x00,0x75,0x0b,0x47]

tbuffer_store_format_d16_x v94, v78, s[24:27], s44 format:[BUF_NUM_FORMAT_SINT] idxen offset:3618
// CHECK: tbuffer_store_format_d16_x v94, v78, s[24:27], s44 format:[BUF_NUM_FORMAT_SINT] idxen offset:3618 ; encoding: [0x22,0x2e,0x8e,0xea,0x4e,0x5e,0x06,0x2c]

tbuffer_store_format_d16_x v38, v106, s[12:15], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_FLOAT] offen
// CHECK: tbuffer_store_format_d16_x v38, v106, s[12:15], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x10,0xb6,0xeb,0x6a,0x26,0x03,0x00]

tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_DATA_FORMAT_32_32] idxen offset:1536
// CHECK: tbuffer_store_format_x v255, v255, s[20:23], s16 format:[BUF_DATA_FORMAT_32_32] idxen offset:1536 ; encoding: [0x00,0x26,0x5a,0xe8,0xff,0xff,0x05,0x10]

tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_x v4, v188, s[60:63], 1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x10,0x22,0xe9,0xbc,0x04,0x0f,0xf2]

tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_DATA_FORMAT_16_16]
// CHECK: tbuffer_store_format_xy v[44:45], off, s[60:63], s40 format:[BUF_DATA_FORMAT_16_16] ; encoding: [0x00,0x80,0x2a,0xe8,0x00,0x2c,0x0f,0x28]

tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_DATA_FORMAT_INVALID]
// CHECK: tbuffer_store_format_xyz v[66:68], off, s[44:47], s72 format:[BUF_DATA_FORMAT_INVALID] ; encoding: [0x00,0x00,0x03,0xe8,0x00,0x42,0x0b,0x48]

tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen
// CHECK: tbuffer_store_format_xyz v[94:96], v24, s[4:7], s36 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_USCALED] idxen ; encoding: [0x00,0x20,0x03,0xe9,0x18,0x5e,0x01,0x24]

tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen
// CHECK: tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen ; encoding: [0x00,0x30,0x0b,0xe8,0x36,0x02,0x0a,0x3c]

tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offset:3504
// CHECK: tbuffer_store_format_xyzw v[30:33], off, s[16:19], s4 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] offset:3504 ; encoding: [0xb0,0x8d,0x83,0xe8,0x00,0x1e,0x04,0x04]

tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_RESERVED_6] idxen
// CHECK: tbuffer_store_format_xyzw v[6:9], v27, s[76:79], s20 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_RESERVED_6] idxen ; encoding: [0x00,0xa0,0x23,0xeb,0x1b,0x06,0x13,0x14]

tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen
// CHECK: tbuffer_store_format_xyzw v[2:5], v[18:19], s[12:15], s44 format:[BUF_DATA_FORMAT_INVALID,BUF_NUM_FORMAT_SNORM] idxen offen ; encoding: [0x00,0xb0,0x83,0xe8,0x12,0x02,0x03,0x2c]

tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_store_format_xyzw v[38:41], v35, s[40:43], -3 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x13,0xe9,0x23,0x26,0x0a,0xc3]

s_atc_probe 40, s[4:5], 0x0
// CHECK: s_atc_probe 40, s[4:5], 0x0 ; encoding: [0x02,0x0a,0x9a,0xc0,0x00,0x00,0x00,0x00]

s_atc_probe 29, s[40:41], s2
// CHECK: s_atc_probe 29, s[40:41], s2 ; encoding: [0x54,0x07,0x98,0xc0,0x02,0x00,0x00,0x00]

s_atc_probe_buffer 2, s[32:35], 0x0
// CHECK: s_atc_probe_buffer 2, s[32:35], 0x0 ; encoding: [0x90,0x00,0x9e,0xc0,0x00,0x00,0x00,0x00]

s_atc_probe_buffer 34, s[92:95], s60
// CHECK: s_atc_probe_buffer 34, s[92:95], s60 ; encoding: [0xae,0x08,0x9c,0xc0,0x3c,0x00,0x00,0x00]

s_buffer_load_dword s95, s[20:23], 0x0
// CHECK: s_buffer_load_dword s95, s[20:23], 0x0 ; encoding: [0xca,0x17,0x22,0xc0,0x00,0x00,0x00,0x00]

s_buffer_load_dword s12, s[68:71], s30
// CHECK: s_buffer_load_dword s12, s[68:71], s30 ; encoding: [0x22,0x03,0x20,0xc0,0x1e,0x00,0x00,0x00]

s_buffer_load_dwordx16 s[28:43], s[68:71], 0x0
// CHECK: s_buffer_load_dwordx16 s[28:43], s[68:71], 0x0 ; encoding: [0x22,0x07,0x32,0xc0,0x00,0x00,0x00,0x00]

s_buffer_load_dwordx2 s[18:19], s[68:71], 0x0 glc
// CHECK: s_buffer_load_dwordx2 s[18:19], s[68:71], 0x0 glc ; encoding: [0xa2,0x04,0x27,0xc0,0x00,0x00,0x00,0x00]

s_buffer_load_dwordx2 s[32:33], s[40:43], s20
// CHECK: s_buffer_load_dwordx2 s[32:33], s[40:43], s20 ; encoding: [0x14,0x08,0x24,0xc0,0x14,0x00,0x00,0x00]

s_buffer_load_dwordx4 s[44:47], s[72:75], s52
// CHECK: s_buffer_load_dwordx4 s[44:47], s[72:75], s52 ; encoding: [0x24,0x0b,0x28,0xc0,0x34,0x00,0x00,0x00]

s_buffer_load_dwordx8 s[68:75], s[32:35], 0xf1f79 glc
// CHECK: s_buffer_load_dwordx8 s[68:75], s[32:35], 0xf1f79 glc ; encoding: [0x10,0x11,0x2f,0xc0,0x79,0x1f,0x0f,0x00]

s_buffer_store_dword s68, s[52:55], 0x0
// CHECK: s_buffer_store_dword s68, s[52:55], 0x0 ; encoding: [0x1a,0x11,0x62,0xc0,0x00,0x00,0x00,0x00]

s_buffer_store_dword s12, s[16:19], s64
// CHECK: s_buffer_store_dword s12, s[16:19], s64 ; encoding: [0x08,0x03,0x60,0xc0,0x40,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[68:71], s[12:15], s16 glc
// CHECK: s_buffer_store_dwordx4 s[68:71], s[12:15], s16 glc ; encoding: [0x06,0x11,0x69,0xc0,0x10,0x00,0x00,0x00]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0x80,0xc0,0x00,0x00,0x00,0x00]

s_dcache_inv_vol
// CHECK: s_dcache_inv_vol ; encoding: [0x00,0x00,0x88,0xc0,0x00,0x00,0x00,0x00]

s_dcache_wb
// CHECK: s_dcache_wb ; encoding: [0x00,0x00,0x84,0xc0,0x00,0x00,0x00,0x00]

s_dcache_wb_vol
// CHECK: s_dcache_wb_vol ; encoding: [0x00,0x00,0x8c,0xc0,0x00,0x00,0x00,0x00]

s_load_dword s48, s[90:91], 0x0
// CHECK: s_load_dword s48, s[90:91], 0x0 ; encoding: [0x2d,0x0c,0x02,0xc0,0x00,0x00,0x00,0x00]

s_load_dword s9, s[12:13], s34
// CHECK: s_load_dword s9, s[12:13], s34 ; encoding: [0x46,0x02,0x00,0xc0,0x22,0x00,0x00,0x00]

s_load_dwordx16 s[60:75], s[24:25], 0x8c0c6
// CHECK: s_load_dwordx16 s[60:75], s[24:25], 0x8c0c6 ; encoding: [0x0c,0x0f,0x12,0xc0,0xc6,0xc0,0x08,0x00]

s_load_dwordx16 s[32:47], s[8:9], s40
// CHECK: s_load_dwordx16 s[32:47], s[8:9], s40 ; encoding: [0x04,0x08,0x10,0xc0,0x28,0x00,0x00,0x00]

s_load_dwordx2 s[60:61], s[12:13], s8
// CHECK: s_load_dwordx2 s[60:61], s[12:13], s8 ; encoding: [0x06,0x0f,0x04,0xc0,0x08,0x00,0x00,0x00]

s_load_dwordx4 s[0:3], s[68:69], 0x0
// CHECK: s_load_dwordx4 s[0:3], s[68:69], 0x0 ; encoding: [0x22,0x00,0x0a,0xc0,0x00,0x00,0x00,0x00]

s_load_dwordx4 s[40:43], s[60:61], s40 glc
// CHECK: s_load_dwordx4 s[40:43], s[60:61], s40 glc ; encoding: [0x1e,0x0a,0x09,0xc0,0x28,0x00,0x00,0x00]

s_load_dwordx8 s[60:67], s[68:69], 0x0
// CHECK: s_load_dwordx8 s[60:67], s[68:69], 0x0 ; encoding: [0x22,0x0f,0x0e,0xc0,0x00,0x00,0x00,0x00]

s_load_dwordx8 s[0:7], exec, s76
// CHECK: s_load_dwordx8 s[0:7], exec, s76 ; encoding: [0x3f,0x00,0x0c,0xc0,0x4c,0x00,0x00,0x00]

s_memrealtime s[4:5]
// CHECK: s_memrealtime s[4:5] ; encoding: [0x00,0x01,0x94,0xc0,0x00,0x00,0x00,0x00]

s_memtime s[64:65]
// CHECK: s_memtime s[64:65] ; encoding: [0x00,0x10,0x90,0xc0,0x00,0x00,0x00,0x00]

s_store_dword s28, exec, 0x0
// CHECK: s_store_dword s28, exec, 0x0 ; encoding: [0x3f,0x07,0x42,0xc0,0x00,0x00,0x00,0x00]

s_store_dword s64, s[12:13], s76
// CHECK: s_store_dword s64, s[12:13], s76 ; encoding: [0x06,0x10,0x40,0xc0,0x4c,0x00,0x00,0x00]

s_store_dwordx2 s[44:45], vcc, 0x0
// CHECK: s_store_dwordx2 s[44:45], vcc, 0x0 ; encoding: [0x35,0x0b,0x46,0xc0,0x00,0x00,0x00,0x00]

s_store_dwordx2 s[12:13], s[56:57], s12
// CHECK: s_store_dwordx2 s[12:13], s[56:57], s12 ; encoding: [0x1c,0x03,0x44,0xc0,0x0c,0x00,0x00,0x00]

s_store_dwordx4 s[60:63], s[20:21], 0x0
// CHECK: s_store_dwordx4 s[60:63], s[20:21], 0x0 ; encoding: [0x0a,0x0f,0x4a,0xc0,0x00,0x00,0x00,0x00]

s_store_dwordx4 s[76:79], s[72:73], s45
// CHECK: s_store_dwordx4 s[76:79], s[72:73], s45 ; encoding: [0x24,0x13,0x48,0xc0,0x2d,0x00,0x00,0x00]

s_abs_i32 s44, s72
// CHECK: s_abs_i32 s44, s72 ; encoding: [0x48,0x30,0xac,0xbe]

s_and_saveexec_b64 s[48:49], vcc
// CHECK: s_and_saveexec_b64 s[48:49], vcc ; encoding: [0x6a,0x20,0xb0,0xbe]

s_andn2_saveexec_b64 s[0:1], s[64:65]
// CHECK: s_andn2_saveexec_b64 s[0:1], s[64:65] ; encoding: [0x40,0x23,0x80,0xbe]

s_bcnt0_i32_b64 s4, 0x5708
// CHECK: s_bcnt0_i32_b64 s4, 0x5708 ; encoding: [0xff,0x0b,0x84,0xbe,0x08,0x57,0x00,0x00]

s_bcnt1_i32_b32 s12, s16
// CHECK: s_bcnt1_i32_b32 s12, s16 ; encoding: [0x10,0x0c,0x8c,0xbe]

s_bcnt1_i32_b64 s59, 2
// CHECK: s_bcnt1_i32_b64 s59, 2 ; encoding: [0x82,0x0d,0xbb,0xbe]

s_bitset0_b32 s36, s46
// CHECK: s_bitset0_b32 s36, s46 ; encoding: [0x2e,0x18,0xa4,0xbe]

s_bitset0_b64 s[0:1], 5
// CHECK: s_bitset0_b64 s[0:1], 5 ; encoding: [0x85,0x19,0x80,0xbe]

s_bitset1_b32 s28, s8
// CHECK: s_bitset1_b32 s28, s8 ; encoding: [0x08,0x1a,0x9c,0xbe]

s_bitset1_b64 s[56:57], -2.0
// CHECK: s_bitset1_b64 s[56:57], -2.0 ; encoding: [0xf5,0x1b,0xb8,0xbe]

s_brev_b32 exec_hi, s40
// CHECK: s_brev_b32 exec_hi, s40 ; encoding: [0x28,0x08,0xff,0xbe]

s_cbranch_join s40
// CHECK: s_cbranch_join s40 ; encoding: [0x28,0x2e,0x80,0xbe]

s_ff0_i32_b64 s30, s[48:49]
// CHECK: s_ff0_i32_b64 s30, s[48:49] ; encoding: [0x30,0x0f,0x9e,0xbe]

s_ff1_i32_b32 s17, 14
// CHECK: s_ff1_i32_b32 s17, 14 ; encoding: [0x8e,0x10,0x91,0xbe]

s_ff1_i32_b64 s68, s[48:49]
// CHECK: s_ff1_i32_b64 s68, s[48:49] ; encoding: [0x30,0x11,0xc4,0xbe]

s_flbit_i32_b32 exec_hi, 0x67f1
// CHECK: s_flbit_i32_b32 exec_hi, 0x67f1 ; encoding: [0xff,0x12,0xff,0xbe,0xf1,0x67,0x00,0x00]

s_flbit_i32_b64 s60, 0.5
// CHECK: s_flbit_i32_b64 s60, 0.5 ; encoding: [0xf0,0x13,0xbc,0xbe]

s_getpc_b64 s[44:45]
// CHECK: s_getpc_b64 s[44:45] ; encoding: [0x00,0x1c,0xac,0xbe]

s_movreld_b32 s23, -13
// CHECK: s_movreld_b32 s23, -13 ; encoding: [0xcd,0x2c,0x97,0xbe]

s_movreld_b64 s[28:29], s[48:49]
// CHECK: s_movreld_b64 s[28:29], s[48:49] ; encoding: [0x30,0x2d,0x9c,0xbe]

s_movrels_b32 s9, s76
// CHECK: s_movrels_b32 s9, s76 ; encoding: [0x4c,0x2a,0x89,0xbe]

s_nand_saveexec_b64 s[76:77], s[20:21]
// CHECK: s_nand_saveexec_b64 s[76:77], s[20:21] ; encoding: [0x14,0x25,0xcc,0xbe]

s_nor_saveexec_b64 s[48:49], s[64:65]
// CHECK: s_nor_saveexec_b64 s[48:49], s[64:65] ; encoding: [0x40,0x26,0xb0,0xbe]

s_not_b32 s20, s8
// CHECK: s_not_b32 s20, s8 ; encoding: [0x08,0x04,0x94,0xbe]

s_not_b64 s[86:87], s[56:57]
// CHECK: s_not_b64 s[86:87], s[56:57] ; encoding: [0x38,0x05,0xd6,0xbe]

s_or_saveexec_b64 s[16:17], s[20:21]
// CHECK: s_or_saveexec_b64 s[16:17], s[20:21] ; encoding: [0x14,0x21,0x90,0xbe]

s_orn2_saveexec_b64 s[40:41], s[28:29]
// CHECK: s_orn2_saveexec_b64 s[40:41], s[28:29] ; encoding: [0x1c,0x24,0xa8,0xbe]

s_quadmask_b64 s[12:13], s[36:37]
// CHECK: s_quadmask_b64 s[12:13], s[36:37] ; encoding: [0x24,0x29,0x8c,0xbe]

s_rfe_b64 s[24:25]
// CHECK: s_rfe_b64 s[24:25] ; encoding: [0x18,0x1f,0x80,0xbe]

s_set_gpr_idx_idx s72
// CHECK: s_set_gpr_idx_idx s72 ; encoding: [0x48,0x32,0x80,0xbe]

s_setpc_b64 s[12:13]
// CHECK: s_setpc_b64 s[12:13] ; encoding: [0x0c,0x1d,0x80,0xbe]

s_sext_i32_i8 s89, s72
// CHECK: s_sext_i32_i8 s89, s72 ; encoding: [0x48,0x16,0xd9,0xbe]

s_swappc_b64 s[8:9], s[88:89]
// CHECK: s_swappc_b64 s[8:9], s[88:89] ; encoding: [0x58,0x1e,0x88,0xbe]

s_wqm_b32 s72, s76
// CHECK: s_wqm_b32 s72, s76 ; encoding: [0x4c,0x06,0xc8,0xbe]

s_wqm_b64 s[10:11], s[28:29]
// CHECK: s_wqm_b64 s[10:11], s[28:29] ; encoding: [0x1c,0x07,0x8a,0xbe]

s_xnor_saveexec_b64 s[72:73], 0x60a9
// CHECK: s_xnor_saveexec_b64 s[72:73], 0x60a9 ; encoding: [0xff,0x27,0xc8,0xbe,0xa9,0x60,0x00,0x00]

s_absdiff_i32 exec_hi, s32, s8
// CHECK: s_absdiff_i32 exec_hi, s32, s8 ; encoding: [0x20,0x08,0x7f,0x95]

s_and_b32 s0, s32, s32
// CHECK: s_and_b32 s0, s32, s32 ; encoding: [0x20,0x20,0x00,0x86]

s_and_b64 s[76:77], s[58:59], s[44:45]
// CHECK: s_and_b64 s[76:77], s[58:59], s[44:45] ; encoding: [0x3a,0x2c,0xcc,0x86]

s_andn2_b32 s28, s52, 0x9c0
// CHECK: s_andn2_b32 s28, s52, 0x9c0 ; encoding: [0x34,0xff,0x1c,0x89,0xc0,0x09,0x00,0x00]

s_andn2_b64 s[68:69], s[60:61], s[48:49]
// CHECK: s_andn2_b64 s[68:69], s[60:61], s[48:49] ; encoding: [0x3c,0x30,0xc4,0x89]

s_ashr_i32 s36, s8, s52
// CHECK: s_ashr_i32 s36, s8, s52 ; encoding: [0x08,0x34,0x24,0x90]

s_ashr_i64 s[20:21], 64, 0x1acd
// CHECK: s_ashr_i64 s[20:21], 64, 0x1acd ; encoding: [0xc0,0xff,0x94,0x90,0xcd,0x1a,0x00,0x00]

s_bfe_i32 s8, 54, s8
// CHECK: s_bfe_i32 s8, 54, s8 ; encoding: [0xb6,0x08,0x08,0x93]

s_bfe_i64 s[68:69], s[28:29], s32
// CHECK: s_bfe_i64 s[68:69], s[28:29], s32 ; encoding: [0x1c,0x20,0x44,0x94]

s_bfe_u32 s40, 3, s0
// CHECK: s_bfe_u32 s40, 3, s0 ; encoding: [0x83,0x00,0xa8,0x92]

s_bfe_u64 s[20:21], 0x4f0f, s44
// CHECK: s_bfe_u64 s[20:21], 0x4f0f, s44 ; encoding: [0xff,0x2c,0x94,0x93,0x0f,0x4f,0x00,0x00]

s_bfm_b32 s4, s8, 0x2ea0
// CHECK: s_bfm_b32 s4, s8, 0x2ea0 ; encoding: [0x08,0xff,0x04,0x91,0xa0,0x2e,0x00,0x00]

s_bfm_b64 s[16:17], 15, 2.0
// CHECK: s_bfm_b64 s[16:17], 15, 2.0 ; encoding: [0x8f,0xf4,0x90,0x91]

s_cbranch_g_fork s[56:57], s[0:1]
// CHECK: s_cbranch_g_fork s[56:57], s[0:1] ; encoding: [0x38,0x00,0x80,0x94]

s_lshl_b64 s[38:39], s[32:33], s8
// CHECK: s_lshl_b64 s[38:39], s[32:33], s8 ; encoding: [0x20,0x08,0xa6,0x8e]

s_lshr_b32 s48, s40, 33
// CHECK: s_lshr_b32 s48, s40, 33 ; encoding: [0x28,0xa1,0x30,0x8f]

s_lshr_b64 s[36:37], s[56:57], 5
// CHECK: s_lshr_b64 s[36:37], s[56:57], 5 ; encoding: [0x38,0x85,0xa4,0x8f]

s_nand_b64 s[56:57], 25, 0.15915494309189532
// CHECK: s_nand_b64 s[56:57], 25, 0.15915494309189532 ; encoding: [0x99,0xf8,0xb8,0x8b]

s_nor_b64 s[0:1], s[32:33], s[60:61]
// CHECK: s_nor_b64 s[0:1], s[32:33], s[60:61] ; encoding: [0x20,0x3c,0x80,0x8c]

s_or_b32 exec_hi, s72, s16
// CHECK: s_or_b32 exec_hi, s72, s16 ; encoding: [0x48,0x10,0x7f,0x87]

s_or_b64 s[32:33], s[64:65], s[24:25]
// CHECK: s_or_b64 s[32:33], s[64:65], s[24:25] ; encoding: [0x40,0x18,0xa0,0x87]

s_orn2_b32 s24, s7, 35
// CHECK: s_orn2_b32 s24, s7, 35 ; encoding: [0x07,0xa3,0x18,0x8a]

s_orn2_b64 s[8:9], s[56:57], 13
// CHECK: s_orn2_b64 s[8:9], s[56:57], 13 ; encoding: [0x38,0x8d,0x88,0x8a]

s_rfe_restore_b64 s[36:37], s48
// CHECK: s_rfe_restore_b64 s[36:37], s48 ; encoding: [0x24,0x30,0x80,0x95]

s_xnor_b32 s40, s56, s40
// CHECK: s_xnor_b32 s40, s56, s40 ; encoding: [0x38,0x28,0x28,0x8d]

s_xnor_b64 s[40:41], s[36:37], s[60:61]
// CHECK: s_xnor_b64 s[40:41], s[36:37], s[60:61] ; encoding: [0x24,0x3c,0xa8,0x8d]

s_xor_b32 flat_scratch_lo, s0, 1.0
// CHECK: s_xor_b32 flat_scratch_lo, s0, 1.0 ; encoding: [0x00,0xf2,0x66,0x88]

s_xor_b64 s[64:65], s[72:73], s[52:53]
// CHECK: s_xor_b64 s[64:65], s[72:73], s[52:53] ; encoding: [0x48,0x34,0xc0,0x88]

s_set_gpr_idx_on s28, gpr_idx()
// CHECK: s_set_gpr_idx_on s28, gpr_idx() ; encoding: [0x1c,0x00,0x11,0xbf]

s_cbranch_i_fork s[28:29], 101
// CHECK: s_cbranch_i_fork s[28:29], 101 ; encoding: [0x65,0x00,0x1c,0xb8]

s_cmovk_i32 s85, 0x9f34
// CHECK: s_cmovk_i32 s85, 0x9f34 ; encoding: [0x34,0x9f,0xd5,0xb0]

s_cmpk_eq_i32 s32, 0x7664
// CHECK: s_cmpk_eq_i32 s32, 0x7664 ; encoding: [0x64,0x76,0x20,0xb1]

s_cmpk_eq_u32 s52, 0xe771
// CHECK: s_cmpk_eq_u32 s52, 0xe771 ; encoding: [0x71,0xe7,0x34,0xb4]

s_cmpk_ge_i32 s12, 0x901e
// CHECK: s_cmpk_ge_i32 s12, 0x901e ; encoding: [0x1e,0x90,0x8c,0xb2]

s_cmpk_ge_u32 s60, 0x5555
// CHECK: s_cmpk_ge_u32 s60, 0x5555 ; encoding: [0x55,0x55,0xbc,0xb5]

s_cmpk_gt_i32 s8, 0xaf93
// CHECK: s_cmpk_gt_i32 s8, 0xaf93 ; encoding: [0x93,0xaf,0x08,0xb2]

s_cmpk_gt_u32 s62, 0x8e41
// CHECK: s_cmpk_gt_u32 s62, 0x8e41 ; encoding: [0x41,0x8e,0x3e,0xb5]

s_cmpk_le_u32 s40, 0x4812
// CHECK: s_cmpk_le_u32 s40, 0x4812 ; encoding: [0x12,0x48,0xa8,0xb6]

s_cmpk_lg_u32 s44, 0x4234
// CHECK: s_cmpk_lg_u32 s44, 0x4234 ; encoding: [0x34,0x42,0xac,0xb4]

s_cmpk_lt_i32 s32, 0x445
// CHECK: s_cmpk_lt_i32 s32, 0x445 ; encoding: [0x45,0x04,0x20,0xb3]

s_cmpk_lt_u32 s70, 0x2808
// CHECK: s_cmpk_lt_u32 s70, 0x2808 ; encoding: [0x08,0x28,0x46,0xb6]

s_mulk_i32 s56, 0x604
// CHECK: s_mulk_i32 s56, 0x604 ; encoding: [0x04,0x06,0xb8,0xb7]

s_set_gpr_idx_mode gpr_idx()
// CHECK: s_set_gpr_idx_mode gpr_idx() ; encoding: [0x00,0x00,0x9d,0xbf]

s_set_gpr_idx_off
// CHECK: s_set_gpr_idx_off ; encoding: [0x00,0x00,0x9c,0xbf]
