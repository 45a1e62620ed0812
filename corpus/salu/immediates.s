// The 16 bits of SOPK and SOPP.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1100,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_movk_i32 s12, -32768
// ALL: s_movk_i32 s12, 0x8000                  ; encoding: [0x00,0x80,0x0c,0xb0]

s_movk_i32 s12, 0xffff
// ALL: s_movk_i32 s12, 0xffff                  ; encoding: [0xff,0xff,0x0c,0xb0]

s_movk_i32 s12, 0x10000
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

s_cmpk_lt_u32 s12, 40000
// GFX700: s_cmpk_lt_u32 s12, 0x9c40               ; encoding: [0x40,0x9c,0x8c,0xb6]
// GFX1100: s_cmpk_lt_u32 s12, 0x9c40               ; encoding: [0x40,0x9c,0x8c,0xb6]
// GFX900: s_cmpk_lt_u32 s12, 0x9c40               ; encoding: [0x40,0x9c,0x0c,0xb6]

s_cmpk_lt_u32 s12, -1
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

s_nop 64
// ALL: s_nop 64                                ; encoding: [0x40,0x00,0x80,0xbf]

s_nop 65
// ALL: s_nop 0x41                              ; encoding: [0x41,0x00,0x80,0xbf]

s_endpgm
// PRE-GFX1100: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]
// GFX1100: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]

s_endpgm 9
// PRE-GFX1100: s_endpgm 9                              ; encoding: [0x09,0x00,0x81,0xbf]
// GFX1100: s_endpgm 9                              ; encoding: [0x09,0x00,0xb0,0xbf]

s_endpgm 0x10000
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

s_branch -2
// PRE-GFX1100: s_branch -2                             ; encoding: [0xfe,0xff,0x82,0xbf]
// GFX1100: s_branch -2                             ; encoding: [0xfe,0xff,0xa0,0xbf]

s_cbranch_execz 0x7fff
// PRE-GFX1100: s_cbranch_execz 32767                   ; encoding: [0xff,0x7f,0x88,0xbf]
// GFX1100: s_cbranch_execz 32767                   ; encoding: [0xff,0x7f,0xa5,0xbf]

s_cbranch_execz 0x10000
// ERR: :[[@LINE-1]]:17: error: expected a 16-bit signed jump offset

s_cbranch_execz here + 4
// ERR: :[[@LINE-1]]:17: error: expected an absolute expression or a label

s_cbranch_execz s12
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction
