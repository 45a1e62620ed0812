// Each VOP2 form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_fmac_f64_e32 v[34:35], v[96:97], v[94:95]
// GFX90A: v_fmac_f64_e32 v[34:35], v[96:97], v[94:95] ; encoding: [0x60,0xbd,0x44,0x08]
