// Each VOP2 form of gfx1011 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | FileCheck --check-prefix=GFX1011 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding -disassemble | FileCheck --check-prefix=GFX1011 %s

v_dot2c_f32_f16 v88, s25, v157
// GFX1011: v_dot2c_f32_f16 v88, s25, v157          ; encoding: [0x19,0x3a,0xb1,0x04]

v_dot4c_i32_i8 v82, v69, v63
// GFX1011: v_dot4c_i32_i8 v82, v69, v63            ; encoding: [0x45,0x7f,0xa4,0x1a]
