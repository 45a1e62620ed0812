// Each EXP form of gfx803. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding -disassemble | FileCheck --check-prefix=GFX803 %s

exp mrt2 off, off, off, off
// GFX803: exp mrt2 off, off, off, off             ; encoding: [0x20,0x00,0x00,0xc4,0x00,0x00,0x00,0x00]

exp pos0 off, off, off, off done compr
// GFX803: exp pos0 off, off, off, off done compr  ; encoding: [0xc0,0x0c,0x00,0xc4,0x00,0x00,0x00,0x00]
