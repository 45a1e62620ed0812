// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | %extract-encodings | %{mc} -mcpu=gfx1030 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | %extract-encodings | %{mc} -mcpu=gfx1031 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | %extract-encodings | %{mc} -mcpu=gfx1032 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | %extract-encodings | %{mc} -mcpu=gfx1033 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | %extract-encodings | %{mc} -mcpu=gfx1034 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | %extract-encodings | %{mc} -mcpu=gfx1035 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | %extract-encodings | %{mc} -mcpu=gfx1036 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

v_dot2c_f32_f16_dpp v255, v5, -v255 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1
// CHECK: v_dot2c_f32_f16_dpp v255, v5, -v255 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1 ; encoding: [0xfa,0xfe,0xff,0x05,0x05,0xde,0x48,0xf2]

v_dot4c_i32_i8_dpp v10, v44, v40 quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0x1
// CHECK: v_dot4c_i32_i8_dpp v10, v44, v40 quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0x1 ; encoding: [0xfa,0x50,0x14,0x1a,0x2c,0x4b,0x00,0xf1]

v_dot2c_f32_f16_dpp v91, v75, v84 dpp8:[0,4,4,0,6,0,0,0]
// CHECK: v_dot2c_f32_f16_dpp v91, v75, v84 dpp8:[0,4,4,0,6,0,0,0] ; encoding: [0xe9,0xa8,0xb6,0x04,0x4b,0x20,0x61,0x00]

v_dot4c_i32_i8_dpp v22, v248, v104 dpp8:[1,4,4,0,2,0,4,0]
// CHECK: v_dot4c_i32_i8_dpp v22, v248, v104 dpp8:[1,4,4,0,2,0,4,0] ; encoding: [0xe9,0xd0,0x2c,0x1a,0xf8,0x21,0x21,0x10]

v_dot2c_f32_f16 v5, v11, v25
// CHECK: v_dot2c_f32_f16 v5, v11, v25 ; encoding: [0x0b,0x33,0x0a,0x04]

v_dot4c_i32_i8 v75, v69, v83
// CHECK: v_dot4c_i32_i8 v75, v69, v83 ; encoding: [0x45,0xa7,0x96,0x1a]

v_dot2_i32_i16 v255, v14, v56, v0 op_sel_hi:[0,0,0]
// CHECK: v_dot2_i32_i16 v255, v14, v56, v0 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x14,0xcc,0x0e,0x71,0x02,0x04]

v_dot2_u32_u16 v32, v23, 0x4774, v76 op_sel_hi:[0,0,0]
// CHECK: v_dot2_u32_u16 v32, v23, 0x4774, v76 op_sel_hi:[0,0,0] ; encoding: [0x20,0x00,0x15,0xcc,0x17,0xff,0x31,0x05,0x74,0x47,0x00,0x00]

v_dot4_i32_i8 v19, v102, v88, v79
// CHECK: v_dot4_i32_i8 v19, v102, v88, v79 ; encoding: [0x13,0x40,0x16,0xcc,0x66,0xb1,0x3e,0x1d]

v_dot8_i32_i4 v129, v59, 0x40cd, 56 clamp
// CHECK: v_dot8_i32_i4 v129, v59, 0x40cd, 56 clamp ; encoding: [0x81,0xc0,0x18,0xcc,0x3b,0xff,0xe1,0x1a,0xcd,0x40,0x00,0x00]
