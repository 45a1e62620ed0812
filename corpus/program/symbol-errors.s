// Labels, assignments and attributes.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

entry:

entry:
// ERR: :[[@LINE-1]]:1: error: symbol 'entry' is already defined

entry = 4
// ERR: :[[@LINE-1]]:9: error: redefinition of 'entry'

.set count
// ERR: :[[@LINE-1]]:11: error: expected comma

.set count,
// ERR: :[[@LINE-1]]:12: error: unknown token in expression
// ERR: :[[@LINE-2]]:12: error: missing expression

.equiv once, 1

.equiv once, 2
// ERR: :[[@LINE-1]]:14: error: redefinition of 'once'

. :
// ERR: :[[@LINE-1]]:1: error: invalid use of pseudo-symbol '.' as a label

.globl 4
// ERR: :[[@LINE-1]]:8: error: expected identifier

.type entry, 4
// ERR: :[[@LINE-1]]:14: error: expected STT_<TYPE_IN_UPPER_CASE>, '#<type>', '@<type>', '%<type>' or "<type>"

.type entry, @nothing
// ERR: :[[@LINE-1]]:15: error: unsupported attribute

.type entry, @
// ERR: :[[@LINE-1]]:15: error: expected symbol type

.size entry 4
// ERR: :[[@LINE-1]]:13: error: expected comma

.size 4, 4
// ERR: :[[@LINE-1]]:7: error: expected identifier

.comm pool, -4
// ERR: :[[@LINE-1]]:13: error: size must be non-negative

.comm entry, 4
// ERR: :[[@LINE-1]]:7: error: invalid symbol redefinition

.lcomm pool2, 4, 4
// ERR: :[[@LINE-1]]:18: error: alignment not supported on this target

.symver entry entry@one
// ERR: :[[@LINE-1]]:15: error: expected a comma

.symver entry, entry
// ERR: :[[@LINE-1]]:21: error: expected a '@' in the name

.reloc 0, 4
// ERR: :[[@LINE-1]]:11: error: expected relocation name
