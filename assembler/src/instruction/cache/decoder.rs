//! The disassembler's cache.

use super::listed::Listed;
use super::table::{Index, Key, NOWHERE, Table};
use crate::instruction::decode::{Verdict, decode_operand};
use crate::instruction::encode::{Encoder, Encoding};
use crate::isa::{Bits, MAX_OPERANDS, Slot};
use crate::model::{Instruction, Operand};
use crate::syntax::{Loc, Symbols};
use crate::target::Target;

/// What an encoding holds in one slot.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SlotBits {
    words: [u64; 2],
    slot: u16,
}

impl Key for SlotBits {
    #[inline(always)]
    fn fold(self) -> u64 {
        let bits = self.words[0] ^ self.words[1].rotate_left(17);
        (bits ^ bits >> 32) << 10 ^ u64::from(self.slot)
    }
}

/// Decodes and lists one instruction after another, and knows operands by their bits.
pub struct Decoder<'t> {
    instruction: Instruction<'t>,
    entries: Table<SlotBits, (Operand, Option<Listed>)>,
    /// The index of the entry for each of the instruction's operands.
    indices: [Index; MAX_OPERANDS],
    /// Always empty: a decoded instruction names no symbol.
    symbols: Symbols,
}

impl<'t> Decoder<'t> {
    pub fn new(target: &'t Target) -> Self {
        Self {
            instruction: Instruction::blank(target, Loc::UNKNOWN),
            entries: Table::default(),
            indices: [0; MAX_OPERANDS],
            symbols: Symbols::default(),
        }
    }

    /// As [`crate::instruction::decode`].
    #[inline(always)]
    pub fn decode(&mut self, bytes: &[u8]) -> Option<Verdict> {
        let Self { instruction, entries, indices, .. } = self;
        instruction.decode::<false>(bytes, |instruction, slot, bits, size| {
            let key = slot.mask.map(|[low, high]| SlotBits {
                words: [bits.word(0) & low, bits.word(8) & high],
                slot: slot.id,
            });
            let index = &mut indices[instruction.operands.len()];
            if let Some((known, (operand, _))) = key.and_then(|key| entries.find(key)) {
                instruction.operands.push(*operand);
                *index = known;
                return Some(());
            }
            let operand = decode_anew(instruction, slot, bits, size)?;
            let has_literal = *size > usize::from(instruction.shape.size);
            let key = key.filter(|_| !has_literal);
            *index = key.map_or(NOWHERE, |key| entries.insert(key, (operand, None)));
            Some(())
        })
    }

    /// Appends the text of the instruction that was just decoded, and encodes it again.
    #[inline(always)]
    pub fn list(&mut self, out: &mut Vec<u8>) -> Encoding {
        let Self { instruction, entries, indices, symbols } = self;
        let (mut encoder, mut bits) = (Encoder::new(instruction), [0; 2]);
        // A hook may change operands, and even the form.
        let may_have_changed = instruction.shape.hooks().next().is_some();
        instruction.print_with(out, |item, out| {
            let entry = entries.at(indices[item.position]).filter(|(key, (operand, _))| {
                key.slot == item.slot.id && (!may_have_changed || operand.is_like(item.operand))
            });
            match entry {
                Some((_, (_, Some(listed)))) => listed.append(item.separator, &mut bits, out),
                Some((_, (_, none))) => *none = Listed::anew(item, symbols, &mut encoder, out),
                None => _ = Listed::anew(item, symbols, &mut encoder, out),
            }
        });
        encoder.finish(bits)
    }
}

#[inline(never)]
fn decode_anew(
    instruction: &mut Instruction,
    slot: &Slot,
    bits: &Bits,
    size: &mut usize,
) -> Option<Operand> {
    decode_operand(instruction, slot, bits, size)?;
    instruction.operands.last().copied()
}
