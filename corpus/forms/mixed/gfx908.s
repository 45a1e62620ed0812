// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx908 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx908 %s | %extract-encodings | %{mc} -mcpu=gfx908 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx90a %s | %extract-encodings | %{mc} -mcpu=gfx90a -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx950 %s | %extract-encodings | %{mc} -mcpu=gfx950 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx9-4-generic %s | %extract-encodings | %{mc} -mcpu=gfx9-4-generic -disassemble | FileCheck %s

v_dot2c_f32_f16_dpp v255, v5, -v255 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1
// CHECK: v_dot2c_f32_f16_dpp v255, v5, -v255 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1 ; encoding: [0xfa,0xfe,0xff,0x6f,0x05,0xde,0x48,0xf2]

v_dot2c_i32_i16_dpp v14, v114, v21 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot2c_i32_i16_dpp v14, v114, v21 quad_perm:[1,1,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x2a,0x1c,0x70,0x72,0x25,0x00,0xff]

v_dot4c_i32_i8_dpp v10, v44, v40 quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0x1
// CHECK: v_dot4c_i32_i8_dpp v10, v44, v40 quad_perm:[3,2,0,1] row_mask:0xf bank_mask:0x1 ; encoding: [0xfa,0x50,0x14,0x72,0x2c,0x4b,0x00,0xf1]

v_dot8c_i32_i4_dpp v84, v110, v39 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_dot8c_i32_i4_dpp v84, v110, v39 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4e,0xa8,0x74,0x6e,0x00,0x00,0xff]

global_atomic_add_f32 v[34:35], v22, off
// CHECK: global_atomic_add_f32 v[34:35], v22, off ; encoding: [0x00,0x80,0x34,0xdd,0x22,0x16,0x7f,0x00]

global_atomic_add_f32 v79, v23, s[16:17]
// CHECK: global_atomic_add_f32 v79, v23, s[16:17] ; encoding: [0x00,0x80,0x34,0xdd,0x4f,0x17,0x10,0x00]

global_atomic_pk_add_f16 v[68:69], v48, off
// CHECK: global_atomic_pk_add_f16 v[68:69], v48, off ; encoding: [0x00,0x80,0x38,0xdd,0x44,0x30,0x7f,0x00]

global_atomic_pk_add_f16 v107, v22, s[10:11]
// CHECK: global_atomic_pk_add_f16 v107, v22, s[10:11] ; encoding: [0x00,0x80,0x38,0xdd,0x6b,0x16,0x0a,0x00]

buffer_atomic_add_f32 v198, off, s[56:59], s36
// CHECK: buffer_atomic_add_f32 v198, off, s[56:59], s36 ; encoding: [0x00,0x00,0x34,0xe1,0x00,0xc6,0x0e,0x24]

buffer_atomic_add_f32 v139, v8, s[4:7], s28 idxen
// CHECK: buffer_atomic_add_f32 v139, v8, s[4:7], s28 idxen ; encoding: [0x00,0x20,0x34,0xe1,0x08,0x8b,0x01,0x1c]

buffer_atomic_add_f32 v47, v[82:83], s[60:63], -2.0 idxen offen
// CHECK: buffer_atomic_add_f32 v47, v[82:83], s[60:63], -2.0 idxen offen ; encoding: [0x00,0x30,0x34,0xe1,0x52,0x2f,0x0f,0xf5]

buffer_atomic_add_f32 v117, v188, s[56:59], s4 offen
// CHECK: buffer_atomic_add_f32 v117, v188, s[56:59], s4 offen ; encoding: [0x00,0x10,0x34,0xe1,0xbc,0x75,0x0e,0x04]

buffer_atomic_pk_add_f16 v95, off, s[64:67], s20 offset:1047
// CHECK: buffer_atomic_pk_add_f16 v95, off, s[64:67], s20 offset:1047 ; encoding: [0x17,0x04,0x38,0xe1,0x00,0x5f,0x10,0x14]

buffer_atomic_pk_add_f16 v87, v2, s[64:67], s28 idxen
// CHECK: buffer_atomic_pk_add_f16 v87, v2, s[64:67], s28 idxen ; encoding: [0x00,0x20,0x38,0xe1,0x02,0x57,0x10,0x1c]

buffer_atomic_pk_add_f16 v29, v[186:187], s[52:55], s35 idxen offen offset:1138
// CHECK: buffer_atomic_pk_add_f16 v29, v[186:187], s[52:55], s35 idxen offen offset:1138 ; encoding: [0x72,0x34,0x38,0xe1,0xba,0x1d,0x0d,0x23]

buffer_atomic_pk_add_f16 v4, v244, s[44:47], s76 offen
// CHECK: buffer_atomic_pk_add_f16 v4, v244, s[44:47], s76 offen ; encoding: [0x00,0x10,0x38,0xe1,0xf4,0x04,0x0b,0x4c]

v_pk_fmac_f16_sdwa v81, 2.0, flat_scratch_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_pk_fmac_f16_sdwa v81, 2.0, flat_scratch_lo dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xcc,0xa2,0x78,0xf4,0x16,0x86,0x86]

v_dot2c_f32_f16_e32 v4, v86, v88
// CHECK: v_dot2c_f32_f16_e32 v4, v86, v88 ; encoding: [0x56,0xb1,0x08,0x6e]

v_dot2c_i32_i16_e32 v84, v2, v10
// CHECK: v_dot2c_i32_i16_e32 v84, v2, v10 ; encoding: [0x02,0x15,0xa8,0x70]

v_dot4c_i32_i8_e32 v241, v14, v63
// CHECK: v_dot4c_i32_i8_e32 v241, v14, v63 ; encoding: [0x0e,0x7f,0xe2,0x73]

v_dot8c_i32_i4_e32 v34, v79, v29
// CHECK: v_dot8c_i32_i4_e32 v34, v79, v29 ; encoding: [0x4f,0x3b,0x44,0x74]

v_pk_fmac_f16_e32 v8, xnack_mask_hi, v244
// CHECK: v_pk_fmac_f16_e32 v8, xnack_mask_hi, v244 ; encoding: [0x69,0xe8,0x11,0x78]

v_dot2c_f32_f16_e64 v36, 2.0, v57
// CHECK: v_dot2c_f32_f16_e64 v36, 2.0, v57 ; encoding: [0x24,0x00,0x37,0xd1,0xf4,0x72,0x02,0x00]

v_dot2c_i32_i16_e64 v11, s34, v5
// CHECK: v_dot2c_i32_i16_e64 v11, s34, v5 ; encoding: [0x0b,0x00,0x38,0xd1,0x22,0x0a,0x02,0x00]

v_dot4c_i32_i8_e64 v4, v68, -0.5
// CHECK: v_dot4c_i32_i8_e64 v4, v68, -0.5 ; encoding: [0x04,0x00,0x39,0xd1,0x44,0xe3,0x01,0x00]

v_dot8c_i32_i4_e64 v21, v89, v39
// CHECK: v_dot8c_i32_i4_e64 v21, v89, v39 ; encoding: [0x15,0x00,0x3a,0xd1,0x59,0x4f,0x02,0x00]

v_pk_fmac_f16_e64 v255, v45, v54 mul:2
// CHECK: v_pk_fmac_f16_e64 v255, v45, v54 mul:2 ; encoding: [0xff,0x00,0x3c,0xd1,0x2d,0x6d,0x02,0x08]

v_accvgpr_read_b32 v17, a25
// CHECK: v_accvgpr_read_b32 v17, a25 ; encoding: [0x11,0x40,0xd8,0xd3,0x19,0x01,0x00,0x18]

v_accvgpr_write_b32 a16, v2
// CHECK: v_accvgpr_write_b32 a16, v2 ; encoding: [0x10,0x40,0xd9,0xd3,0x02,0x01,0x00,0x18]
