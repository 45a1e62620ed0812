//! The directives that name the target.

use super::require_amdgcn;
use crate::program::amdgpu::{Mode, Setting, TargetId};
use crate::program::directives::Directive;
use crate::program::parser::Parser;
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::{Error, Loc, Result, TokenKind};
use crate::target::Feature;

/// `.amdgcn_target "id"`
pub(super) fn target(parser: &mut Parser, directive: Directive) -> Result {
    require_amdgcn(parser)?;
    let loc = parser.cursor.loc();
    let written = parser.cursor.parse_string()?;
    let written = String::from_utf8_lossy(&written);
    if !parser.settings.target.has(Feature::TargetIdIsParsed) {
        let id = parser.amdgpu.target_id.to_string();
        if written == id {
            return Ok(());
        }
        let why = format!(
            "{directive} directive's target id {written} does not match the specified target id {id}"
        );
        return Err(Error::new(loc, why));
    }
    let id = compatible_id(parser, directive, &written, loc)?;
    for mode in Mode::ALL {
        let (old, new) = (parser.amdgpu.target_id.setting(mode), id.setting(mode));
        if new.is_chosen() && old != Setting::Any && old != new {
            let why = format!("{directive} directive has conflicting {} settings", mode.name());
            parser.cursor.warn(loc, why);
        }
    }
    parser.amdgpu.target_id.settings = id.settings;
    Ok(())
}

/// `.amd_amdgpu_isa "id"`
pub(super) fn isa_name(parser: &mut Parser, directive: Directive) -> Result {
    let why = ".amd_amdgpu_isa directive is not available on non-amdgcn architectures";
    require_amdgcn(parser).map_err(|_| parser.cursor.error(why))?;
    let token = parser.cursor.token();
    let written = if token.is(TokenKind::String) { token.unquoted() } else { b"" };
    let written = String::from_utf8_lossy(written);
    if parser.settings.target.has(Feature::TargetIdIsParsed) {
        compatible_id(parser, directive, &written, token.loc)?;
    } else if written != parser.amdgpu.target_id.to_string() {
        return Err(parser.cursor.error("target id must match options"));
    }
    parser.cursor.bump();
    parser.emit_amdgpu(AmdgpuDirective::IsaName);
    Ok(())
}

/// Parses a target ID, and checks it against the command line's triple and GPU.
fn compatible_id(
    parser: &mut Parser,
    directive: Directive,
    text: &str,
    loc: Loc,
) -> Result<TargetId> {
    let (target, triple) = (&parser.settings.target, &parser.settings.triple);
    let Some(id) = TargetId::parse(text, target.release()) else {
        let is_short = text.starts_with("amdg") && text.matches('-').count() == 3;
        if is_short && target.has(Feature::ShortTargetIdCrashes) {
            parser.cursor.depart(loc, Feature::ShortTargetIdCrashes);
        }
        return Err(Error::new(loc, format!("malformed target id '{text}'")));
    };
    let why = match id.gpu.filter(|gpu| triple.covers(gpu, target.release())) {
        None => format!(
            "target id '{text}' specifies a processor that is not valid for subarch '{}'",
            triple.name
        ),
        Some(_) if !id.triple.is_compatible_with(triple, target.release()) => {
            format!("{directive} {id} is incompatible with {}", parser.amdgpu.target_id)
        }
        Some(gpu) if gpu.version != parser.settings.isa_version() => format!(
            "{directive} directive processor {} does not match the specified processor {}",
            gpu.name,
            target.gpu_name()
        ),
        Some(_) => return Ok(id),
    };
    Err(Error::new(loc, why))
}
