//! Says, for each check that failed, what came in its place.

mod diagnostic;
mod disassembly;
mod forbidden;
mod line;
mod nearest;
mod unexplained;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use amdlit_filecheck::{Check, CheckFile, Checks, Kind as Directive, Options};
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

use super::pipeline::Pipeline;
use super::{command, excerpt, is_past};
use crate::analysis::alignment::Alignment;
use crate::analysis::expectation::Expectation;
use crate::analysis::listing;
use crate::analysis::message::{Severity, Topic, gist};
use crate::analysis::pairing::Pairing;
use unexplained::Unexplained;

/// How many lines or diagnostics after the last match may be the one that a check meant.
const MAX_CANDIDATES: usize = 200;

/// Collects one RUN line's mismatches, and reports no part of the output twice.
pub struct Explainer<'a> {
    pairing: &'a Pairing<'a>,
    pipeline: &'a Pipeline<'a>,
    unexplained: Unexplained<'a>,
    /// The starts of the lines that a mismatch shows.
    reported_lines: HashSet<usize>,
    /// How many lines have been compared with checks that they might have been meant for.
    lines_compared: usize,
    /// The end of the last bytes in a disassembler's input that a failed check was about.
    bytes_reported: usize,
    last_with_output: Option<usize>,
    /// Whether any diagnostic names a line.
    has_placed_diagnostics: bool,
    pub mismatches: Vec<Mismatch>,
    /// Those of checks for which the output has nothing, since it ends before them.
    pub unreached: Vec<Mismatch>,
}

/// An expectation that does not hold: one check, or the checks that spell out one diagnostic.
struct Failure<'a> {
    checks: &'a [Check<'a>],
    expectations: &'a [Expectation<'a>],
    matches: &'a [Option<Range<usize>>],
    /// The first of the checks that failed.
    first: usize,
    /// That check's pattern, with its variables filled in.
    pattern: Vec<u8>,
    owner: Option<usize>,
    /// Whether the owner has no other checks.
    is_alone: bool,
    /// The output between the matches before and after.
    gap: Range<usize>,
}

impl<'a> Explainer<'a> {
    pub fn new(pairing: &'a Pairing<'a>, pipeline: &'a Pipeline<'a>) -> Self {
        Self {
            pairing,
            pipeline,
            unexplained: Unexplained::new(pairing),
            reported_lines: HashSet::new(),
            lines_compared: 0,
            bytes_reported: 0,
            last_with_output: pairing.last_with_output(),
            has_placed_diagnostics: pairing.output.diagnostics.iter().any(|it| it.line.is_some()),
            mismatches: Vec::new(),
            unreached: Vec::new(),
        }
    }

    /// Reports every check of `file` that `options` enable and that does not hold. Returns how
    /// many do hold, unless FileCheck refuses the file.
    pub fn checks(&mut self, file: &CheckFile, options: &Options) -> Option<usize> {
        let parsed = Checks::parse(file, options).ok()?;
        let (checks, output) = (parsed.as_slice(), &self.pairing.output);
        let mut matcher = parsed.matcher();
        let alignment = Alignment::new(&parsed, self.pairing, &mut matcher, self.pipeline.deadline);
        let Alignment { expectations, owners, matches } = &alignment;
        for found in matches.iter().flatten() {
            if let Some(diagnostic) = output.diagnostic_at(found.start) {
                self.unexplained.remove(diagnostic);
            }
        }

        for (gap, unmatched) in gaps(matches, output.text.len()) {
            for index in unmatched.filter(|&index| checks[index].kind != Directive::Not) {
                if is_past(self.pipeline.deadline) {
                    return None;
                }
                let group = diagnostic::group_of(index, checks, &alignment);
                let is_reported = (group.start..index).any(|earlier| matches[earlier].is_none());
                let shares_owner = |other: usize| owners.get(other) == Some(&owners[index]);
                if !is_reported {
                    self.failure(&Failure {
                        checks: &checks[group.clone()],
                        expectations: &expectations[group.clone()],
                        matches: &matches[group.clone()],
                        first: index - group.start,
                        pattern: matcher.expand(index),
                        owner: owners[index],
                        is_alone: !shares_owner(index.wrapping_sub(1)) && !shares_owner(index + 1),
                        gap: gap.clone(),
                    });
                }
            }
        }
        let violated = self.forbidden(checks, matches, &mut matcher, options);
        let holding = checks.iter().zip(matches).map(|(check, found)| match check.kind {
            Directive::Not => 1,
            _ if found.is_none() => 0,
            Directive::Count(times) => times as usize,
            _ => 1,
        });
        Some(holding.sum::<usize>() + options.implicit_check_not.len() - violated)
    }

    fn failure(&mut self, failure: &Failure) {
        let has_mismatches = !self.mismatches.is_empty() || !self.unreached.is_empty();
        if has_mismatches && uses_variable(&failure.pattern) {
            return;
        }
        let mismatch = match &failure.expectations[0] {
            Expectation::Diagnostic(expected) => Some(self.wrong_diagnostic(failure, expected)),
            _ => self.wrong_line(failure),
        };
        let Some(mut mismatch) = mismatch else {
            return;
        };
        mismatch.check_line = Some(failure.checks[failure.first].line);
        if self.is_unreached(failure, &mismatch) {
            self.unreached.push(mismatch);
        } else {
            self.mismatches.push(mismatch);
        }
    }

    /// Whether the assembler may never have come to the statement of a failed check.
    fn is_unreached(&self, failure: &Failure, mismatch: &Mismatch) -> bool {
        let is_at_end = failure.gap.end == self.pairing.output.text.len();
        match mismatch.kind {
            Kind::MissingError
                if failure.owner.is_none() || failure.owner > self.last_with_output =>
            {
                is_at_end
            }
            // A message in a format other than LLVM's looks like a listed instruction, but
            // not like this statement's.
            Kind::MissingError => {
                !self.has_placed_diagnostics
                    && !mismatch.actual.starts_with(listing::mnemonic(&mismatch.statement))
            }
            kind => kind == Kind::Other && is_at_end && self.pipeline.direction.is_some(),
        }
    }

    /// Reports every error that nothing explains, for an assembler that was not meant to fail.
    pub fn remaining_errors(&mut self) {
        let pairing = self.pairing;
        // After an error in a kernel descriptor, llvm-mc knows none of the block's directives.
        let mut rest_of_block = 0..0;
        for (index, diagnostic) in pairing.output.diagnostics.iter().enumerate() {
            if diagnostic.severity != Severity::Error {
                continue;
            }
            match pairing.subject(index) {
                Some(subject) if !rest_of_block.contains(&subject) => {
                    rest_of_block = pairing.statements.rest_of_descriptor(subject);
                }
                Some(_) if diagnostic.topic == Topic::Mnemonic => continue,
                _ => {}
            }
            if self.unexplained.contains(index) {
                let mismatch = self.unexpected(index);
                self.mismatches.push(mismatch);
            }
        }
    }

    /// The mismatch for a diagnostic that no check expects. The statement's other diagnostics
    /// count as explained by it.
    fn unexpected(&mut self, diagnostic: usize) -> Mismatch {
        self.unexplained.remove_with_siblings(diagnostic);
        let found = excerpt::diagnosed(self.pairing, diagnostic, None);
        // An error without a place is about the call, and not about the test.
        let has_no_place = self.pairing.output.diagnostics[diagnostic].line.is_none();
        let failed = self.pipeline.assembler.filter(|it| has_no_place && !command::succeeded(it));
        let cause = failed.map(|stage| Arc::new(command::cause(stage, gist(&found.actual))));
        Mismatch { kind: Kind::UnexpectedError, cause, ..found }
    }
}

/// Each stretch of output between two matches, with the checks between those two.
fn gaps(
    matches: &[Option<Range<usize>>],
    length: usize,
) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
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
