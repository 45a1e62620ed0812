// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s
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

s_ceil_f16 s45, s76
// CHECK: s_ceil_f16 s45, s76 ; encoding: [0x4c,0x6b,0xad,0xbe]

s_ceil_f32 s36, s76
// CHECK: s_ceil_f32 s36, s76 ; encoding: [0x4c,0x60,0xa4,0xbe]

s_cvt_f16_f32 s37, s16
// CHECK: s_cvt_f16_f32 s37, s16 ; encoding: [0x10,0x68,0xa5,0xbe]

s_cvt_f32_f16 s76, s52
// CHECK: s_cvt_f32_f16 s76, s52 ; encoding: [0x34,0x69,0xcc,0xbe]

s_cvt_f32_i32 s60, s12
// CHECK: s_cvt_f32_i32 s60, s12 ; encoding: [0x0c,0x64,0xbc,0xbe]

s_cvt_f32_u32 ttmp4, s44
// CHECK: s_cvt_f32_u32 ttmp4, s44 ; encoding: [0x2c,0x65,0xf0,0xbe]

s_cvt_hi_f32_f16 s20, s60
// CHECK: s_cvt_hi_f32_f16 s20, s60 ; encoding: [0x3c,0x6a,0x94,0xbe]

s_cvt_i32_f32 s72, s20
// CHECK: s_cvt_i32_f32 s72, s20 ; encoding: [0x14,0x66,0xc8,0xbe]

s_cvt_u32_f32 s4, s68
// CHECK: s_cvt_u32_f32 s4, s68 ; encoding: [0x44,0x67,0x84,0xbe]

s_floor_f16 s28, s36
// CHECK: s_floor_f16 s28, s36 ; encoding: [0x24,0x6c,0x9c,0xbe]

s_floor_f32 s16, 0x2943
// CHECK: s_floor_f32 s16, 0x2943 ; encoding: [0xff,0x61,0x90,0xbe,0x43,0x29,0x00,0x00]

s_rndne_f16 ttmp9, s20
// CHECK: s_rndne_f16 ttmp9, s20 ; encoding: [0x14,0x6e,0xf5,0xbe]

s_rndne_f32 s16, -1.0
// CHECK: s_rndne_f32 s16, -1.0 ; encoding: [0xf3,0x63,0x90,0xbe]

s_trunc_f16 s35, s8
// CHECK: s_trunc_f16 s35, s8 ; encoding: [0x08,0x6d,0xa3,0xbe]

s_trunc_f32 s52, s32
// CHECK: s_trunc_f32 s52, s32 ; encoding: [0x20,0x62,0xb4,0xbe]

s_add_f16 s16, vcc_hi, exec_hi
// CHECK: s_add_f16 s16, vcc_hi, exec_hi ; encoding: [0x6b,0x7f,0x90,0xa4]

s_add_f32 ttmp1, s24, s76
// CHECK: s_add_f32 ttmp1, s24, s76 ; encoding: [0x18,0x4c,0x6d,0xa0]

s_cvt_pk_rtz_f16_f32 s40, s60, s28
// CHECK: s_cvt_pk_rtz_f16_f32 s40, s60, s28 ; encoding: [0x3c,0x1c,0x28,0xa4]

s_fmaak_f32 s78, -4.0, s78, 0x1eb
// CHECK: s_fmaak_f32 s78, -4.0, s78, 0x1eb ; encoding: [0xf7,0x4e,0xce,0xa2,0xeb,0x01,0x00,0x00]

s_fmac_f16 s44, 58, s40
// CHECK: s_fmac_f16 s44, 58, s40 ; encoding: [0xba,0x28,0x2c,0xa7]

s_fmac_f32 s40, s4, s4
// CHECK: s_fmac_f32 s40, s4, s4 ; encoding: [0x04,0x04,0xa8,0xa3]

s_fmamk_f32 s79, s8, 0xbd4, s32
// CHECK: s_fmamk_f32 s79, s8, 0xbd4, s32 ; encoding: [0x08,0x20,0x4f,0xa3,0xd4,0x0b,0x00,0x00]

s_mul_f16 s52, -4.0, 64
// CHECK: s_mul_f16 s52, -4.0, 64 ; encoding: [0xf7,0xc0,0xb4,0xa6]

s_mul_f32 s38, s52, -0.5
// CHECK: s_mul_f32 s38, s52, -0.5 ; encoding: [0x34,0xf1,0x26,0xa2]

s_sub_f16 s56, s55, s25
// CHECK: s_sub_f16 s56, s55, s25 ; encoding: [0x37,0x19,0x38,0xa5]

s_sub_f32 s8, s39, s20
// CHECK: s_sub_f32 s8, s39, s20 ; encoding: [0x27,0x14,0x88,0xa0]

s_cmp_eq_f16 s60, s52
// CHECK: s_cmp_eq_f16 s60, s52 ; encoding: [0x3c,0x34,0x52,0xbf]

s_cmp_eq_f32 s16, s60
// CHECK: s_cmp_eq_f32 s16, s60 ; encoding: [0x10,0x3c,0x42,0xbf]

s_cmp_ge_f16 s4, s12
// CHECK: s_cmp_ge_f16 s4, s12 ; encoding: [0x04,0x0c,0x56,0xbf]

s_cmp_ge_f32 s72, s8
// CHECK: s_cmp_ge_f32 s72, s8 ; encoding: [0x48,0x08,0x46,0xbf]

s_cmp_gt_f16 s8, -10
// CHECK: s_cmp_gt_f16 s8, -10 ; encoding: [0x08,0xca,0x54,0xbf]

s_cmp_gt_f32 s44, s28
// CHECK: s_cmp_gt_f32 s44, s28 ; encoding: [0x2c,0x1c,0x44,0xbf]

s_cmp_le_f16 s44, s60
// CHECK: s_cmp_le_f16 s44, s60 ; encoding: [0x2c,0x3c,0x53,0xbf]

s_cmp_le_f32 s64, s49
// CHECK: s_cmp_le_f32 s64, s49 ; encoding: [0x40,0x31,0x43,0xbf]

s_cmp_lg_f16 s16, s68
// CHECK: s_cmp_lg_f16 s16, s68 ; encoding: [0x10,0x44,0x55,0xbf]

s_cmp_lg_f32 0x2939, -5
// CHECK: s_cmp_lg_f32 0x2939, -5 ; encoding: [0xff,0xc5,0x45,0xbf,0x39,0x29,0x00,0x00]

s_cmp_lt_f16 s8, s68
// CHECK: s_cmp_lt_f16 s8, s68 ; encoding: [0x08,0x44,0x51,0xbf]

s_cmp_lt_f32 s56, s52
// CHECK: s_cmp_lt_f32 s56, s52 ; encoding: [0x38,0x34,0x41,0xbf]

s_cmp_neq_f16 ttmp1, s48
// CHECK: s_cmp_neq_f16 ttmp1, s48 ; encoding: [0x6d,0x30,0x5d,0xbf]

s_cmp_neq_f32 s60, s40
// CHECK: s_cmp_neq_f32 s60, s40 ; encoding: [0x3c,0x28,0x4d,0xbf]

s_cmp_nge_f16 s48, ttmp4
// CHECK: s_cmp_nge_f16 s48, ttmp4 ; encoding: [0x30,0x70,0x59,0xbf]

s_cmp_nge_f32 s28, 0x4e24
// CHECK: s_cmp_nge_f32 s28, 0x4e24 ; encoding: [0x1c,0xff,0x49,0xbf,0x24,0x4e,0x00,0x00]

s_cmp_ngt_f16 s56, s64
// CHECK: s_cmp_ngt_f16 s56, s64 ; encoding: [0x38,0x40,0x5b,0xbf]

s_cmp_ngt_f32 s24, 0x4dbb
// CHECK: s_cmp_ngt_f32 s24, 0x4dbb ; encoding: [0x18,0xff,0x4b,0xbf,0xbb,0x4d,0x00,0x00]

s_cmp_nle_f16 s28, 0x1021
// CHECK: s_cmp_nle_f16 s28, 0x1021 ; encoding: [0x1c,0xff,0x5c,0xbf,0x21,0x10,0x00,0x00]

s_cmp_nle_f32 s105, 0x82a
// CHECK: s_cmp_nle_f32 s105, 0x82a ; encoding: [0x69,0xff,0x4c,0xbf,0x2a,0x08,0x00,0x00]

s_cmp_nlg_f16 s44, ttmp3
// CHECK: s_cmp_nlg_f16 s44, ttmp3 ; encoding: [0x2c,0x6f,0x5a,0xbf]

s_cmp_nlg_f32 s4, s8
// CHECK: s_cmp_nlg_f32 s4, s8 ; encoding: [0x04,0x08,0x4a,0xbf]

s_cmp_nlt_f16 s85, s48
// CHECK: s_cmp_nlt_f16 s85, s48 ; encoding: [0x55,0x30,0x5e,0xbf]

s_cmp_nlt_f32 s52, s68
// CHECK: s_cmp_nlt_f32 s52, s68 ; encoding: [0x34,0x44,0x4e,0xbf]

s_cmp_o_f16 s32, s63
// CHECK: s_cmp_o_f16 s32, s63 ; encoding: [0x20,0x3f,0x57,0xbf]

s_cmp_o_f32 s60, 0.5
// CHECK: s_cmp_o_f32 s60, 0.5 ; encoding: [0x3c,0xf0,0x47,0xbf]

s_cmp_u_f16 s20, s12
// CHECK: s_cmp_u_f16 s20, s12 ; encoding: [0x14,0x0c,0x58,0xbf]

s_cmp_u_f32 s4, s26
// CHECK: s_cmp_u_f32 s4, s26 ; encoding: [0x04,0x1a,0x48,0xbf]
