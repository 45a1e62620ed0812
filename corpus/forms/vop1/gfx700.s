// Each VOP1 form of gfx700. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s

v_bfrev_b32_e32 v43, 5
// GFX700: v_bfrev_b32_e32 v43, 5                  ; encoding: [0x85,0x70,0x56,0x7e]

v_ceil_f32_e32 v105, v21
// GFX700: v_ceil_f32_e32 v105, v21                ; encoding: [0x15,0x45,0xd2,0x7e]

v_ceil_f64_e32 v[196:197], 0x7b2
// GFX700: v_ceil_f64_e32 v[196:197], 0x7b2        ; encoding: [0xff,0x30,0x88,0x7f,0xb2,0x07,0x00,0x00]

v_clrexcp
// GFX700: v_clrexcp                               ; encoding: [0x00,0x82,0x00,0x7e]

v_cos_f32_e32 v68, v150
// GFX700: v_cos_f32_e32 v68, v150                 ; encoding: [0x96,0x6d,0x88,0x7e]

v_cvt_f16_f32_e32 v246, 56
// GFX700: v_cvt_f16_f32_e32 v246, 56              ; encoding: [0xb8,0x14,0xec,0x7f]

v_cvt_f32_f16_e32 v88, v33
// GFX700: v_cvt_f32_f16_e32 v88, v33              ; encoding: [0x21,0x17,0xb0,0x7e]

v_cvt_f32_f64_e32 v246, 0x4114
// GFX700: v_cvt_f32_f64_e32 v246, 0x4114          ; encoding: [0xff,0x1e,0xec,0x7f,0x14,0x41,0x00,0x00]

v_cvt_f32_i32_e32 v75, v3
// GFX700: v_cvt_f32_i32_e32 v75, v3               ; encoding: [0x03,0x0b,0x96,0x7e]

v_cvt_f32_u32_e32 v64, s66
// GFX700: v_cvt_f32_u32_e32 v64, s66              ; encoding: [0x42,0x0c,0x80,0x7e]

v_cvt_f32_ubyte0_e32 v32, ttmp9
// GFX700: v_cvt_f32_ubyte0_e32 v32, ttmp9         ; encoding: [0x79,0x22,0x40,0x7e]

v_cvt_f32_ubyte1_e32 v21, v78
// GFX700: v_cvt_f32_ubyte1_e32 v21, v78           ; encoding: [0x4e,0x25,0x2a,0x7e]

v_cvt_f32_ubyte2_e32 v39, v47
// GFX700: v_cvt_f32_ubyte2_e32 v39, v47           ; encoding: [0x2f,0x27,0x4e,0x7e]

v_cvt_f32_ubyte3_e32 v34, v10
// GFX700: v_cvt_f32_ubyte3_e32 v34, v10           ; encoding: [0x0a,0x29,0x44,0x7e]

v_cvt_f64_f32_e32 v[70:71], v66
// GFX700: v_cvt_f64_f32_e32 v[70:71], v66         ; encoding: [0x42,0x21,0x8c,0x7e]

v_cvt_f64_i32_e32 v[82:83], s20
// GFX700: v_cvt_f64_i32_e32 v[82:83], s20         ; encoding: [0x14,0x08,0xa4,0x7e]

v_cvt_f64_u32_e32 v[62:63], ttmp10
// GFX700: v_cvt_f64_u32_e32 v[62:63], ttmp10      ; encoding: [0x7a,0x2c,0x7c,0x7e]

v_cvt_flr_i32_f32_e32 v123, v12
// GFX700: v_cvt_flr_i32_f32_e32 v123, v12         ; encoding: [0x0c,0x1b,0xf6,0x7e]

v_cvt_i32_f32_e32 v255, -11
// GFX700: v_cvt_i32_f32_e32 v255, -11             ; encoding: [0xcb,0x10,0xfe,0x7f]

v_cvt_i32_f64_e32 v30, v[66:67]
// GFX700: v_cvt_i32_f64_e32 v30, v[66:67]         ; encoding: [0x42,0x07,0x3c,0x7e]

v_cvt_off_f32_i4_e32 v132, v79
// GFX700: v_cvt_off_f32_i4_e32 v132, v79          ; encoding: [0x4f,0x1d,0x08,0x7f]

v_cvt_rpi_i32_f32_e32 v8, v7
// GFX700: v_cvt_rpi_i32_f32_e32 v8, v7            ; encoding: [0x07,0x19,0x10,0x7e]

v_cvt_u32_f32_e32 v13, v57
// GFX700: v_cvt_u32_f32_e32 v13, v57              ; encoding: [0x39,0x0f,0x1a,0x7e]

v_cvt_u32_f64_e32 v10, v[52:53]
// GFX700: v_cvt_u32_f64_e32 v10, v[52:53]         ; encoding: [0x34,0x2b,0x14,0x7e]

v_exp_f32_e32 v18, flat_scratch_lo
// GFX700: v_exp_f32_e32 v18, flat_scratch_lo      ; encoding: [0x68,0x4a,0x24,0x7e]

v_exp_legacy_f32_e32 v28, v43
// GFX700: v_exp_legacy_f32_e32 v28, v43           ; encoding: [0x2b,0x8d,0x38,0x7e]

v_ffbh_i32_e32 v9, v35
// GFX700: v_ffbh_i32_e32 v9, v35                  ; encoding: [0x23,0x77,0x12,0x7e]

v_ffbh_u32_e32 v106, 12
// GFX700: v_ffbh_u32_e32 v106, 12                 ; encoding: [0x8c,0x72,0xd4,0x7e]

v_ffbl_b32_e32 v28, v34
// GFX700: v_ffbl_b32_e32 v28, v34                 ; encoding: [0x22,0x75,0x38,0x7e]

v_floor_f32_e32 v84, 0x5cb5
// GFX700: v_floor_f32_e32 v84, 0x5cb5             ; encoding: [0xff,0x48,0xa8,0x7e,0xb5,0x5c,0x00,0x00]

v_floor_f64_e32 v[86:87], tba
// GFX700: v_floor_f64_e32 v[86:87], tba           ; encoding: [0x6c,0x34,0xac,0x7e]

v_fract_f32_e32 v118, v33
// GFX700: v_fract_f32_e32 v118, v33               ; encoding: [0x21,0x41,0xec,0x7e]

v_fract_f64_e32 v[10:11], v[60:61]
// GFX700: v_fract_f64_e32 v[10:11], v[60:61]      ; encoding: [0x3c,0x7d,0x14,0x7e]

v_frexp_exp_i32_f32_e32 v39, v51
// GFX700: v_frexp_exp_i32_f32_e32 v39, v51        ; encoding: [0x33,0x7f,0x4e,0x7e]

v_frexp_exp_i32_f64_e32 v225, v[26:27]
// GFX700: v_frexp_exp_i32_f64_e32 v225, v[26:27]  ; encoding: [0x1a,0x79,0xc2,0x7f]

v_frexp_mant_f32_e32 v255, v22
// GFX700: v_frexp_mant_f32_e32 v255, v22          ; encoding: [0x16,0x81,0xfe,0x7f]

v_frexp_mant_f64_e32 v[2:3], v[238:239]
// GFX700: v_frexp_mant_f64_e32 v[2:3], v[238:239] ; encoding: [0xee,0x7b,0x04,0x7e]

v_log_clamp_f32_e32 v40, v14
// GFX700: v_log_clamp_f32_e32 v40, v14            ; encoding: [0x0e,0x4d,0x50,0x7e]

v_log_f32_e32 v118, 0x5f9
// GFX700: v_log_f32_e32 v118, 0x5f9               ; encoding: [0xff,0x4e,0xec,0x7e,0xf9,0x05,0x00,0x00]

v_log_legacy_f32_e32 v78, v28
// GFX700: v_log_legacy_f32_e32 v78, v28           ; encoding: [0x1c,0x8b,0x9c,0x7e]

v_mov_b32_e32 v86, v82
// GFX700: v_mov_b32_e32 v86, v82                  ; encoding: [0x52,0x03,0xac,0x7e]

v_movreld_b32_e32 v91, 61
// GFX700: v_movreld_b32_e32 v91, 61               ; encoding: [0xbd,0x84,0xb6,0x7e]

v_movrels_b32_e32 v58, v45
// GFX700: v_movrels_b32_e32 v58, v45              ; encoding: [0x2d,0x87,0x74,0x7e]

v_movrelsd_b32_e32 v107, v33
// GFX700: v_movrelsd_b32_e32 v107, v33            ; encoding: [0x21,0x89,0xd6,0x7e]

v_nop
// GFX700: v_nop                                   ; encoding: [0x00,0x00,0x00,0x7e]

v_not_b32_e32 v22, v52
// GFX700: v_not_b32_e32 v22, v52                  ; encoding: [0x34,0x6f,0x2c,0x7e]

v_rcp_clamp_f32_e32 v255, v197
// GFX700: v_rcp_clamp_f32_e32 v255, v197          ; encoding: [0xc5,0x51,0xfe,0x7f]

v_rcp_clamp_f64_e32 v[74:75], v[82:83]
// GFX700: v_rcp_clamp_f64_e32 v[74:75], v[82:83]  ; encoding: [0x52,0x61,0x94,0x7e]

v_rcp_f32_e32 v54, 64
// GFX700: v_rcp_f32_e32 v54, 64                   ; encoding: [0xc0,0x54,0x6c,0x7e]

v_rcp_f64_e32 v[80:81], v[88:89]
// GFX700: v_rcp_f64_e32 v[80:81], v[88:89]        ; encoding: [0x58,0x5f,0xa0,0x7e]

v_rcp_iflag_f32_e32 v54, s53
// GFX700: v_rcp_iflag_f32_e32 v54, s53            ; encoding: [0x35,0x56,0x6c,0x7e]

v_rcp_legacy_f32_e32 v61, v1
// GFX700: v_rcp_legacy_f32_e32 v61, v1            ; encoding: [0x01,0x53,0x7a,0x7e]

v_readfirstlane_b32 s52, v74
// GFX700: v_readfirstlane_b32 s52, v74            ; encoding: [0x4a,0x05,0x68,0x7e]

v_rndne_f32_e32 v32, v51
// GFX700: v_rndne_f32_e32 v32, v51                ; encoding: [0x33,0x47,0x40,0x7e]

v_rndne_f64_e32 v[62:63], -2.0
// GFX700: v_rndne_f64_e32 v[62:63], -2.0          ; encoding: [0xf5,0x32,0x7c,0x7e]

v_rsq_clamp_f32_e32 v18, v15
// GFX700: v_rsq_clamp_f32_e32 v18, v15            ; encoding: [0x0f,0x59,0x24,0x7e]

v_rsq_clamp_f64_e32 v[120:121], v[12:13]
// GFX700: v_rsq_clamp_f64_e32 v[120:121], v[12:13] ; encoding: [0x0c,0x65,0xf0,0x7e]

v_rsq_f32_e32 v20, v2
// GFX700: v_rsq_f32_e32 v20, v2                   ; encoding: [0x02,0x5d,0x28,0x7e]

v_rsq_f64_e32 v[58:59], v[44:45]
// GFX700: v_rsq_f64_e32 v[58:59], v[44:45]        ; encoding: [0x2c,0x63,0x74,0x7e]

v_rsq_legacy_f32_e32 v22, v77
// GFX700: v_rsq_legacy_f32_e32 v22, v77           ; encoding: [0x4d,0x5b,0x2c,0x7e]

v_sin_f32_e32 v82, v66
// GFX700: v_sin_f32_e32 v82, v66                  ; encoding: [0x42,0x6b,0xa4,0x7e]

v_sqrt_f32_e32 v30, v246
// GFX700: v_sqrt_f32_e32 v30, v246                ; encoding: [0xf6,0x67,0x3c,0x7e]

v_sqrt_f64_e32 v[245:246], s[66:67]
// GFX700: v_sqrt_f64_e32 v[245:246], s[66:67]     ; encoding: [0x42,0x68,0xea,0x7f]

v_trunc_f32_e32 v15, v23
// GFX700: v_trunc_f32_e32 v15, v23                ; encoding: [0x17,0x43,0x1e,0x7e]

v_trunc_f64_e32 v[54:55], v[45:46]
// GFX700: v_trunc_f64_e32 v[54:55], v[45:46]      ; encoding: [0x2d,0x2f,0x6c,0x7e]
