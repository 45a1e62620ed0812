// Flat, global and scratch addresses.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1010-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

flat_load_dword v12, v[34:35]
// GFX700: flat_load_dword v12, v[34:35]           ; encoding: [0x00,0x00,0x30,0xdc,0x22,0x00,0x00,0x0c]
// GFX900: flat_load_dword v12, v[34:35]           ; encoding: [0x00,0x00,0x50,0xdc,0x22,0x00,0x00,0x0c]
// GFX942: flat_load_dword v12, v[34:35]           ; encoding: [0x00,0x00,0x50,0xdc,0x22,0x00,0x00,0x0c]
// GFX1010: flat_load_dword v12, v[34:35]           ; encoding: [0x00,0x00,0x30,0xdc,0x22,0x00,0x7d,0x0c]
// GFX1100: flat_load_b32 v12, v[34:35]             ; encoding: [0x00,0x00,0x50,0xdc,0x22,0x00,0x7c,0x0c]
// GFX1200: flat_load_b32 v12, v[34:35]             ; encoding: [0x7c,0x00,0x05,0xec,0x0c,0x00,0x00,0x00,0x22,0x00,0x00,0x00]

flat_store_dwordx2 v[34:35], v[12:13] offset:2047
// GFX900: flat_store_dwordx2 v[34:35], v[12:13] offset:2047 ; encoding: [0xff,0x07,0x74,0xdc,0x22,0x0c,0x00,0x00]
// GFX942: flat_store_dwordx2 v[34:35], v[12:13] offset:2047 ; encoding: [0xff,0x07,0x74,0xdc,0x22,0x0c,0x00,0x00]
// GFX1010: flat_store_dwordx2 v[34:35], v[12:13] offset:2047 ; encoding: [0xff,0x07,0x74,0xdc,0x22,0x0c,0x7d,0x00]
// GFX1100: flat_store_b64 v[34:35], v[12:13] offset:2047 ; encoding: [0xff,0x07,0x6c,0xdc,0x22,0x0c,0x7c,0x00]
// GFX1200: flat_store_b64 v[34:35], v[12:13] offset:2047 ; encoding: [0x7c,0xc0,0x06,0xec,0x00,0x00,0x00,0x06,0x22,0xff,0x07,0x00]
// GFX700-ERR: :[[@LINE-6]]:39: error: flat offset modifier is not supported on this GPU

global_load_dword v12, v[34:35], off offset:-2048
// GFX900: global_load_dword v12, v[34:35], off offset:-2048 ; encoding: [0x00,0x98,0x50,0xdc,0x22,0x00,0x7f,0x0c]
// GFX942: global_load_dword v12, v[34:35], off offset:-2048 ; encoding: [0x00,0x98,0x50,0xdc,0x22,0x00,0x7f,0x0c]
// GFX1010: global_load_dword v12, v[34:35], off offset:-2048 ; encoding: [0x00,0x88,0x30,0xdc,0x22,0x00,0x7d,0x0c]
// GFX1100: global_load_b32 v12, v[34:35], off offset:-2048 ; encoding: [0x00,0x18,0x52,0xdc,0x22,0x00,0x7c,0x0c]
// GFX1200: global_load_b32 v12, v[34:35], off offset:-2048 ; encoding: [0x7c,0x00,0x05,0xee,0x0c,0x00,0x00,0x00,0x22,0x00,0xf8,0xff]
// GFX700-ERR: :[[@LINE-6]]:1: error: instruction not supported on this GPU

global_store_short v34, v12, s[56:57]
// GFX900: global_store_short v34, v12, s[56:57]   ; encoding: [0x00,0x80,0x68,0xdc,0x22,0x0c,0x38,0x00]
// GFX942: global_store_short v34, v12, s[56:57]   ; encoding: [0x00,0x80,0x68,0xdc,0x22,0x0c,0x38,0x00]
// GFX1010: global_store_short v34, v12, s[56:57]   ; encoding: [0x00,0x80,0x68,0xdc,0x22,0x0c,0x38,0x00]
// GFX1100: global_store_b16 v34, v12, s[56:57]     ; encoding: [0x00,0x00,0x66,0xdc,0x22,0x0c,0x38,0x00]
// GFX1200: global_store_b16 v34, v12, s[56:57]     ; encoding: [0x38,0x40,0x06,0xee,0x00,0x00,0x00,0x06,0x22,0x00,0x00,0x00]
// GFX700-ERR: :[[@LINE-6]]:1: error: instruction not supported on this GPU

scratch_load_dword v12, v34, off
// GFX900: scratch_load_dword v12, v34, off        ; encoding: [0x00,0x40,0x50,0xdc,0x22,0x00,0x7f,0x0c]
// GFX942: scratch_load_dword v12, v34, off        ; encoding: [0x00,0x60,0x50,0xdc,0x22,0x00,0x7f,0x0c]
// GFX1010: scratch_load_dword v12, v34, off        ; encoding: [0x00,0x40,0x30,0xdc,0x22,0x00,0x7d,0x0c]
// GFX1100: scratch_load_b32 v12, v34, off          ; encoding: [0x00,0x00,0x51,0xdc,0x22,0x00,0xfc,0x0c]
// GFX1200: scratch_load_b32 v12, v34, off          ; encoding: [0x7c,0x00,0x05,0xed,0x0c,0x00,0x02,0x00,0x22,0x00,0x00,0x00]
// GFX700-ERR: :[[@LINE-6]]:1: error: instruction not supported on this GPU

scratch_load_dword v12, off, s56 offset:16
// GFX900: scratch_load_dword v12, off, s56 offset:16 ; encoding: [0x10,0x40,0x50,0xdc,0x00,0x00,0x38,0x0c]
// GFX942: scratch_load_dword v12, off, s56 offset:16 ; encoding: [0x10,0x40,0x50,0xdc,0x00,0x00,0x38,0x0c]
// GFX1010: scratch_load_dword v12, off, s56 offset:16 ; encoding: [0x10,0x40,0x30,0xdc,0x00,0x00,0x38,0x0c]
// GFX1100: scratch_load_b32 v12, off, s56 offset:16 ; encoding: [0x10,0x00,0x51,0xdc,0x00,0x00,0x38,0x0c]
// GFX1200: scratch_load_b32 v12, off, s56 offset:16 ; encoding: [0x38,0x00,0x05,0xed,0x0c,0x00,0x00,0x00,0x00,0x10,0x00,0x00]
// GFX700-ERR: :[[@LINE-6]]:1: error: instruction not supported on this GPU

scratch_store_dword v34, v12, s56
// GFX942: scratch_store_dword v34, v12, s56       ; encoding: [0x00,0x60,0x70,0xdc,0x22,0x0c,0x38,0x00]
// GFX1100: scratch_store_b32 v34, v12, s56         ; encoding: [0x00,0x00,0x69,0xdc,0x22,0x0c,0xb8,0x00]
// GFX1200: scratch_store_b32 v34, v12, s56         ; encoding: [0x38,0x80,0x06,0xed,0x00,0x00,0x02,0x06,0x22,0x00,0x00,0x00]
// GFX700-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-5]]:1: error: operands are not valid for this GPU or mode
// GFX1010-ERR: :[[@LINE-6]]:1: error: operands are not valid for this GPU or mode

scratch_store_dword off, v12, off offset:16
// GFX942: scratch_store_dword off, v12, off offset:16 ; encoding: [0x10,0x40,0x70,0xdc,0x00,0x0c,0x7f,0x00]
// GFX1100: scratch_store_b32 off, v12, off offset:16 ; encoding: [0x10,0x00,0x69,0xdc,0x00,0x0c,0x7c,0x00]
// GFX1200: scratch_store_b32 off, v12, off offset:16 ; encoding: [0x7c,0x80,0x06,0xed,0x00,0x00,0x00,0x06,0x00,0x10,0x00,0x00]
// GFX700-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-5]]:1: error: operands are not valid for this GPU or mode
// GFX1010-ERR: :[[@LINE-6]]:1: error: operands are not valid for this GPU or mode

// Each generation has its own range of offsets.

flat_load_dword v12, v[34:35] offset:2048
// GFX900: flat_load_dword v12, v[34:35] offset:2048 ; encoding: [0x00,0x08,0x50,0xdc,0x22,0x00,0x00,0x0c]
// GFX942: flat_load_dword v12, v[34:35] offset:2048 ; encoding: [0x00,0x08,0x50,0xdc,0x22,0x00,0x00,0x0c]
// GFX1100: flat_load_b32 v12, v[34:35] offset:2048 ; encoding: [0x00,0x08,0x50,0xdc,0x22,0x00,0x7c,0x0c]
// GFX1200: flat_load_b32 v12, v[34:35] offset:2048 ; encoding: [0x7c,0x00,0x05,0xec,0x0c,0x00,0x00,0x00,0x22,0x00,0x08,0x00]
// GFX700-ERR: :[[@LINE-5]]:31: error: flat offset modifier is not supported on this GPU
// GFX1010-ERR: :[[@LINE-6]]:31: error: expected a 11-bit unsigned offset

flat_load_dword v12, v[34:35] offset:-1
// GFX1200: flat_load_b32 v12, v[34:35] offset:-1   ; encoding: [0x7c,0x00,0x05,0xec,0x0c,0x00,0x00,0x00,0x22,0xff,0xff,0xff]
// GFX700-ERR: :[[@LINE-2]]:31: error: flat offset modifier is not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:31: error: expected a 12-bit unsigned offset
// GFX942-ERR: :[[@LINE-4]]:31: error: expected a 12-bit unsigned offset
// GFX1100-ERR: :[[@LINE-5]]:31: error: expected a 12-bit unsigned offset
// GFX1010-ERR: :[[@LINE-6]]:31: error: expected a 11-bit unsigned offset

global_load_dword v12, v[34:35], off offset:4096
// GFX1200: global_load_b32 v12, v[34:35], off offset:4096 ; encoding: [0x7c,0x00,0x05,0xee,0x0c,0x00,0x00,0x00,0x22,0x00,0x10,0x00]
// GFX700-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:38: error: expected a 13-bit signed offset
// GFX942-ERR: :[[@LINE-4]]:38: error: expected a 13-bit signed offset
// GFX1100-ERR: :[[@LINE-5]]:38: error: expected a 13-bit signed offset
// GFX1010-ERR: :[[@LINE-6]]:38: error: expected a 12-bit signed offset

global_load_dword v12, v[34:35], off offset:0x800000
// GFX700-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX900-ERR: :[[@LINE-2]]:38: error: expected a 13-bit signed offset
// GFX942-ERR: :[[@LINE-3]]:38: error: expected a 13-bit signed offset
// GFX1100-ERR: :[[@LINE-4]]:38: error: expected a 13-bit signed offset
// GFX1010-ERR: :[[@LINE-5]]:38: error: expected a 12-bit signed offset
// GFX1200-ERR: :[[@LINE-6]]:38: error: expected a 24-bit signed offset
