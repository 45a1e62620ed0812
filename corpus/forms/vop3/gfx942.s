// Each VOP3 form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_cvt_f32_bf8_e64 v50, v50
// GFX942: v_cvt_f32_bf8_e64 v50, v50              ; encoding: [0x32,0x00,0x95,0xd1,0x32,0x01,0x00,0x00]

v_cvt_f32_fp8_e64 v24, ttmp11 div:2
// GFX942: v_cvt_f32_fp8_e64 v24, ttmp11 div:2     ; encoding: [0x18,0x00,0x94,0xd1,0x77,0x00,0x00,0x18]

v_cvt_pk_bf8_f32 v69, v65, v30
// GFX942: v_cvt_pk_bf8_f32 v69, v65, v30          ; encoding: [0x45,0x00,0xa3,0xd2,0x41,0x3d,0x02,0x00]

v_cvt_pk_f32_bf8_e64 v[48:49], v31
// GFX942: v_cvt_pk_f32_bf8_e64 v[48:49], v31      ; encoding: [0x30,0x00,0x97,0xd1,0x1f,0x01,0x00,0x00]

v_cvt_pk_f32_fp8_e64 v[6:7], v71 mul:2
// GFX942: v_cvt_pk_f32_fp8_e64 v[6:7], v71 mul:2  ; encoding: [0x06,0x00,0x96,0xd1,0x47,0x01,0x00,0x08]

v_cvt_pk_fp8_f32 v71, s6, v77
// GFX942: v_cvt_pk_fp8_f32 v71, s6, v77           ; encoding: [0x47,0x00,0xa2,0xd2,0x06,0x9a,0x02,0x00]

v_cvt_sr_bf8_f32 v93, v43, s51
// GFX942: v_cvt_sr_bf8_f32 v93, v43, s51          ; encoding: [0x5d,0x00,0xa5,0xd2,0x2b,0x67,0x00,0x00]

v_cvt_sr_fp8_f32 v0, v56, v91
// GFX942: v_cvt_sr_fp8_f32 v0, v56, v91           ; encoding: [0x00,0x00,0xa4,0xd2,0x38,0xb7,0x02,0x00]

v_lshl_add_u64 v[22:23], v[92:93], v36, v[102:103]
// GFX942: v_lshl_add_u64 v[22:23], v[92:93], v36, v[102:103] ; encoding: [0x16,0x00,0x08,0xd2,0x5c,0x49,0x9a,0x05]

v_mov_b64_e64 v[90:91], v[52:53]
// GFX942: v_mov_b64_e64 v[90:91], v[52:53]        ; encoding: [0x5a,0x00,0x78,0xd1,0x34,0x01,0x00,0x00]
