// Malformed swizzle patterns.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

ds_swizzle_b32 v12, v34 offset:0x10000
// ERR: :[[@LINE-1]]:32: error: expected a 16-bit offset

ds_swizzle_b32 v12, v34 offset:pattern
// ERR: :[[@LINE-1]]:32: error: expected a swizzle macro or an absolute expression

ds_swizzle_b32 v12, v34 offset 7
// ERR: :[[@LINE-1]]:32: error: expected a colon

ds_swizzle_b32 v12, v34 offset:swizzle SWAP
// ERR: :[[@LINE-1]]:40: error: expected a left parentheses

ds_swizzle_b32 v12, v34 offset:swizzle(SHUFFLE, 8)
// ERR: :[[@LINE-1]]:40: error: expected a swizzle mode

ds_swizzle_b32 v12, v34 offset:swizzle(SWAP 8)
// ERR: :[[@LINE-1]]:45: error: expected a comma

ds_swizzle_b32 v12, v34 offset:swizzle(SWAP, 8
// ERR: :[[@LINE-1]]:47: error: expected a closing parentheses

ds_swizzle_b32 v12, v34 offset:swizzle(SWAP, 6)
// ERR: :[[@LINE-1]]:46: error: group size must be a power of two

ds_swizzle_b32 v12, v34 offset:swizzle(SWAP, 32)
// ERR: :[[@LINE-1]]:46: error: group size must be in the interval [1,16]

ds_swizzle_b32 v12, v34 offset:swizzle(REVERSE, 1)
// ERR: :[[@LINE-1]]:49: error: group size must be in the interval [2,32]

ds_swizzle_b32 v12, v34 offset:swizzle(BROADCAST, 4, 4)
// ERR: :[[@LINE-1]]:54: error: lane id must be in the interval [0,group size - 1]

ds_swizzle_b32 v12, v34 offset:swizzle(QUAD_PERM, 3, 1, 4, 0)
// ERR: :[[@LINE-1]]:57: error: expected a 2-bit lane id

ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM, 5)
// ERR: :[[@LINE-1]]:54: error: expected a string

ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM, "p1i")
// ERR: :[[@LINE-1]]:54: error: expected a 5-character mask

ds_swizzle_b32 v12, v34 offset:swizzle(BITMASK_PERM, "p1i0x")
// ERR: :[[@LINE-1]]:54: error: invalid mask

ds_swizzle_b32 v12, v34 offset:swizzle(FFT, 32)
// ERR: :[[@LINE-1]]:45: error: FFT swizzle must be in the interval [0,31]

ds_swizzle_b32 v12, v34 offset:swizzle(ROTATE, 2, 13)
// ERR: :[[@LINE-1]]:48: error: direction must be 0 (left) or 1 (right)

ds_swizzle_b32 v12, v34 offset:swizzle(ROTATE, 0, 32)
// ERR: :[[@LINE-1]]:51: error: number of threads to rotate must be in the interval [0,31]
