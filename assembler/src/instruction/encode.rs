//! From an instruction to its bytes.

use crate::isa::{Bits, Kind, Slot};
use crate::model::{Instruction, Operand, Value};
use crate::operand::constant::Encoded;
use crate::syntax::Expr;
use crate::target::Feature;

/// An instruction's bytes, its literal included.
#[derive(Clone, Copy)]
pub struct Encoding {
    pub(super) bits: Bits,
    size: usize,
    /// The bytes that wait for a symbol's value. They are zero.
    pub fixup: Option<Fixup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixup {
    /// In bytes from the start of the instruction.
    pub offset: usize,
    pub kind: FixupKind,
    pub expression: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// Sixteen bits: the distance in dwords from the end of the instruction.
    Branch,
    Literal32,
    Literal64,
}

impl Encoding {
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bits.bytes()[..self.size]
    }
}

impl Instruction<'_> {
    pub fn encode(&self) -> Encoding {
        let mut encoder = Encoder::new(self);
        self.slots().for_each(|(slot, operand)| encoder.add(slot, operand));
        encoder.finish([0; 2])
    }
}

/// The operands of an instruction that are encoded so far.
pub(super) struct Encoder<'i> {
    pub instruction: &'i Instruction<'i>,
    bits: Bits,
    literal: Option<Encoded>,
    fixup: Option<Fixup>,
}

impl<'i> Encoder<'i> {
    #[inline]
    pub fn new(instruction: &'i Instruction) -> Self {
        Self { instruction, bits: Bits::from_fixed(0), literal: None, fixup: None }
    }

    #[inline(always)]
    pub fn add(&mut self, slot: &Slot, operand: &Operand) {
        let instruction = self.instruction;
        let code = match slot.kind {
            Kind::Class(class) => {
                let wide = instruction.takes_literal64();
                class.encode(operand, wide, &mut self.literal, instruction.target)
            }
            Kind::Named(_) if slot.stored == 0 => return,
            Kind::Named(named) => named.encode(operand),
        };
        slot.write(&mut self.bits, code);
        if let Value::Symbolic(expression) = operand.value {
            let size = usize::from(instruction.shape.size);
            let (offset, kind) = match (slot.kind, self.literal) {
                (Kind::Named(_), _) => (0, FixupKind::Branch),
                (_, Some(Encoded::Literal64(_))) => (size, FixupKind::Literal64),
                _ => (size, FixupKind::Literal32),
            };
            self.fixup = Some(Fixup { offset, kind, expression });
        }
    }

    /// What an operand that has been added gives to the first two words, if it is sure to give no more.
    #[inline]
    pub fn bits_alone(&self, slot: &Slot, operand: &Operand) -> Option<[u64; 2]> {
        (slot.mask.is_some() && self.literal.is_none() && self.fixup.is_none()).then(|| {
            let mut alone = Self::new(self.instruction);
            alone.add(slot, operand);
            [0, 8].map(|offset| alone.bits.word(offset))
        })
    }

    /// `others` is the sum of [`Self::bits_alone`] for the operands that were not added.
    #[inline(always)]
    pub fn finish(self, others: [u64; 2]) -> Encoding {
        let Self { instruction, mut bits, literal, fixup } = self;
        let (fixed, unused) =
            (instruction.form.bits, u64::from(instruction.unused_sources()) << 32);
        bits.merge_word(0, fixed as u64 | others[0] | unused);
        bits.merge_word(8, (fixed >> 64) as u64 | others[1]);
        let mut size = usize::from(instruction.shape.size);
        // Only a decoded instruction can ask for a literal that its form has no room for.
        let has_room = || size == 4 || size == 8 && instruction.target.has(Feature::Vop3Literal);
        let (word, length) = match literal.filter(|_| has_room()) {
            Some(Encoded::Literal(word)) => (word.into(), 4),
            Some(Encoded::Literal64(word)) => (word, 8),
            _ => (0, 0),
        };
        if length > 0 {
            bits.merge_word(size, word);
            size += length;
        }
        Encoding { bits, size, fixup }
    }
}
