// Hints on the distance to an instruction's producers.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_delay_alu 0
// ALL: s_delay_alu 0                           ; encoding: [0x00,0x00,0x87,0xbf]

s_delay_alu instid0(TRANS32_DEP_2)
// ALL: s_delay_alu instid0(TRANS32_DEP_2)      ; encoding: [0x06,0x00,0x87,0xbf]

s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
// ALL: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(SALU_CYCLE_1) ; encoding: [0xb3,0x04,0x87,0xbf]

s_delay_alu 0x7ff
// ALL: s_delay_alu instid0(/* invalid instid value */) | instskip(/* invalid instskip value */) | instid1(/* invalid instid value */) ; encoding: [0xff,0x07,0x87,0xbf]

s_delay_alu instid2(VALU_DEP_1)
// ERR: :[[@LINE-1]]:13: error: invalid field name instid2

s_delay_alu instskip(VALU_DEP_1)
// ERR: :[[@LINE-1]]:22: error: invalid value name VALU_DEP_1

s_delay_alu instid0(1)
// ERR: :[[@LINE-1]]:21: error: expected a value name

s_delay_alu instid0(NO_DEP
// ERR: :[[@LINE-1]]:27: error: expected a right parenthesis

s_delay_alu instid0(NO_DEP) | instskip
// ERR: :[[@LINE-1]]:39: error: expected a left parenthesis

s_delay_alu instid0(NO_DEP) | 4
// ERR: :[[@LINE-1]]:31: error: expected a field name
