// SOP2 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

s_absdiff_i32 exec_hi, s32, s8
// CHECK: s_absdiff_i32 exec_hi, s32, s8 ; encoding: [0x20,0x08,0x7f,0x83]

s_add_co_ci_u32 s56, s48, s24
// CHECK: s_add_co_ci_u32 s56, s48, s24 ; encoding: [0x30,0x18,0x38,0x82]

s_add_co_i32 s68, s62, 6
// CHECK: s_add_co_i32 s68, s62, 6 ; encoding: [0x3e,0x86,0x44,0x81]

s_add_co_u32 s16, s32, -13
// CHECK: s_add_co_u32 s16, s32, -13 ; encoding: [0x20,0xcd,0x10,0x80]

s_add_f16 s16, vcc_hi, exec_hi
// CHECK: s_add_f16 s16, vcc_hi, exec_hi ; encoding: [0x6b,0x7f,0x90,0xa4]

s_add_f32 ttmp1, s24, s76
// CHECK: s_add_f32 ttmp1, s24, s76 ; encoding: [0x18,0x4c,0x6d,0xa0]

s_add_nc_u64 s[8:9], s[20:21], s[76:77]
// CHECK: s_add_nc_u64 s[8:9], s[20:21], s[76:77] ; encoding: [0x14,0x4c,0x88,0xa9]

s_and_b32 s0, s32, s32
// CHECK: s_and_b32 s0, s32, s32 ; encoding: [0x20,0x20,0x00,0x8b]

s_and_b64 s[76:77], s[58:59], s[44:45]
// CHECK: s_and_b64 s[76:77], s[58:59], s[44:45] ; encoding: [0x3a,0x2c,0xcc,0x8b]

s_and_not1_b32 s48, s6, s20
// CHECK: s_and_not1_b32 s48, s6, s20 ; encoding: [0x06,0x14,0x30,0x91]

s_and_not1_b64 s[20:21], 0x3757, s[68:69]
// CHECK: s_and_not1_b64 s[20:21], 0x3757, s[68:69] ; encoding: [0xff,0x44,0x94,0x91,0x57,0x37,0x00,0x00]

s_ashr_i32 s36, s8, s52
// CHECK: s_ashr_i32 s36, s8, s52 ; encoding: [0x08,0x34,0x24,0x86]

s_ashr_i64 s[20:21], 64, 0x1acd
// CHECK: s_ashr_i64 s[20:21], 64, 0x1acd ; encoding: [0xc0,0xff,0x94,0x86,0xcd,0x1a,0x00,0x00]

s_bfe_i32 s8, 54, s8
// CHECK: s_bfe_i32 s8, 54, s8 ; encoding: [0xb6,0x08,0x88,0x93]

s_bfe_i64 s[68:69], ttmp[2:3], s32
// CHECK: s_bfe_i64 s[68:69], ttmp[2:3], s32 ; encoding: [0x6e,0x20,0xc4,0x94]

s_bfe_u32 s40, 3, s0
// CHECK: s_bfe_u32 s40, 3, s0 ; encoding: [0x83,0x00,0x28,0x93]

s_bfe_u64 s[20:21], 0x4f0f, s44
// CHECK: s_bfe_u64 s[20:21], 0x4f0f, s44 ; encoding: [0xff,0x2c,0x14,0x94,0x0f,0x4f,0x00,0x00]

s_bfm_b32 s4, s8, 0x2ea0
// CHECK: s_bfm_b32 s4, s8, 0x2ea0 ; encoding: [0x08,0xff,0x04,0x95,0xa0,0x2e,0x00,0x00]

s_bfm_b64 s[16:17], 15, 2.0
// CHECK: s_bfm_b64 s[16:17], 15, 2.0 ; encoding: [0x8f,0xf4,0x90,0x95]

s_cselect_b32 s72, 0x252f, s36
// CHECK: s_cselect_b32 s72, 0x252f, s36 ; encoding: [0xff,0x24,0x48,0x98,0x2f,0x25,0x00,0x00]

s_cselect_b64 s[16:17], s[16:17], s[28:29]
// CHECK: s_cselect_b64 s[16:17], s[16:17], s[28:29] ; encoding: [0x10,0x1c,0x90,0x98]

s_cvt_pk_rtz_f16_f32 s40, s60, s28
// CHECK: s_cvt_pk_rtz_f16_f32 s40, s60, s28 ; encoding: [0x3c,0x1c,0x28,0xa4]

s_fmaak_f32 s78, -4.0, s78, 0x1eb
// CHECK: s_fmaak_f32 s78, -4.0, s78, 0x1eb ; encoding: [0xf7,0x4e,0xce,0xa2,0xeb,0x01,0x00,0x00]

s_fmac_f16 s44, 58, s40
// CHECK: s_fmac_f16 s44, 58, s40 ; encoding: [0xba,0x28,0x2c,0xa7]

s_fmac_f32 s40, s4, s4
// CHECK: s_fmac_f32 s40, s4, s4 ; encoding: [0x04,0x04,0xa8,0xa3]

s_fmamk_f32 s79, s8, 0xbd4, s32
// CHECK: s_fmamk_f32 s79, s8, 0xbd4, s32 ; encoding: [0x08,0x20,0x4f,0xa3,0xd4,0x0b,0x00,0x00]

s_lshl1_add_u32 s4, vcc_lo, s76
// CHECK: s_lshl1_add_u32 s4, vcc_lo, s76 ; encoding: [0x6a,0x4c,0x04,0x87]

s_lshl2_add_u32 s4, s26, s94
// CHECK: s_lshl2_add_u32 s4, s26, s94 ; encoding: [0x1a,0x5e,0x84,0x87]

s_lshl3_add_u32 s54, exec_lo, s72
// CHECK: s_lshl3_add_u32 s54, exec_lo, s72 ; encoding: [0x7e,0x48,0x36,0x88]

s_lshl4_add_u32 s36, s64, s76
// CHECK: s_lshl4_add_u32 s36, s64, s76 ; encoding: [0x40,0x4c,0xa4,0x88]

s_lshl_b32 ttmp7, s16, s56
// CHECK: s_lshl_b32 ttmp7, s16, s56 ; encoding: [0x10,0x38,0x73,0x84]

s_lshl_b64 s[38:39], s[32:33], s8
// CHECK: s_lshl_b64 s[38:39], s[32:33], s8 ; encoding: [0x20,0x08,0xa6,0x84]

s_lshr_b32 s48, s40, 33
// CHECK: s_lshr_b32 s48, s40, 33 ; encoding: [0x28,0xa1,0x30,0x85]

s_lshr_b64 s[36:37], s[56:57], 5
// CHECK: s_lshr_b64 s[36:37], s[56:57], 5 ; encoding: [0x38,0x85,0xa4,0x85]

s_max_i32 s72, s32, s24
// CHECK: s_max_i32 s72, s32, s24 ; encoding: [0x20,0x18,0x48,0x8a]

s_max_num_f16 s95, s72, 24
// CHECK: s_max_num_f16 s95, s72, 24 ; encoding: [0x48,0x98,0x5f,0xa6]

s_max_num_f32 s105, s93, s32
// CHECK: s_max_num_f32 s105, s93, s32 ; encoding: [0x5d,0x20,0xe9,0xa1]

s_max_u32 s46, 0.15915494, ttmp7
// CHECK: s_max_u32 s46, 0.15915494, ttmp7 ; encoding: [0xf8,0x73,0xae,0x8a]

s_maximum_f16 s28, 58, s56
// CHECK: s_maximum_f16 s28, 58, s56 ; encoding: [0xba,0x38,0x1c,0xa9]

s_maximum_f32 s66, s64, s16
// CHECK: s_maximum_f32 s66, s64, s16 ; encoding: [0x40,0x10,0x42,0xa8]

s_min_i32 s24, s28, s56
// CHECK: s_min_i32 s24, s28, s56 ; encoding: [0x1c,0x38,0x18,0x89]

s_min_num_f16 s0, s68, s86
// CHECK: s_min_num_f16 s0, s68, s86 ; encoding: [0x44,0x56,0x80,0xa5]

s_min_num_f32 s24, s12, s42
// CHECK: s_min_num_f32 s24, s12, s42 ; encoding: [0x0c,0x2a,0x18,0xa1]

s_min_u32 s64, -7, s76
// CHECK: s_min_u32 s64, -7, s76 ; encoding: [0xc7,0x4c,0xc0,0x89]

s_minimum_f16 s2, s8, s4
// CHECK: s_minimum_f16 s2, s8, s4 ; encoding: [0x08,0x04,0x82,0xa8]

s_minimum_f32 s4, s20, s16
// CHECK: s_minimum_f32 s4, s20, s16 ; encoding: [0x14,0x10,0x84,0xa7]

s_mul_f16 s52, -4.0, 64
// CHECK: s_mul_f16 s52, -4.0, 64 ; encoding: [0xf7,0xc0,0xb4,0xa6]

s_mul_f32 s38, s52, -0.5
// CHECK: s_mul_f32 s38, s52, -0.5 ; encoding: [0x34,0xf1,0x26,0xa2]

s_mul_hi_i32 s35, s76, s64
// CHECK: s_mul_hi_i32 s35, s76, s64 ; encoding: [0x4c,0x40,0x23,0x97]

s_mul_hi_u32 s40, s12, s8
// CHECK: s_mul_hi_u32 s40, s12, s8 ; encoding: [0x0c,0x08,0xa8,0x96]

s_mul_i32 s105, s52, s52
// CHECK: s_mul_i32 s105, s52, s52 ; encoding: [0x34,0x34,0x69,0x96]

s_mul_u64 s[12:13], s[72:73], 0x6243
// CHECK: s_mul_u64 s[12:13], s[72:73], 0x6243 ; encoding: [0x48,0xff,0x8c,0xaa,0x43,0x62,0x00,0x00]

s_nand_b32 ttmp6, s40, s72
// CHECK: s_nand_b32 ttmp6, s40, s72 ; encoding: [0x28,0x48,0x72,0x8e]

s_nand_b64 s[56:57], 25, 0.15915494309189532
// CHECK: s_nand_b64 s[56:57], 25, 0.15915494309189532 ; encoding: [0x99,0xf8,0xb8,0x8e]

s_nor_b32 s36, ttmp6, s36
// CHECK: s_nor_b32 s36, ttmp6, s36 ; encoding: [0x72,0x24,0x24,0x8f]

s_nor_b64 s[0:1], s[32:33], s[60:61]
// CHECK: s_nor_b64 s[0:1], s[32:33], s[60:61] ; encoding: [0x20,0x3c,0x80,0x8f]

s_or_b32 exec_hi, s72, s16
// CHECK: s_or_b32 exec_hi, s72, s16 ; encoding: [0x48,0x10,0x7f,0x8c]

s_or_b64 s[32:33], s[64:65], s[24:25]
// CHECK: s_or_b64 s[32:33], s[64:65], s[24:25] ; encoding: [0x40,0x18,0xa0,0x8c]

s_or_not1_b32 s92, s32, s24
// CHECK: s_or_not1_b32 s92, s32, s24 ; encoding: [0x20,0x18,0x5c,0x92]

s_or_not1_b64 s[8:9], s[8:9], s[24:25]
// CHECK: s_or_not1_b64 s[8:9], s[8:9], s[24:25] ; encoding: [0x08,0x18,0x88,0x92]

s_pack_hh_b32_b16 s68, s102, s8
// CHECK: s_pack_hh_b32_b16 s68, s102, s8 ; encoding: [0x66,0x08,0x44,0x9a]

s_pack_hl_b32_b16 s8, s44, s4
// CHECK: s_pack_hl_b32_b16 s8, s44, s4 ; encoding: [0x2c,0x04,0x88,0x9a]

s_pack_lh_b32_b16 s36, s8, 4.0
// CHECK: s_pack_lh_b32_b16 s36, s8, 4.0 ; encoding: [0x08,0xf6,0xa4,0x99]

s_pack_ll_b32_b16 s44, s32, s8
// CHECK: s_pack_ll_b32_b16 s44, s32, s8 ; encoding: [0x20,0x08,0x2c,0x99]

s_sub_co_ci_u32 s28, s60, s76
// CHECK: s_sub_co_ci_u32 s28, s60, s76 ; encoding: [0x3c,0x4c,0x9c,0x82]

s_sub_co_i32 s16, s28, s16
// CHECK: s_sub_co_i32 s16, s28, s16 ; encoding: [0x1c,0x10,0x90,0x81]

s_sub_co_u32 s16, s8, 0x22b6
// CHECK: s_sub_co_u32 s16, s8, 0x22b6 ; encoding: [0x08,0xff,0x90,0x80,0xb6,0x22,0x00,0x00]

s_sub_f16 s56, s55, s25
// CHECK: s_sub_f16 s56, s55, s25 ; encoding: [0x37,0x19,0x38,0xa5]

s_sub_f32 s8, s39, s20
// CHECK: s_sub_f32 s8, s39, s20 ; encoding: [0x27,0x14,0x88,0xa0]

s_sub_nc_u64 s[12:13], s[52:53], s[50:51]
// CHECK: s_sub_nc_u64 s[12:13], s[52:53], s[50:51] ; encoding: [0x34,0x32,0x0c,0xaa]

s_xnor_b32 s40, s56, s40
// CHECK: s_xnor_b32 s40, s56, s40 ; encoding: [0x38,0x28,0x28,0x90]

s_xnor_b64 s[40:41], s[36:37], s[60:61]
// CHECK: s_xnor_b64 s[40:41], s[36:37], s[60:61] ; encoding: [0x24,0x3c,0xa8,0x90]

s_xor_b32 s102, s0, 1.0
// CHECK: s_xor_b32 s102, s0, 1.0 ; encoding: [0x00,0xf2,0x66,0x8d]

s_xor_b64 s[64:65], s[72:73], s[52:53]
// CHECK: s_xor_b64 s[64:65], s[72:73], s[52:53] ; encoding: [0x48,0x34,0xc0,0x8d]
