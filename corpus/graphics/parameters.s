// Since gfx11, attributes are loaded first and interpolated in registers.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s

lds_param_load v12, attr7.z wait_vdst:9
// GFX1100: lds_param_load v12, attr7.z wait_vdst:9 ; encoding: [0x0c,0x1e,0x09,0xce]
// GFX1200-ERR: :[[@LINE-2]]:29: error: not a valid operand.

ds_param_load v12, attr7.z wait_va_vdst:9 wait_vm_vsrc:1
// GFX1200: ds_param_load v12, attr7.z wait_va_vdst:9 wait_vm_vsrc:1 ; encoding: [0x0c,0x1e,0x89,0xce]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU

lds_direct_load v12
// GFX1100: lds_direct_load v12 wait_vdst:0         ; encoding: [0x0c,0x00,0x10,0xce]
// GFX1200: ds_direct_load v12 wait_va_vdst:0 wait_vm_vsrc:0 ; encoding: [0x0c,0x00,0x10,0xce]

v_interp_p10_f32 v12, -v34, v56, v78 clamp wait_exp:5
// ALL: v_interp_p10_f32 v12, -v34, v56, v78 clamp wait_exp:5 ; encoding: [0x0c,0x85,0x00,0xcd,0x22,0x71,0x3a,0x25]

lds_direct_load v12 wait_vdst:16
// GFX1100-ERR: :[[@LINE-1]]:21: error: invalid wait_vdst value.
// GFX1200-ERR: :[[@LINE-2]]:21: error: not a valid operand.

ds_direct_load v12 wait_va_vdst:16
// GFX1100-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-2]]:20: error: invalid wait_va_vdst value.

ds_direct_load v12 wait_vm_vsrc:2
// GFX1100-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1200-ERR: :[[@LINE-2]]:20: error: invalid wait_vm_vsrc value.

v_interp_p2_f32 v12, v34, v56, v78 wait_exp:8
// ERR: :[[@LINE-1]]:36: error: invalid wait_exp value.

v_interp_p2_f32 v12, s34, v56, v78
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction
