// DS forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

ds_add_src2_f32 v71 offset:4142
// CHECK: ds_add_src2_f32 v71 offset:4142 ; encoding: [0x2e,0x10,0x2a,0xd9,0x47,0x00,0x00,0x00]

ds_add_src2_u32 v32
// CHECK: ds_add_src2_u32 v32 ; encoding: [0x00,0x00,0x00,0xd9,0x20,0x00,0x00,0x00]

ds_add_src2_u64 v248 offset:41297
// CHECK: ds_add_src2_u64 v248 offset:41297 ; encoding: [0x51,0xa1,0x80,0xd9,0xf8,0x00,0x00,0x00]

ds_add_u32 v11, v107 gds
// CHECK: ds_add_u32 v11, v107 gds ; encoding: [0x00,0x00,0x01,0xd8,0x0b,0x6b,0x00,0x00]

ds_and_b64 v9, v[58:59] offset:48536 gds
// CHECK: ds_and_b64 v9, v[58:59] offset:48536 gds ; encoding: [0x98,0xbd,0x93,0xd8,0x09,0x3a,0x00,0x00]

ds_and_src2_b32 v108
// CHECK: ds_and_src2_b32 v108 ; encoding: [0x00,0x00,0x12,0xd9,0x6c,0x00,0x00,0x00]

ds_and_src2_b64 v52
// CHECK: ds_and_src2_b64 v52 ; encoding: [0x00,0x00,0x92,0xd9,0x34,0x00,0x00,0x00]

ds_cmpst_rtn_f64 v[92:93], v22, v[94:95], v[103:104]
// CHECK: ds_cmpst_rtn_f64 v[92:93], v22, v[94:95], v[103:104] ; encoding: [0x00,0x00,0xe2,0xd8,0x16,0x5e,0x67,0x5c]

ds_dec_rtn_u64 v[245:246], v47, v[4:5]
// CHECK: ds_dec_rtn_u64 v[245:246], v47, v[4:5] ; encoding: [0x00,0x00,0xc8,0xd8,0x2f,0x04,0x00,0xf5]

ds_dec_src2_u32 v22
// CHECK: ds_dec_src2_u32 v22 ; encoding: [0x00,0x00,0x08,0xd9,0x16,0x00,0x00,0x00]

ds_dec_src2_u64 v83
// CHECK: ds_dec_src2_u64 v83 ; encoding: [0x00,0x00,0x88,0xd9,0x53,0x00,0x00,0x00]

ds_gws_init v17 offset:32896 gds
// CHECK: ds_gws_init v17 offset:32896 gds ; encoding: [0x80,0x80,0x33,0xd9,0x11,0x00,0x00,0x00]

ds_inc_src2_u32 v76
// CHECK: ds_inc_src2_u32 v76 ; encoding: [0x00,0x00,0x06,0xd9,0x4c,0x00,0x00,0x00]

ds_inc_src2_u64 v11
// CHECK: ds_inc_src2_u64 v11 ; encoding: [0x00,0x00,0x86,0xd9,0x0b,0x00,0x00,0x00]

ds_inc_u32 v61, v36 offset:17280 gds
// CHECK: ds_inc_u32 v61, v36 offset:17280 gds ; encoding: [0x80,0x43,0x07,0xd8,0x3d,0x24,0x00,0x00]

ds_inc_u64 v80, v[6:7] gds
// CHECK: ds_inc_u64 v80, v[6:7] gds ; encoding: [0x00,0x00,0x87,0xd8,0x50,0x06,0x00,0x00]

ds_max_rtn_f64 v[61:62], v65, v[72:73] offset:9294
// CHECK: ds_max_rtn_f64 v[61:62], v65, v[72:73] offset:9294 ; encoding: [0x4e,0x24,0xe6,0xd8,0x41,0x48,0x00,0x3d]

ds_max_rtn_u64 v[71:72], v247, v[52:53]
// CHECK: ds_max_rtn_u64 v[71:72], v247, v[52:53] ; encoding: [0x00,0x00,0xd0,0xd8,0xf7,0x34,0x00,0x47]

ds_max_src2_f32 v11
// CHECK: ds_max_src2_f32 v11 ; encoding: [0x00,0x00,0x26,0xd9,0x0b,0x00,0x00,0x00]

ds_max_src2_f64 v75
// CHECK: ds_max_src2_f64 v75 ; encoding: [0x00,0x00,0xa6,0xd9,0x4b,0x00,0x00,0x00]

ds_max_src2_i32 v47
// CHECK: ds_max_src2_i32 v47 ; encoding: [0x00,0x00,0x0c,0xd9,0x2f,0x00,0x00,0x00]

ds_max_src2_i64 v208
// CHECK: ds_max_src2_i64 v208 ; encoding: [0x00,0x00,0x8c,0xd9,0xd0,0x00,0x00,0x00]

ds_max_src2_u32 v8 offset:6107
// CHECK: ds_max_src2_u32 v8 offset:6107 ; encoding: [0xdb,0x17,0x10,0xd9,0x08,0x00,0x00,0x00]

ds_max_src2_u64 v3 offset:12874
// CHECK: ds_max_src2_u64 v3 offset:12874 ; encoding: [0x4a,0x32,0x90,0xd9,0x03,0x00,0x00,0x00]

ds_min_rtn_u64 v[193:194], v108, v[56:57]
// CHECK: ds_min_rtn_u64 v[193:194], v108, v[56:57] ; encoding: [0x00,0x00,0xce,0xd8,0x6c,0x38,0x00,0xc1]

ds_min_src2_f32 v56
// CHECK: ds_min_src2_f32 v56 ; encoding: [0x00,0x00,0x24,0xd9,0x38,0x00,0x00,0x00]

ds_min_src2_f64 v58
// CHECK: ds_min_src2_f64 v58 ; encoding: [0x00,0x00,0xa4,0xd9,0x3a,0x00,0x00,0x00]

ds_min_src2_i32 v7
// CHECK: ds_min_src2_i32 v7 ; encoding: [0x00,0x00,0x0a,0xd9,0x07,0x00,0x00,0x00]

ds_min_src2_i64 v18
// CHECK: ds_min_src2_i64 v18 ; encoding: [0x00,0x00,0x8a,0xd9,0x12,0x00,0x00,0x00]

ds_min_src2_u32 v255 offset:19457
// CHECK: ds_min_src2_u32 v255 offset:19457 ; encoding: [0x01,0x4c,0x0e,0xd9,0xff,0x00,0x00,0x00]

ds_min_src2_u64 v56
// CHECK: ds_min_src2_u64 v56 ; encoding: [0x00,0x00,0x8e,0xd9,0x38,0x00,0x00,0x00]

ds_min_u64 v7, v[36:37] gds
// CHECK: ds_min_u64 v7, v[36:37] gds ; encoding: [0x00,0x00,0x8f,0xd8,0x07,0x24,0x00,0x00]

ds_mskor_b64 v112, v[205:206], v[0:1] offset:22153
// CHECK: ds_mskor_b64 v112, v[205:206], v[0:1] offset:22153 ; encoding: [0x89,0x56,0x98,0xd8,0x70,0xcd,0x00,0x00]

ds_or_src2_b32 v57
// CHECK: ds_or_src2_b32 v57 ; encoding: [0x00,0x00,0x14,0xd9,0x39,0x00,0x00,0x00]

ds_or_src2_b64 v255
// CHECK: ds_or_src2_b64 v255 ; encoding: [0x00,0x00,0x94,0xd9,0xff,0x00,0x00,0x00]

ds_ordered_count v1, v255 gds
// CHECK: ds_ordered_count v1, v255 gds ; encoding: [0x00,0x00,0x7f,0xd9,0xff,0x00,0x00,0x01]

ds_rsub_rtn_u64 v[28:29], v58, v[165:166]
// CHECK: ds_rsub_rtn_u64 v[28:29], v58, v[165:166] ; encoding: [0x00,0x00,0xc4,0xd8,0x3a,0xa5,0x00,0x1c]

ds_rsub_src2_u32 v152
// CHECK: ds_rsub_src2_u32 v152 ; encoding: [0x00,0x00,0x04,0xd9,0x98,0x00,0x00,0x00]

ds_rsub_src2_u64 v28 offset:35291
// CHECK: ds_rsub_src2_u64 v28 offset:35291 ; encoding: [0xdb,0x89,0x84,0xd9,0x1c,0x00,0x00,0x00]

ds_sub_src2_u32 v68
// CHECK: ds_sub_src2_u32 v68 ; encoding: [0x00,0x00,0x02,0xd9,0x44,0x00,0x00,0x00]

ds_sub_src2_u64 v23
// CHECK: ds_sub_src2_u64 v23 ; encoding: [0x00,0x00,0x82,0xd9,0x17,0x00,0x00,0x00]

ds_write2st64_b64 v168, v[97:98], v[20:21]
// CHECK: ds_write2st64_b64 v168, v[97:98], v[20:21] ; encoding: [0x00,0x00,0x9e,0xd8,0xa8,0x61,0x14,0x00]

ds_write_b64 v135, v[197:198]
// CHECK: ds_write_b64 v135, v[197:198] ; encoding: [0x00,0x00,0x9a,0xd8,0x87,0xc5,0x00,0x00]

ds_write_b96 v42, v[35:37]
// CHECK: ds_write_b96 v42, v[35:37] ; encoding: [0x00,0x00,0xbc,0xd9,0x2a,0x23,0x00,0x00]

ds_write_src2_b32 v74
// CHECK: ds_write_src2_b32 v74 ; encoding: [0x00,0x00,0x1a,0xd9,0x4a,0x00,0x00,0x00]

ds_write_src2_b64 v23 offset:28462
// CHECK: ds_write_src2_b64 v23 offset:28462 ; encoding: [0x2e,0x6f,0x9a,0xd9,0x17,0x00,0x00,0x00]

ds_wrxchg2st64_rtn_b64 v[35:38], v51, v[6:7], v[144:145]
// CHECK: ds_wrxchg2st64_rtn_b64 v[35:38], v51, v[6:7], v[144:145] ; encoding: [0x00,0x00,0xde,0xd8,0x33,0x06,0x90,0x23]

ds_wrxchg_rtn_b64 v[70:71], v31, v[4:5] offset:57880 gds
// CHECK: ds_wrxchg_rtn_b64 v[70:71], v31, v[4:5] offset:57880 gds ; encoding: [0x18,0xe2,0xdb,0xd8,0x1f,0x04,0x00,0x46]

ds_xor_src2_b32 v71
// CHECK: ds_xor_src2_b32 v71 ; encoding: [0x00,0x00,0x16,0xd9,0x47,0x00,0x00,0x00]

ds_xor_src2_b64 v37 gds
// CHECK: ds_xor_src2_b64 v37 gds ; encoding: [0x00,0x00,0x97,0xd9,0x25,0x00,0x00,0x00]
