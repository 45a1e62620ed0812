// Forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_max_f32_dpp v95, v52, |v66| quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7
// CHECK: v_max_f32_dpp v95, v52, |v66| quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7 ; encoding: [0xfa,0x84,0xbe,0x20,0x34,0x00,0x80,0x47]

v_min_f32_dpp v66, v6, v33 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_min_f32_dpp v66, v6, v33 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x42,0x84,0x1e,0x06,0x00,0x04,0xff]

v_max_f32_dpp v40, v55, v109 dpp8:[0,0,0,0,0,2,0,4]
// CHECK: v_max_f32_dpp v40, v55, v109 dpp8:[0,0,0,0,0,2,0,4] ; encoding: [0xe9,0xda,0x50,0x20,0x37,0x00,0x00,0x81]

v_min_f32_dpp v15, v4, v51 dpp8:[4,5,1,0,5,2,1,6]
// CHECK: v_min_f32_dpp v15, v4, v51 dpp8:[4,5,1,0,5,2,1,6] ; encoding: [0xe9,0x66,0x1e,0x1e,0x04,0x6c,0x50,0xc5]

tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED]
// CHECK: tbuffer_load_format_x v42, off, s[0:3], s83 format:[BUF_FMT_8_8_USCALED] ; encoding: [0x00,0x00,0x80,0xe8,0x00,0x2a,0x00,0x53]

s_addk_i32 ttmp0, 0x10
// CHECK: s_addk_i32 ttmp0, 0x10 ; encoding: [0x10,0x00,0xec,0xb7]

s_cmpk_le_i32 ttmp5, 0x701
// CHECK: s_cmpk_le_i32 ttmp5, 0x701 ; encoding: [0x01,0x07,0x71,0xb4]

s_cmpk_lg_i32 ttmp5, 0x842
// CHECK: s_cmpk_lg_i32 ttmp5, 0x842 ; encoding: [0x42,0x08,0x71,0xb2]

v_cmp_f_f64_e64 s44, v[64:65], v[68:69]
// CHECK: v_cmp_f_f64_e64 s44, v[64:65], v[68:69] ; encoding: [0x2c,0x00,0x20,0xd4,0x40,0x89,0x02,0x00]

v_min_f32_e64 v255, |-0.5|, v61
// CHECK: v_min_f32_e64 v255, |-0.5|, v61 ; encoding: [0xff,0x01,0x0f,0xd5,0xf1,0x7a,0x02,0x00]

v_pk_max_f16 v34, v82, v60 op_sel_hi:[0,0]
// CHECK: v_pk_max_f16 v34, v82, v60 op_sel_hi:[0,0] ; encoding: [0x22,0x40,0x12,0xcc,0x52,0x79,0x02,0x00]

v_pk_min_f16 v244, v54, v16 op_sel_hi:[0,0] neg_lo:[0,1]
// CHECK: v_pk_min_f16 v244, v54, v16 op_sel_hi:[0,0] neg_lo:[0,1] ; encoding: [0xf4,0x40,0x11,0xcc,0x36,0x21,0x02,0x40]

v_cmp_f_f64_e32 vcc_lo, v[92:93], v[78:79]
// CHECK: v_cmp_f_f64_e32 vcc_lo, v[92:93], v[78:79] ; encoding: [0x5c,0x9d,0x40,0x7c]
