// Each VOP2 form of gfx900. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding -disassemble | FileCheck --check-prefix=GFX900 %s

v_add_co_u32_e32 v78, vcc, v85, v37
// GFX900: v_add_co_u32_e32 v78, vcc, v85, v37     ; encoding: [0x55,0x4b,0x9c,0x32]

v_add_f16_e32 v58, v79, v54
// GFX900: v_add_f16_e32 v58, v79, v54             ; encoding: [0x4f,0x6d,0x74,0x3e]

v_add_f32_e32 v8, v81, v2
// GFX900: v_add_f32_e32 v8, v81, v2               ; encoding: [0x51,0x05,0x10,0x02]

v_add_u16_e32 v37, v152, v255
// GFX900: v_add_u16_e32 v37, v152, v255           ; encoding: [0x98,0xff,0x4b,0x4c]

v_add_u32_e32 v75, 0x406e, v74
// GFX900: v_add_u32_e32 v75, 0x406e, v74          ; encoding: [0xff,0x94,0x96,0x68,0x6e,0x40,0x00,0x00]

v_addc_co_u32_e32 v28, vcc, v23, v255, vcc
// GFX900: v_addc_co_u32_e32 v28, vcc, v23, v255, vcc ; encoding: [0x17,0xff,0x39,0x38]

v_and_b32_e32 v108, v41, v34
// GFX900: v_and_b32_e32 v108, v41, v34            ; encoding: [0x29,0x45,0xd8,0x26]

v_ashrrev_i16_e32 v255, v187, v84
// GFX900: v_ashrrev_i16_e32 v255, v187, v84       ; encoding: [0xbb,0xa9,0xfe,0x59]

v_ashrrev_i32_e32 v24, v15, v255
// GFX900: v_ashrrev_i32_e32 v24, v15, v255        ; encoding: [0x0f,0xff,0x31,0x22]

v_cndmask_b32_e32 v54, v81, v77, vcc
// GFX900: v_cndmask_b32_e32 v54, v81, v77, vcc    ; encoding: [0x51,0x9b,0x6c,0x00]

v_ldexp_f16_e32 v23, v60, v44
// GFX900: v_ldexp_f16_e32 v23, v60, v44           ; encoding: [0x3c,0x59,0x2e,0x66]

v_lshlrev_b16_e32 v175, v40, v73
// GFX900: v_lshlrev_b16_e32 v175, v40, v73        ; encoding: [0x28,0x93,0x5e,0x55]

v_lshlrev_b32_e32 v86, v16, v9
// GFX900: v_lshlrev_b32_e32 v86, v16, v9          ; encoding: [0x10,0x13,0xac,0x24]

v_lshrrev_b16_e32 v39, 0x28fc, v88
// GFX900: v_lshrrev_b16_e32 v39, 0x28fc, v88      ; encoding: [0xff,0xb0,0x4e,0x56,0xfc,0x28,0x00,0x00]

v_lshrrev_b32_e32 v58, 0xc69, v13
// GFX900: v_lshrrev_b32_e32 v58, 0xc69, v13       ; encoding: [0xff,0x1a,0x74,0x20,0x69,0x0c,0x00,0x00]

v_mac_f16_e32 v40, v155, v19
// GFX900: v_mac_f16_e32 v40, v155, v19            ; encoding: [0x9b,0x27,0x50,0x46]

v_mac_f32_e32 v50, v90, v255
// GFX900: v_mac_f32_e32 v50, v90, v255            ; encoding: [0x5a,0xff,0x65,0x2c]

v_madak_f16 v58, v57, v119, 0x11a5
// GFX900: v_madak_f16 v58, v57, v119, 0x11a5      ; encoding: [0x39,0xef,0x74,0x4a,0xa5,0x11,0x00,0x00]

v_madak_f32 v56, v63, v153, 0x43d4
// GFX900: v_madak_f32 v56, v63, v153, 0x43d4      ; encoding: [0x3f,0x33,0x71,0x30,0xd4,0x43,0x00,0x00]

v_madmk_f16 v29, v67, 0x55c4, v58
// GFX900: v_madmk_f16 v29, v67, 0x55c4, v58       ; encoding: [0x43,0x75,0x3a,0x48,0xc4,0x55,0x00,0x00]

v_madmk_f32 v6, v102, 0x938, v1
// GFX900: v_madmk_f32 v6, v102, 0x938, v1         ; encoding: [0x66,0x03,0x0c,0x2e,0x38,0x09,0x00,0x00]

v_max_f16_e32 v86, ttmp7, v26
// GFX900: v_max_f16_e32 v86, ttmp7, v26           ; encoding: [0x73,0x34,0xac,0x5a]

v_max_f32_e32 v6, -4.0, v43
// GFX900: v_max_f32_e32 v6, -4.0, v43             ; encoding: [0xf7,0x56,0x0c,0x16]

v_max_i16_e32 v38, v42, v144
// GFX900: v_max_i16_e32 v38, v42, v144            ; encoding: [0x2a,0x21,0x4d,0x60]

v_max_i32_e32 v5, v79, v58
// GFX900: v_max_i32_e32 v5, v79, v58              ; encoding: [0x4f,0x75,0x0a,0x1a]

v_max_u16_e32 v156, v5, v169
// GFX900: v_max_u16_e32 v156, v5, v169            ; encoding: [0x05,0x53,0x39,0x5f]

v_max_u32_e32 v68, v14, v200
// GFX900: v_max_u32_e32 v68, v14, v200            ; encoding: [0x0e,0x91,0x89,0x1e]

v_min_f16_e32 v25, exec_lo, v86
// GFX900: v_min_f16_e32 v25, exec_lo, v86         ; encoding: [0x7e,0xac,0x32,0x5c]

v_min_f32_e32 v50, -0.5, v61
// GFX900: v_min_f32_e32 v50, -0.5, v61            ; encoding: [0xf1,0x7a,0x64,0x14]

v_min_i16_e32 v37, v58, v93
// GFX900: v_min_i16_e32 v37, v58, v93             ; encoding: [0x3a,0xbb,0x4a,0x64]

v_min_i32_e32 v84, s70, v44
// GFX900: v_min_i32_e32 v84, s70, v44             ; encoding: [0x46,0x58,0xa8,0x18]

v_min_u16_e32 v120, v39, v37
// GFX900: v_min_u16_e32 v120, v39, v37            ; encoding: [0x27,0x4b,0xf0,0x62]

v_min_u32_e32 v14, v43, v22
// GFX900: v_min_u32_e32 v14, v43, v22             ; encoding: [0x2b,0x2d,0x1c,0x1c]

v_mul_f16_e32 v82, s88, v51
// GFX900: v_mul_f16_e32 v82, s88, v51             ; encoding: [0x58,0x66,0xa4,0x44]

v_mul_f32_e32 v70, v32, v54
// GFX900: v_mul_f32_e32 v70, v32, v54             ; encoding: [0x20,0x6d,0x8c,0x0a]

v_mul_hi_i32_i24_e32 v88, v79, v77
// GFX900: v_mul_hi_i32_i24_e32 v88, v79, v77      ; encoding: [0x4f,0x9b,0xb0,0x0e]

v_mul_hi_u32_u24_e32 v48, v97, v36
// GFX900: v_mul_hi_u32_u24_e32 v48, v97, v36      ; encoding: [0x61,0x49,0x60,0x12]

v_mul_i32_i24_e32 v25, v91, v46
// GFX900: v_mul_i32_i24_e32 v25, v91, v46         ; encoding: [0x5b,0x5d,0x32,0x0c]

v_mul_legacy_f32_e32 v37, v94, v44
// GFX900: v_mul_legacy_f32_e32 v37, v94, v44      ; encoding: [0x5e,0x59,0x4a,0x08]

v_mul_lo_u16_e32 v47, v60, v29
// GFX900: v_mul_lo_u16_e32 v47, v60, v29          ; encoding: [0x3c,0x3b,0x5e,0x52]

v_mul_u32_u24_e32 v55, v59, v22
// GFX900: v_mul_u32_u24_e32 v55, v59, v22         ; encoding: [0x3b,0x2d,0x6e,0x10]

v_or_b32_e32 v202, 24, v60
// GFX900: v_or_b32_e32 v202, 24, v60              ; encoding: [0x98,0x78,0x94,0x29]

v_sub_co_u32_e32 v142, vcc, v55, v127
// GFX900: v_sub_co_u32_e32 v142, vcc, v55, v127   ; encoding: [0x37,0xff,0x1c,0x35]

v_sub_f16_e32 v82, v93, v74
// GFX900: v_sub_f16_e32 v82, v93, v74             ; encoding: [0x5d,0x95,0xa4,0x40]

v_sub_f32_e32 v93, ttmp9, v4
// GFX900: v_sub_f32_e32 v93, ttmp9, v4            ; encoding: [0x75,0x08,0xba,0x04]

v_sub_u16_e32 v91, v58, v71
// GFX900: v_sub_u16_e32 v91, v58, v71             ; encoding: [0x3a,0x8f,0xb6,0x4e]

v_sub_u32_e32 v23, v54, v41
// GFX900: v_sub_u32_e32 v23, v54, v41             ; encoding: [0x36,0x53,0x2e,0x6a]

v_subb_co_u32_e32 v62, vcc, v48, v76, vcc
// GFX900: v_subb_co_u32_e32 v62, vcc, v48, v76, vcc ; encoding: [0x30,0x99,0x7c,0x3a]

v_subbrev_co_u32_e32 v21, vcc, v61, v8, vcc
// GFX900: v_subbrev_co_u32_e32 v21, vcc, v61, v8, vcc ; encoding: [0x3d,0x11,0x2a,0x3c]

v_subrev_co_u32_e32 v124, vcc, v70, v56
// GFX900: v_subrev_co_u32_e32 v124, vcc, v70, v56 ; encoding: [0x46,0x71,0xf8,0x36]

v_subrev_f16_e32 v125, 13, v255
// GFX900: v_subrev_f16_e32 v125, 13, v255         ; encoding: [0x8d,0xfe,0xfb,0x42]

v_subrev_f32_e32 v255, v82, v144
// GFX900: v_subrev_f32_e32 v255, v82, v144        ; encoding: [0x52,0x21,0xff,0x07]

v_subrev_u16_e32 v255, m0, v255
// GFX900: v_subrev_u16_e32 v255, m0, v255         ; encoding: [0x7c,0xfe,0xff,0x51]

v_subrev_u32_e32 v120, v37, v127
// GFX900: v_subrev_u32_e32 v120, v37, v127        ; encoding: [0x25,0xff,0xf0,0x6c]

v_xor_b32_e32 v75, v25, v71
// GFX900: v_xor_b32_e32 v75, v25, v71             ; encoding: [0x19,0x8f,0x96,0x2a]
