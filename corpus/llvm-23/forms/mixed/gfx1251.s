// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1251 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1251 -mattr=+real-true16 -disassemble | FileCheck %s

v_pk_add_f64 v[64:67], v[52:55], v[64:67] neg_hi:[0,1] clamp
// CHECK: v_pk_add_f64 v[64:67], v[52:55], v[64:67] neg_hi:[0,1] clamp ; encoding: [0x40,0xc2,0x4b,0xcc,0x34,0x81,0x02,0x1a]

v_pk_add_nc_u64 v[42:45], v[70:73], v[82:85]
// CHECK: v_pk_add_nc_u64 v[42:45], v[70:73], v[82:85] ; encoding: [0x2a,0x40,0x4c,0xcc,0x46,0xa5,0x02,0x1a]

v_pk_fma_f64 v[20:23], v[16:19], 0x259e, v[20:23]
// CHECK: v_pk_fma_f64 v[20:23], v[16:19], 0x259e, v[20:23] ; encoding: [0x14,0x40,0x3b,0xcc,0x10,0xff,0x51,0x1c,0x9e,0x25,0x00,0x00]

v_pk_lshl_add_u64 v[84:87], s[56:59], v[32:33], v[60:63]
// CHECK: v_pk_lshl_add_u64 v[84:87], s[56:59], v[32:33], v[60:63] ; encoding: [0x54,0x40,0x7e,0xcc,0x38,0x40,0xf2,0x1c]

v_pk_max_num_f64 v[70:73], v[52:55], v[78:81]
// CHECK: v_pk_max_num_f64 v[70:73], v[52:55], v[78:81] ; encoding: [0x46,0x40,0x4e,0xcc,0x34,0x9d,0x02,0x1a]

v_pk_min_num_f64 v[50:53], v[80:83], v[46:49] clamp
// CHECK: v_pk_min_num_f64 v[50:53], v[80:83], v[46:49] clamp ; encoding: [0x32,0xc0,0x4f,0xcc,0x50,0x5d,0x02,0x1a]

v_pk_mul_f64 v[64:67], v[68:71], v[52:55]
// CHECK: v_pk_mul_f64 v[64:67], v[68:71], v[52:55] ; encoding: [0x40,0x40,0x3c,0xcc,0x44,0x69,0x02,0x1a]

v_pk_sub_nc_u64 v[242:245], v[86:89], v[90:93]
// CHECK: v_pk_sub_nc_u64 v[242:245], v[86:89], v[90:93] ; encoding: [0xf2,0x40,0x4d,0xcc,0x56,0xb5,0x02,0x1a]

v_wmma_f64_16x16x4_f64 v[28:43], v[42:45], v[30:33], v[26:41]
// CHECK: v_wmma_f64_16x16x4_f64 v[28:43], v[42:45], v[30:33], v[26:41] ; encoding: [0x1c,0x00,0x5b,0xcc,0x2a,0x3d,0x6a,0x1c]
