//! A summary of an instruction's operands, which spares most rules a walk over them.

use super::{File, Half, Operand, Value};

/// A set of the sorts of operands that an instruction may have been written with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contents(u8);

impl Contents {
    pub const NONE: Self = Self(0);
    /// A number or an expression.
    pub const CONSTANT: Self = Self(1);
    /// An operand with a syntax of its own.
    pub const NAMED: Self = Self(2);
    pub const SPECIAL_REGISTER: Self = Self(4);
    pub const TUPLE: Self = Self(8);
    pub const HIGH_HALF: Self = Self(16);
    /// A register that is no vector register.
    pub const SCALAR: Self = Self(32);
    pub const ANYTHING: Self = Self(u8::MAX);

    #[inline(always)]
    pub fn add(&mut self, operand: &Operand) {
        self.0 |= match operand.value {
            Value::Register(register) => {
                let only_if = |holds: bool, sort: Self| u8::from(holds) * sort.0;
                only_if(matches!(register.file, File::Special(_)), Self::SPECIAL_REGISTER)
                    | only_if(!register.is_vector(), Self::SCALAR)
                    | only_if(register.dwords > 1, Self::TUPLE)
                    | only_if(register.half == Some(Half::High), Self::HIGH_HALF)
            }
            Value::Named(_) | Value::Off => Self::NAMED.0,
            Value::Integer(_) | Value::Float(_) | Value::Symbolic(_) => Self::CONSTANT.0,
        };
    }

    #[inline(always)]
    pub fn has(self, sort: Self) -> bool {
        self.0 & sort.0 != 0
    }
}
