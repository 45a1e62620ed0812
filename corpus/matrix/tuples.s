// The place and size of a matrix, and the names that gfx942 gave to older products.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX950-ERR --implicit-check-not=error: %s

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[21:24]
// GFX90A-ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned
// GFX950-ERR: :[[@LINE-2]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_16x16x4f32 a[13:16], v34, v56, a[20:23]
// GFX90A-ERR: :[[@LINE-1]]:23: error: invalid operand for instruction
// GFX950-ERR: :[[@LINE-2]]:23: error: invalid operand for instruction

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[14:17]
// GFX90A: v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[14:17] ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0x3a,0x04]
// GFX950: v_mfma_f32_16x16x4_f32 a[12:15], v34, v56, a[14:17] ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0x3a,0x04]

v_mfma_f32_32x32x4bf16 a[0:15], v34, v56, 0
// GFX90A: v_mfma_f32_32x32x4bf16 a[0:15], v34, v56, 0 ; encoding: [0x00,0x80,0xec,0xd3,0x22,0x71,0x02,0x02]
// GFX950-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_32x32x4bf16 a[0:31], v[34:35], v[56:57], 0
// GFX950: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[34:35], v[56:57], 0 ; encoding: [0x00,0x80,0xdd,0xd3,0x22,0x71,0x02,0x02]
// GFX90A-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode

v_smfmac_f32_32x32x16_f16 v[0:15], v[34:35], v[56:59], v4
// GFX950: v_smfmac_f32_32x32x16_f16 v[0:15], v[34:35], v[56:59], v4 ; encoding: [0x00,0x00,0xe4,0xd3,0x22,0x71,0x12,0x04]
// GFX90A-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_f32_32x32x64_f8f6f4 v[0:15], v[32:35], v[56:61], 0 cbsz:1
// GFX90A-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX950-ERR: :[[@LINE-2]]:37: error: wrong register tuple size for cbsz value 1
// GFX950-ERR: :[[@LINE-3]]:47: error: wrong register tuple size for blgp value 0
