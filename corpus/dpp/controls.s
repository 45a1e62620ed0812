// The lane patterns of DPP16. gfx10 traded the wave-wide ones for others.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=PRE-GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1030,GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1030,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1030,GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1030-ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=PRE-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=FROM-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=FROM-GFX1030-ERR --implicit-check-not=error: %s

v_not_b32 v12, v34 quad_perm:[2,3,0,1]
// PRE-GFX1030: v_not_b32_dpp v12, v34 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x4e,0x00,0xff]
// FROM-GFX1030: v_not_b32_dpp v12, v34 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x4e,0x00,0xff]

v_not_b32 v12, v34 row_shl:7 row_mask:0x5
// PRE-GFX1030: v_not_b32_dpp v12, v34 row_shl:7 row_mask:0x5 bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x07,0x01,0x5f]
// FROM-GFX1030: v_not_b32_dpp v12, v34 row_shl:7 row_mask:0x5 bank_mask:0xf ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x07,0x01,0x5f]

v_not_b32 v12, v34 row_shr:15 bank_mask:0xc bound_ctrl:0
// PRE-GFX1030: v_not_b32_dpp v12, v34 row_shr:15 row_mask:0xf bank_mask:0xc bound_ctrl:1 ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x1f,0x09,0xfc]
// GFX1030: v_not_b32_dpp v12, v34 row_shr:15 row_mask:0xf bank_mask:0xc bound_ctrl:1 ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x1f,0x09,0xfc]
// GFX1200: v_not_b32_dpp v12, v34 row_shr:15 row_mask:0xf bank_mask:0xc ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x1f,0x01,0xfc]

v_not_b32 v12, v34 row_ror:1 bound_ctrl:1
// PRE-GFX1030: v_not_b32_dpp v12, v34 row_ror:1 row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x21,0x09,0xff]
// FROM-GFX1030: v_not_b32_dpp v12, v34 row_ror:1 row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x21,0x09,0xff]

v_not_b32 v12, v34 row_half_mirror
// PRE-GFX1030: v_not_b32_dpp v12, v34 row_half_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x41,0x01,0xff]
// FROM-GFX1030: v_not_b32_dpp v12, v34 row_half_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x41,0x01,0xff]

v_not_b32 v12, v34 wave_rol:1
// PRE-GFX1030: v_not_b32_dpp v12, v34 wave_rol:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x34,0x01,0xff]
// FROM-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 row_bcast:31
// PRE-GFX1030: v_not_b32_dpp v12, v34 row_bcast:31 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x43,0x01,0xff]
// FROM-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 row_newbcast:9
// GFX90A: v_not_b32_dpp v12, v34 row_newbcast:9 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x18,0x7e,0x22,0x59,0x01,0xff]
// GFX803-ERR: :[[@LINE-2]]:20: error: not a valid operand.
// FROM-GFX1030-ERR: :[[@LINE-3]]:20: error: not a valid operand.

v_not_b32 v12, v34 row_share:9 fi:1
// FROM-GFX1030: v_not_b32_dpp v12, v34 row_share:9 row_mask:0xf bank_mask:0xf fi:1 ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x59,0x05,0xff]
// PRE-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 row_xmask:6
// FROM-GFX1030: v_not_b32_dpp v12, v34 row_xmask:6 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x6e,0x18,0x7e,0x22,0x66,0x01,0xff]
// PRE-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_max_f32 v12, -v34, |v56| row_mirror
// PRE-GFX1030: v_max_f32_dpp v12, -v34, |v56| row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x70,0x18,0x16,0x22,0x40,0x91,0xff]
// GFX1030: v_max_f32_dpp v12, -v34, |v56| row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x70,0x18,0x20,0x22,0x40,0x91,0xff]
// GFX1200: v_max_num_f32_dpp v12, -v34, |v56| row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x70,0x18,0x2c,0x22,0x40,0x91,0xff]

v_not_b32 v12, v34 dpp8:[1,0,3,2,5,4,7,6]
// FROM-GFX1030: v_not_b32_dpp v12, v34 dpp8:[1,0,3,2,5,4,7,6] ; encoding: [0xe9,0x6e,0x18,0x7e,0x22,0xc1,0x54,0xde]
// PRE-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 dpp8:[7,7,7,7,0,0,0,0] fi:1
// FROM-GFX1030: v_not_b32_dpp v12, v34 dpp8:[7,7,7,7,0,0,0,0] fi:1 ; encoding: [0xea,0x6e,0x18,0x7e,0x22,0xff,0x0f,0x00]
// PRE-GFX1030-ERR: :[[@LINE-2]]:20: error: not a valid operand.
