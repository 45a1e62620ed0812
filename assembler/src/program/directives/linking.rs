//! Directives that speak to the linker: relocations, and the symbols whose addresses matter.

use super::Directive;
use crate::program::assembler::Assembler;
use crate::program::object::{FixupKind, relocation_named};
use crate::syntax::{Error, Result, TokenKind, Value};

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".reloc" => |it, _| it.relocation(),
        b".addrsig" => |it, _| {
            it.end_statement()?;
            it.print(&[&"\t.addrsig"]);
            it.object.iter_mut().for_each(|object| object.lists_significant_addresses = true);
            Ok(())
        },
        b".addrsig_sym" => |it, _| {
            let id = it.symbol_or("expected identifier")?;
            it.end_statement()?;
            it.print(&[&"\t.addrsig_sym ", &id]);
            it.object.iter_mut().for_each(|object| object.significant_addresses.push(id));
            Ok(())
        },
        _ => return None,
    })
}

impl Assembler<'_> {
    /// `.reloc offset, type, target`
    fn relocation(&mut self) -> Result {
        let offset_loc = self.cursor.loc();
        let offset = self.expression()?;
        self.comma()?;
        let name = self.cursor.expect(TokenKind::Identifier, "expected relocation name")?;
        let mut target = None;
        if self.cursor.eat(TokenKind::Comma) {
            let (loc, value) = (self.cursor.loc(), self.expression()?);
            let relocatable = self.cursor.symbols.evaluate(value, None);
            relocatable.map_err(|_| Error::new(loc, "expression must be relocatable"))?;
            target = Some(value);
        }
        self.end_statement()?;
        self.print(&[&"\t.reloc ", &offset, &", ", &name.text, &(", ", target)]);
        if let Some(object) = &mut self.object {
            let unknown = || Error::new(name.loc, "unknown relocation name");
            let kind = FixupKind::Explicit(relocation_named(name.text).ok_or_else(unknown)?);
            let target = target.unwrap_or(Value::Constant(0));
            object.mention(target, &self.cursor.symbols);
            object.relocate_at(offset, kind, target, offset_loc);
        }
        Ok(())
    }
}
