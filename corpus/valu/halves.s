// With real-true16, a 16-bit operand names half a register.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1100-REAL16 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=-real-true16 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+real-true16 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-REAL16-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=-real-true16 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-FAKE16-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s

v_mul_f16 v12.l, v34.h, v56.l
// GFX1100-REAL16: v_mul_f16_e32 v12.l, v34.h, v56.l       ; encoding: [0xa2,0x71,0x18,0x6a]
// GFX1200: v_mul_f16_e32 v12.l, v34.h, v56.l       ; encoding: [0xa2,0x71,0x18,0x6a]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_mul_f16 v12, v34, v56
// ALL: v_mul_f16_e32 v12, v34, v56             ; encoding: [0x22,0x71,0x18,0x6a]

v_sqrt_f16 v12.h, s34
// GFX1100-REAL16: v_sqrt_f16_e32 v12.h, s34               ; encoding: [0x22,0xaa,0x18,0x7f]
// GFX1200: v_sqrt_f16_e32 v12.h, s34               ; encoding: [0x22,0xaa,0x18,0x7f]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

// The 32-bit forms reach only 128 registers.

v_mul_f16 v12.l, v134.h, v56.l
// GFX1100-REAL16: v_mul_f16_e64 v12.l, v134.h, v56.l op_sel:[1,0,0] ; encoding: [0x0c,0x08,0x35,0xd5,0x86,0x71,0x02,0x00]
// GFX1200: v_mul_f16_e64 v12.l, v134.h, v56.l op_sel:[1,0,0] ; encoding: [0x0c,0x08,0x35,0xd5,0x86,0x71,0x02,0x00]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_mul_f16_e32 v12.l, v134.h, v56.l
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_fma_f16 v12.h, v34.l, -v56.h, v78.l
// GFX1100-REAL16: v_fma_f16 v12.h, v34.l, -v56.h, v78.l op_sel:[0,1,0,1] ; encoding: [0x0c,0x50,0x48,0xd6,0x22,0x71,0x3a,0x45]
// GFX1200: v_fma_f16 v12.h, v34.l, -v56.h, v78.l op_sel:[0,1,0,1] ; encoding: [0x0c,0x50,0x48,0xd6,0x22,0x71,0x3a,0x45]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_fma_f16 v12.h, v34.l, v56.h, v78.l op_sel:[0,1,0,1]
// GFX1100-REAL16: v_fma_f16 v12.h, v34.l, v56.h, v78.l op_sel:[0,1,0,1] ; encoding: [0x0c,0x50,0x48,0xd6,0x22,0x71,0x3a,0x05]
// GFX1200: v_fma_f16 v12.h, v34.l, v56.h, v78.l op_sel:[0,1,0,1] ; encoding: [0x0c,0x50,0x48,0xd6,0x22,0x71,0x3a,0x05]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_fma_f16 v12.h, v34.l, v56.h, v78.l op_sel:[1,1,0,1]
// GFX1100-REAL16-ERR: :[[@LINE-1]]:38: error: op_sel operand conflicts with 16-bit operand suffix
// GFX1200-ERR: :[[@LINE-2]]:38: error: op_sel operand conflicts with 16-bit operand suffix
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_fma_f16 v12, v34, v56, v78 op_sel:[0,1,0,1]
// ALL: v_fma_f16 v12, v34, v56, v78 op_sel:[0,1,0,1] ; encoding: [0x0c,0x50,0x48,0xd6,0x22,0x71,0x3a,0x05]

v_cvt_f32_f16 v12, v34.h
// GFX1100-REAL16: v_cvt_f32_f16_e32 v12, v34.h            ; encoding: [0xa2,0x17,0x18,0x7e]
// GFX1200: v_cvt_f32_f16_e32 v12, v34.h            ; encoding: [0xa2,0x17,0x18,0x7e]
// GFX1100-FAKE16-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
