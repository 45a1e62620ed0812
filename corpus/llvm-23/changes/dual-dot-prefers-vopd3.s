// This no longer holds: On gfx1250, a pair that starts with `v_dual_dot2acc_f32_bf16` takes VOPD3 even where
// VOPD would do.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_dual_dot2acc_f32_bf16 v6, v12, v21 :: v_dual_mul_f32 v7, v13, v30
// GFX1250: v_dual_dot2acc_f32_bf16 v6, v12, v21 :: v_dual_mul_f32 v7, v13, v30 ; encoding: [0x0c,0x2b,0x46,0xcb,0x0d,0x3d,0x06,0x06]
