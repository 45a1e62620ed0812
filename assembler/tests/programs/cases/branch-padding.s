; llvm-mc -triple=amdgcn -mcpu=gfx1010 -filetype=obj
; llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=obj
s_branch first
s_branch second
.fill 62, 4, 0xbf800000
first:
s_nop 0
second:
s_branch first
s_branch cold
.section .text.cold
cold:
