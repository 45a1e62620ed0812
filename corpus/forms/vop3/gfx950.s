// VOP3 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s

v_ashr_pk_i8_i32 v136, v43, v47, v48
// CHECK: v_ashr_pk_i8_i32 v136, v43, v47, v48 ; encoding: [0x88,0x00,0x65,0xd2,0x2b,0x5f,0xc2,0x04]

v_ashr_pk_u8_i32 v63, v70, 45, v193 op_sel:[0,1,1,0]
// CHECK: v_ashr_pk_u8_i32 v63, v70, 45, v193 op_sel:[0,1,1,0] ; encoding: [0x3f,0x30,0x66,0xd2,0x46,0x5b,0x05,0x07]

v_bitop3_b16 v28, v39, v70, v49
// CHECK: v_bitop3_b16 v28, v39, v70, v49 ; encoding: [0x1c,0x00,0x33,0xd2,0x27,0x8d,0xc6,0x04]

v_bitop3_b32 v235, v56, 6, v50
// CHECK: v_bitop3_b32 v235, v56, 6, v50 ; encoding: [0xeb,0x00,0x34,0xd2,0x38,0x0d,0xc9,0x04]

v_cvt_f32_bf16_e64 v70, v37 mul:4
// CHECK: v_cvt_f32_bf16_e64 v70, v37 mul:4 ; encoding: [0x46,0x00,0x9b,0xd1,0x25,0x01,0x00,0x10]

v_cvt_pk_bf16_f32 v87, s23, v48
// CHECK: v_cvt_pk_bf16_f32 v87, s23, v48 ; encoding: [0x57,0x00,0x68,0xd2,0x17,0x60,0x02,0x00]

v_cvt_pk_f16_f32 v104, ttmp13, |v63|
// CHECK: v_cvt_pk_f16_f32 v104, ttmp13, |v63| ; encoding: [0x68,0x02,0x67,0xd2,0x79,0x7e,0x02,0x00]

v_cvt_scalef32_2xpk16_bf6_f32 v[30:35], v[86:101], v[48:63], v11
// CHECK: v_cvt_scalef32_2xpk16_bf6_f32 v[30:35], v[86:101], v[48:63], v11 ; encoding: [0x1e,0x00,0x53,0xd2,0x56,0x61,0x2e,0x04]

v_cvt_scalef32_2xpk16_fp6_f32 v[72:77], v[36:51], v[90:105], v85
// CHECK: v_cvt_scalef32_2xpk16_fp6_f32 v[72:77], v[36:51], v[90:105], v85 ; encoding: [0x48,0x00,0x52,0xd2,0x24,0xb5,0x56,0x05]

v_cvt_scalef32_f16_bf8 v255, v24, |v35|
// CHECK: v_cvt_scalef32_f16_bf8 v255, v24, |v35| ; encoding: [0xff,0x02,0x4b,0xd2,0x18,0x47,0x02,0x00]

v_cvt_scalef32_f16_fp8 v80, v86, v32
// CHECK: v_cvt_scalef32_f16_fp8 v80, v86, v32 ; encoding: [0x50,0x00,0x4a,0xd2,0x56,0x41,0x02,0x00]

v_cvt_scalef32_f32_bf8 v115, v59, v31
// CHECK: v_cvt_scalef32_f32_bf8 v115, v59, v31 ; encoding: [0x73,0x00,0x3c,0xd2,0x3b,0x3f,0x02,0x00]

v_cvt_scalef32_f32_fp8 v64, v93, v43
// CHECK: v_cvt_scalef32_f32_fp8 v64, v93, v43 ; encoding: [0x40,0x00,0x3b,0xd2,0x5d,0x57,0x02,0x00]

v_cvt_scalef32_pk32_bf16_bf6 v[20:35], v[94:99], v39
// CHECK: v_cvt_scalef32_pk32_bf16_bf6 v[20:35], v[94:99], v39 ; encoding: [0x14,0x00,0x63,0xd2,0x5e,0x4f,0x02,0x00]

v_cvt_scalef32_pk32_bf16_fp6 v[30:45], v[44:49], v176
// CHECK: v_cvt_scalef32_pk32_bf16_fp6 v[30:45], v[44:49], v176 ; encoding: [0x1e,0x00,0x61,0xd2,0x2c,0x61,0x03,0x00]

v_cvt_scalef32_pk32_bf6_bf16 v[58:63], v[50:65], v6
// CHECK: v_cvt_scalef32_pk32_bf6_bf16 v[58:63], v[50:65], v6 ; encoding: [0x3a,0x00,0x5b,0xd2,0x32,0x0d,0x02,0x00]

v_cvt_scalef32_pk32_bf6_f16 v[24:29], v[92:107], s44
// CHECK: v_cvt_scalef32_pk32_bf6_f16 v[24:29], v[92:107], s44 ; encoding: [0x18,0x00,0x5a,0xd2,0x5c,0x59,0x00,0x00]

v_cvt_scalef32_pk32_f16_bf6 v[56:71], v[74:79], v47
// CHECK: v_cvt_scalef32_pk32_f16_bf6 v[56:71], v[74:79], v47 ; encoding: [0x38,0x00,0x62,0xd2,0x4a,0x5f,0x02,0x00]

v_cvt_scalef32_pk32_f16_fp6 v[2:17], v[24:29], ttmp2
// CHECK: v_cvt_scalef32_pk32_f16_fp6 v[2:17], v[24:29], ttmp2 ; encoding: [0x02,0x00,0x60,0xd2,0x18,0xdd,0x00,0x00]

v_cvt_scalef32_pk32_f32_bf6 v[0:31], v[42:47], v27
// CHECK: v_cvt_scalef32_pk32_f32_bf6 v[0:31], v[42:47], v27 ; encoding: [0x00,0x00,0x57,0xd2,0x2a,0x37,0x02,0x00]

v_cvt_scalef32_pk32_f32_fp6 v[32:63], v[84:89], v133
// CHECK: v_cvt_scalef32_pk32_f32_fp6 v[32:63], v[84:89], v133 ; encoding: [0x20,0x00,0x56,0xd2,0x54,0x0b,0x03,0x00]

v_cvt_scalef32_pk32_fp6_bf16 v[246:251], v[34:49], v1
// CHECK: v_cvt_scalef32_pk32_fp6_bf16 v[246:251], v[34:49], v1 ; encoding: [0xf6,0x00,0x59,0xd2,0x22,0x03,0x02,0x00]

v_cvt_scalef32_pk32_fp6_f16 v[34:39], v[24:39], v43
// CHECK: v_cvt_scalef32_pk32_fp6_f16 v[34:39], v[24:39], v43 ; encoding: [0x22,0x00,0x58,0xd2,0x18,0x57,0x02,0x00]

v_cvt_scalef32_pk_bf16_bf8 v95, 9, ttmp14
// CHECK: v_cvt_scalef32_pk_bf16_bf8 v95, 9, ttmp14 ; encoding: [0x5f,0x00,0x6a,0xd2,0x89,0xf4,0x00,0x00]

v_cvt_scalef32_pk_bf16_fp4 v15, v24, v11
// CHECK: v_cvt_scalef32_pk_bf16_fp4 v15, v24, v11 ; encoding: [0x0f,0x00,0x51,0xd2,0x18,0x17,0x02,0x00]

v_cvt_scalef32_pk_bf16_fp8 v69, v27, v141
// CHECK: v_cvt_scalef32_pk_bf16_fp8 v69, v27, v141 ; encoding: [0x45,0x00,0x69,0xd2,0x1b,0x1b,0x03,0x00]

v_cvt_scalef32_pk_bf8_bf16 v103, v11, v231 op_sel:[0,1,0]
// CHECK: v_cvt_scalef32_pk_bf8_bf16 v103, v11, v231 op_sel:[0,1,0] ; encoding: [0x67,0x10,0x45,0xd2,0x0b,0xcf,0x03,0x00]

v_cvt_scalef32_pk_bf8_f16 v11, v91, v45
// CHECK: v_cvt_scalef32_pk_bf8_f16 v11, v91, v45 ; encoding: [0x0b,0x00,0x41,0xd2,0x5b,0x5b,0x02,0x00]

v_cvt_scalef32_pk_bf8_f32 v255, v40, v36, v16
// CHECK: v_cvt_scalef32_pk_bf8_f32 v255, v40, v36, v16 ; encoding: [0xff,0x00,0x36,0xd2,0x28,0x49,0x42,0x04]

v_cvt_scalef32_pk_f16_bf8 v45, v44, v29 op_sel:[1,1,0]
// CHECK: v_cvt_scalef32_pk_f16_bf8 v45, v44, v29 op_sel:[1,1,0] ; encoding: [0x2d,0x18,0x49,0xd2,0x2c,0x3b,0x02,0x00]

v_cvt_scalef32_pk_f16_fp4 v126, v209, v82
// CHECK: v_cvt_scalef32_pk_f16_fp4 v126, v209, v82 ; encoding: [0x7e,0x00,0x50,0xd2,0xd1,0xa5,0x02,0x00]

v_cvt_scalef32_pk_f16_fp8 v255, v54, v41
// CHECK: v_cvt_scalef32_pk_f16_fp8 v255, v54, v41 ; encoding: [0xff,0x00,0x48,0xd2,0x36,0x53,0x02,0x00]

v_cvt_scalef32_pk_f32_bf8 v[242:243], v16, ttmp12
// CHECK: v_cvt_scalef32_pk_f32_bf8 v[242:243], v16, ttmp12 ; encoding: [0xf2,0x00,0x3a,0xd2,0x10,0xf1,0x00,0x00]

v_cvt_scalef32_pk_f32_fp4 v[36:37], v207, v76
// CHECK: v_cvt_scalef32_pk_f32_fp4 v[36:37], v207, v76 ; encoding: [0x24,0x00,0x3f,0xd2,0xcf,0x99,0x02,0x00]

v_cvt_scalef32_pk_f32_fp8 v[4:5], v44, v72
// CHECK: v_cvt_scalef32_pk_f32_fp8 v[4:5], v44, v72 ; encoding: [0x04,0x00,0x39,0xd2,0x2c,0x91,0x02,0x00]

v_cvt_scalef32_pk_fp4_bf16 v74, 37, v23
// CHECK: v_cvt_scalef32_pk_fp4_bf16 v74, 37, v23 ; encoding: [0x4a,0x00,0x4d,0xd2,0xa5,0x2e,0x02,0x00]

v_cvt_scalef32_pk_fp4_f16 v58, v39, v24
// CHECK: v_cvt_scalef32_pk_fp4_f16 v58, v39, v24 ; encoding: [0x3a,0x00,0x4c,0xd2,0x27,0x31,0x02,0x00]

v_cvt_scalef32_pk_fp4_f32 v43, |v197|, v239, v118
// CHECK: v_cvt_scalef32_pk_fp4_f32 v43, |v197|, v239, v118 ; encoding: [0x2b,0x01,0x3d,0xd2,0xc5,0xdf,0xdb,0x05]

v_cvt_scalef32_pk_fp8_bf16 v48, m0, v61
// CHECK: v_cvt_scalef32_pk_fp8_bf16 v48, m0, v61 ; encoding: [0x30,0x00,0x44,0xd2,0x7c,0x7a,0x02,0x00]

v_cvt_scalef32_pk_fp8_f16 v40, -|s43|, v155
// CHECK: v_cvt_scalef32_pk_fp8_f16 v40, -|s43|, v155 ; encoding: [0x28,0x01,0x40,0xd2,0x2b,0x36,0x03,0x20]

v_cvt_scalef32_pk_fp8_f32 v46, v85, v15, -v1
// CHECK: v_cvt_scalef32_pk_fp8_f32 v46, v85, v15, -v1 ; encoding: [0x2e,0x00,0x35,0xd2,0x55,0x1f,0x06,0x84]

v_cvt_scalef32_sr_bf8_bf16 v243, v30, flat_scratch_lo, v62
// CHECK: v_cvt_scalef32_sr_bf8_bf16 v243, v30, flat_scratch_lo, v62 ; encoding: [0xf3,0x00,0x47,0xd2,0x1e,0xcd,0xf8,0x04]

v_cvt_scalef32_sr_bf8_f16 v86, v76, v19, neg(63)
// CHECK: v_cvt_scalef32_sr_bf8_f16 v86, v76, v19, neg(63) ; encoding: [0x56,0x00,0x43,0xd2,0x4c,0x27,0xfe,0x82]

v_cvt_scalef32_sr_bf8_f32 v77, v73, v43, 25 op_sel:[0,0,1,0]
// CHECK: v_cvt_scalef32_sr_bf8_f32 v77, v73, v43, 25 op_sel:[0,0,1,0] ; encoding: [0x4d,0x20,0x38,0xd2,0x49,0x57,0x66,0x02]

v_cvt_scalef32_sr_fp8_bf16 v53, v24, v63, v11
// CHECK: v_cvt_scalef32_sr_fp8_bf16 v53, v24, v63, v11 ; encoding: [0x35,0x00,0x46,0xd2,0x18,0x7f,0x2e,0x04]

v_cvt_scalef32_sr_fp8_f16 v53, -|v27|, v80, v70 op_sel:[0,0,1,1]
// CHECK: v_cvt_scalef32_sr_fp8_f16 v53, -|v27|, v80, v70 op_sel:[0,0,1,1] ; encoding: [0x35,0x61,0x42,0xd2,0x1b,0xa1,0x1a,0x25]

v_cvt_scalef32_sr_fp8_f32 v57, v81, v71, v13
// CHECK: v_cvt_scalef32_sr_fp8_f32 v57, v81, v71, v13 ; encoding: [0x39,0x00,0x37,0xd2,0x51,0x8f,0x36,0x04]

v_cvt_scalef32_sr_pk32_bf6_bf16 v[40:45], v[62:77], ttmp4, v44
// CHECK: v_cvt_scalef32_sr_pk32_bf6_bf16 v[40:45], v[62:77], ttmp4, v44 ; encoding: [0x28,0x00,0x5f,0xd2,0x3e,0xe1,0xb0,0x04]

v_cvt_scalef32_sr_pk32_bf6_f16 v[66:71], v[82:97], v85, s23
// CHECK: v_cvt_scalef32_sr_pk32_bf6_f16 v[66:71], v[82:97], v85, s23 ; encoding: [0x42,0x00,0x5e,0xd2,0x52,0xab,0x5e,0x00]

v_cvt_scalef32_sr_pk32_bf6_f32 v[32:37], v[16:47], 0.5, v4
// CHECK: v_cvt_scalef32_sr_pk32_bf6_f32 v[32:37], v[16:47], 0.5, v4 ; encoding: [0x20,0x00,0x55,0xd2,0x10,0xe1,0x11,0x04]

v_cvt_scalef32_sr_pk32_fp6_bf16 v[52:57], v[18:33], v84, v158
// CHECK: v_cvt_scalef32_sr_pk32_fp6_bf16 v[52:57], v[18:33], v84, v158 ; encoding: [0x34,0x00,0x5d,0xd2,0x12,0xa9,0x7a,0x06]

v_cvt_scalef32_sr_pk32_fp6_f16 v[8:13], v[80:95], v9, v94
// CHECK: v_cvt_scalef32_sr_pk32_fp6_f16 v[8:13], v[80:95], v9, v94 ; encoding: [0x08,0x00,0x5c,0xd2,0x50,0x13,0x7a,0x05]

v_cvt_scalef32_sr_pk32_fp6_f32 v[2:7], v[22:53], s73, v34
// CHECK: v_cvt_scalef32_sr_pk32_fp6_f32 v[2:7], v[22:53], s73, v34 ; encoding: [0x02,0x00,0x54,0xd2,0x16,0x93,0x88,0x04]

v_cvt_scalef32_sr_pk_fp4_bf16 v29, s72, v42, v0
// CHECK: v_cvt_scalef32_sr_pk_fp4_bf16 v29, s72, v42, v0 ; encoding: [0x1d,0x00,0x4f,0xd2,0x48,0x54,0x02,0x04]

v_cvt_scalef32_sr_pk_fp4_f16 v77, v91, v87, v46
// CHECK: v_cvt_scalef32_sr_pk_fp4_f16 v77, v91, v87, v46 ; encoding: [0x4d,0x00,0x4e,0xd2,0x5b,0xaf,0xba,0x04]

v_cvt_scalef32_sr_pk_fp4_f32 v108, v[96:97], v80, v94
// CHECK: v_cvt_scalef32_sr_pk_fp4_f32 v108, v[96:97], v80, v94 ; encoding: [0x6c,0x00,0x3e,0xd2,0x60,0xa1,0x7a,0x05]

v_cvt_sr_bf16_f32 v247, v17, m0
// CHECK: v_cvt_sr_bf16_f32 v247, v17, m0 ; encoding: [0xf7,0x00,0xa7,0xd2,0x11,0xf9,0x00,0x00]

v_cvt_sr_f16_f32 v90, v53, ttmp4
// CHECK: v_cvt_sr_f16_f32 v90, v53, ttmp4 ; encoding: [0x5a,0x00,0xa6,0xd2,0x35,0xe1,0x00,0x00]

v_dot2c_f32_bf16_e64 v19, s24, v39
// CHECK: v_dot2c_f32_bf16_e64 v19, s24, v39 ; encoding: [0x13,0x00,0x16,0xd1,0x18,0x4e,0x02,0x00]

v_maximum3_f32 v49, v86, v31, |-4.0|
// CHECK: v_maximum3_f32 v49, v86, v31, |-4.0| ; encoding: [0x31,0x04,0xa9,0xd2,0x56,0x3f,0xde,0x03]

v_minimum3_f32 v195, v72, v31, v50
// CHECK: v_minimum3_f32 v195, v72, v31, v50 ; encoding: [0xc3,0x00,0xa8,0xd2,0x48,0x3f,0xca,0x04]

v_permlane16_swap_b32_e64 v80, v69
// CHECK: v_permlane16_swap_b32_e64 v80, v69 ; encoding: [0x50,0x00,0x99,0xd1,0x45,0x01,0x00,0x00]

v_permlane32_swap_b32_e64 v255, v40
// CHECK: v_permlane32_swap_b32_e64 v255, v40 ; encoding: [0xff,0x00,0x9a,0xd1,0x28,0x01,0x00,0x00]

v_prng_b32_e64 v21, v60
// CHECK: v_prng_b32_e64 v21, v60 ; encoding: [0x15,0x00,0x98,0xd1,0x3c,0x01,0x00,0x00]
