// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s

v_mad_mix_f32 v197, 3, v47, |v20|
// CHECK: v_mad_mix_f32 v197, 3, v47, |v20| ; encoding: [0xc5,0x04,0xa0,0xd3,0x83,0x5e,0x52,0x04]

v_mad_mixhi_f16 v27, -s89, v194, v69
// CHECK: v_mad_mixhi_f16 v27, -s89, v194, v69 ; encoding: [0x1b,0x00,0xa2,0xd3,0x59,0x84,0x17,0x25]

v_mad_mixlo_f16 v13, -|ttmp15|, v40, v26
// CHECK: v_mad_mixlo_f16 v13, -|ttmp15|, v40, v26 ; encoding: [0x0d,0x01,0xa1,0xd3,0x7b,0x50,0x6a,0x24]
