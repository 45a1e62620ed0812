// Each DPP8 form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

v_add_co_ci_u32_dpp v74, vcc_lo, v107, v39, vcc_lo dpp8:[1,5,1,5,3,4,0,0]
// GFX1010: v_add_co_ci_u32_dpp v74, vcc_lo, v107, v39, vcc_lo dpp8:[1,5,1,5,3,4,0,0] ; encoding: [0xe9,0x4e,0x94,0x50,0x6b,0x69,0x3a,0x02]

v_add_f16_dpp v58, v8, v59 dpp8:[7,7,4,6,3,7,2,5]
// GFX1010: v_add_f16_dpp v58, v8, v59 dpp8:[7,7,4,6,3,7,2,5] ; encoding: [0xe9,0x76,0x74,0x64,0x08,0x3f,0xbd,0xab]

v_add_f32_dpp v70, v204, v255 dpp8:[1,0,1,0,0,3,3,0]
// GFX1010: v_add_f32_dpp v70, v204, v255 dpp8:[1,0,1,0,0,3,3,0] ; encoding: [0xe9,0xfe,0x8d,0x06,0xcc,0x41,0x80,0x0d]

v_add_nc_u32_dpp v61, v28, v81 dpp8:[4,0,0,1,5,0,0,0]
// GFX1010: v_add_nc_u32_dpp v61, v28, v81 dpp8:[4,0,0,1,5,0,0,0] ; encoding: [0xe9,0xa2,0x7a,0x4a,0x1c,0x04,0x52,0x00]

v_and_b32_dpp v54, v37, v255 dpp8:[4,2,6,7,0,7,4,7]
// GFX1010: v_and_b32_dpp v54, v37, v255 dpp8:[4,2,6,7,0,7,4,7] ; encoding: [0xe9,0xfe,0x6d,0x36,0x25,0x94,0x8f,0xf3]

v_ashrrev_i32_dpp v88, v127, v160 dpp8:[3,4,2,6,5,0,6,2]
// GFX1010: v_ashrrev_i32_dpp v88, v127, v160 dpp8:[3,4,2,6,5,0,6,2] ; encoding: [0xe9,0x40,0xb1,0x30,0x7f,0xa3,0x5c,0x58]

v_bfrev_b32_dpp v78, v29 dpp8:[7,1,1,7,7,4,7,5]
// GFX1010: v_bfrev_b32_dpp v78, v29 dpp8:[7,1,1,7,7,4,7,5] ; encoding: [0xe9,0x70,0x9c,0x7e,0x1d,0x4f,0x7e,0xbe]

v_ceil_f16_dpp v116, v21 dpp8:[0,0,0,0,2,2,5,5]
// GFX1010: v_ceil_f16_dpp v116, v21 dpp8:[0,0,0,0,2,2,5,5] ; encoding: [0xe9,0xb8,0xe8,0x7e,0x15,0x00,0x20,0xb5]

v_ceil_f32_dpp v255, v85 dpp8:[0,4,6,0,1,3,0,0]
// GFX1010: v_ceil_f32_dpp v255, v85 dpp8:[0,4,6,0,1,3,0,0] ; encoding: [0xe9,0x44,0xfe,0x7f,0x55,0xa0,0x91,0x01]

v_cndmask_b32_dpp v255, v55, v38, vcc_lo dpp8:[7,4,1,0,2,6,2,5]
// GFX1010: v_cndmask_b32_dpp v255, v55, v38, vcc_lo dpp8:[7,4,1,0,2,6,2,5] ; encoding: [0xe9,0x4c,0xfe,0x03,0x37,0x67,0x20,0xab]

v_cos_f16_dpp v22, v24 dpp8:[6,1,0,3,0,1,0,4]
// GFX1010: v_cos_f16_dpp v22, v24 dpp8:[6,1,0,3,0,1,0,4] ; encoding: [0xe9,0xc2,0x2c,0x7e,0x18,0x0e,0x86,0x80]

v_cos_f32_dpp v16, v108 dpp8:[0,3,0,0,0,4,0,2]
// GFX1010: v_cos_f32_dpp v16, v108 dpp8:[0,3,0,0,0,4,0,2] ; encoding: [0xe9,0x6c,0x20,0x7e,0x6c,0x18,0x00,0x42]

v_cvt_f16_f32_dpp v255, v46 dpp8:[5,6,0,6,0,1,0,2]
// GFX1010: v_cvt_f16_f32_dpp v255, v46 dpp8:[5,6,0,6,0,1,0,2] ; encoding: [0xe9,0x14,0xfe,0x7f,0x2e,0x35,0x8c,0x40]

v_cvt_f16_i16_dpp v51, v98 dpp8:[2,1,0,0,0,1,0,1] fi:1
// GFX1010: v_cvt_f16_i16_dpp v51, v98 dpp8:[2,1,0,0,0,1,0,1] fi:1 ; encoding: [0xea,0xa2,0x66,0x7e,0x62,0x0a,0x80,0x20]

v_cvt_f16_u16_dpp v70, v161 dpp8:[0,0,3,1,4,0,0,4]
// GFX1010: v_cvt_f16_u16_dpp v70, v161 dpp8:[0,0,3,1,4,0,0,4] ; encoding: [0xe9,0xa0,0x8c,0x7e,0xa1,0xc0,0x42,0x80]

v_cvt_f32_f16_dpp v5, v203 dpp8:[2,1,0,2,0,0,0,0]
// GFX1010: v_cvt_f32_f16_dpp v5, v203 dpp8:[2,1,0,2,0,0,0,0] ; encoding: [0xe9,0x16,0x0a,0x7e,0xcb,0x0a,0x04,0x00]

v_cvt_f32_i32_dpp v71, v139 dpp8:[0,0,4,5,7,0,1,0]
// GFX1010: v_cvt_f32_i32_dpp v71, v139 dpp8:[0,0,4,5,7,0,1,0] ; encoding: [0xe9,0x0a,0x8e,0x7e,0x8b,0x00,0x7b,0x04]

v_cvt_f32_u32_dpp v80, v88 dpp8:[6,3,1,6,0,0,0,5]
// GFX1010: v_cvt_f32_u32_dpp v80, v88 dpp8:[6,3,1,6,0,0,0,5] ; encoding: [0xe9,0x0c,0xa0,0x7e,0x58,0x5e,0x0c,0xa0]

v_cvt_f32_ubyte0_dpp v57, v25 dpp8:[4,4,1,5,5,5,4,2]
// GFX1010: v_cvt_f32_ubyte0_dpp v57, v25 dpp8:[4,4,1,5,5,5,4,2] ; encoding: [0xe9,0x22,0x72,0x7e,0x19,0x64,0xda,0x52]

v_cvt_f32_ubyte1_dpp v70, v13 dpp8:[0,7,0,4,0,0,4,0]
// GFX1010: v_cvt_f32_ubyte1_dpp v70, v13 dpp8:[0,7,0,4,0,0,4,0] ; encoding: [0xe9,0x24,0x8c,0x7e,0x0d,0x38,0x08,0x10]

v_cvt_f32_ubyte2_dpp v255, v15 dpp8:[1,4,4,0,2,4,1,2]
// GFX1010: v_cvt_f32_ubyte2_dpp v255, v15 dpp8:[1,4,4,0,2,4,1,2] ; encoding: [0xe9,0x26,0xfe,0x7f,0x0f,0x21,0x21,0x46]

v_cvt_f32_ubyte3_dpp v48, v69 dpp8:[4,0,0,2,2,2,4,5]
// GFX1010: v_cvt_f32_ubyte3_dpp v48, v69 dpp8:[4,0,0,2,2,2,4,5] ; encoding: [0xe9,0x28,0x60,0x7e,0x45,0x04,0x24,0xb1]

v_cvt_flr_i32_f32_dpp v41, v19 dpp8:[0,0,3,0,3,7,7,2] fi:1
// GFX1010: v_cvt_flr_i32_f32_dpp v41, v19 dpp8:[0,0,3,0,3,7,7,2] fi:1 ; encoding: [0xea,0x1a,0x52,0x7e,0x13,0xc0,0xb0,0x5f]

v_cvt_i16_f16_dpp v78, v248 dpp8:[0,4,2,5,6,0,2,2]
// GFX1010: v_cvt_i16_f16_dpp v78, v248 dpp8:[0,4,2,5,6,0,2,2] ; encoding: [0xe9,0xa6,0x9c,0x7e,0xf8,0xa0,0x6a,0x48]

v_cvt_i32_f32_dpp v44, v18 dpp8:[6,4,6,4,4,2,0,3]
// GFX1010: v_cvt_i32_f32_dpp v44, v18 dpp8:[6,4,6,4,4,2,0,3] ; encoding: [0xe9,0x10,0x58,0x7e,0x12,0xa6,0x49,0x61]

v_cvt_norm_i16_f16_dpp v78, v76 dpp8:[2,4,1,3,0,0,4,1]
// GFX1010: v_cvt_norm_i16_f16_dpp v78, v76 dpp8:[2,4,1,3,0,0,4,1] ; encoding: [0xe9,0xc6,0x9c,0x7e,0x4c,0x62,0x06,0x30]

v_cvt_norm_u16_f16_dpp v196, v92 dpp8:[2,6,6,6,7,4,6,1]
// GFX1010: v_cvt_norm_u16_f16_dpp v196, v92 dpp8:[2,6,6,6,7,4,6,1] ; encoding: [0xe9,0xc8,0x88,0x7f,0x5c,0xb2,0x7d,0x3a]

v_cvt_off_f32_i4_dpp v84, v93 dpp8:[7,1,3,4,6,0,7,6]
// GFX1010: v_cvt_off_f32_i4_dpp v84, v93 dpp8:[7,1,3,4,6,0,7,6] ; encoding: [0xe9,0x1c,0xa8,0x7e,0x5d,0xcf,0x68,0xdc]

v_cvt_pkrtz_f16_f32_dpp v123, v41, v87 dpp8:[4,0,7,4,4,0,4,1]
// GFX1010: v_cvt_pkrtz_f16_f32_dpp v123, v41, v87 dpp8:[4,0,7,4,4,0,4,1] ; encoding: [0xe9,0xae,0xf6,0x5e,0x29,0xc4,0x49,0x30]

v_cvt_rpi_i32_f32_dpp v96, v5 dpp8:[7,6,3,2,7,6,7,7]
// GFX1010: v_cvt_rpi_i32_f32_dpp v96, v5 dpp8:[7,6,3,2,7,6,7,7] ; encoding: [0xe9,0x18,0xc0,0x7e,0x05,0xf7,0x74,0xff]

v_cvt_u16_f16_dpp v4, v61 dpp8:[2,7,2,2,4,5,4,6]
// GFX1010: v_cvt_u16_f16_dpp v4, v61 dpp8:[2,7,2,2,4,5,4,6] ; encoding: [0xe9,0xa4,0x08,0x7e,0x3d,0xba,0xc4,0xd2]

v_cvt_u32_f32_dpp v73, v47 dpp8:[2,4,2,5,3,7,4,0]
// GFX1010: v_cvt_u32_f32_dpp v73, v47 dpp8:[2,4,2,5,3,7,4,0] ; encoding: [0xe9,0x0e,0x92,0x7e,0x2f,0xa2,0xba,0x13]

v_exp_f16_dpp v77, v110 dpp8:[0,5,1,4,2,4,0,6]
// GFX1010: v_exp_f16_dpp v77, v110 dpp8:[0,5,1,4,2,4,0,6] ; encoding: [0xe9,0xb0,0x9a,0x7e,0x6e,0x68,0x28,0xc2]

v_exp_f32_dpp v243, v194 dpp8:[7,6,5,0,0,7,1,6]
// GFX1010: v_exp_f32_dpp v243, v194 dpp8:[7,6,5,0,0,7,1,6] ; encoding: [0xe9,0x4a,0xe6,0x7f,0xc2,0x77,0x81,0xc7]

v_ffbh_i32_dpp v24, v120 dpp8:[6,6,6,7,7,2,2,2]
// GFX1010: v_ffbh_i32_dpp v24, v120 dpp8:[6,6,6,7,7,2,2,2] ; encoding: [0xe9,0x76,0x30,0x7e,0x78,0xb6,0x7f,0x49]

v_ffbh_u32_dpp v38, v16 dpp8:[4,4,3,1,6,4,0,3]
// GFX1010: v_ffbh_u32_dpp v38, v16 dpp8:[4,4,3,1,6,4,0,3] ; encoding: [0xe9,0x72,0x4c,0x7e,0x10,0xe4,0x62,0x62]

v_ffbl_b32_dpp v48, v30 dpp8:[7,2,3,3,5,5,5,5]
// GFX1010: v_ffbl_b32_dpp v48, v30 dpp8:[7,2,3,3,5,5,5,5] ; encoding: [0xe9,0x74,0x60,0x7e,0x1e,0xd7,0xd6,0xb6]

v_floor_f16_dpp v23, v67 dpp8:[4,4,3,3,1,6,1,0]
// GFX1010: v_floor_f16_dpp v23, v67 dpp8:[4,4,3,3,1,6,1,0] ; encoding: [0xe9,0xb6,0x2e,0x7e,0x43,0xe4,0x16,0x07]

v_floor_f32_dpp v127, v84 dpp8:[0,5,2,4,3,1,5,6]
// GFX1010: v_floor_f32_dpp v127, v84 dpp8:[0,5,2,4,3,1,5,6] ; encoding: [0xe9,0x48,0xfe,0x7e,0x54,0xa8,0xb8,0xd4]

v_fmac_f16_dpp v23, v62, v86 dpp8:[5,2,7,4,4,1,0,2]
// GFX1010: v_fmac_f16_dpp v23, v62, v86 dpp8:[5,2,7,4,4,1,0,2] ; encoding: [0xe9,0xac,0x2e,0x6c,0x3e,0xd5,0xc9,0x40]

v_fmac_f32_dpp v2, v37, v27 dpp8:[5,5,0,2,7,6,2,3]
// GFX1010: v_fmac_f32_dpp v2, v37, v27 dpp8:[5,5,0,2,7,6,2,3] ; encoding: [0xe9,0x36,0x04,0x56,0x25,0x2d,0x74,0x6b]

v_fract_f16_dpp v46, v246 dpp8:[6,4,4,0,0,2,0,5]
// GFX1010: v_fract_f16_dpp v46, v246 dpp8:[6,4,4,0,0,2,0,5] ; encoding: [0xe9,0xbe,0x5c,0x7e,0xf6,0x26,0x01,0xa1]

v_fract_f32_dpp v0, v93 dpp8:[0,0,5,7,0,2,0,0]
// GFX1010: v_fract_f32_dpp v0, v93 dpp8:[0,0,5,7,0,2,0,0] ; encoding: [0xe9,0x40,0x00,0x7e,0x5d,0x40,0x0f,0x01]

v_frexp_exp_i16_f16_dpp v57, v255 dpp8:[6,1,5,7,2,4,7,6]
// GFX1010: v_frexp_exp_i16_f16_dpp v57, v255 dpp8:[6,1,5,7,2,4,7,6] ; encoding: [0xe9,0xb4,0x72,0x7e,0xff,0x4e,0x2f,0xde]

v_frexp_exp_i32_f32_dpp v62, v245 dpp8:[3,4,0,1,3,5,0,2]
// GFX1010: v_frexp_exp_i32_f32_dpp v62, v245 dpp8:[3,4,0,1,3,5,0,2] ; encoding: [0xe9,0x7e,0x7c,0x7e,0xf5,0x23,0xb2,0x42]

v_frexp_mant_f16_dpp v38, v53 dpp8:[7,6,7,6,4,3,3,5]
// GFX1010: v_frexp_mant_f16_dpp v38, v53 dpp8:[7,6,7,6,4,3,3,5] ; encoding: [0xe9,0xb2,0x4c,0x7e,0x35,0xf7,0xcd,0xad]

v_frexp_mant_f32_dpp v255, v29 dpp8:[7,3,6,7,1,5,3,2]
// GFX1010: v_frexp_mant_f32_dpp v255, v29 dpp8:[7,3,6,7,1,5,3,2] ; encoding: [0xe9,0x80,0xfe,0x7f,0x1d,0x9f,0x9f,0x4e]

v_ldexp_f16_dpp v241, v52, v2 dpp8:[0,1,0,4,6,0,0,0]
// GFX1010: v_ldexp_f16_dpp v241, v52, v2 dpp8:[0,1,0,4,6,0,0,0] ; encoding: [0xe9,0x04,0xe2,0x77,0x34,0x08,0x68,0x00]

v_log_f16_dpp v113, v29 dpp8:[0,0,1,0,0,6,0,0]
// GFX1010: v_log_f16_dpp v113, v29 dpp8:[0,0,1,0,0,6,0,0] ; encoding: [0xe9,0xae,0xe2,0x7e,0x1d,0x40,0x00,0x03]

v_log_f32_dpp v73, v61 dpp8:[6,6,3,7,4,4,1,7]
// GFX1010: v_log_f32_dpp v73, v61 dpp8:[6,6,3,7,4,4,1,7] ; encoding: [0xe9,0x4e,0x92,0x7e,0x3d,0xf6,0x4e,0xe6]

v_lshlrev_b32_dpp v246, v68, v69 dpp8:[1,0,0,0,0,3,6,0]
// GFX1010: v_lshlrev_b32_dpp v246, v68, v69 dpp8:[1,0,0,0,0,3,6,0] ; encoding: [0xe9,0x8a,0xec,0x35,0x44,0x01,0x80,0x19]

v_lshrrev_b32_dpp v255, v7, v238 dpp8:[0,6,0,0,7,5,5,6]
// GFX1010: v_lshrrev_b32_dpp v255, v7, v238 dpp8:[0,6,0,0,7,5,5,6] ; encoding: [0xe9,0xdc,0xff,0x2d,0x07,0x30,0xf0,0xd6]

v_mac_f32_dpp v135, v65, v66 dpp8:[4,2,0,2,0,2,2,0]
// GFX1010: v_mac_f32_dpp v135, v65, v66 dpp8:[4,2,0,2,0,2,2,0] ; encoding: [0xe9,0x84,0x0e,0x3f,0x41,0x14,0x04,0x09]

v_max_f16_dpp v118, v36, v34 dpp8:[0,7,0,4,4,0,0,4] fi:1
// GFX1010: v_max_f16_dpp v118, v36, v34 dpp8:[0,7,0,4,4,0,0,4] fi:1 ; encoding: [0xea,0x44,0xec,0x72,0x24,0x38,0x48,0x80]

v_max_f32_dpp v89, v109, v51 dpp8:[5,4,2,5,3,1,6,7]
// GFX1010: v_max_f32_dpp v89, v109, v51 dpp8:[5,4,2,5,3,1,6,7] ; encoding: [0xe9,0x66,0xb2,0x20,0x6d,0xa5,0xba,0xf8]

v_max_i32_dpp v53, v119, v92 dpp8:[1,3,5,2,7,0,3,2]
// GFX1010: v_max_i32_dpp v53, v119, v92 dpp8:[1,3,5,2,7,0,3,2] ; encoding: [0xe9,0xb8,0x6a,0x24,0x77,0x59,0x75,0x4c]

v_max_u32_dpp v103, v0, v241 dpp8:[6,3,6,0,4,5,0,5]
// GFX1010: v_max_u32_dpp v103, v0, v241 dpp8:[6,3,6,0,4,5,0,5] ; encoding: [0xe9,0xe2,0xcf,0x28,0x00,0x9e,0xc1,0xa2]

v_min_f16_dpp v49, v70, v29 dpp8:[4,2,2,0,2,0,3,5]
// GFX1010: v_min_f16_dpp v49, v70, v29 dpp8:[4,2,2,0,2,0,3,5] ; encoding: [0xe9,0x3a,0x62,0x74,0x46,0x94,0x20,0xac]

v_min_f32_dpp v80, v4, v51 dpp8:[0,6,2,4,0,3,3,7]
// GFX1010: v_min_f32_dpp v80, v4, v51 dpp8:[0,6,2,4,0,3,3,7] ; encoding: [0xe9,0x66,0xa0,0x1e,0x04,0xb0,0x88,0xed]

v_min_i32_dpp v255, v17, v98 dpp8:[6,1,2,0,0,0,5,5]
// GFX1010: v_min_i32_dpp v255, v17, v98 dpp8:[6,1,2,0,0,0,5,5] ; encoding: [0xe9,0xc4,0xfe,0x23,0x11,0x8e,0x00,0xb4]

v_min_u32_dpp v94, v83, v41 dpp8:[6,1,0,4,6,2,0,0]
// GFX1010: v_min_u32_dpp v94, v83, v41 dpp8:[6,1,0,4,6,2,0,0] ; encoding: [0xe9,0x52,0xbc,0x26,0x53,0x0e,0x68,0x01]

v_mov_b32_dpp v34, v92 dpp8:[0,0,2,0,0,2,0,2]
// GFX1010: v_mov_b32_dpp v34, v92 dpp8:[0,0,2,0,0,2,0,2] ; encoding: [0xe9,0x02,0x44,0x7e,0x5c,0x80,0x00,0x41]

v_movreld_b32_dpp v70, v72 dpp8:[0,5,1,0,2,5,0,0]
// GFX1010: v_movreld_b32_dpp v70, v72 dpp8:[0,5,1,0,2,5,0,0] ; encoding: [0xe9,0x84,0x8c,0x7e,0x48,0x68,0xa0,0x02]

v_movrels_b32_dpp v19, v255 dpp8:[1,5,3,3,0,0,5,1]
// GFX1010: v_movrels_b32_dpp v19, v255 dpp8:[1,5,3,3,0,0,5,1] ; encoding: [0xe9,0x86,0x26,0x7e,0xff,0xe9,0x06,0x34]

v_movrelsd_2_b32_dpp v57, v91 dpp8:[7,0,4,2,3,5,6,1]
// GFX1010: v_movrelsd_2_b32_dpp v57, v91 dpp8:[7,0,4,2,3,5,6,1] ; encoding: [0xe9,0x90,0x72,0x7e,0x5b,0x07,0xb5,0x3a]

v_movrelsd_b32_dpp v47, v25 dpp8:[5,7,4,7,5,0,1,3]
// GFX1010: v_movrelsd_b32_dpp v47, v25 dpp8:[5,7,4,7,5,0,1,3] ; encoding: [0xe9,0x88,0x5e,0x7e,0x19,0x3d,0x5f,0x64]

v_mul_f16_dpp v25, v127, v27 dpp8:[0,0,0,0,7,7,3,0]
// GFX1010: v_mul_f16_dpp v25, v127, v27 dpp8:[0,0,0,0,7,7,3,0] ; encoding: [0xe9,0x36,0x32,0x6a,0x7f,0x00,0xf0,0x0f]

v_mul_f32_dpp v255, v255, v82 dpp8:[6,5,1,0,0,0,2,0]
// GFX1010: v_mul_f32_dpp v255, v255, v82 dpp8:[6,5,1,0,0,0,2,0] ; encoding: [0xe9,0xa4,0xfe,0x11,0xff,0x6e,0x00,0x08]

v_mul_hi_i32_i24_dpp v75, v10, v244 dpp8:[0,5,7,6,3,0,7,3]
// GFX1010: v_mul_hi_i32_i24_dpp v75, v10, v244 dpp8:[0,5,7,6,3,0,7,3] ; encoding: [0xe9,0xe8,0x97,0x14,0x0a,0xe8,0x3d,0x7c]

v_mul_hi_u32_u24_dpp v33, v249, v70 dpp8:[4,0,0,3,3,0,3,4]
// GFX1010: v_mul_hi_u32_u24_dpp v33, v249, v70 dpp8:[4,0,0,3,3,0,3,4] ; encoding: [0xe9,0x8c,0x42,0x18,0xf9,0x04,0x36,0x8c]

v_mul_i32_i24_dpp v1, v65, v18 dpp8:[0,5,0,2,0,0,1,2]
// GFX1010: v_mul_i32_i24_dpp v1, v65, v18 dpp8:[0,5,0,2,0,0,1,2] ; encoding: [0xe9,0x24,0x02,0x12,0x41,0x28,0x04,0x44]

v_mul_legacy_f32_dpp v186, v93, v121 dpp8:[7,2,3,6,0,0,5,2]
// GFX1010: v_mul_legacy_f32_dpp v186, v93, v121 dpp8:[7,2,3,6,0,0,5,2] ; encoding: [0xe9,0xf2,0x74,0x0f,0x5d,0xd7,0x0c,0x54]

v_mul_u32_u24_dpp v243, v67, v87 dpp8:[6,7,4,7,2,5,4,3]
// GFX1010: v_mul_u32_u24_dpp v243, v67, v87 dpp8:[6,7,4,7,2,5,4,3] ; encoding: [0xe9,0xae,0xe6,0x17,0x43,0x3e,0xaf,0x72]

v_nop dpp8:[1,6,5,1,0,6,5,5]
// GFX1010: v_nop dpp8:[1,6,5,1,0,6,5,5]            ; encoding: [0xe9,0x00,0x00,0x7e,0x00,0x71,0x03,0xb7]

v_not_b32_dpp v0, v133 dpp8:[0,0,6,7,7,4,7,5]
// GFX1010: v_not_b32_dpp v0, v133 dpp8:[0,0,6,7,7,4,7,5] ; encoding: [0xe9,0x6e,0x00,0x7e,0x85,0x80,0x7f,0xbe]

v_or_b32_dpp v26, v81, v203 dpp8:[0,0,1,0,2,0,0,2]
// GFX1010: v_or_b32_dpp v26, v81, v203 dpp8:[0,0,1,0,2,0,0,2] ; encoding: [0xe9,0x96,0x35,0x38,0x51,0x40,0x20,0x40]

v_pk_fmac_f16_dpp v33, v61, v62 dpp8:[0,0,7,1,3,7,6,5]
// GFX1010: v_pk_fmac_f16_dpp v33, v61, v62 dpp8:[0,0,7,1,3,7,6,5] ; encoding: [0xe9,0x7c,0x42,0x78,0x3d,0xc0,0xb3,0xbb]

v_rcp_f16_dpp v92, v119 dpp8:[2,1,0,2,2,6,7,3] fi:1
// GFX1010: v_rcp_f16_dpp v92, v119 dpp8:[2,1,0,2,2,6,7,3] fi:1 ; encoding: [0xea,0xa8,0xb8,0x7e,0x77,0x0a,0x24,0x7f]

v_rcp_f32_dpp v40, v104 dpp8:[2,0,1,7,4,2,6,4]
// GFX1010: v_rcp_f32_dpp v40, v104 dpp8:[2,0,1,7,4,2,6,4] ; encoding: [0xe9,0x54,0x50,0x7e,0x68,0x42,0x4e,0x99]

v_rcp_iflag_f32_dpp v71, v12 dpp8:[6,2,0,0,0,6,2,2]
// GFX1010: v_rcp_iflag_f32_dpp v71, v12 dpp8:[6,2,0,0,0,6,2,2] ; encoding: [0xe9,0x56,0x8e,0x7e,0x0c,0x16,0x00,0x4b]

v_rndne_f16_dpp v0, v51 dpp8:[1,2,5,2,2,3,1,0] fi:1
// GFX1010: v_rndne_f16_dpp v0, v51 dpp8:[1,2,5,2,2,3,1,0] fi:1 ; encoding: [0xea,0xbc,0x00,0x7e,0x33,0x51,0xa5,0x05]

v_rndne_f32_dpp v46, v74 dpp8:[1,7,2,5,3,5,4,5]
// GFX1010: v_rndne_f32_dpp v46, v74 dpp8:[1,7,2,5,3,5,4,5] ; encoding: [0xe9,0x46,0x5c,0x7e,0x4a,0xb9,0xba,0xb2]

v_rsq_f16_dpp v116, v50 dpp8:[1,0,0,3,3,3,7,7]
// GFX1010: v_rsq_f16_dpp v116, v50 dpp8:[1,0,0,3,3,3,7,7] ; encoding: [0xe9,0xac,0xe8,0x7e,0x32,0x01,0xb6,0xfd]

v_rsq_f32_dpp v31, v39 dpp8:[0,0,4,0,2,0,1,0]
// GFX1010: v_rsq_f32_dpp v31, v39 dpp8:[0,0,4,0,2,0,1,0] ; encoding: [0xe9,0x5c,0x3e,0x7e,0x27,0x00,0x21,0x04]

v_sat_pk_u8_i16_dpp v109, v247 dpp8:[2,6,7,6,0,4,3,1]
// GFX1010: v_sat_pk_u8_i16_dpp v109, v247 dpp8:[2,6,7,6,0,4,3,1] ; encoding: [0xe9,0xc4,0xda,0x7e,0xf7,0xf2,0x0d,0x2e]

v_sin_f16_dpp v133, v171 dpp8:[5,7,5,3,5,6,4,7]
// GFX1010: v_sin_f16_dpp v133, v171 dpp8:[5,7,5,3,5,6,4,7] ; encoding: [0xe9,0xc0,0x0a,0x7f,0xab,0x7d,0x57,0xf3]

v_sin_f32_dpp v65, v42 dpp8:[1,6,0,0,0,4,0,4]
// GFX1010: v_sin_f32_dpp v65, v42 dpp8:[1,6,0,0,0,4,0,4] ; encoding: [0xe9,0x6a,0x82,0x7e,0x2a,0x31,0x00,0x82]

v_sqrt_f16_dpp v23, v83 dpp8:[7,4,3,6,7,7,4,5]
// GFX1010: v_sqrt_f16_dpp v23, v83 dpp8:[7,4,3,6,7,7,4,5] ; encoding: [0xe9,0xaa,0x2e,0x7e,0x53,0xe7,0xfc,0xb3]

v_sqrt_f32_dpp v84, v79 dpp8:[1,7,6,0,6,3,0,2]
// GFX1010: v_sqrt_f32_dpp v84, v79 dpp8:[1,7,6,0,6,3,0,2] ; encoding: [0xe9,0x66,0xa8,0x7e,0x4f,0xb9,0xe1,0x41]

v_sub_co_ci_u32_dpp v242, vcc_lo, v136, v109, vcc_lo dpp8:[2,0,0,0,4,2,0,4]
// GFX1010: v_sub_co_ci_u32_dpp v242, vcc_lo, v136, v109, vcc_lo dpp8:[2,0,0,0,4,2,0,4] ; encoding: [0xe9,0xda,0xe4,0x53,0x88,0x02,0x40,0x81]

v_sub_f16_dpp v14, v67, v20 dpp8:[6,3,3,4,0,4,7,4]
// GFX1010: v_sub_f16_dpp v14, v67, v20 dpp8:[6,3,3,4,0,4,7,4] ; encoding: [0xe9,0x28,0x1c,0x66,0x43,0xde,0x08,0x9e]

v_sub_f32_dpp v79, v86, v86 dpp8:[6,2,0,7,7,2,3,1]
// GFX1010: v_sub_f32_dpp v79, v86, v86 dpp8:[6,2,0,7,7,2,3,1] ; encoding: [0xe9,0xac,0x9e,0x08,0x56,0x16,0x7e,0x2d]

v_sub_nc_u32_dpp v148, v90, v91 dpp8:[5,0,0,1,1,4,0,4]
// GFX1010: v_sub_nc_u32_dpp v148, v90, v91 dpp8:[5,0,0,1,1,4,0,4] ; encoding: [0xe9,0xb6,0x28,0x4d,0x5a,0x05,0x12,0x82]

v_subrev_co_ci_u32_dpp v15, vcc_lo, v255, v89, vcc_lo dpp8:[0,0,3,4,0,0,0,4]
// GFX1010: v_subrev_co_ci_u32_dpp v15, vcc_lo, v255, v89, vcc_lo dpp8:[0,0,3,4,0,0,0,4] ; encoding: [0xe9,0xb2,0x1e,0x54,0xff,0xc0,0x08,0x80]

v_subrev_f16_dpp v72, v10, v52 dpp8:[2,0,1,1,0,1,0,2]
// GFX1010: v_subrev_f16_dpp v72, v10, v52 dpp8:[2,0,1,1,0,1,0,2] ; encoding: [0xe9,0x68,0x90,0x68,0x0a,0x42,0x82,0x40]

v_subrev_f32_dpp v53, v37, v72 dpp8:[1,0,1,0,0,2,0,0]
// GFX1010: v_subrev_f32_dpp v53, v37, v72 dpp8:[1,0,1,0,0,2,0,0] ; encoding: [0xe9,0x90,0x6a,0x0a,0x25,0x41,0x00,0x01]

v_subrev_nc_u32_dpp v8, v12, v11 dpp8:[0,0,1,0,2,0,4,2]
// GFX1010: v_subrev_nc_u32_dpp v8, v12, v11 dpp8:[0,0,1,0,2,0,4,2] ; encoding: [0xe9,0x16,0x10,0x4e,0x0c,0x40,0x20,0x50]

v_trunc_f16_dpp v59, v90 dpp8:[0,1,0,6,0,1,4,0]
// GFX1010: v_trunc_f16_dpp v59, v90 dpp8:[0,1,0,6,0,1,4,0] ; encoding: [0xe9,0xba,0x76,0x7e,0x5a,0x08,0x8c,0x10]

v_trunc_f32_dpp v25, v216 dpp8:[4,2,1,5,3,3,4,4]
// GFX1010: v_trunc_f32_dpp v25, v216 dpp8:[4,2,1,5,3,3,4,4] ; encoding: [0xe9,0x42,0x32,0x7e,0xd8,0x54,0xba,0x91]

v_xnor_b32_dpp v4, v107, v34 dpp8:[3,1,0,0,6,7,6,1]
// GFX1010: v_xnor_b32_dpp v4, v107, v34 dpp8:[3,1,0,0,6,7,6,1] ; encoding: [0xe9,0x44,0x08,0x3c,0x6b,0x0b,0xe0,0x3b]

v_xor_b32_dpp v41, v14, v89 dpp8:[7,1,6,0,1,0,3,0]
// GFX1010: v_xor_b32_dpp v41, v14, v89 dpp8:[7,1,6,0,1,0,3,0] ; encoding: [0xe9,0xb2,0x52,0x3a,0x0e,0x8f,0x11,0x0c]
