// Faulty uses of the functions and directives that LLVM 23 adds.

// RUN: not llvm-mc -triple=amdgpu9.42-amd-amdhsa -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgpu11.7-amd-amdpal -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.long occupancy(10, 4, 256, 8, 10, 0, 0)
// ERR: :[[@LINE-1]]:41: error: occupancy expression expects 9 operands

.long instprefsize(1, 2)
// ERR: :[[@LINE-1]]:25: error: instprefsize expression expects 1 operands

.long alignto(1)
// ERR: :[[@LINE-1]]:17: error: alignto expression expects 2 operands

.long min()
// ERR: :[[@LINE-1]]:12: error: empty min expression

.prefalign 4
// ERR: :[[@LINE-1]]:13: error: expected comma

.prefalign 64, end, nop
// ERR: :[[@LINE-1]]:12: error: log2 alignment must be in the range [0, 63]

.prefalign 4, 0, nop
// ERR: :[[@LINE-1]]:15: error: expected symbol name

.prefalign 4, end, 256
// ERR: :[[@LINE-1]]:20: error: fill value must be in range [0, 255]

.amdgpu_info 1
// ERR: :[[@LINE-1]]:14: error: expected symbol name after .amdgpu_info

.amdgpu_info f .amdgpu_other 1
// ERR: :[[@LINE-1]]:16: error: unknown .amdgpu_info directive '.amdgpu_other'

.amdgpu_info f .amdgpu_call 1
// ERR: :[[@LINE-1]]:29: error: expected callee symbol for .amdgpu_call

.amdgpu_info f .amdgpu_use 1
// ERR: :[[@LINE-1]]:28: error: expected resource symbol for .amdgpu_use

.cfi_llvm_register_pair 16, 62, 32
// ERR: :[[@LINE-1]]:35: error: expected comma

.cfi_llvm_vector_registers 16, v0, 1
// ERR: :[[@LINE-1]]:37: error: expected comma
