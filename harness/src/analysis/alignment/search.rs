//! Finds where in the output each check holds, and goes on past those that do not.
//!
//! FileCheck takes a check's first match, however far ahead, so that one wrong line can fail all
//! the checks after it. Here each check is first tried on its own statement's output. Those that
//! hold there are anchors, and the rest are searched for only between two anchors.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Instant;

use amdlit_filecheck::{Check, Input, Kind, Matcher};

use crate::analysis::expectation::Expectation;
use crate::analysis::pairing::Pairing;
use crate::analysis::statements::Role;

/// A search of up to this many bytes does not count against the budget.
const NEAR: usize = 1024;
/// Looking further may read the output this many times over, plus [`FREE_BYTES`]. After that a
/// check fails unless its match is near, which keeps the time linear.
const FAR_PASSES: usize = 8;
const FREE_BYTES: usize = 16 << 20;
/// A statement's own checks are at most this many: a message, its quote, a caret and one more.
const MAX_OWN_CHECKS: usize = 4;
/// A check is tried on this many lines or diagnostics of its statement. A macro may have thousands.
const MAX_OWN_LINES: usize = 16;
/// After this many failures in a row, a `-NEXT` may match anywhere.
const MAX_MISSED: usize = 32;
/// How many matches between two anchors may be rejected for skipping too much output.
const MAX_BACKTRACKS: usize = 8;

type Matches = Vec<Option<Range<usize>>>;

pub fn find_matches(
    checks: &[Check],
    expectations: &[Expectation],
    owners: &[Option<usize>],
    pairing: &Pairing,
    matcher: &mut Matcher,
    deadline: Option<Instant>,
) -> Matches {
    let length = pairing.output.text.len();
    let trusted_owners = trusted_owners(checks, expectations, owners);
    let mut has_checks = vec![false; pairing.statements.len()];
    trusted_owners.iter().flatten().for_each(|&owner| has_checks[owner] = true);
    let mut aligner = Aligner {
        checks,
        trusted_owners,
        has_checks,
        pairing,
        input: matcher.prepare(pairing.output.text),
        matcher,
        matches: vec![None; checks.len()],
        budget: FAR_PASSES * length + FREE_BYTES,
        deadline,
    };
    aligner.anchor();
    let (mut first, mut start) = (0, 0);
    for index in 0..checks.len() {
        if let Some(anchor) = aligner.matches[index].clone() {
            aligner.fill(first..index, start..anchor.start);
            (first, start) = (index + 1, anchor.end);
        }
    }
    aligner.fill(first..checks.len(), start..length);
    aligner.matches
}

/// For each check, its owner, if that can be trusted. A long list of checks beside one statement
/// is about other statements too, so those checks get none.
fn trusted_owners(
    checks: &[Check],
    expectations: &[Expectation],
    owners: &[Option<usize>],
) -> Vec<Option<usize>> {
    let mut trusted_owners = Vec::with_capacity(checks.len());
    for group in owners.chunk_by(|a, b| a == b) {
        let checks = &checks[trusted_owners.len()..][..group.len()];
        let plain = checks.iter().filter(|check| check.kind == Kind::Plain);
        let is_short = checks.len() <= MAX_OWN_CHECKS && plain.count() <= 1;
        let owner = |own: &Expectation| group[0].filter(|_| is_short || own.line().is_some());
        trusted_owners
            .extend(expectations[trusted_owners.len()..][..group.len()].iter().map(owner));
    }
    trusted_owners
}

struct Aligner<'a, 'm> {
    checks: &'a [Check<'a>],
    /// For each check, the statement in whose output it should match.
    trusted_owners: Vec<Option<usize>>,
    /// For each statement, whether it is the trusted owner of a check.
    has_checks: Vec<bool>,
    pairing: &'a Pairing<'a>,
    input: Input<'a>,
    matcher: &'a mut Matcher<'m>,
    matches: Matches,
    /// How many more bytes may be read in searches that are not near.
    budget: usize,
    deadline: Option<Instant>,
}

impl Aligner<'_, '_> {
    fn anchor(&mut self) {
        let mut cursor = 0;
        for (index, check) in self.checks.iter().enumerate() {
            let found = match check.kind {
                Kind::Label => self.find(index, cursor..self.pairing.output.text.len()),
                Kind::Plain | Kind::Next | Kind::Same => self.find_in_own_output(index, cursor),
                _ => None,
            };
            cursor = found.as_ref().map_or(cursor, |found| found.end);
            self.matches[index] = found;
        }
    }

    fn find_in_own_output(&mut self, check: usize, cursor: usize) -> Option<Range<usize>> {
        let (pairing, owner) = (self.pairing, self.trusted_owners[check]?);
        let diagnostics = pairing.diagnostics_from(owner, cursor).take(MAX_OWN_LINES);
        let printed = pairing.printed(owner);
        let printed = &printed[printed.partition_point(|line| line.end <= cursor)..];
        let mut spans = (diagnostics.filter_map(|(_, diagnostic)| diagnostic.span.as_ref()))
            .chain(printed.iter().take(MAX_OWN_LINES));
        spans.find_map(|span| self.find(check, span.start.max(cursor)..span.end))
    }

    /// Matches `checks` within `gap`, so that few of them fail.
    fn fill(&mut self, checks: Range<usize>, gap: Range<usize>) {
        let mut rejected = Vec::new();
        let mut failures = self.scan(&checks, &gap, &rejected);
        // A wrong check may match a line far ahead, and so fail the right ones after it.
        'backtrack: while failures > rejected.len() + 1 && rejected.len() < MAX_BACKTRACKS {
            let best = self.matches[checks.clone()].to_vec();
            for suspect in self.longest_skips(&checks, gap.start) {
                rejected.push(suspect);
                let fewer = self.scan(&checks, &gap, &rejected);
                if fewer < failures {
                    failures = fewer;
                    continue 'backtrack;
                }
                rejected.pop();
            }
            return self.matches[checks].clone_from_slice(&best);
        }
    }

    /// The checks whose matches lie furthest past the match before them.
    fn longest_skips(&self, checks: &Range<usize>, mut cursor: usize) -> Vec<usize> {
        let mut skips = Vec::new();
        for index in checks.clone() {
            if let Some(found) = &self.matches[index] {
                skips.push((Reverse(found.start.saturating_sub(cursor)), index));
                cursor = found.end;
            }
        }
        skips.sort_unstable();
        skips.truncate(MAX_BACKTRACKS);
        skips.into_iter().map(|(_, index)| index).collect()
    }

    /// Matches `checks` as FileCheck would, stepping over each failure. Returns how many fail.
    fn scan(&mut self, checks: &Range<usize>, gap: &Range<usize>, rejected: &[usize]) -> usize {
        let (mut cursor, mut dag_start) = (gap.start, gap.start);
        // How many lines the checks that failed since the last match stand for, if that is known.
        let mut missed = Some(0);
        let mut failures = 0;
        for index in checks.clone().filter(|&index| self.checks[index].kind != Kind::Not) {
            let kind = self.checks[index].kind;
            let from = if kind == Kind::Dag { dag_start } else { cursor };
            let found = self.step(index, from..gap.end, missed);
            let found = found.filter(|found| {
                !rejected.contains(&index) && !self.matched_elsewhere(index, found)
            });
            if let Some(found) = &found {
                (cursor, missed) = (cursor.max(found.end), Some(0));
            } else {
                failures += 1;
                let is_adjacent = matches!(kind, Kind::Next | Kind::Same | Kind::Empty);
                missed = missed
                    .filter(|&missed| is_adjacent && missed < MAX_MISSED)
                    .map(|missed| missed + 1);
            }
            if kind != Kind::Dag {
                dag_start = cursor;
            }
            self.matches[index] = found;
        }
        failures
    }

    /// Matches one check in as much of `rest` as its kind allows.
    fn step(
        &mut self,
        check: usize,
        rest: Range<usize>,
        missed: Option<usize>,
    ) -> Option<Range<usize>> {
        let output = &self.pairing.output;
        // The end of the current line, or of the one `count` lines on.
        let end_of = |count: usize| {
            let end = |at: usize| output.line_at(at.min(rest.end)).end.min(rest.end);
            (0..count).fold(end(rest.start), |at, _| end(at + 1))
        };
        let next_line = || (end_of(0) + 1).min(rest.end)..end_of(1);
        match (self.checks[check].kind, missed) {
            (Kind::Same, Some(0)) => self.find(check, rest.start..end_of(0)),
            (Kind::Next, Some(0)) => self.find(check, next_line()),
            (Kind::Empty, Some(0)) => Some(next_line()).filter(Range::is_empty),
            (Kind::Empty, _) => Some(rest.start..rest.start),
            // Lines may also have been added, so each failure widens the window by three.
            (Kind::Next | Kind::Same, Some(missed)) => {
                self.find(check, rest.start..end_of(1 + 3 * missed))
            }
            (Kind::Count(times), _) => {
                let mut found = self.find(check, rest.clone())?;
                for _ in 1..times {
                    let end = self.find(check, found.end..rest.end)?.end;
                    // Once a match stands still, all the later ones are the same.
                    if std::mem::replace(&mut found.end, end) == end {
                        break;
                    }
                }
                Some(found)
            }
            _ => self.find(check, rest),
        }
    }

    /// Whether a check matched in the output of another statement, which has checks of its own.
    fn matched_elsewhere(&self, check: usize, found: &Range<usize>) -> bool {
        match (self.trusted_owners[check], self.pairing.origin(found.start)) {
            (Some(owner), Some(origin)) => {
                let is_instruction = self.pairing.statements[owner].role != Role::Directive;
                is_instruction && origin != owner && self.has_checks[origin]
            }
            _ => false,
        }
    }

    fn find(&mut self, check: usize, mut range: Range<usize>) -> Option<Range<usize>> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.budget = 0;
            return None;
        }
        if self.budget == 0 {
            range.end = range.end.min(range.start + NEAR);
        }
        let found = self.matcher.find_in(check, &self.input, range.clone());
        let read = found.as_ref().map_or(range.end, |found| found.end) - range.start;
        self.budget = self.budget.saturating_sub(read.saturating_sub(NEAR));
        found
    }
}
