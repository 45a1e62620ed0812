//! Numeric blocks, such as `[[#%.4x,NEXT:ADDRESS+8]]`.

mod expression;

pub(crate) use expression::Expression;

use crate::cursor::Cursor;
use crate::error::Parsed;
use crate::number_format::Format;
use crate::variables::{Variable, Variables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// `[[#...]]`
    Numeric,
    /// `[[@LINE+1]]`, which allows one decimal offset and no more.
    Line,
}

pub(crate) struct Block<'a> {
    pub format: Format,
    pub defines: Option<Variable<'a>>,
    /// The value to match. Without an expression, any number matches.
    pub expression: Option<Expression<'a>>,
}

impl<'a> Block<'a> {
    /// Parses `text`, which is what follows the `#`. The command line has no `line`.
    pub fn parse(
        text: &'a [u8],
        syntax: Syntax,
        line: Option<usize>,
        variables: &mut Variables,
    ) -> Parsed<'a, Self> {
        let mut cursor = Cursor::new(text);
        let has_format = text.iter().find(|byte| b",(".contains(byte)) == Some(&b',');
        let (explicit, fallback) = match has_format.then(|| cursor.take_until(",")).flatten() {
            Some(specifier) => Format::parse(specifier)?,
            None => (None, Format::default()),
        };
        let definition = cursor.take_until(":");
        let has_constraint = cursor.skip_blanks().eat("==");

        let mut format = explicit;
        let mut expression = None;
        if !cursor.skip_blanks().trim_end().is_empty() {
            let parser = expression::Parser::new(cursor, syntax, line, variables);
            let (parsed, implicit) = parser.parse(text, has_constraint)?;
            expression = Some(parsed);
            if format.is_none() {
                format = implicit?;
            }
        } else if has_constraint {
            return cursor.fail("empty numeric expression should not have a constraint");
        }
        let format = format.unwrap_or(fallback);
        let defines = definition.map(|name| variables.define_number(name, format, line));
        Ok(Self { format, defines: defines.transpose()?, expression })
    }
}
