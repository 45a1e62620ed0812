// Each MUBUF form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

buffer_inv sc0
// GFX942: buffer_inv sc0                          ; encoding: [0x00,0x40,0xa4,0xe0,0x00,0x00,0x00,0x00]
