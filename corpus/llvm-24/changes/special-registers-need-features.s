// `src_pops_exiting_wave_id` is refused on CDNA, and `src_private_base` and `src_private_limit` from gfx1250 on.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s

s_mov_b32 s7, src_pops_exiting_wave_id
// GFX90A-ERR: :[[@LINE-1]]:15: error: src_pops_exiting_wave_id register not available on this GPU
// GFX1250-ERR: :[[@LINE-2]]:15: error: src_pops_exiting_wave_id register not available on this GPU

s_mov_b64 s[6:7], src_private_limit
// GFX90A: s_mov_b64 s[6:7], src_private_limit     ; encoding: [0xee,0x01,0x86,0xbe]
// GFX1250-ERR: :[[@LINE-2]]:19: error: src_private_limit register not available on this GPU
