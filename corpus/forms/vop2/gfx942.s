// Each VOP2 form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_fmaak_f32 v38, 0x6ce3, v95, 0x6ce3
// GFX942: v_fmaak_f32 v38, 0x6ce3, v95, 0x6ce3    ; encoding: [0xff,0xbe,0x4c,0x30,0xe3,0x6c,0x00,0x00]

v_fmamk_f32 v40, v35, 0x6f9c, v75
// GFX942: v_fmamk_f32 v40, v35, 0x6f9c, v75       ; encoding: [0x23,0x97,0x50,0x2e,0x9c,0x6f,0x00,0x00]
