// Each DS form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

ds_pk_add_bf16 v19, v255
// GFX942: ds_pk_add_bf16 v19, v255                ; encoding: [0x00,0x00,0x30,0xd8,0x13,0xff,0x00,0x00]

ds_pk_add_f16 v87, v14 offset:20736
// GFX942: ds_pk_add_f16 v87, v14 offset:20736     ; encoding: [0x00,0x51,0x2e,0xd8,0x57,0x0e,0x00,0x00]

ds_pk_add_rtn_bf16 v65, v119, v255 offset:16776
// GFX942: ds_pk_add_rtn_bf16 v65, v119, v255 offset:16776 ; encoding: [0x88,0x41,0x70,0xd9,0x77,0xff,0x00,0x41]

ds_pk_add_rtn_f16 v41, v22, v67 offset:4746
// GFX942: ds_pk_add_rtn_f16 v41, v22, v67 offset:4746 ; encoding: [0x8a,0x12,0x6e,0xd9,0x16,0x43,0x00,0x29]
