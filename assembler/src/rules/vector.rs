//! Limits on a vector instruction's modifiers.

use super::{Rule, matrix, sources};
use crate::diagnostic::{MatchError, OperandError, RuleError};
use crate::isa::{Family, Field, Named, Trait, Type};
use crate::model::{Contents, File, Half, Instruction, Modifiers, Operand, SOURCES, Value};
use crate::operand::named::{DWORD, unsupported_wide_control};
use crate::syntax::{Error, Result};
use crate::target::Feature;

/// For VOP1, VOP2 and VOPC, which have no modifiers.
pub(super) const SHORT: &[Rule] = &[
    sources::lds_direct,
    sources::one_literal,
    sources::constant_bus,
    sources::aligned_tuples,
    bf16_constant,
];

pub(super) const SDWA: &[Rule] =
    &[accumulates_whole_dword, sources::lds_direct, sources::constant_bus, relative_source];

pub(super) const LONG: &[Rule] = &[
    sources::lds_direct,
    high_half_has_a_bit,
    op_sel_agrees_with_halves,
    sources::one_literal,
    sources::constant_bus,
    integer_clamp,
    op_sel,
    negated_sources_without_dpp,
    dpp,
    sources::aligned_tuples,
    no_abs_beside_carry,
    matrix::accumulator_source,
    bf16_constant,
    scale_selection,
];

pub(super) const INTERPOLATION: &[Rule] = &[op_sel_agrees_with_halves];

/// A few conversions read only low halves.
fn high_half_has_a_bit(instruction: &Instruction) -> Result {
    let is_high =
        || instruction.register(Field::Src0).is_some_and(|it| it.half == Some(Half::High));
    if instruction.is(Trait::LowHalfSource) && is_high() {
        return instruction.fail(Field::Src0, MatchError::InvalidOperand);
    }
    Ok(())
}

/// `op_sel` and a register's `.l` or `.h` set the same bit. A list of zeros says nothing.
fn op_sel_agrees_with_halves(instruction: &Instruction) -> Result {
    if !instruction.contents.has(Contents::NAMED) {
        return Ok(());
    }
    let written = instruction.list(Named::OpSel).written;
    let fields = SOURCES.into_iter().chain([Field::Vdst]);
    let is_present =
        |field: &Field| instruction.operand(*field).is_some() || instruction.is(Trait::Accumulates);
    let conflicts = |(index, field): (usize, Field)| {
        let register = instruction
            .register(field)
            .or(instruction.register(Field::Vdst).filter(|_| instruction.operand(field).is_none()));
        register
            .and_then(|register| register.half)
            .is_some_and(|half| (half == Half::High) != (written >> index & 1 == 1))
    };
    if written != 0 && fields.filter(is_present).enumerate().any(conflicts) {
        instruction.fail_at(Named::OpSel, RuleError::OpSelAgainstSuffix)
    } else {
        Ok(())
    }
}

/// The oldest GPUs clamp only floats.
fn integer_clamp(instruction: &Instruction) -> Result {
    let is_unsupported =
        instruction.is(Trait::IntegerClamp) && !instruction.target.has(Feature::IntClampInsts);
    if is_unsupported && instruction.named(Named::Clamp).and_then(Operand::get) == Some(true) {
        instruction.fail_at(Named::Clamp, OperandError::Unsupported("integer clamping"))
    } else {
        Ok(())
    }
}

/// Some instructions have fewer selections than their list has entries.
fn op_sel(instruction: &Instruction) -> Result {
    let may_be_invalid = instruction.contents.has(Contents::NAMED)
        || instruction.target.has(Feature::PackedF32ReadsOneSgpr);
    if !may_be_invalid || instruction.named(Named::OpSel).is_none() {
        return Ok(());
    }
    let (low, target) = (instruction.list(Named::OpSel).written, instruction.target);
    let is_invalid = if instruction.is(Trait::PermutesLanes) {
        low & !0b11 != 0
    } else if instruction.is(Trait::Dot) && target.has(Feature::DotWithoutOpSel) {
        low != 0 || instruction.named(Named::OpSelHi).is_some_and(|high| high.written)
    } else if instruction.is(Trait::Dot) && !instruction.is(Trait::PackedMath) {
        low & 0b11 != 0
    } else if target.has(Feature::PackedF32LimitsOpSel) {
        swaps_later_source(instruction, low)
    } else {
        target.has(Feature::PackedF32ReadsOneSgpr)
            && selects_second_sgpr(instruction, low | instruction.list(Named::OpSelHi).encoded)
    };
    if is_invalid {
        instruction.fail_at(Named::OpSel, RuleError::InvalidList("op_sel"))
    } else {
        Ok(())
    }
}

/// A sum or product may swap its second source only along with its first, and a fused one not at all.
fn swaps_later_source(instruction: &Instruction, selected: u8) -> bool {
    let is_fused = instruction.operand(Field::Src2).is_some();
    instruction.class(Field::Src0).is_some_and(|class| class.constant == Type::V2f32)
        && instruction.is(Trait::PackedMath)
        && if is_fused { selected & 0b110 != 0 } else { selected & 0b11 == 0b10 }
}

/// On newer GPUs, packed single precision reads only the first SGPR of a pair.
fn selects_second_sgpr(instruction: &Instruction, selected: u8) -> bool {
    instruction.sources().enumerate().any(|(index, (class, operand))| {
        let is_scalar = operand
            .register()
            .is_some_and(|register| sources::is_on_bus(register) && register.file != File::Ttmp);
        class.constant == Type::V2f32 && is_scalar && selected >> index & 1 == 1
    })
}

/// Only some sources of a dot or matrix product have a sign to flip.
pub(super) fn negated_sources(instruction: &Instruction) -> Result {
    let unsigned = instruction.plain_sources();
    match [Named::NegLo, Named::NegHi]
        .into_iter()
        .find(|&list| unsigned != 0 && instruction.list(list).written & unsigned != 0)
    {
        Some(list) => instruction.fail_at(list, RuleError::InvalidList(list.name())),
        None => Ok(()),
    }
}

/// Under DPP, LLVM drops such a sign instead, and a departure refuses it.
fn negated_sources_without_dpp(instruction: &Instruction) -> Result {
    if instruction.family() == Family::Vop3p { negated_sources(instruction) } else { Ok(()) }
}

/// Wide operands allow few patterns, and some GPUs move lanes only if src1 is a VGPR too.
fn dpp(instruction: &Instruction) -> Result {
    if !matches!(instruction.family(), Family::Dpp16 | Family::Dpp8) {
        return Ok(());
    }
    let control = instruction.operand(Field::DppCtrl).and_then(Operand::number);
    if let Some(error) = control.and_then(|control| unsupported_wide_control(control, instruction))
    {
        return instruction.fail(Field::DppCtrl, error);
    }
    match instruction.operand(Field::Src1).map(|operand| operand.value) {
        _ if instruction.target.has(Feature::DppSrc1Sgpr) => Ok(()),
        Some(Value::Register(register)) if !register.is_vector() => {
            instruction.fail(Field::Src1, MatchError::InvalidOperand)
        }
        Some(Value::Integer(_)) => Err(Error::new(instruction.loc, RuleError::ImmediateSrc1)),
        _ => Ok(()),
    }
}

/// The 16-bit operand reads the low half of a constant that has its value in the high half.
fn bf16_constant(instruction: &Instruction) -> Result {
    if !instruction.target.has(Feature::Bf16ConstantInHighHalf)
        || !instruction.contents.has(Contents::CONSTANT)
        || instruction.operand(Field::Src1).is_some()
    {
        return Ok(());
    }
    let is_inline = instruction.sources().any(|(class, operand)| {
        class.constant == Type::Bf16
            && operand.number().is_some()
            && instruction.literal_of(class, operand).is_none()
    });
    if is_inline && instruction.list(Named::OpSel).written & 1 == 0 {
        return instruction.fail(Field::Src0, RuleError::Bf16Constant);
    }
    Ok(())
}

/// The top bit of `scale_sel` picks blocks of 16 values, which not every GPU has.
fn scale_selection(instruction: &Instruction) -> Result {
    let target = instruction.target;
    if !target.has(Feature::NarrowScaleSel) {
        return Ok(());
    }
    // Eight values of eight bits fill two dwords.
    let has_bytes = instruction.class(Field::Src0).is_some_and(|class| class.dwords() == 2);
    let bits = 2 + u32::from(has_bytes) + u32::from(target.has(Feature::Block16CvtScaleInsts));
    let max = (1 << bits) - 1;
    if instruction.number(Field::ScaleSel) > max {
        return instruction.fail(Field::ScaleSel, RuleError::ScaleSelLimit(max));
    }
    Ok(())
}

/// m0 indexes vector registers only.
fn relative_source(instruction: &Instruction) -> Result {
    let is_vector =
        || instruction.register(Field::Src0).is_some_and(|register| register.is_vector());
    if instruction.is(Trait::RelativeSource) && !is_vector() {
        instruction.fail(Field::Src0, RuleError::NeedsVgpr)
    } else {
        Ok(())
    }
}

/// The scalar result takes the bits that would hold `abs`. A departure covers the cases that
/// LLVM misses.
fn no_abs_beside_carry(instruction: &Instruction) -> Result {
    let has_abs =
        |field| instruction.operand(field).is_some_and(|it| it.modifiers.has(Modifiers::ABS));
    if instruction.is(Trait::CarryOut)
        && instruction.target.has(Feature::DivScaleRefusesAbs)
        && (has_abs(Field::Src0) || has_abs(Field::Src2))
    {
        Err(Error::new(instruction.loc, RuleError::AbsNotAllowed("VOP3B")))
    } else {
        Ok(())
    }
}

/// The result is read as a whole, so it must be written as a whole.
pub(super) fn accumulates_whole_dword(instruction: &Instruction) -> Result {
    if instruction.is(Trait::Accumulates) && instruction.number(Field::DstSel) != DWORD {
        Err(Error::new(instruction.loc, MatchError::InvalidOperand))
    } else {
        Ok(())
    }
}
