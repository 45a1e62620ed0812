// A target ID is parsed, and must suit the triple and the GPU.

// RUN: not llvm-mc -triple=amdgpu9.06-amd-amdhsa -mattr=+xnack -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX906 --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: not llvm-mc -triple=amdgpu9-amd-amdhsa -mcpu=gfx90c -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX90C --implicit-check-not=error: --implicit-check-not=warning: %s

.amdgcn_target "gfx906"
// ERR: :[[@LINE-1]]:16: error: malformed target id 'gfx906'

.amdgcn_target "amdgcn-amd-amdhsa--gfx906:xnack-"
// GFX906: :[[@LINE-1]]:16: warning: .amdgcn_target directive has conflicting xnack settings
// GFX90C: :[[@LINE-2]]:16: error: .amdgcn_target directive processor gfx906 does not match the specified processor gfx90c

.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
// GFX906: :[[@LINE-1]]:16: error: target id 'amdgcn-amd-amdhsa--gfx900' specifies a processor that is not valid for subarch 'amdgpu9.06'
// GFX90C: :[[@LINE-2]]:16: error: .amdgcn_target directive processor gfx900 does not match the specified processor gfx90c

.amdgcn_target "amdgcn-amd-amdhsa--gfx1154"
// GFX906: :[[@LINE-1]]:16: error: target id 'amdgcn-amd-amdhsa--gfx1154' specifies a processor that is not valid for subarch 'amdgpu9.06'
// GFX90C: :[[@LINE-2]]:16: error: target id 'amdgcn-amd-amdhsa--gfx1154' specifies a processor that is not valid for subarch 'amdgpu9'

.amdgcn_target "amdgcn-amd-amdpal--gfx9-generic"
// GFX906: :[[@LINE-1]]:16: error: .amdgcn_target amdgcn-amd-amdpal-unknown-gfx9-generic is incompatible with amdgpu9.06-amd-amdhsa-unknown-gfx906:xnack-
// GFX90C: :[[@LINE-2]]:16: error: .amdgcn_target amdgcn-amd-amdpal-unknown-gfx9-generic is incompatible with amdgpu9-amd-amdhsa-unknown-gfx90c

.amdgcn_target "amdgpu9.0c-amd-amdhsa--"
// GFX906: :[[@LINE-1]]:16: error: target id 'amdgpu9.0c-amd-amdhsa--' specifies a processor that is not valid for subarch 'amdgpu9.06'
