//! Operands repeat far more than instructions do: a few hundred registers and modifiers make up
//! any program. A run therefore decodes, prints and encodes each only once for a slot.
//!
//! The caches only remember what the general code gave. Each serves one target.

mod table;

use self::table::{Index, Key, NOWHERE, Table};
use super::decode::{Verdict, decode_operand};
use super::encode::{Encoder, Encoding};
use super::print::{Item, SEPARATOR, append_separator};
use crate::isa::{Bits, MAX_OPERANDS, Slot, Special};
use crate::model::{File, Instruction, NamedValue, Operand, Value};
use crate::operand::{Printer, append_part};
use crate::syntax::{Loc, Symbols};
use crate::target::Target;

/// An operand's text, and what it gives to the first two words of the encoding.
struct Listed {
    /// It starts with [`SEPARATOR`], which `length` does not count.
    text: [u8; SEPARATOR.len() + Self::BLOCK],
    length: u8,
    bits: [u64; 2],
}

impl Listed {
    /// So many bytes are copied, whatever the length of the text and its separator.
    const BLOCK: usize = 32;

    /// Prints and encodes an operand. Gives the result, if it would be the same in any instruction.
    #[inline(never)]
    fn anew(
        Item { separator, slot, operand, .. }: Item,
        symbols: &Symbols,
        encoder: &mut Encoder,
        out: &mut Vec<u8>,
    ) -> Option<Self> {
        append_separator(separator, out);
        let start = out.len();
        let mut printer = Printer::new(encoder.instruction, symbols, out);
        printer.operand(slot, operand);
        encoder.add(slot, operand);
        if printer.has_read_instruction() {
            return None;
        }
        let bits = encoder.bits_alone(slot, operand)?;
        let (mut text, printed) = ([0; SEPARATOR.len() + Self::BLOCK], &out[start..]);
        let (before, own) = text[..Self::BLOCK].split_at_mut(SEPARATOR.len());
        before.copy_from_slice(SEPARATOR);
        own.get_mut(..printed.len())?.copy_from_slice(printed);
        Some(Self { text, length: printed.len() as u8, bits })
    }

    #[inline(always)]
    fn append(&self, separator: usize, bits: &mut [u64; 2], out: &mut Vec<u8>) {
        let text = &self.text[SEPARATOR.len().saturating_sub(separator)..];
        if let Some(block) = text.first_chunk::<{ Self::BLOCK }>() {
            append_part(block, separator + usize::from(self.length), out);
        }
        *bits = [bits[0] | self.bits[0], bits[1] | self.bits[1]];
    }
}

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

impl Key for u64 {
    #[inline(always)]
    fn fold(self) -> u64 {
        self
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

    /// As [`super::decode`].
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

/// Lists parsed instructions, and knows operands by their values.
#[derive(Default)]
pub struct Lister(Table<u64, Listed>);

impl Lister {
    /// As [`Instruction::print`] and [`Instruction::encode`] together.
    #[inline(always)]
    pub fn list(
        &mut self,
        instruction: &Instruction,
        symbols: &Symbols,
        out: &mut Vec<u8>,
    ) -> Encoding {
        let (mut encoder, mut bits) = (Encoder::new(instruction), [0; 2]);
        instruction.print_with(out, |item, out| {
            let key = key(item.slot, item.operand);
            if let Some((_, listed)) = key.and_then(|key| self.0.find(key)) {
                listed.append(item.separator, &mut bits, out);
            } else if let Some(listed) = Listed::anew(item, symbols, &mut encoder, out)
                && let Some(key) = key
            {
                self.0.insert(key, listed);
            }
        });
        encoder.finish(bits)
    }
}

/// All that the text and the bits of an operand depend on, if its value is of a simple type.
#[inline(always)]
fn key(slot: &Slot, operand: &Operand) -> Option<u64> {
    let (kind, value) = match operand.value {
        Value::Register(register) => {
            const SPECIALS: u8 = Special::ALL.len() as u8;
            let file = match register.file {
                File::Special(special) => special as u8,
                File::Sgpr => SPECIALS,
                File::Ttmp => SPECIALS + 1,
                File::Vgpr => SPECIALS + 2,
                File::Agpr => SPECIALS + 3,
            };
            let half = register.half.map_or(2, |half| half as u8);
            let index = u8::try_from(register.index).ok()?;
            (0, u32::from_le_bytes([index, register.dwords, half, file]))
        }
        Value::Integer(number) => (1, i32::try_from(number).ok()? as u32),
        Value::Named(NamedValue::Number(number)) => (2, i32::try_from(number).ok()? as u32),
        Value::Named(NamedValue::Flag(is_set)) => (3, is_set.into()),
        Value::Named(NamedValue::Keyword(_)) => (4, 0),
        Value::Off => (5, 0),
        _ => return None,
    };
    let how = u16::from_le_bytes([operand.modifiers.bits(), kind << 1 | u8::from(operand.written)]);
    Some(u64::from(how) << 48 | u64::from(value) << 16 | u64::from(slot.id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruction::decode;
    use crate::target::Release;

    /// Samples of all forms, each with some bits flipped, pass through one pair of caches.
    #[test]
    fn the_caches_change_no_result() {
        let (mut random, symbols) = (fastrand::Rng::with_seed(1), Symbols::default());
        for gpu in ["gfx803", "gfx90a", "gfx1030", "gfx1100", "gfx1250"] {
            let target = Target::for_release(Release::Llvm23, gpu, "").unwrap();
            let (mut decoder, mut lister) = (Decoder::new(&target), Lister::default());
            let samples = target.forms().into_iter().filter_map(|form| target.sample(&form, 1));
            let mut compared = 0;
            for sample in samples.map(|text| target.assemble(&text).unwrap()) {
                let mut bytes = [sample.bytes(), &random.u64(..).to_le_bytes()].concat();
                for _ in 0..8 {
                    let (verdict, plain) = (decoder.decode(&bytes), decode(&target, &bytes));
                    assert_eq!(verdict.map(|it| it.size), plain.as_ref().map(|it| it.size));
                    if let Some(plain) = plain.map(|it| it.instruction) {
                        let mut texts = [const { Vec::new() }; 3];
                        plain.print(&symbols, &mut texts[0]);
                        let by_bits = decoder.list(&mut texts[1]);
                        let by_values = lister.list(&plain, &symbols, &mut texts[2]);
                        assert_eq!([&texts[1], &texts[2]], [&texts[0]; 2], "{gpu}: {bytes:x?}");
                        assert_eq!(
                            [by_bits.bytes(), by_values.bytes()],
                            [plain.encode().bytes(); 2]
                        );
                        compared += 1;
                    }
                    bytes[random.usize(..sample.bytes().len())] ^= 1 << random.u8(..8);
                }
            }
            assert!(compared > 2000, "{gpu}");
        }
    }
}
