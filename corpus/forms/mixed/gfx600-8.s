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

image_gather4 v[58:61], v17, s[0:7], ttmp[8:11] dmask:0x8 slc r128
// CHECK: image_gather4 v[58:61], v17, s[0:7], ttmp[8:11] dmask:0x8 slc r128 ; encoding: [0x00,0x88,0x00,0xf3,0x11,0x3a,0xc0,0x03]

image_gather4_c_b v[22:25], v[20:22], ttmp[4:11], s[48:51] dmask:0x1
// CHECK: image_gather4_c_b v[22:25], v[20:22], ttmp[4:11], s[48:51] dmask:0x1 ; encoding: [0x00,0x01,0x34,0xf1,0x14,0x16,0x9d,0x01]

image_gather4_cl_o v[40:43], v[50:51], s[68:75], ttmp[8:11] dmask:0x1
// CHECK: image_gather4_cl_o v[40:43], v[50:51], s[68:75], ttmp[8:11] dmask:0x1 ; encoding: [0x00,0x01,0x44,0xf1,0x32,0x28,0xd1,0x03]

image_gather4_l v[80:83], v93, ttmp[4:11], s[68:71] dmask:0x1
// CHECK: image_gather4_l v[80:83], v93, ttmp[4:11], s[68:71] dmask:0x1 ; encoding: [0x00,0x01,0x10,0xf1,0x5d,0x50,0x3d,0x02]

image_gather4_l_o v[197:200], v[32:33], s[16:23], ttmp[8:11] dmask:0x1 unorm slc
// CHECK: image_gather4_l_o v[197:200], v[32:33], s[16:23], ttmp[8:11] dmask:0x1 unorm slc ; encoding: [0x00,0x11,0x50,0xf3,0x20,0xc5,0xc4,0x03]

image_sample_b_cl v81, v[8:9], s[16:23], s[24:27] r128 lwe
// CHECK: image_sample_b_cl v81, v[8:9], s[16:23], s[24:27] r128 lwe ; encoding: [0x00,0x80,0x9a,0xf0,0x08,0x51,0xc4,0x00]

image_sample_b_o v180, v[144:146], s[28:35], s[36:39] r128
// CHECK: image_sample_b_o v180, v[144:146], s[28:35], s[36:39] r128 ; encoding: [0x00,0x80,0xd4,0xf0,0x90,0xb4,0x27,0x01]

image_sample_c_l v55, v[83:84], ttmp[0:7], s[8:11] dmask:0x8
// CHECK: image_sample_c_l v55, v[83:84], ttmp[0:7], s[8:11] dmask:0x8 ; encoding: [0x00,0x08,0xb0,0xf0,0x53,0x37,0x5c,0x00]

image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] r128
// CHECK: image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] r128 ; encoding: [0x00,0x80,0xfc,0xf0,0x39,0x2b,0x85,0x00]

image_store_mip v[85:86], v72, s[36:43] dmask:0x9 glc slc r128
// CHECK: image_store_mip v[85:86], v72, s[36:43] dmask:0x9 glc slc r128 ; encoding: [0x00,0xa9,0x24,0xf2,0x48,0x55,0x09,0x00]

image_store_mip_pck v[37:38], v72, s[16:23] unorm r128 tfe
// CHECK: image_store_mip_pck v[37:38], v72, s[16:23] unorm r128 tfe ; encoding: [0x00,0x90,0x2d,0xf0,0x48,0x25,0x04,0x00]

buffer_load_format_xy v[66:68], v31, ttmp[0:3], s68 idxen offset:48 tfe
// CHECK: buffer_load_format_xy v[66:68], v31, ttmp[0:3], s68 idxen offset:48 tfe ; encoding: [0x30,0x20,0x04,0xe0,0x1f,0x42,0x9c,0x44]

buffer_load_format_xyzw v[62:66], v[14:15], ttmp[0:3], s68 idxen offen tfe
// CHECK: buffer_load_format_xyzw v[62:66], v[14:15], ttmp[0:3], s68 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe0,0x0e,0x3e,0x9c,0x44]

buffer_store_dword v243, v107, ttmp[0:3], s24 offen
// CHECK: buffer_store_dword v243, v107, ttmp[0:3], s24 offen ; encoding: [0x00,0x10,0x70,0xe0,0x6b,0xf3,0x1c,0x18]

s_subb_u32 ttmp4, -10, s8
// CHECK: s_subb_u32 ttmp4, -10, s8 ; encoding: [0xca,0x08,0xf4,0x82]

s_cmp_le_u32 s76, tba_lo
// CHECK: s_cmp_le_u32 s76, tba_lo ; encoding: [0x4c,0x6c,0x0b,0xbf]

v_cvt_u32_f64_e32 v154, ttmp[0:1]
// CHECK: v_cvt_u32_f64_e32 v154, ttmp[0:1] ; encoding: [0x70,0x2a,0x34,0x7f]
