//! From an instruction to its text.

use crate::isa::{Family, Kind, Named, Slot, Trait};
use crate::model::{Instruction, Operand, Value};
use crate::operand::{Printer, append_part};
use crate::syntax::Symbols;
use crate::target::Feature;

impl Instruction<'_> {
    /// Appends the text. `symbols` holds the expressions that it was parsed with, if any.
    #[inline]
    pub fn print(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        let mut printer = Printer { out, instruction: self, target: self.target, symbols };
        if let Some((block, length)) = self.form.mnemonic().padded_name() {
            append_part(block, length, printer.out);
        }
        printer.text(self.shape.suffix());
        if self.is(Trait::ExtraSpace)
            && !(self.family() == Family::Mimg
                && self.target.has(Feature::NoSpaceBeforeAddressList))
        {
            printer.text(" ");
        }
        let mut separator = (b"  ", 1);
        for (slot, operand) in self.slots() {
            if !slot.modifier {
                append_part(separator.0, separator.1, printer.out);
                separator = (b", ", 2);
            }
            match slot.kind {
                Kind::Named(Named::Partner) => separator = (b"  ", 1),
                Kind::Named(Named::ListStart) => separator.1 = 0,
                _ => {}
            }
            printer.operand(slot, operand);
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
