//! Says, for each check that failed, what came in its place.

mod diagnostic;
mod forbidden;
mod line;

use std::collections::HashSet;
use std::ops::Range;

use amdlit_filecheck::{Check, CheckFile, Checks, Kind as Directive, Options};
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

use super::describe;
use crate::analysis::pairing::{Direction, Matches, Pairing, Severity, align};

/// How many lines or diagnostics after the last match may be the one that a check meant.
const MAX_CANDIDATES: usize = 200;

/// Collects one RUN line's mismatches, and blames no part of the output twice.
pub struct Blame<'a> {
    pairing: &'a Pairing<'a>,
    direction: Option<Direction>,
    /// For each diagnostic, whether a check matched it or a mismatch shows it.
    explained: Vec<bool>,
    /// The starts of the lines that a mismatch shows.
    blamed_lines: HashSet<usize>,
    pub mismatches: Vec<Mismatch>,
}

/// An expectation that does not hold: one check, or the checks that spell out one diagnostic.
struct Failure<'a> {
    checks: &'a [Check<'a>],
    matches: &'a [Option<Range<usize>>],
    /// The checks' patterns, with their variables filled in.
    patterns: Vec<Vec<u8>>,
    /// The first of the checks that failed.
    first: usize,
    owner: Option<usize>,
    /// Whether the owner has no other checks.
    is_alone: bool,
    /// The output between the matches before and after.
    gap: Range<usize>,
}

impl<'a> Blame<'a> {
    pub fn new(pairing: &'a Pairing<'a>, direction: Option<Direction>) -> Self {
        Self {
            pairing,
            direction,
            explained: vec![false; pairing.output.diagnostics.len()],
            blamed_lines: HashSet::new(),
            mismatches: Vec::new(),
        }
    }

    /// Blames every check of `file` that `options` enable and that does not hold.
    pub fn checks(&mut self, file: &CheckFile, options: &Options) {
        let Ok(parsed) = Checks::parse(file, options) else {
            return;
        };
        let (checks, output) = (parsed.as_slice(), &self.pairing.output);
        let owners = self.pairing.statements.owners(checks);
        let mut matcher = parsed.matcher();
        let matches = align(checks, &owners, self.pairing, &mut matcher);
        for found in matches.iter().flatten() {
            if let Some(diagnostic) = output.diagnostic_at(found.start) {
                self.explained[diagnostic] = true;
            }
        }

        for (gap, unmatched) in gaps(&matches, output.text.len()) {
            for index in unmatched.filter(|&index| checks[index].kind != Directive::Not) {
                let group = diagnostic::group_of(index, checks, &owners);
                let is_reported = group
                    .clone()
                    .take(index - group.start)
                    .any(|earlier| matches[earlier].is_none());
                let shares_owner = |other: usize| owners.get(other) == Some(&owners[index]);
                if !is_reported {
                    self.failure(&Failure {
                        checks: &checks[group.clone()],
                        matches: &matches[group.clone()],
                        patterns: group.clone().map(|check| matcher.expand(check)).collect(),
                        first: index - group.start,
                        owner: owners[index],
                        is_alone: !shares_owner(index.wrapping_sub(1)) && !shares_owner(index + 1),
                        gap: gap.clone(),
                    });
                }
            }
        }
        self.forbidden(checks, &matches, &mut matcher, options);
    }

    fn failure(&mut self, failure: &Failure) {
        let was_swallowed = failure.owner.is_some_and(|owner| self.pairing.was_swallowed(owner));
        let lacks_variable = uses_variable(&failure.patterns[failure.first]);
        if (was_swallowed || lacks_variable) && !self.mismatches.is_empty() {
            return;
        }
        let mismatch = match diagnostic::is_expected_by(&failure.checks[0]) {
            true => self.wrong_diagnostic(failure),
            false => self.wrong_line(failure),
        };
        let check_line = Some(failure.checks[failure.first].line);
        self.mismatches.push(Mismatch { check_line, ..mismatch });
    }

    /// Blames every error that nothing explains, for an assembler that was not meant to fail.
    pub fn remaining_errors(&mut self) {
        for (index, diagnostic) in self.pairing.output.diagnostics.iter().enumerate() {
            if diagnostic.severity == Severity::Error && !self.explained[index] {
                let mismatch = self.unexpected(index);
                self.mismatches.push(mismatch);
            }
        }
    }

    /// The mismatch for a diagnostic that no check expects. It stands for its statement's others.
    fn unexpected(&mut self, diagnostic: usize) -> Mismatch {
        self.explained[diagnostic] = true;
        if let Some(subject) = self.pairing.subject(diagnostic) {
            for (other, _) in self.pairing.diagnostics(subject) {
                self.explained[other] = true;
            }
        }
        Mismatch {
            kind: Kind::UnexpectedError,
            ..describe::diagnosed(self.pairing, diagnostic, None)
        }
    }
}

/// Each stretch of output between two matches, with the checks between those two.
fn gaps(matches: &Matches, length: usize) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let matched = matches.iter().enumerate();
    let matched = matched.filter_map(|(index, found)| Some((index, found.clone()?)));
    let (mut first, mut start) = (0, 0);
    matched.chain([(matches.len(), length..length)]).map(move |(index, found)| {
        let gap = (start..found.start.max(start), first..index);
        (first, start) = (index + 1, start.max(found.end));
        gap
    })
}

/// Whether a filled-in pattern still has a `[[NAME]]`, as when the check that defines it failed.
fn uses_variable(pattern: &[u8]) -> bool {
    let mut blocks = pattern.split_str("[[").skip(1);
    blocks.any(|block| block.split_once_str("]]").is_some_and(|(name, _)| !name.contains(&b':')))
}
