// `v_s_exp_f16` and its like encode every constant as a literal.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s

v_s_rcp_f16 s7, 2.0
// GFX1200: v_s_rcp_f16 s7, 2.0                     ; encoding: [0x07,0x00,0x85,0xd6,0xff,0x00,0x01,0x02,0x00,0x40,0x00,0x00]

v_s_rcp_f32 s7, 2.0
// GFX1200: v_s_rcp_f32 s7, 2.0                     ; encoding: [0x07,0x00,0x84,0xd6,0xf4,0x00,0x01,0x02]
