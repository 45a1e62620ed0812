//! `.rept`, `.irp` and `.irpc`.

use std::borrow::Cow;

use super::arguments::arguments;
use super::{Directive, Handler};
use crate::program::parser::{Parameter, Parser, Substitutions, Template};
use crate::syntax::{Error, Result};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".rept" | b".rep" => repeat,
        b".irp" | b".irpc" => repeat_for_each,
        b".endr" => |parser, _| Err(parser.cursor.error("unmatched '.endr' directive")),
        _ => return None,
    })
}

fn repeat(parser: &mut Parser, directive: Directive) -> Result {
    let loc = parser.cursor.loc();
    let count = parser.expression()?;
    let unknown = || Error::new(loc, format!("unexpected token in '{directive}' directive"));
    let count = parser.absolute(count).ok_or_else(unknown)?;
    let count = usize::try_from(count).map_err(|_| Error::new(loc, "Count is negative"))?;
    parser.end_statement()?;
    let template = repeated_body(parser, directive, &[])?;
    expand_repeatedly(parser, directive, &template, count, |uses| Substitutions {
        arguments: &[],
        calls: None,
        uses,
    })
}

fn repeat_for_each(parser: &mut Parser, directive: Directive) -> Result {
    let loc = parser.cursor.loc();
    let missing = || Error::new(loc, format!("expected identifier in '{directive}' directive"));
    let name = parser.cursor.eat_name().ok_or_else(missing)?;
    parser.comma()?;
    let start = parser.cursor.mark();
    let mut values = arguments(parser, b"", &[])?;
    if directive.name == b".irpc" {
        if values.len() != 1 {
            return Err(parser.cursor.error("unexpected token in '.irpc' directive"));
        }
        parser.cursor.rewind(start);
        values = parser.cursor.bump().unquoted().chunks(1).map(Cow::from).collect();
        if !parser.cursor.at_end() {
            parser.cursor.take_rest();
            return Err(parser.cursor.error("unexpected token in '.irpc' directive"));
        }
    }
    parser.end_statement()?;
    let template = repeated_body(parser, directive, &[Parameter { name, ..Parameter::default() }])?;
    let calls = Some(parser.macros.calls);
    expand_repeatedly(parser, directive, &template, values.len(), |uses| Substitutions {
        arguments: &values[uses..=uses],
        calls,
        uses,
    })
}

fn repeated_body<'a>(
    parser: &mut Parser<'a>,
    directive: Directive,
    parameters: &[Parameter],
) -> Result<Template<'a>> {
    let body = parser.take_body(&[".rep", ".rept", ".irp", ".irpc"], &[".endr"]);
    let body = body.ok_or_else(|| directive.error("no matching '.endr' in definition"))?;
    if !parser.cursor.at_end() {
        return Err(parser.cursor.error("expected newline"));
    }
    Ok(Template::new(body, parameters, parser.macros.is_alternate))
}

fn expand_repeatedly<'f>(
    parser: &mut Parser,
    directive: Directive,
    template: &Template,
    count: usize,
    substitutions: impl Fn(usize) -> Substitutions<'f, Cow<'f, [u8]>>,
) -> Result {
    parser.spend_on_expansion(count.saturating_mul(template.holes()), directive.loc)?;
    parser.enter_expansion(directive.loc, |out, limit| {
        for index in 0..count {
            template.expand(&substitutions(index), out, limit);
            if out.len() > limit {
                break;
            }
        }
    })
}
