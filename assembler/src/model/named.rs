//! The values of operands that have a syntax of their own, and their codes in an encoding.

use super::{CachePolicy, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NamedValue {
    Keyword(Keyword),
    Flag(bool),
    Number(i64),
    Attribute(Attribute),
    BitList(BitList),
    CachePolicy(CachePolicy),
    Dimension(Dimension),
    HardwareRegister(HardwareRegister),
    LanePattern(LanePattern),
    Partner(Partner),
}

/// A type that a named operand can hold. Its default is the value of one that is left out.
pub(crate) trait Typed: Copy + Default + Code {
    fn into_value(self) -> Value;

    fn from_value(value: Value) -> Option<Self>;
}

/// A value's bits in its field. A syntax with another encoding overrides these.
pub(crate) trait Code {
    fn code(self) -> u32;

    fn from_code(code: u32) -> Self;
}

macro_rules! typed {
    ($($variant:ident: $type:ty $(, or $other:path)?;)*) => {$(
        impl Typed for $type {
            #[inline]
            fn into_value(self) -> Value {
                Value::Named(NamedValue::$variant(self))
            }

            #[inline]
            fn from_value(value: Value) -> Option<Self> {
                match value {
                    Value::Named(NamedValue::$variant(own)) $(| $other(own))? => Some(own),
                    _ => None,
                }
            }
        }
    )*};
}

typed! {
    Keyword: Keyword;
    Flag: bool;
    // A bare number is parsed as a constant, before any form says what it is for.
    Number: i64, or Value::Integer;
    Attribute: Attribute;
    BitList: BitList;
    CachePolicy: CachePolicy;
    Dimension: Dimension;
    HardwareRegister: HardwareRegister;
    LanePattern: LanePattern;
    Partner: Partner;
}

impl Code for bool {
    fn code(self) -> u32 {
        self.into()
    }

    fn from_code(code: u32) -> Self {
        code != 0
    }
}

impl Code for i64 {
    fn code(self) -> u32 {
        self as u32
    }

    fn from_code(code: u32) -> Self {
        code.into()
    }
}

/// A word or a bracket that picks a form, and has no bits of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keyword;

impl Code for Keyword {
    fn code(self) -> u32 {
        0
    }

    fn from_code(_code: u32) -> Self {
        Self
    }
}

/// One channel of one of a pixel's attributes: `attr12.y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attribute {
    pub number: u8,
    /// From 0 for `x` to 3 for `w`.
    pub channel: u8,
}

impl Code for Attribute {
    fn code(self) -> u32 {
        u32::from(self.number) << 2 | u32::from(self.channel)
    }

    fn from_code(code: u32) -> Self {
        Self { number: (code >> 2) as u8, channel: code as u8 & 3 }
    }
}

/// A list with a bit for each source, such as `op_sel:[1,0,1]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitList {
    /// The entries as they were written, the first in the lowest bit. Rules check these.
    pub written: u8,
    /// The bits of the field, which defaults and the halves of registers also decide.
    pub encoded: u8,
}

impl Code for BitList {
    fn code(self) -> u32 {
        self.encoded.into()
    }

    fn from_code(code: u32) -> Self {
        Self { written: 0, encoded: code as u8 }
    }
}

/// The kind of an image, as an index into the table of dimensions. `None` if `dim` was left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dimension(pub Option<u8>);

impl Code for Dimension {
    fn code(self) -> u32 {
        self.0.map_or(0, u32::from)
    }

    fn from_code(code: u32) -> Self {
        Self(Some(code as u8))
    }
}

/// A run of bits in a hardware register: `hwreg(HW_REG_MODE, 4, 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HardwareRegister {
    pub id: u8,
    pub offset: u8,
    pub size: u8,
}

impl Default for HardwareRegister {
    fn default() -> Self {
        Self { id: 0, offset: 0, size: 32 }
    }
}

impl Code for HardwareRegister {
    fn code(self) -> u32 {
        u32::from(self.id) | u32::from(self.offset) << 6 | u32::from(self.size - 1) << 11
    }

    fn from_code(code: u32) -> Self {
        Self { id: code as u8 & 63, offset: (code >> 6) as u8 & 31, size: (code >> 11) as u8 + 1 }
    }
}

/// The field of a matrix product that is written as `blgp:5` or as `neg:[1,0,1]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LanePattern {
    pub bits: u8,
    pub is_written_as_neg: bool,
}

impl Code for LanePattern {
    fn code(self) -> u32 {
        self.bits.into()
    }

    fn from_code(code: u32) -> Self {
        Self { bits: code as u8, is_written_as_neg: false }
    }
}

/// The index of the second mnemonic of a dual-issue pair. `None` if no mnemonic is so spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Partner(pub Option<u16>);

/// Its opcode is among the form's fixed bits.
impl Code for Partner {
    fn code(self) -> u32 {
        0
    }

    fn from_code(_code: u32) -> Self {
        Self(None)
    }
}
