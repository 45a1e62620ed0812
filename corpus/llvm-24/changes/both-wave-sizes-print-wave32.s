// With `-mattr=+wavefrontsize64`, gfx1250 still prints the lane masks of wave32.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_cmp_lt_u32 vcc, v12, v21
// GFX1250: v_cmp_lt_u32_e32 vcc_lo, v12, v21       ; encoding: [0x0c,0x2b,0x92,0x7c]
