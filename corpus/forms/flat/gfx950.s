// Each FLAT form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

global_load_lds_dwordx3 v[88:89], off sc1
// GFX950: global_load_lds_dwordx3 v[88:89], off sc1 ; encoding: [0x00,0x80,0xf8,0xdf,0x58,0x00,0x7f,0x00]

global_load_lds_dwordx3 v127, s[56:57] offset:992
// GFX950: global_load_lds_dwordx3 v127, s[56:57] offset:992 ; encoding: [0xe0,0x83,0xf8,0xdd,0x7f,0x00,0x38,0x00]

global_load_lds_dwordx4 v[54:55], off
// GFX950: global_load_lds_dwordx4 v[54:55], off   ; encoding: [0x00,0x80,0xf4,0xdd,0x36,0x00,0x7f,0x00]

global_load_lds_dwordx4 v255, s[50:51] offset:1152 sc1
// GFX950: global_load_lds_dwordx4 v255, s[50:51] offset:1152 sc1 ; encoding: [0x80,0x84,0xf4,0xdf,0xff,0x00,0x32,0x00]
