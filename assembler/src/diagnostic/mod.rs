//! The kinds of errors and warnings, and the words that llvm-mc has for each.
//!
//! Code makes and compares kinds. Only `Display` turns one into text.

mod departure;
mod expected;
mod matching;
mod operand;
mod rule;

use std::borrow::Cow;

pub use departure::Departure;
pub use expected::Expected;
pub use matching::MatchError;
pub use operand::OperandError;
pub use rule::RuleError;

/// What a message says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error(transparent)]
    Expected(#[from] Expected),
    #[error(transparent)]
    Operand(#[from] OperandError),
    #[error(transparent)]
    Match(#[from] MatchError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// An expression holds text that is no token, for this reason.
    #[error("{0}")]
    MalformedToken(&'static str),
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
