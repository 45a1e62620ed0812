// Which error a statement gets when no form fits it.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s

// Letter case does not matter.

S_Not_B32 s4, s9
// GFX700: s_not_b32 s4, s9                        ; encoding: [0x09,0x07,0x84,0xbe]
// GFX1030: s_not_b32 s4, s9                        ; encoding: [0x09,0x07,0x84,0xbe]
// GFX900: s_not_b32 s4, s9                        ; encoding: [0x09,0x04,0x84,0xbe]
// GFX1100: s_not_b32 s4, s9                        ; encoding: [0x09,0x1e,0x84,0xbe]

// Near misses get suggestions.

s_brv_b32 s4, s9
// ERR: :[[@LINE-1]]:1: error: invalid instruction, did you mean: s_brev_b32?

v_frct_f32 v4, v9
// ERR: :[[@LINE-1]]:1: error: invalid instruction, did you mean: v_fract_f32?

nothing_like_it v4
// ERR: :[[@LINE-1]]:1: error: invalid instruction

// Other GPUs' mnemonics.

s_code_end
// GFX1030: s_code_end                              ; encoding: [0x00,0x00,0x9f,0xbf]
// GFX1100: s_code_end                              ; encoding: [0x00,0x00,0x9f,0xbf]
// PRE-GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

s_cbranch_join s9
// GFX700: s_cbranch_join s9                       ; encoding: [0x09,0x32,0x80,0xbe]
// GFX900: s_cbranch_join s9                       ; encoding: [0x09,0x2e,0x80,0xbe]
// GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1100-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU

v_dual_mov_b32 v4, v9 :: v_dual_mov_b32 v5, v10
// PRE-GFX1030-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1100-ERR: :[[@LINE-3]]:1: error: instruction requires wavesize=32

// Suffixes.

v_fma_f32_e32 v4, v9, v10, v11
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

s_not_b32_e64 s4, s9
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

v_not_b32_sdwa v4, v9
// GFX900: v_not_b32_sdwa v4, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x56,0x08,0x7e,0x09,0x16,0x06,0x00]
// GFX1030: v_not_b32_sdwa v4, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6e,0x08,0x7e,0x09,0x16,0x06,0x00]
// GFX700-ERR: :[[@LINE-3]]:1: error: sdwa variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-4]]:1: error: sdwa variant of this instruction is not supported

v_sqrt_f64_dpp v[4:5], v[8:9] row_mirror
// GFX700-ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported
// GFX1030-ERR: :[[@LINE-2]]:1: error: dpp variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-3]]:1: error: dpp variant of this instruction is not supported
// GFX900-ERR: :[[@LINE-4]]:24: error: invalid operand for instruction

v_not_b32_e64_dpp v4, v9 row_mirror
// GFX1100: v_not_b32_e64_dpp v4, v9 row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0x04,0x00,0xb7,0xd5,0xfa,0x00,0x00,0x00,0x09,0x40,0x01,0xff]
// PRE-GFX1030-ERR: :[[@LINE-2]]:1: error: e64_dpp variant of this instruction is not supported
// GFX1030-ERR: :[[@LINE-3]]:1: error: e64_dpp variant of this instruction is not supported

// Operands.

s_not_b32 s4
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_not_b32 s4, s9, s10
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

s_not_b32 s4, v9
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

s_not_b32 s4, s9 offset:3
// ERR: :[[@LINE-1]]:18: error: not a valid operand.

s_not_b32 s4, )
// ERR: :[[@LINE-1]]:15: error: unknown token in expression

v_cmp_ne_u32_e32 vcc_lo, v9, v10
// GFX1030: v_cmp_ne_u32_e32 vcc_lo, v9, v10        ; encoding: [0x09,0x15,0x8a,0x7d]
// PRE-GFX1030-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1100-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
