// A disassembly of an object begins with `.amdgcn_target`.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s | llvm-objdump -d - | FileCheck %s

s_endpgm

// CHECK: .amdgcn_target "amdgpu-amd-amdhsa-unknown-gfx900"
// CHECK: s_endpgm // 000000000000: BF810000
