; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
first:
.long a, b, c
.p2align 4
second:
.long d
.reloc second, R_AMDGPU_NONE, w
.reloc first + 4, R_AMDGPU_NONE, x
.reloc first + 1, R_AMDGPU_NONE, y
.reloc 9, R_AMDGPU_NONE, z
