; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -defsym given=0x10
.long 1 + 2 * 3, 1 + 2 & 3, 1 | 2 + 4, 1 << 2 + 1, 7 % 4, -7 / 2, 1 ! 2 & 7, 6 ^ 3, given
.quad 1 == 1, 1 != 1, 1 <> 2, 2 < 1 || 3 >= 3, 1 && 0, !0, ~0, -1 >> 60, +[1 + 1] * 2
.long a+b+c, a-(b-c), (a+b)*c, a*b+c, a|b|c, -(a+b), a+-1, a+(-1), a-(-1), ~a&b, 1/0
.long "a b", "a@b", a?b, $a, "a\"b", a@rel32@lo+4, (a+b) @abs64, a@ABS32@LO, "a"@rel64
.long max(1, 5, -3), or(1, 2, 8), alignto(13, 8), max(a+1, 2), totalnumvgprs(3, 5)
.long extrasgprs(1, 0, 0), extrasgprs(1, 1, 0), extrasgprs(0, 0, 1)
.long occupancy(10, 4, 256, 8, 11, 90, 0), occupancy(10, 4, 256, 6, 10, 50, 70)
.long .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_stepping, UC_VERSION_GFX11
early = late + 1
late = 2
.long early
.set i, 1
.set i, i + 1
.long i
1: .long 1b, 1f
1: .long 1b, .
.long max()
.long max(1,)
.long max(1 2)
.long (1
.long [1
.long a@bad
.long 1 @rel64
.long 3f
.long 2b
.long $
.equiv late, 3
given = 4
label:
label:
label = 1
. : nop
x =
x = 1 2
.set 1, 2
.set y 2
