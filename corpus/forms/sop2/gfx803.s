// Each SOP2 form of gfx803. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding -disassemble | FileCheck --check-prefix=GFX803 %s

s_absdiff_i32 s24, s28, s32
// GFX803: s_absdiff_i32 s24, s28, s32             ; encoding: [0x1c,0x20,0x18,0x95]

s_add_i32 s87, s12, s16
// GFX803: s_add_i32 s87, s12, s16                 ; encoding: [0x0c,0x10,0x57,0x81]

s_add_u32 s34, s71, s2
// GFX803: s_add_u32 s34, s71, s2                  ; encoding: [0x47,0x02,0x22,0x80]

s_addc_u32 s16, s56, s48
// GFX803: s_addc_u32 s16, s56, s48                ; encoding: [0x38,0x30,0x10,0x82]

s_and_b32 s16, s32, s60
// GFX803: s_and_b32 s16, s32, s60                 ; encoding: [0x20,0x3c,0x10,0x86]

s_and_b64 s[40:41], s[72:73], s[24:25]
// GFX803: s_and_b64 s[40:41], s[72:73], s[24:25]  ; encoding: [0x48,0x18,0xa8,0x86]

s_andn2_b32 s52, s32, s16
// GFX803: s_andn2_b32 s52, s32, s16               ; encoding: [0x20,0x10,0x34,0x89]

s_andn2_b64 s[44:45], s[60:61], 0x695a
// GFX803: s_andn2_b64 s[44:45], s[60:61], 0x695a  ; encoding: [0x3c,0xff,0xac,0x89,0x5a,0x69,0x00,0x00]

s_ashr_i32 s32, s76, 49
// GFX803: s_ashr_i32 s32, s76, 49                 ; encoding: [0x4c,0xb1,0x20,0x90]

s_ashr_i64 s[48:49], s[28:29], 0x649e
// GFX803: s_ashr_i64 s[48:49], s[28:29], 0x649e   ; encoding: [0x1c,0xff,0xb0,0x90,0x9e,0x64,0x00,0x00]

s_bfe_i32 s8, s60, s8
// GFX803: s_bfe_i32 s8, s60, s8                   ; encoding: [0x3c,0x08,0x08,0x93]

s_bfe_i64 ttmp[0:1], s[28:29], s4
// GFX803: s_bfe_i64 ttmp[0:1], s[28:29], s4       ; encoding: [0x1c,0x04,0x70,0x94]

s_bfe_u32 s48, s36, s12
// GFX803: s_bfe_u32 s48, s36, s12                 ; encoding: [0x24,0x0c,0xb0,0x92]

s_bfe_u64 s[34:35], 0.15915494309189532, 0x25a5
// GFX803: s_bfe_u64 s[34:35], 0.15915494309189532, 0x25a5 ; encoding: [0xf8,0xff,0xa2,0x93,0xa5,0x25,0x00,0x00]

s_bfm_b32 s24, s76, s24
// GFX803: s_bfm_b32 s24, s76, s24                 ; encoding: [0x4c,0x18,0x18,0x91]

s_bfm_b64 ttmp[6:7], 2.0, s0
// GFX803: s_bfm_b64 ttmp[6:7], 2.0, s0            ; encoding: [0xf4,0x00,0xf6,0x91]

s_cbranch_g_fork s[48:49], flat_scratch
// GFX803: s_cbranch_g_fork s[48:49], flat_scratch ; encoding: [0x30,0x66,0x80,0x94]

s_cselect_b32 s64, 48, s72
// GFX803: s_cselect_b32 s64, 48, s72              ; encoding: [0xb0,0x48,0x40,0x85]

s_cselect_b64 s[44:45], s[64:65], s[2:3]
// GFX803: s_cselect_b64 s[44:45], s[64:65], s[2:3] ; encoding: [0x40,0x02,0xac,0x85]

s_lshl_b32 s8, s16, s36
// GFX803: s_lshl_b32 s8, s16, s36                 ; encoding: [0x10,0x24,0x08,0x8e]

s_lshl_b64 s[36:37], s[44:45], 0x621b
// GFX803: s_lshl_b64 s[36:37], s[44:45], 0x621b   ; encoding: [0x2c,0xff,0xa4,0x8e,0x1b,0x62,0x00,0x00]

s_lshr_b32 s44, 33, 0x190e
// GFX803: s_lshr_b32 s44, 33, 0x190e              ; encoding: [0xa1,0xff,0x2c,0x8f,0x0e,0x19,0x00,0x00]

s_lshr_b64 s[60:61], s[72:73], s12
// GFX803: s_lshr_b64 s[60:61], s[72:73], s12      ; encoding: [0x48,0x0c,0xbc,0x8f]

s_max_i32 s16, s32, s44
// GFX803: s_max_i32 s16, s32, s44                 ; encoding: [0x20,0x2c,0x10,0x84]

s_max_u32 s16, s0, s36
// GFX803: s_max_u32 s16, s0, s36                  ; encoding: [0x00,0x24,0x90,0x84]

s_min_i32 s52, s28, 1.0
// GFX803: s_min_i32 s52, s28, 1.0                 ; encoding: [0x1c,0xf2,0x34,0x83]

s_min_u32 s46, s76, s64
// GFX803: s_min_u32 s46, s76, s64                 ; encoding: [0x4c,0x40,0xae,0x83]

s_mul_i32 s52, s16, s8
// GFX803: s_mul_i32 s52, s16, s8                  ; encoding: [0x10,0x08,0x34,0x92]

s_nand_b32 s60, s24, s16
// GFX803: s_nand_b32 s60, s24, s16                ; encoding: [0x18,0x10,0x3c,0x8b]

s_nand_b64 s[28:29], s[76:77], s[56:57]
// GFX803: s_nand_b64 s[28:29], s[76:77], s[56:57] ; encoding: [0x4c,0x38,0x9c,0x8b]

s_nor_b32 exec_hi, s64, -4
// GFX803: s_nor_b32 exec_hi, s64, -4              ; encoding: [0x40,0xc4,0x7f,0x8c]

s_nor_b64 s[24:25], s[60:61], s[64:65]
// GFX803: s_nor_b64 s[24:25], s[60:61], s[64:65]  ; encoding: [0x3c,0x40,0x98,0x8c]

s_or_b32 s60, s36, s68
// GFX803: s_or_b32 s60, s36, s68                  ; encoding: [0x24,0x44,0x3c,0x87]

s_or_b64 s[40:41], s[64:65], s[72:73]
// GFX803: s_or_b64 s[40:41], s[64:65], s[72:73]   ; encoding: [0x40,0x48,0xa8,0x87]

s_orn2_b32 s77, 35, s8
// GFX803: s_orn2_b32 s77, 35, s8                  ; encoding: [0xa3,0x08,0x4d,0x8a]

s_orn2_b64 s[8:9], s[58:59], s[40:41]
// GFX803: s_orn2_b64 s[8:9], s[58:59], s[40:41]   ; encoding: [0x3a,0x28,0x88,0x8a]

s_rfe_restore_b64 s[76:77], 0.5
// GFX803: s_rfe_restore_b64 s[76:77], 0.5         ; encoding: [0x4c,0xf0,0x80,0x95]

s_sub_i32 s8, s36, s32
// GFX803: s_sub_i32 s8, s36, s32                  ; encoding: [0x24,0x20,0x88,0x81]

s_sub_u32 s68, s40, s75
// GFX803: s_sub_u32 s68, s40, s75                 ; encoding: [0x28,0x4b,0xc4,0x80]

s_subb_u32 s20, s12, s44
// GFX803: s_subb_u32 s20, s12, s44                ; encoding: [0x0c,0x2c,0x94,0x82]

s_xnor_b32 s40, s32, s40
// GFX803: s_xnor_b32 s40, s32, s40                ; encoding: [0x20,0x28,0x28,0x8d]

s_xnor_b64 s[60:61], s[36:37], s[56:57]
// GFX803: s_xnor_b64 s[60:61], s[36:37], s[56:57] ; encoding: [0x24,0x38,0xbc,0x8d]

s_xor_b32 s0, 1.0, s52
// GFX803: s_xor_b32 s0, 1.0, s52                  ; encoding: [0xf2,0x34,0x00,0x88]

s_xor_b64 s[72:73], s[88:89], s[4:5]
// GFX803: s_xor_b64 s[72:73], s[88:89], s[4:5]    ; encoding: [0x58,0x04,0xc8,0x88]
