// VOP2 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo
// CHECK: v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo ; encoding: [0xae,0x7a,0xfe,0x41]

v_add_f16_e32 v78.l, v23.l, v79.l
// CHECK: v_add_f16_e32 v78.l, v23.l, v79.l ; encoding: [0x17,0x9f,0x9c,0x64]

v_add_f32_e32 v102, v79, v44
// CHECK: v_add_f32_e32 v102, v79, v44 ; encoding: [0x4f,0x59,0xcc,0x06]

v_add_f64_e32 v[60:61], v[190:191], v[88:89]
// CHECK: v_add_f64_e32 v[60:61], v[190:191], v[88:89] ; encoding: [0xbe,0xb1,0x78,0x04]

v_add_nc_u32_e32 v163, v54, v138
// CHECK: v_add_nc_u32_e32 v163, v54, v138 ; encoding: [0x36,0x15,0x47,0x4b]

v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53]
// CHECK: v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53] ; encoding: [0x1e,0x69,0x00,0x50]

v_and_b32_e32 v255, v26, v118
// CHECK: v_and_b32_e32 v255, v26, v118 ; encoding: [0x1a,0xed,0xfe,0x37]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x34]

v_cndmask_b32_e32 v77, v188, v14, vcc_lo
// CHECK: v_cndmask_b32_e32 v77, v188, v14, vcc_lo ; encoding: [0xbc,0x1d,0x9a,0x02]

v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50
// CHECK: v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50 ; encoding: [0x5d,0x65,0xf2,0x5e]

v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d
// CHECK: v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d ; encoding: [0x55,0xf6,0x3a,0x70,0x0d,0x5d,0x00,0x00]

v_fmaak_f32 v254, s105, v64, 0x29b
// CHECK: v_fmaak_f32 v254, s105, v64, 0x29b ; encoding: [0x69,0x80,0xfc,0x5b,0x9b,0x02,0x00,0x00]

v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec)
// CHECK: v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec) ; encoding: [0x02,0x19,0x5c,0x48,0xec,0x49,0x00,0x00,0x00,0x00,0x00,0x00]

v_fmac_f16_e32 v16.l, v51.l, v10.h
// CHECK: v_fmac_f16_e32 v16.l, v51.l, v10.h ; encoding: [0x33,0x15,0x21,0x6c]

v_fmac_f32_e32 v255, v75, v79
// CHECK: v_fmac_f32_e32 v255, v75, v79 ; encoding: [0x4b,0x9f,0xfe,0x57]

v_fmac_f64_e32 v[94:95], v[2:3], v[128:129]
// CHECK: v_fmac_f64_e32 v[94:95], v[2:3], v[128:129] ; encoding: [0x02,0x01,0xbd,0x2e]

v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l
// CHECK: v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l ; encoding: [0x47,0x19,0x2a,0x6e,0xf2,0x23,0x00,0x00]

v_fmamk_f32 v47, 8, 0x10ae, v19
// CHECK: v_fmamk_f32 v47, 8, 0x10ae, v19 ; encoding: [0x88,0x26,0x5e,0x58,0xae,0x10,0x00,0x00]

v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83]
// CHECK: v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83] ; encoding: [0x3a,0xa5,0x68,0x46,0x7a,0x09,0x00,0x00,0x00,0x00,0x00,0x00]

v_illegal
// CHECK: v_illegal ; encoding: [0x00,0x00,0x00,0x00]

v_ldexp_f16_e32 v118.l, v81.l, v94.l
// CHECK: v_ldexp_f16_e32 v118.l, v81.l, v94.l ; encoding: [0x51,0xbd,0xec,0x76]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x30]

v_lshlrev_b64_e32 v[126:127], s35, v[26:27]
// CHECK: v_lshlrev_b64_e32 v[126:127], s35, v[26:27] ; encoding: [0x23,0x34,0xfc,0x3e]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x32]

v_max_i32_e32 v122, v5, v79
// CHECK: v_max_i32_e32 v122, v5, v79 ; encoding: [0x05,0x9f,0xf4,0x24]

v_max_num_f16_e32 v127.h, v72.l, v0.h
// CHECK: v_max_num_f16_e32 v127.h, v72.l, v0.h ; encoding: [0x48,0x01,0xff,0x63]

v_max_num_f32_e32 v92, v47, v42
// CHECK: v_max_num_f32_e32 v92, v47, v42 ; encoding: [0x2f,0x55,0xb8,0x2c]

v_max_num_f64_e32 v[60:61], v[80:81], v[36:37]
// CHECK: v_max_num_f64_e32 v[60:61], v[80:81], v[36:37] ; encoding: [0x50,0x49,0x78,0x1c]

v_max_u32_e32 v80, v73, v14
// CHECK: v_max_u32_e32 v80, v73, v14 ; encoding: [0x49,0x1d,0xa0,0x28]

v_min_i32_e32 v71, v93, v77
// CHECK: v_min_i32_e32 v71, v93, v77 ; encoding: [0x5d,0x9b,0x8e,0x22]

v_min_num_f16_e32 v39.l, v8.l, v39.l
// CHECK: v_min_num_f16_e32 v39.l, v8.l, v39.l ; encoding: [0x08,0x4f,0x4e,0x60]

v_min_num_f32_e32 v242, 0x53b0, v122
// CHECK: v_min_num_f32_e32 v242, 0x53b0, v122 ; encoding: [0xff,0xf4,0xe4,0x2b,0xb0,0x53,0x00,0x00]

v_min_num_f64_e32 v[52:53], v[84:85], v[72:73]
// CHECK: v_min_num_f64_e32 v[52:53], v[84:85], v[72:73] ; encoding: [0x54,0x91,0x68,0x1a]

v_min_u32_e32 v255, v89, v2
// CHECK: v_min_u32_e32 v255, v89, v2 ; encoding: [0x59,0x05,0xfe,0x27]

v_mul_dx9_zero_f32_e32 v6, v71, v61
// CHECK: v_mul_dx9_zero_f32_e32 v6, v71, v61 ; encoding: [0x47,0x7b,0x0c,0x0e]

v_mul_f16_e32 v82.l, v62.l, v88.l
// CHECK: v_mul_f16_e32 v82.l, v62.l, v88.l ; encoding: [0x3e,0xb1,0xa4,0x6a]

v_mul_f32_e32 v3, v25, v32
// CHECK: v_mul_f32_e32 v3, v25, v32 ; encoding: [0x19,0x41,0x06,0x10]

v_mul_f64_e32 v[164:165], v[194:195], v[54:55]
// CHECK: v_mul_f64_e32 v[164:165], v[194:195], v[54:55] ; encoding: [0xc2,0x6d,0x48,0x0d]

v_mul_hi_i32_i24_e32 v23, v8, v79
// CHECK: v_mul_hi_i32_i24_e32 v23, v8, v79 ; encoding: [0x08,0x9f,0x2e,0x14]

v_mul_hi_u32_u24_e32 v3, v17, v71
// CHECK: v_mul_hi_u32_u24_e32 v3, v17, v71 ; encoding: [0x11,0x8f,0x06,0x18]

v_mul_i32_i24_e32 v35, v18, v46
// CHECK: v_mul_i32_i24_e32 v35, v18, v46 ; encoding: [0x12,0x5d,0x46,0x12]

v_mul_u32_u24_e32 v33, v64, v22
// CHECK: v_mul_u32_u24_e32 v33, v64, v22 ; encoding: [0x40,0x2d,0x42,0x16]

v_mul_u64_e32 v[14:15], v[66:67], v[74:75]
// CHECK: v_mul_u64_e32 v[14:15], v[66:67], v[74:75] ; encoding: [0x42,0x95,0x1c,0x54]

v_or_b32_e32 v62, v95, v109
// CHECK: v_or_b32_e32 v62, v95, v109 ; encoding: [0x5f,0xdb,0x7c,0x38]

v_pk_fmac_f16 v24, v52, v1
// CHECK: v_pk_fmac_f16 v24, v52, v1 ; encoding: [0x34,0x03,0x30,0x78]

v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo
// CHECK: v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo ; encoding: [0x2b,0xff,0xa7,0x42]

v_sub_f16_e32 v26.l, v93.l, v93.l
// CHECK: v_sub_f16_e32 v26.l, v93.l, v93.l ; encoding: [0x5d,0xbb,0x34,0x66]

v_sub_f32_e32 v66, m0, v117
// CHECK: v_sub_f32_e32 v66, m0, v117 ; encoding: [0x7d,0xea,0x84,0x08]

v_sub_nc_u32_e32 v84, v85, v64
// CHECK: v_sub_nc_u32_e32 v84, v85, v64 ; encoding: [0x55,0x81,0xa8,0x4c]

v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35]
// CHECK: v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35] ; encoding: [0x08,0x45,0x54,0x53]

v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo
// CHECK: v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo ; encoding: [0x0c,0x89,0x0e,0x44]

v_subrev_f16_e32 v66.l, 1.0, v113.l
// CHECK: v_subrev_f16_e32 v66.l, 1.0, v113.l ; encoding: [0xf2,0xe2,0x84,0x68]

v_subrev_f32_e32 v51, ttmp6, v144
// CHECK: v_subrev_f32_e32 v51, ttmp6, v144 ; encoding: [0x72,0x20,0x67,0x0a]

v_subrev_nc_u32_e32 v24, vcc_hi, v47
// CHECK: v_subrev_nc_u32_e32 v24, vcc_hi, v47 ; encoding: [0x6b,0x5e,0x30,0x4e]

v_xnor_b32_e32 v75, 0x38da, v52
// CHECK: v_xnor_b32_e32 v75, 0x38da, v52 ; encoding: [0xff,0x68,0x96,0x3c,0xda,0x38,0x00,0x00]

v_xor_b32_e32 v44, 1.0, v25
// CHECK: v_xor_b32_e32 v44, 1.0, v25 ; encoding: [0xf2,0x32,0x58,0x3a]
