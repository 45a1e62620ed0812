// A gather with `d16` and `tfe` can have a result of three dwords.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s

image_gather4 v[6:8], v[12:13], s[8:15], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_2D tfe d16
// GFX1030: image_gather4 v[6:8], v[12:13], s[8:15], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_2D tfe d16 ; encoding: [0x08,0x02,0x01,0xf1,0x0c,0x06,0x22,0x80]
