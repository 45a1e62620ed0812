// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1154 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1154 %s | %extract-encodings | %{mc} -mcpu=gfx1154 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | %extract-encodings | %{mc} -mcpu=gfx1170 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | %extract-encodings | %{mc} -mcpu=gfx1171 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | %extract-encodings | %{mc} -mcpu=gfx1172 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-7-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

s_load_b32 s44, s[32:33], 0xc500
// CHECK: s_load_b32 s44, s[32:33], 0xc500 ; encoding: [0x10,0x0b,0x00,0xf4,0x00,0xc5,0x00,0xf8]

s_ceil_f16 s45, s76
// CHECK: s_ceil_f16 s45, s76 ; encoding: [0x4c,0x6b,0xad,0xbe]

s_ceil_f32 s36, s76
// CHECK: s_ceil_f32 s36, s76 ; encoding: [0x4c,0x60,0xa4,0xbe]

s_cvt_f16_f32 s37, s16
// CHECK: s_cvt_f16_f32 s37, s16 ; encoding: [0x10,0x68,0xa5,0xbe]

s_cvt_f32_f16 s76, s52
// CHECK: s_cvt_f32_f16 s76, s52 ; encoding: [0x34,0x69,0xcc,0xbe]

s_cvt_f32_i32 s60, s12
// CHECK: s_cvt_f32_i32 s60, s12 ; encoding: [0x0c,0x64,0xbc,0xbe]

s_cvt_f32_u32 ttmp4, s44
// CHECK: s_cvt_f32_u32 ttmp4, s44 ; encoding: [0x2c,0x65,0xf0,0xbe]

s_cvt_hi_f32_f16 s20, s60
// CHECK: s_cvt_hi_f32_f16 s20, s60 ; encoding: [0x3c,0x6a,0x94,0xbe]

s_cvt_i32_f32 s72, s20
// CHECK: s_cvt_i32_f32 s72, s20 ; encoding: [0x14,0x66,0xc8,0xbe]

s_cvt_u32_f32 s4, s68
// CHECK: s_cvt_u32_f32 s4, s68 ; encoding: [0x44,0x67,0x84,0xbe]

s_floor_f16 s28, s36
// CHECK: s_floor_f16 s28, s36 ; encoding: [0x24,0x6c,0x9c,0xbe]

s_floor_f32 s16, 0x2943
// CHECK: s_floor_f32 s16, 0x2943 ; encoding: [0xff,0x61,0x90,0xbe,0x43,0x29,0x00,0x00]

s_rndne_f16 ttmp9, s20
// CHECK: s_rndne_f16 ttmp9, s20 ; encoding: [0x14,0x6e,0xf5,0xbe]

s_rndne_f32 s16, -1.0
// CHECK: s_rndne_f32 s16, -1.0 ; encoding: [0xf3,0x63,0x90,0xbe]

s_sendmsg_rtn_b32 s44, sendmsg(230, 0, 0)
// CHECK: s_sendmsg_rtn_b32 s44, sendmsg(230, 0, 0) ; encoding: [0xe6,0x4c,0xac,0xbe]

s_sendmsg_rtn_b64 s[40:41], sendmsg(154, 0, 0)
// CHECK: s_sendmsg_rtn_b64 s[40:41], sendmsg(154, 0, 0) ; encoding: [0x9a,0x4d,0xa8,0xbe]

s_trunc_f16 s35, s8
// CHECK: s_trunc_f16 s35, s8 ; encoding: [0x08,0x6d,0xa3,0xbe]

s_trunc_f32 s52, s32
// CHECK: s_trunc_f32 s52, s32 ; encoding: [0x20,0x62,0xb4,0xbe]

s_xnor_saveexec_b64 s[72:73], 0x60a9
// CHECK: s_xnor_saveexec_b64 s[72:73], 0x60a9 ; encoding: [0xff,0x2b,0xc8,0xbe,0xa9,0x60,0x00,0x00]

s_add_f16 s16, vcc_hi, exec_hi
// CHECK: s_add_f16 s16, vcc_hi, exec_hi ; encoding: [0x6b,0x7f,0x90,0xa4]

s_add_f32 ttmp1, s24, s76
// CHECK: s_add_f32 ttmp1, s24, s76 ; encoding: [0x18,0x4c,0x6d,0xa0]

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

s_mul_f16 s52, -4.0, 64
// CHECK: s_mul_f16 s52, -4.0, 64 ; encoding: [0xf7,0xc0,0xb4,0xa6]

s_mul_f32 s38, s52, -0.5
// CHECK: s_mul_f32 s38, s52, -0.5 ; encoding: [0x34,0xf1,0x26,0xa2]

s_pack_hh_b32_b16 s68, s102, s8
// CHECK: s_pack_hh_b32_b16 s68, s102, s8 ; encoding: [0x66,0x08,0x44,0x9a]

s_pack_lh_b32_b16 s36, s8, 4.0
// CHECK: s_pack_lh_b32_b16 s36, s8, 4.0 ; encoding: [0x08,0xf6,0xa4,0x99]

s_pack_ll_b32_b16 s44, s32, s8
// CHECK: s_pack_ll_b32_b16 s44, s32, s8 ; encoding: [0x20,0x08,0x2c,0x99]

s_sub_f16 s56, s55, s25
// CHECK: s_sub_f16 s56, s55, s25 ; encoding: [0x37,0x19,0x38,0xa5]

s_sub_f32 s8, s39, s20
// CHECK: s_sub_f32 s8, s39, s20 ; encoding: [0x27,0x14,0x88,0xa0]

s_cmovk_i32 s85, 0x9f34
// CHECK: s_cmovk_i32 s85, 0x9f34 ; encoding: [0x34,0x9f,0x55,0xb1]

s_movk_i32 s20, 0xc4
// CHECK: s_movk_i32 s20, 0xc4 ; encoding: [0xc4,0x00,0x14,0xb0]

s_mulk_i32 s56, 0x604
// CHECK: s_mulk_i32 s56, 0x604 ; encoding: [0x04,0x06,0x38,0xb8]

s_version 0x181
// CHECK: s_version 0x181 ; encoding: [0x81,0x01,0x80,0xb0]

s_code_end
// CHECK: s_code_end ; encoding: [0x00,0x00,0x9f,0xbf]

s_nop 0x94ce
// CHECK: s_nop 0x94ce ; encoding: [0xce,0x94,0x80,0xbf]

v_add_f16_e32 v78.l, v23.l, v79.l
// CHECK: v_add_f16_e32 v78.l, v23.l, v79.l ; encoding: [0x17,0x9f,0x9c,0x64]

v_add_f32_e32 v102, v79, v44
// CHECK: v_add_f32_e32 v102, v79, v44 ; encoding: [0x4f,0x59,0xcc,0x06]

v_add_nc_u32_e32 v163, v54, v138
// CHECK: v_add_nc_u32_e32 v163, v54, v138 ; encoding: [0x36,0x15,0x47,0x4b]

v_and_b32_e32 v255, v26, v118
// CHECK: v_and_b32_e32 v255, v26, v118 ; encoding: [0x1a,0xed,0xfe,0x37]

v_cndmask_b32_e32 v77, v188, v14, vcc_lo
// CHECK: v_cndmask_b32_e32 v77, v188, v14, vcc_lo ; encoding: [0xbc,0x1d,0x9a,0x02]

v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50
// CHECK: v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50 ; encoding: [0x5d,0x65,0xf2,0x5e]

v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d
// CHECK: v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d ; encoding: [0x55,0xf6,0x3a,0x70,0x0d,0x5d,0x00,0x00]

v_fmaak_f32 v254, s105, v64, 0x29b
// CHECK: v_fmaak_f32 v254, s105, v64, 0x29b ; encoding: [0x69,0x80,0xfc,0x5b,0x9b,0x02,0x00,0x00]

v_fmac_f16_e32 v16.l, v51.l, v10.h
// CHECK: v_fmac_f16_e32 v16.l, v51.l, v10.h ; encoding: [0x33,0x15,0x21,0x6c]

v_fmac_f32_e32 v255, v75, v79
// CHECK: v_fmac_f32_e32 v255, v75, v79 ; encoding: [0x4b,0x9f,0xfe,0x57]

v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l
// CHECK: v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l ; encoding: [0x47,0x19,0x2a,0x6e,0xf2,0x23,0x00,0x00]

v_fmamk_f32 v47, 8, 0x10ae, v19
// CHECK: v_fmamk_f32 v47, 8, 0x10ae, v19 ; encoding: [0x88,0x26,0x5e,0x58,0xae,0x10,0x00,0x00]

v_illegal
// CHECK: v_illegal ; encoding: [0x00,0x00,0x00,0x00]

v_ldexp_f16_e32 v118.l, v81.l, v94.l
// CHECK: v_ldexp_f16_e32 v118.l, v81.l, v94.l ; encoding: [0x51,0xbd,0xec,0x76]

v_max_i32_e32 v122, v5, v79
// CHECK: v_max_i32_e32 v122, v5, v79 ; encoding: [0x05,0x9f,0xf4,0x24]

v_max_u32_e32 v80, v73, v14
// CHECK: v_max_u32_e32 v80, v73, v14 ; encoding: [0x49,0x1d,0xa0,0x28]

v_min_i32_e32 v71, v93, v77
// CHECK: v_min_i32_e32 v71, v93, v77 ; encoding: [0x5d,0x9b,0x8e,0x22]

v_min_u32_e32 v255, v89, v2
// CHECK: v_min_u32_e32 v255, v89, v2 ; encoding: [0x59,0x05,0xfe,0x27]

v_mul_dx9_zero_f32_e32 v6, v71, v61
// CHECK: v_mul_dx9_zero_f32_e32 v6, v71, v61 ; encoding: [0x47,0x7b,0x0c,0x0e]

v_mul_f16_e32 v82.l, v62.l, v88.l
// CHECK: v_mul_f16_e32 v82.l, v62.l, v88.l ; encoding: [0x3e,0xb1,0xa4,0x6a]

v_mul_f32_e32 v3, v25, v32
// CHECK: v_mul_f32_e32 v3, v25, v32 ; encoding: [0x19,0x41,0x06,0x10]

v_mul_hi_i32_i24_e32 v23, v8, v79
// CHECK: v_mul_hi_i32_i24_e32 v23, v8, v79 ; encoding: [0x08,0x9f,0x2e,0x14]

v_mul_hi_u32_u24_e32 v3, v17, v71
// CHECK: v_mul_hi_u32_u24_e32 v3, v17, v71 ; encoding: [0x11,0x8f,0x06,0x18]

v_mul_i32_i24_e32 v35, v18, v46
// CHECK: v_mul_i32_i24_e32 v35, v18, v46 ; encoding: [0x12,0x5d,0x46,0x12]

v_mul_u32_u24_e32 v33, v64, v22
// CHECK: v_mul_u32_u24_e32 v33, v64, v22 ; encoding: [0x40,0x2d,0x42,0x16]

v_or_b32_e32 v62, v95, v109
// CHECK: v_or_b32_e32 v62, v95, v109 ; encoding: [0x5f,0xdb,0x7c,0x38]

v_pk_fmac_f16 v24, v52, v1
// CHECK: v_pk_fmac_f16 v24, v52, v1 ; encoding: [0x34,0x03,0x30,0x78]

v_sub_f16_e32 v26.l, v93.l, v93.l
// CHECK: v_sub_f16_e32 v26.l, v93.l, v93.l ; encoding: [0x5d,0xbb,0x34,0x66]

v_sub_f32_e32 v66, m0, v117
// CHECK: v_sub_f32_e32 v66, m0, v117 ; encoding: [0x7d,0xea,0x84,0x08]

v_sub_nc_u32_e32 v84, v85, v64
// CHECK: v_sub_nc_u32_e32 v84, v85, v64 ; encoding: [0x55,0x81,0xa8,0x4c]

v_subrev_f16_e32 v66.l, 1.0, v113.l
// CHECK: v_subrev_f16_e32 v66.l, 1.0, v113.l ; encoding: [0xf2,0xe2,0x84,0x68]

v_subrev_f32_e32 v51, ttmp6, v144
// CHECK: v_subrev_f32_e32 v51, ttmp6, v144 ; encoding: [0x72,0x20,0x67,0x0a]

v_subrev_nc_u32_e32 v24, vcc_hi, v47
// CHECK: v_subrev_nc_u32_e32 v24, vcc_hi, v47 ; encoding: [0x6b,0x5e,0x30,0x4e]

v_xnor_b32_e32 v75, 0x38da, v52
// CHECK: v_xnor_b32_e32 v75, 0x38da, v52 ; encoding: [0xff,0x68,0x96,0x3c,0xda,0x38,0x00,0x00]

v_xor_b32_e32 v44, 1.0, v25
// CHECK: v_xor_b32_e32 v44, 1.0, v25 ; encoding: [0xf2,0x32,0x58,0x3a]

v_dot4_i32_iu8 v34, v212, v122, v7
// CHECK: v_dot4_i32_iu8 v34, v212, v122, v7 ; encoding: [0x22,0x40,0x16,0xcc,0xd4,0xf5,0x1e,0x1c]

v_dot4_u32_u8 v44, v3, v78, v88
// CHECK: v_dot4_u32_u8 v44, v3, v78, v88 ; encoding: [0x2c,0x40,0x17,0xcc,0x03,0x9d,0x62,0x1d]

v_dot8_i32_iu4 v36, v54, v90, v1
// CHECK: v_dot8_i32_iu4 v36, v54, v90, v1 ; encoding: [0x24,0x40,0x18,0xcc,0x36,0xb5,0x06,0x1c]

v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0]
// CHECK: v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0] ; encoding: [0x54,0x43,0x19,0xcc,0x30,0x77,0x3c,0x1c]

v_fma_mix_f32 v68, v34, |s15|, -v181
// CHECK: v_fma_mix_f32 v68, v34, |s15|, -v181 ; encoding: [0x44,0x02,0x20,0xcc,0x22,0x1f,0xd4,0x86]

v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp
// CHECK: v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp ; encoding: [0x4c,0xb0,0x22,0xcc,0xd0,0xb6,0xd2,0x3c]

v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1]
// CHECK: v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1] ; encoding: [0x5a,0x40,0x21,0xcc,0x10,0xe8,0xfd,0x03,0x70,0x3b,0x00,0x00]

v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1]
// CHECK: v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1] ; encoding: [0xf2,0x40,0x0f,0xcc,0x40,0xeb,0x01,0x12]

v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0]
// CHECK: v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0] ; encoding: [0x09,0x40,0x02,0xcc,0x1f,0xb5,0x02,0x0a]

v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0]
// CHECK: v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0] ; encoding: [0x6e,0x40,0x0a,0xcc,0xa6,0x03,0x00,0x02]

v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0]
// CHECK: v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0] ; encoding: [0x8a,0x40,0x06,0xcc,0x8b,0x58,0x02,0x02]

v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0]
// CHECK: v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0] ; encoding: [0x3d,0x00,0x0e,0xcc,0xb4,0xed,0x05,0x04]

v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0]
// CHECK: v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0] ; encoding: [0x43,0x40,0x04,0xcc,0x1c,0x21,0x02,0x02]

v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0]
// CHECK: v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0] ; encoding: [0x03,0x40,0x05,0xcc,0x22,0x8f,0x02,0x02]

v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
// CHECK: v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1] ; encoding: [0x30,0x04,0x00,0xcc,0x54,0x17,0xfa,0x04]

v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0]
// CHECK: v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x09,0xcc,0x2d,0xeb,0xfd,0x03,0x6e,0x60,0x00,0x00]

v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0]
// CHECK: v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0] ; encoding: [0x44,0x40,0x07,0xcc,0x37,0xf1,0x02,0x02]

v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0]
// CHECK: v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0] ; encoding: [0x82,0x40,0x0c,0xcc,0x3c,0x48,0x02,0x0a]

v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0]
// CHECK: v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0] ; encoding: [0x40,0x40,0x08,0xcc,0x49,0x87,0x02,0x02]

v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x0e,0x40,0x0d,0xcc,0x34,0x93,0x02,0x62]

v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp
// CHECK: v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp ; encoding: [0x20,0xc0,0x10,0xcc,0x5d,0x9b,0x02,0x02]

v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0]
// CHECK: v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0] ; encoding: [0xc5,0x40,0x01,0xcc,0x2e,0x69,0x02,0x02]

v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x0a,0x40,0x03,0xcc,0x32,0x54,0x02,0x42]

v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x4c,0x40,0x0b,0xcc,0x5b,0x38,0x02,0x62]
