// `v_ashr_pk_i8_i32` and `v_ashr_pk_u8_i32` can write `v0.l` or `v0.h`.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_ashr_pk_u8_i32 v7.h, v12, v21, v30
// GFX1250: v_ashr_pk_u8_i32 v7.h, v12, v21, v30 op_sel:[0,0,0,1] ; encoding: [0x07,0x40,0x91,0xd6,0x0c,0x2b,0x7a,0x04]

v_ashr_pk_u8_i32 v7, v12, v21, v30
// GFX1250: v_ashr_pk_u8_i32 v7, v12, v21, v30      ; encoding: [0x07,0x00,0x91,0xd6,0x0c,0x2b,0x7a,0x04]
