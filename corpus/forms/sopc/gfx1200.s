// Each SOPC form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

s_bitcmp0_b32 s24, s12
// GFX1200: s_bitcmp0_b32 s24, s12                  ; encoding: [0x18,0x0c,0x0c,0xbf]

s_bitcmp0_b64 s[44:45], s4
// GFX1200: s_bitcmp0_b64 s[44:45], s4              ; encoding: [0x2c,0x04,0x0e,0xbf]

s_bitcmp1_b32 s0, s52
// GFX1200: s_bitcmp1_b32 s0, s52                   ; encoding: [0x00,0x34,0x0d,0xbf]

s_bitcmp1_b64 s[62:63], s32
// GFX1200: s_bitcmp1_b64 s[62:63], s32             ; encoding: [0x3e,0x20,0x0f,0xbf]

s_cmp_eq_f16 s72, 0xbc00
// GFX1200: s_cmp_eq_f16 s72, 0xbc00                ; encoding: [0x48,0xff,0x52,0xbf,0x00,0xbc,0x00,0x00]

s_cmp_eq_f32 s60, 25
// GFX1200: s_cmp_eq_f32 s60, 25                    ; encoding: [0x3c,0x99,0x42,0xbf]

s_cmp_eq_i32 s4, s72
// GFX1200: s_cmp_eq_i32 s4, s72                    ; encoding: [0x04,0x48,0x00,0xbf]

s_cmp_eq_u32 s28, s44
// GFX1200: s_cmp_eq_u32 s28, s44                   ; encoding: [0x1c,0x2c,0x06,0xbf]

s_cmp_eq_u64 s[60:61], s[38:39]
// GFX1200: s_cmp_eq_u64 s[60:61], s[38:39]         ; encoding: [0x3c,0x26,0x10,0xbf]

s_cmp_ge_f16 0x3672, s4
// GFX1200: s_cmp_ge_f16 0x3672, s4                 ; encoding: [0xff,0x04,0x56,0xbf,0x72,0x36,0x00,0x00]

s_cmp_ge_f32 s76, ttmp15
// GFX1200: s_cmp_ge_f32 s76, ttmp15                ; encoding: [0x4c,0x7b,0x46,0xbf]

s_cmp_ge_i32 39, s56
// GFX1200: s_cmp_ge_i32 39, s56                    ; encoding: [0xa7,0x38,0x03,0xbf]

s_cmp_ge_u32 -4, s48
// GFX1200: s_cmp_ge_u32 -4, s48                    ; encoding: [0xc4,0x30,0x09,0xbf]

s_cmp_gt_f16 ttmp14, s4
// GFX1200: s_cmp_gt_f16 ttmp14, s4                 ; encoding: [0x7a,0x04,0x54,0xbf]

s_cmp_gt_f32 s28, s24
// GFX1200: s_cmp_gt_f32 s28, s24                   ; encoding: [0x1c,0x18,0x44,0xbf]

s_cmp_gt_i32 s32, 0.5
// GFX1200: s_cmp_gt_i32 s32, 0.5                   ; encoding: [0x20,0xf0,0x02,0xbf]

s_cmp_gt_u32 s89, s56
// GFX1200: s_cmp_gt_u32 s89, s56                   ; encoding: [0x59,0x38,0x08,0xbf]

s_cmp_le_f16 s40, s60
// GFX1200: s_cmp_le_f16 s40, s60                   ; encoding: [0x28,0x3c,0x53,0xbf]

s_cmp_le_f32 s49, s60
// GFX1200: s_cmp_le_f32 s49, s60                   ; encoding: [0x31,0x3c,0x43,0xbf]

s_cmp_le_i32 s48, s12
// GFX1200: s_cmp_le_i32 s48, s12                   ; encoding: [0x30,0x0c,0x05,0xbf]

s_cmp_le_u32 s16, 49
// GFX1200: s_cmp_le_u32 s16, 49                    ; encoding: [0x10,0xb1,0x0b,0xbf]

s_cmp_lg_f16 s72, 0xb800
// GFX1200: s_cmp_lg_f16 s72, 0xb800                ; encoding: [0x48,0xff,0x55,0xbf,0x00,0xb8,0x00,0x00]

s_cmp_lg_f32 s37, s28
// GFX1200: s_cmp_lg_f32 s37, s28                   ; encoding: [0x25,0x1c,0x45,0xbf]

s_cmp_lg_i32 s72, s4
// GFX1200: s_cmp_lg_i32 s72, s4                    ; encoding: [0x48,0x04,0x01,0xbf]

s_cmp_lg_u32 s0, s44
// GFX1200: s_cmp_lg_u32 s0, s44                    ; encoding: [0x00,0x2c,0x07,0xbf]

s_cmp_lg_u64 ttmp[14:15], s[60:61]
// GFX1200: s_cmp_lg_u64 ttmp[14:15], s[60:61]      ; encoding: [0x7a,0x3c,0x11,0xbf]

s_cmp_lt_f16 s48, s68
// GFX1200: s_cmp_lt_f16 s48, s68                   ; encoding: [0x30,0x44,0x51,0xbf]

s_cmp_lt_f32 s24, 0x66c9
// GFX1200: s_cmp_lt_f32 s24, 0x66c9                ; encoding: [0x18,0xff,0x41,0xbf,0xc9,0x66,0x00,0x00]

s_cmp_lt_i32 -0.5, s60
// GFX1200: s_cmp_lt_i32 -0.5, s60                  ; encoding: [0xf1,0x3c,0x04,0xbf]

s_cmp_lt_u32 -5, vcc_hi
// GFX1200: s_cmp_lt_u32 -5, vcc_hi                 ; encoding: [0xc5,0x6b,0x0a,0xbf]

s_cmp_neq_f16 s28, 0x56a4
// GFX1200: s_cmp_neq_f16 s28, 0x56a4               ; encoding: [0x1c,0xff,0x5d,0xbf,0xa4,0x56,0x00,0x00]

s_cmp_neq_f32 s40, 13
// GFX1200: s_cmp_neq_f32 s40, 13                   ; encoding: [0x28,0x8d,0x4d,0xbf]

s_cmp_nge_f16 ttmp4, 37
// GFX1200: s_cmp_nge_f16 ttmp4, 37                 ; encoding: [0x70,0xa5,0x59,0xbf]

s_cmp_nge_f32 s52, 0x3c31
// GFX1200: s_cmp_nge_f32 s52, 0x3c31               ; encoding: [0x34,0xff,0x49,0xbf,0x31,0x3c,0x00,0x00]

s_cmp_ngt_f16 s56, s91
// GFX1200: s_cmp_ngt_f16 s56, s91                  ; encoding: [0x38,0x5b,0x5b,0xbf]

s_cmp_ngt_f32 0x3a92, s24
// GFX1200: s_cmp_ngt_f32 0x3a92, s24               ; encoding: [0xff,0x18,0x4b,0xbf,0x92,0x3a,0x00,0x00]

s_cmp_nle_f16 0x8fa, s8
// GFX1200: s_cmp_nle_f16 0x8fa, s8                 ; encoding: [0xff,0x08,0x5c,0xbf,0xfa,0x08,0x00,0x00]

s_cmp_nle_f32 54, s60
// GFX1200: s_cmp_nle_f32 54, s60                   ; encoding: [0xb6,0x3c,0x4c,0xbf]

s_cmp_nlg_f16 ttmp3, s36
// GFX1200: s_cmp_nlg_f16 ttmp3, s36                ; encoding: [0x6f,0x24,0x5a,0xbf]

s_cmp_nlg_f32 s68, s8
// GFX1200: s_cmp_nlg_f32 s68, s8                   ; encoding: [0x44,0x08,0x4a,0xbf]

s_cmp_nlt_f16 m0, s56
// GFX1200: s_cmp_nlt_f16 m0, s56                   ; encoding: [0x7d,0x38,0x5e,0xbf]

s_cmp_nlt_f32 s64, s68
// GFX1200: s_cmp_nlt_f32 s64, s68                  ; encoding: [0x40,0x44,0x4e,0xbf]

s_cmp_o_f16 s63, s24
// GFX1200: s_cmp_o_f16 s63, s24                    ; encoding: [0x3f,0x18,0x57,0xbf]

s_cmp_o_f32 s28, s72
// GFX1200: s_cmp_o_f32 s28, s72                    ; encoding: [0x1c,0x48,0x47,0xbf]

s_cmp_u_f16 s72, s28
// GFX1200: s_cmp_u_f16 s72, s28                    ; encoding: [0x48,0x1c,0x58,0xbf]

s_cmp_u_f32 s26, s36
// GFX1200: s_cmp_u_f32 s26, s36                    ; encoding: [0x1a,0x24,0x48,0xbf]
