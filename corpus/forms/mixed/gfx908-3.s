// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

v_pk_fmac_f16_dpp v28, |v86|, v62 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_pk_fmac_f16_dpp v28, |v86|, v62 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x7c,0x38,0x78,0x56,0x00,0x20,0xff]
