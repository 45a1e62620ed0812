// An export is printed as `exp pos4, v4`, with a comma.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s

exp pos2 v7, v12, off, off
// GFX900: exp pos2, v7, v12, off, off             ; encoding: [0xe3,0x00,0x00,0xc4,0x07,0x0c,0x00,0x00]

exp mrt3, v7, v12, v21, v30 done
// GFX900: exp mrt3, v7, v12, v21, v30 done        ; encoding: [0x3f,0x08,0x00,0xc4,0x07,0x0c,0x15,0x1e]
