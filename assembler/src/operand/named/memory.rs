//! The offsets and keywords of memory instructions.

use super::Syntax;
use super::simple::{Keyword, Number, Textless};
use crate::instruction::Instruction;
use crate::isa::{Field, Named, Trait};
use crate::operand::{Parser, Printer, Value};
use crate::syntax::Result;

pub(crate) static OFFSET: Number = Number::new("offset");
pub(crate) static FLAT_OFFSET: FlatOffset = FlatOffset;

pub(crate) static IDXEN: Keyword = Keyword("idxen");
pub(crate) static OFFEN: Keyword = Keyword("offen");
pub(crate) static ADDR64: Keyword = Keyword("addr64");
pub(crate) static LDS: Keyword = Keyword("lds");
pub(crate) static BUFFER_TFE: Keyword = Keyword("tfe");

pub(crate) static IGNORED: Textless = Textless;

/// An offset that is signed in some segments.
pub(crate) struct FlatOffset;

impl Syntax for FlatOffset {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        match OFFSET.parse(parser)? {
            None => parser.prefixed_number("inst_offset"),
            offset => Ok(offset),
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        OFFSET.print(value, printer);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        if instruction.is(Trait::SignedOffset) {
            let unused = 64 - instruction.stored_bits(Field::Offset).count_ones();
            let offset = instruction.number(Field::Offset) << unused >> unused;
            if let Some(operand) = instruction.operand_mut(Field::Offset) {
                operand.value = Value::Named(Named::FlatOffset, offset);
            }
        }
        true
    }
}
