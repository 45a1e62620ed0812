//! Arguments that are a name from one of the tables in `isa/names.isa`, or a number.

use super::Argument;
use crate::isa::Name;
use crate::operand::Parser;
use crate::syntax::Result;

/// How an argument that may be a name was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Number,
    Name,
    /// Only other GPUs have the name. The value is -1.
    ForeignName,
}

impl Parser<'_, '_> {
    /// Parses one of a table's names, or a number. `expected` says what the names stand for.
    pub(super) fn name_or_number(
        &mut self,
        table: &[Name],
        expected: &'static str,
    ) -> Result<(Argument, Spelling)> {
        let token = self.token();
        let release = self.target.release();
        let mut rows = table
            .iter()
            .filter(|name| token.is_identifier(name.text) && name.is_known_to(release))
            .peekable();
        if rows.peek().is_none() {
            return Ok((self.argument_or(expected)?, Spelling::Number));
        }
        self.bump();
        let value = rows.find_map(|name| name.value_on(self.target));
        let spelling = if value.is_some() { Spelling::Name } else { Spelling::ForeignName };
        Ok((Argument { value: value.unwrap_or(-1), loc: token.loc }, spelling))
    }
}
