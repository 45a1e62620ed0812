; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx600
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1030
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx1172
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_kernel
.amdhsa_kernel k
.end_amdhsa_kernel
.irp field, odd, kernarg_size, wavefront_size32, ieee_mode, enable_private_segment, reserve_flat_scratch, reserve_xnack_mask, workgroup_processor_mode, user_sgpr_kernarg_preload_length, shared_vgpr_count, inst_pref_size, round_robin_scheduling
.amdhsa_kernel k
  .amdhsa_\field 300
  stop
.endr
.amdhsa_kernel k
  .amdhsa_user_sgpr_count unknown
.amdhsa_kernel k
  .amdhsa_kernarg_size 1
  .amdhsa_kernarg_size 1
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 2000
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 103
  .amdhsa_user_sgpr_count 40
.end_amdhsa_kernel
