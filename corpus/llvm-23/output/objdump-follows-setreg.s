// llvm-objdump follows the VGPR banks that `s_setreg_imm32_b32` sets in `MODE`.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %s | llvm-objdump -d - | FileCheck %s

s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE), 0x1000
v_mov_b32 v1, v2

// CHECK: v_mov_b32_e32 v1 /*v257*/, v2 // 000000000008: 7E020302
