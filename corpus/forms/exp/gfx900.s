// Each EXP form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

exp mrt2 off, off, off, off
// GFX900: exp mrt2 off, off, off, off             ; encoding: [0x20,0x00,0x00,0xc4,0x00,0x00,0x00,0x00]

exp pos0 off, off, off, off done compr
// GFX900: exp pos0 off, off, off, off done compr  ; encoding: [0xc0,0x0c,0x00,0xc4,0x00,0x00,0x00,0x00]
