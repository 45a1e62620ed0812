// `.cfi_llvm_register_pair` and `.cfi_llvm_vector_*` describe registers that are saved in lanes.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 %s | FileCheck %s

.cfi_startproc
.cfi_llvm_register_pair 16, 62, 32, 63, 32
.cfi_llvm_vector_offset 2600, 32, 17, 64, 256
.cfi_endproc

// CHECK: .cfi_llvm_register_pair 16, 62, 32, 63, 32
// CHECK: .cfi_llvm_vector_offset 2600, 32, 17, 64, 256
