//! Each departure from LLVM: that it is declared, and what the answer is instead.

use crate::{Release, Target};

fn target(release: u32, gpu: &str) -> Target {
    Target::for_release(Release::nearest(release), gpu, "").unwrap()
}

fn bytes(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

#[test]
fn what_llvm_would_encode_wrongly_is_refused() {
    const INVALID: &str = "invalid operand for instruction";
    #[rustfmt::skip]
    let cases = [
        ("value-loses-bits", 24, "gfx900", "s_nop 0x12345", 7, "the value does not fit in 16 bits"),
        ("value-loses-bits", 22, "gfx950", "v_bitop3_b32 v5, v1, v2, s3 bitop3:4096", 36, "the value does not fit in 8 bits"),
        ("value-loses-bits", 23, "gfx900", "v_mov_b32 v0, v1 row_shl:1 row_mask:0x1f", 37, "the value does not fit in 4 bits"),
        ("value-loses-bits", 23, "gfx900", "buffer_load_dword v0, off, s[0:3], 0 offset:4096", 38, "expected a 12-bit unsigned offset"),
        ("value-loses-bits", 24, "gfx900", "v_cmp_class_f16_sdwa vcc, v1, 0x40800000", 31, "the value does not fit in 16 bits"),
        ("modifier-has-no-bit", 24, "gfx1100", "v_interp_p10_f32 v0, |v1|, v2, v3", 23, "ABS not allowed in VINTERP instructions"),
        ("negated-flag-is-set", 23, "gfx900", "buffer_load_dword v[0:1], off, s[0:3], 0 notfe", 42, INVALID),
        ("literal-is-left-out", 22, "gfx900", "v_add_f32_e64 v0, lit(1), v1", 23, "literal operands are not supported"),
        ("second-literal-is-dropped", 22, "gfx1010", "v_add_f32_e64 v0, 0x1234, lit(1)", 31, "only one unique literal operand is allowed"),
        ("second-literal-is-dropped", 24, "gfx900", "s_add_u32 s0, 0x1234, lit(1)", 27, "only one unique literal operand is allowed"),
        ("literal64-after-two-dwords", 22, "gfx1250", "v_mul_f64 v[2:3], v[4:5], lit64(2)", 33, INVALID),
        ("literal-loses-bits", 22, "gfx1250", "v_fract_f64 v[2:3], lit(0x1122334455)", 25, INVALID),
        ("literal-loses-bits", 22, "gfx900", "v_cmp_lt_f64_e32 lit64(1.5), v[2:3]", 24, INVALID),
        ("operand-of-wrong-kind", 23, "gfx1200", "v_s_exp_f32 s0, v1", 17, INVALID),
        ("opcode-of-other-gpu", 23, "gfx1251", "v_cvt_pk_f32_fp8 v[2:3], v1 row_share:1", 1, "dpp variant of this instruction is not supported"),
    ];
    for (name, release, gpu, text, column, message) in cases {
        let target = target(release, gpu);
        let error = target.assemble(text).unwrap_err();
        assert_eq!(error.to_string(), format!("column {column}: {message}"), "{text}");
        assert_eq!(target.departure_in_text(text).map(|it| it.name()), Some(name), "{text}");
    }
}

#[test]
fn what_llvm_would_drop_is_encoded() {
    #[rustfmt::skip]
    let cases: &[(&str, u32, &str, &str, &[u32])] = &[
        ("literal-loses-bits", 22, "gfx1250", "s_mov_b64 s[2:3], lit(0x1122334455)", &[0xbe8201fe, 0x22334455, 0x11]),
        ("literal64-after-two-dwords", 22, "gfx1250", "v_mul_f64 v[2:3], v[4:5], lit(2)", &[0xd5060002, 0x0001ff04, 2]),
        ("modifier-is-dropped", 24, "gfx1010", "buffer_atomic_add v5, off, s[8:11], s3 dlc", &[0xe0c88000, 0x03020500]),
        ("real-loses-its-value", 23, "gfx900", "s_setreg_imm32_b32 hwreg(1), 1.0", &[0xba00f801, 0x3f800000]),
        ("nocompr-crashes", 22, "gfx900", "exp mrt0 v1, v2, v3, v4 nocompr", &[0xc400000f, 0x04030201]),
    ];
    for &(name, release, gpu, text, dwords) in cases {
        let target = target(release, gpu);
        assert_eq!(target.assemble(text).unwrap().bytes(), bytes(dwords), "{text}");
        assert_eq!(target.departure_in_text(text).map(|it| it.name()), Some(name), "{text}");
    }
}

#[test]
fn a_symbol_as_the_mask_of_a_class_test_is_declared() {
    let departure = target(23, "gfx1200").departure_in_text("v_cmpx_class_f64 0.5, later");
    assert_eq!(departure.map(|it| it.name()), Some("symbol-sets-modifiers"));
}

#[test]
fn bytes_that_llvm_misreads_are_invalid_in_every_release() {
    #[rustfmt::skip]
    let cases: &[(&str, &str, &[u32])] = &[
        ("cut-off-literal-crashes", "gfx900", &[0xbe8100ff]),
        ("reserved-sdwa-selection", "gfx900", &[0x7e0202f9, 0x00070602]),
        ("literal-in-old-vop3-crashes", "gfx900", &[0xd1010000, 0x000202ff, 0]),
        ("barrier-literal-crashes", "gfx1200", &[0xbe804eff, 0x12345]),
        ("scalar-matrix-crashes", "gfx90a", &[0xd3d14002, 0x040200f5]),
        ("scalar-matrix-crashes", "gfx950", &[0xd3ae0010, 0x6440ed00]),
        ("literal64-after-two-dwords", "gfx1250", &[0xd5020002, 0x0001fd04, 1, 2]),
    ];
    for &(name, gpu, dwords) in cases {
        for (release, departure) in [(22, Some(name)), (23, Some(name)), (24, None)] {
            let (target, bytes) = (target(release, gpu), bytes(dwords));
            assert!(target.decode(&bytes).is_none(), "{name} in {release}");
            assert_eq!(target.departure_in_bytes(&bytes).map(|it| it.name()), departure);
        }
    }
}

#[test]
fn bytes_that_llvm_misprints_get_the_text_that_assembles_to_them() {
    #[rustfmt::skip]
    let cases: &[(&str, u32, &str, &[u32], &str)] = &[
        ("inline-float-is-garbled", 24, "gfx1200", &[0xd6810005, 0x020100f0], "v_s_exp_f16 s5, 0.5"),
        ("modifier-is-dropped", 23, "gfx1010", &[0xe0c88000, 0x03020500], "buffer_atomic_add v5, off, s[8:11], s3 dlc"),
        ("own-constant-is-garbled", 23, "gfx1030", &[0x58720000, 0x82], "v_fmamk_f32 v57, s0, 0x82, v0"),
        ("abs-bar-is-misplaced", 24, "gfx1200", &[0x020a04fa, 0xff80e401], "v_cndmask_b32_dpp v5, v1, |v2|, vcc_lo quad_perm:[0,1,2,3] row_mask:0xf bank_mask:0xf"),
        ("dpp-operand-is-garbled", 24, "gfx1100", &[0xcc220005, 0x040e04fa, 0xff009401], "v_fma_mixhi_f16_e64_dpp v5, v1, v2, v3 quad_perm:[0,1,1,2] row_mask:0xf bank_mask:0xf"),
        ("scaled-wmma-is-split", 22, "gfx1250", &[0xcc350000, 0x02025328, 0xcc330000, 0x04023108], "v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[0:7], v40, v41"),
    ];
    for &(name, release, gpu, dwords, text) in cases {
        let (target, bytes) = (target(release, gpu), bytes(dwords));
        assert_eq!(target.decode(&bytes).unwrap().to_string(), text);
        assert_eq!(target.departure_in_bytes(&bytes).map(|it| it.name()), Some(name));
    }
}

#[test]
fn what_the_release_refuses_is_refused_without_a_departure() {
    for (gpu, text) in [
        ("gfx700", "v_cvt_f32_f16_e64 v0, 1.0"),
        ("gfx1100", "v_cmp_le_f32 v1, v2 row_mirror"),
        ("gfx1200", "v_ldexp_f16_e64_dpp v0.l, v1.l, 0x4400 row_shl:1"),
        ("gfx900", "s_nop 0x12345, 1"),
    ] {
        for release in [22, 23, 24] {
            let target = target(release, gpu);
            assert!(target.assemble(text).is_err(), "{text} in {release}");
            assert_eq!(target.departure_in_text(text), None, "{text} in {release}");
        }
    }
}

/// llvm-mc lists it without a comment, so it is no fault of a tool that does the same.
#[test]
fn a_register_that_the_gpu_lacks_is_decoded_where_the_release_decodes_it() {
    let bytes = bytes(&[0x7e0002fb]);
    let text = target(23, "gfx1100").decode(&bytes).unwrap().to_string();
    assert_eq!(text, "v_mov_b32_e32 v0, src_vccz");
    assert!(target(24, "gfx1100").decode(&bytes).is_none());
}

/// llvm-mc lists such bytes with a comment, and so does `mc`.
#[test]
fn an_operand_of_the_wrong_class_is_no_instruction() {
    for release in [22, 23, 24] {
        assert!(target(release, "gfx950").decode(&bytes(&[0xd3c10004, 0x04120685])).is_none());
    }
}
