// `th:TH_ATOMIC_RETURN` on an atomic without a result is an error.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX1200-ERR --implicit-check-not=error: %s

global_atomic_add_u32 v[6:7], v12, off th:TH_ATOMIC_RETURN
// GFX1200-ERR: :[[@LINE-1]]:40: error: th:TH_ATOMIC_RETURN requires a destination operand

global_atomic_add_u32 v21, v[6:7], v12, off th:TH_ATOMIC_RETURN
// GFX1200: global_atomic_add_u32 v21, v[6:7], v12, off th:TH_ATOMIC_RETURN ; encoding: [0x7c,0x40,0x0d,0xee,0x15,0x00,0x10,0x06,0x06,0x00,0x00,0x00]
