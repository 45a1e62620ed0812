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

v_add_f16_sdwa v46, v63, v58 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_add_f16_sdwa v46, v63, v58 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x74,0x5c,0x3e,0x3f,0x15,0x04,0x06]

v_add_f32_sdwa v93, v92, |v83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_add_f32_sdwa v93, v92, |v83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0xa6,0xba,0x02,0x5c,0x16,0x01,0x26]

v_add_u16_sdwa v63, v198, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_u16_sdwa v63, v198, v8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x7e,0x4c,0xc6,0x16,0x06,0x06]

v_and_b32_sdwa v213, v26, v75 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_and_b32_sdwa v213, v26, v75 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0xaa,0x27,0x1a,0x16,0x06,0x06]

v_ashrrev_i16_sdwa v13, sext(v80), v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ashrrev_i16_sdwa v13, sext(v80), v56 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0x1a,0x58,0x50,0x16,0x0e,0x06]

v_ashrrev_i32_sdwa v104, v7, v103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ashrrev_i32_sdwa v104, v7, v103 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0xd0,0x22,0x07,0x16,0x06,0x06]

v_bfrev_b32_sdwa v57, v3 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_bfrev_b32_sdwa v57, v3 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x58,0x72,0x7e,0x03,0x22,0x06,0x00]

v_ceil_f16_sdwa v15, v12 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_ceil_f16_sdwa v15, v12 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x8a,0x1e,0x7e,0x0c,0x10,0x01,0x00]

v_ceil_f32_sdwa v245, -v102 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ceil_f32_sdwa v245, -v102 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3a,0xea,0x7f,0x66,0x16,0x16,0x00]

v_cndmask_b32_sdwa v90, -v54, |v26|, vcc dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cndmask_b32_sdwa v90, -v54, |v26|, vcc dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x34,0xb4,0x00,0x36,0x08,0x14,0x26]

v_cos_f16_sdwa v90, v120 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cos_f16_sdwa v90, v120 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x94,0xb4,0x7e,0x78,0x16,0x06,0x00]

v_cos_f32_sdwa v89, -v81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cos_f32_sdwa v89, -v81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x54,0xb2,0x7e,0x51,0x16,0x16,0x00]

v_cvt_f16_i16_sdwa v83, v204 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_cvt_f16_i16_sdwa v83, v204 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x74,0xa6,0x7e,0xcc,0x00,0x06,0x00]

v_cvt_f16_u16_sdwa v255, v92 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f16_u16_sdwa v255, v92 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x72,0xfe,0x7f,0x5c,0x16,0x06,0x00]

v_cvt_i16_f16_sdwa v175, v63 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1
// CHECK: v_cvt_i16_f16_sdwa v175, v63 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 ; encoding: [0xf9,0x78,0x5e,0x7f,0x3f,0x16,0x05,0x00]

v_cvt_u16_f16_sdwa v255, -v110 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_cvt_u16_f16_sdwa v255, -v110 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x76,0xfe,0x7f,0x6e,0x06,0x16,0x00]

v_exp_f16_sdwa v102, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_f16_sdwa v102, -v31 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x82,0xcc,0x7e,0x1f,0x16,0x16,0x00]

v_exp_f32_sdwa v27, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_f32_sdwa v27, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x40,0x36,0x7e,0x34,0x16,0x06,0x00]

v_exp_legacy_f32_sdwa v97, v57 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_legacy_f32_sdwa v97, v57 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x96,0xc2,0x7e,0x39,0x10,0x06,0x00]

v_ffbh_i32_sdwa v188, sext(v36) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_ffbh_i32_sdwa v188, sext(v36) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x5e,0x78,0x7f,0x24,0x0e,0x0e,0x00]

v_ffbh_u32_sdwa v3, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ffbh_u32_sdwa v3, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x5a,0x06,0x7e,0x34,0x16,0x06,0x00]

v_ffbl_b32_sdwa v92, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// CHECK: v_ffbl_b32_sdwa v92, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x5c,0xb8,0x7e,0x35,0x16,0x00,0x00]

v_floor_f16_sdwa v255, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_floor_f16_sdwa v255, v66 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x88,0xfe,0x7f,0x42,0x16,0x06,0x00]

v_floor_f32_sdwa v19, v128 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2
// CHECK: v_floor_f32_sdwa v19, v128 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 ; encoding: [0xf9,0x3e,0x26,0x7e,0x80,0x16,0x02,0x00]

v_fract_f16_sdwa v80, v80 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_fract_f16_sdwa v80, v80 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x90,0xa0,0x7e,0x50,0x13,0x06,0x00]

v_fract_f32_sdwa v9, v243 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_fract_f32_sdwa v9, v243 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x36,0x12,0x7e,0xf3,0x15,0x06,0x00]

v_frexp_exp_i16_f16_sdwa v59, |v255| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_frexp_exp_i16_f16_sdwa v59, |v255| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x86,0x76,0x7e,0xff,0x16,0x24,0x00]

v_frexp_exp_i32_f32_sdwa v6, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_frexp_exp_i32_f32_sdwa v6, v84 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x66,0x0c,0x7e,0x54,0x06,0x06,0x00]

v_frexp_mant_f16_sdwa v240, v88 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_frexp_mant_f16_sdwa v240, v88 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x84,0xe0,0x7f,0x58,0x16,0x04,0x00]

v_frexp_mant_f32_sdwa v5, |v255| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_frexp_mant_f32_sdwa v5, |v255| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x68,0x0a,0x7e,0xff,0x16,0x26,0x00]

v_ldexp_f16_sdwa v80, -|v97|, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ldexp_f16_sdwa v80, -|v97|, v50 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x64,0xa0,0x66,0x61,0x06,0x36,0x06]

v_log_f16_sdwa v79, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_log_f16_sdwa v79, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x80,0x9e,0x7e,0x26,0x16,0x06,0x00]

v_log_f32_sdwa v119, v20 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_log_f32_sdwa v119, v20 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x42,0xee,0x7e,0x14,0x16,0x06,0x00]

v_log_legacy_f32_sdwa v241, -v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_log_legacy_f32_sdwa v241, -v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x98,0xe2,0x7f,0xff,0x16,0x16,0x00]

v_lshlrev_b16_sdwa v3, v11, v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshlrev_b16_sdwa v3, v11, v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3c,0x06,0x54,0x0b,0x16,0x06,0x06]

v_lshlrev_b32_sdwa v68, v59, sext(v73) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshlrev_b32_sdwa v68, v59, sext(v73) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x92,0x88,0x24,0x3b,0x06,0x06,0x0e]

v_lshrrev_b16_sdwa v89, v30, v55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_lshrrev_b16_sdwa v89, v30, v55 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x6e,0xb2,0x56,0x1e,0x16,0x04,0x06]

v_lshrrev_b32_sdwa v255, v37, v91 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshrrev_b32_sdwa v255, v37, v91 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb6,0xfe,0x21,0x25,0x16,0x06,0x06]

v_max_f16_sdwa v24, v123, v115 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_max_f16_sdwa v24, v123, v115 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0xe6,0x30,0x5a,0x7b,0x02,0x06,0x03]

v_max_f32_sdwa v80, -v203, -v119 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
// CHECK: v_max_f32_sdwa v80, -v203, -v119 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0 ; encoding: [0xf9,0xee,0xa0,0x16,0xcb,0x06,0x13,0x10]

v_max_i16_sdwa v27, v73, v245 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_i16_sdwa v27, v73, v245 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xea,0x37,0x60,0x49,0x30,0x06,0x06]

v_max_i32_sdwa v51, v199, sext(v85) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_max_i32_sdwa v51, v199, sext(v85) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xaa,0x66,0x1a,0xc7,0x36,0x06,0x0a]

v_max_u16_sdwa v72, v78, v14 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_u16_sdwa v72, v78, v14 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1c,0x90,0x5e,0x4e,0x16,0x06,0x06]

v_max_u32_sdwa v255, v95, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_u32_sdwa v255, v95, v85 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xaa,0xfe,0x1f,0x5f,0x0e,0x06,0x06]

v_min_f16_sdwa v90, |v93|, v103 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_f16_sdwa v90, |v93|, v103 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0xb4,0x5c,0x5d,0x0e,0x26,0x06]

v_min_f32_sdwa v155, v12, -v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_f32_sdwa v155, v12, -v9 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x12,0x36,0x15,0x0c,0x16,0x06,0x16]

v_min_i16_sdwa v65, v78, v231 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_min_i16_sdwa v65, v78, v231 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xce,0x83,0x64,0x4e,0x16,0x06,0x04]

v_min_i32_sdwa v195, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_i32_sdwa v195, v4, v198 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8c,0x87,0x19,0x04,0x16,0x06,0x06]

v_min_u16_sdwa v66, v43, v11 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0
// CHECK: v_min_u16_sdwa v66, v43, v11 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0 ; encoding: [0xf9,0x16,0x84,0x62,0x2b,0x11,0x03,0x00]

v_min_u32_sdwa v10, v102, v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_u32_sdwa v10, v102, v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xfe,0x15,0x1c,0x66,0x16,0x06,0x06]

v_mul_f16_sdwa v166, v95, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_mul_f16_sdwa v166, v95, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xb4,0x4c,0x45,0x5f,0x16,0x06,0x00]

v_mul_f32_sdwa v244, -v240, v147 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_f32_sdwa v244, -v240, v147 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0xe9,0x0b,0xf0,0x16,0x16,0x06]

v_mul_hi_i32_i24_sdwa v62, v4, v57 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_hi_i32_i24_sdwa v62, v4, v57 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x72,0x7c,0x0e,0x04,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v60, v118, v109 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0
// CHECK: v_mul_hi_u32_u24_sdwa v60, v118, v109 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0 ; encoding: [0xf9,0xda,0x78,0x12,0x76,0x16,0x03,0x00]

v_mul_i32_i24_sdwa v44, v67, v29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_i32_i24_sdwa v44, v67, v29 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3a,0x58,0x0c,0x43,0x16,0x06,0x06]

v_mul_lo_u16_sdwa v93, v81, sext(v244) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_mul_lo_u16_sdwa v93, v81, sext(v244) clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xe8,0xbb,0x52,0x51,0x36,0x06,0x0d]

v_mul_u32_u24_sdwa v70, v255, v74 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_u32_u24_sdwa v70, v255, v74 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x8c,0x10,0xff,0x08,0x06,0x06]

v_not_b32_sdwa v3, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_not_b32_sdwa v3, v77 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x56,0x06,0x7e,0x4d,0x16,0x01,0x00]

v_or_b32_sdwa v46, sext(v255), v19 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_or_b32_sdwa v46, sext(v255), v19 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x5c,0x28,0xff,0x12,0x0e,0x06]

v_rcp_f16_sdwa v33, v58 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// CHECK: v_rcp_f16_sdwa v33, v58 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x7a,0x42,0x7e,0x3a,0x10,0x03,0x00]

v_rcp_f32_sdwa v14, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rcp_f32_sdwa v14, v90 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x44,0x1c,0x7e,0x5a,0x16,0x06,0x00]

v_rcp_iflag_f32_sdwa v241, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rcp_iflag_f32_sdwa v241, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x46,0xe2,0x7f,0x1e,0x16,0x16,0x00]

v_rndne_f16_sdwa v78, v137 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_rndne_f16_sdwa v78, v137 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x8e,0x9c,0x7e,0x89,0x0e,0x06,0x00]

v_rndne_f32_sdwa v71, |v50| clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rndne_f32_sdwa v71, |v50| clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3c,0x8e,0x7e,0x32,0x36,0x26,0x00]

v_rsq_f16_sdwa v126, |v83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// CHECK: v_rsq_f16_sdwa v126, |v83| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x7e,0xfc,0x7e,0x53,0x16,0x23,0x00]

v_rsq_f32_sdwa v39, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rsq_f32_sdwa v39, -v30 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x48,0x4e,0x7e,0x1e,0x16,0x16,0x00]

v_sin_f16_sdwa v116, v57 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:WORD_0
// CHECK: v_sin_f16_sdwa v116, v57 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:WORD_0 ; encoding: [0xf9,0x92,0xe8,0x7e,0x39,0x0e,0x04,0x00]

v_sin_f32_sdwa v133, v30 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sin_f32_sdwa v133, v30 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x52,0x0a,0x7f,0x1e,0x14,0x06,0x00]

v_sqrt_f16_sdwa v2, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sqrt_f16_sdwa v2, -v61 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x7c,0x04,0x7e,0x3d,0x16,0x16,0x00]

v_sqrt_f32_sdwa v234, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_sqrt_f32_sdwa v234, v65 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x4e,0xd4,0x7f,0x41,0x16,0x06,0x00]

v_sub_f16_sdwa v45, |v172|, v25 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f16_sdwa v45, |v172|, v25 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x32,0x5a,0x40,0xac,0x12,0x26,0x06]

v_sub_f32_sdwa v72, v85, -v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f32_sdwa v72, v85, -v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x90,0x04,0x55,0x16,0x06,0x16]

v_sub_u16_sdwa v9, v30, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_u16_sdwa v9, v30, v53 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x6a,0x12,0x4e,0x1e,0x16,0x06,0x06]

v_subrev_f16_sdwa v8, v88, v255 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_subrev_f16_sdwa v8, v88, v255 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xfe,0x11,0x42,0x58,0x26,0x06,0x01]

v_subrev_f32_sdwa v47, v80, v43 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_f32_sdwa v47, v80, v43 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x56,0x5e,0x06,0x50,0x16,0x06,0x06]

v_subrev_u16_sdwa v255, v255, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_u16_sdwa v255, v255, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0xfe,0x51,0xff,0x16,0x06,0x06]

v_trunc_f16_sdwa v181, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_trunc_f16_sdwa v181, v28 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x8c,0x6a,0x7f,0x1c,0x16,0x01,0x00]

v_trunc_f32_sdwa v77, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_trunc_f32_sdwa v77, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x38,0x9a,0x7e,0x04,0x16,0x06,0x00]

v_xor_b32_sdwa v248, v98, v141 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_xor_b32_sdwa v248, v98, v141 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1a,0xf1,0x2b,0x62,0x0e,0x06,0x06]
