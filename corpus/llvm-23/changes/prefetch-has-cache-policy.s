// `s_prefetch_*` and `s_atc_probe*` take a cache policy.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s

s_prefetch_data s[6:7], 0x20, s12, 3 th:TH_LOAD_NT scope:SCOPE_DEV
// GFX1200: s_prefetch_data s[6:7], 0x20, s12, 3 th:TH_LOAD_NT scope:SCOPE_DEV ; encoding: [0xc3,0xc0,0xc4,0xf4,0x20,0x00,0x00,0x18]

s_atc_probe 2, s[6:7], s12 scope:SCOPE_SE
// GFX1200: s_atc_probe 2, s[6:7], s12 offset:0x0 scope:SCOPE_SE ; encoding: [0x83,0x40,0x24,0xf4,0x00,0x00,0x00,0x18]
