//! The kinds of errors and warnings, and the words that llvm-mc has for each.
//!
//! Code makes and compares kinds. Only `Display` turns one into text.

mod departure;

use std::borrow::Cow;

pub use departure::Departure;

/// What a message says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    /// A note that the statement is not treated as LLVM treats it.
    #[error("departs from LLVM: {0}")]
    Departure(Departure),
    /// A message that no code needs to tell from others.
    #[error("{0}")]
    Text(Cow<'static, str>),
}

impl From<&'static str> for ErrorKind {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for ErrorKind {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Cow<'static, str>> for ErrorKind {
    fn from(text: Cow<'static, str>) -> Self {
        Self::Text(text)
    }
}
