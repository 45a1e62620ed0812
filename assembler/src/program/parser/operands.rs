//! Pieces of syntax that many directives share.

use super::Parser;
use crate::syntax::{Error, Loc, Result, SymbolId, TokenKind, Value};

impl<'a> Parser<'a> {
    /// Parses an expression, and places a label for each `.` in it.
    pub fn expression(&mut self) -> Result<Value> {
        let value = self.cursor.parse_expression();
        self.place_dots();
        value
    }

    /// Parses an expression whose value must be known now.
    pub fn absolute_expression(&mut self) -> Result<i64> {
        let loc = self.cursor.loc();
        let value = self.expression()?;
        self.absolute(value).ok_or_else(|| Error::new(loc, "expected absolute expression"))
    }

    pub fn name_or(&mut self, missing: &'static str) -> Result<&'a [u8]> {
        self.cursor.eat_name().ok_or_else(|| self.cursor.error(missing))
    }

    pub fn symbol_or(&mut self, missing: &'static str) -> Result<SymbolId> {
        let name = self.name_or(missing)?;
        Ok(self.cursor.symbols.intern(name))
    }

    pub fn comma(&mut self) -> Result {
        self.cursor.expect(TokenKind::Comma, "expected comma").map(drop)
    }

    /// Parses `, expression` if a comma comes next, and gives the expression's place and value.
    pub fn further_operand(&mut self) -> Result<Option<(Loc, i64)>> {
        if !self.cursor.eat(TokenKind::Comma) {
            return Ok(None);
        }
        Ok(Some((self.cursor.loc(), self.absolute_expression()?)))
    }

    /// Parses `, a, b`, of which either or both may be left out.
    pub fn two_further_operands(&mut self) -> Result<[Option<(Loc, i64)>; 2]> {
        let is_left_out =
            self.cursor.peek(1).is(TokenKind::Comma) && self.cursor.eat(TokenKind::Comma);
        let first = if is_left_out { None } else { self.further_operand()? };
        Ok([first, self.further_operand()?])
    }

    /// Parses operands between commas, up to the end of the statement. There may be none.
    pub fn each_operand(&mut self, mut operand: impl FnMut(&mut Self) -> Result) -> Result {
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

    /// Takes the statements after this one up to the directive among `closers` that matches, and
    /// leaves the cursor after that directive's name.
    pub fn take_body(&mut self, openers: &[&str], closers: &[&str]) -> Option<&'a [u8]> {
        let mut start = None;
        let mut depth = 0;
        while self.next_statement_of_buffer() {
            let first = self.cursor.token();
            let start = *start.get_or_insert(first.loc);
            let is_among = |names: &[&str]| names.iter().any(|name| first.is_identifier(name));
            if !first.is(TokenKind::Identifier) {
                continue;
            } else if is_among(openers) {
                depth += 1;
            } else if is_among(closers) && depth > 0 {
                depth -= 1;
            } else if is_among(closers) {
                self.cursor.bump();
                return Some(self.cursor.lexer.text_between(start, first.loc));
            }
        }
        None
    }
}
