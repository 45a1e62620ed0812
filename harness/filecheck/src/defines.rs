//! Variables defined with `-D`.

use crate::cursor::{Cursor, offset_in};
use crate::error::{Diagnostic, Error, Parsed, show};
use crate::message::Source;
use crate::numeric::{Block, Syntax};
use crate::options::Options;
use crate::variables::{Value, Values, Variables, is_pseudo, parse_name};

pub(crate) fn evaluate(options: &Options, variables: &mut Variables) -> Result<Values, Error> {
    // Errors point into a listing of the definitions, so that is what gets parsed.
    let mut listing = String::new();
    let mut spans = Vec::new();
    for (number, define) in (1..).zip(&options.defines) {
        listing += &format!("Global define #{number}: {define}");
        if define.starts_with('#') {
            listing += &format!(" (parsed as: [[{}", define.replacen('=', ":", 1));
        }
        spans.push(listing.len() - define.len()..listing.len());
        listing += if define.starts_with('#') { "]])\n" } else { "\n" };
    }
    let listing = listing.as_bytes();
    let source = Source::new("Global defines", listing);

    let mut values = Values::default();
    let mut errors = Vec::new();
    for span in spans {
        let mut define = Cursor::new(&listing[span]);
        let defined = if define.eat("#") {
            define_number(define.rest, variables, &mut values, &mut errors)
        } else {
            define_string(define, variables, &mut values)
        };
        errors.extend(defined.err());
    }
    let locate = |error: Diagnostic<'_>| {
        source.error(offset_in(listing, error.at), &error.with_blank_line(), options.has_color())
    };
    Error::any_of(errors.into_iter().map(locate))?;
    Ok(values)
}

fn define_number<'a>(
    text: &'a [u8],
    variables: &mut Variables,
    values: &mut Values,
    errors: &mut Vec<Diagnostic<'a>>,
) -> Parsed<'a, ()> {
    let block = Block::parse(text, Syntax::Numeric, None, variables)?;
    let (Some(variable), Some(expression)) = (block.defines, block.expression) else {
        return Err(Diagnostic::new(&text[text.len()..], "missing operand in expression"));
    };
    if let Some(value) = expression.evaluate(values, errors) {
        values.set(variable, Value::Number(value));
    }
    Ok(())
}

fn define_string<'a>(
    mut define: Cursor<'a>,
    variables: &mut Variables,
    values: &mut Values,
) -> Parsed<'a, ()> {
    let written = define.take_while(|byte| byte != b'=');
    define.eat("=");
    let name = parse_name(&mut Cursor::new(written))?;
    if is_pseudo(name) || name != written {
        let message = format!("invalid name in string variable definition '{}'", show(written));
        return Err(Diagnostic::new(written, message));
    }
    let variable = variables.define_string(name)?;
    // The first definition wins.
    if values.get(variable).is_none() {
        values.set(variable, Value::String(define.rest.to_vec()));
    }
    Ok(())
}
