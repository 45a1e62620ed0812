//! A branch's target: a label, or a distance in dwords from the next instruction.

use crate::diagnostic::Expected;
use crate::isa::Named;
use crate::model::{Operand, Value};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{self, Error, Node, Result, fits};

pub(crate) static LABEL: Label = Label;

pub(crate) struct Label;

impl Syntax for Label {
    type Value = i64;

    fn parse_operand(&self, own: Named, parser: &mut Parser) -> Result<Option<Operand>> {
        if parser.at_register() || parser.at_modifier() {
            return Ok(None);
        }
        let loc = parser.loc();
        let expected = match parser.parse_expression()? {
            syntax::Value::Constant(distance) if fits(distance, 16) => {
                return Ok(Some(Operand::named(own, distance, loc)));
            }
            syntax::Value::Symbolic(label)
                if matches!(parser.symbols.node(label), Node::Symbol(..)) =>
            {
                return Ok(Some(Operand::written(Value::Symbolic(label), loc)));
            }
            syntax::Value::Constant(_) => Expected::JumpOffset,
            syntax::Value::Symbolic(_) => Expected::ExpressionOrLabel,
        };
        parser.report_and_go_on(Error::new(loc, expected));
        Ok(Some(own.omitted(loc)))
    }

    fn accepts(&self, own: Named, operand: &Operand) -> bool {
        operand.is(own) || matches!(operand.value, Value::Symbolic(_))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        printer.decimal(value);
    }
}
