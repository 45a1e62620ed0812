; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx942
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null
.amdgpu_info leaf
  .amdgpu_use table
.end_amdgpu_info
.amdgpu_info caller
  .amdgpu_typeid "vi"
  .amdgpu_call leaf
  .amdgpu_indirect_call "ii"
  .amdgpu_indirect_call "vi"
  .amdgpu_flags 13
  .amdgpu_num_agpr 2 + 2
  .amdgpu_num_vgpr 40
.end_amdgpu_info
caller:
  s_nop 0
.prefalign 6, .Lend, nop
leaf:
  .cfi_startproc
  .cfi_llvm_register_pair 16, s30, 32, 3, 20
  .cfi_llvm_vector_registers 16, v40, 0, 32, v40, 1, 32
  .cfi_llvm_vector_registers s4, v40, 9, 32
  s_nop 0
  .cfi_llvm_vector_offset v41, 32, 17, 64, 256
  .cfi_llvm_vector_register_mask v42, a0, 32, 17, 64
  s_nop 0
  s_endpgm
  .cfi_endproc
.Lend:
.prefalign 3, .Llast, 255
.zero 40
.Llast:
