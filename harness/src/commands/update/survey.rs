//! Finds one trial's stale checks, and the lines of its output that no check matches.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use amdlit_filecheck::{Check, Kind};
use anyhow::{Result, ensure};
use bstr::ByteSlice;

use super::wording::{PLACEHOLDER, Wording};
use crate::analysis::pairing::Role;
use crate::analysis::trial::Reading;

/// The lines of the checks that do not hold. Fails if one says what `update` cannot say anew.
pub fn stale_lines(reading: &Reading) -> Result<Vec<usize>> {
    // llvm-mc goes on with some other processor, whose output would replace every check.
    let said = reading.trial.assembler.iter().flat_map(|stage| [&stage.stderr, &stage.stdout]);
    let is_lost = said
        .filter_map(|text| text.lines().next())
        .any(|line| line.contains_str("is not a recognized processor"));
    ensure!(
        reading.trial.passed || !is_lost,
        "the assembler does not know the GPU of RUN line {}",
        reading.trial.line
    );

    let mut lines = Vec::new();
    for (index, check) in reading.checks.as_slice().iter().enumerate() {
        if !reading.trial.passed && check.kind != Kind::Not && reading.matches[index].is_none() {
            ensure!(
                is_replaceable(reading, index),
                "the check at line {} does not hold for RUN line {}, and is not a plain check of an instruction or diagnostic",
                check.line,
                reading.trial.line
            );
            lines.push(check.line);
        }
    }
    Ok(lines)
}

fn is_replaceable(reading: &Reading, index: usize) -> bool {
    let Check { kind, pattern, .. } = reading.checks.as_slice()[index];
    let has_any = |marks: &[&str]| marks.iter().any(|mark| pattern.contains_str(mark));
    let is_diagnostic = has_any(&["error:", "warning:", "note:", "@LINE"]) || is_caret(pattern);
    let is_instruction = has_any(&["encoding:", "[0x"])
        || Role::of(pattern) == Role::Instruction
        || pattern.starts_with(b"{{^}}");
    let stands_by_instruction = reading.owners[index]
        .is_some_and(|owner| reading.pairing.statements[owner].role != Role::Directive);
    matches!(kind, Kind::Plain | Kind::Next | Kind::Same)
        && (is_diagnostic
            || is_instruction && stands_by_instruction && reading.trial.direction.is_some())
}

fn is_caret(pattern: &[u8]) -> bool {
    pattern.strip_prefix(b"{{^}}").unwrap_or(pattern).trim_ascii_start() == b"^"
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
pub struct Need<'a> {
    pub wording: Wording<'a>,
    pub offset: usize,
    pub gap: Gap,
}

pub struct Survey<'a> {
    reading: &'a Reading<'a>,
    gaps: Vec<Gap>,
    /// The statements whose checks go on to the quoted line and the caret of a diagnostic.
    with_carets: BTreeSet<usize>,
    /// Most checks are about instructions and diagnostics, and not about labels or directives.
    is_by_statement: bool,
}

impl<'a> Survey<'a> {
    pub fn new(reading: &'a Reading<'a>, stale_lines: &BTreeSet<usize>) -> Result<Self> {
        let after = |offset, line, is_guarded| Gap {
            output: offset..usize::MAX,
            slots: line..=usize::MAX,
            had_checks: false,
            is_guarded,
        };
        let (mut gaps, mut gap) = (Vec::new(), after(0, 0, false));
        let mut with_carets = BTreeSet::new();
        for (index, check) in reading.checks.as_slice().iter().enumerate() {
            with_carets.extend(reading.owners[index].filter(|_| is_caret(check.pattern)));
            match &reading.matches[index] {
                _ if check.pattern == PLACEHOLDER.as_bytes() => {}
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
        let pairing = &reading.pairing;
        let is_of_statement = |found: &&Range<usize>| {
            pairing.origin(found.start).or(pairing.output.diagnostic_at(found.start)).is_some()
        };
        let matches = || reading.matches.iter().flatten();
        let is_by_statement = 2 * matches().filter(is_of_statement).count() >= matches().count();
        let survey = Self { is_by_statement, reading, gaps, with_carets };

        survey.require_statements()?;
        Ok(survey)
    }

    /// Fails if a stale check may have been about output that has no statement to stand under.
    fn require_statements(&self) -> Result<()> {
        let pairing = &self.reading.pairing;
        let output = &pairing.output;
        let diagnostics = output
            .diagnostics
            .iter()
            .enumerate()
            .filter(|(index, _)| pairing.subject(*index).is_none());
        let headers = diagnostics
            .filter_map(|(_, diagnostic)| Some(output.line_at(diagnostic.span.as_ref()?.start)));
        let is_listing = self.reading.trial.direction.is_some();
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

    /// What `statement` needs, in the order of the output.
    pub fn needs(&self, statement: usize) -> Vec<Need<'a>> {
        let pairing = &self.reading.pairing;
        let text = pairing.output.text;
        let (mut needs, mut lines_seen) = (Vec::new(), 0);
        let mut add = |line: Range<usize>, word: &dyn Fn(&'a [u8]) -> Wording<'a>| {
            lines_seen += 1;
            needs.extend(self.gap_around(&line).map(|gap| Need {
                offset: line.start,
                wording: word(&text[line]),
                gap: gap.clone(),
            }));
        };
        for line in pairing.printed(statement) {
            add(line.clone(), &Wording::Instruction);
        }
        for (_, diagnostic) in pairing.diagnostics(statement) {
            let mut lines = pairing.output.lines(diagnostic.span.clone().unwrap_or_default());
            let place =
                diagnostic.column.map(|column| (pairing.statements[statement].line, Some(column)));
            if let Some(header) = lines.next() {
                add(header, &|_| Wording::Diagnostic { place, text: diagnostic.text });
            }
            if self.with_carets.contains(&statement) {
                lines.take(2).for_each(|line| add(line, &Wording::Quote));
            }
        }
        // Where all is well, the author's choice of what to check stands.
        if self.reading.trial.passed && (needs.len() < lines_seen || !self.is_by_statement) {
            needs.retain(|need| need.gap.had_checks);
        }
        needs.sort_by_key(|need| need.offset);
        needs
    }
}
