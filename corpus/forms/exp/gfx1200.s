// Each EXP form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

export mrt0 off, off, off, off
// GFX1200: export mrt0 off, off, off, off          ; encoding: [0x00,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt0 v0, off, v0, v0 done
// GFX1200: export mrt0 v0, off, v0, v0 done        ; encoding: [0x0d,0x08,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt0 v0, off, v0, v0 done row_en
// GFX1200: export mrt0 v0, off, v0, v0 done row_en ; encoding: [0x0d,0x28,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt0 off, off, off, off row_en
// GFX1200: export mrt0 off, off, off, off row_en   ; encoding: [0x00,0x20,0x00,0xf8,0x00,0x00,0x00,0x00]
