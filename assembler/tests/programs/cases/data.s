; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.data
.byte 1, -1, 255, 'a', '\n', 0b101, 017, 10ull
.short 1
.2byte -1
.int 6, later - .
.4byte 0xffffffff
.quad -1, 0xffffffffffffffff, 1.5, outside + 4
.octa 0x112233445566778899aabbccddeeff00, 1
.dc.a 1
.dc.d 1.5
.dcb 2, 3
.dcb.d 2, 1.0
.ds.x 2
.single 1.5, -inf, nan, 3, 0x1p3, -0.0, 1e-50, .5e1
.double 0.1, -1, infinity
.ascii "a\n\x41\101\"", "b" "c"
.asciz "a", "", "bc\0\377"
.base64 "aGk="
.sleb128 -200, start - early
.uleb128 300, early - start
start:
.fill 2, 4, 0x123456789
.fill 2, 3, 0x112233
.fill 2, 8, 7
.fill count, 2, 0x1234
.zero 4, 1
.space 3, 0x1ff
.skip count
early:
. = . + 4
.balign 8, 1
.byte 1
.balign 8,,4
.p2align 1
.balignw 8, 0x1234
.p2alignl 6, 3214868480
.org 0x180, 0xee
later:
.BYTE 2
count = 3
.text
.long 1
.p2align 4
.ident "one"
.ident "two"
.version "1"
