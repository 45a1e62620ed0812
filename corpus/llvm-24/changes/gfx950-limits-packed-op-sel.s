// On gfx950, packed single precision refuses some `op_sel` that swap a later source.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX950-ERR --implicit-check-not=error: %s

v_pk_add_f32 v[6:7], v[12:13], v[20:21] op_sel:[0,1]
// GFX950-ERR: :[[@LINE-1]]:41: error: invalid op_sel operand

v_pk_add_f32 v[6:7], v[12:13], v[20:21] op_sel:[1,1]
// GFX950: v_pk_add_f32 v[6:7], v[12:13], v[20:21] op_sel:[1,1] ; encoding: [0x06,0x58,0xb2,0xd3,0x0c,0x29,0x02,0x18]

v_pk_fma_f32 v[6:7], v[12:13], v[20:21], v[30:31] op_sel:[1,0,0]
// GFX950: v_pk_fma_f32 v[6:7], v[12:13], v[20:21], v[30:31] op_sel:[1,0,0] ; encoding: [0x06,0x48,0xb0,0xd3,0x0c,0x29,0x7a,0x1c]

v_pk_fma_f32 v[6:7], v[12:13], v[20:21], v[30:31] op_sel:[1,1,0]
// GFX950-ERR: :[[@LINE-1]]:51: error: invalid op_sel operand
