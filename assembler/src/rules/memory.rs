//! Rules that memory instructions of several families share.

use crate::diagnostic::{OperandError, RuleError};
use crate::isa::{Family, Field, Trait};
use crate::model::{File, Instruction, Operand};
use crate::syntax::{Error, Result};
use crate::target::Feature;

/// A plain offset is unsigned. Where a buffer's has 24 bits, the top one is a sign and must be clear.
pub(super) fn offset(instruction: &Instruction) -> Result {
    let is_buffer = matches!(instruction.family(), Family::Mubuf | Family::Mtbuf);
    let (bits, error) = if is_buffer && instruction.target.has(Feature::BufferOffsetBits24) {
        (23, RuleError::BufferOffset(23))
    } else {
        (16, RuleError::Unsigned { bits: 16, name: "offset" })
    };
    match instruction.number(Field::Offset) >> bits {
        0 => Ok(()),
        _ => instruction.fail(Field::Offset, error),
    }
}

/// The field has a sign bit, but on older GPUs the flat segment ignores it.
pub(super) fn flat_offset(instruction: &Instruction) -> Result {
    let offset = instruction.number(Field::Offset);
    if offset == 0 {
        return Ok(());
    }
    let bits = instruction.stored_bits(Field::Offset).count_ones() - 1;
    if !instruction.target.has(Feature::FlatInstOffsets) {
        return instruction.fail(Field::Offset, OperandError::UnsupportedModifier("flat offset"));
    }
    match (instruction.is(Trait::SignedOffset), offset >> bits) {
        (_, 0) | (true, -1) => Ok(()),
        (true, _) => instruction.fail(Field::Offset, RuleError::SignedOffset(bits + 1)),
        (false, _) => instruction.fail(Field::Offset, RuleError::Unsigned { bits, name: "offset" }),
    }
}

/// Before gfx90a, only the matrix unit reaches the accumulators.
pub(super) fn accumulators(instruction: &Instruction) -> Result {
    let mut registers = instruction.operands.iter().filter_map(Operand::register);
    if !instruction.target.has(Feature::UnifiedVectorRegisters)
        && registers.any(|register| register.file == File::Agpr)
    {
        return Err(Error::new(instruction.loc, RuleError::AccumulatorInMemory));
    }
    Ok(())
}

/// A store writes no register, so it has nowhere to say that it failed.
pub(super) fn no_status_of_store(instruction: &Instruction) -> Result {
    if instruction.is(Trait::Store) && instruction.operand(Field::BufferTfe).is_some() {
        instruction.fail(Field::BufferTfe, RuleError::TfeOnStore)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Error, Target};

    fn assemble(gpu: &str, text: &str) -> Result<Vec<u8>, String> {
        match Target::named(gpu, "").unwrap().assemble(text) {
            Ok(instruction) => Ok(instruction.bytes().to_vec()),
            Err(Error::InvalidText { column, message }) => Err(format!("{column}: {message}")),
            Err(other) => panic!("{other}"),
        }
    }

    #[test]
    fn a_modifier_without_room_is_refused() {
        let cases = [
            (
                "gfx900",
                "buffer_load_dword v1, off, s[4:7], s1 offset:4096",
                "39: expected a 12-bit unsigned offset",
            ),
            (
                "gfx900",
                "image_load v1, v2, s[0:7] dmask:0x11",
                "27: expected a 4-bit unsigned dmask",
            ),
            (
                "gfx942",
                "buffer_inv nt",
                "12: nt modifier is not supported for this instruction on this GPU",
            ),
            (
                "gfx900",
                "buffer_load_dword v[1:2], off, s[4:7], s1 notfe",
                "43: invalid operand for instruction",
            ),
        ];
        for (gpu, text, error) in cases {
            assert_eq!(assemble(gpu, text), Err(error.into()), "{text}");
        }
    }

    #[test]
    fn an_atomic_keeps_sc1_when_it_returns_to_accumulators() {
        // LLVM's bytes for the same instruction with VGPRs, and the accumulator bit.
        let bytes = assemble("gfx950", "flat_atomic_add_f64 a[0:1], v[2:3], a[4:5] sc0 sc1");
        assert_eq!(bytes.unwrap(), [0x00, 0x00, 0x3d, 0xdf, 0x02, 0x04, 0x80, 0x00]);
    }

    #[test]
    fn an_error_that_does_not_end_the_statement_still_refuses_it() {
        let result = assemble("gfx1200", "flat_load_b32 v0, v[2:3] scope:SCOPE_SE nv");
        assert_eq!(result, Err("41: nv is not supported on this GPU".into()));
    }
}
