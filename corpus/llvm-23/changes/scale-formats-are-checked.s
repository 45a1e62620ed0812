// A scaled WMMA takes only some combinations of matrix formats and scale formats.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[16:31], v[32:47], v[8:15], v6, v7 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3
// GFX1250-ERR: :[[@LINE-1]]:1: error: invalid matrix and scale format combination

v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[16:23], v[32:47], v[8:15], v6, v7 matrix_a_fmt:MATRIX_FMT_FP4 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3
// GFX1250: v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[16:23], v[32:47], v[8:15], v6, v7 matrix_a_fmt:MATRIX_FMT_FP4 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 ; encoding: [0x00,0x00,0x35,0xcc,0x06,0x0f,0x02,0x42,0x08,0x20,0x33,0xcc,0x10,0x41,0x22,0x04]
