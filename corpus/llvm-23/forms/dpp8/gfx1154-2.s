// DPP8 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add3_u32_e64_dpp v55, v53, v225, v57 dpp8:[0,1,7,2,1,0,4,4]
// CHECK: v_add3_u32_e64_dpp v55, v53, v225, v57 dpp8:[0,1,7,2,1,0,4,4] ; encoding: [0x37,0x00,0x55,0xd6,0xe9,0xc2,0xe7,0x04,0x35,0xc8,0x15,0x90]

v_add_co_ci_u32_dpp v39, vcc_lo, v94, v37, vcc_lo dpp8:[5,0,4,5,3,4,1,2]
// CHECK: v_add_co_ci_u32_dpp v39, vcc_lo, v94, v37, vcc_lo dpp8:[5,0,4,5,3,4,1,2] ; encoding: [0xe9,0x4a,0x4e,0x40,0x5e,0x05,0x3b,0x46]

v_add_co_ci_u32_e64_dpp v9, s40, v24, v38, s64 dpp8:[7,0,3,0,1,6,1,0]
// CHECK: v_add_co_ci_u32_e64_dpp v9, s40, v24, v38, s64 dpp8:[7,0,3,0,1,6,1,0] ; encoding: [0x09,0x28,0x20,0xd5,0xe9,0x4c,0x02,0x01,0x18,0xc7,0x10,0x07]

v_add_co_u32_e64_dpp v26, s12, v74, v64 dpp8:[0,6,0,0,6,0,2,0]
// CHECK: v_add_co_u32_e64_dpp v26, s12, v74, v64 dpp8:[0,6,0,0,6,0,2,0] ; encoding: [0x1a,0x0c,0x00,0xd7,0xe9,0x80,0x02,0x00,0x4a,0x30,0x60,0x08]

v_add_lshl_u32_e64_dpp v5, v27, v85, v41 dpp8:[3,5,4,0,0,4,6,3]
// CHECK: v_add_lshl_u32_e64_dpp v5, v27, v85, v41 dpp8:[3,5,4,0,0,4,6,3] ; encoding: [0x05,0x00,0x47,0xd6,0xe9,0xaa,0xa6,0x04,0x1b,0x2b,0x01,0x7a]

v_add_nc_i32_e64_dpp v7, v85, v22 dpp8:[2,2,2,4,0,7,6,2]
// CHECK: v_add_nc_i32_e64_dpp v7, v85, v22 dpp8:[2,2,2,4,0,7,6,2] ; encoding: [0x07,0x00,0x26,0xd7,0xe9,0x2c,0x02,0x00,0x55,0x92,0x88,0x5b]

v_and_b16_e64_dpp v11.l, v154.l, s49 dpp8:[2,5,0,0,0,0,1,4]
// CHECK: v_and_b16_e64_dpp v11.l, v154.l, s49 dpp8:[2,5,0,0,0,0,1,4] ; encoding: [0x0b,0x00,0x62,0xd7,0xe9,0x62,0x00,0x00,0x9a,0x2a,0x00,0x84]

v_and_or_b32_e64_dpp v66, v90, v65, v37 dpp8:[1,1,3,5,2,2,7,4]
// CHECK: v_and_or_b32_e64_dpp v66, v90, v65, v37 dpp8:[1,1,3,5,2,2,7,4] ; encoding: [0x42,0x00,0x57,0xd6,0xe9,0x82,0x96,0x04,0x5a,0xc9,0x2a,0x9d]

v_ashrrev_i16_e64_dpp v37.h, v11.h, v124.l op_sel:[1,0,1] dpp8:[3,5,0,7,0,4,7,1]
// CHECK: v_ashrrev_i16_e64_dpp v37.h, v11.h, v124.l op_sel:[1,0,1] dpp8:[3,5,0,7,0,4,7,1] ; encoding: [0x25,0x48,0x3a,0xd7,0xe9,0xf8,0x02,0x00,0x0b,0x2b,0x0e,0x3e]

v_ashrrev_i32_dpp v77, v63, v127 dpp8:[0,1,2,0,4,0,0,0]
// CHECK: v_ashrrev_i32_dpp v77, v63, v127 dpp8:[0,1,2,0,4,0,0,0] ; encoding: [0xe9,0xfe,0x9a,0x34,0x3f,0x88,0x40,0x00]

v_ashrrev_i32_e64_dpp v58, v61, v237 dpp8:[3,5,5,6,5,4,2,0]
// CHECK: v_ashrrev_i32_e64_dpp v58, v61, v237 dpp8:[3,5,5,6,5,4,2,0] ; encoding: [0x3a,0x00,0x1a,0xd5,0xe9,0xda,0x03,0x00,0x3d,0x6b,0x5d,0x0a]

v_bcnt_u32_b32_e64_dpp v83, v109, v74 dpp8:[4,0,7,0,4,0,0,0]
// CHECK: v_bcnt_u32_b32_e64_dpp v83, v109, v74 dpp8:[4,0,7,0,4,0,0,0] ; encoding: [0x53,0x00,0x1e,0xd7,0xe9,0x94,0x02,0x00,0x6d,0xc4,0x41,0x00]

v_cvt_pk_i16_f32_e64_dpp v49, v230, v17 dpp8:[5,3,5,3,4,7,1,6]
// CHECK: v_cvt_pk_i16_f32_e64_dpp v49, v230, v17 dpp8:[5,3,5,3,4,7,1,6] ; encoding: [0x31,0x00,0x06,0xd7,0xe9,0x22,0x02,0x00,0xe6,0x5d,0xc7,0xc7]

v_cvt_pk_i16_i32_e64_dpp v73, v255, v80 dpp8:[4,7,5,2,3,0,4,6]
// CHECK: v_cvt_pk_i16_i32_e64_dpp v73, v255, v80 dpp8:[4,7,5,2,3,0,4,6] ; encoding: [0x49,0x00,0x24,0xd7,0xe9,0xa0,0x02,0x00,0xff,0x7c,0x35,0xd0]

v_cvt_pk_u16_f32_e64_dpp v94, v103, |v23| dpp8:[1,2,0,0,0,2,7,2]
// CHECK: v_cvt_pk_u16_f32_e64_dpp v94, v103, |v23| dpp8:[1,2,0,0,0,2,7,2] ; encoding: [0x5e,0x02,0x07,0xd7,0xe9,0x2e,0x02,0x00,0x67,0x11,0x00,0x5d]

v_cvt_pk_u16_u32_e64_dpp v110, v63, v66 dpp8:[2,4,5,0,3,1,4,3]
// CHECK: v_cvt_pk_u16_u32_e64_dpp v110, v63, v66 dpp8:[2,4,5,0,3,1,4,3] ; encoding: [0x6e,0x00,0x23,0xd7,0xe9,0x84,0x02,0x00,0x3f,0x62,0xb1,0x70]

v_div_fixup_f16_e64_dpp v153.l, v71.l, v44.l, v20.l clamp dpp8:[7,1,5,1,3,0,5,0]
// CHECK: v_div_fixup_f16_e64_dpp v153.l, v71.l, v44.l, v20.l clamp dpp8:[7,1,5,1,3,0,5,0] ; encoding: [0x99,0x80,0x54,0xd6,0xe9,0x58,0x52,0x04,0x47,0x4f,0x33,0x14]

v_fma_f16_e64_dpp v248.l, v248.l, v80.l, |v41.l| clamp dpp8:[4,7,0,4,1,0,4,5]
// CHECK: v_fma_f16_e64_dpp v248.l, v248.l, v80.l, |v41.l| clamp dpp8:[4,7,0,4,1,0,4,5] ; encoding: [0xf8,0x84,0x48,0xd6,0xe9,0xa0,0xa6,0x04,0xf8,0x3c,0x18,0xb0]

v_ldexp_f32_e64_dpp v92, v96, v176 dpp8:[7,1,1,0,7,0,5,3]
// CHECK: v_ldexp_f32_e64_dpp v92, v96, v176 dpp8:[7,1,1,0,7,0,5,3] ; encoding: [0x5c,0x00,0x1c,0xd7,0xe9,0x60,0x03,0x00,0x60,0x4f,0x70,0x74]

v_lshl_add_u32_e64_dpp v9, v85, v72, v32 dpp8:[6,1,6,1,4,2,0,4]
// CHECK: v_lshl_add_u32_e64_dpp v9, v85, v72, v32 dpp8:[6,1,6,1,4,2,0,4] ; encoding: [0x09,0x00,0x46,0xd6,0xe9,0x90,0x82,0x04,0x55,0x8e,0x43,0x81]

v_lshl_or_b32_e64_dpp v45, v94, v25, v13 dpp8:[0,7,2,2,0,4,0,2]
// CHECK: v_lshl_or_b32_e64_dpp v45, v94, v25, v13 dpp8:[0,7,2,2,0,4,0,2] ; encoding: [0x2d,0x00,0x56,0xd6,0xe9,0x32,0x36,0x04,0x5e,0xb8,0x04,0x42]

v_lshlrev_b16_e64_dpp v240.h, v51.l, v71.l op_sel:[0,0,1] dpp8:[6,4,4,0,2,0,6,2]
// CHECK: v_lshlrev_b16_e64_dpp v240.h, v51.l, v71.l op_sel:[0,0,1] dpp8:[6,4,4,0,2,0,6,2] ; encoding: [0xf0,0x40,0x38,0xd7,0xe9,0x8e,0x02,0x00,0x33,0x26,0x21,0x58]

v_lshlrev_b32_dpp v120, v73, v23 dpp8:[0,4,3,7,6,1,1,0]
// CHECK: v_lshlrev_b32_dpp v120, v73, v23 dpp8:[0,4,3,7,6,1,1,0] ; encoding: [0xe9,0x2e,0xf0,0x30,0x49,0xe0,0xee,0x04]

v_lshlrev_b32_e64_dpp v90, v130, ttmp9 dpp8:[0,0,4,3,0,6,1,0]
// CHECK: v_lshlrev_b32_e64_dpp v90, v130, ttmp9 dpp8:[0,0,4,3,0,6,1,0] ; encoding: [0x5a,0x00,0x18,0xd5,0xe9,0xea,0x00,0x00,0x82,0x00,0x07,0x07]

v_lshrrev_b32_dpp v76, v90, v238 dpp8:[0,6,0,0,7,5,5,6]
// CHECK: v_lshrrev_b32_dpp v76, v90, v238 dpp8:[0,6,0,0,7,5,5,6] ; encoding: [0xe9,0xdc,0x99,0x32,0x5a,0x30,0xf0,0xd6]

v_lshrrev_b32_e64_dpp v95, v22, v43 dpp8:[6,0,0,0,0,2,4,0] fi:1
// CHECK: v_lshrrev_b32_e64_dpp v95, v22, v43 dpp8:[6,0,0,0,0,2,4,0] fi:1 ; encoding: [0x5f,0x00,0x19,0xd5,0xea,0x56,0x02,0x00,0x16,0x06,0x00,0x11]

v_mad_i16_e64_dpp v120.l, v43.l, v227.l, v2.l dpp8:[2,0,1,4,0,1,2,0]
// CHECK: v_mad_i16_e64_dpp v120.l, v43.l, v227.l, v2.l dpp8:[2,0,1,4,0,1,2,0] ; encoding: [0x78,0x00,0x53,0xd6,0xe9,0xc6,0x0b,0x04,0x2b,0x42,0x88,0x08]

v_mad_i32_i16_e64_dpp v108, v55.l, v12.l, v39 dpp8:[5,6,0,0,1,4,3,3]
// CHECK: v_mad_i32_i16_e64_dpp v108, v55.l, v12.l, v39 dpp8:[5,6,0,0,1,4,3,3] ; encoding: [0x6c,0x00,0x5a,0xd6,0xe9,0x18,0x9e,0x04,0x37,0x35,0x10,0x6e]

v_mad_u16_e64_dpp v36.l, v175.l, v12.l, v23.l dpp8:[4,0,0,1,4,5,1,6]
// CHECK: v_mad_u16_e64_dpp v36.l, v175.l, v12.l, v23.l dpp8:[4,0,0,1,4,5,1,6] ; encoding: [0x24,0x00,0x41,0xd6,0xe9,0x18,0x5e,0x04,0xaf,0x04,0xc2,0xc6]

v_mad_u32_u16_e64_dpp v255, v50.h, v66.l, v68 op_sel:[1,0,0,1] dpp8:[4,1,5,0,3,7,5,3]
// CHECK: v_mad_u32_u16_e64_dpp v255, v50.h, v66.l, v68 op_sel:[1,0,0,1] dpp8:[4,1,5,0,3,7,5,3] ; encoding: [0xff,0x48,0x59,0xd6,0xe9,0x84,0x12,0x05,0x32,0x4c,0xb1,0x77]

v_max3_i16_e64_dpp v14.l, v3.l, ttmp7, s86 dpp8:[1,7,5,0,3,6,5,7]
// CHECK: v_max3_i16_e64_dpp v14.l, v3.l, ttmp7, s86 dpp8:[1,7,5,0,3,6,5,7] ; encoding: [0x0e,0x00,0x4d,0xd6,0xe9,0xe6,0x58,0x01,0x03,0x79,0x31,0xf7]

v_max3_u16_e64_dpp v38.l, v89.l, v32.l, v37.l dpp8:[1,0,1,7,0,0,0,2]
// CHECK: v_max3_u16_e64_dpp v38.l, v89.l, v32.l, v37.l dpp8:[1,0,1,7,0,0,0,2] ; encoding: [0x26,0x00,0x4e,0xd6,0xe9,0x40,0x96,0x04,0x59,0x41,0x0e,0x40]

v_mbcnt_hi_u32_b32_e64_dpp v47, v48, v29 dpp8:[1,0,0,0,0,7,2,0]
// CHECK: v_mbcnt_hi_u32_b32_e64_dpp v47, v48, v29 dpp8:[1,0,0,0,0,7,2,0] ; encoding: [0x2f,0x00,0x20,0xd7,0xe9,0x3a,0x02,0x00,0x30,0x01,0x80,0x0b]

v_mbcnt_lo_u32_b32_e64_dpp v196, v89, exec_lo dpp8:[2,1,1,3,0,3,6,0]
// CHECK: v_mbcnt_lo_u32_b32_e64_dpp v196, v89, exec_lo dpp8:[2,1,1,3,0,3,6,0] ; encoding: [0xc4,0x00,0x1f,0xd7,0xe9,0xfc,0x00,0x00,0x59,0x4a,0x86,0x19]

v_med3_i16_e64_dpp v36.l, v66.l, v5.l, v61.l dpp8:[4,4,4,4,0,5,4,0]
// CHECK: v_med3_i16_e64_dpp v36.l, v66.l, v5.l, v61.l dpp8:[4,4,4,4,0,5,4,0] ; encoding: [0x24,0x00,0x50,0xd6,0xe9,0x0a,0xf6,0x04,0x42,0x24,0x89,0x12]

v_med3_u16_e64_dpp v84.l, v66.l, v26.l, v75.l dpp8:[6,0,1,7,6,4,0,6]
// CHECK: v_med3_u16_e64_dpp v84.l, v66.l, v26.l, v75.l dpp8:[6,0,1,7,6,4,0,6] ; encoding: [0x54,0x00,0x51,0xd6,0xe9,0x34,0x2e,0x05,0x42,0x46,0x6e,0xc2]

v_min3_i16_e64_dpp v71.l, v39.l, v9.l, v23.l dpp8:[1,0,1,5,0,2,1,0]
// CHECK: v_min3_i16_e64_dpp v71.l, v39.l, v9.l, v23.l dpp8:[1,0,1,5,0,2,1,0] ; encoding: [0x47,0x00,0x4a,0xd6,0xe9,0x12,0x5e,0x04,0x27,0x41,0x0a,0x05]

v_min3_u16_e64_dpp v67.l, v0.l, v13.l, v95.l dpp8:[1,5,0,2,0,1,1,4]
// CHECK: v_min3_u16_e64_dpp v67.l, v0.l, v13.l, v95.l dpp8:[1,5,0,2,0,1,1,4] ; encoding: [0x43,0x00,0x4b,0xd6,0xe9,0x1a,0x7e,0x05,0x00,0x29,0x84,0x84]

v_movreld_b32_dpp v45, v70 dpp8:[0,3,0,0,3,1,3,2]
// CHECK: v_movreld_b32_dpp v45, v70 dpp8:[0,3,0,0,3,1,3,2] ; encoding: [0xe9,0x84,0x5a,0x7e,0x46,0x18,0xb0,0x4c]

v_movreld_b32_e64_dpp v64, v239 dpp8:[7,6,7,0,2,3,4,4]
// CHECK: v_movreld_b32_e64_dpp v64, v239 dpp8:[7,6,7,0,2,3,4,4] ; encoding: [0x40,0x00,0xc2,0xd5,0xe9,0x00,0x00,0x00,0xef,0xf7,0xa1,0x91]

v_movrels_b32_dpp v247, v255 dpp8:[1,5,3,3,0,0,5,1]
// CHECK: v_movrels_b32_dpp v247, v255 dpp8:[1,5,3,3,0,0,5,1] ; encoding: [0xe9,0x86,0xee,0x7f,0xff,0xe9,0x06,0x34]

v_movrels_b32_e64_dpp v198, v44 dpp8:[6,3,5,3,4,5,0,5]
// CHECK: v_movrels_b32_e64_dpp v198, v44 dpp8:[6,3,5,3,4,5,0,5] ; encoding: [0xc6,0x00,0xc3,0xd5,0xe9,0x00,0x00,0x00,0x2c,0x5e,0xc7,0xa2]

v_movrelsd_2_b32_dpp v0, v91 dpp8:[4,0,1,0,5,0,0,4]
// CHECK: v_movrelsd_2_b32_dpp v0, v91 dpp8:[4,0,1,0,5,0,0,4] ; encoding: [0xe9,0x90,0x00,0x7e,0x5b,0x44,0x50,0x80]

v_movrelsd_2_b32_e64_dpp v255, v92 dpp8:[0,1,0,0,1,0,2,4]
// CHECK: v_movrelsd_2_b32_e64_dpp v255, v92 dpp8:[0,1,0,0,1,0,2,4] ; encoding: [0xff,0x00,0xc8,0xd5,0xe9,0x00,0x00,0x00,0x5c,0x08,0x10,0x88]

v_movrelsd_b32_dpp v189, v25 dpp8:[4,2,6,2,1,7,3,7]
// CHECK: v_movrelsd_b32_dpp v189, v25 dpp8:[4,2,6,2,1,7,3,7] ; encoding: [0xe9,0x88,0x7a,0x7f,0x19,0x94,0x95,0xef]

v_movrelsd_b32_e64_dpp v34, v31 dpp8:[0,1,3,1,3,1,4,2]
// CHECK: v_movrelsd_b32_e64_dpp v34, v31 dpp8:[0,1,3,1,3,1,4,2] ; encoding: [0x22,0x00,0xc4,0xd5,0xe9,0x00,0x00,0x00,0x1f,0xc8,0xb2,0x50]

v_or3_b32_e64_dpp v70, v124, v79, v68 dpp8:[3,0,4,5,0,0,1,3]
// CHECK: v_or3_b32_e64_dpp v70, v124, v79, v68 dpp8:[3,0,4,5,0,0,1,3] ; encoding: [0x46,0x00,0x58,0xd6,0xe9,0x9e,0x12,0x05,0x7c,0x03,0x0b,0x64]

v_or_b16_e64_dpp v77.l, v73.l, v55.l dpp8:[4,0,1,5,0,1,6,4]
// CHECK: v_or_b16_e64_dpp v77.l, v73.l, v55.l dpp8:[4,0,1,5,0,1,6,4] ; encoding: [0x4d,0x00,0x63,0xd7,0xe9,0x6e,0x02,0x00,0x49,0x44,0x8a,0x98]

v_perm_b32_e64_dpp v4, v203, v78, v42 dpp8:[2,4,4,7,2,7,3,5]
// CHECK: v_perm_b32_e64_dpp v4, v203, v78, v42 dpp8:[2,4,4,7,2,7,3,5] ; encoding: [0x04,0x00,0x44,0xd6,0xe9,0x9c,0xaa,0x04,0xcb,0x22,0xaf,0xaf]

v_sub_co_ci_u32_dpp v115, vcc_lo, v125, v94, vcc_lo dpp8:[5,0,2,7,4,1,0,1]
// CHECK: v_sub_co_ci_u32_dpp v115, vcc_lo, v125, v94, vcc_lo dpp8:[5,0,2,7,4,1,0,1] ; encoding: [0xe9,0xbc,0xe6,0x42,0x7d,0x85,0xce,0x20]

v_sub_co_ci_u32_e64_dpp v91, s65, v0, v68, s72 dpp8:[3,3,0,2,6,3,6,1]
// CHECK: v_sub_co_ci_u32_e64_dpp v91, s65, v0, v68, s72 dpp8:[3,3,0,2,6,3,6,1] ; encoding: [0x5b,0x41,0x21,0xd5,0xe9,0x88,0x22,0x01,0x00,0x1b,0xe4,0x39]

v_sub_co_u32_e64_dpp v28, s20, v6, s22 dpp8:[2,0,0,0,0,0,0,0]
// CHECK: v_sub_co_u32_e64_dpp v28, s20, v6, s22 dpp8:[2,0,0,0,0,0,0,0] ; encoding: [0x1c,0x14,0x01,0xd7,0xe9,0x2c,0x00,0x00,0x06,0x02,0x00,0x00]

v_sub_nc_i32_e64_dpp v89, v89, v6 dpp8:[2,0,4,1,6,3,1,4]
// CHECK: v_sub_nc_i32_e64_dpp v89, v89, v6 dpp8:[2,0,4,1,6,3,1,4] ; encoding: [0x59,0x00,0x25,0xd7,0xe9,0x0c,0x02,0x00,0x59,0x02,0xe3,0x85]

v_subrev_co_ci_u32_dpp v28, vcc_lo, v255, v19, vcc_lo dpp8:[4,6,0,0,0,1,1,7]
// CHECK: v_subrev_co_ci_u32_dpp v28, vcc_lo, v255, v19, vcc_lo dpp8:[4,6,0,0,0,1,1,7] ; encoding: [0xe9,0x26,0x38,0x44,0xff,0x34,0x80,0xe4]

v_subrev_co_ci_u32_e64_dpp v210, s29, v43, v58, s4 dpp8:[7,0,4,5,2,3,1,6]
// CHECK: v_subrev_co_ci_u32_e64_dpp v210, s29, v43, v58, s4 dpp8:[7,0,4,5,2,3,1,6] ; encoding: [0xd2,0x1d,0x22,0xd5,0xe9,0x74,0x12,0x00,0x2b,0x07,0xab,0xc5]

v_subrev_co_u32_e64_dpp v37, s36, v92, v19 dpp8:[2,1,3,6,0,3,7,2]
// CHECK: v_subrev_co_u32_e64_dpp v37, s36, v92, v19 dpp8:[2,1,3,6,0,3,7,2] ; encoding: [0x25,0x24,0x02,0xd7,0xe9,0x26,0x02,0x00,0x5c,0xca,0x8c,0x5d]

v_xad_u32_e64_dpp v84, v255, v59, v88 dpp8:[1,0,4,5,4,2,2,3]
// CHECK: v_xad_u32_e64_dpp v84, v255, v59, v88 dpp8:[1,0,4,5,4,2,2,3] ; encoding: [0x54,0x00,0x45,0xd6,0xe9,0x76,0x62,0x05,0xff,0x01,0x4b,0x69]

v_xor_b16_e64_dpp v244.h, v105.l, v18.l op_sel:[0,0,1] dpp8:[3,0,2,0,0,0,2,1]
// CHECK: v_xor_b16_e64_dpp v244.h, v105.l, v18.l op_sel:[0,0,1] dpp8:[3,0,2,0,0,0,2,1] ; encoding: [0xf4,0x40,0x64,0xd7,0xe9,0x24,0x02,0x00,0x69,0x83,0x00,0x28]
