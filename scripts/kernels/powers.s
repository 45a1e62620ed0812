; -mcpu=gfx1250
; Raises to fixed powers by squaring, with a macro written by a macro for each.
.include "kernel.inc"

.macro square_and_multiply exponent
  .if \exponent > 1
    square_and_multiply (\exponent)>>1
    v_mul_f64 v[power:power+1], v[power:power+1], v[power:power+1]
    .ifne (\exponent) & 1
      v_mul_f64 v[power:power+1], v[power:power+1], v[base:base+1]
    .endif
  .else
    v_mov_b64 v[power:power+1], v[base:base+1]
  .endif
.endm

.irp exponent, 3, 17, 255, 1000, 65537
  .macro raise
    square_and_multiply \exponent
  .endm
  begin_kernel power_\exponent
  allocate v, 2, base, power
  global_load_b64 v[base:base+1], v[offset], s[buffer:buffer+1]
  wait_for_all
  raise
  global_store_b64 v[offset], v[power:power+1], s[buffer:buffer+1]
  end_kernel power_\exponent
  .purgem raise
.endr
describe power_65537
