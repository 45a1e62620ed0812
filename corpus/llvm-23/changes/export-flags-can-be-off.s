// An export takes `nodone` and `norow_en`.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s

exp mrt1 v7, v12, v21, v30 nodone
// GFX1100: exp mrt1, v7, v12, v21, v30             ; encoding: [0x1f,0x00,0x00,0xf8,0x07,0x0c,0x15,0x1e]

exp pos1 v7, v12, v21, v30 done norow_en
// GFX1100: exp pos1, v7, v12, v21, v30 done        ; encoding: [0xdf,0x08,0x00,0xf8,0x07,0x0c,0x15,0x1e]
