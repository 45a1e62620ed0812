// Malformed and misplaced selects.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX942-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1250-ERR --implicit-check-not=error: %s

v_pk_mul_f16 v12, v34, v56 op_sel:1
// ERR: :[[@LINE-1]]:35: error: expected a left square bracket

v_pk_mul_f16 v12, v34, v56 op_sel:[2,0]
// ERR: :[[@LINE-1]]:36: error: invalid op_sel value.

v_pk_mul_f16 v12, v34, v56 op_sel_hi:[1 0]
// ERR: :[[@LINE-1]]:41: error: expected a comma

v_pk_mul_f16 v12, v34, v56 neg_lo:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:43: error: expected a closing square bracket

v_pk_mul_f16 v12, -v34, v56
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_dot2_f32_f16 v12, v34, v56, v78 op_sel:[1,0,0]
// GFX1100: v_dot2_f32_f16 v12, v34, v56, v78 op_sel:[1,0,0] ; encoding: [0x0c,0x48,0x13,0xcc,0x22,0x71,0x3a,0x1d]
// GFX942-ERR: :[[@LINE-2]]:35: error: invalid op_sel operand
// GFX1250-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot2_f32_f16 v12, v34, v56, v78 op_sel_hi:[0,1,1]
// GFX1100: v_dot2_f32_f16 v12, v34, v56, v78 op_sel_hi:[0,1,1] ; encoding: [0x0c,0x40,0x13,0xcc,0x22,0x71,0x3a,0x15]
// GFX942-ERR: :[[@LINE-2]]:1: error: invalid op_sel operand
// GFX1250-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot4_i32_iu8 v12, v34, v56, v78 neg_lo:[0,0,1]
// GFX1100: v_dot4_i32_iu8 v12, v34, v56, v78 neg_lo:[0,0,1] ; encoding: [0x0c,0x40,0x16,0xcc,0x22,0x71,0x3a,0x9d]
// GFX1250: v_dot4_i32_iu8 v12, v34, v56, v78 neg_lo:[0,0,1] ; encoding: [0x0c,0x40,0x16,0xcc,0x22,0x71,0x3a,0x9d]
// GFX942-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot4_i32_iu8 v12, v34, v56, v78 neg_hi:[1,0,0]
// GFX1100: v_dot4_i32_iu8 v12, v34, v56, v78 neg_hi:[1,0,0] ; encoding: [0x0c,0x41,0x16,0xcc,0x22,0x71,0x3a,0x1d]
// GFX1250: v_dot4_i32_iu8 v12, v34, v56, v78 neg_hi:[1,0,0] ; encoding: [0x0c,0x41,0x16,0xcc,0x22,0x71,0x3a,0x1d]
// GFX942-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

v_dot2_f16_f16 v12.l, v34, v56, v78.l op_sel:[1,0,0,0]
// GFX942-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1100-ERR: :[[@LINE-3]]:39: error: invalid op_sel operand

v_pk_mul_f32 v[12:13], s[34:35], v[56:57] op_sel:[1,0]
// GFX942: v_pk_mul_f32 v[12:13], s[34:35], v[56:57] op_sel:[1,0] ; encoding: [0x0c,0x48,0xb1,0xd3,0x22,0x70,0x02,0x18]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-3]]:43: error: invalid op_sel operand

v_pk_fma_f32 v[12:13], v[34:35], s[56:57], v[78:79]
// GFX942: v_pk_fma_f32 v[12:13], v[34:35], s[56:57], v[78:79] ; encoding: [0x0c,0x40,0xb0,0xd3,0x22,0x71,0x38,0x1d]
// GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
// GFX1250-ERR: :[[@LINE-3]]:1: error: invalid op_sel operand

v_pk_mul_f16 v12, v34, v56 op_sel_hi:[1,2]
// ERR: :[[@LINE-1]]:41: error: invalid op_sel_hi value.

v_pk_mul_f16 v12, v34, v56 neg_lo:[-1,0]
// ERR: :[[@LINE-1]]:36: error: invalid neg_lo value.

v_pk_mul_f16 v12, v34, v56 neg_hi:[3,0]
// ERR: :[[@LINE-1]]:36: error: invalid neg_hi value.
