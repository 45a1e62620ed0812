// VOP1 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_ceil_f16_e32 v45, v40
// CHECK: v_ceil_f16_e32 v45, v40 ; encoding: [0x28,0x8b,0x5a,0x7e]

v_clrexcp
// CHECK: v_clrexcp ; encoding: [0x00,0x6a,0x00,0x7e]

v_cos_f16_e32 v255, v238
// CHECK: v_cos_f16_e32 v255, v238 ; encoding: [0xee,0x95,0xfe,0x7f]

v_cos_f32_e32 v13, v2
// CHECK: v_cos_f32_e32 v13, v2 ; encoding: [0x02,0x55,0x1a,0x7e]

v_cvt_f16_i16_e32 v67, v82
// CHECK: v_cvt_f16_i16_e32 v67, v82 ; encoding: [0x52,0x75,0x86,0x7e]

v_cvt_f16_u16_e32 v247, v112
// CHECK: v_cvt_f16_u16_e32 v247, v112 ; encoding: [0x70,0x73,0xee,0x7f]

v_cvt_i16_f16_e32 v14, v28
// CHECK: v_cvt_i16_f16_e32 v14, v28 ; encoding: [0x1c,0x79,0x1c,0x7e]

v_cvt_u16_f16_e32 v149, v5
// CHECK: v_cvt_u16_f16_e32 v149, v5 ; encoding: [0x05,0x77,0x2a,0x7f]

v_exp_f16_e32 v42, s73
// CHECK: v_exp_f16_e32 v42, s73 ; encoding: [0x49,0x82,0x54,0x7e]

v_exp_f32_e32 v255, v74
// CHECK: v_exp_f32_e32 v255, v74 ; encoding: [0x4a,0x41,0xfe,0x7f]

v_exp_legacy_f32_e32 v255, 0x1cd
// CHECK: v_exp_legacy_f32_e32 v255, 0x1cd ; encoding: [0xff,0x96,0xfe,0x7f,0xcd,0x01,0x00,0x00]

v_ffbh_i32_e32 v201, s71
// CHECK: v_ffbh_i32_e32 v201, s71 ; encoding: [0x47,0x5e,0x92,0x7f]

v_ffbh_u32_e32 v26, 0x366
// CHECK: v_ffbh_u32_e32 v26, 0x366 ; encoding: [0xff,0x5a,0x34,0x7e,0x66,0x03,0x00,0x00]

v_ffbl_b32_e32 v245, v78
// CHECK: v_ffbl_b32_e32 v245, v78 ; encoding: [0x4e,0x5d,0xea,0x7f]

v_floor_f16_e32 v26, v51
// CHECK: v_floor_f16_e32 v26, v51 ; encoding: [0x33,0x89,0x34,0x7e]

v_floor_f32_e32 v255, v105
// CHECK: v_floor_f32_e32 v255, v105 ; encoding: [0x69,0x3f,0xfe,0x7f]

v_fract_f16_e32 v33, v44
// CHECK: v_fract_f16_e32 v33, v44 ; encoding: [0x2c,0x91,0x42,0x7e]

v_fract_f32_e32 v21, v37
// CHECK: v_fract_f32_e32 v21, v37 ; encoding: [0x25,0x37,0x2a,0x7e]

v_frexp_exp_i16_f16_e32 v6, v84
// CHECK: v_frexp_exp_i16_f16_e32 v6, v84 ; encoding: [0x54,0x87,0x0c,0x7e]

v_frexp_exp_i32_f32_e32 v46, s39
// CHECK: v_frexp_exp_i32_f32_e32 v46, s39 ; encoding: [0x27,0x66,0x5c,0x7e]

v_frexp_exp_i32_f64_e32 v186, 0x17b2
// CHECK: v_frexp_exp_i32_f64_e32 v186, 0x17b2 ; encoding: [0xff,0x60,0x74,0x7f,0xb2,0x17,0x00,0x00]

v_frexp_mant_f16_e32 v8, v84
// CHECK: v_frexp_mant_f16_e32 v8, v84 ; encoding: [0x54,0x85,0x10,0x7e]

v_frexp_mant_f32_e32 v21, 0x3798
// CHECK: v_frexp_mant_f32_e32 v21, 0x3798 ; encoding: [0xff,0x68,0x2a,0x7e,0x98,0x37,0x00,0x00]

v_frexp_mant_f64_e32 v[52:53], 0x1cf2
// CHECK: v_frexp_mant_f64_e32 v[52:53], 0x1cf2 ; encoding: [0xff,0x62,0x68,0x7e,0xf2,0x1c,0x00,0x00]

v_log_f16_e32 v120, v57
// CHECK: v_log_f16_e32 v120, v57 ; encoding: [0x39,0x81,0xf0,0x7e]

v_log_legacy_f32_e32 v63, v28
// CHECK: v_log_legacy_f32_e32 v63, v28 ; encoding: [0x1c,0x99,0x7e,0x7e]

v_not_b32_e32 v20, v44
// CHECK: v_not_b32_e32 v20, v44 ; encoding: [0x2c,0x57,0x28,0x7e]

v_rcp_f16_e32 v255, v83
// CHECK: v_rcp_f16_e32 v255, v83 ; encoding: [0x53,0x7b,0xfe,0x7f]

v_rcp_f32_e32 v2, v43
// CHECK: v_rcp_f32_e32 v2, v43 ; encoding: [0x2b,0x45,0x04,0x7e]

v_rcp_f64_e32 v[14:15], v[88:89]
// CHECK: v_rcp_f64_e32 v[14:15], v[88:89] ; encoding: [0x58,0x4b,0x1c,0x7e]

v_rcp_iflag_f32_e32 v63, v57
// CHECK: v_rcp_iflag_f32_e32 v63, v57 ; encoding: [0x39,0x47,0x7e,0x7e]

v_rndne_f16_e32 v38, v87
// CHECK: v_rndne_f16_e32 v38, v87 ; encoding: [0x57,0x8f,0x4c,0x7e]

v_rsq_f16_e32 v42, v39
// CHECK: v_rsq_f16_e32 v42, v39 ; encoding: [0x27,0x7f,0x54,0x7e]

v_rsq_f32_e32 v28, v20
// CHECK: v_rsq_f32_e32 v28, v20 ; encoding: [0x14,0x49,0x38,0x7e]

v_rsq_f64_e32 v[94:95], v[44:45]
// CHECK: v_rsq_f64_e32 v[94:95], v[44:45] ; encoding: [0x2c,0x4d,0xbc,0x7e]

v_sin_f16_e32 v9, v22
// CHECK: v_sin_f16_e32 v9, v22 ; encoding: [0x16,0x93,0x12,0x7e]

v_sin_f32_e32 v66, v66
// CHECK: v_sin_f32_e32 v66, v66 ; encoding: [0x42,0x53,0x84,0x7e]

v_sqrt_f16_e32 v12, v82
// CHECK: v_sqrt_f16_e32 v12, v82 ; encoding: [0x52,0x7d,0x18,0x7e]

v_sqrt_f32_e32 v141, v86
// CHECK: v_sqrt_f32_e32 v141, v86 ; encoding: [0x56,0x4f,0x1a,0x7f]

v_trunc_f16_e32 v123, v20
// CHECK: v_trunc_f16_e32 v123, v20 ; encoding: [0x14,0x8d,0xf6,0x7e]

v_trunc_f32_e32 v120, v94
// CHECK: v_trunc_f32_e32 v120, v94 ; encoding: [0x5e,0x39,0xf0,0x7e]
