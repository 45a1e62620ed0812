// Padding that cannot be had, or has no effect.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.p2align
// ERR: :[[@LINE-1]]:9: warning: p2align directive with no operand(s) is ignored

.p2align 32
// ERR: :[[@LINE-1]]:10: error: invalid alignment value

.balign 12
// ERR: :[[@LINE-1]]:9: error: alignment must be a power of 2

.balign 0x100000000
// ERR: :[[@LINE-1]]:9: error: alignment must be smaller than 2**32

.balign 8, 0, 0
// ERR: :[[@LINE-1]]:15: error: alignment directive can never be satisfied in this many bytes, ignoring maximum bytes expression

.balign 8, 0, 9
// ERR: :[[@LINE-1]]:15: warning: maximum bytes expression exceeds alignment and has no effect

.fill 1, -1
// ERR: :[[@LINE-1]]:10: warning: '.fill' directive with negative size has no effect

.fill 1, 9
// ERR: :[[@LINE-1]]:10: warning: '.fill' directive with size greater than 8 has been truncated to 8

.fill 1, 8, 0x123456789
// ERR: :[[@LINE-1]]:13: warning: '.fill' directive pattern has been truncated to 32-bits

.bss

.balign 8, 1
// ERR: :[[@LINE-1]]:12: warning: ignoring non-zero fill value in BSS section '.bss'
