; The frame of a kernel whose one argument is the address of a buffer.

; Gives each name the next free registers of a file: `allocate v, 2, low, high`.
.macro allocate file:req, size:req, names:vararg
  .irp name, \names
    .set \name, alignto(next_\file, \size)
    .set next_\file, \name + \size
  .endr
.endm

.macro wait_for_all
  .if .amdgcn.gfx_generation_number >= 12
    s_wait_kmcnt 0
    s_wait_loadcnt_dscnt 0
  .else
    s_waitcnt vmcnt(0) lgkmcnt(0)
  .endif
.endm

.macro begin_kernel name:req
  .set next_s, 4
  .set next_v, 1
  .set .amdgcn.next_free_sgpr, 0
  .set .amdgcn.next_free_vgpr, 0
  allocate s, 2, buffer
  allocate v, 1, offset
  .text
  .globl \name
  .p2align 8
  .type \name, @function
\name:
  s_load_dwordx2 s[buffer:buffer+1], s[0:1], 0
  v_lshlrev_b32 v[offset], 4, v0
  wait_for_all
.endm

.macro end_kernel name:req, lds=0, agprs=0, unified=0
  s_endpgm
.Lend_\name:
  .size \name, .Lend_\name - \name
  .pushsection .rodata
  .p2align 6
  .if \unified
    .amdhsa_kernel \name
      .amdhsa_user_sgpr_kernarg_segment_ptr 1
      .amdhsa_accum_offset alignto(next_v, 4)
      .amdhsa_next_free_vgpr totalnumvgprs(\agprs, next_v)
      .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
    .end_amdhsa_kernel
  .else
    .amdhsa_kernel \name
      .amdhsa_user_sgpr_kernarg_segment_ptr 1
      .amdhsa_group_segment_fixed_size \lds
      .amdhsa_next_free_vgpr max(.amdgcn.next_free_vgpr, \agprs)
      .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
    .end_amdhsa_kernel
  .endif
  .popsection
.endm

; Describes one kernel to the runtime. The counts must be literal: see `describe`.
.macro metadata which, sgprs, vgprs, lanes
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: \which
    .symbol: \which\().kd
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: \lanes
    .sgpr_count: \sgprs
    .vgpr_count: \vgprs
    .max_flat_workgroup_size: 256
    .args:
      - {.size: 8, .offset: 0, .value_kind: global_buffer, .address_space: global}
.end_amdgpu_metadata
.endm

.macro describe kernel:req
  .set wave, 64 >> ((.amdgcn.gfx_generation_number >= 10) & 1)
  .altmacro
  metadata \kernel, %.amdgcn.next_free_sgpr, %.amdgcn.next_free_vgpr, %wave
  .noaltmacro
.endm
