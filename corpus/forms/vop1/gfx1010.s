// Each VOP1 form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

v_bfrev_b32_e32 v43, 5
// GFX1010: v_bfrev_b32_e32 v43, 5                  ; encoding: [0x85,0x70,0x56,0x7e]

v_ceil_f16_e32 v59, v40
// GFX1010: v_ceil_f16_e32 v59, v40                 ; encoding: [0x28,0xb9,0x76,0x7e]

v_ceil_f32_e32 v105, v21
// GFX1010: v_ceil_f32_e32 v105, v21                ; encoding: [0x15,0x45,0xd2,0x7e]

v_ceil_f64_e32 v[196:197], 0x7b2
// GFX1010: v_ceil_f64_e32 v[196:197], 0x7b2        ; encoding: [0xff,0x30,0x88,0x7f,0xb2,0x07,0x00,0x00]

v_clrexcp
// GFX1010: v_clrexcp                               ; encoding: [0x00,0x82,0x00,0x7e]

v_cos_f16_e32 v114, v39
// GFX1010: v_cos_f16_e32 v114, v39                 ; encoding: [0x27,0xc3,0xe4,0x7e]

v_cos_f32_e32 v68, v150
// GFX1010: v_cos_f32_e32 v68, v150                 ; encoding: [0x96,0x6d,0x88,0x7e]

v_cvt_f16_f32_e32 v246, 56
// GFX1010: v_cvt_f16_f32_e32 v246, 56              ; encoding: [0xb8,0x14,0xec,0x7f]

v_cvt_f16_i16_e32 v57, v82
// GFX1010: v_cvt_f16_i16_e32 v57, v82              ; encoding: [0x52,0xa3,0x72,0x7e]

v_cvt_f16_u16_e32 v71, v112
// GFX1010: v_cvt_f16_u16_e32 v71, v112             ; encoding: [0x70,0xa1,0x8e,0x7e]

v_cvt_f32_f16_e32 v88, v33
// GFX1010: v_cvt_f32_f16_e32 v88, v33              ; encoding: [0x21,0x17,0xb0,0x7e]

v_cvt_f32_f64_e32 v246, 0x4114
// GFX1010: v_cvt_f32_f64_e32 v246, 0x4114          ; encoding: [0xff,0x1e,0xec,0x7f,0x14,0x41,0x00,0x00]

v_cvt_f32_i32_e32 v75, v3
// GFX1010: v_cvt_f32_i32_e32 v75, v3               ; encoding: [0x03,0x0b,0x96,0x7e]

v_cvt_f32_u32_e32 v64, s66
// GFX1010: v_cvt_f32_u32_e32 v64, s66              ; encoding: [0x42,0x0c,0x80,0x7e]

v_cvt_f32_ubyte0_e32 v32, ttmp13
// GFX1010: v_cvt_f32_ubyte0_e32 v32, ttmp13        ; encoding: [0x79,0x22,0x40,0x7e]

v_cvt_f32_ubyte1_e32 v21, v78
// GFX1010: v_cvt_f32_ubyte1_e32 v21, v78           ; encoding: [0x4e,0x25,0x2a,0x7e]

v_cvt_f32_ubyte2_e32 v39, v47
// GFX1010: v_cvt_f32_ubyte2_e32 v39, v47           ; encoding: [0x2f,0x27,0x4e,0x7e]

v_cvt_f32_ubyte3_e32 v34, v10
// GFX1010: v_cvt_f32_ubyte3_e32 v34, v10           ; encoding: [0x0a,0x29,0x44,0x7e]

v_cvt_f64_f32_e32 v[70:71], v66
// GFX1010: v_cvt_f64_f32_e32 v[70:71], v66         ; encoding: [0x42,0x21,0x8c,0x7e]

v_cvt_f64_i32_e32 v[82:83], s20
// GFX1010: v_cvt_f64_i32_e32 v[82:83], s20         ; encoding: [0x14,0x08,0xa4,0x7e]

v_cvt_f64_u32_e32 v[62:63], ttmp14
// GFX1010: v_cvt_f64_u32_e32 v[62:63], ttmp14      ; encoding: [0x7a,0x2c,0x7c,0x7e]

v_cvt_flr_i32_f32_e32 v123, v12
// GFX1010: v_cvt_flr_i32_f32_e32 v123, v12         ; encoding: [0x0c,0x1b,0xf6,0x7e]

v_cvt_i16_f16_e32 v86, exec_lo
// GFX1010: v_cvt_i16_f16_e32 v86, exec_lo          ; encoding: [0x7e,0xa6,0xac,0x7e]

v_cvt_i32_f32_e32 v255, -11
// GFX1010: v_cvt_i32_f32_e32 v255, -11             ; encoding: [0xcb,0x10,0xfe,0x7f]

v_cvt_i32_f64_e32 v30, v[66:67]
// GFX1010: v_cvt_i32_f64_e32 v30, v[66:67]         ; encoding: [0x42,0x07,0x3c,0x7e]

v_cvt_norm_i16_f16_e32 v74, v61
// GFX1010: v_cvt_norm_i16_f16_e32 v74, v61         ; encoding: [0x3d,0xc7,0x94,0x7e]

v_cvt_norm_u16_f16_e32 v44, s76
// GFX1010: v_cvt_norm_u16_f16_e32 v44, s76         ; encoding: [0x4c,0xc8,0x58,0x7e]

v_cvt_off_f32_i4_e32 v132, v79
// GFX1010: v_cvt_off_f32_i4_e32 v132, v79          ; encoding: [0x4f,0x1d,0x08,0x7f]

v_cvt_rpi_i32_f32_e32 v8, v7
// GFX1010: v_cvt_rpi_i32_f32_e32 v8, v7            ; encoding: [0x07,0x19,0x10,0x7e]

v_cvt_u16_f16_e32 v18, v59
// GFX1010: v_cvt_u16_f16_e32 v18, v59              ; encoding: [0x3b,0xa5,0x24,0x7e]

v_cvt_u32_f32_e32 v13, v57
// GFX1010: v_cvt_u32_f32_e32 v13, v57              ; encoding: [0x39,0x0f,0x1a,0x7e]

v_cvt_u32_f64_e32 v10, v[52:53]
// GFX1010: v_cvt_u32_f64_e32 v10, v[52:53]         ; encoding: [0x34,0x2b,0x14,0x7e]

v_exp_f16_e32 v38, v7
// GFX1010: v_exp_f16_e32 v38, v7                   ; encoding: [0x07,0xb1,0x4c,0x7e]

v_exp_f32_e32 v18, s104
// GFX1010: v_exp_f32_e32 v18, s104                 ; encoding: [0x68,0x4a,0x24,0x7e]

v_ffbh_i32_e32 v9, v35
// GFX1010: v_ffbh_i32_e32 v9, v35                  ; encoding: [0x23,0x77,0x12,0x7e]

v_ffbh_u32_e32 v106, 12
// GFX1010: v_ffbh_u32_e32 v106, 12                 ; encoding: [0x8c,0x72,0xd4,0x7e]

v_ffbl_b32_e32 v28, v34
// GFX1010: v_ffbl_b32_e32 v28, v34                 ; encoding: [0x22,0x75,0x38,0x7e]

v_floor_f16_e32 v85, 0x1ce7
// GFX1010: v_floor_f16_e32 v85, 0x1ce7             ; encoding: [0xff,0xb6,0xaa,0x7e,0xe7,0x1c,0x00,0x00]

v_floor_f32_e32 v84, 0x5cb5
// GFX1010: v_floor_f32_e32 v84, 0x5cb5             ; encoding: [0xff,0x48,0xa8,0x7e,0xb5,0x5c,0x00,0x00]

v_floor_f64_e32 v[86:87], ttmp[0:1]
// GFX1010: v_floor_f64_e32 v[86:87], ttmp[0:1]     ; encoding: [0x6c,0x34,0xac,0x7e]

v_fract_f16_e32 v28, v8
// GFX1010: v_fract_f16_e32 v28, v8                 ; encoding: [0x08,0xbf,0x38,0x7e]

v_fract_f32_e32 v118, v33
// GFX1010: v_fract_f32_e32 v118, v33               ; encoding: [0x21,0x41,0xec,0x7e]

v_fract_f64_e32 v[10:11], v[60:61]
// GFX1010: v_fract_f64_e32 v[10:11], v[60:61]      ; encoding: [0x3c,0x7d,0x14,0x7e]

v_frexp_exp_i16_f16_e32 v58, v251
// GFX1010: v_frexp_exp_i16_f16_e32 v58, v251       ; encoding: [0xfb,0xb5,0x74,0x7e]

v_frexp_exp_i32_f32_e32 v39, v51
// GFX1010: v_frexp_exp_i32_f32_e32 v39, v51        ; encoding: [0x33,0x7f,0x4e,0x7e]

v_frexp_exp_i32_f64_e32 v225, s[104:105]
// GFX1010: v_frexp_exp_i32_f64_e32 v225, s[104:105] ; encoding: [0x68,0x78,0xc2,0x7f]

v_frexp_mant_f16_e32 v255, v84
// GFX1010: v_frexp_mant_f16_e32 v255, v84          ; encoding: [0x54,0xb3,0xfe,0x7f]

v_frexp_mant_f32_e32 v255, v22
// GFX1010: v_frexp_mant_f32_e32 v255, v22          ; encoding: [0x16,0x81,0xfe,0x7f]

v_frexp_mant_f64_e32 v[2:3], v[238:239]
// GFX1010: v_frexp_mant_f64_e32 v[2:3], v[238:239] ; encoding: [0xee,0x7b,0x04,0x7e]

v_log_f16_e32 v21, v154
// GFX1010: v_log_f16_e32 v21, v154                 ; encoding: [0x9a,0xaf,0x2a,0x7e]

v_log_f32_e32 v118, 0x5f9
// GFX1010: v_log_f32_e32 v118, 0x5f9               ; encoding: [0xff,0x4e,0xec,0x7e,0xf9,0x05,0x00,0x00]

v_mov_b32_e32 v86, v82
// GFX1010: v_mov_b32_e32 v86, v82                  ; encoding: [0x52,0x03,0xac,0x7e]

v_movreld_b32_e32 v91, 61
// GFX1010: v_movreld_b32_e32 v91, 61               ; encoding: [0xbd,0x84,0xb6,0x7e]

v_movrels_b32_e32 v58, v45
// GFX1010: v_movrels_b32_e32 v58, v45              ; encoding: [0x2d,0x87,0x74,0x7e]

v_movrelsd_2_b32_e32 v29, v2
// GFX1010: v_movrelsd_2_b32_e32 v29, v2            ; encoding: [0x02,0x91,0x3a,0x7e]

v_movrelsd_b32_e32 v107, v33
// GFX1010: v_movrelsd_b32_e32 v107, v33            ; encoding: [0x21,0x89,0xd6,0x7e]

v_nop
// GFX1010: v_nop                                   ; encoding: [0x00,0x00,0x00,0x7e]

v_not_b32_e32 v22, v52
// GFX1010: v_not_b32_e32 v22, v52                  ; encoding: [0x34,0x6f,0x2c,0x7e]

v_pipeflush
// GFX1010: v_pipeflush                             ; encoding: [0x00,0x36,0x00,0x7e]

v_rcp_f16_e32 v36, v46
// GFX1010: v_rcp_f16_e32 v36, v46                  ; encoding: [0x2e,0xa9,0x48,0x7e]

v_rcp_f32_e32 v54, 64
// GFX1010: v_rcp_f32_e32 v54, 64                   ; encoding: [0xc0,0x54,0x6c,0x7e]

v_rcp_f64_e32 v[80:81], v[88:89]
// GFX1010: v_rcp_f64_e32 v[80:81], v[88:89]        ; encoding: [0x58,0x5f,0xa0,0x7e]

v_rcp_iflag_f32_e32 v54, s53
// GFX1010: v_rcp_iflag_f32_e32 v54, s53            ; encoding: [0x35,0x56,0x6c,0x7e]

v_readfirstlane_b32 s52, v74
// GFX1010: v_readfirstlane_b32 s52, v74            ; encoding: [0x4a,0x05,0x68,0x7e]

v_rndne_f16_e32 v87, v64
// GFX1010: v_rndne_f16_e32 v87, v64                ; encoding: [0x40,0xbd,0xae,0x7e]

v_rndne_f32_e32 v32, v51
// GFX1010: v_rndne_f32_e32 v32, v51                ; encoding: [0x33,0x47,0x40,0x7e]

v_rndne_f64_e32 v[62:63], -2.0
// GFX1010: v_rndne_f64_e32 v[62:63], -2.0          ; encoding: [0xf5,0x32,0x7c,0x7e]

v_rsq_f16_e32 v39, 0x523
// GFX1010: v_rsq_f16_e32 v39, 0x523                ; encoding: [0xff,0xac,0x4e,0x7e,0x23,0x05,0x00,0x00]

v_rsq_f32_e32 v20, v2
// GFX1010: v_rsq_f32_e32 v20, v2                   ; encoding: [0x02,0x5d,0x28,0x7e]

v_rsq_f64_e32 v[58:59], v[44:45]
// GFX1010: v_rsq_f64_e32 v[58:59], v[44:45]        ; encoding: [0x2c,0x63,0x74,0x7e]

v_sat_pk_u8_i16_e32 v44, v2
// GFX1010: v_sat_pk_u8_i16_e32 v44, v2             ; encoding: [0x02,0xc5,0x58,0x7e]

v_sin_f16_e32 v22, v40
// GFX1010: v_sin_f16_e32 v22, v40                  ; encoding: [0x28,0xc1,0x2c,0x7e]

v_sin_f32_e32 v82, v66
// GFX1010: v_sin_f32_e32 v82, v66                  ; encoding: [0x42,0x6b,0xa4,0x7e]

v_sqrt_f16_e32 v209, v83
// GFX1010: v_sqrt_f16_e32 v209, v83                ; encoding: [0x53,0xab,0xa2,0x7f]

v_sqrt_f32_e32 v30, v246
// GFX1010: v_sqrt_f32_e32 v30, v246                ; encoding: [0xf6,0x67,0x3c,0x7e]

v_sqrt_f64_e32 v[245:246], s[66:67]
// GFX1010: v_sqrt_f64_e32 v[245:246], s[66:67]     ; encoding: [0x42,0x68,0xea,0x7f]

v_swap_b32 v241, v138
// GFX1010: v_swap_b32 v241, v138                   ; encoding: [0x8a,0xcb,0xe2,0x7f]

v_swaprel_b32 v92, v79
// GFX1010: v_swaprel_b32 v92, v79                  ; encoding: [0x4f,0xd1,0xb8,0x7e]

v_trunc_f16_e32 v28, v55
// GFX1010: v_trunc_f16_e32 v28, v55                ; encoding: [0x37,0xbb,0x38,0x7e]

v_trunc_f32_e32 v15, v23
// GFX1010: v_trunc_f32_e32 v15, v23                ; encoding: [0x17,0x43,0x1e,0x7e]

v_trunc_f64_e32 v[54:55], v[45:46]
// GFX1010: v_trunc_f64_e32 v[54:55], v[45:46]      ; encoding: [0x2d,0x2f,0x6c,0x7e]
