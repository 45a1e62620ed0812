// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

ds_add_rtn_f32 v65, v59, v59
// CHECK: ds_add_rtn_f32 v65, v59, v59 ; encoding: [0x00,0x00,0x54,0xd9,0x3b,0x3b,0x00,0x41]

export param8, off, off, off, off
// CHECK: export param8, off, off, off, off ; encoding: [0x80,0x02,0x00,0xf8,0x00,0x00,0x00,0x00]

export mrt3, off, off, off, off done
// CHECK: export mrt3, off, off, off, off done ; encoding: [0x30,0x08,0x00,0xf8,0x00,0x00,0x00,0x00]

export param28, v0, off, v0, v0 done row_en
// CHECK: export param28, v0, off, v0, v0 done row_en ; encoding: [0xcd,0x2b,0x00,0xf8,0x00,0x00,0x00,0x00]

export pos4, off, off, off, off row_en
// CHECK: export pos4, off, off, off, off row_en ; encoding: [0x00,0x21,0x00,0xf8,0x00,0x00,0x00,0x00]

ds_direct_load v58 wait_va_vdst:0 wait_vm_vsrc:1
// CHECK: ds_direct_load v58 wait_va_vdst:0 wait_vm_vsrc:1 ; encoding: [0x3a,0x00,0x90,0xce]

ds_param_load v130, attr0.x wait_va_vdst:0 wait_vm_vsrc:1
// CHECK: ds_param_load v130, attr0.x wait_va_vdst:0 wait_vm_vsrc:1 ; encoding: [0x82,0x00,0x80,0xce]

s_cmp_eq_u64 s[12:13], 0x1443
// CHECK: s_cmp_eq_u64 s[12:13], 0x1443 ; encoding: [0x0c,0xff,0x12,0xbf,0x43,0x14,0x00,0x00]

s_cmp_lg_u64 s[12:13], s[40:41]
// CHECK: s_cmp_lg_u64 s[12:13], s[40:41] ; encoding: [0x0c,0x28,0x13,0xbf]

s_call_i64 s[32:33], 5813
// CHECK: s_call_i64 s[32:33], 5813 ; encoding: [0xb5,0x16,0x20,0xbb]

s_getreg_b32 s0, hwreg(47, 14, 22)
// CHECK: s_getreg_b32 s0, hwreg(47, 14, 22) ; encoding: [0xaf,0xab,0x00,0xb9]

s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0
// CHECK: s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 2, 22), s0 ; encoding: [0x82,0xa8,0x80,0xb9]

s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xba,0x5a,0x71,0xc5,0x3c]

s_barrier_leave 0x63
// CHECK: s_barrier_leave 0x63 ; encoding: [0x63,0x00,0xb1,0xbf]

s_barrier_wait 0xb85b
// CHECK: s_barrier_wait 0xb85b ; encoding: [0x5b,0xb8,0xab,0xbf]

s_branch 9237
// CHECK: s_branch 9237 ; encoding: [0x15,0x24,0x82,0xbf]

s_cbranch_execnz 17105
// CHECK: s_cbranch_execnz 17105 ; encoding: [0xd1,0x42,0x89,0xbf]

s_cbranch_execz 50225
// CHECK: s_cbranch_execz 50225 ; encoding: [0x31,0xc4,0x88,0xbf]

s_cbranch_scc0 11049
// CHECK: s_cbranch_scc0 11049 ; encoding: [0x29,0x2b,0x84,0xbf]

s_cbranch_scc1 28928
// CHECK: s_cbranch_scc1 28928 ; encoding: [0x00,0x71,0x85,0xbf]

s_cbranch_vccnz 518
// CHECK: s_cbranch_vccnz 518 ; encoding: [0x06,0x02,0x87,0xbf]

s_cbranch_vccz 17984
// CHECK: s_cbranch_vccz 17984 ; encoding: [0x40,0x46,0x86,0xbf]

s_clause 0x530
// CHECK: s_clause 0x530 ; encoding: [0x30,0x05,0xa1,0xbf]

s_decperflevel 0x5608
// CHECK: s_decperflevel 0x5608 ; encoding: [0x08,0x56,0x95,0xbf]

s_delay_alu instid0(SALU_CYCLE_1) | instid1(VALU_DEP_2)
// CHECK: s_delay_alu instid0(SALU_CYCLE_1) | instid1(VALU_DEP_2) ; encoding: [0x09,0x01,0xae,0xbf]

s_denorm_mode 0x8558
// CHECK: s_denorm_mode 0x8558 ; encoding: [0x58,0x85,0xa5,0xbf]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm_saved
// CHECK: s_endpgm_saved ; encoding: [0x00,0x00,0x9b,0xbf]

s_icache_inv
// CHECK: s_icache_inv ; encoding: [0x00,0x00,0x93,0xbf]

s_incperflevel 0x433e
// CHECK: s_incperflevel 0x433e ; encoding: [0x3e,0x43,0x94,0xbf]

s_monitor_sleep 0xbd76
// CHECK: s_monitor_sleep 0xbd76 ; encoding: [0x76,0xbd,0xac,0xbf]

s_round_mode 0x2d17
// CHECK: s_round_mode 0x2d17 ; encoding: [0x17,0x2d,0xa4,0xbf]

s_sendmsg 30685
// CHECK: s_sendmsg 30685 ; encoding: [0xdd,0x77,0x90,0xbf]

s_sendmsghalt 61853
// CHECK: s_sendmsghalt 61853 ; encoding: [0x9d,0xf1,0x91,0xbf]

s_sethalt 0x28d4
// CHECK: s_sethalt 0x28d4 ; encoding: [0xd4,0x28,0x8d,0xbf]

s_setprio 0x4a2
// CHECK: s_setprio 0x4a2 ; encoding: [0xa2,0x04,0x8f,0xbf]

s_sleep 0x1490
// CHECK: s_sleep 0x1490 ; encoding: [0x90,0x14,0x8e,0xbf]

s_trap 0x6982
// CHECK: s_trap 0x6982 ; encoding: [0x82,0x69,0x92,0xbf]

s_ttracedata
// CHECK: s_ttracedata ; encoding: [0x00,0x00,0x96,0xbf]

s_ttracedata_imm 0x100
// CHECK: s_ttracedata_imm 0x100 ; encoding: [0x00,0x01,0xa8,0xbf]

s_wait_alu 0x4040
// CHECK: s_wait_alu 0x4040 ; encoding: [0x40,0x40,0xa3,0xbf]

s_wait_event 0x3bdc
// CHECK: s_wait_event 0x3bdc ; encoding: [0xdc,0x3b,0xaf,0xbf]

s_wait_expcnt 0x500b
// CHECK: s_wait_expcnt 0x500b ; encoding: [0x0b,0x50,0xc4,0xbf]

s_wait_idle
// CHECK: s_wait_idle ; encoding: [0x00,0x00,0xa2,0xbf]

s_wait_samplecnt 0x65ec
// CHECK: s_wait_samplecnt 0x65ec ; encoding: [0xec,0x65,0xc2,0xbf]

s_wakeup 0x4203
// CHECK: s_wakeup 0x4203 ; encoding: [0x03,0x42,0x83,0xbf]

v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo
// CHECK: v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo ; encoding: [0xae,0x7a,0xfe,0x51]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x30]

v_fmaak_f64 v[109:110], v[2:3], v[12:13], lit64(0x49ec)
// CHECK: v_fmaak_f64 v[109:110], v[2:3], v[12:13], lit64(0x49ec) ; encoding: [0x02,0x19,0xda,0x42,0xec,0x49,0x00,0x00,0x00,0x00,0x00,0x00]

v_fmac_f64_e32 v[94:95], v[2:3], v[128:129]
// CHECK: v_fmac_f64_e32 v[94:95], v[2:3], v[128:129] ; encoding: [0x02,0x01,0xbd,0x3e]

v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83]
// CHECK: v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83] ; encoding: [0x3a,0xa5,0x68,0x40,0x7a,0x09,0x00,0x00,0x00,0x00,0x00,0x00]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x34]

v_lshlrev_b64_e32 v[126:127], s35, v[26:27]
// CHECK: v_lshlrev_b64_e32 v[126:127], s35, v[26:27] ; encoding: [0x23,0x34,0xfc,0x44]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x2c]

v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo
// CHECK: v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo ; encoding: [0x2b,0xff,0xa7,0x52]

v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo
// CHECK: v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo ; encoding: [0x0c,0x89,0x0e,0x54]
