//! `.macro` and the directives around it.

use super::arguments::{arguments, parameters};
use super::{Directive, Handler};
use crate::program::parser::{Macro, Parser, Substitutions};
use crate::syntax::{Error, Loc, Result, TokenKind};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".macro" => define_macro,
        b".endm" | b".endmacro" => exit_macro,
        b".exitm" => {
            |parser, directive| parser.end_statement().and_then(|()| exit_macro(parser, directive))
        }
        b".purgem" => purge_macro,
        b".altmacro" | b".noaltmacro" => |parser, directive| {
            parser.end_statement()?;
            parser.macros.is_alternate = directive.name == b".altmacro";
            Ok(())
        },
        b".macros_on" => |parser, _| parser.end_statement(),
        _ => return None,
    })
}

fn define_macro(parser: &mut Parser, directive: Directive) -> Result {
    let name = parser.name_or("expected identifier in '.macro' directive")?;
    parser.cursor.eat(TokenKind::Comma);
    let parameters = parameters(parser, name)?;
    let body = parser.take_body(&[".macro"], &[".endm", ".endmacro"]);
    let body = body.ok_or_else(|| directive.error("no matching '.endmacro' in definition"))?;
    if !parser.cursor.at_end() {
        let closer = String::from_utf8_lossy(parser.cursor.previous().text);
        return Err(parser.cursor.error(format!("unexpected token in '{closer}' directive")));
    }
    if parser.macros.get(name).is_some() {
        let name = String::from_utf8_lossy(name);
        return Err(directive.error(format!("macro '{name}' is already defined")));
    }
    let definition = Macro::new(name, parameters, body);
    if definition.ignores_its_parameters() {
        let warning = "macro defined with named parameters which are not used in macro body, \
            possible positional parameter found in body which will have no effect";
        parser.cursor.warn(directive.loc, warning);
    }
    parser.macros.define(definition);
    Ok(())
}

pub fn call_macro<'a>(parser: &mut Parser<'a>, definition: &Macro<'a>, loc: Loc) -> Result {
    let limit = parser.settings.macro_depth;
    if parser.input.call_sites().count() >= limit {
        return Err(parser.cursor.error(format!(
            "macros cannot be nested more than {limit} levels deep. \
             Use -asm-macro-max-nesting-depth to increase this limit."
        )));
    }
    let arguments = arguments(parser, definition.name, &definition.parameters)?;
    if arguments.len() != definition.parameters.len() {
        return Err(parser.cursor.error("Wrong number of arguments"));
    }
    let values = Substitutions {
        arguments: &arguments,
        calls: Some(parser.macros.calls),
        uses: definition.uses.replace(definition.uses.get() + 1),
    };
    parser.macros.calls += 1;
    let template = definition.template(parser.macros.is_alternate);
    parser.spend_on_expansion(template.holes() + arguments.len(), loc)?;
    parser.enter_expansion(loc, |out, limit| template.expand(&values, out, limit))
}

/// Leaves the innermost macro or repetition early.
fn exit_macro(parser: &mut Parser, directive: Directive) -> Result {
    if !parser.cursor.at_end() {
        return Err(parser.cursor.error(format!("unexpected token in '{directive}' directive")));
    }
    let Some((after_call, conditional_depth)) = parser.input.pop_expansion() else {
        let why = format!("unexpected '{directive}' in file, no current macro definition");
        return Err(Error::new(parser.next_loc(), why));
    };
    parser.conditionals.unwind_to(conditional_depth);
    parser.end_statement()?;
    parser.cursor.lexer = after_call;
    Ok(())
}

fn purge_macro(parser: &mut Parser, directive: Directive) -> Result {
    let name = parser.name_or("expected identifier in '.purgem' directive")?;
    parser.end_statement()?;
    if parser.macros.remove(name) {
        return Ok(());
    }
    Err(directive.error(format!("macro '{}' is not defined", String::from_utf8_lossy(name))))
}
