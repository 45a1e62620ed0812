//! Checks that expect a diagnostic.

use std::ops::Range;

use amdlit_filecheck::{Check, Kind as Directive};
use amdlit_reports::text::squeezed;
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

use super::{Blame, Failure, MAX_CANDIDATES};
use crate::analysis::mismatch::describe;
use crate::analysis::pairing::pinned_line;

/// A diagnostic takes up to this many lines: its message, the quoted statement and a caret.
const LINES: usize = 3;

pub fn is_expected_by(check: &Check) -> bool {
    let has_severity = ["error:", "warning:"].iter().any(|word| check.pattern.contains_str(word));
    check.kind != Directive::Not && (has_severity || pinned_line(check).is_some())
}

/// The checks that spell out one diagnostic together with check `index`, or else that one alone.
pub fn group_of(index: usize, checks: &[Check], owners: &[Option<usize>]) -> Range<usize> {
    let continues = |&at: &usize| {
        let is_adjacent = matches!(checks[at].kind, Directive::Next | Directive::Same);
        at > 0 && is_adjacent && owners[at] == owners[at - 1] && !is_expected_by(&checks[at])
    };
    let head = index - (0..=index).rev().take(LINES - 1).take_while(continues).count();
    if !is_expected_by(&checks[head]) {
        return index..index + 1;
    }
    head..head + 1 + (head + 1..checks.len()).take(LINES - 1).take_while(continues).count()
}

impl Blame<'_> {
    pub(super) fn wrong_diagnostic(&mut self, failure: &Failure) -> Mismatch {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let (expected, expected_column) = expectation(&failure.patterns);
        let Some(index) = self.diagnostic_meant(failure) else {
            let printed = failure.owner.and_then(|owner| pairing.printed(owner).first());
            let printed = printed.map_or(&[][..], |line| &output.text[line.clone()]);
            return Mismatch {
                kind: Kind::MissingError,
                expected,
                expected_column,
                actual: squeezed(&describe::text(printed)),
                ..describe::about(pairing, failure.owner)
            };
        };
        self.explained[index] = true;
        let found = describe::diagnosed(pairing, index, failure.owner);
        // A check that gives no column agrees with any.
        let expected_column = expected_column.or(found.actual_column);
        let mut mismatch = Mismatch { kind: Kind::Diagnostic, expected, expected_column, ..found };
        if mismatch.expected == mismatch.actual && expected_column == mismatch.actual_column {
            // The fault is in the place or the quote, so show that line as it is.
            let span = output.diagnostics[index].span.clone().unwrap_or_default();
            let line = output.lines(span).nth(failure.first).unwrap_or_default();
            mismatch.expected = describe::text(&failure.patterns[failure.first]);
            mismatch.actual = describe::text(&output.text[line]);
        }
        mismatch
    }

    /// The diagnostic that part of the checks matched, or else their statement's, or else the next.
    fn diagnostic_meant(&self, failure: &Failure) -> Option<usize> {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let mut matched = failure.matches.iter().flatten();
        if let Some(index) = matched.find_map(|found| output.diagnostic_at(found.start)) {
            return Some(index);
        }
        let start = |index: usize| Some(output.diagnostics.get(index)?.span.as_ref()?.start);
        let is_free = |&index: &usize| start(index).is_some() && !self.explained[index];
        let own = failure.owner.into_iter().flat_map(|owner| pairing.diagnostics(owner));
        let own = own.map(|(index, _)| index).find(is_free);
        // Without a line number, a check may stand far from its statement.
        let pinned =
            pinned_line(&failure.checks[0]).and_then(|line| pairing.statements.at_line(line));
        if own.is_some() || pinned.is_some() {
            return own;
        }
        let is_in_gap = |&index: &usize| start(index).is_some_and(|start| start < failure.gap.end);
        let following = (output.first_diagnostic_from(failure.gap.start)..).take(MAX_CANDIDATES);
        following.take_while(is_in_gap).find(is_free)
    }
}

/// The message and column that a check expects, or the caret in the checks after it.
fn expectation(patterns: &[Vec<u8>]) -> (String, Option<usize>) {
    let header = describe::text(&patterns[0]);
    let severities = ["error:", "warning:", "note:"].map(|word| header.find(word));
    let (place, message) = header.split_at(severities.into_iter().flatten().min().unwrap_or(0));
    let column = (place.trim_end_matches([':', ' ']).rsplit_once(':'))
        .filter(|(line, _)| line.ends_with(|c: char| c.is_ascii_digit() || c == '}'))
        .and_then(|(_, column)| column.parse().ok());
    let caret = patterns[1..].iter().find_map(|pattern| {
        let indent = pattern.strip_prefix(b"{{^}}")?.strip_suffix(b"^")?;
        indent.trim_ascii().is_empty().then_some(indent.len() + 1)
    });
    (message.into(), caret.or(column))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_column_only_where_there_is_one() {
        let column = |pattern: &str| expectation(&[pattern.into()]).1;
        assert_eq!(column(":4:17: error: no"), Some(17));
        assert_eq!(column(":{{[0-9]+}}:17: error: no"), Some(17));
        assert_eq!(column(":4:{{[0-9]+}}: error: no"), None);
        assert_eq!(column("t.s:4: error: no"), None);
        assert_eq!(column("error: no"), None);
    }
}
