// A gfx1250 kernel that does not begin with `s_mov_b64`, `v_nop` and `global_prefetch_b8` gets a warning.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s 2>&1 | FileCheck %s

k: s_endpgm
.rodata
.amdhsa_kernel k
.amdhsa_next_free_vgpr 1
.amdhsa_next_free_sgpr 1
.end_amdhsa_kernel

// CHECK: :5:1: warning: kernel 'k' does not begin with the required prologue sequence: s_mov_b64 followed by v_nop and global_prefetch_b8
