//! Checks that expect a diagnostic.

use std::ops::Range;
use std::sync::Arc;

use amdlit_filecheck::{Check, Kind as Directive};
use amdlit_reports::text::squeezed;
use amdlit_reports::{Diagnosis, Kind, Mismatch};

use super::{Explainer, Failure, MAX_CANDIDATES};
use crate::analysis::alignment::Alignment;
use crate::analysis::expectation::{Diagnostic, Expectation};
use crate::analysis::mismatch::excerpt;

/// A diagnostic takes up to this many lines: its message, the quoted statement and a caret.
const LINES: usize = 3;

/// The checks that spell out one diagnostic together with check `index`, or else that one alone.
pub fn group_of(index: usize, checks: &[Check], alignment: &Alignment) -> Range<usize> {
    let Alignment { expectations, owners, .. } = alignment;
    let is_head =
        |at: usize| checks[at].kind != Directive::Not && expectations[at].diagnostic().is_some();
    let continues = |&at: &usize| {
        let is_adjacent = matches!(checks[at].kind, Directive::Next | Directive::Same);
        at > 0 && is_adjacent && owners[at] == owners[at - 1] && !is_head(at)
    };
    let head = index - (0..=index).rev().take(LINES - 1).take_while(continues).count();
    if !is_head(head) {
        return index..index + 1;
    }
    head..head + 1 + (head + 1..checks.len()).take(LINES - 1).take_while(continues).count()
}

impl Explainer<'_> {
    pub(super) fn wrong_diagnostic(&mut self, failure: &Failure, wanted: &Diagnostic) -> Mismatch {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let expected = excerpt::line(wanted.text.as_bytes());
        let caret = failure.expectations.iter().find_map(|expectation| match expectation {
            Expectation::Caret { column } => *column,
            _ => None,
        });
        let expected_column = caret.or(wanted.column);
        let Some(index) = self.diagnostic_meant(failure, wanted) else {
            return Mismatch { expected, expected_column, ..self.no_diagnostic(failure.owner) };
        };
        self.unexplained.remove(index);
        let found = excerpt::diagnosed(pairing, index, failure.owner);
        // A check that gives no column agrees with any.
        let expected_column = expected_column.or(found.actual_column);
        let mut mismatch = Mismatch { kind: Kind::Diagnostic, expected, expected_column, ..found };
        if mismatch.expected == mismatch.actual && expected_column == mismatch.actual_column {
            // The fault is in the place or the quote, so show that line as it is.
            let span = output.diagnostics[index].span.clone().unwrap_or_default();
            let line = output.lines(span).nth(failure.first).unwrap_or_default();
            mismatch.expected = excerpt::line(&failure.pattern);
            mismatch.actual = excerpt::line(&output.text[line]);
            let actual = &output.diagnostics[index];
            let cause = if failure.first > 0 {
                Diagnosis::WrongQuote
            } else if actual.column.is_none() && actual.line == wanted.line {
                Diagnosis::NoColumn
            } else {
                Diagnosis::WrongPlace
            };
            mismatch.cause = Some(Arc::new(cause));
        }
        mismatch
    }

    /// A mismatch without its expected side, for a statement of which FileCheck read no diagnostic.
    fn no_diagnostic(&mut self, owner: Option<usize>) -> Mismatch {
        let pairing = self.pairing;
        // Those on another stream come after all that FileCheck read.
        let unread = owner.and_then(|owner| pairing.diagnostics_from(owner, usize::MAX).next());
        if let Some((index, _)) = unread {
            self.unexplained.remove(index);
            let cause = Some(Arc::new(Diagnosis::UnreadDiagnostic));
            let unread = excerpt::diagnosed(pairing, index, owner);
            return Mismatch { kind: Kind::Diagnostic, cause, ..unread };
        }
        let printed = owner.and_then(|owner| pairing.printed(owner).first());
        let printed = printed.map_or(&[][..], |line| &pairing.output.text[line.clone()]);
        let actual = squeezed(&excerpt::line(printed));
        Mismatch { kind: Kind::MissingError, actual, ..excerpt::about(pairing, owner) }
    }

    /// The diagnostic that part of the checks matched, or else their statement's, or else the next.
    fn diagnostic_meant(&self, failure: &Failure, wanted: &Diagnostic) -> Option<usize> {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let mut matched = failure.matches.iter().flatten();
        if let Some(index) = matched.find_map(|found| output.diagnostic_at(found.start)) {
            return Some(index);
        }
        let start = |index: usize| Some(output.diagnostics.get(index)?.span.as_ref()?.start);
        // Without a line number, a check may stand far from its statement, and so only a
        // diagnostic of its own severity is likely to be the one it means.
        let named = wanted.line.and_then(|line| pairing.statements.at_line(line));
        let severity = wanted.severity.filter(|_| named.is_none());
        let fits = |&index: &usize| {
            start(index).is_some()
                && severity.is_none_or(|severity| severity == output.diagnostics[index].severity)
        };
        let own = failure.owner.into_iter().flat_map(|owner| self.unexplained.of(owner));
        let own = own.take(MAX_CANDIDATES).find(fits);
        if own.is_some() || named.is_some() {
            return own;
        }
        let is_in_gap = |&index: &usize| start(index).is_some_and(|start| start < failure.gap.end);
        let following =
            self.unexplained.starting_at(output.first_diagnostic_from(failure.gap.start));
        following.take(MAX_CANDIDATES).take_while(is_in_gap).find(fits)
    }
}
