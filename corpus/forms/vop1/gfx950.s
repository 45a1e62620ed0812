// Each VOP1 form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_cvt_f32_bf16_e32 v0, v94
// GFX950: v_cvt_f32_bf16_e32 v0, v94              ; encoding: [0x5e,0xb7,0x00,0x7e]

v_permlane16_swap_b32_e32 v65, v19
// GFX950: v_permlane16_swap_b32_e32 v65, v19      ; encoding: [0x13,0xb3,0x82,0x7e]

v_permlane32_swap_b32_e32 v121, v11
// GFX950: v_permlane32_swap_b32_e32 v121, v11     ; encoding: [0x0b,0xb5,0xf2,0x7e]

v_prng_b32_e32 v69, v245
// GFX950: v_prng_b32_e32 v69, v245                ; encoding: [0xf5,0xb1,0x8a,0x7e]
