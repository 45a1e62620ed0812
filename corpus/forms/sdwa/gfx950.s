// Each SDWA form of gfx950 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | FileCheck --check-prefix=GFX950 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding -disassemble | FileCheck --check-prefix=GFX950 %s

v_cvt_f32_bf16_sdwa v63, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// GFX950: v_cvt_f32_bf16_sdwa v63, v52 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0xb6,0x7e,0x7e,0x34,0x16,0x04,0x00]

v_prng_b32_sdwa v63, v148 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// GFX950: v_prng_b32_sdwa v63, v148 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0xb0,0x7e,0x7e,0x94,0x16,0x06,0x00]
