// Each VOP2 form of gfx1200. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1200 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1200 %s

v_add_co_ci_u32_e32 v255, vcc_lo, 0x6835, v53, vcc_lo
// GFX1200: v_add_co_ci_u32_e32 v255, vcc_lo, 0x6835, v53, vcc_lo ; encoding: [0xff,0x6a,0xfe,0x41,0x35,0x68,0x00,0x00]

v_add_f16_e32 v58.l, v79.l, v54.l
// GFX1200: v_add_f16_e32 v58.l, v79.l, v54.l       ; encoding: [0x4f,0x6d,0x74,0x64]

v_add_f32_e32 v8, v81, v2
// GFX1200: v_add_f32_e32 v8, v81, v2               ; encoding: [0x51,0x05,0x10,0x06]

v_add_f64_e32 v[22:23], v[80:81], v[60:61]
// GFX1200: v_add_f64_e32 v[22:23], v[80:81], v[60:61] ; encoding: [0x50,0x79,0x2c,0x04]

v_add_nc_u32_e32 v82, v138, v104
// GFX1200: v_add_nc_u32_e32 v82, v138, v104        ; encoding: [0x8a,0xd1,0xa4,0x4a]

v_and_b32_e32 v108, v41, v34
// GFX1200: v_and_b32_e32 v108, v41, v34            ; encoding: [0x29,0x45,0xd8,0x36]

v_ashrrev_i32_e32 v24, v15, v255
// GFX1200: v_ashrrev_i32_e32 v24, v15, v255        ; encoding: [0x0f,0xff,0x31,0x34]

v_cndmask_b32_e32 v54, v81, v77, vcc_lo
// GFX1200: v_cndmask_b32_e32 v54, v81, v77, vcc_lo ; encoding: [0x51,0x9b,0x6c,0x02]

v_cvt_pk_rtz_f16_f32_e32 v40, v62, v73
// GFX1200: v_cvt_pk_rtz_f16_f32_e32 v40, v62, v73  ; encoding: [0x3e,0x93,0x50,0x5e]

v_fmaak_f16 v29.l, s34, v6.l, 0x4b0f
// GFX1200: v_fmaak_f16 v29.l, s34, v6.l, 0x4b0f    ; encoding: [0x22,0x0c,0x3a,0x70,0x0f,0x4b,0x00,0x00]

v_fmaak_f32 v38, 0x6ce3, v95, 0x6ce3
// GFX1200: v_fmaak_f32 v38, 0x6ce3, v95, 0x6ce3    ; encoding: [0xff,0xbe,0x4c,0x5a,0xe3,0x6c,0x00,0x00]

v_fmac_f16_e32 v127.h, v14.l, v69.l
// GFX1200: v_fmac_f16_e32 v127.h, v14.l, v69.l     ; encoding: [0x0e,0x8b,0xfe,0x6d]

v_fmac_f32_e32 v36, v38, v75
// GFX1200: v_fmac_f32_e32 v36, v38, v75            ; encoding: [0x26,0x97,0x48,0x56]

v_fmamk_f16 v21.l, v87.l, 0x2d1f, v24.l
// GFX1200: v_fmamk_f16 v21.l, v87.l, 0x2d1f, v24.l ; encoding: [0x57,0x31,0x2a,0x6e,0x1f,0x2d,0x00,0x00]

v_fmamk_f32 v40, v35, 0x6f9c, v75
// GFX1200: v_fmamk_f32 v40, v35, 0x6f9c, v75       ; encoding: [0x23,0x97,0x50,0x58,0x9c,0x6f,0x00,0x00]

v_illegal
// GFX1200: v_illegal                               ; encoding: [0x00,0x00,0x00,0x00]

v_ldexp_f16_e32 v23.l, v60.l, v44.l
// GFX1200: v_ldexp_f16_e32 v23.l, v60.l, v44.l     ; encoding: [0x3c,0x59,0x2e,0x76]

v_lshlrev_b32_e32 v86, v16, v9
// GFX1200: v_lshlrev_b32_e32 v86, v16, v9          ; encoding: [0x10,0x13,0xac,0x30]

v_lshlrev_b64_e32 v[28:29], 63, v[46:47]
// GFX1200: v_lshlrev_b64_e32 v[28:29], 63, v[46:47] ; encoding: [0xbf,0x5c,0x38,0x3e]

v_lshrrev_b32_e32 v58, 0xc69, v13
// GFX1200: v_lshrrev_b32_e32 v58, 0xc69, v13       ; encoding: [0xff,0x1a,0x74,0x32,0x69,0x0c,0x00,0x00]

v_max_i32_e32 v5, v79, v58
// GFX1200: v_max_i32_e32 v5, v79, v58              ; encoding: [0x4f,0x75,0x0a,0x24]

v_max_num_f16_e32 v10.l, v36.l, v53.l
// GFX1200: v_max_num_f16_e32 v10.l, v36.l, v53.l   ; encoding: [0x24,0x6b,0x14,0x62]

v_max_num_f32_e32 v90, ttmp14, v24
// GFX1200: v_max_num_f32_e32 v90, ttmp14, v24      ; encoding: [0x7a,0x30,0xb4,0x2c]

v_max_num_f64_e32 v[58:59], v[80:81], v[56:57]
// GFX1200: v_max_num_f64_e32 v[58:59], v[80:81], v[56:57] ; encoding: [0x50,0x71,0x74,0x1c]

v_max_u32_e32 v68, v14, v200
// GFX1200: v_max_u32_e32 v68, v14, v200            ; encoding: [0x0e,0x91,0x89,0x28]

v_min_i32_e32 v84, s70, v44
// GFX1200: v_min_i32_e32 v84, s70, v44             ; encoding: [0x46,0x58,0xa8,0x22]

v_min_num_f16_e32 v104.l, v91.l, v39.l
// GFX1200: v_min_num_f16_e32 v104.l, v91.l, v39.l  ; encoding: [0x5b,0x4f,0xd0,0x60]

v_min_num_f32_e32 v17, s59, v27
// GFX1200: v_min_num_f32_e32 v17, s59, v27         ; encoding: [0x3b,0x36,0x22,0x2a]

v_min_num_f64_e32 v[84:85], ttmp[12:13], v[52:53]
// GFX1200: v_min_num_f64_e32 v[84:85], ttmp[12:13], v[52:53] ; encoding: [0x78,0x68,0xa8,0x1a]

v_min_u32_e32 v14, v43, v22
// GFX1200: v_min_u32_e32 v14, v43, v22             ; encoding: [0x2b,0x2d,0x1c,0x26]

v_mul_dx9_zero_f32_e32 v255, v2, v61
// GFX1200: v_mul_dx9_zero_f32_e32 v255, v2, v61    ; encoding: [0x02,0x7b,0xfe,0x0f]

v_mul_f16_e32 v82.l, s88, v51.l
// GFX1200: v_mul_f16_e32 v82.l, s88, v51.l         ; encoding: [0x58,0x66,0xa4,0x6a]

v_mul_f32_e32 v70, v32, v54
// GFX1200: v_mul_f32_e32 v70, v32, v54             ; encoding: [0x20,0x6d,0x8c,0x10]

v_mul_f64_e32 v[42:43], s[84:85], v[60:61]
// GFX1200: v_mul_f64_e32 v[42:43], s[84:85], v[60:61] ; encoding: [0x54,0x78,0x54,0x0c]

v_mul_hi_i32_i24_e32 v88, v79, v77
// GFX1200: v_mul_hi_i32_i24_e32 v88, v79, v77      ; encoding: [0x4f,0x9b,0xb0,0x14]

v_mul_hi_u32_u24_e32 v48, v97, v36
// GFX1200: v_mul_hi_u32_u24_e32 v48, v97, v36      ; encoding: [0x61,0x49,0x60,0x18]

v_mul_i32_i24_e32 v25, v91, v46
// GFX1200: v_mul_i32_i24_e32 v25, v91, v46         ; encoding: [0x5b,0x5d,0x32,0x12]

v_mul_u32_u24_e32 v55, v59, v22
// GFX1200: v_mul_u32_u24_e32 v55, v59, v22         ; encoding: [0x3b,0x2d,0x6e,0x16]

v_or_b32_e32 v202, 24, v60
// GFX1200: v_or_b32_e32 v202, 24, v60              ; encoding: [0x98,0x78,0x94,0x39]

v_pk_fmac_f16 v84, v52, v180
// GFX1200: v_pk_fmac_f16 v84, v52, v180            ; encoding: [0x34,0x69,0xa9,0x78]

v_sub_co_ci_u32_e32 v255, vcc_lo, 0.15915494, v81, vcc_lo
// GFX1200: v_sub_co_ci_u32_e32 v255, vcc_lo, 0.15915494, v81, vcc_lo ; encoding: [0xf8,0xa2,0xfe,0x43]

v_sub_f16_e32 v82.l, v93.l, v74.l
// GFX1200: v_sub_f16_e32 v82.l, v93.l, v74.l       ; encoding: [0x5d,0x95,0xa4,0x66]

v_sub_f32_e32 v93, ttmp9, v4
// GFX1200: v_sub_f32_e32 v93, ttmp9, v4            ; encoding: [0x75,0x08,0xba,0x08]

v_sub_nc_u32_e32 v76, v85, v65
// GFX1200: v_sub_nc_u32_e32 v76, v85, v65          ; encoding: [0x55,0x83,0x98,0x4c]

v_subrev_co_ci_u32_e32 v68, vcc_lo, ttmp10, v12, vcc_lo
// GFX1200: v_subrev_co_ci_u32_e32 v68, vcc_lo, ttmp10, v12, vcc_lo ; encoding: [0x76,0x18,0x88,0x44]

v_subrev_f16_e32 v125.l, 13, v127.h
// GFX1200: v_subrev_f16_e32 v125.l, 13, v127.h     ; encoding: [0x8d,0xfe,0xfb,0x68]

v_subrev_f32_e32 v255, v82, v144
// GFX1200: v_subrev_f32_e32 v255, v82, v144        ; encoding: [0x52,0x21,0xff,0x0b]

v_subrev_nc_u32_e32 v113, v48, v42
// GFX1200: v_subrev_nc_u32_e32 v113, v48, v42      ; encoding: [0x30,0x55,0xe2,0x4e]

v_xnor_b32_e32 v40, v52, v28
// GFX1200: v_xnor_b32_e32 v40, v52, v28            ; encoding: [0x34,0x39,0x50,0x3c]

v_xor_b32_e32 v75, v25, v71
// GFX1200: v_xor_b32_e32 v75, v25, v71             ; encoding: [0x19,0x8f,0x96,0x3a]
