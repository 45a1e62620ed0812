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
// RUN: %{mc} -mcpu=gfx90c %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90c %s | %extract-encodings | %{mc} -mcpu=gfx90c -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-generic -disassemble | FileCheck %s

v_cvt_f64_f32_dpp v[70:71], v87 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0x2
// CHECK: v_cvt_f64_f32_dpp v[70:71], v87 quad_perm:[0,0,1,0] row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0x20,0x8c,0x7e,0x57,0x10,0x00,0xf2]

v_cvt_f64_i32_dpp v[181:182], v7 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f64_i32_dpp v[181:182], v7 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x08,0x6a,0x7f,0x07,0x00,0x00,0xff]

v_cvt_f64_u32_dpp v[74:75], v73 quad_perm:[0,1,0,1] row_mask:0x1 bank_mask:0x1
// CHECK: v_cvt_f64_u32_dpp v[74:75], v73 quad_perm:[0,1,0,1] row_mask:0x1 bank_mask:0x1 ; encoding: [0xfa,0x2c,0x94,0x7e,0x49,0x44,0x00,0x11]

v_mul_legacy_f32_dpp v55, v63, v65 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf
// CHECK: v_mul_legacy_f32_dpp v55, v63, v65 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x82,0x6e,0x08,0x3f,0x1b,0x00,0xff]

exp mrt0 off, v0, off, off vm
// CHECK: exp mrt0 off, v0, off, off vm ; encoding: [0x02,0x10,0x00,0xc4,0x00,0x00,0x00,0x00]

exp param11 off, off, off, off done compr
// CHECK: exp param11 off, off, off, off done compr ; encoding: [0xb0,0x0e,0x00,0xc4,0x00,0x00,0x00,0x00]

flat_atomic_dec_x2 v[241:242], v[6:7], v[12:13] glc
// CHECK: flat_atomic_dec_x2 v[241:242], v[6:7], v[12:13] glc ; encoding: [0x00,0x00,0xb1,0xdd,0x06,0x0c,0x00,0xf1]

flat_atomic_inc v[13:14], v63
// CHECK: flat_atomic_inc v[13:14], v63 ; encoding: [0x00,0x00,0x2c,0xdd,0x0d,0x3f,0x00,0x00]

flat_atomic_smin v54, v[209:210], v203 glc
// CHECK: flat_atomic_smin v54, v[209:210], v203 glc ; encoding: [0x00,0x00,0x11,0xdd,0xd1,0xcb,0x00,0x36]

flat_atomic_smin_x2 v[26:27], v[107:108]
// CHECK: flat_atomic_smin_x2 v[26:27], v[107:108] ; encoding: [0x00,0x00,0x90,0xdd,0x1a,0x6b,0x00,0x00]

flat_atomic_sub v255, v[137:138], v30 glc
// CHECK: flat_atomic_sub v255, v[137:138], v30 glc ; encoding: [0x00,0x00,0x0d,0xdd,0x89,0x1e,0x00,0xff]

flat_atomic_swap_x2 v[217:218], v[72:73]
// CHECK: flat_atomic_swap_x2 v[217:218], v[72:73] ; encoding: [0x00,0x00,0x80,0xdd,0xd9,0x48,0x00,0x00]

flat_atomic_swap_x2 v[127:128], v[36:37], v[40:41] glc
// CHECK: flat_atomic_swap_x2 v[127:128], v[36:37], v[40:41] glc ; encoding: [0x00,0x00,0x81,0xdd,0x24,0x28,0x00,0x7f]

flat_atomic_umax_x2 v[67:68], v[68:69]
// CHECK: flat_atomic_umax_x2 v[67:68], v[68:69] ; encoding: [0x00,0x00,0x9c,0xdd,0x43,0x44,0x00,0x00]

flat_atomic_umin v[89:90], v156
// CHECK: flat_atomic_umin v[89:90], v156 ; encoding: [0x00,0x00,0x14,0xdd,0x59,0x9c,0x00,0x00]

flat_atomic_umin v46, v[77:78], v21 glc
// CHECK: flat_atomic_umin v46, v[77:78], v21 glc ; encoding: [0x00,0x00,0x15,0xdd,0x4d,0x15,0x00,0x2e]

flat_load_sshort v76, v[189:190]
// CHECK: flat_load_sshort v76, v[189:190] ; encoding: [0x00,0x00,0x4c,0xdc,0xbd,0x00,0x00,0x4c]

flat_load_ushort v49, v[21:22]
// CHECK: flat_load_ushort v49, v[21:22] ; encoding: [0x00,0x00,0x48,0xdc,0x15,0x00,0x00,0x31]

tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM]
// CHECK: tbuffer_load_format_xy v[93:94], off, s[40:43], s52 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM] ; encoding: [0x00,0x80,0xd0,0xe8,0x00,0x5d,0x0a,0x34]

tbuffer_store_format_d16_x v184, v[97:98], s[44:47], s101 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen offen
// CHECK: tbuffer_store_format_d16_x v184, v[97:98], s[44:47], s101 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] idxen offen ; encoding: [0x00,0x30,0x26,0xea,0x61,0xb8,0x0b,0x65]

tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc
// CHECK: tbuffer_store_format_xy v[125:126], v66, s[16:19], 58 format:[BUF_DATA_FORMAT_INVALID] idxen slc ; encoding: [0x00,0xa0,0x02,0xe8,0x42,0x7d,0x44,0xba]

tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070
// CHECK: tbuffer_store_format_xy v[74:75], v[215:216], s[28:31], s32 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:1070 ; encoding: [0x2e,0xb4,0x4a,0xe9,0xd7,0x4a,0x07,0x20]

tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen
// CHECK: tbuffer_store_format_xy v[113:114], v51, s[36:39], s24 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] offen ; encoding: [0x00,0x90,0xca,0xeb,0x33,0x71,0x09,0x18]

v_mul_legacy_f32_sdwa v79, v74, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_legacy_f32_sdwa v79, v74, v58 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0x9e,0x08,0x4a,0x16,0x06,0x06]

v_interp_mov_f32_e32 v3, p10, attr0.x
// CHECK: v_interp_mov_f32_e32 v3, p10, attr0.x ; encoding: [0x00,0x00,0x0e,0xd4]

v_interp_p1_f32_e32 v15, v115, attr10.y
// CHECK: v_interp_p1_f32_e32 v15, v115, attr10.y ; encoding: [0x73,0x29,0x3c,0xd4]

v_interp_p2_f32_e32 v255, v89, attr0.x
// CHECK: v_interp_p2_f32_e32 v255, v89, attr0.x ; encoding: [0x59,0x00,0xfd,0xd7]

v_fract_f64_e32 v[223:224], v[50:51]
// CHECK: v_fract_f64_e32 v[223:224], v[50:51] ; encoding: [0x32,0x65,0xbe,0x7f]

v_sqrt_f64_e32 v[16:17], v[67:68]
// CHECK: v_sqrt_f64_e32 v[16:17], v[67:68] ; encoding: [0x43,0x51,0x20,0x7e]

v_mul_legacy_f32_e32 v33, v26, v83
// CHECK: v_mul_legacy_f32_e32 v33, v26, v83 ; encoding: [0x1a,0xa7,0x42,0x08]

v_cmp_class_f64_e64 s[68:69], |v[57:58]|, 4.0
// CHECK: v_cmp_class_f64_e64 s[68:69], |v[57:58]|, 4.0 ; encoding: [0x44,0x01,0x12,0xd0,0x39,0xed,0x01,0x00]

v_cmp_f_i64_e64 s[76:77], v[19:20], v[235:236]
// CHECK: v_cmp_f_i64_e64 s[76:77], v[19:20], v[235:236] ; encoding: [0x4c,0x00,0xe0,0xd0,0x13,0xd7,0x03,0x00]

v_cmp_gt_f64_e64 s[16:17], v[36:37], v[187:188]
// CHECK: v_cmp_gt_f64_e64 s[16:17], v[36:37], v[187:188] ; encoding: [0x10,0x00,0x64,0xd0,0x24,0x77,0x03,0x00]

v_cmp_lt_f64_e64 s[56:57], -v[185:186], v[92:93]
// CHECK: v_cmp_lt_f64_e64 s[56:57], -v[185:186], v[92:93] ; encoding: [0x38,0x00,0x61,0xd0,0xb9,0xb9,0x02,0x20]

v_cmp_ne_i64_e64 s[40:41], v[33:34], s[40:41]
// CHECK: v_cmp_ne_i64_e64 s[40:41], v[33:34], s[40:41] ; encoding: [0x28,0x00,0xe5,0xd0,0x21,0x51,0x00,0x00]

v_cmp_nlg_f64_e64 s[32:33], v[26:27], v[181:182]
// CHECK: v_cmp_nlg_f64_e64 s[32:33], v[26:27], v[181:182] ; encoding: [0x20,0x00,0x6a,0xd0,0x1a,0x6b,0x03,0x00]

v_cmpx_f_f64_e64 s[68:69], -|v[41:42]|, -v[222:223]
// CHECK: v_cmpx_f_f64_e64 s[68:69], -|v[41:42]|, -v[222:223] ; encoding: [0x44,0x01,0x70,0xd0,0x29,0xbd,0x03,0x60]

v_cmpx_lt_u64_e64 s[36:37], v[209:210], s[4:5]
// CHECK: v_cmpx_lt_u64_e64 s[36:37], v[209:210], s[4:5] ; encoding: [0x24,0x00,0xf9,0xd0,0xd1,0x09,0x00,0x00]

v_cmpx_tru_f64_e64 s[14:15], v[8:9], v[97:98]
// CHECK: v_cmpx_tru_f64_e64 s[14:15], v[8:9], v[97:98] ; encoding: [0x0e,0x00,0x7f,0xd0,0x08,0xc3,0x02,0x00]

v_floor_f64_e64 v[240:241], |v[181:182]|
// CHECK: v_floor_f64_e64 v[240:241], |v[181:182]| ; encoding: [0xf0,0x01,0x5a,0xd1,0xb5,0x01,0x00,0x00]

v_fract_f64_e64 v[195:196], -v[37:38]
// CHECK: v_fract_f64_e64 v[195:196], -v[37:38] ; encoding: [0xc3,0x00,0x72,0xd1,0x25,0x01,0x00,0x20]

v_frexp_mant_f64_e64 v[155:156], v[28:29]
// CHECK: v_frexp_mant_f64_e64 v[155:156], v[28:29] ; encoding: [0x9b,0x00,0x71,0xd1,0x1c,0x01,0x00,0x00]

v_interp_mov_f32_e64 v18, p10, attr9.x
// CHECK: v_interp_mov_f32_e64 v18, p10, attr9.x ; encoding: [0x12,0x00,0x72,0xd2,0x09,0x00,0x00,0x00]

v_interp_p1_f32_e64 v38, v60, attr3.y
// CHECK: v_interp_p1_f32_e64 v38, v60, attr3.y ; encoding: [0x26,0x00,0x70,0xd2,0x43,0x78,0x02,0x00]

v_interp_p1ll_f16 v50, v45, attr7.x high
// CHECK: v_interp_p1ll_f16 v50, v45, attr7.x high ; encoding: [0x32,0x00,0x74,0xd2,0x07,0x5b,0x02,0x00]

v_interp_p1lv_f16 v18, v25, attr0.x, v1
// CHECK: v_interp_p1lv_f16 v18, v25, attr0.x, v1 ; encoding: [0x12,0x00,0x75,0xd2,0x00,0x32,0x06,0x04]

v_interp_p2_f32_e64 v86, v71, attr0.x clamp
// CHECK: v_interp_p2_f32_e64 v86, v71, attr0.x clamp ; encoding: [0x56,0x80,0x71,0xd2,0x00,0x8e,0x02,0x00]

v_lshlrev_b64 v[115:116], v41, v[22:23]
// CHECK: v_lshlrev_b64 v[115:116], v41, v[22:23] ; encoding: [0x73,0x00,0x8f,0xd2,0x29,0x2d,0x02,0x00]

v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp
// CHECK: v_mqsad_u32_u8 v[58:61], v[82:83], v63, v[239:242] clamp ; encoding: [0x3a,0x80,0xe7,0xd1,0x52,0x7f,0xbe,0x07]

v_mul_f64 v[29:30], v[56:57], v[56:57]
// CHECK: v_mul_f64 v[29:30], v[56:57], v[56:57] ; encoding: [0x1d,0x00,0x81,0xd2,0x38,0x71,0x02,0x00]

v_mul_legacy_f32_e64 v105, -s14, v61
// CHECK: v_mul_legacy_f32_e64 v105, -s14, v61 ; encoding: [0x69,0x00,0x04,0xd1,0x0e,0x7a,0x02,0x20]

v_rcp_f64_e64 v[8:9], v[149:150]
// CHECK: v_rcp_f64_e64 v[8:9], v[149:150] ; encoding: [0x08,0x00,0x65,0xd1,0x95,0x01,0x00,0x00]

v_cmp_eq_f64_e32 vcc, v[36:37], v[185:186]
// CHECK: v_cmp_eq_f64_e32 vcc, v[36:37], v[185:186] ; encoding: [0x24,0x73,0xc5,0x7c]

v_cmp_gt_i64_e32 vcc, v[80:81], v[67:68]
// CHECK: v_cmp_gt_i64_e32 vcc, v[80:81], v[67:68] ; encoding: [0x50,0x87,0xc8,0x7d]

v_cmp_tru_f64_e32 vcc, v[80:81], v[83:84]
// CHECK: v_cmp_tru_f64_e32 vcc, v[80:81], v[83:84] ; encoding: [0x50,0xa7,0xde,0x7c]

v_cmp_u_f64_e32 vcc, v[16:17], v[151:152]
// CHECK: v_cmp_u_f64_e32 vcc, v[16:17], v[151:152] ; encoding: [0x10,0x2f,0xd1,0x7c]

v_cmpx_f_f64_e32 vcc, v[202:203], v[123:124]
// CHECK: v_cmpx_f_f64_e32 vcc, v[202:203], v[123:124] ; encoding: [0xca,0xf7,0xe0,0x7c]

v_cmpx_le_u64_e32 vcc, v[18:19], v[217:218]
// CHECK: v_cmpx_le_u64_e32 vcc, v[18:19], v[217:218] ; encoding: [0x12,0xb3,0xf7,0x7d]

v_cmpx_neq_f64_e32 vcc, v[64:65], v[247:248]
// CHECK: v_cmpx_neq_f64_e32 vcc, v[64:65], v[247:248] ; encoding: [0x40,0xef,0xfb,0x7c]
