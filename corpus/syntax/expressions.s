// Expressions are folded where they can be, and leave a fixup where they cannot.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1250,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX1250,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

stride = 48

s_add_u32 s4, s9, stride
// PRE-GFX1250: s_add_u32 s4, s9, 48                    ; encoding: [0x09,0xb0,0x04,0x80]
// GFX1250: s_add_co_u32 s4, s9, 48                 ; encoding: [0x09,0xb0,0x04,0x80]

s_add_u32 s4, s9, stride * 4 + 1
// PRE-GFX1250: s_add_u32 s4, s9, 0xc1                  ; encoding: [0x09,0xff,0x04,0x80,0xc1,0x00,0x00,0x00]
// GFX1250: s_add_co_u32 s4, s9, 0xc1               ; encoding: [0x09,0xff,0x04,0x80,0xc1,0x00,0x00,0x00]

s_add_u32 s4, s9, ~stride & 0xff
// PRE-GFX1250: s_add_u32 s4, s9, 0xcf                  ; encoding: [0x09,0xff,0x04,0x80,0xcf,0x00,0x00,0x00]
// GFX1250: s_add_co_u32 s4, s9, 0xcf               ; encoding: [0x09,0xff,0x04,0x80,0xcf,0x00,0x00,0x00]

s_add_u32 s4, s9, max(stride, 60, 3)
// PRE-GFX1250: s_add_u32 s4, s9, 60                    ; encoding: [0x09,0xbc,0x04,0x80]
// GFX1250: s_add_co_u32 s4, s9, 60                 ; encoding: [0x09,0xbc,0x04,0x80]

s_add_u32 s4, s[stride / 2], (stride > 9) + 2
// PRE-GFX1250: s_add_u32 s4, s24, 1                    ; encoding: [0x18,0x81,0x04,0x80]
// GFX1250: s_add_co_u32 s4, s24, 1                 ; encoding: [0x18,0x81,0x04,0x80]

s_add_u32 s4, s9, table@rel32@lo + 4
// PRE-GFX1250: s_add_u32 s4, s9, table@rel32@lo+4      ; encoding: [0x09,0xff,0x04,0x80,A,A,A,A]
// GFX1250: s_add_co_u32 s4, s9, table@rel32@lo+4   ; encoding: [0x09,0xff,0x04,0x80,A,A,A,A]

s_add_u32 s4, s9, table@abs32@hi
// PRE-GFX1250: s_add_u32 s4, s9, table@abs32@hi        ; encoding: [0x09,0xff,0x04,0x80,A,A,A,A]
// GFX1250: s_add_co_u32 s4, s9, table@abs32@hi     ; encoding: [0x09,0xff,0x04,0x80,A,A,A,A]

v_mov_b32 v4, table
// ALL: v_mov_b32_e32 v4, table                 ; encoding: [0xff,0x02,0x08,0x7e,A,A,A,A]

s_branch done
// GFX803: s_branch done                           ; encoding: [A,A,0x82,0xbf]
// GFX1100: s_branch done                           ; encoding: [A,A,0xa0,0xbf]
// GFX1250: s_branch done                           ; encoding: [A,A,0xa0,0xbf]

s_add_u32 s4, s9, stride +
// ERR: :[[@LINE-1]]:27: error: unknown token in expression

s_add_u32 s4, s9, (stride
// ERR: :[[@LINE-1]]:26: error: expected ')'

s_add_u32 s4, s9, max()
// ERR: :[[@LINE-1]]:24: error: empty max expression

s_add_u32 s4, s9, max(1,)
// ERR: :[[@LINE-1]]:26: error: mismatch of commas in max expression

s_add_u32 s4, s9, or(1 2)
// ERR: :[[@LINE-1]]:24: error: unexpected token in or expression

s_add_u32 s4, s9, 0x
// ERR: :[[@LINE-1]]:19: error: failed parsing operand.

s_add_u32 s4, s9, 2.0+1
// ERR: :[[@LINE-1]]:22: error: failed parsing operand.

s_add_u32 s4, s9, 1 + [2, 3]
// ERR: :[[@LINE-1]]:25: error: expected ']' in brackets expression
