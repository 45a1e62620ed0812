// `-preserve-comments` keeps the comment of a statement that is skipped.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -preserve-comments %s | FileCheck %s

.if 0
.byte 1 ; skipped
.endif
.byte 2

// CHECK: .byte 2 ; skipped
