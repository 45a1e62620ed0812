// Sub-dword addressing.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1030,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1030,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s

v_or_b32_sdwa v12, v34, v56
// PRE-GFX1030: v_or_b32_sdwa v12, v34, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x18,0x28,0x22,0x16,0x06,0x06]
// GFX1030: v_or_b32_sdwa v12, v34, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x18,0x38,0x22,0x16,0x06,0x06]

v_or_b32 v12, sext(v34), v56 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:WORD_0
// PRE-GFX1030: v_or_b32_sdwa v12, sext(v34), v56 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:WORD_0 ; encoding: [0xf9,0x70,0x18,0x28,0x22,0x0d,0x0a,0x04]
// GFX1030: v_or_b32_sdwa v12, sext(v34), v56 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:WORD_0 ; encoding: [0xf9,0x70,0x18,0x38,0x22,0x0d,0x0a,0x04]

v_mul_f32_sdwa v12, -|v34|, v56 clamp src1_sel:BYTE_3
// PRE-GFX1030: v_mul_f32_sdwa v12, -|v34|, v56 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x70,0x18,0x0a,0x22,0x36,0x36,0x03]
// GFX1030: v_mul_f32_sdwa v12, -|v34|, v56 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x70,0x18,0x10,0x22,0x36,0x36,0x03]

v_cmp_lt_f32_sdwa vcc, v34, v56 src0_sel:WORD_1
// GFX803: v_cmp_lt_f32 vcc, v34, v56 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x70,0x82,0x7c,0x22,0x00,0x05,0x06]
// GFX900: v_cmp_lt_f32_sdwa vcc, v34, v56 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x70,0x82,0x7c,0x22,0x00,0x05,0x06]
// GFX1030-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

// gfx9 added scalar sources, output modifiers and any destination for a comparison.

v_mul_f32_sdwa v12, s34, v56
// GFX900: v_mul_f32_sdwa v12, s34, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x18,0x0a,0x22,0x16,0x86,0x06]
// GFX1030: v_mul_f32_sdwa v12, s34, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x18,0x10,0x22,0x16,0x86,0x06]
// GFX803-ERR: :[[@LINE-3]]:21: error: invalid operand for instruction

v_mul_f32_sdwa v12, v34, 4.0 mul:2
// GFX900: v_mul_f32_sdwa v12, v34, 4.0 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x19,0x0a,0x22,0x56,0x06,0x86]
// GFX1030: v_mul_f32_sdwa v12, v34, 4.0 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x19,0x10,0x22,0x56,0x06,0x86]
// GFX803-ERR: :[[@LINE-3]]:26: error: invalid operand for instruction

v_cmp_lt_f32_sdwa s[12:13], v34, v56 src0_sel:WORD_1
// GFX900: v_cmp_lt_f32_sdwa s[12:13], v34, v56 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x70,0x82,0x7c,0x22,0x8c,0x05,0x06]
// GFX803-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1030-ERR: :[[@LINE-3]]:19: error: invalid operand for instruction

v_mac_f32_sdwa v12, v34, v56 dst_sel:WORD_1
// GFX803-ERR: :[[@LINE-1]]:1: error: invalid operand for instruction
// GFX900-ERR: :[[@LINE-2]]:1: error: sdwa variant of this instruction is not supported
// GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_or_b32_sdwa v12, 1000, v56
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_or_b32_sdwa v12, v34, v56 dst_sel:BYTE_4
// ERR: :[[@LINE-1]]:37: error: invalid dst_sel value

v_or_b32_sdwa v12, v34, v56 dst_unused:UNUSED
// ERR: :[[@LINE-1]]:40: error: invalid dst_unused value

v_or_b32_sdwa v12, v34, v56 src0_sel:7
// ERR: :[[@LINE-1]]:38: error: invalid src0_sel value

v_or_b32_sdwa v12, v34, v56 src1_sel:,
// ERR: :[[@LINE-1]]:38: error: unknown token in expression

v_or_b32_sdwa v12, v34, v56 src1_sel:WORD_2
// ERR: :[[@LINE-1]]:38: error: invalid src1_sel value
