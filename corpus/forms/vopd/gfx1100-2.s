// VOPD forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_dual_add_f32 v155, v41, v23 :: v_dual_max_f32 v56, v18, v246
// CHECK: v_dual_add_f32 v155, v41, v23 :: v_dual_max_f32 v56, v18, v246 ; encoding: [0x29,0x2f,0x14,0xc9,0x12,0xed,0x39,0x9b]

v_dual_add_f32 v255, v102, v255 :: v_dual_min_f32 v10, v28, v5
// CHECK: v_dual_add_f32 v255, v102, v255 :: v_dual_min_f32 v10, v28, v5 ; encoding: [0x66,0xff,0x17,0xc9,0x1c,0x0b,0x0a,0xff]

v_dual_cndmask_b32 v75, 0.5, v28 :: v_dual_max_f32 v86, v91, v49
// CHECK: v_dual_cndmask_b32 v75, 0.5, v28 :: v_dual_max_f32 v86, v91, v49 ; encoding: [0xf0,0x38,0x54,0xca,0x5b,0x63,0x56,0x4b]

v_dual_cndmask_b32 v95, v46, v255 :: v_dual_min_f32 v74, v197, v18
// CHECK: v_dual_cndmask_b32 v95, v46, v255 :: v_dual_min_f32 v74, v197, v18 ; encoding: [0x2e,0xff,0x57,0xca,0xc5,0x25,0x4a,0x5f]

v_dual_dot2acc_f32_bf16 v84, s4, v246 :: v_dual_max_f32 v31, v50, v1
// CHECK: v_dual_dot2acc_f32_bf16 v84, s4, v246 :: v_dual_max_f32 v31, v50, v1 ; encoding: [0x04,0xec,0x55,0xcb,0x32,0x03,0x1e,0x54]

v_dual_dot2acc_f32_bf16 v123, v51, v127 :: v_dual_min_f32 v74, v73, v4
// CHECK: v_dual_dot2acc_f32_bf16 v123, v51, v127 :: v_dual_min_f32 v74, v73, v4 ; encoding: [0x33,0xff,0x56,0xcb,0x49,0x09,0x4a,0x7b]

v_dual_dot2acc_f32_f16 v52, v10, v27 :: v_dual_max_f32 v15, v1, v72
// CHECK: v_dual_dot2acc_f32_f16 v52, v10, v27 :: v_dual_max_f32 v15, v1, v72 ; encoding: [0x0a,0x37,0x14,0xcb,0x01,0x91,0x0e,0x34]

v_dual_dot2acc_f32_f16 v24, v63, v83 :: v_dual_min_f32 v155, v30, v44
// CHECK: v_dual_dot2acc_f32_f16 v24, v63, v83 :: v_dual_min_f32 v155, v30, v44 ; encoding: [0x3f,0xa7,0x16,0xcb,0x1e,0x59,0x9a,0x18]

v_dual_fmaak_f32 v42, v1, v31, 0x1d4a :: v_dual_max_f32 v173, v72, v25
// CHECK: v_dual_fmaak_f32 v42, v1, v31, 0x1d4a :: v_dual_max_f32 v173, v72, v25 ; encoding: [0x01,0x3f,0x54,0xc8,0x48,0x33,0xac,0x2a,0x4a,0x1d,0x00,0x00]

v_dual_fmaak_f32 v77, v70, v86, 0x1e42 :: v_dual_min_f32 v72, v80, v19
// CHECK: v_dual_fmaak_f32 v77, v70, v86, 0x1e42 :: v_dual_min_f32 v72, v80, v19 ; encoding: [0x46,0xad,0x56,0xc8,0x50,0x27,0x48,0x4d,0x42,0x1e,0x00,0x00]

v_dual_fmac_f32 v48, v186, v2 :: v_dual_max_f32 v83, v105, v83
// CHECK: v_dual_fmac_f32 v48, v186, v2 :: v_dual_max_f32 v83, v105, v83 ; encoding: [0xba,0x05,0x14,0xc8,0x69,0xa7,0x52,0x30]

v_dual_fmac_f32 v10, v63, v2 :: v_dual_min_f32 v243, 61, v5
// CHECK: v_dual_fmac_f32 v10, v63, v2 :: v_dual_min_f32 v243, 61, v5 ; encoding: [0x3f,0x05,0x16,0xc8,0xbd,0x0a,0xf2,0x0a]

v_dual_fmamk_f32 v58, v2, 0x1e9e, v33 :: v_dual_max_f32 v103, v25, v47
// CHECK: v_dual_fmamk_f32 v58, v2, 0x1e9e, v33 :: v_dual_max_f32 v103, v25, v47 ; encoding: [0x02,0x43,0x94,0xc8,0x19,0x5f,0x66,0x3a,0x9e,0x1e,0x00,0x00]

v_dual_fmamk_f32 v44, v25, 0xcd7, v34 :: v_dual_min_f32 v11, v76, v255
// CHECK: v_dual_fmamk_f32 v44, v25, 0xcd7, v34 :: v_dual_min_f32 v11, v76, v255 ; encoding: [0x19,0x45,0x96,0xc8,0x4c,0xff,0x0b,0x2c,0xd7,0x0c,0x00,0x00]

v_dual_max_f32 v229, v75, v2 :: v_dual_add_f32 v34, v14, v120
// CHECK: v_dual_max_f32 v229, v75, v2 :: v_dual_add_f32 v34, v14, v120 ; encoding: [0x4b,0x05,0x88,0xca,0x0e,0xf1,0x22,0xe5]

v_dual_max_f32 v83, v14, v255 :: v_dual_add_nc_u32 v254, v23, v102
// CHECK: v_dual_max_f32 v83, v14, v255 :: v_dual_add_nc_u32 v254, v23, v102 ; encoding: [0x0e,0xff,0xa1,0xca,0x17,0xcd,0xfe,0x53]

v_dual_max_f32 v30, s5, v2 :: v_dual_and_b32 v29, v81, v5
// CHECK: v_dual_max_f32 v30, s5, v2 :: v_dual_and_b32 v29, v81, v5 ; encoding: [0x05,0x04,0xa4,0xca,0x51,0x0b,0x1c,0x1e]

v_dual_max_f32 v42, v10, v34 :: v_dual_cndmask_b32 v31, 0x357f, v121
// CHECK: v_dual_max_f32 v42, v10, v34 :: v_dual_cndmask_b32 v31, 0x357f, v121 ; encoding: [0x0a,0x45,0x92,0xca,0xff,0xf2,0x1e,0x2a,0x7f,0x35,0x00,0x00]

v_dual_max_f32 v9, v3, v255 :: v_dual_dot2acc_f32_bf16 v30, ttmp4, v65
// CHECK: v_dual_max_f32 v9, v3, v255 :: v_dual_dot2acc_f32_bf16 v30, ttmp4, v65 ; encoding: [0x03,0xff,0x9b,0xca,0x70,0x82,0x1e,0x09]

v_dual_max_f32 v86, 0x35cf, v12 :: v_dual_dot2acc_f32_f16 v5, v28, v3
// CHECK: v_dual_max_f32 v86, 0x35cf, v12 :: v_dual_dot2acc_f32_f16 v5, v28, v3 ; encoding: [0xff,0x18,0x98,0xca,0x1c,0x07,0x04,0x56,0xcf,0x35,0x00,0x00]

v_dual_max_f32 v86, v1, v90 :: v_dual_fmaak_f32 v93, v79, v255, 0x6d10
// CHECK: v_dual_max_f32 v86, v1, v90 :: v_dual_fmaak_f32 v93, v79, v255, 0x6d10 ; encoding: [0x01,0xb5,0x82,0xca,0x4f,0xff,0x5d,0x56,0x10,0x6d,0x00,0x00]

v_dual_max_f32 v2, ttmp7, v16 :: v_dual_fmac_f32 v73, v63, v93
// CHECK: v_dual_max_f32 v2, ttmp7, v16 :: v_dual_fmac_f32 v73, v63, v93 ; encoding: [0x73,0x20,0x80,0xca,0x3f,0xbb,0x48,0x02]

v_dual_max_f32 v14, v1, v56 :: v_dual_fmamk_f32 v15, 0.5, 0x5469, v28
// CHECK: v_dual_max_f32 v14, v1, v56 :: v_dual_fmamk_f32 v15, 0.5, 0x5469, v28 ; encoding: [0x01,0x71,0x84,0xca,0xf0,0x38,0x0e,0x0e,0x69,0x54,0x00,0x00]

v_dual_max_f32 v83, s31, v126 :: v_dual_lshlrev_b32 v74, v41, v19
// CHECK: v_dual_max_f32 v83, s31, v126 :: v_dual_lshlrev_b32 v74, v41, v19 ; encoding: [0x1f,0xfc,0xa2,0xca,0x29,0x27,0x4a,0x53]

v_dual_max_f32 v85, v75, v32 :: v_dual_max_f32 v70, ttmp7, v25
// CHECK: v_dual_max_f32 v85, v75, v32 :: v_dual_max_f32 v70, ttmp7, v25 ; encoding: [0x4b,0x41,0x94,0xca,0x73,0x32,0x46,0x55]

v_dual_max_f32 v42, v59, v64 :: v_dual_min_f32 v37, v74, v43
// CHECK: v_dual_max_f32 v42, v59, v64 :: v_dual_min_f32 v37, v74, v43 ; encoding: [0x3b,0x81,0x96,0xca,0x4a,0x57,0x24,0x2a]

v_dual_max_f32 v255, v131, v59 :: v_dual_mov_b32 v4, v56
// CHECK: v_dual_max_f32 v255, v131, v59 :: v_dual_mov_b32 v4, v56 ; encoding: [0x83,0x77,0x90,0xca,0x38,0x01,0x04,0xff]

v_dual_max_f32 v3, v242, v2 :: v_dual_mul_dx9_zero_f32 v88, s82, v31
// CHECK: v_dual_max_f32 v3, v242, v2 :: v_dual_mul_dx9_zero_f32 v88, s82, v31 ; encoding: [0xf2,0x05,0x8e,0xca,0x52,0x3e,0x58,0x03]

v_dual_max_f32 v41, v90, v34 :: v_dual_mul_f32 v64, v73, v41
// CHECK: v_dual_max_f32 v41, v90, v34 :: v_dual_mul_f32 v64, v73, v41 ; encoding: [0x5a,0x45,0x86,0xca,0x49,0x53,0x40,0x29]

v_dual_max_f32 v53, v30, v142 :: v_dual_sub_f32 v248, ttmp10, v111
// CHECK: v_dual_max_f32 v53, v30, v142 :: v_dual_sub_f32 v248, ttmp10, v111 ; encoding: [0x1e,0x1d,0x8b,0xca,0x76,0xde,0xf8,0x35]

v_dual_max_f32 v72, null, v255 :: v_dual_subrev_f32 v209, v23, v90
// CHECK: v_dual_max_f32 v72, null, v255 :: v_dual_subrev_f32 v209, v23, v90 ; encoding: [0x7c,0xfe,0x8d,0xca,0x17,0xb5,0xd0,0x48]

v_dual_min_f32 v244, v11, v94 :: v_dual_add_f32 v61, v54, v5
// CHECK: v_dual_min_f32 v244, v11, v94 :: v_dual_add_f32 v61, v54, v5 ; encoding: [0x0b,0xbd,0xc8,0xca,0x36,0x0b,0x3c,0xf4]

v_dual_min_f32 v200, v43, v122 :: v_dual_add_nc_u32 v57, v4, v255
// CHECK: v_dual_min_f32 v200, v43, v122 :: v_dual_add_nc_u32 v57, v4, v255 ; encoding: [0x2b,0xf5,0xe0,0xca,0x04,0xff,0x39,0xc8]

v_dual_min_f32 v36, v55, v86 :: v_dual_and_b32 v255, v61, v59
// CHECK: v_dual_min_f32 v36, v55, v86 :: v_dual_and_b32 v255, v61, v59 ; encoding: [0x37,0xad,0xe4,0xca,0x3d,0x77,0xfe,0x24]

v_dual_min_f32 v251, v1, v74 :: v_dual_cndmask_b32 v76, v70, v25
// CHECK: v_dual_min_f32 v251, v1, v74 :: v_dual_cndmask_b32 v76, v70, v25 ; encoding: [0x01,0x95,0xd2,0xca,0x46,0x33,0x4c,0xfb]

v_dual_min_f32 v247, v10, v12 :: v_dual_dot2acc_f32_bf16 v106, 0x16a5, v37
// CHECK: v_dual_min_f32 v247, v10, v12 :: v_dual_dot2acc_f32_bf16 v106, 0x16a5, v37 ; encoding: [0x0a,0x19,0xda,0xca,0xff,0x4a,0x6a,0xf7,0xa5,0x16,0x00,0x00]

v_dual_min_f32 v162, v33, v42 :: v_dual_dot2acc_f32_f16 v109, v4, v57
// CHECK: v_dual_min_f32 v162, v33, v42 :: v_dual_dot2acc_f32_f16 v109, v4, v57 ; encoding: [0x21,0x55,0xd8,0xca,0x04,0x73,0x6c,0xa2]

v_dual_min_f32 v83, v27, v30 :: v_dual_fmaak_f32 v72, v4, v61, 0x203b
// CHECK: v_dual_min_f32 v83, v27, v30 :: v_dual_fmaak_f32 v72, v4, v61, 0x203b ; encoding: [0x1b,0x3d,0xc2,0xca,0x04,0x7b,0x48,0x53,0x3b,0x20,0x00,0x00]

v_dual_min_f32 v15, s6, v246 :: v_dual_fmac_f32 v192, v127, v88
// CHECK: v_dual_min_f32 v15, s6, v246 :: v_dual_fmac_f32 v192, v127, v88 ; encoding: [0x06,0xec,0xc1,0xca,0x7f,0xb1,0xc0,0x0f]

v_dual_min_f32 v64, v86, v40 :: v_dual_fmamk_f32 v37, v16, 0x148e, v7
// CHECK: v_dual_min_f32 v64, v86, v40 :: v_dual_fmamk_f32 v37, v16, 0x148e, v7 ; encoding: [0x56,0x51,0xc4,0xca,0x10,0x0f,0x24,0x40,0x8e,0x14,0x00,0x00]

v_dual_min_f32 v142, v1, v155 :: v_dual_lshlrev_b32 v85, v4, v5
// CHECK: v_dual_min_f32 v142, v1, v155 :: v_dual_lshlrev_b32 v85, v4, v5 ; encoding: [0x01,0x37,0xe3,0xca,0x04,0x0b,0x54,0x8e]

v_dual_min_f32 v127, v31, v255 :: v_dual_max_f32 v68, ttmp0, v41
// CHECK: v_dual_min_f32 v127, v31, v255 :: v_dual_max_f32 v68, ttmp0, v41 ; encoding: [0x1f,0xff,0xd5,0xca,0x6c,0x52,0x44,0x7f]

v_dual_min_f32 v110, v33, v59 :: v_dual_min_f32 v53, v95, v64
// CHECK: v_dual_min_f32 v110, v33, v59 :: v_dual_min_f32 v53, v95, v64 ; encoding: [0x21,0x77,0xd6,0xca,0x5f,0x81,0x34,0x6e]

v_dual_min_f32 v82, v59, v5 :: v_dual_mov_b32 v51, v4
// CHECK: v_dual_min_f32 v82, v59, v5 :: v_dual_mov_b32 v51, v4 ; encoding: [0x3b,0x0b,0xd0,0xca,0x04,0x01,0x32,0x52]

v_dual_min_f32 v29, s72, v159 :: v_dual_mul_dx9_zero_f32 v78, v49, v77
// CHECK: v_dual_min_f32 v29, s72, v159 :: v_dual_mul_dx9_zero_f32 v78, v49, v77 ; encoding: [0x48,0x3e,0xcf,0xca,0x31,0x9b,0x4e,0x1d]

v_dual_min_f32 v119, v47, v27 :: v_dual_mul_f32 v254, v12, v5
// CHECK: v_dual_min_f32 v119, v47, v27 :: v_dual_mul_f32 v254, v12, v5 ; encoding: [0x2f,0x37,0xc6,0xca,0x0c,0x0b,0xfe,0x77]

v_dual_min_f32 v18, v30, v70 :: v_dual_sub_f32 v71, v13, v37
// CHECK: v_dual_min_f32 v18, v30, v70 :: v_dual_sub_f32 v71, v13, v37 ; encoding: [0x1e,0x8d,0xca,0xca,0x0d,0x4b,0x46,0x12]

v_dual_min_f32 v148, v21, v2 :: v_dual_subrev_f32 v61, v15, v4
// CHECK: v_dual_min_f32 v148, v21, v2 :: v_dual_subrev_f32 v61, v15, v4 ; encoding: [0x15,0x05,0xcc,0xca,0x0f,0x09,0x3c,0x94]

v_dual_mov_b32 v57, v153 :: v_dual_max_f32 v48, v27, v21
// CHECK: v_dual_mov_b32 v57, v153 :: v_dual_max_f32 v48, v27, v21 ; encoding: [0x99,0x01,0x14,0xca,0x1b,0x2b,0x30,0x39]

v_dual_mov_b32 v22, v48 :: v_dual_min_f32 v63, v65, v79
// CHECK: v_dual_mov_b32 v22, v48 :: v_dual_min_f32 v63, v65, v79 ; encoding: [0x30,0x01,0x16,0xca,0x41,0x9f,0x3e,0x16]

v_dual_mul_dx9_zero_f32 v81, v90, v4 :: v_dual_max_f32 v66, v84, v5
// CHECK: v_dual_mul_dx9_zero_f32 v81, v90, v4 :: v_dual_max_f32 v66, v84, v5 ; encoding: [0x5a,0x09,0xd4,0xc9,0x54,0x0b,0x42,0x51]

v_dual_mul_dx9_zero_f32 v72, v91, v2 :: v_dual_min_f32 v173, v4, v20
// CHECK: v_dual_mul_dx9_zero_f32 v72, v91, v2 :: v_dual_min_f32 v173, v4, v20 ; encoding: [0x5b,0x05,0xd6,0xc9,0x04,0x29,0xac,0x48]

v_dual_mul_f32 v64, v179, v23 :: v_dual_max_f32 v27, v140, v42
// CHECK: v_dual_mul_f32 v64, v179, v23 :: v_dual_max_f32 v27, v140, v42 ; encoding: [0xb3,0x2f,0xd4,0xc8,0x8c,0x55,0x1a,0x40]

v_dual_mul_f32 v255, v23, v46 :: v_dual_min_f32 v68, s27, v135
// CHECK: v_dual_mul_f32 v255, v23, v46 :: v_dual_min_f32 v68, s27, v135 ; encoding: [0x17,0x5d,0xd6,0xc8,0x1b,0x0e,0x45,0xff]

v_dual_sub_f32 v78, 0x4280, v48 :: v_dual_max_f32 v7, v71, v5
// CHECK: v_dual_sub_f32 v78, 0x4280, v48 :: v_dual_max_f32 v7, v71, v5 ; encoding: [0xff,0x60,0x54,0xc9,0x47,0x0b,0x06,0x4e,0x80,0x42,0x00,0x00]

v_dual_sub_f32 v203, v1, v70 :: v_dual_min_f32 v6, v48, v1
// CHECK: v_dual_sub_f32 v203, v1, v70 :: v_dual_min_f32 v6, v48, v1 ; encoding: [0x01,0x8d,0x56,0xc9,0x30,0x03,0x06,0xcb]

v_dual_subrev_f32 v162, v165, v2 :: v_dual_max_f32 v243, v15, v49
// CHECK: v_dual_subrev_f32 v162, v165, v2 :: v_dual_max_f32 v243, v15, v49 ; encoding: [0xa5,0x05,0x94,0xc9,0x0f,0x63,0xf2,0xa2]

v_dual_subrev_f32 v88, v1, v2 :: v_dual_min_f32 v49, v38, v60
// CHECK: v_dual_subrev_f32 v88, v1, v2 :: v_dual_min_f32 v49, v38, v60 ; encoding: [0x01,0x05,0x96,0xc9,0x26,0x79,0x30,0x58]
