// "instruction not supported on this GPU (gfx90a): s_clause" names the GPU and the mnemonic.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s

s_clause 3
// GFX90A-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU (gfx90a): s_clause

v_dot2acc_f32_f16 v7, v12, v21
// GFX90A-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU (gfx90a): v_dot2acc_f32_f16
