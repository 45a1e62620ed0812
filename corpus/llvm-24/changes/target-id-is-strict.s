// A target ID with an unknown GPU, or with a setting that the GPU cannot switch, is malformed.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s

.amdgcn_target "amdgcn-amd-amdhsa--gfx1030:xnack+"
// GFX1030-ERR: :[[@LINE-1]]:16: error: malformed target id 'amdgcn-amd-amdhsa--gfx1030:xnack+'
