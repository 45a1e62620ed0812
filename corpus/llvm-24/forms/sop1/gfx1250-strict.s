// SOP1 forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250-strict -mattr=+real-true16 -disassemble | FileCheck %s

s_abs_i32 s44, s72
// CHECK: s_abs_i32 s44, s72 ; encoding: [0x48,0x15,0xac,0xbe]

s_add_pc_i64 s[64:65]
// CHECK: s_add_pc_i64 s[64:65] ; encoding: [0x40,0x4b,0x80,0xbe]

s_alloc_vgpr s76
// CHECK: s_alloc_vgpr s76 ; encoding: [0x4c,0x53,0x80,0xbe]

s_and_not0_saveexec_b32 s64, s103
// CHECK: s_and_not0_saveexec_b32 s64, s103 ; encoding: [0x67,0x2c,0xc0,0xbe]

s_and_not0_saveexec_b64 null, s[76:77]
// CHECK: s_and_not0_saveexec_b64 null, s[76:77] ; encoding: [0x4c,0x2d,0xfc,0xbe]

s_and_not0_wrexec_b32 s48, s4
// CHECK: s_and_not0_wrexec_b32 s48, s4 ; encoding: [0x04,0x34,0xb0,0xbe]

s_and_not0_wrexec_b64 s[28:29], s[56:57]
// CHECK: s_and_not0_wrexec_b64 s[28:29], s[56:57] ; encoding: [0x38,0x35,0x9c,0xbe]

s_and_not1_saveexec_b32 s64, s28
// CHECK: s_and_not1_saveexec_b32 s64, s28 ; encoding: [0x1c,0x30,0xc0,0xbe]

s_and_not1_saveexec_b64 s[92:93], s[40:41]
// CHECK: s_and_not1_saveexec_b64 s[92:93], s[40:41] ; encoding: [0x28,0x31,0xdc,0xbe]

s_and_not1_wrexec_b32 s68, s87
// CHECK: s_and_not1_wrexec_b32 s68, s87 ; encoding: [0x57,0x36,0xc4,0xbe]

s_and_not1_wrexec_b64 s[102:103], ttmp[14:15]
// CHECK: s_and_not1_wrexec_b64 s[102:103], ttmp[14:15] ; encoding: [0x7a,0x37,0xe6,0xbe]

s_and_saveexec_b32 ttmp12, s32
// CHECK: s_and_saveexec_b32 ttmp12, s32 ; encoding: [0x20,0x20,0xf8,0xbe]

s_and_saveexec_b64 s[48:49], vcc
// CHECK: s_and_saveexec_b64 s[48:49], vcc ; encoding: [0x6a,0x21,0xb0,0xbe]

s_barrier_init 1
// CHECK: s_barrier_init 1 ; encoding: [0x81,0x51,0x80,0xbe]

s_barrier_join 1
// CHECK: s_barrier_join 1 ; encoding: [0x81,0x52,0x80,0xbe]

s_barrier_signal 1
// CHECK: s_barrier_signal 1 ; encoding: [0x81,0x4e,0x80,0xbe]

s_barrier_signal_isfirst 1
// CHECK: s_barrier_signal_isfirst 1 ; encoding: [0x81,0x4f,0x80,0xbe]

s_bcnt0_i32_b32 ttmp11, ttmp1
// CHECK: s_bcnt0_i32_b32 ttmp11, ttmp1 ; encoding: [0x6d,0x16,0xf7,0xbe]

s_bcnt0_i32_b64 s4, 0x5708
// CHECK: s_bcnt0_i32_b64 s4, 0x5708 ; encoding: [0xff,0x17,0x84,0xbe,0x08,0x57,0x00,0x00]

s_bcnt1_i32_b32 s12, s16
// CHECK: s_bcnt1_i32_b32 s12, s16 ; encoding: [0x10,0x18,0x8c,0xbe]

s_bcnt1_i32_b64 s59, 2
// CHECK: s_bcnt1_i32_b64 s59, 2 ; encoding: [0x82,0x19,0xbb,0xbe]

s_bitreplicate_b64_b32 s[12:13], s0
// CHECK: s_bitreplicate_b64_b32 s[12:13], s0 ; encoding: [0x00,0x14,0x8c,0xbe]

s_bitset0_b32 s36, s46
// CHECK: s_bitset0_b32 s36, s46 ; encoding: [0x2e,0x10,0xa4,0xbe]

s_bitset0_b64 s[0:1], 5
// CHECK: s_bitset0_b64 s[0:1], 5 ; encoding: [0x85,0x11,0x80,0xbe]

s_bitset1_b32 s28, s8
// CHECK: s_bitset1_b32 s28, s8 ; encoding: [0x08,0x12,0x9c,0xbe]

s_bitset1_b64 s[56:57], -2.0
// CHECK: s_bitset1_b64 s[56:57], -2.0 ; encoding: [0xf5,0x13,0xb8,0xbe]

s_brev_b32 exec_hi, s40
// CHECK: s_brev_b32 exec_hi, s40 ; encoding: [0x28,0x04,0xff,0xbe]

s_brev_b64 s[44:45], ttmp[2:3]
// CHECK: s_brev_b64 s[44:45], ttmp[2:3] ; encoding: [0x6e,0x05,0xac,0xbe]

s_ceil_f16 s45, s76
// CHECK: s_ceil_f16 s45, s76 ; encoding: [0x4c,0x6b,0xad,0xbe]

s_ceil_f32 s36, s76
// CHECK: s_ceil_f32 s36, s76 ; encoding: [0x4c,0x60,0xa4,0xbe]

s_cls_i32 ttmp7, s12
// CHECK: s_cls_i32 ttmp7, s12 ; encoding: [0x0c,0x0c,0xf3,0xbe]

s_cls_i32_i64 exec_hi, s[28:29]
// CHECK: s_cls_i32_i64 exec_hi, s[28:29] ; encoding: [0x1c,0x0d,0xff,0xbe]

s_clz_i32_u32 s0, s28
// CHECK: s_clz_i32_u32 s0, s28 ; encoding: [0x1c,0x0a,0x80,0xbe]

s_clz_i32_u64 exec_hi, s[74:75]
// CHECK: s_clz_i32_u64 exec_hi, s[74:75] ; encoding: [0x4a,0x0b,0xff,0xbe]

s_cmov_b32 s20, s13
// CHECK: s_cmov_b32 s20, s13 ; encoding: [0x0d,0x02,0x94,0xbe]

s_cmov_b64 s[54:55], s[20:21]
// CHECK: s_cmov_b64 s[54:55], s[20:21] ; encoding: [0x14,0x03,0xb6,0xbe]

s_ctz_i32_b32 s48, s36
// CHECK: s_ctz_i32_b32 s48, s36 ; encoding: [0x24,0x08,0xb0,0xbe]

s_ctz_i32_b64 s4, s[40:41]
// CHECK: s_ctz_i32_b64 s4, s[40:41] ; encoding: [0x28,0x09,0x84,0xbe]

s_cvt_f16_f32 s37, s16
// CHECK: s_cvt_f16_f32 s37, s16 ; encoding: [0x10,0x68,0xa5,0xbe]

s_cvt_f32_f16 s76, s52
// CHECK: s_cvt_f32_f16 s76, s52 ; encoding: [0x34,0x69,0xcc,0xbe]

s_cvt_f32_i32 s60, s12
// CHECK: s_cvt_f32_i32 s60, s12 ; encoding: [0x0c,0x64,0xbc,0xbe]

s_cvt_f32_u32 ttmp4, s44
// CHECK: s_cvt_f32_u32 ttmp4, s44 ; encoding: [0x2c,0x65,0xf0,0xbe]

s_cvt_hi_f32_f16 s20, s60
// CHECK: s_cvt_hi_f32_f16 s20, s60 ; encoding: [0x3c,0x6a,0x94,0xbe]

s_cvt_i32_f32 s72, s20
// CHECK: s_cvt_i32_f32 s72, s20 ; encoding: [0x14,0x66,0xc8,0xbe]

s_cvt_u32_f32 s4, s68
// CHECK: s_cvt_u32_f32 s4, s68 ; encoding: [0x44,0x67,0x84,0xbe]

s_floor_f16 s28, s36
// CHECK: s_floor_f16 s28, s36 ; encoding: [0x24,0x6c,0x9c,0xbe]

s_floor_f32 s16, 0x2943
// CHECK: s_floor_f32 s16, 0x2943 ; encoding: [0xff,0x61,0x90,0xbe,0x43,0x29,0x00,0x00]

s_get_barrier_state s76, 1
// CHECK: s_get_barrier_state s76, 1 ; encoding: [0x81,0x50,0xcc,0xbe]

s_get_pc_i64 s[0:1]
// CHECK: s_get_pc_i64 s[0:1] ; encoding: [0x00,0x47,0x80,0xbe]

s_get_shader_cycles_u64 s[32:33]
// CHECK: s_get_shader_cycles_u64 s[32:33] ; encoding: [0x00,0x06,0xa0,0xbe]

s_mov_b32 s0, s13
// CHECK: s_mov_b32 s0, s13 ; encoding: [0x0d,0x00,0x80,0xbe]

s_mov_b64 exec, s[8:9]
// CHECK: s_mov_b64 exec, s[8:9] ; encoding: [0x08,0x01,0xfe,0xbe]

s_movreld_b32 s23, -13
// CHECK: s_movreld_b32 s23, -13 ; encoding: [0xcd,0x42,0x97,0xbe]

s_movreld_b64 s[28:29], s[48:49]
// CHECK: s_movreld_b64 s[28:29], s[48:49] ; encoding: [0x30,0x43,0x9c,0xbe]

s_movrels_b32 s9, s76
// CHECK: s_movrels_b32 s9, s76 ; encoding: [0x4c,0x40,0x89,0xbe]

s_movrels_b64 ttmp[10:11], s[16:17]
// CHECK: s_movrels_b64 ttmp[10:11], s[16:17] ; encoding: [0x10,0x41,0xf6,0xbe]

s_movrelsd_2_b32 s12, ttmp7
// CHECK: s_movrelsd_2_b32 s12, ttmp7 ; encoding: [0x73,0x44,0x8c,0xbe]

s_nand_saveexec_b32 exec_hi, s20
// CHECK: s_nand_saveexec_b32 exec_hi, s20 ; encoding: [0x14,0x26,0xff,0xbe]

s_nand_saveexec_b64 s[76:77], s[102:103]
// CHECK: s_nand_saveexec_b64 s[76:77], s[102:103] ; encoding: [0x66,0x27,0xcc,0xbe]

s_nor_saveexec_b32 s60, s0
// CHECK: s_nor_saveexec_b32 s60, s0 ; encoding: [0x00,0x28,0xbc,0xbe]

s_nor_saveexec_b64 s[48:49], s[64:65]
// CHECK: s_nor_saveexec_b64 s[48:49], s[64:65] ; encoding: [0x40,0x29,0xb0,0xbe]

s_not_b32 s20, s8
// CHECK: s_not_b32 s20, s8 ; encoding: [0x08,0x1e,0x94,0xbe]

s_not_b64 s[86:87], s[56:57]
// CHECK: s_not_b64 s[86:87], s[56:57] ; encoding: [0x38,0x1f,0xd6,0xbe]

s_or_not0_saveexec_b32 exec_hi, 7
// CHECK: s_or_not0_saveexec_b32 exec_hi, 7 ; encoding: [0x87,0x2e,0xff,0xbe]

s_or_not0_saveexec_b64 s[24:25], s[32:33]
// CHECK: s_or_not0_saveexec_b64 s[24:25], s[32:33] ; encoding: [0x20,0x2f,0x98,0xbe]

s_or_not1_saveexec_b32 s68, s4
// CHECK: s_or_not1_saveexec_b32 s68, s4 ; encoding: [0x04,0x32,0xc4,0xbe]

s_or_not1_saveexec_b64 ttmp[8:9], s[52:53]
// CHECK: s_or_not1_saveexec_b64 ttmp[8:9], s[52:53] ; encoding: [0x34,0x33,0xf4,0xbe]

s_or_saveexec_b32 s48, s60
// CHECK: s_or_saveexec_b32 s48, s60 ; encoding: [0x3c,0x22,0xb0,0xbe]

s_or_saveexec_b64 s[16:17], s[20:21]
// CHECK: s_or_saveexec_b64 s[16:17], s[20:21] ; encoding: [0x14,0x23,0x90,0xbe]

s_quadmask_b32 ttmp7, s20
// CHECK: s_quadmask_b32 ttmp7, s20 ; encoding: [0x14,0x1a,0xf3,0xbe]

s_quadmask_b64 s[12:13], s[36:37]
// CHECK: s_quadmask_b64 s[12:13], s[36:37] ; encoding: [0x24,0x1b,0x8c,0xbe]

s_rfe_i64 s[0:1]
// CHECK: s_rfe_i64 s[0:1] ; encoding: [0x00,0x4a,0x80,0xbe]

s_rndne_f16 ttmp9, s20
// CHECK: s_rndne_f16 ttmp9, s20 ; encoding: [0x14,0x6e,0xf5,0xbe]

s_rndne_f32 s16, -1.0
// CHECK: s_rndne_f32 s16, -1.0 ; encoding: [0xf3,0x63,0x90,0xbe]

s_sendmsg_rtn_b32 s44, sendmsg(230, 0, 0)
// CHECK: s_sendmsg_rtn_b32 s44, sendmsg(230, 0, 0) ; encoding: [0xe6,0x4c,0xac,0xbe]

s_sendmsg_rtn_b64 s[40:41], sendmsg(154, 0, 0)
// CHECK: s_sendmsg_rtn_b64 s[40:41], sendmsg(154, 0, 0) ; encoding: [0x9a,0x4d,0xa8,0xbe]

s_set_pc_i64 s[100:101]
// CHECK: s_set_pc_i64 s[100:101] ; encoding: [0x64,0x48,0x80,0xbe]

s_sext_i32_i16 ttmp12, s60
// CHECK: s_sext_i32_i16 ttmp12, s60 ; encoding: [0x3c,0x0f,0xf8,0xbe]

s_sext_i32_i8 s89, s72
// CHECK: s_sext_i32_i8 s89, s72 ; encoding: [0x48,0x0e,0xd9,0xbe]

s_sleep_var s8
// CHECK: s_sleep_var s8 ; encoding: [0x08,0x58,0x80,0xbe]

s_swap_pc_i64 s[8:9], s[44:45]
// CHECK: s_swap_pc_i64 s[8:9], s[44:45] ; encoding: [0x2c,0x49,0x88,0xbe]

s_trunc_f16 s35, s8
// CHECK: s_trunc_f16 s35, s8 ; encoding: [0x08,0x6d,0xa3,0xbe]

s_trunc_f32 s52, s32
// CHECK: s_trunc_f32 s52, s32 ; encoding: [0x20,0x62,0xb4,0xbe]

s_wakeup_barrier 1
// CHECK: s_wakeup_barrier 1 ; encoding: [0x81,0x57,0x80,0xbe]

s_wqm_b32 s72, s76
// CHECK: s_wqm_b32 s72, s76 ; encoding: [0x4c,0x1c,0xc8,0xbe]

s_wqm_b64 s[10:11], s[28:29]
// CHECK: s_wqm_b64 s[10:11], s[28:29] ; encoding: [0x1c,0x1d,0x8a,0xbe]

s_xnor_saveexec_b32 s72, s60
// CHECK: s_xnor_saveexec_b32 s72, s60 ; encoding: [0x3c,0x2a,0xc8,0xbe]

s_xnor_saveexec_b64 s[72:73], 0x60a9
// CHECK: s_xnor_saveexec_b64 s[72:73], 0x60a9 ; encoding: [0xff,0x2b,0xc8,0xbe,0xa9,0x60,0x00,0x00]

s_xor_saveexec_b32 ttmp0, 0x6839
// CHECK: s_xor_saveexec_b32 ttmp0, 0x6839 ; encoding: [0xff,0x24,0xec,0xbe,0x39,0x68,0x00,0x00]

s_xor_saveexec_b64 ttmp[14:15], s[4:5]
// CHECK: s_xor_saveexec_b64 ttmp[14:15], s[4:5] ; encoding: [0x04,0x25,0xfa,0xbe]
