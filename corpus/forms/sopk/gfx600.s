// Each SOPK form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

s_addk_i32 s20, 0xdacf
// GFX600: s_addk_i32 s20, 0xdacf                  ; encoding: [0xcf,0xda,0x94,0xb7]

s_cbranch_i_fork ttmp[2:3], 5290
// GFX600: s_cbranch_i_fork ttmp[2:3], 5290        ; encoding: [0xaa,0x14,0xf2,0xb8]

s_cmovk_i32 s16, 0x82f2
// GFX600: s_cmovk_i32 s16, 0x82f2                 ; encoding: [0xf2,0x82,0x10,0xb1]

s_cmpk_eq_i32 tba_hi, 0xebf2
// GFX600: s_cmpk_eq_i32 tba_hi, 0xebf2            ; encoding: [0xf2,0xeb,0xed,0xb1]

s_cmpk_eq_u32 s7, 0xe00
// GFX600: s_cmpk_eq_u32 s7, 0xe00                 ; encoding: [0x00,0x0e,0x87,0xb4]

s_cmpk_ge_i32 s40, 0xc80
// GFX600: s_cmpk_ge_i32 s40, 0xc80                ; encoding: [0x80,0x0c,0x28,0xb3]

s_cmpk_ge_u32 s56, 0x1d16
// GFX600: s_cmpk_ge_u32 s56, 0x1d16               ; encoding: [0x16,0x1d,0x38,0xb6]

s_cmpk_gt_i32 s64, 0x500c
// GFX600: s_cmpk_gt_i32 s64, 0x500c               ; encoding: [0x0c,0x50,0xc0,0xb2]

s_cmpk_gt_u32 s28, 0xb2e0
// GFX600: s_cmpk_gt_u32 s28, 0xb2e0               ; encoding: [0xe0,0xb2,0x9c,0xb5]

s_cmpk_le_i32 exec_hi, 0x701
// GFX600: s_cmpk_le_i32 exec_hi, 0x701            ; encoding: [0x01,0x07,0x7f,0xb4]

s_cmpk_le_u32 s60, 0xeae3
// GFX600: s_cmpk_le_u32 s60, 0xeae3               ; encoding: [0xe3,0xea,0x3c,0xb7]

s_cmpk_lg_i32 vcc_lo, 0x842
// GFX600: s_cmpk_lg_i32 vcc_lo, 0x842             ; encoding: [0x42,0x08,0x6a,0xb2]

s_cmpk_lg_u32 m0, 0xe840
// GFX600: s_cmpk_lg_u32 m0, 0xe840                ; encoding: [0x40,0xe8,0x7c,0xb5]

s_cmpk_lt_i32 ttmp8, 0x3d20
// GFX600: s_cmpk_lt_i32 ttmp8, 0x3d20             ; encoding: [0x20,0x3d,0xf8,0xb3]

s_cmpk_lt_u32 s93, 0x940b
// GFX600: s_cmpk_lt_u32 s93, 0x940b               ; encoding: [0x0b,0x94,0xdd,0xb6]

s_getreg_b32 s12, hwreg(48, 26, 2)
// GFX600: s_getreg_b32 s12, hwreg(48, 26, 2)      ; encoding: [0xb0,0x0e,0x0c,0xb9]

s_movk_i32 s33, 0x6024
// GFX600: s_movk_i32 s33, 0x6024                  ; encoding: [0x24,0x60,0x21,0xb0]

s_mulk_i32 s48, 0xa1cb
// GFX600: s_mulk_i32 s48, 0xa1cb                  ; encoding: [0xcb,0xa1,0x30,0xb8]

s_setreg_b32 hwreg(35, 10, 30), s12
// GFX600: s_setreg_b32 hwreg(35, 10, 30), s12     ; encoding: [0xa3,0xea,0x8c,0xb9]

s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a
// GFX600: s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a ; encoding: [0x3b,0xdb,0x80,0xba,0x5a,0x71,0xc5,0x3c]
