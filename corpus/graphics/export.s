// Exports and their targets.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -show-encoding %s | FileCheck --check-prefix=GFX600 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,PRE-GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1030-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,FROM-GFX1100-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,FROM-GFX1100-ERR --implicit-check-not=error: %s

exp mrt5 v12, v34, v56, v78 done
// GFX600: exp mrt5 v12, v34, v56, v78 done        ; encoding: [0x5f,0x08,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX1030: exp mrt5 v12, v34, v56, v78 done        ; encoding: [0x5f,0x08,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX1100: exp mrt5 v12, v34, v56, v78 done        ; encoding: [0x5f,0x08,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX900: exp mrt5 v12, v34, v56, v78 done        ; encoding: [0x5f,0x08,0x00,0xc4,0x0c,0x22,0x38,0x4e]
// GFX1200: export mrt5 v12, v34, v56, v78 done     ; encoding: [0x5f,0x08,0x00,0xf8,0x0c,0x22,0x38,0x4e]

exp mrtz v12, off, off, v78
// GFX600: exp mrtz v12, off, off, v78             ; encoding: [0x89,0x00,0x00,0xf8,0x0c,0x00,0x00,0x4e]
// GFX1030: exp mrtz v12, off, off, v78             ; encoding: [0x89,0x00,0x00,0xf8,0x0c,0x00,0x00,0x4e]
// GFX1100: exp mrtz v12, off, off, v78             ; encoding: [0x89,0x00,0x00,0xf8,0x0c,0x00,0x00,0x4e]
// GFX900: exp mrtz v12, off, off, v78             ; encoding: [0x89,0x00,0x00,0xc4,0x0c,0x00,0x00,0x4e]
// GFX1200: export mrtz v12, off, off, v78          ; encoding: [0x89,0x00,0x00,0xf8,0x0c,0x00,0x00,0x4e]

exp pos2 off, off, off, off
// GFX600: exp pos2 off, off, off, off             ; encoding: [0xe0,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]
// GFX1030: exp pos2 off, off, off, off             ; encoding: [0xe0,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]
// GFX1100: exp pos2 off, off, off, off             ; encoding: [0xe0,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]
// GFX900: exp pos2 off, off, off, off             ; encoding: [0xe0,0x00,0x00,0xc4,0x00,0x00,0x00,0x00]
// GFX1200: export pos2 off, off, off, off          ; encoding: [0xe0,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]

exp mrt0 v12, v12, v34, v34 compr vm
// GFX600: exp mrt0 v12, v12, v34, v34 compr vm    ; encoding: [0x0f,0x14,0x00,0xf8,0x0c,0x22,0x00,0x00]
// GFX1030: exp mrt0 v12, v12, v34, v34 compr vm    ; encoding: [0x0f,0x14,0x00,0xf8,0x0c,0x22,0x00,0x00]
// GFX900: exp mrt0 v12, v12, v34, v34 compr vm    ; encoding: [0x0f,0x14,0x00,0xc4,0x0c,0x22,0x00,0x00]
// FROM-GFX1100-ERR: :[[@LINE-4]]:29: error: invalid operand for instruction

exp pos4 v12, v34, v56, v78 row_en
// GFX1100: exp pos4 v12, v34, v56, v78 row_en      ; encoding: [0x0f,0x21,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX1200: export pos4 v12, v34, v56, v78 row_en   ; encoding: [0x0f,0x21,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// PRE-GFX1030-ERR: :[[@LINE-3]]:5: error: exp target is not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:29: error: invalid operand for instruction

exp param17 v12, v34, v56, v78
// GFX600: exp param17 v12, v34, v56, v78          ; encoding: [0x1f,0x03,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX1030: exp param17 v12, v34, v56, v78          ; encoding: [0x1f,0x03,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX900: exp param17 v12, v34, v56, v78          ; encoding: [0x1f,0x03,0x00,0xc4,0x0c,0x22,0x38,0x4e]
// FROM-GFX1100-ERR: :[[@LINE-4]]:5: error: exp target is not supported on this GPU

exp prim v12, off, off, off
// GFX1030: exp prim v12, off, off, off             ; encoding: [0x41,0x01,0x00,0xf8,0x0c,0x00,0x00,0x00]
// GFX1100: exp prim v12, off, off, off             ; encoding: [0x41,0x01,0x00,0xf8,0x0c,0x00,0x00,0x00]
// GFX1200: export prim v12, off, off, off          ; encoding: [0x41,0x01,0x00,0xf8,0x0c,0x00,0x00,0x00]
// PRE-GFX1030-ERR: :[[@LINE-4]]:5: error: exp target is not supported on this GPU

exp null off, off, off, off
// GFX600: exp null off, off, off, off             ; encoding: [0x90,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]
// GFX1030: exp null off, off, off, off             ; encoding: [0x90,0x00,0x00,0xf8,0x00,0x00,0x00,0x00]
// GFX900: exp null off, off, off, off             ; encoding: [0x90,0x00,0x00,0xc4,0x00,0x00,0x00,0x00]
// FROM-GFX1100-ERR: :[[@LINE-4]]:5: error: exp target is not supported on this GPU

exp dual_src_blend1 v12, v34, v56, v78
// GFX1100: exp dual_src_blend1 v12, v34, v56, v78  ; encoding: [0x6f,0x01,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// GFX1200: export dual_src_blend1 v12, v34, v56, v78 ; encoding: [0x6f,0x01,0x00,0xf8,0x0c,0x22,0x38,0x4e]
// PRE-GFX1030-ERR: :[[@LINE-3]]:5: error: exp target is not supported on this GPU
// GFX1030-ERR: :[[@LINE-4]]:5: error: exp target is not supported on this GPU

exp mrt8 v12, v34, v56, v78
// ERR: :[[@LINE-1]]:5: error: invalid exp target

exp mrt0 v12, v34, v56, s78
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction
