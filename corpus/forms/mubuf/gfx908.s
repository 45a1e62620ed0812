// Each MUBUF form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

buffer_atomic_add_f32 v182, off, s[64:67], 64 offset:128
// GFX908: buffer_atomic_add_f32 v182, off, s[64:67], 64 offset:128 ; encoding: [0x80,0x00,0x34,0xe1,0x00,0xb6,0x10,0xc0]

buffer_atomic_add_f32 v1, v64, s[4:7], s28 idxen
// GFX908: buffer_atomic_add_f32 v1, v64, s[4:7], s28 idxen ; encoding: [0x00,0x20,0x34,0xe1,0x40,0x01,0x01,0x1c]

buffer_atomic_add_f32 v92, v[74:75], s[36:39], s4 idxen offen
// GFX908: buffer_atomic_add_f32 v92, v[74:75], s[36:39], s4 idxen offen ; encoding: [0x00,0x30,0x34,0xe1,0x4a,0x5c,0x09,0x04]

buffer_atomic_add_f32 v1, v109, s[52:55], s60 offen offset:1792
// GFX908: buffer_atomic_add_f32 v1, v109, s[52:55], s60 offen offset:1792 ; encoding: [0x00,0x17,0x34,0xe1,0x6d,0x01,0x0d,0x3c]

buffer_atomic_pk_add_f16 v242, off, s[28:31], s72
// GFX908: buffer_atomic_pk_add_f16 v242, off, s[28:31], s72 ; encoding: [0x00,0x00,0x38,0xe1,0x00,0xf2,0x07,0x48]

buffer_atomic_pk_add_f16 v78, v67, s[32:35], s36 idxen
// GFX908: buffer_atomic_pk_add_f16 v78, v67, s[32:35], s36 idxen ; encoding: [0x00,0x20,0x38,0xe1,0x43,0x4e,0x08,0x24]

buffer_atomic_pk_add_f16 v85, v[125:126], s[8:11], s35 idxen offen offset:1138
// GFX908: buffer_atomic_pk_add_f16 v85, v[125:126], s[8:11], s35 idxen offen offset:1138 ; encoding: [0x72,0x34,0x38,0xe1,0x7d,0x55,0x02,0x23]

buffer_atomic_pk_add_f16 v255, v15, s[44:47], s28 offen
// GFX908: buffer_atomic_pk_add_f16 v255, v15, s[44:47], s28 offen ; encoding: [0x00,0x10,0x38,0xe1,0x0f,0xff,0x0b,0x1c]
