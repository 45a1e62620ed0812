// Each SDWA form of gfx906 that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | FileCheck --check-prefix=GFX906 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx906 -show-encoding -disassemble | FileCheck --check-prefix=GFX906 %s

v_xnor_b32_sdwa v8, v60, v246 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// GFX906: v_xnor_b32_sdwa v8, v60, v246 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0xec,0x11,0x7a,0x3c,0x16,0x00,0x06]
