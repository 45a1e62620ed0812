//! `=`, `.set` and `.equiv`, which give a symbol a value.

use std::rc::Rc;

use super::Handler;
use crate::program::parser::Parser;
use crate::program::streamer::{Data, SymbolAttribute, SymbolDirective};
use crate::syntax::{Definition, Error, Result, SymbolId, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redefinition {
    Allowed,
    Refused,
}

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".set" | b".equ" => |parser, _| set(parser, Redefinition::Allowed),
        b".equiv" => |parser, _| set(parser, Redefinition::Refused),
        _ => return None,
    })
}

fn set(parser: &mut Parser, redefinition: Redefinition) -> Result {
    let name = parser.name_or("expected identifier")?;
    parser.comma()?;
    if let Some(id) = assignment(parser, name, redefinition)? {
        parser.emit_symbol(id, SymbolDirective::Attribute(SymbolAttribute::NoDeadStrip))?;
    }
    Ok(())
}

/// Parses the value for `name` and assigns it. Assigning to `.` moves on, and gives no symbol.
pub fn assignment(
    parser: &mut Parser,
    name: &[u8],
    redefinition: Redefinition,
) -> Result<Option<SymbolId>> {
    let loc = parser.cursor.loc();
    let value = parser.expression().map_err(|error| {
        parser.cursor.report(error);
        parser.cursor.error("missing expression")
    })?;
    parser.end_statement()?;
    if name == b"." {
        parser.emit_data(Data::Origin { offset: value, byte: 0, loc });
        return Ok(None);
    }
    let redefinable = redefinition == Redefinition::Allowed;
    let symbols = &mut parser.cursor.symbols;
    let old = symbols.intern(name);
    let id = match symbols[old].definition {
        Definition::Undefined => old,
        Definition::Variable { redefinable: true, .. } if redefinable => {
            // Expressions that hold the symbol keep its old value.
            if symbols[old].referenced { symbols.fresh(Rc::clone(&symbols[old].name)) } else { old }
        }
        _ => {
            return Err(Error::new(
                loc,
                format!("redefinition of '{}'", symbols[old].display_name()),
            ));
        }
    };
    let replaces = symbols[old].is_defined().then_some(old);
    assign(parser, id, value, redefinable, replaces)?;
    Ok(Some(id))
}

pub(super) fn assign(
    parser: &mut Parser,
    id: SymbolId,
    value: Value,
    redefinable: bool,
    replaces: Option<SymbolId>,
) -> Result {
    parser.cursor.symbols[id].definition = Definition::Variable { value, redefinable };
    parser.emit_symbol(id, SymbolDirective::Assignment { value, replaces })
}
