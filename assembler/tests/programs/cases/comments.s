; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -show-encoding
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -preserve-comments -show-encoding -comment-column=60
; llvm-mc --llvm=24 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -preserve-comments
# hash

  // slashes
first: ; after a label
second: s_nop 0 // trailing
/* block */ s_nop 1 /* inside */ ; two
/* several
 lines */
.long 1 // data
.set x, 1 ; set
.if 0 ; if
s_nop 3 ; skipped
.endif ; endif
third: # hash
s_branch first ; fixup
s_mov_b32 s0, a-b
.text ; section
# 10 "other.c"
.warning "renamed"
; last
