// DS forms that these GPUs share. Written by scripts/draw_forms.py.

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

ds_add_rtn_u32 v19, v121, v255
// CHECK: ds_add_rtn_u32 v19, v121, v255 ; encoding: [0x00,0x00,0x80,0xd8,0x79,0xff,0x00,0x13]

ds_add_rtn_u64 v[48:49], v169, v[0:1]
// CHECK: ds_add_rtn_u64 v[48:49], v169, v[0:1] ; encoding: [0x00,0x00,0x80,0xd9,0xa9,0x00,0x00,0x30]

ds_add_u64 v95, v[40:41] offset:61992
// CHECK: ds_add_u64 v95, v[40:41] offset:61992 ; encoding: [0x28,0xf2,0x00,0xd9,0x5f,0x28,0x00,0x00]

ds_and_b32 v170, v89
// CHECK: ds_and_b32 v170, v89 ; encoding: [0x00,0x00,0x24,0xd8,0xaa,0x59,0x00,0x00]

ds_and_rtn_b32 v85, v148, v92
// CHECK: ds_and_rtn_b32 v85, v148, v92 ; encoding: [0x00,0x00,0xa4,0xd8,0x94,0x5c,0x00,0x55]

ds_and_rtn_b64 v[126:127], v55, v[30:31]
// CHECK: ds_and_rtn_b64 v[126:127], v55, v[30:31] ; encoding: [0x00,0x00,0xa4,0xd9,0x37,0x1e,0x00,0x7e]

ds_append v85 offset:20288
// CHECK: ds_append v85 offset:20288 ; encoding: [0x40,0x4f,0xf8,0xd8,0x00,0x00,0x00,0x55]

ds_consume v59
// CHECK: ds_consume v59 ; encoding: [0x00,0x00,0xf4,0xd8,0x00,0x00,0x00,0x3b]

ds_dec_rtn_u32 v245, v224, v21 offset:2112
// CHECK: ds_dec_rtn_u32 v245, v224, v21 offset:2112 ; encoding: [0x40,0x08,0x90,0xd8,0xe0,0x15,0x00,0xf5]

ds_dec_u32 v169, v56
// CHECK: ds_dec_u32 v169, v56 ; encoding: [0x00,0x00,0x10,0xd8,0xa9,0x38,0x00,0x00]

ds_dec_u64 v241, v[76:77]
// CHECK: ds_dec_u64 v241, v[76:77] ; encoding: [0x00,0x00,0x10,0xd9,0xf1,0x4c,0x00,0x00]

ds_inc_rtn_u32 v23, v87, v7
// CHECK: ds_inc_rtn_u32 v23, v87, v7 ; encoding: [0x00,0x00,0x8c,0xd8,0x57,0x07,0x00,0x17]

ds_inc_rtn_u64 v[66:67], v255, v[90:91] offset:61765
// CHECK: ds_inc_rtn_u64 v[66:67], v255, v[90:91] offset:61765 ; encoding: [0x45,0xf1,0x8c,0xd9,0xff,0x5a,0x00,0x42]

ds_max_i32 v56, v27
// CHECK: ds_max_i32 v56, v27 ; encoding: [0x00,0x00,0x18,0xd8,0x38,0x1b,0x00,0x00]

ds_max_i64 v50, v[18:19]
// CHECK: ds_max_i64 v50, v[18:19] ; encoding: [0x00,0x00,0x18,0xd9,0x32,0x12,0x00,0x00]

ds_max_rtn_i32 v51, v54, v81
// CHECK: ds_max_rtn_i32 v51, v54, v81 ; encoding: [0x00,0x00,0x98,0xd8,0x36,0x51,0x00,0x33]

ds_max_rtn_i64 v[68:69], v24, v[60:61]
// CHECK: ds_max_rtn_i64 v[68:69], v24, v[60:61] ; encoding: [0x00,0x00,0x98,0xd9,0x18,0x3c,0x00,0x44]

ds_max_rtn_u32 v131, v73, v245
// CHECK: ds_max_rtn_u32 v131, v73, v245 ; encoding: [0x00,0x00,0xa0,0xd8,0x49,0xf5,0x00,0x83]

ds_max_u32 v118, v190 offset:1632
// CHECK: ds_max_u32 v118, v190 offset:1632 ; encoding: [0x60,0x06,0x20,0xd8,0x76,0xbe,0x00,0x00]

ds_min_i32 v2, v119
// CHECK: ds_min_i32 v2, v119 ; encoding: [0x00,0x00,0x14,0xd8,0x02,0x77,0x00,0x00]

ds_min_i64 v38, v[90:91] offset:4097
// CHECK: ds_min_i64 v38, v[90:91] offset:4097 ; encoding: [0x01,0x10,0x14,0xd9,0x26,0x5a,0x00,0x00]

ds_min_rtn_i32 v53, v91, v12
// CHECK: ds_min_rtn_i32 v53, v91, v12 ; encoding: [0x00,0x00,0x94,0xd8,0x5b,0x0c,0x00,0x35]

ds_min_rtn_i64 v[30:31], v255, v[2:3]
// CHECK: ds_min_rtn_i64 v[30:31], v255, v[2:3] ; encoding: [0x00,0x00,0x94,0xd9,0xff,0x02,0x00,0x1e]

ds_min_rtn_u32 v32, v109, v76
// CHECK: ds_min_rtn_u32 v32, v109, v76 ; encoding: [0x00,0x00,0x9c,0xd8,0x6d,0x4c,0x00,0x20]

ds_min_u32 v255, v125
// CHECK: ds_min_u32 v255, v125 ; encoding: [0x00,0x00,0x1c,0xd8,0xff,0x7d,0x00,0x00]

ds_mskor_b32 v159, v20, v29
// CHECK: ds_mskor_b32 v159, v20, v29 ; encoding: [0x00,0x00,0x30,0xd8,0x9f,0x14,0x1d,0x00]

ds_mskor_rtn_b32 v89, v35, v69, v115
// CHECK: ds_mskor_rtn_b32 v89, v35, v69, v115 ; encoding: [0x00,0x00,0xb0,0xd8,0x23,0x45,0x73,0x59]

ds_mskor_rtn_b64 v[6:7], v15, v[70:71], v[194:195] offset:34896
// CHECK: ds_mskor_rtn_b64 v[6:7], v15, v[70:71], v[194:195] offset:34896 ; encoding: [0x50,0x88,0xb0,0xd9,0x0f,0x46,0xc2,0x06]

ds_or_b32 v69, v213
// CHECK: ds_or_b32 v69, v213 ; encoding: [0x00,0x00,0x28,0xd8,0x45,0xd5,0x00,0x00]

ds_or_b64 v42, v[8:9]
// CHECK: ds_or_b64 v42, v[8:9] ; encoding: [0x00,0x00,0x28,0xd9,0x2a,0x08,0x00,0x00]

ds_or_rtn_b32 v243, v255, v255
// CHECK: ds_or_rtn_b32 v243, v255, v255 ; encoding: [0x00,0x00,0xa8,0xd8,0xff,0xff,0x00,0xf3]

ds_or_rtn_b64 v[4:5], v89, v[166:167]
// CHECK: ds_or_rtn_b64 v[4:5], v89, v[166:167] ; encoding: [0x00,0x00,0xa8,0xd9,0x59,0xa6,0x00,0x04]

ds_rsub_rtn_u32 v106, v44, v255
// CHECK: ds_rsub_rtn_u32 v106, v44, v255 ; encoding: [0x00,0x00,0x88,0xd8,0x2c,0xff,0x00,0x6a]

ds_rsub_u32 v97, v92
// CHECK: ds_rsub_u32 v97, v92 ; encoding: [0x00,0x00,0x08,0xd8,0x61,0x5c,0x00,0x00]

ds_rsub_u64 v89, v[84:85]
// CHECK: ds_rsub_u64 v89, v[84:85] ; encoding: [0x00,0x00,0x08,0xd9,0x59,0x54,0x00,0x00]

ds_sub_rtn_u32 v53, v105, v53
// CHECK: ds_sub_rtn_u32 v53, v105, v53 ; encoding: [0x00,0x00,0x84,0xd8,0x69,0x35,0x00,0x35]

ds_sub_rtn_u64 v[28:29], v46, v[32:33] offset:53556
// CHECK: ds_sub_rtn_u64 v[28:29], v46, v[32:33] offset:53556 ; encoding: [0x34,0xd1,0x84,0xd9,0x2e,0x20,0x00,0x1c]

ds_sub_u32 v37, v64
// CHECK: ds_sub_u32 v37, v64 ; encoding: [0x00,0x00,0x04,0xd8,0x25,0x40,0x00,0x00]

ds_sub_u64 v147, v[86:87]
// CHECK: ds_sub_u64 v147, v[86:87] ; encoding: [0x00,0x00,0x04,0xd9,0x93,0x56,0x00,0x00]

ds_swizzle_b32 v8, v32
// CHECK: ds_swizzle_b32 v8, v32 ; encoding: [0x00,0x00,0xd4,0xd8,0x20,0x00,0x00,0x08]

ds_xor_b32 v23, v92
// CHECK: ds_xor_b32 v23, v92 ; encoding: [0x00,0x00,0x2c,0xd8,0x17,0x5c,0x00,0x00]

ds_xor_b64 v255, v[16:17] offset:23618
// CHECK: ds_xor_b64 v255, v[16:17] offset:23618 ; encoding: [0x42,0x5c,0x2c,0xd9,0xff,0x10,0x00,0x00]

ds_xor_rtn_b32 v255, v102, v248
// CHECK: ds_xor_rtn_b32 v255, v102, v248 ; encoding: [0x00,0x00,0xac,0xd8,0x66,0xf8,0x00,0xff]

ds_xor_rtn_b64 v[6:7], v18, v[94:95]
// CHECK: ds_xor_rtn_b64 v[6:7], v18, v[94:95] ; encoding: [0x00,0x00,0xac,0xd9,0x12,0x5e,0x00,0x06]
