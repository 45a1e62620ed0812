; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx1170
; llvm-mc --llvm=23 -triple=amdgpu13-amd-amdhsa
; llvm-mc --llvm=23 -triple=amdgpu11.54-amd-amdhsa -filetype=obj
; llvm-mc --llvm=24 -triple=amdgcn-amd-amdhsa -mcpu=gfx1310 -filetype=obj
; llvm-mc --llvm=24 -triple=amdgpu12.50s-amd-amdhsa -filetype=obj
good:
.if .amdgcn.gfx_generation_number == 12
  s_mov_b64 s[64:65], 0
  v_nop
  global_prefetch_b8 v0, s[64:65]
.endif
bare:
  s_nop 0
.rodata
.irp name, good, bare
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr 40
  .amdhsa_next_free_sgpr 8
  .amdhsa_user_sgpr_count 16
  .amdhsa_inst_pref_size instprefsize(1000)
.end_amdhsa_kernel
.endr
