//! Rules of data share instructions.

use crate::diagnostic::{OperandError, RuleError};
use crate::isa::{Field, Trait};
use crate::model::Instruction;
use crate::syntax::Result;
use crate::target::Feature;

/// Not every GPU has a global data share.
pub(super) fn global_share_exists(instruction: &Instruction) -> Result {
    if instruction.flag(Field::Gds) && !instruction.target.has(Feature::Gds) {
        return instruction.fail(Field::Gds, OperandError::UnsupportedModifier("gds"));
    }
    Ok(())
}

/// gfx90a and its successors read a wave sync's one dword as half of a pair.
pub(super) fn even_sync_register(instruction: &Instruction) -> Result {
    let applies =
        instruction.is(Trait::WaveSync) && instruction.target.has(Feature::AlignedWaveSync);
    match instruction.register(Field::Addr) {
        Some(register) if applies && register.index % 2 == 1 => {
            instruction.fail(Field::Addr, RuleError::OddRegister)
        }
        _ => Ok(()),
    }
}
