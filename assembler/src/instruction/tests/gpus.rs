//! Instructions that LLVM 23 and 24 add or move. Texts, dwords and messages are the real llvm-mc's.

use crate::Release::{self, Llvm22, Llvm23, Llvm24};
use crate::{Error, Target};

#[test]
fn each_gpu_has_its_own_names_and_opcodes() {
    #[rustfmt::skip]
    let cases: &[(Release, &str, &str, &str, &[u32])] = &[
        (Llvm23, "gfx1170", "v_max_f32 v1, v2, v3", "v_max_num_f32_e32 v1, v2, v3", &[0x20020702]),
        (Llvm23, "gfx1170", "v_med3_f32 v1, v2, v3, 1.0", "v_med3_num_f32 v1, v2, v3, 1.0", &[0xd6310001, 0x03ca0702]),
        (Llvm23, "gfx1170", "v_min_f64 v[0:1], v[2:3], s[4:5]", "v_min_num_f64 v[0:1], v[2:3], s[4:5]", &[0xd7290000, 0x02000902]),
        (Llvm23, "gfx1170", "v_cvt_f32_fp8 v1, v2 byte_sel:2", "v_cvt_f32_fp8_e64 v1, v2 byte_sel:2", &[0xd5ec0801, 0x02010102]),
        (Llvm23, "gfx1170", "v_wmma_f16_16x16x16_f16 v[8:11], v[0:3], v[4:7], v[8:11]", "v_wmma_f16_16x16x16_f16 v[8:11], v[0:3], v[4:7], v[8:11]", &[0xcc424008, 0x1c220900]),
        (Llvm23, "gfx1154", "v_max_f32 v1, v2, v3", "v_max_f32_e32 v1, v2, v3", &[0x20020702]),
        (Llvm23, "gfx1251", "v_pk_add_f64 v[0:3], 1.5, s[4:7] neg_hi:[0,1]", "v_pk_add_f64 v[0:3], 0x3ff80000, s[4:7] neg_hi:[0,1]", &[0xcc4b4200, 0x1a0008ff, 0x3ff80000]),
        (Llvm24, "gfx1251", "v_pk_add_f64 v[0:3], 1.5, s[4:7] neg_hi:[0,1]", "v_pk_add_f64 v[0:3], 0x3ff80000, s[4:7] neg_hi:[0,1]", &[0xcc4b0200, 0x020008ff, 0x3ff80000]),
        (Llvm22, "gfx1100", "v_dot4_i32_i8 v5, v1, v2, s3", "v_dot4_i32_iu8 v5, v1, v2, s3", &[0xcc164005, 0x180e0501]),
        (Llvm23, "gfx1100", "v_dot4_i32_i8 v5, v1, v2, s3", "v_dot4_i32_i8 v5, v1, v2, s3", &[0xcc164005, 0x780e0501]),
        (Llvm23, "gfx1310", "s_andn2_b32 s0, s1, s2", "s_and_not1_b32 s0, s1, s2", &[0x8a000201]),
        (Llvm23, "gfx1310", "s_wakeup 3", "s_wakeup 3", &[0xbf830003]),
        (Llvm23, "gfx1310", "tbuffer_load_format_x v4, off, s[8:11], s3 format:22", "tbuffer_load_format_x v4, off, s[8:11], s3 format:[BUF_FMT_32_FLOAT]", &[0xc4380003, 0x0b001004, 0x00000000]),
        (Llvm23, "gfx1310", "global_atomic_fmax_x2 v[255:256], v[2:3], off", "global_atomic_max_num_f64 v[255:256], v[2:3], off", &[0xee18007c, 0x01000000, 0x000000ff]),
        (Llvm23, "gfx1310", "exp param3 v0, v1, off, off", "export param3, v0, v1, off, off", &[0xf8000233, 0x00000100]),
        (Llvm23, "gfx1310", "image_atomic_fmin v0, v1, s[0:7] dmask:1 dim:1D", "image_atomic_min_flt v0, v1, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D", &[0xd0478000, 0x00000000, 0x00000001]),
        (Llvm24, "gfx1310", "image_atomic_min_flt v0, v1, s[0:7] dmask:1 dim:1D", "image_atomic_min_num_flt v0, v1, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D", &[0xd0478000, 0x00000000, 0x00000001]),
        (Llvm24, "gfx1310", "v_exclusive_scan_sum_u32 v1, v2, v3 clamp", "v_exclusive_scan_sum_u32 v1, v2, v3 clamp", &[0xd6438001, 0x02020702]),
        (Llvm24, "gfx1310", "v_cvt_pk_fp8_f16 v1, v2", "v_cvt_pk_fp8_f16_e32 v1, v2", &[0x7e025902]),
        (Llvm24, "gfx1310", "global_load_b32 v0, v[2:3], off cfs:2 nv", "global_load_b32 v0, v[2:3], off nv cfs:CFS_64B", &[0xee0302fc, 0x00000000, 0x00000002]),
        (Llvm24, "gfx1310", "buffer_load_b32 v0, off, rsrcidx(vcc_hi), s0", "buffer_load_b32 v0, off, rsrcidx(vcc_hi), s0", &[0xc4030000, 0x0081d600, 0x00000000]),
        (Llvm24, "gfx1310", "image_sample v0, v1, v9, rsrcidx(s7) dmask:1 dim:1D", "image_sample v0, v1, rsrcidx(v9), rsrcidx(s7) dmask:0x1 dim:SQ_RSRC_IMG_1D", &[0xe4480000, 0x43821200, 0x00000001]),
        (Llvm23, "gfx1200", "s_wait_event { export_ready: 1 }", "s_wait_event 0x1", &[0xbf8b0001]),
    ];
    for &(release, gpu, source, text, dwords) in cases {
        let target = Target::for_release(release, gpu, "").unwrap();
        let bytes: Vec<_> = dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect();
        assert_eq!(target.assemble(source).unwrap().bytes(), bytes, "{gpu}: {source}");
        assert_eq!(target.decode(&bytes).unwrap().to_string(), text, "{gpu}: {source}");
    }
}

/// A form that only a later release has is unknown, and not that of another GPU.
#[test]
fn a_refusal_knows_only_the_forms_of_its_release() {
    #[rustfmt::skip]
    let cases = [
        (Llvm22, "gfx1251", "v_pk_add_f64 v[0:3], v[4:7], v[8:11]", "invalid instruction"),
        (Llvm23, "gfx1250", "v_pk_add_f64 v[0:3], v[4:7], v[8:11]", "instruction not supported on this GPU (gfx1250): v_pk_add_f64"),
        (Llvm23, "gfx1310", "v_wave_match_b32 v1, v2, v3", "invalid instruction"),
        (Llvm24, "gfx1200", "v_wave_match_b32 v1, v2, v3", "instruction not supported on this GPU (gfx1200): v_wave_match_b32"),
        (Llvm22, "gfx1250", "s_wakeup 3", "invalid operand for instruction"),
        (Llvm23, "gfx1250", "s_wakeup 3", "operands are not valid for this GPU or mode"),
        (Llvm23, "gfx1250", "lds_direct_load v1", "instruction not supported on this GPU (gfx1250): ds_direct_load"),
        (Llvm23, "gfx1310", "v_movrels_b32 v0, v1", "instruction not supported on this GPU (gfx1310): v_movrels_b32"),
        (Llvm23, "gfx1170", "v_wmma_f16_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]", "operands are not valid for this GPU or mode"),
        (Llvm23, "gfx12-5-generic", "v_sad_u8 v0, v1, v2, v3", "instruction not supported on this GPU (gfx12-5-generic): v_sad_u8"),
        (Llvm24, "gfx1250-strict", "v_cvt_f32_fp8 v1, v2 clamp", "invalid operand for instruction"),
        (Llvm23, "gfx1310", "buffer_load_b32 v0, off, s5, s0", "invalid operand for instruction"),
        (Llvm24, "gfx1200", "buffer_load_b32 v0, off, s5, s0", "operands are not valid for this GPU or mode"),
        (Llvm24, "gfx1310", "buffer_load_b32 v0, off, rsrcidx(m0), s0", "rsrcidx operand must be a 32-bit SGPR or VGPR"),
        (Llvm24, "gfx1310", "s_load_b32 s0, s[0:1], 0 cfs:CFS_64B", "Cache fill size is only supported for VC operations"),
        (Llvm24, "gfx1310", "image_atomic_fmin v0, v1, s[0:7] dmask:1 dim:1D", "not a valid operand."),
    ];
    for (release, gpu, source, expected) in cases {
        let target = Target::for_release(release, gpu, "").unwrap();
        let Err(Error::InvalidText { message, .. }) = target.assemble(source) else {
            panic!("{gpu} takes {source}");
        };
        assert_eq!(message, expected, "{gpu}: {source}");
    }
}
