// Each VOP2 form of gfx906 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | FileCheck --check-prefix=GFX906 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding -disassemble | FileCheck --check-prefix=GFX906 %s

v_fmac_f32_e32 v36, v38, v75
// GFX906: v_fmac_f32_e32 v36, v38, v75            ; encoding: [0x26,0x97,0x48,0x76]

v_xnor_b32_e32 v40, v52, v28
// GFX906: v_xnor_b32_e32 v40, v52, v28            ; encoding: [0x34,0x39,0x50,0x7a]
