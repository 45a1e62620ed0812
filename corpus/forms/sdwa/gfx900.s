// SDWA forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx900 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx900 %s | %extract-encodings | %{mc} -mcpu=gfx900 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx902 %s | %extract-encodings | %{mc} -mcpu=gfx902 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx904 %s | %extract-encodings | %{mc} -mcpu=gfx904 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx906 %s | %extract-encodings | %{mc} -mcpu=gfx906 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx909 %s | %extract-encodings | %{mc} -mcpu=gfx909 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

v_add_co_u32_sdwa v62, vcc, v90, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_co_u32_sdwa v62, vcc, v90, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0x7c,0x32,0x5a,0x06,0x06,0x06]

v_add_u32_sdwa v56, v47, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_u32_sdwa v56, v47, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x70,0x68,0x2f,0x16,0x06,0x06]

v_addc_co_u32_sdwa v188, vcc, v37, v1, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_addc_co_u32_sdwa v188, vcc, v37, v1, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x78,0x39,0x25,0x06,0x06,0x06]

v_cmp_class_f16_sdwa vcc, v68, v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_class_f16_sdwa vcc, v68, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x28,0x7c,0x44,0x00,0x06,0x06]

v_cmp_class_f32_sdwa vcc, ttmp8, v53 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_class_f32_sdwa vcc, ttmp8, v53 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x6a,0x20,0x7c,0x74,0x00,0x86,0x04]

v_cmp_eq_f16_sdwa s[52:53], ttmp5, v68 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_f16_sdwa s[52:53], ttmp5, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x44,0x7c,0x71,0xb4,0x86,0x06]

v_cmp_eq_f32_sdwa vcc, exec_lo, v66 src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_cmp_eq_f32_sdwa vcc, exec_lo, v66 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x84,0x84,0x7c,0x7e,0x00,0x85,0x06]

v_cmp_eq_i16_sdwa vcc, sext(-5), v79 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmp_eq_i16_sdwa vcc, sext(-5), v79 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x9e,0x44,0x7d,0xc5,0x00,0x8e,0x05]

v_cmp_eq_i32_sdwa vcc, v113, ttmp14 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_i32_sdwa vcc, v113, ttmp14 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf4,0x84,0x7d,0x71,0x00,0x06,0x86]

v_cmp_eq_u16_sdwa vcc, v32, v71 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_eq_u16_sdwa vcc, v32, v71 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x8e,0x54,0x7d,0x20,0x00,0x00,0x06]

v_cmp_eq_u32_sdwa vcc, sext(v177), v71 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_eq_u32_sdwa vcc, sext(v177), v71 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x8e,0x94,0x7d,0xb1,0x00,0x08,0x06]

v_cmp_f_f16_sdwa vcc, |v16|, v1 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_f_f16_sdwa vcc, |v16|, v1 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x02,0x40,0x7c,0x10,0x00,0x26,0x01]

v_cmp_f_f32_sdwa vcc, s78, v95 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_f32_sdwa vcc, s78, v95 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbe,0x80,0x7c,0x4e,0x00,0x86,0x06]

v_cmp_f_i16_sdwa vcc, v73, s57 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_i16_sdwa vcc, v73, s57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x40,0x7d,0x49,0x00,0x06,0x86]

v_cmp_f_i32_sdwa vcc, ttmp8, sext(v63) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_i32_sdwa vcc, ttmp8, sext(v63) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7e,0x80,0x7d,0x74,0x00,0x86,0x0e]

v_cmp_f_u16_sdwa vcc, v55, v56 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_u16_sdwa vcc, v55, v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x50,0x7d,0x37,0x00,0x06,0x06]

v_cmp_f_u32_sdwa s[32:33], v95, v31 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_u32_sdwa s[32:33], v95, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x90,0x7d,0x5f,0xa0,0x06,0x06]

v_cmp_ge_f16_sdwa s[70:71], v63, v68 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f16_sdwa s[70:71], v63, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x4c,0x7c,0x3f,0xc6,0x06,0x06]

v_cmp_ge_f32_sdwa vcc, v89, v22 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f32_sdwa vcc, v89, v22 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2c,0x8c,0x7c,0x59,0x00,0x06,0x06]

v_cmp_ge_i16_sdwa vcc, v8, v65 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_i16_sdwa vcc, v8, v65 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x4c,0x7d,0x08,0x00,0x06,0x06]

v_cmp_ge_i32_sdwa vcc, v68, s39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_i32_sdwa vcc, v68, s39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x8c,0x7d,0x44,0x00,0x06,0x86]

v_cmp_ge_u16_sdwa vcc, 10, v3 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_ge_u16_sdwa vcc, 10, v3 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x06,0x5c,0x7d,0x8a,0x00,0x86,0x00]

v_cmp_ge_u32_sdwa vcc, v77, v60 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_u32_sdwa vcc, v77, v60 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x9c,0x7d,0x4d,0x00,0x06,0x06]

v_cmp_gt_f16_sdwa vcc, s66, v131 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f16_sdwa vcc, s66, v131 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0x49,0x7c,0x42,0x00,0x86,0x06]

v_cmp_gt_f32_sdwa ttmp[8:9], v94, |v60| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f32_sdwa ttmp[8:9], v94, |v60| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x88,0x7c,0x5e,0xf4,0x06,0x26]

v_cmp_gt_i16_sdwa vcc, sext(v82), sext(v93) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i16_sdwa vcc, sext(v82), sext(v93) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0x48,0x7d,0x52,0x00,0x0e,0x0e]

v_cmp_gt_i32_sdwa vcc, s90, v19 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i32_sdwa vcc, s90, v19 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x88,0x7d,0x5a,0x00,0x86,0x06]

v_cmp_gt_u16_sdwa vcc, v51, v31 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_u16_sdwa vcc, v51, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x58,0x7d,0x33,0x00,0x06,0x06]

v_cmp_gt_u32_sdwa vcc, v4, v143 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmp_gt_u32_sdwa vcc, v4, v143 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x1e,0x99,0x7d,0x04,0x00,0x06,0x03]

v_cmp_le_f16_sdwa vcc, v35, vcc_hi src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f16_sdwa vcc, v35, vcc_hi src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd6,0x46,0x7c,0x23,0x00,0x06,0x86]

v_cmp_le_f32_sdwa vcc, v27, -v50 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f32_sdwa vcc, v27, -v50 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x64,0x86,0x7c,0x1b,0x00,0x06,0x16]

v_cmp_le_i16_sdwa vcc, sext(s46), v4 src0_sel:BYTE_0 src1_sel:WORD_0
// CHECK: v_cmp_le_i16_sdwa vcc, sext(s46), v4 src0_sel:BYTE_0 src1_sel:WORD_0 ; encoding: [0xf9,0x08,0x46,0x7d,0x2e,0x00,0x88,0x04]

v_cmp_le_i32_sdwa vcc, s43, v86 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_i32_sdwa vcc, s43, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x86,0x7d,0x2b,0x00,0x86,0x06]

v_cmp_le_u16_sdwa vcc, v33, v29 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_u16_sdwa vcc, v33, v29 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x56,0x7d,0x21,0x00,0x06,0x06]

v_cmp_le_u32_sdwa vcc, sext(v87), v10 src0_sel:BYTE_2 src1_sel:BYTE_2
// CHECK: v_cmp_le_u32_sdwa vcc, sext(v87), v10 src0_sel:BYTE_2 src1_sel:BYTE_2 ; encoding: [0xf9,0x14,0x96,0x7d,0x57,0x00,0x0a,0x02]

v_cmp_lg_f16_sdwa vcc, v58, v78 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f16_sdwa vcc, v58, v78 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9c,0x4a,0x7c,0x3a,0x00,0x06,0x06]

v_cmp_lg_f32_sdwa vcc, v40, v19 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_lg_f32_sdwa vcc, v40, v19 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x26,0x8a,0x7c,0x28,0x00,0x06,0x04]

v_cmp_lt_f16_sdwa vcc, v254, v6 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f16_sdwa vcc, v254, v6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x42,0x7c,0xfe,0x00,0x06,0x06]

v_cmp_lt_f32_sdwa vcc, -vcc_hi, v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f32_sdwa vcc, -vcc_hi, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x82,0x7c,0x6b,0x00,0x96,0x06]

v_cmp_lt_i16_sdwa vcc, v30, v34 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_lt_i16_sdwa vcc, v30, v34 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x44,0x42,0x7d,0x1e,0x00,0x06,0x01]

v_cmp_lt_i32_sdwa vcc, v93, v8 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_i32_sdwa vcc, v93, v8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x82,0x7d,0x5d,0x00,0x06,0x06]

v_cmp_lt_u16_sdwa vcc, v62, v39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u16_sdwa vcc, v62, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x52,0x7d,0x3e,0x00,0x06,0x06]

v_cmp_lt_u32_sdwa vcc, v143, sext(v16) src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_lt_u32_sdwa vcc, v143, sext(v16) src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x20,0x92,0x7d,0x8f,0x00,0x04,0x0e]

v_cmp_ne_i16_sdwa vcc, v47, v76 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_i16_sdwa vcc, v47, v76 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x4a,0x7d,0x2f,0x00,0x06,0x06]

v_cmp_ne_i32_sdwa vcc, v8, v77 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_i32_sdwa vcc, v8, v77 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9a,0x8a,0x7d,0x08,0x00,0x06,0x06]

v_cmp_ne_u16_sdwa s[76:77], v14, v246 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_u16_sdwa s[76:77], v14, v246 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x5b,0x7d,0x0e,0xcc,0x06,0x06]

v_cmp_ne_u32_sdwa vcc, 1.0, v83 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_u32_sdwa vcc, 1.0, v83 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa6,0x9a,0x7d,0xf2,0x00,0x86,0x06]

v_cmp_neq_f16_sdwa flat_scratch, v37, v171 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_neq_f16_sdwa flat_scratch, v37, v171 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x56,0x5b,0x7c,0x25,0xe6,0x04,0x06]

v_cmp_neq_f32_sdwa vcc, v75, v26 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_neq_f32_sdwa vcc, v75, v26 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0x9a,0x7c,0x4b,0x00,0x06,0x06]

v_cmp_nge_f16_sdwa vcc, v70, v29 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f16_sdwa vcc, v70, v29 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x52,0x7c,0x46,0x00,0x06,0x06]

v_cmp_nge_f32_sdwa vcc, v90, v75 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f32_sdwa vcc, v90, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x92,0x7c,0x5a,0x00,0x06,0x06]

v_cmp_ngt_f16_sdwa vcc, v46, v15 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f16_sdwa vcc, v46, v15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0x56,0x7c,0x2e,0x00,0x06,0x06]

v_cmp_ngt_f32_sdwa vcc, v93, v17 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f32_sdwa vcc, v93, v17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x96,0x7c,0x5d,0x00,0x06,0x06]

v_cmp_nle_f16_sdwa vcc, neg(4.0), v15 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmp_nle_f16_sdwa vcc, neg(4.0), v15 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x1e,0x58,0x7c,0xf6,0x00,0x96,0x05]

v_cmp_nle_f32_sdwa vcc, v19, -2.0 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_nle_f32_sdwa vcc, v19, -2.0 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xea,0x99,0x7c,0x13,0x00,0x02,0x86]

v_cmp_nlg_f16_sdwa vcc, |v20|, v82 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlg_f16_sdwa vcc, |v20|, v82 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0x54,0x7c,0x14,0x00,0x26,0x06]

v_cmp_nlg_f32_sdwa vcc, s87, v25 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_nlg_f32_sdwa vcc, s87, v25 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x32,0x94,0x7c,0x57,0x00,0x86,0x02]

v_cmp_nlt_f16_sdwa vcc, v244, v93 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_nlt_f16_sdwa vcc, v244, v93 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xba,0x5c,0x7c,0xf4,0x00,0x06,0x00]

v_cmp_nlt_f32_sdwa vcc, -|v224|, v33 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_nlt_f32_sdwa vcc, -|v224|, v33 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x42,0x9c,0x7c,0xe0,0x00,0x36,0x04]

v_cmp_o_f16_sdwa vcc, -|v240|, v9 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f16_sdwa vcc, -|v240|, v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x4e,0x7c,0xf0,0x00,0x36,0x06]

v_cmp_o_f32_sdwa vcc, -v101, v187 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f32_sdwa vcc, -v101, v187 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x8f,0x7c,0x65,0x00,0x16,0x06]

v_cmp_t_i16_sdwa vcc, v26, v60 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_t_i16_sdwa vcc, v26, v60 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x78,0x4e,0x7d,0x1a,0x00,0x06,0x01]

v_cmp_t_i32_sdwa vcc, v67, v17 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_t_i32_sdwa vcc, v67, v17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x8e,0x7d,0x43,0x00,0x06,0x06]

v_cmp_t_u16_sdwa s[82:83], sext(v34), 43 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_t_u16_sdwa s[82:83], sext(v34), 43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0x5f,0x7d,0x22,0xd2,0x0e,0x86]

v_cmp_t_u32_sdwa vcc, v6, v63 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_t_u32_sdwa vcc, v6, v63 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x7e,0x9e,0x7d,0x06,0x00,0x06,0x02]

v_cmp_tru_f16_sdwa vcc, v37, ttmp4 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_tru_f16_sdwa vcc, v37, ttmp4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe0,0x5e,0x7c,0x25,0x00,0x06,0x86]

v_cmp_tru_f32_sdwa vcc, v210, v10 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_tru_f32_sdwa vcc, v210, v10 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x14,0x9e,0x7c,0xd2,0x00,0x00,0x06]

v_cmp_u_f16_sdwa vcc, v1, v35 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmp_u_f16_sdwa vcc, v1, v35 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x46,0x50,0x7c,0x01,0x00,0x01,0x06]

v_cmp_u_f32_sdwa vcc, v75, v70 src0_sel:BYTE_3 src1_sel:BYTE_3
// CHECK: v_cmp_u_f32_sdwa vcc, v75, v70 src0_sel:BYTE_3 src1_sel:BYTE_3 ; encoding: [0xf9,0x8c,0x90,0x7c,0x4b,0x00,0x03,0x03]

v_cmpx_class_f16_sdwa vcc, v28, v13 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f16_sdwa vcc, v28, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x2a,0x7c,0x1c,0x00,0x06,0x06]

v_cmpx_class_f32_sdwa vcc, v156, v26 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f32_sdwa vcc, v156, v26 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0x22,0x7c,0x9c,0x00,0x06,0x06]

v_cmpx_eq_f16_sdwa s[34:35], -v15, v18 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_f16_sdwa s[34:35], -v15, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x64,0x7c,0x0f,0xa2,0x16,0x06]

v_cmpx_eq_f32_sdwa vcc, v11, v27 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_f32_sdwa vcc, v11, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0xa4,0x7c,0x0b,0x00,0x06,0x06]

v_cmpx_eq_i16_sdwa vcc, v72, exec_lo src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmpx_eq_i16_sdwa vcc, v72, exec_lo src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xfc,0x64,0x7d,0x48,0x00,0x06,0x85]

v_cmpx_eq_i32_sdwa vcc, v9, v53 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_i32_sdwa vcc, v9, v53 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6a,0xa4,0x7d,0x09,0x00,0x06,0x06]

v_cmpx_eq_u16_sdwa s[92:93], v51, v78 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_eq_u16_sdwa s[92:93], v51, v78 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x9c,0x74,0x7d,0x33,0xdc,0x00,0x06]

v_cmpx_eq_u32_sdwa vcc, s25, v48 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_u32_sdwa vcc, s25, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0xb4,0x7d,0x19,0x00,0x86,0x06]

v_cmpx_f_f16_sdwa vcc, v57, |ttmp0| src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_f_f16_sdwa vcc, v57, |ttmp0| src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xd8,0x60,0x7c,0x39,0x00,0x06,0xa0]

v_cmpx_f_f32_sdwa vcc, v87, v47 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_f32_sdwa vcc, v87, v47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0xa0,0x7c,0x57,0x00,0x06,0x06]

v_cmpx_f_i16_sdwa vcc, v45, sext(v41) src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmpx_f_i16_sdwa vcc, v45, sext(v41) src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x52,0x60,0x7d,0x2d,0x00,0x06,0x0b]

v_cmpx_f_i32_sdwa vcc, sext(s35), v9 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_i32_sdwa vcc, sext(s35), v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0xa0,0x7d,0x23,0x00,0x8e,0x06]

v_cmpx_f_u16_sdwa vcc, v90, v18 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_u16_sdwa vcc, v90, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x70,0x7d,0x5a,0x00,0x06,0x06]

v_cmpx_f_u32_sdwa vcc, v81, s85 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_u32_sdwa vcc, v81, s85 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0xb0,0x7d,0x51,0x00,0x06,0x86]

v_cmpx_ge_f16_sdwa vcc, v44, v28 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f16_sdwa vcc, v44, v28 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0x6c,0x7c,0x2c,0x00,0x06,0x06]

v_cmpx_ge_f32_sdwa s[68:69], v6, v64 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f32_sdwa s[68:69], v6, v64 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x80,0xac,0x7c,0x06,0xc4,0x06,0x06]

v_cmpx_ge_i16_sdwa vcc, v83, v204 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i16_sdwa vcc, v83, v204 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x6d,0x7d,0x53,0x00,0x06,0x06]

v_cmpx_ge_i32_sdwa vcc, v53, v69 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i32_sdwa vcc, v53, v69 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8a,0xac,0x7d,0x35,0x00,0x06,0x06]

v_cmpx_ge_u16_sdwa vcc, v56, sext(s72) src0_sel:WORD_0 src1_sel:BYTE_0
// CHECK: v_cmpx_ge_u16_sdwa vcc, v56, sext(s72) src0_sel:WORD_0 src1_sel:BYTE_0 ; encoding: [0xf9,0x90,0x7c,0x7d,0x38,0x00,0x04,0x88]

v_cmpx_ge_u32_sdwa vcc, s59, v57 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_u32_sdwa vcc, s59, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0xbc,0x7d,0x3b,0x00,0x86,0x06]

v_cmpx_gt_f16_sdwa vcc, v37, v53 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa vcc, v37, v53 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6a,0x68,0x7c,0x25,0x00,0x06,0x06]

v_cmpx_gt_f32_sdwa vcc, v69, v49 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmpx_gt_f32_sdwa vcc, v69, v49 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x62,0xa8,0x7c,0x45,0x00,0x06,0x02]

v_cmpx_gt_i16_sdwa vcc, v84, v86 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_i16_sdwa vcc, v84, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x68,0x7d,0x54,0x00,0x06,0x06]

v_cmpx_gt_i32_sdwa vcc, v48, v59 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_gt_i32_sdwa vcc, v48, v59 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x76,0xa8,0x7d,0x30,0x00,0x02,0x06]

v_cmpx_gt_u16_sdwa vcc, v28, v203 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u16_sdwa vcc, v28, v203 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x79,0x7d,0x1c,0x00,0x06,0x06]

v_cmpx_gt_u32_sdwa vcc, v70, v11 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_gt_u32_sdwa vcc, v70, v11 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x16,0xb8,0x7d,0x46,0x00,0x06,0x00]

v_cmpx_le_f16_sdwa vcc, v72, -s33 src0_sel:BYTE_0 src1_sel:BYTE_1
// CHECK: v_cmpx_le_f16_sdwa vcc, v72, -s33 src0_sel:BYTE_0 src1_sel:BYTE_1 ; encoding: [0xf9,0x42,0x66,0x7c,0x48,0x00,0x00,0x91]

v_cmpx_le_f32_sdwa vcc, v55, v13 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_f32_sdwa vcc, v55, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0xa6,0x7c,0x37,0x00,0x06,0x06]

v_cmpx_le_i16_sdwa vcc, sext(ttmp0), v47 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i16_sdwa vcc, sext(ttmp0), v47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0x66,0x7d,0x6c,0x00,0x8e,0x06]

v_cmpx_le_i32_sdwa vcc, v8, v70 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i32_sdwa vcc, v8, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0xa6,0x7d,0x08,0x00,0x06,0x06]

v_cmpx_le_u16_sdwa s[54:55], v79, v89 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_u16_sdwa s[54:55], v79, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0x76,0x7d,0x4f,0xb6,0x06,0x06]

v_cmpx_le_u32_sdwa vcc, v32, v60 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_u32_sdwa vcc, v32, v60 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0xb6,0x7d,0x20,0x00,0x06,0x06]

v_cmpx_lg_f16_sdwa vcc, v69, v59 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmpx_lg_f16_sdwa vcc, v69, v59 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x76,0x6a,0x7c,0x45,0x00,0x06,0x05]

v_cmpx_lg_f32_sdwa vcc, v5, v56 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmpx_lg_f32_sdwa vcc, v5, v56 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x70,0xaa,0x7c,0x05,0x00,0x06,0x02]

v_cmpx_lt_f16_sdwa vcc, s49, v40 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmpx_lt_f16_sdwa vcc, s49, v40 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x50,0x62,0x7c,0x31,0x00,0x86,0x04]

v_cmpx_lt_f32_sdwa vcc, v70, -ttmp12 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_f32_sdwa vcc, v70, -ttmp12 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf0,0xa2,0x7c,0x46,0x00,0x06,0x96]

v_cmpx_lt_i16_sdwa vcc, ttmp11, v48 src0_sel:BYTE_0 src1_sel:BYTE_0
// CHECK: v_cmpx_lt_i16_sdwa vcc, ttmp11, v48 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0x60,0x62,0x7d,0x77,0x00,0x80,0x00]

v_cmpx_lt_i32_sdwa vcc, v119, v91 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_i32_sdwa vcc, v119, v91 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0xa2,0x7d,0x77,0x00,0x06,0x06]

v_cmpx_lt_u16_sdwa vcc, v48, v22 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_u16_sdwa vcc, v48, v22 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2c,0x72,0x7d,0x30,0x00,0x06,0x06]

v_cmpx_lt_u32_sdwa ttmp[6:7], v6, sext(s71) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_u32_sdwa ttmp[6:7], v6, sext(s71) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0xb2,0x7d,0x06,0xf2,0x06,0x8e]

v_cmpx_ne_i16_sdwa s[90:91], v55, v223 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_ne_i16_sdwa s[90:91], v55, v223 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xbe,0x6b,0x7d,0x37,0xda,0x06,0x00]

v_cmpx_ne_i32_sdwa s[66:67], v40, s10 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_i32_sdwa s[66:67], v40, s10 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x14,0xaa,0x7d,0x28,0xc2,0x06,0x86]

v_cmpx_ne_u16_sdwa vcc, s69, v84 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_u16_sdwa vcc, s69, v84 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa8,0x7a,0x7d,0x45,0x00,0x86,0x06]

v_cmpx_ne_u32_sdwa vcc, ttmp15, v60 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_u32_sdwa vcc, ttmp15, v60 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0xba,0x7d,0x7b,0x00,0x86,0x06]

v_cmpx_neq_f16_sdwa vcc, v18, v5 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_neq_f16_sdwa vcc, v18, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x7a,0x7c,0x12,0x00,0x06,0x06]

v_cmpx_neq_f32_sdwa vcc, v52, v30 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_neq_f32_sdwa vcc, v52, v30 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3c,0xba,0x7c,0x34,0x00,0x06,0x06]

v_cmpx_nge_f16_sdwa vcc, v62, v46 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nge_f16_sdwa vcc, v62, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x72,0x7c,0x3e,0x00,0x06,0x06]

v_cmpx_nge_f32_sdwa vcc, v26, v86 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_nge_f32_sdwa vcc, v26, v86 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xac,0xb2,0x7c,0x1a,0x00,0x06,0x00]

v_cmpx_ngt_f16_sdwa vcc, v65, ttmp6 src0_sel:BYTE_0 src1_sel:BYTE_0
// CHECK: v_cmpx_ngt_f16_sdwa vcc, v65, ttmp6 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0xe4,0x76,0x7c,0x41,0x00,0x00,0x80]

v_cmpx_ngt_f32_sdwa s[44:45], v35, v34 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ngt_f32_sdwa s[44:45], v35, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0xb6,0x7c,0x23,0xac,0x06,0x06]

v_cmpx_nle_f16_sdwa vcc, s66, v22 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_nle_f16_sdwa vcc, s66, v22 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x2c,0x78,0x7c,0x42,0x00,0x86,0x00]

v_cmpx_nle_f32_sdwa vcc, -v19, neg(29) src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_nle_f32_sdwa vcc, -v19, neg(29) src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x3a,0xb9,0x7c,0x13,0x00,0x16,0x90]

v_cmpx_nlg_f16_sdwa s[98:99], v17, v232 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlg_f16_sdwa s[98:99], v17, v232 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd0,0x75,0x7c,0x11,0xe2,0x06,0x06]

v_cmpx_nlg_f32_sdwa vcc, v56, v65 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlg_f32_sdwa vcc, v56, v65 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0xb4,0x7c,0x38,0x00,0x06,0x06]

v_cmpx_nlt_f16_sdwa vcc, v79, v5 src0_sel:BYTE_2 src1_sel:WORD_1
// CHECK: v_cmpx_nlt_f16_sdwa vcc, v79, v5 src0_sel:BYTE_2 src1_sel:WORD_1 ; encoding: [0xf9,0x0a,0x7c,0x7c,0x4f,0x00,0x02,0x05]

v_cmpx_nlt_f32_sdwa vcc, v228, v13 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlt_f32_sdwa vcc, v228, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0xbc,0x7c,0xe4,0x00,0x06,0x06]

v_cmpx_o_f16_sdwa vcc, -|v27|, v5 src0_sel:BYTE_1 src1_sel:BYTE_0
// CHECK: v_cmpx_o_f16_sdwa vcc, -|v27|, v5 src0_sel:BYTE_1 src1_sel:BYTE_0 ; encoding: [0xf9,0x0a,0x6e,0x7c,0x1b,0x00,0x31,0x00]

v_cmpx_o_f32_sdwa vcc, v31, 21 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_o_f32_sdwa vcc, v31, 21 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x2a,0xaf,0x7c,0x1f,0x00,0x06,0x80]

v_cmpx_t_i16_sdwa s[52:53], v63, v0 src0_sel:BYTE_3 src1_sel:WORD_0
// CHECK: v_cmpx_t_i16_sdwa s[52:53], v63, v0 src0_sel:BYTE_3 src1_sel:WORD_0 ; encoding: [0xf9,0x00,0x6e,0x7d,0x3f,0xb4,0x03,0x04]

v_cmpx_t_i32_sdwa vcc, sext(s30), v2 src0_sel:BYTE_2 src1_sel:BYTE_0
// CHECK: v_cmpx_t_i32_sdwa vcc, sext(s30), v2 src0_sel:BYTE_2 src1_sel:BYTE_0 ; encoding: [0xf9,0x04,0xae,0x7d,0x1e,0x00,0x8a,0x00]

v_cmpx_t_u16_sdwa vcc, v46, v72 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_t_u16_sdwa vcc, v46, v72 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x90,0x7e,0x7d,0x2e,0x00,0x01,0x06]

v_cmpx_t_u32_sdwa s[78:79], v83, v55 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_u32_sdwa s[78:79], v83, v55 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6e,0xbe,0x7d,0x53,0xce,0x06,0x06]

v_cmpx_tru_f16_sdwa vcc, neg(-0.5), v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f16_sdwa vcc, neg(-0.5), v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x7e,0x7c,0xf1,0x00,0x96,0x06]

v_cmpx_tru_f32_sdwa vcc, -v14, s15 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f32_sdwa vcc, -v14, s15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xbe,0x7c,0x0e,0x00,0x16,0x86]

v_cmpx_u_f16_sdwa vcc, v62, v66 src0_sel:BYTE_2 src1_sel:BYTE_2
// CHECK: v_cmpx_u_f16_sdwa vcc, v62, v66 src0_sel:BYTE_2 src1_sel:BYTE_2 ; encoding: [0xf9,0x84,0x70,0x7c,0x3e,0x00,0x02,0x02]

v_cmpx_u_f32_sdwa vcc, v79, -v2 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f32_sdwa vcc, v79, -v2 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0xb0,0x7c,0x4f,0x00,0x06,0x16]

v_cvt_norm_i16_f16_sdwa v45, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_norm_i16_f16_sdwa v45, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9a,0x5a,0x7e,0x71,0x16,0x86,0x00]

v_cvt_norm_u16_f16_sdwa v90, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_norm_u16_f16_sdwa v90, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9c,0xb4,0x7e,0x43,0x16,0x06,0x00]

v_sat_pk_u8_i16_sdwa v25, s8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sat_pk_u8_i16_sdwa v25, s8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9e,0x32,0x7e,0x08,0x16,0x86,0x00]

v_screen_partition_4se_b32_sdwa v60, ttmp6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_screen_partition_4se_b32_sdwa v60, ttmp6 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6e,0x78,0x7e,0x72,0x14,0x86,0x00]

v_sub_co_u32_sdwa v62, vcc, v2, -2.0 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_co_u32_sdwa v62, vcc, v2, -2.0 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xea,0x7d,0x34,0x02,0x12,0x06,0x86]

v_sub_u32_sdwa v2, v64, sext(s59) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_u32_sdwa v2, v64, sext(s59) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x04,0x6a,0x40,0x16,0x06,0x8e]

v_subb_co_u32_sdwa v196, vcc, -0.5, v72, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subb_co_u32_sdwa v196, vcc, -0.5, v72, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x88,0x3b,0xf1,0x16,0x86,0x06]

v_subbrev_co_u32_sdwa v54, vcc, v43, v12, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subbrev_co_u32_sdwa v54, vcc, v43, v12, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0x6c,0x3c,0x2b,0x16,0x06,0x06]

v_subrev_co_u32_sdwa v69, vcc, sext(v45), v94 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_co_u32_sdwa v69, vcc, sext(v45), v94 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbc,0x8a,0x36,0x2d,0x10,0x0e,0x06]

v_subrev_u32_sdwa v255, 1.0, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_u32_sdwa v255, 1.0, v49 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0xfe,0x6d,0xf2,0x16,0x86,0x06]
