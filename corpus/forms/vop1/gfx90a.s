// Each VOP1 form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_accvgpr_mov_b32 a255, a43
// GFX90A: v_accvgpr_mov_b32 a255, a43             ; encoding: [0x2b,0xa5,0xfe,0x7f]
