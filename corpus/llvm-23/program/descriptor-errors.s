// The limit on user SGPRs, and the fields that the new GPUs have.

// RUN: not llvm-mc -triple=amdgpu11.54-amd-amdhsa -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX11 --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgpu11.71-amd-amdhsa -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX11,GFX1171 --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgpu12.5-amd-amdhsa -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX125 --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgpu13.10-amd-amdhsa -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1310 --implicit-check-not=error: --implicit-check-not=warning: %s

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_user_sgpr_count 17 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:113: error: too many user SGPRs enabled, found 17, but only 16 are supported.

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_user_sgpr_count 33 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:113: error: too many user SGPRs enabled, found 33, but only 16 are supported.
// GFX125: :[[@LINE-2]]:113: error: too many user SGPRs enabled, found 33, but only 32 are supported.
// GFX1310: :[[@LINE-3]]:113: error: too many user SGPRs enabled, found 33, but only 32 are supported.

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_user_sgpr_count 1 .amdhsa_user_sgpr_queue_ptr 1 .end_amdhsa_kernel
// ERR: :[[@LINE-1]]:142: error: amdgpu_user_sgpr_count smaller than implied by enabled user SGPRs

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_ieee_mode 0 .end_amdhsa_kernel
// GFX1171: :[[@LINE-1]]:68: error: directive unsupported on gfx1170+
// GFX125: :[[@LINE-2]]:68: error: directive unsupported on gfx1170+
// GFX1310: :[[@LINE-3]]:68: error: directive unsupported on gfx1170+

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_dx10_clamp 0 .end_amdhsa_kernel
// GFX1171: :[[@LINE-1]]:68: error: directive unsupported on gfx1170+
// GFX125: :[[@LINE-2]]:68: error: directive unsupported on gfx1170+
// GFX1310: :[[@LINE-3]]:68: error: directive unsupported on gfx1170+

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_workgroup_processor_mode 0 .end_amdhsa_kernel
// GFX125: :[[@LINE-1]]:68: error: directive unsupported on gfx12-5-generic

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_named_barrier_count 1 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:68: error: directive requires gfx1250+

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_round_robin_scheduling 1 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:68: error: directive requires gfx12+

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_inst_pref_size 64 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:91: error: value out of range

.amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 .amdhsa_user_sgpr_kernarg_preload_length 1 .end_amdhsa_kernel
// GFX11: :[[@LINE-1]]:68: error: directive requires gfx90a+
// GFX1310: :[[@LINE-2]]:68: error: directive requires gfx90a+
