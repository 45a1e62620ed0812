; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx1010 -filetype=obj
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.globl exported, exported_alias
.weak optional, fallback
.hidden hidden
.protected exported
.local reserved
.type exported,@function
.type table, STT_OBJECT
exported:
  s_branch .Lend
  s_cbranch_scc0 exported
  s_branch cold
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, table@rel32@lo+4
  s_addc_u32 s1, s1, table@rel32@hi+12
  s_mov_b32 s0, outside@gotpcrel32@lo
  s_mov_b32 s0, table@gotpcrel
  s_mov_b32 s0, shared@abs32@lo
  s_mov_b32 s0, .Lend - exported
  s_mov_b32 s0, .Lend
  s_mov_b32 s0, SCRATCH_RSRC_DWORD0
fallback:
.Lend:
.size exported, .Lend - exported
.section .text.cold
cold: s_endpgm
.data
.long 0
table:
.quad table, exported + 8, optional, hidden, exported_alias + 1, local_alias, other_name
.long outside - ., table - ., forward, weak_name
exported_alias = table + 4
local_alias = exported + 4
other_name = outside + 2
.set counter, 1
.set counter, 2
forward = 7
.comm common, 4, 8
.comm reserved, 12, 4
.lcomm small, 3
.amdgpu_lds shared, 64, 16
.amdgpu_lds never_named, 4
.weakref weak_name, weak_target
.symver table, table@VERSION
.reloc table + 4, BFD_RELOC_32, outside + 1
.reloc ., R_AMDGPU_NONE, .text
.addrsig
.addrsig_sym table
.addrsig_sym unused
