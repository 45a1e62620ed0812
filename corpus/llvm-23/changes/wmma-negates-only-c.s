// On gfx1250, `neg_lo` and `neg_hi` cannot negate A or B of a dense product of floats.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[32:39], v[8:15] neg_lo:[0,1,0]
// GFX1250-ERR: :[[@LINE-1]]:62: error: invalid neg_lo operand

v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[32:39], v[8:15] neg_lo:[0,0,1]
// GFX1250: v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[32:39], v[8:15] neg_lo:[0,0,1] ; encoding: [0x08,0x00,0x60,0xcc,0x10,0x41,0x22,0x9c]
