// VOPD forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_dual_add_f32 v64, v31, v59 :: v_dual_add_f32 v15, v84, v5
// CHECK: v_dual_add_f32 v64, v31, v59 :: v_dual_add_f32 v15, v84, v5 ; encoding: [0x1f,0x77,0x08,0xc9,0x54,0x0b,0x0e,0x40]

v_dual_add_f32 v198, vcc_hi, v60 :: v_dual_add_nc_u32 v67, ttmp10, v9
// CHECK: v_dual_add_f32 v198, vcc_hi, v60 :: v_dual_add_nc_u32 v67, ttmp10, v9 ; encoding: [0x6b,0x78,0x20,0xc9,0x76,0x12,0x42,0xc6]

v_dual_add_f32 v67, v2, v79 :: v_dual_ashrrev_i32 v240, v4, v5
// CHECK: v_dual_add_f32 v67, v2, v79 :: v_dual_ashrrev_i32 v240, v4, v5 ; encoding: [0x02,0x9f,0x2c,0xc9,0x04,0x0b,0xf0,0x43]

v_dual_add_f32 v60, v1, v55 :: v_dual_cndmask_b32 v203, v55, v241
// CHECK: v_dual_add_f32 v60, v1, v55 :: v_dual_cndmask_b32 v203, v55, v241 ; encoding: [0x01,0x6f,0x12,0xc9,0x37,0xe3,0xcb,0x3c]

v_dual_add_f32 v3, v95, v79 :: v_dual_fmaak_f32 v24, v4, v56, 0x51bc
// CHECK: v_dual_add_f32 v3, v95, v79 :: v_dual_fmaak_f32 v24, v4, v56, 0x51bc ; encoding: [0x5f,0x9f,0x02,0xc9,0x04,0x71,0x18,0x03,0xbc,0x51,0x00,0x00]

v_dual_add_f32 v110, v89, v5 :: v_dual_fmac_f32 v241, v4, v47
// CHECK: v_dual_add_f32 v110, v89, v5 :: v_dual_fmac_f32 v241, v4, v47 ; encoding: [0x59,0x0b,0x00,0xc9,0x04,0x5f,0xf0,0x6e]

v_dual_add_f32 v11, s105, v62 :: v_dual_fmamk_f32 v52, v118, 0x10ad, v40
// CHECK: v_dual_add_f32 v11, s105, v62 :: v_dual_fmamk_f32 v52, v118, 0x10ad, v40 ; encoding: [0x69,0x7c,0x04,0xc9,0x76,0x51,0x34,0x0b,0xad,0x10,0x00,0x00]

v_dual_add_f32 v40, v133, v59 :: v_dual_lshlrev_b32 v77, v86, v18
// CHECK: v_dual_add_f32 v40, v133, v59 :: v_dual_lshlrev_b32 v77, v86, v18 ; encoding: [0x85,0x77,0x22,0xc9,0x56,0x25,0x4c,0x28]

v_dual_add_f32 v200, v9, v24 :: v_dual_lshrrev_b32 v13, 0x5c17, v131
// CHECK: v_dual_add_f32 v200, v9, v24 :: v_dual_lshrrev_b32 v13, 0x5c17, v131 ; encoding: [0x09,0x31,0x2a,0xc9,0xff,0x06,0x0d,0xc8,0x17,0x5c,0x00,0x00]

v_dual_add_f32 v70, v123, v8 :: v_dual_max_i32 v93, 64, v5
// CHECK: v_dual_add_f32 v70, v123, v8 :: v_dual_max_i32 v93, 64, v5 ; encoding: [0x7b,0x11,0x2e,0xc9,0xc0,0x0a,0x5c,0x46]

v_dual_add_f32 v121, v63, v2 :: v_dual_max_num_f32 v14, s75, v20
// CHECK: v_dual_add_f32 v121, v63, v2 :: v_dual_max_num_f32 v14, s75, v20 ; encoding: [0x3f,0x05,0x14,0xc9,0x4b,0x28,0x0e,0x79]

v_dual_add_f32 v17, ttmp3, v50 :: v_dual_min_i32 v42, 4.0, v59
// CHECK: v_dual_add_f32 v17, ttmp3, v50 :: v_dual_min_i32 v42, 4.0, v59 ; encoding: [0x6f,0x64,0x30,0xc9,0xf6,0x76,0x2a,0x11]

v_dual_add_f32 v116, v1, v11 :: v_dual_min_num_f32 v69, v63, v25
// CHECK: v_dual_add_f32 v116, v1, v11 :: v_dual_min_num_f32 v69, v63, v25 ; encoding: [0x01,0x17,0x16,0xc9,0x3f,0x33,0x44,0x74]

v_dual_add_f32 v8, v63, v24 :: v_dual_mov_b32 v89, v50
// CHECK: v_dual_add_f32 v8, v63, v24 :: v_dual_mov_b32 v89, v50 ; encoding: [0x3f,0x31,0x10,0xc9,0x32,0x01,0x58,0x08]

v_dual_add_f32 v162, s19, v23 :: v_dual_mul_dx9_zero_f32 v247, s95, v5
// CHECK: v_dual_add_f32 v162, s19, v23 :: v_dual_mul_dx9_zero_f32 v247, s95, v5 ; encoding: [0x13,0x2e,0x0e,0xc9,0x5f,0x0a,0xf6,0xa2]

v_dual_add_f32 v36, v33, v208 :: v_dual_mul_f32 v81, v48, v5
// CHECK: v_dual_add_f32 v36, v33, v208 :: v_dual_mul_f32 v81, v48, v5 ; encoding: [0x21,0xa1,0x07,0xc9,0x30,0x0b,0x50,0x24]

v_dual_add_f32 v100, v86, v114 :: v_dual_sub_f32 v61, v16, v97
// CHECK: v_dual_add_f32 v100, v86, v114 :: v_dual_sub_f32 v61, v16, v97 ; encoding: [0x56,0xe5,0x0a,0xc9,0x10,0xc3,0x3c,0x64]

v_dual_add_f32 v29, v1, v71 :: v_dual_sub_nc_u32 v48, v39, v244
// CHECK: v_dual_add_f32 v29, v1, v71 :: v_dual_sub_nc_u32 v48, v39, v244 ; encoding: [0x01,0x8f,0x28,0xc9,0x27,0xe9,0x31,0x1d]

v_dual_add_f32 v142, v73, v95 :: v_dual_subrev_f32 v87, v75, v22
// CHECK: v_dual_add_f32 v142, v73, v95 :: v_dual_subrev_f32 v87, v75, v22 ; encoding: [0x49,0xbf,0x0c,0xc9,0x4b,0x2d,0x56,0x8e]

v_dual_cndmask_b32 v17, v18, v243 :: v_dual_add_f32 v22, v32, v64
// CHECK: v_dual_cndmask_b32 v17, v18, v243 :: v_dual_add_f32 v22, v32, v64 ; encoding: [0x12,0xe7,0x49,0xca,0x20,0x81,0x16,0x11]

v_dual_cndmask_b32 v245, v11, v20 :: v_dual_add_nc_u32 v22, 0x7c7, v5
// CHECK: v_dual_cndmask_b32 v245, v11, v20 :: v_dual_add_nc_u32 v22, 0x7c7, v5 ; encoding: [0x0b,0x29,0x60,0xca,0xff,0x0a,0x16,0xf5,0xc7,0x07,0x00,0x00]

v_dual_cndmask_b32 v11, v50, v0 :: v_dual_ashrrev_i32 v50, v24, v69
// CHECK: v_dual_cndmask_b32 v11, v50, v0 :: v_dual_ashrrev_i32 v50, v24, v69 ; encoding: [0x32,0x01,0x6c,0xca,0x18,0x8b,0x32,0x0b]

v_dual_cndmask_b32 v153, ttmp10, v148 :: v_dual_cndmask_b32 v20, v88, v39
// CHECK: v_dual_cndmask_b32 v153, ttmp10, v148 :: v_dual_cndmask_b32 v20, v88, v39 ; encoding: [0x76,0x28,0x53,0xca,0x58,0x4f,0x14,0x99]

v_dual_cndmask_b32 v11, v17, v19 :: v_dual_fmaak_f32 v228, v59, v5, 0x5b64
// CHECK: v_dual_cndmask_b32 v11, v17, v19 :: v_dual_fmaak_f32 v228, v59, v5, 0x5b64 ; encoding: [0x11,0x27,0x42,0xca,0x3b,0x0b,0xe4,0x0b,0x64,0x5b,0x00,0x00]

v_dual_cndmask_b32 v83, v165, v0 :: v_dual_fmac_f32 v46, 0x46e6, v14
// CHECK: v_dual_cndmask_b32 v83, v165, v0 :: v_dual_fmac_f32 v46, 0x46e6, v14 ; encoding: [0xa5,0x01,0x40,0xca,0xff,0x1c,0x2e,0x53,0xe6,0x46,0x00,0x00]

v_dual_cndmask_b32 v52, v25, v255 :: v_dual_fmamk_f32 v17, v31, 0x181a, v60
// CHECK: v_dual_cndmask_b32 v52, v25, v255 :: v_dual_fmamk_f32 v17, v31, 0x181a, v60 ; encoding: [0x19,0xff,0x45,0xca,0x1f,0x79,0x10,0x34,0x1a,0x18,0x00,0x00]

v_dual_cndmask_b32 v72, v3, v62 :: v_dual_lshlrev_b32 v95, v85, v88
// CHECK: v_dual_cndmask_b32 v72, v3, v62 :: v_dual_lshlrev_b32 v95, v85, v88 ; encoding: [0x03,0x7d,0x62,0xca,0x55,0xb1,0x5e,0x48]

v_dual_cndmask_b32 v255, v43, v2 :: v_dual_lshrrev_b32 v64, v4, v76
// CHECK: v_dual_cndmask_b32 v255, v43, v2 :: v_dual_lshrrev_b32 v64, v4, v76 ; encoding: [0x2b,0x05,0x6a,0xca,0x04,0x99,0x40,0xff]

v_dual_cndmask_b32 v61, exec_lo, v240 :: v_dual_max_i32 v6, v77, v5
// CHECK: v_dual_cndmask_b32 v61, exec_lo, v240 :: v_dual_max_i32 v6, v77, v5 ; encoding: [0x7e,0xe0,0x6f,0xca,0x4d,0x0b,0x06,0x3d]

v_dual_cndmask_b32 v30, v1, v2 :: v_dual_max_num_f32 v69, v31, v85
// CHECK: v_dual_cndmask_b32 v30, v1, v2 :: v_dual_max_num_f32 v69, v31, v85 ; encoding: [0x01,0x05,0x54,0xca,0x1f,0xab,0x44,0x1e]

v_dual_cndmask_b32 v73, 0x273c, v3 :: v_dual_min_i32 v156, v56, v114
// CHECK: v_dual_cndmask_b32 v73, 0x273c, v3 :: v_dual_min_i32 v156, v56, v114 ; encoding: [0xff,0x06,0x70,0xca,0x38,0xe5,0x9c,0x49,0x3c,0x27,0x00,0x00]

v_dual_cndmask_b32 v71, 0x4865, v52 :: v_dual_min_num_f32 v62, v60, v41
// CHECK: v_dual_cndmask_b32 v71, 0x4865, v52 :: v_dual_min_num_f32 v62, v60, v41 ; encoding: [0xff,0x68,0x56,0xca,0x3c,0x53,0x3e,0x47,0x65,0x48,0x00,0x00]

v_dual_cndmask_b32 v76, v85, v63 :: v_dual_mov_b32 v109, s82
// CHECK: v_dual_cndmask_b32 v76, v85, v63 :: v_dual_mov_b32 v109, s82 ; encoding: [0x55,0x7f,0x50,0xca,0x52,0x00,0x6c,0x4c]

v_dual_cndmask_b32 v7, v1, v2 :: v_dual_mul_dx9_zero_f32 v112, v7, v76
// CHECK: v_dual_cndmask_b32 v7, v1, v2 :: v_dual_mul_dx9_zero_f32 v112, v7, v76 ; encoding: [0x01,0x05,0x4e,0xca,0x07,0x99,0x70,0x07]

v_dual_cndmask_b32 v255, v50, v38 :: v_dual_mul_f32 v118, ttmp10, v5
// CHECK: v_dual_cndmask_b32 v255, v50, v38 :: v_dual_mul_f32 v118, ttmp10, v5 ; encoding: [0x32,0x4d,0x46,0xca,0x76,0x0a,0x76,0xff]

v_dual_cndmask_b32 v84, v39, v244 :: v_dual_sub_f32 v49, v114, v5
// CHECK: v_dual_cndmask_b32 v84, v39, v244 :: v_dual_sub_f32 v49, v114, v5 ; encoding: [0x27,0xe9,0x4b,0xca,0x72,0x0b,0x30,0x54]

v_dual_cndmask_b32 v5, v17, v14 :: v_dual_sub_nc_u32 v6, v91, v91
// CHECK: v_dual_cndmask_b32 v5, v17, v14 :: v_dual_sub_nc_u32 v6, v91, v91 ; encoding: [0x11,0x1d,0x68,0xca,0x5b,0xb7,0x06,0x05]

v_dual_cndmask_b32 v76, 0x316b, v26 :: v_dual_subrev_f32 v65, v62, v43
// CHECK: v_dual_cndmask_b32 v76, 0x316b, v26 :: v_dual_subrev_f32 v65, v62, v43 ; encoding: [0xff,0x34,0x4c,0xca,0x3e,0x57,0x40,0x4c,0x6b,0x31,0x00,0x00]

v_dual_fmaak_f32 v18, s5, v95, 0x95d :: v_dual_add_f32 v41, v61, v245
// CHECK: v_dual_fmaak_f32 v18, s5, v95, 0x95d :: v_dual_add_f32 v41, v61, v245 ; encoding: [0x05,0xbe,0x48,0xc8,0x3d,0xeb,0x29,0x12,0x5d,0x09,0x00,0x00]

v_dual_fmaak_f32 v51, v81, v2, 0x3025 :: v_dual_add_nc_u32 v246, v95, v5
// CHECK: v_dual_fmaak_f32 v51, v81, v2, 0x3025 :: v_dual_add_nc_u32 v246, v95, v5 ; encoding: [0x51,0x05,0x60,0xc8,0x5f,0x0b,0xf6,0x33,0x25,0x30,0x00,0x00]

v_dual_fmaak_f32 v28, 0x1999, v2, 0x1999 :: v_dual_ashrrev_i32 v65, v46, v49
// CHECK: v_dual_fmaak_f32 v28, 0x1999, v2, 0x1999 :: v_dual_ashrrev_i32 v65, v46, v49 ; encoding: [0xff,0x04,0x6c,0xc8,0x2e,0x63,0x40,0x1c,0x99,0x19,0x00,0x00]

v_dual_fmaak_f32 v74, v1, v10, 0x64dd :: v_dual_cndmask_b32 v11, v74, v29
// CHECK: v_dual_fmaak_f32 v74, v1, v10, 0x64dd :: v_dual_cndmask_b32 v11, v74, v29 ; encoding: [0x01,0x15,0x52,0xc8,0x4a,0x3b,0x0a,0x4a,0xdd,0x64,0x00,0x00]

v_dual_fmaak_f32 v43, v35, v27, 0x973 :: v_dual_fmaak_f32 v6, 0x973, v21, 0x973
// CHECK: v_dual_fmaak_f32 v43, v35, v27, 0x973 :: v_dual_fmaak_f32 v6, 0x973, v21, 0x973 ; encoding: [0x23,0x37,0x42,0xc8,0xff,0x2a,0x06,0x2b,0x73,0x09,0x00,0x00]

v_dual_fmaak_f32 v43, v31, v99, 0x21e2 :: v_dual_fmac_f32 v124, 8, v6
// CHECK: v_dual_fmaak_f32 v43, v31, v99, 0x21e2 :: v_dual_fmac_f32 v124, 8, v6 ; encoding: [0x1f,0xc7,0x40,0xc8,0x88,0x0c,0x7c,0x2b,0xe2,0x21,0x00,0x00]

v_dual_fmaak_f32 v203, v29, v51, 0x3bc8 :: v_dual_fmamk_f32 v146, v4, 0x3bc8, v78
// CHECK: v_dual_fmaak_f32 v203, v29, v51, 0x3bc8 :: v_dual_fmamk_f32 v146, v4, 0x3bc8, v78 ; encoding: [0x1d,0x67,0x44,0xc8,0x04,0x9d,0x92,0xcb,0xc8,0x3b,0x00,0x00]

v_dual_fmaak_f32 v73, v50, v6, 0x7ac :: v_dual_lshlrev_b32 v48, v33, v11
// CHECK: v_dual_fmaak_f32 v73, v50, v6, 0x7ac :: v_dual_lshlrev_b32 v48, v33, v11 ; encoding: [0x32,0x0d,0x62,0xc8,0x21,0x17,0x30,0x49,0xac,0x07,0x00,0x00]

v_dual_fmaak_f32 v38, v13, v2, 0x59da :: v_dual_lshrrev_b32 v39, v2, v53
// CHECK: v_dual_fmaak_f32 v38, v13, v2, 0x59da :: v_dual_lshrrev_b32 v39, v2, v53 ; encoding: [0x0d,0x05,0x6a,0xc8,0x02,0x6b,0x26,0x26,0xda,0x59,0x00,0x00]

v_dual_fmaak_f32 v216, v2, v72, 0xe06 :: v_dual_max_i32 v9, v9, v35
// CHECK: v_dual_fmaak_f32 v216, v2, v72, 0xe06 :: v_dual_max_i32 v9, v9, v35 ; encoding: [0x02,0x91,0x6e,0xc8,0x09,0x47,0x08,0xd8,0x06,0x0e,0x00,0x00]

v_dual_fmaak_f32 v74, v1, v2, 0x2426 :: v_dual_max_num_f32 v167, v52, v17
// CHECK: v_dual_fmaak_f32 v74, v1, v2, 0x2426 :: v_dual_max_num_f32 v167, v52, v17 ; encoding: [0x01,0x05,0x54,0xc8,0x34,0x23,0xa6,0x4a,0x26,0x24,0x00,0x00]

v_dual_fmaak_f32 v94, v13, v2, 0x570a :: v_dual_min_i32 v59, v254, v17
// CHECK: v_dual_fmaak_f32 v94, v13, v2, 0x570a :: v_dual_min_i32 v59, v254, v17 ; encoding: [0x0d,0x05,0x70,0xc8,0xfe,0x23,0x3a,0x5e,0x0a,0x57,0x00,0x00]

v_dual_fmaak_f32 v18, 0x1026, v44, 0x1026 :: v_dual_min_num_f32 v91, 0x1026, v35
// CHECK: v_dual_fmaak_f32 v18, 0x1026, v44, 0x1026 :: v_dual_min_num_f32 v91, 0x1026, v35 ; encoding: [0xff,0x58,0x56,0xc8,0xff,0x46,0x5a,0x12,0x26,0x10,0x00,0x00]

v_dual_fmaak_f32 v91, v22, v19, 0x2b8c :: v_dual_mov_b32 v254, v92
// CHECK: v_dual_fmaak_f32 v91, v22, v19, 0x2b8c :: v_dual_mov_b32 v254, v92 ; encoding: [0x16,0x27,0x50,0xc8,0x5c,0x01,0xfe,0x5b,0x8c,0x2b,0x00,0x00]

v_dual_fmaak_f32 v64, v90, v178, 0x6e43 :: v_dual_mul_dx9_zero_f32 v45, ttmp13, v89
// CHECK: v_dual_fmaak_f32 v64, v90, v178, 0x6e43 :: v_dual_mul_dx9_zero_f32 v45, ttmp13, v89 ; encoding: [0x5a,0x65,0x4f,0xc8,0x79,0xb2,0x2c,0x40,0x43,0x6e,0x00,0x00]

v_dual_fmaak_f32 v5, v45, v2, 0x2659 :: v_dual_mul_f32 v82, 22, v113
// CHECK: v_dual_fmaak_f32 v5, v45, v2, 0x2659 :: v_dual_mul_f32 v82, 22, v113 ; encoding: [0x2d,0x05,0x46,0xc8,0x96,0xe2,0x52,0x05,0x59,0x26,0x00,0x00]

v_dual_fmaak_f32 v54, vcc_hi, v244, 0x6d6b :: v_dual_sub_f32 v39, 0.5, v35
// CHECK: v_dual_fmaak_f32 v54, vcc_hi, v244, 0x6d6b :: v_dual_sub_f32 v39, 0.5, v35 ; encoding: [0x6b,0xe8,0x4b,0xc8,0xf0,0x46,0x26,0x36,0x6b,0x6d,0x00,0x00]

v_dual_fmaak_f32 v83, 0x3ba7, v255, 0x3ba7 :: v_dual_sub_nc_u32 v10, v41, v66
// CHECK: v_dual_fmaak_f32 v83, 0x3ba7, v255, 0x3ba7 :: v_dual_sub_nc_u32 v10, v41, v66 ; encoding: [0xff,0xfe,0x69,0xc8,0x29,0x85,0x0a,0x53,0xa7,0x3b,0x00,0x00]

v_dual_fmaak_f32 v123, v71, v30, 0x1b8 :: v_dual_subrev_f32 v34, v62, v92
// CHECK: v_dual_fmaak_f32 v123, v71, v30, 0x1b8 :: v_dual_subrev_f32 v34, v62, v92 ; encoding: [0x47,0x3d,0x4c,0xc8,0x3e,0xb9,0x22,0x7b,0xb8,0x01,0x00,0x00]

v_dual_fmac_f32 v4, v21, v24 :: v_dual_add_f32 v255, v54, v113
// CHECK: v_dual_fmac_f32 v4, v21, v24 :: v_dual_add_f32 v255, v54, v113 ; encoding: [0x15,0x31,0x08,0xc8,0x36,0xe3,0xfe,0x04]

v_dual_fmac_f32 v77, v43, v110 :: v_dual_add_nc_u32 v4, v4, v55
// CHECK: v_dual_fmac_f32 v77, v43, v110 :: v_dual_add_nc_u32 v4, v4, v55 ; encoding: [0x2b,0xdd,0x20,0xc8,0x04,0x6f,0x04,0x4d]

v_dual_fmac_f32 v37, v18, v79 :: v_dual_ashrrev_i32 v94, v36, v9
// CHECK: v_dual_fmac_f32 v37, v18, v79 :: v_dual_ashrrev_i32 v94, v36, v9 ; encoding: [0x12,0x9f,0x2c,0xc8,0x24,0x13,0x5e,0x25]

v_dual_fmac_f32 v53, v1, v44 :: v_dual_cndmask_b32 v162, v55, v42
// CHECK: v_dual_fmac_f32 v53, v1, v44 :: v_dual_cndmask_b32 v162, v55, v42 ; encoding: [0x01,0x59,0x12,0xc8,0x37,0x55,0xa2,0x35]

v_dual_fmac_f32 v52, v43, v255 :: v_dual_fmaak_f32 v41, v37, v57, 0x693f
// CHECK: v_dual_fmac_f32 v52, v43, v255 :: v_dual_fmaak_f32 v41, v37, v57, 0x693f ; encoding: [0x2b,0xff,0x03,0xc8,0x25,0x73,0x28,0x34,0x3f,0x69,0x00,0x00]

v_dual_fmac_f32 v243, 0x1c03, v246 :: v_dual_fmac_f32 v88, v93, v255
// CHECK: v_dual_fmac_f32 v243, 0x1c03, v246 :: v_dual_fmac_f32 v88, v93, v255 ; encoding: [0xff,0xec,0x01,0xc8,0x5d,0xff,0x59,0xf3,0x03,0x1c,0x00,0x00]

v_dual_fmac_f32 v0, v13, v21 :: v_dual_fmamk_f32 v83, v84, 0x150a, v85
// CHECK: v_dual_fmac_f32 v0, v13, v21 :: v_dual_fmamk_f32 v83, v84, 0x150a, v85 ; encoding: [0x0d,0x2b,0x04,0xc8,0x54,0xab,0x52,0x00,0x0a,0x15,0x00,0x00]

v_dual_fmac_f32 v57, v161, v78 :: v_dual_lshlrev_b32 v6, v11, v47
// CHECK: v_dual_fmac_f32 v57, v161, v78 :: v_dual_lshlrev_b32 v6, v11, v47 ; encoding: [0xa1,0x9d,0x22,0xc8,0x0b,0x5f,0x06,0x39]

v_dual_fmac_f32 v58, s74, v52 :: v_dual_lshrrev_b32 v61, v176, v29
// CHECK: v_dual_fmac_f32 v58, s74, v52 :: v_dual_lshrrev_b32 v61, v176, v29 ; encoding: [0x4a,0x68,0x2a,0xc8,0xb0,0x3b,0x3c,0x3a]

v_dual_fmac_f32 v34, v89, v3 :: v_dual_max_i32 v127, vcc_hi, v45
// CHECK: v_dual_fmac_f32 v34, v89, v3 :: v_dual_max_i32 v127, vcc_hi, v45 ; encoding: [0x59,0x07,0x2e,0xc8,0x6b,0x5a,0x7e,0x22]

v_dual_fmac_f32 v14, v81, v83 :: v_dual_max_num_f32 v169, v78, v81
// CHECK: v_dual_fmac_f32 v14, v81, v83 :: v_dual_max_num_f32 v169, v78, v81 ; encoding: [0x51,0xa7,0x14,0xc8,0x4e,0xa3,0xa8,0x0e]

v_dual_fmac_f32 v69, v1, v255 :: v_dual_min_i32 v48, v94, v5
// CHECK: v_dual_fmac_f32 v69, v1, v255 :: v_dual_min_i32 v48, v94, v5 ; encoding: [0x01,0xff,0x31,0xc8,0x5e,0x0b,0x30,0x45]

v_dual_fmac_f32 v255, v193, v83 :: v_dual_min_num_f32 v4, v16, v69
// CHECK: v_dual_fmac_f32 v255, v193, v83 :: v_dual_min_num_f32 v4, v16, v69 ; encoding: [0xc1,0xa7,0x16,0xc8,0x10,0x8b,0x04,0xff]

v_dual_fmac_f32 v29, v90, v67 :: v_dual_mov_b32 v8, v4
// CHECK: v_dual_fmac_f32 v29, v90, v67 :: v_dual_mov_b32 v8, v4 ; encoding: [0x5a,0x87,0x10,0xc8,0x04,0x01,0x08,0x1d]

v_dual_fmac_f32 v68, v79, v76 :: v_dual_mul_dx9_zero_f32 v89, -3, v75
// CHECK: v_dual_fmac_f32 v68, v79, v76 :: v_dual_mul_dx9_zero_f32 v89, -3, v75 ; encoding: [0x4f,0x99,0x0e,0xc8,0xc3,0x96,0x58,0x44]

v_dual_fmac_f32 v107, v70, v95 :: v_dual_mul_f32 v254, v141, v1
// CHECK: v_dual_fmac_f32 v107, v70, v95 :: v_dual_mul_f32 v254, v141, v1 ; encoding: [0x46,0xbf,0x06,0xc8,0x8d,0x03,0xfe,0x6b]

v_dual_fmac_f32 v93, v10, v47 :: v_dual_sub_f32 v54, v44, v50
// CHECK: v_dual_fmac_f32 v93, v10, v47 :: v_dual_sub_f32 v54, v44, v50 ; encoding: [0x0a,0x5f,0x0a,0xc8,0x2c,0x65,0x36,0x5d]

v_dual_fmac_f32 v71, v1, v76 :: v_dual_sub_nc_u32 v6, -2.0, v189
// CHECK: v_dual_fmac_f32 v71, v1, v76 :: v_dual_sub_nc_u32 v6, -2.0, v189 ; encoding: [0x01,0x99,0x28,0xc8,0xf5,0x7a,0x07,0x47]

v_dual_fmac_f32 v248, v49, v63 :: v_dual_subrev_f32 v1, 0x6d1, v32
// CHECK: v_dual_fmac_f32 v248, v49, v63 :: v_dual_subrev_f32 v1, 0x6d1, v32 ; encoding: [0x31,0x7f,0x0c,0xc8,0xff,0x40,0x00,0xf8,0xd1,0x06,0x00,0x00]

v_dual_fmamk_f32 v92, -7, 0x501c, v72 :: v_dual_add_f32 v51, v72, v255
// CHECK: v_dual_fmamk_f32 v92, -7, 0x501c, v72 :: v_dual_add_f32 v51, v72, v255 ; encoding: [0xc7,0x90,0x88,0xc8,0x48,0xff,0x33,0x5c,0x1c,0x50,0x00,0x00]

v_dual_fmamk_f32 v255, v19, 0x57c4, v255 :: v_dual_add_nc_u32 v44, v52, v55
// CHECK: v_dual_fmamk_f32 v255, v19, 0x57c4, v255 :: v_dual_add_nc_u32 v44, v52, v55 ; encoding: [0x13,0xff,0xa1,0xc8,0x34,0x6f,0x2c,0xff,0xc4,0x57,0x00,0x00]

v_dual_fmamk_f32 v42, ttmp4, 0x1867, v65 :: v_dual_ashrrev_i32 v9, v47, v35
// CHECK: v_dual_fmamk_f32 v42, ttmp4, 0x1867, v65 :: v_dual_ashrrev_i32 v9, v47, v35 ; encoding: [0x70,0x82,0xac,0xc8,0x2f,0x47,0x08,0x2a,0x67,0x18,0x00,0x00]

v_dual_fmamk_f32 v88, v11, 0x4257, v25 :: v_dual_cndmask_b32 v17, v17, v45
// CHECK: v_dual_fmamk_f32 v88, v11, 0x4257, v25 :: v_dual_cndmask_b32 v17, v17, v45 ; encoding: [0x0b,0x33,0x92,0xc8,0x11,0x5b,0x10,0x58,0x57,0x42,0x00,0x00]

v_dual_fmamk_f32 v255, s34, 0x1a0e, v82 :: v_dual_fmaak_f32 v62, v95, v89, 0x1a0e
// CHECK: v_dual_fmamk_f32 v255, s34, 0x1a0e, v82 :: v_dual_fmaak_f32 v62, v95, v89, 0x1a0e ; encoding: [0x22,0xa4,0x82,0xc8,0x5f,0xb3,0x3e,0xff,0x0e,0x1a,0x00,0x00]

v_dual_fmamk_f32 v182, v31, 0x1820, v2 :: v_dual_fmac_f32 v5, v32, v30
// CHECK: v_dual_fmamk_f32 v182, v31, 0x1820, v2 :: v_dual_fmac_f32 v5, v32, v30 ; encoding: [0x1f,0x05,0x80,0xc8,0x20,0x3d,0x04,0xb6,0x20,0x18,0x00,0x00]

v_dual_fmamk_f32 v97, v1, 0x3169, v2 :: v_dual_fmamk_f32 v14, v19, 0x3169, v53
// CHECK: v_dual_fmamk_f32 v97, v1, 0x3169, v2 :: v_dual_fmamk_f32 v14, v19, 0x3169, v53 ; encoding: [0x01,0x05,0x84,0xc8,0x13,0x6b,0x0e,0x61,0x69,0x31,0x00,0x00]

v_dual_fmamk_f32 v30, v95, 0x2807, v255 :: v_dual_lshlrev_b32 v63, v106, v62
// CHECK: v_dual_fmamk_f32 v30, v95, 0x2807, v255 :: v_dual_lshlrev_b32 v63, v106, v62 ; encoding: [0x5f,0xff,0xa3,0xc8,0x6a,0x7d,0x3e,0x1e,0x07,0x28,0x00,0x00]

v_dual_fmamk_f32 v173, v1, 0x59f2, v70 :: v_dual_lshrrev_b32 v0, v44, v27
// CHECK: v_dual_fmamk_f32 v173, v1, 0x59f2, v70 :: v_dual_lshrrev_b32 v0, v44, v27 ; encoding: [0x01,0x8d,0xaa,0xc8,0x2c,0x37,0x00,0xad,0xf2,0x59,0x00,0x00]

v_dual_fmamk_f32 v15, v137, 0x203e, v32 :: v_dual_max_i32 v30, v44, v232
// CHECK: v_dual_fmamk_f32 v15, v137, 0x203e, v32 :: v_dual_max_i32 v30, v44, v232 ; encoding: [0x89,0x41,0xae,0xc8,0x2c,0xd1,0x1f,0x0f,0x3e,0x20,0x00,0x00]

v_dual_fmamk_f32 v46, 0x6746, 0x6746, v255 :: v_dual_max_num_f32 v93, v73, v50
// CHECK: v_dual_fmamk_f32 v46, 0x6746, 0x6746, v255 :: v_dual_max_num_f32 v93, v73, v50 ; encoding: [0xff,0xfe,0x95,0xc8,0x49,0x65,0x5c,0x2e,0x46,0x67,0x00,0x00]

v_dual_fmamk_f32 v176, v15, 0x6f22, v85 :: v_dual_min_i32 v151, v98, v246
// CHECK: v_dual_fmamk_f32 v176, v15, 0x6f22, v85 :: v_dual_min_i32 v151, v98, v246 ; encoding: [0x0f,0xab,0xb0,0xc8,0x62,0xed,0x97,0xb0,0x22,0x6f,0x00,0x00]

v_dual_fmamk_f32 v68, v1, 0x1ab9, v10 :: v_dual_min_num_f32 v177, v4, v35
// CHECK: v_dual_fmamk_f32 v68, v1, 0x1ab9, v10 :: v_dual_min_num_f32 v177, v4, v35 ; encoding: [0x01,0x15,0x96,0xc8,0x04,0x47,0xb0,0x44,0xb9,0x1a,0x00,0x00]

v_dual_fmamk_f32 v1, v42, 0x2e74, v78 :: v_dual_mov_b32 v102, v4
// CHECK: v_dual_fmamk_f32 v1, v42, 0x2e74, v78 :: v_dual_mov_b32 v102, v4 ; encoding: [0x2a,0x9d,0x90,0xc8,0x04,0x01,0x66,0x01,0x74,0x2e,0x00,0x00]

v_dual_fmamk_f32 v11, v94, 0x4638, v74 :: v_dual_mul_dx9_zero_f32 v4, v77, v20
// CHECK: v_dual_fmamk_f32 v11, v94, 0x4638, v74 :: v_dual_mul_dx9_zero_f32 v4, v77, v20 ; encoding: [0x5e,0x95,0x8e,0xc8,0x4d,0x29,0x04,0x0b,0x38,0x46,0x00,0x00]

v_dual_fmamk_f32 v255, v86, 0x46ba, v161 :: v_dual_mul_f32 v10, v75, v80
// CHECK: v_dual_fmamk_f32 v255, v86, 0x46ba, v161 :: v_dual_mul_f32 v10, v75, v80 ; encoding: [0x56,0x43,0x87,0xc8,0x4b,0xa1,0x0a,0xff,0xba,0x46,0x00,0x00]

v_dual_fmamk_f32 v189, ttmp14, 0x5527, v20 :: v_dual_sub_f32 v242, v88, v65
// CHECK: v_dual_fmamk_f32 v189, ttmp14, 0x5527, v20 :: v_dual_sub_f32 v242, v88, v65 ; encoding: [0x7a,0x28,0x8a,0xc8,0x58,0x83,0xf2,0xbd,0x27,0x55,0x00,0x00]

v_dual_fmamk_f32 v93, v54, 0x116, v35 :: v_dual_sub_nc_u32 v64, s80, v41
// CHECK: v_dual_fmamk_f32 v93, v54, 0x116, v35 :: v_dual_sub_nc_u32 v64, s80, v41 ; encoding: [0x36,0x47,0xa8,0xc8,0x50,0x52,0x40,0x5d,0x16,0x01,0x00,0x00]

v_dual_fmamk_f32 v48, v15, 0x8b3, v42 :: v_dual_subrev_f32 v69, 0x8b3, v85
// CHECK: v_dual_fmamk_f32 v48, v15, 0x8b3, v42 :: v_dual_subrev_f32 v69, 0x8b3, v85 ; encoding: [0x0f,0x55,0x8c,0xc8,0xff,0xaa,0x44,0x30,0xb3,0x08,0x00,0x00]

v_dual_max_num_f32 v164, v69, v138 :: v_dual_add_f32 v35, exec_lo, v247
// CHECK: v_dual_max_num_f32 v164, v69, v138 :: v_dual_add_f32 v35, exec_lo, v247 ; encoding: [0x45,0x15,0x89,0xca,0x7e,0xee,0x23,0xa4]

v_dual_max_num_f32 v83, 0x6540, v48 :: v_dual_add_nc_u32 v254, v59, v182
// CHECK: v_dual_max_num_f32 v83, 0x6540, v48 :: v_dual_add_nc_u32 v254, v59, v182 ; encoding: [0xff,0x60,0xa0,0xca,0x3b,0x6d,0xff,0x53,0x40,0x65,0x00,0x00]

v_dual_max_num_f32 v20, v46, v84 :: v_dual_ashrrev_i32 v77, v113, v85
// CHECK: v_dual_max_num_f32 v20, v46, v84 :: v_dual_ashrrev_i32 v77, v113, v85 ; encoding: [0x2e,0xa9,0xac,0xca,0x71,0xab,0x4c,0x14]

v_dual_max_num_f32 v21, v3, v135 :: v_dual_cndmask_b32 v24, v181, v41
// CHECK: v_dual_max_num_f32 v21, v3, v135 :: v_dual_cndmask_b32 v24, v181, v41 ; encoding: [0x03,0x0f,0x93,0xca,0xb5,0x53,0x18,0x15]

v_dual_max_num_f32 v255, v42, v23 :: v_dual_fmaak_f32 v56, v35, v61, 0x23d5
// CHECK: v_dual_max_num_f32 v255, v42, v23 :: v_dual_fmaak_f32 v56, v35, v61, 0x23d5 ; encoding: [0x2a,0x2f,0x82,0xca,0x23,0x7b,0x38,0xff,0xd5,0x23,0x00,0x00]

v_dual_max_num_f32 v245, 0xefd, v92 :: v_dual_fmac_f32 v66, v71, v38
// CHECK: v_dual_max_num_f32 v245, 0xefd, v92 :: v_dual_fmac_f32 v66, v71, v38 ; encoding: [0xff,0xb8,0x80,0xca,0x47,0x4d,0x42,0xf5,0xfd,0x0e,0x00,0x00]

v_dual_max_num_f32 v54, v25, v91 :: v_dual_fmamk_f32 v9, -2.0, 0x49c, v86
// CHECK: v_dual_max_num_f32 v54, v25, v91 :: v_dual_fmamk_f32 v9, -2.0, 0x49c, v86 ; encoding: [0x19,0xb7,0x84,0xca,0xf5,0xac,0x08,0x36,0x9c,0x04,0x00,0x00]

v_dual_max_num_f32 v70, v1, v26 :: v_dual_lshlrev_b32 v19, v60, v112
// CHECK: v_dual_max_num_f32 v70, v1, v26 :: v_dual_lshlrev_b32 v19, v60, v112 ; encoding: [0x01,0x35,0xa2,0xca,0x3c,0xe1,0x12,0x46]

v_dual_max_num_f32 v2, v6, v2 :: v_dual_lshrrev_b32 v77, v29, v29
// CHECK: v_dual_max_num_f32 v2, v6, v2 :: v_dual_lshrrev_b32 v77, v29, v29 ; encoding: [0x06,0x05,0xaa,0xca,0x1d,0x3b,0x4c,0x02]

v_dual_max_num_f32 v0, v9, v15 :: v_dual_max_i32 v65, s33, v25
// CHECK: v_dual_max_num_f32 v0, v9, v15 :: v_dual_max_i32 v65, s33, v25 ; encoding: [0x09,0x1f,0xae,0xca,0x21,0x32,0x40,0x00]

v_dual_max_num_f32 v27, v1, v16 :: v_dual_max_num_f32 v72, s42, v33
// CHECK: v_dual_max_num_f32 v27, v1, v16 :: v_dual_max_num_f32 v72, s42, v33 ; encoding: [0x01,0x21,0x94,0xca,0x2a,0x42,0x48,0x1b]

v_dual_max_num_f32 v83, v74, v19 :: v_dual_min_i32 v38, v87, v8
// CHECK: v_dual_max_num_f32 v83, v74, v19 :: v_dual_min_i32 v38, v87, v8 ; encoding: [0x4a,0x27,0xb0,0xca,0x57,0x11,0x26,0x53]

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

v_dual_max_num_f32 v85, 0x506b, v44 :: v_dual_sub_nc_u32 v38, v4, v5
// CHECK: v_dual_max_num_f32 v85, 0x506b, v44 :: v_dual_sub_nc_u32 v38, v4, v5 ; encoding: [0xff,0x58,0xa8,0xca,0x04,0x0b,0x26,0x55,0x6b,0x50,0x00,0x00]

v_dual_max_num_f32 v18, s64, v2 :: v_dual_subrev_f32 v57, v66, v5
// CHECK: v_dual_max_num_f32 v18, s64, v2 :: v_dual_subrev_f32 v57, v66, v5 ; encoding: [0x40,0x04,0x8c,0xca,0x42,0x0b,0x38,0x12]

v_dual_min_num_f32 v240, s63, v2 :: v_dual_add_f32 v145, v45, v112
// CHECK: v_dual_min_num_f32 v240, s63, v2 :: v_dual_add_f32 v145, v45, v112 ; encoding: [0x3f,0x04,0xc8,0xca,0x2d,0xe1,0x90,0xf0]

v_dual_min_num_f32 v195, v95, v106 :: v_dual_add_nc_u32 v34, v17, v95
// CHECK: v_dual_min_num_f32 v195, v95, v106 :: v_dual_add_nc_u32 v34, v17, v95 ; encoding: [0x5f,0xd5,0xe0,0xca,0x11,0xbf,0x22,0xc3]

v_dual_min_num_f32 v52, v1, v255 :: v_dual_ashrrev_i32 v41, v66, v255
// CHECK: v_dual_min_num_f32 v52, v1, v255 :: v_dual_ashrrev_i32 v41, v66, v255 ; encoding: [0x01,0xff,0xed,0xca,0x42,0xff,0x29,0x34]

v_dual_min_num_f32 v248, v53, v7 :: v_dual_cndmask_b32 v23, v4, v24
// CHECK: v_dual_min_num_f32 v248, v53, v7 :: v_dual_cndmask_b32 v23, v4, v24 ; encoding: [0x35,0x0f,0xd2,0xca,0x04,0x31,0x16,0xf8]

v_dual_min_num_f32 v26, v25, v63 :: v_dual_fmaak_f32 v83, v95, v40, 0x3751
// CHECK: v_dual_min_num_f32 v26, v25, v63 :: v_dual_fmaak_f32 v83, v95, v40, 0x3751 ; encoding: [0x19,0x7f,0xc2,0xca,0x5f,0x51,0x52,0x1a,0x51,0x37,0x00,0x00]

v_dual_min_num_f32 v39, null, v2 :: v_dual_fmac_f32 v40, v79, v232
// CHECK: v_dual_min_num_f32 v39, null, v2 :: v_dual_fmac_f32 v40, v79, v232 ; encoding: [0x7c,0x04,0xc0,0xca,0x4f,0xd1,0x29,0x27]

v_dual_min_num_f32 v19, v74, v162 :: v_dual_fmamk_f32 v46, v4, 0x4937, v194
// CHECK: v_dual_min_num_f32 v19, v74, v162 :: v_dual_fmamk_f32 v46, v4, 0x4937, v194 ; encoding: [0x4a,0x45,0xc5,0xca,0x04,0x85,0x2f,0x13,0x37,0x49,0x00,0x00]

v_dual_min_num_f32 v6, v205, v79 :: v_dual_lshlrev_b32 v3, v4, v5
// CHECK: v_dual_min_num_f32 v6, v205, v79 :: v_dual_lshlrev_b32 v3, v4, v5 ; encoding: [0xcd,0x9f,0xe2,0xca,0x04,0x0b,0x02,0x06]

v_dual_min_num_f32 v69, v90, v0 :: v_dual_lshrrev_b32 v50, v4, v38
// CHECK: v_dual_min_num_f32 v69, v90, v0 :: v_dual_lshrrev_b32 v50, v4, v38 ; encoding: [0x5a,0x01,0xea,0xca,0x04,0x4d,0x32,0x45]

v_dual_min_num_f32 v2, s83, v11 :: v_dual_max_i32 v255, v59, v30
// CHECK: v_dual_min_num_f32 v2, s83, v11 :: v_dual_max_i32 v255, v59, v30 ; encoding: [0x53,0x16,0xee,0xca,0x3b,0x3d,0xfe,0x02]

v_dual_min_num_f32 v102, v30, v94 :: v_dual_max_num_f32 v83, v23, v241
// CHECK: v_dual_min_num_f32 v102, v30, v94 :: v_dual_max_num_f32 v83, v23, v241 ; encoding: [0x1e,0xbd,0xd4,0xca,0x17,0xe3,0x53,0x66]

v_dual_min_num_f32 v45, v93, v67 :: v_dual_min_i32 v66, v70, v57
// CHECK: v_dual_min_num_f32 v45, v93, v67 :: v_dual_min_i32 v66, v70, v57 ; encoding: [0x5d,0x87,0xf0,0xca,0x46,0x73,0x42,0x2d]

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

v_dual_min_num_f32 v102, v34, v64 :: v_dual_sub_nc_u32 v25, v0, v86
// CHECK: v_dual_min_num_f32 v102, v34, v64 :: v_dual_sub_nc_u32 v25, v0, v86 ; encoding: [0x22,0x81,0xe8,0xca,0x00,0xad,0x18,0x66]

v_dual_min_num_f32 v28, v21, v2 :: v_dual_subrev_f32 v125, v4, v128
// CHECK: v_dual_min_num_f32 v28, v21, v2 :: v_dual_subrev_f32 v125, v4, v128 ; encoding: [0x15,0x05,0xcc,0xca,0x04,0x01,0x7d,0x1c]

v_dual_mov_b32 v106, -1.0 :: v_dual_add_f32 v31, 0x115c, v53
// CHECK: v_dual_mov_b32 v106, -1.0 :: v_dual_add_f32 v31, 0x115c, v53 ; encoding: [0xf3,0x00,0x08,0xca,0xff,0x6a,0x1e,0x6a,0x5c,0x11,0x00,0x00]

v_dual_mov_b32 v255, 0x4ee7 :: v_dual_add_nc_u32 v254, v0, v9
// CHECK: v_dual_mov_b32 v255, 0x4ee7 :: v_dual_add_nc_u32 v254, v0, v9 ; encoding: [0xff,0x00,0x20,0xca,0x00,0x13,0xfe,0xff,0xe7,0x4e,0x00,0x00]

v_dual_mov_b32 v20, v37 :: v_dual_ashrrev_i32 v55, v80, v91
// CHECK: v_dual_mov_b32 v20, v37 :: v_dual_ashrrev_i32 v55, v80, v91 ; encoding: [0x25,0x01,0x2c,0xca,0x50,0xb7,0x36,0x14]

v_dual_mov_b32 v64, ttmp0 :: v_dual_cndmask_b32 v133, v33, v152
// CHECK: v_dual_mov_b32 v64, ttmp0 :: v_dual_cndmask_b32 v133, v33, v152 ; encoding: [0x6c,0x00,0x12,0xca,0x21,0x31,0x85,0x40]

v_dual_mov_b32 v212, 0x6302 :: v_dual_fmaak_f32 v255, v40, v44, 0x6302
// CHECK: v_dual_mov_b32 v212, 0x6302 :: v_dual_fmaak_f32 v255, v40, v44, 0x6302 ; encoding: [0xff,0x00,0x02,0xca,0x28,0x59,0xfe,0xd4,0x02,0x63,0x00,0x00]

v_dual_mov_b32 v194, v173 :: v_dual_fmac_f32 v27, v232, v32
// CHECK: v_dual_mov_b32 v194, v173 :: v_dual_fmac_f32 v27, v232, v32 ; encoding: [0xad,0x01,0x00,0xca,0xe8,0x41,0x1a,0xc2]

v_dual_mov_b32 v46, s85 :: v_dual_fmamk_f32 v69, v58, 0x20a2, v32
// CHECK: v_dual_mov_b32 v46, s85 :: v_dual_fmamk_f32 v69, v58, 0x20a2, v32 ; encoding: [0x55,0x00,0x04,0xca,0x3a,0x41,0x44,0x2e,0xa2,0x20,0x00,0x00]

v_dual_mov_b32 v91, v146 :: v_dual_lshlrev_b32 v126, v3, v25
// CHECK: v_dual_mov_b32 v91, v146 :: v_dual_lshlrev_b32 v126, v3, v25 ; encoding: [0x92,0x01,0x22,0xca,0x03,0x33,0x7e,0x5b]

v_dual_mov_b32 v65, v41 :: v_dual_lshrrev_b32 v58, v16, v92
// CHECK: v_dual_mov_b32 v65, v41 :: v_dual_lshrrev_b32 v58, v16, v92 ; encoding: [0x29,0x01,0x2a,0xca,0x10,0xb9,0x3a,0x41]

v_dual_mov_b32 v36, v85 :: v_dual_max_i32 v67, v71, v255
// CHECK: v_dual_mov_b32 v36, v85 :: v_dual_max_i32 v67, v71, v255 ; encoding: [0x55,0x01,0x2e,0xca,0x47,0xff,0x43,0x24]

v_dual_mov_b32 v78, 0x11f7 :: v_dual_max_num_f32 v69, v136, v72
// CHECK: v_dual_mov_b32 v78, 0x11f7 :: v_dual_max_num_f32 v69, v136, v72 ; encoding: [0xff,0x00,0x14,0xca,0x88,0x91,0x44,0x4e,0xf7,0x11,0x00,0x00]

v_dual_mov_b32 v27, v20 :: v_dual_min_i32 v150, v27, v34
// CHECK: v_dual_mov_b32 v27, v20 :: v_dual_min_i32 v150, v27, v34 ; encoding: [0x14,0x01,0x30,0xca,0x1b,0x45,0x96,0x1b]

v_dual_mov_b32 v1, -11 :: v_dual_min_num_f32 v66, v35, v179
// CHECK: v_dual_mov_b32 v1, -11 :: v_dual_min_num_f32 v66, v35, v179 ; encoding: [0xcb,0x00,0x16,0xca,0x23,0x67,0x43,0x01]

v_dual_mov_b32 v117, v17 :: v_dual_mov_b32 v72, v90
// CHECK: v_dual_mov_b32 v117, v17 :: v_dual_mov_b32 v72, v90 ; encoding: [0x11,0x01,0x10,0xca,0x5a,0x01,0x48,0x75]

v_dual_mov_b32 v155, v1 :: v_dual_mul_dx9_zero_f32 v30, s85, v30
// CHECK: v_dual_mov_b32 v155, v1 :: v_dual_mul_dx9_zero_f32 v30, s85, v30 ; encoding: [0x01,0x01,0x0e,0xca,0x55,0x3c,0x1e,0x9b]

v_dual_mov_b32 v120, 0xca6 :: v_dual_mul_f32 v27, v3, v25
// CHECK: v_dual_mov_b32 v120, 0xca6 :: v_dual_mul_f32 v27, v3, v25 ; encoding: [0xff,0x00,0x06,0xca,0x03,0x33,0x1a,0x78,0xa6,0x0c,0x00,0x00]

v_dual_mov_b32 v11, s43 :: v_dual_sub_f32 v86, v47, v111
// CHECK: v_dual_mov_b32 v11, s43 :: v_dual_sub_f32 v86, v47, v111 ; encoding: [0x2b,0x00,0x0a,0xca,0x2f,0xdf,0x56,0x0b]

v_dual_mov_b32 v39, v58 :: v_dual_sub_nc_u32 v16, v80, v124
// CHECK: v_dual_mov_b32 v39, v58 :: v_dual_sub_nc_u32 v16, v80, v124 ; encoding: [0x3a,0x01,0x28,0xca,0x50,0xf9,0x10,0x27]

v_dual_mov_b32 v85, v58 :: v_dual_subrev_f32 v234, 0x6584, v27
// CHECK: v_dual_mov_b32 v85, v58 :: v_dual_subrev_f32 v234, 0x6584, v27 ; encoding: [0x3a,0x01,0x0c,0xca,0xff,0x36,0xea,0x55,0x84,0x65,0x00,0x00]

v_dual_mul_dx9_zero_f32 v28, v73, v119 :: v_dual_add_f32 v5, v170, v0
// CHECK: v_dual_mul_dx9_zero_f32 v28, v73, v119 :: v_dual_add_f32 v5, v170, v0 ; encoding: [0x49,0xef,0xc8,0xc9,0xaa,0x01,0x04,0x1c]

v_dual_mul_dx9_zero_f32 v81, 0x6e38, v2 :: v_dual_add_nc_u32 v0, v35, v37
// CHECK: v_dual_mul_dx9_zero_f32 v81, 0x6e38, v2 :: v_dual_add_nc_u32 v0, v35, v37 ; encoding: [0xff,0x04,0xe0,0xc9,0x23,0x4b,0x00,0x51,0x38,0x6e,0x00,0x00]

v_dual_mul_dx9_zero_f32 v104, v1, v55 :: v_dual_ashrrev_i32 v37, v4, v104
// CHECK: v_dual_mul_dx9_zero_f32 v104, v1, v55 :: v_dual_ashrrev_i32 v37, v4, v104 ; encoding: [0x01,0x6f,0xec,0xc9,0x04,0xd1,0x24,0x68]

v_dual_mul_dx9_zero_f32 v84, v39, v75 :: v_dual_cndmask_b32 v77, -4.0, v75
// CHECK: v_dual_mul_dx9_zero_f32 v84, v39, v75 :: v_dual_cndmask_b32 v77, -4.0, v75 ; encoding: [0x27,0x97,0xd2,0xc9,0xf7,0x96,0x4c,0x54]

v_dual_mul_dx9_zero_f32 v28, v126, v15 :: v_dual_fmaak_f32 v43, v56, v45, 0x1dd1
// CHECK: v_dual_mul_dx9_zero_f32 v28, v126, v15 :: v_dual_fmaak_f32 v43, v56, v45, 0x1dd1 ; encoding: [0x7e,0x1f,0xc2,0xc9,0x38,0x5b,0x2a,0x1c,0xd1,0x1d,0x00,0x00]

v_dual_mul_dx9_zero_f32 v4, 0x559, v87 :: v_dual_fmac_f32 v51, s9, v202
// CHECK: v_dual_mul_dx9_zero_f32 v4, 0x559, v87 :: v_dual_fmac_f32 v51, s9, v202 ; encoding: [0xff,0xae,0xc0,0xc9,0x09,0x94,0x33,0x04,0x59,0x05,0x00,0x00]

v_dual_mul_dx9_zero_f32 v77, s82, v67 :: v_dual_fmamk_f32 v94, v46, 0x6912, v41
// CHECK: v_dual_mul_dx9_zero_f32 v77, s82, v67 :: v_dual_fmamk_f32 v94, v46, 0x6912, v41 ; encoding: [0x52,0x86,0xc4,0xc9,0x2e,0x53,0x5e,0x4d,0x12,0x69,0x00,0x00]

v_dual_mul_dx9_zero_f32 v62, s55, v40 :: v_dual_lshlrev_b32 v43, 0x5221, v67
// CHECK: v_dual_mul_dx9_zero_f32 v62, s55, v40 :: v_dual_lshlrev_b32 v43, 0x5221, v67 ; encoding: [0x37,0x50,0xe2,0xc9,0xff,0x86,0x2a,0x3e,0x21,0x52,0x00,0x00]

v_dual_mul_dx9_zero_f32 v88, v5, v248 :: v_dual_lshrrev_b32 v107, v63, v51
// CHECK: v_dual_mul_dx9_zero_f32 v88, v5, v248 :: v_dual_lshrrev_b32 v107, v63, v51 ; encoding: [0x05,0xf1,0xeb,0xc9,0x3f,0x67,0x6a,0x58]

v_dual_mul_dx9_zero_f32 v122, v142, v224 :: v_dual_max_i32 v127, v63, v5
// CHECK: v_dual_mul_dx9_zero_f32 v122, v142, v224 :: v_dual_max_i32 v127, v63, v5 ; encoding: [0x8e,0xc1,0xef,0xc9,0x3f,0x0b,0x7e,0x7a]

v_dual_mul_dx9_zero_f32 v174, s82, v158 :: v_dual_max_num_f32 v95, v35, v65
// CHECK: v_dual_mul_dx9_zero_f32 v174, s82, v158 :: v_dual_max_num_f32 v95, v35, v65 ; encoding: [0x52,0x3c,0xd5,0xc9,0x23,0x83,0x5e,0xae]

v_dual_mul_dx9_zero_f32 v54, 0.5, v71 :: v_dual_min_i32 v61, vcc_hi, v53
// CHECK: v_dual_mul_dx9_zero_f32 v54, 0.5, v71 :: v_dual_min_i32 v61, vcc_hi, v53 ; encoding: [0xf0,0x8e,0xf0,0xc9,0x6b,0x6a,0x3c,0x36]

v_dual_mul_dx9_zero_f32 v82, v85, v2 :: v_dual_min_num_f32 v89, v55, v80
// CHECK: v_dual_mul_dx9_zero_f32 v82, v85, v2 :: v_dual_min_num_f32 v89, v55, v80 ; encoding: [0x55,0x05,0xd6,0xc9,0x37,0xa1,0x58,0x52]

v_dual_mul_dx9_zero_f32 v255, v13, v123 :: v_dual_mov_b32 v112, v26
// CHECK: v_dual_mul_dx9_zero_f32 v255, v13, v123 :: v_dual_mov_b32 v112, v26 ; encoding: [0x0d,0xf7,0xd0,0xc9,0x1a,0x01,0x70,0xff]

v_dual_mul_dx9_zero_f32 v109, v43, v44 :: v_dual_mul_dx9_zero_f32 v62, -2.0, v3
// CHECK: v_dual_mul_dx9_zero_f32 v109, v43, v44 :: v_dual_mul_dx9_zero_f32 v62, -2.0, v3 ; encoding: [0x2b,0x59,0xce,0xc9,0xf5,0x06,0x3e,0x6d]

v_dual_mul_dx9_zero_f32 v76, v1, v167 :: v_dual_mul_f32 v255, 0x13b1, v38
// CHECK: v_dual_mul_dx9_zero_f32 v76, v1, v167 :: v_dual_mul_f32 v255, 0x13b1, v38 ; encoding: [0x01,0x4f,0xc7,0xc9,0xff,0x4c,0xfe,0x4c,0xb1,0x13,0x00,0x00]

v_dual_mul_dx9_zero_f32 v240, v1, v23 :: v_dual_sub_f32 v23, v4, v56
// CHECK: v_dual_mul_dx9_zero_f32 v240, v1, v23 :: v_dual_sub_f32 v23, v4, v56 ; encoding: [0x01,0x2f,0xca,0xc9,0x04,0x71,0x16,0xf0]

v_dual_mul_dx9_zero_f32 v93, v65, v0 :: v_dual_sub_nc_u32 v0, v3, v2
// CHECK: v_dual_mul_dx9_zero_f32 v93, v65, v0 :: v_dual_sub_nc_u32 v0, v3, v2 ; encoding: [0x41,0x01,0xe8,0xc9,0x03,0x05,0x00,0x5d]

v_dual_mul_dx9_zero_f32 v156, v31, v88 :: v_dual_subrev_f32 v141, v69, v34
// CHECK: v_dual_mul_dx9_zero_f32 v156, v31, v88 :: v_dual_subrev_f32 v141, v69, v34 ; encoding: [0x1f,0xb1,0xcc,0xc9,0x45,0x45,0x8c,0x9c]

v_dual_mul_f32 v65, v74, v44 :: v_dual_add_f32 v74, v4, v5
// CHECK: v_dual_mul_f32 v65, v74, v44 :: v_dual_add_f32 v74, v4, v5 ; encoding: [0x4a,0x59,0xc8,0xc8,0x04,0x0b,0x4a,0x41]

v_dual_mul_f32 v47, v1, v115 :: v_dual_add_nc_u32 v72, 0x34e, v0
// CHECK: v_dual_mul_f32 v47, v1, v115 :: v_dual_add_nc_u32 v72, 0x34e, v0 ; encoding: [0x01,0xe7,0xe0,0xc8,0xff,0x00,0x48,0x2f,0x4e,0x03,0x00,0x00]

v_dual_mul_f32 v255, v69, v68 :: v_dual_ashrrev_i32 v56, v20, v202
// CHECK: v_dual_mul_f32 v255, v69, v68 :: v_dual_ashrrev_i32 v56, v20, v202 ; encoding: [0x45,0x89,0xec,0xc8,0x14,0x95,0x39,0xff]

v_dual_mul_f32 v48, v31, v152 :: v_dual_cndmask_b32 v29, v4, v5
// CHECK: v_dual_mul_f32 v48, v31, v152 :: v_dual_cndmask_b32 v29, v4, v5 ; encoding: [0x1f,0x31,0xd3,0xc8,0x04,0x0b,0x1c,0x30]

v_dual_mul_f32 v130, v37, v2 :: v_dual_fmaak_f32 v77, v75, v79, 0xe24
// CHECK: v_dual_mul_f32 v130, v37, v2 :: v_dual_fmaak_f32 v77, v75, v79, 0xe24 ; encoding: [0x25,0x05,0xc2,0xc8,0x4b,0x9f,0x4c,0x82,0x24,0x0e,0x00,0x00]

v_dual_mul_f32 v12, v139, v79 :: v_dual_fmac_f32 v59, ttmp13, v50
// CHECK: v_dual_mul_f32 v12, v139, v79 :: v_dual_fmac_f32 v59, ttmp13, v50 ; encoding: [0x8b,0x9f,0xc0,0xc8,0x79,0x64,0x3a,0x0c]

v_dual_mul_f32 v36, v1, v116 :: v_dual_fmamk_f32 v9, v4, 0x608, v83
// CHECK: v_dual_mul_f32 v36, v1, v116 :: v_dual_fmamk_f32 v9, v4, 0x608, v83 ; encoding: [0x01,0xe9,0xc4,0xc8,0x04,0xa7,0x08,0x24,0x08,0x06,0x00,0x00]

v_dual_mul_f32 v19, v97, v243 :: v_dual_lshlrev_b32 v82, v92, v29
// CHECK: v_dual_mul_f32 v19, v97, v243 :: v_dual_lshlrev_b32 v82, v92, v29 ; encoding: [0x61,0xe7,0xe3,0xc8,0x5c,0x3b,0x52,0x13]

v_dual_mul_f32 v255, v41, v94 :: v_dual_lshrrev_b32 v110, v114, v24
// CHECK: v_dual_mul_f32 v255, v41, v94 :: v_dual_lshrrev_b32 v110, v114, v24 ; encoding: [0x29,0xbd,0xea,0xc8,0x72,0x31,0x6e,0xff]

v_dual_mul_f32 v77, ttmp10, v11 :: v_dual_max_i32 v254, v48, v12
// CHECK: v_dual_mul_f32 v77, ttmp10, v11 :: v_dual_max_i32 v254, v48, v12 ; encoding: [0x76,0x16,0xee,0xc8,0x30,0x19,0xfe,0x4d]

v_dual_mul_f32 v40, v55, v66 :: v_dual_max_num_f32 v29, 0x2cf3, v235
// CHECK: v_dual_mul_f32 v40, v55, v66 :: v_dual_max_num_f32 v29, 0x2cf3, v235 ; encoding: [0x37,0x85,0xd4,0xc8,0xff,0xd6,0x1d,0x28,0xf3,0x2c,0x00,0x00]

v_dual_mul_f32 v108, 0x5bd3, v66 :: v_dual_min_i32 v19, v10, v23
// CHECK: v_dual_mul_f32 v108, 0x5bd3, v66 :: v_dual_min_i32 v19, v10, v23 ; encoding: [0xff,0x84,0xf0,0xc8,0x0a,0x2f,0x12,0x6c,0xd3,0x5b,0x00,0x00]

v_dual_mul_f32 v255, v237, v242 :: v_dual_min_num_f32 v6, v54, v67
// CHECK: v_dual_mul_f32 v255, v237, v242 :: v_dual_min_num_f32 v6, v54, v67 ; encoding: [0xed,0xe5,0xd7,0xc8,0x36,0x87,0x06,0xff]

v_dual_mul_f32 v126, v1, v71 :: v_dual_mov_b32 v11, v27
// CHECK: v_dual_mul_f32 v126, v1, v71 :: v_dual_mov_b32 v11, v27 ; encoding: [0x01,0x8f,0xd0,0xc8,0x1b,0x01,0x0a,0x7e]

v_dual_mul_f32 v76, v57, v92 :: v_dual_mul_dx9_zero_f32 v35, v30, v114
// CHECK: v_dual_mul_f32 v76, v57, v92 :: v_dual_mul_dx9_zero_f32 v35, v30, v114 ; encoding: [0x39,0xb9,0xce,0xc8,0x1e,0xe5,0x22,0x4c]

v_dual_mul_f32 v38, v49, v19 :: v_dual_mul_f32 v5, v26, v81
// CHECK: v_dual_mul_f32 v38, v49, v19 :: v_dual_mul_f32 v5, v26, v81 ; encoding: [0x31,0x27,0xc6,0xc8,0x1a,0xa3,0x04,0x26]

v_dual_mul_f32 v81, v83, v19 :: v_dual_sub_f32 v0, v4, v65
// CHECK: v_dual_mul_f32 v81, v83, v19 :: v_dual_sub_f32 v0, v4, v65 ; encoding: [0x53,0x27,0xca,0xc8,0x04,0x83,0x00,0x51]

v_dual_mul_f32 v250, m0, v54 :: v_dual_sub_nc_u32 v59, v12, v55
// CHECK: v_dual_mul_f32 v250, m0, v54 :: v_dual_sub_nc_u32 v59, v12, v55 ; encoding: [0x7d,0x6c,0xe8,0xc8,0x0c,0x6f,0x3a,0xfa]

v_dual_mul_f32 v69, v54, v0 :: v_dual_subrev_f32 v12, v83, v93
// CHECK: v_dual_mul_f32 v69, v54, v0 :: v_dual_subrev_f32 v12, v83, v93 ; encoding: [0x36,0x01,0xcc,0xc8,0x53,0xbb,0x0c,0x45]

v_dual_sub_f32 v36, v59, v70 :: v_dual_add_f32 v75, v68, v19
// CHECK: v_dual_sub_f32 v36, v59, v70 :: v_dual_add_f32 v75, v68, v19 ; encoding: [0x3b,0x8d,0x48,0xc9,0x44,0x27,0x4a,0x24]

v_dual_sub_f32 v14, v49, v66 :: v_dual_add_nc_u32 v255, -1.0, v56
// CHECK: v_dual_sub_f32 v14, v49, v66 :: v_dual_add_nc_u32 v255, -1.0, v56 ; encoding: [0x31,0x85,0x60,0xc9,0xf3,0x70,0xfe,0x0e]

v_dual_sub_f32 v108, s4, v67 :: v_dual_ashrrev_i32 v13, v69, v64
// CHECK: v_dual_sub_f32 v108, s4, v67 :: v_dual_ashrrev_i32 v13, v69, v64 ; encoding: [0x04,0x86,0x6c,0xc9,0x45,0x81,0x0c,0x6c]

v_dual_sub_f32 v59, 0x5e6f, v71 :: v_dual_cndmask_b32 v50, v18, v26
// CHECK: v_dual_sub_f32 v59, 0x5e6f, v71 :: v_dual_cndmask_b32 v50, v18, v26 ; encoding: [0xff,0x8e,0x52,0xc9,0x12,0x35,0x32,0x3b,0x6f,0x5e,0x00,0x00]

v_dual_sub_f32 v10, v130, v95 :: v_dual_fmaak_f32 v25, 56, v153, 0x2ecd
// CHECK: v_dual_sub_f32 v10, v130, v95 :: v_dual_fmaak_f32 v25, 56, v153, 0x2ecd ; encoding: [0x82,0xbf,0x42,0xc9,0xb8,0x32,0x19,0x0a,0xcd,0x2e,0x00,0x00]

v_dual_sub_f32 v121, s73, v7 :: v_dual_fmac_f32 v240, v21, v13
// CHECK: v_dual_sub_f32 v121, s73, v7 :: v_dual_fmac_f32 v240, v21, v13 ; encoding: [0x49,0x0e,0x40,0xc9,0x15,0x1b,0xf0,0x79]

v_dual_sub_f32 v255, v1, v72 :: v_dual_fmamk_f32 v6, v10, 0x2bde, v245
// CHECK: v_dual_sub_f32 v255, v1, v72 :: v_dual_fmamk_f32 v6, v10, 0x2bde, v245 ; encoding: [0x01,0x91,0x44,0xc9,0x0a,0xeb,0x07,0xff,0xde,0x2b,0x00,0x00]

v_dual_sub_f32 v48, ttmp0, v2 :: v_dual_lshlrev_b32 v15, 55, v87
// CHECK: v_dual_sub_f32 v48, ttmp0, v2 :: v_dual_lshlrev_b32 v15, 55, v87 ; encoding: [0x6c,0x04,0x62,0xc9,0xb7,0xae,0x0e,0x30]

v_dual_sub_f32 v70, v14, v87 :: v_dual_lshrrev_b32 v255, v63, v5
// CHECK: v_dual_sub_f32 v70, v14, v87 :: v_dual_lshrrev_b32 v255, v63, v5 ; encoding: [0x0e,0xaf,0x6a,0xc9,0x3f,0x0b,0xfe,0x46]

v_dual_sub_f32 v68, v182, v2 :: v_dual_max_i32 v33, v4, v200
// CHECK: v_dual_sub_f32 v68, v182, v2 :: v_dual_max_i32 v33, v4, v200 ; encoding: [0xb6,0x05,0x6e,0xc9,0x04,0x91,0x21,0x44]

v_dual_sub_f32 v82, v69, v87 :: v_dual_max_num_f32 v77, v27, v4
// CHECK: v_dual_sub_f32 v82, v69, v87 :: v_dual_max_num_f32 v77, v27, v4 ; encoding: [0x45,0xaf,0x54,0xc9,0x1b,0x09,0x4c,0x52]

v_dual_sub_f32 v47, s23, v70 :: v_dual_min_i32 v24, s31, v57
// CHECK: v_dual_sub_f32 v47, s23, v70 :: v_dual_min_i32 v24, s31, v57 ; encoding: [0x17,0x8c,0x70,0xc9,0x1f,0x72,0x18,0x2f]

v_dual_sub_f32 v21, v158, v118 :: v_dual_min_num_f32 v12, v4, v60
// CHECK: v_dual_sub_f32 v21, v158, v118 :: v_dual_min_num_f32 v12, v4, v60 ; encoding: [0x9e,0xed,0x56,0xc9,0x04,0x79,0x0c,0x15]

v_dual_sub_f32 v113, v21, v70 :: v_dual_mov_b32 v22, v66
// CHECK: v_dual_sub_f32 v113, v21, v70 :: v_dual_mov_b32 v22, v66 ; encoding: [0x15,0x8d,0x50,0xc9,0x42,0x01,0x16,0x71]

v_dual_sub_f32 v33, v38, v2 :: v_dual_mul_dx9_zero_f32 v38, 0x3802, v1
// CHECK: v_dual_sub_f32 v33, v38, v2 :: v_dual_mul_dx9_zero_f32 v38, 0x3802, v1 ; encoding: [0x26,0x05,0x4e,0xc9,0xff,0x02,0x26,0x21,0x02,0x38,0x00,0x00]

v_dual_sub_f32 v33, v34, v0 :: v_dual_mul_f32 v74, 46, v255
// CHECK: v_dual_sub_f32 v33, v34, v0 :: v_dual_mul_f32 v74, 46, v255 ; encoding: [0x22,0x01,0x46,0xc9,0xae,0xfe,0x4b,0x21]

v_dual_sub_f32 v77, v58, v2 :: v_dual_sub_f32 v82, v129, v20
// CHECK: v_dual_sub_f32 v77, v58, v2 :: v_dual_sub_f32 v82, v129, v20 ; encoding: [0x3a,0x05,0x4a,0xc9,0x81,0x29,0x52,0x4d]

v_dual_sub_f32 v79, 35, v22 :: v_dual_sub_nc_u32 v104, v47, v255
// CHECK: v_dual_sub_f32 v79, 35, v22 :: v_dual_sub_nc_u32 v104, v47, v255 ; encoding: [0xa3,0x2c,0x68,0xc9,0x2f,0xff,0x69,0x4f]

v_dual_sub_f32 v61, v41, v52 :: v_dual_subrev_f32 v102, v56, v14
// CHECK: v_dual_sub_f32 v61, v41, v52 :: v_dual_subrev_f32 v102, v56, v14 ; encoding: [0x29,0x69,0x4c,0xc9,0x38,0x1d,0x66,0x3d]

v_dual_subrev_f32 v39, 0x5ad, v5 :: v_dual_add_f32 v104, s77, v12
// CHECK: v_dual_subrev_f32 v39, 0x5ad, v5 :: v_dual_add_f32 v104, s77, v12 ; encoding: [0xff,0x0a,0x88,0xc9,0x4d,0x18,0x68,0x27,0xad,0x05,0x00,0x00]

v_dual_subrev_f32 v25, v26, v10 :: v_dual_add_nc_u32 v32, s4, v28
// CHECK: v_dual_subrev_f32 v25, v26, v10 :: v_dual_add_nc_u32 v32, s4, v28 ; encoding: [0x1a,0x15,0xa0,0xc9,0x04,0x38,0x20,0x19]

v_dual_subrev_f32 v62, v5, v238 :: v_dual_ashrrev_i32 v25, s97, v69
// CHECK: v_dual_subrev_f32 v62, v5, v238 :: v_dual_ashrrev_i32 v25, s97, v69 ; encoding: [0x05,0xdd,0xad,0xc9,0x61,0x8a,0x18,0x3e]

v_dual_subrev_f32 v84, v1, v15 :: v_dual_cndmask_b32 v37, v94, v44
// CHECK: v_dual_subrev_f32 v84, v1, v15 :: v_dual_cndmask_b32 v37, v94, v44 ; encoding: [0x01,0x1f,0x92,0xc9,0x5e,0x59,0x24,0x54]

v_dual_subrev_f32 v255, 11, v42 :: v_dual_fmaak_f32 v244, v47, v5, 0x594f
// CHECK: v_dual_subrev_f32 v255, 11, v42 :: v_dual_fmaak_f32 v244, v47, v5, 0x594f ; encoding: [0x8b,0x54,0x82,0xc9,0x2f,0x0b,0xf4,0xff,0x4f,0x59,0x00,0x00]

v_dual_subrev_f32 v0, -1.0, v23 :: v_dual_fmac_f32 v5, v16, v5
// CHECK: v_dual_subrev_f32 v0, -1.0, v23 :: v_dual_fmac_f32 v5, v16, v5 ; encoding: [0xf3,0x2e,0x80,0xc9,0x10,0x0b,0x04,0x00]

v_dual_subrev_f32 v253, v62, v15 :: v_dual_fmamk_f32 v6, v56, 0x33d0, v42
// CHECK: v_dual_subrev_f32 v253, v62, v15 :: v_dual_fmamk_f32 v6, v56, 0x33d0, v42 ; encoding: [0x3e,0x1f,0x84,0xc9,0x38,0x55,0x06,0xfd,0xd0,0x33,0x00,0x00]

v_dual_subrev_f32 v26, v1, v66 :: v_dual_lshlrev_b32 v255, s53, v5
// CHECK: v_dual_subrev_f32 v26, v1, v66 :: v_dual_lshlrev_b32 v255, s53, v5 ; encoding: [0x01,0x85,0xa2,0xc9,0x35,0x0a,0xfe,0x1a]

v_dual_subrev_f32 v54, v254, v67 :: v_dual_lshrrev_b32 v13, 0x3456, v2
// CHECK: v_dual_subrev_f32 v54, v254, v67 :: v_dual_lshrrev_b32 v13, 0x3456, v2 ; encoding: [0xfe,0x87,0xaa,0xc9,0xff,0x04,0x0c,0x36,0x56,0x34,0x00,0x00]

v_dual_subrev_f32 v95, v1, v3 :: v_dual_max_i32 v108, v4, v41
// CHECK: v_dual_subrev_f32 v95, v1, v3 :: v_dual_max_i32 v108, v4, v41 ; encoding: [0x01,0x07,0xae,0xc9,0x04,0x53,0x6c,0x5f]

v_dual_subrev_f32 v106, v1, v119 :: v_dual_max_num_f32 v77, 0x2414, v64
// CHECK: v_dual_subrev_f32 v106, v1, v119 :: v_dual_max_num_f32 v77, 0x2414, v64 ; encoding: [0x01,0xef,0x94,0xc9,0xff,0x80,0x4c,0x6a,0x14,0x24,0x00,0x00]

v_dual_subrev_f32 v2, v62, v255 :: v_dual_min_i32 v35, v4, v32
// CHECK: v_dual_subrev_f32 v2, v62, v255 :: v_dual_min_i32 v35, v4, v32 ; encoding: [0x3e,0xff,0xb1,0xc9,0x04,0x41,0x22,0x02]

v_dual_subrev_f32 v46, v69, v124 :: v_dual_min_num_f32 v69, 34, v5
// CHECK: v_dual_subrev_f32 v46, v69, v124 :: v_dual_min_num_f32 v69, 34, v5 ; encoding: [0x45,0xf9,0x96,0xc9,0xa2,0x0a,0x44,0x2e]

v_dual_subrev_f32 v38, s2, v111 :: v_dual_mov_b32 v39, v31
// CHECK: v_dual_subrev_f32 v38, s2, v111 :: v_dual_mov_b32 v39, v31 ; encoding: [0x02,0xde,0x90,0xc9,0x1f,0x01,0x26,0x26]

v_dual_subrev_f32 v11, v77, v28 :: v_dual_mul_dx9_zero_f32 v46, 0x6f2b, v5
// CHECK: v_dual_subrev_f32 v11, v77, v28 :: v_dual_mul_dx9_zero_f32 v46, 0x6f2b, v5 ; encoding: [0x4d,0x39,0x8e,0xc9,0xff,0x0a,0x2e,0x0b,0x2b,0x6f,0x00,0x00]

v_dual_subrev_f32 v41, v69, v54 :: v_dual_mul_f32 v42, v14, v120
// CHECK: v_dual_subrev_f32 v41, v69, v54 :: v_dual_mul_f32 v42, v14, v120 ; encoding: [0x45,0x6d,0x86,0xc9,0x0e,0xf1,0x2a,0x29]

v_dual_subrev_f32 v4, v89, v80 :: v_dual_sub_f32 v43, 0x2aef, v45
// CHECK: v_dual_subrev_f32 v4, v89, v80 :: v_dual_sub_f32 v43, 0x2aef, v45 ; encoding: [0x59,0xa1,0x8a,0xc9,0xff,0x5a,0x2a,0x04,0xef,0x2a,0x00,0x00]

v_dual_subrev_f32 v18, v33, v24 :: v_dual_sub_nc_u32 v45, 0.5, v243
// CHECK: v_dual_subrev_f32 v18, v33, v24 :: v_dual_sub_nc_u32 v45, 0.5, v243 ; encoding: [0x21,0x31,0xa8,0xc9,0xf0,0xe6,0x2d,0x12]

v_dual_subrev_f32 v75, v83, v255 :: v_dual_subrev_f32 v118, vcc_hi, v74
// CHECK: v_dual_subrev_f32 v75, v83, v255 :: v_dual_subrev_f32 v118, vcc_hi, v74 ; encoding: [0x53,0xff,0x8d,0xc9,0x6b,0x94,0x76,0x4b]
