// Each MFMA form of gfx90a that the older GPUs of its generation lack. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | FileCheck --check-prefix=GFX90A %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding -disassemble | FileCheck --check-prefix=GFX90A %s

v_mfma_f32_16x16x16bf16_1k a[4:7], v[12:13], v[12:13], a[16:19] blgp:3
// GFX90A: v_mfma_f32_16x16x16bf16_1k a[4:7], v[12:13], v[12:13], a[16:19] blgp:3 ; encoding: [0x04,0x80,0xe7,0xd3,0x0c,0x19,0x42,0x64]

v_mfma_f32_16x16x4bf16_1k a[38:53], v[140:141], v[70:71], a[8:23] blgp:7
// GFX90A: v_mfma_f32_16x16x4bf16_1k a[38:53], v[140:141], v[70:71], a[8:23] blgp:7 ; encoding: [0x26,0x80,0xe4,0xd3,0x8c,0x8d,0x22,0xe4]

v_mfma_f32_32x32x4bf16_1k a[84:115], v[14:15], v[28:29], a[8:39] cbsz:6
// GFX90A: v_mfma_f32_32x32x4bf16_1k a[84:115], v[14:15], v[28:29], a[8:39] cbsz:6 ; encoding: [0x54,0x86,0xe3,0xd3,0x0e,0x39,0x22,0x04]

v_mfma_f32_32x32x8bf16_1k v[50:65], v[82:83], v[64:65], v[82:97] cbsz:1 abid:10
// GFX90A: v_mfma_f32_32x32x8bf16_1k v[50:65], v[82:83], v[64:65], v[82:97] cbsz:1 abid:10 ; encoding: [0x32,0x51,0xe6,0xd3,0x52,0x81,0x4a,0x05]

v_mfma_f32_4x4x4bf16_1k v[80:83], v[26:27], v[52:53], v[2:5]
// GFX90A: v_mfma_f32_4x4x4bf16_1k v[80:83], v[26:27], v[52:53], v[2:5] ; encoding: [0x50,0x00,0xe5,0xd3,0x1a,0x69,0x0a,0x04]

v_mfma_f64_16x16x4f64 v[8:15], v[52:53], v[4:5], v[80:87]
// GFX90A: v_mfma_f64_16x16x4f64 v[8:15], v[52:53], v[4:5], v[80:87] ; encoding: [0x08,0x00,0xee,0xd3,0x34,0x09,0x42,0x05]

v_mfma_f64_4x4x4f64 v[88:89], v[22:23], v[28:29], v[50:51] cbsz:1
// GFX90A: v_mfma_f64_4x4x4f64 v[88:89], v[22:23], v[28:29], v[50:51] cbsz:1 ; encoding: [0x58,0x01,0xef,0xd3,0x16,0x39,0xca,0x04]
