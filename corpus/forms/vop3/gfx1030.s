// Each VOP3 form of gfx1030 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding -disassemble | FileCheck --check-prefix=GFX1030 %s

v_fma_legacy_f32 v70, |ttmp3|, v61, -s18
// GFX1030: v_fma_legacy_f32 v70, |ttmp3|, v61, -s18 ; encoding: [0x46,0x01,0x40,0xd5,0x6f,0x7a,0x4a,0x80]

v_fmac_legacy_f32_e64 v40, v15, -v61
// GFX1030: v_fmac_legacy_f32_e64 v40, v15, -v61    ; encoding: [0x28,0x00,0x06,0xd5,0x0f,0x7b,0x02,0x40]
