; llvm-mc --llvm=23 -triple=amdgcn -mcpu=gfx1030
; llvm-mc --llvm=24 -triple=amdgcn -mcpu=gfx1170
; llvm-mc --llvm=23 -triple=amdgcn -mcpu=gfx1310
.long min(7, -2, 3), min(late, 2)
.long instprefsize(129), instprefsize(1 << 20), instprefsize(late)
.long occupancy(10, 4, 256, 10, 800, 16, 16, 81, 0)
.long occupancy(16, 24, 1536, 12, 800, 8, 0, 0, 130)
.long occupancy(10, 4, 256, 8, 10, 0, 0)
.long alignto(1)
