// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx810 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx810 %s | %extract-encodings | %{mc} -mcpu=gfx810 -disassemble | FileCheck %s

buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp1 idxen offen
// CHECK: buffer_load_format_d16_xy v94, v[30:31], s[8:11], ttmp1 idxen offen ; encoding: [0x00,0x30,0x24,0xe0,0x1e,0x5e,0x02,0x71]

buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[8:11], s72 idxen offen tfe
// CHECK: buffer_load_format_d16_xy v[65:66], v[32:33], ttmp[8:11], s72 idxen offen tfe ; encoding: [0x00,0x30,0x24,0xe0,0x20,0x41,0x9e,0x48]

buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp5 idxen offen
// CHECK: buffer_load_format_d16_xyz v[72:73], v[160:161], s[12:15], ttmp5 idxen offen ; encoding: [0x00,0x30,0x28,0xe0,0xa0,0x48,0x03,0x75]

buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[4:7], s44 idxen offen tfe
// CHECK: buffer_load_format_d16_xyzw v[88:90], v[18:19], ttmp[4:7], s44 idxen offen tfe ; encoding: [0x00,0x30,0x2c,0xe0,0x12,0x58,0x9d,0x2c]
