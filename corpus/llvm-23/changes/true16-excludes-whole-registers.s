// With `real-true16`, most VOP1, VOP2 and VINTERP instructions refuse `v0` where `v0.l` or `v0.h` belongs.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s

v_mul_f16 v7, v12, v21
// GFX1100-ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mul_f16 v7.h, v12.l, v21.l
// GFX1100: v_mul_f16_e32 v7.h, v12.l, v21.l        ; encoding: [0x0c,0x2b,0x0e,0x6b]

v_fma_f16 v7, v12, v21, v30
// GFX1100: v_fma_f16 v7, v12, v21, v30             ; encoding: [0x07,0x00,0x48,0xd6,0x0c,0x2b,0x7a,0x04]

v_cmp_lt_f16 vcc_lo, v12, v21
// GFX1100: v_cmp_lt_f16_e32 vcc_lo, v12, v21       ; encoding: [0x0c,0x2b,0x02,0x7c]

v_cmp_lt_f16 vcc_lo, v12, v21 row_shl:2
// GFX1100-ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_interp_p2_f16_f32 v7, v12, v21, v30
// GFX1100-ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode
