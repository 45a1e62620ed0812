// Each LDSDIR form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

ds_direct_load v76 wait_va_vdst:9 wait_vm_vsrc:0
// GFX1200: ds_direct_load v76 wait_va_vdst:9 wait_vm_vsrc:0 ; encoding: [0x4c,0x00,0x19,0xce]

ds_param_load v8, attr18.z wait_va_vdst:0 wait_vm_vsrc:0
// GFX1200: ds_param_load v8, attr18.z wait_va_vdst:0 wait_vm_vsrc:0 ; encoding: [0x08,0x4a,0x00,0xce]
