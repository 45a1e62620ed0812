//! A run of bits in a hardware register: `hwreg(HW_REG_MODE, 4, 2)` or `{id: 1, offset: 4, size: 2}`.

use super::Argument;
use super::names::{LATEST, Names, Spelling, name};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::Feature::{Gfx10BEncoding, Gfx940Insts};
use crate::target::Generation::*;

pub(crate) static HWREG: HardwareRegister = HardwareRegister;

pub(crate) struct HardwareRegister;

static REGISTERS: Names = Names(&[
    name("HW_REG_WAVE_MODE", 1, Gfx12..=LATEST),
    name("HW_REG_WAVE_STATUS", 2, Gfx12..=LATEST),
    name("HW_REG_WAVE_STATE_PRIV", 4, Gfx12..=LATEST),
    name("HW_REG_WAVE_GPR_ALLOC", 5, Gfx12..=LATEST),
    name("HW_REG_WAVE_LDS_ALLOC", 6, Gfx12..=LATEST),
    name("HW_REG_PERF_SNAPSHOT_DATA", 10, Gfx12..=LATEST),
    name("HW_REG_PERF_SNAPSHOT_PC_LO", 11, Gfx12..=LATEST),
    name("HW_REG_PERF_SNAPSHOT_PC_HI", 12, Gfx12..=LATEST),
    name("HW_REG_PERF_SNAPSHOT_DATA1", 15, Gfx12..=LATEST),
    name("HW_REG_PERF_SNAPSHOT_DATA2", 16, Gfx12..=LATEST),
    name("HW_REG_WAVE_EXCP_FLAG_PRIV", 17, Gfx12..=LATEST),
    name("HW_REG_WAVE_EXCP_FLAG_USER", 18, Gfx12..=LATEST),
    name("HW_REG_WAVE_TRAP_CTRL", 19, Gfx12..=LATEST),
    name("HW_REG_WAVE_SCRATCH_BASE_LO", 20, Gfx12..=LATEST),
    name("HW_REG_WAVE_SCRATCH_BASE_HI", 21, Gfx12..=LATEST),
    name("HW_REG_WAVE_HW_ID1", 23, Gfx12..=LATEST),
    name("HW_REG_WAVE_HW_ID2", 24, Gfx12..=LATEST),
    name("HW_REG_WAVE_SCHED_MODE", 26, Gfx12..=LATEST),
    name("HW_REG_IB_STS2", 28, Gfx1250..=LATEST),
    name("HW_REG_SHADER_CYCLES_LO", 29, Gfx12..=LATEST),
    name("HW_REG_SHADER_CYCLES_HI", 30, Gfx12..=LATEST),
    name("HW_REG_WAVE_DVGPR_ALLOC_LO", 31, Gfx12..=LATEST),
    name("HW_REG_WAVE_DVGPR_ALLOC_HI", 32, Gfx12..=LATEST),
    name("HW_REG_XNACK_STATE_PRIV", 33, Gfx1250..=LATEST),
    name("HW_REG_XNACK_MASK", 34, Gfx1250..=LATEST),
    // The older names, of which some live on as other spellings.
    name("HW_REG_MODE", 1, Gfx6..=LATEST),
    name("HW_REG_STATUS", 2, Gfx6..=LATEST),
    name("HW_REG_TRAPSTS", 3, Gfx6..=Gfx11),
    name("HW_REG_HW_ID", 4, Gfx6..=Gfx9),
    name("HW_REG_GPR_ALLOC", 5, Gfx6..=LATEST),
    name("HW_REG_LDS_ALLOC", 6, Gfx6..=LATEST),
    name("HW_REG_IB_STS", 7, Gfx6..=LATEST),
    name("HW_REG_SH_MEM_BASES", 15, Gfx9..=Gfx11),
    name("HW_REG_TBA_LO", 16, Gfx9..=Gfx10),
    name("HW_REG_TBA_HI", 17, Gfx9..=Gfx10),
    name("HW_REG_TMA_LO", 18, Gfx9..=Gfx10),
    name("HW_REG_TMA_HI", 19, Gfx9..=Gfx10),
    name("HW_REG_XCC_ID", 20, Gfx9..=Gfx9).with(Gfx940Insts),
    name("HW_REG_SQ_PERF_SNAPSHOT_DATA", 21, Gfx9..=Gfx9).with(Gfx940Insts),
    name("HW_REG_SQ_PERF_SNAPSHOT_DATA1", 22, Gfx9..=Gfx9).with(Gfx940Insts),
    name("HW_REG_SQ_PERF_SNAPSHOT_PC_LO", 23, Gfx9..=Gfx9).with(Gfx940Insts),
    name("HW_REG_SQ_PERF_SNAPSHOT_PC_HI", 24, Gfx9..=Gfx9).with(Gfx940Insts),
    name("HW_REG_FLAT_SCR_LO", 20, Gfx10..=Gfx11),
    name("HW_REG_FLAT_SCR_HI", 21, Gfx10..=Gfx11),
    name("HW_REG_XNACK_MASK", 22, Gfx10..=Gfx10).without(Gfx10BEncoding),
    name("HW_REG_HW_ID1", 23, Gfx10..=LATEST),
    name("HW_REG_HW_ID2", 24, Gfx10..=LATEST),
    name("HW_REG_POPS_PACKER", 25, Gfx10..=Gfx10),
    name("HW_REG_SHADER_CYCLES", 29, Gfx10..=Gfx11).with(Gfx10BEncoding),
    name("HW_REG_PERF_SNAPSHOT_PC_LO", 18, Gfx11..=Gfx11),
    name("HW_REG_PERF_SNAPSHOT_PC_HI", 19, Gfx11..=Gfx11),
    name("HW_REG_PERF_SNAPSHOT_DATA", 27, Gfx11..=Gfx11),
    name("HW_REG_HW_ID", 23, Gfx10..=Gfx10),
    name("HW_REG_STATE_PRIV", 4, Gfx12..=LATEST),
    name("HW_REG_EXCP_FLAG_PRIV", 17, Gfx12..=LATEST),
    name("HW_REG_EXCP_FLAG_USER", 18, Gfx12..=LATEST),
    name("HW_REG_TRAP_CTRL", 19, Gfx12..=LATEST),
    name("HW_REG_SCRATCH_BASE_LO", 20, Gfx12..=LATEST),
    name("HW_REG_SCRATCH_BASE_HI", 21, Gfx12..=LATEST),
    name("HW_REG_DVGPR_ALLOC_LO", 31, Gfx12..=LATEST),
    name("HW_REG_DVGPR_ALLOC_HI", 32, Gfx12..=LATEST),
]);

/// The register, the first bit and the number of bits, as far as they were given.
type Fields = [Option<Argument>; 3];

fn encode([id, offset, size]: Fields) -> Result<i64> {
    let id = id.map_or(Ok(0), |id| {
        id.up_to(63, "invalid hardware register: only 6-bit values are legal")
    })?;
    let offset = offset.map_or(Ok(0), |offset| {
        offset.up_to(31, "invalid bit offset: only 5-bit values are legal")
    })?;
    let size = size.map_or(Ok(32), |size| {
        let message = "invalid bitfield width: only values from 1 to 32 are legal";
        size.require((1..=32).contains(&size.value), message).map(|()| size.value)
    })?;
    Ok(id | offset << 6 | (size - 1) << 11)
}

/// Parses what follows `hwreg(`.
fn parse_macro(parser: &mut Parser) -> Result<Fields> {
    let (id, spelling) = REGISTERS.parse(parser, "a register name")?;
    let mut fields = [Some(id), None, None];
    if !parser.eat(TokenKind::RParen) {
        parser.expect(TokenKind::Comma, "expected a comma or a closing parenthesis")?;
        fields[1] = Some(parser.argument()?);
        parser.expect(TokenKind::Comma, "expected a comma")?;
        fields[2] = Some(parser.argument()?);
        parser.expect(TokenKind::RParen, "expected a closing parenthesis")?;
    }
    let message = "invalid hardware register: not supported on this GPU";
    id.require(spelling != Spelling::ForeignName, message)?;
    Ok(fields)
}

/// Parses what follows `{`.
fn parse_record(parser: &mut Parser) -> Result<Fields> {
    let mut fields = Fields::default();
    while !parser.eat(TokenKind::RCurly) {
        if fields.iter().any(Option::is_some) {
            parser.expect(TokenKind::Comma, "comma or closing brace expected")?;
        }
        let key = parser.expect(TokenKind::Identifier, "field name expected")?;
        parser.expect(TokenKind::Colon, "colon expected")?;
        let field = match key.text {
            b"id" => &mut fields[0],
            b"offset" => &mut fields[1],
            b"size" => &mut fields[2],
            _ => return Err(Error::new(key.loc, "unknown field")),
        };
        if field.is_some() {
            return Err(Error::new(key.loc, "duplicate field"));
        }
        *field = Some(parser.argument()?);
    }
    Ok(fields)
}

impl Syntax for HardwareRegister {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if parser.eat(TokenKind::LCurly) {
            encode(parse_record(parser)?)
        } else if parser.eat_name_before("hwreg", TokenKind::LParen) {
            encode(parse_macro(parser)?)
        } else {
            parser.raw_16_bits("a hwreg macro, structured immediate")
        }
        .map(Some)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let (id, offset, size) = (value & 63, value >> 6 & 31, (value >> 11) + 1);
        printer.text("hwreg(");
        match REGISTERS.of(id, printer.target) {
            Some(name) => printer.text(name),
            None => printer.decimal(id),
        };
        if (offset, size) != (0, 32) {
            printer.text(", ").decimal(offset).text(", ").decimal(size);
        }
        printer.text(")");
    }
}
