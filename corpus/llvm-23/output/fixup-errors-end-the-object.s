// After an error in a fixup, sections and symbols are not checked.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -o /dev/null %s 2>&1 | FileCheck --implicit-check-not=error: %s

s_branch missing
.data
.long .Lmissing

// CHECK: :5:10: error: undefined label 'missing'
