// Each DPP16 form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

v_dot2c_f32_f16_dpp v4, -v73, v88 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1
// GFX908: v_dot2c_f32_f16_dpp v4, -v73, v88 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0x2 bound_ctrl:1 ; encoding: [0xfa,0xb0,0x08,0x6e,0x49,0xde,0x18,0xf2]

v_dot2c_i32_i16_dpp v94, v72, v13 quad_perm:[1,2,2,3] row_mask:0xf bank_mask:0xf bound_ctrl:1
// GFX908: v_dot2c_i32_i16_dpp v94, v72, v13 quad_perm:[1,2,2,3] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x1a,0xbc,0x70,0x48,0xe9,0x08,0xff]

v_dot4c_i32_i8_dpp v119, v6, v9 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf
// GFX908: v_dot4c_i32_i8_dpp v119, v6, v9 quad_perm:[1,3,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x12,0xee,0x72,0x06,0x2d,0x00,0xff]

v_dot8c_i32_i4_dpp v72, v55, v44 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// GFX908: v_dot8c_i32_i4_dpp v72, v55, v44 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x58,0x90,0x74,0x37,0x00,0x00,0xff]

v_pk_fmac_f16_dpp v35, v93, v28 row_mirror row_mask:0xf bank_mask:0xf
// GFX908: v_pk_fmac_f16_dpp v35, v93, v28 row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x38,0x46,0x78,0x5d,0x40,0x01,0xff]
