; -mcpu=gfx90a
; Matrix cores, with accumulators above the VGPRs.
.include "kernel.inc"

.macro for_each_tile action, tile=0
  .if \tile < TILES
    \action (\tile)*16
    for_each_tile \action, \tile+1
  .endif
.endm

.macro clear base
  .set lane, 0
  .rept 16
    v_accvgpr_write_b32 a[\base + lane], 0
    .set lane, lane + 1
  .endr
.endm

.macro accumulate base
  v_mfma_f32_32x32x8f16 a[\base:\base+15], v[left:left+1], v[right:right+1], a[\base:\base+15]
.endm

.macro spill base
  .irp part, 0, 4, 8, 12
    global_store_dwordx4 v[offset], a[\base+\part:\base+\part+3], s[buffer:buffer+1] offset:(\base+\part)*4
  .endr
.endm

.equiv TILES, 12
begin_kernel tiles
allocate v, 2, left, right
for_each_tile clear
.rept 16
  ds_read_b64 v[left:left+1], v[offset] offset:\+*64
  ds_read_b64 v[right:right+1], v[offset] offset:\+*64+2048
  wait_for_all
  for_each_tile accumulate
.endr
for_each_tile spill
end_kernel tiles, agprs=TILES*16, unified=1
describe tiles
