; llvm-mc --llvm=23 -triple=amdgpu9.06-amd-amdhsa -mattr=-xnack
; llvm-mc --llvm=24 -triple=amdgpu9.06-amd-amdhsa -mattr=-xnack
; llvm-mc --llvm=23 -triple=amdgpu9-amd-amdhsa -mcpu=gfx906
; llvm-mc --llvm=24 -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -mattr=+sramecc
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -mattr=+xnack
; llvm-mc --llvm=23 -arch=amdgcn -mcpu=generic
.long 1
.amdgcn_target "amdgcn-amd-amdhsa--gfx906:sramecc-:xnack+"
s_nop 0
.amdgcn_target "amdgpu9.06-amd-amdhsa-unknown-"
.amdgcn_target "amdgpu9-amd-amdhsa--gfx9-generic"
.amdgcn_target "amdgpu9.00-amd-amdhsa--gfx906:other"
.amdgcn_target "amdgcn-amd-amdpal--gfx906"
.amdgcn_target "amdgcn-amd-amdhsa--gfx1250:sramecc+"
.amdgcn_target "gfx906"
.amd_amdgpu_isa "amdgcn-pc-linux-gnu-gfx600"
