// In a dual-issue pair, `src_lds_direct` shares a bank with `v3`, not with `v1`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s

v_dual_mov_b32 v255, v1 :: v_dual_add_f32 v6, src_lds_direct, v255
// GFX1100: v_dual_mov_b32 v255, v1 :: v_dual_add_f32 v6, src_lds_direct, v255 ; encoding: [0x01,0x01,0x08,0xca,0xfe,0xfe,0x07,0xff]

v_dual_mov_b32 v255, v3 :: v_dual_add_f32 v6, src_lds_direct, v255
// GFX1100-ERR: :[[@LINE-1]]:47: error: src0 operands must use different VGPR banks
