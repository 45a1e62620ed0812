// DPP8 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_ashr_pk_i8_i32_e64_dpp v87.l, v48, v81, v65 dpp8:[4,2,0,5,2,1,1,1]
// CHECK: v_ashr_pk_i8_i32_e64_dpp v87.l, v48, v81, v65 dpp8:[4,2,0,5,2,1,1,1] ; encoding: [0x57,0x00,0x90,0xd6,0xe9,0xa2,0x06,0x05,0x30,0x14,0xaa,0x24]

v_ashr_pk_u8_i32_e64_dpp v12.h, v49, v27, v93 op_sel:[0,1,0,1] dpp8:[6,7,7,5,7,6,7,1]
// CHECK: v_ashr_pk_u8_i32_e64_dpp v12.h, v49, v27, v93 op_sel:[0,1,0,1] dpp8:[6,7,7,5,7,6,7,1] ; encoding: [0x0c,0x50,0x91,0xd6,0xe9,0x36,0x76,0x05,0x31,0xfe,0x7b,0x3f]

v_bitop3_b16_e64_dpp v255.h, v73.l, ttmp15, v221.l bitop3:0x10 op_sel:[0,1,0,1] dpp8:[4,0,1,0,0,0,1,1]
// CHECK: v_bitop3_b16_e64_dpp v255.h, v73.l, ttmp15, v221.l bitop3:0x10 op_sel:[0,1,0,1] dpp8:[4,0,1,0,0,0,1,1] ; encoding: [0xff,0x52,0x33,0xd6,0xe9,0xf6,0x74,0x07,0x49,0x44,0x00,0x24]

v_bitop3_b32_e64_dpp v51, v243, s97, v215 bitop3:0x82 dpp8:[7,7,3,4,5,6,6,5]
// CHECK: v_bitop3_b32_e64_dpp v51, v243, s97, v215 bitop3:0x82 dpp8:[7,7,3,4,5,6,6,5] ; encoding: [0x33,0x00,0x34,0xd6,0xe9,0xc2,0x5c,0x57,0xf3,0xff,0x58,0xbb]

v_cos_bf16_dpp v4.l, v86.l dpp8:[1,3,7,5,5,6,7,3]
// CHECK: v_cos_bf16_dpp v4.l, v86.l dpp8:[1,3,7,5,5,6,7,3] ; encoding: [0xe9,0xfe,0x08,0x7e,0x56,0xd9,0x5b,0x7f]

v_cos_bf16_e64_dpp v82.h, |v255.l| op_sel:[0,1] dpp8:[1,0,0,4,1,0,0,2]
// CHECK: v_cos_bf16_e64_dpp v82.h, |v255.l| op_sel:[0,1] dpp8:[1,0,0,4,1,0,0,2] ; encoding: [0x52,0x41,0xff,0xd5,0xe9,0x00,0x00,0x00,0xff,0x01,0x18,0x40]

v_cvt_f16_bf8_dpp v26.l, v59 dpp8:[4,4,0,6,6,2,6,3]
// CHECK: v_cvt_f16_bf8_dpp v26.l, v59 dpp8:[4,4,0,6,6,2,6,3] ; encoding: [0xe9,0xf0,0x34,0x7e,0x3b,0x24,0x6c,0x79]

v_cvt_f16_bf8_e64_dpp v126.l, v75 dpp8:[0,2,3,0,6,4,7,5]
// CHECK: v_cvt_f16_bf8_e64_dpp v126.l, v75 dpp8:[0,2,3,0,6,4,7,5] ; encoding: [0x7e,0x00,0xf8,0xd5,0xe9,0x00,0x00,0x00,0x4b,0xd0,0x60,0xbe]

v_cvt_f16_fp8_dpp v65.l, v105 dpp8:[3,2,6,4,5,1,2,1]
// CHECK: v_cvt_f16_fp8_dpp v65.l, v105 dpp8:[3,2,6,4,5,1,2,1] ; encoding: [0xe9,0xee,0x82,0x7e,0x69,0x93,0xd9,0x28]

v_cvt_f16_fp8_e64_dpp v255.h, v82 op_sel:[0,1] dpp8:[2,5,1,1,4,2,1,1]
// CHECK: v_cvt_f16_fp8_e64_dpp v255.h, v82 op_sel:[0,1] dpp8:[2,5,1,1,4,2,1,1] ; encoding: [0xff,0x40,0xf7,0xd5,0xe9,0x00,0x00,0x00,0x52,0x6a,0x42,0x25]

v_cvt_f32_bf16_dpp v69, v70.l dpp8:[2,3,0,2,0,0,5,4]
// CHECK: v_cvt_f32_bf16_dpp v69, v70.l dpp8:[2,3,0,2,0,0,5,4] ; encoding: [0xe9,0xe4,0x8a,0x7e,0x46,0x1a,0x04,0x94]

v_cvt_f32_bf16_e64_dpp v70, v95.l dpp8:[7,5,6,2,5,5,3,5]
// CHECK: v_cvt_f32_bf16_e64_dpp v70, v95.l dpp8:[7,5,6,2,5,5,3,5] ; encoding: [0x46,0x00,0xf2,0xd5,0xe9,0x00,0x00,0x00,0x5f,0xaf,0xd5,0xae]

v_cvt_pk_f16_bf8_dpp v130, v9.l dpp8:[0,6,3,3,3,7,7,5]
// CHECK: v_cvt_pk_f16_bf8_dpp v130, v9.l dpp8:[0,6,3,3,3,7,7,5] ; encoding: [0xe9,0xec,0x04,0x7f,0x09,0xf0,0xb6,0xbf]

v_cvt_pk_f16_bf8_e64_dpp v255, v23.h op_sel:[1,0] dpp8:[3,7,6,5,4,0,4,7] fi:1
// CHECK: v_cvt_pk_f16_bf8_e64_dpp v255, v23.h op_sel:[1,0] dpp8:[3,7,6,5,4,0,4,7] fi:1 ; encoding: [0xff,0x08,0xf6,0xd5,0xea,0x00,0x00,0x00,0x17,0xbb,0x4b,0xf0]

v_cvt_pk_f16_fp8_dpp v21, v15.l dpp8:[0,3,4,5,0,0,1,5]
// CHECK: v_cvt_pk_f16_fp8_dpp v21, v15.l dpp8:[0,3,4,5,0,0,1,5] ; encoding: [0xe9,0xea,0x2a,0x7e,0x0f,0x18,0x0b,0xa4]

v_cvt_pk_f16_fp8_e64_dpp v40, v82.l dpp8:[1,4,0,2,0,1,0,1]
// CHECK: v_cvt_pk_f16_fp8_e64_dpp v40, v82.l dpp8:[1,4,0,2,0,1,0,1] ; encoding: [0x28,0x00,0xf5,0xd5,0xe9,0x00,0x00,0x00,0x52,0x21,0x84,0x20]

v_exp_bf16_dpp v67.l, v31.l dpp8:[0,0,1,3,0,2,0,2]
// CHECK: v_exp_bf16_dpp v67.l, v31.l dpp8:[0,0,1,3,0,2,0,2] ; encoding: [0xe9,0xfa,0x86,0x7e,0x1f,0x40,0x06,0x41]

v_exp_bf16_e64_dpp v33.h, |v8.l| op_sel:[0,1] dpp8:[5,3,6,5,7,2,1,3]
// CHECK: v_exp_bf16_e64_dpp v33.h, |v8.l| op_sel:[0,1] dpp8:[5,3,6,5,7,2,1,3] ; encoding: [0x21,0x41,0xfd,0xd5,0xe9,0x00,0x00,0x00,0x08,0x9d,0x7b,0x65]

v_fma_mix_f32_bf16_e64_dpp v77, v71, v5, v33 clamp dpp8:[0,0,5,0,4,0,4,0]
// CHECK: v_fma_mix_f32_bf16_e64_dpp v77, v71, v5, v33 clamp dpp8:[0,0,5,0,4,0,4,0] ; encoding: [0x4d,0x80,0x3d,0xcc,0xe9,0x0a,0x86,0x04,0x47,0x40,0x41,0x10]

v_fma_mixhi_bf16_e64_dpp v245, v18, v6, v40 dpp8:[6,6,0,0,1,7,7,6]
// CHECK: v_fma_mixhi_bf16_e64_dpp v245, v18, v6, v40 dpp8:[6,6,0,0,1,7,7,6] ; encoding: [0xf5,0x00,0x3f,0xcc,0xe9,0x0c,0xa2,0x04,0x12,0x36,0x90,0xdf]

v_fma_mixlo_bf16_e64_dpp v65, v95, -|v216|, v38 op_sel:[1,1,1] dpp8:[4,7,5,7,7,2,2,3]
// CHECK: v_fma_mixlo_bf16_e64_dpp v65, v95, -|v216|, v38 op_sel:[1,1,1] dpp8:[4,7,5,7,7,2,2,3] ; encoding: [0x41,0x3a,0x3e,0xcc,0xe9,0xb0,0x9b,0x44,0x5f,0x7c,0x7f,0x69]

v_log_bf16_dpp v70.l, v86.h dpp8:[0,5,2,6,2,1,3,0]
// CHECK: v_log_bf16_dpp v70.l, v86.h dpp8:[0,5,2,6,2,1,3,0] ; encoding: [0xe9,0xf8,0x8c,0x7e,0xd6,0xa8,0xac,0x0c]

v_log_bf16_e64_dpp v87.l, v9.l clamp div:2 dpp8:[3,4,0,3,7,3,5,6]
// CHECK: v_log_bf16_e64_dpp v87.l, v9.l clamp div:2 dpp8:[3,4,0,3,7,3,5,6] ; encoding: [0x57,0x80,0xfc,0xd5,0xe9,0x00,0x00,0x18,0x09,0x23,0xf6,0xd5]

v_max3_num_f32_e64_dpp v60, -v166, v55, v35 dpp8:[0,6,7,4,0,7,6,6]
// CHECK: v_max3_num_f32_e64_dpp v60, -v166, v55, v35 dpp8:[0,6,7,4,0,7,6,6] ; encoding: [0x3c,0x00,0x2a,0xd6,0xe9,0x6e,0x8e,0x24,0xa6,0xf0,0x89,0xdb]

v_maxmin_num_f16_e64_dpp v172.l, v20.l, -ttmp2, |s62| dpp8:[0,1,0,0,6,0,4,0]
// CHECK: v_maxmin_num_f16_e64_dpp v172.l, v20.l, -ttmp2, |s62| dpp8:[0,1,0,0,6,0,4,0] ; encoding: [0xac,0x04,0x6b,0xd6,0xe9,0xdc,0xf8,0x40,0x14,0x08,0x60,0x10]

v_maxmin_num_f32_e64_dpp v255, v30, v47, |62| dpp8:[4,0,5,6,0,1,1,1] fi:1
// CHECK: v_maxmin_num_f32_e64_dpp v255, v30, v47, |62| dpp8:[4,0,5,6,0,1,1,1] fi:1 ; encoding: [0xff,0x04,0x69,0xd6,0xea,0x5e,0xfa,0x02,0x1e,0x44,0x8d,0x24]

v_min3_num_f32_e64_dpp v255, v8, neg(27), v84 dpp8:[6,6,4,6,0,1,1,0] fi:1
// CHECK: v_min3_num_f32_e64_dpp v255, v8, neg(27), v84 dpp8:[6,6,4,6,0,1,1,0] fi:1 ; encoding: [0xff,0x00,0x29,0xd6,0xea,0x36,0x51,0x45,0x08,0x36,0x8d,0x04]

v_minmax_num_f16_e64_dpp v130.l, v37.l, v19.l, s22 dpp8:[5,4,6,4,0,2,3,4]
// CHECK: v_minmax_num_f16_e64_dpp v130.l, v37.l, v19.l, s22 dpp8:[5,4,6,4,0,2,3,4] ; encoding: [0x82,0x00,0x6a,0xd6,0xe9,0x26,0x5a,0x00,0x25,0xa5,0x09,0x8d]

v_minmax_num_f32_e64_dpp v255, |v86|, v84, -|ttmp8| mul:4 dpp8:[0,0,1,0,0,0,2,0]
// CHECK: v_minmax_num_f32_e64_dpp v255, |v86|, v84, -|ttmp8| mul:4 dpp8:[0,0,1,0,0,0,2,0] ; encoding: [0xff,0x05,0x68,0xd6,0xe9,0xa8,0xd2,0x91,0x56,0x40,0x00,0x08]

v_prng_b32_dpp v84, v37 dpp8:[3,2,2,1,0,0,0,2]
// CHECK: v_prng_b32_dpp v84, v37 dpp8:[3,2,2,1,0,0,0,2] ; encoding: [0xe9,0x96,0xa8,0x7e,0x25,0x93,0x02,0x40]

v_prng_b32_e64_dpp v84, v75 dpp8:[4,1,0,4,0,2,2,1]
// CHECK: v_prng_b32_e64_dpp v84, v75 dpp8:[4,1,0,4,0,2,2,1] ; encoding: [0x54,0x00,0xcb,0xd5,0xe9,0x00,0x00,0x00,0x4b,0x0c,0x08,0x29]

v_rcp_bf16_dpp v112.l, v79.l dpp8:[1,1,1,0,0,4,2,3]
// CHECK: v_rcp_bf16_dpp v112.l, v79.l dpp8:[1,1,1,0,0,4,2,3] ; encoding: [0xe9,0xf2,0xe0,0x7e,0x4f,0x49,0x00,0x6a]

v_rcp_bf16_e64_dpp v14.l, v61.l dpp8:[4,0,2,0,0,0,4,0]
// CHECK: v_rcp_bf16_e64_dpp v14.l, v61.l dpp8:[4,0,2,0,0,0,4,0] ; encoding: [0x0e,0x00,0xf9,0xd5,0xe9,0x00,0x00,0x00,0x3d,0x84,0x00,0x10]

v_rsq_bf16_dpp v73.l, v37.l dpp8:[0,1,1,5,2,4,0,4]
// CHECK: v_rsq_bf16_dpp v73.l, v37.l dpp8:[0,1,1,5,2,4,0,4] ; encoding: [0xe9,0xf6,0x92,0x7e,0x25,0x48,0x2a,0x82]

v_rsq_bf16_e64_dpp v255.l, v87.l dpp8:[7,6,2,4,0,0,6,1]
// CHECK: v_rsq_bf16_e64_dpp v255.l, v87.l dpp8:[7,6,2,4,0,0,6,1] ; encoding: [0xff,0x00,0xfb,0xd5,0xe9,0x00,0x00,0x00,0x57,0xb7,0x08,0x38]

v_sat_pk4_i4_i8_dpp v8.h, v153 dpp8:[2,0,0,0,2,2,1,2]
// CHECK: v_sat_pk4_i4_i8_dpp v8.h, v153 dpp8:[2,0,0,0,2,2,1,2] ; encoding: [0xe9,0xe6,0x10,0x7f,0x99,0x02,0x20,0x45]

v_sat_pk4_i4_i8_e64_dpp v6.l, v3 dpp8:[2,4,0,5,4,2,0,4] fi:1
// CHECK: v_sat_pk4_i4_i8_e64_dpp v6.l, v3 dpp8:[2,4,0,5,4,2,0,4] fi:1 ; encoding: [0x06,0x00,0xf3,0xd5,0xea,0x00,0x00,0x00,0x03,0x22,0x4a,0x81]

v_sat_pk4_u4_u8_dpp v55.l, v68 dpp8:[4,1,2,0,4,0,7,5]
// CHECK: v_sat_pk4_u4_u8_dpp v55.l, v68 dpp8:[4,1,2,0,4,0,7,5] ; encoding: [0xe9,0xe8,0x6e,0x7e,0x44,0x8c,0x40,0xbc]

v_sat_pk4_u4_u8_e64_dpp v15.l, v71 dpp8:[1,4,6,7,6,4,6,5]
// CHECK: v_sat_pk4_u4_u8_e64_dpp v15.l, v71 dpp8:[1,4,6,7,6,4,6,5] ; encoding: [0x0f,0x00,0xf4,0xd5,0xe9,0x00,0x00,0x00,0x47,0xa1,0x6f,0xba]

v_sin_bf16_dpp v34.l, v25.l dpp8:[1,4,5,0,3,6,2,0]
// CHECK: v_sin_bf16_dpp v34.l, v25.l dpp8:[1,4,5,0,3,6,2,0] ; encoding: [0xe9,0xfc,0x44,0x7e,0x19,0x61,0x31,0x0b]

v_sin_bf16_e64_dpp v81.l, v62.l dpp8:[0,0,4,3,2,4,0,1]
// CHECK: v_sin_bf16_e64_dpp v81.l, v62.l dpp8:[0,0,4,3,2,4,0,1] ; encoding: [0x51,0x00,0xfe,0xd5,0xe9,0x00,0x00,0x00,0x3e,0x00,0x27,0x22]

v_sqrt_bf16_dpp v67.l, v18.l dpp8:[1,5,0,1,6,0,1,0]
// CHECK: v_sqrt_bf16_dpp v67.l, v18.l dpp8:[1,5,0,1,6,0,1,0] ; encoding: [0xe9,0xf4,0x86,0x7e,0x12,0x29,0x62,0x04]

v_sqrt_bf16_e64_dpp v71.l, v19.l dpp8:[3,0,3,1,1,0,5,3]
// CHECK: v_sqrt_bf16_e64_dpp v71.l, v19.l dpp8:[3,0,3,1,1,0,5,3] ; encoding: [0x47,0x00,0xfa,0xd5,0xe9,0x00,0x00,0x00,0x13,0xc3,0x12,0x74]

v_tanh_bf16_dpp v108.l, v51.l dpp8:[5,0,0,4,5,2,5,1]
// CHECK: v_tanh_bf16_dpp v108.l, v51.l dpp8:[5,0,0,4,5,2,5,1] ; encoding: [0xe9,0x94,0xd8,0x7e,0x33,0x05,0x58,0x35]

v_tanh_bf16_e64_dpp v3.h, v1.l op_sel:[0,1] dpp8:[6,3,0,7,3,2,0,3]
// CHECK: v_tanh_bf16_e64_dpp v3.h, v1.l op_sel:[0,1] dpp8:[6,3,0,7,3,2,0,3] ; encoding: [0x03,0x40,0xca,0xd5,0xe9,0x00,0x00,0x00,0x01,0x1e,0x3e,0x61]

v_tanh_f16_dpp v112.h, v71.l dpp8:[1,4,0,2,4,0,4,2]
// CHECK: v_tanh_f16_dpp v112.h, v71.l dpp8:[1,4,0,2,4,0,4,2] ; encoding: [0xe9,0x3e,0xe0,0x7f,0x47,0x21,0x44,0x50]

v_tanh_f16_e64_dpp v160.l, v40.l mul:4 dpp8:[4,0,1,2,0,1,0,6]
// CHECK: v_tanh_f16_e64_dpp v160.l, v40.l mul:4 dpp8:[4,0,1,2,0,1,0,6] ; encoding: [0xa0,0x00,0x9f,0xd5,0xe9,0x00,0x00,0x10,0x28,0x44,0x84,0xc0]

v_tanh_f32_dpp v248, v91 dpp8:[0,3,6,0,1,3,2,7]
// CHECK: v_tanh_f32_dpp v248, v91 dpp8:[0,3,6,0,1,3,2,7] ; encoding: [0xe9,0x3c,0xf0,0x7f,0x5b,0x98,0x91,0xe9]

v_tanh_f32_e64_dpp v255, v50 dpp8:[4,4,0,0,1,0,4,0]
// CHECK: v_tanh_f32_e64_dpp v255, v50 dpp8:[4,4,0,0,1,0,4,0] ; encoding: [0xff,0x00,0x9e,0xd5,0xe9,0x00,0x00,0x00,0x32,0x24,0x10,0x10]
