// gfx11 has DPP on 64-bit encodings, and gfx11.5 lets their second source be scalar.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1150 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1150 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1150 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

v_fma_f32 v12, v34, -v56, s78 clamp row_shl:3
// ALL: v_fma_f32_e64_dpp v12, v34, -v56, s78 clamp row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x80,0x13,0xd6,0xfa,0x70,0x3a,0x41,0x22,0x03,0x01,0xff]

v_fma_f32 v12, v34, v56, 2.0 mul:2 dpp8:[1,0,3,2,5,4,7,6]
// ALL: v_fma_f32_e64_dpp v12, v34, v56, 2.0 mul:2 dpp8:[1,0,3,2,5,4,7,6] ; encoding: [0x0c,0x00,0x13,0xd6,0xe9,0x70,0xd2,0x0b,0x22,0xc1,0x54,0xde]

v_fma_f32_e64_dpp v12, v34, s56, v78 row_shl:3
// GFX1150: v_fma_f32_e64_dpp v12, v34, s56, v78 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x13,0xd6,0xfa,0x70,0x38,0x05,0x22,0x03,0x01,0xff]
// GFX1200: v_fma_f32_e64_dpp v12, v34, s56, v78 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x13,0xd6,0xfa,0x70,0x38,0x05,0x22,0x03,0x01,0xff]
// GFX1100-ERR: :[[@LINE-3]]:29: error: invalid operand for instruction

v_fma_f32_e64_dpp v12, v34, 2.0, v78 row_shl:3
// GFX1150: v_fma_f32_e64_dpp v12, v34, 2.0, v78 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x13,0xd6,0xfa,0xe8,0x39,0x05,0x22,0x03,0x01,0xff]
// GFX1200: v_fma_f32_e64_dpp v12, v34, 2.0, v78 row_shl:3 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x13,0xd6,0xfa,0xe8,0x39,0x05,0x22,0x03,0x01,0xff]
// GFX1100-ERR: :[[@LINE-3]]:1: error: src1 immediate operand invalid for instruction

v_fma_f32_e64_dpp v12, v34, v56, 9.5 row_shl:3
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_cmp_lt_u32_e64_dpp s12, v34, v56 row_xmask:1
// ALL: v_cmp_lt_u32_e64_dpp s12, v34, v56 row_xmask:1 row_mask:0xf bank_mask:0xf ; encoding: [0x0c,0x00,0x49,0xd4,0xfa,0x70,0x02,0x00,0x22,0x61,0x01,0xff]
