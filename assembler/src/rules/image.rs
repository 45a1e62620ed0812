//! Rules of image instructions, whose registers must have the sizes that their modifiers imply.

use crate::diagnostic::{OperandError, RuleError};
use crate::isa::{Field, Trait};
use crate::model::{Instruction, Operand, Value};
use crate::operand::image_size;
use crate::syntax::{Error, Result};
use crate::target::Feature;

/// The oldest GPUs have no 16-bit data.
pub(super) fn d16(instruction: &Instruction) -> Result {
    if instruction.flag(Field::D16) && !instruction.target.has(Feature::ImageD16) {
        instruction.fail(Field::D16, OperandError::UnsupportedModifier("d16"))
    } else {
        Ok(())
    }
}

/// On newer GPUs the instruction says what kind of image it reads, and only some have samples.
pub(super) fn dimension(instruction: &Instruction) -> Result {
    match image_size::dimension(instruction) {
        None if instruction.target.has(Feature::ImageDim) => {
            instruction.fail(Field::Dim, RuleError::MissingDim)
        }
        Some(dimension) if instruction.is(Trait::Msaa) && !dimension.is_msaa => {
            instruction.fail(Field::Dim, RuleError::NeedsMsaa)
        }
        _ => Ok(()),
    }
}

pub(super) fn data_size(instruction: &Instruction) -> Result {
    let register = instruction.register(Field::Vdata);
    if register.is_none_or(|register| register.dwords == image_size::data(instruction)) {
        return Ok(());
    }
    let has_tfe = instruction.operand(Field::Tfe).is_some();
    let modifiers = match (image_size::can_pack_data(instruction), has_tfe) {
        (true, true) => "dmask, d16 and tfe",
        (true, false) => "dmask and d16",
        (false, true) => "dmask and tfe",
        (false, false) => "dmask",
    };
    Err(Error::new(instruction.loc, RuleError::DataSize(modifiers)))
}

pub(super) fn address_size(instruction: &Instruction) -> Result {
    let Some(needed) = image_size::address(instruction) else {
        return Ok(());
    };
    let registers = &instruction.operands[image_size::address_slots(instruction.shape)];
    let given: u8 =
        registers.iter().filter_map(Operand::register).map(|register| register.dwords).sum();
    // Assembly from before there were tuples of five to seven registers uses eight.
    let is_padded = registers.len() == 1 && given == 8 && (5..8).contains(&needed);
    // The tuple that ends a full list may be longer than its one dword.
    let is_full_list = registers.len() > 1 && registers.len() == usize::from(needed);
    if given == needed || is_padded || is_full_list {
        Ok(())
    } else {
        Err(Error::new(instruction.loc, RuleError::AddressSize("dim and a16")))
    }
}

/// An atomic works on one, two or four dwords, and a gather on one component.
pub(super) fn mask(instruction: &Instruction) -> Result {
    let mask = instruction.number(Field::Dmask) & 0xf;
    // LLVM takes a sample that discards its result for an atomic.
    let discards = instruction.operands[0].value == Value::Off;
    if (instruction.is(Trait::Atomic) || discards) && !matches!(mask, 0x1 | 0x3 | 0xf) {
        return instruction.fail(Field::Dmask, RuleError::AtomicDmask);
    }
    if instruction.is(Trait::Gather) && mask.count_ones() != 1 {
        return instruction.fail(Field::Dmask, RuleError::GatherDmask);
    }
    Ok(())
}

/// The size of a ray picks its form, and `a16` must agree.
pub(super) fn ray_size(instruction: &Instruction) -> Result {
    if instruction.is(Trait::PackedRay) == instruction.flag(Field::A16) {
        Ok(())
    } else {
        Err(Error::new(instruction.loc, RuleError::AddressSize("a16")))
    }
}

/// A tensor's descriptors have no short form.
pub(super) fn full_descriptors(instruction: &Instruction) -> Result {
    if instruction.flag(Field::R128) {
        return Err(Error::new(instruction.loc, RuleError::NeedsFullDescriptor));
    }
    Ok(())
}
