// DPP16 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | %extract-encodings | %{mc} -mcpu=gfx810 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

v_add_f16_dpp v34, -v255, v89 quad_perm:[2,2,1,2] row_mask:0x4 bank_mask:0xf
// CHECK: v_add_f16_dpp v34, -v255, v89 quad_perm:[2,2,1,2] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0xb2,0x44,0x3e,0xff,0x9a,0x10,0x4f]

v_add_f32_dpp v3, v255, v36 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_add_f32_dpp v3, v255, v36 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x48,0x06,0x02,0xff,0x08,0x00,0xff]

v_add_u16_dpp v224, v168, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_add_u16_dpp v224, v168, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0xc1,0x4d,0xa8,0x00,0x00,0xff]

v_and_b32_dpp v140, v1, v54 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_and_b32_dpp v140, v1, v54 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6c,0x18,0x27,0x01,0x10,0x00,0xff]

v_ashrrev_i16_dpp v40, v251, v57 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_ashrrev_i16_dpp v40, v251, v57 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x72,0x50,0x58,0xfb,0x00,0x00,0xff]

v_ashrrev_i32_dpp v21, v59, v11 quad_perm:[2,0,2,1] row_mask:0x6 bank_mask:0xf bound_ctrl:1
// CHECK: v_ashrrev_i32_dpp v21, v59, v11 quad_perm:[2,0,2,1] row_mask:0x6 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x16,0x2a,0x22,0x3b,0x62,0x08,0x6f]

v_bfrev_b32_dpp v12, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6
// CHECK: v_bfrev_b32_dpp v12, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6 ; encoding: [0xfa,0x58,0x18,0x7e,0x00,0x00,0x00,0xf6]

v_ceil_f16_dpp v99, v25 quad_perm:[0,0,0,3] row_mask:0xb bank_mask:0xf
// CHECK: v_ceil_f16_dpp v99, v25 quad_perm:[0,0,0,3] row_mask:0xb bank_mask:0xf ; encoding: [0xfa,0x8a,0xc6,0x7e,0x19,0xc0,0x00,0xbf]

v_ceil_f32_dpp v241, v57 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_ceil_f32_dpp v241, v57 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3a,0xe2,0x7f,0x39,0x00,0x00,0xff]

v_cndmask_b32_dpp v7, v56, v23, vcc quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x4
// CHECK: v_cndmask_b32_dpp v7, v56, v23, vcc quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x2e,0x0e,0x00,0x38,0x00,0x00,0xf4]

v_cos_f16_dpp v46, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf
// CHECK: v_cos_f16_dpp v46, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0x94,0x5c,0x7e,0x0a,0x00,0x00,0x0f]

v_cos_f32_dpp v1, -|v34| quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cos_f32_dpp v1, -|v34| quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x54,0x02,0x7e,0x22,0x10,0x30,0xff]

v_cvt_f16_i16_dpp v48, v30 quad_perm:[1,3,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f16_i16_dpp v48, v30 quad_perm:[1,3,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x74,0x60,0x7e,0x1e,0x5d,0x00,0xff]

v_cvt_f16_u16_dpp v73, v91 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf
// CHECK: v_cvt_f16_u16_dpp v73, v91 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf ; encoding: [0xfa,0x72,0x92,0x7e,0x5b,0x00,0x00,0x8f]

v_cvt_i16_f16_dpp v70, v14 quad_perm:[3,1,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_i16_f16_dpp v70, v14 quad_perm:[3,1,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x78,0x8c,0x7e,0x0e,0xa7,0x00,0xff]

v_cvt_u16_f16_dpp v58, v34 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_u16_f16_dpp v58, v34 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x76,0x74,0x7e,0x22,0x08,0x00,0xff]

v_exp_f16_dpp v193, v6 quad_perm:[0,2,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_exp_f16_dpp v193, v6 quad_perm:[0,2,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x82,0x82,0x7f,0x06,0x78,0x00,0xff]

v_exp_f32_dpp v192, v130 quad_perm:[0,3,0,0] row_mask:0xf bank_mask:0xb
// CHECK: v_exp_f32_dpp v192, v130 quad_perm:[0,3,0,0] row_mask:0xf bank_mask:0xb ; encoding: [0xfa,0x40,0x80,0x7f,0x82,0x0c,0x00,0xfb]

v_exp_legacy_f32_dpp v165, v52 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_exp_legacy_f32_dpp v165, v52 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x96,0x4a,0x7f,0x34,0x82,0x08,0xff]

v_ffbh_i32_dpp v18, v36 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0xf
// CHECK: v_ffbh_i32_dpp v18, v36 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0x5e,0x24,0x7e,0x24,0xc5,0x00,0x0f]

v_ffbh_u32_dpp v24, v10 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4
// CHECK: v_ffbh_u32_dpp v24, v10 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 ; encoding: [0xfa,0x5a,0x30,0x7e,0x0a,0x00,0x00,0x64]

v_ffbl_b32_dpp v86, v65 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_ffbl_b32_dpp v86, v65 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x5c,0xac,0x7e,0x41,0x50,0x08,0xff]

v_floor_f16_dpp v76, -v248 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_floor_f16_dpp v76, -v248 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x88,0x98,0x7e,0xf8,0x10,0x10,0xff]

v_floor_f32_dpp v20, v245 row_shr:12 row_mask:0xf bank_mask:0xf
// CHECK: v_floor_f32_dpp v20, v245 row_shr:12 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3e,0x28,0x7e,0xf5,0x1c,0x01,0xff]

v_fract_f16_dpp v222, v164 quad_perm:[2,0,2,2] row_mask:0xf bank_mask:0x0
// CHECK: v_fract_f16_dpp v222, v164 quad_perm:[2,0,2,2] row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0x90,0xbc,0x7f,0xa4,0xa2,0x00,0xf0]

v_fract_f32_dpp v148, -v18 quad_perm:[0,0,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_fract_f32_dpp v148, -v18 quad_perm:[0,0,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x36,0x28,0x7f,0x12,0x70,0x10,0xff]

v_frexp_exp_i16_f16_dpp v29, v36 quad_perm:[1,2,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i16_f16_dpp v29, v36 quad_perm:[1,2,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x86,0x3a,0x7e,0x24,0x29,0x00,0xff]

v_frexp_exp_i32_f32_dpp v66, -v201 row_shl:3 row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i32_f32_dpp v66, -v201 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0x84,0x7e,0xc9,0x03,0x11,0xff]

v_frexp_mant_f16_dpp v114, v26 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f16_dpp v114, v26 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x84,0xe4,0x7e,0x1a,0x00,0x00,0xff]

v_frexp_mant_f32_dpp v245, v56 quad_perm:[2,1,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f32_dpp v245, v56 quad_perm:[2,1,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x68,0xea,0x7f,0x38,0x26,0x00,0xff]

v_ldexp_f16_dpp v99, v3, v30 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xf
// CHECK: v_ldexp_f16_dpp v99, v3, v30 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xf ; encoding: [0xfa,0x3c,0xc6,0x66,0x03,0x00,0x00,0x2f]

v_log_f16_dpp v33, -|v86| row_shl:2 row_mask:0xf bank_mask:0xf
// CHECK: v_log_f16_dpp v33, -|v86| row_shl:2 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x80,0x42,0x7e,0x56,0x02,0x31,0xff]

v_log_f32_dpp v246, -v148 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_log_f32_dpp v246, -v148 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xec,0x7f,0x94,0x00,0x10,0xff]

v_log_legacy_f32_dpp v40, v83 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xf
// CHECK: v_log_legacy_f32_dpp v40, v83 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xf ; encoding: [0xfa,0x98,0x50,0x7e,0x53,0x00,0x00,0x1f]

v_lshlrev_b16_dpp v119, v66, v30 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf
// CHECK: v_lshlrev_b16_dpp v119, v66, v30 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf ; encoding: [0xfa,0x3c,0xee,0x54,0x42,0x00,0x00,0x9f]

v_lshlrev_b32_dpp v255, v51, v26 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf
// CHECK: v_lshlrev_b32_dpp v255, v51, v26 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x34,0xfe,0x25,0x33,0x50,0x00,0xff]

v_lshrrev_b16_dpp v255, v105, v27 quad_perm:[2,1,3,0] row_mask:0xf bank_mask:0x2
// CHECK: v_lshrrev_b16_dpp v255, v105, v27 quad_perm:[2,1,3,0] row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0x36,0xfe,0x57,0x69,0x36,0x00,0xf2]

v_lshrrev_b32_dpp v81, v94, v79 quad_perm:[1,1,1,3] row_mask:0xf bank_mask:0xf
// CHECK: v_lshrrev_b32_dpp v81, v94, v79 quad_perm:[1,1,1,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9e,0xa2,0x20,0x5e,0xd5,0x00,0xff]

v_mac_f16_dpp v19, v43, v60 quad_perm:[0,0,3,2] row_mask:0x4 bank_mask:0x9
// CHECK: v_mac_f16_dpp v19, v43, v60 quad_perm:[0,0,3,2] row_mask:0x4 bank_mask:0x9 ; encoding: [0xfa,0x78,0x26,0x46,0x2b,0xb0,0x00,0x49]

v_max_f16_dpp v28, v89, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_max_f16_dpp v28, v89, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x39,0x5a,0x59,0x00,0x00,0xff]

v_max_f32_dpp v95, v52, |v66| quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7
// CHECK: v_max_f32_dpp v95, v52, |v66| quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7 ; encoding: [0xfa,0x84,0xbe,0x16,0x34,0x00,0x80,0x47]

v_max_i16_dpp v84, v50, v7 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_max_i16_dpp v84, v50, v7 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x0e,0xa8,0x60,0x32,0x00,0x00,0xff]

v_max_i32_dpp v16, v42, v244 quad_perm:[1,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_max_i32_dpp v16, v42, v244 quad_perm:[1,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0xe8,0x21,0x1a,0x2a,0x19,0x08,0xff]

v_max_u16_dpp v81, v34, v21 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x0
// CHECK: v_max_u16_dpp v81, v34, v21 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x0 ; encoding: [0xfa,0x2a,0xa2,0x5e,0x22,0x00,0x00,0x50]

v_max_u32_dpp v87, v138, v66 quad_perm:[0,0,3,3] row_mask:0xf bank_mask:0xf
// CHECK: v_max_u32_dpp v87, v138, v66 quad_perm:[0,0,3,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x84,0xae,0x1e,0x8a,0xf0,0x00,0xff]

v_min_f16_dpp v108, -v255, -|v208| quad_perm:[1,1,1,2] row_mask:0xf bank_mask:0x7
// CHECK: v_min_f16_dpp v108, -v255, -|v208| quad_perm:[1,1,1,2] row_mask:0xf bank_mask:0x7 ; encoding: [0xfa,0xa0,0xd9,0x5c,0xff,0x95,0xd0,0xf7]

v_min_f32_dpp v66, v6, v33 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_min_f32_dpp v66, v6, v33 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0x84,0x14,0x06,0x00,0x00,0xff]

v_min_i16_dpp v38, v50, v36 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_min_i16_dpp v38, v50, v36 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x48,0x4c,0x64,0x32,0x00,0x00,0xff]

v_min_i32_dpp v83, v73, v25 quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_min_i32_dpp v83, v73, v25 quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x32,0xa6,0x18,0x49,0x40,0x00,0xff]

v_min_u16_dpp v41, v111, v48 quad_perm:[0,1,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_min_u16_dpp v41, v111, v48 quad_perm:[0,1,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x60,0x52,0x62,0x6f,0x84,0x00,0xff]

v_min_u32_dpp v162, v41, v94 quad_perm:[0,0,2,0] row_mask:0xf bank_mask:0x4
// CHECK: v_min_u32_dpp v162, v41, v94 quad_perm:[0,0,2,0] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0xbc,0x44,0x1d,0x29,0x20,0x00,0xf4]

v_mul_f16_dpp v231, -v142, v161 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_f16_dpp v231, -v142, v161 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xcf,0x45,0x8e,0x00,0x10,0xff]

v_mul_f32_dpp v244, v240, v85 quad_perm:[2,3,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_f32_dpp v244, v240, v85 quad_perm:[2,3,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xaa,0xe8,0x0b,0xf0,0x8e,0x00,0xff]

v_mul_hi_i32_i24_dpp v58, v38, v255 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_hi_i32_i24_dpp v58, v38, v255 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x75,0x0e,0x26,0xe0,0x00,0xff]

v_mul_hi_u32_u24_dpp v78, v246, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_hi_u32_u24_dpp v78, v246, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x9d,0x12,0xf6,0x00,0x00,0xff]

v_mul_i32_i24_dpp v255, v96, v35 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0xf
// CHECK: v_mul_i32_i24_dpp v255, v96, v35 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0x46,0xfe,0x0d,0x60,0x4b,0x00,0x0f]

v_mul_lo_u16_dpp v109, v28, v49 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_lo_u16_dpp v109, v28, v49 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x62,0xda,0x52,0x1c,0x00,0x00,0xff]

v_mul_u32_u24_dpp v75, v38, v12 quad_perm:[1,2,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_u32_u24_dpp v75, v38, v12 quad_perm:[1,2,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x18,0x96,0x10,0x26,0x49,0x00,0xff]

v_not_b32_dpp v15, v21 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_not_b32_dpp v15, v21 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x1e,0x7e,0x15,0x08,0x00,0xff]

v_or_b32_dpp v90, v91, v30 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_or_b32_dpp v90, v91, v30 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3c,0xb4,0x28,0x5b,0x2d,0x00,0xff]

v_rcp_f16_dpp v183, v90 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_rcp_f16_dpp v183, v90 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x7a,0x6e,0x7f,0x5a,0x25,0x00,0xff]

v_rcp_f32_dpp v98, v54 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_rcp_f32_dpp v98, v54 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x44,0xc4,0x7e,0x36,0x80,0x00,0xff]

v_rcp_iflag_f32_dpp v32, v64 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_rcp_iflag_f32_dpp v32, v64 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x46,0x40,0x7e,0x40,0x00,0x00,0xff]

v_rndne_f16_dpp v9, -v2 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_rndne_f16_dpp v9, -v2 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x8e,0x12,0x7e,0x02,0x00,0x10,0xff]

v_rndne_f32_dpp v46, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_rndne_f32_dpp v46, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x3c,0x5c,0x7e,0x04,0x00,0x08,0xff]

v_rsq_f16_dpp v8, v12 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0x6
// CHECK: v_rsq_f16_dpp v8, v12 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0x6 ; encoding: [0xfa,0x7e,0x10,0x7e,0x0c,0x01,0x00,0xf6]

v_rsq_f32_dpp v172, v31 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_rsq_f32_dpp v172, v31 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x48,0x58,0x7f,0x1f,0x0a,0x00,0xff]

v_sin_f16_dpp v26, v69 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_sin_f16_dpp v26, v69 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x92,0x34,0x7e,0x45,0x00,0x00,0xff]

v_sin_f32_dpp v53, v1 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x9
// CHECK: v_sin_f32_dpp v53, v1 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x9 ; encoding: [0xfa,0x52,0x6a,0x7e,0x01,0x00,0x00,0xf9]

v_sqrt_f16_dpp v240, v34 quad_perm:[3,1,1,1] row_mask:0xd bank_mask:0xf bound_ctrl:1
// CHECK: v_sqrt_f16_dpp v240, v34 quad_perm:[3,1,1,1] row_mask:0xd bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x7c,0xe0,0x7f,0x22,0x57,0x08,0xdf]

v_sqrt_f32_dpp v31, v83 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_sqrt_f32_dpp v31, v83 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4e,0x3e,0x7e,0x53,0xaa,0x00,0xff]

v_sub_f16_dpp v52, v18, v27 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_sub_f16_dpp v52, v18, v27 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x36,0x68,0x40,0x12,0x00,0x00,0xff]

v_sub_f32_dpp v255, v7, v14 quad_perm:[1,0,1,3] row_mask:0x8 bank_mask:0xf
// CHECK: v_sub_f32_dpp v255, v7, v14 quad_perm:[1,0,1,3] row_mask:0x8 bank_mask:0xf ; encoding: [0xfa,0x1c,0xfe,0x05,0x07,0xd1,0x00,0x8f]

v_sub_u16_dpp v26, v70, v13 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf
// CHECK: v_sub_u16_dpp v26, v70, v13 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf ; encoding: [0xfa,0x1a,0x34,0x4e,0x46,0x00,0x00,0x9f]

v_subrev_f16_dpp v67, v255, v244 quad_perm:[1,3,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_f16_dpp v67, v255, v244 quad_perm:[1,3,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xe8,0x87,0x42,0xff,0x4d,0x00,0xff]

v_subrev_f32_dpp v255, v157, v33 row_shl:10 row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_f32_dpp v255, v157, v33 row_shl:10 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xfe,0x07,0x9d,0x0a,0x01,0xff]

v_subrev_u16_dpp v65, v87, v180 quad_perm:[1,0,0,3] row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_u16_dpp v65, v87, v180 quad_perm:[1,0,0,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x68,0x83,0x50,0x57,0xc1,0x00,0xff]

v_trunc_f16_dpp v92, v78 quad_perm:[0,0,1,0] row_mask:0x4 bank_mask:0xf
// CHECK: v_trunc_f16_dpp v92, v78 quad_perm:[0,0,1,0] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0x8c,0xb8,0x7e,0x4e,0x10,0x00,0x4f]

v_trunc_f32_dpp v80, v77 quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_trunc_f32_dpp v80, v77 quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x38,0xa0,0x7e,0x4d,0x21,0x00,0xff]

v_xor_b32_dpp v255, v44, v14 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_xor_b32_dpp v255, v44, v14 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x1c,0xfe,0x2b,0x2c,0x0a,0x00,0xff]
