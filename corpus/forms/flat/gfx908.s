// Each FLAT form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

global_atomic_add_f32 v[56:57], v76, off
// GFX908: global_atomic_add_f32 v[56:57], v76, off ; encoding: [0x00,0x80,0x34,0xdd,0x38,0x4c,0x7f,0x00]

global_atomic_add_f32 v252, v23, s[12:13] offset:-2547
// GFX908: global_atomic_add_f32 v252, v23, s[12:13] offset:-2547 ; encoding: [0x0d,0x96,0x34,0xdd,0xfc,0x17,0x0c,0x00]

global_atomic_pk_add_f16 v[70:71], v26, off offset:3695
// GFX908: global_atomic_pk_add_f16 v[70:71], v26, off offset:3695 ; encoding: [0x6f,0x8e,0x38,0xdd,0x46,0x1a,0x7f,0x00]

global_atomic_pk_add_f16 v25, v104, s[16:17] offset:13
// GFX908: global_atomic_pk_add_f16 v25, v104, s[16:17] offset:13 ; encoding: [0x0d,0x80,0x38,0xdd,0x19,0x68,0x10,0x00]
