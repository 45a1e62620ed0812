// `v_cvt_pk_fp8_f16` and `v_cvt_pk_bf8_f16` are printed with `_e64` on gfx1250, and have no `clamp`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

v_cvt_pk_bf8_f16 v7.h, v12
// GFX1250: v_cvt_pk_bf8_f16_e64 v7.h, v12 op_sel:[0,1] ; encoding: [0x07,0x40,0x73,0xd7,0x0c,0x01,0x01,0x02]

v_cvt_pk_bf8_f16 v7.h, v12 clamp
// GFX1250-ERR: :[[@LINE-1]]:28: error: invalid operand for instruction
