// `dmask`, `d16` and `tfe` decide the size of an image instruction's data.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX90A,GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX90A,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=ALL,PRE-GFX90A,FROM-GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX900,GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX90A-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX90A-ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX90A-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90A-ERR --implicit-check-not=error: %s

image_load v[12:15], v[34:37], s[40:47] dmask:0xf unorm
// ALL: image_load v[12:15], v[34:37], s[40:47] dmask:0xf unorm ; encoding: [0x00,0x1f,0x00,0xf0,0x22,0x0c,0x0a,0x00]

image_load v[12:13], v34, s[40:47] dmask:0xa glc slc da
// ALL: image_load v[12:13], v34, s[40:47] dmask:0xa glc slc da ; encoding: [0x00,0x6a,0x00,0xf2,0x22,0x0c,0x0a,0x00]

image_load v[12:13], v34, s[40:47] dmask:0x1 tfe
// PRE-GFX90A: image_load v[12:13], v34, s[40:47] dmask:0x1 tfe ; encoding: [0x00,0x01,0x01,0xf0,0x22,0x0c,0x0a,0x00]
// GFX90A-ERR: :[[@LINE-2]]:46: error: invalid operand for instruction

image_load v[12:13], v34, s[40:47] dmask:0xf d16
// FROM-GFX900: image_load v[12:13], v34, s[40:47] dmask:0xf d16 ; encoding: [0x00,0x0f,0x00,0xf0,0x22,0x0c,0x0a,0x80]
// GFX700-ERR: :[[@LINE-2]]:46: error: d16 modifier is not supported on this GPU
// GFX803-ERR: :[[@LINE-3]]:1: error: image data size does not match dmask and tfe

image_load v[12:13], v34, s[40:47] dmask:0x7
// GFX700-ERR: :[[@LINE-1]]:1: error: image data size does not match dmask and tfe
// GFX803-ERR: :[[@LINE-2]]:1: error: image data size does not match dmask and tfe
// GFX900-ERR: :[[@LINE-3]]:1: error: image data size does not match dmask, d16 and tfe
// GFX90A-ERR: :[[@LINE-4]]:1: error: image data size does not match dmask and d16

image_store v12, v[34:35], s[40:47] dmask:0x4 r128
// GFX700: image_store v12, v[34:35], s[40:47] dmask:0x4 r128 ; encoding: [0x00,0x84,0x20,0xf0,0x22,0x0c,0x0a,0x00]
// GFX803: image_store v12, v[34:35], s[40:47] dmask:0x4 r128 ; encoding: [0x00,0x84,0x20,0xf0,0x22,0x0c,0x0a,0x00]
// GFX900-ERR: :[[@LINE-3]]:47: error: r128 modifier is not supported on this GPU
// GFX90A-ERR: :[[@LINE-4]]:47: error: r128 modifier is not supported on this GPU

image_store v12, v[34:35], s[40:47] dmask:0x4 a16
// FROM-GFX900: image_store v12, v[34:35], s[40:47] dmask:0x4 a16 ; encoding: [0x00,0x84,0x20,0xf0,0x22,0x0c,0x0a,0x00]
// GFX700-ERR: :[[@LINE-2]]:47: error: a16 modifier is not supported on this GPU
// GFX803-ERR: :[[@LINE-3]]:47: error: a16 modifier is not supported on this GPU

image_sample v[12:14], v[34:35], s[40:47], s[56:59] dmask:0xd lwe
// ALL: image_sample v[12:14], v[34:35], s[40:47], s[56:59] dmask:0xd lwe ; encoding: [0x00,0x0d,0x82,0xf0,0x22,0x0c,0xca,0x01]

image_gather4 v[12:15], v[34:35], s[40:47], s[56:59] dmask:0x2
// PRE-GFX90A: image_gather4 v[12:15], v[34:35], s[40:47], s[56:59] dmask:0x2 ; encoding: [0x00,0x02,0x00,0xf1,0x22,0x0c,0xca,0x01]
// GFX90A-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

image_gather4 v[12:15], v[34:35], s[40:47], s[56:59] dmask:0x3
// PRE-GFX90A-ERR: :[[@LINE-1]]:54: error: invalid image_gather dmask: only one bit must be set
// GFX90A-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

image_atomic_cmpswap v[12:13], v34, s[40:47] dmask:0x3 unorm glc
// GFX700: image_atomic_cmpswap v[12:13], v34, s[40:47] dmask:0x3 unorm glc ; encoding: [0x00,0x33,0x40,0xf0,0x22,0x0c,0x0a,0x00]
// GFX803: image_atomic_cmpswap v[12:13], v34, s[40:47] dmask:0x3 unorm glc ; encoding: [0x00,0x33,0x44,0xf0,0x22,0x0c,0x0a,0x00]
// FROM-GFX900: image_atomic_cmpswap v[12:13], v34, s[40:47] dmask:0x3 unorm glc ; encoding: [0x00,0x33,0x44,0xf0,0x22,0x0c,0x0a,0x00]

image_atomic_add v12, v34, s[40:47] dmask:0x2
// ERR: :[[@LINE-1]]:37: error: invalid atomic image dmask

image_atomic_add v12, v34, s[40:47] dmask:0x3
// PRE-GFX90A-ERR: :[[@LINE-1]]:1: error: image data size does not match dmask and tfe
// GFX90A-ERR: :[[@LINE-2]]:1: error: image data size does not match dmask

image_load v12, v34, s[40:47] dmask:0x1 scc
// GFX90A: image_load v12, v34, s[40:47] dmask:0x1 scc ; encoding: [0x80,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00]
// PRE-GFX90A-ERR: :[[@LINE-2]]:41: error: scc modifier is not supported on this GPU
