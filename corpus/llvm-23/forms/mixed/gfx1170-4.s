// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1170 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | %extract-encodings | %{mc} -mcpu=gfx1170 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | %extract-encodings | %{mc} -mcpu=gfx1171 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | %extract-encodings | %{mc} -mcpu=gfx1172 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-7-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_max_num_f16_dpp v88.l, v62.l, v51.l row_share:6 row_mask:0xf bank_mask:0xf
// CHECK: v_max_num_f16_dpp v88.l, v62.l, v51.l row_share:6 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0xb0,0x72,0x3e,0x56,0x01,0xff]

v_max_num_f16_e64_dpp v255.l, v255.l, |-7| op_sel:[0,1,0] quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf
// CHECK: v_max_num_f16_e64_dpp v255.l, v255.l, |-7| op_sel:[0,1,0] quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf ; encoding: [0xff,0x12,0x39,0xd5,0xfa,0x8e,0x01,0x00,0xff,0x00,0x00,0xdf]

v_max_num_f32_dpp v94, v91, v125 quad_perm:[1,1,1,0] row_mask:0xf bank_mask:0x8 fi:1
// CHECK: v_max_num_f32_dpp v94, v91, v125 quad_perm:[1,1,1,0] row_mask:0xf bank_mask:0x8 fi:1 ; encoding: [0xfa,0xfa,0xbc,0x20,0x5b,0x15,0x04,0xf8]

v_max_num_f32_e64_dpp v75, v247, v8 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x1
// CHECK: v_max_num_f32_e64_dpp v75, v247, v8 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x1 ; encoding: [0x4b,0x00,0x10,0xd5,0xfa,0x10,0x02,0x00,0xf7,0x08,0x00,0xf1]

v_min_num_f16_dpp v87.l, -|v71.l|, |v127.h| quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_min_num_f16_dpp v87.l, -|v71.l|, |v127.h| quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0xaf,0x74,0x47,0x00,0xb0,0xff]

v_min_num_f16_e64_dpp v80.l, v19.l, v12.l quad_perm:[0,1,2,1] row_mask:0xf bank_mask:0xf
// CHECK: v_min_num_f16_e64_dpp v80.l, v19.l, v12.l quad_perm:[0,1,2,1] row_mask:0xf bank_mask:0xf ; encoding: [0x50,0x00,0x3a,0xd5,0xfa,0x18,0x02,0x00,0x13,0x64,0x00,0xff]

v_min_num_f32_dpp v72, v67, v79 quad_perm:[0,1,1,1] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_min_num_f32_dpp v72, v67, v79 quad_perm:[0,1,1,1] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x9e,0x90,0x1e,0x43,0x54,0x04,0xff]

v_min_num_f32_e64_dpp v27, v13, v0 quad_perm:[0,1,1,0] row_mask:0xc bank_mask:0xf
// CHECK: v_min_num_f32_e64_dpp v27, v13, v0 quad_perm:[0,1,1,0] row_mask:0xc bank_mask:0xf ; encoding: [0x1b,0x00,0x0f,0xd5,0xfa,0x00,0x02,0x00,0x0d,0x14,0x00,0xcf]

v_max_num_f16_dpp v26.l, v32.l, v56.l dpp8:[3,6,7,2,5,0,0,2]
// CHECK: v_max_num_f16_dpp v26.l, v32.l, v56.l dpp8:[3,6,7,2,5,0,0,2] ; encoding: [0xe9,0x70,0x34,0x72,0x20,0xf3,0x55,0x40]

v_max_num_f16_e64_dpp v73.h, v41.l, v27.l op_sel:[0,0,1] dpp8:[1,4,0,0,0,1,2,4]
// CHECK: v_max_num_f16_e64_dpp v73.h, v41.l, v27.l op_sel:[0,0,1] dpp8:[1,4,0,0,0,1,2,4] ; encoding: [0x49,0x40,0x39,0xd5,0xe9,0x36,0x02,0x00,0x29,0x21,0x80,0x88]

v_max_num_f32_dpp v21, v9, v73 dpp8:[0,0,5,0,0,4,1,0]
// CHECK: v_max_num_f32_dpp v21, v9, v73 dpp8:[0,0,5,0,0,4,1,0] ; encoding: [0xe9,0x92,0x2a,0x20,0x09,0x40,0x01,0x06]

v_max_num_f32_e64_dpp v36, v20, -|v65| dpp8:[1,0,2,0,0,4,4,4]
// CHECK: v_max_num_f32_e64_dpp v36, v20, -|v65| dpp8:[1,0,2,0,0,4,4,4] ; encoding: [0x24,0x02,0x10,0xd5,0xe9,0x82,0x02,0x40,0x14,0x81,0x00,0x92]

v_min_num_f16_dpp v41.l, v109.l, v63.l dpp8:[1,4,0,0,0,2,5,6]
// CHECK: v_min_num_f16_dpp v41.l, v109.l, v63.l dpp8:[1,4,0,0,0,2,5,6] ; encoding: [0xe9,0x7e,0x52,0x74,0x6d,0x21,0x00,0xd5]

v_min_num_f16_e64_dpp v82.l, v3.l, v44.l dpp8:[0,0,2,0,0,1,0,2]
// CHECK: v_min_num_f16_e64_dpp v82.l, v3.l, v44.l dpp8:[0,0,2,0,0,1,0,2] ; encoding: [0x52,0x00,0x3a,0xd5,0xe9,0x58,0x02,0x00,0x03,0x80,0x80,0x40]

v_min_num_f32_dpp v29, v70, v62 dpp8:[0,1,4,1,2,1,4,1]
// CHECK: v_min_num_f32_dpp v29, v70, v62 dpp8:[0,1,4,1,2,1,4,1] ; encoding: [0xe9,0x7c,0x3a,0x1e,0x46,0x08,0xa3,0x30]

v_min_num_f32_e64_dpp v6, v55, v153 dpp8:[0,1,4,1,2,0,0,4]
// CHECK: v_min_num_f32_e64_dpp v6, v55, v153 dpp8:[0,1,4,1,2,0,0,4] ; encoding: [0x06,0x00,0x0f,0xd5,0xe9,0x32,0x03,0x00,0x37,0x08,0x23,0x80]

v_cvt_pk_f32_bf8_e32 v[57:58], v54.l
// CHECK: v_cvt_pk_f32_bf8_e32 v[57:58], v54.l ; encoding: [0x36,0xdf,0x72,0x7e]

v_max_num_f16_e32 v127.h, v72.l, v0.h
// CHECK: v_max_num_f16_e32 v127.h, v72.l, v0.h ; encoding: [0x48,0x01,0xff,0x73]

v_max_num_f32_e32 v92, v47, v42
// CHECK: v_max_num_f32_e32 v92, v47, v42 ; encoding: [0x2f,0x55,0xb8,0x20]

v_min_num_f16_e32 v39.l, v8.l, v39.l
// CHECK: v_min_num_f16_e32 v39.l, v8.l, v39.l ; encoding: [0x08,0x4f,0x4e,0x74]

v_min_num_f32_e32 v242, 0x53b0, v122
// CHECK: v_min_num_f32_e32 v242, 0x53b0, v122 ; encoding: [0xff,0xf4,0xe4,0x1f,0xb0,0x53,0x00,0x00]

v_max_num_f16_e64 v243.h, v25.l, v66.l op_sel:[0,0,1]
// CHECK: v_max_num_f16_e64 v243.h, v25.l, v66.l op_sel:[0,0,1] ; encoding: [0xf3,0x40,0x39,0xd5,0x19,0x85,0x02,0x02]

v_max_num_f32_e64 v81, v12, s30
// CHECK: v_max_num_f32_e64 v81, v12, s30 ; encoding: [0x51,0x00,0x10,0xd5,0x0c,0x3d,0x00,0x02]

v_min_num_f16_e64 v33.l, 1.0, -ttmp1
// CHECK: v_min_num_f16_e64 v33.l, 1.0, -ttmp1 ; encoding: [0x21,0x00,0x3a,0xd5,0xf2,0xda,0x00,0x42]

v_min_num_f32_e64 v43, v53, v241 clamp
// CHECK: v_min_num_f32_e64 v43, v53, v241 clamp ; encoding: [0x2b,0x80,0x0f,0xd5,0x35,0xe3,0x03,0x02]
