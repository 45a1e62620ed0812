// Offsets into the local and the global data share.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefix=GFX803 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=FROM-GFX1100,GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=FROM-GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1100-ERR,GFX600-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1100-ERR,GFX803-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1100-ERR,GFX90A-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s

ds_read_b32 v12, v34
// GFX600: ds_read_b32 v12, v34                    ; encoding: [0x00,0x00,0xd8,0xd8,0x22,0x00,0x00,0x0c]
// GFX803: ds_read_b32 v12, v34                    ; encoding: [0x00,0x00,0x6c,0xd8,0x22,0x00,0x00,0x0c]
// GFX90A: ds_read_b32 v12, v34                    ; encoding: [0x00,0x00,0x6c,0xd8,0x22,0x00,0x00,0x0c]
// FROM-GFX1100: ds_load_b32 v12, v34                    ; encoding: [0x00,0x00,0xd8,0xd8,0x22,0x00,0x00,0x0c]

ds_read_b64 v[12:13], v34 offset:65535
// GFX600: ds_read_b64 v[12:13], v34 offset:65535  ; encoding: [0xff,0xff,0xd8,0xd9,0x22,0x00,0x00,0x0c]
// GFX803: ds_read_b64 v[12:13], v34 offset:65535  ; encoding: [0xff,0xff,0xec,0xd8,0x22,0x00,0x00,0x0c]
// GFX90A: ds_read_b64 v[12:13], v34 offset:65535  ; encoding: [0xff,0xff,0xec,0xd8,0x22,0x00,0x00,0x0c]
// FROM-GFX1100: ds_load_b64 v[12:13], v34 offset:65535  ; encoding: [0xff,0xff,0xd8,0xd9,0x22,0x00,0x00,0x0c]

ds_write2_b32 v12, v34, v56 offset0:7 offset1:255
// GFX600: ds_write2_b32 v12, v34, v56 offset0:7 offset1:255 ; encoding: [0x07,0xff,0x38,0xd8,0x0c,0x22,0x38,0x00]
// GFX803: ds_write2_b32 v12, v34, v56 offset0:7 offset1:255 ; encoding: [0x07,0xff,0x1c,0xd8,0x0c,0x22,0x38,0x00]
// GFX90A: ds_write2_b32 v12, v34, v56 offset0:7 offset1:255 ; encoding: [0x07,0xff,0x1c,0xd8,0x0c,0x22,0x38,0x00]
// FROM-GFX1100: ds_store_2addr_b32 v12, v34, v56 offset0:7 offset1:255 ; encoding: [0x07,0xff,0x38,0xd8,0x0c,0x22,0x38,0x00]

ds_add_rtn_u32 v12, v34, v56 offset:8 gds
// GFX600: ds_add_rtn_u32 v12, v34, v56 offset:8 gds ; encoding: [0x08,0x00,0x82,0xd8,0x22,0x38,0x00,0x0c]
// GFX1100: ds_add_rtn_u32 v12, v34, v56 offset:8 gds ; encoding: [0x08,0x00,0x82,0xd8,0x22,0x38,0x00,0x0c]
// GFX803: ds_add_rtn_u32 v12, v34, v56 offset:8 gds ; encoding: [0x08,0x00,0x41,0xd8,0x22,0x38,0x00,0x0c]
// GFX90A-ERR: :[[@LINE-4]]:39: error: gds modifier is not supported on this GPU
// GFX1200-ERR: :[[@LINE-5]]:39: error: gds modifier is not supported on this GPU

ds_read_b128 v[12:15], v34
// GFX803: ds_read_b128 v[12:15], v34              ; encoding: [0x00,0x00,0xfe,0xd9,0x22,0x00,0x00,0x0c]
// GFX90A: ds_read_b128 v[12:15], v34              ; encoding: [0x00,0x00,0xfe,0xd9,0x22,0x00,0x00,0x0c]
// FROM-GFX1100: ds_load_b128 v[12:15], v34              ; encoding: [0x00,0x00,0xfc,0xdb,0x22,0x00,0x00,0x0c]
// GFX600-ERR: :[[@LINE-4]]:1: error: instruction not supported on this GPU

ds_read_b64 a[12:13], v34
// GFX90A: ds_read_b64 a[12:13], v34               ; encoding: [0x00,0x00,0xec,0xda,0x22,0x00,0x00,0x0c]
// GFX600-ERR: :[[@LINE-2]]:13: error: invalid operand for instruction
// GFX803-ERR: :[[@LINE-3]]:13: error: invalid operand for instruction
// GFX1100-ERR: :[[@LINE-4]]:13: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-5]]:13: error: invalid operand for instruction

ds_write2_b32 v12, a34, v56
// PRE-GFX1100-ERR: :[[@LINE-1]]:25: error: invalid operand for instruction
// GFX1100-ERR: :[[@LINE-2]]:20: error: invalid operand for instruction
// GFX1200-ERR: :[[@LINE-3]]:20: error: invalid operand for instruction

ds_gws_barrier v12 offset:2 gds
// GFX600: ds_gws_barrier v12 offset:2 gds         ; encoding: [0x02,0x00,0x76,0xd8,0x0c,0x00,0x00,0x00]
// GFX1100: ds_gws_barrier v12 offset:2 gds         ; encoding: [0x02,0x00,0x76,0xd8,0x0c,0x00,0x00,0x00]
// GFX803: ds_gws_barrier v12 offset:2 gds         ; encoding: [0x02,0x00,0x3b,0xd9,0x0c,0x00,0x00,0x00]
// GFX90A: ds_gws_barrier v12 offset:2 gds         ; encoding: [0x02,0x00,0x3b,0xd9,0x0c,0x00,0x00,0x00]
// GFX1200-ERR: :[[@LINE-5]]:1: error: instruction not supported on this GPU

ds_gws_barrier v12 nogds
// PRE-GFX1100-ERR: :[[@LINE-1]]:20: error: nogds is not allowed
// GFX1100-ERR: :[[@LINE-2]]:20: error: nogds is not allowed
// GFX1200-ERR: :[[@LINE-3]]:1: error: instruction not supported on this GPU

ds_read_b32 v12, v34 offset:65536
// ERR: :[[@LINE-1]]:22: error: expected a 16-bit unsigned offset

ds_write2_b32 v12, v34, v56 offset0:256
// ERR: :[[@LINE-1]]:29: error: invalid offset0 value.

ds_write2_b32 v12, v34, v56 offset1:-1
// ERR: :[[@LINE-1]]:29: error: invalid offset1 value.

ds_write2_b32 v12, v34, v56 offset:4
// ERR: :[[@LINE-1]]:29: error: not a valid operand.
