// `lit` and `lit64` keep a constant from being inlined.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_not_b32 s4, lit(7)
// GFX900: s_not_b32 s4, lit(0x7)                  ; encoding: [0xff,0x04,0x84,0xbe,0x07,0x00,0x00,0x00]
// GFX1200: s_not_b32 s4, lit(0x7)                  ; encoding: [0xff,0x1e,0x84,0xbe,0x07,0x00,0x00,0x00]
// GFX1250: s_not_b32 s4, lit(0x7)                  ; encoding: [0xff,0x1e,0x84,0xbe,0x07,0x00,0x00,0x00]

v_fract_f32 v4, lit(0.5)
// GFX900: v_fract_f32_e32 v4, lit(0x3f000000)     ; encoding: [0xff,0x36,0x08,0x7e,0x00,0x00,0x00,0x3f]
// GFX1200: v_fract_f32_e32 v4, lit(0x3f000000)     ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x00,0x3f]
// GFX1250: v_fract_f32_e32 v4, lit(0x3f000000)     ; encoding: [0xff,0x40,0x08,0x7e,0x00,0x00,0x00,0x3f]

v_fract_f32 v4, -lit(0.5)
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

v_fract_f64 v[4:5], lit(2.0)
// GFX900: v_fract_f64_e32 v[4:5], lit(0x40000000) ; encoding: [0xff,0x64,0x08,0x7e,0x00,0x00,0x00,0x40]
// GFX1200: v_fract_f64_e32 v[4:5], lit(0x40000000) ; encoding: [0xff,0x7c,0x08,0x7e,0x00,0x00,0x00,0x40]
// GFX1250: v_fract_f64_e32 v[4:5], lit(0x40000000) ; encoding: [0xfe,0x7c,0x08,0x7e,0x00,0x00,0x00,0x40,0x00,0x00,0x00,0x00]

s_not_b64 s[4:5], lit64(7)
// GFX900: s_not_b64 s[4:5], lit64(0x7)            ; encoding: [0xff,0x05,0x84,0xbe,0x07,0x00,0x00,0x00]
// GFX1200: s_not_b64 s[4:5], lit64(0x7)            ; encoding: [0xff,0x1f,0x84,0xbe,0x07,0x00,0x00,0x00]
// GFX1250: s_not_b64 s[4:5], lit64(0x7)            ; encoding: [0xfe,0x1f,0x84,0xbe,0x07,0x00,0x00,0x00,0x00,0x00,0x00,0x00]

v_fract_f32 v4, lit 7
// ERR: :[[@LINE-1]]:21: error: expected left paren after lit

v_fract_f32 v4, lit64 7
// ERR: :[[@LINE-1]]:23: error: expected left paren after lit64

v_fract_f32 v4, lit(7
// ERR: :[[@LINE-1]]:22: error: expected closing parentheses

v_fract_f32 v4, lit(v9)
// ERR: :[[@LINE-1]]:21: error: expected immediate with lit modifier

v_fract_f32 v4, lit64(7)
// GFX1250: v_fract_f32_e32 v4, lit64(0x7)          ; encoding: [0xff,0x40,0x08,0x7e,0x07,0x00,0x00,0x00]
// GFX900-ERR: :[[@LINE-2]]:17: error: lit64 is not supported on this GPU
// GFX1200-ERR: :[[@LINE-3]]:17: error: lit64 is not supported on this GPU
