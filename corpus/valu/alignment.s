// Since gfx90a, a vector tuple starts at an even register.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1250-ERR --implicit-check-not=error: %s

v_fma_f64 v[12:13], v[34:35], v[56:57], v[78:79]
// GFX908: v_fma_f64 v[12:13], v[34:35], v[56:57], v[78:79] ; encoding: [0x0c,0x00,0xcc,0xd1,0x22,0x71,0x3a,0x05]
// GFX90A: v_fma_f64 v[12:13], v[34:35], v[56:57], v[78:79] ; encoding: [0x0c,0x00,0xcc,0xd1,0x22,0x71,0x3a,0x05]
// GFX1250: v_fma_f64 v[12:13], v[34:35], v[56:57], v[78:79] ; encoding: [0x0c,0x00,0x14,0xd6,0x22,0x71,0x3a,0x05]

v_fma_f64 v[13:14], v[34:35], v[56:57], v[78:79]
// GFX908: v_fma_f64 v[13:14], v[34:35], v[56:57], v[78:79] ; encoding: [0x0d,0x00,0xcc,0xd1,0x22,0x71,0x3a,0x05]
// ERR: :[[@LINE-2]]:11: error: invalid operand for instruction

v_fma_f64 v[12:13], v[34:35], v[57:58], v[78:79]
// GFX908: v_fma_f64 v[12:13], v[34:35], v[57:58], v[78:79] ; encoding: [0x0c,0x00,0xcc,0xd1,0x22,0x73,0x3a,0x05]
// ERR: :[[@LINE-2]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

global_load_dwordx2 v[13:14], v[34:35], off
// GFX908: global_load_dwordx2 v[13:14], v[34:35], off ; encoding: [0x00,0x80,0x54,0xdc,0x22,0x00,0x7f,0x0d]
// ERR: :[[@LINE-2]]:21: error: invalid operand for instruction

ds_gws_init v13 gds
// GFX908: ds_gws_init v13 gds                     ; encoding: [0x00,0x00,0x33,0xd9,0x0d,0x00,0x00,0x00]
// GFX90A-ERR: :[[@LINE-2]]:13: error: vgpr must be even aligned
// GFX1250-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
