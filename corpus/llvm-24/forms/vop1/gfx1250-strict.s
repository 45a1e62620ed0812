// VOP1 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_bfrev_b32_e32 v110, ttmp1
// CHECK: v_bfrev_b32_e32 v110, ttmp1 ; encoding: [0x6d,0x70,0xdc,0x7e]

v_ceil_f16_e32 v45.l, v40.l
// CHECK: v_ceil_f16_e32 v45.l, v40.l ; encoding: [0x28,0xb9,0x5a,0x7e]

v_ceil_f32_e32 v36, s105
// CHECK: v_ceil_f32_e32 v36, s105 ; encoding: [0x69,0x44,0x48,0x7e]

v_ceil_f64_e32 v[42:43], v[80:81]
// CHECK: v_ceil_f64_e32 v[42:43], v[80:81] ; encoding: [0x50,0x31,0x54,0x7e]

v_cls_i32_e32 v42, 0x1fa0
// CHECK: v_cls_i32_e32 v42, 0x1fa0 ; encoding: [0xff,0x76,0x54,0x7e,0xa0,0x1f,0x00,0x00]

v_clz_i32_u32_e32 v76, v28
// CHECK: v_clz_i32_u32_e32 v76, v28 ; encoding: [0x1c,0x73,0x98,0x7e]

v_cos_bf16_e32 v89.l, v79.l
// CHECK: v_cos_bf16_e32 v89.l, v79.l ; encoding: [0x4f,0xff,0xb2,0x7e]

v_cos_f16_e32 v127.h, v110.h
// CHECK: v_cos_f16_e32 v127.h, v110.h ; encoding: [0xee,0xc3,0xfe,0x7f]

v_cos_f32_e32 v13, v2
// CHECK: v_cos_f32_e32 v13, v2 ; encoding: [0x02,0x6d,0x1a,0x7e]

v_ctz_i32_b32_e32 v69, v14
// CHECK: v_ctz_i32_b32_e32 v69, v14 ; encoding: [0x0e,0x75,0x8a,0x7e]

v_cvt_f16_bf8_e32 v6.l, v38
// CHECK: v_cvt_f16_bf8_e32 v6.l, v38 ; encoding: [0x26,0xf1,0x0c,0x7e]

v_cvt_f16_f32_e32 v45.l, v72
// CHECK: v_cvt_f16_f32_e32 v45.l, v72 ; encoding: [0x48,0x15,0x5a,0x7e]

v_cvt_f16_fp8_e32 v50.l, s16
// CHECK: v_cvt_f16_fp8_e32 v50.l, s16 ; encoding: [0x10,0xee,0x64,0x7e]

v_cvt_f16_i16_e32 v67.l, v82.l
// CHECK: v_cvt_f16_i16_e32 v67.l, v82.l ; encoding: [0x52,0xa3,0x86,0x7e]

v_cvt_f16_u16_e32 v119.h, v112.l
// CHECK: v_cvt_f16_u16_e32 v119.h, v112.l ; encoding: [0x70,0xa1,0xee,0x7f]

v_cvt_f32_bf16_e32 v143, v21.l
// CHECK: v_cvt_f32_bf16_e32 v143, v21.l ; encoding: [0x15,0xe5,0x1e,0x7f]

v_cvt_f32_bf8_e32 v35, s94
// CHECK: v_cvt_f32_bf8_e32 v35, s94 ; encoding: [0x5e,0xda,0x46,0x7e]

v_cvt_f32_f16_e32 v28, v33.l
// CHECK: v_cvt_f32_f16_e32 v28, v33.l ; encoding: [0x21,0x17,0x38,0x7e]

v_cvt_f32_f64_e32 v97, s[42:43]
// CHECK: v_cvt_f32_f64_e32 v97, s[42:43] ; encoding: [0x2a,0x1e,0xc2,0x7e]

v_cvt_f32_fp8_e32 v74, v84
// CHECK: v_cvt_f32_fp8_e32 v74, v84 ; encoding: [0x54,0xd9,0x94,0x7e]

v_cvt_f32_i32_e32 v5, 0xa7c
// CHECK: v_cvt_f32_i32_e32 v5, 0xa7c ; encoding: [0xff,0x0a,0x0a,0x7e,0x7c,0x0a,0x00,0x00]

v_cvt_f32_u32_e32 v23, v19
// CHECK: v_cvt_f32_u32_e32 v23, v19 ; encoding: [0x13,0x0d,0x2e,0x7e]

v_cvt_f32_ubyte0_e32 v255, v15
// CHECK: v_cvt_f32_ubyte0_e32 v255, v15 ; encoding: [0x0f,0x23,0xfe,0x7f]

v_cvt_f32_ubyte1_e32 v92, v21
// CHECK: v_cvt_f32_ubyte1_e32 v92, v21 ; encoding: [0x15,0x25,0xb8,0x7e]

v_cvt_f32_ubyte2_e32 v255, v11
// CHECK: v_cvt_f32_ubyte2_e32 v255, v11 ; encoding: [0x0b,0x27,0xfe,0x7f]

v_cvt_f32_ubyte3_e32 v19, v198
// CHECK: v_cvt_f32_ubyte3_e32 v19, v198 ; encoding: [0xc6,0x29,0x26,0x7e]

v_cvt_f64_f32_e32 v[32:33], v66
// CHECK: v_cvt_f64_f32_e32 v[32:33], v66 ; encoding: [0x42,0x21,0x40,0x7e]

v_cvt_f64_i32_e32 v[34:35], 0x363e
// CHECK: v_cvt_f64_i32_e32 v[34:35], 0x363e ; encoding: [0xff,0x08,0x44,0x7e,0x3e,0x36,0x00,0x00]

v_cvt_f64_u32_e32 v[56:57], v9
// CHECK: v_cvt_f64_u32_e32 v[56:57], v9 ; encoding: [0x09,0x2d,0x70,0x7e]

v_cvt_floor_i32_f32_e32 v74, v82
// CHECK: v_cvt_floor_i32_f32_e32 v74, v82 ; encoding: [0x52,0x1b,0x94,0x7e]

v_cvt_i16_f16_e32 v14.l, v28.l
// CHECK: v_cvt_i16_f16_e32 v14.l, v28.l ; encoding: [0x1c,0xa7,0x1c,0x7e]

v_cvt_i32_f32_e32 v20, s92
// CHECK: v_cvt_i32_f32_e32 v20, s92 ; encoding: [0x5c,0x10,0x28,0x7e]

v_cvt_i32_f64_e32 v132, v[66:67]
// CHECK: v_cvt_i32_f64_e32 v132, v[66:67] ; encoding: [0x42,0x07,0x08,0x7f]

v_cvt_i32_i16_e32 v64, v12.l
// CHECK: v_cvt_i32_i16_e32 v64, v12.l ; encoding: [0x0c,0xd5,0x80,0x7e]

v_cvt_nearest_i32_f32_e32 v81, v50
// CHECK: v_cvt_nearest_i32_f32_e32 v81, v50 ; encoding: [0x32,0x19,0xa2,0x7e]

v_cvt_norm_i16_f16_e32 v20.l, v61.l
// CHECK: v_cvt_norm_i16_f16_e32 v20.l, v61.l ; encoding: [0x3d,0xc7,0x28,0x7e]

v_cvt_norm_u16_f16_e32 v120.h, v71.l
// CHECK: v_cvt_norm_u16_f16_e32 v120.h, v71.l ; encoding: [0x47,0xc9,0xf0,0x7f]

v_cvt_off_f32_i4_e32 v0, v38
// CHECK: v_cvt_off_f32_i4_e32 v0, v38 ; encoding: [0x26,0x1d,0x00,0x7e]

v_cvt_pk_f16_bf8 v61, v30.h
// CHECK: v_cvt_pk_f16_bf8 v61, v30.h ; encoding: [0x9e,0xed,0x7a,0x7e]

v_cvt_pk_f16_fp8 v255, s73
// CHECK: v_cvt_pk_f16_fp8 v255, s73 ; encoding: [0x49,0xea,0xfe,0x7f]

v_cvt_pk_f32_bf8_e32 v[0:1], v54.l
// CHECK: v_cvt_pk_f32_bf8_e32 v[0:1], v54.l ; encoding: [0x36,0xdf,0x00,0x7e]

v_cvt_pk_f32_fp8_e32 v[10:11], 0xfe3
// CHECK: v_cvt_pk_f32_fp8_e32 v[10:11], 0xfe3 ; encoding: [0xff,0xdc,0x14,0x7e,0xe3,0x0f,0x00,0x00]

v_cvt_u16_f16_e32 v21.h, v5.l
// CHECK: v_cvt_u16_f16_e32 v21.h, v5.l ; encoding: [0x05,0xa5,0x2a,0x7f]

v_cvt_u32_f32_e32 v176, v56
// CHECK: v_cvt_u32_f32_e32 v176, v56 ; encoding: [0x38,0x0f,0x60,0x7f]

v_cvt_u32_f64_e32 v154, ttmp[4:5]
// CHECK: v_cvt_u32_f64_e32 v154, ttmp[4:5] ; encoding: [0x70,0x2a,0x34,0x7f]

v_cvt_u32_u16_e32 v78, 14
// CHECK: v_cvt_u32_u16_e32 v78, 14 ; encoding: [0x8e,0xd6,0x9c,0x7e]

v_exp_bf16_e32 v91.l, v88.l
// CHECK: v_exp_bf16_e32 v91.l, v88.l ; encoding: [0x58,0xfb,0xb6,0x7e]

v_exp_f16_e32 v42.l, s73
// CHECK: v_exp_f16_e32 v42.l, s73 ; encoding: [0x49,0xb0,0x54,0x7e]

v_exp_f32_e32 v255, v74
// CHECK: v_exp_f32_e32 v255, v74 ; encoding: [0x4a,0x4b,0xfe,0x7f]

v_floor_f16_e32 v26.l, v51.l
// CHECK: v_floor_f16_e32 v26.l, v51.l ; encoding: [0x33,0xb7,0x34,0x7e]

v_floor_f32_e32 v255, v105
// CHECK: v_floor_f32_e32 v255, v105 ; encoding: [0x69,0x49,0xfe,0x7f]

v_floor_f64_e32 v[32:33], v[86:87]
// CHECK: v_floor_f64_e32 v[32:33], v[86:87] ; encoding: [0x56,0x35,0x40,0x7e]

v_fract_f16_e32 v33.l, v44.l
// CHECK: v_fract_f16_e32 v33.l, v44.l ; encoding: [0x2c,0xbf,0x42,0x7e]

v_fract_f32_e32 v21, v37
// CHECK: v_fract_f32_e32 v21, v37 ; encoding: [0x25,0x41,0x2a,0x7e]

v_fract_f64_e32 v[70:71], v[50:51]
// CHECK: v_fract_f64_e32 v[70:71], v[50:51] ; encoding: [0x32,0x7d,0x8c,0x7e]

v_frexp_exp_i16_f16_e32 v6.l, v84.l
// CHECK: v_frexp_exp_i16_f16_e32 v6.l, v84.l ; encoding: [0x54,0xb5,0x0c,0x7e]

v_frexp_exp_i32_f32_e32 v46, s39
// CHECK: v_frexp_exp_i32_f32_e32 v46, s39 ; encoding: [0x27,0x7e,0x5c,0x7e]

v_frexp_exp_i32_f64_e32 v186, 0x17b2
// CHECK: v_frexp_exp_i32_f64_e32 v186, 0x17b2 ; encoding: [0xff,0x78,0x74,0x7f,0xb2,0x17,0x00,0x00]

v_frexp_mant_f16_e32 v8.l, v84.l
// CHECK: v_frexp_mant_f16_e32 v8.l, v84.l ; encoding: [0x54,0xb3,0x10,0x7e]

v_frexp_mant_f32_e32 v21, 0x3798
// CHECK: v_frexp_mant_f32_e32 v21, 0x3798 ; encoding: [0xff,0x80,0x2a,0x7e,0x98,0x37,0x00,0x00]

v_frexp_mant_f64_e32 v[52:53], 0x1cf2
// CHECK: v_frexp_mant_f64_e32 v[52:53], 0x1cf2 ; encoding: [0xff,0x7a,0x68,0x7e,0xf2,0x1c,0x00,0x00]

v_log_bf16_e32 v58.l, v54.l
// CHECK: v_log_bf16_e32 v58.l, v54.l ; encoding: [0x36,0xf9,0x74,0x7e]

v_log_f16_e32 v120.l, v57.l
// CHECK: v_log_f16_e32 v120.l, v57.l ; encoding: [0x39,0xaf,0xf0,0x7e]

v_log_f32_e32 v58, ttmp5
// CHECK: v_log_f32_e32 v58, ttmp5 ; encoding: [0x71,0x4e,0x74,0x7e]

v_mov_b16_e32 v124.l, v82.l
// CHECK: v_mov_b16_e32 v124.l, v82.l ; encoding: [0x52,0x39,0xf8,0x7e]

v_mov_b32_e32 v25, v82
// CHECK: v_mov_b32_e32 v25, v82 ; encoding: [0x52,0x03,0x32,0x7e]

v_mov_b64_e32 v[76:77], s[22:23]
// CHECK: v_mov_b64_e32 v[76:77], s[22:23] ; encoding: [0x16,0x3a,0x98,0x7e]

v_movreld_b32_e32 v51, v13
// CHECK: v_movreld_b32_e32 v51, v13 ; encoding: [0x0d,0x85,0x66,0x7e]

v_movrels_b32_e32 v93, v45
// CHECK: v_movrels_b32_e32 v93, v45 ; encoding: [0x2d,0x87,0xba,0x7e]

v_movrelsd_2_b32_e32 v66, v7
// CHECK: v_movrelsd_2_b32_e32 v66, v7 ; encoding: [0x07,0x91,0x84,0x7e]

v_movrelsd_b32_e32 v49, v33
// CHECK: v_movrelsd_b32_e32 v49, v33 ; encoding: [0x21,0x89,0x62,0x7e]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_not_b16_e32 v5.h, s97
// CHECK: v_not_b16_e32 v5.h, s97 ; encoding: [0x61,0xd2,0x0a,0x7f]

v_not_b32_e32 v20, v44
// CHECK: v_not_b32_e32 v20, v44 ; encoding: [0x2c,0x6f,0x28,0x7e]

v_permlane16_swap_b32_e32 v38, v86
// CHECK: v_permlane16_swap_b32_e32 v38, v86 ; encoding: [0x56,0x93,0x4c,0x7e]

v_permlane64_b32 v82, v20
// CHECK: v_permlane64_b32 v82, v20 ; encoding: [0x14,0xcf,0xa4,0x7e]

v_pipeflush
// CHECK: v_pipeflush ; encoding: [0x00,0x36,0x00,0x7e]

v_prng_b32_e32 v103, v11
// CHECK: v_prng_b32_e32 v103, v11 ; encoding: [0x0b,0x97,0xce,0x7e]

v_rcp_bf16_e32 v38.l, v41.l
// CHECK: v_rcp_bf16_e32 v38.l, v41.l ; encoding: [0x29,0xf3,0x4c,0x7e]

v_rcp_f16_e32 v127.h, v83.l
// CHECK: v_rcp_f16_e32 v127.h, v83.l ; encoding: [0x53,0xa9,0xfe,0x7f]

v_rcp_f32_e32 v2, v43
// CHECK: v_rcp_f32_e32 v2, v43 ; encoding: [0x2b,0x55,0x04,0x7e]

v_rcp_f64_e32 v[14:15], v[88:89]
// CHECK: v_rcp_f64_e32 v[14:15], v[88:89] ; encoding: [0x58,0x5f,0x1c,0x7e]

v_rcp_iflag_f32_e32 v63, v57
// CHECK: v_rcp_iflag_f32_e32 v63, v57 ; encoding: [0x39,0x57,0x7e,0x7e]

v_readfirstlane_b32 s52, v52
// CHECK: v_readfirstlane_b32 s52, v52 ; encoding: [0x34,0x05,0x68,0x7e]

v_rndne_f16_e32 v38.l, v87.l
// CHECK: v_rndne_f16_e32 v38.l, v87.l ; encoding: [0x57,0xbd,0x4c,0x7e]

v_rndne_f32_e32 v225, ttmp7
// CHECK: v_rndne_f32_e32 v225, ttmp7 ; encoding: [0x73,0x46,0xc2,0x7f]

v_rndne_f64_e32 v[66:67], v[32:33]
// CHECK: v_rndne_f64_e32 v[66:67], v[32:33] ; encoding: [0x20,0x33,0x84,0x7e]

v_rsq_bf16_e32 v114.h, v84.l
// CHECK: v_rsq_bf16_e32 v114.h, v84.l ; encoding: [0x54,0xf7,0xe4,0x7f]

v_rsq_f16_e32 v42.l, v39.l
// CHECK: v_rsq_f16_e32 v42.l, v39.l ; encoding: [0x27,0xad,0x54,0x7e]

v_rsq_f32_e32 v28, v20
// CHECK: v_rsq_f32_e32 v28, v20 ; encoding: [0x14,0x5d,0x38,0x7e]

v_rsq_f64_e32 v[94:95], v[44:45]
// CHECK: v_rsq_f64_e32 v[94:95], v[44:45] ; encoding: [0x2c,0x63,0xbc,0x7e]

v_sat_pk4_i4_i8_e32 v127.h, v120
// CHECK: v_sat_pk4_i4_i8_e32 v127.h, v120 ; encoding: [0x78,0xe7,0xfe,0x7f]

v_sat_pk4_u4_u8_e32 v74.l, v5
// CHECK: v_sat_pk4_u4_u8_e32 v74.l, v5 ; encoding: [0x05,0xe9,0x94,0x7e]

v_sat_pk_u8_i16_e32 v65.l, v44
// CHECK: v_sat_pk_u8_i16_e32 v65.l, v44 ; encoding: [0x2c,0xc5,0x82,0x7e]

v_sin_bf16_e32 v9.l, v55.l
// CHECK: v_sin_bf16_e32 v9.l, v55.l ; encoding: [0x37,0xfd,0x12,0x7e]

v_sin_f16_e32 v9.l, v22.l
// CHECK: v_sin_f16_e32 v9.l, v22.l ; encoding: [0x16,0xc1,0x12,0x7e]

v_sin_f32_e32 v66, v66
// CHECK: v_sin_f32_e32 v66, v66 ; encoding: [0x42,0x6b,0x84,0x7e]

v_sqrt_bf16_e32 v110.l, v41.l
// CHECK: v_sqrt_bf16_e32 v110.l, v41.l ; encoding: [0x29,0xf5,0xdc,0x7e]

v_sqrt_f16_e32 v12.l, v82.l
// CHECK: v_sqrt_f16_e32 v12.l, v82.l ; encoding: [0x52,0xab,0x18,0x7e]

v_sqrt_f32_e32 v141, v86
// CHECK: v_sqrt_f32_e32 v141, v86 ; encoding: [0x56,0x67,0x1a,0x7f]

v_sqrt_f64_e32 v[16:17], v[60:61]
// CHECK: v_sqrt_f64_e32 v[16:17], v[60:61] ; encoding: [0x3c,0x69,0x20,0x7e]

v_swap_b16 v10.l, v91.l
// CHECK: v_swap_b16 v10.l, v91.l ; encoding: [0x5b,0xcd,0x14,0x7e]

v_swap_b32 v11, v61
// CHECK: v_swap_b32 v11, v61 ; encoding: [0x3d,0xcb,0x16,0x7e]

v_swaprel_b32 v8, v183
// CHECK: v_swaprel_b32 v8, v183 ; encoding: [0xb7,0xd1,0x10,0x7e]

v_tanh_bf16_e32 v44.h, v45.l
// CHECK: v_tanh_bf16_e32 v44.h, v45.l ; encoding: [0x2d,0x95,0x58,0x7f]

v_tanh_f16_e32 v18.l, v82.l
// CHECK: v_tanh_f16_e32 v18.l, v82.l ; encoding: [0x52,0x3f,0x24,0x7e]

v_tanh_f32_e32 v13, v0
// CHECK: v_tanh_f32_e32 v13, v0 ; encoding: [0x00,0x3d,0x1a,0x7e]

v_trunc_f16_e32 v123.l, v20.l
// CHECK: v_trunc_f16_e32 v123.l, v20.l ; encoding: [0x14,0xbb,0xf6,0x7e]

v_trunc_f32_e32 v120, v94
// CHECK: v_trunc_f32_e32 v120, v94 ; encoding: [0x5e,0x43,0xf0,0x7e]

v_trunc_f64_e32 v[18:19], s[54:55]
// CHECK: v_trunc_f64_e32 v[18:19], s[54:55] ; encoding: [0x36,0x2e,0x24,0x7e]
