// Forms that these GPUs share. Written by scripts/draw_forms.py.

// DEFINE: %{mc} = llvm-mc -triple=amdgcn -show-encoding
// RUN: %{mc} -mcpu=gfx942 %s | FileCheck %s
// RUN: %{mc} -mcpu=gfx942 %s | %extract-encodings | %{mc} -mcpu=gfx942 -disassemble | FileCheck %s

v_mfma_f32_16x16x8_xf32 a[74:77], v[30:31], v[12:13], a[70:73]
// CHECK: v_mfma_f32_16x16x8_xf32 a[74:77], v[30:31], v[12:13], a[70:73] ; encoding: [0x4a,0x80,0xbe,0xd3,0x1e,0x19,0x1a,0x05]

v_mfma_f32_32x32x4_xf32 a[36:51], v[74:75], v[34:35], a[8:23]
// CHECK: v_mfma_f32_32x32x4_xf32 a[36:51], v[74:75], v[34:35], a[8:23] ; encoding: [0x24,0x80,0xbf,0xd3,0x4a,0x45,0x22,0x04]
