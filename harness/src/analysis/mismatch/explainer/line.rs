//! Checks that expect a line of output, such as a listed instruction.

use std::ops::Range;
use std::sync::Arc;

use amdlit_reports::text::squeezed;
use amdlit_reports::{Diagnosis, Kind, Mismatch};

use super::{Explainer, Failure, MAX_CANDIDATES};
use crate::analysis::expectation::Expectation;
use crate::analysis::message::Severity;
use crate::analysis::mismatch::{command, excerpt};
use crate::analysis::statements::Role;
use crate::analysis::{invocation, listing};

impl Explainer<'_> {
    /// `None` if the check fails only because of an earlier mismatch.
    pub(super) fn wrong_line(&mut self, failure: &Failure) -> Option<Mismatch> {
        if let Some(offset) = self.bytes_meant(failure) {
            return self.wrong_decoding(failure, offset);
        }
        let (pairing, gap) = (self.pairing, &failure.gap);
        let owner = failure.owner.filter(|_| failure.expectations[0] != Expectation::Text);
        if let Some(refused) = owner.and_then(|owner| self.refusal(failure, owner)) {
            return Some(refused);
        }
        let own = owner.and_then(|owner| pairing.printed(owner).first().cloned());
        let is_in_gap = |line: &Range<usize>| line.end > gap.start && line.start < gap.end;
        let line = match own {
            Some(own) if failure.is_alone => Some(own),
            _ => self.line_meant(failure).or(own.filter(is_in_gap)),
        };
        Some(match line {
            Some(line) => self.other_line(failure, line),
            None => self.no_line(failure, owner),
        })
    }

    /// The mismatch for a diagnostic that stands in place of a statement's output, if there is
    /// one that no check expects.
    pub(super) fn refusal(&mut self, failure: &Failure, statement: usize) -> Option<Mismatch> {
        let is_bytes = self.pairing.statements[statement].role == Role::Bytes;
        let index = self.unexplained.of(statement).take(MAX_CANDIDATES).find(|&index| {
            let diagnostic = &self.pairing.output.diagnostics[index];
            diagnostic.severity == Severity::Error || is_bytes && diagnostic.refuses_bytes()
        })?;
        Some(Mismatch { expected: excerpt::line(&failure.pattern), ..self.unexpected(index) })
    }

    /// The mismatch for a check that was meant for `line`.
    pub(super) fn other_line(&mut self, failure: &Failure, line: Range<usize>) -> Mismatch {
        let (pairing, pipeline) = (self.pairing, self.pipeline);
        self.reported_lines.insert(line.start);
        let about = excerpt::about(pairing, pairing.origin(line.start));
        let is_cut = pairing.output.cut_lines.binary_search(&line.start).is_ok();
        let (expected, actual) =
            comparable(excerpt::line(&failure.pattern), excerpt::line(&pairing.output.text[line]));
        let has_encoding = |line| listing::parse(line).encoding.is_some();
        let lacks_option = has_encoding(&expected)
            && !has_encoding(&actual)
            && pipeline.producer.is_some_and(|command| !invocation::shows_encoding(command));
        let (kind, cause) = match pipeline.direction {
            _ if is_cut => (Kind::Other, Some(Diagnosis::InterleavedStreams)),
            None => (Kind::Other, Some(command::check_cause(failure.checks[0].kind, pipeline))),
            Some(_) if has_wrong_bytes(&expected, &actual) => (Kind::Encoding, None),
            Some(_) => (Kind::Text, lacks_option.then_some(Diagnosis::NoEncoding { lacks_option })),
        };
        Mismatch { kind, expected, actual, cause: cause.map(Arc::new), ..about }
    }

    /// The mismatch for a check that no line of the output resembles.
    fn no_line(&mut self, failure: &Failure, owner: Option<usize>) -> Mismatch {
        let (pairing, check) = (self.pairing, &failure.checks[0]);
        let is_sure = failure.is_alone && self.pipeline.direction.is_some();
        let silent =
            owner.filter(|&owner| is_sure && pairing.statements[owner].role != Role::Directive);
        let (actual, cause) = match silent {
            Some(_) => (String::new(), Diagnosis::NoOutput),
            None => (self.nearest_line(failure), command::check_cause(check.kind, self.pipeline)),
        };
        Mismatch {
            // Unlike the filled-in pattern, this stays the same when lines move.
            expected: excerpt::line(check.pattern),
            actual,
            cause: Some(Arc::new(cause)),
            ..excerpt::about(pairing, silent)
        }
    }
}

/// Both with their blanks squeezed, unless only the blanks differ, as `--strict-whitespace` minds.
fn comparable(pattern: String, line: String) -> (String, String) {
    let (expected, actual) = (squeezed(&pattern), squeezed(&line));
    if actual.contains(&expected) {
        (pattern, line.trim_start().into())
    } else {
        (expected, actual)
    }
}

fn has_wrong_bytes(pattern: &str, line: &str) -> bool {
    let (expected, actual) = (listing::parse(pattern), listing::parse(line));
    match (expected.encoding, actual.encoding) {
        _ if expected.bytes().is_some_and(|bytes| Some(bytes) == actual.bytes()) => false,
        // Bytes given as a regex cannot be compared, but are wrong if the text is right.
        (Some(wanted), Some(_)) if wanted.contains("{{") => actual.text.contains(expected.text),
        (Some(wanted), Some(found)) if pattern.ends_with(']') => found != wanted,
        (Some(wanted), Some(found)) => !found.starts_with(wanted),
        _ => false,
    }
}
