// An image sample with a list of addresses has one space after its mnemonic, not two.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --strict-whitespace --check-prefix=GFX1100 %s

image_sample v[6:7], [v12, v21], s[8:15], s[4:7] dmask:0x3 dim:SQ_RSRC_IMG_2D
// GFX1100: image_sample v[6:7], [v12, v21], s[8:15], s[4:7] dmask:0x3 dim:SQ_RSRC_IMG_2D ; encoding: [0x05,0x03,0x6c,0xf0,0x0c,0x06,0x02,0x04,0x15,0x00,0x00,0x00]
