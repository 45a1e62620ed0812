//! Faults in a call or a check file, before and after they are given their place.

use std::fmt;

/// A bad call or check file. Displays as FileCheck's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Whole lines, which may quote text that is not UTF-8.
    pub(crate) text: Vec<u8>,
    /// The one fault in a check file for which FileCheck exits with 1, not 2.
    pub(crate) is_stray_bracket: bool,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { text: format!("{message}\n").into_bytes(), is_stray_bracket: false }
    }

    /// Fails with all of `errors`, if there are any.
    pub(crate) fn any_of(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let text: Vec<u8> = errors.into_iter().flat_map(|error| error.text).collect();
        if text.is_empty() { Ok(()) } else { Err(Self { text, is_stray_bracket: false }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(String::from_utf8_lossy(&self.text).trim_end())
    }
}

impl std::error::Error for Error {}

/// A fault in a directive, at the start of a slice of the text that holds it.
#[derive(Debug)]
pub(crate) struct Fault<'a> {
    pub at: &'a [u8],
    pub message: String,
    /// An empty line follows the message, as in LLVM for faults in names and numeric blocks.
    pub is_spaced: bool,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a [u8], message: impl Into<String>) -> Self {
        let message = message.into();
        Self { at, message, is_spaced: false }
    }

    pub fn spaced(self) -> Self {
        Self { is_spaced: true, ..self }
    }
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;

/// Bytes, for a message.
pub(crate) fn show(bytes: &[u8]) -> impl fmt::Display {
    String::from_utf8_lossy(bytes)
}
