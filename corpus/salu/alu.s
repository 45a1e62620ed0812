// Scalar arithmetic, whose opcodes move between generations.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1100,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1100,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1100,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_add_u32 s12, s34, s56
// PRE-GFX1100: s_add_u32 s12, s34, s56                 ; encoding: [0x22,0x38,0x0c,0x80]
// GFX1100: s_add_u32 s12, s34, s56                 ; encoding: [0x22,0x38,0x0c,0x80]
// GFX1200: s_add_co_u32 s12, s34, s56              ; encoding: [0x22,0x38,0x0c,0x80]
// GFX1250: s_add_co_u32 s12, s34, s56              ; encoding: [0x22,0x38,0x0c,0x80]

s_sub_i32 vcc_hi, -3, m0
// PRE-GFX1100: s_sub_i32 vcc_hi, -3, m0                ; encoding: [0xc3,0x7c,0xeb,0x81]
// GFX1100: s_sub_i32 vcc_hi, -3, m0                ; encoding: [0xc3,0x7d,0xeb,0x81]
// GFX1200: s_sub_co_i32 vcc_hi, -3, m0             ; encoding: [0xc3,0x7d,0xeb,0x81]
// GFX1250: s_sub_co_i32 vcc_hi, -3, m0             ; encoding: [0xc3,0x7d,0xeb,0x81]

s_andn2_b64 exec, exec, s[18:19]
// GFX600: s_andn2_b64 exec, exec, s[18:19]        ; encoding: [0x7e,0x12,0xfe,0x8a]
// GFX1030: s_andn2_b64 exec, exec, s[18:19]        ; encoding: [0x7e,0x12,0xfe,0x8a]
// GFX803: s_andn2_b64 exec, exec, s[18:19]        ; encoding: [0x7e,0x12,0xfe,0x89]
// GFX900: s_andn2_b64 exec, exec, s[18:19]        ; encoding: [0x7e,0x12,0xfe,0x89]
// FROM-GFX1100: s_and_not1_b64 exec, exec, s[18:19]     ; encoding: [0x7e,0x12,0xfe,0x91]

s_lshl_b64 s[12:13], s[34:35], 17
// GFX600: s_lshl_b64 s[12:13], s[34:35], 17       ; encoding: [0x22,0x91,0x8c,0x8f]
// GFX1030: s_lshl_b64 s[12:13], s[34:35], 17       ; encoding: [0x22,0x91,0x8c,0x8f]
// GFX803: s_lshl_b64 s[12:13], s[34:35], 17       ; encoding: [0x22,0x91,0x8c,0x8e]
// GFX900: s_lshl_b64 s[12:13], s[34:35], 17       ; encoding: [0x22,0x91,0x8c,0x8e]
// FROM-GFX1100: s_lshl_b64 s[12:13], s[34:35], 17       ; encoding: [0x22,0x91,0x8c,0x84]

s_bfe_u32 s12, s34, 0x80010
// GFX600: s_bfe_u32 s12, s34, 0x80010             ; encoding: [0x22,0xff,0x8c,0x93,0x10,0x00,0x08,0x00]
// GFX1030: s_bfe_u32 s12, s34, 0x80010             ; encoding: [0x22,0xff,0x8c,0x93,0x10,0x00,0x08,0x00]
// GFX803: s_bfe_u32 s12, s34, 0x80010             ; encoding: [0x22,0xff,0x8c,0x92,0x10,0x00,0x08,0x00]
// GFX900: s_bfe_u32 s12, s34, 0x80010             ; encoding: [0x22,0xff,0x8c,0x92,0x10,0x00,0x08,0x00]
// FROM-GFX1100: s_bfe_u32 s12, s34, 0x80010             ; encoding: [0x22,0xff,0x0c,0x93,0x10,0x00,0x08,0x00]

s_mul_hi_u32 s12, s34, 0xcccccccd
// GFX900: s_mul_hi_u32 s12, s34, 0xcccccccd       ; encoding: [0x22,0xff,0x0c,0x96,0xcd,0xcc,0xcc,0xcc]
// GFX1030: s_mul_hi_u32 s12, s34, 0xcccccccd       ; encoding: [0x22,0xff,0x8c,0x9a,0xcd,0xcc,0xcc,0xcc]
// FROM-GFX1100: s_mul_hi_u32 s12, s34, 0xcccccccd       ; encoding: [0x22,0xff,0x8c,0x96,0xcd,0xcc,0xcc,0xcc]
// GFX600-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX803-ERR: :[[@LINE-5]]:1: error: instruction not supported on this GPU

s_and_saveexec_b64 s[12:13], vcc
// GFX600: s_and_saveexec_b64 s[12:13], vcc        ; encoding: [0x6a,0x24,0x8c,0xbe]
// GFX1030: s_and_saveexec_b64 s[12:13], vcc        ; encoding: [0x6a,0x24,0x8c,0xbe]
// GFX803: s_and_saveexec_b64 s[12:13], vcc        ; encoding: [0x6a,0x20,0x8c,0xbe]
// GFX900: s_and_saveexec_b64 s[12:13], vcc        ; encoding: [0x6a,0x20,0x8c,0xbe]
// FROM-GFX1100: s_and_saveexec_b64 s[12:13], vcc        ; encoding: [0x6a,0x21,0x8c,0xbe]

s_bcnt1_i32_b64 s12, exec
// GFX600: s_bcnt1_i32_b64 s12, exec               ; encoding: [0x7e,0x10,0x8c,0xbe]
// GFX1030: s_bcnt1_i32_b64 s12, exec               ; encoding: [0x7e,0x10,0x8c,0xbe]
// GFX803: s_bcnt1_i32_b64 s12, exec               ; encoding: [0x7e,0x0d,0x8c,0xbe]
// GFX900: s_bcnt1_i32_b64 s12, exec               ; encoding: [0x7e,0x0d,0x8c,0xbe]
// FROM-GFX1100: s_bcnt1_i32_b64 s12, exec               ; encoding: [0x7e,0x19,0x8c,0xbe]

s_cmp_lg_u64 s[34:35], 0
// GFX803: s_cmp_lg_u64 s[34:35], 0                ; encoding: [0x22,0x80,0x13,0xbf]
// GFX900: s_cmp_lg_u64 s[34:35], 0                ; encoding: [0x22,0x80,0x13,0xbf]
// GFX1030: s_cmp_lg_u64 s[34:35], 0                ; encoding: [0x22,0x80,0x13,0xbf]
// FROM-GFX1100: s_cmp_lg_u64 s[34:35], 0                ; encoding: [0x22,0x80,0x11,0xbf]
// GFX600-ERR: :[[@LINE-5]]:1: error: instruction not supported on this GPU

s_bitcmp1_b32 s34, 31
// ALL: s_bitcmp1_b32 s34, 31                   ; encoding: [0x22,0x9f,0x0d,0xbf]

// Two operands may share a literal, but there is room for only one.

s_xor_b32 s12, 0xabcdef, 0xabcdef
// GFX600: s_xor_b32 s12, 0xabcdef, 0xabcdef       ; encoding: [0xff,0xff,0x0c,0x89,0xef,0xcd,0xab,0x00]
// GFX1030: s_xor_b32 s12, 0xabcdef, 0xabcdef       ; encoding: [0xff,0xff,0x0c,0x89,0xef,0xcd,0xab,0x00]
// GFX803: s_xor_b32 s12, 0xabcdef, 0xabcdef       ; encoding: [0xff,0xff,0x0c,0x88,0xef,0xcd,0xab,0x00]
// GFX900: s_xor_b32 s12, 0xabcdef, 0xabcdef       ; encoding: [0xff,0xff,0x0c,0x88,0xef,0xcd,0xab,0x00]
// FROM-GFX1100: s_xor_b32 s12, 0xabcdef, 0xabcdef       ; encoding: [0xff,0xff,0x0c,0x8d,0xef,0xcd,0xab,0x00]

s_xor_b32 s12, 0xabcdef, 0xfedcba
// ERR: :[[@LINE-1]]:26: error: only one unique literal operand is allowed

s_cmp_eq_u32 1000, 2000
// ERR: :[[@LINE-1]]:20: error: only one unique literal operand is allowed
