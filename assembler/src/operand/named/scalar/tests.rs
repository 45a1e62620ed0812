use crate::{Error, Target};

/// The text and dwords are llvm-mc 22's.
#[test]
fn macros_and_numbers_meet_in_one_text_and_encoding() {
    #[rustfmt::skip]
    let cases: &[(&str, &str, &str, &[u32])] = &[
        ("gfx900", "s_waitcnt vmcnt_sat(99) & lgkmcnt(1)", "s_waitcnt lgkmcnt(1)", &[0xbf8cc17f]),
        ("gfx900", "s_waitcnt vmcnt(37)", "s_waitcnt vmcnt(37)", &[0xbf8c8f75]),
        ("gfx1100", "s_waitcnt vmcnt(37), expcnt(2)", "s_waitcnt vmcnt(37) expcnt(2)", &[0xbf8997f2]),
        ("gfx1010", "s_waitcnt_depctr depctr_va_vdst(3)", "s_waitcnt_depctr depctr_va_vdst(3)", &[0xbfa33f1f]),
        ("gfx1200", "s_waitcnt_depctr 0xffff", "s_wait_alu 0xffff", &[0xbf88ffff]),
        ("gfx1100", "s_delay_alu 0x491", "s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)", &[0xbf870491]),
        ("gfx803", "s_set_gpr_idx_mode gpr_idx(DST,SRC0)", "s_set_gpr_idx_mode gpr_idx(SRC0,DST)", &[0xbf9d0009]),
        ("gfx1030", "s_getreg_b32 s1, {size: 4, id: 23}", "s_getreg_b32 s1, hwreg(HW_REG_HW_ID1, 0, 4)", &[0xb9011817]),
        ("gfx1200", "s_getreg_b32 s1, hwreg(HW_REG_MODE, 3, 2)", "s_getreg_b32 s1, hwreg(HW_REG_WAVE_MODE, 3, 2)", &[0xb88108c1]),
        ("gfx700", "s_sendmsg 0x122", "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)", &[0xbf900122]),
        ("gfx1100", "s_sendmsg 0x22", "s_sendmsg sendmsg(34, 0, 0)", &[0xbfb60022]),
        ("gfx700", "s_load_dword s1, s[2:3], 256", "s_load_dword s1, s[2:3], 0x100", &[0xc00082ff,0x00000100]),
        ("gfx900", "s_load_dword s1, s[2:3], s4 offset:-8", "s_load_dword s1, s[2:3], s4 offset:-0x8", &[0xc0024041,0x081ffff8]),
        ("gfx900", r#"ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM,"ppipp")"#, "ds_swizzle_b32 v1, v2 offset:swizzle(SWAP,4)", &[0xd87a101f,0x01000002]),
        ("gfx900", "ds_swizzle_b32 v1, v2 offset:0x0907", r#"ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM,"01pip")"#, &[0xd87a0907,0x01000002]),
        ("gfx1010", "exp pos4 v1, v2, v3, v4 compr", "exp pos4 v1, v1, v3, v3 compr", &[0xf800050f,0x00000301]),
    ];
    for (gpu, source, text, dwords) in cases {
        let target = Target::named(gpu, "").unwrap();
        let bytes: Vec<_> = dwords.iter().flat_map(|word| word.to_le_bytes()).collect();
        let assembled = target.assemble(source).unwrap();
        assert_eq!(assembled.to_string(), *text, "{gpu}");
        assert_eq!(assembled.bytes(), bytes, "{gpu}: {source}");
        assert_eq!(target.decode(&bytes).unwrap().to_string(), *text, "{gpu}");
    }
}

#[test]
fn an_operand_that_would_lose_bits_is_refused() {
    let target = Target::named("gfx1200", "").unwrap();
    for (source, operand) in [
        ("s_nop 0x12345", "0x12345"),
        ("s_sleep 1.0", "1.0"),
        ("s_waitcnt 0x10000", "0x10000"),
        ("s_delay_alu -0x8001", "-0x8001"),
        ("s_sendmsg_rtn_b32 s0, 0x100", "0x100"),
        ("s_setreg_imm32_b32 1, 0x100000000", "0x100000000"),
        ("s_prefetch_data s[0:1], 0, s4, 32", "32"),
        ("s_barrier_signal null", "null"),
        ("s_get_barrier_state 1, m0", "1, m0"),
        ("v_interp_p10_f32 v0, v1, v2, |v3|", "v3|"),
    ] {
        let Err(Error::InvalidText { column, .. }) = target.assemble(source) else {
            panic!("accepted {source}");
        };
        assert_eq!(&source[column - 1..], operand);
    }
}

#[test]
fn a_real_for_a_hardware_register_has_single_precision() {
    let target = Target::named("gfx900", "").unwrap();
    let assembled = target.assemble("s_setreg_imm32_b32 1, 1.5").unwrap();
    assert_eq!(assembled.bytes()[4..], 1.5f32.to_le_bytes());
    assert!(target.assemble("s_setreg_imm32_b32 1, 1e39").is_err());
}
