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
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

image_store_mip v85, v72, s[36:43] dmask:0x9 glc slc a16 d16
// CHECK: image_store_mip v85, v72, s[36:43] dmask:0x9 glc slc a16 d16 ; encoding: [0x00,0xa9,0x24,0xf2,0x48,0x55,0x09,0x80]

buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp6 offen glc
// CHECK: buffer_atomic_cmpswap_x2 v[12:15], v237, s[12:15], ttmp6 offen glc ; encoding: [0x00,0x50,0x84,0xe1,0xed,0x0c,0x03,0x72]

buffer_load_dword v49, ttmp[4:7], s4 idxen slc lds
// CHECK: buffer_load_dword v49, ttmp[4:7], s4 idxen slc lds ; encoding: [0x00,0x20,0x53,0xe0,0x31,0x00,0x1c,0x04]

buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 slc
// CHECK: buffer_load_sbyte_d16 v13, off, ttmp[4:7], s5 slc ; encoding: [0x00,0x00,0x8a,0xe0,0x00,0x0d,0x1c,0x05]

buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 glc slc
// CHECK: buffer_load_sbyte_d16_hi v12, v88, s[12:15], s52 idxen offset:1282 glc slc ; encoding: [0x02,0x65,0x8e,0xe0,0x58,0x0c,0x03,0x34]

buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen slc
// CHECK: buffer_load_ubyte_d16_hi v8, v83, s[96:99], s48 idxen slc ; encoding: [0x00,0x20,0x86,0xe0,0x53,0x08,0x18,0x30]

buffer_store_format_d16_hi_x v88, off, s[52:55], s12 glc slc
// CHECK: buffer_store_format_d16_hi_x v88, off, s[52:55], s12 glc slc ; encoding: [0x00,0x40,0x9e,0xe0,0x00,0x58,0x0d,0x0c]

buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc
// CHECK: buffer_store_format_xyz v[216:218], v[8:9], s[68:71], ttmp13 idxen offen glc slc ; encoding: [0x00,0x70,0x1a,0xe0,0x08,0xd8,0x11,0x79]

buffer_store_short_d16_hi v185, v[68:69], s[56:59], s32 idxen offen slc
// CHECK: buffer_store_short_d16_hi v185, v[68:69], s[56:59], s32 idxen offen slc ; encoding: [0x00,0x30,0x6e,0xe0,0x44,0xb9,0x0e,0x20]
