// `lit()` always gives a 32-bit literal, and a wider value in it is "literal value out of range".

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

s_mov_b64 s[6:7], lit(0x4321)
// GFX1250: s_mov_b64 s[6:7], lit(0x4321)           ; encoding: [0xff,0x01,0x86,0xbe,0x21,0x43,0x00,0x00]

s_mov_b64 s[6:7], lit(0x987654321)
// GFX1250-ERR: :[[@LINE-1]]:23: error: literal value out of range
