// On gfx13, `image_atomic_min_flt` is printed as `image_atomic_min_num_flt`, and `max` likewise.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1310 -show-encoding %s | FileCheck --check-prefix=GFX1310 %s

image_atomic_max_flt v7, v12, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D
// GFX1310: image_atomic_max_num_flt v7, v12, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0xc0,0x47,0xd0,0x07,0x10,0x00,0x00,0x0c,0x00,0x00,0x00]
