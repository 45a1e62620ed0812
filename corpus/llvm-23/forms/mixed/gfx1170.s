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

v_dot4_f32_bf8_bf8_e64_dpp v17, v62, v228, v3 row_shl:1 row_mask:0xf bank_mask:0xb
// CHECK: v_dot4_f32_bf8_bf8_e64_dpp v17, v62, v228, v3 row_shl:1 row_mask:0xf bank_mask:0xb ; encoding: [0x11,0x40,0x27,0xcc,0xfa,0xc8,0x0f,0x1c,0x3e,0x01,0x01,0xfb]

v_dot4_f32_bf8_fp8_e64_dpp v93, v34, v88, v63 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_dot4_f32_bf8_fp8_e64_dpp v93, v34, v88, v63 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0x5d,0x40,0x25,0xcc,0xfa,0xb0,0xfe,0x1c,0x22,0x08,0x08,0xff]

v_dot4_f32_fp8_bf8_e64_dpp v14, v132, v78, v21 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot4_f32_fp8_bf8_e64_dpp v14, v132, v78, v21 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x0e,0x40,0x24,0xcc,0xfa,0x9c,0x56,0x1c,0x84,0x00,0x00,0xff]

v_dot4_f32_fp8_fp8_e64_dpp v77, v23, v83, v8 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot4_f32_fp8_fp8_e64_dpp v77, v23, v83, v8 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x4d,0x40,0x26,0xcc,0xfa,0xa6,0x22,0x1c,0x17,0x00,0x00,0xff]

v_max3_num_f16_e64_dpp v90.l, v58.l, v58.l, v34.l quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa
// CHECK: v_max3_num_f16_e64_dpp v90.l, v58.l, v58.l, v34.l quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa ; encoding: [0x5a,0x00,0x4c,0xd6,0xfa,0x74,0x8a,0x04,0x3a,0x00,0x00,0xfa]

v_max3_num_f32_e64_dpp v255, |v75|, v52, v246 clamp quad_perm:[1,1,0,1] row_mask:0xf bank_mask:0xf
// CHECK: v_max3_num_f32_e64_dpp v255, |v75|, v52, v246 clamp quad_perm:[1,1,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xff,0x81,0x1c,0xd6,0xfa,0x68,0xda,0x07,0x4b,0x45,0x00,0xff]

v_maxmin_num_f16_e64_dpp v197.l, v125.l, v38.l, v54.l clamp quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_maxmin_num_f16_e64_dpp v197.l, v125.l, v38.l, v54.l clamp quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xc5,0x80,0x60,0xd6,0xfa,0x4c,0xda,0x04,0x7d,0x00,0x00,0xff]

v_maxmin_num_f32_e64_dpp v80, v25, -0.5, v52 div:2 quad_perm:[2,2,3,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_maxmin_num_f32_e64_dpp v80, v25, -0.5, v52 div:2 quad_perm:[2,2,3,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0x50,0x00,0x5e,0xd6,0xfa,0xe2,0xd1,0x1c,0x19,0x7a,0x08,0xff]

v_min3_num_f16_e64_dpp v63.h, v83.l, v45.l, 0.5 op_sel:[0,0,0,1] quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x0 fi:1
// CHECK: v_min3_num_f16_e64_dpp v63.h, v83.l, v45.l, 0.5 op_sel:[0,0,0,1] quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x0 fi:1 ; encoding: [0x3f,0x40,0x49,0xd6,0xfa,0x5a,0xc2,0x03,0x53,0x00,0x04,0xf0]

v_min3_num_f32_e64_dpp v91, |v255|, 1.0, -1.0 clamp quad_perm:[0,1,3,0] row_mask:0xf bank_mask:0xf
// CHECK: v_min3_num_f32_e64_dpp v91, |v255|, 1.0, -1.0 clamp quad_perm:[0,1,3,0] row_mask:0xf bank_mask:0xf ; encoding: [0x5b,0x81,0x19,0xd6,0xfa,0xe4,0xcd,0x03,0xff,0x34,0x00,0xff]

v_minmax_num_f16_e64_dpp v78.l, -v83.l, ttmp9, v98.l op_sel:[0,1,0,0] mul:4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_minmax_num_f16_e64_dpp v78.l, -v83.l, ttmp9, v98.l op_sel:[0,1,0,0] mul:4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x4e,0x10,0x61,0xd6,0xfa,0xea,0x88,0x35,0x53,0x00,0x00,0xff]

v_minmax_num_f32_e64_dpp v9, v58, v5, v79 row_shl:12 row_mask:0xf bank_mask:0xf
// CHECK: v_minmax_num_f32_e64_dpp v9, v58, v5, v79 row_shl:12 row_mask:0xf bank_mask:0xf ; encoding: [0x09,0x00,0x5f,0xd6,0xfa,0x0a,0x3e,0x05,0x3a,0x0c,0x01,0xff]

v_dot4_f32_bf8_bf8_e64_dpp v109, v94, v75, v77 dpp8:[1,0,4,4,2,0,2,0]
// CHECK: v_dot4_f32_bf8_bf8_e64_dpp v109, v94, v75, v77 dpp8:[1,0,4,4,2,0,2,0] ; encoding: [0x6d,0x40,0x27,0xcc,0xe9,0x96,0x36,0x1d,0x5e,0x01,0x29,0x08]

v_dot4_f32_bf8_fp8_e64_dpp v70, v62, v67, v41 dpp8:[2,0,1,4,2,4,0,1]
// CHECK: v_dot4_f32_bf8_fp8_e64_dpp v70, v62, v67, v41 dpp8:[2,0,1,4,2,4,0,1] ; encoding: [0x46,0x40,0x25,0xcc,0xe9,0x86,0xa6,0x1c,0x3e,0x42,0x28,0x22]

v_dot4_f32_fp8_bf8_e64_dpp v255, v79, v37, v79 dpp8:[0,0,5,0,6,2,2,0]
// CHECK: v_dot4_f32_fp8_bf8_e64_dpp v255, v79, v37, v79 dpp8:[0,0,5,0,6,2,2,0] ; encoding: [0xff,0x40,0x24,0xcc,0xe9,0x4a,0x3e,0x1d,0x4f,0x40,0x61,0x09]

v_dot4_f32_fp8_fp8_e64_dpp v243, v0, v86, v5 dpp8:[0,4,5,0,7,7,7,5] fi:1
// CHECK: v_dot4_f32_fp8_fp8_e64_dpp v243, v0, v86, v5 dpp8:[0,4,5,0,7,7,7,5] fi:1 ; encoding: [0xf3,0x40,0x26,0xcc,0xea,0xac,0x16,0x1c,0x00,0x60,0xf1,0xbf]

v_max3_num_f16_e64_dpp v69.h, v199.l, v37.h, v23.h op_sel:[0,1,1,1] clamp dpp8:[3,7,1,2,5,2,3,1]
// CHECK: v_max3_num_f16_e64_dpp v69.h, v199.l, v37.h, v23.h op_sel:[0,1,1,1] clamp dpp8:[3,7,1,2,5,2,3,1] ; encoding: [0x45,0xf0,0x4c,0xd6,0xe9,0x4a,0x5e,0x04,0xc7,0x7b,0x54,0x2d]

v_max3_num_f32_e64_dpp v60, -v166, v55, v35 dpp8:[0,6,7,4,0,7,6,6]
// CHECK: v_max3_num_f32_e64_dpp v60, -v166, v55, v35 dpp8:[0,6,7,4,0,7,6,6] ; encoding: [0x3c,0x00,0x1c,0xd6,0xe9,0x6e,0x8e,0x24,0xa6,0xf0,0x89,0xdb]

v_maxmin_num_f16_e64_dpp v172.l, v20.l, -ttmp2, |s62| dpp8:[0,1,0,0,6,0,4,0]
// CHECK: v_maxmin_num_f16_e64_dpp v172.l, v20.l, -ttmp2, |s62| dpp8:[0,1,0,0,6,0,4,0] ; encoding: [0xac,0x04,0x60,0xd6,0xe9,0xdc,0xf8,0x40,0x14,0x08,0x60,0x10]

v_maxmin_num_f32_e64_dpp v255, v30, v47, |62| dpp8:[4,0,5,6,0,1,1,1] fi:1
// CHECK: v_maxmin_num_f32_e64_dpp v255, v30, v47, |62| dpp8:[4,0,5,6,0,1,1,1] fi:1 ; encoding: [0xff,0x04,0x5e,0xd6,0xea,0x5e,0xfa,0x02,0x1e,0x44,0x8d,0x24]

v_min3_num_f16_e64_dpp v63.l, |v111.l|, v74.l, v33.l dpp8:[2,4,4,7,7,6,5,2]
// CHECK: v_min3_num_f16_e64_dpp v63.l, |v111.l|, v74.l, v33.l dpp8:[2,4,4,7,7,6,5,2] ; encoding: [0x3f,0x01,0x49,0xd6,0xe9,0x94,0x86,0x04,0x6f,0x22,0x7f,0x57]

v_min3_num_f32_e64_dpp v255, v8, neg(27), v84 dpp8:[6,6,4,6,0,1,1,0] fi:1
// CHECK: v_min3_num_f32_e64_dpp v255, v8, neg(27), v84 dpp8:[6,6,4,6,0,1,1,0] fi:1 ; encoding: [0xff,0x00,0x19,0xd6,0xea,0x36,0x51,0x45,0x08,0x36,0x8d,0x04]

v_minmax_num_f16_e64_dpp v130.l, v37.l, v19.l, s22 dpp8:[5,4,6,4,0,2,3,4]
// CHECK: v_minmax_num_f16_e64_dpp v130.l, v37.l, v19.l, s22 dpp8:[5,4,6,4,0,2,3,4] ; encoding: [0x82,0x00,0x61,0xd6,0xe9,0x26,0x5a,0x00,0x25,0xa5,0x09,0x8d]

v_minmax_num_f32_e64_dpp v255, |v86|, v84, -|ttmp8| mul:4 dpp8:[0,0,1,0,0,0,2,0]
// CHECK: v_minmax_num_f32_e64_dpp v255, |v86|, v84, -|ttmp8| mul:4 dpp8:[0,0,1,0,0,0,2,0] ; encoding: [0xff,0x05,0x5f,0xd6,0xe9,0xa8,0xd2,0x91,0x56,0x40,0x00,0x08]

v_max3_num_f16 v62.l, neg(4.0), |s96|, v47.l
// CHECK: v_max3_num_f16 v62.l, neg(4.0), |s96|, v47.l ; encoding: [0x3e,0x02,0x4c,0xd6,0xf6,0xc0,0xbc,0x24]

v_max3_num_f32 v33, v25, v73, v68
// CHECK: v_max3_num_f32 v33, v25, v73, v68 ; encoding: [0x21,0x00,0x1c,0xd6,0x19,0x93,0x12,0x05]

v_max_num_f64 v[99:100], -|s[10:11]|, v[14:15]
// CHECK: v_max_num_f64 v[99:100], -|s[10:11]|, v[14:15] ; encoding: [0x63,0x01,0x2a,0xd7,0x0a,0x1c,0x02,0x22]

v_maxmin_num_f16 v255.l, s30, v88.l, v34.l
// CHECK: v_maxmin_num_f16 v255.l, s30, v88.l, v34.l ; encoding: [0xff,0x00,0x60,0xd6,0x1e,0xb0,0x8a,0x04]

v_maxmin_num_f32 v56, exec_lo, |v210|, v79
// CHECK: v_maxmin_num_f32 v56, exec_lo, |v210|, v79 ; encoding: [0x38,0x02,0x5e,0xd6,0x7e,0xa4,0x3f,0x05]

v_min3_num_f16 v216.l, v39.l, v11.l, -|v61.l|
// CHECK: v_min3_num_f16 v216.l, v39.l, v11.l, -|v61.l| ; encoding: [0xd8,0x04,0x49,0xd6,0x27,0x17,0xf6,0x84]

v_min3_num_f32 v51, v58, s99, v5
// CHECK: v_min3_num_f32 v51, v58, s99, v5 ; encoding: [0x33,0x00,0x19,0xd6,0x3a,0xc7,0x14,0x04]

v_min_num_f64 v[198:199], neg(27), v[60:61] clamp
// CHECK: v_min_num_f64 v[198:199], neg(27), v[60:61] clamp ; encoding: [0xc6,0x80,0x29,0xd7,0x9b,0x78,0x02,0x22]

v_minimum_f64 v[247:248], v[111:112], v[58:59] mul:2
// CHECK: v_minimum_f64 v[247:248], v[111:112], v[58:59] mul:2 ; encoding: [0xf7,0x00,0x41,0xd7,0x6f,0x75,0x02,0x0a]

v_minmax_num_f16 v255.l, v28.h, |v3.l|, v85.l op_sel:[1,0,0,0] mul:4
// CHECK: v_minmax_num_f16 v255.l, v28.h, |v3.l|, v85.l op_sel:[1,0,0,0] mul:4 ; encoding: [0xff,0x0a,0x61,0xd6,0x1c,0x07,0x56,0x15]

v_minmax_num_f32 v59, v22, v81, v58
// CHECK: v_minmax_num_f32 v59, v22, v81, v58 ; encoding: [0x3b,0x00,0x5f,0xd6,0x16,0xa3,0xea,0x04]

v_dot4_f32_bf8_bf8 v255, -0.5, v13, v85
// CHECK: v_dot4_f32_bf8_bf8 v255, -0.5, v13, v85 ; encoding: [0xff,0x40,0x27,0xcc,0xf1,0x1a,0x56,0x1d]

v_dot4_f32_bf8_fp8 v32, 0x11fd, v59, v48
// CHECK: v_dot4_f32_bf8_fp8 v32, 0x11fd, v59, v48 ; encoding: [0x20,0x40,0x25,0xcc,0xff,0x76,0xc2,0x1c,0xfd,0x11,0x00,0x00]

v_dot4_f32_fp8_bf8 v28, 0x5d3f, v49, v11
// CHECK: v_dot4_f32_fp8_bf8 v28, 0x5d3f, v49, v11 ; encoding: [0x1c,0x40,0x24,0xcc,0xff,0x62,0x2e,0x1c,0x3f,0x5d,0x00,0x00]

v_dot4_f32_fp8_fp8 v195, v94, v35, v68
// CHECK: v_dot4_f32_fp8_fp8 v195, v94, v35, v68 ; encoding: [0xc3,0x40,0x26,0xcc,0x5e,0x47,0x12,0x1d]

v_pk_max_num_f16 v52, v62, v51 op_sel_hi:[0,0]
// CHECK: v_pk_max_num_f16 v52, v62, v51 op_sel_hi:[0,0] ; encoding: [0x34,0x40,0x12,0xcc,0x3e,0x67,0x02,0x02]

v_pk_min_num_f16 v48, 60, 0x1c26 op_sel_hi:[0,0]
// CHECK: v_pk_min_num_f16 v48, 60, 0x1c26 op_sel_hi:[0,0] ; encoding: [0x30,0x40,0x11,0xcc,0xbc,0xfe,0x01,0x02,0x26,0x1c,0x00,0x00]

v_dual_max_num_f32 v45, 5, v46 :: v_dual_and_b32 v80, v31, v59
// CHECK: v_dual_max_num_f32 v45, 5, v46 :: v_dual_and_b32 v80, v31, v59 ; encoding: [0x85,0x5c,0xa4,0xca,0x1f,0x77,0x50,0x2d]

v_dual_min_num_f32 v88, v5, v62 :: v_dual_and_b32 v1, v71, v23
// CHECK: v_dual_min_num_f32 v88, v5, v62 :: v_dual_and_b32 v1, v71, v23 ; encoding: [0x05,0x7d,0xe4,0xca,0x47,0x2f,0x00,0x58]

v_swmmac_bf16_16x16x32_bf16 v[12:15], v[142:145], v[58:65], v24
// CHECK: v_swmmac_bf16_16x16x32_bf16 v[12:15], v[142:145], v[58:65], v24 ; encoding: [0x0c,0x40,0x53,0xcc,0x8e,0x75,0x62,0x1c]

v_swmmac_f16_16x16x32_f16 v[52:55], v[60:63], v[72:79], v31 neg_hi:[0,1,0]
// CHECK: v_swmmac_f16_16x16x32_f16 v[52:55], v[60:63], v[72:79], v31 neg_hi:[0,1,0] ; encoding: [0x34,0x42,0x52,0xcc,0x3c,0x91,0x7e,0x1c]

v_swmmac_f32_16x16x32_bf16 v[64:71], v[90:93], v[86:93], v27 index_key:1
// CHECK: v_swmmac_f32_16x16x32_bf16 v[64:71], v[90:93], v[86:93], v27 index_key:1 ; encoding: [0x40,0x48,0x51,0xcc,0x5a,0xad,0x6e,0x1c]

v_swmmac_f32_16x16x32_bf8_bf8 v[114:121], v[42:43], v[18:21], v86
// CHECK: v_swmmac_f32_16x16x32_bf8_bf8 v[114:121], v[42:43], v[18:21], v86 ; encoding: [0x72,0x40,0x5a,0xcc,0x2a,0x25,0x5a,0x1d]

v_swmmac_f32_16x16x32_bf8_fp8 v[18:25], v[229:230], v[36:39], v76
// CHECK: v_swmmac_f32_16x16x32_bf8_fp8 v[18:25], v[229:230], v[36:39], v76 ; encoding: [0x12,0x40,0x59,0xcc,0xe5,0x49,0x32,0x1d]

v_swmmac_f32_16x16x32_f16 v[102:109], v[202:205], v[24:31], v57 neg_lo:[1,1,0]
// CHECK: v_swmmac_f32_16x16x32_f16 v[102:109], v[202:205], v[24:31], v57 neg_lo:[1,1,0] ; encoding: [0x66,0x40,0x50,0xcc,0xca,0x31,0xe6,0x7c]

v_swmmac_f32_16x16x32_fp8_bf8 v[68:75], v[84:85], v[86:89], v41
// CHECK: v_swmmac_f32_16x16x32_fp8_bf8 v[68:75], v[84:85], v[86:89], v41 ; encoding: [0x44,0x40,0x58,0xcc,0x54,0xad,0xa6,0x1c]

v_swmmac_f32_16x16x32_fp8_fp8 v[26:33], v[76:77], v[62:65], v28 index_key:1
// CHECK: v_swmmac_f32_16x16x32_fp8_fp8 v[26:33], v[76:77], v[62:65], v28 index_key:1 ; encoding: [0x1a,0x48,0x57,0xcc,0x4c,0x7d,0x72,0x1c]

v_swmmac_i32_16x16x32_iu4 v[32:39], v43, v[86:87], v24
// CHECK: v_swmmac_i32_16x16x32_iu4 v[32:39], v43, v[86:87], v24 ; encoding: [0x20,0x40,0x55,0xcc,0x2b,0xad,0x62,0x1c]

v_swmmac_i32_16x16x32_iu8 v[82:89], v[54:55], v[68:71], v43
// CHECK: v_swmmac_i32_16x16x32_iu8 v[82:89], v[54:55], v[68:71], v43 ; encoding: [0x52,0x40,0x54,0xcc,0x36,0x89,0xae,0x1c]

v_swmmac_i32_16x16x64_iu4 v[167:174], v[72:73], v[36:39], v57
// CHECK: v_swmmac_i32_16x16x64_iu4 v[167:174], v[72:73], v[36:39], v57 ; encoding: [0xa7,0x40,0x56,0xcc,0x48,0x49,0xe6,0x1c]

v_wmma_bf16_16x16x16_bf16 v[48:51], v[94:97], v[52:55], v[36:39] neg_lo:[1,0,1]
// CHECK: v_wmma_bf16_16x16x16_bf16 v[48:51], v[94:97], v[52:55], v[36:39] neg_lo:[1,0,1] ; encoding: [0x30,0x40,0x43,0xcc,0x5e,0x69,0x92,0xbc]

v_wmma_f16_16x16x16_f16 v[22:25], v[56:59], v[4:7], v[42:45]
// CHECK: v_wmma_f16_16x16x16_f16 v[22:25], v[56:59], v[4:7], v[42:45] ; encoding: [0x16,0x40,0x42,0xcc,0x38,0x09,0xaa,0x1c]

v_wmma_f32_16x16x16_bf16 v[94:101], v[86:89], v[82:85], v[44:51]
// CHECK: v_wmma_f32_16x16x16_bf16 v[94:101], v[86:89], v[82:85], v[44:51] ; encoding: [0x5e,0x40,0x41,0xcc,0x56,0xa5,0xb2,0x1c]

v_wmma_f32_16x16x16_bf8_bf8 v[44:51], v[48:49], v[38:39], v[30:37]
// CHECK: v_wmma_f32_16x16x16_bf8_bf8 v[44:51], v[48:49], v[38:39], v[30:37] ; encoding: [0x2c,0x40,0x49,0xcc,0x30,0x4d,0x7a,0x1c]

v_wmma_f32_16x16x16_bf8_fp8 v[56:63], v[86:87], v[68:69], v[90:97]
// CHECK: v_wmma_f32_16x16x16_bf8_fp8 v[56:63], v[86:87], v[68:69], v[90:97] ; encoding: [0x38,0x40,0x48,0xcc,0x56,0x89,0x6a,0x1d]

v_wmma_f32_16x16x16_f16 v[174:181], v[92:95], v[28:31], v[54:61]
// CHECK: v_wmma_f32_16x16x16_f16 v[174:181], v[92:95], v[28:31], v[54:61] ; encoding: [0xae,0x40,0x40,0xcc,0x5c,0x39,0xda,0x1c]

v_wmma_f32_16x16x16_fp8_bf8 v[72:79], v[94:95], v[92:93], v[80:87]
// CHECK: v_wmma_f32_16x16x16_fp8_bf8 v[72:79], v[94:95], v[92:93], v[80:87] ; encoding: [0x48,0x40,0x47,0xcc,0x5e,0xb9,0x42,0x1d]

v_wmma_f32_16x16x16_fp8_fp8 v[82:89], v[32:33], v[20:21], v[44:51]
// CHECK: v_wmma_f32_16x16x16_fp8_fp8 v[82:89], v[32:33], v[20:21], v[44:51] ; encoding: [0x52,0x40,0x46,0xcc,0x20,0x29,0xb2,0x1c]

v_wmma_i32_16x16x16_iu4 v[16:23], v87, v28, v[70:77]
// CHECK: v_wmma_i32_16x16x16_iu4 v[16:23], v87, v28, v[70:77] ; encoding: [0x10,0x40,0x45,0xcc,0x57,0x39,0x1a,0x1d]

v_wmma_i32_16x16x16_iu8 v[94:101], v[8:9], v[54:55], v[14:21]
// CHECK: v_wmma_i32_16x16x16_iu8 v[94:101], v[8:9], v[54:55], v[14:21] ; encoding: [0x5e,0x40,0x44,0xcc,0x08,0x6d,0x3a,0x1c]

v_wmma_i32_16x16x32_iu4 v[60:67], v[22:23], v[40:41], -1.0
// CHECK: v_wmma_i32_16x16x32_iu4 v[60:67], v[22:23], v[40:41], -1.0 ; encoding: [0x3c,0x40,0x4a,0xcc,0x16,0x51,0xce,0x1b]
