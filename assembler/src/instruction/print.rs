//! From an instruction to its text.

use crate::isa::{Family, Kind, Slot, Trait};
use crate::model::{Instruction, Operand, Value};
use crate::operand::{Printer, append_part};
use crate::syntax::Symbols;
use crate::target::Feature;

pub(super) const SEPARATOR: &[u8; 2] = b", ";

/// An operand that is to be printed.
#[derive(Clone, Copy)]
pub(super) struct Item<'i> {
    pub position: usize,
    /// How much of the end of [`SEPARATOR`] comes before it.
    pub separator: usize,
    pub slot: &'static Slot,
    pub operand: &'i Operand,
}

#[inline]
pub(super) fn append_separator(length: usize, out: &mut Vec<u8>) {
    append_part(if length == SEPARATOR.len() { SEPARATOR } else { b"  " }, length, out);
}

impl Instruction<'_> {
    /// Appends the text. `symbols` holds the expressions that it was parsed with, if any.
    #[inline]
    pub fn print(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        self.print_with(out, |item, out| {
            append_separator(item.separator, out);
            Printer::new(self, symbols, out).operand(item.slot, item.operand);
        });
    }

    /// Appends the mnemonic, and leaves each operand and its separator to `print_item`.
    #[inline(always)]
    pub(super) fn print_with(
        &self,
        out: &mut Vec<u8>,
        mut print_item: impl FnMut(Item, &mut Vec<u8>),
    ) {
        if let Some((block, length)) = self.form.padded_name() {
            append_part(block, length, out);
        }
        let (block, length) = self.shape.padded_suffix();
        append_part(block, length, out);
        if self.is(Trait::ExtraSpace)
            && !(self.family() == Family::Mimg
                && self.target.has(Feature::NoSpaceBeforeAddressList))
        {
            out.push(b' ');
        }
        let mut separators = self.shape.separators;
        for (position, (slot, operand)) in self.slots().enumerate() {
            print_item(Item { position, separator: separators as usize & 3, slot, operand }, out);
            separators >>= 2;
        }
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn operand(&mut self, slot: &Slot, operand: &Operand) {
        match (slot.kind, operand.value) {
            (Kind::Class(class), _) => class.print(operand, self),
            (_, Value::Symbolic(expression)) => self.symbols.print(expression, self.out),
            (Kind::Named(named), _) => named.print(operand, self),
        }
    }
}
