// The third entry of `op_sel` on `v_fmac_f16` is always printed as 0.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s

v_fmac_f16_e64 v7.h, v12.l, v21.l
// GFX1100: v_fmac_f16_e64 v7.h, v12.l, v21.l op_sel:[0,0,0,1] ; encoding: [0x07,0x40,0x36,0xd5,0x0c,0x2b,0x02,0x02]
