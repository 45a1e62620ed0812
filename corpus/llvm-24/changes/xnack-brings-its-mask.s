// This no longer holds: `-mattr=+xnack` gives `xnack_mask` to a GPU that does not support XNACK.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -mattr=+xnack -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX803-ERR --implicit-check-not=error: %s

s_mov_b64 s[6:7], xnack_mask
// GFX803-ERR: :[[@LINE-1]]:19: error: xnack_mask register not available on this GPU
