// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

v_add_co_u32_dpp v8, vcc, v53, v44 quad_perm:[0,1,0,2] row_mask:0x5 bank_mask:0x0
// CHECK: v_add_co_u32_dpp v8, vcc, v53, v44 quad_perm:[0,1,0,2] row_mask:0x5 bank_mask:0x0 ; encoding: [0xfa,0x58,0x10,0x32,0x35,0x84,0x00,0x50]

v_add_u32_dpp v111, v9, v41 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_add_u32_dpp v111, v9, v41 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x52,0xde,0x68,0x09,0x00,0x00,0xff]

v_addc_co_u32_dpp v49, vcc, v59, v71, vcc quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_addc_co_u32_dpp v49, vcc, v59, v71, vcc quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x8e,0x62,0x38,0x3b,0x4b,0x00,0xff]

v_cvt_norm_i16_f16_dpp v72, v38 quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_norm_i16_f16_dpp v72, v38 quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9a,0x90,0x7e,0x26,0x60,0x00,0xff]

v_cvt_norm_u16_f16_dpp v20, v83 quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_norm_u16_f16_dpp v20, v83 quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9c,0x28,0x7e,0x53,0x51,0x00,0xff]

v_sat_pk_u8_i16_dpp v85, v65 row_shr:5 row_mask:0xf bank_mask:0xf
// CHECK: v_sat_pk_u8_i16_dpp v85, v65 row_shr:5 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9e,0xaa,0x7e,0x41,0x15,0x01,0xff]

v_screen_partition_4se_b32_dpp v255, v76 quad_perm:[1,1,0,0] row_mask:0xf bank_mask:0x1
// CHECK: v_screen_partition_4se_b32_dpp v255, v76 quad_perm:[1,1,0,0] row_mask:0xf bank_mask:0x1 ; encoding: [0xfa,0x6e,0xfe,0x7f,0x4c,0x05,0x00,0xf1]

v_sub_co_u32_dpp v126, vcc, v244, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x8
// CHECK: v_sub_co_u32_dpp v126, vcc, v244, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0xfe,0xfd,0x34,0xf4,0x00,0x00,0xf8]

v_sub_u32_dpp v111, v133, v112 row_shr:8 row_mask:0xf bank_mask:0xf
// CHECK: v_sub_u32_dpp v111, v133, v112 row_shr:8 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xe0,0xde,0x6a,0x85,0x18,0x01,0xff]

v_subb_co_u32_dpp v70, vcc, v255, v70, vcc quad_perm:[0,0,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_subb_co_u32_dpp v70, vcc, v255, v70, vcc quad_perm:[0,0,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x8c,0x8c,0x3a,0xff,0xa0,0x00,0xff]

v_subbrev_co_u32_dpp v169, vcc, v42, v255, vcc quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_subbrev_co_u32_dpp v169, vcc, v42, v255, vcc quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x53,0x3d,0x2a,0x21,0x00,0xff]

v_subrev_co_u32_dpp v57, vcc, v208, v243 row_mirror row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_co_u32_dpp v57, vcc, v208, v243 row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xe6,0x73,0x36,0xd0,0x40,0x01,0xff]

v_subrev_u32_dpp v255, v69, v70 quad_perm:[2,3,0,3] row_mask:0xf bank_mask:0x4
// CHECK: v_subrev_u32_dpp v255, v69, v70 quad_perm:[2,3,0,3] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x8c,0xfe,0x6d,0x45,0xce,0x00,0xf4]

ds_read_i8_d16 v55, v255
// CHECK: ds_read_i8_d16 v55, v255 ; encoding: [0x00,0x00,0xb0,0xd8,0xff,0x00,0x00,0x37]

ds_read_i8_d16_hi v1, v39 offset:19717
// CHECK: ds_read_i8_d16_hi v1, v39 offset:19717 ; encoding: [0x05,0x4d,0xb2,0xd8,0x27,0x00,0x00,0x01]

ds_read_u16_d16 v53, v15
// CHECK: ds_read_u16_d16 v53, v15 ; encoding: [0x00,0x00,0xb4,0xd8,0x0f,0x00,0x00,0x35]

ds_read_u16_d16_hi v72, v19
// CHECK: ds_read_u16_d16_hi v72, v19 ; encoding: [0x00,0x00,0xb6,0xd8,0x13,0x00,0x00,0x48]

ds_read_u8_d16 v7, v255 offset:20482
// CHECK: ds_read_u8_d16 v7, v255 offset:20482 ; encoding: [0x02,0x50,0xac,0xd8,0xff,0x00,0x00,0x07]

ds_read_u8_d16_hi v94, v210
// CHECK: ds_read_u8_d16_hi v94, v210 ; encoding: [0x00,0x00,0xae,0xd8,0xd2,0x00,0x00,0x5e]

ds_write_addtid_b32 v255
// CHECK: ds_write_addtid_b32 v255 ; encoding: [0x00,0x00,0x3a,0xd8,0x00,0xff,0x00,0x00]

ds_write_b16_d16_hi v53, v87 offset:8328
// CHECK: ds_write_b16_d16_hi v53, v87 offset:8328 ; encoding: [0x88,0x20,0xaa,0xd8,0x35,0x57,0x00,0x00]

ds_write_b8_d16_hi v247, v22
// CHECK: ds_write_b8_d16_hi v247, v22 ; encoding: [0x00,0x00,0xa8,0xd8,0xf7,0x16,0x00,0x00]

tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[8:11], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen ; encoding: [0x00,0xa0,0x30,0xe8,0x52,0x14,0x1d,0x0c]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp9 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x29,0xe9,0xf7,0x3a,0x11,0x75]

tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_DATA_FORMAT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp9 format:[BUF_DATA_FORMAT_INVALID] ; encoding: [0x00,0x00,0x02,0xe8,0x00,0x51,0x00,0x75]

tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[12:15], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x42,0xea,0x2c,0x32,0x1e,0xae]

buffer_atomic_add_x2 v[240:241], off, ttmp[4:7], 16 offset:2230
// CHECK: buffer_atomic_add_x2 v[240:241], off, ttmp[4:7], 16 offset:2230 ; encoding: [0xb6,0x08,0x88,0xe1,0x00,0xf0,0x1c,0x90]

buffer_atomic_and v26, v29, s[36:39], ttmp8 idxen offset:978
// CHECK: buffer_atomic_and v26, v29, s[36:39], ttmp8 idxen offset:978 ; encoding: [0xd2,0x23,0x20,0xe1,0x1d,0x1a,0x09,0x74]

buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp11 idxen offset:176
// CHECK: buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp11 idxen offset:176 ; encoding: [0xb0,0x20,0xa0,0xe1,0x36,0x36,0x04,0x77]

buffer_atomic_cmpswap v[146:147], off, ttmp[8:11], s16
// CHECK: buffer_atomic_cmpswap v[146:147], off, ttmp[8:11], s16 ; encoding: [0x00,0x00,0x04,0xe1,0x00,0x92,0x1d,0x10]

buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp11 idxen offen
// CHECK: buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp11 idxen offen ; encoding: [0x00,0x30,0x84,0xe1,0x3c,0x72,0x13,0x77]

buffer_atomic_dec v113, v27, s[48:51], ttmp9 idxen
// CHECK: buffer_atomic_dec v113, v27, s[48:51], ttmp9 idxen ; encoding: [0x00,0x20,0x30,0xe1,0x1b,0x71,0x0c,0x75]

buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp11 idxen offen offset:2282
// CHECK: buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp11 idxen offen offset:2282 ; encoding: [0xea,0x38,0xb0,0xe1,0x4e,0x26,0x0b,0x77]

buffer_atomic_inc_x2 v[74:75], v86, ttmp[8:11], s76 idxen
// CHECK: buffer_atomic_inc_x2 v[74:75], v86, ttmp[8:11], s76 idxen ; encoding: [0x00,0x20,0xac,0xe1,0x56,0x4a,0x1d,0x4c]

buffer_atomic_or v86, off, ttmp[4:7], s76
// CHECK: buffer_atomic_or v86, off, ttmp[4:7], s76 ; encoding: [0x00,0x00,0x24,0xe1,0x00,0x56,0x1c,0x4c]

buffer_atomic_smin v54, v[72:73], ttmp[4:7], s36 idxen offen
// CHECK: buffer_atomic_smin v54, v[72:73], ttmp[4:7], s36 idxen offen ; encoding: [0x00,0x30,0x10,0xe1,0x48,0x36,0x1c,0x24]

buffer_atomic_umax v93, v86, s[96:99], ttmp12 offen
// CHECK: buffer_atomic_umax v93, v86, s[96:99], ttmp12 offen ; encoding: [0x00,0x10,0x1c,0xe1,0x56,0x5d,0x18,0x78]

buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[12:15], s40 idxen offen
// CHECK: buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[12:15], s40 idxen offen ; encoding: [0x00,0x30,0x9c,0xe1,0x4a,0xf8,0x1e,0x28]

buffer_load_dword v[28:29], s[64:67], ttmp3 idxen offen lds
// CHECK: buffer_load_dword v[28:29], s[64:67], ttmp3 idxen offen lds ; encoding: [0x00,0x30,0x51,0xe0,0x1c,0x00,0x10,0x6f]

buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp5 idxen offen
// CHECK: buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp5 idxen offen ; encoding: [0x00,0x30,0x24,0xe0,0x1e,0x5e,0x02,0x71]

buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp9 idxen offen
// CHECK: buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp9 idxen offen ; encoding: [0x00,0x30,0x28,0xe0,0xa0,0x48,0x03,0x75]

buffer_load_sbyte v240, v[86:87], ttmp[8:11], s16 idxen offen
// CHECK: buffer_load_sbyte v240, v[86:87], ttmp[8:11], s16 idxen offen ; encoding: [0x00,0x30,0x44,0xe0,0x56,0xf0,0x1d,0x10]

buffer_load_ubyte off, ttmp[12:15], s12 lds
// CHECK: buffer_load_ubyte off, ttmp[12:15], s12 lds ; encoding: [0x00,0x00,0x41,0xe0,0x00,0x00,0x1e,0x0c]

buffer_load_ushort v34, s[28:31], ttmp14 idxen lds
// CHECK: buffer_load_ushort v34, s[28:31], ttmp14 idxen lds ; encoding: [0x00,0x20,0x49,0xe0,0x22,0x00,0x07,0x7a]

buffer_load_ushort v105, v[58:59], ttmp[4:7], 4.0 idxen offen
// CHECK: buffer_load_ushort v105, v[58:59], ttmp[4:7], 4.0 idxen offen ; encoding: [0x00,0x30,0x48,0xe0,0x3a,0x69,0x1c,0xf6]

s_andn1_saveexec_b64 vcc, s[12:13]
// CHECK: s_andn1_saveexec_b64 vcc, s[12:13] ; encoding: [0x0c,0x33,0xea,0xbe]

s_andn1_wrexec_b64 s[52:53], s[60:61]
// CHECK: s_andn1_wrexec_b64 s[52:53], s[60:61] ; encoding: [0x3c,0x35,0xb4,0xbe]

s_andn2_wrexec_b64 s[40:41], s[4:5]
// CHECK: s_andn2_wrexec_b64 s[40:41], s[4:5] ; encoding: [0x04,0x36,0xa8,0xbe]

s_bcnt0_i32_b32 ttmp11, ttmp1
// CHECK: s_bcnt0_i32_b32 ttmp11, ttmp1 ; encoding: [0x6d,0x0a,0xf7,0xbe]

s_bitreplicate_b64_b32 s[12:13], s0
// CHECK: s_bitreplicate_b64_b32 s[12:13], s0 ; encoding: [0x00,0x37,0x8c,0xbe]

s_brev_b64 s[44:45], ttmp[2:3]
// CHECK: s_brev_b64 s[44:45], ttmp[2:3] ; encoding: [0x6e,0x09,0xac,0xbe]

s_ff0_i32_b32 ttmp11, s52
// CHECK: s_ff0_i32_b32 ttmp11, s52 ; encoding: [0x34,0x0e,0xf7,0xbe]

s_flbit_i32 ttmp10, s40
// CHECK: s_flbit_i32 ttmp10, s40 ; encoding: [0x28,0x14,0xf6,0xbe]

s_flbit_i32_i64 s76, ttmp[2:3]
// CHECK: s_flbit_i32_i64 s76, ttmp[2:3] ; encoding: [0x6e,0x15,0xcc,0xbe]

s_movrels_b64 ttmp[10:11], s[16:17]
// CHECK: s_movrels_b64 ttmp[10:11], s[16:17] ; encoding: [0x10,0x2b,0xf6,0xbe]

s_orn1_saveexec_b64 s[4:5], 8
// CHECK: s_orn1_saveexec_b64 s[4:5], 8 ; encoding: [0x88,0x34,0x84,0xbe]

s_quadmask_b32 ttmp7, s20
// CHECK: s_quadmask_b32 ttmp7, s20 ; encoding: [0x14,0x28,0xf3,0xbe]

s_sext_i32_i16 ttmp12, s60
// CHECK: s_sext_i32_i16 ttmp12, s60 ; encoding: [0x3c,0x17,0xf8,0xbe]

s_xor_saveexec_b64 ttmp[14:15], s[4:5]
// CHECK: s_xor_saveexec_b64 ttmp[14:15], s[4:5] ; encoding: [0x04,0x22,0xfa,0xbe]

s_lshl_b32 ttmp7, s16, s56
// CHECK: s_lshl_b32 ttmp7, s16, s56 ; encoding: [0x10,0x38,0x73,0x8e]

s_mul_hi_i32 s35, s76, s64
// CHECK: s_mul_hi_i32 s35, s76, s64 ; encoding: [0x4c,0x40,0xa3,0x96]

s_mul_hi_u32 s40, s12, s8
// CHECK: s_mul_hi_u32 s40, s12, s8 ; encoding: [0x0c,0x08,0x28,0x96]

s_nand_b32 ttmp6, s40, s72
// CHECK: s_nand_b32 ttmp6, s40, s72 ; encoding: [0x28,0x48,0x72,0x8b]

s_nor_b32 s36, ttmp6, s36
// CHECK: s_nor_b32 s36, ttmp6, s36 ; encoding: [0x72,0x24,0x24,0x8c]

s_pack_hh_b32_b16 s68, flat_scratch_lo, s8
// CHECK: s_pack_hh_b32_b16 s68, flat_scratch_lo, s8 ; encoding: [0x66,0x08,0x44,0x9a]

s_addk_i32 ttmp0, 0x10
// CHECK: s_addk_i32 ttmp0, 0x10 ; encoding: [0x10,0x00,0x6c,0xb7]

s_call_b64 s[56:57], 16687
// CHECK: s_call_b64 s[56:57], 16687 ; encoding: [0x2f,0x41,0xb8,0xba]

s_cmpk_le_i32 ttmp5, 0x701
// CHECK: s_cmpk_le_i32 ttmp5, 0x701 ; encoding: [0x01,0x07,0xf1,0xb3]

s_cmpk_lg_i32 ttmp5, 0x842
// CHECK: s_cmpk_lg_i32 ttmp5, 0x842 ; encoding: [0x42,0x08,0xf1,0xb1]

s_setreg_imm32_b32 hwreg(HW_REG_TBA_LO, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_TBA_LO, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x00,0xba,0x5a,0x71,0xc5,0x3c]

v_bfrev_b32_e32 v110, ttmp1
// CHECK: v_bfrev_b32_e32 v110, ttmp1 ; encoding: [0x6d,0x58,0xdc,0x7e]

v_cvt_norm_i16_f16_e32 v20, v61
// CHECK: v_cvt_norm_i16_f16_e32 v20, v61 ; encoding: [0x3d,0x9b,0x28,0x7e]

v_cvt_norm_u16_f16_e32 v248, v71
// CHECK: v_cvt_norm_u16_f16_e32 v248, v71 ; encoding: [0x47,0x9d,0xf0,0x7f]

v_log_f32_e32 v58, ttmp5
// CHECK: v_log_f32_e32 v58, ttmp5 ; encoding: [0x71,0x42,0x74,0x7e]

v_rndne_f32_e32 v225, ttmp7
// CHECK: v_rndne_f32_e32 v225, ttmp7 ; encoding: [0x73,0x3c,0xc2,0x7f]

v_sat_pk_u8_i16_e32 v65, v44
// CHECK: v_sat_pk_u8_i16_e32 v65, v44 ; encoding: [0x2c,0x9f,0x82,0x7e]

v_screen_partition_4se_b32_e32 v42, v67
// CHECK: v_screen_partition_4se_b32_e32 v42, v67 ; encoding: [0x43,0x6f,0x54,0x7e]

v_swap_b32 v11, v61
// CHECK: v_swap_b32 v11, v61 ; encoding: [0x3d,0xa3,0x16,0x7e]

v_add_co_u32_e32 v62, vcc, v33, v255
// CHECK: v_add_co_u32_e32 v62, vcc, v33, v255 ; encoding: [0x21,0xff,0x7d,0x32]

v_add_u32_e32 v95, v62, v255
// CHECK: v_add_u32_e32 v95, v62, v255 ; encoding: [0x3e,0xff,0xbf,0x68]

v_addc_co_u32_e32 v138, vcc, v4, v77, vcc
// CHECK: v_addc_co_u32_e32 v138, vcc, v4, v77, vcc ; encoding: [0x04,0x9b,0x14,0x39]

v_sub_co_u32_e32 v255, vcc, v34, v4
// CHECK: v_sub_co_u32_e32 v255, vcc, v34, v4 ; encoding: [0x22,0x09,0xfe,0x35]

v_sub_u32_e32 v47, s20, v55
// CHECK: v_sub_u32_e32 v47, s20, v55 ; encoding: [0x14,0x6e,0x5e,0x6a]

v_subb_co_u32_e32 v29, vcc, v76, v17, vcc
// CHECK: v_subb_co_u32_e32 v29, vcc, v76, v17, vcc ; encoding: [0x4c,0x23,0x3a,0x3a]

v_subbrev_co_u32_e32 v61, vcc, v19, v68, vcc
// CHECK: v_subbrev_co_u32_e32 v61, vcc, v19, v68, vcc ; encoding: [0x13,0x89,0x7a,0x3c]

v_subrev_co_u32_e32 v187, vcc, v45, v56
// CHECK: v_subrev_co_u32_e32 v187, vcc, v45, v56 ; encoding: [0x2d,0x71,0x76,0x37]

v_subrev_f32_e32 v51, ttmp6, v144
// CHECK: v_subrev_f32_e32 v51, ttmp6, v144 ; encoding: [0x72,0x20,0x67,0x06]

v_subrev_u32_e32 v67, v3, v6
// CHECK: v_subrev_u32_e32 v67, v3, v6 ; encoding: [0x03,0x0d,0x86,0x6c]

v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1]
// CHECK: v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1] ; encoding: [0xf2,0x40,0x8f,0xd3,0x40,0xeb,0x01,0x10]

v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0]
// CHECK: v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0] ; encoding: [0x09,0x40,0x82,0xd3,0x1f,0xb5,0x02,0x08]

v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0]
// CHECK: v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0] ; encoding: [0x6e,0x40,0x8a,0xd3,0xa6,0x03,0x00,0x00]

v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0]
// CHECK: v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0] ; encoding: [0x8a,0x40,0x86,0xd3,0x8b,0x58,0x02,0x00]

v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0]
// CHECK: v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0] ; encoding: [0x3d,0x00,0x8e,0xd3,0xb4,0xed,0x05,0x04]

v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0]
// CHECK: v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0] ; encoding: [0x43,0x40,0x84,0xd3,0x1c,0x21,0x02,0x00]

v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0]
// CHECK: v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0] ; encoding: [0x03,0x40,0x85,0xd3,0x22,0x8f,0x02,0x00]

v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
// CHECK: v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1] ; encoding: [0x30,0x04,0x80,0xd3,0x54,0x17,0xfa,0x04]

v_pk_mad_u16 v255, v45, -2.0, v55 op_sel_hi:[0,0,0]
// CHECK: v_pk_mad_u16 v255, v45, -2.0, v55 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x89,0xd3,0x2d,0xeb,0xdd,0x04]

v_pk_max_f16 v34, v82, v60 op_sel_hi:[0,0]
// CHECK: v_pk_max_f16 v34, v82, v60 op_sel_hi:[0,0] ; encoding: [0x22,0x40,0x92,0xd3,0x52,0x79,0x02,0x00]

v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0]
// CHECK: v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0] ; encoding: [0x44,0x40,0x87,0xd3,0x37,0xf1,0x02,0x00]

v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0]
// CHECK: v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0] ; encoding: [0x82,0x40,0x8c,0xd3,0x3c,0x48,0x02,0x08]

v_pk_min_f16 v244, v54, v16 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_min_f16 v244, v54, v16 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0xf4,0x40,0x91,0xd3,0x36,0x21,0x02,0x40]

v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0]
// CHECK: v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0] ; encoding: [0x40,0x40,0x88,0xd3,0x49,0x87,0x02,0x00]

v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x0e,0x40,0x8d,0xd3,0x34,0x93,0x02,0x60]

v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp
// CHECK: v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp ; encoding: [0x20,0xc0,0x90,0xd3,0x5d,0x9b,0x02,0x00]

v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0]
// CHECK: v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0] ; encoding: [0xc5,0x40,0x81,0xd3,0x2e,0x69,0x02,0x00]

v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x0a,0x40,0x83,0xd3,0x32,0x54,0x02,0x40]

v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x4c,0x40,0x8b,0xd3,0x5b,0x38,0x02,0x60]

v_cmp_neq_f32_e32 vcc, ttmp14, v11
// CHECK: v_cmp_neq_f32_e32 vcc, ttmp14, v11 ; encoding: [0x7a,0x16,0x9a,0x7c]

v_cmpx_eq_i16_e32 vcc, ttmp1, v43
// CHECK: v_cmpx_eq_i16_e32 vcc, ttmp1, v43 ; encoding: [0x6d,0x56,0x64,0x7d]

v_cmpx_eq_i64_e32 vcc, ttmp[12:13], v[54:55]
// CHECK: v_cmpx_eq_i64_e32 vcc, ttmp[12:13], v[54:55] ; encoding: [0x78,0x6c,0xe4,0x7d]

v_cmpx_le_u16_e32 vcc, ttmp2, v45
// CHECK: v_cmpx_le_u16_e32 vcc, ttmp2, v45 ; encoding: [0x6e,0x5a,0x76,0x7d]

v_cmpx_ne_i16_e32 vcc, ttmp1, v240
// CHECK: v_cmpx_ne_i16_e32 vcc, ttmp1, v240 ; encoding: [0x6d,0xe0,0x6b,0x7d]

v_cmpx_neq_f16_e32 vcc, ttmp12, v95
// CHECK: v_cmpx_neq_f16_e32 vcc, ttmp12, v95 ; encoding: [0x78,0xbe,0x7a,0x7c]

v_cmpx_nle_f16_e32 vcc, ttmp7, v77
// CHECK: v_cmpx_nle_f16_e32 vcc, ttmp7, v77 ; encoding: [0x73,0x9a,0x78,0x7c]

v_cmpx_nlg_f32_e32 vcc, ttmp4, v31
// CHECK: v_cmpx_nlg_f32_e32 vcc, ttmp4, v31 ; encoding: [0x70,0x3e,0xb4,0x7c]
