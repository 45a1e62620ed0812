// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_dot4_f32_bf8_bf8_e64_dpp v17, v62, v228, v3 row_shl:1 row_mask:0xf bank_mask:0xb
// CHECK: v_dot4_f32_bf8_bf8_e64_dpp v17, v62, v228, v3 row_shl:1 row_mask:0xf bank_mask:0xb ; encoding: [0x11,0x40,0x27,0xcc,0xfa,0xc8,0x0f,0x1c,0x3e,0x01,0x01,0xfb]

v_dot4_f32_bf8_fp8_e64_dpp v93, v34, v88, v63 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_dot4_f32_bf8_fp8_e64_dpp v93, v34, v88, v63 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0x5d,0x40,0x25,0xcc,0xfa,0xb0,0xfe,0x1c,0x22,0x08,0x08,0xff]

v_dot4_f32_fp8_bf8_e64_dpp v14, v132, v78, v21 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot4_f32_fp8_bf8_e64_dpp v14, v132, v78, v21 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x0e,0x40,0x24,0xcc,0xfa,0x9c,0x56,0x1c,0x84,0x00,0x00,0xff]

v_dot4_f32_fp8_fp8_e64_dpp v77, v23, v83, v8 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot4_f32_fp8_fp8_e64_dpp v77, v23, v83, v8 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x4d,0x40,0x26,0xcc,0xfa,0xa6,0x22,0x1c,0x17,0x00,0x00,0xff]

v_dot4_f32_bf8_bf8_e64_dpp v109, v94, v75, v77 dpp8:[1,0,4,4,2,0,2,0]
// CHECK: v_dot4_f32_bf8_bf8_e64_dpp v109, v94, v75, v77 dpp8:[1,0,4,4,2,0,2,0] ; encoding: [0x6d,0x40,0x27,0xcc,0xe9,0x96,0x36,0x1d,0x5e,0x01,0x29,0x08]

v_dot4_f32_bf8_fp8_e64_dpp v70, v62, v67, v41 dpp8:[2,0,1,4,2,4,0,1]
// CHECK: v_dot4_f32_bf8_fp8_e64_dpp v70, v62, v67, v41 dpp8:[2,0,1,4,2,4,0,1] ; encoding: [0x46,0x40,0x25,0xcc,0xe9,0x86,0xa6,0x1c,0x3e,0x42,0x28,0x22]

v_dot4_f32_fp8_bf8_e64_dpp v255, v79, v37, v79 dpp8:[0,0,5,0,6,2,2,0]
// CHECK: v_dot4_f32_fp8_bf8_e64_dpp v255, v79, v37, v79 dpp8:[0,0,5,0,6,2,2,0] ; encoding: [0xff,0x40,0x24,0xcc,0xe9,0x4a,0x3e,0x1d,0x4f,0x40,0x61,0x09]

v_dot4_f32_fp8_fp8_e64_dpp v243, v0, v86, v5 dpp8:[0,4,5,0,7,7,7,5] fi:1
// CHECK: v_dot4_f32_fp8_fp8_e64_dpp v243, v0, v86, v5 dpp8:[0,4,5,0,7,7,7,5] fi:1 ; encoding: [0xf3,0x40,0x26,0xcc,0xea,0xac,0x16,0x1c,0x00,0x60,0xf1,0xbf]

ds_bvh_stack_push4_pop1_rtn_b32 v39, v25, v177, v[26:29]
// CHECK: ds_bvh_stack_push4_pop1_rtn_b32 v39, v25, v177, v[26:29] ; encoding: [0x00,0x00,0x80,0xdb,0x19,0xb1,0x1a,0x27]

ds_bvh_stack_push8_pop1_rtn_b32 v87, v67, v71, v[38:45] offset:32138
// CHECK: ds_bvh_stack_push8_pop1_rtn_b32 v87, v67, v71, v[38:45] offset:32138 ; encoding: [0x8a,0x7d,0x84,0xdb,0x43,0x47,0x26,0x57]

ds_bvh_stack_push8_pop2_rtn_b64 v[72:73], v40, v139, v[44:51]
// CHECK: ds_bvh_stack_push8_pop2_rtn_b64 v[72:73], v40, v139, v[44:51] ; encoding: [0x00,0x00,0x88,0xdb,0x28,0x8b,0x2c,0x48]

ds_min_num_rtn_f64 v[127:128], v91, v[106:107]
// CHECK: ds_min_num_rtn_f64 v[127:128], v91, v[106:107] ; encoding: [0x00,0x00,0xc8,0xd9,0x5b,0x6a,0x00,0x7f]

export mrt0 off, off, off, off
// CHECK: export mrt0 off, off, off, off ; encoding: [0x00,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt3 off, off, off, off done
// CHECK: export mrt3 off, off, off, off done ; encoding: [0x30,0x08,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt0 v0, off, v0, v0 done row_en
// CHECK: export mrt0 v0, off, v0, v0 done row_en ; encoding: [0x0d,0x28,0x00,0xf8,0x00,0x00,0x00,0x00]

export pos4 off, off, off, off row_en
// CHECK: export pos4 off, off, off, off row_en ; encoding: [0x00,0x21,0x00,0xf8,0x00,0x00,0x00,0x00]

ds_direct_load v58 wait_va_vdst:0 wait_vm_vsrc:1
// CHECK: ds_direct_load v58 wait_va_vdst:0 wait_vm_vsrc:1 ; encoding: [0x3a,0x00,0x90,0xce]

ds_param_load v130, attr0.x wait_va_vdst:0 wait_vm_vsrc:1
// CHECK: ds_param_load v130, attr0.x wait_va_vdst:0 wait_vm_vsrc:1 ; encoding: [0x82,0x00,0x80,0xce]

s_wait_bvhcnt 0x4a2d
// CHECK: s_wait_bvhcnt 0x4a2d ; encoding: [0x2d,0x4a,0xc3,0xbf]

s_wait_expcnt 0x500b
// CHECK: s_wait_expcnt 0x500b ; encoding: [0x0b,0x50,0xc4,0xbf]

s_wait_samplecnt 0x65ec
// CHECK: s_wait_samplecnt 0x65ec ; encoding: [0xec,0x65,0xc2,0xbf]

v_cvt_pk_f32_bf8_e32 v[57:58], v54.l
// CHECK: v_cvt_pk_f32_bf8_e32 v[57:58], v54.l ; encoding: [0x36,0xdf,0x72,0x7e]

v_min_num_f64_e32 v[52:53], v[84:85], v[121:122]
// CHECK: v_min_num_f64_e32 v[52:53], v[84:85], v[121:122] ; encoding: [0x54,0xf3,0x68,0x1a]

v_add_f64_e64 v[102:103], v[56:57], -v[227:228]
// CHECK: v_add_f64_e64 v[102:103], v[56:57], -v[227:228] ; encoding: [0x66,0x00,0x02,0xd5,0x38,0xc7,0x03,0x40]

v_minimum_f64 v[247:248], v[111:112], v[58:59] mul:2
// CHECK: v_minimum_f64 v[247:248], v[111:112], v[58:59] mul:2 ; encoding: [0xf7,0x00,0x41,0xd7,0x6f,0x75,0x02,0x08]

v_dot4_f32_bf8_bf8 v255, -0.5, v13, v85
// CHECK: v_dot4_f32_bf8_bf8 v255, -0.5, v13, v85 ; encoding: [0xff,0x40,0x27,0xcc,0xf1,0x1a,0x56,0x1d]

v_dot4_f32_bf8_fp8 v32, 0x11fd, v59, v48
// CHECK: v_dot4_f32_bf8_fp8 v32, 0x11fd, v59, v48 ; encoding: [0x20,0x40,0x25,0xcc,0xff,0x76,0xc2,0x1c,0xfd,0x11,0x00,0x00]

v_dot4_f32_fp8_bf8 v28, 0x5d3f, v49, v11
// CHECK: v_dot4_f32_fp8_bf8 v28, 0x5d3f, v49, v11 ; encoding: [0x1c,0x40,0x24,0xcc,0xff,0x62,0x2e,0x1c,0x3f,0x5d,0x00,0x00]

v_dot4_f32_fp8_fp8 v195, v94, v35, v68
// CHECK: v_dot4_f32_fp8_fp8 v195, v94, v35, v68 ; encoding: [0xc3,0x40,0x26,0xcc,0x5e,0x47,0x12,0x1d]

v_dual_dot2acc_f32_bf16 v55, v3, v59 :: v_dual_max_num_f32 v88, v82, v40
// CHECK: v_dual_dot2acc_f32_bf16 v55, v3, v59 :: v_dual_max_num_f32 v88, v82, v40 ; encoding: [0x03,0x77,0x54,0xcb,0x52,0x51,0x58,0x37]

v_dual_dot2acc_f32_bf16 v255, v22, v255 :: v_dual_min_num_f32 v246, v32, v90
// CHECK: v_dual_dot2acc_f32_bf16 v255, v22, v255 :: v_dual_min_num_f32 v246, v32, v90 ; encoding: [0x16,0xff,0x57,0xcb,0x20,0xb5,0xf6,0xff]

v_dual_max_num_f32 v45, 5, v46 :: v_dual_and_b32 v80, v31, v59
// CHECK: v_dual_max_num_f32 v45, 5, v46 :: v_dual_and_b32 v80, v31, v59 ; encoding: [0x85,0x5c,0xa4,0xca,0x1f,0x77,0x50,0x2d]

v_dual_min_num_f32 v88, v5, v62 :: v_dual_and_b32 v1, v71, v23
// CHECK: v_dual_min_num_f32 v88, v5, v62 :: v_dual_and_b32 v1, v71, v23 ; encoding: [0x05,0x7d,0xe4,0xca,0x47,0x2f,0x00,0x58]

v_swmmac_f32_16x16x32_bf8_fp8 v[18:25], v[229:230], v[36:39], v76
// CHECK: v_swmmac_f32_16x16x32_bf8_fp8 v[18:25], v[229:230], v[36:39], v76 ; encoding: [0x12,0x40,0x59,0xcc,0xe5,0x49,0x32,0x1d]

v_swmmac_i32_16x16x64_iu4 v[167:174], v[72:73], v[36:39], v57
// CHECK: v_swmmac_i32_16x16x64_iu4 v[167:174], v[72:73], v[36:39], v57 ; encoding: [0xa7,0x40,0x56,0xcc,0x48,0x49,0xe6,0x1c]
