// Tensor moves take two or four descriptors.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1251 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1251 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

tensor_load_to_lds s[12:15], s[32:39]
// ALL: tensor_load_to_lds s[12:15], s[32:39]   ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x0c,0x20,0x7c,0x7c]

tensor_store_from_lds s[12:15], s[32:39], s[56:59], s[80:83] th:TH_STORE_NT scope:SCOPE_DEV
// ALL: tensor_store_from_lds s[12:15], s[32:39], s[56:59], s[80:83] th:TH_STORE_NT scope:SCOPE_DEV ; encoding: [0x01,0x40,0x71,0xd0,0x00,0x00,0x18,0x7c,0x0c,0x20,0x38,0x50]

tensor_load_to_lds s[12:15], s[32:39] r128
// ERR: :[[@LINE-1]]:1: error: instruction must set modifier r128=0

tensor_load_to_lds s[12:15], s[32:39], s[56:59]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction
