// Each SOPK form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

s_addk_i32 s104, 0xdacf
// GFX1010: s_addk_i32 s104, 0xdacf                 ; encoding: [0xcf,0xda,0xe8,0xb7]

s_call_b64 s[76:77], 59102
// GFX1010: s_call_b64 s[76:77], 59102              ; encoding: [0xde,0xe6,0x4c,0xbb]

s_cmovk_i32 s16, 0x82f2
// GFX1010: s_cmovk_i32 s16, 0x82f2                 ; encoding: [0xf2,0x82,0x10,0xb1]

s_cmpk_eq_i32 ttmp1, 0xebf2
// GFX1010: s_cmpk_eq_i32 ttmp1, 0xebf2             ; encoding: [0xf2,0xeb,0xed,0xb1]

s_cmpk_eq_u32 s7, 0xe00
// GFX1010: s_cmpk_eq_u32 s7, 0xe00                 ; encoding: [0x00,0x0e,0x87,0xb4]

s_cmpk_ge_i32 s40, 0xc80
// GFX1010: s_cmpk_ge_i32 s40, 0xc80                ; encoding: [0x80,0x0c,0x28,0xb3]

s_cmpk_ge_u32 s56, 0x1d16
// GFX1010: s_cmpk_ge_u32 s56, 0x1d16               ; encoding: [0x16,0x1d,0x38,0xb6]

s_cmpk_gt_i32 s64, 0x500c
// GFX1010: s_cmpk_gt_i32 s64, 0x500c               ; encoding: [0x0c,0x50,0xc0,0xb2]

s_cmpk_gt_u32 s28, 0xb2e0
// GFX1010: s_cmpk_gt_u32 s28, 0xb2e0               ; encoding: [0xe0,0xb2,0x9c,0xb5]

s_cmpk_le_i32 exec_hi, 0x701
// GFX1010: s_cmpk_le_i32 exec_hi, 0x701            ; encoding: [0x01,0x07,0x7f,0xb4]

s_cmpk_le_u32 s60, 0xeae3
// GFX1010: s_cmpk_le_u32 s60, 0xeae3               ; encoding: [0xe3,0xea,0x3c,0xb7]

s_cmpk_lg_i32 vcc_lo, 0x842
// GFX1010: s_cmpk_lg_i32 vcc_lo, 0x842             ; encoding: [0x42,0x08,0x6a,0xb2]

s_cmpk_lg_u32 m0, 0xe840
// GFX1010: s_cmpk_lg_u32 m0, 0xe840                ; encoding: [0x40,0xe8,0x7c,0xb5]

s_cmpk_lt_i32 ttmp12, 0x3d20
// GFX1010: s_cmpk_lt_i32 ttmp12, 0x3d20            ; encoding: [0x20,0x3d,0xf8,0xb3]

s_cmpk_lt_u32 s93, 0x940b
// GFX1010: s_cmpk_lt_u32 s93, 0x940b               ; encoding: [0x0b,0x94,0xdd,0xb6]

s_getreg_b32 s12, hwreg(48, 26, 2)
// GFX1010: s_getreg_b32 s12, hwreg(48, 26, 2)      ; encoding: [0xb0,0x0e,0x0c,0xb9]

s_movk_i32 s33, 0x6024
// GFX1010: s_movk_i32 s33, 0x6024                  ; encoding: [0x24,0x60,0x21,0xb0]

s_mulk_i32 s48, 0xa1cb
// GFX1010: s_mulk_i32 s48, 0xa1cb                  ; encoding: [0xcb,0xa1,0x30,0xb8]

s_setreg_b32 hwreg(35, 10, 30), s12
// GFX1010: s_setreg_b32 hwreg(35, 10, 30), s12     ; encoding: [0xa3,0xea,0x8c,0xb9]

s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a
// GFX1010: s_setreg_imm32_b32 hwreg(59, 12, 28), 0x3cc5715a ; encoding: [0x3b,0xdb,0x80,0xba,0x5a,0x71,0xc5,0x3c]

s_subvector_loop_begin s12, 20
// GFX1010: s_subvector_loop_begin s12, 20          ; encoding: [0x14,0x00,0x8c,0xbd]

s_subvector_loop_end exec_hi, 33800
// GFX1010: s_subvector_loop_end exec_hi, 33800     ; encoding: [0x08,0x84,0x7f,0xbe]

s_version 0x134
// GFX1010: s_version 0x134                         ; encoding: [0x34,0x01,0x80,0xb0]

s_waitcnt_expcnt ttmp13, 0x1805
// GFX1010: s_waitcnt_expcnt ttmp13, 0x1805         ; encoding: [0x05,0x18,0xf9,0xbc]

s_waitcnt_lgkmcnt s32, 0xc7ba
// GFX1010: s_waitcnt_lgkmcnt s32, 0xc7ba           ; encoding: [0xba,0xc7,0x20,0xbd]

s_waitcnt_vmcnt s40, 0xd01
// GFX1010: s_waitcnt_vmcnt s40, 0xd01              ; encoding: [0x01,0x0d,0x28,0xbc]

s_waitcnt_vscnt s39, 0x400a
// GFX1010: s_waitcnt_vscnt s39, 0x400a             ; encoding: [0x0a,0x40,0xa7,0xbb]
