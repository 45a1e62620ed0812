// SDWA forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_add_u32_sdwa v30, vcc, v240, v60 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_u32_sdwa v30, vcc, v240, v60 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x78,0x3c,0x32,0xf0,0x10,0x06,0x06]

v_addc_u32_sdwa v68, vcc, v255, v40, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_addc_u32_sdwa v68, vcc, v255, v40, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x88,0x38,0xff,0x16,0x06,0x06]

v_cmp_class_f16 vcc, -v81, v64 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_class_f16 vcc, -v81, v64 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x80,0x28,0x7c,0x51,0x00,0x16,0x06]

v_cmp_class_f32 vcc, v73, v87 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_class_f32 vcc, v73, v87 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xae,0x20,0x7c,0x49,0x00,0x06,0x02]

v_cmp_eq_f16 vcc, v13, v40 clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_f16 vcc, v13, v40 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x44,0x7c,0x0d,0x20,0x06,0x06]

v_cmp_eq_f32 vcc, |v12|, v56 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_f32 vcc, |v12|, v56 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x84,0x7c,0x0c,0x00,0x26,0x06]

v_cmp_eq_i16 vcc, sext(v255), v88 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmp_eq_i16 vcc, sext(v255), v88 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0xb0,0x44,0x7d,0xff,0x00,0x0e,0x03]

v_cmp_eq_i32 vcc, v11, v75 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_i32 vcc, v11, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x84,0x7d,0x0b,0x00,0x06,0x06]

v_cmp_eq_u16 vcc, v8, v99 src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_cmp_eq_u16 vcc, v8, v99 src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0xc6,0x54,0x7d,0x08,0x00,0x05,0x06]

v_cmp_eq_u32 vcc, v16, v14 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_u32 vcc, v16, v14 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1c,0x94,0x7d,0x10,0x00,0x06,0x06]

v_cmp_f_f16 vcc, v121, v18 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_f16 vcc, v121, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x40,0x7c,0x79,0x00,0x06,0x06]

v_cmp_f_f32 vcc, v58, v255 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_f_f32 vcc, v58, v255 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xfe,0x81,0x7c,0x3a,0x00,0x06,0x04]

v_cmp_f_i16 vcc, sext(v110), v79 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_i16 vcc, sext(v110), v79 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9e,0x40,0x7d,0x6e,0x00,0x0e,0x06]

v_cmp_f_i32 vcc, v255, v196 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_f_i32 vcc, v255, v196 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x88,0x81,0x7d,0xff,0x00,0x00,0x06]

v_cmp_f_u16 vcc, v30, v26 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_u16 vcc, v30, v26 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x34,0x50,0x7d,0x1e,0x00,0x06,0x06]

v_cmp_f_u32 vcc, v10, v2 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_f_u32 vcc, v10, v2 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x04,0x90,0x7d,0x0a,0x00,0x02,0x06]

v_cmp_ge_f16 vcc, v49, v18 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_ge_f16 vcc, v49, v18 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x24,0x4c,0x7c,0x31,0x00,0x06,0x04]

v_cmp_ge_f32 vcc, v65, v70 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f32 vcc, v65, v70 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x8c,0x7c,0x41,0x00,0x06,0x06]

v_cmp_ge_i16 vcc, v8, v76 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_i16 vcc, v8, v76 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0x4c,0x7d,0x08,0x00,0x06,0x06]

v_cmp_ge_i32 vcc, v37, v91 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_ge_i32 vcc, v37, v91 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xb6,0x8c,0x7d,0x25,0x00,0x00,0x06]

v_cmp_ge_u16 vcc, v62, v84 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_ge_u16 vcc, v62, v84 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xa8,0x5c,0x7d,0x3e,0x00,0x06,0x04]

v_cmp_ge_u32 vcc, v109, sext(v94) src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_ge_u32 vcc, v109, sext(v94) src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xbc,0x9c,0x7d,0x6d,0x00,0x00,0x0e]

v_cmp_gt_f16 vcc, v144, v177 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f16 vcc, v144, v177 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0x49,0x7c,0x90,0x00,0x06,0x06]

v_cmp_gt_f32 vcc, v77, v34 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f32 vcc, v77, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0x88,0x7c,0x4d,0x00,0x06,0x06]

v_cmp_gt_i16 vcc, v122, sext(v125) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i16 vcc, v122, sext(v125) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfa,0x48,0x7d,0x7a,0x00,0x06,0x0e]

v_cmp_gt_i32 vcc, v0, v36 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_gt_i32 vcc, v0, v36 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x48,0x88,0x7d,0x00,0x00,0x00,0x06]

v_cmp_gt_u16 vcc, v184, sext(v74) src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmp_gt_u16 vcc, v184, sext(v74) src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x94,0x58,0x7d,0xb8,0x00,0x01,0x0e]

v_cmp_gt_u32 vcc, v9, sext(v195) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_u32 vcc, v9, sext(v195) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x86,0x99,0x7d,0x09,0x00,0x06,0x0e]

v_cmp_le_f16 vcc, v82, |v35| src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_le_f16 vcc, v82, |v35| src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x46,0x46,0x7c,0x52,0x00,0x02,0x26]

v_cmp_le_f32 vcc, |v7|, v35 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f32 vcc, |v7|, v35 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0x86,0x7c,0x07,0x00,0x26,0x06]

v_cmp_le_i16 vcc, v247, v78 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_i16 vcc, v247, v78 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9c,0x46,0x7d,0xf7,0x00,0x06,0x06]

v_cmp_le_i32 vcc, v80, v92 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_le_i32 vcc, v80, v92 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xb8,0x86,0x7d,0x50,0x00,0x00,0x06]

v_cmp_le_u16 vcc, v247, v36 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_le_u16 vcc, v247, v36 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x48,0x56,0x7d,0xf7,0x00,0x06,0x00]

v_cmp_le_u32 vcc, v8, v50 src0_sel:BYTE_1 src1_sel:WORD_1
// CHECK: v_cmp_le_u32 vcc, v8, v50 src0_sel:BYTE_1 src1_sel:WORD_1 ; encoding: [0xf9,0x64,0x96,0x7d,0x08,0x00,0x01,0x05]

v_cmp_lg_f16 vcc, v19, v54 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f16 vcc, v19, v54 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6c,0x4a,0x7c,0x13,0x00,0x06,0x06]

v_cmp_lg_f32 vcc, v55, v4 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f32 vcc, v55, v4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0x8a,0x7c,0x37,0x00,0x06,0x06]

v_cmp_lt_f16 vcc, v0, v10 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f16 vcc, v0, v10 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x14,0x42,0x7c,0x00,0x00,0x06,0x06]

v_cmp_lt_f32 vcc, v65, v198 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_f32 vcc, v65, v198 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x83,0x7c,0x41,0x00,0x06,0x06]

v_cmp_lt_i16 vcc, v52, v189 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_i16 vcc, v52, v189 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x43,0x7d,0x34,0x00,0x06,0x06]

v_cmp_lt_i32 vcc, v26, v4 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_i32 vcc, v26, v4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0x82,0x7d,0x1a,0x00,0x06,0x06]

v_cmp_lt_u16 vcc, v199, v24 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmp_lt_u16 vcc, v199, v24 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x30,0x52,0x7d,0xc7,0x00,0x00,0x06]

v_cmp_lt_u32 vcc, v55, sext(v162) clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u32 vcc, v55, sext(v162) clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0x93,0x7d,0x37,0x20,0x06,0x0e]

v_cmp_ne_i16 vcc, v30, v67 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_ne_i16 vcc, v30, v67 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x86,0x4a,0x7d,0x1e,0x00,0x06,0x00]

v_cmp_ne_i32 vcc, v88, v80 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ne_i32 vcc, v88, v80 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0x8a,0x7d,0x58,0x00,0x06,0x06]

v_cmp_ne_u16 vcc, sext(v42), v255 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_ne_u16 vcc, sext(v42), v255 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0xfe,0x5b,0x7d,0x2a,0x00,0x0c,0x06]

v_cmp_ne_u32 vcc, v51, v178 src0_sel:BYTE_0 src1_sel:BYTE_2
// CHECK: v_cmp_ne_u32 vcc, v51, v178 src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0x64,0x9b,0x7d,0x33,0x00,0x00,0x02]

v_cmp_neq_f16 vcc, v94, v39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_neq_f16 vcc, v94, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x5a,0x7c,0x5e,0x00,0x06,0x06]

v_cmp_neq_f32 vcc, v31, v115 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_neq_f32 vcc, v31, v115 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0xe6,0x9a,0x7c,0x1f,0x00,0x04,0x06]

v_cmp_nge_f16 vcc, |v255|, v27 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_nge_f16 vcc, |v255|, v27 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x36,0x52,0x7c,0xff,0x00,0x26,0x00]

v_cmp_nge_f32 vcc, v22, v68 clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f32 vcc, v22, v68 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x92,0x7c,0x16,0x20,0x06,0x06]

v_cmp_ngt_f16 vcc, v32, v91 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f16 vcc, v32, v91 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0x56,0x7c,0x20,0x00,0x06,0x06]

v_cmp_ngt_f32 vcc, -v255, v14 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f32 vcc, -v255, v14 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1c,0x96,0x7c,0xff,0x00,0x16,0x06]

v_cmp_nle_f16 vcc, v66, |v28| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nle_f16 vcc, v66, |v28| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0x58,0x7c,0x42,0x00,0x06,0x26]

v_cmp_nle_f32 vcc, v123, v81 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nle_f32 vcc, v123, v81 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x98,0x7c,0x7b,0x00,0x06,0x06]

v_cmp_nlg_f16 vcc, v77, v40 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlg_f16 vcc, v77, v40 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x50,0x54,0x7c,0x4d,0x00,0x06,0x06]

v_cmp_nlg_f32 vcc, v65, v64 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_nlg_f32 vcc, v65, v64 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x80,0x94,0x7c,0x41,0x00,0x06,0x01]

v_cmp_nlt_f16 vcc, v14, v55 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlt_f16 vcc, v14, v55 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6e,0x5c,0x7c,0x0e,0x00,0x06,0x06]

v_cmp_nlt_f32 vcc, v116, v32 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlt_f32 vcc, v116, v32 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x40,0x9c,0x7c,0x74,0x00,0x06,0x06]

v_cmp_o_f16 vcc, |v106|, |v255| src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmp_o_f16 vcc, |v106|, |v255| src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0xfe,0x4f,0x7c,0x6a,0x00,0x23,0x26]

v_cmp_o_f32 vcc, v220, |v81| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f32 vcc, v220, |v81| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x8e,0x7c,0xdc,0x00,0x06,0x26]

v_cmp_t_i16 vcc, v37, v74 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_t_i16 vcc, v37, v74 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x94,0x4e,0x7d,0x25,0x00,0x06,0x04]

v_cmp_t_i32 vcc, v8, sext(v42) src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_t_i32 vcc, v8, sext(v42) src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x54,0x8e,0x7d,0x08,0x00,0x06,0x0a]

v_cmp_t_u16 vcc, v30, v240 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_t_u16 vcc, v30, v240 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe0,0x5f,0x7d,0x1e,0x00,0x06,0x06]

v_cmp_t_u32 vcc, v74, sext(v15) src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmp_t_u32 vcc, v74, sext(v15) src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x1e,0x9e,0x7d,0x4a,0x00,0x01,0x0e]

v_cmp_tru_f16 vcc, v189, v108 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_tru_f16 vcc, v189, v108 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd8,0x5e,0x7c,0xbd,0x00,0x06,0x06]

v_cmp_tru_f32 vcc, v246, v255 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_tru_f32 vcc, v246, v255 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xfe,0x9f,0x7c,0xf6,0x00,0x02,0x06]

v_cmp_u_f16 vcc, -v255, v28 clamp src0_sel:BYTE_0 src1_sel:BYTE_2
// CHECK: v_cmp_u_f16 vcc, -v255, v28 clamp src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0x38,0x50,0x7c,0xff,0x20,0x10,0x02]

v_cmp_u_f32 vcc, v55, |v255| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_u_f32 vcc, v55, |v255| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x91,0x7c,0x37,0x00,0x06,0x26]

v_cmpx_class_f16 vcc, v45, sext(v105) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f16 vcc, v45, sext(v105) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd2,0x2a,0x7c,0x2d,0x00,0x06,0x0e]

v_cmpx_class_f32 vcc, v47, v33 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f32 vcc, v47, v33 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x42,0x22,0x7c,0x2f,0x00,0x06,0x06]

v_cmpx_eq_f16 vcc, v91, -|v119| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_f16 vcc, v91, -|v119| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xee,0x64,0x7c,0x5b,0x00,0x06,0x36]

v_cmpx_eq_f32 vcc, v22, v50 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_f32 vcc, v22, v50 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x64,0xa4,0x7c,0x16,0x00,0x06,0x06]

v_cmpx_eq_i16 vcc, sext(v87), v25 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_i16 vcc, sext(v87), v25 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x64,0x7d,0x57,0x00,0x0e,0x06]

v_cmpx_eq_i32 vcc, v91, v48 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_i32 vcc, v91, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0xa4,0x7d,0x5b,0x00,0x06,0x06]

v_cmpx_eq_u16 vcc, v234, v75 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_u16 vcc, v234, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x74,0x7d,0xea,0x00,0x06,0x06]

v_cmpx_eq_u32 vcc, sext(v235), v21 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_eq_u32 vcc, sext(v235), v21 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2a,0xb4,0x7d,0xeb,0x00,0x0e,0x06]

v_cmpx_f_f16 vcc, v44, v242 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_f_f16 vcc, v44, v242 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xe4,0x61,0x7c,0x2c,0x00,0x06,0x00]

v_cmpx_f_f32 vcc, v28, v7 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_f32 vcc, v28, v7 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0e,0xa0,0x7c,0x1c,0x00,0x06,0x06]

v_cmpx_f_i16 vcc, v80, v31 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_i16 vcc, v80, v31 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3e,0x60,0x7d,0x50,0x00,0x06,0x06]

v_cmpx_f_i32 vcc, v126, v245 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_i32 vcc, v126, v245 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xea,0xa1,0x7d,0x7e,0x00,0x06,0x06]

v_cmpx_f_u16 vcc, v132, v2 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_u16 vcc, v132, v2 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0x70,0x7d,0x84,0x00,0x06,0x06]

v_cmpx_f_u32 vcc, v151, v58 src0_sel:WORD_0 src1_sel:BYTE_0
// CHECK: v_cmpx_f_u32 vcc, v151, v58 src0_sel:WORD_0 src1_sel:BYTE_0 ; encoding: [0xf9,0x74,0xb0,0x7d,0x97,0x00,0x04,0x00]

v_cmpx_ge_f16 vcc, v3, v28 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f16 vcc, v3, v28 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x38,0x6c,0x7c,0x03,0x00,0x06,0x06]

v_cmpx_ge_f32 vcc, v18, -v255 clamp src0_sel:BYTE_0 src1_sel:BYTE_2
// CHECK: v_cmpx_ge_f32 vcc, v18, -v255 clamp src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0xfe,0xad,0x7c,0x12,0x20,0x00,0x12]

v_cmpx_ge_i16 vcc, v36, v71 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i16 vcc, v36, v71 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0x6c,0x7d,0x24,0x00,0x06,0x06]

v_cmpx_ge_i32 vcc, v20, sext(v116) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i32 vcc, v20, sext(v116) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe8,0xac,0x7d,0x14,0x00,0x06,0x0e]

v_cmpx_ge_u16 vcc, v1, v60 clamp src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmpx_ge_u16 vcc, v1, v60 clamp src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x78,0x7c,0x7d,0x01,0x20,0x06,0x02]

v_cmpx_ge_u32 vcc, v180, v35 clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_u32 vcc, v180, v35 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0xbc,0x7d,0xb4,0x20,0x06,0x06]

v_cmpx_gt_f16 vcc, v49, -v53 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_gt_f16 vcc, v49, -v53 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x6a,0x68,0x7c,0x31,0x00,0x06,0x10]

v_cmpx_gt_f32 vcc, -v117, v48 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f32 vcc, -v117, v48 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x60,0xa8,0x7c,0x75,0x00,0x16,0x06]

v_cmpx_gt_i16 vcc, sext(v255), v0 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_i16 vcc, sext(v255), v0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0x68,0x7d,0xff,0x00,0x0e,0x06]

v_cmpx_gt_i32 vcc, sext(v123), v74 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_gt_i32 vcc, sext(v123), v74 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x94,0xa8,0x7d,0x7b,0x00,0x0e,0x00]

v_cmpx_gt_u16 vcc, v10, v243 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u16 vcc, v10, v243 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe6,0x79,0x7d,0x0a,0x00,0x06,0x06]

v_cmpx_gt_u32 vcc, v10, v50 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmpx_gt_u32 vcc, v10, v50 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x64,0xb8,0x7d,0x0a,0x00,0x06,0x04]

v_cmpx_le_f16 vcc, |v136|, v39 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_f16 vcc, |v136|, v39 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4e,0x66,0x7c,0x88,0x00,0x26,0x06]

v_cmpx_le_f32 vcc, v43, v47 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmpx_le_f32 vcc, v43, v47 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x5e,0xa6,0x7c,0x2b,0x00,0x06,0x03]

v_cmpx_le_i16 vcc, v206, v13 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i16 vcc, v206, v13 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0x66,0x7d,0xce,0x00,0x06,0x06]

v_cmpx_le_i32 vcc, v32, v37 clamp src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_cmpx_le_i32 vcc, v32, v37 clamp src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x4a,0xa6,0x7d,0x20,0x20,0x05,0x06]

v_cmpx_le_u16 vcc, sext(v9), v21 clamp src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_le_u16 vcc, sext(v9), v21 clamp src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x2a,0x76,0x7d,0x09,0x20,0x08,0x06]

v_cmpx_le_u32 vcc, v13, v255 clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_u32 vcc, v13, v255 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xb7,0x7d,0x0d,0x20,0x06,0x06]

v_cmpx_lg_f16 vcc, v53, v43 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lg_f16 vcc, v53, v43 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0x6a,0x7c,0x35,0x00,0x06,0x06]

v_cmpx_lg_f32 vcc, v64, v169 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lg_f32 vcc, v64, v169 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x52,0xab,0x7c,0x40,0x00,0x06,0x06]

v_cmpx_lt_f16 vcc, v255, v52 clamp src0_sel:BYTE_1 src1_sel:BYTE_0
// CHECK: v_cmpx_lt_f16 vcc, v255, v52 clamp src0_sel:BYTE_1 src1_sel:BYTE_0 ; encoding: [0xf9,0x68,0x62,0x7c,0xff,0x20,0x01,0x00]

v_cmpx_lt_f32 vcc, v9, |v129| src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_lt_f32 vcc, v9, |v129| src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x02,0xa3,0x7c,0x09,0x00,0x00,0x26]

v_cmpx_lt_i16 vcc, v32, v81 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_i16 vcc, v32, v81 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa2,0x62,0x7d,0x20,0x00,0x06,0x06]

v_cmpx_lt_i32 vcc, v0, v89 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_lt_i32 vcc, v0, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0xa2,0x7d,0x00,0x00,0x06,0x06]

v_cmpx_lt_u16 vcc, v18, v25 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_lt_u16 vcc, v18, v25 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x32,0x72,0x7d,0x12,0x00,0x00,0x06]

v_cmpx_lt_u32 vcc, v43, v127 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_lt_u32 vcc, v43, v127 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xfe,0xb2,0x7d,0x2b,0x00,0x06,0x00]

v_cmpx_ne_i16 vcc, v12, v42 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmpx_ne_i16 vcc, v12, v42 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x54,0x6a,0x7d,0x0c,0x00,0x06,0x01]

v_cmpx_ne_i32 vcc, v13, v51 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_ne_i32 vcc, v13, v51 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x66,0xaa,0x7d,0x0d,0x00,0x02,0x06]

v_cmpx_ne_u16 vcc, v62, v5 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_u16 vcc, v62, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x7a,0x7d,0x3e,0x00,0x06,0x06]

v_cmpx_ne_u32 vcc, v51, v6 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ne_u32 vcc, v51, v6 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0c,0xba,0x7d,0x33,0x00,0x06,0x06]

v_cmpx_neq_f16 vcc, v70, v9 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_neq_f16 vcc, v70, v9 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x12,0x7a,0x7c,0x46,0x00,0x00,0x06]

v_cmpx_neq_f32 vcc, -|v59|, v93 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_neq_f32 vcc, -|v59|, v93 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0xba,0x7c,0x3b,0x00,0x36,0x06]

v_cmpx_nge_f16 vcc, v36, v42 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nge_f16 vcc, v36, v42 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x54,0x72,0x7c,0x24,0x00,0x06,0x06]

v_cmpx_nge_f32 vcc, -|v55|, -|v113| src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmpx_nge_f32 vcc, -|v55|, -|v113| src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0xe2,0xb2,0x7c,0x37,0x00,0x34,0x36]

v_cmpx_ngt_f16 vcc, v255, |v116| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ngt_f16 vcc, v255, |v116| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe8,0x76,0x7c,0xff,0x00,0x06,0x26]

v_cmpx_ngt_f32 vcc, v3, v25 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_ngt_f32 vcc, v3, v25 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x32,0xb6,0x7c,0x03,0x00,0x01,0x06]

v_cmpx_nle_f16 vcc, v35, v63 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmpx_nle_f16 vcc, v35, v63 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x7e,0x78,0x7c,0x23,0x00,0x06,0x03]

v_cmpx_nle_f32 vcc, |v213|, v222 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nle_f32 vcc, |v213|, v222 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbc,0xb9,0x7c,0xd5,0x00,0x26,0x06]

v_cmpx_nlg_f16 vcc, -v28, v17 clamp src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_nlg_f16 vcc, -v28, v17 clamp src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x22,0x74,0x7c,0x1c,0x20,0x11,0x06]

v_cmpx_nlg_f32 vcc, v81, v16 clamp src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlg_f32 vcc, v81, v16 clamp src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x20,0xb4,0x7c,0x51,0x20,0x06,0x06]

v_cmpx_nlt_f16 vcc, v57, v73 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_nlt_f16 vcc, v57, v73 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x92,0x7c,0x7c,0x39,0x00,0x06,0x06]

v_cmpx_nlt_f32 vcc, v23, -v18 clamp src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmpx_nlt_f32 vcc, v23, -v18 clamp src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x24,0xbc,0x7c,0x17,0x20,0x06,0x14]

v_cmpx_o_f16 vcc, v80, v34 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_o_f16 vcc, v80, v34 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x44,0x6e,0x7c,0x50,0x00,0x06,0x06]

v_cmpx_o_f32 vcc, v91, -v36 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_o_f32 vcc, v91, -v36 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x48,0xae,0x7c,0x5b,0x00,0x06,0x16]

v_cmpx_t_i16 vcc, v95, v5 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_i16 vcc, v95, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x6e,0x7d,0x5f,0x00,0x06,0x06]

v_cmpx_t_i32 vcc, v5, v30 src0_sel:BYTE_0 src1_sel:BYTE_2
// CHECK: v_cmpx_t_i32 vcc, v5, v30 src0_sel:BYTE_0 src1_sel:BYTE_2 ; encoding: [0xf9,0x3c,0xae,0x7d,0x05,0x00,0x00,0x02]

v_cmpx_t_u16 vcc, v86, v118 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_t_u16 vcc, v86, v118 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xec,0x7e,0x7d,0x56,0x00,0x06,0x00]

v_cmpx_t_u32 vcc, v6, sext(v109) src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_u32 vcc, v6, sext(v109) src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xda,0xbe,0x7d,0x06,0x00,0x06,0x0e]

v_cmpx_tru_f16 vcc, v41, v20 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f16 vcc, v41, v20 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x7e,0x7c,0x29,0x00,0x06,0x06]

v_cmpx_tru_f32 vcc, v28, v49 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f32 vcc, v28, v49 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x62,0xbe,0x7c,0x1c,0x00,0x06,0x06]

v_cmpx_u_f16 vcc, v68, v21 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f16 vcc, v68, v21 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2a,0x70,0x7c,0x44,0x00,0x06,0x06]

v_cmpx_u_f32 vcc, v11, v255 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f32 vcc, v11, v255 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0xb1,0x7c,0x0b,0x00,0x06,0x06]

v_mac_f16_sdwa v47, v255, v29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_mac_f16_sdwa v47, v255, v29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0x3a,0x5e,0x46,0xff,0x16,0x06,0x05]

v_mac_f32_sdwa v43, v87, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mac_f32_sdwa v43, v87, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x80,0x56,0x2c,0x57,0x16,0x06,0x06]

v_sub_u32_sdwa v15, vcc, v53, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_sub_u32_sdwa v15, vcc, v53, v47 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x5e,0x1e,0x34,0x35,0x06,0x06,0x00]

v_subb_u32_sdwa v231, vcc, v45, v0, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subb_u32_sdwa v231, vcc, v45, v0, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x00,0xce,0x3b,0x2d,0x10,0x06,0x06]

v_subbrev_u32_sdwa v69, vcc, v31, v183, vcc dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subbrev_u32_sdwa v69, vcc, v31, v183, vcc dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6e,0x8b,0x3c,0x1f,0x12,0x06,0x06]

v_subrev_u32_sdwa v123, vcc, v43, sext(v86) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_u32_sdwa v123, vcc, v43, sext(v86) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xac,0xf6,0x36,0x2b,0x16,0x06,0x0e]
