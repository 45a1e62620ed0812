// Each VINTRP form of gfx700. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s

v_interp_mov_f32 v71, p10, attr0.x
// GFX700: v_interp_mov_f32 v71, p10, attr0.x      ; encoding: [0x00,0x00,0x1e,0xc9]

v_interp_p1_f32 v76, v109, attr1.x
// GFX700: v_interp_p1_f32 v76, v109, attr1.x      ; encoding: [0x6d,0x04,0x30,0xc9]

v_interp_p2_f32 v25, v95, attr0.x
// GFX700: v_interp_p2_f32 v25, v95, attr0.x       ; encoding: [0x5f,0x00,0x65,0xc8]
