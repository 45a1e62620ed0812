//! Where the assembler departs from LLVM, because LLVM's bytes would not say what the text says.
//!
//! These rules see only instructions that LLVM accepts. Each names its departure in
//! `isa/releases.isa`, and either refuses the instruction or notes that it is encoded otherwise.

use super::{sources, vector};
use crate::diagnostic::{ErrorKind, MatchError, RuleError};
use crate::isa::{Family, Field, Member, Named, Slot, Special, Trait, Type};
use crate::model::{BitList, CachePolicy, Contents, File, Instruction, Modifiers, Operand, Value};
use crate::operand::named::cache_flag_names;
use crate::syntax::{Cursor, Error, Loc, Result, TokenKind, fits};
use crate::target::Feature;

/// A departure, with the error if the instruction is refused.
type Finding = (Feature, Option<Error>);

type Rule = fn(&Instruction, &Cursor) -> Option<Finding>;

#[inline]
pub(super) fn check(instruction: &Instruction, cursor: &mut Cursor) -> Result {
    let rules: &[Rule] = match instruction.family() {
        Family::Sop1 if instruction.target.has(Feature::WideMessageIsCut) => {
            &[barrier_operands, literals]
        }
        Family::Sop1 => &[barrier_operands, wide_numbers, literals],
        Family::Sop2 | Family::Sopc | Family::Vop1 | Family::Vop2 | Family::Vopc | Family::Vopd => {
            &[literals]
        }
        Family::Sopk | Family::Sopp => &[wide_numbers],
        Family::Smem => &[wide_numbers, flags_without_bits],
        Family::Vop3 | Family::Vop3p | Family::Dpp16 | Family::Dpp8 => &[
            foreign_opcode,
            wide_constants,
            symbolic_class_mask,
            literals,
            abs_without_bit,
            vector_modifiers,
            vgpr_as_scalar,
            signs_without_bits,
            dropped_signs,
        ],
        Family::Sdwa => &[wide_class_mask],
        Family::Vinterp => &[abs_without_bit],
        Family::Wmma => &[negation_without_bit],
        Family::Mubuf | Family::Mtbuf | Family::Mimg => {
            &[wide_memory_fields, flags_without_bits, negated_flag, dropped_flags]
        }
        Family::Flat => &[dropped_flags],
        Family::Ds => &[negated_flag],
        Family::Exp => &[uncompressed_export],
        _ => &[],
    };
    let Some((departure, error)) = rules.iter().find_map(|rule| rule(instruction, cursor)) else {
        return Ok(());
    };
    cursor.depart(instruction.loc, departure);
    error.map_or(Ok(()), Err)
}

/// The departure that a decoded instruction's text or bytes meet.
#[inline]
pub(crate) fn departure_of_decoded(
    instruction: &Instruction,
    has_literal: bool,
) -> Option<Feature> {
    let has_abs = |operand: &Operand| operand.modifiers.has(Modifiers::ABS);
    match instruction.family() {
        Family::Mubuf | Family::Flat if has_dropped_flag(instruction) => {
            Some(Feature::ModifierIsDropped)
        }
        Family::Vop3 if has_dropped_op_sel(instruction) => Some(Feature::ModifierIsDropped),
        Family::Sop2 | Family::Vop2 | Family::Vopd
            if has_literal && has_garbled_constant(instruction) =>
        {
            Some(Feature::OwnConstantIsGarbled)
        }
        Family::Vop1 | Family::Vop3 if !has_literal && has_garbled_float(instruction) => {
            Some(Feature::InlineFloatIsGarbled)
        }
        Family::Dpp16
            if instruction.is(Trait::ReadsVcc)
                && instruction.shape.size == 8
                && instruction.target.has(Feature::AbsBarIncludesVcc)
                && instruction.operand(Field::Src1).is_some_and(has_abs) =>
        {
            Some(Feature::AbsBarIsMisplaced)
        }
        Family::Dpp16 | Family::Dpp8 if has_garbled_operand(instruction) => {
            Some(Feature::DppOperandIsGarbled)
        }
        _ => None,
    }
}

fn is_code_of_constant(operand: &Operand) -> bool {
    matches!(operand.number(), Some(128..=208 | 240..=248 | 255))
}

fn has_garbled_constant(instruction: &Instruction) -> bool {
    let mut sources = instruction.sources();
    sources.any(|(class, operand)| class.has(Member::Mandatory) && is_code_of_constant(operand))
}

/// Whether the source is a float, and LLVM knows no inline constants there.
#[inline]
fn has_garbled_float(instruction: &Instruction) -> bool {
    instruction.target.has(Feature::InlineFloatIsGarbled)
        && instruction.sources().next().is_some_and(|(class, operand)| {
            class.has(Member::NoInline)
                && matches!(class.constant, Type::F16 | Type::V2f16)
                && operand.number().is_some_and(|number| number > 64)
        })
}

/// Whether LLVM would read the DPP control as the code of a constant, or list the code of a
/// constant as its value.
fn has_garbled_operand(instruction: &Instruction) -> bool {
    let control = instruction.operand(Field::DppCtrl).or(instruction.operand(Field::Dpp8));
    let is_code = control.is_some_and(is_code_of_constant);
    let constant = instruction.operand(Field::Src1).and_then(Operand::number);
    instruction.is(Trait::GarbledDpp) && is_code
        || instruction.is(Trait::Accumulates) && constant.is_some()
}

fn refuse(departure: Feature, loc: Loc, error: impl Into<ErrorKind>) -> Option<Finding> {
    Some((departure, Some(Error::new(loc, error))))
}

/// Refuses a number that its field has no room for, at the number itself.
fn wide_number(slot: &Slot, operand: &Operand, cursor: &Cursor) -> Option<Finding> {
    let bits = slot.stored.count_ones();
    if slot.class().is_some() || fits(operand.number()?, bits) {
        return None;
    }
    let loc = match cursor.tokens().iter().position(|token| token.loc == operand.loc) {
        Some(name) if cursor.tokens()[name + 1].is(TokenKind::Colon) => {
            cursor.tokens()[name + 2].loc
        }
        _ => operand.loc,
    };
    refuse(Feature::ValueLosesBits, loc, RuleError::TooWide(bits))
}

fn wide_numbers(instruction: &Instruction, cursor: &Cursor) -> Option<Finding> {
    instruction.slots().find_map(|(slot, operand)| wide_number(slot, operand, cursor))
}

fn wide_memory_fields(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    [Field::Offset, Field::Dmask].into_iter().find_map(|field| {
        let (operand, stored) = (instruction.operand(field)?, instruction.stored_bits(field));
        if operand.number()? & !i64::from(stored) == 0 {
            return None;
        }
        let error = RuleError::Unsigned { bits: stored.count_ones(), name: field.name() };
        refuse(Feature::ValueLosesBits, operand.loc, error)
    })
}

/// The numbers of DPP and of `v_bitop3`, and `op_sel` where LLVM does not encode it.
fn vector_modifiers(instruction: &Instruction, cursor: &Cursor) -> Option<Finding> {
    let fields = [Field::RowMask, Field::BankMask, Field::Fi, Field::Bitop3];
    let written = if instruction.contents.has(Contents::NAMED) { &fields[..] } else { &[] };
    let too_wide = written.iter().find_map(|&field| {
        let position = instruction.shape.position(field)?;
        let (slot, operand) = (instruction.shape.slot(position), &instruction.operands[position]);
        // DPP8 takes any number other than 0 for 1.
        if field == Field::Fi && instruction.family() == Family::Dpp8 {
            return None;
        }
        wide_number(slot, operand, cursor)
    });
    too_wide
        .or_else(|| has_dropped_op_sel(instruction).then_some((Feature::ModifierIsDropped, None)))
}

#[inline]
fn has_dropped_op_sel(instruction: &Instruction) -> bool {
    instruction.class(Field::Src0).is_some_and(|class| class.constant == Type::Splat)
        && instruction.list(Named::OpSel).encoded != 0
}

/// LLVM checks a few constants at a greater size than it encodes.
#[inline]
fn wide_constants(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    if !instruction.contents.has(Contents::CONSTANT) {
        return None;
    }
    instruction.sources().find_map(|(class, operand)| {
        let bits = match class.constant {
            _ if class.has(Member::DwordLiteral) => 16,
            Type::V2f32 | Type::V2b32 => 32,
            _ => return None,
        };
        if fits(operand.number()?, bits) {
            return None;
        }
        refuse(Feature::ValueLosesBits, operand.loc, RuleError::TooWide(bits))
    })
}

/// The mask of a 16-bit class test has 16 bits, but LLVM takes the 32 of an inline float for it.
fn wide_class_mask(instruction: &Instruction, cursor: &Cursor) -> Option<Finding> {
    let constant = |field| instruction.class(field).map(|class| class.constant);
    if (constant(Field::Src0)?, constant(Field::Src1)?) != (Type::F16, Type::B32) {
        return None;
    }
    let mask = instruction.operand(Field::Src1)?;
    let mut written = cursor.tokens().iter().skip_while(|token| token.loc < mask.loc).take(2);
    if fits(mask.number()? as i32 as i64, 16) || written.any(|token| token.is(TokenKind::Real)) {
        return None;
    }
    refuse(Feature::ValueLosesBits, mask.loc, RuleError::TooWide(16))
}

/// LLVM takes the expression for the modifiers that the mask does not have.
fn symbolic_class_mask(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    if !instruction.is(Trait::WritesExec) {
        return None;
    }
    let (class, mask) = (instruction.class(Field::Src1)?, instruction.operand(Field::Src1)?);
    (class.has(Member::Abs) && matches!(mask.value, Value::Symbolic(_)))
        .then_some((Feature::SymbolSetsModifiers, None))
}

/// Every literal is there, whole, in a place where one may be.
#[inline]
fn literals(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    if !instruction.contents.has(Contents::CONSTANT) {
        return None;
    }
    let is_forced = |operand: &Operand| operand.modifiers.has(Modifiers::FORCED_LITERAL);
    if instruction.shape.size > 8 {
        let (_, operand) = instruction
            .sources()
            .find(|(class, operand)| instruction.literal_of(*class, operand).is_some())?;
        return refuse(Feature::LiteralIsLeftOut, operand.loc, MatchError::InvalidOperand);
    }
    instruction.operands.iter().any(is_forced).then(|| forced_literals(instruction))?
}

#[cold]
fn forced_literals(instruction: &Instruction) -> Option<Finding> {
    let target = instruction.target;
    let mut noted = None;
    for (class, operand) in instruction.sources().filter(|(class, _)| class.constant.is_64_bit()) {
        let has = |modifier| operand.modifiers.has(modifier);
        let is_misplaced = has(Modifiers::FORCED_LITERAL)
            && instruction.shape.size > 4
            && target.has(Feature::Has64BitLiterals)
            && !target.has(Feature::LitIs32Bits);
        if has(Modifiers::TOO_WIDE) && class.constant == Type::B64 && instruction.takes_literal64()
        {
            noted = Some((Feature::LiteralLosesBits, None));
        } else if has(Modifiers::TOO_WIDE) {
            return refuse(Feature::LiteralLosesBits, operand.loc, MatchError::InvalidOperand);
        } else if is_misplaced && has(Modifiers::LIT64) {
            return refuse(
                Feature::Literal64AfterTwoDwords,
                operand.loc,
                MatchError::InvalidOperand,
            );
        } else if is_misplaced {
            noted = Some((Feature::Literal64AfterTwoDwords, None));
        }
    }
    // What `lit64()` holds fits here, or it was refused above.
    let mut plain = instruction.clone();
    plain.operands.iter_mut().filter(|it| it.modifiers.has(Modifiers::LIT64)).for_each(|it| {
        it.modifiers.set(Modifiers::LIT, instruction.shape.size > 4);
        it.modifiers.set(Modifiers::LIT64, instruction.shape.size == 4);
    });
    match sources::check_literals(&plain, true) {
        Ok(()) => noted,
        Err(error) if error.kind == RuleError::SecondLiteral.into() => {
            Some((Feature::SecondLiteralIsDropped, Some(error)))
        }
        Err(error) => Some((Feature::LiteralIsLeftOut, Some(error))),
    }
}

/// A barrier is named by a number or by `m0`, and its state goes to a register.
fn barrier_operands(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    if !instruction.is(Trait::NamesBarrier) {
        return None;
    }
    let result = instruction
        .operand(Field::Sdst)
        .filter(|it| it.register().is_none_or(|register| register.code(instruction.target) > 0x7f));
    let id = instruction
        .operand(Field::Src0)
        .filter(|it| it.register().is_some_and(|register| !register.is(Special::M0)));
    refuse(Feature::OperandOfWrongKind, result.or(id)?.loc, MatchError::InvalidOperand)
}

/// The functions of scalar registers run on the vector unit, but read no VGPR.
fn vgpr_as_scalar(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let source = instruction.operand(Field::Src0)?;
    if source.register()?.file != File::Vgpr || instruction.class(Field::Src0)?.has(Member::Vgpr) {
        return None;
    }
    refuse(Feature::OperandOfWrongKind, source.loc, MatchError::InvalidOperand)
}

/// A scalar result, or the wait count of an interpolation, takes the bits that would hold `abs`.
fn abs_without_bit(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let interpolates = instruction.family() == Family::Vinterp;
    let has_carry = instruction.is(Trait::CarryOut) && instruction.operand(Field::Carry).is_some();
    if !interpolates && !has_carry {
        return None;
    }
    let operand = instruction.operands.iter().find(|it| it.modifiers.has(Modifiers::ABS))?;
    let (loc, family) =
        if interpolates { (operand.loc, "VINTERP") } else { (instruction.loc, "VOP3B") };
    refuse(Feature::ModifierHasNoBit, loc, RuleError::AbsNotAllowed(family))
}

/// Single precision has no bits to negate the high halves of A and B.
fn negation_without_bit(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let operand = instruction.operand(Field::AddendAbs)?;
    if operand.get::<BitList>()?.encoded & 0b11 == 0 {
        return None;
    }
    refuse(Feature::ModifierHasNoBit, operand.loc, RuleError::InvalidList("neg_hi"))
}

fn foreign_opcode(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    if !instruction.is(Trait::ForeignOpcode) {
        return None;
    }
    refuse(Feature::OpcodeOfOtherGpu, instruction.loc, MatchError::UnsupportedVariant("dpp"))
}

fn dropped_signs(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    Some((Feature::ModifierHasNoBit, Some(vector::negated_sources(instruction).err()?)))
}

/// The mnemonic of a signed dot product decides the bits of `neg_lo`, whatever the list says.
fn signs_without_bits(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let operand = instruction.operand(Field::MissingNegLo)?;
    if matches!(operand.get::<BitList>()?.encoded, 0 | 0b011) {
        return None;
    }
    refuse(Feature::ModifierHasNoBit, operand.loc, RuleError::InvalidList("neg_lo"))
}

fn flags_without_bits(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let field =
        if instruction.operand(Field::Cpol).is_some() { Field::Cpol } else { Field::LostCpol };
    let operand = instruction.operand(field)?;
    let unstored = u32::from(operand.get::<CachePolicy>()?.bits) & !instruction.stored_bits(field);
    let names = cache_flag_names(instruction.family(), instruction.target);
    let name = names.get(unstored.trailing_zeros() as usize)?;
    refuse(Feature::ModifierHasNoBit, operand.loc, RuleError::UnencodedFlag(name))
}

fn dropped_flags(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    has_dropped_flag(instruction).then_some((Feature::ModifierIsDropped, None))
}

/// Whether the cache policy has a flag whose bit LLVM neither sets nor decodes.
#[inline]
fn has_dropped_flag(instruction: &Instruction) -> bool {
    let has = |flag| instruction.value::<CachePolicy>(Field::Cpol).has(flag);
    let returns_to_accumulators =
        || instruction.register(Field::Vdst).is_some_and(|it| it.file == File::Agpr);
    instruction.is(Trait::LlvmDropsDlc) && has(CachePolicy::DLC)
        || instruction.is(Trait::NoScc)
            && instruction.target.has(Feature::ScopedCacheFlags)
            && has(CachePolicy::SCC)
            && returns_to_accumulators()
}

/// The flag picks the form, so it cannot be off.
fn negated_flag(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let flag = instruction.operand(Field::BufferTfe).or(instruction.operand(Field::OnlyGds))?;
    if flag.get() != Some(false) {
        return None;
    }
    refuse(Feature::NegatedFlagIsSet, flag.loc, MatchError::InvalidOperand)
}

fn uncompressed_export(instruction: &Instruction, _: &Cursor) -> Option<Finding> {
    let is_negated = instruction.operand(Field::Compr)?.written && !instruction.flag(Field::Compr);
    (is_negated && instruction.target.has(Feature::NocomprCrashes))
        .then_some((Feature::NocomprCrashes, None))
}
