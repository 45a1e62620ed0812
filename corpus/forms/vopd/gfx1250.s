// Each VOPD form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

v_dual_add_f32 v68, v72, v42 :: v_dual_add_f32 v241, 0x323f, v231
// GFX1250: v_dual_add_f32 v68, v72, v42 :: v_dual_add_f32 v241, 0x323f, v231 ; encoding: [0x48,0x55,0x08,0xc9,0xff,0xce,0xf1,0x44,0x3f,0x32,0x00,0x00]

v_dual_add_f32 v255, v50, v178 :: v_dual_add_nc_u32 v86, v37, v255
// GFX1250: v_dual_add_f32 v255, v50, v178 :: v_dual_add_nc_u32 v86, v37, v255 ; encoding: [0x32,0x65,0x21,0xc9,0x25,0xff,0x57,0xff]

v_dual_add_f32 v8, -4.0, v48 :: v_dual_ashrrev_i32 v83, v16, v10
// GFX1250: v_dual_add_f32 v8, -4.0, v48 :: v_dual_ashrrev_i32 v83, v16, v10 ; encoding: [0xf7,0x60,0x2c,0xc9,0x10,0x15,0x52,0x08]

v_dual_add_f32 v54, 0x12f1, v70 :: v_dual_cndmask_b32 v241, 1.0, v103
// GFX1250: v_dual_add_f32 v54, 0x12f1, v70 :: v_dual_cndmask_b32 v241, 1.0, v103 ; encoding: [0xff,0x8c,0x12,0xc9,0xf2,0xce,0xf0,0x36,0xf1,0x12,0x00,0x00]

v_dual_add_f32 v255, v8, v255 :: v_dual_dot2acc_f32_bf16 v0, v49, v68
// GFX1250: v_dual_add_f32 v255, v8, v255 :: v_dual_dot2acc_f32_bf16 v0, v49, v68 ; encoding: [0x08,0xff,0x1b,0xc9,0x31,0x89,0x00,0xff]

v_dual_add_f32 v119, v70, v47 :: v_dual_dot2acc_f32_f16 v254, v83, v80
// GFX1250: v_dual_add_f32 v119, v70, v47 :: v_dual_dot2acc_f32_f16 v254, v83, v80 ; encoding: [0x46,0x5f,0x18,0xc9,0x53,0xa1,0xfe,0x77]

v_dual_add_f32 v68, v42, v19 :: v_dual_fmaak_f32 v79, ttmp7, v41, 0x5d92
// GFX1250: v_dual_add_f32 v68, v42, v19 :: v_dual_fmaak_f32 v79, ttmp7, v41, 0x5d92 ; encoding: [0x2a,0x27,0x02,0xc9,0x73,0x52,0x4e,0x44,0x92,0x5d,0x00,0x00]

v_dual_add_f32 v28, v100, v32 :: v_dual_fmac_f32 v55, v33, v89
// GFX1250: v_dual_add_f32 v28, v100, v32 :: v_dual_fmac_f32 v55, v33, v89 ; encoding: [0x64,0x41,0x00,0xc9,0x21,0xb3,0x36,0x1c]

v_dual_add_f32 v115, s68, v88 :: v_dual_fmamk_f32 v178, v144, 0x66ba, v53
// GFX1250: v_dual_add_f32 v115, s68, v88 :: v_dual_fmamk_f32 v178, v144, 0x66ba, v53 ; encoding: [0x44,0xb0,0x04,0xc9,0x90,0x6b,0xb2,0x73,0xba,0x66,0x00,0x00]

v_dual_add_f32 v12, v16, v17 :: v_dual_lshlrev_b32 v77, v90, v64
// GFX1250: v_dual_add_f32 v12, v16, v17 :: v_dual_lshlrev_b32 v77, v90, v64 ; encoding: [0x10,0x23,0x22,0xc9,0x5a,0x81,0x4c,0x0c]

v_dual_add_f32 v255, v24, v50 :: v_dual_lshrrev_b32 v20, v87, v255
// GFX1250: v_dual_add_f32 v255, v24, v50 :: v_dual_lshrrev_b32 v20, v87, v255 ; encoding: [0x18,0x65,0x2a,0xc9,0x57,0xff,0x15,0xff]

v_dual_add_f32 v64, s99, v2 :: v_dual_max_i32 v199, v46, v245
// GFX1250: v_dual_add_f32 v64, s99, v2 :: v_dual_max_i32 v199, v46, v245 ; encoding: [0x63,0x04,0x2e,0xc9,0x2e,0xeb,0xc7,0x40]

v_dual_add_f32 v63, 4.0, v70 :: v_dual_max_num_f32 v54, v18, v92
// GFX1250: v_dual_add_f32 v63, 4.0, v70 :: v_dual_max_num_f32 v54, v18, v92 ; encoding: [0xf6,0x8c,0x14,0xc9,0x12,0xb9,0x36,0x3f]

v_dual_add_f32 v246, v65, v62 :: v_dual_min_i32 v43, v46, v203
// GFX1250: v_dual_add_f32 v246, v65, v62 :: v_dual_min_i32 v43, v46, v203 ; encoding: [0x41,0x7d,0x30,0xc9,0x2e,0x97,0x2b,0xf6]

v_dual_add_f32 v13, v19, v115 :: v_dual_min_num_f32 v52, v85, v41
// GFX1250: v_dual_add_f32 v13, v19, v115 :: v_dual_min_num_f32 v52, v85, v41 ; encoding: [0x13,0xe7,0x16,0xc9,0x55,0x53,0x34,0x0d]

v_dual_add_f32 v59, v14, v107 :: v_dual_mov_b32 v50, v52
// GFX1250: v_dual_add_f32 v59, v14, v107 :: v_dual_mov_b32 v50, v52 ; encoding: [0x0e,0xd7,0x10,0xc9,0x34,0x01,0x32,0x3b]

v_dual_add_f32 v144, -2.0, v66 :: v_dual_mul_dx9_zero_f32 v255, v11, v66
// GFX1250: v_dual_add_f32 v144, -2.0, v66 :: v_dual_mul_dx9_zero_f32 v255, v11, v66 ; encoding: [0xf5,0x84,0x0e,0xc9,0x0b,0x85,0xfe,0x90]

v_dual_add_f32 v76, 0x3c50, v1 :: v_dual_mul_f32 v73, v93, v74
// GFX1250: v_dual_add_f32 v76, 0x3c50, v1 :: v_dual_mul_f32 v73, v93, v74 ; encoding: [0xff,0x02,0x06,0xc9,0x5d,0x95,0x48,0x4c,0x50,0x3c,0x00,0x00]

v_dual_add_f32 v127, v11, v37 :: v_dual_sub_f32 v96, 42, v22
// GFX1250: v_dual_add_f32 v127, v11, v37 :: v_dual_sub_f32 v96, 42, v22 ; encoding: [0x0b,0x4b,0x0a,0xc9,0xaa,0x2c,0x60,0x7f]

v_dual_add_f32 v255, v25, v34 :: v_dual_sub_nc_u32 v42, v16, v52
// GFX1250: v_dual_add_f32 v255, v25, v34 :: v_dual_sub_nc_u32 v42, v16, v52 ; encoding: [0x19,0x45,0x28,0xc9,0x10,0x69,0x2a,0xff]

v_dual_add_f32 v34, v48, v248 :: v_dual_subrev_f32 v255, v66, v255
// GFX1250: v_dual_add_f32 v34, v48, v248 :: v_dual_subrev_f32 v255, v66, v255 ; encoding: [0x30,0xf1,0x0d,0xc9,0x42,0xff,0xff,0x22]

v_dual_cndmask_b32 v155, v64, v34 :: v_dual_add_f32 v72, v21, v85
// GFX1250: v_dual_cndmask_b32 v155, v64, v34 :: v_dual_add_f32 v72, v21, v85 ; encoding: [0x40,0x45,0x48,0xca,0x15,0xab,0x48,0x9b]

v_dual_cndmask_b32 v28, v90, v11 :: v_dual_add_nc_u32 v21, v23, v166
// GFX1250: v_dual_cndmask_b32 v28, v90, v11 :: v_dual_add_nc_u32 v21, v23, v166 ; encoding: [0x5a,0x17,0x60,0xca,0x17,0x4d,0x15,0x1c]

v_dual_cndmask_b32 v69, ttmp7, v72 :: v_dual_ashrrev_i32 v24, v50, v23
// GFX1250: v_dual_cndmask_b32 v69, ttmp7, v72 :: v_dual_ashrrev_i32 v24, v50, v23 ; encoding: [0x73,0x90,0x6c,0xca,0x32,0x2f,0x18,0x45]

v_dual_cndmask_b32 v18, v12, v46 :: v_dual_cndmask_b32 v123, v26, v39
// GFX1250: v_dual_cndmask_b32 v18, v12, v46 :: v_dual_cndmask_b32 v123, v26, v39 ; encoding: [0x0c,0x5d,0x52,0xca,0x1a,0x4f,0x7a,0x12]

v_dual_cndmask_b32 v123, 0x238, v21 :: v_dual_dot2acc_f32_bf16 v82, v18, v146
// GFX1250: v_dual_cndmask_b32 v123, 0x238, v21 :: v_dual_dot2acc_f32_bf16 v82, v18, v146 ; encoding: [0xff,0x2a,0x5a,0xca,0x12,0x25,0x53,0x7b,0x38,0x02,0x00,0x00]

v_dual_cndmask_b32 v65, v66, v91 :: v_dual_dot2acc_f32_f16 v118, v69, v25
// GFX1250: v_dual_cndmask_b32 v65, v66, v91 :: v_dual_dot2acc_f32_f16 v118, v69, v25 ; encoding: [0x42,0xb7,0x58,0xca,0x45,0x33,0x76,0x41]

v_dual_cndmask_b32 v81, v112, v27 :: v_dual_fmaak_f32 v2, v30, v42, 0x6aa9
// GFX1250: v_dual_cndmask_b32 v81, v112, v27 :: v_dual_fmaak_f32 v2, v30, v42, 0x6aa9 ; encoding: [0x70,0x37,0x42,0xca,0x1e,0x55,0x02,0x51,0xa9,0x6a,0x00,0x00]

v_dual_cndmask_b32 v165, v1, v69 :: v_dual_fmac_f32 v88, 0x60e2, v139
// GFX1250: v_dual_cndmask_b32 v165, v1, v69 :: v_dual_fmac_f32 v88, 0x60e2, v139 ; encoding: [0x01,0x8b,0x40,0xca,0xff,0x16,0x59,0xa5,0xe2,0x60,0x00,0x00]

v_dual_cndmask_b32 v91, v25, v89 :: v_dual_fmamk_f32 v6, v2, 0x2b6d, v21
// GFX1250: v_dual_cndmask_b32 v91, v25, v89 :: v_dual_fmamk_f32 v6, v2, 0x2b6d, v21 ; encoding: [0x19,0xb3,0x44,0xca,0x02,0x2b,0x06,0x5b,0x6d,0x2b,0x00,0x00]

v_dual_cndmask_b32 v7, v86, v72 :: v_dual_lshlrev_b32 v80, v9, v3
// GFX1250: v_dual_cndmask_b32 v7, v86, v72 :: v_dual_lshlrev_b32 v80, v9, v3 ; encoding: [0x56,0x91,0x62,0xca,0x09,0x07,0x50,0x07]

v_dual_cndmask_b32 v138, v37, v25 :: v_dual_lshrrev_b32 v89, v43, v82
// GFX1250: v_dual_cndmask_b32 v138, v37, v25 :: v_dual_lshrrev_b32 v89, v43, v82 ; encoding: [0x25,0x33,0x6a,0xca,0x2b,0xa5,0x58,0x8a]

v_dual_cndmask_b32 v21, v37, v6 :: v_dual_max_i32 v76, v67, v60
// GFX1250: v_dual_cndmask_b32 v21, v37, v6 :: v_dual_max_i32 v76, v67, v60 ; encoding: [0x25,0x0d,0x6e,0xca,0x43,0x79,0x4c,0x15]

v_dual_cndmask_b32 v77, v44, v54 :: v_dual_max_num_f32 v254, v70, v89
// GFX1250: v_dual_cndmask_b32 v77, v44, v54 :: v_dual_max_num_f32 v254, v70, v89 ; encoding: [0x2c,0x6d,0x54,0xca,0x46,0xb3,0xfe,0x4d]

v_dual_cndmask_b32 v99, v4, v157 :: v_dual_min_i32 v26, v34, v60
// GFX1250: v_dual_cndmask_b32 v99, v4, v157 :: v_dual_min_i32 v26, v34, v60 ; encoding: [0x04,0x3b,0x71,0xca,0x22,0x79,0x1a,0x63]

v_dual_cndmask_b32 v85, v72, v41 :: v_dual_min_num_f32 v62, v81, v60
// GFX1250: v_dual_cndmask_b32 v85, v72, v41 :: v_dual_min_num_f32 v62, v81, v60 ; encoding: [0x48,0x53,0x56,0xca,0x51,0x79,0x3e,0x55]

v_dual_cndmask_b32 v8, v37, v82 :: v_dual_mov_b32 v255, v28
// GFX1250: v_dual_cndmask_b32 v8, v37, v82 :: v_dual_mov_b32 v255, v28 ; encoding: [0x25,0xa5,0x50,0xca,0x1c,0x01,0xfe,0x08]

v_dual_cndmask_b32 v106, s69, v84 :: v_dual_mul_dx9_zero_f32 v49, v95, v69
// GFX1250: v_dual_cndmask_b32 v106, s69, v84 :: v_dual_mul_dx9_zero_f32 v49, v95, v69 ; encoding: [0x45,0xa8,0x4e,0xca,0x5f,0x8b,0x30,0x6a]

v_dual_cndmask_b32 v242, v21, v2 :: v_dual_mul_f32 v65, -5, v43
// GFX1250: v_dual_cndmask_b32 v242, v21, v2 :: v_dual_mul_f32 v65, -5, v43 ; encoding: [0x15,0x05,0x46,0xca,0xc5,0x56,0x40,0xf2]

v_dual_cndmask_b32 v39, 29, v81 :: v_dual_sub_f32 v40, s49, v51
// GFX1250: v_dual_cndmask_b32 v39, 29, v81 :: v_dual_sub_f32 v40, s49, v51 ; encoding: [0x9d,0xa2,0x4a,0xca,0x31,0x66,0x28,0x27]

v_dual_cndmask_b32 v108, 0x50ba, v42 :: v_dual_sub_nc_u32 v123, v91, v11
// GFX1250: v_dual_cndmask_b32 v108, 0x50ba, v42 :: v_dual_sub_nc_u32 v123, v91, v11 ; encoding: [0xff,0x54,0x68,0xca,0x5b,0x17,0x7a,0x6c,0xba,0x50,0x00,0x00]

v_dual_cndmask_b32 v255, v49, v9 :: v_dual_subrev_f32 v108, v10, v31
// GFX1250: v_dual_cndmask_b32 v255, v49, v9 :: v_dual_subrev_f32 v108, v10, v31 ; encoding: [0x31,0x13,0x4c,0xca,0x0a,0x3f,0x6c,0xff]

v_dual_dot2acc_f32_bf16 v20, v90, v127 :: v_dual_add_f32 v3, 0x5775, v36
// GFX1250: v_dual_dot2acc_f32_bf16 v20, v90, v127 :: v_dual_add_f32 v3, 0x5775, v36 ; encoding: [0x5a,0xff,0x48,0xcb,0xff,0x48,0x02,0x14,0x75,0x57,0x00,0x00]

v_dual_dot2acc_f32_bf16 v73, s44, v25 :: v_dual_add_nc_u32 v44, 0x547b, v156
// GFX1250: v_dual_dot2acc_f32_bf16 v73, s44, v25 :: v_dual_add_nc_u32 v44, 0x547b, v156 ; encoding: [0x2c,0x32,0x60,0xcb,0xff,0x38,0x2d,0x49,0x7b,0x54,0x00,0x00]

v_dual_dot2acc_f32_bf16 v45, 0x10d7, v23 :: v_dual_ashrrev_i32 v242, v236, v64
// GFX1250: v_dual_dot2acc_f32_bf16 v45, 0x10d7, v23 :: v_dual_ashrrev_i32 v242, v236, v64 ; encoding: [0xff,0x2e,0x6c,0xcb,0xec,0x81,0xf2,0x2d,0xd7,0x10,0x00,0x00]

v_dual_dot2acc_f32_bf16 v116, v170, v89 :: v_dual_cndmask_b32 v141, v55, v54
// GFX1250: v_dual_dot2acc_f32_bf16 v116, v170, v89 :: v_dual_cndmask_b32 v141, v55, v54 ; encoding: [0xaa,0xb3,0x52,0xcb,0x37,0x6d,0x8c,0x74]

v_dual_dot2acc_f32_bf16 v26, 61, v30 :: v_dual_dot2acc_f32_bf16 v43, 0x2659, v255
// GFX1250: v_dual_dot2acc_f32_bf16 v26, 61, v30 :: v_dual_dot2acc_f32_bf16 v43, 0x2659, v255 ; encoding: [0xbd,0x3c,0x5a,0xcb,0xff,0xfe,0x2b,0x1a,0x59,0x26,0x00,0x00]

v_dual_dot2acc_f32_bf16 v4, 0x3326, v69 :: v_dual_dot2acc_f32_f16 v39, v60, v74
// GFX1250: v_dual_dot2acc_f32_bf16 v4, 0x3326, v69 :: v_dual_dot2acc_f32_f16 v39, v60, v74 ; encoding: [0xff,0x8a,0x58,0xcb,0x3c,0x95,0x26,0x04,0x26,0x33,0x00,0x00]

v_dual_dot2acc_f32_bf16 v79, v4, v140 :: v_dual_fmaak_f32 v24, v77, v77, 0x1f5a
// GFX1250: v_dual_dot2acc_f32_bf16 v79, v4, v140 :: v_dual_fmaak_f32 v24, v77, v77, 0x1f5a ; encoding: [0x04,0x19,0x43,0xcb,0x4d,0x9b,0x18,0x4f,0x5a,0x1f,0x00,0x00]

v_dual_dot2acc_f32_bf16 v67, v92, v5 :: v_dual_fmac_f32 v254, 0x6a01, v182
// GFX1250: v_dual_dot2acc_f32_bf16 v67, v92, v5 :: v_dual_fmac_f32 v254, 0x6a01, v182 ; encoding: [0x5c,0x0b,0x40,0xcb,0xff,0x6c,0xff,0x43,0x01,0x6a,0x00,0x00]

v_dual_dot2acc_f32_bf16 v1, 0.5, v112 :: v_dual_fmamk_f32 v134, v29, 0x3ca0, v88
// GFX1250: v_dual_dot2acc_f32_bf16 v1, 0.5, v112 :: v_dual_fmamk_f32 v134, v29, 0x3ca0, v88 ; encoding: [0xf0,0xe0,0x44,0xcb,0x1d,0xb1,0x86,0x01,0xa0,0x3c,0x00,0x00]

v_dual_dot2acc_f32_bf16 v255, 0x5bac, v33 :: v_dual_lshlrev_b32 v4, ttmp15, v50
// GFX1250: v_dual_dot2acc_f32_bf16 v255, 0x5bac, v33 :: v_dual_lshlrev_b32 v4, ttmp15, v50 ; encoding: [0xff,0x42,0x62,0xcb,0x7b,0x64,0x04,0xff,0xac,0x5b,0x00,0x00]

v_dual_dot2acc_f32_bf16 v99, 0x5cc, v209 :: v_dual_lshrrev_b32 v72, s61, v26
// GFX1250: v_dual_dot2acc_f32_bf16 v99, 0x5cc, v209 :: v_dual_lshrrev_b32 v72, s61, v26 ; encoding: [0xff,0xa2,0x6b,0xcb,0x3d,0x34,0x48,0x63,0xcc,0x05,0x00,0x00]

v_dual_dot2acc_f32_bf16 v3, 0x3b95, v47 :: v_dual_max_i32 v254, v155, v47
// GFX1250: v_dual_dot2acc_f32_bf16 v3, 0x3b95, v47 :: v_dual_max_i32 v254, v155, v47 ; encoding: [0xff,0x5e,0x6e,0xcb,0x9b,0x5f,0xfe,0x03,0x95,0x3b,0x00,0x00]

v_dual_dot2acc_f32_bf16 v28, s4, v67 :: v_dual_max_num_f32 v95, 0x6b3, v21
// GFX1250: v_dual_dot2acc_f32_bf16 v28, s4, v67 :: v_dual_max_num_f32 v95, 0x6b3, v21 ; encoding: [0x04,0x86,0x54,0xcb,0xff,0x2a,0x5e,0x1c,0xb3,0x06,0x00,0x00]

v_dual_dot2acc_f32_bf16 v45, v52, v90 :: v_dual_min_i32 v228, 0x17b3, v48
// GFX1250: v_dual_dot2acc_f32_bf16 v45, v52, v90 :: v_dual_min_i32 v228, 0x17b3, v48 ; encoding: [0x34,0xb5,0x70,0xcb,0xff,0x60,0xe4,0x2d,0xb3,0x17,0x00,0x00]

v_dual_dot2acc_f32_bf16 v47, 0x26fd, v4 :: v_dual_min_num_f32 v254, v12, v21
// GFX1250: v_dual_dot2acc_f32_bf16 v47, 0x26fd, v4 :: v_dual_min_num_f32 v254, v12, v21 ; encoding: [0xff,0x08,0x56,0xcb,0x0c,0x2b,0xfe,0x2f,0xfd,0x26,0x00,0x00]

v_dual_dot2acc_f32_bf16 v139, 0x2895, v156 :: v_dual_mov_b32 v52, v72
// GFX1250: v_dual_dot2acc_f32_bf16 v139, 0x2895, v156 :: v_dual_mov_b32 v52, v72 ; encoding: [0xff,0x38,0x51,0xcb,0x48,0x01,0x34,0x8b,0x95,0x28,0x00,0x00]

v_dual_dot2acc_f32_bf16 v120, v32, v46 :: v_dual_mul_dx9_zero_f32 v67, 0x1e62, v7
// GFX1250: v_dual_dot2acc_f32_bf16 v120, v32, v46 :: v_dual_mul_dx9_zero_f32 v67, 0x1e62, v7 ; encoding: [0x20,0x5d,0x4e,0xcb,0xff,0x0e,0x42,0x78,0x62,0x1e,0x00,0x00]

v_dual_dot2acc_f32_bf16 v60, v40, v84 :: v_dual_mul_f32 v125, 0xf89, v87
// GFX1250: v_dual_dot2acc_f32_bf16 v60, v40, v84 :: v_dual_mul_f32 v125, 0xf89, v87 ; encoding: [0x28,0xa9,0x46,0xcb,0xff,0xae,0x7c,0x3c,0x89,0x0f,0x00,0x00]

v_dual_dot2acc_f32_bf16 v247, v41, v72 :: v_dual_sub_f32 v246, 0x63da, v94
// GFX1250: v_dual_dot2acc_f32_bf16 v247, v41, v72 :: v_dual_sub_f32 v246, 0x63da, v94 ; encoding: [0x29,0x91,0x4a,0xcb,0xff,0xbc,0xf6,0xf7,0xda,0x63,0x00,0x00]

v_dual_dot2acc_f32_bf16 v79, v49, v142 :: v_dual_sub_nc_u32 v116, 0x43ca, v73
// GFX1250: v_dual_dot2acc_f32_bf16 v79, v49, v142 :: v_dual_sub_nc_u32 v116, 0x43ca, v73 ; encoding: [0x31,0x1d,0x69,0xcb,0xff,0x92,0x74,0x4f,0xca,0x43,0x00,0x00]

v_dual_dot2acc_f32_bf16 v47, v74, v85 :: v_dual_subrev_f32 v60, 0x6d4d, v20
// GFX1250: v_dual_dot2acc_f32_bf16 v47, v74, v85 :: v_dual_subrev_f32 v60, 0x6d4d, v20 ; encoding: [0x4a,0xab,0x4c,0xcb,0xff,0x28,0x3c,0x2f,0x4d,0x6d,0x00,0x00]

v_dual_dot2acc_f32_f16 v255, v59, v146 :: v_dual_add_f32 v26, v32, v72
// GFX1250: v_dual_dot2acc_f32_f16 v255, v59, v146 :: v_dual_add_f32 v26, v32, v72 ; encoding: [0x3b,0x25,0x09,0xcb,0x20,0x91,0x1a,0xff]

v_dual_dot2acc_f32_f16 v42, vcc_hi, v31 :: v_dual_add_nc_u32 v57, v37, v50
// GFX1250: v_dual_dot2acc_f32_f16 v42, vcc_hi, v31 :: v_dual_add_nc_u32 v57, v37, v50 ; encoding: [0x6b,0x3e,0x20,0xcb,0x25,0x65,0x38,0x2a]

v_dual_dot2acc_f32_f16 v242, v92, v102 :: v_dual_ashrrev_i32 v11, v30, v81
// GFX1250: v_dual_dot2acc_f32_f16 v242, v92, v102 :: v_dual_ashrrev_i32 v11, v30, v81 ; encoding: [0x5c,0xcd,0x2c,0xcb,0x1e,0xa3,0x0a,0xf2]

v_dual_dot2acc_f32_f16 v119, vcc_hi, v27 :: v_dual_cndmask_b32 v28, v57, v202
// GFX1250: v_dual_dot2acc_f32_f16 v119, vcc_hi, v27 :: v_dual_cndmask_b32 v28, v57, v202 ; encoding: [0x6b,0x36,0x12,0xcb,0x39,0x95,0x1d,0x77]

v_dual_dot2acc_f32_f16 v16, s99, v255 :: v_dual_dot2acc_f32_bf16 v203, v90, v86
// GFX1250: v_dual_dot2acc_f32_f16 v16, s99, v255 :: v_dual_dot2acc_f32_bf16 v203, v90, v86 ; encoding: [0x63,0xfe,0x1b,0xcb,0x5a,0xad,0xca,0x10]

v_dual_dot2acc_f32_f16 v16, v13, v45 :: v_dual_dot2acc_f32_f16 v51, s10, v30
// GFX1250: v_dual_dot2acc_f32_f16 v16, v13, v45 :: v_dual_dot2acc_f32_f16 v51, s10, v30 ; encoding: [0x0d,0x5b,0x18,0xcb,0x0a,0x3c,0x32,0x10]

v_dual_dot2acc_f32_f16 v243, 17, v65 :: v_dual_fmaak_f32 v94, v86, v59, 0x1d01
// GFX1250: v_dual_dot2acc_f32_f16 v243, 17, v65 :: v_dual_fmaak_f32 v94, v86, v59, 0x1d01 ; encoding: [0x91,0x82,0x02,0xcb,0x56,0x77,0x5e,0xf3,0x01,0x1d,0x00,0x00]

v_dual_dot2acc_f32_f16 v77, s89, v178 :: v_dual_fmac_f32 v10, 0.15915494, v103
// GFX1250: v_dual_dot2acc_f32_f16 v77, s89, v178 :: v_dual_fmac_f32 v10, 0.15915494, v103 ; encoding: [0x59,0x64,0x01,0xcb,0xf8,0xce,0x0a,0x4d]

v_dual_dot2acc_f32_f16 v55, s5, v3 :: v_dual_fmamk_f32 v198, v38, 0x5864, v36
// GFX1250: v_dual_dot2acc_f32_f16 v55, s5, v3 :: v_dual_fmamk_f32 v198, v38, 0x5864, v36 ; encoding: [0x05,0x06,0x04,0xcb,0x26,0x49,0xc6,0x37,0x64,0x58,0x00,0x00]

v_dual_dot2acc_f32_f16 v79, 0x6484, v21 :: v_dual_lshlrev_b32 v72, v11, v24
// GFX1250: v_dual_dot2acc_f32_f16 v79, 0x6484, v21 :: v_dual_lshlrev_b32 v72, v11, v24 ; encoding: [0xff,0x2a,0x22,0xcb,0x0b,0x31,0x48,0x4f,0x84,0x64,0x00,0x00]

v_dual_dot2acc_f32_f16 v27, 0x68e5, v95 :: v_dual_lshrrev_b32 v50, v97, v6
// GFX1250: v_dual_dot2acc_f32_f16 v27, 0x68e5, v95 :: v_dual_lshrrev_b32 v50, v97, v6 ; encoding: [0xff,0xbe,0x2a,0xcb,0x61,0x0d,0x32,0x1b,0xe5,0x68,0x00,0x00]

v_dual_dot2acc_f32_f16 v22, v74, v65 :: v_dual_max_i32 v255, v13, v68
// GFX1250: v_dual_dot2acc_f32_f16 v22, v74, v65 :: v_dual_max_i32 v255, v13, v68 ; encoding: [0x4a,0x83,0x2e,0xcb,0x0d,0x89,0xfe,0x16]

v_dual_dot2acc_f32_f16 v219, v85, v58 :: v_dual_max_num_f32 v24, v72, v76
// GFX1250: v_dual_dot2acc_f32_f16 v219, v85, v58 :: v_dual_max_num_f32 v24, v72, v76 ; encoding: [0x55,0x75,0x14,0xcb,0x48,0x99,0x18,0xdb]

v_dual_dot2acc_f32_f16 v81, v40, v70 :: v_dual_min_i32 v18, v82, v19
// GFX1250: v_dual_dot2acc_f32_f16 v81, v40, v70 :: v_dual_min_i32 v18, v82, v19 ; encoding: [0x28,0x8d,0x30,0xcb,0x52,0x27,0x12,0x51]

v_dual_dot2acc_f32_f16 v94, v41, v48 :: v_dual_min_num_f32 v91, v41, v87
// GFX1250: v_dual_dot2acc_f32_f16 v94, v41, v48 :: v_dual_min_num_f32 v91, v41, v87 ; encoding: [0x29,0x61,0x16,0xcb,0x29,0xaf,0x5a,0x5e]

v_dual_dot2acc_f32_f16 v109, v35, v99 :: v_dual_mov_b32 v74, v35
// GFX1250: v_dual_dot2acc_f32_f16 v109, v35, v99 :: v_dual_mov_b32 v74, v35 ; encoding: [0x23,0xc7,0x10,0xcb,0x23,0x01,0x4a,0x6d]

v_dual_dot2acc_f32_f16 v255, v108, v8 :: v_dual_mul_dx9_zero_f32 v208, v81, v255
// GFX1250: v_dual_dot2acc_f32_f16 v255, v108, v8 :: v_dual_mul_dx9_zero_f32 v208, v81, v255 ; encoding: [0x6c,0x11,0x0e,0xcb,0x51,0xff,0xd1,0xff]

v_dual_dot2acc_f32_f16 v4, 2.0, v201 :: v_dual_mul_f32 v23, vcc_lo, v52
// GFX1250: v_dual_dot2acc_f32_f16 v4, 2.0, v201 :: v_dual_mul_f32 v23, vcc_lo, v52 ; encoding: [0xf4,0x92,0x07,0xcb,0x6a,0x68,0x16,0x04]

v_dual_dot2acc_f32_f16 v42, v45, v83 :: v_dual_sub_f32 v123, 0x582a, v246
// GFX1250: v_dual_dot2acc_f32_f16 v42, v45, v83 :: v_dual_sub_f32 v123, 0x582a, v246 ; encoding: [0x2d,0xa7,0x0a,0xcb,0xff,0xec,0x7b,0x2a,0x2a,0x58,0x00,0x00]

v_dual_dot2acc_f32_f16 v80, v24, v115 :: v_dual_sub_nc_u32 v79, v65, v54
// GFX1250: v_dual_dot2acc_f32_f16 v80, v24, v115 :: v_dual_sub_nc_u32 v79, v65, v54 ; encoding: [0x18,0xe7,0x28,0xcb,0x41,0x6d,0x4e,0x50]

v_dual_dot2acc_f32_f16 v84, v11, v7 :: v_dual_subrev_f32 v1, v34, v86
// GFX1250: v_dual_dot2acc_f32_f16 v84, v11, v7 :: v_dual_subrev_f32 v1, v34, v86 ; encoding: [0x0b,0x0f,0x0c,0xcb,0x22,0xad,0x00,0x54]

v_dual_fmaak_f32 v64, -1.0, v45, 0x3ab0 :: v_dual_add_f32 v91, v25, v35
// GFX1250: v_dual_fmaak_f32 v64, -1.0, v45, 0x3ab0 :: v_dual_add_f32 v91, v25, v35 ; encoding: [0xf3,0x5a,0x48,0xc8,0x19,0x47,0x5a,0x40,0xb0,0x3a,0x00,0x00]

v_dual_fmaak_f32 v123, v47, v52, 0x1e1c :: v_dual_add_nc_u32 v70, v88, v175
// GFX1250: v_dual_fmaak_f32 v123, v47, v52, 0x1e1c :: v_dual_add_nc_u32 v70, v88, v175 ; encoding: [0x2f,0x69,0x60,0xc8,0x58,0x5f,0x47,0x7b,0x1c,0x1e,0x00,0x00]

v_dual_fmaak_f32 v62, v90, v218, 0x25f0 :: v_dual_ashrrev_i32 v77, v93, v49
// GFX1250: v_dual_fmaak_f32 v62, v90, v218, 0x25f0 :: v_dual_ashrrev_i32 v77, v93, v49 ; encoding: [0x5a,0xb5,0x6d,0xc8,0x5d,0x63,0x4c,0x3e,0xf0,0x25,0x00,0x00]

v_dual_fmaak_f32 v255, 0x6347, v27, 0x6347 :: v_dual_cndmask_b32 v198, v28, v122
// GFX1250: v_dual_fmaak_f32 v255, 0x6347, v27, 0x6347 :: v_dual_cndmask_b32 v198, v28, v122 ; encoding: [0xff,0x36,0x52,0xc8,0x1c,0xf5,0xc6,0xff,0x47,0x63,0x00,0x00]

v_dual_fmaak_f32 v113, v14, v37, 0x50f :: v_dual_dot2acc_f32_bf16 v74, v43, v87
// GFX1250: v_dual_fmaak_f32 v113, v14, v37, 0x50f :: v_dual_dot2acc_f32_bf16 v74, v43, v87 ; encoding: [0x0e,0x4b,0x5a,0xc8,0x2b,0xaf,0x4a,0x71,0x0f,0x05,0x00,0x00]

v_dual_fmaak_f32 v90, v72, v255, 0x4bda :: v_dual_dot2acc_f32_f16 v81, s6, v18
// GFX1250: v_dual_fmaak_f32 v90, v72, v255, 0x4bda :: v_dual_dot2acc_f32_f16 v81, s6, v18 ; encoding: [0x48,0xff,0x59,0xc8,0x06,0x24,0x50,0x5a,0xda,0x4b,0x00,0x00]

v_dual_fmaak_f32 v248, v93, v43, 0x4fc8 :: v_dual_fmaak_f32 v75, v163, v78, 0x4fc8
// GFX1250: v_dual_fmaak_f32 v248, v93, v43, 0x4fc8 :: v_dual_fmaak_f32 v75, v163, v78, 0x4fc8 ; encoding: [0x5d,0x57,0x42,0xc8,0xa3,0x9d,0x4a,0xf8,0xc8,0x4f,0x00,0x00]

v_dual_fmaak_f32 v120, v12, v95, 0x14c3 :: v_dual_fmac_f32 v137, v37, v66
// GFX1250: v_dual_fmaak_f32 v120, v12, v95, 0x14c3 :: v_dual_fmac_f32 v137, v37, v66 ; encoding: [0x0c,0xbf,0x40,0xc8,0x25,0x85,0x88,0x78,0xc3,0x14,0x00,0x00]

v_dual_fmaak_f32 v18, v25, v249, 0x2aaa :: v_dual_fmamk_f32 v1, ttmp3, 0x2aaa, v63
// GFX1250: v_dual_fmaak_f32 v18, v25, v249, 0x2aaa :: v_dual_fmamk_f32 v1, ttmp3, 0x2aaa, v63 ; encoding: [0x19,0xf3,0x45,0xc8,0x6f,0x7e,0x00,0x12,0xaa,0x2a,0x00,0x00]

v_dual_fmaak_f32 v126, v50, v85, 0x347c :: v_dual_lshlrev_b32 v113, ttmp12, v71
// GFX1250: v_dual_fmaak_f32 v126, v50, v85, 0x347c :: v_dual_lshlrev_b32 v113, ttmp12, v71 ; encoding: [0x32,0xab,0x62,0xc8,0x78,0x8e,0x70,0x7e,0x7c,0x34,0x00,0x00]

v_dual_fmaak_f32 v53, v70, v69, 0x4e0b :: v_dual_lshrrev_b32 v2, v121, v19
// GFX1250: v_dual_fmaak_f32 v53, v70, v69, 0x4e0b :: v_dual_lshrrev_b32 v2, v121, v19 ; encoding: [0x46,0x8b,0x6a,0xc8,0x79,0x27,0x02,0x35,0x0b,0x4e,0x00,0x00]

v_dual_fmaak_f32 v2, v52, v81, 0x314f :: v_dual_max_i32 v71, v37, v66
// GFX1250: v_dual_fmaak_f32 v2, v52, v81, 0x314f :: v_dual_max_i32 v71, v37, v66 ; encoding: [0x34,0xa3,0x6e,0xc8,0x25,0x85,0x46,0x02,0x4f,0x31,0x00,0x00]

v_dual_fmaak_f32 v33, v84, v74, 0x4ece :: v_dual_max_num_f32 v52, s54, v9
// GFX1250: v_dual_fmaak_f32 v33, v84, v74, 0x4ece :: v_dual_max_num_f32 v52, s54, v9 ; encoding: [0x54,0x95,0x54,0xc8,0x36,0x12,0x34,0x21,0xce,0x4e,0x00,0x00]

v_dual_fmaak_f32 v4, v58, v254, 0x68b7 :: v_dual_min_i32 v21, v72, v47
// GFX1250: v_dual_fmaak_f32 v4, v58, v254, 0x68b7 :: v_dual_min_i32 v21, v72, v47 ; encoding: [0x3a,0xfd,0x71,0xc8,0x48,0x5f,0x14,0x04,0xb7,0x68,0x00,0x00]

v_dual_fmaak_f32 v47, ttmp14, v54, 0x2883 :: v_dual_min_num_f32 v126, 0x2883, v9
// GFX1250: v_dual_fmaak_f32 v47, ttmp14, v54, 0x2883 :: v_dual_min_num_f32 v126, 0x2883, v9 ; encoding: [0x7a,0x6c,0x56,0xc8,0xff,0x12,0x7e,0x2f,0x83,0x28,0x00,0x00]

v_dual_fmaak_f32 v72, v22, v50, 0x6f81 :: v_dual_mov_b32 v45, v71
// GFX1250: v_dual_fmaak_f32 v72, v22, v50, 0x6f81 :: v_dual_mov_b32 v45, v71 ; encoding: [0x16,0x65,0x50,0xc8,0x47,0x01,0x2c,0x48,0x81,0x6f,0x00,0x00]

v_dual_fmaak_f32 v82, v41, v85, 0x5e81 :: v_dual_mul_dx9_zero_f32 v107, v67, v18
// GFX1250: v_dual_fmaak_f32 v82, v41, v85, 0x5e81 :: v_dual_mul_dx9_zero_f32 v107, v67, v18 ; encoding: [0x29,0xab,0x4e,0xc8,0x43,0x25,0x6a,0x52,0x81,0x5e,0x00,0x00]

v_dual_fmaak_f32 v54, v45, v81, 0x5280 :: v_dual_mul_f32 v55, v19, v76
// GFX1250: v_dual_fmaak_f32 v54, v45, v81, 0x5280 :: v_dual_mul_f32 v55, v19, v76 ; encoding: [0x2d,0xa3,0x46,0xc8,0x13,0x99,0x36,0x36,0x80,0x52,0x00,0x00]

v_dual_fmaak_f32 v244, v60, v19, 0x1f23 :: v_dual_sub_f32 v95, s23, v68
// GFX1250: v_dual_fmaak_f32 v244, v60, v19, 0x1f23 :: v_dual_sub_f32 v95, s23, v68 ; encoding: [0x3c,0x27,0x4a,0xc8,0x17,0x88,0x5e,0xf4,0x23,0x1f,0x00,0x00]

v_dual_fmaak_f32 v79, 0x1bd0, v86, 0x1bd0 :: v_dual_sub_nc_u32 v220, v30, v105
// GFX1250: v_dual_fmaak_f32 v79, 0x1bd0, v86, 0x1bd0 :: v_dual_sub_nc_u32 v220, v30, v105 ; encoding: [0xff,0xac,0x68,0xc8,0x1e,0xd3,0xdc,0x4f,0xd0,0x1b,0x00,0x00]

v_dual_fmaak_f32 v255, v22, v30, 0x20f :: v_dual_subrev_f32 v52, v27, v71
// GFX1250: v_dual_fmaak_f32 v255, v22, v30, 0x20f :: v_dual_subrev_f32 v52, v27, v71 ; encoding: [0x16,0x3d,0x4c,0xc8,0x1b,0x8f,0x34,0xff,0x0f,0x02,0x00,0x00]

v_dual_fmac_f32 v102, s40, v41 :: v_dual_add_f32 v25, -16, v76
// GFX1250: v_dual_fmac_f32 v102, s40, v41 :: v_dual_add_f32 v25, -16, v76 ; encoding: [0x28,0x52,0x08,0xc8,0xd0,0x98,0x18,0x66]

v_dual_fmac_f32 v140, v43, v135 :: v_dual_add_nc_u32 v67, v234, v22
// GFX1250: v_dual_fmac_f32 v140, v43, v135 :: v_dual_add_nc_u32 v67, v234, v22 ; encoding: [0x2b,0x0f,0x21,0xc8,0xea,0x2d,0x42,0x8c]

v_dual_fmac_f32 v9, v70, v48 :: v_dual_ashrrev_i32 v94, v76, v53
// GFX1250: v_dual_fmac_f32 v9, v70, v48 :: v_dual_ashrrev_i32 v94, v76, v53 ; encoding: [0x46,0x61,0x2c,0xc8,0x4c,0x6b,0x5e,0x09]

v_dual_fmac_f32 v41, s80, v53 :: v_dual_cndmask_b32 v88, 34, v72
// GFX1250: v_dual_fmac_f32 v41, s80, v53 :: v_dual_cndmask_b32 v88, 34, v72 ; encoding: [0x50,0x6a,0x12,0xc8,0xa2,0x90,0x58,0x29]

v_dual_fmac_f32 v78, v65, v69 :: v_dual_dot2acc_f32_bf16 v65, v24, v115
// GFX1250: v_dual_fmac_f32 v78, v65, v69 :: v_dual_dot2acc_f32_bf16 v65, v24, v115 ; encoding: [0x41,0x8b,0x1a,0xc8,0x18,0xe7,0x40,0x4e]

v_dual_fmac_f32 v49, v73, v158 :: v_dual_dot2acc_f32_f16 v90, v66, v9
// GFX1250: v_dual_fmac_f32 v49, v73, v158 :: v_dual_dot2acc_f32_f16 v90, v66, v9 ; encoding: [0x49,0x3d,0x19,0xc8,0x42,0x13,0x5a,0x31]

v_dual_fmac_f32 v85, v43, v255 :: v_dual_fmaak_f32 v38, v8, v57, 0x39dc
// GFX1250: v_dual_fmac_f32 v85, v43, v255 :: v_dual_fmaak_f32 v38, v8, v57, 0x39dc ; encoding: [0x2b,0xff,0x03,0xc8,0x08,0x73,0x26,0x55,0xdc,0x39,0x00,0x00]

v_dual_fmac_f32 v46, 0xf0e, v110 :: v_dual_fmac_f32 v35, v69, v61
// GFX1250: v_dual_fmac_f32 v46, 0xf0e, v110 :: v_dual_fmac_f32 v35, v69, v61 ; encoding: [0xff,0xdc,0x00,0xc8,0x45,0x7b,0x22,0x2e,0x0e,0x0f,0x00,0x00]

v_dual_fmac_f32 v50, s90, v86 :: v_dual_fmamk_f32 v91, v83, 0x4334, v21
// GFX1250: v_dual_fmac_f32 v50, s90, v86 :: v_dual_fmamk_f32 v91, v83, 0x4334, v21 ; encoding: [0x5a,0xac,0x04,0xc8,0x53,0x2b,0x5a,0x32,0x34,0x43,0x00,0x00]

v_dual_fmac_f32 v183, v93, v11 :: v_dual_lshlrev_b32 v54, v60, v25
// GFX1250: v_dual_fmac_f32 v183, v93, v11 :: v_dual_lshlrev_b32 v54, v60, v25 ; encoding: [0x5d,0x17,0x22,0xc8,0x3c,0x33,0x36,0xb7]

v_dual_fmac_f32 v79, v62, v43 :: v_dual_lshrrev_b32 v6, v71, v70
// GFX1250: v_dual_fmac_f32 v79, v62, v43 :: v_dual_lshrrev_b32 v6, v71, v70 ; encoding: [0x3e,0x57,0x2a,0xc8,0x47,0x8d,0x06,0x4f]

v_dual_fmac_f32 v78, v80, v127 :: v_dual_max_i32 v59, v54, v9
// GFX1250: v_dual_fmac_f32 v78, v80, v127 :: v_dual_max_i32 v59, v54, v9 ; encoding: [0x50,0xff,0x2e,0xc8,0x36,0x13,0x3a,0x4e]

v_dual_fmac_f32 v246, v56, v44 :: v_dual_max_num_f32 v29, v81, v86
// GFX1250: v_dual_fmac_f32 v246, v56, v44 :: v_dual_max_num_f32 v29, v81, v86 ; encoding: [0x38,0x59,0x14,0xc8,0x51,0xad,0x1c,0xf6]

v_dual_fmac_f32 v55, v161, v91 :: v_dual_min_i32 v16, v161, v44
// GFX1250: v_dual_fmac_f32 v55, v161, v91 :: v_dual_min_i32 v16, v161, v44 ; encoding: [0xa1,0xb7,0x30,0xc8,0xa1,0x59,0x10,0x37]

v_dual_fmac_f32 v5, v45, v92 :: v_dual_min_num_f32 v18, v4, v118
// GFX1250: v_dual_fmac_f32 v5, v45, v92 :: v_dual_min_num_f32 v18, v4, v118 ; encoding: [0x2d,0xb9,0x16,0xc8,0x04,0xed,0x12,0x05]

v_dual_fmac_f32 v64, v90, v61 :: v_dual_mov_b32 v67, ttmp13
// GFX1250: v_dual_fmac_f32 v64, v90, v61 :: v_dual_mov_b32 v67, ttmp13 ; encoding: [0x5a,0x7b,0x10,0xc8,0x79,0x00,0x42,0x40]

v_dual_fmac_f32 v48, v82, v3 :: v_dual_mul_dx9_zero_f32 v119, v79, v82
// GFX1250: v_dual_fmac_f32 v48, v82, v3 :: v_dual_mul_dx9_zero_f32 v119, v79, v82 ; encoding: [0x52,0x07,0x0e,0xc8,0x4f,0xa5,0x76,0x30]

v_dual_fmac_f32 v38, v21, v19 :: v_dual_mul_f32 v113, s50, v70
// GFX1250: v_dual_fmac_f32 v38, v21, v19 :: v_dual_mul_f32 v113, s50, v70 ; encoding: [0x15,0x27,0x06,0xc8,0x32,0x8c,0x70,0x26]

v_dual_fmac_f32 v91, 0x4abe, v15 :: v_dual_sub_f32 v50, 17, v102
// GFX1250: v_dual_fmac_f32 v91, 0x4abe, v15 :: v_dual_sub_f32 v50, 17, v102 ; encoding: [0xff,0x1e,0x0a,0xc8,0x91,0xcc,0x32,0x5b,0xbe,0x4a,0x00,0x00]

v_dual_fmac_f32 v159, v97, v80 :: v_dual_sub_nc_u32 v188, v248, v121
// GFX1250: v_dual_fmac_f32 v159, v97, v80 :: v_dual_sub_nc_u32 v188, v248, v121 ; encoding: [0x61,0xa1,0x28,0xc8,0xf8,0xf3,0xbc,0x9f]

v_dual_fmac_f32 v36, v29, v41 :: v_dual_subrev_f32 v15, v29, v240
// GFX1250: v_dual_fmac_f32 v36, v29, v41 :: v_dual_subrev_f32 v15, v29, v240 ; encoding: [0x1d,0x53,0x0c,0xc8,0x1d,0xe1,0x0f,0x24]

v_dual_fmamk_f32 v92, v76, 0x16af, v37 :: v_dual_add_f32 v85, v41, v65
// GFX1250: v_dual_fmamk_f32 v92, v76, 0x16af, v37 :: v_dual_add_f32 v85, v41, v65 ; encoding: [0x4c,0x4b,0x88,0xc8,0x29,0x83,0x54,0x5c,0xaf,0x16,0x00,0x00]

v_dual_fmamk_f32 v255, v44, 0x26a8, v10 :: v_dual_add_nc_u32 v38, v37, v255
// GFX1250: v_dual_fmamk_f32 v255, v44, 0x26a8, v10 :: v_dual_add_nc_u32 v38, v37, v255 ; encoding: [0x2c,0x15,0xa0,0xc8,0x25,0xff,0x27,0xff,0xa8,0x26,0x00,0x00]

v_dual_fmamk_f32 v50, v6, 0x3e7c, v62 :: v_dual_ashrrev_i32 v79, v9, v20
// GFX1250: v_dual_fmamk_f32 v50, v6, 0x3e7c, v62 :: v_dual_ashrrev_i32 v79, v9, v20 ; encoding: [0x06,0x7d,0xac,0xc8,0x09,0x29,0x4e,0x32,0x7c,0x3e,0x00,0x00]

v_dual_fmamk_f32 v67, v56, 0x30d8, v92 :: v_dual_cndmask_b32 v254, 2.0, v27
// GFX1250: v_dual_fmamk_f32 v67, v56, 0x30d8, v92 :: v_dual_cndmask_b32 v254, 2.0, v27 ; encoding: [0x38,0xb9,0x92,0xc8,0xf4,0x36,0xfe,0x43,0xd8,0x30,0x00,0x00]

v_dual_fmamk_f32 v77, v30, 0x2f08, v1 :: v_dual_dot2acc_f32_bf16 v40, v49, v18
// GFX1250: v_dual_fmamk_f32 v77, v30, 0x2f08, v1 :: v_dual_dot2acc_f32_bf16 v40, v49, v18 ; encoding: [0x1e,0x03,0x9a,0xc8,0x31,0x25,0x28,0x4d,0x08,0x2f,0x00,0x00]

v_dual_fmamk_f32 v34, v33, 0x6e35, v84 :: v_dual_dot2acc_f32_f16 v77, v84, v7
// GFX1250: v_dual_fmamk_f32 v34, v33, 0x6e35, v84 :: v_dual_dot2acc_f32_f16 v77, v84, v7 ; encoding: [0x21,0xa9,0x98,0xc8,0x54,0x0f,0x4c,0x22,0x35,0x6e,0x00,0x00]

v_dual_fmamk_f32 v255, v37, 0x5c19, v255 :: v_dual_fmaak_f32 v16, v10, v32, 0x5c19
// GFX1250: v_dual_fmamk_f32 v255, v37, 0x5c19, v255 :: v_dual_fmaak_f32 v16, v10, v32, 0x5c19 ; encoding: [0x25,0xff,0x83,0xc8,0x0a,0x41,0x10,0xff,0x19,0x5c,0x00,0x00]

v_dual_fmamk_f32 v40, v32, 0x1072, v10 :: v_dual_fmac_f32 v33, v31, v213
// GFX1250: v_dual_fmamk_f32 v40, v32, 0x1072, v10 :: v_dual_fmac_f32 v33, v31, v213 ; encoding: [0x20,0x15,0x80,0xc8,0x1f,0xab,0x21,0x28,0x72,0x10,0x00,0x00]

v_dual_fmamk_f32 v119, v19, 0x5e7a, v143 :: v_dual_fmamk_f32 v30, v49, 0x5e7a, v34
// GFX1250: v_dual_fmamk_f32 v119, v19, 0x5e7a, v143 :: v_dual_fmamk_f32 v30, v49, 0x5e7a, v34 ; encoding: [0x13,0x1f,0x85,0xc8,0x31,0x45,0x1e,0x77,0x7a,0x5e,0x00,0x00]

v_dual_fmamk_f32 v62, s94, 0x486e, v88 :: v_dual_lshlrev_b32 v255, v94, v99
// GFX1250: v_dual_fmamk_f32 v62, s94, 0x486e, v88 :: v_dual_lshlrev_b32 v255, v94, v99 ; encoding: [0x5e,0xb0,0xa2,0xc8,0x5e,0xc7,0xfe,0x3e,0x6e,0x48,0x00,0x00]

v_dual_fmamk_f32 v32, ttmp15, 0x4a58, v127 :: v_dual_lshrrev_b32 v93, v44, v58
// GFX1250: v_dual_fmamk_f32 v32, ttmp15, 0x4a58, v127 :: v_dual_lshrrev_b32 v93, v44, v58 ; encoding: [0x7b,0xfe,0xaa,0xc8,0x2c,0x75,0x5c,0x20,0x58,0x4a,0x00,0x00]

v_dual_fmamk_f32 v11, v34, 0x491d, v51 :: v_dual_max_i32 v44, v81, v32
// GFX1250: v_dual_fmamk_f32 v11, v34, 0x491d, v51 :: v_dual_max_i32 v44, v81, v32 ; encoding: [0x22,0x67,0xae,0xc8,0x51,0x41,0x2c,0x0b,0x1d,0x49,0x00,0x00]

v_dual_fmamk_f32 v79, v24, 0x646a, v56 :: v_dual_max_num_f32 v92, s83, v73
// GFX1250: v_dual_fmamk_f32 v79, v24, 0x646a, v56 :: v_dual_max_num_f32 v92, s83, v73 ; encoding: [0x18,0x71,0x94,0xc8,0x53,0x92,0x5c,0x4f,0x6a,0x64,0x00,0x00]

v_dual_fmamk_f32 v27, v113, 0xd7a, v5 :: v_dual_min_i32 v254, s74, v17
// GFX1250: v_dual_fmamk_f32 v27, v113, 0xd7a, v5 :: v_dual_min_i32 v254, s74, v17 ; encoding: [0x71,0x0b,0xb0,0xc8,0x4a,0x22,0xfe,0x1b,0x7a,0x0d,0x00,0x00]

v_dual_fmamk_f32 v78, v44, 0x6f56, v41 :: v_dual_min_num_f32 v1, v10, v73
// GFX1250: v_dual_fmamk_f32 v78, v44, 0x6f56, v41 :: v_dual_min_num_f32 v1, v10, v73 ; encoding: [0x2c,0x53,0x96,0xc8,0x0a,0x93,0x00,0x4e,0x56,0x6f,0x00,0x00]

v_dual_fmamk_f32 v53, v42, 0x6e00, v72 :: v_dual_mov_b32 v44, v57
// GFX1250: v_dual_fmamk_f32 v53, v42, 0x6e00, v72 :: v_dual_mov_b32 v44, v57 ; encoding: [0x2a,0x91,0x90,0xc8,0x39,0x01,0x2c,0x35,0x00,0x6e,0x00,0x00]

v_dual_fmamk_f32 v5, v87, 0x5099, v55 :: v_dual_mul_dx9_zero_f32 v94, s81, v188
// GFX1250: v_dual_fmamk_f32 v5, v87, 0x5099, v55 :: v_dual_mul_dx9_zero_f32 v94, s81, v188 ; encoding: [0x57,0x6f,0x8e,0xc8,0x51,0x78,0x5f,0x05,0x99,0x50,0x00,0x00]

v_dual_fmamk_f32 v10, v28, 0x31ee, v86 :: v_dual_mul_f32 v181, v45, v184
// GFX1250: v_dual_fmamk_f32 v10, v28, 0x31ee, v86 :: v_dual_mul_f32 v181, v45, v184 ; encoding: [0x1c,0xad,0x86,0xc8,0x2d,0x71,0xb5,0x0a,0xee,0x31,0x00,0x00]

v_dual_fmamk_f32 v34, v32, 0x16bb, v79 :: v_dual_sub_f32 v255, v38, v20
// GFX1250: v_dual_fmamk_f32 v34, v32, 0x16bb, v79 :: v_dual_sub_f32 v255, v38, v20 ; encoding: [0x20,0x9f,0x8a,0xc8,0x26,0x29,0xfe,0x22,0xbb,0x16,0x00,0x00]

v_dual_fmamk_f32 v35, 0x1915, 0x1915, v255 :: v_dual_sub_nc_u32 v46, v58, v248
// GFX1250: v_dual_fmamk_f32 v35, 0x1915, 0x1915, v255 :: v_dual_sub_nc_u32 v46, v58, v248 ; encoding: [0xff,0xfe,0xa9,0xc8,0x3a,0xf1,0x2f,0x23,0x15,0x19,0x00,0x00]

v_dual_fmamk_f32 v59, v15, 0x5eb7, v36 :: v_dual_subrev_f32 v20, v24, v34
// GFX1250: v_dual_fmamk_f32 v59, v15, 0x5eb7, v36 :: v_dual_subrev_f32 v20, v24, v34 ; encoding: [0x0f,0x49,0x8c,0xc8,0x18,0x45,0x14,0x3b,0xb7,0x5e,0x00,0x00]

v_dual_max_num_f32 v81, -4.0, v139 :: v_dual_add_f32 v72, v123, v125
// GFX1250: v_dual_max_num_f32 v81, -4.0, v139 :: v_dual_add_f32 v72, v123, v125 ; encoding: [0xf7,0x16,0x89,0xca,0x7b,0xfb,0x48,0x51]

v_dual_max_num_f32 v56, s96, v6 :: v_dual_add_nc_u32 v59, 9, v133
// GFX1250: v_dual_max_num_f32 v56, s96, v6 :: v_dual_add_nc_u32 v59, 9, v133 ; encoding: [0x60,0x0c,0xa0,0xca,0x89,0x0a,0x3b,0x38]

v_dual_max_num_f32 v225, v51, v7 :: v_dual_ashrrev_i32 v64, v172, v62
// GFX1250: v_dual_max_num_f32 v225, v51, v7 :: v_dual_ashrrev_i32 v64, v172, v62 ; encoding: [0x33,0x0f,0xac,0xca,0xac,0x7d,0x40,0xe1]

v_dual_max_num_f32 v54, 0x50b5, v57 :: v_dual_cndmask_b32 v255, v41, v47
// GFX1250: v_dual_max_num_f32 v54, 0x50b5, v57 :: v_dual_cndmask_b32 v255, v41, v47 ; encoding: [0xff,0x72,0x92,0xca,0x29,0x5f,0xfe,0x36,0xb5,0x50,0x00,0x00]

v_dual_max_num_f32 v239, 0.15915494, v113 :: v_dual_dot2acc_f32_bf16 v30, v89, v224
// GFX1250: v_dual_max_num_f32 v239, 0.15915494, v113 :: v_dual_dot2acc_f32_bf16 v30, v89, v224 ; encoding: [0xf8,0xe2,0x9a,0xca,0x59,0xc1,0x1f,0xef]

v_dual_max_num_f32 v44, s10, v33 :: v_dual_dot2acc_f32_f16 v89, 0x3c62, v6
// GFX1250: v_dual_max_num_f32 v44, s10, v33 :: v_dual_dot2acc_f32_f16 v89, 0x3c62, v6 ; encoding: [0x0a,0x42,0x98,0xca,0xff,0x0c,0x58,0x2c,0x62,0x3c,0x00,0x00]

v_dual_max_num_f32 v7, v37, v73 :: v_dual_fmaak_f32 v54, v94, v200, 0x62d9
// GFX1250: v_dual_max_num_f32 v7, v37, v73 :: v_dual_fmaak_f32 v54, v94, v200, 0x62d9 ; encoding: [0x25,0x93,0x82,0xca,0x5e,0x91,0x37,0x07,0xd9,0x62,0x00,0x00]

v_dual_max_num_f32 v114, v30, v92 :: v_dual_fmac_f32 v63, v56, v7
// GFX1250: v_dual_max_num_f32 v114, v30, v92 :: v_dual_fmac_f32 v63, v56, v7 ; encoding: [0x1e,0xb9,0x80,0xca,0x38,0x0f,0x3e,0x72]

v_dual_max_num_f32 v89, 0x44d7, v162 :: v_dual_fmamk_f32 v230, v8, 0x44d7, v75
// GFX1250: v_dual_max_num_f32 v89, 0x44d7, v162 :: v_dual_fmamk_f32 v230, v8, 0x44d7, v75 ; encoding: [0xff,0x44,0x85,0xca,0x08,0x97,0xe6,0x59,0xd7,0x44,0x00,0x00]

v_dual_max_num_f32 v253, ttmp7, v70 :: v_dual_lshlrev_b32 v66, v89, v93
// GFX1250: v_dual_max_num_f32 v253, ttmp7, v70 :: v_dual_lshlrev_b32 v66, v89, v93 ; encoding: [0x73,0x8c,0xa2,0xca,0x59,0xbb,0x42,0xfd]

v_dual_max_num_f32 v3, v6, v82 :: v_dual_lshrrev_b32 v68, v79, v67
// GFX1250: v_dual_max_num_f32 v3, v6, v82 :: v_dual_lshrrev_b32 v68, v79, v67 ; encoding: [0x06,0xa5,0xaa,0xca,0x4f,0x87,0x44,0x03]

v_dual_max_num_f32 v12, s105, v175 :: v_dual_max_i32 v145, -1.0, v9
// GFX1250: v_dual_max_num_f32 v12, s105, v175 :: v_dual_max_i32 v145, -1.0, v9 ; encoding: [0x69,0x5e,0xaf,0xca,0xf3,0x12,0x90,0x0c]

v_dual_max_num_f32 v86, 2.0, v91 :: v_dual_max_num_f32 v255, v31, v218
// GFX1250: v_dual_max_num_f32 v86, 2.0, v91 :: v_dual_max_num_f32 v255, v31, v218 ; encoding: [0xf4,0xb6,0x94,0xca,0x1f,0xb5,0xff,0x56]

v_dual_max_num_f32 v58, v37, v29 :: v_dual_min_i32 v69, v27, v32
// GFX1250: v_dual_max_num_f32 v58, v37, v29 :: v_dual_min_i32 v69, v27, v32 ; encoding: [0x25,0x3b,0xb0,0xca,0x1b,0x41,0x44,0x3a]

v_dual_max_num_f32 v255, 0x5790, v0 :: v_dual_min_num_f32 v248, ttmp3, v95
// GFX1250: v_dual_max_num_f32 v255, 0x5790, v0 :: v_dual_min_num_f32 v248, ttmp3, v95 ; encoding: [0xff,0x00,0x96,0xca,0x6f,0xbe,0xf8,0xff,0x90,0x57,0x00,0x00]

v_dual_max_num_f32 v38, v60, v26 :: v_dual_mov_b32 v3, v45
// GFX1250: v_dual_max_num_f32 v38, v60, v26 :: v_dual_mov_b32 v3, v45 ; encoding: [0x3c,0x35,0x90,0xca,0x2d,0x01,0x02,0x26]

v_dual_max_num_f32 v144, v31, v77 :: v_dual_mul_dx9_zero_f32 v65, ttmp3, v23
// GFX1250: v_dual_max_num_f32 v144, v31, v77 :: v_dual_mul_dx9_zero_f32 v65, ttmp3, v23 ; encoding: [0x1f,0x9b,0x8e,0xca,0x6f,0x2e,0x40,0x90]

v_dual_max_num_f32 v241, -0.5, v19 :: v_dual_mul_f32 v26, v32, v64
// GFX1250: v_dual_max_num_f32 v241, -0.5, v19 :: v_dual_mul_f32 v26, v32, v64 ; encoding: [0xf1,0x26,0x86,0xca,0x20,0x81,0x1a,0xf1]

v_dual_max_num_f32 v29, v94, v77 :: v_dual_sub_f32 v14, v112, v175
// GFX1250: v_dual_max_num_f32 v29, v94, v77 :: v_dual_sub_f32 v14, v112, v175 ; encoding: [0x5e,0x9b,0x8a,0xca,0x70,0x5f,0x0f,0x1d]

v_dual_max_num_f32 v244, v46, v147 :: v_dual_sub_nc_u32 v1, v1, v13
// GFX1250: v_dual_max_num_f32 v244, v46, v147 :: v_dual_sub_nc_u32 v1, v1, v13 ; encoding: [0x2e,0x27,0xa9,0xca,0x01,0x1b,0x00,0xf4]

v_dual_max_num_f32 v255, v27, v2 :: v_dual_subrev_f32 v44, v61, v25
// GFX1250: v_dual_max_num_f32 v255, v27, v2 :: v_dual_subrev_f32 v44, v61, v25 ; encoding: [0x1b,0x05,0x8c,0xca,0x3d,0x33,0x2c,0xff]

v_dual_min_num_f32 v48, v2, v60 :: v_dual_add_f32 v59, v7, v58
// GFX1250: v_dual_min_num_f32 v48, v2, v60 :: v_dual_add_f32 v59, v7, v58 ; encoding: [0x02,0x79,0xc8,0xca,0x07,0x75,0x3a,0x30]

v_dual_min_num_f32 v40, v12, v91 :: v_dual_add_nc_u32 v89, s103, v240
// GFX1250: v_dual_min_num_f32 v40, v12, v91 :: v_dual_add_nc_u32 v89, s103, v240 ; encoding: [0x0c,0xb7,0xe0,0xca,0x67,0xe0,0x59,0x28]

v_dual_min_num_f32 v72, ttmp15, v91 :: v_dual_ashrrev_i32 v33, v1, v46
// GFX1250: v_dual_min_num_f32 v72, ttmp15, v91 :: v_dual_ashrrev_i32 v33, v1, v46 ; encoding: [0x7b,0xb6,0xec,0xca,0x01,0x5d,0x20,0x48]

v_dual_min_num_f32 v32, v32, v218 :: v_dual_cndmask_b32 v119, s24, v108
// GFX1250: v_dual_min_num_f32 v32, v32, v218 :: v_dual_cndmask_b32 v119, s24, v108 ; encoding: [0x20,0xb5,0xd3,0xca,0x18,0xd8,0x76,0x20]

v_dual_min_num_f32 v3, v5, v56 :: v_dual_dot2acc_f32_bf16 v84, v46, v89
// GFX1250: v_dual_min_num_f32 v3, v5, v56 :: v_dual_dot2acc_f32_bf16 v84, v46, v89 ; encoding: [0x05,0x71,0xda,0xca,0x2e,0xb3,0x54,0x03]

v_dual_min_num_f32 v72, v55, v87 :: v_dual_dot2acc_f32_f16 v109, v34, v85
// GFX1250: v_dual_min_num_f32 v72, v55, v87 :: v_dual_dot2acc_f32_f16 v109, v34, v85 ; encoding: [0x37,0xaf,0xd8,0xca,0x22,0xab,0x6c,0x48]

v_dual_min_num_f32 v63, v14, v26 :: v_dual_fmaak_f32 v78, v25, v77, 0x5aa8
// GFX1250: v_dual_min_num_f32 v63, v14, v26 :: v_dual_fmaak_f32 v78, v25, v77, 0x5aa8 ; encoding: [0x0e,0x35,0xc2,0xca,0x19,0x9b,0x4e,0x3f,0xa8,0x5a,0x00,0x00]

v_dual_min_num_f32 v54, v79, v45 :: v_dual_fmac_f32 v61, v61, v68
// GFX1250: v_dual_min_num_f32 v54, v79, v45 :: v_dual_fmac_f32 v61, v61, v68 ; encoding: [0x4f,0x5b,0xc0,0xca,0x3d,0x89,0x3c,0x36]

v_dual_min_num_f32 v54, v60, v35 :: v_dual_fmamk_f32 v17, v14, 0x6093, v116
// GFX1250: v_dual_min_num_f32 v54, v60, v35 :: v_dual_fmamk_f32 v17, v14, 0x6093, v116 ; encoding: [0x3c,0x47,0xc4,0xca,0x0e,0xe9,0x10,0x36,0x93,0x60,0x00,0x00]

v_dual_min_num_f32 v94, v85, v0 :: v_dual_lshlrev_b32 v71, v76, v2
// GFX1250: v_dual_min_num_f32 v94, v85, v0 :: v_dual_lshlrev_b32 v71, v76, v2 ; encoding: [0x55,0x01,0xe2,0xca,0x4c,0x05,0x46,0x5e]

v_dual_min_num_f32 v0, v79, v85 :: v_dual_lshrrev_b32 v53, 1.0, v51
// GFX1250: v_dual_min_num_f32 v0, v79, v85 :: v_dual_lshrrev_b32 v53, 1.0, v51 ; encoding: [0x4f,0xab,0xea,0xca,0xf2,0x66,0x34,0x00]

v_dual_min_num_f32 v63, 29, v255 :: v_dual_max_i32 v180, v79, v240
// GFX1250: v_dual_min_num_f32 v63, 29, v255 :: v_dual_max_i32 v180, v79, v240 ; encoding: [0x9d,0xfe,0xef,0xca,0x4f,0xe1,0xb5,0x3f]

v_dual_min_num_f32 v44, v16, v1 :: v_dual_max_num_f32 v7, v1, v63
// GFX1250: v_dual_min_num_f32 v44, v16, v1 :: v_dual_max_num_f32 v7, v1, v63 ; encoding: [0x10,0x03,0xd4,0xca,0x01,0x7f,0x06,0x2c]

v_dual_min_num_f32 v90, v125, v55 :: v_dual_min_i32 v247, v66, v86
// GFX1250: v_dual_min_num_f32 v90, v125, v55 :: v_dual_min_i32 v247, v66, v86 ; encoding: [0x7d,0x6f,0xf0,0xca,0x42,0xad,0xf6,0x5a]

v_dual_min_num_f32 v80, v14, v52 :: v_dual_min_num_f32 v37, v60, v178
// GFX1250: v_dual_min_num_f32 v80, v14, v52 :: v_dual_min_num_f32 v37, v60, v178 ; encoding: [0x0e,0x69,0xd6,0xca,0x3c,0x65,0x25,0x50]

v_dual_min_num_f32 v39, v26, v113 :: v_dual_mov_b32 v112, v201
// GFX1250: v_dual_min_num_f32 v39, v26, v113 :: v_dual_mov_b32 v112, v201 ; encoding: [0x1a,0xe3,0xd0,0xca,0xc9,0x01,0x70,0x27]

v_dual_min_num_f32 v48, -8, v93 :: v_dual_mul_dx9_zero_f32 v15, v44, v84
// GFX1250: v_dual_min_num_f32 v48, -8, v93 :: v_dual_mul_dx9_zero_f32 v15, v44, v84 ; encoding: [0xc8,0xba,0xce,0xca,0x2c,0xa9,0x0e,0x30]

v_dual_min_num_f32 v59, v94, v8 :: v_dual_mul_f32 v114, 28, v70
// GFX1250: v_dual_min_num_f32 v59, v94, v8 :: v_dual_mul_f32 v114, 28, v70 ; encoding: [0x5e,0x11,0xc6,0xca,0x9c,0x8c,0x72,0x3b]

v_dual_min_num_f32 v41, v51, v245 :: v_dual_sub_f32 v80, s81, v255
// GFX1250: v_dual_min_num_f32 v41, v51, v245 :: v_dual_sub_f32 v80, s81, v255 ; encoding: [0x33,0xeb,0xcb,0xca,0x51,0xfe,0x51,0x29]

v_dual_min_num_f32 v9, v23, v1 :: v_dual_sub_nc_u32 v20, s24, v86
// GFX1250: v_dual_min_num_f32 v9, v23, v1 :: v_dual_sub_nc_u32 v20, s24, v86 ; encoding: [0x17,0x03,0xe8,0xca,0x18,0xac,0x14,0x09]

v_dual_min_num_f32 v127, v21, v147 :: v_dual_subrev_f32 v76, v88, v5
// GFX1250: v_dual_min_num_f32 v127, v21, v147 :: v_dual_subrev_f32 v76, v88, v5 ; encoding: [0x15,0x27,0xcd,0xca,0x58,0x0b,0x4c,0x7f]

v_dual_mov_b32 v7, 0 :: v_dual_add_f32 v254, v84, v38
// GFX1250: v_dual_mov_b32 v7, 0 :: v_dual_add_f32 v254, v84, v38 ; encoding: [0x80,0x00,0x08,0xca,0x54,0x4d,0xfe,0x07]

v_dual_mov_b32 v255, s20 :: v_dual_add_nc_u32 v66, v62, v9
// GFX1250: v_dual_mov_b32 v255, s20 :: v_dual_add_nc_u32 v66, v62, v9 ; encoding: [0x14,0x00,0x20,0xca,0x3e,0x13,0x42,0xff]

v_dual_mov_b32 v75, s91 :: v_dual_ashrrev_i32 v98, v80, v54
// GFX1250: v_dual_mov_b32 v75, s91 :: v_dual_ashrrev_i32 v98, v80, v54 ; encoding: [0x5b,0x00,0x2c,0xca,0x50,0x6d,0x62,0x4b]

v_dual_mov_b32 v228, v52 :: v_dual_cndmask_b32 v1, v19, v33
// GFX1250: v_dual_mov_b32 v228, v52 :: v_dual_cndmask_b32 v1, v19, v33 ; encoding: [0x34,0x01,0x12,0xca,0x13,0x43,0x00,0xe4]

v_dual_mov_b32 v35, v61 :: v_dual_dot2acc_f32_bf16 v70, v74, v78
// GFX1250: v_dual_mov_b32 v35, v61 :: v_dual_dot2acc_f32_bf16 v70, v74, v78 ; encoding: [0x3d,0x01,0x1a,0xca,0x4a,0x9d,0x46,0x23]

v_dual_mov_b32 v39, v41 :: v_dual_dot2acc_f32_f16 v70, v82, v93
// GFX1250: v_dual_mov_b32 v39, v41 :: v_dual_dot2acc_f32_f16 v70, v82, v93 ; encoding: [0x29,0x01,0x18,0xca,0x52,0xbb,0x46,0x27]

v_dual_mov_b32 v255, v50 :: v_dual_fmaak_f32 v78, v44, v255, 0x3e33
// GFX1250: v_dual_mov_b32 v255, v50 :: v_dual_fmaak_f32 v78, v44, v255, 0x3e33 ; encoding: [0x32,0x01,0x02,0xca,0x2c,0xff,0x4f,0xff,0x33,0x3e,0x00,0x00]

v_dual_mov_b32 v185, v63 :: v_dual_fmac_f32 v72, v45, v91
// GFX1250: v_dual_mov_b32 v185, v63 :: v_dual_fmac_f32 v72, v45, v91 ; encoding: [0x3f,0x01,0x00,0xca,0x2d,0xb7,0x48,0xb9]

v_dual_mov_b32 v79, v93 :: v_dual_fmamk_f32 v18, v11, 0x653b, v242
// GFX1250: v_dual_mov_b32 v79, v93 :: v_dual_fmamk_f32 v18, v11, 0x653b, v242 ; encoding: [0x5d,0x01,0x04,0xca,0x0b,0xe5,0x13,0x4f,0x3b,0x65,0x00,0x00]

v_dual_mov_b32 v61, v30 :: v_dual_lshlrev_b32 v126, v92, v5
// GFX1250: v_dual_mov_b32 v61, v30 :: v_dual_lshlrev_b32 v126, v92, v5 ; encoding: [0x1e,0x01,0x22,0xca,0x5c,0x0b,0x7e,0x3d]

v_dual_mov_b32 v21, v41 :: v_dual_lshrrev_b32 v64, v42, v92
// GFX1250: v_dual_mov_b32 v21, v41 :: v_dual_lshrrev_b32 v64, v42, v92 ; encoding: [0x29,0x01,0x2a,0xca,0x2a,0xb9,0x40,0x15]

v_dual_mov_b32 v42, v85 :: v_dual_max_i32 v67, 0x58b7, v42
// GFX1250: v_dual_mov_b32 v42, v85 :: v_dual_max_i32 v67, 0x58b7, v42 ; encoding: [0x55,0x01,0x2e,0xca,0xff,0x54,0x42,0x2a,0xb7,0x58,0x00,0x00]

v_dual_mov_b32 v18, v39 :: v_dual_max_num_f32 v89, v38, v47
// GFX1250: v_dual_mov_b32 v18, v39 :: v_dual_max_num_f32 v89, v38, v47 ; encoding: [0x27,0x01,0x14,0xca,0x26,0x5f,0x58,0x12]

v_dual_mov_b32 v12, v88 :: v_dual_min_i32 v33, v34, v56
// GFX1250: v_dual_mov_b32 v12, v88 :: v_dual_min_i32 v33, v34, v56 ; encoding: [0x58,0x01,0x30,0xca,0x22,0x71,0x20,0x0c]

v_dual_mov_b32 v30, v186 :: v_dual_min_num_f32 v37, v179, v57
// GFX1250: v_dual_mov_b32 v30, v186 :: v_dual_min_num_f32 v37, v179, v57 ; encoding: [0xba,0x01,0x16,0xca,0xb3,0x73,0x24,0x1e]

v_dual_mov_b32 v14, v26 :: v_dual_mov_b32 v55, v59
// GFX1250: v_dual_mov_b32 v14, v26 :: v_dual_mov_b32 v55, v59 ; encoding: [0x1a,0x01,0x10,0xca,0x3b,0x01,0x36,0x0e]

v_dual_mov_b32 v11, v64 :: v_dual_mul_dx9_zero_f32 v48, v15, v104
// GFX1250: v_dual_mov_b32 v11, v64 :: v_dual_mul_dx9_zero_f32 v48, v15, v104 ; encoding: [0x40,0x01,0x0e,0xca,0x0f,0xd1,0x30,0x0b]

v_dual_mov_b32 v12, v8 :: v_dual_mul_f32 v13, v90, v91
// GFX1250: v_dual_mov_b32 v12, v8 :: v_dual_mul_f32 v13, v90, v91 ; encoding: [0x08,0x01,0x06,0xca,0x5a,0xb7,0x0c,0x0c]

v_dual_mov_b32 v17, 0x232 :: v_dual_sub_f32 v124, v47, v255
// GFX1250: v_dual_mov_b32 v17, 0x232 :: v_dual_sub_f32 v124, v47, v255 ; encoding: [0xff,0x00,0x0a,0xca,0x2f,0xff,0x7d,0x11,0x32,0x02,0x00,0x00]

v_dual_mov_b32 v48, v48 :: v_dual_sub_nc_u32 v61, v69, v54
// GFX1250: v_dual_mov_b32 v48, v48 :: v_dual_sub_nc_u32 v61, v69, v54 ; encoding: [0x30,0x01,0x28,0xca,0x45,0x6d,0x3c,0x30]

v_dual_mov_b32 v84, v235 :: v_dual_subrev_f32 v55, v53, v185
// GFX1250: v_dual_mov_b32 v84, v235 :: v_dual_subrev_f32 v55, v53, v185 ; encoding: [0xeb,0x01,0x0c,0xca,0x35,0x73,0x37,0x54]

v_dual_mul_dx9_zero_f32 v63, v73, v63 :: v_dual_add_f32 v178, 0x4ecb, v13
// GFX1250: v_dual_mul_dx9_zero_f32 v63, v73, v63 :: v_dual_add_f32 v178, 0x4ecb, v13 ; encoding: [0x49,0x7f,0xc8,0xc9,0xff,0x1a,0xb2,0x3f,0xcb,0x4e,0x00,0x00]

v_dual_mul_dx9_zero_f32 v141, 0x890, v27 :: v_dual_add_nc_u32 v206, v63, v5
// GFX1250: v_dual_mul_dx9_zero_f32 v141, 0x890, v27 :: v_dual_add_nc_u32 v206, v63, v5 ; encoding: [0xff,0x36,0xe0,0xc9,0x3f,0x0b,0xce,0x8d,0x90,0x08,0x00,0x00]

v_dual_mul_dx9_zero_f32 v55, v38, v90 :: v_dual_ashrrev_i32 v94, v43, v36
// GFX1250: v_dual_mul_dx9_zero_f32 v55, v38, v90 :: v_dual_ashrrev_i32 v94, v43, v36 ; encoding: [0x26,0xb5,0xec,0xc9,0x2b,0x49,0x5e,0x37]

v_dual_mul_dx9_zero_f32 v55, v39, v63 :: v_dual_cndmask_b32 v74, v77, v63
// GFX1250: v_dual_mul_dx9_zero_f32 v55, v39, v63 :: v_dual_cndmask_b32 v74, v77, v63 ; encoding: [0x27,0x7f,0xd2,0xc9,0x4d,0x7f,0x4a,0x37]

v_dual_mul_dx9_zero_f32 v72, v92, v114 :: v_dual_dot2acc_f32_bf16 v255, v21, v20
// GFX1250: v_dual_mul_dx9_zero_f32 v72, v92, v114 :: v_dual_dot2acc_f32_bf16 v255, v21, v20 ; encoding: [0x5c,0xe5,0xda,0xc9,0x15,0x29,0xfe,0x48]

v_dual_mul_dx9_zero_f32 v15, 0x6c13, v19 :: v_dual_dot2acc_f32_f16 v98, 39, v240
// GFX1250: v_dual_mul_dx9_zero_f32 v15, 0x6c13, v19 :: v_dual_dot2acc_f32_f16 v98, 39, v240 ; encoding: [0xff,0x26,0xd8,0xc9,0xa7,0xe0,0x63,0x0f,0x13,0x6c,0x00,0x00]

v_dual_mul_dx9_zero_f32 v15, v48, v17 :: v_dual_fmaak_f32 v16, v48, v86, 0xe37
// GFX1250: v_dual_mul_dx9_zero_f32 v15, v48, v17 :: v_dual_fmaak_f32 v16, v48, v86, 0xe37 ; encoding: [0x30,0x23,0xc2,0xc9,0x30,0xad,0x10,0x0f,0x37,0x0e,0x00,0x00]

v_dual_mul_dx9_zero_f32 v55, v53, v37 :: v_dual_fmac_f32 v46, s102, v22
// GFX1250: v_dual_mul_dx9_zero_f32 v55, v53, v37 :: v_dual_fmac_f32 v46, s102, v22 ; encoding: [0x35,0x4b,0xc0,0xc9,0x66,0x2c,0x2e,0x37]

v_dual_mul_dx9_zero_f32 v67, v85, v83 :: v_dual_fmamk_f32 v18, v79, 0x6670, v18
// GFX1250: v_dual_mul_dx9_zero_f32 v67, v85, v83 :: v_dual_fmamk_f32 v18, v79, 0x6670, v18 ; encoding: [0x55,0xa7,0xc4,0xc9,0x4f,0x25,0x12,0x43,0x70,0x66,0x00,0x00]

v_dual_mul_dx9_zero_f32 v107, s1, v53 :: v_dual_lshlrev_b32 v90, v43, v3
// GFX1250: v_dual_mul_dx9_zero_f32 v107, s1, v53 :: v_dual_lshlrev_b32 v90, v43, v3 ; encoding: [0x01,0x6a,0xe2,0xc9,0x2b,0x07,0x5a,0x6b]

v_dual_mul_dx9_zero_f32 v84, v22, v20 :: v_dual_lshrrev_b32 v51, 0x5d8f, v23
// GFX1250: v_dual_mul_dx9_zero_f32 v84, v22, v20 :: v_dual_lshrrev_b32 v51, 0x5d8f, v23 ; encoding: [0x16,0x29,0xea,0xc9,0xff,0x2e,0x32,0x54,0x8f,0x5d,0x00,0x00]

v_dual_mul_dx9_zero_f32 v142, v12, v74 :: v_dual_max_i32 v249, v93, v28
// GFX1250: v_dual_mul_dx9_zero_f32 v142, v12, v74 :: v_dual_max_i32 v249, v93, v28 ; encoding: [0x0c,0x95,0xee,0xc9,0x5d,0x39,0xf8,0x8e]

v_dual_mul_dx9_zero_f32 v35, v75, v1 :: v_dual_max_num_f32 v2, v241, v60
// GFX1250: v_dual_mul_dx9_zero_f32 v35, v75, v1 :: v_dual_max_num_f32 v2, v241, v60 ; encoding: [0x4b,0x03,0xd4,0xc9,0xf1,0x79,0x02,0x23]

v_dual_mul_dx9_zero_f32 v240, v79, v54 :: v_dual_min_i32 v9, v80, v16
// GFX1250: v_dual_mul_dx9_zero_f32 v240, v79, v54 :: v_dual_min_i32 v9, v80, v16 ; encoding: [0x4f,0x6d,0xf0,0xc9,0x50,0x21,0x08,0xf0]

v_dual_mul_dx9_zero_f32 v10, v85, v1 :: v_dual_min_num_f32 v71, v36, v255
// GFX1250: v_dual_mul_dx9_zero_f32 v10, v85, v1 :: v_dual_min_num_f32 v71, v36, v255 ; encoding: [0x55,0x03,0xd6,0xc9,0x24,0xff,0x47,0x0a]

v_dual_mul_dx9_zero_f32 v11, 0x5baa, v83 :: v_dual_mov_b32 v102, v79
// GFX1250: v_dual_mul_dx9_zero_f32 v11, 0x5baa, v83 :: v_dual_mov_b32 v102, v79 ; encoding: [0xff,0xa6,0xd0,0xc9,0x4f,0x01,0x66,0x0b,0xaa,0x5b,0x00,0x00]

v_dual_mul_dx9_zero_f32 v245, 4.0, v75 :: v_dual_mul_dx9_zero_f32 v98, v70, v70
// GFX1250: v_dual_mul_dx9_zero_f32 v245, 4.0, v75 :: v_dual_mul_dx9_zero_f32 v98, v70, v70 ; encoding: [0xf6,0x96,0xce,0xc9,0x46,0x8d,0x62,0xf5]

v_dual_mul_dx9_zero_f32 v69, v17, v255 :: v_dual_mul_f32 v254, v151, v90
// GFX1250: v_dual_mul_dx9_zero_f32 v69, v17, v255 :: v_dual_mul_f32 v254, v151, v90 ; encoding: [0x11,0xff,0xc7,0xc9,0x97,0xb5,0xfe,0x45]

v_dual_mul_dx9_zero_f32 v70, 1.0, v4 :: v_dual_sub_f32 v89, exec_hi, v30
// GFX1250: v_dual_mul_dx9_zero_f32 v70, 1.0, v4 :: v_dual_sub_f32 v89, exec_hi, v30 ; encoding: [0xf2,0x08,0xca,0xc9,0x7f,0x3c,0x58,0x46]

v_dual_mul_dx9_zero_f32 v67, v65, v77 :: v_dual_sub_nc_u32 v46, v78, v22
// GFX1250: v_dual_mul_dx9_zero_f32 v67, v65, v77 :: v_dual_sub_nc_u32 v46, v78, v22 ; encoding: [0x41,0x9b,0xe8,0xc9,0x4e,0x2d,0x2e,0x43]

v_dual_mul_dx9_zero_f32 v88, v25, v82 :: v_dual_subrev_f32 v35, v75, v79
// GFX1250: v_dual_mul_dx9_zero_f32 v88, v25, v82 :: v_dual_subrev_f32 v35, v75, v79 ; encoding: [0x19,0xa5,0xcc,0xc9,0x4b,0x9f,0x22,0x58]

v_dual_mul_f32 v23, s7, v85 :: v_dual_add_f32 v36, v3, v52
// GFX1250: v_dual_mul_f32 v23, s7, v85 :: v_dual_add_f32 v36, v3, v52 ; encoding: [0x07,0xaa,0xc8,0xc8,0x03,0x69,0x24,0x17]

v_dual_mul_f32 v255, s78, v85 :: v_dual_add_nc_u32 v98, v198, v48
// GFX1250: v_dual_mul_f32 v255, s78, v85 :: v_dual_add_nc_u32 v98, v198, v48 ; encoding: [0x4e,0xaa,0xe0,0xc8,0xc6,0x61,0x62,0xff]

v_dual_mul_f32 v57, v5, v20 :: v_dual_ashrrev_i32 v14, v88, v90
// GFX1250: v_dual_mul_f32 v57, v5, v20 :: v_dual_ashrrev_i32 v14, v88, v90 ; encoding: [0x05,0x29,0xec,0xc8,0x58,0xb5,0x0e,0x39]

v_dual_mul_f32 v167, v28, v81 :: v_dual_cndmask_b32 v70, 23, v10
// GFX1250: v_dual_mul_f32 v167, v28, v81 :: v_dual_cndmask_b32 v70, 23, v10 ; encoding: [0x1c,0xa3,0xd2,0xc8,0x97,0x14,0x46,0xa7]

v_dual_mul_f32 v14, v62, v49 :: v_dual_dot2acc_f32_bf16 v19, v32, v16
// GFX1250: v_dual_mul_f32 v14, v62, v49 :: v_dual_dot2acc_f32_bf16 v19, v32, v16 ; encoding: [0x3e,0x63,0xda,0xc8,0x20,0x21,0x12,0x0e]

v_dual_mul_f32 v42, v180, v255 :: v_dual_dot2acc_f32_f16 v251, 0x493f, v104
// GFX1250: v_dual_mul_f32 v42, v180, v255 :: v_dual_dot2acc_f32_f16 v251, 0x493f, v104 ; encoding: [0xb4,0xff,0xd9,0xc8,0xff,0xd0,0xfa,0x2a,0x3f,0x49,0x00,0x00]

v_dual_mul_f32 v7, v49, v48 :: v_dual_fmaak_f32 v174, v50, v255, 0x1edf
// GFX1250: v_dual_mul_f32 v7, v49, v48 :: v_dual_fmaak_f32 v174, v50, v255, 0x1edf ; encoding: [0x31,0x61,0xc2,0xc8,0x32,0xff,0xaf,0x07,0xdf,0x1e,0x00,0x00]

v_dual_mul_f32 v9, 0.15915494, v58 :: v_dual_fmac_f32 v50, v23, v255
// GFX1250: v_dual_mul_f32 v9, 0.15915494, v58 :: v_dual_fmac_f32 v50, v23, v255 ; encoding: [0xf8,0x74,0xc0,0xc8,0x17,0xff,0x33,0x09]

v_dual_mul_f32 v247, v243, v13 :: v_dual_fmamk_f32 v92, s67, 0x1bd7, v255
// GFX1250: v_dual_mul_f32 v247, v243, v13 :: v_dual_fmamk_f32 v92, s67, 0x1bd7, v255 ; encoding: [0xf3,0x1b,0xc4,0xc8,0x43,0xfe,0x5d,0xf7,0xd7,0x1b,0x00,0x00]

v_dual_mul_f32 v94, v13, v73 :: v_dual_lshlrev_b32 v59, v36, v179
// GFX1250: v_dual_mul_f32 v94, v13, v73 :: v_dual_lshlrev_b32 v59, v36, v179 ; encoding: [0x0d,0x93,0xe2,0xc8,0x24,0x67,0x3b,0x5e]

v_dual_mul_f32 v111, v16, v114 :: v_dual_lshrrev_b32 v88, v86, v72
// GFX1250: v_dual_mul_f32 v111, v16, v114 :: v_dual_lshrrev_b32 v88, v86, v72 ; encoding: [0x10,0xe5,0xea,0xc8,0x56,0x91,0x58,0x6f]

v_dual_mul_f32 v65, v6, v86 :: v_dual_max_i32 v114, v79, v0
// GFX1250: v_dual_mul_f32 v65, v6, v86 :: v_dual_max_i32 v114, v79, v0 ; encoding: [0x06,0xad,0xee,0xc8,0x4f,0x01,0x72,0x41]

v_dual_mul_f32 v88, v55, v81 :: v_dual_max_num_f32 v69, v90, v54
// GFX1250: v_dual_mul_f32 v88, v55, v81 :: v_dual_max_num_f32 v69, v90, v54 ; encoding: [0x37,0xa3,0xd4,0xc8,0x5a,0x6d,0x44,0x58]

v_dual_mul_f32 v255, v19, v173 :: v_dual_min_i32 v10, v50, v60
// GFX1250: v_dual_mul_f32 v255, v19, v173 :: v_dual_min_i32 v10, v50, v60 ; encoding: [0x13,0x5b,0xf1,0xc8,0x32,0x79,0x0a,0xff]

v_dual_mul_f32 v29, v46, v246 :: v_dual_min_num_f32 v54, v7, v53
// GFX1250: v_dual_mul_f32 v29, v46, v246 :: v_dual_min_num_f32 v54, v7, v53 ; encoding: [0x2e,0xed,0xd7,0xc8,0x07,0x6b,0x36,0x1d]

v_dual_mul_f32 v71, s2, v255 :: v_dual_mov_b32 v36, 24
// GFX1250: v_dual_mul_f32 v71, s2, v255 :: v_dual_mov_b32 v36, 24 ; encoding: [0x02,0xfe,0xd1,0xc8,0x98,0x00,0x24,0x47]

v_dual_mul_f32 v246, s104, v252 :: v_dual_mul_dx9_zero_f32 v217, v21, v255
// GFX1250: v_dual_mul_f32 v246, s104, v252 :: v_dual_mul_dx9_zero_f32 v217, v21, v255 ; encoding: [0x68,0xf8,0xcf,0xc8,0x15,0xff,0xd9,0xf6]

v_dual_mul_f32 v66, v49, v49 :: v_dual_mul_f32 v243, v76, v22
// GFX1250: v_dual_mul_f32 v66, v49, v49 :: v_dual_mul_f32 v243, v76, v22 ; encoding: [0x31,0x63,0xc6,0xc8,0x4c,0x2d,0xf2,0x42]

v_dual_mul_f32 v19, v59, v60 :: v_dual_sub_f32 v14, v69, v1
// GFX1250: v_dual_mul_f32 v19, v59, v60 :: v_dual_sub_f32 v14, v69, v1 ; encoding: [0x3b,0x79,0xca,0xc8,0x45,0x03,0x0e,0x13]

v_dual_mul_f32 v248, v60, v94 :: v_dual_sub_nc_u32 v39, v82, v27
// GFX1250: v_dual_mul_f32 v248, v60, v94 :: v_dual_sub_nc_u32 v39, v82, v27 ; encoding: [0x3c,0xbd,0xe8,0xc8,0x52,0x37,0x26,0xf8]

v_dual_mul_f32 v10, v77, v75 :: v_dual_subrev_f32 v31, v39, v54
// GFX1250: v_dual_mul_f32 v10, v77, v75 :: v_dual_subrev_f32 v31, v39, v54 ; encoding: [0x4d,0x97,0xcc,0xc8,0x27,0x6d,0x1e,0x0a]

v_dual_sub_f32 v59, v81, v36 :: v_dual_add_f32 v92, v79, v47
// GFX1250: v_dual_sub_f32 v59, v81, v36 :: v_dual_add_f32 v92, v79, v47 ; encoding: [0x51,0x49,0x48,0xc9,0x4f,0x5f,0x5c,0x3b]

v_dual_sub_f32 v22, v32, v55 :: v_dual_add_nc_u32 v5, 0.5, v53
// GFX1250: v_dual_sub_f32 v22, v32, v55 :: v_dual_add_nc_u32 v5, 0.5, v53 ; encoding: [0x20,0x6f,0x60,0xc9,0xf0,0x6a,0x04,0x16]

v_dual_sub_f32 v17, v1, v69 :: v_dual_ashrrev_i32 v14, v80, v94
// GFX1250: v_dual_sub_f32 v17, v1, v69 :: v_dual_ashrrev_i32 v14, v80, v94 ; encoding: [0x01,0x8b,0x6c,0xc9,0x50,0xbd,0x0e,0x11]

v_dual_sub_f32 v255, v30, v76 :: v_dual_cndmask_b32 v12, v30, v71
// GFX1250: v_dual_sub_f32 v255, v30, v76 :: v_dual_cndmask_b32 v12, v30, v71 ; encoding: [0x1e,0x99,0x52,0xc9,0x1e,0x8f,0x0c,0xff]

v_dual_sub_f32 v255, v9, v11 :: v_dual_dot2acc_f32_bf16 v198, 0x225a, v85
// GFX1250: v_dual_sub_f32 v255, v9, v11 :: v_dual_dot2acc_f32_bf16 v198, 0x225a, v85 ; encoding: [0x09,0x17,0x5a,0xc9,0xff,0xaa,0xc6,0xff,0x5a,0x22,0x00,0x00]

v_dual_sub_f32 v39, 0xcdb, v91 :: v_dual_dot2acc_f32_f16 v74, ttmp2, v46
// GFX1250: v_dual_sub_f32 v39, 0xcdb, v91 :: v_dual_dot2acc_f32_f16 v74, ttmp2, v46 ; encoding: [0xff,0xb6,0x58,0xc9,0x6e,0x5c,0x4a,0x27,0xdb,0x0c,0x00,0x00]

v_dual_sub_f32 v67, v85, v13 :: v_dual_fmaak_f32 v68, s71, v6, 0x6131
// GFX1250: v_dual_sub_f32 v67, v85, v13 :: v_dual_fmaak_f32 v68, s71, v6, 0x6131 ; encoding: [0x55,0x1b,0x42,0xc9,0x47,0x0c,0x44,0x43,0x31,0x61,0x00,0x00]

v_dual_sub_f32 v73, v21, v72 :: v_dual_fmac_f32 v240, v0, v51
// GFX1250: v_dual_sub_f32 v73, v21, v72 :: v_dual_fmac_f32 v240, v0, v51 ; encoding: [0x15,0x91,0x40,0xc9,0x00,0x67,0xf0,0x49]

v_dual_sub_f32 v41, 59, v76 :: v_dual_fmamk_f32 v254, v72, 0x37bb, v71
// GFX1250: v_dual_sub_f32 v41, 59, v76 :: v_dual_fmamk_f32 v254, v72, 0x37bb, v71 ; encoding: [0xbb,0x98,0x44,0xc9,0x48,0x8f,0xfe,0x29,0xbb,0x37,0x00,0x00]

v_dual_sub_f32 v60, v74, v62 :: v_dual_lshlrev_b32 v175, v25, v115
// GFX1250: v_dual_sub_f32 v60, v74, v62 :: v_dual_lshlrev_b32 v175, v25, v115 ; encoding: [0x4a,0x7d,0x62,0xc9,0x19,0xe7,0xae,0x3c]

v_dual_sub_f32 v255, v87, v63 :: v_dual_lshrrev_b32 v94, 7, v166
// GFX1250: v_dual_sub_f32 v255, v87, v63 :: v_dual_lshrrev_b32 v94, 7, v166 ; encoding: [0x57,0x7f,0x6a,0xc9,0x87,0x4c,0x5f,0xff]

v_dual_sub_f32 v33, v87, v92 :: v_dual_max_i32 v176, v6, v55
// GFX1250: v_dual_sub_f32 v33, v87, v92 :: v_dual_max_i32 v176, v6, v55 ; encoding: [0x57,0xb9,0x6e,0xc9,0x06,0x6f,0xb0,0x21]

v_dual_sub_f32 v48, v44, v7 :: v_dual_max_num_f32 v19, v62, v38
// GFX1250: v_dual_sub_f32 v48, v44, v7 :: v_dual_max_num_f32 v19, v62, v38 ; encoding: [0x2c,0x0f,0x54,0xc9,0x3e,0x4d,0x12,0x30]

v_dual_sub_f32 v57, v73, v255 :: v_dual_min_i32 v124, v94, v189
// GFX1250: v_dual_sub_f32 v57, v73, v255 :: v_dual_min_i32 v124, v94, v189 ; encoding: [0x49,0xff,0x71,0xc9,0x5e,0x7b,0x7d,0x39]

v_dual_sub_f32 v67, v53, v82 :: v_dual_min_num_f32 v30, v0, v133
// GFX1250: v_dual_sub_f32 v67, v53, v82 :: v_dual_min_num_f32 v30, v0, v133 ; encoding: [0x35,0xa5,0x56,0xc9,0x00,0x0b,0x1f,0x43]

v_dual_sub_f32 v23, v66, v85 :: v_dual_mov_b32 v118, v56
// GFX1250: v_dual_sub_f32 v23, v66, v85 :: v_dual_mov_b32 v118, v56 ; encoding: [0x42,0xab,0x50,0xc9,0x38,0x01,0x76,0x17]

v_dual_sub_f32 v87, v38, v48 :: v_dual_mul_dx9_zero_f32 v84, v48, v35
// GFX1250: v_dual_sub_f32 v87, v38, v48 :: v_dual_mul_dx9_zero_f32 v84, v48, v35 ; encoding: [0x26,0x61,0x4e,0xc9,0x30,0x47,0x54,0x57]

v_dual_sub_f32 v61, v54, v58 :: v_dual_mul_f32 v78, s97, v135
// GFX1250: v_dual_sub_f32 v61, v54, v58 :: v_dual_mul_f32 v78, s97, v135 ; encoding: [0x36,0x75,0x46,0xc9,0x61,0x0e,0x4f,0x3d]

v_dual_sub_f32 v159, v58, v86 :: v_dual_sub_f32 v72, v57, v20
// GFX1250: v_dual_sub_f32 v159, v58, v86 :: v_dual_sub_f32 v72, v57, v20 ; encoding: [0x3a,0xad,0x4a,0xc9,0x39,0x29,0x48,0x9f]

v_dual_sub_f32 v63, v1, v64 :: v_dual_sub_nc_u32 v24, v31, v251
// GFX1250: v_dual_sub_f32 v63, v1, v64 :: v_dual_sub_nc_u32 v24, v31, v251 ; encoding: [0x01,0x81,0x68,0xc9,0x1f,0xf7,0x19,0x3f]

v_dual_sub_f32 v52, v70, v56 :: v_dual_subrev_f32 v141, v9, v85
// GFX1250: v_dual_sub_f32 v52, v70, v56 :: v_dual_subrev_f32 v141, v9, v85 ; encoding: [0x46,0x71,0x4c,0xc9,0x09,0xab,0x8c,0x34]

v_dual_subrev_f32 v132, v68, v125 :: v_dual_add_f32 v255, v43, v94
// GFX1250: v_dual_subrev_f32 v132, v68, v125 :: v_dual_add_f32 v255, v43, v94 ; encoding: [0x44,0xfb,0x88,0xc9,0x2b,0xbd,0xfe,0x84]

v_dual_subrev_f32 v26, 3, v35 :: v_dual_add_nc_u32 v5, v75, v160
// GFX1250: v_dual_subrev_f32 v26, 3, v35 :: v_dual_add_nc_u32 v5, v75, v160 ; encoding: [0x83,0x46,0xa0,0xc9,0x4b,0x41,0x05,0x1a]

v_dual_subrev_f32 v71, v5, v1 :: v_dual_ashrrev_i32 v10, v23, v54
// GFX1250: v_dual_subrev_f32 v71, v5, v1 :: v_dual_ashrrev_i32 v10, v23, v54 ; encoding: [0x05,0x03,0xac,0xc9,0x17,0x6d,0x0a,0x47]

v_dual_subrev_f32 v124, v7, v19 :: v_dual_cndmask_b32 v45, s74, v72
// GFX1250: v_dual_subrev_f32 v124, v7, v19 :: v_dual_cndmask_b32 v45, s74, v72 ; encoding: [0x07,0x27,0x92,0xc9,0x4a,0x90,0x2c,0x7c]

v_dual_subrev_f32 v189, -2.0, v190 :: v_dual_dot2acc_f32_bf16 v52, v70, v51
// GFX1250: v_dual_subrev_f32 v189, -2.0, v190 :: v_dual_dot2acc_f32_bf16 v52, v70, v51 ; encoding: [0xf5,0x7c,0x9b,0xc9,0x46,0x67,0x34,0xbd]

v_dual_subrev_f32 v24, v30, v2 :: v_dual_dot2acc_f32_f16 v47, v27, v69
// GFX1250: v_dual_subrev_f32 v24, v30, v2 :: v_dual_dot2acc_f32_f16 v47, v27, v69 ; encoding: [0x1e,0x05,0x98,0xc9,0x1b,0x8b,0x2e,0x18]

v_dual_subrev_f32 v9, v44, v48 :: v_dual_fmaak_f32 v78, v63, v14, 0x6b2
// GFX1250: v_dual_subrev_f32 v9, v44, v48 :: v_dual_fmaak_f32 v78, v63, v14, 0x6b2 ; encoding: [0x2c,0x61,0x82,0xc9,0x3f,0x1d,0x4e,0x09,0xb2,0x06,0x00,0x00]

v_dual_subrev_f32 v73, ttmp15, v63 :: v_dual_fmac_f32 v24, v4, v65
// GFX1250: v_dual_subrev_f32 v73, ttmp15, v63 :: v_dual_fmac_f32 v24, v4, v65 ; encoding: [0x7b,0x7e,0x80,0xc9,0x04,0x83,0x18,0x49]

v_dual_subrev_f32 v89, v54, v113 :: v_dual_fmamk_f32 v70, v48, 0x24a4, v69
// GFX1250: v_dual_subrev_f32 v89, v54, v113 :: v_dual_fmamk_f32 v70, v48, 0x24a4, v69 ; encoding: [0x36,0xe3,0x84,0xc9,0x30,0x8b,0x46,0x59,0xa4,0x24,0x00,0x00]

v_dual_subrev_f32 v4, v51, v32 :: v_dual_lshlrev_b32 v67, v170, v147
// GFX1250: v_dual_subrev_f32 v4, v51, v32 :: v_dual_lshlrev_b32 v67, v170, v147 ; encoding: [0x33,0x41,0xa2,0xc9,0xaa,0x27,0x43,0x04]

v_dual_subrev_f32 v102, v35, v24 :: v_dual_lshrrev_b32 v9, v41, v73
// GFX1250: v_dual_subrev_f32 v102, v35, v24 :: v_dual_lshrrev_b32 v9, v41, v73 ; encoding: [0x23,0x31,0xaa,0xc9,0x29,0x93,0x08,0x66]

v_dual_subrev_f32 v5, v13, v87 :: v_dual_max_i32 v54, v228, v69
// GFX1250: v_dual_subrev_f32 v5, v13, v87 :: v_dual_max_i32 v54, v228, v69 ; encoding: [0x0d,0xaf,0xae,0xc9,0xe4,0x8b,0x36,0x05]

v_dual_subrev_f32 v42, v72, v57 :: v_dual_max_num_f32 v231, v30, v135
// GFX1250: v_dual_subrev_f32 v42, v72, v57 :: v_dual_max_num_f32 v231, v30, v135 ; encoding: [0x48,0x73,0x94,0xc9,0x1e,0x0f,0xe7,0x2a]

v_dual_subrev_f32 v55, ttmp8, v58 :: v_dual_min_i32 v242, v48, v52
// GFX1250: v_dual_subrev_f32 v55, ttmp8, v58 :: v_dual_min_i32 v242, v48, v52 ; encoding: [0x74,0x74,0xb0,0xc9,0x30,0x69,0xf2,0x37]

v_dual_subrev_f32 v7, ttmp0, v46 :: v_dual_min_num_f32 v46, v74, v69
// GFX1250: v_dual_subrev_f32 v7, ttmp0, v46 :: v_dual_min_num_f32 v46, v74, v69 ; encoding: [0x6c,0x5c,0x96,0xc9,0x4a,0x8b,0x2e,0x07]

v_dual_subrev_f32 v255, v80, v38 :: v_dual_mov_b32 v8, v26
// GFX1250: v_dual_subrev_f32 v255, v80, v38 :: v_dual_mov_b32 v8, v26 ; encoding: [0x50,0x4d,0x90,0xc9,0x1a,0x01,0x08,0xff]

v_dual_subrev_f32 v3, v17, v65 :: v_dual_mul_dx9_zero_f32 v242, v76, v28
// GFX1250: v_dual_subrev_f32 v3, v17, v65 :: v_dual_mul_dx9_zero_f32 v242, v76, v28 ; encoding: [0x11,0x83,0x8e,0xc9,0x4c,0x39,0xf2,0x03]

v_dual_subrev_f32 v83, v60, v55 :: v_dual_mul_f32 v54, v50, v244
// GFX1250: v_dual_subrev_f32 v83, v60, v55 :: v_dual_mul_f32 v54, v50, v244 ; encoding: [0x3c,0x6f,0x86,0xc9,0x32,0xe9,0x37,0x53]

v_dual_subrev_f32 v33, s75, v248 :: v_dual_sub_f32 v166, 26, v89
// GFX1250: v_dual_subrev_f32 v33, s75, v248 :: v_dual_sub_f32 v166, 26, v89 ; encoding: [0x4b,0xf0,0x8b,0xc9,0x9a,0xb2,0xa6,0x21]

v_dual_subrev_f32 v84, v33, v76 :: v_dual_sub_nc_u32 v25, s83, v42
// GFX1250: v_dual_subrev_f32 v84, v33, v76 :: v_dual_sub_nc_u32 v25, s83, v42 ; encoding: [0x21,0x99,0xa8,0xc9,0x53,0x54,0x18,0x54]

v_dual_subrev_f32 v4, v83, v9 :: v_dual_subrev_f32 v95, v0, v40
// GFX1250: v_dual_subrev_f32 v4, v83, v9 :: v_dual_subrev_f32 v95, v0, v40 ; encoding: [0x53,0x13,0x8c,0xc9,0x00,0x51,0x5e,0x04]
