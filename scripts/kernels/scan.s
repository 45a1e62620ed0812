; -mcpu=gfx906
; Prefix sums and maxima across a wave, by data-parallel primitives.
.include "kernel.inc"

.macro across operation, register, control:vararg
  s_nop 1
  \operation v[\register], v[\register], v[\register] \control
.endm

.macro scan name, operation
  begin_kernel \name
  allocate v, 1, value
  global_load_dword v[value], v[offset], s[buffer:buffer+1]
  wait_for_all
  .irpc distance, 1248
    across \operation, value, row_shr:\distance bound_ctrl:0
  .endr
  across \operation, value, row_bcast:15 row_mask:0xa
  across \operation, value, row_bcast:31 row_mask:0xc
  global_store_dword v[offset], v[value], s[buffer:buffer+1]
  end_kernel \name
.endm

.irp kind, add_f32, max_f32, min_i32, xor_b32, add_u32
  scan scan_\kind, v_\kind
.endr
describe scan_add_u32
