; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx803
; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx803 -filetype=obj
.amd_amdgpu_pal_metadata 0x2c0b, 1, 0x2c0a, 2
.amd_amdgpu_pal_metadata 0x2c0b, 4
.amd_amdgpu_isa "amdgcn-unknown-amdpal--gfx803"
