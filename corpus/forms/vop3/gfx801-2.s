// VOP3 forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add_u32_e64 v196, s[0:1], v95, v142
// CHECK: v_add_u32_e64 v196, s[0:1], v95, v142 ; encoding: [0xc4,0x00,0x19,0xd1,0x5f,0x1d,0x03,0x00]

v_addc_u32_e64 v140, s[78:79], v41, v226, s[72:73]
// CHECK: v_addc_u32_e64 v140, s[78:79], v41, v226, s[72:73] ; encoding: [0x8c,0x4e,0x1c,0xd1,0x29,0xc5,0x23,0x01]

v_alignbyte_b32 v180, ttmp1, v247, v4
// CHECK: v_alignbyte_b32 v180, ttmp1, v247, v4 ; encoding: [0xb4,0x00,0xcf,0xd1,0x71,0xee,0x13,0x04]

v_and_b32_e64 v43, v51, ttmp1
// CHECK: v_and_b32_e64 v43, v51, ttmp1 ; encoding: [0x2b,0x00,0x13,0xd1,0x33,0xe3,0x00,0x00]

v_cmp_eq_i32_e64 s[82:83], v92, tba_lo
// CHECK: v_cmp_eq_i32_e64 s[82:83], v92, tba_lo ; encoding: [0x52,0x00,0xc2,0xd0,0x5c,0xd9,0x00,0x00]

v_cmp_eq_i64_e64 ttmp[6:7], v[94:95], -2.0
// CHECK: v_cmp_eq_i64_e64 ttmp[6:7], v[94:95], -2.0 ; encoding: [0x76,0x00,0xe2,0xd0,0x5e,0xeb,0x01,0x00]

v_cmp_eq_u32_e64 ttmp[4:5], v23, v244
// CHECK: v_cmp_eq_u32_e64 ttmp[4:5], v23, v244 ; encoding: [0x74,0x00,0xca,0xd0,0x17,0xe9,0x03,0x00]

v_cmp_f_f16_e64 s[68:69], ttmp5, v34
// CHECK: v_cmp_f_f16_e64 s[68:69], ttmp5, v34 ; encoding: [0x44,0x00,0x20,0xd0,0x75,0x44,0x02,0x00]

v_cmp_f_f32_e64 s[20:21], v41, ttmp7
// CHECK: v_cmp_f_f32_e64 s[20:21], v41, ttmp7 ; encoding: [0x14,0x00,0x40,0xd0,0x29,0xef,0x00,0x00]

v_cmp_gt_i64_e64 s[8:9], ttmp[4:5], v[58:59]
// CHECK: v_cmp_gt_i64_e64 s[8:9], ttmp[4:5], v[58:59] ; encoding: [0x08,0x00,0xe4,0xd0,0x74,0x74,0x02,0x00]

v_cmp_le_f64_e64 s[32:33], ttmp[2:3], v[80:81]
// CHECK: v_cmp_le_f64_e64 s[32:33], ttmp[2:3], v[80:81] ; encoding: [0x20,0x00,0x63,0xd0,0x72,0xa0,0x02,0x00]

v_cmp_le_i64_e64 s[60:61], ttmp[6:7], v[66:67]
// CHECK: v_cmp_le_i64_e64 s[60:61], ttmp[6:7], v[66:67] ; encoding: [0x3c,0x00,0xe3,0xd0,0x76,0x84,0x02,0x00]

v_cmp_ne_i32_e64 s[20:21], ttmp7, v32
// CHECK: v_cmp_ne_i32_e64 s[20:21], ttmp7, v32 ; encoding: [0x14,0x00,0xc5,0xd0,0x77,0x40,0x02,0x00]

v_cmp_nle_f16_e64 ttmp[2:3], v15, v67
// CHECK: v_cmp_nle_f16_e64 ttmp[2:3], v15, v67 ; encoding: [0x72,0x00,0x2c,0xd0,0x0f,0x87,0x02,0x00]

v_cmp_nle_f64_e64 ttmp[0:1], v[52:53], v[28:29] clamp
// CHECK: v_cmp_nle_f64_e64 ttmp[0:1], v[52:53], v[28:29] clamp ; encoding: [0x70,0x80,0x6c,0xd0,0x34,0x39,0x02,0x00]

v_cmp_nlt_f16_e64 s[12:13], v32, -tma_hi
// CHECK: v_cmp_nlt_f16_e64 s[12:13], v32, -tma_hi ; encoding: [0x0c,0x00,0x2e,0xd0,0x20,0xdf,0x00,0x40]

v_cmp_o_f64_e64 ttmp[8:9], v[44:45], v[38:39]
// CHECK: v_cmp_o_f64_e64 ttmp[8:9], v[44:45], v[38:39] ; encoding: [0x78,0x00,0x67,0xd0,0x2c,0x4d,0x02,0x00]

v_cmp_t_i64_e64 ttmp[2:3], v[76:77], v[12:13]
// CHECK: v_cmp_t_i64_e64 ttmp[2:3], v[76:77], v[12:13] ; encoding: [0x72,0x00,0xe7,0xd0,0x4c,0x19,0x02,0x00]

v_cmp_t_u16_e64 ttmp[8:9], v47, tma_lo
// CHECK: v_cmp_t_u16_e64 ttmp[8:9], v47, tma_lo ; encoding: [0x78,0x00,0xaf,0xd0,0x2f,0xdd,0x00,0x00]

v_cmpx_f_i16_e64 ttmp[4:5], v74, s77
// CHECK: v_cmpx_f_i16_e64 ttmp[4:5], v74, s77 ; encoding: [0x74,0x00,0xb0,0xd0,0x4a,0x9b,0x00,0x00]

v_cmpx_f_u16_e64 ttmp[10:11], v33, v27
// CHECK: v_cmpx_f_u16_e64 ttmp[10:11], v33, v27 ; encoding: [0x7a,0x00,0xb8,0xd0,0x21,0x37,0x02,0x00]

v_cmpx_ge_f32_e64 s[44:45], ttmp9, v6
// CHECK: v_cmpx_ge_f32_e64 s[44:45], ttmp9, v6 ; encoding: [0x2c,0x00,0x56,0xd0,0x79,0x0c,0x02,0x00]

v_cmpx_ge_u16_e64 ttmp[4:5], v49, s77
// CHECK: v_cmpx_ge_u16_e64 ttmp[4:5], v49, s77 ; encoding: [0x74,0x00,0xbe,0xd0,0x31,0x9b,0x00,0x00]

v_cmpx_ge_u32_e64 s[12:13], tba_hi, v61
// CHECK: v_cmpx_ge_u32_e64 s[12:13], tba_hi, v61 ; encoding: [0x0c,0x00,0xde,0xd0,0x6d,0x7a,0x02,0x00]

v_cmpx_gt_i16_e64 s[4:5], v56, ttmp1
// CHECK: v_cmpx_gt_i16_e64 s[4:5], v56, ttmp1 ; encoding: [0x04,0x00,0xb4,0xd0,0x38,0xe3,0x00,0x00]

v_cmpx_gt_u16_e64 ttmp[0:1], v94, v59
// CHECK: v_cmpx_gt_u16_e64 ttmp[0:1], v94, v59 ; encoding: [0x70,0x00,0xbc,0xd0,0x5e,0x77,0x02,0x00]

v_cmpx_lg_f64_e64 ttmp[2:3], |v[97:98]|, |4.0|
// CHECK: v_cmpx_lg_f64_e64 ttmp[2:3], |v[97:98]|, |4.0| ; encoding: [0x72,0x03,0x75,0xd0,0x61,0xed,0x01,0x00]

v_cmpx_lt_i32_e64 ttmp[0:1], tma_lo, v73
// CHECK: v_cmpx_lt_i32_e64 ttmp[0:1], tma_lo, v73 ; encoding: [0x70,0x00,0xd1,0xd0,0x6e,0x92,0x02,0x00]

v_cmpx_lt_i64_e64 ttmp[2:3], v[26:27], v[60:61]
// CHECK: v_cmpx_lt_i64_e64 ttmp[2:3], v[26:27], v[60:61] ; encoding: [0x72,0x00,0xf1,0xd0,0x1a,0x79,0x02,0x00]

v_cmpx_ne_u16_e64 ttmp[4:5], ttmp10, v62
// CHECK: v_cmpx_ne_u16_e64 ttmp[4:5], ttmp10, v62 ; encoding: [0x74,0x00,0xbd,0xd0,0x7a,0x7c,0x02,0x00]

v_cmpx_neq_f32_e64 s[44:45], |ttmp5|, v62
// CHECK: v_cmpx_neq_f32_e64 s[44:45], |ttmp5|, v62 ; encoding: [0x2c,0x01,0x5d,0xd0,0x75,0x7c,0x02,0x00]

v_cmpx_ngt_f64_e64 s[32:33], -v[12:13], ttmp[10:11] clamp
// CHECK: v_cmpx_ngt_f64_e64 s[32:33], -v[12:13], ttmp[10:11] clamp ; encoding: [0x20,0x80,0x7b,0xd0,0x0c,0xf5,0x00,0x20]

v_cmpx_t_i16_e64 s[72:73], tma_lo, v79
// CHECK: v_cmpx_t_i16_e64 s[72:73], tma_lo, v79 ; encoding: [0x48,0x00,0xb7,0xd0,0x6e,0x9e,0x02,0x00]

v_cmpx_u_f16_e64 s[36:37], -ttmp4, v1
// CHECK: v_cmpx_u_f16_e64 s[36:37], -ttmp4, v1 ; encoding: [0x24,0x00,0x38,0xd0,0x74,0x02,0x02,0x20]

v_cmpx_u_f32_e64 s[4:5], |23|, -|ttmp11|
// CHECK: v_cmpx_u_f32_e64 s[4:5], |23|, -|ttmp11| ; encoding: [0x04,0x03,0x58,0xd0,0x97,0xf6,0x00,0x40]

v_div_fixup_f16 v152, |v77|, v39, v66
// CHECK: v_div_fixup_f16 v152, |v77|, v39, v66 ; encoding: [0x98,0x01,0xef,0xd1,0x4d,0x4f,0x0a,0x05]

v_fma_f16 v36, -2.0, v50, v60
// CHECK: v_fma_f16 v36, -2.0, v50, v60 ; encoding: [0x24,0x00,0xee,0xd1,0xf5,0x64,0xf2,0x04]

v_interp_p2_f16 v34, v51, attr24.x, v10
// CHECK: v_interp_p2_f16 v34, v51, attr24.x, v10 ; encoding: [0x22,0x00,0x76,0xd2,0x18,0x66,0x2a,0x04]

v_ldexp_f16_e64 v74, v59, ttmp5
// CHECK: v_ldexp_f16_e64 v74, v59, ttmp5 ; encoding: [0x4a,0x00,0x33,0xd1,0x3b,0xeb,0x00,0x00]

v_mad_f16 v11, v7, v48, v37 mul:4
// CHECK: v_mad_f16 v11, v7, v48, v37 mul:4 ; encoding: [0x0b,0x00,0xea,0xd1,0x07,0x61,0x96,0x14]

v_mad_i16 v64, v93, v73, v8 clamp
// CHECK: v_mad_i16 v64, v93, v73, v8 clamp ; encoding: [0x40,0x80,0xec,0xd1,0x5d,0x93,0x22,0x04]

v_mad_u16 v48, v53, v38, v182
// CHECK: v_mad_u16 v48, v53, v38, v182 ; encoding: [0x30,0x00,0xeb,0xd1,0x35,0x4d,0xda,0x06]

v_mad_u64_u32 v[242:243], ttmp[4:5], s47, v33, v[34:35]
// CHECK: v_mad_u64_u32 v[242:243], ttmp[4:5], s47, v33, v[34:35] ; encoding: [0xf2,0x74,0xe8,0xd1,0x2f,0x42,0x8a,0x04]

v_max_i32_e64 v62, v51, ttmp1
// CHECK: v_max_i32_e64 v62, v51, ttmp1 ; encoding: [0x3e,0x00,0x0d,0xd1,0x33,0xe3,0x00,0x00]

v_movreld_b32_e64 v96, v74
// CHECK: v_movreld_b32_e64 v96, v74 ; encoding: [0x60,0x00,0x76,0xd1,0x4a,0x01,0x00,0x00]

v_movrels_b32_e64 v192, v93
// CHECK: v_movrels_b32_e64 v192, v93 ; encoding: [0xc0,0x00,0x77,0xd1,0x5d,0x01,0x00,0x00]

v_movrelsd_b32_e64 v36, v8
// CHECK: v_movrelsd_b32_e64 v36, v8 ; encoding: [0x24,0x00,0x78,0xd1,0x08,0x01,0x00,0x00]

v_mul_hi_i32_i24_e64 v58, v69, tba_lo
// CHECK: v_mul_hi_i32_i24_e64 v58, v69, tba_lo ; encoding: [0x3a,0x00,0x07,0xd1,0x45,0xd9,0x00,0x00]

v_mul_u32_u24_e64 v255, tba_lo, v14
// CHECK: v_mul_u32_u24_e64 v255, tba_lo, v14 ; encoding: [0xff,0x00,0x08,0xd1,0x6c,0x1c,0x02,0x00]

v_sub_u32_e64 v62, s[44:45], ttmp1, v75
// CHECK: v_sub_u32_e64 v62, s[44:45], ttmp1, v75 ; encoding: [0x3e,0x2c,0x1a,0xd1,0x71,0x96,0x02,0x00]

v_subb_u32_e64 v57, s[40:41], v3, v65, s[4:5]
// CHECK: v_subb_u32_e64 v57, s[40:41], v3, v65, s[4:5] ; encoding: [0x39,0x28,0x1d,0xd1,0x03,0x83,0x12,0x00]

v_subbrev_u32_e64 v255, s[20:21], v73, v16, s[20:21]
// CHECK: v_subbrev_u32_e64 v255, s[20:21], v73, v16, s[20:21] ; encoding: [0xff,0x14,0x1e,0xd1,0x49,0x21,0x52,0x00]

v_subrev_u32_e64 v81, ttmp[0:1], v0, v30 clamp
// CHECK: v_subrev_u32_e64 v81, ttmp[0:1], v0, v30 clamp ; encoding: [0x51,0xf0,0x1b,0xd1,0x00,0x3d,0x02,0x00]
