; -mcpu=gfx1100
; Reads tables that the assembler computes, and calls a function of another object.
.include "kernel.inc"

.macro address_of register, symbol, kind=rel32
  s_getpc_b64 s[\register:\register+1]
  s_add_u32 s[\register], s[\register], \symbol@\kind@lo+4
  s_addc_u32 s[\register+1], s[\register+1], \symbol@\kind@hi+12
.endm

.section .rodata.tables, "a", @progbits
.p2align 4
reversed:
.rept 256
  .set bits, 0
  .irpc bit, 01234567
    .set bits, bits << 1 | (((. - reversed) >> \bit) & 1)
  .endr
  .byte bits
.endr
.section .data.rel.ro, "aw"
.p2align 3
tables: .quad reversed, reversed + 128, lookup

begin_kernel lookup
allocate s, 2, table, callee
allocate v, 1, byte
  address_of table, reversed
  global_load_u8 v[byte], v0, s[table:table+1]
  address_of callee, report, gotpcrel32
  s_load_b64 s[callee:callee+1], s[callee:callee+1], 0
  wait_for_all
  s_swappc_b64 s[30:31], s[callee:callee+1]
end_kernel lookup
describe lookup
