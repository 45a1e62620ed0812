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

s_bitcmp0_b32 35, s52
// CHECK: s_bitcmp0_b32 35, s52 ; encoding: [0xa3,0x34,0x0c,0xbf]

s_bitcmp0_b64 s[40:41], s4
// CHECK: s_bitcmp0_b64 s[40:41], s4 ; encoding: [0x28,0x04,0x0e,0xbf]

s_bitcmp1_b32 s68, s0
// CHECK: s_bitcmp1_b32 s68, s0 ; encoding: [0x44,0x00,0x0d,0xbf]

s_bitcmp1_b64 s[60:61], s63
// CHECK: s_bitcmp1_b64 s[60:61], s63 ; encoding: [0x3c,0x3f,0x0f,0xbf]

s_cmp_eq_i32 s76, 58
// CHECK: s_cmp_eq_i32 s76, 58 ; encoding: [0x4c,0xba,0x00,0xbf]

s_cmp_eq_u32 s94, s63
// CHECK: s_cmp_eq_u32 s94, s63 ; encoding: [0x5e,0x3f,0x06,0xbf]

s_cmp_ge_i32 s4, 39
// CHECK: s_cmp_ge_i32 s4, 39 ; encoding: [0x04,0xa7,0x03,0xbf]

s_cmp_ge_u32 s83, s46
// CHECK: s_cmp_ge_u32 s83, s46 ; encoding: [0x53,0x2e,0x09,0xbf]

s_cmp_gt_i32 0.5, s60
// CHECK: s_cmp_gt_i32 0.5, s60 ; encoding: [0xf0,0x3c,0x02,0xbf]

s_cmp_gt_u32 s0, s70
// CHECK: s_cmp_gt_u32 s0, s70 ; encoding: [0x00,0x46,0x08,0xbf]

s_cmp_le_i32 s64, s48
// CHECK: s_cmp_le_i32 s64, s48 ; encoding: [0x40,0x30,0x05,0xbf]

s_cmp_lg_i32 s44, s4
// CHECK: s_cmp_lg_i32 s44, s4 ; encoding: [0x2c,0x04,0x01,0xbf]

s_cmp_lg_u32 s76, 0x3a95
// CHECK: s_cmp_lg_u32 s76, 0x3a95 ; encoding: [0x4c,0xff,0x07,0xbf,0x95,0x3a,0x00,0x00]

s_cmp_lt_i32 s16, s12
// CHECK: s_cmp_lt_i32 s16, s12 ; encoding: [0x10,0x0c,0x04,0xbf]

s_cmp_lt_u32 s44, -5
// CHECK: s_cmp_lt_u32 s44, -5 ; encoding: [0x2c,0xc5,0x0a,0xbf]

s_movk_i32 s20, 0xc4
// CHECK: s_movk_i32 s20, 0xc4 ; encoding: [0xc4,0x00,0x14,0xb0]

s_nop 0x94ce
// CHECK: s_nop 0x94ce ; encoding: [0xce,0x94,0x80,0xbf]

v_cvt_f32_f64_e32 v97, s[42:43]
// CHECK: v_cvt_f32_f64_e32 v97, s[42:43] ; encoding: [0x2a,0x1e,0xc2,0x7e]

v_cvt_f32_i32_e32 v5, 0xa7c
// CHECK: v_cvt_f32_i32_e32 v5, 0xa7c ; encoding: [0xff,0x0a,0x0a,0x7e,0x7c,0x0a,0x00,0x00]

v_cvt_f32_u32_e32 v23, v19
// CHECK: v_cvt_f32_u32_e32 v23, v19 ; encoding: [0x13,0x0d,0x2e,0x7e]

v_cvt_f32_ubyte0_e32 v255, v15
// CHECK: v_cvt_f32_ubyte0_e32 v255, v15 ; encoding: [0x0f,0x23,0xfe,0x7f]

v_cvt_f32_ubyte1_e32 v92, v21
// CHECK: v_cvt_f32_ubyte1_e32 v92, v21 ; encoding: [0x15,0x25,0xb8,0x7e]

v_cvt_f32_ubyte2_e32 v255, v11
// CHECK: v_cvt_f32_ubyte2_e32 v255, v11 ; encoding: [0x0b,0x27,0xfe,0x7f]

v_cvt_f32_ubyte3_e32 v19, v198
// CHECK: v_cvt_f32_ubyte3_e32 v19, v198 ; encoding: [0xc6,0x29,0x26,0x7e]

v_cvt_f64_f32_e32 v[32:33], v66
// CHECK: v_cvt_f64_f32_e32 v[32:33], v66 ; encoding: [0x42,0x21,0x40,0x7e]

v_cvt_f64_i32_e32 v[34:35], 0x363e
// CHECK: v_cvt_f64_i32_e32 v[34:35], 0x363e ; encoding: [0xff,0x08,0x44,0x7e,0x3e,0x36,0x00,0x00]

v_cvt_f64_u32_e32 v[56:57], v9
// CHECK: v_cvt_f64_u32_e32 v[56:57], v9 ; encoding: [0x09,0x2d,0x70,0x7e]

v_cvt_i32_f32_e32 v20, s92
// CHECK: v_cvt_i32_f32_e32 v20, s92 ; encoding: [0x5c,0x10,0x28,0x7e]

v_cvt_i32_f64_e32 v132, v[66:67]
// CHECK: v_cvt_i32_f64_e32 v132, v[66:67] ; encoding: [0x42,0x07,0x08,0x7f]

v_cvt_off_f32_i4_e32 v0, v38
// CHECK: v_cvt_off_f32_i4_e32 v0, v38 ; encoding: [0x26,0x1d,0x00,0x7e]

v_cvt_u32_f32_e32 v176, v56
// CHECK: v_cvt_u32_f32_e32 v176, v56 ; encoding: [0x38,0x0f,0x60,0x7f]

v_mov_b32_e32 v25, v82
// CHECK: v_mov_b32_e32 v25, v82 ; encoding: [0x52,0x03,0x32,0x7e]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_readfirstlane_b32 s52, v52
// CHECK: v_readfirstlane_b32 s52, v52 ; encoding: [0x34,0x05,0x68,0x7e]
