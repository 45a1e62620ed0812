// Each VOP3P form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_pk_add_f32 v[46:47], v[30:31], v[76:77] op_sel_hi:[0,0]
// GFX90A: v_pk_add_f32 v[46:47], v[30:31], v[76:77] op_sel_hi:[0,0] ; encoding: [0x2e,0x40,0xb2,0xd3,0x1e,0x99,0x02,0x00]

v_pk_fma_f32 v[72:73], v[44:45], -4, s[32:33] op_sel_hi:[0,0,0]
// GFX90A: v_pk_fma_f32 v[72:73], v[44:45], -4, s[32:33] op_sel_hi:[0,0,0] ; encoding: [0x48,0x00,0xb0,0xd3,0x2c,0x89,0x81,0x00]

v_pk_mov_b32 v[170:171], v[68:69], ttmp[4:5] op_sel_hi:[0,0]
// GFX90A: v_pk_mov_b32 v[170:171], v[68:69], ttmp[4:5] op_sel_hi:[0,0] ; encoding: [0xaa,0x40,0xb3,0xd3,0x44,0xe1,0x00,0x00]

v_pk_mul_f32 v[0:1], v[94:95], v[48:49] op_sel_hi:[0,0]
// GFX90A: v_pk_mul_f32 v[0:1], v[94:95], v[48:49] op_sel_hi:[0,0] ; encoding: [0x00,0x40,0xb1,0xd3,0x5e,0x61,0x02,0x00]
