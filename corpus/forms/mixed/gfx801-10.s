// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx801 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx801 %s | %extract-encodings | %{mc} -mcpu=gfx801 -disassemble | FileCheck %s

tbuffer_load_format_d16_xyz v[10:12], v62, s[52:55], xnack_mask_lo format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272
// CHECK: tbuffer_load_format_d16_xyz v[10:12], v62, s[52:55], xnack_mask_lo format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:272 ; encoding: [0x10,0x11,0x25,0xe9,0x3e,0x0a,0x0d,0x68]

buffer_store_format_d16_xy v[73:74], v[52:53], s[60:63], xnack_mask_lo idxen offen
// CHECK: buffer_store_format_d16_xy v[73:74], v[52:53], s[60:63], xnack_mask_lo idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x34,0x49,0x0f,0x68]

buffer_store_format_d16_xyzw v[40:43], v[77:78], s[76:79], xnack_mask_hi idxen offen
// CHECK: buffer_store_format_d16_xyzw v[40:43], v[77:78], s[76:79], xnack_mask_hi idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x4d,0x28,0x13,0x69]
