// Malformed tokens and expressions.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.long 0b2
// ERR: :[[@LINE-1]]:7: error: invalid binary number

.long 089
// ERR: :[[@LINE-1]]:7: error: invalid octal number

.long 0xg
// ERR: :[[@LINE-1]]:7: error: invalid hexadecimal number

.long 0x.p1
// ERR: :[[@LINE-1]]:7: error: invalid hexadecimal floating-point constant: expected at least one significand digit

.long 0x1.8
// ERR: :[[@LINE-1]]:7: error: invalid hexadecimal floating-point constant: expected exponent part 'p'

.long 0x1.8p
// ERR: :[[@LINE-1]]:7: error: invalid hexadecimal floating-point constant: expected at least one exponent digit

.long 0x100000000000000000
// ERR: :[[@LINE-1]]:7: error: literal value out of range for directive

.long [1
// ERR: :[[@LINE-1]]:9: error: expected ']' in brackets expression

.long 4b
// ERR: :[[@LINE-1]]:7: error: directional label undefined

.long table@nothing
// ERR: :[[@LINE-1]]:13: error: invalid variant 'nothing'

.long (1 + 2)@abs32@lo
// ERR: :[[@LINE-1]]:15: error: invalid modifier 'abs32@lo' (no symbols present)

.long (table@abs32@lo)@abs32@hi
// ERR: :[[@LINE-1]]:24: error: invalid variant on expression 'abs32@hi' (already modified)

.long (table)@
// ERR: :[[@LINE-1]]:15: error: unexpected symbol modifier following '@'

= 4
// ERR: :[[@LINE-1]]:1: error: unexpected token at start of statement
