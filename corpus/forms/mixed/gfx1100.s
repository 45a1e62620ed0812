// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1100 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1100 %s | %extract-encodings | %{mc} -mcpu=gfx1100 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1101 %s | %extract-encodings | %{mc} -mcpu=gfx1101 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1102 %s | %extract-encodings | %{mc} -mcpu=gfx1102 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1103 %s | %extract-encodings | %{mc} -mcpu=gfx1103 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1150 %s | %extract-encodings | %{mc} -mcpu=gfx1150 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1151 %s | %extract-encodings | %{mc} -mcpu=gfx1151 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1152 %s | %extract-encodings | %{mc} -mcpu=gfx1152 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1153 %s | %extract-encodings | %{mc} -mcpu=gfx1153 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-generic -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1200 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1200 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1201 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1201 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx12-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx12-generic -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

ds_add_rtn_f32 v65, v59, v59
// CHECK: ds_add_rtn_f32 v65, v59, v59 ; encoding: [0x00,0x00,0xe4,0xd9,0x3b,0x3b,0x00,0x41]

ds_cmpstore_b32 v37, v31, v68 offset:524
// CHECK: ds_cmpstore_b32 v37, v31, v68 offset:524 ; encoding: [0x0c,0x02,0x40,0xd8,0x25,0x1f,0x44,0x00]

ds_cmpstore_b64 v46, v[20:21], v[84:85] offset:3072
// CHECK: ds_cmpstore_b64 v46, v[20:21], v[84:85] offset:3072 ; encoding: [0x00,0x0c,0x40,0xd9,0x2e,0x14,0x54,0x00]

ds_cmpstore_rtn_b32 v23, v43, v255, v85
// CHECK: ds_cmpstore_rtn_b32 v23, v43, v255, v85 ; encoding: [0x00,0x00,0xc0,0xd8,0x2b,0xff,0x55,0x17]

ds_cmpstore_rtn_b64 v[62:63], v31, v[84:85], v[66:67]
// CHECK: ds_cmpstore_rtn_b64 v[62:63], v31, v[84:85], v[66:67] ; encoding: [0x00,0x00,0xc0,0xd9,0x1f,0x54,0x42,0x3e]

ds_load_2addr_b32 v[50:51], v49 offset0:247
// CHECK: ds_load_2addr_b32 v[50:51], v49 offset0:247 ; encoding: [0xf7,0x00,0xdc,0xd8,0x31,0x00,0x00,0x32]

ds_load_2addr_b64 v[62:65], v166 offset1:40
// CHECK: ds_load_2addr_b64 v[62:65], v166 offset1:40 ; encoding: [0x00,0x28,0xdc,0xd9,0xa6,0x00,0x00,0x3e]

ds_load_2addr_stride64_b32 v[90:91], v13
// CHECK: ds_load_2addr_stride64_b32 v[90:91], v13 ; encoding: [0x00,0x00,0xe0,0xd8,0x0d,0x00,0x00,0x5a]

ds_load_2addr_stride64_b64 v[0:3], v33 offset0:1
// CHECK: ds_load_2addr_stride64_b64 v[0:3], v33 offset0:1 ; encoding: [0x01,0x00,0xe0,0xd9,0x21,0x00,0x00,0x00]

ds_load_addtid_b32 v8
// CHECK: ds_load_addtid_b32 v8 ; encoding: [0x00,0x00,0xc4,0xda,0x00,0x00,0x00,0x08]

ds_load_b128 v[52:55], v78
// CHECK: ds_load_b128 v[52:55], v78 ; encoding: [0x00,0x00,0xfc,0xdb,0x4e,0x00,0x00,0x34]

ds_load_b32 v82, v37
// CHECK: ds_load_b32 v82, v37 ; encoding: [0x00,0x00,0xd8,0xd8,0x25,0x00,0x00,0x52]

ds_load_b64 v[14:15], v88
// CHECK: ds_load_b64 v[14:15], v88 ; encoding: [0x00,0x00,0xd8,0xd9,0x58,0x00,0x00,0x0e]

ds_load_b96 v[16:18], v69
// CHECK: ds_load_b96 v[16:18], v69 ; encoding: [0x00,0x00,0xf8,0xdb,0x45,0x00,0x00,0x10]

ds_load_i16 v122, v46
// CHECK: ds_load_i16 v122, v46 ; encoding: [0x00,0x00,0xec,0xd8,0x2e,0x00,0x00,0x7a]

ds_load_i8 v5, v95
// CHECK: ds_load_i8 v5, v95 ; encoding: [0x00,0x00,0xe4,0xd8,0x5f,0x00,0x00,0x05]

ds_load_i8_d16_hi v247, v21
// CHECK: ds_load_i8_d16_hi v247, v21 ; encoding: [0x00,0x00,0x94,0xda,0x15,0x00,0x00,0xf7]

ds_load_u16 v126, v219
// CHECK: ds_load_u16 v126, v219 ; encoding: [0x00,0x00,0xf0,0xd8,0xdb,0x00,0x00,0x7e]

ds_load_u16_d16 v88, v71
// CHECK: ds_load_u16_d16 v88, v71 ; encoding: [0x00,0x00,0x98,0xda,0x47,0x00,0x00,0x58]

ds_load_u16_d16_hi v84, v64
// CHECK: ds_load_u16_d16_hi v84, v64 ; encoding: [0x00,0x00,0x9c,0xda,0x40,0x00,0x00,0x54]

ds_load_u8 v72, v2
// CHECK: ds_load_u8 v72, v2 ; encoding: [0x00,0x00,0xe8,0xd8,0x02,0x00,0x00,0x48]

ds_load_u8_d16 v57, v69
// CHECK: ds_load_u8_d16 v57, v69 ; encoding: [0x00,0x00,0x88,0xda,0x45,0x00,0x00,0x39]

ds_store_2addr_b32 v21, v115, v76 offset1:34
// CHECK: ds_store_2addr_b32 v21, v115, v76 offset1:34 ; encoding: [0x00,0x22,0x38,0xd8,0x15,0x73,0x4c,0x00]

ds_store_2addr_b64 v2, v[24:25], v[54:55]
// CHECK: ds_store_2addr_b64 v2, v[24:25], v[54:55] ; encoding: [0x00,0x00,0x38,0xd9,0x02,0x18,0x36,0x00]

ds_store_2addr_stride64_b32 v255, v56, v87 offset1:165
// CHECK: ds_store_2addr_stride64_b32 v255, v56, v87 offset1:165 ; encoding: [0x00,0xa5,0x3c,0xd8,0xff,0x38,0x57,0x00]

ds_store_2addr_stride64_b64 v62, v[68:69], v[44:45] offset0:101 offset1:187
// CHECK: ds_store_2addr_stride64_b64 v62, v[68:69], v[44:45] offset0:101 offset1:187 ; encoding: [0x65,0xbb,0x3c,0xd9,0x3e,0x44,0x2c,0x00]

ds_store_addtid_b32 v255
// CHECK: ds_store_addtid_b32 v255 ; encoding: [0x00,0x00,0xc0,0xda,0x00,0xff,0x00,0x00]

ds_store_b16 v95, v32
// CHECK: ds_store_b16 v95, v32 ; encoding: [0x00,0x00,0x7c,0xd8,0x5f,0x20,0x00,0x00]

ds_store_b16_d16_hi v183, v126 offset:3604
// CHECK: ds_store_b16_d16_hi v183, v126 offset:3604 ; encoding: [0x14,0x0e,0x84,0xda,0xb7,0x7e,0x00,0x00]

ds_store_b32 v163, v243
// CHECK: ds_store_b32 v163, v243 ; encoding: [0x00,0x00,0x34,0xd8,0xa3,0xf3,0x00,0x00]

ds_store_b8 v159, v63
// CHECK: ds_store_b8 v159, v63 ; encoding: [0x00,0x00,0x78,0xd8,0x9f,0x3f,0x00,0x00]

ds_store_b96 v170, v[26:28]
// CHECK: ds_store_b96 v170, v[26:28] ; encoding: [0x00,0x00,0x78,0xdb,0xaa,0x1a,0x00,0x00]

ds_storexchg_2addr_rtn_b64 v[168:171], v78, v[38:39], v[122:123] offset0:177
// CHECK: ds_storexchg_2addr_rtn_b64 v[168:171], v78, v[38:39], v[122:123] offset0:177 ; encoding: [0xb1,0x00,0xb8,0xd9,0x4e,0x26,0x7a,0xa8]

ds_storexchg_2addr_stride64_rtn_b32 v[54:55], v21, v58, v255 offset1:178
// CHECK: ds_storexchg_2addr_stride64_rtn_b32 v[54:55], v21, v58, v255 offset1:178 ; encoding: [0x00,0xb2,0xbc,0xd8,0x15,0x3a,0xff,0x36]

ds_storexchg_rtn_b32 v103, v49, v94 offset:60560
// CHECK: ds_storexchg_rtn_b32 v103, v49, v94 offset:60560 ; encoding: [0x90,0xec,0xb4,0xd8,0x31,0x5e,0x00,0x67]

ds_storexchg_rtn_b64 v[88:89], v20, v[34:35]
// CHECK: ds_storexchg_rtn_b64 v[88:89], v20, v[34:35] ; encoding: [0x00,0x00,0xb4,0xd9,0x14,0x22,0x00,0x58]

s_load_b32 s44, s[32:33], 0xc500
// CHECK: s_load_b32 s44, s[32:33], 0xc500 ; encoding: [0x10,0x0b,0x00,0xf4,0x00,0xc5,0x00,0xf8]

s_cmp_eq_u64 s[12:13], 0x1443
// CHECK: s_cmp_eq_u64 s[12:13], 0x1443 ; encoding: [0x0c,0xff,0x10,0xbf,0x43,0x14,0x00,0x00]

s_cmp_lg_u64 s[12:13], s[40:41]
// CHECK: s_cmp_lg_u64 s[12:13], s[40:41] ; encoding: [0x0c,0x28,0x11,0xbf]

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

v_ceil_f16_e32 v54.l, v3.l
// CHECK: v_ceil_f16_e32 v54.l, v3.l ; encoding: [0x03,0xb9,0x6c,0x7e]

v_cls_i32_e32 v42, 0x1fa0
// CHECK: v_cls_i32_e32 v42, 0x1fa0 ; encoding: [0xff,0x76,0x54,0x7e,0xa0,0x1f,0x00,0x00]

v_clz_i32_u32_e32 v76, v28
// CHECK: v_clz_i32_u32_e32 v76, v28 ; encoding: [0x1c,0x73,0x98,0x7e]

v_cos_f16_e32 v108.l, v65.l
// CHECK: v_cos_f16_e32 v108.l, v65.l ; encoding: [0x41,0xc3,0xd8,0x7e]

v_ctz_i32_b32_e32 v69, v14
// CHECK: v_ctz_i32_b32_e32 v69, v14 ; encoding: [0x0e,0x75,0x8a,0x7e]

v_cvt_f16_f32_e32 v127.h, v72
// CHECK: v_cvt_f16_f32_e32 v127.h, v72 ; encoding: [0x48,0x15,0xfe,0x7f]

v_cvt_f16_i16_e32 v57.l, v86.l
// CHECK: v_cvt_f16_i16_e32 v57.l, v86.l ; encoding: [0x56,0xa3,0x72,0x7e]

v_cvt_f16_u16_e32 v60.h, v25.l
// CHECK: v_cvt_f16_u16_e32 v60.h, v25.l ; encoding: [0x19,0xa1,0x78,0x7f]

v_cvt_f32_f16_e32 v177, s36
// CHECK: v_cvt_f32_f16_e32 v177, s36 ; encoding: [0x24,0x16,0x62,0x7f]

v_cvt_floor_i32_f32_e32 v74, v82
// CHECK: v_cvt_floor_i32_f32_e32 v74, v82 ; encoding: [0x52,0x1b,0x94,0x7e]

v_cvt_i16_f16_e32 v4.l, v28.l
// CHECK: v_cvt_i16_f16_e32 v4.l, v28.l ; encoding: [0x1c,0xa7,0x08,0x7e]

v_cvt_i32_i16_e32 v63, -14
// CHECK: v_cvt_i32_i16_e32 v63, -14 ; encoding: [0xce,0xd4,0x7e,0x7e]

v_cvt_nearest_i32_f32_e32 v81, v50
// CHECK: v_cvt_nearest_i32_f32_e32 v81, v50 ; encoding: [0x32,0x19,0xa2,0x7e]

v_cvt_norm_i16_f16_e32 v74.l, v72.l
// CHECK: v_cvt_norm_i16_f16_e32 v74.l, v72.l ; encoding: [0x48,0xc7,0x94,0x7e]

v_cvt_norm_u16_f16_e32 v44.l, s76
// CHECK: v_cvt_norm_u16_f16_e32 v44.l, s76 ; encoding: [0x4c,0xc8,0x58,0x7e]

v_cvt_u16_f16_e32 v18.l, v56.l
// CHECK: v_cvt_u16_f16_e32 v18.l, v56.l ; encoding: [0x38,0xa5,0x24,0x7e]

v_cvt_u32_u16_e32 v58, v45.l
// CHECK: v_cvt_u32_u16_e32 v58, v45.l ; encoding: [0x2d,0xd7,0x74,0x7e]

v_exp_f16_e32 v127.h, s73
// CHECK: v_exp_f16_e32 v127.h, s73 ; encoding: [0x49,0xb0,0xfe,0x7f]

v_floor_f16_e32 v85.l, 0x1532
// CHECK: v_floor_f16_e32 v85.l, 0x1532 ; encoding: [0xff,0xb6,0xaa,0x7e,0x32,0x15,0x00,0x00]

v_fract_f16_e32 v114.h, v114.l
// CHECK: v_fract_f16_e32 v114.h, v114.l ; encoding: [0x72,0xbf,0xe4,0x7f]

v_frexp_exp_i16_f16_e32 v58.l, v123.h
// CHECK: v_frexp_exp_i16_f16_e32 v58.l, v123.h ; encoding: [0xfb,0xb5,0x74,0x7e]

v_frexp_mant_f16_e32 v37.l, 13
// CHECK: v_frexp_mant_f16_e32 v37.l, 13 ; encoding: [0x8d,0xb2,0x4a,0x7e]

v_log_f16_e32 v97.l, s36
// CHECK: v_log_f16_e32 v97.l, s36 ; encoding: [0x24,0xae,0xc2,0x7e]

v_mov_b16_e32 v124.l, v82.l
// CHECK: v_mov_b16_e32 v124.l, v82.l ; encoding: [0x52,0x39,0xf8,0x7e]

v_not_b16_e32 v17.l, v32.l
// CHECK: v_not_b16_e32 v17.l, v32.l ; encoding: [0x20,0xd3,0x22,0x7e]

v_permlane64_b32 v82, v20
// CHECK: v_permlane64_b32 v82, v20 ; encoding: [0x14,0xcf,0xa4,0x7e]

v_rcp_f16_e32 v102.h, v15.l
// CHECK: v_rcp_f16_e32 v102.h, v15.l ; encoding: [0x0f,0xa9,0xcc,0x7f]

v_rndne_f16_e32 v81.l, v30.l
// CHECK: v_rndne_f16_e32 v81.l, v30.l ; encoding: [0x1e,0xbd,0xa2,0x7e]

v_rsq_f16_e32 v66.l, 0x2e5
// CHECK: v_rsq_f16_e32 v66.l, 0x2e5 ; encoding: [0xff,0xac,0x84,0x7e,0xe5,0x02,0x00,0x00]

v_sat_pk_u8_i16_e32 v53.l, v33
// CHECK: v_sat_pk_u8_i16_e32 v53.l, v33 ; encoding: [0x21,0xc5,0x6a,0x7e]

v_sin_f16_e32 v122.l, v40.l
// CHECK: v_sin_f16_e32 v122.l, v40.l ; encoding: [0x28,0xc1,0xf4,0x7e]

v_sqrt_f16_e32 v33.l, v12.l
// CHECK: v_sqrt_f16_e32 v33.l, v12.l ; encoding: [0x0c,0xab,0x42,0x7e]

v_swap_b16 v10.l, v91.l
// CHECK: v_swap_b16 v10.l, v91.l ; encoding: [0x5b,0xcd,0x14,0x7e]

v_trunc_f16_e32 v46.l, v53.l
// CHECK: v_trunc_f16_e32 v46.l, v53.l ; encoding: [0x35,0xbb,0x5c,0x7e]

v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo
// CHECK: v_add_co_ci_u32_e32 v255, vcc_lo, 46, v61, vcc_lo ; encoding: [0xae,0x7a,0xfe,0x41]

v_add_f16_e32 v1.h, v77.l, v50.l
// CHECK: v_add_f16_e32 v1.h, v77.l, v50.l ; encoding: [0x4d,0x65,0x02,0x65]

v_ashrrev_i32_e32 v104, v8, v44
// CHECK: v_ashrrev_i32_e32 v104, v8, v44 ; encoding: [0x08,0x59,0xd0,0x34]

v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50
// CHECK: v_cvt_pk_rtz_f16_f32_e32 v121, v93, v50 ; encoding: [0x5d,0x65,0xf2,0x5e]

v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d
// CHECK: v_fmaak_f16 v29.l, s85, v123.l, 0x5d0d ; encoding: [0x55,0xf6,0x3a,0x70,0x0d,0x5d,0x00,0x00]

v_fmac_f16_e32 v16.l, v51.l, v10.h
// CHECK: v_fmac_f16_e32 v16.l, v51.l, v10.h ; encoding: [0x33,0x15,0x21,0x6c]

v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l
// CHECK: v_fmamk_f16 v21.l, v71.l, 0x23f2, v12.l ; encoding: [0x47,0x19,0x2a,0x6e,0xf2,0x23,0x00,0x00]

v_ldexp_f16_e32 v22.l, v23.l, v94.l
// CHECK: v_ldexp_f16_e32 v22.l, v23.l, v94.l ; encoding: [0x17,0xbd,0x2c,0x76]

v_lshlrev_b32_e32 v28, v226, v38
// CHECK: v_lshlrev_b32_e32 v28, v226, v38 ; encoding: [0xe2,0x4d,0x38,0x30]

v_lshrrev_b32_e32 v56, v3, v88
// CHECK: v_lshrrev_b32_e32 v56, v3, v88 ; encoding: [0x03,0xb1,0x70,0x32]

v_mul_dx9_zero_f32_e32 v6, v71, v61
// CHECK: v_mul_dx9_zero_f32_e32 v6, v71, v61 ; encoding: [0x47,0x7b,0x0c,0x0e]

v_mul_f16_e32 v82.l, v51.l, v86.l
// CHECK: v_mul_f16_e32 v82.l, v51.l, v86.l ; encoding: [0x33,0xad,0xa4,0x6a]

v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo
// CHECK: v_sub_co_ci_u32_e32 v83, vcc_lo, v43, v255, vcc_lo ; encoding: [0x2b,0xff,0xa7,0x42]

v_sub_f16_e32 v82.l, v87.l, v74.l
// CHECK: v_sub_f16_e32 v82.l, v87.l, v74.l ; encoding: [0x57,0x95,0xa4,0x66]

v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo
// CHECK: v_subrev_co_ci_u32_e32 v7, vcc_lo, v12, v68, vcc_lo ; encoding: [0x0c,0x89,0x0e,0x44]

v_subrev_f16_e32 v18.l, m0, v127.h
// CHECK: v_subrev_f16_e32 v18.l, m0, v127.h ; encoding: [0x7d,0xfe,0x25,0x68]

v_dot4_i32_iu8 v34, v212, v122, v7
// CHECK: v_dot4_i32_iu8 v34, v212, v122, v7 ; encoding: [0x22,0x40,0x16,0xcc,0xd4,0xf5,0x1e,0x1c]

v_dot8_i32_iu4 v36, v54, v90, v1
// CHECK: v_dot8_i32_iu4 v36, v54, v90, v1 ; encoding: [0x24,0x40,0x18,0xcc,0x36,0xb5,0x06,0x1c]
