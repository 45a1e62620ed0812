//! `.amdgpu_info`, which describes a function to the linker.

use super::field_name;
use crate::program::amdgpu::{InfoKind, InfoValue};
use crate::program::directives::Directive;
use crate::program::parser::Parser;
use crate::syntax::{Error, Result};
use crate::target::Feature;

/// The flags that exist: it uses `vcc`, it uses flat scratch, and its stack is dynamic.
const FLAGS_MASK: u32 = 0b111;

pub(super) fn parse(parser: &mut Parser, directive: Directive) -> Result {
    directive.require(Feature::FunctionInfoDirective, parser)?;
    let function = parser.symbol_or("expected symbol name after .amdgpu_info")?;
    let (mut resources, mut references) = (None, Vec::new());
    loop {
        let token = field_name(parser, "expected directive or .end_amdgpu_info")?;
        if token.text == b".end_amdgpu_info" {
            break;
        }
        let Some(kind) = InfoKind::named(token.text) else {
            let name = String::from_utf8_lossy(token.text);
            return Err(Error::new(token.loc, format!("unknown .amdgpu_info directive '{name}'")));
        };
        if let Some(index) = InfoKind::RESOURCES.iter().position(|&other| other == kind) {
            let mask = if kind == InfoKind::Flags { FLAGS_MASK } else { u32::MAX };
            let value = parser.absolute_expression()? as u32 & mask;
            resources.get_or_insert([0; _])[index] = value;
        } else {
            references.push((kind, reference(parser, kind)?));
        }
    }
    let functions = parser.amdgpu.functions.get_or_insert_default();
    resources.into_iter().for_each(|it| functions.add_resources(function, it));
    references.into_iter().for_each(|it| functions.add_reference(function, it));
    Ok(())
}

fn reference(parser: &mut Parser, kind: InfoKind) -> Result<InfoValue> {
    match kind {
        InfoKind::Use => {
            parser.symbol_or("expected resource symbol for .amdgpu_use").map(InfoValue::Symbol)
        }
        InfoKind::Call => {
            parser.symbol_or("expected callee symbol for .amdgpu_call").map(InfoValue::Symbol)
        }
        _ => parser.cursor.parse_string().map(InfoValue::Text).map_err(|error| {
            parser.cursor.report(error);
            parser.cursor.error(format!("expected type ID string for {}", kind.name()))
        }),
    }
}
