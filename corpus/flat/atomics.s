// An atomic that has a destination must ask for the old value, and no other may.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1200-ERR,FROM-GFX1100-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1100-ERR,GFX1200-ERR --implicit-check-not=error: %s

global_atomic_add v[34:35], v56, off
// GFX900: global_atomic_add v[34:35], v56, off    ; encoding: [0x00,0x80,0x08,0xdd,0x22,0x38,0x7f,0x00]
// GFX942: global_atomic_add v[34:35], v56, off    ; encoding: [0x00,0x80,0x08,0xdd,0x22,0x38,0x7f,0x00]
// GFX1100: global_atomic_add_u32 v[34:35], v56, off ; encoding: [0x00,0x00,0xd6,0xdc,0x22,0x38,0x7c,0x00]
// GFX1200: global_atomic_add_u32 v[34:35], v56, off ; encoding: [0x7c,0x40,0x0d,0xee,0x00,0x00,0x00,0x1c,0x22,0x00,0x00,0x00]

global_atomic_add v12, v[34:35], v56, off
// GFX900-ERR: :[[@LINE-1]]:1: error: instruction must use glc
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction must use glc
// GFX942-ERR: :[[@LINE-3]]:1: error: instruction must use sc0
// GFX1200-ERR: :[[@LINE-4]]:1: error: instruction must use th:TH_ATOMIC_RETURN

global_atomic_add v12, v34, v56, s[78:79] glc
// GFX900: global_atomic_add v12, v34, v56, s[78:79] glc ; encoding: [0x00,0x80,0x09,0xdd,0x22,0x38,0x4e,0x0c]
// GFX1100: global_atomic_add_u32 v12, v34, v56, s[78:79] glc ; encoding: [0x00,0x40,0xd6,0xdc,0x22,0x38,0x4e,0x0c]
// GFX942-ERR: :[[@LINE-3]]:43: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:43: error: invalid operand for instruction

global_atomic_add v12, v34, v56, s[78:79] sc0
// GFX942: global_atomic_add v12, v34, v56, s[78:79] sc0 ; encoding: [0x00,0x80,0x09,0xdd,0x22,0x38,0x4e,0x0c]
// GFX900-ERR: :[[@LINE-2]]:43: error: invalid operand for instruction
// FROM-GFX1100-ERR: :[[@LINE-3]]:43: error: invalid operand for instruction

global_atomic_add v12, v34, v56, s[78:79] th:TH_ATOMIC_RETURN
// GFX1200: global_atomic_add_u32 v12, v34, v56, s[78:79] th:TH_ATOMIC_RETURN ; encoding: [0x4e,0x40,0x0d,0xee,0x0c,0x00,0x10,0x1c,0x22,0x00,0x00,0x00]
// PRE-GFX1200-ERR: :[[@LINE-2]]:43: error: not a valid operand.

global_atomic_add v[34:35], v56, off glc
// GFX900-ERR: :[[@LINE-1]]:38: error: instruction must not use glc
// GFX1100-ERR: :[[@LINE-2]]:38: error: instruction must not use glc
// GFX942-ERR: :[[@LINE-3]]:38: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-4]]:38: error: invalid operand for instruction

global_atomic_add v[34:35], v56, off sc0
// GFX900-ERR: :[[@LINE-1]]:38: error: invalid operand for instruction
// FROM-GFX1100-ERR: :[[@LINE-2]]:38: error: invalid operand for instruction
// GFX942-ERR: :[[@LINE-3]]:38: error: instruction must not use sc0

global_atomic_add v[34:35], v56, off th:TH_ATOMIC_RETURN
// GFX1200: global_atomic_add_u32 v[34:35], v56, off th:TH_ATOMIC_RETURN ; encoding: [0x7c,0x40,0x0d,0xee,0x00,0x00,0x10,0x1c,0x22,0x00,0x00,0x00]
// PRE-GFX1200-ERR: :[[@LINE-2]]:38: error: not a valid operand.

global_atomic_add a12, v[34:35], v56, off sc0
// GFX900-ERR: :[[@LINE-1]]:34: error: invalid operand for instruction
// GFX942-ERR: :[[@LINE-2]]:34: error: invalid operand for instruction
// FROM-GFX1100-ERR: :[[@LINE-3]]:19: error: invalid operand for instruction

flat_atomic_cmpswap_x2 v[34:35], v[56:59]
// GFX900: flat_atomic_cmpswap_x2 v[34:35], v[56:59] ; encoding: [0x00,0x00,0x84,0xdd,0x22,0x38,0x00,0x00]
// GFX942: flat_atomic_cmpswap_x2 v[34:35], v[56:59] ; encoding: [0x00,0x00,0x84,0xdd,0x22,0x38,0x00,0x00]
// GFX1100: flat_atomic_cmpswap_b64 v[34:35], v[56:59] ; encoding: [0x00,0x00,0x08,0xdd,0x22,0x38,0x7c,0x00]
// GFX1200: flat_atomic_cmpswap_b64 v[34:35], v[56:59] ; encoding: [0x7c,0x80,0x10,0xec,0x00,0x00,0x00,0x1c,0x22,0x00,0x00,0x00]
