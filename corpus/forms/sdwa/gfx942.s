// Each SDWA form of gfx942 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding -disassemble | FileCheck --check-prefix=GFX942 %s

v_cvt_f32_bf8_sdwa v47, v92 src0_sel:DWORD
// GFX942: v_cvt_f32_bf8_sdwa v47, v92 src0_sel:DWORD ; encoding: [0xf9,0xaa,0x5e,0x7e,0x5c,0x06,0x06,0x00]

v_cvt_f32_fp8_sdwa v106, v22 src0_sel:DWORD
// GFX942: v_cvt_f32_fp8_sdwa v106, v22 src0_sel:DWORD ; encoding: [0xf9,0xa8,0xd4,0x7e,0x16,0x06,0x06,0x00]

v_cvt_pk_f32_bf8_sdwa v[20:21], ttmp7 src0_sel:DWORD
// GFX942: v_cvt_pk_f32_bf8_sdwa v[20:21], ttmp7 src0_sel:DWORD ; encoding: [0xf9,0xae,0x28,0x7e,0x73,0x06,0x86,0x00]

v_cvt_pk_f32_fp8_sdwa v[58:59], v76 src0_sel:DWORD
// GFX942: v_cvt_pk_f32_fp8_sdwa v[58:59], v76 src0_sel:DWORD ; encoding: [0xf9,0xac,0x74,0x7e,0x4c,0x06,0x06,0x00]
