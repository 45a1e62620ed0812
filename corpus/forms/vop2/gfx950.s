// Each VOP2 form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_dot2c_f32_bf16_e32 v44, v18, v41
// GFX950: v_dot2c_f32_bf16_e32 v44, v18, v41      ; encoding: [0x12,0x53,0x58,0x2c]
