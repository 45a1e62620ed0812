//! The directives that name the target.

use super::require_amdgcn;
use crate::program::parser::Parser;
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::{Error, Result, TokenKind};

/// `.amdgcn_target "id"`
pub(super) fn target(parser: &mut Parser) -> Result {
    require_amdgcn(parser)?;
    let start = parser.cursor.loc();
    let (written, id) = (parser.cursor.parse_string()?, parser.amdgpu.target_id.to_string());
    if written == id.as_bytes() {
        return Ok(());
    }
    let written = String::from_utf8_lossy(&written);
    let why = format!(
        ".amdgcn_target directive's target id {written} does not match the specified target id {id}"
    );
    Err(Error::new(start, why))
}

/// `.amd_amdgpu_isa "id"`
pub(super) fn isa_name(parser: &mut Parser) -> Result {
    let why = ".amd_amdgpu_isa directive is not available on non-amdgcn architectures";
    require_amdgcn(parser).map_err(|_| parser.cursor.error(why))?;
    let (token, id) = (parser.cursor.token(), parser.amdgpu.target_id.to_string());
    if !token.is(TokenKind::String) || token.unquoted() != id.as_bytes() {
        return Err(parser.cursor.error("target id must match options"));
    }
    parser.cursor.bump();
    parser.emit_amdgpu(AmdgpuDirective::IsaName);
    Ok(())
}
