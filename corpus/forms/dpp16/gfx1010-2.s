// DPP16 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add_co_ci_u32_dpp v42, vcc_lo, v63, v82, vcc_lo row_ror:2 row_mask:0x0 bank_mask:0x0
// CHECK: v_add_co_ci_u32_dpp v42, vcc_lo, v63, v82, vcc_lo row_ror:2 row_mask:0x0 bank_mask:0x0 ; encoding: [0xfa,0xa4,0x54,0x50,0x3f,0x22,0x01,0x00]

v_add_f16_dpp v34, -v255, v89 quad_perm:[2,2,1,2] row_mask:0x4 bank_mask:0xf
// CHECK: v_add_f16_dpp v34, -v255, v89 quad_perm:[2,2,1,2] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0xb2,0x44,0x64,0xff,0x9a,0x10,0x4f]

v_ashrrev_i32_dpp v21, v59, v11 quad_perm:[2,0,2,1] row_mask:0x6 bank_mask:0xf bound_ctrl:1
// CHECK: v_ashrrev_i32_dpp v21, v59, v11 quad_perm:[2,0,2,1] row_mask:0x6 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x16,0x2a,0x30,0x3b,0x62,0x08,0x6f]

v_ceil_f16_dpp v99, v25 quad_perm:[0,0,0,3] row_mask:0xb bank_mask:0xf
// CHECK: v_ceil_f16_dpp v99, v25 quad_perm:[0,0,0,3] row_mask:0xb bank_mask:0xf ; encoding: [0xfa,0xb8,0xc6,0x7e,0x19,0xc0,0x00,0xbf]

v_cos_f16_dpp v46, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf
// CHECK: v_cos_f16_dpp v46, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0xc2,0x5c,0x7e,0x0a,0x00,0x00,0x0f]

v_cvt_f16_i16_dpp v48, v30 quad_perm:[1,3,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f16_i16_dpp v48, v30 quad_perm:[1,3,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa2,0x60,0x7e,0x1e,0x5d,0x00,0xff]

v_cvt_f16_u16_dpp v73, v91 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf
// CHECK: v_cvt_f16_u16_dpp v73, v91 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf ; encoding: [0xfa,0xa0,0x92,0x7e,0x5b,0x00,0x00,0x8f]

v_cvt_i16_f16_dpp v70, v14 quad_perm:[3,1,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_i16_f16_dpp v70, v14 quad_perm:[3,1,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa6,0x8c,0x7e,0x0e,0xa7,0x00,0xff]

v_cvt_norm_i16_f16_dpp v72, v38 quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_cvt_norm_i16_f16_dpp v72, v38 quad_perm:[0,0,2,1] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xc6,0x90,0x7e,0x26,0x60,0x04,0xff]

v_cvt_norm_u16_f16_dpp v20, v83 quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_norm_u16_f16_dpp v20, v83 quad_perm:[1,0,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xc8,0x28,0x7e,0x53,0x51,0x00,0xff]

v_cvt_pkrtz_f16_f32_dpp v89, v18, v57 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf
// CHECK: v_cvt_pkrtz_f16_f32_dpp v89, v18, v57 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0x72,0xb2,0x5e,0x12,0x00,0x00,0x4f]

v_cvt_u16_f16_dpp v58, v34 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_u16_f16_dpp v58, v34 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa4,0x74,0x7e,0x22,0x08,0x00,0xff]

v_exp_f16_dpp v193, v6 quad_perm:[0,2,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_exp_f16_dpp v193, v6 quad_perm:[0,2,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb0,0x82,0x7f,0x06,0x78,0x00,0xff]

v_ffbh_i32_dpp v18, v36 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0xf
// CHECK: v_ffbh_i32_dpp v18, v36 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0x76,0x24,0x7e,0x24,0xc5,0x00,0x0f]

v_ffbh_u32_dpp v24, v10 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4
// CHECK: v_ffbh_u32_dpp v24, v10 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 ; encoding: [0xfa,0x72,0x30,0x7e,0x0a,0x00,0x00,0x64]

v_ffbl_b32_dpp v86, v65 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_ffbl_b32_dpp v86, v65 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x74,0xac,0x7e,0x41,0x50,0x08,0xff]

v_floor_f16_dpp v76, -v248 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_floor_f16_dpp v76, -v248 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb6,0x98,0x7e,0xf8,0x10,0x10,0xff]

v_fmac_f16_dpp v67, |v38|, v25 row_ror:13 row_mask:0x2 bank_mask:0xf
// CHECK: v_fmac_f16_dpp v67, |v38|, v25 row_ror:13 row_mask:0x2 bank_mask:0xf ; encoding: [0xfa,0x32,0x86,0x6c,0x26,0x2d,0x21,0x2f]

v_fract_f16_dpp v222, v164 quad_perm:[2,0,2,2] row_mask:0xf bank_mask:0x0
// CHECK: v_fract_f16_dpp v222, v164 quad_perm:[2,0,2,2] row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0xbe,0xbc,0x7f,0xa4,0xa2,0x00,0xf0]

v_frexp_exp_i16_f16_dpp v29, v36 quad_perm:[1,2,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i16_f16_dpp v29, v36 quad_perm:[1,2,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb4,0x3a,0x7e,0x24,0x29,0x00,0xff]

v_frexp_mant_f16_dpp v114, v26 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f16_dpp v114, v26 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb2,0xe4,0x7e,0x1a,0x00,0x00,0xff]

v_ldexp_f16_dpp v99, v3, v30 row_share:9 row_mask:0x2 bank_mask:0xf
// CHECK: v_ldexp_f16_dpp v99, v3, v30 row_share:9 row_mask:0x2 bank_mask:0xf ; encoding: [0xfa,0x3c,0xc6,0x76,0x03,0x59,0x01,0x2f]

v_log_f16_dpp v33, -|v86| row_shl:2 row_mask:0xf bank_mask:0xf
// CHECK: v_log_f16_dpp v33, -|v86| row_shl:2 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xae,0x42,0x7e,0x56,0x02,0x31,0xff]

v_lshlrev_b32_dpp v255, v51, v26 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_lshlrev_b32_dpp v255, v51, v26 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x34,0xfe,0x35,0x33,0x50,0x00,0xff]

v_lshrrev_b32_dpp v81, v94, v79 quad_perm:[1,1,1,3] row_mask:0xf bank_mask:0xf
// CHECK: v_lshrrev_b32_dpp v81, v94, v79 quad_perm:[1,1,1,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9e,0xa2,0x2c,0x5e,0xd5,0x00,0xff]

v_max_f16_dpp v28, v89, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_max_f16_dpp v28, v89, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xfe,0x39,0x72,0x59,0x00,0x04,0xff]

v_min_f16_dpp v108, -v255, -|v208| quad_perm:[1,1,1,2] row_mask:0xf bank_mask:0x7
// CHECK: v_min_f16_dpp v108, -v255, -|v208| quad_perm:[1,1,1,2] row_mask:0xf bank_mask:0x7 ; encoding: [0xfa,0xa0,0xd9,0x74,0xff,0x95,0xd0,0xf7]

v_mul_f16_dpp v231, -v142, v161 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_f16_dpp v231, -v142, v161 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xcf,0x6b,0x8e,0x00,0x10,0xff]

v_mul_legacy_f32_dpp v55, v63, v65 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_mul_legacy_f32_dpp v55, v63, v65 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x82,0x6e,0x0e,0x3f,0x1b,0x04,0xff]

v_rcp_f16_dpp v183, v90 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_rcp_f16_dpp v183, v90 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xa8,0x6e,0x7f,0x5a,0x25,0x04,0xff]

v_rndne_f16_dpp v9, -v2 row_xmask:3 row_mask:0xf bank_mask:0xf
// CHECK: v_rndne_f16_dpp v9, -v2 row_xmask:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xbc,0x12,0x7e,0x02,0x63,0x11,0xff]

v_rsq_f16_dpp v8, v12 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0x6 fi:1
// CHECK: v_rsq_f16_dpp v8, v12 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0x6 fi:1 ; encoding: [0xfa,0xac,0x10,0x7e,0x0c,0x01,0x04,0xf6]

v_sat_pk_u8_i16_dpp v85, v65 row_shr:5 row_mask:0xf bank_mask:0xf
// CHECK: v_sat_pk_u8_i16_dpp v85, v65 row_shr:5 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xc4,0xaa,0x7e,0x41,0x15,0x01,0xff]

v_sin_f16_dpp v26, v69 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_sin_f16_dpp v26, v69 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xc0,0x34,0x7e,0x45,0x00,0x04,0xff]

v_sqrt_f16_dpp v240, v34 quad_perm:[3,1,1,1] row_mask:0xd bank_mask:0xf bound_ctrl:1
// CHECK: v_sqrt_f16_dpp v240, v34 quad_perm:[3,1,1,1] row_mask:0xd bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0xaa,0xe0,0x7f,0x22,0x57,0x08,0xdf]

v_sub_co_ci_u32_dpp v94, vcc_lo, v1, v59, vcc_lo quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf fi:1
// CHECK: v_sub_co_ci_u32_dpp v94, vcc_lo, v1, v59, vcc_lo quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf fi:1 ; encoding: [0xfa,0x76,0xbc,0x52,0x01,0x00,0x04,0x4f]

v_sub_f16_dpp v52, v18, v27 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_sub_f16_dpp v52, v18, v27 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x36,0x68,0x66,0x12,0x00,0x00,0xff]

v_subrev_co_ci_u32_dpp v27, vcc_lo, v22, v10, vcc_lo row_shl:1 row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_co_ci_u32_dpp v27, vcc_lo, v22, v10, vcc_lo row_shl:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x14,0x36,0x54,0x16,0x01,0x01,0xff]

v_subrev_f16_dpp v67, v255, v244 quad_perm:[1,3,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_f16_dpp v67, v255, v244 quad_perm:[1,3,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xe8,0x87,0x68,0xff,0x4d,0x00,0xff]

v_trunc_f16_dpp v92, v78 quad_perm:[0,0,1,0] row_mask:0x4 bank_mask:0xf
// CHECK: v_trunc_f16_dpp v92, v78 quad_perm:[0,0,1,0] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0xba,0xb8,0x7e,0x4e,0x10,0x00,0x4f]
