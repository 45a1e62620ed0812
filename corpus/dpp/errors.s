// Malformed lane patterns, and operands that cannot cross lanes.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,FROM-GFX1100-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1251 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,FROM-GFX1100-ERR,GFX1251-ERR --implicit-check-not=error: %s

v_not_b32 v12, v34 quad_perm:[0,1,2,4]
// ERR: :[[@LINE-1]]:37: error: expected a 2-bit value

v_not_b32 v12, v34 quad_perm:[0,1,2]
// ERR: :[[@LINE-1]]:36: error: expected a comma

v_not_b32 v12, v34 quad_perm:[0,1,2,3,0]
// ERR: :[[@LINE-1]]:38: error: expected a closing square bracket

v_not_b32 v12, v34 quad_perm:0
// ERR: :[[@LINE-1]]:30: error: expected an opening square bracket

v_not_b32 v12, v34 row_shl:0
// ERR: :[[@LINE-1]]:28: error: invalid row_shl value

v_not_b32 v12, v34 row_shl 1
// ERR: :[[@LINE-1]]:28: error: expected a colon

v_not_b32 v12, v34 row_bcast:16
// GFX90A-ERR: :[[@LINE-1]]:30: error: invalid row_bcast value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 row_share:16
// GFX90A-ERR: :[[@LINE-1]]:20: error: not a valid operand.
// FROM-GFX1100-ERR: :[[@LINE-2]]:30: error: invalid row_share value

v_not_b32 v12, v34 row_mirror bound_ctrl:2
// ERR: :[[@LINE-1]]:31: error: invalid bound_ctrl value.

v_not_b32 v12, v34 dpp8:[0,1,2,3,4,5,6,8]
// GFX90A-ERR: :[[@LINE-1]]:20: error: not a valid operand.
// FROM-GFX1100-ERR: :[[@LINE-2]]:40: error: expected a 3-bit value

v_not_b32 v12, v34 dpp8:0
// GFX90A-ERR: :[[@LINE-1]]:20: error: not a valid operand.
// FROM-GFX1100-ERR: :[[@LINE-2]]:25: error: expected an opening square bracket

v_not_b32 v12, s34 row_mirror
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

v_floor_f64 v[12:13], v[34:35] row_mirror
// GFX90A-ERR: :[[@LINE-1]]:32: error: DP ALU dpp only supports row_newbcast
// GFX1100-ERR: :[[@LINE-2]]:23: error: invalid operand for instruction
// GFX1251-ERR: :[[@LINE-3]]:32: error: DP ALU dpp only supports row_share

v_not_b32 v12, v34 row_shr:16
// ERR: :[[@LINE-1]]:28: error: invalid row_shr value

v_not_b32 v12, v34 row_ror:0
// ERR: :[[@LINE-1]]:28: error: invalid row_ror value

v_not_b32 v12, v34 row_xmask:16
// GFX90A-ERR: :[[@LINE-1]]:20: error: not a valid operand.
// FROM-GFX1100-ERR: :[[@LINE-2]]:30: error: invalid row_xmask value

v_not_b32 v12, v34 row_newbcast:16
// GFX90A-ERR: :[[@LINE-1]]:33: error: invalid row_newbcast value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 wave_shl:2
// GFX90A-ERR: :[[@LINE-1]]:29: error: invalid wave_shl value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 wave_shr:0
// GFX90A-ERR: :[[@LINE-1]]:29: error: invalid wave_shr value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 wave_rol:2
// GFX90A-ERR: :[[@LINE-1]]:29: error: invalid wave_rol value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.

v_not_b32 v12, v34 wave_ror:0
// GFX90A-ERR: :[[@LINE-1]]:29: error: invalid wave_ror value
// FROM-GFX1100-ERR: :[[@LINE-2]]:20: error: not a valid operand.
