// Each SDWA form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

v_add_co_ci_u32_sdwa v1, vcc_lo, v46, v92, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_add_co_ci_u32_sdwa v1, vcc_lo, v46, v92, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0xb8,0x02,0x50,0x2e,0x06,0x06,0x03]

v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xf8,0x6d,0x64,0x33,0x16,0x00,0x06]

v_add_f32_sdwa v198, neg(-1.0), |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_add_f32_sdwa v198, neg(-1.0), |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x8d,0x07,0xf3,0x16,0x96,0x26]

v_add_nc_u32_sdwa v94, v93, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD
// GFX1010: v_add_nc_u32_sdwa v94, v93, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x70,0xbc,0x4a,0x5d,0x16,0x04,0x06]

v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x48,0x6a,0x37,0x31,0x16,0x06,0x00]

v_ashrrev_i32_sdwa v68, v13, s103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_ashrrev_i32_sdwa v68, v13, s103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0x88,0x30,0x0d,0x16,0x06,0x86]

v_bfrev_b32_sdwa v72, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_bfrev_b32_sdwa v72, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x70,0x90,0x7e,0x90,0x16,0x86,0x00]

v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb8,0xba,0x7e,0x8b,0x36,0x06,0x00]

v_ceil_f32_sdwa v219, -s44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_ceil_f32_sdwa v219, -s44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x44,0xb6,0x7f,0x2c,0x16,0x96,0x00]

v_cmp_class_f16_sdwa vcc_lo, v45, v48 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_class_f16_sdwa vcc_lo, v45, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x1e,0x7d,0x2d,0x00,0x06,0x06]

v_cmp_class_f32_sdwa vcc_lo, v77, v11 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_class_f32_sdwa vcc_lo, v77, v11 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0x10,0x7d,0x4d,0x00,0x06,0x06]

v_cmp_eq_f16_sdwa vcc_lo, |v13|, s6 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_eq_f16_sdwa vcc_lo, |v13|, s6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x94,0x7d,0x0d,0x00,0x26,0x86]

v_cmp_eq_f32_sdwa vcc_lo, v48, v13 src0_sel:DWORD src1_sel:WORD_1
// GFX1010: v_cmp_eq_f32_sdwa vcc_lo, v48, v13 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x1a,0x04,0x7c,0x30,0x00,0x06,0x05]

v_cmp_eq_i16_sdwa s92, v38, v44 src0_sel:WORD_1 src1_sel:DWORD
// GFX1010: v_cmp_eq_i16_sdwa s92, v38, v44 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x58,0x14,0x7d,0x26,0xdc,0x05,0x06]

v_cmp_eq_i32_sdwa vcc_lo, v93, -4.0 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_eq_i32_sdwa vcc_lo, v93, -4.0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xee,0x05,0x7d,0x5d,0x00,0x06,0x86]

v_cmp_eq_u16_sdwa s60, v41, v82 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_eq_u16_sdwa s60, v41, v82 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0x54,0x7d,0x29,0xbc,0x06,0x06]

v_cmp_eq_u32_sdwa vcc_lo, v67, v1 src0_sel:BYTE_2 src1_sel:DWORD
// GFX1010: v_cmp_eq_u32_sdwa vcc_lo, v67, v1 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x02,0x84,0x7d,0x43,0x00,0x02,0x06]

v_cmp_f_f16_sdwa vcc_lo, s61, s88 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_f_f16_sdwa vcc_lo, s61, s88 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb0,0x90,0x7d,0x3d,0x00,0x86,0x86]

v_cmp_f_f32_sdwa vcc_lo, v19, v9 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_f_f32_sdwa vcc_lo, v19, v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x00,0x7c,0x13,0x00,0x06,0x06]

v_cmp_f_i32_sdwa vcc_lo, v85, v44 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_f_i32_sdwa vcc_lo, v85, v44 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x58,0x00,0x7d,0x55,0x00,0x06,0x06]

v_cmp_f_u32_sdwa vcc_lo, sext(-4.0), 31 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_f_u32_sdwa vcc_lo, sext(-4.0), 31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x81,0x7d,0xf7,0x00,0x8e,0x86]

v_cmp_ge_f16_sdwa vcc_lo, v63, v68 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ge_f16_sdwa vcc_lo, v63, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x9c,0x7d,0x3f,0x00,0x06,0x06]

v_cmp_ge_f32_sdwa vcc_lo, v73, v81 src0_sel:WORD_1 src1_sel:DWORD
// GFX1010: v_cmp_ge_f32_sdwa vcc_lo, v73, v81 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xa2,0x0c,0x7c,0x49,0x00,0x05,0x06]

v_cmp_ge_i16_sdwa vcc_lo, v56, v65 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ge_i16_sdwa vcc_lo, v56, v65 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x1c,0x7d,0x38,0x00,0x06,0x06]

v_cmp_ge_i32_sdwa vcc_lo, v37, v20 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ge_i32_sdwa vcc_lo, v37, v20 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x0c,0x7d,0x25,0x00,0x06,0x06]

v_cmp_ge_u16_sdwa exec_hi, v36, s74 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmp_ge_u16_sdwa exec_hi, v36, s74 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x94,0x5c,0x7d,0x24,0xff,0x06,0x80]

v_cmp_ge_u32_sdwa vcc_lo, v55, v25 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ge_u32_sdwa vcc_lo, v55, v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x8c,0x7d,0x37,0x00,0x06,0x06]

v_cmp_gt_f16_sdwa vcc_lo, v9, v57 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmp_gt_f16_sdwa vcc_lo, v9, v57 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x72,0x98,0x7d,0x09,0x00,0x00,0x06]

v_cmp_gt_f32_sdwa vcc_lo, exec_hi, |v60| src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_gt_f32_sdwa vcc_lo, exec_hi, |v60| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x08,0x7c,0x7f,0x00,0x86,0x26]

v_cmp_gt_i16_sdwa vcc_lo, v71, v87 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_gt_i16_sdwa vcc_lo, v71, v87 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xae,0x18,0x7d,0x47,0x00,0x06,0x06]

v_cmp_gt_i32_sdwa vcc_lo, v87, v41 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmp_gt_i32_sdwa vcc_lo, v87, v41 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x52,0x08,0x7d,0x57,0x00,0x06,0x00]

v_cmp_gt_u16_sdwa ttmp6, v51, v16 src0_sel:BYTE_3 src1_sel:DWORD
// GFX1010: v_cmp_gt_u16_sdwa ttmp6, v51, v16 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x20,0x58,0x7d,0x33,0xf2,0x03,0x06]

v_cmp_gt_u32_sdwa s45, v4, v48 src0_sel:BYTE_3 src1_sel:DWORD
// GFX1010: v_cmp_gt_u32_sdwa s45, v4, v48 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x60,0x88,0x7d,0x04,0xad,0x03,0x06]

v_cmp_le_f16_sdwa vcc_lo, v34, ttmp9 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmp_le_f16_sdwa vcc_lo, v34, ttmp9 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xea,0x96,0x7d,0x22,0x00,0x00,0x86]

v_cmp_le_f32_sdwa vcc_lo, v62, v11 src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_cmp_le_f32_sdwa vcc_lo, v62, v11 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x16,0x06,0x7c,0x3e,0x00,0x06,0x04]

v_cmp_le_i16_sdwa exec_hi, v55, v45 src0_sel:DWORD src1_sel:BYTE_2
// GFX1010: v_cmp_le_i16_sdwa exec_hi, v55, v45 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x5a,0x16,0x7d,0x37,0xff,0x06,0x02]

v_cmp_le_i32_sdwa vcc_lo, v8, v15 src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_cmp_le_i32_sdwa vcc_lo, v8, v15 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x1e,0x06,0x7d,0x08,0x00,0x06,0x04]

v_cmp_le_u16_sdwa vcc_lo, v33, v252 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_le_u16_sdwa vcc_lo, v33, v252 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf8,0x57,0x7d,0x21,0x00,0x06,0x06]

v_cmp_le_u32_sdwa vcc_lo, v89, v47 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmp_le_u32_sdwa vcc_lo, v89, v47 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x5e,0x86,0x7d,0x59,0x00,0x06,0x03]

v_cmp_lg_f16_sdwa vcc_lo, v58, v54 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_lg_f16_sdwa vcc_lo, v58, v54 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6c,0x9a,0x7d,0x3a,0x00,0x06,0x06]

v_cmp_lg_f32_sdwa vcc_lo, v19, s5 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_lg_f32_sdwa vcc_lo, v19, s5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x0a,0x7c,0x13,0x00,0x06,0x86]

v_cmp_lt_f16_sdwa vcc_lo, s47, v27 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_lt_f16_sdwa vcc_lo, s47, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0x92,0x7d,0x2f,0x00,0x86,0x06]

v_cmp_lt_f32_sdwa vcc_lo, ttmp11, v25 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_lt_f32_sdwa vcc_lo, ttmp11, v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x02,0x7c,0x77,0x00,0x86,0x06]

v_cmp_lt_i16_sdwa vcc_lo, v71, v0 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_lt_i16_sdwa vcc_lo, v71, v0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0x12,0x7d,0x47,0x00,0x06,0x06]

v_cmp_lt_i32_sdwa vcc_lo, v5, v86 src0_sel:DWORD src1_sel:WORD_1
// GFX1010: v_cmp_lt_i32_sdwa vcc_lo, v5, v86 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xac,0x02,0x7d,0x05,0x00,0x06,0x05]

v_cmp_lt_u16_sdwa vcc_lo, v53, v26 src0_sel:WORD_1 src1_sel:DWORD
// GFX1010: v_cmp_lt_u16_sdwa vcc_lo, v53, v26 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x34,0x52,0x7d,0x35,0x00,0x05,0x06]

v_cmp_lt_u32_sdwa vcc_lo, v22, v12 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmp_lt_u32_sdwa vcc_lo, v22, v12 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x18,0x82,0x7d,0x16,0x00,0x00,0x06]

v_cmp_ne_i16_sdwa vcc_lo, v76, v106 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ne_i16_sdwa vcc_lo, v76, v106 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd4,0x1a,0x7d,0x4c,0x00,0x06,0x06]

v_cmp_ne_i32_sdwa vcc_lo, v76, v77 src0_sel:DWORD src1_sel:WORD_1
// GFX1010: v_cmp_ne_i32_sdwa vcc_lo, v76, v77 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x9a,0x0a,0x7d,0x4c,0x00,0x06,0x05]

v_cmp_ne_u16_sdwa vcc_lo, v14, v246 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ne_u16_sdwa vcc_lo, v14, v246 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x5b,0x7d,0x0e,0x00,0x06,0x06]

v_cmp_ne_u32_sdwa vcc_lo, v91, v46 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ne_u32_sdwa vcc_lo, v91, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x8a,0x7d,0x5b,0x00,0x06,0x06]

v_cmp_neq_f16_sdwa vcc_lo, v50, v86 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_neq_f16_sdwa vcc_lo, v50, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0xda,0x7d,0x32,0x00,0x06,0x06]

v_cmp_neq_f32_sdwa vcc_lo, v13, v24 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_neq_f32_sdwa vcc_lo, v13, v24 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0x1a,0x7c,0x0d,0x00,0x06,0x06]

v_cmp_nge_f16_sdwa vcc_lo, v55, v40 src0_sel:BYTE_1 src1_sel:DWORD
// GFX1010: v_cmp_nge_f16_sdwa vcc_lo, v55, v40 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x50,0xd2,0x7d,0x37,0x00,0x01,0x06]

v_cmp_nge_f32_sdwa vcc_lo, |v54|, v13 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_nge_f32_sdwa vcc_lo, |v54|, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x12,0x7c,0x36,0x00,0x26,0x06]

v_cmp_ngt_f16_sdwa vcc_lo, v19, v51 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ngt_f16_sdwa vcc_lo, v19, v51 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0xd6,0x7d,0x13,0x00,0x06,0x06]

v_cmp_ngt_f32_sdwa vcc_lo, -v248, v46 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_ngt_f32_sdwa vcc_lo, -v248, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x16,0x7c,0xf8,0x00,0x16,0x06]

v_cmp_nle_f16_sdwa vcc_lo, |v85|, -|v166| src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_nle_f16_sdwa vcc_lo, |v85|, -|v166| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4c,0xd9,0x7d,0x55,0x00,0x26,0x36]

v_cmp_nle_f32_sdwa vcc_lo, ttmp8, s53 src0_sel:DWORD src1_sel:BYTE_1
// GFX1010: v_cmp_nle_f32_sdwa vcc_lo, ttmp8, s53 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x6a,0x18,0x7c,0x74,0x00,0x86,0x81]

v_cmp_nlg_f16_sdwa vcc_lo, -|-4.0|, v72 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_nlg_f16_sdwa vcc_lo, -|-4.0|, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0xd4,0x7d,0xf7,0x00,0xb6,0x06]

v_cmp_nlg_f32_sdwa vcc_lo, v1, v25 src0_sel:DWORD src1_sel:BYTE_1
// GFX1010: v_cmp_nlg_f32_sdwa vcc_lo, v1, v25 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x32,0x14,0x7c,0x01,0x00,0x06,0x01]

v_cmp_nlt_f16_sdwa vcc_lo, v0, |exec_hi| src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmp_nlt_f16_sdwa vcc_lo, v0, |exec_hi| src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xfe,0xdc,0x7d,0x00,0x00,0x06,0xa0]

v_cmp_nlt_f32_sdwa vcc_lo, v56, v86 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_nlt_f32_sdwa vcc_lo, v56, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x1c,0x7c,0x38,0x00,0x06,0x06]

v_cmp_o_f16_sdwa vcc_lo, v3, v89 src0_sel:DWORD src1_sel:BYTE_2
// GFX1010: v_cmp_o_f16_sdwa vcc_lo, v3, v89 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xb2,0x9e,0x7d,0x03,0x00,0x06,0x02]

v_cmp_o_f32_sdwa vcc_lo, -v74, v187 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_o_f32_sdwa vcc_lo, -v74, v187 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x0f,0x7c,0x4a,0x00,0x16,0x06]

v_cmp_t_i32_sdwa s50, v37, v39 src0_sel:BYTE_2 src1_sel:DWORD
// GFX1010: v_cmp_t_i32_sdwa s50, v37, v39 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x4e,0x0e,0x7d,0x25,0xb2,0x02,0x06]

v_cmp_t_u32_sdwa vcc_lo, v6, v55 src0_sel:BYTE_2 src1_sel:DWORD
// GFX1010: v_cmp_t_u32_sdwa vcc_lo, v6, v55 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x6e,0x8e,0x7d,0x06,0x00,0x02,0x06]

v_cmp_tru_f16_sdwa vcc_lo, ttmp4, v48 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_tru_f16_sdwa vcc_lo, ttmp4, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0xde,0x7d,0x70,0x00,0x86,0x06]

v_cmp_tru_f32_sdwa vcc_lo, v21, v37 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmp_tru_f32_sdwa vcc_lo, v21, v37 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x4a,0x1e,0x7c,0x15,0x00,0x06,0x00]

v_cmp_u_f16_sdwa vcc_lo, v1, v89 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_u_f16_sdwa vcc_lo, v1, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0xd0,0x7d,0x01,0x00,0x06,0x06]

v_cmp_u_f32_sdwa vcc_lo, v75, v57 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmp_u_f32_sdwa vcc_lo, v75, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x10,0x7c,0x4b,0x00,0x06,0x06]

v_cmpx_class_f16_sdwa v9, v12 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmpx_class_f16_sdwa v9, v12 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x18,0x3e,0x7d,0x09,0x00,0x06,0x00]

v_cmpx_class_f32_sdwa v93, v20 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_class_f32_sdwa v93, v20 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x30,0x7d,0x5d,0x00,0x06,0x06]

v_cmpx_eq_f16_sdwa v17, v95 src0_sel:BYTE_0 src1_sel:BYTE_0
// GFX1010: v_cmpx_eq_f16_sdwa v17, v95 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0xbe,0xb4,0x7d,0x11,0x00,0x00,0x00]

v_cmpx_eq_f32_sdwa |-6|, v3 src0_sel:WORD_0 src1_sel:DWORD
// GFX1010: v_cmpx_eq_f32_sdwa |-6|, v3 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x06,0x24,0x7c,0xc6,0x00,0xa4,0x06]

v_cmpx_eq_i16_sdwa v35, v70 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_eq_i16_sdwa v35, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x34,0x7d,0x23,0x00,0x06,0x06]

v_cmpx_eq_i32_sdwa s55, s74 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_eq_i32_sdwa s55, s74 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x24,0x7d,0x37,0x00,0x86,0x86]

v_cmpx_eq_u16_sdwa v34, v61 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_eq_u16_sdwa v34, v61 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x74,0x7d,0x22,0x00,0x06,0x06]

v_cmpx_eq_u32_sdwa v92, v18 src0_sel:BYTE_3 src1_sel:DWORD
// GFX1010: v_cmpx_eq_u32_sdwa v92, v18 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x24,0xa4,0x7d,0x5c,0x00,0x03,0x06]

v_cmpx_f_f16_sdwa v72, -s29 src0_sel:BYTE_3 src1_sel:DWORD
// GFX1010: v_cmpx_f_f16_sdwa v72, -s29 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x3a,0xb0,0x7d,0x48,0x00,0x03,0x96]

v_cmpx_f_f32_sdwa v28, v34 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_f_f32_sdwa v28, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0x20,0x7c,0x1c,0x00,0x06,0x06]

v_cmpx_f_i32_sdwa m0, sext(s11) src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_f_i32_sdwa m0, sext(s11) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0x20,0x7d,0x7c,0x00,0x86,0x8e]

v_cmpx_f_u32_sdwa v3, s43 src0_sel:WORD_0 src1_sel:DWORD
// GFX1010: v_cmpx_f_u32_sdwa v3, s43 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x56,0xa0,0x7d,0x03,0x00,0x04,0x86]

v_cmpx_ge_f16_sdwa v6, v37 src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_cmpx_ge_f16_sdwa v6, v37 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x4a,0xbc,0x7d,0x06,0x00,0x06,0x04]

v_cmpx_ge_f32_sdwa 0.15915494, v27 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ge_f32_sdwa 0.15915494, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0x2c,0x7c,0xf8,0x00,0x86,0x06]

v_cmpx_ge_i16_sdwa v58, v90 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmpx_ge_i16_sdwa v58, v90 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xb4,0x3c,0x7d,0x3a,0x00,0x00,0x06]

v_cmpx_ge_i32_sdwa v26, s17 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ge_i32_sdwa v26, s17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x2c,0x7d,0x1a,0x00,0x06,0x86]

v_cmpx_ge_u16_sdwa v7, v78 src0_sel:BYTE_2 src1_sel:DWORD
// GFX1010: v_cmpx_ge_u16_sdwa v7, v78 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x9c,0x7c,0x7d,0x07,0x00,0x02,0x06]

v_cmpx_ge_u32_sdwa v43, v72 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ge_u32_sdwa v43, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0xac,0x7d,0x2b,0x00,0x06,0x06]

v_cmpx_gt_f16_sdwa -s105, v86 src0_sel:DWORD src1_sel:BYTE_1
// GFX1010: v_cmpx_gt_f16_sdwa -s105, v86 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xac,0xb8,0x7d,0x69,0x00,0x96,0x01]

v_cmpx_gt_f32_sdwa v34, v35 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmpx_gt_f32_sdwa v34, v35 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x46,0x28,0x7c,0x22,0x00,0x06,0x03]

v_cmpx_gt_i16_sdwa v45, v62 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_gt_i16_sdwa v45, v62 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0x38,0x7d,0x2d,0x00,0x06,0x06]

v_cmpx_gt_i32_sdwa v52, v88 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_gt_i32_sdwa v52, v88 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb0,0x28,0x7d,0x34,0x00,0x06,0x06]

v_cmpx_gt_u16_sdwa s57, v6 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_gt_u16_sdwa s57, v6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x78,0x7d,0x39,0x00,0x86,0x06]

v_cmpx_gt_u32_sdwa v92, v34 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_gt_u32_sdwa v92, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0xa8,0x7d,0x5c,0x00,0x06,0x06]

v_cmpx_le_f16_sdwa -v247, v55 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_le_f16_sdwa -v247, v55 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6e,0xb6,0x7d,0xf7,0x00,0x16,0x06]

v_cmpx_le_f32_sdwa v90, v55 src0_sel:BYTE_0 src1_sel:WORD_1
// GFX1010: v_cmpx_le_f32_sdwa v90, v55 src0_sel:BYTE_0 src1_sel:WORD_1 ; encoding: [0xf9,0x6e,0x26,0x7c,0x5a,0x00,0x00,0x05]

v_cmpx_le_i16_sdwa v90, sext(v65) src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_le_i16_sdwa v90, sext(v65) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x36,0x7d,0x5a,0x00,0x06,0x0e]

v_cmpx_le_i32_sdwa v56, v18 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmpx_le_i32_sdwa v56, v18 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x24,0x26,0x7d,0x38,0x00,0x06,0x03]

v_cmpx_le_u16_sdwa v9, v17 src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_cmpx_le_u16_sdwa v9, v17 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x22,0x76,0x7d,0x09,0x00,0x06,0x04]

v_cmpx_le_u32_sdwa v62, v213 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_le_u32_sdwa v62, v213 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0xa7,0x7d,0x3e,0x00,0x06,0x06]

v_cmpx_lg_f16_sdwa v35, v10 src0_sel:DWORD src1_sel:WORD_1
// GFX1010: v_cmpx_lg_f16_sdwa v35, v10 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x14,0xba,0x7d,0x23,0x00,0x06,0x05]

v_cmpx_lg_f32_sdwa v49, v91 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_lg_f32_sdwa v49, v91 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0x2a,0x7c,0x31,0x00,0x06,0x06]

v_cmpx_lt_f16_sdwa v35, v15 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_lt_f16_sdwa v35, v15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xb2,0x7d,0x23,0x00,0x06,0x06]

v_cmpx_lt_f32_sdwa ttmp15, v51 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_lt_f32_sdwa ttmp15, v51 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0x22,0x7c,0x7b,0x00,0x86,0x06]

v_cmpx_lt_i16_sdwa v94, v27 src0_sel:BYTE_0 src1_sel:BYTE_0
// GFX1010: v_cmpx_lt_i16_sdwa v94, v27 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0x36,0x32,0x7d,0x5e,0x00,0x00,0x00]

v_cmpx_lt_i32_sdwa v30, v39 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_lt_i32_sdwa v30, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x22,0x7d,0x1e,0x00,0x06,0x06]

v_cmpx_lt_u16_sdwa v38, 19 src0_sel:WORD_1 src1_sel:WORD_0
// GFX1010: v_cmpx_lt_u16_sdwa v38, 19 src0_sel:WORD_1 src1_sel:WORD_0 ; encoding: [0xf9,0x26,0x73,0x7d,0x26,0x00,0x05,0x84]

v_cmpx_lt_u32_sdwa v80, v65 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmpx_lt_u32_sdwa v80, v65 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x82,0xa2,0x7d,0x50,0x00,0x00,0x06]

v_cmpx_ne_i16_sdwa v60, v5 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ne_i16_sdwa v60, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x3a,0x7d,0x3c,0x00,0x06,0x06]

v_cmpx_ne_i32_sdwa -16, v3 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ne_i32_sdwa -16, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0x2a,0x7d,0xd0,0x00,0x86,0x06]

v_cmpx_ne_u16_sdwa v63, v60 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmpx_ne_u16_sdwa v63, v60 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x78,0x7a,0x7d,0x3f,0x00,0x00,0x06]

v_cmpx_ne_u32_sdwa v61, v91 src0_sel:BYTE_1 src1_sel:DWORD
// GFX1010: v_cmpx_ne_u32_sdwa v61, v91 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0xb6,0xaa,0x7d,0x3d,0x00,0x01,0x06]

v_cmpx_neq_f16_sdwa v77, ttmp13 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmpx_neq_f16_sdwa v77, ttmp13 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xf2,0xfa,0x7d,0x4d,0x00,0x06,0x80]

v_cmpx_neq_f32_sdwa v91, ttmp4 src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_cmpx_neq_f32_sdwa v91, ttmp4 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xe0,0x3a,0x7c,0x5b,0x00,0x06,0x80]

v_cmpx_nge_f16_sdwa |exec_lo|, v83 src0_sel:DWORD src1_sel:WORD_1
// GFX1010: v_cmpx_nge_f16_sdwa |exec_lo|, v83 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xa6,0xf2,0x7d,0x7e,0x00,0xa6,0x05]

v_cmpx_nge_f32_sdwa v95, v70 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_nge_f32_sdwa v95, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x32,0x7c,0x5f,0x00,0x06,0x06]

v_cmpx_ngt_f16_sdwa neg(-5), s28 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmpx_ngt_f16_sdwa neg(-5), s28 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x38,0xf6,0x7d,0xc5,0x00,0x90,0x86]

v_cmpx_ngt_f32_sdwa v83, v74 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_ngt_f32_sdwa v83, v74 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x36,0x7c,0x53,0x00,0x06,0x06]

v_cmpx_nle_f16_sdwa v1, v27 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_nle_f16_sdwa v1, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0xf8,0x7d,0x01,0x00,0x06,0x06]

v_cmpx_nle_f32_sdwa v34, v84 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_nle_f32_sdwa v34, v84 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa8,0x38,0x7c,0x22,0x00,0x06,0x06]

v_cmpx_nlg_f16_sdwa v95, v53 src0_sel:WORD_0 src1_sel:DWORD
// GFX1010: v_cmpx_nlg_f16_sdwa v95, v53 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x6a,0xf4,0x7d,0x5f,0x00,0x04,0x06]

v_cmpx_nlg_f32_sdwa v44, v66 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmpx_nlg_f32_sdwa v44, v66 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x84,0x34,0x7c,0x2c,0x00,0x06,0x03]

v_cmpx_nlt_f16_sdwa v46, -1.0 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_nlt_f16_sdwa v46, -1.0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe6,0xfd,0x7d,0x2e,0x00,0x06,0x86]

v_cmpx_nlt_f32_sdwa ttmp14, v33 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_nlt_f32_sdwa ttmp14, v33 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x42,0x3c,0x7c,0x7a,0x00,0x86,0x06]

v_cmpx_o_f16_sdwa v40, v71 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_o_f16_sdwa v40, v71 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0xbe,0x7d,0x28,0x00,0x06,0x06]

v_cmpx_o_f32_sdwa |v63|, v92 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_o_f32_sdwa |v63|, v92 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb8,0x2e,0x7c,0x3f,0x00,0x26,0x06]

v_cmpx_t_i32_sdwa 2.0, s102 src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_cmpx_t_i32_sdwa 2.0, s102 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xcc,0x2e,0x7d,0xf4,0x00,0x80,0x86]

v_cmpx_t_u32_sdwa v60, v38 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmpx_t_u32_sdwa v60, v38 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x4c,0xae,0x7d,0x3c,0x00,0x06,0x03]

v_cmpx_tru_f16_sdwa |v176|, v46 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_tru_f16_sdwa |v176|, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0xfe,0x7d,0xb0,0x00,0x26,0x06]

v_cmpx_tru_f32_sdwa v87, v51 src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_cmpx_tru_f32_sdwa v87, v51 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x66,0x3e,0x7c,0x57,0x00,0x06,0x04]

v_cmpx_u_f16_sdwa v64, v43 src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cmpx_u_f16_sdwa v64, v43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0xf0,0x7d,0x40,0x00,0x06,0x06]

v_cmpx_u_f32_sdwa -v214, v65 src0_sel:DWORD src1_sel:BYTE_3
// GFX1010: v_cmpx_u_f32_sdwa -v214, v65 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x82,0x30,0x7c,0xd6,0x00,0x16,0x03]

v_cndmask_b32_sdwa v76, s11, v17, vcc_lo clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0
// GFX1010: v_cndmask_b32_sdwa v76, s11, v17, vcc_lo clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0 ; encoding: [0xf9,0x22,0x98,0x02,0x0b,0x26,0x85,0x04]

v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// GFX1010: v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0xc2,0xf0,0x7e,0x10,0x16,0x01,0x00]

v_cos_f32_sdwa v81, -|59| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX1010: v_cos_f32_sdwa v81, -|59| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x6c,0xa2,0x7e,0xbb,0x16,0xb0,0x00]

v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX1010: v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x14,0xfe,0x7f,0x0a,0x0e,0x06,0x00]

v_cvt_f16_i16_sdwa v204, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_f16_i16_sdwa v204, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa2,0x98,0x7f,0x1c,0x16,0x06,0x00]

v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa0,0xea,0x7f,0x3e,0x16,0x0e,0x00]

v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX1010: v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x16,0x04,0x7e,0x54,0x06,0x06,0x00]

v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0a,0x2a,0x7f,0x26,0x16,0x06,0x00]

v_cvt_f32_u32_sdwa v20, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX1010: v_cvt_f32_u32_sdwa v20, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x0c,0x28,0x7e,0x0b,0x16,0x00,0x00]

v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// GFX1010: v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x22,0x28,0x7e,0x1f,0x16,0x01,0x00]

v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX1010: v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x24,0xa4,0x7e,0x1f,0x16,0x04,0x00]

v_cvt_f32_ubyte2_sdwa v149, s18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX1010: v_cvt_f32_ubyte2_sdwa v149, s18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x26,0x2a,0x7f,0x12,0x16,0x84,0x00]

v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// GFX1010: v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x28,0x48,0x7f,0x42,0x16,0x03,0x00]

v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1a,0x74,0x7e,0x00,0x16,0x06,0x00]

v_cvt_i16_f16_sdwa v230, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_i16_f16_sdwa v230, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa6,0xcc,0x7f,0xa3,0x16,0x86,0x00]

v_cvt_i32_f32_sdwa v16, 9 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX1010: v_cvt_i32_f32_sdwa v16, 9 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x10,0x20,0x7e,0x89,0x0e,0x86,0x00]

v_cvt_norm_i16_f16_sdwa v113, -|exec_lo| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX1010: v_cvt_norm_i16_f16_sdwa v113, -|exec_lo| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0xc6,0xe2,0x7e,0x7e,0x16,0xb0,0x00]

v_cvt_norm_u16_f16_sdwa v41, v6 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_norm_u16_f16_sdwa v41, v6 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc8,0x52,0x7e,0x06,0x16,0x06,0x00]

v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1c,0xe2,0x7e,0x2e,0x16,0x06,0x00]

v_cvt_pkrtz_f16_f32_sdwa v9, v6, 15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_cvt_pkrtz_f16_f32_sdwa v9, v6, 15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0x13,0x5e,0x06,0x16,0x06,0x86]

v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x18,0x6e,0x7f,0x2f,0x16,0x06,0x00]

v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX1010: v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0xa4,0x16,0x7e,0x70,0x16,0x10,0x00]

v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0e,0x64,0x7e,0xd0,0x36,0x06,0x00]

v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb0,0xfe,0x7f,0x1f,0x16,0x16,0x00]

v_exp_f32_sdwa v52, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_exp_f32_sdwa v52, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4a,0x68,0x7e,0x01,0x10,0x06,0x00]

v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX1010: v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x76,0x3c,0x7e,0x18,0x08,0x06,0x00]

v_ffbh_u32_sdwa v57, v6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX1010: v_ffbh_u32_sdwa v57, v6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x72,0x72,0x7e,0x06,0x14,0x04,0x00]

v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x74,0xac,0x7e,0x3f,0x10,0x06,0x00]

v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb6,0x64,0x7f,0x28,0x16,0x06,0x00]

v_floor_f32_sdwa v128, v3 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_floor_f32_sdwa v128, v3 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x48,0x00,0x7f,0x03,0x12,0x06,0x00]

v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX1010: v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0xbe,0x68,0x7e,0x50,0x36,0x04,0x00]

v_fract_f32_sdwa v243, -s19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_fract_f32_sdwa v243, -s19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x40,0xe6,0x7f,0x13,0x16,0x96,0x00]

v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb4,0x02,0x7e,0x59,0x33,0x06,0x00]

v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX1010: v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x7e,0xb8,0x7e,0x54,0x14,0x04,0x00]

v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX1010: v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0xb2,0x6e,0x7e,0x1f,0x06,0x06,0x00]

v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX1010: v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x80,0x6e,0x7e,0x2d,0x06,0x06,0x00]

v_ldexp_f16_sdwa v50, v204, v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1
// GFX1010: v_ldexp_f16_sdwa v50, v204, v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x58,0x64,0x76,0xcc,0x16,0x06,0x01]

v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
// GFX1010: v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 ; encoding: [0xf9,0xae,0x9e,0x7e,0x26,0x26,0x00,0x00]

v_log_f32_sdwa v1, v20 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_log_f32_sdwa v1, v20 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4e,0x02,0x7e,0x14,0x56,0x06,0x00]

v_lshlrev_b32_sdwa v59, sext(s73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_lshlrev_b32_sdwa v59, sext(s73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x76,0x34,0x49,0x10,0x8e,0x06]

v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xbc,0xfe,0x2d,0x5b,0x16,0x06,0x00]

v_max_f16_sdwa v46, ttmp7, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_max_f16_sdwa v46, ttmp7, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0x5c,0x72,0x73,0x16,0x86,0x06]

v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD
// GFX1010: v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x52,0x78,0x20,0x07,0x16,0x02,0x06]

v_max_i32_sdwa v165, sext(v85), 40 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_max_i32_sdwa v165, sext(v85), 40 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x4b,0x25,0x55,0x04,0x0e,0x86]

v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x5c,0x28,0x2c,0x11,0x06,0x06]

v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// GFX1010: v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x24,0x44,0x74,0x7e,0x16,0x31,0x06]

v_min_f32_sdwa v105, -|s51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_min_f32_sdwa v105, -|s51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0xd2,0x1e,0x33,0x16,0xb6,0x06]

v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x5b,0x22,0x04,0x16,0x06,0x06]

v_min_u32_sdwa v14, v95, s21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_min_u32_sdwa v14, v95, s21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2a,0x1c,0x26,0x5f,0x16,0x06,0x86]

v_mov_b32_sdwa v81, sext(20) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_mov_b32_sdwa v81, sext(20) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x02,0xa2,0x7e,0x94,0x16,0x8e,0x00]

v_movreld_b32_sdwa v78, v68 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1
// GFX1010: v_movreld_b32_sdwa v78, v68 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 ; encoding: [0xf9,0x84,0x9c,0x7e,0x44,0x06,0x01,0x00]

v_movrels_b32_sdwa v255, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_movrels_b32_sdwa v255, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x86,0xfe,0x7f,0x3f,0x10,0x06,0x00]

v_movrelsd_2_b32_sdwa v255, v69 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0
// GFX1010: v_movrelsd_2_b32_sdwa v255, v69 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 ; encoding: [0xf9,0x90,0xfe,0x7f,0x45,0x0e,0x00,0x00]

v_movrelsd_b32_sdwa v13, v26 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_movrelsd_b32_sdwa v13, v26 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x88,0x1a,0x7e,0x1a,0x10,0x06,0x00]

v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0xe6,0x6a,0x39,0x06,0x06,0x06]

v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x72,0x10,0x21,0x16,0x06,0x06]

v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x9c,0x14,0x04,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v240, -2.0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_mul_hi_u32_u24_sdwa v240, -2.0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd8,0xe0,0x19,0xf5,0x36,0x86,0x86]

v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX1010: v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xa0,0xce,0x12,0x43,0x16,0x06,0x00]

v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0x9a,0x0e,0x4a,0x16,0x06,0x06]

v_mul_u32_u24_sdwa v46, v93, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1
// GFX1010: v_mul_u32_u24_sdwa v46, v93, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1 ; encoding: [0xf9,0xe2,0x5c,0x16,0x5d,0x16,0x00,0x81]

v_nop_sdwa
// GFX1010: v_nop                                   ; encoding: [0xf9,0x00,0x00,0x7e,0x00,0x00,0x00,0x00]

v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6e,0x82,0x7f,0x2d,0x16,0x0e,0x00]

v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xfe,0x39,0x5c,0x16,0x06,0x06]

v_rcp_f16_sdwa v255, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rcp_f16_sdwa v255, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa8,0xfe,0x7f,0x09,0x16,0x06,0x00]

v_rcp_f32_sdwa v61, |v120| mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rcp_f32_sdwa v61, |v120| mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x54,0x7a,0x7e,0x78,0x56,0x26,0x00]

v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x56,0xec,0x7e,0x1e,0x16,0x16,0x00]

v_rndne_f16_sdwa v137, v17 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rndne_f16_sdwa v137, v17 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xbc,0x12,0x7f,0x11,0x34,0x06,0x00]

v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x46,0x64,0x7e,0x43,0x16,0x06,0x00]

v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xac,0x4e,0x7e,0x11,0x16,0x06,0x00]

v_rsq_f32_sdwa v30, v85 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_rsq_f32_sdwa v30, v85 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x5c,0x3c,0x7e,0x55,0x11,0x06,0x00]

v_sat_pk_u8_i16_sdwa v8, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_sat_pk_u8_i16_sdwa v8, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc4,0x10,0x7e,0x2f,0x16,0x06,0x00]

v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc0,0x18,0x7e,0x12,0x16,0x06,0x00]

v_sin_f32_sdwa v63, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_sin_f32_sdwa v63, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6a,0x7e,0x7e,0x1f,0x16,0x06,0x00]

v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX1010: v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0xaa,0xb6,0x7e,0x3d,0x16,0x10,0x00]

v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x66,0x4a,0x7e,0x38,0x16,0x06,0x00]

v_sub_co_ci_u32_sdwa v46, vcc_lo, v27, sext(v59), vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_sub_co_ci_u32_sdwa v46, vcc_lo, v27, sext(v59), vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x5c,0x52,0x1b,0x06,0x06,0x0e]

v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// GFX1010: v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x5a,0xa0,0x66,0x56,0x16,0x06,0x02]

v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0xd6,0x08,0x55,0x16,0x06,0x06]

v_sub_nc_u32_sdwa v63, v27, v44 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// GFX1010: v_sub_nc_u32_sdwa v63, v27, v44 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x58,0x7e,0x4c,0x1b,0x11,0x05,0x06]

v_subrev_co_ci_u32_sdwa v26, vcc_lo, v13, v90, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_subrev_co_ci_u32_sdwa v26, vcc_lo, v13, v90, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb4,0x34,0x54,0x0d,0x16,0x06,0x06]

v_subrev_f16_sdwa v0, s11, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// GFX1010: v_subrev_f16_sdwa v0, s11, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x10,0x00,0x68,0x0b,0x16,0x86,0x04]

v_subrev_f32_sdwa v46, v80, |ttmp5| dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_subrev_f32_sdwa v46, v80, |ttmp5| dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x5c,0x0a,0x50,0x10,0x06,0xa6]

v_subrev_nc_u32_sdwa v57, v83, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_subrev_nc_u32_sdwa v57, v83, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x68,0x72,0x4e,0x53,0x16,0x06,0x06]

v_trunc_f16_sdwa v238, 8 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_trunc_f16_sdwa v238, 8 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xba,0xdc,0x7f,0x88,0x36,0x86,0x00]

v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX1010: v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x42,0xbc,0x7e,0x04,0x16,0x06,0x00]

v_xnor_b32_sdwa v8, v60, v246 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX1010: v_xnor_b32_sdwa v8, v60, v246 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xec,0x11,0x3c,0x3c,0x16,0x00,0x06]

v_xor_b32_sdwa v28, v28, sext(48) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX1010: v_xor_b32_sdwa v28, v28, sext(48) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x39,0x3a,0x1c,0x16,0x06,0x8e]
