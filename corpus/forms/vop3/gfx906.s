// Each VOP3 form of gfx906 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | FileCheck --check-prefix=GFX906 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding -disassemble | FileCheck --check-prefix=GFX906 %s

v_fmac_f32_e64 v11, v49, v33
// GFX906: v_fmac_f32_e64 v11, v49, v33            ; encoding: [0x0b,0x00,0x3b,0xd1,0x31,0x43,0x02,0x00]

v_xnor_b32_e64 v247, s3, v42
// GFX906: v_xnor_b32_e64 v247, s3, v42            ; encoding: [0xf7,0x00,0x3d,0xd1,0x03,0x54,0x02,0x00]
