// Each MUBUF form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

buffer_atomic_add_f64 a[142:143], off, s[24:27], 49
// GFX90A: buffer_atomic_add_f64 a[142:143], off, s[24:27], 49 ; encoding: [0x00,0x00,0x3c,0xe1,0x00,0x8e,0x86,0xb1]

buffer_atomic_add_f64 v[32:33], v72, s[48:51], s52 idxen offset:64
// GFX90A: buffer_atomic_add_f64 v[32:33], v72, s[48:51], s52 idxen offset:64 ; encoding: [0x40,0x20,0x3c,0xe1,0x48,0x20,0x0c,0x34]

buffer_atomic_add_f64 v[70:71], v[76:77], s[24:27], s56 idxen offen
// GFX90A: buffer_atomic_add_f64 v[70:71], v[76:77], s[24:27], s56 idxen offen ; encoding: [0x00,0x30,0x3c,0xe1,0x4c,0x46,0x06,0x38]

buffer_atomic_add_f64 v[62:63], v21, s[76:79], s72 offen
// GFX90A: buffer_atomic_add_f64 v[62:63], v21, s[76:79], s72 offen ; encoding: [0x00,0x10,0x3c,0xe1,0x15,0x3e,0x13,0x48]

buffer_atomic_max_f64 v[88:89], off, s[76:79], s4
// GFX90A: buffer_atomic_max_f64 v[88:89], off, s[76:79], s4 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x58,0x13,0x04]

buffer_atomic_max_f64 v[12:13], v62, s[52:55], s68 idxen
// GFX90A: buffer_atomic_max_f64 v[12:13], v62, s[52:55], s68 idxen ; encoding: [0x00,0x20,0x44,0xe1,0x3e,0x0c,0x0d,0x44]

buffer_atomic_max_f64 v[76:77], v[12:13], ttmp[12:15], s20 idxen offen
// GFX90A: buffer_atomic_max_f64 v[76:77], v[12:13], ttmp[12:15], s20 idxen offen ; encoding: [0x00,0x30,0x44,0xe1,0x0c,0x4c,0x1e,0x14]

buffer_atomic_max_f64 v[84:85], v102, s[12:15], s16 offen
// GFX90A: buffer_atomic_max_f64 v[84:85], v102, s[12:15], s16 offen ; encoding: [0x00,0x10,0x44,0xe1,0x66,0x54,0x03,0x10]

buffer_atomic_min_f64 v[68:69], off, s[72:75], s44
// GFX90A: buffer_atomic_min_f64 v[68:69], off, s[72:75], s44 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x44,0x12,0x2c]

buffer_atomic_min_f64 v[52:53], v1, s[0:3], s56 idxen
// GFX90A: buffer_atomic_min_f64 v[52:53], v1, s[0:3], s56 idxen ; encoding: [0x00,0x20,0x40,0xe1,0x01,0x34,0x00,0x38]

buffer_atomic_min_f64 v[28:29], v[60:61], s[20:23], s67 idxen offen
// GFX90A: buffer_atomic_min_f64 v[28:29], v[60:61], s[20:23], s67 idxen offen ; encoding: [0x00,0x30,0x40,0xe1,0x3c,0x1c,0x05,0x43]

buffer_atomic_min_f64 v[50:51], v5, s[68:71], 1 offen
// GFX90A: buffer_atomic_min_f64 v[50:51], v5, s[68:71], 1 offen ; encoding: [0x00,0x10,0x40,0xe1,0x05,0x32,0x11,0x81]

buffer_invl2
// GFX90A: buffer_invl2                            ; encoding: [0x00,0x00,0xa4,0xe0,0x00,0x00,0x00,0x00]

buffer_wbl2
// GFX90A: buffer_wbl2                             ; encoding: [0x00,0x00,0xa0,0xe0,0x00,0x00,0x00,0x00]
