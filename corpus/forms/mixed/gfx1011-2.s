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
// RUN: %{mc} -mcpu=gfx1100 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1100 %s | %extract-encodings | %{mc} -mcpu=gfx1100 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | %extract-encodings | %{mc} -mcpu=gfx1101 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | %extract-encodings | %{mc} -mcpu=gfx1102 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | %extract-encodings | %{mc} -mcpu=gfx1103 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

v_dot4_u32_u8 v44, v3, v78, v88
// CHECK: v_dot4_u32_u8 v44, v3, v78, v88 ; encoding: [0x2c,0x40,0x17,0xcc,0x03,0x9d,0x62,0x1d]

v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0]
// CHECK: v_dot8_u32_u4 v84, v48, s59, v15 neg_hi:[1,1,0] ; encoding: [0x54,0x43,0x19,0xcc,0x30,0x77,0x3c,0x1c]
