// The format of a matrix decides how many registers it takes.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX950-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83]
// GFX950: v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83] ; encoding: [0x0c,0x00,0xad,0xd3,0x20,0x71,0x42,0x05]
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:37], v[56:59], v[80:83] cbsz:2 blgp:4
// GFX950: v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:37], v[56:59], v[80:83] cbsz:2 blgp:4 ; encoding: [0x0c,0x02,0xad,0xd3,0x20,0x71,0x42,0x85]
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83] cbsz:4
// GFX950-ERR: :[[@LINE-1]]:39: error: wrong register tuple size for cbsz value 4
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83] blgp:3
// GFX950-ERR: :[[@LINE-1]]:49: error: wrong register tuple size for blgp value 3
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_scale_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83], v90, v91 op_sel:[1,0,0] op_sel_hi:[0,1,0]
// GFX950: v_mfma_scale_f32_16x16x128_f8f6f4 v[12:15], v[32:39], v[56:63], v[80:83], v90, v91 op_sel:[1,0,0] op_sel_hi:[0,1,0] ; encoding: [0x00,0x08,0xac,0xd3,0x5a,0xb7,0x02,0x10,0x0c,0x08,0xad,0xd3,0x20,0x71,0x42,0x05]
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[32:43], v[56:63], v[80:87] matrix_a_fmt:MATRIX_FMT_BF6 matrix_b_fmt:MATRIX_FMT_FP4
// GFX1250: v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[32:43], v[56:63], v[80:87] matrix_a_fmt:MATRIX_FMT_BF6 matrix_b_fmt:MATRIX_FMT_FP4 ; encoding: [0x08,0x58,0x33,0xcc,0x20,0x71,0x42,0x05]
// GFX950-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[32:43], v[56:63], v[80:87]
// GFX950-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:38: error: wrong register tuple size for MATRIX_FMT_FP8

v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[32:47], v[56:71], v[80:87] matrix_b_fmt:MATRIX_FMT_FP5
// GFX950-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:80: error: invalid matrix_b_fmt value

v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[32:47], v[56:71], v[80:87], v90, s91 matrix_a_scale:MATRIX_SCALE_ROW1 matrix_b_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_a_reuse
// GFX1250: v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[32:47], v[56:71], v[80:87], v90, s91 matrix_a_scale:MATRIX_SCALE_ROW1 matrix_b_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_a_reuse ; encoding: [0x00,0x2a,0x35,0xcc,0x5a,0xb7,0x00,0x04,0x08,0x00,0x33,0xcc,0x20,0x71,0x42,0x05]
// GFX950-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[32:47], v[56:71], v[80:87], v90, s91 matrix_b_scale:2
// GFX950-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:98: error: invalid matrix_b_scale value
