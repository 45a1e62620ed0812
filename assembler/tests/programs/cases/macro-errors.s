; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -fatal-warnings
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -no-warn
.macro bad x:req y:req
	.warning "\x"
	.error "\y"
.endm
.macro wrapper
  bad 1 2
.endm
wrapper
bad
bad 1, 2, 3
bad z=1
bad x=1, 2
bad (1
wrapper 1
.macro wrapper
.endm
.macro twice a a
.macro order a:vararg, b
.macro qualified a:odd
.macro pointless a:req=1
.endm
.macro positional a
  .long $0
.endm
.macro 1
.macro forever
  forever
.endm
forever
.purgem nothing
.endm
.exitm
.endr
.rept a
.rept -1
.rept 1
  .err
.endr
.irp 1
.irpc c, 1 2
.include "no such file"
.include 1
.incbin "no such file"
.macro open
