// VOPD forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

v_dual_add_f32 v121, v63, v2 :: v_dual_max_num_f32 v14, s75, v20
// CHECK: v_dual_add_f32 v121, v63, v2 :: v_dual_max_num_f32 v14, s75, v20 ; encoding: [0x3f,0x05,0x14,0xc9,0x4b,0x28,0x0e,0x79]

v_dual_add_f32 v116, v1, v11 :: v_dual_min_num_f32 v69, v63, v25
// CHECK: v_dual_add_f32 v116, v1, v11 :: v_dual_min_num_f32 v69, v63, v25 ; encoding: [0x01,0x17,0x16,0xc9,0x3f,0x33,0x44,0x74]

v_dual_cndmask_b32 v30, v1, v2 :: v_dual_max_num_f32 v69, v31, v85
// CHECK: v_dual_cndmask_b32 v30, v1, v2 :: v_dual_max_num_f32 v69, v31, v85 ; encoding: [0x01,0x05,0x54,0xca,0x1f,0xab,0x44,0x1e]

v_dual_cndmask_b32 v71, 0x4865, v52 :: v_dual_min_num_f32 v62, v60, v41
// CHECK: v_dual_cndmask_b32 v71, 0x4865, v52 :: v_dual_min_num_f32 v62, v60, v41 ; encoding: [0xff,0x68,0x56,0xca,0x3c,0x53,0x3e,0x47,0x65,0x48,0x00,0x00]

v_dual_dot2acc_f32_bf16 v55, v3, v59 :: v_dual_max_num_f32 v88, v82, v40
// CHECK: v_dual_dot2acc_f32_bf16 v55, v3, v59 :: v_dual_max_num_f32 v88, v82, v40 ; encoding: [0x03,0x77,0x54,0xcb,0x52,0x51,0x58,0x37]

v_dual_dot2acc_f32_bf16 v255, v22, v255 :: v_dual_min_num_f32 v246, v32, v90
// CHECK: v_dual_dot2acc_f32_bf16 v255, v22, v255 :: v_dual_min_num_f32 v246, v32, v90 ; encoding: [0x16,0xff,0x57,0xcb,0x20,0xb5,0xf6,0xff]

v_dual_dot2acc_f32_f16 v24, v26, v24 :: v_dual_max_num_f32 v41, v77, v69
// CHECK: v_dual_dot2acc_f32_f16 v24, v26, v24 :: v_dual_max_num_f32 v41, v77, v69 ; encoding: [0x1a,0x31,0x14,0xcb,0x4d,0x8b,0x28,0x18]

v_dual_dot2acc_f32_f16 v71, v67, v26 :: v_dual_min_num_f32 v72, v49, v192
// CHECK: v_dual_dot2acc_f32_f16 v71, v67, v26 :: v_dual_min_num_f32 v72, v49, v192 ; encoding: [0x43,0x35,0x16,0xcb,0x31,0x81,0x49,0x47]

v_dual_fmaak_f32 v74, v1, v2, 0x2426 :: v_dual_max_num_f32 v167, v52, v17
// CHECK: v_dual_fmaak_f32 v74, v1, v2, 0x2426 :: v_dual_max_num_f32 v167, v52, v17 ; encoding: [0x01,0x05,0x54,0xc8,0x34,0x23,0xa6,0x4a,0x26,0x24,0x00,0x00]

v_dual_fmaak_f32 v18, 0x1026, v44, 0x1026 :: v_dual_min_num_f32 v91, 0x1026, v35
// CHECK: v_dual_fmaak_f32 v18, 0x1026, v44, 0x1026 :: v_dual_min_num_f32 v91, 0x1026, v35 ; encoding: [0xff,0x58,0x56,0xc8,0xff,0x46,0x5a,0x12,0x26,0x10,0x00,0x00]

v_dual_fmac_f32 v14, v81, v83 :: v_dual_max_num_f32 v169, v78, v81
// CHECK: v_dual_fmac_f32 v14, v81, v83 :: v_dual_max_num_f32 v169, v78, v81 ; encoding: [0x51,0xa7,0x14,0xc8,0x4e,0xa3,0xa8,0x0e]

v_dual_fmac_f32 v255, v193, v83 :: v_dual_min_num_f32 v4, v16, v69
// CHECK: v_dual_fmac_f32 v255, v193, v83 :: v_dual_min_num_f32 v4, v16, v69 ; encoding: [0xc1,0xa7,0x16,0xc8,0x10,0x8b,0x04,0xff]

v_dual_fmamk_f32 v46, 0x6746, 0x6746, v255 :: v_dual_max_num_f32 v93, v73, v50
// CHECK: v_dual_fmamk_f32 v46, 0x6746, 0x6746, v255 :: v_dual_max_num_f32 v93, v73, v50 ; encoding: [0xff,0xfe,0x95,0xc8,0x49,0x65,0x5c,0x2e,0x46,0x67,0x00,0x00]

v_dual_fmamk_f32 v68, v1, 0x1ab9, v10 :: v_dual_min_num_f32 v177, v4, v35
// CHECK: v_dual_fmamk_f32 v68, v1, 0x1ab9, v10 :: v_dual_min_num_f32 v177, v4, v35 ; encoding: [0x01,0x15,0x96,0xc8,0x04,0x47,0xb0,0x44,0xb9,0x1a,0x00,0x00]

v_dual_max_num_f32 v164, v69, v138 :: v_dual_add_f32 v35, exec_lo, v247
// CHECK: v_dual_max_num_f32 v164, v69, v138 :: v_dual_add_f32 v35, exec_lo, v247 ; encoding: [0x45,0x15,0x89,0xca,0x7e,0xee,0x23,0xa4]

v_dual_max_num_f32 v83, 0x6540, v48 :: v_dual_add_nc_u32 v254, v59, v182
// CHECK: v_dual_max_num_f32 v83, 0x6540, v48 :: v_dual_add_nc_u32 v254, v59, v182 ; encoding: [0xff,0x60,0xa0,0xca,0x3b,0x6d,0xff,0x53,0x40,0x65,0x00,0x00]

v_dual_max_num_f32 v21, v3, v135 :: v_dual_cndmask_b32 v24, v181, v41
// CHECK: v_dual_max_num_f32 v21, v3, v135 :: v_dual_cndmask_b32 v24, v181, v41 ; encoding: [0x03,0x0f,0x93,0xca,0xb5,0x53,0x18,0x15]

v_dual_max_num_f32 v5, v89, v60 :: v_dual_dot2acc_f32_bf16 v34, 0x2369, v51
// CHECK: v_dual_max_num_f32 v5, v89, v60 :: v_dual_dot2acc_f32_bf16 v34, 0x2369, v51 ; encoding: [0x59,0x79,0x9a,0xca,0xff,0x66,0x22,0x05,0x69,0x23,0x00,0x00]

v_dual_max_num_f32 v110, v6, v19 :: v_dual_dot2acc_f32_f16 v45, v89, v40
// CHECK: v_dual_max_num_f32 v110, v6, v19 :: v_dual_dot2acc_f32_f16 v45, v89, v40 ; encoding: [0x06,0x27,0x98,0xca,0x59,0x51,0x2c,0x6e]

v_dual_max_num_f32 v255, v42, v23 :: v_dual_fmaak_f32 v56, v35, v61, 0x23d5
// CHECK: v_dual_max_num_f32 v255, v42, v23 :: v_dual_fmaak_f32 v56, v35, v61, 0x23d5 ; encoding: [0x2a,0x2f,0x82,0xca,0x23,0x7b,0x38,0xff,0xd5,0x23,0x00,0x00]

v_dual_max_num_f32 v245, 0xefd, v92 :: v_dual_fmac_f32 v66, v71, v38
// CHECK: v_dual_max_num_f32 v245, 0xefd, v92 :: v_dual_fmac_f32 v66, v71, v38 ; encoding: [0xff,0xb8,0x80,0xca,0x47,0x4d,0x42,0xf5,0xfd,0x0e,0x00,0x00]

v_dual_max_num_f32 v54, v25, v91 :: v_dual_fmamk_f32 v9, -2.0, 0x49c, v86
// CHECK: v_dual_max_num_f32 v54, v25, v91 :: v_dual_fmamk_f32 v9, -2.0, 0x49c, v86 ; encoding: [0x19,0xb7,0x84,0xca,0xf5,0xac,0x08,0x36,0x9c,0x04,0x00,0x00]

v_dual_max_num_f32 v70, v1, v26 :: v_dual_lshlrev_b32 v19, v60, v112
// CHECK: v_dual_max_num_f32 v70, v1, v26 :: v_dual_lshlrev_b32 v19, v60, v112 ; encoding: [0x01,0x35,0xa2,0xca,0x3c,0xe1,0x12,0x46]

v_dual_max_num_f32 v27, v1, v16 :: v_dual_max_num_f32 v72, s42, v33
// CHECK: v_dual_max_num_f32 v27, v1, v16 :: v_dual_max_num_f32 v72, s42, v33 ; encoding: [0x01,0x21,0x94,0xca,0x2a,0x42,0x48,0x1b]

v_dual_max_num_f32 v2, s32, v2 :: v_dual_min_num_f32 v79, v10, v93
// CHECK: v_dual_max_num_f32 v2, s32, v2 :: v_dual_min_num_f32 v79, v10, v93 ; encoding: [0x20,0x04,0x96,0xca,0x0a,0xbb,0x4e,0x02]

v_dual_max_num_f32 v76, v21, v14 :: v_dual_mov_b32 v75, v4
// CHECK: v_dual_max_num_f32 v76, v21, v14 :: v_dual_mov_b32 v75, v4 ; encoding: [0x15,0x1d,0x90,0xca,0x04,0x01,0x4a,0x4c]

v_dual_max_num_f32 v82, -3, v70 :: v_dual_mul_dx9_zero_f32 v65, v43, v5
// CHECK: v_dual_max_num_f32 v82, -3, v70 :: v_dual_mul_dx9_zero_f32 v65, v43, v5 ; encoding: [0xc3,0x8c,0x8e,0xca,0x2b,0x0b,0x40,0x52]

v_dual_max_num_f32 v189, v69, v55 :: v_dual_mul_f32 v24, v14, v13
// CHECK: v_dual_max_num_f32 v189, v69, v55 :: v_dual_mul_f32 v24, v14, v13 ; encoding: [0x45,0x6f,0x86,0xca,0x0e,0x1b,0x18,0xbd]

v_dual_max_num_f32 v25, s34, v2 :: v_dual_sub_f32 v84, v32, v248
// CHECK: v_dual_max_num_f32 v25, s34, v2 :: v_dual_sub_f32 v84, v32, v248 ; encoding: [0x22,0x04,0x8a,0xca,0x20,0xf1,0x55,0x19]

v_dual_max_num_f32 v18, s64, v2 :: v_dual_subrev_f32 v57, v66, v5
// CHECK: v_dual_max_num_f32 v18, s64, v2 :: v_dual_subrev_f32 v57, v66, v5 ; encoding: [0x40,0x04,0x8c,0xca,0x42,0x0b,0x38,0x12]

v_dual_min_num_f32 v240, s63, v2 :: v_dual_add_f32 v145, v45, v112
// CHECK: v_dual_min_num_f32 v240, s63, v2 :: v_dual_add_f32 v145, v45, v112 ; encoding: [0x3f,0x04,0xc8,0xca,0x2d,0xe1,0x90,0xf0]

v_dual_min_num_f32 v195, v95, v106 :: v_dual_add_nc_u32 v34, v17, v95
// CHECK: v_dual_min_num_f32 v195, v95, v106 :: v_dual_add_nc_u32 v34, v17, v95 ; encoding: [0x5f,0xd5,0xe0,0xca,0x11,0xbf,0x22,0xc3]

v_dual_min_num_f32 v248, v53, v7 :: v_dual_cndmask_b32 v23, v4, v24
// CHECK: v_dual_min_num_f32 v248, v53, v7 :: v_dual_cndmask_b32 v23, v4, v24 ; encoding: [0x35,0x0f,0xd2,0xca,0x04,0x31,0x16,0xf8]

v_dual_min_num_f32 v58, v3, v82 :: v_dual_dot2acc_f32_bf16 v3, v85, v5
// CHECK: v_dual_min_num_f32 v58, v3, v82 :: v_dual_dot2acc_f32_bf16 v3, v85, v5 ; encoding: [0x03,0xa5,0xda,0xca,0x55,0x0b,0x02,0x3a]

v_dual_min_num_f32 v12, v30, v2 :: v_dual_dot2acc_f32_f16 v7, v27, v5
// CHECK: v_dual_min_num_f32 v12, v30, v2 :: v_dual_dot2acc_f32_f16 v7, v27, v5 ; encoding: [0x1e,0x05,0xd8,0xca,0x1b,0x0b,0x06,0x0c]

v_dual_min_num_f32 v26, v25, v63 :: v_dual_fmaak_f32 v83, v95, v40, 0x3751
// CHECK: v_dual_min_num_f32 v26, v25, v63 :: v_dual_fmaak_f32 v83, v95, v40, 0x3751 ; encoding: [0x19,0x7f,0xc2,0xca,0x5f,0x51,0x52,0x1a,0x51,0x37,0x00,0x00]

v_dual_min_num_f32 v39, null, v2 :: v_dual_fmac_f32 v40, v79, v232
// CHECK: v_dual_min_num_f32 v39, null, v2 :: v_dual_fmac_f32 v40, v79, v232 ; encoding: [0x7c,0x04,0xc0,0xca,0x4f,0xd1,0x29,0x27]

v_dual_min_num_f32 v19, v74, v162 :: v_dual_fmamk_f32 v46, v4, 0x4937, v194
// CHECK: v_dual_min_num_f32 v19, v74, v162 :: v_dual_fmamk_f32 v46, v4, 0x4937, v194 ; encoding: [0x4a,0x45,0xc5,0xca,0x04,0x85,0x2f,0x13,0x37,0x49,0x00,0x00]

v_dual_min_num_f32 v6, v205, v79 :: v_dual_lshlrev_b32 v3, v4, v5
// CHECK: v_dual_min_num_f32 v6, v205, v79 :: v_dual_lshlrev_b32 v3, v4, v5 ; encoding: [0xcd,0x9f,0xe2,0xca,0x04,0x0b,0x02,0x06]

v_dual_min_num_f32 v102, v30, v94 :: v_dual_max_num_f32 v83, v23, v241
// CHECK: v_dual_min_num_f32 v102, v30, v94 :: v_dual_max_num_f32 v83, v23, v241 ; encoding: [0x1e,0xbd,0xd4,0xca,0x17,0xe3,0x53,0x66]

v_dual_min_num_f32 v20, v81, v167 :: v_dual_min_num_f32 v19, v83, v105
// CHECK: v_dual_min_num_f32 v20, v81, v167 :: v_dual_min_num_f32 v19, v83, v105 ; encoding: [0x51,0x4f,0xd7,0xca,0x53,0xd3,0x12,0x14]

v_dual_min_num_f32 v247, ttmp5, v1 :: v_dual_mov_b32 v94, v75
// CHECK: v_dual_min_num_f32 v247, ttmp5, v1 :: v_dual_mov_b32 v94, v75 ; encoding: [0x71,0x02,0xd0,0xca,0x4b,0x01,0x5e,0xf7]

v_dual_min_num_f32 v5, v89, v86 :: v_dual_mul_dx9_zero_f32 v254, v4, v56
// CHECK: v_dual_min_num_f32 v5, v89, v86 :: v_dual_mul_dx9_zero_f32 v254, v4, v56 ; encoding: [0x59,0xad,0xce,0xca,0x04,0x71,0xfe,0x05]

v_dual_min_num_f32 v30, s11, v2 :: v_dual_mul_f32 v255, ttmp3, v11
// CHECK: v_dual_min_num_f32 v30, s11, v2 :: v_dual_mul_f32 v255, ttmp3, v11 ; encoding: [0x0b,0x04,0xc6,0xca,0x6f,0x16,0xfe,0x1e]

v_dual_min_num_f32 v93, v1, v40 :: v_dual_sub_f32 v80, 0x8a6, v95
// CHECK: v_dual_min_num_f32 v93, v1, v40 :: v_dual_sub_f32 v80, 0x8a6, v95 ; encoding: [0x01,0x51,0xca,0xca,0xff,0xbe,0x50,0x5d,0xa6,0x08,0x00,0x00]

v_dual_min_num_f32 v28, v21, v2 :: v_dual_subrev_f32 v125, v4, v128
// CHECK: v_dual_min_num_f32 v28, v21, v2 :: v_dual_subrev_f32 v125, v4, v128 ; encoding: [0x15,0x05,0xcc,0xca,0x04,0x01,0x7d,0x1c]

v_dual_mov_b32 v78, 0x11f7 :: v_dual_max_num_f32 v69, v136, v72
// CHECK: v_dual_mov_b32 v78, 0x11f7 :: v_dual_max_num_f32 v69, v136, v72 ; encoding: [0xff,0x00,0x14,0xca,0x88,0x91,0x44,0x4e,0xf7,0x11,0x00,0x00]

v_dual_mov_b32 v1, -11 :: v_dual_min_num_f32 v66, v35, v179
// CHECK: v_dual_mov_b32 v1, -11 :: v_dual_min_num_f32 v66, v35, v179 ; encoding: [0xcb,0x00,0x16,0xca,0x23,0x67,0x43,0x01]

v_dual_mul_dx9_zero_f32 v174, s82, v158 :: v_dual_max_num_f32 v95, v35, v65
// CHECK: v_dual_mul_dx9_zero_f32 v174, s82, v158 :: v_dual_max_num_f32 v95, v35, v65 ; encoding: [0x52,0x3c,0xd5,0xc9,0x23,0x83,0x5e,0xae]

v_dual_mul_dx9_zero_f32 v82, v85, v2 :: v_dual_min_num_f32 v89, v55, v80
// CHECK: v_dual_mul_dx9_zero_f32 v82, v85, v2 :: v_dual_min_num_f32 v89, v55, v80 ; encoding: [0x55,0x05,0xd6,0xc9,0x37,0xa1,0x58,0x52]

v_dual_mul_f32 v40, v55, v66 :: v_dual_max_num_f32 v29, 0x2cf3, v235
// CHECK: v_dual_mul_f32 v40, v55, v66 :: v_dual_max_num_f32 v29, 0x2cf3, v235 ; encoding: [0x37,0x85,0xd4,0xc8,0xff,0xd6,0x1d,0x28,0xf3,0x2c,0x00,0x00]

v_dual_mul_f32 v255, v237, v242 :: v_dual_min_num_f32 v6, v54, v67
// CHECK: v_dual_mul_f32 v255, v237, v242 :: v_dual_min_num_f32 v6, v54, v67 ; encoding: [0xed,0xe5,0xd7,0xc8,0x36,0x87,0x06,0xff]

v_dual_sub_f32 v82, v69, v87 :: v_dual_max_num_f32 v77, v27, v4
// CHECK: v_dual_sub_f32 v82, v69, v87 :: v_dual_max_num_f32 v77, v27, v4 ; encoding: [0x45,0xaf,0x54,0xc9,0x1b,0x09,0x4c,0x52]

v_dual_sub_f32 v21, v158, v118 :: v_dual_min_num_f32 v12, v4, v60
// CHECK: v_dual_sub_f32 v21, v158, v118 :: v_dual_min_num_f32 v12, v4, v60 ; encoding: [0x9e,0xed,0x56,0xc9,0x04,0x79,0x0c,0x15]

v_dual_subrev_f32 v106, v1, v119 :: v_dual_max_num_f32 v77, 0x2414, v64
// CHECK: v_dual_subrev_f32 v106, v1, v119 :: v_dual_max_num_f32 v77, 0x2414, v64 ; encoding: [0x01,0xef,0x94,0xc9,0xff,0x80,0x4c,0x6a,0x14,0x24,0x00,0x00]

v_dual_subrev_f32 v46, v69, v124 :: v_dual_min_num_f32 v69, 34, v5
// CHECK: v_dual_subrev_f32 v46, v69, v124 :: v_dual_min_num_f32 v69, 34, v5 ; encoding: [0x45,0xf9,0x96,0xc9,0xa2,0x0a,0x44,0x2e]
