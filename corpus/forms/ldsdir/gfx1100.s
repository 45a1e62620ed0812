// Each LDSDIR form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

lds_direct_load v24 wait_vdst:0
// GFX1100: lds_direct_load v24 wait_vdst:0         ; encoding: [0x18,0x00,0x10,0xce]

lds_param_load v55, attr24.y wait_vdst:0
// GFX1100: lds_param_load v55, attr24.y wait_vdst:0 ; encoding: [0x37,0x61,0x00,0xce]
