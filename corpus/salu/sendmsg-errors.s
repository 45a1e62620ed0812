// Malformed messages.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

s_sendmsg sendmsg(16)
// ERR: :[[@LINE-1]]:19: error: invalid message id

s_sendmsg sendmsg(MSG_GS)
// ERR: :[[@LINE-1]]:19: error: missing message operation

s_sendmsg sendmsg(MSG_GS, GS_OP_NOP)
// ERR: :[[@LINE-1]]:27: error: invalid operation id

s_sendmsg sendmsg(MSG_GS, GS_OP_CUT, 4)
// ERR: :[[@LINE-1]]:38: error: invalid message stream id

s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP, 1)
// ERR: :[[@LINE-1]]:43: error: message operation does not support streams

s_sendmsg sendmsg(MSG_INTERRUPT, 1)
// ERR: :[[@LINE-1]]:34: error: message does not support operations

s_sendmsg sendmsg(MSG_GS, GS_OP_NOTHING)
// ERR: :[[@LINE-1]]:27: error: expected an operation name or an absolute expression

s_sendmsg sendmsg(MSG_NOTHING)
// ERR: :[[@LINE-1]]:19: error: expected a message name or an absolute expression

s_sendmsg sendmsg(MSG_GS, GS_OP_CUT, 1
// ERR: :[[@LINE-1]]:39: error: expected a closing parenthesis

s_sendmsg MSG_INTERRUPT
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

s_sendmsg -1
// ERR: :[[@LINE-1]]:11: error: invalid immediate: only 16-bit values are legal
