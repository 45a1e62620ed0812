// Each generation has its own range of scalar load offsets.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=PRE-GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX803,GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX803-ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

s_load_dword s12, s[34:35], 255
// PRE-GFX803: s_load_dword s12, s[34:35], 0xff        ; encoding: [0xff,0x23,0x06,0xc0]
// GFX803: s_load_dword s12, s[34:35], 0xff        ; encoding: [0x11,0x03,0x02,0xc0,0xff,0x00,0x00,0x00]
// GFX900: s_load_dword s12, s[34:35], 0xff        ; encoding: [0x11,0x03,0x02,0xc0,0xff,0x00,0x00,0x00]
// GFX1030: s_load_dword s12, s[34:35], 0xff        ; encoding: [0x11,0x03,0x00,0xf4,0xff,0x00,0x00,0xfa]
// GFX1200: s_load_b32 s12, s[34:35], 0xff          ; encoding: [0x11,0x03,0x00,0xf4,0xff,0x00,0x00,0xf8]

s_load_dword s12, s[34:35], 256
// GFX700: s_load_dword s12, s[34:35], 0x100       ; encoding: [0xff,0x22,0x06,0xc0,0x00,0x01,0x00,0x00]
// GFX803: s_load_dword s12, s[34:35], 0x100       ; encoding: [0x11,0x03,0x02,0xc0,0x00,0x01,0x00,0x00]
// GFX900: s_load_dword s12, s[34:35], 0x100       ; encoding: [0x11,0x03,0x02,0xc0,0x00,0x01,0x00,0x00]
// GFX1030: s_load_dword s12, s[34:35], 0x100       ; encoding: [0x11,0x03,0x00,0xf4,0x00,0x01,0x00,0xfa]
// GFX1200: s_load_b32 s12, s[34:35], 0x100         ; encoding: [0x11,0x03,0x00,0xf4,0x00,0x01,0x00,0xf8]
// GFX600-ERR: :[[@LINE-6]]:1: error: operands are not valid for this GPU or mode

s_load_dword s12, s[34:35], 0xfffff
// GFX700: s_load_dword s12, s[34:35], 0xfffff     ; encoding: [0xff,0x22,0x06,0xc0,0xff,0xff,0x0f,0x00]
// GFX803: s_load_dword s12, s[34:35], 0xfffff     ; encoding: [0x11,0x03,0x02,0xc0,0xff,0xff,0x0f,0x00]
// GFX900: s_load_dword s12, s[34:35], 0xfffff     ; encoding: [0x11,0x03,0x02,0xc0,0xff,0xff,0x0f,0x00]
// GFX1030: s_load_dword s12, s[34:35], 0xfffff     ; encoding: [0x11,0x03,0x00,0xf4,0xff,0xff,0x0f,0xfa]
// GFX1200: s_load_b32 s12, s[34:35], 0xfffff       ; encoding: [0x11,0x03,0x00,0xf4,0xff,0xff,0x0f,0xf8]
// GFX600-ERR: :[[@LINE-6]]:1: error: operands are not valid for this GPU or mode

s_load_dword s12, s[34:35], 0x100000
// GFX700: s_load_dword s12, s[34:35], 0x100000    ; encoding: [0xff,0x22,0x06,0xc0,0x00,0x00,0x10,0x00]
// GFX1200: s_load_b32 s12, s[34:35], 0x100000      ; encoding: [0x11,0x03,0x00,0xf4,0x00,0x00,0x10,0xf8]
// GFX600-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX803-ERR: :[[@LINE-4]]:29: error: expected a 20-bit unsigned offset
// GFX900-ERR: :[[@LINE-5]]:29: error: expected a 21-bit signed offset
// GFX1030-ERR: :[[@LINE-6]]:29: error: expected a 21-bit signed offset

s_load_dword s12, s[34:35], 0x800000
// GFX700: s_load_dword s12, s[34:35], 0x800000    ; encoding: [0xff,0x22,0x06,0xc0,0x00,0x00,0x80,0x00]
// GFX600-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX803-ERR: :[[@LINE-3]]:29: error: expected a 20-bit unsigned offset
// GFX900-ERR: :[[@LINE-4]]:29: error: expected a 21-bit signed offset
// GFX1030-ERR: :[[@LINE-5]]:29: error: expected a 21-bit signed offset
// GFX1200-ERR: :[[@LINE-6]]:29: error: expected a 24-bit signed offset

s_load_dword s12, s[34:35], -8
// GFX900: s_load_dword s12, s[34:35], -0x8        ; encoding: [0x11,0x03,0x02,0xc0,0xf8,0xff,0x1f,0x00]
// GFX1030: s_load_dword s12, s[34:35], -0x8        ; encoding: [0x11,0x03,0x00,0xf4,0xf8,0xff,0x1f,0xfa]
// GFX1200: s_load_b32 s12, s[34:35], -0x8          ; encoding: [0x11,0x03,0x00,0xf4,0xf8,0xff,0xff,0xf8]
// PRE-GFX803-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode
// GFX803-ERR: :[[@LINE-5]]:29: error: expected a 20-bit unsigned offset

s_buffer_load_dword s12, s[36:39], -8
// PRE-GFX803-ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode
// GFX803-ERR: :[[@LINE-2]]:36: error: expected a 20-bit unsigned offset
// GFX900-ERR: :[[@LINE-3]]:36: error: expected a 20-bit unsigned offset
// GFX1030-ERR: :[[@LINE-4]]:36: error: expected a 20-bit unsigned offset
// GFX1200-ERR: :[[@LINE-5]]:36: error: expected a 23-bit unsigned offset for buffer ops

s_load_dwordx4 s[12:15], s[34:35], s56
// PRE-GFX803: s_load_dwordx4 s[12:15], s[34:35], s56  ; encoding: [0x38,0x22,0x86,0xc0]
// GFX803: s_load_dwordx4 s[12:15], s[34:35], s56  ; encoding: [0x11,0x03,0x08,0xc0,0x38,0x00,0x00,0x00]
// GFX900: s_load_dwordx4 s[12:15], s[34:35], s56  ; encoding: [0x11,0x03,0x08,0xc0,0x38,0x00,0x00,0x00]
// GFX1030: s_load_dwordx4 s[12:15], s[34:35], s56  ; encoding: [0x11,0x03,0x08,0xf4,0x00,0x00,0x00,0x70]
// GFX1200: s_load_b128 s[12:15], s[34:35], s56 offset:0x0 ; encoding: [0x11,0x43,0x00,0xf4,0x00,0x00,0x00,0x70]

s_load_dwordx2 vcc, s[34:35], m0
// PRE-GFX803: s_load_dwordx2 vcc, s[34:35], m0        ; encoding: [0x7c,0x22,0x75,0xc0]
// GFX803: s_load_dwordx2 vcc, s[34:35], m0        ; encoding: [0x91,0x1a,0x04,0xc0,0x7c,0x00,0x00,0x00]
// GFX900: s_load_dwordx2 vcc, s[34:35], m0        ; encoding: [0x91,0x1a,0x04,0xc0,0x7c,0x00,0x00,0x00]
// GFX1030: s_load_dwordx2 vcc, s[34:35], m0        ; encoding: [0x91,0x1a,0x04,0xf4,0x00,0x00,0x00,0xf8]
// GFX1200: s_load_b64 vcc, s[34:35], m0 offset:0x0 ; encoding: [0x91,0x3a,0x00,0xf4,0x00,0x00,0x00,0xfa]

// A register and a constant together.

s_load_dwordx8 s[16:23], s[34:35], s56 offset:0x120
// GFX900: s_load_dwordx8 s[16:23], s[34:35], s56 offset:0x120 ; encoding: [0x11,0x44,0x0e,0xc0,0x20,0x01,0x00,0x70]
// GFX1030: s_load_dwordx8 s[16:23], s[34:35], s56 offset:0x120 ; encoding: [0x11,0x04,0x0c,0xf4,0x20,0x01,0x00,0x70]
// GFX1200: s_load_b256 s[16:23], s[34:35], s56 offset:0x120 ; encoding: [0x11,0x64,0x00,0xf4,0x20,0x01,0x00,0x70]
// PRE-GFX803-ERR: :[[@LINE-4]]:40: error: not a valid operand.
// GFX803-ERR: :[[@LINE-5]]:40: error: not a valid operand.
