// `dim`, `a16` and the instruction decide the size of the address, whose parts may lie anywhere.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=PRE-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=PRE-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1010-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s

image_load v12, v34, s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_1D
// PRE-GFX1100: image_load v12, v34, s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00]
// GFX1100: image_load v12, v34, s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00]
// GFX1200: image_load v12, v34, s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_1D ; encoding: [0x00,0x00,0x40,0xd0,0x0c,0x50,0x00,0x00,0x22,0x00,0x00,0x00]

image_load v12, v[34:36], s[40:47] dmask:0x1 dim:3D
// PRE-GFX1100: image_load v12, v[34:36], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x10,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00]
// GFX1100: image_load v12, v[34:36], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_3D ; encoding: [0x08,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00]
// GFX1200-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode

image_load v12, [v34, v7, v90], s[40:47] dmask:0x1 dim:2D_ARRAY
// PRE-GFX1100: image_load v12, [v34, v7, v90], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x2a,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x5a,0x00,0x00]
// GFX1100: image_load v12, [v34, v7, v90], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x15,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x5a,0x00,0x00]
// GFX1200: image_load v12, [v34, v7, v90], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; encoding: [0x05,0x00,0x40,0xd0,0x0c,0x50,0x00,0x00,0x22,0x07,0x5a,0x00]

image_load v12, [v34, v7], s[40:47] dmask:0x1 dim:CUBE a16
// PRE-GFX1100: image_load v12, [v34, v7], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_CUBE a16 ; encoding: [0x1a,0x01,0x00,0xf0,0x22,0x0c,0x0a,0x40,0x07,0x00,0x00,0x00]
// GFX1100: image_load v12, [v34, v7], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_CUBE a16 ; encoding: [0x0d,0x01,0x01,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x00,0x00,0x00]
// GFX1200: image_load v12, [v34, v7], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_CUBE a16 ; encoding: [0x43,0x00,0x40,0xd0,0x0c,0x50,0x00,0x00,0x22,0x07,0x00,0x00]

image_load v12, [v34, v7], s[40:47] dmask:0x1 dim:CUBE
// ERR: :[[@LINE-1]]:1: error: image address size does not match dim and a16

image_sample_d v12, [v34, v7, v90, v3, v61, v22], s[40:47], s[56:59] dmask:0x1 dim:2D
// PRE-GFX1100: image_sample_d  v12, [v34, v7, v90, v3, v61, v22], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x0c,0x01,0x88,0xf0,0x22,0x0c,0xca,0x01,0x07,0x5a,0x03,0x3d,0x16,0x00,0x00,0x00]
// GFX1100-ERR: :[[@LINE-2]]:70: error: not a valid operand.
// GFX1200-ERR: :[[@LINE-3]]:70: error: not a valid operand.

image_sample_d v12, [v34, v7, v90, v[60:62]], s[40:47], s[56:59] dmask:0x1 dim:2D
// GFX1200: image_sample_d v12, [v34, v7, v90, v[60:62]], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x01,0x00,0x47,0xe4,0x0c,0x50,0x00,0x1c,0x22,0x07,0x5a,0x3c]
// GFX1010-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1030-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX1100-ERR: :[[@LINE-4]]:1: error: operands are not valid for this GPU or mode

image_sample_d v12, [v34, v7, v90, v3, v[60:61]], s[40:47], s[56:59] dmask:0x1 dim:2D
// GFX1100: image_sample_d  v12, [v34, v7, v90, v3, v[60:61]], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x05,0x01,0x70,0xf0,0x22,0x0c,0x0a,0x38,0x07,0x5a,0x03,0x3c]
// GFX1010-ERR: :[[@LINE-2]]:1: error: operands are not valid for this GPU or mode
// GFX1030-ERR: :[[@LINE-3]]:1: error: operands are not valid for this GPU or mode
// GFX1200-ERR: :[[@LINE-4]]:70: error: not a valid operand.

image_sample_d_g16 v12, [v34, v7, v90, v3], s[40:47], s[56:59] dmask:0x1 dim:2D
// PRE-GFX1100: image_sample_d_g16  v12, [v34, v7, v90, v3], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x0b,0x01,0x88,0xf0,0x22,0x0c,0xca,0x01,0x07,0x5a,0x03,0x00]
// GFX1100: image_sample_d_g16  v12, [v34, v7, v90, v3], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x05,0x01,0xe4,0xf0,0x22,0x0c,0x0a,0x38,0x07,0x5a,0x03,0x00]
// GFX1200: image_sample_d_g16 v12, [v34, v7, v90, v3], s[40:47], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_2D ; encoding: [0x01,0x40,0x4e,0xe4,0x0c,0x50,0x00,0x1c,0x22,0x07,0x5a,0x03]

image_msaa_load v[12:15], [v34, v7, v90], s[40:47] dmask:0x1 dim:2D_MSAA
// GFX1100: image_msaa_load v[12:15], [v34, v7, v90], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x19,0x01,0x60,0xf0,0x22,0x0c,0x0a,0x00,0x07,0x5a,0x00,0x00]
// GFX1200: image_msaa_load v[12:15], [v34, v7, v90], s[40:47] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x06,0x00,0x46,0xe4,0x0c,0x50,0x00,0x00,0x22,0x07,0x5a,0x00]
// GFX1010-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:1: error: image data size does not match dmask, d16 and tfe

image_msaa_load v[12:15], [v34, v7], s[40:47] dmask:0x1 dim:2D
// GFX1010-ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// GFX1030-ERR: :[[@LINE-2]]:57: error: invalid dim; must be MSAA type
// GFX1100-ERR: :[[@LINE-3]]:57: error: invalid dim; must be MSAA type
// GFX1200-ERR: :[[@LINE-4]]:57: error: invalid dim; must be MSAA type

image_load v12, v34, s[40:47] dmask:0x1
// ERR: :[[@LINE-1]]:1: error: missing dim operand

image_load v12, v34, s[40:47] dmask:0x1 dim:4D
// ERR: :[[@LINE-1]]:45: error: invalid dim value

image_load v12, [v34, 7], s[40:47] dmask:0x1 dim:2D
// ERR: :[[@LINE-1]]:23: error: expected a register

image_load v12, [v34 v7], s[40:47] dmask:0x1 dim:2D
// ERR: :[[@LINE-1]]:22: error: expected a comma or a closing square bracket
