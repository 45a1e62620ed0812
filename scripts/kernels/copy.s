; -mcpu=gfx803
; Copies memory, with a kernel for each width of access.
.include "kernel.inc"

.macro copy suffix, dwords, unroll=8
  begin_kernel copy_\suffix
  allocate v, 2, address
  allocate v, 4, first
  .set next_v, first + \unroll * \dwords
  v_mov_b32 v[address+1], s[buffer+1]
  v_add_u32 v[address], vcc, s[buffer], v[offset]
  .irp verb, load, store
    .rept \unroll
      .set data, first + slot * \dwords
      .ifc \verb, load
        flat_load_\suffix v[data:data+\dwords-1], v[address:address+1]
      .else
        flat_store_\suffix v[address:address+1], v[data:data+\dwords-1] slc
      .endif
      v_add_u32 v[address], vcc, 4096, v[address]
      v_addc_u32 v[address+1], vcc, 0, v[address+1], vcc
      .set slot, (slot + 1) % \unroll
    .endr
    wait_for_all
  .endr
  end_kernel copy_\suffix
.endm

slot = 0
copy dword, 1, unroll=32
copy dwordx2, 2, 16
copy dwordx4, 4
describe copy_dwordx4
