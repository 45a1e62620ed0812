// Macros, repetitions and included files.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.macro pair first:req, second=2
.endm

.macro pair
// ERR: :[[@LINE-1]]:1: error: macro 'pair' is already defined
.endm

.macro idle value:req=1
// ERR: :[[@LINE-1]]:23: warning: pointless default value for required parameter 'value' in macro 'idle'
.endm

.macro
// ERR: :[[@LINE-1]]:7: error: expected identifier in '.macro' directive

.macro twice a, a
// ERR: :[[@LINE-1]]:18: error: macro 'twice' has multiple parameters named 'a'

.macro tail a:vararg, b
// ERR: :[[@LINE-1]]:23: error: vararg parameter 'a' should be the last parameter

.macro odd a:nothing
// ERR: :[[@LINE-1]]:14: error: nothing is not a valid parameter qualifier for 'a' in macro 'odd'

.macro odd a:
// ERR: :[[@LINE-1]]:14: error: missing parameter qualifier for 'a' in macro 'odd'

pair 1, 2, 3
// ERR: :[[@LINE-1]]:12: error: too many positional arguments

pair first=1, 2
// ERR: :[[@LINE-1]]:15: error: cannot mix positional and keyword arguments

pair third=1
// ERR: :[[@LINE-1]]:6: error: parameter named 'third' does not exist for macro 'pair'

pair , 2
// ERR: :[[@LINE-1]]:9: error: missing value for required parameter 'first' in macro 'pair'

pair (1
// ERR: :[[@LINE-1]]:8: error: unbalanced parentheses in macro argument

.purgem nothing
// ERR: :[[@LINE-1]]:1: error: macro 'nothing' is not defined

.purgem
// ERR: :[[@LINE-1]]:8: error: expected identifier in '.purgem' directive

.endr
// ERR: :[[@LINE-1]]:6: error: unmatched '.endr' directive

.rept -1
// ERR: :[[@LINE-1]]:7: error: Count is negative

.rept later
// ERR: :[[@LINE-1]]:7: error: unexpected token in '.rept' directive

.irp 4
// ERR: :[[@LINE-1]]:6: error: expected identifier in '.irp' directive

.include 4
// ERR: :[[@LINE-1]]:10: error: expected string in '.include' directive

.include "missing.inc" 4
// ERR: :[[@LINE-1]]:24: error: unexpected token in '.include' directive

.include "missing.inc"
// ERR: :[[@LINE-1]]:10: error: Could not find include file 'missing.inc'

.incbin 4
// ERR: :[[@LINE-1]]:9: error: expected string in '.incbin' directive

.incbin "missing.bin", -1
// ERR: :[[@LINE-1]]:24: error: skip is negative

.incbin "missing.bin"
// ERR: :[[@LINE-1]]:9: error: Could not find incbin file 'missing.bin'
