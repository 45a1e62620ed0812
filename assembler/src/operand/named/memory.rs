//! The offsets and keywords of memory instructions.

use super::Syntax;
use super::simple::{KeywordSyntax, Number, RequiredFlag, Textless};
use crate::isa::{Field, Trait};
use crate::model::Instruction;
use crate::operand::{Parser, Printer};
use crate::syntax::Result;

pub(crate) static OFFSET: Number = Number::new("offset");
pub(crate) static FLAT_OFFSET: FlatOffset = FlatOffset;

pub(crate) static IDXEN: KeywordSyntax = KeywordSyntax("idxen");
pub(crate) static OFFEN: KeywordSyntax = KeywordSyntax("offen");
pub(crate) static ADDR64: KeywordSyntax = KeywordSyntax("addr64");
pub(crate) static LDS: KeywordSyntax = KeywordSyntax("lds");
pub(crate) static BUFFER_TFE: RequiredFlag = RequiredFlag("tfe");

pub(crate) static IGNORED: Textless = Textless;

/// An offset that is signed in some segments.
pub(crate) struct FlatOffset;

impl Syntax for FlatOffset {
    type Value = i64;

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
            instruction.set(Field::Offset, offset);
        }
        true
    }
}
