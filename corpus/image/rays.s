// Ray intersection has addresses of fixed sizes.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1013 -show-encoding %s | FileCheck --check-prefix=GFX1013 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1013 -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

image_bvh_intersect_ray v[12:15], v[32:42], s[40:43]
// GFX1013: image_bvh_intersect_ray v[12:15], v[32:42], s[40:43] ; encoding: [0x01,0x9f,0x98,0xf1,0x20,0x0c,0x0a,0x00]
// GFX1030: image_bvh_intersect_ray v[12:15], v[32:42], s[40:43] ; encoding: [0x01,0x9f,0x98,0xf1,0x20,0x0c,0x0a,0x00]
// GFX1100: image_bvh_intersect_ray v[12:15], v[32:42], s[40:43] ; encoding: [0x80,0x8f,0x64,0xf0,0x20,0x0c,0x0a,0x00]
// GFX1200-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

image_bvh_intersect_ray v[12:15], v[32:39], s[40:43] a16
// GFX1013: image_bvh_intersect_ray v[12:15], v[32:39], s[40:43] a16 ; encoding: [0x01,0x9f,0x98,0xf1,0x20,0x0c,0x0a,0x40]
// GFX1030: image_bvh_intersect_ray v[12:15], v[32:39], s[40:43] a16 ; encoding: [0x01,0x9f,0x98,0xf1,0x20,0x0c,0x0a,0x40]
// GFX1100: image_bvh_intersect_ray v[12:15], v[32:39], s[40:43] a16 ; encoding: [0x80,0x8f,0x65,0xf0,0x20,0x0c,0x0a,0x00]
// GFX1200-ERR: :[[@LINE-4]]:54: error: invalid operand for instruction

image_bvh_intersect_ray v[12:15], v[32:39], s[40:43]
// PRE-GFX1100-ERR: :[[@LINE-1]]:1: error: image address size does not match a16
// GFX1100-ERR: :[[@LINE-2]]:1: error: image address size does not match a16
// GFX1200-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

image_bvh_intersect_ray v[12:15], [v34, v7, v[60:62], v[70:72], v[80:82]], s[40:43]
// GFX1100: image_bvh_intersect_ray v[12:15], [v34, v7, v[60:62], v[70:72], v[80:82]], s[40:43] ; encoding: [0x81,0x8f,0x64,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x3c,0x46,0x50]
// GFX1200: image_bvh_intersect_ray v[12:15], [v34, v7, v[60:62], v[70:72], v[80:82]], s[40:43] ; encoding: [0x10,0x40,0xc6,0xd3,0x0c,0x50,0x00,0x50,0x22,0x07,0x3c,0x46]
// PRE-GFX1100-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

image_bvh64_intersect_ray v[12:15], [v[34:35], v7, v[60:62], v[70:72]], s[40:43] a16
// GFX1100: image_bvh64_intersect_ray v[12:15], [v[34:35], v7, v[60:62], v[70:72]], s[40:43] a16 ; encoding: [0x81,0x8f,0x69,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x3c,0x46,0x00]
// GFX1200: image_bvh64_intersect_ray v[12:15], [v[34:35], v7, v[60:62], v[70:72]], s[40:43] a16 ; encoding: [0x50,0x80,0xc6,0xd3,0x0c,0x50,0x00,0x00,0x22,0x07,0x3c,0x46]
// PRE-GFX1100-ERR: :[[@LINE-3]]:82: error: invalid operand for instruction
