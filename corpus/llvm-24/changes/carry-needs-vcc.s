// On gfx9, the `vcc` of `v_add_co_u32` and its like cannot be left out.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s

v_sub_co_u32 v7, v12, v21
// GFX900-ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

v_sub_co_u32 v7, vcc, v12, v21
// GFX900: v_sub_co_u32_e32 v7, vcc, v12, v21      ; encoding: [0x0c,0x2b,0x0e,0x34]
