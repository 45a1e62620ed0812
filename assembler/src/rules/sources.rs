//! Limits on what a vector instruction's sources may read together.

use arrayvec::ArrayVec;

use crate::diagnostic::{MatchError, OperandError, RuleError};
use crate::isa::{Class, Family, Field, MAX_OPERANDS, Member, Slot, Special, Trait, Type};
use crate::model::{Contents, File, Instruction, Modifiers, Operand, Register, SOURCES, Value};
use crate::operand::constant::{self, Encoded};
use crate::syntax::{Error, Result, fits};
use crate::target::Feature;

impl Instruction<'_> {
    /// The registers and constants that it reads and that have bits, or are a literal.
    pub(crate) fn sources(&self) -> impl Iterator<Item = (Class, &Operand)> + Clone {
        self.slots()
            .skip_while(|(slot, _)| {
                matches!(slot.field, Some(Field::Vdst | Field::Sdst | Field::Carry))
            })
            .filter_map(|(slot, operand)| {
                let class = slot.class()?;
                (slot.stored != 0 || class.has(Member::Mandatory)).then_some((class, operand))
            })
    }

    /// What a source needs after the instruction. A symbol's value equals no other.
    pub(super) fn literal_of(&self, class: Class, operand: &Operand) -> Option<Option<Encoded>> {
        match operand.value {
            Value::Symbolic(_) => Some(None),
            Value::Integer(bits) => match constant::encode(
                bits,
                operand.modifiers,
                class,
                self.takes_literal64(),
                self.target,
            ) {
                Encoded::Inline(_) => None,
                literal => Some(Some(literal)),
            },
            _ => None,
        }
    }

    /// The same, as LLVM's rules count. To them, GPUs without 16-bit instructions have no inline
    /// constants of half precision.
    fn counted_literal(&self, class: Class, operand: &Operand) -> Option<Option<Encoded>> {
        match operand.value {
            Value::Integer(bits)
                if class.constant == Type::F16 && !self.target.has(Feature::Inv2piInlineImm) =>
            {
                Some(Some(Encoded::Literal(bits as u32)))
            }
            _ => self.literal_of(class, operand),
        }
    }

    /// Whether only `lit()` or `lit64()` keeps a source from being an inline constant.
    fn is_forced_inline(&self, class: Class, operand: &Operand) -> bool {
        let unforced = Operand { modifiers: Modifiers::NONE, ..*operand };
        operand.modifiers.has(Modifiers::FORCED_LITERAL)
            && self.counted_literal(class, &unforced).is_none()
    }
}

/// LDS reaches the ALU through src0 alone, and only on older GPUs.
pub(super) fn lds_direct(instruction: &Instruction) -> Result {
    if !instruction.contents.has(Contents::SPECIAL_REGISTER) {
        return Ok(());
    }
    let is_lds = |field: &Field| {
        instruction.register(*field).is_some_and(|register| register.is(Special::SrcLdsDirect))
    };
    let target = instruction.target;
    // LLVM checks the scales of a load of scales, but not those of a scaled product.
    let only_loads_scales = instruction.operand(Field::Src0).is_none();
    let fields =
        if only_loads_scales { &[Field::ScaleSrc0, Field::ScaleSrc1][..] } else { &SOURCES };
    for field in fields.iter().copied().filter(is_lds) {
        if !target.has(Feature::LdsDirectSource) {
            return instruction.fail(field, OperandError::Unsupported("lds_direct"));
        } else if instruction.is(Trait::Reversed) || instruction.family() == Family::Sdwa {
            return instruction.fail(field, RuleError::LdsDirectInInstruction);
        } else if field != Field::Src0 {
            return instruction.fail(field, RuleError::LdsDirectBeyondSrc0);
        }
    }
    Ok(())
}

/// One literal follows an instruction. It has 64 bits only after one dword, and on older GPUs none
/// follows two dwords.
pub(super) fn one_literal(instruction: &Instruction) -> Result {
    check_literals(instruction, instruction.target.has(Feature::ForcedLiteralsAreChecked))
}

/// The same for the scalar ALU. Unless the instruction has a constant of its own, no release counts
/// an inline constant in `lit()`.
pub(super) fn one_scalar_literal(instruction: &Instruction) -> Result {
    if instruction.shape.slots().filter_map(Slot::class).any(|class| class.has(Member::Mandatory)) {
        return one_literal(instruction);
    }
    check_literals(instruction, false)
}

/// Without `counts_forced`, an inline constant is no literal even inside `lit()`.
pub(super) fn check_literals(instruction: &Instruction, counts_forced: bool) -> Result {
    if !instruction.contents.has(Contents::CONSTANT) {
        return Ok(());
    }
    let is_long = instruction.shape.size > 4;
    let mut first = None;
    let of_kind = |is_own| {
        instruction.sources().filter(move |(class, _)| class.has(Member::Mandatory) == is_own)
    };
    for (class, operand) in of_kind(false).chain(of_kind(true)) {
        let Some(literal) = instruction.counted_literal(class, operand) else {
            continue;
        };
        if !counts_forced && instruction.is_forced_inline(class, operand) {
            continue;
        }
        let loses_bits = match (operand.value, class.constant) {
            (_, constant) if class.has(Member::Mandatory) && !constant.is_64_bit() => {
                counts_forced && operand.modifiers.has(Modifiers::LIT64)
            }
            _ if instruction.takes_literal64() => false,
            // LLVM has already cut it down. A departure refuses it.
            _ if !counts_forced && operand.modifiers.has(Modifiers::TOO_WIDE) => false,
            _ if counts_forced && is_long && operand.modifiers.has(Modifiers::LIT64) => true,
            (Value::Integer(bits), Type::F64) => bits as u32 != 0 && !fits(bits, 32),
            (Value::Integer(bits), Type::B64 | Type::V2f32 | Type::V2b32) => !fits(bits, 32),
            _ => false,
        };
        if loses_bits {
            return Err(Error::new(operand.loc, MatchError::InvalidOperand));
        }
        if is_long && !instruction.target.has(Feature::Vop3Literal) {
            return Err(Error::new(operand.loc, RuleError::NoLiteral));
        }
        // A 32-bit source can share the low half of a 64-bit literal.
        let literal = literal.map(|literal| match literal {
            Encoded::Literal64(bits) => bits,
            Encoded::Literal(bits) | Encoded::Inline(bits) => bits.into(),
        });
        let (other, loc) = *first.get_or_insert((literal, operand.loc));
        if other != literal || literal.is_none() && loc != operand.loc {
            return Err(Error::new(operand.loc.max(loc), RuleError::SecondLiteral));
        }
    }
    Ok(())
}

/// Scalar registers and literals reach the vector ALU over the constant bus, which carries one
/// value, or two on newer GPUs.
pub(super) fn constant_bus(instruction: &Instruction) -> Result {
    if !instruction.contents.has(Contents::SCALAR) && !instruction.contents.has(Contents::CONSTANT)
    {
        return Ok(());
    }
    let is_wide = instruction.target.has(Feature::WideConstantBus);
    let limit = 1 + usize::from(is_wide && !instruction.is(Trait::WideShift));
    let may_use_bus = |operand: &&Operand| match operand.value {
        Value::Register(register) => !register.is_vector(),
        value => !matches!(value, Value::Named(..)),
    };
    let implicit = usize::from(instruction.is(Trait::ReadsVcc) || instruction.is(Trait::ReadsM0));
    if implicit + instruction.operands.iter().filter(may_use_bus).count() <= limit {
        return Ok(());
    }
    let lane_in_m0 = || instruction.register(Field::Src1).is_some_and(|lane| lane.is(Special::M0));
    if !is_wide && instruction.is(Trait::WritesLane) && lane_in_m0() {
        return Ok(());
    }

    let mut registers = ArrayVec::<Register, { MAX_OPERANDS + 1 }>::new();
    if instruction.is(Trait::ReadsVcc) {
        registers.push(Register::new(File::Special(Special::Vcc), 0, 2));
    } else if instruction.is(Trait::ReadsM0) {
        registers.push(Register::new(File::Special(Special::M0), 0, 1));
    }
    // One literal counts twice if it is read at two sizes.
    let has_own_constant = instruction.sources().any(|(class, _)| class.has(Member::Mandatory));
    let mut literal_sizes = u8::from(has_own_constant);
    for (class, operand) in instruction.sources().filter(|(class, _)| !class.has(Member::Mandatory))
    {
        match operand.register() {
            Some(register) if is_on_bus(register) && !registers.contains(&register) => {
                registers.push(register)
            }
            None if instruction.literal_of(class, operand).is_some() => {
                literal_sizes |= 1 << u8::from(class.constant.is_64_bit())
            }
            _ => {}
        }
        if registers.len() + literal_sizes.count_ones() as usize > limit {
            return Err(Error::new(operand.loc, RuleError::ConstantBus));
        }
    }
    Ok(())
}

/// Some GPUs read vector registers in pairs. Most classes refuse a tuple that splits one, but not
/// those that also take constants, nor the accumulators of data share instructions.
pub(super) fn aligned_tuples(instruction: &Instruction) -> Result {
    let mut registers = instruction.operands.iter().filter_map(Operand::register);
    let splits_pair = |tuple: Register| {
        tuple.is_vector() && tuple.dwords.is_multiple_of(2) && tuple.index % 2 == 1
    };
    if instruction.target.has(Feature::VgprAlign2)
        && instruction.contents.has(Contents::TUPLE)
        && registers.any(splits_pair)
    {
        return Err(Error::new(instruction.loc, RuleError::MisalignedTuple));
    }
    Ok(())
}

pub(super) fn is_on_bus(register: Register) -> bool {
    !register.is_vector() && !register.is(Special::Null) && !register.is(Special::SrcLdsDirect)
}
