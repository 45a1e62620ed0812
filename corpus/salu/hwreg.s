// Hardware registers and their bit fields.

// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX900 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx942 -show-encoding %s | FileCheck --check-prefix=GFX942 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -show-encoding %s | FileCheck --check-prefix=GFX1030 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefix=GFX1100 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -show-encoding %s | FileCheck --check-prefix=GFX1200 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX700-ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1030 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1100 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=null %s 2>&1 | FileCheck --check-prefixes=ERR,GFX1200-ERR --implicit-check-not=error: %s

s_getreg_b32 s12, hwreg(HW_REG_MODE)
// GFX700: s_getreg_b32 s12, hwreg(HW_REG_MODE)    ; encoding: [0x01,0xf8,0x0c,0xb9]
// GFX1030: s_getreg_b32 s12, hwreg(HW_REG_MODE)    ; encoding: [0x01,0xf8,0x0c,0xb9]
// GFX900: s_getreg_b32 s12, hwreg(HW_REG_MODE)    ; encoding: [0x01,0xf8,0x8c,0xb8]
// GFX942: s_getreg_b32 s12, hwreg(HW_REG_MODE)    ; encoding: [0x01,0xf8,0x8c,0xb8]
// GFX1100: s_getreg_b32 s12, hwreg(HW_REG_MODE)    ; encoding: [0x01,0xf8,0x8c,0xb8]
// GFX1200: s_getreg_b32 s12, hwreg(HW_REG_WAVE_MODE) ; encoding: [0x01,0xf8,0x8c,0xb8]

s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3)
// GFX700: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3) ; encoding: [0x42,0x12,0x0c,0xb9]
// GFX1030: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3) ; encoding: [0x42,0x12,0x0c,0xb9]
// GFX900: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3) ; encoding: [0x42,0x12,0x8c,0xb8]
// GFX942: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3) ; encoding: [0x42,0x12,0x8c,0xb8]
// GFX1100: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 3) ; encoding: [0x42,0x12,0x8c,0xb8]
// GFX1200: s_getreg_b32 s12, hwreg(HW_REG_WAVE_STATUS, 9, 3) ; encoding: [0x42,0x12,0x8c,0xb8]

s_getreg_b32 s12, hwreg(HW_REG_SH_MEM_BASES)
// GFX900: s_getreg_b32 s12, hwreg(HW_REG_SH_MEM_BASES) ; encoding: [0x0f,0xf8,0x8c,0xb8]
// GFX942: s_getreg_b32 s12, hwreg(HW_REG_SH_MEM_BASES) ; encoding: [0x0f,0xf8,0x8c,0xb8]
// GFX1100: s_getreg_b32 s12, hwreg(HW_REG_SH_MEM_BASES) ; encoding: [0x0f,0xf8,0x8c,0xb8]
// GFX1030: s_getreg_b32 s12, hwreg(HW_REG_SH_MEM_BASES) ; encoding: [0x0f,0xf8,0x0c,0xb9]
// GFX700-ERR: :[[@LINE-5]]:25: error: invalid hardware register: not supported on this GPU
// GFX1200-ERR: :[[@LINE-6]]:25: error: invalid hardware register: not supported on this GPU

s_getreg_b32 s12, hwreg(HW_REG_XCC_ID)
// GFX942: s_getreg_b32 s12, hwreg(HW_REG_XCC_ID)  ; encoding: [0x14,0xf8,0x8c,0xb8]
// ERR: :[[@LINE-2]]:25: error: invalid hardware register: not supported on this GPU

s_getreg_b32 s12, hwreg(61, 31, 1)
// GFX700: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x0c,0xb9]
// GFX1030: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x0c,0xb9]
// GFX900: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x8c,0xb8]
// GFX942: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x8c,0xb8]
// GFX1100: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x8c,0xb8]
// GFX1200: s_getreg_b32 s12, hwreg(61, 31, 1)      ; encoding: [0xfd,0x07,0x8c,0xb8]

s_getreg_b32 s12, 0x1a42
// GFX700: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x0c,0xb9]
// GFX1030: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x0c,0xb9]
// GFX900: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x8c,0xb8]
// GFX942: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x8c,0xb8]
// GFX1100: s_getreg_b32 s12, hwreg(HW_REG_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x8c,0xb8]
// GFX1200: s_getreg_b32 s12, hwreg(HW_REG_WAVE_STATUS, 9, 4) ; encoding: [0x42,0x1a,0x8c,0xb8]

s_setreg_b32 {id: 1, offset: 4, size: 4}, s12
// GFX700: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x8c,0xb9]
// GFX1030: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x8c,0xb9]
// GFX900: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x0c,0xb9]
// GFX942: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x0c,0xb9]
// GFX1100: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x0c,0xb9]
// GFX1200: s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 4, 4), s12 ; encoding: [0x01,0x19,0x0c,0xb9]

s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5
// GFX700: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x80,0xba,0x05,0x00,0x00,0x00]
// GFX1030: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x80,0xba,0x05,0x00,0x00,0x00]
// GFX900: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x00,0xba,0x05,0x00,0x00,0x00]
// GFX942: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x00,0xba,0x05,0x00,0x00,0x00]
// GFX1100: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x80,0xb9,0x05,0x00,0x00,0x00]
// GFX1200: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), 5 ; encoding: [0x01,0x18,0x80,0xb9,0x05,0x00,0x00,0x00]
