// Each DS form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

ds_add_f64 v33, v[36:37]
// GFX90A: ds_add_f64 v33, v[36:37]                ; encoding: [0x00,0x00,0xb8,0xd8,0x21,0x24,0x00,0x00]

ds_add_rtn_f64 v[62:63], v78, v[70:71]
// GFX90A: ds_add_rtn_f64 v[62:63], v78, v[70:71]  ; encoding: [0x00,0x00,0xf8,0xd8,0x4e,0x46,0x00,0x3e]
