// Each FLAT form of gfx1030 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding -disassemble | FileCheck --check-prefix=GFX1030 %s

global_atomic_csub v[119:120], v8, off
// GFX1030: global_atomic_csub v[119:120], v8, off  ; encoding: [0x00,0x80,0xd0,0xdc,0x77,0x08,0x7d,0x00]

global_atomic_csub v31, v75, s[16:17]
// GFX1030: global_atomic_csub v31, v75, s[16:17]   ; encoding: [0x00,0x80,0xd0,0xdc,0x1f,0x4b,0x10,0x00]

global_atomic_csub v18, v[54:55], v19, off glc
// GFX1030: global_atomic_csub v18, v[54:55], v19, off glc ; encoding: [0x00,0x80,0xd1,0xdc,0x36,0x13,0x7d,0x12]

global_atomic_csub v95, v65, v123, s[28:29] glc
// GFX1030: global_atomic_csub v95, v65, v123, s[28:29] glc ; encoding: [0x00,0x80,0xd1,0xdc,0x41,0x7b,0x1c,0x5f]

global_load_dword_addtid v52, off offset:356
// GFX1030: global_load_dword_addtid v52, off offset:356 ; encoding: [0x64,0x81,0x58,0xdc,0x00,0x00,0x7d,0x34]

global_load_dword_addtid v22, s[12:13] offset:-316
// GFX1030: global_load_dword_addtid v22, s[12:13] offset:-316 ; encoding: [0xc4,0x8e,0x58,0xdc,0x00,0x00,0x0c,0x16]

global_store_dword_addtid v28, off glc slc
// GFX1030: global_store_dword_addtid v28, off glc slc ; encoding: [0x00,0x80,0x5f,0xdc,0x00,0x1c,0x7d,0x00]

global_store_dword_addtid v255, s[40:41] offset:1025
// GFX1030: global_store_dword_addtid v255, s[40:41] offset:1025 ; encoding: [0x01,0x84,0x5c,0xdc,0x00,0xff,0x28,0x00]

scratch_load_dword v146, off, off
// GFX1030: scratch_load_dword v146, off, off       ; encoding: [0x00,0x40,0x30,0xdc,0x00,0x00,0x7f,0x92]

scratch_load_dwordx2 v[60:61], off, off
// GFX1030: scratch_load_dwordx2 v[60:61], off, off ; encoding: [0x00,0x40,0x34,0xdc,0x00,0x00,0x7f,0x3c]

scratch_load_dwordx3 v[60:62], off, off
// GFX1030: scratch_load_dwordx3 v[60:62], off, off ; encoding: [0x00,0x40,0x3c,0xdc,0x00,0x00,0x7f,0x3c]

scratch_load_dwordx4 v[52:55], off, off
// GFX1030: scratch_load_dwordx4 v[52:55], off, off ; encoding: [0x00,0x40,0x38,0xdc,0x00,0x00,0x7f,0x34]

scratch_load_sbyte v39, off, off
// GFX1030: scratch_load_sbyte v39, off, off        ; encoding: [0x00,0x40,0x24,0xdc,0x00,0x00,0x7f,0x27]

scratch_load_sbyte_d16 v54, off, off offset:-1464
// GFX1030: scratch_load_sbyte_d16 v54, off, off offset:-1464 ; encoding: [0x48,0x4a,0x88,0xdc,0x00,0x00,0x7f,0x36]

scratch_load_sbyte_d16_hi v44, off, off
// GFX1030: scratch_load_sbyte_d16_hi v44, off, off ; encoding: [0x00,0x40,0x8c,0xdc,0x00,0x00,0x7f,0x2c]

scratch_load_short_d16 v54, off, off
// GFX1030: scratch_load_short_d16 v54, off, off    ; encoding: [0x00,0x40,0x90,0xdc,0x00,0x00,0x7f,0x36]

scratch_load_short_d16_hi v20, off, off offset:138
// GFX1030: scratch_load_short_d16_hi v20, off, off offset:138 ; encoding: [0x8a,0x40,0x94,0xdc,0x00,0x00,0x7f,0x14]

scratch_load_sshort v240, off, off offset:-1984
// GFX1030: scratch_load_sshort v240, off, off offset:-1984 ; encoding: [0x40,0x48,0x2c,0xdc,0x00,0x00,0x7f,0xf0]

scratch_load_ubyte v226, off, off glc dlc
// GFX1030: scratch_load_ubyte v226, off, off glc dlc ; encoding: [0x00,0x50,0x21,0xdc,0x00,0x00,0x7f,0xe2]

scratch_load_ubyte_d16 v35, off, off
// GFX1030: scratch_load_ubyte_d16 v35, off, off    ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x7f,0x23]

scratch_load_ubyte_d16_hi v51, off, off glc
// GFX1030: scratch_load_ubyte_d16_hi v51, off, off glc ; encoding: [0x00,0x40,0x85,0xdc,0x00,0x00,0x7f,0x33]

scratch_load_ushort v109, off, off
// GFX1030: scratch_load_ushort v109, off, off      ; encoding: [0x00,0x40,0x28,0xdc,0x00,0x00,0x7f,0x6d]

scratch_store_byte off, v68, off offset:544
// GFX1030: scratch_store_byte off, v68, off offset:544 ; encoding: [0x20,0x42,0x60,0xdc,0x00,0x44,0x7f,0x00]

scratch_store_byte_d16_hi off, v1, off glc dlc
// GFX1030: scratch_store_byte_d16_hi off, v1, off glc dlc ; encoding: [0x00,0x50,0x65,0xdc,0x00,0x01,0x7f,0x00]

scratch_store_dword off, v5, off offset:-221
// GFX1030: scratch_store_dword off, v5, off offset:-221 ; encoding: [0x23,0x4f,0x70,0xdc,0x00,0x05,0x7f,0x00]

scratch_store_dwordx2 off, v[16:17], off dlc
// GFX1030: scratch_store_dwordx2 off, v[16:17], off dlc ; encoding: [0x00,0x50,0x74,0xdc,0x00,0x10,0x7f,0x00]

scratch_store_dwordx3 off, v[36:38], off slc
// GFX1030: scratch_store_dwordx3 off, v[36:38], off slc ; encoding: [0x00,0x40,0x7e,0xdc,0x00,0x24,0x7f,0x00]

scratch_store_dwordx4 off, v[10:13], off offset:1024
// GFX1030: scratch_store_dwordx4 off, v[10:13], off offset:1024 ; encoding: [0x00,0x44,0x78,0xdc,0x00,0x0a,0x7f,0x00]

scratch_store_short off, v56, off offset:-1372
// GFX1030: scratch_store_short off, v56, off offset:-1372 ; encoding: [0xa4,0x4a,0x68,0xdc,0x00,0x38,0x7f,0x00]

scratch_store_short_d16_hi off, v57, off
// GFX1030: scratch_store_short_d16_hi off, v57, off ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x39,0x7f,0x00]
