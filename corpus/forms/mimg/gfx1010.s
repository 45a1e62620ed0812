// MIMG forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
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

image_atomic_add v78, [v88, v77, v0], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_3D
// CHECK: image_atomic_add v78, [v88, v77, v0], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x12,0x01,0x44,0xf0,0x58,0x4e,0x08,0x00,0x4d,0x00,0x00,0x00]

image_atomic_add v[95:97], v[20:21], s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY tfe
// CHECK: image_atomic_add v[95:97], v[20:21], s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY tfe ; encoding: [0x20,0x03,0x45,0xf0,0x14,0x5f,0x07,0x00]

image_atomic_and v86, [v81, v95, v244], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE slc dlc
// CHECK: image_atomic_and v86, [v81, v95, v244], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE slc dlc ; encoding: [0x9a,0x01,0x60,0xf2,0x51,0x56,0x1c,0x00,0x5f,0xf4,0x00,0x00]

image_atomic_and v[119:120], v73, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_and v[119:120], v73, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x60,0xf0,0x49,0x77,0x0e,0x00]

image_atomic_cmpswap v[185:186], [v255, v16, v242], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_atomic_cmpswap v[185:186], [v255, v16, v242], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2a,0x03,0x40,0xf0,0xff,0xb9,0x00,0x00,0x10,0xf2,0x00,0x00]

image_atomic_cmpswap v[26:29], v[18:19], s[16:23] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16
// CHECK: image_atomic_cmpswap v[26:29], v[18:19], s[16:23] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16 ; encoding: [0x28,0x2f,0x40,0xf2,0x12,0x1a,0x04,0x40]

image_atomic_dec v10, [v70, v17, v0], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe
// CHECK: image_atomic_dec v10, [v70, v17, v0], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x12,0x01,0x72,0xf0,0x46,0x0a,0x12,0x00,0x11,0x00,0x00,0x00]

image_atomic_dec v[81:82], v13, s[64:71] dmask:0x3 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_atomic_dec v[81:82], v13, s[64:71] dmask:0x3 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x03,0x70,0xf0,0x0d,0x51,0x10,0x40]

image_atomic_fcmpswap v[82:83], [v21, v73, v0], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe
// CHECK: image_atomic_fcmpswap v[82:83], [v21, v73, v0], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe ; encoding: [0x12,0x01,0x75,0xf0,0x15,0x52,0x0f,0x00,0x49,0x00,0x00,0x00]

image_atomic_fcmpswap v[32:36], v[10:13], s[44:51] dmask:0xf dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// CHECK: image_atomic_fcmpswap v[32:36], v[10:13], s[44:51] dmask:0xf dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x38,0x0f,0x75,0xf0,0x0a,0x20,0x0b,0x00]

image_atomic_fmax v44, [v115, v192, v0], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D
// CHECK: image_atomic_fmax v44, [v115, v192, v0], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x12,0x01,0x7c,0xf0,0x73,0x2c,0x11,0x00,0xc0,0x00,0x00,0x00]

image_atomic_fmax v[204:206], v157, s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_atomic_fmax v[204:206], v157, s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x03,0x7d,0xf0,0x9d,0xcc,0x09,0x00]

image_atomic_fmin v45, [v30, v255, v26], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_fmin v45, [v30, v255, v26], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x1a,0x01,0x78,0xf0,0x1e,0x2d,0x13,0x00,0xff,0x1a,0x00,0x00]

image_atomic_fmin v[62:63], v24, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D glc a16
// CHECK: image_atomic_fmin v[62:63], v24, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D glc a16 ; encoding: [0x00,0x23,0x78,0xf0,0x18,0x3e,0x08,0x40]

image_atomic_inc v19, [v98, v52, v73], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_inc v19, [v98, v52, v73], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x1a,0x01,0x6c,0xf0,0x62,0x13,0x01,0x00,0x34,0x49,0x00,0x00]

image_atomic_inc v[90:91], v52, s[48:55] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_inc v[90:91], v52, s[48:55] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x6c,0xf0,0x34,0x5a,0x0c,0x00]

image_atomic_or v39, [v189, v79, v61], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128
// CHECK: image_atomic_or v39, [v189, v79, v61], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x2a,0x81,0x64,0xf0,0xbd,0x27,0x0b,0x00,0x4f,0x3d,0x00,0x00]

image_atomic_or v[22:23], v125, s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_or v[22:23], v125, s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x64,0xf0,0x7d,0x16,0x11,0x00]

image_atomic_smax v[9:10], [v38, v4, v0], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe
// CHECK: image_atomic_smax v[9:10], [v38, v4, v0], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe ; encoding: [0x12,0x01,0x59,0xf0,0x26,0x09,0x02,0x00,0x04,0x00,0x00,0x00]

image_atomic_smax v[163:165], v78, s[92:99] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_atomic_smax v[163:165], v78, s[92:99] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x03,0x59,0xf0,0x4e,0xa3,0x17,0x00]

image_atomic_smin v10, [v95, v43, v136], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_smin v10, [v95, v43, v136], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x1a,0x01,0x50,0xf0,0x5f,0x0a,0x12,0x00,0x2b,0x88,0x00,0x00]

image_atomic_smin v[56:57], v20, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_atomic_smin v[56:57], v20, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x03,0x50,0xf0,0x14,0x38,0x00,0x40]

image_atomic_sub v[83:84], [v22, v55, v53, v45], s[40:47] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_atomic_sub v[83:84], [v22, v55, v53, v45], s[40:47] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x03,0x48,0xf0,0x16,0x53,0x0a,0x00,0x37,0x35,0x2d,0x00]

image_atomic_sub v[62:63], v7, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_atomic_sub v[62:63], v7, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x80,0x03,0x48,0xf0,0x07,0x3e,0x0e,0x00]

image_atomic_swap v[47:48], [v39, v247, v12], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128 tfe
// CHECK: image_atomic_swap v[47:48], [v39, v247, v12], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128 tfe ; encoding: [0x1a,0x81,0x3d,0xf0,0x27,0x2f,0x00,0x00,0xf7,0x0c,0x00,0x00]

image_atomic_swap v[90:91], v47, s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_atomic_swap v[90:91], v47, s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x80,0x03,0x3c,0xf0,0x2f,0x5a,0x07,0x00]

image_atomic_umax v82, [v95, v29, v95], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE dlc
// CHECK: image_atomic_umax v82, [v95, v29, v95], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE dlc ; encoding: [0x9a,0x01,0x5c,0xf0,0x5f,0x52,0x03,0x00,0x1d,0x5f,0x00,0x00]

image_atomic_umax v[54:55], v57, s[72:79] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_umax v[54:55], v57, s[72:79] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x5c,0xf0,0x39,0x36,0x12,0x00]

image_atomic_umin v62, [v192, v103], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY a16
// CHECK: image_atomic_umin v62, [v192, v103], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY a16 ; encoding: [0x2a,0x01,0x54,0xf0,0xc0,0x3e,0x0c,0x40,0x67,0x00,0x00,0x00]

image_atomic_umin v[84:85], v105, s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_atomic_umin v[84:85], v105, s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x03,0x56,0xf0,0x69,0x54,0x02,0x00]

image_atomic_xor v93, [v38, v255], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// CHECK: image_atomic_xor v93, [v38, v255], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x22,0x01,0x6a,0xf0,0x26,0x5d,0x07,0x00,0xff,0x00,0x00,0x00]

image_atomic_xor v[62:63], v3, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_xor v[62:63], v3, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x68,0xf0,0x03,0x3e,0x08,0x00]

image_gather4  v[2:6], [v241, v240, v0], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA tfe
// CHECK: image_gather4 v[2:6], [v241, v240, v0], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA tfe ; encoding: [0x32,0x08,0x01,0xf1,0xf1,0x02,0x00,0x02,0xf0,0x00,0x00,0x00]

image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc
// CHECK: image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc ; encoding: [0x00,0x28,0x00,0xf1,0x11,0x3a,0xc0,0x03]

image_gather4_b  v[26:29], [v36, v72], s[24:31], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b v[26:29], [v36, v72], s[24:31], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x08,0x14,0xf1,0x24,0x1a,0x06,0x02,0x48,0x00,0x00,0x00]

image_gather4_b v[18:19], v[0:1], s[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 d16
// CHECK: image_gather4_b v[18:19], v[0:1], s[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 d16 ; encoding: [0x00,0x04,0x14,0xf1,0x00,0x12,0xe2,0xc1]

image_gather4_b_cl  v[16:19], [v44, v51, v125], s[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_gather4_b_cl v[16:19], [v44, v51, v125], s[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x02,0x28,0x18,0xf3,0x2c,0x10,0x62,0x00,0x33,0x7d,0x00,0x00]

image_gather4_b_cl v[26:30], v[84:86], s[32:39], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_gather4_b_cl v[26:30], v[84:86], s[32:39], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x02,0x19,0xf1,0x54,0x1a,0x08,0x01]

image_gather4_b_cl_o  v[124:127], [v18, v3, v255, v0], s[20:27], s[68:71] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b_cl_o v[124:127], [v18, v3, v255, v0], s[20:27], s[68:71] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x08,0x58,0xf1,0x12,0x7c,0x25,0x02,0x03,0xff,0x00,0x00]

image_gather4_b_cl_o v[82:85], v[78:81], s[40:47], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b_cl_o v[82:85], v[78:81], s[40:47], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x58,0xf1,0x4e,0x52,0x0a,0x02]

image_gather4_b_o  v[165:168], [v54, v95, v207], s[72:79], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D glc r128
// CHECK: image_gather4_b_o v[165:168], [v54, v95, v207], s[72:79], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D glc r128 ; encoding: [0x02,0xa1,0x54,0xf1,0x36,0xa5,0xf2,0x00,0x5f,0xcf,0x00,0x00]

image_gather4_b_o v[86:89], v[78:82], s[20:27], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_gather4_b_o v[86:89], v[78:82], s[20:27], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x18,0x04,0x54,0xf1,0x4e,0x56,0xe5,0x00]

image_gather4_c  v[62:65], [v108, v12], s[48:55], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_gather4_c v[62:65], [v108, v12], s[48:55], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x82,0x08,0x20,0xf1,0x6c,0x3e,0x6c,0x00,0x0c,0x00,0x00,0x00]

image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x20,0xf1,0x42,0x14,0x62,0x00]

image_gather4_c_b  v[76:79], [v62, v42, v41], s[20:27], s[52:55] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c_b v[76:79], [v62, v42, v41], s[20:27], s[52:55] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x08,0x34,0xf1,0x3e,0x4c,0xa5,0x01,0x2a,0x29,0x00,0x00]

image_gather4_c_b v[22:25], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_gather4_c_b v[22:25], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x04,0x36,0xf1,0x14,0x16,0x9d,0x01]

image_gather4_c_b_cl  v[48:51], [v255, v43, v106, v56, v28, v81], s[16:23], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA unorm
// CHECK: image_gather4_c_b_cl v[48:51], [v255, v43, v106, v56, v28, v81], s[16:23], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA unorm ; encoding: [0x34,0x14,0x38,0xf1,0xff,0x30,0x84,0x01,0x2b,0x6a,0x38,0x1c,0x51,0x00,0x00,0x00]

image_gather4_c_b_cl v[10:13], v[4:7], s[44:51], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
// CHECK: image_gather4_c_b_cl v[10:13], v[4:7], s[44:51], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x04,0x38,0xf3,0x04,0x0a,0x6b,0x00]

image_gather4_c_b_cl_o  v[24:27], [v5, v24, v95, v28, v0], s[52:59], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_gather4_c_b_cl_o v[24:27], [v5, v24, v95, v28, v0], s[52:59], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x02,0x11,0x78,0xf1,0x05,0x18,0xed,0x00,0x18,0x5f,0x1c,0x00]

image_gather4_c_b_cl_o v[66:69], v[76:80], s[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_gather4_c_b_cl_o v[66:69], v[76:80], s[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x80,0x04,0x78,0xf1,0x4c,0x42,0x82,0x01]

image_gather4_c_b_o  v[44:47], [v87, v79, v19, v187, v40, v35], s[48:55], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_gather4_c_b_o v[44:47], [v87, v79, v19, v187, v40, v35], s[48:55], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x34,0x04,0x74,0xf1,0x57,0x2c,0xac,0x01,0x4f,0x13,0xbb,0x28,0x23,0x00,0x00,0x00]

image_gather4_c_b_o v[82:85], v[111:114], s[76:83], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c_b_o v[82:85], v[111:114], s[76:83], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x01,0x74,0xf1,0x6f,0x52,0x33,0x02]

image_gather4_c_cl  v[44:47], [v126, v4, v0], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c_cl v[44:47], [v126, v4, v0], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x04,0x24,0xf1,0x7e,0x2c,0x04,0x00,0x04,0x00,0x00,0x00]

image_gather4_c_cl v[66:69], v[64:68], s[40:47], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_gather4_c_cl v[66:69], v[64:68], s[40:47], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x30,0x04,0x24,0xf1,0x40,0x42,0x0a,0x01]

image_gather4_c_cl_o  v[2:5], [v25, v153, v86, v0], ttmp[4:11], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_gather4_c_cl_o v[2:5], [v25, v153, v86, v0], ttmp[4:11], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x82,0x08,0x64,0xf1,0x19,0x02,0x7c,0x01,0x99,0x56,0x00,0x00]

image_gather4_c_cl_o v[11:14], v[82:85], s[48:55], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
// CHECK: image_gather4_c_cl_o v[11:14], v[82:85], s[48:55], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x04,0x64,0xf3,0x52,0x0b,0xec,0x00]

image_gather4_c_l  v[10:13], [v3, v150, v2], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
// CHECK: image_gather4_c_l v[10:13], [v3, v150, v2], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x02,0x81,0x30,0xf1,0x03,0x0a,0xb3,0x01,0x96,0x02,0x00,0x00]

image_gather4_c_l v[46:49], v[54:57], s[20:27], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_gather4_c_l v[46:49], v[54:57], s[20:27], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x04,0x30,0xf1,0x36,0x2e,0x05,0x01]

image_gather4_c_l_o  v[52:55], [v174, v11, v72, v78, v114, v53], s[44:51], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA glc slc
// CHECK: image_gather4_c_l_o v[52:55], [v174, v11, v72, v78, v114, v53], s[44:51], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA glc slc ; encoding: [0x34,0x24,0x70,0xf3,0xae,0x34,0xcb,0x00,0x0b,0x48,0x4e,0x72,0x35,0x00,0x00,0x00]

image_gather4_c_l_o v[30:33], v[90:93], s[56:63], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm lwe
// CHECK: image_gather4_c_l_o v[30:33], v[90:93], s[56:63], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm lwe ; encoding: [0x00,0x14,0x72,0xf1,0x5a,0x1e,0x6e,0x02]

image_gather4_c_lz  v[110:113], [v77, v255], s[0:7], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_gather4_c_lz v[110:113], [v77, v255], s[0:7], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x02,0x11,0x3c,0xf1,0x4d,0x6e,0xa0,0x01,0xff,0x00,0x00,0x00]

image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x04,0x3c,0xf1,0x3c,0x74,0x13,0x41]

image_gather4_c_lz_o  v[2:5], [v98, v255, v24], ttmp[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc a16
// CHECK: image_gather4_c_lz_o v[2:5], [v98, v255, v24], ttmp[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc a16 ; encoding: [0x82,0x08,0x7c,0xf1,0x62,0x02,0x9d,0x40,0xff,0x18,0x00,0x00]

image_gather4_c_lz_o v[79:83], v[6:8], s[32:39], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D a16 tfe lwe
// CHECK: image_gather4_c_lz_o v[79:83], v[6:8], s[32:39], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D a16 tfe lwe ; encoding: [0x00,0x02,0x7f,0xf1,0x06,0x4f,0x28,0x41]

image_gather4_c_o  v[80:83], [v4, v74, v243], s[68:75], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D r128
// CHECK: image_gather4_c_o v[80:83], [v4, v74, v243], s[68:75], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x02,0x88,0x60,0xf1,0x04,0x50,0xd1,0x03,0x4a,0xf3,0x00,0x00]

image_gather4_c_o v[4:7], v[18:20], s[48:55], s[92:95] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
// CHECK: image_gather4_c_o v[4:7], v[18:20], s[48:55], s[92:95] dmask:0x4 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x04,0x60,0xf3,0x12,0x04,0xec,0x02]

image_gather4_cl  v[25:28], [v72, v77], s[20:27], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl v[25:28], [v72, v77], s[20:27], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x08,0x04,0xf1,0x48,0x19,0x25,0x00,0x4d,0x00,0x00,0x00]

image_gather4_cl v[8:11], v[27:28], s[16:23], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl v[8:11], v[27:28], s[16:23], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x04,0xf1,0x1b,0x08,0x04,0x02]

image_gather4_cl_o  v[78:81], [v213, v17, v0], s[4:11], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl_o v[78:81], [v213, v17, v0], s[4:11], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x08,0x44,0xf1,0xd5,0x4e,0x61,0x02,0x11,0x00,0x00,0x00]

image_gather4_cl_o v[40:43], v[50:52], s[68:75], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl_o v[40:43], v[50:52], s[68:75], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x44,0xf1,0x32,0x28,0xd1,0x03]

image_gather4_l  v[16:17], [v51, v95], s[40:47], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D glc d16
// CHECK: image_gather4_l v[16:17], [v51, v95], s[40:47], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D glc d16 ; encoding: [0x02,0x28,0x10,0xf1,0x33,0x10,0x6a,0x81,0x5f,0x00,0x00,0x00]

image_gather4_l v[80:83], v[93:94], ttmp[8:15], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_l v[80:83], v[93:94], ttmp[8:15], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x10,0xf1,0x5d,0x50,0x3d,0x02]

image_gather4_l_o  v[230:233], [v74, v28, v152], s[36:43], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_l_o v[230:233], [v74, v28, v152], s[36:43], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x01,0x50,0xf1,0x4a,0xe6,0xe9,0x01,0x1c,0x98,0x00,0x00]

image_gather4_l_o v[197:200], v[32:36], s[16:23], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY lwe
// CHECK: image_gather4_l_o v[197:200], v[32:36], s[16:23], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY lwe ; encoding: [0x28,0x04,0x52,0xf1,0x20,0xc5,0xc4,0x03]

image_gather4_lz  v[0:1], [v244, v172], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_2D slc d16
// CHECK: image_gather4_lz v[0:1], [v244, v172], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_2D slc d16 ; encoding: [0x0a,0x01,0x1c,0xf3,0xf4,0x00,0x47,0x82,0xac,0x00,0x00,0x00]

image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x1c,0xf1,0x4c,0x32,0xe1,0x00]

image_gather4_lz_o  v[84:87], [v112, v55], s[16:23], s[24:27] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz_o v[84:87], [v112, v55], s[16:23], s[24:27] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x01,0x5c,0xf1,0x70,0x54,0xc4,0x00,0x37,0x00,0x00,0x00]

image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x5c,0xf1,0x3e,0x2c,0x60,0x02]

image_gather4_o  v[10:13], [v52, v252], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc lwe
// CHECK: image_gather4_o v[10:13], [v52, v252], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc lwe ; encoding: [0x02,0x28,0x42,0xf1,0x34,0x0a,0x6a,0x00,0xfc,0x00,0x00,0x00]

image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x40,0xf1,0x18,0x1c,0xeb,0x01]

image_gather4h  v[58:61], [v12, v61, v0], s[64:71], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc
// CHECK: image_gather4h v[58:61], [v12, v61, v0], s[64:71], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc ; encoding: [0x32,0x28,0x84,0xf3,0x0c,0x3a,0x50,0x02,0x3d,0x00,0x00,0x00]

image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D glc dlc
// CHECK: image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D glc dlc ; encoding: [0x80,0x24,0x84,0xf1,0x55,0x16,0xd1,0x00]

image_get_lod  v39, [v8, v86, v115], s[16:23], s[48:51] dim:SQ_RSRC_IMG_2D_ARRAY glc
// CHECK: image_get_lod v39, [v8, v86, v115], s[16:23], s[48:51] dim:SQ_RSRC_IMG_2D_ARRAY glc ; encoding: [0x2a,0x20,0x80,0xf1,0x08,0x27,0x84,0x01,0x56,0x73,0x00,0x00]

image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x80,0xf1,0x5d,0x52,0x91,0x01]

image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x38,0xf0,0x20,0x01,0x03,0x00]

image_load v95, [v76, v43], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY r128
// CHECK: image_load v95, [v76, v43], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY r128 ; encoding: [0x22,0x80,0x00,0xf0,0x4c,0x5f,0x08,0x00,0x2b,0x00,0x00,0x00]

image_load v[164:165], v11, s[36:43] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 tfe
// CHECK: image_load v[164:165], v11, s[36:43] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 tfe ; encoding: [0x00,0x88,0x01,0xf0,0x0b,0xa4,0x09,0x00]

image_load_mip v156, [v58, v255], s[68:75] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_load_mip v156, [v58, v255], s[68:75] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x02,0x00,0x06,0xf0,0x3a,0x9c,0x11,0x00,0xff,0x00,0x00,0x00]

image_load_mip v54, v[53:54], ttmp[0:7] dim:SQ_RSRC_IMG_1D r128 d16
// CHECK: image_load_mip v54, v[53:54], ttmp[0:7] dim:SQ_RSRC_IMG_1D r128 d16 ; encoding: [0x00,0x80,0x04,0xf0,0x35,0x36,0x1b,0x80]

image_load_mip_pck v[95:97], [v4, v45, v60, v64], s[40:47] dmask:0xe dim:SQ_RSRC_IMG_CUBE
// CHECK: image_load_mip_pck v[95:97], [v4, v45, v60, v64], s[40:47] dmask:0xe dim:SQ_RSRC_IMG_CUBE ; encoding: [0x1a,0x0e,0x10,0xf0,0x04,0x5f,0x0a,0x00,0x2d,0x3c,0x40,0x00]

image_load_mip_pck v3, v[28:31], s[16:23] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_load_mip_pck v3, v[28:31], s[16:23] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x28,0x00,0x10,0xf0,0x1c,0x03,0x04,0x00]

image_load_mip_pck_sgn v94, [v82, v90], ttmp[0:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_load_mip_pck_sgn v94, [v82, v90], ttmp[0:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0x14,0xf0,0x52,0x5e,0x1b,0x00,0x5a,0x00,0x00,0x00]

image_load_mip_pck_sgn v244, v[193:194], s[72:79] dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_load_mip_pck_sgn v244, v[193:194], s[72:79] dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x80,0x00,0x14,0xf0,0xc1,0xf4,0x12,0x00]

image_load_pck v121, [v21, v52, v185], s[64:71] dim:SQ_RSRC_IMG_3D
// CHECK: image_load_pck v121, [v21, v52, v185], s[64:71] dim:SQ_RSRC_IMG_3D ; encoding: [0x12,0x00,0x08,0xf0,0x15,0x79,0x10,0x00,0x34,0xb9,0x00,0x00]

image_load_pck v46, v[37:38], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_load_pck v46, v[37:38], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x00,0x08,0xf0,0x25,0x2e,0x02,0x00]

image_load_pck_sgn v26, [v41, v62, v255], s[4:11] dim:SQ_RSRC_IMG_3D glc
// CHECK: image_load_pck_sgn v26, [v41, v62, v255], s[4:11] dim:SQ_RSRC_IMG_3D glc ; encoding: [0x12,0x20,0x0c,0xf0,0x29,0x1a,0x01,0x00,0x3e,0xff,0x00,0x00]

image_load_pck_sgn v[65:66], v79, s[68:75] dim:SQ_RSRC_IMG_1D r128 tfe
// CHECK: image_load_pck_sgn v[65:66], v79, s[68:75] dim:SQ_RSRC_IMG_1D r128 tfe ; encoding: [0x00,0x80,0x0d,0xf0,0x4f,0x41,0x11,0x00]

image_sample  v125, [v122, v86, v0], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16
// CHECK: image_sample v125, [v122, v86, v0], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x2a,0x00,0x80,0xf0,0x7a,0x7d,0xd1,0x80,0x56,0x00,0x00,0x00]

image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x80,0xf0,0x08,0x3a,0x92,0x01]

image_sample_b  v51, [v49, v22], s[72:79], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_b v51, [v49, v22], s[72:79], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0x94,0xf0,0x31,0x33,0x32,0x00,0x16,0x00,0x00,0x00]

image_sample_b v5, v[85:86], s[68:75], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_b v5, v[85:86], s[68:75], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x94,0xf0,0x55,0x05,0x71,0x03]

image_sample_b_cl  v78, [v47, v57], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_b_cl v78, [v47, v57], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x02,0x00,0x98,0xf0,0x2f,0x4e,0xa4,0x41,0x39,0x00,0x00,0x00]

image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] dim:SQ_RSRC_IMG_1D glc a16
// CHECK: image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] dim:SQ_RSRC_IMG_1D glc a16 ; encoding: [0x00,0x20,0x98,0xf0,0x08,0x51,0xdb,0x40]

image_sample_b_cl_o  v[200:202], [v64, v35, v43, v248, v29, v113], s[4:11], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_b_cl_o v[200:202], [v64, v35, v43, v248, v29, v113], s[4:11], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2c,0x0e,0xd8,0xf0,0x40,0xc8,0x21,0x00,0x23,0x2b,0xf8,0x1d,0x71,0x00,0x00,0x00]

image_sample_b_cl_o v[87:88], v[52:55], s[52:59], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe d16
// CHECK: image_sample_b_cl_o v[87:88], v[52:55], s[52:59], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe d16 ; encoding: [0x00,0x02,0xd9,0xf0,0x34,0x57,0x2d,0x80]

image_sample_b_o  v[0:1], [v11, v38, v1, v38], s[44:51], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// CHECK: image_sample_b_o v[0:1], [v11, v38, v1, v38], s[44:51], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x22,0x09,0xd6,0xf0,0x0b,0x00,0x0b,0x00,0x26,0x01,0x26,0x00]

image_sample_b_o v180, v[144:146], s[28:35], s[36:39] dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_sample_b_o v180, v[144:146], s[28:35], s[36:39] dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x00,0x20,0xd4,0xf2,0x90,0xb4,0x27,0x01]

image_sample_c  v52, [v255, v74], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c v52, [v255, v74], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xa0,0xf0,0xff,0x34,0xa4,0x00,0x4a,0x00,0x00,0x00]

image_sample_c v2, v[53:55], s[24:31], s[72:75] dim:SQ_RSRC_IMG_2D
// CHECK: image_sample_c v2, v[53:55], s[24:31], s[72:75] dim:SQ_RSRC_IMG_2D ; encoding: [0x08,0x00,0xa0,0xf0,0x35,0x02,0x46,0x02]

image_sample_c_b  v77, [v73, v235, v255], ttmp[4:11], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b v77, [v73, v235, v255], ttmp[4:11], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x01,0xb4,0xf0,0x49,0x4d,0x3c,0x02,0xeb,0xff,0x00,0x00]

image_sample_c_b v[31:32], v[82:84], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe
// CHECK: image_sample_c_b v[31:32], v[82:84], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe ; encoding: [0x00,0x00,0xb7,0xf0,0x52,0x1f,0x6f,0x00]

image_sample_c_b_cl  v82, [v72, v43, v92, v0], s[56:63], s[28:31] dim:SQ_RSRC_IMG_1D dlc lwe
// CHECK: image_sample_c_b_cl v82, [v72, v43, v92, v0], s[56:63], s[28:31] dim:SQ_RSRC_IMG_1D dlc lwe ; encoding: [0x82,0x00,0xba,0xf0,0x48,0x52,0xee,0x00,0x2b,0x5c,0x00,0x00]

image_sample_c_b_cl v83, v[82:85], s[64:71], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b_cl v83, v[82:85], s[64:71], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xb8,0xf0,0x52,0x53,0x70,0x02]

image_sample_c_b_cl_o  v125, [v155, v127, v181, v31, v0], ttmp[4:11], s[40:43] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b_cl_o v125, [v155, v127, v181, v31, v0], ttmp[4:11], s[40:43] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xf8,0xf0,0x9b,0x7d,0x5c,0x01,0x7f,0xb5,0x1f,0x00]

image_sample_c_b_cl_o v44, v[76:80], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_b_cl_o v44, v[76:80], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0xfa,0xf0,0x4c,0x2c,0x62,0x03]

image_sample_c_b_o  v44, [v124, v9, v95, v155, v67, v255], ttmp[0:7], s[64:67] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_c_b_o v44, [v124, v9, v95, v155, v67, v255], ttmp[0:7], s[64:67] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2c,0x00,0xf4,0xf0,0x7c,0x2c,0x1b,0x02,0x09,0x5f,0x9b,0x43,0xff,0x00,0x00,0x00]

image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0xf6,0xf0,0x20,0x1d,0xc0,0x01]

image_sample_c_cd  v10, [v18, v87, v113, v55], s[8:15], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd v10, [v18, v87, v113, v55], s[8:15], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xa8,0xf1,0x12,0x0a,0x02,0x02,0x57,0x71,0x37,0x00]

image_sample_c_cd v16, v[133:136], s[76:83], s[56:59] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_cd v16, v[133:136], s[76:83], s[56:59] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x00,0xa8,0xf1,0x85,0x10,0xd3,0x41]

image_sample_c_cd_cl  v176, [v255, v89, v51, v93, v87, v35, v9], s[36:43], s[60:63] dim:SQ_RSRC_IMG_2D_ARRAY r128 a16
// CHECK: image_sample_c_cd_cl v176, [v255, v89, v51, v93, v87, v35, v9], s[36:43], s[60:63] dim:SQ_RSRC_IMG_2D_ARRAY r128 a16 ; encoding: [0x2c,0x80,0xac,0xf1,0xff,0xb0,0xe9,0x41,0x59,0x33,0x5d,0x57,0x23,0x09,0x00,0x00]

image_sample_c_cd_cl v255, v[38:42], s[52:59], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_cl v255, v[38:42], s[52:59], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xac,0xf1,0x26,0xff,0x2d,0x00]

image_sample_c_cd_cl_g16  v[158:161], [v100, v17, v205, v72, v0], s[0:7], s[36:39] dmask:0xf dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_cl_g16 v[158:161], [v100, v17, v205, v72, v0], s[0:7], s[36:39] dmask:0xf dim:SQ_RSRC_IMG_1D ; encoding: [0x03,0x0f,0xac,0xf1,0x64,0x9e,0x20,0x01,0x11,0xcd,0x48,0x00]

image_sample_c_cd_cl_g16 v79, v[242:245], ttmp[8:15], s[64:67] dim:SQ_RSRC_IMG_1D glc slc dlc a16
// CHECK: image_sample_c_cd_cl_g16 v79, v[242:245], ttmp[8:15], s[64:67] dim:SQ_RSRC_IMG_1D glc slc dlc a16 ; encoding: [0x81,0x20,0xac,0xf3,0xf2,0x4f,0x1d,0x42]

image_sample_c_cd_cl_o  v17, [v56, v92, v59, v235, v80, v165], ttmp[4:11], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_cl_o v17, [v56, v92, v59, v235, v80, v165], ttmp[4:11], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x04,0x00,0xbc,0xf1,0x38,0x11,0x1c,0x02,0x5c,0x3b,0xeb,0x50,0xa5,0x00,0x00,0x00]

image_sample_c_cd_cl_o v51, v[32:37], s[64:71], s[12:15] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_cl_o v51, v[32:37], s[64:71], s[12:15] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xbc,0xf1,0x20,0x33,0x70,0x00]

image_sample_c_cd_cl_o_g16  v162, [v53, v79, v41, v30, v83, v85], s[12:19], s[40:43] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_cl_o_g16 v162, [v53, v79, v41, v30, v83, v85], s[12:19], s[40:43] dim:SQ_RSRC_IMG_1D ; encoding: [0x05,0x00,0xbc,0xf1,0x35,0xa2,0x43,0x01,0x4f,0x29,0x1e,0x53,0x55,0x00,0x00,0x00]

image_sample_c_cd_cl_o_g16 v78, v[4:8], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_cd_cl_o_g16 v78, v[4:8], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x01,0x00,0xbc,0xf1,0x04,0x4e,0x71,0x42]

image_sample_c_cd_g16  v[240:241], [v83, v22, v53, v39, v177, v44, v41, v0], s[16:23], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_3D d16
// CHECK: image_sample_c_cd_g16 v[240:241], [v83, v22, v53, v39, v177, v44, v41, v0], s[16:23], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x15,0x07,0xa8,0xf1,0x53,0xf0,0x24,0x80,0x16,0x35,0x27,0xb1,0x2c,0x29,0x00,0x00]

image_sample_c_cd_g16 v16, v[52:55], s[24:31], s[48:51] dim:SQ_RSRC_IMG_1D d16
// CHECK: image_sample_c_cd_g16 v16, v[52:55], s[24:31], s[48:51] dim:SQ_RSRC_IMG_1D d16 ; encoding: [0x01,0x00,0xa8,0xf1,0x34,0x10,0x86,0x81]

image_sample_c_cd_o  v255, [v255, v61, v240, v47, v37, v1], s[92:99], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_c_cd_o v255, [v255, v61, v240, v47, v37, v1], s[92:99], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x24,0x00,0xb8,0xf1,0xff,0xff,0x77,0x00,0x3d,0xf0,0x2f,0x25,0x01,0x00,0x00,0x00]

image_sample_c_cd_o v9, v[68:72], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_o v9, v[68:72], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xb8,0xf1,0x44,0x09,0x6f,0x00]

image_sample_c_cd_o_g16  v77, [v94, v71, v103, v49, v0], s[12:19], s[8:11] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_o_g16 v77, [v94, v71, v103, v49, v0], s[12:19], s[8:11] dim:SQ_RSRC_IMG_1D ; encoding: [0x03,0x00,0xb8,0xf1,0x5e,0x4d,0x43,0x00,0x47,0x67,0x31,0x00]

image_sample_c_cd_o_g16 v189, v[22:26], s[24:31], s[72:75] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cd_o_g16 v189, v[22:26], s[24:31], s[72:75] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xb8,0xf1,0x16,0xbd,0x46,0x02]

image_sample_c_cl  v[179:180], [v42, v95, v3], s[0:7], s[28:31] dim:SQ_RSRC_IMG_1D unorm tfe
// CHECK: image_sample_c_cl v[179:180], [v42, v95, v3], s[0:7], s[28:31] dim:SQ_RSRC_IMG_1D unorm tfe ; encoding: [0x02,0x10,0xa5,0xf0,0x2a,0xb3,0xe0,0x00,0x5f,0x03,0x00,0x00]

image_sample_c_cl v13, v[26:29], s[40:47], s[92:95] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_c_cl v13, v[26:29], s[40:47], s[92:95] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x00,0xa4,0xf0,0x1a,0x0d,0xea,0x02]

image_sample_c_cl_o  v28, [v211, v120, v68, v55, v103, v46], s[68:75], s[36:39] dim:SQ_RSRC_IMG_2D_ARRAY r128
// CHECK: image_sample_c_cl_o v28, [v211, v120, v68, v55, v103, v46], s[68:75], s[36:39] dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x2c,0x80,0xe4,0xf0,0xd3,0x1c,0x31,0x01,0x78,0x44,0x37,0x67,0x2e,0x00,0x00,0x00]

image_sample_c_cl_o v39, v[9:12], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cl_o v39, v[9:12], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xe4,0xf0,0x09,0x27,0x71,0x02]

image_sample_c_d  v[150:151], [v248, v32, v32, v62], s[64:71], ttmp[4:7] dmask:0xc dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d v[150:151], [v248, v32, v32, v62], s[64:71], ttmp[4:7] dmask:0xc dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x0c,0xa8,0xf0,0xf8,0x96,0x90,0x03,0x20,0x20,0x3e,0x00]

image_sample_c_d v81, v[48:51], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_c_d v81, v[48:51], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0xa8,0xf0,0x30,0x51,0x06,0x00]

image_sample_c_d_cl  v102, [v81, v121, v86, v0], s[12:19], ttmp[0:3] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_d_cl v102, [v81, v121, v86, v0], s[12:19], ttmp[0:3] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x02,0x00,0xac,0xf0,0x51,0x66,0x63,0x43,0x79,0x56,0x00,0x00]

image_sample_c_d_cl v85, v[62:65], s[64:71], s[8:11] dim:SQ_RSRC_IMG_1D unorm a16
// CHECK: image_sample_c_d_cl v85, v[62:65], s[64:71], s[8:11] dim:SQ_RSRC_IMG_1D unorm a16 ; encoding: [0x00,0x10,0xac,0xf0,0x3e,0x55,0x50,0x40]

image_sample_c_d_cl_g16  v73, [v59, v9, v5, v255, v46, v27, v119, v42, v0], ttmp[4:11], s[32:35] dim:SQ_RSRC_IMG_3D glc
// CHECK: image_sample_c_d_cl_g16 v73, [v59, v9, v5, v255, v46, v27, v119, v42, v0], ttmp[4:11], s[32:35] dim:SQ_RSRC_IMG_3D glc ; encoding: [0x15,0x20,0xac,0xf0,0x3b,0x49,0x1c,0x01,0x09,0x05,0xff,0x2e,0x1b,0x77,0x2a,0x00]

image_sample_c_d_cl_g16 v89, v[26:30], s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl_g16 v89, v[26:30], s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xac,0xf0,0x1a,0x59,0x92,0x01]

image_sample_c_d_cl_o  v[48:50], [v141, v40, v20, v4, v65, v16, v77, v53, v3, v42, v0, v0], s[84:91], s[60:63] dmask:0x7 dim:SQ_RSRC_IMG_3D
// CHECK: image_sample_c_d_cl_o v[48:50], [v141, v40, v20, v4, v65, v16, v77, v53, v3, v42, v0, v0], s[84:91], s[60:63] dmask:0x7 dim:SQ_RSRC_IMG_3D ; encoding: [0x16,0x07,0xec,0xf0,0x8d,0x30,0xf5,0x01,0x28,0x14,0x04,0x41,0x10,0x4d,0x35,0x03,0x2a,0x00,0x00,0x00]

image_sample_c_d_cl_o v37, v[52:57], s[28:35], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl_o v37, v[52:57], s[28:35], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xec,0xf0,0x34,0x25,0x27,0x00]

image_sample_c_d_cl_o_g16  v52, [v70, v92, v195, v244, v24, v219, v30, v255, v47, v42], s[32:39], s[60:63] dim:SQ_RSRC_IMG_3D
// CHECK: image_sample_c_d_cl_o_g16 v52, [v70, v92, v195, v244, v24, v219, v30, v255, v47, v42], s[32:39], s[60:63] dim:SQ_RSRC_IMG_3D ; encoding: [0x17,0x00,0xec,0xf0,0x46,0x34,0xe8,0x01,0x5c,0xc3,0xf4,0x18,0xdb,0x1e,0xff,0x2f,0x2a,0x00,0x00,0x00]

image_sample_c_d_cl_o_g16 v49, v[122:129], s[64:71], s[24:27] dim:SQ_RSRC_IMG_3D unorm a16
// CHECK: image_sample_c_d_cl_o_g16 v49, v[122:129], s[64:71], s[24:27] dim:SQ_RSRC_IMG_3D unorm a16 ; encoding: [0x11,0x10,0xec,0xf0,0x7a,0x31,0xd0,0x40]

image_sample_c_d_g16  v67, [v84, v1, v113, v55, v34, v118], s[76:83], s[16:19] dim:SQ_RSRC_IMG_2D_ARRAY unorm
// CHECK: image_sample_c_d_g16 v67, [v84, v1, v113, v55, v34, v118], s[76:83], s[16:19] dim:SQ_RSRC_IMG_2D_ARRAY unorm ; encoding: [0x2d,0x10,0xa8,0xf0,0x54,0x43,0x93,0x00,0x01,0x71,0x37,0x22,0x76,0x00,0x00,0x00]

image_sample_c_d_g16 v74, v[173:176], s[92:99], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_g16 v74, v[173:176], s[92:99], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xa8,0xf0,0xad,0x4a,0x17,0x02]

image_sample_c_d_o  v103, [v105, v59, v28, v74, v71, v84, v13, v84, v0], s[28:35], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_c_d_o v103, [v105, v59, v28, v74, v71, v84, v13, v84, v0], s[28:35], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2c,0x02,0xe8,0xf0,0x69,0x67,0x47,0x01,0x3b,0x1c,0x4a,0x47,0x54,0x0d,0x54,0x00]

image_sample_c_d_o v129, v[40:48], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_c_d_o v129, v[40:48], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x30,0x00,0xe8,0xf0,0x28,0x81,0xcf,0x01]

image_sample_c_d_o_g16  v[70:71], [v34, v216, v226, v13, v39, v112, v255], s[8:15], s[64:67] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY tfe
// CHECK: image_sample_c_d_o_g16 v[70:71], [v34, v216, v226, v13, v39, v112, v255], s[8:15], s[64:67] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY tfe ; encoding: [0x2d,0x02,0xe9,0xf0,0x22,0x46,0x02,0x02,0xd8,0xe2,0x0d,0x27,0x70,0xff,0x00,0x00]

image_sample_c_d_o_g16 v7, v[114:119], s[40:47], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_c_d_o_g16 v7, v[114:119], s[40:47], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x21,0x00,0xe8,0xf0,0x72,0x07,0x4a,0x01]

image_sample_c_l  v20, [v83, v36, v0], s[28:35], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_l v20, [v83, v36, v0], s[28:35], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x02,0xb0,0xf0,0x53,0x14,0xc7,0x03,0x24,0x00,0x00,0x00]

image_sample_c_l v55, v[83:87], ttmp[4:11], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_c_l v55, v[83:87], ttmp[4:11], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x30,0x08,0xb0,0xf0,0x53,0x37,0x5c,0x00]

image_sample_c_l_o  v[116:117], [v105, v53, v94], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D a16 tfe
// CHECK: image_sample_c_l_o v[116:117], [v105, v53, v94], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D a16 tfe ; encoding: [0x02,0x00,0xf1,0xf0,0x69,0x74,0xf0,0x41,0x35,0x5e,0x00,0x00]

image_sample_c_l_o v46, v[90:93], s[60:67], s[16:19] dim:SQ_RSRC_IMG_1D unorm slc dlc d16
// CHECK: image_sample_c_l_o v46, v[90:93], s[60:67], s[16:19] dim:SQ_RSRC_IMG_1D unorm slc dlc d16 ; encoding: [0x80,0x10,0xf0,0xf2,0x5a,0x2e,0x8f,0x80]

image_sample_c_lz  v[187:189], [v44, v49], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm a16
// CHECK: image_sample_c_lz v[187:189], [v44, v49], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm a16 ; encoding: [0x02,0x1d,0xbc,0xf0,0x2c,0xbb,0xae,0x41,0x31,0x00,0x00,0x00]

image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x00,0xbc,0xf0,0x1e,0x4f,0x33,0x40]

image_sample_c_lz_o  v72, [v55, v58, v80], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_lz_o v72, [v55, v58, v80], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xfc,0xf0,0x37,0x48,0x31,0x00,0x3a,0x50,0x00,0x00]

image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x00,0x20,0xfc,0xf2,0x39,0x2b,0x85,0x00]

image_sample_c_o  v64, [v33, v52, v33], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_o v64, [v33, v52, v33], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x02,0x00,0xe2,0xf0,0x21,0x40,0x00,0x02,0x34,0x21,0x00,0x00]

image_sample_c_o v[57:58], v[47:49], s[12:19], s[20:23] dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_sample_c_o v[57:58], v[47:49], s[12:19], s[20:23] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x00,0xe1,0xf0,0x2f,0x39,0xa3,0x00]

image_sample_cd  v115, [v30, v255, v5], s[20:27], s[12:15] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_cd v115, [v30, v255, v5], s[20:27], s[12:15] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xa0,0xf1,0x1e,0x73,0x65,0x00,0xff,0x05,0x00,0x00]

image_sample_cd v44, v[54:56], s[28:35], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_cd v44, v[54:56], s[28:35], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xa0,0xf1,0x36,0x2c,0x67,0x01]

image_sample_cd_cl  v34, [v74, v97, v47, v33, v129, v5, v0, v0], s[32:39], s[40:43] dim:SQ_RSRC_IMG_2D_ARRAY lwe
// CHECK: image_sample_cd_cl v34, [v74, v97, v47, v33, v129, v5, v0, v0], s[32:39], s[40:43] dim:SQ_RSRC_IMG_2D_ARRAY lwe ; encoding: [0x2c,0x00,0xa6,0xf1,0x4a,0x22,0x48,0x01,0x61,0x2f,0x21,0x81,0x05,0x00,0x00,0x00]

image_sample_cd_cl v206, v[41:44], s[72:79], s[20:23] dim:SQ_RSRC_IMG_1D d16
// CHECK: image_sample_cd_cl v206, v[41:44], s[72:79], s[20:23] dim:SQ_RSRC_IMG_1D d16 ; encoding: [0x00,0x00,0xa4,0xf1,0x29,0xce,0xb2,0x80]

image_sample_cd_cl_g16  v40, [v120, v104, v119, v62, v110, v52], s[40:47], ttmp[4:7] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_cd_cl_g16 v40, [v120, v104, v119, v62, v110, v52], s[40:47], ttmp[4:7] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2d,0x00,0xa4,0xf1,0x78,0x28,0x8a,0x03,0x68,0x77,0x3e,0x6e,0x34,0x00,0x00,0x00]

image_sample_cd_cl_g16 v255, v[74:79], s[56:63], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_cd_cl_g16 v255, v[74:79], s[56:63], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x31,0x00,0xa4,0xf1,0x4a,0xff,0x0e,0x01]

image_sample_cd_cl_o  v255, [v44, v17, v8, v43, v0], s[12:19], s[32:35] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_cd_cl_o v255, [v44, v17, v8, v43, v0], s[12:19], s[32:35] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xb4,0xf1,0x2c,0xff,0x03,0x01,0x11,0x08,0x2b,0x00]

image_sample_cd_cl_o v12, v[78:82], s[36:43], s[8:11] dim:SQ_RSRC_IMG_1D unorm r128 lwe
// CHECK: image_sample_cd_cl_o v12, v[78:82], s[36:43], s[8:11] dim:SQ_RSRC_IMG_1D unorm r128 lwe ; encoding: [0x00,0x90,0xb6,0xf1,0x4e,0x0c,0x49,0x00]

image_sample_cd_cl_o_g16  v26, [v24, v95, v66, v9, v10, v68, v110], ttmp[8:15], s[52:55] dim:SQ_RSRC_IMG_2D_ARRAY slc dlc r128
// CHECK: image_sample_cd_cl_o_g16 v26, [v24, v95, v66, v9, v10, v68, v110], ttmp[8:15], s[52:55] dim:SQ_RSRC_IMG_2D_ARRAY slc dlc r128 ; encoding: [0xad,0x80,0xb4,0xf3,0x18,0x1a,0xbd,0x01,0x5f,0x42,0x09,0x0a,0x44,0x6e,0x00,0x00]

image_sample_cd_cl_o_g16 v[113:116], v[243:249], s[8:15], s[64:67] dmask:0xb dim:SQ_RSRC_IMG_CUBE unorm tfe
// CHECK: image_sample_cd_cl_o_g16 v[113:116], v[243:249], s[8:15], s[64:67] dmask:0xb dim:SQ_RSRC_IMG_CUBE unorm tfe ; encoding: [0x19,0x1b,0xb5,0xf1,0xf3,0x71,0x02,0x02]

image_sample_cd_g16  v135, [v90, v91, v0], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_cd_g16 v135, [v90, v91, v0], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D ; encoding: [0x03,0x00,0xa0,0xf1,0x5a,0x87,0x48,0x00,0x5b,0x00,0x00,0x00]

image_sample_cd_g16 v95, v[75:80], s[0:7], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_sample_cd_g16 v95, v[75:80], s[0:7], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0xa0,0xf1,0x4b,0x5f,0xe0,0x01]

image_sample_cd_o  v75, [v99, v71, v38, v0], s[20:27], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_cd_o v75, [v99, v71, v38, v0], s[20:27], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x02,0x80,0xb0,0xf1,0x63,0x4b,0x65,0x03,0x47,0x26,0x00,0x00]

image_sample_cd_o v49, v[118:121], s[52:59], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_sample_cd_o v49, v[118:121], s[52:59], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x00,0x11,0xb0,0xf1,0x76,0x31,0x4d,0x01]

image_sample_cd_o_g16  v124, [v80, v14, v50, v134, v80, v90, v10, v0], s[24:31], s[0:3] dim:SQ_RSRC_IMG_3D
// CHECK: image_sample_cd_o_g16 v124, [v80, v14, v50, v134, v80, v90, v10, v0], s[24:31], s[0:3] dim:SQ_RSRC_IMG_3D ; encoding: [0x15,0x00,0xb0,0xf1,0x50,0x7c,0x06,0x00,0x0e,0x32,0x86,0x50,0x5a,0x0a,0x00,0x00]

image_sample_cd_o_g16 v69, v[38:41], s[60:67], s[36:39] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_cd_o_g16 v69, v[38:41], s[60:67], s[36:39] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x01,0x80,0xb0,0xf1,0x26,0x45,0x2f,0x01]

image_sample_cl  v[38:39], [v25, v26], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_cl v[38:39], [v25, v26], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x02,0x8a,0x84,0xf0,0x19,0x26,0x61,0x00,0x1a,0x00,0x00,0x00]

image_sample_cl v[200:201], v[7:8], s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D dlc tfe d16
// CHECK: image_sample_cl v[200:201], v[7:8], s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D dlc tfe d16 ; encoding: [0x80,0x00,0x85,0xf0,0x07,0xc8,0x61,0x81]

image_sample_cl_o  v[85:86], [v119, v44, v0, v0], s[64:71], s[16:19] dmask:0x5 dim:SQ_RSRC_IMG_2D
// CHECK: image_sample_cl_o v[85:86], [v119, v44, v0, v0], s[64:71], s[16:19] dmask:0x5 dim:SQ_RSRC_IMG_2D ; encoding: [0x0a,0x05,0xc4,0xf0,0x77,0x55,0x90,0x00,0x2c,0x00,0x00,0x00]

image_sample_cl_o v[79:80], v[45:48], s[24:31], s[28:31] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_cl_o v[79:80], v[45:48], s[24:31], s[28:31] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x06,0xc4,0xf0,0x2d,0x4f,0xe6,0x00]

image_sample_d  v[73:74], [v167, v242, v55], s[60:67], s[76:79] dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_sample_d v[73:74], [v167, v242, v55], s[60:67], s[76:79] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x02,0x00,0x89,0xf0,0xa7,0x49,0x6f,0x02,0xf2,0x37,0x00,0x00]

image_sample_d v17, v[82:84], s[32:39], s[28:31] dim:SQ_RSRC_IMG_1D unorm d16
// CHECK: image_sample_d v17, v[82:84], s[32:39], s[28:31] dim:SQ_RSRC_IMG_1D unorm d16 ; encoding: [0x00,0x10,0x88,0xf0,0x52,0x11,0xe8,0x80]

image_sample_d_cl  v[47:48], [v109, v255, v77, v35, v15, v255, v4, v37], s[0:7], s[4:7] dim:SQ_RSRC_IMG_2D_ARRAY tfe
// CHECK: image_sample_d_cl v[47:48], [v109, v255, v77, v35, v15, v255, v4, v37], s[0:7], s[4:7] dim:SQ_RSRC_IMG_2D_ARRAY tfe ; encoding: [0x2c,0x00,0x8d,0xf0,0x6d,0x2f,0x20,0x00,0xff,0x4d,0x23,0x0f,0xff,0x04,0x25,0x00]

image_sample_d_cl v28, v[24:27], s[28:35], s[68:71] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_cl v28, v[24:27], s[28:35], s[68:71] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x8c,0xf0,0x18,0x1c,0x27,0x02]

image_sample_d_cl_g16  v26, [v242, v255, v15, v44, v105, v61, v43, v0], s[52:59], s[64:67] dim:SQ_RSRC_IMG_3D d16
// CHECK: image_sample_d_cl_g16 v26, [v242, v255, v15, v44, v105, v61, v43, v0], s[52:59], s[64:67] dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x15,0x00,0x8c,0xf0,0xf2,0x1a,0x0d,0x82,0xff,0x0f,0x2c,0x69,0x3d,0x2b,0x00,0x00]

image_sample_d_cl_g16 v70, v[52:57], ttmp[0:7], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_d_cl_g16 v70, v[52:57], ttmp[0:7], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x31,0x00,0x8c,0xf0,0x34,0x46,0x7b,0x00]

image_sample_d_cl_o  v69, [v137, v76, v0, v51, v67, v118, v85, v108, v22, v18], s[44:51], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm
// CHECK: image_sample_d_cl_o v69, [v137, v76, v0, v51, v67, v118, v85, v108, v22, v18], s[44:51], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm ; encoding: [0x3e,0x14,0xcc,0xf0,0x89,0x45,0x4b,0x02,0x4c,0x00,0x33,0x43,0x76,0x55,0x6c,0x16,0x12,0x00,0x00,0x00]

image_sample_d_cl_o v[7:8], v[84:88], s[4:11], s[68:71] dim:SQ_RSRC_IMG_1D unorm tfe lwe
// CHECK: image_sample_d_cl_o v[7:8], v[84:88], s[4:11], s[68:71] dim:SQ_RSRC_IMG_1D unorm tfe lwe ; encoding: [0x00,0x10,0xcf,0xf0,0x54,0x07,0x21,0x02]

image_sample_d_cl_o_g16  v[23:24], [v14, v69, v247, v0, v0], s[32:39], s[88:91] dmask:0x5 dim:SQ_RSRC_IMG_1D slc
// CHECK: image_sample_d_cl_o_g16 v[23:24], [v14, v69, v247, v0, v0], s[32:39], s[88:91] dmask:0x5 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x03,0x05,0xcc,0xf2,0x0e,0x17,0xc8,0x02,0x45,0xf7,0x00,0x00]

image_sample_d_cl_o_g16 v7, v[68:72], s[72:79], ttmp[8:11] dim:SQ_RSRC_IMG_1D glc
// CHECK: image_sample_d_cl_o_g16 v7, v[68:72], s[72:79], ttmp[8:11] dim:SQ_RSRC_IMG_1D glc ; encoding: [0x01,0x20,0xcc,0xf0,0x44,0x07,0xb2,0x03]

image_sample_d_g16  v59, [v46, v64, v0], s[44:51], s[32:35] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_g16 v59, [v46, v64, v0], s[44:51], s[32:35] dim:SQ_RSRC_IMG_1D ; encoding: [0x03,0x00,0x88,0xf0,0x2e,0x3b,0x0b,0x01,0x40,0x00,0x00,0x00]

image_sample_d_g16 v154, v[36:39], s[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe
// CHECK: image_sample_d_g16 v154, v[36:39], s[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe ; encoding: [0x89,0x20,0x8a,0xf0,0x24,0x9a,0x80,0x03]

image_sample_d_o  v110, [v34, v1, v13, v35], s[32:39], s[68:71] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_o v110, [v34, v1, v13, v35], s[32:39], s[68:71] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xc8,0xf0,0x22,0x6e,0x28,0x02,0x01,0x0d,0x23,0x00]

image_sample_d_o v50, v[247:250], s[40:47], s[72:75] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_d_o v50, v[247:250], s[40:47], s[72:75] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0xca,0xf0,0xf7,0x32,0x4a,0x02]

image_sample_d_o_g16  v[16:17], [v90, v70, v66, v21], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_sample_d_o_g16 v[16:17], [v90, v70, v66, v21], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x03,0x00,0xc9,0xf0,0x5a,0x10,0x72,0x01,0x46,0x42,0x15,0x00]

image_sample_d_o_g16 v64, v[43:46], s[40:47], s[16:19] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_d_o_g16 v64, v[43:46], s[40:47], s[16:19] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x01,0x00,0xc8,0xf0,0x2b,0x40,0x8a,0x40]

image_sample_l  v76, [v5, v85], s[60:67], s[68:71] dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_sample_l v76, [v5, v85], s[60:67], s[68:71] dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x02,0x10,0x90,0xf0,0x05,0x4c,0x2f,0x02,0x55,0x00,0x00,0x00]

image_sample_l v20, v[95:96], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l v20, v[95:96], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x90,0xf0,0x5f,0x14,0x31,0x00]

image_sample_l_o  v70, [v86, v28, v255, v81], s[24:31], s[8:11] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_l_o v70, [v86, v28, v255, v81], s[24:31], s[8:11] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x22,0x00,0xd0,0xf0,0x56,0x46,0x46,0x00,0x1c,0xff,0x51,0x00]

image_sample_l_o v255, v[50:52], s[52:59], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l_o v255, v[50:52], s[52:59], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xd0,0xf0,0x32,0xff,0x6d,0x01]

image_sample_lz  v87, [v36, v177, v0], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc
// CHECK: image_sample_lz v87, [v36, v177, v0], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc ; encoding: [0x2a,0x00,0x9c,0xf2,0x24,0x57,0xce,0x03,0xb1,0x00,0x00,0x00]

image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x02,0x9c,0xf0,0x36,0x2e,0x53,0x01]

image_sample_lz_o  v41, [v87, v242], s[52:59], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_lz_o v41, [v87, v242], s[52:59], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x01,0xdc,0xf0,0x57,0x29,0x0d,0x02,0xf2,0x00,0x00,0x00]

image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x0f,0xdc,0xf0,0x2c,0x40,0x10,0x41]

image_sample_o  v244, [v83, v107], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_o v244, [v83, v107], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0xc0,0xf0,0x53,0xf4,0x62,0x03,0x6b,0x00,0x00,0x00]

image_sample_o v47, v[8:9], s[60:67], s[8:11] dim:SQ_RSRC_IMG_1D unorm slc r128
// CHECK: image_sample_o v47, v[8:9], s[60:67], s[8:11] dim:SQ_RSRC_IMG_1D unorm slc r128 ; encoding: [0x00,0x90,0xc0,0xf2,0x08,0x2f,0x4f,0x00]

image_store v83, [v9, v193, v95], s[8:15] dim:SQ_RSRC_IMG_2D_ARRAY unorm
// CHECK: image_store v83, [v9, v193, v95], s[8:15] dim:SQ_RSRC_IMG_2D_ARRAY unorm ; encoding: [0x2a,0x10,0x20,0xf0,0x09,0x53,0x02,0x00,0xc1,0x5f,0x00,0x00]

image_store v17, v[13:15], s[32:39] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_store v17, v[13:15], s[32:39] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x28,0x00,0x20,0xf0,0x0d,0x11,0x08,0x00]

image_store_mip v1, [v246, v196], s[24:31] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_store_mip v1, [v246, v196], s[24:31] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x02,0x80,0x24,0xf0,0xf6,0x01,0x06,0x00,0xc4,0x00,0x00,0x00]

image_store_mip v[85:86], v[72:73], s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm glc dlc lwe
// CHECK: image_store_mip v[85:86], v[72:73], s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm glc dlc lwe ; encoding: [0x80,0x39,0x26,0xf0,0x48,0x55,0x09,0x00]

image_store_mip_pck v148, [v255, v51], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm lwe
// CHECK: image_store_mip_pck v148, [v255, v51], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm lwe ; encoding: [0x02,0x11,0x2e,0xf0,0xff,0x94,0x09,0x00,0x33,0x00,0x00,0x00]

image_store_mip_pck v37, v[72:73], s[16:23] dim:SQ_RSRC_IMG_1D glc dlc r128 lwe
// CHECK: image_store_mip_pck v37, v[72:73], s[16:23] dim:SQ_RSRC_IMG_1D glc dlc r128 lwe ; encoding: [0x80,0xa0,0x2e,0xf0,0x48,0x25,0x04,0x00]

image_store_pck v248, [v60, v255, v67, v0], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_store_pck v248, [v60, v255, v67, v0], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x08,0x28,0xf0,0x3c,0xf8,0x1d,0x00,0xff,0x43,0x00,0x00]

image_store_pck v213, v40, s[16:23] dim:SQ_RSRC_IMG_1D
// CHECK: image_store_pck v213, v40, s[16:23] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x28,0xf0,0x28,0xd5,0x04,0x00]
