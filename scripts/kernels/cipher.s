; -mcpu=gfx1030
; The twenty rounds of ChaCha.
.include "kernel.inc"

.macro mix a, b, d, rotation
  v_add_nc_u32 v[state+\a], v[state+\a], v[state+\b]
  v_xor_b32 v[state+\d], v[state+\d], v[state+\a]
  v_alignbit_b32 v[state+\d], v[state+\d], v[state+\d], 32 - \rotation
.endm

.macro quarter a b c d
  mix \a, \b, \d, 16
  mix \c, \d, \b, 12
  mix \a, \b, \d, 8
  mix \c, \d, \b, rotation=7
.endm

.macro transfer direction
  .irp row, 0, 4, 8, 12
    .ifeqs "\direction", "in"
      global_load_dwordx4 v[state+\row:state+\row+3], v[offset], s[buffer:buffer+1] offset:\row*4
    .else
      global_store_dwordx4 v[offset], v[state+\row:state+\row+3], s[buffer:buffer+1] offset:\row*4
    .endif
  .endr
  wait_for_all
.endm

begin_kernel cipher
allocate v, 16, state
transfer in
.rept 10
  .irp slant, 0, 1
    .irpc i, 0123
      quarter \i 4+(\i+\slant)%4 8+(\i+2*\slant)%4 12+(\i+3*\slant)%4
    .endr
  .endr
.endr
transfer out
end_kernel cipher
describe cipher
