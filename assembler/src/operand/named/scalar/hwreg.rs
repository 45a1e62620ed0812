//! A run of bits in a hardware register: `hwreg(HW_REG_MODE, 4, 2)` or `{id: 1, offset: 4, size: 2}`.

use super::Argument;
use super::names::Spelling;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{self, Name};
use crate::model::{Code, HardwareRegister};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};

pub(crate) static HWREG: HwregSyntax = HwregSyntax;

pub(crate) struct HwregSyntax;

/// The register, the first bit and the number of bits, as far as they were given.
type Fields = [Option<Argument>; 3];

fn check([id, offset, size]: Fields) -> Result<HardwareRegister> {
    let id = id.map_or(Ok(0), |id| id.up_to(63, OperandError::HardwareRegisterId))?;
    let offset = offset.map_or(Ok(0), |offset| offset.up_to(31, OperandError::BitOffset))?;
    let size = size.map_or(Ok(32), |size| {
        size.require((1..=32).contains(&size.value), OperandError::BitfieldWidth)
            .map(|()| size.value)
    })?;
    Ok(HardwareRegister { id: id as u8, offset: offset as u8, size: size as u8 })
}

/// Parses what follows `hwreg(`.
fn parse_macro(parser: &mut Parser) -> Result<Fields> {
    let (id, spelling) = parser.name_or_number(&isa::HARDWARE_REGISTERS, "a register name")?;
    let mut fields = [Some(id), None, None];
    if !parser.eat(TokenKind::RParen) {
        parser.expect(TokenKind::Comma, Expected::CommaOrClosingParenthesis)?;
        fields[1] = Some(parser.argument()?);
        parser.expect(TokenKind::Comma, Expected::Comma)?;
        fields[2] = Some(parser.argument()?);
        parser.expect(TokenKind::RParen, Expected::ClosingParenthesis)?;
    }
    id.require(spelling != Spelling::ForeignName, OperandError::UnsupportedHardwareRegister)?;
    Ok(fields)
}

impl Syntax for HwregSyntax {
    type Value = HardwareRegister;

    fn parse(&self, parser: &mut Parser) -> Result<Option<HardwareRegister>> {
        if parser.eat(TokenKind::LCurly) {
            check(parser.record(["id", "offset", "size"])?)
        } else if parser.eat_name_before("hwreg", TokenKind::LParen) {
            check(parse_macro(parser)?)
        } else {
            parser
                .raw_16_bits("a hwreg macro, structured immediate")
                .map(|bits| HardwareRegister::from_code(bits as u32))
        }
        .map(Some)
    }

    fn print(&self, value: HardwareRegister, printer: &mut Printer) {
        let (id, offset, size) = (value.id.into(), value.offset.into(), value.size.into());
        printer.text("hwreg(");
        match Name::text_of(&isa::HARDWARE_REGISTERS, id, printer.target) {
            Some(name) => printer.text(name),
            None => printer.decimal(id),
        };
        if (offset, size) != (0, 32) {
            printer.text(", ").decimal(offset).text(", ").decimal(size);
        }
        printer.text(")");
    }
}
