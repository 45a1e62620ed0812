// Each DPP16 form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_ceil_f64_dpp v[6:7], v[58:59] row_newbcast:7 row_mask:0x0 bank_mask:0x0
// GFX90A: v_ceil_f64_dpp v[6:7], v[58:59] row_newbcast:7 row_mask:0x0 bank_mask:0x0 ; encoding: [0xfa,0x30,0x0c,0x7e,0x3a,0x57,0x01,0x00]

v_cvt_f32_f64_dpp v73, v[74:75] row_newbcast:11 row_mask:0xf bank_mask:0x4
// GFX90A: v_cvt_f32_f64_dpp v73, v[74:75] row_newbcast:11 row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x1e,0x92,0x7e,0x4a,0x5b,0x01,0xf4]

v_cvt_i32_f64_dpp v112, -v[60:61] row_newbcast:12 row_mask:0xf bank_mask:0x0
// GFX90A: v_cvt_i32_f64_dpp v112, -v[60:61] row_newbcast:12 row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0x06,0xe0,0x7e,0x3c,0x5c,0x11,0xf0]

v_cvt_u32_f64_dpp v56, v[32:33] row_newbcast:11 row_mask:0xf bank_mask:0x9 bound_ctrl:1
// GFX90A: v_cvt_u32_f64_dpp v56, v[32:33] row_newbcast:11 row_mask:0xf bank_mask:0x9 bound_ctrl:1 ; encoding: [0xfa,0x2a,0x70,0x7e,0x20,0x5b,0x09,0xf9]

v_floor_f64_dpp v[70:71], v[34:35] row_newbcast:1 row_mask:0x2 bank_mask:0xf
// GFX90A: v_floor_f64_dpp v[70:71], v[34:35] row_newbcast:1 row_mask:0x2 bank_mask:0xf ; encoding: [0xfa,0x34,0x8c,0x7e,0x22,0x51,0x01,0x2f]

v_fmac_f64_dpp v[62:63], v[70:71], v[248:249] row_newbcast:7 row_mask:0xc bank_mask:0xa
// GFX90A: v_fmac_f64_dpp v[62:63], v[70:71], v[248:249] row_newbcast:7 row_mask:0xc bank_mask:0xa ; encoding: [0xfa,0xf0,0x7d,0x08,0x46,0x57,0x01,0xca]

v_fract_f64_dpp v[26:27], v[30:31] row_newbcast:14 row_mask:0x0 bank_mask:0x7
// GFX90A: v_fract_f64_dpp v[26:27], v[30:31] row_newbcast:14 row_mask:0x0 bank_mask:0x7 ; encoding: [0xfa,0x64,0x34,0x7e,0x1e,0x5e,0x01,0x07]

v_frexp_exp_i32_f64_dpp v85, v[38:39] row_newbcast:12 row_mask:0xc bank_mask:0x8
// GFX90A: v_frexp_exp_i32_f64_dpp v85, v[38:39] row_newbcast:12 row_mask:0xc bank_mask:0x8 ; encoding: [0xfa,0x60,0xaa,0x7e,0x26,0x5c,0x01,0xc8]

v_frexp_mant_f64_dpp v[92:93], |v[0:1]| row_newbcast:9 row_mask:0xf bank_mask:0x0
// GFX90A: v_frexp_mant_f64_dpp v[92:93], |v[0:1]| row_newbcast:9 row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0x62,0xb8,0x7e,0x00,0x59,0x21,0xf0]

v_rcp_f64_dpp v[54:55], -v[16:17] row_newbcast:9 row_mask:0xa bank_mask:0x3
// GFX90A: v_rcp_f64_dpp v[54:55], -v[16:17] row_newbcast:9 row_mask:0xa bank_mask:0x3 ; encoding: [0xfa,0x4a,0x6c,0x7e,0x10,0x59,0x11,0xa3]

v_rndne_f64_dpp v[0:1], v[8:9] row_newbcast:2 row_mask:0xf bank_mask:0xf
// GFX90A: v_rndne_f64_dpp v[0:1], v[8:9] row_newbcast:2 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x32,0x00,0x7e,0x08,0x52,0x01,0xff]

v_rsq_f64_dpp v[90:91], v[10:11] row_newbcast:2 row_mask:0xf bank_mask:0xf
// GFX90A: v_rsq_f64_dpp v[90:91], v[10:11] row_newbcast:2 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4c,0xb4,0x7e,0x0a,0x52,0x01,0xff]

v_sqrt_f64_dpp v[82:83], -v[42:43] row_newbcast:13 row_mask:0x1 bank_mask:0x1
// GFX90A: v_sqrt_f64_dpp v[82:83], -v[42:43] row_newbcast:13 row_mask:0x1 bank_mask:0x1 ; encoding: [0xfa,0x50,0xa4,0x7e,0x2a,0x5d,0x11,0x11]

v_trunc_f64_dpp v[38:39], v[48:49] row_newbcast:15 row_mask:0xf bank_mask:0xa
// GFX90A: v_trunc_f64_dpp v[38:39], v[48:49] row_newbcast:15 row_mask:0xf bank_mask:0xa ; encoding: [0xfa,0x2e,0x4c,0x7e,0x30,0x5f,0x01,0xfa]
