// The ways to name a register, and the registers that only some GPUs have.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX1010 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding %s | FileCheck --check-prefixes=ALL,FROM-GFX1100,GFX1250 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX900-ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=PRE-GFX900-ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX900-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1010 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1010-ERR,GFX1010-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1010-ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=null %s 2>&1 | FileCheck --check-prefixes=FROM-GFX1010-ERR,GFX1250-ERR --implicit-check-not=error: %s

// One register.

s_mov_b32 s7, s[9]
// GFX600: s_mov_b32 s7, s9                        ; encoding: [0x09,0x03,0x87,0xbe]
// GFX1010: s_mov_b32 s7, s9                        ; encoding: [0x09,0x03,0x87,0xbe]
// GFX803: s_mov_b32 s7, s9                        ; encoding: [0x09,0x00,0x87,0xbe]
// GFX900: s_mov_b32 s7, s9                        ; encoding: [0x09,0x00,0x87,0xbe]
// FROM-GFX1100: s_mov_b32 s7, s9                        ; encoding: [0x09,0x00,0x87,0xbe]

s_mov_b32 s[2 + 3], [s11]
// GFX600: s_mov_b32 s5, s11                       ; encoding: [0x0b,0x03,0x85,0xbe]
// GFX1010: s_mov_b32 s5, s11                       ; encoding: [0x0b,0x03,0x85,0xbe]
// GFX803: s_mov_b32 s5, s11                       ; encoding: [0x0b,0x00,0x85,0xbe]
// GFX900: s_mov_b32 s5, s11                       ; encoding: [0x0b,0x00,0x85,0xbe]
// FROM-GFX1100: s_mov_b32 s5, s11                       ; encoding: [0x0b,0x00,0x85,0xbe]

v_mov_b32 v[200:200], v[0x10]
// ALL: v_mov_b32_e32 v200, v16                 ; encoding: [0x10,0x03,0x90,0x7f]

// Runs.

s_mov_b64 [s14, s15], s[20:21]
// GFX600: s_mov_b64 s[14:15], s[20:21]            ; encoding: [0x14,0x04,0x8e,0xbe]
// GFX1010: s_mov_b64 s[14:15], s[20:21]            ; encoding: [0x14,0x04,0x8e,0xbe]
// GFX803: s_mov_b64 s[14:15], s[20:21]            ; encoding: [0x14,0x01,0x8e,0xbe]
// GFX900: s_mov_b64 s[14:15], s[20:21]            ; encoding: [0x14,0x01,0x8e,0xbe]
// FROM-GFX1100: s_mov_b64 s[14:15], s[20:21]            ; encoding: [0x14,0x01,0x8e,0xbe]

s_mov_b64 [exec_lo, exec_hi], [vcc_lo, vcc_hi]
// GFX600: s_mov_b64 exec, vcc                     ; encoding: [0x6a,0x04,0xfe,0xbe]
// GFX1010: s_mov_b64 exec, vcc                     ; encoding: [0x6a,0x04,0xfe,0xbe]
// GFX803: s_mov_b64 exec, vcc                     ; encoding: [0x6a,0x01,0xfe,0xbe]
// GFX900: s_mov_b64 exec, vcc                     ; encoding: [0x6a,0x01,0xfe,0xbe]
// FROM-GFX1100: s_mov_b64 exec, vcc                     ; encoding: [0x6a,0x01,0xfe,0xbe]

// The last SGPRs.

s_mov_b32 s101, s3
// GFX600: s_mov_b32 s101, s3                      ; encoding: [0x03,0x03,0xe5,0xbe]
// GFX1010: s_mov_b32 s101, s3                      ; encoding: [0x03,0x03,0xe5,0xbe]
// GFX803: s_mov_b32 s101, s3                      ; encoding: [0x03,0x00,0xe5,0xbe]
// GFX900: s_mov_b32 s101, s3                      ; encoding: [0x03,0x00,0xe5,0xbe]
// FROM-GFX1100: s_mov_b32 s101, s3                      ; encoding: [0x03,0x00,0xe5,0xbe]

s_mov_b32 s103, s3
// GFX600: s_mov_b32 s103, s3                      ; encoding: [0x03,0x03,0xe7,0xbe]
// GFX1010: s_mov_b32 s103, s3                      ; encoding: [0x03,0x03,0xe7,0xbe]
// FROM-GFX1100: s_mov_b32 s103, s3                      ; encoding: [0x03,0x00,0xe7,0xbe]
// GFX803-ERR: :[[@LINE-4]]:11: error: s103 register not available on this GPU
// GFX900-ERR: :[[@LINE-5]]:11: error: s103 register not available on this GPU

s_mov_b64 s[104:105], 0
// GFX1010: s_mov_b64 s[104:105], 0                 ; encoding: [0x80,0x04,0xe8,0xbe]
// FROM-GFX1100: s_mov_b64 s[104:105], 0                 ; encoding: [0x80,0x01,0xe8,0xbe]
// PRE-GFX900-ERR: :[[@LINE-3]]:11: error: s[104:105] register not available on this GPU
// GFX900-ERR: :[[@LINE-4]]:11: error: s[104:105] register not available on this GPU

// Trap registers move down when TBA and TMA go.

s_mov_b32 ttmp3, s3
// GFX600: s_mov_b32 ttmp3, s3                     ; encoding: [0x03,0x03,0xf3,0xbe]
// GFX803: s_mov_b32 ttmp3, s3                     ; encoding: [0x03,0x00,0xf3,0xbe]
// GFX900: s_mov_b32 ttmp3, s3                     ; encoding: [0x03,0x00,0xef,0xbe]
// FROM-GFX1100: s_mov_b32 ttmp3, s3                     ; encoding: [0x03,0x00,0xef,0xbe]
// GFX1010: s_mov_b32 ttmp3, s3                     ; encoding: [0x03,0x03,0xef,0xbe]

s_mov_b64 ttmp[14:15], exec
// GFX900: s_mov_b64 ttmp[14:15], exec             ; encoding: [0x7e,0x01,0xfa,0xbe]
// FROM-GFX1100: s_mov_b64 ttmp[14:15], exec             ; encoding: [0x7e,0x01,0xfa,0xbe]
// GFX1010: s_mov_b64 ttmp[14:15], exec             ; encoding: [0x7e,0x04,0xfa,0xbe]
// PRE-GFX900-ERR: :[[@LINE-4]]:11: error: ttmp[14:15] register not available on this GPU

s_mov_b64 s[6:7], tba
// GFX600: s_mov_b64 s[6:7], tba                   ; encoding: [0x6c,0x04,0x86,0xbe]
// GFX803: s_mov_b64 s[6:7], tba                   ; encoding: [0x6c,0x01,0x86,0xbe]
// GFX900-ERR: :[[@LINE-3]]:19: error: tba register not available on this GPU
// FROM-GFX1010-ERR: :[[@LINE-4]]:19: error: tba register not available on this GPU

s_mov_b32 tma_hi, 9
// GFX600: s_mov_b32 tma_hi, 9                     ; encoding: [0x89,0x03,0xef,0xbe]
// GFX803: s_mov_b32 tma_hi, 9                     ; encoding: [0x89,0x00,0xef,0xbe]
// GFX900-ERR: :[[@LINE-3]]:11: error: tma_hi register not available on this GPU
// FROM-GFX1010-ERR: :[[@LINE-4]]:11: error: tma_hi register not available on this GPU

// `m0` and `null` trade codes on gfx11.

s_mov_b32 m0, s33
// GFX600: s_mov_b32 m0, s33                       ; encoding: [0x21,0x03,0xfc,0xbe]
// GFX1010: s_mov_b32 m0, s33                       ; encoding: [0x21,0x03,0xfc,0xbe]
// GFX803: s_mov_b32 m0, s33                       ; encoding: [0x21,0x00,0xfc,0xbe]
// GFX900: s_mov_b32 m0, s33                       ; encoding: [0x21,0x00,0xfc,0xbe]
// FROM-GFX1100: s_mov_b32 m0, s33                       ; encoding: [0x21,0x00,0xfd,0xbe]

s_mov_b32 null, s33
// GFX1010: s_mov_b32 null, s33                     ; encoding: [0x21,0x03,0xfd,0xbe]
// FROM-GFX1100: s_mov_b32 null, s33                     ; encoding: [0x21,0x00,0xfc,0xbe]
// PRE-GFX900-ERR: :[[@LINE-3]]:11: error: 'null' operand is not supported on this GPU
// GFX900-ERR: :[[@LINE-4]]:11: error: 'null' operand is not supported on this GPU

// Others.

s_mov_b64 s[6:7], flat_scratch
// GFX803: s_mov_b64 s[6:7], flat_scratch          ; encoding: [0x66,0x01,0x86,0xbe]
// GFX900: s_mov_b64 s[6:7], flat_scratch          ; encoding: [0x66,0x01,0x86,0xbe]
// GFX600-ERR: :[[@LINE-3]]:19: error: flat_scratch register not available on this GPU
// FROM-GFX1010-ERR: :[[@LINE-4]]:19: error: flat_scratch register not available on this GPU

s_mov_b32 s6, xnack_mask_hi
// GFX900: s_mov_b32 s6, xnack_mask_hi             ; encoding: [0x69,0x00,0x86,0xbe]
// PRE-GFX900-ERR: :[[@LINE-2]]:15: error: xnack_mask_hi register not available on this GPU
// FROM-GFX1010-ERR: :[[@LINE-3]]:15: error: xnack_mask_hi register not available on this GPU

s_mov_b32 s6, scc
// GFX600: s_mov_b32 s6, src_scc                   ; encoding: [0xfd,0x03,0x86,0xbe]
// GFX1010: s_mov_b32 s6, src_scc                   ; encoding: [0xfd,0x03,0x86,0xbe]
// GFX803: s_mov_b32 s6, src_scc                   ; encoding: [0xfd,0x00,0x86,0xbe]
// GFX900: s_mov_b32 s6, src_scc                   ; encoding: [0xfd,0x00,0x86,0xbe]
// FROM-GFX1100: s_mov_b32 s6, src_scc                   ; encoding: [0xfd,0x00,0x86,0xbe]

s_mov_b32 s6, vccz
// GFX600: s_mov_b32 s6, src_vccz                  ; encoding: [0xfb,0x03,0x86,0xbe]
// GFX1010: s_mov_b32 s6, src_vccz                  ; encoding: [0xfb,0x03,0x86,0xbe]
// GFX803: s_mov_b32 s6, src_vccz                  ; encoding: [0xfb,0x00,0x86,0xbe]
// GFX900: s_mov_b32 s6, src_vccz                  ; encoding: [0xfb,0x00,0x86,0xbe]
// GFX1100-ERR: :[[@LINE-5]]:15: error: src_vccz register not available on this GPU
// GFX1250-ERR: :[[@LINE-6]]:15: error: src_vccz register not available on this GPU

s_mov_b32 s6, src_execz
// GFX600: s_mov_b32 s6, src_execz                 ; encoding: [0xfc,0x03,0x86,0xbe]
// GFX1010: s_mov_b32 s6, src_execz                 ; encoding: [0xfc,0x03,0x86,0xbe]
// GFX803: s_mov_b32 s6, src_execz                 ; encoding: [0xfc,0x00,0x86,0xbe]
// GFX900: s_mov_b32 s6, src_execz                 ; encoding: [0xfc,0x00,0x86,0xbe]
// GFX1100-ERR: :[[@LINE-5]]:15: error: src_execz register not available on this GPU
// GFX1250-ERR: :[[@LINE-6]]:15: error: src_execz register not available on this GPU

s_mov_b64 s[6:7], shared_base
// GFX900: s_mov_b64 s[6:7], src_shared_base       ; encoding: [0xeb,0x01,0x86,0xbe]
// FROM-GFX1100: s_mov_b64 s[6:7], src_shared_base       ; encoding: [0xeb,0x01,0x86,0xbe]
// GFX1010: s_mov_b64 s[6:7], src_shared_base       ; encoding: [0xeb,0x04,0x86,0xbe]
// PRE-GFX900-ERR: :[[@LINE-4]]:19: error: src_shared_base register not available on this GPU

s_mov_b32 s6, src_private_limit
// GFX900: s_mov_b32 s6, src_private_limit         ; encoding: [0xee,0x00,0x86,0xbe]
// FROM-GFX1100: s_mov_b32 s6, src_private_limit         ; encoding: [0xee,0x00,0x86,0xbe]
// GFX1010: s_mov_b32 s6, src_private_limit         ; encoding: [0xee,0x03,0x86,0xbe]
// PRE-GFX900-ERR: :[[@LINE-4]]:15: error: src_private_limit register not available on this GPU

s_mov_b32 s6, src_pops_exiting_wave_id
// GFX900: s_mov_b32 s6, src_pops_exiting_wave_id  ; encoding: [0xef,0x00,0x86,0xbe]
// GFX1010: s_mov_b32 s6, src_pops_exiting_wave_id  ; encoding: [0xef,0x03,0x86,0xbe]
// PRE-GFX900-ERR: :[[@LINE-3]]:15: error: src_pops_exiting_wave_id register not available on this GPU
// GFX1100-ERR: :[[@LINE-4]]:15: error: src_pops_exiting_wave_id register not available on this GPU
// GFX1250-ERR: :[[@LINE-5]]:15: error: src_pops_exiting_wave_id register not available on this GPU

s_mov_b64 s[6:7], src_flat_scratch_base_lo
// GFX1250: s_mov_b64 s[6:7], src_flat_scratch_base_lo ; encoding: [0xe6,0x01,0x86,0xbe]
// PRE-GFX900-ERR: :[[@LINE-2]]:19: error: src_flat_scratch_base_lo register not available on this GPU
// GFX900-ERR: :[[@LINE-3]]:19: error: src_flat_scratch_base_lo register not available on this GPU
// GFX1010-ERR: :[[@LINE-4]]:19: error: src_flat_scratch_base_lo register not available on this GPU
// GFX1100-ERR: :[[@LINE-5]]:19: error: src_flat_scratch_base_lo register not available on this GPU
