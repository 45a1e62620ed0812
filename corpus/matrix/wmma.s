// Wave matrix instructions, whose tuples shrink as the wave grows.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100-W32 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefix=GFX1100-W64 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200-W32 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefix=GFX1200-W64 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX1100-W32-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX1100-W64-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1200-W32-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+wavefrontsize64 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1200-W64-ERR --implicit-check-not=error: %s

v_wmma_f32_16x16x16_f16 v[8:15], v[32:39], v[56:63], v[80:87]
// GFX1100-W32: v_wmma_f32_16x16x16_f16 v[8:15], v[32:39], v[56:63], v[80:87] ; encoding: [0x08,0x40,0x40,0xcc,0x20,0x71,0x42,0x1d]
// GFX1100-W64-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// FROM-GFX1200-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_wmma_f32_16x16x16_f16 v[8:11], v[32:39], v[56:63], 1.0 neg_lo:[1,0,0] neg_hi:[1,0,0]
// GFX1100-W64: v_wmma_f32_16x16x16_f16 v[8:11], v[32:39], v[56:63], 1.0 neg_lo:[1,0,0] neg_hi:[1,0,0] ; encoding: [0x08,0x41,0x40,0xcc,0x20,0x71,0xca,0x3b]
// GFX1100-W32-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// FROM-GFX1200-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_wmma_f32_16x16x16_f16 v[8:15], v[32:35], v[56:59], v[80:87] neg_hi:[0,0,1]
// GFX1200-W32: v_wmma_f32_16x16x16_f16 v[8:15], v[32:35], v[56:59], v[80:87] neg_hi:[0,0,1] ; encoding: [0x08,0x44,0x40,0xcc,0x20,0x71,0x42,0x1d]
// PRE-GFX1200-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1200-W64-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_wmma_i32_16x16x16_iu8 v[8:11], v32, v56, v[80:83] neg_lo:[1,1,0] clamp
// GFX1200-W64: v_wmma_i32_16x16x16_iu8 v[8:11], v32, v56, v[80:83] neg_lo:[1,1,0] clamp ; encoding: [0x08,0xc0,0x44,0xcc,0x20,0x71,0x42,0x7d]
// PRE-GFX1200-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1200-W32-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_wmma_i32_16x16x16_iu8 v[8:11], v32, v56, v[80:83] neg_lo:[0,0,1]
// PRE-GFX1200-ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode
// GFX1200-W32-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1200-W64-ERR: :[[@LINE-3]]:53: error: invalid neg_lo operand

v_wmma_i32_16x16x16_iu8 v[8:15], v[32:35], v[56:59], v[80:87] neg_hi:[1,0,0]
// GFX1100-W32: v_wmma_i32_16x16x16_iu8 v[8:15], v[32:35], v[56:59], v[80:87] neg_hi:[1,0,0] ; encoding: [0x08,0x41,0x44,0xcc,0x20,0x71,0x42,0x1d]
// GFX1100-W64-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// FROM-GFX1200-ERR: :[[@LINE-3]]:63: error: not a valid operand.

v_swmmac_f32_16x16x32_f16 v[8:15], v[32:35], v[56:63], v80 neg_hi:[0,0,1]
// PRE-GFX1200-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1200-W32-ERR: :[[@LINE-2]]:60: error: invalid neg_hi operand
// GFX1200-W64-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_swmmac_f32_16x16x32_f16 v[8:15], v[32:35], v[56:63], v80 index_key:1
// GFX1200-W32: v_swmmac_f32_16x16x32_f16 v[8:15], v[32:35], v[56:63], v80 index_key:1 ; encoding: [0x08,0x48,0x50,0xcc,0x20,0x71,0x42,0x1d]
// PRE-GFX1200-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1200-W64-ERR: :[[@LINE-3]]:60: error: invalid operand for instruction

v_swmmac_f32_16x16x32_f16 v[8:15], v[32:35], v[56:63], v80 index_key:2
// PRE-GFX1200-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1200-W32-ERR: :[[@LINE-2]]:60: error: out of range index_key
// GFX1200-W64-ERR: :[[@LINE-3]]:60: error: invalid operand for instruction
