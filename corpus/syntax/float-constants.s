// Floats are rounded to the operand's type, and may then be inline constants.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1030,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1030,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1250-ERR --implicit-check-not=error: %s

v_fract_f32 v4, -4.0
// GFX700: v_fract_f32_e32 v4, -4.0                ; encoding: [0xf7,0x40,0x08,0x7e]
// FROM-GFX1030: v_fract_f32_e32 v4, -4.0                ; encoding: [0xf7,0x40,0x08,0x7e]
// GFX803: v_fract_f32_e32 v4, -4.0                ; encoding: [0xf7,0x36,0x08,0x7e]

v_fract_f32 v4, 0.15915494
// GFX700: v_fract_f32_e32 v4, 0x3e22f983          ; encoding: [0xff,0x40,0x08,0x7e,0x83,0xf9,0x22,0x3e]
// GFX803: v_fract_f32_e32 v4, 0.15915494          ; encoding: [0xf8,0x36,0x08,0x7e]
// FROM-GFX1030: v_fract_f32_e32 v4, 0.15915494          ; encoding: [0xf8,0x40,0x08,0x7e]

v_fract_f32 v4, -0.0
// GFX700: v_fract_f32_e32 v4, 0x80000000          ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x00,0x80]
// FROM-GFX1030: v_fract_f32_e32 v4, 0x80000000          ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x00,0x80]
// GFX803: v_fract_f32_e32 v4, 0x80000000          ; encoding: [0xff,0x36,0x08,0x7e,0x00,0x00,0x00,0x80]

v_fract_f32 v4, 2.718281828
// GFX700: v_fract_f32_e32 v4, 0x402df854          ; encoding: [0xff,0x40,0x08,0x7e,0x54,0xf8,0x2d,0x40]
// FROM-GFX1030: v_fract_f32_e32 v4, 0x402df854          ; encoding: [0xff,0x40,0x08,0x7e,0x54,0xf8,0x2d,0x40]
// GFX803: v_fract_f32_e32 v4, 0x402df854          ; encoding: [0xff,0x36,0x08,0x7e,0x54,0xf8,0x2d,0x40]

v_fract_f32 v4, 1e39
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

v_fract_f32 v4, 1e-50
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

v_fract_f32 v4, 0x1.8p3
// GFX700: v_fract_f32_e32 v4, 0x41400000          ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x40,0x41]
// FROM-GFX1030: v_fract_f32_e32 v4, 0x41400000          ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x40,0x41]
// GFX803: v_fract_f32_e32 v4, 0x41400000          ; encoding: [0xff,0x36,0x08,0x7e,0x00,0x00,0x40,0x41]

v_fract_f16 v4, 0.5
// GFX803: v_fract_f16_e32 v4, 0.5                 ; encoding: [0xf0,0x90,0x08,0x7e]
// FROM-GFX1030: v_fract_f16_e32 v4, 0.5                 ; encoding: [0xf0,0xbe,0x08,0x7e]
// GFX700-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_fract_f16 v4, 0x3800
// GFX803: v_fract_f16_e32 v4, 0.5                 ; encoding: [0xf0,0x90,0x08,0x7e]
// FROM-GFX1030: v_fract_f16_e32 v4, 0.5                 ; encoding: [0xf0,0xbe,0x08,0x7e]
// GFX700-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_fract_f16 v4, 65504.0
// GFX803: v_fract_f16_e32 v4, 0x7bff              ; encoding: [0xff,0x90,0x08,0x7e,0xff,0x7b,0x00,0x00]
// FROM-GFX1030: v_fract_f16_e32 v4, 0x7bff              ; encoding: [0xff,0xbe,0x08,0x7e,0xff,0x7b,0x00,0x00]
// GFX700-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_fract_f16 v4, 70000.0
// GFX700-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX803-ERR: :[[@LINE-2]]:17: error: invalid operand for instruction
// GFX1030-ERR: :[[@LINE-3]]:17: error: invalid operand for instruction
// GFX1250-ERR: :[[@LINE-4]]:17: error: invalid operand for instruction

v_fract_f64 v[4:5], 0.15915494309189532
// GFX700: v_fract_f64_e32 v[4:5], 0x3fc45f30      ; encoding: [0xff,0x7c,0x08,0x7e,0x30,0x5f,0xc4,0x3f]
// GFX803: v_fract_f64_e32 v[4:5], 0.15915494309189532 ; encoding: [0xf8,0x64,0x08,0x7e]
// FROM-GFX1030: v_fract_f64_e32 v[4:5], 0.15915494309189532 ; encoding: [0xf8,0x7c,0x08,0x7e]
// GFX700-ERR: :[[@LINE-4]]:1: warning: Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set to zero

v_fract_f64 v[4:5], 100.0
// GFX700: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x7c,0x08,0x7e,0x00,0x00,0x59,0x40]
// FROM-GFX1030: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x7c,0x08,0x7e,0x00,0x00,0x59,0x40]
// GFX803: v_fract_f64_e32 v[4:5], 0x40590000      ; encoding: [0xff,0x64,0x08,0x7e,0x00,0x00,0x59,0x40]

// A 32-bit literal holds only the high half of a double.

v_fract_f64 v[4:5], 0.3
// GFX700: v_fract_f64_e32 v[4:5], 0x3fd33333      ; encoding: [0xff,0x7c,0x08,0x7e,0x33,0x33,0xd3,0x3f]
// GFX1030: v_fract_f64_e32 v[4:5], 0x3fd33333      ; encoding: [0xff,0x7c,0x08,0x7e,0x33,0x33,0xd3,0x3f]
// GFX803: v_fract_f64_e32 v[4:5], 0x3fd33333      ; encoding: [0xff,0x64,0x08,0x7e,0x33,0x33,0xd3,0x3f]
// GFX1250: v_fract_f64_e32 v[4:5], 0x3fd3333333333333 ; encoding: [0xfe,0x7c,0x08,0x7e,0x33,0x33,0x33,0x33,0x33,0x33,0xd3,0x3f]
// GFX700-ERR: :[[@LINE-5]]:1: warning: Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set to zero
// GFX803-ERR: :[[@LINE-6]]:1: warning: Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set to zero
// GFX1030-ERR: :[[@LINE-7]]:1: warning: Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set to zero

// Floats in integer operands.

v_not_b32 v4, 2.0
// GFX700: v_not_b32_e32 v4, 2.0                   ; encoding: [0xf4,0x6e,0x08,0x7e]
// FROM-GFX1030: v_not_b32_e32 v4, 2.0                   ; encoding: [0xf4,0x6e,0x08,0x7e]
// GFX803: v_not_b32_e32 v4, 2.0                   ; encoding: [0xf4,0x56,0x08,0x7e]

s_not_b64 s[4:5], 2.0
// GFX700: s_not_b64 s[4:5], 2.0                   ; encoding: [0xf4,0x08,0x84,0xbe]
// GFX1030: s_not_b64 s[4:5], 2.0                   ; encoding: [0xf4,0x08,0x84,0xbe]
// GFX803: s_not_b64 s[4:5], 2.0                   ; encoding: [0xf4,0x05,0x84,0xbe]
// GFX1250: s_not_b64 s[4:5], 2.0                   ; encoding: [0xf4,0x1f,0x84,0xbe]

s_not_b64 s[4:5], 2.5
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction
