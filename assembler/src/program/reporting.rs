//! Turns errors and warnings into messages, and picks up again after an error.

use super::assembler::Assembler;
use super::limits;
use crate::diagnostic::ErrorKind;
use crate::syntax::{Error, Loc, Severity, TokenKind};

pub(super) const NO_BREAK_SPACE: &str =
    "this line holds a no-break space (U+00A0); use an ordinary space";

impl Assembler<'_> {
    /// Reports why the statement at `start` failed, and drops the rest of it.
    #[cold]
    pub(super) fn recover(&mut self, error: Error, start: Loc) {
        self.place_dots();
        // A directive that has run past its limits has said so already.
        if !self.stopped {
            self.cursor.report(error);
            self.explain_no_break_space();
        }
        // A block that fails at the start of a later line leaves that line to be read.
        let line = self.cursor.tokens()[0].loc;
        if line <= start || line != self.cursor.loc() || self.cursor.is_exhausted() {
            self.cursor.take_rest();
            self.statement_ended = true;
        }
    }

    /// It looks like a space, so LLVM's message alone would leave the user puzzled.
    fn explain_no_break_space(&mut self) {
        let mut tokens = self.cursor.tokens().iter();
        if let Some(token) = tokens.find(|it| it.is(TokenKind::Error) && it.text == b"\xa0") {
            self.cursor.note(token.loc, NO_BREAK_SPACE);
        }
    }

    /// Writes the statement's messages: its warnings, and then its errors.
    pub(super) fn flush_diagnostics(&mut self) {
        let mut diagnostics = std::mem::take(&mut self.cursor.diagnostics);
        let is_fatal = self.settings.fatal_warnings;
        diagnostics.sort_by_key(|(severity, _)| is_fatal || *severity != Severity::Warning);
        for (severity, error) in diagnostics.drain(..) {
            if let ErrorKind::Departure(departure) = error.kind {
                let outermost = self.expansions.call_sites().last().unwrap_or(error.loc);
                let (file, line) = self.sources.file_and_line(outermost);
                self.host.departed(departure, file, line);
                if !self.settings.show_departures {
                    continue;
                }
            }
            match severity {
                _ if self.stopped && self.transcript.failed => break,
                Severity::Warning if self.settings.no_warnings => {}
                Severity::Warning if is_fatal => self.emit_with_expansions(Severity::Error, &error),
                _ => self.emit_with_expansions(severity, &error),
            }
        }
        self.cursor.diagnostics = diagnostics;
    }

    fn emit_with_expansions(&mut self, severity: Severity, error: &Error) {
        self.emit(severity, error);

        for loc in self.expansions.call_sites() {
            let note = Error::new(loc, "while in macro instantiation");
            self.sources.render(Severity::Note, &note, self.transcript.message());
        }
        _ = self.spend_on_slow_work(error.loc);
    }

    /// Reports an error at once, without ending its statement or naming the open macros.
    pub(super) fn complain(&mut self, error: Error) {
        if !(self.stopped && self.transcript.failed) {
            self.emit(Severity::Error, &error);
        }
    }

    /// Reports an error after which nothing more is read.
    pub(super) fn abort(&mut self, error: Error) -> Error {
        if !self.stopped {
            self.sources.render(Severity::Error, &error, self.transcript.message());
        }
        (self.stopped, self.transcript.failed) = (true, true);
        error
    }

    fn emit(&mut self, severity: Severity, error: &Error) {
        self.transcript.failed |= severity == Severity::Error;
        self.sources.render(severity, error, self.transcript.message());
        if self.transcript.messages.len() > limits::OUTPUT_BYTES {
            let why = limits::exceeded("the text of the messages", limits::OUTPUT_BYTES);
            self.abort(Error::new(error.loc, why));
        }
    }
}
