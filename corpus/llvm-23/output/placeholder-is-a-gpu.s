// In an ELF header and a target ID, `generic` is gfx600 and `generic-hsa` is gfx700.

// RUN: llvm-mc -triple=amdgcn -mcpu=generic -filetype=obj %s | llvm-readobj -h - | FileCheck %s

s_endpgm

// CHECK: Flags [ (0x20)
// CHECK: EF_AMDGPU_MACH_AMDGCN_GFX600 (0x20)
