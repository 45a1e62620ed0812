// gfx12 and gfx1250 take `v0.l` unless `-mattr=-real-true16` is given.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s

v_add_f16 v7.l, v12.h, v21.l
// GFX1200: v_add_f16_e32 v7.l, v12.h, v21.l        ; encoding: [0x8c,0x2b,0x0e,0x64]
