//! Operands: what they are, and how each kind is parsed, encoded, decoded and printed.

pub(crate) mod class;
pub(crate) mod constant;
pub(crate) mod image_size;
mod inline;
pub(crate) mod named;
mod parser;
mod printer;
mod register;
mod register_parser;
mod source_parser;
mod special;

pub(crate) use parser::{Parser, Written};
pub(crate) use printer::{Printer, append_part};
pub(crate) use register::{File, Half, Register};
pub(crate) use special::Special;

use crate::isa::Named;
use crate::syntax::{Expr, Loc};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Register(Register),
    /// Once a form is chosen, the bits of any constant in its operand's type.
    Integer(i64),
    /// Only until a form is chosen.
    Float(f64),
    /// Its value is not known yet.
    Symbolic(Expr),
    /// The kind that parsed it, and the number that it stands for.
    Named(Named, i64),
    /// `off` in the place of a register.
    Off,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
    pub value: Value,
    pub modifiers: Modifiers,
    /// False if it was left out, or decoded.
    pub written: bool,
    /// Where it was written, or else where the mnemonic was.
    pub loc: Loc,
}

impl Operand {
    #[inline]
    pub fn written(value: Value, loc: Loc) -> Self {
        Self { value, modifiers: Modifiers::NONE, written: true, loc }
    }

    #[inline]
    pub fn implied(value: Value, loc: Loc) -> Self {
        Self { written: false, ..Self::written(value, loc) }
    }

    #[inline]
    pub fn register(&self) -> Option<Register> {
        match self.value {
            Value::Register(register) => Some(register),
            _ => None,
        }
    }

    /// The number of an integer or a named operand.
    #[inline]
    pub fn number(&self) -> Option<i64> {
        match self.value {
            Value::Integer(number) | Value::Named(_, number) => Some(number),
            _ => None,
        }
    }

    /// Whether this kind's parser made it.
    #[inline]
    pub fn is(&self, named: Named) -> bool {
        matches!(self.value, Value::Named(own, _) if own == named)
    }
}

/// What is done to a source's value, and how a constant must be encoded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers(u8);

impl Modifiers {
    pub const NONE: Self = Self(0);
    /// The register is written with `.h`.
    pub const HIGH: Self = Self(1);
    pub const NEG: Self = Self(2);
    pub const ABS: Self = Self(4);
    pub const SEXT: Self = Self(8);
    pub const LIT: Self = Self(16);
    pub const LIT64: Self = Self(32);

    pub const FLOAT: Self = Self(Self::NEG.0 | Self::ABS.0);
    /// Those that are written around the value.
    pub const INPUT: Self = Self(Self::FLOAT.0 | Self::SEXT.0);
    pub const FORCED_LITERAL: Self = Self(Self::LIT.0 | Self::LIT64.0);

    /// The first four are the bits of an operand's code from this one up.
    const CODE_SHIFT: u32 = 10;

    /// Whether any of `others` is set.
    #[inline]
    pub fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    #[inline]
    pub fn set(&mut self, others: Self, on: bool) {
        self.0 = if on { self.0 | others.0 } else { self.0 & !others.0 };
    }

    #[inline]
    pub fn code(self) -> u32 {
        u32::from(self.0 & 0xf) << Self::CODE_SHIFT
    }

    #[inline]
    pub fn from_code(code: u32) -> Self {
        Self((code >> Self::CODE_SHIFT) as u8 & 0xf)
    }
}
