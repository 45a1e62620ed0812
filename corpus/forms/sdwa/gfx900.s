// Each SDWA form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

v_add_co_u32_sdwa v33, vcc, 0.15915494, v73 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_add_co_u32_sdwa v33, vcc, 0.15915494, v73 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x92,0x42,0x32,0xf8,0x16,0x86,0x06]

v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xf8,0x6d,0x3e,0x33,0x16,0x00,0x06]

v_add_f32_sdwa v198, neg(-1.0), |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_add_f32_sdwa v198, neg(-1.0), |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x8d,0x03,0xf3,0x16,0x96,0x26]

v_add_u16_sdwa v39, sext(v29), v60 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_add_u16_sdwa v39, sext(v29), v60 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x4e,0x4c,0x1d,0x12,0x0e,0x06]

v_add_u32_sdwa v86, v3, v46 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_add_u32_sdwa v86, v3, v46 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0xac,0x68,0x03,0x10,0x06,0x06]

v_addc_co_u32_sdwa v101, vcc, v85, v90, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_addc_co_u32_sdwa v101, vcc, v85, v90, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb4,0xca,0x38,0x55,0x16,0x06,0x06]

v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x48,0x6a,0x27,0x31,0x16,0x06,0x00]

v_ashrrev_i16_sdwa v93, sext(v0), v25 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_ashrrev_i16_sdwa v93, sext(v0), v25 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0xba,0x58,0x00,0x16,0x0e,0x06]

v_ashrrev_i32_sdwa v68, v13, flat_scratch_hi dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_ashrrev_i32_sdwa v68, v13, flat_scratch_hi dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0x88,0x22,0x0d,0x16,0x06,0x86]

v_bfrev_b32_sdwa v72, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_bfrev_b32_sdwa v72, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x58,0x90,0x7e,0x90,0x16,0x86,0x00]

v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8a,0xba,0x7e,0x8b,0x36,0x06,0x00]

v_ceil_f32_sdwa v219, -s44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_ceil_f32_sdwa v219, -s44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3a,0xb6,0x7f,0x2c,0x16,0x96,0x00]

v_cmp_class_f16_sdwa vcc, v45, v48 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_class_f16_sdwa vcc, v45, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x28,0x7c,0x2d,0x00,0x06,0x06]

v_cmp_class_f32_sdwa vcc, v77, v11 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_class_f32_sdwa vcc, v77, v11 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0x20,0x7c,0x4d,0x00,0x06,0x06]

v_cmp_eq_f16_sdwa vcc, |v13|, s6 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_eq_f16_sdwa vcc, |v13|, s6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x44,0x7c,0x0d,0x00,0x26,0x86]

v_cmp_eq_f32_sdwa vcc, v48, v13 src0_sel:DWORD src1_sel:WORD_1
// GFX900: v_cmp_eq_f32_sdwa vcc, v48, v13 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x1a,0x84,0x7c,0x30,0x00,0x06,0x05]

v_cmp_eq_i16_sdwa s[92:93], v38, v44 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmp_eq_i16_sdwa s[92:93], v38, v44 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x58,0x44,0x7d,0x26,0xdc,0x05,0x06]

v_cmp_eq_i32_sdwa vcc, v93, -4.0 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_eq_i32_sdwa vcc, v93, -4.0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xee,0x85,0x7d,0x5d,0x00,0x06,0x86]

v_cmp_eq_u16_sdwa s[60:61], v41, v82 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_eq_u16_sdwa s[60:61], v41, v82 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0x54,0x7d,0x29,0xbc,0x06,0x06]

v_cmp_eq_u32_sdwa vcc, v67, v1 src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_cmp_eq_u32_sdwa vcc, v67, v1 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x02,0x94,0x7d,0x43,0x00,0x02,0x06]

v_cmp_f_f16_sdwa vcc, s61, v17 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_f16_sdwa vcc, s61, v17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x40,0x7c,0x3d,0x00,0x86,0x06]

v_cmp_f_f32_sdwa vcc, v19, v9 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_f32_sdwa vcc, v19, v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x80,0x7c,0x13,0x00,0x06,0x06]

v_cmp_f_i16_sdwa vcc, sext(s18), v56 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_i16_sdwa vcc, sext(s18), v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x40,0x7d,0x12,0x00,0x8e,0x06]

v_cmp_f_i32_sdwa vcc, v85, v44 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_i32_sdwa vcc, v85, v44 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x58,0x80,0x7d,0x55,0x00,0x06,0x06]

v_cmp_f_u16_sdwa vcc, v55, v71 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_u16_sdwa vcc, v55, v71 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0x50,0x7d,0x37,0x00,0x06,0x06]

v_cmp_f_u32_sdwa vcc, sext(-4.0), 31 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_f_u32_sdwa vcc, sext(-4.0), 31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x91,0x7d,0xf7,0x00,0x8e,0x86]

v_cmp_ge_f16_sdwa vcc, v63, v68 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ge_f16_sdwa vcc, v63, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x4c,0x7c,0x3f,0x00,0x06,0x06]

v_cmp_ge_f32_sdwa vcc, v73, v81 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmp_ge_f32_sdwa vcc, v73, v81 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xa2,0x8c,0x7c,0x49,0x00,0x05,0x06]

v_cmp_ge_i16_sdwa vcc, v56, v65 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ge_i16_sdwa vcc, v56, v65 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x4c,0x7d,0x38,0x00,0x06,0x06]

v_cmp_ge_i32_sdwa vcc, v37, v20 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ge_i32_sdwa vcc, v37, v20 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x8c,0x7d,0x25,0x00,0x06,0x06]

v_cmp_ge_u16_sdwa vcc, v36, s74 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmp_ge_u16_sdwa vcc, v36, s74 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x94,0x5c,0x7d,0x24,0x00,0x06,0x80]

v_cmp_ge_u32_sdwa vcc, v55, v25 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ge_u32_sdwa vcc, v55, v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x9c,0x7d,0x37,0x00,0x06,0x06]

v_cmp_gt_f16_sdwa vcc, v9, v57 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmp_gt_f16_sdwa vcc, v9, v57 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x72,0x48,0x7c,0x09,0x00,0x00,0x06]

v_cmp_gt_f32_sdwa vcc, exec_hi, |v60| src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_gt_f32_sdwa vcc, exec_hi, |v60| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x88,0x7c,0x7f,0x00,0x86,0x26]

v_cmp_gt_i16_sdwa vcc, v71, v87 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_gt_i16_sdwa vcc, v71, v87 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xae,0x48,0x7d,0x47,0x00,0x06,0x06]

v_cmp_gt_i32_sdwa vcc, v87, v41 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmp_gt_i32_sdwa vcc, v87, v41 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x52,0x88,0x7d,0x57,0x00,0x06,0x00]

v_cmp_gt_u16_sdwa ttmp[6:7], v51, v16 src0_sel:BYTE_3 src1_sel:DWORD
// GFX900: v_cmp_gt_u16_sdwa ttmp[6:7], v51, v16 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x20,0x58,0x7d,0x33,0xf2,0x03,0x06]

v_cmp_gt_u32_sdwa s[44:45], v4, v48 src0_sel:BYTE_3 src1_sel:DWORD
// GFX900: v_cmp_gt_u32_sdwa s[44:45], v4, v48 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x60,0x98,0x7d,0x04,0xac,0x03,0x06]

v_cmp_le_f16_sdwa vcc, v34, ttmp9 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmp_le_f16_sdwa vcc, v34, ttmp9 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xea,0x46,0x7c,0x22,0x00,0x00,0x86]

v_cmp_le_f32_sdwa vcc, v62, v11 src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_cmp_le_f32_sdwa vcc, v62, v11 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x16,0x86,0x7c,0x3e,0x00,0x06,0x04]

v_cmp_le_i16_sdwa vcc, v55, v45 src0_sel:DWORD src1_sel:BYTE_2
// GFX900: v_cmp_le_i16_sdwa vcc, v55, v45 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x5a,0x46,0x7d,0x37,0x00,0x06,0x02]

v_cmp_le_i32_sdwa vcc, v8, v15 src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_cmp_le_i32_sdwa vcc, v8, v15 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x1e,0x86,0x7d,0x08,0x00,0x06,0x04]

v_cmp_le_u16_sdwa vcc, v33, v252 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_le_u16_sdwa vcc, v33, v252 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf8,0x57,0x7d,0x21,0x00,0x06,0x06]

v_cmp_le_u32_sdwa vcc, v89, v47 src0_sel:DWORD src1_sel:BYTE_3
// GFX900: v_cmp_le_u32_sdwa vcc, v89, v47 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x5e,0x96,0x7d,0x59,0x00,0x06,0x03]

v_cmp_lg_f16_sdwa vcc, v58, v54 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_lg_f16_sdwa vcc, v58, v54 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6c,0x4a,0x7c,0x3a,0x00,0x06,0x06]

v_cmp_lg_f32_sdwa vcc, v19, s5 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_lg_f32_sdwa vcc, v19, s5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x8a,0x7c,0x13,0x00,0x06,0x86]

v_cmp_lt_f16_sdwa vcc, s47, v27 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_lt_f16_sdwa vcc, s47, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0x42,0x7c,0x2f,0x00,0x86,0x06]

v_cmp_lt_f32_sdwa vcc, ttmp11, v25 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_lt_f32_sdwa vcc, ttmp11, v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x82,0x7c,0x77,0x00,0x86,0x06]

v_cmp_lt_i16_sdwa vcc, v71, v0 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_lt_i16_sdwa vcc, v71, v0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0x42,0x7d,0x47,0x00,0x06,0x06]

v_cmp_lt_i32_sdwa vcc, v5, v86 src0_sel:DWORD src1_sel:WORD_1
// GFX900: v_cmp_lt_i32_sdwa vcc, v5, v86 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xac,0x82,0x7d,0x05,0x00,0x06,0x05]

v_cmp_lt_u16_sdwa vcc, v53, v26 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmp_lt_u16_sdwa vcc, v53, v26 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x34,0x52,0x7d,0x35,0x00,0x05,0x06]

v_cmp_lt_u32_sdwa vcc, v22, v12 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmp_lt_u32_sdwa vcc, v22, v12 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x18,0x92,0x7d,0x16,0x00,0x00,0x06]

v_cmp_ne_i16_sdwa vcc, v76, v106 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ne_i16_sdwa vcc, v76, v106 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd4,0x4a,0x7d,0x4c,0x00,0x06,0x06]

v_cmp_ne_i32_sdwa vcc, v76, v77 src0_sel:DWORD src1_sel:WORD_1
// GFX900: v_cmp_ne_i32_sdwa vcc, v76, v77 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x9a,0x8a,0x7d,0x4c,0x00,0x06,0x05]

v_cmp_ne_u16_sdwa vcc, v14, v246 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ne_u16_sdwa vcc, v14, v246 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x5b,0x7d,0x0e,0x00,0x06,0x06]

v_cmp_ne_u32_sdwa vcc, v91, v46 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ne_u32_sdwa vcc, v91, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x9a,0x7d,0x5b,0x00,0x06,0x06]

v_cmp_neq_f16_sdwa vcc, v50, v86 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_neq_f16_sdwa vcc, v50, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x5a,0x7c,0x32,0x00,0x06,0x06]

v_cmp_neq_f32_sdwa vcc, v13, v24 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_neq_f32_sdwa vcc, v13, v24 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0x9a,0x7c,0x0d,0x00,0x06,0x06]

v_cmp_nge_f16_sdwa vcc, v55, v40 src0_sel:BYTE_1 src1_sel:DWORD
// GFX900: v_cmp_nge_f16_sdwa vcc, v55, v40 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x50,0x52,0x7c,0x37,0x00,0x01,0x06]

v_cmp_nge_f32_sdwa vcc, |v54|, v13 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_nge_f32_sdwa vcc, |v54|, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x92,0x7c,0x36,0x00,0x26,0x06]

v_cmp_ngt_f16_sdwa vcc, v19, v51 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ngt_f16_sdwa vcc, v19, v51 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0x56,0x7c,0x13,0x00,0x06,0x06]

v_cmp_ngt_f32_sdwa vcc, -v248, v46 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_ngt_f32_sdwa vcc, -v248, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x96,0x7c,0xf8,0x00,0x16,0x06]

v_cmp_nle_f16_sdwa vcc, |v85|, -|v166| src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_nle_f16_sdwa vcc, |v85|, -|v166| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4c,0x59,0x7c,0x55,0x00,0x26,0x36]

v_cmp_nle_f32_sdwa vcc, ttmp8, v58 src0_sel:DWORD src1_sel:BYTE_1
// GFX900: v_cmp_nle_f32_sdwa vcc, ttmp8, v58 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x74,0x98,0x7c,0x74,0x00,0x86,0x01]

v_cmp_nlg_f16_sdwa vcc, -|-4.0|, v72 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_nlg_f16_sdwa vcc, -|-4.0|, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x54,0x7c,0xf7,0x00,0xb6,0x06]

v_cmp_nlg_f32_sdwa vcc, v1, v25 src0_sel:DWORD src1_sel:BYTE_1
// GFX900: v_cmp_nlg_f32_sdwa vcc, v1, v25 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x32,0x94,0x7c,0x01,0x00,0x06,0x01]

v_cmp_nlt_f16_sdwa vcc, v0, |exec_hi| src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmp_nlt_f16_sdwa vcc, v0, |exec_hi| src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xfe,0x5c,0x7c,0x00,0x00,0x06,0xa0]

v_cmp_nlt_f32_sdwa vcc, v56, v86 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_nlt_f32_sdwa vcc, v56, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x9c,0x7c,0x38,0x00,0x06,0x06]

v_cmp_o_f16_sdwa vcc, v3, v89 src0_sel:DWORD src1_sel:BYTE_2
// GFX900: v_cmp_o_f16_sdwa vcc, v3, v89 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xb2,0x4e,0x7c,0x03,0x00,0x06,0x02]

v_cmp_o_f32_sdwa vcc, -v74, v187 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_o_f32_sdwa vcc, -v74, v187 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x8f,0x7c,0x4a,0x00,0x16,0x06]

v_cmp_t_i16_sdwa vcc, v70, sext(ttmp5) src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmp_t_i16_sdwa vcc, v70, sext(ttmp5) src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xe2,0x4e,0x7d,0x46,0x00,0x06,0x88]

v_cmp_t_i32_sdwa s[50:51], v37, v39 src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_cmp_t_i32_sdwa s[50:51], v37, v39 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x4e,0x8e,0x7d,0x25,0xb2,0x02,0x06]

v_cmp_t_u16_sdwa ttmp[12:13], v26, 43 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_t_u16_sdwa ttmp[12:13], v26, 43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0x5f,0x7d,0x1a,0xf8,0x06,0x86]

v_cmp_t_u32_sdwa vcc, v6, v55 src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_cmp_t_u32_sdwa vcc, v6, v55 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x6e,0x9e,0x7d,0x06,0x00,0x02,0x06]

v_cmp_tru_f16_sdwa vcc, ttmp4, v48 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_tru_f16_sdwa vcc, ttmp4, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x5e,0x7c,0x70,0x00,0x86,0x06]

v_cmp_tru_f32_sdwa vcc, v21, v37 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmp_tru_f32_sdwa vcc, v21, v37 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x4a,0x9e,0x7c,0x15,0x00,0x06,0x00]

v_cmp_u_f16_sdwa vcc, v1, v89 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_u_f16_sdwa vcc, v1, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0x50,0x7c,0x01,0x00,0x06,0x06]

v_cmp_u_f32_sdwa vcc, v75, v57 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmp_u_f32_sdwa vcc, v75, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x90,0x7c,0x4b,0x00,0x06,0x06]

v_cmpx_class_f16_sdwa vcc, xnack_mask_hi, sext(v70) src0_sel:DWORD src1_sel:BYTE_3
// GFX900: v_cmpx_class_f16_sdwa vcc, xnack_mask_hi, sext(v70) src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x8c,0x2a,0x7c,0x69,0x00,0x86,0x0b]

v_cmpx_class_f32_sdwa vcc, v23, s12 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_class_f32_sdwa vcc, v23, s12 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0x22,0x7c,0x17,0x00,0x06,0x86]

v_cmpx_eq_f16_sdwa s[52:53], -v43, v60 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmpx_eq_f16_sdwa s[52:53], -v43, v60 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x78,0x64,0x7c,0x2b,0xb4,0x15,0x06]

v_cmpx_eq_f32_sdwa vcc, v11, v140 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_eq_f32_sdwa vcc, v11, v140 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0xa5,0x7c,0x0b,0x00,0x06,0x06]

v_cmpx_eq_i16_sdwa vcc, v0, v81 src0_sel:DWORD src1_sel:BYTE_1
// GFX900: v_cmpx_eq_i16_sdwa vcc, v0, v81 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xa2,0x64,0x7d,0x00,0x00,0x06,0x01]

v_cmpx_eq_i32_sdwa vcc, v65, v94 src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_cmpx_eq_i32_sdwa vcc, v65, v94 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xbc,0xa4,0x7d,0x41,0x00,0x02,0x06]

v_cmpx_eq_u16_sdwa vcc, v68, v78 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmpx_eq_u16_sdwa vcc, v68, v78 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x9c,0x74,0x7d,0x44,0x00,0x00,0x06]

v_cmpx_eq_u32_sdwa ttmp[8:9], v49, v5 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_eq_u32_sdwa ttmp[8:9], v49, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0xb4,0x7d,0x31,0xf4,0x06,0x06]

v_cmpx_f_f16_sdwa vcc, |flat_scratch_lo|, v37 src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_cmpx_f_f16_sdwa vcc, |flat_scratch_lo|, v37 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x4a,0x60,0x7c,0x66,0x00,0xa6,0x04]

v_cmpx_f_f32_sdwa vcc, v47, v3 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_f_f32_sdwa vcc, v47, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0xa0,0x7c,0x2f,0x00,0x06,0x06]

v_cmpx_f_i16_sdwa vcc, sext(v41), v23 src0_sel:BYTE_3 src1_sel:DWORD
// GFX900: v_cmpx_f_i16_sdwa vcc, sext(v41), v23 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x2e,0x60,0x7d,0x29,0x00,0x0b,0x06]

v_cmpx_f_i32_sdwa vcc, sext(v143), 4.0 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_f_i32_sdwa vcc, sext(v143), 4.0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0xa1,0x7d,0x8f,0x00,0x0e,0x86]

v_cmpx_f_u16_sdwa vcc, v90, v10 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_f_u16_sdwa vcc, v90, v10 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x14,0x70,0x7d,0x5a,0x00,0x06,0x06]

v_cmpx_f_u32_sdwa vcc, v81, sext(v6) src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_f_u32_sdwa vcc, v81, sext(v6) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0xb0,0x7d,0x51,0x00,0x06,0x0e]

v_cmpx_ge_f16_sdwa vcc, v91, v24 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ge_f16_sdwa vcc, v91, v24 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0x6c,0x7c,0x5b,0x00,0x06,0x06]

v_cmpx_ge_f32_sdwa vcc, -|v18|, |v232| src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ge_f32_sdwa vcc, -|v18|, |v232| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd0,0xad,0x7c,0x12,0x00,0x36,0x26]

v_cmpx_ge_i16_sdwa s[94:95], v86, v21 src0_sel:DWORD src1_sel:WORD_1
// GFX900: v_cmpx_ge_i16_sdwa s[94:95], v86, v21 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x2a,0x6c,0x7d,0x56,0xde,0x06,0x05]

v_cmpx_ge_i32_sdwa vcc, v53, v33 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ge_i32_sdwa vcc, v53, v33 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x42,0xac,0x7d,0x35,0x00,0x06,0x06]

v_cmpx_ge_u16_sdwa vcc, v11, v56 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ge_u16_sdwa vcc, v11, v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x7c,0x7d,0x0b,0x00,0x06,0x06]

v_cmpx_ge_u32_sdwa vcc, v35, v42 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ge_u32_sdwa vcc, v35, v42 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x54,0xbc,0x7d,0x23,0x00,0x06,0x06]

v_cmpx_gt_f16_sdwa vcc, v53, v61 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_f16_sdwa vcc, v53, v61 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x68,0x7c,0x35,0x00,0x06,0x06]

v_cmpx_gt_f32_sdwa vcc, v94, v72 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_f32_sdwa vcc, v94, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0xa8,0x7c,0x5e,0x00,0x06,0x06]

v_cmpx_gt_i16_sdwa vcc, v84, v51 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_i16_sdwa vcc, v84, v51 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0x68,0x7d,0x54,0x00,0x06,0x06]

v_cmpx_gt_i32_sdwa vcc, v38, v59 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_i32_sdwa vcc, v38, v59 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0xa8,0x7d,0x26,0x00,0x06,0x06]

v_cmpx_gt_u16_sdwa vcc, v28, v22 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_u16_sdwa vcc, v28, v22 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2c,0x78,0x7d,0x1c,0x00,0x06,0x06]

v_cmpx_gt_u32_sdwa vcc, v77, v43 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_gt_u32_sdwa vcc, v77, v43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0xb8,0x7d,0x4d,0x00,0x06,0x06]

v_cmpx_le_f16_sdwa vcc, ttmp1, v58 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_le_f16_sdwa vcc, ttmp1, v58 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x66,0x7c,0x6d,0x00,0x86,0x06]

v_cmpx_le_f32_sdwa vcc, v5, v59 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_le_f32_sdwa vcc, v5, v59 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0xa6,0x7c,0x05,0x00,0x06,0x06]

v_cmpx_le_i16_sdwa vcc, v95, v85 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmpx_le_i16_sdwa vcc, v95, v85 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xaa,0x66,0x7d,0x5f,0x00,0x06,0x00]

v_cmpx_le_i32_sdwa vcc, v8, v102 src0_sel:BYTE_3 src1_sel:DWORD
// GFX900: v_cmpx_le_i32_sdwa vcc, v8, v102 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0xcc,0xa6,0x7d,0x08,0x00,0x03,0x06]

v_cmpx_le_u16_sdwa vcc, v30, v41 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_le_u16_sdwa vcc, v30, v41 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x52,0x76,0x7d,0x1e,0x00,0x06,0x06]

v_cmpx_le_u32_sdwa vcc, v18, sext(v161) src0_sel:DWORD src1_sel:BYTE_3
// GFX900: v_cmpx_le_u32_sdwa vcc, v18, sext(v161) src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x42,0xb7,0x7d,0x12,0x00,0x06,0x0b]

v_cmpx_lg_f16_sdwa vcc, v61, v136 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmpx_lg_f16_sdwa vcc, v61, v136 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x10,0x6b,0x7c,0x3d,0x00,0x05,0x06]

v_cmpx_lg_f32_sdwa vcc, v95, v58 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmpx_lg_f32_sdwa vcc, v95, v58 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x74,0xaa,0x7c,0x5f,0x00,0x05,0x06]

v_cmpx_lt_f16_sdwa vcc, -v29, v34 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_lt_f16_sdwa vcc, -v29, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0x62,0x7c,0x1d,0x00,0x16,0x06]

v_cmpx_lt_f32_sdwa flat_scratch, v38, v57 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_lt_f32_sdwa flat_scratch, v38, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0xa2,0x7c,0x26,0xe6,0x06,0x06]

v_cmpx_lt_i16_sdwa vcc, sext(v15), 8 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmpx_lt_i16_sdwa vcc, sext(v15), 8 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x10,0x63,0x7d,0x0f,0x00,0x0e,0x80]

v_cmpx_lt_i32_sdwa xnack_mask, v77, v60 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_lt_i32_sdwa xnack_mask, v77, v60 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0xa2,0x7d,0x4d,0xe8,0x06,0x06]

v_cmpx_lt_u16_sdwa vcc, sext(v206), v43 src0_sel:DWORD src1_sel:BYTE_1
// GFX900: v_cmpx_lt_u16_sdwa vcc, sext(v206), v43 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x56,0x72,0x7d,0xce,0x00,0x0e,0x01]

v_cmpx_lt_u32_sdwa vcc, v25, sext(s71) src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_lt_u32_sdwa vcc, v25, sext(s71) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0xb2,0x7d,0x19,0x00,0x06,0x8e]

v_cmpx_ne_i16_sdwa vcc, v57, v58 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ne_i16_sdwa vcc, v57, v58 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x6a,0x7d,0x39,0x00,0x06,0x06]

v_cmpx_ne_i32_sdwa vcc, v32, v18 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ne_i32_sdwa vcc, v32, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0xaa,0x7d,0x20,0x00,0x06,0x06]

v_cmpx_ne_u16_sdwa vcc, v91, v58 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ne_u16_sdwa vcc, v91, v58 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x7a,0x7d,0x5b,0x00,0x06,0x06]

v_cmpx_ne_u32_sdwa vcc, sext(s12), v5 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ne_u32_sdwa vcc, sext(s12), v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0xba,0x7d,0x0c,0x00,0x8e,0x06]

v_cmpx_neq_f16_sdwa vcc, v18, ttmp3 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_neq_f16_sdwa vcc, v18, ttmp3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xde,0x7a,0x7c,0x12,0x00,0x06,0x86]

v_cmpx_neq_f32_sdwa vcc, v15, v12 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_neq_f32_sdwa vcc, v15, v12 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0xba,0x7c,0x0f,0x00,0x06,0x06]

v_cmpx_nge_f16_sdwa vcc, |v81|, v81 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_nge_f16_sdwa vcc, |v81|, v81 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x72,0x7c,0x51,0x00,0x26,0x06]

v_cmpx_nge_f32_sdwa vcc, v26, v76 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmpx_nge_f32_sdwa vcc, v26, v76 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x98,0xb2,0x7c,0x1a,0x00,0x00,0x06]

v_cmpx_ngt_f16_sdwa s[38:39], v98, v68 src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_cmpx_ngt_f16_sdwa s[38:39], v98, v68 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x88,0x76,0x7c,0x62,0xa6,0x06,0x00]

v_cmpx_ngt_f32_sdwa vcc, v71, v64 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_ngt_f32_sdwa vcc, v71, v64 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x80,0xb6,0x7c,0x47,0x00,0x06,0x06]

v_cmpx_nle_f16_sdwa s[74:75], v6, v69 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_nle_f16_sdwa s[74:75], v6, v69 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8a,0x78,0x7c,0x06,0xca,0x06,0x06]

v_cmpx_nle_f32_sdwa vcc, neg(16), |s28| src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_nle_f32_sdwa vcc, neg(16), |s28| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0xb8,0x7c,0x90,0x00,0x96,0xa6]

v_cmpx_nlg_f16_sdwa s[28:29], v232, v29 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_nlg_f16_sdwa s[28:29], v232, v29 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x74,0x7c,0xe8,0x9c,0x06,0x06]

v_cmpx_nlg_f32_sdwa vcc, v49, v47 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_nlg_f32_sdwa vcc, v49, v47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0xb4,0x7c,0x31,0x00,0x06,0x06]

v_cmpx_nlt_f16_sdwa vcc, v78, v15 src0_sel:DWORD src1_sel:WORD_1
// GFX900: v_cmpx_nlt_f16_sdwa vcc, v78, v15 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x1e,0x7c,0x7c,0x4e,0x00,0x06,0x05]

v_cmpx_nlt_f32_sdwa vcc, v95, neg(-0.5) src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_cmpx_nlt_f32_sdwa vcc, v95, neg(-0.5) src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xe2,0xbd,0x7c,0x5f,0x00,0x06,0x94]

v_cmpx_o_f16_sdwa vcc, |v28|, v24 src0_sel:BYTE_1 src1_sel:BYTE_0
// GFX900: v_cmpx_o_f16_sdwa vcc, |v28|, v24 src0_sel:BYTE_1 src1_sel:BYTE_0 ; encoding: [0xf9,0x30,0x6e,0x7c,0x1c,0x00,0x21,0x00]

v_cmpx_o_f32_sdwa ttmp[12:13], v45, v70 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_o_f32_sdwa ttmp[12:13], v45, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0xae,0x7c,0x2d,0xf8,0x06,0x06]

v_cmpx_t_i16_sdwa vcc, v170, v67 src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_cmpx_t_i16_sdwa vcc, v170, v67 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x86,0x6e,0x7d,0xaa,0x00,0x02,0x06]

v_cmpx_t_i32_sdwa s[18:19], v38, v41 src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_cmpx_t_i32_sdwa s[18:19], v38, v41 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x52,0xae,0x7d,0x26,0x92,0x06,0x04]

v_cmpx_t_u16_sdwa vcc, v4, v14 src0_sel:BYTE_1 src1_sel:DWORD
// GFX900: v_cmpx_t_u16_sdwa vcc, v4, v14 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x1c,0x7e,0x7d,0x04,0x00,0x01,0x06]

v_cmpx_t_u32_sdwa vcc, v26, v43 src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_cmpx_t_u32_sdwa vcc, v26, v43 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x56,0xbe,0x7d,0x1a,0x00,0x00,0x06]

v_cmpx_tru_f16_sdwa ttmp[6:7], v69, |v53| src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_tru_f16_sdwa ttmp[6:7], v69, |v53| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6a,0x7e,0x7c,0x45,0xf2,0x06,0x26]

v_cmpx_tru_f32_sdwa vcc, s26, v3 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_tru_f32_sdwa vcc, s26, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0xbe,0x7c,0x1a,0x00,0x86,0x06]

v_cmpx_u_f16_sdwa vcc, v62, v143 src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_cmpx_u_f16_sdwa vcc, v62, v143 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x1e,0x71,0x7c,0x3e,0x00,0x05,0x06]

v_cmpx_u_f32_sdwa vcc, v79, v75 src0_sel:DWORD src1_sel:DWORD
// GFX900: v_cmpx_u_f32_sdwa vcc, v79, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0xb0,0x7c,0x4f,0x00,0x06,0x06]

v_cndmask_b32_sdwa v76, v61, v17, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0
// GFX900: v_cndmask_b32_sdwa v76, v61, v17, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0 ; encoding: [0xf9,0x22,0x98,0x00,0x3d,0x26,0x05,0x04]

v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// GFX900: v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x94,0xf0,0x7e,0x10,0x16,0x01,0x00]

v_cos_f32_sdwa v81, -|59| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_cos_f32_sdwa v81, -|59| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x54,0xa2,0x7e,0xbb,0x16,0xb0,0x00]

v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX900: v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x14,0xfe,0x7f,0x0a,0x0e,0x06,0x00]

v_cvt_f16_i16_sdwa v204, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_f16_i16_sdwa v204, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x74,0x98,0x7f,0x1c,0x16,0x06,0x00]

v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x72,0xea,0x7f,0x3e,0x16,0x0e,0x00]

v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX900: v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x16,0x04,0x7e,0x54,0x06,0x06,0x00]

v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0a,0x2a,0x7f,0x26,0x16,0x06,0x00]

v_cvt_f32_u32_sdwa v20, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_cvt_f32_u32_sdwa v20, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x0c,0x28,0x7e,0x0b,0x16,0x00,0x00]

v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// GFX900: v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x22,0x28,0x7e,0x1f,0x16,0x01,0x00]

v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX900: v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x24,0xa4,0x7e,0x1f,0x16,0x04,0x00]

v_cvt_f32_ubyte2_sdwa v149, s18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX900: v_cvt_f32_ubyte2_sdwa v149, s18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x26,0x2a,0x7f,0x12,0x16,0x84,0x00]

v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// GFX900: v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x28,0x48,0x7f,0x42,0x16,0x03,0x00]

v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1a,0x74,0x7e,0x00,0x16,0x06,0x00]

v_cvt_i16_f16_sdwa v230, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_i16_f16_sdwa v230, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x78,0xcc,0x7f,0xa3,0x16,0x86,0x00]

v_cvt_i32_f32_sdwa v16, 9 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX900: v_cvt_i32_f32_sdwa v16, 9 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x10,0x20,0x7e,0x89,0x0e,0x86,0x00]

v_cvt_norm_i16_f16_sdwa v113, -|exec_lo| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_cvt_norm_i16_f16_sdwa v113, -|exec_lo| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x9a,0xe2,0x7e,0x7e,0x16,0xb0,0x00]

v_cvt_norm_u16_f16_sdwa v41, v6 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_norm_u16_f16_sdwa v41, v6 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9c,0x52,0x7e,0x06,0x16,0x06,0x00]

v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1c,0xe2,0x7e,0x2e,0x16,0x06,0x00]

v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x18,0x6e,0x7f,0x2f,0x16,0x06,0x00]

v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x76,0x16,0x7e,0x70,0x16,0x10,0x00]

v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0e,0x64,0x7e,0xd0,0x36,0x06,0x00]

v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x82,0xfe,0x7f,0x1f,0x16,0x16,0x00]

v_exp_f32_sdwa v52, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_exp_f32_sdwa v52, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x40,0x68,0x7e,0x01,0x10,0x06,0x00]

v_exp_legacy_f32_sdwa v41, v7 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_exp_legacy_f32_sdwa v41, v7 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x96,0x52,0x7e,0x07,0x16,0x00,0x00]

v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX900: v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x5e,0x3c,0x7e,0x18,0x08,0x06,0x00]

v_ffbh_u32_sdwa v57, v6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX900: v_ffbh_u32_sdwa v57, v6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x5a,0x72,0x7e,0x06,0x14,0x04,0x00]

v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x5c,0xac,0x7e,0x3f,0x10,0x06,0x00]

v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x88,0x64,0x7f,0x28,0x16,0x06,0x00]

v_floor_f32_sdwa v128, v3 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_floor_f32_sdwa v128, v3 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3e,0x00,0x7f,0x03,0x12,0x06,0x00]

v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX900: v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x90,0x68,0x7e,0x50,0x36,0x04,0x00]

v_fract_f32_sdwa v243, -s19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_fract_f32_sdwa v243, -s19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x36,0xe6,0x7f,0x13,0x16,0x96,0x00]

v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x86,0x02,0x7e,0x59,0x33,0x06,0x00]

v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX900: v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x66,0xb8,0x7e,0x54,0x14,0x04,0x00]

v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX900: v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x84,0x6e,0x7e,0x1f,0x06,0x06,0x00]

v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX900: v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x68,0x6e,0x7e,0x2d,0x06,0x06,0x00]

v_ldexp_f16_sdwa v50, v204, v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1
// GFX900: v_ldexp_f16_sdwa v50, v204, v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x58,0x64,0x66,0xcc,0x16,0x06,0x01]

v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
// GFX900: v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 ; encoding: [0xf9,0x80,0x9e,0x7e,0x26,0x26,0x00,0x00]

v_log_f32_sdwa v1, v20 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_log_f32_sdwa v1, v20 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x42,0x02,0x7e,0x14,0x56,0x06,0x00]

v_log_legacy_f32_sdwa v31, -ttmp2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_log_legacy_f32_sdwa v31, -ttmp2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x98,0x3e,0x7e,0x6e,0x16,0x96,0x00]

v_lshlrev_b16_sdwa v29, v83, sext(v82) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// GFX900: v_lshlrev_b16_sdwa v29, v83, sext(v82) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xa4,0x3a,0x54,0x53,0x16,0x05,0x0e]

v_lshlrev_b32_sdwa v59, sext(s73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_lshlrev_b32_sdwa v59, sext(s73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x76,0x24,0x49,0x10,0x8e,0x06]

v_lshrrev_b16_sdwa v125, v30, v74 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_lshrrev_b16_sdwa v125, v30, v74 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0xfa,0x56,0x1e,0x06,0x06,0x06]

v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xbc,0xfe,0x21,0x5b,0x16,0x06,0x00]

v_max_f16_sdwa v46, ttmp7, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_max_f16_sdwa v46, ttmp7, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0x5c,0x5a,0x73,0x16,0x86,0x06]

v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x52,0x78,0x16,0x07,0x16,0x02,0x06]

v_max_i16_sdwa v241, v92, xnack_mask_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_max_i16_sdwa v241, v92, xnack_mask_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xd0,0xe2,0x61,0x5c,0x16,0x06,0x80]

v_max_i32_sdwa v165, sext(v85), 40 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_max_i32_sdwa v165, sext(v85), 40 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x4b,0x1b,0x55,0x04,0x0e,0x86]

v_max_u16_sdwa v75, v38, v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_max_u16_sdwa v75, v38, v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x96,0x5e,0x26,0x06,0x06,0x06]

v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x5c,0x1e,0x2c,0x11,0x06,0x06]

v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// GFX900: v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x24,0x44,0x5c,0x7e,0x16,0x31,0x06]

v_min_f32_sdwa v105, -|s51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_min_f32_sdwa v105, -|s51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0xd2,0x14,0x33,0x16,0xb6,0x06]

v_min_i16_sdwa v116, v78, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_min_i16_sdwa v116, v78, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0xe8,0x64,0x4e,0x16,0x06,0x06]

v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x5b,0x18,0x04,0x16,0x06,0x06]

v_min_u16_sdwa v26, v106, s55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX900: v_min_u16_sdwa v26, v106, s55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x6e,0x34,0x62,0x6a,0x16,0x00,0x86]

v_min_u32_sdwa v14, v95, s21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_min_u32_sdwa v14, v95, s21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2a,0x1c,0x1c,0x5f,0x16,0x06,0x86]

v_mov_b32_sdwa v81, sext(20) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_mov_b32_sdwa v81, sext(20) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x02,0xa2,0x7e,0x94,0x16,0x8e,0x00]

v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0xe6,0x44,0x39,0x06,0x06,0x06]

v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x72,0x0a,0x21,0x16,0x06,0x06]

v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x9c,0x0e,0x04,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v240, -2.0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_mul_hi_u32_u24_sdwa v240, -2.0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd8,0xe0,0x13,0xf5,0x36,0x86,0x86]

v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX900: v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xa0,0xce,0x0c,0x43,0x16,0x06,0x00]

v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0x9a,0x08,0x4a,0x16,0x06,0x06]

v_mul_lo_u16_sdwa v85, v81, v62 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_3
// GFX900: v_mul_lo_u16_sdwa v85, v81, v62 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_3 ; encoding: [0xf9,0x7c,0xaa,0x52,0x51,0x15,0x03,0x03]

v_mul_u32_u24_sdwa v46, v93, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1
// GFX900: v_mul_u32_u24_sdwa v46, v93, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1 ; encoding: [0xf9,0xe2,0x5c,0x10,0x5d,0x16,0x00,0x81]

v_nop_sdwa
// GFX900: v_nop                                   ; encoding: [0xf9,0x00,0x00,0x7e,0x00,0x00,0x00,0x00]

v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x56,0x82,0x7f,0x2d,0x16,0x0e,0x00]

v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xfe,0x29,0x5c,0x16,0x06,0x06]

v_rcp_f16_sdwa v255, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rcp_f16_sdwa v255, v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x7a,0xfe,0x7f,0x09,0x16,0x06,0x00]

v_rcp_f32_sdwa v61, |v120| mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rcp_f32_sdwa v61, |v120| mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x44,0x7a,0x7e,0x78,0x56,0x26,0x00]

v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x46,0xec,0x7e,0x1e,0x16,0x16,0x00]

v_rndne_f16_sdwa v137, v17 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rndne_f16_sdwa v137, v17 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8e,0x12,0x7f,0x11,0x34,0x06,0x00]

v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3c,0x64,0x7e,0x43,0x16,0x06,0x00]

v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x7e,0x4e,0x7e,0x11,0x16,0x06,0x00]

v_rsq_f32_sdwa v30, v85 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_rsq_f32_sdwa v30, v85 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x48,0x3c,0x7e,0x55,0x11,0x06,0x00]

v_sat_pk_u8_i16_sdwa v8, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_sat_pk_u8_i16_sdwa v8, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9e,0x10,0x7e,0x2f,0x16,0x06,0x00]

v_screen_partition_4se_b32_sdwa v114, v22 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_screen_partition_4se_b32_sdwa v114, v22 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6e,0xe4,0x7e,0x16,0x16,0x06,0x00]

v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x92,0x18,0x7e,0x12,0x16,0x06,0x00]

v_sin_f32_sdwa v63, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_sin_f32_sdwa v63, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x52,0x7e,0x7e,0x1f,0x16,0x06,0x00]

v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX900: v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x7c,0xb6,0x7e,0x3d,0x16,0x10,0x00]

v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4e,0x4a,0x7e,0x38,0x16,0x06,0x00]

v_sub_co_u32_sdwa v19, vcc, v16, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_sub_co_u32_sdwa v19, vcc, v16, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x26,0x34,0x10,0x16,0x06,0x06]

v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// GFX900: v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x5a,0xa0,0x40,0x56,0x16,0x06,0x02]

v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0xd6,0x04,0x55,0x16,0x06,0x06]

v_sub_u16_sdwa v30, v3, v76 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_sub_u16_sdwa v30, v3, v76 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x3c,0x4e,0x03,0x16,0x06,0x06]

v_sub_u32_sdwa v137, v92, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD
// GFX900: v_sub_u32_sdwa v137, v92, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x04,0x12,0x6b,0x5c,0x16,0x02,0x06]

v_subb_co_u32_sdwa v198, vcc, v13, sext(4.0), vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subb_co_u32_sdwa v198, vcc, v13, sext(4.0), vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x8d,0x3b,0x0d,0x16,0x06,0x8e]

v_subbrev_co_u32_sdwa v255, vcc, v244, v43, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subbrev_co_u32_sdwa v255, vcc, v244, v43, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0xfe,0x3d,0xf4,0x06,0x06,0x06]

v_subrev_co_u32_sdwa v110, vcc, sext(v45), v26 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subrev_co_u32_sdwa v110, vcc, sext(v45), v26 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0xdc,0x36,0x2d,0x06,0x0e,0x06]

v_subrev_f16_sdwa v0, s11, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// GFX900: v_subrev_f16_sdwa v0, s11, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x10,0x00,0x42,0x0b,0x16,0x86,0x04]

v_subrev_f32_sdwa v46, v80, |ttmp5| dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subrev_f32_sdwa v46, v80, |ttmp5| dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x5c,0x06,0x50,0x10,0x06,0xa6]

v_subrev_u16_sdwa v21, v39, v40 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subrev_u16_sdwa v21, v39, v40 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x2a,0x50,0x27,0x06,0x06,0x06]

v_subrev_u32_sdwa v0, v38, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_subrev_u32_sdwa v0, v38, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0x00,0x6c,0x26,0x16,0x06,0x06]

v_trunc_f16_sdwa v238, 8 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_trunc_f16_sdwa v238, 8 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8c,0xdc,0x7f,0x88,0x36,0x86,0x00]

v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX900: v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x38,0xbc,0x7e,0x04,0x16,0x06,0x00]

v_xor_b32_sdwa v28, v28, sext(48) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX900: v_xor_b32_sdwa v28, v28, sext(48) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x39,0x2a,0x1c,0x16,0x06,0x8e]
