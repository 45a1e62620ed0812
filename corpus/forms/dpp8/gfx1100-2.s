// DPP8 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_cmp_f_f16 vcc_lo, v62.l, v120.l dpp8:[0,4,3,2,1,6,7,2]
// CHECK: v_cmp_f_f16 vcc_lo, v62.l, v120.l dpp8:[0,4,3,2,1,6,7,2] ; encoding: [0xe9,0xf0,0x00,0x7c,0x3e,0xe0,0x14,0x5f]

v_cmp_f_f16_e64_dpp s36, -|v238.l|, v92.l dpp8:[5,3,6,7,7,4,5,4]
// CHECK: v_cmp_f_f16_e64_dpp s36, -|v238.l|, v92.l dpp8:[5,3,6,7,7,4,5,4] ; encoding: [0x24,0x01,0x00,0xd4,0xe9,0xb8,0x02,0x20,0xee,0x9d,0x7f,0x96]

v_cmp_f_f32 vcc_lo, v255, v57 dpp8:[1,1,4,4,4,5,7,1]
// CHECK: v_cmp_f_f32 vcc_lo, v255, v57 dpp8:[1,1,4,4,4,5,7,1] ; encoding: [0xe9,0x72,0x20,0x7c,0xff,0x09,0xc9,0x3e]

v_cmp_f_f32_e64_dpp s56, v151, v72 dpp8:[1,6,6,0,5,1,7,1]
// CHECK: v_cmp_f_f32_e64_dpp s56, v151, v72 dpp8:[1,6,6,0,5,1,7,1] ; encoding: [0x38,0x00,0x10,0xd4,0xe9,0x90,0x02,0x00,0x97,0xb1,0xd1,0x3c]

v_cmp_f_i32 vcc_lo, v50, v3 dpp8:[0,4,4,7,6,2,5,2]
// CHECK: v_cmp_f_i32 vcc_lo, v50, v3 dpp8:[0,4,4,7,6,2,5,2] ; encoding: [0xe9,0x06,0x80,0x7c,0x32,0x20,0x6f,0x55]

v_cmp_f_i32_e64_dpp s56, v111, v46 dpp8:[5,0,0,0,4,1,0,1]
// CHECK: v_cmp_f_i32_e64_dpp s56, v111, v46 dpp8:[5,0,0,0,4,1,0,1] ; encoding: [0x38,0x00,0x40,0xd4,0xe9,0x5c,0x02,0x00,0x6f,0x05,0xc0,0x20]

v_cmp_f_u32 vcc_lo, v255, v76 dpp8:[0,2,0,5,0,5,1,1]
// CHECK: v_cmp_f_u32 vcc_lo, v255, v76 dpp8:[0,2,0,5,0,5,1,1] ; encoding: [0xe9,0x98,0x90,0x7c,0xff,0x10,0x8a,0x26]

v_cmp_f_u32_e64_dpp s55, v91, v28 dpp8:[1,4,7,2,5,5,1,5] fi:1
// CHECK: v_cmp_f_u32_e64_dpp s55, v91, v28 dpp8:[1,4,7,2,5,5,1,5] fi:1 ; encoding: [0x37,0x00,0x48,0xd4,0xea,0x38,0x02,0x00,0x5b,0xe1,0xd5,0xa6]

v_cmp_t_f16 vcc_lo, v20.l, v77.l dpp8:[1,4,6,6,2,4,3,5]
// CHECK: v_cmp_t_f16 vcc_lo, v20.l, v77.l dpp8:[1,4,6,6,2,4,3,5] ; encoding: [0xe9,0x9a,0x1e,0x7c,0x14,0xa1,0x2d,0xae]

v_cmp_t_f16_e64_dpp s56, -v53.l, v33.l dpp8:[0,1,7,0,0,4,0,4]
// CHECK: v_cmp_t_f16_e64_dpp s56, -v53.l, v33.l dpp8:[0,1,7,0,0,4,0,4] ; encoding: [0x38,0x00,0x0f,0xd4,0xe9,0x42,0x02,0x20,0x35,0xc8,0x01,0x82]

v_cmp_t_f32 vcc_lo, v19, v110 dpp8:[0,5,4,0,0,0,1,0] fi:1
// CHECK: v_cmp_t_f32 vcc_lo, v19, v110 dpp8:[0,5,4,0,0,0,1,0] fi:1 ; encoding: [0xea,0xdc,0x3e,0x7c,0x13,0x28,0x01,0x04]

v_cmp_t_f32_e64_dpp s4, v34, v9 clamp dpp8:[2,0,2,0,5,1,6,6]
// CHECK: v_cmp_t_f32_e64_dpp s4, v34, v9 clamp dpp8:[2,0,2,0,5,1,6,6] ; encoding: [0x04,0x80,0x1f,0xd4,0xe9,0x12,0x02,0x00,0x22,0x82,0xd0,0xd8]

v_cmp_t_i32 vcc_lo, v125, v113 dpp8:[5,4,5,5,6,2,2,5]
// CHECK: v_cmp_t_i32 vcc_lo, v125, v113 dpp8:[5,4,5,5,6,2,2,5] ; encoding: [0xe9,0xe2,0x8e,0x7c,0x7d,0x65,0x6b,0xa9]

v_cmp_t_i32_e64_dpp s42, v49, v40 dpp8:[5,0,4,0,6,0,5,0]
// CHECK: v_cmp_t_i32_e64_dpp s42, v49, v40 dpp8:[5,0,4,0,6,0,5,0] ; encoding: [0x2a,0x00,0x47,0xd4,0xe9,0x50,0x02,0x00,0x31,0x05,0x61,0x14]

v_cmp_t_u32 vcc_lo, v73, v50 dpp8:[6,5,1,4,4,0,0,4]
// CHECK: v_cmp_t_u32 vcc_lo, v73, v50 dpp8:[6,5,1,4,4,0,0,4] ; encoding: [0xe9,0x64,0x9e,0x7c,0x49,0x6e,0x48,0x80]

v_cmp_t_u32_e64_dpp s64, v255, v11 dpp8:[0,1,6,1,0,1,0,0]
// CHECK: v_cmp_t_u32_e64_dpp s64, v255, v11 dpp8:[0,1,6,1,0,1,0,0] ; encoding: [0x40,0x00,0x4f,0xd4,0xe9,0x16,0x02,0x00,0xff,0x88,0x83,0x00]

v_cmpx_f_f16 v101.l, v58.l dpp8:[0,2,4,0,0,0,0,0]
// CHECK: v_cmpx_f_f16 v101.l, v58.l dpp8:[0,2,4,0,0,0,0,0] ; encoding: [0xe9,0x74,0x00,0x7d,0x65,0x10,0x01,0x00]

v_cmpx_f_f16_e64_dpp v46.l, v6.l dpp8:[7,2,5,0,4,1,7,7]
// CHECK: v_cmpx_f_f16_e64_dpp v46.l, v6.l dpp8:[7,2,5,0,4,1,7,7] ; encoding: [0x7e,0x00,0x80,0xd4,0xe9,0x0c,0x02,0x00,0x2e,0x57,0xc1,0xfc]

v_cmpx_f_f32 v122, v64 dpp8:[2,6,0,5,5,3,5,2]
// CHECK: v_cmpx_f_f32 v122, v64 dpp8:[2,6,0,5,5,3,5,2] ; encoding: [0xe9,0x80,0x20,0x7d,0x7a,0x32,0xda,0x55]

v_cmpx_f_f32_e64_dpp v34, v70 dpp8:[0,0,0,0,3,0,0,0]
// CHECK: v_cmpx_f_f32_e64_dpp v34, v70 dpp8:[0,0,0,0,3,0,0,0] ; encoding: [0x7e,0x00,0x90,0xd4,0xe9,0x8c,0x02,0x00,0x22,0x00,0x30,0x00]

v_cmpx_f_i32 v16, v91 dpp8:[3,6,7,1,1,3,0,1]
// CHECK: v_cmpx_f_i32 v16, v91 dpp8:[3,6,7,1,1,3,0,1] ; encoding: [0xe9,0xb6,0x80,0x7d,0x10,0xf3,0x93,0x21]

v_cmpx_f_i32_e64_dpp v66, v61 dpp8:[5,4,4,0,1,0,6,1]
// CHECK: v_cmpx_f_i32_e64_dpp v66, v61 dpp8:[5,4,4,0,1,0,6,1] ; encoding: [0x7e,0x00,0xc0,0xd4,0xe9,0x7a,0x02,0x00,0x42,0x25,0x11,0x38]

v_cmpx_f_u32 v92, v11 dpp8:[1,2,0,2,5,0,4,1]
// CHECK: v_cmpx_f_u32 v92, v11 dpp8:[1,2,0,2,5,0,4,1] ; encoding: [0xe9,0x16,0x90,0x7d,0x5c,0x11,0x54,0x30]

v_cmpx_f_u32_e64_dpp v59, v61 dpp8:[4,0,4,1,4,5,7,6]
// CHECK: v_cmpx_f_u32_e64_dpp v59, v61 dpp8:[4,0,4,1,4,5,7,6] ; encoding: [0x7e,0x00,0xc8,0xd4,0xe9,0x7a,0x02,0x00,0x3b,0x04,0xc3,0xde]

v_cmpx_t_f16 v95.l, v40.l dpp8:[0,1,0,0,1,2,0,1]
// CHECK: v_cmpx_t_f16 v95.l, v40.l dpp8:[0,1,0,0,1,2,0,1] ; encoding: [0xe9,0x50,0x1e,0x7d,0x5f,0x08,0x10,0x21]

v_cmpx_t_f16_e64_dpp |v113.l|, v29.l dpp8:[2,1,1,6,0,2,5,0]
// CHECK: v_cmpx_t_f16_e64_dpp |v113.l|, v29.l dpp8:[2,1,1,6,0,2,5,0] ; encoding: [0x7e,0x01,0x8f,0xd4,0xe9,0x3a,0x02,0x00,0x71,0x4a,0x0c,0x15]

v_cmpx_t_f32 v26, v255 dpp8:[5,3,1,4,4,2,7,5]
// CHECK: v_cmpx_t_f32 v26, v255 dpp8:[5,3,1,4,4,2,7,5] ; encoding: [0xe9,0xfe,0x3f,0x7d,0x1a,0x5d,0x48,0xbd]

v_cmpx_t_f32_e64_dpp v49, v8 dpp8:[3,0,0,6,4,0,5,0]
// CHECK: v_cmpx_t_f32_e64_dpp v49, v8 dpp8:[3,0,0,6,4,0,5,0] ; encoding: [0x7e,0x00,0x9f,0xd4,0xe9,0x10,0x02,0x00,0x31,0x03,0x4c,0x14]

v_cmpx_t_i32 v154, v74 dpp8:[3,0,1,5,0,4,6,0]
// CHECK: v_cmpx_t_i32 v154, v74 dpp8:[3,0,1,5,0,4,6,0] ; encoding: [0xe9,0x94,0x8e,0x7d,0x9a,0x43,0x0a,0x1a]

v_cmpx_t_i32_e64_dpp v48, v215 dpp8:[0,4,3,1,7,4,3,7] fi:1
// CHECK: v_cmpx_t_i32_e64_dpp v48, v215 dpp8:[0,4,3,1,7,4,3,7] fi:1 ; encoding: [0x7e,0x00,0xc7,0xd4,0xea,0xae,0x03,0x00,0x30,0xe0,0x72,0xee]

v_cmpx_t_u32 v77, v4 dpp8:[4,2,1,1,0,6,1,3]
// CHECK: v_cmpx_t_u32 v77, v4 dpp8:[4,2,1,1,0,6,1,3] ; encoding: [0xe9,0x08,0x9e,0x7d,0x4d,0x54,0x02,0x67]

v_cmpx_t_u32_e64_dpp v67, v33 dpp8:[5,0,2,4,2,0,0,0]
// CHECK: v_cmpx_t_u32_e64_dpp v67, v33 dpp8:[5,0,2,4,2,0,0,0] ; encoding: [0x7e,0x00,0xcf,0xd4,0xe9,0x42,0x02,0x00,0x43,0x85,0x28,0x00]

v_dot2acc_f32_f16_dpp v59, v4, v180 dpp8:[7,0,4,6,3,7,4,5]
// CHECK: v_dot2acc_f32_f16_dpp v59, v4, v180 dpp8:[7,0,4,6,3,7,4,5] ; encoding: [0xe9,0x68,0x77,0x04,0x04,0x07,0xbd,0xb3]

v_max3_f16_e64_dpp v52.l, v242.l, v92.l, v22.l dpp8:[3,2,0,0,4,0,0,2]
// CHECK: v_max3_f16_e64_dpp v52.l, v242.l, v92.l, v22.l dpp8:[3,2,0,0,4,0,0,2] ; encoding: [0x34,0x00,0x4c,0xd6,0xe9,0xb8,0x5a,0x04,0xf2,0x13,0x40,0x40]

v_max3_f32_e64_dpp v49, -v21, v44, s10 dpp8:[4,2,2,1,0,1,2,4]
// CHECK: v_max3_f32_e64_dpp v49, -v21, v44, s10 dpp8:[4,2,2,1,0,1,2,4] ; encoding: [0x31,0x00,0x1c,0xd6,0xe9,0x58,0x2a,0x20,0x15,0x94,0x82,0x88]

v_max_f16_dpp v66.l, v118.l, v7.l dpp8:[1,0,1,4,0,1,0,2]
// CHECK: v_max_f16_dpp v66.l, v118.l, v7.l dpp8:[1,0,1,4,0,1,0,2] ; encoding: [0xe9,0x0e,0x84,0x72,0x76,0x41,0x88,0x40]

v_max_f16_e64_dpp v255.l, v72.l, v28.l dpp8:[0,2,2,1,1,0,0,4]
// CHECK: v_max_f16_e64_dpp v255.l, v72.l, v28.l dpp8:[0,2,2,1,1,0,0,4] ; encoding: [0xff,0x00,0x39,0xd5,0xe9,0x38,0x02,0x00,0x48,0x90,0x12,0x80]

v_max_f32_e64_dpp v10, |v123|, v86 dpp8:[0,3,0,5,0,1,2,2]
// CHECK: v_max_f32_e64_dpp v10, |v123|, v86 dpp8:[0,3,0,5,0,1,2,2] ; encoding: [0x0a,0x01,0x10,0xd5,0xe9,0xac,0x02,0x00,0x7b,0x18,0x8a,0x48]

v_maxmin_f16_e64_dpp v158.l, v10.l, v87.l, v49.l clamp dpp8:[2,1,4,4,7,1,0,0]
// CHECK: v_maxmin_f16_e64_dpp v158.l, v10.l, v87.l, v49.l clamp dpp8:[2,1,4,4,7,1,0,0] ; encoding: [0x9e,0x80,0x60,0xd6,0xe9,0xae,0xc6,0x04,0x0a,0x0a,0xf9,0x00]

v_maxmin_f32_e64_dpp v67, v255, v43, v83 clamp dpp8:[2,6,2,0,4,0,0,1]
// CHECK: v_maxmin_f32_e64_dpp v67, v255, v43, v83 clamp dpp8:[2,6,2,0,4,0,0,1] ; encoding: [0x43,0x80,0x5e,0xd6,0xe9,0x56,0x4e,0x05,0xff,0xb2,0x40,0x20]

v_med3_f16_e64_dpp v255.l, v6.l, v28.l, -v106.l dpp8:[4,7,0,0,1,4,4,2]
// CHECK: v_med3_f16_e64_dpp v255.l, v6.l, v28.l, -v106.l dpp8:[4,7,0,0,1,4,4,2] ; encoding: [0xff,0x00,0x4f,0xd6,0xe9,0x38,0xaa,0x85,0x06,0x3c,0x10,0x52]

v_med3_f32_e64_dpp v66, v64, v90, s38 dpp8:[6,2,7,1,5,6,6,0]
// CHECK: v_med3_f32_e64_dpp v66, v64, v90, s38 dpp8:[6,2,7,1,5,6,6,0] ; encoding: [0x42,0x00,0x1f,0xd6,0xe9,0xb4,0x9a,0x00,0x40,0xd6,0x53,0x1b]

v_min3_f16_e64_dpp v72.l, v255.l, v42.l, v23.l dpp8:[1,0,4,0,1,0,1,3]
// CHECK: v_min3_f16_e64_dpp v72.l, v255.l, v42.l, v23.l dpp8:[1,0,4,0,1,0,1,3] ; encoding: [0x48,0x00,0x49,0xd6,0xe9,0x54,0x5e,0x04,0xff,0x01,0x11,0x64]

v_min3_f32_e64_dpp v23, -v34, |v78|, v58 dpp8:[2,4,2,2,1,5,0,3]
// CHECK: v_min3_f32_e64_dpp v23, -v34, |v78|, v58 dpp8:[2,4,2,2,1,5,0,3] ; encoding: [0x17,0x02,0x19,0xd6,0xe9,0x9c,0xea,0x24,0x22,0xa2,0x94,0x62]

v_min_f16_dpp v49.l, v17.l, v127.l dpp8:[1,0,0,0,4,1,7,6] fi:1
// CHECK: v_min_f16_dpp v49.l, v17.l, v127.l dpp8:[1,0,0,0,4,1,7,6] fi:1 ; encoding: [0xea,0xfe,0x62,0x74,0x11,0x01,0xc0,0xdc]

v_min_f16_e64_dpp v75.l, v2.l, v174.l dpp8:[1,7,2,2,2,3,3,7]
// CHECK: v_min_f16_e64_dpp v75.l, v2.l, v174.l dpp8:[1,7,2,2,2,3,3,7] ; encoding: [0x4b,0x00,0x3a,0xd5,0xe9,0x5c,0x03,0x00,0x02,0xb9,0xa4,0xed]

v_min_f32_e64_dpp v244, v88, v113 clamp dpp8:[3,1,5,7,3,6,1,6] fi:1
// CHECK: v_min_f32_e64_dpp v244, v88, v113 clamp dpp8:[3,1,5,7,3,6,1,6] fi:1 ; encoding: [0xf4,0x80,0x0f,0xd5,0xea,0xe2,0x02,0x00,0x58,0x4b,0x3f,0xc7]

v_minmax_f16_e64_dpp v65.l, -v249.l, v21.l, v42.l clamp dpp8:[0,4,6,6,4,2,0,3]
// CHECK: v_minmax_f16_e64_dpp v65.l, -v249.l, v21.l, v42.l clamp dpp8:[0,4,6,6,4,2,0,3] ; encoding: [0x41,0x80,0x61,0xd6,0xe9,0x2a,0xaa,0x24,0xf9,0xa0,0x4d,0x61]

v_minmax_f32_e64_dpp v46, v51, v22, v41 dpp8:[0,0,2,2,2,4,0,7]
// CHECK: v_minmax_f32_e64_dpp v46, v51, v22, v41 dpp8:[0,0,2,2,2,4,0,7] ; encoding: [0x2e,0x00,0x5f,0xd6,0xe9,0x2c,0xa6,0x04,0x33,0x80,0x24,0xe2]
