//! Holds a whole run against a baseline.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use super::changes::Changes;
use super::entry::{Entry, excluded_targets};
use super::{Baseline, Placement, assembler_name};
use crate::text::{counted, some_of};
use crate::{Assembler, Code, Mismatch, Results, TestResult};

/// How many GPUs or tests a message names.
const MAX_NAMED: usize = 3;

/// One thing that is not as the baseline has it.
#[derive(Clone, Debug)]
pub struct Change<'a> {
    /// It is `None` if the test has vanished.
    pub test: Option<&'a TestResult>,
    /// A sentence that begins with the place.
    pub text: String,
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Debug, Default)]
pub struct Comparison<'a> {
    pub regressions: Vec<Change<'a>>,
    pub fixes: Vec<Change<'a>>,
    /// The tests that fail, but no worse than before.
    pub known_failures: Vec<&'a TestResult>,
    pub new_mismatches: Vec<&'a Mismatch>,
    /// How many unsupported tests the baseline has as such.
    pub known_unsupported: usize,
    /// How many tests ran with the second assembler, where the baseline has the first.
    other_assemblers: BTreeMap<(Assembler, Assembler), usize>,
    /// The same for LLVM releases.
    other_releases: BTreeMap<(u32, u32), usize>,
    coverage: Coverage,
}

/// How much of the baseline a run took up.
#[derive(Debug, Default)]
struct Coverage {
    tests: usize,
    /// How many tests the run left out altogether, and how many only for some GPUs.
    absent: usize,
    partial: usize,
    /// What was left out, of the entries that have counts.
    missing_tests: Vec<String>,
    missing_targets: BTreeSet<String>,
}

impl Baseline {
    pub(crate) fn compare<'a>(&self, results: &'a Results) -> Comparison<'a> {
        let placement = Placement::find(results, &self.tests);
        let mut comparison = Comparison::default();
        comparison.coverage.tests = self.tests.len();
        let mut found = HashSet::new();
        for (key, test) in placement.keys() {
            let entry = self.tests.get(&key);
            comparison.add_changes(test, entry);
            if let Some(entry) = entry {
                comparison.add_setting(test, entry);
                comparison.coverage.add(&key, entry, Some(test));
                found.insert(key);
            }
        }
        for (key, entry) in self.tests.iter().filter(|(key, _)| !found.contains(*key)) {
            if placement.was_searched(key) {
                let text = format!("{key}: vanished (was {})", entry.code);
                comparison.regressions.push(Change { test: None, text });
            } else {
                comparison.coverage.add(key, entry, None);
            }
        }
        comparison
    }
}

impl<'a> Comparison<'a> {
    fn add_changes(&mut self, test: &'a TestResult, entry: Option<&Entry>) {
        let Changes { regressions, fix, new_mismatches } = Changes::of(test, entry);
        let change = |text| Change { test: Some(test), text };
        // A crash makes known mismatches disappear, which is no fix.
        if regressions.is_empty() {
            self.fixes.extend(fix.map(change));
            self.known_failures.extend(test.code.is_failure().then_some(test));
        }
        self.regressions.extend(regressions.into_iter().map(change));
        self.new_mismatches.extend(new_mismatches);
    }

    /// Notes whether `test` ran with another assembler or release than `entry` was written with.
    fn add_setting(&mut self, test: &TestResult, entry: &Entry) {
        self.known_unsupported += usize::from([test.code, entry.code] == [Code::Unsupported; 2]);
        if let Some((was, is)) = entry.assembler.zip(test.assembler)
            && was != is
            && was.min(is) != Assembler::None
        {
            *self.other_assemblers.entry((was, is)).or_default() += 1;
        }
        if let Some((was, is)) = entry.llvm.zip(test.llvm).filter(|(was, is)| was != is) {
            *self.other_releases.entry((was, is)).or_default() += 1;
        }
    }

    /// The counts of changes, with how much of the baseline a narrowed run covered.
    pub fn summary(&self) -> String {
        let mut summary = format!(
            "{}, {}, {} fixed",
            counted(self.regressions.len(), "regression"),
            counted(self.known_failures.len(), "known failure"),
            self.fixes.len()
        );
        let Coverage { tests, absent, partial, .. } = self.coverage;
        if absent + partial > 0 {
            let covered = tests.saturating_sub(absent);
            summary += &format!("; covered {covered} of its {}", counted(tests, "test"));
        }
        if partial > 0 {
            summary += &format!(", {partial} of them only on some GPUs");
        }
        for ((was, is), &count) in &self.other_releases {
            let tests = counted(count, "test");
            summary += &format!("; {tests} ran as LLVM {is}, where it has LLVM {was}");
        }
        summary
    }

    /// A sentence for each assembler that ran in place of the baseline's.
    pub fn wrong_assemblers(&self) -> impl Iterator<Item = String> {
        self.other_assemblers.iter().map(|(&(was, is), &count)| {
            let (was, is, tests) =
                (assembler_name(was), assembler_name(is), counted(count, "test"));
            format!("the baseline was written with the {was}, but {tests} ran with the {is}")
        })
    }

    /// The GPUs and tests of the baseline for which there is no result.
    pub fn missing(&self) -> Vec<String> {
        let Coverage { missing_tests, missing_targets, .. } = &self.coverage;
        let targets: Vec<_> = missing_targets.iter().map(String::as_str).collect();
        let lists = [some_of(&targets, MAX_NAMED), some_of(missing_tests, MAX_NAMED)];
        lists.into_iter().filter(|list| !list.is_empty()).collect()
    }
}

impl Coverage {
    fn add(&mut self, key: &str, entry: &Entry, test: Option<&TestResult>) {
        let mut missing = test.map(excluded_targets).unwrap_or_default();
        missing.retain(|target| entry.is_format_1() || entry.targets.contains_key(target));
        if test.is_some_and(|test| test.code.was_selected()) {
            self.partial += usize::from(!missing.is_empty());
        } else {
            self.absent += 1;
            self.missing_tests.extend((!entry.is_format_1()).then(|| key.into()));
        }
        if !entry.is_format_1() {
            self.missing_targets.append(&mut missing);
        }
    }
}
