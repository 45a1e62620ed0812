// `neg`, `abs` and `sext`, in both spellings.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s

v_max_f32 v4, -v9, |v10|
// GFX700: v_max_f32_e64 v4, -v9, |v10|            ; encoding: [0x04,0x02,0x20,0xd2,0x09,0x15,0x02,0x20]
// GFX900: v_max_f32_e64 v4, -v9, |v10|            ; encoding: [0x04,0x02,0x0b,0xd1,0x09,0x15,0x02,0x20]
// GFX1100: v_max_f32_e64 v4, -v9, |v10|            ; encoding: [0x04,0x02,0x10,0xd5,0x09,0x15,0x02,0x20]

v_max_f32 v4, neg(v9), neg(abs(s10))
// GFX700: v_max_f32_e64 v4, -v9, -|s10|           ; encoding: [0x04,0x02,0x20,0xd2,0x09,0x15,0x00,0x60]
// GFX900: v_max_f32_e64 v4, -v9, -|s10|           ; encoding: [0x04,0x02,0x0b,0xd1,0x09,0x15,0x00,0x60]
// GFX1100: v_max_f32_e64 v4, -v9, -|s10|           ; encoding: [0x04,0x02,0x10,0xd5,0x09,0x15,0x00,0x60]

v_max_f32_e64 v4, neg(2.0), -2.0
// GFX700: v_max_f32_e64 v4, neg(2.0), -2.0        ; encoding: [0x04,0x00,0x20,0xd2,0xf4,0xea,0x01,0x20]
// GFX900: v_max_f32_e64 v4, neg(2.0), -2.0        ; encoding: [0x04,0x00,0x0b,0xd1,0xf4,0xea,0x01,0x20]
// GFX1100: v_max_f32_e64 v4, neg(2.0), -2.0        ; encoding: [0x04,0x00,0x10,0xd5,0xf4,0xea,0x01,0x20]

// On a literal of a 32-bit form they change the constant.

v_max_f32_e32 v4, -|7.5|, v10
// GFX700: v_max_f32_e32 v4, 0xc0f00000, v10       ; encoding: [0xff,0x14,0x08,0x20,0x00,0x00,0xf0,0xc0]
// GFX1100: v_max_f32_e32 v4, 0xc0f00000, v10       ; encoding: [0xff,0x14,0x08,0x20,0x00,0x00,0xf0,0xc0]
// GFX900: v_max_f32_e32 v4, 0xc0f00000, v10       ; encoding: [0xff,0x14,0x08,0x16,0x00,0x00,0xf0,0xc0]

v_max_u32 v4, -v9, v10
// ERR: :[[@LINE-1]]:15: error: not a valid operand.

v_max_f32 v4, --v9, v10
// ERR: :[[@LINE-1]]:15: error: invalid syntax, expected 'neg' modifier

v_max_f32 v4, neg v9, v10
// ERR: :[[@LINE-1]]:19: error: expected left paren after neg

v_max_f32 v4, abs v9, v10
// ERR: :[[@LINE-1]]:19: error: expected left paren after abs

v_max_f32 v4, abs(v9, v10
// ERR: :[[@LINE-1]]:21: error: expected closing parentheses

v_max_f32 v4, neg(v9, v10
// ERR: :[[@LINE-1]]:21: error: expected closing parentheses

v_max_f32 v4, |v9, v10
// ERR: :[[@LINE-1]]:18: error: expected vertical bar

v_max_f32 v4, abs(|v9|), v10
// ERR: :[[@LINE-1]]:19: error: expected register or immediate

v_max_f32 v4, neg(-v9), v10
// ERR: :[[@LINE-1]]:19: error: failed parsing operand.

v_max_f32 v4, |table|, v10
// ERR: :[[@LINE-1]]:16: error: expected an absolute expression

v_max_u32_sdwa v4, sext v9, v10
// GFX700-ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-2]]:1: error: sdwa variant of this instruction is not supported
// GFX900-ERR: :[[@LINE-3]]:25: error: expected left paren after sext

v_max_u32_sdwa v4, sext(v9, v10
// GFX700-ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-2]]:1: error: sdwa variant of this instruction is not supported
// GFX900-ERR: :[[@LINE-3]]:27: error: expected closing parentheses

v_max_u32_sdwa v4, sext(table), v10
// GFX700-ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-2]]:1: error: sdwa variant of this instruction is not supported
// GFX900-ERR: :[[@LINE-3]]:25: error: expected an absolute expression
