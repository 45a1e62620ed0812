// The address of a typed buffer access must be aligned by its class, like that of an untyped one.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s

tbuffer_load_format_xy v[4:5], v[7:8], s[8:11], s4 idxen offen
// GFX90A-ERR: :[[@LINE-1]]:32: error: invalid operand for instruction
// GFX908: tbuffer_load_format_xy v[4:5], v[7:8], s[8:11], s4 idxen offen ; encoding: [0x00,0xb0,0x08,0xe8,0x07,0x04,0x02,0x04]
