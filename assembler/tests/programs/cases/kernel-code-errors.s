; llvm-mc -triple=amdgcn -mcpu=gfx900
.amd_amdgpu_isa "amdgcn----gfx900"
.amd_amdgpu_isa "other"
.amd_kernel_code_t
  odd = 1
.amd_kernel_code_t
  priority 1
.amd_kernel_code_t
  is_ptr64 = unknown
.amd_kernel_code_t
  priority = )
.amd_kernel_code_t
  wavefront_size = 5
  first
  second
.amd_kernel_code_t
  enable_wgp_mode = 1
.end_amd_kernel_code_t
.amdhsa_kernel k
.amd_amdgpu_pal_metadata 1, 2
.amdgpu_hsa_kernel 1
