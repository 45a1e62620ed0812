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

v_add_u32_dpp v2, vcc, v167, v80 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2
// CHECK: v_add_u32_dpp v2, vcc, v167, v80 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0xa0,0x04,0x32,0xa7,0x00,0x00,0xf2]

v_addc_u32_dpp v47, vcc, v54, v92, vcc quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0xf
// CHECK: v_addc_u32_dpp v47, vcc, v54, v92, vcc quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb8,0x5e,0x38,0x36,0x30,0x00,0xff]

v_sub_u32_dpp v25, vcc, v34, v63 quad_perm:[0,0,1,3] row_mask:0xf bank_mask:0xf
// CHECK: v_sub_u32_dpp v25, vcc, v34, v63 quad_perm:[0,0,1,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x7e,0x32,0x34,0x22,0xd0,0x00,0xff]

v_subb_u32_dpp v104, vcc, v150, v84, vcc quad_perm:[0,0,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_subb_u32_dpp v104, vcc, v150, v84, vcc quad_perm:[0,0,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa8,0xd0,0x3a,0x96,0xa0,0x00,0xff]

v_subbrev_u32_dpp v141, vcc, v65, v255, vcc quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_subbrev_u32_dpp v141, vcc, v65, v255, vcc quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x1b,0x3d,0x41,0x01,0x00,0xff]

v_subrev_u32_dpp v73, vcc, v65, v68 quad_perm:[1,1,0,0] row_mask:0x2 bank_mask:0x0
// CHECK: v_subrev_u32_dpp v73, vcc, v65, v68 quad_perm:[1,1,0,0] row_mask:0x2 bank_mask:0x0 ; encoding: [0xfa,0x88,0x92,0x36,0x41,0x05,0x00,0x20]

image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm r128 tfe lwe
// CHECK: image_atomic_cmpswap v[26:27], v18, s[16:23] dmask:0x1 unorm r128 tfe lwe ; encoding: [0x00,0x91,0x47,0xf0,0x12,0x1a,0x04,0x00]

tbuffer_load_format_xy v[20:21], v82, ttmp[4:7], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen
// CHECK: tbuffer_load_format_xy v[20:21], v82, ttmp[4:7], s12 format:[BUF_DATA_FORMAT_10_11_11] idxen ; encoding: [0x00,0xa0,0x30,0xe8,0x52,0x14,0x1d,0x0c]

tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp5 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen
// CHECK: tbuffer_load_format_xyzw v[58:61], v247, s[68:71], ttmp5 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] offen ; encoding: [0x00,0x90,0x29,0xe9,0xf7,0x3a,0x11,0x75]

tbuffer_store_format_x v81, off, s[0:3], ttmp5 format:[BUF_DATA_FORMAT_INVALID]
// CHECK: tbuffer_store_format_x v81, off, s[0:3], ttmp5 format:[BUF_DATA_FORMAT_INVALID] ; encoding: [0x00,0x00,0x02,0xe8,0x00,0x51,0x00,0x75]

tbuffer_store_format_x v50, v[44:45], ttmp[8:11], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen
// CHECK: tbuffer_store_format_x v50, v[44:45], ttmp[8:11], 46 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x42,0xea,0x2c,0x32,0x1e,0xae]

tbuffer_store_format_xyz v[113:115], v55, s[52:55], tma_hi format:[BUF_DATA_FORMAT_32_32] offen offset:66
// CHECK: tbuffer_store_format_xyz v[113:115], v55, s[52:55], tma_hi format:[BUF_DATA_FORMAT_32_32] offen offset:66 ; encoding: [0x42,0x10,0x5b,0xe8,0x37,0x71,0x0d,0x6f]

buffer_atomic_add_x2 v[240:241], off, ttmp[0:3], 16 offset:2230
// CHECK: buffer_atomic_add_x2 v[240:241], off, ttmp[0:3], 16 offset:2230 ; encoding: [0xb6,0x08,0x88,0xe1,0x00,0xf0,0x1c,0x90]

buffer_atomic_and v26, v29, s[36:39], ttmp4 idxen offset:978
// CHECK: buffer_atomic_and v26, v29, s[36:39], ttmp4 idxen offset:978 ; encoding: [0xd2,0x23,0x20,0xe1,0x1d,0x1a,0x09,0x74]

buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp7 idxen offset:176
// CHECK: buffer_atomic_and_x2 v[54:55], v54, s[16:19], ttmp7 idxen offset:176 ; encoding: [0xb0,0x20,0xa0,0xe1,0x36,0x36,0x04,0x77]

buffer_atomic_cmpswap v[146:147], off, ttmp[4:7], s16
// CHECK: buffer_atomic_cmpswap v[146:147], off, ttmp[4:7], s16 ; encoding: [0x00,0x00,0x04,0xe1,0x00,0x92,0x1d,0x10]

buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp7 idxen offen
// CHECK: buffer_atomic_cmpswap_x2 v[114:117], v[60:61], s[76:79], ttmp7 idxen offen ; encoding: [0x00,0x30,0x84,0xe1,0x3c,0x72,0x13,0x77]

buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp2 offen glc
// CHECK: buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp2 offen glc ; encoding: [0x00,0x50,0x84,0xe1,0xed,0x0c,0x03,0x72]

buffer_atomic_dec v113, v27, s[48:51], ttmp5 idxen
// CHECK: buffer_atomic_dec v113, v27, s[48:51], ttmp5 idxen ; encoding: [0x00,0x20,0x30,0xe1,0x1b,0x71,0x0c,0x75]

buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp7 idxen offen offset:2282
// CHECK: buffer_atomic_dec_x2 v[38:39], v[78:79], s[44:47], ttmp7 idxen offen offset:2282 ; encoding: [0xea,0x38,0xb0,0xe1,0x4e,0x26,0x0b,0x77]

buffer_atomic_inc_x2 v[74:75], v86, ttmp[4:7], s76 idxen
// CHECK: buffer_atomic_inc_x2 v[74:75], v86, ttmp[4:7], s76 idxen ; encoding: [0x00,0x20,0xac,0xe1,0x56,0x4a,0x1d,0x4c]

buffer_atomic_or v86, off, ttmp[0:3], s76
// CHECK: buffer_atomic_or v86, off, ttmp[0:3], s76 ; encoding: [0x00,0x00,0x24,0xe1,0x00,0x56,0x1c,0x4c]

buffer_atomic_smin v54, v[72:73], ttmp[0:3], s36 idxen offen
// CHECK: buffer_atomic_smin v54, v[72:73], ttmp[0:3], s36 idxen offen ; encoding: [0x00,0x30,0x10,0xe1,0x48,0x36,0x1c,0x24]

buffer_atomic_swap_x2 v[121:122], off, ttmp[0:3], s36
// CHECK: buffer_atomic_swap_x2 v[121:122], off, ttmp[0:3], s36 ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x79,0x1c,0x24]

buffer_atomic_swap_x2 v[153:154], v74, ttmp[8:11], s28 idxen
// CHECK: buffer_atomic_swap_x2 v[153:154], v74, ttmp[8:11], s28 idxen ; encoding: [0x00,0x20,0x80,0xe1,0x4a,0x99,0x1e,0x1c]

buffer_atomic_umax v93, v86, s[96:99], ttmp8 offen
// CHECK: buffer_atomic_umax v93, v86, s[96:99], ttmp8 offen ; encoding: [0x00,0x10,0x1c,0xe1,0x56,0x5d,0x18,0x78]

buffer_atomic_umax_x2 v[75:76], off, ttmp[8:11], s0
// CHECK: buffer_atomic_umax_x2 v[75:76], off, ttmp[8:11], s0 ; encoding: [0x00,0x00,0x9c,0xe1,0x00,0x4b,0x1e,0x00]

buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[8:11], s40 idxen offen
// CHECK: buffer_atomic_umax_x2 v[248:249], v[74:75], ttmp[8:11], s40 idxen offen ; encoding: [0x00,0x30,0x9c,0xe1,0x4a,0xf8,0x1e,0x28]

buffer_load_dword v49, ttmp[0:3], s4 idxen slc lds
// CHECK: buffer_load_dword v49, ttmp[0:3], s4 idxen slc lds ; encoding: [0x00,0x20,0x53,0xe0,0x31,0x00,0x1c,0x04]

buffer_load_dword v[28:29], s[64:67], tma_hi idxen offen lds
// CHECK: buffer_load_dword v[28:29], s[64:67], tma_hi idxen offen lds ; encoding: [0x00,0x30,0x51,0xe0,0x1c,0x00,0x10,0x6f]

buffer_load_dword v[56:57], off, s[44:47], ttmp11 offset:1153 tfe
// CHECK: buffer_load_dword v[56:57], off, s[44:47], ttmp11 offset:1153 tfe ; encoding: [0x81,0x04,0x50,0xe0,0x00,0x38,0x8b,0x7b]

buffer_load_format_d16_x v[66:67], off, ttmp[4:7], s12 tfe
// CHECK: buffer_load_format_d16_x v[66:67], off, ttmp[4:7], s12 tfe ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x42,0x9d,0x0c]

buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp6 idxen offen tfe
// CHECK: buffer_load_format_d16_x v[24:25], v[74:75], s[52:55], ttmp6 idxen offen tfe ; encoding: [0x00,0x30,0x20,0xe0,0x4a,0x18,0x8d,0x76]

buffer_load_sbyte v240, v[86:87], ttmp[4:7], s16 idxen offen
// CHECK: buffer_load_sbyte v240, v[86:87], ttmp[4:7], s16 idxen offen ; encoding: [0x00,0x30,0x44,0xe0,0x56,0xf0,0x1d,0x10]

buffer_load_sshort v255, v[173:174], ttmp[4:7], s69 idxen offen
// CHECK: buffer_load_sshort v255, v[173:174], ttmp[4:7], s69 idxen offen ; encoding: [0x00,0x30,0x4c,0xe0,0xad,0xff,0x1d,0x45]

buffer_load_ubyte off, ttmp[8:11], s12 lds
// CHECK: buffer_load_ubyte off, ttmp[8:11], s12 lds ; encoding: [0x00,0x00,0x41,0xe0,0x00,0x00,0x1e,0x0c]

buffer_load_ushort v34, s[28:31], ttmp10 idxen lds
// CHECK: buffer_load_ushort v34, s[28:31], ttmp10 idxen lds ; encoding: [0x00,0x20,0x49,0xe0,0x22,0x00,0x07,0x7a]

buffer_load_ushort v105, v[58:59], ttmp[0:3], 4.0 idxen offen
// CHECK: buffer_load_ushort v105, v[58:59], ttmp[0:3], 4.0 idxen offen ; encoding: [0x00,0x30,0x48,0xe0,0x3a,0x69,0x1c,0xf6]

buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp9 idxen offen glc slc
// CHECK: buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp9 idxen offen glc slc ; encoding: [0x00,0x70,0x1a,0xe0,0x08,0xd8,0x11,0x79]

s_buffer_load_dwordx16 s[20:35], s[16:19], tba_hi
// CHECK: s_buffer_load_dwordx16 s[20:35], s[16:19], tba_hi ; encoding: [0x08,0x05,0x30,0xc0,0x6d,0x00,0x00,0x00]

s_buffer_load_dwordx4 s[4:7], ttmp[4:7], 0x0
// CHECK: s_buffer_load_dwordx4 s[4:7], ttmp[4:7], 0x0 ; encoding: [0x3a,0x01,0x2a,0xc0,0x00,0x00,0x00,0x00]

s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp10
// CHECK: s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp10 ; encoding: [0x02,0x04,0x2c,0xc0,0x7a,0x00,0x00,0x00]

s_buffer_store_dwordx2 ttmp[0:1], s[44:47], 0x0
// CHECK: s_buffer_store_dwordx2 ttmp[0:1], s[44:47], 0x0 ; encoding: [0x16,0x1c,0x66,0xc0,0x00,0x00,0x00,0x00]

s_buffer_store_dwordx2 s[60:61], s[36:39], ttmp8
// CHECK: s_buffer_store_dwordx2 s[60:61], s[36:39], ttmp8 ; encoding: [0x12,0x0f,0x64,0xc0,0x78,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[52:55], ttmp[0:3], 0x0 glc
// CHECK: s_buffer_store_dwordx4 s[52:55], ttmp[0:3], 0x0 glc ; encoding: [0x38,0x0d,0x6b,0xc0,0x00,0x00,0x00,0x00]

s_load_dwordx2 ttmp[6:7], s[28:29], 0x0
// CHECK: s_load_dwordx2 ttmp[6:7], s[28:29], 0x0 ; encoding: [0x8e,0x1d,0x06,0xc0,0x00,0x00,0x00,0x00]

s_bcnt0_i32_b32 ttmp7, tba_hi
// CHECK: s_bcnt0_i32_b32 ttmp7, tba_hi ; encoding: [0x6d,0x0a,0xf7,0xbe]

s_brev_b64 s[44:45], tma
// CHECK: s_brev_b64 s[44:45], tma ; encoding: [0x6e,0x09,0xac,0xbe]

s_ff0_i32_b32 ttmp7, s52
// CHECK: s_ff0_i32_b32 ttmp7, s52 ; encoding: [0x34,0x0e,0xf7,0xbe]

s_flbit_i32 ttmp6, s40
// CHECK: s_flbit_i32 ttmp6, s40 ; encoding: [0x28,0x14,0xf6,0xbe]

s_flbit_i32_i64 s76, tma
// CHECK: s_flbit_i32_i64 s76, tma ; encoding: [0x6e,0x15,0xcc,0xbe]

s_movrels_b64 ttmp[6:7], s[16:17]
// CHECK: s_movrels_b64 ttmp[6:7], s[16:17] ; encoding: [0x10,0x2b,0xf6,0xbe]

s_quadmask_b32 ttmp3, s20
// CHECK: s_quadmask_b32 ttmp3, s20 ; encoding: [0x14,0x28,0xf3,0xbe]

s_sext_i32_i16 ttmp8, s60
// CHECK: s_sext_i32_i16 ttmp8, s60 ; encoding: [0x3c,0x17,0xf8,0xbe]

s_xor_saveexec_b64 ttmp[10:11], s[4:5]
// CHECK: s_xor_saveexec_b64 ttmp[10:11], s[4:5] ; encoding: [0x04,0x22,0xfa,0xbe]

s_lshl_b32 ttmp3, s16, s56
// CHECK: s_lshl_b32 ttmp3, s16, s56 ; encoding: [0x10,0x38,0x73,0x8e]

s_max_u32 s46, 0.15915494, ttmp3
// CHECK: s_max_u32 s46, 0.15915494, ttmp3 ; encoding: [0xf8,0x73,0xae,0x84]

s_nand_b32 ttmp2, s40, s72
// CHECK: s_nand_b32 ttmp2, s40, s72 ; encoding: [0x28,0x48,0x72,0x8b]

s_nor_b32 s36, ttmp2, s36
// CHECK: s_nor_b32 s36, ttmp2, s36 ; encoding: [0x72,0x24,0x24,0x8c]

s_addk_i32 tba_lo, 0x10
// CHECK: s_addk_i32 tba_lo, 0x10 ; encoding: [0x10,0x00,0x6c,0xb7]

s_cmpk_le_i32 ttmp1, 0x701
// CHECK: s_cmpk_le_i32 ttmp1, 0x701 ; encoding: [0x01,0x07,0xf1,0xb3]

s_cmpk_lg_i32 ttmp1, 0x842
// CHECK: s_cmpk_lg_i32 ttmp1, 0x842 ; encoding: [0x42,0x08,0xf1,0xb1]

s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x00,0xba,0x5a,0x71,0xc5,0x3c]

v_bfrev_b32_e32 v110, tba_hi
// CHECK: v_bfrev_b32_e32 v110, tba_hi ; encoding: [0x6d,0x58,0xdc,0x7e]

v_log_f32_e32 v58, ttmp1
// CHECK: v_log_f32_e32 v58, ttmp1 ; encoding: [0x71,0x42,0x74,0x7e]

v_movreld_b32_e32 v51, v13
// CHECK: v_movreld_b32_e32 v51, v13 ; encoding: [0x0d,0x6d,0x66,0x7e]

v_movrels_b32_e32 v93, v45
// CHECK: v_movrels_b32_e32 v93, v45 ; encoding: [0x2d,0x6f,0xba,0x7e]

v_movrelsd_b32_e32 v49, v33
// CHECK: v_movrelsd_b32_e32 v49, v33 ; encoding: [0x21,0x71,0x62,0x7e]

v_rndne_f32_e32 v225, ttmp3
// CHECK: v_rndne_f32_e32 v225, ttmp3 ; encoding: [0x73,0x3c,0xc2,0x7f]

v_add_u32_e32 v15, vcc, v76, v56
// CHECK: v_add_u32_e32 v15, vcc, v76, v56 ; encoding: [0x4c,0x71,0x1e,0x32]

v_addc_u32_e32 v61, vcc, v33, v85, vcc
// CHECK: v_addc_u32_e32 v61, vcc, v33, v85, vcc ; encoding: [0x21,0xab,0x7a,0x38]

v_sub_u32_e32 v118, vcc, v201, v131
// CHECK: v_sub_u32_e32 v118, vcc, v201, v131 ; encoding: [0xc9,0x07,0xed,0x34]

v_subb_u32_e32 v93, vcc, v155, v94, vcc
// CHECK: v_subb_u32_e32 v93, vcc, v155, v94, vcc ; encoding: [0x9b,0xbd,0xba,0x3a]

v_subbrev_u32_e32 v58, vcc, v57, v79, vcc
// CHECK: v_subbrev_u32_e32 v58, vcc, v57, v79, vcc ; encoding: [0x39,0x9f,0x74,0x3c]

v_subrev_f32_e32 v51, ttmp2, v144
// CHECK: v_subrev_f32_e32 v51, ttmp2, v144 ; encoding: [0x72,0x20,0x67,0x06]

v_subrev_u32_e32 v35, vcc, -14, v103
// CHECK: v_subrev_u32_e32 v35, vcc, -14, v103 ; encoding: [0xce,0xce,0x46,0x36]

v_cmp_neq_f32_e32 vcc, ttmp10, v11
// CHECK: v_cmp_neq_f32_e32 vcc, ttmp10, v11 ; encoding: [0x7a,0x16,0x9a,0x7c]

v_cmpx_eq_i16_e32 vcc, tba_hi, v43
// CHECK: v_cmpx_eq_i16_e32 vcc, tba_hi, v43 ; encoding: [0x6d,0x56,0x64,0x7d]

v_cmpx_eq_i64_e32 vcc, ttmp[8:9], v[54:55]
// CHECK: v_cmpx_eq_i64_e32 vcc, ttmp[8:9], v[54:55] ; encoding: [0x78,0x6c,0xe4,0x7d]

v_cmpx_le_u16_e32 vcc, tma_lo, v45
// CHECK: v_cmpx_le_u16_e32 vcc, tma_lo, v45 ; encoding: [0x6e,0x5a,0x76,0x7d]

v_cmpx_ne_i16_e32 vcc, tba_hi, v240
// CHECK: v_cmpx_ne_i16_e32 vcc, tba_hi, v240 ; encoding: [0x6d,0xe0,0x6b,0x7d]

v_cmpx_neq_f16_e32 vcc, ttmp8, v95
// CHECK: v_cmpx_neq_f16_e32 vcc, ttmp8, v95 ; encoding: [0x78,0xbe,0x7a,0x7c]

v_cmpx_nle_f16_e32 vcc, ttmp3, v77
// CHECK: v_cmpx_nle_f16_e32 vcc, ttmp3, v77 ; encoding: [0x73,0x9a,0x78,0x7c]

v_cmpx_nlg_f32_e32 vcc, ttmp0, v31
// CHECK: v_cmpx_nlg_f32_e32 vcc, ttmp0, v31 ; encoding: [0x70,0x3e,0xb4,0x7c]
