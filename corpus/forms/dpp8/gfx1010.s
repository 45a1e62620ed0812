// DPP8 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add_f32_dpp v84, v126, v204 dpp8:[5,6,2,0,7,4,7,7]
// CHECK: v_add_f32_dpp v84, v126, v204 dpp8:[5,6,2,0,7,4,7,7] ; encoding: [0xe9,0x98,0xa9,0x06,0x7e,0xb5,0x70,0xfe]

v_add_nc_u32_dpp v17, v28, v92 dpp8:[5,5,3,2,6,4,3,2]
// CHECK: v_add_nc_u32_dpp v17, v28, v92 dpp8:[5,5,3,2,6,4,3,2] ; encoding: [0xe9,0xb8,0x22,0x4a,0x1c,0xed,0x64,0x4e]

v_and_b32_dpp v1, v143, v53 dpp8:[2,7,3,3,1,2,5,7]
// CHECK: v_and_b32_dpp v1, v143, v53 dpp8:[2,7,3,3,1,2,5,7] ; encoding: [0xe9,0x6a,0x02,0x36,0x8f,0xfa,0x16,0xf5]

v_bfrev_b32_dpp v77, v29 dpp8:[2,0,5,2,4,4,2,4]
// CHECK: v_bfrev_b32_dpp v77, v29 dpp8:[2,0,5,2,4,4,2,4] ; encoding: [0xe9,0x70,0x9a,0x7e,0x1d,0x42,0x45,0x8a]

v_ceil_f32_dpp v38, v255 dpp8:[2,7,4,2,1,6,4,1]
// CHECK: v_ceil_f32_dpp v38, v255 dpp8:[2,7,4,2,1,6,4,1] ; encoding: [0xe9,0x44,0x4c,0x7e,0xff,0x3a,0x15,0x33]

v_cndmask_b32_dpp v102, v221, v7, vcc_lo dpp8:[0,3,0,2,0,5,7,5]
// CHECK: v_cndmask_b32_dpp v102, v221, v7, vcc_lo dpp8:[0,3,0,2,0,5,7,5] ; encoding: [0xe9,0x0e,0xcc,0x02,0xdd,0x18,0x84,0xbe]

v_cos_f32_dpp v18, v108 dpp8:[0,3,0,0,0,4,0,2]
// CHECK: v_cos_f32_dpp v18, v108 dpp8:[0,3,0,0,0,4,0,2] ; encoding: [0xe9,0x6c,0x24,0x7e,0x6c,0x18,0x00,0x42]

v_cvt_f32_i32_dpp v29, v14 dpp8:[2,6,5,0,0,2,0,1]
// CHECK: v_cvt_f32_i32_dpp v29, v14 dpp8:[2,6,5,0,0,2,0,1] ; encoding: [0xe9,0x0a,0x3a,0x7e,0x0e,0x72,0x01,0x21]

v_cvt_f32_u32_dpp v61, v88 dpp8:[3,6,0,2,5,3,6,5]
// CHECK: v_cvt_f32_u32_dpp v61, v88 dpp8:[3,6,0,2,5,3,6,5] ; encoding: [0xe9,0x0c,0x7a,0x7e,0x58,0x33,0xd4,0xb9]

v_cvt_f32_ubyte0_dpp v28, v25 dpp8:[7,2,7,4,4,4,1,4]
// CHECK: v_cvt_f32_ubyte0_dpp v28, v25 dpp8:[7,2,7,4,4,4,1,4] ; encoding: [0xe9,0x22,0x38,0x7e,0x19,0xd7,0x49,0x86]

v_cvt_f32_ubyte1_dpp v49, v13 dpp8:[5,4,2,0,7,4,3,7]
// CHECK: v_cvt_f32_ubyte1_dpp v49, v13 dpp8:[5,4,2,0,7,4,3,7] ; encoding: [0xe9,0x24,0x62,0x7e,0x0d,0xa5,0x70,0xee]

v_cvt_f32_ubyte2_dpp v91, v255 dpp8:[0,0,6,4,1,1,1,4]
// CHECK: v_cvt_f32_ubyte2_dpp v91, v255 dpp8:[0,0,6,4,1,1,1,4] ; encoding: [0xe9,0x26,0xb6,0x7e,0xff,0x80,0x99,0x84]

v_cvt_f32_ubyte3_dpp v58, v69 dpp8:[3,5,3,2,7,7,4,0]
// CHECK: v_cvt_f32_ubyte3_dpp v58, v69 dpp8:[3,5,3,2,7,7,4,0] ; encoding: [0xe9,0x28,0x74,0x7e,0x45,0xeb,0xf4,0x13]

v_cvt_i32_f32_dpp v81, v18 dpp8:[0,6,4,6,6,4,7,7]
// CHECK: v_cvt_i32_f32_dpp v81, v18 dpp8:[0,6,4,6,6,4,7,7] ; encoding: [0xe9,0x10,0xa2,0x7e,0x12,0x30,0x6d,0xfe]

v_cvt_off_f32_i4_dpp v0, v93 dpp8:[0,0,0,4,2,0,0,6]
// CHECK: v_cvt_off_f32_i4_dpp v0, v93 dpp8:[0,0,0,4,2,0,0,6] ; encoding: [0xe9,0x1c,0x00,0x7e,0x5d,0x00,0x28,0xc0]

v_cvt_u32_f32_dpp v77, v47 dpp8:[4,0,1,5,6,2,7,1] fi:1
// CHECK: v_cvt_u32_f32_dpp v77, v47 dpp8:[4,0,1,5,6,2,7,1] fi:1 ; encoding: [0xea,0x0e,0x9a,0x7e,0x2f,0x44,0x6a,0x3d]

v_exp_f32_dpp v6, v243 dpp8:[0,4,5,0,2,2,0,1]
// CHECK: v_exp_f32_dpp v6, v243 dpp8:[0,4,5,0,2,2,0,1] ; encoding: [0xe9,0x4a,0x0c,0x7e,0xf3,0x60,0x21,0x21]

v_floor_f32_dpp v27, v83 dpp8:[0,6,2,4,0,5,6,4]
// CHECK: v_floor_f32_dpp v27, v83 dpp8:[0,6,2,4,0,5,6,4] ; encoding: [0xe9,0x48,0x36,0x7e,0x53,0xb0,0x88,0x9a]

v_fmac_f32_dpp v255, v49, v118 dpp8:[1,6,1,1,2,6,0,4]
// CHECK: v_fmac_f32_dpp v255, v49, v118 dpp8:[1,6,1,1,2,6,0,4] ; encoding: [0xe9,0xec,0xfe,0x57,0x31,0x71,0x22,0x83]

v_fract_f32_dpp v19, v250 dpp8:[3,7,3,4,0,2,1,2]
// CHECK: v_fract_f32_dpp v19, v250 dpp8:[3,7,3,4,0,2,1,2] ; encoding: [0xe9,0x40,0x26,0x7e,0xfa,0xfb,0x08,0x45]

v_frexp_exp_i32_f32_dpp v85, v91 dpp8:[0,0,3,0,0,2,0,0]
// CHECK: v_frexp_exp_i32_f32_dpp v85, v91 dpp8:[0,0,3,0,0,2,0,0] ; encoding: [0xe9,0x7e,0xaa,0x7e,0x5b,0xc0,0x00,0x01]

v_frexp_mant_f32_dpp v45, v255 dpp8:[5,3,6,7,0,6,7,1]
// CHECK: v_frexp_mant_f32_dpp v45, v255 dpp8:[5,3,6,7,0,6,7,1] ; encoding: [0xe9,0x80,0x5a,0x7e,0xff,0x9d,0x0f,0x3f]

v_log_f32_dpp v57, v61 dpp8:[3,4,7,2,1,2,6,7]
// CHECK: v_log_f32_dpp v57, v61 dpp8:[3,4,7,2,1,2,6,7] ; encoding: [0xe9,0x4e,0x72,0x7e,0x3d,0xe3,0x15,0xf9]

v_max_i32_dpp v54, v103, v119 dpp8:[0,5,5,1,6,2,6,1]
// CHECK: v_max_i32_dpp v54, v103, v119 dpp8:[0,5,5,1,6,2,6,1] ; encoding: [0xe9,0xee,0x6c,0x24,0x67,0x68,0x63,0x39]

v_max_u32_dpp v66, v0, v15 dpp8:[0,0,4,0,2,6,0,4]
// CHECK: v_max_u32_dpp v66, v0, v15 dpp8:[0,0,4,0,2,6,0,4] ; encoding: [0xe9,0x1e,0x84,0x28,0x00,0x00,0x21,0x83]

v_min_i32_dpp v34, v61, v109 dpp8:[0,0,0,0,2,1,2,1]
// CHECK: v_min_i32_dpp v34, v61, v109 dpp8:[0,0,0,0,2,1,2,1] ; encoding: [0xe9,0xda,0x44,0x22,0x3d,0x00,0xa0,0x28]

v_min_u32_dpp v95, v72, v104 dpp8:[0,0,0,1,0,4,3,6]
// CHECK: v_min_u32_dpp v95, v72, v104 dpp8:[0,0,0,1,0,4,3,6] ; encoding: [0xe9,0xd0,0xbe,0x26,0x48,0x00,0x02,0xce]

v_mov_b32_dpp v61, v34 dpp8:[3,7,1,7,0,5,1,7]
// CHECK: v_mov_b32_dpp v61, v34 dpp8:[3,7,1,7,0,5,1,7] ; encoding: [0xe9,0x02,0x7a,0x7e,0x22,0x7b,0x8e,0xe6]

v_movreld_b32_dpp v45, v70 dpp8:[0,3,0,0,3,1,3,2]
// CHECK: v_movreld_b32_dpp v45, v70 dpp8:[0,3,0,0,3,1,3,2] ; encoding: [0xe9,0x84,0x5a,0x7e,0x46,0x18,0xb0,0x4c]

v_movrels_b32_dpp v247, v255 dpp8:[1,5,3,3,0,0,5,1]
// CHECK: v_movrels_b32_dpp v247, v255 dpp8:[1,5,3,3,0,0,5,1] ; encoding: [0xe9,0x86,0xee,0x7f,0xff,0xe9,0x06,0x34]

v_movrelsd_2_b32_dpp v0, v91 dpp8:[4,0,1,0,5,0,0,4]
// CHECK: v_movrelsd_2_b32_dpp v0, v91 dpp8:[4,0,1,0,5,0,0,4] ; encoding: [0xe9,0x90,0x00,0x7e,0x5b,0x44,0x50,0x80]

v_movrelsd_b32_dpp v189, v25 dpp8:[4,2,6,2,1,7,3,7]
// CHECK: v_movrelsd_b32_dpp v189, v25 dpp8:[4,2,6,2,1,7,3,7] ; encoding: [0xe9,0x88,0x7a,0x7f,0x19,0x94,0x95,0xef]

v_mul_f32_dpp v124, v42, v49 dpp8:[6,0,3,0,0,3,4,0]
// CHECK: v_mul_f32_dpp v124, v42, v49 dpp8:[6,0,3,0,0,3,4,0] ; encoding: [0xe9,0x62,0xf8,0x10,0x2a,0xc6,0x80,0x11]

v_mul_hi_i32_i24_dpp v134, v255, v47 dpp8:[0,6,0,1,4,1,0,4]
// CHECK: v_mul_hi_i32_i24_dpp v134, v255, v47 dpp8:[0,6,0,1,4,1,0,4] ; encoding: [0xe9,0x5e,0x0c,0x15,0xff,0x30,0xc2,0x80]

v_mul_hi_u32_u24_dpp v70, v53, v61 dpp8:[5,2,6,6,0,3,7,2]
// CHECK: v_mul_hi_u32_u24_dpp v70, v53, v61 dpp8:[5,2,6,6,0,3,7,2] ; encoding: [0xe9,0x7a,0x8c,0x18,0x35,0x95,0x8d,0x5d]

v_mul_i32_i24_dpp v49, v244, v45 dpp8:[4,0,4,2,4,6,2,0]
// CHECK: v_mul_i32_i24_dpp v49, v244, v45 dpp8:[4,0,4,2,4,6,2,0] ; encoding: [0xe9,0x5a,0x62,0x12,0xf4,0x04,0x45,0x0b]

v_mul_u32_u24_dpp v20, v255, v33 dpp8:[7,0,6,7,5,1,0,3]
// CHECK: v_mul_u32_u24_dpp v20, v255, v33 dpp8:[7,0,6,7,5,1,0,3] ; encoding: [0xe9,0x42,0x28,0x16,0xff,0x87,0xdf,0x60]

v_not_b32_dpp v124, v255 dpp8:[0,4,6,3,0,4,4,5]
// CHECK: v_not_b32_dpp v124, v255 dpp8:[0,4,6,3,0,4,4,5] ; encoding: [0xe9,0x6e,0xf8,0x7e,0xff,0xa0,0x07,0xb2]

v_or_b32_dpp v70, v81, v243 dpp8:[0,2,6,1,6,0,2,0]
// CHECK: v_or_b32_dpp v70, v81, v243 dpp8:[0,2,6,1,6,0,2,0] ; encoding: [0xe9,0xe6,0x8d,0x38,0x51,0x90,0x63,0x08]

v_rcp_f32_dpp v118, v39 dpp8:[7,5,6,5,7,7,4,6]
// CHECK: v_rcp_f32_dpp v118, v39 dpp8:[7,5,6,5,7,7,4,6] ; encoding: [0xe9,0x54,0xec,0x7e,0x27,0xaf,0xfb,0xd3]

v_rcp_iflag_f32_dpp v94, v71 dpp8:[2,5,0,2,2,2,2,4]
// CHECK: v_rcp_iflag_f32_dpp v94, v71 dpp8:[2,5,0,2,2,2,2,4] ; encoding: [0xe9,0x56,0xbc,0x7e,0x47,0x2a,0x24,0x89]

v_rndne_f32_dpp v70, v73 dpp8:[2,6,7,7,5,4,6,2]
// CHECK: v_rndne_f32_dpp v70, v73 dpp8:[2,6,7,7,5,4,6,2] ; encoding: [0xe9,0x46,0x8c,0x7e,0x49,0xf2,0x5f,0x5a]

v_rsq_f32_dpp v80, v137 dpp8:[3,1,6,1,6,5,6,3]
// CHECK: v_rsq_f32_dpp v80, v137 dpp8:[3,1,6,1,6,5,6,3] ; encoding: [0xe9,0x5c,0xa0,0x7e,0x89,0x8b,0xe3,0x7a]

v_sin_f32_dpp v76, v42 dpp8:[1,6,0,0,0,4,0,4]
// CHECK: v_sin_f32_dpp v76, v42 dpp8:[1,6,0,0,0,4,0,4] ; encoding: [0xe9,0x6a,0x98,0x7e,0x2a,0x31,0x00,0x82]

v_sqrt_f32_dpp v9, v17 dpp8:[3,3,5,0,5,2,2,4]
// CHECK: v_sqrt_f32_dpp v9, v17 dpp8:[3,3,5,0,5,2,2,4] ; encoding: [0xe9,0x66,0x12,0x7e,0x11,0x5b,0x51,0x89]

v_sub_f32_dpp v68, v86, v68 dpp8:[7,3,4,6,0,2,6,2] fi:1
// CHECK: v_sub_f32_dpp v68, v86, v68 dpp8:[7,3,4,6,0,2,6,2] fi:1 ; encoding: [0xea,0x88,0x88,0x08,0x56,0x1f,0x0d,0x59]

v_sub_nc_u32_dpp v28, v90, v32 dpp8:[3,1,0,5,2,0,0,0]
// CHECK: v_sub_nc_u32_dpp v28, v90, v32 dpp8:[3,1,0,5,2,0,0,0] ; encoding: [0xe9,0x40,0x38,0x4c,0x5a,0x0b,0x2a,0x00]

v_subrev_f32_dpp v54, v40, v19 dpp8:[0,3,5,0,0,5,2,1]
// CHECK: v_subrev_f32_dpp v54, v40, v19 dpp8:[0,3,5,0,0,5,2,1] ; encoding: [0xe9,0x26,0x6c,0x0a,0x28,0x58,0x81,0x2a]

v_subrev_nc_u32_dpp v35, v12, v64 dpp8:[4,2,0,1,2,0,3,0]
// CHECK: v_subrev_nc_u32_dpp v35, v12, v64 dpp8:[4,2,0,1,2,0,3,0] ; encoding: [0xe9,0x80,0x46,0x4e,0x0c,0x14,0x22,0x0c]

v_trunc_f32_dpp v247, v24 dpp8:[1,4,3,3,6,5,0,1]
// CHECK: v_trunc_f32_dpp v247, v24 dpp8:[1,4,3,3,6,5,0,1] ; encoding: [0xe9,0x42,0xee,0x7f,0x18,0xe1,0xe6,0x22]

v_xnor_b32_dpp v255, v57, v102 dpp8:[0,2,4,4,4,1,0,0]
// CHECK: v_xnor_b32_dpp v255, v57, v102 dpp8:[0,2,4,4,4,1,0,0] ; encoding: [0xe9,0xcc,0xfe,0x3d,0x39,0x10,0xc9,0x00]

v_xor_b32_dpp v123, v34, v89 dpp8:[0,0,0,2,0,0,0,0]
// CHECK: v_xor_b32_dpp v123, v34, v89 dpp8:[0,0,0,2,0,0,0,0] ; encoding: [0xe9,0xb2,0xf6,0x3a,0x22,0x00,0x04,0x00]
