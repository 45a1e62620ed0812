// gfx1250 does not take `-mattr=+xnack` in LLVM 23, as it lacks the feature `xnack-on-off-modes`.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -mattr=+xnack %s 2>&1 | FileCheck %s

s_endpgm

// CHECK: warning: xnack 'On' was requested for a processor that does not support it!
// CHECK: .amdgcn_target "amdgcn-amd-amdhsa-unknown-gfx1250"
