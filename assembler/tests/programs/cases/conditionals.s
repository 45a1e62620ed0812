; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
known = 1
alias = unknown
.if known
  .byte 1
.elseif 1
  .byte 2
.else
  .byte 3
.endif
.if 0
  1 junk "
  "
  .if 1
    .byte 4
  .else
    .byte 5
  .endif

.elseif known - 1
  .byte 6
.else
  .byte 7
.ENDIF
.irp test, ifeq, ifne, ifge, ifgt, ifle, iflt
  .\test -1
    .ascii "\test"
  .endif
.endr
.irp name, known, alias, unknown
  .ifdef \name
    .ascii "\name"
  .endif
.endr
.ifndef other
  .byte 8
.endif
.ifc a b , a b
  .byte 9
.endif
.ifnc a, a
  .byte 10
.endif
.ifeqs "a", "a"
  .byte 11
.endif
.ifnes "a", "a"
  .byte 12
.endif
.ifb
  .byte 13
.endif
.if unknown
  .byte 14
.else
  .byte 15
.else
.elseif 1
.endif
.endif
.ifeqs a
.ifdef 1
