; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx1100
; llvm-mc -triple=amdgcn--amdpal -mcpu=gfx1100 -filetype=obj
.amdgpu_pal_metadata
amdpal.pipelines:
  - .hardware_stages:
      .cs: {.entry_point: main, .sgpr_count: 17, .wgp_mode: false}
    .registers:
      0x2e12: 0xaf0000
      0x2e43 (COMPUTE_USER_DATA_3): 0
      7: 1
amdpal.version: [3, 0]
.end_amdgpu_pal_metadata
