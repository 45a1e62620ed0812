// Each VINTERP form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

v_interp_p10_f16_f32 v192, -v27.h, v49, v55.h op_sel:[1,0,1,0] wait_exp:0
// GFX1200: v_interp_p10_f16_f32 v192, -v27.h, v49, v55.h op_sel:[1,0,1,0] wait_exp:0 ; encoding: [0xc0,0x28,0x02,0xcd,0x1b,0x63,0xde,0x24]

v_interp_p10_f32 v247, v62, v17, v36 wait_exp:0
// GFX1200: v_interp_p10_f32 v247, v62, v17, v36 wait_exp:0 ; encoding: [0xf7,0x00,0x00,0xcd,0x3e,0x23,0x92,0x04]

v_interp_p10_rtz_f16_f32 v49, v14.l, v27, v21.l wait_exp:0
// GFX1200: v_interp_p10_rtz_f16_f32 v49, v14.l, v27, v21.l wait_exp:0 ; encoding: [0x31,0x00,0x04,0xcd,0x0e,0x37,0x56,0x04]

v_interp_p2_f16_f32 v5.l, v28.l, v31, v41 wait_exp:0
// GFX1200: v_interp_p2_f16_f32 v5.l, v28.l, v31, v41 wait_exp:0 ; encoding: [0x05,0x00,0x03,0xcd,0x1c,0x3f,0xa6,0x04]

v_interp_p2_f32 v92, v82, v1, v33 wait_exp:0
// GFX1200: v_interp_p2_f32 v92, v82, v1, v33 wait_exp:0 ; encoding: [0x5c,0x00,0x01,0xcd,0x52,0x03,0x86,0x04]

v_interp_p2_rtz_f16_f32 v255.h, v65.l, v28, v33 op_sel:[0,1,0,1] wait_exp:0
// GFX1200: v_interp_p2_rtz_f16_f32 v255.h, v65.l, v28, v33 op_sel:[0,1,0,1] wait_exp:0 ; encoding: [0xff,0x50,0x05,0xcd,0x41,0x39,0x86,0x04]
