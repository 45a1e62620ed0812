// Each MIMG form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

image_atomic_add_flt v0, [v47, v70], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY th:TH_ATOMIC_NT scope:SCOPE_SE a16
// GFX1200: image_atomic_add_flt v0, [v47, v70], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY th:TH_ATOMIC_NT scope:SCOPE_SE a16 ; encoding: [0x45,0xc0,0x60,0xd0,0x00,0x08,0x24,0x00,0x2f,0x46,0x00,0x00]

image_atomic_add_uint v[32:33], [v71, v113, v8, v103], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_atomic_add_uint v[32:33], [v71, v113, v8, v103], s[36:43] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x00,0xc3,0xd0,0x20,0x48,0x00,0x00,0x47,0x71,0x08,0x67]

image_atomic_and v48, [v51, v83], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY th:TH_ATOMIC_RETURN
// GFX1200: image_atomic_and v48, [v51, v83], s[48:55] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY th:TH_ATOMIC_RETURN ; encoding: [0x04,0x80,0x44,0xd0,0x30,0x60,0x10,0x00,0x33,0x53,0x00,0x00]

image_atomic_cmpswap v[0:1], [v255, v75, v30, v29], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_atomic_cmpswap v[0:1], [v255, v75, v30, v29], s[68:75] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0xc0,0xc2,0xd0,0x00,0x88,0x00,0x00,0xff,0x4b,0x1e,0x1d]

image_atomic_dec_uint v44, [v30, v25], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV a16
// GFX1200: image_atomic_dec_uint v44, [v30, v25], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV a16 ; encoding: [0x47,0x80,0x45,0xd0,0x2c,0x70,0x38,0x00,0x1e,0x19,0x00,0x00]

image_atomic_inc_uint v[199:200], [v34, v51], s[12:19] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA a16
// GFX1200: image_atomic_inc_uint v[199:200], [v34, v51], s[12:19] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA a16 ; encoding: [0x46,0x40,0xc5,0xd0,0xc7,0x18,0x00,0x00,0x22,0x33,0x00,0x00]

image_atomic_max_flt v[37:38], [v8, v163], ttmp[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY th:TH_ATOMIC_RETURN scope:SCOPE_DEV
// GFX1200: image_atomic_max_flt v[37:38], [v8, v163], ttmp[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY th:TH_ATOMIC_RETURN scope:SCOPE_DEV ; encoding: [0x04,0x40,0xe1,0xd0,0x25,0xd8,0x18,0x00,0x08,0xa3,0x00,0x00]

image_atomic_max_int v[16:18], [v131, v105, v2, v125], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// GFX1200: image_atomic_max_int v[16:18], [v131, v105, v2, v125], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x07,0x00,0xc4,0xd0,0x10,0x00,0x80,0x00,0x83,0x69,0x02,0x7d]

image_atomic_max_uint v69, [v56, v255, v131, v32], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1200: image_atomic_max_uint v69, [v56, v255, v131, v32], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x17,0x40,0x44,0xd0,0x45,0x58,0x00,0x00,0x38,0xff,0x83,0x20]

image_atomic_min_flt v10, [v18, v206, v44, v29], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_atomic_min_flt v10, [v18, v206, v44, v29], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x00,0x61,0xd0,0x0a,0x70,0x00,0x00,0x12,0xce,0x2c,0x1d]

image_atomic_min_int v[91:93], [v38, v152, v22], s[44:51] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA tfe
// GFX1200: image_atomic_min_int v[91:93], [v38, v152, v22], s[44:51] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA tfe ; encoding: [0x06,0x80,0xc3,0xd0,0x5b,0x58,0x80,0x00,0x26,0x98,0x16,0x00]

image_atomic_min_uint v0, [v123, v75, v84], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_3D scope:SCOPE_SYS r128
// GFX1200: image_atomic_min_uint v0, [v123, v75, v84], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_3D scope:SCOPE_SYS r128 ; encoding: [0x12,0xc0,0x43,0xd0,0x00,0x38,0x0c,0x00,0x7b,0x4b,0x54,0x00]

image_atomic_or v9, [v66, v63, v87, v22], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_atomic_or v9, [v66, v63, v87, v22], s[60:67] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0xc0,0x44,0xd0,0x09,0x78,0x00,0x00,0x42,0x3f,0x57,0x16]

image_atomic_pk_add_bf16 v37, [v27, v136, v86], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY
// GFX1200: image_atomic_pk_add_bf16 v37, [v27, v136, v86], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0xc0,0x61,0xd0,0x25,0x00,0x00,0x00,0x1b,0x88,0x56,0x00]

image_atomic_pk_add_f16 v[20:21], [v247, v112, v26], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_CUBE scope:SCOPE_DEV r128
// GFX1200: image_atomic_pk_add_f16 v[20:21], [v247, v112, v26], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_CUBE scope:SCOPE_DEV r128 ; encoding: [0x13,0x80,0xe1,0xd0,0x14,0x10,0x08,0x00,0xf7,0x70,0x1a,0x00]

image_atomic_sub_uint v50, [v38, v40, v66], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY th:TH_ATOMIC_RETURN scope:SCOPE_SE r128
// GFX1200: image_atomic_sub_uint v50, [v38, v40, v66], s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY th:TH_ATOMIC_RETURN scope:SCOPE_SE r128 ; encoding: [0x15,0x40,0x43,0xd0,0x32,0x90,0x14,0x00,0x26,0x28,0x42,0x00]

image_atomic_swap v58, [v110, v247, v46, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_ATOMIC_NT
// GFX1200: image_atomic_swap v58, [v110, v247, v46, v255], s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_ATOMIC_NT ; encoding: [0x07,0x80,0x42,0xd0,0x3a,0x88,0x20,0x00,0x6e,0xf7,0x2e,0xff]

image_atomic_xor v[86:87], [v79, v3], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_CUBE r128 a16
// GFX1200: image_atomic_xor v[86:87], [v79, v3], s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_CUBE r128 a16 ; encoding: [0x53,0x00,0xc5,0xd0,0x56,0x30,0x00,0x00,0x4f,0x03,0x00,0x00]

image_bvh64_intersect_ray v[115:118], [v[94:95], v0, v[244:246], v[34:36], v[0:2]], s[20:23]
// GFX1200: image_bvh64_intersect_ray v[115:118], [v[94:95], v0, v[244:246], v[34:36], v[0:2]], s[20:23] ; encoding: [0x10,0x80,0xc6,0xd3,0x73,0x28,0x00,0x00,0x5e,0x00,0xf4,0x22]

image_bvh8_intersect_ray v[54:63], [v[102:103], v[94:95], v[0:2], v[64:66], v3], s[40:43]
// GFX1200: image_bvh8_intersect_ray v[54:63], [v[102:103], v[94:95], v[0:2], v[64:66], v3], s[40:43] ; encoding: [0x10,0x40,0xe0,0xd3,0x36,0x50,0x00,0x03,0x66,0x5e,0x00,0x40]

image_bvh_dual_intersect_ray v[102:111], [v[64:65], v[94:95], v[60:62], v[58:60], v[42:43]], s[4:7]
// GFX1200: image_bvh_dual_intersect_ray v[102:111], [v[64:65], v[94:95], v[60:62], v[58:60], v[42:43]], s[4:7] ; encoding: [0x10,0x00,0xe0,0xd3,0x66,0x08,0x00,0x2a,0x40,0x5e,0x3c,0x3a]

image_bvh_intersect_ray v[162:165], [v78, v64, v[108:110], v[68:70], v[0:2]], s[40:43]
// GFX1200: image_bvh_intersect_ray v[162:165], [v78, v64, v[108:110], v[68:70], v[0:2]], s[40:43] ; encoding: [0x10,0x40,0xc6,0xd3,0xa2,0x50,0x00,0x00,0x4e,0x40,0x6c,0x44]

image_gather4 v[18:21], [v62, v183, v37], s[36:43], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA
// GFX1200: image_gather4 v[18:21], [v62, v183, v37], s[36:43], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x06,0xc0,0x8b,0xe4,0x12,0x48,0x00,0x06,0x3e,0xb7,0x25,0x00]

image_gather4_b v[88:91], [v44, v55], s[12:19], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_1D
// GFX1200: image_gather4_b v[88:91], [v44, v55], s[12:19], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x4c,0xe4,0x58,0x18,0x00,0x0a,0x2c,0x37,0x00,0x00]

image_gather4_b_cl v[54:58], [v74, v46, v255, v[3:4]], s[76:83], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_3D th:TH_LOAD_HT r128 tfe lwe
// GFX1200: image_gather4_b_cl v[54:58], [v74, v46, v255, v[3:4]], s[76:83], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_3D th:TH_LOAD_HT r128 tfe lwe ; encoding: [0x1a,0x40,0x18,0xe5,0x36,0x99,0x20,0x0c,0x4a,0x2e,0xff,0x03]

image_gather4_c v[24:25], [v72, v86], s[24:31], ttmp[4:7] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 d16
// GFX1200: image_gather4_c v[24:25], [v72, v86], s[24:31], ttmp[4:7] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 d16 ; encoding: [0x60,0xc0,0x4c,0xe4,0x18,0x30,0x00,0x38,0x48,0x56,0x00,0x00]

image_gather4_c_b v[10:13], [v91, v50, v25, v[9:10]], s[48:55], s[40:43] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_LU
// GFX1200: image_gather4_c_b v[10:13], [v91, v50, v25, v[9:10]], s[48:55], s[40:43] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_LU ; encoding: [0x06,0x00,0x19,0xe5,0x0a,0x60,0x30,0x14,0x5b,0x32,0x19,0x09]

image_gather4_c_b_cl v[242:245], [v21, v73, v255, v[53:54]], s[72:79], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_BYPASS scope:SCOPE_SYS r128 a16
// GFX1200: image_gather4_c_b_cl v[242:245], [v21, v73, v255, v[53:54]], s[72:79], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_BYPASS scope:SCOPE_SYS r128 a16 ; encoding: [0x57,0x40,0x99,0xe4,0xf2,0x90,0x3c,0x08,0x15,0x49,0xff,0x35]

image_gather4_c_cl v[40:41], [v193, v49, v0, v42], s[48:55], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY lwe d16
// GFX1200: image_gather4_c_cl v[40:41], [v193, v49, v0, v42], s[48:55], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY lwe d16 ; encoding: [0x24,0x80,0x98,0xe4,0x28,0x61,0x00,0x02,0xc1,0x31,0x00,0x2a]

image_gather4_c_l v[92:93], [v70, v244, v255], s[24:31], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D a16 lwe d16
// GFX1200: image_gather4_c_l v[92:93], [v70, v244, v255], s[24:31], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D a16 lwe d16 ; encoding: [0x61,0xc0,0x18,0xe6,0x5c,0x31,0x00,0x00,0x46,0xf4,0xff,0x00]

image_gather4_c_lz v[108:112], [v47, v67], s[4:11], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_DEV r128 tfe
// GFX1200: image_gather4_c_lz v[108:112], [v47, v67], s[4:11], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_DEV r128 tfe ; encoding: [0x18,0x20,0x4d,0xe4,0x6c,0x08,0x08,0x14,0x2f,0x43,0x00,0x00]

image_gather4_c_lz_o v[84:87], [v249, v178, v255, v119], s[72:79], s[28:31] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm lwe
// GFX1200: image_gather4_c_lz_o v[84:87], [v249, v178, v255, v119], s[72:79], s[28:31] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm lwe ; encoding: [0x01,0xe0,0x8d,0xe4,0x54,0x91,0x00,0x0e,0xf9,0xb2,0xff,0x77]

image_gather4_cl v[124:127], [v255, v72, v113], s[4:11], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm
// GFX1200: image_gather4_cl v[124:127], [v255, v72, v113], s[4:11], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm ; encoding: [0x04,0x20,0x58,0xe4,0x7c,0x08,0x00,0x1e,0xff,0x48,0x71,0x00]

image_gather4_l v[49:53], [v1, v38], s[20:27], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT tfe
// GFX1200: image_gather4_l v[49:53], [v1, v38], s[20:27], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT tfe ; encoding: [0x08,0x00,0x0c,0xe5,0x31,0x28,0x50,0x12,0x01,0x26,0x00,0x00]

image_gather4_lz v[151:154], [v94, v40, v3], s[48:55], s[100:103] dmask:0x4 dim:SQ_RSRC_IMG_3D unorm r128
// GFX1200: image_gather4_lz v[151:154], [v94, v40, v3], s[48:55], s[100:103] dmask:0x4 dim:SQ_RSRC_IMG_3D unorm r128 ; encoding: [0x12,0xa0,0x0c,0xe5,0x97,0x60,0x00,0x32,0x5e,0x28,0x03,0x00]

image_gather4_lz_o v[56:59], [v255, v81, v228], s[16:23], s[40:43] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm th:TH_LOAD_LU a16 lwe
// GFX1200: image_gather4_lz_o v[56:59], [v255, v81, v228], s[16:23], s[40:43] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm th:TH_LOAD_LU a16 lwe ; encoding: [0x47,0xa0,0x0d,0xe5,0x38,0x21,0x30,0x14,0xff,0x51,0xe4,0x00]

image_gather4_o v[115:118], [v242, v118], s[56:63], s[76:79] dmask:0x1 dim:SQ_RSRC_IMG_1D
// GFX1200: image_gather4_o v[115:118], [v242, v118], s[56:63], s[76:79] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x4d,0xe4,0x73,0x70,0x00,0x26,0xf2,0x76,0x00,0x00]

image_gather4h v[46:49], [v34, v118, v233], ttmp[0:7], s[64:67] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_NT r128
// GFX1200: image_gather4h v[46:49], [v34, v118, v233], ttmp[0:7], s[64:67] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_NT r128 ; encoding: [0x16,0x00,0xa4,0xe4,0x2e,0xd8,0x10,0x20,0x22,0x76,0xe9,0x00]

image_get_lod v8, [v45, v110], s[40:47], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_HT a16
// GFX1200: image_get_lod v8, [v45, v110], s[40:47], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_HT a16 ; encoding: [0x47,0x00,0x0e,0xe6,0x08,0x50,0x20,0x04,0x2d,0x6e,0x00,0x00]

image_load v68, [v95, v44, v6], s[20:27] dim:SQ_RSRC_IMG_CUBE d16
// GFX1200: image_load v68, [v95, v44, v6], s[20:27] dim:SQ_RSRC_IMG_CUBE d16 ; encoding: [0x23,0x00,0x00,0xd0,0x44,0x28,0x00,0x00,0x5f,0x2c,0x06,0x00]

image_load_mip v[67:68], [v47, v47, v141, v77], s[4:11] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY
// GFX1200: image_load_mip v[67:68], [v47, v47, v141, v77], s[4:11] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0x40,0x80,0xd2,0x43,0x08,0x00,0x00,0x2f,0x2f,0x8d,0x4d]

image_load_mip_pck v90, [v21, v88, v50], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY
// GFX1200: image_load_mip_pck v90, [v21, v88, v50], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x04,0x00,0x01,0xd0,0x5a,0x40,0x00,0x00,0x15,0x58,0x32,0x00]

image_load_mip_pck_sgn v93, [v117, v79], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA r128 a16
// GFX1200: image_load_mip_pck_sgn v93, [v117, v79], s[48:55] dim:SQ_RSRC_IMG_2D_MSAA r128 a16 ; encoding: [0x56,0x40,0x01,0xd0,0x5d,0x60,0x00,0x00,0x75,0x4f,0x00,0x00]

image_load_pck v18, [v120, v39, v18, v210], s[32:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_load_pck v18, [v120, v39, v18, v210], s[32:39] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x80,0x00,0xd0,0x12,0x40,0x00,0x00,0x78,0x27,0x12,0xd2]

image_load_pck_sgn v[1:2], [v62, v255, v11], s[28:35] dmask:0xa dim:SQ_RSRC_IMG_3D
// GFX1200: image_load_pck_sgn v[1:2], [v62, v255, v11], s[28:35] dmask:0xa dim:SQ_RSRC_IMG_3D ; encoding: [0x02,0xc0,0x80,0xd2,0x01,0x38,0x00,0x00,0x3e,0xff,0x0b,0x00]

image_msaa_load v[22:25], [v44, v124, v110, v32], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1200: image_msaa_load v[22:25], [v44, v124, v110, v32], s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x17,0x00,0x46,0xe4,0x16,0x58,0x00,0x00,0x2c,0x7c,0x6e,0x20]

image_sample v[94:95], [v255, v98, v255], s[64:71], s[68:71] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY
// GFX1200: image_sample v[94:95], [v255, v98, v255], s[64:71], s[68:71] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0xc0,0x86,0xe6,0x5e,0x80,0x00,0x22,0xff,0x62,0xff,0x00]

image_sample_b v[179:180], [v81, v50, v76], s[48:55], s[76:79] dim:SQ_RSRC_IMG_2D tfe lwe
// GFX1200: image_sample_b v[179:180], [v81, v50, v76], s[48:55], s[76:79] dim:SQ_RSRC_IMG_2D tfe lwe ; encoding: [0x09,0x80,0x07,0xe4,0xb3,0x61,0x00,0x26,0x51,0x32,0x4c,0x00]

image_sample_b_cl v[36:38], [v104, v28, v91], s[76:83], s[44:47] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY a16 tfe lwe
// GFX1200: image_sample_b_cl v[36:38], [v104, v28, v91], s[76:83], s[44:47] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY a16 tfe lwe ; encoding: [0x4d,0x80,0x10,0xe7,0x24,0x99,0x00,0x16,0x68,0x1c,0x5b,0x00]

image_sample_b_cl_o v123, [v42, v67, v43, v[69:70]], s[76:83], s[8:11] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16
// GFX1200: image_sample_b_cl_o v123, [v42, v67, v43, v[69:70]], s[76:83], s[8:11] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 d16 ; encoding: [0x67,0x00,0x52,0xe5,0x7b,0x98,0x00,0x04,0x2a,0x43,0x2b,0x45]

image_sample_b_o v78, [v17, v82, v11, v[9:10]], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D
// GFX1200: image_sample_b_o v78, [v17, v82, v11, v[9:10]], s[36:43], s[40:43] dim:SQ_RSRC_IMG_3D ; encoding: [0x02,0x00,0x0a,0xe4,0x4e,0x48,0x00,0x14,0x11,0x52,0x0b,0x09]

image_sample_c v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16
// GFX1200: image_sample_c v[44:47], [v53, v35], s[60:67], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x00,0xc8,0xe7,0x2c,0x78,0x00,0x16,0x35,0x23,0x00,0x00]

image_sample_c_b v[2:3], [v75, v11, v117], s[44:51], s[20:23] dmask:0x9 dim:SQ_RSRC_IMG_1D lwe
// GFX1200: image_sample_c_b v[2:3], [v75, v11, v117], s[44:51], s[20:23] dmask:0x9 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0xc0,0x48,0xe6,0x02,0x59,0x00,0x0a,0x4b,0x0b,0x75,0x00]

image_sample_c_b_cl v[203:204], [v53, v26, v40, v[60:61]], s[40:47], s[8:11] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY lwe
// GFX1200: image_sample_c_b_cl v[203:204], [v53, v26, v40, v[60:61]], s[40:47], s[8:11] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY lwe ; encoding: [0x04,0x40,0x91,0xe5,0xcb,0x51,0x00,0x04,0x35,0x1a,0x28,0x3c]

image_sample_c_b_cl_o v63, [v63, v86, v197, v[25:27]], s[20:27], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm th:TH_LOAD_HT a16 d16
// GFX1200: image_sample_c_b_cl_o v63, [v63, v86, v197, v[25:27]], s[20:27], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm th:TH_LOAD_HT a16 d16 ; encoding: [0x67,0xe0,0x12,0xe4,0x3f,0x28,0x20,0x0e,0x3f,0x56,0xc5,0x19]

image_sample_c_b_o v184, [v33, v36, v21, v[0:1]], s[88:95], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1200: image_sample_c_b_o v184, [v33, v36, v21, v[0:1]], s[88:95], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x47,0x40,0x0b,0xe4,0xb8,0xb0,0x00,0x0a,0x21,0x24,0x15,0x00]

image_sample_c_cl v[148:149], [v246, v49, v81], s[76:83], s[52:55] dmask:0x9 dim:SQ_RSRC_IMG_2D r128 a16 tfe d16
// GFX1200: image_sample_c_cl v[148:149], [v246, v49, v81], s[76:83], s[52:55] dmask:0x9 dim:SQ_RSRC_IMG_2D r128 a16 tfe d16 ; encoding: [0x79,0xc0,0x50,0xe6,0x94,0x98,0x00,0x1a,0xf6,0x31,0x51,0x00]

image_sample_c_cl_o v14, [v5, v79, v20, v40], s[56:63], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA a16
// GFX1200: image_sample_c_cl_o v14, [v5, v79, v20, v40], s[56:63], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA a16 ; encoding: [0x46,0x40,0x12,0xe4,0x0e,0x70,0x00,0x00,0x05,0x4f,0x14,0x28]

image_sample_c_d v150, [v32, v248, v86, v[20:25]], s[32:39], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_sample_c_d v150, [v32, v248, v86, v[20:25]], s[32:39], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x40,0x08,0xe6,0x96,0x40,0x00,0x08,0x20,0xf8,0x56,0x14]

image_sample_c_d_cl v20, [v16, v255, v34, v[76:82]], s[60:67], s[16:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm lwe
// GFX1200: image_sample_c_d_cl v20, [v16, v255, v34, v[76:82]], s[60:67], s[16:19] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm lwe ; encoding: [0x07,0x20,0x11,0xe4,0x14,0x79,0x00,0x08,0x10,0xff,0x22,0x4c]

image_sample_c_d_cl_g16 v246, [v47, v244, v9, v[87:90]], s[60:67], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA
// GFX1200: image_sample_c_d_cl_g16 v246, [v47, v244, v9, v[87:90]], s[60:67], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x06,0x00,0x15,0xe4,0xf6,0x78,0x00,0x18,0x2f,0xf4,0x09,0x57]

image_sample_c_d_cl_o v59, [v93, v86, v14, v[54:59]], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1200: image_sample_c_d_cl_o v59, [v93, v86, v14, v[54:59]], s[60:67], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x47,0x80,0x12,0xe4,0x3b,0x78,0x00,0x1c,0x5d,0x56,0x0e,0x36]

image_sample_c_d_cl_o_g16 v76, [v195, v3, v244, v[64:69]], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1200: image_sample_c_d_cl_o_g16 v76, [v195, v3, v244, v[64:69]], s[44:51], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x17,0x80,0x15,0xe4,0x4c,0x58,0x00,0x18,0xc3,0x03,0xf4,0x40]

image_sample_c_d_g16 v4, [v90, v45, v113, v[67:70]], s[56:63], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1200: image_sample_c_d_g16 v4, [v90, v45, v113, v[67:70]], s[56:63], s[28:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x17,0x80,0x0e,0xe4,0x04,0x70,0x00,0x0e,0x5a,0x2d,0x71,0x43]

image_sample_c_d_o v[103:104], [v108, v39, v21, v[53:57]], s[76:83], s[44:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
// GFX1200: image_sample_c_d_o v[103:104], [v108, v39, v21, v[53:57]], s[76:83], s[44:47] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe ; encoding: [0x4f,0xc0,0x0a,0xe4,0x67,0x98,0x00,0x16,0x6c,0x27,0x15,0x35]

image_sample_c_d_o_g16 v27, [v216, v87, v226, v[24:28]], s[64:71], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1200: image_sample_c_d_o_g16 v27, [v216, v87, v226, v[24:28]], s[64:71], s[56:59] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x07,0x00,0x0f,0xe4,0x1b,0x81,0x00,0x1c,0xd8,0x57,0xe2,0x18]

image_sample_c_l v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16
// GFX1200: image_sample_c_l v3, [v255, v56, v255, v149], s[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 a16 ; encoding: [0x57,0x80,0x08,0xe4,0x03,0x08,0x00,0x36,0xff,0x38,0xff,0x95]

image_sample_c_l_o v71, [v81, v119, v14, v61], s[16:23], s[56:59] dim:SQ_RSRC_IMG_2D th:TH_LOAD_NT_RT a16 d16
// GFX1200: image_sample_c_l_o v71, [v81, v119, v14, v61], s[16:23], s[56:59] dim:SQ_RSRC_IMG_2D th:TH_LOAD_NT_RT a16 d16 ; encoding: [0x61,0x00,0x0b,0xe4,0x47,0x20,0x40,0x1c,0x51,0x77,0x0e,0x3d]

image_sample_c_lz v83, [v241, v71, v25], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 lwe d16
// GFX1200: image_sample_c_lz v83, [v241, v71, v25], s[40:47], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 lwe d16 ; encoding: [0x34,0x20,0x09,0xe6,0x53,0x51,0x00,0x06,0xf1,0x47,0x19,0x00]

image_sample_c_lz_o v46, [v195, v8, v74, v55], s[52:59], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_NT_RT scope:SCOPE_SYS a16 lwe d16
// GFX1200: image_sample_c_lz_o v46, [v195, v8, v74, v55], s[52:59], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_NT_RT scope:SCOPE_SYS a16 lwe d16 ; encoding: [0x67,0x80,0x0b,0xe4,0x2e,0x69,0x4c,0x18,0xc3,0x08,0x4a,0x37]

image_sample_c_o v[24:25], [v198, v255, v120, v52], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA a16 tfe lwe
// GFX1200: image_sample_c_o v[24:25], [v198, v255, v120, v52], s[28:35], s[4:7] dim:SQ_RSRC_IMG_2D_MSAA a16 tfe lwe ; encoding: [0x4e,0x80,0x0a,0xe4,0x18,0x39,0x00,0x02,0xc6,0xff,0x78,0x34]

image_sample_cl v74, [v22, v5, v126], s[48:55], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
// GFX1200: image_sample_cl v74, [v22, v5, v126], s[48:55], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 ; encoding: [0x47,0x00,0x10,0xe4,0x4a,0x60,0x00,0x0a,0x16,0x05,0x7e,0x00]

image_sample_cl_o v19, [v63, v50, v4, v[44:45]], s[36:43], s[36:39] dim:SQ_RSRC_IMG_2D_ARRAY r128
// GFX1200: image_sample_cl_o v19, [v63, v50, v4, v[44:45]], s[36:43], s[36:39] dim:SQ_RSRC_IMG_2D_ARRAY r128 ; encoding: [0x15,0x80,0x11,0xe4,0x13,0x48,0x00,0x12,0x3f,0x32,0x04,0x2c]

image_sample_d v73, [v67, v167, v26, v[242:246]], s[64:71], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 lwe d16
// GFX1200: image_sample_d v73, [v67, v167, v26, v[242:246]], s[64:71], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 lwe d16 ; encoding: [0x37,0x00,0x07,0xe4,0x49,0x81,0x00,0x18,0x43,0xa7,0x1a,0xf2]

image_sample_d_cl v[192:193], [v172, v6, v83, v60], s[36:43], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT
// GFX1200: image_sample_d_cl v[192:193], [v172, v6, v83, v60], s[36:43], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT ; encoding: [0x00,0x40,0xd0,0xe4,0xc0,0x48,0x40,0x10,0xac,0x06,0x53,0x3c]

image_sample_d_cl_g16 v193, [v113, v44, v105, v[26:29]], s[20:27], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_sample_d_cl_g16 v193, [v113, v44, v105, v[26:29]], s[20:27], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0xc0,0x17,0xe4,0xc1,0x28,0x00,0x22,0x71,0x2c,0x69,0x1a]

image_sample_d_cl_o v90, [v247, v79, v38, v[6:12]], s[4:11], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
// GFX1200: image_sample_d_cl_o v90, [v247, v79, v38, v[6:12]], s[4:11], s[60:63] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe ; encoding: [0x07,0xc0,0x11,0xe4,0x5a,0x09,0x00,0x1e,0xf7,0x4f,0x26,0x06]

image_sample_d_cl_o_g16 v102, [v60, v34, v92, v[247:248]], s[16:23], s[44:47] dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_SE
// GFX1200: image_sample_d_cl_o_g16 v102, [v60, v34, v92, v[247:248]], s[16:23], s[44:47] dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_SE ; encoding: [0x00,0x60,0x15,0xe4,0x66,0x20,0x04,0x16,0x3c,0x22,0x5c,0xf7]

image_sample_d_g16 v[26:27], [v255, v18, v1, v[33:35]], s[56:63], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe
// GFX1200: image_sample_d_g16 v[26:27], [v255, v18, v1, v[33:35]], s[56:63], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe ; encoding: [0x0f,0x40,0x0e,0xe4,0x1a,0x70,0x00,0x06,0xff,0x12,0x01,0x21]

image_sample_d_o v110, [v1, v13, v234, v[22:27]], s[36:43], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_HT scope:SCOPE_SE
// GFX1200: image_sample_d_o v110, [v1, v13, v234, v[22:27]], s[36:43], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY th:TH_LOAD_HT scope:SCOPE_SE ; encoding: [0x07,0x80,0x09,0xe4,0x6e,0x48,0x24,0x00,0x01,0x0d,0xea,0x16]

image_sample_d_o_g16 v44, [v92, v89, v64, v[16:19]], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128
// GFX1200: image_sample_d_o_g16 v44, [v92, v89, v64, v[16:19]], s[56:63], ttmp[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 ; encoding: [0x17,0xc0,0x0e,0xe4,0x2c,0x70,0x00,0x3c,0x5c,0x59,0x40,0x10]

image_sample_l v68, [v65, v255, v18, v110], s[4:11], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA unorm r128 d16
// GFX1200: image_sample_l v68, [v65, v255, v18, v110], s[4:11], s[32:35] dim:SQ_RSRC_IMG_2D_MSAA unorm r128 d16 ; encoding: [0x36,0x60,0x07,0xe4,0x44,0x08,0x00,0x10,0x41,0xff,0x12,0x6e]

image_sample_l_o v73, [v75, v12, v12], s[28:35], s[0:3] dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV r128 lwe
// GFX1200: image_sample_l_o v73, [v75, v12, v12], s[28:35], s[0:3] dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV r128 lwe ; encoding: [0x10,0xc0,0x09,0xe4,0x49,0x39,0x08,0x00,0x4b,0x0c,0x0c,0x00]

image_sample_lz v58, [v92, v112, v22], s[12:19], s[68:71] dmask:0x2 dim:SQ_RSRC_IMG_3D th:TH_LOAD_HT
// GFX1200: image_sample_lz v58, [v92, v112, v22], s[12:19], s[68:71] dmask:0x2 dim:SQ_RSRC_IMG_3D th:TH_LOAD_HT ; encoding: [0x02,0xc0,0x87,0xe4,0x3a,0x18,0x20,0x22,0x5c,0x70,0x16,0x00]

image_sample_lz_o v[22:23], [v242, v8], s[76:83], s[8:11] dim:SQ_RSRC_IMG_2D a16 tfe
// GFX1200: image_sample_lz_o v[22:23], [v242, v8], s[76:83], s[8:11] dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x49,0x40,0x0a,0xe4,0x16,0x98,0x00,0x04,0xf2,0x08,0x00,0x00]

image_sample_o v179, [v244, v96], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
// GFX1200: image_sample_o v179, [v244, v96], s[76:83], s[52:55] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x10,0x40,0x49,0xe4,0xb3,0x98,0x00,0x1a,0xf4,0x60,0x00,0x00]

image_store v78, [v25, v77, v47, v31], s[24:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_store v78, [v25, v77, v47, v31], s[24:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x80,0x01,0xd0,0x4e,0x30,0x00,0x00,0x19,0x4d,0x2f,0x1f]

image_store_mip v[49:50], [v128, v255, v30], s[48:55] dmask:0xa dim:SQ_RSRC_IMG_2D
// GFX1200: image_store_mip v[49:50], [v128, v255, v30], s[48:55] dmask:0xa dim:SQ_RSRC_IMG_2D ; encoding: [0x01,0xc0,0x81,0xd2,0x31,0x60,0x00,0x00,0x80,0xff,0x1e,0x00]

image_store_mip_pck v73, [v14, v83, v29, v2], s[84:91] dmask:0x4 dim:SQ_RSRC_IMG_3D th:TH_STORE_NT scope:SCOPE_SYS r128
// GFX1200: image_store_mip_pck v73, [v14, v83, v29, v2], s[84:91] dmask:0x4 dim:SQ_RSRC_IMG_3D th:TH_STORE_NT scope:SCOPE_SYS r128 ; encoding: [0x12,0x40,0x02,0xd1,0x49,0xa8,0x1c,0x00,0x0e,0x53,0x1d,0x02]

image_store_pck v70, [v255, v8, v24, v4], s[76:83] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// GFX1200: image_store_pck v70, [v255, v8, v24, v4], s[76:83] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x00,0x02,0xd0,0x46,0x98,0x00,0x00,0xff,0x08,0x18,0x04]
