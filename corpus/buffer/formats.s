// Typed buffers: a data and a numeric format, which gfx10 made one.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s

tbuffer_load_format_x v12, off, s[36:39], s56
// ALL: tbuffer_load_format_x v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x08,0xe8,0x00,0x0c,0x09,0x38]

tbuffer_load_format_xy v[12:13], v34, s[36:39], s56 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SINT] idxen
// GFX700: tbuffer_load_format_xy v[12:13], v34, s[36:39], s56 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0x20,0xa9,0xea,0x22,0x0c,0x09,0x38]
// GFX900: tbuffer_load_format_xy v[12:13], v34, s[36:39], s56 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SINT] idxen ; encoding: [0x00,0xa0,0xa8,0xea,0x22,0x0c,0x09,0x38]
// GFX1030: tbuffer_load_format_xy v[12:13], v34, s[36:39], s56 format:[BUF_FMT_16_16_SINT] idxen ; encoding: [0x00,0x20,0xe1,0xe8,0x22,0x0c,0x09,0x38]
// GFX1100: tbuffer_load_format_xy v[12:13], v34, s[36:39], s56 format:[BUF_FMT_16_16_SINT] idxen ; encoding: [0x00,0x80,0xe0,0xe8,0x22,0x0c,0x89,0x38]

tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_NUM_FORMAT_SNORM]
// GFX700: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x00,0x8c,0xe8,0x00,0x0c,0x09,0x38]
// GFX900: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x00,0x8a,0xe8,0x00,0x0c,0x09,0x38]
// GFX1030: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_8_SNORM] ; encoding: [0x00,0x00,0x14,0xe8,0x00,0x0c,0x09,0x38]
// GFX1100: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_8_SNORM] ; encoding: [0x00,0x00,0x12,0xe8,0x00,0x0c,0x09,0x38]

tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_8_8_8_8_UINT]
// GFX1030: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_8_8_8_8_UINT] ; encoding: [0x00,0x00,0xe4,0xe9,0x00,0x0c,0x09,0x38]
// GFX1100: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_8_8_8_8_UINT] ; encoding: [0x00,0x00,0x72,0xe9,0x00,0x0c,0x09,0x38]
// GFX700-ERR: :[[@LINE-3]]:56: error: unified format is not supported on this GPU
// GFX900-ERR: :[[@LINE-4]]:56: error: unified format is not supported on this GPU

tbuffer_store_format_x v12, off, s[36:39], s56 format:77
// GFX700: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_UINT] ; encoding: [0x00,0x00,0x6c,0xea,0x00,0x0c,0x09,0x38]
// GFX900: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_UINT] ; encoding: [0x00,0x00,0x6a,0xea,0x00,0x0c,0x09,0x38]
// GFX1030: tbuffer_store_format_x v12, off, s[36:39], s56 format:[BUF_FMT_32_32_32_32_FLOAT] ; encoding: [0x00,0x00,0x6c,0xea,0x00,0x0c,0x09,0x38]
// GFX1100: tbuffer_store_format_x v12, off, s[36:39], s56 format:77 ; encoding: [0x00,0x00,0x6a,0xea,0x00,0x0c,0x09,0x38]

tbuffer_load_format_x v12, off, s[36:39], dfmt:4, nfmt:7, s56
// GFX700: tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xa0,0xeb,0x00,0x0c,0x09,0x38]
// GFX900: tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xa0,0xeb,0x00,0x0c,0x09,0x38]
// GFX1030-ERR: :[[@LINE-3]]:43: error: not a valid operand.
// GFX1100-ERR: :[[@LINE-4]]:43: error: not a valid operand.

tbuffer_load_format_x v12, off, s[36:39], format:22, s56
// GFX1030: tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_FMT_32_FLOAT] ; encoding: [0x00,0x00,0xb0,0xe8,0x00,0x0c,0x09,0x38]
// GFX1100: tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_FMT_32_FLOAT] ; encoding: [0x00,0x00,0xb0,0xe8,0x00,0x0c,0x09,0x38]
// GFX700-ERR: :[[@LINE-3]]:43: error: not a valid operand.
// GFX900-ERR: :[[@LINE-4]]:43: error: not a valid operand.

// Two halves share a register, except on the first GPUs that had them.

tbuffer_load_format_d16_xy v12, off, s[36:39], s56
// GFX900: tbuffer_load_format_d16_xy v12, off, s[36:39], s56 ; encoding: [0x00,0x80,0x0c,0xe8,0x00,0x0c,0x09,0x38]
// GFX1030: tbuffer_load_format_d16_xy v12, off, s[36:39], s56 ; encoding: [0x00,0x00,0x09,0xe8,0x00,0x0c,0x29,0x38]
// GFX1100: tbuffer_load_d16_format_xy v12, off, s[36:39], s56 ; encoding: [0x00,0x80,0x0c,0xe8,0x00,0x0c,0x09,0x38]
// GFX700-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
