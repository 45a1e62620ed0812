// Each MUBUF form of gfx1030 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding -disassemble | FileCheck --check-prefix=GFX1030 %s

buffer_atomic_csub v27, off, s[72:75], s48
// GFX1030: buffer_atomic_csub v27, off, s[72:75], s48 ; encoding: [0x00,0x00,0xd0,0xe0,0x00,0x1b,0x12,0x30]

buffer_atomic_csub v22, v56, ttmp[0:3], s76 idxen slc
// GFX1030: buffer_atomic_csub v22, v56, ttmp[0:3], s76 idxen slc ; encoding: [0x00,0x20,0xd0,0xe0,0x38,0x16,0x5b,0x4c]

buffer_atomic_csub v220, v[32:33], s[52:55], s0 idxen offen
// GFX1030: buffer_atomic_csub v220, v[32:33], s[52:55], s0 idxen offen ; encoding: [0x00,0x30,0xd0,0xe0,0x20,0xdc,0x0d,0x00]

buffer_atomic_csub v91, v79, ttmp[12:15], s36 offen
// GFX1030: buffer_atomic_csub v91, v79, ttmp[12:15], s36 offen ; encoding: [0x00,0x10,0xd0,0xe0,0x4f,0x5b,0x1e,0x24]
