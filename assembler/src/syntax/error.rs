//! Source locations and the messages attached to them.

use std::ops::{Deref, DerefMut, Range};

use crate::diagnostic::ErrorKind;

/// A byte position in the space that all source buffers of one run share.
///
/// Within a statement, a later position compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loc(pub u32);

impl Loc {
    /// The place of a message that is about no source text.
    pub const UNKNOWN: Loc = Loc(u32::MAX);

    /// The position `bytes` further on.
    #[must_use]
    pub fn after(self, bytes: usize) -> Loc {
        Loc(self.0 + bytes as u32)
    }
}

/// Why a statement was refused. The box lets a `Result` pass in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Message>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub loc: Loc,
    pub kind: ErrorKind,
    /// The text to underline beside the caret. It is empty for most errors.
    pub underline: Range<Loc>,
}

impl Error {
    #[cold]
    pub fn new(loc: Loc, kind: impl Into<ErrorKind>) -> Self {
        Self::spanning(loc..loc, kind)
    }

    /// An error at the start of `range` that underlines all of it.
    pub fn spanning(range: Range<Loc>, kind: impl Into<ErrorKind>) -> Self {
        Self(Box::new(Message { loc: range.start, kind: kind.into(), underline: range }))
    }
}

impl Deref for Error {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Message {
        &mut self.0
    }
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}
