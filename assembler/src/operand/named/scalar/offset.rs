//! The constant offset of a scalar memory instruction.

use super::immediate::Immediate;
use crate::isa::{Field, Named, Slot};
use crate::model::{Instruction, Operand};
use crate::operand::named::{Syntax, plain_integer};
use crate::operand::{Parser, Printer};
use crate::syntax::Result;
use crate::target::{Feature, Target};

pub(crate) static DWORD_OFFSET: Immediate = Immediate::within(0..=0xff, print_signed);
pub(crate) static LITERAL_OFFSET: Immediate = Immediate::within(0x100..=0xffff_ffff, print_signed);
pub(crate) static BYTE_OFFSET: ByteOffset = ByteOffset { is_added: false };
pub(crate) static ADDED_OFFSET: ByteOffset = ByteOffset { is_added: true };
pub(crate) use ADDED_OFFSET as OPTIONAL_ADDED_OFFSET;

/// Any number fits the form, and a rule checks its range.
pub(crate) struct ByteOffset {
    /// It is added to a register, and written `offset:N`.
    is_added: bool,
}

fn print_signed(value: i64, printer: &mut Printer) {
    printer.signed_hex(value);
}

impl Instruction<'_> {
    /// Whether a scalar memory instruction's base is a buffer's descriptor, not a pointer.
    pub(crate) fn has_scalar_buffer(&self) -> bool {
        let base = self.class(Field::Sbase);
        base.is_some_and(|class| class.dwords() == 4)
    }
}

impl Syntax for ByteOffset {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if self.is_added { parser.prefixed_number("offset") } else { Ok(None) }
    }

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        if self.is_added {
            operand.is(Named::AddedOffset) || operand.is(Named::OptionalAddedOffset)
        } else {
            plain_integer(operand).is_some()
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if self.is_added {
            printer.prefix("offset");
        }
        print_signed(value, printer);
    }

    fn decode(&self, code: u32, slot: &Slot, target: &Target) -> Option<i64> {
        let spare = slot.stored.leading_zeros();
        Some(if target.has(Feature::SmemSignedOffsets) {
            ((code << spare) as i32 >> spare).into()
        } else {
            code.into()
        })
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        instruction.number(Field::Offset) >= 0
            || !instruction.has_scalar_buffer()
            || !instruction.target.has(Feature::SmemOffsetBits24)
    }
}
