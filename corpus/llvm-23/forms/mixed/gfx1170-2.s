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
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_cvt_f32_bf8_dpp v62, v104 quad_perm:[3,3,3,2] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_bf8_dpp v62, v104 quad_perm:[3,3,3,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xda,0x7c,0x7e,0x68,0xbf,0x00,0xff]

v_cvt_f32_bf8_e64_dpp v111, v36 quad_perm:[2,2,0,3] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_bf8_e64_dpp v111, v36 quad_perm:[2,2,0,3] row_mask:0xf bank_mask:0xf ; encoding: [0x6f,0x00,0xed,0xd5,0xfa,0x00,0x00,0x00,0x24,0xca,0x00,0xff]

v_cvt_f32_fp8_dpp v251, v84 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0x1
// CHECK: v_cvt_f32_fp8_dpp v251, v84 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0x1 ; encoding: [0xfa,0xd8,0xf6,0x7f,0x54,0x25,0x00,0xf1]

v_cvt_f32_fp8_e64_dpp v14, v30 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6
// CHECK: v_cvt_f32_fp8_e64_dpp v14, v30 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6 ; encoding: [0x0e,0x00,0xec,0xd5,0xfa,0x00,0x00,0x00,0x1e,0x00,0x00,0xf6]

v_maximum3_f16_e64_dpp v73.l, v11.l, neg(0.15915494), -ttmp2 clamp quad_perm:[0,3,0,0] row_mask:0x2 bank_mask:0xf bound_ctrl:1
// CHECK: v_maximum3_f16_e64_dpp v73.l, v11.l, neg(0.15915494), -ttmp2 clamp quad_perm:[0,3,0,0] row_mask:0x2 bank_mask:0xf bound_ctrl:1 ; encoding: [0x49,0x80,0x30,0xd6,0xfa,0xf0,0xb9,0xc1,0x0b,0x0c,0x08,0x2f]

v_maximum3_f32_e64_dpp v18, v56, v56, v143 quad_perm:[3,1,2,3] row_mask:0xf bank_mask:0xf
// CHECK: v_maximum3_f32_e64_dpp v18, v56, v56, v143 quad_perm:[3,1,2,3] row_mask:0xf bank_mask:0xf ; encoding: [0x12,0x00,0x2e,0xd6,0xfa,0x70,0x3e,0x06,0x38,0xe7,0x00,0xff]

v_maximumminimum_f16_e64_dpp v21.l, v227.l, s4, v17.l mul:4 quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_maximumminimum_f16_e64_dpp v21.l, v227.l, s4, v17.l mul:4 quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0x15,0x00,0x6f,0xd6,0xfa,0x08,0x44,0x14,0xe3,0xb3,0x04,0xff]

v_maximumminimum_f32_e64_dpp v203, |v19|, v65, v9 mul:2 quad_perm:[2,0,1,0] row_mask:0x1 bank_mask:0xf
// CHECK: v_maximumminimum_f32_e64_dpp v203, |v19|, v65, v9 mul:2 quad_perm:[2,0,1,0] row_mask:0x1 bank_mask:0xf ; encoding: [0xcb,0x01,0x6d,0xd6,0xfa,0x82,0x26,0x0c,0x13,0x12,0x00,0x1f]

v_med3_num_f32_e64_dpp v11, v109, -|v254|, -exec_lo clamp mul:2 quad_perm:[2,1,0,3] row_mask:0xf bank_mask:0xf
// CHECK: v_med3_num_f32_e64_dpp v11, v109, -|v254|, -exec_lo clamp mul:2 quad_perm:[2,1,0,3] row_mask:0xf bank_mask:0xf ; encoding: [0x0b,0x82,0x31,0xd6,0xfa,0xfc,0xfb,0xc9,0x6d,0xc6,0x00,0xff]

v_minimum3_f16_e64_dpp v23.h, v13.l, v44.l, ttmp12 op_sel:[0,0,0,1] mul:4 quad_perm:[1,2,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_minimum3_f16_e64_dpp v23.h, v13.l, v44.l, ttmp12 op_sel:[0,0,0,1] mul:4 quad_perm:[1,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x17,0x40,0x2f,0xd6,0xfa,0x58,0xe2,0x11,0x0d,0x09,0x00,0xff]

v_minimum3_f32_e64_dpp v64, -v129, v6, v174 quad_perm:[0,3,3,3] row_mask:0xf bank_mask:0xf
// CHECK: v_minimum3_f32_e64_dpp v64, -v129, v6, v174 quad_perm:[0,3,3,3] row_mask:0xf bank_mask:0xf ; encoding: [0x40,0x00,0x2d,0xd6,0xfa,0x0c,0xba,0x26,0x81,0xfc,0x00,0xff]

v_minimummaximum_f16_e64_dpp v190.l, v6.l, s15, v66.l mul:2 quad_perm:[1,3,1,2] row_mask:0xf bank_mask:0xf
// CHECK: v_minimummaximum_f16_e64_dpp v190.l, v6.l, s15, v66.l mul:2 quad_perm:[1,3,1,2] row_mask:0xf bank_mask:0xf ; encoding: [0xbe,0x00,0x6e,0xd6,0xfa,0x1e,0x08,0x0d,0x06,0x9d,0x00,0xff]

v_minimummaximum_f32_e64_dpp v75, v52, v67, v13 mul:2 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_minimummaximum_f32_e64_dpp v75, v52, v67, v13 mul:2 quad_perm:[0,0,1,1] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0x4b,0x00,0x6c,0xd6,0xfa,0x86,0x36,0x0c,0x34,0x50,0x04,0xff]

v_cvt_f32_bf8_dpp v30, v78 dpp8:[0,7,2,4,0,2,4,2]
// CHECK: v_cvt_f32_bf8_dpp v30, v78 dpp8:[0,7,2,4,0,2,4,2] ; encoding: [0xe9,0xda,0x3c,0x7e,0x4e,0xb8,0x08,0x51]

v_cvt_f32_bf8_e64_dpp v43, v3 dpp8:[4,0,0,1,4,2,0,3]
// CHECK: v_cvt_f32_bf8_e64_dpp v43, v3 dpp8:[4,0,0,1,4,2,0,3] ; encoding: [0x2b,0x00,0xed,0xd5,0xe9,0x00,0x00,0x00,0x03,0x04,0x42,0x61]

v_cvt_f32_fp8_dpp v35, v241 dpp8:[4,1,0,7,5,1,5,0]
// CHECK: v_cvt_f32_fp8_dpp v35, v241 dpp8:[4,1,0,7,5,1,5,0] ; encoding: [0xe9,0xd8,0x46,0x7e,0xf1,0x0c,0xde,0x14]

v_cvt_f32_fp8_e64_dpp v27, v246 dpp8:[2,6,4,5,0,1,7,6]
// CHECK: v_cvt_f32_fp8_e64_dpp v27, v246 dpp8:[2,6,4,5,0,1,7,6] ; encoding: [0x1b,0x00,0xec,0xd5,0xe9,0x00,0x00,0x00,0xf6,0x32,0x8b,0xdc]

v_maximum3_f16_e64_dpp v25.l, v125.l, |26|, v67.l op_sel:[0,1,0,0] dpp8:[4,2,0,4,0,4,5,2]
// CHECK: v_maximum3_f16_e64_dpp v25.l, v125.l, |26|, v67.l op_sel:[0,1,0,0] dpp8:[4,2,0,4,0,4,5,2] ; encoding: [0x19,0x12,0x30,0xd6,0xe9,0x34,0x0d,0x05,0x7d,0x14,0x08,0x56]

v_maximum3_f32_e64_dpp v110, v20, v57, |v198| div:2 dpp8:[7,2,6,4,5,1,0,5] fi:1
// CHECK: v_maximum3_f32_e64_dpp v110, v20, v57, |v198| div:2 dpp8:[7,2,6,4,5,1,0,5] fi:1 ; encoding: [0x6e,0x04,0x2e,0xd6,0xea,0x72,0x1a,0x1f,0x14,0x97,0xd9,0xa0]

v_maximumminimum_f16_e64_dpp v122.l, v34.l, v68.l, v0.l dpp8:[6,2,0,0,4,3,4,0]
// CHECK: v_maximumminimum_f16_e64_dpp v122.l, v34.l, v68.l, v0.l dpp8:[6,2,0,0,4,3,4,0] ; encoding: [0x7a,0x00,0x6f,0xd6,0xe9,0x88,0x02,0x04,0x22,0x16,0xc0,0x11]

v_maximumminimum_f32_e64_dpp v15, v122, v88, neg(2.0) dpp8:[4,4,0,1,4,2,0,0]
// CHECK: v_maximumminimum_f32_e64_dpp v15, v122, v88, neg(2.0) dpp8:[4,4,0,1,4,2,0,0] ; encoding: [0x0f,0x00,0x6d,0xd6,0xe9,0xb0,0xd2,0x83,0x7a,0x24,0x42,0x01]

v_med3_num_f32_e64_dpp v88, v35, 4.0, |s8| mul:2 dpp8:[3,0,7,5,5,3,1,5]
// CHECK: v_med3_num_f32_e64_dpp v88, v35, 4.0, |s8| mul:2 dpp8:[3,0,7,5,5,3,1,5] ; encoding: [0x58,0x04,0x31,0xd6,0xe9,0xec,0x21,0x08,0x23,0xc3,0xdb,0xa5]

v_minimum3_f16_e64_dpp v9.l, v69.l, neg(-0.5), v28.l dpp8:[6,1,1,2,0,0,0,4]
// CHECK: v_minimum3_f16_e64_dpp v9.l, v69.l, neg(-0.5), v28.l dpp8:[6,1,1,2,0,0,0,4] ; encoding: [0x09,0x00,0x2f,0xd6,0xe9,0xe2,0x71,0x44,0x45,0x4e,0x04,0x80]

v_minimum3_f32_e64_dpp v34, v46, v62, s47 mul:2 dpp8:[1,7,3,5,5,3,7,1] fi:1
// CHECK: v_minimum3_f32_e64_dpp v34, v46, v62, s47 mul:2 dpp8:[1,7,3,5,5,3,7,1] fi:1 ; encoding: [0x22,0x00,0x2d,0xd6,0xea,0x7c,0xbe,0x08,0x2e,0xf9,0xda,0x3d]

v_minimummaximum_f16_e64_dpp v66.l, v18.l, |s83|, v45.l dpp8:[7,6,0,5,5,6,5,7]
// CHECK: v_minimummaximum_f16_e64_dpp v66.l, v18.l, |s83|, v45.l dpp8:[7,6,0,5,5,6,5,7] ; encoding: [0x42,0x02,0x6e,0xd6,0xe9,0xa6,0xb4,0x04,0x12,0x37,0x5a,0xf7]

v_minimummaximum_f32_e64_dpp v43, -|v52|, v55, v55 dpp8:[0,4,4,0,0,4,2,0]
// CHECK: v_minimummaximum_f32_e64_dpp v43, -|v52|, v55, v55 dpp8:[0,4,4,0,0,4,2,0] ; encoding: [0x2b,0x01,0x6c,0xd6,0xe9,0x6e,0xde,0x24,0x34,0x20,0x01,0x0a]

v_cvt_f32_bf8_e32 v35, s94
// CHECK: v_cvt_f32_bf8_e32 v35, s94 ; encoding: [0x5e,0xda,0x46,0x7e]

v_cvt_f32_fp8_e32 v74, v84
// CHECK: v_cvt_f32_fp8_e32 v74, v84 ; encoding: [0x54,0xd9,0x94,0x7e]

v_cvt_pk_f32_fp8_e32 v[10:11], 0xfe3
// CHECK: v_cvt_pk_f32_fp8_e32 v[10:11], 0xfe3 ; encoding: [0xff,0xdc,0x14,0x7e,0xe3,0x0f,0x00,0x00]

v_cvt_f32_bf8_e64 v45, v67 byte_sel:2
// CHECK: v_cvt_f32_bf8_e64 v45, v67 byte_sel:2 ; encoding: [0x2d,0x08,0xed,0xd5,0x43,0x01,0x01,0x02]

v_cvt_f32_fp8_e64 v123, v65
// CHECK: v_cvt_f32_fp8_e64 v123, v65 ; encoding: [0x7b,0x00,0xec,0xd5,0x41,0x01,0x01,0x02]

v_cvt_pk_f32_bf8_e64 v[74:75], v9.l
// CHECK: v_cvt_pk_f32_bf8_e64 v[74:75], v9.l ; encoding: [0x4a,0x00,0xef,0xd5,0x09,0x01,0x01,0x02]

v_cvt_pk_f32_fp8_e64 v[6:7], -2.0
// CHECK: v_cvt_pk_f32_fp8_e64 v[6:7], -2.0 ; encoding: [0x06,0x00,0xee,0xd5,0xf5,0x00,0x01,0x02]

v_maximum3_f16 v6.l, v60.l, v64.l, v31.l
// CHECK: v_maximum3_f16 v6.l, v60.l, v64.l, v31.l ; encoding: [0x06,0x00,0x30,0xd6,0x3c,0x81,0x7e,0x04]

v_maximum3_f32 v49, v86, v31, |-4.0|
// CHECK: v_maximum3_f32 v49, v86, v31, |-4.0| ; encoding: [0x31,0x04,0x2e,0xd6,0x56,0x3f,0xde,0x03]

v_maximumminimum_f16 v115.l, v49.l, v55.l, 0x1d0e op_sel:[0,0,1,0]
// CHECK: v_maximumminimum_f16 v115.l, v49.l, v55.l, 0x1d0e op_sel:[0,0,1,0] ; encoding: [0x73,0x20,0x6f,0xd6,0x31,0x6f,0xfe,0x03,0x0e,0x1d,0x00,0x00]

v_maximumminimum_f32 v92, v46, v9, v38 mul:4
// CHECK: v_maximumminimum_f32 v92, v46, v9, v38 mul:4 ; encoding: [0x5c,0x00,0x6d,0xd6,0x2e,0x13,0x9a,0x14]

v_med3_num_f32 v79, -v215, v225, v89
// CHECK: v_med3_num_f32 v79, -v215, v225, v89 ; encoding: [0x4f,0x00,0x31,0xd6,0xd7,0xc3,0x67,0x25]

v_minimum3_f16 v46.l, v57.l, v93.l, |v171.l|
// CHECK: v_minimum3_f16 v46.l, v57.l, v93.l, |v171.l| ; encoding: [0x2e,0x04,0x2f,0xd6,0x39,0xbb,0xae,0x06]

v_minimum3_f32 v195, v72, v31, v50
// CHECK: v_minimum3_f32 v195, v72, v31, v50 ; encoding: [0xc3,0x00,0x2d,0xd6,0x48,0x3f,0xca,0x04]

v_minimummaximum_f16 v117.l, v176.l, v4.l, v13.l mul:2
// CHECK: v_minimummaximum_f16 v117.l, v176.l, v4.l, v13.l mul:2 ; encoding: [0x75,0x00,0x6e,0xd6,0xb0,0x09,0x36,0x0c]

v_minimummaximum_f32 v85, -|v79|, v72, |v159|
// CHECK: v_minimummaximum_f32 v85, -|v79|, v72, |v159| ; encoding: [0x55,0x05,0x6c,0xd6,0x4f,0x91,0x7e,0x26]

v_pk_maximum_f16 v72, 4, 0x324 op_sel_hi:[0,0] neg_hi:[0,1]
// CHECK: v_pk_maximum_f16 v72, 4, 0x324 op_sel_hi:[0,0] neg_hi:[0,1] ; encoding: [0x48,0x42,0x1e,0xcc,0x84,0xfe,0x01,0x02,0x24,0x03,0x00,0x00]

v_pk_minimum_f16 v97, v182, v32 op_sel_hi:[0,0]
// CHECK: v_pk_minimum_f16 v97, v182, v32 op_sel_hi:[0,0] ; encoding: [0x61,0x40,0x1d,0xcc,0xb6,0x41,0x02,0x02]
