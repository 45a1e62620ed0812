//! What the library's front door can refuse.

use std::fmt;

use crate::syntax;

/// Why a target could not be named, text not assembled, or bytes not decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    UnknownGpu(String),
    UnknownFeature(String),
    /// A switch, such as `-mai-insts`, that the tables cannot follow on this GPU as LLVM does.
    UnsupportedFeature(String),
    /// The text is no instruction of the target.
    InvalidText {
        /// In bytes from the start of the text, counted from 1.
        column: usize,
        /// In llvm-mc's words.
        message: String,
    },
    /// An operand names a symbol, whose value only a whole program could give.
    UndefinedSymbol,
    /// The bytes from `offset` on are no instruction of the target, or one that is cut off.
    InvalidEncoding {
        offset: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownGpu(name) => write!(f, "no GPU is named `{name}`"),
            Self::UnknownFeature(name) => write!(f, "no feature is named `{name}`"),
            Self::UnsupportedFeature(switch) => {
                write!(f, "`{switch}` is not supported on this GPU")
            }
            Self::InvalidText { column, message } => write!(f, "column {column}: {message}"),
            Self::UndefinedSymbol => f.write_str("an operand names a symbol that has no value"),
            Self::InvalidEncoding { offset } => {
                write!(f, "invalid instruction encoding at byte {offset}")
            }
        }
    }
}

impl std::error::Error for Error {}

impl From<syntax::Error> for Error {
    fn from(error: syntax::Error) -> Self {
        Self::InvalidText { column: error.loc.0 as usize + 1, message: error.kind.to_string() }
    }
}
