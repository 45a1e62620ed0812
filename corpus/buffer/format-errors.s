// Malformed formats.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s

tbuffer_load_format_x v12, off, s[36:39], dfmt:16, s56
// GFX803-ERR: :[[@LINE-1]]:43: error: out of range dfmt
// GFX1030-ERR: :[[@LINE-2]]:43: error: not a valid operand.

tbuffer_load_format_x v12, off, s[36:39], nfmt:8, s56
// GFX803-ERR: :[[@LINE-1]]:43: error: out of range nfmt
// GFX1030-ERR: :[[@LINE-2]]:43: error: not a valid operand.

tbuffer_load_format_x v12, off, s[36:39], s56 format:128
// ERR: :[[@LINE-1]]:54: error: out of range format

tbuffer_load_format_x v12, off, s[36:39], dfmt:4, s56 format:22
// GFX803-ERR: :[[@LINE-1]]:55: error: duplicate format
// GFX1030-ERR: :[[@LINE-2]]:43: error: not a valid operand.

tbuffer_load_format_x v12, off, s[36:39], format:22, s56 format:22
// GFX803-ERR: :[[@LINE-1]]:43: error: not a valid operand.
// GFX1030-ERR: :[[@LINE-2]]:58: error: duplicate format

tbuffer_load_format_x v12, off, s[36:39], s56 format:[]
// ERR: :[[@LINE-1]]:55: error: expected a format string

tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_FMT_NOTHING]
// ERR: :[[@LINE-1]]:55: error: unsupported format

tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_8,BUF_DATA_FORMAT_16]
// ERR: :[[@LINE-1]]:73: error: duplicate data format

tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_NUM_FORMAT_UINT,BUF_NUM_FORMAT_SINT]
// ERR: :[[@LINE-1]]:75: error: duplicate numeric format

tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_8,BUF_NUM_FORMAT_FLOAT]
// GFX803: tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0x88,0xeb,0x00,0x0c,0x09,0x38]
// GFX1030-ERR: :[[@LINE-2]]:55: error: unsupported format

tbuffer_load_format_x v12, off, s[36:39], s56 format:[BUF_DATA_FORMAT_8
// ERR: :[[@LINE-1]]:72: error: expected a closing square bracket
