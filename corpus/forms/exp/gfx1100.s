// Each EXP form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

exp mrt2 off, off, off, off
// GFX1100: exp mrt2 off, off, off, off             ; encoding: [0x20,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

exp pos0 v0, off, off, off done
// GFX1100: exp pos0 v0, off, off, off done         ; encoding: [0xc1,0x08,0x00,0xf8,0x00,0x00,0x00,0x00]

exp mrt0 off, off, off, off done row_en
// GFX1100: exp mrt0 off, off, off, off done row_en ; encoding: [0x00,0x28,0x00,0xf8,0x00,0x00,0x00,0x00]

exp pos0 v0, v0, off, off row_en
// GFX1100: exp pos0 v0, v0, off, off row_en        ; encoding: [0xc3,0x20,0x00,0xf8,0x00,0x00,0x00,0x00]
