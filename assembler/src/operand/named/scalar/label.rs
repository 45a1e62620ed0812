//! A branch's target: a label, or a distance in dwords from the next instruction.

use crate::isa::Named;
use crate::operand::named::Syntax;
use crate::operand::{Operand, Parser, Printer, Value};
use crate::syntax::{self, Error, Node, Result, fits};
use crate::target::Target;

pub(crate) static LABEL: Label = Label;

pub(crate) struct Label;

impl Syntax for Label {
    fn parse_value(&self, own: Named, parser: &mut Parser) -> Result<Option<Value>> {
        if parser.at_register() || parser.at_modifier() {
            return Ok(None);
        }
        let loc = parser.loc();
        match parser.parse_expression()? {
            syntax::Value::Constant(distance) if fits(distance, 16) => {
                Ok(Some(Value::Named(own, distance)))
            }
            syntax::Value::Constant(_) => {
                Err(Error::new(loc, "expected a 16-bit signed jump offset"))
            }
            syntax::Value::Symbolic(label)
                if matches!(parser.symbols.node(label), Node::Symbol(..)) =>
            {
                Ok(Some(Value::Symbolic(label)))
            }
            syntax::Value::Symbolic(_) => {
                Err(Error::new(loc, "expected an absolute expression or a label"))
            }
        }
    }

    fn accepts(&self, own: Named, operand: &Operand, _target: &Target) -> bool {
        operand.is(own) || matches!(operand.value, Value::Symbolic(_))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        printer.decimal(value);
    }
}
