// Each EXP form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

exp mrt2 off, off, off, off
// GFX600: exp mrt2 off, off, off, off             ; encoding: [0x20,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

exp pos0 off, off, off, off done compr
// GFX600: exp pos0 off, off, off, off done compr  ; encoding: [0xc0,0x0c,0x00,0xf8,0x00,0x00,0x00,0x00]
