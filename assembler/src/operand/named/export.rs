//! Operands of `exp`: where the data goes, and which of the four sources are sent.

use std::ops::RangeInclusive;

use super::Syntax;
use super::simple::{Flag, Keyword, Textless};
use crate::instruction::Instruction;
use crate::isa::Field;
use crate::operand::{File, Parser, Printer, Register, Value};
use crate::syntax::Result;
use crate::target::{Generation, Target};

pub(crate) static TARGET: Destination = Destination;
pub(crate) static DONE: Keyword = Keyword("done");
pub(crate) static ROW_EN: Keyword = Keyword("row_en");
pub(crate) static COMPR: Flag = Flag("compr");
pub(crate) static VM: Flag = Flag("vm");
pub(crate) static HIDDEN: Textless = Textless;
pub(crate) static VSRC: Sources = Sources;

pub(crate) struct Destination;

/// A name with several codes is followed by an index.
const DESTINATIONS: [(&str, RangeInclusive<i64>); 7] = [
    ("mrt", 0..=7),
    ("mrtz", 8..=8),
    ("null", 9..=9),
    ("pos", 12..=16),
    ("prim", 20..=20),
    ("dual_src_blend", 21..=22),
    ("param", 32..=63),
];

impl Destination {
    fn code(text: &[u8]) -> Option<i64> {
        DESTINATIONS.iter().find_map(|(name, codes)| {
            let index: u8 = match text.strip_prefix(name.as_bytes())? {
                rest if codes.start() == codes.end() => rest.is_empty().then_some(0)?,
                [b'0', _, ..] => return None,
                digits => str::from_utf8(digits).ok()?.parse().ok()?,
            };
            codes.clone().nth(index.into())
        })
    }

    fn exists_on(code: i64, target: &Target) -> bool {
        match code {
            9 | 32.. => !target.since(Generation::Gfx11),
            16 | 20 => target.since(Generation::Gfx10),
            21 | 22 => target.since(Generation::Gfx11),
            _ => true,
        }
    }
}

impl Syntax for Destination {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let target = parser.target;
        parser.word(|text| match Self::code(text) {
            Some(code) if Self::exists_on(code, target) => Ok(code),
            Some(_) => Err("exp target is not supported on this GPU"),
            None => Err("invalid exp target"),
        })
    }

    fn print(&self, code: i64, printer: &mut Printer) {
        let found = DESTINATIONS.iter().find(|(_, codes)| codes.contains(&code));
        match found.filter(|_| Self::exists_on(code, printer.target)) {
            Some((name, codes)) if codes.start() == codes.end() => printer.modifier(name),
            Some((name, codes)) => printer.modifier(name).decimal(code - codes.start()),
            None => printer.modifier("invalid_target_").decimal(code),
        };
    }
}

/// A byte for each source register. It is never written, and follows from the four that are, as
/// does the field `en`, which has a bit for each that is not `off`.
///
/// With `compr` a register holds two channels, so it is written twice and encoded once.
pub(crate) struct Sources;

/// The sources follow the target.
const FIRST_SOURCE: usize = 1;

fn channels_per_register(instruction: &Instruction) -> usize {
    1 + instruction.number(Field::Compr) as usize
}

impl Syntax for Sources {
    fn print(&self, _value: i64, _printer: &mut Printer) {}

    fn after_match(&self, _value: i64, instruction: &mut Instruction) {
        let step = channels_per_register(instruction);
        let (mut enabled, mut bytes) = (0, 0);
        for channel in 0..4 {
            let source = instruction.operands[FIRST_SOURCE + channel / step * step];
            instruction.operands[FIRST_SOURCE + channel] = source;
            if let Some(register) = source.register() {
                enabled |= 1 << channel;
                bytes |= i64::from(register.index) << (channel / step * 8);
            }
        }
        for (field, number) in [(Field::En, enabled), (Field::Vsrc, bytes)] {
            if let Some(operand) = instruction.operand_mut(field) {
                operand.value = Value::Integer(number);
            }
        }
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        let step = channels_per_register(instruction);
        let enabled = instruction.number(Field::En);
        let bytes = instruction.number(Field::Vsrc).to_le_bytes();
        for channel in 0..4 {
            instruction.operands[FIRST_SOURCE + channel].value = match enabled >> channel & 1 {
                0 => Value::Off,
                _ => Value::Register(Register::new(File::Vgpr, bytes[channel / step].into(), 1)),
            };
        }
        true
    }
}
