// After `.amdgcn_target`, the ELF header of gfx12-5-generic says that it has no SRAM ECC.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx12-5-generic -filetype=obj %s | llvm-readobj -h - | FileCheck %s

.amdgcn_target "amdgcn-amd-amdhsa--gfx12-5-generic"

// CHECK: Flags [ (0x100015B)
// CHECK: EF_AMDGPU_FEATURE_XNACK_ANY_V4 (0x100)
// CHECK: EF_AMDGPU_GENERIC_VERSION_V1 (0x1000000)
// CHECK: EF_AMDGPU_MACH_AMDGCN_GFX12_5_GENERIC (0x5B)
