// Each DPP8 form of gfx1011 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | FileCheck --check-prefix=GFX1011 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1011 -show-encoding -disassemble | FileCheck --check-prefix=GFX1011 %s

v_dot2c_f32_f16_dpp v246, v39, v87 dpp8:[1,7,4,4,7,0,3,7]
// GFX1011: v_dot2c_f32_f16_dpp v246, v39, v87 dpp8:[1,7,4,4,7,0,3,7] ; encoding: [0xe9,0xae,0xec,0x05,0x27,0x39,0x79,0xec]

v_dot4c_i32_i8_dpp v37, v56, v104 dpp8:[1,4,4,0,2,0,4,0]
// GFX1011: v_dot4c_i32_i8_dpp v37, v56, v104 dpp8:[1,4,4,0,2,0,4,0] ; encoding: [0xe9,0xd0,0x4a,0x1a,0x38,0x21,0x21,0x10]
