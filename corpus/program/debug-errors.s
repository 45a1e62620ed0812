// Line tables and call frames.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.file -1 "a.cl"
// ERR: :[[@LINE-1]]:7: error: expected string

.file "dir" "a.cl"
// ERR: :[[@LINE-1]]:13: error: explicit path specified, but no file number

.file "a.cl" md5 1
// ERR: :[[@LINE-1]]:18: error: MD5 checksum specified, but no file number

.file 1 "a.cl" nothing
// ERR: :[[@LINE-1]]:23: error: unexpected token in '.file' directive

.file 1 "a.cl"

.file 1 "b.cl"
// ERR: :[[@LINE-1]]:1: error: file number already allocated

.loc 0 1
// ERR: :[[@LINE-1]]:6: error: file number less than one in '.loc' directive

.loc 2 1
// ERR: :[[@LINE-1]]:6: error: unassigned file number in '.loc' directive

.loc 1 1 1 is_stmt 2
// ERR: :[[@LINE-1]]:20: error: is_stmt value not 0 or 1

.loc 1 1 1 is_stmt later
// ERR: :[[@LINE-1]]:20: error: is_stmt value not the constant value of 0 or 1

.loc 1 1 1 isa -1
// ERR: :[[@LINE-1]]:16: error: isa number less than zero

.loc 1 1 1 isa later
// ERR: :[[@LINE-1]]:16: error: isa number not a constant value

.loc 1 1 1 nothing
// ERR: :[[@LINE-1]]:12: error: unknown sub-directive in '.loc' directive

.loc 1 1 1 +
// ERR: :[[@LINE-1]]:12: error: unexpected token in '.loc' directive

.cfi_def_cfa_offset 4
// ERR: :[[@LINE-1]]:1: error: this directive must appear between .cfi_startproc and .cfi_endproc directives

.cfi_sections 4
// ERR: :[[@LINE-1]]:15: error: expected .eh_frame, .debug_frame, or .sframe

.cfi_startproc

.cfi_personality 5, handler
// ERR: :[[@LINE-1]]:19: error: unsupported encoding.

.cfi_endproc
