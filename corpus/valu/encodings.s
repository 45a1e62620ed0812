// A vector instruction takes 32 bits where it can, and 64 where it must.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1030,GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1030,FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1030,FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s

v_mul_f32 v12, s34, v56
// GFX600: v_mul_f32_e32 v12, s34, v56             ; encoding: [0x22,0x70,0x18,0x10]
// FROM-GFX1030: v_mul_f32_e32 v12, s34, v56             ; encoding: [0x22,0x70,0x18,0x10]
// GFX803: v_mul_f32_e32 v12, s34, v56             ; encoding: [0x22,0x70,0x18,0x0a]

v_mul_f32 v12, v34, s56
// GFX600: v_mul_f32_e64 v12, v34, s56             ; encoding: [0x0c,0x00,0x10,0xd2,0x22,0x71,0x00,0x00]
// GFX803: v_mul_f32_e64 v12, v34, s56             ; encoding: [0x0c,0x00,0x05,0xd1,0x22,0x71,0x00,0x00]
// FROM-GFX1030: v_mul_f32_e64 v12, v34, s56             ; encoding: [0x0c,0x00,0x08,0xd5,0x22,0x71,0x00,0x00]

v_mul_f32_e64 v12, v34, v56
// GFX600: v_mul_f32_e64 v12, v34, v56             ; encoding: [0x0c,0x00,0x10,0xd2,0x22,0x71,0x02,0x00]
// GFX803: v_mul_f32_e64 v12, v34, v56             ; encoding: [0x0c,0x00,0x05,0xd1,0x22,0x71,0x02,0x00]
// FROM-GFX1030: v_mul_f32_e64 v12, v34, v56             ; encoding: [0x0c,0x00,0x08,0xd5,0x22,0x71,0x02,0x00]

v_mul_f32_e32 v12, v34, s56
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_mul_f32 v12, v34, v56 clamp div:2
// GFX600: v_mul_f32_e64 v12, v34, v56 clamp div:2 ; encoding: [0x0c,0x08,0x10,0xd2,0x22,0x71,0x02,0x18]
// GFX803: v_mul_f32_e64 v12, v34, v56 clamp div:2 ; encoding: [0x0c,0x80,0x05,0xd1,0x22,0x71,0x02,0x18]
// FROM-GFX1030: v_mul_f32_e64 v12, v34, v56 clamp div:2 ; encoding: [0x0c,0x80,0x08,0xd5,0x22,0x71,0x02,0x18]

v_rcp_f64 v[12:13], -s[34:35] mul:4
// GFX600: v_rcp_f64_e64 v[12:13], -s[34:35] mul:4 ; encoding: [0x0c,0x00,0x5e,0xd3,0x22,0x00,0x00,0x30]
// GFX803: v_rcp_f64_e64 v[12:13], -s[34:35] mul:4 ; encoding: [0x0c,0x00,0x65,0xd1,0x22,0x00,0x00,0x30]
// FROM-GFX1030: v_rcp_f64_e64 v[12:13], -s[34:35] mul:4 ; encoding: [0x0c,0x00,0xaf,0xd5,0x22,0x00,0x00,0x30]

v_fma_f32 v12, -v34, |v56|, 1.0
// GFX600: v_fma_f32 v12, -v34, |v56|, 1.0         ; encoding: [0x0c,0x02,0x96,0xd2,0x22,0x71,0xca,0x23]
// GFX803: v_fma_f32 v12, -v34, |v56|, 1.0         ; encoding: [0x0c,0x02,0xcb,0xd1,0x22,0x71,0xca,0x23]
// GFX1030: v_fma_f32 v12, -v34, |v56|, 1.0         ; encoding: [0x0c,0x02,0x4b,0xd5,0x22,0x71,0xca,0x23]
// FROM-GFX1100: v_fma_f32 v12, -v34, |v56|, 1.0         ; encoding: [0x0c,0x02,0x13,0xd6,0x22,0x71,0xca,0x23]

v_readfirstlane_b32 s12, v34
// ALL: v_readfirstlane_b32 s12, v34            ; encoding: [0x22,0x05,0x18,0x7e]

v_readlane_b32 s12, v34, 63
// GFX600: v_readlane_b32 s12, v34, 63             ; encoding: [0x22,0x7f,0x19,0x02]
// GFX803: v_readlane_b32 s12, v34, 63             ; encoding: [0x0c,0x00,0x89,0xd2,0x22,0x7f,0x01,0x00]
// FROM-GFX1030: v_readlane_b32 s12, v34, 63             ; encoding: [0x0c,0x00,0x60,0xd7,0x22,0x7f,0x01,0x00]

v_writelane_b32 v12, s34, m0
// GFX600: v_writelane_b32 v12, s34, m0            ; encoding: [0x22,0xf8,0x18,0x04]
// GFX803: v_writelane_b32 v12, s34, m0            ; encoding: [0x0c,0x00,0x8a,0xd2,0x22,0xf8,0x00,0x00]
// GFX1030: v_writelane_b32 v12, s34, m0            ; encoding: [0x0c,0x00,0x61,0xd7,0x22,0xf8,0x00,0x00]
// FROM-GFX1100: v_writelane_b32 v12, s34, m0            ; encoding: [0x0c,0x00,0x61,0xd7,0x22,0xfa,0x00,0x00]

v_mul_f32 v12, v34, v56 mul:3
// ERR: :[[@LINE-1]]:25: error: invalid mul value.

v_mul_f32 v12, v34, v56 div:4
// ERR: :[[@LINE-1]]:25: error: invalid div value.

v_mul_f32 v12, v34, v56 mul:2 clamp
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_mad_u32_u24 v12, v34, v56, v78 clamp
// GFX803: v_mad_u32_u24 v12, v34, v56, v78 clamp  ; encoding: [0x0c,0x80,0xc3,0xd1,0x22,0x71,0x3a,0x05]
// GFX1030: v_mad_u32_u24 v12, v34, v56, v78 clamp  ; encoding: [0x0c,0x80,0x43,0xd5,0x22,0x71,0x3a,0x05]
// FROM-GFX1100: v_mad_u32_u24 v12, v34, v56, v78 clamp  ; encoding: [0x0c,0x80,0x0b,0xd6,0x22,0x71,0x3a,0x05]
// GFX600-ERR: :[[@LINE-4]]:34: error: integer clamping is not supported on this GPU
