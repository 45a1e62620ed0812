//! The directives that hold metadata for the runtime.

use crate::metadata::{Document, PalMetadata, verify_hsa};
use crate::program::Os;
use crate::program::directives::Directive;
use crate::program::parser::Parser;
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::{Error, Result, TokenKind};

/// `.amdgpu_metadata`
pub(super) fn hsa_document(parser: &mut Parser) -> Result {
    let document = yaml_until(parser, ".end_amdgpu_metadata")?;
    let document = document.and_then(|mut it| verify_hsa(&mut it).then_some(it));
    let document = document.ok_or_else(|| error_after_block(parser, "invalid HSA metadata"))?;
    parser.emit_amdgpu(AmdgpuDirective::HsaMetadata(&document));
    Ok(())
}

/// `.amdgpu_pal_metadata`
pub(super) fn pal_document(parser: &mut Parser) -> Result {
    let document = yaml_until(parser, ".end_amdgpu_pal_metadata")?;
    let metadata = document.and_then(PalMetadata::from_document);
    parser.amdgpu.pal =
        metadata.ok_or_else(|| error_after_block(parser, "invalid PAL metadata"))?;
    Ok(())
}

/// `.amd_amdgpu_pal_metadata register, value, ...`
pub(super) fn pal_registers(parser: &mut Parser, directive: Directive) -> Result {
    if parser.settings.triple.os() != Os::Pal {
        let why = format!("{directive} directive is not available on non-amdpal OSes");
        return Err(parser.cursor.error(why));
    }
    loop {
        let register = pal_number(parser, directive)?;
        if !parser.cursor.eat(TokenKind::Comma) {
            let why = format!("expected an even number of values in {directive}");
            return Err(parser.cursor.error(why));
        }
        let value = pal_number(parser, directive)?;
        parser.amdgpu.pal.add_legacy_register(register, value);
        if !parser.cursor.eat(TokenKind::Comma) {
            return Ok(());
        }
    }
}

fn pal_number(parser: &mut Parser, directive: Directive) -> Result<u32> {
    if matches!(parser.cursor.kind(), TokenKind::Integer | TokenKind::Identifier) {
        match parser.absolute_expression() {
            Ok(number) => return Ok(number as u32),
            Err(error) => parser.cursor.report(error),
        }
    }
    Err(parser.cursor.error(format!("invalid value in {directive}")))
}

/// Reads the lines up to the directive `end`, without their comments, as YAML. If they are not, it
/// reports why and gives `None`.
fn yaml_until(parser: &mut Parser, end: &str) -> Result<Option<Document>> {
    parser.spend_on_slow_work(parser.cursor.loc())?;
    let mut text = Vec::new();
    let mut start = parser.cursor.loc();
    while !parser.cursor.eat_identifier(end) {
        parser.cursor.take_rest();
        text.extend_from_slice(parser.cursor.lexer.text_between(start, parser.cursor.loc()));
        text.push(b'\n');
        start = parser.cursor.lexer.loc();
        if !parser.next_statement_of_buffer() {
            return Err(parser.cursor.error(format!("expected directive {end} not found")));
        }
    }
    let transcript = &mut parser.reporter.transcript;
    let document = Document::from_yaml(&text);
    Ok(document.map_err(|why| transcript.fail(format_args!("YAML: error: {why}"))).ok())
}

fn error_after_block(parser: &Parser, message: &'static str) -> Error {
    Error::new(parser.cursor.previous().end(), message)
}
