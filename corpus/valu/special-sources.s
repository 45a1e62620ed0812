// `lds_direct` and relative moves.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1100-ERR --implicit-check-not=error: %s

v_max_f32 v12, lds_direct, v56
// GFX700: v_max_f32_e32 v12, src_lds_direct, v56  ; encoding: [0xfe,0x70,0x18,0x20]
// GFX1030: v_max_f32_e32 v12, src_lds_direct, v56  ; encoding: [0xfe,0x70,0x18,0x20]
// GFX900: v_max_f32_e32 v12, src_lds_direct, v56  ; encoding: [0xfe,0x70,0x18,0x16]
// GFX90A-ERR: :[[@LINE-4]]:16: error: lds_direct is not supported on this GPU
// GFX1100-ERR: :[[@LINE-5]]:16: error: lds_direct is not supported on this GPU

v_max_f32 v12, v34, lds_direct
// GFX700-ERR: :[[@LINE-1]]:21: error: lds_direct may be used as src0 only
// GFX900-ERR: :[[@LINE-2]]:21: error: lds_direct may be used as src0 only
// GFX1030-ERR: :[[@LINE-3]]:21: error: lds_direct may be used as src0 only
// GFX90A-ERR: :[[@LINE-4]]:21: error: lds_direct is not supported on this GPU
// GFX1100-ERR: :[[@LINE-5]]:21: error: lds_direct is not supported on this GPU

v_subrev_f32 v12, lds_direct, v56
// GFX700-ERR: :[[@LINE-1]]:19: error: lds_direct cannot be used with this instruction
// GFX900-ERR: :[[@LINE-2]]:19: error: lds_direct cannot be used with this instruction
// GFX1030-ERR: :[[@LINE-3]]:19: error: lds_direct cannot be used with this instruction
// GFX90A-ERR: :[[@LINE-4]]:19: error: lds_direct is not supported on this GPU
// GFX1100-ERR: :[[@LINE-5]]:19: error: lds_direct is not supported on this GPU

v_movrels_b32 v12, v34
// GFX700: v_movrels_b32_e32 v12, v34              ; encoding: [0x22,0x87,0x18,0x7e]
// GFX1030: v_movrels_b32_e32 v12, v34              ; encoding: [0x22,0x87,0x18,0x7e]
// GFX1100: v_movrels_b32_e32 v12, v34              ; encoding: [0x22,0x87,0x18,0x7e]
// GFX900-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-5]]:1: error: instruction not supported on this GPU

v_movrels_b32_sdwa v12, s34
// GFX700-ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported
// GFX1100-ERR: :[[@LINE-2]]:1: error: sdwa variant of this instruction is not supported
// GFX900-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-5]]:25: error: source operand must be a VGPR

v_movreld_b32 v12, s34
// GFX1030: v_movreld_b32_e32 v12, s34              ; encoding: [0x22,0x84,0x18,0x7e]
// GFX1100: v_movreld_b32_e32 v12, s34              ; encoding: [0x22,0x84,0x18,0x7e]
// GFX700-ERR: :[[@LINE-3]]:20: error: invalid operand (violates constant bus restrictions)
// GFX900-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU
// GFX90A-ERR: :[[@LINE-5]]:1: error: instruction not supported on this GPU

v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83]
// GFX700: v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83] ; encoding: [0x0c,0x00,0xea,0xd2,0x0c,0x71,0x42,0x05]
// GFX900: v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83] ; encoding: [0x0c,0x00,0xe7,0xd1,0x0c,0x71,0x42,0x05]
// GFX90A: v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83] ; encoding: [0x0c,0x00,0xe7,0xd1,0x0c,0x71,0x42,0x05]
// GFX1030: v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83] ; encoding: [0x0c,0x00,0x75,0xd5,0x0c,0x71,0x42,0x05]
// GFX1100: v_mqsad_u32_u8 v[12:15], v[12:13], v56, v[80:83] ; encoding: [0x0c,0x00,0x3d,0xd6,0x0c,0x71,0x42,0x05]
