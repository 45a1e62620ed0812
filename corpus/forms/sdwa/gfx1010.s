// SDWA forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1010 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1010 %s | %extract-encodings | %{mc} -mcpu=gfx1010 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1011 %s | %extract-encodings | %{mc} -mcpu=gfx1011 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1012 %s | %extract-encodings | %{mc} -mcpu=gfx1012 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1013 %s | %extract-encodings | %{mc} -mcpu=gfx1013 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1030 %s | %extract-encodings | %{mc} -mcpu=gfx1030 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1031 %s | %extract-encodings | %{mc} -mcpu=gfx1031 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1032 %s | %extract-encodings | %{mc} -mcpu=gfx1032 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1033 %s | %extract-encodings | %{mc} -mcpu=gfx1033 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1034 %s | %extract-encodings | %{mc} -mcpu=gfx1034 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1035 %s | %extract-encodings | %{mc} -mcpu=gfx1035 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1036 %s | %extract-encodings | %{mc} -mcpu=gfx1036 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-1-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-1-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

v_add_co_ci_u32_sdwa v255, vcc_lo, v4, v0, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_co_ci_u32_sdwa v255, vcc_lo, v4, v0, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0xfe,0x51,0x04,0x06,0x06,0x06]

v_add_f16_sdwa v46, s63, v58 mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_f16_sdwa v46, s63, v58 mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x5c,0x64,0x3f,0x46,0x86,0x06]

v_add_f32_sdwa v93, v92, |v83| dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_add_f32_sdwa v93, v92, |v83| dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xa6,0xba,0x06,0x5c,0x0e,0x06,0x20]

v_add_nc_u32_sdwa v63, v74, v93 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_nc_u32_sdwa v63, v74, v93 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0x7e,0x4a,0x4a,0x16,0x06,0x06]

v_and_b32_sdwa v213, v26, v75 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_and_b32_sdwa v213, v26, v75 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0xaa,0x37,0x1a,0x16,0x06,0x06]

v_ashrrev_i32_sdwa v104, s7, s103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ashrrev_i32_sdwa v104, s7, s103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0xd0,0x30,0x07,0x16,0x86,0x86]

v_bfrev_b32_sdwa v57, v3 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_bfrev_b32_sdwa v57, v3 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x70,0x72,0x7e,0x03,0x22,0x06,0x00]

v_ceil_f16_sdwa v15, v12 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_ceil_f16_sdwa v15, v12 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0xb8,0x1e,0x7e,0x0c,0x0e,0x06,0x00]

v_ceil_f32_sdwa v245, -s102 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ceil_f32_sdwa v245, -s102 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x44,0xea,0x7f,0x66,0x16,0x96,0x00]

v_cmp_class_f16_sdwa exec_hi, v68, v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_class_f16_sdwa exec_hi, v68, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x1e,0x7d,0x44,0xff,0x06,0x06]

v_cmp_class_f32_sdwa vcc_lo, ttmp8, v53 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_class_f32_sdwa vcc_lo, ttmp8, v53 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x6a,0x10,0x7d,0x74,0x00,0x86,0x04]

v_cmp_eq_f16_sdwa s52, ttmp5, v68 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_f16_sdwa s52, ttmp5, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x94,0x7d,0x71,0xb4,0x86,0x06]

v_cmp_eq_f32_sdwa vcc_lo, exec_lo, v66 src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_cmp_eq_f32_sdwa vcc_lo, exec_lo, v66 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x84,0x04,0x7c,0x7e,0x00,0x85,0x06]

v_cmp_eq_i16_sdwa vcc_lo, sext(-5), v79 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmp_eq_i16_sdwa vcc_lo, sext(-5), v79 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x9e,0x14,0x7d,0xc5,0x00,0x8e,0x05]

v_cmp_eq_i32_sdwa vcc_lo, v113, ttmp14 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_i32_sdwa vcc_lo, v113, ttmp14 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf4,0x04,0x7d,0x71,0x00,0x06,0x86]

v_cmp_eq_u16_sdwa exec_hi, v32, v71 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_eq_u16_sdwa exec_hi, v32, v71 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x8e,0x54,0x7d,0x20,0xff,0x00,0x06]

v_cmp_eq_u32_sdwa vcc_lo, sext(v177), v71 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_eq_u32_sdwa vcc_lo, sext(v177), v71 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x8e,0x84,0x7d,0xb1,0x00,0x08,0x06]

v_cmp_f_f16_sdwa vcc_lo, |v16|, v1 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_f_f16_sdwa vcc_lo, |v16|, v1 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x02,0x90,0x7d,0x10,0x00,0x26,0x01]

v_cmp_f_f32_sdwa vcc_lo, s78, v95 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_f32_sdwa vcc_lo, s78, v95 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbe,0x00,0x7c,0x4e,0x00,0x86,0x06]

v_cmp_f_i32_sdwa vcc_lo, ttmp8, sext(v63) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_i32_sdwa vcc_lo, ttmp8, sext(v63) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7e,0x00,0x7d,0x74,0x00,0x86,0x0e]

v_cmp_f_u32_sdwa s33, v95, v31 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_u32_sdwa s33, v95, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x80,0x7d,0x5f,0xa1,0x06,0x06]

v_cmp_ge_f16_sdwa s70, v63, v68 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f16_sdwa s70, v63, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x9c,0x7d,0x3f,0xc6,0x06,0x06]

v_cmp_ge_f32_sdwa vcc_lo, v89, v22 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f32_sdwa vcc_lo, v89, v22 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2c,0x0c,0x7c,0x59,0x00,0x06,0x06]

v_cmp_ge_i16_sdwa vcc_lo, v8, v65 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_i16_sdwa vcc_lo, v8, v65 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x82,0x1c,0x7d,0x08,0x00,0x06,0x06]

v_cmp_ge_i32_sdwa vcc_lo, v68, s39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_i32_sdwa vcc_lo, v68, s39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x0c,0x7d,0x44,0x00,0x06,0x86]

v_cmp_ge_u16_sdwa exec_hi, 10, v3 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_ge_u16_sdwa exec_hi, 10, v3 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x06,0x5c,0x7d,0x8a,0xff,0x86,0x00]

v_cmp_ge_u32_sdwa vcc_lo, v77, v60 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_u32_sdwa vcc_lo, v77, v60 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x8c,0x7d,0x4d,0x00,0x06,0x06]

v_cmp_gt_f16_sdwa vcc_lo, s66, v131 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f16_sdwa vcc_lo, s66, v131 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0x99,0x7d,0x42,0x00,0x86,0x06]

v_cmp_gt_f32_sdwa ttmp8, v94, |v60| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f32_sdwa ttmp8, v94, |v60| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x08,0x7c,0x5e,0xf4,0x06,0x26]

v_cmp_gt_i16_sdwa s105, sext(v82), sext(v93) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i16_sdwa s105, sext(v82), sext(v93) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0x18,0x7d,0x52,0xe9,0x0e,0x0e]

v_cmp_gt_i32_sdwa vcc_lo, s90, v19 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i32_sdwa vcc_lo, s90, v19 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x08,0x7d,0x5a,0x00,0x86,0x06]

v_cmp_gt_u16_sdwa vcc_lo, v51, v31 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_u16_sdwa vcc_lo, v51, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x58,0x7d,0x33,0x00,0x06,0x06]

v_cmp_gt_u32_sdwa vcc_lo, v4, v143 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmp_gt_u32_sdwa vcc_lo, v4, v143 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x1e,0x89,0x7d,0x04,0x00,0x06,0x03]

v_cmp_le_f16_sdwa vcc_lo, v35, vcc_hi src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f16_sdwa vcc_lo, v35, vcc_hi src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd6,0x96,0x7d,0x23,0x00,0x06,0x86]

v_cmp_le_f32_sdwa vcc_lo, v27, -v50 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f32_sdwa vcc_lo, v27, -v50 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x64,0x06,0x7c,0x1b,0x00,0x06,0x16]

v_cmp_le_i16_sdwa vcc_lo, sext(s46), ttmp2 src0_sel:BYTE_0 src1_sel:WORD_0
// CHECK: v_cmp_le_i16_sdwa vcc_lo, sext(s46), ttmp2 src0_sel:BYTE_0 src1_sel:WORD_0 ; encoding: [0xf9,0xdc,0x16,0x7d,0x2e,0x00,0x88,0x84]

v_cmp_le_i32_sdwa vcc_lo, s43, v86 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_i32_sdwa vcc_lo, s43, v86 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0x06,0x7d,0x2b,0x00,0x86,0x06]

v_cmp_le_u16_sdwa vcc_lo, v33, v29 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_u16_sdwa vcc_lo, v33, v29 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x56,0x7d,0x21,0x00,0x06,0x06]

v_cmp_le_u32_sdwa vcc_lo, sext(v87), v10 src0_sel:BYTE_2 src1_sel:BYTE_2
// CHECK: v_cmp_le_u32_sdwa vcc_lo, sext(v87), v10 src0_sel:BYTE_2 src1_sel:BYTE_2 ; encoding: [0xf9,0x14,0x86,0x7d,0x57,0x00,0x0a,0x02]

v_cmp_lg_f16_sdwa vcc_lo, v58, v78 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f16_sdwa vcc_lo, v58, v78 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9c,0x9a,0x7d,0x3a,0x00,0x06,0x06]

v_cmp_lg_f32_sdwa vcc_lo, v40, v19 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_lg_f32_sdwa vcc_lo, v40, v19 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x26,0x0a,0x7c,0x28,0x00,0x06,0x04]

v_cmp_lt_f16_sdwa vcc_lo, v254, v6 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f16_sdwa vcc_lo, v254, v6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0x92,0x7d,0xfe,0x00,0x06,0x06]

v_cmp_lt_f32_sdwa vcc_lo, -vcc_hi, v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f32_sdwa vcc_lo, -vcc_hi, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x02,0x7c,0x6b,0x00,0x96,0x06]

v_cmp_lt_i16_sdwa vcc_lo, v30, v34 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_lt_i16_sdwa vcc_lo, v30, v34 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x44,0x12,0x7d,0x1e,0x00,0x06,0x01]

v_cmp_lt_i32_sdwa vcc_lo, v93, v8 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_i32_sdwa vcc_lo, v93, v8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x02,0x7d,0x5d,0x00,0x06,0x06]

v_cmp_lt_u16_sdwa vcc_lo, v62, v39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u16_sdwa vcc_lo, v62, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x52,0x7d,0x3e,0x00,0x06,0x06]

v_cmp_lt_u32_sdwa vcc_lo, v143, sext(v16) src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_lt_u32_sdwa vcc_lo, v143, sext(v16) src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x20,0x82,0x7d,0x8f,0x00,0x04,0x0e]

v_cmp_ne_i16_sdwa vcc_lo, v47, v76 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_i16_sdwa vcc_lo, v47, v76 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x1a,0x7d,0x2f,0x00,0x06,0x06]

v_cmp_ne_i32_sdwa vcc_lo, v8, v77 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_i32_sdwa vcc_lo, v8, v77 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9a,0x0a,0x7d,0x08,0x00,0x06,0x06]

v_cmp_ne_u16_sdwa s76, v14, v246 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_u16_sdwa s76, v14, v246 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x5b,0x7d,0x0e,0xcc,0x06,0x06]

v_cmp_ne_u32_sdwa vcc_lo, 1.0, v83 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_u32_sdwa vcc_lo, 1.0, v83 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa6,0x8a,0x7d,0xf2,0x00,0x86,0x06]

v_cmp_neq_f16_sdwa s102, v37, v171 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_neq_f16_sdwa s102, v37, v171 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x56,0xdb,0x7d,0x25,0xe6,0x04,0x06]

v_cmp_neq_f32_sdwa vcc_lo, v75, v26 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_neq_f32_sdwa vcc_lo, v75, v26 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0x1a,0x7c,0x4b,0x00,0x06,0x06]

v_cmp_nge_f16_sdwa vcc_lo, v70, v29 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f16_sdwa vcc_lo, v70, v29 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0xd2,0x7d,0x46,0x00,0x06,0x06]

v_cmp_nge_f32_sdwa vcc_lo, v90, v75 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f32_sdwa vcc_lo, v90, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x12,0x7c,0x5a,0x00,0x06,0x06]

v_cmp_ngt_f16_sdwa vcc_lo, v46, v15 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f16_sdwa vcc_lo, v46, v15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xd6,0x7d,0x2e,0x00,0x06,0x06]

v_cmp_ngt_f32_sdwa vcc_lo, v93, v17 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f32_sdwa vcc_lo, v93, v17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x16,0x7c,0x5d,0x00,0x06,0x06]

v_cmp_nle_f16_sdwa vcc_lo, neg(4.0), v15 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmp_nle_f16_sdwa vcc_lo, neg(4.0), v15 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x1e,0xd8,0x7d,0xf6,0x00,0x96,0x05]

v_cmp_nle_f32_sdwa exec_hi, v19, -2.0 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_nle_f32_sdwa exec_hi, v19, -2.0 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xea,0x19,0x7c,0x13,0xff,0x02,0x86]

v_cmp_nlg_f16_sdwa vcc_lo, |v20|, v82 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlg_f16_sdwa vcc_lo, |v20|, v82 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0xd4,0x7d,0x14,0x00,0x26,0x06]

v_cmp_nlg_f32_sdwa vcc_lo, s87, ttmp5 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_nlg_f32_sdwa vcc_lo, s87, ttmp5 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xe2,0x14,0x7c,0x57,0x00,0x86,0x82]

v_cmp_nlt_f16_sdwa vcc_lo, v244, v93 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_nlt_f16_sdwa vcc_lo, v244, v93 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xba,0xdc,0x7d,0xf4,0x00,0x06,0x00]

v_cmp_nlt_f32_sdwa vcc_lo, -|v224|, v33 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_nlt_f32_sdwa vcc_lo, -|v224|, v33 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x42,0x1c,0x7c,0xe0,0x00,0x36,0x04]

v_cmp_o_f16_sdwa vcc_lo, -|v240|, v9 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f16_sdwa vcc_lo, -|v240|, v9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x9e,0x7d,0xf0,0x00,0x36,0x06]

v_cmp_o_f32_sdwa vcc_lo, -v101, v187 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f32_sdwa vcc_lo, -v101, v187 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x76,0x0f,0x7c,0x65,0x00,0x16,0x06]

v_cmp_t_i32_sdwa exec_hi, v67, v17 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_t_i32_sdwa exec_hi, v67, v17 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x22,0x0e,0x7d,0x43,0xff,0x06,0x06]

v_cmp_t_u32_sdwa vcc_lo, v6, v63 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_t_u32_sdwa vcc_lo, v6, v63 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x7e,0x8e,0x7d,0x06,0x00,0x06,0x02]

v_cmp_tru_f16_sdwa vcc_lo, v37, ttmp4 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_tru_f16_sdwa vcc_lo, v37, ttmp4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe0,0xde,0x7d,0x25,0x00,0x06,0x86]

v_cmp_tru_f32_sdwa vcc_lo, v210, v10 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_tru_f32_sdwa vcc_lo, v210, v10 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x14,0x1e,0x7c,0xd2,0x00,0x00,0x06]

v_cmp_u_f16_sdwa vcc_lo, v1, v35 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmp_u_f16_sdwa vcc_lo, v1, v35 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x46,0xd0,0x7d,0x01,0x00,0x01,0x06]

v_cmp_u_f32_sdwa vcc_lo, v75, v70 src0_sel:BYTE_3 src1_sel:BYTE_3
// CHECK: v_cmp_u_f32_sdwa vcc_lo, v75, v70 src0_sel:BYTE_3 src1_sel:BYTE_3 ; encoding: [0xf9,0x8c,0x10,0x7c,0x4b,0x00,0x03,0x03]

v_cmpx_class_f16_sdwa -ttmp12, v20 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_class_f16_sdwa -ttmp12, v20 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x28,0x3e,0x7d,0x78,0x00,0x90,0x06]

v_cmpx_class_f32_sdwa v6, v20 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f32_sdwa v6, v20 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x30,0x7d,0x06,0x00,0x06,0x06]

v_cmpx_eq_f16_sdwa -v72, v36 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_eq_f16_sdwa -v72, v36 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x48,0xb4,0x7d,0x48,0x00,0x10,0x06]

v_cmpx_eq_f32_sdwa s42, |v67| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_f32_sdwa s42, |v67| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x86,0x24,0x7c,0x2a,0x00,0x86,0x26]

v_cmpx_eq_i16_sdwa v94, v150 src0_sel:BYTE_1 src1_sel:BYTE_0
// CHECK: v_cmpx_eq_i16_sdwa v94, v150 src0_sel:BYTE_1 src1_sel:BYTE_0 ; encoding: [0xf9,0x2c,0x35,0x7d,0x5e,0x00,0x01,0x00]

v_cmpx_eq_i32_sdwa v65, s55 src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmpx_eq_i32_sdwa v65, s55 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x6e,0x24,0x7d,0x41,0x00,0x03,0x86]

v_cmpx_eq_u16_sdwa sext(v137), v66 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_eq_u16_sdwa sext(v137), v66 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x84,0x74,0x7d,0x89,0x00,0x08,0x06]

v_cmpx_eq_u32_sdwa v25, v3 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_u32_sdwa v25, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0xa4,0x7d,0x19,0x00,0x06,0x06]

v_cmpx_f_f16_sdwa v87, v15 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmpx_f_f16_sdwa v87, v15 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x1e,0xb0,0x7d,0x57,0x00,0x06,0x02]

v_cmpx_f_f32_sdwa 64, v57 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_f32_sdwa 64, v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x20,0x7c,0xc0,0x00,0x86,0x06]

v_cmpx_f_i32_sdwa v38, m0 src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_cmpx_f_i32_sdwa v38, m0 src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xf8,0x20,0x7d,0x26,0x00,0x06,0x85]

v_cmpx_f_u32_sdwa v26, v7 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_f_u32_sdwa v26, v7 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x0e,0xa0,0x7d,0x1a,0x00,0x02,0x06]

v_cmpx_ge_f16_sdwa v49, 47 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f16_sdwa v49, 47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0xbd,0x7d,0x31,0x00,0x06,0x86]

v_cmpx_ge_f32_sdwa 21, |v79| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f32_sdwa 21, |v79| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0x2c,0x7c,0x95,0x00,0x86,0x26]

v_cmpx_ge_i16_sdwa v94, v90 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_ge_i16_sdwa v94, v90 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xb4,0x3c,0x7d,0x5e,0x00,0x06,0x00]

v_cmpx_ge_i32_sdwa sext(v145), -0.5 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i32_sdwa sext(v145), -0.5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x2d,0x7d,0x91,0x00,0x0e,0x86]

v_cmpx_ge_u16_sdwa v53, v241 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_u16_sdwa v53, v241 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x7d,0x7d,0x35,0x00,0x06,0x06]

v_cmpx_ge_u32_sdwa v79, v92 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_u32_sdwa v79, v92 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb8,0xac,0x7d,0x4f,0x00,0x06,0x06]

v_cmpx_gt_f16_sdwa v18, -s105 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa v18, -s105 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd2,0xb8,0x7d,0x12,0x00,0x06,0x96]

v_cmpx_gt_f32_sdwa -|-16|, -ttmp3 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f32_sdwa -|-16|, -ttmp3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xde,0x28,0x7c,0xd0,0x00,0xb6,0x96]

v_cmpx_gt_i16_sdwa s62, v23 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_gt_i16_sdwa s62, v23 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x2e,0x38,0x7d,0x3e,0x00,0x82,0x06]

v_cmpx_gt_i32_sdwa v95, v88 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_i32_sdwa v95, v88 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb0,0x28,0x7d,0x5f,0x00,0x06,0x06]

v_cmpx_gt_u16_sdwa sext(s32), v85 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u16_sdwa sext(s32), v85 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0x78,0x7d,0x20,0x00,0x8e,0x06]

v_cmpx_gt_u32_sdwa v53, v68 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u32_sdwa v53, v68 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0xa8,0x7d,0x35,0x00,0x06,0x06]

v_cmpx_le_f16_sdwa v51, -v247 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_f16_sdwa v51, -v247 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xee,0xb7,0x7d,0x33,0x00,0x06,0x16]

v_cmpx_le_f32_sdwa v68, v55 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_le_f32_sdwa v68, v55 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x6e,0x26,0x7c,0x44,0x00,0x06,0x00]

v_cmpx_le_i16_sdwa v79, v3 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i16_sdwa v79, v3 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0x36,0x7d,0x4f,0x00,0x06,0x06]

v_cmpx_le_i32_sdwa v91, v56 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i32_sdwa v91, v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x26,0x7d,0x5b,0x00,0x06,0x06]

v_cmpx_le_u16_sdwa sext(v184), v32 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmpx_le_u16_sdwa sext(v184), v32 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x40,0x76,0x7d,0xb8,0x00,0x0e,0x04]

v_cmpx_le_u32_sdwa v47, v62 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_u32_sdwa v47, v62 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0xa6,0x7d,0x2f,0x00,0x06,0x06]

v_cmpx_lg_f16_sdwa v56, v4 src0_sel:WORD_0 src1_sel:WORD_1
// CHECK: v_cmpx_lg_f16_sdwa v56, v4 src0_sel:WORD_0 src1_sel:WORD_1 ; encoding: [0xf9,0x08,0xba,0x7d,0x38,0x00,0x04,0x05]

v_cmpx_lg_f32_sdwa v31, v91 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lg_f32_sdwa v31, v91 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0x2a,0x7c,0x1f,0x00,0x06,0x06]

v_cmpx_lt_f16_sdwa ttmp1, v95 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmpx_lt_f16_sdwa ttmp1, v95 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xbe,0xb2,0x7d,0x6d,0x00,0x86,0x01]

v_cmpx_lt_f32_sdwa v68, v47 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_f32_sdwa v68, v47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0x22,0x7c,0x44,0x00,0x06,0x06]

v_cmpx_lt_i16_sdwa v44, v27 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_lt_i16_sdwa v44, v27 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x36,0x32,0x7d,0x2c,0x00,0x06,0x00]

v_cmpx_lt_i32_sdwa v23, v73 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_lt_i32_sdwa v23, v73 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x92,0x22,0x7d,0x17,0x00,0x01,0x06]

v_cmpx_lt_u16_sdwa v57, v38 src0_sel:BYTE_0 src1_sel:BYTE_0
// CHECK: v_cmpx_lt_u16_sdwa v57, v38 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0x4c,0x72,0x7d,0x39,0x00,0x00,0x00]

v_cmpx_lt_u32_sdwa v57, v70 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_u32_sdwa v57, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0xa2,0x7d,0x39,0x00,0x06,0x06]

v_cmpx_ne_i16_sdwa v25, v5 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_i16_sdwa v25, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x3a,0x7d,0x19,0x00,0x06,0x06]

v_cmpx_ne_i32_sdwa sext(s28), v95 src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmpx_ne_i32_sdwa sext(s28), v95 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0xbe,0x2a,0x7d,0x1c,0x00,0x8b,0x06]

v_cmpx_ne_u16_sdwa v59, v60 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_ne_u16_sdwa v59, v60 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x78,0x7a,0x7d,0x3b,0x00,0x06,0x00]

v_cmpx_ne_u32_sdwa v74, v91 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmpx_ne_u32_sdwa v74, v91 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xb6,0xaa,0x7d,0x4a,0x00,0x06,0x01]

v_cmpx_neq_f16_sdwa v64, v63 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmpx_neq_f16_sdwa v64, v63 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x7e,0xfa,0x7d,0x40,0x00,0x04,0x06]

v_cmpx_neq_f32_sdwa v50, v42 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_neq_f32_sdwa v50, v42 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x54,0x3a,0x7c,0x32,0x00,0x00,0x06]

v_cmpx_nge_f16_sdwa -v4, v19 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_nge_f16_sdwa -v4, v19 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x26,0xf2,0x7d,0x04,0x00,0x10,0x06]

v_cmpx_nge_f32_sdwa v80, v70 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nge_f32_sdwa v80, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x32,0x7c,0x50,0x00,0x06,0x06]

v_cmpx_ngt_f16_sdwa 22, v1 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_ngt_f16_sdwa 22, v1 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x02,0xf6,0x7d,0x96,0x00,0x86,0x00]

v_cmpx_ngt_f32_sdwa v2, v74 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ngt_f32_sdwa v2, v74 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x36,0x7c,0x02,0x00,0x06,0x06]

v_cmpx_nle_f16_sdwa neg(-15), v7 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nle_f16_sdwa neg(-15), v7 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0e,0xf8,0x7d,0xcf,0x00,0x96,0x06]

v_cmpx_nle_f32_sdwa v84, v43 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nle_f32_sdwa v84, v43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0x38,0x7c,0x54,0x00,0x06,0x06]

v_cmpx_nlg_f16_sdwa v20, v53 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlg_f16_sdwa v20, v53 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6a,0xf4,0x7d,0x14,0x00,0x06,0x06]

v_cmpx_nlg_f32_sdwa v28, s43 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmpx_nlg_f32_sdwa v28, s43 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x56,0x34,0x7c,0x1c,0x00,0x06,0x83]

v_cmpx_nlt_f16_sdwa v59, -v57 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlt_f16_sdwa v59, -v57 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0xfc,0x7d,0x3b,0x00,0x06,0x16]

v_cmpx_nlt_f32_sdwa v67, ttmp14 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlt_f32_sdwa v67, ttmp14 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf4,0x3c,0x7c,0x43,0x00,0x06,0x86]

v_cmpx_o_f16_sdwa v116, ttmp9 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_o_f16_sdwa v116, ttmp9 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xea,0xbe,0x7d,0x74,0x00,0x06,0x86]

v_cmpx_o_f32_sdwa v25, -|v173| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_o_f32_sdwa v25, -|v173| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0x2f,0x7c,0x19,0x00,0x06,0x36]

v_cmpx_t_i32_sdwa v93, s82 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_t_i32_sdwa v93, s82 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xa4,0x2e,0x7d,0x5d,0x00,0x02,0x86]

v_cmpx_t_u32_sdwa v95, v3 src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmpx_t_u32_sdwa v95, v3 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x06,0xae,0x7d,0x5f,0x00,0x03,0x06]

v_cmpx_tru_f16_sdwa v84, |s103| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f16_sdwa v84, |s103| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0xfe,0x7d,0x54,0x00,0x06,0xa6]

v_cmpx_tru_f32_sdwa v3, v51 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f32_sdwa v3, v51 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0x3e,0x7c,0x03,0x00,0x06,0x06]

v_cmpx_u_f16_sdwa v31, v43 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f16_sdwa v31, v43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0xf0,0x7d,0x1f,0x00,0x06,0x06]

v_cmpx_u_f32_sdwa v47, v72 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f32_sdwa v47, v72 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x30,0x7c,0x2f,0x00,0x06,0x06]

v_cndmask_b32_sdwa v90, -v54, |s26|, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cndmask_b32_sdwa v90, -v54, |s26|, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x34,0xb4,0x02,0x36,0x08,0x14,0xa6]

v_cos_f16_sdwa v90, ttmp12 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cos_f16_sdwa v90, ttmp12 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc2,0xb4,0x7e,0x78,0x16,0x86,0x00]

v_cos_f32_sdwa v89, -s81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cos_f32_sdwa v89, -s81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6c,0xb2,0x7e,0x51,0x16,0x96,0x00]

v_cvt_f16_i16_sdwa v83, -12 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f16_i16_sdwa v83, -12 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa2,0xa6,0x7e,0xcc,0x10,0x86,0x00]

v_cvt_f16_u16_sdwa v255, v92 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_cvt_f16_u16_sdwa v255, v92 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0xa0,0xfe,0x7f,0x5c,0x16,0x01,0x00]

v_cvt_i16_f16_sdwa v175, v63 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1
// CHECK: v_cvt_i16_f16_sdwa v175, v63 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 ; encoding: [0xf9,0xa6,0x5e,0x7f,0x3f,0x16,0x05,0x00]

v_cvt_norm_i16_f16_sdwa v45, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_norm_i16_f16_sdwa v45, ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc6,0x5a,0x7e,0x71,0x16,0x86,0x00]

v_cvt_norm_u16_f16_sdwa v90, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_norm_u16_f16_sdwa v90, v67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc8,0xb4,0x7e,0x43,0x16,0x06,0x00]

v_cvt_pkrtz_f16_f32_sdwa v81, v9, v11 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cvt_pkrtz_f16_f32_sdwa v81, v9, v11 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0xa2,0x5e,0x09,0x10,0x06,0x06]

v_cvt_u16_f16_sdwa v255, -ttmp2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_cvt_u16_f16_sdwa v255, -ttmp2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0xa4,0xfe,0x7f,0x6e,0x06,0x96,0x00]

v_exp_f16_sdwa v102, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_f16_sdwa v102, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb0,0xcc,0x7e,0x1f,0x16,0x16,0x00]

v_exp_f32_sdwa v27, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// CHECK: v_exp_f32_sdwa v27, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x4a,0x36,0x7e,0x34,0x16,0x00,0x00]

v_ffbh_i32_sdwa v188, sext(v36) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_ffbh_i32_sdwa v188, sext(v36) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x76,0x78,0x7f,0x24,0x0e,0x0e,0x00]

v_ffbh_u32_sdwa v3, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ffbh_u32_sdwa v3, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x72,0x06,0x7e,0x34,0x16,0x06,0x00]

v_ffbl_b32_sdwa v92, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// CHECK: v_ffbl_b32_sdwa v92, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x74,0xb8,0x7e,0x35,0x16,0x00,0x00]

v_floor_f16_sdwa v255, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_floor_f16_sdwa v255, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb6,0xfe,0x7f,0x42,0x16,0x06,0x00]

v_floor_f32_sdwa v19, 0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_floor_f32_sdwa v19, 0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x48,0x26,0x7e,0x80,0x16,0x86,0x00]

v_fract_f16_sdwa v80, v80 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2
// CHECK: v_fract_f16_sdwa v80, v80 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 ; encoding: [0xf9,0xbe,0xa0,0x7e,0x50,0xd6,0x02,0x00]

v_fract_f32_sdwa v9, -1.0 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_fract_f32_sdwa v9, -1.0 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x40,0x12,0x7e,0xf3,0x56,0x86,0x00]

v_frexp_exp_i16_f16_sdwa v59, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_frexp_exp_i16_f16_sdwa v59, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0xb4,0x76,0x7e,0x0b,0x16,0x04,0x00]

v_frexp_exp_i32_f32_sdwa v6, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_frexp_exp_i32_f32_sdwa v6, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x7e,0x0c,0x7e,0x54,0x06,0x06,0x00]

v_frexp_mant_f16_sdwa v240, v88 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_frexp_mant_f16_sdwa v240, v88 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0xb2,0xe0,0x7f,0x58,0x06,0x06,0x00]

v_frexp_mant_f32_sdwa v5, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_frexp_mant_f32_sdwa v5, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x80,0x0a,0x7e,0x10,0x16,0x06,0x00]

v_ldexp_f16_sdwa v80, -|v97|, v50 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ldexp_f16_sdwa v80, -|v97|, v50 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x64,0xa0,0x76,0x61,0x10,0x36,0x06]

v_log_f16_sdwa v79, v38 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_log_f16_sdwa v79, v38 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0xae,0x9e,0x7e,0x26,0xd6,0x04,0x00]

v_log_f32_sdwa v119, v20 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_log_f32_sdwa v119, v20 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4e,0xee,0x7e,0x14,0x16,0x06,0x00]

v_lshlrev_b32_sdwa v68, v59, sext(s73) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshlrev_b32_sdwa v68, v59, sext(s73) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x92,0x88,0x34,0x3b,0x06,0x06,0x8e]

v_lshrrev_b32_sdwa v255, v37, v91 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshrrev_b32_sdwa v255, v37, v91 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0xfe,0x2d,0x25,0x16,0x06,0x06]

v_max_f16_sdwa v24, ttmp15, ttmp7 mul:4 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_max_f16_sdwa v24, ttmp15, ttmp7 mul:4 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0xe6,0x30,0x72,0x7b,0x94,0x83,0x86]

v_max_f32_sdwa v80, -v203, -ttmp11 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_max_f32_sdwa v80, -v203, -ttmp11 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xee,0xa0,0x20,0xcb,0x10,0x10,0x96]

v_max_i32_sdwa v51, -7, sext(v85) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_max_i32_sdwa v51, -7, sext(v85) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xaa,0x66,0x24,0xc7,0x36,0x86,0x0a]

v_max_u32_sdwa v255, v95, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_u32_sdwa v255, v95, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0xfe,0x29,0x5f,0x0e,0x06,0x06]

v_min_f16_sdwa v90, |v93|, s103 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_f16_sdwa v90, |v93|, s103 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0xb4,0x74,0x5d,0x11,0x26,0x86]

v_min_f32_sdwa v155, v12, -v9 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_f32_sdwa v155, v12, -v9 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x36,0x1f,0x0c,0x96,0x06,0x16]

v_min_i32_sdwa v195, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_i32_sdwa v195, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x87,0x23,0x04,0x16,0x06,0x06]

v_min_u32_sdwa v10, s102, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_u32_sdwa v10, s102, v79 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0x14,0x26,0x66,0x16,0x86,0x06]

v_movreld_b32_sdwa v71, v68 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_movreld_b32_sdwa v71, v68 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x84,0x8e,0x7e,0x44,0x16,0x04,0x00]

v_movrels_b32_sdwa v114, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_movrels_b32_sdwa v114, v63 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x86,0xe4,0x7e,0x3f,0x10,0x06,0x00]

v_movrelsd_2_b32_sdwa v85, v69 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_movrelsd_2_b32_sdwa v85, v69 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x90,0xaa,0x7e,0x45,0x16,0x06,0x00]

v_movrelsd_b32_sdwa v247, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_movrelsd_b32_sdwa v247, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x88,0xee,0x7f,0x1c,0x16,0x06,0x00]

v_mul_f16_sdwa v166, v95, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_mul_f16_sdwa v166, v95, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xb4,0x4c,0x6b,0x5f,0x16,0x00,0x06]

v_mul_f32_sdwa v244, -v240, v147 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_f32_sdwa v244, -v240, v147 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0xe9,0x11,0xf0,0x16,0x16,0x06]

v_mul_hi_i32_i24_sdwa v62, v4, v57 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_hi_i32_i24_sdwa v62, v4, v57 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x7c,0x14,0x04,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v60, ttmp10, ttmp1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0
// CHECK: v_mul_hi_u32_u24_sdwa v60, ttmp10, ttmp1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0 ; encoding: [0xf9,0xda,0x78,0x18,0x76,0x16,0x83,0x80]

v_mul_i32_i24_sdwa v44, v67, s29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_i32_i24_sdwa v44, v67, s29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x58,0x12,0x43,0x16,0x06,0x86]

v_mul_legacy_f32_sdwa v79, v74, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_legacy_f32_sdwa v79, v74, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x9e,0x0e,0x4a,0x16,0x06,0x06]

v_mul_u32_u24_sdwa v70, v32, v74 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_u32_u24_sdwa v70, v32, v74 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x8c,0x16,0x20,0x08,0x06,0x06]

v_not_b32_sdwa v3, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_not_b32_sdwa v3, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x6e,0x06,0x7e,0x4d,0x16,0x01,0x00]

v_or_b32_sdwa v46, v92, v19 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_or_b32_sdwa v46, v92, v19 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x5c,0x38,0x5c,0x12,0x06,0x06]

v_rcp_f16_sdwa v33, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rcp_f16_sdwa v33, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xa8,0x42,0x7e,0x3a,0x16,0x06,0x00]

v_rcp_f32_sdwa v14, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rcp_f32_sdwa v14, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x54,0x1c,0x7e,0x5a,0x16,0x06,0x00]

v_rcp_iflag_f32_sdwa v241, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rcp_iflag_f32_sdwa v241, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x56,0xe2,0x7f,0x1e,0x16,0x16,0x00]

v_rndne_f16_sdwa v78, v137 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rndne_f16_sdwa v78, v137 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xbc,0x9c,0x7e,0x89,0x11,0x06,0x00]

v_rndne_f32_sdwa v71, |v50| clamp mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rndne_f32_sdwa v71, |v50| clamp mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x46,0x8e,0x7e,0x32,0xb6,0x26,0x00]

v_rsq_f16_sdwa v126, |s83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2
// CHECK: v_rsq_f16_sdwa v126, |s83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 ; encoding: [0xf9,0xac,0xfc,0x7e,0x53,0x16,0xa2,0x00]

v_rsq_f32_sdwa v39, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_rsq_f32_sdwa v39, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x5c,0x4e,0x7e,0x1e,0x16,0x14,0x00]

v_sat_pk_u8_i16_sdwa v25, s8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sat_pk_u8_i16_sdwa v25, s8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xc4,0x32,0x7e,0x08,0x16,0x86,0x00]

v_sin_f16_sdwa v116, v57 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_sin_f16_sdwa v116, v57 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0xc0,0xe8,0x7e,0x39,0x01,0x06,0x00]

v_sin_f32_sdwa v133, v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sin_f32_sdwa v133, v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6a,0x0a,0x7f,0x1e,0x16,0x06,0x00]

v_sqrt_f16_sdwa v2, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// CHECK: v_sqrt_f16_sdwa v2, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0xaa,0x04,0x7e,0x3d,0x16,0x10,0x00]

v_sqrt_f32_sdwa v234, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sqrt_f32_sdwa v234, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x66,0xd4,0x7f,0x41,0x16,0x06,0x00]

v_sub_co_ci_u32_sdwa v63, vcc_lo, sext(v59), v64, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_sub_co_ci_u32_sdwa v63, vcc_lo, sext(v59), v64, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x80,0x7e,0x52,0x3b,0x16,0x0b,0x06]

v_sub_f16_sdwa v45, |44|, v25 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f16_sdwa v45, |44|, v25 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x5a,0x66,0xac,0x96,0xa6,0x06]

v_sub_f32_sdwa v72, v85, -ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f32_sdwa v72, v85, -ttmp5 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x90,0x08,0x55,0x16,0x06,0x96]

v_sub_nc_u32_sdwa v0, v70, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_nc_u32_sdwa v0, v70, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9a,0x00,0x4c,0x46,0x16,0x06,0x06]

v_subrev_co_ci_u32_sdwa v44, vcc_lo, v138, v14, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_co_ci_u32_sdwa v44, vcc_lo, v138, v14, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1c,0x58,0x54,0x8a,0x16,0x06,0x06]

v_subrev_f16_sdwa v8, v88, v5 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_subrev_f16_sdwa v8, v88, v5 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x0a,0x10,0x68,0x58,0x34,0x01,0x06]

v_subrev_f32_sdwa v47, v80, v43 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_subrev_f32_sdwa v47, v80, v43 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x56,0x5e,0x0a,0x50,0x16,0x06,0x02]

v_subrev_nc_u32_sdwa v49, v83, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_nc_u32_sdwa v49, v83, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9a,0x62,0x4e,0x53,0x16,0x06,0x06]

v_trunc_f16_sdwa v181, v28 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_3
// CHECK: v_trunc_f16_sdwa v181, v28 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_3 ; encoding: [0xf9,0xba,0x6a,0x7f,0x1c,0x0e,0x03,0x00]

v_trunc_f32_sdwa v77, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_trunc_f32_sdwa v77, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x42,0x9a,0x7e,0x04,0x16,0x06,0x00]

v_xnor_b32_sdwa v8, v70, v35 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_xnor_b32_sdwa v8, v70, v35 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0x10,0x3c,0x46,0x26,0x06,0x06]

v_xor_b32_sdwa v248, v98, v141 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_xor_b32_sdwa v248, v98, v141 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0xf1,0x3b,0x62,0x0e,0x06,0x06]
