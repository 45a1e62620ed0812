// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx802 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx802 %s | %extract-encodings | %{mc} -mcpu=gfx802 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx803 %s | %extract-encodings | %{mc} -mcpu=gfx803 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx805 %s | %extract-encodings | %{mc} -mcpu=gfx805 -disassemble | FileCheck %s

tbuffer_load_format_d16_xyz v[10:12], v62, s[52:55], s36 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272
// CHECK: tbuffer_load_format_d16_xyz v[10:12], v62, s[52:55], s36 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272 ; encoding: [0x10,0x11,0x25,0xe9,0x3e,0x0a,0x0d,0x24]

tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s12 format:[BUF_DATA_FORMAT_16_16] idxen
// CHECK: tbuffer_load_format_xyzw v[92:95], v40, s[76:79], s12 format:[BUF_DATA_FORMAT_16_16] idxen ; encoding: [0x00,0xa0,0x29,0xe8,0x28,0x5c,0x13,0x0c]

buffer_store_format_d16_xy v[73:74], v[52:53], s[60:63], s44 idxen offen
// CHECK: buffer_store_format_d16_xy v[73:74], v[52:53], s[60:63], s44 idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x34,0x49,0x0f,0x2c]

buffer_store_format_d16_xyzw v[40:43], v[77:78], s[76:79], s8 idxen offen
// CHECK: buffer_store_format_d16_xyzw v[40:43], v[77:78], s[76:79], s8 idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x4d,0x28,0x13,0x08]

s_mul_i32 s52, s52, s52
// CHECK: s_mul_i32 s52, s52, s52 ; encoding: [0x34,0x34,0x34,0x92]

v_ceil_f32_e32 v36, v40
// CHECK: v_ceil_f32_e32 v36, v40 ; encoding: [0x28,0x3b,0x48,0x7e]

v_cmp_eq_u64_e64 s[20:21], v[74:75], v[36:37]
// CHECK: v_cmp_eq_u64_e64 s[20:21], v[74:75], v[36:37] ; encoding: [0x14,0x00,0xea,0xd0,0x4a,0x49,0x02,0x00]

v_cvt_pknorm_i16_f32 v38, v52, v90
// CHECK: v_cvt_pknorm_i16_f32 v38, v52, v90 ; encoding: [0x26,0x00,0x94,0xd2,0x34,0xb5,0x02,0x00]
