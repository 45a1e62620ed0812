; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
.section .a,"aw",@nobits
.section .a,"a",@progbits
.section .a,"ax"
.section
.section .b,1
.section .b,"q"
.section .b,"aM"
.section .b,"aM",@progbits
.section .b,"aM",@progbits,0
.section .b,"aG",@progbits
.section .b,"aG",@progbits,g,odd
.section .b,"a",progbits
.section .b,"a",@odd
.section .b,"ao",@progbits,nowhere
.section .b,"a",@progbits,odd
.section .b,"a",@progbits,unique,-1
.section .b .c
.popsection
.subsection -1
.subsection a
.globl .Lprivate
.globl a b
.weak a b
.type a,@odd
.type a,1
.size a
.comm a, -1
.lcomm a, 8, 4
.reloc 0, 1
.reloc 0, R_AMDGPU_NONE, a*b
.amdgpu_lds a, 70000
.amdgpu_lds a, 4, 3
.cfi_endproc
.cfi_startproc odd
.cfi_startproc
.cfi_startproc
.cfi_offset 1
.loc 1 1
.file 2 "gap.c"
.file 2 "again.c"
.loc 2 1 odd
