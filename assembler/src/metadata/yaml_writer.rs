//! Writes a document as YAML, laid out and quoted as LLVM does it.

use std::fmt::Write;
use std::mem::discriminant;

use super::document::{Document, Real, Scalar};

/// Values start this many columns after their key does.
const KEY_WIDTH: usize = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Radix {
    Decimal,
    Hexadecimal,
}

impl Document {
    /// The document between `---` and `...`, with unsigned integers in this radix.
    pub fn to_yaml(&self, radix: Radix) -> String {
        let mut writer = Writer { out: "---\n".to_owned(), radix };
        writer.block(self, 0);
        writer.out + "...\n"
    }
}

struct Writer {
    out: String,
    radix: Radix,
}

impl Writer {
    /// Writes whole lines, of which the first is indented already.
    fn block(&mut self, document: &Document, indent: usize) {
        match document {
            Document::Scalar(scalar) => self.scalar(scalar),
            Document::Array(items) if items.is_empty() => self.out += "[]\n",
            Document::Map(map) if map.is_empty() => self.out += "{}\n",
            Document::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.spaces(if index == 0 { 0 } else { indent });
                    self.out += "- ";
                    self.block(item, indent + 2);
                }
            }
            Document::Map(map) => {
                for (index, (key, value)) in map.iter().enumerate() {
                    self.spaces(if index == 0 { 0 } else { indent });
                    self.entry(key, value, indent);
                }
            }
        }
    }

    fn entry(&mut self, key: &Scalar, value: &Document, indent: usize) {
        let key = self.text_of(key);
        self.quoted(&key, false);
        self.out.push(':');
        let is_nested = match value {
            Document::Scalar(_) => false,
            Document::Array(items) => !items.is_empty(),
            Document::Map(map) => !map.is_empty(),
        };
        if is_nested {
            self.out.push('\n');
            self.spaces(indent + 2);
        } else {
            self.spaces(KEY_WIDTH.saturating_sub(key.len() + 1).max(1));
        }
        self.block(value, indent + 2);
    }

    fn spaces(&mut self, count: usize) {
        self.out.extend(std::iter::repeat_n(' ', count));
    }

    fn text_of(&self, scalar: &Scalar) -> String {
        match *scalar {
            Scalar::Unsigned(value @ 1..) if self.radix == Radix::Hexadecimal => {
                format!("{value:#x}")
            }
            Scalar::Unsigned(value) => value.to_string(),
            Scalar::Signed(value) => value.to_string(),
            Scalar::Nil => String::new(),
            Scalar::Boolean(value) => value.to_string(),
            Scalar::Float(Real(value)) => match format!("{value:.6e}").split_once('e') {
                Some((digits, exponent)) => {
                    format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or(0))
                }
                None if value.is_nan() => "nan".to_owned(),
                None => value.to_string().to_uppercase(),
            },
            Scalar::Text(ref text) => text.clone(),
        }
    }

    /// A tag says the type of text that would be read back as another.
    fn scalar(&mut self, scalar: &Scalar) {
        let text = self.text_of(scalar);
        let reads_back =
            Scalar::read(&text, None).is_some_and(|it| discriminant(&it) == discriminant(scalar));
        match scalar {
            Scalar::Nil => self.out += "!nil ''",
            Scalar::Text(_) => {
                self.out += if reads_back { "" } else { "!str " };
                let looks_typed = !reads_back
                    || ["null", "Null", "NULL", "~", "True", "TRUE", "False", "FALSE"]
                        .contains(&&*text)
                    || [".inf", ".nan"].iter().any(|special| text.eq_ignore_ascii_case(special));
                self.quoted(&text, looks_typed);
            }
            _ => self.out += &text,
        }
        self.out.push('\n');
    }

    fn quoted(&mut self, text: &str, must_quote: bool) {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-^., \t".contains(c);
        if text.contains(|c: char| !c.is_ascii() || (c.is_control() && c != '\t')) {
            self.out.push('"');
            text.chars().for_each(|c| self.escaped(c));
            self.out.push('"');
        } else if must_quote
            || text.is_empty()
            || text.trim() != text
            || text.starts_with(['-', ','])
            || !text.chars().all(is_plain)
        {
            _ = write!(self.out, "'{}'", text.replace('\'', "''"));
        } else {
            self.out += text;
        }
    }

    fn escaped(&mut self, c: char) {
        const LETTERS: [(char, char); 13] = [
            ('"', '"'),
            ('\\', '\\'),
            ('\0', '0'),
            ('\x07', 'a'),
            ('\x08', 'b'),
            ('\t', 't'),
            ('\n', 'n'),
            ('\x0b', 'v'),
            ('\x0c', 'f'),
            ('\r', 'r'),
            ('\x1b', 'e'),
            ('\u{85}', 'N'),
            ('\u{a0}', '_'),
        ];
        _ = match LETTERS.iter().find(|(special, _)| *special == c) {
            Some((_, letter)) => write!(self.out, "\\{letter}"),
            None if c.is_control() => write!(self.out, "\\x{:02X}", u32::from(c)),
            None => self.out.write_char(c),
        };
    }
}
