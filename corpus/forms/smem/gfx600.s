// Each SMEM form of gfx600. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s

s_buffer_load_dword s20, s[0:3], 0x0
// GFX600: s_buffer_load_dword s20, s[0:3], 0x0    ; encoding: [0x00,0x01,0x0a,0xc2]

s_buffer_load_dword s64, s[28:31], s64
// GFX600: s_buffer_load_dword s64, s[28:31], s64  ; encoding: [0x40,0x1c,0x20,0xc2]

s_buffer_load_dwordx16 s[24:39], s[8:11], 0x0
// GFX600: s_buffer_load_dwordx16 s[24:39], s[8:11], 0x0 ; encoding: [0x00,0x09,0x0c,0xc3]

s_buffer_load_dwordx16 s[0:15], s[4:7], s36
// GFX600: s_buffer_load_dwordx16 s[0:15], s[4:7], s36 ; encoding: [0x24,0x04,0x00,0xc3]

s_buffer_load_dwordx2 s[28:29], s[76:79], 0x0
// GFX600: s_buffer_load_dwordx2 s[28:29], s[76:79], 0x0 ; encoding: [0x00,0x4d,0x4e,0xc2]

s_buffer_load_dwordx2 s[38:39], s[96:99], s44
// GFX600: s_buffer_load_dwordx2 s[38:39], s[96:99], s44 ; encoding: [0x2c,0x60,0x53,0xc2]

s_buffer_load_dwordx4 ttmp[4:7], s[56:59], 0x0
// GFX600: s_buffer_load_dwordx4 ttmp[4:7], s[56:59], 0x0 ; encoding: [0x00,0x39,0xba,0xc2]

s_buffer_load_dwordx4 s[72:75], s[72:75], s52
// GFX600: s_buffer_load_dwordx4 s[72:75], s[72:75], s52 ; encoding: [0x34,0x48,0xa4,0xc2]

s_buffer_load_dwordx8 s[32:39], s[32:35], 0x0
// GFX600: s_buffer_load_dwordx8 s[32:39], s[32:35], 0x0 ; encoding: [0x00,0x21,0xd0,0xc2]

s_buffer_load_dwordx8 s[48:55], s[80:83], s24
// GFX600: s_buffer_load_dwordx8 s[48:55], s[80:83], s24 ; encoding: [0x18,0x50,0xd8,0xc2]

s_dcache_inv
// GFX600: s_dcache_inv                            ; encoding: [0x00,0x00,0xc0,0xc7]

s_load_dword s91, s[40:41], 0x0
// GFX600: s_load_dword s91, s[40:41], 0x0         ; encoding: [0x00,0xa9,0x2d,0xc0]

s_load_dword s75, s[48:49], s44
// GFX600: s_load_dword s75, s[48:49], s44         ; encoding: [0x2c,0xb0,0x25,0xc0]

s_load_dwordx16 s[44:59], tma, 0x0
// GFX600: s_load_dwordx16 s[44:59], tma, 0x0      ; encoding: [0x00,0x6f,0x16,0xc1]

s_load_dwordx16 s[56:71], s[42:43], s4
// GFX600: s_load_dwordx16 s[56:71], s[42:43], s4  ; encoding: [0x04,0x2a,0x1c,0xc1]

s_load_dwordx2 s[0:1], s[24:25], 0x0
// GFX600: s_load_dwordx2 s[0:1], s[24:25], 0x0    ; encoding: [0x00,0x19,0x40,0xc0]

s_load_dwordx2 s[40:41], s[12:13], s68
// GFX600: s_load_dwordx2 s[40:41], s[12:13], s68  ; encoding: [0x44,0x0c,0x54,0xc0]

s_load_dwordx4 s[68:71], s[40:41], 0x0
// GFX600: s_load_dwordx4 s[68:71], s[40:41], 0x0  ; encoding: [0x00,0x29,0xa2,0xc0]

s_load_dwordx4 s[72:75], s[36:37], s28
// GFX600: s_load_dwordx4 s[72:75], s[36:37], s28  ; encoding: [0x1c,0x24,0xa4,0xc0]

s_load_dwordx8 s[68:75], s[48:49], 0x0
// GFX600: s_load_dwordx8 s[68:75], s[48:49], 0x0  ; encoding: [0x00,0x31,0xe2,0xc0]

s_load_dwordx8 s[72:79], s[64:65], s98
// GFX600: s_load_dwordx8 s[72:79], s[64:65], s98  ; encoding: [0x62,0x40,0xe4,0xc0]

s_memtime s[20:21]
// GFX600: s_memtime s[20:21]                      ; encoding: [0x00,0x00,0x8a,0xc7]
