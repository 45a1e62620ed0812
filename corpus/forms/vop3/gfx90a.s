// Each VOP3 form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_fmac_f64_e64 v[56:57], -v[2:3], v[50:51]
// GFX90A: v_fmac_f64_e64 v[56:57], -v[2:3], v[50:51] ; encoding: [0x38,0x00,0x04,0xd1,0x02,0x65,0x02,0x20]

v_mul_legacy_f32 v255, v46, v84 clamp
// GFX90A: v_mul_legacy_f32 v255, v46, v84 clamp   ; encoding: [0xff,0x80,0xa1,0xd2,0x2e,0xa9,0x02,0x00]
