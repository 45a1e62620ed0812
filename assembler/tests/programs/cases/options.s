; llvm-mc -triple=amdgcn -mcpu=odd -mattr=+odd,xnack
; llvm-mc -arch=amdgcn -mcpu fiji --show-encoding=true -mattr=+sramecc
; llvm-mc -triple odd
; llvm-mc -triple=amdgcn -filetype=odd -show-encodin
; llvm-mc -triple=amdgcn -defsym a=b
; llvm-mc -triple=amdgcn other.s
s_nop 1
