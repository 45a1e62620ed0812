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

ds_add_u32 v11, v107 gds
// CHECK: ds_add_u32 v11, v107 gds ; encoding: [0x00,0x00,0x02,0xd8,0x0b,0x6b,0x00,0x00]

ds_and_b64 v9, v[58:59] offset:48536 gds
// CHECK: ds_and_b64 v9, v[58:59] offset:48536 gds ; encoding: [0x98,0xbd,0x26,0xd9,0x09,0x3a,0x00,0x00]

ds_gws_barrier v80 gds
// CHECK: ds_gws_barrier v80 gds ; encoding: [0x00,0x00,0x76,0xd8,0x50,0x00,0x00,0x00]

ds_gws_init v17 offset:32896 gds
// CHECK: ds_gws_init v17 offset:32896 gds ; encoding: [0x80,0x80,0x66,0xd8,0x11,0x00,0x00,0x00]

ds_gws_sema_br v2 gds
// CHECK: ds_gws_sema_br v2 gds ; encoding: [0x00,0x00,0x6e,0xd8,0x02,0x00,0x00,0x00]

ds_gws_sema_p gds
// CHECK: ds_gws_sema_p gds ; encoding: [0x00,0x00,0x72,0xd8,0x00,0x00,0x00,0x00]

ds_gws_sema_v gds
// CHECK: ds_gws_sema_v gds ; encoding: [0x00,0x00,0x6a,0xd8,0x00,0x00,0x00,0x00]

ds_inc_u32 v61, v36 offset:17280 gds
// CHECK: ds_inc_u32 v61, v36 offset:17280 gds ; encoding: [0x80,0x43,0x0e,0xd8,0x3d,0x24,0x00,0x00]

ds_inc_u64 v80, v[6:7] gds
// CHECK: ds_inc_u64 v80, v[6:7] gds ; encoding: [0x00,0x00,0x0e,0xd9,0x50,0x06,0x00,0x00]

ds_max_f32 v6, v11 offset:32778
// CHECK: ds_max_f32 v6, v11 offset:32778 ; encoding: [0x0a,0x80,0x4c,0xd8,0x06,0x0b,0x00,0x00]

ds_max_f64 v255, v[38:39]
// CHECK: ds_max_f64 v255, v[38:39] ; encoding: [0x00,0x00,0x4c,0xd9,0xff,0x26,0x00,0x00]

ds_max_rtn_f32 v48, v255, v48
// CHECK: ds_max_rtn_f32 v48, v255, v48 ; encoding: [0x00,0x00,0xcc,0xd8,0xff,0x30,0x00,0x30]

ds_max_rtn_f64 v[61:62], v65, v[72:73] offset:9294
// CHECK: ds_max_rtn_f64 v[61:62], v65, v[72:73] offset:9294 ; encoding: [0x4e,0x24,0xcc,0xd9,0x41,0x48,0x00,0x3d]

ds_min_f32 v60, v51
// CHECK: ds_min_f32 v60, v51 ; encoding: [0x00,0x00,0x48,0xd8,0x3c,0x33,0x00,0x00]

ds_min_f64 v38, v[54:55]
// CHECK: ds_min_f64 v38, v[54:55] ; encoding: [0x00,0x00,0x48,0xd9,0x26,0x36,0x00,0x00]

ds_min_rtn_f32 v242, v71, v65
// CHECK: ds_min_rtn_f32 v242, v71, v65 ; encoding: [0x00,0x00,0xc8,0xd8,0x47,0x41,0x00,0xf2]

ds_min_rtn_f64 v[62:63], v69, v[94:95]
// CHECK: ds_min_rtn_f64 v[62:63], v69, v[94:95] ; encoding: [0x00,0x00,0xc8,0xd9,0x45,0x5e,0x00,0x3e]

ds_min_u64 v7, v[36:37] gds
// CHECK: ds_min_u64 v7, v[36:37] gds ; encoding: [0x00,0x00,0x1e,0xd9,0x07,0x24,0x00,0x00]

ds_ordered_count v1, v255 gds
// CHECK: ds_ordered_count v1, v255 gds ; encoding: [0x00,0x00,0xfe,0xd8,0xff,0x00,0x00,0x01]

buffer_load_format_x v98, off, s[100:103], s56 offset:782
// CHECK: buffer_load_format_x v98, off, s[100:103], s56 offset:782 ; encoding: [0x0e,0x03,0x00,0xe0,0x00,0x62,0x19,0x38]

buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc
// CHECK: buffer_store_format_x v92, v71, s[28:31], s0 offen offset:1086 slc ; encoding: [0x3e,0x14,0x10,0xe0,0x47,0x5c,0x47,0x00]

s_cmpk_eq_i32 s32, 0x7664
// CHECK: s_cmpk_eq_i32 s32, 0x7664 ; encoding: [0x64,0x76,0xa0,0xb1]

s_cmpk_eq_u32 s52, 0xe771
// CHECK: s_cmpk_eq_u32 s52, 0xe771 ; encoding: [0x71,0xe7,0xb4,0xb4]

s_cmpk_ge_i32 s12, 0x901e
// CHECK: s_cmpk_ge_i32 s12, 0x901e ; encoding: [0x1e,0x90,0x0c,0xb3]

s_cmpk_ge_u32 s60, 0x5555
// CHECK: s_cmpk_ge_u32 s60, 0x5555 ; encoding: [0x55,0x55,0x3c,0xb6]

s_cmpk_gt_i32 s8, 0xaf93
// CHECK: s_cmpk_gt_i32 s8, 0xaf93 ; encoding: [0x93,0xaf,0x88,0xb2]

s_cmpk_gt_u32 s62, 0x8e41
// CHECK: s_cmpk_gt_u32 s62, 0x8e41 ; encoding: [0x41,0x8e,0xbe,0xb5]

s_cmpk_le_u32 s40, 0x4812
// CHECK: s_cmpk_le_u32 s40, 0x4812 ; encoding: [0x12,0x48,0x28,0xb7]

s_cmpk_lg_u32 s44, 0x4234
// CHECK: s_cmpk_lg_u32 s44, 0x4234 ; encoding: [0x34,0x42,0x2c,0xb5]

s_cmpk_lt_i32 s32, 0x445
// CHECK: s_cmpk_lt_i32 s32, 0x445 ; encoding: [0x45,0x04,0xa0,0xb3]

s_cmpk_lt_u32 s70, 0x2808
// CHECK: s_cmpk_lt_u32 s70, 0x2808 ; encoding: [0x08,0x28,0xc6,0xb6]

v_max_f32_e32 v115, v48, v68
// CHECK: v_max_f32_e32 v115, v48, v68 ; encoding: [0x30,0x89,0xe6,0x20]

v_min_f32_e32 v9, v48, v241
// CHECK: v_min_f32_e32 v9, v48, v241 ; encoding: [0x30,0xe3,0x13,0x1e]
