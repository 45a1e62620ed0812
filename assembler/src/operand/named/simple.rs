//! The few shapes that most named operands have.

use super::Syntax;
use crate::diagnostic::OperandError;
use crate::model::Keyword;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};

/// A word that picks a form, and stands for no bits: `offen`.
pub(crate) struct KeywordSyntax(pub &'static str);

impl Syntax for KeywordSyntax {
    type Value = Keyword;

    fn may_start_with(&self, byte: u8) -> bool {
        self.0.as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<Keyword>> {
        Ok(parser.eat_identifier(self.0).then_some(Keyword))
    }

    fn print(&self, _value: Keyword, printer: &mut Printer) {
        printer.modifier(self.0);
    }
}

/// One bit: `clamp` sets it, and `noclamp` says that it is clear.
pub(crate) struct Flag(pub &'static str);

impl Syntax for Flag {
    type Value = bool;

    fn may_start_with(&self, byte: u8) -> bool {
        byte == b'n' || self.0.as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<bool>> {
        Ok(parser.flag(self.0))
    }

    fn print(&self, is_set: bool, printer: &mut Printer) {
        if is_set {
            printer.modifier(self.0);
        }
    }
}

/// A word that picks a form, and that LLVM parses as a flag. A departure refuses `noname`.
pub(crate) struct RequiredFlag(pub &'static str);

impl Syntax for RequiredFlag {
    type Value = bool;

    fn parse(&self, parser: &mut Parser) -> Result<Option<bool>> {
        Ok(parser.flag(self.0))
    }

    fn print(&self, _value: bool, printer: &mut Printer) {
        printer.modifier(self.0);
    }
}

/// `name:number`.
pub(crate) struct Number {
    pub name: &'static str,
    /// A number outside `0..=max` is an error. Without a limit, a rule checks the range.
    pub max: Option<i64>,
    pub default: i64,
    pub in_hex: bool,
    /// It is printed even when it is the default.
    pub always: bool,
}

impl Number {
    pub const fn new(name: &'static str) -> Self {
        Self { name, max: None, default: 0, in_hex: false, always: false }
    }

    pub const fn up_to(name: &'static str, max: i64) -> Self {
        Self { max: Some(max), ..Self::new(name) }
    }
}

impl Syntax for Number {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        self.name.as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let loc = parser.loc();
        match (parser.prefixed_number(self.name)?, self.max) {
            (Some(number), Some(max)) if !(0..=max).contains(&number) => {
                parser.report_and_go_on(Error::new(loc, OperandError::InvalidNumber(self.name)));
                Ok(Some(self.default))
            }
            (number, _) => Ok(number),
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value == self.default && !self.always {
            return;
        }
        printer.prefix(self.name);
        if self.in_hex {
            printer.hex(value as u64);
        } else {
            printer.decimal(value);
        }
    }

    fn default(&self) -> i64 {
        self.default
    }
}

/// `name:WORD`, where a word stands for its index. The index may be written instead, and
/// a reserved one is printed so.
pub(crate) struct Choice {
    pub name: &'static str,
    pub names: &'static [&'static str],
    pub default: i64,
    /// It is printed even when it is the default.
    pub always: bool,
}

impl Syntax for Choice {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        self.name.as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.choice(self.name, self.names)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if self.always || value != self.default {
            printer.prefix(self.name);
            match self.names.get(value as usize) {
                Some(name) => printer.text(name),
                None => printer.decimal(value),
            };
        }
    }

    fn default(&self) -> i64 {
        self.default
    }
}

/// Bits that have no text, but that a decoded instruction keeps.
pub(crate) struct Textless;

impl Syntax for Textless {
    type Value = i64;

    fn print(&self, _value: i64, _printer: &mut Printer) {}
}
