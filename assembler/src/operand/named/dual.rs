//! The `:: mnemonic` between the halves of a dual-issue instruction.

use super::Syntax;
use crate::diagnostic::Expected;
use crate::isa::{Family, Field, Mnemonic, Named};
use crate::model::{Instruction, Keyword, Operand, Partner, Value};
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};
use crate::target::Feature;

pub(crate) static THEN: Then = Then;
pub(crate) static PARTNER: PartnerSyntax = PartnerSyntax;

/// The two colons.
pub(crate) struct Then;

/// The second mnemonic. The form says which it must be.
pub(crate) struct PartnerSyntax;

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
        let name = self.expect(TokenKind::Identifier, Expected::SecondMnemonic)?;

        Ok(Some([
            Operand::named(Named::Then, Keyword, first.loc),
            Operand::named(Named::Partner, Partner(Mnemonic::index_of(name.text)), name.loc),
        ]))
    }
}

impl Syntax for Then {
    type Value = Keyword;

    fn print(&self, _value: Keyword, printer: &mut Printer) {
        printer.modifier("::");
    }
}

impl Syntax for PartnerSyntax {
    type Value = Partner;

    fn print(&self, _value: Partner, printer: &mut Printer) {
        let partner = Mnemonic::at(printer.instruction().form.partner);
        printer.modifier(partner.name());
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
