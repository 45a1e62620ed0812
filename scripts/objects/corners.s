// What compilers rarely write: labels of every kind, branches to nowhere, data among code, odd
// sizes, groups, and notes of other owners. It assembles for every GPU.
.file "corners.s"
.text
  s_nop 0
  s_branch plain
  s_branch 100
  s_branch -20
  s_branch 0
.type function,@function
function:
alias:
.globl global
global:
  s_cbranch_scc0 function
  s_cbranch_execz plain
  s_branch .Lhidden
  s_mov_b32 s0, external@rel32@lo+4
  s_mov_b32 s1, external@gotpcrel32@hi-12
.Lhidden:
  .long 0xffffffff
  .long 0, 0, 0, 0, 0
plain:
plain2:
  s_endpgm
.type second,@function
.weak second
second:
  s_branch .Lhidden
  s_branch .Llast
.Llast:
  s_branch second
.type table,@object
table:
  .long 0xbf800000, 0x41424344, 7
  .byte 1
odd:
  .byte 0xff, 0xff, 0xff, 0xff, 6

.section .text.a_section_with_a_rather_long_name,"axG",@progbits,signature,comdat
.hidden signature
.globl signature
signature:
  s_branch 1
  .byte 1, 2, 3

.data
.protected pointers
.globl pointers
pointers:
  .quad external, plain + 4, .Lhidden, global - 8
.section .rodata.strings,"aMS",@progbits,1
  .asciz "text", "", "tab\there"
.section .tdata,"awT",@progbits
.type thread,@tls_object
thread:
  .long 1
.section .other,"R",@0x60000123
.section .init_array,"aw",@init_array
.bss
.type zeros,@object
zeros:
  .zero 16
.comm common, 24, 8
.set absolute, 0x12345
.weak missing
.addrsig
.addrsig_sym global
.ident "corners"

.macro note owner, type, words:vararg
  .long 2f - 1f, 4f - 3f, \type
1: .asciz "\owner"
2: .p2align 2
3: .long \words
4:
.endm
.section .note.others,"a",@note
.p2align 2
note AMD, 1, 2, 1
note AMD, 1, 2
note AMD, 2, 1, 0, 0x020101
note AMD, 3, 0x40004, 9, 0, 6, 0x444d41, 0x555047
note AMD, 3, 0x40004
note AMD, 10, 0x636261
note AMD, 11, 0x39786667
note AMD, 12, 0x2c0a, 7, 0x2c0b, 8
note AMD, 12, 1
note AMD, 99, 1
note AMDGPU, 32, 0xc1c1c1c1
note AMDGPU, 32, 0x0161a181
note GNU, 3, 0x01020304
note Other, 1, 0x302e31
note Other, 7
