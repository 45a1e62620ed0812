// `-mattr=+xnack` gives `xnack_mask` to a GPU that does not support XNACK.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx803 -mattr=+xnack -show-encoding %s | FileCheck --check-prefix=GFX803 %s

s_mov_b64 s[6:7], xnack_mask
// GFX803: s_mov_b64 s[6:7], xnack_mask            ; encoding: [0x68,0x01,0x86,0xbe]
