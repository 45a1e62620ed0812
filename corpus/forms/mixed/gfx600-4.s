// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx600 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx601 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx602 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s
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

s_xnor_saveexec_b64 s[72:73], 0x60a9
// CHECK: s_xnor_saveexec_b64 s[72:73], 0x60a9 ; encoding: [0xff,0x2b,0xc8,0xbe,0xa9,0x60,0x00,0x00]

s_cmovk_i32 s85, 0x9f34
// CHECK: s_cmovk_i32 s85, 0x9f34 ; encoding: [0x34,0x9f,0x55,0xb1]

s_mulk_i32 s56, 0x604
// CHECK: s_mulk_i32 s56, 0x604 ; encoding: [0x04,0x06,0x38,0xb8]

v_ceil_f32_e32 v36, v40
// CHECK: v_ceil_f32_e32 v36, v40 ; encoding: [0x28,0x45,0x48,0x7e]

v_cos_f32_e32 v13, v2
// CHECK: v_cos_f32_e32 v13, v2 ; encoding: [0x02,0x6d,0x1a,0x7e]

v_exp_f32_e32 v255, v74
// CHECK: v_exp_f32_e32 v255, v74 ; encoding: [0x4a,0x4b,0xfe,0x7f]

v_floor_f32_e32 v255, v105
// CHECK: v_floor_f32_e32 v255, v105 ; encoding: [0x69,0x49,0xfe,0x7f]

v_fract_f32_e32 v21, v37
// CHECK: v_fract_f32_e32 v21, v37 ; encoding: [0x25,0x41,0x2a,0x7e]

v_frexp_exp_i32_f32_e32 v46, s39
// CHECK: v_frexp_exp_i32_f32_e32 v46, s39 ; encoding: [0x27,0x7e,0x5c,0x7e]

v_frexp_exp_i32_f64_e32 v186, 0x17b2
// CHECK: v_frexp_exp_i32_f64_e32 v186, 0x17b2 ; encoding: [0xff,0x78,0x74,0x7f,0xb2,0x17,0x00,0x00]

v_frexp_mant_f32_e32 v21, 0x3798
// CHECK: v_frexp_mant_f32_e32 v21, 0x3798 ; encoding: [0xff,0x80,0x2a,0x7e,0x98,0x37,0x00,0x00]

v_frexp_mant_f64_e32 v[52:53], 0x1cf2
// CHECK: v_frexp_mant_f64_e32 v[52:53], 0x1cf2 ; encoding: [0xff,0x7a,0x68,0x7e,0xf2,0x1c,0x00,0x00]

v_movreld_b32_e32 v51, v13
// CHECK: v_movreld_b32_e32 v51, v13 ; encoding: [0x0d,0x85,0x66,0x7e]

v_movrels_b32_e32 v93, v45
// CHECK: v_movrels_b32_e32 v93, v45 ; encoding: [0x2d,0x87,0xba,0x7e]

v_movrelsd_b32_e32 v49, v33
// CHECK: v_movrelsd_b32_e32 v49, v33 ; encoding: [0x21,0x89,0x62,0x7e]

v_not_b32_e32 v20, v44
// CHECK: v_not_b32_e32 v20, v44 ; encoding: [0x2c,0x6f,0x28,0x7e]

v_rcp_f32_e32 v2, v43
// CHECK: v_rcp_f32_e32 v2, v43 ; encoding: [0x2b,0x55,0x04,0x7e]

v_rcp_f64_e32 v[14:15], v[88:89]
// CHECK: v_rcp_f64_e32 v[14:15], v[88:89] ; encoding: [0x58,0x5f,0x1c,0x7e]

v_rcp_iflag_f32_e32 v63, v57
// CHECK: v_rcp_iflag_f32_e32 v63, v57 ; encoding: [0x39,0x57,0x7e,0x7e]

v_rsq_f32_e32 v28, v20
// CHECK: v_rsq_f32_e32 v28, v20 ; encoding: [0x14,0x5d,0x38,0x7e]

v_rsq_f64_e32 v[94:95], v[44:45]
// CHECK: v_rsq_f64_e32 v[94:95], v[44:45] ; encoding: [0x2c,0x63,0xbc,0x7e]

v_sin_f32_e32 v66, v66
// CHECK: v_sin_f32_e32 v66, v66 ; encoding: [0x42,0x6b,0x84,0x7e]

v_sqrt_f32_e32 v141, v86
// CHECK: v_sqrt_f32_e32 v141, v86 ; encoding: [0x56,0x67,0x1a,0x7f]

v_trunc_f32_e32 v120, v94
// CHECK: v_trunc_f32_e32 v120, v94 ; encoding: [0x5e,0x43,0xf0,0x7e]

v_add_f32_e32 v102, v79, v44
// CHECK: v_add_f32_e32 v102, v79, v44 ; encoding: [0x4f,0x59,0xcc,0x06]

v_and_b32_e32 v255, v26, v118
// CHECK: v_and_b32_e32 v255, v26, v118 ; encoding: [0x1a,0xed,0xfe,0x37]

v_max_i32_e32 v122, v5, v79
// CHECK: v_max_i32_e32 v122, v5, v79 ; encoding: [0x05,0x9f,0xf4,0x24]

v_max_u32_e32 v80, v73, v14
// CHECK: v_max_u32_e32 v80, v73, v14 ; encoding: [0x49,0x1d,0xa0,0x28]

v_min_i32_e32 v71, v93, v77
// CHECK: v_min_i32_e32 v71, v93, v77 ; encoding: [0x5d,0x9b,0x8e,0x22]

v_min_u32_e32 v255, v89, v2
// CHECK: v_min_u32_e32 v255, v89, v2 ; encoding: [0x59,0x05,0xfe,0x27]

v_mul_f32_e32 v3, v25, v32
// CHECK: v_mul_f32_e32 v3, v25, v32 ; encoding: [0x19,0x41,0x06,0x10]

v_mul_hi_i32_i24_e32 v23, v8, v79
// CHECK: v_mul_hi_i32_i24_e32 v23, v8, v79 ; encoding: [0x08,0x9f,0x2e,0x14]

v_mul_hi_u32_u24_e32 v3, v17, v71
// CHECK: v_mul_hi_u32_u24_e32 v3, v17, v71 ; encoding: [0x11,0x8f,0x06,0x18]

v_mul_i32_i24_e32 v35, v18, v46
// CHECK: v_mul_i32_i24_e32 v35, v18, v46 ; encoding: [0x12,0x5d,0x46,0x12]

v_mul_u32_u24_e32 v33, v64, v22
// CHECK: v_mul_u32_u24_e32 v33, v64, v22 ; encoding: [0x40,0x2d,0x42,0x16]

v_or_b32_e32 v62, v95, v109
// CHECK: v_or_b32_e32 v62, v95, v109 ; encoding: [0x5f,0xdb,0x7c,0x38]

v_sub_f32_e32 v66, v21, v117
// CHECK: v_sub_f32_e32 v66, v21, v117 ; encoding: [0x15,0xeb,0x84,0x08]

v_xor_b32_e32 v44, 1.0, v25
// CHECK: v_xor_b32_e32 v44, 1.0, v25 ; encoding: [0xf2,0x32,0x58,0x3a]
