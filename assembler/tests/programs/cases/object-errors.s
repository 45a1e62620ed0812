; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
s_branch nowhere
s_branch far
.long a * b
.long a - b
.long here - elsewhere
.long .Lmissing
here:
.fill 40000, 4, 0
far:
.data
elsewhere:
.bss
.byte 1
