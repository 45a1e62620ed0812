//! Rules of scalar instructions.

use crate::instruction::Instruction;
use crate::isa::{Field, Kind, Slot, Trait};
use crate::operand::{Operand, Special};
use crate::syntax::{Error, Result, fits};
use crate::target::Generation;

/// m0 is the only register that can name a barrier.
pub(super) fn barrier_in_m0(instruction: &Instruction) -> Result {
    match instruction.register(Field::Src0) {
        Some(register) if instruction.is(Trait::NamesBarrier) && !register.is(Special::M0) => {
            instruction.fail(Field::Src0, "invalid operand for instruction")
        }
        _ => Ok(()),
    }
}

/// gfx11 can no longer add a register to the count that it waits for.
pub(super) fn null_only(instruction: &Instruction) -> Result {
    match instruction.register(Field::Sdst) {
        Some(register) if instruction.is(Trait::NullOnly) && !register.is(Special::Null) => {
            instruction.fail(Field::Sdst, "src0 must be null")
        }
        _ => Ok(()),
    }
}

/// A byte offset must fit its field, and cannot reach below the start of a buffer.
pub(super) fn offset_range(instruction: &Instruction) -> Result {
    let is_buffer = instruction.has_scalar_buffer();
    let (range, message) = match instruction.target.generation() {
        Generation::Gfx6 | Generation::Gfx7 => return Ok(()),
        Generation::Gfx9 | Generation::Gfx10 | Generation::Gfx11 if !is_buffer => {
            (-1 << 20..1 << 20, "expected a 21-bit signed offset")
        }
        older if older < Generation::Gfx12 => (0..1 << 20, "expected a 20-bit unsigned offset"),
        _ if is_buffer => (0..1 << 23, "expected a 23-bit unsigned offset for buffer ops"),
        _ => (-1 << 23..1 << 23, "expected a 24-bit signed offset"),
    };
    match range.contains(&instruction.number(Field::Offset)) {
        true => Ok(()),
        // Without a base the offset comes first, and LLVM points at the next number instead.
        false if instruction.operand(Field::Sbase).is_none() => {
            instruction.fail(Field::Count, message)
        }
        false => instruction.fail(Field::Offset, message),
    }
}

/// Every bit of a number has its place in the encoding. LLVM drops those that have none, so this
/// rule comes last, and its message is ours.
pub(super) fn numbers_are_encoded(instruction: &Instruction) -> Result {
    let mut numbers = instruction.slots().filter(|(slot, _)| slot.field != Some(Field::Cpol));
    numbers.try_for_each(|(slot, operand)| number_is_encoded(slot, operand))
}

pub(super) fn number_is_encoded(slot: &Slot, operand: &Operand) -> Result {
    let bits = slot.stored.count_ones();
    match (slot.kind, operand.number()) {
        (Kind::Named(_), Some(number)) if !fits(number, bits) => {
            Err(Error::new(operand.loc, format!("the value does not fit in {bits} bits")))
        }
        _ => Ok(()),
    }
}
