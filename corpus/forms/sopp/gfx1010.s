// Each SOPP form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

s_barrier
// GFX1010: s_barrier                               ; encoding: [0x00,0x00,0x8a,0xbf]

s_branch 16548
// GFX1010: s_branch 16548                          ; encoding: [0xa4,0x40,0x82,0xbf]

s_cbranch_cdbgsys 12123
// GFX1010: s_cbranch_cdbgsys 12123                 ; encoding: [0x5b,0x2f,0x97,0xbf]

s_cbranch_cdbgsys_and_user 10618
// GFX1010: s_cbranch_cdbgsys_and_user 10618        ; encoding: [0x7a,0x29,0x9a,0xbf]

s_cbranch_cdbgsys_or_user 31664
// GFX1010: s_cbranch_cdbgsys_or_user 31664         ; encoding: [0xb0,0x7b,0x99,0xbf]

s_cbranch_cdbguser 16992
// GFX1010: s_cbranch_cdbguser 16992                ; encoding: [0x60,0x42,0x98,0xbf]

s_cbranch_execnz 17156
// GFX1010: s_cbranch_execnz 17156                  ; encoding: [0x04,0x43,0x89,0xbf]

s_cbranch_execz 0
// GFX1010: s_cbranch_execz 0                       ; encoding: [0x00,0x00,0x88,0xbf]

s_cbranch_scc0 52322
// GFX1010: s_cbranch_scc0 52322                    ; encoding: [0x62,0xcc,0x84,0xbf]

s_cbranch_scc1 50968
// GFX1010: s_cbranch_scc1 50968                    ; encoding: [0x18,0xc7,0x85,0xbf]

s_cbranch_vccnz 37376
// GFX1010: s_cbranch_vccnz 37376                   ; encoding: [0x00,0x92,0x87,0xbf]

s_cbranch_vccz 51147
// GFX1010: s_cbranch_vccz 51147                    ; encoding: [0xcb,0xc7,0x86,0xbf]

s_clause 0x6b43
// GFX1010: s_clause 0x6b43                         ; encoding: [0x43,0x6b,0xa1,0xbf]

s_code_end
// GFX1010: s_code_end                              ; encoding: [0x00,0x00,0x9f,0xbf]

s_decperflevel 0xbbc1
// GFX1010: s_decperflevel 0xbbc1                   ; encoding: [0xc1,0xbb,0x95,0xbf]

s_denorm_mode 0xc988
// GFX1010: s_denorm_mode 0xc988                    ; encoding: [0x88,0xc9,0xa5,0xbf]

s_endpgm
// GFX1010: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm_ordered_ps_done
// GFX1010: s_endpgm_ordered_ps_done                ; encoding: [0x00,0x00,0x9e,0xbf]

s_endpgm_saved
// GFX1010: s_endpgm_saved                          ; encoding: [0x00,0x00,0x9b,0xbf]

s_icache_inv
// GFX1010: s_icache_inv                            ; encoding: [0x00,0x00,0x93,0xbf]

s_incperflevel 0x402c
// GFX1010: s_incperflevel 0x402c                   ; encoding: [0x2c,0x40,0x94,0xbf]

s_inst_prefetch 0x88
// GFX1010: s_inst_prefetch 0x88                    ; encoding: [0x88,0x00,0xa0,0xbf]

s_nop 0x8f82
// GFX1010: s_nop 0x8f82                            ; encoding: [0x82,0x8f,0x80,0xbf]

s_round_mode 0xae8e
// GFX1010: s_round_mode 0xae8e                     ; encoding: [0x8e,0xae,0xa4,0xbf]

s_sendmsg 28936
// GFX1010: s_sendmsg 28936                         ; encoding: [0x08,0x71,0x90,0xbf]

s_sendmsghalt 21320
// GFX1010: s_sendmsghalt 21320                     ; encoding: [0x48,0x53,0x91,0xbf]

s_sethalt 0x2ace
// GFX1010: s_sethalt 0x2ace                        ; encoding: [0xce,0x2a,0x8d,0xbf]

s_setkill 0xae6c
// GFX1010: s_setkill 0xae6c                        ; encoding: [0x6c,0xae,0x8b,0xbf]

s_setprio 0xa05d
// GFX1010: s_setprio 0xa05d                        ; encoding: [0x5d,0xa0,0x8f,0xbf]

s_sleep 0x4700
// GFX1010: s_sleep 0x4700                          ; encoding: [0x00,0x47,0x8e,0xbf]

s_trap 0x2803
// GFX1010: s_trap 0x2803                           ; encoding: [0x03,0x28,0x92,0xbf]

s_ttracedata
// GFX1010: s_ttracedata                            ; encoding: [0x00,0x00,0x96,0xbf]

s_ttracedata_imm 0xc537
// GFX1010: s_ttracedata_imm 0xc537                 ; encoding: [0x37,0xc5,0xa8,0xbf]

s_wait_idle
// GFX1010: s_wait_idle                             ; encoding: [0x00,0x00,0xa2,0xbf]

s_waitcnt vmcnt(42) expcnt(4) lgkmcnt(27)
// GFX1010: s_waitcnt vmcnt(42) expcnt(4) lgkmcnt(27) ; encoding: [0x4a,0x9b,0x8c,0xbf]

s_waitcnt_depctr 0xace5
// GFX1010: s_waitcnt_depctr 0xace5                 ; encoding: [0xe5,0xac,0xa3,0xbf]

s_wakeup
// GFX1010: s_wakeup                                ; encoding: [0x00,0x00,0x83,0xbf]
