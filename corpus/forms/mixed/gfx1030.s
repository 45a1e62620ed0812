// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

global_atomic_csub v[91:92], v16, off
// CHECK: global_atomic_csub v[91:92], v16, off ; encoding: [0x00,0x80,0xd0,0xdc,0x5b,0x10,0x7d,0x00]

global_atomic_csub v54, v11, ttmp[12:13] offset:1970
// CHECK: global_atomic_csub v54, v11, ttmp[12:13] offset:1970 ; encoding: [0xb2,0x87,0xd0,0xdc,0x36,0x0b,0x78,0x00]

global_atomic_csub v9, v[82:83], v255, off glc slc
// CHECK: global_atomic_csub v9, v[82:83], v255, off glc slc ; encoding: [0x00,0x80,0xd3,0xdc,0x52,0xff,0x7d,0x09]

global_atomic_csub v132, v46, v197, s[100:101] offset:34 glc dlc
// CHECK: global_atomic_csub v132, v46, v197, s[100:101] offset:34 glc dlc ; encoding: [0x22,0x90,0xd1,0xdc,0x2e,0xc5,0x64,0x84]

global_load_dword_addtid v8, off dlc
// CHECK: global_load_dword_addtid v8, off dlc ; encoding: [0x00,0x90,0x58,0xdc,0x00,0x00,0x7d,0x08]

global_load_dword_addtid v107, s[38:39] offset:536
// CHECK: global_load_dword_addtid v107, s[38:39] offset:536 ; encoding: [0x18,0x82,0x58,0xdc,0x00,0x00,0x26,0x6b]

global_store_dword_addtid v36, off glc slc
// CHECK: global_store_dword_addtid v36, off glc slc ; encoding: [0x00,0x80,0x5f,0xdc,0x00,0x24,0x7d,0x00]

global_store_dword_addtid v29, s[76:77]
// CHECK: global_store_dword_addtid v29, s[76:77] ; encoding: [0x00,0x80,0x5c,0xdc,0x00,0x1d,0x4c,0x00]

scratch_load_dword v61, off, off
// CHECK: scratch_load_dword v61, off, off ; encoding: [0x00,0x40,0x30,0xdc,0x00,0x00,0x7f,0x3d]

scratch_load_dwordx2 v[70:71], off, off glc
// CHECK: scratch_load_dwordx2 v[70:71], off, off glc ; encoding: [0x00,0x40,0x35,0xdc,0x00,0x00,0x7f,0x46]

scratch_load_dwordx3 v[86:88], off, off slc
// CHECK: scratch_load_dwordx3 v[86:88], off, off slc ; encoding: [0x00,0x40,0x3e,0xdc,0x00,0x00,0x7f,0x56]

scratch_load_dwordx4 v[117:120], off, off glc dlc
// CHECK: scratch_load_dwordx4 v[117:120], off, off glc dlc ; encoding: [0x00,0x50,0x39,0xdc,0x00,0x00,0x7f,0x75]

scratch_load_sbyte v195, off, off offset:1612
// CHECK: scratch_load_sbyte v195, off, off offset:1612 ; encoding: [0x4c,0x46,0x24,0xdc,0x00,0x00,0x7f,0xc3]

scratch_load_sbyte_d16 v0, off, off
// CHECK: scratch_load_sbyte_d16 v0, off, off ; encoding: [0x00,0x40,0x88,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_short_d16 v8, off, off glc slc dlc
// CHECK: scratch_load_short_d16 v8, off, off glc slc dlc ; encoding: [0x00,0x50,0x93,0xdc,0x00,0x00,0x7f,0x08]

scratch_load_short_d16_hi v255, off, off glc slc
// CHECK: scratch_load_short_d16_hi v255, off, off glc slc ; encoding: [0x00,0x40,0x97,0xdc,0x00,0x00,0x7f,0xff]

scratch_load_sshort v124, off, off
// CHECK: scratch_load_sshort v124, off, off ; encoding: [0x00,0x40,0x2c,0xdc,0x00,0x00,0x7f,0x7c]

scratch_load_ubyte v41, off, off slc dlc
// CHECK: scratch_load_ubyte v41, off, off slc dlc ; encoding: [0x00,0x50,0x22,0xdc,0x00,0x00,0x7f,0x29]

scratch_load_ushort v246, off, off
// CHECK: scratch_load_ushort v246, off, off ; encoding: [0x00,0x40,0x28,0xdc,0x00,0x00,0x7f,0xf6]

scratch_store_dword off, v78, off offset:-1966
// CHECK: scratch_store_dword off, v78, off offset:-1966 ; encoding: [0x52,0x48,0x70,0xdc,0x00,0x4e,0x7f,0x00]

scratch_store_dwordx3 off, v[36:38], off
// CHECK: scratch_store_dwordx3 off, v[36:38], off ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0x24,0x7f,0x00]

scratch_store_dwordx4 off, v[164:167], off
// CHECK: scratch_store_dwordx4 off, v[164:167], off ; encoding: [0x00,0x40,0x78,0xdc,0x00,0xa4,0x7f,0x00]

buffer_atomic_csub v255, off, ttmp[12:15], s40
// CHECK: buffer_atomic_csub v255, off, ttmp[12:15], s40 ; encoding: [0x00,0x00,0xd0,0xe0,0x00,0xff,0x1e,0x28]

buffer_atomic_csub v172, v244, s[48:51], s0 idxen
// CHECK: buffer_atomic_csub v172, v244, s[48:51], s0 idxen ; encoding: [0x00,0x20,0xd0,0xe0,0xf4,0xac,0x0c,0x00]

buffer_atomic_csub v38, v[32:33], s[92:95], s44 idxen offen offset:2570
// CHECK: buffer_atomic_csub v38, v[32:33], s[92:95], s44 idxen offen offset:2570 ; encoding: [0x0a,0x3a,0xd0,0xe0,0x20,0x26,0x17,0x2c]

buffer_atomic_csub v72, v255, s[64:67], ttmp11 offen offset:361 slc
// CHECK: buffer_atomic_csub v72, v255, s[64:67], ttmp11 offen offset:361 slc ; encoding: [0x69,0x11,0xd0,0xe0,0xff,0x48,0x50,0x77]

s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0)
// CHECK: s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(4) depctr_va_sdst(4) depctr_va_ssrc(0) ; encoding: [0x1e,0x48,0xa3,0xbf]

v_fmac_legacy_f32_e32 v255, v39, v4
// CHECK: v_fmac_legacy_f32_e32 v255, v39, v4 ; encoding: [0x27,0x09,0xfe,0x0d]

v_fma_legacy_f32 v15, v47, v58, neg(40)
// CHECK: v_fma_legacy_f32 v15, v47, v58, neg(40) ; encoding: [0x0f,0x00,0x40,0xd5,0x2f,0x75,0xa2,0x82]

v_fmac_legacy_f32_e64 v102, v13, 4.0 div:2
// CHECK: v_fmac_legacy_f32_e64 v102, v13, 4.0 div:2 ; encoding: [0x66,0x00,0x06,0xd5,0x0d,0xed,0x01,0x18]
