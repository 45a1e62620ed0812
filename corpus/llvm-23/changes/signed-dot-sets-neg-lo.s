// From gfx11 on, `v_dot4_i32_i8` and `v_dot8_i32_i4` mark their sources as signed, and are no aliases.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s

v_dot4_i32_i8 v7, v12, v21, v30
// GFX1100: v_dot4_i32_i8 v7, v12, v21, v30         ; encoding: [0x07,0x40,0x16,0xcc,0x0c,0x2b,0x7a,0x7c]

v_dot8_i32_i4 v7, v12, v21, v30 clamp
// GFX1100: v_dot8_i32_i4 v7, v12, v21, v30 clamp   ; encoding: [0x07,0xc0,0x18,0xcc,0x0c,0x2b,0x7a,0x7c]
