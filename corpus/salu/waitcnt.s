// Wait counters grow, and then move.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s

s_waitcnt 0
// PRE-GFX1100: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0) ; encoding: [0x00,0x00,0x8c,0xbf]
// GFX1100: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0) ; encoding: [0x00,0x00,0x89,0xbf]

s_waitcnt vmcnt(3)
// GFX600: s_waitcnt vmcnt(3)                      ; encoding: [0x73,0x0f,0x8c,0xbf]
// GFX900: s_waitcnt vmcnt(3)                      ; encoding: [0x73,0x0f,0x8c,0xbf]
// GFX1030: s_waitcnt vmcnt(3)                      ; encoding: [0x73,0x3f,0x8c,0xbf]
// GFX1100: s_waitcnt vmcnt(3)                      ; encoding: [0xf7,0x0f,0x89,0xbf]

s_waitcnt lgkmcnt(2) & expcnt(5)
// GFX600: s_waitcnt expcnt(5) lgkmcnt(2)          ; encoding: [0x5f,0x02,0x8c,0xbf]
// GFX900: s_waitcnt expcnt(5) lgkmcnt(2)          ; encoding: [0x5f,0xc2,0x8c,0xbf]
// GFX1030: s_waitcnt expcnt(5) lgkmcnt(2)          ; encoding: [0x5f,0xc2,0x8c,0xbf]
// GFX1100: s_waitcnt expcnt(5) lgkmcnt(2)          ; encoding: [0x25,0xfc,0x89,0xbf]

s_waitcnt vmcnt(1), expcnt(1) lgkmcnt(1)
// PRE-GFX1100: s_waitcnt vmcnt(1) expcnt(1) lgkmcnt(1) ; encoding: [0x11,0x01,0x8c,0xbf]
// GFX1100: s_waitcnt vmcnt(1) expcnt(1) lgkmcnt(1) ; encoding: [0x11,0x04,0x89,0xbf]

s_waitcnt vmcnt(40)
// GFX900: s_waitcnt vmcnt(40)                     ; encoding: [0x78,0x8f,0x8c,0xbf]
// GFX1030: s_waitcnt vmcnt(40)                     ; encoding: [0x78,0xbf,0x8c,0xbf]
// GFX1100: s_waitcnt vmcnt(40)                     ; encoding: [0xf7,0xa3,0x89,0xbf]
// GFX600-ERR: :[[@LINE-4]]:17: error: too large value for vmcnt

s_waitcnt lgkmcnt(40)
// GFX1030: s_waitcnt lgkmcnt(40)                   ; encoding: [0x7f,0xe8,0x8c,0xbf]
// GFX1100: s_waitcnt lgkmcnt(40)                   ; encoding: [0x87,0xfe,0x89,0xbf]
// PRE-GFX1030-ERR: :[[@LINE-3]]:19: error: too large value for lgkmcnt

s_waitcnt expcnt(8)
// ERR: :[[@LINE-1]]:18: error: too large value for expcnt

s_waitcnt vmcnt_sat(999) lgkmcnt_sat(999)
// GFX600: s_waitcnt vmcnt(15) expcnt(7) lgkmcnt(15) ; encoding: [0x7f,0x0f,0x8c,0xbf]
// GFX900: s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(15) ; encoding: [0x7f,0xcf,0x8c,0xbf]
// GFX1030: s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(63) ; encoding: [0x7f,0xff,0x8c,0xbf]
// GFX1100: s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(63) ; encoding: [0xf7,0xff,0x89,0xbf]

s_waitcnt_vscnt null, 3
// GFX1030: s_waitcnt_vscnt null, 0x3               ; encoding: [0x03,0x00,0xfd,0xbb]
// GFX1100: s_waitcnt_vscnt null, 0x3               ; encoding: [0x03,0x00,0x7c,0xbc]
// PRE-GFX1030-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

s_waitcnt_vscnt s12, 3
// GFX1030: s_waitcnt_vscnt s12, 0x3                ; encoding: [0x03,0x00,0x8c,0xbb]
// PRE-GFX1030-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1100-ERR: :[[@LINE-3]]:17: error: src0 must be null

s_waitcnt loadcnt(1)
// ERR: :[[@LINE-1]]:11: error: invalid counter name loadcnt

s_waitcnt vmcnt(1) &
// ERR: :[[@LINE-1]]:21: error: expected a counter name

s_waitcnt vmcnt(1) expcnt
// ERR: :[[@LINE-1]]:26: error: expected a left parenthesis

s_waitcnt vmcnt(1
// ERR: :[[@LINE-1]]:18: error: expected a closing parenthesis
