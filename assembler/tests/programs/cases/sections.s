; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc -triple=amdgcn -mcpu=gfx700 -filetype=obj -no-exec-stack
; llvm-mc --llvm=24 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.byte 1
.text 2
.byte 2
.text 1
.byte 3
.data
.bss
.zero 100000
.rodata
.tdata
.tbss
.section .plain
.section .plain
.section .virtual,"aw",@nobits
.section "a b","ax",%progbits
.section .text.cold
.section .rodata.str1.1,"aMS",@progbits,1
.Lstring: .asciz "text"
.section .first,"axG",@progbits,group,comdat
.quad .Lstring, .Lstring + 1
.section .second,"a?",@progbits
.section .unique,"a",@progbits,unique,3
.section .unique,"a",@progbits,unique,4
.section .sun,#alloc,#write,#execinstr
.section .init_array
.section .numbered,"3",@0x1234
.section .debug_str
.text
anchor:
.section .ordered,"ao",@progbits,anchor
.pushsection .pushed, 2, "a"
.long .data
.previous
.popsection
.subsection 3
.byte 4
