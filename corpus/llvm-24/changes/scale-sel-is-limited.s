// On gfx1250, `scale_sel` is at most 7 for values of four or six bits, and has a bit less on gfx1250-strict.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250-strict -show-encoding %s | FileCheck --check-prefix=GFX1250-STRICT %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250-strict -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1250-STRICT-ERR --implicit-check-not=error: %s

v_cvt_scale_pk8_f32_fp8 v[8:15], v[6:7], v21 scale_sel:9
// GFX1250: v_cvt_scale_pk8_f32_fp8 v[8:15], v[6:7], v21 scale_sel:9 ; encoding: [0x08,0x48,0xaa,0xd6,0x06,0x2b,0x02,0x02]
// GFX1250-STRICT-ERR: :[[@LINE-2]]:46: error: scale_sel maximum supported value is 7

v_cvt_scale_pk8_f32_fp8 v[8:15], v[6:7], v21 scale_sel:5
// GFX1250: v_cvt_scale_pk8_f32_fp8 v[8:15], v[6:7], v21 scale_sel:5 ; encoding: [0x08,0x28,0xaa,0xd6,0x06,0x2b,0x02,0x02]
// GFX1250-STRICT: v_cvt_scale_pk8_f32_fp8 v[8:15], v[6:7], v21 scale_sel:5 ; encoding: [0x08,0x28,0xaa,0xd6,0x06,0x2b,0x02,0x02]

s_monitor_sleep 0x8000
// GFX1250-ERR: :[[@LINE-1]]:17: error: sleep forever is unsuported on the target
// GFX1250-STRICT-ERR: :[[@LINE-2]]:17: error: sleep forever is unsuported on the target

v_cvt_scale_pk8_f32_fp4 v[8:15], v6, v21 scale_sel:8
// GFX1250-ERR: :[[@LINE-1]]:42: error: scale_sel maximum supported value is 7
// GFX1250-STRICT-ERR: :[[@LINE-2]]:42: error: scale_sel maximum supported value is 3
