// VOP2 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add_f16_e32 v78, v23, v79
// CHECK: v_add_f16_e32 v78, v23, v79 ; encoding: [0x17,0x9f,0x9c,0x3e]

v_add_f32_e32 v102, v79, v44
// CHECK: v_add_f32_e32 v102, v79, v44 ; encoding: [0x4f,0x59,0xcc,0x02]

v_add_u16_e32 v255, v41, v11
// CHECK: v_add_u16_e32 v255, v41, v11 ; encoding: [0x29,0x17,0xfe,0x4d]

v_and_b32_e32 v255, v26, v118
// CHECK: v_and_b32_e32 v255, v26, v118 ; encoding: [0x1a,0xed,0xfe,0x27]

v_ashrrev_i16_e32 v26, v29, v241
// CHECK: v_ashrrev_i16_e32 v26, v29, v241 ; encoding: [0x1d,0xe3,0x35,0x58]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x22]

v_ldexp_f16_e32 v118, v81, v94
// CHECK: v_ldexp_f16_e32 v118, v81, v94 ; encoding: [0x51,0xbd,0xec,0x66]

v_lshlrev_b16_e32 v255, v50, v71
// CHECK: v_lshlrev_b16_e32 v255, v50, v71 ; encoding: [0x32,0x8f,0xfe,0x55]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x24]

v_lshrrev_b16_e32 v88, 0x5e79, v95
// CHECK: v_lshrrev_b16_e32 v88, 0x5e79, v95 ; encoding: [0xff,0xbe,0xb0,0x56,0x79,0x5e,0x00,0x00]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x20]

v_mac_f16_e32 v19, v66, v216
// CHECK: v_mac_f16_e32 v19, v66, v216 ; encoding: [0x42,0xb1,0x27,0x46]

v_madak_f16 v68, v57, v5, 0x6b58
// CHECK: v_madak_f16 v68, v57, v5, 0x6b58 ; encoding: [0x39,0x0b,0x88,0x4a,0x58,0x6b,0x00,0x00]

v_madmk_f16 v0, v83, 0x618d, v92
// CHECK: v_madmk_f16 v0, v83, 0x618d, v92 ; encoding: [0x53,0xb9,0x00,0x48,0x8d,0x61,0x00,0x00]

v_max_f16_e32 v6, v32, v52
// CHECK: v_max_f16_e32 v6, v32, v52 ; encoding: [0x20,0x69,0x0c,0x5a]

v_max_f32_e32 v115, v48, v68
// CHECK: v_max_f32_e32 v115, v48, v68 ; encoding: [0x30,0x89,0xe6,0x16]

v_max_i16_e32 v255, v144, v41
// CHECK: v_max_i16_e32 v255, v144, v41 ; encoding: [0x90,0x53,0xfe,0x61]

v_max_i32_e32 v122, v5, v79
// CHECK: v_max_i32_e32 v122, v5, v79 ; encoding: [0x05,0x9f,0xf4,0x1a]

v_max_u16_e32 v65, v58, v45
// CHECK: v_max_u16_e32 v65, v58, v45 ; encoding: [0x3a,0x5b,0x82,0x5e]

v_max_u32_e32 v80, v73, v14
// CHECK: v_max_u32_e32 v80, v73, v14 ; encoding: [0x49,0x1d,0xa0,0x1e]

v_min_f16_e32 v38, v43, v22
// CHECK: v_min_f16_e32 v38, v43, v22 ; encoding: [0x2b,0x2d,0x4c,0x5c]

v_min_f32_e32 v9, v48, v241
// CHECK: v_min_f32_e32 v9, v48, v241 ; encoding: [0x30,0xe3,0x13,0x14]

v_min_i16_e32 v93, v90, v19
// CHECK: v_min_i16_e32 v93, v90, v19 ; encoding: [0x5a,0x27,0xba,0x64]

v_min_i32_e32 v71, v93, v77
// CHECK: v_min_i32_e32 v71, v93, v77 ; encoding: [0x5d,0x9b,0x8e,0x18]

v_min_u16_e32 v23, 0x2320, v72
// CHECK: v_min_u16_e32 v23, 0x2320, v72 ; encoding: [0xff,0x90,0x2e,0x62,0x20,0x23,0x00,0x00]

v_min_u32_e32 v255, v89, v2
// CHECK: v_min_u32_e32 v255, v89, v2 ; encoding: [0x59,0x05,0xfe,0x1d]

v_mul_f16_e32 v82, v62, v88
// CHECK: v_mul_f16_e32 v82, v62, v88 ; encoding: [0x3e,0xb1,0xa4,0x44]

v_mul_f32_e32 v3, v25, v32
// CHECK: v_mul_f32_e32 v3, v25, v32 ; encoding: [0x19,0x41,0x06,0x0a]

v_mul_hi_i32_i24_e32 v23, v8, v79
// CHECK: v_mul_hi_i32_i24_e32 v23, v8, v79 ; encoding: [0x08,0x9f,0x2e,0x0e]

v_mul_hi_u32_u24_e32 v3, v17, v71
// CHECK: v_mul_hi_u32_u24_e32 v3, v17, v71 ; encoding: [0x11,0x8f,0x06,0x12]

v_mul_i32_i24_e32 v35, v18, v46
// CHECK: v_mul_i32_i24_e32 v35, v18, v46 ; encoding: [0x12,0x5d,0x46,0x0c]

v_mul_lo_u16_e32 v255, v80, v60
// CHECK: v_mul_lo_u16_e32 v255, v80, v60 ; encoding: [0x50,0x79,0xfe,0x53]

v_mul_u32_u24_e32 v33, v64, v22
// CHECK: v_mul_u32_u24_e32 v33, v64, v22 ; encoding: [0x40,0x2d,0x42,0x10]

v_or_b32_e32 v62, v95, v109
// CHECK: v_or_b32_e32 v62, v95, v109 ; encoding: [0x5f,0xdb,0x7c,0x28]

v_sub_f16_e32 v26, v93, v93
// CHECK: v_sub_f16_e32 v26, v93, v93 ; encoding: [0x5d,0xbb,0x34,0x40]

v_sub_f32_e32 v66, v21, v117
// CHECK: v_sub_f32_e32 v66, v21, v117 ; encoding: [0x15,0xeb,0x84,0x04]

v_sub_u16_e32 v90, v86, v58
// CHECK: v_sub_u16_e32 v90, v86, v58 ; encoding: [0x56,0x75,0xb4,0x4e]

v_subrev_f16_e32 v66, 1.0, v113
// CHECK: v_subrev_f16_e32 v66, 1.0, v113 ; encoding: [0xf2,0xe2,0x84,0x42]

v_subrev_u16_e32 v43, s46, v81
// CHECK: v_subrev_u16_e32 v43, s46, v81 ; encoding: [0x2e,0xa2,0x56,0x50]

v_xor_b32_e32 v44, 1.0, v25
// CHECK: v_xor_b32_e32 v44, 1.0, v25 ; encoding: [0xf2,0x32,0x58,0x2a]
