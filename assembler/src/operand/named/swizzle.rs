//! The offset of `ds_swizzle_b32`, which says which lane each lane reads.

use super::Syntax;
use super::scalar::Argument;
use crate::diagnostic::{ErrorKind, Expected, OperandError};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::Feature;

pub(crate) static SWIZZLE: Swizzle = Swizzle;

pub(crate) struct Swizzle;

/// The top bits pick the mode. Below the first, the offset is a [`LaneMasks`].
const QUAD_PERM: i64 = 0x8000;
const ROTATE: i64 = 0xc000;
const FFT: i64 = 0xe000;

const LANE_BITS: i64 = 0x1f;

/// Lane `n` reads lane `(n & and | or) ^ xor`.
#[derive(Clone, Copy)]
struct LaneMasks {
    and: i64,
    or: i64,
    xor: i64,
}

impl LaneMasks {
    fn decode(offset: i64) -> Self {
        let [and, or, xor] = [0, 5, 10].map(|shift| offset >> shift & LANE_BITS);
        Self { and, or, xor }
    }

    fn encode(self) -> i64 {
        self.and | self.or << 5 | self.xor << 10
    }

    fn flipping(xor: i64) -> Self {
        Self { and: LANE_BITS, or: 0, xor }
    }

    /// Reads a character for each bit of the lane: `0`, `1`, `p` to preserve or `i` to invert.
    fn read(pattern: &[u8]) -> Result<Self, ErrorKind> {
        if pattern.len() != 5 {
            return Err(Expected::SwizzleMask.into());
        }
        let offset = pattern.iter().try_fold(0, |offset, character| {
            let (and, or, xor) = match character {
                b'0' => (0, 0, 0),
                b'1' => (0, 1, 0),
                b'p' => (1, 0, 0),
                b'i' => (1, 0, 1),
                _ => return Err(OperandError::SwizzleMask.into()),
            };
            Ok(offset << 1 | Self { and, or, xor }.encode())
        });
        offset.map(Self::decode)
    }

    fn print(self, printer: &mut Printer) {
        let Self { and, or, xor } = self;
        let only_flips = and == LANE_BITS && or == 0 && xor != 0;
        let group = LANE_BITS + 1 - and;
        if only_flips && xor.count_ones() == 1 {
            print_call("SWAP", [xor], printer);
        } else if only_flips && (xor + 1).count_ones() == 1 {
            print_call("REVERSE", [xor + 1], printer);
        } else if group > 1 && group.count_ones() == 1 && or < group && xor == 0 {
            print_call("BROADCAST", [group, or], printer);
        } else {
            let (if_clear, if_set) = (or ^ xor, (and | or) ^ xor);
            printer.text("swizzle(BITMASK_PERM,\"");
            for bit in (0..5).rev() {
                printer.text(match (if_clear >> bit & 1, if_set >> bit & 1) {
                    (0, 0) => "0",
                    (1, 1) => "1",
                    (0, _) => "p",
                    _ => "i",
                });
            }
            printer.text("\")");
        }
    }
}

fn print_call<const N: usize>(mode: &str, arguments: [i64; N], printer: &mut Printer) {
    printer.text("swizzle(").text(mode);
    for argument in arguments {
        printer.text(",").decimal(argument);
    }
    printer.text(")");
}

fn next_argument(parser: &mut Parser) -> Result<Argument> {
    parser.expect(TokenKind::Comma, Expected::Comma)?;
    parser.argument()
}

/// Parses the size of the groups of lanes that are reversed or broadcast in, or else swapped.
fn group_size(parser: &mut Parser, in_pairs: bool) -> Result<i64> {
    let (min, max) = if in_pairs { (1, 16) } else { (2, 32) };
    let size = next_argument(parser)?;
    size.require((min..=max).contains(&size.value), OperandError::GroupSize { min, max })?;
    let is_power = size.value.count_ones() == 1;
    size.require(is_power, OperandError::UnevenGroupSize)?;
    Ok(size.value)
}

/// Parses the mode and its arguments.
fn parse_mode(parser: &mut Parser) -> Result<i64> {
    let mode = parser.expect(TokenKind::Identifier, Expected::SwizzleMode)?;
    let is_old = !parser.target.has(Feature::SwizzleFftAndRotate);
    Ok(match mode.text {
        b"QUAD_PERM" => (0..4).try_fold(QUAD_PERM, |offset, index| -> Result<i64> {
            let lane = next_argument(parser)?.up_to(3, Expected::QuadLane)?;
            Ok(offset | lane << (2 * index))
        })?,
        b"BITMASK_PERM" => {
            parser.expect(TokenKind::Comma, Expected::Comma)?;
            let pattern = parser.expect(TokenKind::String, Expected::String)?;
            let masks = LaneMasks::read(pattern.unquoted());
            masks.map_err(|why| Error::new(pattern.loc, why))?.encode()
        }
        b"BROADCAST" => {
            let size = group_size(parser, false)?;
            let or = next_argument(parser)?.up_to(size - 1, OperandError::BroadcastLane)?;
            let and = LANE_BITS + 1 - size;
            LaneMasks { and, or, xor: 0 }.encode()
        }
        b"SWAP" => LaneMasks::flipping(group_size(parser, true)?).encode(),
        b"REVERSE" => LaneMasks::flipping(group_size(parser, false)? - 1).encode(),
        b"FFT" if is_old => return Err(parser.error(OperandError::UnsupportedSwizzle("FFT"))),
        b"FFT" => FFT | next_argument(parser)?.up_to(LANE_BITS, OperandError::FftSwizzle)?,
        b"ROTATE" if is_old => {
            return Err(parser.error(OperandError::UnsupportedSwizzle("Rotate")));
        }
        b"ROTATE" => {
            let direction = next_argument(parser)?.up_to(1, OperandError::RotateDirection)?;
            ROTATE
                | direction << 10
                | next_argument(parser)?.up_to(LANE_BITS, OperandError::RotateDistance)? << 5
        }
        _ => return Err(Error::new(mode.loc, Expected::SwizzleMode)),
    })
}

impl Syntax for Swizzle {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if !parser.eat_identifier("offset") {
            return Ok(None);
        }
        parser.expect(TokenKind::Colon, Expected::Colon)?;
        if !parser.eat_identifier("swizzle") {
            let offset = parser.argument_or("a swizzle macro")?;
            return offset.up_to(0xffff, Expected::SwizzleOffset).map(Some);
        }
        parser.expect(TokenKind::LParen, Expected::SwizzleStart)?;
        let offset = parse_mode(parser)?;
        parser.expect(TokenKind::RParen, Expected::SwizzleEnd)?;
        Ok(Some(offset))
    }

    fn print(&self, offset: i64, printer: &mut Printer) {
        if offset == 0 {
            return;
        }
        let is_new = printer.target.has(Feature::SwizzleFftAndRotate);
        printer.prefix("offset");
        match offset {
            FFT.. if is_new => print_call("FFT", [offset & LANE_BITS], printer),
            ROTATE.. if is_new => {
                print_call("ROTATE", [offset >> 10 & 1, offset >> 5 & LANE_BITS], printer);
            }
            ..QUAD_PERM => LaneMasks::decode(offset).print(printer),
            _ if offset & !0xff == QUAD_PERM => {
                print_call("QUAD_PERM", [0, 2, 4, 6].map(|at| offset >> at & 3), printer);
            }
            _ => _ = printer.decimal(offset),
        }
    }
}
