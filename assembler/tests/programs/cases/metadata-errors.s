; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
.amdgpu_metadata
.end_amdgpu_metadata
.amdgpu_metadata
amdhsa.version: [1]
amdhsa.kernels: []
.end_amdgpu_metadata
.amdgpu_metadata
amdhsa.version: [1, 0]
amdhsa.kernels:
  - .name: incomplete
.end_amdgpu_metadata
.amdgpu_metadata
never: closed
