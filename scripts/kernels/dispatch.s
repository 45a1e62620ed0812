; -mcpu=gfx1010
; A chain of comparisons, whose branches cross the offset that gfx10.1 gets wrong.
.include "kernel.inc"

.macro case number, work
  s_cmp_eq_u32 s[choice], \number
  s_cbranch_scc0 .Lnext\@
  .rept \work
    v_add_nc_u32 v[total], \number, v[total]
  .endr
  s_branch .Ldone
.Lnext\@:
.endm

begin_kernel dispatch
allocate s, 1, choice
allocate v, 1, total
  s_load_dword s[choice], s[buffer:buffer+1], 0
  wait_for_all
.rept 16
  case \+, 54+\+
.endr
.Ldone:
  global_store_dword v[offset], v[total], s[buffer:buffer+1]
end_kernel dispatch
.p2alignl 6, 0xbf9f0000
.fill 48, 4, 0xbf9f0000
describe dispatch
