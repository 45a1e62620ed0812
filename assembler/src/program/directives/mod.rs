//! The directives that every ELF target has.

mod assignment;
mod conditional;
mod data;
mod frame;
mod line;
mod linking;
mod message;
mod section;
mod space;
mod symbol;

use std::borrow::Cow;
use std::fmt;

pub(super) use assignment::Redefinition;
pub(super) use conditional::Conditionals;
pub(super) use frame::{Frame, Frames, Rule};
pub(super) use line::{LineTable, Row};

use super::assembler::Assembler;
use super::{amdgpu, expansion};
use crate::syntax::{Error, Loc, Result, SymbolId, TokenKind};

/// A directive's name, in lower case, and where it is written.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub name: &'a [u8],
    pub loc: Loc,
}

impl Mention<'_> {
    pub fn error(self, message: impl Into<Cow<'static, str>>) -> Error {
        Error::new(self.loc, message.into())
    }
}

impl fmt::Display for Mention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.escape_ascii().fmt(f)
    }
}

/// Parses and carries out a directive. The cursor is after its name.
pub(super) type Directive = fn(&mut Assembler, Mention) -> Result;

type Family = fn(&[u8]) -> Option<Directive>;

/// Directives that must be written in lower case.
const EXACT: [Family; 3] = [amdgpu::directive, section::directive, symbol::elf_directive];

const ANY_CASE: [Family; 9] = [
    assignment::directive,
    symbol::directive,
    data::directive,
    space::directive,
    expansion::directive,
    line::directive,
    frame::directive,
    linking::directive,
    message::directive,
];

pub(super) fn run(assembler: &mut Assembler, written: &[u8], loc: Loc) -> Result {
    let name = &*lower_case(written);
    let exact = EXACT.iter().filter(|_| name == written);
    match ANY_CASE.iter().chain(exact).find_map(|family| family(name)) {
        Some(directive) => directive(assembler, Mention { name, loc }),
        None => Err(Error::new(loc, "unknown directive")),
    }
}

#[inline]
pub(super) fn lower_case(name: &[u8]) -> Cow<'_, [u8]> {
    if name.iter().fold(false, |found, byte| found | byte.is_ascii_uppercase()) {
        name.to_ascii_lowercase().into()
    } else {
        name.into()
    }
}

/// Pieces of syntax that many directives share.
impl<'a> Assembler<'a> {
    pub(super) fn name_or(&mut self, missing: &'static str) -> Result<&'a [u8]> {
        self.cursor.eat_name().ok_or_else(|| self.cursor.error(missing))
    }

    pub(super) fn symbol_or(&mut self, missing: &'static str) -> Result<SymbolId> {
        let name = self.name_or(missing)?;
        Ok(self.cursor.symbols.intern(name))
    }

    pub(super) fn comma(&mut self) -> Result {
        self.cursor.expect(TokenKind::Comma, "expected comma").map(drop)
    }

    /// Parses `, expression` if a comma comes next, and gives the expression's place and value.
    pub(super) fn further_operand(&mut self) -> Result<Option<(Loc, i64)>> {
        if !self.cursor.eat(TokenKind::Comma) {
            return Ok(None);
        }
        Ok(Some((self.cursor.loc(), self.absolute_expression()?)))
    }

    /// Parses `, a, b`, of which either or both may be left out.
    pub(super) fn two_further_operands(&mut self) -> Result<[Option<(Loc, i64)>; 2]> {
        let first =
            match self.cursor.peek(1).is(TokenKind::Comma) && self.cursor.eat(TokenKind::Comma) {
                true => None,
                false => self.further_operand()?,
            };
        Ok([first, self.further_operand()?])
    }

    /// Parses operands between commas, up to the end of the statement. There may be none.
    pub(super) fn each_operand(&mut self, mut operand: impl FnMut(&mut Self) -> Result) -> Result {
        while !self.cursor.at_end() {
            operand(self)?;
            if !self.cursor.at_end() {
                self.cursor.expect(TokenKind::Comma, "unexpected token")?;
                if self.cursor.at_end() {
                    operand(self)?;
                }
            }
        }
        self.end_statement()
    }

    /// Where llvm-mc puts an error that it finds at this point: on the next token, which is in
    /// the next statement once this one has ended.
    pub(super) fn next_loc(&self) -> Loc {
        match self.statement_ended {
            true => { self.cursor.lexer }.token().loc,
            false => self.cursor.loc(),
        }
    }
}
