// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

v_fmac_f32_dpp v75, v62, v77 row_shl:1 row_mask:0xf bank_mask:0xf
// CHECK: v_fmac_f32_dpp v75, v62, v77 row_shl:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9a,0x96,0x76,0x3e,0x01,0x01,0xff]

v_xnor_b32_dpp v31, v255, v0 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_xnor_b32_dpp v31, v255, v0 quad_perm:[2,0,0,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x00,0x3e,0x7a,0xff,0x82,0x08,0xff]

v_xnor_b32_sdwa v8, v70, v35 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_xnor_b32_sdwa v8, v70, v35 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0x10,0x7a,0x46,0x26,0x06,0x06]

v_fmac_f32_e32 v255, v75, v79
// CHECK: v_fmac_f32_e32 v255, v75, v79 ; encoding: [0x4b,0x9f,0xfe,0x77]

v_xnor_b32_e32 v75, 0x38da, v52
// CHECK: v_xnor_b32_e32 v75, 0x38da, v52 ; encoding: [0xff,0x68,0x96,0x7a,0xda,0x38,0x00,0x00]

v_fmac_f32_e64 v88, |v56|, v67
// CHECK: v_fmac_f32_e64 v88, |v56|, v67 ; encoding: [0x58,0x01,0x3b,0xd1,0x38,0x87,0x02,0x00]

v_xnor_b32_e64 v28, 51, s3
// CHECK: v_xnor_b32_e64 v28, 51, s3 ; encoding: [0x1c,0x00,0x3d,0xd1,0xb3,0x06,0x00,0x00]

v_dot4_i32_i8 v19, v102, v88, v79
// CHECK: v_dot4_i32_i8 v19, v102, v88, v79 ; encoding: [0x13,0x40,0xa8,0xd3,0x66,0xb1,0x3e,0x1d]

v_dot4_u32_u8 v44, v3, v78, v88
// CHECK: v_dot4_u32_u8 v44, v3, v78, v88 ; encoding: [0x2c,0x40,0xa9,0xd3,0x03,0x9d,0x62,0x1d]

v_dot8_i32_i4 v129, v59, v82, 56 clamp
// CHECK: v_dot8_i32_i4 v129, v59, v82, 56 clamp ; encoding: [0x81,0xc0,0xaa,0xd3,0x3b,0xa5,0xe2,0x1a]

v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0]
// CHECK: v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0] ; encoding: [0x54,0x43,0xab,0xd3,0x30,0x77,0x3c,0x1c]
