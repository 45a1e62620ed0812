// Errors that show only when an object is laid out.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -o %t %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=obj -o %t %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

s_branch missing
// ERR: :[[@LINE-1]]:10: error: undefined label 'missing'

s_branch far
// ERR: :[[@LINE-1]]:10: error: branch size exceeds simm16

.fill 0x8000, 4

far:

.long far - elsewhere
// ERR: :[[@LINE-1]]:11: error: symbol 'elsewhere' can not be undefined in a subtraction expression

.long far * elsewhere
// ERR: :[[@LINE-1]]:11: error: expected relocatable expression
