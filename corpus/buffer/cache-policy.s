// Cache policy bits, before gfx12.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX942-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX942-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s

buffer_load_dword v12, off, s[36:39], s56 slc glc
// GFX700: buffer_load_dword v12, off, s[36:39], s56 glc slc ; encoding: [0x00,0x40,0x30,0xe0,0x00,0x0c,0x49,0x38]
// GFX1030: buffer_load_dword v12, off, s[36:39], s56 glc slc ; encoding: [0x00,0x40,0x30,0xe0,0x00,0x0c,0x49,0x38]
// GFX900: buffer_load_dword v12, off, s[36:39], s56 glc slc ; encoding: [0x00,0x40,0x52,0xe0,0x00,0x0c,0x09,0x38]
// GFX90A: buffer_load_dword v12, off, s[36:39], s56 glc slc ; encoding: [0x00,0x40,0x52,0xe0,0x00,0x0c,0x09,0x38]
// GFX942-ERR: :[[@LINE-5]]:43: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], s56 noglc
// GFX700: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x38]
// GFX1030: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x38]
// GFX900: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX90A: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX942-ERR: :[[@LINE-5]]:43: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], s56 dlc
// GFX1030: buffer_load_dword v12, off, s[36:39], s56 dlc ; encoding: [0x00,0x80,0x30,0xe0,0x00,0x0c,0x09,0x38]
// PRE-GFX942-ERR: :[[@LINE-2]]:43: error: dlc modifier is not supported on this GPU
// GFX942-ERR: :[[@LINE-3]]:43: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], s56 scc
// GFX90A: buffer_load_dword v12, off, s[36:39], s56 scc ; encoding: [0x00,0x80,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX700-ERR: :[[@LINE-2]]:43: error: scc modifier is not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:43: error: scc modifier is not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:43: error: scc modifier is not supported on this GPU
// GFX942-ERR: :[[@LINE-5]]:43: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], s56 sc0 sc1 nt
// GFX942: buffer_load_dword v12, off, s[36:39], s56 sc0 nt sc1 ; encoding: [0x00,0xc0,0x52,0xe0,0x00,0x0c,0x09,0x38]
// PRE-GFX942-ERR: :[[@LINE-2]]:43: error: invalid operand for instruction
// GFX1030-ERR: :[[@LINE-3]]:43: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], s56 glc noglc
// PRE-GFX942-ERR: :[[@LINE-1]]:47: error: duplicate cache policy modifier
// GFX1030-ERR: :[[@LINE-2]]:47: error: duplicate cache policy modifier
// GFX942-ERR: :[[@LINE-3]]:43: error: invalid operand for instruction

buffer_atomic_add v12, off, s[36:39], s56 glc
// GFX700: buffer_atomic_add v12, off, s[36:39], s56 glc ; encoding: [0x00,0x40,0xc8,0xe0,0x00,0x0c,0x09,0x38]
// GFX1030: buffer_atomic_add v12, off, s[36:39], s56 glc ; encoding: [0x00,0x40,0xc8,0xe0,0x00,0x0c,0x09,0x38]
// GFX900: buffer_atomic_add v12, off, s[36:39], s56 glc ; encoding: [0x00,0x40,0x08,0xe1,0x00,0x0c,0x09,0x38]
// GFX90A: buffer_atomic_add v12, off, s[36:39], s56 glc ; encoding: [0x00,0x40,0x08,0xe1,0x00,0x0c,0x09,0x38]
// GFX942-ERR: :[[@LINE-5]]:43: error: invalid operand for instruction

buffer_atomic_add v12, off, s[36:39], s56 scc
// GFX90A: buffer_atomic_add v12, off, s[36:39], s56 scc ; encoding: [0x00,0x80,0x08,0xe1,0x00,0x0c,0x09,0x38]
// GFX700-ERR: :[[@LINE-2]]:43: error: scc modifier is not supported on this GPU
// GFX900-ERR: :[[@LINE-3]]:43: error: scc modifier is not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:43: error: scc modifier is not supported on this GPU
// GFX942-ERR: :[[@LINE-5]]:43: error: invalid operand for instruction
