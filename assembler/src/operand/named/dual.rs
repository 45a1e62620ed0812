//! The `:: mnemonic` between the halves of a dual-issue instruction.

use super::Syntax;
use crate::instruction::Instruction;
use crate::isa::{Family, Field, Mnemonic, Named};
use crate::operand::{Operand, Parser, Printer, Value};
use crate::syntax::{Result, TokenKind};
use crate::target::Feature;

pub(crate) static THEN: Then = Then;
pub(crate) static PARTNER: Partner = Partner;

/// The two colons.
pub(crate) struct Then;

/// The second mnemonic. The form says which it must be.
pub(crate) struct Partner;

impl Parser<'_, '_> {
    /// Parses `:: mnemonic`, which may follow any operand on a GPU with dual issue.
    #[inline]
    pub fn second_half(&mut self) -> Result<Option<[Operand; 2]>> {
        let (first, second) = (self.token(), self.peek(1));
        let found =
            first.is(TokenKind::Colon) && second.is(TokenKind::Colon) && first.end() == second.loc;
        if !found || !self.target.has(Feature::Vopd) {
            return Ok(None);
        }
        self.bump();
        self.bump();
        let name = self.expect(TokenKind::Identifier, "expected a VOPDY instruction after ::")?;
        let mnemonic = Mnemonic::index_of(name.text).map_or(-1, i64::from);
        Ok(Some([
            Operand::written(Value::Named(Named::Then, 0), first.loc),
            Operand::written(Value::Named(Named::Partner, mnemonic), name.loc),
        ]))
    }
}

impl Syntax for Then {
    fn print(&self, _value: i64, printer: &mut Printer) {
        printer.modifier("::");
    }
}

impl Syntax for Partner {
    fn print(&self, _value: i64, printer: &mut Printer) {
        printer.modifier(Mnemonic::at(printer.instruction.form.partner).name());
    }

    /// VOPD leaves out the lowest bit of Y's result, which is the opposite of X's.
    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        if instruction.family() == Family::Vopd
            && let Some(x) = instruction.register(Field::Vdstx)
            && let Some(Operand { value: Value::Register(y), .. }) =
                instruction.operand_mut(Field::Vdsty)
        {
            y.index |= !x.index & 1;
        }
        true
    }
}
