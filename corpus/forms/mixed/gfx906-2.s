// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s

v_dot2_f32_f16 v79, v94, v96, v14 op_sel_hi:[0,0,0] neg_hi:[1,0,0]
// CHECK: v_dot2_f32_f16 v79, v94, v96, v14 op_sel_hi:[0,0,0] neg_hi:[1,0,0] ; encoding: [0x4f,0x01,0xa3,0xd3,0x5e,0xc1,0x3a,0x04]

v_dot2_i32_i16 v255, v14, v56, v0 op_sel_hi:[0,0,0]
// CHECK: v_dot2_i32_i16 v255, v14, v56, v0 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0xa6,0xd3,0x0e,0x71,0x02,0x04]

v_dot2_u32_u16 v32, v23, v94, v76 op_sel_hi:[0,0,0]
// CHECK: v_dot2_u32_u16 v32, v23, v94, v76 op_sel_hi:[0,0,0] ; encoding: [0x20,0x00,0xa7,0xd3,0x17,0xbd,0x32,0x05]
