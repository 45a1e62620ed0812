// Matrix instructions of CDNA, and the accumulators.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX908 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX90A,GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX942,FROM-GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX942,FROM-GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx908 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX908-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX950-ERR --implicit-check-not=error: %s

v_accvgpr_write_b32 a12, v34
// ALL: v_accvgpr_write_b32 a12, v34            ; encoding: [0x0c,0x40,0xd9,0xd3,0x22,0x01,0x00,0x18]

v_accvgpr_write_b32 acc12, -4
// ALL: v_accvgpr_write_b32 a12, -4             ; encoding: [0x0c,0x40,0xd9,0xd3,0xc4,0x00,0x00,0x18]

v_accvgpr_write_b32 a12, s34
// FROM-GFX90A: v_accvgpr_write_b32 a12, s34            ; encoding: [0x0c,0x40,0xd9,0xd3,0x22,0x00,0x00,0x18]
// GFX908-ERR: :[[@LINE-2]]:26: error: source operand must be either a VGPR or an inline constant

v_accvgpr_read_b32 v12, a34
// ALL: v_accvgpr_read_b32 v12, a34             ; encoding: [0x0c,0x40,0xd8,0xd3,0x22,0x01,0x00,0x18]

v_accvgpr_mov_b32 a12, a34
// FROM-GFX90A: v_accvgpr_mov_b32 a12, a34              ; encoding: [0x22,0xa5,0x18,0x7e]
// GFX908-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x4f32 a[12:15], v34, a56, a[12:15]
// GFX908: v_mfma_f32_16x16x4f32 a[12:15], v34, a56, a[12:15] ; encoding: [0x0c,0x00,0xc5,0xd3,0x22,0x71,0x32,0x14]
// GFX90A: v_mfma_f32_16x16x4f32 a[12:15], v34, a56, a[12:15] ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0x32,0x14]
// FROM-GFX942: v_mfma_f32_16x16x4_f32 a[12:15], v34, a56, a[12:15] ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0x32,0x14]

v_mfma_f32_16x16x4f32 v[12:15], v34, v56, v[80:83] cbsz:2 abid:3 blgp:5
// GFX90A: v_mfma_f32_16x16x4f32 v[12:15], v34, v56, v[80:83] cbsz:2 abid:3 blgp:5 ; encoding: [0x0c,0x1a,0xc5,0xd3,0x22,0x71,0x42,0xa5]
// FROM-GFX942: v_mfma_f32_16x16x4_f32 v[12:15], v34, v56, v[80:83] cbsz:2 abid:3 blgp:5 ; encoding: [0x0c,0x1a,0xc5,0xd3,0x22,0x71,0x42,0xa5]
// GFX908-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, 1.0
// GFX90A: v_mfma_f32_16x16x4f32 a[12:15], v34, v56, 1.0 ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0xca,0x03]
// FROM-GFX942: v_mfma_f32_16x16x4_f32 a[12:15], v34, v56, 1.0 ; encoding: [0x0c,0x80,0xc5,0xd3,0x22,0x71,0xca,0x03]
// GFX908-ERR: :[[@LINE-3]]:43: error: inline constants are not allowed for this operand

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, v[80:83]
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[0:15], v34, v56, a[8:23]
// ERR: :[[@LINE-1]]:42: error: source 2 operand must not partially overlap with dst

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[12:15] cbsz:8
// ERR: :[[@LINE-1]]:52: error: invalid cbsz value.

v_mfma_f64_4x4x4f64 v[12:13], v[34:35], v[56:57], v[78:79] blgp:1
// GFX90A: v_mfma_f64_4x4x4f64 v[12:13], v[34:35], v[56:57], v[78:79] blgp:1 ; encoding: [0x0c,0x00,0xef,0xd3,0x22,0x71,0x3a,0x25]
// GFX908-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX942-ERR: :[[@LINE-3]]:60: error: invalid modifier: blgp is not supported
// GFX950-ERR: :[[@LINE-4]]:60: error: invalid modifier: blgp is not supported

v_mfma_f64_4x4x4f64 v[12:13], v[34:35], v[56:57], v[78:79] neg:[1,0,1]
// FROM-GFX942: v_mfma_f64_4x4x4_4b_f64 v[12:13], v[34:35], v[56:57], v[78:79] neg:[1,0,1] ; encoding: [0x0c,0x00,0xef,0xd3,0x22,0x71,0x3a,0xa5]
// GFX908-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-3]]:60: error: invalid modifier: neg is not supported

v_smfmac_f32_16x16x32_f16 a[12:15], v[34:35], v[56:59], v78 abid:1
// FROM-GFX942: v_smfmac_f32_16x16x32_f16 a[12:15], v[34:35], v[56:59], v78 abid:1 ; encoding: [0x0c,0x88,0xe2,0xd3,0x22,0x71,0x3a,0x05]
// GFX908-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[12:15] abid:16
// ERR: :[[@LINE-1]]:52: error: invalid abid value.

v_mfma_f32_16x16x4f32 a[12:15], v34, v56, a[12:15] blgp:8
// ERR: :[[@LINE-1]]:52: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 v[12:13], v[34:35], v[56:57], v[78:79] neg:[2,0,0]
// GFX908-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-2]]:65: error: invalid neg value.
// GFX942-ERR: :[[@LINE-3]]:65: error: invalid neg value.
// GFX950-ERR: :[[@LINE-4]]:65: error: invalid neg value.

// Memory reaches accumulators from gfx90a on.

ds_gws_init a12 gds
// FROM-GFX90A: ds_gws_init a12 gds                     ; encoding: [0x00,0x00,0x33,0xdb,0x0c,0x00,0x00,0x00]
// GFX908-ERR: :[[@LINE-2]]:1: error: invalid register class: agpr loads and stores not supported on this GPU

global_load_dword a12, v[34:35], off
// FROM-GFX90A: global_load_dword a12, v[34:35], off    ; encoding: [0x00,0x80,0x50,0xdc,0x22,0x00,0xff,0x0c]
// GFX908-ERR: :[[@LINE-2]]:19: error: invalid operand for instruction
