//! The operand of `s_delay_alu`: `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`.

use super::error_quoting;
use crate::diagnostic::{Expected, OperandError};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};

pub(crate) static DELAY: Delay = Delay;

pub(crate) struct Delay;

const DEPENDENCIES: &[&str] = &[
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_2",
    "VALU_DEP_3",
    "VALU_DEP_4",
    "TRANS32_DEP_1",
    "TRANS32_DEP_2",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_2",
    "SALU_CYCLE_3",
];
const SKIPS: &[&str] = &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];

/// Each field's name, bits and values.
const FIELDS: [(&str, i64, &[&str]); 3] = [
    ("instid0", 0x00f, DEPENDENCIES),
    ("instskip", 0x070, SKIPS),
    ("instid1", 0x780, DEPENDENCIES),
];

fn parse_field(parser: &mut Parser) -> Result<i64> {
    let field = parser.expect(TokenKind::Identifier, Expected::DelayField)?;
    parser.expect(TokenKind::LParen, Expected::LeftParenthesis)?;
    let value = parser.expect(TokenKind::Identifier, Expected::DelayValue)?;
    parser.expect(TokenKind::RParen, Expected::DelayFieldEnd)?;
    let (_, bits, values) = FIELDS
        .iter()
        .find(|(name, ..)| field.is_identifier(name))
        .ok_or_else(|| error_quoting(field, field.loc, OperandError::UnknownDelayField))?;
    let index = values
        .iter()
        .position(|name| value.is_identifier(name))
        .ok_or_else(|| error_quoting(value, value.loc, OperandError::UnknownDelayValue))?;
    Ok((index as i64) << bits.trailing_zeros())
}

impl Syntax for Delay {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if !parser.at_call() {
            return parser.parse_absolute_expression().map(Some);
        }
        let mut delay = parse_field(parser)?;
        while parser.eat(TokenKind::Pipe) {
            delay |= parse_field(parser)?;
        }
        Ok(Some(delay))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let mut separator = "";
        for (name, bits, values) in FIELDS.iter().filter(|(_, bits, _)| value & bits != 0) {
            printer.text(separator).text(name).text("(");
            match values.get((value & bits) as usize >> bits.trailing_zeros()) {
                Some(text) => printer.text(text),
                None => printer
                    .text("/* invalid ")
                    .text(name.trim_end_matches(['0', '1']))
                    .text(" value */"),
            };
            printer.text(")");
            separator = " | ";
        }
        if separator.is_empty() {
            printer.text("0");
        }
    }
}
