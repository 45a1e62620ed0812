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
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

v_add_f32_dpp v3, v255, v36 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_add_f32_dpp v3, v255, v36 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x48,0x06,0x06,0xff,0x08,0x00,0xff]

v_add_nc_u32_dpp v28, v255, v95 quad_perm:[0,1,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_add_nc_u32_dpp v28, v255, v95 quad_perm:[0,1,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xbe,0x38,0x4a,0xff,0x04,0x00,0xff]

v_and_b32_dpp v140, v1, v54 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_and_b32_dpp v140, v1, v54 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x6c,0x18,0x37,0x01,0x10,0x04,0xff]

v_bfrev_b32_dpp v12, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6
// CHECK: v_bfrev_b32_dpp v12, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6 ; encoding: [0xfa,0x70,0x18,0x7e,0x00,0x00,0x00,0xf6]

v_ceil_f32_dpp v241, v57 row_xmask:3 row_mask:0xf bank_mask:0xf
// CHECK: v_ceil_f32_dpp v241, v57 row_xmask:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x44,0xe2,0x7f,0x39,0x63,0x01,0xff]

v_cndmask_b32_dpp v7, v56, v23, vcc_lo quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x4
// CHECK: v_cndmask_b32_dpp v7, v56, v23, vcc_lo quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x2e,0x0e,0x02,0x38,0x00,0x00,0xf4]

v_cos_f32_dpp v1, -|v34| quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cos_f32_dpp v1, -|v34| quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6c,0x02,0x7e,0x22,0x10,0x30,0xff]

v_exp_f32_dpp v192, v130 quad_perm:[0,3,0,0] row_mask:0xf bank_mask:0xb
// CHECK: v_exp_f32_dpp v192, v130 quad_perm:[0,3,0,0] row_mask:0xf bank_mask:0xb ; encoding: [0xfa,0x4a,0x80,0x7f,0x82,0x0c,0x00,0xfb]

v_floor_f32_dpp v20, v245 row_shr:12 row_mask:0xf bank_mask:0xf
// CHECK: v_floor_f32_dpp v20, v245 row_shr:12 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x48,0x28,0x7e,0xf5,0x1c,0x01,0xff]

v_fmac_f32_dpp v75, v62, v77 row_shl:1 row_mask:0xf bank_mask:0xf
// CHECK: v_fmac_f32_dpp v75, v62, v77 row_shl:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9a,0x96,0x56,0x3e,0x01,0x01,0xff]

v_fract_f32_dpp v148, -v18 quad_perm:[0,0,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_fract_f32_dpp v148, -v18 quad_perm:[0,0,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x40,0x28,0x7f,0x12,0x70,0x10,0xff]

v_frexp_exp_i32_f32_dpp v66, -v201 row_shl:3 row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i32_f32_dpp v66, -v201 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x7e,0x84,0x7e,0xc9,0x03,0x11,0xff]

v_frexp_mant_f32_dpp v245, v56 quad_perm:[2,1,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f32_dpp v245, v56 quad_perm:[2,1,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x80,0xea,0x7f,0x38,0x26,0x00,0xff]

v_log_f32_dpp v246, -v148 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_log_f32_dpp v246, -v148 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4e,0xec,0x7f,0x94,0x00,0x10,0xff]

v_max_i32_dpp v16, v42, v244 quad_perm:[1,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_max_i32_dpp v16, v42, v244 quad_perm:[1,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0xe8,0x21,0x24,0x2a,0x19,0x08,0xff]

v_max_u32_dpp v87, v138, v66 quad_perm:[0,0,3,3] row_mask:0xf bank_mask:0xf
// CHECK: v_max_u32_dpp v87, v138, v66 quad_perm:[0,0,3,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x84,0xae,0x28,0x8a,0xf0,0x00,0xff]

v_min_i32_dpp v83, v73, v25 quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_min_i32_dpp v83, v73, v25 quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x32,0xa6,0x22,0x49,0x40,0x00,0xff]

v_min_u32_dpp v162, v41, v94 quad_perm:[0,0,2,0] row_mask:0xf bank_mask:0x4
// CHECK: v_min_u32_dpp v162, v41, v94 quad_perm:[0,0,2,0] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0xbc,0x44,0x27,0x29,0x20,0x00,0xf4]

v_movreld_b32_dpp v69, v35 quad_perm:[1,2,2,2] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_movreld_b32_dpp v69, v35 quad_perm:[1,2,2,2] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x84,0x8a,0x7e,0x23,0xa9,0x04,0xff]

v_movrels_b32_dpp v57, v71 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_movrels_b32_dpp v57, v71 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x86,0x72,0x7e,0x47,0x00,0x00,0xff]

v_movrelsd_2_b32_dpp v39, v108 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xf
// CHECK: v_movrelsd_2_b32_dpp v39, v108 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xf ; encoding: [0xfa,0x90,0x4e,0x7e,0x6c,0x00,0x00,0x2f]

v_movrelsd_b32_dpp v86, v37 quad_perm:[3,1,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_movrelsd_b32_dpp v86, v37 quad_perm:[3,1,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x88,0xac,0x7e,0x25,0x47,0x00,0xff]

v_mul_f32_dpp v244, v240, v85 quad_perm:[2,3,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_f32_dpp v244, v240, v85 quad_perm:[2,3,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xaa,0xe8,0x11,0xf0,0x8e,0x00,0xff]

v_mul_hi_i32_i24_dpp v58, v38, v255 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_hi_i32_i24_dpp v58, v38, v255 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x75,0x14,0x26,0xe0,0x00,0xff]

v_mul_hi_u32_u24_dpp v78, v246, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_hi_u32_u24_dpp v78, v246, v255 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x9d,0x18,0xf6,0x00,0x00,0xff]

v_mul_i32_i24_dpp v255, v96, v35 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0xf
// CHECK: v_mul_i32_i24_dpp v255, v96, v35 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0x46,0xfe,0x13,0x60,0x4b,0x00,0x0f]

v_mul_u32_u24_dpp v75, v38, v12 quad_perm:[1,2,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_u32_u24_dpp v75, v38, v12 quad_perm:[1,2,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x18,0x96,0x16,0x26,0x49,0x00,0xff]

v_not_b32_dpp v15, v21 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_not_b32_dpp v15, v21 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6e,0x1e,0x7e,0x15,0x08,0x00,0xff]

v_or_b32_dpp v90, v91, v30 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_or_b32_dpp v90, v91, v30 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3c,0xb4,0x38,0x5b,0x2d,0x00,0xff]

v_rcp_f32_dpp v98, v54 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_rcp_f32_dpp v98, v54 quad_perm:[0,0,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x54,0xc4,0x7e,0x36,0x80,0x00,0xff]

v_rcp_iflag_f32_dpp v32, v64 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_rcp_iflag_f32_dpp v32, v64 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x40,0x7e,0x40,0x00,0x00,0xff]

v_rndne_f32_dpp v46, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
// CHECK: v_rndne_f32_dpp v46, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; encoding: [0xfa,0x46,0x5c,0x7e,0x04,0x00,0x0c,0xff]

v_rsq_f32_dpp v172, v31 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_rsq_f32_dpp v172, v31 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x5c,0x58,0x7f,0x1f,0x0a,0x04,0xff]

v_sin_f32_dpp v53, v1 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x9
// CHECK: v_sin_f32_dpp v53, v1 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x9 ; encoding: [0xfa,0x6a,0x6a,0x7e,0x01,0x00,0x00,0xf9]

v_sqrt_f32_dpp v31, v83 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_sqrt_f32_dpp v31, v83 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0x3e,0x7e,0x53,0xaa,0x00,0xff]

v_sub_f32_dpp v255, v7, v14 quad_perm:[1,0,1,3] row_mask:0x8 bank_mask:0xf
// CHECK: v_sub_f32_dpp v255, v7, v14 quad_perm:[1,0,1,3] row_mask:0x8 bank_mask:0xf ; encoding: [0xfa,0x1c,0xfe,0x09,0x07,0xd1,0x00,0x8f]

v_sub_nc_u32_dpp v26, v120, v102 quad_perm:[2,0,1,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_sub_nc_u32_dpp v26, v120, v102 quad_perm:[2,0,1,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0xcc,0x34,0x4c,0x78,0x12,0x04,0xff]

v_subrev_f32_dpp v255, v157, v33 row_shl:10 row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_f32_dpp v255, v157, v33 row_shl:10 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xfe,0x0b,0x9d,0x0a,0x01,0xff]

v_subrev_nc_u32_dpp v3, v70, v251 row_shl:12 row_mask:0x0 bank_mask:0xf
// CHECK: v_subrev_nc_u32_dpp v3, v70, v251 row_shl:12 row_mask:0x0 bank_mask:0xf ; encoding: [0xfa,0xf6,0x07,0x4e,0x46,0x0c,0x01,0x0f]

v_trunc_f32_dpp v80, v77 quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_trunc_f32_dpp v80, v77 quad_perm:[1,0,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x42,0xa0,0x7e,0x4d,0x21,0x00,0xff]

v_xnor_b32_dpp v31, v255, v0 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_xnor_b32_dpp v31, v255, v0 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x00,0x3e,0x3c,0xff,0x82,0x08,0xff]

v_xor_b32_dpp v255, v44, v14 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_xor_b32_dpp v255, v44, v14 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x1c,0xfe,0x3b,0x2c,0x0a,0x04,0xff]
