// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s

s_max_f16 ttmp6, s20, s8
// CHECK: s_max_f16 ttmp6, s20, s8 ; encoding: [0x14,0x08,0x72,0xa6]

s_max_f32 s48, s3, s24
// CHECK: s_max_f32 s48, s3, s24 ; encoding: [0x03,0x18,0xb0,0xa1]

s_min_f16 s72, s95, 0x3500
// CHECK: s_min_f16 s72, s95, 0x3500 ; encoding: [0x5f,0xff,0xc8,0xa5,0x00,0x35,0x00,0x00]

s_min_f32 s24, s32, s12
// CHECK: s_min_f32 s24, s32, s12 ; encoding: [0x20,0x0c,0x18,0xa1]
