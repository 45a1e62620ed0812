// Each VOP2 form of gfx908 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | FileCheck --check-prefix=GFX908 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx908 -show-encoding -disassemble | FileCheck --check-prefix=GFX908 %s

v_dot2c_f32_f16_e32 v29, v73, v4
// GFX908: v_dot2c_f32_f16_e32 v29, v73, v4        ; encoding: [0x49,0x09,0x3a,0x6e]

v_dot2c_i32_i16_e32 v103, v2, v68
// GFX908: v_dot2c_i32_i16_e32 v103, v2, v68       ; encoding: [0x02,0x89,0xce,0x70]

v_dot4c_i32_i8_e32 v7, v31, v44
// GFX908: v_dot4c_i32_i8_e32 v7, v31, v44         ; encoding: [0x1f,0x59,0x0e,0x72]

v_dot8c_i32_i4_e32 v71, v67, v78
// GFX908: v_dot8c_i32_i4_e32 v71, v67, v78        ; encoding: [0x43,0x9d,0x8e,0x74]

v_pk_fmac_f16_e32 v118, 2.0, v15
// GFX908: v_pk_fmac_f16_e32 v118, 2.0, v15        ; encoding: [0xf4,0x1e,0xec,0x78]
