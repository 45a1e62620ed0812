// Scalar loads take only some of the cache policies.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1200-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1200-ERR,GFX1250-ERR --implicit-check-not=error: %s

s_load_dword s12, s[34:35], 8 glc
// GFX900: s_load_dword s12, s[34:35], 0x8 glc     ; encoding: [0x11,0x03,0x03,0xc0,0x08,0x00,0x00,0x00]
// GFX1100: s_load_b32 s12, s[34:35], 0x8 glc       ; encoding: [0x11,0x43,0x00,0xf4,0x08,0x00,0x00,0xf8]
// GFX700-ERR: :[[@LINE-3]]:31: error: cache policy is not supported for SMRD instructions
// FROM-GFX1200-ERR: :[[@LINE-4]]:31: error: invalid operand for instruction

s_load_dword s12, s[34:35], 8 dlc
// GFX1100: s_load_b32 s12, s[34:35], 0x8 dlc       ; encoding: [0x11,0x23,0x00,0xf4,0x08,0x00,0x00,0xf8]
// GFX700-ERR: :[[@LINE-2]]:31: error: dlc modifier is not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:31: error: dlc modifier is not supported on this GPU
// FROM-GFX1200-ERR: :[[@LINE-4]]:31: error: invalid operand for instruction

s_load_dword s12, s[34:35], 8 slc
// GFX700-ERR: :[[@LINE-1]]:31: error: cache policy is not supported for SMRD instructions
// GFX900-ERR: :[[@LINE-2]]:1: error: invalid cache policy for SMEM instruction
// GFX1100-ERR: :[[@LINE-3]]:1: error: invalid cache policy for SMEM instruction
// FROM-GFX1200-ERR: :[[@LINE-4]]:31: error: invalid operand for instruction

s_load_dword s12, s[34:35], 8 th:TH_LOAD_NT scope:SCOPE_DEV
// GFX1200: s_load_b32 s12, s[34:35], 0x8 th:TH_LOAD_NT scope:SCOPE_DEV ; encoding: [0x11,0x03,0xc0,0xf4,0x08,0x00,0x00,0xf8]
// GFX1250: s_load_b32 s12, s[34:35], 0x8 th:TH_LOAD_NT scope:SCOPE_DEV ; encoding: [0x11,0x03,0xc0,0xf4,0x08,0x00,0x00,0xf8]
// PRE-GFX1200-ERR: :[[@LINE-3]]:31: error: not a valid operand.

s_load_dword s12, s[34:35], 8 th:TH_LOAD_NT_HT
// PRE-GFX1200-ERR: :[[@LINE-1]]:31: error: not a valid operand.
// FROM-GFX1200-ERR: :[[@LINE-2]]:31: error: invalid th value for SMEM instruction

s_load_dword s12, s[34:35], 8 nv
// GFX1250: s_load_b32 s12, s[34:35], 0x8 nv        ; encoding: [0x11,0x03,0x10,0xf4,0x08,0x00,0x00,0xf8]
// PRE-GFX1200-ERR: :[[@LINE-2]]:31: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-3]]:31: error: nv is not supported on this GPU

s_load_dword s12, s[34:35], s56 offset:8 scale_offset
// GFX1250: s_load_b32 s12, s[34:35], s56 offset:0x8 scale_offset ; encoding: [0x11,0x03,0x00,0xf4,0x08,0x00,0x00,0x71]
// GFX700-ERR: :[[@LINE-2]]:33: error: not a valid operand.
// GFX900-ERR: :[[@LINE-3]]:42: error: invalid operand for instruction
// GFX1100-ERR: :[[@LINE-4]]:42: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-5]]:42: error: scale_offset is not supported on this GPU

s_buffer_load_dword s12, s[36:39], s56 offset:8 scale_offset
// GFX700-ERR: :[[@LINE-1]]:40: error: not a valid operand.
// GFX900-ERR: :[[@LINE-2]]:49: error: invalid operand for instruction
// GFX1100-ERR: :[[@LINE-3]]:49: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:49: error: scale_offset is not supported on this GPU
// GFX1250-ERR: :[[@LINE-5]]:49: error: scale_offset is not supported for this instruction
// GFX1200-ERR: :[[@LINE-6]]:49: error: scale_offset is not supported for this instruction
