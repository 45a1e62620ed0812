//! Says, for each check that failed, what came in its place.

use std::{collections::HashSet, ops::Range};

use amdlit_filecheck::{Check, Kind as Directive, Matcher};
use amdlit_reports::{Kind, Listing, Mismatch};
use bstr::ByteSlice;

use super::{
    align::Matches,
    describe,
    pairing::{Direction, Pairing, Role, Severity, pinned_line},
};

/// How many lines after the last match may be the one that a check meant.
const MAX_CANDIDATES: usize = 200;
/// The share of a check's words that such a line must have.
const MIN_LIKENESS: f64 = 0.5;

/// Collects one RUN line's mismatches, and blames no part of the output twice.
pub struct Blame<'a> {
    pairing: &'a Pairing<'a>,
    direction: Option<Direction>,
    /// The diagnostics that a check matched, or that a mismatch shows.
    explained: Vec<bool>,
    /// The starts of the lines that a mismatch shows.
    blamed_lines: HashSet<usize>,
    pub mismatches: Vec<Mismatch>,
}

/// A run's checks, and how they fared.
pub struct Checked<'a> {
    pub checks: &'a [Check<'a>],
    pub owners: &'a [Option<usize>],
    pub matches: &'a Matches,
    pub matcher: &'a Matcher<'a>,
}

impl<'a> Blame<'a> {
    pub fn new(pairing: &'a Pairing<'a>, direction: Option<Direction>) -> Self {
        let explained = vec![false; pairing.output.diagnostics.len()];
        Self {
            pairing,
            direction,
            explained,
            blamed_lines: HashSet::new(),
            mismatches: Vec::new(),
        }
    }

    pub fn failed_checks(&mut self, checked: &Checked) {
        let Checked {
            checks,
            owners,
            matches,
            ..
        } = checked;
        let output = &self.pairing.output;
        for diagnostic in matches
            .iter()
            .flatten()
            .filter_map(|found| output.diagnostic_at(found.start))
        {
            self.explained[diagnostic] = true;
        }
        let mut gap = 0..0;
        let mut index = 0;
        while index < checks.len() {
            let group = index..index + self.diagnostic_checks(checks, owners, index).max(1);
            index = group.end;
            let is_failed =
                |&check: &usize| matches[check].is_none() && checks[check].kind != Directive::Not;
            let owner = owners[group.start];
            if let Some(failed) = group
                .clone()
                .find(is_failed)
                .filter(|_| !owner.is_some_and(|owner| self.pairing.was_swallowed(owner)))
            {
                if gap.end <= gap.start {
                    gap.end = matches[failed..]
                        .iter()
                        .flatten()
                        .next()
                        .map_or(output.text.len(), |next| next.start);
                }
                let mismatch = match is_about_diagnostic(&checks[group.start]) {
                    true => self.wrong_diagnostic(checked, group.clone(), failed, gap.clone()),
                    false => self.wrong_line(checked, failed, gap.clone()),
                };
                self.mismatches.push(Mismatch {
                    check_line: Some(checks[failed].line),
                    ..mismatch
                });
            }
            if let Some(found) = matches[group].iter().flatten().next_back() {
                gap = found.end..0;
            }
        }
    }

    /// How many checks from `first` on spell out one diagnostic: its message, quote and caret.
    fn diagnostic_checks(&self, checks: &[Check], owners: &[Option<usize>], first: usize) -> usize {
        if !is_about_diagnostic(&checks[first]) {
            return 0;
        }
        let continues = |&index: &usize| {
            matches!(checks[index].kind, Directive::Next | Directive::Same)
                && owners[index] == owners[first]
                && !is_about_diagnostic(&checks[index])
        };
        1 + (first + 1..checks.len())
            .take(2)
            .take_while(continues)
            .count()
    }

    fn wrong_diagnostic(
        &mut self,
        checked: &Checked,
        group: Range<usize>,
        failed: usize,
        gap: Range<usize>,
    ) -> Mismatch {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let owner = checked.owners[failed];
        let is_free =
            |&index: &usize| !self.explained[index] && output.diagnostics[index].span.is_some();
        let matched = checked.matches[group.clone()]
            .iter()
            .flatten()
            .find_map(|found| output.diagnostic_at(found.start));
        let own = || {
            pairing
                .diagnostics(owner?)
                .map(|(index, _)| index)
                .find(is_free)
        };
        // Without a line number, a check may stand far from its statement.
        let nearby = || {
            let starts_in_gap = |&index: &usize| {
                output.diagnostics[index]
                    .span
                    .as_ref()
                    .is_some_and(|span| span.start < gap.end)
            };
            let is_loose = pinned_line(&checked.checks[group.start])
                .is_none_or(|line| pairing.statements.at_line(line).is_none());
            let candidates = (output.first_diagnostic_from(gap.start)..output.diagnostics.len())
                .take(MAX_CANDIDATES);
            candidates
                .take_while(starts_in_gap)
                .find(is_free)
                .filter(|_| is_loose)
        };
        let actual = matched.or_else(own).or_else(nearby);
        let patterns: Vec<_> = group
            .clone()
            .map(|check| checked.matcher.expand(check))
            .collect();
        let expected = describe::ExpectedDiagnostic::read(&patterns);
        let Some(actual) = actual else {
            let printed = owner.and_then(|owner| pairing.printed(owner).first());
            return expected.missing(
                describe::about(pairing, owner),
                printed.map(|line| &output.text[line.clone()]),
            );
        };
        self.explained[actual] = true;
        let mut mismatch = expected.against(describe::diagnosed(pairing, actual, owner));
        if (&mismatch.expected, mismatch.expected_column)
            == (&mismatch.actual, mismatch.actual_column)
        {
            // The fault is in the place or the quote, so show that line as it is.
            let span = output.diagnostics[actual].span.clone().unwrap_or_default();
            let line = output
                .lines(span)
                .nth(failed - group.start)
                .unwrap_or_default();
            mismatch.expected = describe::text(&patterns[failed - group.start]);
            mismatch.actual = describe::text(&output.text[line]);
        }
        mismatch
    }

    fn wrong_line(&mut self, checked: &Checked, check: usize, gap: Range<usize>) -> Mismatch {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let pattern = checked.matcher.expand(check);
        let expected = describe::text(&pattern);
        let lists_instruction =
            Role::of(&pattern) != Role::Directive || Listing::parse(&expected).encoding.is_some();
        let shares_owner = |other: Option<usize>| {
            other.and_then(|other| checked.owners.get(other)) == Some(&checked.owners[check])
        };
        let is_alone = !shares_owner(check.checked_sub(1)) && !shares_owner(Some(check + 1));
        let owner =
            checked.owners[check].filter(|_| lists_instruction || pattern.starts_with(b"{{"));

        if let Some(refusal) = owner.and_then(|owner| self.refusal(owner)) {
            return Mismatch {
                expected,
                ..self.unexpected(refusal)
            };
        }
        let own = owner
            .and_then(|owner| pairing.printed(owner).first())
            .filter(|line| line.end > gap.start && line.start < gap.end);
        let line = match own {
            Some(own) if is_alone => Some(own.clone()),
            _ => self
                .likest_line(&pattern, checked.checks[check].kind, gap)
                .or(own.cloned()),
        };
        let Some(line) = line else {
            let is_silent = |&owner: &usize| {
                is_alone
                    && self.direction.is_some()
                    && pairing.statements[owner].role != Role::Directive
            };
            let unexpanded = describe::text(checked.checks[check].pattern);
            return Mismatch {
                expected: unexpanded,
                ..describe::about(pairing, owner.filter(is_silent))
            };
        };
        self.blamed_lines.insert(line.start);
        describe::wrong_output(
            describe::about(pairing, pairing.origin(line.start)),
            expected,
            &output.text[line],
        )
    }

    /// The diagnostic, if no check expects it, that stands in place of a statement's output.
    fn refusal(&self, statement: usize) -> Option<usize> {
        let least = if self.direction == Some(Direction::Disassemble) {
            Severity::Warning
        } else {
            Severity::Error
        };
        let mut diagnostics = self.pairing.diagnostics(statement);
        let (index, _) = diagnostics.find(|(index, diagnostic)| {
            !self.explained[*index] && [least, Severity::Error].contains(&diagnostic.severity)
        })?;
        Some(index)
    }

    /// The line in `gap` that has most of the pattern's words, if it has enough of them.
    /// Failing that, a `-NEXT` means the next line.
    fn likest_line(
        &self,
        pattern: &[u8],
        kind: Directive,
        gap: Range<usize>,
    ) -> Option<Range<usize>> {
        fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_')
                .filter(|word| !word.is_empty())
        }
        let output = &self.pairing.output;
        let wanted: Vec<_> = words(pattern).take(64).collect();
        // Of two lines that lack one word each, the one with the right first word is meant.
        let likeness = |line: &Range<usize>| {
            let present: Vec<_> = words(&output.text[line.clone()]).take(256).collect();
            let shared = wanted.iter().filter(|word| present.contains(word)).count();
            shared as f64 / wanted.len().max(1) as f64
                + if wanted.first() == present.first() {
                    0.25
                } else {
                    0.0
                }
        };
        let is_free = |line: &Range<usize>| {
            (line.start >= gap.start || kind == Directive::Same)
                && !self.blamed_lines.contains(&line.start)
        };
        let candidates = output
            .lines(gap.clone())
            .take(MAX_CANDIDATES)
            .filter(is_free);
        let scored = candidates
            .map(|line| (likeness(&line), line))
            .filter(|(score, _)| *score >= MIN_LIKENESS);
        let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
        let next = || {
            output
                .lines(gap.clone())
                .take(MAX_CANDIDATES)
                .find(is_free)
                .filter(|_| kind == Directive::Next)
        };
        best.map(|(_, line)| line).or_else(next)
    }

    /// Blames a match of a pattern that must not match, unless its line is already explained.
    pub fn forbidden(&mut self, at: usize, pattern: &[u8], check_line: Option<usize>) {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let line = output.line_at(at);
        let mismatch = match output.diagnostic_at(at) {
            Some(diagnostic) if self.explained[diagnostic] => return,
            Some(diagnostic) => self.unexpected(diagnostic),
            None if !self.blamed_lines.insert(line.start) => return,
            None => Mismatch {
                kind: Kind::Text,
                expected: format!("no {}", describe::text(pattern)),
                actual: describe::text(&output.text[line.clone()]),
                ..describe::about(pairing, pairing.origin(line.start))
            },
        };
        self.mismatches.push(Mismatch {
            check_line,
            ..mismatch
        });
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
        for (other, _) in self
            .pairing
            .subject(diagnostic)
            .into_iter()
            .flat_map(|subject| self.pairing.diagnostics(subject))
        {
            self.explained[other] = true;
        }
        Mismatch {
            kind: Kind::UnexpectedError,
            ..describe::diagnosed(self.pairing, diagnostic, None)
        }
    }
}

fn is_about_diagnostic(check: &Check) -> bool {
    check.kind != Directive::Not
        && (pinned_line(check).is_some()
            || check.pattern.contains_str("error:")
            || check.pattern.contains_str("warning:"))
}
