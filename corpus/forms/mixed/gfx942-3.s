// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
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

scratch_load_sbyte_d16_hi v114, off, off
// CHECK: scratch_load_sbyte_d16_hi v114, off, off ; encoding: [0x00,0x40,0x8c,0xdc,0x00,0x00,0x7f,0x72]

scratch_load_ubyte_d16 v94, off, off
// CHECK: scratch_load_ubyte_d16 v94, off, off ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x7f,0x5e]

scratch_load_ubyte_d16_hi v10, off, off
// CHECK: scratch_load_ubyte_d16_hi v10, off, off ; encoding: [0x00,0x40,0x84,0xdc,0x00,0x00,0x7f,0x0a]

scratch_store_byte off, v92, off
// CHECK: scratch_store_byte off, v92, off ; encoding: [0x00,0x40,0x60,0xdc,0x00,0x5c,0x7f,0x00]

scratch_store_byte_d16_hi off, v1, off
// CHECK: scratch_store_byte_d16_hi off, v1, off ; encoding: [0x00,0x40,0x64,0xdc,0x00,0x01,0x7f,0x00]

scratch_store_dwordx2 off, v[16:17], off
// CHECK: scratch_store_dwordx2 off, v[16:17], off ; encoding: [0x00,0x40,0x74,0xdc,0x00,0x10,0x7f,0x00]

scratch_store_short off, v56, off
// CHECK: scratch_store_short off, v56, off ; encoding: [0x00,0x40,0x68,0xdc,0x00,0x38,0x7f,0x00]

scratch_store_short_d16_hi off, v57, off
// CHECK: scratch_store_short_d16_hi off, v57, off ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x39,0x7f,0x00]
