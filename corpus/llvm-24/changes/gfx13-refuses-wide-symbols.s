// On gfx13, a symbol cannot be a 64-bit scalar source.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1310 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1310-ERR --implicit-check-not=error: %s

s_mov_b64 s[6:7], later
// GFX1310-ERR: :[[@LINE-1]]:19: error: invalid operand for instruction
