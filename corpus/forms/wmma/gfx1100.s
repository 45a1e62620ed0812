// Each WMMA form of gfx1100. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding -disassemble | FileCheck --check-prefix=GFX1100 %s

v_wmma_bf16_16x16x16_bf16 v[70:77], v[18:25], v[76:83], v[191:198] op_sel:[1,1,1] op_sel_hi:[0,0,0] neg_lo:[1,0,0]
// GFX1100: v_wmma_bf16_16x16x16_bf16 v[70:77], v[18:25], v[76:83], v[191:198] op_sel:[1,1,1] op_sel_hi:[0,0,0] neg_lo:[1,0,0] ; encoding: [0x46,0x38,0x43,0xcc,0x12,0x99,0xfe,0x26]

v_wmma_f16_16x16x16_f16 v[0:7], v[82:89], v[22:29], v[34:41] op_sel_hi:[0,0,0]
// GFX1100: v_wmma_f16_16x16x16_f16 v[0:7], v[82:89], v[22:29], v[34:41] op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0x42,0xcc,0x52,0x2d,0x8a,0x04]

v_wmma_f32_16x16x16_bf16 v[127:134], v[50:57], v[60:67], v[82:89] neg_hi:[0,1,0]
// GFX1100: v_wmma_f32_16x16x16_bf16 v[127:134], v[50:57], v[60:67], v[82:89] neg_hi:[0,1,0] ; encoding: [0x7f,0x42,0x41,0xcc,0x32,0x79,0x4a,0x1d]

v_wmma_f32_16x16x16_f16 v[42:49], v[56:63], v[64:71], v[24:31] neg_hi:[1,1,1]
// GFX1100: v_wmma_f32_16x16x16_f16 v[42:49], v[56:63], v[64:71], v[24:31] neg_hi:[1,1,1] ; encoding: [0x2a,0x47,0x40,0xcc,0x38,0x81,0x62,0x1c]

v_wmma_i32_16x16x16_iu4 v[60:67], v[84:85], v[16:17], v[48:55]
// GFX1100: v_wmma_i32_16x16x16_iu4 v[60:67], v[84:85], v[16:17], v[48:55] ; encoding: [0x3c,0x40,0x45,0xcc,0x54,0x21,0xc2,0x1c]

v_wmma_i32_16x16x16_iu8 v[78:85], v[67:70], v[94:97], v[54:61]
// GFX1100: v_wmma_i32_16x16x16_iu8 v[78:85], v[67:70], v[94:97], v[54:61] ; encoding: [0x4e,0x40,0x44,0xcc,0x43,0xbd,0xda,0x1c]
