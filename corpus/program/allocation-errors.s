// Register counts of a kernel that contradict each other.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.amdhsa_kernel a
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: .amdhsa_accum_offset directive is required

.amdhsa_kernel b
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 6
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: accum_offset should be in range [4..256] in increments of 4

.amdhsa_kernel c
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 12
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: accum_offset exceeds total VGPR allocation

.amdhsa_kernel d
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_user_sgpr_count 1
  .amdhsa_user_sgpr_queue_ptr 1
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: amdgpu_user_sgpr_count smaller than than implied by enabled user SGPRs

.amdhsa_kernel e
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_user_sgpr_count 40
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: too many user SGPRs enabled

.amdhsa_kernel f
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_kernarg_size 8
  .amdhsa_user_sgpr_kernarg_preload_length 3
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: Kernarg preload length + offset is larger than the kernarg segment size

.amdhsa_kernel g
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_kernarg_size later
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: Kernarg size should be resolvable
