// `v_cvt_sr_fp8_f16` and `v_cvt_sr_bf8_f16` have no `op_sel`, and cannot read `v0.h`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_cvt_sr_bf8_f16 v7, v12.h, v21
// GFX1250-ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_cvt_sr_bf8_f16 v7, v12.l, v21 byte_sel:2
// GFX1250: v_cvt_sr_bf8_f16 v7, v12.l, v21 byte_sel:2 ; encoding: [0x07,0x40,0x75,0xd7,0x0c,0x2b,0x02,0x02]
