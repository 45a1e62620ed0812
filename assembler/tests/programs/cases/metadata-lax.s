; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx900
.amdgpu_pal_metadata
outer:
  .args: [
  {.size: 8, # a comment
  .name: "a ]"},

two,, words
  here
  ]
  text: "folded
  here"
tabbed:
	key: 1
.end_amdgpu_pal_metadata
