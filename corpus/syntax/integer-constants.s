// Integers as inline constants and as literals, at the limits of each operand size.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1100,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1100,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

// 32 bits.

s_not_b32 s4, 64
// GFX600: s_not_b32 s4, 64                        ; encoding: [0xc0,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, 64                        ; encoding: [0xc0,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, 64                        ; encoding: [0xc0,0x1e,0x84,0xbe]

s_not_b32 s4, 65
// GFX600: s_not_b32 s4, 0x41                      ; encoding: [0xff,0x07,0x84,0xbe,0x41,0x00,0x00,0x00]
// GFX900: s_not_b32 s4, 0x41                      ; encoding: [0xff,0x04,0x84,0xbe,0x41,0x00,0x00,0x00]
// FROM-GFX1100: s_not_b32 s4, 0x41                      ; encoding: [0xff,0x1e,0x84,0xbe,0x41,0x00,0x00,0x00]

s_not_b32 s4, -16
// GFX600: s_not_b32 s4, -16                       ; encoding: [0xd0,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, -16                       ; encoding: [0xd0,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, -16                       ; encoding: [0xd0,0x1e,0x84,0xbe]

s_not_b32 s4, -17
// GFX600: s_not_b32 s4, 0xffffffef                ; encoding: [0xff,0x07,0x84,0xbe,0xef,0xff,0xff,0xff]
// GFX900: s_not_b32 s4, 0xffffffef                ; encoding: [0xff,0x04,0x84,0xbe,0xef,0xff,0xff,0xff]
// FROM-GFX1100: s_not_b32 s4, 0xffffffef                ; encoding: [0xff,0x1e,0x84,0xbe,0xef,0xff,0xff,0xff]

s_not_b32 s4, 0xfffffff0
// GFX600: s_not_b32 s4, -16                       ; encoding: [0xd0,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, -16                       ; encoding: [0xd0,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, -16                       ; encoding: [0xd0,0x1e,0x84,0xbe]

s_not_b32 s4, 0x40000000
// GFX600: s_not_b32 s4, 2.0                       ; encoding: [0xf4,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, 2.0                       ; encoding: [0xf4,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, 2.0                       ; encoding: [0xf4,0x1e,0x84,0xbe]

s_not_b32 s4, 0x3e22f983
// GFX600: s_not_b32 s4, 0x3e22f983                ; encoding: [0xff,0x07,0x84,0xbe,0x83,0xf9,0x22,0x3e]
// GFX900: s_not_b32 s4, 0.15915494                ; encoding: [0xf8,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, 0.15915494                ; encoding: [0xf8,0x1e,0x84,0xbe]

s_not_b32 s4, -0x80000000
// GFX600: s_not_b32 s4, 0x80000000                ; encoding: [0xff,0x07,0x84,0xbe,0x00,0x00,0x00,0x80]
// GFX900: s_not_b32 s4, 0x80000000                ; encoding: [0xff,0x04,0x84,0xbe,0x00,0x00,0x00,0x80]
// FROM-GFX1100: s_not_b32 s4, 0x80000000                ; encoding: [0xff,0x1e,0x84,0xbe,0x00,0x00,0x00,0x80]

s_not_b32 s4, 0x100000000
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

// 64 bits.

s_not_b64 s[4:5], -16
// GFX600: s_not_b64 s[4:5], -16                   ; encoding: [0xd0,0x08,0x84,0xbe]
// GFX900: s_not_b64 s[4:5], -16                   ; encoding: [0xd0,0x05,0x84,0xbe]
// FROM-GFX1100: s_not_b64 s[4:5], -16                   ; encoding: [0xd0,0x1f,0x84,0xbe]

s_not_b64 s[4:5], 0xfffffff0
// GFX600: s_not_b64 s[4:5], 0xfffffff0            ; encoding: [0xff,0x08,0x84,0xbe,0xf0,0xff,0xff,0xff]
// GFX900: s_not_b64 s[4:5], 0xfffffff0            ; encoding: [0xff,0x05,0x84,0xbe,0xf0,0xff,0xff,0xff]
// GFX1100: s_not_b64 s[4:5], 0xfffffff0            ; encoding: [0xff,0x1f,0x84,0xbe,0xf0,0xff,0xff,0xff]
// GFX1250: s_not_b64 s[4:5], 0xfffffff0            ; encoding: [0xfe,0x1f,0x84,0xbe,0xf0,0xff,0xff,0xff,0x00,0x00,0x00,0x00]

s_not_b64 s[4:5], 0x4010000000000000
// GFX600: s_not_b64 s[4:5], 4.0                   ; encoding: [0xf6,0x08,0x84,0xbe]
// GFX900: s_not_b64 s[4:5], 4.0                   ; encoding: [0xf6,0x05,0x84,0xbe]
// FROM-GFX1100: s_not_b64 s[4:5], 4.0                   ; encoding: [0xf6,0x1f,0x84,0xbe]

s_not_b64 s[4:5], 0x123456789a
// GFX1250: s_not_b64 s[4:5], 0x123456789a          ; encoding: [0xfe,0x1f,0x84,0xbe,0x9a,0x78,0x56,0x34,0x12,0x00,0x00,0x00]
// GFX600-ERR: :[[@LINE-2]]:19: error: invalid operand for instruction
// GFX900-ERR: :[[@LINE-3]]:19: error: invalid operand for instruction
// GFX1100-ERR: :[[@LINE-4]]:19: error: invalid operand for instruction

v_fract_f64 v[4:5], 0x40590000
// GFX600: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x7c,0x08,0x7e,0x00,0x00,0x59,0x40]
// FROM-GFX1100: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x7c,0x08,0x7e,0x00,0x00,0x59,0x40]
// GFX900: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x64,0x08,0x7e,0x00,0x00,0x59,0x40]

// Other bases.

s_not_b32 s4, 0b101010
// GFX600: s_not_b32 s4, 42                        ; encoding: [0xaa,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, 42                        ; encoding: [0xaa,0x04,0x84,0xbe]
// FROM-GFX1100: s_not_b32 s4, 42                        ; encoding: [0xaa,0x1e,0x84,0xbe]

s_not_b32 s4, 0777
// GFX600: s_not_b32 s4, 0x1ff                     ; encoding: [0xff,0x07,0x84,0xbe,0xff,0x01,0x00,0x00]
// GFX900: s_not_b32 s4, 0x1ff                     ; encoding: [0xff,0x04,0x84,0xbe,0xff,0x01,0x00,0x00]
// FROM-GFX1100: s_not_b32 s4, 0x1ff                     ; encoding: [0xff,0x1e,0x84,0xbe,0xff,0x01,0x00,0x00]

s_not_b32 s4, 0aceh
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction
