// A real in a packed bf16 source of a VOP3P must be in the range of half precision.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_pk_add_bf16 v7, v12, 3e9
// GFX1250-ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_pk_add_bf16 v7, v12, 300.0
// GFX1250: v_pk_add_bf16 v7, v12, 0x4396           ; encoding: [0x07,0x40,0x23,0xcc,0x0c,0xff,0x01,0x1a,0x96,0x43,0x00,0x00]
