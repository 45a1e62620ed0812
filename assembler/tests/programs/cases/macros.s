; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
.macro plain a, b=2 c
  .long \a, \b, \c
.endm
plain 1, , 3
plain 1 + 2 (3 + 4) "5"
plain c=1, a=2
plain 1 b=(4 - 5) c=6
.macro rest first:req, others:vararg
  .byte \first
  .ifnb \others
    rest \others
  .endif
.endmacro
rest 1, 2, 3 ; comment
.macro unique name
\name\()_\@: .long \+
  .if \@ > 8
    .exitm
  .endif
  .ascii "\name \number"
.endm
unique x
unique y
unique z
.macro outer n
  .macro inner\n
    .long \n
  .endm
.endm
outer 7
inner7
.purgem inner7
.rept 2
  .rept 2
    .byte \+
  .endr
.endr
.rept 0
  never
.endr
.irp r, 1, 2 3
  .short \r
.endr
.irp r,
  never
.endr
.irpc c, 123
  .byte \c
.endr
.altmacro
.macro alternate n, text
  label_\n: .ascii "text"
  .long n&0
.endm
alternate %(1 + 2), <a, !>b>
.noaltmacro
.macro .long x
  .short \x
.endm
.long 4
