// The triple chooses the GPU, unless -mcpu does.

// RUN: llvm-mc -triple=amdgpu7 -show-encoding %s | FileCheck --check-prefixes=GFX7 %s
// RUN: llvm-mc -triple=amdgpu9.0a -show-encoding %s | FileCheck --check-prefixes=GFX9 %s
// RUN: llvm-mc -triple=amdgpu9.4 -show-encoding %s | FileCheck --check-prefixes=GFX9 %s
// RUN: llvm-mc -triple=amdgpu11.7 -show-encoding %s | FileCheck --check-prefixes=GFX11 %s
// RUN: llvm-mc -triple=amdgpu9 -mcpu=gfx1154 -show-encoding %s | FileCheck --check-prefixes=GFX11 %s

s_endpgm
// GFX7: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]
// GFX9: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]
// GFX11: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]

s_mov_b32 m0, min(3, 2)
// GFX7: s_mov_b32 m0, 2                         ; encoding: [0x82,0x03,0xfc,0xbe]
// GFX9: s_mov_b32 m0, 2                         ; encoding: [0x82,0x00,0xfc,0xbe]
// GFX11: s_mov_b32 m0, 2                         ; encoding: [0x82,0x00,0xfd,0xbe]
