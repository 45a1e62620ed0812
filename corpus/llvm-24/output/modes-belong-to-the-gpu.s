// Only a GPU that can switch `xnack` or `sramecc` has them in its target ID. `-mattr` still sets them, but warns that it does not know them.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -mattr=+xnack %s 2>&1 | FileCheck %s

s_endpgm

// CHECK: '+xnack' is not a recognized feature for this target (ignoring feature)
// CHECK: .amdgcn_target "amdgcn-amd-amdhsa-unknown-gfx900:xnack+"
