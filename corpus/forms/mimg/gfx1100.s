// Each MIMG form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

image_atomic_add v200, [v155, v79, v77, v0], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128
// GFX1100: image_atomic_add v200, [v155, v79, v77, v0], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128 ; encoding: [0x1d,0xd1,0x30,0xf0,0x9b,0xc8,0x0c,0x00,0x4f,0x4d,0x00,0x00]

image_atomic_add v110, v[55:56], ttmp[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc r128 a16
// GFX1100: image_atomic_add v110, v[55:56], ttmp[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc r128 a16 ; encoding: [0x1c,0xb1,0x31,0xf0,0x37,0x6e,0x1d,0x00]

image_atomic_and v[94:95], [v32, v28], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1100: image_atomic_and v[94:95], [v32, v28], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x11,0x03,0x48,0xf0,0x20,0x5e,0x09,0x00,0x1c,0x00,0x00,0x00]

image_atomic_and v117, v[119:122], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 lwe
// GFX1100: image_atomic_and v117, v[119:122], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 lwe ; encoding: [0x1c,0xc1,0x48,0xf0,0x77,0x75,0x45,0x00]

image_atomic_cmpswap v[40:41], [v11, v255, v7, v156], s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc
// GFX1100: image_atomic_cmpswap v[40:41], [v11, v255, v7, v156], s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc ; encoding: [0x9d,0x43,0x2c,0xf0,0x0b,0x28,0x0e,0x00,0xff,0x07,0x9c,0x00]

image_atomic_cmpswap v[90:91], v[61:62], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1100: image_atomic_cmpswap v[90:91], v[61:62], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x1c,0x03,0x2d,0xf0,0x3d,0x5a,0x51,0x00]

image_atomic_dec v104, [v44, v15, v122], s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm
// GFX1100: image_atomic_dec v104, [v44, v15, v122], s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm ; encoding: [0x89,0x01,0x58,0xf0,0x2c,0x68,0x04,0x00,0x0f,0x7a,0x00,0x00]

image_atomic_dec v[84:85], v[3:4], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 a16
// GFX1100: image_atomic_dec v[84:85], v[3:4], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 a16 ; encoding: [0x1c,0x93,0x59,0xf0,0x03,0x54,0x02,0x00]

image_atomic_inc v34, [v25, v2], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm dlc a16
// GFX1100: image_atomic_inc v34, [v25, v2], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm dlc a16 ; encoding: [0x89,0x21,0x55,0xf0,0x19,0x22,0x05,0x00,0x02,0x00,0x00,0x00]

image_atomic_inc v57, v[78:79], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1100: image_atomic_inc v57, v[78:79], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x01,0x54,0xf0,0x4e,0x39,0x01,0x00]

image_atomic_or v12, [v8, v24, v143, v255], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc lwe
// GFX1100: image_atomic_or v12, [v8, v24, v143, v255], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc lwe ; encoding: [0x1d,0x31,0x4c,0xf0,0x08,0x0c,0x49,0x00,0x18,0x8f,0xff,0x00]

image_atomic_or v[65:66], v87, s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe
// GFX1100: image_atomic_or v[65:66], v87, s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x04,0x01,0x4d,0xf0,0x57,0x41,0x2c,0x00]

image_atomic_smax v121, [v91, v57], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc r128 a16 lwe
// GFX1100: image_atomic_smax v121, [v91, v57], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc r128 a16 lwe ; encoding: [0x9d,0xb1,0x41,0xf0,0x5b,0x79,0x53,0x00,0x39,0x00,0x00,0x00]

image_atomic_smax v[80:81], v75, s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe
// GFX1100: image_atomic_smax v[80:81], v75, s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x04,0x01,0x41,0xf0,0x4b,0x50,0x23,0x00]

image_atomic_smin v109, [v47, v65, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe
// GFX1100: image_atomic_smin v109, [v47, v65, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x09,0x01,0x38,0xf0,0x2f,0x6d,0x51,0x00,0x41,0xff,0x00,0x00]

image_atomic_smin v27, v89, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D a16
// GFX1100: image_atomic_smin v27, v89, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 ; encoding: [0x04,0x01,0x39,0xf0,0x59,0x1b,0x0e,0x00]

image_atomic_sub v[126:127], [v141, v228, v0], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA slc dlc r128
// GFX1100: image_atomic_sub v[126:127], [v141, v228, v0], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA slc dlc r128 ; encoding: [0x19,0xb3,0x34,0xf0,0x8d,0x7e,0x09,0x00,0xe4,0x00,0x00,0x00]

image_atomic_sub v[68:69], v[22:25], s[76:83] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc
// GFX1100: image_atomic_sub v[68:69], v[22:25], s[76:83] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc ; encoding: [0x1c,0x43,0x34,0xf0,0x16,0x44,0x13,0x00]

image_atomic_swap v34, [v24, v35], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA unorm a16
// GFX1100: image_atomic_swap v34, [v24, v35], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA unorm a16 ; encoding: [0x99,0x01,0x29,0xf0,0x18,0x22,0x02,0x00,0x23,0x00,0x00,0x00]

image_atomic_swap v[114:115], v[93:94], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_atomic_swap v[114:115], v[93:94], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x03,0x29,0xf0,0x5d,0x72,0x06,0x00]

image_atomic_umax v255, [v1, v24, v0, v0], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_atomic_umax v255, [v1, v24, v0, v0], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x01,0x44,0xf0,0x01,0xff,0x13,0x00,0x18,0x00,0x00,0x00]

image_atomic_umax v63, v[19:20], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc
// GFX1100: image_atomic_umax v63, v[19:20], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc ; encoding: [0x10,0x41,0x44,0xf0,0x13,0x3f,0x07,0x00]

image_atomic_umin v78, [v241, v78, v117], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm
// GFX1100: image_atomic_umin v78, [v241, v78, v117], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm ; encoding: [0x89,0x01,0x3c,0xf0,0xf1,0x4e,0x0c,0x00,0x4e,0x75,0x00,0x00]

image_atomic_umin v[45:46], v[5:8], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 lwe
// GFX1100: image_atomic_umin v[45:46], v[5:8], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 lwe ; encoding: [0x1c,0x93,0x3c,0xf0,0x05,0x2d,0x40,0x00]

image_atomic_xor v[37:39], [v241, v83, v0], s[52:59] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA r128 tfe
// GFX1100: image_atomic_xor v[37:39], [v241, v83, v0], s[52:59] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA r128 tfe ; encoding: [0x19,0x83,0x50,0xf0,0xf1,0x25,0x2d,0x00,0x53,0x00,0x00,0x00]

image_atomic_xor v66, v[31:33], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc r128
// GFX1100: image_atomic_xor v66, v[31:33], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc r128 ; encoding: [0x14,0xc1,0x50,0xf0,0x1f,0x42,0x0f,0x00]

image_bvh64_intersect_ray v[115:118], [v[94:95], v0, v[244:246], v[34:36], v[0:2]], s[20:23]
// GFX1100: image_bvh64_intersect_ray v[115:118], [v[94:95], v0, v[244:246], v[34:36], v[0:2]], s[20:23] ; encoding: [0x81,0x8f,0x68,0xf0,0x5e,0x73,0x05,0x00,0x00,0xf4,0x22,0x00]

image_bvh64_intersect_ray v[52:55], v[84:95], s[76:79]
// GFX1100: image_bvh64_intersect_ray v[52:55], v[84:95], s[76:79] ; encoding: [0x80,0x8f,0x68,0xf0,0x54,0x34,0x13,0x00]

image_bvh_intersect_ray v[162:165], [v78, v64, v[108:110], v[68:70], v[0:2]], s[40:43]
// GFX1100: image_bvh_intersect_ray v[162:165], [v78, v64, v[108:110], v[68:70], v[0:2]], s[40:43] ; encoding: [0x81,0x8f,0x64,0xf0,0x4e,0xa2,0x0a,0x00,0x40,0x6c,0x44,0x00]

image_bvh_intersect_ray v[60:63], v[0:7], s[100:103] a16
// GFX1100: image_bvh_intersect_ray v[60:63], v[0:7], s[100:103] a16 ; encoding: [0x80,0x8f,0x65,0xf0,0x00,0x3c,0x19,0x00]

image_gather4  v[240:243], [v74, v255], s[28:35], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc r128 a16 lwe
// GFX1100: image_gather4  v[240:243], [v74, v255], s[28:35], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc r128 a16 lwe ; encoding: [0x1d,0xa2,0xbd,0xf0,0x4a,0xf0,0x47,0x14,0xff,0x00,0x00,0x00]

image_gather4 v[65:68], v[54:55], s[44:51], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY r128
// GFX1100: image_gather4 v[65:68], v[54:55], s[44:51], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY r128 ; encoding: [0x10,0x84,0xbc,0xf0,0x36,0x41,0x0b,0x34]

image_gather4_b  v[54:57], [v55, v255, v55], s[40:47], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 lwe
// GFX1100: image_gather4_b  v[54:57], [v55, v255, v55], s[40:47], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 lwe ; encoding: [0x9d,0x01,0xc5,0xf0,0x37,0x36,0x4a,0x0c,0xff,0x37,0x00,0x00]

image_gather4_b v[76:79], v[72:75], s[72:79], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D glc slc
// GFX1100: image_gather4_b v[76:79], v[72:75], s[72:79], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D glc slc ; encoding: [0x08,0x52,0xc4,0xf0,0x48,0x4c,0x12,0x00]

image_gather4_b_cl  v[42:45], [v14, v165, v61, v183], s[48:55], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1100: image_gather4_b_cl  v[42:45], [v14, v165, v61, v183], s[48:55], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x11,0x08,0x84,0xf1,0x0e,0x2a,0x0c,0x48,0xa5,0x3d,0xb7,0x00]

image_gather4_b_cl v[90:93], v[2:4], s[44:51], s[56:59] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY a16
// GFX1100: image_gather4_b_cl v[90:93], v[2:4], s[44:51], s[56:59] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY a16 ; encoding: [0x10,0x04,0x85,0xf1,0x02,0x5a,0x0b,0x38]

image_gather4_c  v[8:11], [v119, v19, v107, v0], s[0:7], ttmp[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D
// GFX1100: image_gather4_c  v[8:11], [v119, v19, v107, v0], s[0:7], ttmp[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D ; encoding: [0x09,0x04,0xcc,0xf0,0x77,0x08,0x00,0x70,0x13,0x6b,0x00,0x00]

image_gather4_c v[50:54], v[94:95], ttmp[0:7], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 a16 tfe
// GFX1100: image_gather4_c v[50:54], v[94:95], ttmp[0:7], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 a16 tfe ; encoding: [0x00,0x81,0xcd,0xf0,0x5e,0x32,0x3b,0x38]

image_gather4_c_b  v[58:61], [v11, v35, v35, v90], s[40:47], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_3D slc dlc a16 lwe
// GFX1100: image_gather4_c_b  v[58:61], [v11, v35, v35, v90], s[40:47], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_3D slc dlc a16 lwe ; encoding: [0x09,0x31,0x91,0xf1,0x0b,0x3a,0x4a,0x40,0x23,0x23,0x5a,0x00]

image_gather4_c_b v[50:53], v[30:33], s[20:27], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16
// GFX1100: image_gather4_c_b v[50:53], v[30:33], s[20:27], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16 ; encoding: [0x1c,0x52,0x91,0xf1,0x1e,0x32,0x05,0x24]

image_gather4_c_b_cl  v[126:127], [v7, v80, v72, v0, v[0:1]], s[24:31], ttmp[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY d16
// GFX1100: image_gather4_c_b_cl  v[126:127], [v7, v80, v72, v0, v[0:1]], s[24:31], ttmp[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x15,0x01,0x96,0xf1,0x07,0x7e,0x06,0x78,0x50,0x48,0x00,0x00]

image_gather4_c_b_cl v[59:62], v[58:62], s[48:55], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_2D
// GFX1100: image_gather4_c_b_cl v[59:62], v[58:62], s[48:55], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_2D ; encoding: [0x04,0x04,0x94,0xf1,0x3a,0x3b,0x0c,0x58]

image_gather4_c_cl  v[117:118], [v145, v72, v0, v0, v0], s[24:31], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D d16
// GFX1100: image_gather4_c_cl  v[117:118], [v145, v72, v0, v0, v0], s[24:31], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x09,0x04,0x8a,0xf1,0x91,0x75,0x06,0x04,0x48,0x00,0x00,0x00]

image_gather4_c_cl v[46:49], v[196:198], s[64:71], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128
// GFX1100: image_gather4_c_cl v[46:49], v[196:198], s[64:71], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128 ; encoding: [0x80,0x88,0x88,0xf1,0xc4,0x2e,0x10,0x4c]

image_gather4_c_l  v[74:77], [v2, v255, v144, v80], s[4:11], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16
// GFX1100: image_gather4_c_l  v[74:77], [v2, v255, v144, v80], s[4:11], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 ; encoding: [0x1d,0x74,0x8d,0xf1,0x02,0x4a,0x01,0x04,0xff,0x90,0x50,0x00]

image_gather4_c_l v[42:45], v[17:21], s[20:27], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128
// GFX1100: image_gather4_c_l v[42:45], v[17:21], s[20:27], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 ; encoding: [0x18,0x81,0x8c,0xf1,0x11,0x2a,0x05,0x50]

image_gather4_c_lz  v[136:139], [v255, v65], s[4:11], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc slc a16
// GFX1100: image_gather4_c_lz  v[136:139], [v255, v65], s[4:11], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc slc a16 ; encoding: [0x11,0x51,0xd1,0xf0,0xff,0x88,0x01,0x48,0x41,0x00,0x00,0x00]

image_gather4_c_lz v[10:13], v[86:88], s[8:15], ttmp[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16
// GFX1100: image_gather4_c_lz v[10:13], v[86:88], s[8:15], ttmp[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 ; encoding: [0x1c,0x11,0xd1,0xf0,0x56,0x0a,0x02,0x6c]

image_gather4_c_lz_o  v[80:83], [v40, v255, v60, v113, v213], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1100: image_gather4_c_lz_o  v[80:83], [v40, v255, v60, v113, v213], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x15,0x81,0xdc,0xf0,0x28,0x50,0x03,0x00,0xff,0x3c,0x71,0xd5]

image_gather4_c_lz_o v[131:134], v[36:39], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1100: image_gather4_c_lz_o v[131:134], v[36:39], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x1c,0x02,0xdd,0xf0,0x24,0x83,0x40,0x20]

image_gather4_cl  v[46:50], [v52, v125, v0], s[8:15], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc a16 tfe
// GFX1100: image_gather4_cl  v[46:50], [v52, v125, v0], s[8:15], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc a16 tfe ; encoding: [0x9d,0x21,0x81,0xf1,0x34,0x2e,0x22,0x30,0x7d,0x00,0x00,0x00]

image_gather4_cl v[20:24], v[5:7], s[28:35], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
// GFX1100: image_gather4_cl v[20:24], v[5:7], s[28:35], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe ; encoding: [0x1c,0x04,0x81,0xf1,0x05,0x14,0x27,0x78]

image_gather4_l  v[125:126], [v252, v46], s[64:71], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16 d16
// GFX1100: image_gather4_l  v[125:126], [v252, v46], s[64:71], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16 d16 ; encoding: [0x91,0x08,0xc3,0xf0,0xfc,0x7d,0x10,0x10,0x2e,0x00,0x00,0x00]

image_gather4_l v[110:113], v[36:37], s[52:59], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D slc
// GFX1100: image_gather4_l v[110:113], v[36:37], s[52:59], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x18,0xc0,0xf0,0x24,0x6e,0x0d,0x20]

image_gather4_lz  v[68:71], [v86, v230], s[44:51], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc a16
// GFX1100: image_gather4_lz  v[68:71], [v86, v230], s[44:51], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc a16 ; encoding: [0x1d,0x32,0xc9,0xf0,0x56,0x44,0x0b,0x10,0xe6,0x00,0x00,0x00]

image_gather4_lz v[42:43], v[110:111], ttmp[4:11], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY r128 d16
// GFX1100: image_gather4_lz v[42:43], v[110:111], ttmp[4:11], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY r128 d16 ; encoding: [0x10,0x81,0xca,0xf0,0x6e,0x2a,0x1c,0x38]

image_gather4_lz_o  v[158:161], [v248, v144, v0], s[64:71], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_2D glc dlc
// GFX1100: image_gather4_lz_o  v[158:161], [v248, v144, v0], s[64:71], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_2D glc dlc ; encoding: [0x05,0x68,0xd8,0xf0,0xf8,0x9e,0x10,0x30,0x90,0x00,0x00,0x00]

image_gather4_lz_o v[78:81], v[58:59], s[52:59], s[60:63] dmask:0x2 dim:SQ_RSRC_IMG_1D dlc
// GFX1100: image_gather4_lz_o v[78:81], v[58:59], s[52:59], s[60:63] dmask:0x2 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x00,0x22,0xd8,0xf0,0x3a,0x4e,0x0d,0x3c]

image_gather4_o  v[69:73], [v4, v51, v83], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 a16 tfe
// GFX1100: image_gather4_o  v[69:73], [v4, v51, v83], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 a16 tfe ; encoding: [0x19,0x81,0xd5,0xf0,0x04,0x45,0x27,0x38,0x33,0x53,0x00,0x00]

image_gather4_o v[175:179], v[47:49], s[32:39], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc dlc r128 tfe
// GFX1100: image_gather4_o v[175:179], v[47:49], s[32:39], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc dlc r128 tfe ; encoding: [0x04,0xf1,0xd4,0xf0,0x2f,0xaf,0x28,0x30]

image_gather4h  v[0:3], [v54, v228], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1100: image_gather4h  v[0:3], [v54, v228], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x1d,0x04,0x41,0xf2,0x36,0x00,0x53,0x20,0xe4,0x00,0x00,0x00]

image_gather4h v[70:74], v[55:58], ttmp[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 tfe
// GFX1100: image_gather4h v[70:74], v[55:58], ttmp[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 tfe ; encoding: [0x1c,0xc4,0x40,0xf2,0x37,0x46,0x3d,0x3c]

image_get_lod  v93, [v110, v115], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc
// GFX1100: image_get_lod  v93, [v110, v115], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc ; encoding: [0x11,0x30,0xe0,0xf0,0x6e,0x5d,0x12,0x2c,0x73,0x00,0x00,0x00]

image_get_lod v62, v[93:96], s[64:71], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_get_lod v62, v[93:96], s[64:71], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0xe0,0xf0,0x5d,0x3e,0x10,0x44]

image_get_resinfo v245, v106, s[20:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_get_resinfo v245, v106, s[20:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0x5c,0xf0,0x6a,0xf5,0x05,0x00]

image_load v[76:77], [v255, v66, v112], s[44:51] dim:SQ_RSRC_IMG_CUBE tfe
// GFX1100: image_load v[76:77], [v255, v66, v112], s[44:51] dim:SQ_RSRC_IMG_CUBE tfe ; encoding: [0x0d,0x00,0x00,0xf0,0xff,0x4c,0x2b,0x00,0x42,0x70,0x00,0x00]

image_load v241, v[37:40], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128
// GFX1100: image_load v241, v[37:40], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 ; encoding: [0x9c,0x81,0x00,0xf0,0x25,0xf1,0x11,0x00]

image_load_mip v[61:63], [v31, v255], s[40:47] dmask:0xd dim:SQ_RSRC_IMG_1D
// GFX1100: image_load_mip v[61:63], [v31, v255], s[40:47] dmask:0xd dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x0d,0x04,0xf0,0x1f,0x3d,0x0a,0x00,0xff,0x00,0x00,0x00]

image_load_mip v[166:168], v[24:25], s[40:47] dmask:0x9 dim:SQ_RSRC_IMG_3D glc dlc a16 tfe
// GFX1100: image_load_mip v[166:168], v[24:25], s[40:47] dmask:0x9 dim:SQ_RSRC_IMG_3D glc dlc a16 tfe ; encoding: [0x08,0x69,0x05,0xf0,0x18,0xa6,0x2a,0x00]

image_load_mip_pck v87, [v21, v43, v0], s[40:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16
// GFX1100: image_load_mip_pck v87, [v21, v43, v0], s[40:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 ; encoding: [0x9d,0x00,0x11,0xf0,0x15,0x57,0x0a,0x00,0x2b,0x00,0x00,0x00]

image_load_mip_pck v68, v[117:119], ttmp[8:15] dim:SQ_RSRC_IMG_2D glc slc dlc
// GFX1100: image_load_mip_pck v68, v[117:119], ttmp[8:15] dim:SQ_RSRC_IMG_2D glc slc dlc ; encoding: [0x04,0x70,0x10,0xf0,0x75,0x44,0x1d,0x00]

image_load_mip_pck_sgn v52, [v70, v9, v95], s[56:63] dim:SQ_RSRC_IMG_2D slc dlc
// GFX1100: image_load_mip_pck_sgn v52, [v70, v9, v95], s[56:63] dim:SQ_RSRC_IMG_2D slc dlc ; encoding: [0x05,0x30,0x14,0xf0,0x46,0x34,0x0e,0x00,0x09,0x5f,0x00,0x00]

image_load_mip_pck_sgn v41, v[44:45], s[72:79] dim:SQ_RSRC_IMG_1D lwe
// GFX1100: image_load_mip_pck_sgn v41, v[44:45], s[72:79] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0x14,0xf0,0x2c,0x29,0x52,0x00]

image_load_pck v81, [v3, v125, v0, v0], ttmp[4:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_load_pck v81, [v3, v125, v0, v0], ttmp[4:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x00,0x08,0xf0,0x03,0x51,0x1c,0x00,0x7d,0x00,0x00,0x00]

image_load_pck v49, v[72:73], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1100: image_load_pck v49, v[72:73], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x10,0x00,0x08,0xf0,0x48,0x31,0x02,0x00]

image_load_pck_sgn v167, [v242, v31], s[20:27] dim:SQ_RSRC_IMG_2D r128
// GFX1100: image_load_pck_sgn v167, [v242, v31], s[20:27] dim:SQ_RSRC_IMG_2D r128 ; encoding: [0x05,0x80,0x0c,0xf0,0xf2,0xa7,0x05,0x00,0x1f,0x00,0x00,0x00]

image_load_pck_sgn v24, v[82:83], s[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16
// GFX1100: image_load_pck_sgn v24, v[82:83], s[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16 ; encoding: [0x1c,0x50,0x0d,0xf0,0x52,0x18,0x02,0x00]

image_msaa_load v[66:69], [v78, v80, v220, v95], s[28:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc
// GFX1100: image_msaa_load v[66:69], [v78, v80, v220, v95], s[28:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc ; encoding: [0x9d,0x24,0x60,0xf0,0x4e,0x42,0x07,0x00,0x50,0xdc,0x5f,0x00]

image_msaa_load v[10:13], v[54:55], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_msaa_load v[10:13], v[54:55], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x01,0x61,0xf0,0x36,0x0a,0x0b,0x00]

image_sample  v158, [v117, v244], s[16:23], s[52:55] dim:SQ_RSRC_IMG_3D glc slc r128 a16
// GFX1100: image_sample  v158, [v117, v244], s[16:23], s[52:55] dim:SQ_RSRC_IMG_3D glc slc r128 a16 ; encoding: [0x09,0xd0,0x6d,0xf0,0x75,0x9e,0x04,0x34,0xf4,0x00,0x00,0x00]

image_sample v244, v[92:93], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_sample v244, v[92:93], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x00,0x6d,0xf0,0x5c,0xf4,0x01,0x6c]

image_sample_b  v51, [v60, v13, v29], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe
// GFX1100: image_sample_b  v51, [v60, v13, v29], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe ; encoding: [0x91,0x40,0x78,0xf0,0x3c,0x33,0x50,0x3c,0x0d,0x1d,0x00,0x00]

image_sample_b v228, v[64:66], ttmp[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_sample_b v228, v[64:66], ttmp[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x00,0x79,0xf0,0x40,0xe4,0x1b,0x70]

image_sample_b_cl  v[5:7], [v87, v32, v63, v63], s[40:47], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D glc slc
// GFX1100: image_sample_b_cl  v[5:7], [v87, v32, v63, v63], s[40:47], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D glc slc ; encoding: [0x05,0x5e,0x08,0xf1,0x57,0x05,0x0a,0x04,0x20,0x3f,0x3f,0x00]

image_sample_b_cl v65, v[4:7], s[24:31], s[16:19] dim:SQ_RSRC_IMG_1D_ARRAY glc slc r128 d16
// GFX1100: image_sample_b_cl v65, v[4:7], s[24:31], s[16:19] dim:SQ_RSRC_IMG_1D_ARRAY glc slc r128 d16 ; encoding: [0x10,0xd0,0x0a,0xf1,0x04,0x41,0x06,0x10]

image_sample_b_cl_o  v[52:53], [v142, v63, v35, v93, v43], s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D_ARRAY unorm tfe
// GFX1100: image_sample_b_cl_o  v[52:53], [v142, v63, v35, v93, v43], s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D_ARRAY unorm tfe ; encoding: [0x91,0x00,0x20,0xf1,0x8e,0x34,0x2c,0x04,0x3f,0x23,0x5d,0x2b]

image_sample_b_cl_o v[18:19], v[96:98], s[52:59], s[52:55] dim:SQ_RSRC_IMG_1D a16 tfe d16
// GFX1100: image_sample_b_cl_o v[18:19], v[96:98], s[52:59], s[52:55] dim:SQ_RSRC_IMG_1D a16 tfe d16 ; encoding: [0x00,0x00,0x23,0xf1,0x60,0x12,0x2d,0x34]

image_sample_b_o  v78, [v17, v82, v11, v9, v0], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D
// GFX1100: image_sample_b_o  v78, [v17, v82, v11, v9, v0], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D ; encoding: [0x09,0x00,0xa0,0xf0,0x11,0x4e,0x09,0x28,0x52,0x0b,0x09,0x00]

image_sample_b_o v[80:81], v[8:11], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe
// GFX1100: image_sample_b_o v[80:81], v[8:11], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe ; encoding: [0x04,0x08,0xa0,0xf0,0x08,0x50,0x27,0x18]

image_sample_c  v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16
// GFX1100: image_sample_c  v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x01,0x0f,0x81,0xf0,0x35,0x2c,0x0f,0x2c,0x23,0x00,0x00,0x00]

image_sample_c v[49:51], v[151:152], s[72:79], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm dlc tfe d16
// GFX1100: image_sample_c v[49:51], v[151:152], s[72:79], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm dlc tfe d16 ; encoding: [0x80,0x27,0x82,0xf0,0x97,0x31,0x32,0x18]

image_sample_c_b  v14, [v78, v33, v55], s[24:31], s[12:15] dim:SQ_RSRC_IMG_1D lwe
// GFX1100: image_sample_c_b  v14, [v78, v33, v55], s[24:31], s[12:15] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0x8c,0xf0,0x4e,0x0e,0x46,0x0c,0x21,0x37,0x00,0x00]

image_sample_c_b v3, v[10:12], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D r128
// GFX1100: image_sample_c_b v3, v[10:12], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0x8c,0xf0,0x0a,0x03,0x10,0x04]

image_sample_c_b_cl  v24, [v90, v34, v85, v54], s[8:15], s[40:43] dim:SQ_RSRC_IMG_1D slc dlc
// GFX1100: image_sample_c_b_cl  v24, [v90, v34, v85, v54], s[8:15], s[40:43] dim:SQ_RSRC_IMG_1D slc dlc ; encoding: [0x01,0x30,0x14,0xf1,0x5a,0x18,0x02,0x28,0x22,0x55,0x36,0x00]

image_sample_c_b_cl v[16:18], v[72:75], s[28:35], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_3D dlc a16
// GFX1100: image_sample_c_b_cl v[16:18], v[72:75], s[28:35], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_3D dlc a16 ; encoding: [0x08,0x27,0x15,0xf1,0x48,0x10,0x07,0x20]

image_sample_c_b_cl_o  v255, [v215, v135, v231, v96, v[1:2]], s[72:79], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY glc r128 lwe
// GFX1100: image_sample_c_b_cl_o  v255, [v215, v135, v231, v96, v[1:2]], s[72:79], s[40:43] dim:SQ_RSRC_IMG_1D_ARRAY glc r128 lwe ; encoding: [0x11,0xc0,0x2c,0xf1,0xd7,0xff,0x52,0x28,0x87,0xe7,0x60,0x01]

image_sample_c_b_cl_o v28, v[48:54], s[12:19], s[8:11] dim:SQ_RSRC_IMG_3D
// GFX1100: image_sample_c_b_cl_o v28, v[48:54], s[12:19], s[8:11] dim:SQ_RSRC_IMG_3D ; encoding: [0x08,0x00,0x2c,0xf1,0x30,0x1c,0x03,0x08]

image_sample_c_b_o  v192, [v21, v69, v244, v66, v0], ttmp[4:11], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 a16
// GFX1100: image_sample_c_b_o  v192, [v21, v69, v244, v66, v0], ttmp[4:11], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 a16 ; encoding: [0x9d,0x80,0xb5,0xf0,0x15,0xc0,0x1c,0x38,0x45,0xf4,0x42,0x00]

image_sample_c_b_o v[121:123], v[8:12], s[44:51], s[56:59] dmask:0xa dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe
// GFX1100: image_sample_c_b_o v[121:123], v[8:12], s[44:51], s[56:59] dmask:0xa dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe ; encoding: [0x9c,0x4a,0xb5,0xf0,0x08,0x79,0x6b,0x38]

image_sample_c_cl  v48, [v72, v42, v81, v255], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc dlc r128 a16 lwe
// GFX1100: image_sample_c_cl  v48, [v72, v42, v81, v255], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc dlc r128 a16 lwe ; encoding: [0x1d,0xe0,0x0d,0xf1,0x48,0x30,0x53,0x04,0x2a,0x51,0xff,0x00]

image_sample_c_cl v184, v[68:70], s[60:67], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D slc a16 d16
// GFX1100: image_sample_c_cl v184, v[68:70], s[60:67], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D slc a16 d16 ; encoding: [0x04,0x11,0x0f,0xf1,0x44,0xb8,0x0f,0x50]

image_sample_c_cl_o  v[28:29], [v76, v255, v40, v107], ttmp[4:11], s[52:55] dmask:0xb dim:SQ_RSRC_IMG_1D glc r128 d16
// GFX1100: image_sample_c_cl_o  v[28:29], [v76, v255, v40, v107], ttmp[4:11], s[52:55] dmask:0xb dim:SQ_RSRC_IMG_1D glc r128 d16 ; encoding: [0x01,0xcb,0x26,0xf1,0x4c,0x1c,0x1c,0x34,0xff,0x28,0x6b,0x00]

image_sample_c_cl_o v[88:89], v[54:58], s[8:15], s[68:71] dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc tfe
// GFX1100: image_sample_c_cl_o v[88:89], v[54:58], s[8:15], s[68:71] dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc tfe ; encoding: [0x10,0x70,0x24,0xf1,0x36,0x58,0x22,0x44]

image_sample_c_d  v53, [v223, v25, v69, v0, v[0:4]], s[16:23], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc lwe
// GFX1100: image_sample_c_d  v53, [v223, v25, v69, v0, v[0:4]], s[16:23], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc lwe ; encoding: [0x1d,0x20,0x84,0xf0,0xdf,0x35,0x44,0x20,0x19,0x45,0x00,0x00]

image_sample_c_d v90, v[32:40], s[28:35], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc
// GFX1100: image_sample_c_d v90, v[32:40], s[28:35], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc ; encoding: [0x1c,0x50,0x84,0xf0,0x20,0x5a,0x07,0x44]

image_sample_c_d_cl  v102, [v38, v81, v189, v76, v[85:90]], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm lwe
// GFX1100: image_sample_c_d_cl  v102, [v38, v81, v189, v76, v[85:90]], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm lwe ; encoding: [0x9d,0x00,0x10,0xf1,0x26,0x66,0x4f,0x38,0x51,0xbd,0x4c,0x55]

image_sample_c_d_cl v81, v[170:180], s[72:79], s[64:67] dim:SQ_RSRC_IMG_3D
// GFX1100: image_sample_c_d_cl v81, v[170:180], s[72:79], s[64:67] dim:SQ_RSRC_IMG_3D ; encoding: [0x08,0x00,0x10,0xf1,0xaa,0x51,0x12,0x40]

image_sample_c_d_cl_g16  v246, [v47, v244, v9, v87, v[0:2]], s[60:67], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1100: image_sample_c_d_cl_g16  v246, [v47, v244, v9, v87, v[0:2]], s[60:67], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x19,0x00,0x50,0xf1,0x2f,0xf6,0x0f,0x70,0xf4,0x09,0x57,0x00]

image_sample_c_d_cl_g16 v7, v[84:91], s[52:59], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_c_d_cl_g16 v7, v[84:91], s[52:59], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0x50,0xf1,0x54,0x07,0x0d,0x3c]

image_sample_c_d_cl_o  v59, [v92, v141, v54, v71, v[75:76]], s[64:71], s[88:91] dim:SQ_RSRC_IMG_1D lwe
// GFX1100: image_sample_c_d_cl_o  v59, [v92, v141, v54, v71, v[75:76]], s[64:71], s[88:91] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x01,0x00,0x28,0xf1,0x5c,0x3b,0x50,0x58,0x8d,0x36,0x47,0x4b]

image_sample_c_d_cl_o v92, v[99:109], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_c_d_cl_o v92, v[99:109], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0x28,0xf1,0x63,0x5c,0x07,0x04]

image_sample_c_d_cl_o_g16  v76, [v195, v3, v244, v64, v[0:4]], s[16:23], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1100: image_sample_c_d_cl_o_g16  v76, [v195, v3, v244, v64, v[0:4]], s[16:23], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x1d,0x80,0x58,0xf1,0xc3,0x4c,0x04,0x70,0x03,0xf4,0x40,0x00]

image_sample_c_d_cl_o_g16 v26, v[6:12], s[36:43], s[52:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16
// GFX1100: image_sample_c_d_cl_o_g16 v26, v[6:12], s[36:43], s[52:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16 ; encoding: [0x1c,0x00,0x5b,0xf1,0x06,0x1a,0x09,0x34]

image_sample_c_d_g16  v4, [v90, v45, v113, v67, v[71:73]], ttmp[8:15], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1100: image_sample_c_d_g16  v4, [v90, v45, v113, v67, v[71:73]], ttmp[8:15], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x1d,0x80,0xe8,0xf0,0x5a,0x04,0x1d,0x1c,0x2d,0x71,0x43,0x47]

image_sample_c_d_g16 v75, v[32:38], s[8:15], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_c_d_g16 v75, v[32:38], s[8:15], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0xe8,0xf0,0x20,0x4b,0x02,0x14]

image_sample_c_d_o  v[56:57], [v105, v39, v21, v255, v[78:83]], s[44:51], s[24:27] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY d16
// GFX1100: image_sample_c_d_o  v[56:57], [v105, v39, v21, v255, v[78:83]], s[44:51], s[24:27] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY d16 ; encoding: [0x1d,0x0d,0xae,0xf0,0x69,0x38,0x0b,0x18,0x27,0x15,0xff,0x4e]

image_sample_c_d_o v255, v[24:32], s[0:7], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1100: image_sample_c_d_o v255, v[24:32], s[0:7], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x00,0xac,0xf0,0x18,0xff,0x00,0x38]

image_sample_c_d_o_g16  v27, [v216, v87, v226, v24, v[0:3]], s[64:71], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1100: image_sample_c_d_o_g16  v27, [v216, v87, v226, v24, v[0:3]], s[64:71], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x1d,0x00,0xf0,0xf0,0xd8,0x1b,0x50,0x70,0x57,0xe2,0x18,0x00]

image_sample_c_d_o_g16 v98, v[26:34], s[24:31], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_3D d16
// GFX1100: image_sample_c_d_o_g16 v98, v[26:34], s[24:31], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x08,0x04,0xf2,0xf0,0x1a,0x62,0x06,0x34]

image_sample_c_l  v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16
// GFX1100: image_sample_c_l  v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 ; encoding: [0x1d,0x80,0x89,0xf0,0xff,0x03,0x01,0x6c,0x38,0xff,0x95,0x00]

image_sample_c_l v191, v[12:16], s[44:51], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY lwe
// GFX1100: image_sample_c_l v191, v[12:16], s[44:51], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY lwe ; encoding: [0x14,0x08,0x88,0xf0,0x0c,0xbf,0x4b,0x18]

image_sample_c_l_o  v255, [v145, v48, v86, v14, v0], ttmp[8:15], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY d16
// GFX1100: image_sample_c_l_o  v255, [v145, v48, v86, v14, v0], ttmp[8:15], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY d16 ; encoding: [0x11,0x04,0xb2,0xf0,0x91,0xff,0x1d,0x4c,0x30,0x56,0x0e,0x00]

image_sample_c_l_o v91, v[62:66], s[44:51], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16
// GFX1100: image_sample_c_l_o v91, v[62:66], s[44:51], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16 ; encoding: [0x1c,0x70,0xb3,0xf0,0x3e,0x5b,0x0b,0x1c]

image_sample_c_lz  v17, [v47, v62], s[36:43], s[44:47] dim:SQ_RSRC_IMG_1D glc dlc
// GFX1100: image_sample_c_lz  v17, [v47, v62], s[36:43], s[44:47] dim:SQ_RSRC_IMG_1D glc dlc ; encoding: [0x01,0x60,0x90,0xf0,0x2f,0x11,0x09,0x2c,0x3e,0x00,0x00,0x00]

image_sample_c_lz v31, v[89:91], s[76:83], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// GFX1100: image_sample_c_lz v31, v[89:91], s[76:83], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x10,0x04,0x90,0xf0,0x59,0x1f,0x53,0x48]

image_sample_c_lz_o  v[46:47], [v244, v80, v33, v91], s[64:71], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
// GFX1100: image_sample_c_lz_o  v[46:47], [v244, v80, v33, v91], s[64:71], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe ; encoding: [0x1d,0x00,0xb9,0xf0,0xf4,0x2e,0x30,0x24,0x50,0x21,0x5b,0x00]

image_sample_c_lz_o v15, v[92:94], s[24:31], s[60:63] dim:SQ_RSRC_IMG_1D slc a16
// GFX1100: image_sample_c_lz_o v15, v[92:94], s[24:31], s[60:63] dim:SQ_RSRC_IMG_1D slc a16 ; encoding: [0x00,0x10,0xb9,0xf0,0x5c,0x0f,0x06,0x3c]

image_sample_c_o  v[9:11], [v52, v63, v72, v62], s[4:11], s[52:55] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 tfe lwe
// GFX1100: image_sample_c_o  v[9:11], [v52, v63, v72, v62], s[4:11], s[52:55] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 tfe lwe ; encoding: [0x1d,0x86,0xa9,0xf0,0x34,0x09,0x61,0x34,0x3f,0x48,0x3e,0x00]

image_sample_c_o v83, v[54:58], s[92:99], ttmp[0:3] dim:SQ_RSRC_IMG_2D_ARRAY d16
// GFX1100: image_sample_c_o v83, v[54:58], s[92:99], ttmp[0:3] dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x14,0x00,0xaa,0xf0,0x36,0x53,0x17,0x6c]

image_sample_cl  v[42:43], [v4, v62, v0], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc a16 tfe d16
// GFX1100: image_sample_cl  v[42:43], [v4, v62, v0], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc a16 tfe d16 ; encoding: [0x9d,0x30,0x03,0xf1,0x04,0x2a,0x2b,0x30,0x3e,0x00,0x00,0x00]

image_sample_cl v54, v[58:61], s[56:63], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1100: image_sample_cl v54, v[58:61], s[56:63], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x00,0x00,0xf1,0x3a,0x36,0x0e,0x44]

image_sample_cl_o  v15, [v54, v43, v0, v0, v0], s[60:67], s[28:31] dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1100: image_sample_cl_o  v15, [v54, v43, v0, v0, v0], s[60:67], s[28:31] dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x15,0x80,0x18,0xf1,0x36,0x0f,0x0f,0x1c,0x2b,0x00,0x00,0x00]

image_sample_cl_o v83, v[7:9], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D a16
// GFX1100: image_sample_cl_o v83, v[7:9], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D a16 ; encoding: [0x04,0x08,0x19,0xf1,0x07,0x53,0x07,0x18]

image_sample_d  v58, [v200, v167, v26, v242, v[76:79]], s[12:19], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d  v58, [v200, v167, v26, v242, v[76:79]], s[12:19], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x00,0x70,0xf0,0xc8,0x3a,0x03,0x20,0xa7,0x1a,0xf2,0x4c]

image_sample_d v14, v[247:254], s[28:35], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1100: image_sample_d v14, v[247:254], s[28:35], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x1c,0x84,0x70,0xf0,0xf7,0x0e,0x07,0x48]

image_sample_d_cl  v[192:193], [v172, v6, v83, v60], s[36:43], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc
// GFX1100: image_sample_d_cl  v[192:193], [v172, v6, v83, v60], s[36:43], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x01,0x23,0x04,0xf1,0xac,0xc0,0x09,0x20,0x06,0x53,0x3c,0x00]

image_sample_d_cl v85, v[24:32], s[68:75], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d_cl v85, v[24:32], s[68:75], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0x04,0xf1,0x18,0x55,0x11,0x20]

image_sample_d_cl_g16  v[55:56], [v110, v97, v23, v0, v[0:2]], s[20:27], s[20:23] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d_cl_g16  v[55:56], [v110, v97, v23, v0, v[0:2]], s[20:27], s[20:23] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x0c,0x7c,0xf1,0x6e,0x37,0x05,0x14,0x61,0x17,0x00,0x00]

image_sample_d_cl_g16 v53, v[238:244], ttmp[4:11], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d_cl_g16 v53, v[238:244], ttmp[4:11], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x00,0x7c,0xf1,0xee,0x35,0x1c,0x44]

image_sample_d_cl_o  v90, [v247, v79, v38, v6, v[0:5]], s[12:19], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1100: image_sample_d_cl_o  v90, [v247, v79, v38, v6, v[0:5]], s[12:19], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x1d,0x00,0x1c,0xf1,0xf7,0x5a,0x43,0x3c,0x4f,0x26,0x06,0x00]

image_sample_d_cl_o v24, v[94:103], s[4:11], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128
// GFX1100: image_sample_d_cl_o v24, v[94:103], s[4:11], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128 ; encoding: [0x1c,0xd0,0x1c,0xf1,0x5e,0x18,0x01,0x18]

image_sample_d_cl_o_g16  v28, [v241, v34, v92, v0, v[0:3]], s[60:67], s[40:43] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1100: image_sample_d_cl_o_g16  v28, [v241, v34, v92, v0, v[0:3]], s[60:67], s[40:43] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x1d,0x00,0x54,0xf1,0xf1,0x1c,0x4f,0x28,0x22,0x5c,0x00,0x00]

image_sample_d_cl_o_g16 v[50:52], v[68:75], s[56:63], s[68:71] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// GFX1100: image_sample_d_cl_o_g16 v[50:52], v[68:75], s[56:63], s[68:71] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x1c,0x03,0x54,0xf1,0x44,0x32,0x2e,0x44]

image_sample_d_g16  v76, [v255, v18, v1, v0, v[0:1]], s[48:55], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d_g16  v76, [v255, v18, v1, v0, v[0:1]], s[48:55], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x00,0xe4,0xf0,0xff,0x4c,0x0c,0x38,0x12,0x01,0x00,0x00]

image_sample_d_g16 v36, v[0:3], s[48:55], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe
// GFX1100: image_sample_d_g16 v36, v[0:3], s[48:55], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe ; encoding: [0x04,0x60,0xe4,0xf0,0x00,0x24,0x4c,0x70]

image_sample_d_o  v247, [v93, v101, v24, v22, v[202:206]], ttmp[8:15], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_d_o  v247, [v93, v101, v24, v22, v[202:206]], ttmp[8:15], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x00,0x98,0xf0,0x5d,0xf7,0x1d,0x20,0x65,0x18,0x16,0xca]

image_sample_d_o v[54:55], v[92:95], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D tfe
// GFX1100: image_sample_d_o v[54:55], v[92:95], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x00,0x98,0xf0,0x5c,0x36,0x26,0x00]

image_sample_d_o_g16  v44, [v92, v89, v64, v16, v[0:2]], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1100: image_sample_d_o_g16  v44, [v92, v89, v64, v16, v[0:2]], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x1d,0x80,0xec,0xf0,0x5c,0x2c,0x0e,0x78,0x59,0x40,0x10,0x00]

image_sample_d_o_g16 v112, v[50:54], s[48:55], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_sample_d_o_g16 v112, v[50:54], s[48:55], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x00,0xed,0xf0,0x32,0x70,0x0c,0x00]

image_sample_l  v[11:13], [v5, v224], s[44:51], s[92:95] dmask:0xd dim:SQ_RSRC_IMG_CUBE a16 tfe lwe d16
// GFX1100: image_sample_l  v[11:13], [v5, v224], s[44:51], s[92:95] dmask:0xd dim:SQ_RSRC_IMG_CUBE a16 tfe lwe d16 ; encoding: [0x0d,0x0d,0x77,0xf0,0x05,0x0b,0x6b,0x5c,0xe0,0x00,0x00,0x00]

image_sample_l v5, v[86:87], s[80:87], s[20:23] dim:SQ_RSRC_IMG_3D glc slc r128 a16 d16
// GFX1100: image_sample_l v5, v[86:87], s[80:87], s[20:23] dim:SQ_RSRC_IMG_3D glc slc r128 a16 d16 ; encoding: [0x08,0xd0,0x77,0xf0,0x56,0x05,0x14,0x14]

image_sample_l_o  v158, [v54, v95, v0, v0], s[72:79], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1100: image_sample_l_o  v158, [v54, v95, v0, v0], s[72:79], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x11,0x01,0x9c,0xf0,0x36,0x9e,0x12,0x00,0x5f,0x00,0x00,0x00]

image_sample_l_o v[5:7], v[66:69], s[64:71], ttmp[12:15] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1100: image_sample_l_o v[5:7], v[66:69], s[64:71], ttmp[12:15] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x1c,0x0d,0x9d,0xf0,0x42,0x05,0x10,0x78]

image_sample_lz  v[11:12], [v28, v94, v42], s[68:75], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA slc dlc tfe
// GFX1100: image_sample_lz  v[11:12], [v28, v94, v42], s[68:75], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA slc dlc tfe ; encoding: [0x19,0x30,0x7c,0xf0,0x1c,0x0b,0x31,0x0c,0x5e,0x2a,0x00,0x00]

image_sample_lz v4, v[24:27], s[36:43], s[44:47] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_sample_lz v4, v[24:27], s[36:43], s[44:47] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1c,0x02,0x7c,0xf0,0x18,0x04,0x09,0x2c]

image_sample_lz_o  v87, [v104, v12], s[92:99], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
// GFX1100: image_sample_lz_o  v87, [v104, v12], s[92:99], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x01,0x04,0xa5,0xf0,0x68,0x57,0x17,0x18,0x0c,0x00,0x00,0x00]

image_sample_lz_o v178, v[44:47], s[12:19], s[32:35] dim:SQ_RSRC_IMG_3D r128 lwe d16
// GFX1100: image_sample_lz_o v178, v[44:47], s[12:19], s[32:35] dim:SQ_RSRC_IMG_3D r128 lwe d16 ; encoding: [0x08,0x80,0xa6,0xf0,0x2c,0xb2,0x43,0x20]

image_sample_o  v66, [v59, v79, v74], s[68:75], s[24:27] dim:SQ_RSRC_IMG_1D_ARRAY unorm r128
// GFX1100: image_sample_o  v66, [v59, v79, v74], s[68:75], s[24:27] dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 ; encoding: [0x91,0x80,0x94,0xf0,0x3b,0x42,0x11,0x18,0x4f,0x4a,0x00,0x00]

image_sample_o v[7:8], v[58:60], s[32:39], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_3D r128 a16
// GFX1100: image_sample_o v[7:8], v[58:60], s[32:39], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_3D r128 a16 ; encoding: [0x08,0x8c,0x95,0xf0,0x3a,0x07,0x08,0x34]

image_store v188, [v83, v193, v0, v0], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_store v188, [v83, v193, v0, v0], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x01,0x18,0xf0,0x53,0xbc,0x09,0x00,0xc1,0x00,0x00,0x00]

image_store v86, v[169:172], s[12:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc
// GFX1100: image_store v86, v[169:172], s[12:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc ; encoding: [0x1c,0x20,0x18,0xf0,0xa9,0x56,0x03,0x00]

image_store_mip v32, [v31, v7, v20], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY slc
// GFX1100: image_store_mip v32, [v31, v7, v20], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY slc ; encoding: [0x11,0x10,0x1c,0xf0,0x1f,0x20,0x02,0x00,0x07,0x14,0x00,0x00]

image_store_mip v[90:91], v[19:21], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc a16 tfe lwe d16
// GFX1100: image_store_mip v[90:91], v[19:21], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc a16 tfe lwe d16 ; encoding: [0x1c,0x20,0x1f,0xf0,0x13,0x5a,0x6c,0x00]

image_store_mip_pck v255, [v237, v0], s[4:11] dim:SQ_RSRC_IMG_1D
// GFX1100: image_store_mip_pck v255, [v237, v0], s[4:11] dim:SQ_RSRC_IMG_1D ; encoding: [0x01,0x00,0x24,0xf0,0xed,0xff,0x01,0x00,0x00,0x00,0x00,0x00]

image_store_mip_pck v[29:30], v[73:75], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 tfe lwe
// GFX1100: image_store_mip_pck v[29:30], v[73:75], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 tfe lwe ; encoding: [0x1c,0x74,0x25,0xf0,0x49,0x1d,0x60,0x00]

image_store_pck v54, [v49, v8, v24, v0], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1100: image_store_pck v54, [v49, v8, v24, v0], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x1d,0x00,0x20,0xf0,0x31,0x36,0x00,0x00,0x08,0x18,0x00,0x00]

image_store_pck v64, v[116:119], s[56:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
// GFX1100: image_store_pck v64, v[116:119], s[56:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc ; encoding: [0x1c,0x30,0x20,0xf0,0x74,0x40,0x0e,0x00]
