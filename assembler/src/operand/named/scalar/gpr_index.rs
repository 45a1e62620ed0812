//! Which operands of vector instructions are indexed by `m0`: `gpr_idx(SRC0,DST)`.

use crate::diagnostic::{Expected, OperandError};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};

pub(crate) static GPR_IDX: IndexedOperands = IndexedOperands;

pub(crate) struct IndexedOperands;

/// From the lowest bit up.
const MODES: [&str; 4] = ["SRC0", "SRC1", "SRC2", "DST"];

impl Syntax for IndexedOperands {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if !parser.eat_name_before("gpr_idx", TokenKind::LParen) {
            return parser.argument()?.up_to(0xf, OperandError::ImmediateTooWide(4)).map(Some);
        }
        let mut modes = 0;
        while !parser.eat(TokenKind::RParen) {
            let mut expected = Expected::IndexModeOrEnd;
            if modes != 0 {
                parser.expect(TokenKind::Comma, Expected::CommaOrClosingParenthesis)?;
                expected = Expected::IndexMode;
            }
            let bit = MODES.iter().position(|mode| parser.at_identifier(mode));
            let bit = 1 << bit.ok_or_else(|| parser.error(expected))?;
            if modes & bit != 0 {
                return Err(parser.error(OperandError::DuplicateIndexMode));
            }
            modes |= bit;
            parser.bump();
        }
        Ok(Some(modes))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value > 0xf {
            printer.hex(value as u64);
            return;
        }
        printer.text("gpr_idx(");
        let bits = (0..MODES.len()).filter(|bit| value >> bit & 1 == 1);
        for (index, bit) in bits.enumerate() {
            printer.text(if index == 0 { "" } else { "," }).text(MODES[bit]);
        }
        printer.text(")");
    }
}
