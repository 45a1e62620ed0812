// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s

v_cvt_f32_bf8_dpp v62, v104 quad_perm:[3,3,3,2] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_bf8_dpp v62, v104 quad_perm:[3,3,3,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xaa,0x7c,0x7e,0x68,0xbf,0x00,0xff]

v_cvt_f32_fp8_dpp v251, v84 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0x1
// CHECK: v_cvt_f32_fp8_dpp v251, v84 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0x1 ; encoding: [0xfa,0xa8,0xf6,0x7f,0x54,0x25,0x00,0xf1]

v_cvt_pk_f32_bf8_dpp v[58:59], v92 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_pk_f32_bf8_dpp v[58:59], v92 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xae,0x74,0x7e,0x5c,0x50,0x01,0xff]

v_cvt_pk_f32_fp8_dpp v[30:31], v118 row_newbcast:0 row_mask:0xf bank_mask:0x8
// CHECK: v_cvt_pk_f32_fp8_dpp v[30:31], v118 row_newbcast:0 row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0xac,0x3c,0x7e,0x76,0x50,0x01,0xf8]

v_mfma_f32_16x16x32_bf8_bf8 v[32:35], v[42:43], v[4:5], v[70:73]
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 v[32:35], v[42:43], v[4:5], v[70:73] ; encoding: [0x20,0x00,0xf0,0xd3,0x2a,0x09,0x1a,0x05]

v_mfma_f32_16x16x32_bf8_fp8 a[88:91], v[46:47], v[70:71], a[56:59]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[88:91], v[46:47], v[70:71], a[56:59] ; encoding: [0x58,0x80,0xf1,0xd3,0x2e,0x8d,0xe2,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[0:3], v[8:9], v[52:53], a[62:65] abid:13
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[0:3], v[8:9], v[52:53], a[62:65] abid:13 ; encoding: [0x00,0xe8,0xf2,0xd3,0x08,0x69,0xfa,0x04]

v_mfma_f32_16x16x32_fp8_fp8 v[62:65], v[82:83], v[86:87], v[86:89]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 v[62:65], v[82:83], v[86:87], v[86:89] ; encoding: [0x3e,0x00,0xf3,0xd3,0x52,0xad,0x5a,0x05]

v_mfma_f32_32x32x16_bf8_bf8 a[50:65], v[62:63], v[62:63], a[10:25] cbsz:6
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[50:65], v[62:63], v[62:63], a[10:25] cbsz:6 ; encoding: [0x32,0x86,0xf4,0xd3,0x3e,0x7d,0x2a,0x04]

v_mfma_f32_32x32x16_bf8_fp8 v[60:75], v[48:49], v[64:65], 1.0
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 v[60:75], v[48:49], v[64:65], 1.0 ; encoding: [0x3c,0x00,0xf5,0xd3,0x30,0x81,0xca,0x03]

v_mfma_f32_32x32x16_fp8_bf8 v[52:67], v[50:51], v[64:65], v[20:35]
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 v[52:67], v[50:51], v[64:65], v[20:35] ; encoding: [0x34,0x00,0xf6,0xd3,0x32,0x81,0x52,0x04]

v_mfma_f32_32x32x16_fp8_fp8 v[50:65], v[0:1], v[4:5], v[4:19] cbsz:3
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 v[50:65], v[0:1], v[4:5], v[4:19] cbsz:3 ; encoding: [0x32,0x03,0xf7,0xd3,0x00,0x09,0x12,0x04]

v_smfmac_f32_16x16x64_bf8_bf8 v[40:43], v[124:125], v[4:7], v73
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 v[40:43], v[124:125], v[4:7], v73 ; encoding: [0x28,0x00,0xf8,0xd3,0x7c,0x09,0x26,0x05]

v_smfmac_f32_16x16x64_bf8_fp8 v[48:51], v[56:57], v[84:87], v76 abid:7
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 v[48:51], v[56:57], v[84:87], v76 abid:7 ; encoding: [0x30,0x38,0xf9,0xd3,0x38,0xa9,0x32,0x05]

v_smfmac_f32_16x16x64_fp8_bf8 v[72:75], v[78:79], v[20:23], v39
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 v[72:75], v[78:79], v[20:23], v39 ; encoding: [0x48,0x00,0xfa,0xd3,0x4e,0x29,0x9e,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 v[22:25], a[230:231], v[36:39], v73
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 v[22:25], a[230:231], v[36:39], v73 ; encoding: [0x16,0x00,0xfb,0xd3,0xe6,0x49,0x26,0x0d]

v_smfmac_f32_32x32x32_bf8_bf8 v[20:35], v[88:89], v[18:21], v80
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 v[20:35], v[88:89], v[18:21], v80 ; encoding: [0x14,0x00,0xfc,0xd3,0x58,0x25,0x42,0x05]

v_smfmac_f32_32x32x32_bf8_fp8 v[130:145], v[84:85], v[2:5], v2
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 v[130:145], v[84:85], v[2:5], v2 ; encoding: [0x82,0x00,0xfd,0xd3,0x54,0x05,0x0a,0x04]

v_smfmac_f32_32x32x32_fp8_bf8 v[16:31], v[32:33], v[22:25], v30 abid:12
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 v[16:31], v[32:33], v[22:25], v30 abid:12 ; encoding: [0x10,0x60,0xfe,0xd3,0x20,0x2d,0x7a,0x04]

v_smfmac_f32_32x32x32_fp8_fp8 v[78:93], v[40:41], v[26:29], v92
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 v[78:93], v[40:41], v[26:29], v92 ; encoding: [0x4e,0x00,0xff,0xd3,0x28,0x35,0x72,0x05]

v_cvt_f32_bf8_sdwa v16, v71 src0_sel:DWORD
// CHECK: v_cvt_f32_bf8_sdwa v16, v71 src0_sel:DWORD ; encoding: [0xf9,0xaa,0x20,0x7e,0x47,0x06,0x06,0x00]

v_cvt_f32_fp8_sdwa v11, 0.5 mul:4 src0_sel:BYTE_0
// CHECK: v_cvt_f32_fp8_sdwa v11, 0.5 mul:4 src0_sel:BYTE_0 ; encoding: [0xf9,0xa8,0x16,0x7e,0xf0,0x86,0x80,0x00]

v_cvt_pk_f32_bf8_sdwa v[8:9], v28 mul:4 src0_sel:DWORD
// CHECK: v_cvt_pk_f32_bf8_sdwa v[8:9], v28 mul:4 src0_sel:DWORD ; encoding: [0xf9,0xae,0x10,0x7e,0x1c,0x86,0x06,0x00]

v_cvt_pk_f32_fp8_sdwa v[72:73], v76 src0_sel:BYTE_0
// CHECK: v_cvt_pk_f32_fp8_sdwa v[72:73], v76 src0_sel:BYTE_0 ; encoding: [0xf9,0xac,0x90,0x7e,0x4c,0x06,0x00,0x00]

v_cvt_f32_bf8_e32 v35, s94
// CHECK: v_cvt_f32_bf8_e32 v35, s94 ; encoding: [0x5e,0xaa,0x46,0x7e]

v_cvt_f32_fp8_e32 v74, v84
// CHECK: v_cvt_f32_fp8_e32 v74, v84 ; encoding: [0x54,0xa9,0x94,0x7e]

v_cvt_pk_f32_bf8_e32 v[84:85], v215
// CHECK: v_cvt_pk_f32_bf8_e32 v[84:85], v215 ; encoding: [0xd7,0xaf,0xa8,0x7e]

v_cvt_pk_f32_fp8_e32 v[190:191], v35
// CHECK: v_cvt_pk_f32_fp8_e32 v[190:191], v35 ; encoding: [0x23,0xad,0x7c,0x7f]

v_cvt_f32_bf8_e64 v45, v67
// CHECK: v_cvt_f32_bf8_e64 v45, v67 ; encoding: [0x2d,0x00,0x95,0xd1,0x43,0x01,0x00,0x00]

v_cvt_f32_fp8_e64 v123, v65
// CHECK: v_cvt_f32_fp8_e64 v123, v65 ; encoding: [0x7b,0x00,0x94,0xd1,0x41,0x01,0x00,0x00]

v_cvt_pk_bf8_f32 v56, -|v85|, s4
// CHECK: v_cvt_pk_bf8_f32 v56, -|v85|, s4 ; encoding: [0x38,0x01,0xa3,0xd2,0x55,0x09,0x00,0x20]

v_cvt_pk_f32_bf8_e64 v[88:89], v31
// CHECK: v_cvt_pk_f32_bf8_e64 v[88:89], v31 ; encoding: [0x58,0x00,0x97,0xd1,0x1f,0x01,0x00,0x00]

v_cvt_pk_f32_fp8_e64 v[14:15], v57 mul:2
// CHECK: v_cvt_pk_f32_fp8_e64 v[14:15], v57 mul:2 ; encoding: [0x0e,0x00,0x96,0xd1,0x39,0x01,0x00,0x08]

v_cvt_pk_fp8_f32 v6, v47, -v68
// CHECK: v_cvt_pk_fp8_f32 v6, v47, -v68 ; encoding: [0x06,0x00,0xa2,0xd2,0x2f,0x89,0x02,0x40]

v_cvt_sr_bf8_f32 v43, -v194, v16
// CHECK: v_cvt_sr_bf8_f32 v43, -v194, v16 ; encoding: [0x2b,0x00,0xa5,0xd2,0xc2,0x21,0x02,0x20]

v_cvt_sr_fp8_f32 v92, v84, v51
// CHECK: v_cvt_sr_fp8_f32 v92, v84, v51 ; encoding: [0x5c,0x00,0xa4,0xd2,0x54,0x67,0x02,0x00]
