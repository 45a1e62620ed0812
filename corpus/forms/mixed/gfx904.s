// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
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

v_fma_mix_f32 v68, v34, |s15|, -v181
// CHECK: v_fma_mix_f32 v68, v34, |s15|, -v181 ; encoding: [0x44,0x02,0xa0,0xd3,0x22,0x1f,0xd4,0x86]

v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp
// CHECK: v_fma_mixhi_f16 v76, neg(-16), v91, v52 op_sel:[0,1,1] op_sel_hi:[1,1,0] clamp ; encoding: [0x4c,0xb0,0xa2,0xd3,0xd0,0xb6,0xd2,0x3c]

v_fma_mixlo_f16 v90, s16, 2.0, v35 op_sel_hi:[0,0,1]
// CHECK: v_fma_mixlo_f16 v90, s16, 2.0, v35 op_sel_hi:[0,0,1] ; encoding: [0x5a,0x40,0xa1,0xd3,0x10,0xe8,0x8d,0x04]
