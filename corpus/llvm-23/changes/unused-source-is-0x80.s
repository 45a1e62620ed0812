// From gfx10 on, VOP3 and VOP3P fill a source that they do not read with the constant 0, not `s0`.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s

v_mov_b32_e64 v7, s12
// GFX1030: v_mov_b32_e64 v7, s12                   ; encoding: [0x07,0x00,0x81,0xd5,0x0c,0x00,0x01,0x02]

v_add_f32_e64 v7, v12, s21
// GFX1030: v_add_f32_e64 v7, v12, s21              ; encoding: [0x07,0x00,0x03,0xd5,0x0c,0x2b,0x00,0x02]

v_pk_add_f16 v7, v12, v21
// GFX1030: v_pk_add_f16 v7, v12, v21               ; encoding: [0x07,0x40,0x0f,0xcc,0x0c,0x2b,0x02,0x1a]
