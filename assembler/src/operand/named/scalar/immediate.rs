//! Plain numbers in a field of the instruction.

use std::ops::RangeInclusive;

use crate::diagnostic::{ErrorKind, Expected};
use crate::isa::{Class, Named};
use crate::model::{Modifiers, Operand, Value};
use crate::operand::named::{Syntax, plain_integer};
use crate::operand::{Parser, Printer, constant};
use crate::syntax::Result;
use crate::target::Feature;

pub(crate) static IMM: Immediate = Immediate::any(print_word);
pub(crate) static I16: Immediate = Immediate::within(-0x8000..=0xffff, print_hex);
pub(crate) static U16: Immediate = Immediate::within(0..=0xffff, print_hex);
pub(crate) static VERSION: Immediate = Immediate::within(-0x8000..=0xffff, print_version);
pub(crate) static IMM32: Word = Word;
pub(crate) static ENDPGM: ExitCode = ExitCode;

/// A bare number. One outside the range fits no form.
pub(crate) struct Immediate {
    range: RangeInclusive<i64>,
    print: fn(i64, &mut Printer),
}

impl Immediate {
    pub const fn within(range: RangeInclusive<i64>, print: fn(i64, &mut Printer)) -> Self {
        Self { range, print }
    }

    const fn any(print: fn(i64, &mut Printer)) -> Self {
        Self::within(i64::MIN..=i64::MAX, print)
    }
}

impl Syntax for Immediate {
    type Value = i64;

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        plain_integer(operand).is_some_and(|number| self.range.contains(&number))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        (self.print)(value, printer);
    }
}

/// Prints as a 32-bit source would: small numbers in decimal, and the rest in hexadecimal.
fn print_word(value: i64, printer: &mut Printer) {
    constant::print((value as i32).into(), Modifiers::NONE, Class::WORD, printer);
}

fn print_hex(value: i64, printer: &mut Printer) {
    printer.hex(value as u64 & 0xffff);
}

/// The symbols that the assembler predefines for `s_version`, and that the disassembler prints.
pub(crate) const MICROCODE_VERSIONS: [(&str, i64); 4] = [
    ("UC_VERSION_GFX7", 0),
    ("UC_VERSION_GFX10", 4),
    ("UC_VERSION_GFX11", 6),
    ("UC_VERSION_GFX12", 9),
];
pub(crate) const MICROCODE_FLAGS: [(&str, i64); 3] = [
    ("UC_VERSION_W64_BIT", 0x2000),
    ("UC_VERSION_W32_BIT", 0x4000),
    ("UC_VERSION_MDP_BIT", 0x8000),
];

fn print_version(value: i64, printer: &mut Printer) {
    if printer.instruction().operands[0].written || value & 0x1f00 != 0 {
        return print_hex(value, printer);
    }
    for _ in 1..(value >> 13).count_ones() {
        printer.text("(");
    }
    match MICROCODE_VERSIONS.iter().find(|&&(_, version)| version == value & 0xff) {
        Some((name, _)) => printer.text(name),
        None => printer.decimal(value & 0xff),
    };
    let flags = MICROCODE_FLAGS.iter().filter(|(_, bit)| value & bit != 0);
    for (index, (name, _)) in flags.enumerate() {
        printer.text(if index == 0 { "|" } else { ")|" }).text(name);
    }
}

/// A whole dword. A real is a single-precision number, as the printer has it.
pub(crate) struct Word;

impl Syntax for Word {
    type Value = i64;

    fn parse_operand(&self, _own: Named, parser: &mut Parser) -> Result<Option<Operand>> {
        let loc = parser.loc();
        let Some(mut value) = parser.source()?.map(|operand| operand.value) else {
            return Ok(None);
        };
        if let Value::Float(real) = value
            && (real as f32).is_finite()
            && real.to_bits() != 0
        {
            parser.depart(loc, Feature::RealLosesItsValue);
            value = Value::Integer((real as f32).to_bits().into());
        }
        Ok(Some(Operand::written(value, loc)))
    }

    fn accepts(&self, own: Named, operand: &Operand) -> bool {
        IMM.accepts(own, operand)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        print_word(value, printer);
    }
}

/// The number that `s_endpgm` may carry.
pub(crate) struct ExitCode;

impl Syntax for ExitCode {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        match parser.argument() {
            Ok(code) => code.up_to(0xffff, Expected::ValueOfBits(16)).map(Some),
            Err(error) if matches!(error.kind, ErrorKind::MalformedToken(_)) => Err(error),
            Err(error) => {
                parser.report_and_go_on(error);
                Ok(Some(0))
            }
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value != 0 {
            printer.text(" ").decimal(value);
        }
    }
}
