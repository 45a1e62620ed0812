//! The syntaxes of a source: a register or constant, and the modifiers around it.

use super::Parser;
use super::register_parser::starts_register;
use crate::diagnostic::{Expected, OperandError};
use crate::model::{Modifiers, Operand, Value};
use crate::syntax::{self, Error, Result, Token, TokenKind, fits};
use crate::target::Feature;

fn starts_input_modifier(token: Token, next: Token) -> bool {
    let is_call = token.is(TokenKind::Identifier) && next.is(TokenKind::LParen);
    token.is(TokenKind::Pipe) || (is_call && matches!(token.text, b"abs" | b"neg" | b"sext"))
}

impl Parser<'_, '_> {
    /// Whether what starts here looks like an expression but is a modifier: `|v0|`, `-v0`,
    /// `abs(1)` or `name:value`.
    #[inline]
    pub fn at_modifier(&self) -> bool {
        let (token, next) = (self.token(), self.peek(1));
        match token.kind {
            TokenKind::Minus => {
                starts_register(next, self.peek(2)) || starts_input_modifier(next, self.peek(2))
            }
            TokenKind::Identifier if next.is(TokenKind::Colon) => {
                !(self.peek(2).is(TokenKind::Colon)
                    && self.target.has(Feature::SymbolBeforeSecondHalf))
            }
            _ => starts_input_modifier(token, next),
        }
    }

    /// Parses a register, a constant or an expression.
    #[inline]
    pub fn source(&mut self) -> Result<Option<Operand>> {
        self.bare_source(false, Modifiers::NONE)
    }

    /// Between bars, `|` ends the operand and is no operator.
    #[inline]
    fn bare_source(&mut self, in_bars: bool, forced: Modifiers) -> Result<Option<Operand>> {
        let loc = self.loc();
        match self.register()? {
            Some(register) => Ok(Some(Operand::written(Value::Register(register), loc))),
            None => self.constant(in_bars, forced),
        }
    }

    fn constant(&mut self, in_bars: bool, forced: Modifiers) -> Result<Option<Operand>> {
        if self.at_modifier() {
            return Ok(None);
        }
        if forced == Modifiers::NONE
            && let Some(forced) = self.forced_literal()?
        {
            let operand = if self.at_register() { None } else { self.constant(in_bars, forced)? };
            if operand.is_some() {
                self.expect(TokenKind::RParen, Expected::SourceModifierEnd)?;
            }
            return Ok(operand);
        }
        let loc = self.loc();
        let negative = self.at(TokenKind::Minus)
            && self.peek(1).is(TokenKind::Real)
            && self.eat(TokenKind::Minus);
        let value = if self.at(TokenKind::Real) {
            let real = self.bump().real().ok_or_else(|| self.error(OperandError::Unparsable))?;
            Value::Float(if negative { -real } else { real })
        } else {
            match if in_bars { self.parse_primary_expression() } else { self.parse_expression() }? {
                syntax::Value::Constant(number)
                    if forced == Modifiers::LIT
                        && !fits(number, 32)
                        && self.target.has(Feature::LitIs32Bits) =>
                {
                    return Err(Error::new(loc, OperandError::LiteralOutOfRange));
                }
                syntax::Value::Constant(number) => Value::Integer(number),
                syntax::Value::Symbolic(_) if forced != Modifiers::NONE => return Ok(None),
                syntax::Value::Symbolic(expression) => Value::Symbolic(expression),
            }
        };
        Ok(Some(Operand { modifiers: forced, ..Operand::written(value, loc) }))
    }

    /// Takes `lit(` or `lit64(`.
    #[inline]
    fn forced_literal(&mut self) -> Result<Option<Modifiers>> {
        let (forced, name) = match self.token().text {
            b"lit" => (Modifiers::LIT, "lit"),
            b"lit64" => (Modifiers::LIT64, "lit64"),
            _ => return Ok(None),
        };
        self.bump();
        self.expect(TokenKind::LParen, Expected::ParenthesisAfter(name))?;
        Ok(Some(forced))
    }

    /// Parses a source that may be negated or made absolute. A minus before a number is the
    /// number's own, so that `-1` means the same in every form.
    pub fn float_source(&mut self, takes_constant: bool) -> Result<Option<Operand>> {
        let (next, after) = (self.peek(1), self.peek(2));
        if self.at(TokenKind::Minus) && next.is(TokenKind::Minus) {
            return Err(self.error(OperandError::DoubleMinus));
        }
        let minus = self.at(TokenKind::Minus)
            && (starts_register(next, after)
                || next.is(TokenKind::Pipe)
                || next.is_identifier("abs"))
            && self.eat(TokenKind::Minus);
        let loc = self.loc();
        let neg = self.eat_call("neg")?;
        let abs = self.eat_call("abs")?;
        if self.at_identifier("lit64")
            && self.peek(1).is(TokenKind::LParen)
            && !self.target.has(Feature::Has64BitLiterals)
        {
            return Err(Error::new(loc, OperandError::Unsupported("lit64")));
        }
        let forced = self.forced_literal()?;
        if abs && self.at(TokenKind::Pipe) {
            return Err(self.error(Expected::RegisterOrImmediate));
        }
        let bars = self.eat(TokenKind::Pipe);

        let operand = if takes_constant || self.at_register() {
            self.bare_source(bars, forced.unwrap_or_default())?
        } else {
            None
        };
        let Some(mut operand) = operand else {
            return if minus || neg || abs || bars || forced.is_some() {
                Err(self.error(OperandError::Unparsable))
            } else {
                Ok(None)
            };
        };
        if forced.is_some() && operand.register().is_some() {
            self.report_and_go_on(Error::new(operand.loc, Expected::ImmediateInLit));
        }
        if bars {
            self.expect(TokenKind::Pipe, Expected::VerticalBar)?;
        }
        for _ in 0..usize::from(abs) + usize::from(neg) + usize::from(forced.is_some()) {
            self.expect(TokenKind::RParen, Expected::SourceModifierEnd)?;
        }
        if forced.is_none() && (minus || neg || abs || bars) {
            // `lit` counts only outside the bars.
            operand.modifiers = Modifiers::NONE;
        }
        operand.modifiers.set(Modifiers::NEG, minus || neg);
        operand.modifiers.set(Modifiers::ABS, abs || bars);
        known_if_modified(operand).map(Some)
    }

    /// Parses a source that may be sign-extended.
    pub fn integer_source(&mut self, takes_constant: bool) -> Result<Option<Operand>> {
        let sext = self.eat_call("sext")?;
        let operand = if takes_constant || self.at_register() { self.source()? } else { None };
        if !sext {
            return Ok(operand);
        }
        let mut operand = operand.ok_or_else(|| self.error(OperandError::Unparsable))?;
        self.expect(TokenKind::RParen, Expected::SourceModifierEnd)?;
        operand.modifiers = Modifiers::SEXT;
        known_if_modified(operand).map(Some)
    }

    /// Parses `rsrcidx(register)`, which says no more than the register alone.
    pub fn resource_index(&mut self) -> Result<Option<Operand>> {
        if !self.target.has(Feature::IndexedResources) || !self.eat_call("rsrcidx")? {
            return Ok(None);
        }
        let loc = self.loc();
        let register = self.register()?.ok_or_else(|| self.error(Expected::RegisterOrList))?;
        if !register.is_resource_index() {
            return Err(Error::new(loc, OperandError::ResourceIndex));
        }
        self.expect(TokenKind::RParen, Expected::ResourceIndexEnd)?;
        Ok(Some(Operand::written(Value::Register(register), loc)))
    }

    #[inline]
    fn eat_call(&mut self, name: &'static str) -> Result<bool> {
        let found = self.eat_identifier(name);
        if found {
            self.expect(TokenKind::LParen, Expected::ParenthesisAfter(name))?;
        }
        Ok(found)
    }
}

fn known_if_modified(operand: Operand) -> Result<Operand> {
    match operand.value {
        Value::Symbolic(_) if operand.modifiers.has(Modifiers::INPUT) => {
            Err(Error::new(operand.loc, Expected::AbsoluteExpression))
        }
        _ => Ok(operand),
    }
}
