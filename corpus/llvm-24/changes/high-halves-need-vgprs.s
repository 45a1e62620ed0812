// `.h` on any other register than a VGPR is "invalid subregister".

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s

v_mov_b16 v7.l, s12.h
// GFX1100-ERR: :[[@LINE-1]]:17: error: invalid subregister
