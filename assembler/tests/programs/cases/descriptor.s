; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -mattr=-xnack
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx802 -filetype=obj
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx700
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -mattr=+wavefrontsize64,+cumode -filetype=obj
.amdhsa_code_object_version 5
.globl counted
counted:
  s_mov_b64 s[20:21], 0
  s_endpgm
.rodata
.amdhsa_kernel counted
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr + 41
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr

  .amdhsa_user_sgpr_kernarg_segment_ptr 1 ; comment
  .amdhsa_user_sgpr_private_segment_size 1
  .amdhsa_kernarg_size 24
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_float_denorm_mode_16_64 1
  .amdhsa_exception_int_div_zero 1
  .amdhsa_reserve_vcc 0
.end_amdhsa_kernel
.set .amdgcn.next_free_sgpr, 0
.amdhsa_kernel later
  .amdhsa_private_segment_fixed_size max(stack, 16)
  .amdhsa_uses_dynamic_stack stack > 100
  .amdhsa_system_sgpr_workgroup_id_y flag
  .amdhsa_next_free_vgpr registers
  .amdhsa_next_free_sgpr registers + .amdgcn.next_free_sgpr
  .amdhsa_reserve_vcc or(flag, 1)
.end_amdhsa_kernel
stack = 200
flag = 1
registers = 33
