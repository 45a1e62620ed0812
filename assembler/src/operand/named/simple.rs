//! The few shapes that most named operands have.

use super::Syntax;
use crate::isa::Slot;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};
use crate::target::Target;

/// A word that picks a form, and stands for no bits: `offen`.
pub(crate) struct Keyword(pub &'static str);

impl Syntax for Keyword {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        Ok(parser.eat_identifier(self.0).then_some(1))
    }

    fn print(&self, _value: i64, printer: &mut Printer) {
        printer.modifier(self.0);
    }
}

/// One bit: `clamp` sets it, and `noclamp` says that it is clear.
pub(crate) struct Flag(pub &'static str);

impl Syntax for Flag {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        Ok(parser.flag(self.0).map(i64::from))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value != 0 {
            printer.modifier(self.0);
        }
    }
}

/// `name:number`.
pub(crate) struct Number {
    pub name: &'static str,
    /// A number outside `0..=max` is an error. Without a limit, what does not fit is dropped.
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
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let loc = parser.loc();
        match (parser.prefixed_number(self.name)?, self.max) {
            (Some(number), Some(max)) if !(0..=max).contains(&number) => {
                Err(Error::new(loc, format!("invalid {} value.", self.name)))
            }
            (number, _) => Ok(number),
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        match self.in_hex {
            _ if value == self.default && !self.always => printer,
            true => printer.prefix(self.name).hex(value as u64),
            false => printer.prefix(self.name).decimal(value),
        };
    }

    fn default(&self, _target: &Target) -> i64 {
        self.default
    }
}

/// `name:WORD`, where a word stands for its index. The index may be written instead.
pub(crate) struct Choice {
    pub name: &'static str,
    pub names: &'static [&'static str],
    pub default: i64,
    /// It is printed even when it is the default.
    pub always: bool,
}

impl Syntax for Choice {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.choice(self.name, self.names)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if self.always || value != self.default {
            printer.prefix(self.name).text(self.names[value as usize]);
        }
    }

    fn default(&self, _target: &Target) -> i64 {
        self.default
    }

    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<i64> {
        ((code as usize) < self.names.len()).then_some(code.into())
    }
}

/// Bits that have no text, but that a decoded instruction keeps.
pub(crate) struct Textless;

impl Syntax for Textless {
    fn print(&self, _value: i64, _printer: &mut Printer) {}
}
