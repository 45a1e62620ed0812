// RUN: %assemble -mcpu=gfx900 %s | FileCheck %s
s_nop 1
// CHECK: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]
