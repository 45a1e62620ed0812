//! What has become worse, and what better, in one test.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Counts, Entry, Sighting, excluded_targets, faults_of, is_counted, targets_of};
use super::fault::Fault;
use crate::finding::Finding;
use crate::text::counted;
use crate::{Code, Mismatch, TestResult};

/// Each change is a sentence that begins with its place.
#[derive(Default)]
pub struct Changes<'a> {
    pub regressions: Vec<String>,
    /// It counts only if there is no regression.
    pub fix: Option<String>,
    pub new_mismatches: Vec<&'a Mismatch>,
}

impl<'a> Changes<'a> {
    pub fn of(test: &'a TestResult, entry: Option<&Entry>) -> Self {
        let mut changes = Self::default();
        if let Some(regression) = worse_verdict(test, entry) {
            changes.regressions.push(regression);
            changes.new_mismatches.extend(test.mismatches().map(|(_, mismatch)| mismatch));
        } else if let Some(entry) = entry.filter(|_| !test.runs.is_empty() || test.code.has_run()) {
            let excluded = excluded_targets(test);
            changes.compare_faults(test, entry, &excluded);
            changes.compare_counts(test, entry, &excluded);
        }
        changes
    }

    fn compare_faults(&mut self, test: &'a TestResult, entry: &Entry, excluded: &BTreeSet<String>) {
        // Format 1 knows nothing about an expected failure.
        if !test.code.has_run() || entry.is_format_1() && test.code == Code::XFail {
            return;
        }
        let mut sightings =
            if entry.is_format_1() { entry.faults_in_format_1(test) } else { faults_of(test) };
        let mut unseen: BTreeMap<&Fault, usize> = BTreeMap::new();
        for fault in &entry.faults {
            *unseen.entry(fault).or_default() += 1;
        }
        sightings.retain(|(fault, ..)| match unseen.get_mut(fault) {
            Some(count) if *count > 0 => {
                *count -= 1;
                false
            }
            _ => true,
        });
        self.add_new_faults(test, sightings);

        let was_left_out = |fault: &Fault| excluded.contains(&fault.target);
        unseen.retain(|fault, count| *count > 0 && !was_left_out(fault));
        if !is_counted(test) {
            unseen.retain(|fault, _| !fault.is_of_command());
        }
        let gone: usize = unseen.values().sum();
        let path = &test.path;
        if let Some((was, is)) = entry.statements.zip(test.statements)
            && is < was
            && gone > 0
        {
            let statements = counted(was, "statement");
            self.regressions.push(format!("{path}: a known mismatch is gone, but so is part of the test ({statements}, now {is})"));
        }
        let has_failed = entry.code >= Code::XFail && entry.code != test.code;
        if has_failed && test.code == Code::XPass {
            self.fix = Some(format!("{path}: passes now, so its XFAIL can go"));
        } else if has_failed
            && test.code.is_pass()
            && !test.xfail
            && !entry.faults.iter().any(was_left_out)
        {
            self.fix = Some(format!("{path}: passes now"));
        } else if gone > 0 {
            // A command that no longer fails is a fix, but is not counted beside its mismatches.
            unseen.retain(|fault, _| !fault.is_of_command());
            let gone = unseen.values().sum::<usize>().max(1);
            self.fix = Some(format!("{path}: {} gone", counted(gone, "known mismatch")));
        }
    }

    fn add_new_faults(&mut self, test: &'a TestResult, mut sightings: Vec<Sighting<'a>>) {
        // A command's failure needs a mention only if no mismatch explains it.
        if sightings.iter().any(|(_, _, mismatch)| mismatch.is_some()) {
            sightings.retain(|(_, _, mismatch)| mismatch.is_some());
        }
        for (fault, run, mismatch) in sightings {
            let place = match mismatch {
                Some(mismatch) => Finding { test, site: Some((run, mismatch)) }.location(),
                None => format!("{}:{}", test.path, run.line),
            };
            self.regressions.push(format!("{place}: new mismatch: {fault}"));
            self.new_mismatches.extend(mismatch);
        }
    }

    fn compare_counts(&mut self, test: &TestResult, entry: &Entry, excluded: &BTreeSet<String>) {
        let (targets, path) = (targets_of(test), &test.path);
        let is_explained = !self.new_mismatches.is_empty();
        for (target, was) in &entry.targets {
            let on = if target == "-" { String::new() } else { format!(" on {target}") };
            let loss = match targets.get(target) {
                Some(is) if is.lines >= was.lines && excluded.contains(target) => None,
                Some(is) => {
                    if was.failed_checks().zip(is.failed_checks()).is_some_and(|(was, is)| is < was)
                        && !excluded.contains(target)
                    {
                        self.fix.get_or_insert_with(|| format!("{path}: fewer checks fail{on}"));
                    }
                    loss(was, is, is_explained)
                }
                None => Some(format!("{} gone", counted(was.lines, "RUN line"))),
            };
            self.regressions.extend(loss.map(|loss| format!("{path}: {loss}{on}")));
        }
    }
}

/// The regression that the verdict alone shows, if there is one.
fn worse_verdict(test: &TestResult, entry: Option<&Entry>) -> Option<String> {
    let (path, was) = (&test.path, entry.map(|entry| entry.code));
    let has_counts = entry.is_some_and(|entry| !entry.is_format_1());
    match (was, test.code) {
        // The marker counts even if it kept the test, or its failing line, from running.
        (Some(Code::Pass), code) if has_counts && (test.xfail || code == Code::XFail) => {
            Some(format!("{path}: became XFAIL (was PASS)"))
        }
        (Some(Code::XFail), Code::XPass) if has_counts => None,
        (_, code) if code.is_failure() && was != Some(code) => {
            let place = Finding::of(test).next().map_or(path.clone(), |first| first.location());
            let was = was.map_or("not in the baseline".into(), |was| format!("was {was}"));
            Some(format!("{place}: new failure ({code}, {was})"))
        }
        (Some(was), Code::Unsupported) if was != Code::Unsupported => {
            Some(format!("{path}: became unsupported (was {was})"))
        }
        _ => None,
    }
}

/// What one target no longer checks. `is_explained` says that new mismatches are listed anyway.
fn loss(was: &Counts, is: &Counts, is_explained: bool) -> Option<String> {
    let fewer = |count: fn(&Counts) -> Option<usize>| {
        count(was)?.checked_sub(count(is)?).filter(|&lost| lost > 0)
    };
    if let Some(lost) = fewer(|counts| Some(counts.lines)) {
        Some(format!("{} gone", counted(lost, "RUN line")))
    } else if let Some(lost) = fewer(|counts| counts.checks) {
        Some(format!("{} gone", counted(lost, "check")))
    } else if is_explained {
        None
    } else if let Some(lost) = fewer(|counts| counts.lines.checked_sub(counts.skipped)) {
        Some(format!("{} newly skipped", counted(lost, "RUN line")))
    } else if let Some(lost) = fewer(|counts| counts.passed_checks) {
        Some(format!("{} no longer passing", counted(lost, "check")))
    } else {
        (is.code.is_failure() && is.code != was.code)
            .then(|| format!("{} (was {})", is.code, was.code))
    }
}
