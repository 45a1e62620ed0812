// Sections and their attributes.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.popsection
// ERR: :[[@LINE-1]]:12: error: .popsection without corresponding .pushsection

.subsection later
// ERR: :[[@LINE-1]]:13: error: cannot evaluate subsection number

.section
// ERR: :[[@LINE-1]]:9: error: expected identifier

.section .a, 4
// ERR: :[[@LINE-1]]:14: error: expected string

.section .a, "q"
// ERR: :[[@LINE-1]]:17: error: unknown flag

.section .a, "aM"
// ERR: :[[@LINE-1]]:18: error: Mergeable section must specify the type

.section .a, "aM", @progbits
// ERR: :[[@LINE-1]]:29: error: expected the entry size

.section .a, "aM", @progbits, 0
// ERR: :[[@LINE-1]]:32: error: entry size must be positive

.section .a, "a", progbits
// ERR: :[[@LINE-1]]:19: error: expected '@<type>', '%<type>' or "<type>"

.section .a, "aG", @progbits
// ERR: :[[@LINE-1]]:29: error: expected group name

.section .a, "aG", @progbits, +
// ERR: :[[@LINE-1]]:31: error: invalid group name

.section .a, "aG", @progbits, group, weak
// ERR: :[[@LINE-1]]:42: error: Linkage must be 'comdat'

.section .a, "aG", @progbits, group, 4
// ERR: :[[@LINE-1]]:38: error: invalid linkage

.section .a, "aG?", @progbits, group
// ERR: :[[@LINE-1]]:19: error: Section cannot specifiy a group name while also acting as a member of the last group

.section .a, "ao", @progbits
// ERR: :[[@LINE-1]]:29: error: expected linked-to symbol

.section .a, "ao", @progbits, +
// ERR: :[[@LINE-1]]:31: error: invalid linked-to symbol

.section .a, "ao", @progbits, nowhere
// ERR: :[[@LINE-1]]:31: error: linked-to symbol is not in a section: nowhere

.section .a, "a", @progbits, single, 1
// ERR: :[[@LINE-1]]:36: error: expected 'unique'

.section .a, "a", @progbits, unique 1
// ERR: :[[@LINE-1]]:37: error: expected commma

.section .a, "a", @progbits, unique, -1
// ERR: :[[@LINE-1]]:40: error: unique id must be positive

.section .a, "a", @progbits, unique, 0x100000000
// ERR: :[[@LINE-1]]:49: error: unique id is too large

.section .b, "a", @progbits

.section .b, "aw", @progbits
// ERR: :[[@LINE-1]]:1: error: changed section flags for .b, expected: 0x2

.section .b, "a", @note
// ERR: :[[@LINE-1]]:1: error: changed section type for .b, expected: 0x1
