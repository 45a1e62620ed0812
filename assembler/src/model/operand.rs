//! One operand: its value, its modifiers and its place in the source.

use super::{NamedValue, Register, Typed};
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
    /// What an operand with a syntax of its own stands for.
    Named(NamedValue),
    /// `off` in the place of a register.
    Off,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
    pub value: Value,
    /// The syntax that it was written in, if it is no register or constant.
    pub kind: Option<Named>,
    pub modifiers: Modifiers,
    /// False if it was left out, or decoded.
    pub written: bool,
    /// Where it was written, or else where the mnemonic was.
    pub loc: Loc,
}

impl Operand {
    #[inline]
    pub fn written(value: Value, loc: Loc) -> Self {
        Self { value, kind: None, modifiers: Modifiers::NONE, written: true, loc }
    }

    #[inline]
    pub fn implied(value: Value, loc: Loc) -> Self {
        Self { written: false, ..Self::written(value, loc) }
    }

    /// An operand that was written in a syntax of its own.
    #[inline]
    pub fn named(kind: Named, value: impl Typed, loc: Loc) -> Self {
        Self { kind: Some(kind), ..Self::written(value.into_value(), loc) }
    }

    /// The value, if it is of this type.
    #[inline]
    pub fn get<T: Typed>(&self) -> Option<T> {
        T::from_value(self.value)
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
        self.get()
    }

    /// Whether it has the same value and modifiers.
    #[inline(always)]
    pub fn is_like(&self, other: &Self) -> bool {
        self.modifiers == other.modifiers
            && match (self.value, other.value) {
                // The usual case, which is worth having inline.
                (Value::Register(own), Value::Register(other)) => own == other,
                _ => self.value == other.value,
            }
    }

    /// Whether it is a named operand of this kind.
    #[inline]
    pub fn is(&self, named: Named) -> bool {
        self.kind == Some(named)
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
    /// The constant has more bits than LLVM would encode.
    pub const TOO_WIDE: Self = Self(64);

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
    pub fn bits(self) -> u8 {
        self.0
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
