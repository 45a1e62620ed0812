//! What happens to checks during a run.

use std::ops::Range;

use crate::directive::{Check, Kind};
use crate::error::Diagnostic;

/// A check that did not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The index of the check, or `None` for an `--implicit-check-not`.
    pub check: Option<usize>,
    pub kind: FailureKind,
    /// The line of the match, or where the search began. Counted from 1.
    pub input_line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    NotFound,
    WrongLine,
    Excluded,
    /// The pattern could not be used, as with an undefined variable.
    Invalid,
}

pub(crate) enum Outcome<'a> {
    Found,
    NotFound,
    Invalid(Vec<Diagnostic<'a>>),
    /// It was found, but this many line ends after the previous match, which ended at `previous`.
    WrongLine {
        previous: usize,
        distance: usize,
    },
    /// The last match of a `-DAG` check overlaps this earlier one.
    Discarded,
}

/// Something that happened to a check. Unless asked to be verbose, only failures are recorded.
pub(crate) struct Event<'a> {
    /// `None` for the end of the input, which follows the last `-NOT` checks.
    pub check: Option<&'a Check<'a>>,
    pub outcome: Outcome<'a>,
    /// The match, or the range searched.
    pub range: Range<usize>,
    /// The range searched.
    pub searched: Range<usize>,
    /// Which match of a `-COUNT` check this is.
    pub repetition: u32,
    pub substitutions: Vec<(&'a [u8], Vec<u8>)>,
    pub captures: Vec<(&'a [u8], Range<usize>)>,
}

impl<'a> Event<'a> {
    pub fn new(
        check: Option<&'a Check<'a>>,
        outcome: Outcome<'a>,
        range: Range<usize>,
        searched: Range<usize>,
    ) -> Self {
        Self {
            check,
            outcome,
            range,
            searched,
            repetition: 1,
            substitutions: Vec::new(),
            captures: Vec::new(),
        }
    }

    pub fn is_negative(&self) -> bool {
        self.check.is_some_and(|check| check.kind == Kind::Not)
    }

    pub fn has_match(&self) -> bool {
        !matches!(self.outcome, Outcome::NotFound | Outcome::Invalid(_))
    }

    pub fn failure(&self) -> Option<FailureKind> {
        match self.outcome {
            Outcome::Found => self.is_negative().then_some(FailureKind::Excluded),
            Outcome::NotFound => (!self.is_negative()).then_some(FailureKind::NotFound),
            Outcome::Invalid(_) => Some(FailureKind::Invalid),
            Outcome::WrongLine { .. } => Some(FailureKind::WrongLine),
            Outcome::Discarded => None,
        }
    }
}
