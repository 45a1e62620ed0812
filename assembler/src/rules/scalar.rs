//! Rules of scalar instructions.

use crate::diagnostic::{MatchError, RuleError};
use crate::isa::{Field, Special, Trait};
use crate::model::{Instruction, Operand, Value};
use crate::syntax::Result;
use crate::target::Feature;

/// There are 31 barriers to name, and the negative IDs are those of a workgroup, a cluster and
/// their trap handlers.
pub(crate) fn barrier_id(instruction: &Instruction) -> Result {
    if !instruction.is(Trait::NamesBarrier) {
        return Ok(());
    }
    let is_lax = !instruction.target.has(Feature::BarrierIdsAreChecked);
    match instruction.operand(Field::Src0).map(|operand| operand.value) {
        Some(Value::Register(register)) if register.is(Special::M0) => Ok(()),
        Some(Value::Register(register)) if is_lax && register.is_inline_value() => Ok(()),
        Some(Value::Integer(id)) if is_lax || (-4..32).contains(&id) => Ok(()),
        _ => instruction.fail(Field::Src0, MatchError::InvalidOperand),
    }
}

/// No wave can ask whether it is the first at its cluster's barrier.
pub(super) fn first_at_barrier(instruction: &Instruction) -> Result {
    const CLUSTER: i64 = -3;
    if instruction.is(Trait::AsksIfFirst)
        && instruction.target.has(Feature::BarrierIdsAreChecked)
        && instruction.operand(Field::Src0).and_then(Operand::number) == Some(CLUSTER)
    {
        return instruction.fail(Field::Src0, RuleError::FirstAtClusterBarrier);
    }
    Ok(())
}

/// Some GPUs cannot sleep until they are woken.
pub(super) fn finite_sleep(instruction: &Instruction) -> Result {
    const FOREVER: i64 = 1 << 15;
    if instruction.is(Trait::MonitorSleep)
        && instruction.target.has(Feature::NoSleepForever)
        && instruction.number(Field::Simm16) & FOREVER != 0
    {
        return instruction.fail(Field::Simm16, RuleError::SleepForever);
    }
    Ok(())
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
