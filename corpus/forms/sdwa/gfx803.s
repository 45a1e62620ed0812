// Each SDWA form of gfx803. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding -disassemble | FileCheck --check-prefix=GFX803 %s

v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_add_f16_sdwa v54, v51, v252 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xf8,0x6d,0x3e,0x33,0x16,0x06,0x00]

v_add_f32_sdwa v198, -v243, |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD
// GFX803: v_add_f32_sdwa v198, -v243, |v159| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x3e,0x8d,0x03,0xf3,0x16,0x13,0x26]

v_add_u16_sdwa v39, sext(v29), v60 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_add_u16_sdwa v39, sext(v29), v60 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x4e,0x4c,0x1d,0x12,0x0e,0x06]

v_add_u32_sdwa v240, vcc, v70, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_add_u32_sdwa v240, vcc, v70, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x14,0xe0,0x33,0x46,0x06,0x06,0x06]

v_addc_u32_sdwa v49, vcc, v95, sext(v123), vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_addc_u32_sdwa v49, vcc, v95, sext(v123), vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf6,0x62,0x38,0x5f,0x06,0x06,0x0e]

v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_and_b32_sdwa v181, v49, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x48,0x6a,0x27,0x31,0x16,0x06,0x00]

v_ashrrev_i16_sdwa v93, sext(v0), v25 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_ashrrev_i16_sdwa v93, sext(v0), v25 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0xba,0x58,0x00,0x16,0x0e,0x06]

v_ashrrev_i32_sdwa v68, v255, v103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_ashrrev_i32_sdwa v68, v255, v103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0x88,0x22,0xff,0x16,0x06,0x06]

v_bfrev_b32_sdwa v72, v144 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_bfrev_b32_sdwa v72, v144 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x58,0x90,0x7e,0x90,0x16,0x06,0x00]

v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_ceil_f16_sdwa v93, v139 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8a,0xba,0x7e,0x8b,0x36,0x06,0x00]

v_ceil_f32_sdwa v219, -v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_ceil_f32_sdwa v219, -v44 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3a,0xb6,0x7f,0x2c,0x16,0x16,0x00]

v_cmp_class_f16 vcc, v87, v172 src0_sel:BYTE_1 src1_sel:BYTE_1
// GFX803: v_cmp_class_f16 vcc, v87, v172 src0_sel:BYTE_1 src1_sel:BYTE_1 ; encoding: [0xf9,0x58,0x29,0x7c,0x57,0x00,0x01,0x01]

v_cmp_class_f32 vcc, |v255|, v52 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmp_class_f32 vcc, |v255|, v52 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x68,0x20,0x7c,0xff,0x00,0x26,0x00]

v_cmp_eq_f16 vcc, v40, v30 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_eq_f16 vcc, v40, v30 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3c,0x44,0x7c,0x28,0x00,0x06,0x06]

v_cmp_eq_f32 vcc, |v106|, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_eq_f32 vcc, |v106|, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x85,0x7c,0x6a,0x00,0x26,0x06]

v_cmp_eq_i16 vcc, v38, v94 src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmp_eq_i16 vcc, v38, v94 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xbc,0x44,0x7d,0x26,0x00,0x00,0x06]

v_cmp_eq_i32 vcc, v75, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_eq_i32 vcc, v75, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x85,0x7d,0x4b,0x00,0x06,0x06]

v_cmp_eq_u16 vcc, v83, v99 src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_cmp_eq_u16 vcc, v83, v99 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xc6,0x54,0x7d,0x53,0x00,0x05,0x06]

v_cmp_eq_u32 vcc, v23, v48 src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmp_eq_u32 vcc, v23, v48 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x60,0x94,0x7d,0x17,0x00,0x00,0x06]

v_cmp_f_f16 vcc, v37, -v8 clamp src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_f_f16 vcc, v37, -v8 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x40,0x7c,0x25,0x20,0x06,0x16]

v_cmp_f_f32 vcc, v127, v65 src0_sel:WORD_0 src1_sel:DWORD
// GFX803: v_cmp_f_f32 vcc, v127, v65 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x82,0x80,0x7c,0x7f,0x00,0x04,0x06]

v_cmp_f_i16 vcc, v50, v36 src0_sel:DWORD src1_sel:BYTE_1
// GFX803: v_cmp_f_i16 vcc, v50, v36 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x48,0x40,0x7d,0x32,0x00,0x06,0x01]

v_cmp_f_i32 vcc, v80, v6 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_f_i32 vcc, v80, v6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x80,0x7d,0x50,0x00,0x06,0x06]

v_cmp_f_u16 vcc, v51, v11 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_f_u16 vcc, v51, v11 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0x50,0x7d,0x33,0x00,0x06,0x06]

v_cmp_f_u32 vcc, v40, sext(v10) src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_cmp_f_u32 vcc, v40, sext(v10) src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x14,0x90,0x7d,0x28,0x00,0x02,0x0e]

v_cmp_ge_f16 vcc, v24, v72 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmp_ge_f16 vcc, v24, v72 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x90,0x4c,0x7c,0x18,0x00,0x06,0x00]

v_cmp_ge_f32 vcc, -v158, v88 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ge_f32 vcc, -v158, v88 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb0,0x8c,0x7c,0x9e,0x00,0x16,0x06]

v_cmp_ge_i16 vcc, v3, v9 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ge_i16 vcc, v3, v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x4c,0x7d,0x03,0x00,0x06,0x06]

v_cmp_ge_i32 vcc, v86, v39 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ge_i32 vcc, v86, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x8c,0x7d,0x56,0x00,0x06,0x06]

v_cmp_ge_u16 vcc, v84, v70 src0_sel:WORD_0 src1_sel:DWORD
// GFX803: v_cmp_ge_u16 vcc, v84, v70 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x8c,0x5c,0x7d,0x54,0x00,0x04,0x06]

v_cmp_ge_u32 vcc, v113, v5 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ge_u32 vcc, v113, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x9c,0x7d,0x71,0x00,0x06,0x06]

v_cmp_gt_f16 vcc, -|v2|, v1 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_gt_f16 vcc, -|v2|, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x48,0x7c,0x02,0x00,0x36,0x06]

v_cmp_gt_f32 vcc, -|v103|, v93 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_gt_f32 vcc, -|v103|, v93 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0x88,0x7c,0x67,0x00,0x36,0x06]

v_cmp_gt_i16 vcc, v63, sext(v20) src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_gt_i16 vcc, v63, sext(v20) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x48,0x7d,0x3f,0x00,0x06,0x0e]

v_cmp_gt_i32 vcc, v69, v7 src0_sel:BYTE_1 src1_sel:DWORD
// GFX803: v_cmp_gt_i32 vcc, v69, v7 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x0e,0x88,0x7d,0x45,0x00,0x01,0x06]

v_cmp_gt_u16 vcc, v58, sext(v70) src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_gt_u16 vcc, v58, sext(v70) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x58,0x7d,0x3a,0x00,0x06,0x0e]

v_cmp_gt_u32 vcc, v106, v13 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_gt_u32 vcc, v106, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x98,0x7d,0x6a,0x00,0x06,0x06]

v_cmp_le_f16 vcc, -v117, v86 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_le_f16 vcc, -v117, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x46,0x7c,0x75,0x00,0x16,0x06]

v_cmp_le_f32 vcc, |v14|, v33 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_le_f32 vcc, |v14|, v33 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x42,0x86,0x7c,0x0e,0x00,0x26,0x06]

v_cmp_le_i16 vcc, v57, v112 src0_sel:DWORD src1_sel:BYTE_3
// GFX803: v_cmp_le_i16 vcc, v57, v112 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0xe0,0x46,0x7d,0x39,0x00,0x06,0x03]

v_cmp_le_i32 vcc, v74, v56 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_le_i32 vcc, v74, v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x86,0x7d,0x4a,0x00,0x06,0x06]

v_cmp_le_u16 vcc, v57, v81 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_le_u16 vcc, v57, v81 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x56,0x7d,0x39,0x00,0x06,0x06]

v_cmp_le_u32 vcc, v8, v125 clamp src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_le_u32 vcc, v8, v125 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfa,0x96,0x7d,0x08,0x20,0x06,0x06]

v_cmp_lg_f16 vcc, |v146|, v170 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lg_f16 vcc, |v146|, v170 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x54,0x4b,0x7c,0x92,0x00,0x26,0x06]

v_cmp_lg_f32 vcc, v17, v25 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lg_f32 vcc, v17, v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x8a,0x7c,0x11,0x00,0x06,0x06]

v_cmp_lt_f16 vcc, v53, v18 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lt_f16 vcc, v53, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x42,0x7c,0x35,0x00,0x06,0x06]

v_cmp_lt_f32 vcc, v65, v198 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lt_f32 vcc, v65, v198 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x83,0x7c,0x41,0x00,0x06,0x06]

v_cmp_lt_i16 vcc, v52, v94 src0_sel:DWORD src1_sel:WORD_0
// GFX803: v_cmp_lt_i16 vcc, v52, v94 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xbc,0x42,0x7d,0x34,0x00,0x06,0x04]

v_cmp_lt_i32 vcc, v26, v4 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lt_i32 vcc, v26, v4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0x82,0x7d,0x1a,0x00,0x06,0x06]

v_cmp_lt_u16 vcc, v38, v19 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_lt_u16 vcc, v38, v19 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x52,0x7d,0x26,0x00,0x06,0x06]

v_cmp_lt_u32 vcc, sext(v162), v154 src0_sel:DWORD src1_sel:WORD_1
// GFX803: v_cmp_lt_u32 vcc, sext(v162), v154 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x34,0x93,0x7d,0xa2,0x00,0x0e,0x05]

v_cmp_ne_i16 vcc, v67, v186 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ne_i16 vcc, v67, v186 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x4b,0x7d,0x43,0x00,0x06,0x06]

v_cmp_ne_i32 vcc, v85, v80 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ne_i32 vcc, v85, v80 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0x8a,0x7d,0x55,0x00,0x06,0x06]

v_cmp_ne_u16 vcc, v108, v15 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ne_u16 vcc, v108, v15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0x5a,0x7d,0x6c,0x00,0x06,0x06]

v_cmp_ne_u32 vcc, sext(v20), v8 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ne_u32 vcc, sext(v20), v8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x9a,0x7d,0x14,0x00,0x0e,0x06]

v_cmp_neq_f16 vcc, -v168, |v60| src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_neq_f16 vcc, -v168, |v60| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x5a,0x7c,0xa8,0x00,0x16,0x26]

v_cmp_neq_f32 vcc, v26, v0 src0_sel:BYTE_3 src1_sel:DWORD
// GFX803: v_cmp_neq_f32 vcc, v26, v0 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x00,0x9a,0x7c,0x1a,0x00,0x03,0x06]

v_cmp_nge_f16 vcc, v9, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_nge_f16 vcc, v9, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x53,0x7c,0x09,0x00,0x06,0x06]

v_cmp_nge_f32 vcc, v22, v226 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmp_nge_f32 vcc, v22, v226 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xc4,0x93,0x7c,0x16,0x00,0x06,0x00]

v_cmp_ngt_f16 vcc, v91, -v255 src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_cmp_ngt_f16 vcc, v91, -v255 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xfe,0x57,0x7c,0x5b,0x00,0x05,0x16]

v_cmp_ngt_f32 vcc, v23, -v113 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_ngt_f32 vcc, v23, -v113 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x96,0x7c,0x17,0x00,0x06,0x16]

v_cmp_nle_f16 vcc, |v28|, v244 src0_sel:WORD_0 src1_sel:BYTE_1
// GFX803: v_cmp_nle_f16 vcc, |v28|, v244 src0_sel:WORD_0 src1_sel:BYTE_1 ; encoding: [0xf9,0xe8,0x59,0x7c,0x1c,0x00,0x24,0x01]

v_cmp_nle_f32 vcc, v58, v78 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_nle_f32 vcc, v58, v78 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9c,0x98,0x7c,0x3a,0x00,0x06,0x06]

v_cmp_nlg_f16 vcc, v77, v89 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_nlg_f16 vcc, v77, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0x54,0x7c,0x4d,0x00,0x06,0x06]

v_cmp_nlg_f32 vcc, -v109, v112 src0_sel:DWORD src1_sel:BYTE_1
// GFX803: v_cmp_nlg_f32 vcc, -v109, v112 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xe0,0x94,0x7c,0x6d,0x00,0x16,0x01]

v_cmp_nlt_f16 vcc, v82, v74 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmp_nlt_f16 vcc, v82, v74 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x94,0x5c,0x7c,0x52,0x00,0x06,0x00]

v_cmp_nlt_f32 vcc, v60, v12 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_nlt_f32 vcc, v60, v12 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0x9c,0x7c,0x3c,0x00,0x06,0x06]

v_cmp_o_f16 vcc, -|v111|, |v255| src0_sel:BYTE_3 src1_sel:DWORD
// GFX803: v_cmp_o_f16 vcc, -|v111|, |v255| src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0xfe,0x4f,0x7c,0x6f,0x00,0x33,0x26]

v_cmp_o_f32 vcc, v94, v83 src0_sel:WORD_0 src1_sel:DWORD
// GFX803: v_cmp_o_f32 vcc, v94, v83 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0xa6,0x8e,0x7c,0x5e,0x00,0x04,0x06]

v_cmp_t_i16 vcc, v246, v70 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_t_i16 vcc, v246, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x4e,0x7d,0xf6,0x00,0x06,0x06]

v_cmp_t_i32 vcc, sext(v42), v63 src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_cmp_t_i32 vcc, sext(v42), v63 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x7e,0x8e,0x7d,0x2a,0x00,0x0a,0x06]

v_cmp_t_u16 vcc, v42, v57 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_t_u16 vcc, v42, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x5e,0x7d,0x2a,0x00,0x06,0x06]

v_cmp_t_u32 vcc, v86, v17 clamp src0_sel:BYTE_0 src1_sel:BYTE_2
// GFX803: v_cmp_t_u32 vcc, v86, v17 clamp src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0x22,0x9e,0x7d,0x56,0x20,0x00,0x02]

v_cmp_tru_f16 vcc, v108, v38 src0_sel:BYTE_1 src1_sel:DWORD
// GFX803: v_cmp_tru_f16 vcc, v108, v38 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x4c,0x5e,0x7c,0x6c,0x00,0x01,0x06]

v_cmp_tru_f32 vcc, v38, v28 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_tru_f32 vcc, v38, v28 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0x9e,0x7c,0x26,0x00,0x06,0x06]

v_cmp_u_f16 vcc, |v165|, v85 src0_sel:BYTE_3 src1_sel:BYTE_0
// GFX803: v_cmp_u_f16 vcc, |v165|, v85 src0_sel:BYTE_3 src1_sel:BYTE_0 ; encoding: [0xf9,0xaa,0x50,0x7c,0xa5,0x00,0x23,0x00]

v_cmp_u_f32 vcc, |v255|, v81 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmp_u_f32 vcc, |v255|, v81 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x90,0x7c,0xff,0x00,0x26,0x06]

v_cmpx_class_f16 vcc, v248, v38 src0_sel:BYTE_1 src1_sel:DWORD
// GFX803: v_cmpx_class_f16 vcc, v248, v38 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x4c,0x2a,0x7c,0xf8,0x00,0x01,0x06]

v_cmpx_class_f32 vcc, -v201, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_class_f32 vcc, -v201, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x23,0x7c,0xc9,0x00,0x16,0x06]

v_cmpx_eq_f16 vcc, v21, v243 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_eq_f16 vcc, v21, v243 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe6,0x65,0x7c,0x15,0x00,0x06,0x06]

v_cmpx_eq_f32 vcc, v51, v117 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_eq_f32 vcc, v51, v117 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xea,0xa4,0x7c,0x33,0x00,0x06,0x06]

v_cmpx_eq_i16 vcc, v95, v17 src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_cmpx_eq_i16 vcc, v95, v17 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x22,0x64,0x7d,0x5f,0x00,0x02,0x06]

v_cmpx_eq_i32 vcc, v38, v93 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_eq_i32 vcc, v38, v93 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xba,0xa4,0x7d,0x26,0x00,0x06,0x00]

v_cmpx_eq_u16 vcc, v89, v67 src0_sel:DWORD src1_sel:BYTE_3
// GFX803: v_cmpx_eq_u16 vcc, v89, v67 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x86,0x74,0x7d,0x59,0x00,0x06,0x03]

v_cmpx_eq_u32 vcc, v27, v36 src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_cmpx_eq_u32 vcc, v27, v36 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x48,0xb4,0x7d,0x1b,0x00,0x05,0x06]

v_cmpx_f_f16 vcc, -v208, v58 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_f_f16 vcc, -v208, v58 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x74,0x60,0x7c,0xd0,0x00,0x16,0x00]

v_cmpx_f_f32 vcc, v53, |v207| src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_f_f32 vcc, v53, |v207| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0xa1,0x7c,0x35,0x00,0x06,0x26]

v_cmpx_f_i16 vcc, v84, v31 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_f_i16 vcc, v84, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x60,0x7d,0x54,0x00,0x06,0x06]

v_cmpx_f_i32 vcc, v141, v59 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_f_i32 vcc, v141, v59 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0xa0,0x7d,0x8d,0x00,0x06,0x06]

v_cmpx_f_u16 vcc, v28, v2 clamp src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_cmpx_f_u16 vcc, v28, v2 clamp src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x04,0x70,0x7d,0x1c,0x20,0x05,0x06]

v_cmpx_f_u32 vcc, v5, v58 clamp src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_f_u32 vcc, v5, v58 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0xb0,0x7d,0x05,0x20,0x06,0x06]

v_cmpx_ge_f16 vcc, v11, v151 src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_cmpx_ge_f16 vcc, v11, v151 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x2e,0x6d,0x7c,0x0b,0x00,0x05,0x06]

v_cmpx_ge_f32 vcc, -v255, v128 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ge_f32 vcc, -v255, v128 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0xad,0x7c,0xff,0x00,0x16,0x06]

v_cmpx_ge_i16 vcc, v115, v2 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ge_i16 vcc, v115, v2 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0x6c,0x7d,0x73,0x00,0x06,0x06]

v_cmpx_ge_i32 vcc, v69, v65 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_ge_i32 vcc, v69, v65 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x82,0xac,0x7d,0x45,0x00,0x06,0x00]

v_cmpx_ge_u16 vcc, v60, v22 src0_sel:WORD_1 src1_sel:BYTE_2
// GFX803: v_cmpx_ge_u16 vcc, v60, v22 src0_sel:WORD_1 src1_sel:BYTE_2 ; encoding: [0xf9,0x2c,0x7c,0x7d,0x3c,0x00,0x05,0x02]

v_cmpx_ge_u32 vcc, v50, v63 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_ge_u32 vcc, v50, v63 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x7e,0xbc,0x7d,0x32,0x00,0x06,0x00]

v_cmpx_gt_f16 vcc, v12, v52 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_gt_f16 vcc, v12, v52 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x68,0x68,0x7c,0x0c,0x00,0x06,0x06]

v_cmpx_gt_f32 vcc, -v15, v39 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_gt_f32 vcc, -v15, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0xa8,0x7c,0x0f,0x00,0x16,0x06]

v_cmpx_gt_i16 vcc, v255, v28 src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmpx_gt_i16 vcc, v255, v28 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x38,0x68,0x7d,0xff,0x00,0x00,0x06]

v_cmpx_gt_i32 vcc, v75, v102 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_gt_i32 vcc, v75, v102 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xcc,0xa8,0x7d,0x4b,0x00,0x06,0x06]

v_cmpx_gt_u16 vcc, v243, v93 src0_sel:DWORD src1_sel:WORD_1
// GFX803: v_cmpx_gt_u16 vcc, v243, v93 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xba,0x78,0x7d,0xf3,0x00,0x06,0x05]

v_cmpx_gt_u32 vcc, v10, v13 src0_sel:DWORD src1_sel:WORD_0
// GFX803: v_cmpx_gt_u32 vcc, v10, v13 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x1a,0xb8,0x7d,0x0a,0x00,0x06,0x04]

v_cmpx_le_f16 vcc, v50, v36 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_le_f16 vcc, v50, v36 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x48,0x66,0x7c,0x32,0x00,0x06,0x06]

v_cmpx_le_f32 vcc, -v125, v50 src0_sel:BYTE_3 src1_sel:DWORD
// GFX803: v_cmpx_le_f32 vcc, -v125, v50 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x64,0xa6,0x7c,0x7d,0x00,0x13,0x06]

v_cmpx_le_i16 vcc, v14, sext(v54) src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_le_i16 vcc, v14, sext(v54) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6c,0x66,0x7d,0x0e,0x00,0x06,0x0e]

v_cmpx_le_i32 vcc, v62, v96 src0_sel:BYTE_1 src1_sel:DWORD
// GFX803: v_cmpx_le_i32 vcc, v62, v96 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0xc0,0xa6,0x7d,0x3e,0x00,0x01,0x06]

v_cmpx_le_u16 vcc, v104, sext(v255) src0_sel:WORD_1 src1_sel:BYTE_0
// GFX803: v_cmpx_le_u16 vcc, v104, sext(v255) src0_sel:WORD_1 src1_sel:BYTE_0 ; encoding: [0xf9,0xfe,0x77,0x7d,0x68,0x00,0x05,0x08]

v_cmpx_le_u32 vcc, sext(v34), v63 src0_sel:DWORD src1_sel:BYTE_2
// GFX803: v_cmpx_le_u32 vcc, sext(v34), v63 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x7e,0xb6,0x7d,0x22,0x00,0x0e,0x02]

v_cmpx_lg_f16 vcc, v34, v73 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_lg_f16 vcc, v34, v73 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x92,0x6a,0x7c,0x22,0x00,0x06,0x00]

v_cmpx_lg_f32 vcc, v64, -|v182| src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lg_f32 vcc, v64, -|v182| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6c,0xab,0x7c,0x40,0x00,0x06,0x36]

v_cmpx_lt_f16 vcc, v255, v2 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lt_f16 vcc, v255, v2 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0x62,0x7c,0xff,0x00,0x06,0x06]

v_cmpx_lt_f32 vcc, |v129|, v44 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lt_f32 vcc, |v129|, v44 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x58,0xa2,0x7c,0x81,0x00,0x26,0x06]

v_cmpx_lt_i16 vcc, v74, v118 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lt_i16 vcc, v74, v118 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x62,0x7d,0x4a,0x00,0x06,0x06]

v_cmpx_lt_i32 vcc, v34, v91 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lt_i32 vcc, v34, v91 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0xa2,0x7d,0x22,0x00,0x06,0x06]

v_cmpx_lt_u16 vcc, v124, v18 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_lt_u16 vcc, v124, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x72,0x7d,0x7c,0x00,0x06,0x06]

v_cmpx_lt_u32 vcc, v115, v71 src0_sel:BYTE_0 src1_sel:BYTE_2
// GFX803: v_cmpx_lt_u32 vcc, v115, v71 src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0x8e,0xb2,0x7d,0x73,0x00,0x00,0x02]

v_cmpx_ne_i16 vcc, v54, v44 src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmpx_ne_i16 vcc, v54, v44 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x58,0x6a,0x7d,0x36,0x00,0x00,0x06]

v_cmpx_ne_i32 vcc, v13, v85 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ne_i32 vcc, v13, v85 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0xaa,0x7d,0x0d,0x00,0x06,0x06]

v_cmpx_ne_u16 vcc, v255, v74 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ne_u16 vcc, v255, v74 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x7a,0x7d,0xff,0x00,0x06,0x06]

v_cmpx_ne_u32 vcc, v107, v3 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ne_u32 vcc, v107, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0xba,0x7d,0x6b,0x00,0x06,0x06]

v_cmpx_neq_f16 vcc, -|v255|, v80 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_neq_f16 vcc, -|v255|, v80 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0x7a,0x7c,0xff,0x00,0x36,0x06]

v_cmpx_neq_f32 vcc, -|v59|, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_neq_f32 vcc, -|v59|, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xbb,0x7c,0x3b,0x00,0x36,0x06]

v_cmpx_nge_f16 vcc, v77, v26 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_nge_f16 vcc, v77, v26 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0x72,0x7c,0x4d,0x00,0x06,0x06]

v_cmpx_nge_f32 vcc, -|v66|, v156 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_nge_f32 vcc, -|v66|, v156 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0xb3,0x7c,0x42,0x00,0x36,0x06]

v_cmpx_ngt_f16 vcc, |v245|, v62 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ngt_f16 vcc, |v245|, v62 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0x76,0x7c,0xf5,0x00,0x26,0x06]

v_cmpx_ngt_f32 vcc, v23, -v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_ngt_f32 vcc, v23, -v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xb7,0x7c,0x17,0x00,0x06,0x16]

v_cmpx_nle_f16 vcc, v35, v81 clamp src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_nle_f16 vcc, v35, v81 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x78,0x7c,0x23,0x20,0x06,0x06]

v_cmpx_nle_f32 vcc, v54, v55 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_nle_f32 vcc, v54, v55 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x6e,0xb8,0x7c,0x36,0x00,0x06,0x00]

v_cmpx_nlg_f16 vcc, -v28, v45 clamp src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmpx_nlg_f16 vcc, -v28, v45 clamp src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x5a,0x74,0x7c,0x1c,0x20,0x10,0x06]

v_cmpx_nlg_f32 vcc, v16, |v67| src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_cmpx_nlg_f32 vcc, v16, |v67| src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x86,0xb4,0x7c,0x10,0x00,0x00,0x26]

v_cmpx_nlt_f16 vcc, v91, v73 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_nlt_f16 vcc, v91, v73 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x92,0x7c,0x7c,0x5b,0x00,0x06,0x06]

v_cmpx_nlt_f32 vcc, -v18, -v255 src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_cmpx_nlt_f32 vcc, -v18, -v255 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xfe,0xbd,0x7c,0x12,0x00,0x12,0x16]

v_cmpx_o_f16 vcc, v76, |v90| src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_o_f16 vcc, v76, |v90| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb4,0x6e,0x7c,0x4c,0x00,0x06,0x26]

v_cmpx_o_f32 vcc, -v36, -v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_o_f32 vcc, -v36, -v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xaf,0x7c,0x24,0x00,0x16,0x16]

v_cmpx_t_i16 vcc, v67, v7 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_t_i16 vcc, v67, v7 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0e,0x6e,0x7d,0x43,0x00,0x06,0x06]

v_cmpx_t_i32 vcc, v5, v124 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_t_i32 vcc, v5, v124 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf8,0xae,0x7d,0x05,0x00,0x06,0x06]

v_cmpx_t_u16 vcc, v52, sext(v86) src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_t_u16 vcc, v52, sext(v86) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x7e,0x7d,0x34,0x00,0x06,0x0e]

v_cmpx_t_u32 vcc, v6, v255 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_t_u32 vcc, v6, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xbf,0x7d,0x06,0x00,0x06,0x06]

v_cmpx_tru_f16 vcc, v41, v60 src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_cmpx_tru_f16 vcc, v41, v60 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x78,0x7e,0x7c,0x29,0x00,0x06,0x00]

v_cmpx_tru_f32 vcc, v8, v132 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_tru_f32 vcc, v8, v132 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0xbf,0x7c,0x08,0x00,0x06,0x06]

v_cmpx_u_f16 vcc, v25, v13 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_u_f16 vcc, v25, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x70,0x7c,0x19,0x00,0x06,0x06]

v_cmpx_u_f32 vcc, v255, v151 src0_sel:DWORD src1_sel:DWORD
// GFX803: v_cmpx_u_f32 vcc, v255, v151 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2e,0xb1,0x7c,0xff,0x00,0x06,0x06]

v_cndmask_b32_sdwa v76, v11, v17, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0
// GFX803: v_cndmask_b32_sdwa v76, v11, v17, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0 ; encoding: [0xf9,0x22,0x98,0x00,0x0b,0x26,0x05,0x04]

v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cos_f16_sdwa v120, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x94,0xf0,0x7e,0x10,0x16,0x06,0x00]

v_cos_f32_sdwa v81, -|v187| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cos_f32_sdwa v81, -|v187| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x54,0xa2,0x7e,0xbb,0x16,0x36,0x00]

v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// GFX803: v_cvt_f16_f32_sdwa v255, v10 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x14,0xfe,0x7f,0x0a,0x16,0x01,0x00]

v_cvt_f16_i16_sdwa v204, v28 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f16_i16_sdwa v204, v28 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x74,0x98,0x7f,0x1c,0x10,0x06,0x00]

v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f16_u16_sdwa v245, sext(v62) dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x72,0xea,0x7f,0x3e,0x14,0x0e,0x00]

v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_cvt_f32_f16_sdwa v2, v84 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x16,0x04,0x7e,0x54,0x16,0x04,0x00]

v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_i32_sdwa v149, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0a,0x2a,0x7f,0x26,0x16,0x06,0x00]

v_cvt_f32_u32_sdwa v20, sext(v255) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_u32_sdwa v20, sext(v255) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0c,0x28,0x7e,0xff,0x16,0x0e,0x00]

v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_ubyte0_sdwa v20, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x22,0x28,0x7e,0x1f,0x16,0x06,0x00]

v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_ubyte1_sdwa v82, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x24,0xa4,0x7e,0x1f,0x16,0x06,0x00]

v_cvt_f32_ubyte2_sdwa v149, v18 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_ubyte2_sdwa v149, v18 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x26,0x2a,0x7f,0x12,0x10,0x06,0x00]

v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_f32_ubyte3_sdwa v164, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x28,0x48,0x7f,0x42,0x16,0x06,0x00]

v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_flr_i32_f32_sdwa v58, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1a,0x74,0x7e,0x00,0x16,0x06,0x00]

v_cvt_i16_f16_sdwa v230, v163 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_i16_f16_sdwa v230, v163 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x78,0xcc,0x7f,0xa3,0x16,0x06,0x00]

v_cvt_i32_f32_sdwa v16, v137 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX803: v_cvt_i32_f32_sdwa v16, v137 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x10,0x20,0x7e,0x89,0x0e,0x06,0x00]

v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_off_f32_i4_sdwa v113, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1c,0xe2,0x7e,0x2e,0x16,0x06,0x00]

v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_rpi_i32_f32_sdwa v183, v47 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x18,0x6e,0x7f,0x2f,0x16,0x06,0x00]

v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// GFX803: v_cvt_u16_f16_sdwa v11, -v112 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x76,0x16,0x7e,0x70,0x16,0x10,0x00]

v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_cvt_u32_f32_sdwa v50, v208 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0e,0x64,0x7e,0xd0,0x36,0x06,0x00]

v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_exp_f16_sdwa v255, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x82,0xfe,0x7f,0x1f,0x16,0x16,0x00]

v_exp_f32_sdwa v52, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX803: v_exp_f32_sdwa v52, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x40,0x68,0x7e,0x01,0x06,0x06,0x00]

v_exp_legacy_f32_sdwa v41, v7 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_exp_legacy_f32_sdwa v41, v7 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x96,0x52,0x7e,0x07,0x16,0x06,0x00]

v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX803: v_ffbh_i32_sdwa v30, v24 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x5e,0x3c,0x7e,0x18,0x08,0x06,0x00]

v_ffbh_u32_sdwa v57, v255 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_ffbh_u32_sdwa v57, v255 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x5a,0x72,0x7e,0xff,0x14,0x04,0x00]

v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_ffbl_b32_sdwa v86, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x5c,0xac,0x7e,0x3f,0x10,0x06,0x00]

v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_floor_f16_sdwa v178, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x88,0x64,0x7f,0x28,0x16,0x06,0x00]

v_floor_f32_sdwa v128, v3 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_floor_f32_sdwa v128, v3 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3e,0x00,0x7f,0x03,0x16,0x06,0x00]

v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2
// GFX803: v_fract_f16_sdwa v52, v80 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 ; encoding: [0xf9,0x90,0x68,0x7e,0x50,0x36,0x02,0x00]

v_fract_f32_sdwa v243, -v19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_fract_f32_sdwa v243, -v19 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x36,0xe6,0x7f,0x13,0x16,0x16,0x00]

v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_frexp_exp_i16_f16_sdwa v1, v89 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x86,0x02,0x7e,0x59,0x33,0x06,0x00]

v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_frexp_exp_i32_f32_sdwa v92, v84 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x66,0xb8,0x7e,0x54,0x14,0x04,0x00]

v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_frexp_mant_f16_sdwa v55, v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x84,0x6e,0x7e,0x1f,0x16,0x04,0x00]

v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_frexp_mant_f32_sdwa v55, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x68,0x6e,0x7e,0x2d,0x16,0x04,0x00]

v_ldexp_f16_sdwa v50, v204, v44 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_ldexp_f16_sdwa v50, v204, v44 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x58,0x64,0x66,0xcc,0x10,0x06,0x06]

v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX803: v_log_f16_sdwa v79, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x80,0x9e,0x7e,0x26,0x36,0x04,0x00]

v_log_f32_sdwa v1, v20 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_log_f32_sdwa v1, v20 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x42,0x02,0x7e,0x14,0x15,0x06,0x00]

v_log_legacy_f32_sdwa v31, -v110 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_log_legacy_f32_sdwa v31, -v110 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x98,0x3e,0x7e,0x6e,0x16,0x16,0x00]

v_lshlrev_b16_sdwa v29, v83, sext(v82) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_lshlrev_b16_sdwa v29, v83, sext(v82) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xa4,0x3a,0x54,0x53,0x16,0x05,0x0e]

v_lshlrev_b32_sdwa v59, sext(v73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_lshlrev_b32_sdwa v59, sext(v73), v86 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x76,0x24,0x49,0x10,0x0e,0x06]

v_lshrrev_b16_sdwa v125, v30, v74 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_lshrrev_b16_sdwa v125, v30, v74 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0xfa,0x56,0x1e,0x06,0x06,0x06]

v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_lshrrev_b32_sdwa v255, v91, v94 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xbc,0xfe,0x21,0x5b,0x16,0x06,0x00]

v_mac_f16_sdwa v125, v255, v33 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// GFX803: v_mac_f16_sdwa v125, v255, v33 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x42,0xfa,0x46,0xff,0x36,0x05,0x06]

v_mac_f32_sdwa v48, v22, v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_mac_f32_sdwa v48, v22, v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x61,0x2c,0x16,0x16,0x06,0x06]

v_max_f16_sdwa v46, v115, v47 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD
// GFX803: v_max_f16_sdwa v46, v115, v47 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x5e,0x5c,0x5a,0x73,0x14,0x03,0x06]

v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// GFX803: v_max_f32_sdwa v60, v7, v41 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x52,0x78,0x16,0x07,0x16,0x06,0x02]

v_max_i16_sdwa v241, v92, v104 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_max_i16_sdwa v241, v92, v104 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xd0,0xe2,0x61,0x5c,0x16,0x06,0x00]

v_max_i32_sdwa v165, sext(v85), v168 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_max_i32_sdwa v165, sext(v85), v168 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x4b,0x1b,0x55,0x04,0x0e,0x06]

v_max_u16_sdwa v75, v38, v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_max_u16_sdwa v75, v38, v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x96,0x5e,0x26,0x06,0x06,0x06]

v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_max_u32_sdwa v46, v44, v61 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x5c,0x1e,0x2c,0x11,0x06,0x06]

v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1
// GFX803: v_min_f16_sdwa v34, -|v126|, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x24,0x44,0x5c,0x7e,0x16,0x36,0x01]

v_min_f32_sdwa v105, -|v51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_min_f32_sdwa v105, -|v51|, v40 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0xd2,0x14,0x33,0x16,0x36,0x06]

v_min_i16_sdwa v116, v78, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_min_i16_sdwa v116, v78, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0xe8,0x64,0x4e,0x16,0x06,0x06]

v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_min_i32_sdwa v45, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x5b,0x18,0x04,0x16,0x06,0x06]

v_min_u16_sdwa v26, v106, v55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_min_u16_sdwa v26, v106, v55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x6e,0x34,0x62,0x6a,0x16,0x00,0x06]

v_min_u32_sdwa v14, v95, v21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_min_u32_sdwa v14, v95, v21 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2a,0x1c,0x1c,0x5f,0x16,0x06,0x06]

v_mov_b32_sdwa v81, sext(v148) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_mov_b32_sdwa v81, sext(v148) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x02,0xa2,0x7e,0x94,0x16,0x0e,0x00]

v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_mul_f16_sdwa v115, v57, v62 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x7c,0xe6,0x44,0x39,0x16,0x00,0x06]

v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_mul_f32_sdwa v57, v33, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x72,0x0a,0x21,0x16,0x06,0x06]

v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_mul_hi_i32_i24_sdwa v78, v4, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x9c,0x0e,0x04,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v240, v245, v108 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_mul_hi_u32_u24_sdwa v240, v245, v108 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd8,0xe0,0x13,0xf5,0x36,0x06,0x06]

v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// GFX803: v_mul_i32_i24_sdwa v103, v67, v80 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xa0,0xce,0x0c,0x43,0x16,0x06,0x00]

v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_mul_legacy_f32_sdwa v77, v74, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0x9a,0x08,0x4a,0x16,0x06,0x06]

v_mul_lo_u16_sdwa v85, sext(v244), v62 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_3
// GFX803: v_mul_lo_u16_sdwa v85, sext(v244), v62 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_3 ; encoding: [0xf9,0x7c,0xaa,0x52,0xf4,0x15,0x0b,0x03]

v_mul_u32_u24_sdwa v46, v93, v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1
// GFX803: v_mul_u32_u24_sdwa v46, v93, v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1 ; encoding: [0xf9,0xe2,0x5c,0x10,0x5d,0x16,0x00,0x01]

v_nop_sdwa
// GFX803: v_nop                                   ; encoding: [0xf9,0x00,0x00,0x7e,0x00,0x00,0x00,0x00]

v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_not_b32_sdwa v193, sext(v45) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x56,0x82,0x7f,0x2d,0x16,0x0e,0x00]

v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_or_b32_sdwa v255, v92, v15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xfe,0x29,0x5c,0x16,0x06,0x06]

v_rcp_f16_sdwa v255, v9 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// GFX803: v_rcp_f16_sdwa v255, v9 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x7a,0xfe,0x7f,0x09,0x10,0x03,0x00]

v_rcp_f32_sdwa v61, |v120| dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_rcp_f32_sdwa v61, |v120| dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x44,0x7a,0x7e,0x78,0x15,0x26,0x00]

v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_rcp_iflag_f32_sdwa v118, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x46,0xec,0x7e,0x1e,0x16,0x16,0x00]

v_rndne_f16_sdwa v137, v17 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// GFX803: v_rndne_f16_sdwa v137, v17 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x8e,0x12,0x7f,0x11,0x26,0x06,0x00]

v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_rndne_f32_sdwa v50, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3c,0x64,0x7e,0x43,0x16,0x06,0x00]

v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// GFX803: v_rsq_f16_sdwa v39, v17 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x7e,0x4e,0x7e,0x11,0x16,0x03,0x00]

v_rsq_f32_sdwa v30, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// GFX803: v_rsq_f32_sdwa v30, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x48,0x3c,0x7e,0x55,0x0e,0x06,0x00]

v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_sin_f16_sdwa v12, v18 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x92,0x18,0x7e,0x12,0x16,0x06,0x00]

v_sin_f32_sdwa v63, v31 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_sin_f32_sdwa v63, v31 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x52,0x7e,0x7e,0x1f,0x14,0x06,0x00]

v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_sqrt_f16_sdwa v91, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x7c,0xb6,0x7e,0x3d,0x16,0x16,0x00]

v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_sqrt_f32_sdwa v37, v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4e,0x4a,0x7e,0x38,0x16,0x06,0x00]

v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_sub_f16_sdwa v80, v86, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0xa0,0x40,0x56,0x16,0x06,0x06]

v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_sub_f32_sdwa v107, v85, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0xd6,0x04,0x55,0x16,0x06,0x06]

v_sub_u16_sdwa v30, v3, v76 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_sub_u16_sdwa v30, v3, v76 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x3c,0x4e,0x03,0x16,0x06,0x06]

v_sub_u32_sdwa v4, vcc, v20, v58 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX803: v_sub_u32_sdwa v4, vcc, v20, v58 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x74,0x08,0x34,0x14,0x14,0x00,0x06]

v_subb_u32_sdwa v0, vcc, v15, v45, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_subb_u32_sdwa v0, vcc, v15, v45, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0x00,0x3a,0x0f,0x16,0x06,0x06]

v_subbrev_u32_sdwa v17, vcc, v133, v17, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_subbrev_u32_sdwa v17, vcc, v133, v17, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x22,0x3c,0x85,0x16,0x06,0x06]

v_subrev_f16_sdwa v0, v11, v8 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_subrev_f16_sdwa v0, v11, v8 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x00,0x42,0x0b,0x10,0x06,0x06]

v_subrev_f32_sdwa v46, v80, |v113| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_subrev_f32_sdwa v46, v80, |v113| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xe2,0x5c,0x06,0x50,0x06,0x02,0x26]

v_subrev_u16_sdwa v21, v39, v255 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// GFX803: v_subrev_u16_sdwa v21, v39, v255 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x2b,0x50,0x27,0x06,0x06,0x06]

v_subrev_u32_sdwa v2, vcc, v161, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD
// GFX803: v_subrev_u32_sdwa v2, vcc, v161, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x80,0x04,0x36,0xa1,0x16,0x02,0x06]

v_trunc_f16_sdwa v238, v136 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_trunc_f16_sdwa v238, v136 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8c,0xdc,0x7f,0x88,0x36,0x06,0x00]

v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX803: v_trunc_f32_sdwa v94, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x38,0xbc,0x7e,0x04,0x16,0x06,0x00]

v_xor_b32_sdwa v28, v28, sext(v176) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// GFX803: v_xor_b32_sdwa v28, v28, sext(v176) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0x39,0x2a,0x1c,0x16,0x06,0x0e]
