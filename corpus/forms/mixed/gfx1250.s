// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1250 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1250 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

ds_add_f64 v255, v[32:33]
// CHECK: ds_add_f64 v255, v[32:33] ; encoding: [0x00,0x00,0x50,0xd9,0xff,0x20,0x00,0x00]

ds_add_rtn_f64 v[86:87], v64, v[70:71]
// CHECK: ds_add_rtn_f64 v[86:87], v64, v[70:71] ; encoding: [0x00,0x00,0xd0,0xd9,0x40,0x46,0x00,0x56]

ds_atomic_async_barrier_arrive_b64 v73
// CHECK: ds_atomic_async_barrier_arrive_b64 v73 ; encoding: [0x00,0x00,0x58,0xd9,0x49,0x00,0x00,0x00]

ds_atomic_barrier_arrive_rtn_b64 v[44:45], v56, v[6:7] offset:16388
// CHECK: ds_atomic_barrier_arrive_rtn_b64 v[44:45], v56, v[6:7] offset:16388 ; encoding: [0x04,0x40,0xd4,0xd9,0x38,0x06,0x00,0x2c]

ds_dec_rtn_u64 v[52:53], v47, v[4:5]
// CHECK: ds_dec_rtn_u64 v[52:53], v47, v[4:5] ; encoding: [0x00,0x00,0x90,0xd9,0x2f,0x04,0x00,0x34]

ds_load_tr16_b128 v[38:41], v243
// CHECK: ds_load_tr16_b128 v[38:41], v243 ; encoding: [0x00,0x00,0xf0,0xdb,0xf3,0x00,0x00,0x26]

ds_load_tr4_b64 v[242:243], v255
// CHECK: ds_load_tr4_b64 v[242:243], v255 ; encoding: [0x00,0x00,0xe8,0xdb,0xff,0x00,0x00,0xf2]

ds_load_tr6_b96 v[28:30], v141
// CHECK: ds_load_tr6_b96 v[28:30], v141 ; encoding: [0x00,0x00,0xec,0xdb,0x8d,0x00,0x00,0x1c]

ds_load_tr8_b64 v[42:43], v89
// CHECK: ds_load_tr8_b64 v[42:43], v89 ; encoding: [0x00,0x00,0xf4,0xdb,0x59,0x00,0x00,0x2a]

ds_max_rtn_u64 v[20:21], v247, v[52:53]
// CHECK: ds_max_rtn_u64 v[20:21], v247, v[52:53] ; encoding: [0x00,0x00,0xa0,0xd9,0xf7,0x34,0x00,0x14]

ds_max_u64 v200, v[4:5] offset:35342
// CHECK: ds_max_u64 v200, v[4:5] offset:35342 ; encoding: [0x0e,0x8a,0x20,0xd9,0xc8,0x04,0x00,0x00]

ds_min_num_rtn_f64 v[78:79], v91, v[106:107]
// CHECK: ds_min_num_rtn_f64 v[78:79], v91, v[106:107] ; encoding: [0x00,0x00,0xc8,0xd9,0x5b,0x6a,0x00,0x4e]

ds_min_rtn_u64 v[34:35], v108, v[56:57]
// CHECK: ds_min_rtn_u64 v[34:35], v108, v[56:57] ; encoding: [0x00,0x00,0x9c,0xd9,0x6c,0x38,0x00,0x22]

ds_mskor_b64 v112, v[4:5], v[0:1] offset:22153
// CHECK: ds_mskor_b64 v112, v[4:5], v[0:1] offset:22153 ; encoding: [0x89,0x56,0x30,0xd9,0x70,0x04,0x00,0x00]

ds_rsub_rtn_u64 v[28:29], v58, v[30:31]
// CHECK: ds_rsub_rtn_u64 v[28:29], v58, v[30:31] ; encoding: [0x00,0x00,0x88,0xd9,0x3a,0x1e,0x00,0x1c]

ds_storexchg_2addr_rtn_b32 v[42:43], v62, v38, v24
// CHECK: ds_storexchg_2addr_rtn_b32 v[42:43], v62, v38, v24 ; encoding: [0x00,0x00,0xb8,0xd8,0x3e,0x26,0x18,0x2a]

ds_storexchg_2addr_stride64_rtn_b64 v[40:43], v99, v[22:23], v[66:67]
// CHECK: ds_storexchg_2addr_stride64_rtn_b64 v[40:43], v99, v[22:23], v[66:67] ; encoding: [0x00,0x00,0xbc,0xd9,0x63,0x16,0x42,0x28]

buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV nv
// CHECK: buffer_atomic_add_f64 v[8:9], off, s[72:75], s52 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV nv ; encoding: [0xb4,0x40,0x15,0xc4,0x08,0x90,0xb8,0x00,0x00,0x00,0x00,0x00]

buffer_atomic_add_f64 v[60:61], v55, s[56:59], s60 idxen
// CHECK: buffer_atomic_add_f64 v[60:61], v55, s[56:59], s60 idxen ; encoding: [0x3c,0x40,0x15,0xc4,0x3c,0x70,0x80,0x80,0x37,0x00,0x00,0x00]

buffer_atomic_add_f64 v[56:57], v[76:77], s[8:11], exec_hi idxen offen
// CHECK: buffer_atomic_add_f64 v[56:57], v[76:77], s[8:11], exec_hi idxen offen ; encoding: [0x7f,0x40,0x15,0xc4,0x38,0x10,0x80,0xc0,0x4c,0x00,0x00,0x00]

buffer_atomic_add_f64 v[66:67], v21, s[24:27], s40 offen offset:501970
// CHECK: buffer_atomic_add_f64 v[66:67], v21, s[24:27], s40 offen offset:501970 ; encoding: [0x28,0x40,0x15,0xc4,0x42,0x30,0x80,0x40,0x15,0xd2,0xa8,0x07]

buffer_atomic_cmpswap_b32 v[58:59], v66, s[56:59], s76 idxen
// CHECK: buffer_atomic_cmpswap_b32 v[58:59], v66, s[56:59], s76 idxen ; encoding: [0x4c,0x00,0x0d,0xc4,0x3a,0x70,0x80,0x80,0x42,0x00,0x00,0x00]

buffer_atomic_cmpswap_b64 v[50:53], off, s[76:79], s0 scope:SCOPE_SE nv
// CHECK: buffer_atomic_cmpswap_b64 v[50:53], off, s[76:79], s0 scope:SCOPE_SE nv ; encoding: [0x80,0x80,0x10,0xc4,0x32,0x98,0x84,0x00,0x00,0x00,0x00,0x00]

buffer_atomic_inc_u64 v[30:31], v46, s[0:3], s3 idxen th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV nv
// CHECK: buffer_atomic_inc_u64 v[30:31], v46, s[0:3], s3 idxen th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV nv ; encoding: [0x83,0x00,0x13,0xc4,0x1e,0x00,0xb8,0x80,0x2e,0x00,0x00,0x00]

buffer_atomic_max_i64 v[94:95], v[76:77], s[76:79], s4 idxen offen
// CHECK: buffer_atomic_max_i64 v[94:95], v[76:77], s[76:79], s4 idxen offen ; encoding: [0x04,0xc0,0x11,0xc4,0x5e,0x98,0x80,0xc0,0x4c,0x00,0x00,0x00]

buffer_atomic_max_i64 v[60:61], v67, s[4:7], exec_hi offen
// CHECK: buffer_atomic_max_i64 v[60:61], v67, s[4:7], exec_hi offen ; encoding: [0x7f,0xc0,0x11,0xc4,0x3c,0x08,0x80,0x40,0x43,0x00,0x00,0x00]

buffer_atomic_max_num_f64 v[134:135], off, s[8:11], s56 offset:1330877
// CHECK: buffer_atomic_max_num_f64 v[134:135], off, s[8:11], s56 offset:1330877 ; encoding: [0x38,0x00,0x17,0xc4,0x86,0x10,0x80,0x00,0x00,0xbd,0x4e,0x14]

buffer_atomic_max_num_f64 v[46:47], v18, s[0:3], s28 idxen
// CHECK: buffer_atomic_max_num_f64 v[46:47], v18, s[0:3], s28 idxen ; encoding: [0x1c,0x00,0x17,0xc4,0x2e,0x00,0x80,0x80,0x12,0x00,0x00,0x00]

buffer_atomic_max_num_f64 v[36:37], v[114:115], s[52:55], s24 idxen offen
// CHECK: buffer_atomic_max_num_f64 v[36:37], v[114:115], s[52:55], s24 idxen offen ; encoding: [0x18,0x00,0x17,0xc4,0x24,0x68,0x80,0xc0,0x72,0x00,0x00,0x00]

buffer_atomic_max_num_f64 v[92:93], v53, s[28:31], s4 offen offset:1115140
// CHECK: buffer_atomic_max_num_f64 v[92:93], v53, s[28:31], s4 offen offset:1115140 ; encoding: [0x04,0x00,0x17,0xc4,0x5c,0x38,0x80,0x40,0x35,0x04,0x04,0x11]

buffer_atomic_max_u32 v20, v[18:19], s[8:11], ttmp6 idxen offen
// CHECK: buffer_atomic_max_u32 v20, v[18:19], s[8:11], ttmp6 idxen offen ; encoding: [0x72,0xc0,0x0e,0xc4,0x14,0x10,0x80,0xc0,0x12,0x00,0x00,0x00]

buffer_atomic_min_i64 v[90:91], v[12:13], s[8:11], s24 idxen offen
// CHECK: buffer_atomic_min_i64 v[90:91], v[12:13], s[8:11], s24 idxen offen ; encoding: [0x18,0x40,0x11,0xc4,0x5a,0x10,0x80,0xc0,0x0c,0x00,0x00,0x00]

buffer_atomic_min_num_f64 v[94:95], off, s[4:7], s72
// CHECK: buffer_atomic_min_num_f64 v[94:95], off, s[4:7], s72 ; encoding: [0x48,0xc0,0x16,0xc4,0x5e,0x08,0x80,0x00,0x00,0x00,0x00,0x00]

buffer_atomic_min_num_f64 v[80:81], v4, s[44:47], s20 idxen offset:1805147
// CHECK: buffer_atomic_min_num_f64 v[80:81], v4, s[44:47], s20 idxen offset:1805147 ; encoding: [0x14,0xc0,0x16,0xc4,0x50,0x58,0x80,0x80,0x04,0x5b,0x8b,0x1b]

buffer_atomic_min_num_f64 v[38:39], v[92:93], s[28:31], s0 idxen offen
// CHECK: buffer_atomic_min_num_f64 v[38:39], v[92:93], s[28:31], s0 idxen offen ; encoding: [0x00,0xc0,0x16,0xc4,0x26,0x38,0x80,0xc0,0x5c,0x00,0x00,0x00]

buffer_atomic_min_num_f64 v[46:47], v245, s[44:47], s4 offen
// CHECK: buffer_atomic_min_num_f64 v[46:47], v245, s[44:47], s4 offen ; encoding: [0x04,0xc0,0x16,0xc4,0x2e,0x58,0x80,0x40,0xf5,0x00,0x00,0x00]

buffer_atomic_min_u64 v[30:31], v47, s[92:95], ttmp11 idxen
// CHECK: buffer_atomic_min_u64 v[30:31], v47, s[92:95], ttmp11 idxen ; encoding: [0x77,0x80,0x11,0xc4,0x1e,0xb8,0x80,0x80,0x2f,0x00,0x00,0x00]

buffer_atomic_sub_u64 v[50:51], v255, s[40:43], s52 idxen
// CHECK: buffer_atomic_sub_u64 v[50:51], v255, s[40:43], s52 idxen ; encoding: [0x34,0x00,0x11,0xc4,0x32,0x50,0x80,0x80,0xff,0x00,0x00,0x00]

buffer_atomic_sub_u64 v[18:19], v[44:45], ttmp[0:3], s20 idxen offen
// CHECK: buffer_atomic_sub_u64 v[18:19], v[44:45], ttmp[0:3], s20 idxen offen ; encoding: [0x14,0x00,0x11,0xc4,0x12,0xd8,0x80,0xc0,0x2c,0x00,0x00,0x00]

buffer_atomic_sub_u64 v[4:5], v22, s[24:27], ttmp8 offen
// CHECK: buffer_atomic_sub_u64 v[4:5], v22, s[24:27], ttmp8 offen ; encoding: [0x74,0x00,0x11,0xc4,0x04,0x30,0x80,0x40,0x16,0x00,0x00,0x00]

buffer_load_b128 v[214:217], v[2:3], s[48:51], s20 idxen offen offset:6328384 scope:SCOPE_SE
// CHECK: buffer_load_b128 v[214:217], v[2:3], s[48:51], s20 idxen offen offset:6328384 scope:SCOPE_SE ; encoding: [0x14,0xc0,0x05,0xc4,0xd6,0x60,0x84,0xc0,0x02,0x40,0x90,0x60]

buffer_load_b64 v[32:33], off, s[0:3], s36 th:TH_LOAD_NT_HT scope:SCOPE_DEV
// CHECK: buffer_load_b64 v[32:33], off, s[0:3], s36 th:TH_LOAD_NT_HT scope:SCOPE_DEV ; encoding: [0x24,0x40,0x05,0xc4,0x20,0x00,0xe8,0x00,0x00,0x00,0x00,0x00]

buffer_load_b64 v[18:20], v19, s[68:71], s12 offen th:TH_LOAD_NT scope:SCOPE_DEV tfe
// CHECK: buffer_load_b64 v[18:20], v19, s[68:71], s12 offen th:TH_LOAD_NT scope:SCOPE_DEV tfe ; encoding: [0x0c,0x40,0x45,0xc4,0x12,0x88,0x98,0x40,0x13,0x00,0x00,0x00]

buffer_load_b96 v[58:60], v242, s[4:7], s20 idxen
// CHECK: buffer_load_b96 v[58:60], v242, s[4:7], s20 idxen ; encoding: [0x14,0x80,0x05,0xc4,0x3a,0x08,0x80,0x80,0xf2,0x00,0x00,0x00]

buffer_load_b96 v[88:91], v[52:53], s[8:11], s28 idxen offen th:TH_LOAD_NT scope:SCOPE_DEV tfe
// CHECK: buffer_load_b96 v[88:91], v[52:53], s[8:11], s28 idxen offen th:TH_LOAD_NT scope:SCOPE_DEV tfe ; encoding: [0x1c,0x80,0x45,0xc4,0x58,0x10,0x98,0xc0,0x34,0x00,0x00,0x00]

buffer_load_d16_b16 v[42:43], v[28:29], s[44:47], s20 idxen offen tfe
// CHECK: buffer_load_d16_b16 v[42:43], v[28:29], s[44:47], s20 idxen offen tfe ; encoding: [0x14,0x00,0x48,0xc4,0x2a,0x58,0x80,0xc0,0x1c,0x00,0x00,0x00]

buffer_load_d16_hi_b16 v[30:31], off, s[24:27], s76 tfe
// CHECK: buffer_load_d16_hi_b16 v[30:31], off, s[24:27], s76 tfe ; encoding: [0x4c,0xc0,0x48,0xc4,0x1e,0x30,0x80,0x00,0x00,0x00,0x00,0x00]

buffer_load_d16_hi_b16 v[62:63], v[2:3], s[64:67], s24 idxen offen tfe
// CHECK: buffer_load_d16_hi_b16 v[62:63], v[2:3], s[64:67], s24 idxen offen tfe ; encoding: [0x18,0xc0,0x48,0xc4,0x3e,0x80,0x80,0xc0,0x02,0x00,0x00,0x00]

buffer_load_d16_hi_i8 v[4:5], v[68:69], s[4:7], s8 idxen offen offset:17920 tfe
// CHECK: buffer_load_d16_hi_i8 v[4:5], v[68:69], s[4:7], s8 idxen offen offset:17920 tfe ; encoding: [0x08,0x80,0x48,0xc4,0x04,0x08,0x80,0xc0,0x44,0x00,0x46,0x00]

buffer_load_d16_hi_i8 v[26:27], v31, s[60:63], s22 idxen scope:SCOPE_DEV tfe
// CHECK: buffer_load_d16_hi_i8 v[26:27], v31, s[60:63], s22 idxen scope:SCOPE_DEV tfe ; encoding: [0x16,0x80,0x48,0xc4,0x1a,0x78,0x88,0x80,0x1f,0x00,0x00,0x00]

buffer_load_d16_i8 v56, v[50:51], s[48:51], s16 idxen offen
// CHECK: buffer_load_d16_i8 v56, v[50:51], s[48:51], s16 idxen offen ; encoding: [0x10,0xc0,0x07,0xc4,0x38,0x60,0x80,0xc0,0x32,0x00,0x00,0x00]

buffer_load_d16_u8 v[10:11], v[8:9], s[8:11], s56 idxen offen offset:4725598 tfe
// CHECK: buffer_load_d16_u8 v[10:11], v[8:9], s[8:11], s56 idxen offen offset:4725598 tfe ; encoding: [0x38,0x80,0x47,0xc4,0x0a,0x10,0x80,0xc0,0x08,0x5e,0x1b,0x48]

buffer_load_i16 v[38:39], v[16:17], s[12:15], s12 idxen offen offset:4899115 tfe
// CHECK: buffer_load_i16 v[38:39], v[16:17], s[12:15], s12 idxen offen offset:4899115 tfe ; encoding: [0x0c,0xc0,0x44,0xc4,0x26,0x18,0x80,0xc0,0x10,0x2b,0xc1,0x4a]

buffer_load_i8 v[34:35], v[38:39], s[16:19], s52 idxen offen offset:702006 th:TH_LOAD_HT tfe
// CHECK: buffer_load_i8 v[34:35], v[38:39], s[16:19], s52 idxen offen offset:702006 th:TH_LOAD_HT tfe ; encoding: [0x34,0x40,0x44,0xc4,0x22,0x20,0xa0,0xc0,0x26,0x36,0xb6,0x0a]

buffer_load_u8 v[26:27], off, s[48:51], s36 offset:2308 tfe
// CHECK: buffer_load_u8 v[26:27], off, s[48:51], s36 offset:2308 tfe ; encoding: [0x24,0x00,0x44,0xc4,0x1a,0x60,0x80,0x00,0x00,0x04,0x09,0x00]

buffer_store_d16_hi_b16 v125, v[86:87], s[36:39], s24 idxen offen offset:1292959
// CHECK: buffer_store_d16_hi_b16 v125, v[86:87], s[36:39], s24 idxen offen offset:1292959 ; encoding: [0x18,0x40,0x09,0xc4,0x7d,0x48,0x80,0xc0,0x56,0x9f,0xba,0x13]

s_add_pc_i64 s[64:65]
// CHECK: s_add_pc_i64 s[64:65] ; encoding: [0x40,0x4b,0x80,0xbe]

s_get_pc_i64 s[0:1]
// CHECK: s_get_pc_i64 s[0:1] ; encoding: [0x00,0x47,0x80,0xbe]

s_get_shader_cycles_u64 s[32:33]
// CHECK: s_get_shader_cycles_u64 s[32:33] ; encoding: [0x00,0x06,0xa0,0xbe]

s_rfe_i64 s[0:1]
// CHECK: s_rfe_i64 s[0:1] ; encoding: [0x00,0x4a,0x80,0xbe]

s_set_pc_i64 s[100:101]
// CHECK: s_set_pc_i64 s[100:101] ; encoding: [0x64,0x48,0x80,0xbe]

s_swap_pc_i64 s[8:9], s[44:45]
// CHECK: s_swap_pc_i64 s[8:9], s[44:45] ; encoding: [0x2c,0x49,0x88,0xbe]

s_wakeup_barrier 1
// CHECK: s_wakeup_barrier 1 ; encoding: [0x81,0x57,0x80,0xbe]

s_call_i64 s[32:33], 5813
// CHECK: s_call_i64 s[32:33], 5813 ; encoding: [0xb5,0x16,0x20,0xba]

s_monitor_sleep 0
// CHECK: s_monitor_sleep 0 ; encoding: [0x00,0x00,0x84,0xbf]

s_set_vgpr_msb 0x8a00
// CHECK: s_set_vgpr_msb 0x8a00 ; encoding: [0x00,0x8a,0x86,0xbf]

s_setprio_inc_wg 0x8698
// CHECK: s_setprio_inc_wg 0x8698 ; encoding: [0x98,0x86,0xbe,0xbf]

s_wait_asynccnt 0x2b33
// CHECK: s_wait_asynccnt 0x2b33 ; encoding: [0x33,0x2b,0xca,0xbf]

s_wait_tensorcnt 0x8d7f
// CHECK: s_wait_tensorcnt 0x8d7f ; encoding: [0x7f,0x8d,0xcb,0xbf]

s_wait_xcnt 0x629c
// CHECK: s_wait_xcnt 0x629c ; encoding: [0x9c,0x62,0xc5,0xbf]

tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv
// CHECK: tensor_load_to_lds s[60:63], s[52:59] th:TH_LOAD_NT_HT scope:SCOPE_DEV nv ; encoding: [0x81,0x00,0x71,0xd0,0x00,0x00,0x68,0x7c,0x3c,0x34,0x7c,0x7c]

tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75]
// CHECK: tensor_load_to_lds s[72:75], s[32:39], ttmp[8:11], s[72:75] ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x48,0x20,0x74,0x48]

tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv
// CHECK: tensor_store_from_lds s[56:59], s[68:75] th:TH_STORE_NT_WB scope:SCOPE_SYS nv ; encoding: [0x81,0x40,0x71,0xd0,0x00,0x00,0x7c,0x7c,0x38,0x44,0x7c,0x7c]

tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63]
// CHECK: tensor_store_from_lds s[48:51], s[52:59], s[60:63], s[60:63] ; encoding: [0x01,0x40,0x71,0xd0,0x00,0x00,0x00,0x7c,0x30,0x34,0x3c,0x3c]

v_cos_bf16_e32 v26.l, v56.h
// CHECK: v_cos_bf16_e32 v26.l, v56.h ; encoding: [0xb8,0xff,0x34,0x7e]

v_cvt_f16_bf8_e32 v19.l, v38
// CHECK: v_cvt_f16_bf8_e32 v19.l, v38 ; encoding: [0x26,0xf1,0x26,0x7e]

v_cvt_f16_fp8_e32 v2.l, v50
// CHECK: v_cvt_f16_fp8_e32 v2.l, v50 ; encoding: [0x32,0xef,0x04,0x7e]

v_cvt_f32_bf16_e32 v0, v94.l
// CHECK: v_cvt_f32_bf16_e32 v0, v94.l ; encoding: [0x5e,0xe5,0x00,0x7e]

v_cvt_pk_f16_bf8 v4, m0
// CHECK: v_cvt_pk_f16_bf8 v4, m0 ; encoding: [0x7d,0xec,0x08,0x7e]

v_cvt_pk_f16_fp8 v64, v8.l
// CHECK: v_cvt_pk_f16_fp8 v64, v8.l ; encoding: [0x08,0xeb,0x80,0x7e]

v_cvt_pk_f32_bf8_e32 v[0:1], v54.l
// CHECK: v_cvt_pk_f32_bf8_e32 v[0:1], v54.l ; encoding: [0x36,0xdf,0x00,0x7e]

v_exp_bf16_e32 v73.l, ttmp3
// CHECK: v_exp_bf16_e32 v73.l, ttmp3 ; encoding: [0x6f,0xfa,0x92,0x7e]

v_fract_f64_e32 v[70:71], v[50:51]
// CHECK: v_fract_f64_e32 v[70:71], v[50:51] ; encoding: [0x32,0x7d,0x8c,0x7e]

v_log_bf16_e32 v82.l, v92.l
// CHECK: v_log_bf16_e32 v82.l, v92.l ; encoding: [0x5c,0xf9,0xa4,0x7e]

v_mov_b64_e32 v[76:77], s[22:23]
// CHECK: v_mov_b64_e32 v[76:77], s[22:23] ; encoding: [0x16,0x3a,0x98,0x7e]

v_permlane16_swap_b32_e32 v38, v86
// CHECK: v_permlane16_swap_b32_e32 v38, v86 ; encoding: [0x56,0x93,0x4c,0x7e]

v_prng_b32_e32 v103, v11
// CHECK: v_prng_b32_e32 v103, v11 ; encoding: [0x0b,0x97,0xce,0x7e]

v_rcp_bf16_e32 v22.l, s43
// CHECK: v_rcp_bf16_e32 v22.l, s43 ; encoding: [0x2b,0xf2,0x2c,0x7e]

v_rsq_bf16_e32 v110.l, v84.l
// CHECK: v_rsq_bf16_e32 v110.l, v84.l ; encoding: [0x54,0xf7,0xdc,0x7e]

v_sat_pk4_i4_i8_e32 v85.l, v41
// CHECK: v_sat_pk4_i4_i8_e32 v85.l, v41 ; encoding: [0x29,0xe7,0xaa,0x7e]

v_sat_pk4_u4_u8_e32 v42.l, v89
// CHECK: v_sat_pk4_u4_u8_e32 v42.l, v89 ; encoding: [0x59,0xe9,0x54,0x7e]

v_sin_bf16_e32 v58.l, 54
// CHECK: v_sin_bf16_e32 v58.l, 54 ; encoding: [0xb6,0xfc,0x74,0x7e]

v_sqrt_bf16_e32 v32.l, 0x2dac
// CHECK: v_sqrt_bf16_e32 v32.l, 0x2dac ; encoding: [0xff,0xf4,0x40,0x7e,0xac,0x2d,0x00,0x00]

v_sqrt_f64_e32 v[16:17], v[60:61]
// CHECK: v_sqrt_f64_e32 v[16:17], v[60:61] ; encoding: [0x3c,0x69,0x20,0x7e]

v_tanh_bf16_e32 v12.h, v82.l
// CHECK: v_tanh_bf16_e32 v12.h, v82.l ; encoding: [0x52,0x95,0x18,0x7f]

v_tanh_f16_e32 v68.l, v53.l
// CHECK: v_tanh_f16_e32 v68.l, v53.l ; encoding: [0x35,0x3f,0x88,0x7e]

v_tanh_f32_e32 v13, v0
// CHECK: v_tanh_f32_e32 v13, v0 ; encoding: [0x00,0x3d,0x1a,0x7e]

v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53]
// CHECK: v_add_nc_u64_e32 v[0:1], v[30:31], v[52:53] ; encoding: [0x1e,0x69,0x00,0x50]

v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec)
// CHECK: v_fmaak_f64 v[46:47], v[2:3], v[12:13], lit64(0x49ec) ; encoding: [0x02,0x19,0x5c,0x48,0xec,0x49,0x00,0x00,0x00,0x00,0x00,0x00]

v_fmac_f64_e32 v[94:95], v[2:3], v[128:129]
// CHECK: v_fmac_f64_e32 v[94:95], v[2:3], v[128:129] ; encoding: [0x02,0x01,0xbd,0x2e]

v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83]
// CHECK: v_fmamk_f64 v[52:53], v[58:59], lit64(0x97a), v[82:83] ; encoding: [0x3a,0xa5,0x68,0x46,0x7a,0x09,0x00,0x00,0x00,0x00,0x00,0x00]

v_min_num_f64_e32 v[52:53], v[84:85], v[72:73]
// CHECK: v_min_num_f64_e32 v[52:53], v[84:85], v[72:73] ; encoding: [0x54,0x91,0x68,0x1a]

v_mul_u64_e32 v[14:15], v[66:67], v[74:75]
// CHECK: v_mul_u64_e32 v[14:15], v[66:67], v[74:75] ; encoding: [0x42,0x95,0x1c,0x54]

v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35]
// CHECK: v_sub_nc_u64_e32 v[170:171], v[8:9], v[34:35] ; encoding: [0x08,0x45,0x54,0x53]

v_fma_mix_f32_bf16 v17, -s104, v124, 51 op_sel:[1,0,1] op_sel_hi:[1,0,0]
// CHECK: v_fma_mix_f32_bf16 v17, -s104, v124, 51 op_sel:[1,0,1] op_sel_hi:[1,0,0] ; encoding: [0x11,0x28,0x3d,0xcc,0x68,0xf8,0xce,0x2a]

v_fma_mixhi_bf16 v65, v21, v89, v4
// CHECK: v_fma_mixhi_bf16 v65, v21, v89, v4 ; encoding: [0x41,0x00,0x3f,0xcc,0x15,0xb3,0x12,0x04]

v_fma_mixlo_bf16 v84, v59, v91, |vcc_hi| op_sel:[0,0,1]
// CHECK: v_fma_mixlo_bf16 v84, v59, v91, |vcc_hi| op_sel:[0,0,1] ; encoding: [0x54,0x24,0x3e,0xcc,0x3b,0xb7,0xae,0x01]

v_pk_add_bf16 v67, v34, v65 op_sel_hi:[0,1]
// CHECK: v_pk_add_bf16 v67, v34, v65 op_sel_hi:[0,1] ; encoding: [0x43,0x40,0x23,0xcc,0x22,0x83,0x02,0x10]

v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0]
// CHECK: v_pk_add_f32 v[202:203], v[54:55], v[42:43] op_sel_hi:[0,0] ; encoding: [0xca,0x40,0x29,0xcc,0x36,0x55,0x02,0x00]

v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_i16 v255, v16, v26, v28 op_sel_hi:[0,0,0] ; encoding: [0xff,0x00,0x14,0xcc,0x10,0x35,0x72,0x04]

v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_max_u16 v53, v80, v71, 0.5 op_sel_hi:[0,0,0] ; encoding: [0x35,0x00,0x15,0xcc,0x50,0x8f,0xc2,0x03]

v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_add_min_i16 v44, v41, v81, v94 op_sel_hi:[0,0,0] clamp ; encoding: [0x2c,0x80,0x2d,0xcc,0x29,0xa3,0x7a,0x05]

v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0]
// CHECK: v_pk_add_min_u16 v62, v13, s77, v22 op_sel_hi:[0,0,0] ; encoding: [0x3e,0x00,0x2e,0xcc,0x0d,0x9b,0x58,0x04]

v_pk_fma_bf16 v32, v68, v237, v68 op_sel_hi:[0,0,0] neg_lo:[0,1,1]
// CHECK: v_pk_fma_bf16 v32, v68, v237, v68 op_sel_hi:[0,0,0] neg_lo:[0,1,1] ; encoding: [0x20,0x00,0x11,0xcc,0x44,0xdb,0x13,0xc5]

v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1]
// CHECK: v_pk_fma_f32 v[10:11], v[44:45], v[36:37], -4 op_sel:[0,0,1] ; encoding: [0x0a,0x60,0x1f,0xcc,0x2c,0x49,0x12,0x1b]

v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp
// CHECK: v_pk_max3_i16 v30, v10, v70, v20 op_sel_hi:[0,0,0] clamp ; encoding: [0x1e,0x80,0x2f,0xcc,0x0a,0x8d,0x52,0x04]

v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1]
// CHECK: v_pk_max3_num_f16 v29, v135, v8, v7 op_sel_hi:[0,0,1] ; encoding: [0x1d,0x40,0x39,0xcc,0x87,0x11,0x1e,0x04]

v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0]
// CHECK: v_pk_max3_u16 v32, v8, s104, v35 op_sel_hi:[0,0,0] ; encoding: [0x20,0x00,0x30,0xcc,0x08,0xd1,0x8c,0x04]

v_pk_max_num_bf16 v108, v61, v0 op_sel_hi:[0,0]
// CHECK: v_pk_max_num_bf16 v108, v61, v0 op_sel_hi:[0,0] ; encoding: [0x6c,0x40,0x2c,0xcc,0x3d,0x01,0x02,0x00]

v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0]
// CHECK: v_pk_maximum3_f16 v106, v84, v45, v41 op_sel:[0,1,0] op_sel_hi:[0,0,0] ; encoding: [0x6a,0x10,0x37,0xcc,0x54,0x5b,0xa6,0x04]

v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_i16 v0, v44, v92, ttmp9 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0x31,0xcc,0x2c,0xb9,0xd6,0x01]

v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_num_f16 v91, exec_hi, v42, s91 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x38,0xcc,0x7f,0x54,0x6e,0x01]

v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0]
// CHECK: v_pk_min3_u16 v36, v84, s19, v0 op_sel:[0,0,1] op_sel_hi:[0,0,0] ; encoding: [0x24,0x20,0x32,0xcc,0x54,0x27,0x00,0x04]

v_pk_min_num_bf16 v64, v57, v139 op_sel_hi:[1,0] neg_lo:[1,1]
// CHECK: v_pk_min_num_bf16 v64, v57, v139 op_sel_hi:[1,0] neg_lo:[1,1] ; encoding: [0x40,0x40,0x2b,0xcc,0x39,0x17,0x03,0x68]

v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0]
// CHECK: v_pk_minimum3_f16 v91, v36, v70, v16 op_sel_hi:[0,0,0] ; encoding: [0x5b,0x00,0x36,0xcc,0x24,0x8d,0x42,0x04]

v_pk_mul_bf16 v85, v191, -4.0 op_sel_hi:[0,0]
// CHECK: v_pk_mul_bf16 v85, v191, -4.0 op_sel_hi:[0,0] ; encoding: [0x55,0x40,0x2a,0xcc,0xbf,0xef,0x01,0x00]

v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0]
// CHECK: v_pk_mul_f32 v[48:49], ttmp[12:13], 0x31f op_sel_hi:[0,0] ; encoding: [0x30,0x40,0x28,0xcc,0x78,0xfe,0x01,0x00,0x1f,0x03,0x00,0x00]

v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67]
// CHECK: v_cmp_eq_f64_e32 vcc_lo, v[36:37], v[66:67] ; encoding: [0x24,0x85,0x44,0x7c]

v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67]
// CHECK: v_cmp_gt_i64_e32 vcc_lo, v[80:81], v[66:67] ; encoding: [0x50,0x85,0xa8,0x7c]

v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61]
// CHECK: v_cmp_u_f64_e32 vcc_lo, v[16:17], v[60:61] ; encoding: [0x10,0x79,0x50,0x7c]

v_cmpx_eq_f64_e32 v[50:51], v[62:63]
// CHECK: v_cmpx_eq_f64_e32 v[50:51], v[62:63] ; encoding: [0x32,0x7d,0x44,0x7d]

v_cmpx_ge_i64_e32 v[88:89], v[20:21]
// CHECK: v_cmpx_ge_i64_e32 v[88:89], v[20:21] ; encoding: [0x58,0x29,0xac,0x7d]

v_cmpx_ge_u64_e32 v[88:89], v[80:81]
// CHECK: v_cmpx_ge_u64_e32 v[88:89], v[80:81] ; encoding: [0x58,0xa1,0xbc,0x7d]

v_cmpx_gt_f64_e32 v[30:31], v[90:91]
// CHECK: v_cmpx_gt_f64_e32 v[30:31], v[90:91] ; encoding: [0x1e,0xb5,0x48,0x7d]

v_cmpx_le_f64_e32 v[40:41], v[72:73]
// CHECK: v_cmpx_le_f64_e32 v[40:41], v[72:73] ; encoding: [0x28,0x91,0x46,0x7d]

v_cmpx_lt_f64_e32 v[36:37], v[28:29]
// CHECK: v_cmpx_lt_f64_e32 v[36:37], v[28:29] ; encoding: [0x24,0x39,0x42,0x7d]
