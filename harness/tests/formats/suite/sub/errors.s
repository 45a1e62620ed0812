// RUN: not %assemble -mcpu=gfx900 %s 2>&1 | FileCheck %s

s_nop s1
// CHECK: :[[@LINE-1]]:1: error: other words

s_nop 1
// CHECK: :[[@LINE-1]]:1: error: invalid instruction
