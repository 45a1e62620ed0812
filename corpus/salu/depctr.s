// Dependency counters.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1010-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_waitcnt_depctr depctr_va_vdst(3)
// GFX1010: s_waitcnt_depctr depctr_va_vdst(3)      ; encoding: [0x1f,0x3f,0xa3,0xbf]
// GFX1030: s_waitcnt_depctr depctr_va_vdst(3)      ; encoding: [0x9f,0x3f,0xa3,0xbf]
// GFX1200: s_wait_alu depctr_va_vdst(3)            ; encoding: [0x9f,0x3f,0x88,0xbf]

s_waitcnt_depctr depctr_sa_sdst(0) & depctr_vm_vsrc(2), depctr_va_vcc(0)
// GFX1010: s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vcc(0) depctr_vm_vsrc(2) ; encoding: [0x08,0xff,0xa3,0xbf]
// GFX1030: s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vcc(0) depctr_vm_vsrc(2) ; encoding: [0x88,0xff,0xa3,0xbf]
// GFX1200: s_wait_alu depctr_sa_sdst(0) depctr_va_vcc(0) depctr_vm_vsrc(2) ; encoding: [0x88,0xff,0x88,0xbf]

s_waitcnt_depctr depctr_hold_cnt(0)
// GFX1030: s_waitcnt_depctr depctr_hold_cnt(0)     ; encoding: [0x1f,0xff,0xa3,0xbf]
// GFX1200: s_wait_alu depctr_hold_cnt(0)           ; encoding: [0x1f,0xff,0x88,0xbf]
// GFX1010-ERR: :[[@LINE-3]]:18: error: depctr_hold_cnt is not supported on this GPU

s_waitcnt_depctr 0x0060
// GFX1010: s_waitcnt_depctr 0x60                   ; encoding: [0x60,0x00,0xa3,0xbf]
// GFX1030: s_waitcnt_depctr 0x60                   ; encoding: [0x60,0x00,0xa3,0xbf]
// GFX1200: s_wait_alu 0x60                         ; encoding: [0x60,0x00,0x88,0xbf]

s_waitcnt_depctr depctr_va_sdst(8)
// ERR: :[[@LINE-1]]:18: error: invalid value for depctr_va_sdst

s_waitcnt_depctr depctr_va_ssrc(0) depctr_va_ssrc(1)
// ERR: :[[@LINE-1]]:36: error: duplicate counter name depctr_va_ssrc

s_waitcnt_depctr depctr_nothing(0)
// ERR: :[[@LINE-1]]:18: error: invalid counter name depctr_nothing

s_waitcnt_depctr depctr_va_vdst(3) &
// ERR: :[[@LINE-1]]:37: error: expected a counter name
