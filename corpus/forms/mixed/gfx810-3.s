// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx810 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | %extract-encodings | %{mc} -mcpu=gfx810 -disassemble | FileCheck %s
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
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

tbuffer_load_format_d16_xy v27, off, s[12:15], s56 glc
// CHECK: tbuffer_load_format_d16_xy v27, off, s[12:15], s56 glc ; encoding: [0x00,0xc0,0x0c,0xe8,0x00,0x1b,0x03,0x38]

tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 glc slc
// CHECK: tbuffer_load_format_d16_xyzw v[242:243], off, s[28:31], s4 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] offset:22 glc slc ; encoding: [0x16,0xc0,0x7d,0xeb,0x00,0xf2,0x47,0x04]

tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 glc slc
// CHECK: tbuffer_store_format_d16_xy v28, v[252:253], s[44:47], s20 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_SNORM] idxen offen offset:2256 glc slc ; encoding: [0xd0,0xf8,0xbe,0xe8,0xfc,0x1c,0x4b,0x14]

buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen slc
// CHECK: buffer_store_format_d16_xy v248, v41, s[56:59], 54 idxen slc ; encoding: [0x00,0x20,0x36,0xe0,0x29,0xf8,0x0e,0xb6]
