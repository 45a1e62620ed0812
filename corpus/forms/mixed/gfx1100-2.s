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

ds_add_gs_reg_rtn v[52:53], v70 gds
// CHECK: ds_add_gs_reg_rtn v[52:53], v70 gds ; encoding: [0x00,0x00,0xea,0xd9,0x00,0x46,0x00,0x34]

ds_bvh_stack_rtn_b32 v22, v35, v66, v[56:59]
// CHECK: ds_bvh_stack_rtn_b32 v22, v35, v66, v[56:59] ; encoding: [0x00,0x00,0xb4,0xda,0x23,0x42,0x38,0x16]

ds_cmpstore_f32 v255, v75, v236
// CHECK: ds_cmpstore_f32 v255, v75, v236 ; encoding: [0x00,0x00,0x44,0xd8,0xff,0x4b,0xec,0x00]

ds_cmpstore_f64 v76, v[72:73], v[24:25]
// CHECK: ds_cmpstore_f64 v76, v[72:73], v[24:25] ; encoding: [0x00,0x00,0x44,0xd9,0x4c,0x48,0x18,0x00]

ds_cmpstore_rtn_f32 v43, v48, v88, v71 offset:30685
// CHECK: ds_cmpstore_rtn_f32 v43, v48, v88, v71 offset:30685 ; encoding: [0xdd,0x77,0xc4,0xd8,0x30,0x58,0x47,0x2b]

ds_cmpstore_rtn_f64 v[113:114], v88, v[60:61], v[24:25]
// CHECK: ds_cmpstore_rtn_f64 v[113:114], v88, v[60:61], v[24:25] ; encoding: [0x00,0x00,0xc4,0xd9,0x58,0x3c,0x18,0x71]

ds_load_i8_d16 v82, v193 gds
// CHECK: ds_load_i8_d16 v82, v193 gds ; encoding: [0x00,0x00,0x92,0xda,0xc1,0x00,0x00,0x52]

ds_load_u8_d16_hi v42, v22 gds
// CHECK: ds_load_u8_d16_hi v42, v22 gds ; encoding: [0x00,0x00,0x8e,0xda,0x16,0x00,0x00,0x2a]

ds_store_b128 v10, v[74:77] offset:2097 gds
// CHECK: ds_store_b128 v10, v[74:77] offset:2097 gds ; encoding: [0x31,0x08,0x7e,0xdb,0x0a,0x4a,0x00,0x00]

ds_store_b64 v55, v[28:29] gds
// CHECK: ds_store_b64 v55, v[28:29] gds ; encoding: [0x00,0x00,0x36,0xd9,0x37,0x1c,0x00,0x00]

ds_store_b8_d16_hi v109, v46 gds
// CHECK: ds_store_b8_d16_hi v109, v46 gds ; encoding: [0x00,0x00,0x82,0xda,0x6d,0x2e,0x00,0x00]

ds_sub_gs_reg_rtn v[108:109], v77 gds
// CHECK: ds_sub_gs_reg_rtn v[108:109], v77 gds ; encoding: [0x00,0x00,0xee,0xd9,0x00,0x4d,0x00,0x6c]

exp mrt0 off, off, off, off
// CHECK: exp mrt0 off, off, off, off ; encoding: [0x00,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

exp mrt0 v0, off, off, off done
// CHECK: exp mrt0 v0, off, off, off done ; encoding: [0x01,0x08,0x00,0xf8,0x00,0x00,0x00,0x00]

exp mrt0 off, off, off, off done row_en
// CHECK: exp mrt0 off, off, off, off done row_en ; encoding: [0x00,0x28,0x00,0xf8,0x00,0x00,0x00,0x00]

exp mrt0 off, off, off, off row_en
// CHECK: exp mrt0 off, off, off, off row_en ; encoding: [0x00,0x20,0x00,0xf8,0x00,0x00,0x00,0x00]

lds_direct_load v125 wait_vdst:0
// CHECK: lds_direct_load v125 wait_vdst:0 ; encoding: [0x7d,0x00,0x10,0xce]

lds_param_load v125, attr0.x wait_vdst:0
// CHECK: lds_param_load v125, attr0.x wait_vdst:0 ; encoding: [0x7d,0x00,0x00,0xce]

s_atc_probe 40, s[4:5], -0x14188
// CHECK: s_atc_probe 40, s[4:5], -0x14188 ; encoding: [0x02,0x0a,0x88,0xf4,0x78,0xbe,0x1e,0xf8]

s_atc_probe 29, s[40:41], s2
// CHECK: s_atc_probe 29, s[40:41], s2 ; encoding: [0x54,0x07,0x88,0xf4,0x00,0x00,0x00,0x04]

s_atc_probe 0, exec, s38 offset:0xc2690
// CHECK: s_atc_probe 0, exec, s38 offset:0xc2690 ; encoding: [0x3f,0x00,0x88,0xf4,0x90,0x26,0x0c,0x4c]

s_atc_probe_buffer 2, s[32:35], 0x80201
// CHECK: s_atc_probe_buffer 2, s[32:35], 0x80201 ; encoding: [0x90,0x00,0x8c,0xf4,0x01,0x02,0x08,0xf8]

s_atc_probe_buffer 34, s[92:95], s60
// CHECK: s_atc_probe_buffer 34, s[92:95], s60 ; encoding: [0xae,0x08,0x8c,0xf4,0x00,0x00,0x00,0x78]

s_atc_probe_buffer 1, s[72:75], exec_hi offset:0x21004
// CHECK: s_atc_probe_buffer 1, s[72:75], exec_hi offset:0x21004 ; encoding: [0x64,0x00,0x8c,0xf4,0x04,0x10,0x02,0xfe]

s_buffer_load_b128 s[60:63], s[48:51], 0xc500
// CHECK: s_buffer_load_b128 s[60:63], s[48:51], 0xc500 ; encoding: [0x18,0x0f,0x28,0xf4,0x00,0xc5,0x00,0xf8]

s_buffer_load_b128 ttmp[8:11], s[8:11], s9
// CHECK: s_buffer_load_b128 ttmp[8:11], s[8:11], s9 ; encoding: [0x04,0x1d,0x28,0xf4,0x00,0x00,0x00,0x12]

s_buffer_load_b128 s[8:11], s[28:31], exec_hi offset:0xc03
// CHECK: s_buffer_load_b128 s[8:11], s[28:31], exec_hi offset:0xc03 ; encoding: [0x0e,0x02,0x28,0xf4,0x03,0x0c,0x00,0xfe]

s_buffer_load_b256 s[28:35], s[28:31], 0x18400
// CHECK: s_buffer_load_b256 s[28:35], s[28:31], 0x18400 ; encoding: [0x0e,0x07,0x2c,0xf4,0x00,0x84,0x01,0xf8]

s_buffer_load_b256 s[76:83], s[4:7], s64 dlc
// CHECK: s_buffer_load_b256 s[76:83], s[4:7], s64 dlc ; encoding: [0x02,0x33,0x2c,0xf4,0x00,0x00,0x00,0x80]

s_buffer_load_b256 s[16:23], s[16:19], s60 offset:0x2c204
// CHECK: s_buffer_load_b256 s[16:23], s[16:19], s60 offset:0x2c204 ; encoding: [0x08,0x04,0x2c,0xf4,0x04,0xc2,0x02,0x78]

s_buffer_load_b32 s16, s[72:75], 0xc500
// CHECK: s_buffer_load_b32 s16, s[72:75], 0xc500 ; encoding: [0x24,0x04,0x20,0xf4,0x00,0xc5,0x00,0xf8]

s_buffer_load_b32 s68, s[0:3], s56
// CHECK: s_buffer_load_b32 s68, s[0:3], s56 ; encoding: [0x00,0x11,0x20,0xf4,0x00,0x00,0x00,0x70]

s_buffer_load_b32 s12, s[52:55], s40 offset:0xfa77a
// CHECK: s_buffer_load_b32 s12, s[52:55], s40 offset:0xfa77a ; encoding: [0x1a,0x03,0x20,0xf4,0x7a,0xa7,0x0f,0x50]

s_buffer_load_b512 s[12:27], s[0:3], 0xc500
// CHECK: s_buffer_load_b512 s[12:27], s[0:3], 0xc500 ; encoding: [0x00,0x03,0x30,0xf4,0x00,0xc5,0x00,0xf8]

s_buffer_load_b512 s[48:63], s[52:55], s34
// CHECK: s_buffer_load_b512 s[48:63], s[52:55], s34 ; encoding: [0x1a,0x0c,0x30,0xf4,0x00,0x00,0x00,0x44]

s_buffer_load_b512 s[72:87], ttmp[12:15], s16 offset:0xb3072
// CHECK: s_buffer_load_b512 s[72:87], ttmp[12:15], s16 offset:0xb3072 ; encoding: [0x3c,0x12,0x30,0xf4,0x72,0x30,0x0b,0x20]

s_buffer_load_b64 s[36:37], s[60:63], 0xc8b86
// CHECK: s_buffer_load_b64 s[36:37], s[60:63], 0xc8b86 ; encoding: [0x1e,0x09,0x24,0xf4,0x86,0x8b,0x0c,0xf8]

s_buffer_load_b64 s[36:37], s[4:7], s40
// CHECK: s_buffer_load_b64 s[36:37], s[4:7], s40 ; encoding: [0x02,0x09,0x24,0xf4,0x00,0x00,0x00,0x50]

s_buffer_load_b64 s[42:43], s[12:15], s83 offset:0x2c204
// CHECK: s_buffer_load_b64 s[42:43], s[12:15], s83 offset:0x2c204 ; encoding: [0x86,0x0a,0x24,0xf4,0x04,0xc2,0x02,0xa6]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0x84,0xf4,0x00,0x00,0x00,0x00]

s_gl1_inv
// CHECK: s_gl1_inv ; encoding: [0x00,0x00,0x80,0xf4,0x00,0x00,0x00,0x00]

s_load_b128 s[48:51], null, 0xc500
// CHECK: s_load_b128 s[48:51], null, 0xc500 ; encoding: [0x3e,0x0c,0x08,0xf4,0x00,0xc5,0x00,0xf8]

s_load_b128 s[64:67], s[28:29], ttmp14
// CHECK: s_load_b128 s[64:67], s[28:29], ttmp14 ; encoding: [0x0e,0x10,0x08,0xf4,0x00,0x00,0x00,0xf4]

s_load_b128 s[12:15], s[36:37], s40 offset:0xa938c
// CHECK: s_load_b128 s[12:15], s[36:37], s40 offset:0xa938c ; encoding: [0x12,0x03,0x08,0xf4,0x8c,0x93,0x0a,0x50]

s_load_b256 s[36:43], ttmp[8:9], 0xc500
// CHECK: s_load_b256 s[36:43], ttmp[8:9], 0xc500 ; encoding: [0x3a,0x09,0x0c,0xf4,0x00,0xc5,0x00,0xf8]

s_load_b256 s[36:43], s[20:21], s73
// CHECK: s_load_b256 s[36:43], s[20:21], s73 ; encoding: [0x0a,0x09,0x0c,0xf4,0x00,0x00,0x00,0x92]

s_load_b256 s[0:7], ttmp[6:7], s33 offset:0x367ed glc
// CHECK: s_load_b256 s[0:7], ttmp[6:7], s33 offset:0x367ed glc ; encoding: [0x39,0x40,0x0c,0xf4,0xed,0x67,0x03,0x42]

s_load_b32 s32, s[4:5], s16
// CHECK: s_load_b32 s32, s[4:5], s16 ; encoding: [0x02,0x08,0x00,0xf4,0x00,0x00,0x00,0x20]

s_load_b32 s76, s[48:49], s40 offset:0xc1031 dlc
// CHECK: s_load_b32 s76, s[48:49], s40 offset:0xc1031 dlc ; encoding: [0x18,0x33,0x00,0xf4,0x31,0x10,0x0c,0x50]

s_load_b512 s[56:71], s[12:13], 0xc500
// CHECK: s_load_b512 s[56:71], s[12:13], 0xc500 ; encoding: [0x06,0x0e,0x10,0xf4,0x00,0xc5,0x00,0xf8]

s_load_b512 s[12:27], s[42:43], s21
// CHECK: s_load_b512 s[12:27], s[42:43], s21 ; encoding: [0x15,0x03,0x10,0xf4,0x00,0x00,0x00,0x2a]

s_load_b512 s[64:79], s[36:37], s32 offset:-0xf7ddd
// CHECK: s_load_b512 s[64:79], s[36:37], s32 offset:-0xf7ddd ; encoding: [0x12,0x10,0x10,0xf4,0x23,0x82,0x10,0x40]

s_load_b64 s[32:33], s[12:13], 0xc500
// CHECK: s_load_b64 s[32:33], s[12:13], 0xc500 ; encoding: [0x06,0x08,0x04,0xf4,0x00,0xc5,0x00,0xf8]

s_load_b64 s[64:65], s[46:47], s48
// CHECK: s_load_b64 s[64:65], s[46:47], s48 ; encoding: [0x17,0x10,0x04,0xf4,0x00,0x00,0x00,0x60]

s_load_b64 ttmp[0:1], exec, s79 offset:-0x3860d
// CHECK: s_load_b64 ttmp[0:1], exec, s79 offset:-0x3860d ; encoding: [0x3f,0x1b,0x04,0xf4,0xf3,0x79,0x1c,0x9e]

s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a
// CHECK: s_setreg_imm32_b32 hwreg(16, 16, 29), 0x3cc5715a ; encoding: [0x10,0xe4,0x80,0xb9,0x5a,0x71,0xc5,0x3c]

s_subvector_loop_begin s24, 28642
// CHECK: s_subvector_loop_begin s24, 28642 ; encoding: [0xe2,0x6f,0x18,0xbb]

s_subvector_loop_end ttmp8, 22547
// CHECK: s_subvector_loop_end ttmp8, 22547 ; encoding: [0x13,0x58,0xf4,0xbb]

s_waitcnt_expcnt null, 0x4390
// CHECK: s_waitcnt_expcnt null, 0x4390 ; encoding: [0x90,0x43,0x7c,0xbd]

s_waitcnt_lgkmcnt null, 0x2f1
// CHECK: s_waitcnt_lgkmcnt null, 0x2f1 ; encoding: [0xf1,0x02,0xfc,0xbd]

s_waitcnt_vmcnt null, 0x380
// CHECK: s_waitcnt_vmcnt null, 0x380 ; encoding: [0x80,0x03,0xfc,0xbc]

s_waitcnt_vscnt null, 0x598a
// CHECK: s_waitcnt_vscnt null, 0x598a ; encoding: [0x8a,0x59,0x7c,0xbc]

s_barrier
// CHECK: s_barrier ; encoding: [0x00,0x00,0xbd,0xbf]

s_cbranch_cdbgsys 32848
// CHECK: s_cbranch_cdbgsys 32848 ; encoding: [0x50,0x80,0xa7,0xbf]

s_cbranch_cdbgsys_and_user 1491
// CHECK: s_cbranch_cdbgsys_and_user 1491 ; encoding: [0xd3,0x05,0xaa,0xbf]

s_cbranch_cdbgsys_or_user 37521
// CHECK: s_cbranch_cdbgsys_or_user 37521 ; encoding: [0x91,0x92,0xa9,0xbf]

s_cbranch_cdbguser 47379
// CHECK: s_cbranch_cdbguser 47379 ; encoding: [0x13,0xb9,0xa8,0xbf]

s_endpgm_ordered_ps_done
// CHECK: s_endpgm_ordered_ps_done ; encoding: [0x00,0x00,0xb2,0xbf]

s_set_inst_prefetch_distance 0x5846
// CHECK: s_set_inst_prefetch_distance 0x5846 ; encoding: [0x46,0x58,0x84,0xbf]

s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0)
// CHECK: s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0) ; encoding: [0x1e,0x48,0x88,0xbf]

v_dot2acc_f32_f16 v52, v156, v44
// CHECK: v_dot2acc_f32_f16 v52, v156, v44 ; encoding: [0x9c,0x59,0x68,0x04]

v_fmac_dx9_zero_f32_e32 v44, v90, v24
// CHECK: v_fmac_dx9_zero_f32_e32 v44, v90, v24 ; encoding: [0x5a,0x31,0x58,0x0c]

v_max_f16_e32 v86.l, v26.l, v34.h
// CHECK: v_max_f16_e32 v86.l, v26.l, v34.h ; encoding: [0x1a,0x45,0xad,0x72]

v_min_f16_e32 v22.l, v47.l, v126.l
// CHECK: v_min_f16_e32 v22.l, v47.l, v126.l ; encoding: [0x2f,0xfd,0x2c,0x74]

v_cmp_f_f16_e32 vcc_lo, 0.5, v120.h
// CHECK: v_cmp_f_f16_e32 vcc_lo, 0.5, v120.h ; encoding: [0xf0,0xf0,0x01,0x7c]

v_cmp_f_f32_e32 vcc_lo, v34, v107
// CHECK: v_cmp_f_f32_e32 vcc_lo, v34, v107 ; encoding: [0x22,0xd7,0x20,0x7c]

v_cmp_f_i32_e32 vcc_lo, -13, v61
// CHECK: v_cmp_f_i32_e32 vcc_lo, -13, v61 ; encoding: [0xcd,0x7a,0x80,0x7c]

v_cmp_f_i64_e32 vcc_lo, v[58:59], v[136:137]
// CHECK: v_cmp_f_i64_e32 vcc_lo, v[58:59], v[136:137] ; encoding: [0x3a,0x11,0xa1,0x7c]

v_cmp_f_u32_e32 vcc_lo, 0.5, v64
// CHECK: v_cmp_f_u32_e32 vcc_lo, 0.5, v64 ; encoding: [0xf0,0x80,0x90,0x7c]

v_cmp_f_u64_e32 vcc_lo, v[2:3], v[6:7]
// CHECK: v_cmp_f_u64_e32 vcc_lo, v[2:3], v[6:7] ; encoding: [0x02,0x0d,0xb0,0x7c]

v_cmp_t_f16_e32 vcc_lo, v68.h, v49.l
// CHECK: v_cmp_t_f16_e32 vcc_lo, v68.h, v49.l ; encoding: [0xc4,0x63,0x1e,0x7c]

v_cmp_t_f32_e32 vcc_lo, v79, v64
// CHECK: v_cmp_t_f32_e32 vcc_lo, v79, v64 ; encoding: [0x4f,0x81,0x3e,0x7c]

v_cmp_t_f64_e32 vcc_lo, v[52:53], v[0:1]
// CHECK: v_cmp_t_f64_e32 vcc_lo, v[52:53], v[0:1] ; encoding: [0x34,0x01,0x5e,0x7c]

v_cmp_t_i32_e32 vcc_lo, v63, v84
// CHECK: v_cmp_t_i32_e32 vcc_lo, v63, v84 ; encoding: [0x3f,0xa9,0x8e,0x7c]

v_cmp_t_i64_e32 vcc_lo, v[4:5], v[60:61]
// CHECK: v_cmp_t_i64_e32 vcc_lo, v[4:5], v[60:61] ; encoding: [0x04,0x79,0xae,0x7c]

v_cmp_t_u32_e32 vcc_lo, v247, v74
// CHECK: v_cmp_t_u32_e32 vcc_lo, v247, v74 ; encoding: [0xf7,0x95,0x9e,0x7c]

v_cmp_t_u64_e32 vcc_lo, v[32:33], v[130:131]
// CHECK: v_cmp_t_u64_e32 vcc_lo, v[32:33], v[130:131] ; encoding: [0x20,0x05,0xbf,0x7c]

v_cmpx_f_f16_e32 2.0, v20.l
// CHECK: v_cmpx_f_f16_e32 2.0, v20.l ; encoding: [0xf4,0x28,0x00,0x7d]

v_cmpx_f_f32_e32 v18, v46
// CHECK: v_cmpx_f_f32_e32 v18, v46 ; encoding: [0x12,0x5d,0x20,0x7d]

v_cmpx_f_f64_e32 6, v[10:11]
// CHECK: v_cmpx_f_f64_e32 6, v[10:11] ; encoding: [0x86,0x14,0x40,0x7d]

v_cmpx_f_i32_e32 v4, v255
// CHECK: v_cmpx_f_i32_e32 v4, v255 ; encoding: [0x04,0xff,0x81,0x7d]

v_cmpx_f_i64_e32 v[86:87], v[6:7]
// CHECK: v_cmpx_f_i64_e32 v[86:87], v[6:7] ; encoding: [0x56,0x0d,0xa0,0x7d]

v_cmpx_f_u32_e32 -13, v212
// CHECK: v_cmpx_f_u32_e32 -13, v212 ; encoding: [0xcd,0xa8,0x91,0x7d]

v_cmpx_f_u64_e32 v[48:49], v[111:112]
// CHECK: v_cmpx_f_u64_e32 v[48:49], v[111:112] ; encoding: [0x30,0xdf,0xb0,0x7d]

v_cmpx_t_f16_e32 0x56b7, v39.l
// CHECK: v_cmpx_t_f16_e32 0x56b7, v39.l ; encoding: [0xff,0x4e,0x1e,0x7d,0xb7,0x56,0x00,0x00]

v_cmpx_t_f32_e32 v70, v7
// CHECK: v_cmpx_t_f32_e32 v70, v7 ; encoding: [0x46,0x0f,0x3e,0x7d]

v_cmpx_t_f64_e32 v[24:25], v[90:91]
// CHECK: v_cmpx_t_f64_e32 v[24:25], v[90:91] ; encoding: [0x18,0xb5,0x5e,0x7d]

v_cmpx_t_i32_e32 v77, v19
// CHECK: v_cmpx_t_i32_e32 v77, v19 ; encoding: [0x4d,0x27,0x8e,0x7d]

v_cmpx_t_i64_e32 v[72:73], v[90:91]
// CHECK: v_cmpx_t_i64_e32 v[72:73], v[90:91] ; encoding: [0x48,0xb5,0xae,0x7d]

v_cmpx_t_u32_e32 v40, v92
// CHECK: v_cmpx_t_u32_e32 v40, v92 ; encoding: [0x28,0xb9,0x9e,0x7d]

v_cmpx_t_u64_e32 v[55:56], v[32:33]
// CHECK: v_cmpx_t_u64_e32 v[55:56], v[32:33] ; encoding: [0x37,0x41,0xbe,0x7d]

v_wmma_bf16_16x16x16_bf16 v[48:55], v[94:101], v[52:59], v[36:43] op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_lo:[0,1,0]
// CHECK: v_wmma_bf16_16x16x16_bf16 v[48:55], v[94:101], v[52:59], v[36:43] op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_lo:[0,1,0] ; encoding: [0x30,0x28,0x43,0xcc,0x5e,0x69,0x92,0x44]

v_wmma_f16_16x16x16_f16 v[22:29], v[56:63], v[4:11], v[42:49] op_sel_hi:[0,0,0]
// CHECK: v_wmma_f16_16x16x16_f16 v[22:29], v[56:63], v[4:11], v[42:49] op_sel_hi:[0,0,0] ; encoding: [0x16,0x00,0x42,0xcc,0x38,0x09,0xaa,0x04]

v_wmma_f32_16x16x16_bf16 v[94:101], v[86:93], v[82:89], v[44:51]
// CHECK: v_wmma_f32_16x16x16_bf16 v[94:101], v[86:93], v[82:89], v[44:51] ; encoding: [0x5e,0x40,0x41,0xcc,0x56,0xa5,0xb2,0x1c]

v_wmma_f32_16x16x16_f16 v[174:181], v[92:99], v[28:35], v[54:61]
// CHECK: v_wmma_f32_16x16x16_f16 v[174:181], v[92:99], v[28:35], v[54:61] ; encoding: [0xae,0x40,0x40,0xcc,0x5c,0x39,0xda,0x1c]

v_wmma_i32_16x16x16_iu4 v[16:23], v[86:87], v[28:29], v[70:77] neg_lo:[0,0,1]
// CHECK: v_wmma_i32_16x16x16_iu4 v[16:23], v[86:87], v[28:29], v[70:77] neg_lo:[0,0,1] ; encoding: [0x10,0x40,0x45,0xcc,0x56,0x39,0x1a,0x9d]

v_wmma_i32_16x16x16_iu8 v[94:101], v[8:11], v[54:57], v[14:21]
// CHECK: v_wmma_i32_16x16x16_iu8 v[94:101], v[8:11], v[54:57], v[14:21] ; encoding: [0x5e,0x40,0x44,0xcc,0x08,0x6d,0x3a,0x1c]
