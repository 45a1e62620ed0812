// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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
// RUN: %{mc} -mcpu=gfx10-3-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx10-3-generic %s | %extract-encodings | %{mc} -mcpu=gfx10-3-generic -disassemble | FileCheck %s

image_bvh64_intersect_ray v[32:35], [v51, v40, v78, v53, v87, v173, v105, v19, v77], ttmp[4:7] a16
// CHECK: image_bvh64_intersect_ray v[32:35], [v51, v40, v78, v53, v87, v173, v105, v19, v77], ttmp[4:7] a16 ; encoding: [0x05,0x9f,0x9c,0xf1,0x33,0x20,0x1c,0x40,0x28,0x4e,0x35,0x57,0xad,0x69,0x13,0x4d]

image_bvh64_intersect_ray v[52:55], v[92:103], s[60:63]
// CHECK: image_bvh64_intersect_ray v[52:55], v[92:103], s[60:63] ; encoding: [0x01,0x9f,0x9c,0xf1,0x5c,0x34,0x0f,0x00]

image_bvh_intersect_ray v[36:39], [v162, v17, v192, v68, v3, v58, v68, v15, v0, v49, v255], s[68:71]
// CHECK: image_bvh_intersect_ray v[36:39], [v162, v17, v192, v68, v3, v58, v68, v15, v0, v49, v255], s[68:71] ; encoding: [0x07,0x9f,0x98,0xf1,0xa2,0x24,0x11,0x00,0x11,0xc0,0x44,0x03,0x3a,0x44,0x0f,0x00,0x31,0xff,0x00,0x00]

image_bvh_intersect_ray v[48:51], v[54:64], s[0:3]
// CHECK: image_bvh_intersect_ray v[48:51], v[54:64], s[0:3] ; encoding: [0x01,0x9f,0x98,0xf1,0x36,0x30,0x00,0x00]

image_msaa_load v82, [v89, v255, v86], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_msaa_load v82, [v89, v255, v86], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x33,0x00,0x00,0xf0,0x59,0x52,0x00,0x00,0xff,0x56,0x00,0x00]

image_msaa_load v116, v[84:85], s[44:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// CHECK: image_msaa_load v116, v[84:85], s[44:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x39,0x00,0x00,0xf0,0x54,0x74,0x0b,0x40]
