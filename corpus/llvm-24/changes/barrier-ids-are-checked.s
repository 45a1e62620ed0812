// A split barrier's ID is `m0` or a number from -4 to 31.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

s_barrier_signal 31
// GFX1200: s_barrier_signal 31                     ; encoding: [0x9f,0x4e,0x80,0xbe]

s_barrier_signal 32
// GFX1200-ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

s_barrier_signal -5
// GFX1200-ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

s_barrier_signal_isfirst -3
// GFX1200-ERR: :[[@LINE-1]]:26: error: s_barrier_signal_isfirst does not support user_cluster_barrier_id (-3)
