// MIMG forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1154 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1154 %s | %extract-encodings | %{mc} -mcpu=gfx1154 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1170 %s | %extract-encodings | %{mc} -mcpu=gfx1170 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1171 %s | %extract-encodings | %{mc} -mcpu=gfx1171 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1172 %s | %extract-encodings | %{mc} -mcpu=gfx1172 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx11-7-generic %s | %extract-encodings | %{mc} -mcpu=gfx11-7-generic -disassemble | FileCheck %s

image_atomic_add v78, [v88, v77, v0], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_3D
// CHECK: image_atomic_add v78, [v88, v77, v0], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x09,0x01,0x30,0xf0,0x58,0x4e,0x08,0x00,0x4d,0x00,0x00,0x00]

image_atomic_add v[95:97], v[20:21], s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY tfe
// CHECK: image_atomic_add v[95:97], v[20:21], s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY tfe ; encoding: [0x10,0x03,0x30,0xf0,0x14,0x5f,0x27,0x00]

image_atomic_and v86, [v81, v95, v244], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE slc dlc
// CHECK: image_atomic_and v86, [v81, v95, v244], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE slc dlc ; encoding: [0x0d,0x31,0x48,0xf0,0x51,0x56,0x1c,0x00,0x5f,0xf4,0x00,0x00]

image_atomic_and v[119:120], v73, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_and v[119:120], v73, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x48,0xf0,0x49,0x77,0x0e,0x00]

image_atomic_cmpswap v[185:186], [v255, v16, v242], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_atomic_cmpswap v[185:186], [v255, v16, v242], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x15,0x03,0x2c,0xf0,0xff,0xb9,0x00,0x00,0x10,0xf2,0x00,0x00]

image_atomic_cmpswap v[26:29], v[18:19], s[16:23] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16
// CHECK: image_atomic_cmpswap v[26:29], v[18:19], s[16:23] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16 ; encoding: [0x14,0x5f,0x2d,0xf0,0x12,0x1a,0x04,0x00]

image_atomic_dec v10, [v70, v17, v0], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe
// CHECK: image_atomic_dec v10, [v70, v17, v0], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x09,0x01,0x58,0xf0,0x46,0x0a,0x52,0x00,0x11,0x00,0x00,0x00]

image_atomic_dec v[81:82], v13, s[64:71] dmask:0x3 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_atomic_dec v[81:82], v13, s[64:71] dmask:0x3 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x03,0x59,0xf0,0x0d,0x51,0x10,0x00]

image_atomic_inc v19, [v98, v52, v73], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_inc v19, [v98, v52, v73], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x0d,0x01,0x54,0xf0,0x62,0x13,0x01,0x00,0x34,0x49,0x00,0x00]

image_atomic_inc v[90:91], v52, s[48:55] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_inc v[90:91], v52, s[48:55] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x54,0xf0,0x34,0x5a,0x0c,0x00]

image_atomic_or v39, [v189, v79, v61], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128
// CHECK: image_atomic_or v39, [v189, v79, v61], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x15,0x81,0x4c,0xf0,0xbd,0x27,0x0b,0x00,0x4f,0x3d,0x00,0x00]

image_atomic_or v[22:23], v125, s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_or v[22:23], v125, s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x4c,0xf0,0x7d,0x16,0x11,0x00]

image_atomic_smax v[9:10], [v38, v4, v0], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe
// CHECK: image_atomic_smax v[9:10], [v38, v4, v0], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe ; encoding: [0x09,0x01,0x40,0xf0,0x26,0x09,0x22,0x00,0x04,0x00,0x00,0x00]

image_atomic_smax v[163:165], v78, s[92:99] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_atomic_smax v[163:165], v78, s[92:99] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x03,0x40,0xf0,0x4e,0xa3,0x37,0x00]

image_atomic_smin v10, [v95, v43, v136], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_smin v10, [v95, v43, v136], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x0d,0x01,0x38,0xf0,0x5f,0x0a,0x12,0x00,0x2b,0x88,0x00,0x00]

image_atomic_smin v[56:57], v20, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_atomic_smin v[56:57], v20, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x03,0x39,0xf0,0x14,0x38,0x00,0x00]

image_atomic_sub v[83:84], [v22, v55, v53, v45], s[40:47] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_atomic_sub v[83:84], [v22, v55, v53, v45], s[40:47] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x03,0x34,0xf0,0x16,0x53,0x0a,0x00,0x37,0x35,0x2d,0x00]

image_atomic_sub v[62:63], v7, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_atomic_sub v[62:63], v7, s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x00,0x23,0x34,0xf0,0x07,0x3e,0x0e,0x00]

image_atomic_swap v[47:48], [v39, v247, v12], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128 tfe
// CHECK: image_atomic_swap v[47:48], [v39, v247, v12], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128 tfe ; encoding: [0x0d,0x81,0x28,0xf0,0x27,0x2f,0x20,0x00,0xf7,0x0c,0x00,0x00]

image_atomic_swap v[90:91], v47, s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_atomic_swap v[90:91], v47, s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x00,0x23,0x28,0xf0,0x2f,0x5a,0x07,0x00]

image_atomic_umax v82, [v95, v29, v95], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE dlc
// CHECK: image_atomic_umax v82, [v95, v29, v95], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE dlc ; encoding: [0x0d,0x21,0x44,0xf0,0x5f,0x52,0x03,0x00,0x1d,0x5f,0x00,0x00]

image_atomic_umax v[54:55], v57, s[72:79] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_umax v[54:55], v57, s[72:79] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x44,0xf0,0x39,0x36,0x12,0x00]

image_atomic_umin v62, [v192, v103], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY a16
// CHECK: image_atomic_umin v62, [v192, v103], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY a16 ; encoding: [0x15,0x01,0x3d,0xf0,0xc0,0x3e,0x0c,0x00,0x67,0x00,0x00,0x00]

image_atomic_umin v[84:85], v105, s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_atomic_umin v[84:85], v105, s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x03,0x3c,0xf0,0x69,0x54,0x42,0x00]

image_atomic_xor v93, [v38, v255], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// CHECK: image_atomic_xor v93, [v38, v255], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x11,0x01,0x50,0xf0,0x26,0x5d,0x47,0x00,0xff,0x00,0x00,0x00]

image_atomic_xor v[62:63], v3, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_xor v[62:63], v3, s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x03,0x50,0xf0,0x03,0x3e,0x08,0x00]

image_bvh64_intersect_ray v[32:35], [v[51:52], v40, v[78:80], v[52:54], v[0:2]], s[28:31]
// CHECK: image_bvh64_intersect_ray v[32:35], [v[51:52], v40, v[78:80], v[52:54], v[0:2]], s[28:31] ; encoding: [0x81,0x8f,0x68,0xf0,0x33,0x20,0x07,0x00,0x28,0x4e,0x34,0x00]

image_bvh64_intersect_ray v[52:55], v[92:103], s[60:63]
// CHECK: image_bvh64_intersect_ray v[52:55], v[92:103], s[60:63] ; encoding: [0x80,0x8f,0x68,0xf0,0x5c,0x34,0x0f,0x00]

image_bvh_intersect_ray v[36:39], [v162, v17, v[192:194], v[68:70]], s[12:15] a16
// CHECK: image_bvh_intersect_ray v[36:39], [v162, v17, v[192:194], v[68:70]], s[12:15] a16 ; encoding: [0x81,0x8f,0x65,0xf0,0xa2,0x24,0x03,0x00,0x11,0xc0,0x44,0x00]

image_bvh_intersect_ray v[48:51], v[54:64], s[0:3]
// CHECK: image_bvh_intersect_ray v[48:51], v[54:64], s[0:3] ; encoding: [0x80,0x8f,0x64,0xf0,0x36,0x30,0x00,0x00]

image_gather4  v[2:6], [v241, v240, v0], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA tfe
// CHECK: image_gather4 v[2:6], [v241, v240, v0], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA tfe ; encoding: [0x19,0x08,0xbc,0xf0,0xf1,0x02,0x20,0x40,0xf0,0x00,0x00,0x00]

image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc
// CHECK: image_gather4 v[58:61], v17, s[0:7], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc ; encoding: [0x00,0x48,0xbc,0xf0,0x11,0x3a,0x00,0x78]

image_gather4_b  v[26:29], [v36, v72], s[24:31], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b v[26:29], [v36, v72], s[24:31], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x08,0xc4,0xf0,0x24,0x1a,0x06,0x40,0x48,0x00,0x00,0x00]

image_gather4_b v[18:19], v[0:1], s[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 d16
// CHECK: image_gather4_b v[18:19], v[0:1], s[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 d16 ; encoding: [0x00,0x04,0xc7,0xf0,0x00,0x12,0x02,0x3c]

image_gather4_b_cl  v[16:19], [v44, v51, v125], s[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_gather4_b_cl v[16:19], [v44, v51, v125], s[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x01,0x58,0x84,0xf1,0x2c,0x10,0x02,0x0c,0x33,0x7d,0x00,0x00]

image_gather4_b_cl v[26:30], v[84:86], s[32:39], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_gather4_b_cl v[26:30], v[84:86], s[32:39], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x02,0x84,0xf1,0x54,0x1a,0x28,0x20]

image_gather4_c  v[62:65], [v108, v12], s[48:55], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_gather4_c v[62:65], [v108, v12], s[48:55], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x01,0x28,0xcc,0xf0,0x6c,0x3e,0x0c,0x0c,0x0c,0x00,0x00,0x00]

image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c v[20:23], v[66:67], s[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xcc,0xf0,0x42,0x14,0x02,0x0c]

image_gather4_c_b  v[76:79], [v62, v42, v41], s[20:27], s[52:55] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c_b v[76:79], [v62, v42, v41], s[20:27], s[52:55] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x08,0x90,0xf1,0x3e,0x4c,0x05,0x34,0x2a,0x29,0x00,0x00]

image_gather4_c_b v[22:25], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_gather4_c_b v[22:25], v[20:22], ttmp[8:15], s[48:51] dmask:0x4 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x04,0x90,0xf1,0x14,0x16,0x5d,0x30]

image_gather4_c_b_cl  v[14:17], [v255, v43, v106, v56, v28], s[24:31], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY unorm
// CHECK: image_gather4_c_b_cl v[14:17], [v255, v43, v106, v56, v28], s[24:31], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY unorm ; encoding: [0x91,0x02,0x94,0xf1,0xff,0x0e,0x06,0x00,0x2b,0x6a,0x38,0x1c]

image_gather4_c_b_cl v[10:13], v[4:7], s[44:51], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
// CHECK: image_gather4_c_b_cl v[10:13], v[4:7], s[44:51], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x14,0x94,0xf1,0x04,0x0a,0x0b,0x0c]

image_gather4_c_cl  v[44:47], [v126, v4, v0], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_c_cl v[44:47], [v126, v4, v0], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x04,0x88,0xf1,0x7e,0x2c,0x04,0x00,0x04,0x00,0x00,0x00]

image_gather4_c_cl v[66:69], v[64:68], s[40:47], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_gather4_c_cl v[66:69], v[64:68], s[40:47], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x04,0x88,0xf1,0x40,0x42,0x0a,0x20]

image_gather4_c_l  v[10:13], [v3, v150, v2], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
// CHECK: image_gather4_c_l v[10:13], [v3, v150, v2], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x01,0x81,0x8c,0xf1,0x03,0x0a,0x13,0x34,0x96,0x02,0x00,0x00]

image_gather4_c_l v[46:49], v[54:57], s[20:27], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_gather4_c_l v[46:49], v[54:57], s[20:27], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x04,0x8c,0xf1,0x36,0x2e,0x05,0x20]

image_gather4_c_lz  v[110:113], [v77, v255], s[0:7], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_gather4_c_lz v[110:113], [v77, v255], s[0:7], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x81,0x01,0xd0,0xf0,0x4d,0x6e,0x00,0x34,0xff,0x00,0x00,0x00]

image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_gather4_c_lz v[116:119], v[60:61], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x04,0xd1,0xf0,0x3c,0x74,0x13,0x20]

image_gather4_c_lz_o  v[2:5], [v98, v255, v24], ttmp[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc a16
// CHECK: image_gather4_c_lz_o v[2:5], [v98, v255, v24], ttmp[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D dlc a16 ; encoding: [0x01,0x28,0xdd,0xf0,0x62,0x02,0x1d,0x10,0xff,0x18,0x00,0x00]

image_gather4_c_lz_o v[79:83], v[6:8], s[32:39], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D a16 tfe lwe
// CHECK: image_gather4_c_lz_o v[79:83], v[6:8], s[32:39], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D a16 tfe lwe ; encoding: [0x00,0x02,0xdd,0xf0,0x06,0x4f,0x68,0x24]

image_gather4_cl  v[25:28], [v72, v77], s[20:27], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl v[25:28], [v72, v77], s[20:27], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x08,0x80,0xf1,0x48,0x19,0x05,0x04,0x4d,0x00,0x00,0x00]

image_gather4_cl v[8:11], v[27:28], s[16:23], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl v[8:11], v[27:28], s[16:23], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x80,0xf1,0x1b,0x08,0x04,0x40]

image_gather4_l  v[16:17], [v51, v95], s[40:47], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D glc d16
// CHECK: image_gather4_l v[16:17], [v51, v95], s[40:47], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D glc d16 ; encoding: [0x01,0x48,0xc2,0xf0,0x33,0x10,0x0a,0x2c,0x5f,0x00,0x00,0x00]

image_gather4_l v[80:83], v[93:94], ttmp[8:15], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_l v[80:83], v[93:94], ttmp[8:15], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xc0,0xf0,0x5d,0x50,0x1d,0x44]

image_gather4_lz  v[0:1], [v244, v172], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_2D slc d16
// CHECK: image_gather4_lz v[0:1], [v244, v172], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_2D slc d16 ; encoding: [0x05,0x11,0xca,0xf0,0xf4,0x00,0x07,0x48,0xac,0x00,0x00,0x00]

image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz v[50:53], v76, s[4:11], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xc8,0xf0,0x4c,0x32,0x01,0x1c]

image_gather4_lz_o  v[84:87], [v112, v55], s[16:23], s[24:27] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz_o v[84:87], [v112, v55], s[16:23], s[24:27] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x01,0xd8,0xf0,0x70,0x54,0x04,0x18,0x37,0x00,0x00,0x00]

image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz_o v[44:47], v[62:63], s[0:7], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xd8,0xf0,0x3e,0x2c,0x00,0x4c]

image_gather4_o  v[10:13], [v52, v252], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc lwe
// CHECK: image_gather4_o v[10:13], [v52, v252], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc lwe ; encoding: [0x01,0x48,0xd4,0xf0,0x34,0x0a,0x4a,0x0c,0xfc,0x00,0x00,0x00]

image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_o v[28:31], v[24:25], s[44:51], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0xd4,0xf0,0x18,0x1c,0x0b,0x3c]

image_gather4h  v[58:61], [v12, v61, v0], s[64:71], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc
// CHECK: image_gather4h v[58:61], [v12, v61, v0], s[64:71], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc ; encoding: [0x19,0x58,0x40,0xf2,0x0c,0x3a,0x10,0x48,0x3d,0x00,0x00,0x00]

image_gather4h v[22:25], v85, s[68:75], [s104,s105,vcc_lo,vcc_hi] dmask:0x4 dim:SQ_RSRC_IMG_1D glc dlc
// CHECK: image_gather4h v[22:25], v85, s[68:75], [s104,s105,vcc_lo,vcc_hi] dmask:0x4 dim:SQ_RSRC_IMG_1D glc dlc ; encoding: [0x00,0x64,0x40,0xf2,0x55,0x16,0x11,0x68]

image_get_lod  v39, [v8, v86, v115], s[16:23], s[48:51] dim:SQ_RSRC_IMG_2D_ARRAY glc
// CHECK: image_get_lod v39, [v8, v86, v115], s[16:23], s[48:51] dim:SQ_RSRC_IMG_2D_ARRAY glc ; encoding: [0x15,0x40,0xe0,0xf0,0x08,0x27,0x04,0x30,0x56,0x73,0x00,0x00]

image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xe0,0xf0,0x5d,0x52,0x11,0x30]

image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x5c,0xf0,0x20,0x01,0x03,0x00]

image_load v95, [v76, v43], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY r128
// CHECK: image_load v95, [v76, v43], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY r128 ; encoding: [0x11,0x80,0x00,0xf0,0x4c,0x5f,0x08,0x00,0x2b,0x00,0x00,0x00]

image_load v[164:165], v11, s[36:43] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 tfe
// CHECK: image_load v[164:165], v11, s[36:43] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 tfe ; encoding: [0x00,0x88,0x00,0xf0,0x0b,0xa4,0x29,0x00]

image_load_mip v156, [v58, v255], s[68:75] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_load_mip v156, [v58, v255], s[68:75] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0x04,0xf0,0x3a,0x9c,0x51,0x00,0xff,0x00,0x00,0x00]

image_load_mip v54, v[53:54], ttmp[0:7] dim:SQ_RSRC_IMG_1D r128 d16
// CHECK: image_load_mip v54, v[53:54], ttmp[0:7] dim:SQ_RSRC_IMG_1D r128 d16 ; encoding: [0x00,0x80,0x06,0xf0,0x35,0x36,0x1b,0x00]

image_load_mip_pck v[95:97], [v4, v45, v60, v64], s[40:47] dmask:0xe dim:SQ_RSRC_IMG_CUBE
// CHECK: image_load_mip_pck v[95:97], [v4, v45, v60, v64], s[40:47] dmask:0xe dim:SQ_RSRC_IMG_CUBE ; encoding: [0x0d,0x0e,0x10,0xf0,0x04,0x5f,0x0a,0x00,0x2d,0x3c,0x40,0x00]

image_load_mip_pck v3, v[28:31], s[16:23] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_load_mip_pck v3, v[28:31], s[16:23] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x14,0x00,0x10,0xf0,0x1c,0x03,0x04,0x00]

image_load_mip_pck_sgn v94, [v82, v90], ttmp[0:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_load_mip_pck_sgn v94, [v82, v90], ttmp[0:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x14,0xf0,0x52,0x5e,0x1b,0x00,0x5a,0x00,0x00,0x00]

image_load_mip_pck_sgn v244, v[193:194], s[72:79] dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_load_mip_pck_sgn v244, v[193:194], s[72:79] dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x00,0x20,0x14,0xf0,0xc1,0xf4,0x12,0x00]

image_load_pck v121, [v21, v52, v185], s[64:71] dim:SQ_RSRC_IMG_3D
// CHECK: image_load_pck v121, [v21, v52, v185], s[64:71] dim:SQ_RSRC_IMG_3D ; encoding: [0x09,0x00,0x08,0xf0,0x15,0x79,0x10,0x00,0x34,0xb9,0x00,0x00]

image_load_pck v46, v[37:38], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_load_pck v46, v[37:38], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x00,0x08,0xf0,0x25,0x2e,0x02,0x00]

image_load_pck_sgn v26, [v41, v62, v255], s[4:11] dim:SQ_RSRC_IMG_3D glc
// CHECK: image_load_pck_sgn v26, [v41, v62, v255], s[4:11] dim:SQ_RSRC_IMG_3D glc ; encoding: [0x09,0x40,0x0c,0xf0,0x29,0x1a,0x01,0x00,0x3e,0xff,0x00,0x00]

image_load_pck_sgn v[65:66], v79, s[68:75] dim:SQ_RSRC_IMG_1D r128 tfe
// CHECK: image_load_pck_sgn v[65:66], v79, s[68:75] dim:SQ_RSRC_IMG_1D r128 tfe ; encoding: [0x00,0x80,0x0c,0xf0,0x4f,0x41,0x31,0x00]

image_msaa_load v[82:85], [v89, v255, v86], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_msaa_load v[82:85], [v89, v255, v86], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x19,0x02,0x60,0xf0,0x59,0x52,0x00,0x00,0xff,0x56,0x00,0x00]

image_msaa_load v[116:119], v[84:85], s[44:51] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// CHECK: image_msaa_load v[116:119], v[84:85], s[44:51] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x04,0x61,0xf0,0x54,0x74,0x0b,0x00]

image_sample  v125, [v122, v86, v0], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16
// CHECK: image_sample v125, [v122, v86, v0], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x15,0x00,0x6e,0xf0,0x7a,0x7d,0x11,0x18,0x56,0x00,0x00,0x00]

image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x6c,0xf0,0x08,0x3a,0x12,0x30]

image_sample_b  v51, [v49, v22], s[72:79], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_b v51, [v49, v22], s[72:79], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x78,0xf0,0x31,0x33,0x12,0x04,0x16,0x00,0x00,0x00]

image_sample_b v5, v[85:86], s[68:75], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_b v5, v[85:86], s[68:75], ttmp[0:3] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x78,0xf0,0x55,0x05,0x11,0x6c]

image_sample_b_cl  v78, [v47, v57], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_b_cl v78, [v47, v57], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x01,0x00,0x09,0xf1,0x2f,0x4e,0x04,0x34,0x39,0x00,0x00,0x00]

image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] dim:SQ_RSRC_IMG_1D glc a16
// CHECK: image_sample_b_cl v81, v[8:9], ttmp[0:7], s[24:27] dim:SQ_RSRC_IMG_1D glc a16 ; encoding: [0x00,0x40,0x09,0xf1,0x08,0x51,0x1b,0x18]

image_sample_b_cl_o  v[110:112], [v89, v43, v125, v29], s[4:11], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_b_cl_o v[110:112], [v89, v43, v125, v29], s[4:11], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x0e,0x20,0xf1,0x59,0x6e,0x01,0x04,0x2b,0x7d,0x1d,0x00]

image_sample_b_cl_o v[87:88], v[52:55], s[52:59], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe d16
// CHECK: image_sample_b_cl_o v[87:88], v[52:55], s[52:59], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe d16 ; encoding: [0x00,0x02,0x22,0xf1,0x34,0x57,0x2d,0x04]

image_sample_b_o  v[0:1], [v11, v38, v1, v38], s[44:51], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// CHECK: image_sample_b_o v[0:1], [v11, v38, v1, v38], s[44:51], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x11,0x09,0xa0,0xf0,0x0b,0x00,0x4b,0x00,0x26,0x01,0x26,0x00]

image_sample_b_o v180, v[144:146], s[28:35], s[36:39] dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_sample_b_o v180, v[144:146], s[28:35], s[36:39] dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x00,0x50,0xa0,0xf0,0x90,0xb4,0x07,0x24]

image_sample_c  v52, [v255, v74], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c v52, [v255, v74], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x80,0xf0,0xff,0x34,0x04,0x14,0x4a,0x00,0x00,0x00]

image_sample_c v2, v[53:55], s[24:31], s[72:75] dim:SQ_RSRC_IMG_2D
// CHECK: image_sample_c v2, v[53:55], s[24:31], s[72:75] dim:SQ_RSRC_IMG_2D ; encoding: [0x04,0x00,0x80,0xf0,0x35,0x02,0x06,0x48]

image_sample_c_b  v77, [v73, v235, v255], ttmp[4:11], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b v77, [v73, v235, v255], ttmp[4:11], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x01,0x8c,0xf0,0x49,0x4d,0x1c,0x44,0xeb,0xff,0x00,0x00]

image_sample_c_b v[31:32], v[82:84], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe
// CHECK: image_sample_c_b v[31:32], v[82:84], s[60:67], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe ; encoding: [0x00,0x00,0x8c,0xf0,0x52,0x1f,0x6f,0x0c]

image_sample_c_b_cl  v9, [v66, v48, v61, v61, v[0:1]], s[68:75], s[44:47] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_c_b_cl v9, [v66, v48, v61, v61, v[0:1]], s[68:75], s[44:47] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x15,0x00,0x14,0xf1,0x42,0x09,0x11,0x2c,0x30,0x3d,0x3d,0x00]

image_sample_c_b_cl v83, v[82:85], s[64:71], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b_cl v83, v[82:85], s[64:71], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x04,0x14,0xf1,0x52,0x53,0x10,0x4c]

image_sample_c_b_cl_o  v[103:104], [v72, v20, v127, v181, v0], s[0:7], s[40:43] dmask:0xc dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b_cl_o v[103:104], [v72, v20, v127, v181, v0], s[0:7], s[40:43] dmask:0xc dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x0c,0x2c,0xf1,0x48,0x67,0x00,0x28,0x14,0x7f,0xb5,0x00]

image_sample_c_b_cl_o v44, v[76:80], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_b_cl_o v44, v[76:80], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0x2c,0xf1,0x4c,0x2c,0x42,0x6c]

image_sample_c_b_o  v41, [v120, v95, v155, v67], ttmp[0:7], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b_o v41, [v120, v95, v155, v67], ttmp[0:7], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xb4,0xf0,0x78,0x29,0x1b,0x40,0x5f,0x9b,0x43,0x00]

image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_b_o v29, v[32:35], s[0:7], s[56:59] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0xb4,0xf0,0x20,0x1d,0x40,0x38]

image_sample_c_cl  v[179:180], [v42, v95, v3], s[0:7], s[28:31] dim:SQ_RSRC_IMG_1D unorm tfe
// CHECK: image_sample_c_cl v[179:180], [v42, v95, v3], s[0:7], s[28:31] dim:SQ_RSRC_IMG_1D unorm tfe ; encoding: [0x81,0x00,0x0c,0xf1,0x2a,0xb3,0x20,0x1c,0x5f,0x03,0x00,0x00]

image_sample_c_cl v13, v[26:29], s[40:47], s[92:95] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_c_cl v13, v[26:29], s[40:47], s[92:95] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x00,0x0c,0xf1,0x1a,0x0d,0x0a,0x5c]

image_sample_c_cl_o  v248, [v255, v253, v55, v103], s[68:75], s[36:39] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_c_cl_o v248, [v255, v253, v55, v103], s[68:75], s[36:39] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x01,0x80,0x24,0xf1,0xff,0xf8,0x11,0x24,0xfd,0x37,0x67,0x00]

image_sample_c_cl_o v39, v[9:12], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_cl_o v39, v[9:12], s[68:75], s[76:79] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x24,0xf1,0x09,0x27,0x11,0x4c]

image_sample_c_d  v55, [v107, v95, v32, v32], s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d v55, [v107, v95, v32, v32], s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x84,0xf0,0x6b,0x37,0x0c,0x04,0x5f,0x20,0x20,0x00]

image_sample_c_d v81, v[48:51], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_c_d v81, v[48:51], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x84,0xf0,0x30,0x51,0x06,0x00]

image_sample_c_d_cl  v200, [v45, v6, v241, v0, v0], s[12:19], ttmp[4:7] dim:SQ_RSRC_IMG_1D glc slc d16
// CHECK: image_sample_c_d_cl v200, [v45, v6, v241, v0, v0], s[12:19], ttmp[4:7] dim:SQ_RSRC_IMG_1D glc slc d16 ; encoding: [0x01,0x50,0x12,0xf1,0x2d,0xc8,0x03,0x70,0x06,0xf1,0x00,0x00]

image_sample_c_d_cl v85, v[62:65], s[64:71], s[8:11] dim:SQ_RSRC_IMG_1D unorm a16
// CHECK: image_sample_c_d_cl v85, v[62:65], s[64:71], s[8:11] dim:SQ_RSRC_IMG_1D unorm a16 ; encoding: [0x80,0x00,0x11,0xf1,0x3e,0x55,0x10,0x08]

image_sample_c_d_cl_g16  v91, [v59, v9, v5, v255, v0], ttmp[4:11], s[52:55] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl_g16 v91, [v59, v9, v5, v255, v0], ttmp[4:11], s[52:55] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x50,0xf1,0x3b,0x5b,0x1c,0x34,0x09,0x05,0xff,0x00]

image_sample_c_d_cl_g16 v89, v[26:30], s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl_g16 v89, v[26:30], s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x50,0xf1,0x1a,0x59,0x12,0x30]

image_sample_c_d_cl_o  v59, [v75, v48, v157, v85, v[54:55]], s[72:79], s[28:31] dim:SQ_RSRC_IMG_1D glc
// CHECK: image_sample_c_d_cl_o v59, [v75, v48, v157, v85, v[54:55]], s[72:79], s[28:31] dim:SQ_RSRC_IMG_1D glc ; encoding: [0x01,0x40,0x28,0xf1,0x4b,0x3b,0x12,0x1c,0x30,0x9d,0x55,0x36]

image_sample_c_d_cl_o v37, v[52:57], s[28:35], [s104,s105,vcc_lo,vcc_hi] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl_o v37, v[52:57], s[28:35], [s104,s105,vcc_lo,vcc_hi] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x28,0xf1,0x34,0x25,0x07,0x68]

image_sample_c_d_cl_o_g16  v38, [v70, v92, v195, v244, v[24:25]], ttmp[4:11], s[60:63] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_d_cl_o_g16 v38, [v70, v92, v195, v244, v[24:25]], ttmp[4:11], s[60:63] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0x58,0xf1,0x46,0x26,0x5c,0x3c,0x5c,0xc3,0xf4,0x18]

image_sample_c_d_cl_o_g16 v49, v[122:129], s[64:71], s[24:27] dim:SQ_RSRC_IMG_3D unorm a16
// CHECK: image_sample_c_d_cl_o_g16 v49, v[122:129], s[64:71], s[24:27] dim:SQ_RSRC_IMG_3D unorm a16 ; encoding: [0x88,0x00,0x59,0xf1,0x7a,0x31,0x10,0x18]

image_sample_c_d_g16  v70, [v155, v28, v55, v0], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_d_g16 v70, [v155, v28, v55, v0], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0xe8,0xf0,0x9b,0x46,0x48,0x08,0x1c,0x37,0x00,0x00]

image_sample_c_d_g16 v74, v[173:176], s[92:99], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_g16 v74, v[173:176], s[92:99], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0xe8,0xf0,0xad,0x4a,0x17,0x40]

image_sample_c_d_o  v12, [v94, v56, v63, v105, v[59:65]], s[76:83], s[56:59] dim:SQ_RSRC_IMG_3D unorm glc dlc
// CHECK: image_sample_c_d_o v12, [v94, v56, v63, v105, v[59:65]], s[76:83], s[56:59] dim:SQ_RSRC_IMG_3D unorm glc dlc ; encoding: [0x89,0x60,0xac,0xf0,0x5e,0x0c,0x13,0x38,0x38,0x3f,0x69,0x3b]

image_sample_c_d_o v129, v[40:48], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_c_d_o v129, v[40:48], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x00,0xac,0xf0,0x28,0x81,0x0f,0x38]

image_sample_c_d_o_g16  v27, [v71, v157, v146, v13, v0], s[64:71], [s104,s105,vcc_lo,vcc_hi] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_d_o_g16 v27, [v71, v157, v146, v13, v0], s[64:71], [s104,s105,vcc_lo,vcc_hi] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0xf0,0xf0,0x47,0x1b,0x50,0x68,0x9d,0x92,0x0d,0x00]

image_sample_c_d_o_g16 v7, v[114:119], s[40:47], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_c_d_o_g16 v7, v[114:119], s[40:47], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x00,0xf0,0xf0,0x72,0x07,0x0a,0x28]

image_sample_c_l  v20, [v83, v36, v0], s[28:35], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_l v20, [v83, v36, v0], s[28:35], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x02,0x88,0xf0,0x53,0x14,0x07,0x78,0x24,0x00,0x00,0x00]

image_sample_c_l v55, v[83:87], ttmp[4:11], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_c_l v55, v[83:87], ttmp[4:11], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x08,0x88,0xf0,0x53,0x37,0x1c,0x08]

image_sample_c_l_o  v[108:110], [v48, v75, v91, v224], s[60:67], s[68:71] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe lwe
// CHECK: image_sample_c_l_o v[108:110], [v48, v75, v91, v224], s[60:67], s[68:71] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe lwe ; encoding: [0x01,0x09,0xb0,0xf0,0x30,0x6c,0x6f,0x44,0x4b,0x5b,0xe0,0x00]

image_sample_c_l_o v46, v[90:93], s[60:67], s[16:19] dim:SQ_RSRC_IMG_1D unorm slc dlc d16
// CHECK: image_sample_c_l_o v46, v[90:93], s[60:67], s[16:19] dim:SQ_RSRC_IMG_1D unorm slc dlc d16 ; encoding: [0x80,0x30,0xb2,0xf0,0x5a,0x2e,0x0f,0x10]

image_sample_c_lz  v[187:189], [v44, v49], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm a16
// CHECK: image_sample_c_lz v[187:189], [v44, v49], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm a16 ; encoding: [0x81,0x0d,0x91,0xf0,0x2c,0xbb,0x0e,0x34,0x31,0x00,0x00,0x00]

image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_lz v79, v[30:31], s[76:83], s[4:7] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x00,0x91,0xf0,0x1e,0x4f,0x13,0x04]

image_sample_c_lz_o  v72, [v55, v58, v80], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_lz_o v72, [v55, v58, v80], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xb8,0xf0,0x37,0x48,0x11,0x04,0x3a,0x50,0x00,0x00]

image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] dim:SQ_RSRC_IMG_1D glc slc
// CHECK: image_sample_c_lz_o v43, v[57:59], s[20:27], s[16:19] dim:SQ_RSRC_IMG_1D glc slc ; encoding: [0x00,0x50,0xb8,0xf0,0x39,0x2b,0x05,0x10]

image_sample_c_o  v64, [v33, v52, v33], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_o v64, [v33, v52, v33], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0xa8,0xf0,0x21,0x40,0x40,0x40,0x34,0x21,0x00,0x00]

image_sample_c_o v[57:58], v[47:49], s[12:19], s[20:23] dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_sample_c_o v[57:58], v[47:49], s[12:19], s[20:23] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x00,0xa8,0xf0,0x2f,0x39,0x23,0x14]

image_sample_cl  v[38:39], [v25, v26], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample_cl v[38:39], [v25, v26], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x01,0x8a,0x00,0xf1,0x19,0x26,0x01,0x0c,0x1a,0x00,0x00,0x00]

image_sample_cl v[200:201], v[7:8], s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D dlc tfe d16
// CHECK: image_sample_cl v[200:201], v[7:8], s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D dlc tfe d16 ; encoding: [0x00,0x20,0x02,0xf1,0x07,0xc8,0x21,0x2c]

image_sample_cl_o  v[85:86], [v119, v44, v0, v0], s[64:71], s[16:19] dmask:0x5 dim:SQ_RSRC_IMG_2D
// CHECK: image_sample_cl_o v[85:86], [v119, v44, v0, v0], s[64:71], s[16:19] dmask:0x5 dim:SQ_RSRC_IMG_2D ; encoding: [0x05,0x05,0x18,0xf1,0x77,0x55,0x10,0x10,0x2c,0x00,0x00,0x00]

image_sample_cl_o v[79:80], v[45:48], s[24:31], s[28:31] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_cl_o v[79:80], v[45:48], s[24:31], s[28:31] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x06,0x18,0xf1,0x2d,0x4f,0x06,0x1c]

image_sample_d  v255, [v77, v125, v47], s[64:71], s[56:59] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d v255, [v77, v125, v47], s[64:71], s[56:59] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x70,0xf0,0x4d,0xff,0x10,0x38,0x7d,0x2f,0x00,0x00]

image_sample_d v17, v[82:84], s[32:39], s[28:31] dim:SQ_RSRC_IMG_1D unorm d16
// CHECK: image_sample_d v17, v[82:84], s[32:39], s[28:31] dim:SQ_RSRC_IMG_1D unorm d16 ; encoding: [0x80,0x00,0x72,0xf0,0x52,0x11,0x08,0x1c]

image_sample_d_cl  v6, [v47, v187, v242, v27], s[52:59], s[24:27] dim:SQ_RSRC_IMG_1D dlc
// CHECK: image_sample_d_cl v6, [v47, v187, v242, v27], s[52:59], s[24:27] dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x01,0x20,0x04,0xf1,0x2f,0x06,0x0d,0x18,0xbb,0xf2,0x1b,0x00]

image_sample_d_cl v28, v[24:27], s[28:35], s[68:71] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_cl v28, v[24:27], s[28:35], s[68:71] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x04,0xf1,0x18,0x1c,0x07,0x44]

image_sample_d_cl_g16  v247, [v246, v41, v105, v61], s[36:43], s[16:19] dim:SQ_RSRC_IMG_1D d16
// CHECK: image_sample_d_cl_g16 v247, [v246, v41, v105, v61], s[36:43], s[16:19] dim:SQ_RSRC_IMG_1D d16 ; encoding: [0x01,0x00,0x7e,0xf1,0xf6,0xf7,0x09,0x10,0x29,0x69,0x3d,0x00]

image_sample_d_cl_g16 v70, v[52:57], ttmp[0:7], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_d_cl_g16 v70, v[52:57], ttmp[0:7], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x00,0x7c,0xf1,0x34,0x46,0x1b,0x0c]

image_sample_d_cl_o  v255, [v50, v247, v21, v51, v[107:113]], s[76:83], s[48:51] dim:SQ_RSRC_IMG_3D r128
// CHECK: image_sample_d_cl_o v255, [v50, v247, v21, v51, v[107:113]], s[76:83], s[48:51] dim:SQ_RSRC_IMG_3D r128 ; encoding: [0x09,0x80,0x1c,0xf1,0x32,0xff,0x13,0x30,0xf7,0x15,0x33,0x6b]

image_sample_d_cl_o v[7:8], v[84:88], s[4:11], s[68:71] dim:SQ_RSRC_IMG_1D unorm tfe lwe
// CHECK: image_sample_d_cl_o v[7:8], v[84:88], s[4:11], s[68:71] dim:SQ_RSRC_IMG_1D unorm tfe lwe ; encoding: [0x80,0x00,0x1c,0xf1,0x54,0x07,0x61,0x44]

image_sample_d_cl_o_g16  v[74:75], [v14, v69, v247, v126, v64], s[8:15], s[68:71] dmask:0x5 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_cl_o_g16 v[74:75], [v14, v69, v247, v126, v64], s[8:15], s[68:71] dmask:0x5 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x05,0x54,0xf1,0x0e,0x4a,0x02,0x44,0x45,0xf7,0x7e,0x40]

image_sample_d_cl_o_g16 v7, v[68:72], s[72:79], ttmp[8:11] dim:SQ_RSRC_IMG_1D glc
// CHECK: image_sample_d_cl_o_g16 v7, v[68:72], s[72:79], ttmp[8:11] dim:SQ_RSRC_IMG_1D glc ; encoding: [0x00,0x40,0x54,0xf1,0x44,0x07,0x12,0x74]

image_sample_d_g16  v185, [v42, v95, v248], s[52:59], s[60:63] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_g16 v185, [v42, v95, v248], s[52:59], s[60:63] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0xe4,0xf0,0x2a,0xb9,0x0d,0x3c,0x5f,0xf8,0x00,0x00]

image_sample_d_g16 v154, v[36:39], s[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe
// CHECK: image_sample_d_g16 v154, v[36:39], s[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe ; encoding: [0x04,0x60,0xe4,0xf0,0x24,0x9a,0x40,0x70]

image_sample_d_o  v244, [v92, v53, v34, v0], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_o v244, [v92, v53, v34, v0], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x98,0xf0,0x5c,0xf4,0x12,0x2c,0x35,0x22,0x00,0x00]

image_sample_d_o v50, v[247:250], s[40:47], s[72:75] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_d_o v50, v[247:250], s[40:47], s[72:75] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0x98,0xf0,0xf7,0x32,0x4a,0x48]

image_sample_d_o_g16  v[92:95], [v126, v64, v79, v71], s[64:71], s[40:43] dmask:0xf dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_o_g16 v[92:95], [v126, v64, v79, v71], s[64:71], s[40:43] dmask:0xf dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x0f,0xec,0xf0,0x7e,0x5c,0x10,0x28,0x40,0x4f,0x47,0x00]

image_sample_d_o_g16 v64, v[43:46], s[40:47], s[16:19] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_d_o_g16 v64, v[43:46], s[40:47], s[16:19] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x00,0xed,0xf0,0x2b,0x40,0x0a,0x10]

image_sample_l  v76, [v5, v85], s[60:67], s[68:71] dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_sample_l v76, [v5, v85], s[60:67], s[68:71] dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x81,0x00,0x74,0xf0,0x05,0x4c,0x0f,0x44,0x55,0x00,0x00,0x00]

image_sample_l v20, v[95:96], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l v20, v[95:96], s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x74,0xf0,0x5f,0x14,0x11,0x04]

image_sample_l_o  v70, [v86, v28, v255, v81], s[24:31], s[8:11] dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_sample_l_o v70, [v86, v28, v255, v81], s[24:31], s[8:11] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x11,0x00,0x9c,0xf0,0x56,0x46,0x06,0x08,0x1c,0xff,0x51,0x00]

image_sample_l_o v255, v[50:52], s[52:59], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l_o v255, v[50:52], s[52:59], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x9c,0xf0,0x32,0xff,0x0d,0x2c]

image_sample_lz  v87, [v36, v177, v0], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc
// CHECK: image_sample_lz v87, [v36, v177, v0], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc ; encoding: [0x15,0x10,0x7c,0xf0,0x24,0x57,0x0e,0x78,0xb1,0x00,0x00,0x00]

image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x02,0x7c,0xf0,0x36,0x2e,0x13,0x28]

image_sample_lz_o  v41, [v87, v242], s[52:59], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_lz_o v41, [v87, v242], s[52:59], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x01,0xa4,0xf0,0x57,0x29,0x0d,0x40,0xf2,0x00,0x00,0x00]

image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_lz_o v[64:67], v[44:45], s[64:71], s[32:35] dmask:0xf dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x00,0x0f,0xa5,0xf0,0x2c,0x40,0x10,0x20]

image_sample_o  v244, [v83, v107], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_o v244, [v83, v107], s[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x94,0xf0,0x53,0xf4,0x02,0x6c,0x6b,0x00,0x00,0x00]

image_sample_o v47, v[8:9], s[60:67], s[8:11] dim:SQ_RSRC_IMG_1D unorm slc r128
// CHECK: image_sample_o v47, v[8:9], s[60:67], s[8:11] dim:SQ_RSRC_IMG_1D unorm slc r128 ; encoding: [0x80,0x90,0x94,0xf0,0x08,0x2f,0x0f,0x08]

image_store v83, [v9, v193, v95], s[8:15] dim:SQ_RSRC_IMG_2D_ARRAY unorm
// CHECK: image_store v83, [v9, v193, v95], s[8:15] dim:SQ_RSRC_IMG_2D_ARRAY unorm ; encoding: [0x95,0x00,0x18,0xf0,0x09,0x53,0x02,0x00,0xc1,0x5f,0x00,0x00]

image_store v17, v[13:15], s[32:39] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_store v17, v[13:15], s[32:39] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x14,0x00,0x18,0xf0,0x0d,0x11,0x08,0x00]

image_store_mip v1, [v246, v196], s[24:31] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_store_mip v1, [v246, v196], s[24:31] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x01,0x80,0x1c,0xf0,0xf6,0x01,0x06,0x00,0xc4,0x00,0x00,0x00]

image_store_mip v[85:86], v[72:73], s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm glc dlc lwe
// CHECK: image_store_mip v[85:86], v[72:73], s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm glc dlc lwe ; encoding: [0x80,0x69,0x1c,0xf0,0x48,0x55,0x49,0x00]

image_store_mip_pck v148, [v255, v51], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm lwe
// CHECK: image_store_mip_pck v148, [v255, v51], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm lwe ; encoding: [0x81,0x01,0x24,0xf0,0xff,0x94,0x49,0x00,0x33,0x00,0x00,0x00]

image_store_mip_pck v37, v[72:73], s[16:23] dim:SQ_RSRC_IMG_1D glc dlc r128 lwe
// CHECK: image_store_mip_pck v37, v[72:73], s[16:23] dim:SQ_RSRC_IMG_1D glc dlc r128 lwe ; encoding: [0x00,0xe0,0x24,0xf0,0x48,0x25,0x44,0x00]

image_store_pck v248, [v60, v255, v67, v0], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_store_pck v248, [v60, v255, v67, v0], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x08,0x20,0xf0,0x3c,0xf8,0x1d,0x00,0xff,0x43,0x00,0x00]

image_store_pck v213, v40, s[16:23] dim:SQ_RSRC_IMG_1D
// CHECK: image_store_pck v213, v40, s[16:23] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x20,0xf0,0x28,0xd5,0x04,0x00]
