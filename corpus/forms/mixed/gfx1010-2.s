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
// RUN: %{mc} -mcpu=gfx1100 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1100 %s | %extract-encodings | %{mc} -mcpu=gfx1100 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | %extract-encodings | %{mc} -mcpu=gfx1101 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | %extract-encodings | %{mc} -mcpu=gfx1102 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | %extract-encodings | %{mc} -mcpu=gfx1103 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

ds_add_f32 v65, v81
// CHECK: ds_add_f32 v65, v81 ; encoding: [0x00,0x00,0x54,0xd8,0x41,0x51,0x00,0x00]

ds_bpermute_b32 v148, v27, v135
// CHECK: ds_bpermute_b32 v148, v27, v135 ; encoding: [0x00,0x00,0xcc,0xda,0x1b,0x87,0x00,0x94]

ds_permute_b32 v45, v25, v57
// CHECK: ds_permute_b32 v45, v25, v57 ; encoding: [0x00,0x00,0xc8,0xda,0x19,0x39,0x00,0x2d]

s_pack_hh_b32_b16 s68, s102, s8
// CHECK: s_pack_hh_b32_b16 s68, s102, s8 ; encoding: [0x66,0x08,0x44,0x9a]

s_version 0x181
// CHECK: s_version 0x181 ; encoding: [0x81,0x01,0x80,0xb0]

s_code_end
// CHECK: s_code_end ; encoding: [0x00,0x00,0x9f,0xbf]

v_bfrev_b32_e32 v110, ttmp1
// CHECK: v_bfrev_b32_e32 v110, ttmp1 ; encoding: [0x6d,0x70,0xdc,0x7e]

v_log_f32_e32 v58, ttmp5
// CHECK: v_log_f32_e32 v58, ttmp5 ; encoding: [0x71,0x4e,0x74,0x7e]

v_movrelsd_2_b32_e32 v66, v7
// CHECK: v_movrelsd_2_b32_e32 v66, v7 ; encoding: [0x07,0x91,0x84,0x7e]

v_pipeflush
// CHECK: v_pipeflush ; encoding: [0x00,0x36,0x00,0x7e]

v_rndne_f32_e32 v225, ttmp7
// CHECK: v_rndne_f32_e32 v225, ttmp7 ; encoding: [0x73,0x46,0xc2,0x7f]

v_swap_b32 v11, v61
// CHECK: v_swap_b32 v11, v61 ; encoding: [0x3d,0xcb,0x16,0x7e]

v_swaprel_b32 v8, v183
// CHECK: v_swaprel_b32 v8, v183 ; encoding: [0xb7,0xd1,0x10,0x7e]

v_add_nc_u32_e32 v163, v54, v138
// CHECK: v_add_nc_u32_e32 v163, v54, v138 ; encoding: [0x36,0x15,0x47,0x4b]

v_cndmask_b32_e32 v77, v188, v14, vcc_lo
// CHECK: v_cndmask_b32_e32 v77, v188, v14, vcc_lo ; encoding: [0xbc,0x1d,0x9a,0x02]

v_fmaak_f32 v254, s105, v64, 0x29b
// CHECK: v_fmaak_f32 v254, s105, v64, 0x29b ; encoding: [0x69,0x80,0xfc,0x5b,0x9b,0x02,0x00,0x00]

v_fmac_f32_e32 v255, v75, v79
// CHECK: v_fmac_f32_e32 v255, v75, v79 ; encoding: [0x4b,0x9f,0xfe,0x57]

v_fmamk_f32 v47, 8, 0x10ae, v19
// CHECK: v_fmamk_f32 v47, 8, 0x10ae, v19 ; encoding: [0x88,0x26,0x5e,0x58,0xae,0x10,0x00,0x00]

v_illegal
// CHECK: v_illegal ; encoding: [0x00,0x00,0x00,0x00]

v_pk_fmac_f16 v24, v52, v1
// CHECK: v_pk_fmac_f16 v24, v52, v1 ; encoding: [0x34,0x03,0x30,0x78]

v_sub_nc_u32_e32 v84, v85, v64
// CHECK: v_sub_nc_u32_e32 v84, v85, v64 ; encoding: [0x55,0x81,0xa8,0x4c]

v_subrev_f32_e32 v51, ttmp6, v144
// CHECK: v_subrev_f32_e32 v51, ttmp6, v144 ; encoding: [0x72,0x20,0x67,0x0a]

v_subrev_nc_u32_e32 v24, vcc_hi, v47
// CHECK: v_subrev_nc_u32_e32 v24, vcc_hi, v47 ; encoding: [0x6b,0x5e,0x30,0x4e]

v_xnor_b32_e32 v75, 0x38da, v52
// CHECK: v_xnor_b32_e32 v75, 0x38da, v52 ; encoding: [0xff,0x68,0x96,0x3c,0xda,0x38,0x00,0x00]

v_fma_mix_f32 v68, v34, |s15|, -v181
// CHECK: v_fma_mix_f32 v68, v34, |s15|, -v181 ; encoding: [0x44,0x02,0x20,0xcc,0x22,0x1f,0xd4,0x86]

v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp
// CHECK: v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp ; encoding: [0x4c,0xb0,0x22,0xcc,0xd0,0xb6,0xd2,0x3c]

v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1]
// CHECK: v_fma_mixlo_f16 v90, s16, 2.0, 0x3b70 op_sel_hi:[0,0,1] ; encoding: [0x5a,0x40,0x21,0xcc,0x10,0xe8,0xfd,0x03,0x70,0x3b,0x00,0x00]

v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1]
// CHECK: v_pk_add_f16 v242, v64, -2.0 op_sel_hi:[0,1] ; encoding: [0xf2,0x40,0x0f,0xcc,0x40,0xeb,0x01,0x10]

v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0]
// CHECK: v_pk_add_i16 v9, v31, v90 op_sel_hi:[1,0] ; encoding: [0x09,0x40,0x02,0xcc,0x1f,0xb5,0x02,0x08]

v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0]
// CHECK: v_pk_add_u16 v110, v166, s1 op_sel_hi:[0,0] ; encoding: [0x6e,0x40,0x0a,0xcc,0xa6,0x03,0x00,0x00]

v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0]
// CHECK: v_pk_ashrrev_i16 v138, 11, v44 op_sel_hi:[0,0] ; encoding: [0x8a,0x40,0x06,0xcc,0x8b,0x58,0x02,0x00]

v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0]
// CHECK: v_pk_fma_f16 v61, v180, 4.0, v1 op_sel_hi:[0,0,0] ; encoding: [0x3d,0x00,0x0e,0xcc,0xb4,0xed,0x05,0x04]

v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0]
// CHECK: v_pk_lshlrev_b16 v67, v28, v16 op_sel_hi:[0,0] ; encoding: [0x43,0x40,0x04,0xcc,0x1c,0x21,0x02,0x00]

v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0]
// CHECK: v_pk_lshrrev_b16 v3, v34, v71 op_sel_hi:[0,0] ; encoding: [0x03,0x40,0x05,0xcc,0x22,0x8f,0x02,0x00]

v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
// CHECK: v_pk_mad_i16 v48, v84, v11, v62 op_sel_hi:[0,0,0] neg_hi:[0,0,1] ; encoding: [0x30,0x04,0x00,0xcc,0x54,0x17,0xfa,0x04]

v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0]
// CHECK: v_pk_mad_u16 v255, v45, -2.0, 0x606e op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x09,0xcc,0x2d,0xeb,0xfd,0x03,0x6e,0x60,0x00,0x00]

v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0]
// CHECK: v_pk_max_i16 v68, v55, v120 op_sel_hi:[0,0] ; encoding: [0x44,0x40,0x07,0xcc,0x37,0xf1,0x02,0x00]

v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0]
// CHECK: v_pk_max_u16 v130, s60, v36 op_sel_hi:[1,0] ; encoding: [0x82,0x40,0x0c,0xcc,0x3c,0x48,0x02,0x08]

v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0]
// CHECK: v_pk_min_i16 v64, v73, v67 op_sel_hi:[0,0] ; encoding: [0x40,0x40,0x08,0xcc,0x49,0x87,0x02,0x00]

v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_min_u16 v14, v52, v73 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x0e,0x40,0x0d,0xcc,0x34,0x93,0x02,0x60]

v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp
// CHECK: v_pk_mul_f16 v32, v93, v77 op_sel_hi:[0,0] clamp ; encoding: [0x20,0xc0,0x10,0xcc,0x5d,0x9b,0x02,0x00]

v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0]
// CHECK: v_pk_mul_lo_u16 v197, v46, v52 op_sel_hi:[0,0] ; encoding: [0xc5,0x40,0x01,0xcc,0x2e,0x69,0x02,0x00]

v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_sub_i16 v10, s50, v42 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0x0a,0x40,0x03,0xcc,0x32,0x54,0x02,0x40]

v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1]
// CHECK: v_pk_sub_u16 v76, s91, v28 op_sel_hi:[0,0] neg_lo:[1,1] ; encoding: [0x4c,0x40,0x0b,0xcc,0x5b,0x38,0x02,0x60]

v_cmp_ge_f64_e32 vcc_lo, v[38:39], v[56:57]
// CHECK: v_cmp_ge_f64_e32 vcc_lo, v[38:39], v[56:57] ; encoding: [0x26,0x71,0x4c,0x7c]

v_cmp_gt_f64_e32 vcc_lo, v[72:73], v[2:3]
// CHECK: v_cmp_gt_f64_e32 vcc_lo, v[72:73], v[2:3] ; encoding: [0x48,0x05,0x48,0x7c]

v_cmp_le_f64_e32 vcc_lo, v[60:61], v[26:27]
// CHECK: v_cmp_le_f64_e32 vcc_lo, v[60:61], v[26:27] ; encoding: [0x3c,0x35,0x46,0x7c]

v_cmp_lg_f64_e32 vcc_lo, 0x58fa, v[100:101]
// CHECK: v_cmp_lg_f64_e32 vcc_lo, 0x58fa, v[100:101] ; encoding: [0xff,0xc8,0x4a,0x7c,0xfa,0x58,0x00,0x00]

v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[4:5]
// CHECK: v_cmp_lt_f64_e32 vcc_lo, v[38:39], v[4:5] ; encoding: [0x26,0x09,0x42,0x7c]

v_cmp_neq_f64_e32 vcc_lo, s[68:69], v[4:5]
// CHECK: v_cmp_neq_f64_e32 vcc_lo, s[68:69], v[4:5] ; encoding: [0x44,0x08,0x5a,0x7c]

v_cmp_nge_f64_e32 vcc_lo, v[94:95], v[26:27]
// CHECK: v_cmp_nge_f64_e32 vcc_lo, v[94:95], v[26:27] ; encoding: [0x5e,0x35,0x52,0x7c]

v_cmp_ngt_f64_e32 vcc_lo, 0x56c1, v[28:29]
// CHECK: v_cmp_ngt_f64_e32 vcc_lo, 0x56c1, v[28:29] ; encoding: [0xff,0x38,0x56,0x7c,0xc1,0x56,0x00,0x00]

v_cmp_nle_f64_e32 vcc_lo, 0x1a61, v[188:189]
// CHECK: v_cmp_nle_f64_e32 vcc_lo, 0x1a61, v[188:189] ; encoding: [0xff,0x78,0x59,0x7c,0x61,0x1a,0x00,0x00]

v_cmp_nlg_f64_e32 vcc_lo, v[10:11], v[80:81]
// CHECK: v_cmp_nlg_f64_e32 vcc_lo, v[10:11], v[80:81] ; encoding: [0x0a,0xa1,0x54,0x7c]

v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[22:23]
// CHECK: v_cmp_nlt_f64_e32 vcc_lo, v[86:87], v[22:23] ; encoding: [0x56,0x2d,0x5c,0x7c]

v_cmp_o_f64_e32 vcc_lo, v[52:53], v[48:49]
// CHECK: v_cmp_o_f64_e32 vcc_lo, v[52:53], v[48:49] ; encoding: [0x34,0x61,0x4e,0x7c]
