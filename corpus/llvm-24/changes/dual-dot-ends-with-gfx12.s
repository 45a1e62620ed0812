// gfx1250 and gfx13 lack `v_dual_dot2acc_f32_f16` and `v_dual_dot2acc_f32_bf16`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_dual_dot2acc_f32_f16 v6, v12, v21 :: v_dual_mul_f32 v7, v13, v30
// GFX1250-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU (gfx1250): v_dual_dot2acc_f32_f16
