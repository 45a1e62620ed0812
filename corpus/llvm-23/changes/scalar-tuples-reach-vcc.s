// A scalar tuple that runs on into `vcc` is disassembled as a list.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s

s_load_dwordx4 [s104, s105, vcc_lo, vcc_hi], s[6:7], 0x20
// GFX1030: s_load_dwordx4 [s104,s105,vcc_lo,vcc_hi], s[6:7], 0x20 ; encoding: [0x03,0x1a,0x08,0xf4,0x20,0x00,0x00,0xfa]

s_load_dwordx4 s[104:107], s[6:7], 0x20
// GFX1030-ERR: :[[@LINE-1]]:16: error: register index is out of range
