// Each TENSOR form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

tensor_load_to_lds s[64:67], s[52:59]
// GFX1250: tensor_load_to_lds s[64:67], s[52:59]   ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x40,0x34,0x7c,0x7c]

tensor_load_to_lds ttmp[8:11], s[32:39], s[64:67], s[40:43]
// GFX1250: tensor_load_to_lds ttmp[8:11], s[32:39], s[64:67], s[40:43] ; encoding: [0x01,0x00,0x71,0xd0,0x00,0x00,0x00,0x7c,0x74,0x20,0x40,0x28]

tensor_store_from_lds s[20:23], s[24:31] th:TH_STORE_NT_WB scope:SCOPE_SYS nv
// GFX1250: tensor_store_from_lds s[20:23], s[24:31] th:TH_STORE_NT_WB scope:SCOPE_SYS nv ; encoding: [0x81,0x40,0x71,0xd0,0x00,0x00,0x7c,0x7c,0x14,0x18,0x7c,0x7c]

tensor_store_from_lds s[0:3], s[24:31], s[0:3], s[52:55]
// GFX1250: tensor_store_from_lds s[0:3], s[24:31], s[0:3], s[52:55] ; encoding: [0x01,0x40,0x71,0xd0,0x00,0x00,0x00,0x7c,0x00,0x18,0x00,0x34]
