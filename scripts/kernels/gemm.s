; -mcpu=gfx900
; The inner loop of a matrix product, on a tile held in registers.
.include "kernel.inc"

TILE = 8

.macro outer_product a, b
  .set row, 0
  .rept TILE
    .set column, 0
    .rept TILE
      v_mac_f32 v[sums + row * TILE + column], v[\a + row], v[\b + column]
      .set column, column + 1
    .endr
    .set row, row + 1
  .endr
.endm

.macro fetch into, from
  ds_read_b128 v[\into:\into+3], v[offset] offset:\from
  ds_read_b128 v[\into+4:\into+7], v[offset] offset:\from+16
.endm

begin_kernel gemm
allocate v, TILE, a0_, b0_, a1_, b1_
allocate v, TILE*TILE, sums
allocate s, 1, rounds
  s_movk_i32 s[rounds], 64
1:
.irp step, 0, 1, 2, 3, 4, 5, 6, 7
  fetch a1_, \step*256
  fetch b1_, \step*256+4096
  s_waitcnt lgkmcnt(4)
  outer_product a0_, b0_
  fetch a0_, \step*256+128
  fetch b0_, \step*256+4224
  s_waitcnt lgkmcnt(4)
  outer_product a1_, b1_
.endr
  s_sub_u32 s[rounds], s[rounds], 1
  s_cbranch_scc0 1b
end_kernel gemm, lds=8192
describe gemm
