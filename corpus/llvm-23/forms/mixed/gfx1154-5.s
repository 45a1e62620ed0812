// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1154 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1154 %s | %extract-encodings | %{mc} -mcpu=gfx1154 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | %extract-encodings | %{mc} -mcpu=gfx1170 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | %extract-encodings | %{mc} -mcpu=gfx1171 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | %extract-encodings | %{mc} -mcpu=gfx1172 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-7-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-5-generic -mattr=+real-true16 -disassemble | FileCheck %s

ds_add_rtn_f32 v65, v59, v59
// CHECK: ds_add_rtn_f32 v65, v59, v59 ; encoding: [0x00,0x00,0xe4,0xd9,0x3b,0x3b,0x00,0x41]

s_cmp_eq_u64 s[12:13], 0x1443
// CHECK: s_cmp_eq_u64 s[12:13], 0x1443 ; encoding: [0x0c,0xff,0x10,0xbf,0x43,0x14,0x00,0x00]

s_cmp_lg_u64 s[12:13], s[40:41]
// CHECK: s_cmp_lg_u64 s[12:13], s[40:41] ; encoding: [0x0c,0x28,0x11,0xbf]

s_getreg_b32 s0, hwreg(47, 14, 22)
// CHECK: s_getreg_b32 s0, hwreg(47, 14, 22) ; encoding: [0xaf,0xab,0x80,0xb8]

s_branch 9237
// CHECK: s_branch 9237 ; encoding: [0x15,0x24,0xa0,0xbf]

s_cbranch_execnz 17105
// CHECK: s_cbranch_execnz 17105 ; encoding: [0xd1,0x42,0xa6,0xbf]

s_cbranch_execz 50225
// CHECK: s_cbranch_execz 50225 ; encoding: [0x31,0xc4,0xa5,0xbf]

s_cbranch_scc0 11049
// CHECK: s_cbranch_scc0 11049 ; encoding: [0x29,0x2b,0xa1,0xbf]

s_cbranch_scc1 28928
// CHECK: s_cbranch_scc1 28928 ; encoding: [0x00,0x71,0xa2,0xbf]

s_cbranch_vccnz 518
// CHECK: s_cbranch_vccnz 518 ; encoding: [0x06,0x02,0xa4,0xbf]

s_cbranch_vccz 17984
// CHECK: s_cbranch_vccz 17984 ; encoding: [0x40,0x46,0xa3,0xbf]

s_clause 0x530
// CHECK: s_clause 0x530 ; encoding: [0x30,0x05,0x85,0xbf]

s_decperflevel 0x5608
// CHECK: s_decperflevel 0x5608 ; encoding: [0x08,0x56,0xb9,0xbf]

s_delay_alu instid0(SALU_CYCLE_1) | instid1(VALU_DEP_2)
// CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instid1(VALU_DEP_2) ; encoding: [0x09,0x01,0x87,0xbf]

s_denorm_mode 0x8558
// CHECK: s_denorm_mode 0x8558 ; encoding: [0x58,0x85,0x92,0xbf]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0xb0,0xbf]

s_endpgm_saved
// CHECK: s_endpgm_saved ; encoding: [0x00,0x00,0xb1,0xbf]

s_icache_inv
// CHECK: s_icache_inv ; encoding: [0x00,0x00,0xbc,0xbf]

s_incperflevel 0x433e
// CHECK: s_incperflevel 0x433e ; encoding: [0x3e,0x43,0xb8,0xbf]

s_round_mode 0x2d17
// CHECK: s_round_mode 0x2d17 ; encoding: [0x17,0x2d,0x91,0xbf]

s_sendmsg 30685
// CHECK: s_sendmsg 30685 ; encoding: [0xdd,0x77,0xb6,0xbf]

s_sendmsghalt 61853
// CHECK: s_sendmsghalt 61853 ; encoding: [0x9d,0xf1,0xb7,0xbf]

s_sethalt 0x28d4
// CHECK: s_sethalt 0x28d4 ; encoding: [0xd4,0x28,0x82,0xbf]

s_setprio 0x4a2
// CHECK: s_setprio 0x4a2 ; encoding: [0xa2,0x04,0xb5,0xbf]

s_sleep 0x1490
// CHECK: s_sleep 0x1490 ; encoding: [0x90,0x14,0x83,0xbf]

s_trap 0x6982
// CHECK: s_trap 0x6982 ; encoding: [0x82,0x69,0x90,0xbf]

s_ttracedata
// CHECK: s_ttracedata ; encoding: [0x00,0x00,0xba,0xbf]

s_ttracedata_imm 0x100
// CHECK: s_ttracedata_imm 0x100 ; encoding: [0x00,0x01,0xbb,0xbf]

s_wait_idle
// CHECK: s_wait_idle ; encoding: [0x00,0x00,0x8a,0xbf]

s_wakeup
// CHECK: s_wakeup ; encoding: [0x00,0x00,0xb4,0xbf]

v_movreld_b32_e32 v51, v13
// CHECK: v_movreld_b32_e32 v51, v13 ; encoding: [0x0d,0x85,0x66,0x7e]

v_movrels_b32_e32 v93, v45
// CHECK: v_movrels_b32_e32 v93, v45 ; encoding: [0x2d,0x87,0xba,0x7e]

v_movrelsd_2_b32_e32 v66, v7
// CHECK: v_movrelsd_2_b32_e32 v66, v7 ; encoding: [0x07,0x91,0x84,0x7e]

v_movrelsd_b32_e32 v49, v33
// CHECK: v_movrelsd_b32_e32 v49, v33 ; encoding: [0x21,0x89,0x62,0x7e]

v_swaprel_b32 v8, v183
// CHECK: v_swaprel_b32 v8, v183 ; encoding: [0xb7,0xd1,0x10,0x7e]

v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo
// CHECK: v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo ; encoding: [0xae,0x7a,0xfe,0x41]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x34]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x30]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x32]

v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo
// CHECK: v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo ; encoding: [0x2b,0xff,0xa7,0x42]

v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo
// CHECK: v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo ; encoding: [0x0c,0x89,0x0e,0x44]
