//! Checks that expect a line of output, such as a listed instruction.

use std::ops::Range;

use amdlit_filecheck::Kind as Directive;
use amdlit_reports::text::squeezed;
use amdlit_reports::{Kind, Listing, Mismatch};

use super::{Blame, Failure, MAX_CANDIDATES};
use crate::analysis::mismatch::describe;
use crate::analysis::pairing::{Direction, Role, Severity};

/// The percentage of a check's words that a line needs, to be taken for the one it meant.
const MIN_LIKENESS: usize = 50;
/// What it adds to have the same first word, which names the instruction or directive.
const SAME_NAME: usize = 25;

impl Blame<'_> {
    pub(super) fn wrong_line(&mut self, failure: &Failure) -> Mismatch {
        let (pairing, pattern, gap) = (self.pairing, &failure.patterns[0], &failure.gap);
        let expected = describe::text(pattern);
        let lists_instruction = Role::of(pattern) != Role::Directive
            || pattern.starts_with(b"{{")
            || Listing::parse(&expected).encoding.is_some();
        let owner = failure.owner.filter(|_| lists_instruction);
        if let Some(refusal) = owner.and_then(|owner| self.refusal(owner)) {
            return Mismatch { expected, ..self.unexpected(refusal) };
        }

        let own = owner.and_then(|owner| pairing.printed(owner).first().cloned());
        let is_in_gap = |line: &Range<usize>| line.end > gap.start && line.start < gap.end;
        let line = match own {
            Some(own) if failure.is_alone => Some(own),
            _ => self.likest_line(failure).or(own.filter(is_in_gap)),
        };
        let Some(line) = line else {
            let should_print = |&owner: &usize| pairing.statements[owner].role != Role::Directive;
            let is_sure = failure.is_alone && self.direction.is_some();
            return Mismatch {
                // Unlike `expected`, this stays the same when lines move.
                expected: describe::text(failure.checks[0].pattern),
                ..describe::about(pairing, owner.filter(|_| is_sure).filter(should_print))
            };
        };
        self.blamed_lines.insert(line.start);
        let about = describe::about(pairing, pairing.origin(line.start));
        let (expected, actual) = comparable(expected, describe::text(&pairing.output.text[line]));
        let kind = match self.direction {
            Some(_) if has_wrong_bytes(&expected, &actual) => Kind::Encoding,
            Some(_) => Kind::Text,
            None => Kind::Other,
        };
        Mismatch { kind, expected, actual, ..about }
    }

    /// The diagnostic, if no check expects it, that stands in place of a statement's output.
    fn refusal(&self, statement: usize) -> Option<usize> {
        // A disassembler only warns of what it cannot decode.
        let refuses = |severity| match severity {
            Severity::Warning => self.direction == Some(Direction::Disassemble),
            severity => severity == Severity::Error,
        };
        let mut said = self.pairing.diagnostics(statement);
        said.find_map(|(index, said)| {
            (!self.explained[index] && refuses(said.severity)).then_some(index)
        })
    }

    /// The line in the gap that is most like the pattern. Failing that, a `-NEXT` means the next.
    fn likest_line(&self, failure: &Failure) -> Option<Range<usize>> {
        let (output, kind) = (&self.pairing.output, failure.checks[0].kind);
        let is_free = |line: &Range<usize>| {
            let is_begun = line.start < failure.gap.start;
            (!is_begun || kind == Directive::Same) && !self.blamed_lines.contains(&line.start)
        };
        let candidates = || output.lines(failure.gap.clone()).take(MAX_CANDIDATES).filter(is_free);
        let wanted = words(&failure.patterns[0]);
        let mut best = (MIN_LIKENESS - 1, candidates().next().filter(|_| kind == Directive::Next));
        for line in candidates() {
            let present = words(&output.text[line.clone()]);
            let shared = wanted.iter().filter(|word| present.contains(word)).count();
            let same_name = usize::from(wanted.first() == present.first());
            let likeness = 100 * shared / wanted.len().max(1) + SAME_NAME * same_name;
            if likeness > best.0 {
                best = (likeness, Some(line));
            }
        }
        best.1
    }
}

/// The words at the start of a line, which are enough to know it by.
fn words(text: &[u8]) -> Vec<&[u8]> {
    let words =
        text[..text.len().min(1024)].split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    words.filter(|word| !word.is_empty()).take(32).collect()
}

/// Both with their blanks squeezed, unless only the blanks differ, as `--strict-whitespace` minds.
fn comparable(pattern: String, line: String) -> (String, String) {
    let (expected, actual) = (squeezed(&pattern), squeezed(&line));
    match actual.contains(&expected) {
        true => (pattern, line.trim_start().into()),
        false => (expected, actual),
    }
}

fn has_wrong_bytes(pattern: &str, line: &str) -> bool {
    let (expected, actual) = (Listing::parse(pattern), Listing::parse(line));
    match (expected.encoding, actual.encoding) {
        // Bytes given as a regex cannot be compared, but are wrong if the text is right.
        (Some(wanted), Some(_)) if wanted.contains("{{") => actual.text.contains(expected.text),
        (Some(wanted), Some(found)) if pattern.ends_with(']') => found != wanted,
        (Some(wanted), Some(found)) => !found.starts_with(wanted),
        _ => false,
    }
}
