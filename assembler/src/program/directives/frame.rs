//! The `.cfi_*` directives, which tell a debugger how to unwind a call.

use gimli::constants::{DW_EH_PE_omit, DwEhPe};

use super::{Directive, Handler};
use crate::program::dwarf::{
    CfiDirective, CfiEffect, CfiInstruction, CfiOperand, FrameSections, Pointer, SavedIn,
};
use crate::program::parser::Parser;
use crate::program::streamer::DebugDirective;
use crate::syntax::{Error, Result, TokenKind};
use crate::target::Feature;

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name.strip_prefix(b".cfi_")? {
        b"sections" => |parser, _| sections(parser),
        b"startproc" => |parser, _| start_frame(parser),
        b"endproc" => end_frame,
        b"personality" => |parser, it| pointer(parser, it, DebugDirective::Personality),
        b"lsda" => |parser, it| pointer(parser, it, DebugDirective::LanguageData),
        name if CfiDirective::named(name).is_some() => instruction,
        _ => return None,
    })
}

/// Whether a frame is open. It is an error that none is.
fn check_in_frame(parser: &mut Parser, directive: Directive) -> bool {
    if !parser.debug.is_frame_open {
        parser.reporter.error(directive.error(
            "this directive must appear between .cfi_startproc and .cfi_endproc directives",
        ));
    }
    parser.debug.is_frame_open
}

fn start_frame(parser: &mut Parser) -> Result {
    let is_simple = !parser.cursor.at_end();
    if is_simple && parser.name_or("unexpected token")? != b"simple" {
        return Err(parser.cursor.error("unexpected token"));
    }
    parser.end_statement()?;
    if std::mem::replace(&mut parser.debug.is_frame_open, true) {
        let why = "starting new .cfi frame before finishing the previous one";
        parser.reporter.error(Error::new(parser.next_loc(), why));
    } else {
        parser.emit_debug(DebugDirective::StartFrame { is_simple });
    }
    Ok(())
}

fn end_frame(parser: &mut Parser, directive: Directive) -> Result {
    parser.end_statement()?;
    if check_in_frame(parser, directive) {
        parser.debug.is_frame_open = false;
        parser.emit_debug(DebugDirective::EndFrame);
    }
    Ok(())
}

fn instruction(parser: &mut Parser, directive: Directive) -> Result {
    let cfi = CfiDirective::named(&directive.name[".cfi_".len()..]);
    let cfi = cfi.ok_or_else(|| directive.error("unknown directive"))?;
    if matches!(cfi.effect, CfiEffect::Saved(_)) {
        directive.require(Feature::VectorCfiDirectives, parser)?;
    }
    let mut operands = Vec::new();
    add_operands(parser, cfi.operands, &mut operands)?;
    while cfi.effect == CfiEffect::Saved(SavedIn::Lanes) && parser.cursor.at(TokenKind::Comma) {
        add_operands(parser, &cfi.operands[1..], &mut operands)?;
    }
    if cfi.effect == CfiEffect::Escape {
        while let Some((_, byte)) = parser.further_operand()? {
            operands.push(byte);
        }
    } else {
        parser.end_statement()?;
    }
    parser.emit_debug(DebugDirective::Cfi(&CfiInstruction { directive: cfi, operands }));
    check_in_frame(parser, directive);
    Ok(())
}

fn add_operands(parser: &mut Parser, kinds: &[CfiOperand], operands: &mut Vec<i64>) -> Result {
    for kind in kinds {
        if !operands.is_empty() {
            parser.comma()?;
        }
        operands.push(match kind {
            CfiOperand::Register if !parser.cursor.at(TokenKind::Integer) => register(parser)?,
            _ => parser.absolute_expression()?,
        });
    }
    Ok(())
}

/// Parses a 32-bit register's name, and gives its number in DWARF.
fn register(parser: &mut Parser) -> Result<i64> {
    let is_wave64 = !parser.settings.target.has(Feature::Wavefrontsize32);
    let token = parser.cursor.bump();
    let number =
        token.text.get(1..).and_then(|digits| str::from_utf8(digits).ok()?.parse::<u8>().ok());
    match (token.text, number.map(i64::from)) {
        ([b's', ..], Some(number @ ..64)) => Ok(32 + number),
        ([b's', ..], Some(number @ ..106)) => Ok(1024 + number),
        ([b'v', ..], Some(number)) => Ok(number + if is_wave64 { 2560 } else { 1536 }),
        ([b'a', ..], Some(number)) => Ok(number + if is_wave64 { 3072 } else { 2048 }),
        _ if token.is(TokenKind::Identifier) => Err(Error::new(token.loc, "invalid register name")),
        _ => Err(Error::new(token.loc, "expected a register or a list of registers")),
    }
}

/// `.cfi_personality encoding, symbol` and `.cfi_lsda encoding, symbol`
fn pointer(
    parser: &mut Parser,
    directive: Directive,
    role: fn(Pointer) -> DebugDirective<'static>,
) -> Result {
    // An integer of a fixed size, which is absolute or relative to its own address.
    let is_supported = |it: DwEhPe| matches!(it.0 & 7, 0 | 2..=4) && it.0 & 0x60 == 0;
    let encoding = match u8::try_from(parser.absolute_expression()?).map(DwEhPe) {
        Ok(encoding) if encoding == DW_EH_PE_omit => return Ok(()),
        Ok(encoding) if is_supported(encoding) => encoding,
        _ => return Err(parser.cursor.error("unsupported encoding.")),
    };
    parser.comma()?;
    let id = parser.symbol_or("expected identifier in directive")?;
    parser.end_statement()?;
    parser.emit_debug(role((id, encoding)));
    check_in_frame(parser, directive);
    Ok(())
}

fn sections(parser: &mut Parser) -> Result {
    let mut names = Vec::new();
    while !parser.cursor.at_end() {
        if !names.is_empty() {
            parser.comma()?;
        }
        names.push(parser.name_or("expected .eh_frame, .debug_frame, or .sframe")?);
    }
    parser.end_statement()?;
    let has = |name: &str| names.contains(&name.as_bytes());
    let sections = FrameSections { eh_frame: has(".eh_frame"), debug_frame: has(".debug_frame") };
    parser.emit_debug(DebugDirective::FrameSections(sections));
    Ok(())
}
