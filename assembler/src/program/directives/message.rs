//! Directives that speak to the user or stop the run, and those that cannot be honoured.

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::syntax::{Result, TokenKind};

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".err" => |_, at| Err(at.error(".err encountered")),
        b".error" => |it, at| Err(at.error(it.user_message(at)?)),
        b".warning" => |it, at| {
            let message = it.user_message(at)?;
            it.end_statement()?;
            it.cursor.warn(at.loc, message);
            Ok(())
        },
        b".print" => |it, at| {
            let text = it.cursor.bump();
            if !text.is(TokenKind::String) {
                return Err(at.error("expected double quoted string after .print"));
            }
            it.end_statement()?;
            it.transcript.printed.extend(text.unquoted().iter().chain(b"\n"));
            Ok(())
        },
        b".abort" => |it, at| {
            Err(at.error(match it.cursor.take_rest() {
                [] => ".abort detected. Assembly stopping".to_owned(),
                why => {
                    format!(".abort '{}' detected. Assembly stopping", String::from_utf8_lossy(why))
                }
            }))
        },
        b".end" => |it, _| {
            it.end_statement()?;
            while it.next_statement() {}
            it.statement_ended = true;
            Ok(())
        },
        b".stabs" => |it, _| Err(it.cursor.error("unsupported directive '.stabs'")),
        b".code16" | b".code16gcc" | b".dc.x" | b".dcb.x" => {
            |it, at| Err(it.cursor.error(format!("{at} not currently supported for this target")))
        }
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

fn unsupported(_: &mut Assembler, at: Mention) -> Result {
    Err(at.error(format!("directive '{at}' is not supported by this assembler")))
}

impl Assembler<'_> {
    fn user_message(&mut self, at: Mention) -> Result<String> {
        match self.cursor.kind() {
            TokenKind::EndOfStatement => Ok(format!("{at} directive invoked in source file")),
            TokenKind::String => Ok(String::from_utf8_lossy(self.cursor.bump().unquoted()).into()),
            _ => Err(self.cursor.error(format!("{at} argument must be a string"))),
        }
    }
}
