// A buffer address has an index, an offset, both or neither.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1200-ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1200-ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1200-ERR,GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1200-ERR,FROM-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1200-ERR,FROM-GFX1030-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,FROM-GFX1030-ERR,GFX1200-ERR --implicit-check-not=error: %s

buffer_load_dword v12, off, s[36:39], s56
// GFX600: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x38]
// GFX1030: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x38]
// GFX803: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX90A: buffer_load_dword v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX1100: buffer_load_b32 v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x38]
// GFX1200: buffer_load_b32 v12, off, s[36:39], s56 ; encoding: [0x38,0x00,0x05,0xc4,0x0c,0x48,0x80,0x00,0x00,0x00,0x00,0x00]

buffer_load_dword v12, v34, s[36:39], s56 offen offset:4095
// GFX600: buffer_load_dword v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0xff,0x1f,0x30,0xe0,0x22,0x0c,0x09,0x38]
// GFX1030: buffer_load_dword v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0xff,0x1f,0x30,0xe0,0x22,0x0c,0x09,0x38]
// GFX803: buffer_load_dword v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0xff,0x1f,0x50,0xe0,0x22,0x0c,0x09,0x38]
// GFX90A: buffer_load_dword v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0xff,0x1f,0x50,0xe0,0x22,0x0c,0x09,0x38]
// GFX1100: buffer_load_b32 v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0xff,0x0f,0x50,0xe0,0x22,0x0c,0x49,0x38]
// GFX1200: buffer_load_b32 v12, v34, s[36:39], s56 offen offset:4095 ; encoding: [0x38,0x00,0x05,0xc4,0x0c,0x48,0x80,0x40,0x22,0xff,0x0f,0x00]

buffer_load_dwordx2 v[12:13], v34, s[36:39], m0 idxen
// GFX600: buffer_load_dwordx2 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x00,0x20,0x34,0xe0,0x22,0x0c,0x09,0x7c]
// GFX1030: buffer_load_dwordx2 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x00,0x20,0x34,0xe0,0x22,0x0c,0x09,0x7c]
// GFX803: buffer_load_dwordx2 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x00,0x20,0x54,0xe0,0x22,0x0c,0x09,0x7c]
// GFX90A: buffer_load_dwordx2 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x00,0x20,0x54,0xe0,0x22,0x0c,0x09,0x7c]
// GFX1100: buffer_load_b64 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x00,0x00,0x54,0xe0,0x22,0x0c,0x89,0x7d]
// GFX1200: buffer_load_b64 v[12:13], v34, s[36:39], m0 idxen ; encoding: [0x7d,0x40,0x05,0xc4,0x0c,0x48,0x80,0x80,0x22,0x00,0x00,0x00]

buffer_store_dwordx4 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20
// GFX600: buffer_store_dwordx4 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x14,0x30,0x78,0xe0,0x22,0x0c,0x09,0x38]
// GFX1030: buffer_store_dwordx4 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x14,0x30,0x78,0xe0,0x22,0x0c,0x09,0x38]
// GFX803: buffer_store_dwordx4 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x14,0x30,0x7c,0xe0,0x22,0x0c,0x09,0x38]
// GFX90A: buffer_store_dwordx4 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x14,0x30,0x7c,0xe0,0x22,0x0c,0x09,0x38]
// GFX1100: buffer_store_b128 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x14,0x00,0x74,0xe0,0x22,0x0c,0xc9,0x38]
// GFX1200: buffer_store_b128 v[12:15], v[34:35], s[36:39], s56 idxen offen offset:20 ; encoding: [0x38,0x40,0x07,0xc4,0x0c,0x48,0x80,0xc0,0x22,0x14,0x00,0x00]

buffer_store_byte v12, v[34:35], s[36:39], s56 addr64
// GFX600: buffer_store_byte v12, v[34:35], s[36:39], s56 addr64 ; encoding: [0x00,0x80,0x60,0xe0,0x22,0x0c,0x09,0x38]
// GFX803-ERR: :[[@LINE-2]]:48: error: invalid operand for instruction
// GFX90A-ERR: :[[@LINE-3]]:48: error: invalid operand for instruction
// FROM-GFX1030-ERR: :[[@LINE-4]]:48: error: invalid operand for instruction

buffer_load_dword v12, off, s[36:39], 7
// GFX600: buffer_load_dword v12, off, s[36:39], 7 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x87]
// GFX1030: buffer_load_dword v12, off, s[36:39], 7 ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x87]
// GFX803: buffer_load_dword v12, off, s[36:39], 7 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x87]
// GFX90A: buffer_load_dword v12, off, s[36:39], 7 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x87]
// GFX1100: buffer_load_b32 v12, off, s[36:39], 7   ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x87]
// GFX1200-ERR: :[[@LINE-6]]:1: error: operands are not valid for this GPU or mode

buffer_load_dword v12, off, s[36:39], null
// GFX1030: buffer_load_dword v12, off, s[36:39], null ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x09,0x7d]
// GFX1100: buffer_load_b32 v12, off, s[36:39], null ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x09,0x7c]
// GFX1200: buffer_load_b32 v12, off, s[36:39], null ; encoding: [0x7c,0x00,0x05,0xc4,0x0c,0x48,0x80,0x00,0x00,0x00,0x00,0x00]
// GFX600-ERR: :[[@LINE-4]]:39: error: 'null' operand is not supported on this GPU
// GFX803-ERR: :[[@LINE-5]]:39: error: 'null' operand is not supported on this GPU
// GFX90A-ERR: :[[@LINE-6]]:39: error: 'null' operand is not supported on this GPU

buffer_load_dword v12, off, s[36:39], s56 offset:0x7fffff
// GFX1200: buffer_load_b32 v12, off, s[36:39], s56 offset:8388607 ; encoding: [0x38,0x00,0x05,0xc4,0x0c,0x48,0x80,0x00,0x00,0xff,0xff,0x7f]
// PRE-GFX1200-ERR: :[[@LINE-2]]:43: error: expected a 16-bit unsigned offset

buffer_load_dword v12, off, s[36:39], s56 offset:-4
// PRE-GFX1200-ERR: :[[@LINE-1]]:43: error: expected a 16-bit unsigned offset
// GFX1200-ERR: :[[@LINE-2]]:43: error: expected a 23-bit unsigned offset for buffer ops

buffer_load_dword v12, v34, s[36:39], s56
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

// Other destinations.

buffer_load_dword v34, s[36:39], s56 offen lds
// GFX600: buffer_load_dword v34, s[36:39], s56 offen lds ; encoding: [0x00,0x10,0x31,0xe0,0x22,0x00,0x09,0x38]
// GFX1030: buffer_load_dword v34, s[36:39], s56 offen lds ; encoding: [0x00,0x10,0x31,0xe0,0x22,0x00,0x09,0x38]
// GFX803: buffer_load_dword v34, s[36:39], s56 offen lds ; encoding: [0x00,0x10,0x51,0xe0,0x22,0x00,0x09,0x38]
// GFX90A: buffer_load_dword v34, s[36:39], s56 offen lds ; encoding: [0x00,0x10,0x51,0xe0,0x22,0x00,0x09,0x38]
// GFX1100-ERR: :[[@LINE-5]]:24: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-6]]:24: error: invalid operand for instruction

buffer_load_dword v[12:13], off, s[36:39], s56 tfe
// GFX600: buffer_load_dword v[12:13], off, s[36:39], s56 tfe ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x89,0x38]
// GFX1030: buffer_load_dword v[12:13], off, s[36:39], s56 tfe ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x0c,0x89,0x38]
// GFX803: buffer_load_dword v[12:13], off, s[36:39], s56 tfe ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x89,0x38]
// GFX1100: buffer_load_b32 v[12:13], off, s[36:39], s56 tfe ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x29,0x38]
// GFX1200: buffer_load_b32 v[12:13], off, s[36:39], s56 tfe ; encoding: [0x38,0x00,0x45,0xc4,0x0c,0x48,0x80,0x00,0x00,0x00,0x00,0x00]
// GFX90A-ERR: :[[@LINE-6]]:48: error: invalid operand for instruction

buffer_store_dword v[12:13], off, s[36:39], s56 tfe
// GFX600-ERR: :[[@LINE-1]]:49: error: TFE modifier has no meaning for store instructions
// GFX803-ERR: :[[@LINE-2]]:49: error: TFE modifier has no meaning for store instructions
// FROM-GFX1030-ERR: :[[@LINE-3]]:49: error: TFE modifier has no meaning for store instructions
// GFX90A-ERR: :[[@LINE-4]]:49: error: invalid operand for instruction

buffer_load_dword a12, off, s[36:39], s56
// GFX90A: buffer_load_dword a12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x50,0xe0,0x00,0x0c,0x89,0x38]
// GFX600-ERR: :[[@LINE-2]]:19: error: invalid operand for instruction
// GFX803-ERR: :[[@LINE-3]]:19: error: invalid operand for instruction
// FROM-GFX1030-ERR: :[[@LINE-4]]:19: error: invalid operand for instruction
