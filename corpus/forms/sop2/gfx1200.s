// Each SOP2 form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

s_absdiff_i32 s24, s28, s32
// GFX1200: s_absdiff_i32 s24, s28, s32             ; encoding: [0x1c,0x20,0x18,0x83]

s_add_co_ci_u32 s80, s105, s12
// GFX1200: s_add_co_ci_u32 s80, s105, s12          ; encoding: [0x69,0x0c,0x50,0x82]

s_add_co_i32 s82, s4, s83
// GFX1200: s_add_co_i32 s82, s4, s83               ; encoding: [0x04,0x53,0x52,0x81]

s_add_co_u32 exec_hi, s28, s40
// GFX1200: s_add_co_u32 exec_hi, s28, s40          ; encoding: [0x1c,0x28,0x7f,0x80]

s_add_f16 ttmp8, exec_hi, s56
// GFX1200: s_add_f16 ttmp8, exec_hi, s56           ; encoding: [0x7f,0x38,0xf4,0xa4]

s_add_f32 s28, s12, s20
// GFX1200: s_add_f32 s28, s12, s20                 ; encoding: [0x0c,0x14,0x1c,0xa0]

s_add_nc_u64 s[64:65], s[20:21], 0x6520
// GFX1200: s_add_nc_u64 s[64:65], s[20:21], 0x6520 ; encoding: [0x14,0xff,0xc0,0xa9,0x20,0x65,0x00,0x00]

s_and_b32 s16, s32, s60
// GFX1200: s_and_b32 s16, s32, s60                 ; encoding: [0x20,0x3c,0x10,0x8b]

s_and_b64 s[40:41], s[72:73], s[24:25]
// GFX1200: s_and_b64 s[40:41], s[72:73], s[24:25]  ; encoding: [0x48,0x18,0xa8,0x8b]

s_and_not1_b32 s31, s16, 0x4fc2
// GFX1200: s_and_not1_b32 s31, s16, 0x4fc2         ; encoding: [0x10,0xff,0x1f,0x91,0xc2,0x4f,0x00,0x00]

s_and_not1_b64 s[56:57], s[76:77], s[8:9]
// GFX1200: s_and_not1_b64 s[56:57], s[76:77], s[8:9] ; encoding: [0x4c,0x08,0xb8,0x91]

s_ashr_i32 s32, s76, 49
// GFX1200: s_ashr_i32 s32, s76, 49                 ; encoding: [0x4c,0xb1,0x20,0x86]

s_ashr_i64 s[48:49], s[28:29], 0x649e
// GFX1200: s_ashr_i64 s[48:49], s[28:29], 0x649e   ; encoding: [0x1c,0xff,0xb0,0x86,0x9e,0x64,0x00,0x00]

s_bfe_i32 s8, s60, s8
// GFX1200: s_bfe_i32 s8, s60, s8                   ; encoding: [0x3c,0x08,0x88,0x93]

s_bfe_i64 ttmp[4:5], s[28:29], s4
// GFX1200: s_bfe_i64 ttmp[4:5], s[28:29], s4       ; encoding: [0x1c,0x04,0xf0,0x94]

s_bfe_u32 s48, s36, s12
// GFX1200: s_bfe_u32 s48, s36, s12                 ; encoding: [0x24,0x0c,0x30,0x93]

s_bfe_u64 s[34:35], 0.15915494309189532, 0x25a5
// GFX1200: s_bfe_u64 s[34:35], 0.15915494309189532, 0x25a5 ; encoding: [0xf8,0xff,0x22,0x94,0xa5,0x25,0x00,0x00]

s_bfm_b32 s24, s76, s24
// GFX1200: s_bfm_b32 s24, s76, s24                 ; encoding: [0x4c,0x18,0x18,0x95]

s_bfm_b64 ttmp[10:11], 2.0, s0
// GFX1200: s_bfm_b64 ttmp[10:11], 2.0, s0          ; encoding: [0xf4,0x00,0xf6,0x95]

s_cselect_b32 s64, 48, s72
// GFX1200: s_cselect_b32 s64, 48, s72              ; encoding: [0xb0,0x48,0x40,0x98]

s_cselect_b64 s[44:45], s[64:65], s[2:3]
// GFX1200: s_cselect_b64 s[44:45], s[64:65], s[2:3] ; encoding: [0x40,0x02,0xac,0x98]

s_cvt_pk_rtz_f16_f32 s68, s24, s91
// GFX1200: s_cvt_pk_rtz_f16_f32 s68, s24, s91      ; encoding: [0x18,0x5b,0x44,0xa4]

s_fmaak_f32 s32, s44, -4.0, 0x6c37
// GFX1200: s_fmaak_f32 s32, s44, -4.0, 0x6c37      ; encoding: [0x2c,0xf7,0xa0,0xa2,0x37,0x6c,0x00,0x00]

s_fmac_f16 s58, s40, s24
// GFX1200: s_fmac_f16 s58, s40, s24                ; encoding: [0x28,0x18,0x3a,0xa7]

s_fmac_f32 s68, s4, s40
// GFX1200: s_fmac_f32 s68, s4, s40                 ; encoding: [0x04,0x28,0xc4,0xa3]

s_fmamk_f32 s20, 31, 0x1d2, s8
// GFX1200: s_fmamk_f32 s20, 31, 0x1d2, s8          ; encoding: [0x9f,0x08,0x14,0xa3,0xd2,0x01,0x00,0x00]

s_lshl1_add_u32 ttmp14, s32, s16
// GFX1200: s_lshl1_add_u32 ttmp14, s32, s16        ; encoding: [0x20,0x10,0x7a,0x87]

s_lshl2_add_u32 s50, s72, s4
// GFX1200: s_lshl2_add_u32 s50, s72, s4            ; encoding: [0x48,0x04,0xb2,0x87]

s_lshl3_add_u32 s4, s4, m0
// GFX1200: s_lshl3_add_u32 s4, s4, m0              ; encoding: [0x04,0x7d,0x04,0x88]

s_lshl4_add_u32 s44, s64, s16
// GFX1200: s_lshl4_add_u32 s44, s64, s16           ; encoding: [0x40,0x10,0xac,0x88]

s_lshl_b32 s8, s16, s36
// GFX1200: s_lshl_b32 s8, s16, s36                 ; encoding: [0x10,0x24,0x08,0x84]

s_lshl_b64 s[36:37], s[44:45], 0x621b
// GFX1200: s_lshl_b64 s[36:37], s[44:45], 0x621b   ; encoding: [0x2c,0xff,0xa4,0x84,0x1b,0x62,0x00,0x00]

s_lshr_b32 s44, 33, 0x190e
// GFX1200: s_lshr_b32 s44, 33, 0x190e              ; encoding: [0xa1,0xff,0x2c,0x85,0x0e,0x19,0x00,0x00]

s_lshr_b64 s[60:61], s[72:73], s12
// GFX1200: s_lshr_b64 s[60:61], s[72:73], s12      ; encoding: [0x48,0x0c,0xbc,0x85]

s_max_i32 s16, s32, s44
// GFX1200: s_max_i32 s16, s32, s44                 ; encoding: [0x20,0x2c,0x10,0x8a]

s_max_num_f16 s16, m0, 24
// GFX1200: s_max_num_f16 s16, m0, 24               ; encoding: [0x7d,0x98,0x10,0xa6]

s_max_num_f32 s24, s56, s32
// GFX1200: s_max_num_f32 s24, s56, s32             ; encoding: [0x38,0x20,0x98,0xa1]

s_max_u32 s16, s0, s36
// GFX1200: s_max_u32 s16, s0, s36                  ; encoding: [0x00,0x24,0x90,0x8a]

s_maximum_f16 ttmp12, s92, s72
// GFX1200: s_maximum_f16 ttmp12, s92, s72          ; encoding: [0x5c,0x48,0x78,0xa9]

s_maximum_f32 s28, s76, s52
// GFX1200: s_maximum_f32 s28, s76, s52             ; encoding: [0x4c,0x34,0x1c,0xa8]

s_min_i32 s52, s28, 1.0
// GFX1200: s_min_i32 s52, s28, 1.0                 ; encoding: [0x1c,0xf2,0x34,0x89]

s_min_num_f16 s72, s86, s52
// GFX1200: s_min_num_f16 s72, s86, s52             ; encoding: [0x56,0x34,0xc8,0xa5]

s_min_num_f32 s45, 0x58af, ttmp6
// GFX1200: s_min_num_f32 s45, 0x58af, ttmp6        ; encoding: [0xff,0x72,0x2d,0xa1,0xaf,0x58,0x00,0x00]

s_min_u32 s46, s76, s64
// GFX1200: s_min_u32 s46, s76, s64                 ; encoding: [0x4c,0x40,0xae,0x89]

s_minimum_f16 s16, ttmp15, s4
// GFX1200: s_minimum_f16 s16, ttmp15, s4           ; encoding: [0x7b,0x04,0x90,0xa8]

s_minimum_f32 s56, s16, s99
// GFX1200: s_minimum_f32 s56, s16, s99             ; encoding: [0x10,0x63,0xb8,0xa7]

s_mul_f16 s36, ttmp2, s16
// GFX1200: s_mul_f16 s36, ttmp2, s16               ; encoding: [0x6e,0x10,0xa4,0xa6]

s_mul_f32 s27, s44, s8
// GFX1200: s_mul_f32 s27, s44, s8                  ; encoding: [0x2c,0x08,0x1b,0xa2]

s_mul_hi_i32 s76, s64, s28
// GFX1200: s_mul_hi_i32 s76, s64, s28              ; encoding: [0x40,0x1c,0x4c,0x97]

s_mul_hi_u32 ttmp4, s72, s40
// GFX1200: s_mul_hi_u32 ttmp4, s72, s40            ; encoding: [0x48,0x28,0xf0,0x96]

s_mul_i32 s52, s16, s8
// GFX1200: s_mul_i32 s52, s16, s8                  ; encoding: [0x10,0x08,0x34,0x96]

s_mul_u64 ttmp[12:13], 0x3c8a, s[4:5]
// GFX1200: s_mul_u64 ttmp[12:13], 0x3c8a, s[4:5]   ; encoding: [0xff,0x04,0xf8,0xaa,0x8a,0x3c,0x00,0x00]

s_nand_b32 s60, s24, s16
// GFX1200: s_nand_b32 s60, s24, s16                ; encoding: [0x18,0x10,0x3c,0x8e]

s_nand_b64 s[28:29], s[76:77], s[56:57]
// GFX1200: s_nand_b64 s[28:29], s[76:77], s[56:57] ; encoding: [0x4c,0x38,0x9c,0x8e]

s_nor_b32 exec_hi, s64, -4
// GFX1200: s_nor_b32 exec_hi, s64, -4              ; encoding: [0x40,0xc4,0x7f,0x8f]

s_nor_b64 s[24:25], s[60:61], s[64:65]
// GFX1200: s_nor_b64 s[24:25], s[60:61], s[64:65]  ; encoding: [0x3c,0x40,0x98,0x8f]

s_or_b32 s60, s36, s68
// GFX1200: s_or_b32 s60, s36, s68                  ; encoding: [0x24,0x44,0x3c,0x8c]

s_or_b64 s[40:41], s[64:65], s[72:73]
// GFX1200: s_or_b64 s[40:41], s[64:65], s[72:73]   ; encoding: [0x40,0x48,0xa8,0x8c]

s_or_not1_b32 s24, s42, s24
// GFX1200: s_or_not1_b32 s24, s42, s24             ; encoding: [0x2a,0x18,0x18,0x92]

s_or_not1_b64 s[36:37], s[4:5], s[24:25]
// GFX1200: s_or_not1_b64 s[36:37], s[4:5], s[24:25] ; encoding: [0x04,0x18,0xa4,0x92]

s_pack_hh_b32_b16 s8, s60, s47
// GFX1200: s_pack_hh_b32_b16 s8, s60, s47          ; encoding: [0x3c,0x2f,0x08,0x9a]

s_pack_hl_b32_b16 s60, s44, s64
// GFX1200: s_pack_hl_b32_b16 s60, s44, s64         ; encoding: [0x2c,0x40,0xbc,0x9a]

s_pack_lh_b32_b16 s72, 4.0, s64
// GFX1200: s_pack_lh_b32_b16 s72, 4.0, s64         ; encoding: [0xf6,0x40,0xc8,0x99]

s_pack_ll_b32_b16 s68, s4, -0.5
// GFX1200: s_pack_ll_b32_b16 s68, s4, -0.5         ; encoding: [0x04,0xf1,0x44,0x99]

s_sub_co_ci_u32 s40, s102, s20
// GFX1200: s_sub_co_ci_u32 s40, s102, s20          ; encoding: [0x66,0x14,0xa8,0x82]

s_sub_co_i32 s5, s20, s48
// GFX1200: s_sub_co_i32 s5, s20, s48               ; encoding: [0x14,0x30,0x85,0x81]

s_sub_co_u32 s20, s64, 9
// GFX1200: s_sub_co_u32 s20, s64, 9                ; encoding: [0x40,0x89,0x94,0x80]

s_sub_f16 s32, 33, s2
// GFX1200: s_sub_f16 s32, 33, s2                   ; encoding: [0xa1,0x02,0x20,0xa5]

s_sub_f32 s4, s60, s8
// GFX1200: s_sub_f32 s4, s60, s8                   ; encoding: [0x3c,0x08,0x84,0xa0]

s_sub_nc_u64 s[76:77], s[24:25], s[40:41]
// GFX1200: s_sub_nc_u64 s[76:77], s[24:25], s[40:41] ; encoding: [0x18,0x28,0x4c,0xaa]

s_xnor_b32 s40, s32, s40
// GFX1200: s_xnor_b32 s40, s32, s40                ; encoding: [0x20,0x28,0x28,0x90]

s_xnor_b64 s[60:61], s[36:37], s[56:57]
// GFX1200: s_xnor_b64 s[60:61], s[36:37], s[56:57] ; encoding: [0x24,0x38,0xbc,0x90]

s_xor_b32 s0, 1.0, s52
// GFX1200: s_xor_b32 s0, 1.0, s52                  ; encoding: [0xf2,0x34,0x00,0x8d]

s_xor_b64 s[72:73], s[88:89], s[4:5]
// GFX1200: s_xor_b64 s[72:73], s[88:89], s[4:5]    ; encoding: [0x58,0x04,0xc8,0x8d]
