//! Writes errors and warnings, each with its line of the source.

use super::{Transcript, limits};
use crate::syntax::{Error, Severity, Sources};

pub(super) const NO_BREAK_SPACE: &str =
    "this line holds a no-break space (U+00A0); use an ordinary space";

pub(super) struct Reporter<'a> {
    pub transcript: &'a mut Transcript,
    pub sources: Sources<'a>,
    is_aborted: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(transcript: &'a mut Transcript) -> Self {
        Self { transcript, sources: Sources::default(), is_aborted: false }
    }

    pub fn has_failed(&self) -> bool {
        self.transcript.failed
    }

    /// Whether the run has passed a limit, so that nothing more is read or reported.
    #[inline]
    pub fn is_aborted(&self) -> bool {
        self.is_aborted
    }

    /// Reports an error at once. Its statement goes on, and the open macros are not named.
    pub fn error(&mut self, error: Error) {
        self.report(Severity::Error, &error);
    }

    /// Reports an error that ends the run, and gives it back so that its statement can fail.
    pub fn abort(&mut self, error: Error) -> Error {
        if !self.is_aborted {
            self.sources.render(Severity::Error, &error, self.transcript.message());
        }
        (self.is_aborted, self.transcript.failed) = (true, true);
        error
    }

    pub fn report(&mut self, severity: Severity, error: &Error) {
        if self.is_aborted {
            return;
        }
        self.transcript.failed |= severity == Severity::Error;
        self.sources.render(severity, error, self.transcript.message());
        if self.transcript.messages.len() > limits::OUTPUT_BYTES {
            let why = limits::exceeded("the text of the messages", limits::OUTPUT_BYTES);
            self.abort(Error::new(error.loc, why));
        }
    }
}
