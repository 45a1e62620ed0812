// Messages, with their operations and streams.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=PRE-GFX1100,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1100-ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1100-ERR,FROM-GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX1100-ERR,FROM-GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX900-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX900-ERR,GFX1200-ERR --implicit-check-not=error: %s

s_sendmsg sendmsg(MSG_INTERRUPT)
// PRE-GFX1100: s_sendmsg sendmsg(MSG_INTERRUPT)        ; encoding: [0x01,0x00,0x90,0xbf]
// FROM-GFX1100: s_sendmsg sendmsg(MSG_INTERRUPT)        ; encoding: [0x01,0x00,0xb6,0xbf]

s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 2)
// PRE-GFX1100: s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 2) ; encoding: [0x22,0x02,0x90,0xbf]
// GFX1100-ERR: :[[@LINE-2]]:19: error: specified message id is not supported on this GPU
// GFX1200-ERR: :[[@LINE-3]]:19: error: specified message id is not supported on this GPU

s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)
// PRE-GFX1100: s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP) ; encoding: [0x03,0x00,0x90,0xbf]
// GFX1100-ERR: :[[@LINE-2]]:19: error: specified message id is not supported on this GPU
// GFX1200-ERR: :[[@LINE-3]]:19: error: specified message id is not supported on this GPU

s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)
// GFX900: s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)     ; encoding: [0x09,0x00,0x90,0xbf]
// GFX1030: s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)     ; encoding: [0x09,0x00,0x90,0xbf]
// FROM-GFX1100: s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)     ; encoding: [0x09,0x00,0xb6,0xbf]
// GFX700-ERR: :[[@LINE-4]]:19: error: specified message id is not supported on this GPU

s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
// FROM-GFX1100: s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)    ; encoding: [0x03,0x00,0xb6,0xbf]
// PRE-GFX1100-ERR: :[[@LINE-2]]:19: error: specified message id is not supported on this GPU

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_HOST_TRAP_ACK)
// GFX700: s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_HOST_TRAP_ACK) ; encoding: [0x3f,0x00,0x90,0xbf]
// FROM-GFX900-ERR: :[[@LINE-2]]:31: error: specified operation id is not supported on this GPU

s_sendmsghalt sendmsg(14, 0, 0)
// PRE-GFX1100: s_sendmsghalt sendmsg(14, 0, 0)         ; encoding: [0x0e,0x00,0x91,0xbf]
// FROM-GFX1100: s_sendmsghalt sendmsg(14, 0, 0)         ; encoding: [0x0e,0x00,0xb7,0xbf]

s_sendmsg 0x4321
// PRE-GFX1100: s_sendmsg 17185                         ; encoding: [0x21,0x43,0x90,0xbf]
// FROM-GFX1100: s_sendmsg 17185                         ; encoding: [0x21,0x43,0xb6,0xbf]

s_sendmsg_rtn_b64 s[12:13], sendmsg(MSG_RTN_GET_REALTIME)
// FROM-GFX1100: s_sendmsg_rtn_b64 s[12:13], sendmsg(MSG_RTN_GET_REALTIME) ; encoding: [0x83,0x4d,0x8c,0xbe]
// PRE-GFX1100-ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
