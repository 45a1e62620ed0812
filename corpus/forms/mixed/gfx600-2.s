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

ds_cmpst_b32 v89, v255, v125
// CHECK: ds_cmpst_b32 v89, v255, v125 ; encoding: [0x00,0x00,0x40,0xd8,0x59,0xff,0x7d,0x00]

ds_cmpst_b64 v70, v[90:91], v[40:41]
// CHECK: ds_cmpst_b64 v70, v[90:91], v[40:41] ; encoding: [0x00,0x00,0x40,0xd9,0x46,0x5a,0x28,0x00]

ds_cmpst_f32 v73, v255, v96
// CHECK: ds_cmpst_f32 v73, v255, v96 ; encoding: [0x00,0x00,0x44,0xd8,0x49,0xff,0x60,0x00]

ds_cmpst_f64 v128, v[24:25], v[210:211] offset:11770
// CHECK: ds_cmpst_f64 v128, v[24:25], v[210:211] offset:11770 ; encoding: [0xfa,0x2d,0x44,0xd9,0x80,0x18,0xd2,0x00]

ds_cmpst_rtn_b32 v76, v122, v53, v237
// CHECK: ds_cmpst_rtn_b32 v76, v122, v53, v237 ; encoding: [0x00,0x00,0xc0,0xd8,0x7a,0x35,0xed,0x4c]

ds_cmpst_rtn_b64 v[32:33], v107, v[16:17], v[58:59] offset:54755
// CHECK: ds_cmpst_rtn_b64 v[32:33], v107, v[16:17], v[58:59] offset:54755 ; encoding: [0xe3,0xd5,0xc0,0xd9,0x6b,0x10,0x3a,0x20]

ds_cmpst_rtn_f32 v91, v43, v78, v30 offset:46209
// CHECK: ds_cmpst_rtn_f32 v91, v43, v78, v30 offset:46209 ; encoding: [0x81,0xb4,0xc4,0xd8,0x2b,0x4e,0x1e,0x5b]

ds_cmpst_rtn_f64 v[92:93], v22, v[94:95], v[103:104]
// CHECK: ds_cmpst_rtn_f64 v[92:93], v22, v[94:95], v[103:104] ; encoding: [0x00,0x00,0xc4,0xd9,0x16,0x5e,0x67,0x5c]

ds_read2_b32 v[8:9], v104 offset0:24 offset1:232
// CHECK: ds_read2_b32 v[8:9], v104 offset0:24 offset1:232 ; encoding: [0x18,0xe8,0xdc,0xd8,0x68,0x00,0x00,0x08]

ds_read2_b64 v[188:191], v64 offset0:2 offset1:160
// CHECK: ds_read2_b64 v[188:191], v64 offset0:2 offset1:160 ; encoding: [0x02,0xa0,0xdc,0xd9,0x40,0x00,0x00,0xbc]

ds_read2st64_b32 v[40:41], v17 offset0:2 offset1:18
// CHECK: ds_read2st64_b32 v[40:41], v17 offset0:2 offset1:18 ; encoding: [0x02,0x12,0xe0,0xd8,0x11,0x00,0x00,0x28]

ds_read2st64_b64 v[12:15], v45
// CHECK: ds_read2st64_b64 v[12:15], v45 ; encoding: [0x00,0x00,0xe0,0xd9,0x2d,0x00,0x00,0x0c]

ds_read_b32 v71, v60
// CHECK: ds_read_b32 v71, v60 ; encoding: [0x00,0x00,0xd8,0xd8,0x3c,0x00,0x00,0x47]

ds_read_b64 v[90:91], v255 offset:41579
// CHECK: ds_read_b64 v[90:91], v255 offset:41579 ; encoding: [0x6b,0xa2,0xd8,0xd9,0xff,0x00,0x00,0x5a]

ds_read_i16 v8, v56
// CHECK: ds_read_i16 v8, v56 ; encoding: [0x00,0x00,0xec,0xd8,0x38,0x00,0x00,0x08]

ds_read_i8 v4, v2
// CHECK: ds_read_i8 v4, v2 ; encoding: [0x00,0x00,0xe4,0xd8,0x02,0x00,0x00,0x04]

ds_read_u16 v103, v147
// CHECK: ds_read_u16 v103, v147 ; encoding: [0x00,0x00,0xf0,0xd8,0x93,0x00,0x00,0x67]

ds_read_u8 v244, v106
// CHECK: ds_read_u8 v244, v106 ; encoding: [0x00,0x00,0xe8,0xd8,0x6a,0x00,0x00,0xf4]

ds_write2_b32 v124, v67, v28
// CHECK: ds_write2_b32 v124, v67, v28 ; encoding: [0x00,0x00,0x38,0xd8,0x7c,0x43,0x1c,0x00]

ds_write2_b64 v204, v[226:227], v[36:37] offset0:152
// CHECK: ds_write2_b64 v204, v[226:227], v[36:37] offset0:152 ; encoding: [0x98,0x00,0x38,0xd9,0xcc,0xe2,0x24,0x00]

ds_write2st64_b32 v64, v7, v87
// CHECK: ds_write2st64_b32 v64, v7, v87 ; encoding: [0x00,0x00,0x3c,0xd8,0x40,0x07,0x57,0x00]

ds_write2st64_b64 v168, v[97:98], v[20:21]
// CHECK: ds_write2st64_b64 v168, v[97:98], v[20:21] ; encoding: [0x00,0x00,0x3c,0xd9,0xa8,0x61,0x14,0x00]

ds_write_b16 v50, v16 offset:1345
// CHECK: ds_write_b16 v50, v16 offset:1345 ; encoding: [0x41,0x05,0x7c,0xd8,0x32,0x10,0x00,0x00]

ds_write_b32 v9, v91 offset:13152
// CHECK: ds_write_b32 v9, v91 offset:13152 ; encoding: [0x60,0x33,0x34,0xd8,0x09,0x5b,0x00,0x00]

ds_write_b64 v135, v[197:198]
// CHECK: ds_write_b64 v135, v[197:198] ; encoding: [0x00,0x00,0x34,0xd9,0x87,0xc5,0x00,0x00]

ds_write_b8 v88, v42 offset:25564
// CHECK: ds_write_b8 v88, v42 offset:25564 ; encoding: [0xdc,0x63,0x78,0xd8,0x58,0x2a,0x00,0x00]

ds_wrxchg2_rtn_b32 v[62:63], v59, v46, v90 offset0:15
// CHECK: ds_wrxchg2_rtn_b32 v[62:63], v59, v46, v90 offset0:15 ; encoding: [0x0f,0x00,0xb8,0xd8,0x3b,0x2e,0x5a,0x3e]

ds_wrxchg2_rtn_b64 v[12:15], v48, v[248:249], v[76:77] offset1:231
// CHECK: ds_wrxchg2_rtn_b64 v[12:15], v48, v[248:249], v[76:77] offset1:231 ; encoding: [0x00,0xe7,0xb8,0xd9,0x30,0xf8,0x4c,0x0c]

ds_wrxchg2st64_rtn_b32 v[0:1], v187, v120, v30
// CHECK: ds_wrxchg2st64_rtn_b32 v[0:1], v187, v120, v30 ; encoding: [0x00,0x00,0xbc,0xd8,0xbb,0x78,0x1e,0x00]

ds_wrxchg2st64_rtn_b64 v[35:38], v51, v[6:7], v[144:145]
// CHECK: ds_wrxchg2st64_rtn_b64 v[35:38], v51, v[6:7], v[144:145] ; encoding: [0x00,0x00,0xbc,0xd9,0x33,0x06,0x90,0x23]

ds_wrxchg_rtn_b32 v53, v50, v87
// CHECK: ds_wrxchg_rtn_b32 v53, v50, v87 ; encoding: [0x00,0x00,0xb4,0xd8,0x32,0x57,0x00,0x35]

ds_wrxchg_rtn_b64 v[70:71], v31, v[4:5] offset:57880 gds
// CHECK: ds_wrxchg_rtn_b64 v[70:71], v31, v[4:5] offset:57880 gds ; encoding: [0x18,0xe2,0xb6,0xd9,0x1f,0x04,0x00,0x46]

exp mrt0 off, v0, off, off vm
// CHECK: exp mrt0 off, v0, off, off vm ; encoding: [0x02,0x10,0x00,0xf8,0x00,0x00,0x00,0x00]

exp param11 off, off, off, off done compr
// CHECK: exp param11 off, off, off, off done compr ; encoding: [0xb0,0x0e,0x00,0xf8,0x00,0x00,0x00,0x00]

tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen
// CHECK: tbuffer_store_format_xyz v[2:4], v[54:55], s[40:43], s60 idxen offen ; encoding: [0x00,0x30,0x0e,0xe8,0x36,0x02,0x0a,0x3c]

s_abs_i32 s44, s72
// CHECK: s_abs_i32 s44, s72 ; encoding: [0x48,0x34,0xac,0xbe]

s_and_saveexec_b64 s[48:49], vcc
// CHECK: s_and_saveexec_b64 s[48:49], vcc ; encoding: [0x6a,0x24,0xb0,0xbe]

s_andn2_saveexec_b64 s[0:1], s[64:65]
// CHECK: s_andn2_saveexec_b64 s[0:1], s[64:65] ; encoding: [0x40,0x27,0x80,0xbe]

s_bcnt0_i32_b64 s4, 0x5708
// CHECK: s_bcnt0_i32_b64 s4, 0x5708 ; encoding: [0xff,0x0e,0x84,0xbe,0x08,0x57,0x00,0x00]

s_bcnt1_i32_b32 s12, s16
// CHECK: s_bcnt1_i32_b32 s12, s16 ; encoding: [0x10,0x0f,0x8c,0xbe]

s_bcnt1_i32_b64 s59, 2
// CHECK: s_bcnt1_i32_b64 s59, 2 ; encoding: [0x82,0x10,0xbb,0xbe]

s_bitset0_b32 s36, s46
// CHECK: s_bitset0_b32 s36, s46 ; encoding: [0x2e,0x1b,0xa4,0xbe]

s_bitset0_b64 s[0:1], 5
// CHECK: s_bitset0_b64 s[0:1], 5 ; encoding: [0x85,0x1c,0x80,0xbe]

s_bitset1_b32 s28, s8
// CHECK: s_bitset1_b32 s28, s8 ; encoding: [0x08,0x1d,0x9c,0xbe]

s_bitset1_b64 s[56:57], -2.0
// CHECK: s_bitset1_b64 s[56:57], -2.0 ; encoding: [0xf5,0x1e,0xb8,0xbe]

s_brev_b32 exec_hi, s40
// CHECK: s_brev_b32 exec_hi, s40 ; encoding: [0x28,0x0b,0xff,0xbe]

s_cmov_b32 s20, s13
// CHECK: s_cmov_b32 s20, s13 ; encoding: [0x0d,0x05,0x94,0xbe]

s_cmov_b64 s[54:55], s[20:21]
// CHECK: s_cmov_b64 s[54:55], s[20:21] ; encoding: [0x14,0x06,0xb6,0xbe]

s_ff0_i32_b64 s30, s[48:49]
// CHECK: s_ff0_i32_b64 s30, s[48:49] ; encoding: [0x30,0x12,0x9e,0xbe]

s_ff1_i32_b32 s17, 14
// CHECK: s_ff1_i32_b32 s17, 14 ; encoding: [0x8e,0x13,0x91,0xbe]

s_ff1_i32_b64 s68, s[48:49]
// CHECK: s_ff1_i32_b64 s68, s[48:49] ; encoding: [0x30,0x14,0xc4,0xbe]

s_flbit_i32_b32 exec_hi, 0x67f1
// CHECK: s_flbit_i32_b32 exec_hi, 0x67f1 ; encoding: [0xff,0x15,0xff,0xbe,0xf1,0x67,0x00,0x00]

s_flbit_i32_b64 s60, 0.5
// CHECK: s_flbit_i32_b64 s60, 0.5 ; encoding: [0xf0,0x16,0xbc,0xbe]

s_getpc_b64 s[44:45]
// CHECK: s_getpc_b64 s[44:45] ; encoding: [0x00,0x1f,0xac,0xbe]

s_mov_b32 s0, s13
// CHECK: s_mov_b32 s0, s13 ; encoding: [0x0d,0x03,0x80,0xbe]

s_mov_b64 exec, s[8:9]
// CHECK: s_mov_b64 exec, s[8:9] ; encoding: [0x08,0x04,0xfe,0xbe]

s_movreld_b32 s23, -13
// CHECK: s_movreld_b32 s23, -13 ; encoding: [0xcd,0x30,0x97,0xbe]

s_movreld_b64 s[28:29], s[48:49]
// CHECK: s_movreld_b64 s[28:29], s[48:49] ; encoding: [0x30,0x31,0x9c,0xbe]

s_movrels_b32 s9, s76
// CHECK: s_movrels_b32 s9, s76 ; encoding: [0x4c,0x2e,0x89,0xbe]

s_nand_saveexec_b64 s[76:77], s[102:103]
// CHECK: s_nand_saveexec_b64 s[76:77], s[102:103] ; encoding: [0x66,0x29,0xcc,0xbe]

s_nor_saveexec_b64 s[48:49], s[64:65]
// CHECK: s_nor_saveexec_b64 s[48:49], s[64:65] ; encoding: [0x40,0x2a,0xb0,0xbe]

s_not_b32 s20, s8
// CHECK: s_not_b32 s20, s8 ; encoding: [0x08,0x07,0x94,0xbe]

s_not_b64 s[86:87], s[56:57]
// CHECK: s_not_b64 s[86:87], s[56:57] ; encoding: [0x38,0x08,0xd6,0xbe]

s_or_saveexec_b64 s[16:17], s[20:21]
// CHECK: s_or_saveexec_b64 s[16:17], s[20:21] ; encoding: [0x14,0x25,0x90,0xbe]

s_orn2_saveexec_b64 s[40:41], s[28:29]
// CHECK: s_orn2_saveexec_b64 s[40:41], s[28:29] ; encoding: [0x1c,0x28,0xa8,0xbe]

s_quadmask_b64 s[12:13], s[36:37]
// CHECK: s_quadmask_b64 s[12:13], s[36:37] ; encoding: [0x24,0x2d,0x8c,0xbe]

s_rfe_b64 s[24:25]
// CHECK: s_rfe_b64 s[24:25] ; encoding: [0x18,0x22,0x80,0xbe]

s_setpc_b64 s[12:13]
// CHECK: s_setpc_b64 s[12:13] ; encoding: [0x0c,0x20,0x80,0xbe]

s_sext_i32_i8 s89, s72
// CHECK: s_sext_i32_i8 s89, s72 ; encoding: [0x48,0x19,0xd9,0xbe]

s_swappc_b64 s[8:9], s[88:89]
// CHECK: s_swappc_b64 s[8:9], s[88:89] ; encoding: [0x58,0x21,0x88,0xbe]

s_wqm_b32 s72, s76
// CHECK: s_wqm_b32 s72, s76 ; encoding: [0x4c,0x09,0xc8,0xbe]

s_wqm_b64 s[10:11], s[28:29]
// CHECK: s_wqm_b64 s[10:11], s[28:29] ; encoding: [0x1c,0x0a,0x8a,0xbe]

s_absdiff_i32 exec_hi, s32, s8
// CHECK: s_absdiff_i32 exec_hi, s32, s8 ; encoding: [0x20,0x08,0x7f,0x96]

s_and_b32 s0, s32, s32
// CHECK: s_and_b32 s0, s32, s32 ; encoding: [0x20,0x20,0x00,0x87]

s_and_b64 s[76:77], s[58:59], s[44:45]
// CHECK: s_and_b64 s[76:77], s[58:59], s[44:45] ; encoding: [0x3a,0x2c,0xcc,0x87]

s_andn2_b32 s28, s52, 0x9c0
// CHECK: s_andn2_b32 s28, s52, 0x9c0 ; encoding: [0x34,0xff,0x1c,0x8a,0xc0,0x09,0x00,0x00]

s_andn2_b64 s[68:69], s[60:61], s[48:49]
// CHECK: s_andn2_b64 s[68:69], s[60:61], s[48:49] ; encoding: [0x3c,0x30,0xc4,0x8a]

s_ashr_i32 s36, s8, s52
// CHECK: s_ashr_i32 s36, s8, s52 ; encoding: [0x08,0x34,0x24,0x91]

s_ashr_i64 s[20:21], 64, 0x1acd
// CHECK: s_ashr_i64 s[20:21], 64, 0x1acd ; encoding: [0xc0,0xff,0x94,0x91,0xcd,0x1a,0x00,0x00]

s_bfe_i32 s8, 54, s8
// CHECK: s_bfe_i32 s8, 54, s8 ; encoding: [0xb6,0x08,0x08,0x94]

s_bfe_i64 s[68:69], s[28:29], s32
// CHECK: s_bfe_i64 s[68:69], s[28:29], s32 ; encoding: [0x1c,0x20,0x44,0x95]

s_bfe_u32 s40, 3, s0
// CHECK: s_bfe_u32 s40, 3, s0 ; encoding: [0x83,0x00,0xa8,0x93]

s_bfe_u64 s[20:21], 0x4f0f, s44
// CHECK: s_bfe_u64 s[20:21], 0x4f0f, s44 ; encoding: [0xff,0x2c,0x94,0x94,0x0f,0x4f,0x00,0x00]

s_bfm_b32 s4, s8, 0x2ea0
// CHECK: s_bfm_b32 s4, s8, 0x2ea0 ; encoding: [0x08,0xff,0x04,0x92,0xa0,0x2e,0x00,0x00]

s_bfm_b64 s[16:17], 15, 2.0
// CHECK: s_bfm_b64 s[16:17], 15, 2.0 ; encoding: [0x8f,0xf4,0x90,0x92]

s_lshl_b64 s[38:39], s[32:33], s8
// CHECK: s_lshl_b64 s[38:39], s[32:33], s8 ; encoding: [0x20,0x08,0xa6,0x8f]

s_lshr_b32 s48, s40, 33
// CHECK: s_lshr_b32 s48, s40, 33 ; encoding: [0x28,0xa1,0x30,0x90]

s_lshr_b64 s[36:37], s[56:57], 5
// CHECK: s_lshr_b64 s[36:37], s[56:57], 5 ; encoding: [0x38,0x85,0xa4,0x90]

s_mul_i32 s52, s52, s52
// CHECK: s_mul_i32 s52, s52, s52 ; encoding: [0x34,0x34,0x34,0x93]

s_nand_b64 s[56:57], 25, s[44:45]
// CHECK: s_nand_b64 s[56:57], 25, s[44:45] ; encoding: [0x99,0x2c,0xb8,0x8c]

s_nor_b64 s[0:1], s[32:33], s[60:61]
// CHECK: s_nor_b64 s[0:1], s[32:33], s[60:61] ; encoding: [0x20,0x3c,0x80,0x8d]

s_or_b32 exec_hi, s72, s16
// CHECK: s_or_b32 exec_hi, s72, s16 ; encoding: [0x48,0x10,0x7f,0x88]

s_or_b64 s[32:33], s[64:65], s[24:25]
// CHECK: s_or_b64 s[32:33], s[64:65], s[24:25] ; encoding: [0x40,0x18,0xa0,0x88]

s_orn2_b32 s24, s7, 35
// CHECK: s_orn2_b32 s24, s7, 35 ; encoding: [0x07,0xa3,0x18,0x8b]

s_orn2_b64 s[8:9], s[56:57], 13
// CHECK: s_orn2_b64 s[8:9], s[56:57], 13 ; encoding: [0x38,0x8d,0x88,0x8b]

s_xnor_b32 s40, s56, s40
// CHECK: s_xnor_b32 s40, s56, s40 ; encoding: [0x38,0x28,0x28,0x8e]

s_xnor_b64 s[40:41], s[36:37], s[60:61]
// CHECK: s_xnor_b64 s[40:41], s[36:37], s[60:61] ; encoding: [0x24,0x3c,0xa8,0x8e]

s_xor_b32 s102, s0, 1.0
// CHECK: s_xor_b32 s102, s0, 1.0 ; encoding: [0x00,0xf2,0x66,0x89]

s_xor_b64 s[64:65], s[72:73], s[52:53]
// CHECK: s_xor_b64 s[64:65], s[72:73], s[52:53] ; encoding: [0x48,0x34,0xc0,0x89]

s_getreg_b32 s0, hwreg(47, 14, 22)
// CHECK: s_getreg_b32 s0, hwreg(47, 14, 22) ; encoding: [0xaf,0xab,0x00,0xb9]

s_setreg_b32 hwreg(HW_REG_STATUS, 2, 22), s0
// CHECK: s_setreg_b32 hwreg(HW_REG_STATUS, 2, 22), s0 ; encoding: [0x82,0xa8,0x80,0xb9]

v_clrexcp
// CHECK: v_clrexcp ; encoding: [0x00,0x82,0x00,0x7e]

v_ffbh_i32_e32 v201, s71
// CHECK: v_ffbh_i32_e32 v201, s71 ; encoding: [0x47,0x76,0x92,0x7f]

v_ffbh_u32_e32 v26, 0x366
// CHECK: v_ffbh_u32_e32 v26, 0x366 ; encoding: [0xff,0x72,0x34,0x7e,0x66,0x03,0x00,0x00]

v_ffbl_b32_e32 v245, v78
// CHECK: v_ffbl_b32_e32 v245, v78 ; encoding: [0x4e,0x75,0xea,0x7f]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x30]

v_cvt_pkrtz_f16_f32_e32 v89, v25, v19
// CHECK: v_cvt_pkrtz_f16_f32_e32 v89, v25, v19 ; encoding: [0x19,0x27,0xb2,0x5e]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x34]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x2c]

v_mul_legacy_f32_e32 v33, v26, v83
// CHECK: v_mul_legacy_f32_e32 v33, v26, v83 ; encoding: [0x1a,0xa7,0x42,0x0e]
