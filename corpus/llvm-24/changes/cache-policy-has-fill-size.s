// From gfx12 on, a cache policy may have `cfs:`, which only gfx13 supports.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1310 -show-encoding %s | FileCheck --check-prefix=GFX1310 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

global_load_b32 v7, v[12:13], off cfs:CFS_64B
// GFX1310: global_load_b32 v7, v[12:13], off cfs:CFS_64B ; encoding: [0x7c,0x02,0x03,0xee,0x07,0x00,0x00,0x00,0x0c,0x00,0x00,0x00]
// GFX1200-ERR: :[[@LINE-2]]:35: error: Cache fill size is not supported on this GPU
