// A symbol may be the last operand before the `::` of a dual-issue pair.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s

v_dual_mov_b32 v6, later :: v_dual_mov_b32 v7, v12
// GFX1100: v_dual_mov_b32 v6, later :: v_dual_mov_b32 v7, v12 ; encoding: [0xff,0x00,0x10,0xca,0x0c,0x01,0x06,0x06,A,A,A,A]
