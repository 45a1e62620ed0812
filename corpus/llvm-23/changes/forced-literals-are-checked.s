// `lit()` around an inline constant counts as a literal, and `lit64()` needs an encoding of one dword.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_add_f32_e64 v7, 0x4321, lit(3)
// GFX1250-ERR: :[[@LINE-1]]:31: error: only one unique literal operand is allowed

v_add_f64_e64 v[6:7], lit64(3), v[12:13]
// GFX1250-ERR: :[[@LINE-1]]:29: error: invalid operand for instruction
