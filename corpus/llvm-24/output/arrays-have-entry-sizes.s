// `.init_array` and its like have the size of a pointer as `sh_entsize`.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s | llvm-readelf -S - | FileCheck %s

.section .init_array
.quad 0

// CHECK: [ 3] .init_array INIT_ARRAY 0000000000000000 000040 000008 08 WA 0 0 1
