// Data that does not fit, or does not parse.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.byte 256
// ERR: :[[@LINE-1]]:7: error: out of range literal value

.short -32769
// ERR: :[[@LINE-1]]:8: error: out of range literal value

.long 1 2
// ERR: :[[@LINE-1]]:9: error: unexpected token

.octa three
// ERR: :[[@LINE-1]]:7: error: unknown token in expression

.float pi
// ERR: :[[@LINE-1]]:8: error: invalid floating point literal

.double 1.0 2.0
// ERR: :[[@LINE-1]]:13: error: unexpected token

.ascii 7
// ERR: :[[@LINE-1]]:8: error: expected string

.asciz "a\400"
// ERR: :[[@LINE-1]]:8: error: invalid octal escape sequence (out of range)

.asciz "a\xg"
// ERR: :[[@LINE-1]]:8: error: invalid hexadecimal escape sequence

.asciz "a\q"
// ERR: :[[@LINE-1]]:8: error: invalid escape sequence (unrecognized character)

.dcb.b -1, 0
// ERR: :[[@LINE-1]]:8: warning: '.dcb.b' directive with negative repeat count has no effect
// ERR: :[[@LINE-2]]:10: error: unexpected token at start of statement

.ds.w -1
// ERR: :[[@LINE-1]]:7: warning: '.ds.w' directive with negative repeat count has no effect
