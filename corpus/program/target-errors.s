// Directives of the AMDGPU target.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX900-ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.amdgcn_target "amdgcn-amd-amdhsa--gfx803"
// GFX900-ERR: :[[@LINE-1]]:16: error: .amdgcn_target directive's target id amdgcn-amd-amdhsa--gfx803 does not match the specified target id amdgcn-amd-amdhsa--gfx900
// GFX1200-ERR: :[[@LINE-2]]:16: error: .amdgcn_target directive's target id amdgcn-amd-amdhsa--gfx803 does not match the specified target id amdgcn-amd-amdhsa--gfx1200

.amd_amdgpu_isa "amdgcn-amd-amdhsa--gfx803"
// ERR: :[[@LINE-1]]:1: error: unknown directive

.amdgpu_lds 4, 4
// ERR: :[[@LINE-1]]:13: error: expected identifier in directive

.amdgpu_lds tile, -4
// ERR: :[[@LINE-1]]:19: error: size must be non-negative

.amdgpu_lds tile, 0x100000
// ERR: :[[@LINE-1]]:19: error: size is too large

.amdgpu_lds tile, 64, 12
// ERR: :[[@LINE-1]]:23: error: alignment must be a power of two

.amdgpu_lds tile, 64, 0x80000000
// ERR: :[[@LINE-1]]:23: error: alignment is too large

.amd_amdgpu_pal_metadata 1, 2
// ERR: :[[@LINE-1]]:26: error: .amd_amdgpu_pal_metadata directive is not available on non-amdpal OSes
