// Each VOP3 form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_ashr_pk_i8_i32 v92, 40, v48, v72
// GFX950: v_ashr_pk_i8_i32 v92, 40, v48, v72      ; encoding: [0x5c,0x00,0x65,0xd2,0xa8,0x60,0x22,0x05]

v_ashr_pk_u8_i32 v173, s58, v16, v79
// GFX950: v_ashr_pk_u8_i32 v173, s58, v16, v79    ; encoding: [0xad,0x00,0x66,0xd2,0x3a,0x20,0x3e,0x05]

v_bitop3_b16 v70, v39, v64, v86 bitop3:0xd0 op_sel:[0,1,0,1]
// GFX950: v_bitop3_b16 v70, v39, v64, v86 bitop3:0xd0 op_sel:[0,1,0,1] ; encoding: [0x46,0x52,0x33,0xd2,0x27,0x81,0x5a,0x1d]

v_bitop3_b32 v5, v145, v88, v85
// GFX950: v_bitop3_b32 v5, v145, v88, v85         ; encoding: [0x05,0x00,0x34,0xd2,0x91,0xb1,0x56,0x05]

v_cvt_f32_bf16_e64 v47, v83 mul:4
// GFX950: v_cvt_f32_bf16_e64 v47, v83 mul:4       ; encoding: [0x2f,0x00,0x9b,0xd1,0x53,0x01,0x00,0x10]

v_cvt_pk_bf16_f32 v121, v42, v3
// GFX950: v_cvt_pk_bf16_f32 v121, v42, v3         ; encoding: [0x79,0x00,0x68,0xd2,0x2a,0x07,0x02,0x00]

v_cvt_pk_f16_f32 v2, v12, vcc_hi
// GFX950: v_cvt_pk_f16_f32 v2, v12, vcc_hi        ; encoding: [0x02,0x00,0x67,0xd2,0x0c,0xd7,0x00,0x00]

v_cvt_scalef32_2xpk16_bf6_f32 v[20:25], v[10:25], v[62:77], v58
// GFX950: v_cvt_scalef32_2xpk16_bf6_f32 v[20:25], v[10:25], v[62:77], v58 ; encoding: [0x14,0x00,0x53,0xd2,0x0a,0x7d,0xea,0x04]

v_cvt_scalef32_2xpk16_fp6_f32 v[26:31], v[62:77], v[90:105], ttmp4
// GFX950: v_cvt_scalef32_2xpk16_fp6_f32 v[26:31], v[62:77], v[90:105], ttmp4 ; encoding: [0x1a,0x00,0x52,0xd2,0x3e,0xb5,0xc2,0x01]

v_cvt_scalef32_f16_bf8 v32, v82, s48
// GFX950: v_cvt_scalef32_f16_bf8 v32, v82, s48    ; encoding: [0x20,0x00,0x4b,0xd2,0x52,0x61,0x00,0x00]

v_cvt_scalef32_f16_fp8 v178, v81, v57
// GFX950: v_cvt_scalef32_f16_fp8 v178, v81, v57   ; encoding: [0xb2,0x00,0x4a,0xd2,0x51,0x73,0x02,0x00]

v_cvt_scalef32_f32_bf8 v117, v21, |s99|
// GFX950: v_cvt_scalef32_f32_bf8 v117, v21, |s99| ; encoding: [0x75,0x02,0x3c,0xd2,0x15,0xc7,0x00,0x00]

v_cvt_scalef32_f32_fp8 v86, v93, v62
// GFX950: v_cvt_scalef32_f32_fp8 v86, v93, v62    ; encoding: [0x56,0x00,0x3b,0xd2,0x5d,0x7d,0x02,0x00]

v_cvt_scalef32_pk32_bf16_bf6 v[208:223], v[48:53], 1.0
// GFX950: v_cvt_scalef32_pk32_bf16_bf6 v[208:223], v[48:53], 1.0 ; encoding: [0xd0,0x00,0x63,0xd2,0x30,0xe5,0x01,0x00]

v_cvt_scalef32_pk32_bf16_fp6 v[120:135], v[78:83], v31
// GFX950: v_cvt_scalef32_pk32_bf16_fp6 v[120:135], v[78:83], v31 ; encoding: [0x78,0x00,0x61,0xd2,0x4e,0x3f,0x02,0x00]

v_cvt_scalef32_pk32_bf6_bf16 v[36:41], v[34:49], v4
// GFX950: v_cvt_scalef32_pk32_bf6_bf16 v[36:41], v[34:49], v4 ; encoding: [0x24,0x00,0x5b,0xd2,0x22,0x09,0x02,0x00]

v_cvt_scalef32_pk32_bf6_f16 v[92:97], v[92:107], v44
// GFX950: v_cvt_scalef32_pk32_bf6_f16 v[92:97], v[92:107], v44 ; encoding: [0x5c,0x00,0x5a,0xd2,0x5c,0x59,0x02,0x00]

v_cvt_scalef32_pk32_f16_bf6 v[42:57], v[74:79], 49
// GFX950: v_cvt_scalef32_pk32_f16_bf6 v[42:57], v[74:79], 49 ; encoding: [0x2a,0x00,0x62,0xd2,0x4a,0x63,0x01,0x00]

v_cvt_scalef32_pk32_f16_fp6 v[10:25], v[42:47], v18
// GFX950: v_cvt_scalef32_pk32_f16_fp6 v[10:25], v[42:47], v18 ; encoding: [0x0a,0x00,0x60,0xd2,0x2a,0x25,0x02,0x00]

v_cvt_scalef32_pk32_f32_bf6 v[80:111], v[42:47], v85
// GFX950: v_cvt_scalef32_pk32_f32_bf6 v[80:111], v[42:47], v85 ; encoding: [0x50,0x00,0x57,0xd2,0x2a,0xab,0x02,0x00]

v_cvt_scalef32_pk32_f32_fp6 v[58:89], v[32:37], v53
// GFX950: v_cvt_scalef32_pk32_f32_fp6 v[58:89], v[32:37], v53 ; encoding: [0x3a,0x00,0x56,0xd2,0x20,0x6b,0x02,0x00]

v_cvt_scalef32_pk32_fp6_bf16 v[22:27], v[24:39], v23
// GFX950: v_cvt_scalef32_pk32_fp6_bf16 v[22:27], v[24:39], v23 ; encoding: [0x16,0x00,0x59,0xd2,0x18,0x2f,0x02,0x00]

v_cvt_scalef32_pk32_fp6_f16 v[34:39], v[24:39], v50
// GFX950: v_cvt_scalef32_pk32_fp6_f16 v[34:39], v[24:39], v50 ; encoding: [0x22,0x00,0x58,0xd2,0x18,0x65,0x02,0x00]

v_cvt_scalef32_pk_bf16_bf8 v11, -4.0, |v70|
// GFX950: v_cvt_scalef32_pk_bf16_bf8 v11, -4.0, |v70| ; encoding: [0x0b,0x02,0x6a,0xd2,0xf7,0x8c,0x02,0x00]

v_cvt_scalef32_pk_bf16_fp4 v6, v10, -|v11|
// GFX950: v_cvt_scalef32_pk_bf16_fp4 v6, v10, -|v11| ; encoding: [0x06,0x02,0x51,0xd2,0x0a,0x17,0x02,0x40]

v_cvt_scalef32_pk_bf16_fp8 v68, v141, v77
// GFX950: v_cvt_scalef32_pk_bf16_fp8 v68, v141, v77 ; encoding: [0x44,0x00,0x69,0xd2,0x8d,0x9b,0x02,0x00]

v_cvt_scalef32_pk_bf8_bf16 v14, -s51, v5
// GFX950: v_cvt_scalef32_pk_bf8_bf16 v14, -s51, v5 ; encoding: [0x0e,0x00,0x45,0xd2,0x33,0x0a,0x02,0x20]

v_cvt_scalef32_pk_bf8_f16 v49, v45, v89
// GFX950: v_cvt_scalef32_pk_bf8_f16 v49, v45, v89 ; encoding: [0x31,0x00,0x41,0xd2,0x2d,0xb3,0x02,0x00]

v_cvt_scalef32_pk_bf8_f32 v36, v16, v7, v11
// GFX950: v_cvt_scalef32_pk_bf8_f32 v36, v16, v7, v11 ; encoding: [0x24,0x00,0x36,0xd2,0x10,0x0f,0x2e,0x04]

v_cvt_scalef32_pk_f16_bf8 v79, v150, v3
// GFX950: v_cvt_scalef32_pk_f16_bf8 v79, v150, v3 ; encoding: [0x4f,0x00,0x49,0xd2,0x96,0x07,0x02,0x00]

v_cvt_scalef32_pk_f16_fp4 v185, v67, v47 op_sel:[0,0,1]
// GFX950: v_cvt_scalef32_pk_f16_fp4 v185, v67, v47 op_sel:[0,0,1] ; encoding: [0xb9,0x40,0x50,0xd2,0x43,0x5f,0x02,0x00]

v_cvt_scalef32_pk_f16_fp8 v143, v214, v92 op_sel:[1,1,1]
// GFX950: v_cvt_scalef32_pk_f16_fp8 v143, v214, v92 op_sel:[1,1,1] ; encoding: [0x8f,0x58,0x48,0xd2,0xd6,0xb9,0x02,0x00]

v_cvt_scalef32_pk_f32_bf8 v[44:45], v48, |s82|
// GFX950: v_cvt_scalef32_pk_f32_bf8 v[44:45], v48, |s82| ; encoding: [0x2c,0x02,0x3a,0xd2,0x30,0xa5,0x00,0x00]

v_cvt_scalef32_pk_f32_fp4 v[48:49], v16, v11
// GFX950: v_cvt_scalef32_pk_f32_fp4 v[48:49], v16, v11 ; encoding: [0x30,0x00,0x3f,0xd2,0x10,0x17,0x02,0x00]

v_cvt_scalef32_pk_f32_fp8 v[42:43], v40, v28
// GFX950: v_cvt_scalef32_pk_f32_fp8 v[42:43], v40, v28 ; encoding: [0x2a,0x00,0x39,0xd2,0x28,0x39,0x02,0x00]

v_cvt_scalef32_pk_fp4_bf16 v44, ttmp12, v5
// GFX950: v_cvt_scalef32_pk_fp4_bf16 v44, ttmp12, v5 ; encoding: [0x2c,0x00,0x4d,0xd2,0x78,0x0a,0x02,0x00]

v_cvt_scalef32_pk_fp4_f16 v39, v78, v58
// GFX950: v_cvt_scalef32_pk_fp4_f16 v39, v78, v58 ; encoding: [0x27,0x00,0x4c,0xd2,0x4e,0x75,0x02,0x00]

v_cvt_scalef32_pk_fp4_f32 v86, |9|, v16, v60
// GFX950: v_cvt_scalef32_pk_fp4_f32 v86, |9|, v16, v60 ; encoding: [0x56,0x01,0x3d,0xd2,0x89,0x20,0xf2,0x04]

v_cvt_scalef32_pk_fp8_bf16 v44, v87, v23
// GFX950: v_cvt_scalef32_pk_fp8_bf16 v44, v87, v23 ; encoding: [0x2c,0x00,0x44,0xd2,0x57,0x2f,0x02,0x00]

v_cvt_scalef32_pk_fp8_f16 v255, v42, v155
// GFX950: v_cvt_scalef32_pk_fp8_f16 v255, v42, v155 ; encoding: [0xff,0x00,0x40,0xd2,0x2a,0x37,0x03,0x00]

v_cvt_scalef32_pk_fp8_f32 v53, v85, -v1, v15
// GFX950: v_cvt_scalef32_pk_fp8_f32 v53, v85, -v1, v15 ; encoding: [0x35,0x00,0x35,0xd2,0x55,0x03,0x3e,0x44]

v_cvt_scalef32_sr_bf8_bf16 v81, s79, v62, v35
// GFX950: v_cvt_scalef32_sr_bf8_bf16 v81, s79, v62, v35 ; encoding: [0x51,0x00,0x47,0xd2,0x4f,0x7c,0x8e,0x04]

v_cvt_scalef32_sr_bf8_f16 v89, neg(-1.0), v92, v19
// GFX950: v_cvt_scalef32_sr_bf8_f16 v89, neg(-1.0), v92, v19 ; encoding: [0x59,0x00,0x43,0xd2,0xf3,0xb8,0x4e,0x24]

v_cvt_scalef32_sr_bf8_f32 v111, v91, v77, v43
// GFX950: v_cvt_scalef32_sr_bf8_f32 v111, v91, v77, v43 ; encoding: [0x6f,0x00,0x38,0xd2,0x5b,0x9b,0xae,0x04]

v_cvt_scalef32_sr_fp8_bf16 v83, v149, v79, v28
// GFX950: v_cvt_scalef32_sr_fp8_bf16 v83, v149, v79, v28 ; encoding: [0x53,0x00,0x46,0xd2,0x95,0x9f,0x72,0x04]

v_cvt_scalef32_sr_fp8_f16 v60, v32, v0, s73
// GFX950: v_cvt_scalef32_sr_fp8_f16 v60, v32, v0, s73 ; encoding: [0x3c,0x00,0x42,0xd2,0x20,0x01,0x26,0x01]

v_cvt_scalef32_sr_fp8_f32 v66, v59, v83, v40 op_sel:[1,1,0,1]
// GFX950: v_cvt_scalef32_sr_fp8_f32 v66, v59, v83, v40 op_sel:[1,1,0,1] ; encoding: [0x42,0x58,0x37,0xd2,0x3b,0xa7,0xa2,0x04]

v_cvt_scalef32_sr_pk32_bf6_bf16 v[54:59], v[84:99], v6, v93
// GFX950: v_cvt_scalef32_sr_pk32_bf6_bf16 v[54:59], v[84:99], v6, v93 ; encoding: [0x36,0x00,0x5f,0xd2,0x54,0x0d,0x76,0x05]

v_cvt_scalef32_sr_pk32_bf6_f16 v[60:65], v[16:31], v41, v86
// GFX950: v_cvt_scalef32_sr_pk32_bf6_f16 v[60:65], v[16:31], v41, v86 ; encoding: [0x3c,0x00,0x5e,0xd2,0x10,0x53,0x5a,0x05]

v_cvt_scalef32_sr_pk32_bf6_f32 v[240:245], v[16:47], v84, 1.0
// GFX950: v_cvt_scalef32_sr_pk32_bf6_f32 v[240:245], v[16:47], v84, 1.0 ; encoding: [0xf0,0x00,0x55,0xd2,0x10,0xa9,0xca,0x03]

v_cvt_scalef32_sr_pk32_fp6_bf16 v[80:85], v[18:33], v73, v84
// GFX950: v_cvt_scalef32_sr_pk32_fp6_bf16 v[80:85], v[18:33], v73, v84 ; encoding: [0x50,0x00,0x5d,0xd2,0x12,0x93,0x52,0x05]

v_cvt_scalef32_sr_pk32_fp6_f16 v[66:71], v[80:95], v34, v31
// GFX950: v_cvt_scalef32_sr_pk32_fp6_f16 v[66:71], v[80:95], v34, v31 ; encoding: [0x42,0x00,0x5c,0xd2,0x50,0x45,0x7e,0x04]

v_cvt_scalef32_sr_pk32_fp6_f32 v[58:63], v[22:53], s9, v3
// GFX950: v_cvt_scalef32_sr_pk32_fp6_f32 v[58:63], v[22:53], s9, v3 ; encoding: [0x3a,0x00,0x54,0xd2,0x16,0x13,0x0c,0x04]

v_cvt_scalef32_sr_pk_fp4_bf16 v74, v11, v18, -s24
// GFX950: v_cvt_scalef32_sr_pk_fp4_bf16 v74, v11, v18, -s24 ; encoding: [0x4a,0x00,0x4f,0xd2,0x0b,0x25,0x62,0x80]

v_cvt_scalef32_sr_pk_fp4_f16 v40, v58, v191, |s27|
// GFX950: v_cvt_scalef32_sr_pk_fp4_f16 v40, v58, v191, |s27| ; encoding: [0x28,0x04,0x4e,0xd2,0x3a,0x7f,0x6f,0x00]

v_cvt_scalef32_sr_pk_fp4_f32 v20, v[22:23], 0.5, v21 op_sel:[0,0,0,1]
// GFX950: v_cvt_scalef32_sr_pk_fp4_f32 v20, v[22:23], 0.5, v21 op_sel:[0,0,0,1] ; encoding: [0x14,0x40,0x3e,0xd2,0x16,0xe1,0x55,0x04]

v_cvt_sr_bf16_f32 v25, |v45|, v22
// GFX950: v_cvt_sr_bf16_f32 v25, |v45|, v22       ; encoding: [0x19,0x01,0xa7,0xd2,0x2d,0x2d,0x02,0x00]

v_cvt_sr_f16_f32 v54, -|ttmp4|, v77 op_sel:[1,1,0]
// GFX950: v_cvt_sr_f16_f32 v54, -|ttmp4|, v77 op_sel:[1,1,0] ; encoding: [0x36,0x19,0xa6,0xd2,0x70,0x9a,0x02,0x20]

v_dot2c_f32_bf16_e64 v121, v29, v42
// GFX950: v_dot2c_f32_bf16_e64 v121, v29, v42     ; encoding: [0x79,0x00,0x16,0xd1,0x1d,0x55,0x02,0x00]

v_maximum3_f32 v54, v86, |-4.0|, v31 mul:4
// GFX950: v_maximum3_f32 v54, v86, |-4.0|, v31 mul:4 ; encoding: [0x36,0x02,0xa9,0xd2,0x56,0xef,0x7d,0x14]

v_minimum3_f32 v41, |v74|, v73, v90
// GFX950: v_minimum3_f32 v41, |v74|, v73, v90     ; encoding: [0x29,0x01,0xa8,0xd2,0x4a,0x93,0x6a,0x05]

v_permlane16_swap_b32_e64 v52, v69
// GFX950: v_permlane16_swap_b32_e64 v52, v69      ; encoding: [0x34,0x00,0x99,0xd1,0x45,0x01,0x00,0x00]

v_permlane32_swap_b32_e64 v41, v43
// GFX950: v_permlane32_swap_b32_e64 v41, v43      ; encoding: [0x29,0x00,0x9a,0xd1,0x2b,0x01,0x00,0x00]

v_prng_b32_e64 v14, v73
// GFX950: v_prng_b32_e64 v14, v73                 ; encoding: [0x0e,0x00,0x98,0xd1,0x49,0x01,0x00,0x00]
