// RUN: %assemble -mcpu=gfx900 %s | FileCheck %s
// RUN: %assemble -mcpu=gfx1010 -mattr=+wavefrontsize64 %s | FileCheck %s

s_nop 1
// CHECK: s_nop 1 ; encoding: [0x02,0x00,0x80,0xbf]

s_nop 3
// CHECK: s_nop 4 ; encoding: [0x03,0x00,0x80,0xbf]

s_nop s1
