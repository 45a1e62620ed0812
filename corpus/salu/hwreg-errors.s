// Malformed hardware register operands.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_getreg_b32 s12, hwreg(64)
// ERR: :[[@LINE-1]]:25: error: invalid hardware register: only 6-bit values are legal

s_getreg_b32 s12, hwreg(1, 32, 1)
// ERR: :[[@LINE-1]]:28: error: invalid bit offset: only 5-bit values are legal

s_getreg_b32 s12, hwreg(1, 0, 0)
// ERR: :[[@LINE-1]]:31: error: invalid bitfield width: only values from 1 to 32 are legal

s_getreg_b32 s12, hwreg(1, 0)
// ERR: :[[@LINE-1]]:29: error: expected a comma

s_getreg_b32 s12, hwreg(1 0)
// ERR: :[[@LINE-1]]:27: error: expected a comma or a closing parenthesis

s_getreg_b32 s12, hwreg(1, 0, 4
// ERR: :[[@LINE-1]]:32: error: expected a closing parenthesis

s_getreg_b32 s12, hwreg(1, first, 4)
// ERR: :[[@LINE-1]]:28: error: expected absolute expression

s_getreg_b32 s12, hwreg(HW_REG_NOTHING)
// ERR: :[[@LINE-1]]:25: error: expected a register name or an absolute expression

s_getreg_b32 s12, HW_REG_MODE
// ERR: :[[@LINE-1]]:19: error: expected a hwreg macro, structured immediate or an absolute expression

s_getreg_b32 s12, 0x12345
// ERR: :[[@LINE-1]]:19: error: invalid immediate: only 16-bit values are legal

s_getreg_b32 s12, {id: 1, id: 2}
// ERR: :[[@LINE-1]]:27: error: duplicate field

s_getreg_b32 s12, {width: 4}
// ERR: :[[@LINE-1]]:20: error: unknown field

s_getreg_b32 s12, {id 1}
// ERR: :[[@LINE-1]]:23: error: colon expected

s_getreg_b32 s12, {id: 1 size: 4}
// ERR: :[[@LINE-1]]:26: error: comma or closing brace expected

s_getreg_b32 s12, {7}
// ERR: :[[@LINE-1]]:20: error: field name expected
