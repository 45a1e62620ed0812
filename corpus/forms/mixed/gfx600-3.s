// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx600 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx601 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx602 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx700 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx701 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx702 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx703 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx704 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx705 %s | FileCheck %s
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

buffer_load_format_x off, s[28:31], -12 lds
// CHECK: buffer_load_format_x off, s[28:31], -12 lds ; encoding: [0x00,0x00,0x01,0xe0,0x00,0x00,0x07,0xcc]

buffer_load_format_x v47, s[52:55], s16 idxen lds
// CHECK: buffer_load_format_x v47, s[52:55], s16 idxen lds ; encoding: [0x00,0x20,0x01,0xe0,0x2f,0x00,0x0d,0x10]

buffer_load_format_x v[84:85], s[72:75], s41 idxen offen lds
// CHECK: buffer_load_format_x v[84:85], s[72:75], s41 idxen offen lds ; encoding: [0x00,0x30,0x01,0xe0,0x54,0x00,0x12,0x29]

buffer_load_format_x v255, s[32:35], s0 offen lds
// CHECK: buffer_load_format_x v255, s[32:35], s0 offen lds ; encoding: [0x00,0x10,0x01,0xe0,0xff,0x00,0x08,0x00]

buffer_load_format_x v22, v108, s[12:15], s72 idxen
// CHECK: buffer_load_format_x v22, v108, s[12:15], s72 idxen ; encoding: [0x00,0x20,0x00,0xe0,0x6c,0x16,0x03,0x48]

buffer_load_format_x v41, v[30:31], s[24:27], s58 idxen offen
// CHECK: buffer_load_format_x v41, v[30:31], s[24:27], s58 idxen offen ; encoding: [0x00,0x30,0x00,0xe0,0x1e,0x29,0x06,0x3a]

buffer_load_format_x v10, v255, s[0:3], s24 offen
// CHECK: buffer_load_format_x v10, v255, s[0:3], s24 offen ; encoding: [0x00,0x10,0x00,0xe0,0xff,0x0a,0x00,0x18]

buffer_load_format_xy v[26:27], v9, s[12:15], s0 idxen
// CHECK: buffer_load_format_xy v[26:27], v9, s[12:15], s0 idxen ; encoding: [0x00,0x20,0x04,0xe0,0x09,0x1a,0x03,0x00]

buffer_load_format_xy v[94:95], v37, s[44:47], s40 offen
// CHECK: buffer_load_format_xy v[94:95], v37, s[44:47], s40 offen ; encoding: [0x00,0x10,0x04,0xe0,0x25,0x5e,0x0b,0x28]

buffer_load_format_xyzw v[70:73], v255, s[36:39], s0 idxen
// CHECK: buffer_load_format_xyzw v[70:73], v255, s[36:39], s0 idxen ; encoding: [0x00,0x20,0x0c,0xe0,0xff,0x46,0x09,0x00]

buffer_load_format_xyzw v[24:27], v36, s[28:31], s64 offen
// CHECK: buffer_load_format_xyzw v[24:27], v36, s[28:31], s64 offen ; encoding: [0x00,0x10,0x0c,0xe0,0x24,0x18,0x07,0x40]

buffer_store_byte v38, v38, s[4:7], s44 offen
// CHECK: buffer_store_byte v38, v38, s[4:7], s44 offen ; encoding: [0x00,0x10,0x60,0xe0,0x26,0x26,0x01,0x2c]

buffer_store_dword v49, v199, s[76:79], s72 idxen offset:32
// CHECK: buffer_store_dword v49, v199, s[76:79], s72 idxen offset:32 ; encoding: [0x20,0x20,0x70,0xe0,0xc7,0x31,0x13,0x48]

buffer_store_dword v35, v[94:95], s[36:39], s24 idxen offen
// CHECK: buffer_store_dword v35, v[94:95], s[36:39], s24 idxen offen ; encoding: [0x00,0x30,0x70,0xe0,0x5e,0x23,0x09,0x18]

buffer_store_dwordx2 v[14:15], off, s[68:71], s24
// CHECK: buffer_store_dwordx2 v[14:15], off, s[68:71], s24 ; encoding: [0x00,0x00,0x74,0xe0,0x00,0x0e,0x11,0x18]

buffer_store_dwordx2 v[0:1], v18, s[4:7], s20 idxen offset:108
// CHECK: buffer_store_dwordx2 v[0:1], v18, s[4:7], s20 idxen offset:108 ; encoding: [0x6c,0x20,0x74,0xe0,0x12,0x00,0x01,0x14]

buffer_store_dwordx2 v[2:3], v[18:19], s[48:51], s68 idxen offen
// CHECK: buffer_store_dwordx2 v[2:3], v[18:19], s[48:51], s68 idxen offen ; encoding: [0x00,0x30,0x74,0xe0,0x12,0x02,0x0c,0x44]

buffer_store_dwordx2 v[244:245], v129, s[0:3], s12 offen
// CHECK: buffer_store_dwordx2 v[244:245], v129, s[0:3], s12 offen ; encoding: [0x00,0x10,0x74,0xe0,0x81,0xf4,0x00,0x0c]

buffer_store_format_x v53, v255, s[24:27], s24 idxen
// CHECK: buffer_store_format_x v53, v255, s[24:27], s24 idxen ; encoding: [0x00,0x20,0x10,0xe0,0xff,0x35,0x06,0x18]

buffer_store_format_xy v[46:47], v14, s[0:3], s8 idxen
// CHECK: buffer_store_format_xy v[46:47], v14, s[0:3], s8 idxen ; encoding: [0x00,0x20,0x14,0xe0,0x0e,0x2e,0x00,0x08]

buffer_store_format_xy v[62:63], v[116:117], s[48:51], s52 idxen offen
// CHECK: buffer_store_format_xy v[62:63], v[116:117], s[48:51], s52 idxen offen ; encoding: [0x00,0x30,0x14,0xe0,0x74,0x3e,0x0c,0x34]

buffer_store_format_xy v[22:23], v248, s[32:35], s68 offen
// CHECK: buffer_store_format_xy v[22:23], v248, s[32:35], s68 offen ; encoding: [0x00,0x10,0x14,0xe0,0xf8,0x16,0x08,0x44]

buffer_store_format_xyz v[32:34], v65, s[72:75], s44 idxen
// CHECK: buffer_store_format_xyz v[32:34], v65, s[72:75], s44 idxen ; encoding: [0x00,0x20,0x18,0xe0,0x41,0x20,0x12,0x2c]

buffer_store_format_xyz v[246:248], v75, s[44:47], s64 offen
// CHECK: buffer_store_format_xyz v[246:248], v75, s[44:47], s64 offen ; encoding: [0x00,0x10,0x18,0xe0,0x4b,0xf6,0x0b,0x40]

buffer_store_format_xyzw v[62:65], v240, s[60:63], -12 idxen
// CHECK: buffer_store_format_xyzw v[62:65], v240, s[60:63], -12 idxen ; encoding: [0x00,0x20,0x1c,0xe0,0xf0,0x3e,0x0f,0xcc]

buffer_store_format_xyzw v[28:31], v[90:91], s[0:3], s40 idxen offen
// CHECK: buffer_store_format_xyzw v[28:31], v[90:91], s[0:3], s40 idxen offen ; encoding: [0x00,0x30,0x1c,0xe0,0x5a,0x1c,0x00,0x28]

buffer_store_format_xyzw v[36:39], v46, s[72:75], s48 offen
// CHECK: buffer_store_format_xyzw v[36:39], v46, s[72:75], s48 offen ; encoding: [0x00,0x10,0x1c,0xe0,0x2e,0x24,0x12,0x30]

buffer_store_short v78, off, s[88:91], 4
// CHECK: buffer_store_short v78, off, s[88:91], 4 ; encoding: [0x00,0x00,0x68,0xe0,0x00,0x4e,0x16,0x84]

buffer_store_short v67, v203, s[72:75], s20 idxen
// CHECK: buffer_store_short v67, v203, s[72:75], s20 idxen ; encoding: [0x00,0x20,0x68,0xe0,0xcb,0x43,0x12,0x14]

s_cselect_b32 s72, 0x252f, s36
// CHECK: s_cselect_b32 s72, 0x252f, s36 ; encoding: [0xff,0x24,0x48,0x85,0x2f,0x25,0x00,0x00]

s_cselect_b64 s[16:17], s[16:17], s[28:29]
// CHECK: s_cselect_b64 s[16:17], s[16:17], s[28:29] ; encoding: [0x10,0x1c,0x90,0x85]

s_max_i32 s72, s32, s24
// CHECK: s_max_i32 s72, s32, s24 ; encoding: [0x20,0x18,0x48,0x84]

s_min_i32 s24, s28, s56
// CHECK: s_min_i32 s24, s28, s56 ; encoding: [0x1c,0x38,0x18,0x83]

s_min_u32 s64, -7, s76
// CHECK: s_min_u32 s64, -7, s76 ; encoding: [0xc7,0x4c,0xc0,0x83]

s_barrier
// CHECK: s_barrier ; encoding: [0x00,0x00,0x8a,0xbf]

s_branch 9237
// CHECK: s_branch 9237 ; encoding: [0x15,0x24,0x82,0xbf]

s_cbranch_cdbgsys 32848
// CHECK: s_cbranch_cdbgsys 32848 ; encoding: [0x50,0x80,0x97,0xbf]

s_cbranch_cdbgsys_and_user 1491
// CHECK: s_cbranch_cdbgsys_and_user 1491 ; encoding: [0xd3,0x05,0x9a,0xbf]

s_cbranch_cdbgsys_or_user 37521
// CHECK: s_cbranch_cdbgsys_or_user 37521 ; encoding: [0x91,0x92,0x99,0xbf]

s_cbranch_cdbguser 47379
// CHECK: s_cbranch_cdbguser 47379 ; encoding: [0x13,0xb9,0x98,0xbf]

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

s_decperflevel 0x5608
// CHECK: s_decperflevel 0x5608 ; encoding: [0x08,0x56,0x95,0xbf]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_icache_inv
// CHECK: s_icache_inv ; encoding: [0x00,0x00,0x93,0xbf]

s_incperflevel 0x433e
// CHECK: s_incperflevel 0x433e ; encoding: [0x3e,0x43,0x94,0xbf]

s_sendmsg 30685
// CHECK: s_sendmsg 30685 ; encoding: [0xdd,0x77,0x90,0xbf]

s_sendmsghalt 61853
// CHECK: s_sendmsghalt 61853 ; encoding: [0x9d,0xf1,0x91,0xbf]

s_sethalt 0x28d4
// CHECK: s_sethalt 0x28d4 ; encoding: [0xd4,0x28,0x8d,0xbf]

s_setkill 0xfe7d
// CHECK: s_setkill 0xfe7d ; encoding: [0x7d,0xfe,0x8b,0xbf]

s_setprio 0x4a2
// CHECK: s_setprio 0x4a2 ; encoding: [0xa2,0x04,0x8f,0xbf]

s_sleep 0x1490
// CHECK: s_sleep 0x1490 ; encoding: [0x90,0x14,0x8e,0xbf]

s_trap 0x6982
// CHECK: s_trap 0x6982 ; encoding: [0x82,0x69,0x92,0xbf]

s_ttracedata
// CHECK: s_ttracedata ; encoding: [0x00,0x00,0x96,0xbf]

s_waitcnt vmcnt(1) lgkmcnt(2)
// CHECK: s_waitcnt vmcnt(1) lgkmcnt(2) ; encoding: [0x71,0x02,0x8c,0xbf]

v_cvt_f16_f32_e32 v45, v72
// CHECK: v_cvt_f16_f32_e32 v45, v72 ; encoding: [0x48,0x15,0x5a,0x7e]

v_cvt_f32_f16_e32 v28, v33
// CHECK: v_cvt_f32_f16_e32 v28, v33 ; encoding: [0x21,0x17,0x38,0x7e]

v_cvt_flr_i32_f32_e32 v141, v12
// CHECK: v_cvt_flr_i32_f32_e32 v141, v12 ; encoding: [0x0c,0x1b,0x1a,0x7f]

v_cvt_rpi_i32_f32_e32 v94, v8
// CHECK: v_cvt_rpi_i32_f32_e32 v94, v8 ; encoding: [0x08,0x19,0xbc,0x7e]
