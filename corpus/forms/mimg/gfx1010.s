// Each MIMG form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

image_atomic_add v200, [v155, v79, v77, v0], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128
// GFX1010: image_atomic_add v200, [v155, v79, v77, v0], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128 ; encoding: [0x3a,0xa1,0x44,0xf2,0x9b,0xc8,0x0c,0x00,0x4f,0x4d,0x00,0x00]

image_atomic_add v110, v[55:56], ttmp[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc r128 a16
// GFX1010: image_atomic_add v110, v[55:56], ttmp[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc r128 a16 ; encoding: [0xb8,0x81,0x44,0xf2,0x37,0x6e,0x1d,0x40]

image_atomic_and v[94:95], [v32, v28], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_atomic_and v[94:95], [v32, v28], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x22,0x03,0x60,0xf0,0x20,0x5e,0x09,0x00,0x1c,0x00,0x00,0x00]

image_atomic_and v117, v[119:122], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 lwe
// GFX1010: image_atomic_and v117, v[119:122], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 lwe ; encoding: [0x38,0xa1,0x62,0xf0,0x77,0x75,0x05,0x00]

image_atomic_cmpswap v[40:41], [v11, v255, v7, v156], s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc
// GFX1010: image_atomic_cmpswap v[40:41], [v11, v255, v7, v156], s[56:63] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc ; encoding: [0x3a,0x33,0x40,0xf0,0x0b,0x28,0x0e,0x00,0xff,0x07,0x9c,0x00]

image_atomic_cmpswap v[90:91], v[61:62], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1010: image_atomic_cmpswap v[90:91], v[61:62], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x38,0x03,0x42,0xf0,0x3d,0x5a,0x11,0x40]

image_atomic_dec v104, [v44, v15, v122], s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm
// GFX1010: image_atomic_dec v104, [v44, v15, v122], s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm ; encoding: [0x12,0x11,0x70,0xf0,0x2c,0x68,0x04,0x00,0x0f,0x7a,0x00,0x00]

image_atomic_dec v[84:85], v[3:4], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 a16
// GFX1010: image_atomic_dec v[84:85], v[3:4], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 a16 ; encoding: [0x38,0x83,0x70,0xf2,0x03,0x54,0x02,0x40]

image_atomic_fcmpswap v[107:110], [v74, v111], s[60:67] dmask:0xf dim:SQ_RSRC_IMG_2D unorm glc lwe
// GFX1010: image_atomic_fcmpswap v[107:110], [v74, v111], s[60:67] dmask:0xf dim:SQ_RSRC_IMG_2D unorm glc lwe ; encoding: [0x0a,0x3f,0x76,0xf0,0x4a,0x6b,0x0f,0x00,0x6f,0x00,0x00,0x00]

image_atomic_fcmpswap v[122:125], v[76:79], s[68:75] dmask:0xf dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_atomic_fcmpswap v[122:125], v[76:79], s[68:75] dmask:0xf dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x0f,0x74,0xf0,0x4c,0x7a,0x11,0x00]

image_atomic_fmax v[229:230], [v25, v15, v97, v6], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc
// GFX1010: image_atomic_fmax v[229:230], [v25, v15, v97, v6], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc ; encoding: [0xba,0x03,0x7c,0xf0,0x19,0xe5,0x09,0x00,0x0f,0x61,0x06,0x00]

image_atomic_fmax v[74:75], v[58:59], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe
// GFX1010: image_atomic_fmax v[74:75], v[58:59], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe ; encoding: [0x38,0x31,0x7f,0xf0,0x3a,0x4a,0x06,0x40]

image_atomic_fmin v92, [v54, v48, v86, v0], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc lwe
// GFX1010: image_atomic_fmin v92, [v54, v48, v86, v0], ttmp[4:11] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc lwe ; encoding: [0x3a,0x01,0x7a,0xf2,0x36,0x5c,0x1c,0x00,0x30,0x56,0x00,0x00]

image_atomic_fmin v[162:164], v[6:9], s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 tfe
// GFX1010: image_atomic_fmin v[162:164], v[6:9], s[32:39] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 tfe ; encoding: [0x38,0x83,0x79,0xf0,0x06,0xa2,0x08,0x00]

image_atomic_inc v34, [v25, v2], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm dlc a16
// GFX1010: image_atomic_inc v34, [v25, v2], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm dlc a16 ; encoding: [0x92,0x11,0x6c,0xf0,0x19,0x22,0x05,0x40,0x02,0x00,0x00,0x00]

image_atomic_inc v57, v[78:79], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_atomic_inc v57, v[78:79], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x01,0x6c,0xf0,0x4e,0x39,0x01,0x00]

image_atomic_or v12, [v8, v24, v143, v255], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc lwe
// GFX1010: image_atomic_or v12, [v8, v24, v143, v255], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc lwe ; encoding: [0xba,0x01,0x66,0xf2,0x08,0x0c,0x09,0x00,0x18,0x8f,0xff,0x00]

image_atomic_or v[65:66], v87, s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe
// GFX1010: image_atomic_or v[65:66], v87, s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x08,0x01,0x65,0xf0,0x57,0x41,0x0c,0x40]

image_atomic_smax v121, [v91, v57], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc r128 a16 lwe
// GFX1010: image_atomic_smax v121, [v91, v57], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc r128 a16 lwe ; encoding: [0xba,0x91,0x5a,0xf2,0x5b,0x79,0x13,0x40,0x39,0x00,0x00,0x00]

image_atomic_smax v[80:81], v75, s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe
// GFX1010: image_atomic_smax v[80:81], v75, s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x08,0x01,0x59,0xf0,0x4b,0x50,0x03,0x40]

image_atomic_smin v109, [v47, v65, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe
// GFX1010: image_atomic_smin v109, [v47, v65, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x12,0x01,0x52,0xf0,0x2f,0x6d,0x11,0x00,0x41,0xff,0x00,0x00]

image_atomic_smin v27, v89, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D a16
// GFX1010: image_atomic_smin v27, v89, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 ; encoding: [0x08,0x01,0x50,0xf0,0x59,0x1b,0x0e,0x40]

image_atomic_sub v[126:127], [v141, v228, v0], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA slc dlc r128
// GFX1010: image_atomic_sub v[126:127], [v141, v228, v0], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA slc dlc r128 ; encoding: [0xb2,0x83,0x48,0xf2,0x8d,0x7e,0x09,0x00,0xe4,0x00,0x00,0x00]

image_atomic_sub v[68:69], v[22:25], s[76:83] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc
// GFX1010: image_atomic_sub v[68:69], v[22:25], s[76:83] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc ; encoding: [0x38,0x23,0x48,0xf0,0x16,0x44,0x13,0x00]

image_atomic_swap v34, [v24, v35], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA unorm a16
// GFX1010: image_atomic_swap v34, [v24, v35], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA unorm a16 ; encoding: [0x32,0x11,0x3c,0xf0,0x18,0x22,0x02,0x40,0x23,0x00,0x00,0x00]

image_atomic_swap v[114:115], v[93:94], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_atomic_swap v[114:115], v[93:94], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x38,0x03,0x3c,0xf0,0x5d,0x72,0x06,0x40]

image_atomic_umax v255, [v1, v24, v0, v0], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_atomic_umax v255, [v1, v24, v0, v0], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x01,0x5c,0xf0,0x01,0xff,0x13,0x00,0x18,0x00,0x00,0x00]

image_atomic_umax v63, v[19:20], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc
// GFX1010: image_atomic_umax v63, v[19:20], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc ; encoding: [0x20,0x21,0x5c,0xf0,0x13,0x3f,0x07,0x00]

image_atomic_umin v78, [v241, v78, v117], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm
// GFX1010: image_atomic_umin v78, [v241, v78, v117], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_3D unorm ; encoding: [0x12,0x11,0x54,0xf0,0xf1,0x4e,0x0c,0x00,0x4e,0x75,0x00,0x00]

image_atomic_umin v[45:46], v[5:8], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 lwe
// GFX1010: image_atomic_umin v[45:46], v[5:8], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc r128 lwe ; encoding: [0x38,0x83,0x56,0xf2,0x05,0x2d,0x00,0x00]

image_atomic_xor v[37:39], [v241, v83, v0], s[52:59] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA r128 tfe
// GFX1010: image_atomic_xor v[37:39], [v241, v83, v0], s[52:59] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA r128 tfe ; encoding: [0x32,0x83,0x69,0xf0,0xf1,0x25,0x0d,0x00,0x53,0x00,0x00,0x00]

image_atomic_xor v66, v[31:33], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc r128
// GFX1010: image_atomic_xor v66, v[31:33], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc r128 ; encoding: [0x28,0xa1,0x68,0xf0,0x1f,0x42,0x0f,0x00]

image_gather4  v[240:243], [v74, v255], s[28:35], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc r128 a16 lwe
// GFX1010: image_gather4  v[240:243], [v74, v255], s[28:35], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc r128 a16 lwe ; encoding: [0xba,0x82,0x02,0xf1,0x4a,0xf0,0xa7,0x40,0xff,0x00,0x00,0x00]

image_gather4 v[65:68], v[54:55], s[44:51], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY r128
// GFX1010: image_gather4 v[65:68], v[54:55], s[44:51], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY r128 ; encoding: [0x20,0x84,0x00,0xf1,0x36,0x41,0xab,0x01]

image_gather4_b  v[54:57], [v55, v255, v55], s[40:47], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 lwe
// GFX1010: image_gather4_b  v[54:57], [v55, v255, v55], s[40:47], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 lwe ; encoding: [0x3a,0x11,0x16,0xf1,0x37,0x36,0x6a,0x40,0xff,0x37,0x00,0x00]

image_gather4_b v[76:79], v[72:75], s[72:79], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D glc slc
// GFX1010: image_gather4_b v[76:79], v[72:75], s[72:79], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D glc slc ; encoding: [0x10,0x22,0x14,0xf3,0x48,0x4c,0x12,0x00]

image_gather4_b_cl  v[42:45], [v14, v165, v61, v183], s[48:55], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_gather4_b_cl  v[42:45], [v14, v165, v61, v183], s[48:55], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x22,0x08,0x18,0xf1,0x0e,0x2a,0x4c,0x02,0xa5,0x3d,0xb7,0x00]

image_gather4_b_cl v[90:93], v[2:4], s[44:51], s[56:59] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY a16
// GFX1010: image_gather4_b_cl v[90:93], v[2:4], s[44:51], s[56:59] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY a16 ; encoding: [0x20,0x04,0x18,0xf1,0x02,0x5a,0xcb,0x41]

image_gather4_b_cl_o  v[232:235], [v30, v77, v255, v17], s[40:47], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY a16 lwe
// GFX1010: image_gather4_b_cl_o  v[232:235], [v30, v77, v255, v17], s[40:47], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY a16 lwe ; encoding: [0x22,0x08,0x5a,0xf1,0x1e,0xe8,0x6a,0x42,0x4d,0xff,0x11,0x00]

image_gather4_b_cl_o v[72:73], v[50:54], s[68:75], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc a16 lwe d16
// GFX1010: image_gather4_b_cl_o v[72:73], v[50:54], s[68:75], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc a16 lwe d16 ; encoding: [0x38,0x24,0x5a,0xf1,0x32,0x48,0x11,0xc2]

image_gather4_b_o  v[12:15], [v31, v63, v200, v247, v61], s[40:47], ttmp[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc slc dlc r128
// GFX1010: image_gather4_b_o  v[12:15], [v31, v63, v200, v247, v61], s[40:47], ttmp[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY glc slc dlc r128 ; encoding: [0xaa,0xa1,0x54,0xf3,0x1f,0x0c,0x8a,0x03,0x3f,0xc8,0xf7,0x3d]

image_gather4_b_o v[68:71], v[76:79], s[32:39], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 lwe
// GFX1010: image_gather4_b_o v[68:71], v[76:79], s[32:39], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 lwe ; encoding: [0x20,0x94,0x56,0xf1,0x4c,0x44,0x08,0x01]

image_gather4_c  v[8:11], [v119, v19, v107, v0], s[0:7], ttmp[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D
// GFX1010: image_gather4_c  v[8:11], [v119, v19, v107, v0], s[0:7], ttmp[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D ; encoding: [0x12,0x04,0x20,0xf1,0x77,0x08,0x80,0x03,0x13,0x6b,0x00,0x00]

image_gather4_c v[50:54], v[94:95], ttmp[0:7], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 a16 tfe
// GFX1010: image_gather4_c v[50:54], v[94:95], ttmp[0:7], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 a16 tfe ; encoding: [0x00,0x81,0x21,0xf1,0x5e,0x32,0xdb,0x41]

image_gather4_c_b  v[58:61], [v11, v35, v35, v90], s[40:47], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_3D slc dlc a16 lwe
// GFX1010: image_gather4_c_b  v[58:61], [v11, v35, v35, v90], s[40:47], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_3D slc dlc a16 lwe ; encoding: [0x92,0x01,0x36,0xf3,0x0b,0x3a,0x0a,0x42,0x23,0x23,0x5a,0x00]

image_gather4_c_b v[50:53], v[30:33], s[20:27], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16
// GFX1010: image_gather4_c_b v[50:53], v[30:33], s[20:27], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16 ; encoding: [0x38,0x22,0x34,0xf3,0x1e,0x32,0x25,0x41]

image_gather4_c_b_cl  v[74:77], [v62, v225, v7], s[68:75], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
// GFX1010: image_gather4_c_b_cl  v[74:77], [v62, v225, v7], s[68:75], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x02,0x04,0x38,0xf1,0x3e,0x4a,0x11,0x40,0xe1,0x07,0x00,0x00]

image_gather4_c_b_cl v[59:62], v[58:62], s[48:55], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_2D
// GFX1010: image_gather4_c_b_cl v[59:62], v[58:62], s[48:55], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_2D ; encoding: [0x08,0x04,0x38,0xf1,0x3a,0x3b,0xcc,0x02]

image_gather4_c_b_cl_o  v[116:120], [v1, v35, v54, v248, v179, v25], s[16:23], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY dlc tfe lwe
// GFX1010: image_gather4_c_b_cl_o  v[116:120], [v1, v35, v54, v248, v179, v25], s[16:23], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY dlc tfe lwe ; encoding: [0xa4,0x01,0x7b,0xf1,0x01,0x74,0xc4,0x01,0x23,0x36,0xf8,0xb3,0x19,0x00,0x00,0x00]

image_gather4_c_b_cl_o v[140:144], v[182:188], s[8:15], s[68:71] dmask:0x2 dim:SQ_RSRC_IMG_3D tfe
// GFX1010: image_gather4_c_b_cl_o v[140:144], v[182:188], s[8:15], s[68:71] dmask:0x2 dim:SQ_RSRC_IMG_3D tfe ; encoding: [0x10,0x02,0x79,0xf1,0xb6,0x8c,0x22,0x02]

image_gather4_c_b_o  v[151:155], [v14, v37, v197, v244, v77], s[72:79], s[92:95] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 tfe
// GFX1010: image_gather4_c_b_o  v[151:155], [v14, v37, v197, v244, v77], s[72:79], s[92:95] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 tfe ; encoding: [0x3a,0x08,0x75,0xf3,0x0e,0x97,0xf2,0x42,0x25,0xc5,0xf4,0x4d]

image_gather4_c_b_o v[40:43], v[70:74], s[0:7], s[96:99] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc
// GFX1010: image_gather4_c_b_o v[40:43], v[70:74], s[0:7], s[96:99] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc ; encoding: [0xa0,0x22,0x74,0xf3,0x46,0x28,0x00,0x03]

image_gather4_c_cl  v[117:118], [v145, v72, v0, v0, v0], s[24:31], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D d16
// GFX1010: image_gather4_c_cl  v[117:118], [v145, v72, v0, v0, v0], s[24:31], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x12,0x04,0x24,0xf1,0x91,0x75,0x26,0x80,0x48,0x00,0x00,0x00]

image_gather4_c_cl v[46:49], v[196:198], s[64:71], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128
// GFX1010: image_gather4_c_cl v[46:49], v[196:198], s[64:71], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128 ; encoding: [0x00,0x98,0x24,0xf1,0xc4,0x2e,0x70,0x02]

image_gather4_c_cl_o  v[243:246], [v79, v9, v93, v0], s[56:63], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm
// GFX1010: image_gather4_c_cl_o  v[243:246], [v79, v9, v93, v0], s[56:63], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x02,0x12,0x64,0xf1,0x4f,0xf3,0xae,0x00,0x09,0x5d,0x00,0x00]

image_gather4_c_cl_o v[111:114], v[26:30], s[4:11], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_gather4_c_cl_o v[111:114], v[26:30], s[4:11], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x38,0x08,0x64,0xf1,0x1a,0x6f,0x81,0x40]

image_gather4_c_l  v[74:77], [v2, v255, v144, v80], s[4:11], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16
// GFX1010: image_gather4_c_l  v[74:77], [v2, v255, v144, v80], s[4:11], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 ; encoding: [0xba,0x24,0x30,0xf3,0x02,0x4a,0x21,0x40,0xff,0x90,0x50,0x00]

image_gather4_c_l v[42:45], v[17:21], s[20:27], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128
// GFX1010: image_gather4_c_l v[42:45], v[17:21], s[20:27], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 ; encoding: [0x30,0x81,0x30,0xf1,0x11,0x2a,0x85,0x02]

image_gather4_c_l_o  v[54:58], [v21, v43, v182, v9], s[16:23], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe lwe
// GFX1010: image_gather4_c_l_o  v[54:58], [v21, v43, v182, v9], s[16:23], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe lwe ; encoding: [0x02,0x02,0x73,0xf1,0x15,0x36,0x04,0x01,0x2b,0xb6,0x09,0x00]

image_gather4_c_l_o v[56:59], v[248:251], s[0:7], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY r128 a16
// GFX1010: image_gather4_c_l_o v[56:59], v[248:251], s[0:7], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY r128 a16 ; encoding: [0x28,0x84,0x70,0xf1,0xf8,0x38,0x20,0x41]

image_gather4_c_lz  v[136:139], [v255, v65], s[4:11], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc slc a16
// GFX1010: image_gather4_c_lz  v[136:139], [v255, v65], s[4:11], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY glc slc a16 ; encoding: [0x22,0x21,0x3c,0xf3,0xff,0x88,0x41,0x42,0x41,0x00,0x00,0x00]

image_gather4_c_lz v[10:13], v[86:88], s[8:15], ttmp[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16
// GFX1010: image_gather4_c_lz v[10:13], v[86:88], s[8:15], ttmp[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 ; encoding: [0x38,0x01,0x3c,0xf3,0x56,0x0a,0x62,0x43]

image_gather4_c_lz_o  v[80:83], [v40, v255, v60, v113, v213], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1010: image_gather4_c_lz_o  v[80:83], [v40, v255, v60, v113, v213], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x2a,0x81,0x7c,0xf1,0x28,0x50,0x03,0x00,0xff,0x3c,0x71,0xd5]

image_gather4_c_lz_o v[131:134], v[36:39], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1010: image_gather4_c_lz_o v[131:134], v[36:39], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x38,0x02,0x7e,0xf1,0x24,0x83,0x00,0x41]

image_gather4_c_o  v[18:22], [v94, v81, v75, v114], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc tfe
// GFX1010: image_gather4_c_o  v[18:22], [v94, v81, v75, v114], s[12:19], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc tfe ; encoding: [0x22,0x31,0x61,0xf3,0x5e,0x12,0x03,0x00,0x51,0x4b,0x72,0x00]

image_gather4_c_o v[90:91], v[147:150], s[68:75], s[56:59] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16
// GFX1010: image_gather4_c_o v[90:91], v[147:150], s[68:75], s[56:59] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16 ; encoding: [0xb8,0x28,0x60,0xf3,0x93,0x5a,0xd1,0xc1]

image_gather4_cl  v[46:50], [v52, v125, v0], s[8:15], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc a16 tfe
// GFX1010: image_gather4_cl  v[46:50], [v52, v125, v0], s[8:15], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc a16 tfe ; encoding: [0xba,0x11,0x05,0xf1,0x34,0x2e,0x82,0x41,0x7d,0x00,0x00,0x00]

image_gather4_cl v[20:24], v[5:7], s[28:35], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
// GFX1010: image_gather4_cl v[20:24], v[5:7], s[28:35], ttmp[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe ; encoding: [0x38,0x04,0x05,0xf1,0x05,0x14,0xc7,0x43]

image_gather4_cl_o  v[18:19], [v89, v83, v0, v0], s[4:11], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc r128 lwe d16
// GFX1010: image_gather4_cl_o  v[18:19], [v89, v83, v0, v0], s[4:11], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc r128 lwe d16 ; encoding: [0x0a,0xa1,0x46,0xf3,0x59,0x12,0xa1,0x81,0x53,0x00,0x00,0x00]

image_gather4_cl_o v[90:91], v[84:88], s[16:23], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_3D dlc lwe d16
// GFX1010: image_gather4_cl_o v[90:91], v[84:88], s[16:23], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_3D dlc lwe d16 ; encoding: [0x90,0x02,0x46,0xf1,0x54,0x5a,0x84,0x80]

image_gather4_l  v[125:126], [v252, v46], s[64:71], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16 d16
// GFX1010: image_gather4_l  v[125:126], [v252, v46], s[64:71], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16 d16 ; encoding: [0x22,0x18,0x10,0xf1,0xfc,0x7d,0x90,0xc0,0x2e,0x00,0x00,0x00]

image_gather4_l v[110:113], v[36:37], s[52:59], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D slc
// GFX1010: image_gather4_l v[110:113], v[36:37], s[52:59], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D slc ; encoding: [0x00,0x08,0x10,0xf3,0x24,0x6e,0x0d,0x01]

image_gather4_l_o  v[44:47], [v245, v76, v80], s[52:59], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc dlc
// GFX1010: image_gather4_l_o  v[44:47], [v245, v76, v80], s[52:59], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc dlc ; encoding: [0x82,0x31,0x50,0xf1,0xf5,0x2c,0xcd,0x01,0x4c,0x50,0x00,0x00]

image_gather4_l_o v[32:35], v[50:54], s[72:79], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe
// GFX1010: image_gather4_l_o v[32:35], v[50:54], s[72:79], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x10,0x01,0x52,0xf1,0x32,0x20,0xf2,0x00]

image_gather4_lz  v[68:71], [v86, v230], s[44:51], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc a16
// GFX1010: image_gather4_lz  v[68:71], [v86, v230], s[44:51], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc a16 ; encoding: [0xba,0x02,0x1c,0xf3,0x56,0x44,0x8b,0x40,0xe6,0x00,0x00,0x00]

image_gather4_lz v[42:43], v[110:111], ttmp[4:11], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY r128 d16
// GFX1010: image_gather4_lz v[42:43], v[110:111], ttmp[4:11], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY r128 d16 ; encoding: [0x20,0x81,0x1c,0xf1,0x6e,0x2a,0xdc,0x81]

image_gather4_lz_o  v[158:161], [v248, v144, v0], s[64:71], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_2D glc dlc
// GFX1010: image_gather4_lz_o  v[158:161], [v248, v144, v0], s[64:71], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_2D glc dlc ; encoding: [0x8a,0x28,0x5c,0xf1,0xf8,0x9e,0x90,0x01,0x90,0x00,0x00,0x00]

image_gather4_lz_o v[78:81], v[58:59], s[52:59], s[60:63] dmask:0x2 dim:SQ_RSRC_IMG_1D dlc
// GFX1010: image_gather4_lz_o v[78:81], v[58:59], s[52:59], s[60:63] dmask:0x2 dim:SQ_RSRC_IMG_1D dlc ; encoding: [0x80,0x02,0x5c,0xf1,0x3a,0x4e,0xed,0x01]

image_gather4_o  v[69:73], [v4, v51, v83], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 a16 tfe
// GFX1010: image_gather4_o  v[69:73], [v4, v51, v83], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA r128 a16 tfe ; encoding: [0x32,0x81,0x41,0xf1,0x04,0x45,0xc7,0x41,0x33,0x53,0x00,0x00]

image_gather4_o v[175:179], v[47:49], s[32:39], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc dlc r128 tfe
// GFX1010: image_gather4_o v[175:179], v[47:49], s[32:39], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D glc slc dlc r128 tfe ; encoding: [0x88,0xa1,0x41,0xf3,0x2f,0xaf,0x88,0x01]

image_gather4h  v[0:3], [v54, v228], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe
// GFX1010: image_gather4h  v[0:3], [v54, v228], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe ; encoding: [0x3a,0x04,0x86,0xf1,0x36,0x00,0x13,0x41,0xe4,0x00,0x00,0x00]

image_gather4h v[70:74], v[55:58], ttmp[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 tfe
// GFX1010: image_gather4h v[70:74], v[55:58], ttmp[8:15], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc r128 tfe ; encoding: [0x38,0xa4,0x85,0xf1,0x37,0x46,0xfd,0x01]

image_get_lod  v93, [v110, v115], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc
// GFX1010: image_get_lod  v93, [v110, v115], s[72:79], s[44:47] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc ; encoding: [0xa2,0x00,0x80,0xf3,0x6e,0x5d,0x72,0x01,0x73,0x00,0x00,0x00]

image_get_lod v62, v[93:96], s[64:71], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_get_lod v62, v[93:96], s[64:71], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0x80,0xf1,0x5d,0x3e,0x30,0x02]

image_get_resinfo v245, v106, s[20:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_get_resinfo v245, v106, s[20:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0x38,0xf0,0x6a,0xf5,0x05,0x00]

image_load v[76:77], [v255, v66, v112], s[44:51] dim:SQ_RSRC_IMG_CUBE tfe
// GFX1010: image_load v[76:77], [v255, v66, v112], s[44:51] dim:SQ_RSRC_IMG_CUBE tfe ; encoding: [0x1a,0x00,0x01,0xf0,0xff,0x4c,0x0b,0x00,0x42,0x70,0x00,0x00]

image_load v241, v[37:40], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128
// GFX1010: image_load v241, v[37:40], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 ; encoding: [0x38,0x91,0x00,0xf0,0x25,0xf1,0x11,0x00]

image_load_mip v[61:63], [v31, v255], s[40:47] dmask:0xd dim:SQ_RSRC_IMG_1D
// GFX1010: image_load_mip v[61:63], [v31, v255], s[40:47] dmask:0xd dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x0d,0x04,0xf0,0x1f,0x3d,0x0a,0x00,0xff,0x00,0x00,0x00]

image_load_mip v[166:168], v[24:25], s[40:47] dmask:0x9 dim:SQ_RSRC_IMG_3D glc dlc a16 tfe
// GFX1010: image_load_mip v[166:168], v[24:25], s[40:47] dmask:0x9 dim:SQ_RSRC_IMG_3D glc dlc a16 tfe ; encoding: [0x90,0x29,0x05,0xf0,0x18,0xa6,0x0a,0x40]

image_load_mip_pck v87, [v21, v43, v0], s[40:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16
// GFX1010: image_load_mip_pck v87, [v21, v43, v0], s[40:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 ; encoding: [0x3a,0x10,0x10,0xf0,0x15,0x57,0x0a,0x40,0x2b,0x00,0x00,0x00]

image_load_mip_pck v68, v[117:119], ttmp[8:15] dim:SQ_RSRC_IMG_2D glc slc dlc
// GFX1010: image_load_mip_pck v68, v[117:119], ttmp[8:15] dim:SQ_RSRC_IMG_2D glc slc dlc ; encoding: [0x88,0x20,0x10,0xf2,0x75,0x44,0x1d,0x00]

image_load_mip_pck_sgn v52, [v70, v9, v95], s[56:63] dim:SQ_RSRC_IMG_2D slc dlc
// GFX1010: image_load_mip_pck_sgn v52, [v70, v9, v95], s[56:63] dim:SQ_RSRC_IMG_2D slc dlc ; encoding: [0x8a,0x00,0x14,0xf2,0x46,0x34,0x0e,0x00,0x09,0x5f,0x00,0x00]

image_load_mip_pck_sgn v41, v[44:45], s[72:79] dim:SQ_RSRC_IMG_1D lwe
// GFX1010: image_load_mip_pck_sgn v41, v[44:45], s[72:79] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x00,0x16,0xf0,0x2c,0x29,0x12,0x00]

image_load_pck v81, [v3, v125, v0, v0], ttmp[4:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_load_pck v81, [v3, v125, v0, v0], ttmp[4:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x00,0x08,0xf0,0x03,0x51,0x1c,0x00,0x7d,0x00,0x00,0x00]

image_load_pck v49, v[72:73], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_load_pck v49, v[72:73], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x20,0x00,0x08,0xf0,0x48,0x31,0x02,0x00]

image_load_pck_sgn v167, [v242, v31], s[20:27] dim:SQ_RSRC_IMG_2D r128
// GFX1010: image_load_pck_sgn v167, [v242, v31], s[20:27] dim:SQ_RSRC_IMG_2D r128 ; encoding: [0x0a,0x80,0x0c,0xf0,0xf2,0xa7,0x05,0x00,0x1f,0x00,0x00,0x00]

image_load_pck_sgn v24, v[82:83], s[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16
// GFX1010: image_load_pck_sgn v24, v[82:83], s[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16 ; encoding: [0x38,0x20,0x0c,0xf2,0x52,0x18,0x02,0x40]

image_sample  v158, [v117, v244], s[16:23], s[52:55] dim:SQ_RSRC_IMG_3D glc slc r128 a16
// GFX1010: image_sample  v158, [v117, v244], s[16:23], s[52:55] dim:SQ_RSRC_IMG_3D glc slc r128 a16 ; encoding: [0x12,0xa0,0x80,0xf2,0x75,0x9e,0xa4,0x41,0xf4,0x00,0x00,0x00]

image_sample v244, v[92:93], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample v244, v[92:93], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x38,0x00,0x80,0xf0,0x5c,0xf4,0x61,0x43]

image_sample_b  v51, [v60, v13, v29], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe
// GFX1010: image_sample_b  v51, [v60, v13, v29], s[64:71], s[60:63] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe ; encoding: [0x22,0x30,0x96,0xf0,0x3c,0x33,0xf0,0x01,0x0d,0x1d,0x00,0x00]

image_sample_b v228, v[64:66], ttmp[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample_b v228, v[64:66], ttmp[0:7], ttmp[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x38,0x00,0x94,0xf0,0x40,0xe4,0x9b,0x43]

image_sample_b_cl  v[5:7], [v87, v32, v63, v63], s[40:47], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D glc slc
// GFX1010: image_sample_b_cl  v[5:7], [v87, v32, v63, v63], s[40:47], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D glc slc ; encoding: [0x0a,0x2e,0x98,0xf2,0x57,0x05,0x2a,0x00,0x20,0x3f,0x3f,0x00]

image_sample_b_cl v65, v[4:7], s[24:31], s[16:19] dim:SQ_RSRC_IMG_1D_ARRAY glc slc r128 d16
// GFX1010: image_sample_b_cl v65, v[4:7], s[24:31], s[16:19] dim:SQ_RSRC_IMG_1D_ARRAY glc slc r128 d16 ; encoding: [0x20,0xa0,0x98,0xf2,0x04,0x41,0x86,0x80]

image_sample_b_cl_o  v7, [v124, v89, v124, v67, v94], s[28:35], ttmp[12:15] dim:SQ_RSRC_IMG_1D_ARRAY lwe
// GFX1010: image_sample_b_cl_o  v7, [v124, v89, v124, v67, v94], s[28:35], ttmp[12:15] dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x22,0x00,0xda,0xf0,0x7c,0x07,0xc7,0x03,0x59,0x7c,0x43,0x5e]

image_sample_b_cl_o v[18:19], v[96:98], s[52:59], s[52:55] dim:SQ_RSRC_IMG_1D a16 tfe d16
// GFX1010: image_sample_b_cl_o v[18:19], v[96:98], s[52:59], s[52:55] dim:SQ_RSRC_IMG_1D a16 tfe d16 ; encoding: [0x00,0x00,0xd9,0xf0,0x60,0x12,0xad,0xc1]

image_sample_b_o  v78, [v17, v82, v11, v9, v0], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D
// GFX1010: image_sample_b_o  v78, [v17, v82, v11, v9, v0], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D ; encoding: [0x12,0x00,0xd4,0xf0,0x11,0x4e,0x49,0x01,0x52,0x0b,0x09,0x00]

image_sample_b_o v[80:81], v[8:11], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe
// GFX1010: image_sample_b_o v[80:81], v[8:11], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe ; encoding: [0x08,0x08,0xd5,0xf0,0x08,0x50,0xc7,0x00]

image_sample_c  v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16
// GFX1010: image_sample_c  v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x02,0x0f,0xa0,0xf0,0x35,0x2c,0x6f,0x41,0x23,0x00,0x00,0x00]

image_sample_c v[49:51], v[151:152], s[72:79], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm dlc tfe d16
// GFX1010: image_sample_c v[49:51], v[151:152], s[72:79], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm dlc tfe d16 ; encoding: [0x80,0x17,0xa1,0xf0,0x97,0x31,0xd2,0x80]

image_sample_c_b  v14, [v78, v33, v55], s[24:31], s[12:15] dim:SQ_RSRC_IMG_1D lwe
// GFX1010: image_sample_c_b  v14, [v78, v33, v55], s[24:31], s[12:15] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x02,0x00,0xb6,0xf0,0x4e,0x0e,0x66,0x00,0x21,0x37,0x00,0x00]

image_sample_c_b v3, v[10:12], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D r128
// GFX1010: image_sample_c_b v3, v[10:12], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x00,0x80,0xb4,0xf0,0x0a,0x03,0x30,0x00]

image_sample_c_b_cl  v[2:4], [v185, v135, v3, v84, v0], s[56:63], s[68:71] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 tfe
// GFX1010: image_sample_c_b_cl  v[2:4], [v185, v135, v3, v84, v0], s[56:63], s[68:71] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm a16 tfe ; encoding: [0x3a,0x16,0xb9,0xf0,0xb9,0x02,0x2e,0x42,0x87,0x03,0x54,0x00]

image_sample_c_b_cl v[16:18], v[72:75], s[28:35], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_3D dlc a16
// GFX1010: image_sample_c_b_cl v[16:18], v[72:75], s[28:35], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_3D dlc a16 ; encoding: [0x90,0x07,0xb8,0xf0,0x48,0x10,0x07,0x41]

image_sample_c_b_cl_o  v25, [v11, v24, v20, v11, v100, v56, v0], s[72:79], s[60:63] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA d16
// GFX1010: image_sample_c_b_cl_o  v25, [v11, v24, v20, v11, v100, v56, v0], s[72:79], s[60:63] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA d16 ; encoding: [0x34,0x08,0xf8,0xf0,0x0b,0x19,0xf2,0x81,0x18,0x14,0x0b,0x64,0x38,0x00,0x00,0x00]

image_sample_c_b_cl_o v28, v[48:54], s[12:19], s[8:11] dim:SQ_RSRC_IMG_3D
// GFX1010: image_sample_c_b_cl_o v28, v[48:54], s[12:19], s[8:11] dim:SQ_RSRC_IMG_3D ; encoding: [0x10,0x00,0xf8,0xf0,0x30,0x1c,0x43,0x00]

image_sample_c_b_o  v192, [v21, v69, v244, v66, v0], ttmp[4:11], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 a16
// GFX1010: image_sample_c_b_o  v192, [v21, v69, v244, v66, v0], ttmp[4:11], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm r128 a16 ; encoding: [0x3a,0x90,0xf4,0xf0,0x15,0xc0,0xdc,0x41,0x45,0xf4,0x42,0x00]

image_sample_c_b_o v[121:123], v[8:12], s[44:51], s[56:59] dmask:0xa dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe
// GFX1010: image_sample_c_b_o v[121:123], v[8:12], s[44:51], s[56:59] dmask:0xa dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe ; encoding: [0x38,0x3a,0xf7,0xf0,0x08,0x79,0xcb,0x41]

image_sample_c_cd  v[21:22], [v106, v62, v7, v113, v34, v66, v30], s[60:67], s[8:11] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample_c_cd  v[21:22], [v106, v62, v7, v113, v34, v66, v30], s[60:67], s[8:11] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x3c,0x05,0xa8,0xf1,0x6a,0x15,0x4f,0x40,0x3e,0x07,0x71,0x22,0x42,0x1e,0x00,0x00]

image_sample_c_cd v85, v[28:36], s[12:19], s[16:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY d16
// GFX1010: image_sample_c_cd v85, v[28:36], s[12:19], s[16:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY d16 ; encoding: [0x38,0x00,0xa8,0xf1,0x1c,0x55,0x83,0x80]

image_sample_c_cd_cl  v40, [v255, v12, v8, v12, v14, v12, v54, v87, v9, v55], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_cd_cl  v40, [v255, v12, v8, v12, v14, v12, v54, v87, v9, v55], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3e,0x00,0xac,0xf1,0xff,0x28,0xce,0x00,0x0c,0x08,0x0c,0x0e,0x0c,0x36,0x57,0x09,0x37,0x00,0x00,0x00]

image_sample_c_cd_cl v[136:137], v[36:45], s[12:19], s[68:71] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1010: image_sample_c_cd_cl v[136:137], v[36:45], s[12:19], s[68:71] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x38,0x0c,0xae,0xf1,0x24,0x88,0x23,0x02]

image_sample_c_cd_cl_g16  v255, [v35, v91, v73, v17, v37], s[28:35], s[48:51] dim:SQ_RSRC_IMG_2D unorm slc dlc r128 a16 lwe
// GFX1010: image_sample_c_cd_cl_g16  v255, [v35, v91, v73, v17, v37], s[28:35], s[48:51] dim:SQ_RSRC_IMG_2D unorm slc dlc r128 a16 lwe ; encoding: [0x8b,0x90,0xae,0xf3,0x23,0xff,0x87,0x41,0x5b,0x49,0x11,0x25]

image_sample_c_cd_cl_g16 v255, v[241:247], s[44:51], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA r128
// GFX1010: image_sample_c_cd_cl_g16 v255, v[241:247], s[44:51], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA r128 ; encoding: [0x31,0x80,0xac,0xf1,0xf1,0xff,0x2b,0x01]

image_sample_c_cd_cl_o  v255, [v46, v48, v67, v215, v26, v17], s[48:55], s[28:31] dim:SQ_RSRC_IMG_1D glc slc dlc
// GFX1010: image_sample_c_cd_cl_o  v255, [v46, v48, v67, v215, v26, v17], s[48:55], s[28:31] dim:SQ_RSRC_IMG_1D glc slc dlc ; encoding: [0x84,0x20,0xbc,0xf3,0x2e,0xff,0xec,0x00,0x30,0x43,0xd7,0x1a,0x11,0x00,0x00,0x00]

image_sample_c_cd_cl_o v3, v[209:219], ttmp[0:7], s[72:75] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_cd_cl_o v3, v[209:219], ttmp[0:7], s[72:75] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0xbc,0xf1,0xd1,0x03,0x5b,0x02]

image_sample_c_cd_cl_o_g16  v60, [v5, v95, v32, v3, v50, v171, v0, v0], s[76:83], s[64:67] dim:SQ_RSRC_IMG_3D dlc r128 a16
// GFX1010: image_sample_c_cd_cl_o_g16  v60, [v5, v95, v32, v3, v50, v171, v0, v0], s[76:83], s[64:67] dim:SQ_RSRC_IMG_3D dlc r128 a16 ; encoding: [0x95,0x80,0xbc,0xf1,0x05,0x3c,0x13,0x42,0x5f,0x20,0x03,0x32,0xab,0x00,0x00,0x00]

image_sample_c_cd_cl_o_g16 v24, v[240:248], s[40:47], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1010: image_sample_c_cd_cl_o_g16 v24, v[240:248], s[40:47], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x39,0x00,0xbe,0xf1,0xf0,0x18,0xea,0x01]

image_sample_c_cd_g16  v157, [v20, v245, v51, v102, v182, v255, v102], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc lwe
// GFX1010: image_sample_c_cd_g16  v157, [v20, v245, v51, v102, v182, v255, v102], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc lwe ; encoding: [0x3d,0x20,0xaa,0xf1,0x14,0x9d,0x33,0x00,0xf5,0x33,0x66,0xb6,0xff,0x66,0x00,0x00]

image_sample_c_cd_g16 v55, v[74:80], s[0:7], s[76:79] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_cd_g16 v55, v[74:80], s[0:7], s[76:79] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0xa8,0xf1,0x4a,0x37,0x60,0x02]

image_sample_c_cd_o  v[153:154], [v88, v88, v49, v73, v61], s[52:59], s[68:71] dim:SQ_RSRC_IMG_1D r128 tfe lwe
// GFX1010: image_sample_c_cd_o  v[153:154], [v88, v88, v49, v73, v61], s[52:59], s[68:71] dim:SQ_RSRC_IMG_1D r128 tfe lwe ; encoding: [0x02,0x80,0xbb,0xf1,0x58,0x99,0x2d,0x02,0x58,0x31,0x49,0x3d]

image_sample_c_cd_o v40, v[94:103], s[8:15], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_cd_o v40, v[94:103], s[8:15], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x02,0xb8,0xf1,0x5e,0x28,0x82,0x00]

image_sample_c_cd_o_g16  v[6:7], [v94, v11, v87, v71, v68], s[44:51], s[64:67] dim:SQ_RSRC_IMG_1D dlc tfe
// GFX1010: image_sample_c_cd_o_g16  v[6:7], [v94, v11, v87, v71, v68], s[44:51], s[64:67] dim:SQ_RSRC_IMG_1D dlc tfe ; encoding: [0x83,0x00,0xb9,0xf1,0x5e,0x06,0x0b,0x02,0x0b,0x57,0x47,0x44]

image_sample_c_cd_o_g16 v3, v[64:70], s[56:63], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1010: image_sample_c_cd_o_g16 v3, v[64:70], s[56:63], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x31,0x00,0xb8,0xf1,0x40,0x03,0xae,0x00]

image_sample_c_cl  v48, [v72, v42, v81, v255], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc dlc r128 a16 lwe
// GFX1010: image_sample_c_cl  v48, [v72, v42, v81, v255], s[76:83], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc dlc r128 a16 lwe ; encoding: [0xba,0xa0,0xa6,0xf0,0x48,0x30,0x33,0x40,0x2a,0x51,0xff,0x00]

image_sample_c_cl v184, v[68:70], s[60:67], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D slc a16 d16
// GFX1010: image_sample_c_cl v184, v[68:70], s[60:67], s[80:83] dmask:0x1 dim:SQ_RSRC_IMG_2D slc a16 d16 ; encoding: [0x08,0x01,0xa4,0xf2,0x44,0xb8,0x8f,0xc2]

image_sample_c_cl_o  v[95:96], [v62, v83, v10, v27], s[28:35], s[56:59] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128 tfe d16
// GFX1010: image_sample_c_cl_o  v[95:96], [v62, v83, v10, v27], s[28:35], s[56:59] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm r128 tfe d16 ; encoding: [0x02,0x98,0xe5,0xf0,0x3e,0x5f,0xc7,0x81,0x53,0x0a,0x1b,0x00]

image_sample_c_cl_o v[88:89], v[54:58], s[8:15], s[68:71] dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc tfe
// GFX1010: image_sample_c_cl_o v[88:89], v[54:58], s[8:15], s[68:71] dim:SQ_RSRC_IMG_1D_ARRAY glc slc dlc tfe ; encoding: [0xa0,0x20,0xe5,0xf2,0x36,0x58,0x22,0x02]

image_sample_c_d  v67, [v11, v39, v21, v39], s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc slc r128 a16 d16
// GFX1010: image_sample_c_d  v67, [v11, v39, v21, v39], s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc slc r128 a16 d16 ; encoding: [0x02,0xb2,0xa8,0xf2,0x0b,0x43,0x53,0xc1,0x27,0x15,0x27,0x00]

image_sample_c_d v90, v[32:40], s[28:35], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc
// GFX1010: image_sample_c_d v90, v[32:40], s[28:35], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc ; encoding: [0x38,0x20,0xa8,0xf2,0x20,0x5a,0x27,0x02]

image_sample_c_d_cl  v255, [v189, v3, v33, v122, v85, v109, v28, v1, v20, v85], s[8:15], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_d_cl  v255, [v189, v3, v33, v122, v85, v109, v28, v1, v20, v85], s[8:15], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3e,0x00,0xac,0xf0,0xbd,0xff,0x02,0x01,0x03,0x21,0x7a,0x55,0x6d,0x1c,0x01,0x14,0x55,0x00,0x00,0x00]

image_sample_c_d_cl v81, v[170:180], s[72:79], s[64:67] dim:SQ_RSRC_IMG_3D
// GFX1010: image_sample_c_d_cl v81, v[170:180], s[72:79], s[64:67] dim:SQ_RSRC_IMG_3D ; encoding: [0x10,0x00,0xac,0xf0,0xaa,0x51,0x12,0x02]

image_sample_c_d_cl_g16  v[67:70], [v125, v41, v75, v87, v73, v23, v29, v0], s[24:31], s[44:47] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// GFX1010: image_sample_c_d_cl_g16  v[67:70], [v125, v41, v75, v87, v73, v23, v29, v0], s[24:31], s[44:47] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x3d,0x0e,0xad,0xf0,0x7d,0x43,0x66,0x01,0x29,0x4b,0x57,0x49,0x17,0x1d,0x00,0x00]

image_sample_c_d_cl_g16 v7, v[84:91], s[52:59], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_d_cl_g16 v7, v[84:91], s[52:59], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0xac,0xf0,0x54,0x07,0xed,0x01]

image_sample_c_d_cl_o  v59, [v92, v54, v14, v71, v52, v71, v255, v91, v82, v7, v53], s[56:63], s[84:87] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm
// GFX1010: image_sample_c_d_cl_o  v59, [v92, v54, v14, v71, v52, v71, v255, v91, v82, v7, v53], s[56:63], s[84:87] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm ; encoding: [0x3e,0x10,0xec,0xf0,0x5c,0x3b,0xae,0x02,0x36,0x0e,0x47,0x34,0x47,0xff,0x5b,0x52,0x07,0x35,0x00,0x00]

image_sample_c_d_cl_o v92, v[99:109], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_d_cl_o v92, v[99:109], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0xec,0xf0,0x63,0x5c,0x27,0x00]

image_sample_c_d_cl_o_g16  v[86:87], [v35, v81, v92, v255, v79, v169, v68], s[60:67], s[64:67] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_sample_c_d_cl_o_g16  v[86:87], [v35, v81, v92, v255, v79, v169, v68], s[60:67], s[64:67] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x25,0x06,0xec,0xf0,0x23,0x56,0x0f,0x02,0x51,0x5c,0xff,0x4f,0xa9,0x44,0x00,0x00]

image_sample_c_d_cl_o_g16 v26, v[6:12], s[36:43], s[52:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16
// GFX1010: image_sample_c_d_cl_o_g16 v26, v[6:12], s[36:43], s[52:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16 ; encoding: [0x39,0x00,0xec,0xf0,0x06,0x1a,0xa9,0xc1]

image_sample_c_d_g16  v4, [v255, v45, v9, v38, v31, v37, v64], s[36:43], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_d_g16  v4, [v255, v45, v9, v38, v31, v37, v64], s[36:43], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3d,0x00,0xa8,0xf0,0xff,0x04,0x29,0x02,0x2d,0x09,0x26,0x1f,0x25,0x40,0x00,0x00]

image_sample_c_d_g16 v75, v[32:38], s[8:15], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_c_d_g16 v75, v[32:38], s[8:15], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0xa8,0xf0,0x20,0x4b,0xa2,0x00]

image_sample_c_d_o  v63, [v48, v54, v106, v27, v112], s[44:51], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D lwe
// GFX1010: image_sample_c_d_o  v63, [v48, v54, v106, v27, v112], s[44:51], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x02,0x08,0xea,0xf0,0x30,0x3f,0x0b,0x02,0x36,0x6a,0x1b,0x70]

image_sample_c_d_o v255, v[24:32], s[0:7], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1010: image_sample_c_d_o v255, v[24:32], s[0:7], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x30,0x00,0xe8,0xf0,0x18,0xff,0xc0,0x01]

image_sample_c_d_o_g16  v[112:113], [v54, v30, v97, v255, v81, v117, v255, v96], s[16:23], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc tfe
// GFX1010: image_sample_c_d_o_g16  v[112:113], [v54, v30, v97, v255, v81, v117, v255, v96], s[16:23], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc tfe ; encoding: [0x3d,0x20,0xe9,0xf0,0x36,0x70,0xa4,0x00,0x1e,0x61,0xff,0x51,0x75,0xff,0x60,0x00]

image_sample_c_d_o_g16 v98, v[26:34], s[24:31], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_3D d16
// GFX1010: image_sample_c_d_o_g16 v98, v[26:34], s[24:31], s[52:55] dmask:0x4 dim:SQ_RSRC_IMG_3D d16 ; encoding: [0x11,0x04,0xe8,0xf0,0x1a,0x62,0xa6,0x81]

image_sample_c_l  v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16
// GFX1010: image_sample_c_l  v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 ; encoding: [0x3a,0x80,0xb0,0xf0,0xff,0x03,0x61,0x43,0x38,0xff,0x95,0x00]

image_sample_c_l v191, v[12:16], s[44:51], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY lwe
// GFX1010: image_sample_c_l v191, v[12:16], s[44:51], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY lwe ; encoding: [0x28,0x08,0xb2,0xf0,0x0c,0xbf,0xcb,0x00]

image_sample_c_l_o  v255, [v145, v48, v86, v14, v12], s[0:7], s[76:79] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY d16
// GFX1010: image_sample_c_l_o  v255, [v145, v48, v86, v14, v12], s[0:7], s[76:79] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY d16 ; encoding: [0x22,0x0a,0xf0,0xf0,0x91,0xff,0x60,0x82,0x30,0x56,0x0e,0x0c]

image_sample_c_l_o v91, v[62:66], s[44:51], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16
// GFX1010: image_sample_c_l_o v91, v[62:66], s[44:51], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 d16 ; encoding: [0xb8,0x20,0xf0,0xf2,0x3e,0x5b,0xeb,0xc0]

image_sample_c_lz  v17, [v47, v62], s[36:43], s[44:47] dim:SQ_RSRC_IMG_1D glc dlc
// GFX1010: image_sample_c_lz  v17, [v47, v62], s[36:43], s[44:47] dim:SQ_RSRC_IMG_1D glc dlc ; encoding: [0x82,0x20,0xbc,0xf0,0x2f,0x11,0x69,0x01,0x3e,0x00,0x00,0x00]

image_sample_c_lz v31, v[89:91], s[76:83], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// GFX1010: image_sample_c_lz v31, v[89:91], s[76:83], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x20,0x04,0xbe,0xf0,0x59,0x1f,0x53,0x02]

image_sample_c_lz_o  v[46:47], [v244, v80, v33, v91], s[64:71], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
// GFX1010: image_sample_c_lz_o  v[46:47], [v244, v80, v33, v91], s[64:71], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe ; encoding: [0x3a,0x00,0xfd,0xf0,0xf4,0x2e,0x30,0x41,0x50,0x21,0x5b,0x00]

image_sample_c_lz_o v15, v[92:94], s[24:31], s[60:63] dim:SQ_RSRC_IMG_1D slc a16
// GFX1010: image_sample_c_lz_o v15, v[92:94], s[24:31], s[60:63] dim:SQ_RSRC_IMG_1D slc a16 ; encoding: [0x00,0x00,0xfc,0xf2,0x5c,0x0f,0xe6,0x41]

image_sample_c_o  v[9:11], [v52, v63, v72, v62], s[4:11], s[52:55] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 tfe lwe
// GFX1010: image_sample_c_o  v[9:11], [v52, v63, v72, v62], s[4:11], s[52:55] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 tfe lwe ; encoding: [0x3a,0x86,0xe3,0xf0,0x34,0x09,0xa1,0x41,0x3f,0x48,0x3e,0x00]

image_sample_c_o v83, v[54:58], s[92:99], ttmp[0:3] dim:SQ_RSRC_IMG_2D_ARRAY d16
// GFX1010: image_sample_c_o v83, v[54:58], s[92:99], ttmp[0:3] dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x28,0x00,0xe0,0xf0,0x36,0x53,0x77,0x83]

image_sample_cd  v22, [v18, v99, v243, v204, v3, v53, v51, v56], s[12:19], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc
// GFX1010: image_sample_cd  v22, [v18, v99, v243, v204, v3, v53, v51, v56], s[12:19], s[36:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc ; encoding: [0xbc,0x20,0xa0,0xf3,0x12,0x16,0x23,0x01,0x63,0xf3,0xcc,0x03,0x35,0x33,0x38,0x00]

image_sample_cd v34, v[84:91], s[36:43], s[44:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
// GFX1010: image_sample_cd v34, v[84:91], s[36:43], s[44:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc ; encoding: [0xb8,0x00,0xa0,0xf3,0x54,0x22,0x69,0x01]

image_sample_cd_cl  v[36:37], [v33, v30, v0, v0, v0], s[60:67], s[68:71] dmask:0x7 dim:SQ_RSRC_IMG_1D_ARRAY d16
// GFX1010: image_sample_cd_cl  v[36:37], [v33, v30, v0, v0, v0], s[60:67], s[68:71] dmask:0x7 dim:SQ_RSRC_IMG_1D_ARRAY d16 ; encoding: [0x22,0x07,0xa4,0xf1,0x21,0x24,0x2f,0x82,0x1e,0x00,0x00,0x00]

image_sample_cd_cl v16, v[24:32], s[60:67], s[40:43] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_cd_cl v16, v[24:32], s[60:67], s[40:43] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0xa4,0xf1,0x18,0x10,0x4f,0x01]

image_sample_cd_cl_g16  v83, [v141, v104, v109, v81, v40, v110, v60], s[12:19], s[8:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_cd_cl_g16  v83, [v141, v104, v109, v81, v40, v110, v60], s[12:19], s[8:11] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3d,0x00,0xa4,0xf1,0x8d,0x53,0x43,0x00,0x68,0x6d,0x51,0x28,0x6e,0x3c,0x00,0x00]

image_sample_cd_cl_g16 v22, v[40:46], s[72:79], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_cd_cl_g16 v22, v[40:46], s[72:79], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0xa4,0xf1,0x28,0x16,0x12,0x00]

image_sample_cd_cl_o  v255, [v53, v63, v40, v32, v103, v54, v255, v27, v21, v28], s[12:19], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1010: image_sample_cd_cl_o  v255, [v53, v63, v40, v32, v103, v54, v255, v27, v21, v28], s[12:19], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x3e,0x02,0xb6,0xf1,0x35,0xff,0xa3,0x00,0x3f,0x28,0x20,0x67,0x36,0xff,0x1b,0x15,0x1c,0x00,0x00,0x00]

image_sample_cd_cl_o v[30:31], v[42:49], s[8:15], s[60:63] dim:SQ_RSRC_IMG_2D glc dlc tfe
// GFX1010: image_sample_cd_cl_o v[30:31], v[42:49], s[8:15], s[60:63] dim:SQ_RSRC_IMG_2D glc dlc tfe ; encoding: [0x88,0x20,0xb5,0xf1,0x2a,0x1e,0xe2,0x01]

image_sample_cd_cl_o_g16  v[47:49], [v5, v109, v77, v94, v140, v66, v118, v57], s[8:15], s[76:79] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
// GFX1010: image_sample_cd_cl_o_g16  v[47:49], [v5, v109, v77, v94, v140, v66, v118, v57], s[8:15], s[76:79] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc ; encoding: [0xbd,0x0b,0xb4,0xf3,0x05,0x2f,0x62,0x02,0x6d,0x4d,0x5e,0x8c,0x42,0x76,0x39,0x00]

image_sample_cd_cl_o_g16 v[42:44], v[248:252], s[32:39], s[56:59] dmask:0xe dim:SQ_RSRC_IMG_2D_ARRAY glc slc r128 a16
// GFX1010: image_sample_cd_cl_o_g16 v[42:44], v[248:252], s[32:39], s[56:59] dmask:0xe dim:SQ_RSRC_IMG_2D_ARRAY glc slc r128 a16 ; encoding: [0x29,0xae,0xb4,0xf3,0xf8,0x2a,0xc8,0x41]

image_sample_cd_g16  v[161:162], [v0, v57, v95, v60, v34, v119], s[76:83], s[16:19] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128
// GFX1010: image_sample_cd_g16  v[161:162], [v0, v57, v95, v60, v34, v119], s[76:83], s[16:19] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128 ; encoding: [0x3d,0xa6,0xa0,0xf3,0x00,0xa1,0x93,0x00,0x39,0x5f,0x3c,0x22,0x77,0x00,0x00,0x00]

image_sample_cd_g16 v67, v[130:132], s[8:15], s[28:31] dim:SQ_RSRC_IMG_1D unorm
// GFX1010: image_sample_cd_g16 v67, v[130:132], s[8:15], s[28:31] dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x01,0x10,0xa0,0xf1,0x82,0x43,0xe2,0x00]

image_sample_cd_o  v3, [v29, v33, v30, v143, v1, v90, v14, v0], s[76:83], s[60:63] dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1010: image_sample_cd_o  v3, [v29, v33, v30, v143, v1, v90, v14, v0], s[76:83], s[60:63] dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x2c,0x80,0xb0,0xf1,0x1d,0x03,0xf3,0x01,0x21,0x1e,0x8f,0x01,0x5a,0x0e,0x00,0x00]

image_sample_cd_o v[26:27], v[8:16], ttmp[8:15], s[72:75] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 tfe
// GFX1010: image_sample_cd_o v[26:27], v[8:16], ttmp[8:15], s[72:75] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 tfe ; encoding: [0x38,0x80,0xb1,0xf1,0x08,0x1a,0x5d,0x02]

image_sample_cd_o_g16  v[59:61], [v33, v20, v133, v87, v4, v108, v0], s[68:75], s[44:47] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_cd_o_g16  v[59:61], [v33, v20, v133, v87, v4, v108, v0], s[68:75], s[44:47] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3d,0x0d,0xb0,0xf1,0x21,0x3b,0x71,0x01,0x14,0x85,0x57,0x04,0x6c,0x00,0x00,0x00]

image_sample_cd_o_g16 v255, v[14:20], s[68:75], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm
// GFX1010: image_sample_cd_o_g16 v255, v[14:20], s[68:75], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm ; encoding: [0x39,0x10,0xb0,0xf1,0x0e,0xff,0xf1,0x01]

image_sample_cl  v[42:43], [v4, v62, v0], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc a16 tfe d16
// GFX1010: image_sample_cl  v[42:43], [v4, v62, v0], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc dlc a16 tfe d16 ; encoding: [0xba,0x10,0x85,0xf2,0x04,0x2a,0x8b,0xc1,0x3e,0x00,0x00,0x00]

image_sample_cl v54, v[58:61], s[56:63], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1010: image_sample_cl v54, v[58:61], s[56:63], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x30,0x00,0x84,0xf0,0x3a,0x36,0x2e,0x02]

image_sample_cl_o  v15, [v54, v43, v0, v0, v0], s[60:67], s[28:31] dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1010: image_sample_cl_o  v15, [v54, v43, v0, v0, v0], s[60:67], s[28:31] dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x2a,0x80,0xc4,0xf0,0x36,0x0f,0xef,0x00,0x2b,0x00,0x00,0x00]

image_sample_cl_o v83, v[7:9], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D a16
// GFX1010: image_sample_cl_o v83, v[7:9], s[28:35], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D a16 ; encoding: [0x08,0x08,0xc4,0xf0,0x07,0x53,0xc7,0x40]

image_sample_d  v200, [v118, v26, v26, v42, v59, v16, v255], ttmp[4:11], s[76:79] dim:SQ_RSRC_IMG_CUBE unorm lwe
// GFX1010: image_sample_d  v200, [v118, v26, v26, v42, v59, v16, v255], ttmp[4:11], s[76:79] dim:SQ_RSRC_IMG_CUBE unorm lwe ; encoding: [0x1c,0x10,0x8a,0xf0,0x76,0xc8,0x7c,0x02,0x1a,0x1a,0x2a,0x3b,0x10,0xff,0x00,0x00]

image_sample_d v14, v[247:254], s[28:35], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1010: image_sample_d v14, v[247:254], s[28:35], s[72:75] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x38,0x84,0x88,0xf0,0xf7,0x0e,0x47,0x02]

image_sample_d_cl  v187, [v82, v255, v76, v60, v255, v42, v121, v0, v0], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_d_cl  v187, [v82, v255, v76, v60, v255, v42, v121, v0, v0], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3c,0x00,0x8c,0xf0,0x52,0xbb,0xce,0x00,0xff,0x4c,0x3c,0xff,0x2a,0x79,0x00,0x00]

image_sample_d_cl v85, v[24:32], s[68:75], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_d_cl v85, v[24:32], s[68:75], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x00,0x8c,0xf0,0x18,0x55,0x11,0x01]

image_sample_d_cl_g16  v[72:73], [v12, v60, v36, v172], ttmp[4:11], s[52:55] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY dlc a16 lwe d16
// GFX1010: image_sample_d_cl_g16  v[72:73], [v12, v60, v36, v172], ttmp[4:11], s[52:55] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY dlc a16 lwe d16 ; encoding: [0xab,0x0f,0x8e,0xf0,0x0c,0x48,0xbc,0xc1,0x3c,0x24,0xac,0x00]

image_sample_d_cl_g16 v53, v[238:244], ttmp[4:11], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_d_cl_g16 v53, v[238:244], ttmp[4:11], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x39,0x00,0x8c,0xf0,0xee,0x35,0x3c,0x02]

image_sample_d_cl_o  v255, [v5, v69, v110, v255, v132], s[52:59], ttmp[8:11] dim:SQ_RSRC_IMG_1D unorm
// GFX1010: image_sample_d_cl_o  v255, [v5, v69, v110, v255, v132], s[52:59], ttmp[8:11] dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x02,0x10,0xcc,0xf0,0x05,0xff,0xad,0x03,0x45,0x6e,0xff,0x84]

image_sample_d_cl_o v24, v[94:103], s[4:11], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128
// GFX1010: image_sample_d_cl_o v24, v[94:103], s[4:11], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc r128 ; encoding: [0x38,0xa0,0xcc,0xf2,0x5e,0x18,0xc1,0x00]

image_sample_d_cl_o_g16  v[246:247], [v0, v127, v12, v14, v106, v78], s[24:31], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe d16
// GFX1010: image_sample_d_cl_o_g16  v[246:247], [v0, v127, v12, v14, v106, v78], s[24:31], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe d16 ; encoding: [0x3d,0x0d,0xce,0xf0,0x00,0xf6,0xa6,0xc1,0x7f,0x0c,0x0e,0x6a,0x4e,0x00,0x00,0x00]

image_sample_d_cl_o_g16 v[50:52], v[68:75], s[56:63], s[68:71] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// GFX1010: image_sample_d_cl_o_g16 v[50:52], v[68:75], s[56:63], s[68:71] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x39,0x03,0xcd,0xf0,0x44,0x32,0x2e,0x02]

image_sample_d_g16  v[53:54], [v93, v64, v91, v5], s[76:83], s[24:27] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc dlc
// GFX1010: image_sample_d_g16  v[53:54], [v93, v64, v91, v5], s[76:83], s[24:27] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc dlc ; encoding: [0xa3,0x36,0x88,0xf2,0x5d,0x35,0xd3,0x00,0x40,0x5b,0x05,0x00]

image_sample_d_g16 v36, v[0:3], s[48:55], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe
// GFX1010: image_sample_d_g16 v36, v[0:3], s[48:55], ttmp[4:7] dim:SQ_RSRC_IMG_2D glc dlc lwe ; encoding: [0x89,0x20,0x8a,0xf0,0x00,0x24,0x8c,0x03]

image_sample_d_o  v61, [v93, v101, v24, v22, v202, v46, v39], s[64:71], s[76:79] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample_d_o  v61, [v93, v101, v24, v22, v202, v46, v39], s[64:71], s[76:79] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x3c,0x02,0xc8,0xf0,0x5d,0x3d,0x70,0x42,0x65,0x18,0x16,0xca,0x2e,0x27,0x00,0x00]

image_sample_d_o v[54:55], v[92:95], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D tfe
// GFX1010: image_sample_d_o v[54:55], v[92:95], s[24:31], s[0:3] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x00,0xc9,0xf0,0x5c,0x36,0x06,0x00]

image_sample_d_o_g16  v90, [v92, v255, v64, v16, v95, v122, v0], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_d_o_g16  v90, [v92, v255, v64, v16, v95, v122, v0], s[56:63], s[24:27] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3d,0x00,0xc8,0xf0,0x5c,0x5a,0xce,0x00,0xff,0x40,0x10,0x5f,0x7a,0x00,0x00,0x00]

image_sample_d_o_g16 v112, v[50:54], s[48:55], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample_d_o_g16 v112, v[50:54], s[48:55], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x39,0x00,0xc8,0xf0,0x32,0x70,0x0c,0x40]

image_sample_l  v[11:13], [v5, v224], s[44:51], s[92:95] dmask:0xd dim:SQ_RSRC_IMG_CUBE a16 tfe lwe d16
// GFX1010: image_sample_l  v[11:13], [v5, v224], s[44:51], s[92:95] dmask:0xd dim:SQ_RSRC_IMG_CUBE a16 tfe lwe d16 ; encoding: [0x1a,0x0d,0x93,0xf0,0x05,0x0b,0xeb,0xc2,0xe0,0x00,0x00,0x00]

image_sample_l v5, v[86:87], s[80:87], s[20:23] dim:SQ_RSRC_IMG_3D glc slc r128 a16 d16
// GFX1010: image_sample_l v5, v[86:87], s[80:87], s[20:23] dim:SQ_RSRC_IMG_3D glc slc r128 a16 d16 ; encoding: [0x10,0xa0,0x90,0xf2,0x56,0x05,0xb4,0xc0]

image_sample_l_o  v158, [v54, v95, v0, v0], s[72:79], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1010: image_sample_l_o  v158, [v54, v95, v0, v0], s[72:79], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x22,0x01,0xd0,0xf0,0x36,0x9e,0x12,0x00,0x5f,0x00,0x00,0x00]

image_sample_l_o v[5:7], v[66:69], s[64:71], ttmp[12:15] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1010: image_sample_l_o v[5:7], v[66:69], s[64:71], ttmp[12:15] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x38,0x0d,0xd0,0xf0,0x42,0x05,0xd0,0x43]

image_sample_lz  v[11:12], [v28, v94, v42], s[68:75], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA slc dlc tfe
// GFX1010: image_sample_lz  v[11:12], [v28, v94, v42], s[68:75], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA slc dlc tfe ; encoding: [0xb2,0x00,0x9d,0xf2,0x1c,0x0b,0x71,0x00,0x5e,0x2a,0x00,0x00]

image_sample_lz v4, v[24:27], s[36:43], s[44:47] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_sample_lz v4, v[24:27], s[36:43], s[44:47] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x38,0x02,0x9c,0xf0,0x18,0x04,0x69,0x01]

image_sample_lz_o  v87, [v104, v12], s[92:99], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
// GFX1010: image_sample_lz_o  v87, [v104, v12], s[92:99], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x02,0x04,0xdc,0xf0,0x68,0x57,0xd7,0x40,0x0c,0x00,0x00,0x00]

image_sample_lz_o v178, v[44:47], s[12:19], s[32:35] dim:SQ_RSRC_IMG_3D r128 lwe d16
// GFX1010: image_sample_lz_o v178, v[44:47], s[12:19], s[32:35] dim:SQ_RSRC_IMG_3D r128 lwe d16 ; encoding: [0x10,0x80,0xde,0xf0,0x2c,0xb2,0x03,0x81]

image_sample_o  v66, [v59, v79, v74], s[68:75], s[24:27] dim:SQ_RSRC_IMG_1D_ARRAY unorm r128
// GFX1010: image_sample_o  v66, [v59, v79, v74], s[68:75], s[24:27] dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 ; encoding: [0x22,0x90,0xc0,0xf0,0x3b,0x42,0xd1,0x00,0x4f,0x4a,0x00,0x00]

image_sample_o v[7:8], v[58:60], s[32:39], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_3D r128 a16
// GFX1010: image_sample_o v[7:8], v[58:60], s[32:39], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_3D r128 a16 ; encoding: [0x10,0x8c,0xc0,0xf0,0x3a,0x07,0xa8,0x41]

image_store v188, [v83, v193, v0, v0], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_store v188, [v83, v193, v0, v0], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x01,0x20,0xf0,0x53,0xbc,0x09,0x00,0xc1,0x00,0x00,0x00]

image_store v86, v[169:172], s[12:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc
// GFX1010: image_store v86, v[169:172], s[12:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc ; encoding: [0xb8,0x00,0x20,0xf0,0xa9,0x56,0x03,0x00]

image_store_mip v32, [v31, v7, v20], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY slc
// GFX1010: image_store_mip v32, [v31, v7, v20], s[8:15] dim:SQ_RSRC_IMG_1D_ARRAY slc ; encoding: [0x22,0x00,0x24,0xf2,0x1f,0x20,0x02,0x00,0x07,0x14,0x00,0x00]

image_store_mip v[90:91], v[19:21], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc a16 tfe lwe d16
// GFX1010: image_store_mip v[90:91], v[19:21], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc a16 tfe lwe d16 ; encoding: [0xb8,0x00,0x27,0xf0,0x13,0x5a,0x0c,0xc0]

image_store_mip_pck v255, [v237, v0], s[4:11] dim:SQ_RSRC_IMG_1D
// GFX1010: image_store_mip_pck v255, [v237, v0], s[4:11] dim:SQ_RSRC_IMG_1D ; encoding: [0x02,0x00,0x2c,0xf0,0xed,0xff,0x01,0x00,0x00,0x00,0x00,0x00]

image_store_mip_pck v[29:30], v[73:75], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 tfe lwe
// GFX1010: image_store_mip_pck v[29:30], v[73:75], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 tfe lwe ; encoding: [0xb8,0x24,0x2f,0xf2,0x49,0x1d,0x00,0x40]

image_store_pck v54, [v49, v8, v24, v0], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1010: image_store_pck v54, [v49, v8, v24, v0], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x3a,0x00,0x28,0xf0,0x31,0x36,0x00,0x00,0x08,0x18,0x00,0x00]

image_store_pck v64, v[116:119], s[56:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
// GFX1010: image_store_pck v64, v[116:119], s[56:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc ; encoding: [0xb8,0x00,0x28,0xf2,0x74,0x40,0x0e,0x00]
