// Each SOPP form of gfx1250. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | FileCheck --check-prefix=GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1250 -mattr=+real-true16 -show-encoding -disassemble | FileCheck --check-prefix=GFX1250 %s

s_barrier_leave
// GFX1250: s_barrier_leave                         ; encoding: [0x00,0x00,0x95,0xbf]

s_barrier_wait 0x8010
// GFX1250: s_barrier_wait 0x8010                   ; encoding: [0x10,0x80,0x94,0xbf]

s_branch 16548
// GFX1250: s_branch 16548                          ; encoding: [0xa4,0x40,0xa0,0xbf]

s_cbranch_execnz 17156
// GFX1250: s_cbranch_execnz 17156                  ; encoding: [0x04,0x43,0xa6,0xbf]

s_cbranch_execz 0
// GFX1250: s_cbranch_execz 0                       ; encoding: [0x00,0x00,0xa5,0xbf]

s_cbranch_scc0 52322
// GFX1250: s_cbranch_scc0 52322                    ; encoding: [0x62,0xcc,0xa1,0xbf]

s_cbranch_scc1 50968
// GFX1250: s_cbranch_scc1 50968                    ; encoding: [0x18,0xc7,0xa2,0xbf]

s_cbranch_vccnz 37376
// GFX1250: s_cbranch_vccnz 37376                   ; encoding: [0x00,0x92,0xa4,0xbf]

s_cbranch_vccz 51147
// GFX1250: s_cbranch_vccz 51147                    ; encoding: [0xcb,0xc7,0xa3,0xbf]

s_clause 0x6b43
// GFX1250: s_clause 0x6b43                         ; encoding: [0x43,0x6b,0x85,0xbf]

s_code_end
// GFX1250: s_code_end                              ; encoding: [0x00,0x00,0x9f,0xbf]

s_decperflevel 0xbbc1
// GFX1250: s_decperflevel 0xbbc1                   ; encoding: [0xc1,0xbb,0xb9,0xbf]

s_delay_alu instid0(TRANS32_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_3)
// GFX1250: s_delay_alu instid0(TRANS32_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_3) ; encoding: [0xa6,0x05,0x87,0xbf]

s_denorm_mode 0xc988
// GFX1250: s_denorm_mode 0xc988                    ; encoding: [0x88,0xc9,0x92,0xbf]

s_endpgm
// GFX1250: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]

s_endpgm_saved
// GFX1250: s_endpgm_saved                          ; encoding: [0x00,0x00,0xb1,0xbf]

s_icache_inv
// GFX1250: s_icache_inv                            ; encoding: [0x00,0x00,0xbc,0xbf]

s_incperflevel 0x402c
// GFX1250: s_incperflevel 0x402c                   ; encoding: [0x2c,0x40,0xb8,0xbf]

s_monitor_sleep 0x32c4
// GFX1250: s_monitor_sleep 0x32c4                  ; encoding: [0xc4,0x32,0x84,0xbf]

s_nop 0x8f82
// GFX1250: s_nop 0x8f82                            ; encoding: [0x82,0x8f,0x80,0xbf]

s_round_mode 0xae8e
// GFX1250: s_round_mode 0xae8e                     ; encoding: [0x8e,0xae,0x91,0xbf]

s_sendmsg 28936
// GFX1250: s_sendmsg 28936                         ; encoding: [0x08,0x71,0xb6,0xbf]

s_sendmsghalt 21320
// GFX1250: s_sendmsghalt 21320                     ; encoding: [0x48,0x53,0xb7,0xbf]

s_set_vgpr_msb 0x2c1d
// GFX1250: s_set_vgpr_msb 0x2c1d                   ; encoding: [0x1d,0x2c,0x86,0xbf]

s_sethalt 0x2ace
// GFX1250: s_sethalt 0x2ace                        ; encoding: [0xce,0x2a,0x82,0xbf]

s_setprio 0xa05d
// GFX1250: s_setprio 0xa05d                        ; encoding: [0x5d,0xa0,0xb5,0xbf]

s_setprio_inc_wg 0xa785
// GFX1250: s_setprio_inc_wg 0xa785                 ; encoding: [0x85,0xa7,0xbe,0xbf]

s_sleep 0x4700
// GFX1250: s_sleep 0x4700                          ; encoding: [0x00,0x47,0x83,0xbf]

s_trap 0x2803
// GFX1250: s_trap 0x2803                           ; encoding: [0x03,0x28,0x90,0xbf]

s_ttracedata
// GFX1250: s_ttracedata                            ; encoding: [0x00,0x00,0xba,0xbf]

s_ttracedata_imm 0xc537
// GFX1250: s_ttracedata_imm 0xc537                 ; encoding: [0x37,0xc5,0xbb,0xbf]

s_wait_alu 0x2527
// GFX1250: s_wait_alu 0x2527                       ; encoding: [0x27,0x25,0x88,0xbf]

s_wait_asynccnt 0xe96a
// GFX1250: s_wait_asynccnt 0xe96a                  ; encoding: [0x6a,0xe9,0xca,0xbf]

s_wait_dscnt 0xde04
// GFX1250: s_wait_dscnt 0xde04                     ; encoding: [0x04,0xde,0xc6,0xbf]

s_wait_idle
// GFX1250: s_wait_idle                             ; encoding: [0x00,0x00,0x8a,0xbf]

s_wait_kmcnt 0x9b
// GFX1250: s_wait_kmcnt 0x9b                       ; encoding: [0x9b,0x00,0xc7,0xbf]

s_wait_loadcnt 0xc000
// GFX1250: s_wait_loadcnt 0xc000                   ; encoding: [0x00,0xc0,0xc0,0xbf]

s_wait_loadcnt_dscnt 0xdfdd
// GFX1250: s_wait_loadcnt_dscnt 0xdfdd             ; encoding: [0xdd,0xdf,0xc8,0xbf]

s_wait_storecnt 0x812a
// GFX1250: s_wait_storecnt 0x812a                  ; encoding: [0x2a,0x81,0xc1,0xbf]

s_wait_storecnt_dscnt 0x148a
// GFX1250: s_wait_storecnt_dscnt 0x148a            ; encoding: [0x8a,0x14,0xc9,0xbf]

s_wait_tensorcnt 0x800c
// GFX1250: s_wait_tensorcnt 0x800c                 ; encoding: [0x0c,0x80,0xcb,0xbf]

s_wait_xcnt 0x4313
// GFX1250: s_wait_xcnt 0x4313                      ; encoding: [0x13,0x43,0xc5,0xbf]

s_wakeup
// GFX1250: s_wakeup                                ; encoding: [0x00,0x00,0xb4,0xbf]
