// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

ds_add_rtn_f32 v65, v59, v59
// CHECK: ds_add_rtn_f32 v65, v59, v59 ; encoding: [0x00,0x00,0x54,0xd9,0x3b,0x3b,0x00,0x41]

ds_read_addtid_b32 v33 gds
// CHECK: ds_read_addtid_b32 v33 gds ; encoding: [0x00,0x00,0xc6,0xda,0x00,0x00,0x00,0x21]

ds_read_i8_d16 v55, v255
// CHECK: ds_read_i8_d16 v55, v255 ; encoding: [0x00,0x00,0x90,0xda,0xff,0x00,0x00,0x37]

ds_read_i8_d16_hi v1, v39 offset:19717
// CHECK: ds_read_i8_d16_hi v1, v39 offset:19717 ; encoding: [0x05,0x4d,0x94,0xda,0x27,0x00,0x00,0x01]

ds_read_u16_d16 v124, v15
// CHECK: ds_read_u16_d16 v124, v15 ; encoding: [0x00,0x00,0x98,0xda,0x0f,0x00,0x00,0x7c]

ds_read_u16_d16_hi v72, v19
// CHECK: ds_read_u16_d16_hi v72, v19 ; encoding: [0x00,0x00,0x9c,0xda,0x13,0x00,0x00,0x48]

ds_read_u8_d16 v5, v255 offset:20482
// CHECK: ds_read_u8_d16 v5, v255 offset:20482 ; encoding: [0x02,0x50,0x88,0xda,0xff,0x00,0x00,0x05]

ds_read_u8_d16_hi v94, v210
// CHECK: ds_read_u8_d16_hi v94, v210 ; encoding: [0x00,0x00,0x8c,0xda,0xd2,0x00,0x00,0x5e]

ds_write_addtid_b32 v255
// CHECK: ds_write_addtid_b32 v255 ; encoding: [0x00,0x00,0xc0,0xda,0x00,0xff,0x00,0x00]

ds_write_b16_d16_hi v53, v87 offset:8328
// CHECK: ds_write_b16_d16_hi v53, v87 offset:8328 ; encoding: [0x88,0x20,0x84,0xda,0x35,0x57,0x00,0x00]

ds_write_b8_d16_hi v247, v77
// CHECK: ds_write_b8_d16_hi v247, v77 ; encoding: [0x00,0x00,0x80,0xda,0xf7,0x4d,0x00,0x00]

s_and_saveexec_b32 ttmp12, s32
// CHECK: s_and_saveexec_b32 ttmp12, s32 ; encoding: [0x20,0x3c,0xf8,0xbe]

s_andn1_saveexec_b32 s7, s29
// CHECK: s_andn1_saveexec_b32 s7, s29 ; encoding: [0x1d,0x44,0x87,0xbe]

s_andn1_saveexec_b64 vcc, s[12:13]
// CHECK: s_andn1_saveexec_b64 vcc, s[12:13] ; encoding: [0x0c,0x37,0xea,0xbe]

s_andn1_wrexec_b32 s20, s28
// CHECK: s_andn1_wrexec_b32 s20, s28 ; encoding: [0x1c,0x46,0x94,0xbe]

s_andn1_wrexec_b64 null, s[60:61]
// CHECK: s_andn1_wrexec_b64 null, s[60:61] ; encoding: [0x3c,0x39,0xfd,0xbe]

s_andn2_saveexec_b32 s0, 61
// CHECK: s_andn2_saveexec_b32 s0, 61 ; encoding: [0xbd,0x3f,0x80,0xbe]

s_andn2_wrexec_b32 s74, s28
// CHECK: s_andn2_wrexec_b32 s74, s28 ; encoding: [0x1c,0x47,0xca,0xbe]

s_andn2_wrexec_b64 s[40:41], s[4:5]
// CHECK: s_andn2_wrexec_b64 s[40:41], s[4:5] ; encoding: [0x04,0x3a,0xa8,0xbe]

s_bcnt0_i32_b32 ttmp11, ttmp1
// CHECK: s_bcnt0_i32_b32 ttmp11, ttmp1 ; encoding: [0x6d,0x0d,0xf7,0xbe]

s_bitreplicate_b64_b32 s[12:13], s0
// CHECK: s_bitreplicate_b64_b32 s[12:13], s0 ; encoding: [0x00,0x3b,0x8c,0xbe]

s_brev_b64 s[44:45], ttmp[2:3]
// CHECK: s_brev_b64 s[44:45], ttmp[2:3] ; encoding: [0x6e,0x0c,0xac,0xbe]

s_ff0_i32_b32 ttmp11, s52
// CHECK: s_ff0_i32_b32 ttmp11, s52 ; encoding: [0x34,0x11,0xf7,0xbe]

s_flbit_i32 ttmp10, s40
// CHECK: s_flbit_i32 ttmp10, s40 ; encoding: [0x28,0x17,0xf6,0xbe]

s_flbit_i32_i64 s76, ttmp[2:3]
// CHECK: s_flbit_i32_i64 s76, ttmp[2:3] ; encoding: [0x6e,0x18,0xcc,0xbe]

s_movrels_b64 ttmp[10:11], s[16:17]
// CHECK: s_movrels_b64 ttmp[10:11], s[16:17] ; encoding: [0x10,0x2f,0xf6,0xbe]

s_movrelsd_2_b32 s12, ttmp7
// CHECK: s_movrelsd_2_b32 s12, ttmp7 ; encoding: [0x73,0x49,0x8c,0xbe]

s_nand_saveexec_b32 exec_hi, s20
// CHECK: s_nand_saveexec_b32 exec_hi, s20 ; encoding: [0x14,0x41,0xff,0xbe]

s_nor_saveexec_b32 s60, s0
// CHECK: s_nor_saveexec_b32 s60, s0 ; encoding: [0x00,0x42,0xbc,0xbe]

s_or_saveexec_b32 s48, s60
// CHECK: s_or_saveexec_b32 s48, s60 ; encoding: [0x3c,0x3d,0xb0,0xbe]

s_orn1_saveexec_b32 s64, 35
// CHECK: s_orn1_saveexec_b32 s64, 35 ; encoding: [0xa3,0x45,0xc0,0xbe]

s_orn1_saveexec_b64 s[4:5], 8
// CHECK: s_orn1_saveexec_b64 s[4:5], 8 ; encoding: [0x88,0x38,0x84,0xbe]

s_orn2_saveexec_b32 s60, s4
// CHECK: s_orn2_saveexec_b32 s60, s4 ; encoding: [0x04,0x40,0xbc,0xbe]

s_quadmask_b32 ttmp7, s20
// CHECK: s_quadmask_b32 ttmp7, s20 ; encoding: [0x14,0x2c,0xf3,0xbe]

s_sext_i32_i16 ttmp12, s60
// CHECK: s_sext_i32_i16 ttmp12, s60 ; encoding: [0x3c,0x1a,0xf8,0xbe]

s_xnor_saveexec_b32 s72, s60
// CHECK: s_xnor_saveexec_b32 s72, s60 ; encoding: [0x3c,0x43,0xc8,0xbe]

s_xor_saveexec_b32 ttmp0, 0x6839
// CHECK: s_xor_saveexec_b32 ttmp0, 0x6839 ; encoding: [0xff,0x3e,0xec,0xbe,0x39,0x68,0x00,0x00]

s_xor_saveexec_b64 ttmp[14:15], s[4:5]
// CHECK: s_xor_saveexec_b64 ttmp[14:15], s[4:5] ; encoding: [0x04,0x26,0xfa,0xbe]

s_lshl_b32 ttmp7, s16, s56
// CHECK: s_lshl_b32 ttmp7, s16, s56 ; encoding: [0x10,0x38,0x73,0x8f]

s_mul_hi_i32 s35, s76, s64
// CHECK: s_mul_hi_i32 s35, s76, s64 ; encoding: [0x4c,0x40,0x23,0x9b]

s_mul_hi_u32 s40, s12, s8
// CHECK: s_mul_hi_u32 s40, s12, s8 ; encoding: [0x0c,0x08,0xa8,0x9a]

s_nand_b32 ttmp6, s40, s72
// CHECK: s_nand_b32 ttmp6, s40, s72 ; encoding: [0x28,0x48,0x72,0x8c]

s_nor_b32 s36, ttmp6, s36
// CHECK: s_nor_b32 s36, ttmp6, s36 ; encoding: [0x72,0x24,0x24,0x8d]

s_call_b64 s[56:57], 16687
// CHECK: s_call_b64 s[56:57], 16687 ; encoding: [0x2f,0x41,0x38,0xbb]

s_setreg_imm32_b32 hwreg(HW_REG_TBA_LO, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_TBA_LO, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xba,0x5a,0x71,0xc5,0x3c]

s_subvector_loop_begin s24, 28642
// CHECK: s_subvector_loop_begin s24, 28642 ; encoding: [0xe2,0x6f,0x98,0xbd]

s_subvector_loop_end ttmp8, 22547
// CHECK: s_subvector_loop_end ttmp8, 22547 ; encoding: [0x13,0x58,0x74,0xbe]

s_waitcnt_expcnt exec_hi, 0x4390
// CHECK: s_waitcnt_expcnt exec_hi, 0x4390 ; encoding: [0x90,0x43,0xff,0xbc]

s_waitcnt_lgkmcnt s72, 0x2f1
// CHECK: s_waitcnt_lgkmcnt s72, 0x2f1 ; encoding: [0xf1,0x02,0x48,0xbd]

s_waitcnt_vmcnt s28, 0x380
// CHECK: s_waitcnt_vmcnt s28, 0x380 ; encoding: [0x80,0x03,0x1c,0xbc]

s_waitcnt_vscnt s72, 0x598a
// CHECK: s_waitcnt_vscnt s72, 0x598a ; encoding: [0x8a,0x59,0xc8,0xbb]

s_clause 0x530
// CHECK: s_clause 0x530 ; encoding: [0x30,0x05,0xa1,0xbf]

s_denorm_mode 0x8558
// CHECK: s_denorm_mode 0x8558 ; encoding: [0x58,0x85,0xa5,0xbf]

s_inst_prefetch 0xa083
// CHECK: s_inst_prefetch 0xa083 ; encoding: [0x83,0xa0,0xa0,0xbf]

s_round_mode 0x2d17
// CHECK: s_round_mode 0x2d17 ; encoding: [0x17,0x2d,0xa4,0xbf]

s_ttracedata_imm 0x100
// CHECK: s_ttracedata_imm 0x100 ; encoding: [0x00,0x01,0xa8,0xbf]

s_wait_idle
// CHECK: s_wait_idle ; encoding: [0x00,0x00,0xa2,0xbf]

v_interp_mov_f32_e32 v3, p10, attr0.x
// CHECK: v_interp_mov_f32_e32 v3, p10, attr0.x ; encoding: [0x00,0x00,0x0e,0xc8]

v_interp_p1_f32_e32 v15, v115, attr10.y
// CHECK: v_interp_p1_f32_e32 v15, v115, attr10.y ; encoding: [0x73,0x29,0x3c,0xc8]

v_interp_p2_f32_e32 v255, v89, attr0.x
// CHECK: v_interp_p2_f32_e32 v255, v89, attr0.x ; encoding: [0x59,0x00,0xfd,0xcb]

v_ceil_f16_e32 v45, v40
// CHECK: v_ceil_f16_e32 v45, v40 ; encoding: [0x28,0xb9,0x5a,0x7e]

v_cos_f16_e32 v255, v238
// CHECK: v_cos_f16_e32 v255, v238 ; encoding: [0xee,0xc3,0xfe,0x7f]

v_cvt_f16_i16_e32 v67, v82
// CHECK: v_cvt_f16_i16_e32 v67, v82 ; encoding: [0x52,0xa3,0x86,0x7e]

v_cvt_f16_u16_e32 v247, v112
// CHECK: v_cvt_f16_u16_e32 v247, v112 ; encoding: [0x70,0xa1,0xee,0x7f]

v_cvt_i16_f16_e32 v14, v28
// CHECK: v_cvt_i16_f16_e32 v14, v28 ; encoding: [0x1c,0xa7,0x1c,0x7e]

v_cvt_norm_i16_f16_e32 v20, v61
// CHECK: v_cvt_norm_i16_f16_e32 v20, v61 ; encoding: [0x3d,0xc7,0x28,0x7e]

v_cvt_norm_u16_f16_e32 v248, v71
// CHECK: v_cvt_norm_u16_f16_e32 v248, v71 ; encoding: [0x47,0xc9,0xf0,0x7f]

v_cvt_u16_f16_e32 v149, v5
// CHECK: v_cvt_u16_f16_e32 v149, v5 ; encoding: [0x05,0xa5,0x2a,0x7f]

v_exp_f16_e32 v42, s73
// CHECK: v_exp_f16_e32 v42, s73 ; encoding: [0x49,0xb0,0x54,0x7e]

v_floor_f16_e32 v26, v51
// CHECK: v_floor_f16_e32 v26, v51 ; encoding: [0x33,0xb7,0x34,0x7e]

v_fract_f16_e32 v33, v44
// CHECK: v_fract_f16_e32 v33, v44 ; encoding: [0x2c,0xbf,0x42,0x7e]

v_frexp_exp_i16_f16_e32 v6, v84
// CHECK: v_frexp_exp_i16_f16_e32 v6, v84 ; encoding: [0x54,0xb5,0x0c,0x7e]

v_frexp_mant_f16_e32 v8, v84
// CHECK: v_frexp_mant_f16_e32 v8, v84 ; encoding: [0x54,0xb3,0x10,0x7e]

v_log_f16_e32 v120, v57
// CHECK: v_log_f16_e32 v120, v57 ; encoding: [0x39,0xaf,0xf0,0x7e]

v_rcp_f16_e32 v255, v83
// CHECK: v_rcp_f16_e32 v255, v83 ; encoding: [0x53,0xa9,0xfe,0x7f]

v_rndne_f16_e32 v38, v87
// CHECK: v_rndne_f16_e32 v38, v87 ; encoding: [0x57,0xbd,0x4c,0x7e]

v_rsq_f16_e32 v42, v39
// CHECK: v_rsq_f16_e32 v42, v39 ; encoding: [0x27,0xad,0x54,0x7e]

v_sat_pk_u8_i16_e32 v65, v44
// CHECK: v_sat_pk_u8_i16_e32 v65, v44 ; encoding: [0x2c,0xc5,0x82,0x7e]

v_sin_f16_e32 v9, v22
// CHECK: v_sin_f16_e32 v9, v22 ; encoding: [0x16,0xc1,0x12,0x7e]

v_sqrt_f16_e32 v12, v82
// CHECK: v_sqrt_f16_e32 v12, v82 ; encoding: [0x52,0xab,0x18,0x7e]

v_trunc_f16_e32 v123, v20
// CHECK: v_trunc_f16_e32 v123, v20 ; encoding: [0x14,0xbb,0xf6,0x7e]

v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo
// CHECK: v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo ; encoding: [0xae,0x7a,0xfe,0x51]

v_add_f16_e32 v78, v23, v79
// CHECK: v_add_f16_e32 v78, v23, v79 ; encoding: [0x17,0x9f,0x9c,0x64]

v_fmaak_f16 v6, s34, v77, 0x53c2
// CHECK: v_fmaak_f16 v6, s34, v77, 0x53c2 ; encoding: [0x22,0x9a,0x0c,0x70,0xc2,0x53,0x00,0x00]

v_fmac_f16_e32 v120, v20, v51
// CHECK: v_fmac_f16_e32 v120, v20, v51 ; encoding: [0x14,0x67,0xf0,0x6c]

v_fmamk_f16 v71, v87, 0x4ea5, v37
// CHECK: v_fmamk_f16 v71, v87, 0x4ea5, v37 ; encoding: [0x57,0x4b,0x8e,0x6e,0xa5,0x4e,0x00,0x00]

v_ldexp_f16_e32 v118, v81, v94
// CHECK: v_ldexp_f16_e32 v118, v81, v94 ; encoding: [0x51,0xbd,0xec,0x76]

v_max_f16_e32 v6, v32, v52
// CHECK: v_max_f16_e32 v6, v32, v52 ; encoding: [0x20,0x69,0x0c,0x72]

v_min_f16_e32 v38, v43, v22
// CHECK: v_min_f16_e32 v38, v43, v22 ; encoding: [0x2b,0x2d,0x4c,0x74]

v_mul_f16_e32 v82, v62, v88
// CHECK: v_mul_f16_e32 v82, v62, v88 ; encoding: [0x3e,0xb1,0xa4,0x6a]

v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo
// CHECK: v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo ; encoding: [0x2b,0xff,0xa7,0x52]

v_sub_f16_e32 v26, v93, v93
// CHECK: v_sub_f16_e32 v26, v93, v93 ; encoding: [0x5d,0xbb,0x34,0x66]

v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo
// CHECK: v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo ; encoding: [0x0c,0x89,0x0e,0x54]

v_subrev_f16_e32 v66, 1.0, v113
// CHECK: v_subrev_f16_e32 v66, 1.0, v113 ; encoding: [0xf2,0xe2,0x84,0x68]
