// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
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
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s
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

s_pack_lh_b32_b16 s36, s8, 4.0
// CHECK: s_pack_lh_b32_b16 s36, s8, 4.0 ; encoding: [0x08,0xf6,0xa4,0x99]

s_pack_ll_b32_b16 s44, s32, s8
// CHECK: s_pack_ll_b32_b16 s44, s32, s8 ; encoding: [0x20,0x08,0x2c,0x99]

s_cmp_le_u32 s76, ttmp0
// CHECK: s_cmp_le_u32 s76, ttmp0 ; encoding: [0x4c,0x6c,0x0b,0xbf]

v_cvt_u32_f64_e32 v154, ttmp[4:5]
// CHECK: v_cvt_u32_f64_e32 v154, ttmp[4:5] ; encoding: [0x70,0x2a,0x34,0x7f]
