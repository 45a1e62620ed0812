// Each VOP2 form of gfx1030 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding -disassemble | FileCheck --check-prefix=GFX1030 %s

v_fmac_legacy_f32_e32 v2, v57, v153
// GFX1030: v_fmac_legacy_f32_e32 v2, v57, v153     ; encoding: [0x39,0x33,0x05,0x0c]
