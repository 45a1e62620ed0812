// Each VOP1 form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_cvt_f32_bf8_e32 v94, v2
// GFX942: v_cvt_f32_bf8_e32 v94, v2               ; encoding: [0x02,0xab,0xbc,0x7e]

v_cvt_f32_fp8_e32 v84, v67
// GFX942: v_cvt_f32_fp8_e32 v84, v67              ; encoding: [0x43,0xa9,0xa8,0x7e]

v_cvt_pk_f32_bf8_e32 v[0:1], s73
// GFX942: v_cvt_pk_f32_bf8_e32 v[0:1], s73        ; encoding: [0x49,0xae,0x00,0x7e]

v_cvt_pk_f32_fp8_e32 v[10:11], 0x15cd
// GFX942: v_cvt_pk_f32_fp8_e32 v[10:11], 0x15cd   ; encoding: [0xff,0xac,0x14,0x7e,0xcd,0x15,0x00,0x00]

v_mov_b64_e32 v[22:23], v[44:45]
// GFX942: v_mov_b64_e32 v[22:23], v[44:45]        ; encoding: [0x2c,0x71,0x2c,0x7e]
