// Each SOPK form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

s_addk_co_i32 s12, 0xba50
// GFX1250: s_addk_co_i32 s12, 0xba50               ; encoding: [0x50,0xba,0x8c,0xb7]

s_call_i64 s[52:53], 8192
// GFX1250: s_call_i64 s[52:53], 8192               ; encoding: [0x00,0x20,0x34,0xba]

s_cmovk_i32 s16, 0x82f2
// GFX1250: s_cmovk_i32 s16, 0x82f2                 ; encoding: [0xf2,0x82,0x10,0xb1]

s_getreg_b32 s12, hwreg(48, 26, 2)
// GFX1250: s_getreg_b32 s12, hwreg(48, 26, 2)      ; encoding: [0xb0,0x0e,0x8c,0xb8]

s_movk_i32 s33, 0x6024
// GFX1250: s_movk_i32 s33, 0x6024                  ; encoding: [0x24,0x60,0x21,0xb0]

s_mulk_i32 s48, 0xa1cb
// GFX1250: s_mulk_i32 s48, 0xa1cb                  ; encoding: [0xcb,0xa1,0x30,0xb8]

s_setreg_b32 hwreg(35, 10, 30), s12
// GFX1250: s_setreg_b32 hwreg(35, 10, 30), s12     ; encoding: [0xa3,0xea,0x0c,0xb9]

s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a
// GFX1250: s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a ; encoding: [0x3b,0xdb,0x80,0xb9,0x5a,0x71,0xc5,0x3c]

s_version 0x134
// GFX1250: s_version 0x134                         ; encoding: [0x34,0x01,0x80,0xb0]
