// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx600 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx601 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx602 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s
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

image_atomic_and v119, v73, s[56:63] dmask:0x1
// CHECK: image_atomic_and v119, v73, s[56:63] dmask:0x1 ; encoding: [0x00,0x01,0x60,0xf0,0x49,0x77,0x0e,0x00]

image_atomic_dec v81, v13, s[64:71] dmask:0x1 lwe
// CHECK: image_atomic_dec v81, v13, s[64:71] dmask:0x1 lwe ; encoding: [0x00,0x01,0x72,0xf0,0x0d,0x51,0x10,0x00]

image_atomic_inc v90, v52, s[48:55] dmask:0x1
// CHECK: image_atomic_inc v90, v52, s[48:55] dmask:0x1 ; encoding: [0x00,0x01,0x6c,0xf0,0x34,0x5a,0x0c,0x00]

image_atomic_or v22, v125, s[68:75] dmask:0x1
// CHECK: image_atomic_or v22, v125, s[68:75] dmask:0x1 ; encoding: [0x00,0x01,0x64,0xf0,0x7d,0x16,0x11,0x00]

image_atomic_smax v163, v78, s[92:99] dmask:0x1 da
// CHECK: image_atomic_smax v163, v78, s[92:99] dmask:0x1 da ; encoding: [0x00,0x41,0x58,0xf0,0x4e,0xa3,0x17,0x00]

image_atomic_smin v56, v20, s[0:7] dmask:0x1 slc lwe
// CHECK: image_atomic_smin v56, v20, s[0:7] dmask:0x1 slc lwe ; encoding: [0x00,0x01,0x52,0xf2,0x14,0x38,0x00,0x00]

image_atomic_umax v54, v57, s[72:79] dmask:0x1
// CHECK: image_atomic_umax v54, v57, s[72:79] dmask:0x1 ; encoding: [0x00,0x01,0x5c,0xf0,0x39,0x36,0x12,0x00]

image_atomic_umin v84, v105, s[8:15] dmask:0x1
// CHECK: image_atomic_umin v84, v105, s[8:15] dmask:0x1 ; encoding: [0x00,0x01,0x54,0xf0,0x69,0x54,0x02,0x00]

image_atomic_xor v62, v3, s[32:39] dmask:0x1
// CHECK: image_atomic_xor v62, v3, s[32:39] dmask:0x1 ; encoding: [0x00,0x01,0x68,0xf0,0x03,0x3e,0x08,0x00]

image_get_resinfo v1, v32, s[12:19]
// CHECK: image_get_resinfo v1, v32, s[12:19] ; encoding: [0x00,0x00,0x38,0xf0,0x20,0x01,0x03,0x00]

image_load_mip_pck v3, v28, s[16:23] unorm
// CHECK: image_load_mip_pck v3, v28, s[16:23] unorm ; encoding: [0x00,0x10,0x10,0xf0,0x1c,0x03,0x04,0x00]

image_load_mip_pck_sgn v244, v193, s[72:79]
// CHECK: image_load_mip_pck_sgn v244, v193, s[72:79] ; encoding: [0x00,0x00,0x14,0xf0,0xc1,0xf4,0x12,0x00]

image_load_pck v46, v37, s[8:15]
// CHECK: image_load_pck v46, v37, s[8:15] ; encoding: [0x00,0x00,0x08,0xf0,0x25,0x2e,0x02,0x00]

image_store v17, v13, s[32:39] unorm
// CHECK: image_store v17, v13, s[32:39] unorm ; encoding: [0x00,0x10,0x20,0xf0,0x0d,0x11,0x08,0x00]

image_store_pck v213, v40, s[16:23]
// CHECK: image_store_pck v213, v40, s[16:23] ; encoding: [0x00,0x00,0x28,0xf0,0x28,0xd5,0x04,0x00]

tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_DATA_FORMAT_10_10_10_2] idxen glc slc
// CHECK: tbuffer_load_format_x v240, v64, s[20:23], s52 format:[BUF_DATA_FORMAT_10_10_10_2] idxen glc slc ; encoding: [0x00,0x60,0x40,0xe8,0x40,0xf0,0x45,0x34]
