// Both halves of a dual-issue pair may read the same VGPR on gfx12, as on gfx1250.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

v_dual_add_f32 v6, v12, v21 :: v_dual_mul_f32 v7, v12, v30
// GFX1200: v_dual_add_f32 v6, v12, v21 :: v_dual_mul_f32 v7, v12, v30 ; encoding: [0x0c,0x2b,0x06,0xc9,0x0c,0x3d,0x06,0x06]

v_dual_add_f32 v6, v12, v21 :: v_dual_mul_f32 v7, v16, v30
// GFX1200-ERR: :[[@LINE-1]]:51: error: src0 operands must use different VGPR banks
