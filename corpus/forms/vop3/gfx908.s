// Each VOP3 form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

v_dot2c_f32_f16_e64 v61, v51, v13
// GFX908: v_dot2c_f32_f16_e64 v61, v51, v13       ; encoding: [0x3d,0x00,0x37,0xd1,0x33,0x1b,0x02,0x00]

v_dot2c_i32_i16_e64 v246, v57, v23
// GFX908: v_dot2c_i32_i16_e64 v246, v57, v23      ; encoding: [0xf6,0x00,0x38,0xd1,0x39,0x2f,0x02,0x00]

v_dot4c_i32_i8_e64 v10, v73, v4
// GFX908: v_dot4c_i32_i8_e64 v10, v73, v4         ; encoding: [0x0a,0x00,0x39,0xd1,0x49,0x09,0x02,0x00]

v_dot8c_i32_i4_e64 v91, v89, v254
// GFX908: v_dot8c_i32_i4_e64 v91, v89, v254       ; encoding: [0x5b,0x00,0x3a,0xd1,0x59,0xfd,0x03,0x00]

v_pk_fmac_f16_e64 v52, |ttmp4|, v40
// GFX908: v_pk_fmac_f16_e64 v52, |ttmp4|, v40     ; encoding: [0x34,0x01,0x3c,0xd1,0x70,0x50,0x02,0x00]
