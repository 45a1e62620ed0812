; -mcpu=gfx1200
; A bitonic sorting network over 32 registers.
.include "kernel.inc"

.macro order low, high
  v_min_u32 v[spare], v[keys+\low], v[keys+\high]
  v_max_u32 v[keys+\high], v[keys+\low], v[keys+\high]
  v_mov_b32 v[keys+\low], v[spare]
.endm

.macro merge run, gap
  .ifeq \gap
    .exitm
  .endif
  .set i, 0
  .rept 32
    .if (i & (\gap)) == 0 && (i & \run) == 0
      order i, (i^(\gap))
    .elseif (i & (\gap)) == 0
      order (i^(\gap)), i
    .endif
    .set i, i + 1
  .endr
  merge \run, (\gap)/2
.endm

begin_kernel network
allocate v, 1, spare
allocate v, 32, keys
.irp run, 2, 4, 8, 16, 32
  merge \run, \run/2
.endr
  global_store_b128 v[offset], v[keys:keys+3], s[buffer:buffer+1] th:TH_STORE_NT
end_kernel network
describe network
