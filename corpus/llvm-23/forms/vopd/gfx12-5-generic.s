// VOPD forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_dual_add_f32 v67, v2, v79 :: v_dual_ashrrev_i32 v240, v4, v5
// CHECK: v_dual_add_f32 v67, v2, v79 :: v_dual_ashrrev_i32 v240, v4, v5 ; encoding: [0x02,0x9f,0x2c,0xc9,0x04,0x0b,0xf0,0x43]

v_dual_add_f32 v200, v9, v24 :: v_dual_lshrrev_b32 v13, 0x5c17, v131
// CHECK: v_dual_add_f32 v200, v9, v24 :: v_dual_lshrrev_b32 v13, 0x5c17, v131 ; encoding: [0x09,0x31,0x2a,0xc9,0xff,0x06,0x0d,0xc8,0x17,0x5c,0x00,0x00]

v_dual_add_f32 v70, v123, v8 :: v_dual_max_i32 v93, 64, v5
// CHECK: v_dual_add_f32 v70, v123, v8 :: v_dual_max_i32 v93, 64, v5 ; encoding: [0x7b,0x11,0x2e,0xc9,0xc0,0x0a,0x5c,0x46]

v_dual_add_f32 v17, ttmp3, v50 :: v_dual_min_i32 v42, 4.0, v59
// CHECK: v_dual_add_f32 v17, ttmp3, v50 :: v_dual_min_i32 v42, 4.0, v59 ; encoding: [0x6f,0x64,0x30,0xc9,0xf6,0x76,0x2a,0x11]

v_dual_add_f32 v29, v1, v71 :: v_dual_sub_nc_u32 v48, v39, v244
// CHECK: v_dual_add_f32 v29, v1, v71 :: v_dual_sub_nc_u32 v48, v39, v244 ; encoding: [0x01,0x8f,0x28,0xc9,0x27,0xe9,0x31,0x1d]

v_dual_cndmask_b32 v11, v50, v0 :: v_dual_ashrrev_i32 v50, v24, v69
// CHECK: v_dual_cndmask_b32 v11, v50, v0 :: v_dual_ashrrev_i32 v50, v24, v69 ; encoding: [0x32,0x01,0x6c,0xca,0x18,0x8b,0x32,0x0b]

v_dual_cndmask_b32 v255, v43, v2 :: v_dual_lshrrev_b32 v64, v4, v76
// CHECK: v_dual_cndmask_b32 v255, v43, v2 :: v_dual_lshrrev_b32 v64, v4, v76 ; encoding: [0x2b,0x05,0x6a,0xca,0x04,0x99,0x40,0xff]

v_dual_cndmask_b32 v61, exec_lo, v240 :: v_dual_max_i32 v6, v77, v5
// CHECK: v_dual_cndmask_b32 v61, exec_lo, v240 :: v_dual_max_i32 v6, v77, v5 ; encoding: [0x7e,0xe0,0x6f,0xca,0x4d,0x0b,0x06,0x3d]

v_dual_cndmask_b32 v73, 0x273c, v3 :: v_dual_min_i32 v156, v56, v114
// CHECK: v_dual_cndmask_b32 v73, 0x273c, v3 :: v_dual_min_i32 v156, v56, v114 ; encoding: [0xff,0x06,0x70,0xca,0x38,0xe5,0x9c,0x49,0x3c,0x27,0x00,0x00]

v_dual_cndmask_b32 v5, v17, v14 :: v_dual_sub_nc_u32 v6, v91, v91
// CHECK: v_dual_cndmask_b32 v5, v17, v14 :: v_dual_sub_nc_u32 v6, v91, v91 ; encoding: [0x11,0x1d,0x68,0xca,0x5b,0xb7,0x06,0x05]

v_dual_dot2acc_f32_bf16 v163, 6, v240 :: v_dual_ashrrev_i32 v64, v11, v51
// CHECK: v_dual_dot2acc_f32_bf16 v163, 6, v240 :: v_dual_ashrrev_i32 v64, v11, v51 ; encoding: [0x86,0xe0,0x6d,0xcb,0x0b,0x67,0x40,0xa3]

v_dual_dot2acc_f32_bf16 v124, v1, v191 :: v_dual_lshrrev_b32 v87, v50, v249
// CHECK: v_dual_dot2acc_f32_bf16 v124, v1, v191 :: v_dual_lshrrev_b32 v87, v50, v249 ; encoding: [0x01,0x7f,0x6b,0xcb,0x32,0xf3,0x57,0x7c]

v_dual_dot2acc_f32_bf16 v58, 0x39dc, v6 :: v_dual_max_i32 v73, v78, v89
// CHECK: v_dual_dot2acc_f32_bf16 v58, 0x39dc, v6 :: v_dual_max_i32 v73, v78, v89 ; encoding: [0xff,0x0c,0x6e,0xcb,0x4e,0xb3,0x48,0x3a,0xdc,0x39,0x00,0x00]

v_dual_dot2acc_f32_bf16 v14, v9, v80 :: v_dual_min_i32 v151, v43, v13
// CHECK: v_dual_dot2acc_f32_bf16 v14, v9, v80 :: v_dual_min_i32 v151, v43, v13 ; encoding: [0x09,0xa1,0x70,0xcb,0x2b,0x1b,0x96,0x0e]

v_dual_dot2acc_f32_bf16 v58, v1, v56 :: v_dual_sub_nc_u32 v79, v22, v43
// CHECK: v_dual_dot2acc_f32_bf16 v58, v1, v56 :: v_dual_sub_nc_u32 v79, v22, v43 ; encoding: [0x01,0x71,0x68,0xcb,0x16,0x57,0x4e,0x3a]

v_dual_dot2acc_f32_f16 v197, v1, v56 :: v_dual_ashrrev_i32 v10, ttmp2, v11
// CHECK: v_dual_dot2acc_f32_f16 v197, v1, v56 :: v_dual_ashrrev_i32 v10, ttmp2, v11 ; encoding: [0x01,0x71,0x2c,0xcb,0x6e,0x16,0x0a,0xc5]

v_dual_dot2acc_f32_f16 v25, v1, v50 :: v_dual_lshrrev_b32 v92, 0.15915494, v255
// CHECK: v_dual_dot2acc_f32_f16 v25, v1, v50 :: v_dual_lshrrev_b32 v92, 0.15915494, v255 ; encoding: [0x01,0x65,0x2a,0xcb,0xf8,0xfe,0x5d,0x19]

v_dual_dot2acc_f32_f16 v240, v74, v54 :: v_dual_max_i32 v63, v4, v41
// CHECK: v_dual_dot2acc_f32_f16 v240, v74, v54 :: v_dual_max_i32 v63, v4, v41 ; encoding: [0x4a,0x6d,0x2e,0xcb,0x04,0x53,0x3e,0xf0]

v_dual_dot2acc_f32_f16 v106, v55, v239 :: v_dual_min_i32 v39, s47, v38
// CHECK: v_dual_dot2acc_f32_f16 v106, v55, v239 :: v_dual_min_i32 v39, s47, v38 ; encoding: [0x37,0xdf,0x31,0xcb,0x2f,0x4c,0x26,0x6a]

v_dual_dot2acc_f32_f16 v26, v1, v43 :: v_dual_sub_nc_u32 v187, v79, v84
// CHECK: v_dual_dot2acc_f32_f16 v26, v1, v43 :: v_dual_sub_nc_u32 v187, v79, v84 ; encoding: [0x01,0x57,0x28,0xcb,0x4f,0xa9,0xba,0x1a]

v_dual_fmaak_f32 v28, 0x1999, v2, 0x1999 :: v_dual_ashrrev_i32 v65, v46, v49
// CHECK: v_dual_fmaak_f32 v28, 0x1999, v2, 0x1999 :: v_dual_ashrrev_i32 v65, v46, v49 ; encoding: [0xff,0x04,0x6c,0xc8,0x2e,0x63,0x40,0x1c,0x99,0x19,0x00,0x00]

v_dual_fmaak_f32 v38, v13, v2, 0x59da :: v_dual_lshrrev_b32 v39, v2, v53
// CHECK: v_dual_fmaak_f32 v38, v13, v2, 0x59da :: v_dual_lshrrev_b32 v39, v2, v53 ; encoding: [0x0d,0x05,0x6a,0xc8,0x02,0x6b,0x26,0x26,0xda,0x59,0x00,0x00]

v_dual_fmaak_f32 v216, v2, v72, 0xe06 :: v_dual_max_i32 v9, v9, v35
// CHECK: v_dual_fmaak_f32 v216, v2, v72, 0xe06 :: v_dual_max_i32 v9, v9, v35 ; encoding: [0x02,0x91,0x6e,0xc8,0x09,0x47,0x08,0xd8,0x06,0x0e,0x00,0x00]

v_dual_fmaak_f32 v94, v13, v2, 0x570a :: v_dual_min_i32 v59, v254, v17
// CHECK: v_dual_fmaak_f32 v94, v13, v2, 0x570a :: v_dual_min_i32 v59, v254, v17 ; encoding: [0x0d,0x05,0x70,0xc8,0xfe,0x23,0x3a,0x5e,0x0a,0x57,0x00,0x00]

v_dual_fmaak_f32 v83, 0x3ba7, v255, 0x3ba7 :: v_dual_sub_nc_u32 v10, v41, v66
// CHECK: v_dual_fmaak_f32 v83, 0x3ba7, v255, 0x3ba7 :: v_dual_sub_nc_u32 v10, v41, v66 ; encoding: [0xff,0xfe,0x69,0xc8,0x29,0x85,0x0a,0x53,0xa7,0x3b,0x00,0x00]

v_dual_fmac_f32 v37, v18, v79 :: v_dual_ashrrev_i32 v94, v36, v9
// CHECK: v_dual_fmac_f32 v37, v18, v79 :: v_dual_ashrrev_i32 v94, v36, v9 ; encoding: [0x12,0x9f,0x2c,0xc8,0x24,0x13,0x5e,0x25]

v_dual_fmac_f32 v58, s74, v52 :: v_dual_lshrrev_b32 v61, v176, v29
// CHECK: v_dual_fmac_f32 v58, s74, v52 :: v_dual_lshrrev_b32 v61, v176, v29 ; encoding: [0x4a,0x68,0x2a,0xc8,0xb0,0x3b,0x3c,0x3a]

v_dual_fmac_f32 v34, v89, v3 :: v_dual_max_i32 v127, vcc_hi, v45
// CHECK: v_dual_fmac_f32 v34, v89, v3 :: v_dual_max_i32 v127, vcc_hi, v45 ; encoding: [0x59,0x07,0x2e,0xc8,0x6b,0x5a,0x7e,0x22]

v_dual_fmac_f32 v69, v1, v255 :: v_dual_min_i32 v48, v94, v5
// CHECK: v_dual_fmac_f32 v69, v1, v255 :: v_dual_min_i32 v48, v94, v5 ; encoding: [0x01,0xff,0x31,0xc8,0x5e,0x0b,0x30,0x45]

v_dual_fmac_f32 v71, v1, v76 :: v_dual_sub_nc_u32 v6, -2.0, v189
// CHECK: v_dual_fmac_f32 v71, v1, v76 :: v_dual_sub_nc_u32 v6, -2.0, v189 ; encoding: [0x01,0x99,0x28,0xc8,0xf5,0x7a,0x07,0x47]

v_dual_fmamk_f32 v42, ttmp4, 0x1867, v65 :: v_dual_ashrrev_i32 v9, v47, v35
// CHECK: v_dual_fmamk_f32 v42, ttmp4, 0x1867, v65 :: v_dual_ashrrev_i32 v9, v47, v35 ; encoding: [0x70,0x82,0xac,0xc8,0x2f,0x47,0x08,0x2a,0x67,0x18,0x00,0x00]

v_dual_fmamk_f32 v173, v1, 0x59f2, v70 :: v_dual_lshrrev_b32 v0, v44, v27
// CHECK: v_dual_fmamk_f32 v173, v1, 0x59f2, v70 :: v_dual_lshrrev_b32 v0, v44, v27 ; encoding: [0x01,0x8d,0xaa,0xc8,0x2c,0x37,0x00,0xad,0xf2,0x59,0x00,0x00]

v_dual_fmamk_f32 v15, v137, 0x203e, v32 :: v_dual_max_i32 v30, v44, v232
// CHECK: v_dual_fmamk_f32 v15, v137, 0x203e, v32 :: v_dual_max_i32 v30, v44, v232 ; encoding: [0x89,0x41,0xae,0xc8,0x2c,0xd1,0x1f,0x0f,0x3e,0x20,0x00,0x00]

v_dual_fmamk_f32 v176, v15, 0x6f22, v85 :: v_dual_min_i32 v151, v98, v246
// CHECK: v_dual_fmamk_f32 v176, v15, 0x6f22, v85 :: v_dual_min_i32 v151, v98, v246 ; encoding: [0x0f,0xab,0xb0,0xc8,0x62,0xed,0x97,0xb0,0x22,0x6f,0x00,0x00]

v_dual_fmamk_f32 v93, v54, 0x116, v35 :: v_dual_sub_nc_u32 v64, s80, v41
// CHECK: v_dual_fmamk_f32 v93, v54, 0x116, v35 :: v_dual_sub_nc_u32 v64, s80, v41 ; encoding: [0x36,0x47,0xa8,0xc8,0x50,0x52,0x40,0x5d,0x16,0x01,0x00,0x00]

v_dual_max_num_f32 v20, v46, v84 :: v_dual_ashrrev_i32 v77, v113, v85
// CHECK: v_dual_max_num_f32 v20, v46, v84 :: v_dual_ashrrev_i32 v77, v113, v85 ; encoding: [0x2e,0xa9,0xac,0xca,0x71,0xab,0x4c,0x14]

v_dual_max_num_f32 v2, v6, v2 :: v_dual_lshrrev_b32 v77, v29, v29
// CHECK: v_dual_max_num_f32 v2, v6, v2 :: v_dual_lshrrev_b32 v77, v29, v29 ; encoding: [0x06,0x05,0xaa,0xca,0x1d,0x3b,0x4c,0x02]

v_dual_max_num_f32 v0, v9, v15 :: v_dual_max_i32 v65, s33, v25
// CHECK: v_dual_max_num_f32 v0, v9, v15 :: v_dual_max_i32 v65, s33, v25 ; encoding: [0x09,0x1f,0xae,0xca,0x21,0x32,0x40,0x00]

v_dual_max_num_f32 v83, v74, v19 :: v_dual_min_i32 v38, v87, v8
// CHECK: v_dual_max_num_f32 v83, v74, v19 :: v_dual_min_i32 v38, v87, v8 ; encoding: [0x4a,0x27,0xb0,0xca,0x57,0x11,0x26,0x53]

v_dual_max_num_f32 v85, 0x506b, v44 :: v_dual_sub_nc_u32 v38, v4, v5
// CHECK: v_dual_max_num_f32 v85, 0x506b, v44 :: v_dual_sub_nc_u32 v38, v4, v5 ; encoding: [0xff,0x58,0xa8,0xca,0x04,0x0b,0x26,0x55,0x6b,0x50,0x00,0x00]

v_dual_min_num_f32 v52, v1, v255 :: v_dual_ashrrev_i32 v41, v66, v255
// CHECK: v_dual_min_num_f32 v52, v1, v255 :: v_dual_ashrrev_i32 v41, v66, v255 ; encoding: [0x01,0xff,0xed,0xca,0x42,0xff,0x29,0x34]

v_dual_min_num_f32 v69, v90, v0 :: v_dual_lshrrev_b32 v50, v4, v38
// CHECK: v_dual_min_num_f32 v69, v90, v0 :: v_dual_lshrrev_b32 v50, v4, v38 ; encoding: [0x5a,0x01,0xea,0xca,0x04,0x4d,0x32,0x45]

v_dual_min_num_f32 v2, s83, v11 :: v_dual_max_i32 v255, v59, v30
// CHECK: v_dual_min_num_f32 v2, s83, v11 :: v_dual_max_i32 v255, v59, v30 ; encoding: [0x53,0x16,0xee,0xca,0x3b,0x3d,0xfe,0x02]

v_dual_min_num_f32 v45, v93, v67 :: v_dual_min_i32 v66, v70, v57
// CHECK: v_dual_min_num_f32 v45, v93, v67 :: v_dual_min_i32 v66, v70, v57 ; encoding: [0x5d,0x87,0xf0,0xca,0x46,0x73,0x42,0x2d]

v_dual_min_num_f32 v102, v34, v64 :: v_dual_sub_nc_u32 v25, v0, v86
// CHECK: v_dual_min_num_f32 v102, v34, v64 :: v_dual_sub_nc_u32 v25, v0, v86 ; encoding: [0x22,0x81,0xe8,0xca,0x00,0xad,0x18,0x66]

v_dual_mov_b32 v20, v37 :: v_dual_ashrrev_i32 v55, v80, v91
// CHECK: v_dual_mov_b32 v20, v37 :: v_dual_ashrrev_i32 v55, v80, v91 ; encoding: [0x25,0x01,0x2c,0xca,0x50,0xb7,0x36,0x14]

v_dual_mov_b32 v65, v41 :: v_dual_lshrrev_b32 v58, v16, v92
// CHECK: v_dual_mov_b32 v65, v41 :: v_dual_lshrrev_b32 v58, v16, v92 ; encoding: [0x29,0x01,0x2a,0xca,0x10,0xb9,0x3a,0x41]

v_dual_mov_b32 v36, v85 :: v_dual_max_i32 v67, v71, v255
// CHECK: v_dual_mov_b32 v36, v85 :: v_dual_max_i32 v67, v71, v255 ; encoding: [0x55,0x01,0x2e,0xca,0x47,0xff,0x43,0x24]

v_dual_mov_b32 v27, v20 :: v_dual_min_i32 v150, v27, v34
// CHECK: v_dual_mov_b32 v27, v20 :: v_dual_min_i32 v150, v27, v34 ; encoding: [0x14,0x01,0x30,0xca,0x1b,0x45,0x96,0x1b]

v_dual_mov_b32 v39, v58 :: v_dual_sub_nc_u32 v16, v80, v124
// CHECK: v_dual_mov_b32 v39, v58 :: v_dual_sub_nc_u32 v16, v80, v124 ; encoding: [0x3a,0x01,0x28,0xca,0x50,0xf9,0x10,0x27]

v_dual_mul_dx9_zero_f32 v104, v1, v55 :: v_dual_ashrrev_i32 v37, v4, v104
// CHECK: v_dual_mul_dx9_zero_f32 v104, v1, v55 :: v_dual_ashrrev_i32 v37, v4, v104 ; encoding: [0x01,0x6f,0xec,0xc9,0x04,0xd1,0x24,0x68]

v_dual_mul_dx9_zero_f32 v88, v5, v248 :: v_dual_lshrrev_b32 v107, v63, v51
// CHECK: v_dual_mul_dx9_zero_f32 v88, v5, v248 :: v_dual_lshrrev_b32 v107, v63, v51 ; encoding: [0x05,0xf1,0xeb,0xc9,0x3f,0x67,0x6a,0x58]

v_dual_mul_dx9_zero_f32 v122, v142, v224 :: v_dual_max_i32 v127, v63, v5
// CHECK: v_dual_mul_dx9_zero_f32 v122, v142, v224 :: v_dual_max_i32 v127, v63, v5 ; encoding: [0x8e,0xc1,0xef,0xc9,0x3f,0x0b,0x7e,0x7a]

v_dual_mul_dx9_zero_f32 v54, 0.5, v71 :: v_dual_min_i32 v61, vcc_hi, v53
// CHECK: v_dual_mul_dx9_zero_f32 v54, 0.5, v71 :: v_dual_min_i32 v61, vcc_hi, v53 ; encoding: [0xf0,0x8e,0xf0,0xc9,0x6b,0x6a,0x3c,0x36]

v_dual_mul_dx9_zero_f32 v93, v65, v0 :: v_dual_sub_nc_u32 v0, v3, v2
// CHECK: v_dual_mul_dx9_zero_f32 v93, v65, v0 :: v_dual_sub_nc_u32 v0, v3, v2 ; encoding: [0x41,0x01,0xe8,0xc9,0x03,0x05,0x00,0x5d]

v_dual_mul_f32 v255, v69, v68 :: v_dual_ashrrev_i32 v56, v20, v202
// CHECK: v_dual_mul_f32 v255, v69, v68 :: v_dual_ashrrev_i32 v56, v20, v202 ; encoding: [0x45,0x89,0xec,0xc8,0x14,0x95,0x39,0xff]

v_dual_mul_f32 v255, v41, v94 :: v_dual_lshrrev_b32 v110, v114, v24
// CHECK: v_dual_mul_f32 v255, v41, v94 :: v_dual_lshrrev_b32 v110, v114, v24 ; encoding: [0x29,0xbd,0xea,0xc8,0x72,0x31,0x6e,0xff]

v_dual_mul_f32 v77, ttmp10, v11 :: v_dual_max_i32 v254, v48, v12
// CHECK: v_dual_mul_f32 v77, ttmp10, v11 :: v_dual_max_i32 v254, v48, v12 ; encoding: [0x76,0x16,0xee,0xc8,0x30,0x19,0xfe,0x4d]

v_dual_mul_f32 v108, 0x5bd3, v66 :: v_dual_min_i32 v19, v10, v23
// CHECK: v_dual_mul_f32 v108, 0x5bd3, v66 :: v_dual_min_i32 v19, v10, v23 ; encoding: [0xff,0x84,0xf0,0xc8,0x0a,0x2f,0x12,0x6c,0xd3,0x5b,0x00,0x00]

v_dual_mul_f32 v250, m0, v54 :: v_dual_sub_nc_u32 v59, v12, v55
// CHECK: v_dual_mul_f32 v250, m0, v54 :: v_dual_sub_nc_u32 v59, v12, v55 ; encoding: [0x7d,0x6c,0xe8,0xc8,0x0c,0x6f,0x3a,0xfa]

v_dual_sub_f32 v108, s4, v67 :: v_dual_ashrrev_i32 v13, v69, v64
// CHECK: v_dual_sub_f32 v108, s4, v67 :: v_dual_ashrrev_i32 v13, v69, v64 ; encoding: [0x04,0x86,0x6c,0xc9,0x45,0x81,0x0c,0x6c]

v_dual_sub_f32 v70, v14, v87 :: v_dual_lshrrev_b32 v255, v63, v5
// CHECK: v_dual_sub_f32 v70, v14, v87 :: v_dual_lshrrev_b32 v255, v63, v5 ; encoding: [0x0e,0xaf,0x6a,0xc9,0x3f,0x0b,0xfe,0x46]

v_dual_sub_f32 v68, v182, v2 :: v_dual_max_i32 v33, v4, v200
// CHECK: v_dual_sub_f32 v68, v182, v2 :: v_dual_max_i32 v33, v4, v200 ; encoding: [0xb6,0x05,0x6e,0xc9,0x04,0x91,0x21,0x44]

v_dual_sub_f32 v47, s23, v70 :: v_dual_min_i32 v24, s31, v57
// CHECK: v_dual_sub_f32 v47, s23, v70 :: v_dual_min_i32 v24, s31, v57 ; encoding: [0x17,0x8c,0x70,0xc9,0x1f,0x72,0x18,0x2f]

v_dual_sub_f32 v79, 35, v22 :: v_dual_sub_nc_u32 v104, v47, v255
// CHECK: v_dual_sub_f32 v79, 35, v22 :: v_dual_sub_nc_u32 v104, v47, v255 ; encoding: [0xa3,0x2c,0x68,0xc9,0x2f,0xff,0x69,0x4f]

v_dual_subrev_f32 v62, v5, v238 :: v_dual_ashrrev_i32 v25, s97, v69
// CHECK: v_dual_subrev_f32 v62, v5, v238 :: v_dual_ashrrev_i32 v25, s97, v69 ; encoding: [0x05,0xdd,0xad,0xc9,0x61,0x8a,0x18,0x3e]

v_dual_subrev_f32 v54, v254, v67 :: v_dual_lshrrev_b32 v13, 0x3456, v2
// CHECK: v_dual_subrev_f32 v54, v254, v67 :: v_dual_lshrrev_b32 v13, 0x3456, v2 ; encoding: [0xfe,0x87,0xaa,0xc9,0xff,0x04,0x0c,0x36,0x56,0x34,0x00,0x00]

v_dual_subrev_f32 v95, v1, v3 :: v_dual_max_i32 v108, v4, v41
// CHECK: v_dual_subrev_f32 v95, v1, v3 :: v_dual_max_i32 v108, v4, v41 ; encoding: [0x01,0x07,0xae,0xc9,0x04,0x53,0x6c,0x5f]

v_dual_subrev_f32 v2, v62, v255 :: v_dual_min_i32 v35, v4, v32
// CHECK: v_dual_subrev_f32 v2, v62, v255 :: v_dual_min_i32 v35, v4, v32 ; encoding: [0x3e,0xff,0xb1,0xc9,0x04,0x41,0x22,0x02]

v_dual_subrev_f32 v18, v33, v24 :: v_dual_sub_nc_u32 v45, 0.5, v243
// CHECK: v_dual_subrev_f32 v18, v33, v24 :: v_dual_sub_nc_u32 v45, 0.5, v243 ; encoding: [0x21,0x31,0xa8,0xc9,0xf0,0xe6,0x2d,0x12]
