//! Directives that speak to the linker.

use super::Handler;
use crate::program::parser::Parser;
use crate::program::streamer::LinkerDirective;
use crate::syntax::{Error, Result, TokenKind};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".reloc" => |parser, _| relocation(parser),
        b".addrsig" => |parser, _| {
            parser.end_statement()?;
            parser.emit_linker(LinkerDirective::AddressSignificanceTable)
        },
        b".addrsig_sym" => |parser, _| {
            let id = parser.symbol_or("expected identifier")?;
            parser.end_statement()?;
            parser.emit_linker(LinkerDirective::SignificantAddress(id))
        },
        b".ident" => |parser, _| {
            let text = parser.cursor.expect(TokenKind::String, "expected string")?.unquoted();
            parser.end_statement_or("expected end of directive")?;
            parser.emit_linker(LinkerDirective::Identification(text))
        },
        _ => return None,
    })
}

/// `.reloc offset, type, target`
fn relocation(parser: &mut Parser) -> Result {
    let (loc, offset) = (parser.cursor.loc(), parser.expression()?);
    parser.comma()?;
    let name = parser.cursor.expect(TokenKind::Identifier, "expected relocation name")?;
    let mut target = None;
    if parser.cursor.eat(TokenKind::Comma) {
        let (loc, value) = (parser.cursor.loc(), parser.expression()?);
        let relocatable = parser.cursor.symbols.evaluate(value, None);
        relocatable.map_err(|_| Error::new(loc, "expression must be relocatable"))?;
        target = Some(value);
    }
    parser.end_statement()?;
    parser.emit_linker(LinkerDirective::Relocation { offset, name, target, loc })
}
