// Each SOP1 form of gfx1150 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | FileCheck --check-prefix=GFX1150 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding -disassemble | FileCheck --check-prefix=GFX1150 %s

s_ceil_f16 s12, s24
// GFX1150: s_ceil_f16 s12, s24                     ; encoding: [0x18,0x6b,0x8c,0xbe]

s_ceil_f32 s76, s76
// GFX1150: s_ceil_f32 s76, s76                     ; encoding: [0x4c,0x60,0xcc,0xbe]

s_cvt_f16_f32 exec_hi, 38
// GFX1150: s_cvt_f16_f32 exec_hi, 38               ; encoding: [0xa6,0x68,0xff,0xbe]

s_cvt_f32_f16 s52, s72
// GFX1150: s_cvt_f32_f16 s52, s72                  ; encoding: [0x48,0x69,0xb4,0xbe]

s_cvt_f32_i32 s4, s48
// GFX1150: s_cvt_f32_i32 s4, s48                   ; encoding: [0x30,0x64,0x84,0xbe]

s_cvt_f32_u32 s70, 1.0
// GFX1150: s_cvt_f32_u32 s70, 1.0                  ; encoding: [0xf2,0x65,0xc6,0xbe]

s_cvt_hi_f32_f16 s64, s60
// GFX1150: s_cvt_hi_f32_f16 s64, s60               ; encoding: [0x3c,0x6a,0xc0,0xbe]

s_cvt_i32_f32 s52, s20
// GFX1150: s_cvt_i32_f32 s52, s20                  ; encoding: [0x14,0x66,0xb4,0xbe]

s_cvt_u32_f32 s96, s48
// GFX1150: s_cvt_u32_f32 s96, s48                  ; encoding: [0x30,0x67,0xe0,0xbe]

s_floor_f16 s60, s36
// GFX1150: s_floor_f16 s60, s36                    ; encoding: [0x24,0x6c,0xbc,0xbe]

s_floor_f32 exec_hi, s28
// GFX1150: s_floor_f32 exec_hi, s28                ; encoding: [0x1c,0x61,0xff,0xbe]

s_rndne_f16 s19, s28
// GFX1150: s_rndne_f16 s19, s28                    ; encoding: [0x1c,0x6e,0x93,0xbe]

s_rndne_f32 ttmp7, 47
// GFX1150: s_rndne_f32 ttmp7, 47                   ; encoding: [0xaf,0x63,0xf3,0xbe]

s_trunc_f16 s95, s18
// GFX1150: s_trunc_f16 s95, s18                    ; encoding: [0x12,0x6d,0xdf,0xbe]

s_trunc_f32 s60, s32
// GFX1150: s_trunc_f32 s60, s32                    ; encoding: [0x20,0x62,0xbc,0xbe]
