// gfx12 replaced the cache policy bits by a temporal hint and a scope.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1250-ERR --implicit-check-not=error: %s

global_load_b32 v12, v[34:35], off th:TH_LOAD_LU
// ALL: global_load_b32 v12, v[34:35], off th:TH_LOAD_LU ; encoding: [0x7c,0x00,0x05,0xee,0x0c,0x00,0x30,0x00,0x22,0x00,0x00,0x00]

global_load_b32 v12, v[34:35], off scope:SCOPE_SE th:TH_LOAD_RT_NT
// ALL: global_load_b32 v12, v[34:35], off th:TH_LOAD_RT_NT scope:SCOPE_SE ; encoding: [0x7c,0x00,0x05,0xee,0x0c,0x00,0x54,0x00,0x22,0x00,0x00,0x00]

global_load_b32 v12, v[34:35], off th:TH_LOAD_BYPASS scope:SCOPE_SYS
// ALL: global_load_b32 v12, v[34:35], off th:TH_LOAD_BYPASS scope:SCOPE_SYS ; encoding: [0x7c,0x00,0x05,0xee,0x0c,0x00,0x3c,0x00,0x22,0x00,0x00,0x00]

global_store_b32 v[34:35], v12, off th:TH_STORE_WB scope:SCOPE_DEV
// ALL: global_store_b32 v[34:35], v12, off th:TH_STORE_WB scope:SCOPE_DEV ; encoding: [0x7c,0x80,0x06,0xee,0x00,0x00,0x38,0x06,0x22,0x00,0x00,0x00]

global_atomic_or_b32 v[34:35], v12, off th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV
// ALL: global_atomic_or_b32 v[34:35], v12, off th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV ; encoding: [0x7c,0x40,0x0f,0xee,0x00,0x00,0x68,0x06,0x22,0x00,0x00,0x00]

global_wb scope:SCOPE_SYS
// ALL: global_wb scope:SCOPE_SYS               ; encoding: [0x7c,0x00,0x0b,0xee,0x00,0x00,0x0c,0x00,0x00,0x00,0x00,0x00]

global_load_b32 v12, v34, s[56:57] scale_offset nv
// GFX1250: global_load_b32 v12, v34, s[56:57] scale_offset nv ; encoding: [0xb8,0x00,0x05,0xee,0x0c,0x00,0x01,0x00,0x22,0x00,0x00,0x00]
// GFX1200-ERR: :[[@LINE-2]]:36: error: scale_offset is not supported on this GPU
// GFX1200-ERR: :[[@LINE-3]]:49: error: nv is not supported on this GPU

global_load_b32 v12, v[34:35], off scale_offset
// GFX1200-ERR: :[[@LINE-1]]:36: error: scale_offset is not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:36: error: scale_offset is not supported for this instruction
// GFX1200-ERR: :[[@LINE-3]]:36: error: scale_offset is not supported for this instruction

global_load_b32 v12, v[34:35], off th:TH_LOAD_BYPASS
// ERR: :[[@LINE-1]]:36: error: scope and th combination is not valid

global_load_b32 v12, v[34:35], off th:TH_STORE_NT
// ERR: :[[@LINE-1]]:36: error: invalid th value for load instructions

global_store_b32 v[34:35], v12, off th:TH_LOAD_NT
// ERR: :[[@LINE-1]]:37: error: invalid th value for store instructions

global_atomic_or_b32 v[34:35], v12, off th:TH_LOAD_NT
// ERR: :[[@LINE-1]]:41: error: invalid th value for atomic instructions

global_load_b32 v12, v[34:35], off th:TH_NOTHING
// ERR: :[[@LINE-1]]:39: error: invalid th value

global_load_b32 v12, v[34:35], off th:3
// ERR: :[[@LINE-1]]:39: error: expected an identifier

global_load_b32 v12, v[34:35], off scope:SCOPE_NOTHING
// ERR: :[[@LINE-1]]:42: error: invalid scope value
