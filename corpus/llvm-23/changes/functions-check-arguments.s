// Expressions have `min()` and `instprefsize()`, a wrong number of arguments is an error, and `occupancy()`
// takes nine.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s

s_mov_b32 s7, min(30, 12, 21)
// GFX900: s_mov_b32 s7, 12                        ; encoding: [0x8c,0x00,0x87,0xbe]

s_mov_b32 s7, alignto(30)
// GFX900-ERR: :[[@LINE-1]]:26: error: alignto expression expects 2 operands

s_mov_b32 s7, occupancy(10, 4, 256, 8, 10, 0, 0)
// GFX900-ERR: :[[@LINE-1]]:49: error: occupancy expression expects 9 operands
