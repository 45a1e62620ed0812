; -mcpu=gfx942
; Horner's rule, with the coefficients both inline and in a table.
.include "kernel.inc"

.macro horner sum, x, highest, rest:vararg
  v_mov_b32 v[\sum], \highest
  .irp coefficient, \rest
    v_fmaak_f32 v[\sum], v[\sum], v[\x], \coefficient
  .endr
  .pushsection .rodata, 1
  .single \highest, \rest
  .popsection
.endm

.pushsection .rodata, 1
.globl coefficients
.protected coefficients
.type coefficients, @object
coefficients:
.popsection

begin_kernel polynomial
allocate v, 4, xs, ys
  global_load_dwordx4 v[xs:xs+3], v[offset], s[buffer:buffer+1]
  wait_for_all
.irpc lane, 0123
  horner ys+\lane, xs+\lane, 2.48e-5, 1.984e-4, 1.389e-3, 8.333e-3, 0.04167, 0.1667, 0.5, 1.0, 1.0
.endr
  global_store_dwordx4 v[offset], v[ys:ys+3], s[buffer:buffer+1] nt
end_kernel polynomial, unified=1
describe polynomial
