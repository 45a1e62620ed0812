// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s

v_mac_f32_dpp v2, v93, v63 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_mac_f32_dpp v2, v93, v63 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x7e,0x04,0x3e,0x5d,0x00,0x08,0xff]

v_mac_f32_dpp v240, v255, v65 dpp8:[0,7,0,2,1,7,7,7]
// CHECK: v_mac_f32_dpp v240, v255, v65 dpp8:[0,7,0,2,1,7,7,7] ; encoding: [0xe9,0x82,0xe0,0x3f,0xff,0x38,0x94,0xff]

ds_add_src2_f32 v71 offset:4142
// CHECK: ds_add_src2_f32 v71 offset:4142 ; encoding: [0x2e,0x10,0x54,0xda,0x47,0x00,0x00,0x00]

s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0)
// CHECK: s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0) ; encoding: [0x1e,0x48,0xa3,0xbf]

v_mac_f32_e64 v28, v21, neg(0x31ce)
// CHECK: v_mac_f32_e64 v28, v21, neg(0x31ce) ; encoding: [0x1c,0x00,0x1f,0xd5,0x15,0xff,0x01,0x40,0xce,0x31,0x00,0x00]

v_mac_legacy_f32_e64 v92, |v9|, v36
// CHECK: v_mac_legacy_f32_e64 v92, |v9|, v36 ; encoding: [0x5c,0x01,0x06,0xd5,0x09,0x49,0x02,0x00]

v_mad_f32 v78, 0x461e, v18, v34 mul:4
// CHECK: v_mad_f32 v78, 0x461e, v18, v34 mul:4 ; encoding: [0x4e,0x00,0x41,0xd5,0xff,0x24,0x8a,0x14,0x1e,0x46,0x00,0x00]

v_mad_legacy_f32 v68, -|v10|, -2.0, v92
// CHECK: v_mad_legacy_f32 v68, -|v10|, -2.0, v92 ; encoding: [0x44,0x01,0x40,0xd5,0x0a,0xeb,0x71,0x25]

v_mul_lo_i32 v131, 0x1269, ttmp1
// CHECK: v_mul_lo_i32 v131, 0x1269, ttmp1 ; encoding: [0x83,0x00,0x6b,0xd5,0xff,0xda,0x00,0x00,0x69,0x12,0x00,0x00]
