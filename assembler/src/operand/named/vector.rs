//! Modifiers of a vector instruction's result, and its small immediate controls.

use super::Syntax;
use super::simple::{Flag, Number};
use crate::diagnostic::OperandError;
use crate::isa::{Named, Special};
use crate::model::{Keyword, Operand};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};

pub(crate) static CLAMP: Flag = Flag("clamp");
pub(crate) static OMOD: OutputScale = OutputScale;
pub(crate) static BYTE_SEL: Number = Number::up_to("byte_sel", 3);
pub(crate) static SCALE_SEL: Number = Number::up_to("scale_sel", 15);
pub(crate) static BITOP3: TruthTable = TruthTable;
pub(crate) static SPARE_VCC: SpareVcc = SpareVcc;

/// `mul:2`, `mul:4` or `div:2`.
pub(crate) struct OutputScale;

impl Syntax for OutputScale {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        matches!(byte, b'm' | b'd')
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let loc = parser.loc();
        let name = if parser.at_identifier("mul") { "mul" } else { "div" };
        match (name, parser.prefixed_number(name)?) {
            (_, None) => Ok(None),
            (_, Some(1)) => Ok(Some(0)),
            ("mul", Some(factor @ (2 | 4))) => Ok(Some(factor / 2)),
            ("div", Some(2)) => Ok(Some(3)),
            _ => {
                parser.report_and_go_on(Error::new(loc, OperandError::InvalidNumber(name)));
                Ok(Some(0))
            }
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        printer.text(["", " mul:2", " mul:4", " div:2"][value as usize & 3]);
    }
}

/// The eight results of a function of three bits.
pub(crate) struct TruthTable;

impl Syntax for TruthTable {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.prefixed_number("bitop3")
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        match value as u8 {
            0 => printer,
            table @ 1..=10 => printer.prefix("bitop3").decimal(table.into()),
            table => printer.prefix("bitop3").hex(table.into()),
        };
    }
}

/// A `vcc` that one spelling asks for, and that is neither encoded nor printed.
pub(crate) struct SpareVcc;

impl Syntax for SpareVcc {
    type Value = Keyword;

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        operand.register().is_some_and(|register| register.is(Special::Vcc) && register.dwords == 2)
    }

    fn print(&self, _value: Keyword, _printer: &mut Printer) {}
}
