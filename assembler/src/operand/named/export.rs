//! Operands of `exp`: where the data goes, and which of the four sources are sent.

use super::Syntax;
use super::simple::{Flag, KeywordSyntax, Textless};
use crate::diagnostic::OperandError;
use crate::isa::{self, Field, Name};
use crate::model::{File, Instruction, Register, Value};
use crate::operand::{Parser, Printer};
use crate::syntax::Result;
use crate::target::Feature;

pub(crate) static TARGET: Destination = Destination;
pub(crate) static DONE: KeywordSyntax = KeywordSyntax("done");
pub(crate) static ROW_EN: KeywordSyntax = KeywordSyntax("row_en");
pub(crate) static COMPR: Flag = Flag("compr");
pub(crate) static VM: Flag = Flag("vm");
pub(crate) static HIDDEN: Textless = Textless;
pub(crate) static VSRC: Sources = Sources;

pub(crate) struct Destination;

/// What to add to a row's number, if `text` is its name or one of its names with an index.
fn index_in(name: &Name, text: &[u8]) -> Option<i64> {
    match text.strip_prefix(name.text.as_bytes())? {
        rest if name.count == 0 => rest.is_empty().then_some(0),
        [b'0', _, ..] => None,
        digits => {
            let index: u32 = str::from_utf8(digits).ok()?.parse().ok()?;
            (index < name.count).then_some(index.into())
        }
    }
}

impl Syntax for Destination {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let target = parser.target;
        parser.word(|text| {
            let found =
                isa::EXPORT_TARGETS.iter().find_map(|name| Some((name, index_in(name, text)?)));
            let (name, index) = found.ok_or(OperandError::ExportTarget)?;
            Ok(name.value_on(target).ok_or(OperandError::Unsupported("exp target"))? + index)
        })
    }

    fn print(&self, code: i64, printer: &mut Printer) {
        match Name::of(&isa::EXPORT_TARGETS, code, printer.target) {
            Some((name, _)) if name.count == 0 => printer.modifier(name.text),
            Some((name, index)) => printer.modifier(name.text).decimal(index),
            None => printer.modifier("invalid_target_").decimal(code),
        };
        if printer.target.has(Feature::CommaAfterExportTarget) {
            printer.text(",");
        }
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
    1 + usize::from(instruction.flag(Field::Compr))
}

impl Syntax for Sources {
    type Value = i64;

    fn print(&self, _value: i64, _printer: &mut Printer) {}

    fn after_match(&self, instruction: &mut Instruction) {
        let step = channels_per_register(instruction);
        let (mut enabled, mut bytes) = (0_i64, 0_i64);
        for channel in 0..4 {
            let source = instruction.operands[FIRST_SOURCE + channel / step * step];
            instruction.operands[FIRST_SOURCE + channel] = source;
            if let Some(register) = source.register() {
                enabled |= 1 << channel;
                bytes |= i64::from(register.index) << (channel / step * 8);
            }
        }
        instruction.set(Field::En, enabled);
        instruction.set(Field::Vsrc, bytes);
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
