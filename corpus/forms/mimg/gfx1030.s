// Each MIMG form of gfx1030 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding -disassemble | FileCheck --check-prefix=GFX1030 %s

image_bvh64_intersect_ray v[62:65], [v85, v76, v8, v225, v33, v68, v76, v21, v45, v96, v55, v70], s[28:31]
// GFX1030: image_bvh64_intersect_ray v[62:65], [v85, v76, v8, v225, v33, v68, v76, v21, v45, v96, v55, v70], s[28:31] ; encoding: [0x07,0x9f,0x9c,0xf1,0x55,0x3e,0x07,0x00,0x4c,0x08,0xe1,0x21,0x44,0x4c,0x15,0x2d,0x60,0x37,0x46,0x00]

image_bvh64_intersect_ray v[52:55], v[84:95], s[76:79]
// GFX1030: image_bvh64_intersect_ray v[52:55], v[84:95], s[76:79] ; encoding: [0x01,0x9f,0x9c,0xf1,0x54,0x34,0x13,0x00]

image_bvh_intersect_ray v[24:27], [v26, v71, v52, v143, v58, v52, v205, v56], s[60:63] a16
// GFX1030: image_bvh_intersect_ray v[24:27], [v26, v71, v52, v143, v58, v52, v205, v56], s[60:63] a16 ; encoding: [0x05,0x9f,0x98,0xf1,0x1a,0x18,0x0f,0x40,0x47,0x34,0x8f,0x3a,0x34,0xcd,0x38,0x00]

image_bvh_intersect_ray v[60:63], v[0:7], s[100:103] a16
// GFX1030: image_bvh_intersect_ray v[60:63], v[0:7], s[100:103] a16 ; encoding: [0x01,0x9f,0x98,0xf1,0x00,0x3c,0x19,0x40]

image_msaa_load v89, [v82, v91, v0, v0], ttmp[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc
// GFX1030: image_msaa_load v89, [v82, v91, v0, v0], ttmp[8:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc ; encoding: [0x3b,0x20,0x00,0xf0,0x52,0x59,0x1d,0x00,0x5b,0x00,0x00,0x00]

image_msaa_load v87, v[17:20], s[24:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc
// GFX1030: image_msaa_load v87, v[17:20], s[24:31] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc ; encoding: [0x39,0x20,0x00,0xf2,0x11,0x57,0x06,0x00]
