// Each MIMG form of gfx700. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s

image_atomic_add v145, v70, s[48:55] dmask:0x1 r128
// GFX700: image_atomic_add v145, v70, s[48:55] dmask:0x1 r128 ; encoding: [0x00,0x81,0x44,0xf0,0x46,0x91,0x0c,0x00]

image_atomic_and v[32:33], v130, s[60:67] dmask:0x3 glc slc
// GFX700: image_atomic_and v[32:33], v130, s[60:67] dmask:0x3 glc slc ; encoding: [0x00,0x23,0x60,0xf2,0x82,0x20,0x0f,0x00]

image_atomic_cmpswap v[56:59], v175, s[20:27] dmask:0xf unorm
// GFX700: image_atomic_cmpswap v[56:59], v175, s[20:27] dmask:0xf unorm ; encoding: [0x00,0x1f,0x40,0xf0,0xaf,0x38,0x05,0x00]

image_atomic_dec v53, v65, s[12:19] dmask:0x1 glc slc r128 da
// GFX700: image_atomic_dec v53, v65, s[12:19] dmask:0x1 glc slc r128 da ; encoding: [0x00,0xe1,0x70,0xf2,0x41,0x35,0x03,0x00]

image_atomic_fcmpswap v[78:81], v36, s[68:75] dmask:0xf unorm r128 lwe da
// GFX700: image_atomic_fcmpswap v[78:81], v36, s[68:75] dmask:0xf unorm r128 lwe da ; encoding: [0x00,0xdf,0x76,0xf0,0x24,0x4e,0x11,0x00]

image_atomic_fmax v105, v116, s[16:23] dmask:0x1 glc slc lwe
// GFX700: image_atomic_fmax v105, v116, s[16:23] dmask:0x1 glc slc lwe ; encoding: [0x00,0x21,0x7e,0xf2,0x74,0x69,0x04,0x00]

image_atomic_fmin v64, v50, s[52:59] dmask:0x1
// GFX700: image_atomic_fmin v64, v50, s[52:59] dmask:0x1 ; encoding: [0x00,0x01,0x78,0xf0,0x32,0x40,0x0d,0x00]

image_atomic_inc v[178:179], v56, s[56:63] dmask:0x3
// GFX700: image_atomic_inc v[178:179], v56, s[56:63] dmask:0x3 ; encoding: [0x00,0x03,0x6c,0xf0,0x38,0xb2,0x0e,0x00]

image_atomic_or v[120:122], v127, s[32:39] dmask:0x3 tfe
// GFX700: image_atomic_or v[120:122], v127, s[32:39] dmask:0x3 tfe ; encoding: [0x00,0x03,0x65,0xf0,0x7f,0x78,0x08,0x00]

image_atomic_rsub v251, v246, s[52:59] dmask:0x1
// GFX700: image_atomic_rsub v251, v246, s[52:59] dmask:0x1 ; encoding: [0x00,0x01,0x4c,0xf0,0xf6,0xfb,0x0d,0x00]

image_atomic_smax v194, v44, s[60:67] dmask:0x1 lwe
// GFX700: image_atomic_smax v194, v44, s[60:67] dmask:0x1 lwe ; encoding: [0x00,0x01,0x5a,0xf0,0x2c,0xc2,0x0f,0x00]

image_atomic_smin v37, v22, s[0:7] dmask:0x1
// GFX700: image_atomic_smin v37, v22, s[0:7] dmask:0x1 ; encoding: [0x00,0x01,0x50,0xf0,0x16,0x25,0x00,0x00]

image_atomic_sub v[249:250], v6, s[88:95] dmask:0x3 r128 lwe da
// GFX700: image_atomic_sub v[249:250], v6, s[88:95] dmask:0x3 r128 lwe da ; encoding: [0x00,0xc3,0x4a,0xf0,0x06,0xf9,0x16,0x00]

image_atomic_swap v48, v108, s[0:7] dmask:0x1
// GFX700: image_atomic_swap v48, v108, s[0:7] dmask:0x1 ; encoding: [0x00,0x01,0x3c,0xf0,0x6c,0x30,0x00,0x00]

image_atomic_umax v[224:225], v106, ttmp[0:7] dmask:0x3 r128 da
// GFX700: image_atomic_umax v[224:225], v106, ttmp[0:7] dmask:0x3 r128 da ; encoding: [0x00,0xc3,0x5c,0xf0,0x6a,0xe0,0x1c,0x00]

image_atomic_umin v[59:60], v39, s[44:51] dmask:0x3 r128
// GFX700: image_atomic_umin v[59:60], v39, s[44:51] dmask:0x3 r128 ; encoding: [0x00,0x83,0x54,0xf0,0x27,0x3b,0x0b,0x00]

image_atomic_xor v49, v253, s[44:51] dmask:0x1 slc da
// GFX700: image_atomic_xor v49, v253, s[44:51] dmask:0x1 slc da ; encoding: [0x00,0x41,0x68,0xf2,0xfd,0x31,0x0b,0x00]

image_gather4 v[72:75], v64, s[24:31], ttmp[0:3] dmask:0x1 lwe da
// GFX700: image_gather4 v[72:75], v64, s[24:31], ttmp[0:3] dmask:0x1 lwe da ; encoding: [0x00,0x41,0x02,0xf1,0x40,0x48,0x86,0x03]

image_gather4_b v[74:77], v[76:77], s[72:79], s[28:31] dmask:0x2 lwe
// GFX700: image_gather4_b v[74:77], v[76:77], s[72:79], s[28:31] dmask:0x2 lwe ; encoding: [0x00,0x02,0x16,0xf1,0x4c,0x4a,0xf2,0x00]

image_gather4_b_cl v[67:70], v[54:55], s[36:43], s[36:39] dmask:0x8 unorm slc lwe
// GFX700: image_gather4_b_cl v[67:70], v[54:55], s[36:43], s[36:39] dmask:0x8 unorm slc lwe ; encoding: [0x00,0x18,0x1a,0xf3,0x36,0x43,0x29,0x01]

image_gather4_b_cl_o v[20:24], v[191:193], s[12:19], s[40:43] dmask:0x1 r128 tfe
// GFX700: image_gather4_b_cl_o v[20:24], v[191:193], s[12:19], s[40:43] dmask:0x1 r128 tfe ; encoding: [0x00,0x81,0x59,0xf1,0xbf,0x14,0x43,0x01]

image_gather4_b_o v[64:67], v[24:26], s[76:83], s[28:31] dmask:0x1 slc r128
// GFX700: image_gather4_b_o v[64:67], v[24:26], s[76:83], s[28:31] dmask:0x1 slc r128 ; encoding: [0x00,0x81,0x54,0xf3,0x18,0x40,0xf3,0x00]

image_gather4_c v[40:43], v[28:29], s[4:11], s[72:75] dmask:0x2 slc
// GFX700: image_gather4_c v[40:43], v[28:29], s[4:11], s[72:75] dmask:0x2 slc ; encoding: [0x00,0x02,0x20,0xf3,0x1c,0x28,0x41,0x02]

image_gather4_c_b v[92:95], v[242:244], s[48:55], s[4:7] dmask:0x8 glc
// GFX700: image_gather4_c_b v[92:95], v[242:244], s[48:55], s[4:7] dmask:0x8 glc ; encoding: [0x00,0x28,0x34,0xf1,0xf2,0x5c,0x2c,0x00]

image_gather4_c_b_cl v[4:7], v[58:60], s[44:51], s[76:79] dmask:0x4 unorm
// GFX700: image_gather4_c_b_cl v[4:7], v[58:60], s[44:51], s[76:79] dmask:0x4 unorm ; encoding: [0x00,0x14,0x38,0xf1,0x3a,0x04,0x6b,0x02]

image_gather4_c_b_cl_o v[80:83], v[140:143], s[52:59], s[68:71] dmask:0x2
// GFX700: image_gather4_c_b_cl_o v[80:83], v[140:143], s[52:59], s[68:71] dmask:0x2 ; encoding: [0x00,0x02,0x78,0xf1,0x8c,0x50,0x2d,0x02]

image_gather4_c_b_o v[14:17], v[40:43], s[56:63], s[0:3] dmask:0x8 r128
// GFX700: image_gather4_c_b_o v[14:17], v[40:43], s[56:63], s[0:3] dmask:0x8 r128 ; encoding: [0x00,0x88,0x74,0xf1,0x28,0x0e,0x0e,0x00]

image_gather4_c_cl v[64:68], v[62:63], s[48:55], s[56:59] dmask:0x8 unorm glc tfe lwe
// GFX700: image_gather4_c_cl v[64:68], v[62:63], s[48:55], s[56:59] dmask:0x8 unorm glc tfe lwe ; encoding: [0x00,0x38,0x27,0xf1,0x3e,0x40,0xcc,0x01]

image_gather4_c_cl_o v[36:39], v[58:60], s[32:39], s[20:23] dmask:0x1 slc
// GFX700: image_gather4_c_cl_o v[36:39], v[58:60], s[32:39], s[20:23] dmask:0x1 slc ; encoding: [0x00,0x01,0x64,0xf3,0x3a,0x24,0xa8,0x00]

image_gather4_c_l v[52:56], v[94:95], s[12:19], s[64:67] dmask:0x4 unorm r128 tfe
// GFX700: image_gather4_c_l v[52:56], v[94:95], s[12:19], s[64:67] dmask:0x4 unorm r128 tfe ; encoding: [0x00,0x94,0x31,0xf1,0x5e,0x34,0x03,0x02]

image_gather4_c_l_o v[16:19], v[22:24], s[56:63], s[56:59] dmask:0x2 r128
// GFX700: image_gather4_c_l_o v[16:19], v[22:24], s[56:63], s[56:59] dmask:0x2 r128 ; encoding: [0x00,0x82,0x70,0xf1,0x16,0x10,0xce,0x01]

image_gather4_c_lz v[62:66], v[0:1], s[44:51], s[52:55] dmask:0x8 glc slc tfe
// GFX700: image_gather4_c_lz v[62:66], v[0:1], s[44:51], s[52:55] dmask:0x8 glc slc tfe ; encoding: [0x00,0x28,0x3d,0xf3,0x00,0x3e,0xab,0x01]

image_gather4_c_lz_o v[12:15], v[86:88], ttmp[0:7], s[72:75] dmask:0x2 unorm lwe
// GFX700: image_gather4_c_lz_o v[12:15], v[86:88], ttmp[0:7], s[72:75] dmask:0x2 unorm lwe ; encoding: [0x00,0x12,0x7e,0xf1,0x56,0x0c,0x5c,0x02]

image_gather4_c_o v[60:63], v[16:18], s[56:63], s[84:87] dmask:0x1 glc slc
// GFX700: image_gather4_c_o v[60:63], v[16:18], s[56:63], s[84:87] dmask:0x1 glc slc ; encoding: [0x00,0x21,0x60,0xf3,0x10,0x3c,0xae,0x02]

image_gather4_cl v[90:93], v78, s[28:35], s[100:103] dmask:0x2
// GFX700: image_gather4_cl v[90:93], v78, s[28:35], s[100:103] dmask:0x2 ; encoding: [0x00,0x02,0x04,0xf1,0x4e,0x5a,0x27,0x03]

image_gather4_cl_o v[94:97], v[128:129], s[36:43], ttmp[4:7] dmask:0x2 unorm
// GFX700: image_gather4_cl_o v[94:97], v[128:129], s[36:43], ttmp[4:7] dmask:0x2 unorm ; encoding: [0x00,0x12,0x44,0xf1,0x80,0x5e,0xa9,0x03]

image_gather4_l v[90:93], v116, s[92:99], s[60:63] dmask:0x8 da
// GFX700: image_gather4_l v[90:93], v116, s[92:99], s[60:63] dmask:0x8 da ; encoding: [0x00,0x48,0x10,0xf1,0x74,0x5a,0xf7,0x01]

image_gather4_l_o v[30:33], v[20:21], s[12:19], ttmp[4:7] dmask:0x1 glc
// GFX700: image_gather4_l_o v[30:33], v[20:21], s[12:19], ttmp[4:7] dmask:0x1 glc ; encoding: [0x00,0x21,0x50,0xf1,0x14,0x1e,0xa3,0x03]

image_gather4_lz v[121:125], v116, s[12:19], s[48:51] dmask:0x8 tfe
// GFX700: image_gather4_lz v[121:125], v116, s[12:19], s[48:51] dmask:0x8 tfe ; encoding: [0x00,0x08,0x1d,0xf1,0x74,0x79,0x83,0x01]

image_gather4_lz_o v[58:61], v[56:57], ttmp[0:7], s[12:15] dmask:0x8 slc da
// GFX700: image_gather4_lz_o v[58:61], v[56:57], ttmp[0:7], s[12:15] dmask:0x8 slc da ; encoding: [0x00,0x48,0x5c,0xf3,0x38,0x3a,0x7c,0x00]

image_gather4_o v[0:3], v[175:176], s[44:51], s[48:51] dmask:0x1 unorm r128 lwe da
// GFX700: image_gather4_o v[0:3], v[175:176], s[44:51], s[48:51] dmask:0x1 unorm r128 lwe da ; encoding: [0x00,0xd1,0x42,0xf1,0xaf,0x00,0x8b,0x01]

image_get_lod v62, v93, s[64:71], s[68:71]
// GFX700: image_get_lod v62, v93, s[64:71], s[68:71] ; encoding: [0x00,0x00,0x80,0xf1,0x5d,0x3e,0x30,0x02]

image_get_resinfo v245, v106, s[20:27]
// GFX700: image_get_resinfo v245, v106, s[20:27]  ; encoding: [0x00,0x00,0x38,0xf0,0x6a,0xf5,0x05,0x00]

image_load v[241:242], v37, s[68:75] dmask:0x1 glc tfe
// GFX700: image_load v[241:242], v37, s[68:75] dmask:0x1 glc tfe ; encoding: [0x00,0x21,0x01,0xf0,0x25,0xf1,0x11,0x00]

image_load_mip v1, v74, s[24:31] unorm lwe
// GFX700: image_load_mip v1, v74, s[24:31] unorm lwe ; encoding: [0x00,0x10,0x06,0xf0,0x4a,0x01,0x06,0x00]

image_load_mip_pck v255, v28, s[84:91] unorm
// GFX700: image_load_mip_pck v255, v28, s[84:91] unorm ; encoding: [0x00,0x10,0x10,0xf0,0x1c,0xff,0x15,0x00]

image_load_mip_pck_sgn v[10:12], v25, s[52:59] dmask:0xd
// GFX700: image_load_mip_pck_sgn v[10:12], v25, s[52:59] dmask:0xd ; encoding: [0x00,0x0d,0x14,0xf0,0x19,0x0a,0x0d,0x00]

image_load_pck v49, v255, s[8:15]
// GFX700: image_load_pck v49, v255, s[8:15]       ; encoding: [0x00,0x00,0x08,0xf0,0xff,0x31,0x02,0x00]

image_load_pck_sgn v24, v82, s[8:15] r128 lwe
// GFX700: image_load_pck_sgn v24, v82, s[8:15] r128 lwe ; encoding: [0x00,0x80,0x0e,0xf0,0x52,0x18,0x02,0x00]

image_sample v244, v92, s[4:11], s[56:59] lwe
// GFX700: image_sample v244, v92, s[4:11], s[56:59] lwe ; encoding: [0x00,0x00,0x82,0xf0,0x5c,0xf4,0xc1,0x01]

image_sample_b v171, v[48:49], s[0:7], s[32:35] r128
// GFX700: image_sample_b v171, v[48:49], s[0:7], s[32:35] r128 ; encoding: [0x00,0x80,0x94,0xf0,0x30,0xab,0x00,0x01]

image_sample_b_cl v9, v[111:112], s[76:83], s[36:39] slc
// GFX700: image_sample_b_cl v9, v[111:112], s[76:83], s[36:39] slc ; encoding: [0x00,0x00,0x98,0xf2,0x6f,0x09,0x33,0x01]

image_sample_b_cl_o v[92:93], v[66:68], s[4:11], s[0:3] tfe da
// GFX700: image_sample_b_cl_o v[92:93], v[66:68], s[4:11], s[0:3] tfe da ; encoding: [0x00,0x40,0xd9,0xf0,0x42,0x5c,0x01,0x00]

image_sample_b_o v[36:37], v[52:54], s[56:63], s[48:51] dmask:0x8 tfe
// GFX700: image_sample_b_o v[36:37], v[52:54], s[56:63], s[48:51] dmask:0x8 tfe ; encoding: [0x00,0x08,0xd5,0xf0,0x34,0x24,0x8e,0x01]

image_sample_c v[61:62], v[38:39], s[4:11], s[4:7] dmask:0x6 da
// GFX700: image_sample_c v[61:62], v[38:39], s[4:11], s[4:7] dmask:0x6 da ; encoding: [0x00,0x46,0xa0,0xf0,0x26,0x3d,0x21,0x00]

image_sample_c_b v72, v[72:74], s[72:79], s[24:27] da
// GFX700: image_sample_c_b v72, v[72:74], s[72:79], s[24:27] da ; encoding: [0x00,0x40,0xb4,0xf0,0x48,0x48,0xd2,0x00]

image_sample_c_b_cl v107, v[208:210], s[16:23], s[52:55]
// GFX700: image_sample_c_b_cl v107, v[208:210], s[16:23], s[52:55] ; encoding: [0x00,0x00,0xb8,0xf0,0xd0,0x6b,0xa4,0x01]

image_sample_c_b_cl_o v28, v[48:51], s[12:19], s[8:11] slc
// GFX700: image_sample_c_b_cl_o v28, v[48:51], s[12:19], s[8:11] slc ; encoding: [0x00,0x00,0xf8,0xf2,0x30,0x1c,0x43,0x00]

image_sample_c_b_o v148, v[107:110], s[20:27], s[24:27]
// GFX700: image_sample_c_b_o v148, v[107:110], s[20:27], s[24:27] ; encoding: [0x00,0x00,0xf4,0xf0,0x6b,0x94,0xc5,0x00]

image_sample_c_cd v85, v[28:30], s[12:19], s[16:19]
// GFX700: image_sample_c_cd v85, v[28:30], s[12:19], s[16:19] ; encoding: [0x00,0x00,0xa8,0xf1,0x1c,0x55,0x83,0x00]

image_sample_c_cd_cl v[136:137], v[36:38], s[12:19], s[68:71] dmask:0xc slc
// GFX700: image_sample_c_cd_cl v[136:137], v[36:38], s[12:19], s[68:71] dmask:0xc slc ; encoding: [0x00,0x0c,0xac,0xf3,0x24,0x88,0x23,0x02]

image_sample_c_cd_cl_o v3, v[209:212], s[40:47], s[72:75]
// GFX700: image_sample_c_cd_cl_o v3, v[209:212], s[40:47], s[72:75] ; encoding: [0x00,0x00,0xbc,0xf1,0xd1,0x03,0x4a,0x02]

image_sample_c_cd_o v40, v[94:97], s[8:15], s[16:19] dmask:0x2
// GFX700: image_sample_c_cd_o v40, v[94:97], s[8:15], s[16:19] dmask:0x2 ; encoding: [0x00,0x02,0xb8,0xf1,0x5e,0x28,0x82,0x00]

image_sample_c_cl v86, v[62:63], s[60:67], s[88:91]
// GFX700: image_sample_c_cl v86, v[62:63], s[60:67], s[88:91] ; encoding: [0x00,0x00,0xa4,0xf0,0x3e,0x56,0xcf,0x02]

image_sample_c_cl_o v255, v[40:42], s[4:11], ttmp[8:11]
// GFX700: image_sample_c_cl_o v255, v[40:42], s[4:11], ttmp[8:11] ; encoding: [0x00,0x00,0xe4,0xf0,0x28,0xff,0xc1,0x03]

image_sample_c_d v90, v[32:34], s[28:35], s[68:71] r128
// GFX700: image_sample_c_d v90, v[32:34], s[28:35], s[68:71] r128 ; encoding: [0x00,0x80,0xa8,0xf0,0x20,0x5a,0x27,0x02]

image_sample_c_d_cl v81, v[170:172], s[72:79], s[64:67]
// GFX700: image_sample_c_d_cl v81, v[170:172], s[72:79], s[64:67] ; encoding: [0x00,0x00,0xac,0xf0,0xaa,0x51,0x12,0x02]

image_sample_c_d_cl_o v92, v[99:102], s[28:35], s[4:7] slc
// GFX700: image_sample_c_d_cl_o v92, v[99:102], s[28:35], s[4:7] slc ; encoding: [0x00,0x00,0xec,0xf2,0x63,0x5c,0x27,0x00]

image_sample_c_d_o v255, v[24:27], s[0:7], s[56:59]
// GFX700: image_sample_c_d_o v255, v[24:27], s[0:7], s[56:59] ; encoding: [0x00,0x00,0xe8,0xf0,0x18,0xff,0xc0,0x01]

image_sample_c_l v41, v[76:77], s[80:87], s[56:59]
// GFX700: image_sample_c_l v41, v[76:77], s[80:87], s[56:59] ; encoding: [0x00,0x00,0xb0,0xf0,0x4c,0x29,0xd4,0x01]

image_sample_c_l_o v82, v[200:202], s[20:27], s[60:63] unorm glc slc
// GFX700: image_sample_c_l_o v82, v[200:202], s[20:27], s[60:63] unorm glc slc ; encoding: [0x00,0x30,0xf0,0xf2,0xc8,0x52,0xe5,0x01]

image_sample_c_lz v[24:26], v[243:244], s[64:71], s[60:63] dmask:0xe da
// GFX700: image_sample_c_lz v[24:26], v[243:244], s[64:71], s[60:63] dmask:0xe da ; encoding: [0x00,0x4e,0xbc,0xf0,0xf3,0x18,0xf0,0x01]

image_sample_c_lz_o v54, v[163:165], s[36:43], s[0:3] glc slc
// GFX700: image_sample_c_lz_o v54, v[163:165], s[36:43], s[0:3] glc slc ; encoding: [0x00,0x20,0xfc,0xf2,0xa3,0x36,0x09,0x00]

image_sample_c_o v[55:57], v[50:52], s[8:15], s[4:7] dmask:0xb
// GFX700: image_sample_c_o v[55:57], v[50:52], s[8:15], s[4:7] dmask:0xb ; encoding: [0x00,0x0b,0xe0,0xf0,0x32,0x37,0x22,0x00]

image_sample_cd v34, v[84:85], s[36:43], s[44:47]
// GFX700: image_sample_cd v34, v[84:85], s[36:43], s[44:47] ; encoding: [0x00,0x00,0xa0,0xf1,0x54,0x22,0x69,0x01]

image_sample_cd_cl v16, v[24:25], s[60:67], s[40:43]
// GFX700: image_sample_cd_cl v16, v[24:25], s[60:67], s[40:43] ; encoding: [0x00,0x00,0xa4,0xf1,0x18,0x10,0x4f,0x01]

image_sample_cd_cl_o v30, v[42:44], s[8:15], s[60:63] unorm r128 da
// GFX700: image_sample_cd_cl_o v30, v[42:44], s[8:15], s[60:63] unorm r128 da ; encoding: [0x00,0xd0,0xb4,0xf1,0x2a,0x1e,0xe2,0x01]

image_sample_cd_o v[26:27], v[8:10], ttmp[4:11], s[72:75] tfe da
// GFX700: image_sample_cd_o v[26:27], v[8:10], ttmp[4:11], s[72:75] tfe da ; encoding: [0x00,0x40,0xb1,0xf1,0x08,0x1a,0x5d,0x02]

image_sample_cl v207, v93, s[44:51], s[68:71] lwe
// GFX700: image_sample_cl v207, v93, s[44:51], s[68:71] lwe ; encoding: [0x00,0x00,0x86,0xf0,0x5d,0xcf,0x2b,0x02]

image_sample_cl_o v62, v[66:67], s[4:11], s[48:51]
// GFX700: image_sample_cl_o v62, v[66:67], s[4:11], s[48:51] ; encoding: [0x00,0x00,0xc4,0xf0,0x42,0x3e,0x81,0x01]

image_sample_d v[14:15], v[247:248], s[28:35], s[72:75] dmask:0x4 tfe
// GFX700: image_sample_d v[14:15], v[247:248], s[28:35], s[72:75] dmask:0x4 tfe ; encoding: [0x00,0x04,0x89,0xf0,0xf7,0x0e,0x47,0x02]

image_sample_d_cl v85, v[24:25], s[68:75], s[32:35]
// GFX700: image_sample_d_cl v85, v[24:25], s[68:75], s[32:35] ; encoding: [0x00,0x00,0x8c,0xf0,0x18,0x55,0x11,0x01]

image_sample_d_cl_o v[24:25], v[94:96], s[4:11], s[24:27] r128 tfe
// GFX700: image_sample_d_cl_o v[24:25], v[94:96], s[4:11], s[24:27] r128 tfe ; encoding: [0x00,0x80,0xcd,0xf0,0x5e,0x18,0xc1,0x00]

image_sample_d_o v54, v[92:94], s[24:31], s[0:3] da
// GFX700: image_sample_d_o v54, v[92:94], s[24:31], s[0:3] da ; encoding: [0x00,0x40,0xc8,0xf0,0x5c,0x36,0x06,0x00]

image_sample_l v60, v87, s[48:55], s[100:103] lwe
// GFX700: image_sample_l v60, v87, s[48:55], s[100:103] lwe ; encoding: [0x00,0x00,0x92,0xf0,0x57,0x3c,0x2c,0x03]

image_sample_l_o v36, v[40:41], s[32:39], s[32:35] r128
// GFX700: image_sample_l_o v36, v[40:41], s[32:39], s[32:35] r128 ; encoding: [0x00,0x80,0xd0,0xf0,0x28,0x24,0x08,0x01]

image_sample_lz v4, v24, s[36:43], s[44:47] dmask:0x2
// GFX700: image_sample_lz v4, v24, s[36:43], s[44:47] dmask:0x2 ; encoding: [0x00,0x02,0x9c,0xf0,0x18,0x04,0x69,0x01]

image_sample_lz_o v[10:13], v[58:59], s[20:27], s[40:43] dmask:0xf lwe
// GFX700: image_sample_lz_o v[10:13], v[58:59], s[20:27], s[40:43] dmask:0xf lwe ; encoding: [0x00,0x0f,0xde,0xf0,0x3a,0x0a,0x45,0x01]

image_sample_o v62, v[140:141], s[56:63], s[16:19] dmask:0x2 unorm
// GFX700: image_sample_o v62, v[140:141], s[56:63], s[16:19] dmask:0x2 unorm ; encoding: [0x00,0x12,0xc0,0xf0,0x8c,0x3e,0x8e,0x00]

image_store v86, v169, s[12:19]
// GFX700: image_store v86, v169, s[12:19]         ; encoding: [0x00,0x00,0x20,0xf0,0xa9,0x56,0x03,0x00]

image_store_mip v15, v112, s[88:95]
// GFX700: image_store_mip v15, v112, s[88:95]     ; encoding: [0x00,0x00,0x24,0xf0,0x70,0x0f,0x16,0x00]

image_store_mip_pck v[130:131], v243, s[28:35] glc slc tfe lwe
// GFX700: image_store_mip_pck v[130:131], v243, s[28:35] glc slc tfe lwe ; encoding: [0x00,0x20,0x2f,0xf2,0xf3,0x82,0x07,0x00]

image_store_pck v64, v116, s[56:63]
// GFX700: image_store_pck v64, v116, s[56:63]     ; encoding: [0x00,0x00,0x28,0xf0,0x74,0x40,0x0e,0x00]
