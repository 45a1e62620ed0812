// Macros may call macros 100 deep, not 20.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 %s | FileCheck %s

.macro nest depth
.if \depth
nest \depth-1
.else
.byte 7
.endif
.endm
nest 30

// CHECK: .byte 7
