// Each MUBUF form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

buffer_atomic_pk_add_bf16 v45, off, s[40:43], s28
// GFX950: buffer_atomic_pk_add_bf16 v45, off, s[40:43], s28 ; encoding: [0x00,0x00,0x48,0xe1,0x00,0x2d,0x0a,0x1c]

buffer_atomic_pk_add_bf16 v255, v59, s[64:67], s68 idxen
// GFX950: buffer_atomic_pk_add_bf16 v255, v59, s[64:67], s68 idxen ; encoding: [0x00,0x20,0x48,0xe1,0x3b,0xff,0x10,0x44]

buffer_atomic_pk_add_bf16 a3, v[88:89], s[68:71], s28 idxen offen
// GFX950: buffer_atomic_pk_add_bf16 a3, v[88:89], s[68:71], s28 idxen offen ; encoding: [0x00,0x30,0x48,0xe1,0x58,0x03,0x91,0x1c]

buffer_atomic_pk_add_bf16 a75, v109, s[40:43], 22 offen
// GFX950: buffer_atomic_pk_add_bf16 a75, v109, s[40:43], 22 offen ; encoding: [0x00,0x10,0x48,0xe1,0x6d,0x4b,0x8a,0x96]

buffer_load_dwordx3 off, s[12:15], s4 lds
// GFX950: buffer_load_dwordx3 off, s[12:15], s4 lds ; encoding: [0x00,0x00,0x59,0xe0,0x00,0x00,0x03,0x04]

buffer_load_dwordx3 v48, s[48:51], s8 idxen lds
// GFX950: buffer_load_dwordx3 v48, s[48:51], s8 idxen lds ; encoding: [0x00,0x20,0x59,0xe0,0x30,0x00,0x0c,0x08]

buffer_load_dwordx3 v[106:107], s[60:63], s48 idxen offen lds
// GFX950: buffer_load_dwordx3 v[106:107], s[60:63], s48 idxen offen lds ; encoding: [0x00,0x30,0x59,0xe0,0x6a,0x00,0x0f,0x30]

buffer_load_dwordx3 v148, s[72:75], s28 offen lds
// GFX950: buffer_load_dwordx3 v148, s[72:75], s28 offen lds ; encoding: [0x00,0x10,0x59,0xe0,0x94,0x00,0x12,0x1c]

buffer_load_dwordx4 off, s[80:83], s0 offset:3808 lds
// GFX950: buffer_load_dwordx4 off, s[80:83], s0 offset:3808 lds ; encoding: [0xe0,0x0e,0x5d,0xe0,0x00,0x00,0x14,0x00]

buffer_load_dwordx4 v0, s[16:19], s40 idxen lds
// GFX950: buffer_load_dwordx4 v0, s[16:19], s40 idxen lds ; encoding: [0x00,0x20,0x5d,0xe0,0x00,0x00,0x04,0x28]

buffer_load_dwordx4 v[44:45], s[0:3], 28 idxen offen lds
// GFX950: buffer_load_dwordx4 v[44:45], s[0:3], 28 idxen offen lds ; encoding: [0x00,0x30,0x5d,0xe0,0x2c,0x00,0x00,0x9c]

buffer_load_dwordx4 v80, s[20:23], s36 offen offset:2194 lds
// GFX950: buffer_load_dwordx4 v80, s[20:23], s36 offen offset:2194 lds ; encoding: [0x92,0x18,0x5d,0xe0,0x50,0x00,0x05,0x24]
