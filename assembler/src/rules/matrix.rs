//! Limits on matrix products and their accumulators.

use super::{Rule, sources, vector};
use crate::diagnostic::RuleError;
use crate::isa::{Family, Field, Trait};
use crate::model::{File, Instruction, LanePattern, Operand};
use crate::operand::named::{MATRIX_FORMATS, matrix_formats};
use crate::syntax::{Error, Result};
use crate::target::Feature;

pub(super) const MFMA: &[Rule] =
    &[no_constant_addend, sizes_fit_formats, whole_overlap, sources::aligned_tuples, blgp_spelling];

pub(super) const WMMA: &[Rule] = &[
    sources::lds_direct,
    vector::negated_sources,
    sources::aligned_tuples,
    sizes_fit_formats,
    scale_formats,
];

/// On gfx908 no scalar register reaches an accumulator.
pub(super) fn accumulator_source(instruction: &Instruction) -> Result {
    let is_accumulator =
        instruction.register(Field::Vdst).is_some_and(|result| result.file == File::Agpr);
    let is_scalar = || instruction.register(Field::Src0).is_some_and(sources::is_on_bus);
    if is_accumulator && is_scalar() && !instruction.target.has(Feature::UnifiedVectorRegisters) {
        instruction.fail(Field::Src0, RuleError::NeedsVgprOrInline)
    } else {
        Ok(())
    }
}

/// gfx908 reads a constant C wrongly.
fn no_constant_addend(instruction: &Instruction) -> Result {
    let is_constant = || instruction.operand(Field::Src2).and_then(Operand::number).is_some();
    if instruction.target.has(Feature::MfmaInlineLiteralBug) && is_constant() {
        instruction.fail(Field::Src2, RuleError::InlineAddend)
    } else {
        Ok(())
    }
}

/// Only FP4 has a choice of scale formats, and if both matrices are FP4 they must agree.
fn scale_formats(instruction: &Instruction) -> Result {
    const FP4: i64 = 4;
    if !instruction.target.has(Feature::ScaleFormatsAreChecked)
        || !instruction.is(Trait::MixedFormats)
    {
        return Ok(());
    }
    let [a, b] = [Field::MatrixAScaleFmt, Field::MatrixBScaleFmt].map(|it| instruction.number(it));
    let is_valid =
        match [Field::MatrixAFmt, Field::MatrixBFmt].map(|it| instruction.number(it) == FP4) {
            [true, true] => a == b,
            [true, false] => b == 0,
            [false, true] => a == 0,
            [false, false] => a == 0 && b == 0,
        };
    if is_valid { Ok(()) } else { instruction.fail(Field::MatrixAFmt, RuleError::ScaleFormats) }
}

/// The encoding holds only the formats of A and B, and their sizes follow.
fn sizes_fit_formats(instruction: &Instruction) -> Result {
    wrong_sizes(instruction).next().map_or(Ok(()), Err)
}

pub(super) fn wrong_sizes(instruction: &Instruction) -> impl Iterator<Item = Error> {
    matrix_formats(instruction).filter_map(|format| {
        let operand = instruction.operand(format.matrix)?;
        if operand.register()?.dwords == format.dwords {
            return None;
        }
        let name = match instruction.family() {
            Family::Mfma => format!("{} value {}", format.field.name(), format.number),
            _ => MATRIX_FORMATS[format.number as usize].into(),
        };
        Some(Error::new(operand.loc, RuleError::MatrixSize(name)))
    })
}

/// A large D is written over several passes, while C is still being read.
fn whole_overlap(instruction: &Instruction) -> Result {
    let (Some(result), Some(addend)) =
        (instruction.register(Field::Vdst), instruction.register(Field::Src2))
    else {
        return Ok(());
    };
    let is_checked = result.dwords > 4 && addend.dwords > 1 && !instruction.is(Trait::MixedFormats);
    if is_checked && result != addend && result.overlaps(addend) {
        instruction.fail(Field::Src2, RuleError::PartialOverlap)
    } else {
        Ok(())
    }
}

/// One field is either `blgp` or `neg`.
fn blgp_spelling(instruction: &Instruction) -> Result {
    let written = instruction.operand(Field::Blgp).filter(|operand| operand.written);
    let is_neg = written.and_then(Operand::get).map(|it: LanePattern| it.is_written_as_neg);
    match (is_neg, instruction.is(Trait::Negates)) {
        (Some(true), false) => instruction.fail(Field::Blgp, RuleError::WrongSpelling("neg")),
        (Some(false), true) => instruction.fail(Field::Blgp, RuleError::WrongSpelling("blgp")),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::Target;

    #[test]
    fn a_negation_without_a_bit_is_refused() {
        let target = Target::named("gfx1250", "").unwrap();
        let product = |list| {
            target.assemble(&format!(
                "v_wmma_f32_16x16x4_f32 v[4:11], v[0:1], v[2:3], v[4:11] neg_hi:{list}"
            ))
        };
        assert_eq!(
            product("[0,0,1]").unwrap().bytes(),
            [0x04, 0x04, 0x5d, 0xcc, 0x00, 0x05, 0x12, 0x1c]
        );
        for list in ["[1,0,0]", "[0,1,1]"] {
            assert_eq!(product(list).unwrap_err().to_string(), "column 57: invalid neg_hi operand");
        }
    }
}
