//! The formats of numeric variables, such as `%u` and `%#.8x`.

use std::fmt;

use num_bigint::{BigInt, Sign};

use crate::cursor::Cursor;
use crate::error::Parsed;

/// The most digits that a number may have, since converting one takes quadratic time.
pub(crate) const MAX_DIGITS: usize = 65_535;
pub(crate) const TOO_LONG: &str = "the number is over the limit of 65,535 digits";
const MAX_PRECISION: u32 = MAX_DIGITS as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Conversion {
    #[default]
    Unsigned,
    Signed,
    LowerHex,
    UpperHex,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Format {
    conversion: Conversion,
    /// The least number of digits.
    precision: u32,
    has_prefix: bool,
}

impl Format {
    /// Parses a specifier such as `%#.8x`, and returns the explicit format and the fallback.
    ///
    /// A specifier without a conversion, such as `%.8`, gives no explicit format. Its precision
    /// still applies to the fallback, which is used if the expression implies no format either.
    pub fn parse(specifier: &[u8]) -> Parsed<'_, (Option<Self>, Self)> {
        const MALFORMED: &str = "invalid matching format specification in expression";
        let mut cursor = Cursor::new(specifier);
        if !cursor.skip_blanks().trim_end().eat("%") {
            return cursor.fail(MALFORMED);
        }
        let flag = cursor;
        let has_prefix = cursor.eat("#");
        let digits = cursor;
        let precision = match cursor.eat(".").then(|| cursor.number()) {
            None => 0,
            Some(Some(precision @ ..=MAX_PRECISION)) => precision,
            Some(Some(_)) => {
                return digits.fail(format!("precision is over the limit of {MAX_PRECISION}"));
            }
            Some(None) => return cursor.fail("invalid precision in format specifier"),
        };
        let conversion = match cursor.peek() {
            None => None,
            Some(b'u') => Some(Conversion::Unsigned),
            Some(b'd') => Some(Conversion::Signed),
            Some(b'x') => Some(Conversion::LowerHex),
            Some(b'X') => Some(Conversion::UpperHex),
            Some(_) => return cursor.fail("invalid format specifier in expression"),
        };
        cursor.next();
        let explicit = conversion.map(|conversion| Self { conversion, precision, has_prefix });
        if has_prefix && explicit.is_none_or(|format| format.radix() != 16) {
            return flag.fail("alternate form only supported for hex values");
        }
        if !cursor.skip_blanks().is_empty() {
            return cursor.fail(MALFORMED);
        }
        Ok((explicit, Self { precision, ..Self::default() }))
    }

    fn radix(self) -> u32 {
        match self.conversion {
            Conversion::Unsigned | Conversion::Signed => 10,
            Conversion::LowerHex | Conversion::UpperHex => 16,
        }
    }

    fn prefix(self) -> &'static str {
        if self.has_prefix { "0x" } else { "" }
    }

    /// A regex for any number in this format.
    pub fn wildcard(self) -> String {
        let (lead, letters) = match self.conversion {
            Conversion::Unsigned => ("", ""),
            Conversion::Signed => ("-?", ""),
            Conversion::LowerHex => (self.prefix(), "a-f"),
            Conversion::UpperHex => (self.prefix(), "A-F"),
        };
        match self.precision {
            0 => format!("{lead}[0-9{letters}]+"),
            least => format!("{lead}([1-9{letters}][0-9{letters}]*)?[0-9{letters}]{{{least}}}"),
        }
    }

    /// Returns `None` for a negative value in an unsigned format.
    pub fn write(self, value: &BigInt) -> Option<String> {
        let sign = match value.sign() {
            Sign::Minus if self.conversion == Conversion::Signed => "-",
            Sign::Minus => return None,
            _ => "",
        };
        let mut digits = value.magnitude().to_str_radix(self.radix());
        if self.conversion == Conversion::UpperHex {
            digits.make_ascii_uppercase();
        }
        let width = self.precision as usize;
        Some(format!("{sign}{}{digits:0>width$}", self.prefix()))
    }

    /// Reads what the wildcard, or a written value, matched. Returns `None` if that is too long.
    pub fn read(self, text: &[u8]) -> Option<BigInt> {
        let number = &text[self.prefix().len()..];
        let digits = number.strip_prefix(b"-").unwrap_or(number);
        (digits.len() <= MAX_DIGITS).then(|| BigInt::parse_bytes(number, self.radix()))?
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self.conversion {
            Conversion::Unsigned => "%u",
            Conversion::Signed => "%d",
            Conversion::LowerHex => "%x",
            Conversion::UpperHex => "%X",
        })
    }
}
