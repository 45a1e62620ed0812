// Each VOP3P form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

v_accvgpr_read_b32 v87, a25
// GFX908: v_accvgpr_read_b32 v87, a25             ; encoding: [0x57,0x40,0xd8,0xd3,0x19,0x01,0x00,0x18]

v_accvgpr_write_b32 a53, -0.5
// GFX908: v_accvgpr_write_b32 a53, -0.5           ; encoding: [0x35,0x40,0xd9,0xd3,0xf1,0x00,0x00,0x18]
