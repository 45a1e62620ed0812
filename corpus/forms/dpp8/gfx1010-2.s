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

v_add_co_ci_u32_dpp v39, vcc_lo, v94, v37, vcc_lo dpp8:[5,0,4,5,3,4,1,2]
// CHECK: v_add_co_ci_u32_dpp v39, vcc_lo, v94, v37, vcc_lo dpp8:[5,0,4,5,3,4,1,2] ; encoding: [0xe9,0x4a,0x4e,0x50,0x5e,0x05,0x3b,0x46]

v_add_f16_dpp v86, v8, v37 dpp8:[2,6,4,0,1,0,0,2]
// CHECK: v_add_f16_dpp v86, v8, v37 dpp8:[2,6,4,0,1,0,0,2] ; encoding: [0xe9,0x4a,0xac,0x64,0x08,0x32,0x11,0x40]

v_ashrrev_i32_dpp v77, v63, v127 dpp8:[0,1,2,0,4,0,0,0]
// CHECK: v_ashrrev_i32_dpp v77, v63, v127 dpp8:[0,1,2,0,4,0,0,0] ; encoding: [0xe9,0xfe,0x9a,0x30,0x3f,0x88,0x40,0x00]

v_ceil_f16_dpp v106, v41 dpp8:[2,3,2,5,2,0,1,5]
// CHECK: v_ceil_f16_dpp v106, v41 dpp8:[2,3,2,5,2,0,1,5] ; encoding: [0xe9,0xb8,0xd4,0x7e,0x29,0x9a,0x2a,0xa4]

v_cos_f16_dpp v121, v33 dpp8:[6,3,4,3,2,1,2,6]
// CHECK: v_cos_f16_dpp v121, v33 dpp8:[6,3,4,3,2,1,2,6] ; encoding: [0xe9,0xc2,0xf2,0x7e,0x21,0x1e,0xa7,0xc8]

v_cvt_f16_f32_dpp v42, v255 dpp8:[4,1,7,0,0,2,2,1]
// CHECK: v_cvt_f16_f32_dpp v42, v255 dpp8:[4,1,7,0,0,2,2,1] ; encoding: [0xe9,0x14,0x54,0x7e,0xff,0xcc,0x01,0x29]

v_cvt_f16_i16_dpp v50, v83 dpp8:[2,0,1,0,0,1,2,5] fi:1
// CHECK: v_cvt_f16_i16_dpp v50, v83 dpp8:[2,0,1,0,0,1,2,5] fi:1 ; encoding: [0xea,0xa2,0x64,0x7e,0x53,0x42,0x80,0xa8]

v_cvt_f16_u16_dpp v20, v66 dpp8:[0,4,3,6,7,4,1,4]
// CHECK: v_cvt_f16_u16_dpp v20, v66 dpp8:[0,4,3,6,7,4,1,4] ; encoding: [0xe9,0xa0,0x28,0x7e,0x42,0xe0,0x7c,0x86]

v_cvt_f32_f16_dpp v80, v84 dpp8:[0,0,1,0,2,1,0,0]
// CHECK: v_cvt_f32_f16_dpp v80, v84 dpp8:[0,0,1,0,2,1,0,0] ; encoding: [0xe9,0x16,0xa0,0x7e,0x54,0x40,0xa0,0x00]

v_cvt_flr_i32_f32_dpp v118, v34 dpp8:[2,3,4,1,7,0,0,4]
// CHECK: v_cvt_flr_i32_f32_dpp v118, v34 dpp8:[2,3,4,1,7,0,0,4] ; encoding: [0xe9,0x1a,0xec,0x7e,0x22,0x1a,0x73,0x80]

v_cvt_i16_f16_dpp v24, v51 dpp8:[0,1,0,1,4,0,0,6]
// CHECK: v_cvt_i16_f16_dpp v24, v51 dpp8:[0,1,0,1,4,0,0,6] ; encoding: [0xe9,0xa6,0x30,0x7e,0x33,0x08,0x42,0xc0]

v_cvt_norm_i16_f16_dpp v94, v78 dpp8:[2,0,0,2,2,4,0,1]
// CHECK: v_cvt_norm_i16_f16_dpp v94, v78 dpp8:[2,0,0,2,2,4,0,1] ; encoding: [0xe9,0xc6,0xbc,0x7e,0x4e,0x02,0x24,0x22]

v_cvt_norm_u16_f16_dpp v47, v255 dpp8:[7,6,2,1,6,4,5,6]
// CHECK: v_cvt_norm_u16_f16_dpp v47, v255 dpp8:[7,6,2,1,6,4,5,6] ; encoding: [0xe9,0xc8,0x5e,0x7e,0xff,0xb7,0x62,0xd6]

v_cvt_pkrtz_f16_f32_dpp v87, v37, v99 dpp8:[0,0,1,6,4,0,7,0]
// CHECK: v_cvt_pkrtz_f16_f32_dpp v87, v37, v99 dpp8:[0,0,1,6,4,0,7,0] ; encoding: [0xe9,0xc6,0xae,0x5e,0x25,0x40,0x4c,0x1c]

v_cvt_rpi_i32_f32_dpp v19, v219 dpp8:[3,5,5,1,1,6,4,3]
// CHECK: v_cvt_rpi_i32_f32_dpp v19, v219 dpp8:[3,5,5,1,1,6,4,3] ; encoding: [0xe9,0x18,0x26,0x7e,0xdb,0x6b,0x13,0x73]

v_cvt_u16_f16_dpp v147, v87 dpp8:[2,0,0,0,3,4,1,1]
// CHECK: v_cvt_u16_f16_dpp v147, v87 dpp8:[2,0,0,0,3,4,1,1] ; encoding: [0xe9,0xa4,0x26,0x7f,0x57,0x02,0x30,0x26]

v_exp_f16_dpp v64, v28 dpp8:[0,3,0,4,0,4,0,2]
// CHECK: v_exp_f16_dpp v64, v28 dpp8:[0,3,0,4,0,4,0,2] ; encoding: [0xe9,0xb0,0x80,0x7e,0x1c,0x18,0x08,0x42]

v_ffbh_i32_dpp v76, v24 dpp8:[0,0,1,0,3,3,0,2]
// CHECK: v_ffbh_i32_dpp v76, v24 dpp8:[0,0,1,0,3,3,0,2] ; encoding: [0xe9,0x76,0x98,0x7e,0x18,0x40,0xb0,0x41]

v_ffbh_u32_dpp v119, v255 dpp8:[1,0,5,7,3,5,6,4]
// CHECK: v_ffbh_u32_dpp v119, v255 dpp8:[1,0,5,7,3,5,6,4] ; encoding: [0xe9,0x72,0xee,0x7e,0xff,0x41,0xbf,0x9a]

v_ffbl_b32_dpp v87, v30 dpp8:[6,0,0,1,1,0,0,1]
// CHECK: v_ffbl_b32_dpp v87, v30 dpp8:[6,0,0,1,1,0,0,1] ; encoding: [0xe9,0x74,0xae,0x7e,0x1e,0x06,0x12,0x20]

v_floor_f16_dpp v21, v23 dpp8:[2,7,2,4,2,5,5,5]
// CHECK: v_floor_f16_dpp v21, v23 dpp8:[2,7,2,4,2,5,5,5] ; encoding: [0xe9,0xb6,0x2a,0x7e,0x17,0xba,0xa8,0xb6]

v_fmac_f16_dpp v231, v21, v46 dpp8:[4,1,2,2,1,0,0,3]
// CHECK: v_fmac_f16_dpp v231, v21, v46 dpp8:[4,1,2,2,1,0,0,3] ; encoding: [0xe9,0x5c,0xce,0x6d,0x15,0x8c,0x14,0x60]

v_fract_f16_dpp v247, v62 dpp8:[5,1,1,4,0,1,0,5]
// CHECK: v_fract_f16_dpp v247, v62 dpp8:[5,1,1,4,0,1,0,5] ; encoding: [0xe9,0xbe,0xee,0x7f,0x3e,0x4d,0x88,0xa0]

v_frexp_exp_i16_f16_dpp v36, v29 dpp8:[3,5,4,5,5,1,0,3]
// CHECK: v_frexp_exp_i16_f16_dpp v36, v29 dpp8:[3,5,4,5,5,1,0,3] ; encoding: [0xe9,0xb4,0x48,0x7e,0x1d,0x2b,0xdb,0x60]

v_frexp_mant_f16_dpp v42, v38 dpp8:[0,4,0,0,4,5,1,3]
// CHECK: v_frexp_mant_f16_dpp v42, v38 dpp8:[0,4,0,0,4,5,1,3] ; encoding: [0xe9,0xb2,0x54,0x7e,0x26,0x20,0xc0,0x66]

v_ldexp_f16_dpp v3, v25, v24 dpp8:[4,2,3,6,7,0,1,0]
// CHECK: v_ldexp_f16_dpp v3, v25, v24 dpp8:[4,2,3,6,7,0,1,0] ; encoding: [0xe9,0x30,0x06,0x76,0x19,0xd4,0x7c,0x04]

v_log_f16_dpp v41, v113 dpp8:[4,3,3,4,0,3,5,1]
// CHECK: v_log_f16_dpp v41, v113 dpp8:[4,3,3,4,0,3,5,1] ; encoding: [0xe9,0xae,0x52,0x7e,0x71,0xdc,0x88,0x35]

v_lshlrev_b32_dpp v120, v73, v23 dpp8:[0,4,3,7,6,1,1,0]
// CHECK: v_lshlrev_b32_dpp v120, v73, v23 dpp8:[0,4,3,7,6,1,1,0] ; encoding: [0xe9,0x2e,0xf0,0x34,0x49,0xe0,0xee,0x04]

v_lshrrev_b32_dpp v76, v90, v238 dpp8:[0,6,0,0,7,5,5,6]
// CHECK: v_lshrrev_b32_dpp v76, v90, v238 dpp8:[0,6,0,0,7,5,5,6] ; encoding: [0xe9,0xdc,0x99,0x2c,0x5a,0x30,0xf0,0xd6]

v_max_f16_dpp v94, v53, v60 dpp8:[1,0,1,4,0,1,0,2]
// CHECK: v_max_f16_dpp v94, v53, v60 dpp8:[1,0,1,4,0,1,0,2] ; encoding: [0xe9,0x78,0xbc,0x72,0x35,0x41,0x88,0x40]

v_min_f16_dpp v26, v113, v29 dpp8:[4,2,2,0,2,0,3,5]
// CHECK: v_min_f16_dpp v26, v113, v29 dpp8:[4,2,2,0,2,0,3,5] ; encoding: [0xe9,0x3a,0x34,0x74,0x71,0x94,0x20,0xac]

v_mul_f16_dpp v248, v95, v27 dpp8:[0,0,0,0,7,7,3,0]
// CHECK: v_mul_f16_dpp v248, v95, v27 dpp8:[0,0,0,0,7,7,3,0] ; encoding: [0xe9,0x36,0xf0,0x6b,0x5f,0x00,0xf0,0x0f]

v_mul_legacy_f32_dpp v47, v93, v19 dpp8:[0,6,1,7,2,0,5,1]
// CHECK: v_mul_legacy_f32_dpp v47, v93, v19 dpp8:[0,6,1,7,2,0,5,1] ; encoding: [0xe9,0x26,0x5e,0x0e,0x5d,0x70,0x2e,0x34]

v_nop dpp8:[2,0,4,5,1,3,5,4]
// CHECK: v_nop dpp8:[2,0,4,5,1,3,5,4] ; encoding: [0xe9,0x00,0x00,0x7e,0x00,0x02,0x9b,0x95]

v_pk_fmac_f16_dpp v166, v123, v86 dpp8:[0,0,2,4,7,0,3,1]
// CHECK: v_pk_fmac_f16_dpp v166, v123, v86 dpp8:[0,0,2,4,7,0,3,1] ; encoding: [0xe9,0xac,0x4c,0x79,0x7b,0x80,0x78,0x2c]

v_rcp_f16_dpp v40, v92 dpp8:[2,3,0,6,3,1,4,4]
// CHECK: v_rcp_f16_dpp v40, v92 dpp8:[2,3,0,6,3,1,4,4] ; encoding: [0xe9,0xa8,0x50,0x7e,0x5c,0x1a,0xbc,0x90]

v_rndne_f16_dpp v255, v80 dpp8:[4,4,3,4,1,4,0,5]
// CHECK: v_rndne_f16_dpp v255, v80 dpp8:[4,4,3,4,1,4,0,5] ; encoding: [0xe9,0xbc,0xfe,0x7f,0x50,0xe4,0x18,0xa2]

v_rsq_f16_dpp v50, v116 dpp8:[2,0,0,0,0,0,0,1]
// CHECK: v_rsq_f16_dpp v50, v116 dpp8:[2,0,0,0,0,0,0,1] ; encoding: [0xe9,0xac,0x64,0x7e,0x74,0x02,0x00,0x20]

v_sat_pk_u8_i16_dpp v42, v29 dpp8:[0,6,0,0,0,0,3,1]
// CHECK: v_sat_pk_u8_i16_dpp v42, v29 dpp8:[0,6,0,0,0,0,3,1] ; encoding: [0xe9,0xc4,0x54,0x7e,0x1d,0x30,0x00,0x2c]

v_sin_f16_dpp v104, v65 dpp8:[2,6,2,7,6,7,5,2]
// CHECK: v_sin_f16_dpp v104, v65 dpp8:[2,6,2,7,6,7,5,2] ; encoding: [0xe9,0xc0,0xd0,0x7e,0x41,0xb2,0xee,0x57]

v_sqrt_f16_dpp v255, v6 dpp8:[2,4,0,6,4,3,4,4]
// CHECK: v_sqrt_f16_dpp v255, v6 dpp8:[2,4,0,6,4,3,4,4] ; encoding: [0xe9,0xaa,0xfe,0x7f,0x06,0x22,0xcc,0x91]

v_sub_co_ci_u32_dpp v115, vcc_lo, v125, v94, vcc_lo dpp8:[5,0,2,7,4,1,0,1]
// CHECK: v_sub_co_ci_u32_dpp v115, vcc_lo, v125, v94, vcc_lo dpp8:[5,0,2,7,4,1,0,1] ; encoding: [0xe9,0xbc,0xe6,0x52,0x7d,0x85,0xce,0x20]

v_sub_f16_dpp v59, v139, v49 dpp8:[6,3,3,4,0,4,7,4]
// CHECK: v_sub_f16_dpp v59, v139, v49 dpp8:[6,3,3,4,0,4,7,4] ; encoding: [0xe9,0x62,0x76,0x66,0x8b,0xde,0x08,0x9e]

v_subrev_co_ci_u32_dpp v28, vcc_lo, v255, v19, vcc_lo dpp8:[4,6,0,0,0,1,1,7]
// CHECK: v_subrev_co_ci_u32_dpp v28, vcc_lo, v255, v19, vcc_lo dpp8:[4,6,0,0,0,1,1,7] ; encoding: [0xe9,0x26,0x38,0x54,0xff,0x34,0x80,0xe4]

v_subrev_f16_dpp v54, v207, v227 dpp8:[4,3,4,6,5,1,5,4]
// CHECK: v_subrev_f16_dpp v54, v207, v227 dpp8:[4,3,4,6,5,1,5,4] ; encoding: [0xe9,0xc6,0x6d,0x68,0xcf,0x1c,0xdd,0x94]

v_trunc_f16_dpp v88, v59 dpp8:[6,0,0,1,0,4,0,0]
// CHECK: v_trunc_f16_dpp v88, v59 dpp8:[6,0,0,1,0,4,0,0] ; encoding: [0xe9,0xba,0xb0,0x7e,0x3b,0x06,0x02,0x02]
