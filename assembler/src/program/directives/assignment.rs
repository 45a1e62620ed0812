//! `=`, `.set` and `.equiv`, which give a symbol a value.

use std::rc::Rc;

use super::Directive;
use crate::program::assembler::Assembler;
use crate::syntax::{Definition, Error, Result, SymbolId, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::program) enum Redefinition {
    Allowed,
    Refused,
}

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".set" | b".equ" => |it, _| it.set(Redefinition::Allowed),
        b".equiv" => |it, _| it.set(Redefinition::Refused),
        _ => return None,
    })
}

impl Assembler<'_> {
    fn set(&mut self, redefinition: Redefinition) -> Result {
        let name = self.name_or("expected identifier")?;
        self.comma()?;
        if let Some(id) = self.assignment(name, redefinition)? {
            self.print(&[&"\t.no_dead_strip\t", &id]);
        }
        Ok(())
    }

    /// Parses the value for `name` and assigns it. Assigning to `.` moves on, and gives no symbol.
    pub(in crate::program) fn assignment(
        &mut self,
        name: &[u8],
        redefinition: Redefinition,
    ) -> Result<Option<SymbolId>> {
        let loc = self.cursor.loc();
        let value = self.expression().map_err(|error| {
            self.cursor.report(error);
            self.cursor.error("missing expression")
        })?;
        self.end_statement()?;
        if name == b"." {
            self.advance_to(value, 0, loc);
            return Ok(None);
        }
        let redefinable = redefinition == Redefinition::Allowed;
        let symbols = &mut self.cursor.symbols;
        let old = symbols.intern(name);
        let id = match symbols[old].definition {
            Definition::Undefined => old,
            Definition::Variable { redefinable: true, .. } if redefinable => {
                match symbols[old].referenced {
                    // Expressions that hold the symbol keep its old value.
                    true => symbols.fresh(Rc::clone(&symbols[old].name)),
                    false => old,
                }
            }
            _ => {
                return Err(Error::new(
                    loc,
                    format!("redefinition of '{}'", symbols[old].display_name()),
                ));
            }
        };
        if let Some(object) = &mut self.object
            && symbols[old].is_defined()
        {
            object.symbols.supersede(old, id);
        }
        self.assign(id, value, redefinable);
        Ok(Some(id))
    }

    pub(in crate::program) fn assign(&mut self, id: SymbolId, value: Value, redefinable: bool) {
        self.cursor.symbols[id].definition = Definition::Variable { value, redefinable };
        self.print(&[&".set ", &id, &", ", &value]);
        if let Some(object) = &mut self.object {
            object.symbols.register(id);
            object.mention(value, &self.cursor.symbols);
        }
    }
}
