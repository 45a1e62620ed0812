// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

v_dot2_bf16_bf16_e64_dpp v67.l, |v46|, |v85|, v52.l quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf
// CHECK: v_dot2_bf16_bf16_e64_dpp v67.l, |v46|, |v85|, v52.l quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf ; encoding: [0x43,0x03,0x67,0xd6,0xfa,0xaa,0xd2,0x04,0x2e,0xb3,0x00,0xff]

v_dot2_f16_f16_e64_dpp v255.h, v7, v24, s66 op_sel:[0,0,0,1] quad_perm:[2,1,0,3] row_mask:0x0 bank_mask:0xf
// CHECK: v_dot2_f16_f16_e64_dpp v255.h, v7, v24, s66 op_sel:[0,0,0,1] quad_perm:[2,1,0,3] row_mask:0x0 bank_mask:0xf ; encoding: [0xff,0x40,0x66,0xd6,0xfa,0x30,0x0a,0x01,0x07,0xc6,0x00,0x0f]

v_dot2_f32_bf16_e64_dpp v9, v3, v90, v60 op_sel:[0,1,1] op_sel_hi:[0,0,0] quad_perm:[3,1,0,0] row_mask:0x5 bank_mask:0xf
// CHECK: v_dot2_f32_bf16_e64_dpp v9, v3, v90, v60 op_sel:[0,1,1] op_sel_hi:[0,0,0] quad_perm:[3,1,0,0] row_mask:0x5 bank_mask:0xf ; encoding: [0x09,0x30,0x1a,0xcc,0xfa,0xb4,0xf2,0x04,0x03,0x07,0x00,0x5f]

v_dot2_f32_f16_e64_dpp v15, v243, v2, v64 op_sel:[0,1,0] op_sel_hi:[0,0,0] quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x5
// CHECK: v_dot2_f32_f16_e64_dpp v15, v243, v2, v64 op_sel:[0,1,0] op_sel_hi:[0,0,0] quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x5 ; encoding: [0x0f,0x10,0x13,0xcc,0xfa,0x04,0x02,0x05,0xf3,0x08,0x00,0xf5]

v_dot2_bf16_bf16_e64_dpp v12.l, v125, v17, v79.l dpp8:[2,4,7,5,1,5,6,6]
// CHECK: v_dot2_bf16_bf16_e64_dpp v12.l, v125, v17, v79.l dpp8:[2,4,7,5,1,5,6,6] ; encoding: [0x0c,0x00,0x67,0xd6,0xe9,0x22,0x3e,0x05,0x7d,0xe2,0x9b,0xda]

v_dot2_f16_f16_e64_dpp v33.l, -v57, v52, v10.l dpp8:[1,2,7,5,0,0,0,4]
// CHECK: v_dot2_f16_f16_e64_dpp v33.l, -v57, v52, v10.l dpp8:[1,2,7,5,0,0,0,4] ; encoding: [0x21,0x00,0x66,0xd6,0xe9,0x68,0x2a,0x24,0x39,0xd1,0x0b,0x80]

v_dot2_f32_bf16_e64_dpp v69, v68, v78, v168 op_sel_hi:[0,0,0] neg_hi:[1,1,1] dpp8:[4,5,5,0,3,7,1,3]
// CHECK: v_dot2_f32_bf16_e64_dpp v69, v68, v78, v168 op_sel_hi:[0,0,0] neg_hi:[1,1,1] dpp8:[4,5,5,0,3,7,1,3] ; encoding: [0x45,0x07,0x1a,0xcc,0xe9,0x9c,0xa2,0x06,0x44,0x6c,0xb1,0x67]

v_dot2_f32_f16_e64_dpp v31, v47, v24, v218 op_sel_hi:[0,0,1] dpp8:[1,0,4,0,1,2,0,0]
// CHECK: v_dot2_f32_f16_e64_dpp v31, v47, v24, v218 op_sel_hi:[0,0,1] dpp8:[1,0,4,0,1,2,0,0] ; encoding: [0x1f,0x40,0x13,0xcc,0xe9,0x30,0x6a,0x07,0x2f,0x01,0x11,0x01]

ds_storexchg_2addr_rtn_b32 v[177:178], v62, v38, v24
// CHECK: ds_storexchg_2addr_rtn_b32 v[177:178], v62, v38, v24 ; encoding: [0x00,0x00,0xb8,0xd8,0x3e,0x26,0x18,0xb1]

ds_storexchg_2addr_stride64_rtn_b64 v[123:126], v99, v[22:23], v[153:154]
// CHECK: ds_storexchg_2addr_stride64_rtn_b64 v[123:126], v99, v[22:23], v[153:154] ; encoding: [0x00,0x00,0xbc,0xd9,0x63,0x16,0x99,0x7b]

s_getpc_b64 s[44:45]
// CHECK: s_getpc_b64 s[44:45] ; encoding: [0x00,0x47,0xac,0xbe]

s_rfe_b64 s[24:25]
// CHECK: s_rfe_b64 s[24:25] ; encoding: [0x18,0x4a,0x80,0xbe]

s_setpc_b64 s[12:13]
// CHECK: s_setpc_b64 s[12:13] ; encoding: [0x0c,0x48,0x80,0xbe]

s_swappc_b64 s[8:9], s[88:89]
// CHECK: s_swappc_b64 s[8:9], s[88:89] ; encoding: [0x58,0x49,0x88,0xbe]

s_call_b64 s[56:57], 16687
// CHECK: s_call_b64 s[56:57], 16687 ; encoding: [0x2f,0x41,0x38,0xba]

s_setkill 0xfe7d
// CHECK: s_setkill 0xfe7d ; encoding: [0x7d,0xfe,0x81,0xbf]

s_wait_event 0x3bdc
// CHECK: s_wait_event 0x3bdc ; encoding: [0xdc,0x3b,0x8b,0xbf]

s_waitcnt vmcnt(32) expcnt(1) lgkmcnt(47)
// CHECK: s_waitcnt vmcnt(32) expcnt(1) lgkmcnt(47) ; encoding: [0xf1,0x82,0x89,0xbf]

v_interp_p10_f16_f32 v95, v49.l, v40, -v41.h op_sel:[0,1,1,0] wait_exp:3
// CHECK: v_interp_p10_f16_f32 v95, v49.l, v40, -v41.h op_sel:[0,1,1,0] wait_exp:3 ; encoding: [0x5f,0x33,0x02,0xcd,0x31,0x51,0xa6,0x84]

v_interp_p10_f32 v46, v31, v73, v10 wait_exp:0
// CHECK: v_interp_p10_f32 v46, v31, v73, v10 wait_exp:0 ; encoding: [0x2e,0x00,0x00,0xcd,0x1f,0x93,0x2a,0x04]

v_interp_p10_rtz_f16_f32 v168, v45.l, v48, v29.l wait_exp:0
// CHECK: v_interp_p10_rtz_f16_f32 v168, v45.l, v48, v29.l wait_exp:0 ; encoding: [0xa8,0x00,0x04,0xcd,0x2d,0x61,0x76,0x04]

v_interp_p2_f16_f32 v172.h, v187.l, v48, v42 op_sel:[0,1,0,1] wait_exp:0
// CHECK: v_interp_p2_f16_f32 v172.h, v187.l, v48, v42 op_sel:[0,1,0,1] wait_exp:0 ; encoding: [0xac,0x50,0x03,0xcd,0xbb,0x61,0xaa,0x04]

v_interp_p2_f32 v69, v82, v40, v86 wait_exp:0
// CHECK: v_interp_p2_f32 v69, v82, v40, v86 wait_exp:0 ; encoding: [0x45,0x00,0x01,0xcd,0x52,0x51,0x5a,0x05]

v_interp_p2_rtz_f16_f32 v45.l, v113.l, -v74, v95 wait_exp:0
// CHECK: v_interp_p2_rtz_f16_f32 v45.l, v113.l, -v74, v95 wait_exp:0 ; encoding: [0x2d,0x00,0x05,0xcd,0x71,0x95,0x7e,0x45]

v_cmp_class_f64_e64 s68, |v[57:58]|, 4.0
// CHECK: v_cmp_class_f64_e64 s68, |v[57:58]|, 4.0 ; encoding: [0x44,0x01,0x7f,0xd4,0x39,0xed,0x01,0x00]

v_cmp_gt_f64_e64 m0, v[36:37], v[187:188]
// CHECK: v_cmp_gt_f64_e64 m0, v[36:37], v[187:188] ; encoding: [0x7d,0x00,0x24,0xd4,0x24,0x77,0x03,0x00]

v_cmp_ne_i64_e64 s40, v[33:34], s[40:41]
// CHECK: v_cmp_ne_i64_e64 s40, v[33:34], s[40:41] ; encoding: [0x28,0x00,0x55,0xd4,0x21,0x51,0x00,0x00]

v_cmpx_eq_f64_e64 v[105:106], -v[40:41]
// CHECK: v_cmpx_eq_f64_e64 v[105:106], -v[40:41] ; encoding: [0x7e,0x00,0xa2,0xd4,0x69,0x51,0x02,0x40]

v_cmpx_eq_i64_e64 v[88:89], v[201:202]
// CHECK: v_cmpx_eq_i64_e64 v[88:89], v[201:202] ; encoding: [0x7e,0x00,0xd2,0xd4,0x58,0x93,0x03,0x00]

v_cmpx_ge_i64_e64 v[50:51], v[21:22]
// CHECK: v_cmpx_ge_i64_e64 v[50:51], v[21:22] ; encoding: [0x7e,0x00,0xd6,0xd4,0x32,0x2b,0x02,0x00]

v_cmpx_lg_f64_e64 v[165:166], |-0.5|
// CHECK: v_cmpx_lg_f64_e64 v[165:166], |-0.5| ; encoding: [0x7e,0x02,0xa5,0xd4,0xa5,0xe3,0x01,0x00]

v_cmpx_nge_f64_e64 v[89:90], v[10:11]
// CHECK: v_cmpx_nge_f64_e64 v[89:90], v[10:11] ; encoding: [0x7e,0x00,0xa9,0xd4,0x59,0x15,0x02,0x00]

v_dot2_bf16_bf16 v99.l, neg(0x340b), 0x340b, v49.l
// CHECK: v_dot2_bf16_bf16 v99.l, neg(0x340b), 0x340b, v49.l ; encoding: [0x63,0x00,0x67,0xd6,0xff,0xfe,0xc5,0x24,0x0b,0x34,0x00,0x00]

v_dot2_f16_f16 v30.l, |s90|, s37, 36
// CHECK: v_dot2_f16_f16 v30.l, |s90|, s37, 36 ; encoding: [0x1e,0x01,0x66,0xd6,0x5a,0x4a,0x90,0x02]

v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp
// CHECK: v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp ; encoding: [0x3a,0x80,0x3d,0xd6,0x52,0x7f,0xbe,0x07]

v_dot2_f32_bf16 v61, v26, s5, v92 op_sel_hi:[0,0,0]
// CHECK: v_dot2_f32_bf16 v61, v26, s5, v92 op_sel_hi:[0,0,0] ; encoding: [0x3d,0x00,0x1a,0xcc,0x1a,0x0b,0x70,0x05]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68] ; encoding: [0x50,0x87,0xa8,0x7c]

v_cmpx_eq_f64_e32 v[169:170], v[62:63]
// CHECK: v_cmpx_eq_f64_e32 v[169:170], v[62:63] ; encoding: [0xa9,0x7d,0x44,0x7d]

v_cmpx_ge_i64_e32 v[88:89], v[125:126]
// CHECK: v_cmpx_ge_i64_e32 v[88:89], v[125:126] ; encoding: [0x58,0xfb,0xac,0x7d]

v_cmpx_ge_u64_e32 v[88:89], v[245:246]
// CHECK: v_cmpx_ge_u64_e32 v[88:89], v[245:246] ; encoding: [0x58,0xeb,0xbd,0x7d]

v_cmpx_gt_f64_e32 v[30:31], v[109:110]
// CHECK: v_cmpx_gt_f64_e32 v[30:31], v[109:110] ; encoding: [0x1e,0xdb,0x48,0x7d]

v_cmpx_le_f64_e32 v[175:176], v[19:20]
// CHECK: v_cmpx_le_f64_e32 v[175:176], v[19:20] ; encoding: [0xaf,0x27,0x46,0x7d]

v_cmpx_lt_f64_e32 v[13:14], v[28:29]
// CHECK: v_cmpx_lt_f64_e32 v[13:14], v[28:29] ; encoding: [0x0d,0x39,0x42,0x7d]

v_dual_add_f32 v247, 0x554d, v86 :: v_dual_and_b32 v110, v182, v71
// CHECK: v_dual_add_f32 v247, 0x554d, v86 :: v_dual_and_b32 v110, v182, v71 ; encoding: [0xff,0xac,0x24,0xc9,0xb6,0x8f,0x6e,0xf7,0x4d,0x55,0x00,0x00]

v_dual_cndmask_b32 v68, v227, v30 :: v_dual_and_b32 v135, v94, v71
// CHECK: v_dual_cndmask_b32 v68, v227, v30 :: v_dual_and_b32 v135, v94, v71 ; encoding: [0xe3,0x3d,0x64,0xca,0x5e,0x8f,0x86,0x44]

v_dual_dot2acc_f32_bf16 v120, 49, v2 :: v_dual_add_f32 v91, v95, v188
// CHECK: v_dual_dot2acc_f32_bf16 v120, 49, v2 :: v_dual_add_f32 v91, v95, v188 ; encoding: [0xb1,0x04,0x48,0xcb,0x5f,0x79,0x5b,0x78]

v_dual_dot2acc_f32_bf16 v69, s88, v2 :: v_dual_add_nc_u32 v30, ttmp7, v31
// CHECK: v_dual_dot2acc_f32_bf16 v69, s88, v2 :: v_dual_add_nc_u32 v30, ttmp7, v31 ; encoding: [0x58,0x04,0x60,0xcb,0x73,0x3e,0x1e,0x45]

v_dual_dot2acc_f32_bf16 v60, v37, v82 :: v_dual_and_b32 v77, v63, v65
// CHECK: v_dual_dot2acc_f32_bf16 v60, v37, v82 :: v_dual_and_b32 v77, v63, v65 ; encoding: [0x25,0xa5,0x64,0xcb,0x3f,0x83,0x4c,0x3c]

v_dual_dot2acc_f32_bf16 v170, v14, v50 :: v_dual_dot2acc_f32_bf16 v87, v4, v20
// CHECK: v_dual_dot2acc_f32_bf16 v170, v14, v50 :: v_dual_dot2acc_f32_bf16 v87, v4, v20 ; encoding: [0x0e,0x65,0x5a,0xcb,0x04,0x29,0x56,0xaa]

v_dual_dot2acc_f32_bf16 v139, v67, v47 :: v_dual_dot2acc_f32_f16 v244, v56, v25
// CHECK: v_dual_dot2acc_f32_bf16 v139, v67, v47 :: v_dual_dot2acc_f32_f16 v244, v56, v25 ; encoding: [0x43,0x5f,0x58,0xcb,0x38,0x33,0xf4,0x8b]

v_dual_dot2acc_f32_bf16 v112, ttmp9, v112 :: v_dual_mov_b32 v1, vcc_lo
// CHECK: v_dual_dot2acc_f32_bf16 v112, ttmp9, v112 :: v_dual_mov_b32 v1, vcc_lo ; encoding: [0x75,0xe0,0x50,0xcb,0x6a,0x00,0x00,0x70]

v_dual_dot2acc_f32_bf16 v83, v2, v255 :: v_dual_mul_dx9_zero_f32 v44, v111, v61
// CHECK: v_dual_dot2acc_f32_bf16 v83, v2, v255 :: v_dual_mul_dx9_zero_f32 v44, v111, v61 ; encoding: [0x02,0xff,0x4f,0xcb,0x6f,0x7b,0x2c,0x53]

v_dual_dot2acc_f32_bf16 v30, v1, v63 :: v_dual_subrev_f32 v31, v90, v88
// CHECK: v_dual_dot2acc_f32_bf16 v30, v1, v63 :: v_dual_subrev_f32 v31, v90, v88 ; encoding: [0x01,0x7f,0x4c,0xcb,0x5a,0xb1,0x1e,0x1e]

v_dual_dot2acc_f32_f16 v68, -1.0, v79 :: v_dual_and_b32 v15, 0x527e, v82
// CHECK: v_dual_dot2acc_f32_f16 v68, -1.0, v79 :: v_dual_and_b32 v15, 0x527e, v82 ; encoding: [0xf3,0x9e,0x24,0xcb,0xff,0xa4,0x0e,0x44,0x7e,0x52,0x00,0x00]

v_dual_fmaak_f32 v28, v74, v26, 0x17ed :: v_dual_and_b32 v21, v209, v0
// CHECK: v_dual_fmaak_f32 v28, v74, v26, 0x17ed :: v_dual_and_b32 v21, v209, v0 ; encoding: [0x4a,0x35,0x64,0xc8,0xd1,0x01,0x14,0x1c,0xed,0x17,0x00,0x00]

v_dual_fmac_f32 v99, v75, v71 :: v_dual_and_b32 v0, 0x6649, v74
// CHECK: v_dual_fmac_f32 v99, v75, v71 :: v_dual_and_b32 v0, 0x6649, v74 ; encoding: [0x4b,0x8f,0x24,0xc8,0xff,0x94,0x00,0x63,0x49,0x66,0x00,0x00]

v_dual_fmamk_f32 v58, v230, 0x4082, v19 :: v_dual_and_b32 v125, v215, v63
// CHECK: v_dual_fmamk_f32 v58, v230, 0x4082, v19 :: v_dual_and_b32 v125, v215, v63 ; encoding: [0xe6,0x27,0xa4,0xc8,0xd7,0x7f,0x7c,0x3a,0x82,0x40,0x00,0x00]

v_dual_mov_b32 v2, v72 :: v_dual_and_b32 v83, v79, v66
// CHECK: v_dual_mov_b32 v2, v72 :: v_dual_and_b32 v83, v79, v66 ; encoding: [0x48,0x01,0x24,0xca,0x4f,0x85,0x52,0x02]

v_dual_mul_dx9_zero_f32 v185, v241, v12 :: v_dual_and_b32 v14, s92, v17
// CHECK: v_dual_mul_dx9_zero_f32 v185, v241, v12 :: v_dual_and_b32 v14, s92, v17 ; encoding: [0xf1,0x19,0xe4,0xc9,0x5c,0x22,0x0e,0xb9]

v_dual_mul_f32 v19, v1, v80 :: v_dual_and_b32 v106, v174, v5
// CHECK: v_dual_mul_f32 v19, v1, v80 :: v_dual_and_b32 v106, v174, v5 ; encoding: [0x01,0xa1,0xe4,0xc8,0xae,0x0b,0x6a,0x13]

v_dual_sub_f32 v18, v87, v112 :: v_dual_and_b32 v83, s104, v5
// CHECK: v_dual_sub_f32 v18, v87, v112 :: v_dual_and_b32 v83, s104, v5 ; encoding: [0x57,0xe1,0x64,0xc9,0x68,0x0a,0x52,0x12]

v_dual_subrev_f32 v248, exec_lo, v72 :: v_dual_and_b32 v247, v69, v65
// CHECK: v_dual_subrev_f32 v248, exec_lo, v72 :: v_dual_and_b32 v247, v69, v65 ; encoding: [0x7e,0x90,0xa4,0xc9,0x45,0x83,0xf6,0xf8]
