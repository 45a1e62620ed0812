//! From an instruction to its bytes.

use crate::isa::{Bits, Kind};
use crate::model::{Instruction, Value};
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
    #[inline]
    pub fn encode(&self) -> Encoding {
        let mut bits = Bits::from_fixed(self.form.bits);
        let (mut size, wide) = (usize::from(self.shape.size), self.takes_literal64());
        let (mut literal, mut fixup) = (None, None);
        for (slot, operand) in self.slots() {
            let code = match slot.kind {
                Kind::Class(class) => class.encode(operand, wide, &mut literal, self.target),
                Kind::Named(_) if slot.stored == 0 => continue,
                Kind::Named(named) => named.encode(operand),
            };
            slot.write(&mut bits, code);
            if let Value::Symbolic(expression) = operand.value {
                let (offset, kind) = match (slot.kind, literal) {
                    (Kind::Named(_), _) => (0, FixupKind::Branch),
                    (_, Some(Encoded::Literal64(_))) => (size, FixupKind::Literal64),
                    _ => (size, FixupKind::Literal32),
                };
                fixup = Some(Fixup { offset, kind, expression });
            }
        }
        bits.merge_word(0, u64::from(self.unused_sources()) << 32);
        // Only a decoded instruction can ask for a literal that its form has no room for.
        let has_room = size == 4 || size == 8 && self.target.has(Feature::Vop3Literal);
        let (word, length) = match literal.filter(|_| has_room) {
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
