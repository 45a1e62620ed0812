; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.file 1 "dir/a.c"
.file 2 "other" "b.c"
.file 3 "c.c"
.loc 2 10 1
.long 0
s_endpgm
.loc 1 20
.data
.long 0
