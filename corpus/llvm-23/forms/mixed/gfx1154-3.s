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
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_cubeid_f32_e64_dpp v9, v27, -|v70|, v95 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_cubeid_f32_e64_dpp v9, v27, -|v70|, v95 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0x09,0x02,0x0c,0xd6,0xfa,0x8c,0x7e,0x45,0x1b,0x80,0x00,0xff]

v_cubema_f32_e64_dpp v21, v246, v121, v20 quad_perm:[0,2,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cubema_f32_e64_dpp v21, v246, v121, v20 quad_perm:[0,2,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0x15,0x00,0x0f,0xd6,0xfa,0xf2,0x52,0x04,0xf6,0x58,0x00,0xff]

v_cubesc_f32_e64_dpp v207, v90, v64, v89 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cubesc_f32_e64_dpp v207, v90, v64, v89 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xcf,0x00,0x0d,0xd6,0xfa,0x80,0x66,0x05,0x5a,0x00,0x00,0xff]

v_cubetc_f32_e64_dpp v52, |v143|, v74, 0.5 quad_perm:[3,0,2,3] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_cubetc_f32_e64_dpp v52, |v143|, v74, 0.5 quad_perm:[3,0,2,3] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0x34,0x01,0x0e,0xd6,0xfa,0x94,0xc2,0x03,0x8f,0xe3,0x04,0xff]

v_cvt_norm_i16_f16_dpp v72.l, v38.l quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_cvt_norm_i16_f16_dpp v72.l, v38.l quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xc6,0x90,0x7e,0x26,0x60,0x04,0xff]

v_cvt_norm_i16_f16_e64_dpp v248.h, v119.l op_sel:[0,1] clamp row_ror:15 row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_cvt_norm_i16_f16_e64_dpp v248.h, v119.l op_sel:[0,1] clamp row_ror:15 row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xf8,0xc0,0xe3,0xd5,0xfa,0x00,0x00,0x00,0x77,0x2f,0x05,0xff]

v_cvt_norm_u16_f16_dpp v20.l, v83.l quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_norm_u16_f16_dpp v20.l, v83.l quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xc8,0x28,0x7e,0x53,0x51,0x00,0xff]

v_cvt_norm_u16_f16_e64_dpp v34.l, v16.l clamp quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xf
// CHECK: v_cvt_norm_u16_f16_e64_dpp v34.l, v16.l clamp quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xf ; encoding: [0x22,0x80,0xe4,0xd5,0xfa,0x00,0x00,0x00,0x10,0x00,0x00,0xef]

v_cvt_pk_norm_i16_f16_e64_dpp v64, v67.l, |30| op_sel:[0,1,0] quad_perm:[2,2,0,3] row_mask:0x0 bank_mask:0x8
// CHECK: v_cvt_pk_norm_i16_f16_e64_dpp v64, v67.l, |30| op_sel:[0,1,0] quad_perm:[2,2,0,3] row_mask:0x0 bank_mask:0x8 ; encoding: [0x40,0x12,0x12,0xd7,0xfa,0x3c,0x01,0x00,0x43,0xca,0x00,0x08]

v_cvt_pk_norm_u16_f16_e64_dpp v94, v33.l, v68.l quad_perm:[2,0,3,1] row_mask:0xf bank_mask:0x3
// CHECK: v_cvt_pk_norm_u16_f16_e64_dpp v94, v33.l, v68.l quad_perm:[2,0,3,1] row_mask:0xf bank_mask:0x3 ; encoding: [0x5e,0x00,0x13,0xd7,0xfa,0x88,0x02,0x00,0x21,0x72,0x00,0xf3]

v_lerp_u8_e64_dpp v35, v205, v36, s47 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_lerp_u8_e64_dpp v35, v205, v36, s47 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x23,0x00,0x15,0xd6,0xfa,0x48,0xbe,0x00,0xcd,0x00,0x00,0xff]

v_msad_u8_e64_dpp v44, v40, v8, s4 row_share:15 row_mask:0xf bank_mask:0x9
// CHECK: v_msad_u8_e64_dpp v44, v40, v8, s4 row_share:15 row_mask:0xf bank_mask:0x9 ; encoding: [0x2c,0x00,0x39,0xd6,0xfa,0x10,0x12,0x00,0x28,0x5f,0x01,0xf9]

v_sad_hi_u8_e64_dpp v30, v255, v75, v34 row_shr:2 row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_sad_hi_u8_e64_dpp v30, v255, v75, v34 row_shr:2 row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0x1e,0x00,0x23,0xd6,0xfa,0x96,0x8a,0x04,0xff,0x12,0x05,0xff]

v_sad_u16_e64_dpp v83, v87, v61, v34 quad_perm:[1,3,3,3] row_mask:0xf bank_mask:0xf
// CHECK: v_sad_u16_e64_dpp v83, v87, v61, v34 quad_perm:[1,3,3,3] row_mask:0xf bank_mask:0xf ; encoding: [0x53,0x00,0x24,0xd6,0xfa,0x7a,0x8a,0x04,0x57,0xfd,0x00,0xff]

v_sad_u32_e64_dpp v7, v62, v72, v50 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf
// CHECK: v_sad_u32_e64_dpp v7, v62, v72, v50 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf ; encoding: [0x07,0x00,0x25,0xd6,0xfa,0x90,0xca,0x04,0x3e,0x00,0x00,0x9f]

v_sad_u8_e64_dpp v18, v32, v45, v4 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_sad_u8_e64_dpp v18, v32, v45, v4 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x12,0x00,0x22,0xd6,0xfa,0x5a,0x12,0x04,0x20,0x01,0x00,0xff]

v_cubeid_f32_e64_dpp v6, v72, v15, v92 dpp8:[4,1,7,0,7,2,0,6]
// CHECK: v_cubeid_f32_e64_dpp v6, v72, v15, v92 dpp8:[4,1,7,0,7,2,0,6] ; encoding: [0x06,0x00,0x0c,0xd6,0xe9,0x1e,0x72,0x05,0x48,0xcc,0x71,0xc1]

v_cubema_f32_e64_dpp v71, v11, v32, 20 dpp8:[4,6,6,3,2,4,2,1]
// CHECK: v_cubema_f32_e64_dpp v71, v11, v32, 20 dpp8:[4,6,6,3,2,4,2,1] ; encoding: [0x47,0x00,0x0f,0xd6,0xe9,0x40,0x52,0x02,0x0b,0xb4,0x27,0x2a]

v_cubesc_f32_e64_dpp v255, v19, v36, v17 dpp8:[5,2,1,2,0,3,1,1]
// CHECK: v_cubesc_f32_e64_dpp v255, v19, v36, v17 dpp8:[5,2,1,2,0,3,1,1] ; encoding: [0xff,0x00,0x0d,0xd6,0xe9,0x48,0x46,0x04,0x13,0x55,0x84,0x25]

v_cubetc_f32_e64_dpp v32, v77, v70, v8 dpp8:[0,4,2,0,4,0,1,0]
// CHECK: v_cubetc_f32_e64_dpp v32, v77, v70, v8 dpp8:[0,4,2,0,4,0,1,0] ; encoding: [0x20,0x00,0x0e,0xd6,0xe9,0x8c,0x22,0x04,0x4d,0xa0,0x40,0x04]

v_cvt_norm_i16_f16_dpp v94.l, v78.l dpp8:[2,0,0,2,2,4,0,1]
// CHECK: v_cvt_norm_i16_f16_dpp v94.l, v78.l dpp8:[2,0,0,2,2,4,0,1] ; encoding: [0xe9,0xc6,0xbc,0x7e,0x4e,0x02,0x24,0x22]

v_cvt_norm_i16_f16_e64_dpp v42.l, -v255.l dpp8:[3,4,2,5,6,3,3,6]
// CHECK: v_cvt_norm_i16_f16_e64_dpp v42.l, -v255.l dpp8:[3,4,2,5,6,3,3,6] ; encoding: [0x2a,0x00,0xe3,0xd5,0xe9,0x00,0x00,0x20,0xff,0xa3,0xea,0xcd]

v_cvt_norm_u16_f16_dpp v47.l, v127.h dpp8:[7,6,2,1,6,4,5,6]
// CHECK: v_cvt_norm_u16_f16_dpp v47.l, v127.h dpp8:[7,6,2,1,6,4,5,6] ; encoding: [0xe9,0xc8,0x5e,0x7e,0xff,0xb7,0x62,0xd6]

v_cvt_norm_u16_f16_e64_dpp v115.l, v174.l dpp8:[5,4,3,0,4,3,1,2]
// CHECK: v_cvt_norm_u16_f16_e64_dpp v115.l, v174.l dpp8:[5,4,3,0,4,3,1,2] ; encoding: [0x73,0x00,0xe4,0xd5,0xe9,0x00,0x00,0x00,0xae,0xe5,0xc0,0x45]

v_cvt_pk_norm_i16_f16_e64_dpp v226, |v56.l|, |s75| dpp8:[0,1,0,0,5,0,4,6] fi:1
// CHECK: v_cvt_pk_norm_i16_f16_e64_dpp v226, |v56.l|, |s75| dpp8:[0,1,0,0,5,0,4,6] fi:1 ; encoding: [0xe2,0x03,0x12,0xd7,0xea,0x96,0x00,0x00,0x38,0x08,0x50,0xd0]

v_cvt_pk_norm_u16_f16_e64_dpp v54, v238.h, v18.h op_sel:[1,1,0] dpp8:[0,7,5,4,0,4,1,4]
// CHECK: v_cvt_pk_norm_u16_f16_e64_dpp v54, v238.h, v18.h op_sel:[1,1,0] dpp8:[0,7,5,4,0,4,1,4] ; encoding: [0x36,0x18,0x13,0xd7,0xe9,0x24,0x02,0x00,0xee,0x78,0x09,0x86]

v_lerp_u8_e64_dpp v244, v244, v83, -0.5 dpp8:[3,2,5,5,2,0,0,7]
// CHECK: v_lerp_u8_e64_dpp v244, v244, v83, -0.5 dpp8:[3,2,5,5,2,0,0,7] ; encoding: [0xf4,0x00,0x15,0xd6,0xe9,0xa6,0xc6,0x03,0xf4,0x53,0x2b,0xe0]

v_msad_u8_e64_dpp v66, v131, v71, v103 clamp dpp8:[3,0,5,7,1,2,5,7]
// CHECK: v_msad_u8_e64_dpp v66, v131, v71, v103 clamp dpp8:[3,0,5,7,1,2,5,7] ; encoding: [0x42,0x80,0x39,0xd6,0xe9,0x8e,0x9e,0x05,0x83,0x43,0x1f,0xf5]

v_sad_hi_u8_e64_dpp v28, v255, v82, v33 dpp8:[2,0,0,0,1,4,1,3]
// CHECK: v_sad_hi_u8_e64_dpp v28, v255, v82, v33 dpp8:[2,0,0,0,1,4,1,3] ; encoding: [0x1c,0x00,0x23,0xd6,0xe9,0xa4,0x86,0x04,0xff,0x02,0x10,0x66]

v_sad_u16_e64_dpp v43, v75, v58, v149 dpp8:[0,0,0,0,7,4,2,2]
// CHECK: v_sad_u16_e64_dpp v43, v75, v58, v149 dpp8:[0,0,0,0,7,4,2,2] ; encoding: [0x2b,0x00,0x24,0xd6,0xe9,0x74,0x56,0x06,0x4b,0x00,0x70,0x4a]

v_sad_u32_e64_dpp v91, v0, ttmp12, v6 dpp8:[3,0,4,7,0,0,1,2]
// CHECK: v_sad_u32_e64_dpp v91, v0, ttmp12, v6 dpp8:[3,0,4,7,0,0,1,2] ; encoding: [0x5b,0x00,0x25,0xd6,0xe9,0xf0,0x18,0x04,0x00,0x03,0x0f,0x44]

v_sad_u8_e64_dpp v42, v76, s105, v90 dpp8:[1,3,0,1,0,3,0,6]
// CHECK: v_sad_u8_e64_dpp v42, v76, s105, v90 dpp8:[1,3,0,1,0,3,0,6] ; encoding: [0x2a,0x00,0x22,0xd6,0xe9,0xd2,0x68,0x05,0x4c,0x19,0x82,0xc1]

ds_dec_rtn_u64 v[245:246], v47, v[4:5]
// CHECK: ds_dec_rtn_u64 v[245:246], v47, v[4:5] ; encoding: [0x00,0x00,0x90,0xd9,0x2f,0x04,0x00,0xf5]

ds_max_rtn_u64 v[71:72], v247, v[52:53]
// CHECK: ds_max_rtn_u64 v[71:72], v247, v[52:53] ; encoding: [0x00,0x00,0xa0,0xd9,0xf7,0x34,0x00,0x47]

ds_max_u64 v200, v[27:28] offset:35342
// CHECK: ds_max_u64 v200, v[27:28] offset:35342 ; encoding: [0x0e,0x8a,0x20,0xd9,0xc8,0x1b,0x00,0x00]

ds_min_rtn_u64 v[193:194], v108, v[56:57]
// CHECK: ds_min_rtn_u64 v[193:194], v108, v[56:57] ; encoding: [0x00,0x00,0x9c,0xd9,0x6c,0x38,0x00,0xc1]

ds_mskor_b64 v112, v[205:206], v[0:1] offset:22153
// CHECK: ds_mskor_b64 v112, v[205:206], v[0:1] offset:22153 ; encoding: [0x89,0x56,0x30,0xd9,0x70,0xcd,0x00,0x00]

ds_rsub_rtn_u64 v[28:29], v58, v[165:166]
// CHECK: ds_rsub_rtn_u64 v[28:29], v58, v[165:166] ; encoding: [0x00,0x00,0x88,0xd9,0x3a,0xa5,0x00,0x1c]

ds_storexchg_2addr_rtn_b32 v[177:178], v62, v38, v24
// CHECK: ds_storexchg_2addr_rtn_b32 v[177:178], v62, v38, v24 ; encoding: [0x00,0x00,0xb8,0xd8,0x3e,0x26,0x18,0xb1]

ds_storexchg_2addr_stride64_rtn_b64 v[123:126], v99, v[22:23], v[153:154]
// CHECK: ds_storexchg_2addr_stride64_rtn_b64 v[123:126], v99, v[22:23], v[153:154] ; encoding: [0x00,0x00,0xbc,0xd9,0x63,0x16,0x99,0x7b]

v_interp_p10_f16_f32 v5, v72.l, -v192, v31.h op_sel:[0,1,1,0] wait_exp:3
// CHECK: v_interp_p10_f16_f32 v5, v72.l, -v192, v31.h op_sel:[0,1,1,0] wait_exp:3 ; encoding: [0x05,0x33,0x02,0xcd,0x48,0x81,0x7f,0x44]

v_interp_p10_f32 v46, v31, v73, v10 wait_exp:0
// CHECK: v_interp_p10_f32 v46, v31, v73, v10 wait_exp:0 ; encoding: [0x2e,0x00,0x00,0xcd,0x1f,0x93,0x2a,0x04]

v_interp_p10_rtz_f16_f32 v54, v115.l, v45, v48.l wait_exp:4
// CHECK: v_interp_p10_rtz_f16_f32 v54, v115.l, v45, v48.l wait_exp:4 ; encoding: [0x36,0x04,0x04,0xcd,0x73,0x5b,0xc2,0x04]

v_interp_p2_f16_f32 v244.h, v187.l, v41, v35 op_sel:[0,1,0,1] wait_exp:0
// CHECK: v_interp_p2_f16_f32 v244.h, v187.l, v41, v35 op_sel:[0,1,0,1] wait_exp:0 ; encoding: [0xf4,0x50,0x03,0xcd,0xbb,0x53,0x8e,0x04]

v_interp_p2_f32 v69, v82, v40, v86 wait_exp:0
// CHECK: v_interp_p2_f32 v69, v82, v40, v86 wait_exp:0 ; encoding: [0x45,0x00,0x01,0xcd,0x52,0x51,0x5a,0x05]

v_interp_p2_rtz_f16_f32 v122.h, -v200.h, v38, v28 op_sel:[1,0,0,1] wait_exp:0
// CHECK: v_interp_p2_rtz_f16_f32 v122.h, -v200.h, v38, v28 op_sel:[1,0,0,1] wait_exp:0 ; encoding: [0x7a,0x48,0x05,0xcd,0xc8,0x4d,0x72,0x24]

v_ceil_f64_e32 v[42:43], v[117:118]
// CHECK: v_ceil_f64_e32 v[42:43], v[117:118] ; encoding: [0x75,0x31,0x54,0x7e]

v_cvt_norm_i16_f16_e32 v20.l, v61.l
// CHECK: v_cvt_norm_i16_f16_e32 v20.l, v61.l ; encoding: [0x3d,0xc7,0x28,0x7e]

v_cvt_norm_u16_f16_e32 v120.h, v71.l
// CHECK: v_cvt_norm_u16_f16_e32 v120.h, v71.l ; encoding: [0x47,0xc9,0xf0,0x7f]

v_fract_f64_e32 v[223:224], v[50:51]
// CHECK: v_fract_f64_e32 v[223:224], v[50:51] ; encoding: [0x32,0x7d,0xbe,0x7f]

v_sqrt_f64_e32 v[16:17], v[67:68]
// CHECK: v_sqrt_f64_e32 v[16:17], v[67:68] ; encoding: [0x43,0x69,0x20,0x7e]

v_cmp_class_f64_e64 s68, |v[57:58]|, 4.0
// CHECK: v_cmp_class_f64_e64 s68, |v[57:58]|, 4.0 ; encoding: [0x44,0x01,0x7f,0xd4,0x39,0xed,0x01,0x02]

v_cmp_gt_f64_e64 m0, v[36:37], v[187:188]
// CHECK: v_cmp_gt_f64_e64 m0, v[36:37], v[187:188] ; encoding: [0x7d,0x00,0x24,0xd4,0x24,0x77,0x03,0x02]

v_cmp_lt_f64_e64 s56, -v[185:186], 0x51ea
// CHECK: v_cmp_lt_f64_e64 s56, -v[185:186], 0x51ea ; encoding: [0x38,0x00,0x21,0xd4,0xb9,0xff,0x01,0x22,0xea,0x51,0x00,0x00]

v_cmp_ne_i64_e64 s40, v[33:34], s[40:41]
// CHECK: v_cmp_ne_i64_e64 s40, v[33:34], s[40:41] ; encoding: [0x28,0x00,0x55,0xd4,0x21,0x51,0x00,0x02]

v_cmp_nlg_f64_e64 s32, v[26:27], v[181:182]
// CHECK: v_cmp_nlg_f64_e64 s32, v[26:27], v[181:182] ; encoding: [0x20,0x00,0x2a,0xd4,0x1a,0x6b,0x03,0x02]

v_cmpx_eq_f64_e64 v[105:106], -v[40:41]
// CHECK: v_cmpx_eq_f64_e64 v[105:106], -v[40:41] ; encoding: [0x7e,0x00,0xa2,0xd4,0x69,0x51,0x02,0x42]

v_cmpx_eq_i64_e64 v[88:89], v[201:202]
// CHECK: v_cmpx_eq_i64_e64 v[88:89], v[201:202] ; encoding: [0x7e,0x00,0xd2,0xd4,0x58,0x93,0x03,0x02]

v_cmpx_ge_i64_e64 v[50:51], v[21:22]
// CHECK: v_cmpx_ge_i64_e64 v[50:51], v[21:22] ; encoding: [0x7e,0x00,0xd6,0xd4,0x32,0x2b,0x02,0x02]

v_cmpx_lg_f64_e64 v[165:166], |-0.5|
// CHECK: v_cmpx_lg_f64_e64 v[165:166], |-0.5| ; encoding: [0x7e,0x02,0xa5,0xd4,0xa5,0xe3,0x01,0x02]

v_cmpx_nge_f64_e64 v[89:90], v[10:11]
// CHECK: v_cmpx_nge_f64_e64 v[89:90], v[10:11] ; encoding: [0x7e,0x00,0xa9,0xd4,0x59,0x15,0x02,0x02]

v_cubeid_f32 v79, v58, 2.0, -v17
// CHECK: v_cubeid_f32 v79, v58, 2.0, -v17 ; encoding: [0x4f,0x00,0x0c,0xd6,0x3a,0xe9,0x45,0x84]

v_cubema_f32 v18, v18, v83, v85
// CHECK: v_cubema_f32 v18, v18, v83, v85 ; encoding: [0x12,0x00,0x0f,0xd6,0x12,0xa7,0x56,0x05]

v_cubesc_f32 v176, v26, |v28|, v5 div:2
// CHECK: v_cubesc_f32 v176, v26, |v28|, v5 div:2 ; encoding: [0xb0,0x02,0x0d,0xd6,0x1a,0x39,0x16,0x1c]

v_cubetc_f32 v39, v76, v2, -s72
// CHECK: v_cubetc_f32 v39, v76, v2, -s72 ; encoding: [0x27,0x00,0x0e,0xd6,0x4c,0x05,0x22,0x81]

v_cvt_norm_i16_f16_e64 v27.l, |v55.h| op_sel:[1,0] clamp
// CHECK: v_cvt_norm_i16_f16_e64 v27.l, |v55.h| op_sel:[1,0] clamp ; encoding: [0x1b,0x89,0xe3,0xd5,0x37,0x01,0x01,0x02]

v_cvt_norm_u16_f16_e64 v80.h, v233.l op_sel:[0,1]
// CHECK: v_cvt_norm_u16_f16_e64 v80.h, v233.l op_sel:[0,1] ; encoding: [0x50,0x40,0xe4,0xd5,0xe9,0x01,0x01,0x02]

v_cvt_pk_norm_i16_f16 v90, -ttmp3, -s3 op_sel:[1,1,0]
// CHECK: v_cvt_pk_norm_i16_f16 v90, -ttmp3, -s3 op_sel:[1,1,0] ; encoding: [0x5a,0x18,0x12,0xd7,0x6f,0x06,0x00,0x62]

v_cvt_pk_norm_u16_f16 v18, v7.l, v240.l
// CHECK: v_cvt_pk_norm_u16_f16 v18, v7.l, v240.l ; encoding: [0x12,0x00,0x13,0xd7,0x07,0xe1,0x03,0x02]

v_floor_f64_e64 v[240:241], |v[181:182]|
// CHECK: v_floor_f64_e64 v[240:241], |v[181:182]| ; encoding: [0xf0,0x01,0x9a,0xd5,0xb5,0x01,0x01,0x02]

v_fract_f64_e64 v[195:196], -v[37:38]
// CHECK: v_fract_f64_e64 v[195:196], -v[37:38] ; encoding: [0xc3,0x00,0xbe,0xd5,0x25,0x01,0x01,0x22]

v_frexp_mant_f64_e64 v[155:156], v[28:29]
// CHECK: v_frexp_mant_f64_e64 v[155:156], v[28:29] ; encoding: [0x9b,0x00,0xbd,0xd5,0x1c,0x01,0x01,0x02]

v_lerp_u8 v240, v57, v94, v66
// CHECK: v_lerp_u8 v240, v57, v94, v66 ; encoding: [0xf0,0x00,0x15,0xd6,0x39,0xbd,0x0a,0x05]

v_mqsad_pk_u16_u8 v[66:67], v[36:37], v73, -2
// CHECK: v_mqsad_pk_u16_u8 v[66:67], v[36:37], v73, -2 ; encoding: [0x42,0x00,0x3b,0xd6,0x24,0x93,0x0a,0x03]

v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp
// CHECK: v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp ; encoding: [0x3a,0x80,0x3d,0xd6,0x52,0x7f,0xbe,0x07]

v_msad_u8 v40, v59, v112, v2
// CHECK: v_msad_u8 v40, v59, v112, v2 ; encoding: [0x28,0x00,0x39,0xd6,0x3b,0xe1,0x0a,0x04]

v_qsad_pk_u16_u8 v[92:93], v[76:77], v54, v[78:79]
// CHECK: v_qsad_pk_u16_u8 v[92:93], v[76:77], v54, v[78:79] ; encoding: [0x5c,0x00,0x3a,0xd6,0x4c,0x6d,0x3a,0x05]

v_rcp_f64_e64 v[8:9], v[149:150]
// CHECK: v_rcp_f64_e64 v[8:9], v[149:150] ; encoding: [0x08,0x00,0xaf,0xd5,0x95,0x01,0x01,0x02]

v_sad_hi_u8 v89, v87, v92, v24
// CHECK: v_sad_hi_u8 v89, v87, v92, v24 ; encoding: [0x59,0x00,0x23,0xd6,0x57,0xb9,0x62,0x04]

v_sad_u16 v22, v119, s58, v66
// CHECK: v_sad_u16 v22, v119, s58, v66 ; encoding: [0x16,0x00,0x24,0xd6,0x77,0x75,0x08,0x05]

v_sad_u32 v255, v42, v85, v0
// CHECK: v_sad_u32 v255, v42, v85, v0 ; encoding: [0xff,0x00,0x25,0xd6,0x2a,0xab,0x02,0x04]

v_sad_u8 v35, v82, v16, v65
// CHECK: v_sad_u8 v35, v82, v16, v65 ; encoding: [0x23,0x00,0x22,0xd6,0x52,0x21,0x06,0x05]

v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[185:186]
// CHECK: v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[185:186] ; encoding: [0x24,0x73,0x45,0x7c]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[67:68] ; encoding: [0x50,0x87,0xa8,0x7c]

v_cmp_u_f64_e32 vcc_lo, v[16:17], v[151:152]
// CHECK: v_cmp_u_f64_e32 vcc_lo, v[16:17], v[151:152] ; encoding: [0x10,0x2f,0x51,0x7c]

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
