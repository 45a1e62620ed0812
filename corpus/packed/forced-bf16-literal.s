// 1/(2π) is truncated as an inline bf16 constant, but rounded as a literal.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_pk_add_bf16 v0, 0.15915494, v1
// GFX1250: v_pk_add_bf16 v0, 0.15915494, v1        ; encoding: [0x00,0x40,0x23,0xcc,0xf8,0x02,0x02,0x18]

v_pk_add_bf16 v0, lit(0.15915494), v1
// GFX1250: v_pk_add_bf16 v0, lit(0x3e23), v1       ; encoding: [0x00,0x40,0x23,0xcc,0xff,0x02,0x02,0x18,0x23,0x3e,0x00,0x00]
