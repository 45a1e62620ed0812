// Each SOP1 form of gfx803. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding -disassemble | FileCheck --check-prefix=GFX803 %s

s_abs_i32 s4, s68
// GFX803: s_abs_i32 s4, s68                       ; encoding: [0x44,0x30,0x84,0xbe]

s_and_saveexec_b64 vcc, s[76:77]
// GFX803: s_and_saveexec_b64 vcc, s[76:77]        ; encoding: [0x4c,0x20,0xea,0xbe]

s_andn2_saveexec_b64 s[72:73], s[64:65]
// GFX803: s_andn2_saveexec_b64 s[72:73], s[64:65] ; encoding: [0x40,0x23,0xc8,0xbe]

s_bcnt0_i32_b32 s20, s28
// GFX803: s_bcnt0_i32_b32 s20, s28                ; encoding: [0x1c,0x0a,0x94,0xbe]

s_bcnt0_i32_b64 exec_hi, s[52:53]
// GFX803: s_bcnt0_i32_b64 exec_hi, s[52:53]       ; encoding: [0x34,0x0b,0xff,0xbe]

s_bcnt1_i32_b32 s44, s87
// GFX803: s_bcnt1_i32_b32 s44, s87                ; encoding: [0x57,0x0c,0xac,0xbe]

s_bcnt1_i32_b64 s8, s[4:5]
// GFX803: s_bcnt1_i32_b64 s8, s[4:5]              ; encoding: [0x04,0x0d,0x88,0xbe]

s_bitset0_b32 s46, s4
// GFX803: s_bitset0_b32 s46, s4                   ; encoding: [0x04,0x18,0xae,0xbe]

s_bitset0_b64 s[16:17], s43
// GFX803: s_bitset0_b64 s[16:17], s43             ; encoding: [0x2b,0x19,0x90,0xbe]

s_bitset1_b32 s48, s8
// GFX803: s_bitset1_b32 s48, s8                   ; encoding: [0x08,0x1a,0xb0,0xbe]

s_bitset1_b64 ttmp[4:5], ttmp2
// GFX803: s_bitset1_b64 ttmp[4:5], ttmp2          ; encoding: [0x72,0x1b,0xf4,0xbe]

s_brev_b32 s11, ttmp3
// GFX803: s_brev_b32 s11, ttmp3                   ; encoding: [0x73,0x08,0x8b,0xbe]

s_brev_b64 s[32:33], s[32:33]
// GFX803: s_brev_b64 s[32:33], s[32:33]           ; encoding: [0x20,0x09,0xa0,0xbe]

s_cbranch_join s4
// GFX803: s_cbranch_join s4                       ; encoding: [0x04,0x2e,0x80,0xbe]

s_cmov_b32 s13, s33
// GFX803: s_cmov_b32 s13, s33                     ; encoding: [0x21,0x02,0x8d,0xbe]

s_cmov_b64 s[16:17], s[0:1]
// GFX803: s_cmov_b64 s[16:17], s[0:1]             ; encoding: [0x00,0x03,0x90,0xbe]

s_ff0_i32_b32 s36, 0x61ac
// GFX803: s_ff0_i32_b32 s36, 0x61ac               ; encoding: [0xff,0x0e,0xa4,0xbe,0xac,0x61,0x00,0x00]

s_ff0_i32_b64 s56, s[52:53]
// GFX803: s_ff0_i32_b64 s56, s[52:53]             ; encoding: [0x34,0x0f,0xb8,0xbe]

s_ff1_i32_b32 s40, 14
// GFX803: s_ff1_i32_b32 s40, 14                   ; encoding: [0x8e,0x10,0xa8,0xbe]

s_ff1_i32_b64 s68, s[48:49]
// GFX803: s_ff1_i32_b64 s68, s[48:49]             ; encoding: [0x30,0x11,0xc4,0xbe]

s_flbit_i32 s96, s48
// GFX803: s_flbit_i32 s96, s48                    ; encoding: [0x30,0x14,0xe0,0xbe]

s_flbit_i32_b32 s8, s32
// GFX803: s_flbit_i32_b32 s8, s32                 ; encoding: [0x20,0x12,0x88,0xbe]

s_flbit_i32_b64 s36, s[76:77]
// GFX803: s_flbit_i32_b64 s36, s[76:77]           ; encoding: [0x4c,0x13,0xa4,0xbe]

s_flbit_i32_i64 tma_lo, s[72:73]
// GFX803: s_flbit_i32_i64 tma_lo, s[72:73]        ; encoding: [0x48,0x15,0xee,0xbe]

s_getpc_b64 s[56:57]
// GFX803: s_getpc_b64 s[56:57]                    ; encoding: [0x00,0x1c,0xb8,0xbe]

s_mov_b32 s13, 0x5e96
// GFX803: s_mov_b32 s13, 0x5e96                   ; encoding: [0xff,0x00,0x8d,0xbe,0x96,0x5e,0x00,0x00]

s_mov_b64 s[12:13], s[40:41]
// GFX803: s_mov_b64 s[12:13], s[40:41]            ; encoding: [0x28,0x01,0x8c,0xbe]

s_movreld_b32 s32, ttmp5
// GFX803: s_movreld_b32 s32, ttmp5                ; encoding: [0x75,0x2c,0xa0,0xbe]

s_movreld_b64 s[40:41], ttmp[6:7]
// GFX803: s_movreld_b64 s[40:41], ttmp[6:7]       ; encoding: [0x76,0x2d,0xa8,0xbe]

s_movrels_b32 ttmp4, s0
// GFX803: s_movrels_b32 ttmp4, s0                 ; encoding: [0x00,0x2a,0xf4,0xbe]

s_movrels_b64 s[28:29], s[16:17]
// GFX803: s_movrels_b64 s[28:29], s[16:17]        ; encoding: [0x10,0x2b,0x9c,0xbe]

s_nand_saveexec_b64 s[28:29], ttmp[6:7]
// GFX803: s_nand_saveexec_b64 s[28:29], ttmp[6:7] ; encoding: [0x76,0x25,0x9c,0xbe]

s_nor_saveexec_b64 s[40:41], s[4:5]
// GFX803: s_nor_saveexec_b64 s[40:41], s[4:5]     ; encoding: [0x04,0x26,0xa8,0xbe]

s_not_b32 s48, s8
// GFX803: s_not_b32 s48, s8                       ; encoding: [0x08,0x04,0xb0,0xbe]

s_not_b64 s[8:9], s[72:73]
// GFX803: s_not_b64 s[8:9], s[72:73]              ; encoding: [0x48,0x05,0x88,0xbe]

s_or_saveexec_b64 s[44:45], 0xfa9
// GFX803: s_or_saveexec_b64 s[44:45], 0xfa9       ; encoding: [0xff,0x21,0xac,0xbe,0xa9,0x0f,0x00,0x00]

s_orn2_saveexec_b64 s[44:45], s[20:21]
// GFX803: s_orn2_saveexec_b64 s[44:45], s[20:21]  ; encoding: [0x14,0x24,0xac,0xbe]

s_quadmask_b32 exec_hi, s24
// GFX803: s_quadmask_b32 exec_hi, s24             ; encoding: [0x18,0x28,0xff,0xbe]

s_quadmask_b64 s[4:5], s[44:45]
// GFX803: s_quadmask_b64 s[4:5], s[44:45]         ; encoding: [0x2c,0x29,0x84,0xbe]

s_rfe_b64 s[12:13]
// GFX803: s_rfe_b64 s[12:13]                      ; encoding: [0x0c,0x1f,0x80,0xbe]

s_set_gpr_idx_idx s32
// GFX803: s_set_gpr_idx_idx s32                   ; encoding: [0x20,0x32,0x80,0xbe]

s_setpc_b64 s[82:83]
// GFX803: s_setpc_b64 s[82:83]                    ; encoding: [0x52,0x1d,0x80,0xbe]

s_sext_i32_i16 s40, s60
// GFX803: s_sext_i32_i16 s40, s60                 ; encoding: [0x3c,0x17,0xa8,0xbe]

s_sext_i32_i8 s12, s44
// GFX803: s_sext_i32_i8 s12, s44                  ; encoding: [0x2c,0x16,0x8c,0xbe]

s_swappc_b64 s[88:89], s[40:41]
// GFX803: s_swappc_b64 s[88:89], s[40:41]         ; encoding: [0x28,0x1e,0xd8,0xbe]

s_wqm_b32 s68, s76
// GFX803: s_wqm_b32 s68, s76                      ; encoding: [0x4c,0x06,0xc4,0xbe]

s_wqm_b64 s[0:1], s[40:41]
// GFX803: s_wqm_b64 s[0:1], s[40:41]              ; encoding: [0x28,0x07,0x80,0xbe]

s_xnor_saveexec_b64 s[8:9], s[32:33]
// GFX803: s_xnor_saveexec_b64 s[8:9], s[32:33]    ; encoding: [0x20,0x27,0x88,0xbe]

s_xor_saveexec_b64 s[24:25], s[8:9]
// GFX803: s_xor_saveexec_b64 s[24:25], s[8:9]     ; encoding: [0x08,0x22,0x98,0xbe]
