// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s

buffer_wbinvl1_vol
// CHECK: buffer_wbinvl1_vol ; encoding: [0x00,0x00,0xc0,0xe1,0x00,0x00,0x00,0x00]

s_dcache_inv_vol
// CHECK: s_dcache_inv_vol ; encoding: [0x00,0x00,0x40,0xc7]

v_exp_legacy_f32_e32 v255, 0x1cd
// CHECK: v_exp_legacy_f32_e32 v255, 0x1cd ; encoding: [0xff,0x8c,0xfe,0x7f,0xcd,0x01,0x00,0x00]

v_log_legacy_f32_e32 v63, v28
// CHECK: v_log_legacy_f32_e32 v63, v28 ; encoding: [0x1c,0x8b,0x7e,0x7e]

v_ceil_f64_e64 v[40:41], v[48:49]
// CHECK: v_ceil_f64_e64 v[40:41], v[48:49] ; encoding: [0x28,0x00,0x30,0xd3,0x30,0x01,0x00,0x00]

v_exp_legacy_f32_e64 v34, v25
// CHECK: v_exp_legacy_f32_e64 v34, v25 ; encoding: [0x22,0x00,0x8c,0xd3,0x19,0x01,0x00,0x00]

v_floor_f64_e64 v[240:241], |v[181:182]|
// CHECK: v_floor_f64_e64 v[240:241], |v[181:182]| ; encoding: [0xf0,0x01,0x34,0xd3,0xb5,0x01,0x00,0x00]

v_log_legacy_f32_e64 v62, s13
// CHECK: v_log_legacy_f32_e64 v62, s13 ; encoding: [0x3e,0x00,0x8a,0xd3,0x0d,0x00,0x00,0x00]

v_mad_i64_i32 v[130:131], s[4:5], v56, v79, 21
// CHECK: v_mad_i64_i32 v[130:131], s[4:5], v56, v79, 21 ; encoding: [0x82,0x04,0xee,0xd2,0x38,0x9f,0x56,0x02]

v_mad_u64_u32 v[242:243], ttmp[4:5], s47, v33, v[34:35]
// CHECK: v_mad_u64_u32 v[242:243], ttmp[4:5], s47, v33, v[34:35] ; encoding: [0xf2,0x74,0xec,0xd2,0x2f,0x42,0x8a,0x04]

v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242]
// CHECK: v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] ; encoding: [0x3a,0x00,0xea,0xd2,0x52,0x7f,0xbe,0x07]

v_qsad_pk_u16_u8 v[92:93], v[76:77], v54, v[78:79]
// CHECK: v_qsad_pk_u16_u8 v[92:93], v[76:77], v54, v[78:79] ; encoding: [0x5c,0x00,0xe4,0xd2,0x4c,0x6d,0x3a,0x05]

v_rndne_f64_e64 v[90:91], v[24:25]
// CHECK: v_rndne_f64_e64 v[90:91], v[24:25] ; encoding: [0x5a,0x00,0x32,0xd3,0x18,0x01,0x00,0x00]

v_trunc_f64_e64 v[22:23], v[32:33]
// CHECK: v_trunc_f64_e64 v[22:23], v[32:33] ; encoding: [0x16,0x00,0x2e,0xd3,0x20,0x01,0x00,0x00]
