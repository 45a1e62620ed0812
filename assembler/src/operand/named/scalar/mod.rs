//! The constants of scalar instructions. Most are a number, or a macro that names its fields.

mod counters;
mod delay;
mod event;
mod gpr_index;
mod hwreg;
mod immediate;
mod label;
mod message;
mod names;
mod offset;
#[cfg(test)]
mod tests;

pub(crate) use counters::{DEPCTR, WAITCNT};
pub(crate) use delay::DELAY;
pub(crate) use event::EVENT;
pub(crate) use gpr_index::GPR_IDX;
pub(crate) use hwreg::HWREG;
pub(crate) use immediate::*;
pub(crate) use label::LABEL;
pub(crate) use message::SENDMSG;
pub(crate) use offset::*;

use crate::diagnostic::{ErrorKind, Expected, OperandError};
use crate::operand::Parser;
use crate::syntax::{Error, Loc, Result, Token, TokenKind};

/// A number among a macro's arguments, and where it was written.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub value: i64,
    pub loc: Loc,
}

impl Argument {
    pub fn require(self, holds: bool, error: impl Into<ErrorKind>) -> Result {
        if holds { Ok(()) } else { Err(Error::new(self.loc, error)) }
    }

    /// The value, if it is in `0..=max`.
    pub fn up_to(self, max: i64, error: impl Into<ErrorKind>) -> Result<i64> {
        self.require((0..=max).contains(&self.value), error)?;
        Ok(self.value)
    }
}

impl Parser<'_, '_> {
    pub(super) fn argument(&mut self) -> Result<Argument> {
        let loc = self.loc();
        let value = self.parse_absolute_expression()?;
        Ok(Argument { value, loc })
    }

    /// The same, where `alternative`, such as "a swizzle macro", is also right.
    pub(super) fn argument_or(&mut self, alternative: &'static str) -> Result<Argument> {
        let loc = self.loc();
        let value = self.number_or(alternative)?;
        Ok(Argument { value, loc })
    }

    /// Parses a number that stands in the place of a macro, which `expected` names.
    fn raw_16_bits(&mut self, expected: &'static str) -> Result<i64> {
        self.argument_or(expected)?.up_to(0xffff, OperandError::ImmediateTooWide(16))
    }

    /// Parses what follows the `{` of `{name: value, ...}`, and gives the value for each of `names`.
    fn record<const N: usize>(&mut self, names: [&str; N]) -> Result<[Option<Argument>; N]> {
        let mut fields = [None; N];
        while !self.eat(TokenKind::RCurly) {
            if fields.iter().any(Option::is_some) {
                self.expect(TokenKind::Comma, Expected::CommaOrClosingBrace)?;
            }
            let key = self.expect(TokenKind::Identifier, Expected::RecordField)?;
            self.expect(TokenKind::Colon, Expected::RecordColon)?;
            let index = names.iter().position(|name| key.is_identifier(name));
            let index = index.ok_or_else(|| Error::new(key.loc, OperandError::UnknownField))?;
            if fields[index].is_some() {
                return Err(Error::new(key.loc, OperandError::DuplicateField));
            }
            fields[index] = Some(self.argument()?);
        }
        Ok(fields)
    }

    /// Whether `name(` starts here, for any name.
    fn at_call(&self) -> bool {
        self.at(TokenKind::Identifier) && self.peek(1).is(TokenKind::LParen)
    }
}

/// An error at a word, which it quotes.
#[cold]
fn error_quoting(word: Token, loc: Loc, error: fn(String) -> OperandError) -> Error {
    Error::new(loc, error(String::from_utf8_lossy(word.text).into()))
}
