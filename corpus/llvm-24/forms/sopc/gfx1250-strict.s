// SOPC forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

s_bitcmp0_b32 35, s52
// CHECK: s_bitcmp0_b32 35, s52 ; encoding: [0xa3,0x34,0x0c,0xbf]

s_bitcmp0_b64 s[40:41], s4
// CHECK: s_bitcmp0_b64 s[40:41], s4 ; encoding: [0x28,0x04,0x0e,0xbf]

s_bitcmp1_b32 s68, s0
// CHECK: s_bitcmp1_b32 s68, s0 ; encoding: [0x44,0x00,0x0d,0xbf]

s_bitcmp1_b64 s[60:61], s63
// CHECK: s_bitcmp1_b64 s[60:61], s63 ; encoding: [0x3c,0x3f,0x0f,0xbf]

s_cmp_eq_f16 s60, s52
// CHECK: s_cmp_eq_f16 s60, s52 ; encoding: [0x3c,0x34,0x52,0xbf]

s_cmp_eq_f32 s16, s60
// CHECK: s_cmp_eq_f32 s16, s60 ; encoding: [0x10,0x3c,0x42,0xbf]

s_cmp_eq_i32 s76, 58
// CHECK: s_cmp_eq_i32 s76, 58 ; encoding: [0x4c,0xba,0x00,0xbf]

s_cmp_eq_u32 s94, s63
// CHECK: s_cmp_eq_u32 s94, s63 ; encoding: [0x5e,0x3f,0x06,0xbf]

s_cmp_eq_u64 s[12:13], 0x1443
// CHECK: s_cmp_eq_u64 s[12:13], 0x1443 ; encoding: [0x0c,0xff,0x10,0xbf,0x43,0x14,0x00,0x00]

s_cmp_ge_f16 s4, s12
// CHECK: s_cmp_ge_f16 s4, s12 ; encoding: [0x04,0x0c,0x56,0xbf]

s_cmp_ge_f32 s72, s8
// CHECK: s_cmp_ge_f32 s72, s8 ; encoding: [0x48,0x08,0x46,0xbf]

s_cmp_ge_i32 s4, 39
// CHECK: s_cmp_ge_i32 s4, 39 ; encoding: [0x04,0xa7,0x03,0xbf]

s_cmp_ge_u32 s83, s46
// CHECK: s_cmp_ge_u32 s83, s46 ; encoding: [0x53,0x2e,0x09,0xbf]

s_cmp_gt_f16 s8, -10
// CHECK: s_cmp_gt_f16 s8, -10 ; encoding: [0x08,0xca,0x54,0xbf]

s_cmp_gt_f32 s44, s28
// CHECK: s_cmp_gt_f32 s44, s28 ; encoding: [0x2c,0x1c,0x44,0xbf]

s_cmp_gt_i32 0.5, s60
// CHECK: s_cmp_gt_i32 0.5, s60 ; encoding: [0xf0,0x3c,0x02,0xbf]

s_cmp_gt_u32 s0, s70
// CHECK: s_cmp_gt_u32 s0, s70 ; encoding: [0x00,0x46,0x08,0xbf]

s_cmp_le_f16 s44, s60
// CHECK: s_cmp_le_f16 s44, s60 ; encoding: [0x2c,0x3c,0x53,0xbf]

s_cmp_le_f32 s64, s49
// CHECK: s_cmp_le_f32 s64, s49 ; encoding: [0x40,0x31,0x43,0xbf]

s_cmp_le_i32 s64, s48
// CHECK: s_cmp_le_i32 s64, s48 ; encoding: [0x40,0x30,0x05,0xbf]

s_cmp_le_u32 s76, ttmp0
// CHECK: s_cmp_le_u32 s76, ttmp0 ; encoding: [0x4c,0x6c,0x0b,0xbf]

s_cmp_lg_f16 s16, s68
// CHECK: s_cmp_lg_f16 s16, s68 ; encoding: [0x10,0x44,0x55,0xbf]

s_cmp_lg_f32 0x2939, -5
// CHECK: s_cmp_lg_f32 0x2939, -5 ; encoding: [0xff,0xc5,0x45,0xbf,0x39,0x29,0x00,0x00]

s_cmp_lg_i32 s44, s4
// CHECK: s_cmp_lg_i32 s44, s4 ; encoding: [0x2c,0x04,0x01,0xbf]

s_cmp_lg_u32 s76, 0x3a95
// CHECK: s_cmp_lg_u32 s76, 0x3a95 ; encoding: [0x4c,0xff,0x07,0xbf,0x95,0x3a,0x00,0x00]

s_cmp_lg_u64 s[12:13], s[40:41]
// CHECK: s_cmp_lg_u64 s[12:13], s[40:41] ; encoding: [0x0c,0x28,0x11,0xbf]

s_cmp_lt_f16 s8, s68
// CHECK: s_cmp_lt_f16 s8, s68 ; encoding: [0x08,0x44,0x51,0xbf]

s_cmp_lt_f32 s56, s52
// CHECK: s_cmp_lt_f32 s56, s52 ; encoding: [0x38,0x34,0x41,0xbf]

s_cmp_lt_i32 s16, s12
// CHECK: s_cmp_lt_i32 s16, s12 ; encoding: [0x10,0x0c,0x04,0xbf]

s_cmp_lt_u32 s44, -5
// CHECK: s_cmp_lt_u32 s44, -5 ; encoding: [0x2c,0xc5,0x0a,0xbf]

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
