// Forms that these GPUs share. Written by scripts/draw_forms.py.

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

v_cvt_f16_f32_dpp v86, v54 quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f16_f32_dpp v86, v54 quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x14,0xac,0x7e,0x36,0x30,0x00,0xff]

v_cvt_f32_f16_dpp v77, v78 quad_perm:[1,0,2,3] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_f16_dpp v77, v78 quad_perm:[1,0,2,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x16,0x9a,0x7e,0x4e,0xe1,0x00,0xff]

v_cvt_flr_i32_f32_dpp v32, v49 quad_perm:[2,2,2,1] row_mask:0x4 bank_mask:0xf
// CHECK: v_cvt_flr_i32_f32_dpp v32, v49 quad_perm:[2,2,2,1] row_mask:0x4 bank_mask:0xf ; encoding: [0xfa,0x1a,0x40,0x7e,0x31,0x6a,0x00,0x4f]

v_cvt_rpi_i32_f32_dpp v51, v58 row_shl:10 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_rpi_i32_f32_dpp v51, v58 row_shl:10 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x18,0x66,0x7e,0x3a,0x0a,0x01,0xff]

v_nop quad_perm:[3,1,3,2] row_mask:0x8 bank_mask:0xf
// CHECK: v_nop quad_perm:[3,1,3,2] row_mask:0x8 bank_mask:0xf ; encoding: [0xfa,0x00,0x00,0x7e,0x00,0xb7,0x00,0x8f]

v_cvt_f16_f32_sdwa v0, v89 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_cvt_f16_f32_sdwa v0, v89 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x14,0x00,0x7e,0x59,0x16,0x01,0x00]

v_cvt_f32_f16_sdwa v53, v95 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_f16_sdwa v53, v95 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x16,0x6a,0x7e,0x5f,0x16,0x06,0x00]

v_cvt_f32_i32_sdwa v89, v149 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_i32_sdwa v89, v149 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0a,0xb2,0x7e,0x95,0x16,0x06,0x00]

v_cvt_f32_u32_sdwa v80, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_u32_sdwa v80, v64 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0c,0xa0,0x7e,0x40,0x16,0x06,0x00]

v_cvt_f32_ubyte0_sdwa v246, v61 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte0_sdwa v246, v61 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x22,0xec,0x7f,0x3d,0x36,0x06,0x00]

v_cvt_f32_ubyte1_sdwa v31, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte1_sdwa v31, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x24,0x3e,0x7e,0x00,0x30,0x06,0x00]

v_cvt_f32_ubyte2_sdwa v91, v149 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte2_sdwa v91, v149 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x26,0xb6,0x7e,0x95,0x13,0x06,0x00]

v_cvt_f32_ubyte3_sdwa v20, v164 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte3_sdwa v20, v164 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x28,0x28,0x7e,0xa4,0x16,0x06,0x00]

v_cvt_flr_i32_f32_sdwa v12, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_flr_i32_f32_sdwa v12, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1a,0x18,0x7e,0x00,0x16,0x06,0x00]

v_cvt_i32_f32_sdwa v55, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_cvt_i32_f32_sdwa v55, v16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x10,0x6e,0x7e,0x10,0x16,0x04,0x00]

v_cvt_off_f32_i4_sdwa v4, v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_off_f32_i4_sdwa v4, v113 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x1c,0x08,0x7e,0x71,0x16,0x06,0x00]

v_cvt_rpi_i32_f32_sdwa v65, v183 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_rpi_i32_f32_sdwa v65, v183 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x18,0x82,0x7e,0xb7,0x16,0x06,0x00]

v_cvt_u32_f32_sdwa v63, v72 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_u32_f32_sdwa v63, v72 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0e,0x7e,0x7e,0x48,0x15,0x06,0x00]

v_mov_b32_sdwa v62, v81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_mov_b32_sdwa v62, v81 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x02,0x7c,0x7e,0x51,0x16,0x06,0x00]

v_nop_sdwa
// CHECK: v_nop ; encoding: [0xf9,0x00,0x00,0x7e,0x00,0x00,0x00,0x00]

s_cmp_eq_u64 s[12:13], 0x1443
// CHECK: s_cmp_eq_u64 s[12:13], 0x1443 ; encoding: [0x0c,0xff,0x12,0xbf,0x43,0x14,0x00,0x00]

s_cmp_lg_u64 s[12:13], s[40:41]
// CHECK: s_cmp_lg_u64 s[12:13], s[40:41] ; encoding: [0x0c,0x28,0x13,0xbf]

s_endpgm_saved
// CHECK: s_endpgm_saved ; encoding: [0x00,0x00,0x9b,0xbf]

s_wakeup
// CHECK: s_wakeup ; encoding: [0x00,0x00,0x83,0xbf]
