// Which operands VGPR indexing applies to.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_set_gpr_idx_on s12, gpr_idx(DST, SRC1)
// ALL: s_set_gpr_idx_on s12, gpr_idx(SRC1,DST) ; encoding: [0x0c,0x0a,0x11,0xbf]

s_set_gpr_idx_on s12, 5
// ALL: s_set_gpr_idx_on s12, gpr_idx(SRC0,SRC2) ; encoding: [0x0c,0x05,0x11,0xbf]

s_set_gpr_idx_mode gpr_idx()
// ALL: s_set_gpr_idx_mode gpr_idx()            ; encoding: [0x00,0x00,0x9d,0xbf]

s_set_gpr_idx_mode 16
// ERR: :[[@LINE-1]]:20: error: invalid immediate: only 4-bit values are legal

s_set_gpr_idx_mode gpr_idx(DST, DST)
// ERR: :[[@LINE-1]]:33: error: duplicate VGPR index mode

s_set_gpr_idx_mode gpr_idx(SRC3)
// ERR: :[[@LINE-1]]:28: error: expected a VGPR index mode or a closing parenthesis

s_set_gpr_idx_mode gpr_idx(DST,)
// ERR: :[[@LINE-1]]:32: error: expected a VGPR index mode

s_set_gpr_idx_mode gpr_idx(DST SRC0)
// ERR: :[[@LINE-1]]:32: error: expected a comma or a closing parenthesis
