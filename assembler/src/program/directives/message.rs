//! Directives that speak to the user or stop the run, and those that cannot be honoured.

use super::{Directive, Handler};
use crate::program::parser::Parser;
use crate::syntax::{Result, TokenKind};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".err" => |_, directive| Err(directive.error(".err encountered")),
        b".error" => |parser, directive| Err(directive.error(user_message(parser, directive)?)),
        b".warning" => |parser, directive| {
            let message = user_message(parser, directive)?;
            parser.end_statement()?;
            parser.cursor.warn(directive.loc, message);
            Ok(())
        },
        b".print" => |parser, directive| {
            let text = parser.cursor.bump();
            if !text.is(TokenKind::String) {
                return Err(directive.error("expected double quoted string after .print"));
            }
            parser.end_statement()?;
            parser.reporter.transcript.printed.extend(text.unquoted().iter().chain(b"\n"));
            Ok(())
        },
        b".abort" => |parser, directive| {
            Err(directive.error(match parser.cursor.take_rest() {
                [] => ".abort detected. Assembly stopping".to_owned(),
                why => {
                    format!(".abort '{}' detected. Assembly stopping", String::from_utf8_lossy(why))
                }
            }))
        },
        b".end" => |parser, _| {
            parser.end_statement()?;
            parser.skip_all_input();
            parser.statement_ended = true;
            Ok(())
        },
        b".stabs" => |parser, _| Err(parser.cursor.error("unsupported directive '.stabs'")),
        b".code16" | b".code16gcc" | b".dc.x" | b".dcb.x" => |parser, directive| {
            Err(parser.cursor.error(format!("{directive} not currently supported for this target")))
        },
        // llvm-mc takes these, but they mean nothing on AMDGPU.
        b".macros_off"
        | b".memtag"
        | b".lto_discard"
        | b".lto_set_conditional"
        | b".pseudoprobe"
        | b".loc_label"
        | b".cfi_label"
        | b".lazy_reference"
        | b".symbol_resolver"
        | b".private_extern"
        | b".reference"
        | b".weak_definition"
        | b".weak_reference"
        | b".weak_def_can_be_hidden"
        | b".cold"
        | b".cg_profile"
        | [b'.', b'c', b'v', b'_', ..] => unsupported,
        _ => return None,
    })
}

fn unsupported(_: &mut Parser, directive: Directive) -> Result {
    Err(directive.error(format!("directive '{directive}' is not supported by this assembler")))
}

fn user_message(parser: &mut Parser, directive: Directive) -> Result<String> {
    match parser.cursor.kind() {
        TokenKind::EndOfStatement => Ok(format!("{directive} directive invoked in source file")),
        TokenKind::String => Ok(String::from_utf8_lossy(parser.cursor.bump().unquoted()).into()),
        _ => Err(parser.cursor.error(format!("{directive} argument must be a string"))),
    }
}
