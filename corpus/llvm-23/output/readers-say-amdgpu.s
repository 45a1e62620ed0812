// The object readers call the architecture `amdgpu`, not `amdgcn`.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s | llvm-readobj -h - | FileCheck %s

s_endpgm

// CHECK: Arch: amdgpu
