//! The format of a typed buffer access. Before gfx10 it is a data format and a numeric format side
//! by side. Later GPUs number the pairs that they support, and call that the unified format.

use super::Syntax;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{self, Name, Named, Slot};
use crate::model::Operand;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Loc, Result, TokenKind};
use crate::target::{Feature, Target};

pub(crate) static FORMAT: BufferFormat = BufferFormat;

pub(crate) static UNTYPED: Untyped = Untyped;

pub(crate) struct BufferFormat;

/// The format field of an untyped access on gfx12, which has no text. The hardware ignores it.
pub(crate) struct Untyped;

impl Syntax for Untyped {
    type Value = i64;

    fn print(&self, _value: i64, _printer: &mut Printer) {}

    fn default(&self) -> i64 {
        DEFAULT
    }

    /// LLVM encodes any other value again as 0.
    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<i64> {
        Some(if i64::from(code) == DEFAULT { DEFAULT } else { 0 })
    }
}

const DATA_PREFIX: &str = "BUF_DATA_FORMAT_";
const NUMERIC_PREFIX: &str = "BUF_NUM_FORMAT_";
const UNIFIED_PREFIX: &str = "BUF_FMT_";

/// The number of the default pair, both split and unified.
const DEFAULT: i64 = 1;
const MAX: i64 = 0x7f;

// Sets of numeric formats.
const UNORM: u8 = 0x01;
const NORMALIZED: u8 = 0x03;
const INTEGER: u8 = 0x30;
const FIXED: u8 = 0x3f;
const FLOAT: u8 = 0x80;

/// Each data format, with the numeric formats that it pairs with: at first, and on GPUs that have
/// fewer unified formats.
#[rustfmt::skip]
const DATA_FORMATS: [(&str, u8, u8); 16] = [
    ("INVALID",     UNORM,           UNORM),
    ("8",           FIXED,           FIXED),
    ("16",          FIXED | FLOAT,   FIXED | FLOAT),
    ("8_8",         FIXED,           FIXED),
    ("32",          INTEGER | FLOAT, INTEGER | FLOAT),
    ("16_16",       FIXED | FLOAT,   FIXED | FLOAT),
    ("10_11_11",    FIXED | FLOAT,   FLOAT),
    ("11_11_10",    FIXED | FLOAT,   FLOAT),
    ("10_10_10_2",  FIXED,           NORMALIZED | INTEGER),
    ("2_10_10_10",  FIXED,           FIXED),
    ("8_8_8_8",     FIXED,           FIXED),
    ("32_32",       INTEGER | FLOAT, INTEGER | FLOAT),
    ("16_16_16_16", FIXED | FLOAT,   FIXED | FLOAT),
    ("32_32_32",    INTEGER | FLOAT, INTEGER | FLOAT),
    ("32_32_32_32", INTEGER | FLOAT, INTEGER | FLOAT),
    ("RESERVED_15", 0,               0),
];

fn data_format_named(name: &[u8]) -> Option<usize> {
    DATA_FORMATS.iter().position(|(format, ..)| format.as_bytes() == name)
}

fn numeric_format_named(name: &[u8], target: &Target) -> Option<usize> {
    let format = isa::NUMERIC_FORMATS.iter().find(|format| format.text.as_bytes() == name)?;
    Some(format.value_on(target)? as usize)
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pair {
    data: usize,
    numeric: usize,
}

impl Pair {
    const DEFAULT: Self = Self { data: 1, numeric: 0 };
    const INVALID: Self = Self { data: 0, numeric: 0 };

    fn or_default(data: Option<usize>, numeric: Option<usize>) -> Self {
        Self {
            data: data.unwrap_or(Self::DEFAULT.data),
            numeric: numeric.unwrap_or(Self::DEFAULT.numeric),
        }
    }

    /// The pairs that have a unified format, in its order.
    fn unified(target: &Target) -> impl Iterator<Item = Self> {
        let has_fewer = target.has(Feature::FewerBufferFormats);
        DATA_FORMATS.iter().enumerate().flat_map(move |(data, &(_, all, fewer))| {
            let set = if has_fewer { fewer } else { all };
            let members = (0..8).filter(move |numeric| set >> numeric & 1 == 1);
            members.map(move |numeric| Self { data, numeric })
        })
    }

    fn from_unified_name(name: &[u8], target: &Target) -> Option<Self> {
        let name = name.strip_prefix(UNIFIED_PREFIX.as_bytes())?;
        if name == b"INVALID" {
            return Some(Self::INVALID);
        }
        let split = name.iter().rposition(|&byte| byte == b'_')?;
        let pair = Self {
            data: data_format_named(&name[..split])?,
            numeric: numeric_format_named(&name[split + 1..], target)?,
        };
        (pair != Self::INVALID && Self::unified(target).any(|other| other == pair)).then_some(pair)
    }

    fn number(self, target: &Target) -> Option<i64> {
        Some(if target.has(Feature::UnifiedBufferFormats) {
            Self::unified(target).position(|pair| pair == self)?
        } else {
            self.data | self.numeric << 4
        } as i64)
    }
}

impl Syntax for BufferFormat {
    type Value = i64;

    fn print(&self, value: i64, printer: &mut Printer) {
        if value == DEFAULT {
            return;
        }
        let (target, value) = (printer.target, value as usize);
        let names = |pair: Pair| {
            let numeric = Name::text_of(&isa::NUMERIC_FORMATS, pair.numeric as i64, target);
            (DATA_FORMATS[pair.data].0, numeric.unwrap_or_default())
        };
        printer.prefix("format");
        if target.has(Feature::UnifiedBufferFormats) {
            match Pair::unified(target).nth(value) {
                None => printer.decimal(value as i64),
                Some(Pair::INVALID) => printer.text("[BUF_FMT_INVALID]"),
                Some(pair) => {
                    let (data, numeric) = names(pair);
                    printer.text("[").text(UNIFIED_PREFIX).text(data);
                    printer.text("_").text(numeric).text("]")
                }
            };
            return;
        }
        let pair = Pair { data: value & 0xf, numeric: value >> 4 };
        let ((data, numeric), mut separator) = (names(pair), "[");
        if pair.data != Pair::DEFAULT.data {
            printer.text(separator).text(DATA_PREFIX).text(data);
            separator = ",";
        }
        if pair.numeric != Pair::DEFAULT.numeric {
            printer.text(separator).text(NUMERIC_PREFIX).text(numeric);
        }
        printer.text("]");
    }
}

impl Parser<'_, '_> {
    /// Parses the scalar offset and the format. That stands after it, or in an older syntax before.
    pub fn offset_and_format(&mut self) -> Result<bool> {
        let loc = self.loc();
        let before = self.leading_format()?;
        let second = self.loc();
        if before.is_some() && self.leading_format()?.is_some() {
            // No form takes it here.
            self.push(Operand::named(Named::Format, DEFAULT, second));
        }
        if self.at_end() {
            return Ok(true);
        }
        let Some(offset) = self.source()? else {
            return Ok(false);
        };
        self.push(offset);

        self.eat(TokenKind::Comma);
        let second = self.loc();
        let format = match (before, self.eat_prefix("format")) {
            (Some(_), true) => return Err(Error::new(second, OperandError::DuplicateFormat)),
            (None, true) => self.format_value()?,
            (before, false) => before.unwrap_or(DEFAULT),
        };
        self.push(Operand::named(Named::Format, format, loc));
        Ok(true)
    }

    fn leading_format(&mut self) -> Result<Option<i64>> {
        let format = if self.target.has(Feature::UnifiedBufferFormats) {
            self.format_number("format", MAX)?.map(|format| format as i64)
        } else {
            self.split_format_numbers()?
        };
        Ok(format.inspect(|_| _ = self.eat(TokenKind::Comma)))
    }

    fn format_number(&mut self, name: &'static str, max: i64) -> Result<Option<usize>> {
        let loc = self.loc();
        match self.prefixed_number(name)? {
            Some(number) if !(0..=max).contains(&number) => {
                Err(Error::new(loc, OperandError::OutOfRange(name)))
            }
            number => Ok(number.map(|number| number as usize)),
        }
    }

    /// Parses `dfmt:4, nfmt:7`, in any order and with either left out.
    fn split_format_numbers(&mut self) -> Result<Option<i64>> {
        let (mut data, mut numeric) = (None, None);
        for _ in 0..2 {
            if data.is_none() {
                data = self.format_number("dfmt", 15)?;
            }
            if numeric.is_none() {
                numeric = self.format_number("nfmt", 7)?;
            }
            if data.is_some() != numeric.is_some() && !self.peek(1).is(TokenKind::Comma) {
                self.eat(TokenKind::Comma);
            }
        }
        Ok(data.or(numeric).and(Pair::or_default(data, numeric).number(self.target)))
    }

    /// Parses what follows `format:`.
    fn format_value(&mut self) -> Result<i64> {
        if self.eat(TokenKind::LBrac) {
            let loc = self.loc();
            let number = self.format_names(loc)?.number(self.target);
            let number = number.ok_or_else(|| unsupported(loc))?;
            self.expect(TokenKind::RBrac, Expected::ClosingBracket)?;
            return Ok(number);
        }
        let loc = self.loc();
        match self.parse_absolute_expression()? {
            number @ 0..=MAX => Ok(number),
            _ => Err(Error::new(loc, OperandError::OutOfRange("format"))),
        }
    }

    fn format_names(&mut self, loc: Loc) -> Result<Pair> {
        if let Some(pair) = Pair::from_unified_name(self.token().text, self.target) {
            self.bump();
            return if self.target.has(Feature::UnifiedBufferFormats) {
                Ok(pair)
            } else {
                Err(Error::new(loc, OperandError::Unsupported("unified format")))
            };
        }
        let (mut data, mut numeric) = self.split_format_name()?;
        if self.eat(TokenKind::Comma) {
            let loc = self.loc();
            let second = self.split_format_name()?;
            (data, numeric) = (data.or(second.0), numeric.or(second.1));
            data.ok_or_else(|| Error::new(loc, OperandError::DuplicateNumericFormat))?;
            numeric.ok_or_else(|| Error::new(loc, OperandError::DuplicateDataFormat))?;
        }
        Ok(Pair::or_default(data, numeric))
    }

    /// Parses the name of a data format or of a numeric format, and gives the one that it is.
    fn split_format_name(&mut self) -> Result<(Option<usize>, Option<usize>)> {
        let loc = self.loc();
        let name = self.identifier(Expected::FormatName)?;
        let data = name.strip_prefix(DATA_PREFIX.as_bytes()).and_then(data_format_named);
        let numeric = name.strip_prefix(NUMERIC_PREFIX.as_bytes());
        let numeric = numeric.and_then(|name| numeric_format_named(name, self.target));
        data.or(numeric).ok_or_else(|| unsupported(loc))?;
        Ok((data, numeric))
    }
}

fn unsupported(loc: Loc) -> Error {
    Error::new(loc, OperandError::UnknownFormat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unified_formats_end_where_llvm_has_them() {
        for (gpu, last) in [("gfx1010", 77), ("gfx1100", 63)] {
            let target = Target::named(gpu, "").unwrap();
            let pair = Pair::from_unified_name(b"BUF_FMT_32_32_32_32_FLOAT", &target).unwrap();
            assert_eq!(pair.number(&target), Some(last));
            assert_eq!(Pair::unified(&target).count() as i64, last + 1);
        }
    }
}
