//! Writes messages as LLVM's tools do: a location, a severity, and the quoted line with a caret.

mod paint;
mod source;

pub(crate) use paint::{Color, Painter};
pub(crate) use source::{Severity, Source};
