// Each VOP2 form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

v_add_f32_e32 v8, v81, v2
// GFX600: v_add_f32_e32 v8, v81, v2               ; encoding: [0x51,0x05,0x10,0x06]

v_add_i32_e32 v39, vcc, v5, v8
// GFX600: v_add_i32_e32 v39, vcc, v5, v8          ; encoding: [0x05,0x11,0x4e,0x4a]

v_addc_u32_e32 v46, vcc, v46, v127, vcc
// GFX600: v_addc_u32_e32 v46, vcc, v46, v127, vcc ; encoding: [0x2e,0xff,0x5c,0x50]

v_and_b32_e32 v108, v41, v34
// GFX600: v_and_b32_e32 v108, v41, v34            ; encoding: [0x29,0x45,0xd8,0x36]

v_ashr_i32_e32 v3, v43, v236
// GFX600: v_ashr_i32_e32 v3, v43, v236            ; encoding: [0x2b,0xd9,0x07,0x2e]

v_ashrrev_i32_e32 v24, v15, v255
// GFX600: v_ashrrev_i32_e32 v24, v15, v255        ; encoding: [0x0f,0xff,0x31,0x30]

v_bcnt_u32_b32_e32 v255, 0x1732, v4
// GFX600: v_bcnt_u32_b32_e32 v255, 0x1732, v4     ; encoding: [0xff,0x08,0xfe,0x45,0x32,0x17,0x00,0x00]

v_bfm_b32_e32 v93, v17, v152
// GFX600: v_bfm_b32_e32 v93, v17, v152            ; encoding: [0x11,0x31,0xbb,0x3c]

v_cndmask_b32_e32 v54, v81, v77, vcc
// GFX600: v_cndmask_b32_e32 v54, v81, v77, vcc    ; encoding: [0x51,0x9b,0x6c,0x00]

v_cvt_pk_i16_i32_e32 v24, s10, v4
// GFX600: v_cvt_pk_i16_i32_e32 v24, s10, v4       ; encoding: [0x0a,0x08,0x30,0x62]

v_cvt_pk_u16_u32_e32 v111, s44, v136
// GFX600: v_cvt_pk_u16_u32_e32 v111, s44, v136    ; encoding: [0x2c,0x10,0xdf,0x60]

v_cvt_pkaccum_u8_f32_e32 v17, v36, v62
// GFX600: v_cvt_pkaccum_u8_f32_e32 v17, v36, v62  ; encoding: [0x24,0x7d,0x22,0x58]

v_cvt_pknorm_i16_f32_e32 v162, v35, v93
// GFX600: v_cvt_pknorm_i16_f32_e32 v162, v35, v93 ; encoding: [0x23,0xbb,0x44,0x5b]

v_cvt_pknorm_u16_f32_e32 v55, v25, v43
// GFX600: v_cvt_pknorm_u16_f32_e32 v55, v25, v43  ; encoding: [0x19,0x57,0x6e,0x5c]

v_cvt_pkrtz_f16_f32_e32 v58, v74, v122
// GFX600: v_cvt_pkrtz_f16_f32_e32 v58, v74, v122  ; encoding: [0x4a,0xf5,0x74,0x5e]

v_ldexp_f32_e32 v67, s47, v25
// GFX600: v_ldexp_f32_e32 v67, s47, v25           ; encoding: [0x2f,0x32,0x86,0x56]

v_lshl_b32_e32 v76, s64, v19
// GFX600: v_lshl_b32_e32 v76, s64, v19            ; encoding: [0x40,0x26,0x98,0x32]

v_lshlrev_b32_e32 v86, v16, v9
// GFX600: v_lshlrev_b32_e32 v86, v16, v9          ; encoding: [0x10,0x13,0xac,0x34]

v_lshr_b32_e32 v25, v104, v110
// GFX600: v_lshr_b32_e32 v25, v104, v110          ; encoding: [0x68,0xdd,0x32,0x2a]

v_lshrrev_b32_e32 v58, 0xc69, v13
// GFX600: v_lshrrev_b32_e32 v58, 0xc69, v13       ; encoding: [0xff,0x1a,0x74,0x2c,0x69,0x0c,0x00,0x00]

v_mac_f32_e32 v50, v90, v255
// GFX600: v_mac_f32_e32 v50, v90, v255            ; encoding: [0x5a,0xff,0x65,0x3e]

v_mac_legacy_f32_e32 v1, 0x3e22f983, v245
// GFX600: v_mac_legacy_f32_e32 v1, 0x3e22f983, v245 ; encoding: [0xff,0xea,0x03,0x0c,0x83,0xf9,0x22,0x3e]

v_madak_f32 v56, v63, v153, 0x43d4
// GFX600: v_madak_f32 v56, v63, v153, 0x43d4      ; encoding: [0x3f,0x33,0x71,0x42,0xd4,0x43,0x00,0x00]

v_madmk_f32 v6, v102, 0x938, v1
// GFX600: v_madmk_f32 v6, v102, 0x938, v1         ; encoding: [0x66,0x03,0x0c,0x40,0x38,0x09,0x00,0x00]

v_max_f32_e32 v6, -4.0, v43
// GFX600: v_max_f32_e32 v6, -4.0, v43             ; encoding: [0xf7,0x56,0x0c,0x20]

v_max_i32_e32 v5, v79, v58
// GFX600: v_max_i32_e32 v5, v79, v58              ; encoding: [0x4f,0x75,0x0a,0x24]

v_max_legacy_f32_e32 v92, 34, v182
// GFX600: v_max_legacy_f32_e32 v92, 34, v182      ; encoding: [0xa2,0x6c,0xb9,0x1c]

v_max_u32_e32 v68, v14, v200
// GFX600: v_max_u32_e32 v68, v14, v200            ; encoding: [0x0e,0x91,0x89,0x28]

v_mbcnt_hi_u32_b32_e32 v159, v67, v23
// GFX600: v_mbcnt_hi_u32_b32_e32 v159, v67, v23   ; encoding: [0x43,0x2f,0x3e,0x49]

v_mbcnt_lo_u32_b32_e32 v46, v33, v23
// GFX600: v_mbcnt_lo_u32_b32_e32 v46, v33, v23    ; encoding: [0x21,0x2f,0x5c,0x46]

v_min_f32_e32 v50, -0.5, v61
// GFX600: v_min_f32_e32 v50, -0.5, v61            ; encoding: [0xf1,0x7a,0x64,0x1e]

v_min_i32_e32 v84, s70, v44
// GFX600: v_min_i32_e32 v84, s70, v44             ; encoding: [0x46,0x58,0xa8,0x22]

v_min_legacy_f32_e32 v71, v33, v88
// GFX600: v_min_legacy_f32_e32 v71, v33, v88      ; encoding: [0x21,0xb1,0x8e,0x1a]

v_min_u32_e32 v14, v43, v22
// GFX600: v_min_u32_e32 v14, v43, v22             ; encoding: [0x2b,0x2d,0x1c,0x26]

v_mul_f32_e32 v70, v32, v54
// GFX600: v_mul_f32_e32 v70, v32, v54             ; encoding: [0x20,0x6d,0x8c,0x10]

v_mul_hi_i32_i24_e32 v88, v79, v77
// GFX600: v_mul_hi_i32_i24_e32 v88, v79, v77      ; encoding: [0x4f,0x9b,0xb0,0x14]

v_mul_hi_u32_u24_e32 v48, v97, v36
// GFX600: v_mul_hi_u32_u24_e32 v48, v97, v36      ; encoding: [0x61,0x49,0x60,0x18]

v_mul_i32_i24_e32 v25, v91, v46
// GFX600: v_mul_i32_i24_e32 v25, v91, v46         ; encoding: [0x5b,0x5d,0x32,0x12]

v_mul_legacy_f32_e32 v37, v94, v44
// GFX600: v_mul_legacy_f32_e32 v37, v94, v44      ; encoding: [0x5e,0x59,0x4a,0x0e]

v_mul_u32_u24_e32 v55, v59, v22
// GFX600: v_mul_u32_u24_e32 v55, v59, v22         ; encoding: [0x3b,0x2d,0x6e,0x16]

v_or_b32_e32 v202, 24, v60
// GFX600: v_or_b32_e32 v202, 24, v60              ; encoding: [0x98,0x78,0x94,0x39]

v_readlane_b32 s4, v74, s72
// GFX600: v_readlane_b32 s4, v74, s72             ; encoding: [0x4a,0x91,0x08,0x02]

v_sub_f32_e32 v93, ttmp5, v4
// GFX600: v_sub_f32_e32 v93, ttmp5, v4            ; encoding: [0x75,0x08,0xba,0x08]

v_sub_i32_e32 v132, vcc, v66, v119
// GFX600: v_sub_i32_e32 v132, vcc, v66, v119      ; encoding: [0x42,0xef,0x08,0x4d]

v_subb_u32_e32 v53, vcc, v155, v103, vcc
// GFX600: v_subb_u32_e32 v53, vcc, v155, v103, vcc ; encoding: [0x9b,0xcf,0x6a,0x52]

v_subbrev_u32_e32 v117, vcc, v15, v40, vcc
// GFX600: v_subbrev_u32_e32 v117, vcc, v15, v40, vcc ; encoding: [0x0f,0x51,0xea,0x54]

v_subrev_f32_e32 v255, v82, v144
// GFX600: v_subrev_f32_e32 v255, v82, v144        ; encoding: [0x52,0x21,0xff,0x0b]

v_subrev_i32_e32 v59, vcc, v56, v95
// GFX600: v_subrev_i32_e32 v59, vcc, v56, v95     ; encoding: [0x38,0xbf,0x76,0x4e]

v_writelane_b32 v22, 59, s28
// GFX600: v_writelane_b32 v22, 59, s28            ; encoding: [0xbb,0x38,0x2c,0x04]

v_xor_b32_e32 v75, v25, v71
// GFX600: v_xor_b32_e32 v75, v25, v71             ; encoding: [0x19,0x8f,0x96,0x3a]
