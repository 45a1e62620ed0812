// Each DS form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

ds_read_b64_tr_b16 v[50:51], v34
// GFX950: ds_read_b64_tr_b16 v[50:51], v34        ; encoding: [0x00,0x00,0xc6,0xd9,0x22,0x00,0x00,0x32]

ds_read_b64_tr_b4 v[4:5], v71
// GFX950: ds_read_b64_tr_b4 v[4:5], v71           ; encoding: [0x00,0x00,0xc0,0xd9,0x47,0x00,0x00,0x04]

ds_read_b64_tr_b8 v[244:245], v5
// GFX950: ds_read_b64_tr_b8 v[244:245], v5        ; encoding: [0x00,0x00,0xc4,0xd9,0x05,0x00,0x00,0xf4]

ds_read_b96_tr_b6 v[84:86], v84
// GFX950: ds_read_b96_tr_b6 v[84:86], v84         ; encoding: [0x00,0x00,0xc2,0xd9,0x54,0x00,0x00,0x54]
