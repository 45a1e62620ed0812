//! From bytes to an instruction.

use crate::diagnostic::Departure;
use crate::isa::{self, Bits, Class, Family, Field, Kind, Member, Shape, Slot, Trait};
use crate::model::{Instruction, Operand};
use crate::operand::constant::{Encoded, LITERAL64};
use crate::operand::named::{has_reserved_selection, matrix_formats};
use crate::rules;
use crate::syntax::Loc;
use crate::target::{Feature, Target};

#[derive(Clone, Debug)]
pub struct Decoded<'t> {
    pub instruction: Instruction<'t>,
    pub verdict: Verdict,
}

/// What decoding finds, beside the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many bytes the instruction took.
    pub size: usize,
    /// A field that the form does not use has a value that the hardware may act on.
    pub is_suspect: bool,
    /// Why LLVM gives other text or bytes for it, if it does.
    pub departure: Option<Departure>,
}

/// Decodes the instruction that `bytes` start with.
#[inline]
pub fn decode<'t>(target: &'t Target, bytes: &[u8]) -> Option<Decoded<'t>> {
    let mut instruction = Instruction::blank(target, Loc::UNKNOWN);
    let verdict = instruction.decode_uncached(bytes)?;
    Some(Decoded { instruction, verdict })
}

/// The fault that LLVM has with the instruction that `bytes` start with, valid or not.
#[cold]
pub fn departure_in(target: &Target, bytes: &[u8]) -> Option<Departure> {
    Instruction::blank(target, Loc::UNKNOWN).decode::<true>(bytes, decode_operand)?.departure
}

/// Adds the operand in a slot, if it is valid. A literal raises `size`.
#[inline(always)]
pub(super) fn decode_operand(
    instruction: &mut Instruction,
    slot: &Slot,
    bits: &Bits,
    size: &mut usize,
) -> Option<()> {
    let (target, start) = (instruction.target, usize::from(instruction.shape.size));
    let code = slot.read(bits);
    // Every operand that asks for a literal gets the same one.
    let literal = |wide: bool| {
        *size = (*size).max(start + if wide { 8 } else { 4 });
        let word = bits.word(start);
        Some(if wide { Encoded::Literal64(word) } else { Encoded::Literal(word as u32) })
    };
    instruction.operands.push(match slot.kind {
        Kind::Class(class) => class.decode(slot, code, literal, target).filter(|operand| {
            !(target.has(Feature::DecoderChecksOperands) && class.is_undecodable(operand, target))
        })?,
        Kind::Named(named) => named.decode(code, slot, target)?,
    });
    Some(())
}

impl Instruction<'_> {
    fn decode_uncached(&mut self, bytes: &[u8]) -> Option<Verdict> {
        self.decode::<false>(bytes, decode_operand)
    }

    /// Becomes the first form that `bytes` start with. `add_operand` does as [`decode_operand`].
    /// With `AS_LLVM`, this also gives the invalid encodings that the release fails to refuse.
    #[inline(always)]
    pub(super) fn decode<const AS_LLVM: bool>(
        &mut self,
        bytes: &[u8],
        mut add_operand: impl FnMut(&mut Instruction, &Slot, &Bits, &mut usize) -> Option<()>,
    ) -> Option<Verdict> {
        let (target, bits) = (self.target, Bits::from_bytes(bytes));
        'forms: for (form, shape) in isa::candidates(target.generation(), &bits) {
            let mut size = usize::from(shape.size);
            if (bits.head() ^ form.bits) & shape.mask != 0
                || !target.meets(form.requirement)
                || size > bytes.len()
            {
                continue;
            }
            self.reset(form, shape);
            for slot in shape.slots() {
                if add_operand(self, slot, &bits, &mut size).is_none() {
                    continue 'forms;
                }
            }
            if let verdict @ Some(_) = self.complete::<AS_LLVM>(&bits, size, bytes.len()) {
                return verdict;
            }
        }
        None
    }

    /// Lets the operands act on each other, and checks them together.
    #[inline(always)]
    fn complete<const AS_LLVM: bool>(
        &mut self,
        bits: &Bits,
        size: usize,
        available: usize,
    ) -> Option<Verdict> {
        let (target, shape) = (self.target, self.shape);
        let start = usize::from(shape.size);
        if target.has(Feature::DecoderChecksOperands) && rules::barrier_id(self).is_err()
            || size == start + 8 && has_32_bit_constant(shape)
            || self.has_stray_source(bits)
            || has_reserved_code(self, bits)
            || !shape.hooks().all(|named| named.after_decode(self))
        {
            return None;
        }
        let departure = match missed_fault(self, size, available) {
            Some(fault) if AS_LLVM && target.has(fault) => Some(fault),
            Some(_) => return None,
            None if self.is_split_by_llvm(bits) => Some(Feature::ScaledWmmaIsSplit),
            None => rules::departure_of_decoded(self, size > start),
        };
        let is_suspect = shape.is(Trait::WritesExec) && bits.head() as u8 != self.form.bits as u8;
        Some(Verdict { size, is_suspect, departure: departure.map(Departure) })
    }
}

/// Whether a field holds a code that only other GPUs or releases decode.
#[inline]
fn has_reserved_code(instruction: &Instruction, bits: &Bits) -> bool {
    const SCALAR_CODES: u32 = 0x80;
    let (shape, target) = (instruction.shape, instruction.target);
    let code = |field| shape.position(field).map_or(0, |at| shape.slot(at).read(bits));
    match shape.family {
        Family::Mubuf | Family::Mtbuf => {
            code(Field::Srsrc) >= SCALAR_CODES && !target.has(Feature::DescriptorMayBeIndex)
        }
        Family::Vop2 => {
            target.has(Feature::SharedWideLiteralIsInvalid)
                && code(Field::Src0) == LITERAL64
                && shape.slots().filter_map(Slot::class).any(|class| class.has(Member::Mandatory))
        }
        _ => false,
    }
}

/// Whether the form has a constant of its own, which a 64-bit literal cannot be.
fn has_32_bit_constant(shape: &Shape) -> bool {
    shape
        .slots()
        .filter_map(Slot::class)
        .any(|class| class.has(Member::Mandatory) && !class.constant.is_64_bit())
}

/// What makes an encoding of `size` bytes invalid, as the departure of the releases that miss it.
#[inline]
fn missed_fault(instruction: &Instruction, size: usize, available: usize) -> Option<Feature> {
    let start = usize::from(instruction.shape.size);
    if size > start {
        if size > available {
            return Some(Feature::CutOffLiteralCrashes);
        } else if start > 4 && !instruction.target.has(Feature::Vop3Literal) {
            return Some(Feature::LiteralInOldVop3Crashes);
        } else if instruction.is(Trait::NamesBarrier) {
            return Some(Feature::BarrierLiteralCrashes);
        } else if start > 4 && size == start + 8 {
            return Some(Feature::Literal64AfterTwoDwords);
        }
    }
    match instruction.family() {
        Family::Vop3 | Family::Mfma
            if instruction.target.has(Feature::DecoderNeedsAScalarTuple)
                && instruction.sources().any(lacks_scalar_tuple) =>
        {
            Some(Feature::ScalarTupleIsGarbled)
        }
        Family::Sdwa if has_reserved_selection(instruction) => Some(Feature::ReservedSdwaSelection),
        Family::Mfma if has_narrow_scalar_matrix(instruction) => Some(Feature::ScalarMatrixCrashes),
        Family::Mfma | Family::Vop1
            if instruction.target.has(Feature::MaiInsts)
                && instruction.has_operand(is_wild_accumulator) =>
        {
            Some(Feature::ScalarMatrixCrashes)
        }
        _ => None,
    }
}

/// LLVM decodes a matrix at its full size, and can narrow only vector registers down to its format.
fn has_narrow_scalar_matrix(instruction: &Instruction) -> bool {
    const FULL_DWORDS: u8 = 8;
    matrix_formats(instruction).any(|format| {
        format.dwords < FULL_DWORDS
            && instruction.register(format.matrix).is_none_or(|it| !it.is_vector())
    })
}

/// LLVM takes a constant in an accumulator's place for a register's number, and only small ones are.
fn is_wild_accumulator(class: Class, operand: &Operand, _: &Target) -> bool {
    class.has(Member::Agpr)
        && !class.has(Member::Inline)
        && operand.number().is_some_and(|number| !(0..=64).contains(&number))
}

/// Whether a source names scalar registers, of which there are no tuples of its size.
#[inline]
fn lacks_scalar_tuple((class, operand): (Class, &Operand)) -> bool {
    matches!(class.dwords(), 6 | 32) && operand.register().is_some_and(|it| !it.is_vector())
}

impl Instruction<'_> {
    /// Whether some register or constant passes the test.
    #[inline]
    pub(super) fn has_operand(&self, test: impl Fn(Class, &Operand, &Target) -> bool) -> bool {
        self.slots().any(|(slot, operand)| {
            slot.class().is_some_and(|class| test(class, operand, self.target))
        })
    }
}
