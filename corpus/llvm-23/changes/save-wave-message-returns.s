// `MSG_SAVEWAVE_HAS_TDM` is replaced by `MSG_RTN_SAVE_WAVE_HAS_TDM`.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

s_sendmsg sendmsg(MSG_SAVEWAVE_HAS_TDM)
// GFX1250-ERR: :[[@LINE-1]]:19: error: expected a message name or an absolute expression

s_sendmsg_rtn_b32 s7, sendmsg(MSG_RTN_SAVE_WAVE_HAS_TDM)
// GFX1250: s_sendmsg_rtn_b32 s7, sendmsg(MSG_RTN_SAVE_WAVE_HAS_TDM) ; encoding: [0x98,0x4c,0x87,0xbe]
