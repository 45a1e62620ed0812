//! What both caches keep of an operand in a listing.

use crate::instruction::encode::Encoder;
use crate::instruction::print::{Item, SEPARATOR, append_separator};
use crate::operand::{Printer, append_part};
use crate::syntax::Symbols;

/// An operand's text, and what it gives to the first two words of the encoding.
pub(super) struct Listed {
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
    pub fn anew(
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
    pub fn append(&self, separator: usize, bits: &mut [u64; 2], out: &mut Vec<u8>) {
        let text = &self.text[SEPARATOR.len().saturating_sub(separator)..];
        if let Some(block) = text.first_chunk::<{ Self::BLOCK }>() {
            append_part(block, separator + usize::from(self.length), out);
        }
        *bits = [bits[0] | self.bits[0], bits[1] | self.bits[1]];
    }
}
