//! The operand of `s_wait_event`: a number, or `{ export_ready: 1 }`.

use super::I16;
use crate::diagnostic::OperandError;
use crate::isa::Named;
use crate::model::Operand;
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};
use crate::target::{Feature, Target};

pub(crate) static EVENT: Event = Event;

pub(crate) struct Event;

/// The name of the operand's one field, and its bit.
fn field(target: &Target) -> (&'static str, u32) {
    if target.has(Feature::WaitEventIsNegated) {
        ("dont_wait_export_ready", 0)
    } else {
        ("export_ready", 1)
    }
}

impl Syntax for Event {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if !parser.target.has(Feature::WaitEventHasFields) {
            return Ok(None);
        }
        if !parser.eat(TokenKind::LCurly) {
            return parser.raw_16_bits("structured immediate").map(Some);
        }
        let (name, _) = field(parser.target);
        let [Some(flag)] = parser.record([name])? else {
            return Ok(Some(0));
        };
        // LLVM sets bit 0 even where it prints the field from bit 1, and its own tests require that.
        flag.up_to(1, OperandError::BitValue).map(Some)
    }

    fn accepts(&self, own: Named, operand: &Operand) -> bool {
        operand.is(own) || I16.accepts(own, operand)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let (name, bit) = field(printer.target);
        if value & !(1 << bit) != 0 || !printer.target.has(Feature::WaitEventHasFields) {
            return I16.print(value, printer);
        }
        printer.text("{ ").text(name).text(": ").decimal(value >> bit).text(" }");
    }
}
