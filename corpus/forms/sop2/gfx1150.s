// Each SOP2 form of gfx1150 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | FileCheck --check-prefix=GFX1150 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding -disassemble | FileCheck --check-prefix=GFX1150 %s

s_add_f16 ttmp8, exec_hi, s56
// GFX1150: s_add_f16 ttmp8, exec_hi, s56           ; encoding: [0x7f,0x38,0xf4,0xa4]

s_add_f32 s28, s12, s20
// GFX1150: s_add_f32 s28, s12, s20                 ; encoding: [0x0c,0x14,0x1c,0xa0]

s_cvt_pk_rtz_f16_f32 s68, s24, s91
// GFX1150: s_cvt_pk_rtz_f16_f32 s68, s24, s91      ; encoding: [0x18,0x5b,0x44,0xa4]

s_fmaak_f32 s32, s44, -4.0, 0x6c37
// GFX1150: s_fmaak_f32 s32, s44, -4.0, 0x6c37      ; encoding: [0x2c,0xf7,0xa0,0xa2,0x37,0x6c,0x00,0x00]

s_fmac_f16 s58, s40, s24
// GFX1150: s_fmac_f16 s58, s40, s24                ; encoding: [0x28,0x18,0x3a,0xa7]

s_fmac_f32 s68, s4, s40
// GFX1150: s_fmac_f32 s68, s4, s40                 ; encoding: [0x04,0x28,0xc4,0xa3]

s_fmamk_f32 s20, 31, 0x1d2, s8
// GFX1150: s_fmamk_f32 s20, 31, 0x1d2, s8          ; encoding: [0x9f,0x08,0x14,0xa3,0xd2,0x01,0x00,0x00]

s_max_f16 s98, s20, null
// GFX1150: s_max_f16 s98, s20, null                ; encoding: [0x14,0x7c,0x62,0xa6]

s_max_f32 s68, 39, 0x1d29
// GFX1150: s_max_f32 s68, 39, 0x1d29               ; encoding: [0xa7,0xff,0xc4,0xa1,0x29,0x1d,0x00,0x00]

s_min_f16 s48, 0x4694, s4
// GFX1150: s_min_f16 s48, 0x4694, s4               ; encoding: [0xff,0x04,0xb0,0xa5,0x94,0x46,0x00,0x00]

s_min_f32 s64, -4, s36
// GFX1150: s_min_f32 s64, -4, s36                  ; encoding: [0xc4,0x24,0x40,0xa1]

s_mul_f16 s36, ttmp2, s16
// GFX1150: s_mul_f16 s36, ttmp2, s16               ; encoding: [0x6e,0x10,0xa4,0xa6]

s_mul_f32 s27, s44, s8
// GFX1150: s_mul_f32 s27, s44, s8                  ; encoding: [0x2c,0x08,0x1b,0xa2]

s_sub_f16 s32, 33, s2
// GFX1150: s_sub_f16 s32, 33, s2                   ; encoding: [0xa1,0x02,0x20,0xa5]

s_sub_f32 s4, s60, s8
// GFX1150: s_sub_f32 s4, s60, s8                   ; encoding: [0x3c,0x08,0x84,0xa0]
