// `v_rcp_bf16` and its like take `clamp` and an output multiplier.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_sqrt_bf16 v7.l, v12.h clamp div:2
// GFX1250: v_sqrt_bf16_e64 v7.l, v12.h op_sel:[1,0] clamp div:2 ; encoding: [0x07,0x88,0xfa,0xd5,0x0c,0x01,0x01,0x1a]
