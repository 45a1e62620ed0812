//! A position in text, which all of the crate's parsers use.
//!
//! Every slice that a cursor returns points into the parsed text, even when it is empty. So a slice
//! also serves as the location of an error.

use crate::error::{Diagnostic, Parsed};
use crate::whitespace::is_blank;

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a [u8]) -> Self {
        Self { rest }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn peek(&self) -> Option<u8> {
        self.rest.first().copied()
    }

    pub fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    #[inline]
    pub fn sees(&self, text: &str) -> bool {
        self.rest.starts_with(text.as_bytes())
    }

    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        self.sees(text).then(|| self.take(text.len())).is_some()
    }

    pub fn take(&mut self, length: usize) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest.iter().take_while(|&&byte| test(byte)).count())
    }

    /// Takes the text before `delimiter` and skips that, if it is there.
    pub fn take_until(&mut self, delimiter: &str) -> Option<&'a [u8]> {
        let taken = self.take(crate::simd::find(self.rest, delimiter.as_bytes())?);
        self.take(delimiter.len());
        Some(taken)
    }

    /// Takes a decimal number, if one is next and fits.
    pub fn number(&mut self) -> Option<u32> {
        let mut after = *self;
        let digits = after.take_while(|byte| byte.is_ascii_digit());
        let number = str::from_utf8(digits).ok()?.parse().ok()?;
        *self = after;
        Some(number)
    }

    pub fn skip_blanks(&mut self) -> &mut Self {
        self.take_while(is_blank);
        self
    }

    pub fn trim_end(&mut self) -> &mut Self {
        let last = self.rest.iter().rposition(|&byte| !is_blank(byte));
        self.rest = &self.rest[..last.map_or(0, |last| last + 1)];
        self
    }

    /// What was taken since the cursor stood at `earlier`.
    pub fn since(&self, earlier: Self) -> &'a [u8] {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    pub fn fail<T>(&self, message: impl Into<String>) -> Parsed<'a, T> {
        Err(Diagnostic::new(self.rest, message))
    }
}

/// Whether `byte` may be part of a prefix.
#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    const WORD_BYTES: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
            byte += 1;
        }
        table
    };
    WORD_BYTES[usize::from(byte)]
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset_in(whole: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
