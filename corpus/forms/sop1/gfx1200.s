// Each SOP1 form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

s_abs_i32 s4, s68
// GFX1200: s_abs_i32 s4, s68                       ; encoding: [0x44,0x15,0x84,0xbe]

s_alloc_vgpr 0
// GFX1200: s_alloc_vgpr 0                          ; encoding: [0x80,0x53,0x80,0xbe]

s_and_not0_saveexec_b32 s103, s68
// GFX1200: s_and_not0_saveexec_b32 s103, s68       ; encoding: [0x44,0x2c,0xe7,0xbe]

s_and_not0_saveexec_b64 s[32:33], s[8:9]
// GFX1200: s_and_not0_saveexec_b64 s[32:33], s[8:9] ; encoding: [0x08,0x2d,0xa0,0xbe]

s_and_not0_wrexec_b32 s60, 0x61cc
// GFX1200: s_and_not0_wrexec_b32 s60, 0x61cc       ; encoding: [0xff,0x34,0xbc,0xbe,0xcc,0x61,0x00,0x00]

s_and_not0_wrexec_b64 s[52:53], null
// GFX1200: s_and_not0_wrexec_b64 s[52:53], null    ; encoding: [0x7c,0x35,0xb4,0xbe]

s_and_not1_saveexec_b32 s44, s28
// GFX1200: s_and_not1_saveexec_b32 s44, s28        ; encoding: [0x1c,0x30,0xac,0xbe]

s_and_not1_saveexec_b64 s[8:9], s[52:53]
// GFX1200: s_and_not1_saveexec_b64 s[8:9], s[52:53] ; encoding: [0x34,0x31,0x88,0xbe]

s_and_not1_wrexec_b32 s87, s28
// GFX1200: s_and_not1_wrexec_b32 s87, s28          ; encoding: [0x1c,0x36,0xd7,0xbe]

s_and_not1_wrexec_b64 s[98:99], s[68:69]
// GFX1200: s_and_not1_wrexec_b64 s[98:99], s[68:69] ; encoding: [0x44,0x37,0xe2,0xbe]

s_and_saveexec_b32 s64, s24
// GFX1200: s_and_saveexec_b32 s64, s24             ; encoding: [0x18,0x20,0xc0,0xbe]

s_and_saveexec_b64 vcc, s[76:77]
// GFX1200: s_and_saveexec_b64 vcc, s[76:77]        ; encoding: [0x4c,0x21,0xea,0xbe]

s_barrier_init -2.0
// GFX1200: s_barrier_init -2.0                     ; encoding: [0xf5,0x51,0x80,0xbe]

s_barrier_join -12
// GFX1200: s_barrier_join -12                      ; encoding: [0xcc,0x52,0x80,0xbe]

s_barrier_signal -1
// GFX1200: s_barrier_signal -1                     ; encoding: [0xc1,0x4e,0x80,0xbe]

s_barrier_signal_isfirst 61
// GFX1200: s_barrier_signal_isfirst 61             ; encoding: [0xbd,0x4f,0x80,0xbe]

s_bcnt0_i32_b32 s20, s28
// GFX1200: s_bcnt0_i32_b32 s20, s28                ; encoding: [0x1c,0x16,0x94,0xbe]

s_bcnt0_i32_b64 exec_hi, s[52:53]
// GFX1200: s_bcnt0_i32_b64 exec_hi, s[52:53]       ; encoding: [0x34,0x17,0xff,0xbe]

s_bcnt1_i32_b32 s44, s87
// GFX1200: s_bcnt1_i32_b32 s44, s87                ; encoding: [0x57,0x18,0xac,0xbe]

s_bcnt1_i32_b64 s8, s[4:5]
// GFX1200: s_bcnt1_i32_b64 s8, s[4:5]              ; encoding: [0x04,0x19,0x88,0xbe]

s_bitreplicate_b64_b32 s[40:41], s0
// GFX1200: s_bitreplicate_b64_b32 s[40:41], s0     ; encoding: [0x00,0x14,0xa8,0xbe]

s_bitset0_b32 s46, s4
// GFX1200: s_bitset0_b32 s46, s4                   ; encoding: [0x04,0x10,0xae,0xbe]

s_bitset0_b64 s[16:17], s43
// GFX1200: s_bitset0_b64 s[16:17], s43             ; encoding: [0x2b,0x11,0x90,0xbe]

s_bitset1_b32 s48, s8
// GFX1200: s_bitset1_b32 s48, s8                   ; encoding: [0x08,0x12,0xb0,0xbe]

s_bitset1_b64 ttmp[8:9], ttmp6
// GFX1200: s_bitset1_b64 ttmp[8:9], ttmp6          ; encoding: [0x72,0x13,0xf4,0xbe]

s_brev_b32 s11, ttmp7
// GFX1200: s_brev_b32 s11, ttmp7                   ; encoding: [0x73,0x04,0x8b,0xbe]

s_brev_b64 s[32:33], s[32:33]
// GFX1200: s_brev_b64 s[32:33], s[32:33]           ; encoding: [0x20,0x05,0xa0,0xbe]

s_ceil_f16 s12, s24
// GFX1200: s_ceil_f16 s12, s24                     ; encoding: [0x18,0x6b,0x8c,0xbe]

s_ceil_f32 s76, s76
// GFX1200: s_ceil_f32 s76, s76                     ; encoding: [0x4c,0x60,0xcc,0xbe]

s_cls_i32 exec_hi, s60
// GFX1200: s_cls_i32 exec_hi, s60                  ; encoding: [0x3c,0x0c,0xff,0xbe]

s_cls_i32_i64 s28, s[32:33]
// GFX1200: s_cls_i32_i64 s28, s[32:33]             ; encoding: [0x20,0x0d,0x9c,0xbe]

s_clz_i32_u32 vcc_lo, s52
// GFX1200: s_clz_i32_u32 vcc_lo, s52               ; encoding: [0x34,0x0a,0xea,0xbe]

s_clz_i32_u64 s68, s[36:37]
// GFX1200: s_clz_i32_u64 s68, s[36:37]             ; encoding: [0x24,0x0b,0xc4,0xbe]

s_cmov_b32 s13, s33
// GFX1200: s_cmov_b32 s13, s33                     ; encoding: [0x21,0x02,0x8d,0xbe]

s_cmov_b64 s[16:17], s[0:1]
// GFX1200: s_cmov_b64 s[16:17], s[0:1]             ; encoding: [0x00,0x03,0x90,0xbe]

s_ctz_i32_b32 s64, s87
// GFX1200: s_ctz_i32_b32 s64, s87                  ; encoding: [0x57,0x08,0xc0,0xbe]

s_ctz_i32_b64 s68, s[12:13]
// GFX1200: s_ctz_i32_b64 s68, s[12:13]             ; encoding: [0x0c,0x09,0xc4,0xbe]

s_cvt_f16_f32 exec_hi, 38
// GFX1200: s_cvt_f16_f32 exec_hi, 38               ; encoding: [0xa6,0x68,0xff,0xbe]

s_cvt_f32_f16 s52, s72
// GFX1200: s_cvt_f32_f16 s52, s72                  ; encoding: [0x48,0x69,0xb4,0xbe]

s_cvt_f32_i32 s4, s48
// GFX1200: s_cvt_f32_i32 s4, s48                   ; encoding: [0x30,0x64,0x84,0xbe]

s_cvt_f32_u32 s70, 1.0
// GFX1200: s_cvt_f32_u32 s70, 1.0                  ; encoding: [0xf2,0x65,0xc6,0xbe]

s_cvt_hi_f32_f16 s64, s60
// GFX1200: s_cvt_hi_f32_f16 s64, s60               ; encoding: [0x3c,0x6a,0xc0,0xbe]

s_cvt_i32_f32 s52, s20
// GFX1200: s_cvt_i32_f32 s52, s20                  ; encoding: [0x14,0x66,0xb4,0xbe]

s_cvt_u32_f32 s96, s48
// GFX1200: s_cvt_u32_f32 s96, s48                  ; encoding: [0x30,0x67,0xe0,0xbe]

s_floor_f16 s60, s36
// GFX1200: s_floor_f16 s60, s36                    ; encoding: [0x24,0x6c,0xbc,0xbe]

s_floor_f32 exec_hi, s28
// GFX1200: s_floor_f32 exec_hi, s28                ; encoding: [0x1c,0x61,0xff,0xbe]

s_get_barrier_state s4, -4.0
// GFX1200: s_get_barrier_state s4, -4.0            ; encoding: [0xf7,0x50,0x84,0xbe]

s_getpc_b64 s[56:57]
// GFX1200: s_getpc_b64 s[56:57]                    ; encoding: [0x00,0x47,0xb8,0xbe]

s_mov_b32 s13, 0x5e96
// GFX1200: s_mov_b32 s13, 0x5e96                   ; encoding: [0xff,0x00,0x8d,0xbe,0x96,0x5e,0x00,0x00]

s_mov_b64 s[12:13], s[40:41]
// GFX1200: s_mov_b64 s[12:13], s[40:41]            ; encoding: [0x28,0x01,0x8c,0xbe]

s_movreld_b32 s32, ttmp9
// GFX1200: s_movreld_b32 s32, ttmp9                ; encoding: [0x75,0x42,0xa0,0xbe]

s_movreld_b64 s[40:41], ttmp[10:11]
// GFX1200: s_movreld_b64 s[40:41], ttmp[10:11]     ; encoding: [0x76,0x43,0xa8,0xbe]

s_movrels_b32 ttmp8, s0
// GFX1200: s_movrels_b32 ttmp8, s0                 ; encoding: [0x00,0x40,0xf4,0xbe]

s_movrels_b64 s[28:29], s[16:17]
// GFX1200: s_movrels_b64 s[28:29], s[16:17]        ; encoding: [0x10,0x41,0x9c,0xbe]

s_movrelsd_2_b32 ttmp7, s28
// GFX1200: s_movrelsd_2_b32 ttmp7, s28             ; encoding: [0x1c,0x44,0xf3,0xbe]

s_nand_saveexec_b32 s20, s32
// GFX1200: s_nand_saveexec_b32 s20, s32            ; encoding: [0x20,0x26,0x94,0xbe]

s_nand_saveexec_b64 s[28:29], ttmp[10:11]
// GFX1200: s_nand_saveexec_b64 s[28:29], ttmp[10:11] ; encoding: [0x76,0x27,0x9c,0xbe]

s_nor_saveexec_b32 s44, s0
// GFX1200: s_nor_saveexec_b32 s44, s0              ; encoding: [0x00,0x28,0xac,0xbe]

s_nor_saveexec_b64 s[40:41], s[4:5]
// GFX1200: s_nor_saveexec_b64 s[40:41], s[4:5]     ; encoding: [0x04,0x29,0xa8,0xbe]

s_not_b32 s48, s8
// GFX1200: s_not_b32 s48, s8                       ; encoding: [0x08,0x1e,0xb0,0xbe]

s_not_b64 s[8:9], s[72:73]
// GFX1200: s_not_b64 s[8:9], s[72:73]              ; encoding: [0x48,0x1f,0x88,0xbe]

s_or_not0_saveexec_b32 s16, s12
// GFX1200: s_or_not0_saveexec_b32 s16, s12         ; encoding: [0x0c,0x2e,0x90,0xbe]

s_or_not0_saveexec_b64 s[44:45], s[32:33]
// GFX1200: s_or_not0_saveexec_b64 s[44:45], s[32:33] ; encoding: [0x20,0x2f,0xac,0xbe]

s_or_not1_saveexec_b32 s60, s81
// GFX1200: s_or_not1_saveexec_b32 s60, s81         ; encoding: [0x51,0x32,0xbc,0xbe]

s_or_not1_saveexec_b64 s[28:29], s[90:91]
// GFX1200: s_or_not1_saveexec_b64 s[28:29], s[90:91] ; encoding: [0x5a,0x33,0x9c,0xbe]

s_or_saveexec_b32 s48, s60
// GFX1200: s_or_saveexec_b32 s48, s60              ; encoding: [0x3c,0x22,0xb0,0xbe]

s_or_saveexec_b64 s[44:45], 0xfa9
// GFX1200: s_or_saveexec_b64 s[44:45], 0xfa9       ; encoding: [0xff,0x23,0xac,0xbe,0xa9,0x0f,0x00,0x00]

s_quadmask_b32 exec_hi, s24
// GFX1200: s_quadmask_b32 exec_hi, s24             ; encoding: [0x18,0x1a,0xff,0xbe]

s_quadmask_b64 s[4:5], s[44:45]
// GFX1200: s_quadmask_b64 s[4:5], s[44:45]         ; encoding: [0x2c,0x1b,0x84,0xbe]

s_rfe_b64 s[12:13]
// GFX1200: s_rfe_b64 s[12:13]                      ; encoding: [0x0c,0x4a,0x80,0xbe]

s_rndne_f16 s19, s28
// GFX1200: s_rndne_f16 s19, s28                    ; encoding: [0x1c,0x6e,0x93,0xbe]

s_rndne_f32 ttmp7, 47
// GFX1200: s_rndne_f32 ttmp7, 47                   ; encoding: [0xaf,0x63,0xf3,0xbe]

s_sendmsg_rtn_b32 s44, sendmsg(165, 0, 0)
// GFX1200: s_sendmsg_rtn_b32 s44, sendmsg(165, 0, 0) ; encoding: [0xa5,0x4c,0xac,0xbe]

s_sendmsg_rtn_b64 s[40:41], sendmsg(11, 0, 0)
// GFX1200: s_sendmsg_rtn_b64 s[40:41], sendmsg(11, 0, 0) ; encoding: [0x0b,0x4d,0xa8,0xbe]

s_setpc_b64 s[82:83]
// GFX1200: s_setpc_b64 s[82:83]                    ; encoding: [0x52,0x48,0x80,0xbe]

s_sext_i32_i16 s40, s60
// GFX1200: s_sext_i32_i16 s40, s60                 ; encoding: [0x3c,0x0f,0xa8,0xbe]

s_sext_i32_i8 s12, s44
// GFX1200: s_sext_i32_i8 s12, s44                  ; encoding: [0x2c,0x0e,0x8c,0xbe]

s_sleep_var s16
// GFX1200: s_sleep_var s16                         ; encoding: [0x10,0x58,0x80,0xbe]

s_swappc_b64 s[88:89], s[40:41]
// GFX1200: s_swappc_b64 s[88:89], s[40:41]         ; encoding: [0x28,0x49,0xd8,0xbe]

s_trunc_f16 s95, s18
// GFX1200: s_trunc_f16 s95, s18                    ; encoding: [0x12,0x6d,0xdf,0xbe]

s_trunc_f32 s60, s32
// GFX1200: s_trunc_f32 s60, s32                    ; encoding: [0x20,0x62,0xbc,0xbe]

s_wqm_b32 s68, s76
// GFX1200: s_wqm_b32 s68, s76                      ; encoding: [0x4c,0x1c,0xc4,0xbe]

s_wqm_b64 s[0:1], s[40:41]
// GFX1200: s_wqm_b64 s[0:1], s[40:41]              ; encoding: [0x28,0x1d,0x80,0xbe]

s_xnor_saveexec_b32 s12, s72
// GFX1200: s_xnor_saveexec_b32 s12, s72            ; encoding: [0x48,0x2a,0x8c,0xbe]

s_xnor_saveexec_b64 s[8:9], s[32:33]
// GFX1200: s_xnor_saveexec_b64 s[8:9], s[32:33]    ; encoding: [0x20,0x2b,0x88,0xbe]

s_xor_saveexec_b32 ttmp7, 0x51ae
// GFX1200: s_xor_saveexec_b32 ttmp7, 0x51ae        ; encoding: [0xff,0x24,0xf3,0xbe,0xae,0x51,0x00,0x00]

s_xor_saveexec_b64 s[24:25], s[8:9]
// GFX1200: s_xor_saveexec_b64 s[24:25], s[8:9]     ; encoding: [0x08,0x25,0x98,0xbe]
