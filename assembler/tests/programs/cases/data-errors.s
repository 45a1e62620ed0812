; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
.byte 256
.short 1 2
.long 1,
.long 1.5-3
.long 0x
.long 09
.long 'ab'
.quad 0x10000000000000000
.octa a
.single a
.single ,
.ascii "\q"
.ascii "\400"
.ascii 1
.dc.x 1
.dcb.l -1
.ds.b -1
.fill 2, 9, 1
.fill 1, -1, 1
.fill 1, 8, -1
.fill 1, a
.zero 1 2
.org 1, a
.align 3
.balign 8,,9
.balign 8,,0
.p2align 32
.p2align
.p2align a
.bss
.p2align 3, 1
.ident x
.err
.error
.warning
.error "x"
.warning "y"
.warning 1
.abort why
.hword 1
.TEXT
1 2
@
`
	.long	)	; tabs
.end
never read
