// Each VINTRP form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

v_interp_mov_f32_e32 v255, p10, attr20.x
// GFX1010: v_interp_mov_f32_e32 v255, p10, attr20.x ; encoding: [0x00,0x50,0xfe,0xcb]

v_interp_p1_f32_e32 v115, v161, attr11.w
// GFX1010: v_interp_p1_f32_e32 v115, v161, attr11.w ; encoding: [0xa1,0x2f,0xcc,0xc9]

v_interp_p2_f32_e32 v10, v3, attr0.x
// GFX1010: v_interp_p2_f32_e32 v10, v3, attr0.x    ; encoding: [0x03,0x00,0x29,0xc8]
