// SMEM forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

s_atc_probe 40, s[4:5], -0x14188
// CHECK: s_atc_probe 40, s[4:5], -0x14188 ; encoding: [0x02,0x0a,0x98,0xf4,0x78,0xbe,0x1e,0xfa]

s_atc_probe 29, s[40:41], s2
// CHECK: s_atc_probe 29, s[40:41], s2 ; encoding: [0x54,0x07,0x98,0xf4,0x00,0x00,0x00,0x04]

s_atc_probe 0, exec, s38 offset:0xc2690
// CHECK: s_atc_probe 0, exec, s38 offset:0xc2690 ; encoding: [0x3f,0x00,0x98,0xf4,0x90,0x26,0x0c,0x4c]

s_atc_probe_buffer 2, s[32:35], 0x80201
// CHECK: s_atc_probe_buffer 2, s[32:35], 0x80201 ; encoding: [0x90,0x00,0x9c,0xf4,0x01,0x02,0x08,0xfa]

s_atc_probe_buffer 34, s[92:95], s60
// CHECK: s_atc_probe_buffer 34, s[92:95], s60 ; encoding: [0xae,0x08,0x9c,0xf4,0x00,0x00,0x00,0x78]

s_atc_probe_buffer 1, s[72:75], exec_hi offset:0x21004
// CHECK: s_atc_probe_buffer 1, s[72:75], exec_hi offset:0x21004 ; encoding: [0x64,0x00,0x9c,0xf4,0x04,0x10,0x02,0xfe]

s_buffer_load_dword s95, s[20:23], 0xc500
// CHECK: s_buffer_load_dword s95, s[20:23], 0xc500 ; encoding: [0xca,0x17,0x20,0xf4,0x00,0xc5,0x00,0xfa]

s_buffer_load_dword s12, s[68:71], s30
// CHECK: s_buffer_load_dword s12, s[68:71], s30 ; encoding: [0x22,0x03,0x20,0xf4,0x00,0x00,0x00,0x3c]

s_buffer_load_dword s93, s[40:43], s0 offset:0x2c204
// CHECK: s_buffer_load_dword s93, s[40:43], s0 offset:0x2c204 ; encoding: [0x54,0x17,0x20,0xf4,0x04,0xc2,0x02,0x00]

s_buffer_load_dwordx16 s[28:43], s[68:71], 0xc500
// CHECK: s_buffer_load_dwordx16 s[28:43], s[68:71], 0xc500 ; encoding: [0x22,0x07,0x30,0xf4,0x00,0xc5,0x00,0xfa]

s_buffer_load_dwordx16 s[20:35], s[16:19], ttmp1
// CHECK: s_buffer_load_dwordx16 s[20:35], s[16:19], ttmp1 ; encoding: [0x08,0x05,0x30,0xf4,0x00,0x00,0x00,0xda]

s_buffer_load_dwordx16 s[52:67], s[36:39], s64 offset:0x7404
// CHECK: s_buffer_load_dwordx16 s[52:67], s[36:39], s64 offset:0x7404 ; encoding: [0x12,0x0d,0x30,0xf4,0x04,0x74,0x00,0x80]

s_buffer_load_dwordx2 s[18:19], s[68:71], 0xc500 glc
// CHECK: s_buffer_load_dwordx2 s[18:19], s[68:71], 0xc500 glc ; encoding: [0xa2,0x04,0x25,0xf4,0x00,0xc5,0x00,0xfa]

s_buffer_load_dwordx2 s[32:33], s[40:43], s20
// CHECK: s_buffer_load_dwordx2 s[32:33], s[40:43], s20 ; encoding: [0x14,0x08,0x24,0xf4,0x00,0x00,0x00,0x28]

s_buffer_load_dwordx2 s[64:65], s[40:43], s16 offset:0x1a055
// CHECK: s_buffer_load_dwordx2 s[64:65], s[40:43], s16 offset:0x1a055 ; encoding: [0x14,0x10,0x24,0xf4,0x55,0xa0,0x01,0x20]

s_buffer_load_dwordx4 s[4:7], ttmp[8:11], 0xc500
// CHECK: s_buffer_load_dwordx4 s[4:7], ttmp[8:11], 0xc500 ; encoding: [0x3a,0x01,0x28,0xf4,0x00,0xc5,0x00,0xfa]

s_buffer_load_dwordx4 s[44:47], s[72:75], s52 dlc
// CHECK: s_buffer_load_dwordx4 s[44:47], s[72:75], s52 dlc ; encoding: [0x24,0x4b,0x28,0xf4,0x00,0x00,0x00,0x68]

s_buffer_load_dwordx4 s[40:43], s[24:27], s40 offset:0x2b8e9
// CHECK: s_buffer_load_dwordx4 s[40:43], s[24:27], s40 offset:0x2b8e9 ; encoding: [0x0c,0x0a,0x28,0xf4,0xe9,0xb8,0x02,0x50]

s_buffer_load_dwordx8 s[68:75], s[32:35], 0xc500 glc
// CHECK: s_buffer_load_dwordx8 s[68:75], s[32:35], 0xc500 glc ; encoding: [0x10,0x11,0x2d,0xf4,0x00,0xc5,0x00,0xfa]

s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp14
// CHECK: s_buffer_load_dwordx8 s[16:23], s[4:7], ttmp14 ; encoding: [0x02,0x04,0x2c,0xf4,0x00,0x00,0x00,0xf4]

s_buffer_load_dwordx8 s[16:23], s[4:7], s64 offset:0x8801
// CHECK: s_buffer_load_dwordx8 s[16:23], s[4:7], s64 offset:0x8801 ; encoding: [0x02,0x04,0x2c,0xf4,0x01,0x88,0x00,0x80]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0x80,0xf4,0x00,0x00,0x00,0x00]

s_gl1_inv
// CHECK: s_gl1_inv ; encoding: [0x00,0x00,0x7c,0xf4,0x00,0x00,0x00,0x00]

s_load_dword s48, s[90:91], 0xc500
// CHECK: s_load_dword s48, s[90:91], 0xc500 ; encoding: [0x2d,0x0c,0x00,0xf4,0x00,0xc5,0x00,0xfa]

s_load_dword s9, s[12:13], s34
// CHECK: s_load_dword s9, s[12:13], s34 ; encoding: [0x46,0x02,0x00,0xf4,0x00,0x00,0x00,0x44]

s_load_dword s40, s[0:1], s46 offset:-0x6caa7
// CHECK: s_load_dword s40, s[0:1], s46 offset:-0x6caa7 ; encoding: [0x00,0x0a,0x00,0xf4,0x59,0x35,0x19,0x5c]

s_load_dwordx16 s[60:75], s[24:25], -0x73f3a
// CHECK: s_load_dwordx16 s[60:75], s[24:25], -0x73f3a ; encoding: [0x0c,0x0f,0x10,0xf4,0xc6,0xc0,0x18,0xfa]

s_load_dwordx16 s[32:47], s[8:9], s40 dlc
// CHECK: s_load_dwordx16 s[32:47], s[8:9], s40 dlc ; encoding: [0x04,0x48,0x10,0xf4,0x00,0x00,0x00,0x50]

s_load_dwordx16 s[12:27], s[48:49], exec_hi offset:-0x100000
// CHECK: s_load_dwordx16 s[12:27], s[48:49], exec_hi offset:-0x100000 ; encoding: [0x18,0x03,0x10,0xf4,0x00,0x00,0x10,0xfe]

s_load_dwordx2 ttmp[10:11], s[28:29], 0xc500
// CHECK: s_load_dwordx2 ttmp[10:11], s[28:29], 0xc500 ; encoding: [0x8e,0x1d,0x04,0xf4,0x00,0xc5,0x00,0xfa]

s_load_dwordx2 s[60:61], s[12:13], s8
// CHECK: s_load_dwordx2 s[60:61], s[12:13], s8 ; encoding: [0x06,0x0f,0x04,0xf4,0x00,0x00,0x00,0x10]

s_load_dwordx2 s[42:43], exec, s13 offset:-0xfbbff
// CHECK: s_load_dwordx2 s[42:43], exec, s13 offset:-0xfbbff ; encoding: [0xbf,0x0a,0x04,0xf4,0x01,0x44,0x10,0x1a]

s_load_dwordx4 s[0:3], s[68:69], 0xc500
// CHECK: s_load_dwordx4 s[0:3], s[68:69], 0xc500 ; encoding: [0x22,0x00,0x08,0xf4,0x00,0xc5,0x00,0xfa]

s_load_dwordx4 s[40:43], s[60:61], s40 glc dlc
// CHECK: s_load_dwordx4 s[40:43], s[60:61], s40 glc dlc ; encoding: [0x1e,0x4a,0x09,0xf4,0x00,0x00,0x00,0x50]

s_load_dwordx4 s[68:71], exec, s0 offset:-0x62fff glc dlc
// CHECK: s_load_dwordx4 s[68:71], exec, s0 offset:-0x62fff glc dlc ; encoding: [0x3f,0x51,0x09,0xf4,0x01,0xd0,0x19,0x00]

s_load_dwordx8 s[60:67], s[68:69], 0xc500
// CHECK: s_load_dwordx8 s[60:67], s[68:69], 0xc500 ; encoding: [0x22,0x0f,0x0c,0xf4,0x00,0xc5,0x00,0xfa]

s_load_dwordx8 s[0:7], exec, s76
// CHECK: s_load_dwordx8 s[0:7], exec, s76 ; encoding: [0x3f,0x00,0x0c,0xf4,0x00,0x00,0x00,0x98]

s_load_dwordx8 s[24:31], s[52:53], s91 offset:0x1502f dlc
// CHECK: s_load_dwordx8 s[24:31], s[52:53], s91 offset:0x1502f dlc ; encoding: [0x1a,0x46,0x0c,0xf4,0x2f,0x50,0x01,0xb6]

s_memrealtime s[4:5]
// CHECK: s_memrealtime s[4:5] ; encoding: [0x00,0x01,0x94,0xf4,0x00,0x00,0x00,0x00]

s_memtime s[64:65]
// CHECK: s_memtime s[64:65] ; encoding: [0x00,0x10,0x90,0xf4,0x00,0x00,0x00,0x00]
