//! From an instruction to its text.

use super::Instruction;
use crate::isa::{Kind, Named, Slot, Trait};
use crate::operand::{Operand, Printer, Value};
use crate::syntax::Symbols;

impl Instruction<'_> {
    /// Appends the text. `symbols` holds the expressions that it was parsed with, if any.
    #[inline]
    pub fn print(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        let mut printer = Printer {
            out,
            instruction: self,
            target: self.target,
            symbols,
        };
        printer.text(self.mnemonic()).text(self.shape.suffix());
        if self.is(Trait::ExtraSpace) {
            printer.text(" ");
        }
        let mut separator = " ";
        for (slot, operand) in self.slots() {
            if !slot.modifier {
                printer.text(std::mem::replace(&mut separator, ", "));
            }
            match slot.kind {
                Kind::Named(Named::Partner) => separator = " ",
                Kind::Named(Named::ListStart) => separator = "",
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
            (Kind::Named(named), _) => named.syntax().print(operand.number().unwrap_or(0), self),
        }
    }
}
