// A disassembled descriptor has `.amdhsa_reserve_xnack_mask` as the ELF header says, and not at all if neither that nor the GPU has XNACK.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s | llvm-objdump -D -j .rodata - | FileCheck %s

.text
k: s_endpgm
.rodata
.amdhsa_kernel k
.amdhsa_next_free_vgpr 1
.amdhsa_next_free_sgpr 1
.end_amdhsa_kernel

// CHECK: .amdhsa_reserve_xnack_mask 1
