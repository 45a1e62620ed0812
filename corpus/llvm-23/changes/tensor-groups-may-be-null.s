// The third and fourth group of a tensor's descriptors may be `null`.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s

tensor_load_to_lds s[4:7], s[8:15], s[16:19], null
// GFX1250: tensor_load_to_lds s[4:7], s[8:15], s[16:19], null ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x04,0x08,0x10,0x7c]
