// Kernel descriptors. After an error the rest of a block is read as directives, so these end there.

// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX700-ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90A-ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: --implicit-check-not=warning: %s

.amdhsa_kernel a
  s_nop 0
// ERR: :[[@LINE-1]]:3: error: unknown .amdhsa_kernel directive

.amdhsa_kernel b
  4
// ERR: :[[@LINE-1]]:3: error: expected .amdhsa_ directive or .end_amdhsa_kernel
// ERR: :[[@LINE-2]]:3: error: unexpected token at start of statement

.amdhsa_kernel c
  .amdhsa_float_round_mode_32 4
// ERR: :[[@LINE-1]]:31: error: value out of range

.amdhsa_kernel d
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_vgpr 2
// ERR: :[[@LINE-1]]:26: error: .amdhsa_ directives cannot be repeated

.amdhsa_kernel e
  .amdhsa_user_sgpr_dispatch_ptr later
// ERR: :[[@LINE-1]]:3: error: directive should have resolvable expression

.amdhsa_kernel f
  .amdhsa_fp16_overflow 2
// GFX700-ERR: :[[@LINE-1]]:3: error: directive requires gfx9+
// GFX90A-ERR: :[[@LINE-2]]:25: error: value out of range
// GFX1030-ERR: :[[@LINE-3]]:25: error: value out of range
// GFX1200-ERR: :[[@LINE-4]]:25: error: value out of range

.amdhsa_kernel g
  .amdhsa_wavefront_size32 2
// GFX700-ERR: :[[@LINE-1]]:3: error: directive requires gfx10+
// GFX90A-ERR: :[[@LINE-2]]:3: error: directive requires gfx10+
// GFX1030-ERR: :[[@LINE-3]]:28: error: value out of range
// GFX1200-ERR: :[[@LINE-4]]:28: error: value out of range

.amdhsa_kernel h
  .amdhsa_tg_split 2
// GFX700-ERR: :[[@LINE-1]]:3: error: directive requires gfx90a+
// GFX1030-ERR: :[[@LINE-2]]:3: error: directive requires gfx90a+
// GFX1200-ERR: :[[@LINE-3]]:3: error: directive requires gfx90a+
// GFX90A-ERR: :[[@LINE-4]]:20: error: value out of range

.amdhsa_kernel i
  .amdhsa_ieee_mode 2
// GFX700-ERR: :[[@LINE-1]]:21: error: value out of range
// GFX90A-ERR: :[[@LINE-2]]:21: error: value out of range
// GFX1030-ERR: :[[@LINE-3]]:21: error: value out of range
// GFX1200-ERR: :[[@LINE-4]]:3: error: directive unsupported on gfx12+

.amdhsa_kernel j
  .amdhsa_shared_vgpr_count 16
// GFX700-ERR: :[[@LINE-1]]:3: error: directive requires gfx10 or gfx11
// GFX90A-ERR: :[[@LINE-2]]:3: error: directive requires gfx10 or gfx11
// GFX1200-ERR: :[[@LINE-3]]:3: error: directive requires gfx10 or gfx11
// GFX1030-ERR: :[[@LINE-4]]:29: error: value out of range

.amdhsa_kernel k
  .amdhsa_named_barrier_count -1
// ERR: :[[@LINE-1]]:31: error: value out of range

.amdhsa_kernel l
  .amdhsa_enable_private_segment 2
// GFX700-ERR: :[[@LINE-1]]:3: error: directive is not supported without architected flat scratch
// GFX90A-ERR: :[[@LINE-2]]:3: error: directive is not supported without architected flat scratch
// GFX1030-ERR: :[[@LINE-3]]:3: error: directive is not supported without architected flat scratch
// GFX1200-ERR: :[[@LINE-4]]:34: error: value out of range

.amdhsa_kernel m
  .amdhsa_user_sgpr_private_segment_buffer 2
// GFX700-ERR: :[[@LINE-1]]:44: error: value out of range
// GFX90A-ERR: :[[@LINE-2]]:44: error: value out of range
// GFX1030-ERR: :[[@LINE-3]]:44: error: value out of range
// GFX1200-ERR: :[[@LINE-4]]:3: error: directive is not supported with architected flat scratch

.amdhsa_kernel n
  .amdhsa_reserve_xnack_mask 2
// GFX700-ERR: :[[@LINE-1]]:3: error: directive requires gfx8+
// GFX90A-ERR: :[[@LINE-2]]:30: error: value out of range
// GFX1030-ERR: :[[@LINE-3]]:30: error: value out of range
// GFX1200-ERR: :[[@LINE-4]]:30: error: value out of range

.amdhsa_kernel o
  .amdhsa_next_free_vgpr 1
.end_amdhsa_kernel
// ERR: :[[@LINE-1]]:19: error: .amdhsa_next_free_sgpr directive is required
