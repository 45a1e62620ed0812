// Each SOPP form of gfx700. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx700 -show-encoding %s | FileCheck --check-prefix=GFX700 %s

s_barrier
// GFX700: s_barrier                               ; encoding: [0x00,0x00,0x8a,0xbf]

s_branch 16548
// GFX700: s_branch 16548                          ; encoding: [0xa4,0x40,0x82,0xbf]

s_cbranch_cdbgsys 12123
// GFX700: s_cbranch_cdbgsys 12123                 ; encoding: [0x5b,0x2f,0x97,0xbf]

s_cbranch_cdbgsys_and_user 10618
// GFX700: s_cbranch_cdbgsys_and_user 10618        ; encoding: [0x7a,0x29,0x9a,0xbf]

s_cbranch_cdbgsys_or_user 31664
// GFX700: s_cbranch_cdbgsys_or_user 31664         ; encoding: [0xb0,0x7b,0x99,0xbf]

s_cbranch_cdbguser 16992
// GFX700: s_cbranch_cdbguser 16992                ; encoding: [0x60,0x42,0x98,0xbf]

s_cbranch_execnz 17156
// GFX700: s_cbranch_execnz 17156                  ; encoding: [0x04,0x43,0x89,0xbf]

s_cbranch_execz 0
// GFX700: s_cbranch_execz 0                       ; encoding: [0x00,0x00,0x88,0xbf]

s_cbranch_scc0 52322
// GFX700: s_cbranch_scc0 52322                    ; encoding: [0x62,0xcc,0x84,0xbf]

s_cbranch_scc1 50968
// GFX700: s_cbranch_scc1 50968                    ; encoding: [0x18,0xc7,0x85,0xbf]

s_cbranch_vccnz 37376
// GFX700: s_cbranch_vccnz 37376                   ; encoding: [0x00,0x92,0x87,0xbf]

s_cbranch_vccz 51147
// GFX700: s_cbranch_vccz 51147                    ; encoding: [0xcb,0xc7,0x86,0xbf]

s_decperflevel 0xbbc1
// GFX700: s_decperflevel 0xbbc1                   ; encoding: [0xc1,0xbb,0x95,0xbf]

s_endpgm
// GFX700: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]

s_icache_inv
// GFX700: s_icache_inv                            ; encoding: [0x00,0x00,0x93,0xbf]

s_incperflevel 0x402c
// GFX700: s_incperflevel 0x402c                   ; encoding: [0x2c,0x40,0x94,0xbf]

s_nop 0x8f82
// GFX700: s_nop 0x8f82                            ; encoding: [0x82,0x8f,0x80,0xbf]

s_sendmsg 28936
// GFX700: s_sendmsg 28936                         ; encoding: [0x08,0x71,0x90,0xbf]

s_sendmsghalt 21320
// GFX700: s_sendmsghalt 21320                     ; encoding: [0x48,0x53,0x91,0xbf]

s_sethalt 0x2ace
// GFX700: s_sethalt 0x2ace                        ; encoding: [0xce,0x2a,0x8d,0xbf]

s_setkill 0xae6c
// GFX700: s_setkill 0xae6c                        ; encoding: [0x6c,0xae,0x8b,0xbf]

s_setprio 0xa05d
// GFX700: s_setprio 0xa05d                        ; encoding: [0x5d,0xa0,0x8f,0xbf]

s_sleep 0x4700
// GFX700: s_sleep 0x4700                          ; encoding: [0x00,0x47,0x8e,0xbf]

s_trap 0x2803
// GFX700: s_trap 0x2803                           ; encoding: [0x03,0x28,0x92,0xbf]

s_ttracedata
// GFX700: s_ttracedata                            ; encoding: [0x00,0x00,0x96,0xbf]

s_waitcnt vmcnt(10) expcnt(4) lgkmcnt(11)
// GFX700: s_waitcnt vmcnt(10) expcnt(4) lgkmcnt(11) ; encoding: [0x4a,0x0b,0x8c,0xbf]
