//! Rules of scalar instructions.

use crate::diagnostic::{MatchError, RuleError};
use crate::isa::{Field, Kind, Slot, Special, Trait};
use crate::model::{Instruction, Operand};
use crate::syntax::{Error, Result, fits};
use crate::target::Feature;

/// m0 is the only register that can name a barrier.
pub(super) fn barrier_in_m0(instruction: &Instruction) -> Result {
    match instruction.register(Field::Src0) {
        Some(register) if instruction.is(Trait::NamesBarrier) && !register.is(Special::M0) => {
            instruction.fail(Field::Src0, MatchError::InvalidOperand)
        }
        _ => Ok(()),
    }
}

/// Newer GPUs cannot add a register to the count that they wait for.
pub(super) fn null_only(instruction: &Instruction) -> Result {
    match instruction.register(Field::Sdst) {
        Some(register) if instruction.is(Trait::NullOnly) && !register.is(Special::Null) => {
            instruction.fail(Field::Sdst, RuleError::NeedsNull)
        }
        _ => Ok(()),
    }
}

/// A byte offset must fit its field, and cannot reach below the start of a buffer.
pub(super) fn offset_range(instruction: &Instruction) -> Result {
    let target = instruction.target;
    if !target.has(Feature::SmemByteOffsets) {
        return Ok(());
    }
    let is_signed = target.has(Feature::SmemSignedOffsets) && !instruction.has_scalar_buffer();
    let (range, error) = match (target.has(Feature::SmemOffsetBits24), is_signed) {
        (false, false) => (0..1 << 20, RuleError::Unsigned { bits: 20, name: "offset" }),
        (false, true) => (-1 << 20..1 << 20, RuleError::SignedOffset(21)),
        (true, false) => (0..1 << 23, RuleError::BufferOffset(23)),
        (true, true) => (-1 << 23..1 << 23, RuleError::SignedOffset(24)),
    };
    if range.contains(&instruction.number(Field::Offset)) {
        return Ok(());
    }
    // Without a base the offset comes first, and LLVM points at the next number instead.
    let has_base = instruction.operand(Field::Sbase).is_some();
    instruction.fail(if has_base { Field::Offset } else { Field::Count }, error)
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
            Err(Error::new(operand.loc, RuleError::TooWide(bits)))
        }
        _ => Ok(()),
    }
}
