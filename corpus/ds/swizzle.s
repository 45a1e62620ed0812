// The patterns of `ds_swizzle_b32`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX700-ERR --implicit-check-not=error: %s

ds_swizzle_b32 v12, v34 offset:swizzle(QUAD_PERM, 3, 1, 2, 0)
// GFX700: ds_swizzle_b32 v12, v34 offset:swizzle(QUAD_PERM,3,1,2,0) ; encoding: [0x27,0x80,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(QUAD_PERM,3,1,2,0) ; encoding: [0x27,0x80,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(QUAD_PERM,3,1,2,0) ; encoding: [0x27,0x80,0x7a,0xd8,0x22,0x00,0x00,0x0c]

ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM, "p1i0p")
// GFX700: ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM,"p1i0p") ; encoding: [0x15,0x11,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM,"p1i0p") ; encoding: [0x15,0x11,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM,"p1i0p") ; encoding: [0x15,0x11,0x7a,0xd8,0x22,0x00,0x00,0x0c]

ds_swizzle_b32 v12, v34 offset:swizzle(BROADCAST, 16, 9)
// GFX700: ds_swizzle_b32 v12, v34 offset:swizzle(BROADCAST,16,9) ; encoding: [0x30,0x01,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(BROADCAST,16,9) ; encoding: [0x30,0x01,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(BROADCAST,16,9) ; encoding: [0x30,0x01,0x7a,0xd8,0x22,0x00,0x00,0x0c]

ds_swizzle_b32 v12, v34 offset:swizzle(SWAP, 8)
// GFX700: ds_swizzle_b32 v12, v34 offset:swizzle(SWAP,8) ; encoding: [0x1f,0x20,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(SWAP,8) ; encoding: [0x1f,0x20,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(SWAP,8) ; encoding: [0x1f,0x20,0x7a,0xd8,0x22,0x00,0x00,0x0c]

ds_swizzle_b32 v12, v34 offset:swizzle(REVERSE, 32)
// GFX700: ds_swizzle_b32 v12, v34 offset:swizzle(REVERSE,32) ; encoding: [0x1f,0x7c,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(REVERSE,32) ; encoding: [0x1f,0x7c,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(REVERSE,32) ; encoding: [0x1f,0x7c,0x7a,0xd8,0x22,0x00,0x00,0x0c]

ds_swizzle_b32 v12, v34 offset:swizzle(FFT, 21)
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(FFT,21) ; encoding: [0x15,0xe0,0x7a,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(FFT,21) ; encoding: [0x15,0xe0,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX700-ERR: :[[@LINE-3]]:43: error: FFT mode swizzle not supported on this GPU

ds_swizzle_b32 v12, v34 offset:swizzle(ROTATE, 1, 13)
// GFX900: ds_swizzle_b32 v12, v34 offset:swizzle(ROTATE,1,13) ; encoding: [0xa0,0xc5,0x7a,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:swizzle(ROTATE,1,13) ; encoding: [0xa0,0xc5,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX700-ERR: :[[@LINE-3]]:46: error: Rotate mode swizzle not supported on this GPU

ds_swizzle_b32 v12, v34 offset:0x9abc
// GFX700: ds_swizzle_b32 v12, v34 offset:39612    ; encoding: [0xbc,0x9a,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX1200: ds_swizzle_b32 v12, v34 offset:39612    ; encoding: [0xbc,0x9a,0xd4,0xd8,0x22,0x00,0x00,0x0c]
// GFX900: ds_swizzle_b32 v12, v34 offset:39612    ; encoding: [0xbc,0x9a,0x7a,0xd8,0x22,0x00,0x00,0x0c]
