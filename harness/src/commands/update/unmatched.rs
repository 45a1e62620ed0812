//! Finds one call's stale checks, and the lines of its output that no check matches.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use amdlit_filecheck::Kind;
use anyhow::{Result, ensure};
use bstr::ByteSlice;

use super::pattern::Pattern;
use crate::analysis::expectation::Expectation;
use crate::analysis::pairing::Pairing;
use crate::analysis::recording::AlignedCall;
use crate::analysis::statements::Role;

/// The lines of the checks that do not hold. Fails if `update` could not rewrite one of them.
pub fn stale_lines(aligned: &AlignedCall) -> Result<Vec<usize>> {
    let mut lines = Vec::new();
    for (index, check) in aligned.checks.as_slice().iter().enumerate() {
        if !aligned.call.passed
            && check.kind != Kind::Not
            && aligned.alignment.matches[index].is_none()
        {
            ensure!(
                is_replaceable(aligned, index),
                "the check at line {} does not hold for RUN line {}, and is not a plain check of an instruction or diagnostic",
                check.line,
                aligned.call.line
            );
            lines.push(check.line);
        }
    }
    Ok(lines)
}

fn is_replaceable(aligned: &AlignedCall, index: usize) -> bool {
    let stands_by_instruction = aligned.alignment.owners[index]
        .is_some_and(|owner| aligned.pairing.statements[owner].role != Role::Directive);
    let is_about_statement = match aligned.alignment.expectations[index] {
        Expectation::Diagnostic(_) | Expectation::Caret { .. } => true,
        Expectation::Instruction { .. } => {
            stands_by_instruction && aligned.call.direction.is_some()
        }
        Expectation::Anything | Expectation::Text => false,
    };
    let kind = aligned.checks.as_slice()[index].kind;
    is_about_statement && matches!(kind, Kind::Plain | Kind::Next | Kind::Same)
}

/// The output between the matches of two checks that stay.
#[derive(Clone)]
pub struct Gap {
    output: Range<usize>,
    /// The lines after which a check of that output keeps the checks in order.
    pub slots: RangeInclusive<usize>,
    /// Stale checks stood here, so what it holds must be checked again.
    pub had_checks: bool,
    /// A check here would change the meaning of a `-NOT` or `-DAG`.
    is_guarded: bool,
}

/// A line of output that lacks a check.
pub struct Missing<'a> {
    pub statement: usize,
    pub pattern: Pattern<'a>,
    pub offset: usize,
    pub gap: Gap,
    /// It comes before the listing of an earlier statement, and so must its check.
    pub is_out_of_order: bool,
}

pub struct Unmatched<'a> {
    aligned: &'a AlignedCall<'a>,
    gaps: Vec<Gap>,
    /// The statements whose checks go on to the quoted line and the caret of a diagnostic.
    with_carets: BTreeSet<usize>,
    /// For each statement, the later ones whose diagnostics come just before its listing.
    early: BTreeMap<usize, BTreeSet<usize>>,
    /// Most checks are about instructions and diagnostics, and not about labels or directives.
    is_by_statement: bool,
}

impl<'a> Unmatched<'a> {
    pub fn new(aligned: &'a AlignedCall<'a>, stale_lines: &BTreeSet<usize>) -> Result<Self> {
        let after = |offset, line, is_guarded| Gap {
            output: offset..usize::MAX,
            slots: line..=usize::MAX,
            had_checks: false,
            is_guarded,
        };
        let (mut gaps, mut gap) = (Vec::new(), after(0, 0, false));
        let mut with_carets = BTreeSet::new();
        for (index, (check, expected)) in aligned.expectations().enumerate() {
            let is_caret = matches!(expected, Expectation::Caret { .. });
            with_carets.extend(aligned.alignment.owners[index].filter(|_| is_caret));
            match &aligned.alignment.matches[index] {
                _ if *expected == Expectation::Anything => {}
                _ if stale_lines.contains(&check.line) => gap.had_checks = true,
                None => gap.is_guarded = true,
                Some(found) => {
                    let is_dag = check.kind == Kind::Dag;
                    let next = after(gap.output.start.max(found.end), check.line, is_dag);
                    gap.output.end = found.start;
                    gap.slots = *gap.slots.start()..=check.line - 1;
                    gap.is_guarded |= is_dag;
                    gaps.push(std::mem::replace(&mut gap, next));
                }
            }
        }
        gaps.push(gap);
        let pairing = &aligned.pairing;
        let is_of_statement = |found: &&Range<usize>| {
            pairing.origin(found.start).or(pairing.output.diagnostic_at(found.start)).is_some()
        };
        let matches = || aligned.alignment.matches.iter().flatten();
        let is_by_statement = 2 * matches().filter(is_of_statement).count() >= matches().count();
        let mut early: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for index in 0..pairing.output.diagnostics.len() {
            if let Some(listed) = Self::listed_after(pairing, index) {
                early.entry(listed).or_default().extend(pairing.subject(index));
            }
        }
        let unmatched = Self { is_by_statement, aligned, gaps, with_carets, early };
        unmatched.require_statements()?;
        Ok(unmatched)
    }

    /// Fails if a stale check may have been about output that has no statement to stand under.
    fn require_statements(&self) -> Result<()> {
        let pairing = &self.aligned.pairing;
        let output = &pairing.output;
        let diagnostics = output
            .diagnostics
            .iter()
            .enumerate()
            .filter(|(index, _)| pairing.subject(*index).is_none());
        let headers = diagnostics
            .filter_map(|(_, diagnostic)| Some(output.line_at(diagnostic.span.as_ref()?.start)));
        let is_listing = self.aligned.call.direction.is_some();
        let instructions = output
            .instructions
            .iter()
            .filter(|line| is_listing && pairing.origin(line.start).is_none());
        for line in headers.chain(instructions.cloned()) {
            let was_checked = self.gap_around(&line).is_some_and(|gap| gap.had_checks);
            ensure!(
                !was_checked,
                "no statement accounts for '{}'",
                output.text[line].trim_ascii().as_bstr()
            );
        }
        Ok(())
    }

    fn gap_around(&self, line: &Range<usize>) -> Option<&Gap> {
        let gap = &self.gaps[self.gaps.partition_point(|gap| gap.output.start <= line.start) - 1];
        (line.end <= gap.output.end && (gap.had_checks || !gap.is_guarded)).then_some(gap)
    }

    /// The later statements whose diagnostics come just before the listing of `statement`.
    pub fn diagnosed_before(&self, statement: usize) -> impl Iterator<Item = usize> {
        self.early.get(&statement).into_iter().flatten().copied()
    }

    /// The statement that is listed right after a diagnostic, if it comes earlier in the test than
    /// the diagnostic's own. llvm-mc buffers its listing, so under `2>&1` that is common.
    fn listed_after(pairing: &Pairing, diagnostic: usize) -> Option<usize> {
        let start = pairing.output.diagnostics[diagnostic].span.as_ref()?.start;
        let lines = &pairing.output.instructions;
        let next = lines.get(lines.partition_point(|line| line.start < start))?;
        pairing.origin(next.start).filter(|&listed| Some(listed) < pairing.subject(diagnostic))
    }

    /// The lines of a statement's output that lack a check, in their order. In a call that passes,
    /// the author's choice of what to check stands, unless the statement `is_wanted`.
    pub fn missing(&self, statement: usize, is_wanted: bool) -> Vec<Missing<'a>> {
        let pairing = &self.aligned.pairing;
        let text = pairing.output.text;
        let (mut missing, mut lines_seen) = (Vec::new(), 0);
        let mut add =
            |line: Range<usize>, is_out_of_order, word: &dyn Fn(&'a [u8]) -> Pattern<'a>| {
                lines_seen += 1;
                missing.extend(self.gap_around(&line).map(|gap| Missing {
                    statement,
                    offset: line.start,
                    pattern: word(&text[line]),
                    gap: gap.clone(),
                    is_out_of_order,
                }));
            };
        for line in pairing.printed(statement) {
            add(line.clone(), false, &Pattern::Instruction);
        }
        for (index, diagnostic) in pairing.diagnostics(statement) {
            let mut lines = pairing.output.lines(diagnostic.span.clone().unwrap_or_default());
            let is_out_of_order = Self::listed_after(pairing, index).is_some();
            let place =
                diagnostic.column.map(|column| (pairing.statements[statement].line, Some(column)));
            if let Some(header) = lines.next() {
                add(header, is_out_of_order, &|_| Pattern::Diagnostic {
                    place,
                    text: diagnostic.text,
                });
            }
            if self.with_carets.contains(&statement) {
                lines.take(2).for_each(|line| add(line, is_out_of_order, &Pattern::Quote));
            }
        }
        let is_open = is_wanted && missing.len() == lines_seen && self.is_by_statement;
        if self.aligned.call.passed && !is_open {
            missing.retain(|line| line.gap.had_checks);
        }
        missing.sort_by_key(|line| line.offset);
        missing
    }
}
