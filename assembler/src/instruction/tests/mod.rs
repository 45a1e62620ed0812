//! Vector instructions from text to bytes. Texts, dwords, columns and messages are llvm-mc 22's.

mod departures;
mod gpus;

use crate::{Error, Target};

fn assert_refused(gpu: &str, source: &str, column: usize, message: &str) {
    let target = Target::named(gpu, "").unwrap();
    let expected = Error::InvalidText { column, message: message.into() };
    assert_eq!(target.assemble(source).err(), Some(expected), "{gpu}: {source}");
}

#[test]
fn the_first_form_that_fits_is_printed_and_encoded() {
    #[rustfmt::skip]
    let cases: &[(&str, &str, &str, &[u32])] = &[
        ("gfx600", "v_add_f32 v0, 0.15915494, v1", "v_add_f32_e32 v0, 0x3e22f983, v1", &[0x060002ff, 0x3e22f983]),
        ("gfx803", "v_add_f32 v0, 0.15915494, v1", "v_add_f32_e32 v0, 0.15915494, v1", &[0x020002f8]),
        ("gfx900", "v_add_f16 v0, 0x3c00, v1", "v_add_f16_e32 v0, 1.0, v1", &[0x3e0002f2]),
        ("gfx900", "v_add_f32 v0, neg(2.0), v1", "v_add_f32_e32 v0, -2.0, v1", &[0x020002f5]),
        ("gfx900", "v_add_f32_e64 v0, neg(2.0), -|s1| mul:4", "v_add_f32_e64 v0, neg(2.0), -|s1| mul:4", &[0xd1010200, 0x700002f4]),
        ("gfx900", "v_fract_f64 v[0:1], 0x40450000", "v_fract_f64_e32 v[0:1], 0x40450000", &[0x7e0064ff, 0x40450000]),
        ("gfx900", "v_mov_b32 v0, [ttmp3]", "v_mov_b32_e32 v0, ttmp3", &[0x7e00026f]),
        ("gfx1010", "v_pk_add_u16 v0, 1.0, -16 op_sel_hi:[0,1]", "v_pk_add_u16 v0, 1.0, -16 op_sel_hi:[0,1]", &[0xcc0a4000, 0x1001a0f2]),
        ("gfx1100", "v_add_f32 v0, lit(1.0), v1", "v_add_f32_e32 v0, lit(0x3f800000), v1", &[0x060002ff, 0x3f800000]),
        ("gfx1250", "v_fract_f64 v[0:1], 0.1", "v_fract_f64_e32 v[0:1], 0x3fb999999999999a", &[0x7e007cfe, 0x9999999a, 0x3fb99999]),
        ("gfx1250", "v_fmaak_f64 v[0:1], 42.0, v[2:3], 42.0", "v_fmaak_f64 v[0:1], 0x40450000, v[2:3], 0x40450000", &[0x480004fe, 0x00000000, 0x40450000]),
        ("gfx1100", "v_fma_f16 v1.h, v2.l, v3.h, s4", "v_fma_f16 v1.h, v2.l, v3.h, s4 op_sel:[0,1,0,1]", &[0xd6485001, 0x00120702]),
        ("gfx1100", "v_add_f16 v128.l, v2.l, v3.h", "v_add_f16_e64 v128.l, v2.l, v3.h op_sel:[0,1,0]", &[0xd5321080, 0x00020702]),
        ("gfx1100", "v_add_f16 v127.h, v2.l, v3.h", "v_add_f16_e32 v127.h, v2.l, v3.h", &[0x65ff0702]),
        ("gfx1010", "v_add_co_ci_u32 v0, v1, v2", "v_add_co_ci_u32_e32 v0, vcc_lo, v1, v2, vcc_lo", &[0x50000501]),
        ("gfx900", "v_cmp_eq_u32 s[2:3], sext(v1), 4 src0_sel:BYTE_1", "v_cmp_eq_u32_sdwa s[2:3], sext(v1), 4 src0_sel:BYTE_1 src1_sel:DWORD", &[0x7d9508f9, 0x86098201]),
        ("gfx803", "v_mov_b32 v0, v1 row_bcast:31 bound_ctrl:0", "v_mov_b32_dpp v0, v1 row_bcast:31 row_mask:0xf bank_mask:0xf bound_ctrl:1", &[0x7e0002fa, 0xff094301]),
        ("gfx1200", "v_add3_u32 v0, v1, s2, 3 dpp8:[1,0,3,2,5,4,7,6] fi:1", "v_add3_u32_e64_dpp v0, v1, s2, 3 dpp8:[1,0,3,2,5,4,7,6] fi:1", &[0xd6550000, 0x020c04ea, 0xde54c101]),
    ];
    for (gpu, source, text, dwords) in cases {
        let target = Target::named(gpu, "").unwrap();
        let bytes: Vec<_> = dwords.iter().flat_map(|word| word.to_le_bytes()).collect();
        let assembled = target.assemble(source).unwrap();
        assert_eq!((&*assembled.to_string(), assembled.bytes()), (*text, &*bytes), "{gpu}");
        assert_eq!(target.decode(&bytes).unwrap().to_string(), *text, "{gpu}");
    }
}

#[test]
fn each_stage_has_its_message_and_column() {
    #[rustfmt::skip]
    let cases = [
        ("gfx900", "v_add_f32_e64 v0, s1, s2", 23, "invalid operand (violates constant bus restrictions)"),
        ("gfx900", "v_add_f32_e64 v0, 0x1234, v2", 19, "literal operands are not supported"),
        ("gfx1010", "v_fma_f32 v0, 0x1234, v1, 0x4321", 27, "only one unique literal operand is allowed"),
        ("gfx1010", "v_lshlrev_b64 v[0:1], s0, s[2:3]", 27, "invalid operand (violates constant bus restrictions)"),
        ("gfx900", "v_subrev_f32 v0, lds_direct, v1", 18, "lds_direct cannot be used with this instruction"),
        ("gfx90a", "v_add_f64 v[0:1], v[3:4], 1.0", 1, "invalid register class: vgpr tuples must be 64 bit aligned"),
        ("gfx90a", "v_ceil_f64 v[0:1], v[2:3] row_shl:1", 27, "DP ALU dpp only supports row_newbcast"),
        ("gfx1100", "v_add_f16_e64 v0.l, v1.l, v2.l op_sel:[1,0,0]", 32, "op_sel operand conflicts with 16-bit operand suffix"),
        ("gfx1010", "v_div_scale_f32 v0, s0, |v1|, v2, v3", 1, "ABS not allowed in VOP3B instructions"),
        ("gfx900", "s_mov_b64 s[1:2], 0", 11, "invalid register alignment"),
        ("gfx900", "v_mov_b32 v0, [v1, v3]", 20, "registers in a list must have consecutive indices"),
        ("gfx1010", "v_cmp_eq_f32 vcc, v0, v1", 1, "operands are not valid for this GPU or mode"),
        ("gfx1100", "v_mov_b32_sdwa v0, v1", 1, "sdwa variant of this instruction is not supported"),
        ("gfx700", "v_add_co_u32 v1, s[0:1], v2, s3", 1, "operands are not valid for this GPU or mode"),
        ("gfx900", "v_min_i16_sdwa v5, 0.15915494, v2", 20, "invalid operand for instruction"),
        ("gfx1100", "v_not_b16 v5.l, sext(3)", 22, "failed parsing operand."),
        ("gfx1100", "v_dot2acc_f32_f16 v1, neg(1.0), v2", 27, "failed parsing operand."),
        ("gfx1200", "v_cmp_class_f32_e64 s2, sext(s5), v1", 25, "not a valid operand."),
        ("gfx900", "v_or_b32 v5, lit(later), v2", 23, "unknown token in expression"),
        ("gfx900", "v_mov_b32 v0", 1, "too few operands for instruction"),
        ("gfx900", "v_mov_b3 v0, v1", 1, "invalid instruction, did you mean: v_mov_b32?"),
    ];
    for (gpu, source, column, message) in cases {
        assert_refused(gpu, source, column, message);
    }
}

/// The bit that holds `clamp` in other forms belongs to the scalar result here.
#[test]
fn clamp_leaves_an_old_scalar_result_alone() {
    let target = Target::named("gfx600", "").unwrap();
    let clamped = target
        .assemble("v_div_scale_f64 v[24:25], s[102:103], -v[22:23], v[20:21], v[20:21] clamp");
    assert_eq!(clamped.unwrap().bytes(), [0x18, 0x66, 0xdc, 0xd2, 0x16, 0x29, 0x52, 0x24]);
}

#[test]
fn a_sign_on_the_mask_of_a_class_test_survives_decoding_only_in_cmpx() {
    let target = Target::named("gfx1200", "").unwrap();
    let bytes = [0x7e, 0x02, 0xff, 0xd4, 0x92, 0x05, 0x02, 0x00];
    let decoded = target.decode(&bytes).unwrap();
    assert_eq!(decoded.to_string(), "v_cmpx_class_f64_e64 v[146:147], v2");
    assert!(target.decode(&[0xfa, 0xd0, 0xfc, 0x7c, 0x17, 0x01, 0x40, 0xff]).is_none());
}

#[test]
fn unused_bits_are_ignored_only_where_llvm_ignores_them() {
    #[rustfmt::skip]
    let cases = [
        ("gfx1030", [0x7e0000e9, 0xb7037110], Some("v_nop dpp8:[1,6,5,1,0,6,5,5]")),
        ("gfx1201", [0xd5ed3801, 0x00000003], None),
        ("gfx1200", [0xd76c1001, 0x00020702], None),
        ("gfx1250", [0xd6347004, 0x02d2b336], None),
    ];
    for (gpu, dwords, text) in cases {
        let target = Target::named(gpu, "").unwrap();
        let decoded = target.decode(dwords.map(u32::to_le_bytes).as_flattened());
        assert_eq!(decoded.map(|decoded| decoded.to_string()).as_deref(), text, "{gpu}");
    }
}
