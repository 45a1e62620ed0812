//! What every operand's parser works with.

use std::ops::{Deref, DerefMut};

use crate::diagnostic::{Expected, OperandError};
use crate::isa::{Family, MAX_OPERANDS, Mnemonic};
use crate::model::Operand;
use crate::syntax::{Cursor, Error, Result, TokenKind};
use crate::target::Target;

/// Operands as they were written. Those past the last place that any form has are not kept.
pub(crate) type Written = arrayvec::ArrayVec<Operand, { MAX_OPERANDS + 8 }>;

/// A [`Cursor`] in an instruction's operands.
pub(crate) struct Parser<'p, 'a> {
    pub cursor: &'p mut Cursor<'a>,
    pub target: &'p Target,
    /// `None` if the target has no such instruction. Its operands are still parsed for their errors.
    pub mnemonic: Option<&'static Mnemonic>,
    /// The operands so far.
    pub operands: &'p mut Written,
    /// Whether an error was reported, and parsing went on.
    pub has_failed: bool,
}

impl<'a> Deref for Parser<'_, 'a> {
    type Target = Cursor<'a>;

    #[inline]
    fn deref(&self) -> &Cursor<'a> {
        self.cursor
    }
}

impl DerefMut for Parser<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.cursor
    }
}

impl<'a> Parser<'_, 'a> {
    /// Reports an error after which LLVM parses the remaining operands, and may report more.
    #[cold]
    pub fn report_and_go_on(&mut self, error: Error) {
        self.report(error);
        self.has_failed = true;
    }

    #[inline]
    pub fn family(&self) -> Option<Family> {
        self.mnemonic?.family
    }

    /// Takes the identifier and the token after it, if both are here.
    #[inline]
    pub fn eat_name_before(&mut self, name: &str, next: TokenKind) -> bool {
        let found = self.at_identifier(name) && self.peek(1).is(next);
        if found {
            self.bump();
            self.bump();
        }
        found
    }

    /// Takes `name:`.
    #[inline]
    pub fn eat_prefix(&mut self, name: &str) -> bool {
        self.eat_name_before(name, TokenKind::Colon)
    }

    /// Parses `name:expression`, if it is here.
    #[inline]
    pub fn prefixed_number(&mut self, name: &str) -> Result<Option<i64>> {
        self.eat_prefix(name).then(|| self.parse_absolute_expression()).transpose()
    }

    /// Parses `name:CHOICE` or `name:index`, if it is here, and gives the index.
    pub fn choice(&mut self, name: &'static str, choices: &[&str]) -> Result<Option<i64>> {
        if !self.eat_prefix(name) {
            return Ok(None);
        }
        let loc = self.loc();
        let index = if self.at(TokenKind::Identifier) {
            let word = self.bump().text;
            choices.iter().position(|choice| choice.as_bytes() == word)
        } else {
            usize::try_from(self.parse_absolute_expression()?).ok()
        };
        match index.filter(|&index| index < choices.len()) {
            Some(index) => Ok(Some(index as i64)),
            None => Err(Error::new(loc, OperandError::InvalidChoice(name))),
        }
    }

    /// Takes `name`, which gives true, or `noname`, which gives false.
    #[inline]
    pub fn flag(&mut self, name: &str) -> Option<bool> {
        let token = self.token();
        let on = token.text == name.as_bytes();
        let found = token.is(TokenKind::Identifier)
            && (on || token.text.strip_prefix(b"no") == Some(name.as_bytes()));
        found.then(|| {
            self.bump();
            on
        })
    }

    /// Takes any identifier, which `read` turns into a value or an error.
    pub fn word<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, OperandError>,
    ) -> Result<Option<T>> {
        let token = self.token();
        self.eat(TokenKind::Identifier)
            .then(|| read(token.text).map_err(|error| Error::new(token.loc, error)))
            .transpose()
    }

    pub fn identifier(&mut self, missing: Expected) -> Result<&'a [u8]> {
        Ok(self.expect(TokenKind::Identifier, missing)?.text)
    }

    /// Parses an absolute expression where `alternative`, such as "a register name", is also right.
    pub fn number_or(&mut self, alternative: &'static str) -> Result<i64> {
        let loc = self.loc();
        let number = self.parse_expression()?.constant();
        number.ok_or_else(|| Error::new(loc, Expected::ExpressionOr(alternative)))
    }
}
