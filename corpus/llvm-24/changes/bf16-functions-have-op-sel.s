// `v_rcp_bf16` and its like take `op_sel` without `real-true16` too.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=-real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

v_log_bf16_e64 v7, v12 op_sel:[1,1]
// GFX1250: v_log_bf16_e64 v7, v12 op_sel:[1,1]     ; encoding: [0x07,0x48,0xfc,0xd5,0x0c,0x01,0x01,0x02]
