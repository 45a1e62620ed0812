//! Operands of the instructions that fetch and interpolate a pixel's attributes.

use super::Syntax;
use super::simple::{Flag, Number};
use crate::diagnostic::OperandError;
use crate::model::Attribute;
use crate::operand::{Parser, Printer};
use crate::syntax::Result;

pub(crate) static ATTR: AttributeSyntax = AttributeSyntax;
pub(crate) static PARAMETER: Parameter = Parameter;
pub(crate) static HIGH: Flag = Flag("high");
pub(crate) static WAIT_EXP: Number = wait_count("wait_exp", 7);
pub(crate) static WAIT_VDST: Number = wait_count("wait_vdst", 15);
pub(crate) static WAIT_VA_VDST: Number = wait_count("wait_va_vdst", 15);
pub(crate) static WAIT_VM_VSRC: Number = wait_count("wait_vm_vsrc", 1);

const fn wait_count(name: &'static str, max: i64) -> Number {
    Number { always: true, ..Number::up_to(name, max) }
}

/// `attr12.y`.
pub(crate) struct AttributeSyntax;

const CHANNELS: [&str; 4] = [".x", ".y", ".z", ".w"];

impl AttributeSyntax {
    fn read(text: &[u8]) -> Result<Attribute, OperandError> {
        let text = text.strip_prefix(b"attr");
        let text = text.ok_or(OperandError::Attribute)?;
        let (channel, number) = (0..)
            .zip(CHANNELS)
            .find_map(|(channel, name)| Some((channel, text.strip_suffix(name.as_bytes())?)))
            .ok_or(OperandError::AttributeChannel)?;
        match str::from_utf8(number).map(str::parse::<u8>) {
            Ok(Ok(number @ ..=32)) => Ok(Attribute { number, channel }),
            Ok(Ok(_)) => Err(OperandError::AttributeOutOfBounds),
            _ => Err(OperandError::AttributeNumber),
        }
    }
}

impl Syntax for AttributeSyntax {
    type Value = Attribute;

    fn parse(&self, parser: &mut Parser) -> Result<Option<Attribute>> {
        parser.word(Self::read)
    }

    fn print(&self, value: Attribute, printer: &mut Printer) {
        printer.text("attr").decimal(value.number.into());
        printer.text(CHANNELS[usize::from(value.channel)]);
    }
}

/// Which of an attribute's three parameters `v_interp_mov_f32` reads.
pub(crate) struct Parameter;

const PARAMETERS: [&str; 3] = ["p10", "p20", "p0"];

impl Syntax for Parameter {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parser.word(|text| {
            let index = PARAMETERS.iter().position(|name| name.as_bytes() == text);
            Ok(index.ok_or(OperandError::InterpolationSlot)? as i64)
        })
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        match PARAMETERS.get(value as usize) {
            Some(name) => printer.text(name),
            None => printer.text("invalid_param_").decimal(value),
        };
    }
}
