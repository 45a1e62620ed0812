// Malformed registers.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_mov_b32 s106, 1
// ERR: :[[@LINE-1]]:11: error: register index is out of range

v_mov_b32 v256, 1
// ERR: :[[@LINE-1]]:11: error: register index is out of range

v_mov_b32 v[4294967296], 1
// ERR: :[[@LINE-1]]:13: error: invalid register index

v_mov_b32 v[-1], 1
// ERR: :[[@LINE-1]]:13: error: invalid register index

s_mov_b64 s[3:4], 1
// ERR: :[[@LINE-1]]:11: error: invalid register alignment

s_mov_b64 s[7:6], 1
// ERR: :[[@LINE-1]]:13: error: first register index should not exceed second index

s_mov_b64 s[6:7, 1
// ERR: :[[@LINE-1]]:16: error: expected a closing square bracket

s_mov_b64 s[6:], 1
// ERR: :[[@LINE-1]]:15: error: unknown token in expression

s_mov_b64 s[6:later], 1
// ERR: :[[@LINE-1]]:15: error: expected absolute expression

v_mov_b32 v[0:13], 1
// ERR: :[[@LINE-1]]:11: error: invalid or unsupported register size

s_mov_b64 [s6, s8], 1
// ERR: :[[@LINE-1]]:16: error: registers in a list must have consecutive indices

s_mov_b64 [s6, v7], 1
// ERR: :[[@LINE-1]]:16: error: registers in a list must be of the same kind

s_mov_b64 [s6 s7], 1
// ERR: :[[@LINE-1]]:15: error: expected a comma or a closing square bracket

s_mov_b64 [s6, s[8:9]], 1
// ERR: :[[@LINE-1]]:16: error: expected a single 32-bit register

s_mov_b64 [s6, 7], 1
// ERR: :[[@LINE-1]]:16: error: expected a register or a list of registers

s_mov_b64 [s6, seven], 1
// ERR: :[[@LINE-1]]:16: error: invalid register index

s_mov_b64 [s6, s], 1
// ERR: :[[@LINE-1]]:17: error: missing register index

s_mov_b64 [s6, s7x], 1
// ERR: :[[@LINE-1]]:16: error: invalid register index

s_mov_b64 [vcc_hi, vcc_lo], 1
// ERR: :[[@LINE-1]]:20: error: register does not fit in the list

s_mov_b64 [vcc_lo, exec_hi], 1
// ERR: :[[@LINE-1]]:20: error: register does not fit in the list

v_ceil_f32 v6, |[]|
// ERR: :[[@LINE-1]]:18: error: expected a register or a list of registers

s_mov_b64 [seven, s7], 1
// ERR: :[[@LINE-1]]:12: error: invalid register index

s_mov_b64 s[6:7], [x6, s7]
// ERR: :[[@LINE-1]]:20: error: invalid register name
