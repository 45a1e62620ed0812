// On gfx13, `rsrcidx(s0)` or `rsrcidx(v0)` can take the place of a descriptor.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1310 -show-encoding %s | FileCheck --check-prefix=GFX1310 %s

buffer_load_b32 v7, off, rsrcidx(s12), s21
// GFX1310: buffer_load_b32 v7, off, rsrcidx(s12), s21 ; encoding: [0x15,0x00,0x03,0xc4,0x07,0x18,0x81,0x00,0x00,0x00,0x00,0x00]

buffer_load_b32 v7, off, rsrcidx(v12), s21
// GFX1310: buffer_load_b32 v7, off, rsrcidx(v12), s21 ; encoding: [0x15,0x00,0x03,0xc4,0x07,0x18,0x82,0x00,0x00,0x00,0x00,0x00]
