//! Directives that say what a symbol is, and who may see it.

use super::{Directive, Handler};
use crate::program::parser::Parser;
use crate::program::streamer::{SymbolAttribute, SymbolDirective, SymbolType};
use crate::syntax::{Definition, Error, Loc, Result, SymbolId, TokenKind};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".globl" | b".global" => |parser, _| mark_symbols(parser, SymbolAttribute::Global),
        b".no_dead_strip" => |parser, _| mark_symbols(parser, SymbolAttribute::NoDeadStrip),
        b".extern" => |parser, _| {
            parser.skip_statement();
            Ok(())
        },
        b".comm" | b".common" | b".lcomm" => {
            |parser, directive| common(parser, directive.name == b".lcomm")
        }
        _ => return None,
    })
}

pub(super) fn elf_handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".weak" => |parser, _| mark_elf_symbols(parser, SymbolAttribute::Weak),
        b".local" => |parser, _| mark_elf_symbols(parser, SymbolAttribute::Local),
        b".hidden" => |parser, _| mark_elf_symbols(parser, SymbolAttribute::Hidden),
        b".internal" => |parser, _| mark_elf_symbols(parser, SymbolAttribute::Internal),
        b".protected" => |parser, _| mark_elf_symbols(parser, SymbolAttribute::Protected),
        b".type" => |parser, _| symbol_type(parser),
        b".size" => |parser, _| {
            let id = parser.symbol_or("expected identifier")?;
            parser.comma()?;
            let size = parser.expression()?;
            parser.end_statement_or("unexpected token")?;
            parser.emit_symbol(id, SymbolDirective::Size(size))
        },
        b".weakref" => weak_reference,
        b".symver" => |parser, _| symbol_version(parser),
        _ => return None,
    })
}

fn mark_symbols(parser: &mut Parser, attribute: SymbolAttribute) -> Result {
    parser.each_operand(|parser| {
        let loc = parser.cursor.loc();
        let id = parser.symbol_or("expected identifier")?;
        if parser.cursor.symbols[id].is_temporary() {
            return Err(Error::new(loc, "non-local symbol required"));
        }
        parser.emit_symbol(id, SymbolDirective::Attribute(attribute))
    })
}

fn mark_elf_symbols(parser: &mut Parser, attribute: SymbolAttribute) -> Result {
    let mut has_more = !parser.cursor.at_end();
    while has_more {
        let id = parser.symbol_or("expected identifier")?;
        parser.emit_symbol(id, SymbolDirective::Attribute(attribute))?;
        has_more = parser.cursor.eat(TokenKind::Comma);
    }
    parser.end_statement_or("expected comma")
}

fn symbol_type(parser: &mut Parser) -> Result {
    let id = parser.symbol_or("expected identifier")?;
    parser.cursor.eat(TokenKind::Comma);
    match parser.cursor.kind() {
        TokenKind::Identifier | TokenKind::String => {}
        TokenKind::Hash | TokenKind::Percent | TokenKind::At => _ = parser.cursor.bump(),
        _ => {
            let why =
                "expected STT_<TYPE_IN_UPPER_CASE>, '#<type>', '@<type>', '%<type>' or \"<type>\"";
            return Err(parser.cursor.error(why));
        }
    }
    let loc = parser.cursor.loc();
    let written = parser.name_or("expected symbol type")?;
    let kind =
        SymbolType::named(written).ok_or_else(|| Error::new(loc, "unsupported attribute"))?;
    parser.end_statement_or("expected end of directive")?;
    parser.emit_symbol(id, SymbolDirective::Type(kind))
}

/// `.comm name, size, exponent of the alignment` and `.lcomm name, size`
fn common(parser: &mut Parser, is_local: bool) -> Result {
    let loc = parser.cursor.loc();
    let id = parser.symbol_or("expected identifier in directive")?;
    parser.comma()?;
    let (size_loc, size) = (parser.cursor.loc(), parser.absolute_expression()?);
    let log2_alignment = match parser.further_operand()? {
        Some((loc, _)) if is_local => {
            return Err(Error::new(loc, "alignment not supported on this target"));
        }
        Some((_, log2 @ 0..32)) => log2 as u32,
        Some((loc, _)) => return Err(Error::new(loc, "invalid alignment value")),
        None => 0,
    };
    parser.end_statement()?;
    let size =
        u64::try_from(size).map_err(|_| Error::new(size_loc, "size must be non-negative"))?;
    undefine(parser, id, loc)?;
    if is_local {
        parser.emit_symbol(id, SymbolDirective::LocalCommon { size, loc })
    } else {
        parser.emit_symbol(id, SymbolDirective::Common { size, log2_alignment, loc })
    }
}

/// Makes sure that a symbol is free to be defined. A variable that may change is dropped.
pub(super) fn undefine(parser: &mut Parser, id: SymbolId, loc: Loc) -> Result {
    let symbol = &mut parser.cursor.symbols[id];
    if !symbol.can_be_defined() {
        return Err(Error::new(loc, "invalid symbol redefinition"));
    }
    symbol.definition = Definition::Undefined;
    Ok(())
}

/// `.weakref alias, target`
fn weak_reference(parser: &mut Parser, directive: Directive) -> Result {
    let alias = parser.symbol_or("expected identifier")?;
    parser.cursor.expect(TokenKind::Comma, "expected a comma")?;
    let target = parser.symbol_or("expected identifier")?;
    parser.emit_symbol(alias, SymbolDirective::WeakReference { target, loc: directive.loc })
}

/// `.symver symbol, name@version, remove`
fn symbol_version(parser: &mut Parser) -> Result {
    let id = parser.symbol_or("expected identifier")?;
    parser.cursor.expect(TokenKind::Comma, "expected a comma")?;
    let name = String::from_utf8_lossy(parser.name_or("expected identifier")?).into_owned();
    if !name.contains('@') {
        return Err(parser.cursor.error("expected a '@' in the name"));
    }
    let removes = parser.cursor.eat(TokenKind::Comma);
    if removes && !parser.cursor.eat_identifier("remove") {
        return Err(parser.cursor.error("expected 'remove'"));
    }
    parser.end_statement()?;
    let removes_original = removes || name.contains("@@@");
    parser.emit_symbol(id, SymbolDirective::Version { name: &name, removes_original })
}
