//! DPP's controls: which lane each lane reads src0 from.

use std::ops::RangeInclusive;

use super::Syntax;
use super::simple::Number;
use crate::diagnostic::{Expected, OperandError, RuleError};
use crate::isa::{Named, Slot, Trait};
use crate::model::{Instruction, Operand};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::{Feature, Target};

pub(crate) static DPP_CTRL: Control = Control;
pub(crate) static DPP8: EightLanes = EightLanes;
pub(crate) static ROW_MASK: Mask = Mask("row_mask");
pub(crate) static BANK_MASK: Mask = Mask("bank_mask");
pub(crate) static BOUND_CTRL: BoundControl = BoundControl;
pub(crate) static FI: FetchInactive = FetchInactive { in_dpp8: false };
pub(crate) static DPP8_FI: FetchInactive = FetchInactive { in_dpp8: true };

/// A pattern other than `quad_perm`, which has the codes below 0x100.
struct Pattern {
    name: &'static str,
    /// The code of the first argument.
    code: i64,
    arguments: Option<RangeInclusive<i64>>,
    /// The feature that a GPU must have for it.
    needs: Feature,
}

const fn pattern(
    name: &'static str,
    code: i64,
    arguments: RangeInclusive<i64>,
    needs: Feature,
) -> Pattern {
    Pattern { name, code, arguments: Some(arguments), needs }
}

const ROW_SHARE: i64 = 0x150;

static PATTERNS: [Pattern; 14] = [
    pattern("row_shl", 0x101, 1..=15, Feature::Dpp),
    pattern("row_shr", 0x111, 1..=15, Feature::Dpp),
    pattern("row_ror", 0x121, 1..=15, Feature::Dpp),
    pattern("wave_shl", 0x130, 1..=1, Feature::DppWavefrontShifts),
    pattern("wave_rol", 0x134, 1..=1, Feature::DppWavefrontShifts),
    pattern("wave_shr", 0x138, 1..=1, Feature::DppWavefrontShifts),
    pattern("wave_ror", 0x13c, 1..=1, Feature::DppWavefrontShifts),
    Pattern { name: "row_mirror", code: 0x140, arguments: None, needs: Feature::Dpp },
    Pattern { name: "row_half_mirror", code: 0x141, arguments: None, needs: Feature::Dpp },
    pattern("row_bcast", 0x142, 15..=15, Feature::DppRowBcast),
    pattern("row_bcast", 0x143, 31..=31, Feature::DppRowBcast),
    pattern("row_newbcast", ROW_SHARE, 0..=15, Feature::DppRowNewbcast),
    pattern("row_share", ROW_SHARE, 0..=15, Feature::DppRowShare),
    pattern("row_xmask", 0x160, 0..=15, Feature::DppRowShare),
];

impl Pattern {
    fn has_code(&self, code: i64) -> bool {
        let last =
            self.arguments.as_ref().map_or(0, |arguments| arguments.end() - arguments.start());
        (self.code..=self.code + last).contains(&code)
    }
}

/// The double-precision unit can only broadcast a lane. If `control` asks it for more, gives the
/// error.
pub(crate) fn unsupported_wide_control(
    control: i64,
    instruction: &Instruction,
) -> Option<RuleError> {
    let is_limited = instruction.is(Trait::WideDpp) && instruction.target.has(Feature::Dpp64bit);
    (is_limited && control & !0xf != ROW_SHARE).then(|| {
        let shares = instruction.target.has(Feature::DppRowShare);
        RuleError::WideDppControl(if shares { "row_share" } else { "row_newbcast" })
    })
}

/// Parses `[a,b,...]`: `count` lanes of `bits` bits each.
fn parse_lanes(parser: &mut Parser, count: u32, bits: u32) -> Result<i64> {
    parser.expect(TokenKind::LBrac, Expected::LaneList)?;
    let mut lanes = 0;
    for index in 0..count {
        if index > 0 {
            parser.expect(TokenKind::Comma, Expected::Comma)?;
        }
        let (loc, lane) = (parser.loc(), parser.parse_absolute_expression()?);
        if lane >> bits != 0 {
            return Err(Error::new(loc, Expected::ValueOfBits(bits)));
        }
        lanes |= lane << (index * bits);
    }
    parser.expect(TokenKind::RBrac, Expected::ClosingBracket)?;
    Ok(lanes)
}

fn print_lanes(name: &str, lanes: i64, count: u32, bits: u32, printer: &mut Printer) {
    printer.prefix(name).list((0..count).map(|index| lanes >> (index * bits) & ((1 << bits) - 1)));
}

pub(crate) struct Control;

impl Syntax for Control {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        byte == b'q' || PATTERNS.iter().any(|pattern| pattern.name.as_bytes().starts_with(&[byte]))
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if parser.eat_identifier("quad_perm") {
            parser.expect(TokenKind::Colon, Expected::Colon)?;
            return parse_lanes(parser, 4, 2).map(Some);
        }
        let (token, target) = (parser.token(), parser.target);
        let mut named = PATTERNS
            .iter()
            .filter(|pattern| token.is_identifier(pattern.name) && target.has(pattern.needs));
        let Some(first) = named.clone().next() else {
            return Ok(None);
        };
        parser.bump();
        if first.arguments.is_none() {
            return Ok(Some(first.code));
        }
        parser.expect(TokenKind::Colon, Expected::Colon)?;
        let (loc, argument) = (parser.loc(), parser.parse_absolute_expression()?);
        let code = named.find_map(|pattern| {
            let arguments =
                pattern.arguments.as_ref().filter(|arguments| arguments.contains(&argument))?;
            Some(pattern.code + argument - arguments.start())
        });
        code.map(Some).ok_or_else(|| Error::new(loc, OperandError::InvalidChoice(first.name)))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if let Some(error) = unsupported_wide_control(value, printer.instruction()) {
            printer.text("  /* ").text(&error.to_string()).text(" */");
            return;
        }
        if value < 0x100 {
            return print_lanes("quad_perm", value, 4, 2, printer);
        }
        let mut patterns = PATTERNS.iter().filter(|pattern| pattern.has_code(value));
        if let Some(pattern) = patterns.clone().find(|pattern| printer.target.has(pattern.needs)) {
            match &pattern.arguments {
                Some(arguments) => {
                    printer.prefix(pattern.name).decimal(arguments.start() + value - pattern.code)
                }
                None => printer.modifier(pattern.name),
            };
            return;
        }
        match patterns.next().map(|pattern| (pattern.name, pattern.needs)) {
            Some((name, Feature::DppRowBcast | Feature::DppWavefrontShifts)) => printer.text(" /* ").text(name).text(" is not supported starting from GFX10 */"),
            Some((name, Feature::DppRowShare)) => printer.text(" /* ").text(name).text(" is not supported on ASICs earlier than GFX10 */"),
            Some(_) => printer.text("  /* row_newbcast/row_share is not supported on ASICs earlier than GFX90A/GFX10 */"),
            None => printer.text(" /* Invalid dpp_ctrl value */"),
        };
    }
}

pub(crate) struct EightLanes;

impl Syntax for EightLanes {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        byte == b'd'
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.eat_prefix("dpp8").then(|| parse_lanes(parser, 8, 3)).transpose()
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        print_lanes("dpp8", value, 8, 3, printer);
    }
}

/// Which rows or banks take part. All do, unless it is written.
pub(crate) struct Mask(&'static str);

impl Syntax for Mask {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        self.0.as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.prefixed_number(self.0)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        printer.prefix(self.0).signed_hex(value);
    }

    fn default(&self) -> i64 {
        0xf
    }
}

/// Makes a lane read 0 where it has no lane to read from.
pub(crate) struct BoundControl;

impl BoundControl {
    const SYNTAX: Number = Number::up_to("bound_ctrl", 1);
}

impl Syntax for BoundControl {
    type Value = i64;

    /// On older GPUs `bound_ctrl:0` names the value that is read, and so sets the bit.
    fn may_start_with(&self, byte: u8) -> bool {
        Self::SYNTAX.may_start_with(byte)
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let always_sets = !parser.target.has(Feature::BoundCtrl0IsOff);
        Ok(Self::SYNTAX.parse(parser)?.map(|value| value | i64::from(always_sets)))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        Self::SYNTAX.print(value, printer);
    }
}

/// Lets a lane read from one that is switched off.
pub(crate) struct FetchInactive {
    /// DPP8 has no bit for it, but two codes that announce its word: 0xe9 and 0xea.
    in_dpp8: bool,
}

impl Syntax for FetchInactive {
    type Value = i64;

    fn may_start_with(&self, byte: u8) -> bool {
        byte == b'f'
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.prefixed_number("fi")
    }

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        operand.is(Named::Fi) || operand.is(Named::Dpp8Fi)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value == 1 || self.in_dpp8 && value as u32 != 0 {
            printer.text(" fi:1");
        }
    }

    fn encode(&self, value: i64) -> u32 {
        if self.in_dpp8 { 1 + u32::from(value as u32 != 0) } else { value as u32 }
    }

    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<i64> {
        Some(i64::from(code) - i64::from(self.in_dpp8)).filter(|value| matches!(value, 0 | 1))
    }
}
