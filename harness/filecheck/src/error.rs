//! Errors in the arguments or in a check file.

use std::fmt;

/// A bad call or check file. Displays as FileCheck's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Whole lines, which may quote text that is not UTF-8.
    pub(crate) text: Vec<u8>,
    pub(crate) kind: ErrorKind,
}

/// The errors that FileCheck treats differently from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    /// A `]` that closes nothing in a `[[block]]`. FileCheck exits with 1 for it, not with 2.
    StrayBracket,
    Other,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { text: format!("{message}\n").into_bytes(), kind: ErrorKind::Other }
    }

    /// Fails with all of `errors`, if there are any.
    pub(crate) fn any_of(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let text: Vec<u8> = errors.into_iter().flat_map(|error| error.text).collect();
        if text.is_empty() { Ok(()) } else { Err(Self { text, kind: ErrorKind::Other }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(String::from_utf8_lossy(&self.text).trim_end())
    }
}

impl std::error::Error for Error {}

/// An error in a directive, before it is rendered as an [`Error`] with its file, line and column.
#[derive(Debug)]
pub(crate) struct Diagnostic<'a> {
    /// A slice of the directive's text that starts where the error is.
    pub at: &'a [u8],
    pub message: String,
    pub kind: ErrorKind,
    /// LLVM prints an empty line after errors in variable names and numeric blocks.
    pub ends_with_blank_line: bool,
}

impl<'a> Diagnostic<'a> {
    pub fn new(at: &'a [u8], message: impl Into<String>) -> Self {
        Self { at, message: message.into(), kind: ErrorKind::Other, ends_with_blank_line: false }
    }

    pub fn stray_bracket(at: &'a [u8]) -> Self {
        let message = "missing closing \"]\" for regex variable";
        Self { kind: ErrorKind::StrayBracket, ..Self::new(at, message) }
    }

    pub fn with_blank_line(self) -> Self {
        Self { ends_with_blank_line: true, ..self }
    }
}

pub(crate) type Parsed<'a, T> = Result<T, Diagnostic<'a>>;

/// Shows bytes as text in a message.
pub(crate) fn show(bytes: &[u8]) -> impl fmt::Display {
    String::from_utf8_lossy(bytes)
}
