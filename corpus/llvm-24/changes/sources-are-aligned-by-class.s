// A misaligned VGPR tuple in a source is "invalid operand for instruction".

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s

v_mul_f64 v[6:7], v[13:14], 2.0
// GFX90A-ERR: :[[@LINE-1]]:19: error: invalid operand for instruction
