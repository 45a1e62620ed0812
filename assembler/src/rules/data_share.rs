//! Rules of data share instructions.

use crate::instruction::Instruction;
use crate::isa::{Field, Trait};
use crate::operand::{File, Operand, Register};
use crate::syntax::{Error, Result};
use crate::target::Feature;

/// Tuples of accumulators start at an even index, as those of VGPRs do on the same GPUs.
pub(super) fn aligned_tuples(instruction: &Instruction) -> Result {
    let mut registers = instruction.operands.iter().filter_map(Operand::register);
    let is_odd_pair = |tuple: Register| tuple.dwords % 2 == 0 && tuple.index % 2 == 1;
    if registers.any(|register| register.file == File::Agpr && is_odd_pair(register)) {
        let message = "invalid register class: vgpr tuples must be 64 bit aligned";
        return Err(Error::new(instruction.loc, message));
    }
    Ok(())
}

/// Not every GPU has a global data share.
pub(super) fn global_share_exists(instruction: &Instruction) -> Result {
    if instruction.number(Field::Gds) != 0 && !instruction.target.has(Feature::Gds) {
        return instruction.fail(Field::Gds, "gds modifier is not supported on this GPU");
    }
    Ok(())
}

/// gfx90a and its successors read a wave sync's one dword as half of a pair.
pub(super) fn even_sync_register(instruction: &Instruction) -> Result {
    let applies = instruction.is(Trait::WaveSync) && instruction.target.has(Feature::Gfx90aInsts);
    match instruction.register(Field::Addr) {
        Some(register) if applies && register.index % 2 == 1 => {
            instruction.fail(Field::Addr, "vgpr must be even aligned")
        }
        _ => Ok(()),
    }
}
