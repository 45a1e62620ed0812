// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_cvt_pk_bf8_f16_e64 v86.h, -s80 op_sel:[0,1]
// CHECK: v_cvt_pk_bf8_f16_e64 v86.h, -s80 op_sel:[0,1] ; encoding: [0x56,0x40,0x73,0xd7,0x50,0x00,0x01,0x22]

v_cvt_pk_fp8_f16_e64 v152.l, neg(0x4400)
// CHECK: v_cvt_pk_fp8_f16_e64 v152.l, neg(0x4400) ; encoding: [0x98,0x00,0x72,0xd7,0xff,0x00,0x01,0x22,0x00,0x44,0x00,0x00]
