; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.printf:
  - '1:1:4:%d\n'
amdhsa.kernels:
  - .name: kernel ; a comment
    .symbol: kernel.kd
    .language: OpenCL C
    .kernarg_segment_size: 0x10
    .group_segment_fixed_size: !str 0
    .private_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .wavefront_size: 64
    .sgpr_count: 300
    .vgpr_count: 70000
    .max_flat_workgroup_size: 256
    .args:
      - {.size: 8, .offset: 0, .value_kind: global_buffer, .type_name: "float*", .is_const: true}
      - {.size: 4, .offset: 8, .value_kind: by_value, .name: !str n}
extra:
  kinds: [-3, 1.5, "it's", "a\nb", null, !str 12, "é", [1, [2]], {}]
  a_rather_long_name_for_a_key: []
  1: number
...
.end_amdgpu_metadata
