//! What a baseline says about one test.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Fault, target_of};
use crate::{Assembler, Code, Kind, Mismatch, RunResult, TestResult};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub code: Code,
    pub assembler: Option<Assembler>,
    pub llvm: Option<u32>,
    /// Only a test with faults has this count. It tells a deleted statement from a fixed one.
    pub statements: Option<usize>,
    /// By GPU and mode. An entry of format 1 has none, nor has a test that ran no line.
    pub targets: BTreeMap<String, Counts>,
    /// Sorted. A statement that is there twice is listed twice.
    pub faults: Vec<Fault>,
    pub comments: BTreeMap<Anchor, Vec<String>>,
}

/// Where in an entry a comment stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    AboveTest,
    AboveTarget(String),
    AboveFault(Fault),
    BelowAll,
}

/// A test's RUN lines for one GPU and mode, taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The worst result of any of the lines.
    pub code: Code,
    pub lines: usize,
    /// How many of the lines were skipped after a failure.
    pub skipped: usize,
    /// These two are `None` for results that did not count checks.
    pub checks: Option<usize>,
    pub passed_checks: Option<usize>,
}

impl Counts {
    fn of(run: &RunResult) -> Self {
        let passed_checks = match run.code {
            Code::Pass => run.checks,
            _ => run.checks.map(|_| run.passed_checks.unwrap_or(0)),
        };
        let skipped = usize::from(run.code == Code::Skipped);
        Self { code: run.code, lines: 1, skipped, checks: run.checks, passed_checks }
    }

    fn plus(self, other: Self) -> Self {
        let sum = |a: Option<usize>, b: Option<usize>| Some(a?.saturating_add(b?));
        Self {
            code: self.code.max(other.code),
            lines: self.lines + other.lines,
            skipped: self.skipped + other.skipped,
            checks: sum(self.checks, other.checks),
            passed_checks: sum(self.passed_checks, other.passed_checks),
        }
    }

    pub fn failed_checks(&self) -> Option<usize> {
        Some(self.checks?.saturating_sub(self.passed_checks?))
    }
}

/// The counts of each of a test's targets, with the lines that did not run.
pub fn targets_of(test: &TestResult) -> BTreeMap<String, Counts> {
    let mut targets: BTreeMap<_, Counts> = BTreeMap::new();
    for run in &test.runs {
        let counts = Counts::of(run);
        targets.entry(target_of(run)).and_modify(|sum| *sum = sum.plus(counts)).or_insert(counts);
    }
    targets
}

/// The targets of which `--gpu` left any line out.
pub fn excluded_targets(test: &TestResult) -> BTreeSet<String> {
    test.runs.iter().filter(|run| run.code == Code::Excluded).map(target_of).collect()
}

/// Whether the result has its counts of checks, which those of amdlit 0.1 lack.
pub fn is_counted(test: &TestResult) -> bool {
    test.runs.iter().all(|run| run.checks.is_some() || run.code == Code::Excluded)
}

/// A fault of a test, with its RUN line and the mismatch that shows it, if one does.
pub type Sighting<'a> = (Fault, &'a RunResult, Option<&'a Mismatch>);

pub fn faults_of(test: &TestResult) -> Vec<Sighting<'_>> {
    let mut sightings = Vec::new();
    for run in &test.runs {
        for mismatch in &run.mismatches {
            let faults = Fault::of_mismatch(run, mismatch).into_iter();
            sightings.extend(faults.map(|fault| (fault, run, Some(mismatch))));
        }
        sightings.extend(Fault::of_commands(run).map(|fault| (fault, run, None)));
    }
    sightings
}

impl Entry {
    /// The entry of a test that the run took up. Whatever `--gpu` left out stays as in `old`.
    pub fn record(test: &TestResult, old: Option<Self>) -> Self {
        let (mut old, excluded) = (old.unwrap_or_default(), excluded_targets(test));
        let mut entry = Self {
            code: match test.code {
                // `--gpu` left out the line that is expected to fail.
                Code::Pass if test.xfail => Code::XFail,
                // A retry that was needed once is no reason for the file to change.
                Code::FlakyPass => Code::Pass,
                code => code,
            },
            assembler: test.assembler,
            llvm: test.llvm,
            ..Self::default()
        };
        let kept = old.faults.iter().filter(|fault| excluded.contains(&fault.target));
        let kept: Vec<_> = kept.cloned().collect();
        if !kept.is_empty() {
            entry.code = entry.code.max(old.code);
        }
        // Neither the faults of format 1 nor results without counts can be judged by format 2.
        let sightings = if !kept.is_empty() && old.is_format_1() || !is_counted(test) {
            old.faults_in_format_1(test)
        } else {
            entry.targets = targets_of(test);
            entry.targets.retain(|target, _| !excluded.contains(target));
            old.targets.retain(|target, _| excluded.contains(target));
            entry.targets.append(&mut old.targets);
            faults_of(test)
        };
        let faults = sightings.into_iter().map(|(fault, ..)| fault);
        entry.faults = faults.filter(|fault| !excluded.contains(&fault.target)).collect();
        entry.faults.extend(kept);
        entry.faults.sort();
        entry.statements = test.statements.filter(|_| !entry.faults.is_empty());
        for (anchor, comments) in old.comments {
            entry.add_comments(anchor, comments);
        }
        entry
    }

    /// Whether the entry has no counts, and so is judged by the rules of format 1.
    pub fn is_format_1(&self) -> bool {
        self.targets.is_empty()
    }

    /// The faults that format 1 sees in `test`. It has none for an expected failure, and sees
    /// nothing else in a line whose tool crashed or failed as a whole in a way that it knows.
    pub fn faults_in_format_1<'a>(&self, test: &'a TestResult) -> Vec<Sighting<'a>> {
        let mut sightings = Vec::new();
        for run in test.runs.iter().filter(|_| test.code.is_failure()) {
            let fault = |mismatch| (Fault::in_format_1(run, mismatch), run, Some(mismatch));
            let hides_the_rest = |mismatch: &&Mismatch| {
                let is_placed = mismatch.check_line.or(mismatch.source_line).is_some();
                let is_known =
                    || self.faults.binary_search(&Fault::in_format_1(run, mismatch)).is_ok();
                mismatch.kind == Kind::Crash || !is_placed && is_known()
            };
            match run.mismatches.iter().find(hides_the_rest) {
                Some(mismatch) => sightings.push(fault(mismatch)),
                None => sightings.extend(run.mismatches.iter().map(fault)),
            }
        }
        sightings
    }

    /// Puts `comments` at `anchor`, or at the entry's end if that line is gone.
    fn add_comments(&mut self, anchor: Anchor, comments: Vec<String>) {
        let anchor = match &anchor {
            Anchor::AboveTarget(target) if !self.targets.contains_key(target) => Anchor::BelowAll,
            Anchor::AboveFault(fault) if self.faults.binary_search(fault).is_err() => {
                Anchor::BelowAll
            }
            _ => anchor,
        };
        self.comments.entry(anchor).or_default().extend(comments);
    }
}
