// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s

v_add_max_i32_e64_dpp v48, v210, v90, v18 clamp quad_perm:[0,3,3,1] row_mask:0xf bank_mask:0x7 bound_ctrl:1
// CHECK: v_add_max_i32_e64_dpp v48, v210, v90, v18 clamp quad_perm:[0,3,3,1] row_mask:0xf bank_mask:0x7 bound_ctrl:1 ; encoding: [0x30,0x80,0x5e,0xd6,0xfa,0xb4,0x4a,0x04,0xd2,0x7c,0x08,0xf7]

v_add_max_u32_e64_dpp v77, v34, v72, v60 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf
// CHECK: v_add_max_u32_e64_dpp v77, v34, v72, v60 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf ; encoding: [0x4d,0x00,0x5f,0xd6,0xfa,0x90,0xf2,0x04,0x22,0x00,0x00,0x8f]

v_add_min_i32_e64_dpp v23, v25, s23, v30 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa bound_ctrl:1
// CHECK: v_add_min_i32_e64_dpp v23, v25, s23, v30 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa bound_ctrl:1 ; encoding: [0x17,0x00,0x60,0xd6,0xfa,0x2e,0x78,0x04,0x19,0x00,0x08,0xfa]

v_add_min_u32_e64_dpp v33, v103, v54, v9 quad_perm:[0,0,3,1] row_mask:0x4 bank_mask:0xf
// CHECK: v_add_min_u32_e64_dpp v33, v103, v54, v9 quad_perm:[0,0,3,1] row_mask:0x4 bank_mask:0xf ; encoding: [0x21,0x00,0x61,0xd6,0xfa,0x6c,0x26,0x04,0x67,0x70,0x00,0x4f]

v_cvt_pk_bf16_f32_e64_dpp v243, v80, v40 mul:2 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xf bound_ctrl:1
// CHECK: v_cvt_pk_bf16_f32_e64_dpp v243, v80, v40 mul:2 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xf bound_ctrl:1 ; encoding: [0xf3,0x00,0x6d,0xd7,0xfa,0x50,0x02,0x08,0x50,0x00,0x08,0x5f]

v_cvt_pk_bf8_f16_e64_dpp v85.l, v1 quad_perm:[3,0,2,0] row_mask:0xf bank_mask:0x9 fi:1
// CHECK: v_cvt_pk_bf8_f16_e64_dpp v85.l, v1 quad_perm:[3,0,2,0] row_mask:0xf bank_mask:0x9 fi:1 ; encoding: [0x55,0x00,0x73,0xd7,0xfa,0x00,0x00,0x00,0x01,0x23,0x04,0xf9]

v_cvt_pk_f16_f32_e64_dpp v240, |v57|, v81 mul:4 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_pk_f16_f32_e64_dpp v240, |v57|, v81 mul:4 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xf0,0x01,0x6f,0xd7,0xfa,0xa2,0x02,0x10,0x39,0x02,0x00,0xff]

v_cvt_pk_fp8_f16_e64_dpp v86.l, v248 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_pk_fp8_f16_e64_dpp v86.l, v248 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x56,0x00,0x72,0xd7,0xfa,0x00,0x00,0x00,0xf8,0x00,0x00,0xff]

v_cvt_sr_bf8_f16_e64_dpp v71, v3.l, v249 quad_perm:[0,0,2,0] row_mask:0x5 bank_mask:0xf fi:1
// CHECK: v_cvt_sr_bf8_f16_e64_dpp v71, v3.l, v249 quad_perm:[0,0,2,0] row_mask:0x5 bank_mask:0xf fi:1 ; encoding: [0x47,0x00,0x75,0xd7,0xfa,0xf2,0x03,0x00,0x03,0x20,0x04,0x5f]

v_cvt_sr_fp8_f16_e64_dpp v170, v255.l, v125 quad_perm:[1,2,0,2] row_mask:0xf bank_mask:0x5
// CHECK: v_cvt_sr_fp8_f16_e64_dpp v170, v255.l, v125 quad_perm:[1,2,0,2] row_mask:0xf bank_mask:0x5 ; encoding: [0xaa,0x00,0x74,0xd7,0xfa,0xfa,0x02,0x00,0xff,0x89,0x00,0xf5]

v_cvt_sr_pk_bf16_f32_e64_dpp v87, v126, ttmp7, v70 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_sr_pk_bf16_f32_e64_dpp v87, v126, ttmp7, v70 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0x57,0x00,0x6e,0xd7,0xfa,0xe6,0x18,0x05,0x7e,0x00,0x00,0xff]

v_cvt_sr_pk_f16_f32_e64_dpp v255, v32, neg(-4.0), v6 clamp quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 fi:1
// CHECK: v_cvt_sr_pk_f16_f32_e64_dpp v255, v32, neg(-4.0), v6 clamp quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 fi:1 ; encoding: [0xff,0x80,0x70,0xd7,0xfa,0xee,0x19,0x44,0x20,0x00,0x04,0xf2]

v_max3_num_f16_e64_dpp v90.l, v58.l, v58.l, v34.l quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa
// CHECK: v_max3_num_f16_e64_dpp v90.l, v58.l, v58.l, v34.l quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xa ; encoding: [0x5a,0x00,0x2c,0xd6,0xfa,0x74,0x8a,0x04,0x3a,0x00,0x00,0xfa]

v_max_num_f16_dpp v88.l, v62.l, v51.l row_share:6 row_mask:0xf bank_mask:0xf
// CHECK: v_max_num_f16_dpp v88.l, v62.l, v51.l row_share:6 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0xb0,0x62,0x3e,0x56,0x01,0xff]

v_max_num_f16_e64_dpp v255.l, v255.l, |-7| op_sel:[0,1,0] quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf
// CHECK: v_max_num_f16_e64_dpp v255.l, v255.l, |-7| op_sel:[0,1,0] quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf ; encoding: [0xff,0x12,0x31,0xd5,0xfa,0x8e,0x01,0x00,0xff,0x00,0x00,0xdf]

v_max_num_f32_dpp v94, v91, v125 quad_perm:[1,1,1,0] row_mask:0xf bank_mask:0x8 fi:1
// CHECK: v_max_num_f32_dpp v94, v91, v125 quad_perm:[1,1,1,0] row_mask:0xf bank_mask:0x8 fi:1 ; encoding: [0xfa,0xfa,0xbc,0x2c,0x5b,0x15,0x04,0xf8]

v_max_num_f32_e64_dpp v75, v247, v8 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x1
// CHECK: v_max_num_f32_e64_dpp v75, v247, v8 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x1 ; encoding: [0x4b,0x00,0x16,0xd5,0xfa,0x10,0x02,0x00,0xf7,0x08,0x00,0xf1]

v_min3_num_f16_e64_dpp v63.h, v83.l, v45.l, 0.5 op_sel:[0,0,0,1] quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x0 fi:1
// CHECK: v_min3_num_f16_e64_dpp v63.h, v83.l, v45.l, 0.5 op_sel:[0,0,0,1] quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x0 fi:1 ; encoding: [0x3f,0x40,0x2b,0xd6,0xfa,0x5a,0xc2,0x03,0x53,0x00,0x04,0xf0]

v_min_num_f16_dpp v87.l, -|v71.l|, |v127.h| quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_min_num_f16_dpp v87.l, -|v71.l|, |v127.h| quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0xaf,0x60,0x47,0x00,0xb0,0xff]

v_min_num_f16_e64_dpp v80.l, v19.l, v12.l quad_perm:[0,1,2,1] row_mask:0xf bank_mask:0xf
// CHECK: v_min_num_f16_e64_dpp v80.l, v19.l, v12.l quad_perm:[0,1,2,1] row_mask:0xf bank_mask:0xf ; encoding: [0x50,0x00,0x30,0xd5,0xfa,0x18,0x02,0x00,0x13,0x64,0x00,0xff]

v_min_num_f32_dpp v72, v67, v79 quad_perm:[0,1,1,1] row_mask:0xf bank_mask:0xf fi:1
// CHECK: v_min_num_f32_dpp v72, v67, v79 quad_perm:[0,1,1,1] row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x9e,0x90,0x2a,0x43,0x54,0x04,0xff]

v_min_num_f32_e64_dpp v27, v13, v0 quad_perm:[0,1,1,0] row_mask:0xc bank_mask:0xf
// CHECK: v_min_num_f32_e64_dpp v27, v13, v0 quad_perm:[0,1,1,0] row_mask:0xc bank_mask:0xf ; encoding: [0x1b,0x00,0x15,0xd5,0xfa,0x00,0x02,0x00,0x0d,0x14,0x00,0xcf]

v_add_max_i32_e64_dpp v4, v32, v91, v49 dpp8:[0,0,5,2,3,1,4,5]
// CHECK: v_add_max_i32_e64_dpp v4, v32, v91, v49 dpp8:[0,0,5,2,3,1,4,5] ; encoding: [0x04,0x00,0x5e,0xd6,0xe9,0xb6,0xc6,0x04,0x20,0x40,0xb5,0xb0]

v_add_max_u32_e64_dpp v32, v89, v65, v90 dpp8:[6,7,3,2,0,3,5,7]
// CHECK: v_add_max_u32_e64_dpp v32, v89, v65, v90 dpp8:[6,7,3,2,0,3,5,7] ; encoding: [0x20,0x00,0x5f,0xd6,0xe9,0x82,0x6a,0x05,0x59,0xfe,0x84,0xf5]

v_add_min_i32_e64_dpp v42, v163, v4, v46 dpp8:[0,2,2,4,2,0,0,3]
// CHECK: v_add_min_i32_e64_dpp v42, v163, v4, v46 dpp8:[0,2,2,4,2,0,0,3] ; encoding: [0x2a,0x00,0x60,0xd6,0xe9,0x08,0xba,0x04,0xa3,0x90,0x28,0x60]

v_add_min_u32_e64_dpp v244, v49, v93, 53 dpp8:[6,4,2,3,3,3,6,1]
// CHECK: v_add_min_u32_e64_dpp v244, v49, v93, 53 dpp8:[6,4,2,3,3,3,6,1] ; encoding: [0xf4,0x00,0x61,0xd6,0xe9,0xba,0xd6,0x02,0x31,0xa6,0xb6,0x39]

v_cvt_pk_bf16_f32_e64_dpp v87, v149, s15 dpp8:[5,1,0,0,4,0,2,4]
// CHECK: v_cvt_pk_bf16_f32_e64_dpp v87, v149, s15 dpp8:[5,1,0,0,4,0,2,4] ; encoding: [0x57,0x00,0x6d,0xd7,0xe9,0x1e,0x00,0x00,0x95,0x0d,0x40,0x88]

v_cvt_pk_bf8_f16_e64_dpp v89.l, -v74 dpp8:[7,1,5,0,5,6,3,4]
// CHECK: v_cvt_pk_bf8_f16_e64_dpp v89.l, -v74 dpp8:[7,1,5,0,5,6,3,4] ; encoding: [0x59,0x00,0x73,0xd7,0xe9,0x00,0x00,0x20,0x4a,0x4f,0x51,0x8f]

v_cvt_pk_f16_f32_e64_dpp v90, v38, v40 dpp8:[1,1,0,6,2,0,1,2]
// CHECK: v_cvt_pk_f16_f32_e64_dpp v90, v38, v40 dpp8:[1,1,0,6,2,0,1,2] ; encoding: [0x5a,0x00,0x6f,0xd7,0xe9,0x50,0x02,0x00,0x26,0x09,0x2c,0x44]

v_cvt_pk_fp8_f16_e64_dpp v59.l, v20 dpp8:[7,7,2,5,2,3,1,7] fi:1
// CHECK: v_cvt_pk_fp8_f16_e64_dpp v59.l, v20 dpp8:[7,7,2,5,2,3,1,7] fi:1 ; encoding: [0x3b,0x00,0x72,0xd7,0xea,0x00,0x00,0x00,0x14,0xbf,0xaa,0xe5]

v_cvt_sr_bf8_f16_e64_dpp v162, v78.l, v47 dpp8:[1,3,1,3,7,3,7,2]
// CHECK: v_cvt_sr_bf8_f16_e64_dpp v162, v78.l, v47 dpp8:[1,3,1,3,7,3,7,2] ; encoding: [0xa2,0x00,0x75,0xd7,0xe9,0x5e,0x02,0x00,0x4e,0x59,0xf6,0x5d]

v_cvt_sr_fp8_f16_e64_dpp v12, v255.h, v91 op_sel:[1,1,0] byte_sel:2 dpp8:[4,3,0,4,5,1,7,3]
// CHECK: v_cvt_sr_fp8_f16_e64_dpp v12, v255.h, v91 op_sel:[1,1,0] byte_sel:2 dpp8:[4,3,0,4,5,1,7,3] ; encoding: [0x0c,0x58,0x74,0xd7,0xe9,0xb6,0x02,0x00,0xff,0x1c,0xd8,0x7c]

v_cvt_sr_pk_bf16_f32_e64_dpp v26, -v255, v50, v81 dpp8:[0,0,4,0,2,3,1,0]
// CHECK: v_cvt_sr_pk_bf16_f32_e64_dpp v26, -v255, v50, v81 dpp8:[0,0,4,0,2,3,1,0] ; encoding: [0x1a,0x00,0x6e,0xd7,0xe9,0x64,0x46,0x25,0xff,0x00,0xa1,0x05]

v_cvt_sr_pk_f16_f32_e64_dpp v255, v53, s6, v43 dpp8:[4,4,1,0,1,1,0,0]
// CHECK: v_cvt_sr_pk_f16_f32_e64_dpp v255, v53, s6, v43 dpp8:[4,4,1,0,1,1,0,0] ; encoding: [0xff,0x00,0x70,0xd7,0xe9,0x0c,0xac,0x04,0x35,0x64,0x90,0x00]

v_max3_num_f16_e64_dpp v69.h, v199.l, v37.h, v23.h op_sel:[0,1,1,1] clamp dpp8:[3,7,1,2,5,2,3,1]
// CHECK: v_max3_num_f16_e64_dpp v69.h, v199.l, v37.h, v23.h op_sel:[0,1,1,1] clamp dpp8:[3,7,1,2,5,2,3,1] ; encoding: [0x45,0xf0,0x2c,0xd6,0xe9,0x4a,0x5e,0x04,0xc7,0x7b,0x54,0x2d]

v_max_num_f16_dpp v26.l, v32.l, v56.l dpp8:[3,6,7,2,5,0,0,2]
// CHECK: v_max_num_f16_dpp v26.l, v32.l, v56.l dpp8:[3,6,7,2,5,0,0,2] ; encoding: [0xe9,0x70,0x34,0x62,0x20,0xf3,0x55,0x40]

v_max_num_f16_e64_dpp v73.h, v41.l, v27.l op_sel:[0,0,1] dpp8:[1,4,0,0,0,1,2,4]
// CHECK: v_max_num_f16_e64_dpp v73.h, v41.l, v27.l op_sel:[0,0,1] dpp8:[1,4,0,0,0,1,2,4] ; encoding: [0x49,0x40,0x31,0xd5,0xe9,0x36,0x02,0x00,0x29,0x21,0x80,0x88]

v_max_num_f32_dpp v21, v9, v73 dpp8:[0,0,5,0,0,4,1,0]
// CHECK: v_max_num_f32_dpp v21, v9, v73 dpp8:[0,0,5,0,0,4,1,0] ; encoding: [0xe9,0x92,0x2a,0x2c,0x09,0x40,0x01,0x06]

v_max_num_f32_e64_dpp v36, v20, -|v65| dpp8:[1,0,2,0,0,4,4,4]
// CHECK: v_max_num_f32_e64_dpp v36, v20, -|v65| dpp8:[1,0,2,0,0,4,4,4] ; encoding: [0x24,0x02,0x16,0xd5,0xe9,0x82,0x02,0x40,0x14,0x81,0x00,0x92]

v_min3_num_f16_e64_dpp v63.l, |v111.l|, v74.l, v33.l dpp8:[2,4,4,7,7,6,5,2]
// CHECK: v_min3_num_f16_e64_dpp v63.l, |v111.l|, v74.l, v33.l dpp8:[2,4,4,7,7,6,5,2] ; encoding: [0x3f,0x01,0x2b,0xd6,0xe9,0x94,0x86,0x04,0x6f,0x22,0x7f,0x57]

v_min_num_f16_dpp v41.l, v109.l, v63.l dpp8:[1,4,0,0,0,2,5,6]
// CHECK: v_min_num_f16_dpp v41.l, v109.l, v63.l dpp8:[1,4,0,0,0,2,5,6] ; encoding: [0xe9,0x7e,0x52,0x60,0x6d,0x21,0x00,0xd5]

v_min_num_f16_e64_dpp v82.l, v3.l, v44.l dpp8:[0,0,2,0,0,1,0,2]
// CHECK: v_min_num_f16_e64_dpp v82.l, v3.l, v44.l dpp8:[0,0,2,0,0,1,0,2] ; encoding: [0x52,0x00,0x30,0xd5,0xe9,0x58,0x02,0x00,0x03,0x80,0x80,0x40]

v_min_num_f32_dpp v29, v70, v62 dpp8:[0,1,4,1,2,1,4,1]
// CHECK: v_min_num_f32_dpp v29, v70, v62 dpp8:[0,1,4,1,2,1,4,1] ; encoding: [0xe9,0x7c,0x3a,0x2a,0x46,0x08,0xa3,0x30]

v_min_num_f32_e64_dpp v6, v55, v153 dpp8:[0,1,4,1,2,0,0,4]
// CHECK: v_min_num_f32_e64_dpp v6, v55, v153 dpp8:[0,1,4,1,2,0,0,4] ; encoding: [0x06,0x00,0x15,0xd5,0xe9,0x32,0x03,0x00,0x37,0x08,0x23,0x80]

ds_atomic_async_barrier_arrive_b64 v73
// CHECK: ds_atomic_async_barrier_arrive_b64 v73 ; encoding: [0x00,0x00,0x58,0xd9,0x49,0x00,0x00,0x00]

ds_atomic_barrier_arrive_rtn_b64 v[44:45], v56, v[6:7] offset:16388
// CHECK: ds_atomic_barrier_arrive_rtn_b64 v[44:45], v56, v[6:7] offset:16388 ; encoding: [0x04,0x40,0xd4,0xd9,0x38,0x06,0x00,0x2c]

ds_dec_rtn_u64 v[52:53], v47, v[4:5]
// CHECK: ds_dec_rtn_u64 v[52:53], v47, v[4:5] ; encoding: [0x00,0x00,0x90,0xd9,0x2f,0x04,0x00,0x34]

ds_max_rtn_u64 v[20:21], v247, v[52:53]
// CHECK: ds_max_rtn_u64 v[20:21], v247, v[52:53] ; encoding: [0x00,0x00,0xa0,0xd9,0xf7,0x34,0x00,0x14]

ds_max_u64 v200, v[4:5] offset:35342
// CHECK: ds_max_u64 v200, v[4:5] offset:35342 ; encoding: [0x0e,0x8a,0x20,0xd9,0xc8,0x04,0x00,0x00]

ds_min_rtn_u64 v[34:35], v108, v[56:57]
// CHECK: ds_min_rtn_u64 v[34:35], v108, v[56:57] ; encoding: [0x00,0x00,0x9c,0xd9,0x6c,0x38,0x00,0x22]

ds_mskor_b64 v112, v[4:5], v[0:1] offset:22153
// CHECK: ds_mskor_b64 v112, v[4:5], v[0:1] offset:22153 ; encoding: [0x89,0x56,0x30,0xd9,0x70,0x04,0x00,0x00]

ds_rsub_rtn_u64 v[28:29], v58, v[30:31]
// CHECK: ds_rsub_rtn_u64 v[28:29], v58, v[30:31] ; encoding: [0x00,0x00,0x88,0xd9,0x3a,0x1e,0x00,0x1c]

ds_storexchg_2addr_rtn_b32 v[42:43], v62, v38, v24
// CHECK: ds_storexchg_2addr_rtn_b32 v[42:43], v62, v38, v24 ; encoding: [0x00,0x00,0xb8,0xd8,0x3e,0x26,0x18,0x2a]

ds_storexchg_2addr_stride64_rtn_b64 v[40:43], v99, v[22:23], v[66:67]
// CHECK: ds_storexchg_2addr_stride64_rtn_b64 v[40:43], v99, v[22:23], v[66:67] ; encoding: [0x00,0x00,0xbc,0xd9,0x63,0x16,0x42,0x28]

s_get_pc_i64 s[0:1]
// CHECK: s_get_pc_i64 s[0:1] ; encoding: [0x00,0x47,0x80,0xbe]

s_get_shader_cycles_u64 s[32:33]
// CHECK: s_get_shader_cycles_u64 s[32:33] ; encoding: [0x00,0x06,0xa0,0xbe]

s_rfe_i64 s[0:1]
// CHECK: s_rfe_i64 s[0:1] ; encoding: [0x00,0x4a,0x80,0xbe]

s_set_pc_i64 s[100:101]
// CHECK: s_set_pc_i64 s[100:101] ; encoding: [0x64,0x48,0x80,0xbe]

s_swap_pc_i64 s[8:9], s[44:45]
// CHECK: s_swap_pc_i64 s[8:9], s[44:45] ; encoding: [0x2c,0x49,0x88,0xbe]

s_call_i64 s[32:33], 5813
// CHECK: s_call_i64 s[32:33], 5813 ; encoding: [0xb5,0x16,0x20,0xba]

s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0
// CHECK: s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0 ; encoding: [0x82,0xa8,0x00,0xb9]

s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xb9,0x5a,0x71,0xc5,0x3c]

s_barrier_leave
// CHECK: s_barrier_leave ; encoding: [0x00,0x00,0x95,0xbf]

s_barrier_wait 0xb85b
// CHECK: s_barrier_wait 0xb85b ; encoding: [0x5b,0xb8,0x94,0xbf]

s_monitor_sleep 0xbd76
// CHECK: s_monitor_sleep 0xbd76 ; encoding: [0x76,0xbd,0x84,0xbf]

s_set_vgpr_msb 0x8a00
// CHECK: s_set_vgpr_msb 0x8a00 ; encoding: [0x00,0x8a,0x86,0xbf]

s_setprio_inc_wg 0x8698
// CHECK: s_setprio_inc_wg 0x8698 ; encoding: [0x98,0x86,0xbe,0xbf]

s_wait_alu 0x4040
// CHECK: s_wait_alu 0x4040 ; encoding: [0x40,0x40,0x88,0xbf]

s_wait_xcnt 0x629c
// CHECK: s_wait_xcnt 0x629c ; encoding: [0x9c,0x62,0xc5,0xbf]

tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv
// CHECK: tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv ; encoding: [0x81,0x00,0x71,0xd0,0x00,0x00,0x68,0x7c,0x3c,0x34,0x7c,0x7c]

tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75]
// CHECK: tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75] ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x48,0x20,0x74,0x48]

tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv
// CHECK: tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv ; encoding: [0x81,0x40,0x71,0xd0,0x00,0x00,0x7c,0x7c,0x38,0x44,0x7c,0x7c]

tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63]
// CHECK: tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63] ; encoding: [0x01,0x40,0x71,0xd0,0x00,0x00,0x00,0x7c,0x30,0x34,0x3c,0x3c]

v_ceil_f64_e32 v[42:43], v[80:81]
// CHECK: v_ceil_f64_e32 v[42:43], v[80:81] ; encoding: [0x50,0x31,0x54,0x7e]

v_cvt_pk_f32_bf8_e32 v[0:1], v54.l
// CHECK: v_cvt_pk_f32_bf8_e32 v[0:1], v54.l ; encoding: [0x36,0xdf,0x00,0x7e]

v_fract_f64_e32 v[70:71], v[50:51]
// CHECK: v_fract_f64_e32 v[70:71], v[50:51] ; encoding: [0x32,0x7d,0x8c,0x7e]

v_mov_b64_e32 v[76:77], s[22:23]
// CHECK: v_mov_b64_e32 v[76:77], s[22:23] ; encoding: [0x16,0x3a,0x98,0x7e]

v_sqrt_f64_e32 v[16:17], v[60:61]
// CHECK: v_sqrt_f64_e32 v[16:17], v[60:61] ; encoding: [0x3c,0x69,0x20,0x7e]

v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53]
// CHECK: v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53] ; encoding: [0x1e,0x69,0x00,0x50]

v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec)
// CHECK: v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec) ; encoding: [0x02,0x19,0x5c,0x48,0xec,0x49,0x00,0x00,0x00,0x00,0x00,0x00]

v_fmac_f64_e32 v[94:95], v[2:3], v[128:129]
// CHECK: v_fmac_f64_e32 v[94:95], v[2:3], v[128:129] ; encoding: [0x02,0x01,0xbd,0x2e]

v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83]
// CHECK: v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83] ; encoding: [0x3a,0xa5,0x68,0x46,0x7a,0x09,0x00,0x00,0x00,0x00,0x00,0x00]

v_lshlrev_b64_e32 v[126:127], s35, v[26:27]
// CHECK: v_lshlrev_b64_e32 v[126:127], s35, v[26:27] ; encoding: [0x23,0x34,0xfc,0x3e]

v_max_num_f16_e32 v127.h, v72.l, v0.h
// CHECK: v_max_num_f16_e32 v127.h, v72.l, v0.h ; encoding: [0x48,0x01,0xff,0x63]

v_max_num_f32_e32 v92, v47, v42
// CHECK: v_max_num_f32_e32 v92, v47, v42 ; encoding: [0x2f,0x55,0xb8,0x2c]

v_min_num_f16_e32 v39.l, v8.l, v39.l
// CHECK: v_min_num_f16_e32 v39.l, v8.l, v39.l ; encoding: [0x08,0x4f,0x4e,0x60]

v_min_num_f32_e32 v242, 0x53b0, v122
// CHECK: v_min_num_f32_e32 v242, 0x53b0, v122 ; encoding: [0xff,0xf4,0xe4,0x2b,0xb0,0x53,0x00,0x00]

v_mul_u64_e32 v[14:15], v[66:67], v[74:75]
// CHECK: v_mul_u64_e32 v[14:15], v[66:67], v[74:75] ; encoding: [0x42,0x95,0x1c,0x54]

v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35]
// CHECK: v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35] ; encoding: [0x08,0x45,0x54,0x53]

v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0]
// CHECK: v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0] ; encoding: [0xca,0x40,0x29,0xcc,0x36,0x55,0x02,0x02]

v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x14,0xcc,0x10,0x35,0x72,0x04]

v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0] ; encoding: [0x35,0x00,0x15,0xcc,0x50,0x8f,0xc2,0x03]

v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp ; encoding: [0x2c,0x80,0x2d,0xcc,0x29,0xa3,0x7a,0x05]

v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0] ; encoding: [0x3e,0x00,0x2e,0xcc,0x0d,0x9b,0x58,0x04]

v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1]
// CHECK: v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1] ; encoding: [0x0a,0x60,0x1f,0xcc,0x2c,0x49,0x12,0x1b]

v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp ; encoding: [0x1e,0x80,0x2f,0xcc,0x0a,0x8d,0x52,0x04]

v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1]
// CHECK: v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1] ; encoding: [0x1d,0x40,0x39,0xcc,0x87,0x11,0x1e,0x04]

v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0]
// CHECK: v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0] ; encoding: [0x20,0x00,0x30,0xcc,0x08,0xd1,0x8c,0x04]

v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0]
// CHECK: v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0] ; encoding: [0x6a,0x10,0x37,0xcc,0x54,0x5b,0xa6,0x04]

v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0x31,0xcc,0x2c,0xb9,0xd6,0x01]

v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x38,0xcc,0x7f,0x54,0x6e,0x01]

v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0] ; encoding: [0x24,0x20,0x32,0xcc,0x54,0x27,0x00,0x04]

v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0]
// CHECK: v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x36,0xcc,0x24,0x8d,0x42,0x04]

v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0]
// CHECK: v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0] ; encoding: [0x30,0x40,0x28,0xcc,0x78,0xfe,0x01,0x02,0x1f,0x03,0x00,0x00]

v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67]
// CHECK: v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67] ; encoding: [0x24,0x85,0x44,0x7c]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67] ; encoding: [0x50,0x85,0xa8,0x7c]

v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61]
// CHECK: v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61] ; encoding: [0x10,0x79,0x50,0x7c]

v_cmpx_eq_f64_e32 v[50:51], v[62:63]
// CHECK: v_cmpx_eq_f64_e32 v[50:51], v[62:63] ; encoding: [0x32,0x7d,0x44,0x7d]

v_cmpx_ge_i64_e32 v[88:89], v[20:21]
// CHECK: v_cmpx_ge_i64_e32 v[88:89], v[20:21] ; encoding: [0x58,0x29,0xac,0x7d]

v_cmpx_ge_u64_e32 v[88:89], v[80:81]
// CHECK: v_cmpx_ge_u64_e32 v[88:89], v[80:81] ; encoding: [0x58,0xa1,0xbc,0x7d]

v_cmpx_gt_f64_e32 v[30:31], v[90:91]
// CHECK: v_cmpx_gt_f64_e32 v[30:31], v[90:91] ; encoding: [0x1e,0xb5,0x48,0x7d]

v_cmpx_le_f64_e32 v[40:41], v[72:73]
// CHECK: v_cmpx_le_f64_e32 v[40:41], v[72:73] ; encoding: [0x28,0x91,0x46,0x7d]

v_cmpx_lt_f64_e32 v[36:37], v[28:29]
// CHECK: v_cmpx_lt_f64_e32 v[36:37], v[28:29] ; encoding: [0x24,0x39,0x42,0x7d]

v_wmma_bf16_16x16x32_bf16 v[4:7], v[0:7], v[36:43], v[54:57]
// CHECK: v_wmma_bf16_16x16x32_bf16 v[4:7], v[0:7], v[36:43], v[54:57] ; encoding: [0x04,0x00,0x63,0xcc,0x00,0x49,0xda,0x1c]

v_wmma_bf16f32_16x16x32_bf16 v[22:25], v[82:89], v[8:15], v[76:83]
// CHECK: v_wmma_bf16f32_16x16x32_bf16 v[22:25], v[82:89], v[8:15], v[76:83] ; encoding: [0x16,0x00,0x64,0xcc,0x52,0x11,0x32,0x1d]

v_wmma_f16_16x16x128_bf8_bf8 v[80:83], v[0:15], v[50:65], v[58:61]
// CHECK: v_wmma_f16_16x16x128_bf8_bf8 v[80:83], v[0:15], v[50:65], v[58:61] ; encoding: [0x50,0x00,0x87,0xcc,0x00,0x65,0xea,0x1c]

v_wmma_f16_16x16x128_bf8_fp8 v[242:245], v[92:107], v[38:53], v[44:47]
// CHECK: v_wmma_f16_16x16x128_bf8_fp8 v[242:245], v[92:107], v[38:53], v[44:47] ; encoding: [0xf2,0x00,0x86,0xcc,0x5c,0x4d,0xb2,0x1c]

v_wmma_f16_16x16x128_fp8_bf8 v[80:83], v[48:63], v[238:253], v[34:37]
// CHECK: v_wmma_f16_16x16x128_fp8_bf8 v[80:83], v[48:63], v[238:253], v[34:37] ; encoding: [0x50,0x00,0x85,0xcc,0x30,0xdd,0x8b,0x1c]

v_wmma_f16_16x16x128_fp8_fp8 v[42:45], v[24:39], v[88:103], v[18:21]
// CHECK: v_wmma_f16_16x16x128_fp8_fp8 v[42:45], v[24:39], v[88:103], v[18:21] ; encoding: [0x2a,0x00,0x84,0xcc,0x18,0xb1,0x4a,0x1c]

v_wmma_f16_16x16x32_f16 v[4:7], v[68:75], v[8:15], v[64:67]
// CHECK: v_wmma_f16_16x16x32_f16 v[4:7], v[68:75], v[8:15], v[64:67] ; encoding: [0x04,0x00,0x61,0xcc,0x44,0x11,0x02,0x1d]

v_wmma_f16_16x16x64_bf8_bf8 v[24:27], v[20:27], v[16:23], v[32:35]
// CHECK: v_wmma_f16_16x16x64_bf8_bf8 v[24:27], v[20:27], v[16:23], v[32:35] ; encoding: [0x18,0x00,0x71,0xcc,0x14,0x21,0x82,0x1c]

v_wmma_f16_16x16x64_bf8_fp8 v[88:91], v[56:63], v[82:89], v[42:45]
// CHECK: v_wmma_f16_16x16x64_bf8_fp8 v[88:91], v[56:63], v[82:89], v[42:45] ; encoding: [0x58,0x00,0x70,0xcc,0x38,0xa5,0xaa,0x1c]

v_wmma_f16_16x16x64_fp8_bf8 v[82:85], v[20:27], v[12:19], v[8:11] matrix_b_reuse
// CHECK: v_wmma_f16_16x16x64_fp8_bf8 v[82:85], v[20:27], v[12:19], v[8:11] matrix_b_reuse ; encoding: [0x52,0x40,0x6f,0xcc,0x14,0x19,0x22,0x1c]

v_wmma_f16_16x16x64_fp8_fp8 v[108:111], v[14:21], v[62:69], v[82:85]
// CHECK: v_wmma_f16_16x16x64_fp8_fp8 v[108:111], v[14:21], v[62:69], v[82:85] ; encoding: [0x6c,0x00,0x6e,0xcc,0x0e,0x7d,0x4a,0x1d]

v_wmma_f32_16x16x128_bf8_bf8 v[86:93], v[92:107], v[48:63], v[46:53]
// CHECK: v_wmma_f32_16x16x128_bf8_bf8 v[86:93], v[92:107], v[48:63], v[46:53] ; encoding: [0x56,0x00,0x83,0xcc,0x5c,0x61,0xba,0x1c]

v_wmma_f32_16x16x128_bf8_fp8 v[14:21], v[64:79], v[88:103], v[6:13]
// CHECK: v_wmma_f32_16x16x128_bf8_fp8 v[14:21], v[64:79], v[88:103], v[6:13] ; encoding: [0x0e,0x00,0x82,0xcc,0x40,0xb1,0x1a,0x1c]

v_wmma_f32_16x16x128_f8f6f4 v[20:27], v[0:15], v[74:89], v[40:47]
// CHECK: v_wmma_f32_16x16x128_f8f6f4 v[20:27], v[0:15], v[74:89], v[40:47] ; encoding: [0x14,0x00,0x33,0xcc,0x00,0x95,0xa2,0x04]

v_wmma_f32_16x16x128_fp8_bf8 v[88:95], v[38:53], v[16:31], v[26:33]
// CHECK: v_wmma_f32_16x16x128_fp8_bf8 v[88:95], v[38:53], v[16:31], v[26:33] ; encoding: [0x58,0x00,0x81,0xcc,0x26,0x21,0x6a,0x1c]

v_wmma_f32_16x16x128_fp8_fp8 v[16:23], v[70:85], v[78:93], v[118:125]
// CHECK: v_wmma_f32_16x16x128_fp8_fp8 v[16:23], v[70:85], v[78:93], v[118:125] ; encoding: [0x10,0x00,0x80,0xcc,0x46,0x9d,0xda,0x1d]

v_wmma_f32_16x16x32_bf16 v[76:83], v[0:7], v[86:93], v[70:77]
// CHECK: v_wmma_f32_16x16x32_bf16 v[76:83], v[0:7], v[86:93], v[70:77] ; encoding: [0x4c,0x00,0x62,0xcc,0x00,0xad,0x1a,0x1d]

v_wmma_f32_16x16x32_f16 v[82:89], v[2:9], v[48:55], v[26:33]
// CHECK: v_wmma_f32_16x16x32_f16 v[82:89], v[2:9], v[48:55], v[26:33] ; encoding: [0x52,0x00,0x60,0xcc,0x02,0x61,0x6a,0x1c]

v_wmma_f32_16x16x4_f32 v[44:51], v[66:67], v[210:211], v[40:47] matrix_a_reuse
// CHECK: v_wmma_f32_16x16x4_f32 v[44:51], v[66:67], v[210:211], v[40:47] matrix_a_reuse ; encoding: [0x2c,0x20,0x5d,0xcc,0x42,0xa5,0xa3,0x1c]

v_wmma_f32_16x16x64_bf8_bf8 v[14:21], v[72:79], v[84:91], v[50:57]
// CHECK: v_wmma_f32_16x16x64_bf8_bf8 v[14:21], v[72:79], v[84:91], v[50:57] ; encoding: [0x0e,0x00,0x6d,0xcc,0x48,0xa9,0xca,0x1c]

v_wmma_f32_16x16x64_bf8_fp8 v[32:39], v[20:27], v[28:35], v[42:49]
// CHECK: v_wmma_f32_16x16x64_bf8_fp8 v[32:39], v[20:27], v[28:35], v[42:49] ; encoding: [0x20,0x00,0x6c,0xcc,0x14,0x39,0xaa,0x1c]

v_wmma_f32_16x16x64_fp8_bf8 v[84:91], v[124:131], v[82:89], v[94:101]
// CHECK: v_wmma_f32_16x16x64_fp8_bf8 v[84:91], v[124:131], v[82:89], v[94:101] ; encoding: [0x54,0x00,0x6b,0xcc,0x7c,0xa5,0x7a,0x1d]

v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[10:17], v[92:99], v[6:13]
// CHECK: v_wmma_f32_16x16x64_fp8_fp8 v[62:69], v[10:17], v[92:99], v[6:13] ; encoding: [0x3e,0x00,0x6a,0xcc,0x0a,0xb9,0x1a,0x1c]

v_wmma_f32_32x16x128_f4 v[84:99], v[72:87], v[78:85], v[72:87]
// CHECK: v_wmma_f32_32x16x128_f4 v[84:99], v[72:87], v[78:85], v[72:87] ; encoding: [0x54,0x40,0x88,0xcc,0x48,0x9d,0x22,0x1d]

v_wmma_i32_16x16x64_iu8 v[18:25], v[2:9], v[42:49], v[58:65]
// CHECK: v_wmma_i32_16x16x64_iu8 v[18:25], v[2:9], v[42:49], v[58:65] ; encoding: [0x12,0x00,0x72,0xcc,0x02,0x55,0xea,0x1c]

v_wmma_ld_scale16_paired_b64 v[52:53], v[32:33]
// CHECK: v_wmma_ld_scale16_paired_b64 v[52:53], v[32:33] ; encoding: [0x00,0x00,0x3a,0xcc,0x34,0x41,0x02,0x02]

v_wmma_ld_scale_paired_b32 v69, v72 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_b_reuse
// CHECK: v_wmma_ld_scale_paired_b32 v69, v72 matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_b_reuse ; encoding: [0x00,0x40,0x35,0xcc,0x45,0x91,0x02,0x42]

v_wmma_scale16_f32_16x16x128_f8f6f4 v[76:83], v[66:77], v[68:83], v[22:29], v[78:79], v[62:63] matrix_a_fmt:MATRIX_FMT_BF6
// CHECK: v_wmma_scale16_f32_16x16x128_f8f6f4 v[76:83], v[66:77], v[68:83], v[22:29], v[78:79], v[62:63] matrix_a_fmt:MATRIX_FMT_BF6 ; encoding: [0x00,0x00,0x3a,0xcc,0x4e,0x7d,0x02,0x02,0x4c,0x18,0x33,0xcc,0x42,0x89,0x5a,0x04]

v_wmma_scale16_f32_32x16x128_f4 v[28:43], v[10:25], v[2:9], v[6:21], v[36:37], v[64:65]
// CHECK: v_wmma_scale16_f32_32x16x128_f4 v[28:43], v[10:25], v[2:9], v[6:21], v[36:37], v[64:65] ; encoding: [0x00,0x00,0x3a,0xcc,0x24,0x81,0x02,0x02,0x1c,0x40,0x88,0xcc,0x0a,0x05,0x1a,0x1c]

v_wmma_scale_f32_16x16x128_f8f6f4 v[110:117], v[90:105], v[94:109], v[12:19], v50, v67
// CHECK: v_wmma_scale_f32_16x16x128_f8f6f4 v[110:117], v[90:105], v[94:109], v[12:19], v50, v67 ; encoding: [0x00,0x00,0x35,0xcc,0x32,0x87,0x02,0x02,0x6e,0x00,0x33,0xcc,0x5a,0xbd,0x32,0x04]

v_wmma_scale_f32_32x16x128_f4 v[48:63], v[4:19], v[46:53], v[76:91], v22, v3
// CHECK: v_wmma_scale_f32_32x16x128_f4 v[48:63], v[4:19], v[46:53], v[76:91], v22, v3 ; encoding: [0x00,0x00,0x35,0xcc,0x16,0x07,0x02,0x02,0x30,0x40,0x88,0xcc,0x04,0x5d,0x32,0x1d]
