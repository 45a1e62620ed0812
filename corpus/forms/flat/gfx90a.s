// Each FLAT form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

flat_atomic_add_f64 v[94:95], v[6:7]
// GFX90A: flat_atomic_add_f64 v[94:95], v[6:7]    ; encoding: [0x00,0x00,0x3c,0xdd,0x5e,0x06,0x00,0x00]

flat_atomic_add_f64 v[48:49], v[24:25], v[56:57] offset:2050 glc
// GFX90A: flat_atomic_add_f64 v[48:49], v[24:25], v[56:57] offset:2050 glc ; encoding: [0x02,0x08,0x3d,0xdd,0x18,0x38,0x00,0x30]

flat_atomic_max_f64 v[78:79], v[4:5]
// GFX90A: flat_atomic_max_f64 v[78:79], v[4:5]    ; encoding: [0x00,0x00,0x44,0xdd,0x4e,0x04,0x00,0x00]

flat_atomic_max_f64 v[68:69], v[40:41], v[60:61] glc slc
// GFX90A: flat_atomic_max_f64 v[68:69], v[40:41], v[60:61] glc slc ; encoding: [0x00,0x00,0x47,0xdd,0x28,0x3c,0x00,0x44]

flat_atomic_min_f64 v[46:47], v[14:15]
// GFX90A: flat_atomic_min_f64 v[46:47], v[14:15]  ; encoding: [0x00,0x00,0x40,0xdd,0x2e,0x0e,0x00,0x00]

flat_atomic_min_f64 a[98:99], v[62:63], a[112:113] glc
// GFX90A: flat_atomic_min_f64 a[98:99], v[62:63], a[112:113] glc ; encoding: [0x00,0x00,0x41,0xdd,0x3e,0x70,0x80,0x62]

global_atomic_add_f32 v77, v[64:65], v48, off offset:2979 glc
// GFX90A: global_atomic_add_f32 v77, v[64:65], v48, off offset:2979 glc ; encoding: [0xa3,0x8b,0x35,0xdd,0x40,0x30,0x7f,0x4d]

global_atomic_add_f32 v183, v73, v255, s[48:49] offset:-3959 glc
// GFX90A: global_atomic_add_f32 v183, v73, v255, s[48:49] offset:-3959 glc ; encoding: [0x89,0x90,0x35,0xdd,0x49,0xff,0x30,0xb7]

global_atomic_add_f64 v[92:93], v[78:79], off
// GFX90A: global_atomic_add_f64 v[92:93], v[78:79], off ; encoding: [0x00,0x80,0x3c,0xdd,0x5c,0x4e,0x7f,0x00]

global_atomic_add_f64 v162, v[4:5], s[32:33] offset:-3811
// GFX90A: global_atomic_add_f64 v162, v[4:5], s[32:33] offset:-3811 ; encoding: [0x1d,0x91,0x3c,0xdd,0xa2,0x04,0x20,0x00]

global_atomic_add_f64 v[68:69], v[28:29], v[110:111], off offset:3311 glc
// GFX90A: global_atomic_add_f64 v[68:69], v[28:29], v[110:111], off offset:3311 glc ; encoding: [0xef,0x8c,0x3d,0xdd,0x1c,0x6e,0x7f,0x44]

global_atomic_add_f64 v[46:47], v181, v[28:29], s[52:53] offset:-454 glc
// GFX90A: global_atomic_add_f64 v[46:47], v181, v[28:29], s[52:53] offset:-454 glc ; encoding: [0x3a,0x9e,0x3d,0xdd,0xb5,0x1c,0x34,0x2e]

global_atomic_max_f64 v[34:35], v[80:81], off offset:-2758
// GFX90A: global_atomic_max_f64 v[34:35], v[80:81], off offset:-2758 ; encoding: [0x3a,0x95,0x44,0xdd,0x22,0x50,0x7f,0x00]

global_atomic_max_f64 v255, v[156:157], s[4:5] offset:512
// GFX90A: global_atomic_max_f64 v255, v[156:157], s[4:5] offset:512 ; encoding: [0x00,0x82,0x44,0xdd,0xff,0x9c,0x04,0x00]

global_atomic_max_f64 v[58:59], v[134:135], v[36:37], off glc slc
// GFX90A: global_atomic_max_f64 v[58:59], v[134:135], v[36:37], off glc slc ; encoding: [0x00,0x80,0x47,0xdd,0x86,0x24,0x7f,0x3a]

global_atomic_max_f64 v[56:57], v41, v[88:89], s[0:1] offset:-2887 glc slc
// GFX90A: global_atomic_max_f64 v[56:57], v41, v[88:89], s[0:1] offset:-2887 glc slc ; encoding: [0xb9,0x94,0x47,0xdd,0x29,0x58,0x00,0x38]

global_atomic_min_f64 v[40:41], v[0:1], off
// GFX90A: global_atomic_min_f64 v[40:41], v[0:1], off ; encoding: [0x00,0x80,0x40,0xdd,0x28,0x00,0x7f,0x00]

global_atomic_min_f64 v16, a[46:47], s[32:33] offset:-420
// GFX90A: global_atomic_min_f64 v16, a[46:47], s[32:33] offset:-420 ; encoding: [0x5c,0x9e,0x40,0xdd,0x10,0x2e,0xa0,0x00]

global_atomic_min_f64 v[50:51], v[66:67], v[74:75], off glc
// GFX90A: global_atomic_min_f64 v[50:51], v[66:67], v[74:75], off glc ; encoding: [0x00,0x80,0x41,0xdd,0x42,0x4a,0x7f,0x32]

global_atomic_min_f64 v[46:47], v53, v[92:93], s[16:17] offset:1937 glc
// GFX90A: global_atomic_min_f64 v[46:47], v53, v[92:93], s[16:17] offset:1937 glc ; encoding: [0x91,0x87,0x41,0xdd,0x35,0x5c,0x10,0x2e]

global_atomic_pk_add_f16 v24, v[126:127], v6, off offset:4007 glc
// GFX90A: global_atomic_pk_add_f16 v24, v[126:127], v6, off offset:4007 glc ; encoding: [0xa7,0x8f,0x39,0xdd,0x7e,0x06,0x7f,0x18]

global_atomic_pk_add_f16 a220, v254, a34, s[72:73] glc
// GFX90A: global_atomic_pk_add_f16 a220, v254, a34, s[72:73] glc ; encoding: [0x00,0x80,0x39,0xdd,0xfe,0x22,0xc8,0xdc]
