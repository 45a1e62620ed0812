; llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx803
; llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx1010 -filetype=obj
s_mov_b32 s9, 0
.byte .kernel.sgpr_count, .kernel.vgpr_count, .option.machine_version_major, 0
.amdgpu_hsa_kernel kernel
.byte .kernel.sgpr_count, 0, 0, 0
kernel:
.amd_kernel_code_t
  kernel_code_version_minor = 3
  compute_pgm_rsrc1_vgprs = blocks
  float_mode = 192
  user_sgpr_count = 2 + 4
  enable_sgpr_kernarg_segment_ptr = 1
  is_dynamic_callstack = blocks - 2
  max_scratch_backing_memory_byte_size = 1
  kernarg_segment_byte_size = 0x10000
  workitem_vgpr_count = blocks * 4
  call_convention = 1
.end_amd_kernel_code_t
blocks = 3
