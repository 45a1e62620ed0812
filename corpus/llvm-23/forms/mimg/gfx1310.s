// MIMG forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx1310 -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx1310 -mattr=+real-true16 -disassemble | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx13-generic -mattr=+real-true16 %s | %extract-encodings | %{mc} -mcpu=gfx13-generic -mattr=+real-true16 -disassemble | FileCheck %s

image_atomic_add_flt v4, [v37, v78, v40], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_add_flt v4, [v37, v78, v40], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0xc0,0x60,0xd0,0x04,0x80,0x00,0x00,0x25,0x4e,0x28,0x00]

image_atomic_add_flt v76, v49, s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_ATOMIC_NT nv
// CHECK: image_atomic_add_flt v76, v49, s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_ATOMIC_NT nv ; encoding: [0x80,0xc0,0x60,0xd0,0x4c,0x40,0x20,0x00,0x31,0x00,0x00,0x00]

image_atomic_add_uint v[4:5], [v34, v125, v141], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe
// CHECK: image_atomic_add_uint v[4:5], [v34, v125, v141], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_3D tfe ; encoding: [0x02,0x40,0x44,0xd0,0x04,0x80,0x80,0x00,0x22,0x7d,0x8d,0x00]

image_atomic_add_uint v193, v41, s[80:87] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_add_uint v193, v41, s[80:87] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x44,0xd0,0xc1,0xa0,0x00,0x00,0x29,0x00,0x00,0x00]

image_atomic_and v20, [v81, v87, v22], [s100,s101,s102,s103,s104,s105,vcc_lo,vcc_hi] dmask:0x1 dim:SQ_RSRC_IMG_CUBE nv
// CHECK: image_atomic_and v20, [v81, v87, v22], [s100,s101,s102,s103,s104,s105,vcc_lo,vcc_hi] dmask:0x1 dim:SQ_RSRC_IMG_CUBE nv ; encoding: [0x83,0x00,0x46,0xd0,0x14,0xc8,0x00,0x00,0x51,0x57,0x16,0x00]

image_atomic_and v119, v73, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_and v119, v73, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x46,0xd0,0x77,0x70,0x00,0x00,0x49,0x00,0x00,0x00]

image_atomic_cmpswap v[255:256], [v79, v39, v6], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_NT_RETURN tfe
// CHECK: image_atomic_cmpswap v[255:256], [v79, v39, v6], s[12:19] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_NT_RETURN tfe ; encoding: [0x03,0x00,0x44,0xd0,0xff,0x18,0xb0,0x00,0x4f,0x27,0x06,0x00]

image_atomic_cmpswap v[26:30], v18, s[16:23] dmask:0xf dim:SQ_RSRC_IMG_1D r128 tfe
// CHECK: image_atomic_cmpswap v[26:30], v18, s[16:23] dmask:0xf dim:SQ_RSRC_IMG_1D r128 tfe ; encoding: [0x10,0x00,0xc4,0xd3,0x1a,0x20,0x80,0x00,0x12,0x00,0x00,0x00]

image_atomic_dec_uint v65, [v255, v59], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D
// CHECK: image_atomic_dec_uint v65, [v255, v59], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x01,0x00,0x47,0xd0,0x41,0x98,0x00,0x00,0xff,0x3b,0x00,0x00]

image_atomic_dec_uint v8, v58, s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_dec_uint v8, v58, s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x47,0xd0,0x08,0x88,0x00,0x00,0x3a,0x00,0x00,0x00]

image_atomic_inc_uint v54, [v7, v44, v190], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_atomic_inc_uint v54, [v7, v44, v190], s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0xc0,0x46,0xd0,0x36,0x40,0x00,0x00,0x07,0x2c,0xbe,0x00]

image_atomic_inc_uint v28, v33, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_inc_uint v28, v33, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x46,0xd0,0x1c,0x38,0x00,0x00,0x21,0x00,0x00,0x00]

image_atomic_max_flt v93, [v85, v45, v80], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_max_flt v93, [v85, v45, v80], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0xc0,0x47,0xd0,0x5d,0x08,0x00,0x00,0x55,0x2d,0x50,0x00]

image_atomic_max_flt v94, v80, s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_max_flt v94, v80, s[16:23] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x47,0xd0,0x5e,0x20,0x00,0x00,0x50,0x00,0x00,0x00]

image_atomic_max_int v14, [v31, v93, v55], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_max_int v14, [v31, v93, v55], s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0x80,0x45,0xd0,0x0e,0x38,0x00,0x00,0x1f,0x5d,0x37,0x00]

image_atomic_max_int v87, v66, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_max_int v87, v66, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x45,0xd0,0x57,0x10,0x00,0x00,0x42,0x00,0x00,0x00]

image_atomic_max_uint v2, [v80, v211], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_atomic_max_uint v2, [v80, v211], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x04,0xc0,0x45,0xd0,0x02,0x48,0x00,0x00,0x50,0xd3,0x00,0x00]

image_atomic_max_uint v91, v45, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_max_uint v91, v45, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x45,0xd0,0x5b,0x38,0x00,0x00,0x2d,0x00,0x00,0x00]

image_atomic_min_flt v53, [v25, v1, v116], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_CASCADE_RT scope:SCOPE_SYS nv
// CHECK: image_atomic_min_flt v53, [v25, v1, v116], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_CASCADE_RT scope:SCOPE_SYS nv ; encoding: [0x83,0x80,0x47,0xd0,0x35,0x00,0x4c,0x00,0x19,0x01,0x74,0x00]

image_atomic_min_flt v29, v11, s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_min_flt v29, v11, s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x47,0xd0,0x1d,0x48,0x00,0x00,0x0b,0x00,0x00,0x00]

image_atomic_min_int v41, [v138, v93, v38], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_min_int v41, [v138, v93, v38], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0x00,0x45,0xd0,0x29,0x30,0x00,0x00,0x8a,0x5d,0x26,0x00]

image_atomic_min_int v37, v70, s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS
// CHECK: image_atomic_min_int v37, v70, s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS ; encoding: [0x00,0x00,0x45,0xd0,0x25,0x98,0x6c,0x00,0x46,0x00,0x00,0x00]

image_atomic_min_uint v245, [v255, v26, v44, v86], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_atomic_min_uint v245, [v255, v26, v44, v86], s[36:43] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x40,0x45,0xd0,0xf5,0x48,0x00,0x00,0xff,0x1a,0x2c,0x56]

image_atomic_min_uint v9, v45, s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
// CHECK: image_atomic_min_uint v9, v45, s[44:51] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x10,0x40,0x45,0xd0,0x09,0x58,0x00,0x00,0x2d,0x00,0x00,0x00]

image_atomic_or v10, [v63, v189, v79], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_or v10, [v63, v189, v79], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0x40,0x46,0xd0,0x0a,0x80,0x00,0x00,0x3f,0xbd,0x4f,0x00]

image_atomic_or v22, v125, s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_or v22, v125, s[68:75] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x46,0xd0,0x16,0x88,0x00,0x00,0x7d,0x00,0x00,0x00]

image_atomic_pk_add_bf16 v18, [v14, v26, v25], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128
// CHECK: image_atomic_pk_add_bf16 v18, [v14, v26, v25], s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128 ; encoding: [0x13,0xc0,0x61,0xd0,0x12,0x08,0x00,0x00,0x0e,0x1a,0x19,0x00]

image_atomic_pk_add_bf16 v81, v108, s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_atomic_pk_add_bf16 v81, v108, s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0xc0,0x61,0xd0,0x51,0x90,0x00,0x00,0x6c,0x00,0x00,0x00]

image_atomic_pk_add_f16 v25, [v80, v25, v123], s[52:59] dmask:0x1 dim:SQ_RSRC_IMG_CUBE
// CHECK: image_atomic_pk_add_f16 v25, [v80, v25, v123], s[52:59] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; encoding: [0x03,0x80,0x61,0xd0,0x19,0x68,0x00,0x00,0x50,0x19,0x7b,0x00]

image_atomic_pk_add_f16 v[87:88], v95, s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_atomic_pk_add_f16 v[87:88], v95, s[72:79] dmask:0x1 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x00,0x80,0x61,0xd0,0x57,0x90,0x80,0x00,0x5f,0x00,0x00,0x00]

image_atomic_sub_uint v[58:59], [v235, v16, v82], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_CUBE tfe
// CHECK: image_atomic_sub_uint v[58:59], [v235, v16, v82], s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_CUBE tfe ; encoding: [0x03,0x80,0x44,0xd0,0x3a,0x70,0x80,0x00,0xeb,0x10,0x52,0x00]

image_atomic_sub_uint v37, v17, s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_sub_uint v37, v17, s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x44,0xd0,0x25,0x28,0x00,0x00,0x11,0x00,0x00,0x00]

image_atomic_swap v61, [v33, v140, v102], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
// CHECK: image_atomic_swap v61, [v33, v140, v102], s[76:83] dmask:0x1 dim:SQ_RSRC_IMG_CUBE th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE ; encoding: [0x03,0xc0,0x43,0xd0,0x3d,0x98,0x34,0x00,0x21,0x8c,0x66,0x00]

image_atomic_swap v90, v47, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_swap v90, v47, s[28:35] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x43,0xd0,0x5a,0x38,0x00,0x00,0x2f,0x00,0x00,0x00]

image_atomic_xor v255, [v219, v0, v122], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_3D
// CHECK: image_atomic_xor v255, [v219, v0, v122], s[64:71] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x02,0x80,0x46,0xd0,0xff,0x80,0x00,0x00,0xdb,0x00,0x7a,0x00]

image_atomic_xor v62, v3, s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_atomic_xor v62, v3, s[32:39] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x46,0xd0,0x3e,0x40,0x00,0x00,0x03,0x00,0x00,0x00]

image_gather4 v[28:31], [v55, v58], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D
// CHECK: image_gather4 v[28:31], [v55, v58], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x01,0x00,0x50,0xe4,0x1c,0x30,0x00,0x00,0x37,0x3a,0x00,0x00]

image_gather4 v[58:61], v17, s[0:7], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_DEV
// CHECK: image_gather4 v[58:61], v17, s[0:7], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_DEV ; encoding: [0x00,0x00,0x10,0xe6,0x3a,0x00,0x18,0x16,0x11,0x00,0x00,0x00]

image_gather4_b v[33:36], [v57, v36], s[24:31], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b v[33:36], [v57, v36], s[24:31], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x51,0xe4,0x21,0x30,0x00,0x20,0x39,0x24,0x00,0x00]

image_gather4_b_cl v[16:19], [v255, v200, v93], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_b_cl v[16:19], [v255, v200, v93], s[28:35], s[72:75] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x51,0xe4,0x10,0x38,0x00,0x24,0xff,0xc8,0x5d,0x00]

image_gather4_c v[50:53], [v92, v22], s[48:55], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_SE
// CHECK: image_gather4_c v[50:53], [v92, v22], s[48:55], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_SE ; encoding: [0x00,0x00,0x52,0xe4,0x32,0x60,0x44,0x06,0x5c,0x16,0x00,0x00]

image_gather4_c_b v[38:39], [v224, v62, v83], s[16:23], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT d16
// CHECK: image_gather4_c_b v[38:39], [v224, v62, v83], s[16:23], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT d16 ; encoding: [0x20,0x40,0x53,0xe4,0x26,0x20,0x20,0x1e,0xe0,0x3e,0x53,0x00]

image_gather4_c_b_cl v[115:118], [v44, v241, v80, v[56:57]], s[68:75], ttmp[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D r128
// CHECK: image_gather4_c_b_cl v[115:118], [v44, v241, v80, v[56:57]], s[68:75], ttmp[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D r128 ; encoding: [0x11,0x80,0x53,0xe4,0x73,0x88,0x00,0x3c,0x2c,0xf1,0x50,0x38]

image_gather4_c_cl v[54:57], [v180, v126, v4], s[52:59], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_gather4_c_cl v[54:57], [v180, v126, v4], s[52:59], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x40,0x52,0xe4,0x36,0x69,0x00,0x18,0xb4,0x7e,0x04,0x00]

image_gather4_c_l v[243:246], [v51, v3, v150, v2], s[8:15], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
// CHECK: image_gather4_c_l v[243:246], [v51, v3, v150, v2], s[8:15], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY ; encoding: [0x04,0x00,0x53,0xe4,0xf3,0x10,0x00,0x22,0x33,0x03,0x96,0x02]

image_gather4_c_lz v[120:123], [v22, v77], s[40:47], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
// CHECK: image_gather4_c_lz v[120:123], [v22, v77], s[40:47], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x10,0xc0,0x53,0xe4,0x78,0x50,0x00,0x00,0x16,0x4d,0x00,0x00]

image_gather4_c_lz_o v[85:89], [v70, v62, v215], s[8:15], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_gather4_c_lz_o v[85:89], [v70, v62, v215], s[8:15], s[60:63] dmask:0x1 dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x08,0xc0,0x57,0xe4,0x55,0x10,0x00,0x1e,0x46,0x3e,0xd7,0x00]

image_gather4_cl v[30:33], [v255, v50], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_cl v[30:33], [v255, v50], s[28:35], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x50,0xe4,0x1e,0x38,0x00,0x1c,0xff,0x32,0x00,0x00]

image_gather4_cl v[8:11], v27, s[16:23], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_gather4_cl v[8:11], v27, s[16:23], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x40,0x50,0xe4,0x08,0x20,0x00,0x10,0x1b,0x00,0x00,0x00]

image_gather4_l v[38:42], [v55, v15], s[64:71], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV tfe
// CHECK: image_gather4_l v[38:42], [v55, v15], s[64:71], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV tfe ; encoding: [0x08,0x00,0x51,0xe4,0x26,0x80,0x08,0x00,0x37,0x0f,0x00,0x00]

image_gather4_l v[80:83], v93, s[32:39], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_1D a16
// CHECK: image_gather4_l v[80:83], v93, s[32:39], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x00,0x51,0xe4,0x50,0x40,0x00,0x10,0x5d,0x00,0x00,0x00]

image_gather4_lz v[64:65], [v255, v172], s[36:43], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_2D th:TH_LOAD_HT scope:SCOPE_DEV nv d16
// CHECK: image_gather4_lz v[64:65], [v255, v172], s[36:43], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_2D th:TH_LOAD_HT scope:SCOPE_DEV nv d16 ; encoding: [0xa1,0xc0,0x51,0xe4,0x40,0x48,0x28,0x14,0xff,0xac,0x00,0x00]

image_gather4_lz v[50:53], v76, s[16:23], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz v[50:53], v76, s[16:23], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x11,0xe5,0x32,0x20,0x00,0x0e,0x4c,0x00,0x00,0x00]

image_gather4_lz_o v[74:77], [v174, v87], s[24:31], [s104,s105,vcc_lo,vcc_hi] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_gather4_lz_o v[74:77], [v174, v87], s[24:31], [s104,s105,vcc_lo,vcc_hi] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x55,0xe4,0x4a,0x30,0x00,0x34,0xae,0x57,0x00,0x00]

image_gather4_o v[86:89], [v241, v94], s[12:19], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D a16
// CHECK: image_gather4_o v[86:89], [v241, v94], s[12:19], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D a16 ; encoding: [0x41,0x00,0x54,0xe4,0x56,0x18,0x00,0x18,0xf1,0x5e,0x00,0x00]

image_gather4h v[80:83], [v15, v59], s[4:11], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm r128
// CHECK: image_gather4h v[80:83], [v15, v59], s[4:11], s[48:51] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm r128 ; encoding: [0x11,0x60,0x58,0xe4,0x50,0x08,0x00,0x18,0x0f,0x3b,0x00,0x00]

image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_DEV nv
// CHECK: image_gather4h v[22:25], v85, s[68:75], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_DEV nv ; encoding: [0x80,0x40,0x18,0xe5,0x16,0x88,0x58,0x0c,0x55,0x00,0x00,0x00]

image_get_lod v13, [v3, v28, v255], s[24:31], s[4:7] dim:SQ_RSRC_IMG_2D_ARRAY th:TH_LOAD_NT
// CHECK: image_get_lod v13, [v3, v28, v255], s[24:31], s[4:7] dim:SQ_RSRC_IMG_2D_ARRAY th:TH_LOAD_NT ; encoding: [0x05,0x00,0x18,0xe4,0x0d,0x30,0x10,0x02,0x03,0x1c,0xff,0x00]

image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_lod v82, v93, s[68:75], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x18,0xe4,0x52,0x88,0x00,0x18,0x5d,0x00,0x00,0x00]

image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D
// CHECK: image_get_resinfo v1, v32, s[12:19] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x03,0xd0,0x01,0x18,0x00,0x00,0x20,0x00,0x00,0x00]

image_load v24, [v76, v0], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY th:TH_LOAD_NT_RT nv
// CHECK: image_load v24, [v76, v0], s[32:39] dim:SQ_RSRC_IMG_1D_ARRAY th:TH_LOAD_NT_RT nv ; encoding: [0x84,0x00,0x00,0xd0,0x18,0x40,0x40,0x00,0x4c,0x00,0x00,0x00]

image_load v164, v11, s[64:71] dmask:0x8 dim:SQ_RSRC_IMG_1D scope:SCOPE_SE a16 d16
// CHECK: image_load v164, v11, s[64:71] dmask:0x8 dim:SQ_RSRC_IMG_1D scope:SCOPE_SE a16 d16 ; encoding: [0x60,0x00,0x00,0xd2,0xa4,0x80,0x04,0x00,0x0b,0x00,0x00,0x00]

image_load_mip v65, [v139, v49], s[68:75] dim:SQ_RSRC_IMG_1D
// CHECK: image_load_mip v65, [v139, v49], s[68:75] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x00,0xd0,0x41,0x88,0x00,0x00,0x8b,0x31,0x00,0x00]

image_load_mip v54, v255, s[4:11] dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT a16
// CHECK: image_load_mip v54, v255, s[4:11] dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT a16 ; encoding: [0x40,0x40,0x00,0xd0,0x36,0x08,0x20,0x00,0xff,0x00,0x00,0x00]

image_load_mip_pck v25, [v44, v64], s[12:19] dim:SQ_RSRC_IMG_1D
// CHECK: image_load_mip_pck v25, [v44, v64], s[12:19] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x01,0xd0,0x19,0x18,0x00,0x00,0x2c,0x40,0x00,0x00]

image_load_mip_pck v3, v28, s[16:23] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_load_mip_pck v3, v28, s[16:23] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x00,0x01,0xd0,0x03,0x20,0x00,0x00,0x1c,0x00,0x00,0x00]

image_load_mip_pck_sgn v73, [v73, v93], s[8:15] dim:SQ_RSRC_IMG_1D
// CHECK: image_load_mip_pck_sgn v73, [v73, v93], s[8:15] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x01,0xd0,0x49,0x10,0x00,0x00,0x49,0x5d,0x00,0x00]

image_load_mip_pck_sgn v244, v193, s[72:79] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_load_mip_pck_sgn v244, v193, s[72:79] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x40,0x01,0xd0,0xf4,0x90,0x00,0x00,0xc1,0x00,0x00,0x00]

image_load_pck v20, [v241, v21, v52], s[32:39] dim:SQ_RSRC_IMG_3D
// CHECK: image_load_pck v20, [v241, v21, v52], s[32:39] dim:SQ_RSRC_IMG_3D ; encoding: [0x02,0x80,0x00,0xd0,0x14,0x40,0x00,0x00,0xf1,0x15,0x34,0x00]

image_load_pck v46, v37, s[8:15] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_SYS
// CHECK: image_load_pck v46, v37, s[8:15] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_SYS ; encoding: [0x00,0x80,0x00,0xd0,0x2e,0x10,0x4c,0x00,0x25,0x00,0x00,0x00]

image_load_pck_sgn v[31:32], [v62, v204, v5], s[4:11] dim:SQ_RSRC_IMG_3D nv tfe
// CHECK: image_load_pck_sgn v[31:32], [v62, v204, v5], s[4:11] dim:SQ_RSRC_IMG_3D nv tfe ; encoding: [0x82,0xc0,0x00,0xd0,0x1f,0x08,0x80,0x00,0x3e,0xcc,0x05,0x00]

image_load_pck_sgn v65, v79, s[68:75] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_load_pck_sgn v65, v79, s[68:75] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0xc0,0x00,0xd0,0x41,0x88,0x00,0x00,0x4f,0x00,0x00,0x00]

image_msaa_load v[90:93], [v255, v86, v92, v65], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm
// CHECK: image_msaa_load v[90:93], [v255, v86, v92, v65], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm ; encoding: [0x07,0x20,0x60,0xe4,0x5a,0x30,0x00,0x00,0xff,0x56,0x5c,0x41]

image_sample v81, [v112, v122, v86], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16
// CHECK: image_sample v81, [v112, v122, v86], s[68:75], s[24:27] dim:SQ_RSRC_IMG_2D_ARRAY d16 ; encoding: [0x25,0x00,0x08,0xe4,0x51,0x88,0x00,0x0c,0x70,0x7a,0x56,0x00]

image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128
// CHECK: image_sample v58, v8, s[72:79], s[48:51] dim:SQ_RSRC_IMG_1D r128 ; encoding: [0x10,0x00,0x08,0xe4,0x3a,0x90,0x00,0x18,0x08,0x00,0x00,0x00]

image_sample_b v3, [v84, v92], s[40:47], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_b v3, [v84, v92], s[40:47], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x09,0xe4,0x03,0x50,0x00,0x16,0x54,0x5c,0x00,0x00]

image_sample_b_cl v179, [v126, v245], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_b_cl v179, [v126, v245], s[16:23], s[52:55] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x80,0x09,0xe4,0xb3,0x20,0x00,0x1a,0x7e,0xf5,0x00,0x00]

image_sample_b_cl_o v[107:108], [v36, v89, v43, v[125:127]], s[36:43], s[76:79] dmask:0x9 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_NT_RT nv
// CHECK: image_sample_b_cl_o v[107:108], [v36, v89, v43, v[125:127]], s[36:43], s[76:79] dmask:0x9 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_NT_RT nv ; encoding: [0x86,0x80,0x4d,0xe6,0x6b,0x48,0x40,0x26,0x24,0x59,0x2b,0x7d]

image_sample_b_o v59, [v0, v79, v2, v241], s[76:83], s[44:47] dim:SQ_RSRC_IMG_2D d16
// CHECK: image_sample_b_o v59, [v0, v79, v2, v241], s[76:83], s[44:47] dim:SQ_RSRC_IMG_2D d16 ; encoding: [0x21,0x40,0x0d,0xe4,0x3b,0x98,0x00,0x16,0x00,0x4f,0x02,0xf1]

image_sample_c v94, [v91, v37], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c v94, [v91, v37], s[16:23], s[20:23] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x0a,0xe4,0x5e,0x20,0x00,0x0a,0x5b,0x25,0x00,0x00]

image_sample_c_b v61, [v210, v49, v113], s[0:7], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_b v61, [v210, v49, v113], s[0:7], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x4b,0xe4,0x3d,0x00,0x00,0x22,0xd2,0x31,0x71,0x00]

image_sample_c_b_cl v81, [v79, v66, v48, v[61:63]], s[12:19], s[56:59] dim:SQ_RSRC_IMG_2D_ARRAY
// CHECK: image_sample_c_b_cl v81, [v79, v66, v48, v[61:63]], s[12:19], s[56:59] dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0x80,0x0b,0xe4,0x51,0x18,0x00,0x1c,0x4f,0x42,0x30,0x3d]

image_sample_c_b_cl_o v[66:67], [v15, v3, v35, v[72:73]], s[12:19], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_sample_c_b_cl_o v[66:67], [v15, v3, v35, v[72:73]], s[12:19], s[52:55] dmask:0xc dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x00,0xa0,0x0f,0xe7,0x42,0x18,0x00,0x1a,0x0f,0x03,0x23,0x48]

image_sample_c_b_o v255, [v17, v120, v95, v155], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT scope:SCOPE_SYS nv
// CHECK: image_sample_c_b_o v255, [v17, v120, v95, v155], s[32:39], s[8:11] dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT scope:SCOPE_SYS nv ; encoding: [0x80,0x40,0x0f,0xe4,0xff,0x40,0x2c,0x04,0x11,0x78,0x5f,0x9b]

image_sample_c_cl v255, [v78, v95, v54], s[4:11], s[52:55] dim:SQ_RSRC_IMG_1D r128 lwe
// CHECK: image_sample_c_cl v255, [v78, v95, v54], s[4:11], s[52:55] dim:SQ_RSRC_IMG_1D r128 lwe ; encoding: [0x10,0x40,0x0a,0xe4,0xff,0x09,0x00,0x1a,0x4e,0x5f,0x36,0x00]

image_sample_c_cl_o v28, [v211, v120, v68], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_c_cl_o v28, [v211, v120, v68], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x40,0x0e,0xe4,0x1c,0x00,0x00,0x00,0xd3,0x78,0x44,0x00]

image_sample_c_d v6, [v105, v42, v107, v95], s[52:59], s[0:3] dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_SE nv
// CHECK: image_sample_c_d v6, [v105, v42, v107, v95], s[52:59], s[0:3] dim:SQ_RSRC_IMG_1D unorm scope:SCOPE_SE nv ; encoding: [0x80,0xa0,0x0a,0xe4,0x06,0x68,0x04,0x00,0x69,0x2a,0x6b,0x5f]

image_sample_c_d_cl v90, [v76, v20, v45, v[6:7]], s[8:15], s[28:31] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_d_cl v90, [v76, v20, v45, v[6:7]], s[8:15], s[28:31] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x0a,0xe4,0x5a,0x10,0x00,0x0e,0x4c,0x14,0x2d,0x06]

image_sample_c_d_cl_g16 v[93:95], [v73, v184, v125, v[43:46]], s[36:43], s[20:23] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA
// CHECK: image_sample_c_d_cl_g16 v[93:95], [v73, v184, v125, v[43:46]], s[36:43], s[20:23] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x06,0xc0,0xea,0xe6,0x5d,0x48,0x00,0x0a,0x49,0xb8,0x7d,0x2b]

image_sample_c_d_cl_o v18, [v71, v71, v91, v[93:95]], s[16:23], s[4:7] dim:SQ_RSRC_IMG_1D unorm d16
// CHECK: image_sample_c_d_cl_o v18, [v71, v71, v91, v[93:95]], s[16:23], s[4:7] dim:SQ_RSRC_IMG_1D unorm d16 ; encoding: [0x20,0xe0,0x0e,0xe4,0x12,0x20,0x00,0x02,0x47,0x47,0x5b,0x5d]

image_sample_c_d_cl_o_g16 v64, [v52, v43, v76, v[81:83]], s[60:67], s[4:7] dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_SE
// CHECK: image_sample_c_d_cl_o_g16 v64, [v52, v43, v76, v[81:83]], s[60:67], s[4:7] dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_SE ; encoding: [0x00,0xc0,0x2e,0xe4,0x40,0x78,0x54,0x02,0x34,0x2b,0x4c,0x51]

image_sample_c_d_g16 v45, [v84, v155, v28, v55], s[32:39], s[36:39] dim:SQ_RSRC_IMG_1D lwe
// CHECK: image_sample_c_d_g16 v45, [v84, v155, v28, v55], s[32:39], s[36:39] dim:SQ_RSRC_IMG_1D lwe ; encoding: [0x00,0x80,0x2a,0xe4,0x2d,0x41,0x00,0x12,0x54,0x9b,0x1c,0x37]

image_sample_c_d_o v104, [v5, v27, v63, v[105:106]], s[32:39], s[56:59] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT r128
// CHECK: image_sample_c_d_o v104, [v5, v27, v63, v[105:106]], s[32:39], s[56:59] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT r128 ; encoding: [0x10,0x80,0x0e,0xe4,0x68,0x40,0x10,0x1c,0x05,0x1b,0x3f,0x69]

image_sample_c_d_o_g16 v[87:88], [v157, v146, v13, v[36:37]], s[28:35], s[16:19] dim:SQ_RSRC_IMG_1D tfe
// CHECK: image_sample_c_d_o_g16 v[87:88], [v157, v146, v13, v[36:37]], s[28:35], s[16:19] dim:SQ_RSRC_IMG_1D tfe ; encoding: [0x08,0x80,0x2e,0xe4,0x57,0x38,0x00,0x08,0x9d,0x92,0x0d,0x24]

image_sample_c_l v20, [v32, v129, v38, v[67:68]], s[68:75], s[52:55] dim:SQ_RSRC_IMG_3D
// CHECK: image_sample_c_l v20, [v32, v129, v38, v[67:68]], s[68:75], s[52:55] dim:SQ_RSRC_IMG_3D ; encoding: [0x02,0x00,0x0b,0xe4,0x14,0x88,0x00,0x1a,0x20,0x81,0x26,0x43]

image_sample_c_l_o v78, [v51, v58, v40, v105], s[16:23], s[68:71] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_l_o v78, [v51, v58, v40, v105], s[16:23], s[68:71] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x0f,0xe4,0x4e,0x20,0x00,0x22,0x33,0x3a,0x28,0x69]

image_sample_c_lz v[27:29], [v81, v44], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm nv a16
// CHECK: image_sample_c_lz v[27:29], [v81, v44], s[56:63], s[52:55] dmask:0xd dim:SQ_RSRC_IMG_1D unorm nv a16 ; encoding: [0xc0,0xe0,0x4b,0xe7,0x1b,0x70,0x00,0x1a,0x51,0x2c,0x00,0x00]

image_sample_c_lz_o v81, [v25, v8, v55], s[36:43], s[4:7] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_c_lz_o v81, [v25, v8, v55], s[36:43], s[4:7] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x0f,0xe4,0x51,0x48,0x00,0x02,0x19,0x08,0x37,0x00]

image_sample_c_o v46, [v6, v41, v19, v33], s[4:11], s[28:31] dim:SQ_RSRC_IMG_2D r128
// CHECK: image_sample_c_o v46, [v6, v41, v19, v33], s[4:11], s[28:31] dim:SQ_RSRC_IMG_2D r128 ; encoding: [0x11,0x00,0x0e,0xe4,0x2e,0x08,0x00,0x0e,0x06,0x29,0x13,0x21]

image_sample_cl v[87:88], [v42, v25], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D nv r128
// CHECK: image_sample_cl v[87:88], [v42, v25], s[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D nv r128 ; encoding: [0x90,0x40,0x88,0xe6,0x57,0x08,0x00,0x06,0x2a,0x19,0x00,0x00]

image_sample_cl v[200:201], v7, s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_DEV a16 tfe d16
// CHECK: image_sample_cl v[200:201], v7, s[4:11], s[44:47] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_DEV a16 tfe d16 ; encoding: [0x68,0x40,0x08,0xe4,0xc8,0x08,0x48,0x16,0x07,0x00,0x00,0x00]

image_sample_cl_o v89, [v135, v36, v31], s[0:7], s[48:51] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_cl_o v89, [v135, v36, v31], s[0:7], s[48:51] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x40,0x0c,0xe4,0x59,0x00,0x00,0x18,0x87,0x24,0x1f,0x00]

image_sample_d v20, [v255, v77, v125], s[64:71], s[56:59] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d v20, [v255, v77, v125], s[64:71], s[56:59] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x08,0xe4,0x14,0x80,0x00,0x1c,0xff,0x4d,0x7d,0x00]

image_sample_d_cl v19, [v255, v73, v242, v27], s[72:79], s[24:27] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT
// CHECK: image_sample_d_cl v19, [v255, v73, v242, v27], s[72:79], s[24:27] dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT ; encoding: [0x00,0xc0,0x08,0xe4,0x13,0x90,0x40,0x0c,0xff,0x49,0xf2,0x1b]

image_sample_d_cl_g16 v55, [v41, v242, v255, v15], s[8:15], s[36:39] dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_SYS nv
// CHECK: image_sample_d_cl_g16 v55, [v41, v242, v255, v15], s[8:15], s[36:39] dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT scope:SCOPE_SYS nv ; encoding: [0x80,0xc0,0x28,0xe4,0x37,0x10,0x5c,0x12,0x29,0xf2,0xff,0x0f]

image_sample_d_cl_o v26, [v69, v155, v79, v[51:52]], s[12:19], s[44:47] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_cl_o v26, [v69, v155, v79, v[51:52]], s[12:19], s[44:47] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x0c,0xe4,0x1a,0x18,0x00,0x16,0x45,0x9b,0x4f,0x33]

image_sample_d_cl_o_g16 v93, [v14, v69, v247, v[126:127]], s[4:11], s[64:67] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_cl_o_g16 v93, [v14, v69, v247, v[126:127]], s[4:11], s[64:67] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x2c,0xe4,0x5d,0x08,0x00,0x20,0x0e,0x45,0xf7,0x7e]

image_sample_d_g16 v50, [v46, v64, v255], s[60:67], s[56:59] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_d_g16 v50, [v46, v64, v255], s[60:67], s[56:59] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x80,0x28,0xe4,0x32,0x78,0x00,0x1c,0x2e,0x40,0xff,0x00]

image_sample_d_o v[41:42], [v255, v26, v92, v53], s[52:59], s[72:75] dmask:0x6 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_o v[41:42], [v255, v26, v92, v53], s[52:59], s[72:75] dmask:0x6 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x8c,0xe5,0x29,0x68,0x00,0x24,0xff,0x1a,0x5c,0x35]

image_sample_d_o_g16 v89, [v12, v90, v64, v79], s[68:75], s[52:55] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_d_o_g16 v89, [v12, v90, v64, v79], s[68:75], s[52:55] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x2c,0xe4,0x59,0x88,0x00,0x1a,0x0c,0x5a,0x40,0x4f]

image_sample_l v85, [v200, v53], s[28:35], s[60:63] dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l v85, [v200, v53], s[28:35], s[60:63] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x09,0xe4,0x55,0x38,0x00,0x1e,0xc8,0x35,0x00,0x00]

image_sample_l v20, v95, s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D a16
// CHECK: image_sample_l v20, v95, s[68:75], s[4:7] dim:SQ_RSRC_IMG_1D a16 ; encoding: [0x40,0x00,0x09,0xe4,0x14,0x88,0x00,0x02,0x5f,0x00,0x00,0x00]

image_sample_l_o v55, [v65, v86, v28], s[80:87], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_l_o v55, [v65, v86, v28], s[80:87], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x0d,0xe5,0x37,0xa0,0x00,0x10,0x41,0x56,0x1c,0x00]

image_sample_lz v89, [v36, v177, v189], s[32:39], s[56:59] dim:SQ_RSRC_IMG_3D lwe
// CHECK: image_sample_lz v89, [v36, v177, v189], s[32:39], s[56:59] dim:SQ_RSRC_IMG_3D lwe ; encoding: [0x02,0xc0,0x09,0xe4,0x59,0x41,0x00,0x1c,0x24,0xb1,0xbd,0x00]

image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D
// CHECK: image_sample_lz v46, v54, s[76:83], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x89,0xe4,0x2e,0x98,0x00,0x14,0x36,0x00,0x00,0x00]

image_sample_lz_o v[76:77], [v31, v21, v26, v41], s[40:47], s[60:63] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_HT
// CHECK: image_sample_lz_o v[76:77], [v31, v21, v26, v41], s[40:47], s[60:63] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_HT ; encoding: [0x06,0xc0,0x4d,0xe5,0x4c,0x50,0x20,0x1e,0x1f,0x15,0x1a,0x29]

image_sample_o v[19:20], [v59, v74], s[32:39], s[4:7] dmask:0xa dim:SQ_RSRC_IMG_1D unorm
// CHECK: image_sample_o v[19:20], [v59, v74], s[32:39], s[4:7] dmask:0xa dim:SQ_RSRC_IMG_1D unorm ; encoding: [0x00,0x20,0x8c,0xe6,0x13,0x40,0x00,0x02,0x3b,0x4a,0x00,0x00]

image_store v67, [v28, v9, v193], s[8:15] dim:SQ_RSRC_IMG_3D th:TH_STORE_NT nv
// CHECK: image_store v67, [v28, v9, v193], s[8:15] dim:SQ_RSRC_IMG_3D th:TH_STORE_NT nv ; encoding: [0x82,0x00,0x02,0xd0,0x43,0x10,0x10,0x00,0x1c,0x09,0xc1,0x00]

image_store v17, v13, s[32:39] dim:SQ_RSRC_IMG_1D
// CHECK: image_store v17, v13, s[32:39] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x02,0xd0,0x11,0x40,0x00,0x00,0x0d,0x00,0x00,0x00]

image_store_mip v16, [v91, v71], s[24:31] dim:SQ_RSRC_IMG_1D th:TH_STORE_NT_HT scope:SCOPE_SE nv
// CHECK: image_store_mip v16, [v91, v71], s[24:31] dim:SQ_RSRC_IMG_1D th:TH_STORE_NT_HT scope:SCOPE_SE nv ; encoding: [0x80,0x40,0x02,0xd0,0x10,0x30,0x64,0x00,0x5b,0x47,0x00,0x00]

image_store_mip v[85:86], v72, s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D th:TH_STORE_NT_WB scope:SCOPE_DEV nv r128 a16
// CHECK: image_store_mip v[85:86], v72, s[36:43] dmask:0x9 dim:SQ_RSRC_IMG_1D th:TH_STORE_NT_WB scope:SCOPE_DEV nv r128 a16 ; encoding: [0xd0,0x40,0x42,0xd2,0x55,0x48,0x78,0x00,0x48,0x00,0x00,0x00]

image_store_mip_pck v80, [v5, v14], s[72:79] dim:SQ_RSRC_IMG_1D th:TH_STORE_NT nv
// CHECK: image_store_mip_pck v80, [v5, v14], s[72:79] dim:SQ_RSRC_IMG_1D th:TH_STORE_NT nv ; encoding: [0x80,0xc0,0x02,0xd0,0x50,0x90,0x10,0x00,0x05,0x0e,0x00,0x00]

image_store_mip_pck v37, v72, s[16:23] dim:SQ_RSRC_IMG_1D r128 a16
// CHECK: image_store_mip_pck v37, v72, s[16:23] dim:SQ_RSRC_IMG_1D r128 a16 ; encoding: [0x50,0xc0,0x02,0xd0,0x25,0x20,0x00,0x00,0x48,0x00,0x00,0x00]

image_store_pck v68, [v70, v60, v255, v67], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
// CHECK: image_store_pck v68, [v70, v60, v255, v67], ttmp[8:15] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY ; encoding: [0x07,0x80,0x02,0xd2,0x44,0xe8,0x00,0x00,0x46,0x3c,0xff,0x43]

image_store_pck v213, v40, s[36:43] dim:SQ_RSRC_IMG_1D
// CHECK: image_store_pck v213, v40, s[36:43] dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x80,0x02,0xd0,0xd5,0x48,0x00,0x00,0x28,0x00,0x00,0x00]
