// `v_pk_add_f64` and its like, which have no `op_sel_hi`, leave its bits clear.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1251 -show-encoding %s | FileCheck --check-prefix=GFX1251 %s

v_pk_add_f64 v[4:7], v[12:15], v[20:23]
// GFX1251: v_pk_add_f64 v[4:7], v[12:15], v[20:23] ; encoding: [0x04,0x00,0x4b,0xcc,0x0c,0x29,0x02,0x02]
