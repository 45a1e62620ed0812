// Those of `.reloc` stand among the others near their offsets, not at the end of their fragment.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s | llvm-readobj -r - | FileCheck %s

.data
start: .long first
.reloc start+4, R_AMDGPU_ABS32, second
.long 0
.long third

// CHECK: 0x0 R_AMDGPU_ABS32 first 0x0
// CHECK: 0x4 R_AMDGPU_ABS32 second 0x0
// CHECK: 0x8 R_AMDGPU_ABS32 third 0x0
