// Each SOPC form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

s_bitcmp0_b32 s24, s12
// GFX1100: s_bitcmp0_b32 s24, s12                  ; encoding: [0x18,0x0c,0x0c,0xbf]

s_bitcmp0_b64 s[44:45], s4
// GFX1100: s_bitcmp0_b64 s[44:45], s4              ; encoding: [0x2c,0x04,0x0e,0xbf]

s_bitcmp1_b32 s0, s52
// GFX1100: s_bitcmp1_b32 s0, s52                   ; encoding: [0x00,0x34,0x0d,0xbf]

s_bitcmp1_b64 s[62:63], s32
// GFX1100: s_bitcmp1_b64 s[62:63], s32             ; encoding: [0x3e,0x20,0x0f,0xbf]

s_cmp_eq_i32 s4, s72
// GFX1100: s_cmp_eq_i32 s4, s72                    ; encoding: [0x04,0x48,0x00,0xbf]

s_cmp_eq_u32 s28, s44
// GFX1100: s_cmp_eq_u32 s28, s44                   ; encoding: [0x1c,0x2c,0x06,0xbf]

s_cmp_eq_u64 s[60:61], s[38:39]
// GFX1100: s_cmp_eq_u64 s[60:61], s[38:39]         ; encoding: [0x3c,0x26,0x10,0xbf]

s_cmp_ge_i32 39, s56
// GFX1100: s_cmp_ge_i32 39, s56                    ; encoding: [0xa7,0x38,0x03,0xbf]

s_cmp_ge_u32 -4, s48
// GFX1100: s_cmp_ge_u32 -4, s48                    ; encoding: [0xc4,0x30,0x09,0xbf]

s_cmp_gt_i32 s32, 0.5
// GFX1100: s_cmp_gt_i32 s32, 0.5                   ; encoding: [0x20,0xf0,0x02,0xbf]

s_cmp_gt_u32 s89, s56
// GFX1100: s_cmp_gt_u32 s89, s56                   ; encoding: [0x59,0x38,0x08,0xbf]

s_cmp_le_i32 s48, s12
// GFX1100: s_cmp_le_i32 s48, s12                   ; encoding: [0x30,0x0c,0x05,0xbf]

s_cmp_le_u32 s16, 49
// GFX1100: s_cmp_le_u32 s16, 49                    ; encoding: [0x10,0xb1,0x0b,0xbf]

s_cmp_lg_i32 s72, s4
// GFX1100: s_cmp_lg_i32 s72, s4                    ; encoding: [0x48,0x04,0x01,0xbf]

s_cmp_lg_u32 s0, s44
// GFX1100: s_cmp_lg_u32 s0, s44                    ; encoding: [0x00,0x2c,0x07,0xbf]

s_cmp_lg_u64 ttmp[14:15], s[60:61]
// GFX1100: s_cmp_lg_u64 ttmp[14:15], s[60:61]      ; encoding: [0x7a,0x3c,0x11,0xbf]

s_cmp_lt_i32 -0.5, s60
// GFX1100: s_cmp_lt_i32 -0.5, s60                  ; encoding: [0xf1,0x3c,0x04,0xbf]

s_cmp_lt_u32 -5, vcc_hi
// GFX1100: s_cmp_lt_u32 -5, vcc_hi                 ; encoding: [0xc5,0x6b,0x0a,0xbf]
