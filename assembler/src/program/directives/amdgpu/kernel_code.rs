//! `.amd_kernel_code_t`, which describes a kernel on systems other than HSA.

use super::field_name;
use crate::program::amdgpu::{KernelCode, KernelCodeField};
use crate::program::parser::Parser;
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::Value::Constant;
use crate::syntax::{Error, Loc, Result, TokenKind};
use crate::target::{Feature, Target};

pub(super) fn parse(parser: &mut Parser) -> Result {
    parser.spend_on_slow_work(parser.cursor.loc())?;
    let mut code = KernelCode::new(parser.settings, &mut parser.cursor.symbols);
    loop {
        match field_name(parser, "expected value identifier or .end_amd_kernel_code_t")?.text {
            b".end_amd_kernel_code_t" => break,
            // This field is obsolete, and LLVM passes over it.
            b"max_scratch_backing_memory_byte_size" => _ = parser.cursor.take_rest(),
            name => field(parser, &mut code, name)?,
        }
    }
    check_modes(parser, &code);
    parser.emit_amdgpu(AmdgpuDirective::KernelCode(&code, parser.cursor.loc()));
    Ok(())
}

fn field(parser: &mut Parser, code: &mut KernelCode, written: &[u8]) -> Result {
    let Some(field) = KernelCodeField::named(written) else {
        let name = String::from_utf8_lossy(written);
        return Err(parser.cursor.error(format!("unexpected amd_kernel_code_t field name {name}")));
    };
    parser.cursor.expect(TokenKind::Equal, "expected '='")?;
    let (value, why) = if field.may_be_symbolic() {
        (parser.expression(), "Could not parse expression")
    } else {
        (parser.absolute_expression().map(Constant), "integer absolute expression expected")
    };
    let value = value.map_err(|error| {
        parser.cursor.report(error);
        parser.cursor.error(why)
    })?;
    code.set(field.name, value, &mut parser.cursor.symbols);
    // A field that is written again and again deepens the expression of its word each time.
    parser.cursor.symbols.check_height(code.record.get(field.bits.word), parser.cursor.loc())?;
    parser.end_statement()?;
    let Some(setting) = value.constant().map(|it| it & field.bits.largest()) else {
        return Ok(());
    };
    match wave_size_problem(field.name, setting, &parser.settings.target) {
        Some(why) => Err(Error::new(parser.next_loc(), format!("{}={setting} {why}", field.name))),
        None => Ok(()),
    }
}

/// What is wrong with a field, if it asks for a wave size that the target is not in.
fn wave_size_problem(name: &str, setting: i64, target: &Target) -> Option<&'static str> {
    let is_wave32 = match (name, setting) {
        ("enable_wavefront_size32", _) => setting == 1,
        // This is the logarithm of the size.
        ("wavefront_size", 5 | 6) => setting == 5,
        _ => return None,
    };
    if !is_wave32 {
        (!target.has(Feature::Wavefrontsize64)).then_some("requires +WavefrontSize64")
    } else if !target.has(Feature::KernelCodeWaveModes) {
        Some("is only allowed on GFX10+")
    } else {
        (!target.has(Feature::Wavefrontsize32)).then_some("requires +WavefrontSize32")
    }
}

/// Reports the first mode that is turned on and that the target does not have.
fn check_modes(parser: &mut Parser, code: &KernelCode) {
    let target = &parser.settings.target;
    let removed = (!target.has(Feature::KernelCodeIeeeMode)).then_some("is not allowed on GFX12+");
    let added = (!target.has(Feature::KernelCodeWaveModes)).then_some("is only allowed on GFX10+");
    let modes = [
        ("enable_dx10_clamp", removed),
        ("enable_ieee_mode", removed),
        ("enable_wgp_mode", added),
        ("enable_mem_ordered", added),
        ("enable_fwd_progress", added),
    ];
    let symbols = &mut parser.cursor.symbols;
    let mut refused = modes.into_iter().filter_map(|(name, why)| Some((name, why?)));
    if let Some((name, why)) = refused.find(|(name, _)| code.get(name, symbols) == Constant(1)) {
        parser.reporter.error(Error::new(Loc::UNKNOWN, format!("{name}=1 {why}")));
    }
}
