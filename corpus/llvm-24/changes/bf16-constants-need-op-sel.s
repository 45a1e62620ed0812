// On gfx1250, an inline constant in a bf16 source of a VOP1 needs `op_sel:[1,0]`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_rcp_bf16 v7.l, 2.0
// GFX1250-ERR: :[[@LINE-1]]:18: error: bf16 inline constant is read from the high half of the fp32 inline constant on this GPU; use the e64 encoding with op_sel:[1,0]

v_rcp_bf16_e64 v7.l, 2.0 op_sel:[1,0]
// GFX1250: v_rcp_bf16_e64 v7.l, 2.0 op_sel:[1,0]   ; encoding: [0x07,0x08,0xf9,0xd5,0xf4,0x00,0x01,0x02]
